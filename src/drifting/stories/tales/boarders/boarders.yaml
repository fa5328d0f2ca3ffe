# Stand By to Be Boarded: the head, the people, and the secrets of the plan.
#
# The pirate captain demands a passenger's trunk, as a blind. She wants one of six worthless things, each in its own room.
# Her mate fixes a charge to the hull, which is the clock. The `turn` picks the middle of the story and its set piece.
#
# The puzzle is worked out on the run's own deck, and has one answer on every deck.
#   `breach`, where they cut in: two doors from `far_sign` (the sketch), and opening on `near_sign` (overheard).
#   `vault`, what they want: one of the six `stores`, two doors from the breach, not by way of `shun` (the orders), and `span` doors from `sign` (the margin).
#   `ways_in`, where to lie in wait: a room between those two that the orders allow. Should a deck have two, either will do.
# Each act's file starts with its spine, which draws one scene for each slot.
format: drift-story/2
id: boarders
title: Stand By to Be Boarded
blurb: Pirates, or possibly ninjas. Work out where they will come through and what they have really come for, and be there first.
goal: Keep the pirates out.
trouble: the pirates
clock: {name: Until the charge goes off, size: 105}
pace: 3

rooms:
  hold: {name: Cargo Hold}
  laundry: {name: Laundry}
  garden: {name: Hydroponics, called: hydroponics}
  bunks: {name: Bunkroom}
  sickbay: {name: Sick Bay}
  post: {name: Post Room}

vars:
  stores: "[hold, laundry, garden, bunks, sickbay, post]"
  stand: nowhere    # where the crew expect the cut
  guess: nowhere    # what they think is wanted
  picket: nowhere   # where they lay the ambush
  trap: "''"
  upper: -9         # the upper hand, for the set piece; the mate starts with it
  blabbed: 0        # the patrol was told about the defences
  plank: 0
  cannon: 0
  parrot: 0
  leg: 0
  pension: 0
  trunk_taken: 0
  scouting: 0
  sworn: 0
  cadet_held: 0
  unrest: 0         # the pirates have begun to doubt the mate
  siren: 0
  given: 0          # the captain has been promised her prize
  stopped: 0        # the charge is safe
  dob_tied: 0
  martyr: nobody
  felled: 0         # by the parties of the split, told when they meet
  noticed: 0        # the raid for the orders was seen
  spare: 0          # minutes won by the parties

secrets:
  turn: "pick(['mutiny', 'patrol', 'ninjas'])"
  # A room will do for the cut if two signs can single it out, and if one more can single out a store two doors on.
  signposted: >-
    [b for b in rooms if (b in stores or b == airlock) and count(neighbours(b)) > 1
    and any(any(count(distance(r, a) == 2 for r in neighbours(n)) == 1 for n in neighbours(b))
    for a in rooms if distance(a, b) == 2)]
  cuttable: >-
    [b for b in signposted if any(any(count(distance(b, r) == 2 and distance(s, r) == distance(s, v) for r in stores) == 1
    for s in rooms if s != b and distance(s, v) in [1, 2]) for v in stores if distance(b, v) == 2)]
  # The airlock is a last resort, for the rare deck where three stores have the very same neighbours.
  breach: >-
    pick(b for b in cuttable if b != airlock and count(distance(b, v) == 2 for v in stores) >= 2)
    or pick(b for b in cuttable if b != airlock) or pick(cuttable)
  ring: "[r for r in rooms if distance(breach, r) == 2]"
  far_sign: pick(a for a in ring if any(count(distance(r, a) == 2 for r in neighbours(n)) == 1 for n in neighbours(breach)))
  near_sign: pick(n for n in neighbours(breach) if count(distance(r, far_sign) == 2 for r in neighbours(n)) == 1)
  in_reach: "[r for r in stores if r in ring]"
  vault: >-
    pick(v for v in in_reach if any(count(distance(s, r) == distance(s, v) for r in in_reach) == 1
    for s in rooms if s != breach and distance(s, v) in [1, 2]))
  way: pick(m for m in neighbours(breach) if vault in neighbours(m))
  shun: >-
    pick(m for m in neighbours(breach) if m != way and vault in neighbours(m))
    or pick(m for m in neighbours(breach) if m != way and any(r in in_reach for r in neighbours(m)))
    or pick(m for m in neighbours(breach) if m != way)
  ways_in: "[m for m in neighbours(breach) if m != shun and vault in neighbours(m)]"
  allowed: "[r for r in in_reach if any(m != shun and r in neighbours(m) for m in neighbours(breach))]"
  signs: >-
    [s for s in rooms if s != breach and distance(s, vault) in [1, 2]
    and count(distance(s, r) == distance(s, vault) for r in allowed) == 1]
  # For choice, a sign that is no use without the orders.
  sign: >-
    pick(s for s in signs if count(distance(s, r) == distance(s, vault) for r in in_reach) > 1)
    or pick(s for s in signs if s != way) or pick(signs)
  span: distance(sign, vault)
  # The wrong answers on offer are near misses, where the deck has them.
  near_cuts: first(shuffled([r for r in rooms if r != breach and (r in neighbours(near_sign) or distance(r, far_sign) == 2)]), 3)
  far_cuts: first(shuffled([r for r in stores if r != breach and r not in near_cuts]), 3 - count(near_cuts))
  near_stores: first(shuffled([r for r in in_reach if r != vault]), 3)
  far_stores: first(shuffled([r for r in stores if r != breach and r not in ring and neighbours(r) != [breach]]), 3 - count(near_stores))

