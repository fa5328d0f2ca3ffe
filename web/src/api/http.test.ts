import { expect, test } from "vitest";
import { answerWith, reply } from "../testing/server";
import { addressOf, api, seat } from "./http";

Object.assign(seat, { table: "t1", token: "secret" });

test("what users typed stays text in an address", () => {
  const call = { path: { shelf: "a/b" }, query: { name: "Q&A #1?" } };
  expect(addressOf("DELETE ~/library/{shelf}", call)).toBe("api/tables/t1/library/a%2Fb?name=Q%26A+%231%3F");
});

test("a query repeats a list's name, keeps false and leaves out what is absent", () => {
  const query = { patch: ["a", "b"], seat: undefined, public: false };
  expect(addressOf("GET /api/tables", { query })).toBe("api/tables?patch=a&patch=b&public=false");
});

test("a request goes as this page's seat, unless it names another", async () => {
  const requests = answerWith(new Response(null, { status: 204 }));
  await api("DELETE ~/claim");
  await api("DELETE ~/claim", { table: "t2", token: "other" });
  expect(requests.map(({ method, address, headers }) => [method, address, headers.Authorization])).toEqual([
    ["DELETE", "api/tables/t1/claim", "Bearer secret"],
    ["DELETE", "api/tables/t2/claim", "Bearer other"],
  ]);
});

test("a read is tried again after a cut, and not after a refusal", async () => {
  const requests = answerWith(new Response('{"half'), reply({ error: "Not yours." }, 403));
  await expect(api("GET ~")).rejects.toMatchObject({ status: 403 });
  expect(requests).toHaveLength(2);
});

test("every failure is a sentence with a status", async () => {
  answerWith(reply({ error: "Not yours." }, 403), new Response("<html>", { status: 502 }), "lost");
  await expect(api("DELETE ~")).rejects.toMatchObject({ message: "Not yours.", status: 403 });
  await expect(api("DELETE ~")).rejects.toMatchObject({
    message: "The server answered with error 502.",
    status: 502,
  });
  await expect(api("DELETE ~")).rejects.toMatchObject({
    message: expect.stringContaining("isn't answering"),
    status: 0,
  });
});
