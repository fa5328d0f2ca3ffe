import type { BinderContents, FolderEntry } from "../api";

export const TOP = "";
export const LONGEST_TITLE = 120;

/** A page or a folder. */
export type Filed = FolderEntry & { kind: "page" | "folder" };

export const directlyIn = <T extends FolderEntry>(some: T[], folder: string) =>
  some.filter((each) => each.folder === folder);

/** A folder and those that it is in, the outermost first. */
export function foldersTo(contents: BinderContents, id: string): FolderEntry[] {
  const folder = contents.folders.find((each) => each.id === id);
  return folder ? [...foldersTo(contents, folder.folder), folder] : [];
}

/** Each folder that something could be moved to, by its id and its path. */
export function destinations(
  contents: BinderContents,
  moved: Filed,
  from = TOP,
  path = "",
): [string, string][] {
  return directlyIn(contents.folders, from)
    .filter(({ id }) => moved.kind === "page" || id !== moved.id)
    .flatMap(({ id, title }) => [
      [id, path + title],
      ...destinations(contents, moved, id, `${path}${title} / `),
    ]);
}
