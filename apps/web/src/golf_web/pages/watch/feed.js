// The spectator's feed, and where in it the spectator is looking. It draws nothing.

import { connect } from "../common/socket.js";
import { Reel } from "./reel.js";

const NOT_A_TOKEN = 4404;
// A phone that slept or changed network can hold a dead socket that never closes by itself. So
// after this long a silence the page asks for nothing, and gives the answer this long to come.
const SILENCE = 4000;
const PATIENCE = 5000;
const NO_GAME = 10 ** 12;

export class Feed {
  /** "connecting", "reconnecting", "bad-link", "ended", or the server's "live", "away" or "unknown". */
  state = "connecting";
  nickname = "";
  site = ""; // the static site that the player is on
  watching = 0;

  #newest = null; // the reel of the game in play
  #back = null; // {reel, seq, wanted, gone} while the spectator has stepped back
  #asking = false;
  #dealAsked = null;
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
    this.#socket = connect(`../ws/watch/${token}`, {
      onOpen: () => this.#listen(),
      onMessage: (frame) => this.#hear(frame),
      onClose: (code) => this.#lose(code),
    });
  }

  /** The view to show and its place, or null before the first. */
  get scene() {
    const reel = this.#back?.reel ?? this.#newest;
    if (!reel) return null;
    const seq = this.#back?.seq ?? reel.last;
    return {
      view: reel.get(seq),
      dealt: reel.get(reel.dealOf(seq)),
      seq: this.#back?.wanted ?? seq,
      last: reel.last,
      holes: reel.holes,
      live: !this.#back,
      gone: this.#back?.gone ?? false,
      superseded: reel !== this.#newest,
      finished: this.#newest.get(this.#newest.last).finished,
    };
  }

  /** Looks at the table after the event `seq`. The last of the game in play is live. */
  seek(seq) {
    const back = this.#back ?? { reel: this.#newest, seq: this.#newest.last };
    back.gone = false;
    back.wanted = Math.max(0, Math.min(seq, back.reel.last));
    this.#back = back.reel === this.#newest && back.wanted === back.reel.last ? null : back;
    this.#update();
  }

  backToLive() {
    this.#back = null;
    this.#update();
  }

  #listen() {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#probe(), SILENCE);
  }

  #probe() {
    this.#socket.send({ type: "history", game: NO_GAME, before: 0 });
    this.#silence = setTimeout(() => this.#socket.replace(), PATIENCE);
  }

  #hear(frame) {
    this.#listen();
    if (frame.type === "history" && frame.game === NO_GAME) return;
    if (frame.type === "view") {
      if (frame.game !== this.#newest?.game) this.#newest = new Reel(frame.game);
      this.#newest.add(frame.seq, [frame.view]);
      this.#newest.holes = frame.holes ?? [];
    } else if (frame.type === "status") {
      this.state = this.#stateAfter(frame);
      this.nickname = frame.player === "unknown" ? this.nickname : frame.nickname;
      this.site = frame.player === "unknown" ? this.site : (frame.site ?? "");
      this.watching = frame.watching;
    } else if (frame.type === "history") {
      this.#hearHistory(frame);
    }
    this.#update();
  }

  #stateAfter({ player, ended }) {
    if (ended) return "ended";
    if (player !== "unknown") return player;
    // A restarted server knows nothing of the player yet, but this page does.
    if (this.state === "ended") return "ended";
    return this.#newest ? "away" : player;
  }

  #hearHistory({ game, first, views }) {
    const back = this.#back;
    this.#asking = false;
    const reel = [back?.reel, this.#newest].find((each) => each?.game === game);
    if (views.length > 0) reel?.add(first, views);
    else if (back && reel === back.reel && !reel.get(back.wanted)) this.#giveUp();
  }

  /** A server keeps only the current game, and that only for a while after its player has left. */
  #giveUp() {
    Object.assign(this.#back, { wanted: this.#back.seq, gone: true });
  }

  #lose(code) {
    clearTimeout(this.#silence);
    this.#asking = false;
    this.#dealAsked = null;
    if (code === NOT_A_TOKEN) this.#socket.close();
    // A player's own server stops with the broadcast.
    if (this.state !== "ended") this.state = this.#newest ? "reconnecting" : "connecting";
    if (code === NOT_A_TOKEN) this.state = "bad-link";
    this.#update();
  }

  #update() {
    const back = this.#back;
    if (back?.reel.get(back.wanted)) back.seq = back.wanted;
    else if (back && !this.#asking) {
      this.#asking = this.#socket.send(back.reel.request(back.wanted));
      if (!this.#asking && this.state === "ended") this.#giveUp();
    }
    this.#askForDeal();
    this.#newest?.trim(back?.seq ?? 0);
    this.#onChange();
  }

  /** A late spectator has missed the deal, by which a look at these cards is known. */
  #askForDeal() {
    const reel = this.#back?.reel ?? this.#newest;
    if (!reel || this.#asking) return;
    const seq = reel.dealOf(this.#back?.seq ?? reel.last);
    const question = `${reel.game} ${seq}`;
    if (reel.get(seq) || this.#dealAsked === question) return;
    this.#asking = this.#socket.send({ type: "history", game: reel.game, before: seq + 1 });
    if (this.#asking) this.#dealAsked = question;
  }
}
