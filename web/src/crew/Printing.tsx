export function openPrinting(): void {}
