import { wrapped } from "./fitting";

export type Context = CanvasRenderingContext2D;
export type Box = [x: number, y: number, width: number, height: number];

/** A colour or a list of fonts from the page's palette, such as "amber" or "pen". */
export const look = (name: string) => getComputedStyle(document.body).getPropertyValue(`--${name}`);

const WEIGHTS = { font: 400, stencil: 400, mono: 400, pen: 600 };
type Typeface = keyof typeof WEIGHTS;
const font = (typeface: Typeface, size: number) => `${WEIGHTS[typeface]} ${size}px ${look(typeface)}`;

/** A canvas doesn't wait for a font, so the ones that `text` needs are fetched first. */
export const loadFonts = (text: string) =>
  Promise.allSettled(
    (Object.keys(WEIGHTS) as Typeface[]).map((each) => document.fonts.load(font(each, 16), text)),
  );

export async function loadImage(address: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  return image;
}

interface Setting {
  typeface: Typeface;
  size: number;
  colour: string;
  width: number;
  /** The most lines. Longer text is set up to a third smaller, and then cut short. */
  lines?: number;
  align?: CanvasTextAlign;
}

/** Wrapped text that knows its size, to be drawn once its place is settled. */
export function paragraph(context: Context, text: string, setting: Setting) {
  const { typeface, colour, width, lines: most = 1, align = "left" } = setting;
  const widthOf = (line: string) => context.measureText(line).width;
  const fits = (line: string) => widthOf(line) <= width;
  let size = setting.size;
  for (; ; size -= 2) {
    context.font = font(typeface, size);
    if (size <= setting.size * 0.7 || (text.split(/\s/).every(fits) && wrapped(text, fits).length <= most))
      break;
  }
  const lines = wrapped(text, fits, most);
  const leading = size * (typeface === "pen" ? 1.02 : 1.15);
  return {
    width: Math.max(0, ...lines.map(widthOf)),
    height: lines.length * leading,
    draw(x: number, top: number): void {
      Object.assign(context, { font: font(typeface, size), fillStyle: look(colour), textAlign: align });
      for (const [index, line] of lines.entries())
        context.fillText(line, x, top + index * leading + size * 0.85);
    },
  };
}

export function panel(context: Context, box: Box, radius: number, fill: string, edge = "transparent"): void {
  Object.assign(context, { fillStyle: fill, strokeStyle: edge, lineWidth: 3 });
  context.beginPath();
  context.roundRect(...box, radius);
  context.fill();
  context.stroke();
}

/** Draws about a new origin, a little askew, and leaves the context as it was. */
export function tilted(context: Context, x: number, y: number, degrees: number, draw: () => void): void {
  context.save();
  context.translate(x, y);
  context.rotate((degrees * Math.PI) / 180);
  draw();
  context.restore();
}

/** Masking tape, torn at both ends, from the origin. */
export function tape(context: Context, width: number, height: number): void {
  const tear = [0, 9, 2, 11, 1, 8, 0];
  const step = height / (tear.length - 1);
  context.beginPath();
  for (const [index, depth] of tear.entries()) context.lineTo(width - depth, index * step);
  for (const [index, depth] of tear.entries()) context.lineTo(depth, height - index * step);
  context.fillStyle = look("paper");
  context.fill();
}
