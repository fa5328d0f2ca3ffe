# Coming in: being paid or not, and what the last episode did to the ship and the crew.
marks:
  port_scar: {}     # on a Crew Member: their latest scar, in words that follow "the"
  port_mended: {}   # on a system: it is the last to break again
  port_greeted: {}  # on a guest, a veteran or a broken system: it has had its first scene

vars:
  port_a: nobody  # two of the crew for this port's scenes, the first being whoever has had the fewest
  port_b: nobody
  port_victim: nobody
  port_sombre: 0  # there is a funeral at this port

formulas:
  port_faults: "[s for s in systems if s.broken]"
  port_wounded: "[c for c in crew if c.health < c.skin]"
  # The system that each tale is hardest on.
  port_weak_spot: >-
    life_support if job.id in ['air', 'inspection'] else hull if job.id in ['boarders', 'hunt', 'wedding']
    else engines if job.id in ['crash', 'derelict'] else computer if job.id == 'computer'
    else radio if job.id in ['mercenaries', 'heist'] else kettle
  port_untroubled: "[s for s in systems if not s.broken and not s.port_mended]"
  # For prose, as a system's own name has a capital.
  port_worst_fault: >-
    'the engines' if engines.broken else 'the hull' if hull.broken else 'the life support' if life_support.broken
    else 'the computer' if computer.broken else 'the radio' if radio.broken else 'the kettle'

