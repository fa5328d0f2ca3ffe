format: drift-story/2
id: picnic
title: The Picnic
blurb: Lunch is late.
goal: Have lunch.
clock: {name: Until it rains, size: 60}
people:
  cook: {name: Beryl Crumb, called: Beryl, role: the cook, pronoun: she}
  wasp: {name: Zorblat, role: a wasp}
secrets: {bribed: 0}
evidence:
  menu: {title: The menu, text: It is short., rows: [[Dish, Price], [Egg, two]]}
  note: {title: A hushed note, text: The hushed jam is under the sink.}
opening: {next: hamper}
timeout: {end: rain}
wipeout: {end: rain}
endings:
  lunch: {title: Lunch, won: true, text: It is eaten.}
  rain: {title: Rain, won: false, text: It is wet.}
