# Echoes of the thing in the walls: the beast, its head, its egg, its teeth, and the door that went to trap it.
vars:
  echo_beast: 0
  echo_head: 0
  echo_blanket: 0
  echo_teeth: 0
  echo_fumigators: 0
  echo_egg: 0
  echo_marrow: 0

scenes:
  echo_beast_gift:
    title: A Contribution
    pool: echo_lull
    weight: 4
    when: fresh('duct_beast') or echo_any and past('duct_beast')
    at: engine
    text:
      - The beast has noticed that you are worried about money. A grating lifts, and it pushes something out across the floor with its nose, and sits back.
      - It is a postman's hat.
      - who: Where's the rest? Where is the rest of him?
      - It looks hurt, and goes away, and comes back with the bicycle clips. The postman, you learn later, only fainted. But it is clearly waiting to be told whether this is the kind of thing that you want.
    things: {the hat: [cloth, small], the beast: [creature, dangerous], the grating: [opening]}
    options:
      - label: Teach it that visitors are to be offered a chair
        like: [teach it manners, train it to be polite]
        do:
          - It takes forty goes, with <who> as the visitor. By the end it can offer a chair quite gently, from behind, at the knees.
          - set: echo_beast = 'manners'
          - log: Have been teaching the beast to receive callers.
      - label: Teach it which uniforms you don't mind about
        like: [train it to guard, set it on bailiffs]
        sense: 1
        do:
          - You go through a picture book together. Nurse, no. Fireman, no. At the bailiff <who> says nothing, and leaves the page open for rather a long time.
          - set: echo_beast = 'guard'
          - log: Showed the beast a picture of a bailiff. Said nothing.
    ideas:
      - label: Put the hat on the beast
        like: [let it wear the hat, give it the hat, make it the postman]
        do:
          - It holds very still. From now on the post is brought to your bunks each morning, damp, and it meets callers as one professional meets another.
          - set: echo_beast = 'manners'
          - biscuit: 1

  echo_beast_bailiff:
    title: Goods to the Value
    pool: echo_port_again
    weight: 3
    when: echo_beast and past('duct_beast')
    at: galley
    cast: [echo_bailiff]
    text:
      - A man has let himself in at <gate>, about some harbour dues run up by the ship's last owner. He has put a sticker on the kettle.
      - echo_bailiff: Three hundred, or goods to the value. Is that your plumbing, making that noise?
      - if: echo_beast == 'guard'
        then: Above his head, four screws are slowly undoing themselves. Something up there has recognised him from the book.
        else: Behind him, a long arm has come out of the wall, holding a chair.
    things: {the stickers: [paper, small], the kettle: [machine], the ceiling: [opening]}
    options:
      - label: Look out of the window for a bit
        like: [let the beast have him, do nothing]
        sense: 1
        do:
          - if: echo_beast == 'guard'
            then:
              - There is a sound like a cork. You follow his progress through the ship by ear, and he comes out of the laundry chute eleven minutes later, in his vest, with white hair.
              - echo_bailiff: Wrong ship. My mistake. Wrong job, really.
              - That night the beast won't eat its supper. It has found out that it enjoyed that, and it sits a long way up the duct with its back to you.
              - set: echo_beast = 'ashamed'
            else:
              - He is seated. He is brought a scone. When he tries to get up he is seated again, and brought another. This goes on for five hours.
              - echo_bailiff: Nobody's ever asked me to sit down before. Twenty years. I'll put that you were out.
              - set: echo_beast = 'host'
          - log: A bailiff called. The beast saw to him.
      - label: Pay him quickly, and walk him to the door
        like: [pay the dues, get him out]
        when: credits >= 300
        do:
          - pay: 300
            for: the last owner's harbour dues
          - He goes off whistling, the luckiest man at <gate>. A tongue comes down from the ceiling and takes the sticker off the kettle.
      - label: Introduce them, and ask what it's worth as goods
        like: [offer him the beast, bargain with him]
        roll: [mouth, heart]
        tags: [bargaining, creatures]
        success:
          - He values it at nine hundred, and is asked whether he would like to take it now. He writes you a receipt for the beast, leaves it in your care, and gives you the change out of his own wallet.
          - earn: 150
            for: change from a bailiff
        fail:
          - He screams, and so does the beast. In the confusion he gets out with the petty cash.
          - pay: 150
            for: a bailiff, in flight

  echo_beast_and_steward:
    title: Below Stairs
    pool: echo_lull_again
    weight: 6
    when: past('duct_beast') and past('steward_aboard')
    at: galley
    cast: [tolliver]
    text:
      - tolliver: I wonder if I might have a word about the other member of staff. It has been doing the breakfasts. I do not complain of the results. But it serves from the left, and the ceiling.
      - A low noise comes out of the ventilator.
      - tolliver: It is entitled to its view. One of us must be senior, and we should like to be told which.
    things: {the toast rack: [small], the ventilator: [opening], the gong: [heavy]}
    options:
      - label: Put <tolliver> in charge
        like: [choose the steward, side with the robot]
        do:
          - The beast is issued with white gloves, three pairs at a time. By evening it can fold a napkin into a swan, and has stopped eating the swan.
          - set: tolliver.trust += 1
          - remember: You made it head of the household, over the beast.
            by: tolliver
          - heal: 1
      - label: Put the beast in charge
        like: [choose the beast, side with the monster]
        do:
          - tolliver: Very good. I have served under a duke.
          - Later you pass the door. The steward is sitting down, which you have never seen, with its feet in a bowl of oil. A long arm is doing the silver. Neither of them hears you.
          - remember: You put it under the beast, and it had its first evening off.
            by: tolliver
          - biscuit: 1
    ideas:
      - label: Give one the days and the other the nights
        like: [split the shifts, take turns, share the job]
        do:
          - They never meet again, and leave each other notes. The beast's are bitten into toast. <tolliver> keeps them all.
          - heal: 2

  echo_head_yawns:
    title: The Head
    pool: echo_lull
    weight: 4
    when: fresh('beast_trophy') or echo_any and past('beast_trophy')
    at: galley
    text:
      - <who> is eating a biscuit under the beast's head, and feels a drip.
      - Its eyes are glass. You saw them go in. It is fixed to an oak shield with six-inch bolts, and there is nothing behind the shield but wall. All the same, it is dribbling.
      - other: It's only the damp. Try moving the biscuit.
      - The biscuit is moved to the left. After a moment, so is the drip.
    things: {the head: [remains, heavy], the biscuit: [food, small], a tea towel: [cloth]}
    options:
      - label: Give it the biscuit
        like: [feed the head, put it in its mouth]
        do:
          - <who> puts it on the tongue, and looks away, and looks back. There are some crumbs. It would be a mistake to wonder where it has gone.
          - set: echo_head = 'fed'
          - log: Have started feeding the head. Only biscuits.
      - label: Hang a tea towel over it
        like: [cover it up, hide the head]
        sense: 1
        do:
          - It is a souvenir of Mars. All through supper Olympus Mons goes gently in and out.
          - set: echo_head = 'covered'
          - biscuit: 1
    ideas:
      - label: Tell it that you're sorry
        like: [apologise to the head, say sorry, stroke it]
        do:
          - <who> says that it was it or you, and that it had been very good at what it did. The dripping stops. It starts again a little higher up, at the eyes.
          - set: echo_head = 'fed'
          - edge: 1

  echo_head_bought:
    title: The Other One
    pool: echo_port_again
    weight: 2
    when: echo_head and past('beast_trophy')
    at: galley
    cast: [echo_dealer]
    text:
      - A woman who fits out theme pubs has seen the head through a porthole, and come aboard with a screwdriver.
      - if: echo_head == 'fed'
        then: {echo_dealer: "Lovely condition. It's almost plump. Four hundred."}
        else: {echo_dealer: "It's gone a bit thin, under that cloth. Still, two hundred and fifty."}
      - While she is measuring, you notice the cargo on the next berth. It is a zoo crate. Something inside has put one eye to an air hole, and is looking through your porthole at the wall. It has the same ears. It is making a small noise, over and over, and leaving gaps for the answer.
    things: {the head: [remains, heavy], the zoo crate: [container, heavy], the screwdriver: [small]}
    options:
      - label: Sell it to the pub
        like: [take the money, sell the head]
        do:
          - earn: 400 if echo_head == 'fed' else 250
            for: one head, mounted
          - She carries it past the crate under her arm. The noise stops, and then goes on, more quietly, in the direction that she went.
          - clear: beast_trophy
          - log: Sold the head. Wish that we had drawn the curtains first.
      - label: Unbolt it, and take it next door
        like: [give it to its mate, take it to the crate]
        sense: 1
        do:
          - The keeper lets you post it through the feeding hatch. There is a long sniff. Then there is the sound of something being turned round and round, and washed, and lain down beside.
          - The keeper says that she hasn't slept since they were split up. He says it in a whisper.
          - clear: beast_trophy
          - biscuit: 2
          - log: Gave the head to its next of kin.
            as: best
      - label: Draw the curtains, and keep it
        like: [keep the head, refuse]
        do: It stays on the wall. By morning it has turned about ten degrees on its bolts, towards the porthole.

  echo_blanket_knock:
    title: Knock, Knock
    pool: echo_lull
    weight: 3
    when: fresh('no_bridge_door') or echo_any and past('no_bridge_door')
    at: bridge
    text:
      - <who> has gone on to the bridge to be alone, and has tried to slam the blanket.
      - It has been like this since the door came off. Everybody knows what everybody says to themselves on night watch. It is known who does the voices of the other ships, and who has a little cry at four and then a sandwich.
      - other: Knock, knock. I'm only saying that I didn't hear any of that. And it isn't true, you're not.
    things: {the blanket: [cloth], the empty hinges: [small], the doorway: [opening]}
    options:
      - label: Rule that the blanket is soundproof
        like: [pretend not to hear, make a rule]
        do:
          - It goes in Standing Orders. From now on, anybody with something difficult to say goes behind the blanket and says it loudly, and it is put right by people who can't have heard.
          - set: echo_blanket = 'soundproof'
          - edge: 1
          - log: The blanket is soundproof. That is an order.
      - label: Take it down, and have done with secrets
        like: [remove the blanket, be honest]
        do:
          - The ship is very frank for about an hour. It goes back up with extra pins.
          - set: echo_blanket = 'pinned'
          - biscuit: 1

  echo_door_stall:
    title: Doors, Various
    pool: echo_port
    weight: 2
    when: fresh('no_bridge_door') or echo_any and past('no_bridge_door')
    at: airlock
    cast: [echo_dealer]
    text:
      - There is a woman at <gate> who sells doors. She has heard about yours; it seems that you are known on the route as the Blanket.
      - echo_dealer: I've two in your size. That one's off a bank, and it's on a time lock, so you'd be steering Mondays to Fridays. Or there's this, which is a lovely door, if you don't mind what it says.
      - It says LADIES.
      - if: echo_blanket == 'soundproof'
        then: Neither of them looks as if you could say anything through it.
    things: {the bank door: [door, heavy], the other door: [door], the barrow: [container]}
    options:
      - label: Buy the one that says LADIES
        like: [buy the cheap door, take the ladies door]
        when: credits >= 60
        sense: 2
        do:
          - pay: 60
            for: a door
          - It shuts with a click that brings tears to the eyes. For the rest of the voyage, no armed man ever comes on to your bridge without hesitating.
          - clear: no_bridge_door
          - leave: echo_odd_door
          - log: We have a bridge door. Never mind what it says.
      - label: Beat her down on the one from the bank
        like: [haggle, get the bank door]
        roll: [mouth, brain]
        tags: bargaining
        success:
          - She gives it to you to get it off her foot. It has a night safe in the back, with something still in it.
          - earn: 120
            for: the contents of a door
          - clear: no_bridge_door
          - leave: echo_odd_door
        fail: While you are haggling it strikes five, and locks itself, with her handbag inside. You leave her to it.
      - label: Stay with the blanket
        like: [buy nothing, keep the blanket]
        do: It has been through a lot with you. <who> buys it a brass knocker, which is sewn on, and makes no sound at all.

  echo_teeth_tour:
    title: Where It Happened
    pool: echo_port
    weight: 3
    when: fresh('tooth_marks') or echo_any and past('tooth_marks')
    at: galley
    cast: [echo_fitter]
    text:
      - The shipwright at <gate> has put his whole forearm into one of the tooth marks, and is feeling about.
      - echo_fitter: I can fill them for a hundred. Shame, though. There's a queue outside, did you know? They've brought flasks. They want to see where the people got eaten.
    things: {the tooth marks: [opening], a tub of filler: [container], the queue: [creature]}
    options:
      - label: Give guided tours
        like: [sell tickets, show people round]
        roll: [mouth, eyes]
        tags: [charm, lying]
        do: {set: echo_teeth = 'tours'}
        success:
          - <who> does it with a torch under the chin. By the third party the beast has wings, and you fought it with a spoon.
          - earn: 250
            for: guided tours
        fail:
          - <who> gets as far as the place where it really happened, and stops, and can't think what comes next. They file out quietly. Some of them leave something in the saucer anyway.
          - earn: 60
            for: a saucer
      - label: Have them filled
        like: [repair the marks, pay for the filler]
        when: credits >= 100
        do:
          - pay: 100
            for: filler
          - He does a lovely job. For the first time since, <who> walks down the corridor without keeping to the middle.
          - clear: tooth_marks
          - biscuit: 1
      - label: Send them all away
        like: [refuse, leave the marks]
        do:
          - That night you find that the marks in the galley are just the size for eggs, and those in the bunkroom will hold a paperback.
          - set: echo_teeth = 'shelves'

  echo_teeth_new:
    title: A Fresh Set
    pool: echo_lull
    weight: 2
    when: not fresh('tooth_marks') and echo_any and past('tooth_marks')
    at: galley
    text:
      - The beast's tooth marks have all been ringed in chalk and numbered, for the insurance. There were two hundred and six. <who>, waiting for the kettle, makes it two hundred and seven.
      - The new one is on the edge of the table. It is small, and it is still wet.
      - You search the ship with a poker, back to back. It is nearly an hour before anybody thinks to compare it with the mark in <who>'s toast.
      - who: I have been having dreams. I'm in the walls, and I'm not frightened of anything.
    things: {the chalk: [small], the table: [furniture], the poker: [weapon]}
    options:
      - label: Talk about it
        like: [comfort them, discuss the dreams]
        sense: 1
        do:
          - It all comes out, the dark and the noise that it made. It takes a pot and a half. That night the furniture is left alone.
          - heal: 2
      - label: Ring it in chalk, and claim for it
        like: [claim the insurance, mark it]
        do:
          - The insurers reject two hundred and six of the marks as an Act of Wildlife. They pay up on the last.
          - earn: 80
            for: damage by the crew

  echo_teeth_film:
    pool: echo_note
    weight: 3
    when: echo_teeth == 'tours'
    at: airlock
    text:
      - Somebody who took the tour of your tooth marks has made a film. It is on at <gate>, so you go.
      - The beast is played by a much better-looking beast. <who> is played by a man of sixty, and is eaten before the titles, to cheers. A cheque is waiting at the box office, made out to The Victims.
      - earn: 150
        for: film rights

  echo_fumigators:
    title: Final Demand
    pool: echo_port
    weight: 4
    when: fresh('fumigation_bill') or echo_any and past('fumigation_bill')
    at: airlock
    cast: [echo_bailiff]
    text:
      - The firm that got the beast off your ship has sent a man with the bill. He has one arm in a sling, and it is itemised.
      - echo_bailiff: Three hundred. That's nets, buns, and Trevor. We don't press people. Only we've still got it, you see, in the van, and if the account's not settled we're obliged to put things back as we found them.
      - The van rocks.
    things: {the bill: [paper], the van: [container, dangerous], the sling: [cloth]}
    options:
      - label: Pay the man
        like: [pay the bill, settle up]
        when: credits >= 300
        sense: 2
        do:
          - pay: 300
            for: nets, buns and Trevor
          - He gives you a calendar.
          - clear: fumigation_bill
      - label: Query Trevor
        like: [dispute the bill, haggle]
        roll: [brain, mouth]
        tags: [paperwork, bargaining]
        success:
          - It emerges that Trevor came out again on the Friday, and has been charged to two other ships. The man takes eighty, and asks you not to write in.
          - pay: 80
            for: nets and buns
          - clear: fumigation_bill
        fail:
          - He shows you a photograph of Trevor's children. You say that it will be in the post.
          - set: echo_fumigators = 'owed'
      - label: Say that the captain is out
        like: [stall him, refuse to pay]
        do:
          - echo_bailiff: Right you are. We'll be going your way.
          - set: echo_fumigators = 'owed'

  echo_fumigators_again:
    pool: echo_note
    weight: 6
    when: echo_fumigators == 'owed' and past('fumigation_bill')
    at: airlock
    text:
      - The pest men's van is at <gate> before you. They have backed it up to your airlock, and one of them is standing with his hand on the bolt, eating an apple.
      - Nothing is said. From inside comes a sniff, and then a glad thumping, as of something that has recognised its old home. You pay, with mileage.
      - pay: 400
        for: nets, buns, Trevor and mileage
      - clear: fumigation_bill
      - log: Paid the pest men. It remembered us.

  echo_egg_hatches:
    title: The Boot
    pool: echo_lull
    weight: 6
    when: fresh('warm_egg') or echo_any and past('warm_egg')
    at: engine
    text:
      - The boot that has been kept by the boiler falls over, by itself, and walks a few inches.
      - What comes out is the size of a sausage, and nine parts mouth. It looks round for the first thing that it will ever love. It is going to be either <who> or the boiler, and there is about a second in it.
    things: {the boot: [container, small], the boiler: [machine, heavy], the eggshell: [fragile]}
    options:
      - label: Stand still, and be its mother
        like: [adopt it, pick it up]
        do:
          - It climbs <who> by the teeth, and goes to sleep in an armpit.
          - hurt: 1
          - set: echo_egg = 'mothered'
          - leave: echo_hatchling
          - log: The egg has hatched. <who> is doing as well as can be expected.
      - label: Duck
        like: [hide, let it have the boiler]
        do:
          - It gazes at the boiler. The boiler knocks twice, as it does. It knocks back, with its head, and settles down underneath for life.
          - set: echo_egg = 'boiler'
    then: {clear: warm_egg}

  echo_egg_grown:
    pool: echo_note
    weight: 5
    when: echo_egg
    at: engine
    text:
      - if: echo_egg == 'mothered' and past('echo_hatchling')
        then:
          - At <gate> a pickpocket puts his hand into <who>'s coat, where the thing from the boot is having its nap.
          - He is very decent about it. He hands over the morning's takings, and asks only that you press the catch behind its jaw.
          - earn: 130
            for: a pickpocket's morning
        else:
          - A gas man comes aboard at <gate> to condemn the boiler. You had forgotten about the thing from the boot, which is now as big as a spaniel, and has never heard anybody speak to its mother like that.
          - He passes the boiler for ten years, from the top of a cupboard, and refunds the call-out.
          - earn: 90
            for: a gas man's apologies

  echo_marrow_sown:
    title: Sow Thinly
    pool: echo_lull
    weight: 3
    when: fresh('marrow_seeds') or echo_any and past('marrow_seeds')
    at: galley
    text:
      - The envelope of marrow seeds has been behind the teapot, where it is warm and things get spilt. It has come open. A green shoot has crossed the shelf, and taken hold of a fork.
      - On the back, in the gardener's pencil, it says “Likes being talked to. Not politics.”
    things: {the shoot: [plant], the envelope: [paper], the fork: [small]}
    options:
      - label: Pot it, and tell it your troubles
        like: [talk to the plant, plant it]
        sense: 1
        do:
          - <who> begins with <trouble>, and works back to childhood. You can see it swell.
          - set: echo_marrow = 'troubles'
      - label: Pot it, and give it engine oil
        like: [feed it oil, fertilise it]
        do:
          - It turns a deep, glossy black, and begins very faintly to tick.
          - set: echo_marrow = 'oil'

  echo_marrow_show:
    pool: echo_note
    weight: 5
    when: echo_marrow and past('marrow_seeds')
    at: garden
    text:
      - It is the day of the <gate> Produce Show, and it takes a crane to get your marrow there.
      - if: echo_marrow == 'troubles'
        then:
          - The judge cuts a slice, and chews, and has to sit down. He says that he had no idea that anybody else felt like that. You get first prize, and he rings his brother.
          - earn: 200
            for: first prize, marrows
        else:
          - The judge puts in his knife, and it starts. It does two laps of the tent. You are disqualified from Vegetables, but come second in Light Agricultural Machinery.
          - earn: 120
            for: second prize, machinery
      - log: Showed the marrow. Have saved the seeds.
