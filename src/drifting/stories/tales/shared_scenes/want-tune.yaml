# The four stages of one want: a tune that a night nurse used to hum.
wants:
  tune: to find out how the tune ends

scenes:
  tune_bars:
    title: Eleven Bars
    pool: own
    for: it
    when: star.want == 'tune' and star.longing == 0
    at: engine
    text:
      - <star> is humming again. It is always the same eleven bars, and it stops like a missing stair. It has
        been getting louder with <trouble>.
      - star: I was a year in hospital when I was five. The night nurse did it, going round. I always dropped
          off before the end.
      - if: other
        then:
          - other: I'll give you money to go up or down.
      - Just then a bearing in the engine sings out one note, which could very well be the next.
    things: {the bearing: [machine], the pipes: [machine], a spanner: [small]}
    options:
      - label: Try the bearing's note
        do:
          - It fits. It leads to a twelfth bar, and then stops, one stair further down.
          - set: star.chose = 'twelve'
      - label: Oil the bearing, and wait for the real thing
        do:
          - star: It's kind of you. But she didn't squeak.
          - set: star.chose = 'oiled'
    ideas:
      - label: Play it on the pipes
        like: [bang the pipes, tap out the tune, hit the pipes with a spanner]
        do:
          - The tune goes off through the plumbing to every part of the ship. <star> listens, in case it comes
            back finished.
          - edge: 1
    then: {run: stage_played}

  tune_tape:
    title: Two Thousand Favourites
    pool: own
    for: it
    when: star.want == 'tune' and star.longing == 0
    at: bridge
    text:
      - When <star> was five, and ill, a night nurse used to hum something, and <star> never once stayed awake
        for the end. Hence the boxed set of Two Thousand Favourite Melodies, which is being gone through in order,
        even with <trouble>.
      - star: One thousand nine hundred and ninety-eight was a polka.
      - if: other
        then:
          - other: We know. We were all there.
      - There are two left.
    things: {the boxed set: [container], the player: [machine], the headphones: [small]}
    options:
      - label: Play them both
        do:
          - A march, and something about a goat. The machine clicks off. <star> coils the headphone lead very
            neatly.
          - star: So it's not a favourite. That narrows it down.
          - set: star.chose = 'played'
      - label: Save the last one
        do:
          - The next is a march. <star> puts the last back in its sleeve unheard, where it can go on being the
            right one.
          - set: star.chose = 'saved'
    ideas:
      - label: Hum it into the machine
        like: [record the tune, sing it myself, make up an ending]
        do:
          - Played back, it sounds like someone tired, going from bed to bed. <star> had not known that was in
            it.
          - edge: 1
    then: {run: stage_played}

  tune_later:
    pool: afterthoughts
    for: it
    when: star.want == 'tune'
    text:
      - cases:
          star.chose == 'twelve': <star> is humming twelve bars now. It is a great deal worse.
          star.chose == 'oiled': <star> hums the eleven bars, stops, and yawns enormously.
          star.chose == 'played': <star> is humming, and is appalled to find that it's the one about the goat.
          star.chose == 'saved':
            - <star> pats the boxed set of Favourite Melodies.
            - star: I've a good feeling about number two thousand. I may never play it.
    then: {set: "star.chose = ''"}
