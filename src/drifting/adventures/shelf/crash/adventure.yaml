format: drift-adventure/1
id: crash
title: The Crash
blurb: Your ship is sinking in a bog, and the kindest people in the galaxy will do anything for you except help.
first_scene: A soft landing
people:
  - name: Ulm the Priest
    side: bystander
    face: alien
    role: Chairs the village, and does the flowers
    want: To get the ship sunk before the poor things notice that they are dead.
    secret: She has had doubts for years, and longs to be proved wrong by the book.
    voice: Tilt your head to one side, and speak in greetings cards. "Thinking of you at this difficult time."
    tier: average
  - name: Ipp
    side: ally
    face: child
    role: Aged six, with a stick
    want: To see somebody walk through a wall.
    secret: Has promised not to say the D word, and is bursting.
    voice: All in one breath, and stop dead just before the secret. "Does it hurt being, being, being tall?"
    notes: Follows the crew everywhere, and never fights. Use Ipp to nudge them.
    tier: amateur
  - name: Nessik the Teacher
    side: bystander
    face: alien
    role: Keeps the school
    want: To be listened to, once, to the end.
    secret: Has a filthy temper, and has disliked the crew since they flattened his marrows.
    voice: Pay compliments through clenched teeth. "What a very lively question."
    tier: average
  - name: Pell the Trader
    side: bystander
    face: alien
    role: Owns all eleven stalls
    want: To make one profit today.
    secret: Custom makes her give the dead whatever they ask for, and it is ruining her.
    voice: Wince before every generous word. "Take it. It's (ow) free."
    tier: skilled
  - name: Obb the Smith
    side: bystander
    face: alien
    role: Can mend anything, and has a crane
    want: Never to do it to anybody again.
    secret: He believes that he ended Ruth Amadi by mending her ship. He has kept her last note for sixty years, and cannot read it.
    voice: Low, slow, a few words at a time, looking at your hands. "Could. Won't."
    tier: skilled
  - name: Bog duck
    side: enemy
    face: beast
    role: Has teeth, and looks after them
    want: Ankles.
    secret: Cannot abide the smell of crash foam.
    voice: Say it like a threat. "Quack."
    character:
      attributes: {brain: 1, skin: 2, arms: 4, fingers: 5, legs: 5, eyes: 5, mouth: 2, heart: 6}
      specialties: [swimming]
      flaws: [sandwiches, crash foam, dry land]
      weapons: []
      armour: 0
  - name: Bog tentacle
    side: enemy
    face: beast
    role: One of several, belonging to something underneath
    want: To take down whatever it is given when the gong sounds.
    secret: It is only doing its job, and would as soon have the buffet.
    voice: Wave one arm slowly, and gulp. "Glup."
    character:
      attributes: {brain: 1, skin: 4, arms: 7, fingers: 3, legs: 3, eyes: 3, mouth: 1, heart: 5}
      specialties: [pulling]
      flaws: [fire, food, ticklish]
      weapons: [{name: wet slap, size: small, type: melee, natural: true}]
      armour: 0
maps:
  - {name: Nether Squelch, style: site, seed: squelch-1, rooms: [Crash site, Green, School, Market, Pond, Forge]}
encounters:
  - name: Feeding time
    about: The ducks bite for 1 damage, and flee when half are down or a sandwich is thrown. They leave alone anybody who falls, and choose a knockout. One volunteered finger avoids the fight.
    difficulty: easy
    foes: [{person: Bog duck, several: true}]
  - name: The thing underneath
    about: The tentacles want the ship, and slap whoever is hauling. They knock out and never kill, and let go when half are down. Given the buffet, or anything else large, they take that instead.
    difficulty: fair
    foes: [{person: Bog tentacle, several: true}]
