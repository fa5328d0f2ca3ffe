import { useEffect, useState } from "preact/hooks";
import { api, me, serverNow, type WaitingClaim } from "../api";
import { hostKey } from "../api/keyring";
import { claims } from "../api/store";
import { announce, Button, lazy, playSound } from "../ui";

const NewAddress = lazy(async () => (await import("./NewAddress")).NewAddress);

function Claim({ claim, seat, name, word, until }: WaitingClaim) {
  const [lapsed, setLapsed] = useState<number>();
  const answer = (grant: boolean) => () => api("POST ~/claims/{claim}", { path: { claim }, body: { grant } });
  useEffect(() => {
    announce(`${name} is asking for their seat back.`);
    playSound("ping");
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setLapsed(until), (until - serverNow()) * 1000);
    return () => clearTimeout(timer);
  }, [until]);
  if (lapsed === until) return null;
  const contested = claims.value.some(
    (other) => other.seat === seat && other.claim !== claim && other.until > serverNow(),
  );
  return (
    <div class="notice row wrap">
      <p class="grow claim">
        <b>{name}</b> wants their seat back. Their screen says <b class="mono">{word}</b>.
        {contested && <b> Someone else asks for it too: ask {name} for their word.</b>}
      </p>
      <Button kind="good" onClick={answer(true)}>
        Let {name} in
      </Button>
      <Button onClick={answer(false)}>Refuse</Button>
    </div>
  );
}

/** For the owner: a new address, and those who said "I was here before". */
export function Claims() {
  return (
    <>
      {me.value.owner && hostKey.value && <NewAddress />}
      {claims.value.map((waiting) => (
        <Claim key={waiting.claim} {...waiting} />
      ))}
    </>
  );
}
