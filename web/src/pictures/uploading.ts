import { api } from "../api";
import { pickFile } from "../ui";

/** Lets the user choose a picture, and gives its id; null if they cancel. It rejects with a sentence. */
export async function uploadPicture({ portrait = false } = {}): Promise<string | null> {
  // With HEIC left out of the list, an iPhone sends a JPEG.
  const file = await pickFile("image/jpeg,image/png,image/webp,image/gif,image/avif");
  if (!file) return null;
  const { picture } = await api("POST ~/pictures", { query: { name: file.name, portrait }, body: file });
  return picture;
}
