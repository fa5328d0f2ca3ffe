format: drift-adventure/1
id: mercenaries
title: No Job Too Small
blurb: You are wanted for the one thing you didn't do, and the only people hiring are the ones you didn't do it to.
first_scene: Welcome to Gratitude
people:
  - name: Ma Tolliver
    side: ally
    face: old woman
    role: Landlady of the Golden Handshake
    want: To keep two hundred old people in their homes.
    secret: The Marshal is her daughter. They have not spoken since the Marshal fined her.
    voice: Fold your arms, and call everybody "my duck". "Wipe your feet, my duck. You're wanted, not excused."
    tier: average
  - name: Marshal Crake
    side: enemy
    face: woman
    role: The law
    want: To close this case with the right people in the dock.
    secret: She wrote the advertisement. She cannot lawfully stop her own mother's eviction, so she sent for somebody unlawful.
    voice: Never raise it. Count two before every answer. "No. But I did enjoy that."
    notes: She keeps her word, takes no bribes, and knocks people out rather than kill them.
    character:
      attributes: {brain: 8, skin: 7, arms: 5, fingers: 7, legs: 6, eyes: 8, mouth: 5, heart: 9}
      specialties: [tracking, spotting lies, waiting, paperwork]
      flaws: [her mother, cannot break a rule]
      weapons: [{name: service pistol, size: small, type: ranged}]
      armour: 0
  - name: Mr Sleath
    side: enemy
    face: man
    role: Agent for Amalgamated Gravel
    want: An empty town, and ten minutes with a crane.
    secret: He stole the pension fund, had it cast as the statue, and hired the crew to guard the empty safe.
    voice: Smile throughout, and put your fingertips together. "We prefer to think of it as an outdoor opportunity."
    character:
      attributes: {brain: 7, skin: 3, arms: 3, fingers: 4, legs: 4, eyes: 5, mouth: 7, heart: 2}
      specialties: [small print]
      flaws: [goats, must correct a wrong figure, cowardice]
      weapons: []
      armour: 0
  - name: Dr Pym
    side: bystander
    face: old man
    role: The dentist, more or less
    want: His licence back, and to sleep at night.
    secret: He cast the statue for Sleath. He learnt whose gold it was only when the pensions stopped.
    voice: Talk to people's teeth, and let sentences trail off. "Oh, that's a lovely molar. I used to have a..."
    tier: amateur
  - name: Duchess
    side: ally
    face: beast
    role: A goat, on remand
    want: To finish the statue.
    secret: Her teeth are full of gold shavings.
    voice: Stare, chew slowly, and then say it. "Meh."
    character:
      attributes: {brain: 2, skin: 5, arms: 5, fingers: 2, legs: 7, eyes: 5, mouth: 1, heart: 8}
      specialties: [butting]
      flaws: [paint, paper, being told]
      weapons: [{name: horns, size: small, type: melee, natural: true}]
      armour: 0
  - name: Bailiff
    side: enemy
    face: person
    role: Paid by the armchair
    want: To be finished by seven.
    secret: The bailiffs' pensions were in the fund too.
    voice: Breathe through your mouth, and price things. "Nice coat. Four credits."
    character:
      attributes: {brain: 3, skin: 4, arms: 5, fingers: 3, legs: 3, eyes: 4, mouth: 3, heart: 3}
      specialties: [lifting furniture]
      flaws: [grandmothers, bad back, long words]
      weapons: [{name: cosh, size: small, type: melee}]
      armour: 0
  - name: Deputy
    side: enemy
    face: person
    role: New this week
    want: To get through the caution without a mistake.
    secret: Has never arrested anybody who was not a goat.
    voice: Read it off your hand. "You have the right to remain... salient."
    character:
      attributes: {brain: 4, skin: 4, arms: 5, fingers: 4, legs: 5, eyes: 5, mouth: 4, heart: 4}
      specialties: [running]
      flaws: [nerves, believes anything, new boots]
      weapons: [{name: truncheon, size: small, type: melee}]
      armour: 0
maps:
  - {name: Gratitude, style: site, seed: gratitude-1, rooms: [Landing pad, Pub, Square, Lock-up, Surgery, Head Office, Scrapyard]}
encounters:
  - name: A word from the bailiffs
    about: They want the crew gone, and quit when half of them are down. They knock out and never kill, and beaten crew wake in the pub 20 minutes later. Twenty credits or a clipboard gets round them.
    difficulty: easy
    foes: [{person: Bailiff, several: true}]
  - name: Resisting arrest
    about: Only if the crew attack the Marshal. She and her deputies knock out and never kill, and stop as soon as the crew do. Before six, beaten crew wake 20 minutes later, and her offer stands. Giving their word avoids it.
    difficulty: hard
    foes: [{person: Marshal Crake}, {person: Deputy, several: true}]
  - name: Moving day
    about: The bailiffs guard the crane while Sleath works it. They knock out and never kill. They quit when half are down, or on seeing the gold, since it is their pension too. Sleath is safe in the cab until somebody climbs up, and surrenders to the first person who hits him.
    difficulty: fair
    foes: [{person: Mr Sleath}, {person: Bailiff, several: true}]
