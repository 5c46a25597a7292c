// Each screen has an address after the #, so reloading and the phone's back button both work.

export function go(screen, { replace = false } = {}) {
  const address = new URL(location.href);
  address.hash = screen;
  for (const spent of ["code", "hole", "moves", "daily"]) address.searchParams.delete(spent);
  if (replace) history.replaceState(history.state, "", address);
  else history.pushState({ cameFromHere: true }, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Somebody who came by a link has no screen to go back to, and gets the start screen. */
export function back() {
  if (history.state?.cameFromHere) history.back();
  else go("", { replace: true });
}
