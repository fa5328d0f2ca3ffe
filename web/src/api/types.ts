// Written by scripts/client_types.py from the server's OpenAPI description. Do not edit.

export type AnyCommand =
  | Undo
  | Amend
  | KnockOut
  | Reroll
  | FirstAid
  | PassOnAid
  | BreakFree
  | Reverse
  | Pin
  | Release
  | Attack
  | Trip
  | Manoeuvre
  | Grab
  | Disarm
  | Shove
  | UseDoor
  | Fall
  | Task
  | Team
  | Versus
  | Walk
  | Custom
  | Stand
  | Move
  | Withdraw
  | PickUp
  | Loot
  | Wield
  | Drop
  | Give
  | MoveFaster
  | Swap
  | EndTurn
  | ConfirmDeath
  | Answer
  | Allow
  | Cancel
  | Start
  | End
  | Join
  | Leave
  | Reorder
  | SetTurn
  | Set
  | Hurt
  | Biscuit
  | Vacuum
  | Rest
  | Add
  | Edit
  | Approve
  | Clone
  | Remove
  | Experience
  | Say
  | Post
  | Correct
  | SetPace
  | Nudge
  | LeaveOrder
  | StepAway
  | ComeBack
  | WriteNote
  | RemoveNote
  | Prefer
  | Configure
  | OfferAction
  | RemoveAction
  | AddClock
  | SetClock
  | WindClock
  | RemoveClock
  | Ring
  | PassTime
  | GenerateMap
  | BlankMap
  | EditMap
  | RenameRoom
  | ScaleMap
  | RemoveMap
  | PinNote
  | ChangePin
  | DrawOnMap
  | EraseFromMap
  | PaintFog
  | Place
  | GoToRoom
  | PingMap
  | Tell
  | Choose
  | Improvise
  | Oracle
  | Retag
  | SailOn
  | SetPortrait
  | NameShip
  | ChooseDeckPlan
  | ChangeRoom
  | SetSystem
  | RemoveSystem
  | Pay
  | AddThing
  | MoveThing
  | UseThing
  | RenameThing
  | RemoveThing
  | Annotate
  | SetCounter
  | StepCounter
  | RemoveCounter
  | AddPerson
  | EditPerson
  | RemovePerson
  | BringOn
  | SendOff
  | PasserBy
  | SaveEncounter
  | EditEncounter
  | RemoveEncounter
  | BringOnEncounter
  | NoteAcquaintance
  | AddPage
  | SavePage
  | RenamePage
  | MovePage
  | RemovePage
  | AddFolder
  | RenameFolder
  | MoveFolder
  | RemoveFolder
  | PinPage
  | StagePage
  | Unstage
  | Read
  | Speak
  | Show
  | PutAway
  | SetPersonPortrait
  | MoreIdeas
  | DrawFrom
  | WriteTable
  | RemoveTable
  | EndEvening
  | EditEvening
  | WriteLine
  | RemoveLine;
export type ClientFrame = Hello | Ping | Typing;
export type ServerFrame = FullFrame | UpdateFrame | PatchFrame | ClaimsFrame | PresenceFrame | BeatFrame;

