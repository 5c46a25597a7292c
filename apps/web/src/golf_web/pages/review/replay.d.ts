// What a review's scripts share, besides the structs of `golf_play.replay`.

import type { Commentary, Line, Whose } from "../transport/types.js";

export type {
  Commentary,
  Explanation,
  Label,
  Line,
  Moment,
  Replay,
  Whose,
} from "../transport/types.js";

export type Bilingual = Commentary["title"];
export type Mark = Commentary["marks"][number];
export type Lens = "caddie" | "hindsight";

/** Both count from 0. */
export interface Place {
  hole: number;
  step: number;
  lens: Lens;
}

/** Where a viewer gets what takes time. A rejection's message is for the player. */
export interface Source {
  caddie(hole: number): Promise<Commentary>;
  line(hole: number, whose: Whose): Promise<Line>;
}
