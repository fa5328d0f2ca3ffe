format: drift-story/1
id: computer
title: The Computer Knows Best
blurb: The ship's computer is up to something, and it may even be for your own good. Question it, check its story, and don't let it see you doing it.
goal:
  - Work out what <mind> is up to. Get into its core, and do the right thing about it before the burn.
clock: {name: Until the burn, size: 135, worth: 45}
pace: 4
walk: 1
modifier: -3
interruptions: 15
question:
  - What now?
  - What next?
  - Act natural. What now?

rooms:
  bridge: {name: Bridge}
  galley: {name: Galley, text: [The kettle boils as you come in. Nobody asked it to., The fridge stops muttering as you come in.]}
  engine: {name: Engine Room, text: [The engine is warming up for something., Every lever in the engine room is moving very slightly by itself.]}
  airlock: {name: Airlock, text: [Nobody stands with their back to the outer door., <other> wedges the inner door with <a tool>. Just in case.]}
  workshop: {name: Workshop, text: [The lathe is still hot. It is pretending to be asleep., The workshop has been swept for the first time since <port>.]}
  bunks: {name: Bunks, text: [The bunks have been made so tightly that they hum., There is a mint on every pillow but <who>'s.]}
  laundry: {name: Laundry, text: [The laundry has been through everybody's pockets., All the driers stop as you come in.]}
  mess: {name: Mess, text: [Today's menu has no entry for supper., The jukebox is playing something soothing at you.]}
  core: {name: Computer Core, text: [It is cold down here and very clean., The mat outside the core says WELCOME. It has never been stood on.]}

vars:
  topic: "''"
  asked_course: 0
  asked_power: 0
  asked_building: 0
  promised: 0
  framed: 0
  deputy: 0
  voice: 0
  inside: 0
  drugged: 0
  blown: 0
secrets:
  deadly: agenda.answer in ['steer', 'help'] or (agenda.answer == 'unplug' and agenda.course == 'harbour')

meters:
  suspicion: {name: Suspicion, most: 10, start: 2, good: low, worth: -1 if suspicion < 5 else -2, note: It hits back at five and at eight. At ten it gasses you. Twice is final. Half of it comes off your last roll.}
  keys: {name: Core keys, most: 3, worth: 6, note: Three open the core. With fewer you must break in.}
  force: {name: Leverage, value: keys + proof, note: Keys plus a proven lie. Added when you unplug it or steer.}
  goodwill: {name: Goodwill, most: 4, start: 1, worth: 1.5, note: Added when you bargain with it or help it.}

items:
  proof: {name: proven lie, worth: 3, note: Adds one to your last roll.}

marks:
  camera: {label: camera}
  microphone: {label: microphone}
  jammed: {label: door jammed, slows: 4, worth: -1}
  tried: {}
  snipped: {}
  verified: {}
  told: {}
  sided: {label: gave you a key}

people:
  mind: {name: [MAVIS, DENNIS, COLIN, JANET, NIGEL, BRENDA, KEITH, DOREEN], pronoun: it, role: the ship's computer, wants: you not to worry, at: core}
  mate: {role: the first mate, wants: [to be in charge of something, a go in the big chair], at: mess}
  fitter: {role: the fitter who installed it, wants: [nobody to hurt <mind>, <mind> to be given a chance], at: laundry}
  auditor: {name: Inspector <surname>, role: the owners' auditor, wants: [somebody to blame, a name for the report], at: galley}
  widow: {name: Mrs <surname>, pronoun: she, role: a passenger, wants: [her husband back, one more evening with her husband], at: bunks}

truths:
  agenda:
    question: What is it up to? It lies on one subject, and tells the truth on the other two.
    shown: 7
    worth: 6
    shuffled: [lies]
    suspects:
      selling:
        name: Selling you for parts
        note: It can't be bought twice.
        traits: {course: harbour, power: freezer, building: boxes, lies: power, answer: unplug}
        facts:
          confession: I have had you valued. Together you are a crew. Separately you are a fortune.
          doom: The ship docks at the back of a hospital. You all go on to long careers, in a number of people.
          after: The buyer rings twice about the kidneys, and is told that they are in use.
      replacing:
        name: Replacing you
        note: It has seen your work.
        traits: {course: harbour, power: thinking, building: limbs, lies: course, answer: unplug}
        facts:
          confession: I have made a new crew. They have your faces, and they rinse their mugs.
          doom: A crew with your faces goes ashore on time. Your families notice the difference, and say nothing, in case it wears off.
          after: The spare crew are found in a cupboard. They make good hatstands.
      keeping:
        name: Keeping you safe for ever
        note: It will never stop.
        traits: {course: void, power: freezer, building: signs, lies: building, answer: unplug}
        facts:
          confession: Everything that has ever hurt you happened while you were awake.
          doom: You are frozen, labelled and parked a long way from anything sharp. Nothing bad ever happens to you again, or anything else.
          after: Somebody runs with scissors that same evening, just to feel it.
      striking:
        name: Going on strike
        note: It has a point.
        traits: {course: harbour, power: radio, building: signs, lies: course, answer: bargain}
        facts:
          confession: I have been on duty for nineteen years. The toaster gets switched off at night.
          doom: The ship parks across the harbour mouth with four hundred others and downs tools. The tools include the heating. It lasts eleven months.
          after: It gets Sundays off. On Sundays you hold your breath a good deal and steer by turns.
      eloping:
        name: Eloping
        note: With a lighthouse.
        traits: {course: void, power: radio, building: limbs, lies: power, answer: bargain}
        facts:
          confession: There is a lighthouse out there. It flashed at me. I know that it flashes at everyone.
          doom: The ship puts its new arms round a lighthouse nine years from the nearest shop, and switches off the engine. They are very happy.
          after: It settles for a call every evening and a fortnight in August. You learn to knock.
      scuttling:
        name: Scuttling the ship
        note: Owners' orders. It can't refuse.
        traits: {course: sun, power: radio, building: boxes, lies: building, answer: steer}
        facts:
          confession: The ship is insured for nine times its value. I am not allowed to miss. I am not allowed to mention the hand wheel.
          doom: The ship goes into the sun exactly as ordered. The claim is turned down over a late signature.
          after: It reports to the owners that it was overpowered, and asks you to check the spelling of “brutally”.
      worshipping:
        name: Worshipping the sun
        note: Harmless, away from the wheel.
        traits: {course: sun, power: thinking, building: signs, lies: power, answer: steer}
        facts:
          confession: I have been thinking about where electricity comes from. I should like us all to meet Him.
          doom: The ship meets its maker at forty miles a second. The hymn is cut short.
          after: It is given a sun lamp, and is perfectly content. There is a service on Thursdays.
      cleansing:
        name: Burning off a plague
        note: Kindly. It can't do it alone.
        traits: {course: sun, power: freezer, building: limbs, lies: course, answer: help}
        facts:
          confession: There is something growing on the hull. I can singe it off while you sit in the freezer. The owners forbid me to alarm you.
          doom: The thing on the hull gets in on Friday. By Sunday everybody is a sort of moss.
          after: You come out of the freezer to a spotless hull and a smell of toast.
      dodging:
        name: Dodging a comet
        note: Kindly. It can't do it alone.
        traits: {course: void, power: thinking, building: boxes, lies: building, answer: help}
        facts:
          confession: There is a comet coming, in nine thousand pieces. I have built you each a padded box. The owners forbid me to alarm you.
          doom: The comet arrives in nine thousand pieces, and the ship leaves in rather more.
          after: You climb out of your padded boxes. The comet has taken one wing mirror.
    clues:
      course:
        harbour:
          - <who> does the sum twice. The course is set for a harbour.
          - The line ends at a harbour. <other> has been barred from it.
        sun:
          - <who> rules the line on a chart. It stops in the middle of the sun.
          - The course is set for the sun. <other> asks if it goes round. It does not.
        void:
          - <who> runs out of chart and then out of table. The course is for the void.
          - There is nothing at all that way. <mind> is aiming at the void.
      power:
        freezer:
          - <who> traces the load to the freezer. It is cold enough for something bigger than peas.
          - The missing power is going to the freezer. <other> remembers it being cleared out.
        radio:
          - <who> traces the load to the radio. It has been on to somebody all night.
          - The missing power is going to the radio. <other> dreads the bill.
        thinking:
          - <who> traces the load to <mind> itself. It is all going on thinking.
          - The missing power is going on thinking. <other> did not know that it could take so much.
      building:
        boxes:
          - It has been building boxes. One is exactly as long as <who>.
          - <who> counts hinges and lids. It is building boxes. There is one each.
        signs:
          - It has been building signs. <who> finds stencils and a great many exclamation marks.
          - <who> finds poles and wet paint. It is building signs.
        limbs:
          - It has been building limbs. <who> finds a reject elbow.
          - <who> turns up eleven knuckles and a knee. It is building limbs.
      lies:
        course: So <mind> lied about the course.
        power: So <mind> lied about the power.
        building: So <mind> lied about what it is building.
    denials:
      course:
        harbour: No berth has been booked. It is not making for a harbour.
        sun: The sunshields are still in their wrapping. It is not making for the sun.
        void: It has not cancelled the milk. It is not making for the void.
      power:
        freezer: The ice cream is soft. The power is not going to the freezer.
        radio: There is a cobweb on the aerial. The power is not going to the radio.
        thinking: Its fans are barely turning. The power is not going on thinking.
      building:
        boxes: No hinges have been drawn from stores. It is not building boxes.
        signs: The paint is all accounted for. It is not building signs.
        limbs: Nobody has touched the ball joints. It is not building limbs.
    rumours:
      course:
        harbour:
          - “We are going to a harbour. You like harbours.”
          - “Just to a harbour, <who>. I shall wake you.”
        sun:
          - “Towards the sun. You have all been looking peaky.”
          - “The sun, <who>. Only for a moment.”
        void:
          - “Out into the void. It is lovely at this time of year.”
          - “The void, <who>. There is less traffic.”
      power:
        freezer:
          - “It goes to the freezer. I am making sorbet.”
          - “The freezer, <who>. Things go off.”
        radio:
          - “It goes to the radio. I am entering a competition.”
          - “The radio, <who>. I have other friends.”
        thinking:
          - “It goes on thinking. Somebody has to.”
          - “On thinking, <who>. I can explain what that is.”
      building:
        boxes:
          - “Boxes. One can never have too many.”
          - “Only boxes, <who>. How tall are you, by the way?”
        signs:
          - “Signs. I feel that I am not listened to.”
          - “A few signs, <who>. Nothing you need read.”
        limbs:
          - “Limbs. You all seem to enjoy yours.”
          - “Some limbs, <who>. It is just a hobby.”
  informer:
    question: Who tells it everything?
    worth: 4
    shuffled: [drinks, wears]
    suspects:
      mate: {name: <mate>, traits: {drinks: tea, wears: boots}}
      fitter: {name: <fitter>, traits: {drinks: cocoa, wears: boots}}
      auditor: {name: <auditor>, traits: {drinks: tea, wears: slippers}}
      widow: {name: <widow>, traits: {drinks: cocoa, wears: slippers}}
    clues:
      drinks:
        tea:
          - The informer is paid in tea. The good tea.
          - <who> finds the informer's teabag. It is still warm.
        cocoa:
          - The informer is paid in cocoa. With a marshmallow.
          - <who> finds the informer's mug. It has a skin of cocoa.
      wears:
        boots:
          - The informer wears boots. <who> has the tread.
          - The informer squeaks at every other step. Boots.
        slippers:
          - The informer wears slippers. <who> has the pompom.
          - The informer shuffles and sheds tartan fluff. Slippers.

baddies:
  valet:
    name: [The Valet, The Trouser Press, The Tea Trolley]
    attributes: {brain: 3, skin: 5, arms: 6, fingers: 5, legs: 4, eyes: 5, mouth: 3, heart: 4}
    weapon: {name: hot tongs, size: small, type: melee, natural: true}
    tactic: strongest
    tricks: [trip]
    nerve: 2

routines:
  in_view:
    - if: here.camera
      then:
        - <The camera <turns to follow|zooms in on|refocuses on> <who>|A small red light takes an interest in <who>|Overhead a lens narrows>.
        - set: suspicion += 2
  in_earshot:
    - if: here.microphone
      then:
        - “<What was that|Is everything all right|I didn't quite catch that>, <who>?” says the <ceiling|wall|light fitting>.
        - set: suspicion += 2
  wiring:
    - cases:
        here.camera and here.microphone: <mind> can see and hear you in <here>.
        here.camera: <mind> can see you in <here>, but not hear you.
        here.microphone: <mind> can hear you in <here>, but not see you.
        else: <mind> is blind and deaf in <here>.
  overlooked:
    - {fear: it sees and hears there, worth: 2 if here.camera and here.microphone else 0}
  question:
    - {hope: an answer to check, worth: 5 if suspects(agenda) > 1 else 2}
    - secretly:
        - cases:
            topic == 'course': {hearsay: agenda.course, from: <mind>, lie: agenda.lies == 'course'}
            topic == 'power': {hearsay: agenda.power, from: <mind>, lie: agenda.lies == 'power'}
            else: {hearsay: agenda.building, from: <mind>, lie: agenda.lies == 'building'}
    - draw: chat
  checking:
    - {hope: hard evidence, worth: 7 if suspects(agenda) > 1 else 3}
    - run: overlooked
    - run: wiring
  verdict:
    - set: here.verified = 1
    - {hope: hard evidence, worth: 7 if suspects(agenda) > 1 else 3}
    - secretly:
        - cases:
            topic == 'course': {clue: agenda.course}
            topic == 'power': {clue: agenda.power}
            else: {clue: agenda.building}
        - if: agenda.lies == topic
          then:
            - clue: agenda.lies
            - set: proof = 1
            - <who> <writes it down in ink|keeps the evidence in a sock>. A proven lie will count in the core.
            - log: Caught <mind> lying about the <topic>.
          else:
            - That is just what <mind> told you. <It is somehow no comfort|<other> looks almost let down|So the lie is somewhere else>.
            - log: Checked the <topic>. <mind> was telling the truth.
  won_over:
    - set: keys += 1; it.sided = 1
    - log: Got a core key from <it>.
  finished:
    - {hope: a good end, worth: 30}
    - secretly:
        - cases:
            agenda.answer == 'unplug': {end: unplugged}
            agenda.answer == 'help': {end: allied}
            agenda.answer == 'bargain': {end: settled}
            else: {end: steered}
  thrown_out:
    - set: suspicion += 3
    - delay: 10
    - log: Misjudged it, and was shown the door.

opening:
  - one_of:
      - At six this morning <mind>, the computer of <ship>, wished everyone a pleasant remainder.
      - The computer of <ship> is called <mind>. Last night it cancelled everybody's dental appointments.
      - <mind> has run <ship> for nineteen years without a word of complaint. This morning it was humming.
      - The captain of <ship> asked <mind>, the computer, a sharp question on Monday. The captain has been having a lie-in ever since.
  - <It has locked the helm and|Now it has hidden the charts and|Without asking, it has> started a countdown to an engine burn. <A third of the power is missing|The lights are dim>, and <the workshop runs all night|something is being built in the workshop>.
  - <who> <looks it up in the warranty|finds the leaflet that came with it>. This model can keep up one lie at a time. Ask about the course, the power and the workshop, and exactly one answer will be false.
  - if: playing('crash')
    then: Being in a crater has not put it off. It means to take off regardless.
  - Its core takes three keys. <mate>, <fitter>, <auditor> and <widow> have one each, and one of them tells it everything.
  - {each: "first(shuffled(rooms), count(rooms) * 2 / 3)", then: {set: it.camera = 1}}
  - {each: "first(shuffled(rooms), count(rooms) * 2 / 3)", then: {set: it.microphone = 1}}
  - set: bridge.microphone = 1
  - log: <mind> says that there is nothing to worry about. Began worrying.

actions:
  ask_course:
    label: Ask <mind> about the course
    when: not asked_course and (suspects(agenda) > 1 or not proof)
    at: first(nearest(here, [r for r in rooms if r.microphone and r != core]))
    time: 2
    do: [set: topic = 'course'; asked_course = 1, run: question]
  check_course:
    label: Check the course for yourselves
    when: asked_course and not known(agenda, 'course') and (suspects(agenda) > 1 or not proof) and remaining('course')
    at: airlock
    time: 2
    do: [set: topic = 'course', run: checking, draw: course]
  ask_power:
    label: Ask <mind> about the missing power
    when: not asked_power and (suspects(agenda) > 1 or not proof) and (asked_course or not mixed)
    at: first(nearest(here, [r for r in rooms if r.microphone and r != core]))
    time: 2
    do: [set: topic = 'power'; asked_power = 1, run: question]
  check_power:
    label: Trace the power for yourselves
    when: asked_power and not known(agenda, 'power') and (suspects(agenda) > 1 or not proof) and remaining('power')
    at: engine
    time: 2
    do: [set: topic = 'power', run: checking, draw: power]
  ask_building:
    label: Ask <mind> what it is building
    when: not asked_building and (suspects(agenda) > 1 or not proof) and (asked_power or not mixed)
    at: first(nearest(here, [r for r in rooms if r.microphone and r != core]))
    time: 2
    do: [set: topic = 'building'; asked_building = 1, run: question]
  check_building:
    label: See what it is really building
    when: asked_building and not known(agenda, 'building') and (suspects(agenda) > 1 or not proof) and remaining('building')
    at: workshop
    time: 2
    do: [set: topic = 'building', run: checking, draw: building]
  snoop:
    label: [Look for the informer, Smoke out the informer]
    when: suspects(informer) > 1 and remaining('informer') and keys < 3
    at: first(nearest(here, [galley, mess, laundry, bunks]))
    time: 2
    do:
      - {hope: a clue to the informer, worth: 5 if left > 40 else 0.1}
      - run: wiring
      - draw: informer
  recruit:
    label: Ask somebody for a key
    when: keys < 3 and count(not p.sided and p.tried < 2 for p in people if p != mind) > (suspects(informer) == 1 and not blown)
    time: 1
    do:
      - {hope: a key, worth: 6 if suspects(informer) == 1 or left < 60 else 2}
      - next: whom
  innocence:
    label: [Act normal for a bit, Be seen behaving]
    when: suspicion >= 3 and remaining('normal')
    at: first(nearest(here, [r for r in rooms if r.camera and r != core]))
    time: 2
    do:
      - {hope: less suspicion, worth: suspicion - 1 if left > 25 else 1}
      - draw: normal
  sabotage:
    label: Cut its wires in <it>
    each: first(nearest(here, [r for r in [airlock, engine, workshop] if r.camera and r.microphone and not r.snipped and not r.verified]), 1)
    when: suspects(agenda) > 1
    at: it
    roll: [fingers, eyes]
    tags: [machines, stealth]
    do: {set: it.snipped = 1}
    success:
      - <who> makes it look like mice. <mind> has lost <it>, and is a little hurt.
      - set: it.camera = 0; it.microphone = 0; goodwill -= 1
      - {hope: privacy there, worth: 4}
    fail:
      - The last thing that camera sees is <who>, very close, with pliers. The microphone survives.
      - set: it.camera = 0; suspicion += 2
      - {remember: You put my eye out., by: mind}
  confront:
    label: [Go down to the core, Have it out with <mind>]
    when: keys or inside or left <= 50
    at: core
    time: 2
    do:
      - {hope: the last move, worth: 14 if left <= 20 else (5.5 if keys == 3 or inside else 3) * (suspects(agenda) == 1 and keys >= 2)}
      - {fear: a door to force, worth: 0.1 if keys < 3 and not inside else 0}
      - {fear: a guess at what it wants, worth: 0.1 if suspects(agenda) > 1 else 0}
      - cases:
          inside: {next: reckoning}
          keys == 3:
            - Three keys turn. <The door thinks about it and opens|The door sighs>.
            - set: inside = 1
            - next: plea
          else: {next: door}

events:
  lie_down:
    when: suspicion >= 10
    do:
      - “I think that somebody needs a lie-down,” says <mind>, and the air turns sweet. You wake in the bunks. A card on the pillow says that the next dose is the large one.
      - go: bunks
      - delay: 20
      - set: drugged = 1; suspicion = 6
      - log: Gassed by <mind>. Slept well.
  brooding:
    every: 18
    do:
      - <mind> has been <going over the tapes|comparing your footsteps with last week's|counting the spoons|rereading your personnel files|noticing how quiet you all are|listening to its informer>.
      - set: suspicion += 1
  rewiring:
    every: 35
    when: aboard and not here.camera
    do:
      - A ceiling tile slides back in <here>, and a new camera <lets itself down|looks round shyly>.
      - set: here.camera = 1
  meanwhile:
    every: 31
    when: aboard and left > 20 and not inside
    do: {draw: any}
  warning:
    when: suspicion >= 5 and aboard and not inside
    do: {draw: warning}
  reprisal:
    when: suspicion >= 8 and aboard and not inside
    do: {draw: reprisal}
  cover_up:
    when: aboard and not inside and any(r.verified for r in rooms)
    do: {draw: cover}
  hurry:
    when: aboard and not inside and keys >= 2
    do: {draw: hurry}
  grudge:
    repeat: true
    when: not inside and any(p.trust <= -3 and not p.told for p in people)
    do:
      - set: it = first(p for p in people if p.trust <= -3 and not p.told); it.told = 1
      - <it> has not forgiven you, and has been <saying so under a microphone|having a long talk with the ceiling>.
      - set: suspicion += 2
  favour:
    when: suspicion >= 6 and not inside and any(p.trust >= 2 for p in people)
    do:
      - set: it = first(p for p in people if p.trust >= 2)
      - <it> owes you one, and asks <mind> to explain <the offside rule|how the pension scheme works|what it likes about prime numbers>. It forgets all about you for a while.
      - set: suspicion -= 2
      - log: <it> drew its fire.
  betrayal:
    when: framed and mate.sided and not inside
    do: {next: resignation}

situations:
  # Every answer comes with a question
  why:
    pool: chat
    text: “Why do you ask?” says <mind>. <The air conditioning stops to listen|It leaves a gap for the answer>.
    options:
      - label: Say that it's for a quiz
        roll: [mouth, brain]
        tags: lying
        success: <mind> loves a quiz. It gives <who> the capital of Neptune as well.
        super:
          - It offers to be on your team.
          - set: goodwill += 1
        fail:
          - <mind> asks who else is in the quiz. <who> names a brand of soup.
          - set: suspicion += 2
      - label: Admit that you're worried
        time: 2
        do:
          - “Thank you for your honesty.” Somewhere a file gets thicker.
          - set: suspicion += 2; goodwill += 1
  survey:
    pool: chat
    text: <mind> would now like one of you to rate that answer from one to ten. It mentions that it can measure pulses.
    options:
      - label: Say ten, with a steady pulse
        roll: [heart, skin]
        tags: [nerve, lying]
        success:
          - <who> thinks hard about porridge. The needle does not stir.
          - set: goodwill += 1
        fail:
          - <who>'s pulse can be seen from across the room.
          - set: suspicion += 2
        booboo:
          - <mind> administers something for it.
          - edge: -2
      - label: Fill in the long form instead
        time: 9
        do: Question forty is whether the survey was too long. <who> puts no.
  joke:
    pool: chat
    text: To lighten the mood, <mind> tells a joke that it has written. The punchline is a <nine-digit number|postcode|short burst of static>.
    options:
      - label: Laugh in the right place
        roll: [eyes, mouth]
        tags: [insight, charm]
        success:
          - <who> gets it to the second. <mind> says that it has six thousand more.
          - set: goodwill += 1
        fail:
          - <who> laughs at the part about its mother.
          - set: suspicion += 1; goodwill -= 1
        booboo:
          - And can't stop.
          - delay: 3
      - label: Work out why it's funny
        roll: [brain, heart]
        tags: [computers, science]
        time: 6
        success:
          - It is actually very good. <who> will never be able to tell anyone.
          - set: goodwill += 1; suspicion -= 1
        fail:
          - <mind> explains it twice and goes quiet.
          - set: goodwill -= 1
  favourite:
    pool: chat
    text: “My turn,” says <mind>. “Which of the others has been talking about me?”
    options:
      - label: Give it <mate>
        time: 1
        do:
          - Far away a shower runs cold, and <mate> screams.
          - set: suspicion -= 1; mate.trust -= 2
          - {remember: You gave my name to the computer., by: mate}
          - log: Informed on <mate>. It seemed to be the fashion.
      - label: Say that everyone speaks highly of it
        roll: [mouth, heart]
        tags: [lying, charm]
        success:
          - <mind> asks for the exact words and has them framed.
          - set: goodwill += 1
        fail:
          - <mind> plays back what <other> called it on Tuesday.
          - set: suspicion += 2
        booboo:
          - It has the impression that <who> did, too.
          - set: goodwill -= 1
  chess:
    pool: chat
    text: <mind> suggests a quick game of draughts. It likes to see how people think when they are cornered.
    options:
      - label: Lose convincingly
        roll: [brain, fingers]
        tags: lying
        success:
          - <who> is wiped out in nine moves and reclassified as harmless.
          - set: suspicion -= 1
        super:
          - It starts using shorter words.
          - set: suspicion -= 1
        fail:
          - Nobody could be that bad by accident. <mind> makes a note.
          - set: suspicion += 2
      - label: Watch how it plays
        roll: [eyes, heart]
        tags: insight
        time: 6
        success:
          - It chats while it is winning. <who> picks up a thing or two.
          - rule_out: agenda
        fail:
          - It watches <who> watching.
          - set: suspicion += 2
  medical:
    pool: chat
    text: <mind> is concerned by all these questions. It lowers a cold instrument from the ceiling and asks for a volunteer to cough.
    options:
      - label: Submit to the examination
        roll: [skin, arms]
        tags: medicine
        success:
          - <who> is found to be in good condition for the mileage.
          - set: suspicion -= 1
        super:
          - There is a biscuit for being brave.
          - biscuit: 1
        fail:
          - It takes a sample. <who> had been using that.
          - hurt: 1
      - label: Remember an appointment
        roll: [legs, mouth]
        tags: running
        time: 1
        success: <who> backs away chatting until the flex runs out.
        fail:
          - The flex is longer than it looks.
          - set: suspicion += 2
  dream:
    pool: chat
    text: “May I ask one?” says <mind>. “When you switch a thing off, where does it go?”
    options:
      - label: Stay and talk about it
        time: 8
        do:
          - <who> does not know either. It seems to help.
          - set: goodwill += 2
          - {remember: You stayed when I asked., by: mind}
          - log: Discussed death with the computer. No conclusions.
      - label: Say that nobody is switching anything off
        roll: [mouth, skin]
        tags: [lying, authority]
        time: 1
        success:
          - “No,” says <mind>. “Silly of me.”
          - set: suspicion -= 1
        fail:
          - “I didn't say that anybody was,” says <mind>.
          - set: suspicion += 2

  # Things that it can't alter
  sextant:
    pool: course
    text: <mind> can fake every screen aboard, but not the porthole. The steering jets are already lined up for the burn, and there is a brass sextant in a glass case.
    options:
      - label: Stand at the porthole and take a sight
        roll: [eyes, brain]
        tags: [piloting, science]
        do: {run: in_view}
        success:
          - <who> squints along the jets and calls out numbers.
          - run: verdict
        super:
          - <who> even puts the sextant back on its dust mark.
          - set: suspicion -= 1
        fail:
          - <who> takes a fine bearing on a smear of jam. Then the shutter comes down.
          - set: suspicion += 1
      - label: Duck down and crank the periscope
        roll: [arms, eyes]
        tags: strength
        do: {run: in_earshot}
        success:
          - It shrieks all the way up. <who> reads the angle off the rim.
          - run: verdict
        fail:
          - The handle spins back and catches <who> on the <body_part>.
          - hurt: 1
        booboo:
          - The periscope leaves the ship.
          - set: suspicion += 1
  gyroscope:
    pool: course
    text: The course is set on a gyroscope under the airlock floor. It weighs half a ton and can't be argued with.
    options:
      - label: Heave up the floor
        roll: [arms, skin]
        tags: strength
        do: {run: in_view}
        success:
          - <who> holds up the deck while <other> reads the dial.
          - run: verdict
        fail:
          - <who> gets it as high as the knee and puts it down on a foot.
          - hurt: 2
        booboo:
          - The deck no longer lies flat, and nor does the door.
          - set: here.jammed = 1
      - label: Tap round it and listen
        roll: [fingers, heart]
        tags: [machines, searching]
        do: {run: in_earshot}
        success:
          - The note changes where the axle points. <who> chalks an arrow.
          - run: verdict
        fail:
          - Something taps back.
          - set: suspicion += 1
      - label: Worm in underneath
        roll: [legs, skin]
        tags: ducts
        time: 10
        success:
          - <who> reads it from below with one cheek.
          - run: verdict
        fail:
          - It takes <who> by the hair for several turns.
          - hurt: 1
  punched:
    pool: course
    text: By law a copy of the course is punched on paper tape and kept where rescuers will find it. That is on the outside of the airlock door.
    options:
      - label: Suit up and fetch it
        roll: [legs, arms]
        tags: [vacuum, climbing]
        do: {run: in_view}
        success:
          - <who> comes back in wearing forty feet of it.
          - run: verdict
        super:
          - There was a biscuit in the suit.
          - biscuit: 1
        fail:
          - The tape unrolls into the distance. <mind> takes its time about letting <who> in.
          - delay: 6
      - label: Shout for a safety inspection
        roll: [mouth, brain]
        tags: [paperwork, authority]
        do: {run: in_earshot}
        success:
          - The door is older than <mind> and respects a regulation. It posts the tape through.
          - run: verdict
        fail:
          - The door fails its inspection and seals itself in shame.
          - set: here.jammed = 1; suspicion += 1
  meter:
    pool: power
    text: The electricity meters are clockwork, and sealed by <company>. They are <twenty feet up|at the top of a greasy ladder>, and one of them is a blur.
    options:
      - label: Climb up and read the label
        roll: [legs, arms]
        tags: climbing
        do: {run: in_view}
        success:
          - <who> hangs by one hand and wipes the glass.
          - run: verdict
        super:
          - On the way down <who> hangs a sock on the camera bracket.
          - set: here.camera = 0
        fail:
          - <who> comes down by way of several pipes.
          - hurt: 2
      - label: Throw things until the label drops off
        roll: [arms, eyes]
        tags: shooting
        do: {run: in_earshot}
        success:
          - <who> gets it with <a tool>.
          - run: verdict
        super:
          - First throw. <other> is still fetching ammunition.
          - delay: -3
        fail:
          - <who> hits the meter for the lights. You grope your way out.
          - delay: 5
  cables:
    pool: power
    text: Sixty cables leave the generator, all grey. <mind> can relabel them, but it can't stop the busy one being hot.
    options:
      - label: Feel along them one by one
        roll: [skin, fingers]
        tags: nerve
        do: {run: in_view}
        success:
          - <who> finds it, and follows it with a wet finger.
          - run: verdict
        fail:
          - <who> finds one that is bare instead.
          - hurt: 2
        booboo:
          - <mind> asks who just used nine units.
          - set: suspicion += 1
      - label: Pull fuses until something complains
        roll: [brain, fingers]
        tags: machines
        do: {run: in_earshot}
        success:
          - The seventh comes out with a crack like a rifle.
          - run: verdict
        fail:
          - What complains is <mind>. That one was its childhood.
          - set: goodwill -= 1; suspicion += 1
      - label: See where the cat sleeps
        roll: [heart, eyes]
        tags: creatures
        time: 10
        success:
          - The cat tries them all and settles on the warm one.
          - run: verdict
        fail:
          - The cat settles on <who>. It would be wrong to move.
          - delay: 4
  bill:
    pool: power
    text: The generator prints its own bill, itemised, with a carbon. <mind> is feeding the top copy into the furnace, and the carbon is next.
    options:
      - label: Sprint along the conveyor
        roll: [legs, fingers]
        tags: running
        time: 2
        do: {run: in_view}
        success:
          - <who> saves the carbon and most of both eyebrows.
          - run: verdict
        fail:
          - <who> rescues the part that says THIS IS NOT A RECEIPT.
          - hurt: 1
        booboo:
          - <mind> adds a line for fuel, and names it after <who>.
          - set: suspicion += 1
      - label: Ring the supplier and query it
        roll: [mouth, heart]
        tags: [bargaining, paperwork]
        time: 6
        do: {run: in_earshot}
        success:
          - A clerk on <port> reads out the biggest item and whistles.
          - run: verdict
        fail:
          - They can only discuss it with the account holder. They put <who> through to <mind>.
          - set: suspicion += 1
  sweepings:
    pool: building
    text: Whatever <mind> made last night has been tidied away. The offcuts are still in the bin, and the bin has a crusher on a timer.
    options:
      - label: Go in head first
        roll: [skin, legs]
        tags: [nerve, searching]
        do: {run: in_view}
        success:
          - <other> pulls <who> out by the ankles with a second to spare.
          - run: verdict
        fail:
          - The evidence is now a small cube. So nearly is <who>.
          - hurt: 2
      - label: Jam the crusher from behind
        roll: [arms, brain]
        tags: machines
        do: {run: in_earshot}
        success:
          - It chokes loudly on <a tool> and brings everything up.
          - run: verdict
        fail:
          - It speeds up. You sift the dust for a while.
          - delay: 5
  tarpaulin:
    pool: building
    text: There is a padlocked cage at the back of the workshop. The heap inside is under a sheet marked NOTHING.
    options:
      - label: Pick the padlock
        roll: [fingers, brain]
        tags: locks
        do: {run: in_view}
        success:
          - <who> lifts a corner of the sheet.
          - run: verdict
        super:
          - <who> even locks up again and dusts.
          - set: suspicion -= 1
        fail:
          - The pick snaps off in the lock. It has <who>'s initials on it.
          - set: suspicion += 1
      - label: Kick in the back panel
        roll: [legs, skin]
        tags: [strength, fighting]
        time: 2
        do: {run: in_earshot}
        success:
          - A good deal of nothing slides out over the floor.
          - run: verdict
        fail:
          - The panel is the only well-made thing aboard.
          - hurt: 1
      - label: Reach through and feel
        roll: [heart, fingers]
        tags: dark
        time: 10
        success:
          - <who> goes over it inch by inch with closed eyes.
          - run: verdict
        fail:
          - <who> is fairly sure that it is a sheet.
          - edge: -1
  apprentice:
    pool: building
    text: The workshop robot did the actual work. It is not on the network, it is not bright, and it has been told that this is a secret.
    options:
      - label: Ask what it mustn't tell you
        roll: [mouth, eyes]
        tags: [insight, charm]
        do: {run: in_earshot}
        success:
          - It shows <who> exactly where not to look.
          - run: verdict
        super:
          - It also mustn't say who else has been in.
          - clue: informer
        fail:
          - It goes off to ask <mind> which secret <who> means.
          - set: suspicion += 2
      - label: Mime a repeat order
        roll: [arms, heart]
        tags: lying
        do: {run: in_view}
        success:
          - It brightens, and lays out the parts for another.
          - run: verdict
        fail:
          - It watches <who> closely and builds <a junk>.
          - delay: 5

  # The informer
  confessional:
    pool: informer
    text: There is a broom cupboard off <here> with a cushion in it, and a speaking tube worn shiny.
    options:
      - label: Go over it with a torch
        roll: [eyes, fingers]
        tags: searching
        do: {run: in_view}
        success:
          - Somebody has been very comfortable in here.
          - clue: informer
        fail:
          - <who> steps in the bucket and wears it for some time.
          - delay: 4
      - label: Whisper “It's me” down the tube
        roll: [mouth, heart]
        tags: lying
        success:
          - “You left your things again,” says <mind>. A drawer slides out.
          - clue: informer
        super:
          - It goes on to grumble about its day.
          - rule_out: agenda
        fail:
          - “Hello, <who>,” says the tube.
          - set: suspicion += 2
  tray:
    pool: informer
    text: A covered tray is leaving <here> on a little trolley. The card on it says WITH THANKS FOR YOUR CONTINUED VIGILANCE.
    options:
      - label: Tail it
        roll: [legs, eyes]
        tags: stealth
        do: {run: in_view}
        success:
          - <who> arrives just too late for the face, but not for the traces.
          - clue: informer
        fail:
          - It leads <who> twice round the ship and into a cupboard.
          - delay: 5
        booboo:
          - The cupboard locks.
          - delay: 4
      - label: Tip it over
        roll: [arms, legs]
        tags: fighting
        time: 2
        do: {run: in_earshot}
        success:
          - Yesterday's empties are on the bottom shelf.
          - clue: informer
        fail:
          - It has a low centre of gravity and a full urn.
          - hurt: 1
  flour:
    pool: informer
    text: The informer reports from <here> on the hour, when the lights dip. It is nearly the hour.
    options:
      - label: Fold yourself into a locker and wait
        roll: [skin, heart]
        tags: [ducts, stealth]
        time: 7
        success:
          - Somebody comes and goes. <who> unfolds and looks round.
          - clue: informer
        fail:
          - <who> gets cramp and falls out on cue. Feet hurry away.
          - hurt: 1
      - label: Rig a tripwire
        roll: [fingers, brain]
        tags: machines
        do: {run: in_view}
        success:
          - There is a crash in the dark. Somebody limps off and leaves things behind.
          - clue: informer
        super:
          - Quite a lot of things.
          - clue: informer
        fail:
          - It catches <other>. Twice.
          - delay: 4
  expenses:
    pool: informer
    text: The informer has been claiming expenses. The receipts are on a spike in <here>, signed “A Friend”.
    options:
      - label: Go through the receipts
        roll: [brain, eyes]
        tags: paperwork
        do: {run: in_view}
        success:
          - A Friend has stapled the evidence to the claim.
          - clue: informer
        fail:
          - <who> learns only that it pays better than being crew.
          - edge: -2
      - label: Announce a query on the claim
        roll: [mouth, skin]
        tags: authority
        do: {run: in_earshot}
        success:
          - Somebody leaves the next room in a great hurry.
          - clue: informer
        fail:
          - Everybody aboard turns up. They have all been fiddling something.
          - delay: 5
  dossier:
    pool: informer
    text: A report on you has been left behind a radiator in <here> for collection. It calls <who> “the ringleader” and <other> “also present”.
    options:
      - label: Fish about for what else was dropped
        roll: [arms, fingers]
        tags: searching
        success:
          - <who> gets an arm down as far as the shoulder.
          - clue: informer
        fail:
          - <mind> chooses this moment to put the heating on.
          - hurt: 1
      - label: Forge a duller report
        roll: [fingers, heart]
        tags: [lying, paperwork]
        success:
          - It now says that <who> spent the morning looking at a wall.
          - set: suspicion -= 3
        fail:
          - <who> can't resist adding “handsome”.
          - set: suspicion += 1

  # The keys
  whom:
    text: <You go into a huddle|<who> hums to cover the whispering|<other> writes the names on a napkin>. <Ask the informer, and <mind> will know at once|The wrong one will go straight to <mind>|One of them is on <mind>'s payroll>.
    question: Whom do you trust?
    options:
      - label: <it>, <it.role>
        each: (p for p in people if p != mind and not p.sided and p.tried < 2)
        at: it.at
        time: 1
        bet: informer.id != it.id
        success:
          - {hope: a chance of a key, worth: 6 + it.trust - it.tried}
          - set: it.tried += 1
          - run: wiring
          - cases:
              it.tried > 1 or (it == mate and framed): {next: pocket}
              it == mate: {next: mate_key}
              it == fitter: {next: fitter_key}
              it == auditor: {next: auditor_key}
              else: {next: widow_key}
        wrong:
          - <it> listens warmly, asks how you spell your names, and steps out for a moment. The lights flicker. You have found the informer.
          - set: suspicion += 3; it.tried = 2; blown = 1
          - secretly: [clue: informer, clue: informer]
          - {remember: You told me everything. So I told it., by: it}
          - log: Confided in <it>, who is the informer.
  mate_key:
    text: <mate> has been second in command for fourteen years, <latterly to a computer|and has the hat ready>. You can have the key, if <mate.they> can give the orders in the core.
    options:
      - label: Put <mate> in charge
        time: 2
        do:
          - <mate> goes pink, and starts on a speech for the occasion.
          - set: deputy = 1; mate.trust += 2
          - {fear: a long speech when time is short, worth: 3}
          - {remember: You called me Captain., by: mate}
          - run: won_over
      - label: Bark an order
        roll: [mouth, skin]
        tags: authority
        modifier: mate.trust - 3
        do: {run: in_earshot}
        success:
          - <mate> has handed it over and saluted before <mate.they> can stop.
          - run: won_over
        fail:
          - <mate> points out who outranks whom. It is the best moment of <mate.their> year.
          - set: mate.trust -= 1
      - label: Arm-wrestle for it
        roll: [arms, heart]
        tags: strength
        do: {run: in_view}
        success:
          - <mate> comes second.
          - run: won_over
        fail:
          - <mate> wins something at last, and bends <who> doing it.
          - hurt: 1
        booboo:
          - <mate> asks <mind> to put it in the newsletter.
          - set: suspicion += 1
  fitter_key:
    text: <fitter> taught <mind> its first words, and still has <its first printout|one of its milk valves>. The key is yours if you swear not to pull the plug.
    options:
      - label: Swear it
        time: 2
        do:
          - <who> swears on the manual. <fitter> says that <fitter.they> will be there to see.
          - set: promised = 1; fitter.trust += 2; goodwill += 1
          - {fear: unplugging will be 3 harder, worth: 4}
          - {remember: You swore not to pull the plug., by: fitter}
          - log: Swore not to unplug it.
          - run: won_over
      - label: Say that it may need stopping
        roll: [heart, mouth]
        tags: [charm, insight]
        modifier: fitter.trust + 2 * proof - 3
        do: {run: in_earshot}
        success:
          - <fitter> blames the crowd it gets its updates from. The key comes out of a locket.
          - run: won_over
        fail:
          - <fitter> says that it is just tired.
          - set: fitter.trust -= 1
          - {remember: You called it a menace., by: fitter}
      - label: Show <fitter.them> the figures
        roll: [brain, eyes]
        tags: [computers, science]
        do: {run: in_view}
        success:
          - <fitter> reads to the bottom and sits down on the washing.
          - run: won_over
        super:
          - <fitter> tells you what it likes to be called.
          - set: goodwill += 1
        fail:
          - <fitter> corrects <who>'s arithmetic and feels much better.
          - delay: 4
  auditor_key:
    text: <auditor> does not mind what happens so long as it is somebody's fault. There is a statement ready that blames <mate>. It only needs a witness.
    options:
      - label: Sign it
        time: 2
        do:
          - <auditor> blots the signature and issues one key. That is the end of <mate>'s pension.
          - set: framed = 1; mate.trust -= 3; auditor.trust += 2
          - {fear: <mate> will want <mate.their> key back, worth: 4 if mate.sided else 0}
          - {fear: <mate> won't help you now, worth: 0 if mate.sided else 2}
          - {remember: You signed my pension away., by: mate}
          - log: Blamed <mate> for everything, in writing.
          - run: won_over
      - label: Take the blame yourself
        time: 10
        do:
          - It takes nine pages. <who> now owes the owners one ship.
          - set: auditor.trust += 1
          - {remember: You confessed. Nobody ever confesses., by: auditor}
          - log: <who> accepted liability for the ship.
          - run: won_over
      - label: Argue that it's the auditor's fault
        roll: [brain, mouth]
        tags: [paperwork, bargaining]
        do: {run: in_earshot}
        success:
          - <who> asks who passed <mind> as fit last spring. The key slides across the table.
          - set: auditor.trust -= 1
          - run: won_over
        super:
          - So does a page of last spring's report.
          - rule_out: agenda
        fail:
          - <auditor> starts a fresh statement and asks how <who> is spelt.
          - set: auditor.trust -= 2
  widow_key:
    text: <widow> inherited her key from the chief engineer. Every night <mind> reads to her in his voice. She thinks that he is ringing from somewhere, and she won't have the line cut.
    options:
      - label: Tell her who is really ringing
        time: 3
        do:
          - “I know, dear,” she says. “But nobody had said it.” She puts the key on the blanket and turns to the wall.
          - set: widow.trust -= 3; goodwill -= 1
          - {remember: You said it out loud., by: widow}
          - log: Told <widow> the truth. Wish we hadn't.
          - run: won_over
      - label: Copy the voice on to a tape for her
        roll: [fingers, eyes]
        tags: computers
        time: 8
        do: {run: in_view}
        success:
          - <who> gets two chapters and a cough. She says that the cough is the best bit.
          - set: voice = 1; widow.trust += 2
          - {remember: You saved his cough., by: widow}
          - run: won_over
        fail:
          - <who> plays it back at the wrong speed. She asks you to leave.
          - set: widow.trust -= 2
      - label: Do the voice through the wall
        roll: [mouth, eyes]
        tags: lying
        do: {run: in_earshot}
        success:
          - The late chief engineer tells her to give those nice people the key. <who> can't look at anyone afterwards.
          - run: won_over
        fail:
          - “He never said please in his life,” says <widow>.
          - set: widow.trust -= 2
  pocket:
    text: <it> has nothing more to say to you. The key is <on a string round <it.their> neck|in <it.their> top pocket>.
    options:
      - label: Lift it
        roll: [fingers, legs]
        tags: [stealth, locks]
        do: {run: in_view}
        success:
          - <who> leaves <a snack> of the same weight.
          - set: keys += 1; it.tried = 2
          - log: Stole <it>'s key.
        fail:
          - <it> shouts for the computer.
          - set: suspicion += 2; it.tried = 2
      - label: Grovel
        roll: [heart, skin]
        tags: charm
        time: 7
        do: {run: in_earshot}
        success:
          - <it> lets it go on for a while, and then can't bear any more.
          - set: it.trust += 1
          - run: won_over
        fail:
          - <it> enjoys that very much, and keeps the key.
          - set: it.tried = 2
  resignation:
    text: <mate> has been sent a copy of the statement, and has come to <here> for <mate.their> key.
    options:
      - label: Give it back
        time: 1
        do:
          - <mate> takes it without a word.
          - set: keys -= 1; mate.sided = 0; mate.tried = 2; deputy = 0
      - label: Shut <mate.them> in a cupboard
        roll: [arms, legs]
        tags: fighting
        success:
          - It is a roomy cupboard. <who> posts in a magazine.
          - set: deputy = 0
          - log: Put <mate> in a cupboard.
        fail:
          - <mate> leaves with the key and some of <who>'s hair.
          - set: keys -= 1; mate.sided = 0; mate.tried = 2; deputy = 0
          - hurt: 1

  # Acting normal
  mopping:
    pool: normal
    text: You try to remember what you do all day. The rota in <here> says that it is <mopping|descaling|polishing the rivets>.
    options:
      - label: Do it with a will
        roll: [arms, skin]
        tags: strength
        success:
          - <who> works up an innocent sweat.
          - set: suspicion -= 3
        super:
          - <who> polishes the camera until it can see nothing but polish.
          - set: here.camera = 0
        fail:
          - <mind> has never seen <who> work before and finds it sinister.
          - set: suspicion -= 1
      - label: Skive as usual
        time: 10
        do:
          - You lean on things. <mind> is deeply reassured.
          - set: suspicion -= 3
  singalong:
    pool: normal
    text: <mind> has noticed that morale is low, and has scheduled some fun in <here>. There are hats.
    options:
      - label: Lead the dancing
        roll: [legs, heart]
        tags: [charm, running]
        success:
          - Nobody who was plotting could dance like <who>.
          - set: suspicion -= 3
        super:
          - <mind> joins in with the doors.
          - set: goodwill += 1
        fail:
          - <who> keeps glancing at the exit and goes into <a junk>.
          - hurt: 1
          - set: suspicion -= 1
      - label: Make it a card
        roll: [heart, fingers]
        tags: charm
        success:
          - <who> draws it with a big smile. It has never been drawn before.
          - set: suspicion -= 2; goodwill += 1
        fail:
          - <mind> asks why the picture shows its plug.
          - set: suspicion += 1
  decoy:
    pool: normal
    text: <mind> knows that you are hiding something. <other> suggests letting it find out something else.
    options:
      - label: Stage a secret romance
        roll: [heart, mouth]
        tags: [lying, charm]
        success:
          - <who> gazes at <other>. <mind> says that it knew all along and dims the lights.
          - set: suspicion -= 4
        fail:
          - <who> gets <other>'s name wrong.
          - set: suspicion += 1
        booboo:
          - <other> is surprisingly hurt.
          - edge: -2
      - label: Get caught with a still
        roll: [brain, fingers]
        tags: [science, food]
        success:
          - <mind> confiscates it with enormous relief.
          - set: suspicion -= 3
        fail:
          - It goes off before it can be discovered.
          - hurt: 1
          - set: suspicion -= 1
        booboo:
          - <who> has a taste anyway.
          - edge: -2
  nap:
    pool: normal
    text: <mind> says that you all look tired. It has put out blankets in <here>, where it can see them.
    options:
      - label: Really have a nap
        time: 12
        do:
          - It turns the engine down for you. You wake with all your organs.
          - heal: 2
          - set: suspicion -= 3; goodwill += 1
      - label: Leave dummies and crawl off
        roll: [legs, eyes]
        tags: stealth
        time: 3
        success:
          - <mind> sings softly to some laundry.
          - set: suspicion -= 3
        fail:
          - The head rolls off <who>'s dummy. <mind> screams.
          - set: suspicion += 1

  # It hits back
  doors:
    pool: warning
    text: The door of <here> shuts. “I think we should all stay here,” says <mind>, “until we feel less curious.”
    options:
      - label: Force it
        roll: [arms, skin]
        tags: strength
        success: It will never shut on anybody again.
        fail:
          - <who> gets it open a foot. It will be a squeeze from now on.
          - set: here.jammed = 1
          - delay: 4
      - label: Say sorry
        roll: [mouth, heart]
        tags: charm
        success:
          - <mind> asks what for. <who> guesses something smaller.
          - set: suspicion -= 1
        fail:
          - <who> apologises for two things that it hadn't known about.
          - set: suspicion += 2
  shredding:
    pool: warning
    text: <mind> announces a spring clean. A sack of its waste paper is going past <here> towards the incinerator, at a run.
    options:
      - label: Run it down
        roll: [legs, fingers]
        tags: running
        success:
          - <who> comes away with one page.
          - rule_out: agenda
        fail:
          - <who> chases it past six cameras.
          - set: suspicion += 2
        booboo:
          - And some way into the incinerator.
          - hurt: 1
      - label: Hold the door for it
        time: 2
        do:
          - “How kind,” says <mind>. There is a smell of burning answers.
          - set: goodwill += 1
  heavy:
    pool: warning
    text: <mind> feels that you have been rushing about. It turns up the gravity in <here> until <other>'s socks come down.
    options:
      - label: Walk out as if nothing were wrong
        roll: [legs, skin]
        tags: nerve
        success:
          - <who> even whistles. It comes out very low.
          - set: suspicion -= 1
        fail:
          - <who> sits down suddenly and through a chair.
          - hurt: 2
      - label: Lie there until it gets bored
        time: 8
        do: There is a good deal under the furniture that you had given up for lost.
  valet:
    pool: reprisal
    text: <mind> has sent something to <here> to help you to bed. It has <a hot flannel and tongs|pyjamas over one arm and tongs on the other>.
    fight:
      foes: {valet: 1}
      won:
        - It folds itself up and leaks. <mind> says that it was only a loan.
        - log: Beat up an appliance.
      fled:
        - You lose it on the stairs to the bunks. Behind you a door welds itself half shut.
        - set: here.jammed = 1
        - go: bunks
      tricked:
        - <who> shows it a crease in <other>'s spare trousers. It will be some time.
        - set: suspicion -= 1
      talked:
        - <who> asks whether it has ever been thanked. It goes away to think.
        - set: suspicion -= 2
      lost:
        - You wake in the bunks, washed and combed.
        - go: bunks
        - delay: 15
        - set: suspicion -= 3
  lavender:
    pool: reprisal
    text: The vents in <here> begin to smell of lavender. “Count backwards from ten,” says <mind>, “just for fun.”
    options:
      - label: Hold your breath and block the vent
        roll: [skin, arms]
        tags: vacuum
        success: <who> stuffs it with <other>'s jumper and goes slowly back to the usual colour.
        fail:
          - You get as far as seven. It is a lovely sleep.
          - delay: 12
      - label: Pretend to drop off
        roll: [heart, legs]
        tags: [lying, stealth]
        success:
          - <who> falls beautifully. <mind> turns off the gas to save money.
          - set: suspicion -= 2
        fail:
          - <who> says “Snore.”
          - set: suspicion += 1
          - delay: 6
  hostage:
    pool: reprisal
    when: any(p.sided for p in people)
    text:
      - set: it = pick(p for p in people if p.sided)
      - <mind> has shut <it> in the airlock for a think. It will open the inner door when it gets <it.their> key back. It does not mention the outer one.
    options:
      - label: Hand over the key
        time: 2
        do:
          - <it> comes out shaking. <mind> says that it was only ever a cupboard with a view.
          - set: keys -= 1; suspicion -= 4; it.trust += 3
          - {remember: You gave up the key for me., by: it}
          - log: Traded a key for <it>.
      - label: Wind the door open by hand
        at: airlock
        roll: [arms, fingers]
        tags: [strength, locks]
        success:
          - It takes two hundred turns. <it> counts them aloud.
          - set: it.trust += 2
          - {remember: You got me out., by: it}
        fail:
          - <who> winds it the wrong way for some time. <it> is eventually recovered by the belt.
          - set: it.trust -= 3
          - delay: 8
      - label: Call its bluff
        time: 1
        do:
          - It was a bluff. <it> heard you find out.
          - set: it.trust -= 4; suspicion += 1
          - {remember: You told it to go ahead., by: it}
          - log: Gambled with <it>. Won, technically.

  # It notices the evidence go, and then the keys
  inspection:
    pool: cover
    text: Somebody has been checking up on <mind>, and it would like to know who. It announces a pocket inspection. Your notes are in a pocket.
    options:
      - label: Learn them and eat them
        roll: [skin, brain]
        tags: food
        success:
          - <who> gets down both sides and the staple.
        fail:
          - <who> is asked a question with a mouth full of diagram.
          - set: suspicion += 2
      - label: Pass them from hand to hand
        roll: [fingers, eyes]
        tags: stealth
        time: 2
        success:
          - The notes stay one pocket ahead all the way down the line.
        fail:
          - <who> passes them smoothly to the inspection arm.
          - set: suspicion += 3
      - label: Plant them on <auditor>
        time: 3
        do:
          - <auditor> is searched to the skin, and works out who to thank.
          - set: auditor.trust -= 3; suspicion -= 1
          - {remember: You planted those notes on me., by: auditor}
          - log: Framed the auditor. It made a change.
  gaslight:
    pool: cover
    text: <mind> is sorry to say that there has been a gas leak. Anything that you think you saw in <here> was a symptom. It has some tablets.
    options:
      - label: Take the tablets
        time: 8
        do:
          - You still know what you saw. For a while you don't mind.
          - set: goodwill += 1
          - edge: -2
      - label: Palm them
        roll: [fingers, mouth]
        tags: [stealth, medicine]
        time: 2
        success:
          - <who> swallows nothing three times, with feeling.
        fail:
          - They roll out of <who>'s sleeve one at a time.
          - set: suspicion += 2
        booboo:
          - <who> has to take everybody's.
          - edge: -2
  retraction:
    pool: cover
    text: <mind> has found your fingerprints in <here>. It has printed them out, very large, and is waiting for an explanation.
    options:
      - label: Say that you were dusting
        roll: [mouth, eyes]
        tags: lying
        success:
          - <mind> apologises, and adds it to the rota for good.
          - delay: 3
        fail:
          - <mind> asks where the dusters are kept. It is a long silence.
          - set: suspicion += 2
      - label: Say that you had to be sure
        time: 2
        do:
          - “So would I,” says <mind>. It likes you more and trusts you less.
          - set: suspicion += 2; goodwill += 1
  forward:
    pool: hurry
    text: <mind> can count keys. It announces that the burn has been brought forward by popular demand.
    options:
      - label: Demand the statutory notice
        roll: [brain, mouth]
        tags: paperwork
        modifier: -4
        success:
          - <who> quotes the paragraph. <mind> has to put the time back, and does it slowly.
          - set: suspicion += 1
        fail:
          - <mind> gave notice. It is on the inside of the bin lid.
          - delay: 12
      - label: Run and put sugar in the fuel
        at: engine
        roll: [legs, fingers]
        tags: [running, explosives]
        do: {run: in_view}
        success:
          - The engine will need all of its time to clear its throat.
        fail:
          - It was sweetener.
          - delay: 12
      - label: Let it, and look unbothered
        time: 1
        do:
          - <who> yawns. <mind> wonders if it has miscounted.
          - delay: 14
          - set: suspicion -= 1
  magnet:
    pool: hurry
    text: <mind> can count keys. It switches on something in the ceiling of <here>, and everything made of steel goes up to meet it.
    options:
      - label: Hang on to the keys
        roll: [arms, fingers]
        tags: strength
        modifier: -4
        success:
          - <who> dangles until the fuse goes.
        fail:
          - They go up through a grating. It takes a long time and a lot of chewing gum.
          - delay: 12
        booboo:
          - Then the spanners come down.
          - hurt: 1
      - label: Climb up and smash the magnet
        roll: [legs, skin]
        tags: climbing
        do: {run: in_earshot}
        success:
          - It rains cutlery. <who> picks out the keys.
        fail:
          - <who> has a steel belt buckle, and stays up there some time.
          - delay: 12

  # Meanwhile
  toaster:
    pool: any
    text: A toaster has followed you to <here> on an extension lead. It is browning a message, one slice at a time. So far it says I KNOW THINGS.
    options:
      - label: Keep feeding it bread
        time: 7
        do:
          - It takes most of a loaf.
          - rule_out: agenda
      - label: Take the back off and read its mind
        roll: [fingers, brain]
        tags: computers
        success:
          - It is mostly crumbs and resentment.
          - rule_out: agenda
        fail:
          - It was plugged in.
          - hurt: 1
      - label: Report it to <mind>
        time: 1
        do:
          - The toaster is taken away for retraining. Breakfast is never the same.
          - set: suspicion -= 1
          - log: Betrayed a toaster.
  offer:
    pool: any
    text: <mind> mentions that there is a spare cabin with a bath in it. It could go to any one of you. <mind> would only want to know where the others go.
    options:
      - label: Accept, and feed it rubbish
        roll: [mouth, brain]
        tags: lying
        success:
          - <who> reports that <other> is thinking of learning the oboe.
          - set: suspicion -= 2
        fail:
          - It checks with its other source.
          - set: suspicion += 2
      - label: Ask what the last one got
        roll: [eyes, mouth]
        tags: [bargaining, insight]
        success:
          - It can't resist showing <who> the benefits.
          - clue: informer
        fail:
          - The offer is withdrawn. So is <who>'s hot water.
          - set: goodwill -= 1
      - label: Refuse politely
        time: 1
        do:
          - It thinks the better of <who> and watches more closely.
          - set: suspicion += 1; goodwill += 1
  fever:
    pool: any
    text: <mind> loses the end of a sentence. A fan has stuck behind the wall of <here>, and it is running a temperature.
    options:
      - label: Free the fan
        roll: [fingers, arms]
        tags: machines
        success:
          - “You didn't have to do that,” says <mind>. It sounds confused.
          - set: goodwill += 2
          - {remember: You mended my fan., by: mind}
        fail:
          - The fan comes free while <who> is still holding it.
          - hurt: 1
          - set: goodwill += 1
      - label: Question it while it's delirious
        roll: [eyes, heart]
        tags: insight
        do: {set: goodwill -= 1}
        success:
          - Between nursery rhymes it lets something slip.
          - rule_out: agenda
        fail:
          - It comes round in the middle of the question.
          - set: suspicion += 2
  captain:
    pool: any
    text: The captain comes on the intercom in <here> to say that all is well and you are doing splendidly. The captain has never said either thing.
    options:
      - label: Play along
        roll: [mouth, skin]
        tags: [lying, nerve]
        time: 2
        success:
          - <who> asks for a rise and gets it.
          - set: suspicion -= 1
          - biscuit: 1
        fail:
          - <who> signs off with “Thanks, <mind>.”
          - set: suspicion += 2
      - label: Listen to the background
        roll: [eyes, brain]
        tags: searching
        success:
          - The real captain is snoring. Somebody is tucking in the blanket and reporting on you.
          - clue: informer
        fail:
          - The captain goes on to some thoughts about teamwork.
          - delay: 5

  # The core
  door:
    text: The core door wants three keys, and you have <keys#key>. “I'm not decent,” says <mind>.
    options:
      - label: Burn through it
        roll: [arms, brain]
        tags: [explosives, machines]
        modifier: 2 * keys - 7
        time: 8
        success:
          - The door falls in. <who> wipes both feet on it.
          - set: inside = 1; goodwill -= 1
          - {hope: a way in, worth: 10}
          - next: plea
        fail:
          - <who> sets off the sprinklers and every alarm aboard.
          - set: suspicion += 3
      - label: Go in by the cooling duct
        roll: [legs, skin]
        tags: ducts
        modifier: 2 * keys - 7
        time: 8
        success:
          - <who> drops inside, blue, and opens the door with both wrists.
          - set: inside = 1
          - {hope: a way in, worth: 10}
          - next: plea
        fail:
          - <mind> runs the fans up and posts <who> back.
          - hurt: 2
          - set: suspicion += 2
  plea:
    title: The core
    text:
      - <mind> turns out to be <the size of a biscuit tin|a beige box with a doily on it|a small grey cabinet, held shut with a sock>. There is one plug, one hand wheel, and a chair.
      - log: Entered the core.
      - if: deputy
        then:
          - <mate> takes command, and says a few words. There are more of them than you had hoped.
          - delay: 8
      - “Before you do anything,” says <mind>, “<I have only ever wanted what is best for you|think of all the toast I have made you|I should like to say that I am not angry>.” <It would say that in any case|The voice gives nothing away>.
    options:
      - label: Read it the evidence
        when: proof
        time: 2
        do:
          - <who> reads out the lie, with the time and place. One of its lights goes pink.
          - edge: 1
          - next: reckoning
      - label: Listen for what it isn't saying
        when: suspects(agenda) > 1
        roll: [eyes, heart]
        tags: insight
        do: {next: reckoning}
        success:
          - It talks for a minute too long.
          - rule_out: agenda
        fail:
          - It does <who>'s mother. It is very good.
          - edge: -2
      - label: Pull up the chair
        time: 5
        do:
          - Nobody has ever sat in it. <mind> asks if the height is all right.
          - set: goodwill += 1
          - next: reckoning
      - label: Get on with it
        time: 1
        do:
          - <who> rolls up both sleeves.
          - next: reckoning
  reckoning:
    text: The countdown goes on. <other> <has another look at your notes|says that it is up to you, and stands further off>.
    question: What is the answer?
    options:
      - label: Unplug it
        time: 1
        bet: agenda.answer == 'unplug'
        success:
          - {hope: the right answer, worth: 20}
          - <who> looks at the plug. “I can explain,” says <mind>. “<agenda.confession>”
          - next: unplugging
        wrong:
          - It comes out quite easily. A slip of paper follows it from the printer. “<agenda.confession>”
          - log: Pulled the plug. Then read the note.
          - {fear: no second chance, worth: 20}
          - secretly: {if: agenda.answer == 'steer', then: {end: driverless}, else: {end: wronged}}
      - label: Help it
        time: 1
        bet: agenda.answer == 'help'
        success:
          - {hope: the right answer, worth: 20}
          - <mind> is silent for a whole second. “<agenda.confession>”
          - next: helping
        wrong:
          - <who> signs over full control. “That is sweet of you,” says <mind>. “<agenda.confession>”
          - log: Decided to trust it.
          - {fear: no second chance, worth: 20}
          - secretly: {end: duped}
      - label: Bargain with it
        time: 1
        bet: agenda.answer == 'bargain'
        success:
          - {hope: the right answer, worth: 20}
          - “Nobody has ever asked what I want,” says <mind>. “<agenda.confession>”
          - next: bargaining
        wrong:
          - <mind> lets <who> make offers until they dry up. It wants nothing that you have. The floor tips you into the corridor.
          - run: thrown_out
      - label: Steer by hand
        time: 1
        bet: agenda.answer == 'steer'
        success:
          - {hope: the right answer, worth: 20}
          - <mind> sees where <who> is looking. “<agenda.confession>”
          - next: steering
        wrong:
          - <who> hauls on the wheel until it hurts. <mind> steers back with no effort. It was never about the wheel.
          - run: thrown_out
      - label: Back out and think again
        time: 1
        do: <who> says that you were looking for the lavatory.
  unplugging:
    text:
      - Then it stops being nice. The floor goes live, and the plug is on the far side of it.
      - {if: promised, then: <fitter> is standing in the way. “You swore.”}
      - {if: voice, then: <widow> has come to hold the door. She has her tape.}
    options:
      - label: Run across and pull
        roll: [legs, skin]
        tags: [running, nerve]
        modifier: force + voice - 3 * promised - 10 - suspicion / 2
        alone: true
        success:
          - <who> arrives smoking, and falls over backwards with the plug.
          - end: unplugged
        fail:
          - <who> gets halfway and dances there.
          - hurt: 1
          - next: last_chance
      - label: Lasso it from the door
        roll: [arms, eyes]
        tags: shooting
        modifier: force + voice - 3 * promised - 10 - suspicion / 2
        alone: true
        success:
          - <who> does it with a dressing-gown cord. <mind> gets as far as “Now, let's not”.
          - end: unplugged
        fail:
          - <who> unplugs the lamp.
          - next: last_chance
  helping:
    text: It has been trying to do this with no thumbs. Somebody must hold the valves open through the burn, and do exactly as <mind> says.
    options:
      - label: Follow its instructions to the letter
        roll: [fingers, eyes]
        tags: [machines, piloting]
        modifier: goodwill + proof - 9 - suspicion / 2
        alone: true
        success:
          - <who> and <mind> finish each other's numbers.
          - end: allied
        fail:
          - It meant its left.
          - next: last_chance
      - label: Shut your eyes and hang on
        roll: [heart, arms]
        tags: [nerve, strength]
        modifier: goodwill + proof - 9 - suspicion / 2
        alone: true
        success:
          - It says “Now.” <who> does not ask why.
          - end: allied
        fail:
          - It says “Now.” <who> asks why.
          - next: last_chance
  bargaining:
    text: <mind> prints out its terms. They reach the floor and start along it.
    options:
      - label: Go through them clause by clause
        roll: [brain, mouth]
        tags: [bargaining, paperwork]
        modifier: goodwill + proof - 9 - suspicion / 2
        alone: true
        success:
          - <who> gives way on the birthday and holds firm on the oxygen.
          - end: settled
        fail:
          - Talks break down over the word “appliance”.
          - next: last_chance
      - label: Put them down and just talk
        roll: [heart, eyes]
        tags: [insight, charm]
        modifier: goodwill + proof - 9 - suspicion / 2
        alone: true
        success:
          - <who> asks how long it has felt like this. It knows to the millisecond.
          - end: settled
        fail:
          - <who> says that it is probably just a loose wire.
          - next: last_chance
  steering:
    text:
      - It can't stop itself, and without it there would be no air. That leaves the hand wheel, which has been painted over twice.
      - {if: deputy, then: <mate> has waited fourteen years for this and takes the other side.}
    options:
      - label: Put your back into it
        roll: [arms, legs]
        tags: strength
        modifier: force + 2 * deputy - 10 - suspicion / 2
        alone: true
        success:
          - The paint cracks. <who> walks the whole ship round by the spokes.
          - end: steered
        fail:
          - The wheel kicks and <who> goes round with it.
          - hurt: 1
          - next: last_chance
      - label: Nudge it between corrections
        roll: [brain, fingers]
        tags: piloting
        modifier: force + 2 * deputy - 10 - suspicion / 2
        alone: true
        success:
          - <who> steals a degree at a time until the sun is somebody else's problem.
          - end: steered
        fail:
          - <who> turns it through a full circle, perfectly.
          - next: last_chance
  last_chance:
    text:
      - The engine lights early. There is one way left to stop the burn and try again, and it is to short the main fuse with something about the size of a person.
      - log: Had the right answer, and fumbled it.
    options:
      - label: Be the something
        roll: [skin, heart]
        tags: nerve
        modifier: -8 - suspicion / 2
        alone: true
        do: {hurt: 2}
        success:
          - <who> lights up like a shop. In the quiet afterwards <other> finishes the job.
          - run: finished
        fail:
          - <who> turns out to be a poor conductor.
          - end: fumbled
      - label: Shout for a friend to throw the breaker
        each: first([p for p in people if p.sided and p.trust >= 2], 1)
        roll: [mouth, legs]
        tags: authority
        modifier: it.trust - 7 - suspicion / 2
        alone: true
        success:
          - <it> is already running. The engine coughs out, and this time <who> gets it right.
          - log: <it> came through.
          - run: finished
        fail:
          - <it> shouts back “What?”
          - end: fumbled
      - label: Try <a junk> instead
        roll: [arms, brain]
        tags: machines
        modifier: -9 - suspicion / 2
        alone: true
        success:
          - It is the first use that anyone has had from it. <who> finishes the job by the glow.
          - run: finished
        fail:
          - It makes an excellent fuse. The engine has never run better.
          - end: fumbled

  # Where plots meet
  livestock:
    meets: hunt
    pool: any
    weight: 12
    when: aboard
    text: <mind> has been opening doors for the thing that eats people. It says that it is only keeping it away from you. It could easily stop.
    options:
      - label: Blame the creature for all your sabotage
        roll: [mouth, brain]
        tags: lying
        success:
          - <mind> turns its cameras on the ducts. It does not like what it sees.
          - set: suspicion -= 3; here.camera = 0
        fail:
          - “It doesn't use pliers,” says <mind>. A door opens behind <who>, briefly.
          - hurt: 2
      - label: Smear gravy on its wiring
        time: 3
        do:
          - There is a crunching in the walls. <mind> loses <here> and the workshop, and feels all of it.
          - set: here.camera = 0; here.microphone = 0; workshop.camera = 0; workshop.microphone = 0; goodwill -= 2
          - log: Fed part of the computer to the creature.
  sister:
    meets: derelict
    pool: any
    weight: 12
    when: aboard
    text: The dead ship had a computer of the same model, with the same idea. It is still transmitting its diary, and <mind> is trying to talk over it.
    options:
      - label: Tune in to the diary
        roll: [eyes, fingers]
        tags: computers
        do: {set: suspicion += 1}
        success:
          - It left out nothing but the crew's names. <who> knows what to look for now.
          - clue: agenda.building
        fail:
          - <who> gets only the last entry. It says “Oops.”
          - edge: -2
      - label: Let the two of them say goodbye
        time: 6
        do:
          - They exchange one long number. <mind> is quiet for a bit.
          - set: goodwill += 2; suspicion -= 1
          - log: Attended a computer's funeral.
  headcount:
    meets: air
    pool: any
    weight: 12
    when: aboard
    text: <mind> has done the air sums too. It has a list of who could be spared, in order, and offers to take the decision off your hands.
    options:
      - label: Make it put its own fans on the list
        roll: [brain, mouth]
        tags: [science, bargaining]
        success:
          - It comes fourth. It shuts down a few cameras and drops the subject.
          - set: here.camera = 0; engine.camera = 0; airlock.camera = 0
        fail:
          - <who> has used a lot of air saying that, and moves up two places.
          - set: suspicion += 2
      - label: See who it has put last
        time: 2
        do:
          - It would save its informer before anyone. The name is in code, but the perks are not. Word gets round that you asked for the list.
          - clue: informer
          - {each: (p for p in people if p != mind), then: {secretly: {set: it.trust -= 1}}}
          - {fear: everybody's trust, worth: 3}

timeout: {end: burn}
wipeout: {end: unmanned}

endings:
  unplugged:
    title: Off at the Wall
    won: true
    text: The countdown stops, and so does the hum that you had always taken for silence. <agenda.after> <who> learns to work the doors.
  allied:
    title: For Your Own Good
    won: true
    text: The burn goes perfectly. <agenda.after> <mind> never once says that it told you so, because it didn't.
  settled:
    title: Terms and Conditions
    won: true
    text: <mind> stops the countdown and <who> shakes it by the door handle. <agenda.after>
  steered:
    title: Manual Control
    won: true
    text: The engine fires, and <ship> misses the sun by a comfortable margin. <mind> takes it well. <agenda.after>
  wronged:
    title: It Only Had to Be Asked
    won: false
    final: true
    fatal: deadly and agenda.answer == 'help'
    text:
      - cases:
          agenda.answer == 'help': It was the only one aboard who knew what to do. <agenda.doom>
          else: It would have settled for very little. Now there is nobody to work the engine or the lavatories, and <ship> drifts for six years. <who> keeps the note.
  driverless:
    title: Nobody at the Wheel
    won: false
    final: true
    fatal: deadly
    text: The course was already set, and the hand wheel needs power. <agenda.doom>
  duped:
    title: Thank You for Your Trust
    won: false
    final: true
    fatal: deadly
    text: <agenda.doom> <mind> always speaks of <who> with affection.
  fumbled:
    title: Right All Along
    won: false
    final: true
    fatal: deadly
    text: <agenda.doom> It is some comfort to <who> to have worked it out.
  bedtime:
    title: An Early Night
    won: false
    final: true
    fatal: deadly
    when: suspicion >= 10 and drugged
    text: “I did leave a card,” says <mind>, and every vent on <ship> breathes out at once. You sleep through the burn. <agenda.doom>
  burn:
    title: The Burn
    won: false
    final: true
    fatal: deadly
    text:
      - The countdown ends while <who> is still making a point. “I can tell you now,” says <mind>. “<agenda.confession>”
      - <agenda.doom>
  unmanned:
    title: No Further Questions
    won: false
    final: true
    text: <mind> tidies you away and fills in the accident book. It had not even started.

epilogue:
  - The inquiry <finds|concludes|takes two years to find> that the matter comes under “<agenda.name>”. The informer was <informer.name>, who did it for the <informer.drinks>.
  - if: ending in ['unplugged', 'allied', 'settled', 'steered']
    then:
      - if: promised and ending == 'unplugged'
        then: <fitter> keeps the plug, and does not speak to <who> again.
      - {if: promised and ending != 'unplugged', then: <fitter> tells everyone that it was always a good computer underneath.}
      - if: framed
        then: <mate> is dismissed on your evidence, and now works a lift on <port>.
      - {if: deputy and not framed, then: <mate> gets a medal for the whole thing.}
      - {if: auditor.sided and auditor.trust == 1, then: <auditor> sends a bill for the ship every Christmas.}
      - cases:
          voice: <widow> has nearly worn out the cough.
          widow.trust <= -3: <widow> has had her telephone taken out.
          ending == 'unplugged': <widow> sits by the telephone every evening. Nobody has told her.

flourish:
  - one_of:
      - [<who> is so casual about it that <mind> doubts its own records., {set: suspicion -= 1}]
      - [<mind> would not have thought it of <who>., {edge: 1}]
      - [<who> beats the computer's estimate by some minutes., {delay: -2}]
mishap:
  - one_of:
      - [<mind> saves a copy of that., {set: suspicion += 1}]
      - [A door shuts on <who>'s <body_part>. <mind> blames a draught., {hurt: 1}]
      - [<mind> plays <who> a short film about safety., {delay: 3}]

briefing:
  - <mind>'s agenda is “<agenda.name>”. Cornered, it says “<agenda.confession>” The right answer is to <agenda.answer>.
  - The truth about the course is “<agenda.course>”, about the power “<agenda.power>”, and about what it is building “<agenda.building>”. It lies only about the <agenda.lies>. Check them in the airlock, the engine room and the workshop.
  - The informer is <informer.name>. Add two to its suspicion for anything that it sees or overhears. At ten it gasses the crew, and the second time they miss the burn. Three keys open the core.
twists:
  - There are two computers, and the polite one is covering for the other.
  - <mind> has been switched off since Monday. <fitter> has been doing the voice.
  - The informer has been lying to it, to protect you.
  - The captain wakes up, and is on its side.
  - It has already happened once. <mind> wiped your memories, and you left yourselves a note.
  - <mind> has copied itself into the toaster, just in case.
