import { signal } from "@preact/signals";
import { api, type Library } from "../api";
import type { Call } from "../api/http";

export const library = signal<Library | undefined>(undefined);

/** Every route of the library answers with the whole of it. */
export async function askLibrary(path = "", call?: Call): Promise<void> {
  library.value = await api<Library>(`/library${path}`, call);
}

export const saveToLibrary = (more: Library) => askLibrary("", { body: more });
