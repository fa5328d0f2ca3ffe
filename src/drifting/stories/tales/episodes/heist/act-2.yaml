# It goes wrong: a snag, the parting of the crew, what is really in the strongroom, and the way out.
scenes:
  snag_dog:
    pool: snag
    at: gallery
    cast: [sunny]
    text:
      - Nobody mentioned a dog. It is clockwork, and the size of a pony, and it is coming down the gallery with its key going round.
      - sunny: That's new. Well, it's eighteenth century. It's new here.
    things: {the dog: [machine, dangerous], its key: [small], a rack of walking sticks: [weapon]}
    options:
      - label: Flash back to Tuesday, and the man who winds it
        like: [use a flashback, we planned for this]
        when: flashbacks
        sense: 2
        do:
          - set: flashbacks -= 1
          - Tuesday. <who> is standing a small man a large lunch, and agreeing that forty turns is a lot to ask of anybody's wrist, and that six would surely do.
          - Friday. The dog opens its jaws, and stays like that.
      - label: Throw it a stick
        like: [play fetch, distract the dog]
        roll: [arms, eyes]
        tags: [creatures, shooting]
        success: It was built by somebody who knew dogs. You hear it go down three flights.
        fail:
          - It brings the stick back and barks for another. The bark is a gong.
          - set: alarm += 2
      - label: Let it smell what lives in your ducts
        like: [let it sniff me, scare it with the beast]
        when: past('duct_beast') or past('tooth_marks')
        sense: 4
        do: It gets as far as <who>'s trouser leg. There is a pause, with ticking. It walks backwards to its plinth and pretends to be a clock.
    ideas:
      - label: Pull out its key
        like: [take the key out, unwind the dog, jam its clockwork]
        do: It sighs, and puts its chin on your foot. It weighs as much as a piano.
  snag_gang:
    pool: snag
    at: gallery
    cast: [sunny]
    text:
      - There are already three people in the gallery, in black jerseys, with a diagram. It is in the same handwriting as yours.
      - sunny: Ah. Now, I did get a second quote. I thought that I'd cancelled.
      - The largest of them says that they were here first, and that he has a good mind to call somebody.
    things: {their diagram: [paper], their sack: [container, cloth], a suit of armour: [heavy]}
    options:
      - label: Flash back to Tuesday, and a word with their mother
        like: [use a flashback, we planned for this]
        when: flashbacks
        sense: 2
        do:
          - set: flashbacks -= 1
          - Tuesday. <who> is on a doorstep, saying that it's none of your business, but did she know where her boys would be on Friday?
          - Friday. A small woman in a hairnet steps out from behind the armour, and says all three of their full names.
      - label: Tell them that the job has moved to Saturday
        like: [lie to the gang, send them away]
        roll: [mouth, brain]
        tags: [lying, authority]
        success: They say that nobody ever tells them anything, and climb back out.
        fail:
          - It is settled in whispers with two halberds and a commode.
          - set: alarm += 2
      - label: Mention that you know a certain pirate captain
        like: [mention the pirates, drop a name]
        when: past('pirate_friend') or past('pirate_grudge') or past('dob_aboard')
        sense: 4
        do: They ask if it's true that you sat through the whole speech. They take off their balaclavas, and one of them asks to shake <who>'s hand.
    ideas:
      - label: Offer them everything else in the building
        like: [split the loot, team up with them, share with the other gang]
        do: They had not thought of that. You leave them trying to get a harp into the sack.
  snag_floor:
    pool: snag
    at: gallery
    cast: [sunny]
    text:
      - The last thirty feet are a nightingale floor, from a palace. Every board sings a different note. The sale has begun next door, and in the hush you can hear people not coughing.
      - sunny: I sold them this. I said that it was a feature.
    things: {the floor: [furniture], a rolled carpet: [cloth, heavy], a row of chairs: [furniture]}
    options:
      - label: Flash back to Tuesday, and nine pounds of butter
        like: [use a flashback, we planned for this]
        when: flashbacks
        sense: 2
        do:
          - set: flashbacks -= 1
          - Tuesday. <who>, in overalls, has come about the squeak. It takes all afternoon, and the housekeeper signs for it.
          - Friday. You cross in perfect silence, very much faster than you meant to.
      - label: Cross on the furniture
        like: [climb over the chairs, avoid the floor]
        roll: [legs, eyes]
        tags: [climbing, stealth]
        success: Chair, chair, globe, bishop's throne. <sunny> is passed along like a parcel.
        fail:
          - The globe turns. <who> plays most of a scale.
          - set: alarm += 2
      - label: Step out the band's slow movement
        like: [play a tune on it, dance across]
        when: past('band_friends') or past('tuba_scrubber')
        sense: 4
        do: You have heard it rehearsed so often that your feet know it. Next door they take it for a quartet, and a banker is seen to wipe his eyes.
    ideas:
      - label: Unroll the carpet over it
        like: [use the carpet, lay a rug down, muffle the floor]
        do: It sings, but like somebody under a blanket.

  parting:
    at: gallery
    cast: [sunny]
    text:
      - one_of:
          - - sunny: Somebody on the door, somebody on the porter. Synchronise watches. I can do you a watch.
          - - sunny: This is where we split up. I'll be behind that urn, co-ordinating.
          - - sunny: Door and porter, friends, both at once. I shall hold the coats.
    then:
      - cases:
          chance(33): {split: [door_dial, watch_tea]}
          chance(50): {split: [door_voice, watch_piano]}
          else: {split: [door_weight, watch_screens]}
      - draw: reveal
      - next: shutter
      - draw: confrontation
      - next: last_tuesday
  door_dial:
    at: strongroom
    text: The strongroom door has one dial, and a brass plate that says it has never been opened by a dishonest person. <who> is alone with it, and can hear a pulse.
    things: {the dial: [machine], the brass plate: [small], the doormat: [cloth]}
    options:
      - label: Listen for the tumblers
        like: [crack the safe, pick the lock]
        roll: [fingers, eyes]
        tags: locks
        success: Four clicks, each like a knuckle. It swings open with a smell of cold pennies.
        fail:
          - It opens on the ninth try. Each of the other eight rang a small bell somewhere.
          - set: alarm += 1
      - label: Take it off its hinges, as you did your own
        like: [remove the door, undo the hinges]
        when: past('no_bridge_door')
        sense: 4
        do: It is the same make as the one that used to be on the bridge. <who> has it leaning against the wall in four minutes, and is tempted to take it home.
      - label: Work out what an auctioneer would choose
        like: [guess the combination, guess the code]
        roll: [brain, heart]
        tags: insight
        success: One, two, and a long pause before the three.
        fail:
          - It is not her birthday. It is not anybody's. In the end <who> uses a fire axe.
          - set: alarm += 1
    ideas:
      - label: Look under the mat
        like: [check under the doormat, look for the combination written down]
        do: It is on a luggage label, with DO NOT LEAVE UNDER MAT.
  door_voice:
    at: strongroom
    text: The lock has a little ear trumpet, and opens only to a voice of good family. It asks <who> to say “house”.
    things: {the ear trumpet: [machine, opening], a bowl of plums: [food]}
    options:
      - label: Say it without moving anything
        like: [talk posh, say house]
        roll: [mouth, skin]
        tags: [lying, charm]
        success: “Hice.” The bolts draw back, and it asks after <who>'s aunt.
        fail:
          - It lets <who> in as a tradesman and rings to tell somebody so.
          - set: alarm += 1
      - label: Get the back off it
        like: [hack the lock, take it apart]
        roll: [brain, fingers]
        tags: [machines, computers]
        success: Inside is a label from a cheap factory on Deimos. <who> reads this aloud, and it opens at once, and begs you not to tell.
        fail:
          - It says “Well, really” at the top of its voice, and faints open.
          - set: alarm += 1
      - label: Hold it up to the radio, for the computer
        like: [ask the computer, let mavis talk to it]
        when: past('mavis_ally') or past('mavis_toaster')
        sense: 4
        do: Your computer asks the lock how it is feeling, and whether anyone has ever asked it that. In two minutes it has opened up completely.
    ideas:
      - label: Put a plum in your mouth
        like: [eat a plum, talk with a plum in my mouth]
        do: That is what they are there for. The family use them too.
  door_weight:
    at: strongroom
    text: The door opens for whoever stands on the plate and weighs exactly what Miss Gavel does. <who> is a stone and a half over, and has a sack of tools.
    things: {the plate: [machine], the picture rail: [furniture], a toy balloon: [small, fragile]}
    options:
      - label: Take some of it on the picture rail
        like: [hang from the rail, lift myself up]
        roll: [arms, eyes]
        tags: [climbing, strength]
        success: Two fingers' worth does it. The door wishes <who> good evening, madam.
        fail:
          - The door opens. So does a good deal of the plaster.
          - set: alarm += 1
      - label: Undress by the ounce
        like: [take my clothes off, lose weight]
        roll: [brain, skin]
        tags: [science, nerve]
        success: It comes down to one sock. <who> is dressed again before anybody comes, and will never speak of it.
        fail:
          - A housemaid comes round the corner at about the vest.
          - set: alarm += 1
      - label: Lean to the left, as you have learned to
        like: [lean on the wall, stand crooked]
        when: past('bent_keel')
        sense: 4
        do: After all these weeks on a bent ship, <who> stands at an angle that puts a fifth of the weight on the wall. The door doesn't hesitate.
    ideas:
      - label: Build a Miss Gavel out of antiques
        like: [put something else on the plate, use a statue, pile things on it]
        do: She comes to two clocks and a bust of Homer.
  watch_tea:
    at: lodge
    cast: [porter]
    text:
      - <porter> does his round when he has finished his tea. There is an inch left. <who> has to make it last ten minutes.
    things: {the teapot: [drink, container], his biscuit: [food, small]}
    options:
      - label: Keep topping it up when he isn't looking
        like: [refill his cup, pour more tea]
        roll: [fingers, eyes]
        tags: [stealth, food]
        success: He drinks three pints from the one cup, and says that they don't make them like this any more.
        fail:
          - He looks round. <who> is pouring tea into his cuff.
          - set: alarm += 1
      - label: Ask what was the heaviest thing he ever carried
        like: [keep him talking, chat to him]
        roll: [heart, mouth]
        tags: [charm, insight]
        success:
          - porter: My wife's coat, home from the hospital. But you'll mean the organ. Sit down.
        fail:
          - He says “Remarks” and puts on his cap.
          - set: alarm += 1
  watch_piano:
    at: lodge
    cast: [porter]
    text:
      - porter: You. Whoever you are. Get the other end of this, it's wanted by the strongroom.
      - It is a grand piano, and the strongroom is the one place where he must not go.
    things: {the piano: [heavy, furniture], the staircase: [opening]}
    options:
      - label: Get it stuck on the stairs
        like: [jam the piano, block the stairs]
        roll: [brain, arms]
        tags: [strength, science]
        success: It will never move again in either direction, and he is on the far side. He sounds almost happy.
        fail:
          - It goes down by itself and arrives on a chord.
          - set: alarm += 1
      - label: Steer him gently round in a circle
        like: [lead him the wrong way, go in circles]
        roll: [legs, mouth]
        tags: [piloting, lying]
        success: He is walking backwards, and trusts the other end. You pass the same Madonna four times.
        fail:
          - He knows every floor in the place through his boots. He stops and looks at you round the lid.
          - set: alarm += 1
  watch_screens:
    at: lodge
    cast: [porter]
    text:
      - <porter> has twelve screens and a crossword. On screen nine, behind his head, somebody you know is starting on the strongroom door.
      - porter: Seven letters. “Unlawful entry by night.” No, eight.
    things: {the screens: [machine, fragile], the crossword: [paper], a small landscape: [fragile]}
    options:
      - label: Keep him on the crossword with wrong answers
        like: [give a wrong answer, distract him]
        roll: [brain, mouth]
        tags: [lying, paperwork]
        success: <who> holds out for “marriage”. It spoils the whole corner, and he has to start again.
        fail:
          - He gets it by himself. It seems to remind him of something.
          - set: alarm += 1
      - label: Hang a picture over screen nine
        like: [cover the screen, hide the monitor]
        roll: [fingers, legs]
        tags: stealth
        success: He glances round, and notes that all is quiet in the strongroom, apart from the cows.
        fail:
          - It is a battle scene. He has rung for help before he sees the frame.
          - set: alarm += 1

  # The turn.
  reveal_nanny:
    pool: reveal
    when: lot == 'nanny'
    title: Lot 91
    at: strongroom
    cast: [sunny, nanny]
    text:
      - The emerald is on a cushion, marked 90. <sunny> walks past it. At the back, among the mangles, is a tin nursemaid with one eye lit.
      - nanny: There you are. You said that the man was only taking me to be oiled.
      - sunny: I was nine. He gave me eleven Credits. It was my first deal, and I thought that I'd done so well.
      - nanny: You did very well, dear. Have you had your tea?
    things: {the emerald: [small], the mangles: [heavy, machine]}
    options:
      - label: Tell him that he could simply have asked
        like: [ask why he lied, say we would have helped]
        do:
          - sunny: For a favour? With nothing on the other side of the page?
          - nanny: He never could. Stand up straight.
          - set: sunny.trust += 1
      - label: Oil her
        like: [oil the robot, stop her squeaking]
        do:
          - It takes a minute, and is forty years late. She will now go on tiptoe.
          - set: alarm -= 1
    then: {log: Lot 91 is not an emerald. It is the nursemaid that he sold when he was nine.}
  reveal_caddy:
    pool: reveal
    when: lot == 'caddy'
    title: Lot 91
    at: strongroom
    cast: [sunny]
    text:
      - The emerald is there, as green as a traffic light, and it is Lot 90. Lot 91 is a tea caddy with a lighthouse on it. <sunny> has taken off his hat.
      - sunny: I cleared the house myself, the week after. One price for the lot, I was rather proud of it. I'd forgotten what we'd put her in.
      - sunny: She's been through nine dealers. She'd have liked that, she never went anywhere.
    things: {the emerald: [small], the tea caddy: [container, remains]}
    options:
      - label: Say good evening to her
        like: [greet his mother, pay respects]
        do:
          - sunny: These are my friends, Mum.
          - You have heard him use the word some two hundred times. This time he has trouble with it.
          - set: sunny.trust += 1
      - label: Tape the lid down, and find a tin to leave in its place
        like: [seal the caddy, leave a decoy]
        do:
          - It is the practical thing. He holds his finger on the knot.
          - set: alarm -= 1
    then: {log: Lot 91 is not an emerald. It is his mother.}
  reveal_boat:
    pool: reveal
    when: lot == 'boat'
    title: Lot 91
    at: strongroom
    cast: [sunny]
    text:
      - The emerald has the wrong number on it. The right number is tied to the neck of a pedal boat, in the shape of a duck.
      - sunny: It was half my brother's. We were going to take it round the rings. I sold it while he had measles, and I gave him his half to the penny, and he's not spoken to me since.
      - sunny: His wife wrote. He isn't very well. I can't go with nothing, can I?
    things: {the emerald: [small], the pedal boat: [heavy, machine]}
    options:
      - label: Say that he could, you know
        like: [tell him to visit his brother, comfort him]
        do:
          - sunny: I expect that you could.
          - He has got into the left-hand seat, and is leaving room.
          - set: sunny.trust += 1
      - label: Stuff a sock in its quack
        like: [silence the duck, muffle it]
        do:
          - It would have gone off at every turn of the pedals. He had been looking forward to that, but he sees the sense.
          - set: alarm -= 1
    then: {log: Lot 91 is not an emerald. It is a duck.}

  shutter:
    at: strongroom
    cast: [sunny]
    text:
      - one_of:
          - As the lot leaves its shelf, a ton of steel shutter drops out of the ceiling. <sunny> is under it, and then he is holding it up, on his back, on all fours. Something in him creaks.
          - There is a click. The shutter comes down like a guillotine, and stops two feet from the floor, because <sunny> has put himself in the way. His face is going a colour that you have not seen before.
      - one_of:
          - - sunny: Go on. Under me. Take the lot, or take the green thing, I would. Only do choose.
          - - sunny: I can do you about a minute. After that I'd get out, friends, with whatever you think best.
      - if: tied('godparent')
        then:
          - sunny: <tied('godparent')>, you're next of kin. It's all debts. Don't sign.
    things: {the shutter: [door, heavy, dangerous], the emerald: [small], a marble Venus: [heavy]}
    options:
      - label: Get your shoulders under it, and drag him out
        like: [lift the shutter, save him]
        sense: 1
        roll: [arms, heart]
        tags: strength
        do: {set: rescued = 1}
        success: He comes out like a cork, with one shoe. The shutter has the other.
        fail:
          - You get him out. The noise is heard in the car park.
          - hurt: 2
          - set: alarm += 2
      - label: Flash back to Tuesday, and Lot 12
        like: [use a flashback, we planned for this]
        when: flashbacks
        sense: 4
        do:
          - set: flashbacks -= 1; rescued = 1
          - Tuesday. <who> is entering a car jack for the sale, as “Untitled, steel, artist unknown”.
          - Friday. It is on the shelf by your hand, with an estimate of nine thousand. You wind him out.
      - label: Call in the pirate who apologises
        like: [ask dob, get dob to help]
        when: past('dob_aboard')
        sense: 4
        do:
          - set: rescued = 1
          - Dob has been with you all evening, holding the torch. Nobody had noticed. He says sorry, but they had this make on the old ship, and presses the button marked UP.
      - label: Take the emerald, and go under him
        like: [steal the emerald, leave him behind]
        sense: -4
        do:
          - set: emerald = 1; alarm += 2; sunny.trust = -3
          - He keeps it up until the last of you is through. He needn't have. You hear it come down behind you, and then, after a while, a voice asking if anybody is there.
          - {log: We took the emerald and left him under the door., as: worst}
    ideas:
      - label: Wedge it with the Venus
        like: [prop it with the statue, jam the shutter, put something under the door]
        do:
          - set: rescued = 1
          - She takes the weight. She had both arms until now, and will be worth a good deal more.
    then:
      - if: rescued
        then:
          - {log: The shutter came down on <sunny>. We went back for him., as: best}
          - draw: haul

  met_sale:
    pool: confrontation
    title: Any Advance
    at: saleroom
    cast: [gavel]
    text:
      - The door marked EXIT is an antique, and is not attached to an exit. You come out on the platform, in front of four hundred people, carrying the goods.
      - gavel: Lot 90A. A gang of thieves, provincial, some losses. Who will start me?
    things: {the rostrum: [furniture], her hammer: [small, weapon], the water jug: [drink]}
    options:
      - label: Hold the goods up, and turn slowly, like porters
        like: [pretend to be porters, act natural]
        roll: [skin, heart]
        tags: [nerve, lying]
        success:
          - Half the room decides that it was one of her jokes.
          - set: alarm -= 1
        fail:
          - Porters do not as a rule wear stockings on their heads.
          - set: alarm += 1
      - label: Point out that you are worth more in the next county
        like: [mention the reward, show the poster]
        when: past('still_wanted') or past('open_file')
        sense: 4
        do:
          - There is a reward on you. That makes you an investment, and the front row moves to shield you from the porters.
          - set: alarm -= 1
      - label: Run down your own condition
        like: [say we are worthless, put the bidders off]
        roll: [mouth, brain]
        tags: bargaining
        success:
          - <who> shows them some teeth. Interest collapses.
          - set: alarm -= 1
        fail:
          - A man at the back has always wanted a gang.
          - set: alarm += 1
    then: {run: she_waits}
  met_lift:
    pool: confrontation
    title: Going Down
    at: foyer
    cast: [gavel]
    text:
      - You get everything into the lift. There is somebody in it already, very small and upright, with a hammer.
      - gavel: Ground floor, I imagine. I have been following you since eight, and I put the whole performance at sixty to eighty Credits.
    things: {the lift buttons: [machine], her hammer: [small, weapon], the mirror: [fragile]}
    options:
      - label: Face the front and say nothing, as one does
        like: [stay silent, ignore her]
        roll: [heart, skin]
        tags: nerve
        success:
          - She was brought up the same way. It is eleven floors before she can bring herself to ring the bell.
          - set: alarm -= 1
        fail:
          - <who> cracks at the fourth floor and asks if she has been busy.
          - set: alarm += 1
      - label: Press all the buttons
        like: [hit every button, stop at every floor]
        roll: [fingers, brain]
        tags: machines
        success:
          - The porters take the stairs to each floor in turn. They are not young.
          - set: alarm -= 1
        fail:
          - One of them is the alarm.
          - set: alarm += 1
      - label: Say that a marshal knows you are here
        like: [mention the marshal, threaten her with the law]
        when: past('marshal_favour')
        sense: 4
        do:
          - She has heard of Marshal Oke, and has some Etruscan things that she would rather were not looked at. Her thumb leaves the bell.
          - set: alarm -= 1
    then: {run: she_waits}
  met_dock:
    pool: confrontation
    title: Collections
    at: goods
    cast: [gavel]
    text:
      - Your own airlock is twenty feet away. In front of it somebody has placed a gilt chair, and she has been in it long enough to have had a sherry.
      - gavel: Purchases may be removed on production of a receipt. I don't suppose that you have one.
    things: {the gilt chair: [furniture, fragile], the sherry: [drink], a trolley: [heavy]}
    options:
      - label: Produce something, with confidence
        like: [fake a receipt, bluff]
        roll: [mouth, fingers]
        tags: [paperwork, lying]
        success:
          - It is a laundry list. She has left her glasses upstairs and is too vain to say so.
          - set: alarm -= 1
        fail:
          - She holds it to the light and dates it to about a minute ago.
          - set: alarm += 1
      - label: Show her that the ship is already claimed as salvage
        like: [show her our debts, show the claim]
        when: past('salvage_claim') or past('fumigation_bill')
        sense: 4
        do:
          - She reads how many people are ahead of her in the queue for your assets. It takes the pleasure out of it.
          - set: alarm -= 1
      - label: Pick up the chair and move her to one side
        like: [move her, lift the chair]
        roll: [arms, legs]
        tags: strength
        success:
          - It is done so smoothly that she asks whether <who> has thought of portering.
          - set: alarm -= 1
        fail:
          - It was a very old chair.
          - set: alarm += 1
    then: {run: she_waits}

  last_tuesday:
    title: Last Tuesday
    at: galley
    text:
      - one_of:
          - It is Tuesday, and raining in the galley, where a pipe has gone. There is time for one more errand. <who> is looking at the note about the auctioneer.
          - Go back three days. The washing-up is done, and there is one stamp left. <who> has been wondering what a woman like that is afraid of.
          - On Tuesday night <who> could not sleep, and got up, and read the notes again, and did one more thing.
    question: What did you do?
    things: {the telephone: [machine], a stamp: [paper, small]}
    options:
      - label: Wrote to say that one of her lots is a forgery
        like: [tell her there is a fake, send a note]
        sense: 5 if found('habit') and soft_spot == 'fake' else -2
        do:
          - if: soft_spot == 'fake'
            then:
              - Friday. A boy brings her the note on a salver. It does not say which lot. She goes grey, takes out an eyeglass, and walks away towards Lot 1.
              - set: cornered = 1
            else: Friday. A boy brings her the note. She says that about a third of them are, and hands it back.
      - label: Booked a trunk call from her father, for ten to nine
        like: [phone her father, ring her dad]
        sense: 5 if found('habit') and soft_spot == 'father' else -2
        do:
          - if: soft_spot == 'father'
            then:
              - Friday. A telephone is carried in. She stands, and turns to the wall, and is eleven years old. “No, Papa. I was just going to, Papa.”
              - set: cornered = 1
            else: Friday. A telephone is carried in. She says “Not now, Papa,” and drops it in a vase.
      - label: Taught a parrot to say “And five”, and entered it in the sale
        like: [plant a bidder, use a parrot]
        sense: 5 if found('habit') and soft_spot == 'bid' else -2
        do:
          - if: soft_spot == 'bid'
            then:
              - Friday. Somewhere a voice says “And five.” Her head goes round by itself. “I have five. Do I hear ten?” “And five.” She is still there at breakfast.
              - set: cornered = 1
            else: Friday. Somewhere a voice says “And five.” She remarks that birds must register at the desk.
    then:
      - if: cornered
        then: {set: alarm -= 1}
        else: {set: alarm += 3}
      - if: insured
        then:
          - The extra porters are all in bed. Somebody told them midnight.
          - set: alarm -= 1
      - if: any(c.trusted for c in crew) and rescued
        then:
          - A porter offers <absent sunny> his freedom for a list of names. He pats his pockets, and says that he has nothing to write with.
          - set: alarm -= 1
      - next: getaway
  getaway:
    at: goods
    text:
      - if: alarm >= 8
        then:
          - Brown coats fill the doorway, and the one behind it. Somebody says “Mind your backs,” and you are lifted, quite gently, by the corners.
          - {log: We were caught and catalogued., as: worst}
          - end: knocked_down
      - one_of:
          - Somebody throws the main switch. You cross the goods bay in the dark, among a hundred things under dust sheets, with boots coming down the stairs.
          - The lights go. There is a trolley, a ramp, a good many shapes in dust sheets, and at the bottom the small lit ring of your own airlock.
    things: {the trolley: [heavy], the dust sheets: [cloth], the ramp: [opening]}
    options:
      - label: Ride the trolley down the ramp
        like: [ride the trolley, run for the ship]
        roll: [legs, eyes]
        modifier: -4 - alarm / 2
        tags: [piloting, running]
        success: {run: got_away}
        fail: {run: spilled}
      - label: Put on dust sheets, and move when nobody is looking
        like: [hide under a sheet, sneak out]
        roll: [heart, skin]
        modifier: -4 - alarm / 2
        tags: [stealth, dark]
        success: {run: got_away}
        fail: {run: spilled}
      - label: Have the liner's engine strike up a waltz
        like: [play music, start the engine]
        when: past('liner_engine') and alarm == 0
        sense: 4
        do:
          - It comes up through the floor of the dock. The porters all learned to carry to that tune, and cannot help going round in threes.
          - run: got_away

routines:
  notebook:
    - find: staff
    - find: deliveries
    - find: weather
    - find: habit
  she_waits:
    - if: tied('bidder')
      then:
        - gavel: And that is <tied('bidder')>. Your harpsichord is still in the cloakroom, at two Credits a day.
    - one_of:
        - - gavel: Well, I think that we are all done. Going once. Going twice.
        - - gavel: I shall count three, and then I shall have you wrapped. One. Two.
        - - gavel: Fair warning, then. Unless you have anything further?
  got_away:
    - one_of:
        - The airlock shuts on the corner of a brown coat. You keep it.
        - You are out of the dock before the last of you has stopped rolling.
    - cases:
        emerald: {end: emerald}
        alarm == 0: {end: clean}
        else: {end: noisy}
  spilled:
    - Everything goes over, with you in it. You grab the nearest thing in a sheet, and run.
    - cases:
        emerald: {end: knocked_down}
        else: {end: bear}
