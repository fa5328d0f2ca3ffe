# The order of the hearing, the lunch hour, the Marshal's evidence, and the verdict.
routines:
  indict:
    - draw: deed
      else: {draw: charge}
  next_count:
    - set: counts += 1
    - cases:
        counts == 1: <counsel> rises, a section at a time, and reads the first count.
        counts == 2: He turns over a page, and seems saddened by the second count.
        else: The third count has been kept in a box of its own.
  told_well:
    - cases:
        line == hates:
          - one_of:
              - The jury rather liked that. <judge> directs them that they did not.
              - <judge> has been looking at you over her glasses since you began, and now strikes it all out.
        line == last_line:
          - judge: <We have had that sort of thing already|That was better the first time>.
          - set: jury += 1
        line == loves:
          - one_of:
              - <judge> is seen to draw a small star.
              - From the bench comes a sound like a kettle just before it sings. She is pleased.
          - set: jury += 2
        else:
          - one_of:
              - The bench gives nothing away, but somebody in the back row uncrosses his arms.
              - A juror who had been knitting a noose begins turning it into a scarf.
          - set: jury += 1
    - set: last_line = line
  told_badly:
    - cases:
        line == hates:
          - judge: <I had hoped that I made my feelings clear this morning|Usher, find out if we still have the hulks>.
          - set: jury -= 2
        line == loves:
          - judge: <Badly done, but the right idea|The jury will note that they tried>.
        else:
          - set: jury -= 1
    - set: last_line = line

