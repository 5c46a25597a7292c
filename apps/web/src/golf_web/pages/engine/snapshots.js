// @ts-check
// Python's memory as it stands once the game is imported. A first visit keeps it, and later visits
// start from there. Where it cannot be kept, every visit starts as a first one.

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
      return kept && new Uint8Array(await kept.arrayBuffer());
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
      await (await caches.open(this.#name)).put(this.#address, new Response(memory));
    } catch {
      // Plain HTTP has no caches, and a full disk no room.
    }
  }

  async forget() {
    await globalThis.caches?.delete(this.#name).catch(() => {});
  }
}
