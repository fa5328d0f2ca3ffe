import { useQuery } from "../api";
import { Button } from "../ui";
import { loadFromShelf } from "./loading";
import { openAdventures } from "./open";

/** The first adventure on the shelf, for a table that has nothing to play yet. */
export function AdventureOffer({ onDecline }: { onDecline: () => void }) {
  const first = useQuery("GET ~/adventures", {}).answer?.adventures[0];
  if (!first) return null;
  return (
    <section class="welcome plate stack" aria-label="An adventure">
      <div class="row spread">
        <h2>{first.title}</h2>
        <Button kind="quiet" icon="close" label="Put the adventure away" onClick={onDecline} />
      </div>
      <p>{first.blurb}</p>
      <div class="row wrap fill">
        <Button kind="primary" icon="book" onClick={() => loadFromShelf(first.id)}>
          Run this adventure
        </Button>
        <Button onClick={openAdventures}>Choose another</Button>
      </div>
    </section>
  );
}
