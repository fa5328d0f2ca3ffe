// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { answerWith, reply } from "../testing/server";
import * as sheets from "../ui/Sheet";
import * as toasts from "../ui/toast";
import { busy, send } from "./send";
import { entries, loaded } from "./store";
import type { LogEntry } from "./types";

const RECEIPT = { entries: [], warnings: [] };
const say = (text: string) => send({ do: "say", text });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a command is retried under one id until it is answered", async () => {
  const requests = answerWith("lost", reply({}, 530), reply({}, 429), reply(RECEIPT));
  const sending = say("Hello");
  await vi.advanceTimersByTimeAsync(5000);
  expect(await sending).toEqual(RECEIPT);
  expect(requests.map(({ body }) => body.id)).toEqual(Array(4).fill(expect.any(String)));
  expect(new Set(requests.map(({ body }) => body.id)).size).toBe(1);
});

test("a later command waits for an earlier one's retries", async () => {
  const requests = answerWith("lost", reply(RECEIPT));
  const sending = Promise.all([say("One"), say("Two")]);
  expect(busy.value).toBe(true);
  await vi.advanceTimersByTimeAsync(1000);
  await sending;
  expect(requests.map(({ body }) => body.text)).toEqual(["One", "One", "Two"]);
  expect(busy.value).toBe(false);
});

test("the same command goes once while it waits, and anew once it is answered", async () => {
  const requests = answerWith(reply(RECEIPT));
  await Promise.all([send({ do: "undo" }), send({ do: "undo" })]);
  expect(requests).toHaveLength(1);
  await send({ do: "undo" });
  expect(requests).toHaveLength(2);
  expect(requests[1]?.body.id).not.toBe(requests[0]?.body.id);
});

test("the same words said twice are both sent", async () => {
  const requests = answerWith(reply(RECEIPT));
  await Promise.all([say("No"), say("No")]);
  expect(new Set(requests.map(({ body }) => body.id)).size).toBe(2);
});

test("a repeat is dropped until the screen shows what the first did", async () => {
  const entry = { id: "e1" } as LogEntry;
  const requests = answerWith(reply({ ...RECEIPT, entries: [entry] }));
  loaded.value = true;
  await send({ do: "undo" });
  await vi.advanceTimersByTimeAsync(3000);
  await send({ do: "undo" });
  expect(requests).toHaveLength(1);
  entries.value = [entry];
  await vi.advanceTimersByTimeAsync(0);
  await send({ do: "undo" });
  expect(requests).toHaveLength(2);
  loaded.value = false;
});

test("a refusal is shown, isn't retried, and doesn't hold up the next command", async () => {
  const shown = vi.spyOn(toasts, "toastError");
  answerWith(reply({ error: "Not your turn." }, 409), reply(RECEIPT));
  expect(await Promise.all([say("No"), say("Yes")])).toEqual([null, RECEIPT]);
  expect(shown).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ message: "Not your turn." }));
});

test("a command that was given up keeps its id when it is sent again by hand", async () => {
  const lost = answerWith("lost");
  const sending = say("Anybody?");
  await vi.advanceTimersByTimeAsync(35_000);
  expect(await sending).toBeNull();
  const answered = answerWith(reply(RECEIPT));
  await say("Anybody?");
  expect(answered[0]?.body.id).toBe(lost[0]?.body.id);
});

test.each([
  [true, [undefined, true]],
  [false, [undefined]],
])(
  "an amendment that would drop commands is confirmed only if the user agrees (%s)",
  async (agreed, sent) => {
    vi.spyOn(sheets, "confirm").mockResolvedValue(agreed);
    const requests = answerWith(reply({ error: "Two commands no longer hold." }, 428), reply(RECEIPT));
    expect(await send({ do: "amend", modifier: 2 })).toEqual(agreed ? RECEIPT : null);
    expect(requests.map(({ body }) => body.confirm)).toEqual(sent);
  },
);
