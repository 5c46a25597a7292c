// A websocket that comes back by itself.

const FIRST_WAIT = 250;
const LONGEST_WAIT = 5000;
// A connection that lasted this long was healthy, so the next retry is quick again.
const STEADY = 5000;

/**
 * `path` is relative to the page. `onMessage` gets parsed JSON, and `onClose` the close code.
 * `send` takes text, bytes or a value to send as JSON, and says whether the socket was open.
 */
export function connect(path, { onMessage, onClose }) {
  const address = new URL(path, location.href).href.replace(/^http/, "ws");
  const stopped = new AbortController();
  const { signal } = stopped;
  let socket;
  let retry = null;
  let wait = FIRST_WAIT;

  function open() {
    clearTimeout(retry);
    retry = null;
    const began = performance.now();
    socket = new WebSocket(address);
    socket.onmessage = (message) => onMessage(JSON.parse(message.data));
    socket.onclose = ({ code }) => {
      if (signal.aborted) return;
      wait = performance.now() - began > STEADY ? FIRST_WAIT : Math.min(wait * 1.5, LONGEST_WAIT);
      // The scatter keeps a crowd from returning to a restarted server all at once.
      retry = setTimeout(open, wait * (0.5 + Math.random() / 2));
      onClose?.(code);
    };
  }

  function hurry() {
    if (retry !== null && !document.hidden) open();
  }

  addEventListener("online", hurry, { signal });
  document.addEventListener("visibilitychange", hurry, { signal });
  open();

  return {
    send(message) {
      if (socket.readyState !== WebSocket.OPEN) return false;
      const ready = typeof message === "string" || ArrayBuffer.isView(message);
      socket.send(ready ? message : JSON.stringify(message));
      return true;
    },
    close() {
      stopped.abort();
      clearTimeout(retry);
      socket.close();
    },
  };
}
