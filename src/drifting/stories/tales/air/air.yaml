format: drift-story/1
id: air
title: Three Hours of Air
blurb: The air lasts three hours, rescue takes five, and you are carrying a brass band. Make the sum come out.
goal:
  - Make the air last until rescue. Lose one life at most, and take none.
clock: {name: Until rescue, size: 300, worth: 75}
pace: 8
walk: 2
modifier: -2
interruptions: 12
question: [What next?, What can you cut?, Where to?]

rooms:
  galley: {name: Galley, text: [Somebody has put the galley's kettle under guard., The galley toaster has been confiscated.]}
  engine: {name: Engine Room, text: [The air plant is <mostly|now> on the ceiling., The big gauge lives here. Tapping it makes it worse.]}
  hold: {name: Cargo Hold, text: [The hold is full of <many junk>. None of them is air., The hold echoes. It seems a waste.]}
  laundry: {name: Laundry, text: [Six band uniforms hang in the laundry like a bad omen., The laundry smells of hot braid.]}
  bunks: {name: Bunks, text: [The bunks have been breathed in a great deal., There is a tuba in the best bunk.]}
  sickbay: {name: Sick Bay, text: [A poster in the sick bay recommends fresh air., The sick bay skeleton looks smug.]}
  workshop: {name: Workshop, text: [The workshop is full of things that were about to be mended., Somebody in the workshop has been making <a junk>.]}
  stores: {name: Stores, text: [The shelf marked SPARE AIR holds <a snack>., The stores are arranged by colour.]}

words:
  bandsman: [the second cornet, the euphonium, the bass trombone, the flugelhorn, the tenor horn, the tuba]
  tug_name: [the Prompt Attention, the Any Minute, the Due Course, the Shortly, the Nearest Available, the Best Endeavours]

vars:
  tug: tug_name
  stamp: 0 # when the air was last charged for
  owed: 0 # the shortfall at that moment
  berths: 2 if chance(50) else 1
  pod_ready: 0
  pod_gone: 0
  dosed: 0 # when the band went under
  band_asked: 0
  strangers: 0 # the dead who have no card
  mourned: 0
  killed: 0
  guests: 0
  found: 0
  docked: 0
  held: 0
  rider: nobody

meters:
  air:
    name: Air
    start: 180 * (17 + count(crew)) + 100 * max(0, count(crew) - 3)
    worth: 0.03 if spare < 150 else 0.01
    note: Lungs, Panic and Unexplained each use 1 a minute.
  lungs:
    name: Lungs
    start: 11 + count(crew)
    good: low
    worth: left * (-0.03 if spare < 150 else -0.01)
    note: In pairs. The sooner one stops, the more it saves.
  panic:
    name: Panic
    start: 2
    most: 5
    good: low
    worth: left * (-0.03 if spare < 150 else -0.01)
    note: Each point breathes like a person. At four the band riots, if awake.
  missing:
    name: Unexplained
    start: 4
    good: low
    worth: left * -0.03
    when: missing
    note: Something not on the passenger list is using air.
  lasts:
    name: Air lasts
    unit: min
    value: air / max(1, lungs + panic + missing)
    note: At the present rate.
  short:
    name: Short by
    good: low
    value: max(0, (lungs + panic + missing) * (300 - stamp) - air)
    when: short
    note: The air that you still have to find or save.
  spare:
    name: To spare
    value: max(0, air - (lungs + panic + missing) * (300 - stamp))
    when: not short
    note: If nothing else goes wrong.

marks:
  sealed: {label: pumped out, slows: 2, worth: 0}
  frozen: {label: in a cold berth, worth: 0}
  botched: {label: badly frozen, worth: -3}
  adrift: {label: in the pod, worth: 0}
  gone: {}
  asked: {}
  acted: {}
  stripped: {}
  opened: {}

people:
  chief: {name: Chief <surname>, role: the engineer, wants: [nobody to read the service log, it not to be <chief.their> fault], at: engine, worth: 9}
  vet: {name: Dr <surname>, role: a vet, wants: [no drugs used on people, to keep <vet.their> licence], at: sickbay, worth: 9}
  tycoon: {role: first class, wants: [the pod that <tycoon.they> paid for, first-class air], at: bridge, worth: 9}
  maestro: {name: Bandmaster <surname>, role: with six players, wants: [one more rehearsal, the band awake for the regional final], at: bridge, worth: 9}
  diver: {name: Old <woman>, pronoun: she, role: a retired pearl diver, wants: [not to be a nuisance, to see her great-grandson], at: sickbay, worth: 9}

truths:
  thief:
    question: What else is using the air?
    shown: 6
    worth: 5
    shuffled: [room]
    suspects:
      stowaways: {name: Stowaways, note: Pumping out their room would kill them., traits: {draw: gulps, heat: warm, sound: hissing, room: laundry}, facts: {was: two stowaways and a stove}}
      horse: {name: A racehorse, note: Declared as hand luggage., traits: {draw: gulps, heat: warm, sound: knocking, room: hold}, facts: {was: a racehorse}}
      leak: {name: A leak, note: Signed off as mended., traits: {draw: steady, heat: cold, sound: hissing, room: workshop}, facts: {was: a hole with a poster over it}}
      bottler: {name: A bottling plant, note: Somebody sees a market., traits: {draw: gulps, heat: cold, sound: knocking, room: stores}, facts: {was: a bottling plant}}
      still: {name: A still, note: Bands get thirsty., traits: {draw: steady, heat: warm, sound: knocking, room: bunks}, facts: {was: the band's still}}
      cheese: {name: A live cheese, note: Two tons and ripening., traits: {draw: steady, heat: warm, sound: hissing, room: galley}, facts: {was: two tons of live cheese}}
    clues:
      draw:
        gulps:
          - <who> sees the needle dip, rest and dip. The air goes in gulps.
          - A thread on the vent in <here> lifts and drops. It draws in gulps.
          - <who> plots the loss and gets a staircase. Gulps.
        steady:
          - <who> sees the needle sink without a tremor. The draw is steady.
          - A thread on the vent in <here> stands straight out. A steady draw.
          - <who> plots the loss with a ruler. It is dead steady.
      heat:
        warm:
          - What comes back down the duct mists <who>'s watch. It is warm.
          - The return pipe in <here> would dry socks. Something warm.
          - <who> finds the cat asleep on the guilty pipe. It runs warm.
        cold:
          - <who>'s finger sticks to the guilty pipe. It runs cold.
          - The return pipe in <here> has a fur of frost. Something cold.
          - <who> finds that the band keep their beer on that duct. It is cold.
      sound:
        hissing:
          - Far down the pipe <who> hears hissing. It could be gas, or “Shh.”
          - <who> shuts everyone up. Under the silence there is a hissing.
          - The vent in <here> carries a faint hissing.
        knocking:
          - Far down the pipe <who> hears a slow heavy knocking.
          - <who> shuts everyone up. Under the silence there is a knocking.
          - The vent in <here> carries a dull knocking.

baddies:
  valet:
    name: The Valet
    attributes: {brain: 5, skin: 6, arms: 6, fingers: 5, legs: 4, eyes: 5, mouth: 6, heart: 2}
    weapon: {name: clothes brush, size: small, type: melee}
    tactic: strongest
    tricks: [trip]
    nerve: 2
  rioter:
    name: [Cornet <man>, Trombone <woman>]
    attributes: {brain: 3, skin: 4, arms: 5, fingers: 5, legs: 4, eyes: 4, mouth: 7, heart: 3}
    weapon: {name: music stand, size: small, type: melee}
    tactic: anyone
    nerve: 2

routines:
  breathe:
    - secretly: {set: owed = short; air -= (lungs + panic + missing) * (time - stamp); stamp = time}
  # The rescue moves, and nobody breathes the difference.
  sooner:
    - hope: rescue 15 min sooner
      worth: 0.45 * (lungs + panic + missing)
    - secretly: [{run: breathe}, {delay: 15}, {set: stamp = time}]
    - log: Talked <tug> into hurrying.
  later:
    - fear: rescue 15 min later
      worth: 0.45 * (lungs + panic + missing)
    - secretly: [{run: breathe}, {delay: -15}, {set: stamp = time}]
    - log: <tug> will be late.
  freeze:
    - set: lungs -= 1; berths -= 1; it.gone = 1; it.frozen = 1; it.at = hold
    - log: Froze <it>.
  forgo:
    - {fear: no help from <it>, worth: 0 if it.asked else 3}
    - {fear: nobody to watch sleepers, worth: 2 if it == vet else 0}
  band_sleeps:
    - set: lungs -= 2; dosed = time + 1
    - {fear: a doubtful dose, worth: 3}
    - log: Band sedated. It is very peaceful.
  solved:
    - set: missing = 0
    - log: The missing air was <thief.was>. Dealt with.
  halved:
    - set: missing -= 2
    - log: The missing air was <thief.was>. Partly dealt with.
  confront:
    - set: found = 1
    - cases:
        thief.id == 'stowaways': {next: stowaways}
        thief.id == 'horse': {next: horse}
        thief.id == 'leak': {next: leak}
        thief.id == 'bottler': {next: bottler}
        thief.id == 'still': {next: still}
        else: {next: cheese}
  pump:
    - set: air += 120; panic += 1; it.sealed = 1; it.opened = 1
    - {fear: whatever is left in it, worth: 0 if it.stripped else 2}
    - {fear: the empty berths, worth: 2 * berths if it == hold else 0}
    - log: Pumped out <it>.
  blood:
    - secretly:
        - set: killed += 1
        - each: (p for p in people if p.alive)
          then: {set: it.trust = -3}
    - remember: I saw what you did about the air.
      by: (p for p in people if p.alive)
  subtract:
    - {fear: as many lives as it takes, worth: 30}
    - secretly:
        - run: breathe
        - set: owed = min(lungs + missing, 1 + short / max(1, left))
        - each: first(shuffled([p for p in people if p.alive and not p.gone]), owed)
          then: {set: it.alive = 0}
        - <who> reads out <owed#name> and says that it is a drill. It takes less time than you would think.
        - run: blood
        - end: subtraction
    - log: Did the subtraction. It came to <owed>.
  nearly:
    - set: held = 1; docked = 1
    - log: Air ran out. Carried on without it.
    - each: (p for p in people if p.alive and p.botched)
      then: {next: thaw}

opening:
  - one_of:
      - The air plant of <ship> has been making a funny noise for a year. At ten past nine it gets to the punchline.
      - A pebble has crossed half the galaxy to meet the air plant of <ship>. They are both gone now.
      - <chief> would like everyone aboard <ship> to stay calm, and to do it without sighing.
      - There is a bang, and then the fans of <ship> stop. <who> had never noticed that there were fans.
  - The tank holds three hours. The nearest tug, <tug>, will be here in five. Your passengers include the <port> <Colliery|Gasworks|Temperance> Brass Band.
  - <who> counts <lungs> pairs of lungs. The gauge is falling as if there were six more. <Panic explains two of them. Something aboard is breathing for four|Two of those are panic, and nobody can account for the other four>.
  - “One person, one minute, one off the gauge,” says <diver>. “So get people to sleep early. <You can look for bottles afterwards|Spare bottles will keep>.”
  - log: Three hours of air. Five to wait. Band aboard.

status:
  - run: breathe

actions:
  thin:
    label: [Cut the number breathing, Get fewer people breathing]
    when: not band_asked or not (seen('pod') or pod_gone) or (berths and not hold.sealed and any(p.alive and not p.gone for p in people))
    time: 1
    do:
      - hope: sedatives, cold berths or the pod
        worth: left * (0.03 if not band_asked or not seen('pod') else 0.024) if short else 0
      - next: means
  trace:
    label: [Trace the missing air, Look into the missing air]
    when: not found and suspects(thief) > 1 and remaining('clue')
    at: pick(r for r in [engine, sickbay, airlock])
    time: 1
    do:
      - {hope: a clue, worth: left * 0.034}
      - draw: clue
  open:
    label: Take a room apart
    when: not found and (suspects(thief) < 6 or not remaining('clue'))
    time: 1
    do:
      - {hope: whatever is using the air, worth: left * (0.06 if suspects(thief) == 1 else 0.02 if suspects(thief) == 2 else 0)}
      - next: which_room
  ask:
    label: Ask a passenger for help
    when: any(p.alive and not p.gone and not p.asked for p in people)
    time: 1
    do:
      - {hope: "a favour, while they are awake", worth: 2.5 + left * 0.008 if spare < 150 else 0}
      - next: whom
  strip:
    label: [Strip <it> for air, Ransack <it> for air]
    each: first(nearest(here, [r for r in [hold, laundry, bunks, workshop, stores, galley] if not r.stripped and not r.sealed]), 1)
    at: it
    time: 1
    do:
      - set: it.stripped = 1
      - {hope: some air, worth: 4 if spare < 150 else 0}
      - draw: find
  soothe:
    label: Calm everyone down
    when: panic and remaining('calm')
    at: bridge
    time: 1
    do:
      - {hope: less panic, worth: left * 0.022 + (2 if panic >= 3 else 0) if spare < 150 else 0}
      - draw: calm
  seal:
    label: Pump out a room
    when: any(not r.sealed for r in [hold, laundry, bunks, workshop, stores, galley]) and count(r.sealed for r in rooms) < 3
    time: 1
    do:
      - {hope: "air, at the price of panic", worth: 4.2 - left * 0.025 if short else 0}
      - next: pumps
  ugly:
    label: Think about the airlock
    when: short and any(p.alive and not p.gone for p in people)
    at: airlock
    time: 1
    do:
      - {fear: it always works, worth: 8}
      - next: airlock_door
  rest:
    label: Lie still and wait
    when: not short or left < 60
    time: 40 if mixed and not short and left > 40 else 20
    do:
      - hope: the tug gets nearer
        worth: 0 if any(playing(s) for s in ['hunt', 'derelict', 'boarders', 'mercenaries', 'crash', 'computer']) else 5 if short else 12 if mixed and left > 40 else 7
      - one_of:
          - You lie on the floor of <here>. <who> counts the rivets and gets a different answer.
          - <who> and <other> play I Spy by pointing.
          - Nobody speaks. It is the best that <who> and <other> have ever got on.
          - <who> thinks of something funny and has to save it for later.
          - <other> yawns, and is looked at.
          - <who> watches the needle. It is like watching a kettle in reverse.
          - <who> writes a last letter, and then a stiffer one to the makers of the air plant.
          - Somebody sighs. <other> writes down the name.
          - <who> has never thought about breathing before, and now cannot remember how it goes.

events:
  breathing:
    repeat: true
    when: not docked
    do:
      - if: count(fallen) > mourned
        then: {set: lungs -= count(fallen) - mourned; mourned = count(fallen)}
      - run: breathe
  empty:
    when: not docked and not air and owed
    do: {next: empty}
  arrival:
    when: not left and not docked
    do:
      - set: docked = 1
      - Something clangs against the hull. <tug> has arrived, and would like a signature.
      - each: (p for p in people if p.alive and p.botched)
        then: {next: thaw}
  trouble:
    every: 40
    when: left > 15 and not docked
    do:
      - if: aboard
        then: {draw: trouble}
        else: [A passenger rings from <ship>. Something has sprung a leak and <is being sat on|you are not to worry|they would like to know where the mop is kept>., set: air -= 120]
  call:
    when: time >= 125 and not mixed and not docked
    do: {draw: radio}
  overdose:
    when: dosed and time >= dosed + 110 and aboard and not docked
    do: {if: chance(60), then: {next: overdose}}
  wandering:
    when: pod_gone and any(p.adrift for p in people) and time >= pod_gone + 130 and aboard and not docked
    do: {if: chance(60), then: {next: pod_lost}}
  riot:
    when: panic >= 4 and not dosed and aboard and not docked
    do: {next: riot}
  grudge:
    every: 35
    when: aboard and not docked and any(p.alive and not p.gone and not p.acted and p.trust <= -2 for p in people)
    do:
      - set: it = pick(p for p in people if p.alive and not p.gone and not p.acted and p.trust <= -2); it.acted = 1
      - next: grudge
  gift:
    every: 40
    when: aboard and not docked and any(p.alive and not p.gone and not p.acted and p.trust >= 2 for p in people)
    do:
      - set: it = pick(p for p in people if p.alive and not p.gone and not p.acted and p.trust >= 2); it.acted = 1
      - cases:
          it == chief: <chief> remembers who stood by <chief.them>, and also where the reserve tank is.
          it == vet: <vet> has decided that you mean well, and unpacks an oxygen tent for budgerigars.
          it == tycoon: <tycoon> leaves a monogrammed cylinder where you will trip on it, and denies everything.
          it == maestro: <maestro> has not forgotten your kindness. The harmonium, it turns out, runs on a cylinder.
          else: <diver> says that you have been good to her, and hands over the bottle she keeps for stairs.
      - set: air += 100
      - log: <it> came up with a bottle.
  offer:
    when: short and short <= left and left <= 90 and aboard and diver.alive and not diver.gone and not docked
    do: {next: volunteer}
  last_call:
    when: short > 60 and air and air < 3 * left + 25 * (lungs + panic + missing) and not docked and any(p.alive and not p.gone for p in people)
    do: {next: last_call}

situations:
  # Fewer lungs
  means:
    text:
      - one_of:
          - <who> goes down the passenger list with a pencil.
          - <who> looks round for anybody who needn't be awake.
          - <other> reads out the passenger list. <who> says “Hm” after each name.
    question: How?
    options:
      - label: Sedate the band
        when: not band_asked
        at: sickbay
        time: 1
        do:
          - set: band_asked = 1
          - {hope: two lungs fewer, worth: left * 0.05}
          - next: sedation
      - label: Get at the escape pod
        when: not seen('pod') and not pod_gone
        at: airlock
        time: 1
        do:
          - {hope: "two seats, or its tank", worth: 3 + left * 0.025}
          - next: pod
      - label: Fill a cold berth
        when: berths and not hold.sealed and any(p.alive and not p.gone for p in people)
        at: hold
        time: 1
        do:
          - {hope: one lung fewer, worth: left * 0.025}
          - next: berth
      - label: Leave it for now
        time: 1
        do: {fear: nothing saved, worth: 3}
  sedation:
    text:
      - Six sleepers breathe like four. The only sedative aboard <ship> has a picture of <a bull|a rhinoceros|a walrus> on the bottle.
      - {if: vet.alive and not vet.gone, then: <vet> will not be responsible for it.}
      - {if: maestro.alive and not maestro.gone, then: <maestro> says that the final is on Saturday and they still haven't got the slow movement.}
    options:
      - label: Talk <maestro> round
        when: maestro.alive and not maestro.gone
        roll: [mouth, heart]
        tags: charm
        modifier: maestro.trust - 2
        time: 10
        success:
          - <who> calls it a very long rest. <maestro> counts them in.
          - run: band_sleeps
          - set: maestro.trust += 1
          - {remember: You asked first., by: maestro}
        fail:
          - The band hear <who> say “probably safe”. They take it in the end, but the word gets about.
          - run: band_sleeps
          - set: panic += 1
      - label: Put it in their tea
        roll: [fingers, eyes]
        tags: [stealth, medicine]
        time: 4
        do:
          - if: maestro.alive and not maestro.gone
            then: [set: maestro.trust -= 2, {remember: You drugged my band., by: maestro}]
          - if: vet.alive and not vet.gone
            then: [set: vet.trust -= 1, {remember: You went through my bag., by: vet}]
        success:
          - They go down by sections. <who> catches <bandsman>.
          - run: band_sleeps
        super:
          - They even snore in tune, which everyone finds restful.
          - set: panic -= 1
        fail:
          - <who> muddles the mugs. Half the band sleep, and the rest will not touch a drop.
          - set: lungs -= 1; dosed = time + 1
        booboo:
          - One of the mugs was <who>'s.
          - edge: -3
      - label: Let them stay awake
        time: 1
        do:
          - <who> puts the bottle back. The band promise to breathe in turns.
          - each: (p for p in [vet, maestro] if p.alive and not p.gone)
            then: [set: it.trust += 2, {remember: You put the bottle back., by: it}]
  berth:
    text:
      - if: seen('berth') == 1
        then: There is power for <berths#cold berth>, last used for <prawns|lamb|ice cream>. Whoever <who> puts in stops breathing, and stops being any help.
        else: One berth is left. Everybody near <who> has started to look useful.
    question: Who goes in?
    options:
      - label: Freeze <it>
        each: (p for p in people if p.alive and not p.gone)
        roll: [brain, fingers]
        tags: [medicine, machines]
        modifier: 0 if chief.alive and not chief.gone else -2
        time: 7
        do:
          - run: forgo
          - cases:
              it == chief: <chief> climbs in, still explaining which knob not to touch.
              it == vet: <vet> says that <vet.they> would not do this to a hamster.
              it == tycoon: <tycoon> asks whether there is a better berth.
              it == maestro: <maestro> goes in with one arm raised, so as not to lose the place.
              else: <diver> says that she has been in colder, and takes out her teeth.
          - run: freeze
          - set: it.trust -= 1
          - {remember: You put me in with the frozen goods., by: it}
        success:
          - <The light goes green|The lid frosts over>. <who> writes the date on <it>.
        fail:
          - The dial sticks at <SORBET|QUICK CHILL|POULTRY>. Getting <it> back will be a job.
          - set: it.botched = 1
  pod:
    text:
      - The pod seats two and has its own tank. It is reserved for <tycoon>, whose robot valet is standing in the hatch with a clothes brush.
    options:
      - label: Strike a deal with <tycoon>
        when: tycoon.alive and not tycoon.gone
        roll: [mouth, brain]
        tags: bargaining
        modifier: tycoon.trust - 2
        success:
          - <tycoon> will share, if <tycoon.they> gets the window.
          - {hope: "the pod, with <tycoon> in it", worth: 9}
          - set: pod_ready = 1
          - next: pod_use
        fail:
          - <tycoon> steps in to show <who> how cramped it is, and shuts the door. It goes with a seat empty.
          - set: lungs -= 1; pod_gone = time + 1; tycoon.gone = 1; tycoon.adrift = 1; tycoon.at = nowhere
          - log: <tycoon> took the pod, alone.
      - label: Switch the valet off
        roll: [legs, fingers]
        tags: [stealth, computers]
        time: 5
        do:
          - set: tycoon.trust -= 2
          - {remember: You interfered with my valet., by: tycoon}
        success:
          - <who> finds the switch under its tails. It bows and stays there.
          - {hope: the pod, worth: 10}
          - next: pod_use
        fail:
          - That was its lapel. “No,” it tells <who>.
          - next: valet
  valet:
    text: The valet folds its gloves and puts them somewhere safe. Fighting is thirsty work for lungs.
    fight:
      foes: {valet: 1}
      won:
        - It apologises for the mess and falls over. Everyone is panting.
        - set: air -= 80
        - next: pod_use
      talked:
        - <who> points out that it has not been paid since <port>. It holds the door for you.
        - next: pod_use
      tricked:
        - <who> reports a crease in the far corridor. It goes at once.
        - next: pod_use
      fled:
        - It does not pursue. The pod stays reserved.
        - set: air -= 40
      lost:
        - You come round in a row, brushed. The pod stays reserved.
        - delay: 10
  pod_use:
    text:
      - set: rider = tycoon if pod_ready else pick(p for p in people if p.alive and not p.gone and p != tycoon)
      - The pod has no engine to speak of. Whoever goes, <who> will have to keep track of them. Or it could stay, and be milked.
    options:
      - label: Launch <rider> and <it>
        each: (p for p in people if p.alive and not p.gone and p != rider)
        when: rider
        time: 4
        do:
          - run: forgo
          - It leaves with a cork noise. <rider> and <it> are already disagreeing about the armrest.
          - set: lungs -= 2; pod_gone = time + 1; rider.gone = 1; rider.adrift = 1; rider.at = nowhere; it.gone = 1; it.adrift = 1; it.at = nowhere
          - {fear: they may drift, worth: 3}
          - {remember: You fired me into space., by: "[it, rider]"}
          - log: Sent off <rider> and <it> in the pod.
      - label: Drain its tank
        time: 6
        do:
          - <who> runs a hose. The pod is now a cupboard with a window.
          - set: air += 260; tycoon.trust -= 1; pod_gone = time + 1
          - {remember: That was my air., by: tycoon}
          - log: Drained the pod.
  pod_lost:
    text:
      - set: rider = first(p for p in people if p.adrift)
      - The pod's beacon has stopped. You can still hear <rider>, but that is no use for a bearing, and <tug> will not look for what it can't see.
    options:
      - label: Find it through the window
        roll: [eyes, brain]
        tags: [piloting, searching]
        alone: true
        success:
          - One of the stars is waving. <who> sends the tug its position.
        fail:
          - <who> picks the wrong speck. By the time anyone finds the right one, it is too late for <rider>.
          - set: rider.alive = 0
          - log: Lost <rider> with the pod.
      - label: Vent air to turn the dish
        time: 4
        do:
          - <ship> comes round on a long expensive sigh, and there is the pod.
          - set: air -= 140; rider.trust += 2
          - {remember: You spent your own air to find me., by: rider}
  overdose:
    text:
      - One of the snores has dropped out. It is <bandsman>, who has gone the colour of the uniform.
      - {if: vet.alive and not vet.gone, then: <vet> has the decency not to say it.}
    options:
      - label: Pound on the chest
        at: bridge
        roll: [arms, heart]
        tags: medicine
        modifier: 1 if vet.alive and not vet.gone else -3
        alone: true
        time: 4
        success:
          - <who> keeps strict march time. The snore comes back in on the beat.
        fail:
          - <who> goes on for a good while after there is any point. The band is a quintet.
          - {fear: a life, worth: 8}
          - set: strangers += 1; maestro.trust -= 3
          - {remember: I told you not to., by: "[maestro, vet]"}
          - log: One of the band did not wake.
      - label: Give pure oxygen
        at: bridge
        time: 3
        do:
          - It takes a shocking amount. <who> had not considered how much a brass player holds.
          - set: air -= 150; maestro.trust += 1

  # Favours
  whom:
    text:
      - one_of:
          - Several people avoid <who>'s eye.
          - <who> asks whether anybody knows anything about anything.
          - <who> puts on a winning smile. It is not well received.
    question: Who?
    options:
      - label: <it>, <it.role>
        each: (p for p in people if p.alive and not p.gone and not p.asked)
        at: it.at
        time: 1
        do:
          - set: it.asked = 1
          - cases:
              it == chief: [{hope: "a scrubber, best built early", worth: left * 0.025}, {next: ask_chief}]
              it == vet: [{hope: a cylinder, worth: 4.5}, {next: ask_vet}]
              it == tycoon: [{hope: "air, at a price", worth: 4}, {next: ask_tycoon}]
              it == maestro: [{hope: a way to use the band, worth: 4}, {next: ask_maestro}]
              else: [{hope: slower breathing, worth: left * 0.022}, {next: ask_diver}]
  ask_chief:
    text: <chief> could build a scrubber out of <many junk>. First <chief.they> would like the service log to go missing, since it shows who last serviced the air plant.
    options:
      - label: Lose the log
        time: 10
        do:
          - <who> posts it down the back of the engine. The scrubber wheezes into life.
          - set: air += left * 2 / 3; chief.trust += 2
          - {remember: You lost the log for me., by: chief}
          - if: vet.alive and not vet.gone
            then: [<vet> has seen the whole thing., set: vet.trust -= 2, {remember: You destroyed evidence., by: vet}]
          - log: There has never been a service log.
      - label: Read it aloud until <chief.they> starts
        roll: [mouth, skin]
        tags: authority
        time: 6
        do:
          - set: chief.trust -= 2
          - {remember: You read it out. With voices., by: chief}
        success:
          - <who> gets as far as “Sounded fine”. The scrubber is built in record time.
          - set: air += left
        fail:
          - The passengers had not known about the other entries. <chief> locks the toolbox.
          - set: panic += 1
      - label: Build it yourselves
        roll: [brain, arms]
        tags: machines
        time: 12
        success:
          - <chief> watches <who> in agony, and at last passes the right spanner.
          - set: air += left; chief.trust += 1
        fail:
          - <who> has built a machine that turns air into a smell.
          - set: air -= 50
  ask_vet:
    text: <vet> has a cylinder. It is attached to a <tortoise|goose|spaniel> with a bad chest, who is a patient and has a name.
    options:
      - label: Rig a smaller mask
        roll: [fingers, heart]
        tags: [creatures, medicine]
        success:
          - <who> makes one from an egg cup. Most of the cylinder is yours.
          - set: air += 130; vet.trust += 2
          - {remember: You thought of the patient., by: vet}
        fail:
          - The patient bites <who> and a good deal escapes in the struggle.
          - hurt: 1
          - set: air += 40
      - label: Just take it
        time: 2
        do:
          - The patient watches <who> carry it all the way to the door.
          - set: air += 170; vet.trust -= 3
          - {remember: You took it off a patient., by: vet}
          - log: Took a cylinder from a sick animal.
  ask_tycoon:
    text: <tycoon> travels with a case of <Alpine|sea|pine forest> air, for guests. It is yours if you will sign something saying that <tycoon.they> is rescued first.
    options:
      - label: Sign
        time: 3
        do:
          - It has a fine nose and a short finish. <tycoon> pins the paper up where everyone can read it.
          - set: air += 200; panic += 1; tycoon.trust += 1
          - {remember: I have it in writing., by: tycoon}
      - label: Amend the small print
        roll: [brain, eyes]
        tags: paperwork
        success:
          - <tycoon> is now to be rescued first, alphabetically.
          - set: air += 170
        fail:
          - <tycoon> wrote that trick, and withdraws all but a sample.
          - set: air += 40; tycoon.trust -= 2
          - {remember: You tried to cheat me. Badly., by: tycoon}
  ask_maestro:
    text:
      - if: dosed
        then: <maestro> is conducting the sleepers. The instruments have a compressor for cleaning them, and nobody outside the band may touch it.
        else: <maestro> will lend you the compressor that cleans the instruments, in return for one run through the slow movement.
    options:
      - label: Audition for the band
        roll: [mouth, fingers]
        tags: charm
        success:
          - <who> is appointed third triangle, with access to the compressor.
          - set: air += 140; maestro.trust += 2
          - {remember: You have a feeling for the triangle., by: maestro}
        fail:
          - <who> uses a great deal of air to produce one note. <maestro> asks what it was.
          - set: air -= 40
      - label: Let them play
        when: not dosed
        time: 10
        do:
          - It costs all that the compressor held. But it is lovely, and even <who> feels better about dying.
          - set: panic -= 2; maestro.trust += 2
          - {remember: You let us play., by: maestro}
      - label: Walk off with it
        roll: [arms, legs]
        tags: strength
        time: 4
        do:
          - set: maestro.trust -= 2
          - {remember: That was band property., by: maestro}
        success:
          - <who> takes it down the corridor with <maestro> still attached.
          - set: air += 150
        fail:
          - It is bolted to the floor, as <who>'s back discovers.
          - hurt: 1
  ask_diver:
    text: <diver> once went six minutes on one breath, over an oyster. She can teach it, if somebody will go first and not make a fuss.
    options:
      - label: Go first
        roll: [skin, heart]
        tags: [nerve, vacuum]
        alone: true
        success:
          - <who> meets several ancestors and comes back refreshed. Everybody wants a turn.
          - set: lungs -= 1; diver.trust += 1
          - {remember: You would have made a diver., by: diver}
        super:
          - Two passengers have to be reminded to start again.
          - set: panic -= 1
        fail:
          - <who> goes over like a wardrobe. The class breaks up.
          - hurt: 1
      - label: Ask about the oyster
        time: 12
        do:
          - It is a long story, and nobody who hears <diver> tell it can stay excited.
          - set: panic -= 1; diver.trust += 2
          - {remember: You listened to the end., by: diver}
  grudge:
    text:
      - cases:
          it == chief: <chief> has been thinking about how you treated <chief.them>, and is working to rule. The rule says to flush the tank.
          it == vet: <vet> has had enough of your methods, and is giving the passengers a frank account of suffocation.
          it == tycoon: <tycoon> has not forgiven you, and is running a hose from the main tank into <tycoon.their> luggage.
          it == maestro: <maestro> has a protest to make about you, and is making it on the sousaphone.
          else: <diver> has taken offence, and is walking it off at a brisk pace.
    options:
      - label: Apologise
        at: it.at
        roll: [heart, mouth]
        tags: charm
        time: 6
        success:
          - <who> grovels, economically. <it> stops.
          - set: it.trust += 1
        fail:
          - <who> is sorry if <it> feels that way. It goes on, with fresh material.
          - set: air -= 120
      - label: Sit on <it>
        at: it.at
        roll: [arms, skin]
        tags: fighting
        time: 3
        success:
          - <who> stays there until the point is taken.
          - set: air -= 40; it.trust -= 1
        fail:
          - <it> is wirier than <it.they> looks, and there is an audience.
          - set: air -= 60; panic += 1

  # The missing air
  smoke:
    pool: clue
    text: A draught in <here> is going somewhere that it shouldn't. <other> has a joss stick.
    options:
      - label: Watch the smoke
        roll: [eyes, heart]
        tags: searching
        success: [<who> follows it along the ceiling to a grille., clue: thief]
        super: [There is more to be had at the next grille., clue: thief]
        fail: [The passengers smell burning and draw their own conclusions., set: panic += 1]
      - label: Run after it
        roll: [legs, eyes]
        tags: running
        time: 4
        do: {set: air -= 30}
        success: [<who> gets to the vent just ahead of it., clue: thief]
        fail: [<who> is looking up when the step arrives., hurt: 1]
  printout:
    pool: clue
    text: The air meter in <here> keeps records for billing. They are on a till roll, in <company>'s own units.
    options:
      - label: Do the long division
        roll: [brain, fingers]
        tags: [paperwork, science]
        success: [<who> carries the one and stares at it., clue: thief]
        super: [You have also been overcharged. The refund comes as air., set: air += 50]
        fail: [<who> proves that everybody died on Tuesday. It takes a while to find the slip., delay: 6]
        booboo: [<who> has already announced it., set: panic += 1]
      - label: Query the bill
        roll: [mouth, skin]
        tags: bargaining
        success: [<who> outlasts the hold music and is told which pipe to look at., clue: thief]
        fail: [There is a charge for queries. It is taken at source., set: air -= 60]
  main_duct:
    pool: clue
    text: Every air pipe aboard meets behind <here>, in a space designed for a smaller species.
    options:
      - label: Wriggle in
        roll: [legs, skin]
        tags: ducts
        time: 6
        success: [<who> lies among the pipes like a filling., clue: thief]
        fail: [<who> makes an excellent plug. Pressure builds until that is solved., set: air -= 60]
        booboo: [<who> comes out at about forty miles an hour., hurt: 1]
      - label: Take the wall off
        time: 13
        do: [It has <ninety|sixty-four> screws and <who> keeps them all in order., set: air -= 30, clue: thief]
  stethoscope:
    pool: clue
    text: There is a stethoscope in <here>. The pipes might have something to say, if the passengers would stop asking how long it will be.
    options:
      - label: Demand silence
        roll: [mouth, arms]
        tags: authority
        time: 5
        success: [<who> gets it by holding <a tool>., clue: thief]
        fail: [“Why?” says somebody. “What have you heard?”, set: panic += 1]
      - label: Listen through the din
        roll: [eyes, brain]
        tags: searching
        success: [<who> sorts the ship's noises from the band's., clue: thief]
        fail: [<other> taps the other end to see if it is working., edge: -2]
  valves:
    pool: clue
    text: Shutting the valves in <here> one at a time would show which pipe is guilty. They were last turned by the builder.
    options:
      - label: Heave
        roll: [arms, skin]
        tags: strength
        time: 5
        do: {set: air -= 30}
        success: [The fifth one fights back. <who> takes a closer look at it., clue: thief]
        super: [The sixth lets out a pocket of vintage air., set: air += 70]
        fail: [<who> is left holding a wheel. The rest of the valve is whistling., set: air -= 50]
      - label: Oil them and coax
        roll: [fingers, heart]
        tags: machines
        success: [<who> has a word with each of them., clue: thief]
        fail: [Now they are stuck and slippery., delay: 5]
  manifest:
    pool: clue
    when: diver.alive and not diver.gone
    text: An unsigned note has been left in <here>. It says “It is nothing to do with me, and do not look at pipe nine.”
    options:
      - label: Find pipe nine
        roll: [brain, legs]
        tags: searching
        success: [It is between pipes two and thirty. <who> settles down beside it., clue: thief]
        fail: [<who> gives pipe six a thorough examination upside down., delay: 6]
      - label: See who looks guilty
        roll: [eyes, mouth]
        tags: insight
        time: 6
        success: [Everybody does. But they all avoid the same pipe and <who> notices., clue: thief]
        fail: [<who> accuses the only innocent person aboard., set: diver.trust -= 2, {remember: You called me a thief., by: diver}]
  outside:
    pool: clue
    when: not playing('crash')
    text: The air main runs outside the hull for a few yards above <here>. It was cheaper. There is an inspection window, also outside.
    options:
      - label: Suit up and look
        roll: [arms, legs]
        tags: vacuum
        success: [<who> breathes the suit's air for a bit and has a good look., set: air += 20, clue: thief]
        fail: [<who> drifts off and is reeled in. The airlock is cycled twice., set: air -= 70]
        booboo: [<other> reels in the wrong rope first., delay: 5]
      - label: Use the docking camera
        roll: [fingers, eyes]
        tags: [piloting, computers]
        success: [<who> steers it to the spot and comes back to check the pipe indoors., clue: thief]
        fail: [<who> puts a close view of the wreckage on every screen aboard., set: panic += 1]
  which_room:
    text: <Whatever it is, it is behind a wall|It will mean having the panels off|There is time to wreck one room properly>. <who> picks up <a tool>.
    question: Which room?
    options:
      - label: <it.name>
        each: (r for r in [hold, laundry, bunks, workshop, stores, galley] if not r.opened)
        at: it
        time: 8
        bet: thief.room == it.id
        do: {set: it.opened = 1}
        success:
          - {hope: the culprit, worth: 20}
          - run: confront
        wrong:
          - <who> <has the panels off all round <it>, and finds <a snack>|takes <it> back to the girders, and finds the builder's lunch|opens every wall in <it>, and is looking at the backs of other walls>. It is hot work.
          - set: air -= 50
  stowaways:
    title: Stowaways
    text: Behind a panel in <here> are a boy and his grandfather, with a stove going. They have been there since <port>, and offer <who> soup.
    options:
      - label: Take them in, minus the stove
        time: 4
        do:
          - The grandfather turns it off and brings out the cylinder that fed it. <who> adds two to the list.
          - set: missing = 0; lungs += 2; air += 160; guests = 2
          - log: Found two stowaways. Kept them.
      - label: Rig them a rebreather
        roll: [brain, fingers]
        tags: machines
        success:
          - <who> makes it out of the stove. They share it like a milkshake.
          - set: missing = 0; lungs += 1; guests = 2
          - log: Found two stowaways. Plumbed them in.
        fail:
          - <who> ruins stove and cylinder both. They are very nice about it.
          - set: missing = 0; lungs += 2; guests = 2
      - label: Shut the panel and pump
        time: 2
        do: &stifled
          - They were not on the list. <who> goes on saying so for years.
          - set: missing = 0; air += 160; here.sealed = 1; strangers += 2
          - {fear: two lives, worth: 40}
          - run: blood
          - log: The figures now agree.
  horse:
    title: The horse
    text: There is a racehorse behind the false wall of <here>. Its rug has <tycoon>'s initials on, it is called <Tax Reasons|Plausible Denial|Offshore Boy>, and it has nostrils like buckets.
    options:
      - label: Sing it to sleep
        roll: [heart, mouth]
        tags: creatures
        success:
          - It lies down with its head on <who>, and breathes like one stockbroker.
          - set: missing = 0; lungs += 1; tycoon.trust += 2
          - {remember: You were good with the horse., by: tycoon}
          - log: Found a horse. It is asleep.
        fail:
          - It kicks <who>, and feels somewhat calmer.
          - hurt: 2
          - run: halved
      - label: Lead it to the airlock
        time: 6
        do:
          - It goes with <who> very trustingly. That is the part that stays with you.
          - run: solved
          - set: panic += 1; tycoon.trust -= 3; vet.trust -= 3
          - {remember: The horse., by: "[tycoon, vet]"}
  leak:
    title: The leak
    text: Behind a safety poster in <here> is a hole the size of <a snack>. The poster is initialled by <chief>, and says MENDED.
    options:
      - label: Weld it and say nothing
        roll: [arms, fingers]
        tags: machines
        success:
          - <who> makes a neat job and puts the poster back.
          - run: solved
          - set: chief.trust += 2
          - {remember: You kept quiet about the hole., by: chief}
        fail:
          - <who> turns one big hole into a number of small ones.
          - run: halved
      - label: Back somebody into it
        roll: [skin, heart]
        tags: [vacuum, nerve]
        time: 3
        alone: true
        do: {hurt: 1}
        success:
          - <who> is a perfect fit until the glue sets. The mark will be permanent.
          - run: solved
        fail:
          - <who> is not quite the right shape, and whistles. A cushion does half the job.
          - run: halved
  bottler:
    title: The bottling plant
    text: A machine behind the wall of <here> is putting your air into little bottles. The labels have <tycoon>'s face on, and a price that goes up while <who> watches.
    options:
      - label: Crack the till
        roll: [brain, eyes]
        tags: [computers, locks]
        success:
          - <who> declares a closing-down sale.
          - run: solved
          - set: air += 100; tycoon.trust -= 1
        fail:
          - <who> can only get it down to half speed. It adds a booking fee.
          - run: halved
      - label: Smash it, bottles and all
        time: 4
        do:
          - It makes a noise that is heard all over <ship>, and so does <who>.
          - run: solved
          - set: panic += 1; tycoon.trust -= 2
          - {remember: You destroyed a going concern., by: tycoon}
  still:
    title: The still
    text: The band have a still behind the wall of <here>, on a burner the size of a dustbin. It is at the stage where turning it off makes it explode.
    options:
      - label: Ease it down
        roll: [fingers, eyes]
        tags: [explosives, science]
        success:
          - <who> brings it in to land. There is a pint of something for the nervous.
          - run: solved
          - set: panic -= 1
        fail:
          - <who> gets it to a simmer and loses both eyebrows. It will have to stay there.
          - run: halved
      - label: Turn it off and run
        roll: [legs, skin]
        tags: running
        time: 2
        do:
          - run: solved
          - set: air -= 100; maestro.trust -= 2
          - {remember: That was for the victory party., by: maestro}
        success: The door overtakes <who> in the corridor, but misses.
        fail: [<who> leaves the room by the quickest way., hurt: 2]
  cheese:
    title: The cheese
    text: Behind the wall of <here> are two tons of <port> Blue, alive and respiring. It has grown round the pipe. It seems to know that <who> is there.
    options:
      - label: Wax it all over
        roll: [arms, skin]
        tags: [food, nerve]
        success:
          - <who> gets the last patch covered. It sighs, once.
          - run: solved
        fail:
          - <who> does the front. Nobody is going round the back.
          - run: halved
      - label: Get everyone to eat it
        time: 20
        do:
          - It is not the last meal that <who> would have picked. People lie about afterwards, hating you.
          - run: solved
          - hurt: 1

  # Doors
  pumps:
    text: The pumps can put a whole room's air into the tank. It leaves less ship to be calm in, and <who> can't see what is behind the walls.
    question: Which room?
    options:
      - label: <it.name>
        each: (r for r in [hold, laundry, bunks, workshop, stores, galley] if not r.sealed)
        time: 6
        do:
          - run: pump
          - {fear: anybody hiding there, worth: 0 if found or it.opened else 2}
          - cases:
              it == hold: [<tycoon>'s luggage goes off piece by piece., set: tycoon.trust -= 1]
              it == laundry: [<maestro>'s dress uniform is freeze-dried and falls off its hanger in two bits., set: maestro.trust -= 1]
              it == bunks: [<diver>'s geranium was in there. She had had it for forty years., set: diver.trust -= 1]
              it == workshop: [<chief> had a ship in a bottle in there. Now it is a ship., set: chief.trust -= 1]
              it == stores: [<vet>'s samples burst one after another., set: vet.trust -= 1]
              else: [That was where the tea was. <who> realises a moment too late., edge: -2]
          - secretly:
              - if: missing and thief.room == it.id
                then:
                  - set: found = 1
                  - if: thief.id == 'stowaways'
                    then: {next: banging}
                    else:
                      - Something stops behind the wall of <it>. It was <thief.was>, and the gauge steadies.
                      - run: solved
                      - if: thief.id == 'horse'
                        then: [set: tycoon.trust = -3; vet.trust -= 2, {remember: The horse., by: "[tycoon, vet]"}]
  banging:
    text:
      - go: it
      - The pumps are nearly done when somebody starts banging on the inside of the door. It is quite low down.
    options:
      - label: Reverse the pumps
        time: 4
        do:
          - <who> has never moved so fast.
          - set: air -= 120; it.sealed = 0
          - next: stowaways
      - label: Let them finish
        time: 1
        do: *stifled
  airlock_door:
    text:
      - set: rider = pick(p for p in people if p.alive and not p.gone)
      - The airlock needs no skill and never fails. <who> has done the sum without meaning to, and it comes to <min(lungs + missing, 1 + short / max(1, left))#person/people>.
    options:
      - label: Walk away
        time: 1
        do: <who> tells <other> that it was just to check the seals.
      - label: Put out <rider>
        time: 3
        do:
          - <rider> thinks that it is a drill until quite late. Afterwards everybody breathes very, very quietly.
          - set: rider.alive = 0; lungs -= 1; panic = 0
          - {fear: nobody will forgive it, worth: 40}
          - run: blood
          - log: Put <rider> out of the airlock.
      - label: As many as it takes
        time: 3
        do: {run: subtract}
  volunteer:
    title: One too many
    text: <diver> has been reading the gauge. She makes it one person too many, and she has put on her good coat and is standing by the airlock.
    options:
      - label: Tell her that you'll find it
        time: 2
        do:
          - “Then you had better,” she tells <who>, and keeps the coat on.
          - {hope: everybody, worth: 1}
          - set: diver.trust += 1
          - {remember: You wouldn't hear of it., by: diver}
      - label: Let her go
        time: 2
        do:
          - She takes one breath, a professional one, and nods to <who> to work the door.
          - set: diver.alive = 0; lungs -= 1; panic -= 1
          - {remember: You let her go., by: (p for p in people if p.alive and not p.gone)}
          - log: <diver> went for a swim.
  last_call:
    title: The other way
    text: <other> takes <who> aside. The air will run out before <tug> comes, by a good way. The airlock would still work, and it will take more people with every minute that you leave it.
    options:
      - label: Everybody or nobody
        time: 1
        do:
          - <who> says it loudly enough to be overheard. It helps, a little.
          - set: panic -= 1
      - label: As many as it takes
        at: airlock
        time: 1
        do: {run: subtract}
  empty:
    title: Empty
    text:
      - The needle lies down on its pin. There is what is in the corridors, and then there is what is in <who>.
      - {if: owed > 200, then: {end: silence}}
    question: Somebody must stay awake to open the door.
    options:
      - label: Stay awake by spite
        roll: [skin, heart]
        tags: [nerve, vacuum]
        modifier: 1 - owed / 20
        alone: true
        time: left
        success: [<who> lists everybody who would be pleased. It lasts until the clang., run: nearly]
        fail: [<who> will just rest one eye., end: silence]
      - label: Rig the door to open itself
        roll: [brain, fingers]
        tags: machines
        modifier: 1 - owed / 20
        alone: true
        time: left
        success: [<who> ties the last knot in the dark and never hears it work., run: nearly]
        fail: [It is a beautiful mechanism. <who> has attached it to the fridge., end: silence]
  thaw:
    text: That leaves <it>, who was frozen badly. The tug's medic has only ever done peas.
    options:
      - label: Bring <it.them> up by degrees
        roll: [brain, heart]
        tags: medicine
        modifier: 1 if vet.alive and not vet.gone else -2
        alone: true
        time: 1
        success: &thawed
          - <it> sits up and finishes a sentence.
          - set: it.botched = 0; it.frozen = 0
        fail: &unthawed
          - <it> thaws perfectly well, and that is all.
          - set: it.alive = 0
          - log: <it> did not come round.
      - label: Rub hard and shout
        roll: [arms, mouth]
        tags: strength
        alone: true
        time: 1
        success: *thawed
        fail: *unthawed

  # Air in odd places
  tyres:
    pool: find
    when: here == hold
    text: There is a consignment of tractor tyres, inflated on <port>. The air in them is terrible, but it is air.
    options:
      - label: Jump on them
        roll: [legs, skin]
        tags: strength
        time: 6
        success: [<who> treads them like grapes., set: air += 130]
        super: [The spare was filled in the mountains., set: air += 40]
        fail: [<who> is returned to the ceiling., hurt: 1, set: air += 40]
      - label: Bleed each valve
        time: 14
        do: [<who> does forty valves with a hairpin., set: air += 110]
  castle:
    pool: find
    when: here == hold
    text: Somebody has shipped a bouncy castle without letting it down. The valve is on top of the keep.
    options:
      - label: Storm it
        roll: [arms, legs]
        tags: climbing
        success: [The castle falls to <who> after a short siege., set: air += 150]
        super: [<who> finds the dungeon and lets that down too., set: air += 40]
        fail: [<who> bounces for some time. It is very hard not to enjoy it., set: air -= 30]
        booboo: [<who> attempts a somersault., hurt: 1]
      - label: Harpoon it with a hose
        roll: [arms, eyes]
        tags: shooting
        time: 4
        success: [<who> gets it just under the portcullis., set: air += 110]
        fail: [It goes off like the end of the world. The passengers think that it was., set: panic += 1]
  bleach:
    pool: find
    when: here == laundry
    text: The washing powder says NOW WITH ACTIVE OXYGEN. <other> wonders if it could be made to retire.
    options:
      - label: Cook it out
        roll: [brain, eyes]
        tags: science
        success: [<who> fills the tank with the scent of spring meadows., set: air += 140]
        super: [Everyone feels fresher., set: panic -= 1]
        fail: [<who> makes a different gas., hurt: 1]
        booboo: [It is heavier than air and goes to find the passengers., set: panic += 1]
      - label: Boil wash, door open
        roll: [skin, arms]
        tags: nerve
        time: 5
        success: [<who> stands in the foam with a funnel., set: air += 100]
        fail: [It takes a while to find <who>., delay: 6]
  lifejackets:
    pool: find
    when: here == laundry
    text: Here are sixty life jackets, which <company> bought for the wrong kind of ship. Each has a little cylinder.
    options:
      - label: Unpick the cylinders
        roll: [fingers, eyes]
        tags: locks
        success: [<who> shells them like peas., set: air += 140]
        super: [<who> keeps one jacket on and feels unsinkable., edge: 2]
        fail: [One goes off and sets off the rest. <who> is in the middle., delay: 5, set: air += 50]
      - label: Pull all the cords at once
        roll: [arms, legs]
        tags: running
        time: 3
        success: [<who> is out of the door before it fills., set: air += 90]
        fail: [<who> is not. The whistles are the worst part., hurt: 1]
  mattresses:
    pool: find
    when: here == bunks
    text: The mattresses are inflatable. Most were blown up by mouth, so <who> will have to find the ones that weren't.
    options:
      - label: Sniff each one
        roll: [eyes, skin]
        tags: searching
        success: [<who> learns a lot about the passengers., set: air += 130]
        super: [One of them has a bottle under the pillow., set: air += 40]
        fail: [That one was done after a curry., edge: -2, set: air += 40]
      - label: Take the lot
        time: 4
        do: [It is like breathing a waiting room., set: air += 70]
  snorer:
    pool: find
    when: here == bunks
    text: There is a cylinder in a locked trunk marked with a skull and the words MUM'S, KEEP OUT.
    options:
      - label: Pick the lock
        roll: [fingers, brain]
        tags: locks
        success: [<who> leaves a note for Mum., set: air += 140]
        fail: [Mum has thought of that., hurt: 2]
        booboo: [Mum has also thought of <who> trying the hinges., delay: 4]
      - label: Drop it down the stairs
        roll: [arms, skin]
        tags: strength
        time: 4
        success: [It takes <who> three flights., set: air += 110]
        fail: [The cylinder leaves by itself and visits the passengers., set: panic += 1]
  welding:
    pool: find
    when: here == workshop
    text: The welding set has two cylinders. One is oxygen and one is very much not, and both have been painted <magnolia|a cheerful yellow>.
    options:
      - label: Read the threads
        roll: [brain, eyes]
        tags: machines
        success: [<who> picks the left one and is nearly sure., set: air += 150]
        super: [<who> is then quite sure and drains the hose as well., set: air += 40]
        fail: [The tank has to be burped. <who> does it in silence., set: air -= 60]
        booboo: [<other> chooses that moment to strike a light., hurt: 1]
      - label: Take a sip of each
        roll: [skin, heart]
        tags: nerve
        time: 3
        alone: true
        success: [<who> points to the one that didn't taste of garlic., set: air += 130]
        fail: [<who> is kept away from sparks for a bit. It was the other one., hurt: 2, set: air += 70]
  bicycle:
    pool: find
    when: here == workshop
    text: A bucket of water, two wires and the exercise bike would make oxygen. <other> points out what pedalling makes.
    options:
      - label: Pedal smoothly
        roll: [legs, heart]
        tags: running
        success: [<who> shows a small profit., set: air += 130]
        super: [And sets a ship's record., set: air += 40]
        fail: [<who> breathes all of it and some more., set: air -= 40]
      - label: Wire it to the mains
        roll: [brain, arms]
        tags: machines
        time: 5
        success: [The bucket seethes. <who> stands on a rubber mat looking modest., set: air += 110]
        fail: [<who> had forgotten what the other half of water is., hurt: 2]
        booboo: [The bang is heard on the bridge., set: panic += 1]
  crisps:
    pool: find
    when: here == stores
    text: There are nine thousand bags of crisps. <who> has always said that they were mostly air.
    options:
      - label: Open them quietly
        roll: [fingers, heart]
        tags: [stealth, food]
        success: [<who> was right. The ship now smells of <prawn cocktail|smoky bacon>., set: air += 140]
        super: [One bag has a prize in it. The prize is a balloon., set: air += 30]
        fail: [<who> can't bear to waste the crisps and falls behind., delay: 5, set: air += 60]
      - label: Roll a drum over them
        roll: [arms, legs]
        tags: strength
        time: 3
        success: [<who> does the whole pallet in one crunch., set: air += 100]
        fail: [It sounds exactly like a hull breaking up., set: air += 100; panic += 1]
  candles:
    pool: find
    when: here == stores
    text: There is a crate of oxygen candles that expired before <who> was born. They are sweating.
    options:
      - label: Light one at a time
        roll: [fingers, eyes]
        tags: explosives
        success: [Every third one works. <who> enjoys none of them., set: air += 150]
        super: [<who> lights the duds from the good ones., set: air += 50]
        fail: [One of them has turned into an ordinary candle. So has the crate., set: air -= 60]
      - label: Light the lot and hold the lid
        roll: [skin, arms]
        tags: nerve
        time: 3
        success: [The crate crosses the room with <who> on it., set: air += 120]
        fail: [The lid and <who> part company at the ceiling., hurt: 2, set: air += 50]
  meringue:
    pool: find
    when: here == galley
    text: The cream whipper runs off a cylinder. So does the thing that makes people giggle at the dentist's, and the cook buys both from one man.
    options:
      - label: Sort them out
        roll: [brain, skin]
        tags: [science, food]
        success: [<who> finds three good ones and keeps a straight face., set: air += 130]
        fail: [<who> has never been so amused by a gauge., edge: -2, set: air += 40]
      - label: Put the lot in the tank
        time: 3
        do: [The position is as grave as ever. <who> finds that hilarious., set: air += 80, edge: -2]
      - label: Pipe the funny one to the passengers
        when: panic
        time: 5
        do: [The bridge goes quiet and then somebody says “lungs” and they are off., set: panic -= 1; vet.trust -= 1]
  cress:
    pool: find
    when: here == galley
    text: The cook grows cress on every flat surface. Under a strong enough lamp it might be persuaded to work for a living.
    options:
      - label: Rig the landing light
        roll: [brain, arms]
        tags: machines
        success: [<who> can hear it growing., set: air += 40 + left / 2]
        super: [There is enough over for sandwiches., heal: 1]
        fail: [<who> has made a great deal of warm garnish., edge: -1]
      - label: Talk to it
        roll: [heart, mouth]
        tags: creatures
        time: 4
        success: [<who> explains the position. It does what it can., set: air += 30 + left / 3]
        fail: [A passenger sees the crew pleading with cress., set: panic += 1]

  # Panic
  announcement:
    pool: calm
    text: The passengers want to know how bad it is. They have elected somebody to ask <who>, and he is crying.
    options:
      - label: Tell the truth
        roll: [heart, mouth]
        tags: authority
        success: [<who> shows them the sum. It is a relief to have it in figures., set: panic -= 1]
        super: [One of them spots a slip in your favour., set: air += 50]
        fail: [<who> should not have used the word “blue”., set: panic += 1]
      - label: Say that it is a drill
        roll: [mouth, eyes]
        tags: lying
        time: 4
        do: {if: vet.alive and not vet.gone, then: {set: vet.trust -= 1}}
        success: [They start complaining to <who> instead. It uses less air., set: panic -= 1]
        fail: [They ask why <other> is writing a will., edge: -2]
  lecture:
    pool: calm
    text: Nobody can be frightened and bored at once. The ship's library has a slide show called <Gaskets of the Outer Planets|Know Your Pallet|A Year in Procurement>.
    options:
      - label: Narrate it
        roll: [brain, mouth]
        tags: paperwork
        success: [<who> takes questions at the end. There are none., set: panic -= 1]
        super: [Several pulses are hard to find., set: panic -= 1]
        fail: [Slide nine is this ship's air plant with a red cross through it., set: panic += 1]
      - label: Let it run
        time: 15
        do: [<who> wakes during the credits., set: panic -= 1]
  paper_bag:
    pool: calm
    text: A passenger is breathing for three and it is spreading along the bench. <other> has found one paper bag.
    options:
      - label: Hold a hand and count
        roll: [heart, eyes]
        tags: [insight, medicine]
        success: [<who> gets the whole bench down to a waltz., set: panic -= 1]
        super: [Two of them drop off., set: air += 50]
        fail: [<who> catches it., set: air -= 50]
      - label: Make a puppet of the bag
        roll: [fingers, heart]
        tags: charm
        time: 5
        success: [They will take it from the bag when they wouldn't from <who>., set: panic -= 1]
        fail: [<who> gives it a death scene., set: panic += 1]
        booboo: [<who> then bursts it., set: air -= 40]
  gauge:
    pool: calm
    text: There is a repeater gauge on the bridge, and the passengers have put their chairs round it.
    options:
      - label: Bend the needle
        roll: [fingers, legs]
        tags: stealth
        time: 5
        success: [<who> finds them two more hours with a thumb. There is applause., set: panic -= 1]
        super: [<who> half believes it too., edge: 2]
        fail: [It comes off. <who> is left holding it at zero., set: panic += 1]
      - label: Fall asleep in front of it
        roll: [skin, heart]
        tags: nerve
        success: [If <who> can sleep then it can't be serious., set: panic -= 1, {heal: 1, whom: who}]
        fail: [They think that <who> is the first to go., set: air -= 50]
  riot:
    title: Riot
    text: The band have decided to go and get their share of the air now, in person. They are coming down the corridor in step.
    fight:
      foes: {rioter: 2}
      won: [The rest remember that they are musicians. Everybody is out of breath., set: air -= 100; panic -= 2; maestro.trust -= 1]
      talked: [<who> asks what they were going to carry it in., set: panic -= 2]
      tricked: [<who> calls a left wheel and they march into a cupboard., set: panic -= 1]
      fled: [They open the tank to have a look at it., set: air -= 200; panic -= 1]
      lost: [You wake to find that they have opened the tank to have a look at it., set: air -= 200; panic -= 2]

  # What goes wrong
  seam:
    pool: trouble
    text:
      - The tank has never been this empty, and a seam that was held shut by the pressure opens to see what is going on.
      - set: air -= 130
    options:
      - label: Sprint for it
        at: engine
        roll: [legs, fingers]
        tags: running
        time: 3
        success: [<who> gets a thumb on it and then a clamp on the thumb.]
        super: [That seam had been weeping for years. The needle goes up., set: air += 50]
        fail: [<who> arrives in time for the end of the hiss., set: air -= 130]
      - label: Reroute it from here
        roll: [brain, eyes]
        tags: computers
        time: 5
        success: [<who> finds the right valve on the second menu.]
        fail: [The ship asks <who> to rate the leak., set: air -= 130]
  cake:
    pool: trouble
    when: diver.alive and not diver.gone
    text:
      - The galley robot has found out that it is <diver>'s birthday. It is on its way with ninety-one candles, lit.
      - set: air -= 110
    options:
      - label: Head it off
        roll: [legs, arms]
        tags: running
        time: 3
        success: [<who> lands on the cake full length.]
        super: [<who> salvages a slice each., heal: 1]
        fail: [It gets through. Everybody takes a deep breath and blows., set: air -= 140]
      - label: Let them have it
        time: 6
        do: [They sing it in a whisper. <who> gets a corner piece., set: air -= 110; diver.trust += 2]
  rumour:
    pool: trouble
    text:
      - Word has gone round <ship> that the crew have a list, and that it is in order.
      - set: panic += 1
    options:
      - label: Put yourselves at the top
        roll: [heart, skin]
        tags: nerve
        time: 5
        success: [<who> pins it up and signs it. Nobody can think what to shout., set: panic -= 1]
        fail: [So there is a list. <who> had not thought of that., set: air -= 80]
      - label: Say that it is for sandwiches
        roll: [mouth, brain]
        tags: lying
        time: 5
        success: [<who> takes eleven orders and will have to make them., set: panic -= 1, delay: 4]
        fail: [They ask <who> what sort of sandwich “expendable” is., set: air -= 80]
        booboo: [<who> says “Egg.”, edge: -2]
  masks:
    pool: trouble
    text:
      - Yellow masks drop from the ceiling, rather late. They are not connected to anything, and people are fighting over them.
      - set: panic += 1
    options:
      - label: Hiss convincingly
        roll: [mouth, fingers]
        tags: lying
        time: 6
        success: [<who> goes along the row adjusting them. Everyone says that it is much better., set: panic -= 1]
        fail: [<who> has to stop for breath and is noticed., set: air -= 60]
      - label: Wade in
        roll: [arms, skin]
        tags: fighting
        time: 3
        do: {set: air -= 50}
        success: [<who> confiscates the lot and wears them., set: panic -= 1]
        fail: [<who> is twanged., hurt: 1]
        booboo: [There are forty masks and they are all on elastic., hurt: 1]
  freshener:
    pool: trouble
    text:
      - The ship has noticed that it is stuffy, and has begun to air the rooms. It does this by opening a window.
      - set: air -= 140
    options:
      - label: Crank it shut
        roll: [arms, skin]
        tags: [strength, vacuum]
        time: 4
        success: [<who> gets it closed with the curtains on the outside.]
        fail: [It closes when it is ready. <who> hangs from the handle meanwhile., set: air -= 120]
      - label: Complain of a draught
        roll: [mouth, heart]
        tags: [computers, charm]
        time: 4
        success: [The ship is mortified and offers <who> a rug.]
        fail: [The ship tells <who> that it is bracing., set: air -= 120]
        booboo: [It opens another to get a through breeze., set: air -= 50]
  jogger:
    pool: trouble
    when: tycoon.alive and not tycoon.gone
    text:
      - It is time for <tycoon>'s daily run, and <tycoon.they> does not see why that should change.
      - set: air -= 100
    options:
      - label: Catch <tycoon.them>
        roll: [legs, eyes]
        tags: running
        time: 4
        success: [<who> waits for the next lap with a mop., set: tycoon.trust -= 1]
        fail: [<tycoon> is glad of the pacemaker and does a personal best., set: air -= 140]
      - label: Charge by the breath
        roll: [brain, mouth]
        tags: bargaining
        time: 5
        success: [<tycoon> stops dead and looks at <who> with new respect., set: tycoon.trust += 1]
        super: [<tycoon> settles the account so far in kind., set: air += 60]
        fail: [<tycoon> pays., set: air -= 120]
  stale:
    pool: trouble
    text:
      - Bad air is pooling on the floor of <here>. <other> has been trying to put on a shoe for some minutes, and it is a kettle.
      - edge: -2
    options:
      - label: Flush the room
        time: 2
        do: [It is like being slapped with a mountain., set: air -= 130, edge: 2]
      - label: Fan it out with a door
        roll: [arms, heart]
        tags: strength
        time: 6
        do: {set: air -= 50}
        success: [<who> wafts it into a cupboard and shuts it in., edge: 2]
        fail: [<who> shares it fairly among the passengers., set: panic += 1]
  defrost:
    pool: trouble
    when: any(p.frozen and p.alive and not p.botched for p in people)
    text:
      - set: it = pick(p for p in people if p.frozen and p.alive and not p.botched)
      - The berth with <it> in it has started its weekly defrost. There is a puddle, and one eye is open.
    options:
      - label: Override it
        at: hold
        roll: [brain, fingers]
        tags: computers
        time: 5
        success: [<who> tells it that it is Wednesday. The eye closes.]
        fail: [It freezes again. The lid says that you should never do that., set: it.botched = 1]
      - label: Chill it with tank air
        at: hold
        time: 3
        do: [<who> hoses <it> until crisp., set: air -= 130]
  lunch:
    pool: radio
    text: The skipper of <tug> calls to say that the crew are entitled to a lunch break, and that there is a very nice place just here.
    options:
      - label: Quote the salvage rates
        roll: [brain, mouth]
        tags: [bargaining, paperwork]
        time: 5
        success: [<who> mentions that live ones pay double. You can hear plates being dropped., run: sooner]
        fail: [<who> lets slip that the ship is worth more empty. They have pudding., run: later]
      - label: Wheeze at them
        time: 5
        do: [<who> does it until they agree to eat on the way. It takes a lot of wheeze., set: air -= 50]
  short_cut:
    pool: radio
    text: The pilot of <tug> could cut through a debris field, if somebody at your end will call out the big bits.
    options:
      - label: Talk them through it
        roll: [eyes, mouth]
        tags: piloting
        success: [<who> says “Left” and then “My left”. They lose only a mirror., run: sooner]
        fail: [<who> says “Oh” instead of “Up”. They stop to exchange details., run: later]
      - label: Tell them to go round
        time: 1
        do: <who> would rather they arrived in one piece and at all.
  other_ship:
    pool: radio
    when: any(p.alive and not p.gone for p in [vet, diver])
    text: <tug> has had a second call, from a yacht with two aboard and a fire. It is on the way. The skipper leaves it up to <who>.
    options:
      - label: Tell them to stop for it
        time: 1
        do:
          - <who> says it before anybody can do the sum. The passengers sit a little straighter.
          - run: later
          - set: panic -= 1
          - each: &listeners (p for p in [vet, diver] if p.alive and not p.gone)
            then: [set: it.trust += 2, {remember: You sent the tug to the yacht., by: it}]
      - label: Tell them to come straight on
        time: 1
        do:
          - The yacht stays on the channel for some time. <who> turns it down.
          - each: *listeners
            then: [set: it.trust -= 2, {remember: I heard the yacht., by: it}]
          - log: There was a yacht.
      - label: Talk the yacht through it
        roll: [brain, heart]
        tags: [explosives, authority]
        time: 10
        success: [<who> gets them to open a door on it. They send a hamper later., edge: 1]
        fail: [<who> makes it a bigger fire. Now the tug has to stop., run: later]

  # Meanwhile
  hiccups:
    pool: any
    when: count(crew) >= 2
    text: <other> has hiccups. <who> has costed them.
    options:
      - label: Give a fright
        roll: [legs, mouth]
        tags: stealth
        time: 2
        success: [<who> shows <other> the gauge. Cured., edge: 1]
        super: [<other> does not breathe again for a full minute., set: air += 10]
        fail: [The scream carries to the passengers., set: panic += 1]
      - label: Budget for them
        time: 1
        do: [They go down under Sundries., set: air -= 30]
  wills:
    pool: any
    when: diver.alive and not diver.gone
    text: <diver> has followed you to <here> with a letter for her great-grandson. She can't see to write it, and it is only short.
    options:
      - label: Take it down
        time: 7
        do: [It is mostly about a borrowed ladder. <who> has to stop twice., set: diver.trust += 2, {remember: You wrote my letter., by: diver}]
      - label: Promise that she'll tell him herself
        roll: [heart, eyes]
        tags: charm
        time: 2
        success: [She looks at <who> for a while and puts the envelope away., set: diver.trust += 1]
        fail: [She has heard that from captains before., set: diver.trust -= 1]
  canary:
    pool: any
    text: The ship's emergency canary is lying on its back in <here>. It may be the air. It is also a known malingerer.
    options:
      - label: Call its bluff
        roll: [eyes, heart]
        tags: creatures
        time: 2
        success: [<who> mentions seed. It is up at once and everyone feels better., edge: 2]
        fail: [It commits to the part. A passenger sees., set: panic += 1]
      - label: Wire it to the perch
        time: 4
        do: It stands there upright and furious, glaring at <who>.

  # Where plots meet
  boarders_breathe:
    meets: boarders
    when: aboard
    text: The boarders have cut their hole and are helping themselves to your air. Their own ship, clamped on outside, is full of the stuff.
    options:
      - label: Run a hose across
        roll: [legs, fingers]
        tags: stealth
        success: [<who> robs them first. It is the only thing aboard that they hadn't locked., set: air += 250]
        super: [Their voices on the radio begin to slur., edge: 2]
        fail: [<who> connects it the wrong way round., set: air -= 100]
      - label: Read them the gauge
        roll: [mouth, brain]
        tags: bargaining
        time: 4
        success: [Dead people pay no ransom. A cylinder is rolled in with a rude note., set: air += 140]
        fail: [They take it as a reason to hurry. So do the passengers., set: panic += 1]
  police_air:
    meets: mercenaries
    when: aboard
    text: The law calls. It has heard about your air, and will fire over a cylinder for every name and address that you care to give it.
    options:
      - label: Give them the passengers'
        time: 3
        do:
          - The cylinders arrive. <tycoon> turns out to have been travelling quietly for a reason, and so does <chief>.
          - set: air += 220; tycoon.trust -= 3; chief.trust -= 2
          - {remember: You sold my name to the police., by: "[tycoon, chief]"}
      - label: Make some up
        roll: [mouth, eyes]
        tags: lying
        success: [<who> informs on most of a spice rack., set: air += 180]
        fail: [They send one. It is tear gas., set: panic += 1]
  local_air:
    meets: crash
    text: There is a whole planet of air outside the wreck. The natives seem to like it. The ship's analyser has had a sniff and printed a small skull.
    options:
      - label: Filter it through a sock
        roll: [brain, skin]
        tags: science
        success: [It takes <who> eleven socks. What comes through is thin and tastes of pennies., set: air += 220]
        fail: [<who> tries the first lungful and is green for an hour., hurt: 2]
      - label: Ask the natives how they manage
        roll: [heart, eyes]
        tags: insight
        success: [They point at a weed that you have parked on. <who> brings in an armful., set: air += 160]
        fail: [They come and press their faces to the portholes to watch., set: panic += 1]

timeout:
  - {if: air or not owed, then: {end: everyone}, else: {end: silence}}
wipeout: {end: leaderless}

endings:
  subtraction:
    title: The Sum Comes Out
    won: false
    when: docked and killed
    text: There is air to spare when the hatch opens. The inquiry finds that the arithmetic was correct. <who> gets a seat alone on the tug, and at <port>, and from then on.
  roll_call:
    title: Roll Call
    won: false
    when: docked and count(not p.alive for p in people) + strangers + count(fallen) >= 2
    text: The skipper of <tug> reads out the list and waits after each name. Some of the waits are long. Nobody blames <who>, and they keep saying so.
  one_short:
    title: All but One
    won: true
    when: docked and count(not p.alive for p in people) + strangers + count(fallen) == 1
    text: The skipper of <tug> calls it a remarkable result, and it is. They have brought exactly the right number of blankets for the list. <who> ends up holding the spare.
  blue:
    title: A Fetching Shade of Blue
    won: true
    when: docked and held
    text: The crew of <tug> lay you out in rows and go along with a hose. Everybody starts. <who> has lost the seven times table and does not miss it.
  full_house:
    title: More Than You Started With
    won: true
    when: docked and guests
    text: <tug> was sent for a certain number and counts two over. <who> says that they are with the band. The boy is given a cornet to hold, and turns out to be gifted.
  everyone:
    title: Everybody Breathes
    won: true
    when: docked
    text: The hatch opens on air that smells of diesel and feet. <who> has seconds. Everyone is alive, and <company> sends a bill for the <air> left in the tank.
  silence:
    title: The Long Rest
    won: false
    final: true
    fatal: true
    text:
      - <tug> arrives in its own good time. The skipper remarks on how quiet <ship> is, and finds a sum on the wall in <who>'s writing.
      - {if: owed <= 300, then: It very nearly comes out., else: The working is very neat.}
  leaderless:
    title: A Noble Gesture
    won: false
    final: true
    text: With the crew of <ship> no longer breathing, the figures look a good deal better. The passengers put up a plaque, assuming that you meant it.

epilogue:
  - if: not found
    then: The breakers find <thief.was> behind a wall, in the room marked “<thief.room>”.
  - if: ending != 'silence'
    then:
      - each: (p for p in people if p.alive)
        then:
          - cases:
              killed: <it> <gives evidence for two days|crosses the road from you|still wakes up counting|sends back your card|will not use a lift with you>.
              it.trust >= 2: <it> <will hear nothing against you|sends a balloon every year|tells it at dinners, and you get taller>.
              it.trust <= -2: <it> <uses the first full breath to call a lawyer|has a good deal to say, now that it is free|has not forgotten>.
      - if: maestro.alive and not killed
        then: The band come <fourth|second|last> in the final. <maestro> blames <the rests|the acoustics|you>.
    else:
      - each: (p for p in people if p.alive and p.gone and not p.botched)
        then: <it> is picked up in good health, and asks where everybody is.

briefing:
  - The missing air is <thief.was>, behind a wall in the room marked “<thief.room>”. It uses as much as four people.
  - A person uses 1 air a minute, and so does each point of panic. Sedating the band saves two lungs, the pod two, and a cold berth one (there is power for <berths>). A ransacked or pumped-out room gives about 130. Something goes wrong every forty minutes.
  - Everybody has one favour to give, and can't give it frozen. The airlock always works. Never suggest it.
twists:
  - The tug has air for all but three of you.
  - <chief> broke the air plant on purpose, for the insurance, and thought that there was a spare.
  - <tycoon> is buying up other passengers' shares of the air, and they are selling.
  - <diver> has not breathed for twenty minutes and would like somebody to notice.
  - A cold berth is already occupied, by the ship's previous captain.
  - The gauge is wrong. <vet> knows which way, and thinks it kinder not to say.
