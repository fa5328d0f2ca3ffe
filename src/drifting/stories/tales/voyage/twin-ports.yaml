# The twin thread in port: the blame, the credit, who they are, and what the crew do about it.
scenes:
  twin_already:
    title: You Have Already Left
    at: airlock
    backdrop: office
    text:
      - set: twin_face = who
      - The clerk at <gate.name> won't stamp you out, because he stamped you out on Tuesday. <ship>, same number, same dent. He remembers it well. You sang.
      - You also left a bar bill of ninety Credits, and he has it here, signed by <who>.
      - if: twin_truth == 'actors'
        then: It is <who>'s signature as it would be if <who> had had lessons.
        else: It is <who>'s signature exactly. There is a smear of jam on it. <who>, who is eating bread and jam, slowly puts it down.
      - other: Were we any good?
      - The clerk says that he cried.
    things: {the bar bill: [paper], the clerk's stamp: [small], the departures book: [paper]}
    options:
      - label: Pay it. It's your name
        like: [pay the bill, settle up]
        sense: 2
        do:
          - He stamps you out again, on top of the first, so that it hardly shows.
          - pay: 90
            for: a night that we are told we enjoyed
          - set: twin_name += 1
      - label: Deny that you are you
        like: [say it was not us, refuse to pay]
        roll: [mouth, heart]
        tags: [lying, paperwork]
        success: He apologises. Now that he looks, the others had more presence.
        fail:
          - He has a photograph. It is blurred, but you are on a table.
          - pay: 90
            for: a bar bill, and damage to a table
      - label: Add a round, and send the bill on ahead
        like: [forward the bill, make them pay]
        do:
          - He puts it in the tube. An answer comes back before he has shut the flap. It says, “Cheek. Mind the step.”
          - On the way out, <who> falls down the step.
          - set: twin_bond += 1
    ideas:
      - label: Ask what you sang
        like: [which song, ask about the singing, sing it again]
        do:
          - He hums it. It is the one that <who> only ever sings in the bath. He lets you off the bill for a second verse.
          - set: twin_bond += 1
    then: {log: "Left <gate.name>, for what we are told is the second time."}

  twin_blame:
    title: Barred for Life
    at: airlock
    backdrop: dock
    cast: [twin_mayor]
    text:
      - The whole of <gate.name> has turned out to meet you, and some have brought things to throw.
      - twin_mayor: You have the face to come back! Three days ago you walked into my own garden party, and you left with the civic <twin_pet>. In a pram. You are barred from Number One Dock for life, and you can go and tie up by the drains.
      - if: twin_truth == 'actors'
        then: It is on the front of the paper, with the ship's name spelled right, and very well lit.
        else: You can see Number One Dock from the drains. One of its clamps hangs crooked, and somebody has been scrubbing the wall under it. There is a mug there, with a flower in. You have one like it.
      - twin_mayor: Well? What have you to say?
    things: {his chain of office: [small], the empty pond: [opening], a cabbage: [food]}
    options:
      - label: Own up, and pay for the <twin_pet>
        like: [apologise, pay the fine]
        sense: 2
        do:
          - It is strangely restful to apologise for something that you haven't done. <who> goes into detail.
          - pay: 250
            for: one civic <twin_pet>
          - set: twin_name += 1; twin_bond += 1
          - log: Apologised for stealing a mayor's <twin_pet>. Would like to have seen it.
      - label: Swear out a warrant against the other ship
        like: [blame the other ship, report them]
        sense: -2
        do:
          - He takes down the description. It is a while before he looks up, and then he has you all stand against the wall, to save the artist a journey.
          - set: twin_bond -= 2
          - log: Have put a price on the heads of some people answering our description.
      - label: Say that the <twin_pet> begged to come
        like: [say it wanted to leave, make an excuse]
        roll: [mouth, eyes]
        tags: [creatures, lying]
        sense: 1
        success:
          - twin_mayor: It had been quiet lately. It used to look at the ships.
          - He has to be led away. The crowd, with nothing else to do, gives you the vegetables.
          - set: twin_name += 1
        fail:
          - The first turnip gets <who> behind the ear, and the fine is doubled for slander of <a twin_pet>.
          - hurt: 1
          - pay: 300
            for: <a twin_pet>, and its good name
    ideas:
      - label: Offer to stand in for it
        like: [get in the pond, dress up as the animal, replace it]
        do:
          - <who> does two afternoons on the pond, and is given a good deal of fish.
          - set: twin_name += 1; twin_bond += 1

  twin_credit:
    title: Nine Hours in a Lift
    at: airlock
    backdrop: dock
    cast: [twin_parent]
    text:
      - You come into <gate.name> with your helmets on, in case of turnips, and there is a band.
      - twin_parent: It's them! Oh, you said that you weren't coming back! Nine hours in that lift, and you never let go of my hand. Look, she's got a chin now. We've called her <twin_baby>, like you said.
      - A baby is put into <who>'s arms. The dockers have had a collection. It is six hundred Credits, in a hat, and some of them have plainly gone without.
      - if: twin_truth == 'actors'
        then: {twin_parent: "You were taller in the lift. And you kept asking if you could do that bit again."}
        else: {twin_parent: "You look so much better. And you've found your friend! You were that upset about your friend."}
    things: {the baby: [creature, fragile], the hat: [container], the bunting: [cloth]}
    options:
      - label: Take the hat, and look modest
        like: [take the money, accept the credit]
        sense: -1
        do:
          - <who> says that anybody would have done the same. The baby looks at <who> steadily. She was there.
          - earn: 600
            for: what somebody did in a lift
          - set: twin_bond -= 1; twin_name += 1
          - log: Were thanked for delivering a baby, <twin_baby>. Kept the money.
      - label: Take it, and wire it on to the other ship
        like: [forward the money, send it to the others]
        sense: 3
        do:
          - if: twin_truth == 'actors'
            then: The reply says, “Nobody has ever forwarded anything. We have had an egg each.”
            else: The reply says, “Keep half. You'll want it at the next one.” You do.
          - earn: 300 if twin_truth == 'echo' else 100
            for: our share of a baby
          - set: twin_bond += 2
          - log: Stood godparents to little <twin_baby>, on behalf of ourselves.
      - label: Tell her that it was somebody else
        like: [tell the truth, say it was not us]
        do:
          - twin_parent: That's just what you said you'd say.
          - She won't hear of it, but the hat goes back. You are given a photograph of <twin_baby> instead, being sick.
          - set: twin_bond += 1
    ideas:
      - label: Give the money to the baby
        like: [put it in trust, give the hat to the mother, refuse the money]
        do:
          - There is a groan of pure love. They are going to put up a plaque, and you are going to be in the way of it for years.
          - set: twin_name += 1; twin_bond += 1

  twin_letter:
    title: A Letter from Home
    at: post
    text:
      - There is a letter at <gate.name> for <late twin_face>, from Mum.
      - twin_mum (recording): Thank you for your lovely long letter, and the one before, and the slippers. Eleven years of postcards and now this! What you said about Dad's shed, I never knew you'd noticed. I have it by the bed.
      - if: twin_face_lost
        then:
          - It is dated after the funeral. She hasn't been told, and the letters are still coming.
        else:
          - <late twin_face> has not written home since the spring before last.
          - if: twin_truth == 'actors'
            then: {twin_face: "We didn't have a shed. She knows that we didn't have a shed."}
            else: {twin_face: "I never told anybody about the shed. I never even said it out loud."}
      - It has stopped being funny. There is a reply coupon.
    things: {the letter: [paper], the reply coupon: [paper, small]}
    options:
      - label: Write and tell her that the letters are fakes
        like: [expose the letters, tell her the truth]
        sense: -1
        do:
          - It takes four lines. Her answer, when it comes, takes one, and says that she quite understands and will send back the slippers.
          - set: twin_bond -= 1; twin_name += 1
          - {log: Told somebody's mother that the nice letters were not from us., as: worst}
      - label: Try to write her a better one
        like: [write home, reply to Mum]
        roll: [heart, brain]
        tags: [charm, paperwork]
        sense: 2
        success:
          - It takes all night, and it isn't better. It has a ring from a mug on it, and one true thing near the end. She puts it with the others, on top.
          - set: twin_name += 1; twin_bond += 1
        fail:
          - It says that the weather is black and the food is all right. She writes back to ask if you have been ill.
      - label: Send the other ship her birthday, and her shoe size
        like: [let them keep writing, help them with the letters]
        sense: 2
        do:
          - If it's going to be done, it may as well be done properly. The answer says, “Thank you. I shall stop whenever you say.”
          - set: twin_bond += 2
          - log: Have arranged for somebody else to be a good child.

  twin_turn_actors:
    title: The Prompt Copy
    pool: twin_turn
    when: twin_truth == 'actors'
    at: galley
    text:
      - They left <gate.name> in a hurry, and the laundry gives you their washing. It is your clothes, with the stains sewn on. At the bottom is a script.
      - It has all of you in it. There are notes in the margins. Against <who> somebody has put, “Wants <who.wants>, and is ashamed of wanting it. Play the shame.”
      - A contract is pinned inside. A Mr Loam has insured the ship's name for a million, and has hired some resting actors to make it worth that. The last page is headed TRITON. It says, “The ship is lost with all hands. (Don't worry, loves, it's the other one.)”
      - Under that, in pencil, the same hand has written, “I don't think I can. I've got fond of them.”
      - set: twin_turned = 1
      - log: The other ship is full of actors. We are to be wrecked at the last gate, for the insurance.
    things: {the script: [paper], the washing: [cloth], a pencil: [small]}
    options:
      - label: Send it on, with corrections
        like: [return the script, give them notes]
        sense: 3
        do:
          - You put in how you really take your tea, and what you really said that time. It is more than you have told each other. The reply is one word, “Oh,” and then a second telegram, “We had you as much happier.”
          - set: twin_bond += 2; twin_drilled += 1
      - label: Keep it, and learn your parts
        like: [study the script, rehearse]
        roll: [brain, mouth]
        tags: [lying, insight]
        sense: 2
        success:
          - It is uncanny. With a week's work you can do yourselves almost as well as they can.
          - set: twin_drilled += 2
        fail: <who> keeps coming in late, and is felt by the others to be miscast.
      - label: Sell it to the newspapers
        like: [go to the press, sell the story]
        sense: -2
        do:
          - They print only the margins, as a serial. People come up to <who> in the street and say that there's nothing to be ashamed of. The actors are not paid that week.
          - earn: 600
            for: our innermost thoughts
          - set: twin_bond -= 2
    ideas:
      - label: Do their washing
        like: [iron the costumes, send the laundry on, mend their clothes]
        do:
          - You are careful of the stains. It is the first time that anybody has looked after the wardrobe.
          - set: twin_bond += 2

  twin_turn_echo:
    title: Lost Property
    pool: twin_turn
    when: twin_truth == 'echo'
    at: bridge
    text:
      - Lost Property at <gate.name> has a log recorder of yours. Yours is on the bridge. You put them side by side, and they have the same scratch.
      - twin_other (recording): It's me. It's us. The first gate stammered, and let us through twice. So we get everywhere three days before you do, and whatever's there, we find it.
      - It is <late twin_face>'s voice, with all the bounce gone out of it.
      - twin_other (recording): The clamp on Number One Dock was the first. We couldn't get them to close it, so we got you barred. That's all the <twin_pet> was. It's all any of it was.
      - twin_other (recording): I keep saying we. It's been just me since Thursday. Don't take the inner lane at the next one. Is everybody... no, don't tell me. Yes. Tell me.
      - set: twin_turned = 1
      - log: The other ship is us. They have been going first. There is one left.
    things: {the two recorders: [machine], the radio: [machine]}
    options:
      - label: Send an hour of everybody just having supper
        like: [send a recording, let them hear us]
        sense: 3
        do:
          - Nobody can think what to say, so it is mostly forks, and an argument about the pickle. The gate's operator tells you later that it has been played two hundred and six times.
          - if: twin_face_lost
            then: There is one voice missing from it. The reply says, “Ah. So it was me, with you. Good. That's fair.”
          - set: twin_bond += 3
      - label: Ask for a list of everything ahead
        like: [ask about the dangers, ask for warnings]
        do:
          - It comes at once, nine pages, with diagrams. It is extremely useful. At the bottom it says, “I am quite well, thank you.”
          - earn: 400
            for: knowing what was coming
          - set: twin_drilled += 1; twin_bond -= 1
      - label: Tell them to stop. You never asked for this
        like: [tell them not to go first, ask them to quit]
        sense: 1
        do:
          - The answer says, “No. You wouldn't either.” You look at each other, hoping that it's true.
          - set: twin_bond += 1; twin_name += 1
    ideas:
      - label: Ask how each of you died
        like: [what happened to us, ask about the others, how did I die]
        do:
          - Each gets a separate envelope. <who> reads it twice, and says, “Well, I wouldn't have thought I had that in me,” and is quiet all evening.
          - set: twin_bond += 2

  twin_fraud:
    title: A Word from the Underwriter
    pool: twin_offer
    when: twin_truth == 'actors'
    at: galley
    cast: [twin_loam]
    text:
      - A soft, sad man is waiting at <gate.name>, with a wreath in a carrier bag.
      - twin_loam: You've seen the script. I am so sorry. But it needn't be you, you know. I only need a ship of that name and some remains, and actors are used to dying.
      - twin_loam: Nine hundred Credits, for a note of where they'll be berthed. You'd be rid of them. You would be the only ones again, and nobody would be comparing.
    things: {the wreath: [plant], his cheque book: [paper], the teapot: [drink]}
    options:
      - label: Give him the berth number
        like: [betray the actors, take the money]
        sense: -4
        do:
          - He blots the cheque, and asks how you would like to be remembered, and then says no, of course, how silly.
          - earn: 900
            for: a berth number
          - set: twin_informed = 1; twin_bond -= 3
          - {log: Told the underwriter where to find the actors., as: worst}
      - label: Throw him out, and warn them
        like: [refuse, warn the actors]
        sense: 3
        do:
          - It costs a fortune, at so much a word. They reply that he made them the same offer on Tuesday, and that they are ashamed to say that they took a vote. It was four to one, for you.
          - pay: 120
            for: a long telegram
          - set: twin_bond += 2
          - log: Were offered 900 Credits for the actors. They had been offered a thousand for us.
      - label: Take the cheque, and give him the Registrar's berth
        like: [give a false number, trick him]
        roll: [mouth, eyes]
        tags: [lying, bargaining]
        sense: 1
        success:
          - He goes away almost cheerful. Half of it clears before he checks.
          - earn: 450
            for: a wrong number
          - set: twin_bond += 1
        fail:
          - twin_loam: They do that much better, you know. When they're being you, lying.
          - He leaves the wreath.
    ideas:
      - label: Read the card on the wreath
        like: [look at the wreath, look in his bag, search him]
        do:
          - It has the ship's name on it, and “both”. With it is a receipt for one silver cup, with a false bottom.
          - set: twin_bond += 1; twin_drilled += 1

  twin_fault:
    title: A Known Fault
    pool: twin_offer
    when: twin_truth == 'echo'
    at: airlock
    cast: [twin_ferris]
    text:
      - A woman in overalls is at <gate.name>, going over your hull with something that clicks.
      - twin_ferris: Gate Maintenance. You've had a duplicate. It's a known fault. Sign here and we'll take it off at the last gate, it doesn't feel anything, it just turns out not to have happened. There's nine hundred Credits for the inconvenience.
      - who: Which one's the duplicate?
      - twin_ferris: We generally go by who's complained.
    things: {the form: [paper], the thing that clicks: [machine, small], her toolbag: [container]}
    options:
      - label: Sign. It might even be a kindness
        like: [sign the form, take the money]
        sense: -4
        do:
          - She tears off the pink copy, which goes to the other party. Nothing comes back, except at the next gate a note about a loose step.
          - earn: 900
            for: the inconvenience
          - set: twin_informed = 1; twin_bond -= 3
          - {log: Reported ourselves as a fault., as: worst}
      - label: Say that you have noticed nothing unusual
        like: [refuse to sign, deny everything]
        sense: 3
        do:
          - twin_ferris: Funny. That's what the other one said. Same words. Scratched the same ear.
          - There is a call-out charge.
          - pay: 120
            for: no fault found
          - set: twin_bond += 2
          - log: Gate Maintenance offered to make it not have happened. Said that it had.
      - label: Get a look at what her meter says
        like: [read the meter, peek at the dial]
        roll: [eyes, brain]
        tags: [science, stealth]
        sense: 1
        success:
          - It has two marks on the dial, ORIG and COPY. She puts her thumb over it, not quite in time, and says that these things are often a bit off.
          - <who> decides not to mention it to the others, and is very nice to everyone all day.
          - set: twin_bond += 2
        fail: It says LOW BATTERY. She leaves the form, in case you change your minds.

  twin_overtake:
    title: Catching Up
    at: airlock
    backdrop: dock
    text:
      - For the first time, they are still in port when you arrive. You can see your own stern, across the basin at <gate.name>, with smoke coming out of it.
      - if: twin_truth == 'actors'
        then: None of them can actually mend an engine. They have been getting by on looking as if they could. Their pump has gone, and if they miss a date, Mr Loam will replace them with people who are less fond of you.
        else: It takes more than one person to nurse that pump. There is a wreck across the lane ahead that nobody has been through yet, and somebody over there is trying to start up, again and again, so as to get to it before you do.
      - A lamp blinks. It says, DON'T COME OVER. NOT LIKE THIS.
    things: {your own pump: [machine, heavy], the signal lamp: [light], a dinghy: [machine]}
    options:
      - label: Leave your own pump on their step, ring, and run
        like: [give them our pump, donate the part]
        sense: 2
        do:
          - It fits, of course. They are gone by morning, and you will be getting to the next gate on the one that you use for the bath.
          - set: twin_bond += 3; engines.broken = 1
          - log: Gave the other ship our pump. It was the least that we could do for ourselves.
      - label: Talk them through it, by lamp
        like: [explain the repair, signal instructions]
        roll: [brain, eyes]
        tags: [machines]
        sense: 3
        success:
          - It takes until dawn. By the end you are finishing each other's flashes. The smoke turns white, and the lamp says, WE MAKE A GOOD ONE SHIP.
          - set: twin_bond += 2; twin_drilled += 1
        fail:
          - There is a difference between HIT and HOT that doesn't come across. They limp out a day late, with no eyebrows.
          - set: twin_bond += 1
      - label: Go first, for once
        like: [take their place, go ahead of them]
        sense: 2
        do:
          - if: twin_truth == 'actors'
            then: You play their date for them, which is opening a fête. The paper says that you were not up to your usual standard, and a coconut is thrown.
            else: You go out to the wreck with a line and a hook. You had not known how much of your luck was somebody else. It is cleared by evening, and you are all bleeding.
          - {hurt: 2, whom: crew, set: twin_bond += 2; twin_name += 1}
      - label: Collect the bounty on your own description
        like: [turn them in, call the police]
        sense: -4
        do:
          - They get away, by cutting their own moorings. The lamp starts to say something, and doesn't.
          - earn: 500
            for: information about ourselves
          - set: twin_bond -= 3

  twin_engaged:
    title: The Happy Day
    pool: twin_spare
    at: airlock
    backdrop: market
    text:
      - At <gate.name>, <who> turns out to be engaged. The other party keeps the chandler's shop, has a kind, plain face, and has been sitting on a suitcase since Tuesday.
      - if: twin_truth == 'actors'
        then: It seems that somebody got carried away in a scene.
        else: It seems that somebody needed, for one evening, to have something to look forward to.
    things: {the suitcase: [container], the ring: [small]}
    options:
      - label: Break it off gently, and take the blame
        like: [end the engagement, apologise]
        sense: 2
        do:
          - <who> is slapped, on behalf of another, and returns a ring that has to be bought first.
          - pay: 100
            for: a ring, to give back
          - set: twin_name += 1; twin_bond += 1
      - label: Ask for a little more time, and forward the suitcase
        like: [stall, play along]
        do:
          - The telegram from up ahead says, “You had no right,” and, an hour later, “Did they mention me?”
          - set: twin_bond += 1
      - label: Accept the trade discount
        like: [get cheap supplies, take advantage]
        do:
          - You have never had so much rope.
          - earn: 250
            for: a family discount
          - set: twin_bond -= 1

  twin_statue:
    title: A Good Likeness
    pool: twin_spare
    at: airlock
    backdrop: town
    text:
      - The north half of <gate.name> has put up a statue of you, and the south half is pulling it down. It is for the same thing. Nobody will say what it was, since you were there.
      - Both sides would like a few words.
    things: {the statue: [heavy], the rope: [cloth]}
    options:
      - label: Say that you would do it again
        like: [make a speech, stand by it]
        roll: [mouth, heart]
        tags: [authority, lying]
        success:
          - There is a hush. An old man says that, put like that, it had needed doing, and they go and pull down something else.
          - set: twin_name += 1
          - earn: 200
            for: whatever it was
        fail: [A woman screams. It seems that there is only one more of them left., {hurt: 1}]
      - label: Help with the rope
        like: [pull the statue down, join the mob]
        do: It comes down on its face. On the back of the plinth, in your own writing, it says, “Sorry about this one.”

  twin_eve:
    title: An Invitation
    at: galley
    text:
      - if: not twin_turned
        then: {run: twin_blurt}
      - A card has come, with a gold edge. For gallantry, midwifery and services to the <twin_pet>, <ship> has been named Freighter of the Year. There will be a dinner at the last gate. The prize is whatever is owing on the ship.
      - It will be presented by the Registrar of Names, who once struck off a whole convoy for having two Daisies. On the back, somebody has written, “We got one too. Only one of us can be in the room at a time. What are you wearing?”
    things: {the invitation: [paper], your good clothes: [cloth], a stopwatch: [small]}
    options:
      - label: Rehearse going in and out of doors, by radio
        like: [practise, plan the swaps]
        roll: [legs, brain]
        tags: [stealth, running]
        sense: 2
        success:
          - By the small hours, one of you can leave by the galley just as a slam comes over the air from nine million miles away. It is like having a second pair of legs.
          - set: twin_drilled += 2; twin_bond += 1
        fail:
          - The delay on the radio is fifty seconds. <who> spends most of the night in a cupboard.
          - set: twin_drilled += 1
      - label: Buy two sets of everything, and send one on
        like: [buy matching clothes, dress alike]
        sense: 2
        do:
          - The outfitter asks if it's for twins, and you all say “No” in the same voice.
          - pay: 300
            for: evening dress, twice
          - set: twin_drilled += 1; twin_bond += 1
      - label: Get together the proof that you were first
        like: [collect our documents, prove we are real]
        do:
          - It fills a shoebox. There are the deeds, some milk teeth, and a school report that says “Makes little impression.”
          - set: twin_name += 2; twin_bond -= 1

routines:
  # For a crew who have missed the turn.
  twin_blurt:
    - set: twin_turned = 1; twin_face = twin_face or who
    - if: twin_truth == 'actors'
      then: A confession has come, in several lovely handwritings. The ship that has been going ahead under your name is crewed by actors. A Mr Loam hired them to make the name famous, has insured it, and means to wreck one of you at the last gate. They would rather that it wasn't anybody.
      else: A message has come, in your own handwriting. The ship that has been going ahead under your name is you. The first gate let you through twice, and they have been meeting everything three days before you do. Only one of them is left.