routines:
  port_muster:
    - set: port_sombre = count(port_unburied); port_busy = port_sombre or vacancies
    - run: port_pair_off

  port_wages:
    - if: returned
      then:
        one_of:
          - The last few pages of the log are in somebody else's writing. You have read them twice, and it does sound like you.
          - There is a stretch of the log that you would rather not go into. The harbour office goes into it, and stamps it.
          - It has been an odd few weeks, as though fate had been off sick and had sent a friend.
    - each: jobs
      then:
        - if: it.won
          then:
            - run: port_paid
            - {earn: it.fee, for: <it.cargo>}
          else:
            - run: port_docked
            - if: gate.port_law
              then: <The law here makes them double it|A magistrate in the queue behind you coughs, and the sum is doubled|Under a local by-law, they have to pay it twice>.
            - {earn: it.fee * (1 + gate.port_law) / 3, for: "<it.cargo>, less damages"}
    - if: gate.port_toll
      then: {pay: gate.port_toll, for: the toll at <gate>}
    - if: gate.port_law and port_faults
      then:
        - <A constable walks round the ship, licking his pencil|An officer asks if this is your vessel, and whether you call it one|There is a ticket on the windscreen before you have stopped>. The fine is a hundred for each thing that doesn't work.
        - {pay: 100 * count(port_faults), for: a fine for defects}
    - heal: 9 if gate.port_rest else 1

  port_paid:
    cases:
      it.id == 'hunt' and played('hunt'): The line pays by the head, and counts them off the ship. It has an allowance for natural wastage, and you are just inside it.
      it.id == 'derelict' and played('derelict'): The consignee asks what kept you. You start to tell him about the liner, and he pays in full to make it stop.
      it.id == 'air' and played('air'): The band's treasurer pays you in small coins, out of a bucket. Everybody is still breathing rather ostentatiously.
      it.id == 'boarders' and played('boarders'): The shipper had already claimed on the insurance, and is not altogether pleased to see you. He pays up.
      it.id == 'mercenaries' and played('mercenaries'): The fee is behind a loose brick, as arranged. So is a note asking you to put the brick back.
      it.id == 'crash' and played('crash'): The goods are signed for as “damp, with frog”. There is nothing in the contract about frogs, and you get the lot.
      it.id == 'computer' and played('computer'): The invoice turns out to have been sent already, more politely than you would have put it. It has been paid.
      else:
        one_of:
          - The agent pays in full, and holds on to his end of the money for only a moment.
          - You are paid what was agreed. <who> asks to have it done again, slowly.
          - The fee is all there. It makes the cocoa tin sound like a different instrument.
          - A clerk looks for something to deduct, and goes to ask a senior clerk, and comes back beaten.
          - They pay on the nail. It is the first time that any of you has seen the nail.
          - The money is waiting in an envelope, with the ship's name nearly right.

  port_docked:
    cases:
      it.id == 'hunt' and played('hunt'): The line pays by the head. Its clerk counts twice, looks behind the door, and gets out a smaller envelope.
      it.id == 'derelict' and played('derelict'): You are so late that the consignee has retired. His daughter gives you a third, for the sake of the old days.
      it.id == 'air' and played('air'): The band's agent deducts for every rest that wasn't in the score. It leaves a third.
      it.id == 'boarders' and played('boarders'): You deliver the docket, which the pirates didn't want. It is worth a third of the fee.
      it.id == 'mercenaries' and played('mercenaries'): Behind the loose brick is a third of the money, and a cutting about you with one word underlined.
      it.id == 'crash' and played('crash'): The consignee opens one crate, and something in it closes it again. He offers a third.
      it.id == 'computer' and played('computer'): A full and fair report of your conduct has arrived ahead of you. On the strength of it you get a third.
      else:
        one_of:
          - The agent has heard. He pays a third, at arm's length.
          - You are handed the fee, and then the deductions are taken out of your hand one at a time.
          - “We'll call it a third,” says the clerk. You ask what else it could be called, and he tells you.
          - The envelope is the usual size, so that the money has room to move about.
          - There is a window for jobs like yours. It is round the back, and lower.
          - They pay a third, and ask you not to mention the firm's name to anybody.

  port_break_something:
    - set: it = port_weak_spot if port_weak_spot in port_untroubled and chance(60) else pick(port_untroubled) or pick([s for s in systems if not s.broken])
    - set: it.broken = 1; it.port_greeted = 0
    - cases:
        it == engines:
          - one_of:
              - When you shut down the engines, one of them carries on for a bit by itself, and then something rolls the whole length of it.
              - The engines got you here, and want that remembered. There is a pool under them with a spring in it.
          - log: Engines damaged.
        it == life_support:
          - one_of:
              - The air plant has not got over the trip. It now supplies the same air each time, slightly warmer.
              - The life support has begun breathing in when you do.
          - log: Life support damaged.
        it == hull:
          - one_of:
              - A docker leans on the hull to light his pipe, and has to be pulled out by the legs.
              - That last trip has opened a seam in the hold. You can see a star through it, quite a well-known one.
          - log: Hull damaged.
        it == radio:
          - one_of:
              - The aerial is somewhere back along the route. The radio now gets one station, which is a man reading out the price of pigs.
              - The radio took it badly. It sends every third word, and has a gift for choosing them.
          - log: Radio damaged.
        it == computer:
          - one_of:
              - The navigation computer has had a shock. Asked where you are, it prints “Who wants to know?”
              - Since the trip, the navigation computer has lost the number seven, and is working round it.
          - log: Computer damaged.
        it == kettle:
          - one_of:
              - You get in, and tie up, and somebody puts the kettle on. It goes “tk”. You all stand and look at it. You had been all right until then.
              - The kettle came through the whole business without a mark, and dies on the quayside, of delayed shock.
          - log: The kettle has gone. Morale is being reviewed.

  port_wound_somebody:
    - set: who = pick(crew)
    - one_of:
        - <who> has been holding one elbow since the middle of the trip, and it now turns out that this was to keep it on.
        - Having come through all that without a scratch, <who> steps on to the gangway a moment before it arrives.
        - <who> takes off a boot for the first time in a week, looks, and puts it back on very gently.
        - In the excitement, nobody had liked to mention the rivet. Now that things are quieter, <who> would like it taken out.
        - <who> coughs on the quay, and something goes “ting” on the far side of it.
    - hurt: who.skin / 2

  # Gives `port_victim` a scar, unless a friend gets there first.
  port_mark_somebody:
    - set: port_victim = pick([c for c in crew if c.scars == min([d.scars for d in crew])]); who = port_victim
    - if: who.friend in crew and not seen('port_in_my_place')
      then: {next: port_in_my_place}
      else: {run: port_scar_them}

  port_scar_them:
    - cases:
        job.id == 'hunt':
          - <who> has taken to sleeping in the middle of the galley floor, as far as possible from every vent, with a pan lid.
          - scar: Hears things in the ducts
          - set: who.port_scar = 'business with the vents'
        job.id == 'derelict':
          - Since the liner, <who> has slept with the light on, and says “Come in” to the plumbing.
          - scar: Afraid of the dark since the liner
          - set: who.port_scar = 'night light'
        job.id == 'air':
          - There is all the air you like here, but <who> is still taking it in sips, and leaving some for others.
          - scar: Short of breath
          - set: who.port_scar = 'wheeze'
        job.id == 'boarders':
          - <who> goes to pick up a mug, and misses. Two fingers haven't closed since the boarding, and it has been kept quiet until now.
          - scar: Two stiff fingers, and fumbles
          - set: who.port_scar = 'bad hand'
        job.id == 'mercenaries':
          - A postman says good morning, and <who> is face down on the quay with both hands behind the head.
          - scar: Flinches at authority
          - set: who.port_scar = 'thing about uniforms'
        job.id == 'crash':
          - <who> has not been able to watch a docking since the crash, which is awkward when it is <who>'s turn to do it.
          - scar: Shuts both eyes when piloting
          - set: who.port_scar = 'thing about landings'
        job.id == 'computer':
          - A weighing machine wishes <who> a nice day, and <who> demands to know what it means by that.
          - scar: Doesn't trust computers
          - set: who.port_scar = 'feud with machines'
        else:
          one_of:
            - - <who> has come out of it with a twitch, which goes off at anything less than the truth.
              - scar: Twitches when lying
              - set: who.port_scar = 'twitch'
            - - <who> lifted something on that trip that should have been left where it was, and now forecasts the weather.
              - scar: Bad back
              - set: who.port_scar = 'bad back'
            - - Somebody drops a tray, two streets away. It takes ten minutes to get <who> down.
              - scar: Easily startled
              - set: who.port_scar = 'nerves'
            - - <who> used to take people as they came. Since that trip, it has been necessary to check behind them.
              - scar: Paranoid
              - set: who.port_scar = 'suspicious streak'
    - log: <who> has not been the same since the run to <gate>.

  port_bunty_asks:
    - enter: port_bunty
    - one_of:
        - - Back at the berth, the woman coiling your rope is Bunty Adair. She has worked her way out on the mail boat, in the sorting room.
          - port_bunty: All well? Nobody leaving? No, that's good. That's good.
        - - Bunty Adair is here, dressed as a sausage, giving out leaflets.
          - port_bunty: It's only till I get a ship. You're not short of anybody? I can be out of this in four minutes.
        - - Somebody is cleaning your portholes, unasked, and looking in through each one for longer than it takes. It is Bunty Adair.
          - port_bunty: I've got my knots now. I'm only mentioning it.
        - - Bunty Adair has got this far as a nanny. She has her kitbag with her, packed, in the pram.
          - port_bunty: I counted you as you came off. Same as last time, isn't it? Lovely.
        - - The harbour's new rat-catcher is Bunty Adair. She has been keeping a scrapbook of your arrivals and departures.
          - port_bunty: I don't take up much room. I've been practising in a wardrobe.
        - - Bunty Adair came out on an ore barge, as ballast. She has brought you a cake.
          - port_bunty: I'm not going to ask. I've been told it puts people off. Are you, though?
    - exit: port_bunty

