// @vitest-environment happy-dom
import { render } from "preact";
import { expect, test } from "vitest";
import { Drawing, type DrawingProps } from "./Drawing";

const KINDS =
  "bridge galley corridor engine hold airlock sickbay bunks vents computer derelict space dock market bar office cell town desert jungle cave ice camp";

function drawn(props: Partial<DrawingProps>) {
  const holder = document.createElement("div");
  render(<Drawing words="" seed={1} {...props} />, holder);
  return holder.innerHTML;
}

const plain = drawn({});

test.each([
  ...KINDS.split(" ").map((kind) => ({ kind })),
  ..."dark alarm frost inferno fog party".split(" ").map((words) => ({ words })),
])("%j has a whole drawing of its own", (props) => {
  const svg = drawn(props);
  expect(svg).not.toMatch(/NaN|undefined/);
  expect(svg).not.toBe(plain);
});

test("the seed decides the details", () => {
  expect(drawn({})).toBe(plain);
  expect(drawn({ seed: 2 })).not.toBe(plain);
});
