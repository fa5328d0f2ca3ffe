import { useEffect, useState } from "preact/hooks";
import type { ClockView } from "../api";
import { classes, Icon, plural } from "../ui";
import { clockDigits, timeLeft } from "./clock-time";
import "./console.css";

const ARC = "M11.2 44A24 24 0 1 1 52.8 44";
const SWEEP_DEGREES = 240;
const TICK_MS = 250;

export function ClockGauge({ clock }: { clock: ClockView }) {
  const { kind, rate } = clock;
  const left = timeLeft(clock);
  const share = left && left / clock.size;
  const running = kind === "real" && rate > 0 && left > 0;
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!running) return;
    const ticking = setInterval(() => redraw(Date.now()), TICK_MS);
    return () => clearInterval(ticking);
  }, [running]);
  const reading = kind === "rounds" ? plural(+left.toFixed(2), "round") : clockDigits(left);
  const remarks = [clock.secret && "secret", left > 0 && rate !== 1 && (rate ? `×${rate}` : "paused")];
  return (
    <span class={classes("console-gauge row", share > 0.5 ? "teal" : share > 0.2 ? "amber" : "red")}>
      <svg viewBox="0 0 64 64" aria-hidden="true">
        <circle cx="32" cy="32" r="30.5" class="bezel" />
        <path d={ARC} class="track" />
        <path d={ARC} pathLength={100} class="level" stroke-dasharray={`${share * 100} 101`} />
        <path d="M16.4 41A18 18 0 1 1 47.6 41" pathLength={101} class="ticks" />
        <path
          d="M32 11l2.4 25h-4.8z"
          class="needle"
          style={{ rotate: `${(share - 0.5) * SWEEP_DEGREES}deg` }}
        />
        <circle cx="32" cy="32" r="3.5" class="bezel" />
      </svg>
      <span class="stack">
        <span class="label">
          {clock.secret && <Icon name="hidden" />} {clock.name}
        </span>
        <span>
          <span class="readout" role="timer">
            {left ? reading : "Time's up"}
          </span>{" "}
          <span class="dim small">{remarks.filter(Boolean).join(", ")}</span>
        </span>
      </span>
    </span>
  );
}
