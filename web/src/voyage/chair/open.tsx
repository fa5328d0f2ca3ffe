import { lazy, openSheet } from "../../ui";

const GiveChair = lazy(async () => (await import("./GiveChair")).GiveChair);
const HandBack = lazy(async () => (await import("./HandBack")).HandBack);

/** For the table's owner. */
export const openChair = () => openSheet((close) => <GiveChair close={close} />);

/** For a person in the chair. */
export const openHandBack = () => openSheet((close) => <HandBack close={close} />);
