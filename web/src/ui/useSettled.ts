import { useEffect, useState } from "preact/hooks";

const PAUSE_MS = 300;

/** The value, once it has stopped changing for a moment. */
export function useSettled<T>(value: T): T {
  const [settled, settle] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => settle(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
