import { api, apiResponse, cast, hasCompany, isSpaceMan, me, online, unsettled, view } from "../api";
import { CompanyButton } from "../company/lazy";
import { openNotes } from "../console/open";
import { openPrinting } from "../crew/Printing";
import { openDice } from "../lab/open";
import { showLink } from "../seats/LinkCard";
import { Seats } from "../seats/Seats";
import { storyRunning } from "../story/availability";
import { Button, Chip, classes, downloadReply, lazy, openRules, openSheet, Sheet } from "../ui";
import { audible, muted } from "../ui/sound";
import { openChair } from "../voyage/chair/open";
import { voyageUnderWay } from "../voyage/current";
import { openVoyage } from "../voyage/open";
import { edition } from "./edition";
import { wide } from "./panels";

const UndoButtons = lazy(async () => (await import("../console/UndoButtons")).UndoButtons);

function openSeats(): void {
  openSheet((close) => (
    <Sheet title="Invite and seats" onClose={close}>
      <Seats />
    </Sheet>
  ));
}

async function showOwnLink(): Promise<void> {
  const explanation = "Open this on another device to play there. Keep it to yourself: it is your seat.";
  showLink("Your personal link", explanation, await api("GET ~/link"));
}

export function SoundSwitch() {
  return (
    <Chip on={audible.value} onClick={() => (muted.value = audible.value)}>
      Sound
    </Chip>
  );
}

function MenuEntries() {
  return (
    <>
      {me.value.owner && (
        <Button icon="invite" onClick={openSeats}>
          Invite and seats
        </Button>
      )}
      {view.value.voyage && (
        <Button icon="map" onClick={() => openVoyage()}>
          The voyage
        </Button>
      )}
      {me.value.owner && voyageUnderWay() && (
        <Button icon="swap" onClick={openChair}>
          The Space Man's chair
        </Button>
      )}
      <Button icon="book" onClick={() => openRules()}>
        Rules
      </Button>
      <Button icon="pen" onClick={openNotes}>
        Notes
      </Button>
      <Button icon="die" onClick={openDice}>
        Are the dice fair?
      </Button>
      <Button icon="link" onClick={showOwnLink}>
        Move to another device
      </Button>
      <Button
        icon="print"
        onClick={() => openPrinting(cast.value.flatMap(({ numbers }) => numbers?.sheet ?? []))}
      >
        Print
      </Button>
      {me.value.owner && (
        <Button icon="download" onClick={() => apiResponse("GET ~/export").then(downloadReply)}>
          Export this table
        </Button>
      )}
    </>
  );
}

function openMenu(): void {
  openSheet((close) => (
    <Sheet title="Menu" onClose={close}>
      <div class="row spread">
        <p class="tape">{me.value.name}'s seat</p>
        <SoundSwitch />
      </div>
      {edition.site ? <edition.site.Menu /> : <MenuEntries />}
      <a class="button" href="#/">
        Go to the lobby
      </a>
      <p class="pen">It all saves itself. Unlike the crew.</p>
    </Sheet>
  ));
}

export function Offline() {
  return (
    <div role="status">
      {!online.value && (
        <p class="offline">
          <b>Offline.</b> Reconnecting by itself…
          {location.hostname.endsWith(".trycloudflare.com") &&
            " If this lasts, ask the host for the new address."}
        </p>
      )}
    </div>
  );
}

/** On the site, a Space Man who is a person is across the room, and never connects. */
const atARealTable = () => !!edition.site && !storyRunning();

export function Header() {
  return (
    <header>
      <div class="masthead row">
        <span class={classes("lamp", online.value && "on", unsettled.value && "sending")} />
        <h1>{view.value.table.name}</h1>
        <span class="hazard" />
        {hasCompany.value && !atARealTable() && <CompanyButton />}
        {isSpaceMan.value && <UndoButtons />}
        {me.value.owner && wide.value && !edition.site && (
          <Button kind="quiet" icon="invite" onClick={openSeats}>
            Invite
          </Button>
        )}
        {(wide.value || !isSpaceMan.value) && (
          <Button kind="quiet" icon="book" label="Rules" onClick={() => openRules()} />
        )}
        <Button kind="quiet" icon="menu" label="Menu" onClick={openMenu} />
      </div>
      {edition.site ? <edition.site.Notices /> : <Offline />}
    </header>
  );
}
