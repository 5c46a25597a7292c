// @ts-check
// Fetches gzip files that come in pieces. A piece that is lost or stalls is asked for again.

/** @typedef {import("./offer.js").Piece} Piece */

const ATTEMPTS = 3;
const PAUSE = 700;
const STALLED = 15000;

export class DownloadError extends Error {}

/** Counts the bytes of several files as one. */
export class Download {
  /** @type {Map<string, number>} */
  #received = new Map();
  #total;
  #root;
  #onProgress;

  /**
   * @param {string} root the address that pieces are named from
   * @param {Piece[]} pieces all that will be asked for
   * @param {(received: number, total: number) => void} onProgress
   */
  constructor(root, pieces, onProgress) {
    this.#total = pieces.reduce((sum, [, size]) => sum + size, 0);
    this.#root = root;
    this.#onProgress = onProgress;
  }

  /**
   * The file's content, inflated as it comes. The next piece is always on its way.
   * @param {Piece[]} pieces
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async inflated(pieces) {
    const { readable, writable } = new DecompressionStream("gzip");
    const writer = writable.getWriter();
    const pour = async () => {
      let next = this.#piece(pieces[0]);
      for (const following of [...pieces.slice(1), null]) {
        const coming = next;
        if (following) next = this.#piece(following);
        next.catch(() => {}); // it is awaited in its turn
        await writer.write(await coming);
      }
      await writer.close();
    };
    const [content] = await Promise.all([new Response(readable).arrayBuffer(), pour()]);
    return new Uint8Array(content);
  }

  /** @param {Piece} piece */
  async #piece([name, size]) {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#fetch(name, size);
      } catch (error) {
        this.#note(name, 0);
        if (attempt === ATTEMPTS) throw new DownloadError(/** @type {Error} */ (error).message);
        await new Promise((resolve) => setTimeout(resolve, PAUSE * attempt));
      }
    }
  }

  /**
   * @param {string} name
   * @param {number} size
   */
  async #fetch(name, size) {
    const stalled = new AbortController();
    let timer = setTimeout(() => stalled.abort(), STALLED);
    try {
      const response = await fetch(new URL(name, this.#root), { signal: stalled.signal });
      if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
      const [reader, content] = [response.body.getReader(), new Uint8Array(size)];
      for (let at = 0; ;) {
        const { value } = await reader.read();
        if (!value && at === size) return content;
        // Such as a hotel's sign-in page.
        if (!value || at + value.length > size) throw new Error(`${name}: the wrong size`);
        content.set(value, at);
        this.#note(name, (at += value.length));
        clearTimeout(timer);
        timer = setTimeout(() => stalled.abort(), STALLED);
      }
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * @param {string} name
   * @param {number} bytes
   */
  #note(name, bytes) {
    this.#received.set(name, bytes);
    const received = [...this.#received.values()].reduce((sum, each) => sum + each);
    this.#onProgress(received, this.#total);
  }
}
