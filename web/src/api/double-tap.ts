const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;

let last: { tap: MouseEvent; spent: boolean } | undefined;

/** The latest tap has sent a command, so the second half of a double tap must not send another. */
export function markTapSpent(): void {
  if (last) last.spent = true;
}

/** Not every phone counts taps, so a finger's are also judged by time and place. */
function repeats(tap: MouseEvent, first: MouseEvent): boolean {
  if (tap.detail === 2) return true;
  const byFinger = (tap as PointerEvent).pointerType === "touch";
  const near = Math.hypot(tap.x - first.x, tap.y - first.y) < FINGER_PX;
  return tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS && near && (byFinger || tap.detail > 2);
}

// Caught on the way down, as another button may have taken the first one's place. Steppers are meant to be drummed on.
addEventListener(
  "click",
  (tap) => {
    if (last?.spent && repeats(tap, last.tap) && !(tap.target as Element).closest(".stepper")) {
      tap.preventDefault();
      tap.stopPropagation();
    } else last = { tap, spent: false };
  },
  true,
);
