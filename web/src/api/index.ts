export { ATTRIBUTES } from "./attributes";
export { asHost, takeSeat } from "./keyring";
export { busy, type Command, send } from "./send";
export {
  api,
  apiResponse,
  card,
  cast,
  entries,
  isFresh,
  isSpaceMan,
  isWatcher,
  me,
  myCards,
  onEntry,
  online,
  seat,
  serverNow,
  undone,
  view,
} from "./store";
export type * from "./types";
export { useQuery } from "./useQuery";
