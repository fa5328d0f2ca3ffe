# Act one: making a scrubber, finding it a tuba, and getting a band to breathe less.
scenes:
  plant_lime:
    title: Rule nineteen
    pool: plant
    at: engine
    cast: [juno, sec]
    text:
      - juno: You could manage with a bit of lime, couldn't you, pet? Just to take the taste away. Ask them if they've any lime.
      - The only lime aboard is the whitening on the band's ceremonial belts. <sec>, their secretary, has the tin, and it is not to be opened before Saturday.
      - sec: Rule nineteen. I don't make the rules. Well, I made that one.
    things: {the tin of whitening: [container, small], the rule book: [paper], the belts: [cloth]}
    options:
      - label: Find a loophole in the rule book
        like: [read the rules, argue with the rule]
        roll: [brain, eyes]
        tags: [paperwork, searching]
        success:
          - who: Rule six. ‘Saturday’ shall include any day on which the band may die.
          - sec: I had forgotten that. It was after the coach trip.
          - set: short -= 10; sec.trust += 1
        fail:
          - <who> finds only a rule against reading the rule book. You make do with scraping the belts.
          - set: short -= 5; sec.trust -= 1
      - label: Take the tin off him
        like: [grab the tin, take the lime by force]
        roll: [arms, fingers]
        tags: [strength, fighting]
        success:
          - He is attached to it for a surprising distance.
          - sec: This will be minuted!
          - set: short -= 10; sec.trust -= 2
        fail:
          - The lid gives first. When the air clears there is a statue of <sec>, with a statue of <who> next to it, and no lime.
      - label: Roast the galley's eggshells
        like: [make lime from eggshells, cook some eggs]
        needs: [science, food]
        sense: 3
        do:
          - Forty eggs later you have quicklime, and an omelette the size of a door.
          - juno: There's one of them with a brain, pet. Who knew?
          - set: short -= 10
          - heal: 1
    ideas:
      - label: Tell him that it is Saturday
        like: [say it's saturday, change the calendar, cross the date line]
        do:
          - who: We crossed the date line at the last gate.
          - sec: Then we're late!
          - He has the lid off in a second.
          - set: short -= 10

  plant_fan:
    title: The last fan
    pool: plant
    at: engine
    cast: [juno]
    text:
      - One fan in the air plant is still whole, but it has jammed with its blades wound tight. Whoever frees it will have an arm inside when it starts.
      - juno: She won't mean it. Tell them you won't mean it, my love. You're just frightened.
      - The fan ticks. There is half a spanner on the floor, cut very cleanly.
    things: {the fan: [machine, dangerous], half a spanner: [small], the belt drive: [machine]}
    options:
      - label: Reach in, and be quick
        like: [unjam the fan by hand, put my arm in]
        roll: [fingers, legs]
        tags: [machines, running]
        risk: a sleeve, at least
        success:
          - <who> comes out with a bent washer and one short sleeve. The fan clears its throat and begins to turn.
          - set: short -= 10; juno.trust += 1
        fail:
          - It goes round once, taking <who> along, and jams again.
          - juno: Did they hurt you, darling?
          - hurt: 2
      - label: Rig the exercise bike to the belt instead
        like: [use pedal power, hook up the bike]
        do:
          - The cornets pedal in shifts. <who> works out afterwards that it makes slightly more air than the pedalling uses.
          - set: short -= 5
      - label: Have a trombonist poke it from a distance
        like: [poke it with a trombone, free the fan with a long stick]
        roll: [eyes, mouth]
        tags: [authority, shooting]
        success:
          - who: Left a bit. Sixth position. Now!
          - The fan roars into life, and the band has one soprano trombone.
          - set: short -= 10; hild.trust -= 1
        fail:
          - The slide goes in and comes back as curtain rings.
          - hild (off): That's coming out of your fare.
          - set: hild.trust -= 1
    ideas:
      - label: Apologise to the fan
        like: [say sorry to the machine, talk to the fan, stroke it gently]
        do:
          - <who> says sorry, for everything, going back some years. Something inside unclenches, and the blades begin to turn.
          - juno: There. That's all she wanted.
          - set: short -= 10; juno.trust += 2

  plant_cress:
    title: Cress
    pool: plant
    at: galley
    cast: [bass, juno]
    text:
      - <bass>, the tuba player, has been growing cress on a flannel since <port>, for his sandwiches. It has spread to most of the galley.
      - juno: That makes air, doesn't it, kettle? If somebody put a big enough lamp on it?
      - bass: I'm not bothered. I'd only been looking forward to it.
    things: {the cress: [plant, food], the flannel: [cloth], the landing light: [light, dangerous]}
    options:
      - label: Bring the landing light indoors
        like: [put a lamp on the cress, give it more light]
        roll: [brain, arms]
        tags: [machines, science]
        success:
          - You can hear it growing. <bass> stands by in dark glasses, holding two slices of bread.
          - set: short -= 10
        fail:
          - <who> has made a great deal of warm garnish.
          - bass: I'll still eat it.
          - edge: -1
      - label: Explain the position to the cress
        like: [talk to the cress, encourage the plants]
        roll: [heart, mouth]
        tags: [charm, creatures]
        success:
          - <who> leaves nothing out. The cress does what it can.
          - juno: Did you hear that, kettle? They can be nice.
          - set: short -= 10; juno.trust += 1
        fail:
          - A passing baritone sees the crew pleading with a flannel, and has to be given a paper bag.
      - label: Split water with the toaster
        like: [make oxygen from water, use electrolysis]
        needs: [science, explosives]
        sense: 3
        do:
          - The sink seethes. <who> keeps the oxygen, and lets the other half out of the waste pipe with a small, satisfying thud.
          - set: short -= 10
    ideas:
      - label: Have the band hum to it
        like: [play music to the cress, sing to the plants, breathe on the cress]
        do:
          - The basses lean over it and breathe out. It is the first thing that has ever thrived on them.
          - set: short -= 10

  plant_log:
    title: The service log
    pool: plant
    at: engine
    cast: [juno]
    text:
      - <juno> could get half the air plant going with <many junk>. But she has found the service log, and is reading it aloud to the patient.
      - juno: "‘March. Sounded fine.’ ‘April. Sounded fine from the corridor.’ ‘May. Hit it.’ Oh, my poor girl. And now they want a favour."
      - other: June's worse. Don't let her get to June.
    things: {the service log: [paper, flammable], the air plant: [machine], a mallet: [weapon]}
    options:
      - label: Stand there and hear the whole year
        like: [let her finish, listen and apologise]
        time: 10
        sense: 2
        do:
          - It takes ten minutes. At December <juno> blows her nose, and has the thing wheezing in no time.
          - juno: They've said they're sorry, in their way.
          - set: short -= 10; juno.trust += 1
      - label: Build it yourselves
        like: [fix it ourselves, repair the air plant]
        roll: [brain, arms]
        tags: machines
        success:
          - <juno> watches in agony, and at last passes the right spanner, to the air plant, which passes it to you.
          - set: short -= 10
        fail:
          - <who> has built a machine that turns air into a smell.
          - set: juno.trust -= 1
    ideas:
      - label: Hit it again
        like: [hit it with the mallet, thump the air plant, kick it]
        do:
          - It starts. <juno> has never been so disappointed in a machine.
          - juno: Have some self-respect.
          - set: short -= 10; juno.trust -= 1

  # The tuba. `plumbed` says whether it went in.
  tuba_ask:
    title: Eighteen feet of pipe
    pool: tuba
    at: engine
    cast: [juno, bass]
    text:
      - juno: Now all you need is eighteen feet of coiled brass pipe, wide at one end. But where would anybody get that, my duck?
      - There is a silence. Everybody is careful not to look at <bass>, who is trying to stand in front of a tuba.
      - bass: She's called <tuba>. She was my dad's. I'm not bothered.
    things: {the tuba: [container, heavy], a hacksaw: [weapon, small], the drainpipe: [opening]}
    options:
      - label: Ask him properly
        like: [ask for the tuba, persuade him to lend it]
        roll: [heart, mouth]
        tags: [charm, insight]
        sense: 1
        success:
          - bass: She takes a minute to warm up. And she sticks on the third valve, you've to be patient.
          - He carries her over himself. The air comes out in B flat.
          - set: plumbed = 1; short -= 15; bass.trust += 2
          - log: The air plant now runs through a tuba.
        fail:
          - He says again that he isn't bothered, and it takes four people to unwrap him. She goes in with a dent.
          - set: plumbed = 1; short -= 10; bass.trust -= 1
          - log: Parted a man from his tuba.
      - label: Make do with the galley's drainpipe
        like: [let him keep the tuba, use another pipe]
        do:
          - It works a third as well, and everything tastes of old peas. <bass> doesn't say anything, but later you find a pork pie in your pocket.
          - set: short -= 5; bass.trust += 2
          - heal: 1
      - label: Plumb her in without a cut
        like: [connect the tuba without damaging it, fit it carefully]
        needs: [machines, ducts]
        sense: 4
        do:
          - <who> does it all with hose clips and a bath mat. There isn't a scratch on her.
          - bass: She looks well there.
          - set: plumbed = 1; short -= 15; bass.trust += 2
          - log: Plumbed in a tuba, unharmed.
    ideas:
      - label: Appoint him to work the valves
        like: [let him play it, let him stay with the tuba, make him chief engineer]
        do:
          - He is given a stool and the title of Air Officer. He sits with one arm round her, easing the third valve.
          - set: plumbed = 1; short -= 15; bass.trust += 2
          - log: Signed on a tuba, and its next of kin.

  tuba_stuck:
    title: Stuffy since Easter
    pool: tuba
    at: engine
    cast: [bass, hild]
    text:
      - The scrubber still needs a long brass coil. <bass> has brought his tuba, <tuba>, without being asked, and is looking at the ceiling. But nothing will blow through her.
      - bass: She's been a bit stuffy since Easter.
      - hild: He's been miming since Easter. What's down there?
    things: {the tuba: [container, heavy], the air hose: [machine], a coat hanger: [small]}
    options:
      - label: Put an arm down the bell
        like: [reach inside the tuba, pull out the blockage]
        roll: [arms, fingers]
        tags: [searching, strength]
        success:
          - <who> draws out a scarf, a library book and most of a Christmas dinner.
          - bass: I wondered where I'd put that.
          - <tuba> takes her first full breath in months.
          - set: plumbed = 1; short -= 15
          - log: Cleared a tuba, and plumbed it in.
        fail:
          - <who> is in to the shoulder, and stays there while she is plumbed in round the obstruction. It takes butter to get the arm back.
          - set: plumbed = 1; short -= 10
          - edge: -1
          - log: Was briefly part of the air plant, with a tuba.
      - label: Blast her clear with the air hose
        like: [blow it out with the hose, use compressed air]
        roll: [eyes, brain]
        tags: [explosives, shooting]
        risk: whoever is opposite
        success:
          - A pork pie crosses the engine room and buries itself in the bulkhead. The note that follows it is magnificent.
          - set: plumbed = 1; short -= 15
          - log: Fired a pie from a tuba. The scrubber works.
            as: best
        fail:
          - <who> looks down the bell to see why nothing has happened. Afterwards she works quite well.
          - hurt: 2
          - set: plumbed = 1; short -= 10
          - log: Shot with a pie.
            as: worst
    ideas:
      - label: Send the goose down
        like: [use the goose, let the alderman eat it, get the mascot to clear it]
        do:
          - The band's goose goes in at the bell. There is a long, busy silence. It backs out a good deal rounder, and regards you as a benefactor.
          - set: plumbed = 1; short -= 15; goose = 1
          - log: Swept a tuba with a goose.

  tuba_auction:
    title: The only lung
    pool: tuba
    at: galley
    cast: [tycoon, bass]
    text:
      - The scrubber needs a coil, and the only one aboard is <tuba>, the tuba. Unfortunately <tycoon>, your only first-class passenger, overheard, and has just bought her from the band's funds committee.
      - tycoon: I find that I own the only lung on the ship. I ask merely to be rescued first.
      - bass: I'm not bothered. Only he's holding her upside down.
    things: {the tuba: [container, heavy], the receipt: [paper, flammable], a fountain pen: [small]}
    options:
      - label: Sign
        like: [agree to his terms, promise to rescue him first]
        do:
          - <tycoon> pins the paper up where everyone can read it. <bass> carries her to the engine room, the right way up.
          - set: signed = 1; plumbed = 1; short -= 15; hild.trust -= 1; tycoon.trust += 1
          - log: Leased a tuba, for the air plant.
      - label: Amend the small print
        like: [alter the contract, trick him with the wording]
        roll: [fingers, brain]
        tags: [paperwork, lying]
        success:
          - <tycoon> is now to be rescued first alphabetically, under V, for “Very Important”. He is delighted. <tuba> goes into the air plant.
          - set: plumbed = 1; short -= 15
          - log: Got a tuba for the air plant, by fraud.
            as: best
        fail:
          - tycoon: I invented that clause.
          - He lets you have her at last, for short periods, on a meter.
          - set: plumbed = 1; short -= 5; tycoon.trust -= 1
      - label: Charge him freight on one tuba
        like: [bill him for carrying it, charge a cargo fee]
        needs: [bargaining, paperwork]
        sense: 4
        do:
          - By the time <who> has reached the handling surcharge, he is paying you to take her away. She is in the air plant within minutes.
          - tycoon: Who trained you?
          - set: plumbed = 1; short -= 15; tycoon.trust += 1
          - log: Was paid to accept a tuba.
            as: best
    ideas:
      - label: Eat the receipt
        like: [tear up the receipt, destroy the receipt, burn the paper]
        do:
          - who: What sale?
          - <bass> lifts her out of the owner's arms, and bears her off to the air plant like a bride.
          - set: plumbed = 1; short -= 15; bass.trust += 2; tycoon.trust -= 2

  # The band's lungs.
  band_sedative:
    title: For walruses
    pool: band
    at: bunks
    cast: [hild, bass]
    text:
      - Back to the sum. Sleepers breathe less, and the only sedative aboard <ship> has a picture of a walrus on the bottle.
      - hild: You're not putting my band under. We've still not got the slow movement.
      - bass: Does it say what it tastes of?
    things: {the bottle: [drink, dangerous], the teapot: [container, drink], the label: [paper]}
    options:
      - label: Promise her a run-through before the end
        like: [say they can play later, promise a rehearsal]
        sense: 1
        do:
          - hild: I'll hold you to that. Back row, open wide.
          - They go down by sections, for an hour or so. <who> catches <bandsman>.
          - set: promised = 1; short -= 10
      - label: Put it in the teapot
        like: [drug their tea, sedate them secretly]
        roll: [fingers, eyes]
        tags: [stealth, medicine]
        success:
          - They doze off in the middle of an argument about Elgar, and an hour later they wake and go on with it. <hild> takes hers black, and saw everything.
          - set: short -= 15; hild.trust -= 1
        fail:
          - <who> muddles the mugs, and spends some time believing that the floor is an ice floe.
          - edge: -2
          - set: hild.trust -= 1
      - label: Work out the dose, per walrus
        like: [measure the sedative, calculate a safe dose]
        needs: [medicine, creatures]
        sense: 3
        do:
          - A cornet is a twelfth of a walrus. <bass> is a half. They have an hour's beautiful sleep, and snore in tune.
          - set: short -= 15
      - label: Have Tolliver turn down the beds
        like: [ask the steward to put them to bed, get Tolliver to help]
        when: past('steward_aboard')
        sense: 4
        do:
          - None of them has ever had a chocolate on a pillow. They lie very straight, so as not to crease anything, and are gone in a minute.
          - set: short -= 15
    ideas:
      - label: Read them the ship's manual instead
        like: [bore them to sleep, read a bedtime story, sing a lullaby]
        do:
          - <who> gets as far as “Know Your Pallet”. Several pulses are hard to find.
          - set: short -= 15

  band_lesson:
    title: The bucket
    pool: band
    at: hold
    cast: [diver, hild]
    text:
      - The band are still breathing like a band. <diver>, who is ninety, once went six minutes on one breath, over an oyster.
      - diver: I could show them, if it's no trouble. But somebody has to go first and not make a fuss. You put your face in the bucket, dear, and I sit on you.
      - hild: Go on, then. We're all watching.
    things: {the bucket: [container, drink], a stopwatch: [small, machine], a towel: [cloth]}
    options:
      - label: Go first
        like: [volunteer, put my face in the bucket]
        roll: [heart, skin]
        tags: [nerve, vacuum]
        sense: 1
        success:
          - <who> meets several ancestors and comes back refreshed. Everybody wants a turn. Two of the horns have to be reminded to start again.
          - set: taught = 1; short -= 15; diver.trust += 1
          - log: Learnt to breathe from a pearl diver.
            as: best
        fail:
          - <who> goes over like a wardrobe.
          - diver: That's one way, of course.
          - The class learns a little, mostly from the diagram.
          - hurt: 1
          - set: short -= 5
      - label: Ask about the oyster
        like: [get her to tell her story, ask about pearl diving]
        time: 10
        do:
          - It was a Tuesday, or possibly a Wednesday. Nobody who hears <diver> tell it can stay excited, and by the part about the hinge the whole back row is asleep.
          - set: short -= 10; diver.trust += 2
    ideas:
      - label: Make it a contest between the sections
        like: [hold a breath holding contest, cornets against trombones, offer a prize]
        do:
          - who: The trombones say that cornets can't do it.
          - You have never known such silence. <diver> goes round adjusting chins.
          - set: taught = 1; short -= 15

  band_strike:
    title: Industrial action
    pool: band
    at: hold
    cast: [sec, hild]
    text:
      - You had asked the band to breathe less. They have taken it as a change in working conditions, and there is a picket line across the hold.
      - sec: The members will breathe at the customary rate until there is an offer on the table.
      - Somebody has found a brazier. <hild> is sitting on it, so that it can't be lit.
    things: {the brazier: [container, flammable], a placard: [paper], the table: [furniture]}
    options:
      - label: Negotiate
        like: [make them an offer, bargain with the union]
        roll: [mouth, brain]
        tags: [bargaining, paperwork]
        success:
          - You settle at two breaths in three, with time and a half in lieu, and a concert before you dock.
          - sec: A historic victory.
          - set: short -= 15; promised = 1; sec.trust += 1
        fail:
          - Talks break down, and there is chanting. It is <hild> who ends it, with one look.
          - set: short -= 5
      - label: Join the picket
        like: [go on strike too, stand with the band]
        roll: [heart, skin]
        tags: [charm, nerve]
        success:
          - With no management left, there is nobody to shout at. They stand in a sullen, motionless row. It is exactly what you wanted.
          - set: short -= 15; hild.trust += 1
        fail:
          - <who> is elected to go and have it out with the crew, and loses a good deal of time looking for them.
          - set: short -= 5
          - delay: 5
    ideas:
      - label: Order them to breathe more
        like: [use reverse psychology, demand they breathe faster, tell them breathing is compulsory]
        do:
          - sec: Oh, you'd like that, wouldn't you? Brothers, down lungs!
          - set: short -= 15
          - log: Provoked a go-slow in breathing.
            as: best

  band_rests:
    title: A lot of rests
    pool: band
    at: hold
    cast: [hild, kid]
    text:
      - hild: They'll not sit still for you. They'll only sit still for music. So find me summat with a lot of rests in.
      - The band's library is a tea chest. <kid>, the twelve-year-old on third cornet, has gone in head first and is passing things out.
      - kid: There's the Thunderer, and there's Death or Glory, and there's one here that's just gravy.
    things: {the tea chest: [container], the sheet music: [paper, flammable], a pencil: [small]}
    options:
      - label: Dig for something slow
        like: [search the music, find a quiet piece]
        roll: [eyes, brain]
        tags: searching
        success:
          - At the bottom are the brass parts for a harp concerto, with six hundred bars' rest. They count every one, barely breathing, lips moving.
          - set: short -= 15
        fail:
          - It looked restful. Nobody had turned over to the cavalry charge.
          - hild: Well, they enjoyed it.
          - set: short += 5
      - label: Compose something yourself
        like: [write a silent piece, make up some music]
        roll: [heart, fingers]
        tags: [lying, charm]
        success:
          - <who> rules a page, and writes nothing on it, very slowly.
          - hild: It's derivative. But it'll do.
          - They give it a deeply felt performance, with the repeat.
          - set: short -= 15; hild.trust += 1
          - log: Wrote a silent piece for brass band. Well received.
            as: best
        fail:
          - <who> has left a blot on the second page, and they all play it.
          - set: short -= 5
    ideas:
      - label: Rub out the notes
        like: [erase the notes, write rests over everything, give them blank paper]
        do:
          - <kid> helps. What remains of the Thunderer is one cymbal clash, twenty minutes in, and the suspense keeps everyone perfectly still.
          - set: short -= 15; kid.trust += 1
