format: drift-story/2
id: kettle
title: The Kettle
blurb: Somebody has left it on.
goal: Find out who boiled it dry.
trouble: the kettle
clock: {name: Until tea, size: 30}
meters:
  steam: {name: Steam, most: 9}
people:
  cook: {name: Beryl, pronoun: she, role: the cook, wants: her kettle back}
  pilot: {name: Osric, pronoun: he, role: the pilot}
ties:
  debt: {to: cook, text: owes <cook> a teapot}
evidence:
  rota:
    title: The tea rota
    text: It is pinned to the door.
    rows:
      - [Who, Morning, Afternoon, Evening, Overnight, Excuse]
      - [Beryl, Breakfasts, Sandwiches, Casseroles, Unconscious, Overworked]
baddies:
  rat:
    name: Large rat
    attributes: {brain: 1, skin: 9, arms: 1, fingers: 1, legs: 1, eyes: 1, mouth: 1, heart: 1}
opening: {next: galley}
scenes:
  galley:
    at: galley
    cast: [cook]
    text:
      - cook: Who left this on?
      - who: Not me.
      - pilot (radio): I can smell it from here.
      - pilot (off): And from here.
      - pilot (recording): Remember to switch it off.
    things: {the kettle: [machine, container], a bun: [food, small]}
    options:
      - label: Grab the handle
        roll: [fingers, skin]
        success: It comes away.
        fail: {hurt: 1}
      - label: Reprogram it
        needs: computers
        do: It apologises.
      - label: Read the rota
        do: [{reveal: clock}, {set: steam += 2}, {find: rota}]
      - label: Hear the whole history
        do: {next: history}
      - label: Go and think
        do: [{privately: doubt}, {next: verdict}]
      - label: Search the ship
        do: [{split: [fore, aft]}, {next: verdict}]
      - label: Lift the lid
        do: {next: rat}
    ideas:
      - label: Pull out the plug
        like: [unplug the kettle, cut the power]
        roll: [arms, brain]
        do: The flex is warm.
        success: It stops.
        fail: It carries on regardless.
    then: {next: verdict}
  history:
    text:
      - cook: It was my mother's.
      - &long >-
        It has been to nine moons and boiled on every one of them, at a different temperature each time, and it has
        outlasted two ships, four captains, a mutiny and a flood. Each of these is now described to you in full, with
        the dates, the weather, and what everybody had to eat, and then again in the right order.
      - *long
      - *long
      - *long
    options:
      - label: Nod
    then: {next: verdict}
  rat:
    text: Something has been living in it.
    fight:
      foes: {rat: 1}
      won: It moves out.
      fled: It keeps the kettle.
    then: {next: verdict}
  doubt:
    pool: doubt
    text: It may have been you.
    options:
      - label: Keep quiet
  fore:
    at: bridge
    text: There are cups all over the bridge.
    options:
      - label: Count the cups
  aft:
    at: engine
    text: There are saucers in the engine.
    options:
      - label: Count the saucers
  verdict:
    at: galley
    cast: [cook]
    text:
      - cook: Well, who was it?
    options:
      - label: Blame the pilot
        do: [{log: Blamed the pilot., as: best}, {end: tea}]
      - label: Own up
        do: {end: no_tea}
timeout: {end: no_tea}
wipeout: {end: no_tea}
endings:
  tea: {title: Tea, won: true, text: There is tea.}
  no_tea: {title: No Tea, won: false, text: There is none.}
