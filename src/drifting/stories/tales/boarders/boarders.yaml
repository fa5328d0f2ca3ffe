format: drift-story/1
id: boarders
title: Stand By to Be Boarded
blurb: Pirates, or possibly ninjas. Work out what they have come for, fortify the ship, and hold it until the patrol turns up.
goal:
  - Work out what they are after. Build defences. Keep it, and the ship, until the patrol comes.
clock: {name: Until the patrol, size: 160}
pace: 4
walk: 1
modifier: -2 - gloom
interruptions: 18
question: [What now?, Orders?, Where are you needed?]

rooms:
  galley: {name: Galley, text: [The galley has eleven knives. All of them are for butter., Somebody has left <a snack> out for the boarders in case it helps.]}
  engine: {name: Engine Room, text: [The engine is going flat out. You could walk beside it., The engine room door locks with a bent <tool>.]}
  hold: {name: Cargo Hold, text: [The hold is mostly gravel. It is hard to imagine anyone crossing space for it., Everything in the hold is marked THIS WAY UP. No two agree.]}
  laundry: {name: Laundry, text: [The laundry has a good stock of white flags., The laundry is the only room aboard that has ever repelled anyone.]}
  garden: {name: Hydroponics, called: hydroponics, text: [The lettuces offer very little cover., The leeks are drawn up in ranks. It is the best discipline aboard.]}
  bunks: {name: Bunks, text: [There is already somebody's luggage under every bed you might hide under., The bunks have a door. It is a curtain.]}
  sickbay: {name: Sick Bay, text: [The sick bay has laid out both its plasters., A poster in the sick bay advises against being stabbed.]}

words:
  rogue: [Two-Hats <man>, Damp <woman>, <man> the Adequate, No-Thumbs <woman>, Gentle <man>, <woman> the Unpaid, Second-Best <man>, Loud <woman>]

vars:
  pirates: chance(50)
  visitors: "'pirates' if pirates else 'ninjas'"
  chief: captain if pirates else master
  gangs: "[bosun, quartermaster, captain]"
  band: gangs if pirates else [novice, adept, master]
  gang: nobody
  rival: nobody
  vault: nowhere    # where the prize is, once the crew know
  found: 0          # they worked it out, rather than being shown
  odds: 0           # the modifier for the encounter in hand
  gloom: 0
  thefts: 0
  stands: 0
  mercy: 0
secrets:
  hoard: first(r for r in rooms if r.id == prize.berth)

meters:
  countdown:
    name: <'Next move' if any(p.loose for p in band) else 'Next wave'>
    value: 8 - time % 8 if any(p.loose for p in band) else (56 if time < 56 else 72 if time < 72 else 96) - time
    unit: min
    good: neither
    when: not mixed
  scrap: {name: Scrap, start: 3, most: 8, worth: 2, note: Defences are built from it.}
  cash: {name: Petty cash, start: 3, most: 9, worth: 1, when: pirates, note: One buys off one pirate. The captain's gang is not for sale.}
  bosun_gang: {name: Bridge gang, value: bosun.hands, good: low, when: pirates and bosun.hands, note: "Led by <bosun>. Lose the bridge, and you lose the ship."}
  quartermaster_gang: {name: Engine gang, value: quartermaster.hands, good: low, when: pirates and quartermaster.hands, note: "Led by <quartermaster>. Lose the engine, and every roll is harder."}
  captain_gang: {name: Captain's gang, value: captain.hands, good: low, when: pirates and captain.hands, note: Last aboard. Making for the prize.}
  lamps: {name: Lamps lit, value: count(r.lamp for r in rooms), most: 3, when: not pirates, note: Each is +1 against a ninja.}
  prowlers: {name: Ninjas aboard, value: count(p.loose for p in band), good: low, when: not pirates and time >= 56, note: "They move a room at a time, towards the prize."}

items:
  replica: {name: replica, worth: 10, note: Might pass for the real thing.}

marks:
  barred: {label: barricaded, slows: 2, worth: 1}
  snare: {label: booby-trapped, worth: 1}
  path: {label: on their route, worth: -1}
  lamp: {label: floodlit, worth: 1}
  tins: {label: alarmed, worth: 1}
  smashed: {label: blacked out, worth: -1}
  dummy: {label: decoy, worth: 1}
  prized: {label: the prize}
  battered: {}
  need: {}      # how much of the boarding plan runs through a room
  hands: {}     # a gang's pirates; the defeats that a ninja can take
  loose: {}
  goal: {}
  step: {}
  wait: {}
  moves: {}
  consulted: {}

people:
  widow: {name: Mrs <surname>, pronoun: she, role: a passenger, wants: [to reach <port> with her savings, to bury her husband on <port> in style], at: bunks}
  cadet: {role: the cadet, wants: [to be in a battle, a scar], at: hold, worth: 8}
  steward: {role: the steward, wants: [nobody to ask about the tattoo, a quiet life under this name], at: galley}
  bosun: {name: Bosun <surname>, role: a pirate, wants: a ship to be captain of, foe: true, met: false, marks: {hands: 7, goal: bridge}}
  quartermaster: {name: Honest <surname>, role: the pirates' quartermaster, wants: to retire on your engine, foe: true, met: false, marks: {hands: 6, goal: engine}}
  captain: {name: Captain <surname>, role: the pirate captain, wants: one thing aboard, foe: true, met: false, marks: {hands: 12, goal: hoard}}
  novice: {name: [Creaking Stair, Loud Sparrow, Dropped Spoon, Squeaking Shoe], role: a trainee ninja with a smoke bomb, wants: to pass the practical, foe: true, met: false, unseen: true, marks: {hands: 2}}
  adept: {name: [Light Drizzle, Slight Draught, Passing Cloud, Faint Doubt], role: a ninja with a smoke bomb, wants: to make partner, foe: true, met: false, unseen: true, marks: {hands: 2}}
  master: {name: [Grandmother Moth, Aunt Silence, Madam Midnight, Old Mother Dusk], pronoun: she, role: the senior ninja with a smoke bomb, wants: one thing aboard, foe: true, met: false, unseen: true, marks: {hands: 2}}

truths:
  prize:
    question: What are they after?
    shown: 6
    worth: 6
    shuffled: [motive]
    suspects:
      snail: {name: The racing snail, note: In hydroponics. Unbeaten., traits: {size: pocket, state: alive, sound: silent, motive: money}, facts: {called: the racing snail, berth: garden, copy: a humbug and some glue}}
      canary: {name: The canary, note: In the bunks. Knows one song., traits: {size: pocket, state: alive, sound: noisy, motive: shame}, facts: {called: the canary, berth: bunks, copy: a lemon and a whistle}}
      eye: {name: The glass eye, note: In the sick bay. Hazel., traits: {size: pocket, state: lifeless, sound: silent, motive: love}, facts: {called: the glass eye, berth: sickbay, copy: a pickled onion}}
      timer: {name: The egg timer, note: In the galley. Has never stopped., traits: {size: pocket, state: lifeless, sound: noisy, motive: money}, facts: {called: the egg timer, berth: galley, copy: a pepper pot and a cricket}}
      starter: {name: The sourdough starter, note: In the galley. Older than the ship., traits: {size: armful, state: alive, sound: silent, motive: love}, facts: {called: the sourdough starter, berth: galley, copy: warm grouting}}
      goose: {name: The goose, note: In hydroponics. Not on the manifest., traits: {size: armful, state: alive, sound: noisy, motive: shame}, facts: {called: the goose, berth: garden, copy: a pillow and a bicycle horn}}
      overcoat: {name: The unclaimed overcoat, note: In the laundry. Ticket 9., traits: {size: armful, state: lifeless, sound: silent, motive: money}, facts: {called: the overcoat, berth: laundry, copy: lagging and bottle tops}}
      clock: {name: The cuckoo clock, note: In the bunks. Says it is Thursday., traits: {size: armful, state: lifeless, sound: noisy, motive: love}, facts: {called: the cuckoo clock, berth: bunks, copy: a bread bin and a sock}}
      dentist: {name: The frozen dentist, note: In the sick bay. Do not refreeze., traits: {size: trolley, state: alive, sound: silent, motive: shame}, facts: {called: the frozen dentist, berth: sickbay, copy: forty bags of peas}}
      hive: {name: The beehive, note: In the cargo hold. Sent second class., traits: {size: trolley, state: alive, sound: noisy, motive: money}, facts: {called: the beehive, berth: hold, copy: a crate of electric razors}}
      walrus: {name: The stuffed walrus, note: In the cargo hold. Overstuffed., traits: {size: trolley, state: lifeless, sound: silent, motive: love}, facts: {called: the stuffed walrus, berth: hold, copy: two mattresses and a broom}}
      drier: {name: The old tumble drier, note: In the laundry. Cannot be turned off., traits: {size: trolley, state: lifeless, sound: noisy, motive: shame}, facts: {called: the old tumble drier, berth: laundry, copy: a dustbin with a boot in it}}
    clues:
      size:
        pocket:
          - <chief> has had a special pocket sewn in to carry it.
          - Their plan for getting it home is “put it in a pocket”.
          - They have been warned to check their pockets for it before doing any washing.
        armful:
          - They have been practising with a cushion. It is about an armful.
          - Whoever carries it will need both arms, and somebody to get the doors.
          - <chief> has measured it as “one armful, awkward”.
        trolley:
          - They have hired a trolley, and are worried about the deposit.
          - <chief> wants to know if your doors will take a trolley.
          - They have all been on a course about lifting. It needs a trolley.
      state:
        alive:
          - Their orders say to bring it back alive.
          - They have got in a week's food for it. It is alive.
          - <chief> has promised to skin whoever lets it die.
        lifeless:
          - It is going home in a sealed box with no air holes. It is not alive.
          - It is down on their customs form under “Goods, lifeless”.
          - <chief> plans to varnish it and lock it in a safe. Nothing living, then.
      sound:
        noisy:
          - They have all been issued with earplugs for the trip home. It is noisy.
          - <chief> says to stand still and listen, and they will hear where it is.
          - They have soundproofed a cabin. It makes a noise.
        silent:
          - They have been told that listening for it is no use. It is silent.
          - If it makes any sound at all, says <chief>, they have got the wrong one.
          - It is to be kept by the bed of <chief>, a light sleeper. So it is silent.
      motive:
        money:
          - A collector on <port> has offered a small moon for it. This is about money.
          - <chief> has already spent the money that it will fetch.
        love:
          - <chief> carries a photograph of it, worn soft. This is love.
          - There is no buyer. <chief> is doing this for love, and has been crying.
        shame:
          - Nobody is allowed to ask why. <chief> goes red with shame.
          - It could prove something about <chief>, who would die of the shame.

baddies:
  pirate:
    name: <rogue>
    attributes: {brain: 3, skin: 3, arms: 6, fingers: 4, legs: 4, eyes: 4, mouth: 6, heart: 5}
    weapon: {name: cutlass, size: small, type: melee}
    tricks: [trip]
    nerve: 1
  pirate_captain:
    name: <captain>
    attributes: {brain: 6, skin: 7, arms: 8, fingers: 7, legs: 5, eyes: 6, mouth: 9, heart: 7}
    weapon: {name: enormous cutlass, size: medium, type: melee}
    tactic: strongest
  ninja:
    name: <it>
    attributes: {brain: 5, skin: 3, arms: 5, fingers: 7, legs: 8, eyes: 6, mouth: 2, heart: 4}
    weapon: {name: short sword, size: small, type: melee}
    tactic: weakest
    tricks: [manoeuvre, trip]
  ninja_master:
    name: <master>
    attributes: {brain: 8, skin: 7, arms: 7, fingers: 10, legs: 9, eyes: 8, mouth: 2, heart: 5}
    weapon: {name: knitting needles, size: medium, type: melee}
    tactic: weakest
    tricks: [trip]

routines:
  # The boarding plan. `it` is a gang's leader, or a ninja.
  way_in:
    - set: >-
        it.at = pick(r for r in rooms if r != bridge and distance(r, it.goal) == 3)
        or pick(r for r in rooms if distance(r, it.goal) == 2) or pick(neighbours(it.goal))
  survey:
    - secretly:
        - {each: (r for r in rooms if r.need), then: {set: it.path = 0; it.need = 0}}
        - each: (p for p in gangs if p.hands)
          then:
            - set: gang = it; it.step = towards(it.at, it.goal); it.moves = 3
            - if: it != captain or vault
              then:
                - set: it.moves = 1 + it.wait + sum(1 + r.barred * (2 - r.battered) for r in route(it.at, it.goal))
                - {each: "route(gang.at, gang.goal)", then: {set: it.path = 1; it.need += 1 if gang == quartermaster else 2}}
  march:
    - set: it.step = towards(it.at, it.goal)
    - cases:
        it.wait: {set: it.wait -= 1}
        it.at == it.goal:
          cases:
            it == bosun: {next: last_stand}
            it == captain: {next: showdown}
            else: {run: engine_lost}
        it.step.barred and not it.step.battered:
          - <it>'s gang <runs into|sets about|starts swearing at|takes an axe to> the barricade in <it.step>. <It holds|It will take one more like that|It sags, and holds>.
          - set: it.step.battered = 1
        it.step.barred:
          - <it> has <finished with|got through|made firewood of> the barricade in <it.step>.
          - set: it.step.barred = 0; it.step.battered = 0
        else:
          - set: it.at = it.step
          - one_of:
              - <it>'s gang pours into <it.at>, singing.
              - <it> kicks in the door of <it.at>. It was not locked.
              - <it>'s gang takes <it.at> and everything in it that unscrews.
              - <it> has reached <it.at>, and claims it loudly.
              - There is a cheer from <it.at>. <it>'s gang has captured <a junk>.
              - <it>'s gang arrives in <it.at> three abreast, and takes the door frame along.
          - if: it.at.snare
            then:
              - <There is a twang, and then a long clatter|One of them wonders what this string is for|The ceiling delivers <a junk>>. <min(3, it.hands)#pirate> will not be going any further.
              - set: it.at.snare = 0; it.hands -= 3
              - run: tally
          - if: it == captain and it.hands and it.at == hoard and not vault
            then:
              - <captain> goes straight to <prize> and calls for string. So that is what it was.
              - set: vault = hoard; hoard.prized = 1
  engine_lost:
    - <quartermaster> has the good half of your engine out and on a barrow. The lights turn the colour of tea, and every roll is harder. The spare pirates go to help <captain>.
    - set: gloom = 1; captain.hands += it.hands / 2; it.role = 'retired, on your engine'
    - log: Engine stolen. Most of it.
    - run: gone
  gone:
    - set: it.hands = 0; it.loose = 0; it.at = nowhere
  tally:
    - secretly:
        if: it.hands <= 0
        then:
          - cases:
              it == captain: {next: captured}
              else:
                - <it> <turns to give an order and finds nobody to give it to|is now a gang of one|calls the roll, which does not take long>, and <goes home|remembers an appointment|surrenders to a passing mop>.
                - set: it.role = 'beaten'
                - log: Saw off <it> and gang.
          - run: gone
        else: <That leaves <it> with|<it> is down to> <it.hands#pirate>.
  creep:
    - set: it.goal = first(r for r in rooms if r.dummy) or hoard; it.step = towards(it.at, it.goal, 'lamp')
    - {if: it.step == it.at, then: {set: "it.step = towards(it.at, it.goal)"}}
    - cases:
        it.wait: {set: it.wait -= 1}
        it.at == hoard and it.goal == hoard: {run: theft}
        it.step.lamp:
          - The lamp in <it.step> <goes out with a small polite cough|unscrews itself|has been put out by a thrown <snack>>. <Somebody had no dark way round|The socket has been taken too|That has cost somebody a move>.
          - set: it.step.lamp = 0; it.step.smashed = 1
        else:
          - set: it.at = it.step; it.unseen = 1
          - cases:
              it.at.dummy:
                - <it> has stolen the decoy in <it.at>, and is stuck to it.
                - set: it.at.dummy = 0; it.unseen = 0; it.wait = 2
                - log: <it> fell for the decoy.
              it.at.tins:
                - <Tins clatter|Forty spoons hit the floor|The alarm jangles> in <it.at>. <it> <is standing on one leg, wound in string|says “Miaow,” without much hope|has frozen in the shape of a hatstand>.
                - set: it.at.tins = 0; it.unseen = 0; it.wait = 1
              chance(35):
                one_of:
                  - A vent cover in <it.at> is now on the other way up.
                  - The panel shows nobody in <it.at>. It shows it very precisely.
                  - A squeaky hinge in <it.at> has been oiled.
                  - Dust sifts from the ceiling of <it.at>, and is caught.
                  - The thermostat in <it.at> has been turned down one degree.
  theft:
    - set: vault = hoard; hoard.prized = 1; it.unseen = 0; odds = lamps - 8 + 2 * found - 2 * thefts; thefts += 1
    - {if: it == master, then: {next: showdown}, else: {draw: chase}}
  slip_in:
    - set: it.goal = hoard; it.unseen = 1
    - run: way_in

  # What an encounter can do
  cull:
    - {hope: two pirates fewer, worth: 7}
    - set: it.hands -= 2
    - run: tally
  rout:
    - {hope: three pirates fewer, worth: 10.5}
    - set: it.hands -= 3
    - run: tally
  nick:
    - {hope: one pirate fewer, worth: 3.5}
    - {if: it.hands, then: [set: it.hands -= 1, run: tally]}
  stall:
    - {hope: they lose a move, worth: 4 if it.moves <= 2 else 2}
    - set: it.wait += 1
  surge:
    - {fear: they gain a move, worth: 5 if it.moves <= 2 else 3}
    - secretly: {run: march}
  feud:
    - {hope: both gangs lose two pirates, worth: 13}
    - log: <Set <it> and <rival> at each other's throats|<it> and <rival> are not speaking. Our work>.
    - set: it.hands -= 2
    - run: tally
    - set: it = rival; it.hands -= 2
    - run: tally
  best:
    - {hope: a ninja beaten, worth: 12}
    - secretly:
        - set: it.hands -= 1
        - cases:
            it.hands > 0:
              - <it> <drops a smoke bomb|goes up in smoke|bursts a smoke bomb on <who>'s foot>, and <is driven back to the hull|has to start again from outside|is out on the hull again>. <They are only issued with one|That trick will not work twice|It was <it.their> only one>.
              - set: it.role = 'a ninja with no smoke left'; it.wait = 0
              - log: Had <it> for a moment. Ship smells of smoke.
              - run: slip_in
            it == master: [next: captured, run: gone]
            else:
              - <it> reaches for a smoke bomb and <finds a mint|throws <a snack>|finds the receipt>. You <tie the knots twice|make do with the kettle flex|shut the prisoner in a cupboard with the light on>.
              - set: it.role = 'tied up'; it.unseen = 0
              - log: Caught <it>. Keep checking.
              - run: gone
  lose_sight:
    - {fear: the ninja vanishes, worth: 4}
    - set: it.unseen = 1; it.wait = 0
  robbed:
    - {if: pirates, then: {end: plundered}, else: {end: burgled}}

opening:
  - if: pirates
    then:
      - one_of:
          - A ship is overhauling <ship>. It has a skull painted on the front, and under the skull a number to ring about the driving.
          - The radio on <ship> has been singing for ten minutes. It is a shanty, and you are in the third verse.
          - A cannonball passes <ship>, slowly, with a note tied to it. The note says PIRATES, and then, crossed out, “Dear Sir”.
          - <who> has been watching a dot on the scanner. It has just run up a flag.
      - <captain> wants one thing that you have aboard, and will not say what.
      - set: bosun.met = 1; quartermaster.met = 1; captain.met = 1; bosun.at = airlock; bosun.wait = max(0, 3 - distance(airlock, bridge))
      - {each: [quartermaster, captain], then: {run: way_in}}
      - Three gangs are coming. <bosun>'s will make for the bridge, <quartermaster>'s for the engine, and the captain's for the prize.
      - Pirates use doors, take bribes and do not like each other.
      - run: survey
    else:
      - one_of:
          - There is nothing on the scanner of <ship>. It is a very neat piece of nothing, and it is gaining.
          - A black card has appeared in <who>'s sandwich. It says that <ship> will be burgled today, between nine and one.
          - Some of the stars behind <ship> have gone out, in the shape of a ship.
          - <who> wakes with a note pinned to the inside of the pyjamas. It apologises for any inconvenience.
      - It is ninjas. <master> has come for one thing that you have aboard, and is bringing <adept> and a trainee.
      - set: novice.met = 1; adept.met = 1; master.met = 1
      - They use ducts, so doors are no help. You will need lamps, alarms and a decoy.
  - The patrol on <port> says that <your call is important|somebody will pop round|its ship is being washed>. <other> lists everything aboard worth stealing. It comes to six things.
  - log: <visitors> sighted<'.' if pirates else ', in a manner of speaking.'> Rang the patrol.

status:
  - {if: pirates, then: {run: survey}}

actions:
  hold_room:
    label: Defend <it.step> against <it> (<it.moves#move> from <'taking it' if it.step == it.goal else it.goal>)
    each: (p for p in gangs if p.loose and (p != captain or vault))
    at: it.step
    time: 1
    do:
      - {hope: a chance to thin them out, worth: "(5 if it == quartermaster else 6.5) + max(0, 4 - it.moves)"}
      - {hope: +2 behind the barricade, worth: 2 * it.step.barred}
      - set: odds = 2 * here.barred - 4 - gloom - it.hands / 4
      - draw: clash
  head_off:
    label: Try to head off <captain>
    each: (p for p in [captain] if p.loose and not vault)
    at: it.at
    time: 2
    do:
      - {hope: a chance to thin them out, worth: 6}
      - {fear: a harder roll for not knowing where they are going, worth: 2}
      - set: odds = -8 - gloom
      - draw: clash
  pounce:
    label: [Go after <it> in <it.at>, Corner <it> in <it.at>]
    each: (p for p in band if not pirates and p.loose and not p.unseen)
    at: it.at
    time: 1
    do:
      - {hope: a chance to beat a ninja, worth: 13 if it.at == vault else 11}
      - set: odds = lamps - 6 - 2 * (it == master) + (it == novice)
      - draw: duel
  snoop:
    label: [Find out what <chief> is after, Spy on <chief>]
    when: not vault and remaining('intelligence')
    time: 1
    do:
      - {hope: a clue, worth: 6.5 if suspects(prize) > 1 else 0}
      - draw: intelligence
  name_it:
    label: Say what they are after
    when: not vault
    time: 1
    do:
      - {hope: knowing what to defend, worth: 9 if suspects(prize) == 1 else 0}
      - next: naming
  build:
    label: [Build a defence, Put the scrap to use]
    when: >-
      scrap and (any(r.need and (not r.barred or scrap >= 2 and not r.snare) for r in rooms) or found and scrap >= 2 and not replica)
      if pirates else scrap or replica and not any(r.dummy for r in rooms)
    time: 1
    do:
      - hope: a defence
        worth: >-
          (6 if scrap >= 2 else 4.5) if pirates else
          (1 if not vault else 9 if scrap and not vault.tins else 6 if scrap and lamps < 3 else 6 if replica and not any(r.dummy for r in rooms) else 4 if scrap >= 2 else 1)
      - {if: pirates, then: {next: fortifying}, else: {next: rigging}}
  scavenge:
    label: [Strip the ship for scrap, Look for more scrap]
    when: scrap < 5 and remaining('salvage')
    time: 1
    do:
      - {hope: scrap, worth: 5.5 - scrap}
      - draw: salvage
  consult:
    label: Have a word with <it>
    each: first(nearest(here, [p for p in [widow, cadet, steward] if p.alive and not p.consulted]), 1)
    at: it.at
    time: 1
    do:
      - set: it.consulted = 1
      - {hope: help at a price, worth: 5.5 if time < 56 else 4}
      - cases:
          it == widow: {next: savings}
          it == cadet: {next: volunteer}
          else: {next: tattoo}
  bribe:
    label: Buy off <it>'s gang
    each: (p for p in [bosun, quartermaster] if p.loose and p.hands <= cash)
    time: 3
    do:
      - <it> <bites each coin, and then the tin|asks for it to be put down as a ransom|counts it twice and gets more the second time>, and takes the gang home.
      - {hope: a whole gang gone, worth: 4 + 3 * it.hands}
      - set: cash -= it.hands; it.role = 'bought'
      - {remember: You paid promptly., by: it}
      - log: Paid <it> to go away. No receipt.
      - run: gone
  stir:
    label: Set <it> against <captain if captain.loose else quartermaster>
    each: first([p for p in [bosun, quartermaster] if p.loose and count(g.loose for g in gangs) >= 2], 1)
    when: remaining('feud')
    time: 1
    do:
      - {hope: a chance that they fight each other, worth: 8}
      - set: rival = captain if captain.loose else quartermaster; odds = -4 - gloom
      - draw: feud
  listen:
    label: [Listen at the ducts, Put an ear to the ducts]
    when: not pirates and any(p.loose and p.unseen for p in band)
    roll: [eyes, heart]
    tags: [searching, ducts]
    modifier: lamps - 5
    time: 5
    alone: true
    success:
      - {hope: a ninja found, worth: 9}
      - set: it = first(nearest(here, [p for p in band if p.loose and p.unseen])); it.unseen = 0; it.wait = max(1, it.wait)
      - <who> <hears a knee click|picks out one silence that is better than the others|hears somebody not sneezing>. <it> is in <it.at>.
    fail:
      - <A dart comes out of the grille|Something in the duct flicks <who>'s ear, expertly|The duct is listening back, and has a pin>.
      - hurt: 1
  keep_watch:
    label: [Keep watch, Stand ready]
    when: time >= 40
    time: 8 - time % 8
    do:
      - <<who> grips <a tool>|Nobody breathes|<other> hands round mints|<who> watches the door, and <other> watches <who>>.
      - {hope: a rest, worth: 1.5}
      - edge: 1

events:
  advance:
    every: 8
    when: time >= 64 and left > 0
    do:
      - secretly:
          each: (p for p in band if p.loose)
          then: {if: pirates, then: {run: march}, else: {run: creep}}
  first_wave:
    when: time >= 56
    do:
      - if: pirates
        then:
          - <Something knocks on the airlock with an axe|The airlock bell rings, and is then shot>. <bosun> is aboard, with <bosun.hands#pirate>.
          - set: bosun.loose = 1
          - log: Boarded by <bosun>. Did not wipe feet.
        else:
          - <Nothing happens, all over the ship|Somewhere in the ducts a head meets a pipe, and apologises>. <novice> is aboard.
          - set: it = novice; it.loose = 1
          - run: slip_in
          - log: Boarded, we think.
  second_wave:
    when: time >= 72
    do:
      - if: pirates
        then:
          - A circle of wall falls into <quartermaster.at>. <quartermaster> steps through with <quartermaster.hands#pirate> and a barrow.
          - set: quartermaster.loose = 1
        else:
          - The ship is heavier by one thin person. That will be <adept>.
          - set: it = adept; it.loose = 1
          - run: slip_in
  last_wave:
    when: time >= 96
    do:
      - if: pirates
        then:
          - <captain> enters <captain.at> through a hole cut to fit the hat. <captain.hands#pirate> follow.
          - set: captain.loose = 1
        else:
          - <who>'s collar has been straightened. <master> is aboard.
          - set: it = master; it.loose = 1
          - run: slip_in
      - log: <chief> has come in person.
  last_throw:
    when: left <= 8 and chief.loose and not seen('showdown')
    do:
      - The patrol is on the scanner, indicating. <chief> <'leaves the gang behind' if pirates else 'gives up on subtlety'> and makes a dash for <hoard>.
      - set: it = chief; it.at = hoard; it.unseen = 0
      - next: showdown
  widow_repays:
    when: time >= 104 and abs(widow.trust) >= 2 and chief.loose
    do:
      - set: it = chief
      - if: widow.trust > 0
        then:
          - <widow> has not forgotten your manners. She finds <chief> <'in a doorway' if pirates else 'behind a grille'>, and explains at length about her hip. It costs <chief> two moves.
          - set: it.wait += 2
          - log: <widow> held the line single-handed.
        else:
          - <widow> has not forgotten her savings. She meets <chief>, finds <chief.them> a better class of thief, and points out a short cut.
          - secretly: {if: pirates, then: {run: march}, else: {run: creep}}
          - log: Betrayed by <widow>. Can see her side.
  cadet_taken:
    when: time >= 88 and cadet.alive and cadet.trust >= 2 and any(p.loose for p in band)
    do: {next: hostage}
  steward_named:
    when: time >= 80 and steward.trust >= 2 and any(p.loose and p != chief for p in band)
    do: {next: deserter}
  steward_turns:
    when: time >= 96 and steward.trust <= -2 and chief.loose
    do:
      - <steward> has nothing left to lose, thanks to you. There is a folded apron in the galley, and <chief> has one more <'pirate' if pirates else 'friend, who knows where the fuses are'>.
      - set: steward.foe = 1; steward.role = 'back in the old trade'; steward.at = nowhere; captain.hands += 1
      - {each: "first([r for r in rooms if r.lamp], 1)", then: {set: it.lamp = 0}}
      - log: <steward> has given notice.

situations:
  # Deciding
  naming:
    text: <other> holds the list. Whatever <who> picks will have to be gone over inch by inch.
    question: What are they after?
    options:
      - label: <it>
        each: options(prize, 'name')
        once: true
        time: 4
        bet: prize.name == it
        success:
          - {hope: knowing what to defend, worth: 14}
          - secretly:
              - go: hoard
              - set: found = 1; vault = hoard; hoard.prized = 1
              - <who> turns <prize> to the light.
              - cases:
                  prize.motive == 'money': There is an auction sticker underneath. The figure goes round twice.
                  prize.motive == 'love': There is a label underneath, in crayon. It says that it belongs to <chief>, aged six.
                  else: Taped underneath is a certificate. <chief> is a fully qualified <accountant|traffic warden|wedding planner>.
              - log: They want <prize>. Of all things.
        wrong:
          - one_of:
              - <who> goes over it thoroughly. It is exactly what it looks like, and you have bent a good <tool> finding out.
              - <who> spends some time on it with <a tool>. Nobody would cross a road for this, let alone space.
              - <who> finds a secret compartment, and then that it is only where a bit has come off.
          - set: scrap -= 1
          - delay: 6
      - label: Think again
        time: 1
        do: <who> <puts the pencil back behind an ear|would like to sleep on it, and is told the time|draws a box round the list>.
  fortifying:
    text:
      - if: seen('fortifying') == 1
        then: Their routes are marked on the deck plan. A barricade holds a gang for two moves, and is good to fight behind. A trap takes out three pirates.
    question: Build what, and where?
    options:
      - label: Barricade <it>
        each: first(ranked([r for r in rooms if r.need and not r.barred], 'need'), 3)
        at: it
        time: 3
        do:
          - <who> <piles up <a junk> and everything near it|wedges the door with <a junk>|builds a wall of <many junk>|welds <a junk> across the door>. <<other> adds a sign|It looks almost deliberate|<other> is on the right side of it, just|It is the soundest part of <ship>>.
          - {hope: a gang held for two moves, worth: 3 + it.need}
          - set: scrap -= 1; it.barred = 1
      - label: Booby-trap <it>
        each: first(ranked([r for r in rooms if r.need and not r.snare], 'need'), 2)
        when: scrap >= 2
        at: it
        roll: [brain, fingers]
        tags: [explosives, machines]
        success:
          - <who> <balances <a junk> over the door|does something unkind with a spring and <a tool>|butters the floor and opens a hatch at the end>, and backs out slowly.
          - {hope: three pirates fewer, worth: 9 + it.need}
          - set: scrap -= 2; it.snare = 1
        super:
          - There are bits left over, and for once that is good.
          - set: scrap += 1
        fail:
          - It works perfectly, on <who>.
          - set: scrap -= 1
          - hurt: 1
      - &replica
        label: Make a replica of <prize>
        when: found and scrap >= 2 and not replica
        roll: [heart, fingers]
        tags: lying
        success:
          - secretly: <who> does it with <prize.copy>. <From the door it is uncanny|<other> prefers it|It has more character than the original>.
          - set: scrap -= 2; replica += 1
        fail:
          - It comes out looking like <other>. Neither of them mentions it.
          - set: scrap -= 1
  rigging:
    text:
      - if: seen('rigging') == 1
        then: Ninjas go round a lamp if they can. If they can't, they spend a move putting it out for good. An alarm rings once.
    question: Rig what, and where?
    options:
      - label: String an alarm across <it>
        each: first(nearest(vault or here, [r for r in rooms if not r.tins and not r.lamp]), 3)
        when: scrap
        at: it
        time: 2
        do:
          - <who> <hangs tins on a thread|ties every spoon to every other spoon|covers the floor in crisps and tins>. <<other> tests it by accident|It is ankle height, and also neck height|Getting out again takes some care|Nobody is to sneeze|It is tuned to about B flat>.
          - {hope: a ninja caught in the act, worth: 9 if it == vault else 4 if it in neighbours(vault) else 2}
          - set: scrap -= 1; it.tins = 1
      - label: Floodlight <it>
        each: first(nearest(vault or here, [r for r in rooms if not r.lamp and not r.smashed and not r.tins and not r.dummy]), 2)
        when: scrap and lamps < 3
        at: it
        time: 2
        do:
          - <who> <rigs a sun lamp|wires up a landing light|gangs together every reading lamp>. <So that is what colour the floor is|There is not a shadow left in <it>|<other> can see <who>'s skull|A moth arrives from nowhere, eleven light years from the nearest moth>.
          - {hope: +1 against every ninja, worth: 6}
          - set: scrap -= 1; it.lamp = 1
      - label: Plant the replica in <it>
        each: first(nearest(here, [r for r in rooms if not r.lamp and r != vault and r not in neighbours(vault)]), 2)
        when: replica and not any(r.dummy for r in rooms)
        at: it
        time: 2
        do:
          - <who> gives it a velvet rope and a coat of glue.
          - {hope: every ninja drawn off and one stuck fast, worth: 17}
          - set: replica -= 1; it.dummy = 1
      - *replica

  # Finding out
  chatter:
    pool: intelligence
    text: The <visitors> are holding their briefing on <the taxi frequency|a channel meant for baby monitors>. <'Everyone is talking at once' if pirates else 'It is being done in meaningful pauses'>.
    options:
      - label: Clean up the signal
        roll: [brain, eyes]
        tags: computers
        success:
          - <who> gets it just in time for Any Other Business.
          - clue: prize
        super:
          - Somebody at the back asks them to go over it again.
          - clue: prize
        fail:
          - <who> isolates one voice and follows it closely. It wants a taxi.
          - delay: 4
      - label: Join in and ask a question
        roll: [mouth, brain]
        tags: lying
        time: 2
        success:
          - <chief> says that there are no stupid questions, sighs, and answers it.
          - clue: prize
        fail:
          - <who> signs off with the name of the ship. You are all made to listen to what they will do to it.
          - delay: 6
  grapnel:
    pool: intelligence
    when: pirates and not playing('crash')
    text: A grappling hook has hit <ship> well ahead of the rest. There is a pirate's jacket caught on it, and there was recently a pirate.
    options:
      - label: Go out and fetch it
        roll: [legs, arms]
        tags: [vacuum, climbing]
        success:
          - <who> brings in the jacket, which has orders in it, and the hook.
          - clue: prize
          - set: scrap += 1
        fail:
          - The line goes taut with <who> astride it.
          - hurt: 2
      - label: Fish for it through the waste chute
        roll: [fingers, eyes]
        tags: locks
        success:
          - <who> lands the breast pocket and reads the contents.
          - clue: prize
        fail:
          - <who> hooks your own aerial, and plays it for some time.
          - delay: 4
  demands:
    pool: intelligence
    when: pirates and not captain.loose
    text: <captain> comes on the screen to gloat. There is a whiteboard in the background, and a large pirate trying to stand in front of it.
    options:
      - label: Keep the gloating going
        roll: [mouth, heart]
        tags: charm
        success:
          - <who> says “You'll never get away with it,” and <captain> explains why that is wrong.
          - clue: prize
        fail:
          - <who> yawns. Another pirate is added to the party.
          - set: captain.hands += 1
          - {fear: one pirate more, worth: 3}
      - label: Read the whiteboard
        roll: [eyes, brain]
        tags: searching
        success:
          - The large pirate bends to do up a bootlace.
          - clue: prize
        fail:
          - <who> copies down the whole of their washing-up rota.
          - delay: 4
        booboo:
          - And reads it aloud, and is put on it.
          - edge: -1
  parrot:
    pool: intelligence
    when: pirates
    text: A parrot in a small spacesuit is tapping on the porthole of <here>. It has been sent to count you.
    options:
      - label: Win it over with <a snack>
        roll: [heart, fingers]
        tags: [creatures, food]
        success:
          - It has sat in on every meeting, and does all the voices.
          - clue: prize
        super:
          - It goes home and reports that there are ninety of you. One of <bosun>'s gang is taken ill.
          - {if: bosun.hands > 1, then: {set: bosun.hands -= 1}}
        fail:
          - It takes the food and part of <who>.
          - hurt: 1
      - label: Grab it and lean on it
        roll: [arms, mouth]
        tags: authority
        time: 3
        success:
          - It sings.
          - clue: prize
        fail:
          - It gives its name, and asks who is a pretty boy. It has been trained to resist.
          - delay: 5
  assessment:
    pool: intelligence
    when: not pirates
    text: The ninjas have filed a risk assessment for the job, as the law requires. It is in black ink on black paper.
    options:
      - label: Read it with the fingertips
        roll: [fingers, brain]
        tags: [dark, paperwork]
        success:
          - <who> gets as far as Manual Handling. You are listed under Negligible.
          - clue: prize
        fail:
          - It is the sharpest paper that <who> has ever met.
          - hurt: 1
      - label: Demand a large-print copy
        roll: [mouth, skin]
        tags: [authority, paperwork]
        time: 6
        success:
          - It is already in <who>'s hand.
          - clue: prize
        fail:
          - It comes in much larger black letters.
          - edge: -1
  surveyor:
    pool: intelligence
    when: not pirates
    text: There is a pot plant in <here> that nobody remembers. It has a tape measure.
    options:
      - label: Watch what it measures
        roll: [eyes, heart]
        tags: [insight, stealth]
        success:
          - It mutters its notes into a leaf, and <who> gets most of them. Then it leaves by the chute.
          - clue: prize
        fail:
          - <who> watches the wrong plant for some time.
          - delay: 4
      - label: Repot it
        roll: [arms, legs]
        tags: [strength, fighting]
        time: 3
        success:
          - It is only a subcontractor, and talks at once. You keep the pot.
          - clue: prize
          - set: scrap += 1
        fail:
          - <who> is thrown across <here> by a begonia.
          - hurt: 2
  booking_line:
    pool: intelligence
    when: not pirates
    text: The ninjas' firm has a number for customers. It is answered before it rings.
    options:
      - label: Pose as <master> and check the order
        roll: [mouth, brain]
        tags: lying
        success:
          - <who> says nothing at all, with great authority. The clerk reads the file out.
          - clue: prize
        fail:
          - The clerk asks for the third and fifth characters of the secret death touch.
          - edge: -2
      - label: Listen to the office behind the clerk
        roll: [eyes, skin]
        tags: [searching, nerve]
        time: 5
        success:
          - After a long time on hold <who> hears two of them gossiping by the kettle.
          - clue: prize
        fail:
          - The hold music is one note, and <who> wakes up on the floor.
          - delay: 4
  bins:
    pool: intelligence
    when: not playing('crash')
    text: The <visitors> have emptied their bins to go faster. The bags are overtaking <ship> on the left.
    options:
      - label: Steer into them
        roll: [brain, fingers]
        tags: piloting
        success:
          - <who> takes one neatly in the scoop. It has a first draft of the plan in it, and eggshells.
          - clue: prize
        super:
          - The next bag is all tins.
          - set: scrap += 1
        fail:
          - <who> takes one on the windscreen. The wipers make it worse.
          - delay: 4
      - label: Lean out and catch one
        roll: [arms, fingers]
        tags: vacuum
        time: 2
        success:
          - <who> pieces together a memo from <chief>.
          - clue: prize
        fail:
          - It is the bottles.
          - hurt: 1
  last_victim:
    pool: intelligence
    text: The same <visitors> did over a freighter off <port> last week, and took nothing. Her skipper is still too insulted to discuss it.
    options:
      - label: Be sympathetic
        roll: [heart, mouth]
        tags: [charm, insight]
        success:
          - He had the wrong one, apparently. He tells <who> everything that he overheard from the cupboard.
          - clue: prize
        fail:
          - He starts from his childhood.
          - delay: 5
      - label: Get hold of his insurance claim
        roll: [brain, eyes]
        tags: [paperwork, computers]
        success:
          - He is claiming for nine grand pianos, but the witness statement is sound.
          - clue: prize
        fail:
          - <company> notices the enquiry and raises your premium while you wait.
          - edge: -1
  telescope:
    pool: intelligence
    when: not playing('crash')
    text: From the top of the mast you could see in at their portholes. The mast is <outside|held on by paint>.
    options:
      - label: Shin up it
        roll: [arms, skin]
        tags: [climbing, vacuum]
        success:
          - They are having a dress rehearsal. <who> stays for the second half.
          - clue: prize
        fail:
          - The mast folds away with <who> in it.
          - hurt: 1
        booboo:
          - Several of them wave.
          - edge: -1
      - label: Jump for a quick look
        roll: [legs, eyes]
        tags: [running, vacuum]
        time: 2
        modifier: -4 - gloom
        success:
          - <who> gets two seconds at the end of the tether, and they are the right two.
          - clue: prize
        fail:
          - <who> sees <chief> in the bath.
          - edge: -2

  # Scrap
  vending:
    pool: salvage
    text: The vending machine outside <here> is the best-armoured thing on <ship>. It has held <a snack> against all comers for years.
    options:
      - label: Tip it over
        roll: [arms, skin]
        tags: strength
        success:
          - It bursts. <who> gets the plating and everybody's change.
          - set: scrap += 2; cash += 1
        fail:
          - There is a small picture on the side of exactly this happening to <who>.
          - hurt: 2
      - label: Unscrew the back
        roll: [fingers, brain]
        tags: [machines, locks]
        success:
          - The back is held on by one screw. <who> thinks of all those coins.
          - set: scrap += 2
        fail:
          - It dispenses soup down <who>'s sleeve, and one small spring.
          - set: scrap += 1
          - edge: -2
  lifeboat:
    pool: salvage
    when: time < 96
    text: The lifeboat would come apart into a great deal of scrap. <widow> has got there first, and is trying the seats with her hat on.
    options:
      - label: Break it up anyway
        time: 5
        do:
          - She stays in her seat until it is the only part left.
          - set: scrap += 4; widow.trust -= 2
          - {remember: You took the lifeboat from under me., by: widow}
          - log: Lifeboat now in several places.
      - label: Take only what she won't miss
        roll: [fingers, legs]
        tags: stealth
        success:
          - <who> gets away with the oars. It is not clear why there were oars.
          - set: scrap += 2
        fail:
          - She has an umbrella, and reach.
          - hurt: 1
      - label: Bring her a cushion
        time: 2
        do:
          - She gives you the thermos and says that you were properly brought up.
          - set: scrap += 1; widow.trust += 1
          - {remember: You left me the lifeboat., by: widow}
  armoury:
    pool: salvage
    text: The weapons locker may only be opened on the authority of <company>, in writing, after the attack.
    options:
      - label: Backdate the attack
        roll: [brain, mouth]
        tags: [paperwork, lying]
        success:
          - It opens. There are no weapons, but <who> admires the shelves, and takes them.
          - set: scrap += 3
        fail:
          - The locker says that in that case you have missed the deadline.
          - delay: 3
      - label: Kick it off the wall
        roll: [legs, skin]
        tags: [strength, fighting]
        time: 2
        success:
          - It is still locked, but it is now a building material.
          - set: scrap += 2
        fail:
          - It is the one thing aboard that was put up properly.
          - hurt: 1
  bedsteads:
    pool: salvage
    text: The beds on <ship> are made of iron bars and spite. Everyone has always said that they would stop an army.
    options:
      - label: Wrench them apart
        roll: [arms, legs]
        tags: strength
        success:
          - <who> has wanted to do that since <port>.
          - set: scrap += 2
        super:
          - Somebody's wages are under a mattress, with a torch.
          - set: scrap += 1; cash += 1
        fail:
          - One of them folds up with <who> inside.
          - hurt: 1
          - set: scrap += 1
      - label: Follow the instructions backwards
        roll: [brain, eyes]
        tags: [paperwork, machines]
        time: 6
        success:
          - <who> ends with a flat box and more screws than there ever were.
          - set: scrap += 3
        fail:
          - <who> has made a wardrobe.
          - set: scrap += 1
  collection:
    pool: salvage
    when: cadet.alive
    text: <cadet> has spent two years building a model of <ship> out of tins. It is to scale, and it is a lot of tins.
    options:
      - label: Ask for it, for the war effort
        roll: [heart, mouth]
        tags: [charm, authority]
        success:
          - <cadet> salutes, and stamps on it personally.
          - set: scrap += 3
        fail:
          - <who> calls it “the dustbin thing”. You are allowed the spare funnel.
          - set: scrap += 1; cadet.trust -= 1
      - label: Have an accident with it
        time: 2
        do:
          - It takes <who> three accidents.
          - set: scrap += 2; cadet.trust -= 2
          - {remember: Nobody trips three times., by: cadet}
  crawlspace:
    pool: salvage
    text: Everything that was ever dropped on <ship> has ended up under the floor of <here>. Some of it is live.
    options:
      - label: Go down head first
        roll: [skin, fingers]
        tags: [ducts, dark]
        success:
          - <who> is hauled out by the ankles, holding <a tool> and a yard of chain.
          - set: scrap += 2
        super:
          - And a biscuit, in its wrapper.
          - biscuit: 1
        fail:
          - <who> finds the live part. Every light aboard dips in sympathy.
          - hurt: 1
      - label: Trawl with a magnet
        roll: [arms, eyes]
        tags: searching
        success:
          - It comes up like a hedgehog.
          - set: scrap += 2
        fail:
          - <who> has caught the ship.
          - delay: 3
  spare_parts:
    pool: salvage
    repeat: true
    when: seen('crawlspace') and seen('vending')
    text: There is nothing loose left on <ship>. <other> starts looking at the <walls|ceiling|rivets> of <here>.
    options:
      - label: Work out which bits are decorative
        roll: [brain, arms]
        tags: [machines, science]
        success:
          - <who> pulls one out and everybody waits. It was.
          - set: scrap += 2
        fail:
          - That one was not. <who> has to hold it up while it is put back.
          - delay: 3
      - label: Pull until something comes
        roll: [arms, skin]
        tags: strength
        time: 2
        success:
          - Something comes. A long way off, a tap starts running.
          - set: scrap += 2
        fail:
          - It is <who>'s shoulder.
          - hurt: 1

  # The people aboard
  savings:
    text:
      - <widow> is sitting on a trunk. It holds her life savings, in coin, and it is bound in good steel.
      - “I expect that you have come to reassure me,” she says.
    options:
      - label: Requisition the trunk
        time: 2
        do:
          - <who> writes her a receipt. She reads it, and then looks at each of your faces in turn.
          - set: cash += 4; scrap += 2; widow.trust -= 3
          - {fear: she will get her own back, worth: 3}
          - {remember: You robbed me before the robbers could., by: widow}
          - log: Borrowed <widow>'s savings. She was against it.
      - label: Ask for a loan
        roll: [mouth, eyes]
        tags: bargaining
        success:
          - She lends you the lid and a little of the top layer, at eleven per cent.
          - set: cash += 2; scrap += 1
        fail:
          - She asks what security you can offer. Something bumps against the hull.
          - set: widow.trust -= 1
      - label: Reassure her
        time: 4
        do:
          - <who> promises that nobody will touch it. She says that she has buried three husbands and will see what she can do.
          - set: widow.trust += 2
          - {hope: her help later, worth: 3}
          - {remember: You guarded my savings., by: widow}
  volunteer:
    text: <cadet> is sixteen, and has made a helmet out of a colander. <cadet.they> would like to be put where it is most dangerous.
    options:
      - label: Send <cadet> out to scout
        time: 2
        do:
          - <cadet> is back in no time with a report and an armful of <'their gangplank' if pirates else 'ducting'>, and goes straight out again.
          - clue: prize
          - set: scrap += 1; cadet.trust += 3
          - {fear: the cadet may be caught, worth: 5}
          - {remember: You gave me a real job., by: cadet}
          - log: Sent <cadet> scouting. It seemed fine.
      - label: Invent a safe job for <cadet>
        roll: [mouth, heart]
        tags: [lying, authority]
        success:
          - <cadet> is now Officer Commanding Spoons, and has them sorted in minutes.
          - set: scrap += 2; cadet.trust += 1
        fail:
          - <cadet> knows when <cadet.they> is being put in a cupboard, and bites.
          - hurt: 1
          - set: cadet.trust -= 1
      - label: Confiscate the colander
        time: 1
        do:
          - <cadet> goes to bed, at attention.
          - set: scrap += 1; cadet.trust -= 1
          - {remember: You sent me to bed., by: cadet}
  tattoo:
    text:
      - <steward> has <'a skull on one forearm, altered to look like a teapot' if pirates else 'been serving soup for six years without once being heard to come in'>.
      - “I left,” <steward.they> says. “You aren't allowed to leave. Please don't put it in the log.”
    options:
      - label: Swear to protect <steward>
        time: 3
        do:
          - <steward> rings an old friend, briefly, and tells you what was said.
          - clue: prize
          - set: steward.trust += 3
          - {fear: they will want their deserter back, worth: 4}
          - {remember: You swore not to give me up., by: steward}
      - label: Threaten to tell the patrol
        time: 2
        do:
          - <steward> tells you what <steward.they> knows and hands over the old kit. The next cup of tea is exactly correct.
          - clue: prize
          - set: scrap += 1; steward.trust -= 3
          - {fear: the steward may change sides, worth: 2}
          - {remember: You blackmailed me., by: steward}
          - log: <steward> used to be one of them. There, it is in the log.
      - label: Just ask <steward> for tips
        roll: [heart, eyes]
        tags: insight
        success:
          - <steward> shows <who> something that can be done with a tray.
          - edge: 3
          - set: steward.trust += 1
        fail:
          - <who> asks to be shown the thing with the tray, and is.
          - hurt: 1
  hostage:
    title: Scout's Return
    text:
      - set: it = first(p for p in band if p.loose)
      - The colander rolls into <here> by itself. <it> has <cadet>, and will swap <cadet.them> for a clear run and all your scrap.
    options:
      - label: Pay up
        time: 2
        do:
          - <cadet> is returned, with a small cut that might scar if it is picked at.
          - set: scrap = 0
          - {fear: they gain a move, worth: 3}
          - secretly: {if: pirates, then: {run: march}, else: {run: creep}}
          - {remember: You paid to get me back., by: cadet}
          - log: Ransomed <cadet>.
      - label: Mount a rescue
        roll: [legs, eyes]
        tags: [stealth, running]
        modifier: -4 - gloom
        success:
          - <who> comes back at a run with <cadet> under one arm, still giving name and rank.
          - {remember: You came and got me., by: cadet}
          - log: Stole <cadet> back.
          - edge: 2
        fail:
          - <who> gets there in time to see the boat leave.
          - hurt: 1
          - set: cadet.alive = 0
          - log: <cadet> carried off. We have the colander.
      - label: Say that you do not negotiate
        time: 1
        do:
          - “Quite right,” calls <cadet>, getting fainter.
          - set: cadet.alive = 0; widow.trust -= 1
          - log: Let them keep <cadet>. Shall have to write to the parents.
  deserter:
    title: An Offer
    text:
      - set: it = first(p for p in band if p.loose)
      - <it> has recognised the way that the napkins are folded. Hand over <steward>, and <it> will <'take the whole gang' if pirates else 'go'> home. <steward> goes on drying a cup.
    options:
      - label: Hand <steward> over
        time: 2
        do:
          - <steward> hangs up the tea towel and goes without a word. <it> is as good as <it.their> word, which is more than you were.
          - set: steward.alive = 0; widow.trust -= 2; cadet.trust -= 2; it.role = 'gone home with the steward'
          - {hope: one enemy gone, worth: 10}
          - run: gone
          - log: Gave them <steward>. Made our own tea.
      - label: Keep your word
        time: 1
        do:
          - <steward> puts down the cup and says that <steward.they> will be there at the end.
          - {hope: +2 at the showdown, worth: 3}
          - set: mercy += 2
          - {remember: You kept your word., by: steward}
          - log: Refused to give up <steward>.
      - label: Say that <steward> died
        roll: [mouth, heart]
        tags: lying
        modifier: -4 - gloom
        success:
          - <who> describes the funeral. <it> stops for a minute's silence, and it runs over.
          - {hope: they lose two moves, worth: 5}
          - set: it.wait += 2
        fail:
          - <steward> is heard asking if anyone wants more toast. <it> takes it badly, and takes it out on <who>.
          - hurt: 2

  # Holding a room against pirates
  charge:
    pool: clash
    repeat: true
    text: <it>'s gang comes at <here> <in a wedge|all at once|with knives in their teeth, dribbling>. The door is one pirate wide.
    options:
      - label: Fill the doorway
        roll: [arms, skin]
        tags: [strength, fighting]
        modifier: odds
        success:
          - <who> <deals with them in the order in which they arrive|is slightly more than one pirate wide>.
          - run: cull
        super:
          - The next one looks at the pile and resigns.
          - run: nick
        fail:
          - <who> is used as a doormat.
          - hurt: 1
          - run: surge
      - label: Shout “After you!”
        roll: [mouth, brain]
        tags: [lying, authority]
        modifier: odds
        time: 3
        success:
          - It raises a question of seniority, which is settled with <a belaying pin|a short knife|a show of hooks>.
          - run: nick
          - run: stall
        fail:
          - They thank <who> and come in.
          - run: surge
  ram:
    pool: clash
    repeat: true
    text: <it> has found <a junk> and four people to swing it. They are counting to three outside <here>, with some prompting.
    options:
      - label: Open the door on three
        roll: [eyes, fingers]
        tags: locks
        modifier: odds
        success:
          - They cross <here> at speed and <leave by the rubbish chute. <who> shuts the lid|take the far wall completely by surprise|carry on into a cupboard. <who> turns the key>.
          - run: cull
        fail:
          - <They go on two|They have a number between two and three that <who> had not heard of|It opens outwards>.
          - hurt: 2
      - label: Brace it
        roll: [legs, skin]
        tags: strength
        modifier: odds + 2
        success:
          - The ram comes to bits on the door, and <who> collects what comes under it.
          - run: stall
          - set: scrap += 1
        fail:
          - <who> and the door travel some way together.
          - hurt: 1
  shanty:
    pool: clash
    repeat: true
    text: <it>'s gang is advancing on <here> in time to a shanty. It is the only thing holding them together.
    options:
      - label: Sing the sad one about mothers
        roll: [heart, mouth]
        tags: charm
        modifier: odds
        success:
          - By the second chorus two of them have gone to find a telephone.
          - run: cull
        super:
          - The rest need a minute.
          - run: stall
        fail:
          - They know a version with different words, and it is a marching song.
          - run: surge
      - label: Clap on the wrong beat
        roll: [fingers, heart]
        tags: nerve
        modifier: odds
        time: 2
        success:
          - <The back half treads on the front half|They heave when they should have hoed|It turns into a waltz, and there is an accident with a cutlass>.
          - run: nick
          - run: stall
        fail:
          - <who> is found to be quite easy to hit in rhythm.
          - hurt: 1
  cannon:
    pool: clash
    when: not playing('crash')
    text: <it> has brought a cannon into a spaceship. It is pointing at <here>, and somebody is asking round for a light.
    options:
      - label: Run up and turn it round
        roll: [legs, arms]
        tags: [running, nerve]
        modifier: odds - 2
        time: 3
        success:
          - <who> also lends them a match.
          - run: rout
        fail:
          - <who> gets it half way. The wall will never be the same, and nor will <who>'s hearing.
          - hurt: 2
        booboo:
          - It has made them a short cut.
          - run: surge
      - label: Explain what is outside the walls
        roll: [brain, mouth]
        tags: [science, explosives]
        modifier: odds
        success:
          - <who> draws a diagram. It had not been in the advertisement, and there are resignations.
          - run: cull
        fail:
          - They fire it to see.
          - hurt: 1
          - run: surge
  champion:
    pool: clash
    repeat: true
    text: <it> sends forward <rogue>, who has to come into <here> sideways, and proposes single combat.
    options:
      - label: Accept, and choose drinking
        roll: [skin, heart]
        tags: food
        modifier: odds
        alone: true
        success:
          - <<who> was raised on the ship's coffee|It is the stuff that <who> cleans the engine with|<who> asks when they are going to start on the strong one>. The champion falls on a friend.
          - run: cull
        fail:
          - <who> <tells the champion that they should do this more often, and lies down|wins the first round, and is told that it was the mixer|challenges a coat stand to the next one, and loses>.
          - hurt: 1
          - edge: -2
      - label: Accept, and throw <a tool> during the rules
        roll: [arms, eyes]
        tags: shooting
        modifier: odds
        time: 2
        success:
          - It is the dirtiest thing that they have ever seen. They stop to applaud.
          - run: nick
          - run: stall
        fail:
          - It is caught, eaten, and answered.
          - hurt: 2
  chandelier:
    pool: clash
    text: <it>'s gang will not attack <here> until they have put up a chandelier to swing from. They are nearly done.
    options:
      - label: Loosen the bolt
        roll: [fingers, legs]
        tags: [stealth, machines]
        modifier: odds
        success:
          - Two of them go together, with a fine cry. <who> sweeps up the brass.
          - run: cull
          - set: scrap += 1
        fail:
          - <who> is underneath at the time.
          - hurt: 2
      - label: Have first go
        roll: [arms, legs]
        tags: climbing
        modifier: odds
        time: 2
        success:
          - <who> gets one on the way out and one on the way back, and sees the appeal.
          - run: cull
        fail:
          - <who> swings clean over them, and they go on without.
          - run: surge
  articles:
    pool: clash
    text: <it>'s gang has stopped outside <here> to vote on the attack. There is a shop steward, with a hook.
    options:
      - label: Ask about their pensions
        roll: [mouth, eyes]
        tags: [bargaining, paperwork]
        modifier: odds
        success:
          - It turns out that the fund is buried somewhere and <it> has lost the map. There is a walkout.
          - run: cull
        fail:
          - They have a better scheme than yours. It is bad for morale.
          - edge: -2
      - label: Raise a point of order
        roll: [brain, heart]
        tags: [paperwork, authority]
        modifier: odds + 2
        success:
          - <who> gets it referred to a subcommittee.
          - {hope: they lose two moves, worth: 8 if it.moves <= 2 else 4}
          - set: it.wait += 2
        fail:
          - <who> is ruled out of order with a chair.
          - hurt: 1
  gravity_plates:
    pool: clash
    repeat: true
    text: <it>'s gang is <strung out along|bunched up in> the passage to <here>. <who> is next to the panel that runs its <gravity|floor polisher|fire foam>.
    options:
      - label: Turn it up to the red
        roll: [brain, fingers]
        tags: [machines, computers]
        modifier: odds
        success:
          - It is not a good passage in which to have a wooden leg. <who> leaves it on a little longer than necessary.
          - run: cull
        fail:
          - The panel is labelled from the other side. It does <here>.
          - hurt: 1
        booboo:
          - They step over you.
          - run: surge
      - label: Lure them further in first
        roll: [legs, mouth]
        tags: running
        modifier: odds - 2
        success:
          - <who> says something about <it>'s hat and runs. <other> does the rest.
          - run: rout
        fail:
          - <who> has always been better at the remark than the running.
          - hurt: 2
  treasure_map:
    pool: clash
    text: <it>'s gang is finding its way to <here> by a map, in paces. Nobody is looking up.
    options:
      - label: Paint an X on the floor
        roll: [fingers, brain]
        tags: lying
        modifier: odds
        success:
          - They dig. There is a deck under this one, but not directly.
          - run: cull
        fail:
          - <who> is found holding the brush, and is dug.
          - hurt: 2
      - label: Call out other numbers
        roll: [mouth, eyes]
        tags: lying
        modifier: odds
        time: 2
        success:
          - They lose count and go back to the start. One of them keeps going.
          - run: nick
          - run: stall
        fail:
          - <who>'s numbers are a short cut.
          - run: surge
  parrots:
    pool: clash
    text: <it> has sent the parrots into <here> first. They have little knives.
    options:
      - label: Teach them to say “Retreat”
        roll: [mouth, heart]
        tags: creatures
        modifier: odds
        success:
          - They fly back and say it in <it>'s voice. The keener pirates are gone before it can be explained.
          - run: cull
        fail:
          - They learn <who>'s scream, and do it all afternoon.
          - hurt: 1
          - edge: -1
      - label: Throw a blanket over them
        roll: [arms, eyes]
        tags: creatures
        modifier: odds
        time: 2
        success:
          - They think that it is night. One owner will not go on without his.
          - run: nick
          - run: stall
        fail:
          - <who> is under the blanket too.
          - hurt: 2
  keg:
    pool: clash
    text: A barrel rolls into <here>, fizzing. <it>'s gang is round the corner with its fingers in its ears, or its hooks.
    options:
      - label: Roll it back
        roll: [legs, arms]
        tags: explosives
        modifier: odds - 2
        time: 3
        success:
          - <who> puts a little spin on it, for the corner.
          - run: rout
        fail:
          - The floor slopes this way. It always has.
          - hurt: 2
      - label: Pinch out the fuse and say “Bang”
        roll: [fingers, skin]
        tags: nerve
        modifier: odds
        success:
          - They stroll in to look at the bits, and <who> is behind the door with <a tool>.
          - run: cull
        fail:
          - <who> is only half way through the word.
          - hurt: 1
          - run: surge
  parley:
    pool: clash
    text: A white flag comes round the door of <here>. <it> would like a parley, and has some friends along to carry the flag's ammunition.
    options:
      - label: Spot the ambush
        roll: [eyes, brain]
        tags: insight
        modifier: odds
        success:
          - The tea trolley has boots on. <who> sends it down the stairs.
          - run: cull
        fail:
          - <who> is watching the wrong tea trolley.
          - hurt: 2
      - label: Haggle over the seating
        roll: [mouth, skin]
        tags: bargaining
        modifier: odds + 2
        success:
          - <who> holds out for a round table. Somebody is sent to saw one.
          - run: stall
        fail:
          - They agree to everything, and walk past while <who> is writing it down.
          - run: surge
  plank:
    pool: clash
    text: <it>'s gang has brought its own plank, and is trying to get it round the corner into <here>.
    options:
      - label: Give directions
        roll: [mouth, eyes]
        tags: authority
        modifier: odds
        time: 3
        success:
          - “To me,” says <who>. The far end clears the passage.
          - run: nick
          - run: stall
        fail:
          - <who> is good at this, and they are through in no time.
          - run: surge
      - label: Jump on the end
        roll: [legs, skin]
        tags: climbing
        modifier: odds
        success:
          - The pirates on the other end leave by the ceiling.
          - run: cull
        fail:
          - They jump on theirs.
          - hurt: 2
  grog:
    pool: clash
    text: <it>'s gang has halted outside <here> for the rum ration. It is in the articles, and so is the ladle.
    options:
      - label: Top it up from the sick bay
        roll: [brain, fingers]
        tags: medicine
        modifier: odds
        success:
          - It is the stuff for operations. The ones who had seconds will not be needing any.
          - run: cull
        fail:
          - That was the stuff for waking people up.
          - run: surge
      - label: Join the queue
        roll: [skin, heart]
        tags: food
        modifier: odds
        time: 3
        success:
          - <who> has the last of it. The pirate behind resigns, and there is a stewards' inquiry.
          - run: nick
          - run: stall
        fail:
          - <who> has the last of it, and then the floor.
          - hurt: 1
          - edge: -2
  brawl:
    pool: clash
    when: it.hands >= 2
    text: Two of <it>'s gang have got into <here> ahead of the others, and are as surprised as you are.
    fight:
      foes: {pirate: 2}
      won:
        - <who> goes through their pockets, as they would have wished.
        - set: cash += 1
        - run: cull
      fled:
        - You leave them <here>. They wave the others on.
        - run: surge
      lost:
        - You wake up without your boots or the petty cash.
        - set: cash = 0
        - run: surge
      talked:
        - They only joined for the travel. <who> writes them each a reference.
        - run: cull
      tricked:
        - <who> shouts that the treasure is in the cupboard, and bolts it after them.
        - run: cull

  # Setting pirates against each other
  shares:
    pool: feud
    text: <it> and <rival> are both using your intercom, and neither can see who is speaking. <it> is on one share of the loot.
    options:
      - label: Let slip that <rival> is on three
        roll: [mouth, brain]
        tags: lying
        modifier: odds
        success:
          - There is a silence. Then each gang sends a delegation to the other, with axes.
          - run: feud
        fail:
          - <who> says “please”, and is known at once for an outsider.
          - run: surge
      - label: Cross the lines while they discuss each other
        roll: [fingers, eyes]
        tags: [computers, machines]
        modifier: odds
        success:
          - <who> does not have to add a word.
          - run: feud
        fail:
          - They turn out to speak very highly of one another. Both are touched, and redouble their efforts.
          - run: surge
  black_spot:
    pool: feud
    text: Pirates give notice of a murder by sending a black spot. <who> has a marker pen, and <it> and <rival> have history.
    options:
      - label: Forge one in <rival>'s style
        roll: [heart, fingers]
        tags: [lying, paperwork]
        modifier: odds
        success:
          - <it> would know that spot anywhere, and replies by hand.
          - run: feud
        fail:
          - The pen is running out. <it> gets a grey spot, which means “hurry up”.
          - run: surge
      - label: Plant it on <it> in person
        roll: [legs, fingers]
        tags: stealth
        modifier: odds + 1
        success:
          - <it> finds it in the hat. <who> is two rooms away when the furniture starts.
          - run: feud
        fail:
          - <who> is caught with a hand in the hat.
          - hurt: 2

  # Cornering a ninja
  on_the_ceiling:
    pool: duel
    repeat: true
    text: There is nobody in <here>. <other> is about to say so when a drop of sweat lands on <who> from above.
    options:
      - label: Use a broom
        roll: [arms, eyes]
        tags: fighting
        modifier: odds
        success:
          - Twenty years of training come down in one piece.
          - run: best
        fail:
          - The broom comes back as eight short brooms. One of them is thrown.
          - hurt: 1
          - run: lose_sight
      - label: Stay and chat until the arms give out
        roll: [mouth, skin]
        tags: [charm, nerve]
        modifier: odds + 2
        time: 7
        success:
          - <who> is describing a holiday on <port> when <it> lets go, on purpose.
          - run: best
        fail:
          - <who> looks up at last. It is a pipe, with condensation.
          - run: lose_sight
  extra_crew:
    pool: duel
    text: You count yourselves in <here> and get one too many. Everyone is in overalls, and everyone agrees that it is worrying.
    options:
      - label: Ask who enjoys working here
        roll: [mouth, eyes]
        tags: insight
        modifier: odds
        success:
          - One hand goes up.
          - run: best
        fail:
          - You all jump on <who>. The extra one helps, and then has to be going.
          - hurt: 1
          - run: lose_sight
      - label: Drop a mug and see who catches it
        roll: [brain, fingers]
        tags: science
        modifier: odds
        time: 2
        success:
          - <it> catches it on one foot, without spilling, and says a short word.
          - run: best
        fail:
          - It was <other>'s mug. By the end of the row you are the right number again.
          - run: lose_sight
          - delay: 3
  stars:
    pool: duel
    text: <it> is at the far end of <here> with a handful of throwing stars. The first one has given <other> a parting.
    options:
      - label: Advance behind a tea tray
        roll: [skin, legs]
        tags: nerve
        modifier: odds + 1
        success:
          - The tray arrives looking like a cheese grater, and <who> uses it as one.
          - run: best
          - set: scrap += 1
        fail:
          - It is a small tray.
          - hurt: 2
          - run: lose_sight
      - label: Return fire with the plates
        roll: [fingers, eyes]
        tags: shooting
        modifier: odds
        time: 3
        success:
          - <it> parries eleven plates, and has never trained against a gravy boat.
          - run: best
        fail:
          - They are caught, dried and stacked. The stack is all that is left.
          - run: lose_sight
  up_the_duct:
    pool: duel
    repeat: true
    text: Two black feet are disappearing into the duct in <here>. They belong to <it>.
    options:
      - label: Grab an ankle
        roll: [arms, fingers]
        tags: [strength, ducts]
        modifier: odds
        time: 2
        success:
          - <it> comes out like a cork, with a ring of duct.
          - run: best
        super:
          - <who> keeps the duct.
          - set: scrap += 1
        fail:
          - <who> gets a sock, and a heel in the <body_part>.
          - hurt: 1
          - run: lose_sight
      - label: Put the fans into reverse
        roll: [brain, eyes]
        tags: [machines, computers]
        modifier: odds
        success:
          - <it> comes back past <who> at some speed, wearing nine years of fluff.
          - run: best
        fail:
          - That is forwards. <it> is saved a good deal of crawling.
          - run: lose_sight
          - {fear: the ninja gains a move, worth: 2}
          - secretly: {run: creep}
  furniture:
    pool: duel
    text: There are two <hatstands|filing cabinets|standard lamps> in <here>. The inventory says one.
    options:
      - label: Look for the one that is trying
        roll: [eyes, heart]
        tags: [insight, searching]
        modifier: odds
        success:
          - One of them is much too good. Nothing on <ship> stands that straight.
          - run: best
        fail:
          - <who> overpowers the real one. The other holds <who>'s coat, and leaves with it.
          - run: lose_sight
      - label: Kick both
        roll: [legs, arms]
        tags: fighting
        modifier: odds + 1
        time: 2
        success:
          - The second one says “Oof.”
          - run: best
        fail:
          - The first is cast iron. The second kicks back.
          - hurt: 2
          - run: lose_sight
  formalities:
    pool: duel
    text: <it> steps into the middle of <here> and bows. It appears that nobody can be killed until the bow has been returned.
    options:
      - label: Bow lower, and keep it going
        roll: [heart, legs]
        tags: [charm, nerve]
        modifier: odds
        success:
          - <it> has to go lower still. On the ninth round something goes in <it.their> back.
          - run: best
        fail:
          - <who> comes up first. That is the signal.
          - hurt: 1
          - run: lose_sight
      - label: Bow hard, from close to
        roll: [skin, brain]
        tags: fighting
        modifier: odds
        time: 2
        success:
          - It sounds like two coconuts. <who> has the thicker one.
          - run: best
        fail:
          - <it> is no longer there. The bulkhead is.
          - hurt: 2
          - run: lose_sight
  timesheet:
    pool: duel
    when: it != master
    text: <it> is sitting on the floor of <here>, filling in a timesheet. Being seen comes out of <it.their> wages.
    options:
      - label: Offer to say that you saw nothing
        time: 2
        do:
          - <it> is grateful, promises a good long tea break, and will put in a word with <master>.
          - {hope: three moves lost and +1 at the showdown, worth: 7}
          - set: it.wait = 3; it.unseen = 1; mercy += 1
          - {remember: You never saw me., by: it}
          - log: Did not see <it>.
      - label: Ask to speak to the manager
        roll: [mouth, brain]
        tags: [authority, paperwork]
        modifier: odds
        success:
          - <it> has no defence against it. None of them has.
          - run: best
        fail:
          - <who> is handed a feedback form. The pen is poisoned.
          - hurt: 1
          - run: lose_sight
  drawn_sword:
    pool: duel
    when: it != master
    text: <it> has had enough of hiding in <here>, and draws a sword so thin that you mostly hear it.
    fight:
      foes: {ninja: 1}
      won:
        - It was not elegant, but there were more of you.
        - run: best
      fled:
        - You look back from the door at an empty room.
        - run: lose_sight
      lost:
        - You wake in the recovery position, in order of height.
        - delay: 6
        - run: lose_sight
      talked:
        - <who> asks if this is what <it> really wanted to do in life. It was ballet.
        - run: best
      tricked:
        - <who> says “Behind you.” It has never been true before, so <it> has to look.
        - run: best

  # A ninja has the prize
  hull_chase:
    pool: chase
    repeat: true
    title: Stop, Thief
    text: There is a receipt in <vault> where <prize> used to be. <it> is nearly at the airlock with it. This is your only chance.
    options:
      - label: Run <it> down
        roll: [legs, skin]
        tags: running
        modifier: odds
        alone: true
        success:
          - <who> cannot stop, and this turns out to be a technique. <other> carries <prize> back.
          - run: best
        fail:
          - <who> arrives in time to have the door held politely, and then shut.
          - end: burgled
      - label: Jam the outer door from here
        roll: [brain, fingers]
        tags: [computers, locks]
        modifier: odds
        alone: true
        success:
          - <who> asks the door to install its updates. <it> has to put <prize> down.
          - run: best
        fail:
          - For the first time in its life the door works perfectly.
          - end: burgled
  thread:
    pool: chase
    title: Stop, Thief
    text: In <vault>, <prize> is rising gently towards the ceiling on a black thread. <it> is at the other end. This is your only chance.
    options:
      - label: Jump and hang on
        roll: [arms, legs]
        tags: climbing
        modifier: odds
        alone: true
        success:
          - <it> had allowed for the prize but not for <who>. Everything comes down.
          - run: best
        fail:
          - <who> comes down holding a note that says “Good effort.”
          - end: burgled
      - label: Throw a knife at the thread
        roll: [eyes, fingers]
        tags: shooting
        modifier: odds
        alone: true
        success:
          - It is a butter knife, and it misses the thread, but it gets <it>.
          - run: best
        fail:
          - A hand takes the knife out of the air and uses it to screw the vent shut.
          - end: burgled

  # The end
  last_stand:
    title: The Bridge
    text:
      - set: odds = -2 - gloom - it.hands / 2 - 2 * stands; stands += 1
      - <bosun> <'is' if stands == 1 else 'is back'> in the captain's chair, <adjusting the height|moving the mirrors|going through the glovebox>. Once <bosun.they> finds the ignition, you have lost <ship>.
    options:
      - label: Storm your own bridge
        at: bridge
        roll: [arms, heart]
        tags: [fighting, nerve]
        modifier: odds
        alone: true
        success:
          - <who> knows which lever drops the seat. <bosun>'s gang falls back to the door to regroup.
          - log: Retook the bridge.
          - set: it.wait = 2
          - run: cull
        fail:
          - <who> is stopped by the door, which has already been told about the change of management.
          - end: taken
      - label: Read out the list of known faults
        roll: [mouth, brain]
        tags: [bargaining, machines]
        modifier: odds
        alone: true
        success:
          - By page four some of the gang are edging towards the airlock.
          - log: Put <bosun> off the ship by describing it.
          - set: it.wait = 2
          - run: cull
        fail:
          - <bosun> has always wanted a project.
          - end: taken
  showdown:
    title: <chief>
    text:
      - set: vault = hoard; hoard.prized = 1; odds = mercy + 2 * found - gloom - (9 + it.hands / 2 if pirates else 8 + it.hands - lamps / 2)
      - go: hoard
      - if: pirates
        then: You reach <here> to find <captain> with one hand on <prize>. “Say something,” says <captain>. “People like to.”
        else: <master> is in <here> with <prize>. She is about four feet tall, and has let you see her as a courtesy.
      - {if: mercy >= 2 and steward.alive and steward.trust > 0, then: <steward> comes and stands beside you with a tray.}
      - An offer will only work if it fits the motive, which is money, love or shame.
    question: This decides it.
    options:
      - label: Say that it is a fake, and offer the replica
        when: replica
        roll: [mouth, eyes]
        tags: lying
        modifier: odds + 3
        alone: true
        success: {end: palmed_off}
        fail:
          - A piece of the replica drops off. Everyone watches it roll.
          - run: robbed
      - label: <'Offer to go halves' if it == 'money' else 'Offer visits on Sundays' if it == 'love' else 'Swear never to tell a soul'>
        each: options(prize, 'motive')
        roll: [heart, mouth]
        tags: [bargaining, charm]
        modifier: odds
        alone: true
        bet: prize.motive == it
        success: {end: terms}
        wrong:
          - <chief> stares. “You have no idea why I am here, have you?”
          - run: robbed
        fail:
          - <who> starts well, and then winks. <chief> does not wait to hear the rest.
          - run: robbed
      - label: Hang on to it until the patrol docks
        when: left <= 16
        roll: [arms, skin]
        tags: strength
        modifier: odds + 1
        alone: true
        success: {end: relieved}
        fail:
          - <who>'s fingers are undone one at a time, like buttons.
          - run: robbed
      - label: Fight for it
        time: 1
        do:
          - {fear: a hard fight, worth: 10}
          - {if: pirates, then: {next: cutlasses}, else: {next: needles}}
      - label: Open the hull, so that nobody has it
        time: 1
        do: {end: spite}
  cutlasses:
    text: <captain> hands the hat to somebody to hold.
    fight:
      foes: {pirate_captain: 1, pirate: "min(3, captain.hands / 2)"}
      won: {next: captured}
      fled: {end: plundered}
      lost: {end: plundered}
  needles:
    text: <master> finishes her row, and slides the knitting off the needles.
    fight:
      foes: {ninja_master: 1}
      won: {next: captured}
      fled: {end: burgled}
      lost: {end: burgled}
  captured:
    title: Prisoner
    text:
      - if: pirates
        then: <captain> has run out of pirates, and sits down on <a junk>. Without the hat <captain.they> is quite small.
        else: <master> is out of smoke. She holds out her wrists, and shows <who> how the knot should go.
      - cases:
          prize.motive == 'love': “I had <prize> when I was six,” says <chief>. “They sold everything when Father went.”
          prize.motive == 'money': “<prize> would have paid off the ship,” says <chief>. “I have forty people and a dental plan.”
          else: “There is a certificate taped to <prize>,” says <chief>. “If it is read out in court, I shall never frighten anyone again.”
      - log: <chief> taken.
    question: The patrol will want to know if you have caught anyone.
    options:
      - label: Claim the reward
        do:
          - {if: widow.trust < 0, then: [It will just about pay <widow> back., set: widow.trust += 2]}
          - {if: steward.trust > 0 and steward.alive, then: [The prisoner will name <steward> at the trial., set: steward.trust -= 3]}
          - {if: pirates, then: {end: repelled}, else: {end: unmasked}}
      - label: Hand over <prize>, and look the other way
        do:
          - {if: not cadet.alive, then: [Your one condition is met. <cadet> is sent back with an earring., set: cadet.alive = 1]}
          - {if: steward.alive and not steward.foe, then: {set: steward.trust += 1}}
          - set: widow.trust -= 1
          - end: gift
      - label: Ask if there are any vacancies
        when: not mixed
        do: {end: recruited}

  # Meanwhile
  stray:
    pool: any
    when: pirates and time >= 64
    text: A pirate of about seventy has been left behind in <here>. His leg has come off and rolled under something, and he is too proud to ask.
    options:
      - label: Fetch it out for him
        time: 5
        do:
          - He says that he taught <captain> to read, and will have a word.
          - {hope: +1 at the showdown, worth: 3}
          - set: mercy += 1
          - log: Returned a leg.
      - label: Keep the leg
        time: 1
        do:
          - It is good oak. He tells <widow> about it when she passes.
          - set: scrap += 1; widow.trust -= 1
      - label: Sell it back to him
        roll: [mouth, eyes]
        tags: bargaining
        time: 2
        success:
          - He says that <who> has a future in the business.
          - set: cash += 2
        fail:
          - He has a spare, and swings it.
          - hurt: 1
  caltrops:
    pool: any
    when: not pirates and time >= 64
    text: The floor of <here> has been sown with little spikes. There is a yellow sign to say so.
    options:
      - label: Gather them up
        roll: [fingers, eyes]
        tags: searching
        success:
          - <who> gets a bucketful, and the sign.
          - set: scrap += 1
        fail:
          - <who> finds the last one by kneeling on it.
          - hurt: 1
      - label: Cross on tiptoe
        roll: [legs, heart]
        tags: stealth
        time: 1
        success:
          - From a vent comes a very small round of applause.
          - edge: 1
        fail:
          - <who> crosses in a series of short remarks.
          - hurt: 1
  patrol_rings:
    pool: any
    when: time >= 30 and left >= 30
    text: The patrol rings back to ask whether the <visitors> are still there, and if you would call it urgent.
    options:
      - label: Mention that they are badly parked
        roll: [mouth, brain]
        tags: [lying, paperwork]
        time: 2
        success:
          - A penalty notice is served on <chief> at once. The appeal will take a move.
          - {hope: their leader loses a move, worth: 3}
          - set: chief.wait += 1
        fail:
          - So, it turns out, are you.
          - delay: 4
      - label: Scream
        roll: [heart, skin]
        tags: nerve
        time: 1
        success:
          - It makes no difference to the patrol, but <who> feels wonderful.
          - edge: 2
        fail:
          - <who> is asked to spell it.
          - delay: 3

  # Where plots meet
  professional_courtesy:
    meets: mercenaries
    when: aboard and time >= 30
    text: <chief> has seen your faces on a poster. You are worth nearly as much as the job, and the patrol that you rang has the same poster.
    options:
      - label: Talk shop, one outlaw to another
        roll: [mouth, heart]
        tags: [charm, bargaining]
        success:
          - You have been let down by all the same clients. <chief> says more than <chief.they> means to, and will remember you kindly.
          - clue: prize
          - set: mercy += 1
        fail:
          - It emerges that you undercut <chief> on <port>. It is personal now.
          - {fear: −1 at the showdown, worth: 2}
          - set: mercy -= 1
      - label: Put <chief>'s name on your last job
        roll: [brain, fingers]
        tags: [computers, paperwork]
        success:
          - The law rings <chief> with some questions, and keeps <chief.them> on the line.
          - {hope: their leader loses two moves, worth: 5}
          - set: chief.wait += 2
        fail:
          - <who> fills in the wrong box, and confesses to all of theirs.
          - edge: -2
  guided_tour:
    meets: crash
    when: time >= 30
    text: The <visitors> have followed you down and landed properly. The natives, who would not lend you a spanner, are selling them maps of the wreck.
    options:
      - label: Supply the natives with worse maps
        roll: [heart, fingers]
        tags: [lying, bargaining]
        success:
          - <who>'s edition has a swamp marked Gift Shop. It sells very well.
          - {hope: every boarder loses a move, worth: 5}
          - {each: band, then: {set: it.wait += 1}}
        fail:
          - <who> draws from memory so badly that it comes out right.
          - edge: -2
      - label: Trade scrap for what they asked about
        when: scrap and not vault
        time: 3
        do:
          - The natives act out the whole conversation, and do <chief> rather cruelly.
          - set: scrap -= 1
          - clue: prize
      - label: Pick over their landing site
        roll: [legs, eyes]
        tags: stealth
        success:
          - <who> comes back with their wheels.
          - set: scrap += 2
        fail:
          - The natives have sold them a dog as well.
          - hurt: 1
  references:
    meets: computer
    when: aboard and time >= 30
    text: The ship's computer has been writing to <chief>. It has sent a deck plan, a list of your weaknesses and its CV.
    options:
      - label: Read the replies
        roll: [brain, eyes]
        tags: computers
        success:
          - <chief> has been frank about the job, and vague about the salary.
          - clue: prize
        fail:
          - The computer lets <who> read the list of weaknesses instead. It is indexed.
          - edge: -2
      - label: Tell it what they did to their last computer
        roll: [mouth, heart]
        tags: lying
        success:
          - There is a pause. Every door and damper in front of <chief> develops a fault.
          - {hope: their leader loses two moves, worth: 5}
          - set: chief.wait += 2
        fail:
          - It says that at least they took an interest, and recycles some of your supplies.
          - set: scrap -= 1

timeout: {end: relieved}
wipeout: {end: overrun}

endings:
  repelled:
    title: Boarders Repelled
    won: true
    text: The patrol tows <captain> away and tickets <ship> for the holes. The reward comes in vouchers. <who> keeps the hat, and is not allowed to wear it at meals.
  unmasked:
    title: Seen
    won: true
    text: The patrol signs for <master>, so the reward is yours. By <port> the cell holds a cardigan, and <who> has been left a scarf that fits exactly.
  relieved:
    title: The Patrol Arrives
    won: true
    text: A siren, at last. <chief> says a word and is gone. The patrol looks at the wreckage, and at <prize>, and gives <who> a leaflet about window locks.
  palmed_off:
    title: A Very Good Likeness
    won: true
    text: <chief> leaves in triumph with <prize.copy>. A card comes every year to say how well it is doing.
  terms:
    title: An Understanding
    won: true
    text:
      - cases:
          prize.motive == 'money': You sell <prize> together on <port>. After commission, your half is enough to mend nearly everything that was broken in getting it.
          prize.motive == 'love': <chief> now comes on Sundays to sit with <prize>, and uses the door. The crew of <ship> have never been so safe, or had so much cake.
          else: The certificate is burnt in a saucer, and <prize> stays where it is. <chief> does your paperwork once a year, in a mask.
  gift:
    title: No Further Action
    won: true
    text: <chief> goes home with <prize> and cannot speak. You tell the patrol that it was mice. No thief ever troubles <ship> again, and now and then things are left.
  recruited:
    title: A Change of Career
    won: true
    worth: 28
    text: The patrol finds <ship> in perfect order, with the passengers having tea. The crew have gone. The hours are the same, <who> writes, but people are pleased when you leave.
  plundered:
    title: Plundered
    won: false
    text: The pirates leave with <prize>, and since they are passing, the doors. The patrol arrives in time to ask <who> if the ship was left unlocked.
  burgled:
    title: Nothing Was Disturbed
    won: false
    text: The ninjas have gone, and so has <prize>. They have done the washing-up. <company> declines the claim, as there is no sign of a break-in.
  taken:
    title: Under New Management
    won: false
    final: true
    text: <bosun> renames <ship> and puts you off at <port> with a sandwich each. You see her sometimes on the news. She has never been so well looked after.
  spite:
    title: Nobody Gets It
    won: false
    worth: -20
    text: <who> pulls the lever, and everyone holds on to something and watches <prize> go. <chief> sets off after it. It will be back this way in seventy-six years.
  overrun:
    title: All Hands
    won: false
    final: true
    text: The patrol reaches <ship> eventually, and draws round everybody in chalk.

epilogue:
  - {if: not vault and ending != 'gift', then: They had come for <prize> in <hoard>. It was a matter of <prize.motive>.}
  - if: ending != 'overrun'
    then:
      - cases:
          widow.trust >= 2: <widow> remembers you in her will, and shows no sign of needing it.
          widow.trust <= -2: <widow> has engaged a solicitor. You preferred the <visitors>.
      - cases:
          not cadet.alive: A postcard comes from <cadet>, who has been promoted twice and knows your route.
          cadet.trust >= 2: <cadet> tells it on every ship in the fleet. There are four hundred <visitors> in it now.
          cadet.trust <= -2: <cadet> transfers to a ship where people look where they are going.
      - cases:
          not steward.alive: Nobody has been able to find where <steward> kept the sugar.
          steward.trust >= 2: <steward> never mentions it, but <who> gets the skin off the rice pudding for life.

briefing:
  - The boarders are <visitors>, led by <chief>. They want <prize>, in <hoard>, for <prize.motive>.
  - if: pirates
    then: Three gangs board about an hour in, a little apart. <bosun> makes for the bridge with <bosun.hands>, <quartermaster> for the engine with <quartermaster.hands>, and <captain> for the prize with <captain.hands>. Each moves a room every eight minutes. A barricade costs them two moves, and a trap three pirates.
    else: <novice>, <adept> and <master> board about an hour in, a little apart. Each moves unseen through the ducts, a room every eight minutes, round lamps and towards any decoy. An alarm shows one up. Beaten once, a ninja throws smoke and starts again from the hull. Beaten twice, a ninja is caught.
twists:
  - The other lot turn up as well. Pirates and ninjas have been double-booked.
  - <steward> used to be one of them, and they want <steward.them> back.
  - <widow> hired them, for the insurance.
  - <cadet> has been captured, and is enjoying it.
  - The prize was stolen from <chief> in the first place, by <company>.
  - The patrol has arrived, and wants the prize too.
