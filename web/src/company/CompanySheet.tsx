import { useState } from "preact/hooks";
import { me, people, type SeatView, send, view } from "../api";
import { Button, Choice, classes, openSheet, Sheet } from "../ui";
import { inAStory, isConnected, roughly, runsTheTable, standIn } from "./seats";

const HOUR = 3600;
const DEADLINES = [4 * HOUR, 12 * HOUR, 24 * HOUR, 72 * HOUR, 168 * HOUR];

function StepAwaySheet({ seat, close }: { seat: SeatView; close: () => void }) {
  const [chosen, setChosen] = useState("autopilot");
  const friends = people.value.filter(({ id, role, away }) => id !== seat.id && role === "player" && !away);
  const autopilot = chosen === "autopilot";
  const go = async () =>
    (await send({ do: "step_away", seat: seat.id, autopilot, friend: autopilot ? null : chosen || null })) &&
    close();
  const own = seat.id === me.value.id;
  const footer = (
    <Button kind="primary" big onClick={go}>
      {own ? "Step away" : `Go on without ${seat.name}`}
    </Button>
  );
  return (
    <Sheet title={own ? "Step away" : `${seat.name} is away`} onClose={close} footer={footer}>
      {inAStory() ? (
        <p>
          The story goes on without {own ? "your" : "their"} votes, and deals {own ? "you" : "them"} no
          private scenes.
        </p>
      ) : (
        <>
          <Choice
            label="Who plays meanwhile?"
            value={chosen}
            options={[
              ["autopilot", "The autopilot"],
              ...friends.map(({ id, name }) => [id, name] as const),
              ["", "The Space Man"],
            ]}
            onChange={setChosen}
          />
          <p class="dim small">
            The autopilot stays put, gives First Aid, and fights back. It never charges, and eats no biscuits.
          </p>
        </>
      )}
    </Sheet>
  );
}

const stepAway = (seat: SeatView) => openSheet((close) => <StepAwaySheet seat={seat} close={close} />);

function Person({ seat }: { seat: SeatView }) {
  const { id, name, role, away } = seat;
  const own = id === me.value.id;
  const wait = view.value.waiting.find((each) => each.seat === id);
  const where = away ? `Away. ${standIn(seat)}` : isConnected(id) ? "Here." : "Not connected.";
  return (
    <li class="row">
      <span class={classes("lamp", isConnected(id) && !away ? "on" : "company-off")} />
      <p class="grow">
        <b>{name}</b>
        <br />
        <span class="dim small">
          {where} {wait && <span class="toned amber">Needed {wait.words}.</span>}
        </span>
      </p>
      {wait && !own && (
        <Button aria-label={`Nudge ${name}`} onClick={() => send({ do: "nudge", seat: id })}>
          Nudge
        </Button>
      )}
      {role === "player" && away && (own || runsTheTable()) && (
        <Button onClick={() => send({ do: "come_back", seat: id })}>{own ? "I'm back" : "Is back"}</Button>
      )}
      {role === "player" && !away && own && <Button onClick={() => stepAway(seat)}>Step away</Button>}
      {role === "player" && !away && !own && runsTheTable() && (
        <Button kind="quiet" aria-label={`Mark ${name} as away`} onClick={() => stepAway(seat)}>
          Away?
        </Button>
      )}
    </li>
  );
}

function Pace() {
  const seconds = view.value.deadline_seconds;
  const atTheDeadline = inAStory()
    ? "Then the votes so far are counted."
    : "Then the autopilot takes the turn. Defences are thrown for you, and you can leave an order.";
  const choices = [...new Set([...DEADLINES, seconds ?? 4 * HOUR])].sort((one, other) => one - other);
  return (
    <>
      <h3 class="ruled">Pace</h3>
      {runsTheTable() && (
        <Choice
          label="Time for each move"
          value={String(seconds ?? "")}
          options={[["", "Live"], ...choices.map((each) => [String(each), roughly(each)] as const)]}
          onChange={(chosen) => send({ do: "set_pace", deadline_seconds: Number(chosen) || null })}
        />
      )}
      <p class="dim small">
        {seconds
          ? `This table plays by post, with ${roughly(seconds)} for each move. ${atTheDeadline}`
          : "This table plays live. With a deadline it plays by post, and nobody need be here at once."}
      </p>
    </>
  );
}

export function CompanySheet({ close }: { close: () => void }) {
  return (
    <Sheet title="Who is here" onClose={close}>
      <ul class="stack">
        {people.value.map((seat) => (
          <Person key={seat.id} seat={seat} />
        ))}
      </ul>
      <Pace />
    </Sheet>
  );
}
