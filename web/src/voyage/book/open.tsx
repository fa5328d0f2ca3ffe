import { lazy, openSheet } from "../../ui";

const BookSheet = lazy(async () => (await import("./Book")).BookSheet);

export const openBook = () => openSheet((close) => <BookSheet close={close} />);
