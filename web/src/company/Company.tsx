import { me, people, presence } from "../api";
import { Button, listed, openSheet } from "../ui";
import { CompanySheet } from "./CompanySheet";
import { isConnected } from "./seats";
import "./company.css";

export { Missed } from "./Missed";
export { WaitingFor } from "./WaitingFor";

export function CompanyButton() {
  const here = people.value.filter(({ id, away }) => isConnected(id) && !away).length;
  const all = people.value.length;
  return (
    <Button
      kind="quiet"
      icon="team"
      class="company-button"
      aria-label={`Who is here: ${here}/${all}`}
      onClick={() => openSheet((close) => <CompanySheet close={close} />)}
    >
      <span class="mono small">
        {here}/{all}
      </span>
    </Button>
  );
}

/** It floats over the foot of the log, so that nothing moves when it comes and goes. */
export function Typists() {
  const typing = people.value.filter(({ id }) => id !== me.value.id && presence.value?.typing.includes(id));
  if (!typing.length) return null;
  return (
    <p class="company-typists dim small">
      {listed(typing.map(({ name }) => name))} {typing.length > 1 ? "are" : "is"} typing…
    </p>
  );
}
