// @vitest-environment happy-dom
import { beforeEach, expect, test } from "vitest";
import { happen, sitDown } from "../testing/table";
import { type Call, commandsOf } from "./call";

const call: Call = {
  kind: "task",
  who: ["vex", "bo"],
  jobs: [{ attributes: ["arms", "legs"], label: "climb" }],
  traits: { bo: { specialty: "ropes" } },
  options: { action: true },
};

beforeEach(() => sitDown());

test("a task for several is a command each, and only whoever has the turn spends an action", () => {
  happen([], [{ op: "add", path: "/situation", value: { turn: "vex" } }]);
  expect(commandsOf(call)).toMatchObject([
    { do: "task", who: "vex", label: "climb", action: true },
    { do: "task", who: "bo", specialty: "ropes", action: false },
  ]);
});

test("in a Versus roll the second person's job and traits are the defence", () => {
  expect(
    commandsOf({ ...call, kind: "versus", jobs: [...call.jobs, { attributes: ["eyes", "brain"] }] }),
  ).toEqual([
    {
      do: "versus",
      who: "vex",
      attributes: ["arms", "legs"],
      target: "bo",
      defence: { attributes: ["eyes", "brain"], specialty: "ropes" },
      label: "climb",
      action: false,
    },
  ]);
});
