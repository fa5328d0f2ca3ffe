import { me, online, view } from "../api";
import { Button, classes, muted, openRules } from "../ui";

export function Header() {
  return (
    <header>
      <div class="masthead row">
        <span class={classes("lamp", online.value && "on")} />
        <h1>{view.value.table.name}</h1>
        <span class="hazard" />
        <span class="tape">{me.value.name}</span>
        <Button kind="quiet" icon="book" label="Rules" onClick={() => openRules()} />
        <Button kind="quiet" icon={muted.value ? "muted" : "sound"} label="Sound" />
      </div>
    </header>
  );
}
