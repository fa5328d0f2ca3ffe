# Act three: the three set pieces. The first two scenes of each may win a point of `hand`, and the last wins or loses one.
scenes:
  street_walk:
    at: street
    cast: [agent]
    backdrop: town
    text:
      - The trunk comes out of Head Office on a handcart, with a dozen bailiffs round it. You are standing in the middle of the street. A ball of shredded invoices rolls across between you.
      - agent: This is a lovely gesture, and I want to honour it. But we do have a train.
      - The cart keeps coming. It is about sixty paces.
    things: {the handcart: [heavy, machine], the water tower: [heavy, container], the horse trough: [container, heavy]}
    options:
      - label: Stand exactly where you are
        like: [block the road, stand my ground]
        roll: [heart, skin]
        tags: [nerve]
        modifier: noon_odds - rattled
        time: 0
        risk: the cart
        success:
          - It stops with the wheel touching <who>'s toe. The man pushing it has to live here too. He sets down the handles, and goes to stand on the boardwalk.
          - set: hand += 1
        fail:
          - It turns out that he is on a bonus. The trunk goes over <who>, and gets twenty yards nearer the station.
          - hurt: 1
      - label: Shoot the pin out of the wheel
        like: [shoot the wheel, shoot the cart]
        roll: [fingers, eyes]
        tags: [shooting]
        modifier: noon_odds - rattled
        time: 0
        when: not any(c.word for c in crew)
        success:
          - The wheel goes on to the station by itself. The trunk sits down in the road.
          - set: hand += 1
        fail: <who> hits the barber's pole, the chapel bell and a bucket. It would have been a wonderful shot if that had been the idea.
      - label: Drop the water tower across the street
        when: dynamite
        time: 0
        sense: 2
        like: [use the dynamite]
        do:
          - It kneels, like a camel. Nothing on wheels is going to the station now, and the town will be wanting a word about its tower.
          - set: hand += 1; dynamite = 0; town -= 1
      - label: Send Dob out to apologise to them
        like: [send Dob, let Dob distract them]
        when: past('dob_aboard')
        time: 0
        sense: 2
        do:
          - Dob goes down the line, being sorry to each. He asks what their pension is like, as he has been thinking of one himself. They look at the trunk, and the cart slows to nothing.
          - set: hand += 1
    ideas:
      - label: Clamp the handcart
        like: [put a clamp on the cart, give him a parking ticket, the cart is illegally parked, block the wheel]
        time: 0
        do:
          - <who> points out that it has no permit. The parking warden has been waiting all his life for this, and is under it in seconds.
          - set: hand += 1
    then:
      next: the_grass_again

  street_draw:
    at: street
    cast: [adjuster]
    backdrop: town
    text:
      - The bailiffs move to the sides. <adjuster> has come out into the sun, and is doing up the button of his right glove.
      - adjuster: I generally go on the last stroke of twelve. It saves disputes. Which of you is the least valuable?
      - The station clock starts. You had never noticed how slowly it strikes. Somewhere a shutter closes.
      - if: past('beast_trophy')
        then: You have faced worse, and have its head on a wall. It doesn't seem to be helping.
    things: {the station clock: [machine], the stove lid: [heavy, small], his gloves: [cloth], the dust: [small]}
    options:
      - label: Draw
        like: [shoot him, draw my gun]
        roll: [fingers, eyes]
        tags: [shooting]
        modifier: noon_odds
        time: 0
        risk: his pistol
        when: not any(c.word for c in crew)
        success:
          - There is one bang. He looks at his glove, which has a hole through it, and at his pistol, which is on the roof of the bank.
          - adjuster: Beyond economic repair.
          - set: hand += 1
          - log: Outdrew the loss adjuster. Nobody is more surprised.
            as: best
        fail:
          - <who> is still undoing the little strap.
          - hurt: 2
      - label: Walk at him, with a stove lid up your shirt
        like: [wear armour, walk towards him]
        roll: [skin, legs]
        tags: [nerve, fighting]
        modifier: noon_odds
        time: 0
        risk: his pistol
        success:
          - He fires six times, into the same spot, because he is neat. <who> arrives ringing like a gong, and takes the pistol away from him.
          - set: hand += 1
          - log: Was shot six times in the stove lid.
            as: best
        fail:
          - He hears the first one clang, and makes an adjustment.
          - hurt: 2
      - label: Ask who insures him
        like: [mention his pension, ask about his insurance]
        needs: [paperwork, insight, bargaining]
        time: 0
        sense: 2
        do:
          - He is covered by the staff scheme. <who> nods at the trunk, and lets him get there by himself. The clock strikes twelve, and he is still standing there with his lips moving.
          - set: hand += 1
    ideas:
      - label: Stop the station clock
        like: [shoot the clock, jam the clock, put the clock back, break the bell]
        time: 0
        roll: [arms, eyes]
        tags: [shooting, machines]
        success:
          - Half a brick stops it at eleven. He can't go until it has finished. He is still there on Sunday, with his hand an inch from his coat.
          - set: hand += 1
          - log: Stopped the clock, and with it the loss adjuster.
            as: best
        fail:
          - The brick hits the bell. That makes twelve.
          - hurt: 2
      - label: Go on eleven
        like: [shoot early, cheat, throw dust in his eyes, throw the stove lid at him]
        time: 0
        do:
          - The stove lid gets him on the forehead, between strokes. He goes down saying that it's irregular.
          - set: hand += 1
          - log: Won a duel by a clear second.
            as: best
    then:
      next: the_last_throw

  street_troops:
    at: station
    cast: [agent]
    backdrop: town
    text:
      - The train is in. Forty company constables get down and form two ranks, and <agent> runs behind them. They have rifles, and have been sitting for nineteen hours.
      - agent: Could we clear the street, please? By whatever means feels right.
      - if: town >= 9
        then: You hear boots at your back, and slippers, and castors. You don't look round, in case it's fewer than it sounds.
        else: At your back are nine people and a goat.
    things: {the rifles: [weapon], the trunk: [container, heavy], the train: [machine, heavy]}
    options:
      - label: Get the whole town to confess
        like: [rally the town, everybody confess]
        roll: [mouth, heart]
        tags: [authority, charm]
        modifier: noon_odds + town / 2 - 5
        time: 0
        success:
          - who: I stole the pension fund.
          - So, it appears, did the baker. So did the baker's mother. Regulations require a statement from each, and the constables put down their rifles to look for pencils.
          - set: hand += 1
        fail:
          - <who> confesses first, to start them off. There is a shy silence.
          - set: hand -= 1; fumbled = 1
      - label: Burst the trunk in front of the constables
        like: [break open the trunk, show them the bonds]
        roll: [arms, skin]
        tags: [strength, locks]
        modifier: noon_odds
        time: 0
        risk: rifle butts
        success:
          - The bonds go everywhere. The sergeant picks one off his chest, and it has his own name on it. He tells the front rank to stand easy while he reads.
          - set: hand += 1
        fail:
          - It is a very good trunk. <who> is still jumping on it when they get there.
          - hurt: 1
          - set: hand -= 1; fumbled = 1
    ideas:
      - label: Offer the constables a cup of tea
        like: [give them tea, show them the toilets, welcome them, buy them a drink]
        time: 0
        roll: [mouth, eyes]
        tags: [charm, food]
        modifier: 2
        success:
          - <who> pours it from a height, and mentions where the lavatories are. After nineteen hours, the second rank goes at once, and the first can't stand to hear it.
          - set: hand += 1
        fail:
          - They had some on the train.
          - set: hand -= 1; fumbled = 1
    then:
      next: the_tally

  train_catch:
    at: station
    backdrop: desert
    text:
      - You let them load it. The constables get down and march off to your ship, the whistle goes, and the train pulls out round the back of the town with the trunk in the last van. You come out from behind the coal on a pump trolley built for two.
      - if: count(crew) > 1
        then:
          - other: It's getting away.
          - who: It's a train. We know where it's going.
      - if: past('bent_keel')
        then: From habit you all lean to the right.
    things: {the trolley: [machine], the rope: [cloth], the signal: [machine, light]}
    options:
      - label: Pump
        like: [pump the trolley, chase the train]
        roll: [arms, legs]
        tags: [strength, running]
        modifier: noon_odds - rattled
        time: 0
        success:
          - You come up behind it like a sewing machine, and <who> steps across as if it were a bus.
          - set: hand += 1
        fail: You catch it at last on the bend, with no breath left and in full view of the guard.
      - label: Rope the back rail
        like: [lasso the train, throw a rope]
        roll: [arms, eyes]
        tags: [shooting, climbing]
        modifier: noon_odds - rattled
        time: 0
        risk: being dragged
        success:
          - <who> gets it first throw. The trolley's handle becomes a blur, and you reel yourselves in.
          - set: hand += 1
        fail:
          - <who> ropes the rail beautifully, and is not tied to the trolley. The rest of you follow the groove.
          - hurt: 2
      - label: Light the dynamite behind the trolley
        when: dynamite
        time: 0
        sense: 2
        like: [use the dynamite]
        do:
          - You overtake the van, briefly, from above, and come down on it.
          - set: hand += 1; dynamite = 0
          - hurt: 1
      - label: Have MAVIS speak to the engine
        like: [ask the computer to stop the train, hack the engine]
        when: past('mavis_ally')
        time: 0
        sense: 2
        do:
          - She asks it, over the radio, when it last had a break. It slows to a walk, and you can hear it telling her all about its valves.
          - set: hand += 1
    ideas:
      - label: Change the signal
        like: [set the signal to red, stop the train, flag it down, wave a red flag]
        time: 0
        do:
          - The driver is a union man. He stops dead, waits until you are on, and studies the horizon throughout.
          - set: hand += 1
    then:
      next: the_grass_again

  train_roof:
    at: station
    cast: [adjuster]
    backdrop: desert
    text:
      - The only way into the van is over the top. <adjuster> is up there already, on a folding stool, with his hat tied on.
      - adjuster: Passengers on the roof travel at their own risk. I've always liked that. There's no form.
      - He gets up and walks towards you, as steadily as if he were in a corridor. Over his shoulder, a long way off and then not so long, is the tunnel.
    things: {the stool: [furniture], the tunnel: [opening, dangerous], the skylight: [opening, fragile]}
    options:
      - label: Keep his eyes on you
        like: [distract him until the tunnel, keep him talking]
        roll: [mouth, heart]
        tags: [lying, nerve]
        modifier: noon_odds
        time: 0
        risk: his pistol
        success:
          - <who> asks him about excess clauses. He is really very interesting, and has just got to the exceptions when you all lie down.
          - set: hand += 1
          - log: Discussed insurance on top of a train, as far as the tunnel.
            as: best
        fail:
          - <who> glances. He ducks without turning round, and in the dark there is a small noise.
          - hurt: 2
      - label: Go under his arm and through the skylight
        like: [dive through the skylight, dodge past him]
        roll: [legs, fingers]
        tags: [running, climbing]
        modifier: noon_odds
        time: 0
        risk: the drop
        success:
          - <who> goes through feet first, and bolts it. You hear galoshes running the other way, not quite fast enough.
          - set: hand += 1
          - log: Left the loss adjuster on the outside of a tunnel.
            as: best
        fail:
          - He treads on <who>'s fingers, one at a time, counting. You get in by the side door, with him close behind.
          - hurt: 2
      - label: Put him over the side
        like: [throw him off the train, push him off]
        needs: [fighting, strength]
        time: 0
        sense: 2
        do:
          - It takes one movement. He lands in the tailings pond, upright, and is already making a note.
          - set: hand += 1
    ideas:
      - label: Throw his stool off the train
        like: [kick the stool, take the stool, hit him with the stool]
        time: 0
        do:
          - adjuster: I signed for that.
          - He hesitates for only a moment, and goes after it.
          - set: hand += 1
      - label: Shout “Behind you”
        like: [warn him about the tunnel, look behind you, tell him to duck, point at the tunnel]
        time: 0
        do:
          - adjuster: I have been doing this for thirty years, and if you imagine for one moment that I am going to
          - It is a low tunnel.
          - set: hand += 1
          - log: Warned the loss adjuster, in good faith.
            as: best
    then:
      next: the_last_throw

  train_coupling:
    at: station
    cast: [agent]
    backdrop: hold
    text:
      - In the van, <agent> is sitting on the trunk with his feet drawn up. It is uphill all the way from town, and the top is in sight. Beyond it is company land for ever.
      - agent: I'm sensing some frustration. What if I told you that I've never been happy in this role?
      - The coupling is jumping about under the door like a dog on a chain.
    things: {the coupling: [machine, heavy, dangerous], the brake wheel: [machine], the trunk: [container, heavy], the mailbags: [cloth, container]}
    options:
      - label: Knock out the coupling pin
        like: [uncouple the van, pull the pin]
        roll: [arms, fingers]
        tags: [machines, strength]
        modifier: noon_odds
        time: 0
        risk: your hand
        success:
          - The train goes on over the hill. The van thinks for a moment, and starts for home, and arrives through the buffers and the ticket office.
          - set: hand += 1
        fail:
          - It comes out just over the top. The van rolls gently down the wrong side, into a siding full of bailiffs. You run all the way back to town, without the trunk.
          - set: hand -= 1; fumbled = 1
      - label: Ring the driver, and be <agent>
        like: [imitate the agent, order the driver to reverse]
        roll: [mouth, brain]
        tags: [lying]
        modifier: noon_odds
        time: 0
        success:
          - who: Hi! I'd love us to explore going backwards.
          - It's uncanny. Even <agent> nods. The whole train reverses into town.
          - set: hand += 1
        fail:
          - <who> says “please” as though it meant something, and the driver smells a rat. He opens the throttle. You jump while you still can, without the trunk, and limp back to town.
          - set: hand -= 1; fumbled = 1
    ideas:
      - label: Hang the trunk on the mail hook
        like: [post the trunk, throw the trunk off the train, put it in a mailbag, push it out the door]
        time: 0
        roll: [arms, eyes]
        tags: [strength, paperwork]
        modifier: 2
        success:
          - <who> chalks RETURN TO SENDER on it, and swings it out at the summit, with you on top. The down mail has it back in town by one.
          - set: hand += 1
        fail:
          - The hook misses the trunk and takes <who>. You are delivered to the town without it, with postage to pay.
          - set: hand -= 1; fumbled = 1
    then:
      next: the_tally

  funeral_viewing:
    at: parlour
    cast: [bellwether, agent]
    backdrop: sickbay
    text:
      - By eleven you have died of something that you ate. <bellwether> has done you in grey, with a touch of blue, and booked you on the train. Then the shop bell goes.
      - agent: I just had to come and say goodbye. May I?
      - bellwether: Of course, my lamb. Don't lean in; they're still catching.
      - He has brought a lily, and a hatpin.
      - if: any(c.prepaid for c in crew)
        then: One of you has brass handles, having paid in advance, and is being rather smug about it for a corpse.
    things: {the lily: [plant], the hatpin: [small, weapon], the coffin: [container], the embalming fluid: [drink, dangerous]}
    options:
      - label: Lie there and take the pin
        like: [play dead, keep still]
        roll: [skin, heart]
        tags: [nerve]
        modifier: noon_odds - rattled + 2 * any(c.prepaid for c in crew)
        time: 0
        risk: the hatpin
        success:
          - It goes in an inch. <who> thinks about the sea. He signs the certificate, and tells the guard that you needn't be watched.
          - set: hand += 1
        fail:
          - <who> says a short word.
          - bellwether: Gases.
          - He agrees, but he has a padlock put on.
          - hurt: 1
      - label: Pick his pocket as he bends over
        like: [steal from him, rob him]
        roll: [fingers, eyes]
        tags: [stealth]
        modifier: noon_odds - rattled + 2 * any(c.prepaid for c in crew)
        time: 0
        success:
          - A grey hand takes the key of the trunk, and is folded again by the time he has finished sighing.
          - set: hand += 1
        fail: <who> gets his handkerchief. He is sure that he had it, and that the deceased didn't.
      - label: Stop your pulse for a bit
        like: [fake death, slow my heart]
        needs: [medicine, science]
        time: 0
        sense: 2
        do:
          - <who> knows a trick with a potato in the armpit. He feels the wrist for a full minute, and looks almost sorry.
          - set: hand += 1
      - label: Leave him to Tolliver
        like: [let the steward handle him, ask Tolliver]
        when: past('steward_aboard')
        time: 0
        sense: 2
        do:
          - Tolliver stands at your feet in a black armband. It has done this before, for a whole liner, and it isn't acting. <agent> puts the hatpin away, and leaves on tiptoe.
          - set: hand += 1
    ideas:
      - label: Smell terrible
        like: [stink, make a smell, spill the embalming fluid, fart]
        time: 0
        do:
          - <who> has been keeping a pickled egg by for this. He pays his respects from the doorway.
          - set: hand += 1
    then:
      next: the_grass_again

  funeral_van:
    at: station
    cast: [adjuster]
    backdrop: hold
    text:
      - You are slid into the guard's van beside the trunk, and the door is shut. The train won't leave for ten minutes. You have only to change the labels, and be carried off again as the wrong luggage.
      - Then a stool creaks. Somebody has been in here all along.
      - adjuster: I never accept a total loss without testing.
      - There is a sound that takes a moment to place. It is a hand drill, and it is coming through the lid, just over <who>'s eye.
    things: {the drill: [machine, dangerous], the lid: [door], the labels: [paper, small], the trunk: [container, heavy]}
    options:
      - label: Slide down the coffin, silently
        like: [sneak out of the coffin, keep quiet]
        by: who
        roll: [legs, heart]
        tags: [ducts, stealth, dark]
        modifier: noon_odds
        time: 0
        risk: the drill
        success:
          - The bit goes into the pillow. He puts his eye to the hole, sees feathers, and goes off to query it. You do the labels.
          - set: hand += 1
          - log: Was drilled for, and not struck.
            as: best
        fail:
          - The bit takes a piece of ear with it. He sniffs the end, and goes to fetch help, without hurrying.
          - hurt: 2
      - label: Come up, lid and all
        like: [burst out of the coffin, jump out at him]
        by: who
        roll: [arms, skin]
        tags: [strength, fighting]
        modifier: noon_odds
        time: 0
        risk: the drill
        success:
          - The lid takes him under the chin. It's a shame to waste the coffin, and he is exactly the length.
          - set: hand += 1
          - log: Posted the loss adjuster to <port>, carriage forward.
            as: best
        fail:
          - It has been screwed down by a professional. He listens to the bumping, says “Ah,” and goes to fetch help.
          - hurt: 1
    ideas:
      - label: Take hold of the bit
        by: who
        like: [grab the drill, jam the drill, bite the drill, block the hole]
        time: 0
        roll: [fingers, arms]
        tags: [strength, machines]
        success:
          - <who> gets it in a fold of shroud and hangs on. He keeps turning the handle, being thorough, and goes round himself, and out of the door.
          - set: hand += 1
        fail:
          - It is a good drill. He looks at what comes up on it, and goes to fetch help.
          - hurt: 2
      - label: Groan from beyond the grave
        like: [pretend to be a ghost, moan, haunt him, knock on the lid]
        time: 0
        do:
          - <who> whispers the name of one of his old claims. It's a guess. The drill stops, and then galoshes are going away across the ballast, at a run.
          - set: hand += 1
          - log: Haunted the loss adjuster.
            as: best
    then:
      next: the_last_throw

  funeral_rising:
    at: station
    cast: [bellwether, agent]
    backdrop: town
    text:
      - <bellwether> discovers a mistake in the paperwork, and has you all unloaded again. There is one more box than there was, under a flag. The procession has got as far as the ticket barrier, between two ranks of constables, when <agent> begins to count.
      - agent: Sorry, who's the green one?
      - bellwether: A very square gentleman, my lamb.
      - He reaches for the flag.
    things: {the flag: [cloth], the hearse: [machine, heavy], the wreaths: [plant]}
    options:
      - label: Rise from the dead
        like: [sit up and scare them, pretend to be a ghost]
        roll: [mouth, skin]
        tags: [nerve, lying]
        modifier: noon_odds
        time: 0
        success:
          - <who> sits up, grey and blue, and points at him. Forty constables from a very religious moon get back on the train.
          - set: hand += 1
        fail:
          - <who> sits up, and hits the lid. By the second go the moment has passed.
          - set: hand -= 1; fumbled = 1
      - label: Reach through, and let off the hearse's brake
        like: [release the brake, drive the hearse away]
        roll: [fingers, brain]
        tags: [piloting, machines]
        modifier: noon_odds
        time: 0
        risk: the crash
        success:
          - It goes through the barrier and down Main Street, steered through a knothole, with the mourners closing up behind it like water.
          - set: hand += 1
        fail:
          - It rolls back, very slowly, and delivers the trunk to the sergeant. You scatter, in your shrouds.
          - set: hand -= 1; fumbled = 1
    ideas:
      - label: Start the hymn
        like: [sing, sing the anthem, get the mourners to sing, hum a hymn]
        time: 0
        roll: [mouth, heart]
        tags: [charm]
        modifier: 2
        success:
          - It's the company anthem, and he has to stand to attention. It has nineteen verses. By the fourth you are round the corner.
          - set: hand += 1
        fail:
          - Nobody joins in. It is a solo, and it is plainly coming from the second coffin.
          - set: hand -= 1; fumbled = 1
    then:
      next: the_tally
