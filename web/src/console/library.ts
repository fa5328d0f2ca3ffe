import { signal } from "@preact/signals";
import { api, type Library } from "../api";

export const library = signal<Library | undefined>(undefined);

/** Every route of the library answers with the whole of it. */
export const showLibrary = (whole: Library) => (library.value = whole);

export const saveToLibrary = (more: Library) => api("POST ~/library", { body: more }).then(showLibrary);
