import { isSpaceMan } from "../api";

export const labOffered = (): boolean => isSpaceMan.value;
