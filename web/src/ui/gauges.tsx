import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import { classes, LEVEL_NAMES, type Level, percent, plural, type Tone } from "./words";

interface DieProps {
  /** Without a face, the die shows a question mark. */
  face?: number | null;
  level?: Level | null;
  tumble?: boolean;
  size?: string;
}

export function Die({ face, level, tumble, size }: DieProps) {
  return (
    <svg
      class={classes("die", level, tumble && "tumble")}
      style={{ "--size": size }}
      viewBox="0 0 64 64"
      role="img"
      aria-label={face ? `Die: ${face}` : "Die"}
    >
      <path class="body" d="M32 2l26 15v30L32 62 6 47V17z" />
      <path class="facets" d="M32 11l19 33H13zM32 2v9L6 17l7 27-7 3m26-36l26 6-7 27 7 3M13 44l19 18 19-18" />
      <text x="32" y="41">
        {face ?? "?"}
      </text>
    </svg>
  );
}

interface HealthProps {
  health: number;
  max: number;
  /** The wound penalty at Health 1, 2, 3…, as the server gives it. */
  wounds?: readonly number[];
}

const MOST_PIPS = 20;

export function Health({ health, max, wounds = [] }: HealthProps) {
  const penalty = wounds[health - 1] ?? 0;
  const tone = health <= 0 || penalty < -1 ? "red" : penalty ? "amber" : "teal";
  const pips = Array.from({ length: max > MOST_PIPS ? 0 : max }, (_, index) => (
    <span
      key={index}
      class={classes(
        "pip",
        index < health && "full",
        wounds[index] && wounds[index] !== wounds[index + 1] && "notch",
      )}
    />
  ));
  return (
    <span class={`health ${tone}`} role="img" aria-label={`Health ${health} of ${max}`}>
      {pips}
      <span class="mono toned">
        {health}/{max}
      </span>
    </span>
  );
}

/** The four levels' chances, each from 0 to 1. `legend` spells them out beneath. */
export function OddsBar({ odds, legend }: { odds: Record<Level, number>; legend?: boolean }) {
  const levels = (Object.keys(LEVEL_NAMES) as Level[]).filter((level) => odds[level] > 0);
  const say = (level: Level) => `${LEVEL_NAMES[level]} ${percent(odds[level])}`;
  return (
    <span class="odds" role="img" aria-label={levels.map(say).join(", ")}>
      <span class="odds-bar">
        {levels.map((level) => (
          <span key={level} class={`swatch ${level}`} style={{ flexGrow: odds[level] * 100 }} />
        ))}
      </span>
      {legend && (
        <span class="odds-key">
          {levels.map((level) => (
            <span key={level}>
              <span class={`swatch ${level}`} />
              {say(level)}
            </span>
          ))}
        </span>
      )}
    </span>
  );
}

export function Badge(props: { tone?: Tone; icon?: IconName; children: ComponentChildren }) {
  return (
    <span class={`badge ${props.tone ?? "grey"}`}>
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </span>
  );
}

export function Biscuit() {
  return (
    <svg class="biscuit" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d="M14 2.2A10 10 0 1 0 21.9 11a3 3 0 0 1-3.9-3 3.5 3.5 0 0 1-4-5.8"
        fill="#e0a458"
        stroke="#8a5410"
      />
      <path
        d="M8 8h0M12 12h0M7 14h0M11 17.5h0M16 15h0"
        stroke="#5b3410"
        stroke-width="2.2"
        stroke-linecap="round"
      />
    </svg>
  );
}

export function Biscuits({ count }: { count: number }) {
  return (
    <span class="biscuits mono" role="img" aria-label={plural(count, "biscuit")}>
      <Biscuit />×{count}
    </span>
  );
}

/** What a panel shows while it has nothing: a plain sentence, and a remark in biro. */
export function Empty({ note, children }: { note?: string; children: ComponentChildren }) {
  return (
    <div class="empty stack centred">
      {children}
      {note && <p class="pen">{note}</p>}
    </div>
  );
}
