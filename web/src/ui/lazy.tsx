import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "./Button";
import { toast } from "./toast";

/** A component whose code is fetched when it is first shown. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): (props: P) => VNode | null {
  const loaded = signal<ComponentType<P> | "failed" | null>(null);
  return (props) => {
    useEffect(() => {
      load().then(
        (component) => (loaded.value = component),
        () => {
          loaded.value = "failed";
          toast("Part of the page didn't load. Reload it once you are back online.", "red");
        },
      );
    }, []);
    const Loaded = loaded.value;
    // Browsers remember a failed import, so only a reload can fetch it again.
    if (Loaded === "failed") return <Button onClick={() => location.reload()}>Reload</Button>;
    return Loaded && <Loaded {...props} />;
  };
}
