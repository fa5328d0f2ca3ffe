# Act one, to the first lull: the hail, the chase, the patrol, a rush at the airlock, and the pirate who is left behind.
routines:
  demand:
    - one_of:
        - - marrable (radio): To business. You carry a widow, and the widow carries a trunk. I shall have it by supper.
        - - marrable (radio): My demand is one trunk, the property of <widow>. Do resist. We have rehearsed.
        - - marrable (radio): I have come for, one moment, ‘the old lady's trunk’. Yes. Tremble!
        - - marrable (radio): They say that <widow> travels with her savings in a trunk. Let us say that I want that.
    - if: familiar(marrable)
      then:
        - marrable (radio): And don't think that I have forgotten you. I never forget a house.
    - log: <Pirates. They say that they want a trunk|Hailed by <marrable>, at length|Pirates astern, in costume>.

scenes:
  overture:
    then:
      - draw: hail
      - draw: chase
      - draw: call
      - draw: rush
      - draw: captive
      - next: first_lull

  # The hail
  hail_screen:
    pool: hail
    at: bridge
    text:
      - The woman on the screen has been talking for six minutes. She has a hat like a burst swan, and a ship with nine guns.
      - marrable (radio): For I am <marrable>! ‘Terrifying,’ the Titan Bugle. ‘Audible throughout,’ the Ceres Post. Well? Have you nothing to say?
    things: {the screen: [machine, fragile], the radio: [machine]}
    options:
      - label: Scream, to be polite
        like: [act frightened, scream]
        do:
          - <who> gives her a good long one.
          - marrable (radio): Oh, a lovely house. Gunner, take out the grapeshot. We'll use the ordinary.
          - set: marrable.trust += 1
      - label: Say that you have never heard of her
        like: [insult her, ask who she is]
        do:
          - marrable (radio): I see. No, that is perfectly all right. One has been abroad.
          - Behind her somebody giggles, and is sent to his cabin with the friend who started it.
          - set: marrable.trust -= 1; pirates -= 2
    ideas:
      - label: Tell her that she was on mute
        like: [you're on mute, pretend we can't hear her, ask her to repeat it]
        do:
          - She takes it from the top. Three of her crew, who have now heard it four hundred and one times, quietly leave by boat.
          - set: pirates -= 3
    then: {run: demand}
  hail_ball:
    pool: hail
    at: galley
    text:
      - The cannonball comes through the galley hatch at walking pace, and stops in the trifle. It has a card tied to it, and a fuse.
      - who: ‘<marrable> requests the pleasure of your surrender.’
      - other: Read faster.
    things: {the cannonball: [heavy, dangerous], the trifle: [food], the waste chute: [opening]}
    options:
      - label: Bowl it down the waste chute
        like: [throw the bomb out, get rid of the ball]
        roll: [arms, eyes]
        tags: [strength, shooting]
        success:
          - It goes home the way it came. Far astern, a ship with a skull on it loses part of the skull.
          - set: pirates -= 2
        fail:
          - It goes off in the chute, and <who> gets a fortnight's peelings at the speed of sound.
          - hurt: 1
      - label: Pinch out the fuse
        like: [put out the fuse, defuse it]
        roll: [fingers, heart]
        tags: [explosives, nerve]
        success:
          - The ball falls open. It holds a signed photograph, which <who> has the wit to admire over the radio.
          - set: marrable.trust += 1
        fail:
          - It bursts. The galley is knee deep in signed photographs, and one has gone in edgeways.
          - hurt: 1
    ideas:
      - label: Push it under the custard
        like: [drown the fuse in trifle, smother it with custard, pour water on the fuse]
        do:
          - There is a small wet cough. You now have a cannonball, and the trifle is warm.
          - edge: 2
    then: {run: demand}
  hail_shanty:
    pool: hail
    at: bridge
    text:
      - The radio has been singing for ten minutes. It is a shanty, and <ship> has just turned up in the third verse, on fire.
      - who: What rhymes with ‘slaughtered’?
      - marrable (radio): You'll find out, darling. <marrable>, pirate. All together now, and let me hear the victims!
    things: {the radio: [machine], the scanner: [machine]}
    options:
      - label: Take the descant
        like: [sing along, join in]
        roll: [mouth, heart]
        tags: charm
        success:
          - marrable (radio): Who is that? Somebody find out who that is, and wound them last.
          - set: marrable.trust += 1
        fail:
          - marrable (radio): Flat. Stop, everybody. I have boarded cattle boats with more feeling for a line.
          - set: marrable.trust -= 1
      - label: Feed it back to them half a beat late
        like: [echo their song, jam their singing]
        roll: [brain, fingers]
        tags: [computers, machines]
        success:
          - They heave when they should have hoed. You hear something heavy run the length of a deck, collecting people.
          - set: pirates -= 3
        fail:
          - It makes rather a fine round. Two pirates who had gone to bed get up to join in.
          - set: pirates += 2
    ideas:
      - label: Switch the radio off
        like: [turn it off, hang up on her, change the channel]
        do:
          - There is a blessed hush. Then she comes through on the smoke alarm, breathing hard.
          - set: marrable.trust -= 1
          - edge: 2
    then: {run: demand}
  hail_parrot:
    pool: hail
    at: bridge
    text:
      - A parrot in a small spacesuit is tapping on the windscreen. It looks at each of you in turn, and moves its beak.
      - who: It's counting us.
      - marrable (radio): Take no notice, he is only front of house. <marrable>, scourge of the inner planets. Are we expecting any more?
    things: {the parrot: [creature, small], the wipers: [machine], a packet of crackers: [food]}
    options:
      - label: Lure it into the airlock with a cracker
        like: [feed the parrot, give the bird a cracker, let it in]
        roll: [heart, fingers]
        tags: [creatures, food]
        success:
          - It defects for the second cracker. It has sat in on every meeting, and does all the voices.
          - set: parrot = 1
        fail:
          - It takes the cracker and part of <who>, and goes home with an accurate figure.
          - hurt: 1
      - label: Keep walking past in different hats
        like: [pretend to be a big crew, fool the parrot]
        roll: [legs, mouth]
        tags: [lying, running]
        success:
          - It reports a crew of ninety. Several pirates are taken ill.
          - set: pirates -= 3
        fail:
          - marrable (radio): He says that there is one idiot and eleven hats.
          - edge: -1
    ideas:
      - label: Turn on the wipers
        like: [use the windscreen wipers, wipe it off, squirt the parrot]
        do:
          - It goes left, right, left, and away towards Saturn. Two pirates are sent after it with a net.
          - set: pirates -= 2; marrable.trust -= 1
    then: {run: demand}

  # The chase, which always ends with the ships lashed together
  chase_flat_out:
    pool: chase
    at: engine
    text:
      - The engine is going flat out. You could walk beside it. Astern, the pirate ship is having to tack from side to side so as not to arrive early.
      - other: What does the red lever do?
      - who: The last owner wrote ‘No’ on it.
      - {if: past('liner_engine'), then: "The liner's coil breaks into a foxtrot, and offers a little more than the hull can bear."}
    things: {the red lever: [machine, dangerous], the exhaust: [opening, dangerous]}
    options:
      - label: Pull the red lever
        like: [go full speed, run away]
        roll: [arms, skin]
        tags: [strength, machines]
        modifier: 3 * past('liner_engine')
        success:
          - <ship> leaps, just as the first boarders jump for her. They sail through the place where she was, cutlasses out, still cheering.
          - set: pirates -= 3
        fail:
          - It is the handbrake. <who> crosses the room without touching the floor.
          - hurt: 1
      - label: Let them close, and backfire
        like: [blast them with the exhaust, let them come near]
        roll: [brain, eyes]
        tags: [machines, explosives]
        success:
          - Nine years of soot leave by the exhaust. Their gunners will be washing until tomorrow.
          - set: pirates -= 2
          - edge: 1
        fail:
          - It fires inwards. For a while you can find <who> only by the teeth.
          - edge: -2
      - label: Retune her by ear
        like: [tune the engine, get more speed]
        needs: machines
        do:
          - <who> gives one valve a quarter turn. The pirates have to row to keep up, and the back bench is good for nothing afterwards.
          - set: pirates -= 3
    then: Then the grapnels come down, all along the spine of the ship, like a drawer of forks.
  chase_gravel:
    pool: chase
    at: hold
    text:
      - The hold is mostly gravel. Through the stern hatch you can see the skull on their bows, and under it a number to ring about the driving.
      - other: That's forty tons, and it's somebody's patio.
      - who: It's insured against everything but us.
    things: {the gravel: [heavy], the stern hatch: [door], a shovel: [weapon]}
    options:
      - label: Shovel it out of the back
        like: [dump the gravel, throw the cargo at them]
        roll: [arms, legs]
        tags: strength
        success:
          - They drive into a patio at nine miles a second. Everybody who was posing in the rigging comes in for plasters.
          - set: pirates -= 4
        fail:
          - It goes all at once, and <who> goes with it as far as the end of the safety line.
          - hurt: 1
      - label: Hang out a plague flag
        like: [pretend to be ill, fake a disease]
        roll: [mouth, brain]
        tags: [lying, medicine]
        success:
          - <who> lists the symptoms over the radio. Within a minute three pirates have got them.
          - set: pirates -= 3
        fail:
          - marrable (radio): That is a duster, dear. I have died of plague in four languages, and I know a duster.
          - set: marrable.trust -= 1
    ideas:
      - label: Ring the number about their driving
        like: [call the number, complain about their driving, report them]
        do:
          - A woman takes the details. Shortly afterwards their helmsman is led away for retraining, with his instructor.
          - set: pirates -= 2
          - edge: 1
    then: It buys a quarter of an hour. The harpoon, when it comes, rings <ship> like a bucket.
  chase_hooks:
    pool: chase
    at: airlock
    text:
      - A hook the size of a cow bites into the hull beside the airlock. The cable comes taut, and small figures begin sliding down it in a row.
      - who: They've brought sandwiches. They think this'll take all day.
    things: {the cable: [heavy], a hacksaw: [weapon, small], a tub of dripping: [food]}
    options:
      - label: Lean out and saw the cable
        like: [cut the cable, cut the line]
        roll: [arms, heart]
        tags: [vacuum, strength]
        success:
          - It parts. The row of pirates continues in a straight line, and has time to eat the sandwiches.
          - set: pirates -= 4
        fail:
          - The loose end comes back and has a word with <who>.
          - hurt: 2
      - label: Wire the cable to the mains
        like: [electrify the cable, shock them]
        roll: [brain, fingers]
        tags: [machines, science]
        success:
          - The front two light up like a fairground. The rest climb back over each other.
          - set: pirates -= 2
        fail:
          - You spend some minutes charging their batteries. They send a note of thanks.
          - edge: -1
    ideas:
      - label: Grease the cable
        like: [smear dripping on the cable, make the rope slippery, butter the line]
        do:
          - They arrive a great deal sooner than they meant to, one after another, on the same spot.
          - set: pirates -= 4
    then: The next eleven hooks come together, and the two ships are winched cheek to cheek.
  chase_billboard:
    pool: chase
    at: bridge
    text:
      - The only cover for a million miles is a hoarding for <company>, two miles wide, with a smiling family on it.
      - other: There's a gap where the little boy's tooth has come out.
      - who: How wide are we?
      - {if: past('bent_keel'), then: "The ship has pulled to the left ever since the crash, and the gap is on the left."}
    things: {the hoarding: [heavy], the wheel: [machine], the light switch: [light]}
    options:
      - label: Fly through the gap
        like: [fly through the hole, squeeze through]
        roll: [fingers, eyes]
        tags: piloting
        modifier: 3 * past('bent_keel')
        success:
          - You go through like floss. The pirates, who have masts, come out wearing the whole family.
          - set: pirates -= 4
        fail:
          - You take out a second tooth, and <who> meets the dashboard.
          - hurt: 1
      - label: Park behind it with the lights off
        like: [hide behind the billboard, go dark]
        roll: [heart, legs]
        tags: [stealth, dark]
        success:
          - They go by twice, calling. Two boats are sent to search the mother's ear, and get lost.
          - set: pirates -= 3
        fail:
          - marrable (radio): One can see your feet, darlings. It is the first thing that they teach you about curtains.
          - edge: -1
      - label: Do a handbrake turn round the edge
        like: [turn sharply, swerve round it]
        needs: piloting
        do:
          - <who> does it with one finger. The pirates try the same, and everything unsecured leaves their deck, including the band.
          - set: pirates -= 4; marrable.trust += 1
    then: They catch you on the far side, and make fast with a chain whose links you could sit in.

  # Ringing the patrol. In one turn of the story it is the Captain who answers.
  call_details:
    pool: call
    at: bridge
    text:
      - The patrol picks up on the first ring, which has never happened to anyone.
      - sergeant (radio): Pirates, is it? Dear oh dear oh dear. We'll pop round. Just for the form, how many of you are there, and what have you got to fight with?
      - {if: past('still_wanted'), then: "<who> remembers the posters, and puts on an accent."}
    things: {the radio: [machine], the crew list: [paper]}
    options:
      - label: Tell him everything, so that he hurries
        like: [answer honestly, give the details]
        do:
          - who: Eleven knives. They're all for butter.
          - sergeant (radio): All, for, butter. Lovely. You sit tight, and leave it to the professionals.
          - set: blabbed = 1
          - edge: 2
      - label: Say that you are sixty marines
        like: [lie about our numbers, bluff]
        do:
          - sergeant (radio): Are you? Oh. Then you'll not be a priority, will you?
          - He sounds oddly shaken, and forgets to give you a reference number.
    ideas:
      - label: Ask for his badge number
        like: [ask who he is, check that he is really police, ask for his supervisor]
        do:
          - sergeant (radio): It's, er, one. Badge one. I was early.
          - edge: 1
    then: {log: Rang the patrol. They will pop round.}
  call_menu:
    pool: call
    at: bridge
    text:
      - The emergency line offers you one for collisions, two for mutiny and three to hear about exciting careers. At nine, a man comes on, chewing.
      - sergeant (radio): And are the pirates still with you? Would you call it urgent? Only we've the one ship, and it's being washed.
    things: {the radio: [machine], the Highway Code: [paper]}
    options:
      - label: Mention that they are badly parked
        like: [report a parking offence, complain about their parking]
        roll: [brain, mouth]
        tags: [paperwork, authority]
        success:
          - sergeant (radio): Across a shipping lane? With no lights? I mean, surely they've some sort of exemption. No. Right. I'll put the siren on.
          - He plays it for you. <who> has the presence of mind to record it.
          - set: siren = 1
        fail:
          - sergeant (radio): So are you, by the sound of it. I'll need a full list of who's aboard and where they sleep.
          - set: blabbed = 1
      - label: Let him hear how frightened you are
        like: [beg for help, plead]
        roll: [heart, skin]
        tags: [charm, nerve]
        success:
          - sergeant (radio): Now, now. Breathe from the diaphragm. Lower. There, that's supported.
          - edge: 2
        fail:
          - <who> screams, is asked to spell it, and goes on to describe every weak door in the ship.
          - set: blabbed = 1
      - label: Quote the regulation that he is breaking
        like: [cite the rules, quote the law]
        needs: [paperwork, authority]
        do:
          - <who> gives him the paragraph. He turns the siren on out of sheer fright, and you get it on tape.
          - set: siren = 1
    then: {log: The patrol's ship is being washed.}
  call_advice:
    pool: call
    at: galley
    text:
      - You get through to the patrol on the galley extension, with the flex stretched under the table.
      - sergeant (radio): We're three hours off, my love. Our advice is to give the lady what she wants. I hear she's very good.
      - who: Good?
      - sergeant (radio): Dangerous. Have you somewhere you'd fall back to, at all? So we know where to look.
    things: {the telephone: [machine], the table: [furniture, heavy]}
    options:
      - label: Give him your whole plan of defence
        like: [tell him the plan, trust him]
        do:
          - Saying it aloud improves it. He asks you to slow down for the part about the doors.
          - set: blabbed = 1
          - edge: 2
      - label: Say that the line may not be safe
        like: [refuse to tell him, be suspicious]
        do:
          - sergeant (radio): Well, that's hurtful. Thirty years I've given this service.
          - You are put on hold. The music is an overture.
      - label: Ask for the Marshal, who owes you one
        like: [call the marshal, call in a favour]
        when: past('marshal_favour')
        do:
          - He says that she's in the bath. But you have her own number, and she sends five words and a recording of a siren. “Play this. Usually works. Sorry.”
          - set: siren = 1
    then: {log: The patrol advises giving in.}

  # The first rush, at the airlock
  rush_ram:
    pool: rush
    at: airlock
    cast: [bosun]
    text:
      - The outer door lasts no time. Through the pane in the inner one you can see six pirates and a bust of Shakespeare on a pole.
      - bosun: On three, brothers and sisters, as agreed at conference. One.
      - other: It only shuts with a bent spoon.
      - bosun: Two.
    things: {the inner door: [door], the bust of Shakespeare: [heavy], the rubbish chute: [opening]}
    options:
      - label: Open the door on three
        like: [open the door as they charge, let them fall in]
        roll: [eyes, fingers]
        tags: [locks, insight]
        success:
          - They cross the room at speed and leave by the rubbish chute. <who> shuts the lid.
          - bosun: I'd like it minuted that I was against the run-up.
          - set: pirates -= 4
          - {log: Opened the door on three., as: best}
        fail:
          - They have a number between two and three that <who> had not heard of. You get the door back on only because they stop to apologise to Shakespeare.
          - hurt: 2
      - label: Put your back against it
        like: [hold the door, brace it]
        roll: [arms, skin]
        tags: strength
        success:
          - The Bard comes to bits. The pole carries on backwards, through the people holding it.
          - set: pirates -= 2
        fail:
          - <who> and the door travel some way together, and wedge in the passage, which turns out to be a better place for it.
          - hurt: 1
    ideas:
      - label: Shout out other numbers
        like: [confuse their counting, shout three, count backwards]
        do:
          - Half of them go on your seven. The other half, who have the heavy end, do not.
          - set: pirates -= 3
  rush_cannon:
    pool: rush
    at: airlock
    cast: [bosun]
    text:
      - They have brought a cannon into a spaceship. It fills the airlock, and it is looking at <who>.
      - bosun: Has any member got a light? I did circulate a list.
      - who: Do you know what's on the other side of these walls?
      - bosun: That's a matter for management.
    things: {the cannon: [weapon, heavy], the powder keg: [flammable, dangerous], a fire bucket: [container]}
    options:
      - label: Run up and turn it round
        like: [turn the cannon round, point it at them]
        roll: [legs, arms]
        tags: [running, strength]
        success:
          - <who> also offers them a match. They withdraw in a body, and you have a cannon, loaded.
          - set: pirates -= 2; cannon = 1
          - {log: Captured a cannon. Nowhere to put it., as: best}
        fail:
          - It is half way round when somebody finds a lighter. The recoil takes the gun and its crew home, and <who> will be saying “What?” for a week.
          - hurt: 2
      - label: Draw them a diagram of vacuum
        like: [warn them about the hull, explain the danger]
        roll: [brain, mouth]
        tags: [science, vacuum]
        success:
          - bosun: This was not in the advertisement. Out, everybody. We're taking advice.
          - set: pirates -= 3; unrest += 1
        fail:
          - They fire it to see. The ball goes twice round the room and chases them out, by way of <who>'s foot.
          - hurt: 1
      - label: Tell them that they've loaded it backwards
        like: [bluff about the cannon, say it is loaded wrong]
        needs: [explosives, shooting]
        do:
          - They have, too. <who> explains what would have happened, and they tiptoe away and leave it with you.
          - set: cannon = 1; pirates -= 2
    ideas:
      - label: Empty the fire bucket down the barrel
        like: [wet the powder, pour water in the cannon, block the barrel]
        do:
          - It is full of sand and old teabags. The cannon clears its throat, and they wheel it away for a lie down.
          - set: pirates -= 2
  rush_plank:
    pool: rush
    at: airlock
    cast: [bosun]
    text:
      - The boarding party has brought its own plank, and can't get it round the corner of the airlock. There are five of them behind it, with knives in their teeth, dribbling.
      - bosun: To me. No, that's to you. Excuse me, victim, are we clear on your side?
    things: {the plank: [heavy], the door frame: [door]}
    options:
      - label: Give them directions
        like: [misdirect them, guide the plank]
        roll: [mouth, eyes]
        tags: [lying, authority]
        success:
          - who: Bit more. Bit more. Now swing it.
          - The far end clears the airlock like a crumb brush. You pull the plank in and shut the door.
          - set: pirates -= 3; plank = 1
        fail:
          - <who> can't help being good at this. They are through in no time, and have to be driven back with saucepans.
          - hurt: 1
      - label: Jump on the near end
        like: [stamp on the plank, seesaw them]
        roll: [legs, skin]
        tags: [climbing, fighting]
        success:
          - Four pirates leave by the ceiling. The plank is yours, and it is a lovely piece of wood.
          - set: pirates -= 4; plank = 1
          - {log: Made them walk their own plank. Upwards., as: best}
        fail:
          - They jump on theirs. <who> comes down on the door button, by luck, and shuts them out.
          - hurt: 2
    ideas:
      - label: Ask them a question, so that they drop the knives
        like: [make them talk, make them laugh, tell a joke]
        do:
          - They all answer. Five knives go into five feet, and the party hops home without its plank.
          - set: pirates -= 3; plank = 1
  rush_vote:
    pool: rush
    at: airlock
    cast: [bosun]
    text:
      - The airlock bell rings, and is then shot. When the smoke clears there are eight pirates on the mat, holding a meeting.
      - bosun: The motion is that we now swarm aboard, giving no quarter. Any other business? The chair recognises the person with the mop.
    things: {the mop: [weapon], the minute book: [paper], the mat: [cloth]}
    options:
      - label: Ask about their pensions
        like: [stir up a dispute, ask about their pay]
        roll: [brain, heart]
        tags: [bargaining, paperwork]
        success:
          - It comes out that the fund is buried somewhere, and that the mate has the map.
          - bosun: Has he? Since when? This boarding is adjourned.
          - set: pirates -= 3; unrest += 1
        fail:
          - They have a better scheme than yours. They go away to fetch you a leaflet, and you bolt the door, feeling worse.
          - edge: -2
      - label: Move an amendment, with the mop
        like: [hit them with the mop, attack]
        roll: [arms, fingers]
        tags: fighting
        success:
          - It is carried, and so are four of the delegates.
          - set: pirates -= 4
          - {log: Held the airlock with a mop., as: best}
        fail:
          - <who> is ruled out of order with a chair. It starts a row about procedure, which they take outside.
          - hurt: 2
    ideas:
      - label: Pull the mat out from under them
        like: [yank the mat, pull the rug, trip them up]
        do:
          - The meeting rises, briefly, and is then inquorate.
          - set: pirates -= 3

  # The one who is left behind, and his sketch
  captive_coat:
    pool: captive
    at: airlock
    cast: [dob]
    text:
      - When it is quiet, one of the spacesuits on the pegs says “Sorry.” There is a pirate hanging behind it, by his braces.
      - dob: Sorry. <dob>. I was at the back, and then everybody went the other way, so I was at the... Is there any chance of being a prisoner?
      - He is trying to eat a piece of paper, a very small corner at a time.
    things: {the paper: [paper, small], his braces: [cloth], the spacesuits: [cloth]}
    options:
      - label: Lift him down and offer him some real food
        like: [feed him, be kind to him]
        sense: 1
        do:
          - He swaps the paper for <a snack> without noticing that he has done it.
          - dob: Nobody's ever lifted me down before. I generally just wait till the elastic...
          - set: dob.trust += 2
      - label: Twang him until he talks
        like: [interrogate him, pull his braces]
        do:
          - dob: Ow. Sorry. Have it. And the lads by the second hook are scared of dogs, if that's any...
          - <who> barks into the intercom, with results.
          - set: dob.trust -= 1; pirates -= 2
    ideas:
      - label: Offer him a job
        like: [recruit him, ask him to join us, promise him a pension]
        do:
          - dob: Would there be a, you know. For when I'm old?
          - <who> says yes. He hands over the paper with both hands.
          - set: dob.trust += 2; pension = 1
    then: {run: take_sketch}
  captive_form:
    pool: captive
    at: airlock
    cast: [dob]
    text:
      - There is a timid knock. One pirate has come back by himself, with his cutlass held by the wrong end.
      - dob: Sorry, I'm <dob>, I did a bit of the attacking. I only wondered if you had any vacancies. I've brought my, it's not much of a...
      - His CV is four lines long. It is written on the back of something else.
    things: {the CV: [paper], his cutlass: [weapon]}
    options:
      - label: Take him on, with a pension
        like: [hire him, give him a job]
        sense: 1
        do:
          - other: We haven't got a pension.
          - <who> shakes his hand. He has to sit down on the step for a moment, and you turn the CV over.
          - set: dob.trust += 2; pension = 1
      - label: Interview him about his present employer
        like: [question him, ask about the pirates]
        roll: [eyes, mouth]
        tags: [insight, authority]
        success:
          - dob: Greatest weakness? Ours? Well, nobody's been paid since the mate took over the books...
          - He turns the page over for you himself.
          - set: unrest += 1; dob.trust += 1
        fail:
          - Asked where he sees himself in five years, he bursts into tears. You have to dry the page before you can read the back.
          - set: dob.trust -= 1
    ideas:
      - label: Tie him up
        like: [take him prisoner, lock him in a cupboard, arrest him]
        do:
          - He holds the knot for you, and points out that you've dropped his CV face down.
          - edge: 1
    then: {run: take_sketch}
  captive_hand:
    pool: captive
    at: airlock
    cast: [dob]
    text:
      - The outer door has shut on somebody's air hose. He is on the wrong side of it, tapping politely, and slowly going blue. His friends have not looked back.
      - dob (radio): Sorry. No rush. It's <dob>, if anyone asks after...
      - other: If we open that, they'll see.
    things: {the outer door: [door], the air hose: [fragile], a boathook: [weapon]}
    options:
      - label: Open up and haul him in
        like: [let him in, rescue him]
        roll: [arms, heart]
        tags: [vacuum, strength]
        success:
          - <who> has him by the collar before the first shot arrives. He lies on the mat and holds up a piece of paper.
          - dob: It's all I've got. You should have it.
          - set: dob.trust += 3
        fail:
          - He comes in, and so does a musket ball, which finds <who>. He is so ashamed that he turns out his pockets.
          - {hurt: 1, set: dob.trust += 2}
      - label: Make him show you his orders first
        like: [demand his orders, get the paper first]
        do:
          - He presses a paper to the glass and holds it level while you copy it. His hand has begun to slide by the time that you let him in.
          - dob: No, that's fair. That's what we'd have done.
          - set: dob.trust -= 2
          - edge: 2
          - {log: Made a man wait for his air., as: worst}
      - label: Splice his hose from inside
        like: [fix his air hose, mend his suit]
        needs: [vacuum, medicine]
        do:
          - <who> has him pink in a minute, and indoors when nobody is looking. He insists on paying with the only thing in his pocket.
          - set: dob.trust += 3
    then: {run: take_sketch}
  captive_barrel:
    pool: captive
    at: airlock
    cast: [dob]
    text:
      - They have left a barrel behind, labelled A PRESENT. It has air holes. After a while it sneezes.
      - dob: Sorry. Could you pretend you didn't hear that? I'm to come out at midnight and overpower you. I'm <dob>. They've given me a map, but it's dark in here, and I can't really...
    things: {the barrel: [container, heavy], the air holes: [opening], a torch: [light]}
    options:
      - label: Offer to read the map for him
        like: [ask for the map, help him read it]
        roll: [mouth, heart]
        tags: [charm, lying]
        success:
          - It comes out through the bunghole, rolled small. Then he thinks about what he has done, and asks if he can stay.
          - set: dob.trust += 2
        fail:
          - dob: I'd better not. Oh, hang on, it's midnight on our ship.
          - He overpowers <who>'s <body_part> with the lid, drops the map, and surrenders in horror.
          - hurt: 1
      - label: Roll him up and down the passage
        like: [roll the barrel, shake him up]
        do:
          - On the fourth length he posts out the map. On the fifth he tells you which of their hooks is only tied on, and you go and untie it.
          - set: dob.trust -= 2; pirates -= 3
    ideas:
      - label: Pass him the torch and a sandwich
        like: [give him a light, feed him, let him out of the barrel]
        do:
          - There is a long silence, with chewing. Then the lid comes up, and he gives you the map and his resignation.
          - set: dob.trust += 3
    then: {run: take_sketch}
