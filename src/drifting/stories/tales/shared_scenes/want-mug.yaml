# The four stages of one want: an invention, made for an old engineer whose hands shake.
wants:
  mug: to see the Unspillable Mug on sale in a shop

scenes:
  mug_trial:
    title: Mark Nineteen
    pool: own
    for: it
    when: star.want == 'mug' and star.longing == 0
    at: galley
    text:
      - The Unspillable Mug has three gimbals and a small flywheel. <star> reasons that, with <trouble>, there
        will never be better test conditions.
      - star: It's for Chief Baptiste, who taught me everything. She's got the shakes now. They give her tea in
          a beaker with a spout, and she says she isn't thirsty.
      - if: other
        then:
          - other: What happened to Mark Eighteen?
          - star: It's still in the ceiling.
    things: {the mug: [machine, container], the kettle: [machine, drink], a tea towel: [cloth]}
    options:
      - label: Test it properly, with hot tea
        roll: [fingers, brain]
        tags: [machines, science]
        success:
          - <star> shakes it, swings it and does a short dance. Not a drop. It also won't let any out when you
            drink, but that's a detail.
          - set: star.chose = 'held'
        fail:
          - The mug stays perfectly level. The tea goes round the room at shoulder height.
          - {hurt: 1, whom: star}
          - set: star.chose = 'scalded'
      - label: Take the flywheel off, so that it looks like a mug
        do:
          - It spills a bit. But you could put it down in front of a chief engineer, with people watching.
          - set: star.chose = 'plain'
    ideas:
      - label: Test it with dried peas
        like: [try it with cold water, use something safe, test it empty]
        do:
          - Ninety-eight peas out of a hundred stay in. The other two will turn up for years.
          - edge: 1
    then: {run: stage_played}

  mug_name:
    title: The Prototype
    pool: own
    for: it
    when: star.want == 'mug' and star.longing == 0
    at: engine
    text:
      - <star>'s old chief could once thread a nut in the dark, behind her back. Now her hands shake, and the
        home gives her a baby's beaker. So there is the Unspillable Mug, on the bench, in its nineteenth version.
      - star: It has to be in a shop. If Chief Baptiste thinks I made it specially, she'll never touch it.
      - if: other
        then:
          - other: That's the bearing out of my bunk fan.
      - It is the steadiest thing aboard. With <trouble>, that bearing might be wanted elsewhere.
    things: {the mug: [machine, container], the bearing: [small, machine], the workbench: [furniture]}
    options:
      - label: Put the bearing back in the ship's spares
        do:
          - The mug sags on its gimbals like a drunk on a gate.
          - star: Ship first. She'd have said that, too.
          - set: star.chose = 'spares'
      - label: Keep it, and paint on a price
        do:
          - <star> letters 4.99 on the bottom, then strikes it through and puts 2.50. She could never resist a
            reduction.
          - set: star.chose = 'priced'
    ideas:
      - label: Have a cup of tea out of it
        like: [drink from the mug, try the mug, make tea]
        do:
          - <star> drinks with one hand deliberately trembling, and finds out how tiring that is.
          - {heal: 1, whom: star}
    then: {run: stage_played}

  mug_later:
    pool: afterthoughts
    for: it
    when: star.want == 'mug'
    text:
      - cases:
          star.chose == 'held': <star> is still carrying the mug, which is still full, and now and then tries
            to take it by surprise.
          star.chose == 'scalded':
            - <star> has had a further thought about the Unspillable Mug.
            - star: Strictly, it didn't spill. It threw.
          star.chose == 'plain':
            - <star> has had a further thought about the Unspillable Mug.
            - star: She'd have said it in one. ‘What's all this for?’ She said that about most things I made.
          star.chose == 'spares': <star> has been eyeing the wheels of the galley trolley, and measuring something
            with a thumb.
          star.chose == 'priced':
            - <star> has had a further thought about the Unspillable Mug.
            - star: It wants a box. And a leaflet in nine languages, all wrong. Then she'd believe it.
    then: {set: "star.chose = ''"}
