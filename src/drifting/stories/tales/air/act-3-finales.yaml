# The last half hour: four set pieces, each with a chance to get past bar forty.
routines:
  past_forty:
    - set: finished = 1; short -= 10
    - log: The band got past bar forty.
      as: best

scenes:
  # The silent concert.
  concert:
    title: The slow movement
    pool: finale
    at: hold
    cast: [hild, kid]
    text:
      - The band have begun to fidget and gasp. They can feel it now, and fright is using what is left.
      - if: promised
        then:
          - hild: We were to have a run-through. I know there's no air for it. I'm only saying.
        else:
          - hild: They'd be all right if they'd summat to do with their hands.
      - <kid> has one eye open.
      - kid: We could just do the fingers. Like on the coach.
      - <hild> looks at her. Then she says “Chairs,” and they set them out in a horseshoe, moving like people under water.
    things: {the chairs: [furniture], the instruments: [container], the lights: [light]}
    options:
      - label: Go round and take out the mouthpieces
        like: [remove their mouthpieces, have them play silently]
        roll: [fingers, eyes]
        tags: [stealth, machines]
        success:
          - <who> collects them in a cap, so that nobody will be tempted. Each one is warm.
          - set: short -= 10
        fail:
          - <who>'s fingers have gone stupid, and the cap spills. They wait patiently while you crawl about.
          - set: short -= 5
      - label: Shut down the rest of the ship
        like: [turn everything else off, save power for the concert]
        roll: [legs, brain]
        tags: [running, computers]
        success:
          - <who> goes from room to room, closing doors on the dark, and sends all their air to the hold.
          - set: short -= 10
        fail:
          - <who> gets half way round, and has to come back along the wall.
          - set: short -= 5
    ideas:
      - label: Take a chair and join them
        like: [sit in with the band, pick up an instrument, play the triangle]
        do:
          - You are given the triangle, and told that it isn't in this movement. It is the best seat that you have ever had.
          - set: short -= 10; hild.trust += 1
    then:
      - next: concert_forty

  concert_forty:
    at: hold
    cast: [bass, hild]
    text:
      - <hild> lifts the baton, and nobody breathes in.
      - You had not known that valves make a sound. It is like light rain on a shed. The slides go out and back. You can tell where the tune is by who has their eyes shut, and it passes from the cornets to the horns, and the whole hold is breathing once to the bar.
      - Thirty-eight. Thirty-nine. The baton slows, and stays up, shaking.
      - if: any(c.envoy for c in crew)
        then:
          - <bass> is looking at the crew. Somebody gave him their word.
    things: {the baton: [small], the score: [paper], the pipe: [machine]}
    options:
      - label: Turn the page for her
        like: [help her carry on, keep her going past bar forty]
        roll: [heart, fingers]
        tags: [nerve, insight]
        modifier: nerve_of_hild
        sense: 1
        success:
          - She looks at <who> with pure hatred, and brings the stick down.
          - It goes into the major. You can see it do it, on their faces. They all know it by heart.
          - run: past_forty
        fail:
          - Her hand comes down flat on the page.
          - hild: No.
          - Then, more gently, she takes them back to the top.
          - set: short -= 5
      - label: Let her stop
        like: [leave her be, let it end there]
        do:
          - hild: That'll do. From the top.
          - Nobody sighs. They go round again, forty bars at a time, like a pit pony.
          - set: short -= 5; hild.trust += 1
    ideas:
      - label: Tap bar forty-one on the pipe
        like: [knock on the pipe, tap the next bar, keep the beat going]
        do:
          - It comes from behind her, from the other side of the wall of crates. She doesn't turn round. She nods, as you would to somebody who has come in late, and goes on.
          - run: past_forty
    then:
      - next: concert_last

  concert_last:
    at: hold
    cast: [kid, hild]
    text:
      - One at a time they fall asleep in their chairs, with their fingers still moving. At last there is only <kid>, and the baton, going very small.
      - hild: Somebody wants to stop awake. Keep them sat up, and keep their chins off their chests. I'd do it, only I seem to be.
    things: {the baton: [small], the chairs: [furniture], a wet flannel: [cloth]}
    options:
      - label: Take the baton, and keep the beat slow
        like: [conduct the band, take over conducting]
        roll: [heart, arms]
        tags: [nerve, authority]
        success:
          - Twenty sleepers follow it. <who> takes them slower, and slower still, and they stay with you.
          - set: short -= 10
        fail:
          - It gets heavier and heavier. <who> drops it, and can't think how one would go about picking it up.
      - label: Go along the rows, lifting chins
        like: [keep them breathing, check on the sleepers]
        roll: [legs, skin]
        tags: medicine
        success:
          - <who> does the round eleven times, on hands and knees towards the end.
          - set: short -= 10
        fail:
          - <who> does the round twice, and stops to rest against a euphonium.
          - set: short -= 5
          - hurt: 1
    ideas:
      - label: Set the metronome going
        like: [use a metronome, let the clock keep time, tie the baton to the fan]
        do:
          - It is in her bag. You slide the weight to the very top, and it nods over them in the dark.
          - set: short -= 10

  # The last dive.
  dive:
    title: One breath
    pool: finale
    at: airlock
    cast: [juno, diver, hild]
    text:
      - juno: There's still your lifeboat bottle, isn't there, old girl? Down the keel. Only it's ninety feet of pipe, with no air in, and too narrow for a suit.
      - diver: Ninety feet? Is there a current?
      - She has already taken out her teeth, and is handing them to <hild>.
      - if: tied('swimmer')
        then:
          - diver: Or there's my little sinker. I did teach one of you.
    things: {the keel pipe: [opening, dangerous], the rope: [cloth], a tub of lard: [food]}
    options:
      - label: Let her go, and take the rope yourself
        like: [send the diver, hold the rope for her]
        sense: 1
        do:
          - diver: Two tugs for ‘got it’. One for ‘pull’. If there's none, dear, bring up the bottle first.
          - She goes in without a ripple.
          - next: dive_rope
      - label: Go yourself
        like: [I will go, crawl down the pipe myself]
        do:
          - diver: Well, if you're sure. Breathe out first, and don't hurry back.
          - She greases <who> all over, like a Channel swimmer.
          - next: dive_self
    ideas:
      - label: Send the goose
        like: [tie the rope to the goose, use the alderman, send the mascot down]
        when: goose
        do:
          - It looks at <who>, and takes the rope in its beak. It is gone for a minute and a half. It comes back with the line round the bottle, and will be insufferable for life.
          - set: short -= 20
          - log: The goose went down the keel.
            as: best
          - next: dive_after

  dive_rope:
    at: airlock
    cast: [hild, diver]
    text:
      - The rope goes out through <who>'s hands. Thirty feet. Sixty. It stops, and goes on. Somebody is counting under their breath, and is told not to.
      - At four minutes there are two tugs.
      - At five minutes there is nothing. The band have taken hold of the rope, and <hild> has begun tapping the slow movement on the pipe, for her to steer by. She is at bar thirty-six.
    things: {the rope: [cloth], the pipe: [machine], a spanner: [small]}
    options:
      - label: Haul now, with everybody
        like: [pull her out, heave on the rope]
        roll: [arms, skin]
        tags: strength
        modifier: 2 if taught else 0
        success:
          - She comes out like a cork, grey as putty, wrapped round the bottle. For a long moment, nothing.
          - diver: I was just coming.
          - set: short -= 20
          - log: <diver> went down the keel on one breath.
            as: best
        fail:
          - The rope snags, and frees, and comes in easily. She has tied it to the bottle with a beautiful knot.
          - It is some minutes before you can reach her. She looks as if she had found something.
          - set: short -= 25; diver.alive = 0
          - log: <late diver> stopped down.
            as: worst
      - label: Tell <hild> to keep tapping, whatever happens
        like: [keep tapping, guide her back with the sound]
        roll: [heart, mouth]
        tags: [nerve, authority]
        modifier: nerve_of_hild
        success:
          - Forty. The spanner hangs there. Then it comes down again, and again, into the major, and far down the pipe something taps back.
          - diver: I'd got turned round, dear. What a pretty tune.
          - set: short -= 15
          - run: past_forty
        fail:
          - She gets to forty, and her arm won't do it. You haul. The bottle comes up by itself, with a beautiful knot on it.
          - set: short -= 25; diver.alive = 0
          - log: <late diver> stopped down.
            as: worst
      - label: Let the good air down the pipe to her
        like: [send air down the pipe, give her oxygen]
        do:
          - You blow half of what she went for down the keel after her. She comes up on it, very cross, with the bottle.
          - diver: I had another minute in me.
          - set: short -= 10; diver.trust += 1
    ideas:
      - label: Go in after her
        like: [follow the rope, dive in and rescue her, crawl down the pipe]
        do:
          - At forty feet <who> meets the soles of her slippers, and takes hold. The band land you both, and the bottle, like one long fish.
          - diver: You're all blue, dear. You hurried.
          - hurt: 2
          - set: short -= 20; diver.trust += 2
    then:
      - next: dive_after

  dive_self:
    backdrop: vents
    text:
      - It is perfectly black, and it fits. <who> goes along by the toes and fingertips. At the far end is the bottle, and no room to turn round, and the first great heave of the chest that means that time is up.
      - Then, through the metal, comes a tapping. It is slow, and has a tune in it.
    things: {the bottle: [container, heavy], the rope: [cloth], the pipe wall: [machine]}
    options:
      - label: Back out towards the tapping
        like: [crawl backwards, follow the sound home]
        roll: [heart, legs]
        tags: [ducts, vacuum, dark]
        modifier: 2 if taught else 0
        success:
          - Thirty-nine. Forty. There is a gap, in which <who> very nearly dies. Then it goes on, and <who> follows it out, feet first, with the bottle.
          - set: short -= 10
          - run: past_forty
        fail:
          - <who> goes the wrong way at the bend. They drag you out by the rope, senseless, and the bottle has leaked.
          - hurt: 3
          - set: short -= 10
      - label: Tie on the bottle, and signal for the haul
        like: [tug the rope, have them pull me out]
        roll: [fingers, skin]
        tags: [strength, climbing]
        success:
          - Nineteen colliers take the strain. <who> leaves a good deal of skin in the keel, and keeps the bottle.
          - hurt: 1
          - set: short -= 20
          - log: Went down the keel on one breath.
            as: best
        fail:
          - The knot slips, and the bottle has to be brought out between the knees, hissing.
          - hurt: 2
          - set: short -= 10
    ideas:
      - label: Take a breath from the bottle
        like: [breathe from the bottle, open the valve, suck on the cylinder]
        do:
          - It is obvious, once thought of. <who> comes back at leisure.
          - diver (off): That's cheating, dear.
          - set: short -= 20
    then:
      - next: dive_after

  dive_after:
    at: engine
    cast: [juno, hild]
    text:
      - The bottle is forty years old, and its thread fits nothing aboard.
      - juno: Come on, my lovely. You've come all this way. Somebody's going to have to hold you on.
      - if: not diver.alive
        then:
          - <hild> is still holding the teeth. She doesn't seem to know where to put them.
    things: {the bottle: [container, heavy], the intake: [machine], a mouthpiece: [small]}
    options:
      - label: Hold it on, with both arms
        like: [hold the bottle in place, press it on by hand]
        roll: [arms, heart]
        tags: [strength, nerve]
        risk: frostbite
        success:
          - Frost climbs to <who>'s elbows. Other arms come round from behind, and take some of it.
          - set: short -= 10
        fail:
          - It bucks, and a good deal goes on the ceiling.
          - hurt: 1
          - set: short -= 5
      - label: Make an adaptor from the band's spares
        like: [build a connector, use a mouthpiece as an adaptor]
        roll: [brain, fingers]
        tags: machines
        success:
          - A baritone's mouthpiece fits as if it had been waiting.
          - set: short -= 10
        fail:
          - It holds for half the bottle, and then leaves through the wall of the tool locker.
          - set: short -= 5
    ideas:
      - label: Just open it in the room
        like: [let the air out here, open the bottle, pass it round]
        do:
          - It is old, cold air, and it smells of the sea. They come and stand in it, without pushing.
          - set: short -= 10

  # Found by ear.
  knock:
    title: Hold it to the wall
    pool: finale
    at: bridge
    cast: [juno]
    text:
      - skipper (radio): We're in the right bit of sky, chief, but it's full of old junk, and you look like all of it. I'd allowed for a search. If I could come straight to you I'd save a fair bit. Can you show a light?
      - The lights have been dead for some minutes. The microphone dies as <who> picks it up.
      - juno: You've still got your aerial, haven't you, love? It's bolted to your ribs. If somebody shook you, he'd hear it.
    things: {the aerial: [machine], the hull: [heavy], the dead microphone: [machine, small]}
    options:
      - label: Wire the aerial straight to the hull
        like: [connect the radio to the hull, rig the antenna]
        roll: [brain, fingers]
        tags: [machines, computers]
        success:
          - <who> does it by feel. The speaker gives a thump when you stamp.
          - skipper (radio): Hello, what's that? Do it again.
          - run: sooner
        fail:
          - There is a fat blue spark. It works after a fashion, with <who> as part of the circuit.
          - hurt: 1
          - run: a_little_sooner
      - label: Climb up and find the loudest rib
        like: [find the best place to knock, climb up the hull frame]
        roll: [legs, eyes]
        tags: [climbing, searching]
        success:
          - <who> goes along the ceiling with a spoon until the ship rings like a glass.
          - skipper (radio): Hello, what's that? Do it again.
          - run: sooner
        fail:
          - <who> finds it with the back of the head, coming down.
          - hurt: 1
          - run: a_little_sooner
    ideas:
      - label: Put the pit lamp in the window
        like: [show the lamp, light the lamp, signal with the lamp]
        when: lamp
        do:
          - It is the smallest flame that you ever saw.
          - skipper (radio): Had something then. Lost it. Can you give me a noise to go with it?
          - run: sooner
    then:
      - next: knock_tune

  knock_tune:
    at: hold
    cast: [hild]
    text:
      - skipper (radio): Everything out here's knocking, chief. It's all cooling down. Give me something with a pattern, and don't stop, or I'll lose you.
      - They all know one pattern. <hild> has been handed the spanner, and is looking at it as though it were hot. She kneels down by the pipe.
      - She has a beautiful, steady beat. It is a little while before you realise how near she is to bar forty, and which side of the wall she is on this time.
    things: {the spanner: [small], the pipe: [machine], the band's boots: [cloth]}
    options:
      - label: Tell her that he'd have gone on if he could
        like: [comfort her about her brother, urge her to keep going]
        roll: [mouth, heart]
        tags: [charm, insight]
        modifier: nerve_of_hild
        sense: 1
        success:
          - hild: I know he would. I know that. It's not a thing you'd stop.
          - Forty-one. Behind her, one boot joins in, and then all of them.
          - delay: min(10, short)
          - run: past_forty
        fail:
          - hild: Don't you tell me what he'd have done.
          - The spanner drops. By the time that the band have taken it up from the top, the tug has overshot.
      - label: Be ready to take the spanner from her
        like: [take over the tapping, stand by to help her]
        roll: [fingers, eyes]
        tags: insight
        success:
          - <who> comes in on the beat, and goes back to the top without a join. She sits with her hands in her armpits.
          - run: sooner
        fail:
          - There is a gap of three beats. The tug goes off after a cooling fridge, and has to come back.
          - run: a_little_sooner
    ideas:
      - label: Have the whole band stamp it
        like: [everyone stamp, all join in, get the band to knock]
        do:
          - Nineteen pairs of pit boots carry her over bar forty like a kerb. She is at forty-six before she notices, and then she keeps going.
          - delay: min(10, short)
          - run: past_forty
    then:
      - next: knock_chord

  knock_chord:
    at: hold
    cast: [hild]
    text:
      - skipper (radio): I've got it down to three wrecks. One good blast would settle it.
      - The band look at one another. A chord would take a lungful each, and there are not many lungfuls left.
      - hild: Bells to the wall. It's up to the management.
    things: {the instruments: [container], the hull: [heavy], a sledgehammer: [weapon, heavy]}
    options:
      - label: Bring them in, all together
        like: [have the whole band play, one loud chord]
        roll: [arms, heart]
        tags: authority
        success:
          - It is E flat major, and it lifts the rust off the rivets. It is the only whole chord that you ever hear them finish.
          - skipper (radio): Oh, that's lovely. That's you.
          - run: sooner
        fail:
          - They come in like a dropped tray. It does the job, and costs what it saves.
      - label: Let <kid> do it alone
        like: [let the girl play, have her blow the cornet]
        modifier: 2 if cornet else 0
        roll: [eyes, heart]
        tags: [insight, charm]
        success:
          - <who> picks the spot, and holds her up to it. One top C, on a small lungful, as straight as a wire.
          - skipper (radio): Got you. Who was that? Is she signed with anybody?
          - run: sooner
        fail:
          - It cracks. She tries again and gets it, and cries with rage about the first one.
          - run: a_little_sooner
    ideas:
      - label: Use the sledgehammer
        like: [hit the hull, bang on the wall, beat the bass drum]
        do:
          - It needs no breath but <who>'s. The whole ship tolls.
          - run: sooner

  # The farewell.
  farewell:
    title: Lights out
    pool: finale
    at: hold
    cast: [juno, hild]
    text:
      - <juno> has found half a bottle of a sedative meant for walruses. Properly under, a person hardly breathes at all. But nobody will go first, because of not being sure about the waking up.
      - hild: There's a symphony where they go off one at a time, and each blows his candle out. We'll do it like that. We'll hum, it's cheaper. Slow movement, and take your spoonful when your part runs out.
    things: {the bottle: [drink, dangerous], the spoon: [small], the bicycle lamps: [light]}
    options:
      - label: Measure each dose by eye
        like: [give out the sedative, dose them carefully]
        roll: [eyes, brain]
        tags: [medicine, science]
        success:
          - <who> goes behind the chairs with the spoon. The basses go first, and switch off their little lamps, and the tune carries on without a floor.
          - set: short -= 10
        fail:
          - <who> errs on the safe side. They go off, but keep surfacing to ask if it's their turn.
          - set: short -= 5
      - label: Take a sip first, to show them
        like: [drink some first, prove it is safe]
        roll: [skin, heart]
        tags: nerve
        success:
          - <who> stays upright, and says that it's not bad. That is all they needed. The little lamps on the stands begin to go out.
          - set: short -= 10
        fail:
          - <who> says that it's not bad, from the floor. It gets a laugh, and most of them take theirs.
          - edge: -2
          - set: short -= 5
    ideas:
      - label: Promise to wake each one by name
        like: [promise to wake them, take a register, tuck them in]
        do:
          - <who> writes them all down, and how they take their tea.
          - set: short -= 10
    then:
      - next: farewell_kid

  farewell_kid:
    at: hold
    cast: [kid, hild]
    text:
      - The horns go, and the baritones. It comes down to two lamps, and one small, true hum.
      - kid: I'm not having mine till the end. I've never heard the end. It's bar forty next, and she's going to stop, and I'll go to sleep and I'll never have heard it.
      - if: any(c.sworn == 1 for c in crew)
        then:
          - She looks round for the one who promised, to see about the ear.
      - The baton has already begun to come down.
    things: {the baton: [small], the spoon: [small], the last lamp: [light]}
    options:
      - label: Ask <hild> to hum her the rest
        like: [ask the conductor to finish the tune, let the girl hear the end]
        roll: [heart, mouth]
        tags: [charm, insight]
        modifier: nerve_of_hild
        sense: 1
        success:
          - She has a voice like a gate. She has not been further than this for thirty-one years, and she doesn't miss a note. It goes into the major. The child is asleep well before the end, and <hild> goes on anyway.
          - run: past_forty
        fail:
          - hild: Saturday. You'll hear it Saturday.
          - The child knows what that is worth, and takes her spoonful without looking at anybody.
          - set: short -= 5
      - label: Promise that she'll wake up
        like: [reassure her, tell her it will be all right]
        do:
          - kid: You can't actually promise that.
          - who: No.
          - kid: All right, then.
          - She opens her mouth.
          - set: short -= 5; kid.trust += 1
    ideas:
      - label: Hum the rest yourself, wrongly
        like: [make up the ending, hum it badly, sing the next bit]
        do:
          - hild: That is not how it goes. That is nothing like how it goes. Listen.
          - And she has done eight bars before she sees what you've done.
          - run: past_forty
    then:
      - next: farewell_watch

  farewell_watch:
    at: hold
    cast: [hild]
    text:
      - <hild> takes hers like a dose of salts.
      - hild: Leave a door open. I don't like it shut.
      - She puts out her own lamp. Now there is only the crew, and twenty-odd people breathing so slowly that you keep having to check.
      - You could save a little more, if you could bear to keep still.
    things: {the door: [door], the last of the bottle: [drink], a torch: [light]}
    options:
      - label: Lie down, and do nothing at all
        like: [keep still, rest and save air]
        roll: [heart, skin]
        tags: nerve
        modifier: 2 if taught else 0
        success:
          - It is the hardest work that <who> has ever done. Somewhere in it, the fear gets bored and goes away.
          - set: short -= 10
        fail:
          - <who> keeps getting up to hold a spoon under people's noses. They all mist it.
          - set: short -= 5
      - label: Set an alarm, and finish the bottle
        like: [take the sedative too, drink the rest]
        roll: [brain, fingers]
        tags: [machines, medicine]
        success:
          - <who> wires the docking bell to a cymbal, and shares out the dregs. It tastes of herring.
          - set: short -= 10
        fail:
          - There isn't enough to do more than make your legs feel like somebody else's.
          - edge: -2
          - set: short -= 5
    ideas:
      - label: Hold her hand
        like: [sit with her, stay by the conductor, keep the door open]
        do:
          - She would never allow it. Her fingers close at once. Neither of you stirs for a long time.
          - set: short -= 10; hild.trust += 1
