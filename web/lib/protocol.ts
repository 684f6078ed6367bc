// Made by scripts/browser_types.py from the server's types. Do not edit it.

export type ServerMessage =
  | LobbyState
  | SeatState
  | OnlookersState
  | Changes
  | Chat
  | Notice
  | RoomChanged
  | HostNotice
  | Error
  | Done
  | Pong
  | Checked
  | AdviceAnswer
  | ReplayAnswer
  | ReviewProgress
  | ReviewAnswer
  | RetryAnswer
  | Practice;

export type ClientMessage =
  | { id?: string | number | null; type: "hello"; token?: string | null; key?: string | null; changes?: boolean; review?: WhichRound | null }
  | { id?: string | number | null; type: "watch"; key?: string | null; changes?: boolean }
  | { id?: string | number | null; ack?: boolean; type: "act"; version: number; action: string }
  | { id?: string | number | null; ack?: boolean; type: "ready"; round?: number | null }
  | { id?: string | number | null; type: "check"; cards: Array<string> }
  | { id?: string | number | null; type: "advice" }
  | { match?: number | null; round?: number | null; id?: string | number | null; type: "replay" }
  | { match?: number | null; round?: number | null; id?: string | number | null; type: "review" }
  | { match?: number | null; round?: number | null; id?: string | number | null; type: "try_again"; action: number }
  | { id?: string | number | null; type: "judge_retry" }
  | { id?: string | number | null; ack?: boolean; type: "autoplay"; on: boolean }
  | { id?: string | number | null; ack?: boolean; type: "hand_over"; seat: number }
  | { id?: string | number | null; ack?: boolean; type: "chat"; phrase: "hello" | "hurry" | "nice" | "oops" | "partner" | "thanks" | "wait" | "bye" }
  | { id?: string | number | null; ack?: boolean; type: "face"; face: "rat" | "ox" | "tiger" | "rabbit" | "dragon" | "snake" | "horse" | "goat" | "monkey" | "rooster" | "dog" | "pig" | null }
  | { id?: string | number | null; type: "ping" }
  | { id?: string | number | null; ack?: boolean; type: "settings"; settings: TableSettings }
  | { id?: string | number | null; ack?: boolean; type: "hold"; on: boolean }
  | { id?: string | number | null; ack?: boolean; type: "add_bot"; bot?: string; seat?: number | null }
  | { id?: string | number | null; ack?: boolean; type: "stand_up" }
  | { id?: string | number | null; ack?: boolean; type: "free_seat"; seat: number }
  | { id?: string | number | null; ack?: boolean; type: "end_match"; match?: number | null }
  | { id?: string | number | null; ack?: boolean; type: "answer_request"; asker: string; confirms: boolean };

export interface Advice {
  verb: string;
  cards: Array<string>;
  fallback: "busy" | "compiling" | "no_coach" | null;
  options?: Array<Option>;
  holder?: Array<number>;
  reason?: Reason;
  exact?: boolean;
}

export interface AdviceAnswer {
  id: string | number | null;
  verb: string;
  cards: Array<string>;
  fallback: "busy" | "compiling" | "no_coach" | null;
  options?: Array<Option>;
  holder?: Array<number>;
  reason?: Reason;
  exact?: boolean;
  type: "advice";
  version: number;
}

export interface Alternative {
  move: Choice;
  gap: number;
  points: number;
}

export interface BackupStatus {
  file: string | null;
  at: number | null;
  is_under_way: boolean;
  fault: Record<string, string> | null;
  copy: string | null;
  copy_fault: string | null;
}

export interface BoardAddress {
  invite: Invite | null;
}

export interface BoardEnding {
  black_ace: number;
  result: string;
  points: Array<number>;
}

export interface BoardPositions {
  known: Array<number>;
  opening: Array<GameEvent>;
  actions: Array<GameEvent>;
  steps: Array<BoardStep>;
  ending: BoardEnding | null;
  slip: Refusal | null;
  unplayed: Array<UnplayedAction>;
}

export interface BoardStep {
  trick: Array<Move | null>;
  standing: number | null;
  hands: Array<Array<string> | number>;
  turn: number | null;
  is_return: boolean;
  holders: Array<number | null>;
}

export interface BoardSuspicion {
  suspicion: Array<Array<Array<number> | null>>;
}

export interface CardsReading {
  kind: string | null;
  top: string | null;
  refusal: Refusal | null;
}

