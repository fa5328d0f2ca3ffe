# The notebook. A phrase is kept as it was said, with what was going on at the time, and is never translated.
evidence:
  terms:
    title: The Offer
    group: Customs
    text: <away> may not ask a guest for anything, or do the first favour. The guest must guess what it longs for, and offer that, in three words of Best. Best always says who does what to whom, in its own fixed order.

  serenade: {title: “<heard>”, group: Heard, text: Said while a child was singing to the ship.}
  passenger: {title: “<heard>”, group: Heard, text: Said of a child who had been given a ride by the ship.}
  nibble: {title: “<heard>”, group: Heard, text: Said when a child was caught eating the ship.}
  gulp: {title: “<heard>”, group: Heard, text: Said as the bog swallowed a child.}
  hummock: {title: “<heard>”, group: Heard, text: Said as the bog bore a child home on its back.}
  lullaby: {title: “<heard>”, group: Heard, text: "Said while a child knelt, singing to the bog."}
  piggyback: {title: “<heard>”, group: Heard, text: Said as a child brought in a dead man on her back.}
  draught: {title: “<heard>”, group: Heard, text: "Said while a dead man, with the wind in him, sang to a child."}
  spoonful: {title: “<heard>”, group: Heard, text: Said while a dead man was having his spoonful of bog.}
  moved: {title: “<heard>”, group: Heard, text: Said as the bog bore the ship along.}
  hooter: {title: “<heard>”, group: Heard, text: Said while the ship was hooting a tune at the bog.}
  intake: {title: “<heard>”, group: Heard, text: Said while the ship's pump was gulping down the bog.}
  grandmother: {title: “<heard>”, group: Heard, text: Said when the ship swallowed a dead woman.}
  concert: {title: “<heard>”, group: Heard, text: Said while a row of the dead were singing to the bog.}
  pageant: {title: “<heard>”, group: Heard, text: Said as six of the dead went by with a model of the ship on their shoulders.}
  old_days: {title: “<heard>”, group: Heard, text: "Said over an old picture of the bog, singing to the unhatched."}
  hilltop: {title: “<heard>”, group: Heard, text: Said as the children bore the dead up the hill.}
  wife: {title: “<heard>”, group: Heard, text: Said over an old picture of the bog swallowing a dead woman.}
  cry_bog: {title: “<heard>”, group: Heard, text: Screamed as the bog was swallowing a child.}
  cry_ship: {title: “<heard>”, group: Heard, text: Screamed as the ship was swallowing a child.}
  cry_flood: {title: “<heard>”, group: Heard, text: Screamed as the bog was bearing a dead man away.}

  party_piece:
    title: “<heard>”
    group: Said by you
    text: They set about having <doer_thing> <'eat' if deed == v_eat else 'sing to' if deed == v_sing else 'carry'> <done_thing>.
  wrong_offer:
    title: “<heard>”
    group: Said by you
    text: They tried to have <doer_thing> <'eat' if deed == v_eat else 'sing to' if deed == v_sing else 'carry'> <done_thing>. It was not what they longed for.

  benches: {title: At the school, group: Seen, text: The three lowest benches are under dust sheets. Nobody in the register is younger than <child>.}
  drawings: {title: At the school, group: Seen, text: "Every child has drawn a ship going up. The passengers all have their eyes shut, and are smiling."}
  doorpost: {title: At the school, group: Seen, text: "The bog is measured on the doorpost every year, with the children. Its marks go down."}
  hummers: {title: At the forge, group: Seen, text: "Forty failed machines stand in the yard. Each was built to make one low note, and each has been tried in the mud."}
  catapults: {title: At the forge, group: Seen, text: "Forty failed machines stand in the yard, all pointing up. Each has one seat, for somebody very light."}
  kettle: {title: At the forge, group: Seen, text: "There is no iron left here, and the anvil is wood. A cracked kettle was given to the bog last week. It came back whole, with veins."}
  cradles: {title: At the market, group: Seen, text: One stall sells cradles. The price has been crossed out seven times.}
  labels: {title: At the market, group: Seen, text: "People in mourning queue at one stall. It sells luggage labels, already addressed with a star."}
  spoons: {title: At the market, group: Seen, text: People are spending their savings on single rusty nails. They take them straight down to the bog.}

  nursery:
    title: Under the ship
    group: Seen
    text: Seven years of eggs lie unhatched in the mud. Those nearest the engine stir when it hums, and stop when it stops.
  waiting_room:
    title: In the Long Barn
    group: Seen
    text: Four hundred of the dead sit with their luggage, facing a landing pad. Nothing has called there for sixty years.
  sickbed:
    title: The bog
    group: Seen
    text: It is alive and starving, and wants iron. What it is given, it returns mended. What it has to take, it keeps.

  first_remark: {title: “<v_eat>”, group: The old lady, text: Said by <widow> over a mouthful.}
  second_remark: {title: “<v_sing>”, group: The old lady, text: Said by <widow> of a tune.}
