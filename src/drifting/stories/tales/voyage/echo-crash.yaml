# Echoes of the village in the bog: what they mended, what they bent, and what they call you.
vars:
  echo_bud: 0
  echo_keel: 0
  echo_thief: 0
  echo_godchildren: 0

scenes:
  echo_hull_bud:
    title: New Growth
    pool: echo_lull
    weight: 4
    when: fresh('living_hull') or echo_any and past('living_hull')
    at: airlock
    text:
      - The patch that the villagers put on the ship has a lump on it, as big as a suitcase. <who> holds a torch behind it.
      - There is something curled up inside. It has a blunt nose and two little fins. It has, very small, a dent in exactly the place where <ship> has one.
      - who: Oh, no. We can't afford the one we've got.
    things: {the bud: [plant, fragile], the torch: [light], the shears: [weapon]}
    options:
      - label: Keep it warm, and let it come
        like: [let it grow, look after it]
        sense: 1
        do:
          - You tie a hot-water bottle to it. When the engine turns over, it kicks.
          - set: echo_bud = 'kept'
          - log: The ship is expecting.
      - label: Prune it, for the good of the hull
        like: [cut it off, use the shears]
        do:
          - It comes away with a small sigh. The rest of the patch thickens at once, and is never so much as scratched again; but it doesn't flower that year.
          - set: echo_bud = 'pruned'; hull.broken = 0
          - edge: 1
    ideas:
      - label: Sing to it
        like: [talk to the bud, hum a lullaby, stroke it]
        do:
          - Two tiny navigation lights come on, a red and a green, and slowly go out again.
          - set: echo_bud = 'kept'
          - biscuit: 1

  echo_hull_calf:
    title: A Tender
    pool: echo_port_again
    weight: 4
    when: echo_bud == 'kept' and past('living_hull')
    at: airlock
    cast: [echo_dealer]
    text:
      - The bud drops off the hull as you come in to <gate>. It falls a little way, and coughs, and there is a spark. Then a ship the size of a bath comes wobbling after you, and tries to dock with everything.
      - By noon it is tucked in under the fuel line, feeding. A crowd has gathered.
      - echo_dealer: I'll give you five hundred. It'd have a good home, giving rides. Round and round, on a pole. They soon stop pulling.
    things: {the little ship: [creature, machine], the fuel line: [container], the pole: [heavy]}
    options:
      - label: Sell it
        like: [take the money, accept her offer]
        do:
          - earn: 500
            for: a very small ship
          - It goes off on a rope, quite trustingly. When you leave, <ship> takes three goes to start, and no fault is ever found.
          - set: echo_bud = 'sold'
          - log: Sold the ship's calf to a fair.
            as: worst
      - label: Register it as a lifeboat
        like: [keep it, adopt the little ship]
        do:
          - pay: 40
            for: registering a lifeboat
          - The form asks for its builder, and you put the name of the ship. It follows about ten yards astern from then on, and hides behind you from comets.
          - set: echo_bud = 'calf'
          - biscuit: 2
          - log: The ship has had a lifeboat. Both doing well.
            as: best

  echo_hull_calf_fetches:
    pool: echo_note
    weight: 6
    when: echo_bud == 'calf' and past('living_hull')
    at: airlock
    text:
      - The ship's calf has learnt to fetch. On the way in to <gate> it brings you a spanner, a frozen glove, and a navigation buoy, which you make it put back. Then it is gone for an hour, and returns with a surveyor who has been floating out there since Tuesday. There is a reward.
      - earn: 280
        for: one surveyor, retrieved

  echo_hull_heals:
    pool: echo_note
    weight: 7
    when: past('living_hull') and past('hull_hole')
    at: hold
    text:
      - At <gate> you go to tighten the table over the pirates' hole, and can't find the bolts. The villagers' patch has sent a runner the whole length of the ship, and met it.
      - The graft has taken. The hole is gone, and the table, after ninety years as furniture, has put out a leaf. It is the kind that seats two more.
      - clear: hull_hole
      - log: The hull has healed over the table.

  echo_hull_crop:
    pool: echo_note
    weight: 2
    when: past('living_hull') and echo_bud in [0, 'pruned']
    at: airlock
    text:
      - The living patch on your hull has fruited. They are hexagonal, with a thread down the middle, and when ripe they are exactly three-eighths of an inch. A chandler at <gate> takes the whole crop, and asks if you could do washers.
      - earn: 130
        for: nuts

  echo_keel_left:
    title: A Leaning
    pool: echo_lull
    weight: 4
    when: fresh('bent_keel') or echo_any and past('bent_keel')
    at: galley
    text:
      - Since the bog, everything aboard <ship> has tended to the left. Soup has a deep end. Anything that you lose is in the same corner by morning, and so, lately, is <who>.
      - Today the corner has a marble in it, three socks, a letter that should have been posted, and a screw that looks important.
    things: {the corner: [container], the screw: [small], the soup: [food]}
    options:
      - label: Shift everything heavy to the right
        like: [balance the ship, move the weight]
        roll: [arms, legs]
        tags: strength
        success:
          - It takes the stove, the spare anchor and the encyclopaedia. The soup comes level. You all fall over.
          - set: echo_keel = 'trimmed'
          - edge: 1
        fail:
          - You get the stove to the top of the slope, and turn round for the encyclopaedia.
          - hurt: 1
          - set: echo_keel = 'leaning'
      - label: Saw a bit off all the right legs, and get used to it
        like: [live with it, shorten the furniture]
        do:
          - The furniture is soon done. In port you can now be told from other crews by the way that you go round things.
          - set: echo_keel = 'leaning'
          - biscuit: 1

  echo_keel_swerve:
    pool: echo_note
    weight: 5
    when: echo_keel and past('bent_keel')
    at: bridge
    text:
      - if: echo_keel == 'leaning'
        then:
          - Control at <gate> tells you to hold a dead straight course, and <who> does, so the bent keel takes you off in a long curve to the left. A runaway ore barge goes through the place where any decent ship would have been.
          - You are given an award for seamanship. The presentation is held slightly to the left of the platform.
          - earn: 200
            for: an award for seamanship
          - log: Saved by the bent keel.
        else:
          - Coming in to <gate>, the stove breaks its lashings and goes home to the left, followed by the encyclopaedia in alphabetical order. They hit the frame together. There is a groan from one end of the keel to the other, and a click, like a back.
          - The ship flies straight. It feels like showing off.
          - clear: bent_keel

  echo_keel_yard:
    title: The Rack
    pool: echo_port
    weight: 2
    when: fresh('bent_keel') or echo_any and past('bent_keel')
    at: engine
    cast: [echo_fitter]
    text:
      - It takes you three passes to hit <gate>. The shipwright has watched all of them, with a sandwich.
      - echo_fitter: That's a bog, that is. I can put her on the rack for two-twenty. Or there's the old way, where you find something solid and hit it just as hard from the other side.
    things: {the rack: [machine, heavy], the harbour wall: [heavy], his sandwich: [food]}
    options:
      - label: Put her on the rack
        like: [pay for the repair, straighten the keel]
        when: credits >= 220
        sense: 1
        do:
          - pay: 220
            for: straightening the keel
          - You are advised to wait in the café, and to have the radio on. She comes back four inches longer.
          - clear: bent_keel
      - label: Try the old way
        like: [ram the wall, crash it straight]
        roll: [eyes, fingers]
        tags: piloting
        risk: the hull
        success:
          - <who> picks a spot on the harbour wall, and has a really good accident. The shipwright lays a ruler along her, and goes away without speaking.
          - clear: bent_keel
          - log: Crashed the ship straight.
        fail:
          - She pulls to the left at the last moment, and you hit it with the same side.
          - set: hull.broken = 1
      - label: Go on aiming a bit to the right
        like: [leave it bent, do nothing]
        do: It has got you this far. It is only a matter of wanting to go somewhere else.

  echo_thief_parcel:
    title: The Rest of It
    pool: echo_lull
    weight: 5
    when: fresh('word_for_thief') or echo_any and past('word_for_thief')
    at: airlock
    text:
      - A bundle of reeds has been following you from port to port, and <who> has at last undone it. It is from the village in the bog, where your name now means thief.
      - Inside is a small wooden handle, worn very smooth. The label has been copied out of a catalogue. It says, “You appear to have left this behind. The item will not work without it.”
      - They have paid the postage.
    things: {the handle: [small], the label: [paper], the reeds: [plant]}
    options:
      - label: Send it back, with all that you can spare
        like: [pay them back, send money]
        when: credits >= 80
        do:
          - pay: 80
            for: what we owed the village
          - It takes a long time to word the note. In the end you put “Returned, with apologies. The fault was in the customer.”
          - set: echo_thief = 'repaid'
      - label: Send it back, with your best spanner
        like: [send a gift, give them a tool]
        sense: 1
        do:
          - It is the adjustable one, that everybody fights over. You have nothing else that is worn so smooth.
          - set: echo_thief = 'repaid'
          - edge: -1
      - label: Put it in a drawer
        like: [keep the handle, ignore it]
        do:
          - It is just too long for the drawer, which will never quite shut again.
          - set: echo_thief = 'kept'

  echo_thief_word:
    pool: echo_note
    weight: 5
    when: echo_thief and past('word_for_thief')
    at: airlock
    text:
      - if: echo_thief == 'repaid'
        then:
          - A linguist stops you at <gate>. She is just back from the bog, and thought that you would like to know that the word has shifted. Your name now means a person who takes a very long time to bring something back. They use it of the spring.
          - clear: word_for_thief
          - biscuit: 1
          - log: We no longer mean thief.
        else:
          - The village's word for thief has got out, and is catching on. At <gate> a woman whose bag has been snatched runs down the dock screaming your name, and you make the mistake of saying “Yes?”
          - pay: 120
            for: somebody else's handbag

  echo_godchildren_cards:
    title: Many Happy Returns
    pool: echo_lull
    weight: 4
    when: fresh('godchildren') or echo_any and past('godchildren')
    at: galley
    text:
      - It has just been borne in on <who> that all your godchildren in the bog hatched on the same day, and that they count birthdays by the month.
      - There are seventy-two of them. They have sent a drawing each. In every one the ship is shown sitting on a nest.
    things: {the drawings: [paper], the tape recorder: [machine], the stamps: [paper, small]}
    options:
      - label: Send them a Credit each
        like: [send money, give them presents]
        when: credits >= 72
        do:
          - pay: 72
            for: birthdays
          - It takes all the tape on the ship. You are told later that they had no idea what they were, and have planted them.
          - set: echo_godchildren = 'coins'
          - biscuit: 2
      - label: Send them a recording of the engine
        like: [record the engine, send a tape]
        sense: 2
        do:
          - You do twenty minutes of it idling, and <who> says “Night night” at the end, gruffly.
          - set: echo_godchildren = 'tape'

  echo_godchildren_hum:
    pool: echo_note
    weight: 5
    when: echo_godchildren and past('godchildren')
    at: engine
    text:
      - A tape from your godchildren is waiting at <gate>. It is all of them together, humming your engine, as they do. But every ninth beat they put in a little cough, and then somebody very small says a word that means “poorly”.
      - You take the cover off the ninth bearing, feeling foolish. It comes apart in your hand. The makers are so anxious that you should not mention this that they overhaul the whole engine, and pay for lunch.
      - set: engines.broken = 0
      - earn: 150
        for: not mentioning a bearing
      - log: The godchildren heard what was wrong with the engine.

  echo_ennit_and_steward:
    title: After You
    pool: echo_lull_again
    weight: 4
    when: past('ennit_aboard') and past('steward_aboard')
    at: galley
    cast: [ennit, tolliver]
    text:
      - Your two politest lodgers have met in the galley doorway. To judge by the dust, it was some time yesterday.
      - tolliver: After you. I am staff.
      - ennit: The customer always comes first! This offer cannot be withdrawn.
      - tolliver: I can keep this up for ninety years. I mention it only because the other party has begun to dry out.
    things: {the doorway: [opening], the tea trolley: [furniture]}
    options:
      - label: Tell each, privately, that the other is royalty in disguise as a servant
        like: [trick them, lie to both]
        do:
          - Each sees that the kind thing is to play along and go first. They meet in the middle with a clang, and are friends for life.
          - set: ennit.trust += 1; tolliver.trust += 1
      - label: Push them both through with the trolley
        like: [shove them, use the trolley]
        do:
          - They thank you at the same moment, and each begs the other to go on. You take the trolley away, with the cake on it.
          - heal: 2
