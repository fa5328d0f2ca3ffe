import type { StoryUpload } from "../api";
import { pickFile } from "../ui";

/** Lets the user choose a story of their own; null if they cancel. */
export async function pickStoryFile(): Promise<StoryUpload | null> {
  const file = await pickFile(".yaml,.yml,.json,.zip");
  if (!file) return null;
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
