// @ts-check
// Python's memory as it stands once the game is imported. A first visit keeps it, and later visits
// start from there. Where it cannot be kept, every visit starts as a first one.

const PAGE = 65536;

/**
 * Most of the memory has never been used. This leaves out its empty pages: it gives a line of JSON
 * with the size and where the other pages lie, and then those pages.
 * @param {Uint8Array<ArrayBuffer>} memory
 */
export function squeezed(memory) {
  const starts = [];
  for (let at = 0; at < memory.length; at += PAGE) {
    const end = Math.min(at + PAGE, memory.length);
    let first = at;
    while (first < end && memory[first] === 0) first += 1;
    if (first < end) starts.push(at);
  }
  const pages = starts.map((at) => memory.subarray(at, at + PAGE));
  return new Blob([`${JSON.stringify([memory.length, starts])}\n`, ...pages]);
}

/** @param {Uint8Array} kept what `squeezed` gave */
export function spreadOut(kept) {
  let from = kept.indexOf("\n".charCodeAt(0)) + 1;
  const [size, starts] = JSON.parse(new TextDecoder().decode(kept.subarray(0, from)));
  const memory = new Uint8Array(size);
  for (const at of starts) memory.set(kept.subarray(from, (from += PAGE)), at);
  return memory;
}

export class Snapshots {
  #name;
  #address;

  /**
   * @param {string} root
   * @param {import("./offer.js").Engine} engine
   */
  constructor(root, engine) {
    this.#name = `golf memory ${root}`;
    this.#address = `${root}memory/${engine.id}`;
  }

  /** @returns {Promise<Uint8Array | undefined>} */
  async read() {
    try {
      const kept = await caches.match(this.#address, { cacheName: this.#name });
      return kept && spreadOut(new Uint8Array(await kept.arrayBuffer()));
    } catch {
      return undefined;
    }
  }

  /**
   * It takes the place of any other build's.
   * @param {Uint8Array<ArrayBuffer>} memory
   */
  async write(memory) {
    try {
      await this.forget();
      await (await caches.open(this.#name)).put(this.#address, new Response(squeezed(memory)));
    } catch {
      // Plain HTTP has no caches, and a full disk no room.
    }
  }

  async forget() {
    await globalThis.caches?.delete(this.#name).catch(() => {});
  }
}
