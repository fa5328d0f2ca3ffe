import { useEffect, useRef, useState } from "preact/hooks";
import { me, people, send, serverNow, view, type WaitView } from "../api";
import { Button, Icon, listed, playSound, toast } from "../ui";
import { Orders } from "./Orders";
import { isConnected, roughly, standIn } from "./seats";

/** In a live game, nobody is pointed at sooner than this. */
const PATIENCE_MS = 30_000;

/** Whether nothing has changed for a while. It also draws again, so that the time left keeps up. */
function useLingering(subject: unknown): boolean {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    setTicks(0);
    const timer = setInterval(() => setTicks((count) => count + 1), PATIENCE_MS);
    return () => clearInterval(timer);
  }, [subject]);
  return ticks > 0;
}

function useNudges(): void {
  const { nudge } = view.value;
  const heard = useRef(nudge?.at);
  useEffect(() => {
    if (!nudge || nudge.at === heard.current) return;
    toast(`${nudge.by} nudges you. The table is waiting.`, "amber");
    playSound("turn");
  }, [nudge?.at]);
}

function sentence(waits: WaitView[], first: WaitView): string {
  const names = people.value
    .filter(({ id }) => waits.some(({ seat }) => seat === id))
    .map(({ id, name }) => (id === me.value.id ? "you" : isConnected(id) ? name : `${name} (not connected)`));
  const alike = waits.every(({ words }) => words === first.words);
  return `Waiting for ${listed(names)}${alike ? ` ${first.words}` : ""}.`;
}

function Waits() {
  const { waiting, deadline_seconds, story } = view.value;
  const lingering = useLingering(waiting);
  const [first] = waiting;
  const others = [...new Set(waiting.map(({ seat }) => seat))].filter((id) => id !== me.value.id);
  const mine = waiting.some(({ seat }) => seat === me.value.id);
  // A live story counts its votes after a few seconds, and says so itself.
  const stuck = !mine && !story?.settles_at && (lingering || !others.every(isConnected));
  if (!first || !(deadline_seconds ? others.length || first.deadline : stuck)) return null;
  const deadline = Math.min(...waiting.map((each) => each.deadline ?? Infinity));
  const nudge = () => Promise.all(others.map((seat) => send({ do: "nudge", seat })));
  return (
    <div class="company-waiting row tight small">
      <Icon name="clock" />
      <p class="grow">
        {sentence(waiting, first)}{" "}
        {deadline < Infinity && <b class="toned amber">{roughly(deadline - serverNow())} left.</b>}
      </p>
      {!mine && (
        <Button kind="quiet" onClick={async () => (await nudge()).every(Boolean) && toast("Nudged.")}>
          Nudge
        </Button>
      )}
    </div>
  );
}

export function WaitingFor() {
  useNudges();
  if (me.value.away)
    return (
      <div class="row notice amber">
        <p class="grow small">
          <b>You're away.</b> {standIn(me.value)}
        </p>
        <Button kind="primary" onClick={() => send({ do: "come_back" })}>
          I'm back
        </Button>
      </div>
    );
  return (
    <>
      <Waits />
      <Orders />
    </>
  );
}
