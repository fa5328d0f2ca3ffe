# The days on which nothing happens, and what is noticed in the nights between.
routines:
  passengers:
    - if: familiar(pim)
      then:
        - pim: I have been on this ship before. It was more interesting, but I expect you can't arrange that every time.
    - if: familiar(juno)
      then:
        - juno: She remembers me. Listen to that. That's a ship pretending not to be pleased.
    - log: Engine off. Nineteen days to coast. One child, one mechanic.
  suspects:
    - cases:
        past('steward_aboard'): You ask Tolliver, who says that it would not dream of being so furtive.
        past('duct_beast'): You ask down a duct. The beast was asleep, and is cross.
        past('dob_aboard'): Dob confesses at once, but it turns out that he only assumed it was him.
    - cases:
        past('mavis_ally') or past('mavis_wary'): The computer says that it isn't us. It says that there is a part of the ship older than we are, and that we have never liked to ask.
        past('half_a_tune'): It is not the knocking on the hull. That keeps to its own hours.
    - one_of:
        - - juno: It's nothing wrong. I know wrong. It's more like a habit.
        - - juno: She's doing something in her sleep. I'd not wake her.
  let_her:
    - set: claimed = 1; pim.trust += 1
    - one_of:
        - She nods several times, and goes away. Later you hear her singing, on one note, in the lavatory.
        - She says that she thought so. She has gone pink, and walks into the door frame on the way out.
    - log: She thinks that it is us. We have let her.
  show_her:
    - set: honest = 1
    - She watches it go round for a long time, and reads what is written there twice.
    - one_of:
        - - pim: So it's for somebody else. It would do it if I wasn't here. That's sensible. I did think it was a lot of trouble.
        - - pim: I see. It's second-hand. Thank you for telling me, I would rather know. I would nearly always rather know.
    - She still gets up for it. But she has stopped saying thank you.
    - log: Showed her the drum. She took it very well, and we wish that she had not.

