# Act two: the tug on the radio, and things that go wrong.
routines:
  # The tug moves and the air doesn't, so the clock and the shortfall change together.
  sooner:
    - delay: min(10, short)
    - set: short -= 10
    - log: Got <tug> to come sooner.

  a_little_sooner:
    - delay: min(5, short)
    - set: short -= 5

scenes:
  radio_lunch:
    title: The tug calls
    pool: radio
    at: bridge
    text:
      - skipper (radio): Just a courtesy call, chief. We're stopping for our dinners.
      - who: We are suffocating.
      - skipper (radio): And that's noted. Only it's pie day, and the lads have had a long week.
    things: {the radio: [machine], the chart: [paper], the galley menu: [paper]}
    options:
      - label: Offer them dinner here
        like: [promise them a meal, bribe them with food]
        roll: [mouth, heart]
        tags: [food, bargaining]
        success:
          - <who> describes a hotpot, slowly, from the crust down. You can hear the throttle open.
          - run: sooner
        fail:
          - skipper (radio): Is it the tinned? We've had the tinned.
      - label: Find them a short cut
        like: [plot a faster route, give them directions]
        roll: [brain, eyes]
        tags: piloting
        success:
          - <who> takes them round the back of a moon and through a car park.
          - skipper (radio): I never knew that came out here.
          - run: sooner
        fail:
          - It is one-way. They have to reverse out, but are very nice about it.
      - label: Mention your friend Marshal Oke
        like: [drop the Marshal's name, threaten them with the law]
        when: past('marshal_favour')
        sense: 4
        do:
          - There is a pause, and the sound of a pie being put down.
          - run: sooner
    ideas:
      - label: Put the little girl on
        like: [let the kid talk, put a child on the radio, make them feel guilty]
        do:
          - kid (off): Hello, are you the man who's coming, only I've done you a drawing.
          - skipper (radio): Oh, that's low. That is low. Start her up, Terry.
          - run: sooner

  radio_form:
    title: The tug calls
    pool: radio
    at: bridge
    text:
      - skipper (radio): I've got you down as a routine, chief. If it's an emergency I can go faster, but I'd need the reference number.
      - who: Where do I get that?
      - skipper (radio): It's on the certificate. They send it to the next of kin.
      - if: past('salvage_claim')
        then:
          - skipper (radio): And there's a Mr Achterberg been on, asking to be told the minute you're a wreck.
    things: {the radio: [machine], the regulations: [paper], a raffle ticket: [paper, small]}
    options:
      - label: Read out a raffle ticket, with confidence
        like: [make up a reference number, bluff]
        roll: [mouth, brain]
        tags: lying
        success:
          - skipper (radio): Pink, two-one-four. Blimey, that's a bad one. Hang on to something, lads.
          - run: sooner
        fail:
          - skipper (radio): That's a bottle of sherry, chief. We had the same book.
      - label: Hand the microphone to <sec>
        like: [let the secretary deal with it, put him on the radio]
        roll: [heart, eyes]
        tags: [paperwork, insight]
        success:
          - <who> waits until he is properly annoyed. It takes him ninety seconds, and the word “notwithstanding”.
          - run: sooner
          - set: sec.trust += 1
        fail:
          - They turn out to agree about everything, and exchange addresses.
      - label: Say that Captain Marrable is on her way to kill you
        like: [say pirates are coming, mention Marrable]
        when: past('pirate_grudge')
        sense: 4
        do:
          - skipper (radio): Marrable? I saw her Cleopatra. Will she be doing the speech? Start her up, Terry, we'll want seats.
          - run: sooner
    ideas:
      - label: Pretend to be the next of kin
        like: [say we are already dead, pose as a widow, impersonate a relative]
        do:
          - <who> sobs down the line and is given the number at once, with condolences, and reads it back in a different voice.
          - run: sooner

  radio_rival:
    title: The tug calls
    pool: radio
    at: bridge
    cast: [hild]
    text:
      - skipper (radio): Is that a band I can hear? Not <pit>? I was second horn for Callisto Gasworks. You lot beat us in 'eighty-one.
      - hild: We did. You came in early.
      - skipper (radio): Well, I shan't today.
    things: {the radio: [machine], the cup: [container], the microphone: [small]}
    options:
      - label: Get her to say that the Gasworks were robbed
        like: [make her apologise, have her praise the other band]
        roll: [heart, mouth]
        tags: charm
        sense: 1
        success:
          - It comes out of her like a tooth.
          - hild: Your tuning. Was not. Bad.
          - There is a sob, and a roar of engines.
          - run: sooner
        fail:
          - hild: I'd sooner die.
          - She is informed that that is the proposal, and says that she heard.
      - label: Bet that the tug can't do it any quicker
        like: [dare them to go faster, goad the skipper]
        roll: [brain, mouth]
        tags: [bargaining, lying]
        success:
          - hild: Gasworks never could get above andante.
          - skipper (radio): Right. Right!
          - run: sooner
        fail:
          - skipper (radio): No, it can't. You win. What do I owe you?
    ideas:
      - label: Offer to hand over the cup
        like: [give them the trophy, bribe the skipper, offer a place in the band]
        do:
          - skipper (radio): With the little lid?
          - <hild> leaves the room, so as not to have been there.
          - run: sooner
          - set: hild.trust -= 1

  radio_lost:
    title: The tug calls
    pool: radio
    at: bridge
    text:
      - skipper (radio): We're outside now, chief. Can't see your name. Are you the big white one with the swimming pool?
      - who: No.
      - skipper (radio): Thought not. They've been ever so nice, though. Whereabouts are you, roughly? I'll still make it for when I said.
      - if: past('bent_keel')
        then:
          - You have been drifting to the left all morning, which doesn't help.
    things: {the radio: [machine], the sextant: [small, fragile], the porthole: [opening]}
    options:
      - label: Take a proper fix on the stars
        like: [work out our position, give our coordinates]
        roll: [eyes, brain]
        tags: [piloting, science]
        success:
          - <who> gives it to six figures. It is nearer than the tug had thought.
          - run: sooner
        fail:
          - One of the stars was a crumb. The tug goes back to following the smell.
      - label: Heave the cymbals out on a line, to flash
        like: [signal with the cymbals, flash a reflection at them]
        roll: [arms, fingers]
        tags: [vacuum, shooting]
        success:
          - They turn over and over in the sun.
          - skipper (radio): Got you! I can cut the corner.
          - run: sooner
        fail:
          - The line was not tied to anything.
          - hild (off): What was that going past?
    ideas:
      - label: Ask the big white one for directions
        like: [ask the liner for help, borrow fuel from the other ship, tell them to ask the way]
        do:
          - The liner's navigator has had you on his screen for an hour, and had been wondering whether to mention it.
          - run: sooner

  # Farce.
  cake:
    title: Many happy returns
    pool: farce
    at: galley
    cast: [diver, hild]
    text:
      - The galley's cooker has found out that <diver>, the pearl diver, has a birthday today. A cake is coming down the corridor on a trolley, with ninety-one candles, lit.
      - diver: Oh, they shouldn't have.
      - hild: No, they bloody shouldn't.
    things: {the cake: [food, flammable], the trolley: [furniture], a dish cover: [container]}
    options:
      - label: Head it off
        like: [stop the cake, put out the candles]
        roll: [legs, skin]
        tags: running
        success:
          - <who> lands on it full length. There is a slice each, off the overalls.
          - heal: 1
        fail:
          - It gets through. The whole band take a deep breath, and help her blow.
          - set: short += 5
      - label: Let her have it
        like: [let her blow out the candles, sing happy birthday]
        do:
          - They sing it in a whisper. She looks at the candles for a moment, and puts them all out with one long, level breath.
          - diver: I shan't tell you what I wished.
          - set: short += 5; diver.trust += 2
    ideas:
      - label: Drop the dish cover on it
        like: [cover the cake, smother the candles, put a lid on it]
        do:
          - <who> presents it under silver, counts five, and lifts the lid with a flourish.
          - diver: Smoked! How modern.
          - set: diver.trust += 1
          - heal: 1

  window:
    title: An airing
    pool: farce
    at: bunks
    cast: [juno, sec]
    text:
      - The ship has noticed that it is stuffy, and has begun to air the rooms. It does this by opening a window.
      - juno: No, darling. No. I know you're only trying to help.
      - A pillow goes out. Then a hymn book, and then, by inches, <sec>.
    things: {the window: [opening, dangerous], the crank: [machine], a mattress: [furniture]}
    options:
      - label: Crank it shut
        like: [close the window, wind the handle]
        roll: [arms, skin]
        tags: [strength, vacuum]
        success:
          - <who> gets it closed with the curtains on the outside.
          - sec: I should like it noted that I have seen the back of the ship.
        fail:
          - It closes when it is ready. <who> hangs from the handle meanwhile, with <sec> hanging from <who>.
          - set: short += 5
      - label: Complain of a draught
        like: [tell the ship I am cold, ask it to shut the window]
        roll: [mouth, brain]
        tags: [computers, lying]
        success:
          - The ship is mortified. It shuts the window, and releases a little something that it had been keeping for guests.
          - set: short -= 5
        fail:
          - The ship says that it is bracing.
          - set: short += 5
      - label: Ask MAVIS to have a word with it
        like: [get the computer to close it, ask MAVIS for help]
        when: past('mavis_ally')
        sense: 4
        do:
          - MAVIS explains to the window that we don't do that here, and that nobody is angry. It shuts, and brings back the pillow.
    ideas:
      - label: Let the mattress go
        like: [block it with the mattress, throw something big at it, plug the window]
        do:
          - It crosses the room like a startled ray and folds itself into the frame. <sec> is posted back through the gap.

  rumour:
    title: The list
    pool: farce
    at: galley
    cast: [bass, kid, hild]
    text:
      - Word has gone round that the crew have a list, and that it is in order.
      - bass: I'm not bothered. Only if it's by weight, I'd like to finish my sandwich.
      - kid: Is it alphabetical? Because I can spell mine differently.
      - if: lied
        then:
          - hild: They'd not be asking, if you'd been straight with them at the start.
    things: {the noticeboard: [paper], the passenger list: [paper], a sandwich: [food]}
    options:
      - label: Pin one up, with yourselves at the top
        like: [put the crew first on the list, volunteer ourselves]
        roll: [heart, skin]
        tags: [nerve, authority]
        modifier: -2 if lied else 1
        success:
          - Nobody can think what to shout. By and by somebody crosses your names out, and writes DON'T BE DAFT.
          - set: short -= 5; hild.trust += 1
        fail:
          - So there is a list. <who> had not thought of that.
          - set: short += 5
      - label: Say that it is for sandwiches
        like: [say it is a lunch order, lie about the list]
        roll: [mouth, fingers]
        tags: [lying, food]
        success:
          - <who> takes twenty-two orders, and has to make them. People chewing breathe through their noses.
          - set: short -= 5
        fail:
          - They ask what sort of sandwich “expendable” is.
          - who: Egg.
          - set: short += 5
    ideas:
      - label: Put the goose at the top
        like: [sacrifice the goose, list the mascot first, blame the goose]
        do:
          - There is such an outcry on the goose's behalf that everybody forgets to be afraid on their own.

  canary:
    title: The canary
    pool: farce
    at: hold
    cast: [hild]
    text:
      - The band's canary is lying on its back with its feet in the air. Nineteen colliers have seen it, and gone very still.
      - hild: It might be gas. But he did this at Harrogate, to get out of the coach.
      - if: past('beast_trophy')
        then:
          - It has been in the galley, and seen what you hang on walls.
    things: {the canary: [creature, small], the cage: [container], a bit of wire: [small]}
    options:
      - label: Call its bluff
        like: [check if the canary is faking, tempt it with seed]
        roll: [eyes, heart]
        tags: [creatures, insight]
        success:
          - <who> mentions seed, in passing. It is up at once.
          - hild: You little ham.
          - edge: 2
        fail:
          - It commits to the part. There is a good deal of heavy breathing before it is seen to peep.
          - set: short += 5
      - label: Wire it to the perch
        like: [prop the canary up, make it look alive]
        do:
          - It stands there upright and furious, glaring at <who>. The band are satisfied.
          - hild: I never saw that.
          - set: hild.trust -= 1
      - label: Hold up the pit lamp
        like: [test the air with the lamp, show them the flame]
        when: lamp
        sense: 3
        do:
          - The flame stands up yellow and well. Every shoulder in the hold comes down an inch, and the canary is booed.
          - set: short -= 5
    ideas:
      - label: Give it the kiss of life
        like: [revive the canary, do cpr on the bird, blow in its beak]
        do:
          - It sees <who> coming, and makes a full recovery.
          - edge: 1

  hiccups:
    title: Hiccups
    pool: farce
    at: bunks
    cast: [bass, kid]
    text:
      - <bass> has got hiccups. Each one moves the needle.
      - bass: I'm not (hup) bothered.
      - kid: He had them for the whole of last August, we had to only play polkas.
    things: {a glass of water: [drink], a cold key: [small], a paper bag: [paper]}
    options:
      - label: Give him a fright
        like: [scare him, shout boo]
        roll: [legs, mouth]
        tags: stealth
        success:
          - <who> drops out of a top bunk and says that the pies are finished. He goes white, and is cured.
        fail:
          - He doesn't notice, but it sets off both the baritones.
          - set: short += 5
      - label: Have him drink from the wrong side of the glass
        like: [give him water, make him drink upside down]
        roll: [arms, brain]
        tags: [medicine, strength]
        success:
          - It takes <who> and a block and tackle to get him over. It works, and he finds it so restful that he stays there.
          - set: short -= 5
        fail:
          - He comes down on <who>. The shock cures him.
          - hurt: 2
    ideas:
      - label: Show him the gauge
        like: [tell him the truth, show him how much air is left, tell him we will die]
        do:
          - He looks at it for some time. There are no more hiccups. You rather miss them.

  stale:
    title: Bad air
    pool: farce
    at: laundry
    cast: [sec]
    text:
      - Bad air is pooling on the laundry floor. <sec> has been trying to put on a shoe for some minutes, and it is a kettle.
      - sec: I have never felt more lucid. I move that we all go outside and discuss it.
      - He has got as far as the door, and he has the airlock key.
    things: {the kettle: [container], the airlock key: [small], the ironing board: [furniture]}
    options:
      - label: Carry him up to the top shelf
        like: [lift him into better air, pick him up]
        roll: [arms, legs]
        tags: [strength, climbing]
        success:
          - In the better air he comes to himself, among the pillowcases.
          - sec: Whose is this kettle?
          - set: sec.trust += 1
        fail:
          - <who> bends down to get a grip, and has a wonderful idea about socks. You both have to be fetched.
          - set: short += 5
      - label: Rule him out of order
        like: [refuse his motion, stop him with procedure]
        roll: [brain, mouth]
        tags: [authority, paperwork]
        success:
          - who: You haven't got a seconder.
          - He stops dead. Even now, he can see that it is so.
        fail:
          - The kettle seconds him. He has cycled the airlock once, empty, before he is caught.
          - set: short += 5
    ideas:
      - label: Swap the key for a spoon
        like: [take the key, pickpocket him, give him the wrong key]
        do:
          - He spends a happy quarter of an hour trying to unlock the tumble dryer, and is no trouble to anybody.
