import { signal } from "@preact/signals";
import { api, type Card, type Character, cast, LONGEST_NAME, send, TIERS } from "../api";
import { openCharacter } from "../crew/open";
import { editCharacter } from "../editor/open";
import { Face } from "../table/Face";
import { Button, Chip, capital, TextField, toast } from "../ui";
import { cloneFive, remove } from "./cast-commands";
import { Heading } from "./forms";

/** How the next baddie arrives, whether drawn at random or taken from the library. */
const hidden = signal(false);
const alias = signal<string | null>(null);
const editFirst = signal(false);

async function add(character: Character): Promise<unknown> {
  const masked = alias.value === null ? null : alias.value.trim() || "A stranger";
  const receipt = await send({ do: "add", character, hidden: hidden.value, alias: masked });
  if (receipt) toast(`${character.name} ${hidden.value ? "is lying in wait" : "turns up"}.`);
  return receipt;
}

export const bringIn = (character: Character, draft?: string) =>
  editFirst.value
    ? editCharacter({ title: "New baddie", character, draft, save: "Bring them in", onSave: add })
    : add(character);

export function ArrivalOptions() {
  return (
    <>
      <div class="row wrap tight fill">
        <Chip on={hidden.value} onClick={() => (hidden.value = !hidden.value)}>
          Hidden
        </Chip>
        <Chip on={alias.value !== null} onClick={() => (alias.value = alias.value === null ? "" : null)}>
          Alias
        </Chip>
        <Chip on={editFirst.value} onClick={() => (editFirst.value = !editFirst.value)}>
          Edit first
        </Chip>
      </div>
      {alias.value !== null && (
        <TextField
          label="Players see them as"
          placeholder="A stranger"
          maxLength={LONGEST_NAME}
          value={alias.value}
          onInput={(text) => (alias.value = text)}
        />
      )}
    </>
  );
}

function BaddieRow({ card }: { card: Card }) {
  const { name, backstage } = card;
  const unseen = backstage?.hidden;
  const remarks = [
    unseen && "hidden",
    backstage?.alias && `as ${backstage.alias}`,
    card.state === "dead" && "dead",
  ];
  return (
    <li class="row console-baddie">
      <Button kind="quiet" class="grow" onClick={() => openCharacter(card.id)}>
        <Face card={card} size="2rem" />
        <span class="grow">
          {name} <span class="dim small">{remarks.filter(Boolean).join(", ")}</span>
        </span>
      </Button>
      <Button
        kind={unseen ? "primary" : "quiet"}
        icon={unseen ? "eye" : "hidden"}
        label={`${unseen ? "Reveal" : "Hide"} ${name}`}
        onClick={() => send({ do: "set", who: card.id, hidden: !unseen })}
      />
      <Button kind="quiet" label={`Clone ${name} ×5`} onClick={() => cloneFive(card)}>
        ×5
      </Button>
      <Button kind="quiet" icon="bin" label={`Remove ${name}`} onClick={() => remove(card)} />
    </li>
  );
}

export function Baddies() {
  const baddies = cast.value.filter(({ kind, side }) => kind === "baddie" && side === "enemy");
  return (
    <section class="plate stack">
      <Heading rule="C4">Send in a baddie</Heading>
      <div class="console-keys">
        {TIERS.map((tier, rank) => (
          <Button
            key={tier}
            onClick={() => api("GET ~/characters/baddie", { query: { tier } }).then(bringIn)}
          >
            <span class="console-rank" aria-hidden="true" style={{ "--rank": rank + 1 }} />
            {capital(tier)}
          </Button>
        ))}
      </div>
      <ArrivalOptions />
      {baddies.length > 0 && (
        <ul class="screen console-baddies" aria-label="Baddies">
          {baddies.map((card) => (
            <BaddieRow key={card.id} card={card} />
          ))}
        </ul>
      )}
    </section>
  );
}
