// What golf_play tells a page, as JSON. The names are those of its Structs.

import type { Ask } from "./line.js";

export interface Brief {
  id: string;
  mode: string;
  daily?: string;
  finished: boolean;
  moved?: boolean;
}

export interface GameResult {
  outcome: { id: string; daily?: string };
  code?: string;
  touched?: number;
  course?: string;
  firsts?: { code: string }[];
}

export interface FriendResult {
  course: string;
}

export interface Changes {
  results?: GameResult[];
  friends?: Record<string, FriendResult | null>;
}

export interface Phrase {
  key: string;
  blanks: Record<string, string | number>;
}

export interface Message {
  text: string;
  note: string;
}

export interface Continuation {
  mode: string;
  id: string;
  title: string;
  progress: string;
  number: string;
  saves_streak: boolean;
}

export interface Today {
  day: string;
  text: string;
  begun: boolean;
  streak: number;
  friends: number;
  strokes: number | null;
  mark: string | null;
}

export interface StartPage {
  today: Today;
  continuations: Continuation[];
  spare_logs: string[];
}

export interface Score {
  headline: string;
  about: string;
  strokes: number | null;
  mark: string;
  figures: { kind: string; label: string; value: number }[];
}

export type MarkedStrokes = [strokes: number, mark: string];

export interface Comparison {
  name: string;
  score: Score;
  verdict: string;
  totals: string;
  total: number;
  holes: MarkedStrokes[];
  code: string;
}

export interface OtherFinish {
  text: string;
  code: string;
}

export interface Action {
  kind: "next-hole" | "open" | "restart" | "home" | "review";
  label: string;
  wish: Ask | null;
}

export interface Report {
  title: string;
  score: Score;
  badges: { kind: string; text: string; proud: boolean }[];
  best: OtherFinish | null;
  first: OtherFinish | null;
  comparison: Comparison | null;
  friends: number;
  next_daily: string;
  code: string;
  message: Message;
  onward: Action;
  again: Action | null;
  unrated: string[];
}

export interface Summary {
  lost: number;
  figures: { label: Phrase; value: string; sentence: Phrase }[];
  note: Phrase;
}

export interface Offer {
  title: string;
  name: string;
  lines: string[];
  holes: MarkedStrokes[];
  code: string | null;
  spoils: boolean;
  label: string;
  wish: Ask;
  again: Ask | null;
}

export interface Received {
  offer: Offer | null;
  results: number;
  courses: number;
  text: string;
  damaged: string[];
  is_records_file: boolean;
}

export interface Row {
  place: number | null;
  who: "me" | "friend" | "caddie";
  name: string;
  strokes: number | null;
  mark: string;
  score: string;
  help: string;
  unaided: boolean;
  code: string | null;
  key: string | null;
}

export interface Leaderboard {
  title: string;
  rows: Row[];
  played: boolean;
  wish: Ask;
  message: Message;
}

export interface Listing {
  title: string;
  detail: string;
  code: string;
  played: boolean;
}

export interface Week {
  days: string[];
  missed: (number | null)[];
  rows: {
    place: number;
    name: string;
    is_me: boolean;
    days: (MarkedStrokes | null)[];
    strokes: number;
  }[];
}

export interface Day {
  day: string;
  strokes: number | null;
  mark: string | null;
  late: boolean;
}

export interface RuleRecord {
  played: number;
  cleared: number;
  best: number | null;
  best_round: number | null;
  results: Record<string, number>;
}

export interface RuleProgress {
  par: number;
  average: number | null;
  longest_run: number;
  recent: number[];
  unaided: { played: number; cleared: number; best: number | null; average: number | null };
}

export interface Handicap {
  strokes: number | null;
  value: string;
  history: number[];
  trend: string | null;
  says: Phrase[];
}

export interface Progress {
  records: { rules: Record<string, RuleRecord>; streak: number };
  rules: Record<string, RuleProgress>;
  best_streak: number;
  days: Day[];
  handicap: Handicap;
  unrated: string[];
}

export interface PastGame {
  id: string;
  title: string;
  detail: string;
  strokes: number;
  mark: string;
  opens: boolean;
}
