import { type ClockView, serverNow } from "../api";

const DAY = 86_400;
const twoDigits = (value: number) => String(Math.floor(value)).padStart(2, "0");

/** As a digital clock shows it: 4:05, 3:00:00 or 2d 3:00:00. */
export function clockDigits(seconds: number): string {
  const whole = Math.ceil(seconds);
  const minutes = Math.floor(whole / 60) % 60;
  const hours = Math.floor(whole / 3600) % 24;
  const days = whole < DAY ? "" : `${Math.floor(whole / DAY)}d `;
  return `${days}${whole < 3600 ? minutes : `${hours}:${twoDigits(minutes)}`}:${twoDigits(whole % 60)}`;
}

export const timeLeft = ({ kind, value, rate, since }: ClockView) =>
  kind === "real" ? Math.max(0, value - Math.max(0, serverNow() - since) * rate) : value;
