# Starting the engine, the endings, and what became of each tie and secret.
scenes:
  last_home:
    at: engine
    cast: [engineer, lad]
    text:
      - set: banked += bag; bag = 0; notice = 0; night = 5
      - if: any(c.postcard for c in crew)
        then:
          - <first(c for c in crew if c.postcard)> hands <engineer> a postcard from the liner's post box, addressed to her. She reads it twice, blows her nose, and picks up the small spanners.
          - set: engineer.trust += 3
      - cases:
          haunted: {next: ticking}
          coil or banked >= need: {next: starting}
          else: {next: short}
  starting:
    title: Contact
    at: engine
    cast: [engineer, lad]
    text:
      - one_of:
          - - <engineer> works for eleven hours. The result has gold taps, and a plate saying that it is not to be used while the ship is in port.
            - engineer: It'll start or it'll burst. Somebody else can do the honours.
          - - By morning there is an engine, of sorts. Part of it is still playing a rumba.
            - lad: Should it be leaning like that?
            - engineer: Get behind me. Not you, <who>.
          - - engineer: I've built some things. I built a dredger out of a church once. I want it understood that my name's not going on this.
            - She has polished it, though.
          - - The new engine fills the room, and smells of sherry. <lad> has tied a ribbon on the starting handle.
            - engineer: Two goes, I'd say. After that it's shrapnel.
      - if: banked < need
        then:
          - engineer: I'm <need - banked#part> short, so <some of it's string|don't lean on the cardboard|the gaps are soap|it'll take some starting>.
      - if: past('bent_keel')
        then:
          - engineer: And I've had to build it crooked, to match your keel.
      - if: past('mavis_gone')
        then: There is no computer to do the timing. <lad> is going to count out loud.
      - if: saved
        then: <absent officer> is in the corridor, keeping everybody's spirits up through the door.
    things: {the engine: [machine, heavy, dangerous], the starting handle: [small]}
    options:
      - label: Swing the handle
        like: [crank the engine, start it by hand]
        roll: [arms, heart]
        tags: strength
        modifier: tuning
        time: 0
        success: {run: away}
        fail: {next: misfire}
      - label: Coax it on the choke
        like: [start it gently, use the choke]
        roll: [fingers, brain]
        tags: [machines, piloting]
        modifier: tuning
        time: 0
        success: {run: away}
        fail: {next: misfire}
      - label: Do it the way that <engineer> taught it
        like: [start it by the book, follow her lessons]
        when: tied('pupil') and tied('pupil').kept
        by: tied('pupil')
        roll: [brain, eyes]
        tags: machines
        modifier: tuning + 3
        time: 0
        success:
          - engineer: Pass.
          - run: away
        fail: {next: misfire}
    ideas:
      - label: Ask it nicely
        like: [talk to the engine, say please, sing to it, announce dinner]
        roll: [mouth, heart]
        tags: charm
        modifier: tuning + 1
        time: 0
        success: [It was brought up in service., {run: away}]
        fail: {next: misfire}
  misfire:
    at: engine
    cast: [engineer]
    text:
      - one_of:
          - It turns over twice, and spits a soup spoon through the bulkhead.
          - There is a bang, and the room fills with lavender smoke.
          - It gets as far as a hum. Then something inside it sits down.
      - if: righted and coil
        then:
          - engineer: That's the coil jumping out of its bed. It would go, if some fool held it in.
      - sunny (radio): I heard that from here. I've an engine for hire, you know. It takes coins.
    things: {the engine: [machine, heavy, dangerous], a big hammer: [weapon]}
    options:
      - label: Hold the coil in by hand, and try again
        like: [hold the drive coil in place, try again, steady the coil]
        when: righted and coil
        roll: [heart, skin]
        tags: [nerve, machines]
        modifier: tuning + 1
        time: 0
        sense: 8
        do: [The coil has started to glow. There is only one oven glove., {hurt: 3}]
        success: [<who> holds on until it catches and will never have fingerprints again., {run: away}]
        fail: [It goes cold in <who>'s hands. There is not enough engine round it., {end: adrift}]
      - label: Hit it, and try once more
        like: [hit the engine, whack it with the hammer]
        when: not (righted and coil)
        roll: [arms, eyes]
        tags: [machines, fighting]
        modifier: tuning - 4
        time: 0
        sense: 3
        risk: the engine room
        success: {run: away}
        fail: {end: bang}
      - label: Put in <tied('gearbox')>'s gearbox
        like: [fit the gearbox, use the spare gearbox]
        when: tied('gearbox') and tied('gearbox').kept
        by: tied('gearbox')
        roll: [fingers, heart]
        tags: machines
        modifier: 2
        time: 0
        sense: 5
        risk: the engine room
        success: [It has never fitted anything. It fits this., {run: away}]
        fail: [It fits. It finds a sixth reverse., {end: bang}]
      - label: Hire the one that takes coins
        like: [rent his engine, give up and pay]
        time: 0
        do: {end: adrift}
  ticking:
    at: engine
    cast: [engineer, lad]
    text:
      - The coil lies on the bench with the clock still fastened to it. Somebody has laid the galley table, and it wasn't any of you.
      - engineer: It'll go. I'm not saying where.
    things: {the ticking coil: [machine, dangerous]}
    options:
      - label: Fit it anyway
        like: [install the coil, use it anyway]
        time: 0
        do: {end: same_way}
      - label: Put it out of the airlock
        like: [throw the coil out, get rid of it]
        time: 0
        sense: 3
        do:
          - It strikes seven as it goes.
          - set: haunted = 0
          - if: banked >= need
            then: {next: starting}
            else: {next: short}
  short:
    at: airlock
    cast: [engineer, sunny]
    text:
      - engineer: I've <banked#part> and no coil. I can make you a very good mangle.
      - <sunny> is at the door already, with his hat in his hands.
      - sunny: I hate to see it. I could tow you, for a dozen parts or so, if I liked you enough. Or there's an engine that I hire out.
    things: {the heap of parts: [heavy], his pen: [small]}
    options:
      - label: Make him like you enough
        like: [charm him, ask him for parts as a friend]
        when: banked >= 12
        roll: [mouth, heart]
        tags: [bargaining, charm]
        modifier: sunny.trust - 6
        time: 0
        sense: 2
        success: {end: towed}
        fail:
          - sunny: So close. I felt a twinge.
          - end: adrift
      - label: Remind him what he owes <tied('partner')>
        like: [call in the favour, remind him of old times]
        when: banked >= 12 and tied('partner') and tied('partner').kept
        time: 0
        sense: 5
        do: [He puts the pen away. It takes him two tries., {end: towed}]
      - label: Pay him with the diamond
        like: [give him the jewel, buy the parts]
        when: any(c.gem for c in crew)
        time: 0
        sense: 5
        do:
          - <first(c for c in crew if c.gem)> takes off a boot, and explains later.
          - secretly: {each: crew, then: {set: it.gem = 0}}
          - end: towed
      - label: Hire the engine
        like: [rent his engine, accept his offer]
        time: 0
        do: {end: adrift}
      - label: Tell him where to put it
        like: [refuse, tell him to get lost]
        time: 0
        do:
          - You hold out for nine days, until the tea runs out. He has kept the form warm.
          - set: engineer.trust += 1; sunny.trust -= 1
          - end: adrift

endings:
  under_way:
    title: Under Way
    won: true
    text: <ship> moves off with a smoothness that is not her own. For the rest of her life she chimes softly before dinner.
    leaves: [liner_engine]
  one_more:
    title: One More for Dinner
    won: true
    text: <ship> makes <port> with more aboard than she left with. <'The steward' if steward else officer> stands on the dock for an hour, just being a long way from the walls.
    leaves: [liner_engine]
  salvage:
    title: Rights of Salvage
    won: true
    text: You reach <port> under your own power, and a letter has got there first. It is from <sunny>, with love. It seems that he owns the engine, and whatever it is bolted to.
    leaves: [liner_engine, salvage_claim]
  everything:
    title: The Day After
    won: true
    text: <ship> sails for <port> with a liner's engine and both her survivors. At four there is tea. <tolliver> has taken off its black armband, and the sleeve stays on.
    leaves: [liner_engine, steward_aboard]
  towed:
    title: On Tow
    won: true
    text: <sunny> tows you to <port>, stands you a second-hand engine, and has sold your haul by teatime. Some of it goes to a school bus. <who> gives up reading the news.
    leaves: [salvage_claim]
  same_way:
    title: The Same Way
    won: false
    text: The engine starts first time. A gong goes, and it is seven o'clock, and the engine starts first time. It is five weeks before <engineer> gets a chisel into it, and you have had the same dinner throughout.
    leaves: [half_a_tune, cheap_engine]
  bang:
    title: A Push Start
    won: false
    text: The misfire takes the back off the engine room. It does give <ship> a push, and <engineer> works out that you will reach <port> in four hundred years. <sunny> lets you think about that for a day before he mentions coins.
    leaves: [cheap_engine]
  adrift:
    title: Ships That Pass
    won: false
    text: The <away> dwindles to a spark, with her one light on. The hired engine does eleven miles to the coin. <who> goes to feel down the back of the seats.
    leaves: [cheap_engine]
  marooned:
    title: A Cruise at Last
    won: false
    text: You wake in First Class, where there is a little air, and most nights nothing tries the door. It is a month before <sunny> cuts you out. He has brought the bill, and an engine that takes coins.
    leaves: [salvage_claim, cheap_engine]
  breathless:
    title: One Room Too Many
    won: false
    fatal: true
    text: The tug is near enough to help, and does not. <lad> winds in the line, and everything is on the end of it, neatly tied. <engineer> says that it is just what you would have wanted.
    leaves: [half_a_tune]
  exhibits:
    title: Late Bookings
    won: false
    text: The passenger list of the <away> updates itself. You have been put on the second sitting.
    leaves: [half_a_tune]

epilogue:
  - if: claimed
    then: {leave: salvage_claim}
  - if: steward and ending != 'breathless'
    then:
      - leave: steward_aboard
      - if: ending != 'everything'
        then: <absent tolliver> has relined the cutlery drawer. Tea is at four, whatever else is happening.
  - if: ending not in ['breathless', 'exhibits']
    then:
      - if: not (sung and righted)
        then:
          - Some nights there is a knocking by the airlock, low down. It does three lines.
          - leave: half_a_tune
      - cases:
          saved and ending != 'everything': <absent officer> stays on as far as the first place with a pier. He has taken up lifeboat drill, and makes everybody count the doors.
          seen('bargain') and not saved: Somewhere on a tug, <absent officer> is asleep behind the fish fingers. You don't care for fish fingers now.
      - each: everyone
        then:
          - cases:
              it == tied('gearbox'): <it> <'has made the last payment on the gearbox, and misses it' if it.kept else 'has sold the gearbox back, and somehow owes more'>.
              it == tied('partner'): <it> gets a card from <absent sunny>. <'There is nothing to sign on it anywhere' if it.kept else 'The postage is owing'>.
              it == tied('minder'): <it> signs <absent lad>'s form, and under Remarks puts <'that he can be trusted with a rope' if it.kept else 'that nothing happened to him'>.
              it == tied('pupil'): <absent engineer> leaves <it> <'her second-best spanner, without a note' if it.kept else 'the date of the resit'>.
              it == tied('talent'): <it> <'has been heard singing in the shower again' if it.kept else 'still thinks that the dog should not have won'>.
              it == tied('nursed'): <it> <'has started folding pyjamas again' if it.kept else 'eats crusts now, and thinks of nobody in particular'>.
              it == tied('ticket'): <it> <'has slept well ever since, and late' if it.kept else 'has spent the refund on an alarm clock'>.
          - if: it.gem
            then: <it> has a diamond in one boot, and has not yet found the moment to bring it up.
          - if: it.bribed
            then: <it> has a new watch, and doesn't know how anybody got the crew's signature.
          - if: it.hushed and pulled == 'officer'
            then: <it> made <absent officer> a promise about that chit. He has never mentioned it.
