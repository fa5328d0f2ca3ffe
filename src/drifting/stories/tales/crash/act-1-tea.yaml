# Tea with the head of the village: the third phrase, a trap of manners, the terms of the Offer, and a first try at speaking.
scenes:
  teatime:
    title: Tea
    at: parlour
    text: {draw: husband}
    then: {next: second_cup}

  brought_down:
    pool: husband
    when: v_carry not in [taught, taught_next]
    cast: [ennit, chair, child]
    text:
      - <chair> has laid one place too many. The door bumps open, and <child> comes in with an old gentleman on her back. He is brown and hollow, like a seed pod, and has been dead for some years.
      - set: doer = n_child; deed = v_carry; done = n_dead
      - chair: <heard>.
      - find: piggyback
      - ennit: Her husband. We dry out beautifully. Lightweight, and folds for storage.
      - He is put next to <who>, and everybody waits.
    things: {the late husband: [remains, fragile], the teapot: [drink, container], the cake: [food]}
    options:
      - label: Make conversation with him
        like: [talk to the dead man, chat to him]
        roll: [mouth, heart]
        tags: charm
        success: [{who: Have you come far?}, <who> leaves the right gaps. After a while <chair> starts filling them in under her breath with what he would have said., {set: standing += 1; chair.trust += 1}]
        fail: [{who: You're looking well. Considering.}, {ennit: I have given that as “new improved”.}, It hasn't helped., {set: standing -= 1}]
      - label: Shake his hand
        like: [greet him, offer a handshake]
        roll: [fingers, heart]
        tags: nerve
        success: [It weighs no more than a paper bag. Somebody has kept the nails nice., {chair: Ahem.}, {ennit: That is the warm cough.}, {set: standing += 1}]
        fail: [<who> is left holding it., {child: <motto>.}, {ennit: Some assembly required.}, {set: standing -= 1}, {log: Shook hands with our host. Gave it back., as: worst}]
    ideas:
      - label: Pass him the cake
        like: [offer him cake, pour him tea, serve the dead man first]
        do: [<chair> cuts it up small for him. Nobody has thought to offer since the funeral., {set: standing += 1; chair.trust += 2}]

  window_seat:
    pool: husband
    when: v_sing not in [taught, taught_next]
    cast: [ennit, chair, child]
    text:
      - An old gentleman sits in <chair>'s window, brown and hollow as a gourd, and clearly dead. She lifts the sash. The wind gets into him, and he begins to sing, low and breathy, to <child>, who leans on his knee.
      - set: doer = n_dead; deed = v_sing; done = n_child
      - chair: <heard>.
      - find: draught
      - ennit: Her husband. We dry out, and give years of listening pleasure.
      - One of his notes has a buzz in it. <chair> winces each time it comes round.
    things: {the late husband: [remains, fragile], the window: [opening], the teapot: [drink, container]}
    options:
      - label: Find the buzz and stop it
        like: [fix the buzzing, look inside him]
        roll: [fingers, eyes]
        tags: [medicine, machines]
        success: [It is a wasp's nest the size of a walnut. The next note comes out clear and <chair> puts down her cup and sits with her eyes shut., {set: standing += 1; chair.trust += 2}]
        fail: [It is wasps., {ennit: Contains small parts.}, {hurt: 1}]
      - label: Listen as though it were perfect
        like: [listen politely, ignore the buzz]
        roll: [heart, skin]
        tags: [nerve, lying]
        success: [{who: What a lovely tone.}, {ennit: She says he never could sing when he was alive. She is very pleased.}, {set: standing += 1}]
        fail: [On the high note <who> gets the giggles. They go on for longer than the wind does., {set: standing -= 1}, {log: Laughed at a dead man's singing., as: worst}]
    ideas:
      - label: Sing along with him
        like: [harmonise, join in the song, hum along]
        do: [<who> takes the note with the buzz in it and covers it every time. <chair> silently moves the good biscuits nearer., {set: standing += 1; chair.trust += 1}]

  served_first:
    pool: husband
    when: v_eat not in [taught, taught_next]
    cast: [ennit, chair, child]
    text:
      - At the head of <chair>'s table sits her husband, in a bib. He is brown, hollow and some years dead. She dips a spoon in a bowl of fresh bog, and tips it into him. It can be heard going down.
      - set: doer = n_dead; deed = v_eat; done = n_bog
      - chair: <heard>.
      - find: spoonful
      - ennit: We dry out. One spoonful daily prevents cracking.
      - She wipes his chin. Then she holds the spoon out to her guests, and it isn't clear which of two things is meant.
    things: {the late husband: [remains, fragile], the spoon: [small], the bowl of bog: [food, container]}
    options:
      - label: Give him the next spoonful
        like: [feed him, spoon it into the husband]
        roll: [fingers, heart]
        tags: medicine
        success: [Not a drop is spilt. <chair> rubs her wrist. It is the first time in years that she has had both hands for her own tea., {set: standing += 1; chair.trust += 1}]
        fail: [It goes down the wrong way and comes out at his cuff., {chair: Ahem.}, {set: standing -= 1}]
      - label: Eat it
        like: [taste it, swallow the spoonful]
        roll: [skin, heart]
        tags: food
        success: [It tastes of pennies and rain., {ennit: "That is for the deceased. But what a compliment to the kitchen!"}, {set: standing += 1}]
        fail: [It is still moving., {ennit: For external use only.}, {child: <motto>.}, {hurt: 1}]
    ideas:
      - label: Ask what he was like
        like: [ask about her husband, how did he die, offer condolences]
        do: [She talks for ten minutes. <ennit> listens to all of it and searches the whole catalogue., {ennit: Hard-wearing. Warm.}, {set: chair.trust += 2; standing += 1}]

  second_cup:
    text:
      - if: past('town_heroes')
        then: [You have brought a jar of the grateful town's preserves. <absent chair> reads the label upside down and is impressed., {set: standing += 1}]
      - draw: etiquette
    then: {next: the_terms}

  ears:
    pool: etiquette
    cast: [ennit, chair, teacher]
    text:
      - The neighbours have been asked in to look at you, and are looking at the ceiling instead. <teacher> has put a cushion over a nephew's eyes.
      - who: Is something the matter?
      - teacher: No.
      - ennit: It is a delicate item. We also have ears. We keep ours in Nightwear.
    things: {the tea cosy: [cloth], a cushion: [cloth], the doilies: [cloth, small]}
    options:
      - label: Put on the tea cosy
        like: [cover our ears, wear a hat]
        do:
          - The room breathes out. More cosies are sent for. You will be wearing them for the rest of your stay, and can hear about half of what goes on.
          - set: hats = 1; standing += 2
          - edge: -2
          - log: Ears indecent. Have issued tea cosies.
      - label: Explain that yours are only for hearing
        like: [explain our ears, say that ears are harmless]
        roll: [mouth, brain]
        tags: [science, medicine]
        success: [{ennit: "They say, how sad for you, and is that why you travel."}, You are pressed to more cake., {set: standing += 1}]
        fail: [<who> makes the mistake of waggling one. An aunt has to be taken out into the air., {set: standing -= 1}]
    ideas:
      - label: Ask to see theirs
        like: [where are your ears, show me your ears, what do you use them for]
        do: [{teacher: No!}, "But somebody at the back writes something down, and later you find it in your pocket. It is an address.", {set: standing -= 1; betrothed = 1}]

  last_bun:
    pool: etiquette
    cast: [ennit, chair, trader]
    text:
      - One bun is left. <chair> offers it along your side of the table. It is grey, and has a bloom on it like an old plum.
      - ennit: This is the Last Bun. It has been offered at every tea for ninety years. An heirloom to treasure.
      - who: So I say no?
      - ennit: Three times. But you must seem to want it.
      - trader: One.
    things: {the Last Bun: [food, small], the plate: [fragile], the teapot: [drink, container]}
    options:
      - label: Refuse it, yearningly
        like: [decline the bun, say no thank you]
        roll: [mouth, heart]
        tags: [lying, charm]
        success: [{trader: Two. Three!}, At the third refusal <who> lets a lip tremble. Old people say afterwards that they never saw the Bun better declined., {set: standing += 2}, {log: Did not eat a bun. A triumph., as: best}]
        fail: [{trader: Two. Four?}, <who> refuses once too often. It amounts to saying that the Bun looks stale., {set: standing -= 1}]
      - label: Offer it to the late husband
        like: [give the bun to the dead man, pass it on]
        roll: [brain, eyes]
        tags: [insight, bargaining]
        success: [He declines it three times without moving a muscle. It is a new move and will be named after <who>., {set: standing += 1; chair.trust += 1}]
        fail: [It rolls down inside him. Getting it back takes tongs and most of the evening., {delay: 2}]
      - label: Say what it needs is a little nutmeg
        like: [comment on the recipe, suggest a spice]
        needs: food
        do: [<chair> has thought so for sixty years and never dared say. She presses <who>'s foot under the table., {set: standing += 1; chair.trust += 2}]
    ideas:
      - label: Eat the Last Bun
        like: [eat it, take the bun, accept the bun]
        do:
          - It takes some time. In the silence afterwards somebody starts to laugh, and is hushed. It was <chair>.
          - ennit: Discontinued.
          - set: standing -= 2; chair.trust += 2
          - {log: Ate the village's heritage. Dry., as: worst}

  pass_the_eel:
    pool: etiquette
    cast: [ennit, chair, smith]
    text:
      - A jellied eel is going round the table. <who> takes it from the left and hands it to <smith>, tail first. Every spoon stops.
      - smith: Ding-dong! Ding-dong!
      - ennit: What a lovely surprise. Will it be a spring wedding? We have a full range of linens.
      - who: I was passing the eel.
      - ennit: Tail first, customer. In front of her mother.
    things: {the eel: [food], the spoons: [small], the tablecloth: [cloth]}
    options:
      - label: Go along with it for now
        like: [accept the engagement, play along]
        do: [<smith> measures <who>'s finger with callipers. As family you are entitled to a jack and it is under the ship within the hour., {set: betrothed = 1; shipshape += 1; smith.trust += 2}, {log: Passed an eel. Am engaged.}]
      - label: Get the eel back, head first
        like: [take the eel back, undo the proposal]
        roll: [fingers, legs]
        tags: [stealth, running]
        success: [It is done in one turn of the wrist. That is a graceful release with both parties too good for each other., {smith: Phew.}, {set: standing += 1}]
        fail: [It goes by way of her mother. <who> is now engaged to both., {set: betrothed = 1; standing -= 1}]
      - label: Plead a prior contract
        like: [say I am already taken, show the mortgage]
        needs: [paperwork, lying, bargaining]
        do: [<who> shows the ship's mortgage. <ennit> reads out the part about “until discharged by death” and everyone is very moved., {set: standing += 1}]
    ideas:
      - label: Pass the eel to everybody
        like: [propose to everyone, hand the eel round tail first, marry them all]
        do: [By the time it gets back the whole table is engaged and it has become a sort of club., {set: standing += 1; smith.trust += 1}]

  the_terms:
    title: The Terms
    cast: [ennit, chair]
    text:
      - one_of:
          - - who: <ennit>, why won't <chair> help us?
            - ennit: She cannot go first. It would put you in debt. You must make an Offer, of the thing we most want.
            - who: Which is?
            - ennit: Oh, we could never ask. And it must be in Best, which I may not explain. You have heard three samples.
          - - Over the washing-up, <ennit> lowers its voice.
            - ennit: Here is how to order. Guess what <away> is longing for. Offer it, in Best. Receive one crane, absolutely free.
            - who: Couldn't you give us a hint? Or a dictionary?
            - ennit: That would be Asking. I would have to go and live in the hills.
          - - who: Just tell us what <chair> wants.
            - ennit: She wants nothing! A host who asked a guest for something would die. My uncle asked one for the salt.
            - who: And he died?
            - ennit: Eventually. No, you must Offer, unprompted, in Best. That is the short language, for things that matter. It does not come with instructions.
      - find: terms
      - goal: Work out what the village longs for, and how to offer it in three words of Best.
      - draw: practice
    then: {next: first_night}

  bedtime:
    pool: practice
    when: not seen('brought_down')
    cast: [ennit, chair, child]
    text:
      - It is the dead man's bedtime. <child> has backed up to his chair and is crouching, ready to take him upstairs. But it's a guest's privilege to announce it.
      - ennit: Try before you buy! Whatever is said in Best, we do.
      - set: doer = n_child; deed = v_carry; done = n_dead; right_line = heard
      - run: other_ways
    question: What do you say?
    things: {the late husband: [remains, fragile], the stairs: [furniture]}
    options:
      - each: lines
        label: “<cap it>.”
        sense: 4 if it == right_line else 0
        do:
          - run: spoken
          - cases:
              it == right_line: [Up he goes with his feet knocking on each stair. <chair> looks at <who> as if the cat had done a sum., {child: <motto>!}]
              it == backward_line: [There is a pause. Then <child> is lifted on to the old gentleman's shoulders and everybody waits for him to start. He creaks., {ennit: Maximum load exceeded.}]
              else: [<chair> goes white to the tips of her frill. She fetches the mustard. <child> has got as far as tucking in a napkin before <ennit> can plead a misprint.]
          - find: party_piece
    ideas:
      - &dumb
        label: Plead a sore throat
        like: [say nothing, stay silent, refuse to speak, mime it]
        do: [<who> points down a throat and croaks. It is accepted and treated on the spot with something live., {hurt: 1}]

  recital:
    pool: practice
    cast: [ennit, chair, child]
    text:
      - <child> has been stood on a stool in front of the dead man, with her hands behind her. She has learnt a song for him, and has taken the breath. She can't let it out until a guest announces the item.
      - ennit: A free home trial! Whatever is said in Best, we do. Please hurry, she is changing colour.
      - set: doer = n_child; deed = v_sing; done = n_dead; right_line = heard
      - run: other_ways
    question: What do you say?
    things: {the stool: [furniture], the late husband: [remains, fragile]}
    options:
      - each: lines
        label: “<cap it>.”
        sense: 4 if it == right_line else 0
        do:
          - run: spoken
          - cases:
              it == right_line: [It is about a frog and has actions. In the last verse she has worked in some new material., {child: "<motto>! <motto>!"}]
              it == backward_line: [<child> is taken down and the old gentleman is stood on the stool. The wind has dropped. You all look at him for forty minutes., {ennit: Batteries not included.}]
              else: [<child> lets out the breath and looks at <chair>. <chair> shuts her eyes and passes her a fork. It is stopped at the first button.]
          - find: party_piece
    ideas: [*dumb]

  pudding:
    pool: practice
    cast: [ennit, chair, child]
    text:
      - For afters, <child> is given a dish of warm bog with a cherry on it. She has her spoon up, and is trembling. A guest has to say that she may begin.
      - ennit: Why not try a sample? Whatever is said in Best, we do. No obligation, except for us.
      - set: doer = n_child; deed = v_eat; done = n_bog; right_line = heard
      - run: other_ways
    question: What do you say?
    things: {the dish of bog: [food, container], the cherry: [food, small]}
    options:
      - each: lines
        label: “<cap it>.”
        sense: 4 if it == right_line else 0
        do:
          - run: spoken
          - cases:
              it == right_line: [It is gone in four strokes. She saves the cherry and puts it in <who>'s pocket for later., {ennit: Customer has a slight accent of the grave. Otherwise perfect.}]
              it == backward_line: [<child> sighs and puts the cherry on her own head. She is carried outside. There is a gulp and later on a bath., {child: <motto>.}]
              else: [She stares at <who>. Then she puts down the spoon and sings to her pudding until it is cold., {ennit: Serving suggestion only.}]
          - find: party_piece
    ideas: [*dumb]

  first_night:
    at: galley
    text:
      - one_of:
          - You are walked home by lantern. <ship> has settled by the stern, and supper has to be eaten uphill. Nothing can be done until it's light.
          - A bed is offered in <away>, but it has somebody's late aunt in it. You go back to the wreck, where the lower portholes now look out on roots.
          - Night comes down on <away>, and the frogs start. Back aboard, you wedge the kettle level and hang your socks on the throttle.
      - if: past('steward_aboard')
        then: Tolliver has laid the table at an angle to match, and regrets that the lower deck is not at its best.
      - if: past('duct_beast')
        then: The beast has moved up to the highest duct, and taken its blanket.
      - log: <Asked <away> for help. Was given tea|They have a crane. We are not to mention it|Met <chair>, and her husband, who is dead but gets about>.
      - delay: 7
      - interlude: 1
      - privately: first_secret
      - next: second_day

routines:
  # With the right phrase set, this deals it among the same one backwards and one with the wrong verb.
  other_ways:
    - set: taught = deed; deed = v_sing if deed == v_eat else v_eat; odd_line = heard; deed = taught
    - set: flipped = not flipped; backward_line = heard; flipped = not flipped
    - set: lines = shuffled([right_line, backward_line, odd_line])
  spoken:
    - who: <it>.
    - cases:
        it == right_line:
          - set: standing += 1
          - {log: Said something in Best. It was what I meant., as: best}
        it == backward_line:
          - set: taught = doer; doer = done; done = taught
          - {log: Said something in Best. Had it back to front., as: worst}
        else:
          - set: deed = v_sing if deed == v_eat else v_eat; standing -= 1
          - {log: Said something in Best. Have been asked not to., as: worst}
