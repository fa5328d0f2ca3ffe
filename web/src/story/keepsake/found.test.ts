// @vitest-environment happy-dom
import { beforeEach, expect, test } from "vitest";
import type { Billing, Ending } from "../../api";
import { endingsRemark, type Find, findIn, finds, shelve, tally } from "./found";

const billing = (...stories: string[]) => ({ stories, title: "The Hunt" }) as Billing;
const ending = (fields: Partial<Ending>) => ({ id: "eaten", title: "Lunch", seed: 7, ...fields }) as Ending;
const reach = (story: string, fields: Partial<Ending>) =>
  shelve(findIn(ending(fields), billing(story)) as Find);

beforeEach(() => {
  finds.value = [];
});

test("an ending is new once for each story, and keeps the seed that first reached it", () => {
  expect([reach("hunt", {}), reach("hunt", { seed: 8 }), reach("air", { seed: 9 })]).toEqual([
    true,
    false,
    true,
  ]);
  expect(finds.value.map(({ seed }) => seed)).toEqual([7, 9]);
});

test("a mix counts for its main plot, and is replayed whole", () => {
  const found = { story: "hunt", ending: "spaced", title: "Out It Goes" };
  expect(findIn(ending({ found }), billing("hunt", "air"))).toMatchObject({
    ...found,
    stories: ["hunt", "air"],
  });
});

test("a story that broke off, or a mix with no main plot, finds nothing", () => {
  expect(findIn(ending({ id: "broken" }), billing("hunt"))).toBeNull();
  expect(findIn(ending({}), billing("hunt", "air"))).toBeNull();
});

test("the picker counts a story's endings once one is found, and never above the total", () => {
  const hunt = { id: "hunt", title: "", blurb: "", endings: 9 };
  expect(endingsRemark(hunt)).toBeUndefined();
  reach("hunt", {});
  expect(endingsRemark(hunt)).toBe("Endings: 1 of 9");
  expect([tally(4, 3), tally(2)]).toEqual(["4 of 4", "2 found"]);
});
