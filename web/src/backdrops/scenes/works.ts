/** The working parts of a ship. */
import { AMBER, CREAM, NAVY, PAINTS, RED, RUST, type Shades, STEEL, TEAL, VOID } from "../palette";
import {
  type Art,
  at,
  beam,
  box,
  dashes,
  dot,
  fade,
  fill,
  glow,
  line,
  mirrored,
  moving,
  SHEET,
  stencil,
  times,
} from "../pen";
import {
  barrel,
  bulb,
  crate,
  door,
  eyes,
  gauge,
  hazard,
  lamp,
  lights,
  mug,
  notes,
  oddity,
  pipe,
  screen,
  shadow,
  sign,
  steam,
} from "../props";
import { planet, room, type Scene, stars } from "../sets";

/** Rings that shrink towards one point. Each is drawn about its middle, at the size of the nearest. */
const tunnel = (x: number, y: number, ring: (depth: number) => Art) =>
  times(6, (i) => at(x, y, ring(5 - i), 0.7 ** (5 - i)));
const shadeAt = (shades: Shades, depth: number) => shades[Math.ceil(depth / 2)] as string;

export const corridor: Scene = (d) => {
  const [x, shades] = [d.between(180, 220), d.pick([STEEL, NAVY])];
  const opening = "M-130-84h260l50 50v100l-36 44h-288l-36-44V-34z";
  return [
    fill(SHEET, shades[2]),
    door(x, 106, shades, AMBER, 0.42),
    glow(x, 92, 90, AMBER),
    tunnel(x, 88, (depth) => [
      fill("M-101 77h202l43 34h-288z", shades[1]),
      fill("M-91-59h182l39-26h-260z", shades[0], 0.6),
      glow(0, 92, 130, AMBER, 20),
      beam("M-30-70h60l70 160h-200z", depth ? "#b87a2a" : AMBER),
      fill("M-36-77h72l-7 8h-58z", CREAM),
      [-1, 1].map((side) => [
        line(`M${side * 126} 30l${side * 54} 13`, RUST[3], 7),
        line(`M${side * 126} 40l${side * 54} 17`, shades[3], 3),
      ]),
      depth < 3 && [at(-160, -20, screen(d, 0, 0, 22, d.pick([TEAL, AMBER])), 1, 4), notes(d, 146, -18, 2)],
      line(opening, shadeAt(shades, depth), 20),
      at(0, 0, line(opening, shades[4], 1.2, 0.4), 0.93),
    ]),
    mirrored(fill("M0 0h70L14 56v100l40 44H0z", shades[0])),
    [crate(x - 76, 152, 26, RUST[3]), oddity(d, x - 76, 130)],
    at(x + 56, 146, [fill("M-4-22h8L9 0H5L0-8-5 0h-4z", AMBER), line("M0-18v4m0 2.5v.1", VOID, 1.5)]),
  ];
};

export const vents: Scene = (d) => {
  const x = d.between(170, 230);
  return [
    fill(SHEET, VOID),
    glow(x, 88, 60, AMBER),
    dot(x, 88, 34, AMBER),
    glow(x, 88, 40, CREAM),
    at(
      x,
      88,
      [
        times(5, (i) => at(0, 0, fill("M0 0q-16-16-9-33 12-4 19 2Q2-16 0 0z", VOID), 1, i * 72)),
        dot(0, 0, 6, VOID),
      ],
      1,
      d.between(0, 70),
    ),
    times(5, (i) =>
      at(
        x,
        88,
        [
          line("M-52-46H52v92H-52z", STEEL[3 - Math.floor(i * 0.7)] as string, 20),
          fill("M-42 36h84l20 20H-62z", AMBER, 0.26 - i * 0.06),
          fill("M-42-36h84l20-20H-62z", VOID, 0.45),
          line("M-42-36h84v72h-84z", VOID, 1.2),
          dashes("M-45-39h90v78h-90z", STEEL[4], 0.9, "0 6", "round"),
        ],
        1.45 ** i,
      ),
    ),
    glow(x, 90, 170, AMBER, 110),
    [pipe(`M0 -30L${x - 40} 54`, RUST, 5), pipe(`M400 -30L${x + 40} 54`, RUST, 5)],
    times(5, (i) => dot(x - 12 - i * 7 + (i % 2) * 9, 128 + i * 7, 2 + i * 0.5, "#0007", 1 + i * 0.3)),
    times(4, (i) => [
      fill(`M${x - 124 + i * 9} ${50 + i * 3}l4 1.5v${50 - i * 4}l-4 1z`, TEAL),
      beam(`M${x - 122 + i * 9} ${52 + i * 3}l110 110h-46l-64-62z`, "#2a857c"),
    ]),
    at(x + 98, 62, [fill("M0 6l26-12v56L0 46z", VOID), eyes(13, 26)]),
    line(`M${x + 30} 0q10 44 34 20t50-24`, VOID, 2),
    oddity(d, x + 34, 136),
  ];
};

