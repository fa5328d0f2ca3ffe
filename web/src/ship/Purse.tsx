import { useState } from "preact/hooks";
import { send, useQuery, view } from "../api";
import { Button, classes, Form, TextField } from "../ui";
import { typedWhole, Unfolding } from "./typing";

const WHEN = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});
const LATEST = 3;
const PAGE = 50;
const LONGEST_REASON = 200;

const figure = (amount: number) => amount.toLocaleString().replace("-", "−");

function Payment({ sign, verb, close }: { sign: 1 | -1; verb: string; close: () => void }) {
  const [credits, setCredits] = useState("");
  const [reason, setReason] = useState("");
  const pay = async () =>
    (await send({ do: "pay", amount: sign * typedWhole(credits, "Credits"), reason })) && close();
  return (
    <Form class="row wrap tight ship-fields" onSubmit={pay}>
      <TextField
        label="Credits"
        class="ship-number"
        inputMode="numeric"
        required
        value={credits}
        onInput={setCredits}
      />
      <TextField
        label="What for"
        class="grow"
        maxLength={LONGEST_REASON}
        value={reason}
        onInput={setReason}
      />
      <Button kind="primary" type="submit">
        {verb}
      </Button>
      <Button kind="quiet" icon="close" label="Cancel" onClick={close} />
    </Form>
  );
}

export function Purse() {
  const { credits, editions } = view.value;
  const [most, setMost] = useState(LATEST);
  const { answer, error } = useQuery("GET ~/ledger", { query: { most } }, editions.ledger);
  return (
    <section class="stack tight" aria-label="Purse">
      <h3 class="ruled">Purse</h3>
      <div class="screen stack tight">
        <p class="row wrap spread">
          <span class="label">Space Credits</span>
          <output class={classes("readout ship-balance", credits < 0 && "red")} aria-label="Space Credits">
            {figure(credits)}
          </output>
        </p>
        {error && <p class="notice red">{error}</p>}
        {!!answer?.payments.length && (
          <ol class="ship-ledger" aria-label="Ledger">
            {answer.payments.map(({ id, amount, balance, reason, by, at }) => (
              <li key={id}>
                <span>{reason || "No reason given"}</span>
                <b class={`mono toned ${amount < 0 ? "red" : "teal"}`}>
                  {amount > 0 && "+"}
                  {figure(amount)}
                </b>
                <span class="dim small">
                  {by} · {WHEN.format(at * 1000)}
                </span>
                <span class="dim small mono">
                  <span class="sr-only">leaving </span>
                  {figure(balance)}
                </span>
              </li>
            ))}
          </ol>
        )}
        {!!answer?.earlier && (
          <Button kind="quiet" onClick={() => setMost(most + PAGE)}>
            {answer.earlier.toLocaleString()} earlier
          </Button>
        )}
      </div>
      <div class="row wrap tight">
        <Unfolding label="Money in">{(close) => <Payment sign={1} verb="Receive" close={close} />}</Unfolding>
        <Unfolding label="Money out" icon="minus">
          {(close) => <Payment sign={-1} verb="Pay" close={close} />}
        </Unfolding>
      </div>
    </section>
  );
}
