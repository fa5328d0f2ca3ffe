# The crew's own: a scene for each tie, the trouble that Flaws start, and what one of them knows and the rest don't.
scenes:
  signed_for:
    title: This way up
    pool: tie
    for: tied('guardian')
    at: bridge
    cast: [pim]
    text:
      - <pim> sits down next to <star> and turns over the label on her coat. There are nine addresses on it, eight crossed out.
      - pim: You signed for me. So if I get eaten, is it you they tell? Only I don't think my aunt knows I'm coming. I don't think anybody would notice for ages.
    things: {the label: [paper], a pen: [small]}
    options:
      - label: Promise that she won't be eaten
        like: [reassure her, say I will keep her safe]
        do:
          - pim: You can't know that. The cook didn't.
          - But she stays where she is, and after a while she starts telling <star> about tapeworms, which is how she shows affection.
          - set: pim.trust += 1
      - label: Write the ship's name on her label
        like: [put our address on her label, say she belongs with us]
        do:
          - star: There. That's the return address.
          - She reads it upside down, several times.
          - pim: Your writing's awful.
          - set: pim.trust += 3
          - {remember: You put a return address on me., by: pim}
    ideas:
      - label: Give her a job
        like: [make her lookout, make her crew, deputise her, ask her to help]
        do:
          - <star> appoints her Officer in Charge of Looking at the Ceiling. She does not blink again all day.
          - set: pim.trust += 2; warned += 1

  double_or_quits:
    title: Double or quits
    pool: tie
    for: tied('snap')
    at: bridge
    cast: [pim]
    text:
      - pim: About my four thousand. I'd like it now, please, in case you're next.
      - star: I haven't got four thousand.
      - pim: Then I'll play you. If you win, we're quits and you can have my flare. If I win, I get your skeleton.
      - She is already dealing.
    things: {the cards: [paper, small], the flare: [light, dangerous]}
    options:
      - label: Play her
        like: [play cards fairly, accept the bet]
        roll: [eyes, fingers]
        tags: bargaining
        risk: your skeleton
        success: ["Two jacks, and <star>'s hand gets there first. She pays up like a gentleman.", {set: flare += 1}]
        fail:
          - pim: Snap. Don't let it crunch you, I want the ribs.
          - set: pim.trust += 2
      - label: Cheat a child
        like: [cheat at cards, trick her]
        roll: [mouth, brain]
        tags: lying
        success: ["<star> says “What's that behind you?”, which today is unforgivable, and works.", {set: flare += 1; pim.trust -= 2}]
        fail:
          - pim: That's the queen from the other pack. I know, because I've got the rest of it up my jumper. Eight thousand.
    ideas:
      - label: Ask where she got a flare
        like: [confiscate the flare, take the flare, why do you have a flare]
        do:
          - pim: Won it off the lifeboat. Oh, have it. I'll add it to what you owe.
          - set: flare += 1

  resit:
    title: The resit
    pool: tie
    for: tied('pupil')
    at: bridge
    cast: [finch]
    text:
      - finch: I've placed you at last. Tuesdays, back row. You put that a whale was a kind of weather.
      - star: You gave me four per cent.
      - finch: I was going through a divorce. Five, it should have been. Here, I scraped this up outside. Tell me what you see, and we'll call it a resit.
    things: {the specimen: [remains, small], the magnifying glass: [fragile, small]}
    options:
      - label: Sit the exam
        like: [examine the specimen, take the test]
        roll: [brain, eyes]
        tags: [science, creatures]
        success:
          - <star> takes the glass, says where the rest of it must be, and goes and looks.
          - run: see_its_food
          - finch: That's a pass. Good heavens. I've never had one.
          - set: finch.trust += 2
        fail:
          - finch: That is my thumb. But you've described it very well.
      - label: Tell him he was a rotten teacher
        like: [insult his teaching, refuse the exam]
        do:
          - finch: Yes. I don't like people much, you see, and they kept turning up. You came every week, though. In the snow. I did notice.
          - He spends the next ten minutes, unasked, drawing <star> a diagram of where to stand.
          - set: grip += 1; finch.trust += 1
    ideas:
      - label: Copy from his notes
        like: [cheat, look at his notebook, peek at the answers]
        do:
          - finch: Word for word what I think! You have a first-class mind.
          - set: finch.trust += 2

  chapter_nine:
    title: Chapter nine
    pool: tie
    for: tied('reader')
    at: bridge
    cast: [major]
    text:
      - <star> has had Things I Have Shot since the age of seven, and has at last found the nerve to ask for it to be signed. <major> signs it upside down, across the price.
      - major: Chapter nine, eh? The sand tiger. Everybody likes nine. Ought to tell you. It was asleep. Might have been dead.
    things: {the book: [paper], the pen: [small]}
    options:
      - label: Say that it got you into space
        like: [say the book inspired me, tell her I loved it anyway]
        do:
          - major: Did it? That rubbish? Hm. Suppose I'd better live up to it.
          - She gives <star> the flare out of her hatband, and sits a good deal straighter.
          - set: flare += 1; major.trust += 2
      - label: Ask what else she made up
        like: [ask if the rest is true, call her a fraud]
        do:
          - major: Two to fourteen. And anything I've said about this brute's call. Pure guess. Chapter one's sound, though. Running away. Pay attention.
          - It is the best advice on the subject that <star> has ever had.
          - set: warned += 2; major.trust -= 1
    ideas:
      - label: Read chapter nine aloud to her
        like: [read the book, read to her, recite it]
        do:
          - She hasn't been able to make out print for years. She listens with her mouth a little open.
          - major: Do I get away?
          - set: major.trust += 3

  night_nurse:
    title: Next year's
    pool: tie
    for: tied('sitter')
    at: bridge
    cast: [gardener]
    text:
      - gardener: You was always good to her, <star>. All them nights with the hot-water bottle.
      - He presses an envelope into <star>'s hand. It rattles.
      - gardener: That's next year's. I'm slow, see, and I'm told I look tender. You put them in come April, pointy end down.
    things: {the envelope: [paper, small], the hot-water bottle: [container]}
    options:
      - label: Take the seeds
        like: [accept the envelope, promise to plant them]
        do:
          - He lets out a long breath, like a man who has got his luggage on the train, and begins looking about for something useful to do.
          - leave: marrow_seeds
          - set: trap += 1; gardener.trust += 1
      - label: Tell him to plant them himself
        like: [refuse the seeds, tell him he will survive]
        do:
          - gardener: That's a hard thing, making a man stop alive till April.
          - But he puts them back in his waistcoat, and does up the button, and moves his chair away from the vent.
          - set: warned += 2; gardener.trust += 2
    ideas:
      - label: Take half
        like: [split the seeds, share them, take one seed]
        do:
          - gardener: And see whose comes biggest? Oh, now. Now that's worth living for.
          - leave: marrow_seeds
          - set: warned += 1; gardener.trust += 3

  twenty_credits:
    title: Twenty credits
    pool: tie
    for: tied('tipped')
    at: bridge
    cast: [agent]
    text:
      - agent: <star>, a quick one. That twenty credits. I've got it down as “consultancy”, which makes you, technically, the importer. I'd hate that to come up in front of your friends.
      - The note is still in <star>'s pocket. It had sounded, that day, like a crate with a cold.
    things: {the twenty credits: [paper, small], his receipt book: [paper]}
    options:
      - label: Own up to everybody
        like: [confess, tell the others about the bribe]
        do:
          - star: I let it aboard. For twenty credits.
          - other: Twenty? I'd have held out for thirty.
          - It is a great weight off. <agent> looks like a man whose chair has been moved.
          - set: agent.trust -= 2; grip += 1; owned_up = 1
      - label: Ask for another twenty
        like: [demand more money, blackmail him]
        do:
          - agent: Oh, you're one of us. How restful. I'm out of cash, but have this. I was issued with it, for no reason.
          - set: flare += 1; agent.trust += 2; hushed = 1
    ideas:
      - label: Give the money back
        like: [return the bribe, refund him, throw the money at him, eat the receipt]
        do: ["He has no column for that. While he is hunting for one, <star> takes the receipt book and posts it into the ducts.", {set: grip += 1}]

  last_dumplings:
    title: Less suet
    pool: tie
    for: tied('dumplings')
    at: galley
    text:
      - <star> goes down for the tea things. At the back of the stove is a covered dish, with <star>'s name on it and a note.
      - “Tried them with less suet. You were right, duck. Eat them hot.”
      - They are cold. They are, if anything, worse.
      - star: Oh, you silly woman.
    things: {the dumplings: [food, heavy], the note: [paper], the stove: [machine]}
    options:
      - label: Eat every one
        like: [eat the dumplings, finish the dish]
        time: 5
        do: ["There are nine. <star> eats them standing up, and washes the dish, and dries it. Nothing that happens today will be able to knock <star> over.", {heal: 2, whom: star}, {set: grip += 1}]
      - label: Keep them for the trap
        like: [use the dumplings for the trap, add them to the cage]
        do: [One of them takes a bolt without cracking. She would have liked to be useful., {set: trap += 1}]
    ideas:
      - label: Leave them out for the beast
        like: [feed them to the monster, use them as bait, put them in the vent]
        do: [You hear it find them. It moves a good deal more slowly after that., {set: warned += 2}]

  # Flaws
  night_light:
    title: The duck
    pool: flaw
    for: flawed('dark')
    at: engine
    text:
      - The battery needle is dropping much too fast. The wire leads to <star>'s bunk, where there are fourteen lamps, a string of fairy lights and an illuminated duck.
      - star: I was going to mention it.
      - other: You're not even in there.
      - star: I like to know that it's on.
    things: {the lamps: [light], the duck: [light, small]}
    options:
      - label: Switch them off yourself
        like: [turn off the lights, face the dark]
        roll: [heart, fingers]
        tags: dark
        success: ["<star> does the duck last, and stands in the dark for a slow count of ten. It is only the same room.", {set: grip += 1}]
        fail: ["<star> gets as far as the duck, and then has to put them all on again to find the door.", {delay: 7}]
      - label: Bargain to keep the duck
        like: [ask to keep the night light, haggle for one light]
        do: [Everything else goes off. The duck burns on., {delay: 4}]
    ideas:
      - label: Bring the duck with you
        like: [take the duck, carry the night light, wear the fairy lights]
        do: ["It has its own little battery. <star> goes into the rest of the day lit from below, in yellow.", {set: star.torch = 1}]

  bolted:
    title: Checking the seats
    pool: flaw
    for: flawed('nerve')
    at: airlock
    text:
      - A pipe knocks. When the echo has died, <star> is in the lifeboat with the door locked, and has no memory of the journey.
      - other (off): We need that lifeboat's toolkit. We could do with you as well.
      - star: I'm checking the seats.
      - In the quiet, <star> notices that the lifeboat has a vent too.
    things: {the lifeboat door: [door], the toolkit: [container], the vent: [opening]}
    options:
      - label: Come out with dignity
        like: [walk out calmly, open the door and come out]
        roll: [heart, mouth]
        tags: nerve
        success: ["<star> emerges with the toolkit and reports that the seats are fine.", {set: trap += 1}]
        fail: ["It takes a long while, and several goes at the handle. Meanwhile nobody is watching the passengers.", {set: warned -= 2}]
      - label: Come out screaming
        like: [run out yelling, panic]
        do: ["It is quick, at any rate. Every living thing aboard now knows where <star> is, and what state.", {set: warned -= 1}]
    ideas:
      - label: Raid the emergency locker
        like: [search the lifeboat, look for supplies, take the flares]
        do: [It is much easier to come out holding a flare. It looks like what you went in for., {set: flare += 1}]

  short_cut:
    title: The short cut
    pool: flaw
    for: flawed('ducts', 'climbing')
    at: hold
    text:
      - You have been down for more parts, and the way back is by a crawlway over the top of the hold. Half way along, <star> stops, with forty feet of air below and the roof an inch above.
      - star: I'm going to live here now.
      - A long way back, the crawlway creaks, and dips a little.
    things: {the crawlway: [opening], the parts: [heavy], the crates below: [container]}
    options:
      - label: Shut your eyes and crawl
        like: [go through the duct, keep crawling]
        roll: [heart, legs]
        tags: [ducts, climbing]
        success: ["<star> is still crawling some way down the corridor, and has to be told.", {set: grip += 1}]
        fail: ["<star> goes through a weak place, and comes down in a consignment of coat hangers.", {hurt: 2}]
      - label: Drop the parts to go faster
        like: [leave the parts behind, dump the load and hurry]
        do: [They take a long time to land. The creaking goes down to see what they were., {set: trap -= 1}]
    ideas:
      - label: Have somebody talk you across
        like: [ask for help, sing a song, count to ten, think of somewhere else]
        do: ["<star> gets over on the words of a toothpaste advertisement, a yard to a line.", {delay: 3}]

  sneeze:
    title: Twenty feet of tiles
    pool: flaw
    for: flawed('stealth', 'running')
    at: laundry
    text:
      - You are carrying the trap past the laundry when you see that it is in there, asleep, a hill of breathing dark among the baskets. There are twenty feet of tiles to cross. Everybody who knows <star> has already winced.
      - star: What? I can be perfectly—
      - A bolt drops off the trap, and starts to roll.
    things: {the bolt: [small], the baskets: [container], the towels: [cloth]}
    options:
      - label: Go after the bolt
        like: [catch the bolt, grab it before it makes a noise]
        roll: [legs, fingers]
        tags: [stealth, running]
        success: ["<star> stops it an inch from a nostril, and stays there long enough to hear it talk in its sleep.", {run: hear_it}]
        fail: ["<star> gets the bolt, by way of a bucket, an ironing board and the fire bell. It wakes up hungry.", {set: warned -= 3}]
      - label: Drop everything and go
        like: [run away, drop the trap and flee]
        do: [The trap is never quite the same shape again., {set: trap -= 1}]
    ideas:
      - label: Throw a towel over it
        like: [use a towel, muffle the bolt, lay towels on the floor]
        do: [The towel lands on the bolt. Another makes a path. It is the quietest thing that <star> has ever done., {set: warned += 1}]

  poor_thing:
    title: Poor little thing
    pool: flaw
    for: flawed('creatures', 'insight', 'charm')
    at: bunks
    text:
      - A whimper comes from under a bunk. <star> has never known what to do about that sort of thing, and is already kneeling down. A small, fluffy, trembling object lies just inside the shadow.
      - star: Hello. Are you lost?
      - It is on the end of a stalk.
    things: {the fluffy object: [creature, small], the bunk: [furniture], the stalk: [dangerous]}
    options:
      - label: Take your hand back, slowly
        like: [pull my hand away, back off carefully]
        roll: [fingers, heart]
        tags: [creatures, insight]
        success: ["The bunk snaps shut on nothing. As it slides off down the wall, you hear what it really sounds like.", {run: hear_it}]
        fail: ["<star> gives it one quick stroke first, and is lucky to keep the arm.", {hurt: 2}]
      - label: Let it have your coat instead
        like: [give it my coat, slip out of my jacket]
        do: ["The coat goes under the bunk like a train into a tunnel. It will know <star> anywhere now.", {set: warned -= 1; kindness += 1}]
    ideas:
      - label: Tie the stalk to the bed
        like: [tie a knot in it, grab the stalk, pull it]
        do: [You hear the bunk going away through the ducts for a long time. It won't be creeping up on anybody., {set: warned += 2}]

  peckish:
    title: The pork pie
    pool: flaw
    for: flawed('food', 'bargaining')
    at: galley
    text:
      - There is a pork pie in the middle of the galley floor, with a five-credit note under it. It is directly below the hole in the ceiling.
      - other: <star>. No.
      - star: I know what it is. I'm not a fool. I'm only saying, it's got the pie the wrong way up, so it can't be very clever.
    things: {the pork pie: [food], the note: [paper], a broom: [weapon]}
    options:
      - label: Be quicker than it is
        like: [grab the pie, snatch the food]
        roll: [legs, fingers]
        tags: [food, bargaining]
        success: ["<star> gets the pie, the note and a parting in a new place. It is a superb pie.", {heal: 2, whom: star}]
        fail: ["<star> spends a minute in the ceiling, and is put back, as being too small.", {hurt: 2}]
      - label: Stand there until it's taken away
        like: [resist the pie, wait and do nothing]
        do: ["It takes a long time. In the end a claw comes down, and tries a scotch egg.", {delay: 5}]
    ideas:
      - label: Get it with the broom
        like: [use the broom, hook the pie, use a stick]
        do: [You lose the broom and gain the pie. There is a thoughtful silence upstairs. You have taught it something., {heal: 1, whom: star}, {set: warned -= 1}]

  improvement:
    title: An improvement
    pool: flaw
    for: flawed('machines', 'computers', 'explosives', 'locks', 'science')
    at: workshop
    text:
      - <star> has been left alone with the trap for under a minute.
      - star: I only pressed the one thing.
      - It is a good trap, and this proves it. The release is on the outside, just out of reach, and something in the wall has stopped to look.
    things: {the release: [machine], the bars: [heavy], a coat hanger: [small]}
    options:
      - label: Fiddle with it some more
        like: [keep tinkering, try to fix it]
        roll: [brain, fingers]
        tags: [machines, locks]
        success: ["<star> finds a way out, and then, having thought about that, welds it up.", {set: trap += 1}]
        fail: ["The trap goes off a second time, which it wasn't known to be able to do.", {hurt: 1}, {delay: 4}]
      - label: Kick a side out
        like: [break out, kick the trap open]
        do: ["It is worryingly easy, and easier still now.", {set: trap -= 1}]
    ideas:
      - label: Stay in the cage, and listen
        like: [stay inside, wait, it's safer in here]
        do: ["It is the safest place aboard. The thing comes right up in the dark, and has a good deal to say.", {run: hear_it}, {delay: 4}]

  big_mouth:
    title: Reassurance
    pool: flaw
    for: flawed('lying', 'authority', 'paperwork')
    at: bridge
    cast: [gardener, major]
    text:
      - gardener: It will be all right, won't it?
      - Anybody else would have said yes. <star> starts to, and then somewhere along the way is explaining how long the batteries have got, and what a jaw of that size does to a pelvis.
      - major: Right. Every man for himself. Where's my coat?
    things: {the coats: [cloth], the biscuit tin: [container, food]}
    options:
      - label: Keep talking until it comes right
        like: [talk my way out of it, try to explain]
        roll: [mouth, heart]
        tags: [lying, authority]
        success: ["By the end they are so bored that they have forgotten to be afraid, and sit down.", {set: warned += 1}]
        fail: ["<star> gets on to the subject of the stomach acids. After that there is no keeping them in one place.", {set: warned -= 2}]
      - label: Shut up and pass the biscuits
        like: [stop talking, hand round biscuits]
        do: ["It takes the whole tin, including the layer that you were saving.", {delay: 4}]
    ideas:
      - label: Start a sing-song
        like: [sing, lead a song, play a game, play I spy]
        do: ["They get through Ten Green Bottles as far as the first one falling, and go quiet. But they stay put.", {set: warned += 1}]

  wrong_turning:
    title: A little sit-down
    pool: flaw
    for: flawed('piloting', 'searching', 'medicine', 'strength', 'vacuum', 'fighting', 'shooting')
    at: hold
    text:
      - <star> has been lagging all afternoon, as the references foretold (“<star.flaw>”), and sits down for a moment on a roll of carpet. The others' voices go round a corner.
      - star: I'll catch you up.
      - The ship isn't carrying any carpet.
    things: {the carpet: [creature, dangerous], the torch: [light, small]}
    options:
      - label: Get up as if you hadn't noticed
        like: [stand up casually, walk away calmly]
        roll: [legs, mouth]
        tags: [stealth, lying]
        success: ["<star> stretches, remarks on the time, and strolls off. It is too polite to eat somebody who hasn't noticed, and only mutters.", {run: hear_it}]
        fail: ["<star> says “Nice carpet,” in a high voice, and is thrown across the hold.", {hurt: 2}]
      - label: Go on sitting until it leaves
        like: [stay still, wait for it to go]
        do: ["It dozes off. When at last it goes, it tips <star> gently on to the floor, like a cat off a lap.", {delay: 6}, {set: kindness += 1}]
    ideas:
      - label: Scratch it
        like: [stroke it, pet the carpet, tickle it, pat it]
        do: [A long way off a leg begins to thump. <star> leaves while it is still enjoying the memory., {set: kindness += 2}]

  # In private, before the turn
  commission:
    title: A quiet word
    pool: first_secret
    cast: [agent]
    text:
      - <agent> catches <star> alone by the coats.
      - agent: You strike me as the commercial one. If it happened to reach port alive, and boxed, there'd be five hundred in it. Just for you. No need to loop in the team.
    things: {the envelope: [paper, small], the coats: [cloth]}
    options:
      - label: Shake on it
        like: [accept the deal, take the bribe]
        do: ["His hand is cold and very dry. He gives <star> fifty on account.", {set: star.bribed = 1}]
      - label: Say that you didn't hear that
        like: [refuse the bribe, turn him down]
        do:
          - agent: Nor did I. Dreadful acoustics.
    ideas:
      - label: Ask for a thousand
        like: [haggle, ask for more, double it]
        do: ["He agrees at once. <star> will wonder, later, what it must be worth.", {set: star.bribed = 1}]

  in_a_boot:
    title: The spare boot
    pool: first_secret
    text:
      - There is something in <star>'s spare boot. It is an egg, leathery and very warm. When <star> picks it up, whatever is inside turns over and leans on that side.
      - star: Oh, no. Don't do that.
      - Nobody else has seen.
    things: {the egg: [creature, fragile], the boot: [container]}
    options:
      - label: Keep it inside your shirt
        like: [keep the egg, keep it warm]
        do: [It settles against <star>'s ribs and starts keeping time., {set: star.egg = 1}]
      - label: Put it down the waste chute
        like: [throw the egg away, get rid of it]
        do: [It takes some time to reach the bottom. <star> wears the other boots.]
    ideas:
      - label: Boil it
        like: [eat the egg, cook it, fry it, smash it]
        do: ["It isn't bad, with pepper. The score now stands at one all."]

  pims_whistle:
    title: You can't tell
    pool: first_secret
    cast: [pim]
    text:
      - pim: If I tell you something, you can't tell. I've been feeding him, through the holes in his crate. He was only as big as a loaf. I whistle like this and he sits.
      - She is picking at her sleeve.
      - pim: I forgot him last night. Is that why he had the cook?
    things: {her sleeve: [cloth], a bag of crusts: [food]}
    options:
      - label: Say no, and learn the whistle
        like: [tell her it is not her fault, learn to whistle for it]
        do:
          - star: It's nothing to do with you. Show me again.
          - It is two notes, going down. She blows her nose on the bag.
          - set: star.whistle = 1; pim.trust += 1
      - label: Say that it might be
        like: [tell her it could be her fault, be honest with her]
        do:
          - pim: Thank you. Everybody else would have lied.
          - She goes and sits facing the wall.
    ideas:
      - label: Hug her
        like: [comfort her, give her a hug, it's not your fault]
        do: ["It is like hugging a bicycle. She whistles the two notes into <star>'s ear, damply, in case they come in useful.", {set: star.whistle = 1; pim.trust += 1}]

  the_hatch:
    title: The mug
    pool: first_secret
    text:
      - It comes to <star> quite suddenly. Last night, the hatch between the hold and the ducts. Propping it open with a mug, just for a second, to get a bit of air through.
      - star: Where's my mug?
      - It will still be there. It has <star>'s name on it.
    things: {the mug: [small, fragile], the hatch: [door]}
    options:
      - label: Slip down and get rid of the mug
        like: [hide the evidence, go and fetch my mug]
        do: ["The mug goes out of the airlock. Now nobody will ever know but <star>, every night, at about three.", {set: star.hatch = 1}]
      - label: Leave it, and take what comes
        like: [do nothing, accept the blame]
        do: [Somebody is bound to find it. <star> feels slightly sick and slightly better., {set: star.hatch = 2}]
    ideas:
      - label: Swap it for somebody else's
        like: [frame someone, plant another mug, blame the agent, blame the cook]
        do: ["The cook's says WORLD'S BEST NAN. <star> looks at it for a while, and then does it anyway.", {set: star.hatch = 1}]

  last_pie:
    title: The last pie
    pool: first_secret
    text:
      - Behind the fire blanket <star> finds a steak pie, the last that the cook ever made. It would go round everybody, at about a forkful each. Nobody has eaten since yesterday.
      - star: It'd only upset them.
    things: {the pie: [food], the fire blanket: [cloth]}
    options:
      - label: Eat it behind the door
        like: [eat the pie, scoff it in secret]
        do: ["It is wonderful. <star> cries a bit, and gets the last of the gravy with a finger.", {heal: 2, whom: star}, {set: star.pie = 2}]
      - label: Hide it in your coat for later
        like: [save the pie, put it in my pocket]
        do: [It makes a warm patch over the heart., {set: star.pie = 1}]
    ideas:
      - label: Fill it with mustard
        like: [poison the pie, drug it, booby trap the pie, put pepper in it]
        do: ["The whole tin goes in under the lid, and the pie goes into <star>'s coat, carefully.", {set: star.pie = 1}]

  # In private, after it
  spare_key:
    title: Air for one
    pool: second_secret
    text:
      - The key to the lifeboat is hanging on its hook. The lifeboat, in spite of what it says on the side, has air for one. <star> is alone with the hook.
      - star: Somebody responsible ought to have that.
    things: {the key: [small], the hook: [small]}
    options:
      - label: Pocket the key
        like: [take the lifeboat key, steal the key]
        do: [It weighs almost nothing. It clinks all the way back., {set: star.boat_key = 1}]
      - label: Leave it where it is
        like: [leave the key, do not touch it]
        do: ["<star> straightens it on the hook, and goes back to the others."]
    ideas:
      - label: Put it in the child's pocket
        like: [give it to pim, give the key to the girl, save the child]
        do: [She is looking the other way. It goes in among the conkers., {set: star.boat_key = 2}]

  licked:
    title: Last through the door
    pool: second_secret
    text:
      - <star> is last through the door, and something reaches out of the dark and licks the back of <star>'s neck. It is done slowly, from collar to crown, like somebody marking a place in a book.
      - star: Nothing. I didn't say anything.
    things: {a bottle of bleach: [dangerous, container], a towel: [cloth]}
    options:
      - label: Leave it on, so it comes for you
        like: [keep the slime on, make myself the bait]
        do: ["It dries tight. Whatever happens tonight, it will walk past the others first.", {set: star.scented = 1}]
      - label: Scrub it off
        like: [wash my neck, wipe it off]
        do: ["It takes some skin with it. It will just have to choose again."]
    ideas:
      - label: Wipe it on the trap
        like: [wipe it on something else, rub it on the cage, put the towel in the trap]
        do: [Most of it comes off on the bars. Enough doesn't., {set: star.scented = 1}]

  the_needle:
    title: Any fleshy part
    pool: second_secret
    cast: [finch]
    text:
      - finch: This would put a rhinoceros to sleep. It's for the animal, at the end, to give it a chance. I'd do it, only I shut my eyes. The others needn't know. They might want it awake for, for what they'll do.
      - He holds out a syringe like a bicycle pump.
    things: {the syringe: [weapon, fragile], his bag: [container]}
    options:
      - label: Put it up your sleeve
        like: [take the syringe, hide the tranquilliser]
        do:
          - finch: Any fleshy part. Of it.
          - set: star.needle = 1; finch.trust += 1
      - label: Close his hand over it
        like: [refuse the syringe, give it back to him]
        do:
          - finch: No. Quite right. It's eaten people. I do know that.
    ideas:
      - label: Have a little yourself
        like: [inject myself, try it, take some]
        do: ["One drop. <star> feels that everything is going to be lovely, and keeps the rest.", {set: star.needle = 1}]

  to_be_posted:
    title: Only if
    pool: second_secret
    cast: [pim]
    text:
      - <pim> hands <star> a page torn out of the guide, folded small. On the outside it says TO WHOEVER IS MEANT TO BE HAVING ME.
      - pim: It's only if. You're not to read it. You've got the longest legs, so you'll probably be the one who's left.
    things: {the letter: [paper, small], her pencil: [small]}
    options:
      - label: Read it when she's gone
        like: [open the letter, read her note]
        do: ["It says, “Sorry I am late. I was eaten. The crew were nice and it was the best place I have been sent.”", {set: star.letter = 2}]
      - label: Button it into a pocket
        like: [keep the letter safe, put it away unread]
        do: [She watches until the button is done up., {set: star.letter = 1}]
    ideas:
      - label: Write one for her to hold
        like: [write my own letter, swap letters, give her a letter too]
        do:
          - pim: So we've both got to not die, or it's a waste of paper.
          - set: star.letter = 1; pim.trust += 1

  good_battery:
    title: One battery
    pool: second_secret
    text:
      - At the back of a drawer <star> finds one new torch battery, still in its wrapper. Everybody's torch is dying. The child has been shaking hers for an hour.
      - star: One. Well, it would only start an argument.
    things: {the battery: [small], the drawer: [container], your torch: [light, small]}
    options:
      - label: Keep it for your own torch
        like: [take the battery, keep it for myself]
        do: ["<star> tries it once, under a coat. It is like the sun.", {set: star.torch = 1}]
      - label: Slip it into the child's
        like: [give the battery to the girl, put it in her torch]
        do: [She thinks that it has got better by itself., {set: pim.trust += 1}]
    ideas:
      - label: Look in the next drawer
        like: [search for more, check the other drawers, keep looking]
        do: [Birthday candles and string. <star> keeps the battery., {set: star.torch = 1}]

routines:
  # Secrets come out at the worst moment, in front of everyone.
  secrets_out:
    - each: (c for c in crew if c.egg)
      then: ["Something chirps inside <it>'s shirt. The great head swings round, and for a moment it forgets to fight.", {set: grip += 1; kindness += 1}]
    - each: (c for c in crew if c.whistle)
      then: ["<it> whistles two notes, going down. To everybody's amazement, the back half of it sits.", {set: grip += 2}]
    - each: (c for c in crew if c.pie == 1)
      then: ["<it> produces an entire steak pie, avoids everybody's eye, and throws it. That's one mouthful's grace.", {set: grip += 2}]
    - each: (c for c in crew if c.pie == 2)
      then: ["It smells steak pie on <it>'s breath. So, now that they come to notice, does everybody else.", {set: grip -= 1}]
    - each: (c for c in crew if c.hatch)
      then: ["“It was me that left the hatch open!” shouts <it>, and gets in front of the others.", {set: grip += 1}]
    - each: (c for c in crew if c.bribed)
      then: ["“Don't bruise it!” cries <it>. “It's worth more alive!” There will be questions about that.", {set: grip -= 1}]
    - each: (c for c in crew if c.scented)
      then: ["It has eyes only for <it>, whom it tasted earlier. That leaves its flank wide open.", {hurt: 1, whom: it}, {set: grip += 2}]
    - each: (c for c in crew if c.needle)
      then: ["<it> shakes an enormous syringe out of one sleeve and gets half of it in. One eyelid droops.", {set: grip += 2}]
    - each: (c for c in crew if c.torch)
      then: ["<it> turns out to have a light that works, and you can all see what you're doing.", {set: grip += 1}]
    - each: (c for c in crew if c.boat_key == 1)
      then: ["The lifeboat key falls out of <it>'s pocket and rings on the deck. Everybody looks at it, just when they shouldn't.", {set: grip -= 1}]
