import { lazy } from "../ui";
import type { DrawingProps } from "./Drawing";
import "./backdrops.css";

const Drawing = lazy(async () => (await import("./Drawing")).Drawing);

/** A drawn place that fills its parent. It is decoration: put the scene's title beside it or over its foot. */
export function Backdrop(props: DrawingProps) {
  return (
    <div class="backdrop">
      <Drawing {...props} />
    </div>
  );
}