export interface Models {
  Add?: Add;
  AddClock?: AddClock;
  AddFolder?: AddFolder;
  AddPage?: AddPage;
  AddPerson?: AddPerson;
  AddThing?: AddThing;
  Address?: Address;
  Addresses?: Addresses;
  AdventureList?: AdventureList;
  Allow?: Allow;
  Amend?: Amend;
  Amendable?: Amendable;
  Annotate?: Annotate;
  AnnotationView?: AnnotationView;
  Answer?: Answer;
  AnyCommand?: AnyCommand;
  Approve?: Approve;
  AttachedPicture?: AttachedPicture;
  Attack?: Attack;
  Attributes?: Attributes;
  Backstage?: Backstage;
  Badge?: Badge;
  Ballot?: Ballot;
  BeatFrame?: BeatFrame;
  Bet?: Bet;
  BigRollView?: BigRollView;
  Billing?: Billing;
  BinderContents?: BinderContents;
  BinderImport?: BinderImport;
  Biscuit?: Biscuit;
  BlankMap?: BlankMap;
  Blurb?: Blurb;
  Bookshelf?: Bookshelf;
  BreakFree?: BreakFree;
  BringOn?: BringOn;
  BringOnEncounter?: BringOnEncounter;
  Build?: Build;
  CalloutBlock?: CalloutBlock;
  Cancel?: Cancel;
  Card?: Card;
  Carried?: Carried;
  Case?: Case;
  Chair?: Chair;
  ChangePin?: ChangePin;
  ChangeRoom?: ChangeRoom;
  ChannelSummary?: ChannelSummary;
  Channels?: Channels;
  Chapter?: Chapter;
  Character?: Character;
  Choice?: Choice;
  Choices?: Choices;
  Choose?: Choose;
  ChooseDeckPlan?: ChooseDeckPlan;
  ClaimAnswer?: ClaimAnswer;
  ClaimStatus?: ClaimStatus;
  ClaimableSeat?: ClaimableSeat;
  Claimed?: Claimed;
  Claiming?: Claiming;
  ClaimsFrame?: ClaimsFrame;
  ClientFrame?: ClientFrame;
  ClockView?: ClockView;
  Clone?: Clone;
  Clue?: Clue;
  CodeBlock?: CodeBlock;
  ComeBack?: ComeBack;
  CommentSpan?: CommentSpan;
  Configure?: Configure;
  ConfirmDeath?: ConfirmDeath;
  Correct?: Correct;
  Corrects?: Corrects;
  CounterView?: CounterView;
  CueBlock?: CueBlock;
  Custom?: Custom;
  CustomAction?: CustomAction;
  Deck?: Deck;
  Description?: Description;
  DicePlot?: DicePlot;
  DieView?: DieView;
  Disarm?: Disarm;
  DraftCheck?: DraftCheck;
  DrawFrom?: DrawFrom;
  DrawOnMap?: DrawOnMap;
  DrawTable?: DrawTable;
  Drop?: Drop;
  DroppedView?: DroppedView;
  Edit?: Edit;
  EditEncounter?: EditEncounter;
  EditEvening?: EditEvening;
  EditMap?: EditMap;
  EditPerson?: EditPerson;
  EncounterDetails?: EncounterDetails;
  EncounterView?: EncounterView;
  End?: End;
  EndEvening?: EndEvening;
  EndTurn?: EndTurn;
  Ending?: Ending;
  EraseFromMap?: EraseFromMap;
  EveningView?: EveningView;
  Evidence?: Evidence;
  ExhibitView?: ExhibitView;
  Experience?: Experience;
  Face?: Face;
  Fairness?: Fairness;
  Fall?: Fall;
  FightWanted?: FightWanted;
  FirstAid?: FirstAid;
  FloorView?: FloorView;
  Foe?: Foe;
  FoeDetails?: FoeDetails;
  FoeView?: FoeView;
  FolderEntry?: FolderEntry;
  FoundEnding?: FoundEnding;
  FoundPage?: FoundPage;
  FullFrame?: FullFrame;
  Gate?: Gate;
  GenerateMap?: GenerateMap;
  Give?: Give;
  GoToRoom?: GoToRoom;
  Grab?: Grab;
  GroundPatch?: GroundPatch;
  HTTPValidationError?: HTTPValidationError;
  Hand?: Hand;
  HeadingBlock?: HeadingBlock;
  Hello?: Hello;
  History?: History;
  HouseRules?: HouseRules;
  Hurt?: Hurt;
  Ideas?: Ideas;
  ImportProgress?: ImportProgress;
  ImportedPage?: ImportedPage;
  ImportedTable?: ImportedTable;
  Improvise?: Improvise;
  Invite?: Invite;
  Invited?: Invited;
  Item?: Item;
  Job?: Job;
  Join?: Join;
  Joining?: Joining;
  Journal?: Journal;
  JournalEntry?: JournalEntry;
  JournalLineView?: JournalLineView;
  Knack?: Knack;
  KnockOut?: KnockOut;
  LabelView?: LabelView;
  LastExperience?: LastExperience;
  Leave?: Leave;
  LeaveOrder?: LeaveOrder;
  Ledger?: Ledger;
  LevelOdds?: LevelOdds;
  LevelWords?: LevelWords;
  Library?: Library;
  Line?: Line;
  Lineup?: Lineup;
  Link?: Link;
  LinkOnNetwork?: LinkOnNetwork;
  LinkSpan?: LinkSpan;
  LinkTarget?: LinkTarget;
  ListBlock?: ListBlock;
  LoadedAdventure?: LoadedAdventure;
  Lobby?: Lobby;
  Lock?: Lock;
  LogEntry?: LogEntry;
  LogPage?: LogPage;
  Loot?: Loot;
  MadeFight?: MadeFight;
  Manoeuvre?: Manoeuvre;
  MapView?: MapView;
  Mark?: Mark;
  Member?: Member;
  Met?: Met;
  MetView?: MetView;
  Meter?: Meter;
  Missed?: Missed;
  MoreIdeas?: MoreIdeas;
  Move?: Move;
  MoveFaster?: MoveFaster;
  MoveFolder?: MoveFolder;
  MovePage?: MovePage;
  MovePreview?: MovePreview;
  MoveThing?: MoveThing;
  NameShip?: NameShip;
  NewStoryTable?: NewStoryTable;
  NewTable?: NewTable;
  NewVoyageTable?: NewVoyageTable;
  NextSitter?: NextSitter;
  NextStory?: NextStory;
  NextVoyage?: NextVoyage;
  NoteAcquaintance?: NoteAcquaintance;
  NoteView?: NoteView;
  Nudge?: Nudge;
  NudgeView?: NudgeView;
  Numbers?: Numbers;
  Offer?: Offer;
  OfferAction?: OfferAction;
  Offers?: Offers;
  OpenPage?: OpenPage;
  OpenShown?: OpenShown;
  OpenedTable?: OpenedTable;
  Operation?: Operation;
  Opposition?: Opposition;
  Option?: Option;
  OptionRoll?: OptionRoll;
  Oracle?: Oracle;
  OrderView?: OrderView;
  Outcome?: Outcome;
  Outlook?: Outlook;
  PageEntry?: PageEntry;
  PaintFog?: PaintFog;
  ParagraphBlock?: ParagraphBlock;
  PassOnAid?: PassOnAid;
  PassTime?: PassTime;
  PassageView?: PassageView;
  PasserBy?: PasserBy;
  PatchFrame?: PatchFrame;
  Pay?: Pay;
  PaymentView?: PaymentView;
  Person?: Person;
  PersonDetails?: PersonDetails;
  PersonNumbers?: PersonNumbers;
  PersonView?: PersonView;
  PickUp?: PickUp;
  PictureSpan?: PictureSpan;
  PictureView?: PictureView;
  Pin?: Pin;
  PinNote?: PinNote;
  PinPage?: PinPage;
  PinView?: PinView;
  Ping?: Ping;
  PingMap?: PingMap;
  PingView?: PingView;
  Place?: Place;
  Playbill?: Playbill;
  Post?: Post;
  Prefer?: Prefer;
  PresenceFrame?: PresenceFrame;
  Preview?: Preview;
  Previously?: Previously;
  PrintOrder?: PrintOrder;
  Prompt?: Prompt;
  Proposal?: Proposal;
  Prospect?: Prospect;
  PutAway?: PutAway;
  QuoteBlock?: QuoteBlock;
  QuoteSpeaker?: QuoteSpeaker;
  Rating?: Rating;
  Read?: Read;
  Receipt?: Receipt;
  Refusal?: Refusal;
  Release?: Release;
  Relic?: Relic;
  Remove?: Remove;
  RemoveAction?: RemoveAction;
  RemoveClock?: RemoveClock;
  RemoveCounter?: RemoveCounter;
  RemoveEncounter?: RemoveEncounter;
  RemoveFolder?: RemoveFolder;
  RemoveLine?: RemoveLine;
  RemoveMap?: RemoveMap;
  RemoveNote?: RemoveNote;
  RemovePage?: RemovePage;
  RemovePerson?: RemovePerson;
  RemoveSystem?: RemoveSystem;
  RemoveTable?: RemoveTable;
  RemoveThing?: RemoveThing;
  RenameFolder?: RenameFolder;
  RenamePage?: RenamePage;
  RenameRoom?: RenameRoom;
  RenameThing?: RenameThing;
  Reorder?: Reorder;
  Reroll?: Reroll;
  Rest?: Rest;
  Retag?: Retag;
  Reverse?: Reverse;
  Ring?: Ring;
  Risk?: Risk;
  Role?: Role;
  RollSpan?: RollSpan;
  RollView?: RollView;
  RoomView?: RoomView;
  Roster?: Roster;
  RuleBlock?: RuleBlock;
  SailOn?: SailOn;
  SaveEncounter?: SaveEncounter;
  SavePage?: SavePage;
  Say?: Say;
  ScaleMap?: ScaleMap;
  SceneView?: SceneView;
  SearchHit?: SearchHit;
  SearchResults?: SearchResults;
  SeatView?: SeatView;
  Seated?: Seated;
  SendOff?: SendOff;
  ServerFrame?: ServerFrame;
  Set?: Set;
  SetClock?: SetClock;
  SetCounter?: SetCounter;
  SetPace?: SetPace;
  SetPersonPortrait?: SetPersonPortrait;
  SetPortrait?: SetPortrait;
  SetSystem?: SetSystem;
  SetTurn?: SetTurn;
  Sharing?: Sharing;
  ShelfEntry?: ShelfEntry;
  ShipRoom?: ShipRoom;
  ShipRooms?: ShipRooms;
  ShipView?: ShipView;
  Shove?: Shove;
  Show?: Show;
  ShowingView?: ShowingView;
  ShownEntries?: ShownEntries;
  ShownEntry?: ShownEntry;
  SituationView?: SituationView;
  Sizing?: Sizing;
  SnippetPiece?: SnippetPiece;
  Space?: Space;
  Speak?: Speak;
  SpeakerView?: SpeakerView;
  StagePage?: StagePage;
  StageView?: StageView;
  Stake?: Stake;
  Stand?: Stand;
  Start?: Start;
  StepAway?: StepAway;
  StepCounter?: StepCounter;
  Stores?: Stores;
  StoryClock?: StoryClock;
  StoryUpload?: StoryUpload;
  StoryView?: StoryView;
  Suggestions?: Suggestions;
  Suspect?: Suspect;
  Swap?: Swap;
  SystemView?: SystemView;
  TableBlock?: TableBlock;
  TableInfo?: TableInfo;
  TableSummary?: TableSummary;
  TableView?: TableView;
  Task?: Task;
  Team?: Team;
  Tell?: Tell;
  TerrainView?: TerrainView;
  TextSpan?: TextSpan;
  ThingView?: ThingView;
  ThrowView?: ThrowView;
  TokenView?: TokenView;
  Trait?: Trait;
  Trim?: Trim;
  Trip?: Trip;
  TypedIdea?: TypedIdea;
  Typing?: Typing;
  Undo?: Undo;
  Unstage?: Unstage;
  UpdateFrame?: UpdateFrame;
  UploadedPicture?: UploadedPicture;
  UrlSpan?: UrlSpan;
  UseDoor?: UseDoor;
  UseThing?: UseThing;
  Vacuum?: Vacuum;
  ValidationError?: ValidationError;
  Verdict?: Verdict;
  Versus?: Versus;
  Veteran?: Veteran;
  Voice?: Voice;
  VoyageEnd?: VoyageEnd;
  VoyageView?: VoyageView;
  WaitView?: WaitView;
  WaitingClaim?: WaitingClaim;
  Walk?: Walk;
  WallView?: WallView;
  Way?: Way;
  Weapon?: Weapon;
  WeaponSpotView?: WeaponSpotView;
  Whereabouts?: Whereabouts;
  Wield?: Wield;
  WindClock?: WindClock;
  Withdraw?: Withdraw;
  WriteLine?: WriteLine;
  WriteNote?: WriteNote;
  WriteTable?: WriteTable;
  Routes?: Routes;
}
export interface Add {
  do: "add";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  character: Character;
  hidden?: boolean;
  /**
   * What players see in place of the true name.
   */
  alias?: string | null;
  /**
   * By default, a baddie's are.
   */
  secret_numbers?: boolean | null;
  /**
   * By default, crew or enemy.
   */
  side?: ("crew" | "ally" | "bystander" | "enemy") | null;
  /**
   * A seat's id.
   */
  owner?: string | null;
  zone?: string | null;
  /**
   * Enter the Dramatic Situation, if there is one. Bystanders and the hidden wait.
   */
  join?: boolean;
}
export interface Character {
  id?: string | null;
  name?: string;
  kind?: "crew" | "baddie";
  attributes: Attributes;
  specialties?: string[];
  flaws?: string[];
  /**
   * An entry for each grant of Experience. `attributes` and `specialties` include them.
   */
  experience?: ("brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart" | "specialty")[];
  weapons?: Weapon[];
  armour?: number;
  gear?: string[];
  looks?: string;
  background?: string;
  /**
   * The seed of the drawn portrait.
   */
  portrait?: number | null;
  /**
   * What the portrait shows.
   */
  face?:
    | (
        | "man"
        | "woman"
        | "person"
        | "child"
        | "old man"
        | "old woman"
        | "robot"
        | "computer"
        | "alien"
        | "mutant"
        | "beast"
        | "pirate"
        | "ninja"
      )
    | null;
  /**
   * An uploaded portrait, in place of the drawn.
   */
  picture?: string | null;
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
export interface AddClock {
  do: "add_clock";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  name: string;
  kind?: "story" | "rounds" | "real";
  /**
   * Seconds, or rounds for a clock that runs on rounds.
   */
  value: number;
  /**
   * How fast it runs down. 0 pauses it.
   */
  rate?: number;
  secret?: boolean;
}
export interface AddFolder {
  do: "add_folder";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * An id of your choosing, so that you know it.
   */
  folder?: string | null;
  title: string;
  /**
   * A folder's id, or empty for the top.
   */
  inside?: string;
}
export interface AddPage {
  do: "add_page";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * An id of your choosing, so that you know it.
   */
  page?: string | null;
  title: string;
  /**
   * A folder's id, or empty for the top.
   */
  folder?: string;
  text?: string;
}
export interface AddPerson {
  do: "add_person";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  details: PersonDetails;
}
export interface PersonDetails {
  name: string;
  side?: "crew" | "ally" | "bystander" | "enemy";
  /**
   * By default, a guess.
   */
  face?:
    | (
        | "man"
        | "woman"
        | "person"
        | "child"
        | "old man"
        | "old woman"
        | "robot"
        | "computer"
        | "alien"
        | "mutant"
        | "beast"
        | "pirate"
        | "ninja"
      )
    | null;
  picture?: string | null;
  role?: string;
  want?: string;
  secret?: string;
  voice?: string;
  notes?: string;
  /**
   * Their numbers are drawn from it.
   */
  tier?: "amateur" | "average" | "skilled" | "master";
  /**
   * Their numbers, in place of a tier's.
   */
  character?: Character | null;
}
export interface AddThing {
  do: "add_thing";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * A character. Without one, the hold.
   */
  to?: string | null;
  /**
   * Out of play, where only the Space Man knows of it.
   */
  aside?: boolean;
  name: string;
  quantity?: number;
  note?: string;
  /**
   * A note for the Space Man alone.
   */
  secret?: string;
  /**
   * Its numbers, if it is one.
   */
  weapon?: Weapon | null;
}
export interface Address {
  /**
   * An Apprise URL.
   */
  url: string;
}
export interface Addresses {
  /**
   * Apprise URLs. An empty list stops the notices.
   */
  urls: string[];
}
export interface AdventureList {
  adventures: ShelfEntry[];
}
export interface ShelfEntry {
  id: string;
  title: string;
  blurb: string;
  loaded: boolean;
}
/**
 * R2: rules on a Specialty that a player has claimed. After a no, the roll goes ahead without it.
 */
export interface Allow {
  do: "allow";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  roll: string;
  /**
   * By default, everyone in the roll who has claimed one.
   */
  who?: string | null;
  allowed?: boolean;
}
/**
 * Decides a roll again with the same dice. What isn't given stays as it was.
 */
export interface Amend {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "amend";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * By default the latest roll's.
   */
  entry?: string | null;
  /**
   * Which of the entry's throws.
   */
  index?: number;
  attributes?:
    | [
        "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart",
        "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart"
      ]
    | null;
  /**
   * Go ahead, although some later commands no longer hold.
   */
  confirm?: boolean;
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
export interface Annotate {
  do: "annotate";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * The id of a thing, a system or a pin.
   */
  about: string;
  text: string;
  /**
   * A thing has a second note, for the Space Man alone.
   */
  secret?: boolean;
  /**
   * As the view gave it. The command is refused if somebody has changed the thing since.
   */
  revision?: string | null;
}
export interface AnnotationView {
  text: string;
  revision: string;
}
/**
 * Throws the die that `who` owes. Without `who`, it throws every die that this seat may.
 */
export interface Answer {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "answer";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  roll: string;
  who?: string | null;
}
export interface Undo {
  do: "undo" | "redo";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * The log entry meant, so that a double tap acts once.
   */
  entry?: string | null;
}
export interface KnockOut {
  do: "knock_out";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  target: string;
}
/**
 * R3, where biscuits buy rerolls: a new die for their latest throw.
 */
export interface Reroll {
  do: "reroll";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  entry?: string | null;
}
export interface FirstAid {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "first_aid";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  target: string;
  /**
   * By default, whether they carry one.
   */
  kit?: boolean | null;
  ask?: boolean;
}
/**
 * H2: outside a Dramatic Situation, a companion gives up their try at saving the dying.
 */
export interface PassOnAid {
  do: "pass";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  target: string;
}
export interface BreakFree {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "break_free";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  defence?: Choices;
  /**
   * Wait for the player to throw their own die.
   */
  ask?: boolean;
}
/**
 * R2: what may be added to one side of a roll.
 */
export interface Choices {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
}
export interface Reverse {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "reverse";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  defence?: Choices;
  /**
   * Wait for the player to throw their own die.
   */
  ask?: boolean;
}
/**
 * A6: damage with no roll, then a Versus to pin someone who is neither pinned nor down yet.
 */
export interface Pin {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "pin";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  defence?: Choices;
  /**
   * Wait for the player to throw their own die.
   */
  ask?: boolean;
}
export interface Release {
  do: "release";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
}
export interface Attack {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "attack";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  defence?: Choices;
  /**
   * Wait for the player to throw their own die.
   */
  ask?: boolean;
  target: string;
  /**
   * The target doesn't defend. The Space Man's call.
   */
  unaware?: boolean;
  /**
   * By default the one in hand, or else a fist.
   */
  weapon?: string | null;
}
export interface Trip {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "trip";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  defence?: Choices;
  /**
   * Wait for the player to throw their own die.
   */
  ask?: boolean;
  target: string;
  /**
   * The target doesn't defend. The Space Man's call.
   */
  unaware?: boolean;
  /**
   * The drop that they stand beside. The Space Man's call.
   */
  ledge?: number | null;
}
export interface Manoeuvre {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "manoeuvre";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  defence?: Choices;
  /**
   * Wait for the player to throw their own die.
   */
  ask?: boolean;
  target: string;
  /**
   * The target doesn't defend. The Space Man's call.
   */
  unaware?: boolean;
}
export interface Grab {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "grab";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  defence?: Choices;
  /**
   * Wait for the player to throw their own die.
   */
  ask?: boolean;
  target: string;
  /**
   * The target doesn't defend. The Space Man's call.
   */
  unaware?: boolean;
}
export interface Disarm {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "disarm";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  defence?: Choices;
  /**
   * Wait for the player to throw their own die.
   */
  ask?: boolean;
  target: string;
  /**
   * The target doesn't defend. The Space Man's call.
   */
  unaware?: boolean;
  /**
   * Keep the weapon, which takes empty hands.
   */
  take?: boolean;
}
export interface Shove {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "shove";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  defence?: Choices;
  /**
   * Wait for the player to throw their own die.
   */
  ask?: boolean;
  target: string;
  /**
   * The target doesn't defend. The Space Man's call.
   */
  unaware?: boolean;
  /**
   * The drop that they stand beside. The Space Man's call.
   */
  ledge?: number | null;
}
/**
 * It is free, on one's own turn, for someone within reach. The Space Man needs nobody there.
 */
export interface UseDoor {
  do: "door";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  map: string;
  door: string;
  /**
   * By default it swings the other way, unless `locked` is given.
   */
  open?: boolean | null;
  /**
   * The Space Man's call.
   */
  locked?: boolean | null;
  /**
   * By default, whichever of a player's characters can.
   */
  who?: string | null;
}
export interface Fall {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "fall";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  metres: number;
  ask?: boolean;
}
export interface Task {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "task";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * What is being tried, such as 'hack'.
   */
  label?: string | null;
  /**
   * Wait for players to throw their own dice.
   */
  ask?: boolean;
  /**
   * Only the Space Man learns the result.
   */
  blind?: boolean;
  /**
   * It uses up this turn's action.
   */
  action?: boolean;
  /**
   * Named modifiers for those who try it, such as ['dark', -2].
   */
  reasons?: [string, number][];
  who: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  attributes: [
    "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart",
    "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart"
  ];
}
/**
 * The step's own `modifier` goes to every member; its Specialty and Flaws to those who have them.
 */
export interface Team {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "team";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * What is being tried, such as 'hack'.
   */
  label?: string | null;
  /**
   * Wait for players to throw their own dice.
   */
  ask?: boolean;
  /**
   * Only the Space Man learns the result.
   */
  blind?: boolean;
  /**
   * It uses up this turn's action.
   */
  action?: boolean;
  /**
   * Named modifiers for those who try it, such as ['dark', -2].
   */
  reasons?: [string, number][];
  members: Member[];
  need?: "any" | "all";
}
export interface Member {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  who: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  attributes: [
    "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart",
    "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart"
  ];
}
export interface Versus {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "versus";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * What is being tried, such as 'hack'.
   */
  label?: string | null;
  /**
   * Wait for players to throw their own dice.
   */
  ask?: boolean;
  /**
   * Only the Space Man learns the result.
   */
  blind?: boolean;
  /**
   * It uses up this turn's action.
   */
  action?: boolean;
  /**
   * Named modifiers for those who try it, such as ['dark', -2].
   */
  reasons?: [string, number][];
  who: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  attributes: [
    "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart",
    "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart"
  ];
  target: string;
  defence: Opposition;
}
export interface Opposition {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  attributes: [
    "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart",
    "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart"
  ];
}
/**
 * D4, D7: a move on a map. It may be made in several parts, and round the action.
 */
export interface Walk {
  do: "walk";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  to: [number, number];
  via?: [number, number][];
}
export interface Custom {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "custom";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  defence?: Choices;
  /**
   * Wait for the player to throw their own die.
   */
  ask?: boolean;
  /**
   * One on offer at this table, by name; or a whole new one.
   */
  action: string | CustomAction;
  targets?: string[];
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
export interface Stand {
  do: "stand";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
}
export interface Move {
  do: "move";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  /**
   * Without one, they only step out of melee.
   */
  zone?: string | null;
}
export interface Withdraw {
  specialty?: string | null;
  flaws?: string[];
  modifier?: number;
  do: "withdraw";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  defence?: Choices;
  /**
   * Wait for the player to throw their own die.
   */
  ask?: boolean;
}
/**
 * With no map to walk on, fetching it takes the move.
 */
export interface PickUp {
  do: "pick_up";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  /**
   * The dropped weapon's id, or its name.
   */
  item: string;
}
export interface Loot {
  do: "loot";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  target: string;
  item: string;
}
export interface Wield {
  do: "wield";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  /**
   * Without one, they empty their hands.
   */
  weapon?: string | null;
}
export interface Drop {
  do: "drop";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  weapon: string;
}
export interface Give {
  do: "give";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  target: string;
  item: string;
}
export interface MoveFaster {
  do: "move_faster";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
}
export interface Swap {
  do: "swap";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
}
export interface EndTurn {
  do: "end_turn";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * If given, it must be their turn.
   */
  who?: string | null;
}
export interface ConfirmDeath {
  do: "confirm_death";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  target: string;
}
export interface Cancel {
  do: "cancel";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  roll: string;
}
/**
 * By default everyone takes part but the dead, bystanders and the hidden, who join when revealed.
 */
export interface Start {
  do: "start";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who?: string[] | null;
}
export interface End {
  do: "end";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
}
export interface Join {
  do: "join";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
}
export interface Leave {
  do: "leave";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
}
export interface Reorder {
  do: "reorder";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  /**
   * 1 is first.
   */
  place: number;
}
/**
 * Hands someone a fresh turn. Nothing that is due at their place happens (D5).
 */
export interface SetTurn {
  do: "set_turn";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  round?: number | null;
}
/**
 * Sets the fields that are given. Null clears `owner`, `alias` and `held_by`.
 */
export interface Set {
  do: "set";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  health?: number | null;
  state?: ("ok" | "dying" | "waking" | "knocked_out" | "dead") | null;
  out_minutes?: number | null;
  /**
   * Whose place in the order is their deadline.
   */
  dies_at?: string | null;
  on_floor?: boolean | null;
  bound?: boolean | null;
  biscuits?: number | null;
  injuries?: number | null;
  pile_on?: number | null;
  manoeuvred?: number | null;
  zone?: string | null;
  melee?: string[] | null;
  held_by?: string | null;
  owner?: string | null;
  hidden?: boolean | null;
  alias?: string | null;
  secret_numbers?: boolean | null;
  side?: ("crew" | "ally" | "bystander" | "enemy") | null;
}
export interface Hurt {
  do: "hurt";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  damage: number;
  /**
   * Whether armour comes off it.
   */
  armour?: boolean;
  label?: string;
}
export interface Biscuit {
  do: "biscuit";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  count?: number;
}
export interface Vacuum {
  do: "vacuum";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  exposed?: boolean;
}
/**
 * H5: weeks pass. They mend everyone, or only `who`.
 */
export interface Rest {
  do: "rest";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  weeks?: number;
  resting?: boolean;
  medic?: boolean;
  who?: string[] | null;
}
/**
 * Once a Crew Member is approved, their player can change only their name, looks and background.
 */
export interface Edit {
  do: "edit";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  character: Character;
  /**
   * As the view gave it. The command is refused if somebody has changed the thing since.
   */
  revision?: string | null;
}
export interface Approve {
  do: "approve" | "send_back";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  word?: string;
}
export interface Clone {
  do: "clone";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  count?: number;
}
/**
 * A player may remove a Crew Member of their own who isn't approved yet.
 */
export interface Remove {
  do: "remove";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
}
/**
 * C5: +1 to an Attribute, or a new Specialty.
 */
export interface Experience {
  do: "experience";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  attribute?: ("brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart") | null;
  specialty?: string | null;
  /**
   * The tally that this uses up.
   */
  earned_by?: string | null;
}
export interface Say {
  do: "say";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  text: string;
  /**
   * A seat's id makes it a whisper. The Space Man hears them all.
   */
  to?: string | null;
}
export interface Post {
  do: "post";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  text: string;
  /**
   * A seat's id makes it a whisper, as for `say`.
   */
  to?: string | null;
  /**
   * One of this seat's characters, to post in character.
   */
  who?: string | null;
  /**
   * The text is something done, and follows the name.
   */
  emote?: boolean;
}
/**
 * Whoever could read the post reads the new text in its place.
 */
export interface Correct {
  do: "correct";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  entry: string;
  text: string;
}
/**
 * For the table's owner, or its Space Man. Whoever is being waited for gets the whole of the new time.
 */
export interface SetPace {
  do: "set_pace";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * How long a player has for a move; null to play live.
   */
  deadline_seconds: number | null;
}
export interface Nudge {
  do: "nudge";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  seat: string;
}
/**
 * It is carried out when their turn comes, and ends the turn.
 */
export interface LeaveOrder {
  do: "leave_order";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  /**
   * A choice's, from `~/orders`; null takes it back.
   */
  command: {
    [k: string]: unknown;
  } | null;
  specialty?: string | null;
}
/**
 * Nobody waits for them. With neither `friend` nor `autopilot`, the Space Man plays their characters.
 */
export interface StepAway {
  do: "step_away";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * The owner or the Space Man may name another's seat.
   */
  seat?: string | null;
  /**
   * The seat that plays their Crew Members meanwhile.
   */
  friend?: string | null;
  autopilot?: boolean;
}
export interface ComeBack {
  do: "come_back";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * The owner or the Space Man may name another's seat.
   */
  seat?: string | null;
}
/**
 * A note is its writer's alone, until they share it.
 */
export interface WriteNote {
  do: "note";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * The note to rewrite. Without it, a new one.
   */
  note?: string | null;
  title?: string;
  text: string;
  shared?: boolean;
  /**
   * As the view gave it. The command is refused if somebody has changed the thing since.
   */
  revision?: string | null;
}
/**
 * Somebody else's shared note goes back to being theirs alone, if they still have a seat.
 */
export interface RemoveNote {
  do: "remove_note";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  note: string;
  /**
   * As the view gave it. The command is refused if somebody has changed the thing since.
   */
  revision?: string | null;
}
export interface Prefer {
  do: "prefer";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  name?: string | null;
  throws_own_defence?: boolean | null;
}
/**
 * Changes what is given, down to a single house rule.
 */
export interface Configure {
  do: "configure";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  name?: string | null;
  house_rules?: HouseRules | null;
  /**
   * Whether players may type the face of a real die.
   */
  real_dice?: boolean | null;
  round_seconds?: number | null;
  zones?: string[] | null;
}
export interface HouseRules {
  duplicates?: "twice" | "one_pair";
  specialties?: "trust" | "ask";
  biscuits?: "glory" | "reroll";
  both_fail?: "highest" | "reroll" | "nobody";
  tie?: "stands" | "reroll";
  undefended?: "hits" | "roll";
  pile_on?: "melee" | "any";
  armour?: "all" | "weapons";
  wounds?: "left" | "lost";
}
export interface OfferAction {
  do: "offer_action";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  action: CustomAction;
}
export interface RemoveAction {
  do: "remove_action";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  name: string;
}
export interface SetClock {
  do: "set_clock";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  clock: string;
  name?: string | null;
  value?: number | null;
  rate?: number | null;
  secret?: boolean | null;
}
/**
 * Adds to what a clock has left, or takes from it.
 */
export interface WindClock {
  do: "wind_clock";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  clock: string;
  seconds?: number;
  rounds?: number;
}
export interface RemoveClock {
  do: "remove_clock";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  clock: string;
}
/**
 * Sent by the server when a real-time clock runs out. Undoing it would only make it ring again.
 */
export interface Ring {
  do: "ring";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  clock: string;
}
export interface PassTime {
  do: "pass_time";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * Seconds, or rounds for a clock that runs on rounds.
   */
  seconds: number;
  /**
   * Leave it out of the log.
   */
  quietly?: boolean;
}
/**
 * A ship, a station or a site on the ground. The same seed and size give the same plan.
 */
export interface GenerateMap {
  do: "map_generate";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  name?: string | null;
  style?: "ship" | "station" | "site";
  rooms?: number;
  room_names?: string[];
  seed?: string | null;
}
export interface BlankMap {
  do: "map_blank";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  name?: string;
  width?: number;
  height?: number;
}
/**
 * With `in_space`, whatever is open to the map's edge has no air.
 * Players aren't told an imported map's name until it is given one here.
 */
export interface EditMap {
  do: "map_edit";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  map: string;
  name?: string | null;
  fog?: boolean | null;
  in_space?: boolean | null;
}
/**
 * Of a generated map. The room keeps its id.
 */
export interface RenameRoom {
  do: "map_room";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  map: string;
  /**
   * Its id, or its name.
   */
  room: string;
  name: string;
}
/**
 * Says how far apart two points really are.
 */
export interface ScaleMap {
  do: "map_scale";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  map: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  points: [[number, number], [number, number]];
  metres: number;
}
export interface RemoveMap {
  do: "map_remove";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  map: string;
}
/**
 * Its text is changed afterwards with `annotate`.
 */
export interface PinNote {
  do: "pin_note";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  map: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  text: string;
  /**
   * To the players who have explored the spot.
   */
  shown?: boolean;
}
export interface ChangePin {
  do: "show_pin" | "hide_pin" | "remove_pin";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  map: string;
  pin: string;
}
/**
 * A line through the points, which replaces any wall that it lies along; or slow ground within them.
 */
export interface DrawOnMap {
  do: "map_draw";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  map: string;
  kind?: ("wall" | "door" | "airlock" | "window" | "ledge") | ("climb" | "swim");
  points: [number, number][];
  /**
   * A ledge's drop, to the right of the line.
   */
  drop?: number;
}
export interface EraseFromMap {
  do: "map_erase";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  map: string;
  /**
   * Of walls, doors or slow ground.
   */
  ids: string[];
}
/**
 * `reveal` shows everyone the ground, and `watch` also whoever is on it. `hide` keeps an area from
 * everyone, even in plain sight. `forget` makes it unexplored, and ends the other three there.
 */
export interface PaintFog {
  do: "map_fog";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  map: string;
  mode: "reveal" | "watch" | "hide" | "forget";
  /**
   * The area's outline. Without it, the whole map.
   */
  points?: [number, number][] | null;
}
/**
 * Puts tokens anywhere, with no rule consulted. Without a map, it takes them off theirs, and hides
 * any baddie among them whom the crew couldn't see.
 */
export interface Place {
  do: "place";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string[];
  map?: string | null;
  /**
   * By default the first room, or the middle.
   */
  at?: [number, number] | null;
}
/**
 * Puts the living crew in a room of a generated map, with no rule consulted.
 */
export interface GoToRoom {
  do: "go_to_room";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  map: string;
  /**
   * Its id, or its name.
   */
  room: string;
}
/**
 * Points at a spot, for everyone who has the map.
 */
export interface PingMap {
  do: "ping";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  map: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
}
/**
 * One beat of a story, stored whole or not at all: its words, its ordinary commands, and its panels.
 */
export interface Tell {
  do: "tell";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * Each is a `what` and its `text`, or a `command`.
   */
  told: {
    [k: string]: unknown;
  }[];
  panels: {
    [k: string]: unknown;
  };
  /**
   * Where the living crew now are.
   */
  zone?: string | null;
  /**
   * The ids of the votes that still stand.
   */
  open_votes?: string[];
}
export interface Choose {
  do: "choose";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  prompt: string;
  option: string;
  /**
   * By default, the first.
   */
  way?: string | null;
  /**
   * For one of `~/ideas`, what was typed. Friends read it.
   */
  text?: string;
}
/**
 * "Try something else": an option's aim by other means or, with no aim, a help to the next roll.
 */
export interface Improvise {
  do: "improvise";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  prompt: string;
  text?: string;
  who: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  attributes: [
    "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart",
    "brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart"
  ];
  aim?: string | null;
}
export interface Oracle {
  do: "oracle";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  prompt: string;
  text?: string;
  odds?: "likely" | "even" | "unlikely";
}
/**
 * Corrects the guess at when a Specialty or a Flaw counts.
 */
export interface Retag {
  do: "retag";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  text: string;
  tags: string[];
}
/**
 * Between a voyage's ports and episodes, any player begins the next.
 */
export interface SailOn {
  do: "sail_on";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * As the voyage's view gave it.
   */
  leg: number;
}
/**
 * With no picture, their drawn face comes back.
 */
export interface SetPortrait {
  do: "set_portrait";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  picture?: string | null;
}
export interface NameShip {
  do: "name_ship";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  name: string;
}
export interface ChooseDeckPlan {
  do: "ship_map";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * Without one, the ship has its own list of rooms.
   */
  map?: string | null;
}
/**
 * In the ship's own list. A room of a map is renamed with `map_room`.
 */
export interface ChangeRoom {
  do: "add_room" | "remove_room";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  room: string;
}
/**
 * A name that no system has adds one.
 */
export interface SetSystem {
  do: "set_system";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * Its id, or its name.
   */
  system: string;
  state?: "working" | "damaged" | "dead";
}
export interface RemoveSystem {
  do: "remove_system";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * Its id, or its name.
   */
  system: string;
}
/**
 * Only the Space Man can run the crew into debt.
 */
export interface Pay {
  do: "pay";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * Into the purse, or out of it if below 0.
   */
  amount: number;
  reason?: string;
}
/**
 * Gives, stows or takes. A weapon or gear on a sheet moves as any thing does.
 */
export interface MoveThing {
  do: "move_thing";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * A character. Without one, the hold.
   */
  to?: string | null;
  /**
   * Out of play, where only the Space Man knows of it.
   */
  aside?: boolean;
  thing: string;
  /**
   * By default, all.
   */
  quantity?: number | null;
}
/**
 * Tells the table. What comes of it is the Space Man's to say.
 */
export interface UseThing {
  do: "use_thing";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  thing: string;
  /**
   * How many are used up: 0 for a tool.
   */
  quantity?: number;
  /**
   * Who uses one of the hold's.
   */
  who?: string | null;
}
/**
 * The whole pile, with its notes.
 */
export interface RenameThing {
  do: "rename_thing";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  thing: string;
  name: string;
}
export interface RemoveThing {
  do: "remove_thing";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  thing: string;
  /**
   * By default, all.
   */
  quantity?: number | null;
}
/**
 * A name that they have no counter for adds one.
 */
export interface SetCounter {
  do: "set_counter";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  name: string;
  value: number;
  /**
   * Left out, it stays as it is.
   */
  most?: number | null;
}
/**
 * It stops at 0, and at its most.
 */
export interface StepCounter {
  do: "step_counter";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  name: string;
  step: number;
}
export interface RemoveCounter {
  do: "remove_counter";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
  name: string;
}
/**
 * Changes what is given. If they are in the cast, their name, face and role change there too.
 */
export interface EditPerson {
  do: "edit_person";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  person: string;
  details?: Description | null;
  portrait?: number | null;
  /**
   * New numbers, with which they are unhurt.
   */
  character?: Character | null;
  /**
   * As the view gave it. The command is refused if somebody has changed the thing since.
   */
  revision?: string | null;
}
/**
 * Of all this, players learn only the name, side, face and role, and only by meeting them.
 */
export interface Description {
  name: string;
  side?: "crew" | "ally" | "bystander" | "enemy";
  /**
   * By default, a guess.
   */
  face?:
    | (
        | "man"
        | "woman"
        | "person"
        | "child"
        | "old man"
        | "old woman"
        | "robot"
        | "computer"
        | "alien"
        | "mutant"
        | "beast"
        | "pirate"
        | "ninja"
      )
    | null;
  picture?: string | null;
  role?: string;
  want?: string;
  secret?: string;
  voice?: string;
  notes?: string;
}
/**
 * Whoever is in the cast stays there. Encounters go on without them.
 */
export interface RemovePerson {
  do: "remove_person";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  person: string;
}
export interface BringOn {
  do: "bring_on";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  person: string;
  /**
   * One more of the same, if they are here already.
   */
  another?: boolean;
  side?: ("crew" | "ally" | "bystander" | "enemy") | null;
  hidden?: boolean;
  alias?: string | null;
}
export interface SendOff {
  do: "send_off";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  who: string;
}
/**
 * A stranger with a role and a quirk, who is written into the roster and brought on.
 */
export interface PasserBy {
  do: "passer_by";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
}
export interface SaveEncounter {
  do: "save_encounter";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  details: EncounterDetails;
}
export interface EncounterDetails {
  name: string;
  about?: string;
  /**
   * What it is sized to. With none, it comes as it stands.
   */
  difficulty?: ("easy" | "fair" | "hard") | null;
  foes: FoeDetails[];
}
export interface FoeDetails {
  person?: string | null;
  character?: Character | null;
  /**
   * They come in such numbers as fit the crew.
   */
  several?: boolean;
}
export interface EditEncounter {
  do: "edit_encounter";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  encounter: string;
  details: EncounterDetails;
  /**
   * As the view gave it. The command is refused if somebody has changed the thing since.
   */
  revision?: string | null;
}
export interface RemoveEncounter {
  do: "remove_encounter";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  encounter: string;
}
/**
 * Its foes arrive as enemies, and a Dramatic Situation starts unless one is under way.
 */
export interface BringOnEncounter {
  do: "bring_on_encounter";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  encounter: string;
  /**
   * As the encounter's rating gives it.
   */
  sizing?: Sizing | null;
}
export interface Sizing {
  /**
   * How many come, in all, of the foes marked `several`.
   */
  several: number;
  /**
   * Attribute points that each foe gains or loses.
   */
  tuning?: number;
}
/**
 * The note is its writer's alone.
 */
export interface NoteAcquaintance {
  do: "note_met";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  met: string;
  text: string;
  /**
   * As the view gave it. The command is refused if somebody has changed the thing since.
   */
  revision?: string | null;
}
export interface SavePage {
  do: "save_page";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  page: string;
  text: string;
  /**
   * As the view gave it. The command is refused if somebody has changed the thing since.
   */
  revision?: string | null;
}
/**
 * Links to its old title still lead to it.
 */
export interface RenamePage {
  do: "rename_page";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  page: string;
  title: string;
}
export interface MovePage {
  do: "move_page";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  page: string;
  /**
   * Without it, the page stays in its folder.
   */
  folder?: string | null;
  /**
   * The one to put it in front of. Without it, it goes last.
   */
  before?: string | null;
}
export interface RemovePage {
  do: "remove_page";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  page: string;
}
export interface RenameFolder {
  do: "rename_folder";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  folder: string;
  title: string;
}
export interface MoveFolder {
  do: "move_folder";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  folder: string;
  /**
   * Without it, the folder stays where it is.
   */
  inside?: string | null;
  /**
   * The one to put it in front of. Without it, it goes last.
   */
  before?: string | null;
}
/**
 * With all that is in it.
 */
export interface RemoveFolder {
  do: "remove_folder";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  folder: string;
}
/**
 * The pin is the Space Man's alone.
 */
export interface PinPage {
  do: "pin_page";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  map: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  page: string;
}
/**
 * Every screen gets a copy of the page's title, first quote, picture and place, and whoever is `Here`.
 */
export interface StagePage {
  do: "stage";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  page: string;
}
/**
 * Goes back to the scene before, with its words and people, or else to an empty stage.
 */
export interface Unstage {
  do: "unstage";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * Leave the stage empty, whatever came before.
   */
  clear?: boolean;
}
/**
 * Adds a page's quote to whatever is on the stage.
 */
export interface Read {
  do: "read";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  page: string;
  /**
   * Its index, from 0.
   */
  quote?: number;
}
/**
 * Everyone hears it. With no speaker, it is narration.
 */
export interface Speak {
  do: "speak";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  text: string;
  /**
   * Someone in the cast.
   */
  who?: string | null;
  /**
   * Someone in the roster, who may be offstage.
   */
  person?: string | null;
  /**
   * Anyone else.
   */
  name?: string | null;
}
/**
 * A picture, or a page as a handout, without its callouts and comments.
 */
export interface Show {
  do: "show";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  picture?: string | null;
  page?: string | null;
  /**
   * A caption. A handout has its page's title.
   */
  title?: string | null;
  /**
   * Seats' ids. By default, everyone, and whoever joins later.
   */
  to?: string[] | null;
}
/**
 * Takes what is being shown off the screens. Players still keep it.
 */
export interface PutAway {
  do: "put_away";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * By default, all of it.
   */
  shown?: string | null;
}
/**
 * For someone in the roster, and for any of them who are in the cast.
 */
export interface SetPersonPortrait {
  do: "set_person_portrait";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  person: string;
  picture?: string | null;
}
/**
 * Three others, in place of the three that a roll has.
 */
export interface MoreIdeas {
  do: "more_ideas";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  roll: string;
}
/**
 * The result is in the Space Man's view, and nowhere else.
 */
export interface DrawFrom {
  do: "draw_from";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * name, cargo, port, rumour, complication, or the id of one of his own.
   */
  table: string;
}
export interface WriteTable {
  do: "write_table";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * The table to rewrite. Without it, a new one.
   */
  table?: string | null;
  /**
   * Without it, the table keeps its title, as ours always do.
   */
  title?: string;
  /**
   * One entry a line.
   */
  text: string;
  /**
   * As the view gave it. The command is refused if somebody has changed the thing since.
   */
  revision?: string | null;
}
export interface RemoveTable {
  do: "remove_table";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  table: string;
}
export interface EndEvening {
  do: "end_evening";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  /**
   * The minutes by which the table's clocks are ahead of UTC, for the evening's date.
   */
  utc_offset?: number | null;
}
/**
 * Every seat reads what is given. An empty text brings back the journal's own.
 */
export interface EditEvening {
  do: "edit_evening";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  evening: string;
  title?: string | null;
  text?: string | null;
  /**
   * As the journal gave it. Whatever happened later is told after `text`.
   */
  as_of?: number | null;
  /**
   * The next evening's “Previously”.
   */
  summary?: string | null;
  /**
   * As the view gave it. The command is refused if somebody has changed the thing since.
   */
  revision?: string | null;
}
/**
 * Every seat reads it, under its writer's name.
 */
export interface WriteLine {
  do: "journal_line";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  evening: string;
  /**
   * The line to rewrite. Without it, a new one.
   */
  line?: string | null;
  text: string;
  /**
   * As the view gave it. The command is refused if somebody has changed the thing since.
   */
  revision?: string | null;
}
/**
 * Whoever runs the table can take anyone's down.
 */
export interface RemoveLine {
  do: "remove_journal_line";
  id?: string | null;
  /**
   * The turn token that this command was meant for.
   */
  during?: string | null;
  dice?: number[];
  line: string;
}
export interface AttachedPicture {
  picture: string;
  embed: string;
}
/**
 * For the Space Man alone.
 */
export interface Backstage {
  person: string | null;
  hidden: boolean;
  alias: string | null;
  secret_numbers: boolean;
  bound: boolean;
  pile_on: number;
  manoeuvred: number;
  in_vacuum: boolean;
  held_by: string | null;
  dies_at: string | null;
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
export interface Ballot {
  seat: string;
  option: string;
  way: string;
}
export interface BeatFrame {
  type: "beat";
  now: number;
}
/**
 * The option works only if the truth of this case is one of these suspects.
 */
export interface Bet {
  case: string;
  suspects: string[];
  wrong: Stake[];
}
export interface Stake {
  text: string;
  weight: number;
}
export interface BigRollView {
  id: string;
  number: number;
  entry: string;
  level: "super" | "booboo";
  roller: string;
  ideas: string[];
}
export interface Billing {
  stories: string[];
  title: string;
  ship: string;
  goals: string[];
  tags: {
    [k: string]: string;
  };
  main?: string;
  leg?: "port" | "episode" | "finale";
}
/**
 * Each list is in order within its folders. A folder shows its pages before its folders.
 */
export interface BinderContents {
  folders: FolderEntry[];
  pages: PageEntry[];
}
export interface FolderEntry {
  id: string;
  title: string;
  folder: string;
}
export interface PageEntry {
  id: string;
  title: string;
  folder: string;
  scene: boolean;
}
export interface BinderImport {
  pages: ImportedPage[];
  warnings: string[];
}
export interface ImportedPage {
  id: string;
  title: string;
  change: "added" | "updated" | "none";
}
export interface Blurb {
  id: string;
  title: string;
  blurb: string;
  endings: number;
}
export interface Bookshelf {
  stories: Blurb[];
  most_mixed: number;
}
/**
 * `fighting` is against an Average baddie.
 */
export interface Build {
  tasks: Knack[];
  fighting: Knack[];
  words: string;
}
export interface Knack {
  label: string;
  chance: number;
  attributes: string[];
}
export interface CalloutBlock {
  kind: "callout";
  style: string;
  title: (TextSpan | CommentSpan | UrlSpan | LinkSpan | RollSpan | PictureSpan)[];
  blocks: (
    | ParagraphBlock
    | HeadingBlock
    | CodeBlock
    | RuleBlock
    | ListBlock
    | TableBlock
    | QuoteBlock
    | CalloutBlock
    | CueBlock
  )[];
}
export interface TextSpan {
  kind: "text";
  text: string;
  styles: ("bold" | "italic" | "struck" | "code")[];
}
/**
 * A comment or a footnote, which is the Space Man's alone.
 */
export interface CommentSpan {
  kind: "comment";
  text: string;
}
export interface UrlSpan {
  kind: "url";
  text: string;
  styles: ("bold" | "italic" | "struck" | "code")[];
  url: string;
}
export interface LinkSpan {
  kind: "link";
  text: string;
  styles: ("bold" | "italic" | "struck" | "code")[];
  name: string;
  heading: string | null;
  to: LinkTarget | null;
  embedded: boolean;
}
export interface LinkTarget {
  kind: "page" | "person" | "encounter" | "map" | "thing";
  id: string;
  name: string;
}
export interface RollSpan {
  kind: "roll";
  text: string;
  command: {
    [k: string]: unknown;
  };
}
export interface PictureSpan {
  kind: "picture";
  text: string;
  name: string;
  picture: string | null;
  width: number | null;
}
export interface ParagraphBlock {
  kind: "paragraph";
  spans: (TextSpan | CommentSpan | UrlSpan | LinkSpan | RollSpan | PictureSpan)[];
}
export interface HeadingBlock {
  kind: "heading";
  level: number;
  anchor: string;
  spans: (TextSpan | CommentSpan | UrlSpan | LinkSpan | RollSpan | PictureSpan)[];
}
export interface CodeBlock {
  kind: "code";
  spans: (TextSpan | CommentSpan | UrlSpan | LinkSpan | RollSpan | PictureSpan)[];
}
export interface RuleBlock {
  kind: "rule";
}
export interface ListBlock {
  kind: "list";
  start: number | null;
  items: (
    | ParagraphBlock
    | HeadingBlock
    | CodeBlock
    | RuleBlock
    | ListBlock
    | TableBlock
    | QuoteBlock
    | CalloutBlock
    | CueBlock
  )[][];
}
export interface TableBlock {
  kind: "table";
  rows: (TextSpan | CommentSpan | UrlSpan | LinkSpan | RollSpan | PictureSpan)[][][];
  align: ("left" | "center" | "right")[];
}
export interface QuoteBlock {
  kind: "quote";
  index: number | null;
  speaker: QuoteSpeaker | null;
  blocks: (
    | ParagraphBlock
    | HeadingBlock
    | CodeBlock
    | RuleBlock
    | ListBlock
    | TableBlock
    | QuoteBlock
    | CalloutBlock
    | CueBlock
  )[];
}
export interface QuoteSpeaker {
  name: string;
  person: string | null;
}
export interface CueBlock {
  kind: "cue";
  cue: "here" | "place" | "backdrop" | "encounter" | "clock" | "time" | "handout" | "thing" | "credits" | "next";
  spans: (TextSpan | CommentSpan | UrlSpan | LinkSpan | RollSpan | PictureSpan)[];
  problem: string | null;
  targets: LinkTarget[];
  name: string | null;
  amount: number | null;
  command: {
    [k: string]: unknown;
  } | null;
}
export interface Card {
  id: string;
  name: string;
  kind: "crew" | "baddie";
  side: "crew" | "ally" | "bystander" | "enemy";
  portrait: number;
  face:
    | (
        | "man"
        | "woman"
        | "person"
        | "child"
        | "old man"
        | "old woman"
        | "robot"
        | "computer"
        | "alien"
        | "mutant"
        | "beast"
        | "pirate"
        | "ninja"
      )
    | null;
  picture: string | null;
  role: string;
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
  may_be_spared: boolean;
  revision: string | null;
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
  counters: CounterView[];
}
export interface CounterView {
  name: string;
  value: number;
  most: number | null;
}
export interface Carried {
  who: string;
  things: ThingView[];
}
export interface ThingView {
  id: string;
  name: string;
  quantity: number;
  weapon: Weapon | null;
  on_sheet: boolean;
  note: AnnotationView;
  secret: AnnotationView | null;
  left_by: string;
}
/**
 * A hidden truth: what it might be, and the evidence. Crossing off is left to the player.
 */
export interface Case {
  id: string;
  question: string;
  short_question?: string;
  suspects: Suspect[];
  clues: Clue[];
  answer: string | null;
  unopened?: boolean;
}
export interface Suspect {
  id: string;
  name: string;
  note: string;
  traits: {
    [k: string]: string;
  };
}
export interface Clue {
  text: string;
  trait: string;
  value: string;
  holds: boolean;
  source: string;
}
export interface Chair {
  /**
   * The title of the one that the person in the chair has, if any.
   */
  episode: string;
  outcomes: Outcome[];
  /**
   * The id of the binder's page that tells them what to do.
   */
  guide: string | null;
}
export interface Outcome {
  id: string;
  title: string;
  won: boolean;
  leaves: string[];
}
export interface ChannelSummary {
  id: string;
  service: string;
  added: number;
  /**
   * When its latest notice failed; null if that one arrived.
   */
  failed: number | null;
}
export interface Channels {
  channels: ChannelSummary[];
}
/**
 * An episode, with the port before it.
 */
export interface Chapter {
  story: string;
  title: string;
  gate: string;
  ending: string;
  outcome: string;
  won: boolean;
  log: JournalEntry[];
  closing: string[];
}
export interface JournalEntry {
  when: string;
  text: string;
  mood?: "best" | "worst";
}
export interface Choice {
  label: string;
  target: string | null;
  at_foe: boolean;
  command: AnyCommand;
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
  /**
   * A promise to keep asking for the status. The owner sees the claim only while you do, and the seat moves only when you next ask.
   */
  attended?: boolean;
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
  /**
   * When to stop showing it, in seconds since 1970, unless it is renewed.
   */
  until: number;
}
export interface Hello {
  token: string;
  /**
   * The last log entry that the client has.
   */
  after?: string | null;
  /**
   * Whether updates hold `patch` in place of `changes`.
   */
  patches?: boolean;
  /**
   * Whether to be sent `presence` frames.
   */
  presence?: boolean;
}
export interface Ping {
  type: "ping";
}
/**
 * It holds for six seconds. Everyone is told, so don't send it for a whisper.
 */
export interface Typing {
  type: "typing";
  typing?: boolean;
}
export interface ClockView {
  id: string;
  name: string;
  kind: "story" | "rounds" | "real";
  size: number;
  value: number;
  rate: number;
  usual_rate: number;
  since: number;
  secret: boolean;
}
export interface Corrects {
  entry: string;
  words: string;
}
export interface Deck {
  name: string;
  style: string;
  width: number;
  height: number;
  hull: [number, number][];
  trim: Trim[];
  rooms: Space[];
  corridors: Space[];
  doors: [[number, number], [number, number]][];
}
export interface Trim {
  kind: string;
  polygon: [number, number][];
}
export interface Space {
  id: string;
  name: string;
  kind: string;
  polygon: [number, number][];
  /**
   * @minItems 2
   * @maxItems 2
   */
  centre: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  label: [number, number];
}
/**
 * `counts` is by face, from 1. A fair die keeps a face between `low` and `high` 19 times in 20.
 */
export interface DicePlot {
  dice: number;
  counts: number[];
  low: number;
  high: number;
  words: string;
}
/**
 * Against secret numbers, only the level is given.
 */
export interface DieView {
  level: "super" | "success" | "fail" | "booboo";
  result: string;
  die: number | null;
  total: number | null;
  parts: [string, number][];
  typed: boolean;
}
export interface DraftCheck {
  /**
   * None for a baddie, who may be anything.
   */
  problems: string[];
  points_left: number;
  /**
   * The values that appear too often, before Experience.
   */
  repeats: number[];
  nearest: Attributes;
  /**
   * How many Specialties this sheet should have.
   */
  specialty_count: number;
  /**
   * Experience that would account for what the sheet has over.
   */
  unrecorded: ("brain" | "skin" | "arms" | "fingers" | "legs" | "eyes" | "mouth" | "heart" | "specialty")[];
  totals: {
    [k: string]: number;
  };
}
export interface DrawTable {
  id: string;
  title: string;
  own: boolean;
  text: string;
  size: number;
  revision: string;
  drawn: string | null;
}
export interface DroppedView {
  id: string;
  weapon: Weapon;
  zone: string;
}
export interface EncounterView {
  id: string;
  name: string;
  about: string;
  difficulty: ("easy" | "fair" | "hard") | null;
  foes: FoeView[];
  adventure: string;
  revision: string;
}
export interface FoeView {
  name: string;
  portrait: number;
  face:
    | (
        | "man"
        | "woman"
        | "person"
        | "child"
        | "old man"
        | "old woman"
        | "robot"
        | "computer"
        | "alien"
        | "mutant"
        | "beast"
        | "pirate"
        | "ninja"
      )
    | null;
  person: string | null;
  character: Character | null;
  several: boolean;
}
export interface Ending {
  id: string;
  title: string;
  won: boolean;
  seed: number;
  survivors: string[];
  captains_log: string;
  best?: string;
  worst?: string;
  found?: FoundEnding;
}
export interface FoundEnding {
  story: string;
  ending: string;
  title: string;
}
export interface EveningView {
  id: string;
  number: number;
  title: string;
  date: string;
  began: number;
  under_way: boolean;
  text: string;
  as_of: number;
  previously: string;
  summary: string;
  edited: boolean;
  revision: string;
  lines: JournalLineView[];
}
export interface JournalLineView {
  id: string;
  author: string;
  text: string;
  mine: boolean;
  may_remove: boolean;
  revision: string;
}
/**
 * A page of the notebook.
 */
export interface Evidence {
  id: string;
  title: string;
  group: string;
  text: string;
  rows: string[][];
  seats?: string[];
}
export interface ExhibitView {
  shown: string;
  at: number;
  title: string;
  picture: string | null;
  to: string[] | null;
}
export interface Face {
  name: string;
  portrait: number;
  face:
    | (
        | "man"
        | "woman"
        | "person"
        | "child"
        | "old man"
        | "old woman"
        | "robot"
        | "computer"
        | "alien"
        | "mutant"
        | "beast"
        | "pirate"
        | "ninja"
      )
    | null;
  picture: string | null;
}
/**
 * The dice that the program threw, and the real ones that people typed in.
 */
export interface Fairness {
  thrown: DicePlot;
  typed: DicePlot;
}
export interface FightWanted {
  /**
   * Ids from the table's cast.
   */
  who: string[];
  aim: "walkover" | "fair" | "last_stand";
  seed?: number | null;
}
export interface FloorView {
  kind: "fin" | "pod" | "nozzle" | "flame" | "rock" | "hull" | "room" | "corridor" | "airlock" | "path" | "fitting";
  rings: [number, number][][];
}
export interface Foe {
  id: string;
  name: string;
  health: number;
  skin: number;
  intent: string;
}
/**
 * A page of the notebook, as it was when a line of the story showed it.
 */
export interface FoundPage {
  title: string;
  text: string;
  rows: string[][];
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
  stage: StageView | null;
  passages: PassageView[];
  showing: ShowingView;
  ship: ShipView | null;
  ship_rooms: ShipRooms;
  credits: number;
  stores: Stores;
  carried: Carried[];
  big_rolls: BigRollView[];
  draw_tables: DrawTable[];
  deadline_seconds: number | null;
  waiting: WaitView[];
  orders: OrderView[];
  nudge: NudgeView | null;
  correctable: string[];
  table: TableInfo;
  me: SeatView;
  seats: SeatView[];
  cast: Card[];
  short_names: {
    [k: string]: string;
  };
  zones: string[];
  situation: SituationView | null;
  rolls: RollView[];
  offers: Offers[];
  dropped: DroppedView[];
  actions: CustomAction[];
  story_seconds: number;
  clocks: ClockView[];
  notes: NoteView[];
  editions: {
    [k: string]: string;
  };
  history: History | null;
  maps: MapView[];
  story: StoryView | null;
  voyage: VoyageView | null;
}
export interface StageView {
  title: string;
  place: string;
  picture: string | null;
  backdrop: string | null;
  opening: string;
  page: string | null;
  read: number[];
  follows: string | null;
}
export interface PassageView {
  id: string;
  blocks: (
    | ParagraphBlock
    | HeadingBlock
    | CodeBlock
    | RuleBlock
    | ListBlock
    | TableBlock
    | QuoteBlock
    | CalloutBlock
    | CueBlock
  )[];
  text: string;
  speaker: SpeakerView | null;
}
export interface SpeakerView {
  name: string;
  portrait: number;
  face:
    | (
        | "man"
        | "woman"
        | "person"
        | "child"
        | "old man"
        | "old woman"
        | "robot"
        | "computer"
        | "alien"
        | "mutant"
        | "beast"
        | "pirate"
        | "ninja"
      )
    | null;
  picture: string | null;
}
export interface ShowingView {
  edition: string;
  up: ExhibitView[];
}
export interface ShipView {
  name: string;
  systems: SystemView[];
}
export interface SystemView {
  id: string;
  name: string;
  state: "working" | "damaged" | "dead";
  note: AnnotationView;
}
export interface ShipRooms {
  mapped: boolean;
  map: string | null;
  rooms: ShipRoom[];
}
export interface ShipRoom {
  name: string;
  id: string | null;
}
export interface Stores {
  hold: ThingView[];
  aside: ThingView[];
}
export interface WaitView {
  seat: string;
  kind: "turn" | "die" | "ruling" | "choice";
  words: string;
  deadline: number | null;
}
export interface OrderView {
  who: string;
  label: string;
}
export interface NudgeView {
  at: number;
  by: string;
}
export interface TableInfo {
  name: string;
  house: HouseRules;
  real_dice: boolean;
  round_seconds: number;
  dying_seconds: number;
  zones: string[];
  unnamed_zone: string;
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
export interface SeatView {
  id: string;
  name: string;
  role: "space_man" | "player" | "watcher";
  owner: boolean;
  automatic: boolean;
  throws_own_defence: boolean;
  away: boolean;
  autopilot: boolean;
  stands_in_for: string[];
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
  kind: string;
  title: string;
  labelled: boolean;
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
  claim: string | null;
  die: number | null;
  sum: string | null;
  specialties: string[];
  flaws: string[];
  prospects: Prospect[];
}
/**
 * A throw's chances if a Specialty, or none, and so many Flaws are added to it.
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
  author: string;
  mine: boolean;
  may_remove: boolean;
  revision: string;
}
export interface History {
  undo: string | null;
  undo_entry: string | null;
  redo: string | null;
  redo_entry: string | null;
}
export interface MapView {
  id: string;
  name: string;
  secret_name: boolean;
  width: number;
  height: number;
  style: ("ship" | "station" | "site") | null;
  fog: boolean;
  in_space: boolean;
  picture: PictureView | null;
  ground: {
    [k: string]: string;
  };
  sight: [number, number][][][] | null;
  tokens: TokenView[];
  weapons: WeaponSpotView[];
  open_doors: string[];
  locked_doors: string[];
  vacuum: [number, number][][];
  hidden: [number, number][][];
  watched: [number, number][][];
  entrance: [number, number] | null;
  pings: PingView[];
  pins: PinView[];
  rooms: RoomView[];
}
/**
 * It is stretched over the whole map. A tile of level n covers `tile` × 2ⁿ of its pixels each way.
 */
export interface PictureView {
  width: number;
  height: number;
  tile: number;
  levels: number;
}
export interface TokenView {
  who: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  seen: boolean;
}
export interface WeaponSpotView {
  id: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
}
export interface PingView {
  seat: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  when: number;
}
export interface PinView {
  id: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  page: string | null;
  note: AnnotationView;
  shown: boolean;
}
export interface RoomView {
  id: string;
  name: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
}
export interface StoryView {
  billing: Billing;
  clock: StoryClock;
  meters: Meter[];
  items: Item[];
  decks: Deck[];
  whereabouts: Whereabouts;
  people: Person[];
  cases: Case[];
  evidence: Evidence[];
  roles: Role[];
  traits: Trait[];
  journal: JournalEntry[];
  prompt: Prompt | null;
  votes: Ballot[];
  settles_at: number | null;
  ending: Ending | null;
  help_bonus: number;
  oracle_time: number;
}
export interface StoryClock {
  name: string;
  left: number;
  size: number;
  unit: string;
  price: number;
  started?: boolean;
}
export interface Meter {
  id: string;
  name: string;
  value: number;
  most: number | null;
  unit: string;
  good: "high" | "low" | "neither";
  note: string;
}
export interface Item {
  name: string;
  count: number;
  note: string;
}
export interface Whereabouts {
  here: string;
  visited: string[];
  marks: {
    [k: string]: Mark[];
  };
}
export interface Mark {
  text: string;
  tone: "good" | "bad" | "plain";
}
export interface Person {
  id: string;
  name: string;
  role: string;
  wants: string;
  alive: boolean;
  foe: boolean;
  room: string | null;
  feeling: string;
  marks: Mark[];
  remembers: string[];
  likeness?: Face;
}
/**
 * A Crew Member's part in the story.
 */
export interface Role {
  who: string;
  wants: string;
  tie: string;
  away: string;
}
/**
 * A Specialty or a Flaw, and when a story counts it.
 */
export interface Trait {
  who: string;
  kind: "specialty" | "flaw";
  text: string;
  tags: string[];
}
export interface Prompt {
  id: string;
  kind: "opening" | "hub" | "situation" | "fight" | "reroll" | "rescue" | "waiting";
  question: string;
  options: Option[];
  foes: Foe[];
  deciders: string[];
  improvise: number | null;
  pace: number;
  number?: number;
  scene?: SceneView;
  apart?: "party" | "private";
  seats?: string[];
}
export interface Option {
  id: string;
  label: string;
  group: string;
  room: string | null;
  test: string;
  roll?: OptionRoll;
  ways: Way[];
  further: number;
  certain: Stake[];
  success: Stake[];
  failure: Stake[];
  bet: Bet | null;
  needs?: string;
  stays?: boolean;
  gate?: string;
  proposal?: Proposal;
}
export interface OptionRoll {
  attributes: string[];
  modifiers: [string, number][];
}
/**
 * Who does it, and how.
 */
export interface Way {
  id: string;
  kind: "alone" | "careful" | "team" | "plain";
  who: string[];
  label: string;
  chance: number | null;
  time: number;
  note: string;
}
export interface Proposal {
  seat: string;
  text: string;
}
export interface SceneView {
  title: string;
  place: string;
  backdrop: string | null;
  cast: Face[];
  crew: string[];
  busy: string | null;
  star: string | null;
  things: string[];
}
/**
 * It is brought up to date as each port or episode begins and ends.
 */
export interface VoyageView {
  ship: string;
  leg: number;
  next: ("port" | "episode" | "finale") | null;
  to_go: number;
  gates: Gate[];
  path: string[];
  offers: Job[];
  bound: Job | null;
  previously: string[];
  deck: Deck;
  marks: {
    [k: string]: Mark[];
  };
  relics: Relic[];
  stores: Item[];
  people: Person[];
  crew: Hand[];
  chapters: Chapter[];
  port_log: JournalEntry[];
  end: VoyageEnd | null;
}
export interface Gate {
  id: string;
  name: string;
  note: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  to: string[];
}
export interface Job {
  to: string;
  cargo: string;
  risk: string;
  fee: number;
}
/**
 * Something that an episode has left.
 */
export interface Relic {
  text: string;
  kind: string;
  fresh: boolean;
}
/**
 * What the voyage has made of a Crew Member.
 */
export interface Hand {
  name: string;
  likeness: Face;
  alive: boolean;
  wants: string;
  friend: string;
  grudge: string;
  scars: string[];
  remembers: string[];
}
export interface VoyageEnd {
  id: string;
  title: string;
  won: boolean;
  seed: number;
  survivors: Veteran[];
}
/**
 * A survivor, whom a later voyage may meet.
 */
export interface Veteran {
  name: string;
  ship: string;
  portrait: number;
  face:
    | (
        | "man"
        | "woman"
        | "person"
        | "child"
        | "old man"
        | "old woman"
        | "robot"
        | "computer"
        | "alien"
        | "mutant"
        | "beast"
        | "pirate"
        | "ninja"
      )
    | null;
  fate: string;
}
export interface LogEntry {
  id: string;
  at: number;
  lines: Line[];
  undoes: string | null;
  redoes: string | null;
  echo: boolean;
}
export interface Line {
  what: string;
  text: string;
  tone: "plain" | "quiet" | "good" | "bad" | "chat" | "whisper" | "story";
  rule: string | null;
  moment: ("fanfare" | "booboo" | "biscuit" | "down" | "death" | "alarm" | "turn") | null;
  who: string | null;
  speaker: string | null;
  reply_to: string | null;
  roll: DieView | null;
  amendable: Amendable | null;
  secret: boolean;
  voice?: Voice;
  emote?: string;
  corrected?: boolean;
  corrects?: Corrects;
  page?: FoundPage;
  private?: boolean;
}
/**
 * Who said a line of a story.
 */
export interface Voice {
  name: string;
  portrait: number;
  face:
    | (
        | "man"
        | "woman"
        | "person"
        | "child"
        | "old man"
        | "old woman"
        | "robot"
        | "computer"
        | "alien"
        | "mutant"
        | "beast"
        | "pirate"
        | "ninja"
      )
    | null;
  picture: string | null;
  words: string;
  manner: string;
}
/**
 * Patches abut, so fill the rings of one kind from all of them as one path.
 */
export interface GroundPatch {
  version: string;
  /**
   * @minItems 4
   * @maxItems 4
   */
  bounds: [number, number, number, number];
  explored: [number, number][][];
  floor: FloorView[];
  labels: LabelView[];
  terrain: TerrainView[];
  walls: WallView[];
}
export interface LabelView {
  name: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  room: [number, number];
}
export interface TerrainView {
  id: string | null;
  kind: "climb" | "swim";
  rings: [number, number][][];
}
export interface WallView {
  id: string | null;
  kind: "wall" | "door" | "airlock" | "window" | "ledge";
  /**
   * @minItems 4
   * @maxItems 4
   */
  line: [number, number, number, number];
  drop: number;
}
export interface HTTPValidationError {
  detail?: ValidationError[];
}
export interface ValidationError {
  loc: (string | number)[];
  msg: string;
  type: string;
  input?: unknown;
  ctx?: {};
}
export interface Ideas {
  /**
   * Best first.
   */
  ideas: Option[];
  /**
   * The Space Man's answer, where nothing fits.
   */
  reply: string;
}
/**
 * One line of an import's reply. The last has `map` or `error`.
 */
export interface ImportProgress {
  stage: string;
  done: number;
  map: string | null;
  error: string | null;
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
  /**
   * Whether the invite is only for coming back to an old seat.
   */
  locked: boolean;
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
  /**
   * The link on each of this machine's networks, if it has several and the owner asks at it.
   */
  networks: LinkOnNetwork[];
  invite: string;
}
export interface LinkOnNetwork {
  /**
   * What this machine calls the connection, such as Wi-Fi.
   */
  network: string;
  address: string;
  link: string;
  qr: string;
}
export interface Invited {
  invite: string;
}
export interface Joining {
  invite: string;
  name: string;
}
export interface Journal {
  evenings: EveningView[];
  experience: LastExperience[];
}
export interface LastExperience {
  who: string;
  date: string | null;
  evenings: number;
}
export interface Ledger {
  payments: PaymentView[];
  earlier: number;
}
export interface PaymentView {
  id: string;
  amount: number;
  balance: number;
  reason: string;
  by: string;
  at: number;
}
export interface Library {
  format?: "drift-library/1";
  baddies?: Character[];
  actions?: CustomAction[];
  /**
   * The actions that can't be deleted. Ignored when it is sent.
   */
  ready_made?: string[];
}
export interface Lineup {
  /**
   * Ids from the table's cast.
   */
  who: string[];
  /**
   * Not at the table yet.
   */
  extras?: Character[];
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
  /**
   * The link on each of this machine's networks, if it has several and the owner asks at it.
   */
  networks: LinkOnNetwork[];
}
export interface LoadedAdventure {
  title: string;
  folder: string;
  first_scene: string;
  changed: boolean;
  warnings: string[];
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
export interface Lock {
  /**
   * Whether the invite is only for coming back to an old seat.
   */
  locked: boolean;
}
export interface LogPage {
  entries: LogEntry[];
  next: string | null;
}
export interface MadeFight {
  baddies: Character[];
  verdict: Verdict;
  aim: number;
  on_target: boolean;
}
export interface Verdict {
  grade: "Walkover" | "Costly" | "Promising" | "Dicey" | "Grim" | "Hopeless" | "Stalemate";
  words: string;
  outlook: Outlook;
}
/**
 * How a fight tends to go. Every chance is a share of `fights`.
 */
export interface Outlook {
  fights: number;
  tactic: "sensible" | "brawl";
  seed: number;
  crew_win: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  interval: [number, number];
  baddies_win: number;
  unfinished: number;
  someone_down: number;
  someone_dies: number;
  crew: Risk[];
  rounds: {
    [k: string]: number;
  };
  left_out: string[];
  seconds: number;
}
/**
 * One Crew Member's chances of dropping to 0 Health at least once, and of dying.
 */
export interface Risk {
  id: string | null;
  name: string;
  down: number;
  dies: number;
}
export interface Met {
  met: MetView[];
}
export interface MetView {
  id: string;
  name: string;
  portrait: number;
  face:
    | (
        | "man"
        | "woman"
        | "person"
        | "child"
        | "old man"
        | "old woman"
        | "robot"
        | "computer"
        | "alien"
        | "mutant"
        | "beast"
        | "pirate"
        | "ninja"
      )
    | null;
  picture: string | null;
  role: string;
  at: number;
  where: string;
  note: string;
  revision: string;
}
export interface Missed {
  lines: string[];
}
export interface MovePreview {
  path: [number, number][];
  metres: number;
  metres_left: number | null;
  furthest: [number, number] | null;
  provokes: string[];
  why_not: string | null;
}
export interface NewStoryTable {
  player?: string;
  /**
   * With none, the table waits for friends.
   */
  play?: Playbill | null;
}
export interface Playbill {
  /**
   * Ids from the shelf. Several are mixed.
   */
  stories?: string[];
  /**
   * A story of your own, which joins the mix.
   */
  file?: StoryUpload | null;
  /**
   * By default a random one, kept secret until the end.
   */
  seed?: number | null;
  /**
   * The id of a mix's main plot. By default the seed decides.
   */
  main?: string | null;
}
export interface StoryUpload {
  /**
   * Its ending says whether it is JSON, YAML or a zip of a story's folder.
   */
  name: string;
  /**
   * The file's bytes, in base64.
   */
  data: string;
}
export interface NewTable {
  name: string;
}
export interface NewVoyageTable {
  /**
   * Its name. By default the seed decides.
   */
  ship?: string | null;
  /**
   * By default a random one, kept secret until the end.
   */
  seed?: number | null;
  /**
   * Stories of your own.
   */
  episodes?: StoryUpload[];
  /**
   * The `survivors` of earlier voyages, to be met.
   */
  veterans?: Veteran[];
  player?: string;
}
export interface NextSitter {
  /**
   * A player's id, or null for the program.
   */
  seat: string | null;
  /**
   * For the program: one of the chair's `outcomes`, if that was played.
   */
  ending?: string | null;
}
export interface NextStory {
  /**
   * Ids from the shelf. Several are mixed.
   */
  stories?: string[];
  /**
   * A story of your own, which joins the mix.
   */
  file?: StoryUpload | null;
  /**
   * By default a random one, kept secret until the end.
   */
  seed?: number | null;
  /**
   * The id of a mix's main plot. By default the seed decides.
   */
  main?: string | null;
  /**
   * Whether to give up a story that is under way.
   */
  abandon?: boolean;
}
export interface NextVoyage {
  /**
   * Its name. By default the seed decides.
   */
  ship?: string | null;
  /**
   * By default a random one, kept secret until the end.
   */
  seed?: number | null;
  /**
   * Stories of your own.
   */
  episodes?: StoryUpload[];
  /**
   * The `survivors` of earlier voyages, to be met.
   */
  veterans?: Veteran[];
  /**
   * Whether to give up whatever is under way.
   */
  abandon?: boolean;
}
export interface OpenPage {
  id: string;
  title: string;
  folder: string;
  scene: boolean;
  text: string;
  revision: string;
  blocks: (
    | ParagraphBlock
    | HeadingBlock
    | CodeBlock
    | RuleBlock
    | ListBlock
    | TableBlock
    | QuoteBlock
    | CalloutBlock
    | CueBlock
  )[];
  picture: string | null;
  backlinks: LinkTarget[];
}
export interface OpenShown {
  id: string;
  at: number;
  title: string;
  picture: string | null;
  excerpt: string;
  blocks: (
    | ParagraphBlock
    | HeadingBlock
    | CodeBlock
    | RuleBlock
    | ListBlock
    | TableBlock
    | QuoteBlock
    | CalloutBlock
    | CueBlock
  )[];
}
export interface OpenedTable {
  table: string;
  /**
   * The owner's.
   */
  token: string;
  invite: string;
}
export interface Operation {
  op: "add" | "remove" | "replace";
  path: string;
  value?: unknown;
}
/**
 * An update for a client that asked for `patches`. `patch` is a JSON Patch (RFC 6902) of the view.
 */
export interface PatchFrame {
  type: "update";
  patch: Operation[];
  entries: LogEntry[];
}
export interface PersonNumbers {
  sheet: Character;
  health: number;
}
export interface PersonView {
  id: string;
  name: string;
  side: "crew" | "ally" | "bystander" | "enemy";
  portrait: number;
  face:
    | (
        | "man"
        | "woman"
        | "person"
        | "child"
        | "old man"
        | "old woman"
        | "robot"
        | "computer"
        | "alien"
        | "mutant"
        | "beast"
        | "pirate"
        | "ninja"
      )
    | null;
  picture: string | null;
  role: string;
  want: string;
  secret: string;
  voice: string;
  notes: string;
  adventure: string;
  state: "ok" | "dying" | "waking" | "knocked_out" | "dead";
  revision: string;
}
/**
 * Seats' ids. It goes only to a client that asked for `presence`.
 */
export interface PresenceFrame {
  type: "presence";
  connected: string[];
  typing: string[];
}
export interface Preview {
  /**
   * Whether the invite is only for coming back to an old seat.
   */
  locked: boolean;
  name: string;
  seats: ClaimableSeat[];
}
export interface Previously {
  last: EveningView | null;
  ended: number | null;
  next_began: number | null;
  break_seconds: number;
}
export interface PrintOrder {
  characters?: Character[];
  size?: "a4" | "letter";
  cards?: boolean;
  blank?: boolean;
  rules?: boolean;
}
export interface Rating {
  verdict: Verdict;
  sizing: Sizing;
  foes: string[];
  fit: "fits" | "too_strong" | "too_weak";
  warnings: string[];
}
export interface Receipt {
  warnings: string[];
  entries: LogEntry[];
}
export interface Refusal {
  error: string;
}
export interface Roster {
  people: PersonView[];
  encounters: EncounterView[];
}
export interface SearchHit {
  kind: "page" | "person" | "encounter" | "thing" | "evening" | "met" | "shown";
  id: string;
  title: string;
  snippet: SnippetPiece[];
}
export interface SnippetPiece {
  text: string;
  match: boolean;
}
export interface SearchResults {
  hits: SearchHit[];
  total: number;
}
export interface Seated {
  token: string;
  seat: string;
}
/**
 * Each change is a path of keys and indexes into the view, and the value that now stands there.
 */
export interface UpdateFrame {
  type: "update";
  changes: [(string | number)[], unknown][];
  entries: LogEntry[];
}
export interface Sharing {
  /**
   * `needless` where the server has a public address of its own.
   */
  state: "off" | "starting" | "open" | "needless";
  url: string | null;
  /**
   * Why the last try ended, while it is being started again.
   */
  problem: string | null;
  /**
   * A command that installs cloudflared, while that is missing.
   */
  install: string | null;
  /**
   * What the host should know first.
   */
  caveats: string[];
}
export interface ShownEntries {
  shown: ShownEntry[];
}
export interface ShownEntry {
  id: string;
  at: number;
  title: string;
  picture: string | null;
  excerpt: string;
}
export interface Suggestions {
  specialties: string[];
  flaws: string[];
  points: number;
  lowest: number;
  highest: number;
  specialty_count: number;
  flaw_count: number;
  /**
   * What each Attribute stands for.
   */
  meanings: {
    [k: string]: string;
  };
}
export interface TypedIdea {
  text: string;
}
export interface UploadedPicture {
  picture: string;
}
export interface Routes {
  "POST ~/commands": {
    reply: Receipt;
    body: AnyCommand;
  };
  "GET ~": {
    reply: TableView;
  };
  "DELETE ~": {
    reply: undefined;
  };
  "GET ~/log": {
    reply: LogPage;
    query?: {
      after?: string;
      before?: string;
    };
  };
  "GET ~/offers": {
    reply: Offers;
    query: {
      who: string;
    };
  };
  "POST ~/roll-preview": {
    reply: RollView;
    body: AnyCommand;
  };
  "GET ~/orders": {
    reply: Offer[];
    query: {
      who: string;
    };
  };
  "GET ~/missed": {
    reply: Missed;
    query: {
      after: string;
    };
  };
  "GET /healthz": {
    reply: {
      [k: string]: boolean;
    };
  };
  "GET /api/tables": {
    reply: Lobby;
  };
  "POST /api/tables": {
    reply: OpenedTable;
    body: NewTable;
  };
  "POST /api/imports": {
    reply: ImportedTable;
    query?: {
      /**
       * What errors call the file.
       */
      name?: string;
    };
    body: Blob;
  };
  "POST ~/owner": {
    reply: Seated;
  };
  "GET ~/export": {
    reply: unknown;
  };
  "GET /api/share": {
    reply: Sharing;
  };
  "PUT /api/share": {
    reply: Sharing;
  };
  "DELETE /api/share": {
    reply: Sharing;
  };
  "GET ~/notifications": {
    reply: Channels;
  };
  "PUT ~/notifications": {
    reply: undefined;
    body: Addresses;
  };
  "POST ~/notifications": {
    reply: undefined;
    body: Address;
  };
  "DELETE ~/notifications/{channel}": {
    reply: undefined;
    path: {
      channel: string;
    };
  };
  "POST ~/notifications/test": {
    reply: Channels;
  };
  "GET ~/invite": {
    reply: Invite;
  };
  "POST ~/invite": {
    reply: Invite;
  };
  "PUT ~/lock": {
    reply: Lock;
    body: Lock;
  };
  "POST ~/seats": {
    reply: Seated;
    body: Joining;
  };
  "GET ~/link": {
    reply: Link;
  };
  "POST ~/seats/{seat}/link": {
    reply: Link;
    path: {
      seat: string;
    };
  };
  "DELETE ~/seats/{seat}": {
    reply: undefined;
    path: {
      seat: string;
    };
  };
  "POST ~/watchers": {
    reply: Link;
  };
  "POST ~/preview": {
    reply: Preview;
    body: Invited;
  };
  "POST ~/claims": {
    reply: Claimed;
    body: Claiming;
  };
  "GET ~/claim": {
    reply: ClaimStatus;
  };
  "DELETE ~/claim": {
    reply: undefined;
  };
  "POST ~/claims/{claim}": {
    reply: undefined;
    path: {
      claim: string;
    };
    body: ClaimAnswer;
  };
  "GET ~/characters/random": {
    reply: Character;
    query?: {
      seed?: number | null;
    };
  };
  "GET ~/characters/baddie": {
    reply: Character;
    query: {
      tier: "amateur" | "average" | "skilled" | "master";
      seed?: number | null;
    };
  };
  "GET ~/characters/suggestions": {
    reply: Suggestions;
  };
  "POST ~/characters/check": {
    reply: DraftCheck;
    query?: {
      /**
       * The character whose sheet is being edited. What it has may stay.
       */
      who?: string | null;
    };
    body: Character;
  };
  "POST ~/characters/parse": {
    reply: Character;
    query?: {
      /**
       * Its ending says whether it is JSON or YAML.
       */
      name?: string;
    };
    body: Blob;
  };
  "POST ~/characters/file": {
    reply: unknown;
    query?: {
      format?: "yaml" | "json";
    };
    body: Character;
  };
  "GET ~/library": {
    reply: Library;
  };
  "POST ~/library": {
    reply: Library;
    body: Library;
  };
  "GET ~/library/file": {
    reply: unknown;
  };
  "POST ~/library/file": {
    reply: Library;
    query?: {
      /**
       * Its ending says whether it is JSON or YAML.
       */
      name?: string;
    };
    body: Blob;
  };
  "DELETE ~/library/{shelf}": {
    reply: Library;
    path: {
      shelf: "baddies" | "actions";
    };
    query: {
      name: string;
    };
  };
  "POST ~/printout": {
    reply: unknown;
    body: PrintOrder;
  };
  "GET ~/recap": {
    reply: unknown;
    query?: {
      format?: "markdown" | "html" | "json";
      public?: boolean;
    };
  };
  "GET ~/scene": {
    reply: unknown;
    query?: {
      public?: boolean;
    };
  };
  "POST ~/lab/verdict": {
    reply: Verdict;
    body: Lineup;
  };
  "GET ~/lab/from-here": {
    reply: Verdict;
  };
  "POST ~/lab/fight": {
    reply: MadeFight;
    body: FightWanted;
  };
  "GET ~/encounters/{encounter}/rating": {
    reply: Rating;
    path: {
      encounter: string;
    };
  };
  "GET ~/lab/dice": {
    reply: Fairness;
  };
  "POST ~/lab/build": {
    reply: Build;
    body: Character;
  };
  "GET ~/maps": {
    reply: MapView[];
    query?: {
      /**
       * For the Space Man: a seat's id, or `television`.
       */
      seat?: string | null;
    };
  };
  "POST ~/maps": {
    reply: ImportProgress;
    query: {
      /**
       * The file's name.
       */
      name: string;
      square_metres?: number;
      open_portals?: "window" | "door";
    };
    body: Blob;
  };
  "POST ~/maps/preview": {
    reply: MovePreview;
    body: Walk;
  };
  "GET ~/maps/{map}/ground": {
    reply: {
      [k: string]: GroundPatch;
    };
    path: {
      map: string;
    };
    query?: {
      patch?: string[] | null;
      /**
       * For the Space Man: a seat's id, or `television`.
       */
      seat?: string | null;
    };
  };
  "GET ~/maps/{map}/tiles/{level}/{column}/{row}": {
    reply: unknown;
    path: {
      map: string;
      level: number;
      column: number;
      row: number;
    };
    query?: {
      /**
       * For the Space Man: a seat's id, or `television`.
       */
      seat?: string | null;
    };
  };
  "GET /api/stories": {
    reply: Bookshelf;
  };
  "POST /api/story-tables": {
    reply: OpenedTable;
    body: NewStoryTable;
  };
  "POST ~/story": {
    reply: undefined;
    body: NextStory;
  };
  "POST ~/ideas": {
    reply: Ideas;
    body: TypedIdea;
  };
  "POST ~/kit": {
    reply: undefined;
    body: Playbill;
  };
  "POST /api/voyage-tables": {
    reply: OpenedTable;
    body: NewVoyageTable;
  };
  "POST ~/voyage": {
    reply: undefined;
    body: NextVoyage;
  };
  "POST ~/voyage/episodes": {
    reply: undefined;
    body: StoryUpload;
  };
  "GET ~/chair": {
    reply: Chair;
  };
  "PUT ~/chair": {
    reply: undefined;
    body: NextSitter;
  };
  "POST ~/binder": {
    reply: BinderImport;
    query: {
      /**
       * The file's name.
       */
      name: string;
      /**
       * A folder's id. Without it, the top.
       */
      folder?: string;
    };
    body: Blob;
  };
  "GET ~/binder": {
    reply: BinderContents;
  };
  "POST ~/binder/pictures": {
    reply: AttachedPicture;
    query: {
      /**
       * The file's name.
       */
      name: string;
      /**
       * A folder's id. Without it, the top.
       */
      folder?: string;
    };
    body: Blob;
  };
  "GET ~/binder/file": {
    reply: unknown;
  };
  "GET ~/binder/pages/{page}": {
    reply: OpenPage;
    path: {
      page: string;
    };
  };
  "GET ~/search": {
    reply: SearchResults;
    query?: {
      q?: string;
    };
  };
  "GET ~/shown": {
    reply: ShownEntries;
  };
  "GET ~/shown/{shown}": {
    reply: OpenShown;
    path: {
      shown: string;
    };
  };
  "GET ~/pictures/{picture}": {
    reply: unknown;
    path: {
      picture: string;
    };
  };
  "POST ~/pictures": {
    reply: UploadedPicture;
    query?: {
      /**
       * The file's name.
       */
      name?: string;
      /**
       * It is a face, and so is kept small.
       */
      portrait?: boolean;
    };
    body: Blob;
  };
  "GET ~/people": {
    reply: Roster;
  };
  "GET ~/people/{person}/numbers": {
    reply: PersonNumbers;
    path: {
      person: string;
    };
  };
  "GET ~/met": {
    reply: Met;
  };
  "GET ~/ledger": {
    reply: Ledger;
    query?: {
      most?: number;
    };
  };
  "GET ~/journal": {
    reply: Journal;
    query?: {
      /**
       * For the Space Man: only what all the players know.
       */
      public?: boolean;
      /**
       * Your minutes ahead of UTC. They date the evenings if no `end_evening` has given the table's.
       */
      utc_offset?: number | null;
    };
  };
  "GET ~/journal/previously": {
    reply: Previously;
    query?: {
      /**
       * For the Space Man: only what all the players know.
       */
      public?: boolean;
      /**
       * Your minutes ahead of UTC. They date the evenings if no `end_evening` has given the table's.
       */
      utc_offset?: number | null;
    };
  };
  "GET ~/journal/printout": {
    reply: unknown;
    query?: {
      size?: "a4" | "letter";
      /**
       * For the Space Man: only what all the players know.
       */
      public?: boolean;
      /**
       * Your minutes ahead of UTC. They date the evenings if no `end_evening` has given the table's.
       */
      utc_offset?: number | null;
    };
  };
  "GET ~/log/search": {
    reply: LogPage;
    query?: {
      q?: string;
      kind?: ("talk" | "rolls" | "story") | null;
      who?: string;
      before?: string;
    };
  };
  "GET ~/adventures": {
    reply: AdventureList;
  };
  "POST ~/adventures": {
    reply: LoadedAdventure;
    query: {
      /**
       * The file's name.
       */
      name: string;
    };
    body: Blob;
  };
  "POST ~/adventures/{adventure}": {
    reply: LoadedAdventure;
    path: {
      adventure: string;
    };
  };
  "GET ~/adventures/{folder}/file": {
    reply: unknown;
    path: {
      folder: string;
    };
  };
}
