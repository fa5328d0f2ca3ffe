# The ledger thread in a lull: what eleven earlier crews left about the ship.
scenes:
  ledger_lull_hints:
    title: Hints for the Next Lot
    pool: ledger_lull
    weight: 2
    at: engine
    text:
      - Looking for something else, <who> finds writing inside the lid of the fuse box. It is headed HINTS FOR THE NEXT LOT, and is in ten different hands.
      - “Kick it low down.” “Not that low.” “Do not take the Holiday.” “We took the Holiday.” “She is not a bad old stick.” The last says only, “We really thought we would.”
      - There is room for one more line.
    things: {the fuse box: [machine, container], a stub of pencil: [small]}
    options:
      - label: Write “There will be no next lot”
        like: [add a line, write something defiant]
        do:
          - It looks very fine. Then <who> notices the same words higher up, rubbed out with a wet thumb.
          - edge: 1
      - label: Copy out the names, and send them a card
        like: [write to the old crews, send a postcard]
        sense: 2
        do:
          - The card says that the fuse box is keeping well. It will go with the next post.
          - set: ledger_crews += 1
    ideas:
      - label: Kick it low down
        like: [follow the advice, kick the fuse box, try the hint]
        do:
          - A light comes on that you had taken for a rivet.
          - edge: 2

  ledger_lull_jar:
    title: The Fourth Crew's Jar
    pool: ledger_lull
    at: galley
    text:
      - A jolt brings down a ceiling tile, and after it a jam jar. It holds a hundred and eighty Credits in small change, and a label, FOR WHEN SHE'S OURS. CHAMPAGNE. HANDS OFF, DEREK.
      - other: They'll be in that lounge now.
      - who: Derek and all.
    things: {the jam jar: [container, fragile], the ceiling tile: [small]}
    options:
      - label: Put it towards the debt
        like: [keep the money, spend it]
        do:
          - It is what they would have wanted, you tell each other, several times.
          - earn: 180
            for: somebody else's champagne
      - label: Put it back, to be delivered
        like: [save it for them, leave the jar]
        sense: 2
        do:
          - <who> adds a coin, and wedges the tile.
          - set: ledger_crews += 1
          - log: Found the fourth crew's champagne money. Hands off.

  ledger_lull_statement:
    title: A Courtesy Call
    pool: ledger_lull
    at: bridge
    text:
      - In the thick of the business with <trouble>, the emergency line rings. <who> gets to it in one bound.
      - ledger_lovibond (recording): Hi! Our sensors tell us that you may be about to die. Did you know that the balance can be passed on to a loved one? For a parent, press one.
      - There is a click, and another voice, from further off, as though it had picked up an extension.
      - ledger_quill (recording): Don't press anything, dear. And put a vest on.

  ledger_lull_tape:
    title: The Sixth Crew's Party
    pool: ledger_lull
    when: episode >= 2
    at: bridge
    text:
      - Somebody's elbow starts a tape that was stuck in the log recorder. It is a party, on this bridge. A man is shouting that it's tomorrow, they've got it all, they've counted it twice. There is a cork. A woman says that the first thing she'll do is paint this horrible ceiling.
      - You all look up. It has not been painted.
    things: {the tape: [small], the ceiling: [heavy]}
    options:
      - label: Paint a bit of it, now, in spite of everything
        like: [paint the ceiling, get a brush]
        sense: 1
        do:
          - There is only time for a patch like a tea tray. <who> takes a photograph, for the woman.
          - set: ledger_crews += 1
      - label: Play on, to the next morning
        like: [listen to the rest, keep playing the tape]
        do:
          - It is a pleasant voice, reading out a list. <who> gets most of it down before somebody on the tape is sick.
          - set: ledger_forewarned += 1

  ledger_lull_trim:
    title: The Master's Setting
    pool: ledger_lull
    when: ledger_truth == 'captain' and ledger_turned
    weight: 3
    at: bridge
    text:
      - Under the pilot's seat there is a lever that none of you has found before, with a tiny woollen cover on it. <who> pulls it. The seat goes forward nine inches, the pedals come up to meet it, and a flap drops open in the roof.
      - It holds a photograph of a young woman in a flying jacket, roaring with laughter, with one foot on a barrel. A mild man beside her is eating something.
      - who: That's never her.
      - For a moment, everything on the bridge is exactly where a hand would want it.
      - edge: 2

  ledger_lull_sock:
    title: Reading Matter
    pool: ledger_lull
    when: ledger_truth == 'books' and ledger_turned
    weight: 3
    at: engine
    text:
      - The rag that has always been tied round the steam pipe is a bedsock. Now that you know, it can't be helped. <who> turns it to the light, lips moving, and goes pale at about the heel.
      - who: They charged the eighth crew for the dark. Between the planets. By the mile.
    things: {the bedsock: [cloth, small], the steam pipe: [machine, dangerous]}
    options:
      - label: Take it as evidence, and let the pipe drip
        like: [take the sock, keep the proof]
        sense: 2
        do:
          - It goes between two sheets of card. The pipe gets <who> on the wrist.
          - {hurt: 1, set: ledger_crews += 1}
      - label: Leave it where it's doing some good
        like: [leave the sock, do nothing]
        do: It is the only part of the lender's accounts that has ever held anything in.

  ledger_lull_stickers:
    title: Lot Numbers
    pool: ledger_lull
    when: episode >= 4
    at: galley
    text:
      - There is a small round sticker on the bottom of <who>'s mug. There is one under the table, too, and inside the oven. Somebody came aboard at the last port and numbered everything.
      - cases:
          past('duct_beast'): Something goes by in the duct, wearing number 88, with part of a sleeve in its teeth.
          past('steward_aboard'): The steward is number 40, and has moved the sticker so that it is straight.
          past('dob_aboard'): Dob is number 61. He says that it's nice to be included.
          past('beast_trophy'): The head on the wall has one on each eye.
          else: <who> finds number 112 later, while washing, and can't think when they did it.
