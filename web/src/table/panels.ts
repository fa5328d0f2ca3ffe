import { signal } from "@preact/signals";

/** Where each panel stands on a laptop. A phone shows one at a time, and the first here to begin with. */
export const COLUMN = {
  stage: "centre",
  map: "centre",
  lab: "centre",
  more: "centre",
  crew: "side",
  console: "side",
  binder: "side",
  people: "side",
  ship: "side",
  log: "log",
  journal: "log",
} as const;

export type Panel = keyof typeof COLUMN;

const wideScreen = matchMedia("(min-width: 62rem)");
export const wide = signal(wideScreen.matches);
wideScreen.addEventListener("change", () => {
  wide.value = wideScreen.matches;
});

/** The panels, the most lately shown first. */
export const recent = signal(Object.keys(COLUMN) as Panel[]);

export function showPanel(panel: Panel): void {
  recent.value = [panel, ...recent.peek().filter((other) => other !== panel)];
}

/** Bring a panel to the front of its column, without making it the one that a narrowed window shows. */
export function showBeside(panel: Panel): void {
  const [front] = recent.peek();
  showPanel(panel);
  if (front && COLUMN[front] !== COLUMN[panel]) showPanel(front);
}

/** A panel stays mounted once seen, so that it keeps what was typed: ask this before doing costly work. */
export function isShown(panel: Panel): boolean {
  return panel === recent.value.find((other) => !wide.value || COLUMN[other] === COLUMN[panel]);
}
