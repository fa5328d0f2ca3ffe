import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { answerWith, reply } from "../testing/server";
import { once } from "./once";

const open = (name: string) => once("POST /api/tables", { body: { name } });
const keys = (requests: ReturnType<typeof answerWith>) =>
  new Set(requests.map(({ headers }) => headers["Idempotency-Key"]));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a request keeps its key through retries, and when it is sent again by hand", async () => {
  const requests = answerWith("lost", "lost", "lost", reply({ table: "t1" }));
  const failing = open("Friday").catch((error) => error.status);
  await vi.advanceTimersByTimeAsync(2000);
  expect(await failing).toBe(0);
  expect(await open("Friday")).toEqual({ table: "t1" });
  expect(requests).toHaveLength(4);
  expect(keys(requests).size).toBe(1);
});

test("a refused request isn't retried, and the next try has a new key", async () => {
  const requests = answerWith(reply({ error: "Too many tables." }, 409));
  await expect(open("Monday")).rejects.toThrow("Too many tables.");
  await expect(open("Monday")).rejects.toThrow("Too many tables.");
  expect(requests).toHaveLength(2);
  expect(keys(requests).size).toBe(2);
});
