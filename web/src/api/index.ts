export {
  type Command,
  type CommandNamed,
  checked,
  type FieldsOf,
  type RollChoices,
  takes,
  withChoices,
} from "./commands";
export { api, apiResponse, type Call, type Route, seat } from "./http";
export { createAsHost, takeSeat } from "./keyring";
export { ATTRIBUTES, type Attribute, LONGEST_NAME, type Pair, TIERS } from "./names";
export { once } from "./once";
export { busy, send, unsettled } from "./send";
export {
  card,
  cast,
  entries,
  hasCompany,
  isFresh,
  isSpaceMan,
  isWatcher,
  me,
  myCards,
  onEntry,
  online,
  people,
  presence,
  serverNow,
  undone,
  view,
  visibleEntries,
  zoneName,
} from "./store";
export type * from "./types";
export { type Query, useQuery } from "./useQuery";