scenes:
  first_count:
    then:
      - run: indict
      - next: second_count
  second_count:
    then:
      - run: indict
      - next: recess
  recess:
    title: The Lunch Hour
    at: canteen
    text:
      - one_of:
          - At one the judge smells mince, and the court rises. You have an hour, and the run of the building.
          - The court adjourns in the middle of a word. You are let out on your honour, there being nothing else to take.
    then:
      - cases:
          chance(33): {split: [lunch_queue, lunch_wig]}
          chance(50): {split: [lunch_artist, lunch_bundle]}
          else: {split: [lunch_hatch, lunch_exhibits]}
      - next: third_count
  lunch_queue:
    at: canteen
    text: There is one queue for everybody. <who> is just ahead of the foreman of the jury, and there is one jam roll left.
    things: {the jam roll: [food], the custard: [food]}
    options:
      - label: Gaze at it, and take the prunes
        like: [leave him the pudding, be generous]
        roll: [heart, eyes]
        tags: [food, charm]
        success:
          - He sees the whole struggle. No murderer could have done it.
          - set: jury += 1
        fail: He wanted the prunes.
      - label: Take it. It may be your last
        like: [eat the jam roll, take the pudding]
        do:
          - It is worth it.
          - {heal: 2, whom: who}
    ideas:
      - label: Cut it in two, and let him choose
        like: [share the jam roll, give him the jam roll, split it]
        do:
          - He takes the bigger half, and knows that you saw. He will be trying all afternoon to think of you as guilty, and it won't be any good.
          - set: jury += 1
  lunch_wig:
    at: robing
    text: Looking for the lavatory, <who> finds the prosecutor's wig, on a stand, by an open window. Tucked in the band is a note. “The crew are bait. Ask the M. about page 40.”
    things: {the wig: [cloth], the note: [paper]}
    options:
      - label: Take it in a little, at the back
        like: [sabotage the wig, make it smaller]
        roll: [fingers, brain]
        tags: stealth
        success:
          - All afternoon it will rise slowly off his head, like a loaf.
          - set: jury += 1
        fail: It fits him better.
      - label: Put the note back, and think
        like: [leave it, read the note]
        do:
          - You know only one M., and she has a notebook.
          - edge: 1
    ideas:
      - label: Drop the wig out of the window
        like: [steal the wig, hide the wig, throw it away]
        do:
          - He does the afternoon in a borrowed tea cosy. It is a fine cross-examination, and nobody hears a word of it.
          - edge: 2
  lunch_artist:
    at: canteen
    text: The court artist is finishing you for the evening paper, which the jury takes. She has given you one eyebrow between you.
    things: {the sketch: [paper], her crayons: [small]}
    options:
      - label: Sit for her again, thinking of kittens
        like: [pose, ask her to redraw it]
        roll: [skin, heart]
        tags: charm
        success:
          - It is printed under the heading CAN THESE BE THEY?
          - set: jury += 1
        fail: She says that now she has got it, and adds a scar.
      - label: Buy it, for the galley
        like: [buy the picture, keep the sketch]
        do:
          - It is the only picture that there is of you all together.
          - edge: 1
  lunch_bundle:
    at: robing
    text: The prosecution's papers have been left on a trolley. There is a thin folder with your name on it. Under that is one as thick as a mattress, with the Marshal's.
    things: {the folders: [paper], the trolley: [heavy]}
    options:
      - label: Shuffle yours
        like: [mix up his papers, sabotage the file]
        roll: [fingers, eyes]
        tags: [paperwork, stealth]
        success:
          - He will spend ten minutes after lunch accusing you of the index.
          - set: jury += 1
        fail: They were out of order before. Now it all makes sense.
      - label: Let the goat have a minute with it
        like: [use the goat, feed it to the goat]
        when: past('goat_aboard')
        sense: 4
        do:
          - It is here as Exhibit C, and has had nothing since breakfast.
          - set: jury += 1
      - label: Read hers
        like: [read the marshal's file, look in the thick folder]
        do:
          - She once arrested his father. There is nothing else in it but twenty years of looking for something.
          - edge: 1
  lunch_hatch:
    at: canteen
    text: The jury's tea urn has broken down. Twelve people who hold your future in their hands are standing round it, with cups.
    things: {the urn: [machine], the cups: [small]}
    options:
      - label: Mend it, in handcuffs
        like: [fix the urn, repair it]
        roll: [fingers, arms]
        tags: machines
        success:
          - It is just like your main drive. They are told to put it out of their minds.
          - set: jury += 1
        fail:
          - It is just like your main drive.
          - hurt: 1
      - label: Send to the ship for Tolliver
        like: [call the steward, get tolliver to make tea]
        when: past('steward_aboard')
        sense: 4
        do:
          - They have never had it with a doily.
          - set: jury += 1
      - label: Keep well out of it
        like: [do nothing, leave it]
        do: You hear one of them say that somebody ought to hang for this.
  lunch_exhibits:
    at: pound
    cast: [oke]
    text:
      - <oke> is eating a sandwich on your ship's step. Her notebook is on her knee, and there is a stub where a page has been.
      - oke: He'll call me last. Whatever I say, keep your faces still.
    things: {her notebook: [paper], the sandwich: [food]}
    options:
      - label: Ask what was on the page
        like: [ask about the notebook, ask what she means]
        do:
          - oke: Best thing I ever saw anybody do. Five years, minimum.
          - set: oke.trust += 1
      - label: Give the ship a wipe, as the jury will be passing
        like: [clean the ship, polish it]
        roll: [arms, legs]
        tags: strength
        success:
          - They stop and look at the one clean patch. It is like seeing a tramp with a buttonhole.
          - set: jury += 1
        fail: That part was being held on by the dirt.
  third_count:
    then:
      - run: indict
      - draw: character
      - next: overnight

  character_lodger:
    pool: character
    when: past('dob_aboard') or past('ennit_aboard') or past('steward_aboard')
    weight: 9
    at: court
    cast: [judge]
    text:
      - judge: Is there anyone who actually lives with these people, and is prepared to say so?
    things: {the witness box: [furniture]}
    options:
      - label: Call Dob
        like: [ask dob to speak, call the pirate]
        when: past('dob_aboard')
        sense: 3
        do:
          - He says sorry. He says that he was in the lavatory once when you left a port, and you went back. You noticed, he says. He has to be given a chair.
          - set: jury += 1
      - label: Call Ennit
        like: [ask ennit to speak, call the interpreter]
        when: past('ennit_aboard')
        sense: 3
        do:
          - It says that you are slight seconds, and that colours may vary. It says that it has had you for longer than the trial period, and is not sending you back.
          - set: jury += 1
      - label: Call Tolliver
        like: [ask tolliver to speak, call the steward]
        when: past('steward_aboard')
        sense: 3
        do:
          - It has served two emperors, it says, and neither ever asked if it would like to sit down. It did not, of course. But it has kept the occasion.
          - set: jury += 1
      - label: Spare them
        like: [call nobody, say no]
        do: The judge writes “No friends”, and underlines it.
  character_mother:
    pool: character
    at: court
    cast: [judge]
    text:
      - judge: Does anybody speak to the prisoners' character?
      - There is a long hush. Then <who>'s old headmistress gets up in the gallery, where she has been coming for years in the hope of this.
    things: {her umbrella: [weapon], a school report: [paper]}
    options:
      - label: Stand up straight, and let her
        like: [let her speak, call the teacher]
        roll: [skin, legs]
        tags: nerve
        success:
          - She says that <who> could not organise a crime, and has the marks to prove it.
          - set: jury += 1
        fail:
          - She has brought the hamster's collar.
          - set: jury -= 1
      - label: Say that you have never seen her before
        like: [object, stop her]
        do: She says that that's just what you said about long division.
  character_lender:
    pool: character
    at: court
    cast: [judge, usher]
    text:
      - One character reference has been received. It is from the people to whom you owe the ship, and has a strand of wool caught in the flap.
      - judge: I have not opened it. You may have it read, or not.
    things: {the letter: [paper]}
    options:
      - label: Have it read
        like: [read the letter, open it]
        roll: [heart, skin]
        tags: nerve
        success:
          - It says that you are worth more to society at large than in prison, and gives the figure. It is the nicest thing that anybody has ever said about you.
          - set: jury += 1
        fail:
          - It is a statement of account. The jury now has a motive for everything.
          - set: jury -= 1
      - label: Leave it sealed
        like: [don't read it, refuse]
        do: It is added to your balance, as “one letter”.
    ideas:
      - label: Ask how much is owing, instead
        like: [mention the debt, say we cannot pay from prison, plead poverty]
        do:
          - The figure is passed along the jury box. One of them takes off his hat. It is felt that you have been sentenced already.
          - edge: 2
  character_selves:
    pool: character
    at: court
    cast: [judge]
    text:
      - judge: As nobody has come forward, the prisoners may say something nice about their ship. I find that it tells me a good deal.
    things: {a photograph of the ship: [paper]}
    options:
      - label: Say that she has never once not got there
        like: [praise the ship, say she is reliable]
        roll: [heart, eyes]
        tags: [piloting, machines]
        success:
          - <who> goes on to the noise that she makes in the mornings, and has to be stopped.
          - set: jury += 1
        fail: The prosecution has a list of places where she got instead.
      - label: Ask for time to think
        like: [say nothing, pass]
        do: After five minutes, the judge says that that will do.

  overnight:
    at: galley
    text:
      - one_of:
          - There is one witness left, and she will keep until morning. You go back to the ship, and nobody wants the last sausage.
          - The court rises for the day. From the galley you can see one lit window in the police launch, and somebody walking up and down.
    then:
      - draw: visit
      - interlude: 2
      - privately: aside
      - next: marshal
  marshal:
    title: Page Forty
    at: court
    cast: [judge, counsel, oke]
    text:
      - one_of:
          - - counsel: Marshal, your notebook goes from page thirty-nine to page forty-one. You were watching these people that night. What did they do?
          - - counsel: Twenty years, Marshal, and never a blot. And here is a page torn out. I wonder what the prisoners can have been doing on it?
      - You know which night. You had thought that nobody saw. You <deed>.
      - if: turncoat
        then:
          - counsel: You have always been very friendly with them. I have that in writing, from <turncoat>.
          - set: jury -= 2
      - one_of:
          - She has one hand on the book. She has never told a lie, and you can see her getting ready to, like somebody on a high board.
          - She looks at the badge on her coat, and straightens it. Then she looks at a spot above your heads, and wets her lips.
      - if: tied('informant')
        then: <tied('informant')> once sat nine hours in a van with her, and saw her go back to a shop with a penny.
    things: {her notebook: [paper], the book: [paper]}
    options:
      - label: Stand up, and say it before she can
        like: [confess, tell the truth, stop her lying]
        sense: 3
        do:
          - set: confessed = 1; oke.trust += 2; jury -= 2
          - who: It was us. She never saw it, she'd dropped her pencil. I'll tell you what was on the page.
          - It takes three minutes. <counsel> has won his case, and looks like a man who has gone to the station for a duchess and been handed a crate of hens.
          - {log: The Marshal was going to lie for us. We got in first., as: best}
      - label: Keep your faces still
        like: [let her lie, say nothing]
        do:
          - set: perjured = 1; jury += 2
          - oke: Nothing. They did nothing. I spilt tea on it.
          - It is very badly done. Her voice has gone small, and when she takes her hand off the book she wipes it on her coat.
          - remember: She lied on oath for you, and you let her.
            by: oke
          - {log: The Marshal lied for us. We let her., as: worst}
      - label: Say that it was you alone, and the rest were asleep
        like: [take the blame, sacrifice myself]
        when: count(crew) > 1
        sense: -3
        do:
          - set: scapegoat = who; oke.trust += 1
          - <who> is up before anybody can get hold of a sleeve. It is so plainly untrue that the judge accepts it at once, out of respect.
          - log: <who> took the whole of it.
          - end: one_of_us
    ideas:
      - label: Create a diversion
        like: [faint, shout fire, cause a distraction]
        stay: true
        once: true
        do: <who> faints, with a crash. The court waits. When you are all quite comfortable, he asks her again.
    then: {next: closing}
  closing:
    title: Anything to Say
    at: court
    cast: [judge, counsel, oke]
    text:
      - one_of:
          - <counsel> speaks for an hour, and compares you to a damp patch. Then twelve faces turn your way, like plates on a dresser.
          - The prosecution closes with a short list of the civilisations that fell through people like you. The judge wakes, and asks if you have anything to add.
      - if: tied('fag')
        then:
          - As he sits, <tied('fag')> says “Well done, Puddles,” not quite softly enough. He misses the chair.
          - set: jury += 1
    things: {the rail of the dock: [furniture], the water jug: [drink]}
    options:
      - label: Facts. Read them your accounts
        like: [give the facts, show how poor we are]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [brain, eyes]
        tags: paperwork
        success:
          - If this is crime, says <who>, it has made eleven Credits since the spring, and here they are.
          - run: told_well
        fail:
          - They don't add up, and a juror who is a grocer shows you where.
          - run: told_badly
      - label: Law. Observe that the court has drifted over the county line
        like: [argue the law, say the court has no jurisdiction]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, legs]
        tags: [piloting, paperwork]
        success:
          - <who> paces it out. The bench is still in, but the dock has been abroad since Tuesday.
          - run: told_well
        fail:
          - It has, and in this county they flog.
          - run: told_badly
      - label: Heart. Say that you would do it all again
        like: [appeal to their feelings, speak from the heart]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, mouth]
        tags: charm
        success:
          - <who> says that it is a long way between gates, and that you meet people, and then there they are. It isn't a speech. It just stops.
          - run: told_well
        fail:
          - <who> gets carried away, and says when.
          - run: told_badly
    then: {next: verdict}
  verdict:
    at: court
    cast: [judge, usher]
    text:
      - one_of:
          - The jury files out. Through the wall you hear raised voices, then a long silence, then somebody being mother.
          - They are out for two hours, and send for a dictionary and more biscuits.
          - The jury retires. The usher goes round putting the chairs on the tables, all but yours.
      - cases:
          jury < 7: {end: guilty}
          perjured: {end: her_word}
          jury >= 10: {end: acquitted}
          else: {end: whip_round}

  visit_keys:
    pool: visit
    at: airlock
    cast: [oke]
    text:
      - Towards midnight <oke> knocks. She has brought a geranium, and her spare key.
      - oke: Wants water Tuesdays. In case I'm moved. No reason that I should be.
    things: {the geranium: [plant], her key: [small]}
    options:
      - label: Say that she will be watering it herself
        like: [refuse the plant, reassure her]
        do:
          - oke: Don't do anything stupid.
          - She takes it away again, holding it rather close.
          - set: oke.trust += 1
      - label: Take the geranium
        like: [accept the plant, agree to look after it]
        do: It has been tied to its stick with red tape. She tells you that it doesn't like being talked to, and then stands there for a bit.
  visit_polish:
    pool: visit
    at: airlock
    cast: [oke]
    text:
      - Towards midnight <oke> comes to borrow some metal polish. She sits down on the step and does her badge, front and back, and then the pin.
      - oke: My mother's, before. She was bent as a hairpin. Took me nine years to get people to stop winking.
    things: {her badge: [small], the polish: [container]}
    options:
      - label: Ask what she would be, without it
        like: [talk to her, ask about the badge]
        do:
          - She gives it honest thought.
          - oke: Tall.
          - set: oke.trust += 1
      - label: Tell her to keep the tin
        like: [give her the polish, say good night]
        do:
          - oke: Shan't need it.
    ideas:
      - label: Do the back for her
        like: [help her polish, make her tea, sit with her]
        do:
          - There is a name scratched there, and crossed out, and hers under it, smaller.
          - oke: Missed a bit. No. Leave it. That's Mother.
          - set: oke.trust += 1
