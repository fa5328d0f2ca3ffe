import { signal } from "@preact/signals";

import { api, cast, me, type SeatView, useQuery, view } from "../api";
import { Button, confirm, lazy, toast } from "../ui";
import { LinkCard, showLink } from "./LinkCard";
import { copyWayBack, othersSeated } from "./NewAddress";
import { sharing } from "./sharing";

const ShareButton = lazy(async () => (await import("./ShareButton")).ShareButton);

/** Counts this page's changes to the invite. */
const changes = signal(0);

const useInvite = () => useQuery("GET ~/invite", {}, [changes.value, sharing.value?.url]);

async function renew(): Promise<void> {
  const warning = "The old link and QR code will stop working. Everyone who is seated keeps their seat.";
  if (!(await confirm("Renew the invite?", warning, "Renew"))) return;
  await api("POST ~/invite");
  changes.value++;
  toast("This is the new invite.");
}

export function InviteCard() {
  const { answer: invite, error } = useInvite();
  if (!invite) return <p>{error}</p>;
  return (
    <LinkCard link={invite}>
      <ShareButton />
      <Button kind="quiet" onClick={renew}>
        Renew invite
      </Button>
    </LinkCard>
  );
}

function Door() {
  const { answer: invite } = useInvite();
  if (!invite) return null;
  const lock = async () => {
    await api("PUT ~/lock", { body: { locked: !invite.locked } });
    changes.value++;
  };
  return (
    <div class="row wrap">
      <Button icon="lock" kind={invite.locked ? "good" : undefined} onClick={lock}>
        {invite.locked ? "Locked: unlock" : "Lock to newcomers"}
      </Button>
      {othersSeated() && invite.reach === "public" && (
        <Button icon="copy" onClick={() => copyWayBack(invite)}>
          Copy a way back in
        </Button>
      )}
    </div>
  );
}

function SeatRow({ seat: { id, name, role } }: { seat: SeatView }) {
  const plays = cast.value.filter(({ owner }) => owner === id).map((one) => one.name);
  const reissue = async () => {
    const warning = `${name} will be signed out everywhere, until they open the new link.`;
    if (!(await confirm(`Re-issue ${name}'s seat?`, warning, "Re-issue"))) return;
    const link = await api("POST ~/seats/{seat}/link", { path: { seat: id } });
    showLink(`${name}'s new link`, `Whoever opens this plays as ${name}.`, link);
  };
  const remove = async () => {
    const warning = "Their link stops working. Their characters stay at the table.";
    if (await confirm(`Remove ${name}?`, warning, "Remove"))
      await api("DELETE ~/seats/{seat}", { path: { seat: id } });
  };
  return (
    <li class="row tight">
      <p class="grow">
        <b>{name}</b> <span class="dim small">{role === "watcher" ? "watches" : plays.join(", ")}</span>
      </p>
      <Button aria-label={`Re-issue ${name}'s seat`} onClick={reissue}>
        Re-issue
      </Button>
      <Button icon="bin" label={`Remove ${name}`} onClick={remove} />
    </li>
  );
}

async function showTelevision(): Promise<void> {
  const link = await api("POST ~/watchers");
  showLink(
    "Television",
    "Open this on a screen that everyone can see. It shows no secrets, and can't act.",
    link,
  );
}

/** The owner's panel. */
export function Seats() {
  const others = view.value.seats.filter(({ id, automatic }) => id !== me.value.id && !automatic);
  return (
    <>
      <InviteCard />
      <h3 class="ruled">Seats</h3>
      <Door />
      {others.length ? (
        <ul class="stack">
          {others.map((seat) => (
            <SeatRow key={seat.id} seat={seat} />
          ))}
        </ul>
      ) : (
        <p class="dim">Nobody else has joined yet.</p>
      )}
      <Button icon="tv" onClick={showTelevision}>
        Television link
      </Button>
    </>
  );
}
