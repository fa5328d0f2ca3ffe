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

  tune_expert:
    title: The Institute Regrets
    pool: own
    for: it
    when: star.want == 'tune' and star.longing == 1
    at: bridge
    text:
      - <star> sent the eleven bars to the Institute of Song. The Institute has compared them with nine million
        tunes, and has written back, and the letter has turned up in the upheaval with <trouble>.
      - star: ‘No match. Our Dr Voss points out that it's in seven-four time, with a limp in the fifth bar, and
          asks you not to send it again as the whole department has got it.’
      - if: other
        then:
          - other: So have I.
      - if: past('liner_engine')
        then: Below decks, the liner's coil has picked it up too, as a foxtrot.
    things: {the letter: [paper], the deck: [heavy]}
    options:
      - label: Walk it out, limp and all
        do:
          - Seven steps, and a pause. Seven steps, and a pause. It's the distance between beds. In the fifth bar,
            <star> steps round a trolley that isn't there.
          - edge: 1
      - label: Send it to them again
        do:
          - This time <star> does it with words, which are “la”.
          - {heal: 1, whom: star}
    ideas:
      - label: Write to the hospital
        like: [find the nurse, ask the hospital, trace the night nurse]
        do:
          - “Dear Sirs, I am looking for a nurse. She had a watch, and was about eight feet tall. I was lying
            down.”
          - edge: 1
    then: {run: stage_played}

  tune_ward:
    title: Bed Eleven
    pool: own
    for: it
    when: star.want == 'tune' and star.longing == 2
    at: galley
    text:
      - The hospital has found a plan of the old ward. <star> has it spread out on the table, with the cruet on
        the corners, well away from the business with <trouble>.
      - star: She made it up. It's a bar for each bed. I was in eleven, and she'd stay till I'd gone off.
      - The plan shows twelve beds.
      - if: other
        then:
          - other: Who was in twelve?
      - star: Danny Oyelaran. He had a tortoise. They told me he'd gone home.
    things: {the plan: [paper], the cruet: [small], the list of patients: [paper]}
    options:
      - label: Look him up on the list
        do:
          - He did go home. He's a quantity surveyor. <star> has been not asking for thirty years, and has to
            sit on the floor.
          - star: He'll have heard the end, the swine.
          - {heal: 1, whom: star}
      - label: Leave the list folded, and hum him a bar
        do:
          - <star> hums eleven, and then something low and slow, with a tortoise in it. It isn't hers, but bed
            twelve shouldn't go without.
          - edge: 1
    ideas:
      - label: Lie down where bed eleven was
        like: [lie on the table, lie down and listen, pretend to be in bed]
        do:
          - From underneath, every ceiling is the same ceiling. <star> is very nearly gone by bar nine.
          - {heal: 1, whom: star}
    then: {run: stage_played}

  tune_cylinder:
    title: The Twelfth Bar
    pool: own
    for: it
    when: star.want == 'tune' and star.longing == 3
    at: bridge
    text:
      - Nurse Imrie is ninety-six, and has been found. She has hummed it on to a hospital message card, the kind
        that plays once. <star> has not slept since all this began with <trouble>, and knows what that tune does.
      - if: other
        then: <other> hasn't slept either, and has begun to shake, and to say that it's nothing.
        else: There's also an appeal from the old ward, where they can't get the children off at night, and would
          be glad of anything.
      - star: I only have to stay awake for twelve bars.
    things: {the message card: [paper, small, fragile], the coffee: [drink], a drawing pin: [small]}
    options:
      - label: Play it, and stay awake
        roll: [skin, heart]
        modifier: 2
        tags: nerve
        success:
          - Nine. Ten. Eleven, and <star> hangs on to the console. The twelfth bar goes down three steps, like
            someone carrying a tray. Then an old voice says, “There. That's everybody.”
          - run: got_it
          - log: <star> has heard the end of the tune.
        fail:
          - <star> wakes a moment later, wonderfully rested. The card is blank and slightly warm.
          - {heal: 2, whom: star}
          - run: lost_it
          - log: <star> slept through the end of the tune.
      - label: Give it to someone who needs the sleep
        do:
          - if: other
            then:
              - <star> puts the headphones on <other>, and watches the shaking stop, bar by bar. It is only a
                minute's nap.
              - star: How does it end?
              - other: I don't know. I dropped off.
            else: <star> readdresses it to the ward, for bed eleven.
          - run: gave_it_up
          - log: <star> gave away the end of the tune.
    ideas:
      - label: Play it while sitting on a drawing pin
        like: [drink coffee first, pinch myself, stand up to listen]
        do:
          - It is not how it was meant to be heard. But down it comes, three steps, and an old voice says, “There.
            That's everybody.”
          - run: got_it
          - log: <star> has heard the end of the tune, in some discomfort.
    then: {run: stage_played}

  tune_later:
    title: Back to <star>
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
