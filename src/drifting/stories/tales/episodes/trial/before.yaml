# The arrest, the night on remand, and the morning's first cases.
routines:
  cautioned:
    - cases:
        past('marshal_favour') and familiar(oke):
          - oke: I owe you one. This is it. The other fellow was bringing dogs.
          - set: jury += 1
        familiar(oke):
          - oke: Said I'd see you again.
    - if: past('dob_aboard')
      then: Dob holds out his wrists too. She looks down the list twice, and he isn't on it. He says that it's quite all right.
    - log: Arrested by <oke>. She has a list.

scenes:
  arrest_breakfast:
    pool: arrest
    at: galley
    cast: [oke]
    text:
      - There is one more person at breakfast than you have crew. She has been there for some time, and has passed the salt.
      - oke: Finish your eggs. Then you're under arrest.
      - who: What for?
      - She lets go of the bottom of the warrant. It unrolls across the floor, and out into the corridor.
    things: {the warrant: [paper], the eggs: [food]}
    options:
      - label: Do her an egg
        like: [offer her breakfast, come quietly]
        do:
          - She eats it standing up, and leaves a coin under the plate so that it won't be a bribe.
          - set: oke.trust += 1
      - label: Follow it down the corridor, looking for mistakes
        like: [read the warrant, check the charges]
        roll: [eyes, brain]
        tags: paperwork
        success:
          - Two yards of it are about another ship. She tears them off, and you are down to three counts.
          - edge: 2
        fail: <who> corrects a date, from memory. She writes that down.
    ideas:
      - label: Eat very slowly
        like: [stall, don't finish the eggs, ask for more eggs]
        do:
          - You make them last until Thursday. She has brought a book.
          - edge: 1
    then: {run: cautioned}
  arrest_delivery:
    pool: arrest
    at: airlock
    cast: [oke]
    text:
      - The cargo is a flat-packed dock, of the kind with spikes, for delivery to the <away>. The woman who signs for it asks if you would mind putting it together. Then she asks if you would just try it for size.
      - oke: Good fit. Stay there.
    things: {the dock: [furniture, heavy], the spanner: [small]}
    options:
      - label: Tell her that that was nicely done
        like: [congratulate her, come quietly]
        do:
          - oke: Saves running.
          - set: oke.trust += 1
      - label: Leave out a few screws, for later
        like: [sabotage the dock, keep the screws]
        roll: [fingers, heart]
        tags: [machines, stealth]
        success:
          - You will never use it, but it is a great thing to know that you could leave by leaning.
          - edge: 2
        fail: The front falls off. She waits while you do it again.
    then: {run: cautioned}
  arrest_chase:
    pool: arrest
    at: bridge
    cast: [oke]
    text:
      - You have been fleeing from a police launch for six hours, at full power, when it is pointed out that there is nobody in it. It is on a tow rope. The rope is tied to you.
      - oke: Came aboard at the gate. Didn't like to interrupt. Left here, for the courthouse.
    things: {the tow rope: [cloth], the wheel: [machine]}
    options:
      - label: Turn left
        like: [obey, come quietly]
        do:
          - oke: I'll put that you gave me a lift.
          - set: oke.trust += 1
      - label: Say that you were hurrying to give yourselves up
        like: [lie, pretend we were surrendering]
        roll: [mouth, skin]
        tags: lying
        success:
          - As it happens you have been going the right way. She looks at the chart for a long time, and lets it stand.
          - edge: 2
        fail:
          - oke: Round that moon? Twice?
    ideas:
      - label: Cut the tow rope
        like: [untie the launch, set her boat adrift, keep running]
        do:
          - You all watch her launch go.
          - oke: Need a lift, now. Courthouse.
    then: {run: cautioned}

  remand_lawyer:
    pool: remand
    title: On Remand
    at: cells
    text:
      - You are entitled to a lawyer. He is bolted to the wall of the cell, and takes coins. A card says that he is out of Conveyancing and Soup.
      - {if: past('steward_aboard'), then: "Tolliver has got in, by looking as if it had been rung for, and is turning down the plank."}
    things: {the lawyer: [machine], the plank: [furniture]}
    options:
      - label: Thump him just above the slot
        like: [hit the machine, get free advice]
        roll: [arms, eyes]
        tags: machines
        success:
          - A card drops out. It says WEAR A TIE AND LOOK AT THE ONE IN THE HAT.
          - set: jury += 1
        fail: He bills you for the interview.
      - label: Resolve to conduct your own defence
        like: [defend ourselves, do without a lawyer]
        do:
          - You practise holding your lapels. Those without lapels hold somebody else's.
          - edge: 1
      - label: Have the computer talk to him
        like: [ask the computer, call mavis]
        when: past('mavis_ally') or past('mavis_toaster')
        sense: 4
        do:
          - It uses your one telephone call. They are on for two hours, and he gives up the law, but first he gives you his notes.
          - set: jury += 1
  remand_lag:
    pool: remand
    title: On Remand
    at: cells
    text:
      - The cell already has an old woman in it, who has been awaiting trial for so long that she has put up curtains. She looks you over.
      - “You'll go down,” she says. “You've got the sort of faces that did it. Come here, and I'll do you some remorse.”
      - {if: past('still_wanted'), then: "She has your poster over her bed, and is disappointed in the chins."}
    things: {the curtains: [cloth], an onion: [food]}
    options:
      - label: Take the lesson
        like: [learn to look sorry, practise remorse]
        roll: [heart, skin]
        tags: lying
        success:
          - By midnight <who> can look like a spaniel at a graveside. The warder brings cocoa, unasked, and his wife is on the jury.
          - set: jury += 1
        fail: She says to stop, that that one is wind.
      - label: Ask what she is in for
        like: [talk to her, ask her story]
        do:
          - She came in to ask the way. She says not to make a fuss, as she has the place how she likes it.
          - edge: 1
    ideas:
      - label: Admire the curtains
        like: [compliment her, be nice to her, talk about the curtains]
        do:
          - They are made of adjournments. She is so pleased that she tells you which juror is deaf, and on which side.
          - edge: 2
  remand_clothes:
    pool: remand
    title: On Remand
    at: cells
    text:
      - The Prisoners' Friendly Society has left a box of clothes to be tried in. There is a sailor suit, a widow's veil, a sling, and most of a curate.
      - {if: past('newlyweds'), then: "There is also a parcel from the old lady whom you married, with a clean collar for each of you, and a hacksaw pattern."}
    things: {the box: [container], the sling: [cloth]}
    options:
      - label: Put together something pitiful
        like: [dress up, wear the sling]
        roll: [eyes, fingers]
        tags: [lying, charm]
        success:
          - You look like the survivors of a Sunday school outing.
          - set: jury += 1
        fail: You look like people who have robbed one.
      - label: Go as you are, but wash
        like: [have a wash, wear our own clothes]
        do:
          - <who> turns out to have freckles.
          - edge: 1
      - label: Send for the town's testimonial
        like: [ask the town for help, get a reference]
        when: past('town_heroes') or past('godchildren')
        sense: 4
        do:
          - It comes by return, with four hundred signatures and a jar of something for the jury.
          - set: jury += 1

  morning:
    at: galley
    text:
      - one_of:
          - The cells are wanted for a dance, so you are bailed to your own ship, which has a clamp on.
          - At ten you are sent back aboard for the night, since the court can't run to breakfasts.
    then:
      - interlude: 1
      - privately: aside
      - next: all_rise
  all_rise:
    title: All Rise
    at: court
    cast: [judge, usher, counsel]
    text:
      - one_of:
          - You are fourth on the list. You sit at the back, and watch <judge> go through the first three like a woman shelling peas.
          - <judge> is about the size of a cat, and is carried in on her cushion. There are some short cases before yours, and you pay attention.
          - The court is in a converted ferry, and still has the lifebelts. You are told to wait and to watch how it is done.
      - find: bench
      - reveal: jury
      - if: tied('regular')
        then:
          - judge: Ah, <tied('regular')>. How nice. And these are your accomplices?
      - usher: <Prisoners will stand|Put up the crew of <ship>|Next, please, and mind the spikes>. How do you plead?
    things: {the spikes: [dangerous], the water jug: [drink], the book: [paper]}
    options:
      - label: “Not guilty”
        like: [plead not guilty, deny it]
        roll: [mouth, skin]
        tags: [lying, nerve]
        success:
          - It rings out. A juror in a hat nods, as if she had thought so all along.
          - set: jury += 1
        fail: It goes up at the end, like a question.
      - label: “It depends what you've heard”
        like: [ask what the charges are, refuse to plead]
        do:
          - This is entered as Not Guilty. <counsel> smiles and undoes a second bundle.
    ideas:
      - label: Plead hunger
        like: [ask for lunch, say we are hungry, plead insanity]
        do:
          - The judge says that it is the first sensible plea that she has had all week.
          - set: jury += 1
    then: {next: first_count}

  aside_deal:
    pool: aside
    cast: [counsel]
    text:
      - <counsel> happens to be passing, and happens to have a paper.
      - counsel: It isn't you that I want, <star>. Just sign to say that the Marshal has always been very friendly. Where's the harm in that? You would find me grateful in my closing speech.
    options:
      - label: Sign
        like: [take the deal, agree]
        sense: -2
        do:
          - He blots it as if he were putting a child to bed.
          - set: star.turned = 1
          - biscuit: 1
      - label: Say that you can't write
        like: [refuse, say no]
        do:
          - counsel: No. It was a long shot.
  aside_cake:
    pool: aside
    text:
      - A cake has come for <star>, from A Friend. It is fourteen inches long and one inch wide, and has a wooden handle.
    options:
      - label: Put it down your trouser leg
        like: [keep the file, hide it]
        do:
          - <star> now stands very straight, and is taken for a person of principle.
          - set: star.filed = 1
          - edge: 1
      - label: Lick off the icing, and hand it in
        like: [give it to the guard, eat the cake]
        do: The warder puts it with the others.
  aside_marshal:
    pool: aside
    cast: [oke]
    text:
      - <star> comes on <oke> in a corridor. She is facing the wall, and saying “I don't recall” to it, quietly, in different ways. None of them is any good.
    options:
      - label: Tell her that she needn't
        like: [talk to her, ask what she is doing]
        do:
          - oke: Needn't what.
          - But she has gone red, right up into her hat.
          - set: oke.trust += 1
      - label: Go back the way you came
        like: [leave her alone, walk away]
        do: It follows <star> down the corridor. “I don't re-call.”
  aside_juror:
    pool: aside
    text:
      - The juror in the hat is at the next basin. She says that she isn't allowed to speak to <star>, and that she is only telling the soap that her late husband was on freighters, and is it still as cold?
    options:
      - label: Tell the soap that it is
        like: [answer her, talk to her]
        do:
          - She tells the towel that she thought so. Later <star> finds a pair of bedsocks in the dock.
          - biscuit: 1
      - label: Dry your hands, correctly, and go
        like: [say nothing, leave]
        do: She tells the tap that some people are very well brought up.

  panel_challenge:
    pool: panel
    at: court
    cast: [usher]
    text:
      - That evening you are shown the jury, through a hatch, like a tray of cakes.
      - usher: You can send one back. There's a retired hangman, a lady who has been crying since she saw you, and a man who says that he has never heard of crime.
    things: {the hatch: [opening], the list of jurors: [paper]}
    options:
      - label: Look them over, and trust your instinct
        like: [study the jurors, pick one to remove]
        roll: [eyes, heart]
        tags: insight
        success:
          - It is the crying lady. She always cries before she convicts. The hangman turns out to be sick of the whole business.
          - set: jury += 1
        fail: You send back the hangman, and get his mother.
      - label: Say that they all look very nice
        like: [accept the jury, keep them all]
        do:
          - The hatch is not soundproof. Several of them pat their hair.
          - edge: 1
  panel_peers:
    pool: panel
    at: court
    cast: [usher]
    text:
      - usher: You've a right to be tried by your peers, only we're having trouble finding any. We've tried the bus station. Would you take people who are a bit better than you?
    things: {the list of jurors: [paper], his gown: [cloth]}
    options:
      - label: Insist on at least one person with an overdraft
        like: [demand our peers, ask for poorer jurors]
        roll: [mouth, brain]
        tags: bargaining
        success:
          - He finds a man who once bought a boat. You know each other at a glance.
          - set: jury += 1
        fail: He finds somebody who gives them out.
      - label: Take what there is
        like: [accept the jury, agree]
        do:
          - He is grateful, and shows you which bit of the dock you can lean on.
          - edge: 1
