import { expect, test } from "vitest";
import { chooseMood, choosePlace } from "./choose";

test.each([
  ["The galley\nIt is six days to Ceres, and there is frost on the inside of your freighter.", "galley"],
  ["The cargo hold\nFour hundred crates, with a shadow behind each.", "hold"],
  ["The bunks\nThe vent above her is open.", "bunks"],
  ["The lock-up\nOne cell holds a goat.", "cell"],
  ["Tea on the green\nNether Squelch has a school, a market, a pond, and a forge.", "town"],
  ["A soft landing\nIt did so in three instalments, the last of them in a bog.", "jungle"],
  ["The Golden Handshake\nThe pub clock says three.", "bar"],
  ["One light on\nIt is a mile of luxury liner, lost nine years ago with all hands.", "derelict"],
  ["INTO THE VENTS", "vents"],
  ["The captain’s cave", "cave"],
])("%j is drawn as %s", (words, place) => {
  expect(choosePlace(words)).toBe(place);
});

test("a title counts for more than the text, however often that repeats itself", () => {
  expect(choosePlace(`The bridge\n${"Soup comes up from the galley. ".repeat(9)}`)).toBe("bridge");
});

test.each(["", "Endings\nNothing happens.", "Hold on\nAn adventure in barley, for a cellist.", "It is mine"])(
  "%j fits nowhere, and gets the general room",
  (words) => expect(choosePlace(words)).toBe("cabin"),
);

test("a kind overrules the words, unless there is no such kind", () => {
  expect(choosePlace("The galley", " Ice ")).toBe("ice");
  expect(choosePlace("The galley", "constructor")).toBe("galley");
});

test.each([
  ["Breakfast\nHalfway through breakfast, the lights turn red.", "alert"],
  ["Company\nThe whole ship rings like a bucket. The lights go out.", "dark"],
  ["The cargo hold\nFrost has grown over forty crates of gravel.", "cold"],
  ["The engine room\nMost of it is on fire.", "fire"],
  ["The pond\nMist lies on the water.", "fog"],
  ["A little party\nIt is dark on the bank.", "celebration"],
  ["The galley\nThe porridge is burning.", undefined],
  ["The boarding party\nThey open fire.", undefined],
  ["The casino\nShe gives you a cold look, by mistake.", undefined],
])("%j has the mood %s", (words, mood) => {
  expect(chooseMood(words)).toBe(mood);
});
