import { effect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { isWatcher, me, view } from "../api";
import { keep, keyring } from "../api/keyring";
import { connect, ended } from "../api/socket";
import { loaded } from "../api/store";
import { ErrorPage, LobbyFrame } from "../lobby/LobbyFrame";
import { Arrivals } from "../stage/open";
import { lazy } from "../ui";
import { closeSheets } from "../ui/Sheet";
import { forgetDrafts } from "../ui/stored";
import { VoyageArrival } from "../voyage/open";
import { Moments } from "./Moments";
import { Table } from "./Table";

const Television = lazy(async () => (await import("./Television")).Television);
const PATIENCE_MS = 700;

function Connecting() {
  const [slow, setSlow] = useState(false);
  useEffect(() => void setTimeout(() => setSlow(true), PATIENCE_MS), []);
  if (!slow) return null;
  return (
    <LobbyFrame note="Have you tried hitting it?">
      <p class="plate" role="status">
        Calling the table… This page will open by itself once the host's computer answers. If its address has
        changed, scan the invite again and choose “I was here before”.
      </p>
    </LobbyFrame>
  );
}

export function Seated({ slot }: { slot: string }) {
  const [key] = useState(keyring.peek()[slot]);
  useEffect(() => {
    if (!key) return;
    connect(key);
    let labelled: unknown[] = [];
    let role = key.seen?.seat.role;
    return effect(() => {
      if (ended.value) {
        keep(slot, null);
        closeSheets();
      } else if (loaded.value) {
        const { table, voyage } = view.value;
        if (labelled[0] === table && labelled[1] === voyage) return;
        labelled = [table, voyage];
        // A Space Man's drafts quote his secrets, and he may have left the chair while this page was shut.
        if (role === "space_man" && me.value.role !== role) forgetDrafts();
        role = me.value.role;
        document.title = `${table.name} · Drifting Through Space`;
        const underWay = voyage && !voyage.end && { episode: voyage.chapters.length + 1, played: Date.now() };
        keep(slot, { ...key, seen: { table: table.name, seat: me.value, voyage: underWay || undefined } });
      }
    });
  }, []);
  if (ended.value === "deleted")
    return <ErrorPage title="This table is gone">The host has deleted it.</ErrorPage>;
  if (ended.value || !key)
    return (
      <ErrorPage title={key ? "You no longer have this seat" : "No seat on this device"}>
        {key && "It was removed, or given a new link. "}To get back in, open the invite and choose “I was here
        before”, or ask the host for a link.
      </ErrorPage>
    );
  if (!loaded.value) return <Connecting />;
  return (
    <>
      {isWatcher.value ? <Television /> : <Table />}
      <Arrivals />
      {view.value.voyage && <VoyageArrival />}
      <Moments />
    </>
  );
}
