// Written by scripts/client_types.py from the server's models (bdd53126fd7dcdb1). Do not edit.

export type ClientFrame = Hello | Ping;
export type ServerFrame = FullFrame | UpdateFrame | ClaimsFrame | BeatFrame;

export interface Models {
  Amendable?: Amendable;
  Attributes?: Attributes;
  Backstage?: Backstage;
  Badge?: Badge;
  BeatFrame?: BeatFrame;
  Card?: Card;
  Character?: Character;
  Choice?: Choice;
  ClaimAnswer?: ClaimAnswer;
  ClaimStatus?: ClaimStatus;
  ClaimableSeat?: ClaimableSeat;
  Claimed?: Claimed;
  Claiming?: Claiming;
  ClaimsFrame?: ClaimsFrame;
  ClientFrame?: ClientFrame;
  ClockView?: ClockView;
  CustomAction?: CustomAction;
  DieView?: DieView;
  DraftCheck?: DraftCheck;
  DroppedView?: DroppedView;
  FullFrame?: FullFrame;
  Hello?: Hello;
  History?: History;
  HouseRules?: HouseRules;
  ImportedTable?: ImportedTable;
  Invite?: Invite;
  Invited?: Invited;
  Joining?: Joining;
  LevelOdds?: LevelOdds;
  LevelWords?: LevelWords;
  Library?: Library;
  Line?: Line;
  Link?: Link;
  Lobby?: Lobby;
  LogEntry?: LogEntry;
  LogPage?: LogPage;
  NewTable?: NewTable;
  NoteView?: NoteView;
  Numbers?: Numbers;
  Offer?: Offer;
  Offers?: Offers;
  OpenedTable?: OpenedTable;
  Ping?: Ping;
  Preview?: Preview;
  Prospect?: Prospect;
  Receipt?: Receipt;
  Refusal?: Refusal;
  RollView?: RollView;
  SeatView?: SeatView;
  Seated?: Seated;
  ServerFrame?: ServerFrame;
  SituationView?: SituationView;
  Suggestions?: Suggestions;
  TableInfo?: TableInfo;
  TableSummary?: TableSummary;
  TableView?: TableView;
  ThrowView?: ThrowView;
  UpdateFrame?: UpdateFrame;
  WaitingClaim?: WaitingClaim;
  Weapon?: Weapon;
}
export interface Amendable {
  index: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  attributes: [
    "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart",
    "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart"
  ];
  specialty: string | null;
  flaws: string[];
  modifier: number;
}
export interface Attributes {
  brain: number;
  skin: number;
  arms: number;
  fingers: number;
  legs: number;
  eyes: number;
  mouth: number;
  heart: number;
}
/**
 * For the Space Man alone.
 */