export interface ChangedRoom {
  type: "room_changes";
  page: Record<string, unknown>;
  members: Array<Member>;
  tables: Array<TableInRoom>;
  tables_gone: Array<string>;
}

export interface Changes {
  type: "changes";
  state: Record<string, unknown>;
  view: Record<string, unknown>;
  events: Array<GameEvent>;
}

export interface Chat {
  type: "chat";
  seat: number;
  phrase: string;
}

export interface Checked {
  id: string | number | null;
  cards: Array<string>;
  kind: string | null;
  refusal: Refusal | null;
  type: "checked";
  version: number;
}

export interface Choice {
  verb: string;
  cards: Array<string>;
}

export interface ChosenSettings {
  public_url: string;
  site_name: string;
  contact: string;
  icp: string;
  notice: string;
  second_folder: string;
  family_only: boolean | null;
}

export interface Claimed {
  claimed: Array<string>;
}

export interface Clue {
  event: GameEvent;
  answered: GameEvent | null;
  before: number;
  after: number;
  sign: string;
}

export interface DailyDeal {
  par: number;
  seat: number;
  hands: Array<Array<string>>;
  black_ace: number;
  rounds: Array<PlayedDeal>;
}

export interface DailyFields {
  day: string;
  deals: number;
}

export interface DailyLead {
  ahead: string;
  behind: string;
  deals: number;
  points_a_deal: number;
  margin: number;
  is_clear: boolean;
}

export interface DailyLine {
  player: string;
  name: string;
  deals: number;
  unfinished: number;
  score: number;
  score_a_deal: number;
  margin: number;
  is_ranked: boolean;
}

export interface DailyStandings {
  period: "day" | "month" | "all";
  name: string;
  me: string | null;
  standings: Array<DailyLine>;
  lead: DailyLead | null;
}

export interface DealResult {
  number: number;
  points: number;
  par: number;
  table: string;
}

export interface Dealing {
  hands: Array<string>;
  face_up: string | null;
  after: LastEnding | null;
}

export interface DealtPlayer {
  name: string;
  bot: string | null;
  score: number;
  by_bot: boolean;
  absent: boolean;
}

export interface Decision {
  action: number;
  played: string;
  best: string;
  played_move: Choice;
  best_move: Choice;
  played_points: number | null;
  best_points: number | null;
  cost: number;
  noise: number;
  mistake: boolean;
  forced: boolean;
  reason: Reason | null;
  given_away: number;
  habit: string | null;
  own: boolean;
  holder?: Array<number>;
}

export interface Done {
  id: string | number | null;
  type: "done";
}

export interface Error {
  id: string | number | null;
  code: string;
  message: string;
  details: Record<string, unknown>;
  type: "error";
}

export interface Example {
  table: string;
  match: number;
  round: number;
  action: number;
  cost: number;
  played_at: number;
}

export interface FileAddress {
  address: string;
  expires_in: number;
}

export interface GameEvent {
  type: string;
  seat: number;
  to?: number;
  cards: Array<string>;
}

export interface Habit {
  name: string;
  mistakes: number;
  rounds: number;
  examples: Array<Example>;
}

export interface HomeMove {
  old: string;
  new: string;
}

export interface HostAddress {
  url: string;
  qr: string;
  lan_only: boolean;
}

export interface HostKey {
  key: string;
}

export interface HostNotice {
  type: "host_notice";
  text: string;
}

export interface Info {
  name: string;
  version: string;
  client: string;
  bots: Array<string>;
  coach: boolean;
  quick_match: boolean;
  usual_rules: Record<string, boolean>;
  offline_url: string | null;
  site_name: string;
  contact: string;
  icp: string;
  notice: string;
  family_only: boolean;
}

export interface Invitation {
  table: string;
  names: Array<string | null>;
  free: number;
  settings: Settings;
  seats: Array<Player | null>;
  host: number;
  seat: number | null;
  remembered: WhoIs | null;
  room_id: string | null;
  quick: boolean;
}

export interface Invite {
  base: string;
  url: string;
  lan_only: boolean;
}

export interface LastEnding {
  black_ace: number;
  out: Array<number>;
}

export interface LastMatch {
  rounds: number;
  scores: Array<number>;
}

export interface LegalMove {
  ranks: string;
  kind: string | null;
}

