/** Keeping the site for use with no network, and moving to a new version. service-worker.js is the other half. */
import { effect, signal } from "@preact/signals";
import { stored, toast } from "../ui";
import { CACHES, ownCache, progress, stopEngine } from "./engine";
import { afterCommand } from "./transport";

const IDLE_MS = 20_000;
const TABS = `${CACHES}tabs`;

/** Whether all of this version is kept. */
export const offline = signal(false);
/** The cache of a later version, once that is whole. */
export const newVersion = signal("");
/** Whether the game that was last open had a story under way. A voyage has a pause after each of its own. */
export const midStory = stored("mid-story", false);

const ours = async () => (await caches.keys()).filter((name) => name.startsWith(CACHES));

async function look(): Promise<void> {
  const names = await ours();
  const pages = await Promise.all(names.map((cacheName) => caches.match("index.html", { cacheName })));
  const whole = names.filter((_, at) => pages[at]);
  offline.value = whole.includes(ownCache);
  newVersion.value = offline.value && whole.at(-1) !== ownCache ? (whole.at(-1) as string) : "";
}

/** Another tab would be left without its version's files. */
const onlyTab = async () =>
  (await navigator.locks.query()).held?.filter(({ name }) => name === TABS).length === 1;

export async function update(): Promise<void> {
  if (!(await onlyTab())) return toast("Close this game's other tabs first.", "amber");
  stopEngine(); // or it might make its cache again
  for (const name of await ours()) if (name !== newVersion.peek()) await caches.delete(name);
  location.reload();
}

/** For the first screen as it opens, when nothing can be interrupted. */
export async function lookForUpdate(): Promise<void> {
  if (!navigator.serviceWorker) return;
  await look().catch(() => {});
  if (newVersion.peek() && !midStory.peek() && (await onlyTab())) await update();
}

/** The rest of the site is fetched after the first choice, which it would otherwise hold up. */
export function keepForOffline(): void {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  navigator.locks.request(TABS, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  serviceWorker.addEventListener("controllerchange", () => void look());
  const register = () => {
    afterCommand.delete(register);
    serviceWorker
      .register("service-worker.js")
      .then((registration) => registration.update())
      .catch(() => {}); // with no network, the next visit tries again
  };
  afterCommand.add(register);
  addEventListener("online", register);
  effect(() => {
    if (progress.value.stage === "ready") setTimeout(register, serviceWorker.controller ? 0 : IDLE_MS);
  });
}
