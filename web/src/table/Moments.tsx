import { signal } from "@preact/signals";
import { card, type Line, type LogEntry, onEntry } from "../api";
import { announce, Biscuit, playSound } from "../ui";
import { Overlay } from "../ui/Overlay";
import { Face } from "./Face";
import "./moments.css";

const MOMENTS = {
  fanfare: { words: "Dramatic Situation!", tune: "fanfare", ms: 2200 },
  booboo: { words: "BOO-BOO!", tune: "booboo", ms: 1700 },
  biscuit: { words: "Biscuit!", tune: "biscuit", ms: 1500 },
  down: { words: "Down!", tune: "hit", ms: 1500 },
  death: { words: "Dead", tune: "death", ms: 2600 },
  alarm: { words: "Alarm!", tune: "fanfare", ms: 2200 },
} as const;
const DIE_LANDS_MS = 550;
/** Play goes on during an animation, so the queue of them is kept short. */
const MOST_WAITING = 3;

type Big = Line & { moment: keyof typeof MOMENTS };
const isBig = (line: Line): line is Big => !!line.moment && line.moment in MOMENTS;

const showing = signal<Big | null>(null);
let waiting: Big[] = [];
let busy = false;

function showNext(): void {
  const line = waiting.shift() ?? null;
  showing.value = line;
  busy = !!line;
  if (!line) return;
  playSound(MOMENTS[line.moment].tune);
  setTimeout(showNext, MOMENTS[line.moment].ms);
}

function hear({ lines }: LogEntry): void {
  announce(lines.map(({ speaker, text }) => (speaker ? `${speaker}: ${text}` : text)).join(" "));
  if (document.hidden) return;
  // A secret line makes no sound or animation, since the players are near the Space Man's laptop.
  const open = lines.filter((line) => !line.secret);
  const rolled = open.some((line) => line.roll);
  if (rolled) playSound("dice");
  const oneOfEachKind = new Map(open.filter(isBig).map((line) => [line.moment, line]));
  waiting = [...waiting, ...oneOfEachKind.values()].slice(-MOST_WAITING);
  if (busy || !waiting.length) return;
  busy = true;
  setTimeout(showNext, rolled ? DIE_LANDS_MS : 0);
}

// Not in an effect: those wait for the first paint, and an entry can arrive before it.
onEntry(hear);

/** The full-screen animation for a Boo-Boo, a biscuit, a death and the like. */
export function Moments() {
  const line = showing.value;
  if (!line) return null;
  const { words, ms } = MOMENTS[line.moment];
  const who = card(line.who);
  return (
    <Overlay key={line}>
      <div class={`moment moment-${line.moment}`} style={{ "--lasts": `${ms}ms` }}>
        {line.moment === "biscuit" && <Biscuit />}
        <div class="moment-sign">
          {who && (line.moment === "death" || line.moment === "down") && <Face card={who} size="1.4em" />}
          <p class="moment-words">{words}</p>
          {line.moment !== "fanfare" && <p class="tape">{who?.name ?? line.text}</p>}
        </div>
      </div>
    </Overlay>
  );
}
