let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

/** When the button that had the keyboard's focus is removed, the focus moves to the next action. */
export function rescueFocus(): void {
  setTimeout(() => {
    const lost = !document.activeElement || document.activeElement === document.body;
    if (!byKeyboard || !lost) return;
    const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector(".dock");
    within?.querySelector<HTMLElement>("[data-next]")?.focus();
  });
}
