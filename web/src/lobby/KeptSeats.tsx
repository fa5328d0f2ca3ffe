import { keyring } from "../api/keyring";
import { Icon } from "../ui";

/** The seats that this browser holds, newest first and one link for each. */
export function keptSeats(wanted: (table: string, owner: boolean) => boolean) {
  const bySeat = new Map<string, { slot: string; table: string; name: string }>();
  for (const [slot, { table, seen }] of Object.entries(keyring.value)) {
    if (seen && wanted(table, seen.seat.owner))
      bySeat.set(table + seen.seat.id, { slot, table: seen.table, name: seen.seat.name });
  }
  return [...bySeat.values()].reverse();
}

export function KeptSeats({ seats }: { seats: ReturnType<typeof keptSeats> }) {
  if (!seats.length) return null;
  return (
    <section class="plate stack">
      <h2 class="tape">Welcome back</h2>
      {seats.map(({ slot, table, name }) => (
        <a key={slot} class="button good berth" href={`#/table/${slot}`}>
          Carry on as {name} at {table}
          <Icon name="next" />
        </a>
      ))}
    </section>
  );
}
