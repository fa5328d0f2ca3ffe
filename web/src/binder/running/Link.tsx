import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { LinkSpan } from "../../api";
import { Button, classes } from "../../ui";
import { addPage } from "../Adding";
import { follow } from "../following";
import { PageInUse } from "./marks";

export function Link({ span, children }: { span: LinkSpan; children: ComponentChildren }) {
  const { page } = useContext(PageInUse);
  const offering = useSignal(false);
  const { to, name, heading } = span;
  const tap = () => {
    if (to) follow(to, { anchor: heading });
    else offering.value = !offering.value;
  };
  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: a button's words can't wrap within a paragraph */}
      <span
        role="link"
        tabIndex={0}
        class={classes("binder-link", `binder-link-${to?.kind ?? "missing"}`)}
        title={to ? undefined : "Nothing has this name yet"}
        onClick={tap}
        onKeyDown={(event) => event.key === "Enter" && tap()}
      >
        {children}
      </span>
      {offering.value && !to && (
        <Button icon="plus" class="binder-make" onClick={() => addPage(name, page.folder)}>
          Make the page “{name}”
        </Button>
      )}
    </>
  );
}
