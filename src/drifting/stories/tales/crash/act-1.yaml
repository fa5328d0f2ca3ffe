# The first day, out of doors: the landing, the first phrase, the refusal and the walk to the village.
scenes:
  # The landing sets `motto`, which the child overhears.
  still_landing:
    pool: landing
    at: bridge
    text:
      - <ship> has been landing for nearly a mile now. Reeds whip past the window, and then a line of somebody's washing.
      - other: The chart says this is a firm, level field!
      - Ahead there is a village. To the left of it there is something wide, brown and wet.
    things: {the brake: [machine], the chart: [paper], the window: [fragile]}
    options:
      - label: Haul her over to the left
        like: [steer into the bog, turn left, miss the village]
        roll: [arms, fingers]
        tags: piloting
        do: [{who: "Come round, you cow!"}, {set: "motto = 'Come round, you cow'"}]
        success: [She comes round. The village goes by with its mouths open and the bog takes you like a pudding taking a spoon., {set: shipshape += 1}]
        fail: [She comes round by way of a bandstand. You arrive in the bog wearing most of it., {set: blamed = 1}]
      - label: Drop the cargo ramp as a brake
        like: [lower the ramp, slow the ship down]
        roll: [brain, legs]
        tags: machines
        do: [{who: This is perfectly normal!}, {set: motto = 'This is perfectly normal'}]
        success: [It ploughs the straightest furrow ever seen in these parts. You stop short of the houses and settle into something soft., {set: standing += 1}]
        fail: [The ramp digs in and the ship pivots on it. You enter the bog backwards., {hurt: 1}]
    ideas:
      - label: Sound the horn
        like: [honk, beep the horn, warn the village, hoot]
        do:
          - who: Mind your backs!
          - The village, which is well brought up, steps aside. You go through the gap and into a bog.
          - set: motto = 'Mind your backs'; standing += 1

  upside_down:
    pool: landing
    at: galley
    text:
      - The noise has stopped. <who> is lying on the galley wall, under the cutlery.
      - other: Are we down?
      - The ship considers this, and goes down a bit more. Something brown begins to come in under the door, taking its time. On the stove, the chip pan has caught.
    things: {the chip pan: [flammable, dangerous], the door: [door], the cutlery: [small]}
    options:
      - label: Smother the chip pan
        like: [put out the fire, cover the pan]
        roll: [skin, heart]
        tags: [nerve, food]
        do: [{who: "Hot, hot, hot, hot!"}, {set: "motto = 'Hot, hot, hot'"}]
        success: [<who> sits on the lid until it gives up. The galley is saved and the mud is only ankle deep., {set: shipshape += 1}]
        fail: [<who> throws it out of the hatch. A little later there is the sound of a haystack., {set: blamed = 1}]
      - label: Get the door sealed
        like: [shut the door, stop the leak]
        roll: [arms, legs]
        tags: strength
        do: [{who: Nobody panic!}]
        success: [The door shuts on the mud. The ship rolls upright with a belch and that puts the fire out., {set: shipshape += 1}]
        fail: [The door opens instead. It does put the fire out., {hurt: 1}]
    ideas:
      - label: Put the fire out with the mud
        like: [throw mud on the fire, use the mud, let the mud in]
        do:
          - who: Two birds, one stone.
          - It works, and smells like a burning pond. The ship sighs and rolls upright.
          - set: motto = 'Two birds, one stone'; shipshape += 1

  soft_landing:
    pool: landing
    at: airlock
    text:
      - who: I said it would be a soft landing.
      - other: It's still going on.
      - So it is, at about an inch a minute. Outside the airlock, bog stretches away to some thatched roofs. A single tree stands within reach of the mooring line, with a row of small bonnets drying on it.
    things: {the mooring line: [cloth], the tree: [plant], the bonnets: [cloth, small]}
    options:
      - label: Lasso the tree
        like: [tie the ship to the tree, throw the rope]
        roll: [arms, eyes]
        tags: shooting
        do: [{who: Watch and learn.}, {set: motto = 'Watch and learn'}]
        success: [The line holds. <ship> hangs from it like a tooth on a thread., {set: shipshape += 1}]
        fail: [The tree comes out like a cork. It turns out to have had a plaque., {set: blamed = 1}]
      - label: Wade over and move the bonnets first
        like: [move the hats, clear the tree before tying up]
        roll: [legs, skin]
        tags: climbing
        do: [{who: "Oh, that's gone in my boot."}, {set: motto = 'Gone in my boot'}]
        success: [<who> folds each one before tying up. Behind the reeds somebody lets out an approving breath., {set: standing += 1}]
        fail: [<who> goes in to the armpits and is bitten by something that lives at that depth., {hurt: 1}]
    ideas:
      - label: Gun the engine
        like: [take off again, full throttle, fly out, start the engine]
        do:
          - who: Leave this to me.
          - The engine blows one enormous bubble. When it bursts, the thatched roofs turn brown.
          - set: motto = 'Leave this to me'; blamed = 1

  first_day:
    text:
      - cases:
          past('hull_hole'): The table that patches the hull is letting in bog round three of its legs.
          past('no_bridge_door'): With no door to stop it, the smell of bog reaches the bridge at once.
      - log: <Landed. It is still going on|Put down in what the chart calls a field|Arrived, in three instalments>.
      - draw: welcome
      - next: asking

  # The first phrase, with the ship and the child in it.
  anthem:
    pool: welcome
    at: bank
    cast: [ennit, chair, child]
    text:
      - By the time you have climbed out, <away> has formed a line on the bank. They are tall, damp people with frills. The smallest is pushed forward, faces the wreck, and sings to it, flat. An old lady explains this to her neighbours.
      - set: doer = n_child; deed = v_sing; done = n_ship; taught = v_sing
      - chair: <heard>.
      - find: serenade
      - ennit: Dear Sir or Madam! Congratulations on your choice of bog. I am <ennit>, and I am here to help seven days a week.
      - run: old_customers
    things: {the wreck: [machine, heavy], the reeds: [plant]}
    options:
      - label: Stand to attention for all nine verses
        like: [listen politely, stand still for the song]
        roll: [heart, skin]
        tags: nerve
        success:
          - <who> sinks to the knees without a flicker. <chair> notices.
          - child: <motto>.
          - ennit: She heard it through the hull. She is a quick learner, and wipes clean.
          - set: standing += 1
        fail:
          - In verse six a leech arrives. <who> mentions it.
          - child: <motto>!
          - She has been listening through the hull, and now she has two things to say.
      - label: Sing something back
        like: [sing to them, answer with a song]
        roll: [mouth, heart]
        tags: charm
        success:
          - <who> gives them a jingle for floor polish. <ennit> knows the product, and has to be supported.
          - child: <motto>.
          - She got that through the hull. She appears to think that it is your name.
          - set: standing += 1; ennit.trust += 1
        fail:
          - The mothers cover the children's frills.
          - ennit: That tune is from our adult range.
          - child: <motto>!
          - set: standing -= 1
    ideas:
      - label: Applaud
        like: [clap, cheer the child, give her a round of applause]
        do:
          - They have never seen clapping. Then they all try it, on each other, and it is a good minute before order is restored.
          - child: <motto>!
          - set: child.trust += 1

  figurehead:
    pool: welcome
    at: bank
    cast: [ennit, chair, child]
    text:
      - There is a child on the nose of the ship. She has a frill, and a plum in each hand, and was evidently up a tree half a mile back. She has loved every yard. On the bank an old lady points out what has happened.
      - set: doer = n_ship; deed = v_carry; done = n_child; taught = v_carry
      - chair: <heard>.
      - find: passenger
      - child: <motto>!
      - ennit: Valued customers! I am <ennit>. You appear to have an item in your basket that you did not order.
      - run: old_customers
    things: {the plums: [food, small], the aerial: [machine], a plank: [furniture]}
    options:
      - label: Climb out and fetch her down
        like: [rescue the child, bring her down]
        roll: [legs, arms]
        tags: climbing
        success:
          - <who> hands her to <chair>, right way up, and is given a plum.
          - ennit: Returned in original condition! We do appreciate it.
          - set: standing += 1
        fail:
          - <who> slides off the nose. The child climbs down by herself and helps with the rescue.
          - hurt: 1
      - label: Let her stay, and show her the wipers
        like: [play with the child, turn on the wipers]
        do:
          - She works them until they smoke. <chair> looks at the sky, and coughs.
          - ennit: That cough is our deluxe model. Most people never get to hear it.
          - set: child.trust += 2; standing -= 1
    ideas:
      - label: Charge her the fare
        like: [ask for her ticket, demand a fare, tickets please]
        do:
          - She pays one plum, gravely, and keeps the stone as a receipt. The bank murmurs. They had been afraid that it was a favour.
          - set: standing += 1; child.trust += 1

  teething:
    pool: welcome
    at: bank
    cast: [ennit, chair, child]
    text:
      - A steady crunching leads you round to the tail. A small person with a frill is eating the heat shield. A large old one arrives at speed, with the whole of <away> behind her, and says what she sees.
      - set: doer = n_child; deed = v_eat; done = n_ship; taught = v_eat
      - chair: <heard>!
      - find: nibble
      - child: <motto>.
      - ennit: Dear Occupier, I am <ennit>. We apologise for any inconvenience. She heard that through the wall, and it has not been tested on children.
      - run: old_customers
    things: {the heat shield: [fragile], a loose tile: [small]}
    options:
      - label: Offer her another tile
        like: [let her eat it, pretend not to mind]
        do:
          - <who> snaps one off and presents it on a clean rag. The frills go up all along the bank. So these are people who know how to behave.
          - set: standing += 2; child.trust += 1
      - label: Get the piece back out of her
        like: [make her spit it out, take the part back]
        roll: [fingers, eyes]
        tags: [medicine, creatures]
        success:
          - It comes out whole, from behind the third row of teeth, and goes back on with spit.
          - ennit: Slight seconds. Will not affect performance.
          - set: shipshape += 1
        fail:
          - There are three rows of teeth. <who> had counted two.
          - hurt: 1
    ideas:
      - label: Take a bite yourself
        like: [eat the ship too, taste the tile, join in]
        do:
          - <who> chews. Out of courtesy, so does everybody else, and you lose about a square yard.
          - set: standing += 2

  asking:
    text: {draw: refusal}
    then: {next: setting_out}

  cloth_on_crane:
    pool: refusal
    cast: [ennit, chair, teacher]
    text:
      - Beyond the reeds stands a wicker crane, sixty feet high. It could have <ship> out by teatime.
      - who: Might we borrow that?
      - Four people run and put a cloth over it.
      - teacher: No.
      - ennit: That is <teacher>. He also has English.
      - who: Has he any more of it?
      - teacher: No.
      - Behind you the bog takes another rung of the ladder.
      - reveal: clock
    things: {the crane: [machine, heavy], the cloth: [cloth], the ladder: [furniture]}
    options:
      - label: Agree that there is no crane
        like: [pretend not to see it, be polite about the crane]
        roll: [mouth, eyes]
        tags: [lying, charm]
        success: ["<who> admires the view, straight through it. <chair> unbends by an inch.", {ennit: You are invited to an exclusive tea.}, {set: standing += 1}]
        fail: [<who> walks into one of its legs., {ennit: Please accept a complimentary tea.}, {hurt: 1}]
      - label: Stroll round it and see how it works
        like: [inspect the crane, look at the crane]
        roll: [brain, eyes]
        tags: [machines, searching]
        success: ["One lever, one brake, and a pen of ganders at the foot. <who> files that away, and is firmly invited to tea.", {set: spied = 1}]
        fail: [<who> is found under the cloth., {teacher: "No, no, no."}, You are taken to tea where they can see you., {set: standing -= 1}]
      - label: Produce a form requisitioning it
        like: [demand the crane officially, show paperwork]
        needs: [paperwork, authority]
        do: ["<chair> has never been given a form. She has it put in water, and asks you to tea.", {set: standing += 1}]
    ideas:
      - label: Ask him whether he would refuse to lend it
        like: [ask a question where no means yes, do you mind if we borrow it, trick him into saying no]
        do:
          - who: Would you mind if we took it?
          - teacher: No.
          - He hears it as it goes out, and turns slowly mauve. You don't get the crane, but he follows you to tea like a man who has met Shakespeare.
          - set: teacher.trust += 2

  ropes_go_home:
    pool: refusal
    cast: [ennit, chair, smith]
    text:
      - Forty villagers arrive with ropes. Their smith walks round the wreck, telling herself the story.
      - smith: Neeeeow. Dunk, dunk. Blup.
      - ennit: She can do it in one afternoon, with the crane.
      - Then <chair> looks at the ship for a long moment, and coughs. Everybody coils their rope up again.
      - who: What happened? We're sinking!
      - ennit: This service is not available in your area. Would you like tea?
      - reveal: clock
    things: {the ropes: [cloth], the wreck: [machine, heavy]}
    options:
      - label: Tell the smith it was more of a crunch
        like: [make crash noises, correct her noises]
        roll: [mouth, brain]
        tags: [machines, charm]
        success: [{smith: "Krrr-unch? Krrrunch!"}, She wrings <who>'s hand. When she leaves she forgets a rope and takes care to forget it round a stump., {set: smith.trust += 1; shipshape += 1}]
        fail: [{smith: Pff. Dunk.}, They go over it several times. It is evidently a thing that she has views on., {delay: 1}]
      - label: Grab a rope and refuse to let go
        like: [hold on to the rope, stop them leaving]
        roll: [arms, heart]
        tags: strength
        success: [The other end is surrendered in silence. It is a good rope and it holds the stern up. Nobody will meet your eye., {set: shipshape += 2; standing -= 1}]
        fail: [They are too polite to notice. <who> is towed most of the way to the path., {hurt: 1}]
      - label: Watch where the old lady was looking
        like: [follow her gaze, watch the old woman]
        needs: insight
        do: [<chair> wasn't angry. She looked at <ship> as one looks at the last cake on somebody else's plate. <who> bows and she knows that she has been seen., {set: chair.trust += 1; standing += 1}]
    ideas:
      - label: Offer to pay
        like: [offer money, pay them, how much, bribe them]
        do: [{ennit: "We accept snails, and all major snails."}, You have no snails. It is thought nice of you to have asked., {set: standing += 1}]

  nothing_has_happened:
    pool: refusal
    cast: [ennit, chair, trader]
    text:
      - who: About our ship.
      - <chair> makes a short speech, with her back to it.
      - ennit: She says, what ship? She says it is mild for the time of year.
      - other: That ship! Going down! With the heron on it!
      - A stout villager has already set up a stall, and is selling bits that fell off.
      - trader: Nine. Nine! Eight.
      - ennit: He has only the prices. Hurry, while stocks last.
      - reveal: clock
    things: {the stall: [furniture], the fuel cap: [small], the heron: [creature]}
    options:
      - label: Agree that it is mild
        like: [make small talk, talk about the weather]
        do: ["It is discussed for an hour, from several angles, while the heron gets lower. At the end you are asked to tea.", {set: standing += 2}, {delay: 1}]
      - label: Haggle for your own fuel cap
        like: [buy the cap back, bargain with him]
        roll: [mouth, brain]
        tags: bargaining
        success: [{trader: "Six. Six? Oh, two."}, He hasn't enjoyed anything so much in years. He throws in a fin and points you towards tea., {set: shipshape += 1; trader.trust += 1}]
        fail: [<who> agrees to the asking price and is slapped., {ennit: "One haggles. It is how one says hello. Tea is this way."}, {set: standing -= 1}]
      - label: Lift it while he is making change
        like: [steal the cap, pinch it back]
        needs: [stealth, locks]
        do: [The change is snails and takes some catching. <who> strolls off to tea with the cap and two other things., {set: shipshape += 1}]
    ideas:
      - label: Sell him the heron
        like: [sell the bird, sell him something, set up a rival stall]
        do: [{trader: Twelve!}, He pays in fuel caps. The heron leaves before he can collect and he looks at <who> with real love., {set: shipshape += 1; trader.trust += 2}]

  setting_out:
    text: {draw: path}
    then: {next: teatime}

  # The second phrase, with the bog and the child in it.
  short_cut:
    pool: path
    when: taught != v_eat
    at: pond
    cast: [ennit, child, fisher]
    text:
      - The path to <away> is one plank wide. <child> skips ahead, backwards, so as to keep looking at you. The bog opens a wet mouth and swallows her to the frill. A man with a fishing rod remarks on it.
      - set: doer = n_bog; deed = v_eat; done = n_child; taught_next = v_eat
      - fisher: <heard>.
      - find: gulp
      - who: Isn't anybody going to do something?
      - ennit: In daylight it is only playing. Do not leave unattended overnight.
    things: {the plank: [furniture], the fishing rod: [small], the bog: [creature, dangerous]}
    options:
      - label: Dive in after her anyway
        like: [jump in and save her, rescue the child]
        roll: [legs, heart]
        tags: [nerve, running]
        success: [She comes out with a pop. It was quite unnecessary and the story is round the village before you are., {fisher: Mm.}, {set: standing += 1; child.trust += 1}]
        fail: [The bog lets her go so as to have room for <who>. You are landed after a short struggle., {fisher: Mm.}, {hurt: 1}]
      - label: Borrow the rod and cast for her
        like: [fish her out, use the fishing rod]
        roll: [fingers, eyes]
        tags: shooting
        success: [<who> hooks her by the pinafore. <fisher> measures her against his arm and nods., {fisher: Mm!}, {set: fisher.trust += 2}]
        fail: [<who> catches <ennit>., {ennit: One size fits all. Please remove it.}, The child gets out by herself., {delay: 1}]
    ideas:
      - label: Tell the bog to drop it
        like: [scold the bog, bad bog, tickle the bog, talk to the bog]
        do: [There is a guilty pause. <child> is put back on the plank and a ripple slinks off through the reeds., {fisher: Hm!}, {set: standing += 1}]

  school_bus:
    pool: path
    when: taught != v_carry
    at: pond
    cast: [ennit, child, fisher]
    text:
      - The path gives out at the edge of a brown lake. <child> stamps twice. A hummock rises under her, shakes itself, and sets off for <away> with her on its back. A man fishing nearby lifts his line to let it by.
      - set: doer = n_bog; deed = v_carry; done = n_child; taught_next = v_carry
      - fisher: <heard>.
      - find: hummock
      - other: The ground's alive.
      - ennit: Only this part, from here to the mountains. Free local delivery.
    things: {the hummock: [creature], the reeds: [plant], the fishing line: [small]}
    options:
      - label: Stamp twice
        like: [ride the bog, copy the child]
        roll: [legs, eyes]
        tags: [creatures, piloting]
        success: [It is warm underfoot and you can feel it breathing. Small green lights come up to see who you are. Nobody speaks all the way across., {set: standing += 1}, {log: Rode on a bog. Would like to again., as: best}]
        fail: [<who> stamps three times., {ennit: That is express.}, The village is reached very soon and side on., {hurt: 1}]
      - label: Walk round with the fisherman
        like: [go on foot, take the long way]
        do: [It is three miles. He points out a place where he once saw nothing., {fisher: Mm.}, By the end you are old friends., {set: fisher.trust += 2}, {delay: 1}]
    ideas:
      - label: Ask the bog to carry the ship out
        like: [get the bog to lift the ship, talk to the bog, stamp next to the ship]
        do: [{ennit: "Maximum load, two adults. It is not as young as it was."}, The hummock comes for you anyway and seems touched to have been thought capable., {set: standing += 1}]

  toll:
    pool: path
    when: taught != v_sing
    at: pond
    cast: [ennit, child, fisher]
    text:
      - Half way to <away> the path is heaving like a blanket with a dog under it. <child> kneels down and sings to the bog, a small song with three notes. A man with a fishing rod whispers what she is about.
      - set: doer = n_child; deed = v_sing; done = n_bog; taught_next = v_sing
      - fisher: <heard>.
      - find: lullaby
      - The path lies down. Green lights open and close in the water, slower and slower.
      - ennit: You woke it up. Please tiptoe. Slippers, page ninety.
    things: {the path: [furniture], the green lights: [light], your boots: [cloth]}
    options:
      - label: Tiptoe across
        like: [sneak over, cross quietly]
        roll: [legs, eyes]
        tags: stealth
        success: [It snores once underfoot. At the far side <fisher> takes out his pipe and points it at <who>., {fisher: Mm.}, {set: standing += 1}]
        fail: [<who> treads on something like an eyelid. The song has to be sung all over again from up a tree., {delay: 2}]
      - label: Take the second verse
        like: [sing, join in the song]
        roll: [mouth, heart]
        tags: [charm, creatures]
        success: [The lights turn over and gather round <who>'s feet. They follow you all the way to the village like ducklings., {set: child.trust += 1; standing += 1}]
        fail: [The bog puts up a hand of mud and closes <who>'s mouth with it., {child: <motto>.}, {hurt: 1}]
    ideas:
      - label: Take your boots off
        like: [go barefoot, remove boots, cross in socks]
        do: ["The mud is as warm as a bed. Something in it takes hold of one toe, gently, in its sleep, and has to be waited for.", {set: standing += 1}, {delay: 1}]

routines:
  old_customers:
    - if: familiar(ennit)
      then: {ennit: "But you have shopped with us before! I came home for a visit. Please do not judge by the packaging."}
    - if: past('still_wanted')
      then: Somebody has brought your wanted poster, and would like it signed.
