# The set piece, one for each turn, and what is settled afterwards.
routines:
  # Told just before the last roll, which `odds` decides.
  reckoning:
    - if: unrest >= 3
      then:
        - <Not one pirate will pass the mate so much as a spanner. They have been talking|The mate radios for assistance, by name, four times. His crew have all found something else to listen to>.
        - set: upper += 2
    - if: keyholder
      then:
        - <keyholder> has been saying “two to the left and press” under every breath. If anybody can get a hand to that key, they will know what to do with it.
        - set: upper += 1
    - each: first([c for c in crew if c.armed], 1)
      then:
        - <it> brings out something that nobody else knew about. It is a butter knife, ground to a needle, and it buys you a yard of room.
        - set: upper += 1

scenes:
  finale:
    title: The Big Finish
    cast: [marrable]
    text:
      - goal: Stop the charge.
      - cases:
          turn == 'mutiny' and given:
            - marrable: Now. There is a man on your roof who has been using my name.
          turn == 'mutiny':
            - marrable: I suppose that I deserved that. I shall come with you, but I shan't be trying.
          given:
            - one_of:
                - - <who> tells her what is in the thing on the stern. She begins to say “confetti”, and gets as far as the f.
                  - marrable: All of them? All those ships? Tell me where to stand.
                - - marrable: And now I'll have the confetti let off, and we can all go home. Why are you looking at me like that?
                  - You tell her. She asks for it again, slower, and then she is sick in her hat.
            - set: marrable.foe = 0
          else:
            - You tell her about the charge, and what became of all her other audiences. It goes in, but she has nothing left to meet it with.
            - marrable: He won't stop it for me. Not now that they've laughed.
      - {if: given, then: {set: upper += 1}}
      - each: first([c for c in crew if c.billed], 1)
        then:
          - if: given
            then:
              - marrable: And you, <it>. I promised you a speaking part, and you answered my note. Stay close, and pick up your cues.
            else:
              - marrable: And you, <it>, who answered my note. I promised you a speaking part. I keep my word, even to snakes.
          - set: upper += 1
    then:
      - {if: traitor, then: {next: seat_in_the_boat}}
      - cases:
          turn == 'mutiny': {next: hull_walk}
          turn == 'patrol': {next: casting}
          else: {next: the_dark}
  seat_in_the_boat:
    for: traitor
    text:
      - mate (radio): A call for <star>. Thank you for the information, which was accurate. Your seat in my boat is ready, if you would come aft now, alone.
      - It has come out of every speaker on the ship. Nobody looks at <star>, with some effort.
    things: {the speaker: [machine], the ticket: [paper, small]}
    options:
      - label: Say that you were stringing him along
        like: [deny it, claim it was a trick]
        roll: [mouth, heart]
        tags: lying
        success:
          - star: And now we know that he's aft, and expecting one. You're welcome.
          - It is very nearly believed, and it is useful either way.
          - set: upper += 1; star.bribed = 2
        fail:
          - The ticket falls out of <star>'s sock. It is a window seat.
          - set: upper -= 2
      - label: Own up, and tear up the ticket
        like: [confess, apologise]
        do:
          - star: I was frightened. I still am. I'll go in front.
          - set: star.bribed = 3

  # Mutiny: swords on the hull
  hull_walk:
    at: airlock
    cast: [marrable]
    text:
      - It is sixty yards from the airlock to the stern, in magnetic boots, with the sun going down behind the fuel tank. The mate has put what men he has left among the aerials, with muskets.
      - marrable: What a house. I have always wanted to play the open air.
    things: {the aerials: [machine], a dustbin lid: [weapon], the magnetic boots: [machine]}
    options:
      - label: Have her die, to draw their fire
        like: [use her as a distraction, have her fake her death]
        when: marrable.trust > 0
        roll: [eyes, legs]
        tags: stealth
        modifier: 2
        success:
          - She is hit by the first shot, which misses, and takes four minutes over it. Hardened men take off their hats. You walk past behind them.
          - set: upper += 1
        fail:
          - <who> stops to watch, and is shot.
          - hurt: 1
      - label: Switch off your boots and dive the whole length
        like: [fly to the stern, jump the whole way]
        roll: [legs, heart]
        tags: [vacuum, nerve]
        success:
          - The ship goes by a foot below your chins, rivet by rivet, with small astonished faces on it. <who> catches the last rail that there is.
          - set: upper += 1
        fail:
          - <who> is stopped by an aerial, and plays a low note.
          - {hurt: 2, set: upper -= 1}
      - label: Pick off their lanterns
        like: [shoot the lights, fire at the lanterns]
        needs: shooting
        do:
          - Five shots, with a rivet gun. You stroll aft through the dark while they fire at each other.
          - set: pirates -= 3
    ideas:
      - label: Walk round the underneath
        like: [go the other way round the hull, go under the ship, sneak along the bottom]
        do:
          - None of them has ever thought of a ship as having a bottom. It is longer, and there are barnacles.
          - {delay: 3, set: upper += 1}
    then: {next: hull_duel}
  hull_duel:
    cast: [mate, marrable]
    text:
      - <mate> is sitting on the charge with his ankles crossed. He gets up, marks his place in his book, and draws a plain grey sword with no shine on it anywhere.
      - mate: I staged all her fights. She has never had one that I had not arranged for her to win.
      - He moves once. Your safety lines drift away, all cut to the same length.
      - {if: leg, then: [{marrable: "My old fencing master says that you were civil about his leg. He says to tell you that this one drops his elbow."}, {set: upper += 1}]}
    things: {his book: [paper, small], his sword: [weapon], a mop: [weapon], his boots: [machine]}
    options:
      - label: Fence him, with the mop
        like: [fight him, duel him]
        roll: [fingers, arms]
        tags: fighting
        success:
          - Up the fuel tank and down the other side, with the stars going round. He is perfect, and he has never met anyone who does it wrong. <who> gets him across the visor with the wet end.
          - set: upper += 2
        fail:
          - He takes the mop off in slices, and goes on into the glove. Air whistles out of <who>'s sleeve until somebody ties a knot in it.
          - {hurt: 2, set: upper -= 1}
      - label: Snatch his book, and throw it at the sun
        like: [grab his book, throw his book away]
        roll: [eyes, legs]
        tags: [stealth, running]
        success:
          - Nineteen ships, in pencil. He makes a small noise, and takes one step after it, and only one boot comes down.
          - set: upper += 2
        fail:
          - He has been expecting it since page one, and <who> gets the pommel.
          - {hurt: 2, set: upper -= 1}
    ideas:
      - label: Tell him that he is running late
        like: [say his watch is wrong, ask him the time, say the show is overrunning]
        do:
          - He can't not look. The Captain hits him with forty years of resentment and a shoe.
          - set: upper += 2
    then: {next: hull_key}
  hull_key:
    cast: [mate]
    text:
      - You are past him, and there is the charge, with a key in it. Then a grey glove closes round the air hose that feeds every suit, and folds it over, quite gently, as one marks a page.
      - mate: Most people have about forty seconds. I shall tell you when you are half way.
      - run: reckoning
    things: {the key: [small], the air hose: [fragile], the charge: [machine, dangerous]}
    options:
      - label: Ignore him, and work the key
        like: [turn the key, defuse the bomb]
        roll: [fingers, heart]
        tags: [explosives, locks, nerve]
        modifier: odds
        success:
          - The edges of things go brown. Somebody a long way off says “Twenty.” There is a click, more felt than heard, and then the Captain sits on his helmet and the air comes back like cold beer.
          - {log: Stopped the charge with no air to do it in., as: best}
          - {set: stopped = 1, next: curtain}
        fail:
          - The key turns, and turns, and comes away in <who>'s hand. He lets go of the hose, since it no longer matters, and steps off towards his boat.
          - next: last_chance
      - label: Kick the charge loose, with him on it
        like: [kick the bomb off, knock him into space]
        roll: [legs, skin]
        tags: [strength, fighting]
        modifier: odds
        success:
          - The clamps shear. He has a choice between the hose and the rail, and takes a moment too long to be tidy about it. He dwindles, holding the thing in his lap. You see him look at his watch.
          - set: mate.alive = 0
          - {log: The mate left with his own bomb. It was punctual., as: best}
          - {set: stopped = 1, next: curtain}
        fail:
          - He does his own bolts. <who> is towed back to the airlock, blue, and he goes off to his boat.
          - {hurt: 1, next: last_chance}

  # No patrol: so be one
  casting:
    at: bridge
    cast: [marrable, dob]
    text:
      - marrable: He'll never stop it for pity. But he has a horror of paperwork, and that thing has his fingerprints all over it. If the patrol were alongside, he would take it off himself.
      - dob: But there isn't a patrol. It was you.
      - who: He doesn't know who else we might have rung.
      - You have a freighter, some lamps, and no time to rehearse. The first thing is to make a cruiser.
    things: {the lamps: [light], the blue jelly: [food], the radar dish: [machine], a roll of foil: [cloth]}
    options:
      - label: Fly a sheet of foil behind them, for the radar
        like: [fake a ship on radar, make a decoy]
        roll: [brain, fingers]
        tags: [science, piloting]
        success:
          - It unrolls to four hundred yards. On their scanner, something the size of a town is pulling in and putting on its hat.
          - set: upper += 1
        fail:
          - It crumples. They are being approached by an enormous baked potato.
          - set: upper -= 1
      - label: Whirl a lamp in blue jelly, and be the siren
        like: [fake a police light, make siren noises]
        roll: [arms, mouth]
        tags: [lying, strength]
        success:
          - Blue light sweeps their portholes. <who> does the note, and <dob> does the other note.
          - set: upper += 1
        fail:
          - The jelly comes off on the third swing. The patrol is now lime.
          - set: upper -= 1
      - label: Play them the siren that you saved
        like: [play the recording, use the real siren]
        when: siren
        sense: 4
        do:
          - At that sound every pirate born puts something down a lavatory. You can hear the plumbing from here.
          - set: upper += 2
    ideas:
      - label: Let the Captain direct
        like: [ask her how to stage it, put her in charge, take her advice]
        do:
          - marrable: Never show the cruiser. One distant door, and a man coughing. They'll build the rest themselves.
          - set: upper += 1
    then: {next: the_voice}
  the_voice:
    cast: [marrable]
    text:
      - mate (radio): Vessel astern, this is a private function. To whom am I speaking?
      - The Captain reaches for the microphone, and stops.
      - marrable: He knows all my voices. He has sat through every one. It must be you, or else I must do something that he has never heard me do.
    things: {the microphone: [machine], the Highway Code: [paper], a clothes peg: [small]}
    options:
      - label: Be an inspector, and be bored
        like: [pretend to be police, impersonate an inspector]
        roll: [mouth, brain]
        tags: [authority, paperwork, lying]
        success:
          - who: Is this your vehicle, sir? No, don't tell me, I'm off at six. What's that on the back of the other one?
          - There is a pause, in which you hear him swallow.
          - set: upper += 2
        fail:
          - <who> says “Avast.” It just slips out.
          - set: upper -= 1
      - label: Tell her to underplay it
        like: [coach the captain, have her act quietly]
        when: marrable.trust > 0
        roll: [heart, eyes]
        tags: [insight, charm]
        modifier: marrable.trust - 1
        success:
          - She says eleven words, quietly, like a tired woman at a desk. The hair stands up on your arms. It is the best thing that she will ever do, and nobody can be told.
          - set: upper += 2
          - log: The Captain acted. I mean really.
        fail:
          - She holds it down for a sentence and a half, and then rolls an R.
          - set: upper -= 1
      - label: Put the parrot on
        like: [let the parrot talk, use the parrot]
        when: parrot
        sense: 4
        do:
          - It has been arrested more often than anyone aboard, and has the caution by heart.
          - set: upper += 2
    ideas:
      - label: Put him on hold
        like: [play hold music, say that his call is important, make him wait]
        do:
          - Nothing could be more convincing. After two minutes of pan pipes he has no doubt at all that it is the authorities.
          - set: upper += 2
    then: {next: the_inspection}
  the_inspection:
    at: airlock
    cast: [mate]
    text:
      - He comes in person, with the charge under his arm and his thumb on the key. He has to stoop for the door. <who> meets him in a bus driver's cap.
      - mate: I found this on their stern, officer, and was just bringing it in. I should like to see your ship before I switch it off. I have looked out of several windows.
      - It ticks between you. He has very clean nails.
      - run: reckoning
    things: {the charge: [machine, dangerous], the cap: [cloth], a pad of forms: [paper]}
    options:
      - label: Give him a form that needs both hands
        like: [make him fill in a form, hand him paperwork]
        roll: [mouth, heart]
        tags: [paperwork, authority, nerve]
        modifier: odds
        success:
          - <who> yawns, and holds out the pen, and goes on holding it out. He looks at the boxes, so neat and so empty. He turns the key off, and puts the thing down, and has got as far as his postcode when the cupboard opens and everybody falls on him.
          - {log: Arrested the mate in a bus driver's cap., as: best}
          - {set: stopped = 1, next: curtain}
        fail:
          - mate: This is a laundry list.
          - He snaps the key off, bowls the charge down the passage to the stern, and leaves. You hear it clamp itself to something.
          - next: last_chance
      - label: Point out of the window, and grab the key
        like: [distract him, snatch the key]
        roll: [fingers, eyes]
        tags: [stealth, explosives, locks]
        modifier: odds
        success:
          - He looks for a quarter of a second. In the hush that follows you realise what has stopped. His own bosun takes him by the collar, and says that it is about the pension fund.
          - {log: Took the key from under his thumb., as: best}
          - {set: stopped = 1, next: curtain}
        fail:
          - He doesn't look. He breaks <who>'s finger and then the key, sends the charge sliding aft to clamp itself on the fuel tank, and wishes you good evening.
          - {hurt: 1, next: last_chance}

  # Ninjas: the dark at the stern
  the_dark:
    at: engine
    text:
      - The charge has been brought indoors, to the far end of the engine room, where it can be minded. There is no light at all. You can hear the ticking, and inside the ticking, a pair of needles.
      - moth (off): Come in if you're coming, dears. There are forty threads across this room, and I'd rather you didn't find out what they do.
    things: {the threads: [dangerous, fragile], the boiler door: [door, light], a bag of flour: [food]}
    options:
      - label: Feel your way, an inch at a time
        like: [creep through the threads, go slowly]
        roll: [fingers, legs]
        tags: [dark, stealth]
        success:
          - Over, under, over. Something parts <who>'s eyelashes and goes away again. It is the longest twelve yards in the solar system.
          - set: upper += 1
        fail:
          - Twang. That one does knives.
          - {hurt: 2, set: upper -= 1}
      - label: Kick open the boiler, for the light
        like: [open the boiler, make some light]
        roll: [skin, eyes]
        tags: [machines, nerve]
        success:
          - The room goes red, and every thread shines. She has done them in a rose pattern.
          - set: upper += 1
        fail:
          - You see it all for an instant, and then <who> is busy being on fire.
          - {hurt: 2, set: upper -= 1}
      - label: Whisper for the trainee
        like: [call in the favour, ask the young ninja for help]
        when: novice.trust >= 2
        sense: 4
        do:
          - novice (off): I'm not here. But if somebody were to follow the sound of my knees.
          - They click like castanets, all the way across.
          - set: upper += 2
    ideas:
      - label: Send something else in first
        like: [roll a barrel through, throw the flour, trigger the traps with a trolley]
        do:
          - What reaches the far wall would go through a sieve. You walk in behind it.
          - set: upper += 1
    then: {next: the_bow}
  the_bow:
    cast: [moth]
    text:
      - A match is struck. <moth> is sitting on the charge, which she has knitted a cosy for. She finishes her row, slides the needles out, stands, and bows.
      - moth: Nobody can be killed until that's been returned. Take your time. I've a boat at five to.
      - {if: moth.trust > 0, then: [{moth: "I shall be slow on the left, for the one who held my wool."}, {set: upper += 1}]}
    things: {the needles: [weapon], the cosy: [cloth], her contract: [paper]}
    options:
      - label: Bow lower, and keep it going
        like: [bow back, keep bowing]
        roll: [skin, legs]
        tags: [charm, climbing]
        success:
          - She has to go lower still. On the ninth round something goes in her back, with a noise like a ship's biscuit.
          - moth: Oh, you wicked thing.
          - set: upper += 2
        fail:
          - <who> comes up first. That is the signal. It is like being attacked by a sewing machine.
          - {hurt: 2, set: upper -= 1}
      - label: Ask if she has checked her boat
        like: [warn her that he will cheat her, mention her boat]
        roll: [brain, mouth]
        tags: [bargaining, insight]
        success:
          - who: He's paying you afterwards, isn't he? Has he ever left anyone to pay?
          - She goes to the porthole. There is a neatly cut rope. She comes back rather slowly.
          - set: upper += 2
        fail:
          - moth: That's very thoughtful, dear. Was that a nod? I shall count it.
          - {hurt: 2, set: upper -= 1}
    ideas:
      - label: Simply never return the bow
        like: [don't bow, walk past her, refuse to bow]
        do:
          - She has to stay bent over while you edge round her. In six hundred years nobody has been so rude, and there is no procedure.
          - set: upper += 2
    then: {next: the_cosy}
  the_cosy:
    cast: [moth]
    text:
      - You have your hands on it. The key is somewhere under four layers of cable stitch, and she has worked the trigger wire into the pattern.
      - moth: One end unravels it and the other sets it off. I'm not allowed to say. I shall just stand here and watch, as I did with my daughters.
      - run: reckoning
    things: {the cosy: [cloth], the two ends of wool: [small], the needles: [weapon]}
    options:
      - label: Follow the pattern back, stitch by stitch
        like: [unravel the knitting, trace the wire]
        roll: [eyes, fingers]
        tags: [searching, explosives, locks]
        modifier: odds
        success:
          - Knit, purl, purl, wire. <who> takes hold of the left-hand end and walks backwards, and the whole thing runs away to nothing, and there is the key. The quiet afterwards is like getting into a bath.
          - {log: Unravelled a bomb., as: best}
          - {set: stopped = 1, next: curtain}
        fail:
          - It pulls into a knot as hard as a nut, with the key inside. She sighs, and isn't there.
          - next: last_chance
      - label: Touch each end, and watch her face
        like: [read her expression, watch her reaction]
        roll: [heart, brain]
        tags: [insight, nerve]
        modifier: odds
        success:
          - Nothing moves in it at all. But at the right-hand end she has, very slightly, picked up her handbag. <who> pulls the left, and turns the key, and the ticking runs down.
          - {log: Outstared a ninja., as: best}
          - {set: stopped = 1, next: curtain}
        fail:
          - It is like watching a walnut. <who> guesses, and the ticking doubles. Her chair is empty, and still rocking.
          - next: last_chance

  last_chance:
    title: Still Ticking
    at: engine
    cast: [widow, dob]
    text:
      - It can't be stopped now. It could be levered off, and taken far enough away, by somebody in the lifeboat who did not need to come back.
      - if: steward.alive and steward.trust >= 2
        then:
          - enter: steward
          - steward: I've had six years that I wasn't entitled to. They've been very nice.
      - if: widow.trust >= 3
        then:
          - widow: I have three people waiting for me, and I have always wanted to drive.
      - if: captain_will_catch
        then:
          - marrable (off): Or who jumped out, darlings. I have a ship, and a net, and I owe you a scene.
      - if: not present(steward) and widow.trust < 3 and not captain_will_catch
        then: Nobody offers. You find that you are glad.
      - dob: Or there's the big bolts. The whole back comes off, if you don't mind not having a back.
    things: {the big bolts: [machine, heavy], the lifeboat: [machine], the charge: [dangerous]}
    options:
      - label: Let <steward> take it
        like: [send the cook, let him sacrifice himself]
        when: present(steward)
        do:
          - He shows <who> where the sugar is kept. The lifeboat goes out very straight, with its indicator on, and you all watch until you have to shut your eyes.
          - {log: <steward> took the charge out. He did not have to., as: worst}
          - set: martyr = steward; steward.alive = 0
          - end: dear
      - label: Let <widow> take it
        like: [send the old lady, let her sacrifice herself]
        when: widow.trust >= 3
        do:
          - She has the husbands put in the passenger seat. You hear her on the radio for quite a long way, telling them to look at the view.
          - {log: <widow> took the charge out. She waved., as: worst}
          - set: martyr = widow; widow.alive = 0
          - end: dear
      - label: Take it out yourself, and jump for the Captain's net
        like: [fly the bomb away and bail out, take the lifeboat myself, trust the captain to catch me]
        when: captain_will_catch
        roll: [legs, heart]
        tags: [vacuum, piloting, nerve]
        modifier: -5
        time: 0
        sense: 6
        risk: the stern
        success:
          - <who> points the lifeboat at nothing, wedges the throttle and steps out. The blast arrives first. Then comes the net, on its cue.
          - {hurt: 3, log: <who> took the charge out and was caught., as: best}
          - end: dear
        fail:
          - <who> jumps too soon, and kicks the tiller. The lifeboat comes round in a wide, loyal curve, and makes for the stern. The Captain's net is exactly on its cue, and <who> has to watch from there.
          - {hurt: 1, end: holed}
      - label: Nobody goes. Undo the big bolts
        like: [drop the stern, cut off the back of the ship]
        sense: 2
        do:
          - It takes all of you, on one spanner. The stern drifts off, ticking, and not quite far enough.
          - {log: Gave up the stern. Kept the people., as: best}
          - end: holed
      - label: Beg the mate, and pay what he asks
        like: [surrender, pay him off]
        do:
          - He has a spare key, of course. He reads out his price, and it takes some time.
          - {if: turn == 'ninjas', then: {end: burgled}, else: {end: plundered}}

  # Afterwards
  curtain:
    then:
      - if: turn == 'ninjas'
        then:
          - one_of:
              - The old lady goes out for a word with her employer. He is found on the gangway, alive, in a close-fitting black garment with no openings. She says that she will wait for the police, as she could do with the sit-down.
              - The mate has got as far as his boat when he finds that somebody has sewn him to the seat. The old lady, who has now read the small print, puts away her thimble and asks where one goes to be arrested.
      - {if: cadet_held, then: ["They find <absent cadet> in the pirates' hold, half way through the wall with a spoon.", {set: cadet_held = 0}]}
      - draw: notice
      - draw: verdict
  notice_mop:
    pool: notice
    at: galley
    cast: [dob]
    text:
      - The pirates are going home, with their ladders. <dob> has found a mop, and is doing the same square yard over and over.
      - dob: I'll just finish this bit, and then I'll be getting along. They'll be wondering where I... well, they won't. But I'll be getting along.
      - {if: pension, then: [{dob: "I know you only said that about the pension because of the circumstances."}]}
    things: {the mop: [weapon], the crew list: [paper]}
    options:
      - label: Tell him that he has missed a bit, and to do it tomorrow
        like: [let him stay, hire him]
        time: 0
        do:
          - It takes him a moment. Then he wrings out the mop, very carefully, for much longer than it needs.
          - {leave: dob_aboard, set: dob.trust = 3; pension = 2}
      - label: Write him a reference, and see him off
        like: [send him home, say goodbye]
        time: 0
        do:
          - dob: ‘Was present.’ Oh, that's lovely. That's the nicest one I've had.
  notice_jar:
    pool: notice
    at: galley
    cast: [dob]
    text:
      - <dob> is waiting by the galley door, with his things in a sock.
      - dob: Sorry. I wondered what a pension actually was. Everybody says it, and I've never liked to ask. Is it a sort of room?
      - There is an empty jam jar on the shelf, and <who> has two credits.
    things: {the jam jar: [container], the sock: [cloth]}
    options:
      - label: Put a coin in the jar, and write his name on it
        like: [start his pension, let him stay]
        time: 0
        do:
          - dob: And that just stays there? Until I'm old?
          - He goes to look at it several times during the night.
          - {leave: dob_aboard, set: dob.trust = 3; pension = 2}
      - label: Give him the two credits for his fare
        like: [send him home, pay his fare]
        time: 0
        do:
          - He thanks you, and goes. He wipes his feet on the way out.
  notice_roll:
    pool: notice
    at: airlock
    cast: [dob, bosun]
    text:
      - <bosun> is counting her members back across the gangway.
      - bosun: That's everybody. No, I've a line here with nothing on it but a smudge. Did we bring anyone else?
      - <dob> is standing directly in front of her. He opens his mouth, and looks round at you.
    things: {the roll: [paper], the gangway: [opening]}
    options:
      - label: Say that this one is yours
        like: [claim him for our crew, let him stay]
        time: 0
        do:
          - bosun: Is he? He's got a look of somebody.
          - dob: I've always worked here.
          - He does not even say sorry.
          - {leave: dob_aboard, set: dob.trust = 3; pension = 2}
      - label: Tell her his name, and make her write it down
        like: [make her notice him, send him back with her]
        time: 0
        do:
          - She spells it right at the second try. He goes home reading it over her shoulder.

  verdict_real:
    pool: verdict
    at: airlock
    cast: [marrable]
    text:
      - A real patrol boat has turned up, to see about a noise. It is very clean. The Captain watches it park.
      - marrable: There is a reward, you know. It's smaller than I'd like. I shan't make a scene, unless you think that they would enjoy it.
    things: {the patrol boat: [machine], her hat: [cloth], the back door: [door]}
    options: &verdicts
      - label: Hand her over
        like: [have her arrested, turn her in]
        time: 0
        do: {if: turn == 'ninjas', then: {end: unmasked}, else: {end: repelled}}
      - label: Let her slip away with <prize>
        like: [let her go, give it to her and free her]
        time: 0
        do: {end: gift}
      - label: Keep <prize>, and offer visits on Sundays
        like: [keep it and let her visit, offer visiting rights]
        time: 0
        when: marrable.trust > 0
        do: {end: terms}
      - label: Send her home without the hat
        like: [take her hat, let her go bareheaded]
        time: 0
        when: marrable.trust <= 0
        do: {end: hissed}
    ideas: &swaps
      - label: Palm her off with a copy
        time: 0
        like: [give her a fake, make a replica, swap it for a dummy]
        do: {end: palmed_off}
  verdict_notice:
    pool: verdict
    at: bridge
    cast: [marrable]
    text:
      - You find the Captain on the bridge, taking off her face with your dishcloth. There is a blue light on the scanner, a genuine one, about ten minutes out.
      - marrable: One always waits up for the notices. Go on. You were there. I had rather have it from you.
    things: {the dishcloth: [cloth], the scanner: [machine], her hat: [cloth]}
    options: *verdicts
    ideas: *swaps
  verdict_names:
    pool: verdict
    at: galley
    cast: [marrable]
    text:
      - The Captain has borrowed a pencil, and is writing down the names of nineteen ships. She has got to twelve. Somebody has at last got through to the law, and it is on its way.
      - marrable: I shall have to go and see the families, if I am at liberty. I don't know what one wears. Am I at liberty?
    things: {the list: [paper], her hat: [cloth]}
    options: *verdicts
    ideas: *swaps
