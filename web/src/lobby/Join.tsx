import { useEffect, useState } from "preact/hooks";
import { type Claimed, type Preview, takeSeat } from "../api";
import { checked } from "../api/commands";
import { ApiError, api, randomId } from "../api/http";
import { mayHaveLanded, once } from "../api/once";
import { Button, Form, reason, stored, TextField } from "../ui";
import { KeptSeats, keptSeats } from "./KeptSeats";
import { ErrorPage, LobbyFrame } from "./LobbyFrame";

const ASK_EVERY_MS = 1000;

/** Kept, so that a phone that reloads while it waits still gets its seat. */
const claim = stored<(Claimed & { table: string }) | null>("claim", null);
/** A try at joining that had no answer. It may have made a seat, which the same key gets, even after a reload. */
const joining = stored<{ table: string; name: string; key: string } | null>("joining", null);

function Waiting({ table, token, word }: Claimed & { table: string }) {
  const [refused, setRefused] = useState(false);
  useEffect(() => {
    const ask = async () => {
      const { status } = await api("GET ~/claim", { table, token }).catch((error) => ({
        status: error instanceof ApiError && [401, 404].includes(error.status) ? "refused" : "waiting",
      }));
      if (status === "waiting") return;
      clearInterval(asking);
      if (status === "refused") return setRefused(true);
      claim.value = null;
      takeSeat(table, token);
    };
    const asking = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(asking);
  }, [token]);
  const withdraw = () => {
    claim.value = null;
    // If this is lost, the claim leaves the host's screen by itself.
    api("DELETE ~/claim", { table, token }).catch(() => {});
  };
  return (
    <div class="stack centred" role="status">
      {refused ? (
        <p>The host didn't give you that seat. Ask again, or join as someone new.</p>
      ) : (
        <>
          <p>Waiting for the host to let you back in. Their screen shows the same word:</p>
          <p class="readout">{word}</p>
        </>
      )}
      <Button onClick={withdraw}>Back</Button>
    </div>
  );
}

interface Invitation {
  table: string;
  invite: string;
  /** The link was sent to those who already have seats. */
  back: boolean;
}

const plainly = (name: string) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");
const focusFirstButton = (box: HTMLElement | null) => box?.querySelector("button")?.focus();

function JoinForm({ table, invite, back, seats, locked }: Invitation & Preview) {
  const unanswered = joining.value?.table === table ? joining.value : null;
  const [name, setName] = useState(unanswered?.name ?? "");
  const [returning, setReturning] = useState(false);
  const [isNew, setNew] = useState(!back || !seats.length);
  const [doubting, setDoubting] = useState(false);
  // Someone who comes back and types their name wants their old seat far more often than a second one.
  const called = (wanted: string) => seats.filter((seat) => plainly(seat.name) === plainly(wanted));
  const namesakes = called(name);
  let numbered = name.trim();
  for (let number = 2; called(numbered).length; number++) numbered = `${name.trim()} ${number}`;
  const join = async (wanted: string) => {
    const attempt = unanswered ?? { table, name: wanted, key: randomId(6) };
    joining.value = attempt;
    const asking = { table, body: { invite, name: wanted }, key: attempt.key };
    const { token } = await once("POST ~/seats", asking).catch((error) => {
      if (!unanswered && !mayHaveLanded(error)) joining.value = null;
      throw error;
    });
    const rename = checked({ do: "prefer", name: wanted, id: randomId() });
    if (wanted !== attempt.name) await api("POST ~/commands", { table, body: rename, token });
    joining.value = null;
    takeSeat(table, token);
  };
  const ask = async (seat: string) => {
    claim.value = {
      table,
      ...(await once("POST ~/claims", { table, body: { invite, seat, attended: true } })),
    };
  };
  const claims = (among: Preview["seats"]) =>
    among.map(({ seat, name }) => (
      <Button
        key={seat}
        kind={doubting || !isNew || locked ? "primary" : undefined}
        onClick={() => ask(seat)}
      >
        I'm {name}
      </Button>
    ));
  if (claim.value?.table === table) return <Waiting {...claim.value} />;
  if (locked || !isNew)
    return (
      <>
        {locked && <p>This table is locked to newcomers. If that is you, ask the host to unlock it.</p>}
        {seats.length > 0 && <p>Welcome back. Who are you?</p>}
        <div class="grid">{claims(seats)}</div>
        {!locked && (
          <Button kind="quiet" onClick={() => setNew(true)}>
            I'm new here
          </Button>
        )}
      </>
    );
  if (doubting)
    return (
      <div class="stack" ref={focusFirstButton}>
        <p role="alert">{namesakes[0]?.name} already has a seat here. Is that you?</p>
        {claims(namesakes)}
        <Button onClick={() => join(numbered)}>No, I'm new here</Button>
        <p class="dim small">If you are new, you will be “{numbered}”.</p>
        <Button kind="quiet" onClick={() => setDoubting(false)}>
          Use another name
        </Button>
      </div>
    );
  return (
    <>
      <Form
        onSubmit={() =>
          namesakes.length && name.trim() !== unanswered?.name ? setDoubting(true) : join(name.trim())
        }
      >
        <TextField label="Your name" value={name} onInput={setName} maxLength={60} required autofocus />
        <Button type="submit" kind="primary" big>
          Come aboard
        </Button>
      </Form>
      {seats.length > 0 && (
        <Button kind="quiet" aria-expanded={returning} onClick={() => setReturning(!returning)}>
          I was here before
        </Button>
      )}
      {returning && <div class="grid">{claims(seats)}</div>}
    </>
  );
}

export function Join(invitation: Invitation) {
  const { table, invite } = invitation;
  const [preview, setPreview] = useState<Preview>();
  const [error, setError] = useState("");
  useEffect(() => {
    api("POST ~/preview", { table, body: { invite } }).then(setPreview, (failure) =>
      setError(reason(failure)),
    );
  }, []);
  if (error) return <ErrorPage title="The hatch stays shut">{error}</ErrorPage>;
  return (
    <LobbyFrame note="Crew wanted. Previous crew unavailable.">
      <KeptSeats seats={keptSeats((kept) => kept === table)} />
      {preview && (
        <section class="plate stack">
          <h2 class="tape">{preview.name}</h2>
          <JoinForm {...invitation} {...preview} />
        </section>
      )}
    </LobbyFrame>
  );
}
