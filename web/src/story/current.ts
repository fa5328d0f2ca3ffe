import { signal } from "@preact/signals";
import { cast, once, type Prompt, type StoryView, send, view, type Way } from "../api";
import { voyageUnderWay } from "../voyage/current";
import { openStoryPicker } from "./open";

let latest: StoryView | null = null;

/** The view has none for a moment before the next begins, and what is on screen must outlast that. */
export function latestStory(): StoryView | null {
  latest = view.value.story ?? latest;
  return latest;
}

/** For the parts of the screen that are drawn only once a story has begun. */
export const story = () => latestStory() as StoryView;

export const crew = () => cast.value.filter(({ kind }) => kind === "crew");
export const livingCrew = () => crew().filter(({ state }) => state !== "dead");

export const deckHere = () =>
  story().decks.find(({ rooms }) => rooms.some(({ id }) => id === story().whereabouts.here));

export const roomName = (id: string | null) =>
  story()
    .decks.flatMap(({ rooms }) => rooms)
    .find((room) => room.id === id)?.name;

export const timed = (time: number) => `${time} ${story().clock.unit}`;

export const seatName = (id: string) => view.value.seats.find((seat) => seat.id === id)?.name ?? "";

export const inScenes = () => story().billing.main !== undefined;

/** A prompt's id gains a suffix when the oracle answers, and it is still the same question. */
export const questionId = ({ id }: Prompt) => id.split(".")[0];

/** When this player last chose, in milliseconds. */
export const chosenAt = signal(0);

/** `text` is what was typed, for an idea. */
export function choose(prompt: Prompt, option: string, way?: string, text?: string) {
  chosenAt.value = Date.now();
  return send({ do: "choose", prompt: prompt.id, option, way, text });
}

/** For the table's owner or, after an ending, any player. */
export function pickStory(abandon = false): void {
  openStoryPicker({
    title: "Pick a story",
    note: abandon
      ? `Picking one abandons the ${voyageUnderWay() ? "voyage" : "story"} that you are in, for good.`
      : undefined,
    onPick: (playbill) => once("POST ~/story", { body: { ...playbill, abandon } }),
    onLaunch: (launch) => once("POST ~/voyage", { body: { ...launch, abandon } }),
  });
}

/** Nobody else votes at this table. */
export const alone = () => view.value.seats.filter(({ role }) => role === "player").length < 2;

/** Whether the others wait for this seat's vote, having cast theirs, or not being here to see it. */
export const holdsUp = () =>
  view.value.waiting.some(({ seat }) => seat === view.value.me.id) &&
  (story().votes.length > 0 || view.value.deadline_seconds !== null);

/** Whether the clock would run out first. Once it has, time no longer matters. */
export const tooLong = (time: number) => story().clock.left > 0 && time > story().clock.left;

/** Nothing takes time until the clock has started. */
export const takesTime = ({ time }: Way) => time > 0 && story().clock.started !== false;
