# The trouble that the crew's Flaws start, before the robbery and after it.
scenes:
  flaw_mouth:
    pool: trouble_before
    title: The Rope
    weight: 4
    for: flawed('lying', 'charm', 'stealth', 'authority')
    at: street
    backdrop: market
    text:
      - <star> is sent to buy rope, and only rope. The ironmonger asks if it's for anything special. Somebody else should have gone. Within a minute <star> has denied, unprompted, that it is for a burglary.
      - star: And certainly not tonight.
      - other: Stop helping.
    things: {the rope: [cloth], the counter: [furniture], the crowbars: [weapon]}
    options:
      - label: Say that it's for a play
        like: [lie about the rope, make up an excuse]
        roll: [mouth, brain]
        tags: [lying]
        success:
          - He has always wanted to act. He lends you a block and tackle, in return for a small part.
          - set: haul += 1
        fail:
          - He asks which play. <star> says Robbing the Company. He mentions it to several customers.
          - set: rattled = 1
      - label: Buy everything in the shop, to confuse him
        like: [buy lots of things, distract him by shopping]
        do:
          - You leave with the rope, a mangle and nine mousetraps. He has had his best day in years, and you have to carry it all.
          - set: town += 1; haul -= 1
    ideas:
      - label: Ask what he paid into the fund
        like: [tell him the truth, ask about his pension, let him in on it]
        do:
          - He looks at you for a while. He says that he never saw you, and that the rope you want is the blue.
          - set: haul += 1

  flaw_dark:
    pool: trouble_before
    title: Cold Feet
    weight: 4
    for: flawed('dark', 'ducts', 'nerve', 'climbing')
    at: street
    backdrop: town
    text:
      - "At dusk, with everything packed, <star> is found sitting behind the horse trough. It has only just sunk in that the job is underground. Anybody who had read <star>'s papers might have seen it coming."
      - star: I thought that I might guard the trough.
      - other: From what?
    things: {the horse trough: [container], the lamp: [light], the flask: [drink]}
    options:
      - label: Get up, one leg at a time
        like: [be brave, stand up]
        roll: [heart, legs]
        tags: [nerve]
        success:
          - It takes three goes. A miner on his way home has seen, and says that he's sick every morning at the top of the shaft, and has been for thirty years. He tells you a short cut.
          - set: haul += 1
        fail:
          - <star> has to be carried to the edge of town in a wheelbarrow, past Head Office, making a noise like a kettle.
          - set: rattled = 1
      - label: Have something from the flask first
        like: [have a drink, take a swig]
        do:
          - It is what they strip the pumps with. <star> is now afraid of nothing, including several things that it would be wise to be.
          - edge: -2
          - set: town += 1
    ideas:
      - label: Hold hands
        like: [hold my hand, rope us together, ask for help, go together]
        do:
          - Nobody mentions it, then or afterwards. It turns out to be a good way of not getting lost.
          - set: haul += 1

  flaw_clumsy:
    pool: trouble_before
    title: The Bandstand
    weight: 4
    for: flawed('machines', 'explosives', 'shooting', 'locks', 'piloting', 'computers', 'science')
    at: street
    backdrop: town
    text:
      - <star> has been told, for good reasons, not to touch the blasting box, and is only moving it out of the sun. There is a thud. The bandstand rises about four feet, turns round, and comes down facing the other way.
      - other: What did you press?
      - star: I only leant on it.
      - A bailiff is strolling over.
    things: {the blasting box: [machine, dangerous], the bandstand: [heavy], the wire: [small]}
    options:
      - label: Stand on the wire and look puzzled
        like: [act innocent, hide the wire]
        roll: [mouth, skin]
        tags: [lying]
        success:
          - <star> asks if it has always faced that way. The bailiff, on reflection, thinks that it has.
          - set: haul += 1
        fail:
          - He follows the wire up <star>'s trouser leg, and takes a note.
          - set: rattled = 1
      - label: Own up to the town, and pay for the paint
        like: [confess, pay for the damage]
        do:
          - It turns out that the band has had the sun in its eyes for forty years. But that was the charge that you meant to use tonight.
          - set: town += 1; haul -= 1
    ideas:
      - label: Blame the company
        like: [say it is subsidence, blame the mine, complain about it]
        do:
          - <star> demands to know what the company means to do about this subsidence. A crowd forms, and the bailiff remembers an appointment.
          - set: town += 1

  flaw_greed:
    pool: trouble_before
    title: The Pie Race
    weight: 4
    for: flawed('food', 'bargaining', 'running', 'strength', 'medicine')
    at: canteen
    backdrop: bar
    text:
      - The company canteen is holding its annual pie race, with a cash prize. You are meant to be lying low. Then somebody says that it wouldn't be for <star>, of course, all things considered (<star.flaw>). A minute later <star> is on the platform with a number on.
      - other: We have a burglary at nine.
      - star: It's only six pies and a lap.
    things: {the pies: [food], the platform: [furniture], the prize: [small]}
    options:
      - label: Go through with it
        like: [eat the pies, enter the contest]
        roll: [skin, legs]
        tags: [food, running]
        success:
          - <star> comes second to a grandmother, and is carried round the square. It is a strange way to lie low, but they love you.
          - set: town += 2
        fail:
          - <star> is a good deal wider than the plan allowed for, and has a stitch.
          - set: haul -= 1
      - label: Be disqualified, quickly
        like: [drop out, lose on purpose]
        do:
          - <star> uses a fork. There is booing, but you get the afternoon back, and spend it oiling things.
          - set: haul += 1; town -= 1
    ideas:
      - label: Pass the pies to the children
        like: [give the pies away, share the pies, hide the pies under the table]
        do:
          - There are six children under the platform, as it happens. It is a course record.
          - set: town += 2

  errand:
    pool: trouble_before
    title: An Errand
    at: street
    backdrop: town
    text:
      one_of:
        - Wednesday goes slowly. A bounty hunter stops <who> outside the bank. He is new to it, and holds up the poster, and asks if you have seen yourselves.
        - You are carrying a ladder and a sack down Main Street when a young man with a net asks if you can spare a minute. He is looking for some dangerous criminals. He shows you a picture.
    things: {the poster: [paper], his net: [cloth], his bicycle: [machine]}
    options:
      - label: Sell him directions
        like: [charge him for directions, send him the wrong way]
        roll: [mouth, eyes]
        tags: [lying, bargaining]
        success:
          - He pays you with his bicycle lamp, and sets off for <port>.
          - set: haul += 1
        fail:
          - He gets ten yards, looks at the poster again, and begins to shout.
          - set: rattled = 1
      - label: Ask the street if anyone has seen these people
        like: [ask around, pretend to help him search]
        do:
          - Thirty people look at the poster, and at you, and say no. They enjoy it so much that some go round again.
          - set: town += 1
    ideas:
      - label: Offer to help him look
        like: [join the search, we will help, hire us]
        do:
          - He hires you for the afternoon, and shows you everywhere that the bailiffs keep watch.
          - set: haul += 1

  flaw_temper:
    pool: trouble_after
    title: The Leaflet
    for: flawed('fighting', 'authority', 'charm')
    at: street
    cast: [agent]
    backdrop: town
    text:
      - <agent> is on the boardwalk, handing out leaflets called Moving On Together. He gives one to <star>, and squeezes <star>'s arm. He says that he has read the file (<star.flaw>), and thinks that <star> is being so brave about it. Everybody has a limit. The next thing, he is upside down over the horse trough, by the ankles, and a bailiff has cocked something.
      - agent: I'm hearing a lot of passion!
    things: {the horse trough: [container], the leaflets: [paper], his pockets: [cloth, container]}
    options:
      - label: Shake him
        like: [shake him down, hold on to him]
        roll: [arms, heart]
        tags: [strength]
        risk: the bailiff's gun
        success:
          - Out come some mints, a comb, and the waybill for one trunk. <star> stands him up again, the right way, and dusts him.
          - set: proof += 1
        fail:
          - The bailiff fires. It is only rock salt, but <star> will be doing the rest of the week standing.
          - hurt: 2
      - label: Let go
        like: [drop him, put him down]
        do:
          - It is not a deep trough, but it is an old one. The marshal has seen, and so has everyone else.
          - set: town += 2; oke.trust -= 2
    ideas:
      - label: Say that he had something in his throat
        like: [pretend it is first aid, he was choking, apologise, put him down]
        do:
          - He is obliged to thank <star>, in front of everybody, with his tie in his mouth.
          - set: town += 1

  flaw_suspicion:
    pool: trouble_after
    title: The Top Page
    for: flawed('insight', 'paperwork', 'searching', 'lying', 'stealth', 'bargaining')
    at: street
    backdrop: town
    text:
      - <star> has been given the notes to carry, which was a mistake. A gust takes the top page out of <star>'s hand and down Main Street. It is headed WHICH OF OUR FRIENDS IS A RAT, and has drawings.
      - other: Why did you do drawings?
      - star: The drawings help me think.
      - It is making for the queue outside the baker's.
    things: {the page: [paper, small], the rake: [weapon], a goat: [creature]}
    options:
      - label: Run it down
        like: [chase the paper, catch the page]
        roll: [legs, eyes]
        tags: [running]
        success:
          - <star> falls on it a yard from the queue, and lies there until they have all been served. From down there, a company docket can be seen under the boardwalk.
          - set: proof += 1
        fail:
          - The baker's wife gets it. It is agreed that the likenesses are cruel.
          - set: town -= 1
      - label: Let it go, and tell the queue why you're asking
        like: [explain to the crowd, tell them the truth]
        do:
          - They are shocked, and then they are interested, and then they are angrier with the company than you have yet seen them. It gets back to all four friends.
          - set: town += 1; publican.trust -= 1; parson.trust -= 1; pawnbroker.trust -= 1; teacher.trust -= 1
    ideas:
      - label: Whistle for the goat
        like: [let the goat eat it, call the goat, set the goat on it]
        do:
          - There is always a goat somewhere. She takes it on the wing.
          - set: town += 1

  flaw_beast:
    pool: trouble_after
    title: The Bloodhound
    for: flawed('creatures', 'running', 'climbing', 'strength', 'dark', 'food')
    at: street
    backdrop: town
    text:
      - "The company has let out its mechanical bloodhound, with one of <star>'s socks. It has also been fed <star>'s file (<star.flaw>), and has picked its ground. <star> is now on top of the barber's pole, and the hound is underneath, printing something."
      - other: It only wants to serve you with papers.
      - star: It's got teeth!
    things: {the hound: [machine, creature], the barber's pole: [furniture], the sock: [cloth, small]}
    options:
      - label: Come down and make friends
        like: [pet the hound, befriend the dog]
        roll: [heart, fingers]
        tags: [creatures, machines]
        risk: its teeth
        success:
          - There is a place behind its aerial. It rolls over, and prints out everything that it has been told this month.
          - set: proof += 1
        fail:
          - They are staples. <star> is served in both calves.
          - hurt: 2
      - label: Stay up there until it runs down
        like: [wait it out, stay on the pole]
        time: 180
        do:
          - It has very good batteries. People bring their children to look, and somebody passes up a bun on a rake.
          - set: town += 1
    ideas:
      - label: Throw the other sock
        like: [throw a sock, throw a stick, fetch, distract the hound]
        do:
          - It lands on the agent's balcony. You can hear him being served from here.
          - set: town += 1

  flaw_drink:
    pool: trouble_after
    title: The Lock-Up
    for: flawed('food', 'medicine', 'machines', 'computers', 'piloting', 'shooting', 'science', 'vacuum')
    at: lockup
    cast: [oke]
    backdrop: cell
    text:
      - <star> was only gone for ten minutes. You find <star> in the lock-up, with <oke> writing the charge. Under Previous Character she has put “<star.flaw>”.
      - oke: One steamroller. One greenhouse. The director's.
      - star: I thought that it was the handbrake.
      - oke: It's a fine. Or six hours.
    things: {the charge sheet: [paper], the cell door: [door], the tomato: [food, small]}
    options:
      - label: Argue that the greenhouse had no permit
        like: [argue the law, find a loophole]
        roll: [brain, mouth]
        tags: [paperwork]
        success:
          - She looks it up, with rising hope. It hadn't. It was also paid for out of an account called Pensions.
          - set: proof += 1
        fail:
          - It had. <star> does three hours, for brevity.
          - delay: 180
      - label: Do the time
        like: [serve the sentence, stay in jail]
        time: 240
        do:
          - For hours people come to the barred window, to look at the person who did it. Some of them are eating tomatoes.
          - set: town += 2
    ideas:
      - label: Pay the fine in tomatoes
        like: [bribe her with a tomato, give her the tomato, pay the fine]
        do:
          - oke: Can't accept that. It's evidence.
          - She examines it, with salt, and finds that there is no case.
          - set: oke.trust += 1
