# The four stages of one want: the sea, as imagined by someone born on a fuel depot.
wants:
  sea: to stand in the sea, any sea

scenes:
  sea_shell:
    title: The Shell
    pool: own
    for: it
    when: star.want == 'sea' and star.longing == 0
    at: engine
    text:
      - <star> was born on a fuel depot, and has never seen more water than fits in a tank. There is a shell,
        though, which cost a week's pay. It comes out at bad times, and it has come out for the business with
        <trouble>.
      - star: That's the Atlantic. You can hear it going in and out.
      - if: other
        then:
          - other: You know that's only the sound of...
          - star: Of what?
        else: It has a label inside, just too far round the curl to read.
    things: {the shell: [small, fragile], the coolant tank: [container, machine]}
    options:
      - label: Look right inside it, with a torch
        do:
          - MADE ON PHOBOS. DISHWASHER SAFE. <star> thinks about this, and puts it back to one ear.
          - star: Then how did they get the sea in?
          - set: star.chose = 'phobos'
      - label: Shut both eyes and listen
        do:
          - The pumps thud. Something drips. For nine or ten breaths it is Cornwall, as <star> understands it.
          - set: star.chose = 'listened'
    ideas:
      - label: Paddle in a bucket
        like: [put feet in water, make salt water, take off boots and paddle]
        do:
          - A bucket, a cruet of salt, trousers rolled. <star> kicks the side to get a wave.
          - {heal: 1, whom: star}
    then: {run: stage_played}

  sea_stroke:
    title: Lesson Nine
    pool: own
    for: it
    when: star.want == 'sea' and star.longing == 0
    at: galley
    text:
      - <star> is lying face down across a stool, with a book open on the floor. The book is Teach Yourself Swimming.
      - star: I grew up on a fuel depot. We had a picture of the sea in the canteen, and I ate facing it for sixteen
          years. When I get there, I'm not going to stand about.
      - if: other
        then:
          - other: Shouldn't we be doing something about <trouble>?
          - star: I'm in the middle of a length.
      - Lesson Nine is Putting Your Face In.
    things: {the book: [paper], the washing-up bowl: [container, drink], the stool: [furniture]}
    options:
      - label: Put a face in the washing-up bowl
        roll: [skin, heart]
        tags: [nerve, vacuum]
        success:
          - Eleven seconds. <star> comes up streaming, with a noodle on one cheek.
          - star: There's a whole world down there.
          - set: star.chose = 'dived'
        fail:
          - <star> breathes in at the point where the book says out, and has to be rescued from the bowl by the
            edge of the table.
          - set: star.chose = 'drowned'
      - label: Skip to Lesson Twelve, Floating
        do:
          - “Do nothing,” says the book. “It will hold you up.” <star> reads this several times. Nothing else
            has ever offered to.
          - set: star.chose = 'floated'
    ideas:
      - label: Swim on the stool
        like: [practise breaststroke, do a length, keep swimming]
        do:
          - <star> does four lengths of the stool, and a tumble turn that clears the draining board.
          - edge: 1
    then: {run: stage_played}

  sea_later:
    pool: afterthoughts
    for: it
    when: star.want == 'sea'
    text:
      - cases:
          star.chose == 'phobos':
            - <star> is still thinking about the shell.
            - star: It's my own blood, isn't it, that noise. Well. That's salt water.
          star.chose == 'listened': <star> is walking with a slight roll, and says that the tide has turned.
          star.chose == 'dived': <star> smells of washing-up, and has begun a sentence with “Speaking as a swimmer”.
          star.chose == 'drowned': <star> coughs, and produces a bubble.
          star.chose == 'floated': For a moment <star> stands with both arms a little out from the sides, letting
            it hold.
    then: {set: "star.chose = ''"}
