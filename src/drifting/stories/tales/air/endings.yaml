# How it ends, and what became of everybody.
routines:
  docking:
    - set: closing = 1
    - one_of:
        - - Something clangs against the hull. It is <tug>, and it would like a signature.
        - - There is a bump, and a scrape, and somebody outside says “Left a bit” through the metal.
        - - Light comes in at the porthole, orange and revolving. Nobody has ever been so glad to see anything so dirty.
    - if: seen('concert') or seen('farewell')
      then:
        - <who> goes along the chairs, shaking shoulders, and does not breathe properly until the last of them has complained.
    - cases:
        not diver.alive:
          - end: one_short
        guests:
          - end: full_house
        finished:
          - end: bar_forty_one
        solved and culprit == 'horse':
          - end: winners_enclosure
        else:
          - end: everyone

endings:
  everyone:
    title: Everybody Breathes
    won: true
    leaves: [band_friends]
    text:
      - The hatch opens on air that smells of diesel and feet. <who> has seconds. The band go through it in order of section, and each of them, passing, hits one of the crew on the arm.
      - <company> sends a bill for what was left in the tank.

  bar_forty_one:
    title: Bar Forty-One
    won: true
    leaves: [band_friends]
    text:
      - The hatch opens, and the air walks in like somebody who has never been away. For a while there is no sound but people using it.
      - <hild> is last off. She stops in front of <who>, and seems about to say something, and straightens your collar instead, much too hard.

  full_house:
    title: More Than You Started With
    won: true
    leaves: [band_friends]
    text:
      - <tug> was sent for a certain number, and counts two over. <who> says that they are with the band. The boy is given a cornet to hold, and turns out to be gifted.
      - On Sunday his grandfather takes him to see the tree. He says that he had thought it would be bigger, and won't come away.

  winners_enclosure:
    title: By a Nose
    won: true
    leaves: [band_friends]
    text:
      - Everybody lives, and the horse is first through the hatch. The skipper of <tug> looks at the job sheet for a long time, and puts it down as a baritone.
      - <horse> runs on Saturday, much rested. The band have the coach money on it, at forty to one, and you get a postal order.

  blue:
    title: A Fetching Shade of Blue
    won: true
    leaves: [band_friends]
    text:
      - The crew of <tug> lay you out in rows, and go along with a hose. One after another, the rows start. The first words spoken are <hild>'s, and they are about somebody's posture.
      - <who> has lost the seven times table, and does not miss it.

  one_short:
    title: All but One
    won: true
    leaves: [band_friends]
    text:
      - The skipper of <tug> calls it a remarkable result, and it is. They have brought exactly the right number of blankets for the list.
      - <who> ends up holding the spare.

  on_ice:
    title: Band on Ice
    won: false
    leaves: [cold_sleeper]
    text:
      - With only the crew breathing, what is left just lasts. <tug> takes delivery of one brass band, seated, with the baton up.
      - The union thaws them as funds allow, a section at a time. They miss the final, and the next.
      - if: not sleeper
        then:
          - One baritone wouldn't fit on the lorry, and is in your freezer.

  roll_call:
    title: Roll Call
    won: false
    leaves: [empty_chairs]
    text:
      - The crew wake on the floor of <tug>, with headaches. The skipper reads out the passenger list, and waits after each name. Four of the waits are long.
      - Nobody blames you, and they keep saying so.

  subtraction:
    title: The Sum Comes Out
    won: false
    leaves: [empty_chairs]
    text:
      - "There is air to spare when the hatch opens: about a minute. The inquiry finds that the arithmetic was correct."
      - The tallies are still on the hook by your airlock. Nobody has been able to think who should take them down.

  silence:
    title: The Long Rest
    won: false
    fatal: true
    leaves: [empty_chairs]
    text:
      - <tug> arrives exactly when it said. The skipper remarks on how quiet <ship> is, and finds a sum on the wall. The working is very neat.

  leaderless:
    title: A Noble Gesture
    won: false
    leaves: [empty_chairs]
    text:
      - With the crew of <ship> laid out in a row, the figures look a good deal better. The passengers put up a plaque, assuming that you meant it.

epilogue:
  - if: not solved and found('accounts') and ending != 'silence'
    then:
      - The tug's fitter takes a panel off in <guilty>, and finds <culprit_was>.
  - if: plumbed and ending != 'silence'
    then:
      - leave: tuba_scrubber
      - if: rescued
        then:
          - Nobody can get <tuba> out of the air plant. <bass> borrows another for Saturday, and sends her a card at Christmas.
  - if: lamp and rescued
    then:
      - leave: pit_lamp
  - if: sleeper and ending != 'silence'
    then:
      - leave: cold_sleeper
      - <sleeper> is still in the freezer, until somebody can afford the thaw. You have to move him to get at the peas.
  - if: tycoon.gone == 1
    then:
      - <tycoon> is picked up last, and has to share a bench.
  - if: tycoon.gone == 2
    then:
      - The pod is found nine days later. <tycoon> is alive, thanks to your reserve tank, and has not spoken since except to ask for the light to be left on.
  - if: rescued and not tycoon.gone and (signed or any(c.bribed in [1, 2] for c in everyone))
    then:
      - <tycoon> is rescued first, as arranged. The band hum the Dead March as he goes by.
  - cases:
      rescued and finished:
        - one_of:
            - - On Saturday they play the slow movement to the end. They come <second|third|fourth>. The adjudicator writes that the first forty bars were over-rehearsed, and that he had to go and stand outside during the rest.
            - - At the final, the other bands start packing up at bar forty, as they do every year. Then it goes on. One by one they sit down again, with their coats half on. <pit> come third.
            - - They lose the final by one point, for a noise from the conductor in bar forty-one. It is still spoken of as their best year.
      rescued:
        - one_of:
            - - On Saturday they stop at bar forty, and are disqualified as usual. <hild> blames the acoustics. There are seats for you, at the side.
            - - At the final they give the best forty bars that anybody can remember, and come last. <hild> says that there is always next year, and for once it is a thing worth saying.
      ending in ['roll_call', 'subtraction']:
        - The band play on Saturday. <hild> has the empty chairs set out, and brings in each missing part, and waits for it.
  - if: ending == 'blue' and not diver.alive
    then:
      - They try the hose on <late diver> too, because you ask them to.
  - if: rescued
    then:
      - run: ties_left_over
  - if: rescued and diver.alive and diver.trust >= 2
    then:
      - <diver> sends you an oyster every year, with no note.
  - if: rescued and kid.trust >= 3
    then:
      - <kid> writes a march about it. It is eleven minutes long, and has no rests.
  - if: rescued and lied
    then:
      - The band have forgiven you for saying that it was nothing, and bring it up at every opportunity.
  - if: ending != 'silence'
    then:
      - run: private_ends
