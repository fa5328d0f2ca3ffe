# Echoes of the dead liner: her engine or a hired one, the claim on it, and whoever is knocking.
vars:
  echo_dance: 0
  echo_stickers: 0
  echo_knock: 0
  echo_slot: 0

scenes:
  echo_engine_waltz:
    title: The Last Waltz
    pool: echo_lull
    weight: 4
    when: fresh('liner_engine') or echo_any and past('liner_engine')
    at: engine
    text:
      - The liner's engine hums even when it is switched off, and for an hour it has been humming the same eight bars. It gets to the end, slows down invitingly, and goes back.
      - It spent its working life under a ballroom. According to the manual, it was timed by the feet.
      - who: We are in the middle of <trouble>. I am not going to dance with the engine.
      - The pressure gauge droops.
    things: {the engine: [machine, heavy], the manual: [paper], a mop: [furniture]}
    options:
      - label: Take the floor
        like: [dance, waltz with it]
        roll: [legs, heart]
        tags: charm
        sense: 1
        do: {set: echo_dance = 'danced'}
        success:
          - <who> goes round the sump with <other if other else 'the mop'>, in boots. Every needle comes up to the middle of its dial. At the end there is a patter from the valves, like gloves.
          - edge: 2
        fail: It is less a waltz than a removal. The engine slows down to let you catch up, as it must once have done for admirals.
      - label: Fit a damper
        like: [muffle it, make it quiet]
        do:
          - It takes two mattresses. You can still feel the tune in your fillings, but it has stopped expecting anything.
          - set: echo_dance = 'damped'
          - heal: 1
    ideas:
      - label: Teach it something modern
        like: [play it a record, hum a different tune, change the song]
        do:
          - It listens to the whole of Hot Rocket Baby, and plays it back to you as a waltz. It is a great improvement.
          - set: echo_dance = 'danced'
          - biscuit: 1

  echo_engine_caller:
    title: Third Sitting
    pool: echo_port_again
    weight: 2
    when: echo_dance and past('liner_engine')
    at: engine
    cast: [echo_caller]
    text:
      - if: echo_dance == 'danced'
        then: An old lady has followed the sound of your engine right across <gate>, and up the ramp, and down the ladder.
        else: An old lady has come aboard at <gate>, saying that she felt something through the pavement. She takes the mattresses off your engine without asking.
      - echo_caller: That's the Moonbeam. I got off for a newspaper, you see, and she sailed. Arthur had gone ahead to get us a table.
      - She has her purse open. It is a good purse, and she is holding out everything in it.
      - echo_caller: Could you run it for an hour? I know that fuel's dear. And you've been aboard her. I don't suppose you saw a man with a moustache, keeping a seat?
    things: {the purse: [container, small], the engine: [machine, heavy], an oil drum: [furniture]}
    options:
      - label: Take the money, and run the engine
        like: [accept her money, charge her]
        do:
          - earn: 300
            for: an hour of the engine
          - She sits on an oil drum with her eyes shut and her feet going. On the hour exactly she gets up, not wishing to impose, and asks the way to the free bus.
      - label: Say that you saw him, and he'd kept it
        like: [tell a kind lie, run it for free]
        sense: 1
        do:
          - echo_caller: He would. He'll have put his hat on it.
          - You run the engine until morning, and nobody mentions fuel. About three, <who> looks in. She is going slowly round the sump with her arm up, leaving room.
          - pay: 40
            for: fuel, one night
          - biscuit: 2
          - log: Told a lady that we had seen Arthur. We may have.
            as: best
      - label: Tell her what it was really like
        like: [tell the truth, say they are all dead]
        do:
          - She hears it through, the dust and the six hundred chairs, and nods.
          - echo_caller: Thank you. Everybody else has been so kind. I think I might let his shirts go, now.
          - She leaves you the shirts, and something in the pocket of one.
          - earn: 100
            for: what was in Arthur's shirt

  echo_claim_stickers:
    title: Property Of
    pool: echo_lull
    weight: 4
    when: fresh('salvage_claim') or echo_any and past('salvage_claim')
    at: galley
    text:
      - The salvage claim covers the engine “and all that is attached thereto”, and the dealer's clerk has been thorough. You keep finding the stickers. They are on the pipes, and the taps, and the kettle, which was plugged in at the time.
      - <who> has had an itch between the shoulders for a week, and now gets at it with a spoon. It is Lot 114.
      - who: I was only leaning on it.
    things: {the stickers: [paper, small], the kettle: [machine], the schedule: [paper]}
    options:
      - label: Read the small print
        like: [study the contract, look for a loophole]
        roll: [brain, eyes]
        tags: paperwork
        sense: 1
        success:
          - The owner of a lot is liable for its upkeep. <who> starts a list, beginning with breakfast.
          - set: echo_stickers = 'upkeep'
        fail:
          - The small print has smaller print. By reading it, you have agreed to it.
          - set: echo_stickers = 'agreed'
      - label: Steam them all off
        like: [peel off the stickers, remove the labels]
        do:
          - Under each is another, which says THIS STICKER HAS BEEN TAMPERED WITH, 2 CREDITS.
          - set: echo_stickers = 'agreed'
    ideas:
      - label: Move the stickers on to the rubbish
        like: [stick them on the bins, swap the labels, put them on junk]
        do:
          - By teatime he owns nine bags of peelings and the thing behind the fridge, and is liable for storage.
          - set: echo_stickers = 'upkeep'

  echo_claim_account:
    pool: echo_note
    weight: 5
    when: echo_stickers and past('salvage_claim')
    at: post
    text:
      - if: echo_stickers == 'upkeep'
        then:
          - You sent the salvage dealer a bill for looking after his property, and at <gate> there is an answer. It is a cheque. With it is a card, which says that he has never been so proud of anybody, and that it won't happen again.
          - earn: 220
            for: upkeep of another man's lots
        else:
          - Two men are waiting at <gate> to collect some of the salvage dealer's lots. They take the hall mirror, the good saucepan and Lot 114, whom you have to buy back at the auction. There is, hurtfully, no other bid, but there is a reserve.
          - pay: 150
            for: Lot 114

  echo_knock_indoors:
    title: Three Lines
    pool: echo_lull
    weight: 4
    when: fresh('half_a_tune') or echo_any and past('half_a_tune')
    at: airlock
    text:
      - The knocking has come with you from the liner. It is at the outer door now, low down, doing its three lines of “Happy Birthday” and waiting.
      - It has never done any harm. But tonight it is slower than usual, and between the second line and the third there is a small sound, like somebody changing hands because of the cold.
    things: {the outer door: [door], a coat: [cloth], a candle: [light, small]}
    options:
      - label: Knock the last line
        like: [finish the song, sing happy birthday]
        do:
          - There are six knocks in it. <who> kneels down, and does them properly.
          - Nothing happens for a while. Then, on the outside of the porthole, a patch of mist comes and goes, such as you would get from blowing out seven candles.
          - clear: half_a_tune
          - set: echo_knock = 'finished'
          - biscuit: 1
          - log: Finished the tune. It is very quiet by the airlock.
      - label: Open the door a crack, and stand back
        like: [let it in, invite her inside]
        sense: 1
        do:
          - The lock cycles, with nothing in it. A moment later something knocks, cautiously, on the warm pipe in the bunkroom, and then a good deal faster, all the way along.
          - who: Bed by eight. And not in the engine room.
          - set: echo_knock = 'indoors'
          - log: Let the knocking in.
      - label: Turn the radio up
        like: [ignore it, drown it out]
        do:
          - It is the shipping forecast. After a while the knocking tries to join in with that.
          - set: echo_knock = 'outside'

  echo_knock_warning:
    pool: echo_note
    weight: 6
    when: echo_knock in ['indoors', 'outside'] and past('half_a_tune')
    at: bunks
    text:
      - if: echo_knock == 'indoors'
        then:
          - On your first night at <gate> the knocking wakes you, and it is not doing the tune. It is hammering with both fists. It leads you down the corridor, pipe by pipe, to where the dock's fuel hose has split and is quietly filling the hold.
          - The harbour pays you to say nothing. You spend some of it on a cake, and leave a slice on the pipe. In the morning the icing has gone.
          - earn: 250
            for: saying nothing about a hose
          - log: The knocking saved the ship. It is allowed up until nine.
        else:
          - The dockers at <gate> won't touch your cargo. They say that there is a kiddie shut outside your ship, and that they don't care what she died of. You unload it yourselves, and pay their wages too.
          - pay: 120
            for: dockers, standing by

  echo_slot_empty:
    title: Exact Money Only
    pool: echo_lull
    weight: 4
    when: fresh('cheap_engine') or echo_any and past('cheap_engine')
    at: engine
    text:
      - There is a clunk, and the lights go out. The hired engine does those as well.
      - You have been down the seats, and through the Christmas pudding. <who> has one coin left, and it is a lucky one, from a grandmother, with a hole in it.
    things: {the slot: [opening, machine], the coin: [small], the ice tray: [container], a piece of string: [small]}
    options:
      - label: Put it in on a string
        like: [cheat the meter, tie string to the coin]
        roll: [fingers, brain]
        tags: [locks, machines]
        sense: 1
        success:
          - In, clunk, out. In, clunk, out. You have invented perpetual motion, and draw up a rota for it.
          - set: echo_slot = 'fiddled'
        fail:
          - It takes the coin, the string, and some of the sleeve.
          - set: echo_slot = 'honest'
      - label: Kiss it goodbye, and put it in
        like: [use the lucky coin, pay the meter]
        do:
          - The lights come on. It buys eleven minutes, and everybody is careful to look at things.
          - set: echo_slot = 'honest'
          - edge: 1
    ideas:
      - label: Make coins out of ice
        like: [use the ice tray, freeze some coins, fake coins]
        do:
          - They work beautifully, and leave no evidence but a slight slopping noise on corners.
          - set: echo_slot = 'fiddled'
          - biscuit: 1

  echo_slot_emptied:
    title: The Meter Man
    pool: echo_port_again
    weight: 3
    when: echo_slot and past('cheap_engine')
    at: engine
    cast: [echo_fitter]
    text:
      - A man comes aboard at <gate> to empty the engine. He unlocks the box, and holds a sack under it.
      - if: echo_slot == 'fiddled'
        then:
          - He goes on holding it for some time.
          - echo_fitter: Ninety million miles, and not a bean. She's remarkably economical, isn't she?
        else:
          - It takes three sacks. Near the top of the last is a coin with a hole in it, and he sees <who> see it, and has a fit of coughing during which it falls on the floor.
      - echo_fitter: I shouldn't say, but you can buy these outright. Two hundred, and I take the slot away. Nobody's ever told.
    things: {the sack: [container], the coin box: [container], his keys: [small]}
    options:
      - label: Buy it outright
        like: [pay him, buy the engine]
        when: credits >= 200
        sense: 2
        do:
          - pay: 200
            for: the hired engine, outright
          - The slot comes off with two screws. There was never anything behind it but a switch.
          - clear: cheap_engine
          - log: We own the engine. Keep finding ourselves saving change.
      - label: Borrow his key while he has his tea
        like: [steal the key, copy his key]
        roll: [fingers, eyes]
        tags: [stealth, locks]
        success:
          - It takes a beautiful impression in a piece of fudge. From now on the same coin goes round and round, like the crew.
          - clear: cheap_engine
        fail:
          - It is on a chain, and so, it turns out, is his truss. There is a fine.
          - pay: 120
            for: interfering with a meter man
      - label: Go on as you are
        like: [keep renting, do nothing]
        do:
          - if: echo_slot == 'fiddled'
            then:
              - He sighs, and estimates the reading.
              - pay: 150
                for: an estimated reading
            else:
              - You have been such good customers that there is a rebate. It is in notes, which the engine doesn't take.
              - earn: 60
                for: a rebate
