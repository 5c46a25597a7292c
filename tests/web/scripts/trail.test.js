import assert from "node:assert/strict";
import { test } from "node:test";

import { Trail } from "../../../apps/web/src/golf_web/pages/screens/trail.js";

/** A tab that came to "home" from another site, with the page's side of the bargain. */
class Tab {
  entries = [{ href: "elsewhere" }, { href: "home", state: null }];
  at = 1;
  sheets = 0;
  trail = new Trail(this, this);

  get state() {
    return this.entries[this.at].state;
  }

  get href() {
    return this.entries[this.at].href;
  }

  pushState(state, _, href) {
    this.entries.splice(++this.at, Infinity, { state, href });
  }

  replaceState(state, _, href) {
    this.entries[this.at] = { state, href };
  }

  go(by) {
    this.at += by;
    const due = this.href !== "elsewhere" && this.trail.moved(this.sheets);
    if (due) this.sheets = due === "close" ? this.sheets - 1 : 0;
  }

  /** Does the steps, and gives the address and the number of open sheets. */
  after(steps) {
    const ways = {
      open: () => this.trail.makeRoomFor(++this.sheets),
      close: () => this.sheets--,
      back: () => this.go(-1),
      forward: () => this.go(1),
      leave: () => this.trail.back(),
      reload: () => ([this.sheets, this.trail] = [0, new Trail(this, this)]),
      push: (href) => [(this.sheets = 0), this.trail.push(href)],
      replace: (href) => [(this.sheets = 0), this.trail.replace(href)],
    };
    for (const [way, href] of steps.split(" ").map((step) => step.split(":"))) ways[way](href);
    return `${this.href} ${this.sheets}`;
  }
}

const JOURNEYS = {
  "open back": "home 0",
  "open back back": "elsewhere 0",
  "push:table open open back": "table 1",
  "push:table open open back back": "table 0",
  "push:table open close back": "home 0",
  "push:table open open close close open back": "table 0",
  "push:table open open close close open back back": "home 0",
  "push:table open close leave": "home 0",
  "push:table open reload back": "home 0",
  "push:table open back forward back": "home 0",
  "open push:table back": "home 0",
  "open push:table back back": "elsewhere 0",
  "push:table open replace:next back": "home 0",
  "push:table open replace:next open back": "next 0",
  "push:table open open push:review leave back": "home 0",
};

for (const [steps, end] of Object.entries(JOURNEYS))
  test(`${steps} ends at ${end}`, () => assert.equal(new Tab().after(steps), end));

test("somebody who came by a link has no screen to go back to", () => {
  assert.equal(new Tab().trail.back(), false);
});
