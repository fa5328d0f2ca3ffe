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
      - What with <trouble>, there may soon be a call for somebody gallant.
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

  medal_pension:
    title: The Annuity
    pool: own
    for: it
    when: star.want == 'medal' and star.longing == 1
    at: bridge
    text:
      - It turns out that the medal comes with nine pounds a year, and eight years' worth has caught up with the
        ship. <star> has laid it out on the console, and won't touch it.
      - star: That's eighteen pounds for each time she went in.
      - if: other
        then:
          - other: We could do with it, what with <trouble>.
          - star: We could do with her.
        else: It would come in useful, what with <trouble>. So would she.
    things: {the money: [paper, small], the coat: [cloth], the medal: [small]}
    options:
      - label: Put it in the pocket of her coat
        do:
          - 'There is something in there already: half a roll of mints, and a bus ticket to a street with a name.
            <star> has never looked.'
          - star: I could write to that.
          - edge: 1
      - label: Spend it on a fire extinguisher
        do:
          - <star> fills in the order, for the big one, and practises the walk towards where it will be.
          - {heal: 1, whom: star}
    ideas:
      - label: Send it back
        like: [return the money, refuse it, give it to charity]
        do:
          - There is no procedure for sending it back. <star> posts it to the mayor, marked “Found”.
          - edge: 1
    then: {run: stage_played}

  medal_reply:
    title: From I. Przybylski
    pool: own
    for: it
    when: star.want == 'medal' and star.longing == 2
    at: galley
    text:
      - She has answered. <star> has been carrying the envelope all through this carry-on with <trouble>, as the
        more frightening of the two.
      - star: ‘Keep the tin. I was sick in a bin afterwards and have not slept right since. I only went back the
          fourth time because I had lost count. I remember you. Everybody else was filming. You folded it.’
      - if: other
        then:
          - other: Folded what?
          - star: The coat.
      - She would like to know if it still has its belt.
    things: {the letter: [paper], the coat: [cloth], the medal: [small]}
    options:
      - label: Parcel up the coat
        do:
          - <star> folds it the same way, sleeves in. Without it the locker looks like anybody's.
          - {heal: 1, whom: star}
      - label: Ask her how you go in
        do:
          - star: ‘Dear Ms Przybylski, It has its belt. What were you thinking about, at the door?’
          - <star> has a feeling that the answer will be “the door”.
          - edge: 1
    ideas:
      - label: Try the coat on
        like: [wear the coat, put it on, smell the coat]
        do:
          - It is much too small. She must be tiny. <star> had remembered her as about seven feet tall.
          - edge: 1
    then: {run: stage_played}

  medal_fire:
    title: A Small Fire
    pool: own
    for: it
    when: star.want == 'medal' and star.longing == 3
    at: engine
    text:
      - It has nothing to do with <trouble>. It's just a fire, in the rag locker, at the far end of a crawlway,
        next to the paraffin. The smoke is coming out flat and brown.
      - <star> has stopped at the hatch, in just the same attitude as on Hygeia Dock.
      - if: other
        then:
          - other: I'm smaller, and I've done the course. Hold my coat.
          - The coat is being held out.
        else: There is a lever here that would flood the crawlway with foam. It's the safe way, and the right
          one for the ship, and no credit to anybody.
    things: {the fire: [dangerous], the hatch: [door], the extinguisher: [heavy], the foam lever: [machine]}
    options:
      - label: Say a bad word, and go in
        roll: [heart, legs]
        modifier: 2
        tags: [nerve, ducts]
        success:
          - It's hot, and stupid, and takes nine seconds. <star> backs out with no eyebrows and an armful of smoking
            rags, and is sick in a bin.
          - No mayor comes round the corner.
          - {hurt: 1, whom: star}
          - run: got_it
          - log: <star> went in.
        fail:
          - <star> says the word, and says it again. The legs do not take it up. After a while the sprinkler comes
            on by itself.
          - star: So that's that. I did wonder.
          - run: lost_it
          - log: <star> did not go in.
      - label: Do the sensible thing, and get no credit
        do:
          - if: other
            then: <star> takes the coat, and folds it, and keeps a grip on one of <other>'s ankles the whole time.
              It is out in a moment.
            else: <star> pulls the lever. It is out in a moment.
          - star: Somebody has to be outside.
          - The medal goes back under the table leg, on good terms.
          - run: gave_it_up
          - log: <star> stayed outside, on purpose.
    ideas:
      - label: Go in under a wet blanket
        like: [soak a blanket, smother the fire, use the extinguisher]
        do:
          - It's hard to feel gallant on all fours under a wet blanket, and <star> is on the way back before noticing.
          - run: got_it
          - log: <star> went in, under a blanket.
    then: {run: stage_played}

  medal_later:
    title: Back to <star>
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
