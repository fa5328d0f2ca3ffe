const waits = new WeakMap<Element, number>();

/** Shows on a control that its tap was heard, for as long as the work takes. */
export function markUntil(control: Element | null | undefined, work: Promise<unknown>): void {
  if (!control) return;
  const count = (change: number) => {
    const left = (waits.get(control) ?? 0) + change;
    waits.set(control, left);
    control.toggleAttribute("data-waiting", left > 0);
  };
  const done = () => count(-1);
  count(1);
  work.then(done, done);
}
