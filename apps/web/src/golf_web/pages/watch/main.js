import { guardPresses } from "../common/shield.js";
import { showOverlay } from "./overlay.js";
import { showSpectator } from "./spectator.js";

const token = location.pathname.split("/").at(-1);
const show = new URLSearchParams(location.search).has("overlay") ? showOverlay : showSpectator;
guardPresses();
show(document.getElementById("app"), token);
