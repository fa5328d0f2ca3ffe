# What every story in scenes has: the regulars, the crew's own scenes, and the stock of typed ideas.
format: drift-story/2
id: shared_scenes
title: The shared scenes
blurb: What the crew get up to in a lull.
goal: Get along.
clock: {name: Time, size: 180}
pace: 1
opening: []
timeout: []
wipeout: []
endings: {}

regulars:
  quill: {name: Mrs Quill, pronoun: she, face: old woman, role: the collector}
  marrable: {name: Captain Marrable, pronoun: she, face: pirate, role: a pirate}
  dob: {name: Dob, pronoun: he, face: pirate, role: the least of the pirates}
  oke: {name: Marshal Oke, pronoun: she, face: woman, role: the law}
  bellwether: {name: Sister Bellwether, pronoun: she, face: old woman, role: doctor and undertaker}
  pim: {name: Pim, pronoun: she, face: child, role: an unaccompanied minor}
  finch: {name: Dr Finch, pronoun: he, face: old man, role: a zoologist}
  hild: {name: Hild Ollerenshaw, called: Hild, pronoun: she, face: old woman, role: a bandmaster}
  juno: {name: Juno, pronoun: she, face: woman, role: a dock mechanic}
  sunny: {name: Sunny Achterberg, called: Sunny, pronoun: he, face: man, role: a salvage dealer}
  tolliver: {name: Tolliver, pronoun: it, face: robot, role: a steward}
  ennit: {name: Ennit, pronoun: it, face: alien, role: an interpreter}
  mavis: {name: MAVIS, pronoun: it, face: computer, role: the ship's computer}
  crake: {name: Inspector Crake, pronoun: he, face: man, role: an inspector}
