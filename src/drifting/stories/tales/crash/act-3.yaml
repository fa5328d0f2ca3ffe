# The last dawn: the Offer, a word at a time, or else the theft of the crane.
scenes:
  summoned:
    at: bank
    cast: [ennit]
    text:
      - ennit: Last few minutes! Everything must go! They are coming to hear you now, ready or not.
      - cases:
          knows_grief: []
          grief == 'eggs': [The lurch has laid bare what is under the hull., {find: nursery}]
          grief == 'ferry': [The shock has brought down the doors of the Long Barn., {find: waiting_room}]
          else: ["The water has drawn back, and you can see the bog's ribs.", {find: sickbed}]
    then: {next: dawn}

  dawn:
    title: The Offer
    at: bank
    cast: [ennit, chair]
    text:
      - one_of:
          - All of <away> is on the bank, in its good clothes, happening to pass. Of <ship> there is the top hatch, and the aerial.
          - The sun comes up like a poached egg. <away> has brought chairs, and set them out facing slightly away from you.
          - Mist lies on the water, with a row of frills sticking out of it. Nobody in <away> has stayed at home, not even the dead.
          - It is raining a little. <away> stands in it, by households, and <chair> has put on her chain.
      - run: second_secrets_out
      - if: past('pirate_grudge')
        then: A card has come from Captain Marrable, who has heard that you are sinking, and is desolate to miss it.
      - one_of:
          - ennit: Three words, please. Put the ship in it somewhere. It is all that you have to offer.
          - ennit: Please have your order ready. One of the three words should be your ship, as you have nothing else in stock.
          - ennit: Lines are now open. I may say that it involves the ship. I should not have said that.
      - <With everybody here, nobody is minding the crane but the ganders|Behind the crowd, the crane stands all by itself|It crosses your mind that the crane has been left alone>.
    things: {the notebook: [paper], the crane: [machine, heavy], the aerial: [machine]}
    options:
      - label: Step forward, and make the Offer
        like: [make the offer, speak to the village]
        time: 0
        sense: 5
        do: {next: clearing_throat}
      - label: Slip away, and steal the crane
        like: [steal the crane, take the crane]
        time: 0
        do: {next: ganders}
    ideas:
      - label: Give back the finger
        like: [return the finger, return the ring, confess]
        when: finger
        stay: true
        time: 0
        do: ["It is fetched out of the sock. <chair> says that he was always leaving it about, and holds it very tight.", {set: standing += 2; finger = 0}]
      - label: Try it out on <ennit> first
        like: [rehearse, practise the words, ask for a hint, check the grammar]
        stay: true
        time: 0
        do:
          - ennit: I cannot listen. I can only remark, to this reed, that the one who does it comes <'after' if flipped else 'before'> the one it is done to.

  clearing_throat:
    text:
      - set: doer = ''; deed = ''; done = ''; place = 1
      - next: a_word

  a_word:
    cast: [ennit, chair]
    text:
      - cases:
          place == 1: <The frogs stop|Somebody hushes a baby goose|<chair> folds her hands|Even the drip leaves off>.
          place == 2: [{who: <first_word>...}, "<Every frill on the bank has lifted|<ennit> has the catalogue over its eyes|At the back, it is being passed on to the deaf|<chair> does not move>."]
          else: [{who: <first_word> <second_word>...}, "<One word to go|They are all leaning forward|<ennit> has stopped breathing|An old man has taken off his hat>."]
    question: What is the <'first' if place == 1 else 'second' if place == 2 else 'last'> word?
    things: {the notebook: [paper]}
    options:
      - each: verbs if place == verb_at else [w for w in nouns if w not in [doer, done]]
        label: “<it>”
        time: 0
        sense: 6 if knows_grief and it == (right_deed if part == 'deed' else right_doer if part == 'doer' else right_done) else 0
        do:
          - cases:
              part == 'deed': {set: deed = it}
              part == 'doer': {set: doer = it}
              else: {set: done = it}
          - set: place += 1
          - if: place <= 3
            then: {next: a_word}
            else: {next: verdict}

  verdict:
    cast: [ennit, chair]
    text:
      - who: <heard>.
      - set: offers += 1
      - if: doer == right_doer and deed == right_deed and done == right_done
        then: {next: accepted}
        else: {next: mistaken}

  mistaken:
    cast: [ennit, chair]
    text:
      - ennit: You have ordered that <doer_thing> should <'eat' if deed == v_eat else 'sing to' if deed == v_sing else 'carry'> <done_thing>. Whatever is said in Best, we do.
      - cases:
          deed == v_eat and done == n_child: The children are lined up, and sprinkled with parsley. They are very good about it. At the last moment <chair> declares it a fast day.
          deed == v_eat and done == n_dead: Somebody's great-uncle is brought forward on a dish. A corner is tried. His family thank you, through their teeth.
          deed == v_eat: A napkin is fetched, and tied on to <doer_thing>. It goes on for twenty minutes, and nobody enjoys it.
          deed == v_sing: A note is given. Everybody listens with great attention to <doer_thing>, and afterwards there is a little dry applause.
          else: It takes ropes, and most of the village, and two people are hurt. Then everything is put back where it was.
      - find: wrong_offer
      - log: Made the Offer. It was the wrong one, and they did it anyway.
        as: worst
      - if: offers == 1 and (standing >= 5 or chair.trust >= 4 or ennit.trust >= 3)
        then:
          - <chair> taps the side of her head, and says something to the crowd.
          - ennit: She says that she had water in her ear, and missed it. This offer cannot be repeated.
          - set: standing -= 2
          - next: clearing_throat
        else:
          - <chair> thanks you for the kind thought. They begin to fold up the chairs.
          - next: last_resort

  accepted:
    cast: [ennit, chair]
    text:
      - one_of:
          - - For a moment you think that you've got it wrong. Then <chair> sits down in the mud, in her good skirt, and puts her apron over her head.
            - ennit: She says, oh, you shouldn't have. She says, well, if you are sure.
          - - A noise goes along the bank like a long-held door being let go. <chair> tries to cough, and it won't come.
            - ennit: Just what we always wanted. How did you know?
          - - <chair> refuses it three times, so fast that it is all one word. Then she throws her chain of office in the air.
            - ennit: Your order has been accepted. Oh, customer. Oh, my dear Sir or Madam.
      - log: Said “<heard>”. It was the right thing to say.
        as: best
      - goal: Keep your word.
      - if: hats
        then: You take off the tea cosies, so as to hear. Nobody even looks.
      - run: friends_arrive
      - cases:
          grief == 'eggs': {next: tuning}
          grief == 'ferry': {next: boarding}
          else: {next: going_down}

  last_resort:
    at: bank
    cast: [ennit]
    text:
      - <The water has reached the rim of the top hatch|The aerial is getting shorter|A frog steps aboard, on the level>.
      - if: not (tank_code or sunny_called or not seen('accepted'))
        then: {end: settled}
    question: What is left?
    things: {the top hatch: [door], the radio: [machine]}
    options:
      - label: Run for the crane
        like: [steal the crane, go for the crane]
        when: not seen('accepted')
        time: 0
        do: {next: ganders}
      - label: Blow the tanks, and poison the water
        like: [use the code, blast the ship free]
        when: tank_code
        time: 0
        roll: [fingers, heart]
        tags: [explosives, machines]
        modifier: -1
        do: [A cuff is turned back. There are four numbers on the wrist.]
        success: {end: whisker}
        fail: [The last one has run in the wet. It was not a seven., {end: sunk}]
      - label: Wave to Sunny Achterberg's tug
        like: [call the tug, signal the salvage man]
        when: sunny_called
        time: 0
        do: {end: sold}
      - label: Take off your hats, and let her go
        like: [give up, let the ship sink]
        time: 0
        do:
          - if: seen('accepted')
            then: {end: settled}
            else: {end: banished}

  ganders:
    title: The Crane
    at: green
    text:
      - goal: Steal the crane, and get the ship out before they stop you.
      - one_of:
          - The crane stands in a pen, and the pen is full of ganders. They are the size of wardrobes. One has a medal.
          - You go round by the backs of the houses. At the foot of the crane, a gander is sharpening its beak on the step.
          - Nobody has ever stolen anything in <away>. The ganders have been training for it all their lives.
      - other: <We could still go back|I want it noted that they gave us cake|They'll never speak to us again>.
    things: {the ganders: [creature, dangerous], a bucket: [container], the fence: [furniture]}
    options:
      - label: <'Wait until it attacks the bucket' if spied else 'Creep through the pen'>
        like: [sneak past the geese, slip by quietly]
        time: 0
        roll: [legs, eyes]
        tags: [stealth, creatures]
        modifier: 0 if spied else -4
        success: ["<who> leads the way, a foot at a time, breathing through the ears.", {next: the_lever}]
        fail: [There is a honk like the end of the world., {next: goose_fight}]
      - label: Rush them
        like: [attack the geese, charge]
        time: 0
        do: {next: goose_fight}
    ideas:
      - label: Throw them the cake
        like: [feed the geese, distract them with food, throw bread]
        time: 0
        do: ["They refuse it three times, being local. You are up the ladder before they can accept.", {next: the_lever}]

  goose_fight:
    text: The watch turns out, with its neck level.
    things: {a bucket: [container, weapon], the fence: [furniture]}
    fight:
      foes: {gander: 2}
      won: ["They retire to write their report. The noise has carried, and people are coming.", {edge: -2}, {next: the_lever}]
      lost: {end: gaoled}
      fled: ["You get over the fence with most of your trousers. The whole village has turned round to look, and there is no Offer that you could make them now.", {end: sunk}]

  the_lever:
    text:
      - <The cab is a laundry basket, sixty feet up|At the top there is a seat, a lever and somebody's knitting|From the cab you can see the whole village, turning round>. The brake is padlocked. Far below, the hook swings over what is left of <ship>.
    things: {the padlock: [machine, small], the lever: [machine], the hook: [heavy]}
    options:
      - label: Use the key
        like: [unlock the brake, open the padlock]
        when: crane_key
        modifier: -2
        time: 0
        roll: [fingers, eyes]
        tags: [piloting, machines]
        success: ["It turns like butter. <who> drops the hook through the hatch handle at the first try.", {end: thieves}]
        fail: ["It turns, and <who> lands a fine catch, which is the school. You are still holding it when they come up the ladder.", {end: gaoled}]
      - label: Force the brake, and haul
        like: [break the lock, pull the lever hard]
        time: 0
        roll: [arms, fingers]
        tags: [locks, strength]
        modifier: -6
        success: ["The wicker screams. Something the shape of a ship comes up out of the bog, and you slide down the rope to it.", {end: thieves}]
        fail: ["The crane bows slowly from the waist, and sets you down in front of <absent chair>.", {end: gaoled}]
    ideas:
      - label: Climb down and apologise
        like: [give up, surrender, go back and say sorry]
        time: 0
        do: {end: banished}

