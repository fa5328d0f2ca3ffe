import { useEffect } from "preact/hooks";
import { api, type WaitingClaim } from "../api";
import { claims } from "../api/store";
import { announce, Button, playSound } from "../ui";

function Claim({ claim, name, word }: WaitingClaim) {
  const answer = (grant: boolean) => () => api(`/claims/${claim}`, { body: { grant } });
  useEffect(() => {
    announce(`${name} is asking for their seat back.`);
    playSound("ping");
  }, []);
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
