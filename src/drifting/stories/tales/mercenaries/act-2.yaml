# Act two: the loss adjuster, the undertaker, and the naming.
scenes:
  menace_shave:
    pool: menace
    title: The Adjuster
    for: pick(crew)
    at: street
    cast: [adjuster]
    backdrop: town
    text:
      - <who> stops at the barber's for a sit-down and a hot towel. When the towel comes off, the barber has gone. <adjuster> is stropping the razor, in cotton gloves.
      - adjuster: Don't get up. I like to inspect a thing before it's written off. Some wear to the throat.
      - He tilts <who>'s chin with one finger. The blade is cold, and then it is the same temperature as the skin.
      - adjuster: What are you planning for Friday?
    things: {the razor: [weapon, small, dangerous], the towel: [cloth], the mirror: [fragile], the chair: [furniture, machine]}
    options:
      - label: Say nothing, and don't swallow
        like: [keep silent, refuse to answer]
        roll: [heart, skin]
        tags: [nerve]
        risk: the razor
        success:
          - It goes on for a quarter of an hour. It is the best shave that <who> will ever have. People have gathered at the window, and he sees them see him fail.
          - set: town += 1
        fail:
          - <who> swallows.
          - adjuster: Accidental damage. You want to put something on that.
          - hurt: 2
      - label: Tell him a pack of lies
        like: [lie, give him a false plan]
        roll: [mouth, brain]
        tags: [lying]
        risk: the razor
        success:
          - <who> gives him a balloon, and a tunnel. He writes it in his notebook, and will have men watching the sky.
          - set: rattled = 0
          - edge: 2
        fail:
          - adjuster: A false declaration voids the policy.
          - He takes the lobe, and puts it in a small envelope.
          - hurt: 2
    ideas:
      - label: Ask for a little off the sides
        like: [ask for a haircut, make small talk, act calm, going anywhere nice on holiday]
        do:
          - He has no procedure for this. He does the sides, and shows <who> the back in the mirror, and is tipped. The whole window sees him take it.
          - set: town += 1
      - label: Kick the chair's lever
        like: [drop the chair, tip the chair back, spin the chair, pull the lever]
        do:
          - The chair drops two feet. He cuts the air, and his own cuff, and looks at the loose thread with real horror. He has to go home and change.
          - set: town += 1

  menace_alley:
    pool: menace
    title: The Adjuster
    at: street
    cast: [adjuster]
    backdrop: town
    text:
      - The short cut behind the corn chandler's has two bailiffs at the far end. When you turn round, <adjuster> is at the near one, spreading a dust sheet on the ground.
      - adjuster: I'm not to kill anyone who's on the warrant. But it doesn't say how many knees you have. If you'd just step on to the sheet.
      - He smooths out a corner with his galosh.
    things: {the dust sheet: [cloth], the drainpipe: [furniture], the sacks of corn: [heavy, food]}
    options:
      - label: Go up the drainpipe
        like: [climb the pipe, escape over the roof]
        roll: [arms, legs]
        tags: [climbing]
        risk: his pistol
        success:
          - You cross six roofs and come down through a bedroom, where a woman in curlers silently holds the door for you.
          - set: town += 1
        fail:
          - He waits until <who> is nearly at the top, so as to get the benefit of the fall. Then he folds up his sheet.
          - hurt: 2
      - label: Rush the bailiffs
        like: [fight them, attack]
        do:
          - exit: adjuster
          - next: alley_fight
      - label: Quote the bailiffs their own pensions
        like: [talk about their pensions, win the bailiffs over]
        needs: [paperwork, bargaining, authority]
        do:
          - <who> asks which fund they paid into. There is a pause while it goes in. They stand aside, and one of them slips you his orders.
          - set: proof += 1
    ideas:
      - label: Pull the sheet from under him
        like: [yank the dust sheet, throw the sheet over him, pull the rug]
        roll: [fingers, arms]
        success:
          - Both galoshes go up. You walk out over him, and three people see it, who will each tell thirty.
          - set: town += 2
        fail:
          - He steps off it, like a man leaving an escalator, and shoots <who> in the foot.
          - hurt: 2

  alley_fight:
    at: street
    backdrop: town
    text: There are two of them, and they have done this before. Behind you, the galoshes withdraw. He doesn't care to be splashed.
    fight:
      foes: {bailiff: 2}
      won:
        - You leave them in the corn bin. The chandler puts the lid on for you.
        - set: town += 2
      talked:
        - It turns out that they haven't been paid either. <who> gives them a card.
        - set: town += 1
      tricked: <who> points out somebody who owes more, and they go after him.
      fled:
        - You lose them by running through a good deal of <away>, in public.
        - set: town -= 1
      lost:
        - You wake up on the dust sheet, with a label tied to each toe.
        - delay: 180

  menace_lock:
    pool: menace
    title: The Marshal, Stuck
    at: pumps
    cast: [oke]
    backdrop: airlock
    text:
      - Somebody is knocking, slowly, inside the town's rubbish lock. It is <oke>. She has been asking about the trunk as well. The outer door is set to open a hundred feet above the tip, and the dial says forty seconds. A cotton glove has been left on the button.
      - She sees you through the glass, and doesn't ask.
    things: {the door: [door, heavy], the dial: [machine], the glove: [cloth, small]}
    options:
      - label: Haul the door open
        like: [force the door, pull her out]
        roll: [arms, skin]
        tags: [strength]
        risk: your arm
        sense: 1
        success:
          - She comes out on her hands and knees, with peelings on her hat.
          - oke: Changes nothing. Friday stands. Thanks.
          - set: oke.trust += 2
          - leave: marshal_favour
        fail:
          - <who> gets it open by leaving an arm in it. She says thank you, and then asks if you want to report the door.
          - hurt: 2
          - set: oke.trust += 2
      - label: Stop the dial
        like: [stop the timer, jam the countdown]
        roll: [brain, fingers]
        tags: [machines, computers]
        sense: 1
        success:
          - It stops at three. She comes out, bags the glove, and labels it with a hand that won't keep still.
          - oke: That's one for you.
          - set: oke.trust += 1; proof += 1
        fail:
          - It goes straight to nought. She is found at the foot of the tip, on some mattresses, and you carry her back. She says that she saw you try.
          - set: oke.trust += 1
          - delay: 120
      - label: Walk on
        like: [leave her, let her fall]
        do:
          - With no marshal there'd be no warrant. You hear the outer door go. An hour later she limps back into town, and passes you without a word.
          - set: oke.trust = -3
          - log: Left the marshal in a rubbish lock.
            as: worst
    ideas:
      - label: Press cancel
        like: [press the button again, hit the stop button, turn it off]
        do:
          - There is, in fact, a button marked Cancel. She had been pointing at it.
          - set: oke.trust += 2

  menace_list:
    pool: menace
    title: The Adjuster
    at: street
    cast: [adjuster]
    backdrop: town
    text:
      - <adjuster> is going down Main Street with a stick of chalk, putting a small figure on each door. He does the pram outside the baker's. Then he lifts the blanket, looks in, and alters the figure.
      - adjuster: Replacement values. I'm told that you may be making trouble on Friday, and I like to have the paperwork done first.
      - The baby has got hold of his glove. He waits, with no expression, for it to finish.
    things: {the chalk: [small], the pram: [furniture, fragile], his notebook: [paper, small]}
    options:
      - label: Wheel the pram away from him
        like: [save the baby, move the pram]
        roll: [heart, legs]
        tags: [nerve]
        risk: his pistol
        success:
          - <who> has to walk forty yards with that behind, at a pace that won't wake a baby. The baker can't speak, and gives you a loaf.
          - set: town += 2
        fail:
          - <who> hurries. There is a small noise, and <who> does the last ten yards on one leg. The baby sleeps through it.
          - hurt: 2
          - set: town += 1
      - label: Lift his notebook while he is held
        like: [steal his notebook, pick his pocket]
        roll: [fingers, eyes]
        tags: [stealth]
        risk: his pistol
        success:
          - It has a page headed “Fund, Concealment Of”, with mileage.
          - set: proof += 1
        fail:
          - Without looking round, he bends <who>'s thumb back until it is worth less.
          - hurt: 2
    ideas:
      - label: Ask what he is worth himself
        like: [chalk a number on him, what is your value, value him, write on his coat]
        do:
          - adjuster: Eleven and six. I do it every morning.
          - He shows you the page. Opposite is one headed “Fund”, and you read that instead.
          - set: proof += 1
      - label: Rub out the figures
        like: [wipe off the chalk, clean the doors, add noughts to the numbers, take the chalk]
        do:
          - <who> follows him down the street, adding noughts. By the corner it would bankrupt the company to break a window, and people have come out to see what they're worth.
          - set: town += 2

  doctor_fitting:
    pool: doctor
    title: A Fitting
    at: parlour
    cast: [bellwether]
    backdrop: sickbay
    text:
      - <bellwether> calls you in off the street to see your coffins. The company has ordered them for Friday, in the cheapest deal.
      - bellwether: I did them by eye, my lambs. I was up all Wednesday night with a confinement, and I write down everything, in case it's wanted for the stars. You can see my day book if one of you will hop in and try for length.
    things: {the coffins: [container, furniture], the day book: [paper], the invoice: [paper, small]}
    options:
      - label: Hop in
        roll: [heart, skin]
        tags: [nerve, dark]
        sense: 2
        like: [get in the coffin]
        success:
          - It fits beautifully. She puts the lid on to check the nose, and reads to you through it.
          - find: day_book
        fail:
          - <who> lasts four seconds with the lid on, and leaves through the foot. She is too busy with the glue to read to anybody.
          - delay: 60
      - label: Ask for the company's order instead
        like: [ask what the company ordered, ask to see the order]
        do:
          - bellwether: With the date on? Ordered before you'd even burgled them. Aren't they organised?
          - She can spare the one or the other, and shuts the day book in a drawer.
          - set: proof += 1
    ideas:
      - label: Ask her to patch you up
        like: [heal us, treat my wounds, first aid, see to our injuries]
        do:
          - bellwether: It's against my own interests, you know.
          - She does it beautifully, and chats while she sews.
          - heal: 2
          - find: day_book

  doctor_digging:
    pool: doctor
    title: Severance Hill
    at: hill
    cast: [bellwether]
    backdrop: desert
    text:
      - On Severance Hill, earth is flying out of a hole in time to a hymn. <bellwether> puts her head up.
      - bellwether: Just getting ahead, my lambs! I was here all Wednesday night too, and I put every bang and flicker in my day book. I'd fetch it, only I've three more of these to do, and then a clinic.
      - The hole has a very good view. She has put you next to each other.
    things: {the spade: [weapon], the grave: [opening], her bag: [container]}
    options:
      - label: Take the spade
        roll: [arms, legs]
        tags: [strength]
        time: 120
        sense: 2
        like: [dig, help her dig]
        success:
          - It is a curious feeling, squaring off your own corners. She sits on the edge, swinging her feet, and finds the place.
          - find: day_book
        fail:
          - <who> strikes a previous customer. By the time that has been tidied up she is late, and shouts it over her shoulder.
          - find: day_book
          - delay: 120
      - label: Have her see to your wounds instead
        like: [heal us]
        do:
          - She does it on a tombstone, with the same needle that she uses for the other thing.
          - bellwether: There. You'll make a much nicer job now.
          - heal: 3
    ideas:
      - label: Ask her to make them shallow
        like: [dig it shallow, leave us an air hole, plan to fake our deaths]
        do:
          - bellwether: Oh, are we being naughty? I do hope so.
          - She is so pleased that she goes and gets the book.
          - find: day_book
          - edge: 2

  doctor_hearse:
    pool: doctor
    title: The Ambulance
    at: street
    cast: [bellwether]
    backdrop: town
    text:
      - The ambulance has broken down outside the bank. It is also the hearse; there is a board that she turns round. <bellwether> is under the bonnet.
      - bellwether: It went on Wednesday, my lambs, and I sat here the whole night waiting for the man. I put it all in my day book. That's in the back, under Mr Pocock.
      - who: Is he the patient or the...
      - bellwether: It rather depends how long this takes.
    things: {the hearse: [machine, heavy], the board: [small], the day book: [paper]}
    options:
      - label: Get the engine going
        like: [fix the ambulance, repair the engine]
        roll: [brain, arms]
        tags: [machines, piloting]
        sense: 2
        success:
          - Mr Pocock arrives as a patient. His family are all over you, and she reads out the page while they are at it.
          - find: day_book
          - set: town += 1
        fail:
          - You have to push. He lives, but she has no time for reading afterwards.
          - delay: 120
      - label: Slide the book out from under him
        like: [take the book, get the day book]
        roll: [fingers, heart]
        tags: [stealth, medicine]
        sense: 2
        success:
          - He murmurs “Is that you, Jean?” and <who> says that it is.
          - find: day_book
        fail: He wakes, sees a face off a poster, and gets out and runs. It is a remarkable cure, but the book goes with him.
    ideas:
      - label: Carry Mr Pocock to the surgery
        like: [carry the patient, help the sick man, give him a piggyback]
        do:
          - He is no weight, and tells you about his operation. The book comes too, stuck to his back.
          - find: day_book
          - set: town += 1

  evening:
    text:
      if: surety
      then:
        - set: surety.away = ''
        - <surety> turns up again towards evening, stiff, and is told everything.
    then:
      # Nobody is in the mood for farce on the day that the boy dies.
      - if: lad.alive
        then:
          draw: trouble_after
      - each: crew
        then:
          draw: tie
      - next: another_word_alone

  another_word_alone:
    then:
      - privately: after
      - next: sleep_on_it

  sleep_on_it:
    at: galley
    text:
      - one_of:
          - You go home, and write it all out on the galley table. Nobody wants to be the first to look.
          - That is everybody. Back aboard, you put the four stories side by side, and then find things to tidy.
          - You have asked them all, and they were all so nice. You take the notebook home to the ship.
          - The town's lights go on behind you as you walk back to the ship. It can wait for one cup of tea.
      - find: accounts
      - heal: 2
      - if: past('ennit_aboard')
        then: Ennit reads it over your shoulder, and says that one of these items is not as pictured.
      - if: past('duct_beast')
        then: Something in the ducts has noticed the mood, and pushes half a rat through the grille for you.
    then:
      - interlude: 3
      - next: naming

  naming:
    title: The Name
    at: galley
    text:
      one_of:
        - - It can't be put off. Three of them stood outside on Wednesday night and worried about you, and their stories will fit with each other, and with what you saw.
          - other: Couldn't they just be muddled?
        - - You cut four happenings out of a cereal box, and push them about on the table. There is no order that suits everybody. One person will have to be left out.
          - other: I don't want it to be any of them.
        - - other: We could just not know. People do.
          - But whoever it is will be selling tomorrow as well. Taken together, the accounts go round in a circle. Leave out the right one, and the night runs from dusk to dawn.
        - - The notebook lies open under the lamp. One of them guessed at that night, and guessed backwards.
          - third: Say it, then. Somebody say it.
    question: Who sold you?
    things: {the notebook: [paper], the lamp: [light], the table: [furniture]}
    options:
      - label: Go and see <it>
        each: friends
        sense: 9 if found('accounts') and it == grass else 0
        like: [accuse them, name the traitor]
        do:
          set: named = it
    ideas:
      - label: Toss a coin
        like: [flip a coin, pick at random, guess, eeny meeny]
        stay: true
        once: true
        time: 0
        do: It rolls under the cooker. Even the coin wants no part of it.
    then:
      next: knock

  knock:
    text:
      each: first([c for c in crew if c.tie == named])
      then: <it> knows the way best, and asks to be the one who knocks.
    then:
      - if: right
        then:
          - log: It was <grass>.
          - cases:
              grass == publican:
                next: dolly_did
              grass == parson:
                next: parson_did
              grass == pawnbroker:
                next: tibbs_did
              else:
                next: uddin_did
        else:
          - log: Accused <named>.
            as: worst
          - set: town -= 2
          - cases:
              named == publican:
                next: dolly_did_not
              named == parson:
                next: parson_did_not
              named == pawnbroker:
                next: tibbs_did_not
              else:
                next: uddin_did_not
      - next: last_night
