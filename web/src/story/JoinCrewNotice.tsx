import { api, isWatcher, myCards } from "../api";
import { makeCrewMember } from "../crew/CrewPanel";
import { Button } from "../ui";
import { mayEnlist } from "./availability";

/** For somebody who came late, or whose Crew Member has died. */
export function JoinCrewNotice() {
  if (isWatcher.value || myCards.value.some(({ state }) => state !== "dead")) return null;
  return (
    <div class="row spread">
      <p class="small grow">You have no Crew Member, but you can vote.</p>
      {mayEnlist() && (
        <Button
          kind="primary"
          icon="plus"
          onClick={() => api("GET ~/characters/random").then(makeCrewMember)}
        >
          Join the crew
        </Button>
      )}
    </div>
  );
}
