import { api, cast, me, type SeatView, view } from "../api";
import { hostKey } from "../api/keyring";
import { edition } from "../table/edition";
import { Button, confirm, lazy, toast } from "../ui";
import { inviteChanges, useInvite } from "./invite";
import { LinkCard, showLink } from "./LinkCard";

const ShareButton = lazy(async () => (await import("./ShareButton")).ShareButton);
const Door = lazy(async () => (await import("./Door")).Door);

async function renew(): Promise<void> {
  const warning = "The old link and QR code will stop working. Everyone who is seated keeps their seat.";
  if (!(await confirm("Renew the invite?", warning, "Renew"))) return;
  await api("POST ~/invite");
  inviteChanges.value++;
  toast("This is the new invite.");
}

export const InviteCard = () => (edition.site ? <edition.site.Friends /> : <InviteLink />);

function InviteLink() {
  const { answer: invite, error } = useInvite();
  if (!invite) return <p>{error}</p>;
  return (
    <LinkCard link={invite}>
      {hostKey.value && <ShareButton />}
      <Button kind="quiet" onClick={renew}>
        Renew invite
      </Button>
    </LinkCard>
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
      {!edition.site && <Door />}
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
