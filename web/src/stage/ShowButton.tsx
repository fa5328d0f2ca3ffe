import { useState } from "preact/hooks";
import { cast, type SeatView, send, view } from "../api";
import { Button, Chip, Icon, listed, toggled } from "../ui";
import "./stage.css";

/** The Space Man may know a player better by their character. */
function called({ id, name }: SeatView): string {
  const character = cast.value.find(({ owner }) => owner === id);
  return character ? `${name} (${character.name})` : name;
}

/** One tap shows a picture or a page to everyone. The lock opens a choice of players, in place. */
export function ShowButton(what: { picture?: string | null; page?: string; title?: string }) {
  const [chosen, setChosen] = useState<string[] | null>(null);
  const players = view.value.seats.filter(({ role }) => role === "player");
  const show = async () => {
    if (await send({ do: "show", ...what, to: chosen })) setChosen(null);
  };
  return (
    <span class="row wrap tight">
      <Button icon="eye" disabled={chosen?.length === 0} onClick={show}>
        Show
      </Button>
      {players.length > 0 && (
        <Button
          kind={chosen ? "good" : "quiet"}
          icon="lock"
          label="Only to some"
          aria-expanded={!!chosen}
          onClick={() => setChosen(chosen ? null : [])}
        />
      )}
      {chosen &&
        players.map((seat) => (
          <Chip
            key={seat.id}
            on={chosen.includes(seat.id)}
            onClick={() => setChosen(toggled(chosen, seat.id))}
          >
            {called(seat)}
          </Chip>
        ))}
    </span>
  );
}

/** Tells the Space Man what is on the others' screens. */
export function BeingShown() {
  const { showing, seats } = view.value;
  const names = (to: string[]) => listed(seats.filter(({ id }) => to.includes(id)).map(({ name }) => name));
  return (
    <>
      {showing.up.map(({ shown, title, to }) => (
        <p key={shown} class="notice teal row stage-being-shown">
          <Icon name={to ? "lock" : "eye"} />
          <span class="grow">
            Showing {title ? `“${title}”` : "a picture"} to {to ? names(to) : "everyone"}.
          </span>
          <Button kind="quiet" onClick={() => send({ do: "put_away", shown })}>
            Put away
          </Button>
        </p>
      ))}
    </>
  );
}
