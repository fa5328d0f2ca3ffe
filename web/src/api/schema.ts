// Written by scripts/client_types.py from the server's OpenAPI description. Do not edit.

/** The optional fields of each command that rolls. */
export const ROLL_FIELDS: Record<string, string[]> = {
  amend: ["specialty", "flaws", "modifier", "id", "during", "dice", "entry", "index", "attributes", "confirm"],
  first_aid: ["specialty", "flaws", "modifier", "id", "during", "dice", "kit", "ask"],
  break_free: ["specialty", "flaws", "modifier", "id", "during", "dice", "defence", "ask"],
  reverse: ["specialty", "flaws", "modifier", "id", "during", "dice", "defence", "ask"],
  pin: ["specialty", "flaws", "modifier", "id", "during", "dice", "defence", "ask"],
  attack: ["specialty", "flaws", "modifier", "id", "during", "dice", "defence", "ask", "unaware", "weapon"],
  trip: ["specialty", "flaws", "modifier", "id", "during", "dice", "defence", "ask", "unaware", "ledge"],
  manoeuvre: ["specialty", "flaws", "modifier", "id", "during", "dice", "defence", "ask", "unaware"],
  grab: ["specialty", "flaws", "modifier", "id", "during", "dice", "defence", "ask", "unaware"],
  disarm: ["specialty", "flaws", "modifier", "id", "during", "dice", "defence", "ask", "unaware", "take"],
  shove: ["specialty", "flaws", "modifier", "id", "during", "dice", "defence", "ask", "unaware", "ledge"],
  fall: ["specialty", "flaws", "modifier", "id", "during", "dice", "ask"],
  task: ["specialty", "flaws", "modifier", "id", "during", "dice", "label", "ask", "blind", "action", "reasons"],
  team: ["specialty", "flaws", "modifier", "id", "during", "dice", "label", "ask", "blind", "action", "reasons", "need"],
  versus: ["specialty", "flaws", "modifier", "id", "during", "dice", "label", "ask", "blind", "action", "reasons"],
  custom: ["specialty", "flaws", "modifier", "id", "during", "dice", "defence", "ask", "targets"],
  withdraw: ["specialty", "flaws", "modifier", "id", "during", "dice", "defence", "ask"],
  answer: ["specialty", "flaws", "modifier", "id", "during", "dice", "who"],
};
