# Trouble that a Flaw starts, where the Flaw is in somebody's nerves, manners or legs.
scenes:
  flaw_quiet:
    title: Not a Sound
    pool: flaw_trouble
    for: flawed('stealth')
    at: galley
    text:
      - <star> is creeping to the biscuit tin, feeling that it would look bad to be peckish during the business
        with <trouble>. “<star.flaw>”, said the Scouts, when they asked for the woggle back.
      - So far it has been one saucepan. But the saucepan has nudged the rack, and the rack has forty things on
        it, and they are all leaning out to look.
      - if: other
        then:
          - other: Is somebody in the galley?
          - star: No.
    things: {the pan rack: [furniture, heavy], the biscuit tin: [container, food], a tea towel: [cloth]}
    options:
      - label: Ease it back without a sound
        roll: [fingers, legs]
        tags: stealth
        success:
          - Not a clink. <star> takes two biscuits, having earned the second.
          - {heal: 1, whom: star}
        fail:
          - It lasts for eleven seconds, and the wok is saved till last.
          - {hurt: 1, whom: star}
      - label: Freeze, and hope for a professional
        needs: [stealth, strength, searching]
        by: mates
        do:
          - A hand comes past <star>'s ear and steadies the rack. <who> has been in here the whole time, and has
            crumbs on.
          - who: Neither of us saw anything.
      - label: Let it all fall, and own up
        do:
          - A lid goes round and round for most of the apology.
          - edge: -1
    ideas:
      - label: Cover the noise with a cough
        like: [cough loudly, sing loudly, run the tap]
        do: It would have to be a remarkable cough, and it is.

  flaw_fib:
    title: Nothing's the Matter
    pool: flaw_trouble
    for: flawed('lying')
    at: bridge
    text:
      - <star> has sat on the ship's only pair of good headphones, and has put the halves in a pocket. What with
        <trouble>, nobody would ever have asked. But “<star.flaw>” is the first thing that anyone learns about
        <star>.
      - if: other
        then:
          - star: I haven't seen the headphones.
          - other: I didn't say anything.
          - star: A man came.
        else: The breakages book is only lying there, and <star> has already told it that a man came.
      - The man has now got a limp, and a motive.
    things: {the headphones: [machine, small], the breakages book: [paper]}
    options:
      - label: Stick to the story
        roll: [mouth, brain]
        tags: lying
        success:
          - By the end he is so real that <star> is quite angry with him, and it's bracing.
          - edge: 1
        fail:
          - The man acquires a twin. <star> will be up all night keeping them straight, and can think of nothing
            else.
          - edge: -1
      - label: Let somebody show how it's done
        needs: [lying, insight, charm]
        by: mates
        do:
          - who: ‘They were like that.’ Four words. Then you look bored. Try it.
          - star: They were like that when the man...
          - who: Nearly.
      - label: Confess, and produce the pieces
        do:
          - They come out of the pocket by way of the thigh.
          - {hurt: 1, whom: star}
    ideas:
      - label: Tape them together
        like: [mend the headphones, fix them, glue them]
        do: They work, if the ears are swapped. The man is allowed to go.

  flaw_pep:
    title: A Few Kind Words
    pool: flaw_trouble
    for: flawed('charm')
    at: galley
    text:
      - <star> felt that somebody should say something cheering about <trouble>. A probation officer once summed
        up the risk as “<star.flaw>”.
      - if: other
        then:
          - star: All I said was that you're doing very well, for you.
          - <other> has gone into the pantry, and shut the door.
        else: It was only a note on the fridge, to be found in the morning. Read back, it is the most wounding
          thing that <star> has ever been sent.
    things: {the pantry door: [door], the teapot: [container, drink], the notepad: [paper]}
    options:
      - label: Have another go
        roll: [mouth, heart]
        tags: charm
        success:
          - star: What I meant was, I'd be sunk without you.
          - It's plain, and the right way up, and it does the trick.
          - edge: 1
        fail:
          - The second attempt brings in the subject of weight.
          - edge: -1
      - label: Get it translated
        needs: [charm, insight, bargaining]
        by: mates
        do:
          - who: What <star> means is ‘thank you’. It's a dialect. There are only about four speakers.
      - label: Say nothing more, and make tea
        do:
          - It's made so humbly, and with so little attention to the spout, that it goes over one wrist.
          - {hurt: 1, whom: star}
    ideas:
      - label: Offer the last biscuit
        like: [apologise, say sorry, give a present]
        do: The biscuit is better at this, and is left to get on with it.

  flaw_drill:
    title: Who's in Charge
    pool: flaw_trouble
    for: flawed('authority')
    at: bridge
    text:
      - There is a red button marked ASSUME COMMAND, and <star> has leaned on it while thinking about <trouble>.
        A recorded admiral is demanding to know who is senior here, and will sound the klaxon until he's told
        in a proper tone. It is not <star>'s sort of conversation. The discharge papers say “<star.flaw>”.
      - if: other
        then:
          - other: Just tell him it's you!
          - star: It's the way he's asking!
    things: {the red button: [machine], the loudspeaker: [machine], the captain's hat: [cloth]}
    options:
      - label: Take the proper tone
        roll: [mouth, heart]
        tags: authority
        success:
          - star: That will do, Admiral.
          - “Sir,” says the admiral, who says it to everyone, and clicks off. It goes straight to <star>'s spine.
          - edge: 1
        fail:
          - The admiral reduces <star> to the rank of ballast, and goes into the reasons.
          - edge: -1
      - label: Fetch somebody with the voice
        needs: [authority, lying, computers]
        by: mates
        do:
          - who: Who authorised this noise? I want his name.
          - There is a short, frightened hiss, and the tape rewinds itself.
      - label: Climb up and pull the loudspeaker off the wall
        do:
          - It comes away suddenly, with the admiral still in it.
          - {hurt: 1, whom: star}
    ideas:
      - label: Put the hat on first
        like: [wear the captain's hat, salute, stand to attention]
        do: He can't see it, but he can hear it.

  flaw_vending:
    title: Easy Terms
    pool: flaw_trouble
    for: flawed('bargaining')
    at: galley
    text:
      - The drinks machine has offered <star> a deal. It picked its moment, what with <trouble>, and it picked
        its customer, having bought a list with “<star.flaw>” on it.
      - star: It was going to be forty pence. But if I took out the membership...
      - <star> has one small cocoa, and has signed away both boots. The flap is open, and waiting.
      - if: other
        then:
          - other: Did you at least get sugar?
          - star: That's the Gold tier.
    things: {the drinks machine: [machine, heavy], the contract: [paper], the cocoa: [drink]}
    options:
      - label: Renegotiate
        roll: [mouth, brain]
        tags: bargaining
        success:
          - <star> threatens to go over to the kettle. The machine releases the boots, and throws in a soup.
          - {heal: 1, whom: star}
        fail:
          - <star> keeps the boots, and now rents the laces.
          - edge: -1
      - label: Send in a representative
        needs: [bargaining, paperwork, authority]
        by: mates
        do:
          - who: My client was thirsty, and not fit to plead. Shall we talk about your hygiene certificate?
          - Forty pence drops into the tray.
      - label: Reach up the flap for the contract
        do:
          - It's got back, in strips, and so is the arm.
          - {hurt: 1, whom: star}
    ideas:
      - label: Unplug the machine
        like: [pull the plug, switch it off, kick the machine]
        do: It offers three months free, then six, and then its lights go out.

  flaw_chain:
    title: You Have Been Selected
    pool: flaw_trouble
    for: flawed('insight')
    at: bridge
    text:
      - A leaflet has told <star> that all misfortune, including any to do with <trouble>, is caused by the wrong
        kind of ions. Other people would have seen what it was after. But the crew list says “<star.flaw>”, and
        the Harmony Pyramid has been aboard since the last port.
      - It's on the console, plugged in, and it has started to smoke.
      - star: That's the ions leaving.
      - if: other
        then:
          - other: How much was it?
          - star: They said that's the kind of question the ions would ask.
    things: {the pyramid: [machine, dangerous], the leaflet: [paper], the console: [machine]}
    options:
      - label: Read the leaflet again, coldly
        roll: [brain, heart]
        tags: insight
        success:
          - All six of the satisfied customers are the same man. <star> pulls the plug, and feels a good deal
            more harmonious.
          - edge: 1
        fail:
          - It's very convincing. <star> lets it burn out, and fills in the coupon for the larger one.
          - edge: -1
      - label: Get a second opinion
        needs: [insight, science, lying]
        by: mates
        do:
          - <who> lifts off the top. Inside are a night light and half a brick.
          - who: It's a good brick. You haven't been completely done.
      - label: Carry it to the sink
        do:
          - It's hottest at the corners, and it is all corners.
          - {hurt: 1, whom: star}
    ideas:
      - label: Claim on the guarantee
        like: [ask for a refund, send it back, complain]
        do: Writing “Dear Swindler” does <star> more good than anything in the leaflet.

  flaw_moth:
    title: Something in the Flour
    pool: flaw_trouble
    for: flawed('creatures')
    at: galley
    text:
      - There is a weevil in the flour. It has nothing to do with <trouble>, and it's a quarter of an inch long.
        But <star>'s dealings with other species have been summed up as “<star.flaw>”, and things have escalated.
      - <star> is now on top of the fridge. The weevil has the floor.
      - if: other
        then:
          - other: How did it get the spoon?
          - star: I don't want to go into it.
    things: {the weevil: [creature, small], the flour: [food, container], a tumbler: [container, fragile]}
    options:
      - label: Go down with a tumbler and a card
        roll: [fingers, heart]
        tags: creatures
        success:
          - Got it. Close to, it has a long, worried nose, and looks as if it has had a day of it too.
          - edge: 1
        fail:
          - It moves. <star> comes off the fridge by the short route.
          - {hurt: 1, whom: star}
      - label: Send for somebody who's good with animals
        needs: [creatures, nerve, food]
        by: mates
        do:
          - <who> puts down a finger, and the weevil climbs aboard like a commuter.
          - who: She says you started it.
      - label: Cede the flour, and leave by the worktops
        do:
          - It's peace, of a kind. <star> will be feeling something on the back of the neck for hours.
          - edge: -1
    ideas:
      - label: Make it a member of the crew
        like: [name the weevil, adopt it, feed it]
        do: It's put on the rota. Like everybody else on the rota, it is never seen again.

  flaw_ladder:
    title: The Fourth Rung
    pool: flaw_trouble
    for: flawed('climbing')
    at: engine
    text:
      - '<star> went up the engine-room ladder to get a better view of the position with <trouble>, and has stopped.
        It was on the application form, under Other: “<star.flaw>”.'
      - star: Go on without me.
      - if: other
        then:
          - other: I can reach your belt from here. I'm looking at it.
        else: It is the fourth rung. From there the deck is a tiny, far-off thing, with a full-sized mop on it.
    things: {the ladder: [furniture], the mop: [weapon], a pile of rags: [cloth]}
    options:
      - label: Feel for the third rung
        roll: [legs, arms]
        tags: climbing
        success:
          - It's there. So is the second. <star> reaches the deck, and has to be discouraged from planting a flag.
          - edge: 1
        fail:
          - <star> finds the third, second and first rungs in quick succession, with the chin.
          - {hurt: 1, whom: star}
      - label: Be brought down
        needs: [climbing, strength, charm]
        by: mates
        do:
          - who: I'm going to move your foot. That's me. That's still me. That's the floor; you can stop.
      - label: Hang on until the arms decide
        do:
          - They let go all at once. It's a drop of nineteen inches, and the knees will be no good for a while.
          - edge: -1
    ideas:
      - label: Pile up rags to fall on
        like: [jump, make a soft landing, drop onto something soft]
        do: The pile, hooked over with one foot, comes up to the fourth rung. <star> steps off sideways.

  flaw_bulb:
    title: The Light on a Timer
    pool: flaw_trouble
    for: flawed('dark')
    at: engine
    text:
      - The light in the engine-room store is on a timer, and <star> is at the far end when it clicks. It's only
        a line on the crew list (“<star.flaw>”). It is a good deal more than that in here.
      - The door was eight steps away. Everything that <star> has been not imagining about <trouble> is now standing
        in them.
      - Something touches <star>'s hair, quite gently.
      - star: Who's that?
    things: {the light switch: [machine], the shelves: [furniture], the thing overhead: [cloth]}
    options:
      - label: Walk the eight steps
        roll: [heart, eyes]
        tags: dark
        success:
          - Six. Seven. Eight is a wall. Nine, with nothing left at all, is the switch.
          - It was a sleeve, on a hook. <star> shakes it by the cuff.
          - edge: 1
        fail:
          - <star> does them in three, and the last is a shelf.
          - {hurt: 1, whom: star}
      - label: Call out, and keep calling
        needs: [dark, nerve, searching]
        by: mates
        do:
          - who: Stay there. I'm going to talk about my aunt's caravan until I reach you.
          - It has a fold-down table, and a chemical toilet, and then there's a hand.
      - label: Crouch down until something turns the light on
        do:
          - The trembling sets off the sensor, eventually. It takes longer than that to stop.
          - edge: -1
    ideas:
      - label: Use a watch for a torch
        like: [light a match, use my torch, find something that glows]
        do: It gives a green smudge the size of a stamp. <star> gets inside it, and they go to the door together.

  flaw_suit:
    title: Just Trying It On
    pool: flaw_trouble
    for: flawed('vacuum')
    at: airlock
    text:
      - <star> has put on a spacesuit, in case it comes to that with <trouble>. Both doors are shut and there's
        air all round. But the training school wrote “<star.flaw>”, and it all comes back with the smell of the
        helmet.
      - The visor has fogged. The breathing is very loud, and seems to be somebody else's. The catch won't turn.
      - if: other
        then:
          - other: What? I can't hear you. Are you waving or is it the suit?
    things: {the helmet: [container], the catch: [machine, small], the air hose: [machine]}
    options:
      - label: Breathe slowly, and find the catch
        roll: [heart, fingers]
        tags: vacuum
        success:
          - In for four, out for four. It turns the other way. The airlock smells of feet, and <star> can't get
            enough of it.
          - edge: 1
        fail:
          - <star> finds the knob that inflates the suit, and has to be a starfish until a seam goes.
          - {hurt: 1, whom: star}
      - label: Put helmet to forehead, and listen
        needs: [vacuum, medicine, machines]
        by: mates
        do:
          - The voice comes through the glass, small and buzzing.
          - who: You're indoors. You're on the mat. It says WELCOME. Look down and read it.
      - label: Wait for the suit to notice
        do:
          - It detects a casualty, and ejects <star> through the back, like a pip.
          - edge: -1
    ideas:
      - label: Unplug the hose
        like: [pull out the air hose, open the visor, take a glove off]
        do: The ordinary air comes in by the hole, a bit stale, like an old friend.

  flaw_dash:
    title: The Egg Timer
    pool: flaw_trouble
    for: flawed('running')
    at: galley
    text:
      - A bell has gone off, and <star>, keyed up by the business with <trouble>, has run for it. It was the egg
        timer. The school report said “<star.flaw>”, and nothing has changed but the weight behind it.
      - <star> is now coming down the galley with one foot in a bucket, and the far wall is where it always is.
      - if: other
        then:
          - other: Where are you going?
          - star: It's not up to me!
    things: {the bucket: [container], the egg timer: [machine, small], the table: [furniture]}
    options:
      - label: Run it off
        roll: [legs, skin]
        tags: running
        success:
          - Clank, step, clank, step, and a turn that a skater would be glad of. <star> arrives at the cooker
            just as the egg is done.
          - {heal: 1, whom: star}
        fail:
          - The wall is reached in a personal best.
          - {hurt: 1, whom: star}
      - label: Be fielded
        needs: [running, strength, fighting]
        by: mates
        do:
          - <who> comes alongside, matches speed, and steers <star> round the table until it wears off.
          - who: Same time tomorrow?
      - label: Sit down, now
        do:
          - It stops the running. It will also affect the sitting.
          - edge: -1
    ideas:
      - label: Grab the fridge door
        like: [grab hold of something, catch the table, kick off the bucket]
        do: The door swings <star> round in a half circle, and there's the milk, which was wanted anyway.

  flaw_spar:
    title: Best of Three
    pool: flaw_trouble
    for: flawed('fighting')
    at: airlock
    text:
      - Thinking that it may come to blows, what with <trouble>, <star> has squared up to an empty spacesuit for
        practice. An instructor once wrote “<star.flaw>”, and went into insurance.
      - The suit has <star> in a headlock.
      - if: other
        then:
          - other: Do you want me to stop it?
          - star: I'm letting it tire itself out.
    things: {the spacesuit: [cloth, heavy], the hook: [small], the bench: [furniture]}
    options:
      - label: Fight back
        roll: [arms, legs]
        tags: fighting
        success:
          - <star> gets a knee in, and throws it over the bench. It lies there with one arm across its visor.
          - star: And stay down.
          - edge: 1
        fail:
          - The helmet swings round on its hose, and finishes the matter.
          - {hurt: 1, whom: star}
      - label: Tag somebody in
        needs: [fighting, strength, vacuum]
        by: mates
        do:
          - <who> lifts the suit off its hook, and it goes limp.
          - who: It was a lot bigger than you. And it's been in space.
      - label: Submit
        do:
          - <star> taps the floor three times. It's hard to feel dangerous after that.
          - edge: -1
    ideas:
      - label: Unzip it
        like: [undo the zip, slip out underneath, tickle it]
        do: It's a low trick, and the suit folds up at once.

  flaw_panic:
    title: Perfectly Calm
    pool: flaw_trouble
    for: flawed('nerve')
    at: galley
    text:
      - It has all just caught up with <star>, about <trouble>. The crew list gives fair warning (“<star.flaw>”).
      - <star> is in the cupboard under the sink, with the door shut, holding the bleach.
      - star: I'm quite all right. I'm going to live here now.
      - if: other
        then:
          - other: Is there room for two?
          - star: Not with the pipe.
    things: {the cupboard: [container, door], a paper bag: [paper], the kettle: [machine, drink]}
    options:
      - label: Come out on the count of three
        roll: [heart, brain]
        tags: nerve
        success:
          - It's nearer forty. But the door opens, and a leg comes out, and the rest follows from loyalty.
          - edge: 1
        fail:
          - <star> comes out on two, by surprise, without allowing for the sink.
          - {hurt: 1, whom: star}
      - label: Let somebody talk through the door
        needs: [nerve, charm, medicine, insight]
        by: mates
        do:
          - who: I'm frightened as well. I'm just doing it out here, where the biscuits are.
          - After a time, a hand comes out. It's given a biscuit, and drawn gently after it.
      - label: Come out, but bring the bleach
        do:
          - It's something to hold. It does leave only one hand for everything else.
          - edge: -1
    ideas:
      - label: Breathe into a paper bag
        like: [take deep breaths, count to ten, make a cup of tea]
        do: The bag had doughnuts in it once. It is hard to keep up a real terror in there.

  flaw_alarm:
    title: Abandon Ship
    pool: flaw_trouble
    for: flawed('nerve')
    at: bridge
    text:
      - Somebody had to keep calm about <trouble>, and it was never going to be the one whose file says “<star.flaw>”.
        A pencil has rolled off the console, and <star> has broken the glass and pulled the handle.
      - A soothing voice is asking everybody to think of their loved ones. In a moment it will release the foam.
      - if: other
        then:
          - other: It was a pencil!
          - star: It came straight at me!
    things: {the alarm handle: [machine], the pencil: [small], the foam nozzle: [machine]}
    options:
      - label: Hold the handle steady, and turn it back
        roll: [heart, fingers]
        tags: nerve
        success:
          - The voice says, “Never mind, then,” a little flatly. <star> picks up the pencil, and shows it who
            is boss.
          - edge: 1
        fail:
          - The handle comes off. The foam is delivered to the person holding it.
          - edge: -1
      - label: Get out of the way of somebody calmer
        needs: [nerve, machines, authority, computers]
        by: mates
        do:
          - <who> gives the all-clear, and tapes the pencil down.
          - who: It can't get you now.
      - label: Stick a thumb in the nozzle
        do:
          - It holds. The thumb will be that shape for a week.
          - {hurt: 1, whom: star}
    ideas:
      - label: Think of your loved ones
        like: [do what the voice says, calm down, think about my family]
        do: It's surprisingly steadying. The foam, when it comes, is eleven years out of date, and amounts to
          a meringue.
