// What a visitor has chosen for every page: the language, the deck and how much moves.

const KEY = "golf.looks";
const VERSION = 1;
const systemCalm = matchMedia("(prefers-reduced-motion: reduce)");
const chosen = load();

export const looks = {
  get language() {
    return chosen.language;
  },
  get fourColour() {
    return chosen.fourColour === true;
  },
  get reducedMotion() {
    return typeof chosen.reducedMotion === "boolean" ? chosen.reducedMotion : systemCalm.matches;
  },
};

export function setLooks(changes) {
  Object.assign(chosen, changes);
  apply();
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...load(), ...changes, v: VERSION }));
  } catch {
    // With storage blocked, the choice lasts as long as the page.
  }
}

function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY));
    return stored?.v === VERSION ? stored : {};
  } catch {
    return {};
  }
}

function apply() {
  document.documentElement.classList.toggle("four-colour", looks.fourColour);
  document.documentElement.classList.toggle("reduced-motion", looks.reducedMotion);
}

systemCalm.addEventListener("change", apply);
apply();