export interface Level {
  rounds: number;
  given_away: number;
  margin: number;
  trend: Array<Stretch>;
  change: "better" | "worse" | "none";
  bots: Record<string, number>;
}

export interface Line {
  hands: Array<Array<string>>;
  black_ace: number;
  actions: Array<GameEvent>;
  points: number;
}

export interface ListedMember {
  player: string;
  name: string;
  role: "organiser" | "member" | "removed";
  seen: number;
}

export interface ListedRequest {
  player: string;
  name: string;
  is_organiser: boolean;
  at: number;
}

export interface ListedRoom {
  id: string;
  room: string;
  name: string;
  closed: boolean;
  members: Array<ListedMember>;
  requests: Array<ListedRequest>;
}

export interface ListedTable {
  table: string;
  status: "waiting" | "playing" | "between_rounds" | "retired" | "closed" | "damaged";
  round: number;
  last_step: number;
  players: Array<string | null>;
  bot_seats: Array<number>;
  room: string | null;
}

export interface LobbyState {
  table: string;
  client: string;
  coach: boolean;
  invite: Invite | null;
  waited: number;
  patience: number;
  host: number;
  next_deal_in: number | null;
  watchers: Watchers;
  settings: Settings;
  guided: boolean;
  origin: Origin | null;
  seats: Array<Player | null>;
  held_by: number | null;
  seat_request: SeatRequest | null;
  room_id: string | null;
  quick: boolean;
  daily: DailyFields | null;
  match: number;
  round: number;
  scores: Array<number>;
  match_over: boolean;
  last_round: boolean;
  last_match: LastMatch | null;
  type: "state";
  version: number;
  seat: number | null;
  view: null;
  may: Array<"settings" | "add_bot" | "free_seat" | "stand_up" | "end_match">;
}

export interface Luck {
  kind: "jokers" | "twos" | "bombs" | "black_aces";
  dealt: number;
  expected: number;
  verdict: "ordinary" | "high" | "low";
}

export type MadeBy = "person" | "advised" | "timer" | "autoplay" | "bot" | "stand_in" | "copied" | "unknown";

export type MakesWay = "lowest" | "longest";

export interface Me {
  player: string;
  name: string | null;
  has_code: boolean;
  remembered: Array<WhoIs>;
  rounds: number;
  points: number;
  tables: Array<MySeat>;
  running: RunningTables;
  rooms: Array<RoomName>;
}

export interface Member {
  player: string;
  name: string;
  here: boolean;
  removed: boolean;
  is_held: boolean;
  organiser_may: Array<"appoint" | "remove" | "readmit" | "rename">;
}

export interface Move {
  type: string;
  cards: Array<string>;
  kind: string | null;
}

export interface MyDay {
  day: string;
  deals: number;
  played: number;
  points: number;
  par: number;
  results: Array<DealResult>;
  has_begun: boolean;
  is_open: boolean;
  is_over: boolean;
}

export interface MyExercises {
  solved: Array<string>;
  shown: Record<string, number>;
}

export interface MyMistakes {
  due: number;
  later: number;
  mended: number;
  id: string | null;
  position: Position | null;
}

export interface MyProgress {
  rounds: number;
  needed: number;
  waiting: number;
  overall: Level | null;
  holder: Level | null;
  pair: Level | null;
  habit: Habit | null;
}

export interface MyRooms {
  rooms: Array<RoomName>;
}

export interface MySeat {
  table: string;
  seat: number;
}

export interface MyShares {
  shares: Array<SharedLink>;
}

export interface NameAsked {
  player: string;
  own_name: string;
  member: string;
  confirmations_needed: number;
  confirmers: Array<string>;
  is_declined: boolean;
  may_confirm: boolean;
  may_refuse: boolean;
}

export interface NameMoved {
  id: string;
  name: string;
  old: string | null;
  player: string;
  at: number;
  can_undo: boolean;
}

export interface Notice {
  type: "notice";
  code: "seat_moved" | "handed_over" | "timed_out" | "storage_failed" | "compiling" | "no_expert";
  seat: number;
}

