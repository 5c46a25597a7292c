// @ts-check
// The tab's history: an entry for each visit to a screen, and one above it for each open sheet,
// so that Back closes the sheet.
//
// A script cannot take an entry off at once, and a later push would race with it. So a sheet that
// is closed another way leaves its entry behind, for the next to use or for Back to step over.

/** @typedef {{visit?: number, sheets?: number, cameFromHere?: boolean}} Entry */

export class Trail {
  #history;
  #location;
  /** @type {Entry} */
  #entry = {};
  #address = "";

  /**
   * @param {Pick<History, "state" | "pushState" | "replaceState" | "go">} history
   * @param {{href: string}} location
   */
  constructor(history, location) {
    this.#history = history;
    this.#location = location;
    this.#note();
  }

  /** @param {string} address */
  push(address) {
    this.#write("pushState", { cameFromHere: true }, address);
  }

  /** @param {string} address */
  replace(address) {
    this.#write("replaceState", this.#entry, address);
  }

  /** @param {number} sheets how many are open */
  makeRoomFor(sheets) {
    if (sheets <= this.#depth) return;
    this.#write("replaceState", { visit: Math.random(), ...this.#entry }, this.#address);
    this.#write("pushState", { ...this.#entry, sheets: this.#depth + 1 }, this.#address);
  }

  /** Says whether there was a screen of this site to go back to. */
  back() {
    if (this.#entry.cameFromHere) this.#history.go(-1 - this.#depth);
    return Boolean(this.#entry.cameFromHere);
  }

  /**
   * What is to be done, now that the browser has moved to another entry.
   * @param {number} sheets how many are open
   * @returns {"arrive" | "close" | null}
   */
  moved(sheets) {
    const [{ visit }, depth, address] = [this.#entry, this.#depth, this.#address];
    this.#note();
    if (!visit || visit !== this.#entry.visit) return "arrive";
    // The entry may be older than a change of this visit's address.
    this.replace(address);
    if (this.#depth > depth) return null;
    if (sheets > 0) return "close";
    this.#history.go(-1 - this.#depth);
    return null;
  }

  get #depth() {
    return this.#entry.sheets ?? 0;
  }

  /**
   * @param {"pushState" | "replaceState"} how
   * @param {Entry} entry
   * @param {string} address
   */
  #write(how, entry, address) {
    this.#history[how](entry, "", address);
    this.#note();
  }

  #note() {
    [this.#entry, this.#address] = [this.#history.state ?? {}, this.#location.href];
  }
}
