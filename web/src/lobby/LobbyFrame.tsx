import type { ComponentChildren } from "preact";
import { CREDIT } from "../look/credit";
import freighter from "../look/freighter.svg";
import { Button, openRules } from "../ui";
import "./lobby.css";

/** The frame of every screen that comes before a table. */
export function LobbyFrame({ note, children }: { note: string; children: ComponentChildren }) {
  return (
    <div class="lobby">
      <header class="lobby-sign stack centred">
        <img src={freighter} alt="" width="420" height="170" />
        <h1>
          Drifting <span>Through Space</span>
        </h1>
        <p class="pen">{note}</p>
      </header>
      <main class="stack">{children}</main>
      <footer class="stack tight centred dim small">
        <Button kind="quiet" icon="book" onClick={() => openRules()}>
          Read the rules
        </Button>
        <p>
          {CREDIT} <a href="licences.txt">Licences</a>
        </p>
      </footer>
    </div>
  );
}

/** Says why a table can't be opened, and links to the lobby. */
export function ErrorPage({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <LobbyFrame note="Nobody panic. Or take turns.">
      <div class="plate stack">
        <h2>{title}</h2>
        <p role="alert">{children}</p>
        <a class="button" href="#/">
          Go to the lobby
        </a>
      </div>
    </LobbyFrame>
  );
}
