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

  tomato_flower:
    title: One Yellow Flower
    pool: own
    for: it
    when: star.want == 'tomato' and star.longing == 1
    at: engine
    text:
      - The plant in the boot has flowered. <star> has been up to see it four times, in spite of everything with
        <trouble>.
      - star: It needs a bee. Dad never said. I suppose he just had bees going past.
      - if: other
        then:
          - other: Why are you looking at me?
          - star: You've got a striped jumper.
      - According to the packet, the flower must be shaken at about middle C, and it will be open for one day.
      - if: past('tuba_scrubber')
        then: The tuba in the air plant is holding a steady B flat, which is no use to anybody.
    things: {the flower: [plant, fragile], an electric toothbrush: [machine, small], the boot: [container]}
    options:
      - label: Be the bee, with a toothbrush
        roll: [fingers, eyes]
        tags: [science, machines]
        success:
          - A puff of gold, no bigger than a breath. <star> withdraws, feeling that something ought to be said,
            and thanks it.
          - edge: 1
        fail: The petals come off, all five. Behind them is a green bead that had been getting on with it unassisted.
      - label: Lean in close and hum
        do:
          - <star> hums until something tickles. It turns out to be the thing Dad used to hum in the greenhouse,
            every June, very close to the plants.
          - star: Oh, you sly old man.
    ideas:
      - label: Stand the boot on the engine
        like: [let the engine shake it, shake the plant, use the vibration]
        do:
          - The boot walks slowly across the casing, with the flower nodding like someone being told good news.
          - edge: 1
    then: {run: stage_played}

  tomato_blight:
    title: Brown Spots
    pool: own
    for: it
    when: star.want == 'tomato' and star.longing == 2
    at: engine
    text:
      - There is one green tomato on Dad's plant, and there are brown spots climbing the stem towards it. <star>
        has fetched his allotment diary, which has never been opened past the day of the bulldozers.
      - star: I can cope with <trouble>. I can't be doing with this as well.
      - if: other
        then:
          - other: Do you want me to look?
          - star: No. Stay there, though.
      - “Blight,” he has put. “Cut hard. Kinder in the end. The little one rang, from space. Could not think what
        to say so told about beans.”
    things: {the diary: [paper], the plant: [plant, fragile], the scissors: [small, weapon]}
    options:
      - label: Cut hard
        do:
          - Leaf after leaf, until there is a stick with a tomato on it. <star> remembers the call about the beans,
            and remembers saying that there was somebody at the door.
          - edge: 1
      - label: Read on first
        do:
          - “Rang again. Told about leeks.” “No call.” “No call.” “Rang! Did the beans again.”
          - By the time <star> can see to cut, the spots have gained an inch. The tomato is spared, just.
          - {heal: 1, whom: star}
    ideas:
      - label: Tell the plant about the job
        like: [talk to the plant, talk to Dad, say what I should have said]
        do:
          - <star> snips, and tells it about freight rates, having no idea what else to say. It is evidently hereditary.
          - edge: 1
    then: {run: stage_played}

  tomato_ripe:
    title: The Tomato
    pool: own
    for: it
    when: star.want == 'tomato' and star.longing == 3
    at: galley
    text:
      - It came off in <star>'s hand. It is red, lopsided and the size of a doorknob, and it is on a saucer in
        the middle of the table. It won't keep until you have finished with <trouble>.
      - star: He had them on toast. Standing up, with the back door open.
      - if: other
        then: Nobody aboard has eaten anything fresh since spring. <other> is studying the ceiling, and swallowing.
        else: In the same post as the last seed catalogue came an appeal from a school on Vesta, where they have
          never seen one. It would just about survive the freezer.
    things: {the tomato: [food, small], the toaster: [machine], the saucer: [fragile]}
    question: There is one tomato.
    options:
      - label: Have it on toast, standing up
        do:
          - It is sharp, and warm, and a bit woolly near the stalk. They always were. He always said that it was
            the weather.
          - star: It's the weather.
          - There are thirty-one seeds on the plate. <star> gets out the old envelope.
          - run: got_it
          - log: <star> grew a tomato, and ate it.
      - label: Give it away, seeds and all
        do:
          - if: other
            then:
              - <star> cuts it up, hands it round, and claims to have had some in the kitchen. This is the kitchen.
              - other: That's the best thing I ever ate.
            else: <star> packs it in a sock and writes the school's address.
          - star: He gave most of his away. I used to think he can't have liked them.
          - run: gave_it_up
          - log: <star> grew a tomato, and never tasted it.
      - label: Keep it, just as it is
        do:
          - <star> puts it in the freezer, at the back, where nothing can happen to it. Frost kills the seeds.
            It says so on the packet, under <star>'s thumb.
          - run: lost_it
          - log: The tomato is in the freezer. Nobody is to mention it.
    ideas:
      - label: Enter it in Dad's diary
        like: [show it to Dad, take a photograph of it, weigh it and write it in the diary]
        do:
          - <star> weighs it, and enters it in the allotment diary under his last line. “One. Four ounces. Told
            about ship.” Then there is toast.
          - run: got_it
          - log: <star> grew a tomato. Four ounces.
    then: {run: stage_played}

  tomato_later:
    title: Back to <star>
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
