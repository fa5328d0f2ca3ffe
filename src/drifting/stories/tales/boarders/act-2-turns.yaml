# The three turns in the middle of the story. Each has two ways in, a second scene, and a split of its own.
routines:
  # Why the crew split up, whichever turn it was.
  errands:
    - one_of:
        - Whatever the raid is really for, the way to it will be in the pirates' running order. Somebody has to go and steal that.
        - You still don't know what they came for. But pirates work from a running order, and a running order can be stolen.
        - What you need is the pirates' running order, which says where they go next. It is not the only job waiting.

scenes:
  # The mate takes the ship from the Captain
  mutiny_radio:
    pool: mutiny
    title: A Change of Cast
    at: airlock
    text:
      - Somebody has left the pirates' channel open.
      - marrable (radio): I only asked what was in it. One of the boys says that it's not confetti. He says that the Marigold never got home, and I said, how silly, they sent a card.
      - mate (radio): I sent the card.
      - There is a long quiet, then a scuffle. Something large and feathered goes past the porthole, end over end, with no line on it.
    things: {the boathook: [weapon], the outer door: [door], the safety line: [cloth]}
    options:
      - label: Jump for her
        like: [rescue her, leap out and catch her]
        roll: [legs, heart]
        tags: [vacuum, nerve]
        success:
          - <who> gets a fistful of petticoat at the very end of the line. She weighs much less than she sounds.
          - set: marrable.trust += 2
          - {log: Caught a pirate captain., as: best}
        fail:
          - <who> misses, and she catches <who>, by the ear. You are both wound in.
          - {hurt: 1, set: marrable.trust += 1}
      - label: Hook her, and name your terms first
        like: [bargain before saving her, reel her in on conditions]
        do:
          - She dangles there while <who> dictates. She gives you the names of everyone who might be talked into going home.
          - marrable (radio): I have had agents like you.
          - set: pirates -= 3; marrable.trust -= 1
    ideas:
      - label: Save the hat
        like: [catch her hat, grab the feathers, rescue the hat first]
        do:
          - It is pinned on, so she comes too. She never forgets which you went for, and she approves.
          - set: marrable.trust += 2
    then: {next: deposed}
  mutiny_basket:
    pool: mutiny
    title: A Change of Cast
    at: galley
    cast: [marrable]
    text:
      - A wicker hamper is pushed up the passage on a long pole. It is labelled SURPLUS. Inside, folded small and with her wig gone, is the Captain.
      - marrable: I have been recast. I went to put a ribbon on the confetti bomb, and I read the side of it.
      - mate (radio): The company is under new direction. You may keep her, or return her for disposal, in which case I will add ten minutes to the timer.
    things: {the hamper: [container], the pole: [weapon]}
    options:
      - label: Tell him that she stays
        like: [protect the captain, refuse to hand her back]
        do:
          - mate (radio): Noted.
          - marrable: That was nicely thrown away. Most people would have shouted it.
          - set: marrable.trust += 2
      - label: Send the hamper back, full of potatoes
        like: [trick him, send a fake]
        roll: [mouth, arms]
        tags: [lying, food]
        success:
          - He adds the ten minutes. Then you hear the hamper go out of their airlock, unopened, and she hears it too.
          - {delay: -10, set: marrable.trust += 1}
        fail:
          - He weighs it. He takes five minutes off instead, and keeps the potatoes.
          - delay: 5
    ideas:
      - label: Find her something to put on her head
        like: [give her a wig, lend her a hat, give her the mop]
        do:
          - She takes the tea cosy, tilts it, and grows two inches. Nobody answers the radio.
          - set: marrable.trust += 3
    then: {next: deposed}
  deposed:
    at: galley
    cast: [marrable]
    text:
      - one_of:
          - - marrable: Nineteen ships. I used to wave to them. I thought that they were all out there somewhere, doing impressions of me at parties.
            - She has taken off one eyelash, and does not seem to know what to do about the other.
          - - She sits at the table with a mug going cold in front of her.
            - marrable: There was a little boy on the Marigold. I let him hold the sword. He asked if I would be coming again.
          - - marrable: I did wonder why we never played the same ship twice. He said that it was best to leave them wanting more.
            - Without the voice, she is a tired woman of sixty in a borrowed blanket.
      - marrable: <He will go on with the raid. I told them all that the Item was worth millions|He means to have the Item. I may have said that it was priceless>. <Don't ask me what it is. I would sooner die|No, I shan't tell you what. I have some pride left, and that is where I keep it>.
      - log: Mutiny among the pirates. We have been left the Captain.
      - set: marrable.foe = 0
    things: {the mug: [drink], the intercom: [machine]}
    options:
      - label: Tell her that she should have known
        like: [blame her, tell her off]
        do:
          - marrable: Yes.
          - You wait for the rest, but there isn't any. After a time she asks for a pencil, and writes down which of his men are frightened of him.
          - set: unrest += 2
      - label: Get her to speak to her crew
        like: [put her on the intercom, have her rally her crew]
        roll: [heart, mouth]
        tags: [charm, insight]
        success:
          - She takes the intercom, and for once uses no adjectives. In the silence afterwards you hear a boat casting off.
          - set: pirates -= 4; marrable.trust += 1
        fail:
          - She opens her mouth, and for the first time in forty years she dries. They can all hear her breathing.
          - set: upper -= 1
    ideas:
      - label: Give her a hug
        like: [comfort her, put an arm round her, say it was not her fault]
        do:
          - marrable: Mind the corset. No, don't go.
          - set: marrable.trust += 2
    then: [{run: errands}, {split: [mutiny_desk, mutiny_door, mutiny_wardrobe]}]
  mutiny_desk:
    title: The Prompt Desk
    at: airlock
    text:
      - The mate's prompt desk stands just inside their ship, under a blue lamp. <who> has come round by the hull. The running order is on it, and so is his hand. He is looking the other way.
      - mate (off): Stand by, cutlasses. Cutlasses, go.
    things: {the blue lamp: [light, fragile], the running order: [paper], his stopwatch: [machine, small]}
    options:
      - label: Slide the page out from under his fingers
        like: [steal the page quietly, sneak it away]
        roll: [fingers, heart]
        tags: [stealth, nerve]
        success: It takes a full minute. <who> leaves a laundry list in its place, and he pats it.
        fail:
          - The page comes. So does his paperknife, without his turning round, and <who> goes home with it.
          - {hurt: 2, set: noticed = 1}
      - label: Knock over the lamp, grab it and run
        like: [snatch the page, make a distraction and run]
        do:
          - <who> is over the side with the page before the lamp has stopped rolling. A quiet voice behind makes a note.
          - set: noticed = 1
    ideas:
      - label: Stop his watch
        like: [steal the stopwatch, wind his watch back, change the time]
        do:
          - He goes white, and goes away to find another. <who> takes the page at leisure.
          - set: spare += 5
  mutiny_door:
    title: New Management
    at: engine
    text:
      - There is no singing now. The new management sends four men to the engine room with a drill, and they have been told what will happen to the slowest.
      - who: You don't have to do this, you know.
      - The drill pauses, and goes on.
    things: {the drill: [machine], the steam valve: [machine, dangerous], the door: [door]}
    options:
      - label: Offer them the coal hole to hide in
        like: [offer them shelter, persuade them to desert]
        roll: [heart, eyes]
        tags: [insight, bargaining]
        success:
          - One at a time they hand in their cutlasses and climb down. The last asks <who> to say that there was a struggle.
          - set: felled += 4
        fail:
          - They would like to. They come through the door instead, crying, and <who> holds it with a shovel until they tire.
          - hurt: 1
      - label: Put steam through the keyhole
        like: [scald them, blast them with steam]
        do:
          - It works. <who> had not expected them to sound so young.
          - set: felled += 2
  mutiny_wardrobe:
    title: Excess Baggage
    at: airlock
    cast: [marrable]
    text:
      - They have thrown the Captain's luggage out after her, and it is bumping along the hull. She points through the porthole.
      - marrable: The long case has my sword in it. The round one has my notices, thirty years of them. You'll only have time for one, and of course it must be the sword.
    things: {the long case: [container, weapon], the round case: [container, paper]}
    options:
      - label: Fetch the notices
        like: [get the round case, save her reviews]
        do:
          - She holds the box shut on her knees. Most of them are one line long.
          - marrable: That was very stupid of you.
          - set: marrable.trust += 2
      - label: Fetch the sword
        like: [get the long case, save her weapon]
        do:
          - It is a real one. She watches the other case until it is out of sight, and then shows <who> where to put the thumb.
          - set: upper += 1
    ideas:
      - label: Try for both
        like: [get both cases, grab them both, take everything]
        roll: [legs, arms]
        tags: vacuum
        success:
          - <who> comes in with one under each arm, and is kissed on the visor.
          - set: upper += 1; marrable.trust += 2
        fail: They go off in different directions, and <who> very nearly does too.

  # There was never any patrol
  patrol_slip:
    pool: false_patrol
    title: The Patrol
    at: bridge
    text:
      - sergeant (radio): Only me, seeing how you're bearing up. Not long now. And how did you find the lady's entrance? In general? From the front?
      - who: We've been a bit busy.
      - sergeant (radio): Only I heard it was thought electrifying.
      - Behind him, faintly, somebody is going round with a tray of ices. <who> looks at the aerial. There is a wire on it that leads to the pirate ship.
    things: {the radio: [machine], the wire: [small], the aerial: [machine]}
    options:
      - label: Say that she seemed a bit old for the part
        like: [provoke her, insult the captain]
        do:
          - sergeant (radio): OLD?
          - marrable (radio): I mean, old, sir? Oh, blast. Yes, it's me. It has been me all evening, and nobody is coming, and I am forty-nine.
          - set: marrable.trust -= 2; pirates -= 2
          - She dismisses two people for having heard.
      - label: Play along, and feed her some lies
        like: [pretend to be fooled, give false information]
        roll: [mouth, brain]
        tags: lying
        success:
          - <who> confides that the ducts are full of wolves. She thanks you in the sergeant's voice, and four pirates refuse to go on.
          - set: pirates -= 4; blabbed = 0
        fail:
          - marrable (radio): You've guessed, haven't you? You've gone all wooden. Well, I thought that he was one of my best.
    ideas:
      - label: Congratulate her on the sergeant
        like: [tell her we know, praise the performance, say she fooled us completely]
        do:
          - marrable (radio): You truly didn't know? I based him on an uncle. Oh, I could almost let you go.
          - set: marrable.trust += 2
    then: {next: nobody_coming}
  patrol_moustache:
    pool: false_patrol
    title: The Patrol
    at: airlock
    cast: [sergeant, dob]
    text:
      - A blue light flashes at the airlock, and you nearly weep. The sergeant steps in, stout and slow, with a big moustache.
      - sergeant: Evening all. If you'd just pile your weapons on the mat, and give me all the keys.
      - dob: Evening, Captain. Oh. Sorry. Was it a secret?
    things: {the moustache: [small], the keys: [small], the blue light: [light]}
    options:
      - label: Grab the moustache
        like: [unmask her, pull off the disguise]
        roll: [fingers, eyes]
        tags: [fighting, insight]
        success:
          - It comes off with a noise like a plaster. The Captain of the pirates flees in a padded tunic, and leaves you her blue lamp and her siren.
          - set: siren = 1; marrable.trust -= 1
        fail:
          - She has been upstaged by experts. <who> gets the truncheon, and she gets out with half the keys.
          - {hurt: 1, set: upper -= 1}
      - label: Hand over the wrong keys, with a straight face
        like: [give her fake keys, trick her]
        roll: [heart, mouth]
        tags: [lying, nerve]
        success:
          - She goes off delighted with the keys to the septic tank. Some time later you hear a party of pirates find it.
          - set: pirates -= 4
        fail:
          - <who> giggles. She draws herself up, says in her own voice that it is impossible to work with amateurs, and goes.
          - set: marrable.trust -= 1
    ideas:
      - label: Ask the sergeant to arrest <dob>
        like: [hand over the prisoner, stay in character, ask for her warrant card]
        do:
          - She can't resist a scene. She cautions him for ten minutes, forgets about the keys, and exits on a laugh, leaving the siren.
          - set: siren = 1; marrable.trust += 1
    then: {next: nobody_coming}
  nobody_coming:
    at: bridge
    cast: [cadet, widow]
    text:
      - one_of:
          - - You try every channel. She has had your aerial since the first call, and the real patrol has never heard of you.
            - cadet: But somebody's coming. Somebody always comes, at the end. Don't they?
          - - So there is no patrol, and there never was. The scanner shows two ships, and then nothing for eleven days in any direction.
            - cadet: I told my mum I'd be back on Friday. Should I have put something else?
          - - Your call for help got as far as the ship next door. In the quiet you can hear the stern ticking.
            - cadet: Permission to ask what the plan is now? The real one?
      - {if: blabbed, then: ["And everything that you told the sergeant, you told the pirates.", {set: upper -= 1}]}
      - <widow> <looks at you over the top of the child's head|has stopped with a peppermint half unwrapped|waits to hear what you will say>.
      - log: There is no patrol. It was the Captain, doing a voice.
    things: {the scanner: [machine], the radio: [machine]}
    options:
      - label: Tell her the truth
        like: [be honest, say nobody is coming]
        do:
          - who: Nobody's coming. It's us.
          - cadet: Right. Right. Then I'd better have a bigger spoon.
          - set: cadet.trust += 2; widow.trust += 1
      - label: Say that another ship is on its way
        like: [lie to her, say help is coming]
        roll: [mouth, heart]
        tags: lying
        success:
          - She believes it so loudly that the pirates hear, and some of them start packing.
          - widow: I hope that you can make that true.
          - set: pirates -= 3
        fail:
          - She asks its name, and <who> says “The, er, Kettle.” She nods, and goes and stands somewhere else.
          - set: cadet.trust -= 2
    ideas:
      - label: Two can play at being the patrol
        like: [pretend to be the patrol ourselves, fake a police ship, use her trick against her]
        do:
          - widow: That is the first intelligent remark that I have heard on this ship. Save it for the end.
          - set: upper += 1
    then: [{run: errands}, {split: [patrol_dressing, patrol_mast, patrol_grog]}]
  patrol_dressing:
    title: The Dressing Room
    at: airlock
    text:
      - <who> goes over in a basket of the pirates' washing, and is delivered to a room with bulbs round the mirror. The running order is stuck in the frame. Then the door opens, and there is only the screen to get behind.
      - marrable (off): Is that the new dresser? Come and do my hooks. And say something encouraging.
    things: {the mirror: [fragile], the dressing screen: [furniture], the greasepaint: [small]}
    options:
      - label: Do her hooks
        like: [help her dress, fasten her costume]
        roll: [fingers, mouth]
        tags: [charm, lying]
        success:
          - marrable (off): Six years I've been looking for it. If it isn't there tonight, I think I shall have to stop.
          - She never looks round. <who> leaves with the page and a tip.
          - set: marrable.trust += 1
        fail:
          - <who> does her up to the chair, snatches the page, and is hit by a thrown pot of cold cream.
          - {hurt: 1, set: noticed = 1}
      - label: Push the screen over on her and bolt
        like: [knock the screen over, grab it and run]
        do:
          - <who> gets away with the page, pursued by a scream that has been professionally trained.
          - set: noticed = 1
    ideas:
      - label: Call “Five minutes, Captain”
        like: [tell her she is wanted on stage, call her away, say she has flowers at the door]
        do: She is out of the door like a greyhound. <who> takes the page and a chocolate.
  patrol_mast:
    title: The Mast
    at: bridge
    text:
      - The pirates' wire is clipped to the very top of your mast. The mast is outside, and is held on by paint. <who> can see a sentry up there, eating an apple through a flap.
      - who: One real message. That's all it would take.
    things: {the mast: [heavy], the wire: [small], the signal lamp: [light]}
    options:
      - label: Shin up and unclip it
        like: [climb the mast, take the page down]
        roll: [arms, legs]
        tags: [climbing, vacuum]
        success:
          - The sentry gets off to make room, without thinking. The real patrol says that it could come a week on Thursday, and plays <who> its siren as a sample.
          - set: felled += 1; siren = 1
        fail:
          - The mast folds away with <who> in it. Several pirates wave.
          - hurt: 1
      - label: Twang the mast from the bottom
        like: [shake the mast, knock it loose]
        do:
          - It takes off the sentry, the aerial, and the man who was coming to relieve him.
          - set: felled += 2
  patrol_grog:
    title: The Rum Ration
    at: engine
    cast: [steward]
    text:
      - The pirates have run a hose from their ship for the rum ration, and it passes through your engine room. <steward> has brought a funnel.
      - steward: It was in the articles in my day. Half a pint each before the second act. I've the stuff here for operations, or there's just the tap.
    things: {the hose: [machine, drink], the funnel: [small], the ether: [dangerous, flammable]}
    options:
      - label: Top it up with the stuff for operations
        like: [spike the grog, drug their drink]
        roll: [brain, eyes]
        tags: [medicine, food]
        success:
          - Those who had seconds will not be needing anything else.
          - set: felled += 4
        fail:
          - steward: Ah. No, that one's for waking people up.
          - set: felled -= 2
      - label: Water it
        like: [dilute the grog, add water]
        do:
          - steward: They'll blame the mate for that. He does the buying.
          - set: unrest += 1

  # The job has been subcontracted
  ninjas_count:
    pool: ninjas
    title: Outside Contractors
    at: galley
    cast: [novice]
    text:
      - <who> pours the tea, and is a cup short. You count yourselves, and get one too many. Everyone is in overalls, and everyone agrees that it is worrying.
      - novice: Perhaps we miscounted, fellow crew.
      - It comes to you that there has been no sound from the pirates for some time. None at all.
    things: {the teapot: [drink, fragile], a mug: [small, fragile], the overalls: [cloth]}
    options:
      - label: Ask who enjoys working here
        like: [ask a trick question, find the impostor]
        roll: [brain, mouth]
        tags: insight
        success:
          - One hand goes up.
          - novice: Oh, bother. That's the third time. I'm a ninja, I'm only on probation, please don't fill in a card.
          - set: novice.trust += 2
        fail:
          - You all jump on <who>. The extra one helps, and then loses his head and takes a bow, and his hood falls down.
          - hurt: 1
      - label: Drop a mug and see who catches it
        like: [test their reflexes, drop a cup]
        roll: [eyes, fingers]
        tags: searching
        success:
          - He catches it on one foot, without spilling.
          - novice: Any of us might have done that. Couldn't we? Oh, she'll have me back on shrubs.
          - set: novice.trust += 1
        fail:
          - It was the good mug. He can't bear it, and has glued it together in mid-air before he remembers himself. That is how you learn that you have ninjas.
          - delay: 4
    ideas:
      - label: Say “Behind you”
        like: [shout ninja, it's obviously him, point at the stranger]
        do:
          - It has never been true before, so he has to look. There is a sword down the back of his overalls.
          - set: novice.trust += 1
    then: {next: grandmother}
  ninjas_lights:
    pool: ninjas
    title: Outside Contractors
    at: engine
    text:
      - bosun (radio): Point of order. Who are these people? This is our raid. You can't just bring in outside...
      - The voice stops. One by one, from the bows, your lights go out, each with a small polite cough. The dark comes down the passage at walking pace, and halts outside the door.
      - Something trips over a bucket.
      - novice (off): Miaow.
    things: {the bucket: [container], the fans: [machine], a torch: [light]}
    options:
      - label: Put the fans into reverse
        like: [reverse the fans, blow him out of the vent]
        roll: [brain, fingers]
        tags: [machines, ducts]
        success:
          - A young man in black comes out of the vent backwards, wearing nine years of fluff.
          - enter: novice
          - novice: You haven't seen me. I'm a ninja. It comes out of my wages.
          - set: novice.trust += 1
        fail:
          - That is forwards. <who> is sucked against the grille, and a ninja has to come out and help.
          - hurt: 1
      - label: Say “Here, puss” and hold out a saucer
        like: [call the cat, offer milk]
        roll: [heart, mouth]
        tags: [creatures, dark]
        success:
          - He has been taught never to break cover. He drinks all of it.
          - enter: novice
          - novice: Thank you for not saying anything. It's my first go as a ninja.
          - set: novice.trust += 2
        fail:
          - The saucer comes back in eight pieces, fast, and gives <who> a parting. So that is ninjas.
          - hurt: 1
    ideas:
      - label: Throw flour down the passage
        like: [shine the torch, reveal them with powder, turn the lights back on]
        do:
          - There are five white ninjas on the ceiling. Four withdraw with dignity. The fifth sneezes.
          - set: upper += 1
    then: {next: grandmother}
  grandmother:
    cast: [moth, novice]
    text:
      - one_of:
          - - There is a small old woman in the best chair, knitting something black. <who> was sitting in it a moment ago, and has been moved.
            - moth: The stage manager has called us in, dear. He felt that the pirates were dragging. We're to fetch the Item and then sit with his bomb, so that nobody fiddles.
          - - <who>'s collar is straightened from behind. The fingers are very cold, and rest for a moment on the place where the pulse is.
            - moth: There. You want to look nice. That grey gentleman has given us the contract, over the actress's head. One parcel to collect, and his little clock to mind.
          - - A tape measure goes round <who>'s neck, and is read, by an old lady who has been in the room since Tuesday.
            - moth: Fifteen and a half. Don't mind me. The pirates have been stood down, and we're to finish their list for them, and see that the bomb isn't disturbed.
      - moth: <Now, has the boy been seen? I shall have to put it on his report|And did any of you notice my trainee? Be honest, it's the only way he'll learn>.
      - log: The pirates have subcontracted. It is ninjas now.
    things: {her knitting: [cloth], the needles: [weapon], the report: [paper]}
    options:
      - label: Say that you saw nobody
        like: [cover for the trainee, say I noticed nothing]
        sense: 1
        do:
          - moth: Didn't you? Well, fancy.
          - When you blink they have both gone. There is a mint in <who>'s hand, and on the wrapper it says I OWE YOU ONE.
          - set: novice.trust += 3
      - label: Complain about him in detail
        like: [tell on the trainee, criticise him]
        do:
          - She takes it all down. He is sent home, with the two pirates who were meant to be holding his rope, and she leaves you a voucher.
          - set: novice.trust = -3; pirates -= 2
      - label: Notice that she has dropped a stitch
        like: [point out her mistake, criticise her knitting]
        needs: [searching, insight]
        do:
          - She holds it up to the light for a long moment.
          - moth: Sixty years. I shall be thinking about that all night, dear.
          - set: upper += 1
    ideas:
      - label: Offer to hold her wool
        like: [help with the knitting, ask what she is knitting, offer her tea]
        do:
          - moth: What nice manners. It's a shame, really.
          - She leaves <who> tied up in it, but loosely.
          - set: moth.trust += 2
    then: [{run: errands}, {split: [ninja_assessment, ninja_strike, ninja_spoons]}]
  ninja_assessment:
    title: Risk Assessment
    at: airlock
    text:
      - The ninjas have pinned up the pirates' running order by the airlock, with a risk assessment, as the law requires. You are listed under Negligible. The floor in front has been sown with little spikes, and there is a yellow sign to say so.
      - who: They've even put the sign out.
    things: {the spikes: [dangerous, small], the yellow sign: [furniture], the running order: [paper]}
    options:
      - label: Cross on tiptoe
        like: [sneak over the spikes, step carefully]
        roll: [legs, eyes]
        tags: [stealth, climbing]
        success: <who> copies the page and gets back without a sound. From a vent comes a very small round of applause.
        fail:
          - <who> crosses in a series of short remarks. The page is got, and everyone aboard knows it.
          - {hurt: 1, set: noticed = 1}
      - label: Ask aloud for a large-print copy
        like: [ask for a copy, request the page]
        do:
          - It is already in <who>'s hand. So is a receipt, with the time on it.
          - set: noticed = 1
    ideas:
      - label: Sweep a path with the sign
        like: [sweep up the spikes, lay the sign down and walk on it, use a magnet]
        do: No ninja has ever considered it. <who> strolls over, and keeps the spikes.
  ninja_strike:
    title: Agency Labour
    at: engine
    cast: [bosun]
    text:
      - <bosun> is sitting on the engine room steps, with a dart in her hat and a numb arm.
      - bosun: Agency labour. Twenty-two years I've given that ship. They don't take breaks, you know. They don't even breathe, so far as I can establish.
    things: {the dart: [weapon, small], a brazier: [light, flammable], a tin of paint: [container]}
    options:
      - label: Help her to get up a picket
        like: [start a strike, organise a protest]
        roll: [mouth, brain]
        tags: [bargaining, authority]
        success:
          - bosun: What do we want? No, I'm asking, I've lost the sheet.
          - Five of them down cutlasses and stand round a brazier.
          - set: felled += 5
        fail:
          - <who> calls it a gang, where the word is branch. She goes back to work out of pique.
      - label: See to her arm
        like: [treat her wound, give first aid]
        do:
          - bosun: That's fraternising. Bit lower. I'll remember this, under Any Other Business.
          - set: unrest += 2
  ninja_spoons:
    title: Early Warning
    at: galley
    cast: [cadet]
    text:
      - cadet: You can't hear them, so we have to make them noisy. I've got all the spoons and a mile of cotton. Or there's forty bags of crisps, but that's rations.
      - Over her head, a vent cover is now on the other way up.
    things: {the spoons: [small], the crisps: [food], the vent: [opening]}
    options:
      - label: Tie every spoon to every other spoon
        like: [make an alarm, string up the spoons]
        roll: [fingers, brain]
        tags: [ducts, searching]
        success:
          - Within a minute there is a tinkle in the ceiling, and a word in a very old language. From now on you'll know where they are.
          - set: upper += 1
        fail:
          - She has to cut <who> out. The spoons, when you look again, have been polished and put away.
      - label: Cover the floors in crisps
        like: [scatter the crisps, make the floor noisy]
        do:
          - The ninjas use the ceiling. But two pirates stop to eat the floor, and are easily shut in.
          - set: felled += 2

  # The parties meet, and lay out what they have
  regroup:
    title: The Running Order
    at: galley
    cast: [dob]
    text:
      - one_of:
          - You meet again in the galley, and count each other twice. The stolen page is flattened under the sauce bottle.
          - Everyone gets back to the galley, out of breath and all talking. The running order goes in the middle of the table.
          - The galley door is bolted behind the last one in. What you have to show for it is one page, rather damp.
      - if: felled
        then: {set: pirates -= felled}
      - if: spare
        then: {delay: -spare}
      - if: noticed
        then:
          - dob: <They know you've got it. They won't change it, they've learnt it now, but they'll be looking out|They saw you take it, though. It's too late to rehearse anything else, but they'll come in careful>.
          - set: upper -= 1
      - run: take_orders
    then:
      - draw: margin
      - next: some_ties
      - draw: flaw
      - next: the_price
