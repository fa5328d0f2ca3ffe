# The four stages of one want: a pub, of which there is so far a bell.
wants:
  pub: to keep a pub, with a real fire and the same people in it every night

scenes:
  pub_bell:
    title: The Stationary Arms
    pool: own
    for: it
    when: star.want == 'pub' and star.longing == 0
    at: galley
    text:
      - So far <star>'s pub consists of a brass bell, a towel and a jar of savings. It is to be called the Stationary
        Arms.
      - star: We moved nineteen times when I was small. I want to stand in one place and have people come in and
          be the same.
      - if: other
        then:
          - other: Could you do it after we've dealt with <trouble>?
          - star: Evening, <other>. Usual?
      - The towel is already over one shoulder. Behind the bleach is the bottle that is being kept for opening
        night.
    things: {the bell: [small], the bottle: [drink, fragile], the jar of savings: [container, small]}
    options:
      - label: Open the bottle now
        do:
          - A thimble a head. It tastes of cough mixture and bonfires, and for a minute the galley has beams.
          - heal: 1
          - set: star.chose = 'opened'
      - label: Serve tap water, with ceremony
        do:
          - <star> draws it slowly, lets it settle, and tops it off.
          - star: We've had a lot of compliments on this barrel.
          - set: star.chose = 'water'
    ideas:
      - label: Ring the bell
        like: [call last orders, call time, ring for time]
        do:
          - star: Have you no homes to go to?
          - It goes rather quiet.
          - edge: 1
    then: {run: stage_played}

  pub_fire:
    title: The Snug
    pool: own
    for: it
    when: star.want == 'pub' and star.longing == 0
    at: engine
    text:
      - There is a corner of the engine room where a warning lamp flickers orange. <star> has put a crate on each
        side of it.
      - star: That's the fire. Dartboard there. Old man who hates me, there, every night for thirty years. I went
          to eleven schools, you know. I've never seen anybody go bald.
      - if: other
        then:
          - other: Where am I?
          - star: You're barred, but it blows over.
      - One day it will be the Stationary Arms. It needs a house rule, to go over the bar.
    things: {the warning lamp: [light, machine], the crates: [furniture, container], a piece of chalk: [small]}
    options:
      - label: Chalk up NO TALKING ABOUT IT
        do:
          - For one whole minute nobody says a word about <trouble>. It is like taking off boots.
          - set: star.chose = 'quiet'
      - label: Chalk up YOUR SEAT WILL BE KEPT
        do:
          - <star> chalks initials on the crates, and after some thought does a spare.
          - set: star.chose = 'seat'
    ideas:
      - label: Warm both hands at the lamp
        like: [sit by the fire, poke the fire, sit on a crate]
        do:
          - It gives no heat whatever. After a moment <star> has to move back a bit.
          - {heal: 1, whom: star}
    then: {run: stage_played}

  pub_later:
    pool: afterthoughts
    for: it
    when: star.want == 'pub'
    text:
      - cases:
          star.chose == 'opened': <star> has topped up the opening-night bottle with cold tea, and says that this
            is how you know a real landlord.
          star.chose == 'water': <star> is wiping a small circle on the nearest flat surface, and asks it whether
            it has come far.
          star.chose == 'quiet':
            - <star> has been reconsidering the house rule of the Stationary Arms.
            - star: Not in here. I mean, not in there. You can talk about it here.
          star.chose == 'seat': <star> has been back to the engine room to move a toolbox off somebody's seat.
    then: {set: "star.chose = ''"}
