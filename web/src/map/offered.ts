import { isSpaceMan } from "../api";

export const mapOffered = (): boolean => isSpaceMan.value;
