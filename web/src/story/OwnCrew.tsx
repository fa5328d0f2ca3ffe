import type { Character } from "../api";
import { enlistOwn, makeCrewMember } from "../crew/CrewPanel";
import { ownCrew } from "../crew/own-crew";
import { Button, Portrait } from "../ui";
import "./picker.css";

/** A sheet that this table refuses opens in the editor, to be mended. */
const bring = async (sheet: Character) => (await enlistOwn(sheet)) ?? makeCrewMember(sheet);

/** The Crew Members that this player made before, each one tap from coming aboard. */
export function OwnCrew() {
  if (!ownCrew.value.length) return null;
  return (
    <section class="stack tight" aria-label="Made before">
      <h3 class="ruled">Made before</h3>
      {ownCrew.value.map((sheet) => (
        <Button key={sheet.name} class="shelf-story" onClick={() => bring(sheet)}>
          <Portrait seed={sheet.portrait ?? 0} face={sheet.face} size="3rem" />
          <span class="grow">
            <span class="stencil">Bring {sheet.name}</span>{" "}
            <span class="small">{sheet.specialties?.join(", ")}</span>
          </span>
        </Button>
      ))}
    </section>
  );
}
