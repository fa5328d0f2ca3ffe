import { render } from "preact";
import type { Card } from "../../api";
import { apiResponse } from "../../api/http";
import { Face } from "../../table/Face";
import { loadImage } from "./brush";

export type FaceImage = HTMLImageElement | ImageBitmap;

function drawnFace(card: Card): Promise<FaceImage> {
  const holder = document.createElement("div");
  render(<Face card={{ ...card, picture: null }} />, holder);
  const svg = holder.firstElementChild as SVGElement;
  // Firefox draws only an SVG that states its size.
  for (const side of ["width", "height"]) svg.setAttribute(side, "256");
  const source = new XMLSerializer().serializeToString(svg);
  render(null, holder);
  return loadImage(`data:image/svg+xml,${encodeURIComponent(source)}`);
}

/** A card's portrait, for a canvas. As on the page, the drawn face stands in for an upload that doesn't come. */
export function faceImage(card: Card): Promise<FaceImage> {
  if (!card.picture) return drawnFace(card);
  return apiResponse("GET ~/pictures/{picture}", { path: { picture: card.picture } })
    .then(async (reply) => createImageBitmap(await reply.blob()))
    .catch(() => drawnFace(card));
}
