# Act two: the trap, the three prices that the town may pay for it, and the marshal's account of how it was done.
scenes:
  trap_flash:
    pool: trap
    at: below
    cast: [snapper, agent]
    backdrop: cave
    text:
      - You meet at the green trunk, and <who> lifts the lid. There is a flash.
      - snapper: Oh, hello again. You've lost weight.
      - A photographer is folded up in there with her tripod. She was in the safe, too, the night that you were framed. Lamps come on all round, and there is the company's agent, with a dozen bailiffs.
      - agent: We moved the contents at teatime, following some really valuable feedback. From a friend of yours! I do think that's what community is.
    things: {the trunk: [container, heavy], the camera: [machine, fragile], the lamps: [light, fragile]}
    options:
      - label: Run for it, the way you prepared
        like: [run away, escape]
        roll: [legs, brain]
        tags: [running]
        modifier: haul - 1
        risk: coshes
        success:
          - Everything that you left ready is where you left it. You are out and away while the bailiffs are still finding their whistles.
          - log: Walked into a trap, and out of it again rather beautifully.
            as: best
        fail:
          - You get out, but it is through the bailiffs and not round them.
          - hurt: 1
            whom: crew
      - label: Snatch the camera as you go
        like: [grab the camera, steal the photo]
        roll: [fingers, legs]
        tags: [stealth]
        modifier: haul - 2
        risk: coshes
        success:
          - <who> gets the camera and two legs of the tripod. The plate before yours shows <agent>, testing the light, with his arms full of bonds.
          - set: proof += 1
          - log: Robbed the photographer. She has caught the agent perfectly.
            as: best
        fail:
          - <who> is photographed trying, from very close, and leaves under a hail of boots.
          - hurt: 2
          - set: photo = 1
    ideas:
      - label: Smash the lamps
        like: [shoot out the lights, put out the lamps, kill the lights, blind them with the flash]
        roll: [arms, eyes]
        tags: [shooting, dark]
        modifier: haul
        success:
          - In the dark she keeps working. Each flash shows the bailiffs hitting a different bailiff, and you a little nearer the door.
          - log: Left a trap in a series of photographs.
            as: best
        fail:
          - <who> gets all but one, and is standing under it. The rest of you drag <who> out by the collar.
          - hurt: 1
      - label: Shut the lid and sit on it
        like: [close the trunk, take her hostage, lock her in, take the trunk anyway]
        do:
          - You carry her out, trunk and all. Nobody dares shoot, as she is the only one who can do the staff passes. At the top she gives you a spoilt plate for your trouble.
          - set: proof += 1
          - log: Stole the trunk. It had a photographer in it.
            as: best

  trap_sandwiches:
    pool: trap
    at: below
    cast: [agent, adjuster]
    backdrop: cave
    text:
      - You meet at the trunk. It is open and empty, and a table has been laid beside it, with a place card for each of you. They have spelt everyone right. They know who doesn't take sugar. The company's agent is being mother.
      - agent: Do sit. One of your friends has been so helpful. This is <adjuster>, from Loss Adjustment.
      - A thin man in galoshes is putting on a pair of cotton gloves.
      - adjuster: I only want to look at the damage. There isn't any yet.
    things: {the table: [furniture], the teapot: [drink, container], the place cards: [paper, small]}
    options:
      - label: Turn the table over and bolt
        like: [flip the table, run away]
        roll: [arms, legs]
        tags: [strength, running]
        modifier: haul - 1
        risk: his pistol
        success:
          - The teapot gets the lamp. You go out by the way that you left ready, and hear him behind you, walking.
          - log: Declined tea with the company, forcefully.
            as: best
        fail:
          - It is bolted down. He has time for one shot, and uses it to take a small, exact piece out of <who>. You run.
          - hurt: 2
      - label: Sit down, and keep <agent> talking
        like: [get him talking, have tea with him]
        roll: [heart, mouth]
        tags: [nerve, insight]
        modifier: haul - 1
        risk: his pistol
        success:
          - He can't resist. He explains the whole thing, with a diagram on a napkin. <who> wipes both lips, pockets it, and kicks over the lamp.
          - set: proof += 1
          - log: Took tea in a trap, and left with the napkin.
            as: best
        fail:
          - <adjuster> takes <who>'s little finger, quite gently, and tests it to destruction. You are shown out afterwards. You have not been shown out of anywhere so frighteningly before.
          - hurt: 2
    ideas:
      - label: Ask which friend
        like: [who told you, who sold us, who is the traitor, name them]
        do:
          - agent: Oh, I couldn't. But they cried, if that helps. I had to send out for tissues.
          - He has an expenses slip to prove it. <who> snatches that, and you run.
          - set: proof += 1
          - log: Asked a straight question, and got a receipt.
            as: best

  trap_gas:
    pool: trap
    at: below
    backdrop: cave
    text:
      - You meet at the trunk and force it. Inside are some bricks and a gramophone, which starts. It has the voice of the company's agent.
      - agent (recording): Hello! If you're hearing this, it's Wednesday, and everything your friend told us was right. Your burglary is important to us.
      - A steel door starts to come down. There is a hiss, and the flame of the lamp shrinks, and turns blue. <who> yawns, and can't stop.
    things: {the gramophone: [machine], the bricks: [heavy], the steel door: [door, heavy], the lamp: [light]}
    options:
      - label: Brick the door before it shuts
        like: [jam the door, wedge it with bricks]
        roll: [arms, eyes]
        tags: [strength, shooting]
        modifier: haul - 1
        risk: bad air
        success:
          - It stops nine inches off the floor, chewing. You go under it like letters, and out by the way that you left ready.
          - log: Were gassed, to music. Left before the end.
            as: best
        fail:
          - The brick bursts. You get the door up with your fingers, in the dark, taking it in turns to pass out.
          - hurt: 1
            whom: crew
      - label: Hold your breath and get the record
        like: [grab the record, take the evidence]
        roll: [skin, heart]
        tags: [vacuum, nerve]
        modifier: haul - 2
        risk: bad air
        success:
          - <who> lifts it off the turntable, stuffs the horn up the gas pipe, and kicks out an air brick. It is his own voice, and he mentions the fund on side two.
          - set: proof += 1
          - log: Came away with the agent's confession, on shellac.
            as: best
        fail:
          - <who> sits down to think about it, and is woken some time later by cold air and a mouthful of gravel. The record is in bits.
          - hurt: 2
      - label: Trace the gas to its tap
        like: [turn off the gas, find the valve]
        needs: [science, ducts, vacuum]
        do:
          - It is on a meter, naturally. <who> jams the slot, and it cuts itself off for non-payment. So does the door.
          - log: Escaped a death trap by letting it fall into arrears.
            as: best
    ideas:
      - label: Wait for the end of the message
        like: [listen to the record, hold the line, press one]
        do:
          - agent (recording): To leave feedback, press the red brick.
          - <who> does. The door goes up, to let you out to the suggestion box.
          - log: Escaped by way of the complaints procedure.
            as: best

  shot:
    title: The Lamp
    at: street
    cast: [lad, adjuster]
    backdrop: town
    text:
      - You come up into the street at first light. <lad> is running towards you, <'as a lookout should' if lad_comes else 'though he ought to be in bed'>, waving a lamp.
      - lad: Boss! Boss, it's a trap!
      - if: lad_armed
        then: He has your pistol in his other hand.
      - A thin man in galoshes raises one arm. It makes a very small noise. <lad> sits down in the road, and looks annoyed.
      - adjuster: Third party. What a pity.
      - lad: I've torn my shirt. Gran'll go spare.
    things: {the lamp: [light, fragile], the shirt: [cloth], the handcart: [furniture]}
    options:
      - label: Pick him up and run for the surgery
        like: [carry him to the doctor, get help]
        roll: [legs, arms]
        tags: [running, strength]
        sense: 1
        success:
          - He weighs nothing. <who> does four hundred yards and doesn't remember any of them.
          - edge: 3
        fail: <who> falls once, on the surgery steps, and the boy doesn't complain. That is the worst part.
      - label: Stop the bleeding where he lies
        like: [give first aid, press on the wound]
        roll: [fingers, heart]
        tags: [medicine]
        sense: 1
        success:
          - <who> kneels with both hands in the hole, in front of the gun, until a handcart comes. The whole street sees it.
          - set: town += 1
          - edge: 2
        fail: There is too much of it. You get him on to a handcart, and it drips.
      - label: Go for the man in galoshes
        like: [attack sallow, shoot back]
        risk: his pistol
        do:
          - He steps back through a door, and it is bolted when <who> hits it. He has dropped a cartridge with the company's crest. By then somebody else has had to carry the boy.
          - set: proof += 1
          - edge: -2
    ideas:
      - label: Tell him that he saved the gang
        like: [comfort him, talk to wick, keep him awake, well done kid]
        do:
          - lad: Did I? Say it again, boss. Say it slower.
          - <who> keeps saying it, all the way to the surgery, and he stays awake to hear.
          - edge: 4
    then:
      next: surgery

  surgery:
    at: parlour
    cast: [bellwether, lad]
    backdrop: sickbay
    text:
      - <bellwether> is doctor and undertaker both. She has two tables, and she looks at him for a moment before choosing the one on the left.
      - if: familiar(bellwether)
        then:
          bellwether: You again, my lambs. You do bring me things.
      - bellwether: Four foot eleven. I've nothing in that size, so we'd better keep him. I need a steady hand or two pints. Who's offering?
    things: {the forceps: [small], the basin: [container], the tape measure: [small]}
    options:
      - label: Go in after the bullet
        like: [remove the bullet, operate]
        roll: [fingers, eyes]
        tags: [medicine]
        modifier: 1
        success:
          - It rings in the basin. Some time afterwards he asks if he can keep it.
          - log: <lad> was shot, coming to warn us. He will live.
            as: worst
          - set: town += 1
        fail:
          - <who> nearly has it. <bellwether> goes on working for a while, and then stops, and does up his top button.
          - bellwether: There, my lamb. There. I'll not be sending a bill.
          - log: <lad> was shot, coming to warn us. He was thirteen.
            as: worst
          - set: lad.alive = 0
      - label: Roll up a sleeve
        risk: two pints
        sense: 2
        like: [give blood]
        do:
          - It is nearer three. <who> watches the colour go along the tube, and turn up, at last, in his ears.
          - lad: Am I part outlaw now?
          - hurt: 2
          - log: <lad> was shot, coming to warn us. Lent him some blood.
            as: worst
      - label: Take over
        like: [do the operation myself, replace the doctor]
        needs: [medicine]
        do:
          - bellwether: Oh, that's pretty work. I shall put the lid back in stock.
          - He is asleep by seven, with the bullet in his fist.
          - set: town += 1
          - log: <lad> was shot, coming to warn us. Got it out.
            as: worst
    ideas:
      - label: Fetch the whole street to give blood
        like: [ask the town for blood, get help, call for donors]
        do:
          - Nineteen people come, in nightshirts. By breakfast he is related to most of the town, and snoring.
          - set: town += 2
          - log: <lad> was shot. The town has topped him up.
            as: worst

  seized:
    title: The Client
    at: porch
    cast: [widow, agent]
    backdrop: town
    text:
      - if: lad_comes
        then: The Oddie boy has slept through it all at his post, with the lamp out. You pack him off to bed.
      - It is first light. You go straight to <widow>'s, and are too late by a minute. Four bailiffs are carrying her down the path, armchair and all.
      - agent: We can't touch you until Friday. But hiring burglars is a breach of her tenancy, and with costs it comes to eleven years on the treadmill.
      - widow: I'm ninety.
      - agent: And we'd never hold that against you.
      - The egg timer has rolled off her lap, and is heading for the steps.
    things: {the egg timer: [fragile, small], the armchair: [furniture, heavy], the steps: [furniture]}
    options:
      - label: Dive for Arthur
        like: [catch the egg timer, save the ashes]
        roll: [legs, fingers]
        tags: [running]
        success:
          - <who> gets a hand under him an inch from the stone, and gives him back to her over the bailiffs' heads.
          - widow: He says thank you. He'd never say it himself.
          - set: town += 1
        fail:
          - It is quite a small sound. She doesn't turn round to look. You get what you can into a jam jar, with a postcard.
          - set: shamed = 1
      - label: Stand in the gateway
        like: [block the bailiffs, stop them taking her]
        roll: [skin, heart]
        tags: [nerve]
        risk: four bailiffs
        success:
          - They have to put her down to deal with you, and it takes them ten minutes. She gathers up Arthur. Every door in the row has opened to watch.
          - set: town += 2
          - hurt: 1
        fail:
          - They use the armchair as a ram. She says “Sorry, dear,” as she goes over. Arthur is handed up to her by a neighbour.
          - hurt: 2
    ideas:
      - label: Say that she never hired you
        like: [take the blame, it was our idea, lie for her, she is innocent]
        do:
          - widow: I did so hire them. I'd like that written down.
          - <agent> writes it down, and what she hired you to fetch, and from where. <who> fields Arthur and takes the carbon.
          - set: proof += 1
    then:
      - log: They have put <widow> on the treadmill, for hiring us.
        as: worst
      - next: treadmill

  treadmill:
    at: pumps
    cast: [widow, bellwether]
    backdrop: engine
    text:
      - The debtors' treadmill lights the sign on the hill that says “<firm> Cares”. With the sign blown down, it lights the stump. They have put her between two big men, who are trying to carry her without its showing.
      - if: familiar(bellwether)
        then:
          bellwether: I might have known that it was you, my lambs.
      - bellwether: I'm here as her doctor. By about Saturday I'll be here in my other capacity.
      - widow: I can hear you, Sister.
    things: {the treadmill: [machine, heavy], the gearbox: [machine], the tally board: [paper]}
    options:
      - label: Run her day's miles for her
        like: [take her place, walk the treadmill]
        roll: [legs, skin]
        tags: [running]
        success:
          - <who> does them in an hour. The stump can be seen from other planets, and she is allowed to sit until tomorrow.
          - set: town += 2
        fail:
          - <who> goes round twice without using any legs. It counts, but only just.
          - hurt: 1
          - set: town += 1
      - label: Have a quiet look at the gearbox
        like: [sabotage the treadmill, inspect the gears]
        roll: [brain, fingers]
        tags: [machines]
        success:
          - It now goes round by itself, slowly, and thirty debtors have only to look tired.
          - set: town += 2
        fail:
          - It goes a little faster. Nobody says anything to <who>. They haven't the breath.
          - set: town -= 1
    ideas:
      - label: Get her a sick note
        like: [ask the doctor to sign her off, certify her dead, doctor's note]
        do:
          - bellwether: I could put her down as dead, my lamb. They get light duties.
          - She is given a stool, and a rag to wipe the rail with.
          - set: town += 1

  dry:
    title: The Notice
    at: pumps
    cast: [agent]
    backdrop: engine
    text:
      - if: lad_comes
        then: The Oddie boy has slept through it all at his post, with the lamp out. You pack him off to bed.
      - It is first light, and it takes a moment to tell what is wrong. The pumps have stopped. They have thudded under this town for sixty years, and babies are waking up all over it.
      - <agent> is pinning a notice to the pump house door.
      - agent: Just until you're handed in. I've put your names, so that people know who to talk to.
      - if: past('tuba_scrubber')
        then: You have run an air plant through a tuba, but you can't get water out of one.
      - A woman is standing at the tap with a jug, still holding it under.
    things: {the notice: [paper], the tap: [machine], the jug: [container, fragile]}
    options:
      - label: Open the ship's tank to the town
        like: [share our water, give them water]
        sense: 2
        do:
          - It comes to a mug and a half each. You will be drinking the juice from the tinned peas, and your heads already ache.
          - hurt: 1
            whom: crew
          - set: town += 2
      - label: Read the small print on the notice
        like: [read the notice, study the paper]
        roll: [eyes, brain]
        tags: [paperwork]
        success:
          - It was printed a month ago. The pumps are sold, and leave on Friday with the trunk. The town was going to be shut whatever you did.
          - set: proof += 1
        fail:
          - It is very small. <who> is still reading when the first stone hits the door.
          - set: town -= 1
    ideas:
      - label: Tear the notice down
        like: [rip it up, burn the notice, take the notice]
        do:
          - There is another underneath, older, closing the town for good on Friday. <agent> says that that one isn't meant to be live yet.
          - set: proof += 1
    then:
      - log: They have turned off the town's water, and put our names on the tap.
        as: worst
      - next: rope

  rope:
    at: street
    cast: [bellwether]
    backdrop: town
    text:
      - By eight there are sixty people across Main Street, and you know them all. You mended that one's roof. He has brought a washing line, and can't look at you. <bellwether>, the doctor and undertaker, has come out on her step with a tape measure.
      - if: familiar(bellwether)
        then:
          bellwether: I've still got your sizes from last time.
      - bellwether: Don't mind me, my lambs. They've never done one before. It'll take them several goes.
    things: {the washing line: [cloth, dangerous], the lamp post: [light, heavy], the tape measure: [small]}
    options:
      - label: Ask them for one more day
        like: [plead for time, talk to the mob]
        roll: [mouth, heart]
        tags: [charm, authority]
        risk: the rope
        success:
          - <who> asks them by name, one after another. It is hard to hang somebody who knows how your mother's leg is. They give you until the train.
          - set: town += 2
        fail:
          - They get <who> a foot off the ground before the line breaks. It frightens them so badly that they go home.
          - hurt: 2
      - label: Walk through them
        like: [push through the crowd, ignore the mob]
        roll: [heart, skin]
        tags: [nerve]
        risk: the rope
        success:
          - Each of them is waiting for the one behind. At the far side the man with the line says “Morning,” from habit, and bursts into tears.
          - set: town += 1
        fail:
          - Somebody's nerve goes, and then it is all elbows and boots. They are very sorry afterwards.
          - hurt: 1
            whom: crew
    ideas:
      - label: Show him how to tie the knot
        like: [help with the noose, offer my neck, you are doing it wrong]
        do:
          - <who> ties it for him, properly, and hands it back. He looks at the thing. Then he takes it home and hangs out some shirts.
          - set: town += 2

  thursday:
    at: galley
    text:
      - one_of:
          - You get back to the ship and bolt the door. Four mugs are still on the draining board from Tuesday.
          - Nobody stops you going home. You sit in the galley in your dirty boots, counting on your fingers the people who knew. It doesn't take a whole hand.
          - Aboard, somebody puts the kettle on and forgets it. Only four people were told, and they all sat at this table.
          - The ship is as you left it, with four chairs pulled out. For an hour or so you can't face the town.
      - if: past('dob_aboard')
        then: Dob says that he's sorry, but it wasn't him. He knows how it looks, with his having changed sides the once.
      - if: past('mavis_ally')
        then: MAVIS says that we are bound to be feeling let down, and that she has already taken four names off the Christmas list.
      - if: past('mavis_gone')
        then: There was a time when the ship would have said something soothing. You could almost wish it back.
    then:
      - interlude: 2
      - draw: terms
      - next: first_calls

  terms_step:
    pool: terms
    title: One of Four
    at: airlock
    cast: [oke]
    text:
      - There is a knock. <oke> is on the step with her hat off.
      - oke: Bad night. Not my doing. I watched Head Office. Somebody went in at dusk. Hooded. Came out at dawn.
      - who: Who?
      - oke: Couldn't see. But listen. No windows in there. Thick carpet. They'll have heard what happened. Everyone has. Not in what order.
      - run: the_question
      - oke: Go and ask them. I'll want some security, though.
    things: {her hat: [cloth], the handcuffs: [small, machine], the step: [furniture]}
    options:
      - label: Leave one of the crew in her cells
        like: [give her a hostage, leave someone in jail]
        when: count(crew) > 2
        sense: 1
        do:
          - set: surety = other
          - <other> goes off with her, carrying a toothbrush.
          - oke: Back by tonight. There's soup.
          - set: surety.away = 'in the lock-up, as security'; oke.trust += 2
      - label: Give her your word
        like: [promise, swear to it]
        roll: [heart, mouth]
        tags: [charm]
        success:
          - She looks at it from both sides, as it were, and puts it away.
          - oke: That'll do.
          - set: oke.trust += 1
        fail:
          - oke: No offence. Boots, please.
          - You will be making your enquiries in your socks.
          - delay: 120
      - label: Shut the door on her
        like: [refuse, send her away]
        do:
          - oke (off): Fair enough.
          - It is all round the town in an hour that you slammed a door on the law, and it does you no harm there.
          - set: oke.trust -= 1; town += 1
    ideas:
      - label: Ask her in for breakfast
        like: [offer her tea, invite her in, give her some food]
        do:
          - She eats like somebody posting letters, and leaves the exact money. She forgets about the security, or says that she has.
          - set: oke.trust += 2

  terms_cells:
    pool: terms
    title: One of Four
    at: lockup
    cast: [oke]
    backdrop: cell
    text:
      - <oke> sends for you. On her desk is the company's petty cash book, which she has confiscated for being parked on a pavement.
      - oke: Wednesday. One informer, overnight. Cocoa, blanket. Slept in the strongroom. Dusk till dawn.
      - who: No name?
      - oke: No name. No window, either. Busy night, outside. They'll know what happened. They'll guess the order.
      - run: the_question
      - oke: Book goes back at ten. I'm going to yawn now.
    things: {the cash book: [paper], the desk: [furniture], the cell keys: [small]}
    options:
      - label: Tear out the page while she yawns
        like: [steal the page, rip it out]
        roll: [fingers, eyes]
        tags: [stealth]
        success:
          - It is a tremendous yawn, and she keeps her eyes shut until she hears the pocket button.
          - set: proof += 1
        fail:
          - It tears across, loudly.
          - oke: Now I've noticed. Damn.
          - set: oke.trust -= 1
      - label: Leave it alone, and say why
        like: [refuse to steal it, do it by the book]
        do:
          - who: If it's stolen, you can't use it.
          - oke: No. I was testing. Hated doing it.
          - set: oke.trust += 2
      - label: Have one of you stay and copy it out
        like: [copy the book, write it all down]
        when: count(crew) > 2
        sense: 1
        do:
          - set: surety = other
          - <other> is given a cell with good light. It has to be the whole book, to be legal, and it will take all day.
          - set: surety.away = 'copying out the cash book'; proof += 1
    ideas:
      - label: Ask why she is helping
        like: [whose side are you on, why tell us, thank her]
        do:
          - oke: I'm not. I'm being thorough.
          - She squares up the blotter.
          - oke: My mum paid into that.
          - set: oke.trust += 2

  terms_tracks:
    pool: terms
    title: One of Four
    at: office
    cast: [oke]
    backdrop: town
    text:
      - You find <oke> on her knees behind Head Office, looking at the dust.
      - oke: Visitor's slippers. Company issue. Went in before the dew. Came out after.
      - who: So one of our friends was in there all night.
      - oke: In the basement. Saw nothing. Heard nothing. Got the news at breakfast. All in a lump. Ask each what came first.
      - run: the_question
      - A man is coming along the wall with a broom.
    things: {the footprints: [fragile], the broom: [small], the dustbin: [container]}
    options:
      - label: Hold him up while she takes a cast
        like: [delay the sweeper, protect the footprints]
        roll: [mouth, brain]
        tags: [lying, charm]
        success:
          - <who> asks about the broom. He has waited years for somebody to ask. She gets her cast, and an empty bond wrapper that was trodden into it.
          - set: proof += 1
        fail: He sweeps round <who>, and then round the marshal, and then there is nothing to see.
      - label: Try the dustbin
        like: [search the rubbish, look in the bin]
        roll: [eyes, skin]
        tags: [searching]
        time: 120
        success:
          - Under F there is a memo called Framing, Progress Of.
          - set: proof += 1
        fail:
          - It is in alphabetical order, and <who> goes in at Glass, Broken.
          - hurt: 1
      - label: Post one of the crew to watch the door
        like: [keep watch, stake out the door]
        when: count(crew) > 2
        do:
          - set: surety = other
          - <other> is left in a rain barrel with a bun. It has never been needed for rain.
          - oke: Saves me doing it. Thanks.
          - set: surety.away = 'watching Head Office from a barrel'; oke.trust += 2
    ideas:
      - label: Help her up
        like: [give her a hand, help the marshal, offer my arm]
        do:
          - Both her knees go off like cap guns.
          - oke: Twenty-six years. Nobody's done that.
          - set: oke.trust += 2

routines:
  the_question:
    - find: how_it_was_done
    - goal: Find out which friend sold you, and get the trunk before the train does.
    - reveal: clock