formulas:
  prize: >-
    'the walrus' if vault == hold else 'the overcoat' if vault == laundry else 'the goose' if vault == garden
    else 'the cuckoo clock' if vault == bunks else 'the dentist' if vault == sickbay else 'the mailbag'
  odds: max(-10, upper - pirates / 4)
  captain_will_catch: given and guess == vault
  raiders: "'ninjas' if turn == 'ninjas' else 'pirates'"
  traitor: first(c for c in everyone if c.bribed)
  keyholder: first(c for c in crew if c.keyed)

meters:
  pirates: {name: Pirates still keen, start: 40, most: 50, good: low, note: The fewer there are at the end the better.}

marks:
  sketched: {label: on their sketch}
  overheard: {label: named in their orders}
  shunned: {label: they won't go this way}
  holed: {label: they cut in here}
  guarded: {label: your ambush}
  prized: {label: what they came for}
  bribed: {}    # took the mate's offer
  billed: {}    # was promised a part by the captain
  keyed: {}     # knows how the charge is stopped
  pocketed: {}  # helped themselves
  armed: {}     # has something up a sleeve
  wrote: {}     # left a letter
  vowed: {}     # promised to see Dob right

people:
  marrable:
    regular: marrable
    name: [Captain Delacourt, Captain Fontaine, Captain Vavasour]
    role: a pirate, late of the stage
    pronoun: she
    face: pirate
    wants: a full house
    foe: true
  dob:
    regular: dob
    name: [Nib, Wilf, Tupp]
    role: the least of the pirates
    pronoun: he
    face: man
    wants: a job with a pension
  mate: {name: [Mr Sallow, Mr Lisle, Mr Tarn, Mr Coyle], role: the pirates' mate and stage manager, pronoun: he, face: old man, wants: to finish on time, foe: true}
  bosun: {name: Bosun <surname>, role: speaks for the pirates' union, pronoun: she, face: pirate, wants: it minuted, foe: true}
  widow: {name: Mrs <surname>, role: a passenger with a trunk, pronoun: she, face: old woman, wants: to outlive everybody}
  cadet: {role: aboard for work experience, pronoun: she, face: child, wants: [to be in a battle, a scar]}
  steward: {role: cooking for his passage, pronoun: he, face: man, wants: nobody to ask about the tattoo}
  sergeant: {name: Sergeant <surname>, role: the voice of the patrol, pronoun: he, face: man, wants: your reference number, listed: false}
  moth: {name: [Grandmother Moth, Aunt Silence, Old Mother Dusk], role: the senior ninja, pronoun: she, face: ninja, wants: to finish this sleeve, foe: true}
  novice: {name: [Creaking Stair, Loud Sparrow, Dropped Spoon], role: a trainee ninja, pronoun: he, face: ninja, wants: to pass the practical, foe: true}
  caller: {name: [Gentle <man>, <man> the Adequate, Second-Best <man>], role: a pirate on work release, pronoun: he, face: pirate, wants: one ship to his name}

ties:
  likeness: {to: widow, text: is the image of <widow>'s second husband}
  cards: {to: widow, text: has lost a year's wages to <widow> at rummy}
  promise: {to: cadet, text: promised <cadet>'s mother that nothing would happen}
  confidant: {to: steward, text: has seen <steward> with his sleeves rolled up}
  heckler: {to: marrable, text: once laughed in the wrong place at <marrable>'s Medea}
  school: {to: dob, text: was at school with a boy called <dob>}
  survivor: {to: mate, text: got off the last ship that <mate> visited}

baddies:
  pirate:
    name: [Two-Hats <man>, Damp <woman>, No-Thumbs <woman>, <woman> the Unpaid]
    attributes: {brain: 3, skin: 2, arms: 6, fingers: 4, legs: 4, eyes: 4, mouth: 6, heart: 5}
    weapon: {name: cutlass, size: small, type: melee}
    nerve: 1

legacies:
  pirate_grudge: {kind: problem, text: "a pirate captain was humiliated, and has your address"}
  dob_aboard: {kind: person, text: "the least of the pirates changed sides, and lodges aboard", room: galley}
  hull_hole: {kind: problem, text: the hole that the pirates cut is patched with a table}
  pirate_friend: {kind: person, text: "a pirate captain is in your debt, and sends tickets"}
  ninja_scarf: {kind: object, text: "a black scarf, knitted by a ninja, which is very hard to find", room: bridge}
  stripped_bare: {kind: problem, text: pirates took everything that unscrewed}

opening: {next: overture}
timeout: {if: not stopped, then: {cut: zero}}
wipeout: {end: overrun}

ideas:
  - label: Offer them the trunk and be done with it
    like: [give them the trunk, hand over the money, pay the pirates off, give her what she wants]
    when: seen('first_lull') and not seen('interval')
    stay: true
    once: true
    do:
      - <who> gets on the radio and says that they can have the trunk. There is a flustered pause.
      - marrable (radio): What, now? No. No, I shall take it by storm, thank you. Kindly leave it where it is.
      - who: She didn't even ask how much was in it.
  - label: Run up a white flag
    like: [surrender, give up, wave a white flag, we give in]
    when: seen('first_lull') and not seen('last_act')
    stay: true
    once: true
    do:
      - The laundry has a good stock of white flags. <who> waves a pillowcase at a porthole.
      - marrable (radio): I have forty people in costume. You will surrender when it says so in the script.
  - label: Tell the Captain that she is marvellous
    like: [flatter the captain, compliment her acting, ask for her autograph, applaud]
    when: seen('first_lull') and not seen('last_act')
    stay: true
    once: true
    do:
      - <who> finds the pirates' channel and says that it has been a privilege so far.
      - marrable (radio): Oh, stop. Which part?
      - set: marrable.trust += 1
  - label: Wish them luck with the Scottish play
    like: [say macbeth, mention macbeth, wish them good luck, whistle backstage]
    when: seen('first_lull') and not seen('last_act')
    stay: true
    once: true
    do:
      - <who> says “Macbeth” over the radio, distinctly. Two pirates have to go outside, turn round three times and spit. One forgets about the helmet.
      - set: pirates -= 2; marrable.trust -= 1
  - label: Dress up as a pirate
    like: [disguise myself as a pirate, wear an eyepatch, pretend to be one of them, talk like a pirate]
    when: found('sketch') and not seen('last_act')
    stay: true
    once: true
    do:
      - <who> does what can be done with a tea towel and a burnt cork.
      - dob (off): Sorry, that's much too good. We mostly wear our own trousers.
      - edge: 1
  - label: Put the kettle on
    like: [make tea, have a cup of tea, brew some coffee]
    when: here == galley
    stay: true
    once: true
    do:
      - It takes a while, and every mug shivers in time with the hammering outside. You all feel better for it.
      - {heal: 1, delay: 2}

briefing:
  - <marrable> demands <widow>'s trunk, as a blind. She wants <prize>, in <vault>, for reasons that embarrass her.
  - Her pirates will cut in at <breach>, and go on through <way>. Their sketch puts the cut two doors from <far_sign>, and their orders put it next to <near_sign>.
  - <mate> fixes a charge to every ship that they rob. She believes that it holds confetti.
twists:
  - <mate> deposes the Captain, and she is posted through your barricade.
  - The voice of the patrol has been <marrable> all along.
  - The job has been subcontracted to ninjas, who have been aboard since Tuesday.
  - <steward> used to be one of them, and they want him back.
  - <cadet> has been captured, and at first is enjoying it.
  - <widow>'s trunk holds three husbands and very little money.
