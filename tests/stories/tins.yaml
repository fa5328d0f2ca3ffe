format: drift-story/1
id: tins
title: The Tins
blurb: None has a label.
goal: Have supper.
clock: {name: Appetite, size: 90}
opening: The cupboard is full of tins, and one <tool>.
actions:
  cupboard: {label: Open the cupboard, do: {next: shelf}}
situations:
  shelf:
    text: The tins look back.
    options:
      - {label: Open the round tin, once: true, do: It is <a snack>.}
      - {label: Open the round tin with a dent, once: true, do: It is <a junk>.}
      - {label: Shut the door, do: The tins wait.}
timeout: {end: hungry}
wipeout: {end: hungry}
endings:
  hungry: {title: No Supper, won: false, text: It is breakfast time.}
