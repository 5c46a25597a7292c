import { showOverlay } from "./overlay.js";
import { showSpectator } from "./spectator.js";

const token = location.pathname.split("/").at(-1);
const show = new URLSearchParams(location.search).has("overlay") ? showOverlay : showSpectator;
show(document.getElementById("app"), token);
