# The four stages of one want: a medal that was pinned on the wrong person.
wants:
  medal: to deserve the medal

scenes:
  medal_shim:
    title: For Gallantry
    pool: own
    for: it
    when: star.want == 'medal' and star.longing == 0
    at: galley
    text:
      - The galley table has stopped wobbling, because there is a medal under one leg. <star> is down there, looking
        at it.
      - star: The fire on Hygeia Dock. Somebody went back in four times. I was outside, holding her coat, and
          the mayor came round the corner.
      - if: other
        then:
          - other: And you didn't say?
          - star: I said ‘Oh, no, really’. They thought that was lovely.
      - With <trouble>, there may soon be a call for somebody gallant.
    things: {the medal: [small], the table: [furniture]}
    options:
      - label: Pin it on, and try to live up to it
        do:
          - It drags the pocket down on one side. The table lurches, and a mug sets off for the edge.
          - set: star.chose = 'pinned'
      - label: Leave it where it does some good
        do:
          - <star> gives the table a shove. Steady as a rock.
          - star: Eight years, and it's never spilt a drop.
          - set: star.chose = 'shim'
    ideas:
      - label: Scratch the right name on it
        like: [engrave her name, cross out my name, correct the medal]
        do:
          - The name tape in the coat said I. PRZYBYLSKI. With a fork, there is room for most of that.
          - edge: 1
    then: {run: stage_played}

  medal_school:
    title: Class Four
    pool: own
    for: it
    when: star.want == 'medal' and star.longing == 0
    at: bridge
    text:
      - Class Four have been doing Heroes, and have sent <star> thirty drawings of the fire on Hygeia Dock. In
        all of them <star> is carrying people. On the day, <star> was carrying the coat of the woman who did it,
        and got the medal through standing nearest the mayor.
      - star: ‘Dear Sir or Madam, were you scared, and how do you make yourself go in? From Anil.’
      - if: other
        then:
          - other: Tell him about <trouble>.
        else: With <trouble> to get back to, it would be useful to know.
    things: {the drawings: [paper], the medal: [small]}
    options:
      - label: Tell Anil what she did
        do:
          - star: ‘You take off your coat. You say a bad word. Then you go quickly, before you've finished deciding.’
          - set: star.chose = 'coat'
      - label: Tell Anil the truth
        do:
          - star: ‘Dear Anil, I did not go in. I think about it every day. Your drawing of the smoke is very good.’
          - set: star.chose = 'anil'
    ideas:
      - label: Draw her into the pictures
        like: [add the real hero, fix the drawings, draw the woman]
        do:
          - <star> adds a short, cross woman to the top drawing, and is surprised to have remembered her so well.
          - edge: 1
    then: {run: stage_played}

  medal_later:
    pool: afterthoughts
    for: it
    when: star.want == 'medal'
    text:
      - cases:
          star.chose == 'pinned': <star> has twice been first through a doorway, and says it's the weight of the
            medal.
          star.chose == 'shim':
            - <star> is still going over the fire on Hygeia Dock.
            - star: I've still got her coat, too. It's a good coat. I've never worn it.
          star.chose == 'coat': <star> undoes one button, says a bad word experimentally, and does the button
            up again.
          star.chose == 'anil':
            - <star> is still going over the fire on Hygeia Dock.
            - star: He'll read it out, won't he? They make them read it out.
    then: {set: "star.chose = ''"}
