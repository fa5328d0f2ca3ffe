# The rest of act one: the people aboard, the mate and his charge, listening in, and the first guess.
scenes:
  first_lull:
    title: Under Siege
    at: galley
    cast: [dob]
    text:
      - one_of:
          - - dob: They won't try the door again. They'll cut in through the wall, once she's changed her frock. That's generally a good half hour.
          - - dob: Sorry, that was only the curtain-raiser. It's the cutter next. They have to let it warm up, so if anybody wanted a sit down...
          - - dob: It goes quiet for a bit now. She likes to let it build. Then they come in through the side, I never know where, I just follow the...
          - - dob: They'll be having notes now, on how that went. It takes ages. Then it's the big saw.
      - if: familiar(dob)
        then:
          - dob: It's nice to see you all again, anyway. Apart from the circumstances.
      - {if: past('beast_trophy'), then: "He catches sight of the head on the galley wall, and moves his chair."}
      - {if: past('steward_aboard'), then: "The liner's robot brings the prisoner tea, and regrets that the gentleman's friends could not stay."}
      - {if: past('ennit_aboard'), then: "Your interpreter asks whether the pirate is available in other colours."}
      - {if: past('mavis_gone'), then: "You go round bolting the doors by hand. The computer would have done it in a second, and been unbearable."}
      - {if: turn == 'ninjas', then: "<Somebody has done the washing-up. Nobody will admit to it|The galley door, which has squeaked for nine years, shuts without a sound|There is a pot plant in the corner that nobody remembers buying>."}
      - log: Took one prisoner, <dob>. He was very good about it.
    then:
      - interlude: 1
      - draw: meet_widow
      - draw: charge
      - draw: meet_cadet
      - draw: listening
      - privately: first_secret
      - draw: meet_steward
      - next: some_ties
      - next: where_cut
  # Each of three lulls plays one tie, or two for a big crew, so that everybody's is played.
  some_ties:
    then:
      - draw: tie
      - {if: count(everyone) > 3, then: {next: one_more_tie}}
  one_more_tie:
    then: {draw: tie}

  # The people aboard
  savings:
    pool: meet_widow
    title: The Trunk
    at: bunks
    cast: [widow]
    text:
      - <widow> is sitting on her trunk with her hat on. It is bound in good steel, and would stop a door against anything.
      - widow: I expect that you have come to reassure me. My first husband reassured me, and was dead by Thursday.
    things: {the trunk: [container, heavy], her umbrella: [weapon]}
    options:
      - label: Requisition the trunk for a barricade
        like: [take the trunk, block a door with the trunk]
        do:
          - <who> writes her a receipt. She reads it, and then looks at each of your faces, the way one learns a number plate.
          - set: trunk_taken = 1; widow.trust -= 2
          - log: Borrowed <widow>'s trunk. She was against it.
      - label: Promise that nobody will touch it
        like: [reassure her, let her keep the trunk]
        do:
          - widow: Hm. You were properly brought up, whatever has happened since. If it comes to hitting people, you may send for me.
          - set: widow.trust += 2
    ideas:
      - label: Ask what is really in the trunk
        like: [open the trunk, look inside the trunk, how much money is there]
        do:
          - She lifts the lid on three urns and eleven credits.
          - widow: Nobody has crossed the solar system for Arthur. She wants something else.
          - set: widow.trust += 2
  husbands:
    pool: meet_widow
    title: The Trunk
    at: airlock
    cast: [widow]
    text:
      - You find <widow> dragging her trunk towards the airlock, an inch at a time.
      - widow: If it's this they want, they had better have it, before the child gets hurt. It is only my husbands. I had meant to put them somewhere with a view.
      - Something inside clinks, three times.
    things: {the trunk: [container, heavy], three urns: [remains, fragile]}
    options:
      - label: Carry it back to her bunk
        like: [put the trunk back, refuse to give it up]
        time: 5
        do:
          - who: They're passengers. We don't hand over passengers.
          - widow: Leonard never paid a fare in his life.
          - She blows her nose, and walks behind you with one hand on the lid.
          - set: widow.trust += 3
      - label: Keep it by you, as bait or barricade
        like: [use the trunk, take the trunk]
        do:
          - widow: Yes, that is sensible. My third was sensible. I never cared for it.
          - set: trunk_taken = 1; widow.trust -= 1
    ideas:
      - label: Move the husbands into the tea caddies
        like: [hide the urns, take the ashes out first, empty the trunk]
        do:
          - widow: Arthur in the Darjeeling, I think. Do label them. You may have the box.
          - set: trunk_taken = 1; widow.trust += 2
  volunteer:
    pool: meet_cadet
    title: Work Experience
    at: galley
    cast: [cadet]
    text:
      - <cadet> is sixteen, and is with you until Friday for work experience. She has made a helmet out of the colander.
      - cadet: Permission to be put where it's most dangerous! I fit in the ducts. I've checked. I could be in their ship and back with their fuses in ten minutes.
    things: {the colander: [container], the duct: [opening], the spoons: [small]}
    options:
      - label: Send her
        like: [let her go through the ducts, let her steal the fuses]
        do:
          - She is back in nine, black from head to foot, with a pocketful of fuses. Half their portholes have gone dark.
          - cadet: Permission to go again!
          - She has gone before anybody can answer. From then on she is in and out like a cat.
          - set: scouting = 1; pirates -= 4; cadet.trust += 2
      - label: Put her in charge of the spoons
        like: [give her a safe job, keep her out of danger]
        roll: [mouth, eyes]
        tags: [authority, lying]
        success:
          - cadet: Officer Commanding Spoons. Is that a real post?
          - who: It's the one they go for first.
          - set: cadet.trust += 1
        fail:
          - She knows when she is being put in a cupboard. She salutes, and a minute later you hear the duct cover click.
          - set: scouting = 1; cadet.trust -= 1
    ideas:
      - label: Go up the duct yourself instead
        like: [I go instead of her, crawl through the duct, steal their fuses myself]
        roll: [legs, fingers]
        tags: [ducts, stealth]
        success:
          - She holds your coat, and you bring her back a fuse to keep.
          - set: pirates -= 3; cadet.trust += 1
        fail:
          - She pulls you out by the ankles, and is very nice about it.
          - delay: 3
  model:
    pool: meet_cadet
    title: Work Experience
    at: hold
    cast: [cadet]
    text:
      - <cadet>, your work experience girl, has built a catapult out of a bedstead. She is wearing a colander, and her hands will not keep still.
      - cadet: Reporting a fault. In me. I've wanted a battle all my life, and now I keep being sick. Is that a court martial?
    things: {the catapult: [weapon, machine], the colander: [container], a bucket: [container]}
    options:
      - label: Admit that you have been sick too
        like: [say I am scared too, comfort her]
        do:
          - cadet: But you're old.
          - who: Twice. Once in a boot.
          - She thinks about it, and shifts along the bedstead to make room. You sit there until her hands stop.
          - set: cadet.trust += 3
      - label: Give her a job out on the hull, to steady her
        like: [send her outside, let her use the catapult]
        do:
          - She drags the catapult outside, and starts on their portholes with tinned peaches. You can hear her whooping on the suit radio, a little further off each time that she comes in for more.
          - set: scouting = 1; pirates -= 4; cadet.trust += 1
      - label: Give her something for it
        like: [give her medicine, treat her sickness]
        needs: medicine
        do:
          - <who> prescribes a peppermint, to be taken under fire. She looses off one tin to test it, and gets their lookout.
          - set: cadet.trust += 2; pirates -= 1
  tattoo:
    pool: meet_steward
    title: The Cook
    at: galley
    cast: [steward]
    text:
      - <steward>, who is cooking for his passage, has rolled up his sleeves to drain the sprouts. The teapot tattooed on his arm has eye sockets.
      - steward: Six years ago, that was. You aren't allowed to leave. Will anybody be wanting pudding? Only I'd rather it didn't go in the log.
    things: {the sprouts: [food], a tea tray: [weapon], the log book: [paper]}
    options:
      - label: Swear that you won't give him up
        like: [promise to protect him, keep his secret]
        do:
          - steward: That's kindly meant. You've not met the mate. There's custard.
          - He gives <who> the skin off the top.
          - set: sworn = 1; steward.trust += 2
      - label: Make him tell you all that he knows
        like: [question him, ask about the pirates]
        do:
          - He tells you which of them can't swim in free fall, and which owe each other money. It makes a useful broadcast. Your next cup of tea is exactly correct.
          - set: pirates -= 3; steward.trust -= 2
          - log: <steward> used to be one of them. There, it is in the log.
    ideas:
      - label: Ask him to teach you to fight
        like: [ask for tips, learn to use the tray, train with him]
        do:
          - He shows <who> something that can be done with a tray, and asks that it never be done to anybody with a family.
          - {edge: 3, set: steward.trust += 1}
  sandwiches:
    pool: meet_steward
    title: The Cook
    at: galley
    cast: [steward]
    text:
      - <steward>, the passenger who does the cooking, has made two hundred sandwiches and labelled them by the day. His sleeve has ridden up, and there is a skull under it.
      - steward: That'll see you to port. I sailed with that lot once, you see, and left without asking. I thought I'd step outside before they found me here. Egg's on the left.
      - He has folded his apron.
    things: {the sandwiches: [food], the apron: [cloth]}
    options:
      - label: Hand him back the apron
        like: [tell him to stay, stop him leaving]
        do:
          - who: Nobody is stepping outside. We don't know how the oven works.
          - steward: You have to lean on it.
          - It takes him three tries to tie the strings.
          - set: sworn = 1; steward.trust += 3
      - label: Have him doctor a tray for his old friends
        like: [poison the sandwiches, drug the pirates]
        roll: [fingers, brain]
        tags: [food, medicine]
        success:
          - He knows what each of them can't resist, and <who> knows where the senna is kept. The tray is sent across with compliments.
          - set: pirates -= 4
        fail:
          - The tray comes back untouched, with a note in small, neat writing. “I should know those crusts anywhere.”
          - set: steward.trust -= 2
    ideas:
      - label: Eat Tuesday
        like: [eat a sandwich, have the egg ones, eat the sandwiches]
        do:
          - steward: Now you'll be short on Tuesday. I suppose I'd better stop on and make more.
          - {heal: 2, set: steward.trust += 2}

  # The mate, and the clock
  charge_window:
    pool: charge
    title: The Mate
    at: bridge
    text:
      - Footsteps cross the roof, unhurried. A thin man in a grey suit walks down the windscreen, sets a thing like a hatbox against the glass, and turns a key in it.
      - mate (radio): Good evening. <mate>, mate and stage manager. When the performance is over I strike the set. The Captain believes this to hold confetti, and I should be obliged if you did not upset her.
      - who: What happens to us?
      - mate (radio): You are the set.
      - reveal: clock
    things: {the charge: [machine, dangerous], the windscreen: [fragile], the radio: [machine]}
    options:
      - label: Ask him how many ships there have been
        like: [question him, ask about the other ships]
        roll: [heart, mouth]
        tags: [nerve, bargaining]
        success:
          - mate (radio): Nineteen. She thinks that they all went home and told their friends.
          - <who> has had a thumb on the button for the pirates' mess deck. The mate carries the box away to the stern, not knowing.
          - set: unrest += 1
        fail:
          - He gives their names, and how long each took to stop transmitting. Then he carries the box away to the stern, where it will do more.
          - edge: -2
      - label: Watch exactly what his hands do
        like: [watch him arm the bomb, study the charge]
        roll: [eyes, brain]
        tags: [searching, explosives]
        success:
          - Two turns to the left, and press. He carries it off towards the fuel tanks, and <who> writes that on a wrist.
          - set: who.keyed = 1
        fail:
          - He notices, and stays there looking back until <who> has to sit down. Then he takes it off towards the fuel tanks.
          - delay: 4
    then: {log: There is a bomb on the hull. It is not confetti.}
  charge_gunner:
    pool: charge
    title: The Mate
    at: airlock
    text:
      - Through the porthole you watch two pirates bolt a drum to your fuel tank. The younger drops his spanner. A thin man in grey looks at his watch, leans over, and unclips the boy's line.
      - It takes a long time for someone to get too small to see.
      - mate (radio): <mate>, mate and stage manager. That charge goes off when we have finished, or when we should have. The Captain believes that it holds confetti. I do dislike overrunning.
      - reveal: clock
    things: {the porthole: [opening], the rescue line: [cloth], the searchlight: [light]}
    options:
      - label: Fire your rescue line after the boy
        like: [save the boy, throw him a line]
        roll: [fingers, eyes]
        tags: [shooting, vacuum]
        time: 5
        success:
          - The line runs out to its last yard, and twitches. You swing him in behind their own stern, where hands come out and take him. A good many pirates saw who did that.
          - set: unrest += 2
          - {log: Caught a pirate boy on the last yard of line., as: best}
        fail:
          - It goes by him, close enough for him to try. His radio has a range of about ten minutes, and <who> stays on for all of them.
          - delay: 6
          - {log: Missed the boy by a yard., as: worst}
      - label: Keep the searchlight on him for their boats
        like: [shine the light on him, help them find him]
        time: 6
        do:
          - You hold the beam on him until your arms shake. At last one boat slips out, against orders, with muffled oars. It does not come back to the battle.
          - set: pirates -= 2; unrest += 1
    then: {log: The mate has put a charge on our fuel tank.}
  charge_inventory:
    pool: charge
    title: The Mate
    at: galley
    cast: [dob]
    text:
      - The galley telephone rings. <dob> looks at it and gets under the table.
      - mate (radio): <mate>, the Captain's mate and stage manager. I have fitted the usual charge to your stern, and I like to get the names right for my book. Is it <who> as it sounds?
      - dob: Don't tell him. He's got this little pencil. She thinks it's confetti in those things, and nobody dares...
      - reveal: clock
    things: {the telephone: [machine], the table: [furniture]}
    options:
      - label: Spell it for him, very slowly, and wrong
        like: [give a false name, stall him]
        roll: [mouth, heart]
        tags: [nerve, lying]
        success:
          - He has to rub it out twice. You hear the point of the pencil break, and a silence, and then somebody near him asking to be transferred.
          - set: pirates -= 2
          - edge: 1
        fail:
          - mate (radio): No. I have it here from your mother's Christmas card. I only wished to hear how you would sound.
          - edge: -2
      - label: Hang up, and get under the table too
        like: [put the phone down, hide]
        time: 5
        do:
          - It rings for five minutes. Under cover of the noise, <dob> whispers what he saw once, when he was holding the torch.
          - dob: Two to the left and press. But you'd need to be stood right by it, and so's he.
          - set: who.keyed = 1; dob.trust += 1
    ideas:
      - label: Say that he has the wrong number
        like: [wrong number, pretend to be a takeaway, put on a voice]
        do:
          - mate (radio): I beg your pardon.
          - He has never made a mistake before. He goes and checks, and stops the timer while he does it.
          - delay: -6
    then: {log: The mate rang to check our spelling. There is a bomb.}
  charge_ticking:
    pool: charge
    title: The Mate
    at: engine
    text:
      - The engine is off, and something is still ticking. <who> follows it to the stern plates. On the other side, somebody knocks twice.
      - mate (off): You will be the engineer. I am <mate>. I'm told that sound carries well through a hull, so you should be able to follow it all the way down.
      - who: The Captain never said anything about a bomb.
      - mate (off): The Captain thinks that it is confetti. She does the words.
      - reveal: clock
    things: {the stern plates: [heavy], the coolant hose: [machine], a sledgehammer: [weapon, heavy]}
    options:
      - label: Freeze the plates, to slow the clockwork
        like: [freeze the bomb, slow the timer]
        roll: [brain, skin]
        tags: [science, machines]
        success:
          - Frost spreads across the wall. The ticks draw apart, like a tap that is nearly off.
          - delay: -10
        fail:
          - <who> is frozen to the wall by one cheek, an inch from the ticking, until the kettle can be fetched.
          - {hurt: 1, delay: 3}
      - label: Hit the place where he knocked
        like: [bang on the hull, knock back]
        roll: [arms, eyes]
        tags: [strength, fighting]
        success:
          - He had his helmet against it. You hear two assistants lose their footing, and a very quiet word.
          - set: pirates -= 2
        fail:
          - The ticking stumbles, and goes on rather faster.
          - delay: 8
      - label: Listen for what make it is
        like: [listen to the bomb, identify the timer]
        needs: [explosives, locks]
        do:
          - who: That's a Harbottle Number Four. Two to the left and press, if anyone could get at it.
          - set: who.keyed = 1
    then: {log: Something on the stern is ticking.}

  # Listening in. The cue is always got; the roll is for what it costs.
  listen_taxi:
    pool: listening
    title: Listening In
    at: bridge
    text:
      - The pirates are holding their briefing on the taxi frequency. Everyone is talking at once, and some of them want taxis.
      - bosun (radio): Item four, the hole. Can the cutting party hear me at the back?
    things: {the radio: [machine], the headphones: [small]}
    options:
      - label: Clean up the signal
        like: [tune the radio, eavesdrop]
        roll: [brain, eyes]
        tags: [computers, searching]
        success:
          - bosun (radio): So you'll have <near_sign> right next door, and I want no wandering in there for souvenirs.
        fail:
          - <who> follows one voice closely for some time. It is going to the station. You get the part that matters only when they read back the minutes.
          - delay: 6
      - label: Join in, and ask a question
        like: [pretend to be a pirate, speak on their channel]
        roll: [mouth, heart]
        tags: [lying, nerve]
        success:
          - bosun (radio): There are no stupid questions, brother, but that's close. Next door to <near_sign>. And you're on washing-up.
          - Somewhere an innocent pirate is sent to the sink.
          - set: pirates -= 1
        fail:
          - She answers it. Then <who> says “Thank you”, and is known at once for an outsider. They call up the reserves.
          - set: pirates += 3
    ideas:
      - label: Order them a fleet of taxis
        like: [call a taxi, book taxis for the pirates, pretend to be a cab driver]
        do:
          - The dispatcher asks where to pick up, and a helpful pirate tells her. Four of them are too polite to send the cabs away empty.
          - set: pirates -= 4
    then: {run: take_cue}
  listen_gloat:
    pool: listening
    title: Listening In
    at: bridge
    text:
      - The Captain comes on the screen to gloat, in a new frock. There is a blackboard behind her, and a large pirate trying to stand in front of it.
      - marrable (radio): I thought that I might do the speech about the futility of resistance. Have you had it?
    things: {the screen: [machine], the blackboard: [paper]}
    options:
      - label: Say that she will never get away with it
        like: [get her boasting, make her reveal the plan]
        roll: [mouth, heart]
        tags: [charm, insight]
        success:
          - marrable (radio): Never get away! When even now my saws are poised, one thin door from <near_sign>! Oh, that was well fed. Thank you.
          - set: marrable.trust += 1
        fail:
          - You get the whole speech, with the long pause. The useful part is in the last line, and she catches <who> yawning.
          - {delay: 6, set: marrable.trust -= 1}
      - label: Read the blackboard round the large pirate
        like: [read the plan behind her, look at the blackboard]
        roll: [eyes, brain]
        tags: searching
        success:
          - He bends to do up a bootlace. <who> also gets a column headed WAGES, which has been rubbed out, and reads that back to them.
          - set: unrest += 1
        fail:
          - <who> copies down the whole of their washing-up rota before finding the right corner.
          - delay: 5
    ideas:
      - label: Tell her that the large pirate is in her light
        like: [ask him to move, say he is upstaging her, tell him to step aside]
        do:
          - He is dismissed on the spot. You read the blackboard at leisure.
          - set: pirates -= 1; marrable.trust += 1
    then: {run: take_cue}
  listen_hull:
    pool: listening
    title: Listening In
    at: airlock
    cast: [dob]
    text:
      - dob: They always do a walk-through, out on the chain. If you put your helmet against it you can hear every word. I used to, when I wasn't asked to things.
      - The chain is forty feet from the airlock, over open hull, under a lantern.
    things: {the chain: [heavy], the lantern: [light], a tumbler: [fragile, small]}
    options:
      - label: Crawl out to the chain
        like: [go and eavesdrop, listen at the chain]
        roll: [legs, eyes]
        tags: [stealth, vacuum]
        success:
          - It comes through the links as clear as a wireless. On the way back <who> undoes a shackle, and a boatload of pirates drifts gently off.
          - set: pirates -= 3
        fail:
          - <who> has just heard the important part when somebody winds the chain in.
          - hurt: 2
      - label: Send <dob>, who won't be noticed
        like: [send the prisoner to spy, let him listen]
        sense: dob.trust
        do:
          - if: dob.trust > 0
            then:
              - He stands among them for the whole meeting, and is handed the coats.
              - dob: Nobody had noticed I'd been captured. Which is handy. It's handy, really.
            else:
              - He comes back with what you wanted, and doesn't meet your eye. He has been asked some questions too.
              - set: pirates += 4
    ideas:
      - label: Hold the tumbler to the wall
        like: [listen with a glass, put my ear to the hull, listen from inside]
        do: It works perfectly well from indoors. <dob> thinks of all those evenings.
    then: {run: take_cue}
  listen_stray:
    pool: listening
    title: Listening In
    at: engine
    text:
      - A pirate of about eighty has been sent in by the drains to measure up. His leg has come off and rolled under the boiler, and he is too proud to ask.
      - He sits on the floor with a tape measure, looking as if he had chosen to.
      - who: Can we help you?
      - He says that he is just resting, and that his orders are none of your business. They are sticking out of the leg.
    things: {the wooden leg: [heavy], the boiler: [machine, dangerous], the tape measure: [small]}
    options:
      - label: Fetch out the leg and give it back
        like: [return the wooden leg, give him his leg]
        roll: [arms, skin]
        tags: [ducts, strength]
        success:
          - He straps it on, and reads his orders aloud to himself, twice, facing you. He taught the Captain to fence, he adds, and will have a word.
          - set: leg = 1; marrable.trust += 1
        fail:
          - The boiler takes the skin off <who>'s arm. The old man looks at the burn, tells you what you want to know, and leaves without a word of abuse.
          - {hurt: 1, set: leg = 1}
      - label: Hook out the orders and keep the leg
        like: [take the orders, steal the papers]
        do:
          - It is good oak. He goes home down the drain, backwards, and it takes two of them to carry him thereafter.
          - set: pirates -= 3; marrable.trust -= 1
          - {log: Kept an old man's leg., as: worst}
    then: {run: take_cue}

  where_cut:
    title: Beginners, Please
    at: galley
    cast: [dob]
    text:
      - one_of:
          - - The lights dip. Somewhere outside a very large saw has been plugged in, and the note comes from every wall at once.
            - dob: You'll only have time to get to the one room. Sorry.
          - - You spread the sketch on the table, with the fire notice beside it and the cruet for pirates.
            - who: So if the pepper is us, where's the hole?
          - - Boots are tramping about on the hull, in several places, on purpose.
            - dob: Most of those are just to put you off. I used to be boots.
          - - marrable (radio): Beginners, please! Five minutes, victims!
            - <who> pins the sketch under a mug and runs a finger down the fire notice.
      - {if: past('living_hull'), then: "The living patch on the hull has gone tight and goose-pimpled, all over, which is no help."}
      - {if: past('mavis_ally'), then: "The computer says that we have worked it out already, but that we think it would be good for us to try."}
      - find: first_doors
    question: Which room opens on <near_sign>, and is exactly two doors from <far_sign>?
    things: {the sketch: [paper], the fire notice: [paper]}
    options:
      - label: <it.name> (doors to <[r.name for r in neighbours(it)]>)
        like: [wait for them in <it>]
        each: "[r for r in rooms if r == breach or r in near_cuts or r in far_cuts]"
        sense: 8 if found('cue') and it == breach else 0
        do: {set: stand = it}
    then: {next: second_act}
