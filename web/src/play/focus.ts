let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

/** Buttons come and go as play moves on. When the keyboard's has gone, it gets the obvious next one. */
export function rescueFocus(): void {
  setTimeout(() => {
    const lost = !document.activeElement || document.activeElement === document.body;
    if (!byKeyboard || !lost) return;
    const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector(".dock");
    within?.querySelector<HTMLElement>("[data-next]")?.focus();
  });
}
