import { useEffect, useState } from "preact/hooks";
import { api, serverNow, type WaitingClaim } from "../api";
import { claims } from "../api/store";
import { announce, Button, playSound } from "../ui";

function Claim({ claim, name, word, until }: WaitingClaim) {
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
  return (
    <div class="notice row wrap">
      <p class="grow claim">
        <b>{name}</b> wants their seat back. Their screen says <b class="mono">{word}</b>.
      </p>
      <Button kind="good" onClick={answer(true)}>
        Let {name} in
      </Button>
      <Button onClick={answer(false)}>Refuse</Button>
    </div>
  );
}

/** For the owner: those who said "I was here before". */
export function Claims() {
  return claims.value.map((waiting) => <Claim key={waiting.claim} {...waiting} />);
}
