// Made from golf_play's structs by `python3 run.py test -s page-types`. Do not edit it.

export type Event =
  Started | Played | Drew | Undid | Redid | Restarted | Hinted | NextHole | Counted;
export type Mode = "daily" | "round" | "single";
export type Rule = "king-stop" | "standard" | "wrap";
export type Move = "1" | "2" | "3" | "4" | "5" | "6" | "7" | "d";
export type Result =
  | "albatross"
  | "birdie"
  | "bogey"
  | "double-bogey"
  | "eagle"
  | "hole-in-one"
  | "over"
  | "par"
  | "triple-bogey";
export type Mark =
  "circle" | "double-circle" | "double-square" | "filled-double-circle" | "none" | "square";
export type Lesson = "draw" | "goal" | "learnt" | "play" | "rule" | "run";
export type Difficulty = "easy" | "hard" | "medium";
export type Block =
  | Headline
  | Figures
  | Rows
  | Badges
  | Note
  | Actions
  | Choice
  | Field
  | Pending
  | Scorecard
  | Spread
  | Graph
  | Calendar;
export type Does =
  | NewDeal
  | NewRound
  | NewDaily
  | SameAs
  | TypedDeal
  | Begin
  | TakeUp
  | TryFrom
  | GoOn
  | Advise
  | Save
  | Watch
  | Review
  | CaddieView
  | ReviewLine
  | ReviewPage
  | SawStock
  | ShowStart
  | ShowUnfinished
  | ShowResult
  | ShowMore
  | ShowScorecard
  | ShowComparison
  | ShowLeaderboard
  | ShowFriends
  | ShowWeek
  | ShowFriend
  | ShowOffer
  | ShowRecords
  | ShowRange
  | Pose
  | Answer
  | ShareGame
  | ShareLeaderboard
  | ShareWeek
  | SignAs
  | NameFriend
  | DropFriend
  | Read
  | Keep
  | ImportRecords
  | ExportRecords
  | Go
  | Press
  | SaveGame
  | SaveText
  | ShowReplay
  | ShowPuzzle
  | Send
  | Remember;
export type Whose = "best" | "caddie";
export type Theme =
  | "dig-the-right-column"
  | "find-the-longer-run"
  | "kings-and-aces"
  | "save-the-bridge"
  | "stop-and-draw"
  | "two-twins";
export type Command =
  | NewDeal
  | NewRound
  | NewDaily
  | SameAs
  | TypedDeal
  | Begin
  | TakeUp
  | TryFrom
  | GoOn
  | Advise
  | Save
  | Watch
  | Review
  | CaddieView
  | ReviewLine
  | ReviewPage
  | SawStock
  | ShowStart
  | ShowUnfinished
  | ShowResult
  | ShowMore
  | ShowScorecard
  | ShowComparison
  | ShowLeaderboard
  | ShowFriends
  | ShowWeek
  | ShowFriend
  | ShowOffer
  | ShowRecords
  | ShowRange
  | Pose
  | Answer
  | ShareGame
  | ShareLeaderboard
  | ShareWeek
  | SignAs
  | NameFriend
  | DropFriend
  | Read
  | Keep
  | ImportRecords
  | ExportRecords;
export type Sign = "blunder" | "costly" | "lost-clear" | "lucky" | "mistake" | "slip" | "unlucky";
export type Language = "en" | "ko";
export type Intention = Played | Drew | Undid | Redid | Restarted | Hinted;
export type Opening = NewDeal | NewRound | NewDaily | SameAs | TypedDeal | Begin | TakeUp | TryFrom;
export type Effect = Go | Press | SaveGame | SaveText | ShowReplay | ShowPuzzle | Send | Remember;