routines:
  friends_arrive:
    - if: tied('customer') and ennit.obliged
      then: "<ennit> puts the catalogue down, on the wet ground, so as to have both hands free for <tied('customer')>."
    - if: tied('service') and juno.obliged
      then: {juno (radio): "I've sent my other jobs home, <tied('service')>. I'll tell you every noise she makes."}
    - if: tied('likeness') and chair.obliged
      then: "<chair> buttons <tied('likeness')> into her husband's coat. Anybody in that coat is obeyed."
    - if: tied('idol') and child.obliged
      then: [{enter: child}, "<child> reports to <tied('idol')> for duty, with her sleeves rolled the same way."]
    - if: tied('shoulders') and smith.obliged
      then: [{enter: smith}, "<smith> has been up all night making <tied('shoulders')> a harness, and for once has tested it herself."]
    - if: tied('boat') and fisher.obliged
      then: [{enter: fisher}, "<fisher> hands <tied('boat')> his own chart of the bottom, forty years in the making."]
    - if: tied('listener') and teacher.obliged
      then: [{enter: teacher}, "<teacher> shows <tied('listener')> canto twelve. Every drain in the district is in it, and they are all correct."]
    - set: allies = count([c for c in everyone if c.tie.obliged])
    - each: first([p for p in [smith, trader, teacher, fisher] if p.trust >= 2 and not p.obliged], 1)
      then: [{enter: it}, "<it> has not forgotten your kindness, and <has brought eleven cousins to help|is first into the water|has put off everything else to lend a hand>.", {edge: 1}]
    - if: blamed
      then: [One family stays sitting down. They are the ones who don't mind about your landing., {edge: -1}]
