import { useState } from "preact/hooks";
import { api, me, view } from "../../api";
import { storyRunning } from "../../story/availability";
import { Button, Choice, confirm, Sheet } from "../../ui";

export function GiveChair({ close }: { close: () => void }) {
  const { seats, story } = view.value;
  const players = seats.filter(({ role }) => role === "player");
  const [picked, pick] = useState(players.length === 1 ? players[0]?.id : undefined);
  const sitter = players.find(({ id }) => id === picked);
  const holder = seats.find(({ role }) => role === "space_man");
  const midway = storyRunning() && !story?.ending;
  const give = (seat: string | null) => api("PUT ~/chair", { body: { seat } }).then(close);
  const toTheProgram = async () => {
    const warning = `The episode will count as not played. If it was, ask ${holder?.name} to tap Hand back.`;
    if (await confirm("Give the chair to the program?", warning, "Give it back")) await give(null);
  };
  const isMe = sitter?.id === me.value.id;
  const footer = !midway && (
    <Button kind="primary" big disabled={!sitter} onClick={() => sitter && give(sitter.id)}>
      {isMe ? "Take the chair" : sitter ? `Give ${sitter.name} the chair` : "Pick who runs it"}
    </Button>
  );
  return (
    <Sheet title="The Space Man's chair" onClose={close} footer={footer}>
      <p>
        A person can run the next episode, and then hand the voyage back. They find all that they need in the
        binder.
      </p>
      {midway ? (
        <p class="notice">The chair changes hands between episodes. Play on to the end of this part.</p>
      ) : (
        <>
          <Choice
            label="Who runs it"
            value={picked}
            options={players.map(
              ({ id, name }) => [id, id === me.value.id ? `${name} (you)` : name] as const,
            )}
            onChange={pick}
          />
          <p class="notice red">
            <b>{isMe ? "You" : (sitter?.name ?? "They")} will see the secrets:</b> the next episode's, and the
            one behind the whole season. That can't be undone.
          </p>
        </>
      )}
      {!storyRunning() && holder?.id !== me.value.id && (
        <Button kind="quiet" icon="swap" onClick={toTheProgram}>
          Give it back to the program
        </Button>
      )}
    </Sheet>
  );
}
