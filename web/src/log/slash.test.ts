// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { commandFor, completions, type Setting } from "./slash";

const vex = { id: "v", name: "Vex Arden" };
const seats = [
  { id: "b", name: "Bo" },
  { id: "bb", name: "Bo Peep" },
  { id: "gm", name: "Space Man" },
];
const table: Setting = { seats, characters: [vex, { id: "d", name: "Doc" }], usual: vex, to: null };

test.each([
  ["/roll Brain + eyes", { do: "task", who: "v", attributes: ["brain", "eyes"] }],
  ["/roll doc arms+legs jump", { do: "task", who: "d", attributes: ["arms", "legs"], label: "jump" }],
  ["/me ducks", { do: "post", text: "ducks", who: "v", emote: true, to: null }],
  ["/w bo peep hello", { do: "post", text: "hello", to: "bb" }],
  ["/w Bo hello", { do: "post", text: "hello", to: "b" }],
  ["/w space psst", { do: "post", text: "psst", to: "gm" }],
])("%s is a command", (typed, command) => expect(commandFor(typed, table)).toEqual(command));

test.each(["/shrug", "/roll a barrel", "/roll 1+1", "/meow", "/me", "/who knows", "/w/x"])(
  "%s stays text",
  (text) => expect(commandFor(text, table)).toEqual({ do: "post", text, to: null }),
);

test("what was meant for one person never goes to everyone", () => {
  expect(() => commandFor("/w Bob the cook did it", table)).toThrow("Whisper to whom?");
  expect(() => commandFor("/w Bo psst", { ...table, seats: [...seats, { id: "x", name: "Bo" }] })).toThrow(
    "Two",
  );
  expect(commandFor("/me winks", { ...table, to: "b" })).toMatchObject({ to: "b" });
});

test.each([
  ["/r", ["/roll "]],
  ["/roll b", ["/roll brain+"]],
  ["/roll brain+e", ["/roll brain+eyes "]],
  ["/roll Doc h", ["/roll Doc heart+"]],
  ["/w s", ["/w Space Man "]],
  ["/roll brain+eyes ", []],
])("%s is completed", (typed, texts) =>
  expect(completions(typed, table).map(({ text }) => text)).toEqual(texts),
);
