# Act one: the small job, in three versions, and what it turns up.
scenes:
  goat:
    title: The Goat
    at: street
    cast: [widow, lad]
    backdrop: town
    text:
      - <who> has one leg over the fence of the company pound and both arms round a goat. The watchman's kettle has just boiled.
      - widow: She only ate the one ledger. They can't keep her as a company record. Can they, Arthur?
      - Arthur is in an egg timer on her lap.
      - lad: He's a-coming, boss!
    things: {the goat: [creature], the fence: [door], the kettle: [drink, machine], the egg timer: [fragile, small]}
    options:
      - label: Heave her over
        by: who
        roll: [arms, skin]
        tags: [strength, creatures]
        like: [lift the goat over the fence, throw the goat]
        risk: the horns
        success:
          - <who> takes the end without horns. It is not the better end, but it goes over, and half the street is at its curtains to see.
          - set: town += 1
        fail:
          - The goat clears the fence by pushing off from <who>. The watchman writes down a good description of the boots.
          - hurt: 1
          - set: rattled = 1
      - label: Ask to consult the records
        roll: [mouth, brain]
        tags: [paperwork, lying]
        like: [borrow the goat, talk to the watchman]
        success:
          - <who> fills in a slip, and is allowed to borrow the goat for a fortnight. The slip calls her Pensions, Volume Two.
          - set: proof += 1
        fail:
          - <who> gets the goat, having signed for her in <who>'s real name and dotted the i.
          - set: rattled = 1
      - label: Pass her off as a lurcher
        like: [disguise the goat, say she is a dog]
        needs: [creatures, lying]
        do:
          - <who> says “Heel.” Out of sheer surprise, she does. The watchman holds the gate, and says that he had one just like her.
          - set: town += 1
    ideas:
      - label: Lure her out with paperwork
        like: [feed the goat some paper, tempt the goat with food, wave the wanted poster at her, lure the goat]
        do:
          - <who> holds a parking ticket on the far side of the fence. The goat undoes the latch herself. She could have left at any time.
          - set: town += 1
    then:
      next: goat_page

  goat_page:
    at: porch
    cast: [widow, lad]
    backdrop: town
    text:
      - Back on the porch the goat coughs, thoughtfully. Three inches of ledger come out of the side of her mouth.
      - lad: ‘Pension fund, one trunk, green. To Number Two shaft for safe...’ The rest's still in her.
      - widow: That's dated last week. You lot stole it in the spring. It was in the paper.
      - who: We've been meaning to mention that.
    things: {the page: [paper, fragile], the goat: [creature], the porch: [furniture]}
    options:
      - label: Ease the rest of the page out
        roll: [fingers, eyes]
        tags: [medicine, creatures]
        like: [pull the paper out of the goat]
        success:
          - It comes an inch at a time, like a conjuring trick, and at the very end is the agent's signature.
          - set: proof += 1
        fail:
          - The goat looks <who> in the eye and swallows.
          - widow: You can wait for it if you like. It won't be legible.
      - label: Have <lad> read it out to the neighbours
        like: [tell the town, show everyone]
        do:
          - He does it from the top of the water butt, with gestures. The goat finishes the evidence while he is taking his bow. All down the row, people have stopped pegging out washing.
          - set: town += 1
    ideas:
      - label: Swap her something tastier
        like: [trade the goat for the page, offer the goat a snack, give her my hat, feed her something else]
        do:
          - The goat considers <who>'s tax return, which is riper, and lets the ledger drop. It is signed.
          - set: proof += 1
    then:
      log: Recovered one goat. The goat knows where the pension fund is.

  husband:
    title: The Husband
    at: canteen
    cast: [widow, lad]
    backdrop: bar
    text:
      - widow: That's him. Second shelf, by the toast.
      - Her Arthur died without giving notice, so the company has put him in the canteen egg timer until he has worked it. The cook turns him over. <who> has three minutes, a pocketful of sand, and a queue behind.
      - lad: Say the word, boss, and I'll faint.
    things: {the egg timer: [fragile, small], the toast: [food], the sand: [small], the shelf: [furniture]}
    options:
      - label: Switch him between two eggs
        by: who
        roll: [fingers, eyes]
        tags: [stealth]
        like: [swap him for sand, steal the timer]
        success:
          - <who> leaves a pepper pot full of sand in his place. Sixty miners watch it done, and all sixty look at the ceiling.
          - set: town += 1
        fail:
          - <who> gets the timer and, after a sneeze, most of Arthur. The cook rings Head Office.
          - widow: He'd been meaning to lose some.
          - set: rattled = 1
      - label: Grab him and run
        like: [snatch him, take him and flee]
        by: who
        roll: [legs, arms]
        tags: [running]
        risk: thrown crockery
        success:
          - <who> vaults the counter and is at the end of the street in three minutes exactly. Somebody cheers with his mouth full.
          - set: town += 1
        fail:
          - <who> gets away with Arthur, under a sustained fire of hard eggs.
          - hurt: 1
      - label: Claim his overtime
        like: [ask for his back pay, demand his wages]
        needs: [paperwork, bargaining, authority]
        do:
          - <who> shows that Arthur has worked eleven weeks without a break. The cook hands him over rather than pay it, and signs a chit to say that the pension office is shut.
          - set: proof += 1
    ideas:
      - label: Give the lad the word
        like: [tell wick to faint, faint now, cause a distraction, say the word]
        do:
          - <lad> takes four tables with him and calls for his horse. Nobody would have noticed if you had stolen the cooker.
          - set: town += 1
    then:
      next: husband_note

  husband_note:
    at: porch
    cast: [widow, lad]
    backdrop: town
    text:
      - At home, she stands him on the porch rail and dusts him. Rolled up in the timer's leg is a slip of paper, put there by somebody on the canteen staff who can't spell.
      - lad: ‘Arthur dident fall. He saw them put the green trunk in the Founders tomb.’
      - widow: The pension trunk. That you lot stole.
      - She turns the timer over, and watches it run.
      - widow: He was never clumsy. I did say.
    things: {the egg timer: [fragile, small], the slip of paper: [paper], the porch rail: [furniture]}
    options:
      - label: Find out who wrote it
        like: [trace the note, study the handwriting]
        roll: [eyes, brain]
        tags: [searching, insight]
        success:
          - The thumbprint is marmalade. <who> has a word with the toast girl, who cries, and signs it.
          - set: proof += 1
        fail:
          - <who> asks round the canteen who can't spell. It is not a popular question, and it gets back to Head Office.
          - set: rattled = 1
      - label: Sit with her until he has run through
        like: [comfort her, say sorry, wait]
        do:
          - It is a long three minutes. The slip blows off the rail and nobody goes after it. Next door has seen you take your hats off.
          - set: town += 1
    ideas:
      - label: Ask what he was like
        like: [tell me about arthur, ask about her husband, how did you meet]
        do:
          - widow: Dull. Sixty-one years, and I always knew what he'd say. I still do. It's a great comfort.
          - She puts the slip in <who>'s hand and closes the fingers on it.
          - set: proof += 1
    then:
      log: Recovered one husband. He saw where they put the pension fund.

  chair:
    title: The Armchair
    at: porch
    cast: [widow, lad]
    backdrop: town
    text:
      - The bailiffs have got the jack under the armchair. <widow> is ninety, and can't be evicted while seated.
      - widow: I'm tilting. Arthur, they're tilting me.
      - Arthur is in the egg timer on her lap. <who> is flat on the floor with a drill.
      - lad: Want me to bite one, boss?
    things: {the armchair: [furniture, heavy], the jack: [machine], the drill: [machine, small], the egg timer: [fragile, small]}
    options:
      - label: Bolt the chair to the town
        by: who
        roll: [arms, brain]
        tags: [machines, strength]
        like: [drill the chair to the floor]
        success:
          - <who> finds a girder. The bailiffs raise the whole street an inch, to applause from the residents, and go home.
          - set: town += 1
        fail:
          - <who> drills through the water main, which does get rid of them. They drip all the way to Head Office with your description.
          - set: rattled = 1
      - label: Tell them that they want next door
        roll: [mouth, eyes]
        tags: [lying]
        like: [wrong house, change the door number]
        success:
          - <who> turns the 9 on the door upside down and is very patient with them. They evict a boiler, and leave their orders on the mat.
          - set: proof += 1
        fail:
          - They check with next door, come back, and use the jack on <who> until it is time for their tea.
          - hurt: 1
      - label: Have her listed
        like: [get her protected status, register her as a monument]
        needs: [paperwork, authority]
        do:
          - <who> declares <widow> an ancient monument, and sells the bailiffs two tickets. They go round her once, with their caps off, and leave.
          - set: town += 1
    ideas:
      - label: Let the lad bite one
        like: [yes bite him, wick bite the bailiff, go on then, set the boy on them]
        do:
          - The bailiff has to go and report it, and the other has to go as a witness. <lad> spits out a bit of their orders, with a signature on it.
          - set: proof += 1
    then:
      next: chair_floor

  chair_floor:
    at: porch
    cast: [widow, lad]
    backdrop: town
    text:
      - The jack has split a floorboard. Cold air is coming up through it. <who> puts an eye to the crack and sees, a long way down, the company ice house, and a green trunk with PENSIONS on the lid.
      - widow: So that's why they want my parlour. They want to put a hoist in it.
      - lad: But you stole that, boss. It's why I like you.
    things: {the floorboard: [opening], the green trunk: [container, heavy], the armchair: [furniture, heavy]}
    options:
      - label: Fish for the luggage label
        roll: [fingers, heart]
        tags: [stealth, searching]
        like: [lower a hook, get the label]
        success:
          - It takes forty feet of knitting wool and a bent hairpin. The label has last week's date on it, in the agent's writing.
          - set: proof += 1
        fail:
          - The hook goes down, and then the wool, and then the cardigan that it was part of. Somebody below says “Hello?”
          - set: rattled = 1
      - label: Let the whole row have a look
        like: [show the neighbours, tell the town]
        do:
          - They queue down the path and kneel one at a time. Nobody says much. An old driller stays down there so long that he has to be helped up. On the way out he shakes <who>'s hand.
          - set: town += 1
    ideas:
      - label: Put the chair over the crack
        like: [hide the hole, cover it up, put the rug over it, say nothing]
        do:
          - <widow> is wheeled on top of it, and settles like a hen. From there she can hear every word that is said below, and takes it down on the back of a knitting pattern.
          - set: proof += 1
    then:
      log: Kept one widow seated. The pension fund is underneath her.

  first_day:
    then:
      - draw: law
      - draw: hiring
      - draw: supper
      - next: after_supper
