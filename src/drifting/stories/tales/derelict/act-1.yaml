# The first evening: over the rope, the steward, the programme, and home again. The programme is still true at seven.
scenes:
  open_rope:
    pool: opening
    at: airlock
    backdrop: space
    text:
      - lad (radio): You're halfway? Only I've run out of rope, so I've tied on the washing line? Is that all right?
      - Behind you is <ship>, five weeks without an engine. Ahead is a mile of dead cruise liner with one light on. The line stops ten feet short.
    things: {the washing line: [cloth], the lit porthole: [light, opening]}
    options:
      - label: Unclip, and jump for it
        like: [jump across, leap to the door]
        roll: [legs, eyes]
        tags: vacuum
        success: <who> lands on a mat. It says WELCOME, and has been brushed today.
        fail:
          - <who> arrives by way of the anchor, and makes the line fast with a nosebleed.
          - hurt: 1
      - label: Ask <lad> what else he can tie on
        like: [make the rope longer, ask for more rope]
        do:
          - lad (radio): There's my trousers? Nobody's ever asked me what I think before.
          - They are just long enough.
          - set: lad.trust += 1
    ideas:
      - label: Hail the liner
        like: [shout hello, wave at the light, call the ship on the radio, ask for help]
        do:
          - A red carpet unrolls across ten feet of nothing, and stops at <who>'s boots.
          - set: tolliver.trust += 1
  open_bell:
    pool: opening
    at: foyer
    backdrop: derelict
    text:
      - engineer (radio): Nine years she's been missing, so there's nobody to mind. Cut the door, get my parts, and you might have an engine by Friday.
      - <who> lights the torch. On the far side of the liner's door, somebody politely clears their throat.
    things: {the door: [door], the cutting torch: [machine, dangerous], the doorbell: [machine, small]}
    options:
      - label: Put out the torch and ring the bell
        like: [ring the doorbell, knock and wait]
        do:
          - It plays the whole of a rumba. The door has opened by the second bar, but it seems rude to go in.
          - set: tolliver.trust += 1
      - label: Keep cutting
        like: [cut the door open, carry on with the torch]
        do:
          - A neat circle falls inwards, with a good hinge motor on it. Somebody catches it on a tray.
          - set: tolliver.trust -= 1; bag += 1
    ideas:
      - label: Clear your own throat
        like: [cough, cough back, say hello, ask who is there]
        do:
          - There is an exchange of coughs, each more gracious than the last. The door gives in first.
          - set: tolliver.trust += 1
  open_litter:
    pool: opening
    at: airlock
    backdrop: space
    text:
      - who: Something's got my leg.
      - lad (radio): It's a deckchair? She's got a whole ring of stuff going round her. There's bigger bits further out.
      - The deckchair folds shut. It is taking <who> away from the dead liner, and from the only engine parts in a million miles.
    things: {the deckchair: [furniture], the rope: [cloth]}
    options:
      - label: Work out how it unfolds
        like: [figure out the mechanism, unfold it carefully]
        roll: [brain, fingers]
        tags: machines
        success: <who> is the first person in history to do it at one attempt, and steps off at the liner's front door.
        fail:
          - It takes a thumb hostage. <who> reaches the liner's door wearing it.
          - hurt: 1
      - label: Kick it to pieces
        like: [kick it, smash it]
        roll: [legs, skin]
        tags: [strength, fighting]
        success: The kick carries <who> neatly to the door. A towel sails on, still saving the place.
        fail:
          - <who> goes round the liner once, the long way. The bigger bits are too far off to make out. They seem to be wearing something.
          - edge: -1
    ideas:
      - label: Sit in it
        like: [relax in the deckchair, ride the chair, lie back, sunbathe]
        do:
          - Satisfied, it delivers <who> to the front door. It is the first sit-down in five weeks.
          - edge: 2
  open_gong:
    pool: opening
    at: foyer
    backdrop: derelict
    text:
      - engineer (radio): Say again. You've broken into a wreck to steal me an engine, and you can hear what?
      - who: A gong.
      - engineer (radio): There's been nobody alive on her for nine years.
      - All down the foyer, the lamps are coming on. Something with wheels is hurrying this way.
    things: {a potted palm: [plant], the lamps: [light, fragile], the big bag: [container, cloth]}
    options:
      - label: Get behind the potted palm
        like: [hide, hide behind the plant]
        roll: [legs, eyes]
        tags: stealth
        success:
          - The wheels stop. Their owner waters the palm, and then tactfully looks the other way until you are ready.
          - edge: 1
        fail: The palm has been dead for some time, and comes away in <who>'s hand like an umbrella.
      - label: Stand there like paying customers
        like: [pretend to be passengers, stand still and wait]
        roll: [heart, mouth]
        tags: [lying, nerve]
        success:
          - <who> hands the big bag marked SWAG to the empty air, and something takes it.
          - set: tolliver.trust += 1
        fail: <who> manages the stance, but has not put down the crowbar.
    ideas:
      - label: Wipe your feet
        like: [use the doormat, clean my boots, tidy myself up]
        do:
          - The wheels slow down. You hear a very small sigh of gratitude.
          - set: tolliver.trust += 1

  arrival:
    text:
      - log: Boarded the <away>, nine years overdue. Took the big bag.
      - draw: welcome
      - next: seven

  welcome_register:
    pool: welcome
    at: foyer
    cast: [tolliver]
    text:
      - A robot in a white jacket and a black armband has opened a register.
      - tolliver: Welcome to the <away>. I am <tolliver>. I should keep the helmets on, if I may. The air has been with us a long time.
      - who: Where is everybody?
      - tolliver: The guests have stepped out. Will your party be joining the cruise?
    things: {the register: [paper], the pen: [small], the armband: [cloth]}
    options:
      - label: Sign the register
        like: [sign the book, check in as guests]
        do:
          - <tolliver> blots it. Far below, something large makes a note.
          - tolliver: Oh, thank you. Oh, that does look nice.
          - set: guests = 1; tolliver.trust += 2
      - label: Say that you've come about the plumbing
        like: [pretend to be plumbers, say we are repairmen]
        do:
          - tolliver: Trade. Of course. One did report it. You will want the pass key for the back stairs.
          - set: has_key = 1
      - label: Produce a warrant of salvage
        like: [claim salvage rights, show legal papers]
        needs: [paperwork, authority]
        do:
          - tolliver: It says "wreck" here. A misprint, no doubt. But I am bound to offer you the pass key, and the contents of the umbrella stand.
          - set: has_key = 1; bag += 1
    ideas:
      - label: Ask about the armband
        like: [who died, why the black armband, are you in mourning, offer condolences]
        stay: true
        do:
          - tolliver: It is holding the sleeve on.
          - The other sleeve manages without.
          - set: tolliver.trust += 1
  welcome_drinks:
    pool: welcome
    at: foyer
    cast: [tolliver]
    text:
      - It is a robot steward, with a tray. The sherry in the glasses has dried to a brown lacquer, and each has a fresh paper doily.
      - tolliver: <tolliver>, of the <away>. You find us a little quiet.
      - who: How many people are aboard?
      - tolliver: Six hundred and twelve are in the vicinity.
    things: {the sherry: [drink, fragile], the tray: [small], the doilies: [paper]}
    options:
      - label: Raise a glass to your visor, and say "Mm"
        like: [pretend to drink, take a sherry]
        do:
          - tolliver: I am so glad. It has been remarked that it is on the dry side. I shall put you down as passengers.
          - set: guests = 1; tolliver.trust += 2
      - label: Ask it straight out whether they're dead
        like: [ask if the passengers are dead, ask what happened to everyone]
        do:
          - The tray begins to rattle. <tolliver> steadies it with the other hand.
          - tolliver: They have not rung for anything. Perhaps you would care to show yourselves round. This opens most things.
          - set: has_key = 1; tolliver.trust -= 1
    ideas:
      - label: Tip the steward
        like: [give it a tip, slip it some money, put a coin on the tray]
        do:
          - <who> finds a washer. <tolliver> looks at it for a long time, and puts it in the pocket over where a heart would go.
          - set: tolliver.trust += 2
  welcome_luggage:
    pool: welcome
    at: foyer
    cast: [tolliver]
    text:
      - A steward rolls out of the dark, polished everywhere that it can reach.
      - tolliver: Good evening. <tolliver>. May I take the crowbar? And this large, empty bag?
      - other: It knows.
      - tolliver: Many guests like to take home a memento. I would only ask that nothing be removed that they might miss when they come back in.
    things: {the crowbar: [weapon, heavy], the big bag: [container, cloth], a luggage trolley: [furniture]}
    options:
      - label: Tell it the truth about your engine
        like: [say we need engine parts, be honest]
        do:
          - tolliver: In distress? Then you are shipwrecked mariners, and travel First Class. I have always hoped for some.
          - set: guests = 1; tolliver.trust += 2
      - label: Say that nobody is coming back
        like: [tell it they are all dead, say the guests are gone]
        do:
          - tolliver: I am afraid that I did not quite catch that. It is a fault that I have been cultivating.
          - It leaves the pass key on the trolley, so as not to have to accompany you closely.
          - set: has_key = 1; tolliver.trust -= 1
    ideas:
      - label: Polish the bit that it can't reach
        like: [polish its back, clean the robot, wipe the steward down]
        do:
          - There is nine years' dust between its shoulders. <tolliver> stands perfectly still.
          - tolliver: That is not at all necessary. A little to the left.
          - set: tolliver.trust += 3
  welcome_table:
    pool: welcome
    at: foyer
    cast: [tolliver]
    text:
      - A robot in a white jacket is standing under a banner, with a seating plan worn as soft as a duster.
      - tolliver: I am <tolliver>, and you are not late. Nobody could call it late. Would you prefer to sit with the Admiral, or the honeymoon couple?
      - who: Are they here?
      - tolliver: They are both very easy company these days.
    things: {the seating plan: [paper], the banner: [cloth], a bell push: [machine, small]}
    options:
      - label: Choose the Admiral
        like: [sit with the admiral, pick a table]
        do:
          - tolliver: He will be delighted. I shall enter you on the passenger list at once. You need not feel that you must draw him out.
          - set: guests = 1; tolliver.trust += 2
      - label: Say that you'll eat with the staff
        like: [eat with the servants, refuse a table]
        do:
          - tolliver: The staff also attended. But you shall have the key to the back stairs, and anything that you find there.
          - set: has_key = 1
      - label: Ask who hurt it
        like: [ask how it got damaged, ask what happened to it]
        needs: [insight, medicine]
        do:
          - tolliver: What a very unusual question. I shall have to go and stand in the pantry. Do take my key.
          - set: has_key = 1; tolliver.trust += 2
    ideas:
      - label: Ask to sit with the steward
        like: [sit with you, dine with the robot, we would rather have your company]
        do:
          - tolliver: I do not sit. But I could stand nearer.
          - set: tolliver.trust += 3

  seven:
    at: foyer
    cast: [tolliver]
    text:
      - if: familiar(tolliver)
        then:
          - tolliver: I believe that I have had the pleasure. I had hoped that you would not see me at work.
      - one_of:
          - - tolliver: Machinery is kept in the four halls. Do take a programme. Housekeeping can be brisk with anyone in its way.
          - - tolliver: Each of our four halls has something that an engine would like. I should glance at the programme first. Some parties have not.
          - - tolliver: Tonight's programme. It is also tomorrow's. The last two columns are not, strictly, entertainments.
          - - tolliver: You will find parts in any hall. This card shows where one would be happier not to be.
      - find: programme
      - reveal: clock
      - one_of:
          - - engineer (radio): What's in those bottles has to last four evenings. Then she's out of reach.
          - - lad (radio): We've got rope for four evenings? And I can't refill the bottles, so could you breathe less?
          - - engineer (radio): No engine, no compressor. Make that air do four trips, because four is all she'll stay for.
      - if: past('tuba_scrubber')
        then:
          - lad (radio): I did get one more bottle out of the tuba? It tastes of valve oil.
          - delay: -5
      - The bells begin on seven.
    question: Which hall, at seven?
    things: {the programme: [paper], the bells: [machine]}
    options:
      - label: The <it.name>
        like: [go to the <it.name>, search the <it.name>]
        each: halls
        time: 1
        sense: (-5 if it in [aired, pressed] else 3) if found('programme') else 0
        do: [{run: into_hall}, {next: first_haul}]
    ideas:
      - label: Ask the steward which hall is safe
        like: [where should we go, which room is safe, what do you recommend]
        stay: true
        time: 1
        do:
          - tolliver: All our rooms are delightful. At seven, <aired> is perhaps the most bracing.

  first_haul:
    text:
      - next: push
      - next: first_leaving
  first_leaving:
    at: foyer
    text:
      - one_of:
          - On the way out you pass the dinner gong, still shivering. Something is knocking on a pipe. It does three lines of "Happy Birthday", and waits.
          - The eight o'clock gong goes, and six hundred chairs slide back by themselves. Under that you hear knocking. It is "Happy Birthday", without the last line.
          - You leave as dinner is served to nobody. A small, patient knocking follows you along the wall, and gets most of the way through "Happy Birthday".
          - Somewhere near the door, knuckles are tapping out "Happy Birthday". They stop short of the end, as if it were your turn.
      - privately: first_secret
      - next: first_crossing
  first_crossing:
    title: The Way Home
    text:
      - draw: crossing
      - next: first_home
  first_home:
    at: airlock
    cast: [engineer, lad]
    text:
      - cases:
          bag >= 5:
            - one_of:
                - - lad: I need both hands? Is it always like this?
                - - engineer: Well. That's nearly respectable. Wipe it before you put it down.
          bag:
            - one_of:
                - - engineer: That's a start. So is a hole in the ground.
                - - engineer: I'll lay it out on newspaper. It'll look more.
          else:
            - <lad> looks in the bag, and then tactfully at the wall.
      - log: Home from the first evening with <bag#part>, and everybody's limbs.
        as: best
      - run: home
      - reveal: banked
      - engineer: I want <need> parts. You can do the subtraction.
      - if: past('duct_beast')
        then: Something in the ducts has smelt the liner on your boots, and will not come out for its supper.
      - one_of:
          - The liner locks her doors until tomorrow evening. There is nothing to do but dry the suits.
          - Across the gap, her lights go out deck by deck. She won't open again until tomorrow night.
          - It is a whole day until the liner opens her doors again, and nobody feels like sleeping.
      - interlude: 1
      - next: second_morning

  cross_cutlery:
    pool: crossing
    backdrop: space
    text:
      - lad (radio): Um. There's something shiny coming? Quite a lot of somethings?
      - Halfway along the rope you meet the liner's cutlery, which is in orbit round her and is coming through again. It has sorted itself by weight. The forks are in front.
    things: {the forks: [small, dangerous], the spoons: [small], the rope: [cloth]}
    options:
      - label: Dodge between the forks
        like: [dodge the cutlery, weave through]
        roll: [legs, eyes]
        tags: [vacuum, running]
        success: <who> finds a gap between the fish course and the meat.
        fail:
          - <who> shields the bag, and comes home laid for six.
          - hurt: 2
      - label: Wait for the spoons
        like: [wait for it to pass, stay put]
        time: 8
        do: You go through with the spoons, which is like being applauded.
    ideas:
      - label: Hold the bag open
        like: [catch the cutlery, collect the silver, scoop up the spoons]
        do:
          - engineer (radio): Solid silver. I can make contacts out of that. Leave the fish knives, they're common.
          - set: bag += 1
  cross_aerial:
    pool: crossing
    backdrop: space
    text:
      - The ships have turned, and wound your rope round the television aerial of <ship>. You hang in the middle like washing.
      - lad (radio): I could get that? I've done the module. I've not been outside as such.
      - engineer (radio): He has not been outside at all.
    things: {the aerial: [machine, fragile], the rope: [cloth]}
    options:
      - label: Talk <lad> through it
        like: [give him instructions, let him untangle the rope]
        roll: [mouth, heart]
        tags: [authority, charm]
        success:
          - He does it, is sick in the helmet, and has never been so happy.
          - set: lad.trust += 2
        fail:
          - lad (radio): I'm wound round it too now? It's a lovely view.
          - {set: lad.trust += 1, delay: 6}
      - label: Pull until something gives
        like: [yank the rope, pull hard]
        do:
          - The aerial gives.
          - engineer (radio): I was watching the snooker.
          - set: engineer.trust -= 1
      - label: Swing the whole party round it
        like: [swing round the aerial, unwind the rope]
        needs: [vacuum, piloting, climbing]
        do:
          - <who> kicks off once. You go three times round the aerial, faster each time, and in at the door.
          - edge: 1
  cross_seam:
    pool: crossing
    when: bag >= 2
    backdrop: space
    text:
      - Out on the rope, the bag begins to go at the seam. The corner of <a part> is looking out at the universe.
      - engineer (radio): Did you pack it heavy end first?
      - who: Yes.
      - engineer (radio): I can see your lips.
    things: {the bag: [container, cloth], the rope: [cloth]}
    options:
      - label: Stitch it as you go
        like: [sew up the tear, mend the bag]
        roll: [fingers, heart]
        tags: vacuum
        success: <who> does blanket stitch in oven gloves, over a bottomless drop.
        fail:
          - One piece sets out on a voyage of its own.
          - set: bag -= 1
      - label: Let <engineer> explain how to repack
        like: [repack the bag, ask for advice]
        time: 7
        do:
          - There are eleven stages. Annoyingly, they work.
          - engineer (radio): Nobody's ever let me get to eleven.
          - set: engineer.trust += 2
    ideas:
      - label: Wrap yourself round it
        like: [hug the bag, hold it shut, cuddle it]
        do:
          - It is all corners. <who> comes home curled like a prawn.
          - hurt: 1
  cross_weight:
    pool: crossing
    backdrop: space
    text:
      - lad (radio): How many of you went over? Only the winch has a dial, and it says I'm pulling about three stone extra?
      - The rope runs back behind the last of you into the liner's shadow. It is very slightly bent, at one point, as if something were holding on.
    things: {the rope: [cloth], your torch: [light, small]}
    options:
      - label: Turn round and shine a torch
        like: [look behind us, shine a light on the rope]
        roll: [heart, eyes]
        tags: [nerve, dark]
        success:
          - There is a party balloon tied to the rope, in a careful, childish bow.
          - lad (radio): Oh, it's gone back to normal?
          - edge: 1
        fail:
          - The rope springs straight. <who> breathes a good deal of air.
          - delay: 5
      - label: Tell <lad> to wind flat out
        like: [winch us in fast, reel us in]
        risk: the door frame
        do:
          - You come home at sixty miles an hour. Nobody looks at the dial.
          - {hurt: 1, set: lad.trust += 1}
    ideas:
      - label: Tell it that it's past its bedtime
        like: [go back to bed, say goodnight, tell it to go home, talk to the ghost]
        do:
          - The rope gives one sulky bounce, and straightens.
          - edge: 2
