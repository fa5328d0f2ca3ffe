import type { Billing, Card, Ending, JournalEntry } from "../../api";
import { CREDIT } from "../../look/credit";
import freighterAddress from "../../look/freighter.svg";
import scuffsAddress from "../../look/scuffs.svg";
import starsAddress from "../../look/stars.svg";
import { capital, plural } from "../../ui";
import { type Context, loadFonts, loadImage, look, panel, paragraph, tape, tilted } from "./brush";
import { type FaceImage, faceImage } from "./faces";
import { abridged } from "./fitting";

export const WIDTH = 1080;
export const HEIGHT = 1620;
const MARGIN = 60;
const INNER = WIDTH - 2 * MARGIN;
const GAP = 26;
const FOOT = HEIGHT - 150;

export interface Run {
  billing: Billing;
  ending: Ending;
  verdict: string;
  crew: Card[];
  journal: JournalEntry[];
}

function drawHull(context: Context, scuffs: HTMLImageElement): void {
  panel(context, [0, 0, WIDTH, HEIGHT], 0, look("void"));
  panel(context, [14, 14, WIDTH - 28, HEIGHT - 28], 18, look("plate"), look("seam"));
  for (const top of [0, WIDTH]) context.drawImage(scuffs, 0, top, WIDTH, WIDTH);
  for (const x of [28, WIDTH - 42])
    for (const y of [28, HEIGHT / 2, HEIGHT - 42])
      panel(context, [x, y, 14, 14], 7, look("edge"), look("void"));
}

/** A window on to the ship, with the titles. Like each part below, it gives the height at which it ends. */
function drawHeading(context: Context, run: Run, stars: HTMLImageElement, ship: HTMLImageElement): number {
  const { billing, ending } = run;
  const left = MARGIN + 32;
  const width = 570;
  const log = `Captain's log: ${capital(billing.ship)}`;
  const label = paragraph(context, log, { typeface: "mono", size: 28, colour: "teal", width, lines: 2 });
  const title = paragraph(context, billing.title.toUpperCase(), {
    typeface: "stencil",
    size: 66,
    colour: "amber",
    width,
    lines: 4,
  });
  const height = Math.max(240, label.height + title.height + 96);
  panel(context, [MARGIN, MARGIN, INNER, height], 26, look("void"), look("seam"));
  context.save();
  context.clip();
  context.drawImage(stars, MARGIN, MARGIN, INNER, INNER);
  tilted(context, 840, MARGIN + height / 2 - 22, ending.won ? -8 : 16, () =>
    context.drawImage(ship, -160, -65, 320, 130),
  );
  context.restore();
  label.draw(left, MARGIN + 28);
  title.draw(left, MARGIN + 38 + label.height);
  return drawOutcome(context, run, MARGIN + height - 34);
}

function drawOutcome(context: Context, { ending, verdict }: Run, top: number): number {
  const tone = ending.won ? "teal" : "red";
  const title = paragraph(context, ending.title, {
    typeface: "pen",
    size: 62,
    colour: "ink",
    width: 570,
    lines: 2,
  });
  const stamp = paragraph(context, verdict.toUpperCase(), {
    typeface: "stencil",
    size: 54,
    colour: tone,
    width: 250,
    align: "center",
  });
  tilted(context, MARGIN + 14, top + 8, -1.4, () => {
    tape(context, title.width + 64, title.height + 22);
    title.draw(30, 8);
  });
  tilted(context, WIDTH - MARGIN - 160, top, 4, () => {
    panel(context, [-142, 0, 284, 80], 8, look("void"), look(tone));
    stamp.draw(0, 13);
  });
  return top + title.height + 30;
}

function drawFace(context: Context, face: FaceImage, side: number, dead: boolean): void {
  const half = side / 2;
  panel(context, [-half - 3, -3, side + 6, side + 6], side * 0.22, look("void"), look("edge"));
  context.save();
  context.beginPath();
  context.roundRect(-half, 0, side, side, side * 0.2);
  context.clip();
  // A tall picture is cut at its foot, since a head is near the top.
  const scale = side / Math.min(face.width, face.height);
  context.drawImage(face, (-face.width * scale) / 2, 0, face.width * scale, face.height * scale);
  if (dead) {
    context.globalCompositeOperation = "saturation";
    panel(context, [-half, 0, side, side], 0, look("void"));
  }
  context.restore();
  if (!dead) return;
  const word = paragraph(context, "DEAD", {
    typeface: "stencil",
    size: side * 0.2,
    colour: "red",
    width: side,
    align: "center",
  });
  tilted(context, 0, side * 0.74, -12, () => {
    panel(context, [-side * 0.4, -4, side * 0.8, word.height + 6], 4, look("void"), look("red"));
    word.draw(0, 2);
  });
}

function drawCrew(context: Context, crew: Card[], faces: FaceImage[], top: number): number {
  const column = Math.min(300, INNER / crew.length);
  const side = Math.min(170, column * 0.84);
  const setting = {
    typeface: "pen",
    size: 38,
    colour: "biro",
    width: column - 12,
    lines: 3,
    align: "center",
  } as const;
  const bottoms = crew.map(({ name, state }, index) => {
    const centre = WIDTH / 2 + (index - (crew.length - 1) / 2) * column;
    tilted(context, centre, top, index % 2 ? 2 : -2, () =>
      drawFace(context, faces[index] as FaceImage, side, state === "dead"),
    );
    const caption = paragraph(context, name, setting);
    caption.draw(centre, top + side + 12);
    return top + side + 12 + caption.height;
  });
  return Math.max(top, ...bottoms);
}

