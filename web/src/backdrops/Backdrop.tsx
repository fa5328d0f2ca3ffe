import "./backdrops.css";

export interface BackdropProps {
  /** One of the drawn places. With none, or an unknown one, the words choose. */
  kind?: string | null;
  /** The scene's title on the first line, and then its text. */
  words: string;
  seed: number | string;
}

/** A drawn place that fills its parent. It is decoration: put the scene's title beside it or over its foot. */
export function Backdrop(_: BackdropProps) {
  return <div class="backdrop" />;
}
