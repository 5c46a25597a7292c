// Runs in the page, and lists what a finger would miss or an eye could not read.
(finger) => {
  const CONTROLS = "a[href], button, input, select, textarea, summary";
  const ON_THE_CARDS = ".table [aria-hidden], .card-label, .card-mark, .plaque";
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const style = (element) => getComputedStyle(element);
  const lineage = (element) =>
    element ? [element, ...(element === top ? [] : lineage(element.parentElement))] : [];
  const nameOf = (element) =>
    `${element.localName}.${element.getAttribute("class") ?? ""} "${(
      element.getAttribute("aria-label") ?? element.textContent
    ).slice(0, 30)}"`;
  const isLaidOut = (element) =>
    element.getClientRects().length > 0 && style(element).visibility === "visible";
  const isSeen = (element) =>
    isLaidOut(element) &&
    lineage(element).every((each) => {
      const { opacity, clipPath } = style(each);
      return opacity !== "0" && clipPath !== "inset(50%)";
    });
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > 1 && box.bottom - box.top > 1;
  const clipped = (box, element) =>
    lineage(element)
      .filter((each) => style(each).overflowX !== "visible")
      .reduce((left, each) => common(left, each.getBoundingClientRect()), box);
  const controls = [...top.querySelectorAll(CONTROLS)].filter(isLaidOut);

  function missed(control) {
    const scrollers = lineage(control.parentElement)
      .filter((each) => /auto|scroll/.test(style(each).overflowY))
      .map((scroller) => [scroller, scroller.scrollTop]);
    const centre = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    for (const [scroller] of scrollers)
      scroller.scrollTop += centre(control)[1] - centre(scroller)[1];
    const hit = document.elementsFromPoint(...centre(control)).find((at) => !at.matches(".shield"));
    for (const [scroller, before] of scrollers) scroller.scrollTop = before;
    if (control.contains(hit)) return [];
    return `a tap on ${nameOf(control)} hits ${hit ? nameOf(hit) : "nothing"}`;
  }

  function words() {
    const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    const found = [];
    for (let node; (node = walker.nextNode());) {
      const element = node.parentElement;
      if (element.closest("svg, select, textarea, .code, .graph-frame") || !isSeen(element))
        continue;
      for (const { 0: text, index } of node.data.matchAll(/[\p{L}\p{N}]+/gu)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + text.length);
        found.push({ text, element, boxes: [...range.getClientRects()].filter(hasArea) });
      }
    }
    return found.filter(({ boxes }) => boxes.length > 0);
  }

  function misfit({ text, element, boxes: [first, ...rest] }) {
    if (rest.some((box) => box.top > first.top + first.height / 2)) return `"${text}" is broken`;
    if (lineage(element).some((each) => style(each).textOverflow === "ellipsis")) return [];
    const holder = element.closest("button, a.button, td, th, .toast, .panel") ?? top;
    const { left, right } = holder.getBoundingClientRect();
    const spills =
      first.left < Math.max(left, 0) - 1 || first.right > Math.min(right, innerWidth) + 1;
    return spills ? `"${text}" spills out of ${nameOf(holder)}` : [];
  }

  /** A line's box is taller than its letters, and may share that margin with the next. */
  function inkOf({ text, element, boxes: [{ left, right, top, bottom, height }] }) {
    const ink = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
    return { name: `"${text}"`, element, box: clipped(ink, element) };
  }

  function overlaps(things) {
    // By design, cards, their labels and a result lie on cards, and a control with no face lies over
    // what it stands for.
    const faceless = (element) => element.matches("input, button:empty");
    const isSticky = (element) =>
      lineage(element).some((each) => style(each).position === "sticky");
    const isScenery = (element) => !element.closest(`${CONTROLS}, .toast`);
    const belongTogether = (a, b) =>
      a.contains(b) ||
      b.contains(a) ||
      (a.closest(ON_THE_CARDS) && b.closest(ON_THE_CARDS)) ||
      isSticky(a) !== isSticky(b) ||
      (faceless(a) && isScenery(b)) ||
      (faceless(b) && isScenery(a));
    return things.flatMap((one, index) =>
      things
        .slice(index + 1)
        .filter((other) => hasArea(common(one.box, other.box)))
        .filter((other) => !belongTogether(one.element, other.element))
        .map((other) => `${one.name} overlaps ${other.name}`),
    );
  }

  const texts = words();
  const solids = [...controls, ...top.querySelectorAll(".toast, .card[data-place], .hud")]
    .filter(isSeen)
    .map((element) => ({
      name: nameOf(element),
      element,
      box: clipped(element.getBoundingClientRect(), element),
    }));
  return [
    ...controls.flatMap(missed),
    ...controls
      .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < finger)
      .map((control) => `${nameOf(control)} is too small for a finger`),
    ...texts.flatMap(misfit),
    ...overlaps([...solids, ...texts.map(inkOf)]),
  ];
};
