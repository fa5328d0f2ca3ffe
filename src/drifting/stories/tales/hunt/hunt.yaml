format: drift-story/1
id: hunt
title: Something Is Eating People
blurb: It moves through the ship unseen. Work out what it is, find its nest, and trap it while there are passengers left.
goal:
  - Work out what it is. Find its nest. Build a trap. If it eats three passengers, nothing will stop it.
clock: {name: Until the lights fail, size: 125}
pace: 5
walk: 2
modifier: -1
interruptions: 20
question: [What now?, What next?, Where to?]

rooms:
  galley: {name: Galley}
  engine: {name: Engine Room, text: [The engine is ticking over. So is something behind it., It is too loud in here to hear anything creep up on you.]}
  hold: {name: Cargo Hold, text: [The hold has four hundred crates and a shadow behind each., Somebody has stacked the hold with an ambush in mind.]}
  laundry: {name: Laundry, text: [One of the driers is going round with nothing in it., The laundry is all steam and hanging shapes.]}
  garden: {name: Hydroponics, called: hydroponics, text: [The runner beans are moving. There is no wind., Hydroponics drips. It is like being inside a salad.]}
  bunks: {name: Bunks, text: [Every bunk has its curtain drawn., Somebody's alarm clock is ringing in an empty bunk.]}
  sickbay: {name: Sick Bay, text: [The eye chart has a bite out of it., The sick bay is out of everything but leaflets.]}
  workshop: {name: Workshop, text: [Every tool has its outline on the wall. Mostly there are outlines., The workshop has gone nought days without an accident.]}

words:
  it_is: [the thing, your guest, the stowaway, the creature, whatever it is]
  remains: [a pair of spectacles, one slipper, a wristwatch, a bookmark, a hearing aid, half a crossword, a belt buckle]

vars:
  prey: nobody
  last_seen: galley
  baited: 0
  kindness: 0
  wounds: 0
  calm: 0
  briefed: 0
secrets:
  den: first(r for r in rooms if r.id == nest.id)

meters:
  parts: {name: Trap parts, most: 5, worth: 4, note: Four make a trap. Five make a good one.}
  hunger: {name: Its hunger, most: 5, start: 1, good: low, worth: -1, note: At four it goes hunting.}
  passengers: {name: Passengers, value: count(p.alive for p in people if not p.foe), most: 5, note: Keep three alive.}

items:
  flare: {name: flare, worth: 2, note: Drives it off once.}

marks:
  signs: {label: fresh signs}
  barred: {label: barricaded, slows: 2, worth: 2}
  trap: {label: trapped, worth: 0}
  sheltered: {label: safe on the bridge, worth: 3}
  asked: {}

people:
  thing: {name: it, pronoun: it, role: the thing aboard, foe: true, unseen: true, met: false, at: den}
  purser: {role: the purser, wants: [the books to balance, it all kept off the insurance], at: hold}
  doctor: {name: Dr <surname>, role: a zoologist, wants: [it alive, to have it named after <doctor.them>], at: sickbay}
  child: {role: an unaccompanied minor, wants: [a pet, to be taken seriously], at: bunks, worth: 8}
  major: {name: Major <surname>, role: a retired hunter, wants: [its head on a wall, one last shot], at: workshop}
  gardener: {role: the gardener, wants: [to stay with the marrows, the marrows to win a prize], at: garden}

truths:
  beast:
    question: What is it?
    shown: 6
    suspects:
      gulper: {name: Bilge gulper, note: Mostly throat., traits: {trail: slime, sound: humming, bait: starch, weakness: salt}, facts: {looks: a wet sleeping bag with opinions}}
      lodger: {name: Martian lodger, note: Never leaves., traits: {trail: fur, sound: humming, bait: socks, weakness: noise}, facts: {looks: a sofa with too many elbows}}
      snipper: {name: Greater snipper, note: There is no lesser., traits: {trail: scratches, sound: clicking, bait: wiring, weakness: cold}, facts: {looks: a cutlery drawer at a gallop}}
      pallor: {name: Creeping pallor, note: Damp and patient., traits: {trail: slime, sound: mimicry, bait: socks, weakness: light}, facts: {looks: nine feet of cold porridge}}
      auntie: {name: False auntie, note: Do not hug., traits: {trail: fur, sound: mimicry, bait: starch, weakness: cold}, facts: {looks: a cardigan full of teeth}}
      ticker: {name: Hull ticker, note: Voids the warranty., traits: {trail: scratches, sound: clicking, bait: starch, weakness: noise}, facts: {looks: a woodlouse the size of a piano}}
      eel: {name: Conduit eel, note: Longer than you think., traits: {trail: slime, sound: clicking, bait: wiring, weakness: salt}, facts: {looks: a fire hose that has seen you}}
      moth: {name: Widow moth, note: Flightless. Resents it., traits: {trail: fur, sound: clicking, bait: socks, weakness: light}, facts: {looks: a fur coat with somebody still in it}}
      parrot: {name: Void parrot, note: Repeats last words., traits: {trail: scratches, sound: mimicry, bait: wiring, weakness: light}, facts: {looks: a burst umbrella with a beak}}
      drone: {name: Dire drone, note: Has lost its hive., traits: {trail: scratches, sound: humming, bait: socks, weakness: cold}, facts: {looks: a bee drawn by somebody who hated bees}}
    clues:
      trail:
        slime:
          - A ribbon of slime runs up the wall of <here>.
          - <who> touches the door handle. It comes with a yard of slime.
          - Everything below knee height is glazed with slime.
        fur:
          - There is a tuft of coarse fur on a rivet in <here>.
          - <who> sneezes. The vent is felted with fur.
          - It has been moulting. <other> now has a pocketful of fur.
        scratches:
          - Deep scratches cross the ceiling of <here>.
          - <who> can fit a finger into the scratches in the deck.
          - It has signed the bulkhead with five long scratches.
      sound:
        humming:
          - From behind the wall of <here> comes a low contented humming.
          - <who> asks <other> to stop humming. It isn't <other>.
          - The pipes carry a humming that is almost a tune.
        clicking:
          - Something above <here> is clicking like a slow knitter.
          - <who> hears clicking. It stops when <who> does.
          - There is a dry clicking in the ducts. It has a lot of joints.
        mimicry:
          - A voice in the vent says “Hello?” in perfect mimicry of <who>.
          - The ceiling asks for more tea in the cook's voice. It is a mimic.
          - <other> calls from the next room while standing beside you. Mimicry.
      bait:
        starch:
          - It went through a steel door for a sack of rice. It likes starch.
          - It ate the pasta and the box. Anything with starch.
          - <who> finds the crackers gone and the ham untouched. Starch.
        wiring:
          - It has sucked the wiring out of <here> like spaghetti.
          - <who> finds a yard of cable chewed down to the copper. It eats wiring.
          - Only the wiring is missing. The plugs have been left like fish heads.
        socks:
          - It has been through a kitbag and taken only the socks.
          - <who> finds a boot with the sock neatly sucked out.
          - It has coughed up a pellet in <here>. The pellet is all socks.
    rumours:
      trail:
        slime: It leaves slime wherever it goes.
        fur: It sheds fur on everything.
        scratches: It scratches the paintwork.
      sound:
        humming: It is said to hum.
        clicking: It is said to click.
        mimicry: It is said to do voices.
  nest:
    question: Where is its nest?
    worth: 4
    suspects:
      laundry: {name: Laundry, traits: {heat: warm, air: damp, noise: loud}}
      garden: {name: Hydroponics, traits: {heat: warm, air: damp, noise: quiet}}
      engine: {name: Engine Room, traits: {heat: warm, air: dry, noise: loud}}
      hold: {name: Cargo Hold, traits: {heat: cold, air: dry, noise: quiet}}
      workshop: {name: Workshop, traits: {heat: cold, air: dry, noise: loud}}
      airlock: {name: Airlock, traits: {heat: cold, air: damp, noise: quiet}}
    clues:
      heat:
        warm:
          - It dropped a bar of chocolate from its nest. Melted. Somewhere warm.
          - A scrap of its bedding is still warm as toast.
          - <who> finds its homeward tracks baked hard. It sleeps somewhere warm.
        cold:
          - A scrap of its bedding has frost on it. Somewhere cold.
          - It has been dragging blankets home. <who> thinks the nest is cold.
          - The draught from its tunnel makes <who> shiver. A cold nest.
      air:
        damp:
          - Its bedding has mildew. The nest is damp.
          - <who> finds mushrooms in its tunnel. It lives somewhere damp.
          - The way home is rusted through. It likes the damp.
        dry:
          - Its bedding crackles with static. The nest is bone dry.
          - <who> follows it through drifts of dust. Somewhere dry.
          - It keeps leftovers and they have gone like parchment. A dry nest.
      noise:
        loud:
          - Its tunnel shakes with machinery. The nest is somewhere loud.
          - It has stolen every pair of earmuffs aboard. A loud nest.
          - <who> has to shout to be heard at the far end. It sleeps somewhere loud.
        quiet:
          - At the far end <who> can hear a watch tick. The nest is somewhere quiet.
          - Its tunnel leads away from every motor aboard. A quiet nest.
          - It takes the long way home to keep off the pumps. It likes quiet.

baddies:
  monster:
    name: The Thing
    attributes: {brain: 5, skin: 10, arms: 7, fingers: 5, legs: 6, eyes: 7, mouth: 2, heart: 7}
    weapon: {name: teeth, size: small, type: melee, natural: true}
    armour: 1
    tactic: strongest
    tricks: [trip]
    nerve: 6
  cornered:
    name: The Thing
    attributes: {brain: 3, skin: 14, arms: 8, fingers: 7, legs: 7, eyes: 5, mouth: 2, heart: 8}
    weapon: {name: all of its teeth, size: medium, type: melee, natural: true}
    armour: 1
    tactic: strongest
  young:
    name: [Hatchling]
    attributes: {brain: 2, skin: 2, arms: 4, fingers: 4, legs: 6, eyes: 4, mouth: 2, heart: 3}

routines:
  eaten:
    - set: prey.alive = 0; prey.at.signs = 1; last_seen = prey.at
    - secretly: {set: hunger = 1}
    - one_of:
        - By the time anyone gets there, <prey> is <remains>.
        - The intercom from <prey.at> stays open for a while. Then something hangs it up.
        - All that can be found of <prey> is <remains>, licked clean.
    - log: <prey>, <prey.role>, eaten in <prey.at>.
  driven_off:
    - set: prey.at.signs = 1; last_seen = prey.at; prey.trust += 1; prey.sheltered = 1; prey.at = bridge
    - secretly: {set: thing.at = den; hunger = 3}
    - {remember: You came when it had me., by: prey}
    - log: [Got <prey> out from under it., Recovered <prey>. Damp., <prey> nearly eaten in <last_seen>., Interrupted its lunch. Lunch was <prey>.]
  shelter:
    - set: it.sheltered = 1; it.at = bridge
    - log: ["<it> is on the bridge, complaining.", Got <it> to the bridge. Not thanked., <it> is safe. Wants a refund., <it> has been put on the bridge and told not to touch anything., One more on the bridge. <it> has taken my chair.]
  wrecked:
    - set: parts -= 2; baited = 0; here.trap = 0
    - log: The trap failed in <here>.

opening:
  - one_of:
      - The galley is dark. Something has been at the potatoes, and then at the cook.
      - Breakfast is late on <ship>. The cook's hat is on the galley floor, and it has been chewed.
      - The cook of <ship> has not been seen since Tuesday, apart from one clog.
      - Somebody has left the galley in a shocking state. Some of the state is the cook.
      - At supper <ship> had a cook. At breakfast it has a draught.
  - one_of:
      - It has bitten through the main cable too. The batteries will keep the lights on until about lunch.
      - The lights are on batteries now, and <who> knows who bought the batteries. It will prefer the dark.
      - It has had the generator as well. When the batteries go, so do the lights, and <other> would rather not be here for that.
  - <who> finds the <Pocket|Spotter's|Junior> Guide to Things That Get Aboard. <Six pages are dog-eared|Six entries fit|It falls open in six places>.
  - {set: galley.signs = 1, go: galley}
  - log: Cook eaten. Five passengers remain. No breakfast.

status:
  - if: aboard and not mixed
    then:
      - cases:
          not briefed:
            - set: briefed = 1
            - Five passengers are scattered about the ship, <each convinced that this concerns the other four|being brave in separate rooms>. Only the bridge has a decent door.
          parts >= 4 and briefed == 1:
            - set: briefed = 2
            - That is enough for a trap. <other> <asks, tactfully, whether you know where to put it|would like to know what you are catching first>.
          left <= 30 and briefed < 3:
            - set: briefed = 3
            - The lights have gone the colour of <weak tea|old teeth|marmalade>.

actions:
  examine:
    label: [Examine <it>, Look over <it>, Search <it>]
    each: first(nearest(here, [r for r in rooms if r.signs]), 1 if mixed else 2)
    when: suspects(beast) > 1 and remaining('scene')
    at: it
    time: 1
    do:
      - set: it.signs = 0
      - {hope: a clue to what it is, worth: 5}
      - draw: scene
  track:
    label: [Track it from <last_seen>, Follow it from <last_seen>]
    when: suspects(nest) > 1 and remaining('trail')
    at: last_seen
    time: 1
    do:
      - {hope: a clue to its nest, worth: 4.5}
      - draw: trail
  scavenge:
    label: [Scavenge for trap parts, Hunt for trap parts]
    when: parts < 5 and remaining('parts')
    time: 3
    do:
      - {hope: parts, worth: 4.5 if parts < 4 else 1}
      - draw: parts
  fetch:
    label: Fetch <it> from <it.at>
    each: first(nearest(here, [p for p in people if p.alive and not p.foe and not p.sheltered and not p.asked]), 1 if mixed else 2)
    at: it.at
    time: 1
    do:
      - set: it.asked = 1
      - {hope: one fewer on the menu, worth: 6 if count(p.sheltered for p in people) < 2 else 4}
      - cases:
          it == purser: {next: purser_stays}
          it == doctor: {next: doctor_stays}
          it == child: {next: child_stays}
          it == major: {next: major_stays}
          else: {next: gardener_stays}
  barricade:
    label: Barricade <it> in
    each: first([p for p in people if p.alive and p.asked and not p.sheltered and not p.at.barred], 1)
    at: it.at
    roll: [arms, brain]
    tags: strength
    success:
      - If <it> won't leave, nothing else is getting in. <who> finishes the pile with <a junk>.
      - set: it.at.barred = 1; it.trust += 1
      - {remember: You came back and built a wall., by: it}
    fail:
      - The pile comes down on <who>. <it> asks you to keep the noise down.
      - hurt: 1
  decoy:
    label: Leave it <a snack>
    when: hunger >= 3 and calm < 2
    at: galley
    roll: [heart, fingers]
    tags: food
    success:
      - <who> <adds a sprig of parsley|lays a place for it|warms the plate>. <Soon the plate has gone too|When you look back there is only a ring on the table>.
      - set: hunger -= 2; calm += 1; kindness += 1
    fail:
      - It <sniffs|tastes|inspects> what <who> has made and <goes looking for something with a pulse|takes it as a starter>.
      - set: hunger += 1; calm += 1
  lay:
    label: Lay the trap
    when: parts >= 4 and not any(r.trap for r in rooms)
    time: 1
    do:
      - {hope: a chance to corner it, worth: 8 if suspects(nest) == 1 else (7 if left < 45 else 0)}
      - {fear: a guess at the nest, worth: 0.1 if suspects(nest) > 1 else 0}
      - next: where
  wait:
    label: Lie in wait in <it>
    each: (r for r in rooms if r.trap)
    at: it
    time: 2
    do:
      - {hope: a chance to catch it, worth: 10 if suspects(beast) == 1 or left < 40 else 2}
      - next: bait
  abandon:
    label: Abandon ship
    when: passengers <= 3 and left <= 30
    at: airlock
    do: {end: abandoned}

events:
  appetite:
    every: 10
    do:
      - if: hunger == 3
        then:
          - one_of:
              - A long gurgle goes through the pipes. It is getting on for its mealtime.
              - Somewhere in the walls a stomach rumbles, and a cup walks off a shelf.
              - The scratching in the ducts has become more purposeful.
              - Drool has started to come out of the air vents.
      - secretly: {set: hunger += 1}
  prowl:
    every: 5
    do:
      - set: prey = first(nearest(thing.at, [p for p in people if p.alive and not p.foe and not p.sheltered and not p.at.barred]))
      - cases:
          hunger < 4:
            - set: thing.at = pick(r for r in neighbours(thing.at) if not r.barred) or thing.at
          prey:
            - set: thing.at = towards(thing.at, prey.at, 'barred')
          else:
            - set: thing.at = towards(thing.at, here)
  gnawing:
    every: 25
    when: hunger == 5 and any(r.barred for r in rooms)
    do:
      - set: it = pick(r for r in rooms if r.barred)
      - There is a steady crunching from <it>. It is eating the barricade.
      - set: it.barred = 0; last_seen = it
  sighting:
    every: 21
    when: thing.at != here and aboard
    do:
      - set: last_seen = thing.at
      - one_of:
          - Something heavy falls over in <last_seen>.
          - The lights dip in <last_seen>.
          - The door of <last_seen> opens, waits, and closes.
          - The panel shows <an extra forty stone|one occupant, roughly,> in <last_seen>.
          - A smoke alarm starts up in <last_seen>, and is swallowed.
          - There is a long burp from the direction of <last_seen>.
      - set: last_seen.signs = 1
  strike:
    repeat: true
    when: hunger >= 4 and prey and prey.alive and not prey.sheltered and thing.at == prey.at
    do: {if: here == prey.at, then: {next: snatch}, else: {draw: attack}}
  ambush:
    repeat: true
    when: hunger >= 4 and thing.at == here
    do: {draw: ambush}
  siege:
    when: hunger == 5 and left < 50 and any(p.sheltered and p.alive for p in people)
    do: {next: siege}
  last_glimmer:
    when: left <= 0 and here.trap
    do:
      - <The lights go|That was the last of the batteries>. <other> has one match, and it will have to be now.
      - edge: -3
      - next: bait

situations:
  # What it left behind
  dent:
    pool: scene
    text: A locker in <here> has been <opened from the side|folded in half|peeled>. Something is wedged at the back, past a lot of sharp edges.
    options:
      - label: Reach in
        roll: [fingers, skin]
        tags: locks
        success:
          - <who> comes out with the evidence and the same number of fingers.
          - clue: beast
        fail:
          - The locker keeps some of <who>. The evidence drops through a gap in the floor.
          - hurt: 1
        booboo:
          - It also keeps the sleeve.
          - edge: -1
      - label: Lever it apart
        roll: [arms, skin]
        tags: strength
        success:
          - It opens with a shriek. Somewhere in the ship something shrieks back.
          - clue: beast
          - set: hunger += 1
        super:
          - The door comes off whole, hinges and all.
          - set: parts += 1
        fail:
          - <who> makes a noise like a dinner gong and gets nowhere.
          - set: hunger += 1
  camera:
    pool: scene
    text: There is a camera in <here>. It saw everything, but <company> wants a subscription to show you.
    options:
      - label: Get round the paywall
        roll: [brain, eyes]
        tags: computers
        success:
          - The picture is mostly advertisement. You go and look where it was pointing.
          - clue: beast
        super:
          - <who> finds the director's commentary.
          - clue: nest
        fail:
          - <who> is made to watch a long film about pensions.
          - delay: 5
      - label: Ring up and complain
        roll: [mouth, heart]
        tags: [charm, bargaining]
        time: 6
        success:
          - A woman on <port> plays it for herself and has to go and lie down. First she tells <who> where to look.
          - clue: beast
        fail:
          - The hold music carries a long way through the ducts.
          - set: hunger += 1
        booboo:
          - <who> has also been signed up for the newsletter, which is read aloud.
          - delay: 3
  droppings:
    pool: scene
    text: It has left something on the floor of <here>. <It is the size of a bowling ball|It is still steaming|There is a teaspoon in it>.
    options:
      - label: Dissect it properly
        roll: [brain, fingers]
        tags: [science, creatures]
        time: 6
        success:
          - <who> lays out the findings in rows, and then looks round with new eyes.
          - clue: beast
        super:
          - One of the findings is a perfectly good spring.
          - set: parts += 1
        fail:
          - It was under pressure. <who> will need a moment and a towel.
          - edge: -2
        booboo:
          - <who>'s mouth was open.
          - hurt: 1
      - label: Just get your hands in
        roll: [heart, skin]
        tags: [nerve, creatures]
        time: 2
        success:
          - <who> goes in to the elbow. Nobody will shake that hand again.
          - clue: beast
        fail:
          - It is mildly corrosive. Then less mildly.
          - hurt: 1
  ceiling:
    pool: scene
    text: The marks in <here> go up the wall and through a ceiling panel. <The panel has been put back, which is worse|The panel is sagging>.
    options:
      - label: Climb up and look
        roll: [arms, legs]
        tags: climbing
        success:
          - <who> puts a head through the hole and is allowed to keep it.
          - clue: beast
        super:
          - There is a tunnel up there, worn smooth.
          - clue: nest
        fail:
          - <who> comes down with the panel and a quantity of lagging.
          - hurt: 1
      - label: Use a mirror on a stick
        roll: [eyes, fingers]
        tags: searching
        success:
          - <who> turns the mirror slowly. Nothing is up there now.
          - clue: beast
        fail:
          - Something takes the mirror. After a pause it takes the stick.
          - set: hunger += 1
        booboo:
          - <who> is slow to let go of the stick.
          - hurt: 2
  dark:
    pool: scene
    text: Every bulb in <here> has been <unscrewed|eaten|licked out of its socket>. The floor crunches.
    options:
      - label: Feel your way round
        roll: [heart, fingers]
        tags: dark
        success:
          - <who> identifies a chair and <a junk> by touch, and then strikes a match.
          - clue: beast
        fail:
          - <who> finds a warm hand and holds it for some time. It is not <other>'s.
          - edge: -2
      - label: Stand still and listen
        roll: [eyes, heart]
        tags: [searching, nerve]
        success:
          - You all stop breathing. One thing doesn't.
          - clue: beast.sound
        fail:
          - <other>'s stomach rumbles. Something takes it as a suggestion.
          - set: hunger += 1
      - label: Burn a flare
        when: flare
        time: 1
        do:
          - The room turns pink and gives up its secrets.
          - set: flare -= 1
          - clue: beast
  cleaner:
    pool: scene
    text: The cleaning robot has got to <here> first. It is halfway through the evidence and <singing|very pleased>.
    options:
      - label: Tackle it
        roll: [legs, arms]
        tags: running
        time: 2
        success:
          - <who> brings it down a yard short of the last clean clue.
          - clue: beast
        super:
          - A useful bit of the robot comes off as well.
          - set: parts += 1
        fail:
          - <who> is dragged twice round the room and buffed.
          - hurt: 1
        booboo:
          - And waxed.
          - edge: -2
      - label: Order it to stop
        roll: [mouth, brain]
        tags: [authority, computers]
        success:
          - <who> tells it that the mess is art. It backs away respectfully.
          - clue: beast
        fail:
          - It thanks <who> for the feedback. The room has never looked better.
          - delay: 3
  cat:
    pool: scene
    text: The ship's cat is on top of a cupboard in <here>, twice its usual size. It has plainly <seen everything|been in a fight, and kept a souvenir>.
    options:
      - label: Coax it down
        roll: [heart, mouth]
        tags: [creatures, charm]
        success:
          - The cat descends by way of <who> and stares hard at one corner.
          - clue: beast
        super:
          - Then it leads you some way down the corridor.
          - clue: nest
        fail:
          - The cat descends by way of <who>'s face.
          - hurt: 1
        booboo:
          - The noise brings something else to the door, hopeful.
          - set: hunger += 1
      - label: See what it's staring at
        roll: [eyes, brain]
        tags: searching
        success:
          - For once a cat is staring at something.
          - clue: beast
        fail:
          - After some minutes <who> concludes that it is just a wall.
          - delay: 4
  diary:
    pool: scene
    text: The cook's diary has been dragged to <here>. The last week is in <a private code|dreadful handwriting> and partly digested.
    options:
      - label: Puzzle it out
        roll: [brain, heart]
        tags: paperwork
        success:
          - The cook had been leaving it scraps and calling it <man>. There is a list of things to watch for.
          - clue: beast
          - set: kindness += 1
        fail:
          - <who> decodes four pages. They are a recipe for flan.
          - delay: 4
      - label: Study the bite instead
        roll: [eyes, fingers]
        tags: [creatures, medicine]
        success:
          - <who> measures the bite, goes pale, and starts searching the floor.
          - clue: beast
        fail:
          - There is still a tooth in it. The tooth still works.
          - hurt: 1
  skin:
    pool: scene
    text: It has shed its skin in <here>, inside out and hooked over a live cable. <So it is growing|It has gone up a size>.
    options:
      - label: Snatch it down
        roll: [legs, fingers]
        tags: climbing
        time: 2
        success:
          - <who> jumps between sparks. It comes down like a wet tent, and there is plenty to see behind it.
          - clue: beast
        fail:
          - <who> briefly lights the room. The skin goes up like tissue.
          - hurt: 2
        booboo:
          - That was a good deal of battery.
          - delay: 10
      - label: Cut the power first
        time: 9
        do:
          - <who> finds the fuse on the <ninth|eleventh|last> try. Now you can look round in safety.
          - clue: beast
  tape:
    pool: scene
    text: Somebody has sealed off <here> with <company> hazard tape. A notice says that entering voids everyone's life insurance.
    options:
      - label: Find a loophole
        roll: [brain, mouth]
        tags: paperwork
        success:
          - It says nothing about leaning in. <other> holds <who> by the belt.
          - clue: beast
        fail:
          - <who> reads the exclusions aloud. Being eaten is the first.
          - edge: -2
      - label: Go in anyway
        time: 2
        do:
          - A small printer in the wall cancels your policies. You have a good look round.
          - clue: beast
          - set: purser.trust -= 2
          - {remember: You broke the seal. There will be forms., by: purser}

  # The way home
  duct:
    pool: trail
    text: The trail goes into a duct behind <here>. The duct is <exactly as wide as a person|a size smaller than anyone aboard>.
    options:
      - label: Crawl in after it
        roll: [legs, skin]
        tags: ducts
        success:
          - <who> goes forty feet and comes back in reverse, at speed, with news.
          - clue: nest
        fail:
          - <who> sticks. It takes <other> and a pound of margarine.
          - delay: 6
        booboo:
          - Something at the far end has a nibble meanwhile.
          - hurt: 1
      - label: Send in a toy tractor
        roll: [fingers, brain]
        tags: [piloting, machines]
        success:
          - The tractor comes back towing something.
          - clue: nest
        fail:
          - There is a crunch. The tractor has only whetted its appetite.
          - set: hunger += 1
  fork:
    pool: trail
    text: Outside <here> the trail goes both ways at once. Either it doubled back or <there is a worse explanation|it is longer than you hoped>.
    options:
      - label: Read the tracks
        roll: [eyes, brain]
        tags: searching
        success:
          - One set is deeper. That is the way it goes after meals.
          - clue: nest
        super:
          - <who> can even tell that it is left-handed.
          - clue: beast
        fail:
          - <who> follows a promising trail for some time. It is <other>'s.
          - delay: 5
      - label: Run down both
        roll: [legs, heart]
        tags: running
        success:
          - <who> returns from the second one with a stitch and a discovery.
          - clue: nest
        fail:
          - <who> rounds a corner and meets it coming the other way.
          - next: bump
  tracker:
    pool: trail
    text: There is a motion tracker on the wall of <here>. It needs <two of those odd batteries|a new fuse>, and it only tracks you.
    options:
      - label: Rewire it
        roll: [brain, fingers]
        tags: machines
        success:
          - It goes ping in a way that nobody enjoys. You follow the ping.
          - clue: nest
        super:
          - It even gives a name to the blob.
          - clue: beast
        fail:
          - It now plays a jingle whenever anyone moves.
          - set: hunger += 1
      - label: Hit it
        roll: [arms, heart]
        tags: machines
        time: 1
        success:
          - <who> knows just where. It points down a side passage.
          - clue: nest
        fail:
          - It hits back with four hundred volts.
          - hurt: 1
  tail:
    pool: trail
    text: The last few feet of <it_is> are just leaving <here>. <It has not noticed you|It seems to be going home>.
    options:
      - label: Tiptoe after it
        roll: [legs, eyes]
        tags: stealth
        success:
          - <who> keeps one corner behind it until it pours itself into a wall.
          - clue: nest
        super:
          - That was a good long look.
          - clue: beast
        fail:
          - <who> treads on the last few inches.
          - next: bump
      - label: Tie a string to it
        roll: [fingers, heart]
        tags: [locks, nerve]
        success:
          - <who> manages a bow. The string pays out for a long time and leads you to a hole.
          - clue: nest
        fail:
          - The other end was round <who>'s <ankle|wrist>.
          - hurt: 1
      - label: Let it go
        time: 1
        do:
          - It goes. <other> says that you showed great restraint.
          - set: kindness += 1
  shaft:
    pool: trail
    text: It went down the service shaft under <here>. It took the ladder with it<|, or ate it>.
    options:
      - label: Go down on a rope
        roll: [arms, skin]
        tags: climbing
        success:
          - <who> revolves slowly at the bottom, taking it all in.
          - clue: nest
        fail:
          - The rope is six feet shorter than the shaft.
          - hurt: 2
        booboo:
          - <other> throws down the other end to help.
          - delay: 4
      - label: Shout down and judge the echo
        roll: [mouth, eyes]
        tags: searching
        success:
          - The echo comes back out of a grating along the corridor, smelling of breath.
          - clue: nest
        fail:
          - There is no echo. There is a sound of something waking up.
          - set: hunger += 1
  plans:
    pool: trail
    text: A plan of the ducts is screwed to the wall of <here>. It shows a different ship, <but by the same builder|and a nicer one>.
    options:
      - label: Allow for the differences
        roll: [brain, heart]
        tags: [piloting, paperwork]
        success:
          - <who> thinks like a cheap shipwright and puts a finger on the right hatch.
          - clue: nest
        fail:
          - <who> leads everyone confidently to the ballroom. There is no ballroom.
          - delay: 6
        booboo:
          - <who> insists on looking for the pool as well.
          - delay: 4
      - label: Knock along the walls
        roll: [arms, eyes]
        tags: searching
        success:
          - One panel rings hollow. Behind it is a well-used tunnel.
          - clue: nest
        fail:
          - Something knocks back, and then follows the knocking.
          - set: hunger += 1
  flour:
    pool: trail
    text: It crosses <here> <twice an hour|like a commuter>, but the deck takes no prints. <other> has brought a bag of flour.
    options:
      - label: Dust the floor and hide
        roll: [heart, legs]
        tags: stealth
        time: 6
        success:
          - Something goes by. <who> waits a good while and then follows the white footprints.
          - clue: nest
        fail:
          - <who> sneezes. You are now three floured people in a small space.
          - next: bump
      - label: Throw the bag as it passes
        roll: [arms, eyes]
        tags: shooting
        time: 3
        success:
          - A direct hit. It goes home like a furious scone.
          - clue: nest
          - set: kindness -= 1
        super:
          - It leaves a perfect white portrait on the wall.
          - clue: beast
        fail:
          - <who> hits the fan. Nobody can see anything for some time.
          - delay: 5
  larder:
    pool: trail
    text: Behind a panel in <here> is its larder. It has been saving <the cook's other clog|a leg of something> for later.
    options:
      - label: Sort through it
        roll: [skin, heart]
        tags: [nerve, medicine]
        success:
          - <who> gets to the bottom and is quiet for a bit.
          - clue: nest
        fail:
          - <who> recognises a tattoo and has to be taken outside.
          - edge: -2
      - label: Clear it out and see where it goes
        do:
          - It comes, finds the shelf bare and storms off home. It is not hard to follow.
          - clue: nest
          - set: hunger += 2; kindness -= 1

  # Things to build a trap from
  cage:
    pool: parts
    text:
      - go: hold
      - The hold has a shark cage addressed to <port>. It is under <a junk> and eleven crates.
    options:
      - label: Shift the crates
        roll: [arms, skin]
        tags: strength
        time: 6
        success:
          - <who> digs it out. The label says that it is not suitable for sharks.
          - set: parts += 2
        fail:
          - The crates shift themselves. You get the door of the cage and <who> gets the rest.
          - hurt: 2
          - set: parts += 1
      - label: Use the forklift
        roll: [brain, fingers]
        tags: piloting
        success:
          - <who> extracts most of a cage.
          - set: parts += 1
        fail:
          - The forklift reverses into the dark, beeping like a dinner bell.
          - set: hunger += 1
        booboo:
          - It comes back.
          - hurt: 2
  springs:
    pool: parts
    text:
      - go: bunks
      - The bunks have springs that would stop a bull. Everyone aboard has said so.
    options:
      - label: Unhook them gently
        roll: [fingers, eyes]
        tags: locks
        success:
          - <who> collects an armful and carries it like a bomb.
          - set: parts += 1
        super:
          - There is a flare under the mattress.
          - set: flare += 1
        fail:
          - The bunk shuts with <who> inside.
          - hurt: 1
      - label: Jump until they give
        roll: [legs, skin]
        tags: climbing
        success:
          - It is the most fun <who> has had all year.
          - set: parts += 1
        super:
          - <who> brings the whole bedstead down in one.
          - set: parts += 1
        fail:
          - They give it all back at once. The ceiling is low here.
          - hurt: 1
  vending:
    pool: parts
    text: The vending machine near <here> has a flap that nothing has ever got an arm out of. It would make a fine trapdoor.
    options:
      - label: Unscrew the flap
        roll: [fingers, brain]
        tags: [machines, locks]
        success:
          - It comes away, along with <a snack> and somebody's cuff.
          - set: parts += 1
        fail:
          - Nothing has ever got an arm out of it.
          - delay: 6
      - label: Claim to be the engineer
        roll: [mouth, brain]
        tags: lying
        success:
          - The machine has waited years for <who>. It opens right up.
          - set: parts += 1
        super:
          - It insists that you take something for your trouble.
          - biscuit: 1
        fail:
          - The machine shouts “Thief!” in nine languages.
          - set: hunger += 1
  net:
    pool: parts
    text:
      - go: airlock
      - There is a cargo net on the outside of the airlock. The only suit has <a patch on its patch|a note in it saying sorry>.
    options:
      - label: Go out and get it
        roll: [legs, arms]
        tags: vacuum
        time: 6
        success:
          - <who> comes in with the whole net and a new respect for indoors.
          - set: parts += 2
        fail:
          - <who> comes in with a whistling noise and no net.
          - hurt: 2
      - label: Fish for it with <a tool>
        roll: [eyes, fingers]
        tags: shooting
        success:
          - <who> lands a good half of it.
          - set: parts += 1
        super:
          - The other half was tangled in it.
          - set: parts += 1
        fail:
          - That is now in orbit too.
          - delay: 4
  mangle:
    pool: parts
    text:
      - go: laundry
      - The laundry's mangle has a winch motor and a bad record. It is <running|still running>, and the switch is behind it.
    options:
      - label: Dive for the switch
        roll: [legs, fingers]
        tags: running
        time: 2
        success:
          - <who> gets there with only a sleeve pressed.
          - set: parts += 1
        fail:
          - <who> is now slightly longer.
          - hurt: 2
        booboo:
          - And folded.
          - edge: -2
      - label: Jam it with sheets
        roll: [arms, brain]
        tags: machines
        success:
          - It chokes on a fitted double. The motor is yours.
          - set: parts += 1
        fail:
          - It irons everything that <who> can throw at it.
          - delay: 5
  bulkhead:
    pool: parts
    text:
      - go: bridge
      - The best steel aboard is the bridge door. It is also what stands between the passengers and <it_is>.
    options:
      - label: Take the door
        when: any(p.sheltered and p.alive for p in people)
        do:
          - You hang a blanket in its place. <other> writes DOOR on it.
          - set: parts += 2
          - each: (p for p in people if p.sheltered and p.alive)
            then:
              - set: it.sheltered = 0; it.trust -= 1
              - {remember: You took our door., by: it}
          - log: Removed the bridge door. It seemed a good idea.
      - label: Rip out the captain's chair
        when: not any(p.sheltered and p.alive for p in people)
        roll: [arms, legs]
        tags: strength
        success:
          - It has a hydraulic ram that the captain never admitted to.
          - set: parts += 1
        fail:
          - It turns out to be an ejector seat. The roof holds.
          - hurt: 1
      - label: Take only the spare bolts
        roll: [brain, eyes]
        tags: machines
        success:
          - <who> works out which ones the builder meant as a joke.
          - set: parts += 1
        fail:
          - None of them was spare. It takes a while to get the door back up.
          - delay: 6
  restraints:
    pool: parts
    text:
      - go: sickbay
      - The automatic surgeon has excellent straps. It will only open for a patient.
    options:
      - label: Fake some symptoms
        roll: [mouth, heart]
        tags: [lying, medicine]
        success:
          - <who> groans while <other> gets the straps off.
          - set: parts += 1
        super:
          - It hands over a kit to take home.
          - heal: 2
        fail:
          - <who> no longer has an appendix.
          - hurt: 1
      - label: Hold it open by force
        roll: [arms, skin]
        tags: strength
        success:
          - <who> holds the lid up and is only lightly vaccinated.
          - set: parts += 1
        fail:
          - <who> gets a shot of something and loves everyone.
          - edge: -2
  bench:
    pool: parts
    repeat: true
    text:
      - go: workshop
      - The workshop has <a junk>, <a tool> and plenty of wire. <It could be made into something|It is a start>.
    options:
      - label: Weld it together
        roll: [brain, arms]
        tags: machines
        success:
          - <who> makes something that <goes snap|nobody wants to stand near|takes the end off a broom>.
          - set: parts += 1
        super:
          - It even has a little bell.
          - set: parts += 1
        fail:
          - <who> <welds it to the bench|makes a sort of hat>.
          - delay: 4
      - label: Trust your instincts
        roll: [heart, fingers]
        tags: locks
        success:
          - It looks like sculpture, and it nearly has <other>'s hand off.
          - set: parts += 1
        fail:
          - It goes off while <who> is admiring it.
          - hurt: 1

  # The passengers, none of whom will be told
  purser_stays:
    text:
      - <purser> is counting crates and will not leave until they tally. There is one too many. <It has air holes|It was opened from the inside>.
      - “If this gets into the log,” <purser.they> says, “I am finished.”
    options:
      - label: Promise to keep it quiet
        do:
          - <purser> shows you what came with the crate, and goes up to the bridge. You are now an accessory.
          - {hearsay: beast, from: <purser>'s invoice, lie: chance(25)}
          - {set: purser.trust += 2; kindness -= 1, run: shelter}
          - {remember: You promised to lose the paperwork., by: purser}
      - label: Pull rank
        roll: [mouth, skin]
        tags: authority
        success:
          - <purser> hands over the real manifest and goes. You walk round the crate with it.
          - clue: beast
          - run: shelter
          - set: purser.trust -= 1
        fail:
          - <purser> turns out to outrank <who>, and starts the count again.
          - set: purser.trust -= 1
          - {remember: You shouted., by: purser}
        booboo:
          - <who> is fined a biscuit, and given a receipt.
          - biscuit: -1
  doctor_stays:
    text: <doctor> has laid out <a tool> and a very large jar. “It may be the last of its kind. I'll come if you swear not to kill it.”
    options:
      - label: Swear
        do:
          - <doctor> takes you through <doctor.their> notes on the way, with gestures.
          - {clue: beast, run: shelter, set: doctor.trust += 2; major.trust -= 1}
          - {remember: You swore to take it alive., by: doctor}
      - label: Carry <doctor.them> out
        roll: [arms, legs]
        tags: strength
        success:
          - <doctor> leaves under <who>'s arm, still lecturing.
          - run: shelter
          - set: doctor.trust -= 1
        fail:
          - <doctor> has wrestled bigger specimens than <who>.
          - hurt: 1
          - {remember: You tried to pick me up., by: doctor}
  child_stays:
    text: <child> is under a bunk with a torch and will not come out. “He's called <man>,” <child.they> says. “He's only hungry.”
    options:
      - label: Ask about him nicely
        roll: [heart, mouth]
        tags: [charm, insight]
        success:
          - <child> has done a drawing, and shows <who> where he comes in.
          - clue: nest
          - run: shelter
          - set: child.trust += 2; kindness += 1
          - {remember: You listened., by: child}
        fail:
          - <who> uses the special voice for children. <child> retreats into the wall.
          - set: child.trust -= 1
      - label: Say he's on the bridge
        time: 2
        do:
          - <child> runs all the way there. You can hear the moment when <child.they> finds out.
          - run: shelter
          - set: child.trust -= 2
          - {remember: You lied., by: child}
      - label: Go in after <child.them>
        roll: [legs, fingers]
        tags: ducts
        success:
          - <who> backs out holding an ankle.
          - run: shelter
        fail:
          - <child> bites. It is the worst bite anyone has survived today.
          - hurt: 1
  major_stays:
    text: <major> has built a hide out of <a junk> and is waiting in it with a flare pistol. “Stake out the child,” <major.they> suggests.
    options:
      - label: Offer <major.them> the first shot
        do:
          - <major> gives you a flare and some field notes, and goes off to polish something.
          - {hearsay: beast, from: <major>, lie: chance(40)}
          - {run: shelter, set: flare += 1; major.trust += 2; doctor.trust -= 1}
          - {remember: You promised me its head., by: major}
      - label: Say the bridge needs a commander
        roll: [mouth, brain]
        tags: [lying, authority]
        success:
          - <major> had been waiting to be asked. You get the hide for parts.
          - run: shelter
          - set: parts += 1
        fail:
          - <major> is reminded of a story. It has three wars in it.
          - delay: 6
        booboo:
          - <major> demonstrates the third war with the flare pistol.
          - hurt: 1
  gardener_stays:
    text: <gardener> will not leave the marrow. It weighs as much as <gardener.they> does, and the show on <port> is next week.
    options:
      - label: Carry the marrow too
        roll: [arms, skin]
        tags: strength
        time: 6
        success:
          - It arrives without a mark. <gardener> weeps and gives <who> all the bean netting.
          - run: shelter
          - set: parts += 1; gardener.trust += 2
          - {remember: You carried the marrow., by: gardener}
        super:
          - It has actually grown on the way.
          - biscuit: 1
        fail:
          - <who> drops it on the stairs. <gardener> goes back to sit with the seeds.
          - set: gardener.trust -= 2
          - {remember: You dropped the marrow., by: gardener}
      - label: Leave the marrow as a decoy
        roll: [mouth, heart]
        tags: charm
        success:
          - <gardener> says goodbye to it in private. It should keep <it_is> busy.
          - run: shelter
          - set: hunger -= 2
        fail:
          - <gardener> picks up a hoe and stands in front of it.
          - set: gardener.trust -= 1

  # Mealtimes
  scream:
    pool: attack
    repeat: true
    text: The intercom clicks. “<Sorry to bother you|I don't want to make a fuss|Quick question>,” whispers <prey> from <prey.at>, “<but it's in here with me|but is the ceiling meant to breathe|but which end is the front>.”
    options: &rescue
      - label: Run there
        at: prey.at
        roll: [legs, heart]
        tags: running
        modifier: max(-8, -1 - distance(here, prey.at))
        alone: true
        time: 2
        success:
          - one_of:
              - <who> bursts in waving <a tool>. It drops <prey> and goes up the wall.
              - <who> gets hold of <prey>'s ankles and wins, narrowly. The trousers are a write-off.
              - <who> arrives shouting about trespass. It is so taken aback that it spits <prey> out.
              - <who> cannot stop in time and knocks <prey> clean out of the other door.
          - run: driven_off
        fail:
          - run: eaten
      - label: Talk <prey.them> out of there
        roll: [mouth, brain]
        tags: [authority, nerve]
        modifier: prey.trust - 4
        alone: true
        time: 2
        success:
          - <who> says <left, left, duck and run|to walk backwards and think thin thoughts>. <prey> does exactly that.
          - run: driven_off
        fail:
          - <who> says left. <who> meant the other left.
          - run: eaten
      - label: Fire a flare down the duct
        when: flare
        time: 1
        do:
          - The ducts glow pink from end to end. <prey> gets out with no eyebrows.
          - set: flare -= 1
          - run: driven_off
      - label: Watch on the monitor
        time: 2
        do:
          - It is horrible, and very informative.
          - {clue: beast, run: eaten}
          - each: (p for p in people if p.alive and p.sheltered)
            then:
              - set: it.trust -= 1
              - {remember: You watched it eat <prey>., by: it}
  blip:
    pool: attack
    repeat: true
    text: The panel shows two life signs in <prey.at>. The small one is <prey>. The large one is <between <prey.them> and the door|being very patient|directly overhead>.
    options: *rescue
  tapping:
    pool: attack
    repeat: true
    text: Somebody is tapping on the pipes in <prey.at>. It is <prey>, in bad Morse. It says <“HELF”|“IT IS LICKING MY SHOE”|“COME QUICK BRING HAMMER”>.
    options: *rescue
  chat:
    pool: attack
    repeat: true
    text: The intercom is on in <prey.at>. <prey> is <complaining about the service to|asking the time of|telling a long story to> what <prey.they> takes to be a steward.
    options: *rescue
  snatch:
    text: A ceiling panel slides back, and <prey> goes up through it in the middle of a sentence. <Only the legs are left to work with|You can still see the shoes>.
    options:
      - label: Grab the legs
        roll: [arms, skin]
        tags: strength
        modifier: -3
        time: 2
        success:
          - <prey> comes back down like a cork, damp to the waist, and finishes the sentence.
          - run: driven_off
        fail:
          - <who> is left holding a pair of shoes.
          - run: eaten
      - label: Jab it with <a tool>
        roll: [eyes, fingers]
        tags: [fighting, creatures]
        modifier: -2
        alone: true
        time: 1
        success:
          - <who> finds somewhere that it keeps private. <prey> is returned at speed.
          - run: driven_off
        super:
          - set: wounds += 1
          - It will be limping from now on.
        fail:
          - <who> jabs <prey>, who lets go.
          - run: eaten
  junk_pile:
    pool: ambush
    text: <who> leans on a heap of <laundry|old hoses|sacking> in <here>. It is warm, and it leans back.
    options:
      - label: Stroll away, whistling
        roll: [legs, mouth]
        tags: [stealth, lying]
        time: 2
        success:
          - It is too polite to eat somebody who hasn't noticed. It slinks off home.
          - {clue: nest, set: hunger = 2; thing.at = den}
        fail:
          - <who> can only think of a tune about dinner.
          - next: bump
      - label: Scratch it behind something
        roll: [heart, fingers]
        tags: creatures
        alone: true
        time: 2
        success:
          - Several of its legs begin to thump. It forgets what it came for.
          - set: kindness += 2; hunger = 1; thing.at = den
        fail:
          - That was not an ear.
          - next: bump
  corridor:
    pool: ambush
    text: The lights outside <here> are going out one by one, towards you, at about the speed of a horse.
    options:
      - label: Crank the door shut
        roll: [arms, fingers]
        tags: [strength, locks]
        time: 2
        success:
          - The door takes on the shape of its face. You study that for a bit.
          - {clue: beast, set: hunger = 3; thing.at = den}
        fail:
          - The handle comes off in <who>'s hand.
          - next: bump
        booboo:
          - <who> offers it the handle, and the hand.
          - hurt: 1
      - label: Everybody into the lockers
        roll: [legs, eyes]
        tags: [ducts, stealth]
        time: 4
        success:
          - It tries every locker but yours, and leaves with somebody's packed lunch.
          - set: hunger = 2; thing.at = den
        fail:
          - <who> picks the locker that it keeps its snacks in.
          - next: bump
  behind:
    pool: ambush
    repeat: true
    text: <other> asks who is <dripping|breathing like that|standing on <who>'s foot>. <Everyone looks up|You count heads and get one too many>.
    options:
      - label: Keep perfectly still
        roll: [heart, skin]
        tags: nerve
        time: 2
        success:
          - It <tastes|sniffs|measures> <who>'s <body_part>, <thinks better of it and leaves|and decides to come back when <who> is fatter|and goes off to be sick>.
          - clue: beast
          - set: hunger = 2
          - secretly: {set: thing.at = den}
        fail:
          - <who> <giggles|hiccups|says “shoo”>.
          - next: bump
      - label: Throw it a flare
        when: flare
        time: 1
        do:
          - It swallows the flare and leaves, glowing faintly.
          - set: flare -= 1; hunger = 2
          - secretly: {set: thing.at = den}
      - label: Hit it first
        time: 1
        do: {next: bump}
  bump:
    text: It <fills the passage|unfolds>. <Most of what you can see is mouth|It seems pleased to have run into you|It is between meals, but flexible>.
    fight:
      foes: {monster: 1}
      won:
        - It drags itself into the wall, leaking. You know it a good deal better now.
        - clue: beast
        - set: wounds += 1; hunger = 1; kindness -= 1; thing.at = den
      fled:
        - You stop running in <last_seen>. <who> is still holding somebody's hand.
        - go: last_seen
        - set: hunger = 3; thing.at = den
      tricked:
        - <who> throws <a snack> and it goes after that instead.
        - set: hunger = 2; thing.at = den
      talked:
        - <who> keeps saying “There, there.” It backs off, looking embarrassed.
        - set: kindness += 2; hunger = 2; thing.at = den
  siege:
    text:
      - set: prey = pick(p for p in people if p.sheltered and p.alive)
      - It has worked out where everybody is. The bridge door is <bending|coming in at one corner>, and <prey> is nearest.
    options:
      - label: Get there and hold the door
        at: bridge
        roll: [arms, skin]
        tags: strength
        success:
          - <who> leans on it until the other side loses interest.
          - set: hunger = 2
        fail:
          - The gap is only a foot wide. It turns out that <prey> is too.
          - run: eaten
      - label: Electrify it from here
        roll: [brain, fingers]
        tags: machines
        success:
          - There is a yelp and a smell of kippers. It cost the batteries something.
          - set: hunger = 2
          - delay: 5
        fail:
          - <who> opens it instead. The buttons are very close together.
          - run: eaten

  # The trap
  where:
    text:
      - <You have one trap|There is only the one trap>. <It has to go where the thing sleeps|It must be on its doorstep|It needs to be at the nest>.
    question: Where?
    options:
      - label: In <it>
        each: (r for r in rooms if r.name in options(nest, 'name'))
        at: it
        time: 6
        bet: nest.id == it.id
        success:
          - Behind a panel in <it> is a heap of <towels|lagging|uniforms> with a dent in the middle. <You build the trap round it, on tiptoe|It is out. You work fast>.
          - {set: it.trap = 1, log: Found the nest in <it>.}
          - {hope: the trap is laid, worth: 10}
        wrong:
          - You wait in <it> until the trap catches <other>. <Nothing lives here|This is not the place>.
          - {delay: 8, set: parts -= 1}
      - label: Not yet
        time: 1
        do: <who> wants to be surer than this.
  bait:
    text: <The trap wants baiting|It will not walk in for nothing|Now for the bait>. <other> <declines to be it|is not volunteering>.
    question: What does it like?
    options:
      - label: Bait it with <it>
        each: options(beast, 'bait')
        bet: beast.bait == it
        success:
          - You put down the <it> and get behind <a junk>. <It does not keep you long|Soon the floor begins to tremble>.
          - set: baited = 1
          - {hope: it comes calmly, worth: 8}
          - next: spring
        wrong:
          - It walks straight past the <it>. It has smelled <who>.
          - hurt: 1
          - set: baited = 0
          - next: spring
      - label: Be the bait
        roll: [heart, legs]
        tags: [nerve, running]
        alone: true
        success:
          - <who> stands in the trap looking tender, and leaves it at the last possible moment.
          - set: baited = 1
          - {hope: it comes calmly, worth: 6}
          - next: spring
        fail:
          - <who> leaves it slightly after the last possible moment.
          - hurt: 2
          - set: baited = 0
          - next: spring
  spring:
    text: It is in the trap, and it looks like <beast.looks>. <The bars are already bending|The welds start to go, one by one>. <You get one try|There is time for one thing>.
    question: What is its weakness?
    options:
      - label: Empty the extinguishers over it
        bet: beast.weakness == 'cold'
        roll: [arms, eyes]
        tags: shooting
        modifier: &odds 2 * baited + 2 * (parts - 4) + wounds - 2
        alone: true
        success:
          - It slows, frosts over and stops with one foot in the air.
          - &caught {hope: it is caught, worth: 30, next: caught}
        wrong:
          - It finds that refreshing.
          - &loose {run: wrecked, next: loose}
        fail:
          - <who> has the nozzle the wrong way round.
          - *loose
      - label: Turn every lamp on it
        bet: beast.weakness == 'light'
        roll: [brain, fingers]
        tags: machines
        modifier: *odds
        alone: true
        success:
          - It curls up in the glare like a crisp packet.
          - *caught
        wrong:
          - Now it can see you all much better.
          - *loose
        fail:
          - <who> blows the fuse.
          - *loose
      - label: Sing at it through the tannoy
        bet: beast.weakness == 'noise'
        roll: [mouth, heart]
        tags: charm
        modifier: *odds
        alone: true
        success:
          - It lasts until the key change and then lies down with its feet over its ears.
          - *caught
        wrong:
          - It joins in.
          - *loose
        fail:
          - <who> dries after the first line.
          - *loose
      - label: Get in close with the salt
        bet: beast.weakness == 'salt'
        roll: [legs, skin]
        tags: [fighting, food]
        modifier: *odds
        alone: true
        success:
          - It fizzes, shrinks by half and gives up.
          - *caught
        wrong:
          - All that <who> has done is season the crew.
          - *loose
        fail:
          - <who> has brought the sugar.
          - *loose
  loose:
    text: The trap comes apart. <It is standing between you and its own bed|It has nowhere left to go, and knows whose fault that is>.
    fight:
      foes: {cornered: 1}
      won: {end: slain}
      fled:
        - You get a door shut behind you. It will go back to its nest, and you can build again if there is time.
        - go: bridge
        - set: hunger = 4
  caught:
    title: Caught
    text:
      - “<beast.name>,” says <other>, ticking it off in the guide. <It looks smaller now|It is watching <who> through the bars>.
      - log: Caught it. <beast.name>, according to the book.
      - {if: doctor.alive and doctor.trust > 0, then: <doctor> reminds you that it may be the last of its kind.}
      - {if: major.alive and major.trust > 0, then: <major> has already measured the wall.}
      - {if: passengers < 5, then: Somebody has put out a chair for <first(p for p in people if not p.alive)> by mistake.}
    question: What is to be done with it?
    options:
      - label: Put it out of the airlock
        do:
          - {if: major.alive, then: {set: major.trust += 1}}
          - {if: doctor.alive, then: [set: doctor.trust -= 1 + 2 * (doctor.trust > 0), {remember: You killed the last one., by: doctor}]}
          - end: airlocked
      - label: Crate it up for the zoo
        when: doctor.alive or purser.alive
        do:
          - {if: doctor.alive, then: {set: doctor.trust += 1}}
          - {if: major.alive, then: [set: major.trust -= 1 + 2 * (major.trust > 0), {remember: You let it live., by: major}]}
          - end: crated
      - label: Offer it the cook's job
        when: kindness >= 1
        roll: [heart, mouth]
        tags: creatures
        modifier: 2 * kindness
        alone: true
        success:
          - <who> passes an apron through the bars. It thinks for a long time, and then eats only the strings.
          - {hope: a friend, worth: 8}
          - end: adopted
        fail:
          - It takes the offered hand, up to the wrist. That settles that.
          - hurt: 1
          - end: airlocked

  # Meanwhile
  eggs:
    pool: any
    text: There are <two|three|a clutch of> eggs behind a pipe in <here>. They are warm, and <one is rocking|one has a crack in it>.
    options:
      - label: Stamp on them
        roll: [legs, skin]
        tags: fighting
        time: 2
        success:
          - It is quickly done. A long way off, something howls.
          - set: kindness -= 2; hunger += 1
          - biscuit: 1
        fail:
          - They were ready anyway.
          - next: hatchlings
      - label: Hold one up to the light
        roll: [eyes, fingers]
        tags: [science, creatures]
        success:
          - Something inside waves at <who>. You put it back and look about.
          - clue: beast
          - set: kindness += 1
        fail:
          - <who> drops it. The rest take that as a signal.
          - next: hatchlings
      - label: Leave them for the next crew
        time: 1
        do: <other> puts a note on the pipe.
  hatchlings:
    text: They are the size of teapots, and born knowing what ankles are.
    fight:
      foes: {young: 2}
      won:
        - <who> sweeps up. They are good likenesses of the parent.
        - clue: beast
      fled:
        - You shut them in <here>. That is a problem for the next owner.
        - set: here.barred = 1
      talked:
        - They decide that <who> is their mother and fall asleep in a boot.
        - set: kindness += 2
  mutiny:
    pool: any
    when: count(p.sheltered and p.alive for p in people) >= 2
    text:
      - set: it = first(p for p in people if p.sheltered and p.alive)
      - <it> rings down from the bridge. The passengers have drawn lots for who gets fed to it, and would like you to collect the loser.
    options:
      - label: Shame them
        roll: [mouth, heart]
        tags: authority
        success:
          - There is a silence. Then <it> asks if you could use the bridge's spare cable.
          - set: parts += 1
        fail:
          - <it> walks out in a huff, into the dark.
          - set: it.sheltered = 0; it.at = galley; it.asked = 0
      - label: Send up the biscuit tin
        time: 6
        do:
          - The committee adjourns. <it> takes the good ones.
          - set: it.trust += 1
  false_alarm:
    pool: any
    text: Something is scrabbling inside a cupboard in <here>. The handle is <turning|going slowly down>.
    options:
      - label: Open it, ready to swing
        roll: [arms, eyes]
        tags: fighting
        time: 2
        success:
          - <who> stops an inch short of the cleaning robot. It had been hoarding flares.
          - set: flare += 1
        fail:
          - <who> kills a mop and follows through into the door frame.
          - hurt: 1
      - label: Wedge it shut
        time: 2
        do:
          - You pile things against it until the room is an obstacle course. You will never know.
          - set: here.barred = 1

  # Where plots meet
  boarding_party:
    meets: derelict
    text: The other ship's last message is still looping. “Whatever you do,” it says, “don't take the crate.” So that is where <it_is> came from.
    options:
      - label: Clean up the rest of the message
        roll: [brain, eyes]
        tags: computers
        success:
          - Their captain got as far as describing it. Now you know what to look for.
          - clue: beast
        fail:
          - The rest is chewing. <who> listens to all of it.
          - edge: -2
      - label: Play it through the ducts
        time: 2
        do:
          - It knows that voice, and goes off to look for seconds.
          - set: hunger -= 2
  big_breather:
    meets: air
    when: aboard
    text: <other> has been over the air figures again. There is one more set of lungs aboard than there are people, and it is a big set.
    options:
      - label: Trace the missing air
        roll: [brain, eyes]
        tags: science
        success:
          - The gauges lead <who> to a vent that is breathing.
          - clue: nest
        fail:
          - <who> holds a candle to every vent aboard, which does not help the air.
          - delay: 6
      - label: Point out that it is helping
        time: 1
        do:
          - Every meal it has is one fewer breathing. <who> says so with the intercom on.
          - {each: (p for p in people if p.alive and p.met), then: {set: it.trust -= 1}}
          - set: kindness += 1
  uninvited:
    meets: boarders
    when: aboard
    text: One of the boarders came ahead to scout. His boots are in <here>, side by side, and he is <hanging from a pipe above them|up a pipe and whimpering>.
    options:
      - label: Get him down and question him
        roll: [mouth, eyes]
        tags: [insight, authority]
        success:
          - He points out where it came from, surrenders, and asks to be locked up somewhere solid.
          - clue: beast
        fail:
          - He kicks <who> in the <body_part> and runs the wrong way. It is brief.
          - hurt: 1
          - set: hunger = 0
      - label: Leave him for it
        time: 1
        do:
          - It is a weight off everyone's mind but <other>'s.
          - set: hunger = 0; kindness -= 1
          - log: Fed it a boarder. Not proud.

timeout:
  - if: any(p.sheltered and p.alive for p in people)
    then: {end: besieged}
    else: {end: lights_out}
wipeout: {end: eaten}

endings:
  airlocked:
    title: Out the Door
    won: true
    text: It tumbles away from <ship>, <getting smaller and no less annoyed|still chewing>. <who> puts the kettle on, and has to ask where it lives.
  crated:
    title: Livestock
    won: true
    text: The zoo on <port> pays by the pound and does not ask what it has been fed on. <who> <visits sometimes|gets a free season ticket, and never goes>.
  adopted:
    title: The New Cook
    won: true
    text: It turns out to be very good with pastry. Nobody aboard <ship> ever sends a dish back.
  slain:
    title: The Hard Way
    won: true
    text: It stops moving some time before <who> stops hitting it. It is too big for the airlock, so there will be stew until <port>.
  outgrown:
    title: Too Big for the Trap
    won: false
    when: passengers <= 2
    text: That was the meal that did it. It no longer fits the ducts, or needs to. You hand over <ship> and live in the airlock until <port>, where <company> points out that everyone had paid in advance.
  besieged:
    title: The Long Night
    won: false
    text: The lights go. You finish the voyage on the bridge, with a bucket, listening to it try the door. It has the rest of <ship>, and by <port> it has tenancy rights.
  lights_out:
    title: Lights Out
    won: false
    final: true
    fatal: true
    text: The lights go brown and then out. <who> says that everyone should hold hands. For a while there is one hand too many.
  abandoned:
    title: The Lifeboat
    won: false
    final: true
    worth: -10
    text: You watch <ship> dwindle from the lifeboat. It is some hours before <who> asks why the lifeboat is riding so heavy.
  eaten:
    title: Compliments to the Crew
    won: false
    final: true
    text: <ship> docks at <port> on time and very clean. A customs officer goes aboard alone.

epilogue:
  - if: not seen('caught')
    then: The report is filed under “<beast.name>”. It nested in <den>, and could not stand <beast.weakness>.
  - each: (p for p in people if p.alive and not p.foe and ending not in ['eaten', 'lights_out'])
    then:
      - cases:
          it.trust >= 2: <it> <sends you a card every year|names a child after <who>|tells everyone on <port> that you were marvellous>.
          it.trust <= -2: <it> <has written to <company> about you|will be giving evidence|never speaks to <who> again>.

briefing:
  - It nests in <den>, and looks like <beast.looks>. Bait it with <beast.bait>. Its weakness is <beast.weakness>.
  - It wanders a room every five minutes. Every half hour or so it is hungry, and makes for the nearest passenger who is alone. A trap takes four finds and must be laid at the nest.
twists:
  - There are two of them, and they have just met.
  - <purser> brought it aboard, and is still hoping to deliver it.
  - <child> has been feeding it, and it does as <child.they> says.
  - The cook is alive inside it, and has a radio.
  - <major> has wounded it, and now it is careful.
  - It is a protected species. The fine is larger than the ship.
