// Where to press the control whose name starts with these words; null while it is absent, moving or covered.
(words) => {
  const name = (control) => control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const control = [...scope.querySelectorAll("button, a, input, textarea, select, summary")].find(
    (each) => each.getClientRects().length && !each.disabled && name(each).trim().startsWith(words),
  );
  const carries = ({ effect }) => effect.target.contains(control) && effect.getTiming().iterations < Infinity;
  if (!control || document.fonts.status === "loading") return null;
  if (document.getAnimations().some((each) => each.playState === "running" && carries(each))) return null;
  control.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = control.getBoundingClientRect();
  // Off centre, as a thumb is, so that a control which shifts under the press is missed.
  const spot = [box.x + box.width / 2, box.y + box.height / 3].map(Math.round);
  return control.contains(document.elementFromPoint(...spot)) ? spot : null;
}
