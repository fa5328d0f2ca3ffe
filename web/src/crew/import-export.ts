import { api, apiResponse, type Character } from "../api";
import { downloadReply, pickFile } from "../ui";

/** The server reads the file's bytes, so the browser and the command line agree on what a file says. */
export async function importCharacter(): Promise<Character | null> {
  const file = await pickFile(".json,.yaml,.yml");
  return file && api("POST ~/characters/parse", { query: { name: file.name }, body: file });
}

export const exportCharacter = (character: Character) =>
  apiResponse("POST ~/characters/file", { query: { format: "yaml" }, body: character }).then(downloadReply);
