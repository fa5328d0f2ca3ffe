# Act two: a call on each of the four friends, in three versions. Each gives an account, and shows what they would sell you for.
routines:
  call_on:
    - cases:
        it == publican:
          draw: at_the_saloon
        it == parson:
          draw: at_the_chapel
        it == pawnbroker:
          draw: at_the_pawnshop
        else:
          draw: at_the_school

  dolly_has_heard:
    - cases:
        not lad.alive:
          publican: I keep pouring that child's lemonade. That's three now.
        blow == 'shot':
          publican: I've sent the lad a custard. I couldn't think what else to do.
        blow == 'seized':
          publican: Ninety, and on that wheel. I've sent word to our Denny to walk on her side.
        else:
          publican: There's no water, so it's beer or nothing. I've had to wash up in mild.

  parson_has_heard:
    - cases:
        not lad.alive:
          parson: I'm to bury the boy on Saturday. I have nine services, and there isn't one that will do.
        blow == 'shot':
          parson: I've been to see the boy. He asked if he could have the last rites anyway, to see what they're like.
        blow == 'seized':
          parson: I took Mrs Oddie a tract. She asked if I had anything in a cushion.
        else:
          parson: I've given out the font. It went round twice, with a spoon.

  tibbs_has_heard:
    - cases:
        not lad.alive:
          pawnbroker: The boy had a pair of spurs put by. Twopence a week. I don't know what to do with the ticket.
        blow == 'shot':
          pawnbroker: I heard the shot. I thought for one moment that it was thunder, and I was glad. Isn't that dreadful?
        blow == 'seized':
          pawnbroker: They carried her right past my window. She nodded to me.
        else:
          pawnbroker: No pumps. I had never noticed that they sounded rather like a shower.

  uddin_has_heard:
    - cases:
        not lad.alive:
          teacher: I called Wick's name this morning. I knew, and I called it, because it comes after Nuttall.
        blow == 'shot':
          teacher: I have marked Wick absent, with a reason.
        blow == 'seized':
          teacher: Mrs Oddie taught me to tie my shoes. Kindly don't be sympathetic; I haven't time.
        else:
          teacher: I have six children and one pint. We are doing fractions.

