/** Friends round one phone: seating them, and passing it on. */
import { useEffect, useState } from "preact/hooks";
import { seat, view } from "../api";
import { Badge, Button, Form, Icon, openSheet, Sheet, stored, TextField } from "../ui";
import { closeSheets } from "../ui/Sheet";
import { type Holder, hold, holders, holding, loadHolders, passingTo, seatFriend } from "./holders";

/** How many pieces of secret evidence each seat had when it last held the phone. */
const secretsSeen = stored<Record<string, number>>("secrets-seen", {});
const hasNews = (holder: Holder) => holder.aside || holder.secrets > (secretsSeen.value[holder.seat] ?? 0);
const others = () => holders.value.filter((each) => each.seat !== holding.value);

function passTo(holder: Holder): void {
  closeSheets();
  passingTo.value = holder;
}

export function Passing({ table, to }: { table: string; to: Holder }) {
  return (
    <main class="site-passing stack centred">
      <Icon name="hidden" />
      <h1>Pass the phone to {to.name}</h1>
      <p class="pen">Everybody else, admire the ceiling.</p>
      <Button kind="primary" big onClick={() => hold(table, to)}>
        I am {to.name}
      </Button>
      <Button kind="quiet" onClick={() => (passingTo.value = null)}>
        Not yet
      </Button>
    </main>
  );
}

export function Friends() {
  const [name, setName] = useState("");
  const add = async () => {
    await seatFriend(seat.table, name);
    setName("");
  };
  return (
    <div class="stack">
      {others().map((each) => (
        <Button key={each.seat} icon="swap" onClick={() => passTo(each)}>
          Pass to {each.name} {hasNews(each) && <Badge icon="lock">Secret</Badge>}
        </Button>
      ))}
      <Form class="site-friend row tight" onSubmit={add}>
        <TextField
          class="grow"
          label="A friend's name"
          value={name}
          onInput={setName}
          maxLength={40}
          required
        />
        <Button type="submit" icon="plus">
          Add
        </Button>
      </Form>
      <p class="small dim">Pass the phone to anybody who wants to choose their own Crew Member.</p>
    </div>
  );
}

export const openFriends = () =>
  openSheet((close) => (
    <Sheet title="Friends round this phone" onClose={close}>
      <Friends />
    </Sheet>
  ));

/** Says who has the phone, and who needs it next. */
export function HolderBar() {
  const { story, me } = view.value;
  useEffect(() => void loadHolders(seat.table).catch(() => {}), [story?.prompt?.id, story?.votes.length]);
  const secrets = holders.value.find((each) => each.seat === me.id)?.secrets ?? 0;
  useEffect(() => {
    secretsSeen.value = { ...secretsSeen.peek(), [me.id]: secrets };
  }, [secrets]);
  const apart = story?.prompt?.apart;
  const waiting = others().find(({ aside }) => aside) ?? others().find(hasNews);
  const next = apart ? undefined : waiting;
  return (
    <div class="site-bar row spread">
      <p class="small" role="status">
        <b>{me.name}</b> has the phone. {apart === "private" && "For your eyes only."}
      </p>
      {next ? (
        <Button kind="primary" icon="lock" onClick={() => passTo(next)}>
          Pass to {next.name}
        </Button>
      ) : (
        <Button kind="quiet" icon="swap" onClick={openFriends}>
          Pass
        </Button>
      )}
    </div>
  );
}
