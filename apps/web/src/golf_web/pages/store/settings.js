// The player's choices, apart from the looks that every page shares.

import { read, write } from "./storage.js";

/** @type {import("../transport/types.js").Rule[]} */
export const RULES = ["king-stop", "standard", "wrap"];

const isBoolean = (value) => typeof value === "boolean";
// Each has a check, so that one bad value falls back alone.
const SETTINGS = {
  rule: ["standard", (rule) => RULES.includes(rule)],
  sound: [true, isBoolean],
  volume: [0.7, (volume) => typeof volume === "number" && volume >= 0 && volume <= 1],
  glow: [true, isBoolean],
  left_handed: [false, isBoolean],
  rank_strip: [false, isBoolean],
  warn_first_go: [true, isBoolean],
  show_rival: [true, isBoolean],
  nickname_asked: [false, isBoolean],
  taught: [false, isBoolean],
  nickname: ["", (nickname) => typeof nickname === "string"],
};

export function setting(name) {
  const [standard, isSound] = SETTINGS[name];
  const value = read("settings")?.[name];
  return isSound(value) ? value : standard;
}

/** The window fires "setting" afterwards. */
export function setSetting(name, value) {
  write("settings", { ...read("settings"), [name]: value });
  dispatchEvent(new Event("setting"));
}