export interface OnlookersState {
  table: string;
  client: string;
  coach: boolean;
  invite: Invite | null;
  waited: number;
  patience: number;
  host: number;
  next_deal_in: number | null;
  watchers: Watchers;
  settings: Settings;
  guided: boolean;
  origin: Origin | null;
  seats: Array<Player | null>;
  held_by: number | null;
  seat_request: SeatRequest | null;
  room_id: string | null;
  quick: boolean;
  daily: DailyFields | null;
  match: number;
  round: number;
  scores: Array<number>;
  match_over: boolean;
  last_round: boolean;
  last_match: LastMatch | null;
  type: "state";
  version: number;
  trick: Array<Move | null>;
  standing: number | null;
  return_to: number | null;
  hand_over_after: Array<number | null>;
  reveal?: Reveal;
  seat: null;
  view: OnlookersView;
  may: Array<"settings" | "add_bot" | "free_seat" | "stand_up" | "end_match">;
  holder: number | null;
}

export interface OnlookersView {
  phase: "return" | "play" | "over";
  turn: number | null;
  counts: Array<number>;
  rules: Record<string, boolean>;
  events: Array<GameEvent>;
  seat: null;
  hand: Array<string>;
}

export interface OpenedRecord {
  rounds: Array<OpenedRound>;
  fault: string | null;
}

export interface OpenedRound {
  hands: Array<string>;
  face_up: string | null;
  after: LastEnding | null;
  players: Array<string>;
  rules: Record<string, boolean>;
  leader: number | null;
  actions: Array<string>;
}

export interface Option {
  verb: string;
  cards: Array<string>;
  points: number;
  reason: Reason;
}

export interface Origin {
  table: string;
  seat: number;
  match: number;
  round: number;
  action: number;
  share: string | null;
}

export interface Overview {
  version: string;
  health: "well" | "strained" | "failing";
  fault: string | null;
  has_coach: boolean;
  online: number;
  address: HostAddress | null;
  is_address_fixed: boolean;
  moved: HomeMove | null;
  settings: ChosenSettings;
  backup: BackupStatus;
  stored: Stored | null;
  seated: Array<SeatedAddress>;
  past_a_limit: Array<string>;
}

export interface Parting {
  action: number;
  hand: Array<string>;
  answered: GameEvent | null;
}

export interface PersonalLink {
  token: string;
  url: string | null;
  qr: string | null;
  lan_only: boolean;
  expires_in: number;
}

export interface PlayedDeal {
  player: string | null;
  name: string;
  points: number;
  actions: Array<GameEvent>;
  parting: Parting | null;
}

export interface PlayedMatch {
  table: string;
  match: number;
  seat: number;
  seats: Array<SeatSummary>;
  scores: Array<number>;
  first_round: number;
  last_round: number;
  rounds: number;
  points: number;
  played_at: number;
}

export interface PlayedMatches {
  matches: Array<PlayedMatch>;
  next: string | null;
}

export interface Player {
  name: string;
  bot: string | null;
  online: boolean;
  autoplay: boolean;
  ready: boolean;
  late: boolean;
  program: boolean;
  joining: boolean;
  first_round: number;
  earlier_points: number;
  face: string | null;
}

export interface Pong {
  id: string | number | null;
  type: "pong";
}

export interface Position {
  trick: Array<Move | null>;
  standing: number | null;
  view: View;
  holder: number | null;
  unseen: Record<string, number>;
  last_rival: Array<string> | null;
  seats?: Array<SeatSummary>;
}

export interface Practice {
  id: string | number | null;
  type: "practice";
  table: string;
  seat: number;
  token: string;
  player: string | null;
}

export interface Progress {
  done: number;
  total: number;
  compiling: boolean;
}

export interface PuzzleVerdict {
  is_right: boolean;
  cost: number;
  solutions: Array<Choice>;
  reason: Reason;
  line: Line;
  alternative: Alternative;
  decision: Decision | null;
  returns_in_days?: number;
}

export interface Puzzles {
  today: string;
  levels: Record<string, number>;
  quizzes: Array<string>;
  lessons: Array<string>;
}

export interface QuizVerdict {
  chance: number;
  reasoning: number;
  clues: Array<Clue>;
  black_ace: number;
  hands: Array<Array<string>>;
}

export interface RealRound {
  number: number;
  finished_at: number;
  players: Array<string | null>;
  black_ace: number;
  out: Array<number>;
  entered_by: string | null;
  may_correct: boolean;
}

export interface Reason {
  code: string;
  details: Record<string, unknown>;
}

export interface Refusal {
  code: string;
  message: string;
  details: Record<string, unknown>;
}

