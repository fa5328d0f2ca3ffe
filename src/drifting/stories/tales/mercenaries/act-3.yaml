# Act three: the last night, the town's mind, the plan, and the tally at noon.
scenes:
  last_night:
    text:
      goal: Get the trunk before the train takes it.
    then:
      - cases:
          blow == 'shot' and lad.alive:
            next: bedside
          blow == 'shot':
            next: wake
          blow == 'seized':
            next: night_shift
          else:
            next: last_cup
      - draw: meeting
      - next: the_plan

  bedside:
    title: The Night Before
    at: parlour
    cast: [lad, widow]
    backdrop: sickbay
    text:
      - <lad> has been put to bed in a display model, with the lid off. <widow> is beside him, not knitting.
      - lad: Boss? In the books they say it's just a crease, and get back on the horse.
      - who: How is it really?
      - lad: I was sick on the doctor. I don't think that I want to be an outlaw. Is that all right?
      - if: tied('hero')
        then: It is <tied('hero')> that he is looking at.
    things: {the coffin: [furniture, container], the bullet: [small], the comic: [paper]}
    options:
      - label: Tell him that you never wanted to be
        like: [tell him the truth, say we are not real outlaws]
        do:
          - He thinks it over, and asks what you did want. It takes a while to remember. <widow> hears it all, and in the morning so does the street.
          - set: town += 1
      - label: Tell him that the gang needs him
        like: [encourage him, tell him to get well]
        do:
          - He gets his chin up, and draws you every drain in town on the back of a temperature chart. <widow> doesn't say good night.
          - set: town -= 1; hand += 1
    ideas:
      - label: Read him the comic
        like: [read to him, tell him a story, stay until he sleeps]
        do:
          - <who> does the horse. He is asleep before the ambush, and <widow> says to go on, she wants to know how it comes out.
          - set: town += 1
          - heal: 1

  wake:
    title: The Night Before
    at: porch
    cast: [widow]
    backdrop: town
    text:
      - They have laid the boy out in the front room, in his school shirt. <widow> has had her chair turned to face the street.
      - widow: I sent for you. I've been through it and through it, and that's where it starts. I should have let them keep everything.
      - She has his hat on her knee, on top of Arthur. It has a paper star on it.
      - widow: I've told Arthur to look out for him. He's no good with children.
      - if: tied('hero')
        then: <tied('hero')> has got as far as the gate, and can't come any further.
    things: {the hat: [cloth], the paper star: [paper, small], the egg timer: [fragile, small]}
    options:
      - label: Offer to call the job off
        like: [offer to give up, cancel the plan]
        do:
          - widow: You will not. It's been paid for.
          - She has the front door propped open, so that everybody going by can see in.
          - set: town += 2
      - label: Ask if you may wear the star
        like: [ask for his badge, wear the star]
        do:
          - She unpins it herself. It takes her a long time, and nobody helps.
          - edge: 3
    ideas:
      - label: Sit up with her
        like: [stay with her, say nothing, hold her hand, keep vigil]
        do:
          - About four she says that he never did learn to spell “necessary”. That is all the conversation there is.
          - set: town += 2

  night_shift:
    title: The Night Before
    at: pumps
    cast: [widow]
    backdrop: engine
    text:
      - They stop the treadmill for an hour at midnight, to oil it. <widow> is sitting on the bottom step with her stockings rolled down. You try not to look at her feet.
      - widow: It's the first time that I've been for a walk since March. I don't see what people get out of it.
      - if: shamed
        then: She has the jam jar with her. She has tried turning it over, but it isn't the same.
      - if: tied('likeness')
        then: She calls <tied('likeness')> Arthur, twice, and doesn't notice.
      - widow: If I'm not about tomorrow, it's four hundred and six shares. Don't let the Pococks say that they're two households.
    things: {the basin: [container], the treadmill: [machine, heavy], the oil can: [small, flammable]}
    options:
      - label: Bathe her feet
        like: [wash her feet, look after her]
        do:
          - She says that it's a liberty. Thirty debtors watch you do it, and pass a message down the line to their families.
          - set: town += 2
      - label: Ask what she has overheard up here
        like: [ask what she heard, ask for gossip]
        roll: [brain, eyes]
        tags: [insight]
        success:
          - The guards talk in front of her, as they would in front of a chair. She has tomorrow's whole rota.
          - set: hand += 1
        fail: She starts to tell you, and falls asleep in the middle of a name. You haven't the heart.
    ideas:
      - label: Carry her out
        like: [rescue her, break her out, take her home, smuggle her away]
        do:
          - widow: And have them put my miles on these lads? You'll fetch me at five past twelve, through the front.
          - The lads have heard that.
          - set: town += 2

  last_cup:
    title: The Night Before
    at: porch
    cast: [widow]
    backdrop: town
    text:
      - <widow> has one cup of water left, and has made tea with it. She has put out a thimble for each of you. Down the row, a child has been asking for a drink for some time, quite politely.
      - widow: I came here in the first truck. There was a string on the ground where the street was to be. Arthur said, it'll be nice when it's finished.
      - She looks at it.
      - widow: They're saying that we should hand you in. I said I'd not had my money's worth.
      - if: tied('likeness')
        then: She gives <tied('likeness')> the thimble with the chip, which was his.
    things: {the teacup: [drink, fragile], the thimbles: [small], the water butt: [container]}
    options:
      - label: Take your share down the row
        like: [give the water to the child, share my tea]
        do:
          - It is a ridiculous amount. The child's mother looks at the thimbles, and at you, and goes to have a word with her husband about tomorrow.
          - set: town += 2
      - label: Ask where the first truck got its water
        like: [ask about a well, find water]
        roll: [brain, eyes]
        tags: [searching, science]
        time: 120
        success:
          - She has to think back sixty years. It is under the bandstand, and it still works. It tastes of iron, and they queue until dawn.
          - set: town += 3
        fail:
          - She is certain that it was by a rock. You dig by eleven rocks.
          - edge: -2
    ideas:
      - label: Drink it, and say it's a good cup
        like: [drink the tea, thank her, toast arthur]
        do:
          - widow: It's not. But it's manners.
          - She tells you which of the bailiffs she used to bath.
          - edge: 3

  meeting_hall:
    pool: meeting
    title: The Town
    at: saloon
    cast: [agent]
    backdrop: bar
    text:
      - The town has called a meeting, and the company has kindly offered to chair it.
      - agent: Nobody's asking you to do anything tomorrow. Just stay indoors! And everyone who does will be entered in a draw for a ham.
      - There is a murmur. It is a big ham. Somebody at the back says that you seem nice people, but you have a ship, and they have to live here.
      - if: past('band_friends')
        then:
          - The man beside him has a cousin in a certain colliery band, and says that you don't leave people. It goes along the row.
          - set: town += 1
    things: {the ham: [food], the raffle drum: [container], the platform: [furniture]}
    options:
      - label: Get up and make a speech
        like: [address the town, rally them]
        roll: [mouth, heart]
        tags: [charm, authority]
        success:
          - <who> has nothing prepared, and just reads out what each of them paid in. By the letter D they have stopped looking at the ham.
          - set: town += 2
        fail:
          - <who> tells them that they have nothing to lose. Several people list things.
          - set: town -= 1
      - label: Put the ship's keys on the table
        like: [promise not to leave]
        do:
          - who: Now we have to live here too.
          - An old driller picks them up, and hangs them round his neck. If tomorrow goes badly you will have no way to run.
          - set: town += 2; keys_given = 1
    ideas:
      - label: Look in the raffle drum
        like: [check the tickets, the draw is rigged, tip out the drum, steal the ham]
        do:
          - Every ticket says Lovell. The ham, when it is dropped, rings.
          - set: town += 2

  meeting_doors:
    pool: meeting
    title: The Town
    at: street
    backdrop: town
    text:
      - You go from door to door, asking who will stand with you. The blacksmith has a bad back. The baker would, but for the dough. At number twelve a man's voice says that he is out.
      - other: That's the whole north side.
      - At the last house a very small old man is already waiting on the step, in his wedding suit, with a coal shovel. He is blind, and has been facing the wrong way for an hour.
      - if: past('band_friends')
        then:
          - He once played the cornet with a band that you know, and they have written to him about you.
          - set: town += 1
    things: {the shovel: [weapon], the door knocker: [small], the lamp post: [light]}
    options:
      - label: Swear him in, and march him up the street
        like: [recruit the old man, parade him through town]
        roll: [heart, legs]
        tags: [authority]
        success:
          - You go at his pace, past every one of those doors, with the shovel ringing on the stones. Behind you, bolts begin to slide.
          - set: town += 2
        fail:
          - He lays out <who> at the first corner, having heard something, and has to be taken home.
          - hurt: 1
      - label: Thank him, and send him to bed
        like: [send him home, turn him down]
        do:
          - He says that he understands. He gives you the shovel, and tells you where a bailiff's ankle is weakest.
          - edge: 3
    ideas:
      - label: Tell each house that the others are coming
        like: [lie that everyone else agreed, say the neighbours said yes, shame them, bluff]
        do:
          - It is a lie at the first four houses.
          - set: town += 2

  meeting_wives:
    pool: meeting
    title: The Town
    at: canteen
    backdrop: bar
    text:
      - A note brings you to the canteen after hours. Forty women are peeling turnips in the dark. The men have held a meeting, and decided to do nothing; this is the real one.
      - The cook wants to know one thing. If you get that trunk, who has it?
      - if: past('salvage_claim')
        then: She has heard from a salvage dealer that you don't pay what you owe.
      - if: past('pirate_grudge')
        then: She has also heard what you did to Captain Marrable, and would like that told again afterwards.
    things: {the turnips: [food], the peelers: [small, weapon], the urn: [container, drink]}
    options:
      - label: Swear that it will be shared out on the spot
        like: [promise them the money, promise to hand it out]
        do:
          - who: In the street. Before anybody gets a receipt.
          - The peeling stops. It is a promise, and forty people have it word for word.
          - set: town += 2; promised = 1
      - label: Say that it must go through the law
        like: [insist on the courts, do it legally]
        roll: [mouth, brain]
        tags: [paperwork, authority]
        success:
          - They don't like it, but they have been lied to by experts, and know that this was the other thing. The toast girl gives you a carbon that she has been keeping.
          - set: proof += 1; town += 1
        fail:
          - The cook's mother went through the law. They are expecting a decision any year now.
          - set: town -= 1
    ideas:
      - label: Pick up a peeler
        like: [help peel, peel turnips, sit down and help]
        do:
          - Nobody says anything for two sacks. Then the cook says that you take too much off, and asks what time you want them.
          - set: town += 2

  the_plan:
    title: The Plan
    at: galley
    text:
      - if: left >= 570
        then:
          - one_of:
              - There is enough of the night left to sleep in, and to everybody's surprise you do.
              - You are in your bunks by two, and know nothing more until the hooter.
              - You get a few hours' sleep, with your boots on.
          - heal: 2
        else:
          - one_of:
              - It has all taken too long. There is no night left to sleep in, and you will be a little slow at noon.
              - You lie down just in time to get up. Everything today is going to be slightly harder.
          - set: weary = 1
      - one_of:
          - - It is getting light. The trunk will be wheeled from Head Office to the station, down the whole length of Main Street, and put in the guard's van.
            - who: So we take it in the street, or we take it off the train.
            - other: Or we go along with it. There's a coffin on most trains.
          - - Friday. You have a timetable, a map drawn on a tea towel, and the undertaker's price list.
            - who: Three ways, and I hate them all.
            - third: Which has the most sitting down?
          - - Across the flats they are already rolling out a bit of carpet at the station, for the trunk.
            - other: Whatever we do, he'll be there. With the gloves.
            - who: At least we get to pick where.
      - if: past('liner_engine')
        then: The drive coil is humming a slow waltz, which doesn't help.
      - if: past('living_hull')
        then: The hull has put out a tendril in the night, and is trying the clamp with it.
      - if: past('no_bridge_door')
        then: A draught from where the bridge door used to be keeps blowing the plan off the table.
    things: {the timetable: [paper], the map: [paper, cloth], the price list: [paper]}
    options:
      - label: ['Meet them in the street, with the town behind you', Have it out in Main Street, 'Stand in the road, and hope for company']
        time: 0
        sense: 0 if town >= 9 else -2
        like: [showdown, duel]
        do:
          set: plan = 'street'
      - label: [Rob the train as it leaves, 'Let them load it, and rob the train', Take it off the moving train]
        time: 0
        like: [train robbery]
        do:
          set: plan = 'train'
      - label: ["Die, and go in the guard's van as freight", Stage your own funeral, 'Travel with the trunk, in coffins']
        time: 0
        like: [fake our deaths, hide in coffins]
        do:
          set: plan = 'funeral'
    ideas:
      - label: Just fly away
        like: [leave town, take off, give up, run away]
        stay: true
        once: true
        time: 0
        do: There is still a clamp on the ship. There is also a jar of jam on the step, in advance.
    then:
      next: noon

  caught_short:
    text:
      - There is no time for anything clever. You walk out into the street as you are.
      - set: plan = 'street'; weary = 1
      - if: surety
        then:
          set: surety.away = ''
    then:
      next: noon

  noon:
    title: Friday
    at: street
    backdrop: town
    text:
      - secretly:
          delay: left
      - reveal: hand
      - cases:
          right and fate == 'used':
            - <absent agent> has believed his last tip. Half his bailiffs are in the sewers, waiting for you.
            - set: hand += 1
          right:
            one_of:
              - For once, Head Office has no idea what you are going to do.
              - No one has been to the back door of Head Office this morning, and they keep looking out for somebody.
              - The company's telephone has not rung. The bailiffs have been spread thin, to cover everything.
          named: You have told the plan to nobody but the three friends whom you trust.
      - if: right
        then:
          set: hand += 2
      - cases:
          town_behind_you:
            - one_of:
                - Every blind on Main Street is up.
                - All over town, people have found jobs that need doing out of doors, with shovels.
                - The day shift has not gone down. It is standing about in the side streets, with its hands in its pockets.
            - set: hand += 1
          town <= 6: The street is empty, and somebody has taken in the horse trough.
      - if: rattled
        then:
          one_of:
            - You have drawn attention to yourselves this week, and there are extra men round the trunk.
            - Head Office has had complaints about you since before the burglary, and has doubled the guard.
            - You could have been quieter this week. The bailiffs have all been given your description.
      - if: past('secret_cargo')
        then: The bailiffs searched your hold at dawn, found what the computer had been keeping there, and put everything back very carefully.
      - run: private_debts
      - cases:
          outcome('boarders') not in ['', 'unfinished']: After the pirates, it is almost restful to be up against people with an office.
          outcome('hunt') not in ['', 'unfinished']: You have had something in your own walls this week, and it has rather spoilt you for being scared of bailiffs.
          outcome('air') not in ['', 'unfinished']: After that business with the ship's air, you take a good deep breath while it's free.
    then:
      cases:
        plan == 'street':
          next: street_walk
        plan == 'train':
          next: train_catch
        else:
          next: funeral_viewing

  the_grass_again:
    text:
      - cases:
          plan == 'street': Somebody blows a whistle, and the bailiffs start forward, tapping their coshes.
          plan == 'train': The train slows for the crossing at the end of town, where the bailiffs are waiting to get on. You are on the outside of it, in plain view.
          else: Halfway to the station, the bailiffs stop the hearse. One has a crowbar. You watch through the knotholes.
      - cases:
          named and not right:
            next: sold_again
          fate == 'forgiven' and grass.trust >= 2:
            next: amends
          else:
            - run: a_friend_helps
            - if: plan == 'funeral'
              then: The undertaker mentions what you died of. The crowbar is put away, and the hearse goes on.
    then:
      next: the_pinch

  sold_again:
    cast: [grass, agent]
    text:
      - They knew just where to look. <agent> is there, beaming, and a little behind him, looking at the ground, is <grass>.
      - cases:
          grass == publican:
            publican: It's Denny, duck. They'll let him off the wheel. I stood there while you went for the wrong one, and I never said a word.
          grass == parson:
            parson: It's forty beds. I did the sum, and you were fewer. I prayed that you'd guess, you know. To all of them.
          grass == pawnbroker:
            pawnbroker: It's a ticket to Manchester. I have until the spring. I did think that you would work it out; I was hardly any good at it.
          else:
            teacher: If you win, they will shut off the air, as they did before. You had all the facts. I am very disappointed in us both.
      - log: It was <grass> all along.
        as: worst
      - if: grass.trust >= 2
        then:
          - Then <grass> looks up at you, and remembers something, and treads with full weight on <agent>'s foot. He had been about to give the signal.
          - set: hand += 1
        else: <agent> calls the bailiffs off. He says that he has somebody special waiting to meet you.

  amends:
    cast: [grass]
    text:
      - cases:
          grass == publican:
            - A barrel comes out of nowhere and takes four bailiffs at the knee. <publican> is behind it, with her sleeves rolled.
            - publican: That one's on the house!
          grass == parson:
            - <parson> walks into the middle of the bailiffs with his eyes shut, and begins a funeral service. They have been well brought up, and take off their hats.
            - parson: Run, please. It's only a short one.
          grass == pawnbroker:
            - A very old man in a mackintosh has turned the railway's own hose on the bailiffs. A good deal of it is coming back down on him.
            - pawnbroker: Heavy at times! Heavy at times!
          else:
            - <teacher> steps out in front of the bailiffs, and tells them to put those things down and sit cross-legged. Five of them do.
            - teacher: Go on. I shan't be able to do it twice.
      - set: hand += 1
      - log: Forgave <grass>, and was glad of it by noon.
        as: best

  the_pinch:
    then:
      cases:
        plan == 'street':
          next: street_draw
        plan == 'train':
          next: train_roof
        else:
          next: funeral_van

  # A crew that named the right friend, and is one step short of the last throw, may buy that step.
  the_last_throw:
    then:
      if: right and hand == enough - 2
      then:
        next: buying_time
      else:
        next: now_or_never

  buying_time:
    text:
      - cases:
          plan == 'street': The bailiffs are closing round the trunk again, coshes out. They would leave it for a minute if they had somebody to hit.
          plan == 'train': Six bailiffs are coming along the corridor to the van. It is one person wide, and the door at this end has no lock.
          else: The bailiffs have begun opening the coffins, starting at the far end. They would stop looking if they found somebody.
      - It would have to be one of you, and they are paid by the bruise.
    things: {the coshes: [weapon], the trunk: [container, heavy]}
    options:
      - label: Take the beating, to buy a minute
        like: [draw them off, let them hit me, hold them up, be the decoy]
        time: 0
        sense: 10
        do:
          - <who> goes to meet them, and makes it last. By the end they are too tired to chase anybody, and <who> can still more or less walk.
          - hurt: 4
          - set: hand += 1
          - log: <who> bought us a minute, and paid in teeth.
      - label: Keep together, and take what comes
        like: [stay together, nobody goes, give up]
        time: 0
        do: Nobody is left behind. It is about all that can be said for it.
    then:
      next: now_or_never

  now_or_never:
    text:
      if: hand < enough - 1
      then:
        cases:
          plan == 'street': Then the train is in, and forty constables are getting down from it, and you have nothing left to try.
          plan == 'train': The van is full of bailiffs, and has been all along. You leave it at speed, and limp back down the line to town, where forty constables have been looking for you.
          else: It has all taken a minute too long. The van door rolls back on forty constables, and you run for it, in your shrouds.
    then:
      cases:
        hand < enough - 1:
          draw: beaten
        plan == 'street':
          next: street_troops
        plan == 'train':
          next: train_coupling
        else:
          next: funeral_rising

  the_tally:
    text:
      if: fumbled and hand >= enough
      then:
        cases:
          plan == 'street': The sergeant raises his arm. But his men have been looking at the bailiffs, and at the faces in the windows, and counting. One of them says that it has gone twelve, and they're on their dinner.
          plan == 'train': An hour later something comes down the line, very slowly. It is the guard's van, with the railwaymen walking behind it. They saw how close you came, and have found a fault in it that can only be mended here.
          else: The constables have the trunk for about a minute. Then the mourners reach them, four hundred strong, blind with grief and treading on feet. When they have gone by, the sergeant is holding a flag.
    then:
      cases:
        hand >= enough:
          draw: spoils
        right and fumbled and not seen('buying_time') and not seen('holding_on'):
          next: holding_on
        else:
          draw: beaten

  # A crew that named the right friend, and has bought nothing yet, does not lose on one throw.
  holding_on:
    text:
      - The trunk is as good as gone, and the constables are telling everybody to go home. Nobody has moved yet. If one of you stood in front of those truncheons, and stayed standing, people might make up their minds.
    things: {the truncheons: [weapon]}
    options:
      - label: Stand there, and go on standing
        like: [stand my ground, face the constables, refuse to move, take the beating]
        roll: [skin, heart]
        tags: [nerve, strength]
        modifier: noon_odds - 2
        time: 0
        sense: 10
        do: {hurt: 3}
        success:
          - <who> is knocked down four times, and gets up five. By then nobody in the crowd is looking at their boots.
          - set: hand = enough
          - log: <who> would not stay down.
        fail: <who> gets up twice. The third time takes too long, and the mothers start taking the children in.
      - label: Back away, and keep your teeth
        like: [give up, let them have it, run]
        time: 0
        do: Somebody who was about to step forward thinks better of it.
    then:
      next: the_tally

