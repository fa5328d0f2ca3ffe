# The four stages of one want: a sister, and a gravy boat.
wants:
  sister: to make it up with Maureen, without apologising

scenes:
  sister_boat:
    title: The Gravy Boat
    pool: own
    for: it
    when: star.want == 'sister' and star.longing == 0
    at: galley
    text:
      - Whenever the ship gives a lurch, <star> goes to check on the gravy boat. It travels in three socks.
      - star: Mother left it to me. She said so with her eyes. My sister Maureen was on the wrong side of the
          bed.
      - if: other
        then:
          - other: And you haven't spoken for nine years.
          - star: We're neither of us big talkers.
      - Today, perhaps because of the trouble with <trouble>, the socks come right off. There is a strip of tape
        on the bottom that <star> has always taken care not to read.
    things: {the gravy boat: [container, fragile], the socks: [cloth], the tape: [paper]}
    options:
      - label: Read the tape
        do:
          - It is in Mother's capitals. It says CHARITY SHOP.
          - star: Nine years.
          - set: star.chose = 'read'
      - label: Put the socks back on
        do:
          - One, two, three. <star> wedges it behind the flour, tape downwards.
          - star: I know what it says.
          - set: star.chose = 'socks'
    ideas:
      - label: Make gravy in it
        like: [use the gravy boat, pour some gravy, drink from it]
        do:
          - It dribbles down its own front, as it did every Sunday for thirty years. <star> had forgotten that
            they both hated it.
          - heal: 1
    then: {run: stage_played}

  sister_card:
    title: Regards
    pool: own
    for: it
    when: star.want == 'sister' and star.longing == 0
    at: bridge
    text:
      - Every year <star> sends a card to Maureen, and every year Maureen sends one back. They are blank. It has
        been like that since the funeral, when <star> left with the gravy boat under a coat.
      - star: Only, what with <trouble>, this might be the last one. I thought I'd put something.
      - if: other
        then:
          - other: ‘Sorry’ is quite short.
          - star: Then she'll have no difficulty spelling it.
    things: {the card: [paper, small], a pen: [small]}
    options:
      - label: Put “Weather mixed”
        do:
          - <star> reads it over, and is shaken by how much has been given away.
          - set: star.chose = 'weather'
      - label: Put the knock they used on the bedroom wall
        do:
          - Two dots, a gap, one dot. It meant “are you awake”. The answer was one dot.
          - set: star.chose = 'knock'
    ideas:
      - label: Draw the gravy boat
        like: [draw a picture, sketch something on the card, doodle on it]
        do:
          - It comes out looking like a duck. <star> adds a small white flag, then makes it look like a sail.
          - edge: 1
    then: {run: stage_played}

  sister_parcel:
    title: From Maureen
    pool: own
    for: it
    when: star.want == 'sister' and star.longing == 1
    at: galley
    text:
      - A parcel has come from Maureen, the first in nine years. <star> has been walking round it since the last
        port, and has decided that it can't be worse than the business with <trouble>.
      - It is the saucer that goes under the gravy boat. There is no note.
      - star: The cow.
      - if: other
        then:
          - other: Isn't it a peace offering?
          - star: She's saying I've been using it without a saucer.
    things: {the saucer: [fragile, small], the gravy boat: [container, fragile], the brown paper: [paper]}
    options:
      - label: Put the boat on the saucer
        do:
          - It settles into the ring with a click that <star> knows from under the table, aged four, with somebody's
            feet in the way.
          - {heal: 1, whom: star}
      - label: Retaliate with the ladle
        do:
          - <star> wraps up Mother's ladle, with no note, and uses the good paper.
          - star: See how she likes that.
          - edge: 1
    ideas:
      - label: Search the wrapping
        like: [look for a note, check the brown paper, look in the box]
        do:
          - It was packed in a local newspaper, folded so that one small advertisement is on top. “Room to let.
            Would suit relative.”
          - edge: 1
    then: {run: stage_played}

  sister_hospital:
    title: Nothing to Worry About
    pool: own
    for: it
    when: star.want == 'sister' and star.longing == 2
    at: bridge
    text:
      - This year's card from Maureen is not blank. It says, “Having a small thing out on the 9th. Not your concern.”
        The writing goes downhill.
      - star: She had a small thing out when she was twelve. I sat on the ward steps all night, and told her I'd
          been at the pictures.
      - if: other
        then:
          - other: What's the date today?
          - star: The 9th. And here I am with <trouble>.
        else: It is the 9th today, and here is <star>, what with <trouble>.
    things: {the card: [paper, small], the steps: [furniture], the recorder: [machine]}
    options:
      - label: Record a message, to go when it can
        do:
          - star: Maureen. It's me. I'm s... I'm sending a bed jacket.
          - It was very close. <star> has to sit down.
          - edge: 1
      - label: Sit on the steps for a moment
        do:
          - There are three, down from the bridge. They are just as cold as the others were.
          - if: other
            then: <other> sits down one step lower, and doesn't ask.
          - {heal: 1, whom: star}
    ideas:
      - label: Send her the gravy boat's sock
        like: [knit something, send a get well present, send a sock]
        do:
          - One of the gravy boat's own socks goes into an envelope. Maureen will understand that it is now one
            sock colder.
          - edge: 1
    then: {run: stage_played}

  sister_knock:
    title: Are You Awake
    pool: own
    for: it
    when: star.want == 'sister' and star.longing == 3
    at: engine
    text:
      - Maureen is home, and mending, and has sent a tape. It is ten seconds of a quiet room, and then two knocks
        and one, as on the bedroom wall. The label says REPLY PAID, EXPIRES TODAY.
      - star: She's gone first. She's never gone first in her life.
      - The reply needs the ship's last good battery. So does the emergency lamp, and what with <trouble> somebody
        is going to want that lamp.
      - if: other
        then:
          - other: We can manage in the dark. Probably.
    things: {the tape: [small], the battery: [machine, small], the bulkhead: [heavy], the gravy boat: [fragile,
        container]}
    options:
      - label: Knock once
        do:
          - <star> knocks. The tape is still running, so there is no help for it.
          - star: I'm sorry, Maureen. It dribbles anyway.
          - Off it goes into the outbox, apology and all. It didn't even hurt.
          - run: got_it
          - log: <star> has made it up with Maureen.
      - label: Put the battery in the lamp
        do:
          - The lamp comes on. The label on the tape turns slowly grey.
          - star: She'll think I was asleep. I used to pretend, sometimes.
          - run: gave_it_up
          - log: <star> did not answer Maureen, and the ship had a lamp.
      - label: Hold out for the actual word
        do:
          - star: Knocking's not saying it.
          - <star> uses the reply to set out, calmly, the events at the bedside. It is unanswerable, and will
            be.
          - run: lost_it
          - log: <star> has won the argument with Maureen.
    ideas:
      - label: Smash the gravy boat, on tape
        like: [break the gravy boat, drop the boat, throw it at the wall]
        do:
          - It makes a lovely noise.
          - star: That was the boat. Put the kettle on, I'll be there at Christmas.
          - run: got_it
          - log: <star> broke the gravy boat, and has a sister.
    then: {run: stage_played}

  sister_later:
    title: Back to <star>
    pool: afterthoughts
    for: it
    when: star.want == 'sister'
    text:
      - cases:
          star.chose == 'read': <star> laughs suddenly, says “Charity shop”, and looks round for the one person
            who would get it.
          star.chose == 'socks':
            - <star> is brooding about Maureen.
            - star: It might say Maureen. It's about the right length for Maureen.
          star.chose == 'weather':
            - <star> is brooding about Maureen.
            - star: ‘Weather mixed.’ She'll think I've gone to pieces.
          star.chose == 'knock': Without noticing, <star> raps on the bulkhead, twice and then once. A pipe, cooling,
            goes tick.
    then: {set: "star.chose = ''"}
