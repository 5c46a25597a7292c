// What a page is told of a game: the core's `View`, as JSON.

export interface HoleView {
  strokes: number;
  to_par: number;
  result: string;
  mark: string;
}

export interface View {
  event: string;
  mode: string;
  rule: string;
  par: number;
  hole: number;
  hole_count: number;
  columns: string[][];
  waste: string;
  under: string | null;
  stock_left: number;
  cards_left: number;
  playable: number[];
  run: number;
  sparks: number;
  longest_run: number;
  undos: number;
  hints: number;
  hole_finished: boolean;
  finished: boolean;
  unaided: boolean;
  scorecard: HoleView[];
  strokes: number;
  to_par: number;
  practice?: boolean;
  daily?: string;
  totals?: { longest_run: number; undos: number; hints: number };
  hint?: string | null;
  hint_best?: number | null;
  deal?: number;
  round?: number;
  code?: string;
  can_undo?: boolean;
  can_redo?: boolean;
  goes_on?: Record<string, string>;
}

/** What the table offers beside the cards: `golf_play.table.Aids`. */
export interface Aids {
  waste: string[];
  ranks_left: Record<string, number>;
  stuck: boolean;
  lesson: string;
}
