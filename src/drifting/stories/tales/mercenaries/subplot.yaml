# The premise in small: a trainee bounty hunter hires the crew to find themselves, and somebody fills in the claim form.
subplot:
  parts: [stowaways, the_form, the_claim]
  outcomes:
    unfinished: Norris Mudge and his aunt let themselves out at some point. They have left a net, and a note to say that he'll try again when you're less busy.
    passed: Norris Mudge passes, with a merit. He has promised to hunt you personally, so that nobody else can, and sends a card to say where he won't be.
    icing: Norris Mudge gives up the law. A cake reaches you every year, with no sender's name and a very small file in it.
    sold: The claim goes in after all. There are new posters, with the ship's name on, and a parcel of scarves that nobody can bring themselves to wear.

evidence:
  airlock_empty:
    title: The claim form
    text: You were in the airlock for half an hour, alone, while the form was being filled in.
  kettle_broken:
    title: The warm seat
    text: The kettle has been in pieces all day.

scenes:
  stowaways:
    then:
      draw: hunter_arrives

  hunter_crate:
    pool: hunter_arrives
    title: The Crate
    at: airlock
    cast: [hunter, aunt]
    text:
      - A crate that you have been using as a step since <port> asks if it's there yet. Inside are a young man with a net, and an old lady with a flask.
      - hunter: Norris Mudge. Bounty hunter. Provisional. I've posted myself after a gang who stole a pension fund. Have you seen these people?
      - It is your poster. You didn't do it, but it's a good likeness. He has it upside down, and has sat on his glasses.
      - aunt: He's had nothing since the depot.
    things: {the crate: [container], the net: [cloth], the poster: [paper], the flask: [drink]}
    options:
      - label: Study it, and shake your head
        like: [deny it is us, say I have not seen them]
        roll: [mouth, eyes]
        tags: [lying]
        success:
          - who: Ugly lot.
          - hunter: Aren't they? You've got such nice voices.
          - set: hunter.trust += 1
        fail: <who> says that it's nothing like, and that the ears are quite wrong, and feels one to check. The old lady is watching.
      - label: Give them something to eat first
        like: [feed them, offer a meal]
        do:
          - They have the last of the <many snack>. She says that you can always tell people who were properly brought up, whatever they've done since.
          - set: aunt.trust += 1
    ideas:
      - label: Nail the crate up again
        like: [shut the crate, post them back, return to sender]
        do: She has brought a claw hammer. They are out again in a minute, with no hard feelings.
    then:
      next: hunter_hires

  hunter_hires:
    at: galley
    cast: [hunter, aunt]
    text:
      - hunter: I see from your card that you take small jobs. Would you help me look? It's my last go. If I don't catch somebody by the end of term, it's the abattoir with Uncle Ron.
      - cases:
          main == 'hunt':
            aunt: And he's not to go in those ducts. I've heard it chewing.
          main == 'air':
            aunt: We'll breathe shallow. We got used to it in the crate.
          main == 'boarders':
            aunt: And not the pirates. They're another department.
          main == 'derelict':
            aunt: He's not going on that other ship. It looks damp.
          main == 'crash':
            aunt: We felt a bump, earlier. Was that you parking?
          main == 'computer':
            aunt: Your computer knew that we were in there. It's been reading to us.
    things: {his wallet: [small], your card: [paper, small], the net: [cloth]}
    options:
      - label: Take the job
        like: [agree to help, accept]
        do:
          - He pays in advance, in book tokens. You are now on your own trail.
          - set: hunter.trust += 1
      - label: Tell him that he's not cut out for it
        like: [discourage him, tell him to quit]
        roll: [heart, mouth]
        tags: [insight]
        success:
          - He says that he knows. He says that nobody has ever said it kindly before, and would you help anyway.
          - set: aunt.trust += 1
        fail: He takes it as the sort of thing that is said to the hero at the start.
    ideas:
      - label: Ask what he would rather do
        like: [what do you want to be, do you like it, any other career]
        do:
          - It's icing cakes. He goes red, and his aunt looks at <who> with attention.
          - set: aunt.trust += 1; hunter.trust += 1

  hunter_arrest:
    pool: hunter_arrives
    title: The Net
    at: galley
    cast: [hunter, aunt]
    text:
      - A net comes down over <who>, followed by the top of the broom cupboard and a young man.
      - hunter: Got you! For the pension fund! Oh. Sorry. Is it you? I've lost my glasses.
      - It is you, in the sense that you are on the poster. You never touched the fund. An old lady steps out of the cupboard after him, with her knitting.
      - aunt: We've been in there since <port>. He's on probation with the agency. I've come to see that he eats.
    things: {the net: [cloth], the knitting: [cloth, small], the cupboard: [container], his glasses: [fragile, small]}
    options:
      - label: Put a foot over his glasses
        like: [hide his glasses, stand on his spectacles]
        roll: [legs, eyes]
        tags: [stealth]
        success:
          - <who> says that you are the caterers. He apologises, and helps to pick the net off.
          - set: hunter.trust += 1
        fail: There is a crunch. He asks what that was, and <who> has to eat a cream cracker to account for it.
      - label: Show him how to throw a net properly
        like: [teach him, help him with the net]
        do:
          - By the fifth go he can catch a chair. He is so pleased that he forgets to ask who you are.
          - set: aunt.trust += 1
    ideas:
      - label: Admire the knitting
        like: [what are you knitting, talk to the aunt, nice jumper]
        do:
          - It is going to be a balaclava. She holds it up against <who>, and says that it might come in useful.
          - set: aunt.trust += 1
    then:
      next: hunter_stakeout

  hunter_stakeout:
    at: engine
    cast: [hunter]
    text:
      - <hunter> is sure that the gang are aboard somewhere, and offers you his lunch money to help watch the engine room. You all crouch behind a pipe, waiting for yourselves.
      - hunter: I know you've a lot on, with <trouble>. It's good of you. I've never had anyone to do a stakeout with.
      - He passes along a bag of toffees.
    things: {the pipe: [machine], the toffees: [food, small], the lunch money: [small]}
    options:
      - label: Slip off and give him a glimpse
        like: [let him spot me, sneak off and show myself]
        roll: [legs, brain]
        tags: [stealth]
        success:
          - <who> runs across the far doorway in a tea towel, and gets back in time to be told about it. It is the best day of his life.
          - set: hunter.trust += 1
        fail: <who> gets back out of breath, still wearing the tea towel. He says that you have just missed them.
      - label: Keep watch with him, honestly
        like: [join the stakeout, sit up with him]
        do:
          - Nobody comes. He tells you about the abattoir, where there is a job being kept for him, and you get cramp.
          - set: hunter.trust += 1
          - edge: -1
    ideas:
      - label: Suggest that the gang might be innocent
        like: [maybe they were framed, what if they did not do it, defend the gang]
        do:
          - He says that that isn't until the second year. But he writes it on his hand.
          - set: hunter.trust += 2

  the_form:
    then:
      draw: form_found

  form_in_the_bread:
    pool: form_found
    title: The Claim Form
    at: galley
    cast: [hunter, aunt]
    text:
      - There is a reward claim in the bread bin, waiting for a stamp. All your names are on it, and the ink is still wet. So one of your two guests knows, and has been smiling at you.
      - You have just come from the airlock, where you spent the last half hour, and saw nobody.
      - if: form_filler == aunt
        then:
          - hunter: What form? I've been in the engine room for an hour, practising my knots.
          - aunt: I've been sat in the airlock since dinner, dear, turning a heel.
        else:
          - aunt: I've been in the engine room since dinner, dear. It's good for my back.
          - hunter: What form? I've been in the airlock for an hour, practising my knots.
      - find: airlock_empty
    things: {the form: [paper], the bread bin: [container], the ink: [small]}
    options:
      - label: Say that it was <it>
        like: [accuse <it>, blame <it>]
        each: '[hunter, aunt]'
        sense: 4 if found('airlock_empty') and it == form_filler else 0
        do:
          run: form_pinned
    ideas:
      - label: Eat the form
        like: [destroy the form, tear it up, burn the form]
        stay: true
        once: true
        do: There is a carbon. There is always a carbon.

  form_on_the_bridge:
    pool: form_found
    title: The Claim Form
    at: bridge
    cast: [hunter, aunt]
    text:
      - A reward claim has been left on the bridge, filled in with all your names. The seat is still warm. You had been getting fond of those two.
      - You have come straight from the galley, where the kettle has been in pieces on the table all day.
      - if: form_filler == aunt
        then:
          - aunt: Me, dear? I've just this minute boiled the kettle and had a nice cup of tea.
          - hunter: I was stuck in my net. I've only just got out.
        else:
          - hunter: Me? I've just been boiling the kettle, for Auntie's bottle.
          - aunt: I was having forty winks, dear. I couldn't tell you where anyone was.
      - find: kettle_broken
    things: {the form: [paper], the seat: [furniture], the pen: [small]}
    options:
      - label: Have a word with <it>
        like: [talk to <it>, confront <it>]
        each: '[hunter, aunt]'
        sense: 4 if found('kettle_broken') and it == form_filler else 0
        do:
          run: form_pinned
    ideas:
      - label: Correct the spelling of your names
        like: [change the names, alter the form, fill in wrong names]
        stay: true
        once: true
        do: It is in triplicate, and two of the three have been put somewhere safe.

  aunt_owns_up:
    at: galley
    cast: [aunt]
    text:
      - <aunt> sends Norris to wash his hands.
      - aunt: I knew you as soon as I saw you. I've done you a scarf each. But I'm eighty-one, and he can't kill a pig, he names them. It's nine hundred. I thought, they're young, they'll get over prison.
    things: {the scarves: [cloth], the form: [paper], the teapot: [drink, container]}
    options:
      - label: Put on the scarf
        like: [wear the scarf, forgive her]
        do:
          - It is too long, and she has worked your initial into it. She says that she'll hold off posting until she has thought.
          - set: aunt.trust += 2
      - label: Get the form out of her bag
        like: [steal the form, search her bag]
        roll: [fingers, eyes]
        tags: [stealth]
        success:
          - It is under the mints. She sees it go, and goes on counting stitches.
          - set: form_gone = 1
        fail:
          - There is a mousetrap in there, for just this.
          - hurt: 1
    ideas:
      - label: Promise to find him a job
        like: [we will look after norris, help him, give him a reference]
        do:
          - aunt: People do say that.
          - But she puts the stamp back in her purse.
          - set: aunt.trust += 3

  hunter_owns_up:
    at: galley
    cast: [hunter]
    text:
      - <hunter> takes a spare pair of glasses out of his sock.
      - hunter: Since the first day. I didn't say, because you were being so nice, and I wanted it to go on a bit. Then I thought about Uncle Ron, and the hooks. I did your names in my best writing.
    things: {the glasses: [fragile, small], the form: [paper], the net: [cloth]}
    options:
      - label: Tell him that it was good detective work
        like: [praise him, congratulate him]
        do:
          - He says that nobody has ever. He has to take the glasses off again.
          - set: hunter.trust += 2
      - label: Tell him to hand it over
        like: [demand the form, take it off him]
        roll: [mouth, skin]
        tags: [authority]
        success:
          - He does, and the carbon, and his whistle.
          - set: form_gone = 1
        fail: He eats it, in a panic, and then remembers that he has another.
    ideas:
      - label: Tell him that you were framed
        like: [we did not do it, we are innocent, explain]
        do:
          - hunter: That makes it worse! Oh, I wish you'd done it.
          - set: hunter.trust += 3

  the_claim:
    then:
      draw: claim_settled

  claim_exam:
    pool: claim_settled
    title: The Practical
    at: airlock
    cast: [hunter, aunt]
    text:
      - <hunter> has been reading his handbook. To pass, it turns out, he needn't deliver anybody. He only has to make a capture, and have it photographed; escapes are a separate paper.
      - aunt: I've got the camera. I know it's a bad time, with <trouble>.
      - hunter: You'd have to really try, though. It's not allowed if you let me.
    things: {the net: [cloth], the camera: [machine, fragile], the handbook: [paper]}
    options:
      - label: Lose to him, convincingly
        like: [let him win, throw the fight]
        roll: [legs, mouth]
        tags: [lying, running]
        success:
          - <who> snarls, feints, and trips over nothing with real artistry. The net comes down like a blessing.
          - set: hunter.trust += 1
        fail: <who> dodges by accident. He nets his aunt, and then himself, and <who> has to climb in with them.
      - label: Really try
        like: [fight properly, beat him]
        roll: [arms, legs]
        tags: [fighting]
        risk: a broom handle
        success:
          - He is flat on his back in two seconds, and gets up, and comes again, and again. On the ninth go he has you fairly.
          - set: hunter.trust += 2
        fail:
          - He gets you first time. Nobody is more appalled than he is.
          - hurt: 1
          - set: hunter.trust += 2
    ideas:
      - label: Say cheese
        like: [pose for the photo, smile, get in the net]
        do:
          - The handbook says nothing against the prisoners' looking happy.
          - set: hunter.trust += 1
    then:
      next: claim_photo

  claim_photo:
    at: galley
    cast: [hunter, aunt]
    text:
      - The picture has come out. It is a much better likeness than the poster, and has the name of the ship in it.
      - aunt: It'll go on file, of course. They'll all have it, all the proper ones.
      - hunter: You don't have to let me send it. I expect that you get used to the hooks.
    things: {the photograph: [paper], the envelope: [paper], the scissors: [small]}
    options:
      - label: Lick the stamp yourself
        like: [post it, send off the claim]
        do:
          - He holds the envelope in both hands, as if it might spill.
          - settle: passed
      - label: Keep the picture
        like: [take the photo, refuse to send it]
        do:
          if: form_gone or form_filler.trust >= 2
          then:
            - He nods. Later you find him in the galley, piping a rose on to a ship's biscuit. It is rather good.
            - settle: icing
          else:
            - He says that he quite understands. His aunt is looking for something in her bag, and there is a stamp on her thumb.
            - settle: sold
    ideas:
      - label: Cut your faces out of it
        like: [crop the photo, cut off the ship's name, use the scissors]
        do:
          - It now shows Norris, triumphant, with some legs. The handbook only requires legs.
          - settle: passed

  claim_cake:
    pool: claim_settled
    title: Sponge
    at: galley
    cast: [hunter, aunt]
    text:
      - <hunter> has made a cake, to say sorry about the form. He has done your poster on it in icing, with every eyelash. It is the finest thing that has ever been in this galley.
      - aunt: He gets it from nowhere. There's no living in it.
      - hunter: It's only sponge. I couldn't think what else to do, with <trouble> and everything.
    things: {the cake: [food], the piping bag: [small], the knife: [weapon, small]}
    options:
      - label: Tell her what people pay for such things
        like: [suggest selling cakes, tell her it is valuable]
        roll: [mouth, brain]
        tags: [bargaining, food]
        success:
          - <who> names the price of a wedding cake in <port>. She asks to have it repeated, and then works it out in outlaws.
          - set: aunt.trust += 2; hunter.trust += 1
        fail: <who> says that money isn't everything. She says that she can tell you think so, from the ship.
      - label: Eat your own face
        like: [eat the cake, destroy the evidence]
        do:
          - It is lemon. Everybody feels a good deal better, and the evidence of his gift is gone in four minutes.
          - heal: 1
    ideas:
      - label: Order another
        like: [commission a cake, buy the cake, pay him for it]
        do:
          - It is his first sale. His aunt makes him give a receipt.
          - set: aunt.trust += 2; hunter.trust += 1
    then:
      next: claim_reference

  claim_reference:
    at: galley
    cast: [hunter, aunt]
    text:
      - <aunt> clears a space, and puts down a pen and one sheet of paper.
      - aunt: He needs something in writing from somebody. Either that he caught you, for the agency, or that he can cook, for the hotels. I don't mind which. But the agency will want your real names, and the hotels pay less than the reward.
    things: {the pen: [small], the sheet of paper: [paper], the crumbs: [food]}
    options:
      - label: Sign that he caught you
        like: [sign the form, say he captured us]
        do:
          - <who> adds that he was terrifying. He asks if he can have a copy for his room.
          - settle: passed
      - label: Write to the hotels
        like: [find him another job, write him a reference]
        do:
          if: form_gone or form_filler.trust >= 2
          then:
            - It is the first time that you have ever been asked for a character. It runs on to the back.
            - settle: icing
          else:
            - They both thank you. Neither of them quite looks at you, and later on you notice that a stamp has gone.
            - settle: sold
    ideas:
      - label: Sign as the marshal
        like: [forge a signature, use a false name, write both]
        do:
          - A reference from the law, for a sponge, turns out to open every door in catering.
          - settle: icing

routines:
  form_pinned:
    - if: it != form_filler
      then:
        - <it> is so hurt that the other one can't stand it, and owns up.
        - set: it.trust -= 2
    - if: form_filler == aunt
      then:
        next: aunt_owns_up
      else:
        next: hunter_owns_up
