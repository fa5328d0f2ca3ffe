# The guide, with what can be learnt of each beast in it, and the papers that go in the notebook.
truths:
  beast:
    question: What is it?
    shown: 7
    suspects:
      gulper: {name: Bilge gulper, note: Mostly throat., traits: {trail: slime, sound: humming, bait: starch, weakness: salt}, facts: {looks: a wet sleeping bag with opinions}}
      pallor: {name: Creeping pallor, note: Damp and patient., traits: {trail: slime, sound: mimicry, bait: socks, weakness: light}, facts: {looks: nine feet of cold porridge}}
      eel: {name: Conduit eel, note: Longer than you think., traits: {trail: slime, sound: clicking, bait: wiring, weakness: salt}, facts: {looks: a fire hose that has seen you}}
      tenor: {name: Drain tenor, note: Hates competition., traits: {trail: slime, sound: humming, bait: wiring, weakness: noise}, facts: {looks: a set of bagpipes made of liver}}
      lodger: {name: Martian lodger, note: Never leaves., traits: {trail: fur, sound: humming, bait: socks, weakness: noise}, facts: {looks: a sofa with too many elbows}}
      auntie: {name: False auntie, note: Do not hug., traits: {trail: fur, sound: mimicry, bait: starch, weakness: cold}, facts: {looks: a cardigan full of teeth}}
      moth: {name: Widow moth, note: Flightless. Resents it., traits: {trail: fur, sound: clicking, bait: socks, weakness: light}, facts: {looks: a fur coat with somebody still in it}}
      bishop: {name: Ceiling bishop, note: Moves diagonally., traits: {trail: fur, sound: clicking, bait: starch, weakness: salt}, facts: {looks: a very tall hat that goes all the way down}}
      snipper: {name: Greater snipper, note: There is no lesser., traits: {trail: scratches, sound: clicking, bait: wiring, weakness: cold}, facts: {looks: a cutlery drawer at a gallop}}
      ticker: {name: Hull ticker, note: Voids the warranty., traits: {trail: scratches, sound: clicking, bait: starch, weakness: noise}, facts: {looks: a woodlouse the size of a piano}}
      parrot: {name: Void parrot, note: Repeats last words., traits: {trail: scratches, sound: mimicry, bait: wiring, weakness: light}, facts: {looks: a burst umbrella with a beak}}
      drone: {name: Dire drone, note: Has lost its hive., traits: {trail: scratches, sound: humming, bait: socks, weakness: cold}, facts: {looks: a bee drawn by somebody who hated bees}}
    clues:
      trail:
        slime:
          - Slime. It comes away on <who>'s hand by the yard.
          - Everything that it touched is glazed with slime, like a bun.
          - A ribbon of slime runs up the wall, still sliding.
        fur:
          - Fur. Coarse grey handfuls of it, caught on every rivet.
          - <who> sneezes. Everything that it touched is felted with fur.
          - It has been moulting. There is enough fur here for a waistcoat.
        scratches:
          - Scratches, five abreast, deep enough to post a letter in.
          - It has signed the steel with long, curling scratches.
          - <who> can fit a whole finger into the scratches that it left.
      sound:
        humming:
          - From inside the wall comes a low, contented humming.
          - It is humming, the way that people do over the washing-up.
          - The pipes carry a humming that is almost a tune.
        clicking:
          - It is clicking, like a slow knitter.
          - A dry clicking goes by. It has a great many joints.
          - There is a clicking. It stops whenever <who> does.
        mimicry:
          - “Hello?” it says, in perfect mimicry of <who>.
          - “Mind, it's hot,” it says, in the cook's voice. It is a mimic.
          - It coughs <who>'s own cough, twice, practising. Mimicry.
      bait:
        starch:
          - It has had a sack of rice and left the ham. It likes starch.
          - The crackers are gone, and the pasta, and the box. Starch.
          - It has licked the starch out of a dozen collars.
        wiring:
          - It has sucked up yards of wiring, and left the plugs like fish heads.
          - It has been stripping wiring with its teeth, and swallowing the copper.
          - It has coughed up a pellet. The pellet is all wiring.
        socks:
          - It has been through a kitbag and taken only the socks.
          - There is a boot here with the sock neatly sucked out.
          - It has coughed up a pellet. The pellet is all socks.
    rumours:
      sound:
        humming: It hums, supposedly.
        clicking: It clicks, supposedly.
        mimicry: It does voices, supposedly.
      bait:
        starch: It is said to like starch.
        wiring: It is said to like wiring.
        socks: It is said to like socks.

evidence:
  manifest:
    title: The private manifest
    text: Payment on delivery, by weight.
    rows:
      - [Item, Number, Class]
      - [Specimen, one, livestock]
      - [Prizewinners, four, fodder]
      - [Cook, one, fodder]
      - [Crew, as found, sundries]

# A clue that is found twice steadies the crew instead.
routines:
  hear_it:
    - if: known(beast, 'sound')
      then:
        - one_of:
            - It is the same <beast.sound> as before. You would know it anywhere now.
            - That <beast.sound> again. You are learning to tell how far off it is.
            - More <beast.sound>, and hungrier than last time.
        - set: warned += 1
      else: {clue: beast.sound}
  see_its_food:
    - if: known(beast, 'bait')
      then:
        - one_of:
            - It has been at the <beast.bait> again. You are getting to know its mealtimes.
            - More <beast.bait>, half chewed. At least it is consistent.
            - The remains of some <beast.bait>, as you expected. You note which way it went afterwards.
        - set: warned += 1
      else: {clue: beast.bait}
