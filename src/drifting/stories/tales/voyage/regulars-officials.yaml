# Three who come with papers: Marshal Oke's first case, Inspector Crake's last, and Sunny Achterberg's pen.
scenes:
  regulars_oke_envelope:
    title: Safe Keeping
    pool: regulars_meeting
    when: not oke.arc and not oke.aboard and not has('oke_broken') and (regulars_anyone or oke.met)
    at: galley
    cast: [oke]
    text:
      - A marshal is sitting in your galley at <gate>, with her hat on her knee. She looks as if she last slept in another job.
      - cases:
          past('marshal_favour'): {oke: "Owe you one. About to make it two."}
          past('still_wanted'): {oke: "You're wanted. I know. Day off."}
          familiar(oke): {oke: "You again. Good. Don't know many people."}
          else: {oke: "Oke. Marshal. Not about you. Asked for a ship going a long way. That nobody'd search. For anything of value."}
      - She puts an envelope on the table. It has been stuck down and steamed open so many times that the flap has gone like cloth.
      - oke: Keep that. Can't have it in the house. Might ask you to burn it. Don't.
    things: {the envelope: [paper, small], her hat: [cloth], the kettle: [machine]}
    options:
      - label: Promise, and put it in the tea caddy
        like: [keep it safe, agree]
        sense: 2
        do:
          - She watches the lid go on. Her shoulders come down about an inch, and she falls asleep for nearly a minute.
          - set: oke.arc_first = 'promised'; oke.trust += 1
          - remember: You promised not to burn it, even if she asked.
            by: oke
      - label: Promise, and steam it open when she has gone
        like: [read it secretly, open the envelope]
        do:
          - It is one page, twenty-six years old. In her first case, she was sure that a man named Albert Noon had done it, and there was no evidence, so she put his glove where it would be found.
          - He is still inside. She has signed it, and the date has been changed eleven times.
          - set: oke.arc_first = 'read'
          - remember: She left an envelope with you. She can tell that it's been steamed.
            by: oke
      - label: Charge her for storage
        like: [ask for a fee, make her pay]
        do:
          - oke: Fair. Prefer it, really.
          - earn: 100
            for: storing an envelope
          - set: oke.arc_first = 'charged'
          - remember: You charged her for keeping an envelope.
            by: oke
    then:
      - set: oke.arc = 1; oke.arc_at = episode
      - log: Are keeping an envelope for <oke>.

  regulars_oke_night:
    title: Three in the Morning
    pool: regulars_lull
    when: oke.arc == 1 and oke in regulars_due
    at: galley
    text:
      - oke (radio): Oke. That envelope. Burn it.
      - It is three in the morning where she is. You can hear a tap dripping.
      - if: oke.arc_first == 'read'
        then: {oke (radio): "You've read it. Everyone would. So you know. Albert Noon. The glove."}
        else: {oke (radio): "It's a confession. First case. Albert Noon. Knew he'd done it. Planted a glove. He hadn't done it."}
      - oke (radio): They've offered me Commissioner. Could clean up the whole force. Hundreds of cases. Against one old man. Who's used to it. Done the sum. It's a good sum. Burn it. I'll hold on.
    things: {the envelope: [paper, flammable], the stove: [machine], the gas bill: [paper, flammable]}
    options:
      - label: Tell her no
        like: [refuse, keep the envelope]
        sense: 2
        do:
          - oke (radio): That's an order.
          - You say that you have had a previous order, from a marshal, and that you thought more of that one. The tap drips nine times.
          - oke (radio): Yes. So did I.
          - set: oke.arc_second = 'refused'; oke.trust += 1
          - remember: She ordered you to burn it, and you wouldn't.
            by: oke
      - label: Burn the gas bill next to the microphone
        like: [pretend to burn it, fake it]
        do:
          - It makes a good noise. She listens right to the end.
          - oke (radio): Thanks. Thought I'd feel better. Expect it takes a minute.
          - set: oke.arc_second = 'pretended'
      - label: Burn it
        like: [do as she says, put it in the stove]
        do:
          - It is so soft that it hardly flames.
          - oke (radio): You said you wouldn't. No. Sorry. Good night.
          - set: oke.arc_second = 'burnt'; oke.trust -= 1
          - remember: You burnt it when she asked.
            by: oke
          - log: Burnt the Marshal's envelope.
    then: {set: oke.arc = 2; oke.retired = 1; oke.arc_at = episode}

  regulars_oke_hearing:
    title: Any Other Evidence
    pool: regulars_port
    when: oke.arc == 2 and oke in regulars_due
    at: airlock
    cast: [oke]
    text:
      - The parole board sits at <gate>, over the swimming baths. Albert Noon is seventy, and could have been out ten years ago if he would only say that he was sorry. He explains again, politely, that he would love to, but that he didn't do it.
      - <oke> is at the back, in a Commissioner's new hat. She has come to every one of these. He gives her a little wave; he thinks that it's kind of her.
      - if: oke.arc_second == 'refused'
        then: Without turning her head, she has put out one hand, palm up, on the seat between you. It is shaking.
        else: {oke: "Wish you hadn't burnt it. Not blaming. Could've handed in a paper. Can't say it. Too many words."}
      - The chairman asks if there is anything further. In the corridor, a man from the newspapers is offering six hundred for anything on her.
    things: {her new hat: [cloth], the water jug: [drink, fragile], the door to the corridor: [door]}
    options:
      - label: Put the envelope in her hand
        like: [give her the confession, hand it back]
        when: oke.arc_second != 'burnt'
        sense: 3
        do:
          - if: oke.arc_second == 'pretended'
            then: She looks at it, and at you. You say that it was the gas bill.
          - run: regulars_oke_confesses
      - label: Stand up, and say that the Commissioner has something to say
        like: [make her confess, speak up]
        when: oke.arc_second == 'burnt'
        roll: [mouth, heart]
        tags: [authority, nerve]
        sense: 3
        success: {run: regulars_oke_confesses}
        fail:
          - She gets to her feet. Her mouth opens. She says that the room is very warm.
          - run: regulars_oke_is_silent
      - label: Sit still
        like: [say nothing, stay quiet]
        do: {run: regulars_oke_is_silent}
      - label: Slip out to the corridor
        like: [sell the story, tell the reporter]
        sense: -3
        do:
          - It is in the evening edition. Albert Noon is out by Friday, so it comes to the same thing; except that she was going to do it herself, and now nobody will ever know that, including her.
          - oke: Six hundred. Hope it's useful. Check your lights. Every port. I've still got friends.
          - earn: 600
            for: a story about a glove
          - clear: marshal_favour
          - set: oke.arc_end = 'sold'; oke.trust = -3; oke.foe = 1; oke.role = 'lately the law'
          - remember: You sold her to the papers, a minute before she could confess.
            by: oke
          - log: Sold <oke> to the evening paper.
            as: worst

  regulars_oke_friends:
    pool: echo_note
    weight: 30
    when: oke.arc_end == 'sold' and familiar(oke)
    at: airlock
    text:
      - Eleven constables are waiting at <gate>, all of whom were trained by the Marshal. Not one of them mentions her. They find something the matter with your lights, your ladder, your number plate and the way that <who> is standing.
      - pay: 400
        for: forty-one small offences

  regulars_crake_survey:
    title: Two Hundred and Twelve Faults
    pool: regulars_meeting
    when: not crake.arc and not crake.aboard and (regulars_anyone or crake.met)
    at: hold
    cast: [crake]
    text:
      - if: familiar(crake)
        then: {crake: "We have met. Under paragraph sixty I must declare that I was pleased to see your name on the list. It will not affect the result."}
        else: {crake: "Crake, Inspectorate of Vessels. Please carry on as you normally would, and I shall write it down."}
      - He is aboard for six hours at <gate>, and finds two hundred and twelve faults. He would have stopped at two hundred, for his train, but he has got his head inside your lifejacket locker.
      - crake: These are cushions. Somebody has written LIFEJACKET on some cushions. Everything else on my list is a matter of law, and I can give you a year. This is a matter of drowning.
    things: {the cushions: [cloth], his list: [paper], his sandwiches: [food]}
    options:
      - label: Ask him to show you what a real one looks like
        like: [ask for help, buy real lifejackets]
        sense: 2
        do:
          - Nobody has ever asked. He goes out and buys them himself, at trade, and makes you all put them on and blow the whistles. He misses the train, and the next.
          - pay: 60
            for: lifejackets
          - set: crake.arc_first = 'learnt'; crake.trust += 2
          - remember: You asked to be shown, and blew the whistle.
            by: crake
      - label: Leave fifty Credits in his sandwiches
        like: [bribe him, slip him money]
        do:
          - He eats round it. Then he returns it, with a receipt for the mustard, and fines you double.
          - crake: I am told that I could have had a house by now. I should not have been able to sit in it.
          - pay: 100
            for: a fine, for a bribe
          - set: crake.arc_first = 'bribed'; crake.trust -= 1
          - remember: You put money in his sandwiches.
            by: crake
      - label: Point out that the paragraph doesn't say that they must float
        like: [argue the rules, find a loophole]
        roll: [brain, mouth]
        tags: paperwork
        do: {set: crake.arc_first = 'loophole'}
        success:
          - He looks it up, and goes grey. He passes you, and stays up all night drafting an amendment.
          - set: crake.trust += 1
          - remember: You found a hole in paragraph ninety.
            by: crake
        fail:
          - crake: Ninety, sub-section two. I wrote it. I was on the inquiry.
          - pay: 80
            for: a fine, for cushions
    then:
      - set: crake.arc = 1; crake.arc_at = episode
      - log: Inspected by <crake>. Two hundred and twelve faults.

  regulars_crake_query:
    title: A Hypothetical Case
    pool: regulars_lull
    when: crake.arc == 1 and crake in regulars_due
    at: bridge
    text:
      - crake (radio): This is not an official call. I am in a kiosk. I wish to put a hypothetical case.
      - crake (radio): An inspector finds that an emigrant ship, for nine hundred persons, has lifeboats painted on. He fails her. His superior, who has a new conservatory, passes her. The inspector has five months to go to his pension.
      - cases:
          crake.arc_first == 'learnt': {crake (radio): "I ask you because you blew the whistles. I have thought about that a good deal."}
          crake.arc_first == 'bribed': {crake (radio): "I ask you as the only corrupt people that I know socially."}
          else: {crake (radio): "I ask you because you read the paragraph. I have been through them all, and I can't find one that helps."}
    things: {the radio: [machine], the Regulations: [paper, heavy]}
    options:
      - label: Tell him to try the very first paragraph, that nobody reads
        like: [tell him to stop the ship, look in the regulations]
        sense: 1
        do:
          - crake (radio): That is merely historical. “An inspector may detain a vessel by standing in front of it.” It dates from barges. It has never been, ah. It has never been repealed.
          - The pips go. He doesn't put in another coin.
          - set: crake.arc_second = 'paragraph'; crake.trust += 1
          - remember: You reminded him of paragraph one.
            by: crake
      - label: Tell him to think of his pension
        like: [tell him to let it go, advise him to keep quiet]
        do:
          - crake (radio): Yes. That is what I should advise, myself. There is a bungalow. Thank you. They have painted little oars, you know. Somebody took trouble.
          - set: crake.arc_second = 'pension'
          - edge: 1
          - remember: You told him to think of the bungalow.
            by: crake
    then: {set: crake.arc = 2; crake.arc_at = episode}

  regulars_crake_stand:
    title: Paragraph One
    pool: regulars_port
    when: crake.arc == 2 and crake in regulars_due
    at: airlock
    cast: [crake]
    text:
      - The emigrant ship with the painted lifeboats is on the next pad at <gate>, with faces at every window. Her engines are warming. In front of her, very small, with a briefcase, is <crake>.
      - if: crake.arc_second == 'paragraph'
        then: {crake: "Good morning. It was an excellent suggestion. I am detaining this vessel."}
        else: {crake: "I did think of the bungalow. I found that I kept putting them all in it."}
      - Her captain has announced that he can't see anybody, and will lift at noon. He could overlook one inspector. He could hardly overlook a freighter; but you have a slot to keep, with a penalty.
      - crake: You need do nothing. If I am killed there must be an inquest, and she will be held for it. It is quite watertight. It is the only thing here that is.
    things: {his briefcase: [container], the painted lifeboats: [fragile], the dock clock: [machine]}
    options:
      - label: Park the ship next to him
        like: [stand with him, block the launch]
        sense: 3
        do:
          - You put out deckchairs. At five to twelve a coal barge draws up beside you, and then the ice-cream boat. At noon a door opens in the big ship, and a woman comes down with a child, and scratches a lifeboat with her thumbnail.
          - He is dismissed at ten past, without pension. He asks if he might sit down, and whether you have any filing.
          - pay: 300
            for: missing our slot
          - set: crake.arc_end = 'stood'; crake.trust = 3; crake.willing = 1; crake.role = 'lately an inspector'
          - leave: regulars_crake
          - remember: You parked beside him, and put out deckchairs.
            by: crake
          - log: Detained a liner, under paragraph one.
            as: best
      - label: Pick him up, and carry him off the pad
        like: [drag him away, remove him]
        do:
          - He weighs very little, and cites the offence all the way. The ship goes up at noon, with the children waving.
          - crake: I shall read the shipping news every morning for the rest of my life. I intend that you shall too.
          - set: crake.arc_end = 'removed'; crake.retired = 1; crake.trust = -3; crake.foe = 1
          - remember: You carried him off the pad, and she sailed.
            by: crake
          - log: Removed <crake> from in front of a ship, for his own good.
      - label: Keep your slot
        like: [leave on time, do nothing]
        sense: -3
        do:
          - You see it from above. At one minute to, he puts down the briefcase, well to one side, where it will be found.
          - She gets about six feet up before the harbour stops her. The inquest holds her for two years, and the nine hundred go on by another boat, complaining of the delay.
          - set: crake.arc_end = 'inquest'; crake.alive = 0
          - log: Left on time. <late crake> detained the other ship.
            as: worst

  regulars_crake_cutting:
    pool: echo_note
    weight: 30
    when: crake.arc_end == 'removed' and free(crake) and familiar(crake)
    at: post
    text:
      - An envelope from the Inspector is waiting at <gate>. It holds a cutting from the shipping news, which says that the emigrant ship has arrived safely, and has taken on nine hundred more. He has written “So far” in the margin.
      - With it is a notice that your year's grace on two hundred and eleven faults has been reviewed.
      - pay: 300
        for: two hundred and eleven faults

  regulars_sunny_card:
    title: From All of Us
    pool: regulars_meeting
    when: not sunny.arc and not sunny.aboard and (regulars_anyone or sunny.met)
    at: airlock
    cast: [sunny]
    text:
      - cases:
          past('salvage_claim'): {sunny: "There she is! There's my engine, and all my favourite people attached to it. No business today. It's my birthday."}
          past('cheap_engine'): {sunny: "How's the engine? Eating well? I think of you whenever I go to the bank. No business today, though. It's my birthday."}
          familiar(sunny): {sunny: "It's you! And still afloat. I've lost a bet, and I'm thrilled. No business today, it's my birthday."}
          else: {sunny: "Sunny Achterberg, salvage. You don't need me yet, and isn't that lovely? No business today. It's my birthday."}
      - He is standing on the dock at <gate> in a paper hat, by himself, with a cake. He has bought his own card, and wonders if you would mind signing it. Nobody else has. It is rather a thick card, and folded under at the bottom.
    things: {the card: [paper], the cake: [food], his pen: [small]}
    options:
      - label: Sign it, and have some cake
        like: [sign the card, eat the cake]
        do:
          - He reads what you have put, and his eyes fill. Then he blots it, and has it witnessed.
          - heal: 3
          - set: sunny.arc_first = 'signed'; sunny.trust += 2
          - remember: You signed his birthday card. All three copies.
            by: sunny
      - label: Unfold the bottom
        like: [check the card, read it first]
        sense: 1
        do:
          - It is a guarantee for all his debts, with a picture of a puppy.
          - sunny: Force of habit. It really is my birthday, though. That's what's so silly.
          - You sing it for him instead. He doesn't know where to look; there's nothing to keep.
          - set: sunny.arc_first = 'sang'; sunny.trust += 1
          - remember: You wouldn't sign, but you sang.
            by: sunny
    ideas:
      - label: Sign somebody else's name
        like: [use a false name, forge a signature, sign it as the puppy]
        do:
          - sunny: Admiral Teapot! I'll treasure it. It's worthless, and it's the thought that counts.
          - biscuit: 1
          - set: sunny.arc_first = 'sang'; sunny.trust += 1
    then: {set: sunny.arc = 1; sunny.arc_at = episode}

  regulars_sunny_ruined:
    title: Reversing the Charges
    pool: regulars_lull
    when: sunny.arc == 1 and sunny in regulars_due
    at: bridge
    text:
      - sunny (radio): It's me! Marvellous news, I'm ruined. A little girl came round collecting for donkeys, and I signed her form. She's got the tug and both yards. I've never seen it better done.
      - sunny (radio): So I've been ringing round my friends. I've four thousand, you know, I have it in writing. You're under S, for Soon.
      - There is a pause, in which you can hear rain.
      - sunny (radio): It's fifty for a bed. I'd sign something, only she's got the pen.
    things: {the radio: [machine], the petty cash: [container]}
    options:
      - label: Send him fifty, with nothing in writing
        like: [give him the money, trust him]
        sense: 2
        do:
          - pay: 50
            for: Sunny, on trust
          - sunny (radio): But then how would you make me pay it back? You couldn't. I could just keep it. I don't understand, what's the, where do I...
          - He is still asking when the money runs out.
          - set: sunny.arc_second = 'trusted'; sunny.trust += 2
          - remember: You lent him fifty with nothing in writing. It keeps him awake.
            by: sunny
      - label: Lend it at his own rates
        like: [charge him interest, make him a loan]
        do:
          - pay: 50
            for: Sunny, at interest
          - You dictate the terms. He says that it's like hearing an old song.
          - set: sunny.arc_second = 'terms'
          - remember: You lent him fifty, on terms that he admired.
            by: sunny
      - label: Say that you'll be just outside, being fond of him
        like: [refuse, hang up]
        do:
          - sunny (radio): Oh, that's good. That's one of mine, isn't it? I never knew that it felt like that.
          - biscuit: 1
          - set: sunny.arc_second = 'refused'; sunny.trust -= 2
          - remember: You left him in the rain, with one of his own lines.
            by: sunny
    then: {set: sunny.arc = 2; sunny.retired = 1; sunny.arc_at = episode}

  regulars_sunny_court:
    title: Assets
    pool: regulars_port
    when: sunny.arc == 2 and sunny in regulars_due
    at: airlock
    cast: [sunny]
    text:
      - <sunny> is up before the bankruptcy court at <gate>, and is six hundred short of staying out of the ice mines. The judge asks if he has any asset at all.
      - if: sunny.arc_first == 'signed'
        then: He has one. It is a birthday card, and under the fold, above your names, it guarantees his debts.
        else: He has one. It is the counterfoil from that telephone call, by accepting which, it appears, you guaranteed his debts.
      - if: sunny.arc_second == 'trusted'
        then:
          - He takes it out, and looks at it, and across the court at you. Then he eats it. It takes some time, and he has to be given water.
          - sunny: No, my lord. Nothing. I owe those people fifty, and they haven't a scrap of proof. Isn't it ghastly?
        else:
          - He hands it up to the bench, and blows you a kiss.
          - sunny: No hard feelings? I do hope not. I've nothing to pay for them with.
    things: {the witness box: [furniture], the judge's pen: [small], the water jug: [drink]}
    options:
      - label: Offer to have him bound over to you, for what is in the tin
        like: [pay his debts, take him in]
        when: sunny.arc_second == 'trusted'
        sense: 2
        do:
          - pay: 250
            for: a composition with Sunny's creditors
          - The clerk brings a form. <sunny> reads it for you, strikes out two clauses, and gets you the clerk's bicycle. Then he shakes your hand, holding it rather far from his body, like a man with his first baby.
          - clear: salvage_claim
          - leave: regulars_sunny
          - set: sunny.arc_end = 'friend'; sunny.trust = 3; sunny.willing = 1
          - remember: He ate your guarantee, and you kept him out of the mines.
            by: sunny
          - log: <sunny> ate a document for us. He is on the sofa.
            as: best
      - label: Wave, as they take him down
        like: [let him go to prison, do nothing]
        when: sunny.arc_second == 'trusted'
        do:
          - He gets three years. As he goes, he is asking the warder whether he has ever thought of owning his own keys.
          - clear: salvage_claim
          - set: sunny.arc_end = 'mines'; sunny.role = 'in the ice mines, on your account'
          - remember: He went to the mines rather than use your signature.
            by: sunny
          - log: <sunny> could have sunk us, and went to the mines instead.
      - label: Contest it
        like: [fight it in court, object]
        when: sunny.arc_second != 'trusted'
        roll: [brain, mouth]
        tags: [paperwork, bargaining]
        modifier: 1 if sunny.arc_second == 'terms' else 0
        sense: 2
        success:
          - <who> shows that the document is itself salvage, and belongs to a little girl who collects for donkeys. He applauds all the way to the cells.
          - set: sunny.arc_end = 'beaten'
          - remember: You beat him in open court. He tells everybody.
            by: sunny
        fail: {run: regulars_sunny_collects}
      - label: Let it go on the ship's account
        like: [accept the debt, give in]
        when: sunny.arc_second != 'trusted'
        do: {run: regulars_sunny_collects}

routines:
  regulars_oke_confesses:
    - She walks to the front, and takes off the hat, and tells them. It is the longest speech of her life, and has verbs in it. Then she cautions herself, and asks if anybody has some handcuffs, as hers are evidence.
    - Albert Noon says that he had always wondered about that glove. He asks if he might have it back; he has kept the other.
    - She is bailed to the only address that will have her. She sleeps for thirty-one hours.
    - set: oke.arc_end = 'confessed'; oke.trust = 3; oke.willing = 1; oke.role = 'lately the law'
    - leave: regulars_oke
    - remember: You were there when she closed her first case.
      by: oke
    - log: <oke> has arrested herself. Albert Noon has both his gloves.
      as: best
  regulars_oke_is_silent:
    - Parole is refused. On his way out, Albert Noon stops to tell her that the hat suits her, and that she mustn't take it to heart.
    - oke: Hundreds of cases. It's a good sum.
    - set: oke.arc_end = 'silent'; oke.role = 'Commissioner of Police'
    - remember: You sat beside her, and neither of you said anything.
      by: oke
    - log: Attended a parole hearing. Had nothing to add.
  regulars_sunny_collects:
    - Six hundred is added to what you owe on the ship. He walks out a free man, and on the steps he borrows a pen from somebody, and you see the colour come back into his cheeks.
    - set: debt += 600; sunny.arc_end = 'collected'; sunny.trust = -2; sunny.foe = 1
    - remember: He got back on his feet by standing on you.
      by: sunny
    - log: We have been a great help to <sunny>.
      as: worst
