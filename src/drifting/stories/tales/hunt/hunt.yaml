# Something Is Eating People: the head of the tale, its people, and the order of its scenes.
#
# The spine, at the foot of this file, draws one scene from each pool in turn. The seed picks one of three turns (turns.yaml),
# and the players pick one of three set pieces (act-3.yaml). The puzzle is the guide in evidence.yaml: the beast's trail is
# always found, its sound and its bait have to be looked for, and its weakness can only be read off the page. What passengers
# say of it may be wrong. The last roll is made at `odds`, and only the right weakness can win it.
format: drift-story/2
id: hunt
title: Something Is Eating People
blurb: It moves through the ship unseen. Work out what it is, find its nest, and trap it while there are passengers left.
goal: Find out what ate the cook.
trouble: the thing in the walls
clock: {name: Until the lights fail, size: 75}
pace: 3

rooms:
  galley: {name: Galley}
  engine: {name: Engine Room}
  hold: {name: Cargo Hold}
  laundry: {name: Laundry}
  garden: {name: Hydroponics, called: hydroponics}
  bunks: {name: Bunks}
  sickbay: {name: Sick Bay}
  workshop: {name: Workshop}

vars:
  petname: man          # what the child calls it
  wife: woman           # the gardener's late wife, and his marrow
  told: "'truth'"       # or 'lie': what the passengers heard first
  swore: 0              # to take it alive
  promised_head: 0
  hushed: 0             # the crate is off the books
  owned_up: 0           # to the agent's twenty credits
  marrow: 1             # it is safe on the bridge; 0 once it is lost
  kindness: 0           # shown to the beast
  door_off: 0
  haul: 0               # scrap gathered before the trap is begun
  warned: 0             # what the parties learnt of its movements, or gave away of their own
  turned: 0
  pressed: 0            # the airlock's button, with the cook inside
  baby: 0               # the crew still have the young one
  bell: 0
  baited: 0
  grip: 0               # small advantages in the last act
  plan: "''"            # the set piece
  sprung: 0             # it is in the trap
  beaten: 0
  wrong_guess: "''"     # at its weakness
  prey: nobody
secrets:
  turn: pick(['inside', 'mother', 'fodder'])
  den: pick([laundry, garden, engine])

formulas:
  odds: min(1, (grip + trap) / 2 + 3 * baited - 13)
  sure: suspects(beast) == 1
  mourned: "[p for p in [gardener, major, agent] if not p.alive]"

meters:
  trap: {name: The trap, most: 8, note: "At 6 or more, it will stand one wrong guess at the end."}
  passengers:
    name: Passengers
    value: 5 - count(mourned)
    most: 5
    when: seen('first_lull')
    note: If it eats three, it will be too big for any trap.

items:
  flare: {name: flare, note: Drives it off once.}

marks:
  bribed: {}
  egg: {}
  whistle: {}
  hatch: {}
  pie: {}
  boat_key: {}
  scented: {}
  needle: {}
  letter: {}
  torch: {}

people:
  pim: {regular: pim, name: [Tuppence, Wren, Bea], role: an unaccompanied minor, pronoun: she, face: child, wants: to see the insides}
  finch: {regular: finch, name: [Dr Pipit, Dr Dunnock, Dr Shrike], role: a zoologist, pronoun: he, face: man, wants: it alive}
  major: {name: Major <surname>, role: a retired hunter, pronoun: she, face: old woman, wants: one last shot}
  gardener: {name: <man>, role: a grower of marrows, pronoun: he, face: old man, wants: to get the marrow to the show}
  agent: {name: Mr <surname>, role: a shipping agent, pronoun: he, face: man, wants: it all kept off the insurance}
  cook: {name: Mrs <surname>, role: the cook, pronoun: she, face: woman, wants: everybody fed}
  thing: {name: It, role: the thing in the walls, pronoun: it, face: beast, foe: true, listed: false}

