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
      - The Unspillable Mug has three gimbals and a small flywheel. <star> reasons that, what with <trouble>,
        there will never be better test conditions.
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
      - It is the steadiest thing aboard. What with <trouble>, that bearing might be wanted elsewhere.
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

  mug_patent:
    title: Prior Art
    pool: own
    for: it
    when: star.want == 'mug' and star.longing == 1
    at: bridge
    text:
      - The Patent Office has turned down the Unspillable Mug. It says that the device is already known, as a
        missile guidance system, and that two gentlemen may call.
      - star: They've sent the drawing. It's the same, except mine's got a handle.
      - if: other
        then:
          - other: Could we fire it at anything? I'm thinking about <trouble>.
        else: For a moment <star> wonders whether it could be of any use with <trouble>.
    things: {the letter: [paper], the drawing: [paper], the mug: [machine, container]}
    options:
      - label: Appeal, on the strength of the handle
        do:
          - <star> writes four pages on the handle. It was copied from the grip of Chief Baptiste's old spanner,
            and has a dent for her bad finger.
          - edge: 1
      - label: Pinch an idea from the missile
        roll: [brain, eyes]
        tags: [machines, science]
        success:
          - They have put the damper underneath. Of course they have. The mug goes quiet in <star>'s hand, like
            a bird with a cloth over it.
          - edge: 1
        fail: <star> copies the wrong part. The mug now turns slowly to face the warmest person in the room.
    ideas:
      - label: Paint flowers on it
        like: [decorate the mug, disguise it, make it look harmless]
        do:
          - With pansies on, it would take a very suspicious gentleman to call it a missile.
          - {heal: 1, whom: star}
    then: {run: stage_played}

  mug_chief:
    title: Remarks
    pool: own
    for: it
    when: star.want == 'mug' and star.longing == 2
    at: engine
    text:
      - <star> sent Chief Baptiste the drawings, as a puzzle, saying that they were a friend's. They have come
        back covered in red. It must have taken her days; each letter is an inch high, and looks like a seismograph.
      - star: ‘Tell your friend, over-engineered. Tell your friend, bearing is backwards. Tell your friend, some
          people would sooner spill it than be fussed over.’
      - if: other
        then:
          - other: Is the bearing backwards?
          - star: Of course it's backwards.
      - It is the first thing to have gone properly wrong today, apart from the business with <trouble>.
    things: {the drawings: [paper], the mug: [machine, container], the bearing: [machine, small]}
    options:
      - label: Turn the bearing round
        do:
          - It runs like oil. She saw that from a drawing, in a day room, with the television on.
          - edge: 1
      - label: Send her another, with a mistake in it on purpose
        do:
          - <star> puts in a really subtle one. It should keep her furious until spring.
          - {heal: 1, whom: star}
    ideas:
      - label: Ask her to be a partner
        like: [put her name on it, offer her a share, credit the Chief]
        do:
          - The title block now says BAPTISTE & FRIEND.
          - edge: 1
    then: {run: stage_played}

  mug_order:
    title: A Gross
    pool: own
    for: it
    when: star.want == 'mug' and star.longing == 3
    at: engine
    text:
      - A chain of chemists will take the Unspillable Mug, if the working sample is sealed in their box today.
        One of their shops is across the road from the Chief's home.
      - The ship's number two gyro has just gone, with a noise like a dropped tray. What with <trouble>, it's
        no time to be without. There is one thing aboard with three good gimbals and a flywheel.
      - if: other
        then:
          - other: I could stand here and hold it level. For a few weeks.
        else:
          - star: Oh, don't look at me like that.
    things: {the mug: [machine, container], the gyro: [machine], the sample box: [container]}
    options:
      - label: Seal the mug in the box
        do:
          - 'The gyro gets a wedge of cardboard. <star> fills in the shelf ticket: 2.50, reduced. She will send
            somebody over the road for it, and tell everyone that it''s over-engineered, with her mouth full of
            tea.'
          - run: got_it
          - log: The Unspillable Mug is going into the shops.
      - label: Bolt the mug into the ship
        do:
          - It takes the whole weight of her without a tremor. It still has a little tea in it, and always will.
          - star: Ship first, Chief.
          - run: gave_it_up
          - log: The Unspillable Mug is now the number two gyro.
      - label: Make one set of gimbals do for both
        roll: [fingers, brain]
        tags: machines
        success:
          - Half each. The gyro limps, and the mug spills a drop in a hundred, which makes it look much more like
            a mug.
          - run: got_it
          - log: The Nearly Unspillable Mug is going into the shops.
        fail:
          - There is a ping, and nineteen versions' worth of tiny parts go under the deck plates. The gyro, given
            a kick, turns out to have been only stuck.
          - run: lost_it
          - log: The Unspillable Mug is under the floor, in general.
    ideas:
      - label: Post it straight to the Chief
        like: [give it to her, send her the mug, forget the shop]
        do:
          - <star> changes the address on the box, and puts in a note. “I made it specially. Lump it.” The gyro
            gets a kick, and recovers.
          - run: gave_it_up
          - log: <star> sent the only Unspillable Mug to the Chief.
    then: {run: stage_played}

  mug_later:
    title: Back to <star>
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
