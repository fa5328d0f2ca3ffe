import { expect, test } from "vitest";
import { percent, signed } from "./words";

test("rounding never makes a risk look impossible or a chance look certain", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
});

test("a modifier always has a sign, and its minus is a true one", () => {
  expect([-2, 0, 3].map(signed)).toEqual(["−2", "+0", "+3"]);
});
