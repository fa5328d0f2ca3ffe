// @vitest-environment happy-dom
import { type ComponentProps, render } from "preact";
import { expect, test } from "vitest";
import { FACE_KINDS, Portrait } from "./Portrait";
import { BROWS_BY_TEMPER, SCOWLS } from "./portraits/parts";

const SEEDS = [...Array(30).keys()];

function drawn(props: ComponentProps<typeof Portrait>) {
  const holder = document.createElement("div");
  render(<Portrait {...props} />, holder);
  return holder.querySelector("g")?.innerHTML + (holder.querySelector("path")?.outerHTML ?? "");
}

test("with no face, a seed draws what it drew in 1.0.0", async () => {
  const faces = SEEDS.flatMap((seed) => [
    drawn({ seed }),
    drawn({ seed, baddie: true }),
    drawn({ seed: `a${seed}`, name: "Blob", mood: "down" }),
    drawn({ seed, name: "Tea Robot", mood: "dead" }),
  ]);
  const digest = await crypto.subtle.digest("SHA-1", new TextEncoder().encode(faces.join()));
  expect(btoa(String.fromCharCode(...new Uint8Array(digest)))).toBe("adrlmnhVRUBcT6i6zi6CMiaXQ/g=");
});

test.each(FACE_KINDS)("the face '%s' changes with the seed and the mood", (face) => {
  expect(new Set(SEEDS.map((seed) => drawn({ seed, face }))).size).toBeGreaterThan(15);
  expect(new Set((["ok", "down", "dead"] as const).map((mood) => drawn({ seed: 1, face, mood }))).size).toBe(
    3,
  );
});

test.each([undefined, "man", "child"] as const)("only an enemy scowls, with the face %s", (face) => {
  const scowls = [...SCOWLS, ...BROWS_BY_TEMPER.hostile];
  const anyScowl = (side: "crew" | "ally" | "bystander" | "enemy") =>
    SEEDS.map((seed) => drawn({ seed, face, side, baddie: true })).some((svg) =>
      scowls.some((d) => svg.includes(d)),
    );
  expect((["crew", "ally", "bystander", "enemy"] as const).filter(anyScowl)).toEqual(["enemy"]);
});
