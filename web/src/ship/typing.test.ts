// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { typedWhole } from "./typing";

test("a whole number may have separators between its thousands", () => {
  const typed = [" 1200 ", "1,200", "1.200", "1\u202f200", "１２００"];
  expect(typed.map((text) => typedWhole(text, "Credits"))).toEqual(typed.map(() => 1200));
});

test("anything else is refused by name", () => {
  for (const text of ["", "1.5", "12,00", "-3", "six"])
    expect(() => typedWhole(text, "Credits")).toThrow("Credits: type a whole number");
});
