# The rehearsal aboard, and the business of carrying the lot out.
scenes:
  rehearsal_chalk:
    pool: rehearsal
    title: Wednesday
    at: hold
    cast: [sunny]
    text:
      - <sunny> has chalked the whole building on the floor of the hold, at half size. You have been through it nine times, on your knees, and have been arrested by a mop in eight.
      - {if: past('beast_trophy'), then: "The head from the galley wall is playing the auctioneer, and is thought to have caught something of her."}
      - {if: past('cold_sleeper'), then: "The passenger from the freezer has been propped in a corner, as a member of the public."}
      - sunny: Again, friends. And whoever keeps saying “sorry” to the mop, don't.
    things: {the mop: [furniture], the chalk: [small], his stopwatch: [machine, small]}
    options:
      - label: Go through it once more, blindfold
        like: [practise again, rehearse]
        roll: [brain, legs]
        tags: [dark, stealth]
        success:
          - Four minutes ten. You could now rob any building of exactly half the size.
          - edge: 2
        fail:
          - <who> finds the one wall that is real.
          - hurt: 1
      - label: Knock off, and have an early night
        like: [go to bed, rest]
        do:
          - He stays behind. Through the bulkhead you hear him going over the last bit by himself, the part where he picks it up.
          - heal: 1
  rehearsal_names:
    pool: rehearsal
    title: Wednesday
    at: galley
    cast: [sunny]
    text:
      - sunny: No real names on the night. I've got some second-hand ones. You're Mr Beige, and then there's the Professor, Fingers, and Doreen.
      - {if: past('word_for_thief'), then: "You mention that in one language your real name already means “thief”. He says that you can't buy that sort of reputation."}
      - {if: past('goat_aboard'), then: "The goat is to be known as the Dutchman."}
      - He says that he will now be a policeman, and turns the lamp on <who>.
    things: {the lamp: [light], the list of names: [paper]}
    options:
      - label: Stick to your story
        like: [lie, keep to the alibi]
        roll: [mouth, heart]
        tags: [lying, nerve]
        success:
          - After an hour <who> has a childhood, a bad marriage and a caravan. It is a wrench to go back.
          - edge: 2
        fail:
          - <who> gives up everybody, in alphabetical order, before he has asked anything.
          - edge: -1
      - label: Turn the lamp round, and ask what he wants with an emerald
        like: [question him, ask why he wants it]
        do:
          - sunny: What emerald? Oh. Yes. Greed.
          - set: sunny.trust += 1
  rehearsal_kit:
    pool: rehearsal
    title: Wednesday
    at: airlock
    cast: [sunny]
    text:
      - The equipment has come. There is a glass cutter, a stethoscope with one ear, and a tin marked KNOCKOUT GAS OR PILCHARDS.
      - sunny: All from one careful owner. He won't be needing it for twelve years.
      - {if: past('stripped_bare'), then: "You recognise the torch. The pirates took it, with everything else that unscrewed. He offers you a price."}
      - {if: past('secret_cargo'), then: "He has been sitting on the computer's sealed crate, and asks what you want for it. It hums at him until he gets off."}
    things: {the tin: [container, small], the stethoscope: [small], the glass cutter: [small]}
    options:
      - label: Find out which it is
        like: [open the tin, sniff it]
        roll: [eyes, skin]
        tags: [science, food]
        success:
          - It is pilchards, but of such an age that they should do just as well.
          - edge: 2
        fail:
          - It is Thursday afternoon.
          - edge: -1
      - label: Ask what the blanket and the hot-water bottle are for
        like: [ask about the blanket, question him]
        do:
          - sunny: Packing. They feel the cold, emeralds.
          - set: sunny.trust += 1

  haul_nanny:
    pool: haul
    when: lot == 'nanny'
    at: gallery
    cast: [sunny, nanny]
    text:
      - nanny: We do not run in corridors. And who is that, asleep on duty with his collar undone? I shall just have a word.
      - It is a night watchman, with a whistle in his mouth. It peeps a little as he breathes out.
    things: {the whistle: [small], the watchman's blanket: [cloth]}
    options:
      - label: Tell her that it's a game of Sleeping Lions
        like: [tell her to be quiet, say it is a game]
        roll: [mouth, heart]
        tags: [lying, machines]
        success: She tucks him in instead. He will not wake until Sunday, and will feel that he has been forgiven for something.
        fail:
          - She says that she knows a fib when she hears one, in the voice that used to reach the end of the garden.
          - set: alarm += 2
      - label: Pick her up and carry her past
        like: [carry her, lift the robot]
        roll: [arms, legs]
        tags: strength
        success: She goes by at attention, under <who>'s arm, saying nothing in a marked manner.
        fail:
          - She gets him by the ear on the way.
          - set: alarm += 2
  haul_caddy:
    pool: haul
    when: lot == 'caddy'
    at: kitchens
    cast: [sunny]
    text:
      - The way out is through the kitchens. <sunny> puts the caddy down for one moment, to see to his back. When he turns round it has gone, and a maid is warming the big pot.
      - sunny: Friends. I don't want to alarm anybody.
    things: {the teapot: [container, drink], the kettle: [machine], a tin of cocoa: [container]}
    options:
      - label: Change it for another before she gets the lid off
        like: [swap the caddy, grab it back]
        roll: [fingers, eyes]
        tags: [stealth, food]
        success: The directors have gravy browning, and say that it makes a change.
        fail:
          - There is a tug of war. You win nearly all of her.
          - set: alarm += 2
      - label: Tell the maid the truth
        like: [explain to the maid, say it is ashes]
        roll: [heart, mouth]
        tags: charm
        success: She wipes the lid with her apron, hands it over in both hands, and shows you the back stairs.
        fail:
          - She has a scream like a works hooter.
          - set: alarm += 2
  haul_boat:
    pool: haul
    when: lot == 'boat'
    at: foyer
    cast: [sunny]
    text:
      - The plan allowed for something the size of a baby's head. Between you and the back stairs is the foyer, which is full of chauffeurs, and has an ornamental canal down the middle.
      - sunny: I'll steer. I always steered.
    things: {the canal: [opening], the pedal boat: [heavy, machine], the water lilies: [plant]}
    options:
      - label: Launch it, and pedal through with dignity
        like: [pedal down the canal, sail the duck]
        roll: [legs, skin]
        tags: [piloting, nerve]
        success: The chauffeurs have worked for the rich too long to notice a thing like that. He trails one hand in the water.
        fail:
          - The left pedal sticks. You go round and round under the fountain.
          - set: alarm += 2
      - label: Turn it over, and walk underneath
        like: [carry the boat, hide under it]
        roll: [arms, eyes]
        tags: [strength, stealth]
        success: Somebody holds the door for it.
        fail:
          - It is a revolving door.
          - set: alarm += 2
