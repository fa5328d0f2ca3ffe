# After the turn: it comes to the bridge, somebody says something true, and there is one last chance to learn what it is.
formulas:
  # Whichever of the two old people it has not yet tried.
  next_course: major if seen('among_the_beans') or seen('the_handle') else gardener

scenes:
  holding_hands:
    title: All together now
    pool: fright
    at: bridge
    cast: [pim, finch, next_course]
    text:
      - set: prey = next_course
      - The lights dip, and go out. It is the kind of dark that presses on your eyes.
      - finch: They'll come back. Hold hands, everybody, in a ring, so that we know where we all are.
      - You do. It helps. For a while there is only breathing.
      - pim: Who's got my left hand?
      - finch: I have.
      - pim: Who's got my right?
      - Nobody answers. Across the ring, <prey> whispers that somebody's nails want cutting.
    things: {the hand: [creature, dangerous], the breaker: [machine], a box of matches: [light, flammable]}
    options:
      - label: Take the child's place in the ring
        like: [swap places with the girl, protect the child]
        roll: [heart, skin]
        tags: [nerve, dark]
        modifier: rescue
        risk: a passenger
        success:
          - <who> eases her fingers out and slides a hand in. It is cold, and has too many knuckles. It squeezes. <who> squeezes back, for eleven minutes, and when the lights come on there is only a wet place on the floor.
          - set: pim.trust += 1; kindness += 1
          - run: saved
        fail: &ring_broken
          - It lets go of the child. It doesn't let go on the other side. There is a short tug, that goes all round the ring, and when the lights come back there is a gap where <prey> was.
          - run: eaten
      - label: Feel your way to the breaker
        like: [turn the lights back on, find the fuse box]
        roll: [fingers, brain]
        tags: [machines, dark]
        modifier: rescue
        risk: a passenger
        success:
          - The lights jump on. For one blink it is there, sitting cross-legged among you, and then it is in the vent. <prey> has all ten fingers, and counts them until suppertime.
          - run: saved
        fail: *ring_broken
      - &flare_indoors
        label: Fire the flare
        like: [shoot the flare at it, light up the room]
        when: flare
        do:
          - one_of:
              - In a room this size it is like being inside a firework. Something goes out through the wall, and <prey> is still here, smouldering slightly.
              - Everything goes red. You see its shadow on all four walls at once, and then you see <prey>, alone, sitting down.
              - The bang takes out two dials and everybody's hearing. It drops <prey> and is gone.
          - set: flare -= 1
          - run: saved
    ideas:
      - label: Start Auld Lang Syne
        like: [sing, shake its hand, do the hokey cokey, dance]
        do:
          - Everybody's arms go up and down. It stands this for one verse, and then leaves, like anybody.
          - run: saved

  tea_trolley:
    title: Teatime
    pool: fright
    at: bridge
    cast: [pim, next_course]
    text:
      - set: prey = next_course
      - At four o'clock you hear the tea trolley. It comes along the corridor as it does every day, with the one wheel squeaking, and stops outside. There are two knocks, and a rattle of spoons.
      - pim: Who's pushing it?
      - It has been listening to this ship for weeks. It knocks again, exactly as the cook does.
      - <prey> has been dozing, and gets up, smiling, and <'reaches for the blanket' if door_off else 'draws the bolt'>.
    things: {the trolley: [furniture], the doorway: [door], the fire extinguisher: [heavy, weapon]}
    options:
      - label: Get there first
        like: [run to beat it there, rush to save them]
        roll: [legs, arms]
        tags: running
        modifier: rescue
        risk: a passenger
        success:
          - <who> brings <prey> down flat. Something goes over you both, and closes on the air. After a time the trolley squeaks away.
          - It has left a cup on the mat. You don't look at what is in it.
          - run: saved
        fail: &tea_taken
          - “Milk, no sugar,” says <prey>, and steps outside.
          - The trolley goes away down the corridor. It squeaks more, with the weight.
          - run: eaten
      - label: Say it softly, so as not to startle
        like: [warn them, whisper, tell them to stop]
        roll: [mouth, heart]
        tags: [insight, charm]
        modifier: rescue
        risk: a passenger
        success:
          - who: That isn't the cook.
          - You watch <prey> remember. The hand comes back. Outside, it goes on knocking, patiently, for a quarter of an hour.
          - run: saved
        fail: *tea_taken
      - *flare_indoors
    ideas:
      - label: Call out “None for us, thanks”
        like: [refuse the tea, say no thank you, tell it to go away, we've already had some]
        do:
          - There is a pause. It has heard that one too, and knows what comes next. The trolley moves on to the next door, and knocks.
          - run: saved

  the_coats:
    title: Very quiet
    pool: fright
    at: bridge
    cast: [pim, finch, next_course]
    text:
      - set: prey = next_course
      - pim: It's been very quiet in the walls. How long since anybody heard it?
      - finch: An hour? Not since we all came back in.
      - It has turned cold, and everybody's breath is showing. <who> watches the little clouds go up, one from each of you, and one from the pile of coats.
      - Nobody brought that many coats. <prey> is leaning against them, asleep.
    things: {the coats: [cloth, creature], the swivel chair: [furniture], a boathook: [weapon]}
    options:
      - label: Lift the sleeper off it
        like: [move the passenger gently, carry the sleeper away]
        roll: [arms, fingers]
        tags: [stealth, strength]
        modifier: rescue
        risk: a passenger
        success:
          - A sleeve has to be unwound from <prey>'s throat. It is warm, and has a pulse. When you have got to the far wall, the coats sigh, and slide away under the floor.
          - run: saved
        fail: &coats_close
          - The coats open. <prey> doesn't wake, and you will always be glad of that.
          - It looks at each of you in turn before it goes, taking its time, the way that you would with a menu.
          - run: eaten
      - label: Say loudly that the cage is unguarded
        like: [lure it to the trap, trick it into leaving]
        do:
          - It understands more than you'd like. The coats flow out by the vent, lowering <prey> to the floor, and for five minutes you listen to your afternoon's work being killed.
          - set: trap -= 2
          - run: saved
      - *flare_indoors
    ideas:
      - label: Swap the sleeper for a cushion
        like: [use a decoy, replace them with a pillow, put a bolster there]
        roll: [fingers, eyes]
        tags: stealth
        success:
          - It is done in one movement. The coats close lovingly round the cushion, and bear it away.
          - run: saved
        fail: *coats_close

  in_order_of_size:
    title: The collection
    pool: fright
    at: den
    cast: [pim]
    text:
      - There is a school hat on the floor of the bridge. Nobody saw anything. You don't remember the run to <den>.
      - She is standing against the wall, in a row of things that it is saving, between a fire bucket and a hatstand. It is curled round the whole row. Her eyes find you.
      - pim: I don't want to see the insides. I've changed my mind. Please can I go home?
    things: {the hatstand: [furniture], the fire bucket: [container], its tail: [creature, dangerous]}
    options:
      - label: Step over it, and carry her out
        like: [sneak in and rescue her, pick up the girl]
        roll: [legs, heart]
        tags: [stealth, nerve]
        risk: a mauling
        success:
          - It is nine steps in, and nine out. She weighs nothing. She doesn't ask a single question, all the way back.
          - run: pim_fetched
        fail:
          - On the eighth step the floor opens an eye. <who> throws her through the door, and is a good while following.
          - hurt: 3
          - run: pim_fetched
      - label: Give it something of the same size
        like: [swap something for her, offer it a trade]
        do:
          - The only thing that height is the trap's main spring. You stand it in the row, and put her coat on it. She walks out in her jumper, with her label in her fist, holding on to <who>'s belt.
          - set: trap -= 1
          - run: pim_fetched
    ideas:
      - label: Offer to take her place
        like: [take me instead, swap with her, stand in the row]
        do:
          - It measures <who> with a claw, and moves the hatstand along. She runs. It is twenty minutes before it sleeps, and it has a taste now and then.
          - hurt: 1
          - set: kindness += 1; pim.trust += 1
          - run: pim_fetched

  # A quiet moment.
  the_real_wife:
    title: Eleven years
    pool: quiet
    at: bridge
    cast: [gardener]
    text:
      - <gardener> is sitting apart, <'with one hand on the marrow' if marrow else 'with his hands between his knees'>.
      - gardener: I do know that's only a marrow. People think I don't. <wife> sowed the first one, the spring she was took ill, and I've kept the seed going. Eleven years. It's just so as I've got a reason to say her name.
    things: {his cap: [cloth], the teapot: [drink]}
    options:
      - label: Ask what she was like
        like: [ask about his wife, listen to him]
        time: 6
        do:
          - gardener: Terrible temper. Lovely arms.
          - He talks until the tea is cold, and says her name fourteen times. Everybody has stopped to listen, and you all feel steadier.
          - set: gardener.trust += 2; grip += 1
      - label: Give him something to do
        like: [keep him busy, give him a job]
        do:
          - gardener: Ah. That's what she'd have said.
          - He goes over the trap with garden twine, tying in the loose ends.
          - set: trap += 1
    ideas:
      - label: Name the trap after her
        like: [say her name, drink to her, toast his wife, paint her name on it]
        do:
          - gardener: Nothing ever got away from her, neither.
          - He does the lettering himself.
          - set: gardener.trust += 2; grip += 1

  eyesight:
    title: The box room
    pool: quiet
    at: bridge
    cast: [major]
    text:
      - major: Stars out, are they? Used to be fond of those.
      - She is facing the fuse cupboard.
      - major: Going to my niece's. They've done up the box room. There's a rail by the bath. Thought if I could just get one more, first. Or it could get me. Wouldn't have minded which.
    things: {the window: [fragile], her gun: [weapon, dangerous]}
    options:
      - label: Describe the stars to her
        like: [tell her what is out of the window, be her eyes]
        time: 6
        do:
          - <who> turns her chair round, and goes through them from left to right. She corrects you on two.
          - major: Thank you. Got a cold coming, I think.
          - set: major.trust += 2; grip += 1
      - label: Ask her to check the trap by feel
        like: [have her inspect the trap, give her a job]
        do:
          - Her hands go over it like a pianist's. She finds three ways out, and shows you how they stopped them on Callisto.
          - set: trap += 1; major.trust += 1
    ideas:
      - label: Say that you would have minded
        like: [hold her hand, comfort her, we need you, offer her a berth]
        do:
          - major: Would you? Extraordinary.
          - She unloads one barrel, that she had been keeping for something, and gives you the cartridge.
          - set: major.trust += 3; grip += 1

  few_words:
    title: A few words
    pool: quiet
    when: mourned and turn != 'inside'
    weight: 2
    at: bridge
    cast: [pim, finch]
    text:
      - <pim> has laid out what is left on the chart table. There is a clog, and there is <late first(mourned)>'s ticket.
      - pim: Somebody's meant to say something. I've only been to a hamster's.
      - finch: It was a return ticket. Oh dear. I do wish that I hadn't noticed that.
    things: {the clog: [remains, small], the ticket: [paper], a candle: [light]}
    options:
      - label: Say something
        like: [make a speech for the dead, say a few words]
        time: 6
        do:
          - who: We didn't know them very well. We were going to. There was all the way to <port>.
          - It doesn't seem much. <pim> nods, though, and puts the things in a biscuit tin, and holds the lid down with both hands.
          - set: pim.trust += 1; grip += 1
      - label: Say that it can wait until morning
        like: [put it off, not now]
        do:
          - pim: That means you think there'll be one.
          - She thinks this over, and goes to help with the bolts.
          - set: trap += 1
    ideas:
      - label: Ask what she said for the hamster
        like: [let pim speak, you say it, light the candle]
        do:
          - pim: I said, you were good company and I'm sorry about the door.
          - Nobody can improve on it.
          - set: pim.trust += 2; grip += 1

  nobody_answers:
    title: Three knocks
    pool: quiet
    when: turn != 'mother'
    at: bridge
    cast: [finch]
    text:
      - Somewhere aft, it has started knocking on the hull. It gives three knocks, and waits about as long as it would take somebody to come to the door.
      - finch: They did that across whole asteroids, once. You could hear one colony answer another. There's a recording in the museum, from before the quarrying. It's been at it every night, you know. I lie and count.
      - Three more knocks.
    things: {the hull: [heavy], a spanner: [weapon, small]}
    options:
      - label: Knock back
        like: [answer its knocking, tap on the hull]
        do:
          - There is a silence, and then such a wild, scrambling rush through the ship that the cups fall off their hooks. It stops on the other side of the wall. It smells who you are.
          - After a while you hear it walk back. It doesn't knock again.
          - set: kindness += 2; finch.trust += 1
      - label: Use the noise to cover your hammering
        like: [work on the trap, keep building]
        do:
          - You get in three blows to each of its three. <finch> holds the nails, and doesn't say anything.
          - set: trap += 1
    ideas:
      - label: Play it the museum's recording
        like: [play the recording, broadcast its call, find the tape]
        do:
          - He has it with him, of course. For four minutes the ship is full of them. It lies quite still, and listens to the end.
          - set: kindness += 3; finch.trust += 2

  ninth_address:
    title: Unpacking
    pool: quiet
    at: bridge
    cast: [pim]
    text:
      - pim: When it's over, do I still have to get off?
      - She has made a bed under the navigation desk, and has put up a picture in it.
      - pim: I don't mind. I'm only asking so I know whether to unpack. I didn't at the last three.
    things: {her suitcase: [container], the picture: [paper]}
    options:
      - label: Tell her the truth
        like: [say she has to leave, be honest with her]
        do:
          - who: Yes. But it's four more days, and that's worth unpacking for.
          - She opens the case. There is a nightdress in it, and a sheep's skull, and a lot of room.
          - set: pim.trust += 2; grip += 1
      - label: Say “We'll see”
        like: [say maybe, dodge the question]
        do:
          - pim: That's what number six said.
          - She takes the picture down again, saving the pin, and gives you the pin for the trap.
          - set: pim.trust -= 1; trap += 1
    ideas:
      - label: Look at the picture
        like: [ask about the picture, what did you draw, admire her drawing]
        do:
          - It is of all of you, in cross-section, holding hands. She has taken great trouble over the livers.
          - set: pim.trust += 2; grip += 1

  # Whoever goes to look learns all that is missing, whatever the dice say. The roll is for the price.
  shed_skin:
    title: One more look
    pool: last_look
    at: laundry
    cast: [finch]
    text:
      - It has shed its skin. The old one hangs down the laundry chute, all in one piece, and the owner is somewhere at the bottom, getting used to the new.
      - finch: It's a size up, then. One could learn such a lot down there. One could also, of course, just cut some off for rope.
      - run: how_sure
    things: {the skin: [remains, cloth], the chute: [opening, dangerous]}
    options:
      - label: Climb down inside the skin
        like: [explore the shed skin, crawl inside and look]
        roll: [arms, skin]
        tags: [climbing, ducts]
        sense: &worth_a_look -2 if sure else 6
        success:
          - <who> hangs there, looking out through the eyeholes, and is taken for a relative.
          - run: learn_the_rest
        fail:
          - It tears at the neck. <who> lands on the owner, and has a crowded and informative minute.
          - hurt: 2
          - run: learn_the_rest
      - label: Cut it up for lashings
        like: [use the skin for the trap, make rope from it]
        do:
          - It shrinks as it dries, and draws the whole trap tight.
          - set: trap += 1
    ideas:
      - label: Lower the zoologist
        like: [send finch down, you go, dangle the doctor on a rope]
        do:
          - He goes down by the ankles, dictating, and has to be hauled up against his will.
          - run: learn_the_rest

  nature_film:
    title: One more look
    pool: last_look
    at: hold
    cast: [pim]
    text:
      - pim: You know the camera you put in the hold, to see who was taking the biscuits? Has anybody looked at it?
      - Nobody has. It is at the far end, past where the lights stop, and it has been running all day. Between here and there, something is slowly turning over a crate.
      - run: how_sure
    things: {the camera: [machine, small], the crates: [container, heavy], the scaffold poles: [heavy]}
    options:
      - label: Creep over and watch the film
        like: [check the camera, sneak across and watch the footage]
        roll: [legs, eyes]
        tags: [stealth, dark]
        sense: *worth_a_look
        success:
          - It was <who> who was taking the biscuits. After that comes six hours of monster, too close to make out, but with excellent sound.
          - run: learn_the_rest
        fail:
          - The last thing on the film is <who>, from behind, watching the film. You get the gist of the rest on the way to the door.
          - hurt: 2
          - run: learn_the_rest
      - label: Take the poles by the door instead
        like: [grab the poles, play safe and take the scrap]
        do:
          - They are six feet long and a yard from safety, which is your kind of pole.
          - set: trap += 1
    ideas:
      - label: Pull it in by the flex
        like: [reel in the cable, drag the camera over, use the wire]
        do:
          - It comes bumping out of the dark, a little chewed, with the whole day on it.
          - run: learn_the_rest

  robots_bag:
    title: One more look
    pool: last_look
    at: workshop
    cast: [pim]
    text:
      - The cleaning robot has been following it about all day, in a kind of ecstasy, and is now too full to move. It has seen everything and heard everything. It has backed under the bench, and is growling.
      - pim: It's all in its bag. Can I do the post-mortem?
      - run: how_sure
    things: {the cleaning robot: [machine], its bag: [container], the bench: [furniture, heavy]}
    options:
      - label: Get it to show you
        like: [ask the robot what it found, look in its bag]
        roll: [brain, mouth]
        tags: [computers, charm]
        sense: *worth_a_look
        success:
          - It leads you round the day's best messes like a guide in a cathedral, and stops at a wall, with one brush raised for silence.
          - run: learn_the_rest
        fail:
          - It bursts. The noise brings the thing itself to the other side of the wall, and <who> lies under the evidence until it has gone.
          - hurt: 2
          - run: learn_the_rest
      - label: Leave it be, and take the bench
        like: [take the bench for the trap, leave the robot alone]
        do:
          - It is solid oak, with a vice at each end. The trap begins to look as if it means it.
          - set: trap += 1
    ideas:
      - label: Offer it a fresh bag
        like: [empty the robot, change its bag, bribe it with dirt]
        do:
          - It turns its back while you change it. Then, much relieved, it takes you to where the thing has been.
          - run: learn_the_rest

  next_cabin:
    title: One more look
    pool: last_look
    at: bunks
    cast: [finch]
    text:
      - It has moved into cabin four, and hung out the DO NOT DISTURB. There is a keyhole. There is also a gap under the door, through which something flat comes out now and then, and feels about.
      - finch: One would have to kneel just there, where it's feeling.
      - run: how_sure
    things: {the keyhole: [opening], the sign: [paper], the door of cabin five: [door]}
    options:
      - label: Kneel at the keyhole
        like: [spy on it, peek through the keyhole]
        roll: [eyes, heart]
        tags: [searching, nerve]
        sense: *worth_a_look
        success:
          - It pats <who>'s knee, takes it for a bedpost, and goes on with its evening.
          - run: learn_the_rest
        fail:
          - <who> is drawn under the door as far as the hips, and sees a good deal before <finch> can get a grip.
          - hurt: 2
          - run: learn_the_rest
      - label: Take the door off cabin five
        like: [take a door for the trap, unscrew the cabin door]
        do:
          - You do it very quietly, out of respect for the sign.
          - set: trap += 1
    ideas:
      - label: Turn the sign round
        like: [flip the sign, say housekeeping, knock and say room service]
        do:
          - It now says PLEASE MAKE UP MY ROOM. The guest withdraws into the wall, grumbling, and you have a good look round.
          - run: learn_the_rest

  too_big:
    title: Three, and the cook
    at: bridge
    cast: [pim, finch]
    text:
      - All down the ship, one after another, you hear the ducts split.
      - finch: That's three, you see, and the cook. I did the sum just now. It won't go in the trap. I don't think that it will go in the hold.
      - pim: What do we do?
      - finch: I believe that we're now the ones who live in the walls.
      - end: outgrown

routines:
  pim_fetched:
    - set: pim.trust += 2
    - {remember: You came and got me., by: pim}
    - log: [Fetched the child back. Would rather not discuss it., It took <pim>. We took her back.]
      as: best
  how_sure:
    - cases:
        count([t for t in ['sound', 'bait'] if known(beast, t)]) == 2: You have seen its trail, its call and its food for yourselves. Another look would only steady your nerves.
        known(beast, 'sound'): You have yet to see for yourselves what it eats between people.
        known(beast, 'bait'): You have yet to hear its call with your own ears.
        else: So far, its trail is all that you have seen for yourselves.
  learn_the_rest:
    - if: known(beast, 'sound') and known(beast, 'bait')
      then:
        - It is all just as you thought, which is a comfort.
        - set: grip += 1
    - if: not known(beast, 'sound')
      then: {clue: beast.sound}
    - if: not known(beast, 'bait')
      then: {clue: beast.bait}
