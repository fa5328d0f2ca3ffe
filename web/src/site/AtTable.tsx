import { useSignalEffect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { view } from "../api";
import { loaded } from "../api/store";
import { ErrorPage, LobbyFrame } from "../lobby/LobbyFrame";
import { Seated } from "../table/Seated";
import { reason } from "../ui";
import { Passing } from "./Friends";
import { hold, holders, holding, loadHolders, passingTo, realTablePlayer, slotOf } from "./holders";
import { askToKeep } from "./Keeping";
import { Loading } from "./Loading";
import { midStory } from "./updates";

export function AtTable({ table, seat }: { table: string; seat: string }) {
  const [error, setError] = useState("");
  useEffect(() => {
    const sit = () => {
      const holder =
        holders.value.find((each) => each.seat === seat) ?? realTablePlayer() ?? holders.value[0];
      if (holder) hold(table, holder);
      void askToKeep();
    };
    loadHolders(table).then(sit, (failure) => setError(reason(failure)));
  }, []);
  useSignalEffect(() => {
    if (!loaded.value) return;
    const { story } = view.value;
    midStory.value = !!story && !story.ending;
  });
  if (error) return <ErrorPage title="This game can't be opened">{error}</ErrorPage>;
  if (!holding.value)
    return (
      <LobbyFrame note="Have you tried hitting it?">
        <Loading />
      </LobbyFrame>
    );
  if (passingTo.value) return <Passing table={table} to={passingTo.value} />;
  return <Seated key={holding.value} slot={slotOf(table, holding.value)} />;
}
