import { useEffect } from "preact/hooks";
import { type Invite, me, seat, useQuery, view } from "../api";
import { Button, copy } from "../ui";
import { toldAddresses, useSharing } from "./sharing";

export const othersSeated = () =>
  view.value.seats.some(({ id, role, automatic }) => id !== me.value.id && role !== "watcher" && !automatic);

/** It holds nobody's token, so it is safe in the group's chat: the owner still lets each one in. */
export function copyWayBack({ link }: Invite): void {
  copy(`${view.value.table.name} has a new address. Open this, and tap your name: ${link}/back`);
}

/** Tells the host when the crew's links have stopped working, and gives the message that mends them. */
export function NewAddress() {
  const { url, problem } = useSharing() ?? {};
  const told = toldAddresses.value[seat.table];
  const moved = !!url && told !== url && othersSeated();
  const settle = () => {
    if (url) toldAddresses.value = { ...toldAddresses.value, [seat.table]: url };
  };
  // While nobody has a seat, nobody has an old link.
  useEffect(() => void (othersSeated() || settle()), [url]);
  const { answer, stale } = useQuery("GET ~/invite", moved ? {} : null, url);
  if (problem)
    return <p class="notice">Friends far away are cut off. Asking Cloudflare for a new address…</p>;
  if (!moved || !answer || stale) return null;
  const tell = () => {
    copyWayBack(answer);
    settle();
  };
  return (
    <div class="notice row wrap">
      <p class="grow claim" role="status">
        The table has a new address. Send the crew one message, and they each tap their name.
      </p>
      <Button kind="primary" icon="copy" onClick={tell}>
        Copy the message
      </Button>
      <Button kind="quiet" icon="close" label="Not now" onClick={settle} />
    </div>
  );
}
