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

  sea_brochure:
    title: Sea View
    pool: own
    for: it
    when: star.want == 'sea' and star.longing == 1
    at: bridge
    text:
      - <star> has been paying into a holiday club, and the brochure has come. There is a choice of two seas.
        It has been propped over the instruments, where it hides most of what they have to say about <trouble>.
      - star: This one's blue and stays where it is. This one's brown and goes out for miles, and you have to
          wait for it.
      - if: other
        then:
          - other: The blue one, surely.
          - star: I don't know. It looks as if it's got plenty of friends.
    things: {the brochure: [paper], the instruments: [machine]}
    options:
      - label: Tick the blue one
        do:
          - <star> ticks it, and is at once worried about having the right clothes.
          - {heal: 1, whom: star}
      - label: Tick the brown one
        do:
          - It is called Morecambe. <star> copies out its tide table, so as to know at any moment what it's doing.
          - star: It's coming in.
          - edge: 1
    ideas:
      - label: Lick the picture
        like: [smell the brochure, taste it, sniff the page]
        do:
          - It is slightly salty. That will be <star>'s thumb, but it's a start.
          - {heal: 1, whom: star}
    then: {run: stage_played}

  sea_afraid:
    title: No Lid
    pool: own
    for: it
    when: star.want == 'sea' and star.longing == 2
    at: airlock
    text:
      - <star> is sitting in the airlock with a rolled towel. The holiday club has sent a short film of the sea,
        and <star> has watched eleven seconds of it.
      - star: It hasn't got a lid. Nobody said. It goes right up to the sky, and the sky hasn't got one either.
          And it keeps coming at you.
      - if: other
        then:
          - other: You work in space.
          - star: Space keeps still.
      - It is a bad thing to find out, on top of the business with <trouble>, about the only place that you ever
        wanted to go.
    things: {the film: [machine, small], the towel: [cloth], a helmet: [container]}
    options:
      - label: Watch the rest
        roll: [heart, eyes]
        tags: [nerve, vacuum]
        success:
          - At forty seconds a very small child walks into the picture, hits the sea with a spade, and walks off.
            <star> plays that part again.
          - edge: 1
        fail: At fourteen seconds there is a big one. <star> watches the remainder from inside a suit locker,
          through the slots.
      - label: Listen with both eyes shut
        do:
          - It's the shell. It is exactly like the shell, only with room to turn round in.
          - {heal: 1, whom: star}
    ideas:
      - label: Watch it through a helmet
        like: [put on a helmet, wear a spacesuit, watch it through my fingers]
        do:
          - With a visor in the way it is just another thing that's trying to get in. <star> has been dealing
            with those for years.
          - edge: 1
    then: {run: stage_played}

  sea_refund:
    title: Nine Gallons
    pool: own
    for: it
    when: star.want == 'sea' and star.longing == 3
    at: galley
    text:
      - The holiday club has gone bust. In full settlement it has sent <star> a drum marked SEA (PART), 9 GALS.
        There is a bit of weed in it. The tin bath is out.
      - star: It's been round the Horn, this. It's had whales in.
      - A gauge over the sink gives a cough. The ship's cells are low on brine, and what with <trouble> they'll
        be wanted. They take about nine gallons.
      - if: other
        then:
          - other: I didn't see that gauge. I was looking the other way.
    things: {the drum: [container, heavy], the tin bath: [container], the gauge: [machine], the seaweed: [plant]}
    options:
      - label: Fill the bath, and stand in it
        do:
          - It is so cold that it rings. Then the ship shifts, and the water goes away from <star>'s ankles, and
            thinks, and comes back.
          - star: Oh. It knows I'm here.
          - A crab the size of a lentil walks over one toe.
          - run: got_it
          - log: <star> has stood in the sea.
      - label: Pour it into the cells
        do:
          - It goes down with a long, shingly sigh. The needle climbs. For the rest of her life the ship will
            smell faintly of low tide whenever anyone makes toast.
          - star: Well. I live by the sea.
          - run: gave_it_up
          - log: <star> gave the sea to the ship's batteries.
      - label: Have a quick paddle, and then carry the bath to the cells
        roll: [arms, legs]
        tags: strength
        success:
          - <star> is in it for one gasp, and gets eight and a half gallons down the corridor afterwards. It counts.
            It all counts.
          - run: got_it
          - log: <star> has stood in the sea, briefly.
        fail:
          - <star> decides to move the bath first. There is a step. The sea goes out, under the deck plates, and
            doesn't come in again.
          - run: lost_it
          - log: The sea went out.
    ideas:
      - label: Put one hand in the drum
        like: [touch the water, taste it, dip a finger in]
        do:
          - <star> goes in to the elbow, and then, since nobody is stopping it, climbs in altogether, boots and
            all.
          - run: got_it
          - log: <star> has stood in the sea, in a drum.
    then: {run: stage_played}

  sea_later:
    title: Back to <star>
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
