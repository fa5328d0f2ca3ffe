format: drift-adventure/1
id: boarders
title: Stand By to Be Boarded
blurb: Pirates will be aboard in an hour, and their captain wants her Mother back.
first_scene: A call from astern
ship: The Sitting Duck
ship_map: The Sitting Duck
people:
  - name: Captain Gannet
    side: bystander
    face: pirate
    role: Captain of the Final Demand
    want: Mother, the family sourdough starter. Under that, her brother.
    secret: She cannot read. She has carried half of her mum's last note for eleven years without knowing what it says.
    voice: Bellows the last word of every sentence. "I am a reasonable WOMAN."
    notes: Her name is Hesper. She stops bellowing when she is hurt. She fights only if attacked, and yields at half Health.
    tier: skilled
  - name: Bosun Crake
    side: enemy
    face: pirate
    role: The pirates' second in command
    want: The hat. Whoever wears it is captain.
    secret: He means to take the hat and blow up this ship with Gannet aboard. He put it in writing, and she signed it.
    voice: Soft and helpful, rubbing his hands. "Just a little thought, Captain. Just a tiny one."
    character:
      attributes: {brain: 6, skin: 6, arms: 5, fingers: 5, legs: 4, eyes: 5, mouth: 7, heart: 2}
      specialties: [paperwork, lying]
      flaws: [hats, cowardice, gloating]
      weapons: [{name: sharpened clipboard, size: small, type: melee}]
      armour: 0
  - name: Mr Smith
    side: ally
    face: man
    role: The ship's steward
    want: A quiet life, and to keep Mother in one piece.
    secret: He is Lemuel Gannet, the captain's brother. After their mum's funeral Hesper wanted half the starter, so he ran off with it.
    voice: Murmurs, and offers food instead of answering. "Pirates? Couldn't say. Toast?"
    notes: When upset he bellows his last word, just like his sister. He thinks that the torn card forbids splitting the starter.
    tier: average
  - name: Mrs Thripp
    side: bystander
    face: old woman
    role: A passenger, and retired infant teacher
    want: To be kidnapped, rather than go to the Sunset Rest Home.
    secret: She is nobody's mother, and is lying with great enjoyment.
    voice: Speaks to everyone as if they were five. "And do we think that was a sensible cutlass?"
    tier: average
  - name: Cadet Oolo
    side: ally
    face: alien
    role: The cadet, on work experience
    want: A scar.
    secret: Oolo's species does not scar, and faints at loud noises.
    voice: Salutes, and asks permission for everything. "Permission to be terrified!"
    notes: With only one or two players, Oolo can hold a rope, run a message or try First Aid.
    tier: amateur
  - name: Gentle Amos
    side: bystander
    face: old man
    role: A pirate, slightly early
    want: His leg back, and no harm to the captain.
    secret: He took Crake's copy of the orders because he did not like the look of them, but has no spectacles.
    voice: Slow, and ends on "as it were". "I be boarding you, as it were."
    tier: amateur
  - name: Pirate
    side: enemy
    face: pirate
    role: One of the boarding party
    want: Loot, and to be home for tea.
    secret: Has eaten ship's biscuit for eleven years, and would do anything for toast.
    voice: Says "Arr" with whatever feeling is needed. "Arr? Oh. Arr."
    character:
      attributes: {brain: 3, skin: 3, arms: 6, fingers: 4, legs: 4, eyes: 4, mouth: 6, heart: 5}
      specialties: [shouting]
      flaws: [fresh bread, teachers, low gravity]
      weapons: [{name: cutlass, size: small, type: melee}]
      armour: 0
maps:
  - {name: The Sitting Duck, style: ship, seed: duck-1, rooms: [Bridge, Galley, Cabin, Workshop, Airlock, Cargo hold, Laundry, Engine room]}
encounters:
  - name: The first wave
    about: They want prisoners, so they knock out rather than kill, and call for a parley when half are down. Toast, Mrs Thripp, the word "parley" or a surrender gets round them.
    difficulty: fair
    foes: [{person: Pirate, several: true}]
  - name: The mutiny
    about: Crake goes for the hat while his cronies get in the way, knocking out rather than killing. They stop when anyone else wears the hat, or Crake falls. He surrenders at half Health. Reading out his orders makes the cronies quit.
    difficulty: fair
    foes: [{person: Bosun Crake}, {person: Pirate, several: true}]