export interface Backstage {
  hidden: boolean;
  alias: string | null;
  secret_numbers: boolean;
  bound: boolean;
  pile_on: number;
  manoeuvred: number;
  in_vacuum: boolean;
  successes: {
    [k: string]: number;
  };
  experience_due: string[];
}
export interface Badge {
  kind: string;
  text: string;
  rule: string;
}
export interface BeatFrame {
  type: "beat";
  now: number;
}
export interface Card {
  id: string;
  name: string;
  kind: "crew" | "baddie";
  portrait: number;
  owner: string | null;
  mine: boolean;
  approval: "pending" | "approved" | "returned";
  approval_word: string;
  state: "ok" | "dying" | "waking" | "knocked_out" | "dead";
  on_floor: boolean;
  zone: string;
  melee: string[];
  badges: Badge[];
  dies_in: number | null;
  numbers: Numbers | null;
  backstage: Backstage | null;
}
export interface Numbers {
  sheet: Character;
  health: number;
  wound_penalty: number;
  wounds_at: number[];
  biscuits: number;
  injuries: number;
  totals: {
    [k: string]: number;
  };
}
export interface Character {
  id?: string | null;
  name?: string;
  kind?: "crew" | "baddie";
  attributes: Attributes;
  specialties?: string[];
  flaws?: string[];
  weapons?: Weapon[];
  armour?: number;
  gear?: string[];
  looks?: string;
  background?: string;
  /**
   * The seed of the drawn portrait.
   */
  portrait?: number | null;
}
export interface Weapon {
  name: string;
  size: "small" | "medium" | "heavy";
  type: "melee" | "ranged" | "primitive";
  /**
   * Part of the body, so it can't be dropped or looted.
   */
  natural?: boolean;
  long_range?: number | null;
  max_range?: number | null;
}
export interface Choice {
  label: string;
  target: string | null;
  command: {
    [k: string]: unknown;
  };
  rolls: boolean;
  chance: number | null;
  total: number | null;
  stake: string;
  why_not: string | null;
}
export interface ClaimAnswer {
  grant: boolean;
}
export interface ClaimStatus {
  status: "waiting" | "granted" | "refused";
}
export interface ClaimableSeat {
  seat: string;
  name: string;
}
export interface Claimed {
  token: string;
  /**
   * Shown to the claimant and to the owner, to tell two claims apart.
   */
  word: string;
}
export interface Claiming {
  invite: string;
  seat: string;
}
export interface ClaimsFrame {
  type: "claims";
  claims: WaitingClaim[];
}
export interface WaitingClaim {
  claim: string;
  seat: string;
  name: string;
  word: string;
}
export interface Hello {
  token: string;
  /**
   * The last log entry that the client has.
   */
  after?: string | null;
}
export interface Ping {
  type: "ping";
}
export interface ClockView {
  id: string;
  name: string;
  kind: "story" | "rounds" | "real";
  size: number;
  value: number;
  rate: number;
  since: number;
  secret: boolean;
}
export interface CustomAction {
  name: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  attributes: [
    "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart",
    "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart"
  ];
  /**
   * What each target rolls, if it is opposed.
   */
  defence?:
    | [
        "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart",
        "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart"
      ]
    | null;
  targets?: "none" | "one" | "several";
  /**
   * To each target that is beaten.
   */
  damage?: number;
  /**
   * Damage to whoever tries it and fails.
   */
  backfire?: number;
  words?: LevelWords;
}
export interface LevelWords {
  super?: string;
  success?: string;
  fail?: string;
  booboo?: string;
}
/**
 * Against secret numbers, only the level is given.
 */
export interface DieView {
  level: "super" | "success" | "fail" | "booboo";
  die: number | null;
  total: number | null;
  parts: [string, number][];
  typed: boolean;
}
export interface DraftCheck {
  problems: string[];
  points_left: number;
  repeats: number[];
  nearest: Attributes;
  totals: {
    [k: string]: number;
  };
}
export interface DroppedView {
  id: string;
  weapon: Weapon;
  zone: string;
}
/**
 * Where `continues` is true, `entries` follow on from the client's; otherwise they replace them.
 */
export interface FullFrame {
  type: "full";
  now: number;
  view: TableView;
  entries: LogEntry[];
  continues: boolean;
  before: string | null;
}
export interface TableView {
  table: TableInfo;
  me: SeatView;
  seats: SeatView[];
  cast: Card[];
  situation: SituationView | null;
  rolls: RollView[];
  offers: Offers[];
  clocks: ClockView[];
  notes: NoteView[];
  dropped: DroppedView[];
  zones: string[];
  actions: CustomAction[];
  story_seconds: number;
  history: History | null;
}
export interface TableInfo {
  name: string;
  house: HouseRules;
  real_dice: boolean;
  round_seconds: number;
  tasks: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [
      "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart",
      "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart"
    ];
  };
  difficulties: {
    [k: string]: number;
  };
}
export interface HouseRules {
  duplicates?: "twice" | "one_pair";
  biscuits?: "glory" | "reroll";
  both_fail?: "highest" | "reroll" | "nobody";
  tie?: "stands" | "reroll";
  undefended?: "hits" | "roll";
  pile_on?: "melee" | "any";
}
export interface SeatView {
  id: string;
  name: string;
  role: "space_man" | "player" | "watcher";
  owner: boolean;
  automatic: boolean;
  throws_own_defence: boolean;
}
export interface SituationView {
  round: number;
  order: string[];
  turn: string | null;
  stalled: boolean;
  turn_token: string | null;
}
export interface RollView {
  id: string;
  kind:
    | ("attack" | "grab" | "break_free" | "reverse" | "pin" | "disarm" | "manoeuvre" | "trip" | "shove")
    | ("task" | "team" | "versus" | "withdraw" | "first_aid" | "fall" | "custom");
  title: string;
  rule: string;
  blind: boolean;
  may_cancel: boolean;
  throws: ThrowView[];
}
export interface ThrowView {
  who: string;
  name: string;
  waiting: boolean;
  mine: boolean;
  die: number | null;
  sum: string | null;
  specialties: string[];
  flaws: string[];
  prospects: Prospect[];
}
/**
 * A throw's chances with or without a Specialty, and with so many Flaws, on top of those already in it.
 */
