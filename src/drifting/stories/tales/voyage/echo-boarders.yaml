# Echoes of the pirates: the hole, the grudge, the tickets, the scarf, and everything that unscrewed.
vars:
  echo_table: 0
  echo_review: 0
  echo_scarf: 0

scenes:
  echo_table_drawer:
    title: The Drawer
    pool: echo_lull
    weight: 4
    when: fresh('hull_hole') or echo_any and past('hull_hole')
    at: galley
    text:
      - The table is still bolted over the hole that the pirates cut, and you have been eating off your knees. Now <who> has remembered what was in the drawer.
      - who: The tin opener. The spare fuses. And the envelope, with the emergency money.
      - The drawer is on the outside. By lying on the table and putting an arm through the gap, in an oven glove, it might just be done.
    things: {the table: [furniture, heavy], the oven glove: [cloth], a coat hanger: [small]}
    options:
      - label: Reach round
        like: [open the drawer, get the money]
        roll: [arms, fingers]
        tags: [vacuum, searching]
        success:
          - The arm comes back with the envelope, and with something that was not there before. It is a parking ticket. Somebody has been using your drawer as a letter box.
          - earn: 100
            for: the emergency money
          - set: echo_table = 'opened'
        fail:
          - The drawer comes right out, and is gone. The elbow takes some getting back.
          - hurt: 1
          - set: echo_table = 'opened'
      - label: Leave it, and lay the table as it stands
        like: [set the table, leave the drawer]
        do:
          - With glue, it can be done. You put up a cloth, a cruet and a vase, all sticking straight out from the wall, and the place looks like home again.
          - set: echo_table = 'laid'
          - biscuit: 1

  echo_table_survey:
    title: A Structural Table
    pool: echo_port_again
    weight: 2
    when: echo_table and past('hull_hole')
    at: hold
    cast: [echo_fitter]
    text:
      - The shipwright at <gate> has been looking at the table over your hole for ten minutes, and has taken off his cap.
      - if: echo_table == 'laid'
        then: {echo_fitter: "You've kept it nicely, too. Most people wouldn't bother with a cruet."}
        else: {echo_fitter: "Pity about the drawer. Somebody's been at that with an oven glove."}
      - echo_fitter: That's Earth oak, that is. That was a tree. I'll plate your hole for nothing if I can have it, and throw in a hundred. Only there's writing on the underneath, is that anything?
      - It is the heights of somebody's children, and the names of every crew that the ship has had. Yours are at the bottom, in biro.
      - each: first(mourned, 1)
        then: <late it> has drawn a little face.
    things: {the table: [furniture, heavy], the steel plate: [heavy], his cap: [cloth]}
    options:
      - label: Let him have it
        like: [sell the table, swap it for the repair]
        sense: 2
        do:
          - earn: 100
            for: an oak table
          - The whistling stops. You get a new table, of pressed something, on which nobody has ever written and the biro doesn't take.
          - clear: hull_hole
          - log: Hole mended. Miss the table.
      - label: Pay for the plate, and keep the table
        like: [pay for the repair, mend the hole]
        when: credits >= 180
        do:
          - pay: 180
            for: a plate over the hole
          - It goes back in the galley, bleached white on one side by the stars. Everybody sits down in their old places without being told.
          - clear: hull_hole
          - set: echo_table = 'home'
          - heal: 3
          - log: Hole mended, and the table is back where it belongs.
      - label: Leave it where it is
        like: [do nothing, refuse]
        do:
          - echo_fitter: Well, keep it polished. It's the wax that's holding the air in.

  echo_grudge_post:
    title: By Every Post
    pool: echo_lull
    weight: 4
    when: fresh('pirate_grudge') or echo_any and past('pirate_grudge')
    at: galley
    text:
      - The pirate captain has your address, and you had expected her to use it with cannon. Instead she has been filling in coupons.
      - So far you have had a stair lift, a course in Portuguese, and the first eleven of a set of ninety commemorative thimbles. A man is coming about a conservatory. Today there is a card in violet ink, which says only, “And how did you find my performance?”
    things: {the card: [paper, small], the thimbles: [small, fragile], the stair lift: [machine, heavy]}
    options:
      - label: Send her a glowing notice
        like: [flatter her, write a good review]
        sense: 2
        do:
          - You put that she was terrifying, and that it was a privilege to be robbed by her. <who> adds “luminous”, and has to go and wash.
          - set: echo_review = 'glowing'; marrable.trust += 1
          - remember: You called her luminous, in writing.
            by: marrable
      - label: Reply that you can't quite place her
        like: [insult her, pretend not to remember her]
        do:
          - You ask whether she was the one with the mop. It is the cruellest thing that any of you has ever done, and it only needs a second-class stamp.
          - set: echo_review = 'mop'; marrable.trust -= 1
          - biscuit: 1
          - remember: You asked whether she was the one with the mop.
            by: marrable
          - log: Asked the pirate captain if she was the one with the mop.
    ideas:
      - label: Fill in some coupons in her name
        like: [send it all to her, forward the post, sign her up for things]
        do:
          - You put her down for a hearing aid and a brochure called Parts for the Older Woman.
          - set: echo_review = 'mop'; marrable.trust -= 1
          - edge: 1

  echo_grudge_reply:
    pool: echo_note
    weight: 5
    when: echo_review and past('pirate_grudge')
    at: airlock
    text:
      - if: echo_review == 'glowing'
        then:
          - There is a wanted poster for the pirate captain at <gate>, and across the top it says “LUMINOUS”, with the name of your ship. She still means to destroy you. But the thimbles have been cancelled, and there is a refund.
          - earn: 90
            for: thimbles, returned
        else:
          - The pirate captain has had your letter. Waiting on the dock at <gate>, cash on delivery, are the other seventy-nine thimbles, a conservatory, and a mop with a dagger through it.
          - pay: 180
            for: a conservatory

  echo_friend_tickets:
    title: Two for the Stalls
    pool: echo_lull
    weight: 3
    when: fresh('pirate_friend') or echo_any and past('pirate_friend')
    at: bridge
    text:
      - The radio clears its throat. It is some other pirate, a young one, who has heard that you are busy with <trouble> and proposes to come and rob you afterwards. He would like to know what time would suit.
      - Stuck in the frame of the radio are two complimentary tickets, signed in violet ink by the most feared woman in the business.
    things: {the tickets: [paper, small], the radio: [machine]}
    options:
      - label: Read him the inscription
        like: [say we know the captain, threaten him with her name]
        sense: 1
        do:
          - You get as far as “To my darlings”. There is a crash, as of somebody standing to attention in a small cabin. He had no idea. He was in her youth group. He begs you not to mention it, and wires you something for the inconvenience.
          - earn: 100
            for: a pirate's apologies
      - label: Offer him the tickets
        like: [give him the tickets, invite him to the play]
        do:
          - He asks what it is, and how long, and whether she is in all of it. There is a pause. You hear him tell somebody to turn the ship round, quickly, and put out the lights.
          - biscuit: 1
          - log: Drove off a pirate with two theatre tickets.

  echo_scarf_worn:
    title: Has Anybody Seen
    pool: echo_lull
    weight: 3
    when: fresh('ninja_scarf') or echo_any and past('ninja_scarf')
    at: galley
    text:
      - <who> has found the ninja's scarf, by sitting on it, and has put it on against the draught.
      - The light, which works by noticing people, goes off. The fridge shuts. It is extraordinarily peaceful.
      - other: Where's <who> got to? I'll say this now, while I've the chance. I don't know what we'd do without that idiot. Don't ever let on.
    things: {the scarf: [cloth], the biscuit tin: [container, food]}
    options:
      - label: Keep still, and never let on
        like: [stay hidden, listen]
        do:
          - <who> stays there in the dark for some minutes, and is unaccountably nice to everybody for the rest of the day.
          - edge: 2
      - label: Make for the biscuit tin
        like: [steal a biscuit, sneak some food]
        do:
          - The lid rises. A custard cream travels across the galley at head height, getting smaller.
          - biscuit: 1
    then: {set: echo_scarf = 1}

  echo_scarf_berth:
    pool: echo_note
    weight: 4
    when: echo_scarf and past('ninja_scarf')
    at: airlock
    text:
      - The ninja's scarf has been washed, and hung out on the aerial to dry. All day the man who collects the mooring fees at <gate> walks up and down past your berth, with his satchel, frowning. At five he lets it to somebody else, and you have to shout.
      - earn: 90
        for: mooring fees, refunded in confusion

  echo_bare_stall:
    title: Everything Must Go
    pool: echo_port
    weight: 5
    when: fresh('stripped_bare') or echo_any and past('stripped_bare')
    at: airlock
    cast: [echo_dealer]
    text:
      - There is a stall at <gate> where <who> keeps picking things up and saying that you used to have one just like it. It takes until the lavatory seat.
      - It is all there, everything that the pirates unscrewed. She has laid it out exactly as it was aboard, and it looks much nicer.
      - echo_dealer: House clearance. Some old people who'd let themselves go. Two hundred the lot.
    things: {your taps: [small], your doorknobs: [small], your photographs: [paper]}
    options:
      - label: Buy your own things back
        like: [pay her, buy it all]
        when: credits >= 200
        sense: 1
        do:
          - pay: 200
            for: our own doorknobs
          - When it is all screwed on again there is one tap over. You never find out where from, and it runs hot.
          - clear: stripped_bare
      - label: Prove that they're yours
        like: [say it is stolen, demand it back]
        roll: [mouth, eyes]
        tags: [authority, insight]
        sense: 2
        success:
          - <who> describes, without looking, what is stuck to the underside of the pilot's seat, and in what order. She asks you to take it all away at once.
          - clear: stripped_bare
        fail:
          - echo_dealer: These belonged to people with nothing to live for. You can tell from the mugs. Are you saying that's you?
          - You say that you must have been mistaken.
      - label: Just buy the photographs
        like: [buy the photos, take only the pictures]
        do:
          - pay: 5
            for: our own photographs
          - She had them in a box marked INSTANT RELATIVES. You can manage without taps.
          - biscuit: 1

  echo_bare_handles:
    title: No Handles
    pool: echo_lull
    weight: 2
    when: fresh('stripped_bare') or echo_any and past('stripped_bare')
    at: bridge
    text:
      - Since the pirates took everything that unscrewed, the whole ship has been worked with one pair of pliers. It does the taps, the doors and the throttle, and is booked by the quarter hour.
      - It is now on the far side of the bridge door, which has swung shut.
    things: {the door: [door], the square hole where the handle was: [opening, small], a toffee: [food, small]}
    options:
      - label: Turn the spindle with your teeth
        like: [bite it, force the door]
        roll: [mouth, arms]
        tags: [strength, locks]
        success: [It opens. <who> is entered in the book as a second pair of pliers., {edge: 1}]
        fail: [It opens in the end. <who> whistles on the letter S for a week., {hurt: 1}]
      - label: Cast a new handle in toffee
        like: [use the toffee, make a handle]
        do:
          - It works so well that you do the rest of the ship. In warm weather it is hard to leave a room.
          - biscuit: 1

  echo_dob_and_table:
    title: His Own Work
    pool: echo_lull_again
    weight: 2
    when: past('dob_aboard') and past('hull_hole') and played('boarders')
    at: galley
    cast: [dob]
    text:
      - You have noticed that the draught from the pirates' hole stops at night, and starts again at six. Now <who> finds out why. There is a mark on the wall, just by the worst of the gap, in the shape of a small man's back.
      - dob: Sorry. It's only that I held the lamp, when they cut it. I don't really sleep anyway. It's quite good for the spine, the suction.
    things: {the gap: [opening], a hot-water bottle: [container, small]}
    options:
      - label: Order him to bed, and take a turn yourself
        like: [take his place, send him to bed]
        sense: 1
        do:
          - It is perishing. He comes back twice to ask if you are sure, and then you hear him snore, apologetically, for eleven hours.
          - hurt: 1
          - set: dob.trust += 2
          - remember: You took his turn at the hole.
            by: dob
      - label: Make it official
        like: [give him the job, let him carry on]
        do:
          - He is given a badge that says HULL. He has never been part of anything before.
          - set: dob.trust += 1
          - edge: 1
          - remember: You made him part of the hull.
            by: dob