routines:
  private_debts:
    - each: first([c for c in crew if c.bribed])
      then:
        - <it> has a pardon in one boot, and paid for it at dawn, with a chalk mark on a door. There are more bailiffs on your side of town than there should be.
        - set: hand -= 1
    - each: first([c for c in crew if c.cowed])
      then:
        - <it> is keeping well to the back, and won't say why.
        - edge: -2
    - each: first([c for c in crew if c.exhibit])
      then:
        - <it> stops at the lock-up, and puts something flat through the marshal's letter box.
        - set: proof += 1
    - each: first([c for c in crew if c.word])
      then:
        - <it> has left all your bullets on the marshal's step, as promised. It is the first that anyone else has heard of it.
        - set: oke.trust += 2

  a_friend_helps:
    - each: first(shuffled(loyal))
      then:
        - cases:
            it == publican: <absent publican> has sent the bailiffs a free barrel, and it is beginning to tell.
            it == parson: Back at the chapel, <absent parson> starts ringing for all nine faiths at once. Nobody can hear an order.
            it == pawnbroker: Half the bailiffs' guns were in pawn until this morning, and <absent pawnbroker> has kept the springs.
            else: <absent teacher> has had a word with the bailiffs, most of whom she taught. They are finding it hard to look fierce.
        - edge: 2
