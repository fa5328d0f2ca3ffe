/** What a mood lays over any scene. */
import type { Mood } from "./choose";
import type { Dice } from "./dice";
import { AMBER, BRIGHTS, CREAM, FROST, PINK, RED } from "./palette";
import { type Art, at, beam, box, dot, fade, fill, glow, halo, moving, SHEET, times, wash } from "./pen";
import { bulb, flame, garland } from "./props";

export const MOOD_LAYERS: Record<Mood, (d: Dice, indoors: boolean) => Art> = {
  dark: (d, indoors) => {
    const x = d.between(150, 250);
    return [
      wash("#6f8cd8", "multiply", 0.7),
      halo(x, 96, 380, 260, "#02050a00", "#02050a33", "#02050a77", "#02050a99", "#02050ab0"),
      indoors &&
        at(x, 100, [
          dot(0, 0, 48, "#fbefd01c"),
          glow(0, 0, 80, "#c4b184"),
          fill("M-43-21L-130 110 10 47z", CREAM, 0.05),
        ]),
    ];
  },
  alert: () => [
    wash(RED, "color", 0.45),
    wash("#ff8a78", "multiply", 0.6),
    moving(
      "pulse",
      [60, 340].map((x) => [glow(x, 10, 150, RED), beam(`M${x} 8l70 150h-140z`, RED), bulb(x, 8, RED, 6)]),
    ),
  ],
  cold: (d, indoors) => [
    wash("#6ab8f0", "color", 0.5),
    halo(200, 110, 290, 170, `${FROST}00`, `${FROST}00`, `${FROST}10`, `${FROST}70`),
    indoors && times(44, (i) => fill(`M${i * 9.2} 0h8l-4 ${d.between(2, 5.5) ** 2}z`, FROST, 0.7)),
    moving(
      "bob",
      times(50, () => dot(d.between(0, 400), d.between(0, 170), d.between(0.3, 1), FROST)),
    ),
  ],
  fire: (d) => [
    wash("#ff9a50", "multiply", 0.7),
    fade(SHEET, "#140a08cc", "#140a0800", "#ff5a1a44"),
    [24, 376].map((x) => [
      moving("pulse", glow(x, 130, 140, "#ff7a2a")),
      times(4, (i) => flame(x - 36 + i * 24, 202, d.between(1.6, 3.4))),
    ]),
    moving(
      "bob",
      times(36, () => dot(d.between(0, 400), d.between(10, 150), d.between(0.3, 0.9), AMBER)),
    ),
  ],
  fog: (d) => [
    fill(SHEET, "#9fc0bc", 0.2),
    moving(
      "bob",
      times(9, (i) => glow(d.between(0, 400), 60 + i * 11, 190, "#c4dcd6", 24)),
    ),
  ],
  celebration: (d) => [
    [glow(70, 20, 150, PINK), glow(330, 20, 150, AMBER)],
    [2, 14].map((y) =>
      garland(y, y + 6, 24, (x, top) => fill(`M${x - 5} ${top}h10l-5 11z`, d.pick([...BRIGHTS, PINK]))),
    ),
    moving(
      "bob",
      times(60, () =>
        at(
          d.between(0, 400),
          d.between(20, 150),
          box(0, 0, 2.6, 1.3, d.pick([...BRIGHTS, PINK]), 0),
          1,
          d.between(0, 180),
        ),
      ),
    ),
  ],
};
