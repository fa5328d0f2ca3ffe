import { api, type LoadedAdventure } from "../api";
import { openPage } from "../binder/open";
import { toast } from "../ui";

function begin({ title, first_scene, changed, warnings }: LoadedAdventure): void {
  openPage(first_scene);
  if (warnings.length) toast(warnings.join(" "), "amber");
  else if (!changed) toast(`${title} is in the binder already.`);
}

export async function loadFromShelf(adventure: string): Promise<void> {
  begin(await api("POST ~/adventures/{adventure}", { path: { adventure } }));
}

export async function loadFile(file: File): Promise<void> {
  begin(await api("POST ~/adventures", { query: { name: file.name }, body: file }));
}
