format: drift-story/1
id: pudding
title: The Missing Pudding
blurb: It was there at lunch.
goal: Name the thief.
clock: {name: Until supper, size: 90}
interruptions: 0
meters:
  crumbs: {name: Crumbs, most: 9, worth: 1}
marks:
  locked: {label: locked, worth: -1}
people:
  cook: {name: Beryl, role: the cook, wants: her basin back, at: galley}
truths:
  thief:
    question: Who took it?
    suspects:
      purser: {name: The purser, traits: {spoon: tin}, facts: {motive: a grudge about custard}}
      parrot: {name: The parrot, traits: {spoon: wooden}, facts: {motive: a fondness for raisins}}
    clues:
      spoon:
        tin: There is a tin spoon in the sink.
        wooden: There is a wooden spoon in the sink.
baddies:
  rat:
    name: Large rat
    attributes: {brain: 1, skin: 9, arms: 1, fingers: 1, legs: 1, eyes: 1, mouth: 1, heart: 1}
opening:
  - The pudding has gone, and &amp; is no excuse.
  - set: engine.locked = 1
actions:
  sweep:
    label: Sweep up
    at: galley
    roll: [eyes, fingers]
    tags: searching
    success: [You find a crumb., {set: crumbs += 1}]
    fail: You find the floor.
  sink:
    label: Look in the sink
    do: {clue: thief}
  larder:
    label: Open the larder
    do: {next: rat}
  accuse:
    label: Accuse the parrot
    bet: thief.id == 'parrot'
    success: {end: solved}
    wrong: {end: hungry}
  sulk:
    label: Give up
    do: {end: hungry}
situations:
  rat:
    text: Something in the larder looks up.
    fight: {foes: {rat: 1}, won: It leaves., fled: You leave.}
timeout: {end: hungry}
wipeout: {end: hungry}
endings:
  solved: {title: Just Deserts, won: true, text: It was <thief.motive>.}
  hungry: {title: No Pudding, won: false, text: It was <thief.motive>.}
