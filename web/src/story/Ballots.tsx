import { useEffect, useState } from "preact/hooks";
import { me, myCards, type Option, type Prompt, people, serverNow, view } from "../api";
import { edition } from "../table/edition";
import { Badge, listed } from "../ui";
import { alone, seatName, story } from "./current";

const named = (seats: string[]) => listed(seats.map((id) => (id === me.value.id ? "you" : seatName(id))));

function Countdown({ until }: { until: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      The votes are counted in <b class="mono">{Math.max(0, Math.ceil(until - serverNow()))}&nbsp;s</b>.
    </>
  );
}

function whoseChoice({ kind, deciders, improvise, scene }: Prompt): string {
  if (kind === "waiting") return "The crew are apart.";
  if (deciders.length === 1 && deciders[0] === me.value.id) return "Your choice.";
  if (deciders.length > 1 && deciders.includes(me.value.id)) return "Everybody votes. The most votes win.";
  if (!deciders.length) return "Anybody may choose.";
  const notWaitedFor =
    improvise !== null && !scene?.star && myCards.value.some(({ state }) => state !== "dead");
  return notWaitedFor
    ? "Vote, and the others will wait for you next time."
    : `Up to ${named(deciders)}. Others' votes count only after a wait.`;
}

/** Those who have voted for an option. */
export function Backers({ option }: { option: Option }) {
  const votes = story().votes.filter((vote) => vote.option === option.id && !alone() && !edition.site);
  return (
    <span class="story-votes row tight">
      {votes.map(({ seat }) => (
        <Badge key={seat} tone="amber" icon="check">
          {seatName(seat)}
        </Badge>
      ))}
    </span>
  );
}

/** Whose choice it is and, once somebody has voted, how long the rest will be waited for. */
export function Ballots() {
  const { prompt, votes, settles_at, ending } = story();
  // By post, the line above this one says who is waited for, and until when.
  const byPost = view.value.deadline_seconds !== null && view.value.waiting.length > 0;
  if (alone() || ending || edition.site || byPost || me.value.away) return null;
  const deciders =
    prompt?.deciders.filter((id) => people.value.some((seat) => seat.id === id && !seat.away)) ?? [];
  const silent = deciders.filter((id) => !votes.some(({ seat }) => seat === id));
  const improvisers = votes.filter(({ option }) => option === "improvise").map(({ seat }) => seat);
  const waiting = settles_at !== null && silent.length > 0 && settles_at > serverNow();
  return (
    <p class="story-ballots notice small">
      <span role="status">
        {improvisers.length > 0 && `A vote for something else from ${named(improvisers)}. `}
        {waiting ? `Waiting for ${named(silent)}. ` : prompt && whoseChoice({ ...prompt, deciders })}
      </span>
      {waiting && <Countdown until={settles_at} />}
    </p>
  );
}
