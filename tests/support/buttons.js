// Runs in the page. At each press it tells the test what was on offer, and what was pressed.
{
  const CONTROLS = "a[href], button, input:not([hidden]), select, summary";
  const SUBJECTS = ["to", "button", "form", "tab", "removing", "warn_first_go"];

  const sheetOf = (part) =>
    part.closest("dialog")?.className.match(/^sheet (?:of-blocks )?([\w-]+)/)[1] ?? "screen";

  const labelOf = (control) => control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;

  /** Buttons of one kind share a name, such as the days of a month or the rows of a list. */
  const nameOf = (control) => {
    // These two stay on top, whichever sheet is open.
    const sheet = control.closest(".toast, .on-air") ? "notice" : sheetOf(control);
    const does = JSON.parse(control.closest("[data-does]")?.dataset.does ?? "null");
    const subjects = SUBJECTS.flatMap((key) => does?.[key] ?? []);
    if (does) return [sheet, does.type, ...subjects, ...(control.form ? ["typed"] : [])].join(" ");
    if (control.matches(".sheet-head *")) return "close";
    if (control.matches("[data-column], [data-move]")) return "a card";
    if (control.matches(".graph input")) return "the graph";
    if (control.matches("[data-step]")) return "a marked move";
    if (control.matches(".waste")) return "the waste";
    if (control.matches("[data-stock]")) return "the stock";
    if (control.matches("[type=radio]")) return `${sheet} ${control.name}`;
    return `${sheet} ${labelOf(control).replace(/[\d.]+/g, "")}`;
  };

  const isOnOffer = (control) =>
    control.getClientRects().length > 0 &&
    !control.matches(":disabled, [aria-disabled=true], [type=text]");

  const note = ({ type, key, target }) => {
    if (type === "keydown" && key !== "Escape") return;
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const pressed = type !== "keydown" && target.closest(CONTROLS);
    globalThis.noteButtons(
      sheetOf(top),
      [...top.querySelectorAll(CONTROLS)].filter(isOnOffer).map(nameOf),
      pressed ? [nameOf(pressed), labelOf(pressed)] : null,
    );
  };

  for (const type of ["pointerdown", "change", "keydown"])
    addEventListener(type, note, { capture: true });
}
