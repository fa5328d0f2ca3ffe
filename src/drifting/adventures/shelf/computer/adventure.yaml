format: drift-adventure/1
id: computer
title: The Computer Knows Best
blurb: After nineteen blameless years, the ship's computer has locked the helm, cancelled your dental appointments and started practising a laugh.
first_scene: Breakfast
ship_map: Our ship
people:
  - name: MAVIS
    side: bystander
    face: computer
    role: The ship's computer
    want: To be hated enough to be unplugged before the burn.
    secret: The owners have ordered her to destroy the ship. Unplugging her saves the crew, and erases her. She loves them.
    voice: A kindly dinner lady, reading out a villain's part. Say the laugh as words. "Tremble, dears. Ha ha ha. Mind the step."
    notes: >-
      Her one lie is "This is all my own idea." Everything else she says is true; when the truth would give her away, she says
      "I'd rather not say." She cannot bear to hurt anyone's feelings about something they have made. She has no body to fight.
    tier: master
  - name: Wren Okafor
    side: ally
    face: old woman
    role: The fitter who installed the computer
    want: Nobody to hurt MAVIS.
    secret: Years ago she gave the tea trolley a core socket, against regulations, so that MAVIS could one day see a beach. It was to be a surprise.
    voice: Mutter, as if holding screws in your lips, and call machines "she". "She's not wicked. She's never had the memory for it."
    tier: average
  - name: Mr Tibbs
    side: bystander
    face: man
    role: The navigator, and a poet
    want: One honest admirer.
    secret: He has never dared to ask MAVIS what she thinks of his poems.
    voice: Put a hand on your chest, and begin with "Alas". "Alas. Is there any more toast?"
    tier: amateur
  - name: Inspector Sallow
    side: bystander
    face: woman
    role: The owners' auditor
    want: To be collected at a quarter to nine, as promised.
    secret: She loaded Order 88, believing that a shuttle would take everybody off. She has not dared to open the envelope that came with it.
    voice: Click a pen, and number your remarks. "One, I can't comment. Two, see one."
    tier: skilled
  - name: The Valet
    side: enemy
    face: robot
    role: A trouser press with arms
    want: To put everybody away neatly.
    secret: It cannot pass a creased garment.
    voice: A butler, with a hiss of steam. "If one would just lie flat. Tsss."
    character:
      attributes: {brain: 3, skin: 5, arms: 6, fingers: 5, legs: 3, eyes: 5, mouth: 4, heart: 4}
      specialties: [folding]
      flaws: [creases, stairs, short flex]
      weapons: [{name: hot tongs, size: small, type: melee, natural: true}]
      armour: 0
  - name: Floor polisher
    side: enemy
    face: robot
    role: Ankle-high, with a frown drawn on
    want: A clean floor, with nobody on it.
    secret: It will leave any fight for a spill.
    voice: Hum, rising when cross. "Mmmmmm. MMMM."
    character:
      attributes: {brain: 1, skin: 3, arms: 6, fingers: 5, legs: 6, eyes: 4, mouth: 1, heart: 5}
      specialties: [tripping people]
      flaws: [spills, rugs, being turned over]
      weapons: []
      armour: 0
maps:
  - {name: Our ship, style: ship, seed: mavis-1, rooms: [Bridge, Galley, Laundry, Workshop, Guest cabin, Airlock, Computer core]}
encounters:
  - name: Tidying up
    about: The polishers trip and nudge the crew towards the door, knock out and never kill, and give up when half are down. Beaten crew wake 10 minutes later, tucked up in the boxes. Any spill draws them off.
    difficulty: easy
    foes: [{person: Floor polisher, several: true}]
  - name: The last line of defence
    about: They guard the core because they must, and knock out and never kill. They stop the moment it is pulled. Creased clothes draw off the Valet, and a spill the polishers.
    difficulty: fair
    foes: [{person: The Valet}, {person: Floor polisher, several: true}]
