import { signal } from "@preact/signals";
import { seat } from "../api";
import { keyring } from "../api/keyring";
import { Announcer } from "../ui/announce";
import { closeSheets, Sheets } from "../ui/Sheet";
import { Toasts } from "../ui/toast";
import { AtTable } from "./AtTable";
import { Boarding, boarding } from "./Boarding";
import { Challenged } from "./Challenge";
import { Home } from "./Home";
import { holding } from "./holders";

const parts = () => location.hash.split("/").slice(1);
const route = signal(parts());

addEventListener("hashchange", () => {
  if (seat.token) return location.reload();
  closeSheets();
  boarding.value = null;
  route.value = parts();
});

function Page() {
  const [page, first = "", second = ""] = route.value;
  if (boarding.value) return <Boarding {...boarding.value} />;
  // `takeSeat` names a slot of the keyring, and the site's own links name the table.
  if (page === "table")
    return <AtTable key={first} table={keyring.peek()[first]?.table ?? first} seat={second} />;
  return page === "story" ? <Challenged stories={first} seed={second} /> : <Home />;
}

export function Site() {
  return (
    <>
      <Page />
      <Sheets />
      <Toasts />
      {/* It keeps what it has said, which may be secret from the next holder. */}
      <Announcer key={holding.value} />
    </>
  );
}
