// @vitest-environment happy-dom
import { beforeEach, expect, test, vi } from "vitest";
import { answerWith, reply } from "../testing/server";
import { hostKey, keep, keyring, returnAsOwner, takeSeat } from "./keyring";
import type { SeatView } from "./types";

const current = () => keyring.value[location.hash.replace("#/table/", "")];

beforeEach(() => {
  keyring.value = {};
  location.hash = "";
});

test("a seat is kept under a local name, and its link leaves no secret in the history", () => {
  location.hash = "#/seat/t1/secret";
  const replace = vi.spyOn(location, "replace");
  takeSeat("t1", "secret");
  expect(replace).toHaveBeenCalledOnce();
  expect(location.hash).not.toContain("secret");
  expect(current()).toEqual({ table: "t1", token: "secret" });
});

test("one seat has one slot, and two seats at a table have two", () => {
  for (const token of ["ada", "ada", "bo"]) takeSeat("t1", token);
  expect(
    Object.values(keyring.value)
      .map(({ token }) => token)
      .sort(),
  ).toEqual(["ada", "bo"]);
});

test("a seat that is forgotten leaves the browser's storage", () => {
  keep("a", { table: "t1", token: "gone" });
  keep("b", { table: "t1", token: "kept" });
  keep("a", null);
  expect(JSON.parse(localStorage.getItem("drift:/:seats") ?? "")).toEqual({
    b: { table: "t1", token: "kept" },
  });
});

test("the host asks for an owner's seat only where this browser holds none", async () => {
  hostKey.value = "host";
  const requests = answerWith(reply({ token: "minted" }));
  keep("a", { table: "t1", token: "held", seen: { table: "Friday", seat: { owner: true } as SeatView } });
  await returnAsOwner("t1");
  expect(current()?.token).toBe("held");
  await returnAsOwner("t2");
  expect(current()?.token).toBe("minted");
  expect(requests).toMatchObject([
    { address: "api/tables/t2/owner", headers: { Authorization: "Bearer host" } },
  ]);
});
