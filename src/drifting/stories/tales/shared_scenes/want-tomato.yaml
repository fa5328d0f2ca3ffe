# The four stages of one want: a tomato plant in a boot.
wants:
  tomato: to grow one tomato from Dad's seeds

scenes:
  tomato_boot:
    title: The Boot
    pool: own
    for: it
    when: star.want == 'tomato' and star.longing == 0
    at: engine
    text:
      - Behind the warm pipe there is a boot full of soil, and in the boot there is a seedling with two leaves.
        <star> has come to tell it about <trouble>.
      - star: Dad had an allotment. It's a slip road now. There were forty seeds in the envelope, and this is
          the fortieth.
      - if: other
        then:
          - other: Is that my boot?
          - star: It drains beautifully.
      - The seedling has started to lean. It wants more light, and the only lamp to spare is the one <star> sleeps
        by.
    things: {the boot: [container, small], the seedling: [plant, fragile], the warm pipe: [machine]}
    options:
      - label: Give it the lamp
        do:
          - <star> clips the lamp to the pipe and angles it down.
          - star: I've never liked seeing the ceiling anyway.
          - set: star.chose = 'lamp'
      - label: Let it toughen up, as Dad would have
        do:
          - star: Nobody's coming to help you. You'll thank me when you're older.
          - It comes out in exactly his voice. <star> stands there for a bit.
          - set: star.chose = 'tough'
    ideas:
      - label: Rig a mirror out of foil
        like: [reflect light onto the plant, use tin foil, make a mirror]
        do:
          - A pie dish, bent just so, steals a coin of light from the pressure gauge and lays it on the left leaf.
          - edge: 1
    then: {run: stage_played}

  tomato_weed:
    title: Two Seedlings
    pool: own
    for: it
    when: star.want == 'tomato' and star.longing == 0
    at: engine
    text:
      - <star> keeps a boot of soil behind the warm pipe, with the last seed from Dad's allotment in it. Today,
        what with <trouble>, nobody has been watching, and two things have come up.
      - star: One of you is a Gardener's Delight, and all that's left of a man's Sundays. One of you came in on
          the boot.
      - if: other
        then:
          - other: They look the same.
          - star: He'd have known from the gate.
      - There is only soil enough for one.
    things: {the boot: [container, small], the seedlings: [plant, fragile], the seed packet: [paper]}
    options:
      - label: Pull one up, and hope
        roll: [eyes, heart]
        tags: [searching, science]
        success:
          - <star> pinches the left one, and sniffs finger and thumb. Nothing. The right one smells of a greenhouse
            in August, and of being six.
          - set: star.chose = 'right'
        fail:
          - <star> pulls the left one, smells a greenhouse in August, and jams it back into the soil with both
            thumbs.
          - star: You saw nothing. You've been here the whole time.
          - set: star.chose = 'wrong'
      - label: Keep both
        do:
          - star: Budge up, then. We all have to.
          - set: star.chose = 'both'
    ideas:
      - label: Pot the second one in a mug
        like: [repot one, move one to a cup, find another pot]
        do:
          - The mug says WORLD'S OKAYEST SHIPMATE. The seedling seems to feel it can live up to that.
          - edge: 1
    then: {run: stage_played}

  tomato_later:
    pool: afterthoughts
    for: it
    when: star.want == 'tomato'
    text:
      - cases:
          star.chose == 'lamp': <star> has been to look at the boot. The seedling has stood up straight under
            its lamp, and is working on a third leaf.
          star.chose == 'tough': <star> slips off to the engine room and is overheard apologising to a boot.
          star.chose == 'right': <star> keeps sniffing one thumb, and has declined to wash it.
          star.chose == 'wrong': <star> reports that the uprooted seedling is alive, in a splint made from a match.
          star.chose == 'both': One of <star>'s seedlings has grown thorns. It has been given a name anyway.
    then: {set: "star.chose = ''"}
