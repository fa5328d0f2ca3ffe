import { signal } from "@preact/signals";
import { seat } from "./api/http";
import { hostKey, takeSeat } from "./api/keyring";
import { Seated } from "./table/Seated";
import { lazy } from "./ui";
import { Announcer } from "./ui/announce";
import { closeSheets, Sheets } from "./ui/Sheet";
import { Toasts } from "./ui/toast";

const Lobby = lazy(async () => (await import("./lobby/Lobby")).Lobby);
const Join = lazy(async () => (await import("./lobby/Join")).Join);

const route = signal<string[] | null>(null);

function follow(): void {
  if (seat.token) {
    location.reload();
    return;
  }
  closeSheets();
  const parts = location.hash.split("/").slice(1);
  const [page, first, second] = parts;
  if (page === "seat" && first && second) takeSeat(first, second);
  else if (page === "host" && first) {
    hostKey.value = first;
    location.replace("#/");
  } else route.value = parts;
}

addEventListener("hashchange", follow);
follow();

function Page() {
  if (!route.value) return null;
  const [page, first = "", second = "", third] = route.value;
  if (page === "table") return <Seated key={first} slot={first} />;
  return page === "join" ? (
    <Join key={first + second} table={first} invite={second} back={third === "back"} />
  ) : (
    <Lobby />
  );
}

export function App() {
  return (
    <>
      <Page />
      <Sheets />
      <Toasts />
      <Announcer />
    </>
  );
}
