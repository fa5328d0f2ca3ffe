import { expect, test } from "vitest";
import { takes, withChoices } from "./commands";

test("an offered roll gains the choices that it takes, and no others", () => {
  const choices = { modifier: -2, ledge: 4, kit: true };
  expect(withChoices({ do: "trip", who: "vex", target: "bo" }, choices)).toEqual({
    do: "trip",
    who: "vex",
    target: "bo",
    modifier: -2,
    ledge: 4,
  });
});

test("a choice that wasn't made leaves the offered value", () => {
  const offered = { do: "disarm", who: "vex", target: "bo", take: true } as const;
  expect(withChoices(offered, { take: undefined })).toEqual(offered);
  expect(withChoices(offered, { take: false })).toEqual({ ...offered, take: false });
});

test("a command that doesn't roll takes no choices", () => {
  expect(takes({ do: "end_turn" }, "modifier")).toBe(false);
});
