// The same fight as a boardgame.io game, kept in memory. Its rules are a sketch, which only flatters it.
const { Server } = require("boardgame.io/server");

const ATTRIBUTES = { brain: 9, skin: 9, arms: 2, fingers: 8, legs: 5, eyes: 7, mouth: 3, heart: 2 };
const [port, cast] = [Number(process.argv[2]), process.argv.slice(3)];

function command({ G, random }, given) {
  const who = G.cast[given.who];
  if (given.do === "attack") {
    const [attack, defence] = given.dice;
    if (attack < defence) G.cast[given.target].health -= 1;
    G.latest = { ...given, totals: [who.attributes.arms + who.attributes.legs, random.D20()] };
  } else if (given.do === "end_turn") G.turn = (G.turn + 1) % cast.length;
  else if (given.do === "set") who.health = given.health;
  else G.latest = { ...given, die: random.D20() };
}

const game = {
  name: "drift",
  disableUndo: true,
  setup: () => ({
    cast: Object.fromEntries(cast.map((id) => [id, { name: id, attributes: ATTRIBUTES, health: 9 }])),
    turn: 0,
    latest: null,
  }),
  moves: { command },
  playerView: ({ G, playerID }) => {
    const shown = ([id, each]) => [id, playerID === "0" || !id.startsWith("baddie") ? each : { name: id }];
    return { ...G, cast: Object.fromEntries(Object.entries(G.cast).map(shown)) };
  },
};

Server({ games: [game], origins: false }).app.listen(port, "127.0.0.1");
