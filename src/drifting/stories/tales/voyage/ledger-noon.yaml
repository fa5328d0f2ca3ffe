# The ledger's set piece: an auction or an audit, by the truth, and the last decision.
scenes:
  ledger_auction:
    title: Lot One
    backdrop: ice
    cast: [ledger_amory, ledger_grice, ledger_lovibond, ledger_quill]
    text:
      - goal: Outbid the shipbreaker, or put her off.
      - They hold it in the lounge, so that the old crews can watch. The auctioneer has sold this ship so often that he does it without opening his eyes.
      - ledger_amory: Lot one, a freighter, one careful owner twelve times over. Does anybody know any reason why she should fetch less?
      - if: ledger_plan == 'wreck'
        then:
          - Outside the window, with lovely timing, a piece of her falls off.
          - set: ledger_gap -= 800
    things: {the gavel: [small], the catalogue: [paper], the window: [fragile]}
    options:
      - label: Declare what lives in the ducts
        like: [mention the beast, warn them about the monster]
        when: past('duct_beast') or past('warm_egg')
        sense: 3
        do:
          - You have brought a dropping. It takes two of you to lift it on to the table.
          - set: ledger_gap -= 650
      - label: Declare the damage, with slides
        like: [list the faults, show how broken she is]
        when: count(ledger_faults) or past('bent_keel') or past('hull_hole') or past('no_bridge_door')
        sense: 2
        do:
          - You had never thought that you would be glad of it. At the fourth slide a man is helped from the room.
          - set: ledger_gap -= 450 + 100 * count(ledger_faults)
      - label: Say that she is haunted
        like: [tell a ghost story, lie about the ship]
        roll: [mouth, eyes]
        tags: [lying]
        success:
          - <who> describes a grey lady who appears at every gate, clicking. The whole lounge swears to it.
          - set: ledger_gap -= 600
        fail: {ledger_grice: "Haunted forks. I can get more for those."}
      - label: Admit that you love her
        like: [say we love the ship, be honest]
        do:
          - ledger_amory: Sentimental value. I am obliged to add that on.
          - set: ledger_gap += 100; ledger_crews += 1
    then: {next: ledger_wall}

  ledger_wall:
    backdrop: ice
    cast: [ledger_amory, ledger_grice, ledger_lovibond, ledger_quill]
    text:
      - The bidding goes up faster than two people can account for. <ledger_amory> is taking bids from somebody at the back, where there is only a rubber plant.
      - Each time that <ledger_lovibond> puts a hand in his pocket, the plant nods.
      - set: ledger_gap += 300
    things: {the rubber plant: [plant], a length of thread: [small], his pocket: [container]}
    options:
      - label: Crawl under the benches, and cut the thread
        like: [cut the string, sneak over to the plant]
        roll: [legs, fingers]
        tags: [stealth, ducts]
        success:
          - Eleven crews lift their feet in turn, like a slow piano. The plant sinks back, and its last three bids are struck out.
          - set: ledger_gap -= 900
        fail: <who> comes up under the wrong bench, and is taken to have bid.
      - label: Demand to see the plant's means
        like: [challenge the bidder, object to the plant]
        roll: [brain, heart]
        tags: [authority, paperwork]
        success:
          - It has no fixed address. It is escorted out by two ushers, shedding.
          - set: ledger_gap -= 900
        fail: It has better credit than you have.
      - label: Go and stand in front of it
        like: [block the plant, hide the plant]
        do:
          - It bids once more, over <who>'s shoulder, and gives up.
          - set: ledger_gap -= 350
    ideas:
      - label: Pull the thread yourself
        like: [make the plant bid, make it win, tug the string, pick his pocket]
        do:
          - The plant bids against itself nine times and is found to be insolvent. They have to start again, lower.
          - set: ledger_gap -= 900
    then: {next: ledger_hems}

  ledger_hems:
    title: Going Once
    backdrop: ice
    cast: [ledger_amory, ledger_grice, ledger_fenn, ledger_quill]
    text:
      - ledger_amory: It's against you. Going once.
      - ledger_quill: Mr Fenn, your hem is coming down.
      - ledger_fenn: It's not, you know. It's never budged. Heavy as lead, it's always been, I've often...
      - ledger_quill: I think that if somebody were to pull that end, they would find that it was.
      - She is looking straight in front of her. An employee may not assist a bidder.
      - ledger_amory: Going twice.
    things: {the loose end: [cloth, small], the gavel: [small], a pair of nail scissors: [small]}
    options:
      - label: Dive for the loose end
        like: [pull the thread, unravel the scarf]
        roll: [legs, arms]
        tags: [running]
        success:
          - <who> goes the length of the lounge with it, and the old man spins like a bobbin.
          - set: ledger_crews += 1
        fail:
          - <who> gets the end, and the corner of the bench. It unravels anyway.
          - hurt: 1
      - label: Get a hand under the gavel, and let him do it himself
        like: [stop the hammer, block the gavel]
        roll: [skin, heart]
        tags: [nerve]
        success:
          - It makes no sound, so it doesn't count. <who> makes a sound later.
          - set: ledger_crews += 1
        fail:
          - It is a very old hand with a gavel, and gets <who> three times before it notices.
          - hurt: 2
    then:
      - Coins run out across the floor. It is her commission for repossessing him, to the penny. There is a long silence, and then, on <ledger_crews#bench/benches>, the sound of people biting through wool.
      - ledger_fenn: That's the fare. That's been the fare home, round my neck, for twenty-eight years.
      - ledger_quill: I did keep saying that they would want letting down.
      - He looks at it, and at the ticket window. Then he puts it in your tin.
      - set: ledger_gap -= 230 * ledger_crews
      - log: The collector had sewn her commission into every hem. The old crews bid it for us.
      - next: ledger_stare

  ledger_stare:
    backdrop: ice
    cast: [ledger_amory, ledger_grice, ledger_quill]
    text:
      - <ledger_grice> turns right round in her seat, and looks you over for what you would melt down to.
      - ledger_grice: I can go on all day. Can you?
    things: {her paddle: [small], the ship's tin: [container]}
    options:
      - label: Look like people with another tin
        like: [bluff, pretend to be rich]
        roll: [heart, eyes]
        tags: [nerve, lying]
        success:
          - <who> yawns. It is the performance of a lifetime, and her paddle sinks by degrees to her lap.
          - set: ledger_gap -= 700
        fail: <who>'s stomach rumbles, in a way that only poor people's do.
      - label: Offer her the other eleven nameplates, for scrap
        like: [give her the plates, offer scrap metal]
        do:
          - ledger_grice: There's a brass one at the bottom. I'll want that.
          - The collector says that it is only a bit of brass.
          - set: ledger_gap -= 450; ledger_fond -= 1
      - label: Offer her the liner's engine
        like: [trade the engine, give her the engine]
        when: past('liner_engine')
        sense: 2
        do:
          - She once danced to it. She has a different face for a moment, and writes down a smaller number.
          - set: ledger_gap -= 700
    then: {next: ledger_reckoning}

  ledger_audit:
    title: The Books
    backdrop: ice
    cast: [ledger_blythe, ledger_lovibond, ledger_quill]
    text:
      - goal: Get the fees struck out, and the debt after them.
      - They hold it in the lounge, at a trestle table. Head Office's books are wheeled in, bound in white calf. <ledger_blythe> smells one.
      - ledger_blythe: These are perfect. I dislike that. What have the other side got?
      - who: Some scarves.
      - ledger_lovibond: With huge respect, the Act says that accounts must be bound, and kept in columns.
    things: {the white books: [paper, heavy], the Act: [paper], a scarf: [cloth]}
    options:
      - label: Argue that they are bound off, and ribbed
        like: [say the scarves count as books, argue the law]
        roll: [brain, mouth]
        tags: [paperwork, bargaining]
        success:
          - ledger_blythe: The Act does not say paper. I have always wondered when somebody would notice.
          - set: ledger_gap -= 600
        fail: {ledger_blythe: "That is a pun. I shall admit them as upholstery, which carries less weight."}
      - label: Call Inspector Crake, on the paragraph
        like: [ring the inspector, ask Crake]
        when: free(crake) and familiar(crake)
        sense: 3 if crake.trust >= 0 else -2
        do:
          - if: crake.trust >= 0
            then:
              - crake (radio): Paragraph 9, “or other durable medium”. I have waited my whole life to be rung up about paragraph 9.
              - set: ledger_gap -= 700
            else:
              - crake (radio): I remember these people. Have you a pencil? There are some other paragraphs.
              - set: ledger_gap += 200
      - label: Let the goat at the white books
        like: [release the goat, feed the books to the goat]
        when: past('goat_aboard')
        sense: 3
        do:
          - By the time that it is pulled off, the scarves are the only record of the last nine years.
          - set: ledger_gap -= 800
      - label: Put one round her neck, and wait
        like: [give her a scarf, show her the knitting]
        do:
          - She fingers it absently. Then her thumb stops, and goes back a row.
          - set: ledger_gap -= 300
    then: {next: ledger_moths}

  ledger_moths:
    backdrop: ice
    cast: [ledger_blythe, ledger_lovibond, ledger_quill]
    text:
      - <ledger_lovibond> says that he welcomes the scrutiny, and opens his briefcase under the table. It is a moment before anybody sees what is coming out.
      - who: Moths!
      - They are a commercial strain, the size of playing cards. The fifth crew's third quarter is gone before it can scream.
      - set: ledger_gap += 300
    things: {the moths: [creature], the light switch: [machine, light], the soup machine: [machine, drink]}
    options:
      - label: Lay about you with the white books
        like: [swat the moths, hit them with a book]
        roll: [arms, eyes]
        tags: [fighting, creatures]
        success:
          - <who> gets forty, and presses them between the years. The Auditor fines him for each.
          - set: ledger_gap -= 900
        fail:
          - <who> gets two moths and a tomato plant, and is got by the fourth crew, who are also swinging.
          - hurt: 1
      - label: Kill the lights, and put the ship's lamps on full
        like: [lure the moths with light, turn off the lights]
        roll: [legs, brain]
        tags: [running, machines]
        success:
          - They go to the window in one sheet, and stay there, worshipping.
          - set: ledger_gap -= 900
        fail: It is the wrong switch. For a minute there is only darkness and chewing.
      - label: Throw them your own jumpers
        like: [give the moths our clothes, distract them with wool]
        do:
          - It is nine below. You give the rest of your evidence in vests.
          - set: ledger_gap -= 350
    ideas:
      - label: Point out that his suit is cashmere
        like: [set them on Lovibond, throw his coat to them, lead them to his suit]
        do:
          - They had not been told that there was a choice. He attends the rest of the hearing in a lining.
          - set: ledger_gap -= 900
    then: {next: ledger_reading}

  ledger_reading:
    title: End to End
    backdrop: ice
    cast: [ledger_blythe, ledger_fenn, ledger_quill]
    text:
      - ledger_blythe: I shall need them off, and in order.
      - Nobody in this room has taken off a scarf in years. <ledger_fenn> goes first. His neck is as white as a root. Then <ledger_crews#bench/benches> get up, one after another, and stand there shaking with cold while their lives are laid out along the floor.
      - It reaches to the ticket window. Somebody has to read it aloud, on hands and knees.
    things: {the scarves: [cloth], a dropped stitch: [small]}
    options:
      - label: Read it by eye
        like: [read the scarves aloud, look at the stitches]
        roll: [eyes, brain]
        tags: [paperwork, searching]
        modifier: min(2, ledger_forewarned)
        success:
          - <who> does the voices. At each red line, one bench hears for the first time that it had paid, and a few more of the doubters start unwinding.
          - set: ledger_crews += 1
        fail: <who> reads one balaclava inside out, and briefly proves that you own Neptune.
      - label: Read it by touch
        like: [feel the stitches, use my fingers]
        roll: [fingers, heart]
        tags: [insight]
        modifier: min(2, ledger_forewarned)
        success:
          - The tension changes at the end of every one. You can feel where she knew. <who> says so, and the last benches give in.
          - set: ledger_crews += 1
        fail: <who>'s fingers are too cold to tell a debit from a darn.
    then:
      - ledger_fenn: We'd paid? We had it right? I told my wife that it was her adding up. I told her for years.
      - The Auditor has missed her connection. She is striking things out with both hands.
      - set: ledger_gap -= 230 * ledger_crews
      - log: The scarves were laid end to end, and read into the record.
      - next: ledger_cross

  ledger_cross:
    backdrop: ice
    cast: [ledger_blythe, ledger_lovibond, ledger_quill]
    text:
      - ledger_lovibond: Can I just say how moved I am? And that I've never been able to read wool, so I can't have known.
      - ledger_blythe: The customers may put one question.
      - if: ledger_complaint
        then:
          - First he reads out your complaint, in which you call the knitter unreliable. He does your voices.
          - set: ledger_gap += 500
    things: {his tie: [cloth], a knitted square: [cloth, small]}
    options:
      - label: Hand him something very rude, in moss stitch
        like: [trick him into reading it, knit an insult]
        roll: [fingers, eyes]
        tags: [insight, lying]
        success:
          - ledger_lovibond: My mother was nothing of the...
          - He stops. The Auditor's pen makes a sound like a skate.
          - set: ledger_gap -= 700
        fail: He says that it's charming. <who> has dropped a stitch, and called him a wardrobe.
      - label: Ask why he brought moths
        like: [ask about the moths, accuse him]
        do:
          - He says that they are for his nerves. It is minuted.
          - set: ledger_gap -= 350
    then: {next: ledger_reckoning}

  ledger_reckoning:
    cast: [ledger_quill]
    backdrop: ice
    then:
      cases:
        ledger_gap == 0: {next: ledger_won_it}
        ledger_within_reach: {next: ledger_nearly}
        else: {next: ledger_lost_it}

  ledger_nearly:
    title: So Near
    backdrop: ice
    cast: [ledger_quill]
    text:
      - ledger_quill: You are <digits ledger_gap> Credits short. I have been over it three times, hoping to be wrong.
      - Everybody has turned out their pockets already. It is so quiet that you can hear the ship, through the wall, cooling.
    things: {the ship's kettle: [machine], her pen: [small]}
    options:
      - label: Ask her to round it
        like: [round it down, ask her to let us off]
        when: ledger_believes
        sense: 4
        do:
          - She takes off her glasses, and cleans them, and puts them on again. The nib goes down, and stays in one place until there is a blot.
          - ledger_quill: To the nearest thousand, that's nothing.
          - set: ledger_gap = 0
          - {log: She rounded., as: best}
          - next: ledger_won_it
      - label: Bet Head Office double or nothing, on the toss of a washer
        like: [gamble, toss a coin]
        roll: [fingers, heart]
        tags: [nerve, lying]
        modifier: -4
        success:
          - It rolls the length of the lounge, round the soup machine, and lies down your way.
          - set: ledger_gap = 0
          - next: ledger_won_it
        fail:
          - It goes down a grating. The small print covers gratings.
          - next: ledger_lost_it
      - label: Let it go
        like: [give up, accept defeat]
        sense: -4
        do: {next: ledger_lost_it}

  ledger_won_it:
    title: One Signature
    backdrop: ice
    cast: [ledger_quill, ledger_lovibond]
    text:
      - if: ledger_truth == 'captain'
        then:
          - The breaker puts her paddle in her handbag. The gavel is on its way down, and the ship is as good as yours.
          - ledger_lovibond: Super. Of course, if the customers end up with her, it isn't a repossession. So that's still eleven, <ledger_forename>. We'll find you another ship. Shouldn't take more than a few years.
          - ledger_quill: Quite right. Well done, my dears. It had only a small garden.
        else:
          - The last figure is struck out. You owe nothing, and never did.
          - ledger_lovibond: Appalling. One rogue employee, for thirty-one years. It's her name at the top, isn't it? I was four.
          - ledger_quill: That's quite correct. I have brought a nightdress.
      - if: ledger_crews < 11
        then: It would take all eleven benches to get her out of this, and not all of them will meet your eye.
    question: The ship is yours, if you say nothing.
    things: {the deeds: [paper], the keys: [small]}
    options:
      - label: Sell her on credit to somebody who can't pay, and make it twelve
        like: [stage a twelfth repossession, free her with a fake sale]
        when: ledger_truth == 'captain' and ledger_crews == 11 and not ledger_complaint
        sense: 5
        roll: [mouth, brain]
        tags: [bargaining, paperwork]
        modifier: min(0, ledger_fond - 9) - 5
        success:
          - <who> sells the ship to the second crew for a button, on credit. They haven't got a button. The collector, in a faint voice, repossesses her, and hands her back to the lender, who is you.
          - That is twelve. The other benches insist on having a go as well, and by one o'clock Head Office owes her a clock.
          - end: ledger_twelve
        fail:
          - It very nearly works. But the second crew, after twenty-eight years, can't bring themselves to miss a payment, and produce a button.
          - next: ledger_either
      - label: Ask everyone who ever wore the books to sign them too
        like: [share the blame, ask the crews to stand by her]
        when: ledger_truth == 'books' and ledger_crews == 11 and not ledger_complaint
        sense: 5
        roll: [heart, mouth]
        tags: [authority, charm]
        modifier: min(0, ledger_fond - 9) - 5
        success:
          - It takes a long time. She ruined them, and they have only known it for an hour. Then the first bench gets up, and says that it has been concealing company records about its neck, and holds out its wrists.
          - The gate has one cell. The Auditor looks at fifty-three accomplices, and then at the only person in the room with no wool on, and makes her choice.
          - end: ledger_twelve
        fail:
          - The first bench looks at its hands. It has been thirty-one years, and they have only known for an hour. You can't blame them, and she doesn't.
          - next: ledger_either
      - label: Take the deeds
        like: [keep the ship, say nothing]
        sense: 1
        do: {end: ledger_paid}
      - label: Give up the ship, to get her off
        like: [sacrifice the ship, save Mrs Quill]
        sense: -2
        do: {end: ledger_cast_off}

  ledger_either:
    backdrop: ice
    cast: [ledger_quill]
    text:
      - ledger_quill: It was a lovely thought. Now take your ship, before I have to be firm.
    things: {the tube of deeds: [paper, container]}
    options:
      - label: Do as she says
        like: [keep the ship, take the deeds]
        sense: 2
        do: {end: ledger_paid}
      - label: Leave the ship, and take her part
        like: [give up the ship, save Mrs Quill]
        do: {end: ledger_cast_off}

  ledger_lost_it:
    title: The Keys, Please
    backdrop: ice
    cast: [ledger_quill, ledger_lovibond]
    text:
      - It isn't enough. The old crews have begun, tactfully, to look at the tomatoes.
      - if: ledger_truth == 'captain'
        then:
          - The breaker's cheque is torn up by arrangement. She was only ever there to run you up.
          - ledger_lovibond: Now, if we have to send the bailiffs in, that's their repossession and not <ledger_forename>'s. It only counts for her if you hand the keys over nicely. But then you do waive your place on the bench.
        else:
          - ledger_lovibond: So the debt stands, and there's just the matter of <ledger_forename>'s knitting, which is theft of data. Unless you'd like to hand the keys over nicely and say that you made it all up? You would be waiving your place on the bench.
      - Through the window you can see the ship, and the clamp, and nobody guarding either.
    things: {the keys: [small], the fire door: [door]}
    options:
      - label: Run for it
        like: [steal the ship, escape]
        roll: [legs, fingers]
        tags: [running, locks]
        modifier: 4 if ledger_plan == 'key' else -2
        success:
          - Eleven crews stand up at once, and are terribly in the way.
          - end: ledger_flit
        fail:
          - You get as far as the clamp. There are eleven sets of scratches on it already.
          - end: ledger_bench
      - label: Hand her the keys, nicely
        like: [surrender the ship, give her the keys]
        sense: 2 if ledger_believes else -1
        do: {end: ledger_cast_off}
      - label: Make them send the bailiffs
        like: [refuse to hand it over, stay put]
        do: {end: ledger_bench}
