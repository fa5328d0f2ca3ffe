/** The chat box's commands. A text that only looks like one stays text. */
import { ATTRIBUTES, type Command, type Pair } from "../api";

interface Named {
  id: string;
  name: string;
}

export interface Setting {
  /** The seats that can be whispered to. */
  seats: Named[];
  /** Those whom this seat plays. */
  characters: Named[];
  /** Whom a command is about unless it names another. */
  usual?: Named;
  /** The seat that the box is addressed to. */
  to: string | null;
}

export interface Completion {
  label: string;
  /** All that the box then holds. */
  text: string;
}

const VERBS = {
  "/roll": "roll two Attributes",
  "/me": "do something",
  "/ic": "speak in character",
  "/w": "whisper",
};

const begins = (whole: string, part: string) => whole.toLowerCase().startsWith(part.toLowerCase());
const attribute = (word = "") => ATTRIBUTES.find((each) => each === word.toLowerCase());

/** The longest name with which the text begins, and what follows it. A first name will do if it is nobody else's. */
function leading(text: string, among: Named[]): [Named[], string] {
  const whole = among.filter(({ name }) => begins(`${text} `, `${name} `));
  const length = Math.max(0, ...whole.map(({ name }) => name.length));
  if (length) return [whole.filter(({ name }) => name.length === length), text.slice(length).trimStart()];
  const [word = ""] = text.split(" ");
  const short = among.filter(({ name }) => word && begins(name, `${word} `));
  return [short, short.length ? text.slice(word.length).trimStart() : text];
}

function roll(words: string, { characters, usual, to }: Setting): Command | null {
  const dice = (text: string) => /^(\w+) ?\+ ?(\w+)(?: (.+))?$/.exec(text);
  const [[named], rest] = dice(words) ? [[], words] : leading(words, characters);
  const [, first, second, label] = dice(rest) ?? [];
  const attributes = [attribute(first), attribute(second)];
  if (!attributes.every(Boolean)) return null;
  if (to) throw new Error("Everyone sees a roll. Stop whispering first.");
  const who = named ?? usual;
  if (!who) throw new Error("Say who rolls, as in /roll Vex brain+eyes.");
  return { do: "task", who: who.id, attributes: attributes as Pair, label };
}

/** What was meant as a whisper is never sent to everyone. */
function whisper(words: string, { seats }: Setting): Command {
  const [[listener, namesake], text] = leading(words, seats);
  if (!listener) throw new Error("Whisper to whom? Put a player's name after /w.");
  if (namesake) throw new Error("Two people have that name. Choose one with the Whisper button.");
  if (!text) throw new Error("Whisper what? Put your words after the name.");
  return { do: "post", text, to: listener.id };
}

/** It throws a sentence where a command is meant, and can't be sent. */
export function commandFor(typed: string, setting: Setting): Command {
  const [, verb = "", words = ""] = /^(\/\w+)(?:\s+(.*))?$/s.exec(typed.trim()) ?? [];
  const { to, usual } = setting;
  const plain: Command = { do: "post", text: typed, to };
  switch (verb.toLowerCase()) {
    case "/w":
      return whisper(words, setting);
    case "/roll":
      return roll(words, setting) ?? plain;
    case "/me":
      return words ? { do: "post", text: words, to, who: usual?.id, emote: true } : plain;
    case "/ic":
      if (words && !usual) throw new Error("Choose who speaks in a longer post.");
      return words ? { do: "post", text: words, to, who: usual?.id } : plain;
    default:
      return plain;
  }
}

export function completions(typed: string, { seats, characters, usual }: Setting): Completion[] {
  const finishing = (start: string, words: readonly string[], end: string) =>
    words
      .map((label) => ({ label, text: start + label + end }))
      .filter(({ text }) => begins(text, typed) && begins(typed, start) && text.length > typed.length);
  const names = (among: Named[]) => [...new Set(among.map(({ name }) => name))];
  const pair = (start: string) => [
    ...finishing(start, ATTRIBUTES, "+"),
    ...ATTRIBUTES.flatMap((first) =>
      finishing(
        `${start}${first}+`,
        ATTRIBUTES.filter((each) => each !== first),
        " ",
      ),
    ),
  ];
  return [
    ...Object.entries(VERBS).flatMap(([verb, gloss]) =>
      finishing("", [verb], " ").map(({ text }) => ({ label: `${verb} · ${gloss}`, text })),
    ),
    ...finishing("/w ", names(seats), " "),
    ...(usual ? pair("/roll ") : []),
    ...(characters.length > 1 || !usual ? finishing("/roll ", names(characters), " ") : []),
    ...names(characters).flatMap((name) => pair(`/roll ${name} `)),
  ];
}
