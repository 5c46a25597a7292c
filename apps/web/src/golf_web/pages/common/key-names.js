// @ts-check
// Which key a player means, whatever the keyboard's layout.

const LATIN = /^[ -~\p{Script=Latin}]$/u;

/**
 * The key's name as a `code`, or "". A letter goes by what it types, and by its place when the
 * layout is not Latin or an input method is on. Digits go by place, since France shifts them.
 * @param {Pick<KeyboardEvent, "key" | "code">} event
 */
export function keyName({ key, code }) {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (key === "/") return "Slash";
  const typesSomethingElse = code?.startsWith("Key") && (LATIN.test(key) || key === "Dead");
  return typesSomethingElse ? "" : (code ?? "").replace(/^Numpad(?=\d)/, "Digit");
}
