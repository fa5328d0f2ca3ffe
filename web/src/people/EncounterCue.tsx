import { EncounterRating } from "./EncounterRating";
import { FoeFaces } from "./Encounters";
import { openEncounter } from "./open";
import { useRoster } from "./roster";

/** An encounter on a page of the binder. */
export function EncounterCue({ id }: { id: string }) {
  const encounter = useRoster()?.encounters.find((each) => each.id === id);
  if (!encounter) return null;
  return (
    <div class="people-fold red stack tight">
      <button type="button" class="people-title row" onClick={() => openEncounter(id)}>
        <FoeFaces encounter={encounter} />
        <b class="grow">{encounter.name}</b>
      </button>
      {encounter.about && <p class="prose small">{encounter.about}</p>}
      <EncounterRating encounter={encounter} />
    </div>
  );
}
