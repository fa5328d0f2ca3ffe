export { announce } from "./announce";
export { Button, Chip, Choice } from "./Button";
export { Dial, Form, Select, Stepper, TextField } from "./fields";
export { copy, download, downloadReply, pickFile } from "./files";
export { Badge, Biscuit, Biscuits, Die, Empty, Health, OddsBar } from "./gauges";
export { Icon, type IconName } from "./Icon";
export { lazy } from "./lazy";
export { toggled } from "./lists";
export { DECIMAL, typedDecimal } from "./numbers";
export { FACE_KINDS, type FaceKind, Portrait } from "./Portrait";
export { openRules, RuleLink } from "./RuleLink";
export { confirm, openSheet, Sheet } from "./Sheet";
export { type Choose, picker, seeded } from "./seeded";
export { playSound } from "./sound";
export { stored, storedDraft } from "./stored";
export { type Tab, Tabs } from "./Tabs";
export { clearErrorToasts, reason, toast, toastError } from "./toast";
export {
  capital,
  classes,
  LEVEL_NAMES,
  type Level,
  listed,
  percent,
  plural,
  signed,
  spaced,
  sumOf,
  type Tone,
} from "./words";
