format: drift-adventure/1
id: hunt
title: Something Is Eating People
blurb: Breakfast is late, the cook is missing, and there is something in the ducts. The easiest one to run first.
first_scene: The galley
ship: The Mustn't Grumble
ship_map: The freighter
people:
  - name: Lionel Scrimp
    side: bystander
    face: man
    role: The purser
    want: To keep all this off the insurance.
    secret: He padlocked the boiler to win a bonus, and the cold woke the creature. Shown the bill, he owns up and hands over the key.
    voice: Puts a price on everything. "A tragedy. And that was a nine-credit hat."
    tier: amateur
  - name: Tuppence Okoro
    side: bystander
    face: child
    role: An unaccompanied minor, aged eight
    want: To hear her gran say goodnight, and for nobody to hurt the thing that does it.
    secret: Gran died in March. Tuppence plays her last message every night, and the creature has learnt the voice.
    voice: Very grave, and begins with "Actually". "Actually, I am nearly nine."
    notes: She sleeps in three jumpers, so it has never swallowed her. Whatever happens, she is never hurt.
    tier: amateur
  - name: Major Hester Blunt
    side: ally
    face: old woman
    role: A retired big-game hunter
    want: One trophy that she did not buy.
    secret: She has never hit anything. Last night she had a clear shot, and it called her "pet", and she couldn't.
    voice: Barks, three words at a time. "Saw it. Big brute. Had buttons."
    character:
      attributes: {brain: 4, skin: 5, arms: 5, fingers: 3, legs: 3, eyes: 3, mouth: 6, heart: 6}
      specialties: [tall stories]
      flaws: [short sight, bad knee, soft heart]
      weapons: [{name: shooting stick, size: small, type: melee}]
      armour: 0
  - name: Bruno Tapp
    side: bystander
    face: man
    role: The cook
    want: To get out in time to do lunch.
    secret: He is alive inside the creature, with his radio, and has had his best sleep in years.
    voice: Slow and gloomy. Talk with a hand over your mouth. "Nobody's turned the porridge off, have they."
    notes: He cannot see out, and does not know where he is. Called again, he reports warmth, wool, and a smell of soap.
    tier: amateur
  - name: The Thing
    side: enemy
    face: beast
    role: Whatever is in the ducts
    want: To get everybody in out of the cold.
    secret: She is a False Auntie. She swallows people to warm them, and has no idea that she digests them in her sleep.
    voice: A kind grandmother, slightly too slow. "You'll catch your death, pet."
    notes: >-
      She has only borrowed phrases, but understands simple speech. Try "Have you eaten?", "Put a coat on" and "There, there".
      She is roomier than she looks, and pours through any duct. Blows do not harm the people inside her.
    character:
      attributes: {brain: 3, skin: 8, arms: 7, fingers: 4, legs: 4, eyes: 5, mouth: 7, heart: 8}
      specialties: [doing voices, hugging, lurking]
      flaws: [pepper, anyone shivering, good manners]
      weapons: [{name: a crushing hug, size: small, type: melee, natural: true}]
      armour: 0
  - name: Mitten
    side: enemy
    face: beast
    role: Small, woolly and toothed
    want: A hand to keep warm. Any hand. For ever.
    secret: It is one of the creature's young, and always runs home to the Laundry.
    voice: Squeaks one word. "Snug? Snug!"
    character:
      attributes: {brain: 2, skin: 3, arms: 4, fingers: 6, legs: 6, eyes: 4, mouth: 2, heart: 3}
      specialties: [clinging]
      flaws: [pepper, loose threads, warm pockets]
      armour: 0
maps:
  - {name: The freighter, style: ship, seed: grumble-1, rooms: [Bridge, Galley, Workshop, Bunks, Cargo hold, Corridor, Laundry, Airlock]}
encounters:
  - name: Small and woolly
    about: The Mittens leap at hands, for 1 damage, to cover their mother's escape. They flee to the Laundry when half are down, or after three rounds. Anyone they drop is knocked out, not dying. Pepper or a pile of warm clothes ends it at once.
    difficulty: easy
    foes: [{person: Mitten, several: true}]
  - name: Bedtime
    about: She hugs whoever looks coldest, for 2 damage, while the Mittens pester the rest. Anyone dropped is knocked out and swallowed, not dying. At 4 Health or less, or on a faceful of pepper (Arms + Eyes, hard), she gives everybody back and the fight is over.
    difficulty: fair
    foes: [{person: The Thing}, {person: Mitten, several: true}]
