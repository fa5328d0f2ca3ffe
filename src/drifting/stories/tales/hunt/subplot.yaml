# As a subplot: a much smaller one has got aboard, and is eating its way up through the ship's things in order of size.
vars:
  tame: 0               # how far the small one trusts the crew

subplot:
  parts: [nibbles, mouthfuls, helpings]
  outcomes:
    unfinished: Something is still eating things aboard <ship>, in order of size. It has got as far as the chairs.
    pet: The thing from the skirting board now has a basket and a name. It has been told about people, and so far it has been very good.
    posted: Somewhere in the postal system is a parcel with air holes. Every so often you hear of another sorting office being closed.
    at_large: You never do catch the thing in the skirting board. You leave a chair out for it on Fridays, and it leaves you alone.

scenes:
  nibbles: {then: {draw: nibble}}
  mouthfuls: {then: {draw: mouthful}}
  helpings: {then: {next: your_size}}

  teaspoons:
    title: In order of size
    pool: nibble
    at: galley
    text:
      - <who> puts down a teaspoon, and there is a small gulp. There is a new hole in the skirting board.
      - who: Yesterday it was a pea. Then a dice, then my thimble.
      - other: So it's going in order of size. Well, that's all right. We're miles off.
      - Two wet eyes are looking at the sugar tongs.
    things: {the hole: [opening], the sugar tongs: [small]}
    options:
      - label: Give it the tongs
        like: [feed it the tongs, give it a present]
        do: &nibble_fed
          - It takes <what you offer|the gift> in both hands, and eats with its eyes shut. Afterwards it comes out a little further, and looks <who> up and down like a tailor.
          - set: tame += 1
      - label: Nail a tin lid over the hole
        like: [block the hole, seal it in]
        do: &nibble_barred
          - There is a hurt silence. Then there is a sound like somebody eating a poppadom, and it has gone up a size.
          - set: tame -= 1
    ideas:
      - label: Offer it something too big
        like: [give it a chair, feed it a saucepan, skip a size]
        do:
          - It measures the thing with its arms, shakes its head, and makes a note for Thursday.
          - set: tame += 1
  chessmen:
    title: In order of size
    pool: nibble
    at: bridge
    text:
      - The pawns have gone from the ship's chess set. While <who> is looking for them, the bishops go.
      - who: Something's eating these. Smallest first.
      - It is sitting in the lid of the box, about as big as a bun, with a rook sticking out of its face. It backs into a hole under the desk, and waits to see what you will do.
    things: {the chess set: [small], the hole: [opening]}
    options:
      - label: Sacrifice the queen
        like: [give it a chess piece, let it have the queen]
        do: *nibble_fed
      - label: Block the hole with the board
        like: [cover the hole, use the chessboard as a barrier]
        do: *nibble_barred
    ideas:
      - label: Play it
        like: [challenge it to chess, make a move, play a game with it]
        do:
          - It takes your knight, in every sense. It seems to have enjoyed the company.
          - set: tame += 1

  the_boot:
    title: A size larger
    pool: mouthful
    at: engine
    text:
      - The thing in the skirting board has done mugs, and the kettle, and is now on boots. <who> finds this out while wearing one. It is the size of a terrier, and has got as far as the ankle.
      - who: I've got enough going on today. I'd like you to know that.
    things: {the boot: [cloth], the oil can: [container, small]}
    options:
      - label: Teach it “Drop”
        like: [train it, tell it to let go]
        roll: [mouth, heart]
        tags: [creatures, authority]
        success: &learns
          - It lets go, astonished at itself, and sits. Nobody has ever taken an interest in its education.
          - set: tame += 2
        fail:
          - It learns “Drop” as the word for boot, and asks for another.
          - set: tame += 1
      - label: Kick it down the corridor
        like: [kick it, boot it away]
        roll: [legs, eyes]
        tags: fighting
        success:
          - It goes a good forty feet, with the boot. It will think twice about you, and <who> feels better than for hours.
          - set: tame -= 1
          - edge: 1
        fail:
          - It has a firmer hold than the floor has.
          - hurt: 1
    ideas:
      - label: Give it the other boot
        like: [take the boot off, let it have the boot, feed it]
        do:
          - It has never had a pair of anything. It carries them off, and you hear it trying them on.
          - set: tame += 2
  the_toolbox:
    title: A size larger
    pool: mouthful
    at: airlock
    text:
      - <who> reaches for the toolbox, and it is warm. The thing from the skirting board has eaten it, corners and all, and is lying there in the same shape, in some distress.
      - who: Well, whose fault is that?
      - It rattles, faintly.
    things: {its stomach: [creature], a magnet: [small]}
    options:
      - label: Rub its stomach
        like: [pet it, stroke its belly]
        roll: [fingers, heart]
        tags: [medicine, creatures]
        success:
          - Up come the spanners, in order. It lays its head on <who>'s knee, and is sick once more, affectionately.
          - set: tame += 2
        fail:
          - <who> finds the staple gun.
          - hurt: 1
          - set: tame += 1
      - label: Hang it up on the magnet
        like: [use the magnet, stick it to the magnet]
        do:
          - It stays there for an hour, revolving, and you get a good deal done. When you next look it has eaten the magnet.
          - set: tame -= 1
          - edge: 1
    ideas:
      - label: Use it as the toolbox
        like: [reach into its mouth, ask it for a spanner, pick it up by the handle]
        do:
          - <who> asks for a number nine spanner, and after some thought it produces one. It likes to be useful.
          - set: tame += 2

  your_size:
    title: About your size
    at: galley
    text:
      - The thing from the skirting board has finished the stools. It comes into the galley by the door, since it must now, and stands <who> against the wall. It makes a mark. Then it does the fridge.
      - who: Which of us is it?
      - The fridge is bigger by an inch. It ties on a napkin.
    things: {the fridge: [container, heavy], the napkin: [cloth], a packing case: [container]}
    options:
      - label: Tell it that people don't count
        like: [tell it not to eat people, explain the rules to it]
        roll: [heart, mouth]
        modifier: 2 * tame - 1
        tags: [creatures, charm]
        sense: tame
        success:
          - It looks at <who> for a long time. Then it rubs out the mark, eats the fridge, and lies down across your feet.
          - settle: pet
          - leave: duct_beast
          - log: Have acquired a pet. Have lost a fridge.
        fail: &first_bite
          - It has a bite to be going on with, and finds that it doesn't care for you. It goes back into the walls, which bulge.
          - hurt: 2
          - settle: at_large
      - label: Hide in the packing case, then don't
        like: [trap it in the case, lure it into the box, post it]
        roll: [legs, brain]
        tags: [running, stealth]
        success:
          - <who> goes in at one end and out at the other, and has the lid on before it can turn round. You address it to <company>, Complaints.
          - settle: posted
          - log: Parcelled up the thing in the skirting board.
        fail: *first_bite
    ideas:
      - label: Stand on tiptoe
        like: [make myself bigger, wear a tall hat, stand on a box, puff myself up]
        do:
          - It measures again, apologises, and eats the fridge. You will have to go on getting taller, but that is a problem for another day.
          - settle: at_large