scenes:
  first_off:
    pool: first_day
    title: The First Day
    at: engine
    cast: [juno, pim]
    text:
      - It is cheaper to coast. You point <ship> at where the gate will be in nineteen days, and <juno>, who is working her passage, switches the engine off.
      - You had not known how much of the noise was that. A spoon stops ringing somewhere.
      - pim: Are we broken? If we were, would you tell me, or would you do a voice?
      - She is eleven, and has a luggage label through her buttonhole.
    things: {her label: [paper], the engine: [machine]}
    options:
      - label: Promise never to do a voice
        like: [promise to be honest, say we would tell her]
        do:
          - She writes it in a small book, and has <who> initial it.
          - set: pim.trust += 1
      - label: Say that everything is absolutely fine
        like: [reassure her, say we are not broken]
        do:
          - pim: That's the one.
    then: {run: passengers}
  first_label:
    pool: first_day
    title: The First Day
    at: airlock
    cast: [juno, pim]
    text:
      - There are two passengers for the long coast. One is a mechanic, who has said hello to the door. The other has a label on. It has been readdressed so often that a second label has been tied to the first.
      - pim: I am going from my mother's to my father's. They have picked the slow way. It counts as neither of their turns.
      - Behind you the engine sighs, and stops. That is it, for nineteen days.
    things: {her label: [paper], her suitcase: [container]}
    options:
      - label: Say that she can take the label off
        like: [remove the label, untie it]
        do:
          - pim: Then how would anybody know?
          - But she tucks it inside her coat.
          - set: pim.trust += 1
      - label: Show her where the biscuits are
        like: [offer a biscuit, show her round]
        do: She counts them, divides by nineteen, and tells you the bad news.
    then: {run: passengers}
  first_window:
    pool: first_day
    title: The First Day
    at: bridge
    cast: [juno, pim]
    text:
      - The engine is off, and will be for nineteen days. There is nothing ahead, nothing astern, and nothing on the scanner but a crumb. You close the shutter, since the view is not going to change.
      - juno: Let her sleep. They never get the chance, working ships.
      - pim: What do you do when nothing is attacking you? Do you have personalities?
    things: {the shutter: [door], the crumb: [food, small]}
    options:
      - label: Say that you have not had time to find out
        like: [be honest, say I don't know]
        do:
          - She says that she will let you know, and turns to a fresh page.
          - set: pim.trust += 1
      - label: Draw up a programme of activities
        like: [make a timetable, plan some games]
        do: It is pinned up by two o'clock. By four you have done them all.
    then: {run: passengers}

  early_jigsaw:
    pool: early_day
    title: The Third Day
    at: galley
    cast: [pim]
    text:
      - There is a jigsaw aboard. It is called Deep Space, and has two thousand pieces, of which six have something on them.
      - pim: I have done the star. I don't want to be a nuisance, so you can do the rest.
      - {if: past('goat_aboard'), then: "The goat has had some of it, but there is no way of telling which."}
    things: {the jigsaw: [paper, small], the scissors: [small]}
    options:
      - label: Sort the black into kinds
        like: [do the jigsaw, sort the pieces]
        roll: [eyes, heart]
        tags: searching
        success:
          - By evening <who> can see eleven. It is the same outside, when you go and look.
          - edge: 1
        fail: There is the one kind.
      - label: Ask who told her that she was a nuisance
        like: [say she is not a nuisance, ask her to stay]
        do:
          - pim: Nobody. They say “She's no trouble at all.” I worked it out from how surprised they are.
          - set: pim.trust += 1
    ideas:
      - label: Hold the pieces up to the window
        like: [compare it with space, look outside, cheat at the jigsaw]
        do:
          - Every one of them fits. She says that this is the first time that she has seen the point of space.
          - set: pim.trust += 1
  early_haircut:
    pool: early_day
    title: The Third Day
    at: laundry
    cast: [pim, juno]
    text:
      - You cut each other's hair. It takes up a morning, and gives you something to look forward to, as it grows out. When it is over, <pim> is sitting on the stool with the towel round her neck.
      - pim: It's usually done at my father's, unless it has been done at my mother's. So it hasn't been.
    things: {the scissors: [small], the pudding basin: [container]}
    options:
      - label: Do your very best
        like: [cut her hair, give her a haircut]
        roll: [fingers, eyes]
        tags: medicine
        success:
          - It turns out that she has ears. She goes round all day turning her head quickly.
          - set: pim.trust += 1
        fail:
          - The mechanic levels it up with tin snips. The child says that nobody has ever taken so long over her, even by accident.
          - set: pim.trust += 1
      - label: Let her do yours first
        like: [give her the scissors, let her cut mine]
        do:
          - She has wanted to see a scalp for some time. <who> wears a hat until the twelfth day.
          - set: pim.trust += 1
  early_listening:
    pool: early_day
    title: The Third Day
    at: hold
    cast: [juno]
    text:
      - <juno> is lying on the floor of the hold, with a screwdriver to her ear and the other end against the deck.
      - juno: You can only hear the little ones when the engine's off. That's your fridge. That's a valve that thinks it's still on another ship. Come down here.
      - {if: past('living_hull'), then: "The living patch is easy to pick out. It is growing, with a sound like a very slow zip."}
      - {if: past('tuba_scrubber'), then: "Under everything is the tuba, breathing in and out for all of you."}
    things: {the screwdriver: [small], the deck: [furniture]}
    options:
      - label: Lie down, and listen
        like: [listen to the ship, join her]
        roll: [eyes, heart]
        tags: machines
        success:
          - A long way down, under the fridge, something is ticking. She says yes, and that she doesn't know that one.
          - set: juno.trust += 1
        fail: <who> wakes at teatime, with a rivet printed on one cheek.
      - label: Ask if the ship likes you
        like: [ask what the ship thinks, ask about us]
        do:
          - juno: She thinks you're very young.
  early_cricket:
    pool: early_day
    title: The Third Day
    at: hold
    cast: [pim, juno]
    text:
      - You have invented a game. It needs a sock, a colander and the length of the hold, and by the third day it has forty rules and a governing body.
      - {if: past('bent_keel'), then: "Owing to the keel, all bowling is leg spin."}
      - pim: I will keep the score. I always keep the score. It's because I come in the middle of terms, when the teams are done.
    things: {the sock: [cloth, small], the colander: [container]}
    options:
      - label: Pick her first
        like: [put her on my team, let her play]
        do:
          - She looks behind her. She is dreadful at it, and plays until she is sick.
          - set: pim.trust += 1
      - label: Go for the record
        like: [play the game, throw the sock]
        roll: [arms, eyes]
        tags: shooting
        success:
          - Off the lamp, off the mechanic, and in. It will be talked of for sixteen days.
          - edge: 1
        fail: The sock goes into the ventilation, and the season is abandoned.

  sixth_day:
    then:
      - draw: oddity
      - interlude: 1
      - privately: wakeful
      - draw: lodger_day
        else: {draw: middle_day}
      - next: vigil
  oddity_cup:
    pool: oddity
    title: The Sixth Day
    at: galley
    cast: [juno]
    text:
      - Somebody has been washing up a cup. It is on the rack every morning, upside down, still a little warm. None of you has ever washed a cup without mentioning it.
      - run: suspects
    things: {the cup: [container, small], the flour: [food]}
    options:
      - label: Sprinkle flour on the floor, and go to bed
        like: [set a trap, look for footprints]
        do: In the morning it has been swept up, and put back in the bag.
      - label: Accuse each other
        like: [ask who did it, question the crew]
        roll: [mouth, eyes]
        tags: insight
        success:
          - Nobody did it, but a number of other things come out, and the air is the better for it.
          - edge: 1
        fail: It lasts until the eighth day, and is a great help in passing the time.
    ideas:
      - label: Leave out a dirty saucepan as well
        like: [set a trap, leave more washing up, leave a note]
        do:
          - In the morning the cup has been washed. The saucepan has been moved a little to one side, by somebody with standards.
          - edge: 1
  oddity_meter:
    pool: oddity
    title: The Sixth Day
    at: engine
    cast: [juno]
    text:
      - juno: You're losing a thimbleful of electricity. Every night, ten past three, for about six minutes. It's not a leak. Leaks don't stop.
      - run: suspects
    things: {the meter: [machine], the fuses: [small]}
    options:
      - label: Trace the wire
        like: [follow the cable, check the wiring]
        roll: [brain, fingers]
        tags: machines
        success:
          - It is covered in cloth, and older than any of you. Somebody has tied it up at intervals with bows.
          - edge: 1
        fail: It goes into a wall, and comes out as string.
      - label: Work out what it is costing
        like: [do the sum, ask what it costs]
        do: Over the whole voyage it will come to about a penny. It is the only thing aboard that you can afford.
  oddity_lamps:
    pool: oddity
    title: The Sixth Day
    at: bunks
    cast: [juno]
    text:
      - Looking for a dropped pill, <who> finds a little lamp in the skirting board, painted over. There is another a yard further on. They go all the way up the corridor, at the height of an ankle, and the paint on each is faintly scorched.
      - run: suspects
    things: {the lamps: [light, small], the paint: [flammable]}
    options:
      - label: Scrape them clean
        like: [clean the lamps, take the paint off]
        do: There are thirty-one. They are made from the bottoms of jam jars, and it takes a happy afternoon.
      - label: Look for the switch
        like: [find the switch, turn them on]
        roll: [eyes, legs]
        tags: searching
        success:
          - There isn't one. <who> is now sure of that, and has found the sock.
          - edge: 1
        fail: <who> tries every switch on the ship, and one of them was the freezer.

  middle_birthday:
    pool: middle_day
    title: The Ninth Day
    at: bridge
    cast: [pim]
    text:
      - <pim> has been sitting by the radio since breakfast, with her hair brushed. She says that it's a good place to read. At six she shuts the book.
      - pim: It's quite hard to work out what day it is on a ship. Because of the distance. Anybody could get it wrong.
      - Her date of birth is on the label.
    things: {the radio: [machine], a tin of pudding: [food], a flare: [light, flammable]}
    options:
      - label: Make a cake out of what there is
        like: [bake a cake, throw a party]
        roll: [fingers, heart]
        tags: food
        success:
          - It is mostly custard powder, with ten matches in it. She asks if it is all right to keep the matches.
          - set: pim.trust += 1
        fail:
          - It has to be put outside. She watches it through the porthole, keeping pace with the ship, and says that it is the first that she has had that lasted.
          - set: pim.trust += 1
      - label: Go next door, and fake a telegram
        like: [pretend to be her parents, forge a message]
        do:
          - pim: It's signed by both of them. So that's how I knew. But thank you, it was well spelled.
  middle_rock:
    pool: middle_day
    title: The Ninth Day
    at: bridge
    cast: [pim, juno]
    text:
      - A rock goes by. It is sighted at ten, and everybody brings chairs. It is about the size of a loaf, and is nearest at twenty past two.
      - pim: Has anybody ever seen it before? Will anybody again? Then it's only us. Ought we to say something?
    things: {the rock: [heavy], the chairs: [furniture], the log: [paper]}
    options:
      - label: Let her name it
        like: [name the rock, ask her to choose]
        do:
          - She thinks until it is almost out of sight, and calls it Geoffrey. It goes in the log, with a bearing, so that he could be found.
          - set: pim.trust += 1
      - label: Dip the lights, as to a flagship
        like: [salute it, flash the lights]
        do: It turns over once, slowly. For the rest of the day the ship feels as if visitors had left.
    ideas:
      - label: Go out and fetch it
        like: [catch the rock, bring it aboard, keep the rock]
        do:
          - You have the net half out of the airlock.
          - pim: Don't. It might be on its way to somebody.
          - You bring the net in again.
          - set: pim.trust += 1
  middle_sums:
    pool: middle_day
    title: The Ninth Day
    at: galley
    cast: [pim]
    text:
      - <pim> has holiday work. It is a map, called Where I Live, and she has had the paper in front of her for two hours. So far she has put the scale.
      - pim: I added it up. I'm at my mother's ninety days and my father's eighty. The rest is this. Can you put a dotted line, or is that being clever?
    things: {the map: [paper], her crayons: [small]}
    options:
      - label: Help her draw the ship
        like: [draw the ship, help with the map]
        roll: [fingers, brain]
        tags: science
        success:
          - She puts in everybody's bunk, and then, after asking, her own.
          - set: pim.trust += 1
        fail:
          - It looks like a boot. She says that it's accurate, and colours it in.
          - set: pim.trust += 1
      - label: Say that you live on a dotted line too
        like: [say it is the same for us, tell her it is fine]
        do:
          - pim: Yes, but you did it on purpose.

  lodger_tolliver:
    pool: lodger_day
    when: past('steward_aboard')
    title: The Ninth Day
    at: galley
    cast: [pim]
    text:
      - Tolliver has run out of things to polish. You find it standing in the pantry, facing the shelves, as it must have stood for years on the liner. <pim> has gone in and is standing next to it.
      - pim: We are waiting for people. It says that the trick is not to listen for the door.
    things: {the silver: [small], the jam: [food]}
    options:
      - label: Go and get jam on all the spoons
        like: [make a mess, give it something to do]
        do:
          - It says “Oh, really,” and comes out at a gallop. The child is allowed to do the teaspoons.
          - set: pim.trust += 1
      - label: Go out, and come in at the door
        like: [arrive, knock and come in]
        do:
          - <who> does it properly, with a coat, and says what a journey it has been. They both know that it's only you. They both turn round.
          - set: pim.trust += 1
  lodger_beast:
    pool: lodger_day
    when: past('duct_beast')
    title: The Ninth Day
    at: engine
    cast: [pim]
    text:
      - With the engine off the ducts are cold, and the beast has come out. It is lying along the corridor like a rolled carpet. <pim> is reading, with her feet in it.
      - pim: It isn't sorry about the people, you know. I asked. But it doesn't want to do it to you. I think that's better than sorry.
    things: {the beast: [creature, dangerous], her book: [paper]}
    options:
      - label: Take off your boots, and join her
        like: [sit with them, lie on the beast]
        do:
          - By evening the whole ship's company is in it up to the knee. Nobody speaks. It is like sitting round a fire that might.
          - set: pim.trust += 1
      - label: Fetch it a hot-water bottle
        like: [warm it up, get a blanket]
        do: It swallows it, gratefully, and glugs when it turns over.
  lodger_dob:
    pool: lodger_day
    when: past('dob_aboard') or past('ennit_aboard')
    title: The Ninth Day
    at: laundry
    cast: [pim]
    text:
      - <pim> has started a club, for people who are only here because nobody came for them. It meets in the airing cupboard. The other member is <'Dob, who is treasurer' if past('dob_aboard') else 'Ennit, who describes itself as awaiting collection'>.
      - pim: You can't join. You have each other. You could be a guest speaker.
    things: {the minute book: [paper], the airing cupboard: [container]}
    options:
      - label: Say that you would come for either of them
        like: [say they belong here, promise to come back]
        do:
          - There is a discussion. It is resolved that this cannot be tested, but should be minuted.
          - set: pim.trust += 1
      - label: Give a talk, with questions
        like: [give a speech, be the speaker]
        roll: [mouth, brain]
        tags: charm
        success:
          - It is called How I Came to Be Here, and <who> is surprised by how it turns out. You are made an associate.
          - set: pim.trust += 1
        fail: The first question is “Why?”, and so are the rest.
  lodger_sleeper:
    pool: lodger_day
    when: past('cold_sleeper') or past('empty_chairs') or past('half_a_tune')
    title: The Ninth Day
    at: hold
    cast: [pim]
    text:
      - pim: I have been reading your log. You write a lot when it goes well. Then there's a page where you've only put the date. Was that when it was your fault?
      - Nobody has asked. It is very quiet, with the engine off, and there are ten more days.
    things: {the log: [paper], a pencil: [small]}
    options:
      - label: Tell her, exactly
        like: [tell the truth, explain what happened]
        do:
          - It takes an hour. She does not say that you did your best. She says “Yes, I see,” and that it was about a third your fault, and it is extraordinary how much lighter a third is.
          - set: pim.trust += 1
          - heal: 2
      - label: Say that it is time for lunch
        like: [change the subject, refuse]
        do: It is ten in the morning. She lays the table.
