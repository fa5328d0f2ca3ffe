const PATHS = {
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4 13l5 5L20 7",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 11v2M12 11v2M19 11v2",
  die: "M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7z",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  crew: "M12 3a5 5 0 100 10 5 5 0 000-10M4 21c1-7 15-7 16 0",
  team: "M9 4a4 4 0 100 8 4 4 0 000-8M2 20c1-7 13-7 14 0M16 4c4 1 4 7 0 8M19 15c2 1 3 3 3 5",
  skull: "M8 21v-4C1 14 4 3 12 3s11 11 4 14v4zM9 11v1M15 11v1M12 18v3",
  ship: "M12 2c4 3 5 9 4 15H8C7 11 8 5 12 2M8 12l-4 5v3l4-3M16 12l4 5v3l-4-3M12 20v2M12 9v1",
  log: "M4 4h16v12H10l-5 5v-5H4zM8 8h8M8 12h5",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  tools: "M5 4v16M12 4v16M19 4v16M3 15h4M10 8h4M17 13h4",
  lab: "M9 3h6M10 3v6L4 20h16L14 9V3M7 15h10",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  pen: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M8 4L3 9l5 5M3 9h12a5 5 0 010 11h-4",
  redo: "M16 4l5 5-5 5M21 9H9a5 5 0 000 11h4",
  swap: "M8 20V4L4 8M16 4v16l4-4",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  upload: "M12 15V3M7 8l5-5 5 5M4 20h16",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  link: "M9 15l6-6M11 6c6-7 14 1 7 7M13 18c-6 7-14-1-7-7",
  invite: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v6h-6",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z",
  send: "M3 11l18-8-7 18-3-8zM11 13l4-4",
  search: "M10 4a6 6 0 100 12 6 6 0 000-12M15 15l6 6",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 10a2 2 0 100 4 2 2 0 000-4",
  hidden: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M4 20L20 4",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 3",
  warning: "M12 3l10 18H2zM12 10v4M12 17.5v.5",
  bolt: "M13 2L4 14h7l-1 8 10-13h-7z",
  blade: "M20 4v4L10 17l-3-3 9-10zM5 12l7 7M8 16l-4 4",
  target: "M12 5a7 7 0 100 14 7 7 0 000-14M12 2v6M12 16v6M2 12h6M16 12h6",
  shield: "M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15z",
  aid: "M9 4h6v5h5v6h-5v5H9v-5H4V9h5z",
  move: "M3 12h16M13 6l6 6-6 6",
  star: "M12 3l3 6 6 1-4.5 4.5L18 21l-6-3-6 3 1.5-6.5L3 10l6-1z",
  door: "M5 21V3h14v18M3 21h18M15 12v1",
  tv: "M3 7h18v13H3zM8 3l4 4 4-4",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  ruler: "M2 16L16 2l6 6L8 22zM7 11l3 3M11 7l3 3",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
