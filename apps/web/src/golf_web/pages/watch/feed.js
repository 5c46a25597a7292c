// The spectator's feed, and where in it the spectator is looking. It draws nothing.

import { connect } from "../common/socket.js";
import { Reel } from "./reel.js";

const NOT_A_TOKEN = 4404;
// A phone that slept or changed network can hold a dead socket that never closes by itself. So
// after this long a silence the page asks for nothing, and gives the answer this long to come.
const SILENCE = 30_000;
const PATIENCE = 10_000;

export class Feed {
  /** "connecting", "reconnecting", "bad-link", or the server's "live", "away" or "unknown". */
  state = "connecting";
  nickname = "";
  watching = 0;

  #newest = null; // the reel of the game in play
  #back = null; // {reel, seq, wanted} while the spectator has stepped back
  #asking = false;
  #token;
  #socket;
  #silence;
  #onChange;

  /** `onChange` is called at most once a frame, however many views a catching-up player sends. */
  constructor(token, onChange) {
    let due = null;
    this.#onChange = () => {
      cancelAnimationFrame(due);
      due = requestAnimationFrame(onChange);
    };
    this.#token = token;
    this.#connect();
  }

  /** The view to show and its place, or null before the first. */
  get scene() {
    const reel = this.#back?.reel ?? this.#newest;
    if (!reel) return null;
    const seq = this.#back?.seq ?? reel.last;
    return {
      view: reel.get(seq),
      seq: this.#back?.wanted ?? seq,
      last: reel.last,
      live: !this.#back,
      superseded: reel !== this.#newest,
      finished: this.#newest.get(this.#newest.last).finished,
    };
  }

  /** Looks at the table after the event `seq`. The last of the game in play is live. */
  seek(seq) {
    const back = this.#back ?? { reel: this.#newest, seq: this.#newest.last };
    back.wanted = Math.max(0, Math.min(seq, back.reel.last));
    this.#back = back.reel === this.#newest && back.wanted === back.reel.last ? null : back;
    this.#update();
  }

  backToLive() {
    this.#back = null;
    this.#update();
  }

  #connect() {
    this.#socket?.close();
    this.#socket = connect(`../ws/watch/${this.#token}`, {
      onMessage: (frame) => this.#hear(frame),
      onClose: (code) => this.#lose(code),
    });
  }

  #probe() {
    this.#socket.send({ type: "history", game: this.#newest?.game ?? 1, before: 0 });
    this.#silence = setTimeout(() => {
      this.#lose();
      this.#connect();
    }, PATIENCE);
  }

  #hear(frame) {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#probe(), SILENCE);
    if (frame.type === "view") {
      if (frame.game !== this.#newest?.game) this.#newest = new Reel(frame.game);
      this.#newest.add(frame.seq, [frame.view]);
    } else if (frame.type === "status") {
      // A restarted server has not met the player yet, but this page has.
      this.state = frame.player === "unknown" && this.#newest ? "away" : frame.player;
      this.nickname = frame.player === "unknown" ? this.nickname : frame.nickname;
      this.watching = frame.watching;
    } else if (frame.type === "history") {
      this.#hearHistory(frame);
    }
    this.#update();
  }

  #hearHistory({ game, first, views }) {
    const back = this.#back;
    this.#asking = false;
    if (game !== back?.reel.game) return;
    if (views.length > 0) back.reel.add(first, views);
    else back.wanted = back.seq;
  }

  #lose(code) {
    clearTimeout(this.#silence);
    this.#asking = false;
    if (code === NOT_A_TOKEN) this.#socket.close();
    this.state = code === NOT_A_TOKEN ? "bad-link" : this.#newest ? "reconnecting" : "connecting";
    this.#onChange();
  }

  #update() {
    const back = this.#back;
    if (back?.reel.get(back.wanted)) back.seq = back.wanted;
    else if (back && !this.#asking)
      this.#asking = this.#socket.send(back.reel.request(back.wanted));
    this.#newest?.trim(back?.seq ?? 0);
    this.#onChange();
  }
}
