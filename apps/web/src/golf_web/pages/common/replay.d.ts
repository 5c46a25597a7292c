// What a page is told of a replay and its review: `golf_play.replay`, as JSON.

import type { View } from "./view.js";

export type Bilingual = Record<string, string>;
export type Lens = "caddie" | "hindsight";
export type Whose = "caddie" | "best";

export interface Mark {
  step: number;
  sign: string;
  name: Bilingual;
  move: Bilingual;
  strokes: Bilingual;
}

export interface Label {
  move: string;
  text: Bilingual;
  best: boolean;
  played: boolean;
  right: boolean;
  verdict?: Bilingual;
}

export interface Moment {
  value: number;
  figure: Bilingual;
  says: Bilingual;
  seconds: number;
  aside?: Bilingual;
  error?: number;
  sign?: string;
  labels?: Label[];
}

export interface Commentary {
  title: Bilingual;
  axis: number[];
  moments: Moment[];
  headline: Bilingual;
  about: Bilingual;
  marks: Mark[];
  stops: number[];
  next_stop: Bilingual | null;
  account: { name: Bilingual; strokes: string; total: boolean }[];
}

export interface Line {
  views: View[];
  commentary: Commentary;
}

export interface Replay {
  holes: { steps: { view: View; seconds: number }[]; hindsight: Commentary }[];
  code: string;
  first_hole: number;
  speeds: number[];
  first_wait: number;
}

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