ties:
  guardian: {to: pim, text: "signed for <pim> at the last port, thinking that she was a parcel"}
  snap: {to: pim, text: owes <pim> four thousand credits at snap}
  pupil: {to: finch, text: twice failed <finch>'s evening class}
  reader: {to: major, text: grew up on <major>'s memoirs}
  sitter: {to: gardener, text: has been sitting up nights with <gardener>'s marrow}
  tipped: {to: agent, text: took twenty credits from <agent> not to look in a crate}
  dumplings: {to: cook, text: said something unforgivable about the cook's dumplings}

baddies:
  monster:
    name: The Thing
    attributes: {brain: 5, skin: 16, arms: 9, fingers: 8, legs: 8, eyes: 7, mouth: 2, heart: 9}
    weapon: {name: all of its teeth, size: heavy, type: melee, natural: true}
    armour: 2
    tactic: strongest

legacies:
  duct_beast: {kind: person, text: "the beast that you spared, which lives in the ducts", room: engine}
  beast_trophy: {kind: object, text: the beast's head on the galley wall, room: galley}
  no_bridge_door: {kind: problem, text: a blanket where the bridge door was, room: bridge}
  tooth_marks: {kind: problem, text: tooth marks in every bulkhead, room: galley}
  fumigation_bill: {kind: problem, text: a bill for having the ship cleared}
  warm_egg: {kind: object, text: an egg in somebody's boot, room: engine}
  marrow_seeds: {kind: object, text: a prize marrow's seeds in an envelope, room: galley}

briefing:
  - It has eaten the cook and bitten through the main cable. It nests in <den>, and looks like <beast.looks>. Bait it with <beast.bait>. Its weakness is <beast.weakness>.
  - Play the morning for laughs, among five passengers who won't be told. Let it take one of them, and then turn the lights down.
  - cases:
      turn == 'inside': Half way through, the cook comes on the radio. Everyone that it has swallowed is alive, for now.
      turn == 'mother': Half way through, let them catch it. It is the size of a spaniel, and its mother is in the ceiling.
      else: Half way through, they find that every passenger won the same competition. <agent> is paid for the beast by weight.
twists:
  - There are two of them, and they have just met.
  - <agent> brought it aboard, and is still hoping to deliver it.
  - <pim> has been feeding it, and it does as she says.
  - The cook is alive inside it, and has a radio.
  - <major> has wounded it, and now it is careful.
  - It is a protected species. The fine is larger than the ship.

routines:
  eaten:
    - set: prey.alive = 0
    - log: ["Lost <late prey>. We were very nearly in time.", "<late prey> eaten. I have put it down as a change of cabin.", "It took <late prey>. I heard it all."]
      as: worst
  saved:
    - set: prey.trust += 2
    - {remember: You came when it had me., by: prey}
    - log: [Recovered <prey>. Damp., Interrupted its lunch. Lunch was <prey>., Got <prey> out from under it.]
      as: best

opening:
  - draw: opening
  - next: morning
timeout:
  - if: not sprung
    then: {cut: last_match}
wipeout: {end: eaten}

scenes:
  morning:
    then:
      - set: cook.alive = 0
      - log: [Cook eaten. No breakfast., Lost the cook. Toast for the foreseeable future., "The cook has left us, through the ceiling."]
        as: worst
      - draw: galley
      - draw: announcement
      - draw: zoologist
      - draw: hunter
      - draw: marrow
      - draw: crate
      - draw: cable
      - next: first_lull

  first_lull:
    title: Behind the door
    at: bridge
    cast: [pim]
    text:
      - goal: Work out what it is, and trap it before the lights fail.
      - one_of:
          - - The bridge has the only decent door aboard, so all five passengers are put behind it. For a while the walls are quiet.
            - pim: It's digesting. That takes ages. Shall I tell you the stages?
          - - You herd the passengers on to the bridge, count five, and shut the door. There is nothing to do until the torches have charged.
            - pim: Bags I the seat furthest from the vent.
          - - By ten everybody is on the bridge, behind four inches of door, and somebody has found a kettle.
            - pim: Is this where we wait to see who's next?
          - - Five passengers, one bridge, one good thick door. Far off in the ducts something turns round three times and lies down.
            - pim: It's having a nap. So would you, if you'd had a whole cook.
      - if: past('cold_sleeper')
        then: The passenger in the freezer has been licked, but is otherwise as you left them.
      - if: past('mavis_ally')
        then:
          - MAVIS has logged it as an unticketed guest, and undertakes to announce its movements.
          - set: warned += 1
      - if: past('mavis_gone')
        then: MAVIS could have told you where it is. You catch yourself waiting for her to say.
      - interlude: 1
      - next: afternoon

  afternoon:
    then:
      - draw: tie
      - privately: first_secret
      - next: parting

  parting:
    title: Splitting up
    at: bridge
    cast: [pim, finch]
    text:
      - one_of:
          - - finch: We need its nest, its call and something to keep it in. Three jobs. It would be quickest to, well, not split up. Disperse.
            - pim: That's what they did in the film.
          - - finch: Somebody should track it, somebody should listen for it, and somebody should find a cage. I'll hold the fort. The door. I'll be behind the door.
          - - pim: Why don't you go three different ways? Then it can only get one of you at a time.
            - finch: That is ghoulish and, I'm afraid, efficient. Nest, call, cage. Off you go.
          - - finch: In the field one divides the work. Tracking, listening, carpentry. I had three students once who did it beautifully. Two students.
      - split: [trackers, listeners, foragers]
      - next: regroup
  trackers: {then: {draw: tracking}}
  listeners: {then: {draw: listening}}
  foragers: {then: {draw: foraging}}

  regroup:
    title: The trap
    at: bridge
    cast: [finch]
    text:
      - one_of:
          - Back on the bridge, you count each other twice. The nest in <den> goes on the chart in red.
          - You meet again at the bridge, all talking. It lives in <den>, that much is agreed.
          - Everybody who went out comes back. Somebody draws a skull on the plan, over <den>.
      - <Everything that you have scavenged since breakfast goes in a heap|You pool your scrap|The day's ironmongery is laid out on the floor>, and you start on a trap.
      - reveal: trap
      - set: trap += min(4, max(2, haul))
      - log: [It nests in <den>. Have put up a notice., Found its bed in <den>. Nicer than mine., "Nest located, in <den>. It pays no fare."]
      - if: warned < 0
        then:
          - finch: You weren't followed? Only there's been a sort of weight in the ceiling since you came in.
      - if: past('hull_hole')
        then:
          - There is some steel left over from patching the hole that the pirates made.
          - set: trap += 1
      - if: past('living_hull')
        then: It has tried a mouthful of the living patch on the hull. The patch has kept a tooth.
    then:
      - draw: steel
      - draw: tie
      - next: nerves

  nerves:
    then:
      - draw: flaw
        else: {next: false_alarm}
      - next: other_ties

  # Every tie has its scene before anybody else can be eaten.
  other_ties:
    then:
      - if: remaining('tie')
        then: [{draw: tie}, {next: other_ties}]
        else: [{draw: attack}, {next: second_lull}]

  second_lull:
    at: bridge
    cast: [pim]
    text:
      - if: mourned
        then:
          one_of:
            - Nobody sits in the empty chair. The walls have gone quiet, and you all know why.
            - It won't be hungry again for a while. Nobody likes to be the one to say so.
            - - pim: I know a fact about this. I don't want to say it.
              - For some time, nobody says anything else either.
        else:
          one_of:
            - It has gone off to sulk. You sit on the floor of the bridge until your legs work.
            - Five passengers, still. There is a pause for tea, and the cups rattle all the way through it.
            - The ducts fall silent. It has never been told no before, and needs time to think.
      - if: past('steward_aboard')
        then: Tolliver brings round a tray, and regrets that one of the guests has been helping itself.
      - interlude: 2
      - next: the_turn

  the_turn:
    then:
      - set: turned = 1
      - cases:
          turn == 'inside': {next: in_the_lock}
          turn == 'mother': {next: small_catch}
          else: {next: tickets}
      - next: dusk

  dusk:
    at: bridge
    cast: [finch]
    text:
      - one_of:
          - You get back to the bridge. The heating has gone off, and the jokes have been getting further apart.
          - It is a long walk back to the bridge. Half of the lamps that you passed on the way out are no longer there.
          - Back on the bridge, somebody starts to whistle, and is asked not to.
          - You return to the bridge by the middle of the corridor, in single file. It has stopped playing with you.
      - if: passengers == 3
        then:
          - finch: It grows with each of us, you know. I've measured the trap. It will just go in, as it is. One more passenger and it won't.
    then:
      - draw: fright
      - next: evening

  evening:
    at: bridge
    text:
      - if: not prey.alive and prey != agent
        then:
          one_of:
            - Somebody folds up <late prey>'s blanket. It is still warm, and there is nowhere to put it.
            - For a long time afterwards, everybody keeps leaving room for <late prey>.
            - When the tea is made, there is one cup too many. <who> drinks it, so that it shan't stand there.
    then:
      - if: passengers <= 2
        then: {next: too_big}
        else: [{draw: quiet}, {privately: second_secret}, {next: third_lull}]

  third_lull:
    title: Evening
    at: bridge
    text:
      - one_of:
          - The lamps have gone the colour of weak tea. It is waiting for them to go out, so there is a little time.
          - It has stopped moving about. It has understood about the batteries, and sees no need to hurry.
          - You switch off everything but one bulb, and sit round that.
          - Frost is forming on the inside of the windows. For a few minutes, nothing at all tries to get in.
      - if: past('liner_engine')
        then: Down in the dark the liner's coil is playing a foxtrot, slower and slower.
      - interlude: 3
      - next: nightfall

  nightfall:
    then:
      - draw: last_look
      - next: council
