# Arriving at each gate from Luna to the Belt. A kindness at the first comes back at Jupiter, and an errand from the second at Neptune.
vars:
  port_kindness: "''"
  port_errand: "''"
  port_errand_for: nobody

legacies:
  port_heart: {kind: object, text: "a student's essay on your insides, to be posted at Neptune", room: post}
  port_spanner: {kind: object, text: "a borrowed spanner, to be returned at Neptune", room: engine}
  port_pie: {kind: object, text: "a pie for a lighthouse keeper at Neptune", room: galley}
  port_blessing: {kind: object, text: "a nun's thumbprint on the engine", room: engine, helps: [machines]}
  port_lot: {kind: object, text: "a stuffed walrus, bought by accident", room: hold}

scenes:
  port_luna:
    pool: port_gate
    when: gate == luna
    title: Anything to declare
    at: airlock
    text:
      - Luna is one long Customs shed. People have been born in the queue, and had to be declared.
      - Ahead of you, a boy in his father's suit is being turned back. He has a place at the law school on Ganymede, and is a hundred and fifty short of the landing bond. He is being very good about it. He has started to thank the officer.
    things: {the boy's suitcase: [container], the rubber stamp: [small], the counter: [furniture]}
    options:
      - label: Put up his bond
        like: [pay for the boy, lend him the money]
        sense: 1
        do:
          - {pay: 150, for: a stranger's bond}
          - He writes the ship's name on his cuff, and says that you will be hearing from him. <who> watches the money go through the barrier, in trousers too long for it.
          - set: port_kindness = 'student'
          - log: Lent 150 to a boy in a queue. That's the last we shall see of that.
      - label: Declare him as cargo
        like: [smuggle him through, lie to customs]
        roll: [mouth, brain]
        tags: [lying, paperwork]
        risk: a fine
        success:
          - He goes through on a trolley as “educational materials”, lying very straight, with a label on his ear.
          - set: port_kindness = 'student'
          - log: Imported one law student.
        fail:
          - The officer asks if the goods are perishable. The goods, who was nicely brought up, says, “Not for some time, I hope.”
          - {pay: 200, for: a false declaration}
      - label: Look at the posters
        like: [ignore him, do nothing]
        do: There is a good one about Colorado beetle. By the time that you have finished it, he has gone, and the queue has moved up one.
    ideas:
      - label: Pass a hat down the queue
        like: [take a collection, ask the queue to help, have a whip round]
        do:
          - The queue has been waiting years for something to do. The hat comes back with the bond, a boiled egg and a proposal of marriage.
          - set: port_kindness = 'student'

  port_eros:
    pool: port_gate
    when: gate == eros
    title: The honeymoon rock
    at: airlock
    text:
      - Eros has been painted pink. Everything is sold in twos, at four times the price, and the bollards are cupids.
      - A bride is sitting on one of them, eating the top tier of a cake with her hands. He went out for ice on Tuesday. She would like to sell the ring for her fare to Jupiter, and will take a hundred and fifty. It is clearly worth five hundred.
    things: {the ring: [small], the cake: [food], the bollard: [heavy]}
    options:
      - label: Buy it, and sell it round the corner
        like: [buy the ring, make a profit]
        do:
          - {earn: 350, for: a wedding ring}
          - The jeweller's window turns out to face the bollard. She watches him put it in, with the price on, and takes a good long look at the name of your ship.
          - set: port_kindness = 'cheated'
          - log: Did well out of a ring.
      - label: Give her the fare, and let her keep it
        like: [give her money, help the bride]
        sense: 1
        do:
          - {pay: 150, for: a stranger's fare}
          - She blows her nose on nine feet of lace. Then she throws the ring at the sun, which on Eros you can do, and goes to catch the boat.
          - set: port_kindness = 'bride'
          - log: Paid a bride's fare to Jupiter. Had some cake.
    ideas:
      - label: Go and find the groom
        like: [look for the husband, fetch him back, punch the groom]
        do:
          - He is in the ice shop, behind the ice. You bring him back, and hold her veil while she has a word. Afterwards she takes the fare out of his wallet.
          - set: port_kindness = 'bride'

  port_mars:
    pool: port_gate
    when: gate == mars
    title: The teaching hospital
    at: airlock
    for: port_a
    text:
      - Mars was going to be green by now. It has a lawn, which you can see by appointment, and nine hundred medical students with nobody to practise on.
      - One of them has been following <star> about. She needs an interesting case for her finals, and she has never seen anybody walk like that and live. It pays two hundred and fifty. She would only need to have a quick look inside.
    things: {the consent form: [paper], the lawn: [plant], her textbook: [paper, heavy]}
    options:
      - label: Lie down and be interesting
        like: [agree to the operation, volunteer]
        do:
          - <star> is awake for it, and holds the book open. She finds something that isn't in the index, and goes quite white with joy.
          - hurt: 2
          - {earn: 250, for: being interesting}
          - The only man who could mark her essay has retired to Neptune. She asks if you would drop it in.
          - leave: port_heart
          - set: port_errand = 'essay'; port_errand_for = star
          - log: <star> has been opened to the public.
      - label: Make up some symptoms
        like: [pretend to be ill, lie to her]
        roll: [mouth, heart]
        tags: [lying, medicine]
        success:
          - <star> can taste Thursdays, and has a pain in somebody else's leg. She writes it all down, pays, and asks you to take it to a great man who has retired to Neptune.
          - {earn: 250, for: symptoms}
          - leave: port_heart
          - set: port_errand = 'fraud'; port_errand_for = star
        fail:
          - By bad luck they are the symptoms of something. It takes six students to hold <star> down for the cure.
          - hurt: 1
      - label: Go and see the lawn instead
        like: [refuse, visit the grass]
        do:
          - It is the size of a tablecloth. You are each allowed to put a hand on it, and it does you more good than you would have thought.
          - heal: 2
    ideas:
      - label: Volunteer somebody else
        like: [send a friend instead, point at another crew member]
        do:
          - <port_b> comes round with a neat new seam and no idea why everybody has chips.
          - {hurt: 2, whom: port_b}
          - {earn: 250, for: a colleague}
          - set: port_b.grudge = star

  port_phobos:
    pool: port_gate
    when: gate == phobos
    title: Everything must go
    at: engine
    text:
      - Phobos is falling into Mars, at about an inch a year, and the yard has been holding a closing-down sale since it opened.
      - The oldest fitter stops you. On his wall is the painted outline of a spanner. He borrowed it from his brother forty years ago, there were words, and the brother went to Neptune. He found it last week, in his other trousers.
      - “If you're going that way,” he says. “Don't say it's from me.”
    things: {the spanner: [small, weapon], the outline: [paper], the sale bin: [container]}
    options:
      - label: Take it, for nothing
        like: [deliver the spanner, agree to help]
        sense: 1
        do:
          - He has had it replated. He wraps it in a rag, and then unwraps it and wipes off his fingerprints, and then puts one back.
          - leave: port_spanner
          - set: port_errand = 'spanner'
          - log: Carrying one spanner to Neptune. It isn't from anybody.
      - label: Quote him the parcel rate
        like: [charge him, ask for money]
        roll: [mouth, eyes]
        tags: bargaining
        success:
          - He pays it out of a tobacco tin marked FUNERAL, and says that he can always put that off.
          - {earn: 200, for: carriage of a spanner}
          - leave: port_spanner
          - set: port_errand = 'spanner'
        fail: He thinks it over, and hangs the spanner on its outline. “It's only forty years,” he says. “No sense rushing him.”
    ideas:
      - label: Go through the sale bin
        like: [look for bargains, rummage, search the sale]
        stay: true
        do:
          - Under the left-handed bolts is a purse that somebody dropped while looking for bargains.
          - {earn: 40, for: the sale bin}

  port_deimos:
    pool: port_gate
    when: gate == deimos
    title: Early closing
    at: airlock
    text:
      - People retire to Deimos from places that were too exciting, such as Surrey. You sleep for fourteen hours, and your arrival is still the headline.
      - A very old woman has come down to the quay with a pie. Her son keeps the light at Neptune, and she doesn't think that he eats. She has asked every outbound ship for six years, with a fresh pie each time.
      - It is the best thing that any of you has ever smelled.
    things: {the pie: [food], the newspaper: [paper], the bench: [furniture]}
    options:
      - label: Promise to deliver it
        like: [take the pie, agree to help]
        sense: 1
        do:
          - It goes in the freezer with a skull drawn on it. She waves until you are indoors, and then goes on waving, in case of portholes.
          - leave: port_pie
          - set: port_errand = 'pie'
          - log: Carrying a pie to Neptune. Nobody is to touch it.
      - label: Promise to deliver it, and eat it
        like: [eat the pie, steal the pie]
        do:
          - It is mutton. Nobody speaks. Under the last slice, in greaseproof paper, are two hundred Credits and a note that says “For a coat”.
          - {earn: 200, for: a coat}
          - biscuit: 1
          - set: port_errand = 'eaten'
          - {log: "Ate a pie that wasn't ours. It had money in it, which made it worse.", as: worst}
    ideas:
      - label: Ask her for the recipe
        like: [ask how to make it, learn to bake the pie]
        do:
          - She has you in the kitchen until midnight, and slaps your wrist twice. You leave with one pie for him and one inside you.
          - leave: port_pie
          - set: port_errand = 'pie'
          - biscuit: 1

  port_vesta:
    pool: port_gate
    when: gate == vesta
    title: The Little Sisters of Perpetual Maintenance
    at: engine
    text:
      - The yard at Vesta is a convent. They have taken a vow of silence, and they rivet.
      - The Mother Superior lifts her welding mask, looks at your engine, and crosses herself. She chalks on a slate. “WHO HAS BEEN HITTING THIS?” Then she rubs it out, and puts, “THERE IS FORGIVENESS.”
      - if: past('tuba_scrubber')
        then: Two novices have found the tuba, and have had to be taken outside.
      - if: past('liner_engine')
        then: The engine hums a tango at her. One of her boots, a long way down, remembers it.
    things: {the slate: [paper], the engine: [machine, heavy], the poor box: [container]}
    options:
      - label: Confess everything
        like: [own up, tell the truth]
        sense: 1
        do:
          - It takes two hours, and she has to send for more chalk. For a penance, you clean the whole engine with a toothbrush. Then she presses an oily thumb to the casing, and it stops making a noise that you had thought was the universe.
          - leave: port_blessing
          - {hurt: 1, whom: crew}
          - log: Confessed to the nuns about the engine.
      - label: Blame the last owner
        like: [lie to the nun, deny it]
        roll: [mouth, heart]
        tags: lying
        success:
          - She looks at you with terrible pity, and gives you something out of the poor box for all that you have suffered.
          - {earn: 200, for: the poor box}
        fail:
          - She fits <who>'s shoe into the dent. The slate says “GO”, and then, after a struggle, “IN PEACE”.
          - {pay: 100, for: candles}
    ideas:
      - label: Join in the riveting
        like: [help the nuns, sing with them, pray, do some work]
        do:
          - It is in four parts, and is the nearest thing to music that they are allowed. You are given the bass line, and a day's wages.
          - {earn: 100, for: riveting}

  port_ceres:
    pool: port_gate
    when: gate == ceres
    title: Going, going
    at: airlock
    for: port_a
    text:
      - Everything on Ceres is sold by auction, including breakfast. The natives have no expressions, and keep their hands in special bags.
      - On the way back, <star> sneezes, and has bought a stuffed walrus for two hundred.
      - if: seen('port_auction')
        then:
          - port_b: It wasn't me this time. I was nowhere near a pillar.
      - A man with no expression has come up rather quickly, and is asking whether you would part with it.
    things: {the walrus: [creature, heavy], the gavel: [small], a handkerchief: [cloth]}
    options:
      - label: Run him up as far as he'll go
        like: [haggle, sell at a profit]
        roll: [eyes, mouth]
        tags: [bargaining, insight]
        risk: being left with a walrus
        success:
          - At five hundred, one of his eyelids moves. His family will never speak of it. He carries the walrus off on his back, and it chinks.
          - {earn: 300, for: a walrus}
          - log: Made 300 on a walrus.
        fail:
          - <star> sneezes again, and outbids him.
          - {pay: 250, for: a walrus}
          - leave: port_lot
          - log: We own a walrus.
      - label: Let him have it at cost
        like: [sell the walrus, give it to him]
        do: He thanks you, opens a flap in it, takes out something that lights up his face from below, and walks away. You try not to think about it, for years.
      - label: Keep it. He wants it too much
        like: [keep the walrus, refuse to sell]
        sense: 1
        do:
          - {pay: 200, for: a walrus}
          - You go over every inch of it, and find nothing but walrus. It goes in the hold, where it looks as if it is about to say something.
          - leave: port_lot
          - log: Bought a walrus, on a hunch.
    ideas:
      - label: Look inside the walrus
        like: [search the walrus, cut it open, shake it]
        stay: true
        do: The man says, without moving his lips, that it is not done to open a lot on the floor. All round the hall, hands are coming out of bags.

  port_hygiea:
    pool: port_gate
    when: gate == hygiea
    title: Matron
    at: airlock
    for: port_a
    text:
      - At Hygiea you are sprayed, and then the spray is sprayed. Rich people come here to be given less food.
      - A man in a dressing gown hisses at <star> from a laurel bush. He owns most of the Belt, and has had nothing for five weeks but a warm flannel. He will give three hundred for a fried-egg sandwich.
      - Matron is on the terrace, with binoculars.
    things: {the laurel: [plant], the frying pan: [weapon], the laundry basket: [container]}
    options:
      - label: Run the sandwich past Matron
        like: [smuggle the sandwich, feed him]
        roll: [legs, eyes]
        tags: [stealth, running]
        modifier: 1 if past('port_costumes') else 0
        success:
          - He eats it in the bush, with yolk running into his sleeve, and says that it is the only time he has ever been happy. He asks whom he should buy to get another.
          - {earn: 300, for: a sandwich}
          - log: Sold a sandwich for 300.
        fail:
          - Matron can smell an egg in a vacuum. <star> is kept in overnight, and irrigated.
          - hurt: 1
      - label: Tell Matron
        like: [report him, call the nurse]
        do:
          - She has the bush surrounded. In gratitude you are all given a mustard bath and a good talking-to, and come out feeling eleven years old.
          - heal: 9
          - log: Informed on a millionaire.
    ideas:
      - label: Offer Matron a sandwich
        like: [bribe matron, cook for the nurse]
        do:
          - She lowers the binoculars. “Brown sauce,” she says, without moving her face. After that you can bring in what you like.
          - {earn: 250, for: sandwiches}

  port_kirkwood:
    pool: port_gate
    when: gate == kirkwood
    title: The gap
    at: bridge
    text:
      - Kirkwood is a place in the Belt where there is nothing at all, and somebody has put a barrier across it.
      - The toll-keeper leans out of his hut. He has been alone for nine years with a book of riddles, and the page with the answers is gone. You can have your money back if you can give him number sixty.
      - “‘The more you take, the more you leave behind.’ I've tried everything. I've tried ‘soup’.”
    things: {the barrier: [door], the book of riddles: [paper], the hut: [furniture]}
    options:
      - label: “Footsteps”
        like: [footprints, steps]
        sense: 3
        do:
          - He goes very still. “Footsteps,” he says. He gives you the money, and shuts the book, and looks round the hut at the rest of his life. There wasn't a sixty-one.
          - {earn: 300, for: a riddle}
          - log: Answered the toll-keeper's last riddle. Rather wish we hadn't.
      - label: “Loans”
        like: [debt, money]
        do:
          - He says that it isn't that, but it's very sad, and lets you off half.
          - {earn: 150, for: a sad answer}
      - label: Say that you'll have to think about it
        like: [give up, say we don't know]
        do:
          - “It's a stinker, isn't it?” he says, shining with happiness. He gives you a jar of his own pickled onions, and for months afterwards you get postcards that say only “Ladders?”
          - biscuit: 2
          - log: Left the toll-keeper his riddle.
    ideas:
      - label: Give him a new riddle
        like: [ask him one back, tell him another riddle]
        do:
          - <who> gives him the one about the raven and the writing desk. It should see him out. He presses the toll back into your hands.
          - {earn: 300, for: a riddle}

  port_pallas:
    pool: port_gate
    when: gate == pallas
    title: Jury service
    at: airlock
    for: port_a
    text:
      - Pallas has forty courts and sixty inhabitants, so anybody who docks is a jury.
      - The case is a freighter's crew, four payments behind, who hid their ship from the lender under a tarpaulin. They plainly did it. They have brought the tarpaulin. One of them has a cocoa tin round her neck.
      - The lender pays the jury's expenses, on conviction. <star> has been made foreman.
    question: How do you find them?
    things: {the tarpaulin: [cloth], the gavel: [small], the water jug: [drink]}
    options:
      - label: Guilty
        like: [convict them, take the money]
        do:
          - {earn: 300, for: jury expenses}
          - The one with the tin nods, as if she would have done the same. It would have been easier if she had spat.
          - port_b: That's us, you know. That's us in a different hat.
          - set: port_b.grudge = star
          - {remember: <star> sold another crew for expenses., by: port_b}
          - {log: Found some people like us guilty., as: worst}
      - label: Not guilty, as there is no ship under it
        like: [acquit them, let them off]
        sense: 1
        do:
          - The judge points out that he can see the fins. <star> says that the jury can't. The other crew come round that night with all that they have, which is a day's work, and go over your ship like ants.
          - each: first(port_faults, 1)
            then: {set: it.broken = 0}
          - run: port_make_friends
          - {log: Perverted the course of justice. Recommend it., as: best}
    ideas:
      - label: Fail to agree
        like: [hung jury, argue for days, abstain]
        do:
          - You are locked in a hotel until you do. It takes nine days, with puddings, by which time somebody has moved the tarpaulin and what was under it.
          - heal: 9
