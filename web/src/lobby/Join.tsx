import { useEffect, useState } from "preact/hooks";
import { type Claimed, type ClaimStatus, type Preview, type Seated, takeSeat } from "../api";
import { ApiError, json, tablePath } from "../api/http";
import { Button, Form, reason, stored, TextField } from "../ui";
import { KeptSeats, keptSeats } from "./KeptSeats";
import { Adrift, Porch } from "./Porch";

const ASK_EVERY_MS = 1000;

/** Kept, so that a phone that reloads while it waits still gets its seat. */
const claim = stored<(Claimed & { table: string }) | null>("claim", null);

function Waiting({ table, token, word }: Claimed & { table: string }) {
  const [refused, setRefused] = useState(false);
  useEffect(() => {
    const ask = async () => {
      const { status } = await json<ClaimStatus>(tablePath(table, "/claim"), { token }).catch((error) => ({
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
      <Button onClick={() => (claim.value = null)}>Back</Button>
    </div>
  );
}

interface Invitation {
  table: string;
  invite: string;
}

const focusFirstButton = (box: HTMLElement | null) => box?.querySelector("button")?.focus();

function Door({ table, invite, seats }: Invitation & { seats: Preview["seats"] }) {
  const [name, setName] = useState("");
  const [returning, setReturning] = useState(false);
  const [doubting, setDoubting] = useState(false);
  // Someone who comes back and types their name wants their old seat far more often than a second one.
  const namesakes = seats.filter((seat) => seat.name.toLowerCase() === name.trim().toLowerCase());
  const join = async () => {
    const { token } = await json<Seated>(tablePath(table, "/seats"), { body: { invite, name: name.trim() } });
    takeSeat(table, token);
  };
  const ask = async (seat: string) => {
    claim.value = {
      table,
      ...(await json<Claimed>(tablePath(table, "/claims"), { body: { invite, seat } })),
    };
  };
  const claims = (among: Preview["seats"]) =>
    among.map(({ seat, name }) => (
      <Button key={seat} kind={doubting ? "primary" : undefined} onClick={() => ask(seat)}>
        I'm {name}
      </Button>
    ));
  if (claim.value?.table === table) return <Waiting {...claim.value} />;
  if (doubting)
    return (
      <div class="stack" ref={focusFirstButton}>
        <p role="alert">{namesakes[0]?.name} already has a seat here. Is that you?</p>
        {claims(namesakes)}
        <Button onClick={join}>No, I'm new here</Button>
        <Button kind="quiet" onClick={() => setDoubting(false)}>
          Use another name
        </Button>
      </div>
    );
  return (
    <>
      <Form onSubmit={() => (namesakes.length ? setDoubting(true) : join())}>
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

export function Join({ table, invite }: Invitation) {
  const [preview, setPreview] = useState<Preview>();
  const [error, setError] = useState("");
  useEffect(() => {
    json<Preview>(tablePath(table, "/preview"), { body: { invite } }).then(setPreview, (failure) =>
      setError(reason(failure)),
    );
  }, []);
  if (error) return <Adrift title="The hatch stays shut">{error}</Adrift>;
  return (
    <Porch note="Crew wanted. Previous crew unavailable.">
      <KeptSeats seats={keptSeats((kept) => kept === table)} />
      {preview && (
        <section class="plate stack">
          <h2 class="tape">{preview.name}</h2>
          <Door table={table} invite={invite} seats={preview.seats} />
        </section>
      )}
    </Porch>
  );
}
