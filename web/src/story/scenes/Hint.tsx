import { useLayoutEffect, useState } from "preact/hooks";
import type { Prompt } from "../../api";
import { stored } from "../../ui";
import { story, takesTime } from "../current";

interface Lesson {
  id: string;
  words: string;
  applies: (prompt: Prompt) => boolean;
}

/** The first that applies, and that this browser has not been shown, is shown. */
const LESSONS: Lesson[] = [
  {
    id: "choosing",
    words: "Pick what the crew do. The story goes on whether it works or not.",
    applies: ({ number }) => number === 0,
  },
  {
    id: "typing",
    words: "Not on the list? Type it below. You see the odds before you commit.",
    applies: ({ improvise }) => improvise !== null,
  },
  {
    id: "chance",
    words: "The figure is the chance that it works. Tap it to send somebody else.",
    applies: ({ options }) => options.some(({ test, ways }) => test && ways.length > 1),
  },
  {
    id: "notebook",
    words: "What you find out is kept in the Notebook, below. You will need it.",
    applies: () => story().evidence.length > 0,
  },
  {
    id: "clock",
    words: "The clock moves only when you choose, so read at your own pace.",
    applies: ({ options }) => options.some(({ ways }) => ways.some(takesTime)),
  },
  {
    id: "people",
    words: "Each of the crew wants something, and knows somebody. See People, below.",
    applies: ({ scene }) => !!scene?.star && story().roles.length > 0,
  },
];

const learnt = stored<string[]>("story-lessons", []);

/** A lesson counts as learnt once its question has gone. */
export function Hint({ prompt }: { prompt: Prompt }) {
  const [lesson] = useState(() =>
    LESSONS.find(({ id, applies }) => !learnt.peek().includes(id) && applies(prompt)),
  );
  useLayoutEffect(
    () => () => {
      if (lesson) learnt.value = [...learnt.peek(), lesson.id];
    },
    [],
  );
  return lesson ? (
    <p class="story-hint" role="note">
      {lesson.words}
    </p>
  ) : null;
}