export interface Prospect {
  specialty: boolean;
  flaws: number;
  total: number;
  odds: LevelOdds;
  chance: number | null;
}
export interface LevelOdds {
  super: number;
  success: number;
  fail: number;
  booboo: number;
}
export interface Offers {
  who: string;
  their_turn: boolean;
  acted: boolean;
  metres_left: number | null;
  offers: Offer[];
}
export interface Offer {
  action: string;
  label: string;
  rule: string;
  group: "urgent" | "attack" | "tactic" | "move" | "care" | "gear" | "custom" | "turn";
  several: boolean;
  why_not: string | null;
  choices: Choice[];
}
export interface NoteView {
  id: string;
  title: string;
  text: string;
  shared: boolean;
  mine: boolean;
}
export interface History {
  undo: string | null;
  undo_entry: string | null;
  redo: string | null;
  redo_entry: string | null;
}
export interface LogEntry {
  id: string;
  at: number;
  lines: Line[];
  undoes: string | null;
  redoes: string | null;
}
export interface Line {
  what: string;
  text: string;
  tone: "plain" | "quiet" | "good" | "bad" | "chat" | "whisper" | "story";
  rule: string | null;
  moment: ("fanfare" | "booboo" | "biscuit" | "down" | "death" | "alarm" | "turn") | null;
  who: string | null;
  speaker: string | null;
  roll: DieView | null;
  amendable: Amendable | null;
}
export interface ImportedTable {
  table: string;
  /**
   * The owner's.
   */
  token: string;
  invite: string;
  warnings: string[];
}
export interface Invite {
  link: string;
  /**
   * The link's QR code: an SVG picture, as a data: URL.
   */
  qr: string;
  /**
   * Who can open it: this machine alone, its network, or anyone.
   */
  reach: "machine" | "room" | "public";
  /**
   * How to let friends in, while only this machine can.
   */
  advice: string | null;
  invite: string;
}
export interface Invited {
  invite: string;
}
export interface Joining {
  invite: string;
  name: string;
}
export interface Library {
  baddies?: Character[];
  actions?: CustomAction[];
}
export interface Link {
  link: string;
  /**
   * The link's QR code: an SVG picture, as a data: URL.
   */
  qr: string;
  /**
   * Who can open it: this machine alone, its network, or anyone.
   */
  reach: "machine" | "room" | "public";
  /**
   * How to let friends in, while only this machine can.
   */
  advice: string | null;
}
export interface Lobby {
  tables: TableSummary[];
}
export interface TableSummary {
  table: string;
  name: string;
  /**
   * Seconds since 1970.
   */
  created: number;
  /**
   * Seconds since 1970.
   */
  played: number;
}
export interface LogPage {
  entries: LogEntry[];
  next: string | null;
}
export interface NewTable {
  name: string;
}
export interface OpenedTable {
  table: string;
  /**
   * The owner's.
   */
  token: string;
  invite: string;
}
export interface Preview {
  name: string;
  seats: ClaimableSeat[];
}
export interface Receipt {
  warnings: string[];
  entries: LogEntry[];
}
export interface Refusal {
  error: string;
}
export interface Seated {
  token: string;
  seat: string;
}
/**
 * `sections` replace those of the view; `members` replace single items of a section, by key or index.
 */
export interface UpdateFrame {
  type: "update";
  sections: {
    [k: string]: unknown;
  };
  members: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  entries: LogEntry[];
}
export interface Suggestions {
  specialties: string[];
  flaws: string[];
  points: number;
  lowest: number;
  highest: number;
  specialty_count: number;
  flaw_count: number;
}
