import { api, isWatcher, myCards } from "../api";
import { makeCrewMember } from "../crew/CrewPanel";
import { Button } from "../ui";
import { mayEnlist } from "./availability";

/** For somebody who came late, or whose Crew Member has died. */
export function JoinCrewNotice() {
  if (isWatcher.value || myCards.value.some(({ state }) => state !== "dead")) return null;
  return (
    <div class="notice teal row wrap spread">
      <p>You have nobody aboard, but you can vote.</p>
      {mayEnlist() && (
        <Button icon="plus" onClick={() => api("GET ~/characters/random").then(makeCrewMember)}>
          Join the crew
        </Button>
      )}
    </div>
  );
}