export const engine: Scene = (d) => {
  const core = d.pick([TEAL, TEAL, AMBER]);
  return room(
    d,
    RUST,
    mirrored([
      pipe("M170 50h-50q-10 0-10-10V0", STEEL, 9),
      pipe("M170 104H80q-10 0-10-10V0", RUST, 12),
      pipe("M0 66h90q8 0 8 8v58", STEEL, 5),
    ]),
    [glow(200, 80, 150, core, 110), glow(200, 156, 130, core, 20)],
    [
      box(164, 30, 72, 98, VOID, 10),
      box(172, 36, 56, 86, core, 14),
      moving("pulse", [
        glow(200, 80, 56, CREAM),
        line("M200 38l-8 16 14 10-14 16 14 12-10 12 4 16", "#fff", 2.5),
      ]),
    ],
    line("M166 58q34 8 68 0M166 96q34 8 68 0", STEEL[0], 5),
    [
      fade("M176 0h48l22 26v12h-92V26z", STEEL[0], STEEL[2]),
      fade("M154 118h92l14 14v14H140v-14z", STEEL[3], STEEL[0]),
      hazard(145, 136, 11),
      lights(d, 176, 125, 10),
    ],
    line("M222 88l16 14m0-14l-16 14", "#c9c2aa", 4),
    [gauge(d, 130, 76, 13), gauge(d, 268, 72, 9), gauge(d, 282, 86, 6)],
    at(330, 72, [line("M-11 0a11 11 0 100-.1M-11 0h22M0-11v22", RED, 2.5)], 1, 20),
    steam(112, 60, 2),
    [
      barrel(62, 156, d.pick(PAINTS), 1.2),
      shadow(312, 154, 26),
      box(292, 136, 40, 18, "#a8432f", 2),
      line("M292 142h40M304 136v-4h10v4", VOID, 1.5),
      oddity(d, 324, 136),
    ],
  );
};

export const hold: Scene = (d) => {
  const stack = (x: number, y: number, size: number, count: number, colours: string[]) =>
    times(count, (i) => crate(x + d.between(-3, 3), y - i * size * 0.87, size, d.pick(colours)));
  return room(
    d,
    d.pick([STEEL, NAVY]),
    [
      box(140, 40, 120, 90, STEEL[0]),
      times(8, (i) => box(144, 44 + i * 10, 112, 9, STEEL[2], 0)),
      stencil(200, 92, `0${d.pick([2, 3, 7])}`, 38, "#ffb54766"),
      hazard(140, 125, 12),
    ],
    times(4, (i) => [
      stack(56 + i * 24, 133, 24, d.pick([2, 3, 4]), [STEEL[3], RUST[2]]),
      stack(344 - i * 24, 133, 24, d.pick([2, 3, 4]), [STEEL[3], RUST[2]]),
    ]),
    [lamp(140, 36), lamp(272, 36)],
    [
      line("M0 14h400", RUST[3], 4),
      dashes("M214 14v26", VOID, 2.5, "3 1"),
      moving("bob", [line("M214 36l-15 14h30z", VOID), crate(214, 76, 32, d.pick(PAINTS), 4)]),
    ],
    [shadow(90, 156, 56), stack(68, 156, 42, 2, PAINTS), stack(110, 156, 34, 1, PAINTS), oddity(d, 112, 127)],
    [
      shadow(310, 158, 60),
      stack(330, 158, 46, 2, PAINTS),
      d.pick([null, null, [box(316, 132, 28, 11, VOID), eyes(330, 138)]]),
      barrel(286, 156, d.pick(PAINTS)),
      barrel(264, 150, d.pick(PAINTS), 0.85),
    ],
  );
};

