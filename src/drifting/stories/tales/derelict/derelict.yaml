format: drift-story/1
id: derelict
title: The Other Ship
blurb: A dead liner is drifting past with the parts that you need. The best are deepest in, and nothing is yours until you get it home.
goal:
  - Bring 18 points of parts aboard and start the engine. One kind of part killed the other ship, and must be left out.
clock: {name: Until out of reach, size: 240, worth: 80}
pace: 4
walk: 1
modifier: -2
interruptions: 17
question:
  - <'What now' if depth == 0 else 'Push on, or go home'>?

rooms:
  engine: {name: Engine Room, text: [The engine is laid out on newspaper in order of size., It is very peaceful in the engine room. That is the problem.]}
  airlock: {name: Airlock, text: [The suits hang in a row with other people's names on them., The airlock has one winch and one stool.]}
  hold: {name: Cargo Hold, text: [The hold is full of garden furniture. None of it is an engine., There is nothing useful in the hold. Everyone has looked twice.]}

away:
  name: [Dowager Empress, Carefree, Golden Handshake, Second Honeymoon, Spirit of Leisure, All Inclusive]
  style: ship
  crossing: 4
  rooms:
    foyer: {name: Foyer Dock, called: their foyer, text: [A banner in their foyer says WELCOME. It has been shot at., Their foyer has a carpet that you can feel through boots., A tray of welcome drinks is going slowly round the foyer by itself.]}
    ballroom: {name: Ballroom, text: [The mirror ball is still turning., The band's chairs are bolted down. The band was not.]}
    chapel: {name: Chapel, text: [The chapel does nine religions. It has jammed between two., Every candle in the chapel has been used.]}
    lido: {name: Lido, text: [There are towels on all the loungers., The lido has lost its deep end.]}
    shop: {name: Gift Shop, text: [The gift shop sells models of the ship in better condition., Everything in the gift shop must go. Some has.]}
    kennels: {name: Kennels, text: [The kennels are larger than your cabins., Each kennel has a sea view painted on.]}
    casino: {name: Casino, text: [The casino has no clocks. You have brought your own., The roulette ball has not come down yet.]}
    freezer: {name: Cold Store, text: [The cold store is the warmest room so far., Six thousand prawns watch you come in.]}
    cinema: {name: Cinema, text: [The cinema is showing the safety film., Your boots stick to the cinema floor without the magnets.]}
    salon: {name: Salon, text: [A row of wigs turns to face the draught., The salon is fully booked.]}

words:
  relic: [dinner jacket, deck quoit, cocktail shaker, set of dentures, feather boa, bingo card, sun hat, cummerbund]

# A kind of part is a word that bears marks: `held` points in the bag, in so many `pieces`, and `stowed` points aboard.
vars:
  kinds: "['pump', 'coil', 'valve']"
  first_kind: pick(kinds)
  second_kind: pick(k for k in kinds if k != first_kind)
  third_kind: first(k for k in kinds if k not in [first_kind, second_kind])
  need: 18
  fare: 24
  tank: 18
  out: 0
  trips: 0
  reach: 0
  dealt: 0
  stirred: 0
  deduced: nobody
  carrying: 0
  promised: 0
  saved: 0
  strongbox: 0
  line: 0
  winched: 0
  tries: 0
  sure: 0
  sure_in_bag: 0

meters:
  air: {name: Suit air, start: 18, worth: 2 if air - way_home < 4 else 1, note: Refilled aboard.}
  way_home:
    name: Way home
    value: max(0, depth + gap + load - line)
    good: low
    when: out
    note: The air that it takes. Depth + a gap of <gap> + 1 for each part<' + 2 for the passenger' if carrying else ''><' + 2 for the box' if strongbox == 1 else ''><' − 2 for the line' if line else ''>.
  risk: {name: Risk, unit: "%", most: 100, good: low, worth: -0.15, when: out, note: The chance that your next theft wakes what did this. It settles when you leave.}
  bag:
    name: In the bag
    worth: 2
    when: out
    note: You have <'pump'.held#point> in pumps, <'coil'.held#point> in coils and <'valve'.held#point> in valves. None of it is yours yet.
  banked:
    name: Points aboard
    value: sum(k.stowed for k in kinds)
    note: You have <'pump'.stowed#point> in pumps, <'coil'.stowed#point> in coils and <'valve'.stowed#point> in valves. Two kinds must make <need>. More makes a safer start.
  gap: {name: Gap, value: 1 + time / 60, good: low, when: not out, note: The air for one crossing. It grows by 1 with each quarter of the clock.}
  depth: {name: Depth, most: 5, worth: 0, good: neither, when: out, note: A part is worth its depth.}
  load: {name: Load, worth: -1, good: low, when: false}

items:
  bottle: {name: spare bottle, worth: 3, note: Worth 3 air on the way home.}

marks:
  stock: {label: salvage, worth: 0}
  deep: {}
  entered: {}
  searched: {}
  kind: {}
  held: {}
  pieces: {}
  stowed: {}

people:
  engineer: {role: your engineer, wants: [to be listened to for once, the job done properly], at: engine}
  owner: {role: the owner of your ship, wants: the liner's strongbox, at: bridge}
  lad: {role: the apprentice on the winch, wants: [to be trusted with something, to be one of the crew], at: airlock}
  survivor: {role: the liner's entertainments officer, wants: [to go home, to be anywhere else], met: false, at: foyer, worth: 9}
  rival: {name: Captain <surname>, role: a scrap dealer with a tug, wants: [whatever you want, one good haul and a bungalow], met: false, unseen: true, at: foyer}

truths:
  fate:
    question: What happened to them?
    shown: 6
    worth: 5
    suspects:
      tools:
        name: The tools walked out
        note: Then they walked back in.
        traits: {crew: fled, rooms: smashed, radio: voices, escape: shout, poison: valve}
        facts:
          arrives: Two hundred power tools come round the corner behind a banner
          spreads: By morning the spanners have elected a spokesman. By evening you are outside
      wasps:
        name: Rivet wasps
        note: They see only what moves.
        traits: {crew: fled, rooms: smashed, radio: droning, escape: freeze, poison: pump}
        facts:
          arrives: The rivets are leaving the wall one by one and opening their wings
          spreads: The warmth of the engine brings on the eggs beautifully
      bailiffs:
        name: Robot bailiffs
        note: The crew counted as fittings.
        traits: {crew: fled, rooms: tidy, radio: voices, escape: run, poison: coil}
        facts:
          arrives: Something in a steel bowler hat is coming with a roll of stickers
          spreads: Whoever holds the part holds the debt. You are lots nine to fourteen
      clean:
        name: The deep clean
        note: It found the source of the dirt.
        traits: {crew: fled, rooms: tidy, radio: droning, escape: run, poison: valve}
        facts:
          arrives: A wall of hot foam fills the corridor and there are brushes in it
          spreads: The ship is spotless by Thursday. There is not a trace of anyone
      party:
        name: The party
        note: Something got into the air.
        traits: {crew: stayed, rooms: smashed, radio: voices, escape: run, poison: pump}
        facts:
          arrives: The conga is coming. It has been going for nine years and is mostly bones
          spreads: Somebody giggles. Somebody else suggests a conga. It seems a marvellous idea
      gravity:
        name: Loose gravity
        note: It pounces on movement.
        traits: {crew: stayed, rooms: smashed, radio: droning, escape: freeze, poison: coil}
        facts:
          arrives: A patch of forty gravities is strolling up the corridor and ironing the furniture
          spreads: The gravity gets out that night. You are found later and delivered by post
      meeting:
        name: The meeting
        note: A time loop, with an agenda.
        traits: {crew: stayed, rooms: tidy, radio: voices, escape: shout, poison: coil}
        facts:
          arrives: The same Tuesday morning is spreading up the corridor and setting out chairs
          spreads: Somebody suggests a quick word about how it went. Somebody suggests a quick word about how it went
      lullaby:
        name: The lullaby
        note: The sleep aid had no upper limit.
        traits: {crew: stayed, rooms: tidy, radio: droning, escape: shout, poison: valve}
        facts:
          arrives: The lights dim kindly and the walls begin on the first verse
          spreads: The pipes start on a little tune. You will see to it after a short lie-down
    clues:
      crew:
        fled:
          - <who> counts the lifeboats and gets nought. The crew fled.
          - The crew fled. <who> can see the sign-out sheet, and the signatures get shorter.
          - Every suit is off its peg and the captain's went first. They fled, says <other>.
        stayed:
          - <who> finds every lifeboat still in its wrapper. The crew stayed.
          - The crew stayed. <who> can see their outdoor shoes, all paired.
          - No outer door has opened in nine years until <who>. They stayed.
      rooms:
        smashed:
          - The liner's rooms are smashed. <who> can see a piano in a ceiling.
          - <who> gets a view of the inner rooms. Everything is smashed, even the cushions.
          - The inner rooms are smashed. Part of one drifts past <other>.
        tidy:
          - The liner's rooms are tidy. <who> can see pencils, in order of length.
          - <who> gets a view of the inner rooms. They are horribly tidy.
          - Whatever it was left the rooms tidy. <other> has never seen such corners.
      radio:
        voices:
          - <who> tries the emergency channel. There are voices on it, and none is asking for help.
          - Voices come over the radio in <here>. They stop when <who> says hello.
          - The radio in <other>'s helmet fills with voices, all quite busy.
        droning:
          - <who> tries the emergency channel and gets a steady droning.
          - The radio in <here> gives out a droning that <who> can feel in each filling.
          - There is a droning on <other>'s radio. It is louder facing inwards.
    rumours:
      crew: {fled: “They all ran for it.”, stayed: “Nobody ever left.”}
      rooms: {smashed: “It smashed the place up.”, tidy: “It left everything very tidy.”}
      radio: {voices: “You get voices on the radio.”, droning: “The radio just drones.”}

baddies:
  steward:
    name: [Robot Steward, Robot Waiter]
    attributes: {brain: 3, skin: 4, arms: 5, fingers: 5, legs: 3, eyes: 4, mouth: 6, heart: 3}
    weapon: {name: sugar tongs, size: small, type: melee, natural: true}
    tactic: anyone
  scrapper:
    name: [Big <man>, Little <woman>]
    attributes: {brain: 3, skin: 4, arms: 6, fingers: 4, legs: 4, eyes: 4, mouth: 4, heart: 4}
    weapon: {name: bolt cutters, size: small, type: melee}
    tactic: strongest
    tricks: [trip]
    nerve: 2

routines:
  take:
    - set: bag += depth; load += 1
    - set: here.kind.held += depth; here.kind.pieces += 1
  take_bent:
    - set: bag += (depth + 1) / 2; load += 1
    - set: here.kind.held += (depth + 1) / 2; here.kind.pieces += 1
    - {if: depth == 1, then: [It takes a while to <bend it straight|get the dents out>., {delay: 3}]}
  drop:
    - set: bag -= it.held; load -= it.pieces
    - set: it.held = 0; it.pieces = 0
  lose_bag:
    - {if: bag, then: {log: "Lost the bag, with <bag#point> in it."}}
    - set: bag = 0; load -= sum(k.pieces for k in kinds)
    - {each: kinds, then: {set: it.held = 0; it.pieces = 0}}
  set_off:
    - secretly: {set: air += 3 * bottle; bottle = 0}
    - cases:
        air < way_home: {next: short}
        gap > 1 and remaining('crossing') and bag: [{draw: crossing}, {next: landing}]
        else: {run: arrive}
  arrive:
    - go: airlock
    - cases:
        bag >= 9: <lad> <needs both hands for the bag|whistles at the bag>. That is <bag#point> aboard.
        bag: <lad> <winds you in|hauls you over the sill> and chalks up <bag#point>.
        else: <lad> <looks in the bag, and then tactfully at the wall|has the chalk ready, and puts it away>.
    - {if: bag, then: {log: "Home with <bag#point> of parts and <max(0, air - way_home)#breath> to spare."}}
    - {each: kinds, then: {set: it.stowed += it.held; it.held = 0; it.pieces = 0}}
    - if: strongbox == 1
      then:
        - <owner> takes the strongbox in both arms, and remembers where the good oxygen is kept.
        - set: strongbox = 2; owner.trust += 3; tank += 3
        - {remember: You brought me the box., by: owner}
        - log: Delivered the strongbox. <owner> wept.
    - if: carrying
      then:
        - <survivor> is unpacked and given <a snack>.
        - set: carrying = 0; saved = 1; survivor.at = galley; survivor.trust += 3
        - {if: suspects(fate) > 1, then: [<survivor.they> tells you what to look for., {clue: fate}]}
        - {remember: You carried me out when you could have carried parts., by: survivor}
        - log: Brought <survivor> across alive.
    - secretly: {set: out = 0; depth = 0; bag = 0; load = 0; risk = 0; stirred = 0; air = tank}
  opened:
    - set: reach = depth
  escaped:
    - secretly: {set: risk = 0}
    - {hope: you keep the bag, worth: 2 + bag}
    - log: It came for us in <here>. Kept the bag.
  mauled:
    - set: air -= 3
    - hurt: 1
    - secretly: {set: risk = 0}
  robbed:
    - run: lose_bag
    - run: mauled
  started:
    - log: Engine started, on <banked#point> of other people's parts.
    - {hope: the engine starts, worth: 30}
    - secretly:
        cases:
          saved and strongbox == 2: {end: everything}
          saved: {end: one_more}
          strongbox == 2: {end: salvage}
          else: {end: under_way}
  misfired:
    - if: tries or left < 40
      then: {end: bang}
      else:
        - It misfires, and a third of everything burns out. <engineer> says that it won't stand that twice.
        - {fear: a third of the parts burn out, worth: 10}
        - {each: kinds, then: {set: it.stowed -= (it.stowed + 1) / 3}}
        - set: tries = 1
        - log: The engine misfired and ate a third of the parts.

opening:
  - each: (r for r in nearest(foyer, away_rooms) if r != foyer)
    then:
      - set: it.deep = dealt / 2 + 1; it.stock = 2
      - set: it.kind = first_kind if dealt % 3 == 0 else (second_kind if dealt % 3 == 1 else third_kind)
      - set: dealt += 1
  - set: survivor.at = pick(r for r in away_rooms if r.deep == 3)
  - one_of:
      - The engine of <ship> died five weeks ago. You have eaten everything nice.
      - It is the fortieth day since <ship> had an engine, and <who> has started naming the tins.
      - The engine of <ship> made a noise last month like a dropped tray. It has made none since.
      - <engineer> has mended the engine of <ship> with everything aboard, and there is now less engine.
  - one_of:
      - Then the stars go out on one side. It is the <away>, a luxury liner nine years overdue, with one light on.
      - This morning the <away> slid past the galley window. She is a liner, lost nine years ago, and nobody waved.
      - Now <other> has found a mile of dead cruise liner in the wing mirror. She is the <away>, and she is only passing.
  - “Pumps, coils or valves,” says <engineer>, your engineer. “The deeper in, the better they'll be. But one sort is what killed her, and I'm not fitting that.”
  - <owner>, who owns the ship, adds that there will be a strongbox, <and that air is not free|and looks at nobody in particular>.
  - <lad> the apprentice has chalked a sum on the airlock door. The air to get home is your depth, plus the gap, plus one for each part you carry.
  - log: Sighted the <away>. No answer to hails. Looked out the big bag.

actions:
  cross:
    label: ["Cross to the <away>", "Suit up and go over"]
    when: not out and left > 12
    at: foyer
    time: 2 + 4 * gap if trips else 2
    do:
      - secretly: {set: out = 1; trips += 1; air = tank}
      - set: air -= gap
      - {hope: more parts, worth: 12 if sure < need or (sure < need + 3 and left > 90) or (not deduced and left > 60) else 2}
      - if: trips > 1
        then: <The line is longer than it was|She is smaller in the window this time|The suits are still damp from last time>, and <who> <does not mention it|goes first|counts the knots>.
      - if: promised == 1 and not saved and survivor.alive and trips > 2
        then:
          - <survivor> has decided that you aren't coming, and is telling the whole ship with a shoe.
          - set: risk += 20; survivor.trust -= 2; promised = 2
          - {remember: You said you would come back., by: survivor}
      - {if: trips == 1, then: [{secretly: {set: depth = 1; reach = 1}}, {go: "first(nearest(foyer, [r for r in away_rooms if r.deep == 1]))"}], else: {next: descent}}
  salvage:
    label: Go for a <it.kind> in <it>
    each: (r for r in away_rooms if r.deep == depth and r.stock)
    when: out
    at: it
    time: 1
    do:
      - set: air -= 1; risk += 4 * depth
      - secretly: {set: it.stock -= 1; stirred = 1}
      - {hope: "a <depth>-point <it.kind>, way home +1", worth: 1 if it.kind == deduced else 2 + 3 * depth}
      - &breathless {fear: too little air to get home, worth: 14 if air + 3 * bottle - way_home < 2 else 0}
      - cases:
          it.entered: {draw: part}
          it == ballroom: {next: chandelier}
          it == chapel: {next: organ}
          it == lido: {next: ice}
          it == shop: {next: till}
          it == kennels: {next: dog}
          it == casino: {next: jackpot}
          it == freezer: {next: swan}
          it == cinema: {next: projector}
          else: {next: drier}
      - set: it.entered = 1
  deeper:
    label: Go down to depth <depth + 1>
    when: out and depth < 5
    at: first(nearest(here, [r for r in away_rooms if r.deep == depth + 1]))
    time: 1
    do:
      - set: air -= 1
      - hope: <[r.kind for r in away_rooms if r.deep == depth + 1 and r.stock] or 'nothing left'>, worth <depth + 1>
        worth: (7 + depth if air - way_home > 5 else 2) if any(r.stock and r.kind != deduced for r in away_rooms if r.deep > depth) else 0
      - *breathless
      - secretly: {set: depth += 1}
      - {if: depth > reach, then: [{run: opened}, {draw: door}]}
  shallower:
    label: Work back to depth <depth - 1>
    when: out and any(r.stock for r in away_rooms if r.deep == depth - 1) and depth > 1
    at: first(nearest(here, [r for r in away_rooms if r.deep == depth - 1]))
    time: 1
    do:
      - set: air -= 1
      - hope: <[r.kind for r in away_rooms if r.deep == depth - 1 and r.stock]>, worth <depth - 1>
        worth: 5 if air - way_home >= 2 and depth > 2 and any(r.stock and r.kind != deduced for r in away_rooms if r.deep == depth - 1) else 1
      - secretly: {set: depth -= 1}
  investigate:
    label: [Find out what happened, Look for the crew, Look for evidence]
    when: out and not any(r.searched for r in away_rooms if r.deep == depth) and suspects(fate) > 1 and remaining('evidence')
    time: 1
    do:
      - set: air -= 1; here.searched = 1
      - {hope: a clue, worth: 12 if air > way_home else 3}
      - draw: evidence
  answer:
    label: <'Go back for' if survivor.met else 'Answer the knocking in'> <survivor if survivor.met else survivor.at>
    when: out and depth == 3 and survivor.alive and not saved and not carrying
    at: survivor.at
    time: 1
    do:
      - {hope: somebody alive, worth: "(9 if air - way_home > 3 else 1) if not survivor.met or (bag and air - way_home in [4, 5]) else 1"}
      - next: booth
  box:
    label: Fetch <owner>'s strongbox
    when: out and depth == 4 and not seen('vault')
    time: 1
    do:
      - set: air -= 1
      - {hope: "a fortune, and bigger tanks from <owner>", worth: 15 if air - way_home > 6 else 1}
      - next: vault
  go_home:
    label: [Go home, Head for home, Turn back]
    when: out
    time: 2 + depth + 2 * gap
    do:
      - hope: fresh air<' and the bag safe' if bag else ''>
        worth: 30 if left < 22 + 2 * gap or (deduced and sure + sure_in_bag >= need + 2) else (12 if air + 3 * bottle - way_home < 2 else 3 + sure_in_bag * risk / 60)
      - {fear: "<way_home - air - 3 * bottle> air short", worth: 1 if air + 3 * bottle < way_home else 0}
      - secretly: {run: set_off}
  watch:
    label: Study her from the bridge
    when: not out and trips and suspects(fate) > 1 and remaining('afar')
    at: bridge
    time: 4
    do:
      - {hope: a clue, worth: 14}
      - draw: afar
  rig:
    label: Rig a hand line
    when: not out and not line
    once: true
    at: airlock
    time: 12
    roll: [arms, eyes]
    tags: [vacuum, shooting]
    success:
      - <who> puts a harpoon through the second funnel. <lad> is allowed to tie the knot.
      - set: line = 2; lad.trust += 1
      - {hope: every way home costs 2 less air, worth: 8 if left > 150 else 1}
    fail:
      - <who> misses a ship a mile long. That was <owner>'s only harpoon.
      - set: owner.trust -= 1
  sell:
    label: Sell it all to <rival> for a tow
    when: not out and rival.trust >= 2 and banked >= fare
    at: airlock
    time: 2
    do:
      - {fear: the poison goes on the market, worth: 20}
      - log: Sold everything to <rival>, no questions answered.
      - end: towed
  give_up:
    label: Wave her off
    when: not out and left <= 40 and banked < need
    time: 1
    do: {end: adrift}
  fit:
    label: Build the engine
    when: not out and any(banked - k.stowed >= need for k in kinds)
    at: engine
    time: 2
    do:
      - {hope: a chance to start it, worth: 11 if (deduced and sure >= need) else (13 if left < 45 else 0)}
      - {fear: a guess at the bad part, worth: 0 if deduced else 0.1}
      - next: fitting

events:
  stir:
    repeat: true
    when: out and stirred
    do:
      - set: stirred = 0
      - {if: chance(risk), then: {next: it_wakes}}
  called_back:
    repeat: true
    when: out and here not in away_rooms
    do:
      - {if: air + 3 * bottle < way_home, then: [There was not the air to bring the bag as well., {run: lose_bag}]}
      - run: arrive
  empty:
    repeat: true
    when: out and not air
    do:
      - The needle on <who>'s wrist is lying on its pin. That is the end of the visit.
      - run: set_off
  knocking:
    when: out and depth >= 2 and not survivor.met
    do: Something is knocking on a pipe in <survivor.at>, at depth three. It does the first half of a tune and waits.
  widening:
    every: 60
    when: left > 0
    do:
      cases:
        gap == 2: The ships have drifted, and the way home is longer. <lad> ties <the washing line|a skipping rope> to the end of your tether.
        gap == 3: The gap has grown again. <lad> has run out of rope and started on the <bunting|fairy lights>.
        else: The <away> rolls further off. <lad> lets out the last of the <garden hose|dental floss>.
  competition:
    when: out and here.kind and left > 30 and (trips > 1 or time > 90)
    do: {next: tug}
  stripping:
    every: 30
    when: rival.met and rival.alive and rival.trust < 1 and any(r.stock for r in away_rooms if r.deep > 2)
    do:
      - set: it = pick(r for r in away_rooms if r.stock and r.deep > 2)
      - There are sparks outside <it>. <rival> has <cut in from the hull and had|helped <rival.them>self to> a <it.kind>.
      - set: it.stock -= 1
  rationing:
    when: not out and owner.trust <= -2
    do:
      - <owner> has been thinking about your attitude, and has put a coin meter on the oxygen. The tanks now hold 3 less.
      - secretly: {set: tank -= 3; air = tank}
  owning_up:
    when: saved and not out and left > 0
    do: {next: confession}
  last_call:
    when: out and left <= 25 and left > 0
    do: “<who>,” says <lad> on the radio, “I'm holding the end of the rope. I mean the actual end.”
  parting:
    when: out and left <= 0
    do: {next: leap}
  last_try:
    when: not out and left <= 0 and any(banked - k.stowed >= need for k in kinds)
    do: {next: fitting}

# What the evidence so far would let anybody work out. It only weighs the stakes.
status:
  - {if: suspects(fate) == 1, then: {set: deduced = fate.poison}}
  - set: sure = banked - (deduced.stowed if deduced else max(k.stowed for k in kinds))
  - set: sure_in_bag = bag - (deduced.held if deduced else 0)

situations:
  descent:
    text: <The doors that you opened are still open|Your own bootprints lead off into the dark|The foyer is as you left it, nearly>.
    question: How far down?
    options:
      - label: Straight to depth <it>
        each: (d for d in [1, 2, 3, 4, 5] if d == reach or d < reach and any(r.stock or r == survivor.at and survivor.alive for r in away_rooms if r.deep == d))
        at: first(r for r in away_rooms if r.deep == it)
        time: 1
        do:
          - set: air -= it - 1
          - hope: <[r.kind for r in away_rooms if r.deep == it and r.stock]>, worth <it>
            worth: (3 * it if air - 2 * it - gap + line > 3 else 2) if any(r.stock and r.kind != deduced for r in away_rooms if r.deep == it) else 0
          - secretly: {set: depth = it}

  # The first part in each room
  chandelier:
    text: The <here.kind> that worked the chandelier is still up there with it, in the middle of <four tons|a slow blizzard> of loose crystal.
    options:
      - label: Float up through it
        roll: [legs, eyes]
        tags: vacuum
        success:
          - <who> goes through in waltz time and never rings a single drop.
          - run: take
        super:
          - <other> holds up a card with a nine on it.
          - edge: 2
        fail:
          - <who> comes back with the <here.kind> and a number of small whistling holes.
          - run: take
          - set: air -= 3
      - label: Haul the lot down
        roll: [arms, skin]
        tags: strength
        time: 2
        do: {set: risk += 10}
        success:
          - It is the loudest thing that <who> has ever done. The <here.kind> is on top.
          - run: take
        fail:
          - It lands <here.kind> first and <who> second.
          - run: take_bent
          - hurt: 1
  organ:
    text: There is a <here.kind> inside the chapel organ. A brass plate says that it was given in memory of <woman>, who liked it loud.
    options:
      - label: Reach between the keys
        roll: [fingers, eyes]
        tags: [locks, stealth]
        success:
          - <who> draws it out with nothing worse than a faint B flat.
          - run: take
        fail:
          - <who> gets it out, kneeling on the pedals. You feel the chord through your feet.
          - run: take
          - set: risk += 20
        booboo:
          - It goes on to the second verse by itself.
          - set: risk += 10
      - label: Ask the robot chaplain
        roll: [heart, mouth]
        tags: charm
        success:
          - It agrees that <who> is the deserving poor, and fetches a screwdriver.
          - run: take
        super:
          - It has been longing to tell somebody about the last service.
          - clue: fate
        fail:
          - <who> gets a sermon on theft, in three parts, and no <here.kind>.
          - set: air -= 1
  ice:
    text: The swimming pool has left its hole and frozen into a ball. In the middle are a <here.kind> and <a relic>.
    options:
      - label: Chip your way in
        roll: [arms, heart]
        tags: strength
        do: {set: air -= 1}
        success:
          - <who> tunnels in past the shallow end, breathing hard.
          - run: take
        fail:
          - The last blow is the one that <who> would like back.
          - run: take_bent
      - label: Find the flaw and tap it
        roll: [brain, eyes]
        tags: science
        modifier: -3
        success:
          - <who> taps once. The pool falls open like a chocolate orange.
          - run: take
        super:
          - There is a diver's air bottle in the other half.
          - set: bottle += 1
        fail:
          - <who> taps once. The pool sets off down the corridor, with the <here.kind>.
          - set: risk += 10
  till:
    text: The gift shop has a <here.kind> in a presentation box. The till is awake, and has been waiting nine years for a customer.
    options:
      - label: Haggle with the till
        roll: [mouth, brain]
        tags: bargaining
        success:
          - <who> points out that it is last season's. The till throws in a key ring.
          - run: take
        fail:
          - <who> pays full price, on <owner>'s account.
          - run: take
          - set: owner.trust -= 2
          - {remember: You went shopping on my account., by: owner}
      - label: Shoplift
        roll: [fingers, legs]
        tags: stealth
        time: 2
        success:
          - <who> strolls out, eleven inches wider.
          - run: take
        fail:
          - The tag goes off as <who> reaches the door. Staff are on their way.
          - run: take
          - next: stewards
  dog:
    text: A robot <poodle|spaniel|dachshund> the size of a sofa is lying on a <here.kind>. Its bowl says <man>.
    options:
      - label: Tell it that it's good
        roll: [heart, mouth]
        tags: creatures
        success:
          - Nobody has said so for nine years. It puts the <here.kind> in <who>'s lap.
          - run: take
        super:
          - Then it goes and sits in the doorway, on guard.
          - set: risk -= 15
        fail:
          - It lets <who> have the <here.kind> after a short game, which it wins.
          - run: take_bent
          - hurt: 1
      - label: Throw it something
        roll: [arms, eyes]
        tags: shooting
        time: 2
        success:
          - <who> throws <a relic>. With no gravity it is a very long throw.
          - run: take
        fail:
          - You get the <here.kind>. The dog brings <who> back the wrong thing, barking, from deep in the ship.
          - run: take
          - set: risk += 20
  jackpot:
    text: The star prize in the casino is a <here.kind> on a velvet cushion. The croupier is bolted to the floor, and will accept air.
    options:
      - label: Play a hand for it
        roll: [eyes, mouth]
        tags: [insight, lying]
        success:
          - <who> bluffs a machine with a pair of fours. The gold visor helps.
          - run: take
        super:
          - <who> lets it ride, and wins the last player's stake.
          - set: bottle += 1
        fail:
          - <who> wins it at the third attempt. The croupier unscrews its hose and thanks you for playing.
          - run: take
          - set: air -= 3
      - label: Nobble the wheel
        roll: [fingers, brain]
        tags: machines
        success:
          - It comes up seventeen, as <who> had arranged. It will now always be seventeen.
          - run: take
        fail:
          - The cushion sinks into the floor, and a small red light looks at <who>.
          - set: risk += 10
  swan:
    text: A <here.kind> keeps the ice sculptures cold. It is behind a twelve-foot <swan|Neptune|likeness of the captain>, in a draught of liquid nitrogen.
    options:
      - label: Put an arm in
        roll: [skin, heart]
        tags: nerve
        time: 2
        success:
          - <who> brings out the <here.kind>, and expects to hear from the arm later.
          - run: take
        fail:
          - <who> has the <here.kind> firmly, and will until thawed.
          - run: take
          - hurt: 2
      - label: Shut off the nitrogen
        roll: [brain, arms]
        tags: machines
        success:
          - <who> finds the stopcock behind the sorbet.
          - run: take
        fail:
          - <who> turns it the other way. The <here.kind> comes off like a biscuit, in two.
          - run: take_bent
        booboo:
          - The sculpture falls on the prawns.
          - set: risk += 10
  projector:
    text: The projector has a <here.kind> in it. Forty figures sit facing the screen, and you would like to think that they are coats.
    options:
      - label: Edge along the back row
        roll: [legs, heart]
        tags: [stealth, dark]
        success:
          - <who> says “sorry” eleven times. They are coats.
          - run: take
        fail:
          - One of them says “shh”. <who> gets the <here.kind>, and uses a lot of air.
          - run: take
          - set: air -= 2; risk += 5
      - label: Swap it between reels
        roll: [fingers, eyes]
        tags: machines
        time: 6
        success:
          - <who> is so quick that the film only loses a subplot.
          - run: take
        super:
          - The next reel is somebody's holiday film of the last day.
          - clue: fate
        fail:
          - The projector takes <who>'s glove round twice, and chews the <here.kind>.
          - run: take_bent
  drier:
    text: The <here.kind> is up inside a hood drier. The salon will only lower it for a customer.
    options:
      - label: Have your helmet done
        roll: [skin, mouth]
        tags: [nerve, lying]
        success:
          - <who> discusses holidays at two hundred degrees while <other> undoes the bolts.
          - run: take
        fail:
          - <who> gets the <here.kind> and a permanent wave in the air hose.
          - run: take
          - set: air -= 3
      - label: Climb up inside it
        roll: [arms, legs]
        tags: [climbing, ducts]
        success:
          - <who> comes out with the <here.kind> and a coat of other people's hair.
          - run: take
        fail:
          - <who> is blow-dried across the room, holding most of it.
          - run: take_bent
          - set: risk += 10

  # The second, which is never as handy
  load_bearing:
    pool: part
    repeat: true
    text: The other <here.kind> in <here> is holding up the ceiling. It was not designed to.
    options:
      - label: Snatch it and jump
        roll: [legs, fingers]
        tags: running
        time: 2
        do: {set: risk += 5}
        success:
          - <here> is now a foot high, and <who> is outside it.
          - run: take
        fail:
          - Nearly all of <who> gets clear. So does some of the <here.kind>.
          - run: take_bent
          - hurt: 1
      - label: Prop it up first
        roll: [brain, arms]
        tags: machines
        time: 6
        success:
          - <who> substitutes <a junk>. The ceiling does not notice.
          - run: take
        fail:
          - <who> ends up as the prop, and it is a while before <other> finds a better one.
          - run: take
          - set: air -= 3
  live:
    pool: part
    repeat: true
    text: One <here.kind> in <here> is still running, all by itself, with a blue glow and a smell that gets through the suit.
    options:
      - label: Talk it through shutting down
        roll: [brain, mouth]
        tags: computers
        success:
          - It asks if <who> is sure. <who> is sure four times.
          - run: take
        fail:
          - It lets go, but first tells the rest of the ship what <who> is doing.
          - run: take
          - set: risk += 20
      - label: Just pull
        roll: [skin, arms]
        tags: strength
        time: 1
        success:
          - <other> can see <who>'s skeleton for a moment. It looks determined.
          - run: take
        fail:
          - <who> crosses <here> without the <here.kind>, which has melted.
          - hurt: 1
  grip:
    pool: part
    text: The liner's <plumber|electrician|second engineer> got to this <here.kind> first, nine years ago. The suit is empty now, but it has not let go.
    options:
      - label: Undo the fingers gently
        roll: [heart, fingers]
        tags: [nerve, medicine]
        success:
          - <who> takes the <here.kind>, and leaves it <a relic> to hold.
          - run: take
        super:
          - It has no further use for its bottle.
          - set: bottle += 1
        fail:
          - The suit sighs and puts its head on <who>'s shoulder. The screaming uses air.
          - run: take
          - set: air -= 2
      - label: Bring the arm too
        time: 1
        do:
          - <who> puts both in the bag. <engineer> sees it on the camera, and knew the owner.
          - run: take
          - set: engineer.trust -= 2
          - {remember: You snapped off a colleague., by: engineer}
  lookalikes:
    pool: part
    repeat: true
    text: A locker in <here> has burst, and thirty <many here.kind> are tumbling about. Twenty-nine are novelty <lighters|pepper mills|radios>.
    options:
      - label: Spot the real one
        roll: [eyes, brain]
        tags: searching
        success:
          - <who> picks the only one that doesn't say “A Present from <port>”.
          - run: take
        fail:
          - <who> tests nineteen. The twentieth is real, and has been hit by the others.
          - run: take_bent
      - label: Describe them to <engineer>
        roll: [mouth, eyes]
        tags: machines
        time: 7
        modifier: engineer.trust - 1
        success:
          - “That one,” says <engineer>, who has never been asked before.
          - run: take
          - set: engineer.trust += 1
          - {remember: You asked my opinion., by: engineer}
        fail:
          - “Sort of grey” is no help to <engineer>. You get there in the end.
          - run: take
          - set: air -= 2
  outside:
    pool: part
    repeat: true
    text: There is a hole in the wall of <here>. The <here.kind> has gone out through it, and is bobbing on the end of its own flex.
    options:
      - label: Reel it in gently
        roll: [fingers, heart]
        tags: nerve
        success:
          - <who> plays it like a trout.
          - run: take
        fail:
          - The flex parts. <who> will always say that it was enormous.
      - label: Go out after it
        roll: [legs, arms]
        tags: [vacuum, climbing]
        do: {set: air -= 1}
        success:
          - <who> takes care not to look down, which is everywhere.
          - run: take
        fail:
          - <who> gets it, and meets the edge of the hole on the way back.
          - run: take
          - hurt: 1
  warranty:
    pool: part
    text: This <here.kind> has a seal on it from <company>. If tampered with, it will destroy itself for your protection.
    options:
      - label: Pose as an approved dealer
        roll: [mouth, skin]
        tags: [lying, paperwork]
        success:
          - <who> tuts and asks who put this in. The seal is convinced.
          - run: take
        fail:
          - It asks for a dealer number. <who> tries “one”, and is partly protected.
          - run: take_bent
      - label: Steam it off with your air
        time: 2
        do:
          - <who> unplugs a hose and breathes on the glue.
          - run: take
          - set: air -= 2

  # Doors, which stay open
  revolving:
    pool: door
    text: The way to <here> is a revolving door. Nine years without friction have done wonders for it.
    options:
      - label: Time your jump
        roll: [legs, eyes]
        tags: running
        time: 2
        success: <who> is delivered to the far side, and finds the brake.
        fail:
          - <who> stops it, eventually, by being in it.
          - hurt: 1
          - set: air -= 1
      - label: Jam it with something
        time: 1
        do:
          - <who> feeds it <a junk>. Pieces are still arriving at the far end of the ship.
          - set: risk += 12
  dress_code:
    pool: door
    text: From <here> onwards it is First Class. The door regrets that it cannot admit anybody without a tie.
    options:
      - label: Be somebody important
        roll: [mouth, heart]
        tags: [authority, lying]
        success: <who> asks the door for its name. It opens at once.
        super:
          - It sends for complimentary oxygen.
          - set: air += 2
        fail:
          - The door opens, but only to let the staff out.
          - next: stewards
      - label: Knot one out of air hose
        roll: [fingers, heart]
        tags: vacuum
        success: <who> manages a half Windsor and can still breathe through it.
        fail:
          - It is a lovely knot. <who> goes through the door blue.
          - set: air -= 2
  luggage:
    pool: door
    text: The corridor to <here> is packed to the ceiling with matching luggage.
    options:
      - label: Burrow through
        roll: [skin, legs]
        tags: ducts
        success: <who> leaves a tunnel lined with other people's pyjamas.
        super:
          - One case belonged to a nervous traveller.
          - set: bottle += 1
        fail:
          - A trunk closes on <who>. The combination is the last one that <other> tries.
          - set: air -= 2
      - label: Pull out the bottom one
        roll: [arms, brain]
        tags: strength
        time: 2
        success: The rest drift off in order of size, and <who> bows.
        fail:
          - It goes down nine flights of stairs. <who> listens to each.
          - set: risk += 15
  lift:
    pool: door
    text: The only way to <here> is the lift. It has been alone for a long time, and would like to talk.
    options:
      - label: Hear it out
        roll: [heart, eyes]
        tags: insight
        time: 7
        success:
          - It tells <who> about its last day, and who pressed what.
          - {hearsay: fate, from: the lift}
        fail:
          - It catches <who> looking at the time, and stops between floors to discuss that.
          - set: air -= 2
      - label: Climb down the shaft
        roll: [arms, legs]
        tags: climbing
        time: 3
        success: <who> ties off a rope. The lift says that it quite understands.
        fail:
          - The lift follows <who> down, a little faster.
          - hurt: 1
          - set: risk += 5
  welded:
    pool: door
    text: The door to <here> has been welded shut. Somebody has chalked NO on it, and somebody else has added REALLY.
    options:
      - label: Cut through
        do:
          - The torch runs on the same oxygen as <who>.
          - set: air -= 2
      - label: Take it off its hinges
        roll: [brain, fingers]
        tags: locks
        success: They welded only the side that opens. <who> feels embarrassed for them.
        fail:
          - The door falls inwards, with a note like a cathedral.
          - set: risk += 15
  pressure:
    pool: door
    text: The gauge on the door to <here> says that there is air behind it. It says “lots”.
    options:
      - label: Bleed it into your tanks
        roll: [fingers, brain]
        tags: [machines, vacuum]
        modifier: -4
        success:
          - It tastes of cigars, but <who> is not proud.
          - set: air += 2
        fail:
          - It was the other sort of nozzle. <who> has now topped up the ship.
          - set: air -= 2
      - label: Open it and hang on
        roll: [arms, skin]
        tags: strength
        time: 1
        success: A whole buffet goes past <who> at ninety miles an hour.
        fail:
          - <who> is struck by a ham.
          - hurt: 1
  turnstile:
    pool: door
    text: A turnstile guards <here>. It wants a cabin number, and it has a spike for wrong answers.
    options:
      - label: Work one out
        roll: [eyes, brain]
        tags: [searching, computers]
        success: <who> finds one sewn into <a relic>. You are all Mrs <surname> now.
        fail:
          - It was a wrong answer. <who> leans on the puncture and goes round the side.
          - set: air -= 2
      - label: Vault it
        roll: [legs, skin]
        tags: running
        time: 1
        success: <who> has been doing this since school, and unlatches it for the rest.
        fail:
          - <who> gets over. The turnstile rings a bell about it.
          - set: risk += 15

  # What happened here
  log_book:
    pool: evidence
    text: The captain's log is floating in <here>, one page at a time. Most of it is about who sat where at dinner.
    options:
      - label: Put it in order
        roll: [brain, heart]
        tags: paperwork
        success:
          - The last page says “Oh, for heaven's sake”, and tells <who> where to look.
          - clue: fate
        fail:
          - <who> gets caught up in the business with the purser's wife.
          - set: air -= 1
      - label: Catch the page that's running
        roll: [legs, fingers]
        tags: running
        time: 2
        success:
          - It was heading for a vent. <who> reads it and turns round slowly.
          - clue: fate
        fail:
          - <who> follows it into a rack of glasses.
          - set: risk += 10
  complaints:
    pool: evidence
    text: There is a complaints box in <here>. It is so full that it has gone round.
    options:
      - label: Pick the lock
        roll: [fingers, eyes]
        tags: locks
        success:
          - The end of the world comes third, after the towels. <who> follows it up.
          - clue: fate
        fail:
          - It goes off in <who>'s face like a snowstorm with grievances.
          - edge: -2
      - label: Stamp on it
        time: 1
        do:
          - It bursts with a bang. One card sticks to <who>'s visor, and is worth following up.
          - clue: fate
          - set: risk += 15
  barman:
    pool: evidence
    text: The top half of a robot barman is polishing a glass in <here>. It has seen everything, but it is discreet.
    options:
      - label: Tell it your troubles first
        roll: [mouth, heart]
        tags: charm
        success:
          - It says that <who> thinks that's bad, and nods towards the far wall.
          - clue: fate
        super:
          - This one is on the house.
          - set: air += 2
        fail:
          - It says that <who> has had enough, and offers only gossip.
          - {hearsay: fate, from: the barman, lie: chance(40)}
      - label: Take out its memory
        roll: [brain, fingers]
        tags: computers
        success:
          - Between two recipes <who> finds a place to start looking.
          - clue: fate
        fail:
          - It rings last orders, with <who>'s head.
          - hurt: 1
          - set: risk += 5
  photographs:
    pool: evidence
    text: The ship's photographer has pinned up the last night in <here>. Prints are nine pounds each.
    options:
      - label: Study the backgrounds
        roll: [eyes, heart]
        tags: [searching, insight]
        success:
          - In every picture somebody is pointing the same way. <who> goes that way.
          - clue: fate
        fail:
          - <who> finds a group in spacesuits, taken from behind. It is still wet.
          - set: air -= 1; risk += 5
      - label: Feel round the darkroom
        roll: [skin, fingers]
        tags: dark
        success:
          - <who> comes out with the one that wasn't for sale, and checks it against the ship.
          - clue: fate
        fail:
          - <who> finds the acid.
          - hurt: 1
  recorder:
    pool: evidence
    text: The flight recorder has been used to wedge a door in <here>. The door is still trying.
    options:
      - label: Hold the door and grab it
        roll: [arms, skin]
        tags: strength
        time: 2
        success:
          - Somebody has taped over most of it. The rest sends <who> to have a look.
          - clue: fate
        fail:
          - The door has been looking forward to this. The recorder is now very thin.
          - set: risk += 10
      - label: Play it where it is
        roll: [eyes, brain]
        tags: computers
        time: 6
        success:
          - <who> listens with a helmet against the lid, and gets up in a hurry to check.
          - clue: fate
        fail:
          - <who> gets the first day of the voyage, in real time.
          - set: air -= 1
  crayon:
    pool: evidence
    text: The children's club did a frieze of the disaster along one wall of <here>. It has been given a gold star.
    options:
      - label: Think like a child
        roll: [heart, eyes]
        tags: insight
        success:
          - The purple scribble is a map. <who> follows it.
          - clue: fate
        fail:
          - <who> spends some time looking for a horse.
          - delay: 5
      - label: Send it to <lad>
        roll: [mouth, brain]
        tags: charm
        time: 6
        success:
          - <lad> is nearest in age, and tells <who> exactly where to go.
          - clue: fate
          - set: lad.trust += 1
          - {remember: You asked me something important., by: lad}
        fail:
          - <who> explains why <lad> was chosen. The radio goes off.
          - set: lad.trust -= 1
  telescope:
    pool: afar
    text: The <away> turns once every few minutes, like something in a shop. One porthole is lit.
    options:
      - label: Use the telescope
        roll: [eyes, fingers]
        tags: searching
        time: 8
        success:
          - <who> keeps it on the porthole for one whole turn.
          - clue: fate
        fail: <who> makes careful notes on a smear.
      - label: Ring her insurers
        roll: [mouth, brain]
        tags: [paperwork, lying]
        time: 8
        success:
          - They are delighted to show <who> why they didn't pay.
          - clue: fate
        fail:
          - They ask who is calling. <who> tells them, and <owner>'s premium doubles.
          - set: owner.trust -= 1
  litter:
    pool: afar
    text: The <away> has a ring of her own litter, and some is tapping on the bridge window.
    options:
      - label: Net some and sort it
        roll: [arms, brain]
        tags: [searching, science]
        time: 8
        success:
          - Under <a relic> there is a purser's camera, still working.
          - clue: fate
        fail: <who> establishes that they ate a lot of melon.
      - label: Let <engineer> take all day
        time: 22
        do:
          - <engineer> does it properly, with tweezers, and tells you where to point the camera.
          - clue: fate
          - set: engineer.trust += 1

  # What did it
  it_wakes:
    title: It Has Noticed
    text:
      - if: suspects(fate) == 1
        then: <fate.arrives>. <It is in no hurry|You have about a second|It is making for the bag>.
        else:
          one_of:
            - Every lamp goes out. Whatever happened to the <away> is in the next room, and is about to happen again.
            - The floor of <here> starts to tremble, and your visors fog. It is very close.
            - Doors are opening one after another, towards <here>. Your torches pick this moment.
    question: What escapes it?
    options:
      - label: Freeze
        bet: fate.escape == 'freeze'
        roll: [skin, heart]
        tags: [nerve, stealth]
        modifier: &nerves 2 - depth
        alone: true
        time: 2
        success:
          - <It goes by so close that <who> loses some paint|It stops beside <who> for a long moment, and moves on|<who> passes for a hatstand>.
          - run: escaped
        fail:
          - <who> <has an itch|gets cramp|sneezes>. You hang on to the bag, and are dragged some way by it.
          - run: mauled
        wrong:
          - It appreciates your keeping still. When <who> comes round, it has been through your things.
          - run: robbed
      - label: Run
        bet: fate.escape == 'run'
        roll: [legs, eyes]
        tags: running
        modifier: *nerves
        alone: true
        time: 2
        success:
          - <who> <leads it twice round the deck and loses it at the stairs|sets a ship's record, and it gives up at the bend>.
          - run: escaped
        fail:
          - <who> leads the way into <a cupboard|a dead end|a mirror>. You fight your way out with the bag.
          - run: mauled
        wrong:
          - It loves that. It has <who> in ten yards, and shakes until everything falls out.
          - run: robbed
      - label: Shout
        bet: fate.escape == 'shout'
        roll: [mouth, arms]
        tags: authority
        modifier: *nerves
        alone: true
        time: 2
        success:
          - <who> <bangs on a pipe and objects in the strongest terms|has been saving this up for five weeks>. It falters, and withdraws.
          - run: escaped
        fail:
          - <<who>'s voice comes out as a squeak|<who> bellows, with the radio off>. It knocks the wind out of you, but you keep the bag.
          - run: mauled
        wrong:
          - Now it knows just where <who> is. You get away with what you stand up in.
          - run: robbed
      - label: Throw it the <many it>
        each: first(ranked([k for k in kinds if k.held], 'held'), 3)
        time: 1
        do:
          - It goes after the <many it>. <who> <does not stay to watch|shuts the door on them both>.
          - run: drop
          - secretly: {set: risk = 0}
          - {hope: you keep the rest, worth: 2 + bag + (2 * it.held if it == deduced else 0)}
          - log: It came for us. Bought it off with <many it>.
  stewards:
    text: A robot steward glides up with the sugar tongs. It is afraid that it must ask you to leave, in pieces.
    fight:
      foes: {steward: 1}
      won:
        - It hopes that you have enjoyed your stay. <who> has its oxygen trolley.
        - set: air += 1; risk += 10
      fled:
        - You lose it among the pot plants, panting.
        - set: air -= 2
      talked: <who> tips it. It has never seen you before in its life.
      tricked: <who> says that somebody has rung from cabin nine thousand. It sets off.
      lost:
        - You wake up with the bins. Your property has been handed in.
        - run: lose_bag

  # People
  booth:
    title: Somebody Alive
    text:
      - if: not survivor.met
        then:
          - In <here> is a one-person emergency booth, and in the booth is <survivor>, in a striped blazer. <survivor.they> has lived for nine years on miniature <cheeses|shortbreads|marmalades>, and cannot walk.
          - set: survivor.met = 1
          - log: Found <survivor> alive in <here>.
        else: <survivor> is where you left <survivor.them>, and has packed.
      - The booth runs on the best <here.kind> that you have ever seen. It won't come out while the booth is in use, or survive the door being opened.
    options:
      - label: Carry <survivor> out
        time: 3
        do:
          - <who> folds <survivor> into a laundry sack and fills it from your tanks. <survivor.they> asks if everybody is having a good time.
          - set: carrying = 1; load += 2; air -= 2
          - {fear: way home +2, worth: 1}
          - {hope: "a life, a witness and a hand with the engine", worth: 12 if air - way_home > 3 else 1}
      - label: Promise to come back
        time: 1
        do:
          - “That's what the captain said,” says <survivor>.
          - {if: not promised, then: {hearsay: fate, from: <survivor>}}
          - set: promised = max(promised, 1)
          - {remember: You promised., by: survivor}
      - label: Switch off the booth
        time: 3
        do:
          - <survivor> says that <survivor.they> quite sees the difficulty. <who> does it facing the other way. The radio was on.
          - set: survivor.alive = 0; bag += 7; load += 1; lad.trust -= 3; engineer.trust -= 2
          - set: here.kind.held += 7; here.kind.pieces += 1
          - {remember: I heard what you did at the booth., by: "[lad, engineer]"}
          - log: Obtained a very good <here.kind>. No further comment.
  confession:
    text: <survivor> has something to say. It was <survivor.they> who bought the cheap parts, with the rest of the money going on a magician. <owner> has looked it up, and there is a reward.
    options:
      - label: Lose the confession
        time: 2
        do:
          - <who> says that the radio was playing up. <survivor> goes to help with the engine, and <owner> goes to write something down.
          - set: survivor.trust += 1; owner.trust -= 2
          - {hope: +2 to start the engine, worth: 4}
          - {remember: You cost me a reward., by: owner}
      - label: Let <owner> have <survivor.them>
        time: 2
        do:
          - <survivor> is locked in a cupboard, and says that it is roomy. <owner> unlocks the reserve oxygen.
          - set: survivor.trust = -2; survivor.at = hold; owner.trust += 2
          - secretly: {set: tank += 2; air = tank}
          - {hope: tanks hold 2 more, worth: 7 if banked < need else 1}
          - {remember: You rescued me for the reward., by: survivor}
          - log: Handed <survivor> over to <owner>.
  vault:
    text: The strongbox is chained to a pillar in <here>. “Lift with your knees,” says <owner> on the radio. It would add 2 to the way home.
    options:
      - label: Pick the padlock
        roll: [fingers, brain]
        tags: locks
        success:
          - It chinks. <owner> asks <who> to shake it again, nearer the microphone.
          - &boxed {set: strongbox = 1; load += 2, hope: the strongbox, worth: 7}
        fail:
          - The padlock screams for the purser, and <who> leaves it to it.
          - set: risk += 20
      - label: Say that it's empty
        roll: [mouth, eyes]
        tags: lying
        time: 1
        success:
          - <who> makes a hollow noise. <owner> thanks you for looking.
          - set: owner.trust += 1
        fail:
          - <who> has forgotten about the helmet camera.
          - set: owner.trust -= 2
          - {remember: You lied about my box., by: owner}
  tug:
    title: Company
    text:
      - set: rival.met = 1
      - A tug has parked on the hull. <rival> comes into <here> backwards, measuring things, and says that <rival.they> saw her first. <rival.they> is wheezing, and <rival.their> gauge is in the red.
      - log: Met <rival>, who is in the same line of work.
    options:
      - label: Share your air
        time: 2
        do:
          - <rival> takes a long pull and looks for the catch. Then <rival.they> promises to keep off your parts, and offers a tow for <fare> points of any kind.
          - set: air -= 3; rival.trust += 2
          - {hope: a friend with a tug, worth: 4 if air - way_home > 3 else 0}
          - {remember: You gave me air when I was robbing you., by: rival}
      - label: Agree to split the wreck
        roll: [mouth, brain]
        tags: bargaining
        success:
          - <rival> gets the cutlery and the copper, and shakes <who>'s glove on it.
          - set: rival.trust += 1
          - {hope: your parts are left alone, worth: 3}
        fail:
          - <who> lists exactly what you need. <rival> writes it down, thanks you and hurries off.
          - set: rival.trust -= 1
          - &stripped {fear: the deep parts start to go, worth: 3}
      - label: Take <rival.their> bag
        roll: [arms, fingers]
        tags: fighting
        time: 2
        do:
          - set: rival.trust -= 3
          - {remember: You robbed me while I was choking., by: rival}
          - *stripped
        success:
          - It has a <here.kind> in it. <rival> has not the breath to say what <rival.they> thinks.
          - run: take
        fail:
          - <rival> has brought help.
          - next: scrappers
  scrappers:
    text: <rival>'s <cousin|foreman|accountant> fills the doorway of <here>, snipping the air with bolt cutters.
    fight:
      foes: {scrapper: 1}
      won:
        - The help retires to the tug, leaving a bottle behind.
        - set: bottle += 1
      fled:
        - You go a long way round, at a run.
        - set: air -= 2
      talked:
        - <who> asks what the hourly rate is. It turns out not to cover this.
      tricked: <who> mentions that the tug is being clamped.
      lost:
        - You wake up lighter, with a receipt.
        - run: lose_bag
  revenge:
    pool: any
    weight: 6
    when: out and bag and rival.trust < 0
    text: <rival> is waiting in <here> with a hook on a pole, and would like a look in your bag.
    options:
      - label: Hand over the <many it>
        each: first([k for k in kinds if k.held], 2)
        time: 1
        do:
          - <rival> bites one, and calls it quits.
          - run: drop
          - set: rival.trust = 1
      - label: Refuse
        time: 1
        do: {next: scrappers}

  # The way home
  short:
    title: Not Enough Air
    text: You are <way_home - air#breath> short of home. <who> <does the sum again, with the same result|taps the gauge, and it goes down|suggests that everybody stops talking>.
    question: What gives?
    options:
      - label: Drop the <many it>
        each: (k for k in kinds if k.held)
        time: 1
        do:
          - The <many it> <tumble away, catching the light|go off into the dark>.
          - run: drop
          - {hope: enough air, worth: 4 + 2 * it.held * (it == deduced) if way_home - it.pieces <= air else 0}
          - secretly: {if: air < way_home, then: {next: short}, else: {run: arrive}}
      - label: Drop the strongbox
        when: strongbox == 1
        time: 1
        do:
          - <owner> makes a small noise on the radio.
          - set: strongbox = 0; load -= 2; owner.trust -= 2
          - {hope: 2 less to find, worth: 4}
          - {remember: You had it in your hands., by: owner}
          - secretly: {if: air < way_home, then: {next: short}, else: {run: arrive}}
      - label: Put <survivor> down
        when: carrying
        time: 1
        do:
          - <survivor> says that it has been a lovely outing.
          - set: carrying = 0; load -= 2; survivor.alive = 0; lad.trust -= 2
          - log: Could not carry <survivor> all the way.
          - secretly: {if: air < way_home, then: {next: short}, else: {run: arrive}}
      - label: Trust <lad> with the winch
        when: lad.trust >= 2 and not winched
        time: 2
        do:
          - <lad> has been practising. You come home at sixty miles an hour, by way of several door frames.
          - {hurt: 1, whom: crew}
          - set: winched = 1
          - {hope: home with everything, worth: 6 + bag}
          - log: <lad> winched us in. Promoted <lad.them>.
          - secretly: {run: arrive}
      - label: Hold your breath
        roll: [skin, heart]
        tags: [vacuum, nerve]
        modifier: 2 * (air - way_home) + 1
        alone: true
        time: 2
        success:
          - <who> tows everybody the last stretch, through some beautiful colours.
          - {hope: home with everything, worth: 6 + bag}
          - secretly: {run: arrive}
        fail:
          - if: way_home - air > 3
            then: {end: breathless}
            else:
              - <who> blacks out within sight of the door. Hands open when that happens.
              - run: lose_bag
              - {hurt: 1, whom: crew}
              - secretly: {run: arrive}
  landing:
    text: {run: arrive}
  hail:
    pool: crossing
    text: Halfway home you meet the liner's cutlery, which has been in orbit round her and is coming through again.
    options:
      - label: Dodge between the forks
        roll: [legs, eyes]
        tags: vacuum
        time: 2
        success: <who> finds a gap between the fish course and the meat.
        fail:
          - <who> shields the bag, and comes home laid for six.
          - hurt: 2
      - label: Wait for the spoons
        time: 8
        do: You go through with the spoons, which is like being applauded.
  seam:
    pool: crossing
    text: Out on the line, the bag begins to go at the seam. A corner of something is looking out.
    options:
      - label: Stitch it as you go
        roll: [fingers, heart]
        tags: vacuum
        time: 3
        success: <who> does blanket stitch in oven gloves over a bottomless drop.
        fail:
          - set: it = pick(k for k in kinds if k.held)
          - {fear: 2 points drift off, worth: 4}
          - secretly: {set: "bag -= min(2, it.held); it.held -= min(2, it.held)"}
          - Part of a <it> sets out on a voyage of its own.
      - label: Wrap yourself round it
        roll: [arms, skin]
        tags: strength
        time: 1
        success: <who> comes home curled round the bag like a prawn.
        fail:
          - It is all corners, and <who> arrives first.
          - hurt: 2
  tangle:
    pool: crossing
    text: The ships have turned, and wound your line round <owner>'s television aerial. <lad> thinks <lad.they> could free it, if allowed outside.
    options:
      - label: Talk <lad.them> through it
        roll: [mouth, heart]
        tags: authority
        success:
          - <lad> does it, is sick in the helmet, and has never been so happy.
          - set: lad.trust += 2
          - {remember: You let me go outside., by: lad}
        fail:
          - Now <lad> is wound round it too.
          - delay: 10
      - label: Pull until something gives
        time: 1
        do:
          - The aerial gives. <owner> was watching the snooker.
          - set: owner.trust -= 1

  # Meanwhile
  announcement:
    pool: any
    when: out
    text: A loudspeaker in <here> clears its throat. It is about to announce the bingo to the whole ship, and where to find the new arrivals.
    options:
      - label: Get to the wire first
        roll: [legs, fingers]
        tags: running
        time: 1
        success: <who> cuts it off at “Good”.
        fail:
          - It asks for a big hand for <who>. Somewhere below, something starts clapping.
          - set: risk += 15
      - label: Give it a wrong address
        roll: [mouth, brain]
        tags: lying
        modifier: -4
        time: 2
        success:
          - <who> is announced as being in the funnel. Something heavy sets off for there.
          - set: risk -= 15
        fail:
          - It spells <who>'s name out, to be sure.
          - set: risk += 15
  leak:
    pool: any
    when: out
    text: <other> asks who is whistling. It is the knee of <who>'s suit.
    options:
      - label: Patch it
        roll: [fingers, skin]
        tags: [vacuum, medicine]
        time: 2
        success: <who> uses a luggage label, and is now Wanted on Voyage.
        fail:
          - It drops a semitone and carries on.
          - set: air -= 2
      - label: Tie off the leg
        time: 1
        do:
          - It stops the leak, and after a while the leg.
          - hurt: 1
  minibar:
    pool: any
    when: out
    text: A minibar in <here> has oxygen in it, between the nuts and the gin. It is on a sensor, and has already read the name of your ship.
    options:
      - label: Put it on <owner>'s bill
        time: 1
        do:
          - It costs slightly more than <ship>.
          - set: air += 3; owner.trust -= 2
          - {remember: You used the minibar., by: owner}
      - label: Swap it for the same weight
        roll: [fingers, eyes]
        tags: stealth
        time: 3
        success:
          - <who> slides <a relic> into its place, not breathing.
          - set: air += 3
        fail:
          - The minibar locks itself and starts to howl.
          - set: risk += 15
  advice:
    pool: any
    when: out and bag and depth > 1
    text: <engineer> comes on the radio to say that you are carrying those parts wrongly, and that there is a proper way, with stages.
    options:
      - label: Stop and repack
        time: 6
        do:
          - There are eleven stages. Annoyingly, the bag stops clanking.
          - set: engineer.trust += 1; risk -= 10
          - {remember: You did it my way., by: engineer}
      - label: Make interference noises
        roll: [mouth, skin]
        tags: lying
        time: 1
        success: <who> does a very fair solar flare.
        fail:
          - “I can see your lips,” says <engineer>.
          - set: engineer.trust -= 1
  shortcut:
    pool: any
    when: out and depth >= 3 and not line
    text: There is a laundry chute in <here>. If it goes where the sign says, it comes out next to the foyer.
    options:
      - label: Thread a line down it
        roll: [legs, brain]
        tags: ducts
        success:
          - It does. <who> ties off both ends and picks off a sock.
          - set: line = 2
          - {hope: every way home costs 2 less air, worth: 6}
        fail:
          - It goes to the mangle. <who> climbs back, longer.
          - hurt: 1
          - set: air -= 1
      - label: Stick to the stairs
        time: 1
        do: <who> has been let down by signs before.
  blame:
    pool: any
    weight: 3
    when: not out and trips
    text: One of the tanks was put away empty, and <owner> is docking it from <lad>'s wages. It was <who> who put it away.
    options:
      - label: Own up
        time: 2
        do:
          - <owner> starts a new page. <lad> looks at <who> as if at a sunrise.
          - set: lad.trust += 2; owner.trust -= 1
          - {remember: You took the blame., by: lad}
      - label: Look at the ceiling
        time: 1
        do:
          - <lad> says nothing, and goes back to holding your rope.
          - set: lad.trust -= 2; owner.trust += 1
          - {remember: You let me pay for your tank., by: lad}

  # The end
  leap:
    title: The End of the Rope
    text: The line comes taut, hums, and parts. <ship> is a bright dot, going away. There is one jump in it.
    options:
      - label: Aim, and jump
        roll: [legs, eyes]
        tags: vacuum
        modifier: &far lad.trust - depth - load
        alone: true
        success:
          - <lad> leans out with a boathook and gets <who> by the ankle.
          - &landed {hope: home, worth: 20, secretly: {run: arrive}}
        fail: &missed {end: marooned}
      - label: Ride a fire extinguisher
        roll: [brain, arms]
        tags: piloting
        modifier: *far
        alone: true
        success:
          - <who> brings you in backwards, in a cloud of foam.
          - *landed
        fail: *missed
  fitting:
    text: <engineer> lays it all out on the floor. <'pump'.stowed#point> in pumps, <'coil'.stowed#point> in coils and <'valve'.stowed#point> in valves. “One sort goes out of the airlock,” <engineer.they> says. “You were there. Which?”
    question: Which kind killed the liner?
    options:
      - label: Leave out the <many it>
        each: (k for k in kinds if banked - k.stowed >= need)
        bet: fate.poison == it or not fate.poison.stowed
        time: 4
        success:
          - cases:
              not it.stowed: You never brought any. <engineer> checks your pockets, and rolls up <engineer.their> sleeves.
              it == fate.poison: The <many it> go out of the door. One of them <tries to come back|is seen to turn round|screams>.
              else: The <many it> go out of the door, looking innocent.
          - {hope: "an engine of <banked - it.stowed#point>", worth: 20}
          - set: it.stowed = 0
          - next: ignition
        wrong:
          - <engineer> takes your word for it, and bolts in the <many fate.poison>.
          - end: same_way
      - label: Not yet
        when: left > 0
        time: 1
        do: <engineer> puts the newspaper back over it.
  ignition:
    title: Ignition
    text:
      - The engine is built. It has <banked#point> in it, and some velvet.
      - {if: engineer.trust >= 1, then: "<engineer> has taken pains, for your sake."}
      - {if: engineer.trust <= -1, then: "<engineer> has done exactly what was asked, and no more."}
      - {if: saved and survivor.trust > 0, then: <survivor> knows where these parts like to be kicked.}
    question: How do you start it?
    options:
      - label: By the book
        roll: [brain, fingers]
        tags: machines
        modifier: &tuned min(6, banked - need) + engineer.trust + 2 * (saved and survivor.trust > 0) - 4
        alone: true
        success:
          - <who> gets to step forty. Step forty-one is “Stand back”.
          - run: started
        fail:
          - Two pages were stuck together. <who> finds out what was on them.
          - run: misfired
      - label: With the starting handle
        roll: [arms, skin]
        tags: strength
        modifier: *tuned
        alone: true
        success:
          - It catches on the ninth swing, and <who> lets go on the eleventh.
          - run: started
        fail:
          - It kicks back, and <who> is showered with expensive pieces.
          - run: misfired
      - label: By asking nicely
        roll: [heart, mouth]
        tags: charm
        modifier: *tuned
        alone: true
        success:
          - <who> has a quiet word. It coughs, thinks of the old days, and turns over.
          - run: started
        fail:
          - <who> calls it by the old engine's name. There is a bang.
          - run: misfired

  # Where plots meet
  whose_air:
    meets: air
    when: aboard and not out
    text: The passengers have noticed that your suits are filled from the air that they were going to breathe. They are sitting on the compressor.
    options:
      - label: Promise them the liner's air
        roll: [mouth, heart]
        tags: [charm, bargaining]
        success:
          - <who> describes a ballroom full of it. They get down, and one lends you her own bottle.
          - set: bottle += 1
        fail:
          - They ask <who> to stop using it up on speeches, and let some out of the suits.
          - &rationed {secretly: {set: tank -= 2; air = tank}, fear: tanks hold 2 less, worth: 4}
      - label: Go over on short measure
        time: 1
        do:
          - <lad> sees you hand it back, and stands up straighter.
          - *rationed
          - set: lad.trust += 2
  wrong_ship:
    meets: boarders
    when: out
    text: Three of the boarders are in <here>, holding a plan of <ship> upside down. They have boarded the wrong ship, and nobody wants to be the one to say so.
    options:
      - label: Direct them further in
        roll: [mouth, eyes]
        tags: lying
        success:
          - They thank <who> and go below. Whatever lives there is busy for some time.
          - set: risk = 0; bottle += 1
          - log: Sent three boarders to meet the liner's problem.
        fail:
          - One of them reads the name on <who>'s suit. You get away, but not quietly.
          - set: air -= 2; risk += 10
      - label: Borrow their grappling line
        roll: [fingers, legs]
        tags: stealth
        success:
          - It is far better than yours. <who> leaves them the washing line.
          - set: line = 2
          - {hope: every way home costs 2 less air, worth: 0 if line else 6}
        fail:
          - It is tied to one of them.
          - hurt: 2
  exhibit:
    meets: mercenaries
    when: out and bag
    text: The law has been watching the gap. A voice on the radio says that robbing wrecks is being added to your warrant, unless this is a rescue.
    options:
      - label: Show them <survivor>
        when: carrying or saved
        time: 1
        do:
          - <survivor> gives them twenty minutes of patter. They agree to anything, and hold the wreck steady with a beam.
          - delay: -15
      - label: Claim to be rescuing parts
        roll: [mouth, brain]
        tags: [paperwork, lying]
        success: <who> cites a case about a toaster. They go away to look it up.
        fail:
          - They read <who> the charges on every channel, including the liner's.
          - set: risk += 25
      - label: Lie low with the radio off
        time: 6
        do:
          - You all pretend to be wreckage. <who> is a natural.
          - set: air -= 1

timeout:
  - if: out
    then: {end: marooned}
    else: {end: adrift}
wipeout: {end: exhibits}

endings:
  under_way:
    title: Under Way
    won: true
    text: <ship> moves off with a smoothness that is not her own. For the rest of her life she chimes softly before dinner.
  one_more:
    title: One More for Dinner
    won: true
    text: <ship> makes <port> with one more aboard than she left with. <survivor> stands on the dock for an hour, just being a long way from the walls.
  salvage:
    title: Rights of Salvage
    won: true
    text: <owner> has the strongbox open before <port>. It holds two million in vouchers, valid only aboard the <away>, and one real diamond.
  everything:
    title: Everything but the Carpet
    won: true
    text: You reach <port> with an engine, a strongbox and a survivor. <who> still lies awake sometimes, thinking that there was air for one more room.
  towed:
    title: On Tow
    won: true
    text: <rival> tows you to <port>, and has sold the lot by teatime. Some of it goes to a school bus. <who> gives up reading the news.
  same_way:
    title: The Same Way
    won: false
    final: true
    fatal: true
    text: The engine starts first time. <fate.spreads>. Nine years later somebody sights <ship>, and looks out a big bag.
  bang:
    title: A Push Start
    won: false
    text: The misfire takes the back off the engine room. It does give <ship> a push, and <engineer> works out that you will reach <port> in four hundred years.
  adrift:
    title: Ships That Pass
    won: false
    text: The <away> dwindles to a spark, with the rest of your engine inside her. <who> goes to see what is left in the tins.
  marooned:
    title: A Cruise at Last
    won: false
    final: true
    text: <ship> goes on without you. You find some air in First Class, and a cabin each. It is all paid for, and most nights nothing tries the door.
  breathless:
    title: One Room Too Many
    won: false
    final: true
    fatal: true
    text: <lad> winds in the line, and everything is on the end of it, neatly tied. <engineer> says that it is just what you would have wanted.
  exhibits:
    title: Late Bookings
    won: false
    final: true
    text: The passenger list of the <away> updates itself. You have been put on the second sitting.

epilogue:
  - The inquiry finds the cause in the liner's <many fate.poison>. Its report is called “<fate.name>”.
  - if: ending not in ['same_way', 'marooned', 'breathless', 'exhibits']
    then:
      - cases:
          saved and survivor.trust < 0: <survivor> gets six years, and runs the prison quiz.
          saved: <survivor> <sends <who> a tiny cheese every Christmas|takes a job outdoors>.
          survivor.alive and promised: Somewhere <survivor> is sitting with a packed bag, because <who> promised.
          survivor.alive and not survivor.met and reach > 1: Now and then <who> hears half a tune in the pipes, and does not finish it.
      - {if: lad.trust >= 2, then: <lad> is given a suit with the right name on it.}
      - {if: lad.trust <= -2, then: <lad> leaves at the first chance and does not ask for a reference.}
      - {if: owner.trust <= -2, then: <owner> sends <who> a bill for the air.}
      - {if: rival.trust <= -2, then: <rival> has your description up in every scrapyard.}

briefing:
  - The fate of the <away> was “<fate.name>”. When it comes, say this. <fate.arrives>. The way to escape it is to <fate.escape>.
  - It is in the <many fate.poison>. If they are fitted, it spreads. <fate.spreads>.
  - The wreck is five rooms deep, and a part is worth its depth. The engine needs <need> points. Suits hold 18 air; each step or theft takes 1. The way home takes the depth, plus the gap, plus 1 for each part carried. The gap starts at 1 and grows every hour.
  - Each theft adds four times the depth to a percentage chance that the danger wakes. <survivor> is alive at depth 3, takes 2 air to move, and weighs as much as two parts. The strongbox is at depth 4.
twists:
  - The liner's engines start, very gently, pointing the other way.
  - <survivor> has a friend in the next booth, and did not like to mention it.
  - <owner> casts off the line to save on wear.
  - <rival> is aboard <ship>, and is measuring it.
  - <lad> has followed you over, and nobody is on the winch.
  - The liner's crew are alive, and have been taking parts from <ship> all morning.
