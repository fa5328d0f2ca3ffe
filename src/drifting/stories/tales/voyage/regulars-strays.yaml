# Three who are a long way from home: Pim's label, Ennit's order, and Tolliver's letters.
scenes:
  regulars_pim_parcel:
    title: This Way Up
    pool: regulars_meeting
    when: not pim.arc and not pim.aboard and regulars_anyone and not pim.met
    at: post
    cast: [pim]
    text:
      - You sign for six parcels at <gate>, and the sixth is a girl of eleven, with a label on her coat.
      - pim: I'm Pim. I'm being forwarded to an aunt. Is this the kind of ship where if there's a hole, you all go out through it, even if it's smaller than you are?
    then: {next: regulars_pim_terms}

  regulars_pim_locker:
    title: Redirected
    pool: regulars_reunion
    when: not pim.arc and familiar(pim)
    at: airlock
    cast: [pim]
    text:
      - One of the spacesuits has been eating crisps. <who> lifts the visor, and a long way down inside it is <pim>.
      - pim: That aunt was out, so I'm being forwarded to another. I asked for you specially.
      - if: played('hunt')
        then: {pim: "You're the only ship I've been on where somebody got eaten."}
      - if: past('duct_beast')
        then: {pim: "I've said hello to him. He's got much bigger. Have you counted yourselves lately?"}
    then: {next: regulars_pim_terms}

  regulars_pim_terms:
    cast: [pim]
    text:
      - Her label has been crossed out and readdressed so often that more labels have been stapled to it. They reach her knees.
      - pim: You don't have to talk to me. Most people put me with the mail. I'd just like to know which, so I know whether to unpack my jars.
    things: {her label: [paper], her jars: [container, fragile], the mail sacks: [cloth]}
    options:
      - label: Give her a bunk, and a shelf for the jars
        like: [make her welcome, let her unpack]
        sense: 2
        do:
          - She arranges them by how long ago they died. Then she measures the shelf, and writes it down in a book, where there are a lot of other shelves.
          - set: pim.arc_first = 'shelf'; pim.trust += 2
          - remember: You gave her a shelf. It is thirty-one inches.
            by: pim
      - label: Put her with the mail, and claim the postage
        like: [treat her as a parcel, put her in the post room]
        do:
          - pim: That's sensible. It's worse when people make an effort.
          - earn: 90
            for: postage on a child
          - set: pim.arc_first = 'mail'
          - remember: You put her with the mail.
            by: pim
    then:
      - set: pim.arc = 1; pim.arc_at = episode
      - leave: regulars_pim
      - log: Are forwarding <pim> to an aunt.

  regulars_pim_question:
    title: A Survey
    pool: regulars_lull
    when: pim.arc == 1 and pim in regulars_due and past('regulars_pim')
    at: galley
    cast: [pim]
    text:
      - pim: I'm doing a survey. If you all die of <trouble>, who gets told?
      - She goes round, and writes down the answers. It doesn't take long.
      - each: first(mourned, 1)
        then: {pim: "Who got told about <late it>? Did they cry straight away, or did they finish what they were doing?"}
      - While she is ruling it off, <who> notices her handwriting. She makes a Greek E. So, on her label, does the aunt on Ceres; and the aunt on Io, who was out; and all the aunts, right down to her knees.
      - She sees you looking, and puts her arm round the page.
    things: {her label: [paper], the survey: [paper], her pen: [small]}
    options:
      - label: Ask her, quietly, how many aunts there really are
        like: [confront her, ask about the aunts]
        sense: 2
        do:
          - pim: There was one. She died when I was nine, while I was on the way. If you're in transit they have to feed you, and if you arrive you go in a Home. So I don't arrive.
          - pim: It's quite a good system. You see a lot.
          - set: pim.arc_second = 'asked'; pim.trust += 1
          - remember: You know about the aunts.
            by: pim
      - label: Say nothing, and leave out a better pen
        like: [keep her secret, give her a pen]
        do:
          - It is the kind that an aunt would use. In the morning it has gone, and in its place is a jar with a shrew's heart in it, which is her second best.
          - set: pim.arc_second = 'pen'; pim.trust += 2
          - biscuit: 1
          - remember: You saw the handwriting, and lent her a pen.
            by: pim
    then: {set: pim.arc = 2; pim.arc_at = episode}

  regulars_pim_stamp:
    title: Not Known at This Address
    pool: regulars_port
    when: pim.arc == 2 and pim in regulars_due and past('regulars_pim')
    at: post
    cast: [pim, echo_clerk]
    text:
      - The clerk at <gate> has done what nobody has done in two years, and read the whole label.
      - echo_clerk: There's no such aunt. There's no such street. This minor is undeliverable, and she goes to the Home on the four o'clock, unless somebody's claiming her. That's a bond of two hundred, and it's until she's eighteen. It's not like a parcel. You can't send it on.
      - <pim> has already packed her jars. She is looking at the wall, and breathing carefully.
      - if: pim.arc_first == 'shelf'
        then: {pim: "It's all right. It was the longest shelf I've had."}
        else: {pim: "It's all right. I didn't unpack."}
    things: {the rubber stamps: [small], her label: [paper], her jars: [container, fragile]}
    options:
      - label: Claim her
        like: [adopt her, pay the bond]
        sense: 3
        do:
          - pay: 200
            for: a bond on Pim
          - He has to look for the stamp, and spit on it. He does it on the top label, across all the aunts. It says ACCOMPANIED.
          - pim: That's not very likely to last. Your ship's unsafe, and you've all got bad colour. I expect I'll be the one who finds you.
          - She has got hold of <who>'s sleeve. It has to be cut off that night, so that <who> can go to bed.
          - set: pim.arc_end = 'claimed'; pim.trust = 3; pim.role = 'an accompanied minor'
          - remember: You claimed her.
            by: pim
          - log: <pim> has arrived.
            as: best
      - label: Put on a hat, and be the aunt
        like: [pretend to be her aunt, lie to the clerk]
        roll: [mouth, heart]
        tags: lying
        modifier: 1 if pim.arc_second == 'pen' else 0
        success:
          - <who> is Aunt Muriel, and has just moved, and is sending the child on to Aunt Vi. It works. On the ramp of the next ship <pim> turns round.
          - pim: You were quite like I'd imagined her.
          - set: pim.arc_end = 'forwarded'; pim.aboard = 0
          - remember: You were her aunt for ten minutes.
            by: pim
          - log: Forwarded <pim>. The ship is very quiet, and nobody asks about our organs.
        fail:
          - The clerk asks Aunt Muriel for the child's birthday. <pim> mouths it, but too late.
          - run: regulars_pim_goes
      - label: Tell her that she'll be safer in the Home
        like: [let her go, send her to the home]
        do:
          - pim: Yes. That's true. I've noticed that people say true things when they're not going to do anything.
          - run: regulars_pim_goes

  regulars_ennit_post:
    title: Customer Services
    pool: regulars_meeting
    when: not ennit.arc and not ennit.aboard and (regulars_anyone or ennit.met)
    at: airlock
    cast: [ennit]
    text:
      - Something tall and damp is going along the dock at <gate>, showing people a mail-order catalogue.
      - if: familiar(ennit)
        then: {ennit: "Valued customers! We have missed you! I have left the bog after all. I came by post, and was only slightly folded."}
        else: {ennit: "Dear Sir or Madam! I am Ennit. Have you ever wished for a passenger? Wipes clean. Folds flat when not in use."}
      - ennit: I sent away for an item, and it says allow twenty-eight days, and I have allowed thirty years. I do not wish to complain. I am only going to the address, in case they have been ill.
    things: {the catalogue: [paper], its wet suitcase: [container]}
    options:
      - label: Say that it's on your way
        like: [give it a lift, take it aboard]
        sense: 2
        do:
          - ennit: You will not be disappointed! If you are, return me in the original wrapping.
          - leave: ennit_aboard
          - set: ennit.arc_first = 'lift'; ennit.trust += 2
          - remember: You said that it was on your way.
            by: ennit
          - log: Are giving <ennit> a lift to a mail-order firm.
      - label: Say that you're not buying today
        like: [refuse, send it away]
        do:
          - ennit: No obligation! No salesman will call.
          - It moves on to the next ship, and turns back to page one.
          - set: ennit.arc_end = 'dock'; ennit.retired = 1
    then: {set: ennit.arc = 1; ennit.arc_at = episode}

  regulars_ennit_trial:
    title: On Approval
    pool: regulars_reunion
    weight: 2
    when: not ennit.arc and past('ennit_aboard')
    at: airlock
    cast: [ennit]
    text:
      - <ennit> is standing by the airlock, wrapped in brown paper up to the neck, holding the string.
      - ennit: My free home trial ends today. You have not said that you wish to keep me, and I quite understand. It is only that I had hoped to get as far as the address in the catalogue, and ask about my order. Could you put your finger on this knot?
    things: {the brown paper: [paper], the string: [small], the catalogue: [paper]}
    options:
      - label: Say that you are completely satisfied
        like: [keep it, ask it to stay]
        sense: 2
        do:
          - It goes a colour that you have not seen before, and asks if it may quote you, with your initial and home town.
          - set: ennit.arc_first = 'kept'; ennit.trust += 2
          - remember: You were completely satisfied.
            by: ennit
      - label: Extend the trial by twenty-eight days
        like: [give it another month, decide later]
        do:
          - ennit: I shall strive to delight!
          - It does the whole ship's washing, in its mouth. The results are excellent.
          - heal: 2
          - set: ennit.arc_first = 'trial'
          - remember: It is still on approval.
            by: ennit
    then: {set: ennit.arc = 1; ennit.arc_at = episode}

  regulars_ennit_item:
    title: As Illustrated
    pool: regulars_lull
    when: ennit.arc == 1 and ennit in regulars_due and past('ennit_aboard')
    at: galley
    cast: [ennit]
    text:
      - You have never liked to ask <ennit> what it ordered. Now it shows you, to take your mind off <trouble>. The page has been kissed nearly through.
      - It is a picnic set. It is shown on a rug, by a river, with some people. One is pouring, and one is laughing at something, and one is holding out a plate towards the edge of the picture, to somebody who is just about to sit down.
      - ennit: “Everything you see here, nineteen ninety-nine.” I was a lonely young person, and it seemed very reasonable. I do not mind about the cups. I have often wondered what that one is laughing at.
    things: {the catalogue: [paper], the small print: [paper, small]}
    options:
      - label: Explain that the people aren't included
        like: [tell it the truth, show it the small print]
        sense: 1
        do:
          - It reads the page again, all of it, down to a very small star.
          - ennit: “Serving suggestion.” I had thought that was their name. Thank you. I should still like to collect the cups.
          - set: ennit.arc_second = 'told'; ennit.trust += 1
          - remember: You explained about the people in the picture.
            by: ennit
      - label: Say that they look very nice
        like: [let it hope, play along]
        do:
          - ennit: They will be older now. I have allowed for that.
          - set: ennit.arc_second = 'hoping'; ennit.trust += 1
          - biscuit: 1
          - remember: You thought that its people looked very nice.
            by: ennit
    then: {set: ennit.arc = 2; ennit.arc_at = episode}

  regulars_ennit_address:
    title: Dept. 9
    pool: regulars_port
    when: ennit.arc == 2 and ennit in regulars_due and past('ennit_aboard')
    at: airlock
    cast: [ennit]
    text:
      - The address in the catalogue is behind the gasworks at <gate>. It has been shut for thirty-one years. You get the door open against a drift of envelopes, waist deep, from every lonely place in the system, and <ennit> finds its own near the bottom.
      - The stock is all still on the shelves. The picnic set is quite small.
      - if: ennit.arc_second == 'told'
        then: {ennit: "Four cups. Yes. That is all correct. I have no complaint."}
        else: It opens the lid, and looks under the plates. Then it looks behind the shelf, and calls “Hello?”, not very loudly.
      - It goes to sit outside by the canal for a moment, with its back to you. There is a rug in Household, aisle four.
    things: {the picnic set: [container], the envelopes: [paper], the rug: [cloth], the stock: [heavy]}
    options:
      - label: Get the rug, and take up your positions
        like: [have a picnic, pose like the picture]
        sense: 3
        do:
          - You check it against the page. There is some whispering about who is to laugh. When <ennit> turns round, the tea is being poured, and <who> is holding out a plate.
          - It stands there for so long that the arm begins to shake.
          - ennit: Goods may differ from those shown. Oh, they differ. Oh, they are so much better. What is it that you are laughing at? I have always wanted to know.
          - set: ennit.arc_end = 'delivered'; ennit.trust = 3; ennit.willing = 1
          - heal: 3
          - remember: Its order came. You were it.
            by: ennit
          - log: Had a picnic behind the gasworks. <ennit>'s order is complete.
            as: best
      - label: Point out that all these other people are still waiting
        like: [fill the orders, let it run the warehouse]
        sense: 1
        do:
          - It picks up an envelope, and then another. Somebody on Pluto has wanted a foot spa since before you were born. By evening it has found the string, and the brown coat.
          - ennit: Please go on without me. We are experiencing a high volume of orders.
          - It insists on paying you, as its first carrier.
          - earn: 250
            for: carrying some very late parcels
          - set: ennit.arc_end = 'manager'; ennit.retired = 1; ennit.aboard = 0; ennit.role = 'the whole of a mail-order firm'
          - remember: You left it in charge of the catalogue.
            by: ennit
          - log: <ennit> has gone into mail order.
      - label: Load up the stock while it isn't looking
        like: [steal the stock, loot the warehouse]
        sense: -3
        do:
          - It comes back in as you are carrying out the last of the foot spas.
          - ennit: Those are people's orders. They have been allowing for them. I should like to be taken off your list, please.
          - earn: 600
            for: other people's orders
          - set: ennit.arc_end = 'robbed'; ennit.retired = 1; ennit.aboard = 0; ennit.trust = -3; ennit.foe = 1
          - remember: You sold everybody's orders.
            by: ennit
          - log: Cleared a warehouse. <ennit> has left us.
            as: worst

  regulars_tolliver_lot:
    title: Lot Ninety
    pool: regulars_meeting
    when: not tolliver.arc and not tolliver.aboard and episode > 1 and (regulars_anyone or tolliver.met)
    at: airlock
    cast: [tolliver]
    text:
      - There is a sale of wreck fittings at <gate>. Between the deckchairs and a box of fish knives stands a robot steward, with a black armband, dusting the other lots.
      - if: familiar(tolliver)
        then: {tolliver: "How pleasant. You left before the coffee. They have broken her up, you know, and I am to go for the copper."}
        else: {tolliver: "Tolliver, late of the liner service. I am to go for the copper. I would not trouble you, but you have the look of people who eat standing up."}
      - tolliver: I have no objection, but I had not quite finished. There were six hundred at my tables, and none of them got home. I have been writing to the families. The reserve is thirty Credits, and I should need stamps.
    things: {the fish knives: [small], its writing case: [container, paper], the deckchairs: [furniture]}
    options:
      - label: Bid thirty
        like: [buy the steward, make a bid]
        sense: 2
        do:
          - pay: 30
            for: a steward
          - It thanks you, and removes something from <who>'s collar. By four o'clock you own a doily.
          - leave: steward_aboard
          - set: tolliver.arc_first = 'stamps'; tolliver.trust += 2
          - remember: You bought it for thirty Credits, and stamps.
            by: tolliver
          - log: Have bought a steward. It has some letters to finish.
      - label: Keep your hands in your pockets
        like: [walk away, do not bid]
        do:
          - tolliver: Quite so. I shall write faster.
          - set: tolliver.arc_end = 'unsold'; tolliver.retired = 1
          - remember: You did not bid.
            by: tolliver
    then: {set: tolliver.arc = 1; tolliver.arc_at = episode}

  regulars_tolliver_stamps:
    title: A Discrepancy in the Stamps
    pool: regulars_reunion
    weight: 2
    when: not tolliver.arc and past('steward_aboard')
    at: galley
    cast: [tolliver]
    text:
      - tolliver: I have to report a thief among the staff. It has been taking stamps. I have had it under observation for some time, being it.
      - It opens the bread bin. Inside are hundreds of small stiff envelopes, in copperplate.
      - tolliver: The Line sent the families a printed card. I thought that they might care to know what people had for their last dinner, and that they seemed to be enjoying it. There were six hundred. I have reached the Ms.
    things: {the envelopes: [paper], the bread bin: [container], the stamps: [paper, small]}
    options:
      - label: Give it the key of the stamp drawer
        like: [let it have the stamps, forgive it]
        sense: 2
        do:
          - pay: 30
            for: stamps
          - It says that this is most irregular, and holds the key for a while in both hands.
          - set: tolliver.arc_first = 'stamps'; tolliver.trust += 2
          - remember: It confessed about the stamps, and you gave it the key.
            by: tolliver
      - label: Sit down, and do the licking
        like: [help with the letters, lick the stamps]
        do:
          - It has been using a sponge, and had felt that something was lacking. You get through the Ms and the Ns. You will taste them for days.
          - set: tolliver.arc_first = 'licked'; tolliver.trust += 2
          - edge: 1
          - remember: You licked the Ms and the Ns.
            by: tolliver
    then: {set: tolliver.arc = 1; tolliver.arc_at = episode}

  regulars_tolliver_reply:
    title: By Return
    pool: regulars_lull
    when: tolliver.arc == 1 and tolliver in regulars_due and past('steward_aboard')
    at: galley
    cast: [tolliver]
    text:
      - Tea is four minutes late. You find <tolliver> facing the wall, with a letter on a salver.
      - tolliver: One of the families has replied. I had not allowed for that. I find that I can carry it about, but not open it. I wonder if you would be so good.
      - It is from a very old man, whose mother was at table nine. It says that he has spent his life trying not to picture it, and now he knows that she had the sole. It says, “You were there, and you were in charge of her, and you are still walking about. How dare you.” Over the page there is a line in different ink. “Did she have the pudding?”
    things: {the letter: [paper], the salver: [small], the teapot: [container]}
    options:
      - label: Read out all of it
        like: [tell the truth, read the whole letter]
        sense: 2
        do:
          - tolliver: Yes. Thank you. I have been waiting a great while for somebody to say that; one can't say it properly to oneself. She had two helpings. I shall let him know.
          - set: tolliver.arc_second = 'all'; tolliver.trust += 1
          - remember: You read it the whole letter.
            by: tolliver
      - label: Read out only the part about the pudding
        like: [spare its feelings, skip the angry part]
        do:
          - tolliver: How kind. It seemed a longer letter, from the weight.
          - It takes it back on the salver, and you see it not look.
          - set: tolliver.arc_second = 'pudding'
          - heal: 2
          - remember: You left something out of the letter. It knows the weight.
            by: tolliver
    then: {set: tolliver.arc = 2; tolliver.arc_at = episode}

  regulars_tolliver_notice:
    title: Mr and Mrs Zywicki
    pool: regulars_lull
    when: tolliver.arc == 2 and tolliver in regulars_due and past('steward_aboard')
    at: galley
    cast: [tolliver]
    text:
      - <tolliver> blots the six hundredth letter, and washes the pen. The silver has been done. There are eleven weeks of dinners in the freezer, labelled.
      - tolliver: That is everybody. I am sorry to choose a busy moment. There is a switch under my collar, which I am not able to reach, and I should be obliged.
      - It has knelt down, so that you needn't stretch.
      - if: tolliver.arc_second == 'all'
        then: {tolliver: "The gentleman from table nine has written again, to be rude. He seems to look forward to it. Perhaps you would tell him that I have gone."}
    things: {the switch: [machine, small], the pen: [small], the teapot: [container], a chair: [furniture]}
    options:
      - label: Say that there was one more aboard, and give it back the pen
        like: [talk it out of it, ask it to write to itself]
        roll: [heart, mouth]
        tags: [insight, charm]
        modifier: 3 if tolliver.arc_second == 'all' else 0
        sense: 3
        success:
          - It takes a moment to see whom you mean. It says that it would not know where to send it. <who> says to try here.
          - The letter takes a quarter of an hour, and it posts it through the serving hatch, and goes round and reads it. You never learn what it says. At four there is tea, and one more cup than usual, and it sits down.
          - set: tolliver.arc_end = 'seated'; tolliver.trust = 3; tolliver.willing = 1
          - remember: You counted it among those who were aboard.
            by: tolliver
          - log: <tolliver> sat down to tea.
            as: best
        fail:
          - tolliver: That is a kind thought, but staff are not counted. I see that I have distressed you. I shall stay until you are suited.
          - set: tolliver.arc_end = 'kept'
          - remember: You could not bring yourselves to. It is staying until you are suited.
            by: tolliver
      - label: Thank it for everything, and press the switch
        like: [switch it off, do as it asks]
        do:
          - tolliver: It has been a pleasure to have you aboard. Do make sure that you have all your belongings.
          - It is a very small click. You stand it in the corner, facing the table. The dinners last eleven weeks, and under the last is a note about how to do the sprouts.
          - set: tolliver.arc_end = 'off'; tolliver.alive = 0
          - log: <late tolliver> finished its letters, and has gone off duty.
      - label: Refuse its notice, and ask for more toast
        like: [refuse, order it to stay]
        do:
          - tolliver: Very good.
          - The toast is perfect. It always will be.
          - heal: 3
          - set: tolliver.arc_end = 'kept'; tolliver.trust -= 2
          - remember: It asked for the switch, and you asked for toast.
            by: tolliver

routines:
  regulars_pim_goes:
    - She shakes hands. She leaves one jar behind, on purpose, with a label on it saying when to change the fluid.
    - set: pim.arc_end = 'home'; pim.retired = 1; pim.aboard = 0; pim.trust -= 2
    - remember: You let her go on the four o'clock.
      by: pim
    - log: <pim> went to the Home on the four o'clock.
      as: worst