export const airlock: Scene = (d) =>
  room(
    d,
    STEEL,
    [
      dot(200, 80, 62, VOID),
      dot(200, 80, 58, AMBER),
      dashes("M146 80a54 54 0 100-.1", VOID, 8, "10.6 10.6"),
      dot(200, 80, 50, STEEL[0]),
      dot(200, 80, 47, STEEL[3]),
    ],
    at(
      200,
      80,
      times(6, (i) => at(0, 0, [box(-4, -52, 8, 22, STEEL[1]), line("M-1-49v16", STEEL[4])], 1, i * 60 + 30)),
    ),
    [
      dot(200, 80, 29, STEEL[4]),
      dot(200, 80, 26, NAVY[0]),
      stars(d, 22, 182, 62, 36, 36),
      planet(206, 86, 9, TEAL),
      glow(200, 80, 70, TEAL),
    ],
    [beam("M176 96h48l60 84H116z", TEAL), fill("M150 132h100l12 12H138z", STEEL[1]), hazard(135, 142, 13)],
    [bulb(138, 36, RED, 4), bulb(262, 36, RED, 4)],
    [66, 106].map((x) =>
      at(x, 58, [
        box(-18, -20, 36, 92, STEEL[0], 8),
        glow(0, 6, 40, AMBER),
        line("M-9 14l-4 24M9 14l4 24M-5 36v26M5 36v26", d.pick(["#c9772c", "#c4b184"]), 8),
        box(-10, 9, 20, 30, "#d9893a", 5),
        [
          dot(0, 0, 11, CREAM),
          dot(1, 0, 8, NAVY[1], 6.5),
          line("M-3-2l3-2", TEAL),
          box(-6, 17, 12, 8, VOID),
          lights(d, -4, 20, 2),
          line("M-7 65h3M4 65h3", VOID, 6),
        ],
      ]),
    ),
    [
      sign(312, 52, "NO EXIT"),
      box(282, 66, 28, 40, STEEL[0], 3),
      bulb(296, 80, RED, 6),
      lights(d, 287, 94, 4, 2),
      notes(d, 320, 76, 1),
      gauge(d, 342, 84, 9),
    ],
    at(326, 150, [
      line("M-3-20v-20q0-6-6-4M3-20l4-16", CREAM, 1.5),
      fill("M-8-38l5-6 4 20z", RED),
      box(-8, -22, 16, 22, RUST[3], 2),
    ]),
  );

export const computer: Scene = (d) => {
  const iris = d.pick([TEAL, AMBER, RED]);
  return room(
    d,
    NAVY,
    [44, 80, 116, 252, 288, 324].map((x, i) => [
      box(x, 32, 32, 104, NAVY[0], 2),
      line(`M${x} 134V32h32`, NAVY[3], 0.8),
      [9, 23].map((dx) => [
        dot(x + dx, 46, 6, NAVY[4]),
        at(x + dx, 46, line("M0 0v-4M0 0l3.5 2M0 0l-3.5 2", NAVY[0], 1.5), 1, d.between(0, 120)),
      ]),
      i % 2 ? moving("pulse", lights(d, x + 4, 60, 5, 6)) : lights(d, x + 4, 60, 5, 6),
      dashes(`M${x + 16} 100v30`, NAVY[2], 24, "2 3"),
    ]),
    mirrored([
      line("M180 50Q150 20 110 10M186 40Q170 20 160 0M180 134q-20 22-70 14T20 170", VOID, 4),
      line("M190 136q-4 22-40 30", RUST[3], 2),
    ]),
    [
      box(160, 24, 80, 116, NAVY[1], 8),
      line("M164 136V30h72v106", NAVY[3]),
      glow(200, 68, 120, iris),
      glow(200, 154, 110, iris, 18),
    ],
    [
      dot(200, 68, 33, NAVY[4]),
      dot(200, 68, 30, VOID),
      dashes("M175 68a25 25 0 100-.1", iris, 2, "2 3"),
      dot(200, 68, 19, iris),
      glow(200, 68, 26, CREAM),
      dot(200 + d.between(-4, 4), 69, 8, VOID),
      dot(193, 60, 3.5, CREAM),
    ],
    fill(d.pick(["M171 60a30 30 0 0158 0z", ""]), NAVY[2]),
    [
      fill("M168 112h64l8 14h-80z", NAVY[3]),
      lights(d, 174, 115, 11, 2),
      notes(d, 230, 92, 1),
      mug(170, 112),
      line("M218 128q2 18 14 14t14 6 18 0", CREAM, 3),
    ],
  );
};
