import { expect, test } from "vitest";
import { typedMetres } from "./lengths";

test.each([
  ["1.5", 1.5],
  [" 1,5 M ", 1.5],
  ["5 ft.", 1.524],
  ["5’", 1.524],
  [`5'6"`, 1.6764],
  ["10 yards", 9.144],
  ["150cm", 1.5],
  ["0.125 km", 125],
])("%s is %d metres", (typed, metres) => {
  expect(typedMetres(typed)).toBeCloseTo(metres);
});

test.each(["", "0", "-3", "five", "3 parsecs", "1.2.3"])("“%s” is no length", (typed) => {
  expect(() => typedMetres(typed)).toThrow("Type a number of metres");
});

test.each(["1,500", "1.500 m"])("%s could be a thousand or a decimal, and is refused", (typed) => {
  expect(() => typedMetres(typed)).toThrow("could be 1500 or 1.5");
});
