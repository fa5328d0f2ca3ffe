import type built from "virtual:built";
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Traits } from "../crew/SheetSections";
import { Button, Portrait, reason } from "../ui";
import { Loading } from "./Loading";

interface Props {
  title: string;
  crew: (typeof built.crews)[string][number]["crew"];
  /** Gives the new table's id. */
  opening: Promise<string>;
}

export const boarding = signal<Props | null>(null);

/** The wait for the engine, once a story is picked. Nobody is hurried away from reading about their crew. */
export function Boarding({ title, crew, opening }: Props) {
  const [address, setAddress] = useState("");
  const [error, setError] = useState("");
  useEffect(() => {
    opening.then(
      (table) => (crew.length ? setAddress(`#/table/${table}`) : location.assign(`#/table/${table}`)),
      (failure) => setError(reason(failure)),
    );
  }, []);
  return (
    <main class="site-boarding stack">
      <h1>{title}</h1>
      {crew.length > 0 && <h2 class="ruled">Meet your crew</h2>}
      <ul class="stack grow">
        {crew.map((sheet) => (
          <li key={sheet.name} class="plate stack tight">
            <div class="row">
              <Portrait seed={sheet.portrait ?? 0} face={sheet.face} size="4rem" />
              <div class="stack tight grow">
                <p class="tape">{sheet.name}</p>
                <p class="small dim">{sheet.background}</p>
              </div>
            </div>
            <Traits sheet={sheet} />
          </li>
        ))}
      </ul>
      <footer class="stack tight">
        <Loading />
        {error && (
          <p class="notice red prose" role="alert">
            {error}
          </p>
        )}
        {error ? (
          <Button onClick={() => (boarding.value = null)}>Back</Button>
        ) : (
          <Button kind="primary" big disabled={!address} onClick={() => location.assign(address)}>
            Come aboard
          </Button>
        )}
      </footer>
    </main>
  );
}
