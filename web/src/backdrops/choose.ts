/** Reads a place and a mood from a scene's words. The first line is its title. */

/** For each place: the words that name it, and then those that hint at it. Plurals count too. */
const PLACES = {
  bridge: [
    "bridge|cockpit|helm|flight deck|control room",
    "navigator|pilot|autopilot|radio|radar|viewscreen|astern|console",
  ],
  galley: [
    "galley|kitchen|mess|canteen|pantry|larder|cold store",
    "breakfast|lunch|dinner|supper|cook|stove|oven|porridge|fridge|freezer|kettle|soup",
  ],
  corridor: ["corridor|passage|passageway|hallway|gangway|foyer|lobby", "stair|bulkhead|lift"],
  engine: [
    "engine room|engineering|reactor|workshop|forge|boiler room|laundry|below stairs",
    "engine|boiler|pump|pipe|gauge|coil|lathe|drier|spanner|valve|generator",
  ],
  hold: ["(?:the|cargo) hold|cargo bay|warehouse|storeroom", "cargo|crate|container|pallet|barrel"],
  airlock: ["airlock|air lock|escape pod", "hatch|spacesuit|helmet|hull|boarder"],
  sickbay: [
    "sickbay|sick bay|medbay|surgery|hospital|infirmary|clinic|lab|laboratory|morgue",
    "doctor|nurse|dentist|patient|bandage|specimen",
  ],
  bunks: ["bunk|bunkroom|cabin|quarters|dormitory|bedroom", "bed|blanket|pillow|hammock|suitcase|asleep"],
  vents: ["vent|duct|crawlway|crawlspace|air shaft", "ventilation|grille|crawl|fan"],
  computer: ["computer|mainframe|core|server room", "terminal|circuit|database|processor"],
  derelict: ["derelict|wreck|hulk|ghost ship", "abandoned|adrift|wreckage|liner|salvage|all hands"],
  space: [
    "(?:deep|outer|open|in|into) space|spacewalk|orbit|nebula|asteroid field",
    "space|star|asteroid|comet|planet|void|vacuum",
  ],
  dock: ["dock|hangar|spaceport|port|shipyard|landing pad", "docking|berth|customs|shuttle|station|refuel"],
  market: ["market|bazaar|shop|auction", "stall|trader|merchant|haggle|price"],
  bar: [
    "bar|pub|tavern|saloon|cantina|casino|inn|nightclub|ballroom|lounge",
    "beer|drink|bartender|barman|cocktail|jukebox|mirror ball",
  ],
  office: [
    "office|school|classroom|library|courtroom|boardroom",
    "desk|clerk|paperwork|filing|auditor|teacher",
  ],
  cell: ["cell|brig|jail|gaol|prison|lock-up|dungeon", "prisoner|handcuff|jailer|arrested"],
  town: [
    "town|village|city|street|square|colony|settlement|on the green",
    "chapel|mayor|house|paving|villager",
  ],
  desert: ["desert|dune|wasteland|badlands|canyon", "sand|cactus|oasis|mirage|quarry"],
  jungle: [
    "jungle|forest|swamp|bog|marsh|pond|woods|greenhouse|garden",
    "tree|vine|fern|undergrowth|hydroponics",
  ],
  cave: ["cave|cavern|grotto|(?:the|a|old) mine|burrow|lair", "tunnel|stalactite|crystal|underground"],
  ice: ["glacier|tundra|iceberg|ice (?:field|sheet|world|moon|planet|cap)", "ice|snow|blizzard|frozen"],
  camp: ["camp|campsite|campfire|encampment|scrapyard|junkyard", "tent|bonfire|bedroll"],
};

const MOOD_WORDS = {
  alert: "red alert|alarm|klaxon|siren|self-destruct|lights (?:turn|go|are) red|red lamp|mayday",
  fire: "(?:on|catches|caught) fire|^(?:the )?fire|ablaze|in flames|inferno",
  dark: "(?<!into the )dark|darkness|pitch.black|blackout|power cut|unlit|lights (?:go|are going|goes|went|are|have gone) out|lights fail",
  cold: "(?:is|so|very|bitterly) cold|cold store|freezing|frozen|frost|icicle|icy|blizzard|heating is off",
  fog: "fog|foggy|mist|misty|smoke|steam|haze|fumes",
  celebration:
    "(?<!boarding |landing |search |rescue |raiding )party|celebration|celebrate|festival|carnival|wedding|feast|confetti|bunting|victory",
};

/** "cabin" is the room for words that fit nowhere. */
export type Place = keyof typeof PLACES | "cabin";
export type Mood = keyof typeof MOOD_WORDS;

const TITLE_WEIGHT = 4;
const NAME_WEIGHT = 2;

/** Each word counts once, however often it is said. */
const count = (pattern: string, text: string) =>
  new Set(text.toLowerCase().match(new RegExp(`\\b(?:${pattern})(?=s?\\b)`, "g"))).size;

function score(pattern: string, words: string) {
  const [title = "", ...text] = words.split("\n");
  return TITLE_WEIGHT * count(pattern, title) + count(pattern, text.join(" "));
}

/** The key that scores most, or the first of equals, if any scores at all. */
function best<Key extends string, Value>(table: Record<Key, Value>, scoreOf: (value: Value) => number) {
  const scored = (Object.keys(table) as Key[]).map((key) => ({ key, points: scoreOf(table[key]) }));
  return scored.filter(({ points }) => points).sort((a, b) => b.points - a.points)[0]?.key;
}

export function choosePlace(words: string, kind?: string | null): Place {
  const asked = kind?.trim().toLowerCase() ?? "";
  if (Object.keys(PLACES).includes(asked)) return asked as Place;
  return (
    best(PLACES, ([names = "", hints = ""]) => NAME_WEIGHT * score(names, words) + score(hints, words)) ??
    "cabin"
  );
}

export const chooseMood = (words: string): Mood | undefined =>
  best(MOOD_WORDS, (pattern) => score(pattern, words));
