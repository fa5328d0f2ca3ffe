# Act one: the crew split up to get the air out of things. `hauls` counts the parties that managed it.
# The parties play at once, so a scene is left out if its passenger is already with another.
routines:
  haul:
    - set: short -= 10; hauls += 1

scenes:
  tyres:
    pool: in_hold
    cast: [bass]
    text:
      - The hold has a consignment of tractor tyres, inflated on <port>. The air in them is terrible, but it is air.
      - bass: I could sit on them, if it'd help. I've been told that I'm good at it.
    things: {the tyres: [heavy, container], a hairpin: [small], a hose: [machine]}
    options:
      - label: Tread them like grapes
        like: [stamp on the tyres, squeeze the air out]
        roll: [legs, skin]
        tags: [climbing, strength]
        success:
          - <who> and <bass> go round and round with their trousers rolled up.
          - bass: It's a cheeky little air.
          - run: haul
        fail:
          - <bass> sits down at one end, and <who> is delivered to the ceiling.
          - hurt: 1
      - label: Bleed each valve with a hairpin
        like: [let the tyres down slowly, open the valves]
        time: 8
        do:
          - It is slow, and half of it gets away up <who>'s sleeve.
          - bass: I'll just watch, then.
          - set: short -= 5
    ideas:
      - label: Run over them with the forklift
        like: [squash them with something heavy, use the forklift, drop a crate on them]
        do:
          - The stack lets go with a noise that <bass> identifies as a low F, and most of it goes up the hose.
          - run: haul

  lifejackets:
    pool: in_hold
    cast: [diver]
    text:
      - Here are sixty life jackets, which <company> bought for the wrong kind of ship. Each has a little cylinder and a red cord.
      - <diver>, who used to dive for pearls, has come along to disapprove.
      - diver: I never held with them. They stop you going down.
    things: {the life jackets: [cloth], the red cords: [small], the whistles: [small]}
    options:
      - label: Unpick the cylinders
        like: [take the cylinders off, remove the gas canisters]
        roll: [fingers, eyes]
        tags: [locks, machines]
        success:
          - <who> and <diver> shell them into a basin like peas.
          - diver: I do like a job you can chat over.
          - run: haul
        fail:
          - One goes off and sets off the rest. <who> is in the middle. The whistles are the worst part.
          - hurt: 1
      - label: Hose on, pull every cord, and run
        like: [inflate all the life jackets, pull the cords]
        roll: [legs, arms]
        tags: running
        success:
          - <who> is out of the door with <diver> under one arm as the hold turns orange behind them.
          - diver: Again!
          - run: haul
        fail:
          - <who> is found pressed against the porthole, unable to drown.
          - set: short -= 5
    ideas:
      - label: Keep one on
        like: [wear a life jacket, put one on, inflate one for myself]
        do:
          - <who> feels unsinkable, and does the other fifty-nine with great confidence and limited reach.
          - set: short -= 5
          - edge: 2

  trunk:
    pool: in_hold
    cast: [sec]
    text:
      - There is a cylinder in a locked trunk. The trunk is marked with a skull and the words MUM'S, KEEP OUT.
      - sec: That belongs to the euphonium's mother. I would not, personally. She was in demolition.
    things: {the trunk: [container, heavy, dangerous], the padlock: [small], the stairs: [opening]}
    options:
      - label: Pick the padlock
        like: [pick the lock, open the trunk carefully]
        roll: [fingers, brain]
        tags: locks
        risk: Mum
        success:
          - <who> snips a wire that has no business being there, lifts out the cylinder, and leaves a note for Mum.
          - run: haul
        fail:
          - Mum has thought of that.
          - sec: I shall put ‘misadventure’.
          - hurt: 2
      - label: Drop it down the stairs
        like: [smash the trunk open, throw it downstairs]
        roll: [arms, skin]
        tags: strength
        success:
          - It takes three flights. The trunk goes off on the second landing, and the cylinder rolls to <who>'s feet.
          - run: haul
        fail:
          - The cylinder leaves by itself and goes to visit the passengers. It is half empty when they get it cornered.
          - set: short -= 5
      - label: Admire Mum's wiring, and undo it
        like: [disarm the booby trap, defuse it]
        needs: [explosives, locks]
        sense: 3
        do:
          - It is lovely work, finished in blanket stitch. <who> has it open in a minute.
          - run: haul
    ideas:
      - label: Knock, and say please
        like: [ask nicely, ask mum, say the magic word]
        do:
          - The lock clicks. A recorded voice says that that wasn't so hard, was it.
          - run: haul

  wrap:
    pool: in_hold
    cast: [tycoon]
    text:
      - First class, in the person of <tycoon>, is shipping a marble statue of himself, in eleven miles of bubble wrap.
      - tycoon: Each of those bubbles is Swiss. If he arrives chipped, I shall know whom to ruin.
    things: {the statue: [heavy, fragile], the bubble wrap: [cloth], a mangle: [machine]}
    options:
      - label: Put it through the mangle
        like: [crush the bubble wrap, pop it all at once]
        roll: [arms, legs]
        tags: [strength, machines]
        success:
          - It sounds like a small war. The statue, unwrapped, turns out to be nude and generous. <tycoon> has no further remarks.
          - run: haul
        fail:
          - <who> forgets to take the statue out first.
          - tycoon: That was my nose.
          - set: short -= 5; tycoon.trust -= 1
      - label: Let him pop one
        like: [get him to pop the bubbles, hand him the bubble wrap]
        roll: [mouth, eyes]
        tags: [insight, charm]
        success:
          - tycoon: Childish.
          - He pops another. When <who> leaves he is on his knees by the intake with his tie off, happier than he has ever been.
          - run: haul
          - set: tycoon.trust += 2
        fail:
          - He pops it, and invoices you for the bubble.
    ideas:
      - label: Roll about on it
        like: [jump on the bubble wrap, pop all the bubbles, lie on it and roll]
        do:
          - It is undignified and extremely thorough. <who> would have done it even with no emergency.
          - run: haul

  crisps:
    pool: in_stores
    cast: [kid]
    text:
      - The stores hold nine thousand bags of crisps. <who> has always said that they were mostly air.
      - kid: Can I help, I'm really good at crisps, do we have to eat them as well?
    things: {the crisps: [food], the bass drum: [heavy], a funnel: [small]}
    options:
      - label: Open them one by one, into a funnel
        like: [open the crisp packets, empty the bags carefully]
        roll: [fingers, heart]
        tags: [food, nerve]
        success:
          - <who> was right. The ship will smell of prawn cocktail for the rest of its life.
          - run: haul
        fail:
          - Neither of you can bear to waste the crisps, and you fall behind.
          - kid: I feel a bit salty.
          - set: short -= 5
      - label: Roll the bass drum over the lot
        like: [crush the crisps, burst all the bags at once]
        roll: [arms, eyes]
        tags: strength
        success:
          - <kid> rides on top. The whole pallet goes in one crunch.
          - kid: That's the best thing that's ever happened.
          - run: haul
          - set: kid.trust += 1
        fail:
          - It sounds exactly like a hull breaking up. The screaming uses all that you gained.
    ideas:
      - label: Tell the band that the crisps are free
        like: [give out the crisps, let the band eat them, hand them round]
        do:
          - The pallet is gone in four minutes, every bag opened next to the intake. You could not have done it with machinery.
          - run: haul

  welding:
    pool: in_stores
    cast: [juno]
    text:
      - The welding set has two cylinders. One is oxygen and one is very much not, and both have been painted magnolia.
      - juno: Who did that to you, boys? Was it for a party?
    things: {the left cylinder: [container, dangerous], the right cylinder: [container, dangerous], the paint: [flammable]}
    options:
      - label: Read the threads on the valves
        like: [inspect the cylinders, check the fittings]
        roll: [eyes, brain]
        tags: [machines, science]
        success:
          - <who> picks the left one, and is nearly sure, and then is alive.
          - run: haul
        fail:
          - The tank has to be burped. <juno> does it over her shoulder, in silence.
          - set: juno.trust -= 1
      - label: Take a sip of each
        like: [sniff the gas, taste each one]
        roll: [skin, heart]
        tags: [food, nerve]
        success:
          - <who> points to the one that didn't taste of garlic.
          - juno: Don't copy that, boys.
          - run: haul
        fail:
          - It was the other one. <who> is kept away from sparks for a bit.
          - hurt: 2
          - set: short -= 5
    ideas:
      - label: Scratch off the paint
        like: [scrape the paint, look under the paint, check the original colour]
        do:
          - Under the magnolia is avocado. Under the avocado, at last, is the word OXYGEN.
          - run: haul

  candles:
    pool: in_stores
    cast: [hild]
    text:
      - At the back of the stores is a crate of oxygen candles that expired before <who> was born. They are sweating.
      - hild: We had these down the pit. One in three gives you air. I'll be behind this door.
    things: {the candles: [dangerous, flammable], the crate: [container], the lid: [heavy]}
    options:
      - label: Light them one at a time
        like: [light the candles carefully, try each candle]
        roll: [fingers, heart]
        tags: [explosives, nerve]
        success:
          - Every third one works. <who> enjoys none of them.
          - hild: You didn't flinch till after. That's the right order.
          - run: haul
        fail:
          - One of them has turned into an ordinary candle, and so has the crate.
          - hurt: 1
      - label: Light the lot and sit on the lid
        like: [light them all, set off the whole crate]
        roll: [skin, arms]
        tags: strength
        success:
          - The crate crosses the room twice with <who> on it, pouring out oxygen.
          - run: haul
        fail:
          - The lid and <who> part company at the ceiling.
          - hild: Aye, that's the other two.
          - hurt: 2
          - set: short -= 5
      - label: Sort the good ones by smell
        like: [pick out the good candles, sniff them]
        needs: [explosives, science]
        sense: 3
        do:
          - <who> goes through them like a greengrocer.
          - hild: You're wasted above ground.
          - run: haul
    ideas:
      - label: Ask her how they told them apart
        like: [ask the conductor, ask how miners did it, ask her for help]
        do:
          - hild: You lick the end. Thirty year, and you're the first that's asked.
          - run: haul
          - set: hild.trust += 1

  dentist:
    pool: in_stores
    when: not seen('trunk')
    cast: [sec]
    text:
      - There are six unmarked cylinders on the shelf. Three are oxygen, and three are the stuff that makes people giggle at the dentist's. You buy both from one man.
      - sec: I have no sense of humour, if that is of any assistance.
    things: {the cylinders: [container], the shelf: [furniture], the invoice: [paper]}
    options:
      - label: Test them on <sec>
        like: [make the secretary breathe it, try the gas on him]
        roll: [eyes, heart]
        tags: [insight, medicine]
        success:
          - At the second, fourth and fifth, one corner of his moustache lifts. You take the others.
          - sec: I apologise for that outburst.
          - run: haul
        fail:
          - He shows no sign at all, and you put in the wrong three. An hour later he says “Lungs!” and has to lie down.
          - set: short -= 5
      - label: Test them yourself, with a straight face
        like: [try the gas myself, sniff each cylinder]
        roll: [heart, skin]
        tags: nerve
        success:
          - <who> thinks about the ship's mortgage, and sorts them without a flicker.
          - run: haul
        fail:
          - The position is as grave as ever. <who> has never heard anything so funny.
          - edge: -2
          - set: short -= 5
    ideas:
      - label: Check the invoice
        like: [read the invoice, look at the serial numbers, weigh the cylinders]
        do:
          - The numbers are on it. <sec> looks at <who> with something like love.
          - run: haul
          - set: sec.trust += 1

  powder:
    pool: in_laundry
    when: not seen('welding')
    cast: [juno]
    text:
      - The washing powder says NOW WITH ACTIVE OXYGEN. There is half a ton of it, for the band's shirts.
      - juno: Could you get that out for them, my big clean girl? On a boil wash? They'd have to hold your door.
    things: {the washing powder: [container], the washing machine: [machine, heavy], the shirts: [cloth]}
    options:
      - label: Cook it out by degrees
        like: [heat the powder slowly, extract the oxygen]
        roll: [brain, fingers]
        tags: [science, food]
        success:
          - The tank fills with the scent of spring meadows. Everyone feels fresher, and no safer.
          - run: haul
        fail:
          - <who> makes a different gas.
          - juno: Spit it out, girl. Not you.
          - hurt: 1
      - label: Boil wash, and hold the door shut
        like: [run the washing machine, put it on a hot wash]
        roll: [arms, skin]
        tags: strength
        success:
          - The machine walks <who> twice round the laundry, like a keen aunt at a wedding, and delivers.
          - run: haul
        fail:
          - It takes a while to find <who> in the foam.
          - set: short -= 5
    ideas:
      - label: Pick the programme for delicates
        like: [read the instructions, use the gentle cycle, ask the washing machine]
        do:
          - juno: Oh, she likes being asked.
          - It comes off in a slow, steady fizz, and none is spilt.
          - run: haul
          - set: juno.trust += 1

  mattresses:
    pool: in_laundry
    when: not seen('candles')
    cast: [hild]
    text:
      - The spare mattresses are inflatable. Some were done with a pump, and some by the trombones, after a curry.
      - hild: You'll want to know which. I'm saying no more.
    things: {the mattresses: [furniture, container], the foot pump: [machine], a clothes peg: [small]}
    options:
      - label: Sniff each one
        like: [smell the mattresses, find the clean ones]
        roll: [eyes, skin]
        tags: [food, searching]
        success:
          - <who> learns a great deal about the trombones, and comes away with nine good mattresses.
          - run: haul
        fail:
          - The first one is the vindaloo.
          - hild: Head between your knees. It passes.
          - edge: -2
      - label: Take the lot
        like: [use all the mattresses, let them all down]
        do:
          - It is like breathing a waiting room. It does count, though only about half.
          - set: short -= 5
    ideas:
      - label: Make the trombones identify their own
        like: [ask the trombones, make them own up, fetch whoever blew them up]
        do:
          - They file past, and each stops sadly at his own. One asks for a moment alone with it.
          - run: haul

  balloons:
    pool: in_laundry
    when: not seen('tyres')
    cast: [bass]
    text:
      - Somebody has hidden three hundred balloons in the drying cupboard. They say CHAMPIONS.
      - bass: They're for Saturday. We do them every year, off a cylinder. It's the same ones, we've never needed them.
    things: {the balloons: [fragile], the drying cupboard: [container], a safety pin: [small]}
    options:
      - label: Untie every knot, so that they can be used again
        like: [let the balloons down gently, undo the balloons]
        roll: [fingers, heart]
        tags: [locks, nerve]
        success:
          - <bass> smooths each one flat and puts it back in the box.
          - bass: You never know.
          - run: haul
          - set: bass.trust += 1
        fail:
          - The ninth gets away and goes round the room, and the cupboard stampedes.
          - set: short -= 5
      - label: Shut yourself in with the pin
        like: [pop the balloons, burst them all]
        roll: [skin, legs]
        tags: [fighting, dark]
        success:
          - It is over in forty seconds. <who> comes out deaf, with CHAMP stuck to one cheek.
          - bass: I'm not bothered.
          - run: haul
          - set: bass.trust -= 1
        fail:
          - The static is tremendous. <who> touches the door handle and sees God.
          - hurt: 1
          - set: short -= 5
    ideas:
      - label: Declare the band champions now
        like: [have the party now, tell him they have won, hold the celebration early]
        do:
          - You hold a very small ceremony. <bass> says a few words, and lets them down himself, one at a time, into the vent.
          - run: haul
          - set: bass.trust += 2

  alpine:
    pool: in_laundry
    cast: [valet]
    text:
      - <valet>, the robot valet from first class, is airing its master's shirts. It is using bottled air, from the Alps.
      - valet: Sir's shirts are accustomed to it. I am afraid that the case is not for the use of the crew, or of the dying.
    things: {the case of air: [container], the shirts: [cloth], the ironing board: [furniture]}
    options:
      - label: Report a crease in the far corridor
        like: [distract the robot, send the valet away]
        roll: [mouth, brain]
        tags: lying
        success:
          - valet: Where?
          - It goes at a run. The air has a fine nose and a short finish.
          - run: haul
        fail:
          - valet: I did the far corridor myself.
          - It allows you the dregs of a shirt.
          - set: short -= 5
      - label: Feel under its tails for the switch
        like: [switch the robot off, deactivate the valet]
        roll: [fingers, legs]
        tags: [stealth, computers]
        success:
          - It bows, and stays there for a quarter of an hour. <who> hangs a shirt on it and takes the case.
          - run: haul
        fail:
          - That was its lapel. <who> is ironed.
          - hurt: 1
      - label: Tell it that <who> is Sir's guest
        like: [pretend to be a guest, say its master invited me]
        needs: [computers, charm]
        sense: 3
        do:
          - valet: I had no idea. Still or sparkling?
          - run: haul
    ideas:
      - label: Say that the air is corked
        like: [say the air has gone off, criticise the vintage, tell it the air is cheap]
        do:
          - <valet> sniffs a bottle, in torment, having no nose. It pours the whole case down the vent.
          - run: haul
