# Act three, the night: a plan, a bait, and the three set pieces that get it into the trap.
scenes:
  council:
    title: The last of the light
    at: bridge
    cast: [pim, finch]
    text:
      - goal: Look it up in the guide. You will need its favourite food, and its weakness.
      - one_of:
          - - finch: Well, there's the trap, and there's the animal. It's only a matter of the preposition.
            - pim: You could invite him. Or he could chase you. Or you could do it while he's asleep, like with me and the aunts.
          - - The last bulb has begun to tick. <who> draws three plans on the back of a menu.
            - pim: They've all got a bit where you've just put a question mark.
            - finch: That will be where the animal contributes.
          - - who: Right. Does anybody know how you get a thing into a cage?
            - finch: Hospitality, pursuit or stealth. I've seen all three tried. I spoke at the funerals.
          - - pim: The needle's gone into the red bit. Is it now?
            - It is now. Everybody looks at <who>, who had been looking at everybody.
      - if: promised_head or hushed
        then:
          - pim: And when you look it up, only count what you found yourselves. Grown-ups just say things.
      - if: past('marshal_favour')
        then: Marshal Oke has answered your distress call. The whole message is “Nine hours. Stay alive.”
      - if: past('pirate_grudge')
        then: The only ship in radio range is Captain Marrable's. She asks you to leave the channel open, so that she can listen.
      - if: past('town_heroes')
        then: There is a town that thinks you do this sort of thing all the time. You try to remember how you stood.
    question: How will you get it into the trap?
    things: {the trap: [container, heavy], the guide: [paper], the last bulb: [light, fragile]}
    options:
      - label: Invite it to dinner
        like: [lure it, lay a table, set out a meal]
        do: {set: plan = 'dinner'}
      - label: Let it chase you in
        like: [run, be the bait, lead it there]
        do: {set: plan = 'chase'}
      - label: Build the trap round its bed
        like: [sneak up on it, catch it asleep, go to the nest]
        do: {set: plan = 'nest'}
    ideas:
      - label: Ask the child what she thinks it is
        like: [ask for a hint, read the guide, what is it, ask pim, help]
        stay: true
        time: 6
        do:
          - if: sure
            then:
              - pim: Honestly. It's the <beast.name>. I've known for ages. Look along the row.
            else:
              - pim: It could still be <suspects(beast)> of them. You should have looked at more things.
    then: {next: goodbyes}

  goodbyes:
    at: bridge
    cast: [pim, finch]
    text:
      - run: ties_pay
      - one_of:
          - finch: Now, bait. Apart from yourselves. What does the book say that it likes?
          - pim: You need its favourite. People are only its second favourite, or it'd have had us all by now.
          - finch: Get the bait right and it'll be in a good mood. Better mood. What shall I fetch?
          - pim: What are you putting in? It's in the guide, in the column for bait.
    question: What does it like?
    things: {the larder: [container, food], the laundry bag: [cloth], the fuse cupboard: [machine]}
    options:
      - label: Bait it with <it>
        like: [use <it> as bait, it likes <it>]
        each: "['starch', 'socks', 'wiring']"
        bet: beast.bait == it
        success:
          - cases:
              it == 'starch': <who> mashes every potato aboard, and carries the bucket past a vent.
              it == 'socks': There is a collection. <who> carries the bag past a vent, at arm's length.
              else: <who> pulls forty feet of flex out of something that you hope is the stereo, and dangles it by a vent.
          - one_of:
              - Far away, a stomach rumbles like furniture being moved.
              - The vent sucks in, and holds its breath.
              - From <den> comes a small, longing moan.
              - A moment later the grille is dripping.
          - set: baited = 1
        wrong:
          - You hold the <it> up to a vent. It is sniffed, and pushed back. Then the sniffing moves on to <who>'s wrist, and stays there.
          - pim: Never mind. You've still got you.
      - label: Use the young one
        like: [use the baby as bait, lure her with her child]
        when: baby
        sense: 4
        do:
          - It goes along happily under <who>'s arm. It thinks that this is an outing.
          - finch: She'll come. She'd come if it were a furnace. I hope we're all proud.
          - set: baited = 1; kindness -= 1
      - label: Use the dinner bell
        like: [ring the bell, call it with the bell]
        when: bell
        sense: 4
        do:
          - <who> gives it the smallest possible shake. At the other end of the ship, something sits up.
          - set: baited = 1
    then:
      cases:
        plan == 'dinner': {next: table_for_one}
        plan == 'chase': {next: knock_and_run}
        else: {next: bedroom}

  # Dinner
  table_for_one:
    title: Dinner is served
    at: galley
    text:
      - You put the trap in the galley, with a cloth on it and a candle. A string runs from the door of the trap to behind the bread bin. <who> has a napkin over one arm.
      - The last lamp in the corridor goes out. Then the doorway fills, from the top down, and stays filled. It is waiting to be seated.
      - who: Good evening. Have you booked?
    things: {the candle: [light, flammable], the napkin: [cloth], the string: [small]}
    options:
      - label: Show it to its table
        like: [play the waiter, lead it into the trap]
        roll: [mouth, skin]
        tags: [charm, lying]
        success:
          - <who> walks backwards, recommending things. It follows with its head low, and something that may be a foot is wiped on the mat.
          - set: grip += 1
        fail:
          - <who> offers to take its coat. That is not a coat.
          - hurt: 1
      - label: Lay a trail of nibbles
        like: [lure it in with food, drop bait along the floor]
        roll: [fingers, eyes]
        tags: [food, creatures]
        success:
          - Each one vanishes just as <who>'s fingers leave it. You cross the whole galley like that, a foot at a time.
          - set: grip += 1
        fail:
          - It eats faster than <who> can lay, and catches up.
          - hurt: 1
      - label: Leave this to Tolliver
        like: [let the steward do it, ask Tolliver to seat it]
        when: past('steward_aboard')
        sense: 3
        do:
          - Tolliver looks it up and down, and lends it a tie. It goes to its place like a lamb.
          - set: grip += 1
    ideas:
      - label: Say that you're fully booked
        like: [tell it there are no tables, refuse it entry, members only, say the table is reserved]
        do:
          - There is one table, says <who>, but it is being kept for somebody important. The thing shoves past and sits down at it.
          - set: grip += 1
    then: {next: under_the_cloth}
  under_the_cloth:
    at: galley
    text:
      - The front of it is in the trap. The candle has gone out. The rest of it is still arriving, and coils go by you in the dark, at knee height, then at hip height.
      - other: How much more is there?
      - It stops. About two yards are left outside, lying across the sill.
    things: {the tail: [creature, dangerous], the broom: [weapon], the hot plate: [machine]}
    options:
      - label: Pick up the tail and tuck it in
        like: [push its tail in, lift the tail into the trap]
        roll: [arms, heart]
        tags: [strength, nerve]
        success:
          - It is like making a bed with somebody in it. The tip curls round <who>'s wrist, absently, and lets go.
          - set: grip += 1
        fail:
          - There is a mouth at this end too.
          - hurt: 2
      - label: Warm the floor under it
        like: [use the hot plate, heat its tail]
        roll: [brain, fingers]
        tags: [machines, science]
        success:
          - <who> slides the hot plate up, and turns it to Simmer. The tail draws in by itself.
          - set: grip += 1
        fail:
          - The dial sticks at Sear. Something lashes out, and a corner of the trap will never be the same.
          - set: trap -= 1
    ideas:
      - label: Bring the pudding
        like: [offer dessert, serve a second course, put more food at the far end]
        do:
          - <who> posts a trifle through the bars at the far end. It shuffles up.
          - set: grip += 1; kindness += 1
    then: {next: the_bill}
  the_bill:
    at: galley
    text:
      - It has gone very quiet in there. <who> strikes a match.
      - It has found the string. It is holding it, quite delicately, and following it with its eyes. Up to the pulley. Along the shelf. Down behind the bread bin.
      - who: Will there be anything else?
    things: {the string: [small], the bread bin: [container], the pepper mill: [small]}
    options:
      - label: Pull the string
        like: [spring the trap, drop the door]
        roll: [fingers, legs]
        tags: shooting
        success:
          - The door comes down like the end of the world.
          - set: grip += 1
        fail:
          - It pulls first. <who> crosses the galley at head height, and shuts the trap by hitting it.
          - hurt: 1
      - label: Present the bill
        like: [distract it with the bill, hand it the check]
        roll: [brain, mouth]
        tags: [bargaining, paperwork]
        success:
          - It lets go of the string to take the saucer. It is still looking at the service charge when the door drops.
          - set: grip += 1
        fail:
          - It makes to leave without paying, and the door comes down on its neck. It backs in, taking a hinge with it.
          - set: trap -= 1
    ideas:
      - label: Offer it black pepper
        like: [use the pepper mill, make it sneeze, throw pepper]
        do:
          - It sneezes itself to the back of the trap, with the string still in its hand.
          - set: grip += 1
    then: {draw: sprung}

  # The chase
  knock_and_run:
    title: Run
    at: den
    text:
      - The trap is in the hold, with its mouth open. You are in <den>, three hundred feet away, on a luggage cart, with the bait in your laps and a fire extinguisher tied to the back.
      - Ahead of you the dark goes in, and out, and in.
      - who: I've just realised that we're pointing at it.
    things: {the luggage cart: [furniture], the fire extinguisher: [machine], the nest: [cloth, flammable]}
    options:
      - label: Turn the cart, then insult it
        like: [taunt it, turn round and shout at it]
        roll: [mouth, brain]
        tags: [authority, lying]
        success:
          - <who> says something about its upbringing, and gets the pin out on the last word. You have ten yards' start.
          - set: grip += 1
        fail:
          - <who> is still working up to it when you notice that the breathing is now coming from behind the handlebar. You leave without a start.
          - hurt: 1
      - label: Fire up, and turn on the move
        like: [set off the extinguisher, drive off now]
        roll: [fingers, eyes]
        tags: piloting
        success:
          - You go once round the nest, on two wheels, through its legs and out of the door. It has to untie itself.
          - set: grip += 1
        fail:
          - You hit it squarely. It is like driving into a wet haystack, and the bounce is what gets you going the right way.
          - hurt: 1
      - label: Let Dob be the one to wake it
        like: [send Dob, ask Dob to wake it up]
        when: past('dob_aboard')
        sense: 3
        do:
          - Dob goes up and says that he's ever so sorry to bother it. He passes you at the first corner, on foot.
          - set: grip += 1
    ideas:
      - label: Steal its pillow
        like: [take something from the nest, grab its things, throw something at it]
        do:
          - It had not known that it could be so angry. It comes after you without looking where it's going.
          - set: grip += 1; kindness -= 1
    then: {next: long_corridor}
  long_corridor:
    at: bunks
    text:
      - The cabin doors go by like a stick along railings. Behind you the lamps are bursting, one after another, and it is running on the floor, the walls and the ceiling.
      - Then the noise stops. The corridor behind is empty.
      - other: We've lost it!
      - who: We don't want to lose it. Where does that duct come out?
      - It comes out just ahead.
    things: {the duct: [opening, dangerous], the stairs: [opening], a mattress: [cloth]}
    options:
      - label: Lie flat, and go under it
        like: [duck, slide underneath it]
        roll: [skin, legs]
        tags: [nerve, ducts]
        success:
          - Teeth go over you for what seems like a long time, like the roof of a tunnel. Then it is behind again, and furious.
          - set: grip += 1
        fail:
          - Nearly all of <who> is flat enough.
          - hurt: 2
      - label: Take the stairs
        like: [turn down the stairs, swerve away]
        roll: [arms, eyes]
        tags: [piloting, climbing]
        success:
          - <who> hooks the banister with one arm. You touch three of the steps.
          - set: grip += 1
        fail:
          - You touch all of the steps. The bag of spare bolts for the trap goes on ahead, and is not seen again.
          - set: trap -= 1
      - label: Let the bent keel take you left
        like: [let the cart drift, veer left]
        when: past('bent_keel')
        sense: 3
        do:
          - Nothing has rolled straight on this ship since the crash. The cart swerves by itself, and the jaws shut on where any sensible cart would have been.
          - set: grip += 1
    ideas:
      - label: Stuff the mattress in the duct
        like: [block the duct, throw the mattress, use the mattress as a shield]
        do:
          - It comes out wearing the mattress, and does the next stretch by smell.
          - set: grip += 1
    then: {next: cat_flap}
  cat_flap:
    at: hold
    text:
      - The hold. The trap. The plan is that you go in at the big door, and out by the little one at the back, and it doesn't.
      - The extinguisher coughs, and dies. You roll on, more and more slowly, with its breath lifting your collars.
      - who: Did anybody unlock the little one?
    things: {the little door: [door], the cargo hook: [heavy], the empty extinguisher: [heavy, weapon]}
    options:
      - label: Pick the lock in passing
        like: [unlock the little door, open the back of the trap]
        roll: [fingers, brain]
        tags: locks
        success:
          - <who> has a second and a half, and doesn't need the half. You shoot out of the back, and both doors slam.
          - set: grip += 1
        fail:
          - You leave by the little door without its being opened. The big one drops behind the thing, so that is something.
          - set: trap -= 1
      - label: Jump for the cargo hook
        like: [grab the hook, leap off the cart]
        roll: [legs, arms]
        tags: [climbing, running]
        success:
          - You go up in a bunch, like bananas. The cart goes in, the thing goes in after it, and the door comes down.
          - set: grip += 1
        fail:
          - <who> misses, and is used as a doormat. But it is going too fast to stop, and the trap bangs shut on it.
          - hurt: 1
    ideas:
      - label: Stop dead, and duck
        like: [brake, slam on the brakes, jump off, dive aside]
        do:
          - It has no brakes, never having needed any. It goes over you and into the trap like a letter.
          - set: grip += 1
    then: {draw: sprung}

  # The nest
  bedroom:
    title: Not a sound
    at: den
    text:
      - if: baited
        then: You leave what it wants at its bedside, and wait for the happy noises to turn to snores.
        else: It goes to bed hungry, and is a long time dropping off.
      - Then you carry the trap into <den> in eleven pieces, in your stockinged feet.
      - It is a hill in the dark. Each time it breathes in, the door swings shut.
      - who: Floor first. It's lying where the floor goes.
    things: {the floor of the trap: [heavy], the bedding: [cloth], a feather: [small]}
    options:
      - label: Slide it under, between breaths
        like: [push the floor under it, slip the steel beneath it quietly]
        roll: [arms, eyes]
        tags: [strength, stealth]
        success:
          - It rises an inch with every snore. Forty snores, and the floor is in.
          - set: grip += 1
        fail:
          - <who> loses count, and spends a breath underneath.
          - hurt: 1
      - label: Tickle it until it rolls over
        like: [tickle it, make it turn over]
        roll: [fingers, heart]
        tags: creatures
        success:
          - It mumbles, and turns over on to the steel, with all its feet in the air.
          - set: grip += 1
        fail:
          - It rolls the other way, across the roof of the trap, and then back. The roof is now a dish.
          - set: trap -= 1
      - label: Have Ennit murmur to it
        like: [ask Ennit to talk to it, let the interpreter move it]
        when: past('ennit_aboard')
        sense: 3
        do:
          - Ennit tells it, in something like its own tongue, of a firm yet yielding sleep surface, available to its immediate left. It moves over.
          - set: grip += 1
    ideas:
      - label: Say “Move over”
        like: [tell it to budge up, nudge it, tell it that it's snoring, elbow it]
        do:
          - <who> says it in the voice of somebody married for thirty years. It moves over.
          - set: grip += 1
    then: {next: teddy}
  teddy:
    at: den
    text:
      - Three walls are up when it has a bad dream. It whimpers. An arm comes out, feels about, finds <who>, and gathers <who> in under its chin.
      - who: Don't. Anybody. Do anything.
      - It is very warm in there. Its heart goes about once a minute. With each beat, the arm gets a little tighter.
    things: {the arm: [creature, dangerous], a bolster: [cloth], the grease gun: [small]}
    options:
      - label: Breathe out, and slither
        like: [wriggle free, squeeze out of its arms]
        by: who
        roll: [skin, legs]
        tags: [ducts, vacuum]
        success:
          - <who> comes out at the bottom, leaving it a boiler suit to cuddle.
          - set: grip += 1
        fail:
          - Something goes click in <who>'s chest. After that there is just room.
          - hurt: 2
      - label: Sing it a lullaby
        like: [sing it to sleep, soothe it]
        roll: [mouth, heart]
        tags: [charm, creatures]
        success:
          - <who> only knows the one about the bough breaking. The arm goes slack on “cradle and all”.
          - set: grip += 1; kindness += 1
        fail:
          - It lets go in order to cover its ears, and puts an elbow through the wall that you had just finished.
          - set: trap -= 1
    ideas:
      - label: Swap yourself for the bolster
        like: [give it the bolster, use a pillow, give it a teddy]
        do:
          - It takes the bolster, and squeezes. You all watch the stuffing come out at both ends.
          - set: grip += 1
    then: {next: last_bolt}
  last_bolt:
    at: den
    text:
      - The roof is on. The door is hung. There is one bolt to go, and <who> has it, and is feeling for the hole by the light of a round yellow lamp.
      - who: Hold that steady, whoever's got it.
      - other: I thought you had it.
      - The lamp blinks. It has been open for some time.
    things: {the bolt: [small], the eye: [creature], the spanner: [weapon, small]}
    options:
      - label: Do it up, very fast
        like: [tighten the bolt quickly, finish the trap]
        roll: [fingers, brain]
        tags: [machines, locks]
        success:
          - Eleven turns. It lets you get to ten before it moves, out of what you can only think is curiosity.
          - set: grip += 1
        fail:
          - The bolt goes tinkling away. <who> shuts the door with the spanner through the hasp, and hopes.
          - set: trap -= 1
      - label: Stare it down
        like: [look it in the eye, stare back]
        roll: [eyes, heart]
        tags: [nerve, authority]
        success:
          - You can see yourself in it, quite small, doing up a bolt. It looks away first.
          - set: grip += 1
        fail:
          - <who> gets the bolt in, but blinks, and it has a piece of ear through the bars.
          - hurt: 1
    ideas:
      - label: Tell it that this is a dream
        like: [say go back to sleep, shush it, you're dreaming, cover its eye]
        do:
          - The eye thinks about it, and half closes. It is only the click of the bolt that gives you away.
          - set: grip += 1
    then: {draw: sprung}

routines:
  # Each tie is worth something now, if it has been looked after.
  ties_pay:
    - each: tied('guardian')
      then:
        - if: pim.trust >= 2
          then:
            - <pim> ties her own luggage label to <it>'s buttonhole.
            - pim: It's so you get sent back.
            - set: grip += 1
          else: <pim> asks <it> who she belongs to if this doesn't work. <it> has no idea.
    - each: tied('snap')
      then:
        - if: pim.trust >= 2
          then:
            - pim: <it>, watch its shoulders. They go just before it does. It's how I always beat you.
            - set: grip += 1
          else: <pim> has <it> sign something, leaving her the boots.
    - each: tied('pupil')
      then:
        - if: finch.trust >= 2
          then:
            - finch: Go for its left, <it>. They're all slow on the left. It was week six. You had a cold.
            - set: grip += 1
          else: <finch> starts to tell <it> something useful, and decides that it wouldn't go in.
    - each: tied('reader')
      then:
        - if: major.alive
          then: The Major takes off her hat, and puts it on <it> at the second attempt.
          else: <it> puts the Major's book inside a shirt, over the heart. It is a thick book.
        - set: grip += 1
    - each: tied('sitter')
      then:
        - if: gardener.alive and marrow
          then:
            - The old man has cut the marrow's stalk into a cudgel for <it>. He says that she would want to help.
            - set: grip += 1
          else: <it> fills the marrow's hot-water bottle, from habit, and then stands holding it.
    - each: tied('tipped')
      then:
        - if: hushed and not owned_up
          then: <it> can feel that twenty credits through the cloth of a pocket, and can't look at anybody.
          else:
            - <it> folds the twenty credits into a wedge, and stops the trap from rattling with it.
            - set: grip += 1
    - each: tied('dumplings')
      then:
        - <it> puts on the cook's spare apron, and ties it with a double knot. Nobody laughs.
        - set: grip += 1