scenes:
  port_arrival:
    at: airlock
    then:
      - if: port_sombre
        then:
          - <You come in to <gate> without saying much|Somebody has to bring the ship in to <gate>, so somebody does|<gate> has put its flags out, for some reason of its own>. <The agent leaves the money on the step|The fee is pushed under the door|Nobody counts the money>.
          - each: jobs
            then: {earn: it.fee if it.won else it.fee / 3, for: <it.cargo>}
          - {pay: gate.port_toll, for: the toll at <gate>}
          - heal: 9 if gate.port_rest else 1
          - draw: port_funeral
        else:
          - run: port_wages
          - cases:
              not job: []
              count(port_faults) < 4 and chance(50 if job.won else 55): {run: port_break_something}
              not job.won or chance(20): {run: port_mark_somebody}
              chance(60): {run: port_wound_somebody}
          - draw: port_gate

  port_old_faces:
    at: airlock
    then:
      - if: not port_sombre
        then:
          - run: port_kindness_returns
          - if: free(port_bunty) and not port_bunty.aboard and episode % 2 == 0 and to_go > 1
            then: {run: port_bunty_asks}

  port_in_my_place:
    title: The cable
    at: airlock
    for: port_victim.friend
    text:
      - set: port_busy = 1
      - Everybody is tired, and nobody has checked the mooring cable since the trip. It starts to sing.
      - <port_victim> is standing right in the bight of it, reading a docket. <star> is the only one who has seen, and is just about near enough.
    question: There is no time to shout.
    things: {the cable: [dangerous], the bollard: [heavy]}
    options:
      - label: Get there first
        like: [push them out of the way, save them]
        do:
          - <port_victim> is knocked flat, and gets up complaining, and then sees <star>'s leg.
          - star: You'd have done it.
          - port_victim: I'd have thought about it. You didn't even think about it, you stupid…
          - scar: Limps
          - set: star.port_scar = 'limp'; port_victim.friend = star; star.friend = port_victim; port_victim.grudge = nobody
          - {remember: <star> took the cable that was meant for me., by: port_victim}
          - {log: <star> took a cable across the leg that was meant for <port_victim>., as: best}
      - label: Try to throw the cable off the bollard
        like: [release the cable, untie it]
        roll: [arms, fingers]
        tags: [strength, climbing]
        modifier: -2
        success:
          - It goes over <port_victim>'s head and cuts a crane in half. <port_victim> turns the docket over, and reads the back. <star> never mentions it.
          - {remember: <port_victim> will never know about the cable., by: star}
        fail:
          - It is a second too slow. <port_victim> will walk again, but you will always be able to tell who is coming.
          - set: who = port_victim; port_victim.port_scar = 'limp'
          - scar: Limps
          - {remember: I was near enough to reach <port_victim>., by: star}
          - {log: A cable parted at <gate>. <port_victim> will always limp., as: worst}
