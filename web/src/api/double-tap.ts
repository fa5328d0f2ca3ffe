const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;

let last: { tap: MouseEvent; spent: boolean } | undefined;

/** The latest tap has sent a command, so the second half of a double tap must not send another. */
export function markTapSpent(): void {
  if (last) last.spent = true;
}

/** The control whose tap is being handled, if any. */
export function tappedControl(): Element | null {
  return last?.tap.eventPhase ? (last.tap.target as Element).closest("button") : null;
}

/** Not every phone counts taps, so a finger's are also judged by time and place. */
function repeats(tap: MouseEvent, first: MouseEvent): boolean {
  if (tap.detail === 2) return true;
  const byFinger = (tap as PointerEvent).pointerType === "touch";
  const near = Math.hypot(tap.x - first.x, tap.y - first.y) < FINGER_PX;
  return tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS && near && (byFinger || tap.detail > 2);
}

// Heard in the capture phase, since the second tap may land on another button. Steppers may be tapped quickly.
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