export interface Answers {
  "new-deal": Update;
  "new-round": Update;
  "new-daily": Update;
  "same-as": Update;
  "typed-deal": Update;
  begin: Update;
  "take-up": Update;
  "try-from": Update;
  "next-hole": Update;
  advise: Hint;
  save: string;
  watch: Sheet | ShowReplay;
  review: Replay;
  "caddie-view": Commentary;
  "review-line": Line;
  "review-page": string;
  "saw-stock": null;
  "show-start": StartPage;
  "show-unfinished": Sheet;
  "show-result": Sheet;
  "show-more": Sheet;
  "show-scorecard": Sheet;
  "show-comparison": Sheet;
  "show-leaderboard": Sheet;
  "show-friends": Sheet;
  "show-week": Sheet;
  "show-friend": Sheet;
  "show-offer": Sheet;
  "show-records": Sheet;
  "show-range": Sheet;
  pose: ShowPuzzle;
  answer: Verdict;
  "share-game": Send | Sheet;
  "share-leaderboard": Send | Sheet;
  "share-week": Send | Sheet;
  "sign-as": Remember;
  "name-friend": Go;
  "drop-friend": Go;
  read: Sheet | ShowPuzzle;
  keep: null;
  "import-journal": Imported;
  "export-journal": SaveText;
}
export interface Update {
  events: Event[];
  view: View;
  aids: Aids;
  brief: Brief;
  stakes: Stakes;
  result?: GameResult | null;
}
export interface Started {
  type: "start";
  seq: number;
  ms?: number;
  id: string;
  began: string | null;
  practice: boolean;
  course: Course;
}
export interface Course {
  mode: Mode;
  rule: Rule;
  round?: number | null;
  daily?: string | null;
  deal?: number | null;
  board: Board;
}
export interface Board {
  columns: string[][];
  waste: string;
  stock: string[];
}
export interface Played {
  type: "play";
  seq: number;
  ms?: number;
  card: string;
}
export interface Drew {
  type: "draw";
  seq: number;
  ms?: number;
}
export interface Undid {
  type: "undo";
  seq: number;
  ms?: number;
}
export interface Redid {
  type: "redo";
  seq: number;
  ms?: number;
}
export interface Restarted {
  type: "restart";
  seq: number;
  ms?: number;
}
export interface Hinted {
  type: "hint";
  seq: number;
  ms?: number;
  move?: Move | null;
  best?: number | null;
}
export interface NextHole {
  type: "next-hole";
  seq: number;
  ms?: number;
  deal: number | null;
  board: Board;
}
export interface Counted {
  type: "count";
  seq: number;
  ms?: number;
  undos: number;
  hints: number;
}
export interface View {
  event: string;
  mode: Mode;
  rule: Rule;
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
  daily?: string | null;
  totals?: RoundTotals | null;
  hint?: Move | null;
  hint_best?: number | null;
  deal?: number | null;
  round?: number | null;
  code?: string | null;
  can_undo?: boolean;
  can_redo?: boolean;
  goes_on?: {
    [k: string]: string;
  } | null;
}
export interface HoleView {
  strokes: number;
  to_par: number;
  result: Result;
  mark: Mark;
}
export interface RoundTotals {
  longest_run: number;
  undos: number;
  hints: number;
}
export interface Aids {
  waste: string[];
  ranks_left: {
    [k: string]: number;
  };
  stuck: boolean;
  lesson: Lesson;
}
export interface Brief {
  id: string;
  course: CourseKey;
  hole: number;
  holes_scored: number;
  cards: string;
  cards_left: number;
  finished: boolean;
  moved?: boolean;
  practice?: boolean;
  began?: string | null;
  order?: number;
}
export interface CourseKey {
  rule: Rule;
  daily?: string | null;
  round?: number | null;
  deal?: number | null;
  board?: Board | null;
}
export interface Stakes {
  first_go: boolean;
  costly: ("hint" | "restart" | "undo")[];
  rival: Rival | null;
  another: (NewDeal | NewRound) | null;
}
export interface Rival {
  to_beat: string;
  at_draw: string;
}
export interface NewDeal {
  type: "new-deal";
  rule: Rule;
  number?: number | null;
  clearable?: boolean;
  difficulty?: Difficulty | null;
}
export interface NewRound {
  type: "new-round";
  rule: Rule;
}
export interface GameResult {
  outcome: Outcome;
  code?: string | null;
  touched?: number;
  course?: string | null;
  firsts?: FirstFinish[];
  longest_run?: number;
  sealed?: boolean;
}
export interface Outcome {
  id: string;
  rule: Rule;
  strokes: number[];
  began: string;
  first_finished: string;
  daily?: string | null;
}
export interface FirstFinish {
  strokes: number;
  code: string;
  unaided?: boolean;
  lost?: number | null;
}
export interface Hint {
  move: Move;
  best: number | null;
  clearable: boolean | null;
  undos: number;
}
export interface Sheet {
  type: "sheet";
  name: string;
  title: string;
  blocks: Block[];
  actions?: Action[];
  again?: Command | null;
  notice?: string;
}
export interface Headline {
  type: "headline";
  text: string;
  about?: string;
  score?: Marked | null;
  proud?: boolean;
}
export interface Marked {
  text: string;
  mark?: Mark;
  faint?: boolean;
}
export interface Figures {
  type: "figures";
  figures: Figure[];
  title?: string;
}
export interface Figure {
  label: string;
  value: string;
  aside?: string;
}
export interface Rows {
  type: "rows";
  rows: Row[];
  title?: string;
  headings?: string[];
}
export interface Row {
  title: string;
  detail?: string;
  place?: string;
  icon?: string;
  cells?: Marked[];
  score?: Marked | null;
  tone?: "caddie" | "me" | "plain";
  does?: Does | null;
  actions?: Action[];
}
export interface NewDaily {
  type: "new-daily";
  day: string;
}
export interface SameAs {
  type: "same-as";
  code: string;
  again?: boolean;
}
export interface TypedDeal {
  type: "typed-deal";
  rule: Rule;
  typed: string;
}
export interface Begin {
  type: "begin";
  course: Course;
  afresh?: boolean;
}
export interface TakeUp {
  type: "take-up";
  game: string;
}
export interface TryFrom {
  type: "try-from";
  code: string;
  hole: number;
  moves: number;
}
export interface GoOn {
  type: "next-hole";
  seq: number;
  ms?: number;
}
export interface Advise {
  type: "advise";
}
export interface Save {
  type: "save";
}
export interface Watch {
  type: "watch";
  code?: string;
  hole?: number | null;
  sure?: boolean;
}
export interface Review {
  type: "review";
  code?: string | null;
}
export interface CaddieView {
  type: "caddie-view";
  code: string;
  hole: number;
}
export interface ReviewLine {
  type: "review-line";
  code: string;
  hole: number;
  whose: Whose;
}
export interface ReviewPage {
  type: "review-page";
  caddie?: boolean;
}
export interface SawStock {
  type: "saw-stock";
  code?: string;
  daily?: string | null;
  cards?: string[];
}
export interface ShowStart {
  type: "show-start";
}
export interface ShowUnfinished {
  type: "show-unfinished";
}
export interface ShowResult {
  type: "show-result";
  game?: string;
}
export interface ShowMore {
  type: "show-more";
  game?: string;
}
export interface ShowScorecard {
  type: "show-scorecard";
}
export interface ShowComparison {
  type: "show-comparison";
  course: CourseKey;
  who: Who;
  finishes?: "best" | "first";
}
export interface Who {
  player?: string;
  name?: string;
  sender?: string;
  code?: string;
}
export interface ShowLeaderboard {
  type: "show-leaderboard";
  course: CourseKey;
  finishes?: "best" | "first";
  page?: number;
}
export interface ShowFriends {
  type: "show-friends";
  page?: number;
}
export interface ShowWeek {
  type: "show-week";
  day?: string | null;
  finishes?: "best" | "first";
}
export interface ShowFriend {
  type: "show-friend";
  who: Who;
  removing?: boolean;
}
export interface ShowOffer {
  type: "show-offer";
  code: string;
  who?: Who | null;
}
export interface ShowRecords {
  type: "show-records";
  tab?: "calendar" | "games" | "progress" | "scores";
  rule?: Rule;
  month?: string | null;
  page?: number;
}
export interface ShowRange {
  type: "show-range";
  rule?: Rule;
  results?: boolean[];
}
export interface Pose {
  type: "pose";
  rule?: Rule;
  theme?: Theme | null;
  results?: boolean[];
  puzzle?: string;
}
export interface Answer {
  type: "answer";
  pose: Pose;
  run?: string;
}
export interface ShareGame {
  type: "share-game";
  game?: string;
}
export interface ShareLeaderboard {
  type: "share-leaderboard";
  course: CourseKey;
  finishes?: "best" | "first";
}
export interface ShareWeek {
  type: "share-week";
  day: string;
  finishes?: "best" | "first";
}
export interface SignAs {
  type: "sign-as";
  then: ShareGame | ShareLeaderboard | ShareWeek;
  text?: string;
}
export interface NameFriend {
  type: "name-friend";
  who: Who;
  text?: string;
}
export interface DropFriend {
  type: "drop-friend";
  who: Who;
}
export interface Read {
  type: "read";
  content?: string;
}
export interface Keep {
  type: "keep";
  content?: string;
}
export interface ImportRecords {
  type: "import-journal";
  content?: string;
}
export interface ExportRecords {
  type: "export-journal";
}
export interface Go {
  type: "go";
  to: "back" | "home" | "import" | "open" | "records-file" | "review";
  notice?: string;
}
export interface Press {
  type: "press";
  button: "hint" | "next-hole" | "restart" | "undo";
  game?: string;
}
export interface SaveGame {
  type: "save-game";
  form: "page" | "replay";
}
export interface SaveText {
  type: "save-text";
  name: string;
  text: string;
}
export interface ShowReplay {
  type: "show-replay";
  code: string;
  hole?: number | null;
  in_hand?: boolean;
}
export interface ShowPuzzle {
  type: "show-puzzle";
  pose: Pose;
  title: string;
  about: string;
  start: Position;
  ranks_left: {
    [k: string]: number;
  };
  runs: string[];
  sitting: number;
  share: Action | null;
}
export interface Position {
  rule: Rule;
  columns: string[][];
  waste: string[];
  stock: string[];
}
export interface Action {
  label: string;
  does: Does;
  icon?: string;
  style?: "danger" | "plain" | "primary" | "quiet";
}
export interface Send {
  type: "send";
  message: Message;
}
export interface Message {
  text: string;
  link: string | null;
  note?: string;
}
export interface Remember {
  type: "remember";
  then: Does;
  nickname?: string | null;
  warn_first_go?: boolean | null;
}
export interface Badges {
  type: "badges";
  badges: Badge[];
}
export interface Badge {
  kind: string;
  text: string;
  proud?: boolean;
}
export interface Note {
  type: "note";
  text: string;
  tone?: "caddie" | "muted" | "plain";
}
export interface Actions {
  type: "actions";
  actions: Action[];
}
export interface Choice {
  type: "choice";
  options: Action[];
  chosen: number;
}
export interface Field {
  type: "field";
  label: string;
  value: string;
  limit: number;
  submit: Action;
}
export interface Pending {
  type: "pending";
  text: string;
  done?: number | null;
}
export interface Scorecard {
  type: "scorecard";
  par: number;
  total_par: number;
  lines: ScoreLine[];
  results?: [string, string][];
  reviews?: Action[];
}
export interface ScoreLine {
  name: string;
  holes: Marked[];
  total: string;
  to_par: string;
}
export interface Spread {
  type: "spread";
  title: string;
  bars: Bar[];
}
export interface Bar {
  label: string;
  count: number;
  tone: "clear" | "over" | "par" | "under";
}
export interface Graph {
  type: "graph";
  title: string;
  to_par: number[];
}
export interface Calendar {
  type: "calendar";
  title: string;
  weekdays: string[];
  blanks: number;
  days: Day[];
  today: string;
  earlier: Action | null;
  later: Action | null;
}
export interface Day {
  day: string;
  label: string;
  state: "begun" | "done" | "future" | "late" | "open";
  score?: Marked | null;
  does?: Does | null;
}
export interface Replay {
  holes: ReviewedHole[];
  code: string;
  first_hole: number;
  speeds: number[];
  first_wait: number;
}
export interface ReviewedHole {
  steps: Step[];
  lost_clear_at: number | null;
  hindsight: Commentary;
  hinted: number[];
}
export interface Step {
  view: View;
  best: number;
  cost: number;
  better: Move | null;
  note: {
    [k: string]: string;
  };
  seconds: number;
}
export interface Commentary {
  title: {
    [k: string]: string;
  };
  axis: number[];
  moments: Moment[];
  headline: {
    [k: string]: string;
  };
  about: {
    [k: string]: string;
  };
  marks: Mark1[];
  stops: number[];
  next_stop: {
    [k: string]: string;
  } | null;
  account: Entry[];
  worst: number | null;
}
export interface Moment {
  value: number;
  figure: {
    [k: string]: string;
  };
  says: {
    [k: string]: string;
  };
  seconds: number;
  aside?: {
    [k: string]: string;
  } | null;
  error?: number;
  sign?: Sign | null;
  labels?: Label[];
  why?: Explanation | null;
}
export interface Label {
  move: Move;
  text: {
    [k: string]: string;
  };
  best: boolean;
  played: boolean;
  right: boolean;
  verdict?: {
    [k: string]: string;
  } | null;
}
export interface Explanation {
  played: string[];
  better: string[];
  at_risk: string[];
  named: string[];
  says: {
    [k: string]: string;
  };
}
export interface Mark1 {
  step: number;
  sign: Sign;
  name: {
    [k: string]: string;
  };
  move: {
    [k: string]: string;
  };
  strokes: {
    [k: string]: string;
  };
}
export interface Entry {
  name: {
    [k: string]: string;
  };
  strokes: string;
  total: boolean;
}
export interface Line {
  views: View[];
  commentary: Commentary;
}
export interface StartPage {
  type: "start-page";
  today: Today;
  continuations: Continuation[];
  newcomer: boolean;
  has_friends: boolean;
  missed?: Action | null;
}
export interface Today {
  day: string;
  text: string;
  streak: number;
  friends: string;
  does: Does;
  score?: Marked | null;
}
export interface Continuation {
  id: string;
  mode: Mode;
  title: string;
  progress: string;
  number: string;
  saves_streak: boolean;
}
export interface Verdict {
  right: boolean;
  says: string;
  why: Explanation | null;
  instead: string;
  theme: string;
  advice: string;
  news: string;
  results: boolean[];
  onward: Action;
}
export interface Imported {
  type: "imported";
  games: number;
  better: number;
  friends: number;
  damaged: number;
  text: string;
}
export interface Kept {
  kept: string;
}