function drawMoments(context: Context, { best, worst }: Ending, top: number): number {
  const moments = [
    { label: "BEST MOMENT", colour: "teal", text: best ?? "" },
    { label: "WORST MOMENT", colour: "red", text: worst ?? "" },
  ].filter(({ text }) => text);
  if (!moments.length) return top - GAP;
  const outer = (INNER + GAP) / moments.length - GAP;
  const width = outer - 44;
  const screens = moments.map(({ label, colour, text }) => ({
    edge: look(`${colour}-deep`),
    heading: paragraph(context, label, { typeface: "mono", size: 26, colour, width }),
    body: paragraph(context, text, { typeface: "font", size: 32, colour: "text", width, lines: 4 }),
  }));
  const height = Math.max(...screens.map(({ body }) => body.height)) + 76;
  for (const [index, { edge, heading, body }] of screens.entries()) {
    const left = MARGIN + index * (outer + GAP);
    panel(context, [left, top, outer, height], 16, look("glass"), edge);
    heading.draw(left + 22, top + 18);
    body.draw(left + 22, top + 56);
  }
  return top + height;
}

function drawLog(context: Context, journal: JournalEntry[], top: number): void {
  const height = FOOT - GAP - top;
  const gutter = 150;
  const spacing = 16;
  const entries = journal.map((entry) => ({
    ...entry,
    time: paragraph(context, entry.when, {
      typeface: "mono",
      size: 22,
      colour: "ink",
      width: 124,
      align: "right",
    }),
    words: paragraph(context, entry.text, { typeface: "pen", size: 37, colour: "ink", width: 770, lines: 3 }),
  }));
  const shown = abridged(entries, height - 60, ({ words }) => words.height + spacing);
  const missing = entries.length - shown.length;
  tilted(context, MARGIN, top + 4, -0.5, () => {
    panel(context, [0, 0, INNER, height], 3, look("paper"));
    context.fillStyle = `${look("red-deep")}66`;
    context.fillRect(gutter, 0, 2, height);
    let y = 22;
    for (const { time, words } of shown) {
      time.draw(gutter - 12, y + 10);
      words.draw(gutter + 18, y);
      y += words.height + spacing;
      context.fillStyle = `${look("ink")}26`;
      context.fillRect(0, y - spacing / 2, INNER, 2);
    }
    const note = missing ? `and ${plural(missing, "more entry", "more entries")}, under the tea stain` : "";
    paragraph(context, note, {
      typeface: "pen",
      size: 30,
      colour: "red-deep",
      width: 700,
      align: "right",
    }).draw(INNER - 24, height - 42);
    drawTeaStain(context, height);
  });
}

function drawTeaStain(context: Context, height: number): void {
  context.beginPath();
  context.rect(0, 0, INNER, height);
  context.clip();
  context.strokeStyle = `${look("amber-deep")}26`;
  for (const [shift, lineWidth, sweep] of [
    [0, 11, 5.6],
    [7, 4, 4.2],
  ] as const) {
    context.lineWidth = lineWidth;
    context.beginPath();
    context.arc(INNER - 110 + shift, height - 64 - shift, 92, 0.9, 0.9 + sweep);
    context.stroke();
  }
}

function drawFoot(context: Context, seed: number): void {
  context.fillStyle = look("amber");
  for (let x = MARGIN; x < WIDTH - MARGIN; x += 40)
    context.fill(new Path2D(`M${x + 14} ${FOOT}h20l-14 14h-20z`));
  const width = INNER / 2;
  paragraph(context, "DRIFTING THROUGH SPACE", {
    typeface: "stencil",
    size: 36,
    colour: "amber",
    width,
  }).draw(MARGIN, FOOT + 36);
  paragraph(context, `SEED ${seed}`, {
    typeface: "mono",
    size: 38,
    colour: "teal",
    width,
    align: "right",
  }).draw(WIDTH - MARGIN, FOOT + 34);
  paragraph(context, CREDIT, { typeface: "font", size: 25, colour: "dim", width: INNER }).draw(
    MARGIN,
    FOOT + 84,
  );
}

/** The captain's log on one page, as a PNG. */
export async function drawLogPicture(run: Run): Promise<Blob> {
  const [scuffs, stars, ship, faces] = await Promise.all([
    loadImage(scuffsAddress),
    loadImage(starsAddress),
    loadImage(freighterAddress),
    Promise.all(run.crew.map(faceImage)),
    loadFonts(JSON.stringify(run)),
  ]);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext("2d") as Context;
  drawHull(context, scuffs);
  let bottom = drawHeading(context, run, stars, ship);
  bottom = drawCrew(context, run.crew, faces, bottom + GAP);
  bottom = drawMoments(context, run.ending, bottom + GAP);
  drawLog(context, run.journal, bottom + GAP);
  drawFoot(context, run.ending.seed);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("This browser can't make the picture.")),
    ),
  );
}
