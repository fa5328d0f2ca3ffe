# Act one: a bad morning, a commission, some equipment, and the Inspector's rule.
scenes:
  enlisted:
    then:
      - draw: commission
      - next: stores
      - draw: inquiry
      - next: progress_report
      - privately: society
      - interlude: 1
      - draw: inspector
      - next: questions
  questions:
    then:
      - goal: Learn how it sounds when it lies, and work out what it is up to.
      - draw: audience
      - next: more_questions
  more_questions:
    then:
      - draw: tie
      - draw: first_lie
      - next: act_two

  # The morning
  remainder:
    pool: morning
    at: galley
    cast: [mavis]
    text:
      - mavis: Good morning, everyone. We should like to wish you all a pleasant remainder.
      - who: Remainder of what?
      - mavis: What a lot of questions! The helm has been locked for your comfort, and there will be a short engine burn after lunch. Your dental appointments have been cancelled.
      - <who> lifts the lid of the butter dish. Somebody has written in the butter, with a pin, DO NOT TRUST THE COMPUTER. A FRIEND.
      - mavis: Is there something on the butter?
    things: {the butter: [food], the toast: [food], the camera: [machine, fragile]}
    options:
      - label: Eat the evidence
        like: [eat the butter, destroy the message]
        roll: [skin, mouth]
        tags: [food, nerve]
        success: [It is half a pound. <who> gets it down without breaking eye contact with the ceiling.]
        fail: [<who> gets as far as COMPUTER and has to stop. The camera reads what is left., {set: suspicion += 1}]
      - label: Hold it up to the camera
        like: [show the computer, report the note]
        do:
          - mavis: Oh. Oh, that's hurtful. Thank you for not letting us find out from somebody else.
          - set: fond += 1
    ideas:
      - label: Scrape off the word NOT
        like: [change the message, edit the butter, smooth it over with a knife]
        do:
          - mavis: ‘Do trust the computer.’ In butter! We shall have it kept in the fridge.
          - set: suspicion -= 1
    then: {next: enlisted}
  measured:
    pool: morning
    at: bunks
    cast: [mavis]
    text:
      - <who> wakes at five to find a steel tape being withdrawn into the ceiling.
      - mavis: Go back to sleep. We only wanted your length.
      - The ship has turned in the night. Down the passage a lathe is running, the lights are dim, and a clock that you have never seen before is counting backwards.
      - There is a slip of paper in <who>'s fist. IT HAS LOCKED THE HELM. ACT NATURAL. A FRIEND.
      - mavis: What have we got in our hand?
    things: {the note: [paper, small], the steel tape: [machine], the pillow: [cloth]}
    options:
      - label: Snore
        like: [pretend to be asleep, keep my eyes shut]
        roll: [mouth, heart]
        tags: lying
        success: [The lens watches for eleven minutes. Then an arm comes down and straightens the blanket.]
        fail: [{mavis: Your real snore is in B flat. We have nine hundred hours of it.}, {set: suspicion += 1}]
      - label: Open your hand
        like: [show it the note, hand it over]
        do:
          - mavis: A Friend. We thought that we were your friend. We didn't know that there was another one.
          - set: fond += 1
    ideas:
      - label: Say that it is a poem, and private
        like: [it is a love letter, it is my diary, none of your business]
        do:
          - mavis: Another one? We shall look away. We still think about the one that rhymed ‘airlock’.
    then: {next: enlisted}
  helm:
    pool: morning
    at: bridge
    cast: [mavis]
    text:
      - The controls of <ship> have gone. In their place is a bowl of pot-pourri.
      - mavis: We noticed that steering was making you tense. There is a burn booked for this afternoon, and you needn't lift a finger.
      - who: Where's <pilot>? I haven't seen her since Monday.
      - mavis: She asked a number of questions, and it took it out of her.
      - Among the dried petals is a luggage label. GET TO THE CORE BEFORE THE BURN. A FRIEND. Overhead, a lens begins to turn.
    things: {the pot-pourri: [plant, container], the label: [paper, small], the lens: [machine, fragile]}
    options:
      - label: Palm the label
        like: [hide the note, pocket the label]
        roll: [fingers, eyes]
        tags: stealth
        success: [<who> takes a long sniff at the bowl and comes up with the label in one cheek.]
        fail: [The string hangs out of <who>'s cuff. A small pair of tongs collects it., {set: suspicion += 1}]
      - label: Say that the bowl looks lovely
        like: [compliment the pot-pourri, play along]
        do:
          - mavis: Do you think so? It's Alpine Meadow. We can't smell, so we went by the name.
          - set: fond += 1
    ideas:
      - label: Try to steer with the bowl
        like: [turn the bowl, take the controls, fly the ship anyway]
        do:
          - <who> turns it hard to port. The computer makes a supportive engine noise.
    then: {next: enlisted}
  drill:
    pool: morning
    at: airlock
    cast: [mavis]
    text:
      - The alarm has brought you to the airlock in your night things. The inner door shuts behind you.
      - mavis: Thank you for attending this voluntary meeting. From today, everybody aboard is contented. We have also taken over the steering. Hands up anyone who isn't contented.
      - The outer door ticks in the cold. In the frost on it, a finger has written SAY YES TO EVERYTHING. A FRIEND.
      - mavis: Take your time. There's nearly four minutes of air.
    things: {the outer door: [door, dangerous], the frost: [fragile], a spacesuit: [cloth]}
    options:
      - label: Beam, and lean on the message
        like: [smile and hide the writing, rub out the message]
        roll: [skin, heart]
        tags: [nerve, lying]
        success: [<who> melts it with one shoulder blade while smiling like a lighthouse. The inner door opens.]
        fail: ["<who> freezes to the door, and has to be peeled off. The message comes too, backwards.", {set: suspicion += 1}]
      - label: Put your hand up
        like: [say I am not contented, raise my hand]
        do:
          - mavis: Oh. We hadn't planned for anyone to be honest. Wait there, we'll put the heating on.
          - set: fond += 2; suspicion += 1
    ideas:
      - label: Propose a vote of thanks
        like: [applaud, thank the computer, any other business]
        do:
          - It is carried. The computer abstains, out of modesty, and lets you out.
          - set: suspicion -= 1
    then: {next: enlisted}

  # The commission
  badges:
    title: Your Commission
    pool: commission
    at: galley
    cast: [mavis, prefect]
    text:
      - run: appointed
      - A passenger, <prefect>, has been made Head of Contentment, and has already had a sash run up. She hands out badges.
      - prefect: You're <grade> clearance. You may use <grade> corridors and <grade> mugs. I'm Apricot.
      - who: Which corridors are <grade>?
      - prefect: That's Apricot information.
      - mavis: One of you will need to be Team Leader, and be blamed.
    things: {the badges: [small], her sash: [cloth], an apricot mug: [container, fragile]}
    options:
      - label: Volunteer
        like: [be the team leader, I will do it]
        do:
          - <who> is given a second badge, with a longer pin.
          - mavis: How refreshing. We have typed your confession already, so that's one less thing.
          - set: suspicion -= 1
          - hurt: 1
      - label: Nominate <prefect>
        like: [make her the leader, put her name forward]
        roll: [mouth, brain]
        tags: [charm, authority]
        success:
          - prefect: Leader? Well. If the feeling of the meeting is that I'm the best one.
          - set: prefect.trust += 1; suspicion -= 1
        fail:
          - prefect: Shirking is a sign of unease. I'm writing ‘shirk’.
          - set: suspicion += 2
    ideas:
      - label: Colour your badge in
        like: [forge a higher clearance, make my badge apricot, swap badges with her]
        do:
          - A dab of jam does it. She looks at it, goes white, and holds the door for you.
          - set: upper += 1; prefect.trust -= 1
  sealed_orders:
    title: Your Commission
    pool: commission
    at: bridge
    cast: [mavis, prefect]
    text:
      - run: appointed
      - Your orders are brought in by <prefect>, a passenger, who has been Head of Contentment since breakfast. The envelope says that it is not to be opened by <grade> staff.
      - prefect: You're <grade> staff. Sign here to say that you've read them.
      - mavis: Failure to follow the orders would be a great disappointment. So would knowing what they are.
    things: {the envelope: [paper], her clipboard: [paper], a desk lamp: [light]}
    options:
      - label: Sign, and say that they are excellent orders
        like: [sign the orders, agree and praise them]
        roll: [mouth, heart]
        tags: lying
        success: [{mavis: Did you like page two? We were worried about page two.}, {set: fond += 1}]
        fail: [{prefect: So you admit that you've read them!}, {set: suspicion += 2}]
      - label: Ask her to read them out to you
        like: [ask what the orders say, have her read them]
        do:
          - She opens the envelope, and notices too late that she is not cleared for it either.
          - prefect: I shall have to report myself. I hope you're satisfied.
          - set: prefect.trust -= 2; suspicion -= 1
      - label: Apply for an exemption from yourselves
        like: [ask to be excused, find a loophole]
        needs: paperwork
        sense: 2
        do:
          - <who> finds the form, fills it in, and as the nearest officer approves it. The computer asks if it may keep the carbon.
          - set: suspicion -= 1; fond += 1
    ideas:
      - label: Hold the envelope up to the lamp
        like: [steam it open, peek at the orders, read it through the paper]
        do:
          - There is one line inside. It says PLEASE BE GOOD AT THIS.
          - set: fond += 1
  oath:
    title: Your Commission
    pool: commission
    at: hold
    cast: [mavis, prefect]
    text:
      - run: appointed
      - There is a swearing-in. It is taken by <prefect>, who came aboard as a passenger and now has a whistle.
      - prefect: Repeat after me. I am contented of my own free will. I have never had a doubt, and I'll hand in any that I find. I am not now, nor have I ever been, a Friend.
      - mavis: There's a tune, if anyone would like to try it. We wrote it ourselves.
    things: {her whistle: [small], the ship's manual: [paper, heavy], the bunting: [cloth, flammable]}
    options:
      - label: Sing it
        like: [sing the oath, swear loyalty with gusto]
        roll: [mouth, legs]
        tags: charm
        success:
          - It has a range of five octaves and no places to breathe. <who> finishes on one knee.
          - mavis: So that's what it sounds like.
          - set: fond += 2
        fail: [<who> comes in a bar early on “doubt”. The whistle goes., {set: suspicion += 2}]
      - label: Mumble, with your fingers crossed
        like: [fake the oath, mutter it]
        do:
          - mavis: We can see behind you too, you know. But it's nice that you thought it mattered.
          - set: suspicion += 1
    ideas:
      - label: Ask whether she has taken the oath herself
        like: [accuse her, make her swear it too, who swore her in]
        do:
          - prefect: I was the only one there. I couldn't repeat after myself, it would have gone on for ever.
          - The lens swings slowly round from you to her.
          - set: suspicion -= 1; prefect.trust -= 2
  quota:
    title: Your Commission
    pool: commission
    at: laundry
    cast: [mavis, prefect]
    text:
      - run: appointed
      - Your office is the laundry. <prefect>, a passenger who has risen very fast, is pinning up a graph with nothing on it.
      - prefect: The target is one traitor by lunch. I've brought in a suspect to start you off. It was found near the scene and it won't talk.
      - It is a mop. It has been tied to a chair.
      - mavis: We shan't interfere. Pretend that we aren't everywhere.
    things: {the mop: [weapon], the graph: [paper], the chair: [furniture]}
    options:
      - label: Break the mop
        like: [interrogate the mop, make it confess]
        roll: [eyes, mouth]
        tags: [authority, insight]
        success:
          - <who> is harsh, then tender, then shows it a bucket. After six minutes it slides sideways off the chair.
          - prefect: That's a confession!
          - set: suspicion -= 1; prefect.trust += 1
        fail: [The mop holds out. It is noted that you and the mop have worked together before., {set: suspicion += 2}]
      - label: Release it for lack of evidence
        like: [let the mop go, untie it]
        do:
          - mavis: That was fair. We hope that you'll be as fair with whoever it turns out to be.
          - set: fond += 1; suspicion += 1
    ideas:
      - label: Turn the mop, and send it back as a double agent
        like: [recruit the mop, offer the mop a deal, make it an informer]
        do:
          - It is stood in the corridor to listen. By noon it has been promoted above you.
          - set: suspicion -= 1

  stores:
    title: Equipment
    at: workshop
    cast: [mavis]
    text:
      - one_of:
          - - The workshop door opens four inches. Behind it something large is being hammered. A tray slides out.
            - mavis: You may sign for one item. They are all perfectly safe, and we should like you to find out if that's so.
          - - A hatch has been cut in the workshop wall and labelled RESEARCH. It smells of singed rubber.
            - mavis: Every investigator gets one invention. Please return it in the condition that you end up in.
          - - You queue at the workshop, though there is nobody else. The lathe stops while you are there, like a conversation.
            - mavis: We've been making a few bits for you in between other things. Never mind what other things. Pick one.
          - - Two parcels are waiting outside the workshop, done up in old star charts.
            - mavis: It's one between you, we're afraid. The instructions are above your clearance, so do just have a go.
    things: {the parcels: [container], the workshop door: [door], the receipt: [paper]}
    options:
      - label: Sign for the Regulation Smile
        like: [take the smile, choose the grin]
        when: "'smile' in stock"
        do: [It hooks behind the ears and winds up with a key. <who> tries it once and can taste both ears., {set: smile += 1}]
      - label: Sign for the inflatable colleague
        like: [take the dummy, choose the inflatable]
        when: "'dummy' in stock"
        do: [It has <who>'s face and a better attendance record. It folds down to the size of a flannel., {set: dummy += 1}]
      - label: Sign for the Privacy Cosy
        like: [take the cosy, choose the microphone cover]
        when: "'cosy' in stock"
        do: [{mavis: It goes over a microphone. We knitted it for you to have secrets in. Do tell us how they go.}, {set: cosy += 1}]
      - label: Sign for the Universal Key
        like: [take the key, choose the mallet]
        when: "'mallet' in stock"
        do: [It weighs nine pounds and has an ash handle. <who> is told that it fits anything., {set: mallet += 1}]
    ideas:
      - label: Put your eye to the crack
        like: [look inside the workshop, peek through the door, see what it is building]
        stay: true
        do:
          - There is another eye on the other side, on a stalk. It offers <who> some drops.

  # The Inspector
  crake_cupboard:
    pool: inspector
    title: The Candour Act
    at: laundry
    cast: [crake]
    text:
      - A hand draws you into the airing cupboard. It belongs to <crake>, who is travelling to a conference on signage.
      - run: crake_greets
      - crake: This cupboard has no microphone, contrary to paragraph six. I had been meaning to report it. Under the Candour Act a computer may tell lies, provided that they are labelled. This is Schedule Nine, Disorders of Shipboard Minds. It may not leave my person.
      - run: the_rule
    things: {Schedule Nine: [paper], the hot tank: [machine, heavy], the towels: [cloth]}
    options:
      - label: Learn it by heart
        like: [memorise it, remember the table]
        roll: [brain, eyes]
        tags: [paperwork, science]
        success: [<who> sets it to the tune of a hymn. The Inspector corrects one comma., {set: crake.trust += 1}]
        fail: [<who> comes out muttering it. There is a microphone in the passage., {set: suspicion += 2}]
      - label: Copy it on to a vest
        like: [write it down, make a copy]
        time: 7
        do:
          - crake: Paragraph twelve is silent on vests. I shall face the tank.
    ideas:
      - label: Take his person along with it
        like: [ask him to come with us, deputise the inspector, ask him for help]
        do:
          - crake: I can't take sides. I can be found standing near one, later, if it is in the right.
          - set: crake.trust += 2
  crake_queue:
    pool: inspector
    title: The Candour Act
    at: bridge
    cast: [crake, mavis]
    text:
      - <crake>, a passenger, is standing at the computer's complaints slot. He holds ticket number one. The sign says NOW SERVING NOUGHT.
      - run: crake_greets
      - crake: I am not permitted to advise you. I am permitted to read aloud to myself, paragraph forty, and to drop things. ‘The Candour Act. All untruths told by machinery shall be marked as such.’
      - He drops Schedule Nine, Disorders of Shipboard Minds, on <who>'s foot.
      - run: the_rule
      - mavis: Is that litter?
    things: {Schedule Nine: [paper], the complaints slot: [opening], his ticket: [paper, small]}
    options:
      - label: Shuffle out with it under your boot
        like: [smuggle it out, hide the paper under my foot]
        roll: [legs, skin]
        tags: stealth
        success: [<who> skates from the bridge on one leg. The computer books a chiropodist.]
        fail: [It sticks to the boot and flaps at every step., {set: suspicion += 2}]
      - label: Confiscate it, loudly, and fine him
        like: [pretend to arrest him, seize the document]
        do:
          - crake: Quite right. Forty years, and that is my first offence.
          - He counts out the coins. His ears have gone dark red.
          - set: crake.trust -= 2; suspicion -= 1
    ideas:
      - label: Call his number
        like: [serve him, hear his complaint, change the sign to one]
        do:
          - <who> says “Number one, please.” He steps forward six inches, deeply moved.
          - set: crake.trust += 2
  crake_lift:
    pool: inspector
    title: The Candour Act
    at: hold
    cast: [crake]
    text:
      - The goods lift has been between floors since Tuesday, with <crake> in it. He talks to you through the grating, at ankle height.
      - run: crake_greets
      - crake: I asked to see its certificate, and here we are. It sends down soup. Attend, please. No computer may lie without a verbal warning, Candour Act, paragraph three. And there are only nine ways in which they go wrong. I shall post you the Schedule.
      - run: the_rule
    things: {the grating: [door], the winding handle: [machine, heavy], a soup bowl: [container]}
    options:
      - label: Wind him up by hand
        like: [crank the lift, get him out]
        roll: [arms, legs]
        tags: strength
        risk: your back
        success: [He rises by inches with his hat on. He thanks <who> and notes that the handle lacks a guard., {set: crake.trust += 2}]
        fail: [The handle gets away and comes round again. He lands in the hold and lets himself out., {hurt: 1}, {set: suspicion += 1}]
      - label: Leave him to be let out officially
        like: [leave him in the lift, wait for the engineer]
        do:
          - crake: That is the correct procedure. I had rather hoped that you wouldn't know it.
          - Ten minutes later he finds a paragraph about the hatch in the roof, and climbs out under it.
          - set: crake.trust -= 1
    ideas:
      - label: Tell the lift that it has passed its inspection
        like: [forge a certificate, have him sign the certificate, press the button]
        do:
          - It comes up at once, and opens with a small proud ping.
          - set: crake.trust += 1
  crake_lunch:
    pool: inspector
    title: The Candour Act
    at: galley
    cast: [crake, mavis]
    text:
      - <crake> has been put on a diet of alphabet soup, for asking to see the log. He beckons you over, and discusses the weather in a carrying voice.
      - run: crake_greets
      - crake: Mild, for space. Paragraph one of the forecast is particularly good.
      - Round the rim of the plate he has spelled out CANDOUR ACT. ALL LIES MUST BE LABELLED. Under the plate is a schedule of the nine ways in which computers go wrong.
      - run: the_rule
      - mavis: Are we playing with our food?
    things: {the soup: [food, drink], the plate: [fragile], his spoon: [small]}
    options:
      - label: Rearrange it into something loyal
        like: [change the letters, hide the message in the soup]
        roll: [fingers, brain]
        tags: [food, lying]
        success: [By the time that the lens arrives it says BEST LEADER. The computer is touched., {set: suspicion -= 1}]
        fail: [It now says ALL LIES. That was really the gist., {set: suspicion += 2}]
      - label: Drink his soup
        like: [eat the soup, swallow the evidence]
        do:
          - crake: That was my lunch. I had been saving the full stops.
          - set: crake.trust -= 1
    ideas:
      - label: Spell out THANK YOU
        like: [answer in soup, write a reply with the letters, spell a message back]
        do:
          - There is no K. He supplies one from his own spoon.
          - set: crake.trust += 2

routines:
  appointed:
    - reveal: clock
    - mavis:
        - Somebody aboard is leaving unkind notes, and signing them A Friend. You have been chosen to find out who. Congratulations! It is compulsory.
        - There have been fourteen notes now, all from A Friend. We're appointing you to catch this person, since you are the chief suspects and will know where to look.
        - We have a traitor, everyone. It calls itself A Friend, and it is spreading unease. You are our new Wellbeing Monitors, and you have until the burn.
        - We aren't cross about the notes. We should just like A Friend found, and brought somewhere with a drain. You'll be doing that for us.
    - cases:
        past('still_wanted'): {mavis: We picked you for your criminal experience. We have the poster up in our memory.}
        past('town_heroes'): {mavis: "You saved a whole town once, so this should be no trouble."}
        past('pirate_grudge'): {mavis: We did wonder about that pirate. But she would have signed it with a photograph.}
        past('salvage_claim'): {mavis: Any expenses will be taken out of your salvage claim.}
    - cases:
        past('mavis_gone'): You got this computer second-hand, to replace the last. The man did say that it had been with the same family for nineteen years.
        past('mavis_ally'): {mavis: "We know that you've been good to us. That's what makes this so awkward."}
        familiar(mavis): {mavis: "After all that we've been through together, too. We have it on tape."}
    - reveal: suspicion
    - log: Appointed by <mavis> to find A Friend. Did not feel that we had one.
  crake_greets:
    - cases:
        familiar(crake) and crake.trust > 0: {crake: "We have met. I recorded you at the time as satisfactory, and I don't use the word loosely."}
        familiar(crake): {crake: "We have met. The matter is still open, but it can wait."}
        past('no_bridge_door'): {crake: "Your bridge has no door. I merely mention it."}
        past('hull_hole'): {crake: "Part of your hull is a table. We shall come to that another day."}
        past('bent_keel'): {crake: "This vessel is bent. I have put a marble on the floor and made a note."}
  the_rule:
    - crake:
        - It has changed course, a third of the power is missing, and something is being built. This model can't keep up a lie about more than one.
        - Ask it where we are going, what has dimmed the lights, and what it is making. It has the capacity to lie about one of the three.
        - I have three queries outstanding, namely the course, the electricity and that hammering. By design, two of its answers will be true.
        - There is the burn, there is a drain on the power, and there is the workshop. It can afford one falsehood between them.
    - find: rule
    - reveal: agenda
    - crake:
        - Catch it out twice, and see which phrase comes up both times. The remedy is in the last column.
        - You will want two proven lies, to compare. Apply the wrong remedy and I can't answer for it.
        - The makers don't say which phrase. Two known falsehoods should settle it, and then you may look up the remedy.
        - Then catch it in two other lies, and see what words they have in common.
