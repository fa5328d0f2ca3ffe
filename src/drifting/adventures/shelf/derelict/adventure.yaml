format: drift-adventure/1
id: derelict
title: The Other Ship
blurb: Your engine is dead, and a liner lost for nine years is drifting past with the parts you need and one light on.
first_scene: One light on
ship: The Reasonable Offer
people:
  - name: Ezekiel Mott
    side: ally
    face: old man
    role: Your engineer
    want: The job done properly, for once.
    secret: He broke the engine himself, improving it. He will own up if anybody is about to die for it.
    voice: Sucks his teeth before every sentence. "Tsss. Well, you could. I wouldn't."
    notes: He stays at the winch and talks by radio. Told about the coil's crack, he says that it would repeat any ship it was fitted to.
    tier: average
  - name: Steward
    side: bystander
    face: robot
    role: One of the liner's many robot stewards
    want: To carry out every request exactly.
    secret: The stewards made the loop, to oblige the Commodore. They are proud of it, and explain it to anybody who asks them directly how.
    voice: Beams, and says "Certainly!", above all when refusing. "Certainly! No."
    notes: They cannot undo an order, and the Commodore forgets any new one every eleven minutes. They run off the coil, and stop if it is cut. They turn enemy only to stop somebody leaving.
    character:
      attributes: {brain: 3, skin: 4, arms: 5, fingers: 5, legs: 3, eyes: 4, mouth: 7, heart: 4}
      specialties: [service]
      flaws: [takes things literally, stairs, cannot ignore a spill]
      weapons: [{name: sugar tongs, size: small, type: melee, natural: true}]
      armour: 0
  - name: Sunny Marchetti
    side: ally
    face: woman
    role: The liner's entertainments officer
    want: To sit down next to Colin again.
    secret: Hers is the missing vote. At first she feared being caught in the loop. Now she fears his face when he sees that she is nine years older.
    voice: Holiday-camp bright, then trails off. "Hello, campers! Are we all having a lovely..."
    tier: average
  - name: Captain Jo Gannet
    side: bystander
    face: pirate
    role: A scrap dealer with a tug
    want: One good haul, and a bungalow.
    secret: Her brother Len went into the Ballroom four years ago. She has told herself that they are only ghosts in there, because she cannot bear the alternative.
    voice: Calls everybody "my lovely", like a threat. "Hands off that, my lovely."
    notes: She took four years to find the liner again, and has been stuck aboard since Friday. She is an enemy only if it comes to a fight.
    character:
      attributes: {brain: 6, skin: 5, arms: 5, fingers: 5, legs: 4, eyes: 5, mouth: 6, heart: 4}
      specialties: [cards, scrap]
      flaws: [her brother, a bargain, bad back]
      weapons: [{name: cutting torch, size: small, type: melee}]
      armour: 0
  - name: Scrapper
    side: enemy
    face: person
    role: One of Captain Gannet's hands
    want: To be paid, and then lunch.
    secret: Has had no wages since June, and would change sides for 50 credits.
    voice: Repeats the last word that Gannet said. "Yeah. Lovely."
    character:
      attributes: {brain: 3, skin: 4, arms: 6, fingers: 4, legs: 5, eyes: 4, mouth: 4, heart: 5}
      specialties: [breaking things]
      flaws: [unpaid, ghosts, long words]
      weapons: [{name: bolt cutters, size: small, type: melee}]
      armour: 0
  - name: Commodore Pell
    side: bystander
    face: old man
    role: Master of the liner, in the chair
    want: For somebody else to decide.
    secret: He has never given an order that mattered, and is terrified. That is why the chair has no vote.
    voice: Taps the table twice before speaking. "Through the chair, please. Through the chair."
    tier: amateur
  - name: Colin Adeyemi
    side: bystander
    face: man
    role: The liner's clerk, taking the minutes
    want: For Sunny to come back with the biscuits.
    secret: There is a ring in his pocket. He has been about to ask her for nine years.
    voice: Murmurs what he is writing. "'Strangers... burst... in.' Is that with a U?"
    notes: He believes the crew at once if shown the minutes, which are in his own hand.
    tier: amateur
maps:
  - {name: The Second Honeymoon, style: ship, seed: honeymoon-1, rooms: [Foyer, Lido, Casino, Cold store, Coil room, Ballroom, Gift shop, Chapel, Lifeboats]}
encounters:
  - name: Checking out
    about: Stewards, as enemies, stop anybody leaving. They knock out and never kill; losers wake in the Cold store, 20 minutes later. They give way when half are down. A big enough spill draws them all off without a fight.
    difficulty: hard
    foes: [{person: Steward, several: true}]
  - name: Salvage rights
    about: Gannet, as an enemy, wants the crew out of the way of her torch. Her side knocks out and never kills. She gives up at 2 Health or less, or when half her Scrappers are down or bribed. Proof that Len is alive stops it at any time.
    difficulty: fair
    foes: [{person: Captain Jo Gannet}, {person: Scrapper, several: true}]
