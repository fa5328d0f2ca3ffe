# The heist: its offer, and what comes of it afterwards.
episodes:
  heist:
    cargo: [a consultant, one crate with air holes, "nothing on the way out, and something on the way back"]
    risk: [the shipper calls you his friends, it may not be strictly legal, you are asked to bring dark clothes]
    fee: 1000 + port_premium
    when: episode >= 1

scenes:
  heist_favour:
    pool: echo_port
    when: fresh('sunny_partner') or echo_any and past('sunny_partner')
    weight: 6
    cast: [sunny]
    text:
      - <sunny> is on the dock, looking ill. He has been carrying something about with him since the night of the sale.
      - sunny: I believe it's called an obligation. I can't price it and I can't shift it. Ask me for something, friends, for pity's sake.
    things: {his pen: [small], his order book: [paper]}
    options:
      - label: Ask for four hundred Credits
        like: [ask for money, take cash]
        sense: 1
        do:
          - He counts it out, and the colour comes back into his face. You are quits. He looks a little sorry about that, once it is done.
          - {earn: 400, for: an obligation}
          - clear: sunny_partner
      - label: Ask him to supper
        like: [invite him to dinner, ask for nothing]
        do:
          - sunny: But then I'd owe you two.
          - He comes, though, and brings a bottle, and you see him in the airlock picking the price off.
          - set: sunny.trust += 2
          - remember: You asked him to supper, and wanted nothing.
            by: sunny
  heist_limp:
    pool: echo_port
    when: fresh('sunny_sold') and fresh('hot_emerald') or echo_any and past('sunny_sold') and past('hot_emerald')
    weight: 9
    cast: [sunny]
    text:
      - <sunny> is out on bail, and walks with a stick. He does not call you his friends.
      - sunny: I found out who bought Lot 91. He'd swap, for something green. I only mention it. I'd have done what you did, you know, and I've been thinking about what that makes me.
    things: {his stick: [small], the emerald: [small]}
    options:
      - label: Fetch it from under the galley door
        like: [give him the emerald, hand it over]
        sense: 3
        do:
          - He weighs it in his hand, and gets out his pen to write a receipt, and puts the pen away. The galley door bangs for the rest of the voyage.
          - clear: hot_emerald
          - clear: sunny_sold
          - set: sunny.trust += 4
          - log: Gave the emerald to <sunny>. It was only holding a door, which is what he did.
      - label: Say that you are using it
        like: [keep the emerald, refuse]
        do:
          - He nods. It takes him a long time to get to the end of the dock, and there is nothing else to look at.
          - remember: You kept the emerald, twice.
            by: sunny
  heist_dentist:
    pool: echo_port
    when: fresh('lot_number') or echo_any and past('lot_number')
    weight: 6
    text:
      - The dentist who bought a sixteenth of <ship> has come to see it. He has worked out that his part is the lavatory, and has brought a padlock.
    things: {the padlock: [small], his deed: [paper]}
    options:
      - label: Buy him out, for 250
        like: [pay him, buy the share]
        when: credits >= 250
        sense: 1
        do:
          - He takes it, and tells <who> to floss.
          - {pay: 250, for: a sixteenth of the ship}
          - clear: lot_number
      - label: Show him his sixteenth of the debt
        like: [show him the debt, scare him off]
        roll: [brain, mouth]
        tags: paperwork
        success:
          - He says that this may sting a little, and sits down. He pays you to take it back.
          - {earn: 100, for: relieving a dentist}
          - clear: lot_number
        fail: He has a better accountant than you. He fits a coin slot.
  heist_bear:
    pool: echo_lull
    when: fresh('stuffed_bear') or echo_any and past('stuffed_bear')
    weight: 3
    title: The Bear
    at: airlock
    text:
      - The bear from the auction house stands by the airlock with its arms out. It has been given a cap. <who> has stopped in front of it, meaning only to hang up a coat.
    things: {the bear: [creature, heavy]}
    options:
      - label: Step into the arms for a moment
        like: [hug the bear, have a cuddle]
        do:
          - It smells of camphor. The fur is worn bald at just that height, and it was not like that when it came aboard.
          - {heal: 1, whom: who}
      - label: Find out why it crackles
        like: [search the bear, look inside it]
        do:
          - It is stuffed with a duke's unpaid bills, and one banknote.
          - {earn: 50, for: the inside of a bear}