export interface Replay {
  deal: Dealing;
  opening: Array<GameEvent>;
  actions: Array<GameEvent>;
  steps: Array<ReplayStep>;
  reveal: Reveal;
}

export interface ReplayAnswer {
  id: string | number | null;
  match: number;
  round: number;
  deal: Dealing;
  opening: Array<GameEvent>;
  actions: Array<GameEvent>;
  steps: Array<ReplayStep>;
  reveal: Reveal;
  type: "replay";
  rounds: number;
  state: SeatState;
}

export interface ReplayStep {
  trick: Array<Move | null>;
  standing: number | null;
  hands: Array<Array<string>>;
  turn: number | null;
  holder: number | null;
}

export type Result = "win" | "draw" | "loss";

export interface Retry {
  decision: Decision;
  is_sound: boolean;
  reason: Reason;
}

export interface RetryAnswer {
  id: string | number | null;
  decision: Decision;
  is_sound: boolean;
  reason: Reason;
  type: "retry";
  was_mistake: boolean;
}

export interface Reveal {
  black_ace: number;
  hands: Array<Array<string>>;
  result: "win" | "draw" | "loss";
  out: Array<number>;
  points: Array<number>;
  debts: Array<[number, number]>;
  made_by: Array<MadeBy>;
  players: Array<DealtPlayer>;
}

export interface Review {
  seat: number;
  points: number;
  deal_points: number;
  decisions: Array<Decision>;
  costliest: Array<number>;
  suspicion: Array<Array<Array<number>>>;
  network: string;
}

export interface ReviewAnswer {
  id: string | number | null;
  match: number;
  round: number;
  seat: number;
  points: number;
  deal_points: number;
  decisions: Array<Decision>;
  costliest: Array<number>;
  suspicion: Array<Array<Array<number>>>;
  network: string;
  type: "review";
}

export interface ReviewProgress {
  match: number;
  round: number;
  done: number;
  total: number;
  compiling: boolean;
  type: "review_progress";
}

export interface RoomChanged {
  type: "room_changed";
}

export interface RoomName {
  room: string;
  id: string;
  name: string;
}

export interface RoomPage {
  room: string;
  id: string;
  version: number;
  name: string;
  organiser: string;
  settings: Settings;
  makes_way: MakesWay;
  time_zone: string;
  members: Array<Member>;
  handovers: Array<NameMoved>;
  queue: Array<string>;
  skipped: Array<string>;
  tables: Array<TableInRoom>;
  played_at: number;
  real_version: number;
  invite: Invite | null;
  requests: Array<NameAsked>;
  me: string | null;
  my_table: string | null;
  waiting: number | null;
  missed_turn: boolean;
  may_open_table: boolean;
  may_organise: boolean;
}

export interface RoomRound {
  table: string | null;
  sheet: string | null;
  match: number;
  round: number;
  seat: number;
  finished_at: number;
  points: number;
  is_holder: boolean;
  by_bot: boolean;
  advised: boolean;
}

export interface RoomRounds {
  rounds: Array<RoomRound>;
  next: number | null;
}

export interface RoomSeat {
  name: string;
  bot: string | null;
  face: string | null;
  player: string | null;
  online: boolean;
  autoplay: boolean;
  score: number;
}

export interface RoundEnding {
  black_ace: number;
  out: Array<number>;
  result: Result;
  points: Array<number>;
  debts: Array<[number, number]>;
  payers: Array<number>;
  leader_without_tribute: number;
}

export interface RoundEndings {
  endings: Array<RoundEnding>;
}

export interface Ruling {
  play: CardsReading;
  answer: CardsReading;
  beats: boolean | null;
  why_not: Refusal | null;
}

export interface RunningTable {
  table: string;
  seat: number;
  my_turn: boolean;
  round: number;
  seats: Array<SeatSummary | null>;
  updated_at: number;
}

export interface RunningTables {
  tables: Array<RunningTable>;
  next: string | null;
}

export interface ScoreSheet {
  sheet: string;
  rounds: Array<RealRound>;
}

export interface ScoreSheets {
  sheets: Array<ScoreSheet>;
  next: number | null;
}

export interface Sealing {
  is_sealed: boolean;
}

export interface SeatRequest {
  seat: number;
  asker: string | null;
  confirmed_by: Array<number>;
  awaiting: Array<number>;
}

export interface SeatRequestStatus {
  status: "waiting" | "seated" | "declined" | "none";
  seat: number | null;
  awaiting: Array<number>;
}

