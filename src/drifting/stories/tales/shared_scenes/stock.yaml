# The general stock: what players always try. This file has the deeds that are aimed at nothing.
# A result must be true in any scene, so nothing is destroyed and nobody leaves. A thing may be plural, so it is never a subject.

phrases:
  no_idea:  # told as they are, with no blanks
    - You open your mouth to explain the plan, and find that it has gone. Try naming something here, and what to do to it.
    - The Space Man looks that up, turns the book over, and looks it up again. Try it in other words.
    - That may well be how it's done where you come from. Try a plain verb, and something that you can see.
    - There is a polite silence. Say what you do, and to what or whom.
    - The universe has considered your proposal, and has no form for it. Try something nearer to hand.
    - Nobody can work out which end of that idea to pick up. Try a shorter one.

routines:
  # Manners alone make nobody more than friendly, or less than cold.
  stock_warmer:
    - {if: it.trust < 1, then: {set: it.trust += 1}, else: {edge: 1}}
  stock_colder:
    - {if: it.trust > -2, then: {set: it.trust -= 1}, else: {edge: -1}}
  stock_treat:
    - {if: who.biscuits == 0, then: {biscuit: 1}, else: {edge: 1}}

ideas:
  - label: Hide
    like: [hide behind something, take cover, duck down, get out of sight, crouch in a corner,
      keep low and stay quiet, lie low, hide under it, hide inside, conceal myself, stay in the shadows,
      set an ambush, hide in it, hide under the table, hide behind it]
    time: 2
    roll: [brain, legs]
    tags: [stealth, ducts]
    success:
      - one_of:
          - <who> folds into a space meant for a fire bucket, and gets a useful look at things from knee height.
          - <who> vanishes. It is peaceful, being nowhere, and <who> comes out with a plan.
          - Somebody has hidden here before, and pencilled some advice on the wall. <who> reads it all.
      - edge: 1
    fail:
      - one_of:
          - Most of <who> is hidden.
          - <who> gets in easily. Getting out is done in instalments.
          - <who> keeps perfectly still, eyes shut, in the middle of the floor.
      - delay: 1

  - label: Sneak about
    like: [sneak past, creep closer, tiptoe, move quietly, sneak up behind, slip by unnoticed, follow quietly,
      crawl along the floor, spy, follow him, follow it, tail them]
    time: 2
    roll: [legs, eyes]
    tags: [stealth, dark]
    success:
      - one_of:
          - <who> makes a circuit of the place on tiptoe, and comes back knowing which bits creak.
          - <who> goes, looks and returns so quietly that it has to be done again, for witnesses.
      - edge: 1
    fail:
      - one_of:
          - Left boot, silence. Right boot, a noise like a trodden duck.
          - <who> creeps four paces, and finds <a junk> with one <body_part>.
      - edge: -1

  - label: Look around
    like: [search the room, search for clues, look for anything useful, investigate the area, explore,
      check the corners, look for a way out, look for a weapon, scan the surroundings, have a poke about,
      check for traps, find a tool, look for tracks, look for it, find a spare, look behind me, look up,
      where am I, shine my torch around, check my pockets]
    time: 3
    roll: [eyes, brain]
    tags: searching
    success:
      - one_of:
          - - <who> turns up <a tool>, and feels better for holding it.
            - edge: 1
          - - <who> looks up, which nobody ever does. Something is taped there, marked FOR EMERGENCIES.
            - run: stock_treat
          - - <who> paces the place out, and notes what is loose, what is sharp and what would take a person's weight.
            - edge: 1
    fail:
      one_of:
        - <who> finds a button, a dead battery and the lid of something.
        - <who> follows a promising set of footprints all the way round to <who>.
        - Fluff, mostly. Some of it is very old.

  - label: Stop and listen
    like: [listen, listen carefully, eavesdrop, put my ear to it, listen at the wall, what can I hear,
      shush everyone, overhear, be quiet, press my ear against it]
    time: 1
    roll: [eyes, heart]
    tags: [searching, stealth]
    success:
      - one_of:
          - <who> holds up a hand. One by one the small noises sort themselves into near and far.
          - There is a rhythm under everything, and a gap in it. <who> counts, and counts again, and has the timing.
      - edge: 1
    fail:
      one_of:
        - A low, wet gurgle, very close. It is <who>, who missed lunch.
        - <who> hears a pulse, going much too fast, and wishes not to have listened.

  - label: Have a sniff
    like: [smell it, sniff, smell the air, what does it smell like, take a whiff, follow my nose, check for gas]
    time: 1
    roll: [eyes, skin]
    tags: [searching, food]
    success:
      - one_of:
          - Warm dust, old socks and, faintly, from a crevice, ginger. <who> follows it up.
          - <who> shuts both eyes and breathes in. Metal. Worry. Shortbread, behind that panel.
      - run: stock_treat
    fail:
      - one_of:
          - <who> takes a deep, confident breath, and has to sit down.
          - <who> sneezes eleven times.
      - edge: -1

  - label: Make a run for it
    like: [run away, flee, leg it, escape, get out of here, retreat, run for my life, leave, back away slowly,
      bolt for the exit, sprint, abandon ship, walk away, go home, run, run back to the ship, take the escape pod,
      run for the door, get out and run]
    time: 2
    roll: [legs, heart]
    tags: [running, nerve]
    success:
      - one_of:
          - <who> gets a good way off before remembering that there is nowhere else to live, and jogs back, nicely warmed up.
          - It is a superb start. But the trouble would only follow, so <who> turns it into a lap.
      - edge: 1
    fail:
      - one_of:
          - <who> sets off at speed, looking backwards.
          - The top half of <who> leaves at once. The feet had not been told.
      - hurt: 1

  - label: Pray
    like: [say a prayer, pray to the gods, beg for divine help, kneel and pray, ask for a miracle, cross my fingers, hope for the best,
      cast a spell, use the force, use magic, perform an exorcism]
    time: 1
    roll: [heart, mouth]
    tags: nerve
    success:
      - one_of:
          - <who> appeals to any power that covers this sector. There is a feeling of having been placed in a queue, quite near the front.
          - <who> can only remember the one for before meals. It is answered.
      - run: stock_treat
    fail:
      one_of:
        - <who> asks for a sign. There is one, and it says NO SMOKING.
        - It is a very large universe, and for a moment <who> can hear all of it not answering.

  - label: Sing
    like: [sing a song, sing a lullaby, hum a tune, whistle, play some music, start a sea shanty, karaoke, serenade, recite a poem, rap]
    time: 2
    roll: [mouth, heart]
    tags: charm
    success:
      - one_of:
          - <who> starts the one about the girl from <port>. By the second chorus, everybody's hands are steadier.
          - It is only an old jingle for <company>, but <who> takes it slowly, and it turns out to be about home.
      - edge: 1
    fail:
      - one_of:
          - <who> starts too high, and can see the chorus coming.
          - <who> knows the first line, and gives it to you five times.
      - edge: -1

  - label: Dance
    like: [do a dance, start dancing, waltz, boogie, do a jig, breakdance, do a backflip, cartwheel, show off, strike a pose, juggle]
    time: 1
    roll: [legs, heart]
    tags: [charm, climbing]
    success:
      - one_of:
          - Nothing about the situation called for that, but <who> lands it, arms out, and feels capable of anything.
          - <who> was junior champion of <port>, and it is all still there.
      - edge: 1
    fail:
      - one_of:
          - It goes well until the spin.
          - <who> goes down into the splits, and learns something.
      - hurt: 1

  - label: Tell a joke
    like: [make a pun, say something funny, make them laugh, lighten the mood, knock knock, tell a story,
      pull a silly face, laugh, make a joke]
    time: 1
    roll: [mouth, brain]
    tags: charm
    success:
      - one_of:
          - <who> tells the one about the bishop and the airlock. It is in dreadful taste, and just what was needed.
          - <who> can't get to the end for laughing. It does more good than the end would have.
      - edge: 1
    fail:
      - one_of:
          - <who> gets to the end, and then remembers that one of them should have been a penguin.
          - <who> waits, and then explains it.
      - edge: -1

  - label: Stop for tea
    like: [make tea, put the kettle on, have a cup of tea, brew a cuppa, make coffee, have a tea break, have a snack,
      make a sandwich, cook a meal, have lunch, eat a biscuit, have a smoke, order a drink, have a beer,
      eat something]
    time: 5
    roll: [fingers, heart]
    tags: food
    success:
      - one_of:
          - <who> has a flask. <who> has always had a flask. For a few minutes nothing is allowed to be urgent.
          - It is stewed, and it has been in a pocket, and it is the best that you have ever had.
      - heal: 1
    fail:
      one_of:
        - The flask has soup in it. It did not have soup in it when it was filled.
        - <who> has everything but the cup, the water and the tea.

  - label: Have a lie-down
    like: [go to sleep, take a nap, rest, go to bed, sit down, lie down, doze off, catch my breath, put my feet up, relax]
    time: 6
    roll: [heart, skin]
    tags: nerve
    success:
      - one_of:
          - <who> can sleep anywhere, and proves it. It is all still going on afterwards, but it hurts less.
          - <who> dreams of a job in an office, and wakes with a cry, much refreshed.
      - {heal: 1, whom: who}
    fail:
      one_of:
        - <who> lies there, going over something said at a party nine years ago.
        - <who> drops off just in time to be got up again.

  - label: Scream
    like: [scream loudly, panic, shout, yell, freak out, cry, burst into tears, swear, have a tantrum, roar,
      make a loud noise, howl]
    time: 1
    roll: [mouth, skin]
    tags: nerve
    success:
      - one_of:
          - <who> lets it all out, in one breath, with gestures. There. That's better.
          - It has been coming since <port>. When it is over, <who> feels rinsed, and ready to work.
      - edge: 1
    fail:
      - one_of:
          - <who> starts, and finds that there is a lot more where that came from.
          - What comes out is a small creak.
      - edge: -1

  - label: Call for help
    like: [shout for help, send a distress signal, radio for backup, mayday, send an sos, call the police,
      phone a friend, ring my mum, raise the alarm, contact the authorities, send a message, call the fire brigade,
      is anybody there]
    time: 3
    roll: [mouth, brain]
    tags: [computers, authority]
    success:
      - one_of:
          - <who> tries the hand radio, and gets a night porter in <port>. He can't come, but he has seen it all, and he has a tip.
          - A trawler answers, eleven weeks away. They all crowd round their radio to wish you luck.
      - edge: 1
    fail:
      - one_of:
          - Your emergency is important to <company>. You are caller number four thousand and six.
          - The hand radio raises one other crew, who are overjoyed, and ask when you can get there.
      - delay: 1

  - label: Put on a disguise
    like: [disguise myself, dress up, wear a costume, put on a fake moustache, wear a uniform, impersonate someone, change clothes, wear a mask, put it on my head, act casual]
    time: 3
    roll: [fingers, mouth]
    tags: lying
    success:
      - one_of:
          - With a new parting and a slight limp, <who> becomes a Mr Henderson. It fools nobody, but Henderson is afraid of nothing.
          - <who> turns up a collar and holds something like a clipboard. The sense of authority is immediate.
      - edge: 1
    fail:
      one_of:
        - <who> now looks like <who> with a moustache made of tape.
        - The eyeholes are in the wrong place, and for a while so is <who>.

  - label: Play dead
    like: [pretend to be dead, fake my death, pretend to faint, collapse on the floor, feign illness,
      fake a heart attack, stand perfectly still, freeze, pretend to be a statue, don't move,
      don't move a muscle, stay completely still]
    time: 2
    roll: [skin, heart]
    tags: [lying, stealth]
    success:
      - one_of:
          - <who> goes limp. Nothing is expected of the dead, and it is the first real rest in weeks.
          - It is a lovely, quiet performance. <who> is rather moved by it, and rises a better person.
      - edge: 1
    fail:
      - one_of:
          - <who> keels over beautifully, onto a corner.
          - <who> dies for some time, with last words, and hits one <body_part> on the way down.
      - hurt: 1

  - label: Give up
    like: [surrender, put my hands up, wave a white flag, beg for mercy, admit defeat, quit, resign, accept my fate, drop my weapon, we come in peace]
    time: 1
    do:
      - one_of:
          - <who> gives up. Nobody comes to collect, and after a while the arms get tired.
          - <who> waves a handkerchief that was white once. Events decline to accept it.
          - <who> resigns, with immediate effect. The contract requires six months' notice.

  - label: Wait and see
    like: [wait, do nothing, stand there, stay put, bide my time, see what happens, ignore it, shrug, keep watch,
      stand guard, stall for time, don't do anything, don't get involved, let it happen, leave it alone]
    time: 4
    do:
      - one_of:
          - You give the problem every chance to solve itself. It gives you the same.
          - Time passes. <who> watches it go, and at least sees how things lie.
          - <who> does nothing, with the ease of long practice.
      - edge: 1

  - label: Think it through
    like: [think, make a plan, work it out, brainstorm, try to remember, do the maths, consult the manual,
      take a deep breath, meditate, concentrate, take notes, take a photo, do the calculations,
      check the sums]
    time: 3
    roll: [brain, heart]
    tags: [science, paperwork]
    success:
      - one_of:
          - <who> draws it all out on the back of one hand. Put like that, it is only three disasters.
          - <who> goes very quiet, and then says “Oh,” in a hopeful sort of way.
      - edge: 2
    fail:
      - one_of:
          - <who> thinks of four more things that could go wrong.
          - <who> thinks hard, and gets the jingle for <company>. It will be there all day.
      - edge: -1

  - label: Rally the crew
    like: [give a rousing speech, pep talk, encourage my friends, group hug, high five, ask the crew for ideas, call a meeting, take a vote, boost morale, inspire the team]
    time: 2
    roll: [mouth, heart]
    tags: [authority, charm]
    success:
      - one_of:
          - <who> points out that you have been in worse spots. You haven't, but it is well delivered.
          - - <who> says a few words about what this crew is made of.
            - other: Say the bit about me again.
      - edge: 2
    fail:
      - one_of:
          - <who> begins with the odds, which is a mistake.
          - - <who> says that some of you may not come back.
            - other: Why did you look at me?
      - edge: -1

  - label: Cause a distraction
    like: [create a diversion, distract them, look behind you, draw their attention, lure it away, set a trap, leave some bait, rig a tripwire, make a decoy]
    time: 2
    roll: [brain, mouth]
    tags: lying
    success:
      - one_of:
          - <who> rigs a spoon, a bootlace and a long delay. When it goes off, everything that has a head turns it.
          - <who> lobs a washer into the far corner. It rolls for ages, and buys a moment that you can use.
      - edge: 1
    fail:
      - one_of:
          - <who> points and cries “What's that?”, and can't help looking.
          - It is a cunning arrangement of string, and it gets <who> first time.
      - edge: -1

  - label: Patch yourself up
    like: [first aid, bandage my wounds, heal, treat the injury, take a painkiller, use the medkit, give medicine, check for a pulse, do cpr]
    time: 4
    roll: [brain, fingers]
    tags: medicine
    success:
      - one_of:
          - <who> checks everyone who will hold still, and spends the last plaster close to home. It has a rocket on it.
          - <who> finds a pill in a pocket, picks off the fluff, and is lucky.
      - {heal: 1, whom: who}
    fail:
      one_of:
        - <who> presses it to see whether it still hurts. Yes.
        - The bandage ends up neat, firm and round the wrong <body_part>.

  - label: Answer a call of nature
    like: [go to the toilet, pee on it, use the loo, have a wee, fart, burp, be sick, vomit, take my clothes off,
      poop, throw up]
    time: 2
    do:
      one_of:
        - The Space Man looks at the ceiling until <who> has finished.
        - This is left out of the captain's log.
        - <who> was asked about this before you set off.

  - label: Refuse
    like: [say no, no thanks, decline, object, protest, go on strike, complain, sulk, "don't", "don't do it", refuse to do it,
      "I won't", "don't touch it", "don't tell him", "don't go", "don't give it to them", "don't hurt him", "don't open it",
      "don't trust him", never]
    time: 1
    roll: [heart, skin]
    tags: [nerve, authority]
    success:
      - one_of:
          - <who> says no. The question is still there afterwards, but it has been shown who it is dealing with.
          - <who> folds both arms. It settles nothing, and does wonders for the spine.
      - edge: 1
    fail:
      one_of:
        - <who> takes a firm stand, and is asked to take it a bit to the left.
        - <who> refuses absolutely, unless it's any trouble.

  - label: Explain in mime
    like: [mime it, use gestures, sign language, point at it, act it out, charades, draw a picture,
      make hand signals, nod, wave at them]
    time: 2
    roll: [arms, heart]
    tags: [charm, creatures]
    success:
      - one_of:
          - <who> does the whole predicament with two hands and an eyebrow. It has never been put so clearly.
          - Three words, first word, sounds like. By the end even <who> understands it better.
      - edge: 1
    fail:
      one_of:
        - It is either an urgent request or a horse.
        - <who> makes a gesture that is perfectly polite in <port>, and nowhere else.

  - label: Knock something together
    like: [build something, make a tool, improvise a weapon, craft a gadget, invent a device, rig something up,
      build a raft, make a shield, build a robot, jury-rig a replacement]
    time: 4
    roll: [fingers, brain]
    tags: machines
    success:
      - one_of:
          - <who> tapes <a junk> to <a tool>. It is not what was intended, but it is bound to be good for something.
          - What <who> makes has a handle at one end and an opinion at the other. It is a comfort to hold.
      - edge: 2
    fail:
      one_of:
        - <who> ends up with an ashtray. It is always an ashtray.
        - It holds together until <who> says “There.”

  - label: Go for a paddle
    like: [swim, go for a swim, swim across, wade in, dive into the water, splash about, float, take a bath, have a wash]
    time: 2
    roll: [arms, skin]
    tags: vacuum
    success:
      - one_of:
          - <who> runs through the strokes first, on the spot, and by the end feels that the point has been made.
          - <who> gets as far as rolling up both trouser legs. It is surprisingly like a holiday.
      - edge: 1
    fail:
      one_of:
        - <who> takes off one boot, thinks better of it, and can't get it on again.
        - <who> has a certificate for ten metres, and stops to look for it.