scenes:
  first_calls:
    text:
      - cases:
          blow == 'shot': By noon the town has a name for the man in galoshes. He is <absent adjuster>, the company's loss adjuster, and he has put in for the cartridge.
          seen('trap_sandwiches'): By noon <absent adjuster> has taken a room over the bank. He has asked for a rubber sheet, and the names of your next of kin.
          else: By noon there is a stranger in town, a thin man in galoshes and cotton gloves. He is <absent adjuster>, the company's loss adjuster. Dogs go under the boardwalk until he has passed.
      - one_of:
          - You have four calls to pay. Any hours that are left over you can sleep, and you will need to.
          - Four friends, and one day. If you are quick there will be some night left to sleep in before the train.
          - You set off to see your friends. Dawdle, and you will be meeting tomorrow's train on no sleep.
    then:
      - each: first(calls, 2)
        then:
          run: call_on
      - draw: menace
      - next: last_calls

  last_calls:
    then:
      - each: '[p for p in calls if p not in first(calls, 2)]'
        then:
          run: call_on
      - draw: doctor
      - next: evening

  saloon_slate:
    pool: at_the_saloon
    title: Eggs
    at: saloon
    cast: [publican]
    backdrop: bar
    text:
      - <publican> has eggs on the table before you can speak. Your slate hangs behind her. It has had to be continued on the wall.
      - publican: Last night? I was on the step, duck, looking out for you. First <publican.early>, and I thought, that's an omen. Then <publican.later>.
      - find: dolly_says
      - run: dolly_has_heard
      - She is cutting a fifth plateful small and putting it in a tin. Her son Denny has been six years on the treadmill, and eats as he goes.
    things: {the slate: [paper], the eggs: [food], the tin: [container, food]}
    options:
      - label: Take the tin up to Denny for her
        like: [deliver the food, take her son his dinner]
        roll: [legs, heart]
        tags: [running]
        time: 120
        success:
          - <who> trots beside him and spoons it in. He sends word that his feet are fine. She makes <who> say it twice.
          - set: publican.trust += 1; town += 1
        fail:
          - <who> spills it. She says never mind, and gives up her own dinner to fill it again.
          - set: publican.trust += 1
      - label: Ask what it would cost to buy him out
        like: [ask about his debt, ask the price of freeing him]
        do:
          - publican: Nine hundred. I know what's on your poster, duck. I can read.
          - She takes the eggs away before you have finished.
          - set: publican.trust -= 1
          - edge: 2
    ideas:
      - label: Offer to pay off the slate
        like: [pay the bill, settle up, what do we owe]
        do:
          - publican: Don't you dare. People who've paid up leave.
          - set: publican.trust += 2

  saloon_brawl:
    pool: at_the_saloon
    title: Len
    at: saloon
    cast: [publican]
    backdrop: bar
    text:
      - The pianola stops as you come in. A driller stands up, and says that things were bad enough before you helped. <publican> lays a shotgun on the bar.
      - publican: They're my guests, Len. I was up on that roof all night with their supper under a plate. I was there when <publican.early>, and I was still there when <publican.later>.
      - find: dolly_says
      - run: dolly_has_heard
      - Len has not sat down.
      - publican: I've a son on that treadmill, Len, so don't you tell me about bad.
    things: {the pianola: [machine, heavy], the shotgun: [weapon], the bottles: [drink, fragile]}
    options:
      - label: Match Len drink for drink
        like: [have a drinking contest, outdrink him]
        roll: [skin, heart]
        tags: [food, nerve]
        time: 120
        success:
          - He goes under the table at the ninth, and from there says that you are all right.
          - set: town += 1; publican.trust += 1
        fail:
          - <who> wins, possibly. It is hard to tell from the floor.
          - edge: -2
      - label: Let him have one free swing
        like: [let him hit me, take a punch]
        risk: his fist
        do:
          - He takes it. Then he stands looking at his hand, and says that it was his mother's pension, that's all. <publican> fetches a steak for you, and it is the only one in town.
          - hurt: 1
          - set: town += 1; publican.trust += 1
      - label: Shoot the ace out of his hat
        like: [do a trick shot, shoot his hat]
        needs: [shooting, fighting]
        do:
          - Len takes off the hat and looks at the hole. So does everyone who has played cards with him this year. You are forgotten.
          - set: town += 2
    ideas:
      - label: Start the pianola again
        like: [play the piano, put a coin in the pianola, ask len to dance]
        do:
          - It only knows a polka. Nobody has ever managed to stay menacing through it.
          - set: publican.trust += 1; town += 1

  saloon_boots:
    pool: at_the_saloon
    title: Boots
    at: saloon
    cast: [publican]
    backdrop: bar
    text:
      - The saloon is shut. <publican> is in the back, resoling a boot. There is a row of them, all the same size, worn through in the same place. Her son gets through a pair a month on the treadmill.
      - publican: Sit down, duck, you look like a wet week.
      - run: dolly_has_heard
      - publican: Last night? I was out in the yard with the empties. It wasn't till after <publican.early> that <publican.later>. I remember, I dropped a crate.
      - find: dolly_says
      - publican: Why d'you ask?
    things: {the boots: [cloth], the hammer: [small, weapon], the crate: [container]}
    options:
      - label: Tell her why
        like: [someone sold us, tell the truth]
        do:
          - She puts in three more nails.
          - publican: One of us four. Well, you've got to ask, haven't you? I'd not like it if you'd left me out.
          - set: publican.trust += 1
      - label: Say no reason, and take up a boot
        roll: [fingers, arms]
        tags: [machines]
        time: 120
        like: [help with the boots]
        success:
          - <who> does four pairs, with a bit of hull seal in each heel. They will last till Christmas. She looks at the date that implies, and says thank you.
          - set: publican.trust += 1; town += 1
        fail: <who> nails one to the bench. She says that it's the thought.
    ideas:
      - label: Give her your own boots
        like: [take my boots, donate boots, give denny my shoes]
        do:
          - They are too big. She says that he can wear two pairs of socks, and then has to go and see to something in the cellar.
          - set: publican.trust += 2

  chapel_roof:
    pool: at_the_chapel
    title: The Roof
    at: chapel
    cast: [parson]
    backdrop: town
    text:
      - <parson> is up a ladder, holding the roof on. Below him are forty camp beds, for people whom the company has evicted. It has now given notice on the chapel too.
      - parson: I was up here all night, as it happens. One gets a wonderful view. <parson.early>, and then, let me see, <parson.later>. I offered both up.
      - find: parson_says
      - run: parson_has_heard
      - parson: I don't like to ask, but I've lost the feeling in my arms.
    things: {the ladder: [furniture], the roof beam: [heavy], the camp beds: [furniture, cloth]}
    options:
      - label: Go up and take the weight
        like: [hold up the roof, help the parson]
        roll: [arms, skin]
        tags: [strength, climbing]
        risk: the beam
        success:
          - He comes down, with his hands still over his head, and blesses you in that position. Forty people see you wedge the beam.
          - set: parson.trust += 1; town += 1
        fail:
          - The beam comes to rest on <who>. It is much firmer like that, and he is sorry when you have to go.
          - hurt: 1
          - set: parson.trust += 1
      - label: Leave him there, and ask again slowly
        like: [question him, press him]
        do:
          - He says just the same, a tone higher. Some of the forty have sat up in bed to look at you.
          - set: parson.trust -= 1
          - edge: 2
    ideas:
      - label: Prop it with an organ pipe
        like: [use a prop, wedge the beam, fix the roof, use the ladder as a prop]
        do:
          - The bottom C fits exactly. The building now hums in a draught, and three of his faiths regard it as a sign.
          - set: parson.trust += 1; town += 1

  chapel_bingo:
    pool: at_the_chapel
    title: Eyes Down
    at: chapel
    cast: [parson]
    backdrop: town
    text:
      - It is bingo. The forty who sleep in the chapel play for who gets the blankets, and go on as if there weren't a demolition order on the door. <parson> talks to you between balls.
      - parson: All alone, number one. I was in the porch, keeping a vigil. Knock at the door, number four. I know that <parson.later>, but that was later. Before that, <parson.early>.
      - find: parson_says
      - run: parson_has_heard
      - He draws a ball, looks at a shivering old man's card, and calls a different number.
    things: {the bingo balls: [small], the blankets: [cloth], the demolition order: [paper]}
    options:
      - label: Help him to fiddle it
        like: [help him cheat, rig the bingo]
        roll: [eyes, fingers]
        tags: [stealth, lying]
        success:
          - <who> strolls behind the players, signalling. Every blanket goes to somebody with a cough.
          - parson: It's a sin in six of them. I try to do it on the other days.
          - set: parson.trust += 1; town += 1
        fail:
          - <who> wins a blanket, and can't get anyone to take it back.
          - set: town -= 1
      - label: Remark that he lies very smoothly
        like: [call him a liar, accuse him of cheating]
        do:
          - parson: Yes. I've been told that I have a gift.
          - He calls the next three numbers correctly, and the old man gets nothing.
          - set: parson.trust -= 1
          - edge: 2
    ideas:
      - label: Fetch blankets from the ship
        like: [give them our blankets, donate bedding, give the old man my coat]
        do:
          - You will be sleeping under the charts. For the first time in its history, the bingo has to be played for fun.
          - set: parson.trust += 1; town += 1

  chapel_box:
    pool: at_the_chapel
    title: The Confessional
    at: chapel
    cast: [parson]
    backdrop: town
    text:
      - The only private place in the chapel is the confessional, and even that has a family of three in the top. They are some of the forty whom he'll have to turn out when the lease ends. <parson> slides back the grille.
      - parson: I walked about all night. I often do, with nine lots of doubts. I was by the trough when <parson.early>, and I'd got round to the pound by the time <parson.later>.
      - find: parson_says
      - run: parson_has_heard
      - parson: Is there anything that you'd like to tell me?
    things: {the grille: [opening], the curtain: [cloth], the collection plate: [container, small]}
    options:
      - label: Say that last night was your fault
        like: [confess, we feel guilty]
        do:
          - He is quiet for so long that the baby upstairs turns over.
          - parson: No. I've consulted everybody, and no. It was the fault of whoever told.
          - set: parson.trust += 1
      - label: Ask if anyone else has confessed today
        like: [ask about confessions, ask what he has heard]
        roll: [mouth, eyes]
        tags: [insight]
        success:
          - parson: I couldn't say. But a wages clerk left something in the plate, and I'm not bound to secrecy about the plate.
          - It is a docket for one trunk, by Friday's train.
          - set: proof += 1
        fail:
          - The grille slides shut. It is the first time that you have known him angry, and he does it by humming.
          - set: parson.trust -= 1
    ideas:
      - label: Swap sides with him
        like: [hear his confession, ask how he is, do you want to confess]
        do:
          - parson: Oh. Nobody's ever. Well, I don't believe in any of them on Mondays.
          - He feels much better, and gives you a peppermint.
          - set: parson.trust += 2

  pawn_record:
    pool: at_the_pawnshop
    title: Drizzle
    at: pawnshop
    cast: [pawnbroker]
    backdrop: market
    text:
      - <pawnbroker> has your spare anchor, your best chairs and your winter coats, and has never charged you a day's interest. He is listening to a record. It is just a hiss.
      - pawnbroker: Drizzle, at Kendal. I'm seventy-four, you know, and I've never been rained on. Last night? I had the shutter up, for my chest. <pawnbroker.early>. Later, <pawnbroker.later>. Otherwise dry.
      - find: tibbs_says
      - run: tibbs_has_heard
      - The needle sticks.
    things: {the record: [fragile, small], the gramophone: [machine], the coats: [cloth]}
    options:
      - label: Tell him what rain is like
        like: [describe rain, talk about Earth]
        roll: [mouth, heart]
        tags: [charm]
        time: 120
        success:
          - <who> does the smell beforehand, and the one drop that goes down your neck. He listens with his eyes shut, and turns up his collar.
          - set: pawnbroker.trust += 2
        fail: <who> says that it's mostly a nuisance. He says yes, he'd heard that, and that he would like to be tired of it.
      - label: Ask what the fare to Earth is
        like: [ask the price of a ticket, ask how much he needs]
        do:
          - pawnbroker: Eight hundred and seventy, single. I have a hundred and six.
          - He didn't have to look it up. He lifts the needle off, and doesn't offer you tea.
          - set: pawnbroker.trust -= 1
          - edge: 2
      - label: Mend the gramophone
        like: [fix the record player, repair it]
        needs: [machines, computers]
        do:
          - With a new spring it turns out to have been playing at half speed. It is a downpour. People come in off the street to listen.
          - set: pawnbroker.trust += 1; town += 1
    ideas:
      - label: Sprinkle water on him
        like: [make it rain, use a watering can, flick water at him, pour water over him]
        do:
          - pawnbroker: That's kind. But I can see who's doing it. I understand that with the real thing, it's nobody.
          - set: pawnbroker.trust += 2

  pawn_umbrella:
    pool: at_the_pawnshop
    title: The Umbrella
    at: pawnshop
    cast: [pawnbroker]
    backdrop: market
    text:
      - <pawnbroker> locks the shop door behind you, and coughs for a while. Then he takes down a long parcel. It is an umbrella, fifty years old and never opened.
      - pawnbroker: I was saving it for Earth. You had better have it; the ribs are steel. I was at the attic window, since you ask. <pawnbroker.later>, some time after <pawnbroker.early>. Visibility good.
      - find: tibbs_says
      - run: tibbs_has_heard
    things: {the umbrella: [weapon, cloth], the parcel: [paper], the counter: [furniture]}
    options:
      - label: Take it
        like: [accept the umbrella, thank him]
        do:
          - He shows you how he thinks it is held. It is nearly right.
          - edge: 2
          - set: pawnbroker.trust += 1
      - label: Tell him that he'll be needing it
        like: [refuse the umbrella, tell him to keep it]
        roll: [heart, mouth]
        tags: [charm, lying]
        success:
          - pawnbroker: Do you think so? Showers later?
          - He puts it in the stand by the door, where it has never dared to be. Then he gives you your own tools back, and the whole town's, for the duration.
          - set: pawnbroker.trust += 1; town += 1
        fail:
          - pawnbroker: You have a kind face, and it's no good at that at all.
          - He wraps it up again.
    ideas:
      - label: Open it
        like: [put the umbrella up, open the umbrella indoors, hold it over him]
        do:
          - It goes up with a thump, like a big bird. You both stand under it, in the shop. He says that it's roomier than he had thought.
          - set: pawnbroker.trust += 2

  pawn_queue:
    pool: at_the_pawnshop
    title: The Jar
    at: pawnshop
    cast: [pawnbroker]
    backdrop: market
    text:
      - Half the town is queuing to pawn things before Friday. <pawnbroker> is paying out of a jar marked EARTH, and it is getting low. He has wanted to see rain since he was five.
      - pawnbroker: One kettle, two credits. I sat out on the boardwalk all night, in a rug. Early on, <pawnbroker.early>. Then a bright interval, and then <pawnbroker.later>. One wedding dress, three.
      - find: tibbs_says
      - run: tibbs_has_heard
      - Next is a company clerk, with his collar up and something under his coat.
    things: {the jar: [container, fragile], the kettle: [container], the wedding dress: [cloth]}
    options:
      - label: Get a look under the clerk's coat
        like: [search the clerk, see what he is hiding]
        roll: [eyes, legs]
        tags: [stealth, searching]
        success:
          - It is a pension bond, with a serial number. He was given it as a tip. <pawnbroker> finds that it has fallen on your side of the counter.
          - set: proof += 1
        fail:
          - It is a hot-water bottle. He goes straight to Head Office to say that he has been interfered with.
          - set: rattled = 1
      - label: Take over the counter, so he can rest
        like: [mind the shop, serve the customers]
        roll: [brain, mouth]
        tags: [bargaining]
        time: 120
        success:
          - <who> talks eleven people out of pawning anything. He sleeps in the window with a ticket on him, and the jar is no lower.
          - set: pawnbroker.trust += 1; town += 1
        fail: <who> gives nine credits for a stuffed owl. He says that it is a very good owl.
    ideas:
      - label: Put something in the jar
        like: [give him money, donate to his fare, add a coin]
        do:
          - He pretends not to see. Later you hear him counting it, and stopping, and counting it again.
          - set: pawnbroker.trust += 2

  school_inspector:
    pool: at_the_school
    title: Thirty-Six Dinners
    at: school
    cast: [teacher]
    backdrop: office
    text:
      - <teacher> has six pupils and claims dinners for thirty-six. The other thirty were real until the strike, twenty years ago, and she has never taken them off the register. An inspector is hanging up his coat.
      - teacher: Quickly, then. I was marking, on the steps. <teacher.early>; subsequently <teacher.later>. Note the semicolon.
      - find: uddin_says
      - run: uddin_has_heard
      - teacher: Now either leave or be eight years old.
    things: {the register: [paper], the desks: [furniture], the box of hats: [cloth, container]}
    options:
      - label: Be pupils
        roll: [mouth, skin]
        tags: [lying]
        time: 120
        like: [sit at a desk, pretend to be children]
        success:
          - <who> is found to be large for eight, and behind in reading. The dinners are passed for another year.
          - set: teacher.trust += 1; town += 1
        fail:
          - The inspector is sure that he has seen <who> on a wall somewhere. <teacher> says that it was for good attendance, and keeps you in.
          - delay: 60
      - label: Run the same six round and round
        roll: [legs, fingers]
        tags: [running]
        like: [change their hats]
        success:
          - <who> stands behind the schoolhouse changing their hats. The inspector only remarks that the later pupils are very out of breath.
          - set: teacher.trust += 1; town += 1
        fail: He counts forty-one, and says that she has been underclaiming. There will have to be an inquiry.
    ideas:
      - label: Answer to the missing names
        like: [say here miss, answer the register, do voices]
        do:
          - She reads out all thirty, and from the cloakroom <who> says “Here, miss,” thirty times. She had not thought what that would be like. She gets to the end.
          - set: teacher.trust += 2

  school_pegs:
    pool: at_the_school
    title: The Pegs
    at: school
    cast: [teacher]
    backdrop: office
    text:
      - <teacher> is in the cloakroom, polishing the name plates on a row of pegs that nobody uses.
      - teacher: Some people came here twenty years ago and told us that we could win. They were very nice. The company shut off the air to the east side for nine minutes.
      - She moves along one.
      - teacher: You want my account. I was in the playground. Before <teacher.later>, <teacher.early>. Do you need it on the board?
      - find: uddin_says
      - run: uddin_has_heard
    things: {the pegs: [small], the duster: [cloth], the blackboard: [furniture]}
    options:
      - label: Promise that it will be different
        like: [reassure her, give her my word]
        roll: [heart, mouth]
        tags: [charm]
        success:
          - teacher: That is what they said. But you went red, and they didn't. Six out of ten.
          - She lets it be known among the parents that you have passed.
          - set: teacher.trust += 1; town += 1
        fail:
          - teacher: ‘Different from.’ You didn't finish the sentence, because you can't.
          - set: teacher.trust -= 1
      - label: Take a duster and start at the other end
        time: 120
        like: [help polish]
        do:
          - You meet at Patel, R. She tells you that he could do a noise like a drain. She tries it, and it isn't bad.
          - set: teacher.trust += 2
    ideas:
      - label: Ask what became of the nice people
        like: [what happened to them, who were they, ask about the strike]
        do:
          - teacher: They had a ship.
          - She gives you the company's letter of regret, which she has by heart and no longer needs. It is signed by a junior clerk called Lovell.
          - set: proof += 1

  school_drill:
    pool: at_the_school
    title: The Drill
    at: school
    cast: [teacher]
    backdrop: office
    text:
      - The children are under their desks with wet flannels on their faces. <teacher> is timing them. She lost a class once, the last time that this town stood up to the company.
      - teacher: Eleven seconds. Again. I was at the gate all night, with the bucket. I made a note when <teacher.early>, and another, lower down, when <teacher.later>.
      - find: uddin_says
      - run: uddin_has_heard
      - A small girl asks through her flannel whether the outlaws are going to get everybody killed.
    things: {the flannels: [cloth], the desks: [furniture], the bucket: [container]}
    options:
      - label: Tell her that you don't know
        like: [be honest, maybe]
        do:
          - teacher: That is the correct answer. You may all look at what one looks like.
          - The children take it home with them, and it does not go down well there.
          - set: teacher.trust += 2; town -= 1
      - label: Make the schoolroom airtight
        like: [seal the room, block the gaps]
        roll: [brain, fingers]
        tags: [vacuum, machines]
        time: 120
        success:
          - It takes all your hull tape and a good deal of plasticine. <teacher> tests it with a feather, sits down on a very small chair, and stays there.
          - set: teacher.trust += 1; town += 1
        fail: <who> seals it perfectly, from the inside, and has to be cut out by infants.
    ideas:
      - label: Get under a desk too
        like: [join the drill, put a flannel on, hide under the desk]
        do:
          - teacher: Fourteen seconds, and your bottom is showing.
          - The children have stopped being frightened, and she has noticed.
          - set: teacher.trust += 1; town += 1
