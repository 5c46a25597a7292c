// @ts-check
// The dailies that this browser's owner may be shown: those played, and those that they agreed to.

const KEY = "golf.spoilers";
const VERSION = 1;
const KEPT = 30;

export class Spoilers {
  #storage;
  /** @type {Map<string, boolean>} */
  #known = new Map();

  /** @param {() => Storage} storage which throws if the browser blocks it */
  constructor(storage) {
    this.#storage = storage;
  }

  /** @param {string} date */
  areAllowed(date) {
    if (!this.#known.has(date))
      this.#known.set(date, this.#agreed().includes(date) || this.#hasPlayed(date));
    return this.#known.get(date);
  }

  /** @param {string} date */
  allow(date) {
    this.#known.set(date, true);
    const dailies = [...this.#agreed(), date].slice(-KEPT);
    attempt(() => this.#storage().setItem(KEY, JSON.stringify({ v: VERSION, dailies })));
  }

  /** @returns {unknown[]} */
  #agreed() {
    const { v, dailies } = this.#entry(KEY) ?? {};
    return v === VERSION && Array.isArray(dailies) ? dailies : [];
  }

  /** @param {string} date */
  #hasPlayed(date) {
    const keys = attempt(() => Object.keys(this.#storage())) ?? [];
    const results = keys.filter((key) => key.startsWith("golf.result."));
    return results.some((key) => this.#entry(key)?.outcome?.daily === date);
  }

  /** @param {string} key */
  #entry(key) {
    return attempt(() => JSON.parse(this.#storage().getItem(key) ?? "null"));
  }
}

/**
 * With storage blocked or damaged, a choice lasts as long as the page.
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
