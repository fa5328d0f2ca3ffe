# The first port: three ways to come by a ship, one to find that you never owned it, and the signing.
people:
  port_bunty: {name: Bunty Adair, pronoun: she, face: woman, role: a dock sweeper who has never had a ship, wants: a berth}

vars:
  port_start: "''"  # what the crew did in the first scene, for the epilogue

legacies:
  port_bottle: {kind: object, text: "the launching bottle, saved for the last gate", room: galley}
  port_dent: {kind: object, text: "a lucky dent, which everybody touches", room: airlock, helps: [nerve]}
  port_lot_number: {kind: object, text: "the rest of Lot 40, which is mostly rope", room: hold, helps: [climbing, vacuum]}

scenes:
  port_survey:
    pool: port_prologue
    when: not taken_over
    title: One careful owner
    at: engine
    text:
      - The name is still wet on the bows of <ship> when the surveyor crawls out from under her, and asks for a chair.
      - “The engines are dangerous,” he says. “And the kettle doesn't work.”
      - who: But apart from that?
      - “There isn't much, apart from that.”
      - The dealer is already putting on his coat. As a gesture, he will have one of them seen to. Or he will knock six hundred off, and you will never have met.
    question: Which is it to be?
    things: {the engines: [machine, heavy], the kettle: [machine, small], the survey: [paper], the dealer's coat: [cloth]}
    options:
      - label: The engines, obviously
        like: [fix the engines, repair the engine]
        sense: 1
        do:
          - Two men hit the engines for an hour, until they stop being dangerous and become merely sullen. You toast the ship in cold water with a tea bag in it.
          - set: kettle.broken = 1; port_start = 'engines'
          - log: Bought a ship. No tea.
      - label: The kettle, obviously
        like: [fix the kettle, we need tea]
        do:
          - The surveyor looks at you for some time. Then he has a cup, and admits that he has known ships run longer without engines.
          - set: engines.broken = 1; port_start = 'kettle'
          - {heal: 9}
          - biscuit: 1
          - log: Bought a kettle, with ship.
      - label: Take the six hundred
        like: [take the discount, take the money]
        do:
          - The dealer shakes hands with everyone. By the time that you have your fingers back, his office has been towed away.
          - set: engines.broken = 1; kettle.broken = 1; debt -= 600; port_start = 'discount'
          - log: Bought a ship, at a discount. Have begun to find out why.
    ideas:
      - label: Hold on to his coat until he mends both
        like: [grab the dealer, demand both, hide his coat, threaten him]
        do:
          - It is a good coat, and he is fond of it. Both are mended by four o'clock, and both appear on the bill.
          - set: debt += 300; port_start = 'both'
          - log: Bought a ship in which everything works. Noting the date.

  port_auction:
    pool: port_prologue
    when: not taken_over
    title: Lot 40
    at: airlock
    for: port_a
    text:
      - You had agreed to stop at four thousand. But there was some swine behind a pillar who wouldn't give up, and <star> had already thought of the name.
      - “Sold,” says the auctioneer, who has had to sit down. “For ten thousand. <ship>, did you say?”
      - The swine comes out from behind the pillar. It is <port_b>.
      - port_b: I nearly had it for us. There was some lunatic at the front.
      - The room has gone quiet, so as not to miss anything.
    question: What does <star> do?
    things: {the gavel: [small], the pillar: [heavy], the catalogue: [paper]}
    options:
      - label: Laugh until it hurts
        like: [laugh it off, forgive them]
        do:
          - It takes <port_b> a moment longer to see it. Then you both have to be helped outside. It has cost five thousand Credits, and neither of you will ever have a better story.
          - run: port_make_friends
          - set: port_start = 'laughed'
          - log: Bought a ship, against stiff opposition from ourselves.
      - label: Have <port_b> struck off as an idiot
        like: [blame them, cancel the bids]
        sense: 1
        do:
          - There is a rule for it. <port_b> has to stand on a chair and be declared of unsound bidding, and the last few bids are taken off. It is read out twice, for those at the back.
          - set: debt -= 500; port_b.grudge = star; port_start = 'chair'
          - {remember: <star> had me stood on a chair., by: port_b}
          - log: Bought a ship. <port_b> is legally an idiot, which saved 500.
      - label: Ask what else comes in the lot
        like: [ask for extras, what else do we get]
        do:
          - Out of pity, they throw in everything that didn't sell. It is nearly all rope.
          - leave: port_lot_number
          - set: port_start = 'rope'
          - log: Bought a ship, and a mile of rope.
    ideas:
      - label: Run for it
        like: [leave quietly, run away, deny bidding]
        do:
          - The doors of an auction room open inwards. While you are finding this out, somebody adds a fee for the doors.
          - set: debt += 40; port_start = 'laughed'
          - run: port_make_friends
          - log: Bought a ship, after a short chase.

  port_launch:
    pool: port_prologue
    when: not taken_over
    title: God help all who sail in her
    at: airlock
    for: port_a
    text:
      - star: I name this ship <ship>.
      - A piece falls off it. You all wait politely for the noise to finish.
      - Between you, you have put in two redundancy payments, a pension and the price of somebody's piano. That covered the deposit, with enough over for one bottle of real champagne, from France, with a wire on. None of you has ever tasted it.
      - <star> has it by the neck, and has drawn back an arm.
      - port_b: Only, it does seem a waste.
    question: Well?
    things: {the bottle: [drink, fragile], the piece: [heavy], the bows: [heavy]}
    options:
      - label: Smash it on the bows
        like: [break the bottle, launch the ship]
        do:
          - The bows give first. It goes at the third try, leaving a dent at about shoulder height, and each of you touches it on the way in without having arranged to.
          - leave: port_dent
          - set: port_start = 'dent'
          - log: Launched the ship. The bottle put up the better fight.
      - label: Drink it, here on the dock
        like: [drink the champagne, open the bottle]
        do:
          - It tastes like an apple that has been to a good school. <port_b> cries a bit about the piano, and <star> promises another one, a grand, out of the first million.
          - run: port_make_friends
          - set: port_start = 'piano'
          - log: Launched the ship from the inside. <port_b> is owed a piano.
      - label: Save it for the last gate
        like: [keep the bottle, save it for later]
        do:
          - It goes in the galley, in a sock, with a label. “NOT TILL TRITON. ALL OF US.” Everybody initials it.
          - leave: port_bottle
          - set: port_start = 'bottle'
          - log: Put a bottle by, for all of us to drink at the end.
    ideas:
      - label: Take it back to the shop
        like: [sell the bottle, get a refund, use water instead]
        do:
          - You launch her with a carton of milk, and go into business ninety Credits to the good. She smells of it in warm weather.
          - {earn: 90, for: a bottle returned}
          - log: Launched the ship with milk.

  port_small_print:
    pool: port_prologue
    when: taken_over
    title: A small matter
    at: galley
    cast: [port_collector]
    text:
      - After all that you have been through in <ship>, you had come to think of her as yours.
      - There is a visitor in the galley, with a flask and a folder. The folder says that the ship was security for a loan, that the loan has been sold four times, and that its new owners have been looking for you with great interest. The interest is shown separately.
      - who: We never signed anything.
      - The page is turned round for you. It is somebody's signature for a parcel.
    question: What do you say to that?
    things: {the folder: [paper], the flask: [drink, container]}
    options:
      - label: Go through it line by line
        like: [read the contract, check for mistakes]
        roll: [brain, eyes]
        tags: paperwork
        sense: 1
        success:
          - On page ninety you have been charged for a second ship. It is taken off with a ruler, and a look of real respect.
          - set: debt -= 500
        fail:
          - You find one mistake, and point it out. It was in your favour.
          - set: debt += 200
      - label: Ask for something to be going on with
        like: [borrow more, ask for an advance]
        do:
          - Nothing could be easier. It is counted into your hand, and then, somewhat larger, into the folder.
          - {earn: 400, for: an advance}
          - set: debt += 500
    ideas:
      - label: Eat the page
        like: [tear up the contract, destroy the folder, burn it]
        do: You are offered something from the flask to help it down, and then another copy.
    then: {log: It turns out that we owe for the ship.}

  port_signing:
    title: Clause Nine
    at: galley
    cast: [port_collector, port_bunty if free(port_bunty) else nobody]
    text:
      - if: present(quill)
        then:
          - one_of:
              - - The lender has sent Mrs Quill, who is small and grey and has brought her own cushion.
                - quill: It's <digits debt>, dears, by the last gate. I shall meet you at each one on the way, and take whatever you have. Don't hurry. I'll be there.
              - - Mrs Quill, from the lender, has found the only chair that doesn't rock. She counts her stitches, and then you.
                - quill: I make it <digits debt>, to be cleared at Triton. I'll just pop in at every gate and empty your purse. You'll hardly know I've been.
              - - The agreement is carried in by Mrs Quill, who collects for the lender. She has wiped her feet, which improves the floor.
                - quill: Now, <digits debt>, all due at the last gate. I take what you've earned as we go along. People say that they come to look forward to it.
          - quill:
              - Clause Nine lets you keep back the price of one necessary thing each time. Just the one. Somebody will have to say no to the others, and I like to know who.
              - You may hold back for one necessity at each gate. That's Clause Nine. There are always three, I find, so I need the name of whoever's going to be unpopular.
          - quill: And she's valued at the last port. You're allowed for improvements, and charged for whatever's broken.
        else: The terms are <digits debt> Credits by the last gate. The lender takes what you earn, and Clause Nine lets you keep back the price of one thing at each port. Somebody has to choose it.
      - if: present(port_bunty)
        then:
          - A woman who was sweeping the dock is fetched in to be the witness. She looks round the awful galley like a child at a shop window.
          - port_bunty: Bunty Adair. You're not short of anybody? No. Well, if you ever are.
    question: Who holds the purse?
    things: {the agreement: [paper], the pen: [small], the purse: [container, small]}
    options:
      - label: <it> signs, and holds the purse
        each: crew
        do:
          - set: port_purser = it
          - <it> signs in eleven places. The purse is a cocoa tin, and goes on a string round the neck.
          - {remember: "I signed for the ship, and I hold the purse.", by: it}
          - log: <it> signed for <ship>, and has charge of the cocoa tin.
    ideas:
      - label: Read the agreement
        like: [check the small print, read before signing, ask about the terms]
        stay: true
        do: Interest is four in the hundred, at each gate. A payment under <digits port_instalment> is a missed one, unless it is all that you have. After four of those there is a drawing of a tug.
    then:
      - {earn: 100, for: milk money}
      - A hundred Credits are left in it, for milk.
