// @vitest-environment happy-dom
import { beforeEach, expect, test } from "vitest";
import { showPanel, wide } from "../table/panels";
import { entryOf, happen, sitDown } from "../testing/table";
import { unread } from "./unread";

const chat = () => entryOf([{ speaker: "Bo" }]);

beforeEach(() => {
  wide.value = false;
  showPanel("log");
  sitDown([chat()]);
  showPanel("stage");
});

test("chat that comes while the log is out of sight is counted, and other entries aren't", () => {
  expect(unread.value).toBe(0);
  happen([chat(), entryOf([{ what: "rolled" }]), chat()]);
  expect(unread.value).toBe(2);
});

test("opening the log reads it all", () => {
  happen([chat()]);
  showPanel("log");
  happen([chat()]);
  showPanel("stage");
  expect(unread.value).toBe(0);
});
