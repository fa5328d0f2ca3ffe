# Act one, breakfast: the cook goes, the guide comes out, and somebody has to tell the passengers.
scenes:
  # The cook goes. Whatever is chosen, she has gone by the end of it.
  one_egg_or_two:
    pool: opening
    at: galley
    cast: [cook]
    text:
      - cook: One egg or two, duck?
      - Before <who> can answer, a ceiling panel slides back and the cook goes up through it. Her clogs stay where they were.
      - exit: cook
      - There is a swallow. Then something lowers the frying pan back down, empty, and waits.
    things: {the frying pan: [weapon, small], the clogs: [small], the ceiling panel: [opening]}
    options:
      - label: Say “Two, please”
        like: [two eggs, order breakfast]
        do:
          - There is a long, thoughtful silence overhead. Two eggs drop out of the ceiling, one after the other, and break on <who>.
          - other: I think it likes you.
          - set: kindness += 1
      - label: Put a sausage in the pan
        like: [feed it, give it food]
        do:
          - The pan goes up. The pan comes down. Four sausages later you run out, and it keeps the pan.
          - who: Well, now it knows that we do breakfasts.
          - set: kindness += 2
      - label: Demand the cook back
        like: [give her back, shout at the ceiling]
        do:
          - who: You put her down this minute!
          - It considers this, and meets you half way. You get the hat, the apron, and the distress flare that she lit the stove with.
          - set: flare += 1
    ideas:
      - label: Take the pan and hit it
        like: [grab the frying pan, whack it with the pan, hit the monster, attack it]
        do:
          - It makes a lovely note, about a B flat. Something very large withdraws in astonishment, and you keep the pan for parts.
          - set: haul += 1; kindness -= 1

  serving_hatch:
    pool: opening
    at: galley
    text:
      - Breakfast is late on <ship>. <who> raps on the serving hatch.
      - who: Everything all right in there?
      - The hatch goes up three inches. A plate slides out. On it are the cook's spectacles, folded, and a sprig of parsley.
      - Behind the hatch something enormous is trying to breathe quietly.
    things: {the serving hatch: [door], the spectacles: [small, fragile], the parsley: [food, plant]}
    options:
      - label: Send it back
        like: [complain, this is not what I ordered]
        do:
          - who: I asked for the kipper.
          - The plate is withdrawn. There is some rummaging. It comes out again with one clog on it and the galley's distress flare, and something leaves by the ceiling, hurt.
          - set: flare += 1
      - label: Leave a tip
        like: [pay, say thank you]
        do:
          - <who> slides two credits under the hatch. They are eaten. Then, shyly, so is the saucer, and a great weight climbs away into the ducts.
          - other: Did you just tip the thing that ate the cook?
          - set: kindness += 2
      - label: Fling up the hatch
        like: [open the hatch, look inside]
        do:
          - It comes off in <who>'s hands, a good steel shutter that may be useful. The last yard of something is just going up the extractor.
          - The cook is nowhere. The porridge has been left on low.
          - set: haul += 1
    ideas:
      - label: Eat the parsley
        like: [eat the garnish, have the parsley, eat breakfast anyway]
        do:
          - <who> chews it slowly, and says that it's very nice. There is a gratified rumble, and something goes up into the ceiling with the cook inside it.
          - set: kindness += 2

  birthday:
    pool: opening
    at: galley
    text:
      - It is the cook's birthday. You are crouched in the dark galley with a cake, and you have just heard her come in.
      - There is a crunch. There is a gulp. A clog rolls across the floor and stops against <who>'s knee.
      - Something is still standing by the light switch.
    things: {the cake: [food], the clog: [small], the light switch: [machine]}
    options:
      - label: Shout “Surprise!”
        like: [jump out, yell]
        do:
          - It is. It goes straight up through the ceiling without using the hatch, and brings down a useful length of girder.
          - other: She'd have loved that.
          - set: haul += 1
      - label: Slide the cake towards it
        like: [give it the cake, feed it]
        do:
          - Sixty-one small flames cross the floor. Something leans down, just beyond the light, and blows them out.
          - When you find the switch there is no cake, no cook, and a hole in the ceiling.
          - set: kindness += 2
      - label: Stay very, very hidden
        like: [keep still, hide]
        do:
          - You stay hidden for twenty minutes, of which it is there for one. On the bright side, the big candle turns out to be a distress flare.
          - set: flare += 1
    ideas:
      - label: Sing Happy Birthday
        like: [sing, sing to it, start the song]
        do:
          - You get as far as “dear”, and realise that you don't know what to put. It waits. Then it sighs, and takes the cook away into the ceiling.
          - set: kindness += 2

  apron_strings:
    pool: opening
    at: galley
    cast: [cook]
    text:
      - cook: Hold my apron strings, duck. There's something at the back of this cupboard.
      - She leans in. She leans in a good deal further than the cupboard goes.
      - exit: cook
      - <who> is left holding the strings. They run away into the dark behind the tins, and something gives them two small tugs.
    things: {the apron strings: [cloth], the cupboard: [container, opening], the tins: [food, small]}
    options:
      - label: Reel her in
        like: [pull, pull her out]
        do:
          - <who> lands the apron, after a fine struggle. It has been licked clean. In the pocket are a pencil and a distress flare.
          - who: She was this big.
          - set: flare += 1
      - label: Give two tugs back
        like: [tug back, answer it]
        do:
          - It gives three. <who> gives three. This goes on quite happily until it burps, and you remember about the cook.
          - set: kindness += 2
      - label: Tie them to the stove
        like: [tie the strings, anchor it]
        do:
          - The stove crosses the galley and goes into the cupboard after the cook. It leaves behind four stout bolts and a very clean square of floor.
          - other: So that's lunch off too.
          - set: haul += 1
    ideas:
      - label: Shut the cupboard
        like: [close the door, let go, walk away, pretend nothing happened]
        do:
          - <who> tucks the strings in and closes the door. A moment later it opens again, and her clogs are put out to be cleaned.
          - set: kindness += 1

  # The child, the guide and the first clue, which is found whatever the dice say.
  under_the_table:
    pool: galley
    at: galley
    cast: [pim]
    text:
      - A girl of eleven comes out from under the table. She has a luggage label on her coat, and a library book.
      - run: pim_again
      - pim: Did she go head first? It's kinder head first. This is the Junior Guide to Things That Get Aboard. If you find what it leaves behind, we can look it up.
      - Whatever it left is on top of the dresser.
    things: {the dresser: [furniture, heavy], the library book: [paper], the table: [furniture]}
    options:
      - label: Climb the dresser
        like: [climb up and look, search the top of the dresser]
        roll: [arms, legs]
        tags: climbing
        modifier: 2
        success:
          - <who> goes up by the plate rack without chipping a thing.
          - pim: You're quite good. I hope it gets you last.
          - set: pim.trust += 1
        fail:
          - The top of the dresser comes down to meet <who>, with forty plates.
          - pim: That's one way.
      - label: Lift <pim> up to look
        like: [pick the girl up so she can see, give her a boost]
        roll: [arms, heart]
        tags: strength
        modifier: 2
        success:
          - pim: Nobody ever lets me see things. Oh, that's disgusting. Higher.
          - set: pim.trust += 2
        fail:
          - <who> lifts her briskly into the lampshade. She passes the evidence down without a word.
    ideas:
      - label: Ask her what she saw
        like: [question the girl, did you see it, talk to the child, what was it]
        do:
          - pim: Only its feet. I've been calling him <petname>. There's a bit he brushed against, down here.
          - set: pim.trust += 1; kindness += 1
    then: {run: first_clue}

  mopping_up:
    pool: galley
    at: galley
    cast: [pim]
    text:
      - The cleaning robot trundles in, sees the mess, and gives a little cry of joy. Behind it comes the ship's unaccompanied minor, with a book.
      - run: pim_again
      - pim: Should it be mopping that? Only I've got the Spotter's Guide to Things That Get Aboard, and you need the tracks.
      - There is about a yard of track left.
    things: {the cleaning robot: [machine], the book: [paper], the tracks: [remains]}
    options:
      - label: Tackle the robot
        like: [stop the robot, grab the cleaner before it mops the tracks]
        roll: [legs, arms]
        tags: [running, fighting]
        modifier: 2
        success:
          - <who> brings it down a foot short. A useful bit of it comes off.
          - set: haul += 1
        fail:
          - <who> is dragged twice round the galley and buffed. It does at least bring you face to face with the one corner that it missed.
      - label: Tell it the mess is art
        like: [lie to the robot, talk it out of cleaning]
        roll: [mouth, brain]
        tags: [lying, computers]
        modifier: 2
        success:
          - It backs away, puts a little rope round the place, and stands with its head on one side.
          - pim: You just lied to a hoover. Can I stay with you?
          - set: pim.trust += 2
        fail:
          - It has seen art, and mops faster. <pim> sits on the last patch until it goes away.
          - pim: You owe me a coat.
    ideas:
      - label: Make a bigger mess elsewhere
        like: [spill something, distract the robot, throw food on the floor, tip over the bin]
        do:
          - <who> upends the treacle. The robot looks from one mess to the other, trembling, and follows its heart.
          - set: pim.trust += 1
    then: {run: first_clue}

  the_cat_saw:
    pool: galley
    at: galley
    cast: [pim]
    text:
      - The ship's cat is on top of the fridge, twice its usual size. A small passenger in a school hat is looking up at it.
      - run: pim_again
      - pim: He's sitting on a clue. I need it for my Pocket Guide to Things That Get Aboard. Did you know that cats eat you too, if you keep still?
    things: {the cat: [creature], the fridge: [container, heavy], the guide: [paper]}
    options:
      - label: Coax the cat down
        like: [call the cat, get the cat off the fridge gently]
        roll: [heart, mouth]
        tags: [creatures, charm]
        modifier: 2
        success:
          - The cat descends into <who>'s jumper, where it means to spend the rest of the day. You get a look at the top of the fridge.
          - set: kindness += 1
        fail:
          - The cat descends by way of <who>'s face.
          - pim: That'll scab. Can I have it, when it does? Oh, look what he was on.
      - label: Whip the tray from under it
        like: [pull the tray out, snatch what the cat is sitting on]
        roll: [fingers, eyes]
        tags: locks
        modifier: 2
        success:
          - One flick. The cat stays exactly where it was, half an inch lower, and you have the tray that the thing trod on.
          - pim: Do it again!
          - set: pim.trust += 2
        fail:
          - You get the tray that the thing trod on. The cat gets a short flight, and will not be forgetting it.
    ideas:
      - label: Open a tin of sardines
        like: [feed the cat, lure it with fish, get milk from the fridge, use a tin opener]
        do:
          - At the sound of the tin the cat is at your feet. Something in the ceiling has hurried over as well, so you leave it one, and inspect the fridge.
          - set: kindness += 1
    then: {run: first_clue}

  lost_property:
    pool: galley
    at: galley
    cast: [pim]
    text:
      - Somebody is already drawing round the clog marks in chalk. She is eleven, and is being forwarded to an aunt.
      - run: pim_again
      - pim: I've got the Bumper Book of Things That Get Aboard. It went through that vent, so there'll be traces inside. Who's got the arm they use least?
    things: {the vent: [opening, dangerous], the chalk: [small], the book: [paper]}
    options:
      - label: Reach into the vent
        like: [put my arm in the vent, feel around inside]
        roll: [fingers, heart]
        tags: [nerve, ducts]
        modifier: 2
        success:
          - <who> goes in to the shoulder, and comes out with a piece of the lining and the same number of fingers.
          - pim: Oh. Well, that's good too.
          - set: pim.trust += 2
        fail:
          - Something in there shakes <who> warmly by the hand. <who> leaves with the whole vent still on, like a sleeve.
      - label: Use a mirror on a stick
        like: [look in the vent with a mirror, peek inside safely]
        roll: [eyes, brain]
        tags: searching
        modifier: 2
        success:
          - <who> turns the mirror slowly. Nothing is in there now but the galley's distress flare, and a good view of the lining.
          - set: flare += 1
        fail:
          - Something takes the mirror. After a pause it takes the stick. You make do with looking at the grille.
    ideas:
      - label: Suggest that she does it
        like: [send the girl in, you do it, her arm is smaller, put pim in the vent]
        do:
          - She has her sleeve rolled up before <who> can add that it was a joke, and fetches out a piece of the lining.
          - pim: You're the first grown-up who's ever had any faith in me.
          - set: pim.trust += 2
    then: {run: first_clue}

  # Telling the passengers. A lie keeps them calm, and is found out at a bad moment.
  tannoy:
    pool: announcement
    at: bridge
    cast: [pim]
    text:
      - Four more passengers are about the ship, and all of them are ringing for breakfast. <who> picks up the tannoy. A card is taped to it, with approved wordings for fire, piracy and the death of a monarch.
      - pim: What are you going to say? Can I do the noise?
    things: {the tannoy: [machine], the card: [paper]}
    options:
      - label: Tell them the truth
        like: [warn the passengers, say there is a monster]
        do:
          - who: Good morning. Something is eating people. Thank you for travelling with us.
          - There is a silence. Then one bell rings, and a voice asks whether that means no toast.
          - run: told_truth
      - label: Announce a surprise drill
        like: [lie to the passengers, say it is only a drill]
        do:
          - who: This is a routine drill, in which we all keep away from the ceiling.
          - pim: And the cook's pretending to be dead. She's ever so good.
          - run: told_lie
      - label: Let <pim> do the noise
        like: [give the girl the microphone, let her make the announcement]
        do:
          - It lasts eleven seconds, and has a wet part in the middle. All the bells stop ringing. From deep in the ducts comes a hopeful reply.
          - set: pim.trust += 1; kindness += 1
          - run: told_truth
    ideas:
      - label: Read out the one about the monarch
        like: [read the card, say the queen is dead, use the approved wording, announce a fire]
        do:
          - The passengers stand for two minutes, perfectly still and silent. It is the best advice that anybody gives them all day.
          - set: warned += 1
          - run: told_lie

  complaint:
    pool: announcement
    at: galley
    cast: [pim, agent]
    text:
      - A man with a lanyard puts his head in. It is <agent>, who is travelling with some freight.
      - agent: I've been asked by the other passengers to reach out regarding breakfast. Is that a tooth in the door frame?
      - pim: It's a milk tooth. The big ones come later.
    things: {the tooth: [small, weapon], the lanyard: [cloth], the door frame: [door]}
    options:
      - label: Say the cook was eaten
        like: [tell him the truth, say a monster got her]
        do:
          - agent: I wouldn't use the word “eaten”. Could we say that she's been taken in-house?
          - He goes off to tell the others. It strikes you later that he didn't ask by what.
          - run: told_truth
      - label: Say it's mice
        like: [lie to him, say it is nothing]
        do:
          - The tooth is as long as a shoehorn. <agent> looks at it with something like gratitude.
          - agent: Mice. Super. I'll cascade that.
          - set: agent.trust += 1
          - run: told_lie
    ideas:
      - label: Claim the tooth is yours
        like: [it's my tooth, say it is mine, take the tooth, pull out the tooth]
        do:
          - <who> works it loose, thanks him for finding it, and tries to put it back in. He leaves. It will make a fine spike for something.
          - set: haul += 1
          - run: told_lie

  menu_board:
    pool: announcement
    at: galley
    cast: [pim]
    text:
      - Footsteps. The other four passengers are coming down to breakfast, and the first thing that they will see is the menu board. It says KIPPERS. <who> has the chalk, and about ten seconds.
      - pim: There's only one T in “eaten”.
    things: {the menu board: [furniture], the chalk: [small]}
    options:
      - label: Write COOK EATEN, RUN
        like: [write a warning, tell them the truth]
        do:
          - They read it through the door, in a row. One of them asks what a Cook Eaten Run is, and whether it comes with beans. Then it sinks in, and they scatter to guard their luggage.
          - run: told_truth
      - label: Write CLOSED FOR STAFF TRAINING
        like: [lie to the passengers, say the galley is closed]
        do:
          - They tut and wander off, each alone, down four badly lit corridors.
          - pim: It'll like that. It's like when they put the cakes on different plates.
          - run: told_lie
      - label: Write YOU
        like: [write that they are on the menu, make a joke of it]
        do:
          - It takes them a moment. Then an old lady laughs like a shot going off, and explains it to the rest, who scatter.
          - set: major.trust += 1
          - run: told_truth
    ideas:
      - label: Leave it, and cook the kippers
        like: [make breakfast, serve kippers, cook for them, do nothing]
        do:
          - You serve four kippers with your eyes on the ceiling, and pass a fifth up through it. The passengers say that the cook has surpassed herself.
          - set: kindness += 1
          - run: told_lie

  accident_book:
    pool: announcement
    at: bridge
    cast: [pim]
    text:
      - Any mishap aboard must be reported on a form, which prints itself out in every cabin. There are only three boxes to tick.
      - pim: Will the others be frightened? The old man's got a bad heart. You can hear it from the next bunk.
    things: {the form: [paper], the printer: [machine]}
    options:
      - label: Tick “Slip, trip or fall”
        like: [say she fell, call it an accident]
        do:
          - who: She fell. It doesn't say which way.
          - In four cabins, four passengers resolve to watch where they put their feet, and go about all morning looking down.
          - run: told_lie
      - label: Tick “Food-related incident”
        like: [say she was eaten, report the truth]
        do:
          - The form asks who ate what. <who> fills it in honestly, and it asks whether those are the right way round.
          - Along the corridor you hear four bolts go home.
          - run: told_truth
      - label: Tick “Left without notice”
        like: [say she quit, report that she ran off]
        do:
          - The cook is docked a week's pay. The passengers say that you can't get the staff.
          - pim: That's the worst thing I've ever seen, and I saw her get eaten.
          - set: pim.trust -= 1
          - run: told_lie
    ideas:
      - label: Draw a fourth box
        like: [write monster on it, add a box, write the truth, tick other]
        do:
          - <who> adds MONSTER, and ticks it. The printer has waited years for this, and issues an emergency flare.
          - set: flare += 1
          - run: told_truth

routines:
  pim_again:
    - if: familiar(pim)
      then:
        - pim: Hello again. They've forwarded me back. I asked for your ship specially, because things happen on it.
  first_clue:
    - clue: beast.trail
    - one_of:
        - pim: Seven of them live round here. You cross off the ones it can't be. Then it tells you what they're scared of.
        - pim: I've turned down seven pages. Cross off the wrong ones, and whatever's left, look up its weakness.
        - pim: There's seven it might be. You do the crossing off. We need its noise and its favourite food as well.
        - pim: Right. Seven suspects. Cross out any that don't match, and don't press hard, it's due back.
  told_truth:
    - set: told = 'truth'
    - log: [Told the passengers. They took it badly., Passengers informed. One has asked for a refund., Broke the news. Nobody has offered to help.]
  told_lie:
    - set: told = 'lie'; grip += 1
    - log: [Have not troubled the passengers with the details., Lied to the passengers. It is what they pay for., Passengers calm. Passengers misinformed.]
