// @ts-check
// A websocket that comes back by itself.

const FIRST_WAIT = 250;
const LONGEST_WAIT = 5000;
// A connection that lasted this long was healthy, so the next retry is quick again.
const STEADY = 5000;
// On a silent line an attempt neither opens nor fails. The server allows a handshake 10 s.
const HANDSHAKE = 8000;
const ABNORMAL = 1006;

/**
 * `path` is relative to the page, or a whole http(s) address. `onMessage` gets parsed JSON, and
 * `onClose` the close code.
 * @param {string} path
 * @param {{onMessage(frame: any): void, onClose?(code: number): void, onOpen?(): void}} listeners
 */
export function connect(path, { onMessage, onClose, onOpen }) {
  const address = new URL(path, location.href).href.replace(/^http/, "ws");
  const stopped = new AbortController();
  const { signal } = stopped;
  /** @type {WebSocket} */
  let socket;
  let [timer, began, wait, resting] = [0, 0, FIRST_WAIT, false];

  function attempt() {
    clearTimeout(timer);
    [began, resting] = [performance.now(), false];
    timer = setTimeout(() => drop(ABNORMAL), HANDSHAKE);
    socket = new WebSocket(address);
    socket.onopen = () => [clearTimeout(timer), onOpen?.()];
    socket.onmessage = (message) => onMessage(JSON.parse(message.data));
    socket.onclose = ({ code }) => drop(code);
  }

  function hangUp() {
    clearTimeout(timer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  /** @param {number} code */
  function drop(code) {
    hangUp();
    wait = performance.now() - began > STEADY ? FIRST_WAIT : Math.min(wait * 1.5, LONGEST_WAIT);
    resting = true;
    // The scatter keeps a crowd from returning to a restarted server all at once.
    timer = setTimeout(attempt, wait * (0.5 + Math.random() / 2));
    onClose?.(code);
  }

  function hurry() {
    if (resting && !document.hidden) attempt();
  }

  addEventListener("online", hurry, { signal });
  document.addEventListener("visibilitychange", hurry, { signal });
  attempt();

  return {
    /**
     * Says whether the socket was open.
     * @param {unknown} message text, bytes, or a value to send as JSON
     */
    send(message) {
      if (socket.readyState !== WebSocket.OPEN) return false;
      const ready = typeof message === "string" || ArrayBuffer.isView(message);
      socket.send(ready ? message : JSON.stringify(message));
      return true;
    },
    /** Gives up on a connection that has gone silent without closing, and makes another. */
    replace() {
      if (!signal.aborted) drop(ABNORMAL);
    },
    close() {
      stopped.abort();
      hangUp();
    },
  };
}