export interface SeatState {
  table: string;
  client: string;
  coach: boolean;
  invite: Invite | null;
  waited: number;
  patience: number;
  host: number;
  next_deal_in: number | null;
  watchers: Watchers;
  settings: Settings;
  guided: boolean;
  origin: Origin | null;
  seats: Array<Player | null>;
  held_by: number | null;
  seat_request: SeatRequest | null;
  room_id: string | null;
  quick: boolean;
  daily: DailyFields | null;
  match: number;
  round: number;
  scores: Array<number>;
  match_over: boolean;
  last_round: boolean;
  last_match: LastMatch | null;
  type: "state";
  version: number;
  trick: Array<Move | null>;
  standing: number | null;
  return_to: number | null;
  hand_over_after: Array<number | null>;
  reveal?: Reveal;
  legal: Array<LegalMove>;
  hints: Array<string>;
  groups: Array<string>;
  can_pass: boolean;
  holder: number | null;
  holder_secret: boolean;
  unseen?: Record<string, number>;
  tip?: Tip | null;
  seat: number;
  view: View;
  may: Array<"settings" | "add_bot" | "free_seat" | "stand_up" | "end_match">;
}

export interface SeatSummary {
  name: string;
  bot: string | null;
}

export interface Seated {
  table: string;
  seat: number;
  token: string;
  player: string | null;
}

export interface SeatedAddress {
  table: string;
  seat: number;
  address: string;
}

export interface Settings {
  rules: Record<string, boolean>;
  rounds: number | null;
  timer: number | null;
  counter: boolean;
  advice: boolean;
  auto_ready: boolean;
  watching: boolean;
}

export interface Share {
  is_sealed: boolean;
  share: string;
  invite: Invite | null;
}

export interface SharedLink {
  share: string;
  match: number;
  round: number;
  name: string;
  finished_at: number;
  is_mine: boolean;
}

export interface SharedRound {
  deal: Dealing;
  opening: Array<GameEvent>;
  actions: Array<GameEvent>;
  steps: Array<ReplayStep>;
  reveal: Reveal;
  seat: number;
  rules: Record<string, boolean>;
  may_end: boolean;
}

export interface SideResults {
  rounds: number;
  wins: number;
  draws: number;
  losses: number;
}

export interface SignInCode {
  code: string;
}

export interface SignInPreview {
  player: string;
  name: string | null;
  own: WhoIs | null;
}

export interface Standings {
  period: "tonight" | "month" | "all";
  standings: Array<StandingsLine>;
}

export interface StandingsLine {
  player: string;
  name: string;
  rounds: number;
  points: number;
  points_a_round: number;
  as_holder: SideResults;
  in_pair: SideResults;
  by_bot: number;
  advised: number;
  real_cards: number;
  luck: Array<Luck>;
}

export interface Stored {
  rooms: Array<ListedRoom>;
  tables: Array<ListedTable>;
  total_tables: number;
  blocked: Array<string>;
}

export interface Stretch {
  until: number;
  given_away: number;
  margin: number;
}

export interface TableInRoom {
  table: string;
  round: number;
  rounds: number | null;
  match_over: boolean;
  seats: Array<RoomSeat | null>;
  making_way: number | null;
  next_player: string | null;
}

export interface TableSettings {
  rules?: Record<string, boolean>;
  rounds?: number | null;
  timer?: number | null;
  counter?: boolean;
  advice?: boolean;
  auto_ready?: boolean;
  watching?: boolean;
}

export interface Tip {
  code: string;
  cards: Array<string>;
}

export interface UnplayedAction {
  seat: number | null;
  cards: Array<string> | null;
}

export interface Verdict {
  cards: Array<string>;
  kind: string | null;
  refusal: Refusal | null;
}

export interface View {
  phase: "return" | "play" | "over";
  turn: number | null;
  counts: Array<number>;
  rules: Record<string, boolean>;
  events: Array<GameEvent>;
  seat: number;
  hand: Array<string>;
}

export interface Waiting {
  waiting: number;
}

export interface Watchers {
  count: number;
  names: Array<string>;
}

export interface WhichRound {
  match?: number | null;
  round?: number | null;
}

export interface WhoIs {
  player: string;
  name: string | null;
}

export interface WholeRoom {
  type: "room";
  page: RoomPage;
}
