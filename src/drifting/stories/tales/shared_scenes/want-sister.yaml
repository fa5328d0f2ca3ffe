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
      - Today, perhaps because of the business with <trouble>, the socks come right off. There is a strip of tape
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
      - star: Only, with <trouble>, this might be the last one. I thought I'd put something.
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

  sister_later:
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
