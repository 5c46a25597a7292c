// @ts-check
// The script of both workers. The first message says which of them this one is to be.

import { beCaddie } from "./caddie.js";
import { beEngine } from "./engine.js";

onmessage = ({ data }) => (data.parts ? beCaddie(data) : beEngine(data));
