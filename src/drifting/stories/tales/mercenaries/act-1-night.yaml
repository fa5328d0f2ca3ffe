# Act one: Wednesday night, underground. Each small job leads to its own hiding place, and its own three parties.
scenes:
  going_down:
    text:
      one_of:
        - There is a packet of <absent publican>'s sandwiches on the ship's step.
        - You set out after dark, with a crowbar and <absent publican>'s sandwiches.
        - Night comes. <absent publican> has sent sandwiches, with the crusts off.
        - You put on your quietest clothes, and pack the sandwiches that have come from the saloon.
    then:
      - cases:
          job == 'goat':
            next: shaft
          job == 'husband':
            next: tomb
          else:
            next: ice_house
      - next: grating

  shaft:
    title: Wednesday Night
    at: below
    backdrop: cave
    text:
      - Number Two shaft was closed for safety reasons, after it had been explained to the company what they would cost. The cage is still there, on a rusty cable. So is a ladder. A long way down, something is dripping on a tin hat.
      - if: lad_comes
        then: The Oddie boy has gone ahead by some drain of his own, to wait at the far end with the lamp.
    things: {the cage: [machine, heavy], the cable: [dangerous], the ladder: [furniture]}
    options:
      - label: Let the cage down on its brake
        like: [take the lift, ride the cage down]
        roll: [brain, fingers]
        tags: [machines, piloting]
        risk: the drop
        success:
          - <who> brings it to the bottom like a waiter with a full tray, and wedges the gate for the way back.
          - set: haul += 1
        fail:
          - The last thirty feet go very quickly. You will not be leaving by the cage.
          - hurt: 1
      - label: Climb down the ladder
        like: [use the ladder, climb down]
        roll: [arms, skin]
        tags: [climbing]
        risk: the rungs
        success:
          - Six hundred rungs. <who> goes first, and ties a rag round each of the bad ones.
          - set: haul += 1
        fail:
          - <who> finds a bad rung, and then several more on the way past.
          - hurt: 1
    ideas:
      - label: Drop something down first
        like: [throw a stone down, listen, drop a coin, test how deep it is]
        do:
          - <who> drops a pebble. After four seconds it hits a heap of old mattresses, left by the last strike. That saves a good deal of climbing.
          - set: haul += 1

  tomb:
    title: Wednesday Night
    at: hill
    backdrop: desert
    text:
      - The Founder lies on Severance Hill under forty tons of marble, with the workers round him in order of salary. His door has a turnstile. Behind it, steps go down a great deal further than one man needs.
      - if: lad_comes
        then: The Oddie boy has been posted among the headstones with the lamp, to hoot if necessary.
    things: {the turnstile: [machine, door], the marble angel: [heavy], the wreath: [plant, flammable]}
    options:
      - label: Pick the turnstile
        like: [pick the lock, unlock the gate]
        roll: [fingers, brain]
        tags: [locks]
        success:
          - <who> gets it spinning freely in both directions, which may be useful later.
          - set: haul += 1
        fail:
          - It takes <who> halfway round and stops. Everyone else has to climb over, using <who>.
          - hurt: 1
      - label: Shift the marble angel off the air vent
        like: [move the statue, go in by the vent]
        roll: [arms, legs]
        tags: [strength]
        risk: your back
        success:
          - She comes off with a sigh. You have a back door now, and an angel to hide it behind.
          - set: haul += 1
        fail:
          - She topples, and points accusingly at <who> from a distance of no inches. You pay the turnstile.
          - hurt: 1
    ideas:
      - label: Pay the turnstile
        like: [put a coin in, buy a ticket, just pay]
        do:
          - It gives you a ticket, and a leaflet with a plan of the tomb. The fire exits are marked.
          - set: haul += 1

  ice_house:
    title: Wednesday Night
    at: below
    backdrop: ice
    text:
      - The ice house runs under half the town, and keeps the directors' salmon. You go in by the delivery chute. At the bottom is a rubber curtain, and beyond the curtain a guard in three overcoats, who has a brazier and a very small dog.
      - if: lad_comes
        then: The Oddie boy is up at the top of the chute with the lamp, being a lookout as hard as he can.
    things: {the salmon: [food], the brazier: [light, dangerous], the dog: [creature], the curtain: [cloth]}
    options:
      - label: Go in with the frozen peas
        roll: [skin, heart]
        tags: [nerve, vacuum]
        like: [hide in a crate]
        risk: frostbite
        success:
          - <who> is wheeled past, stacked, and left. Ten minutes later a blue hand unbolts the side door.
          - set: haul += 1
        fail:
          - <who> gets the side door open, and has to be breathed on before letting go of it.
          - hurt: 1
      - label: Come to relieve the guard
        roll: [mouth, heart]
        tags: [lying, authority]
        like: [pretend to be the next shift]
        success:
          - He asks no questions. He gives <who> the keys, one overcoat and the dog's bedtime.
          - set: haul += 1
        fail: He says that he was told to expect you, and to go home when you came. It seems an odd thing to say. He goes home.
    ideas:
      - label: Give the dog a salmon
        like: [feed the dog, throw a fish, distract the dog, pet the dog]
        do:
          - The salmon is three times its size. The dog sets off backwards with it, and the guard sets off after the dog.
          - set: haul += 1

  grating:
    at: below
    backdrop: cave
    text:
      - one_of:
          - It is hours of tunnel. Just once you pass under a grating in Main Street, and stop there to eat your sandwiches.
          - The passages go on half the night. You get one sight of the town, through a drain, while you rest.
          - You are lost for most of the night. At one point a rusty air pipe brings you a few minutes of the street above.
          - Below, you lose all count of time. There is one crack of sky on the way, and you take turns at it.
      - Up there, <dusk if saw_the_start else middle>. A bit later, <middle if saw_the_start else dawn>.
      - find: own_eyes
    then:
      - cases:
          job == 'goat':
            split: [shaft_pump, shaft_points, shaft_pony]
          job == 'husband':
            split: [tomb_voice, tomb_register, tomb_beams]
          else:
            split: [ice_lock, ice_office, ice_sledge]
      - next: the_trunk

  shaft_pump:
    at: below
    backdrop: cave
    text: Where the tunnels fork, <who> takes the wet one. The way out is filling up, and the pump that ought to clear it has a coin slot.
    things: {the pump: [machine, heavy], the coin slot: [opening], the water: [drink, dangerous]}
    options:
      - label: Work the handle by main force
        like: [pump by hand, force the pump]
        roll: [arms, heart]
        tags: [strength]
        success:
          - The water goes down, sulkily. That is the way home open.
          - set: haul += 1
        fail: The handle comes off. You will all be going home wet to the neck.
      - label: Break into the coin box
        like: [steal the coins, smash the meter]
        roll: [fingers, eyes]
        tags: [locks]
        success:
          - It holds thirty years of miners' pennies, paid to stop from drowning. <who> takes them to give back.
          - set: town += 1
        fail:
          - It has a spring in it, for people like <who>.
          - hurt: 1
    ideas:
      - label: Use a coin on a string
        like: [put a coin in, trick the slot, pay the pump]
        do:
          - The same penny goes in two hundred times. The pump has never been so well off.
          - set: haul += 1

  shaft_points:
    at: below
    backdrop: cave
    text: <who> has the job of finding a truck for the trunk. There is one in a siding, and somebody has been sitting in it lately. They have left a clipboard, and a cushion that is still warm.
    things: {the truck: [machine, heavy], the clipboard: [paper], the cushion: [cloth]}
    options:
      - label: Read the clipboard by match-light
        like: [read the clipboard, look at the papers]
        roll: [eyes, brain]
        tags: [searching, dark]
        success:
          - It is a rota for guarding the trunk, on company paper. Tonight has been crossed out, and “Guests” written in.
          - set: proof += 1
        fail: The match catches the corner. <who> learns that the company uses very dry paper.
      - label: Push the truck up to the door, quietly
        like: [move the truck, push the cart]
        roll: [legs, arms]
        tags: [stealth]
        success:
          - <who> leaves it pointing downhill with the brake half off.
          - set: haul += 1
        fail: It has one square wheel. The whole mine now knows where <who> is.
    ideas:
      - label: Take the cushion
        like: [sit on the cushion, look under the cushion, feel the cushion]
        do:
          - Under it is a stick of dynamite that somebody has been keeping warm. <who> takes over.
          - set: dynamite = 1

  shaft_pony:
    at: below
    backdrop: cave
    text: <who> goes to watch the back way, and walks into something with eyelashes. It is a clockwork pit pony. Nobody told it that the mine had closed, and it has been waiting at this door for nineteen years with an empty tub.
    things: {the pony: [machine, creature], the tub: [container], the door: [door]}
    options:
      - label: Wind it up and ask it the way out
        like: [wind up the pony, follow the pony]
        roll: [brain, heart]
        tags: [machines, creatures]
        success:
          - It leans on <who> for a moment. Then it shows you a passage that isn't on any plan.
          - set: haul += 1
        fail: It takes <who> to the coal face, and waits. <who> fills the tub, not knowing what else to do.
      - label: Tell it that the shift is over
        like: [free the pony, send it home]
        do:
          - It thinks about that. Then it walks off towards the surface, and in the morning it is found outside its driver's old house, where it causes a good deal of crying.
          - set: town += 1
    ideas:
      - label: Ride it
        like: [get on the pony, climb in the tub, giddy up]
        do:
          - It is the slowest ride of <who>'s life, but it ends at an unlocked door to the outside.
          - set: haul += 1

  tomb_voice:
    at: below
    backdrop: cave
    text: At the foot of the steps you divide. <who> gets the inner gate, where a bronze head of the Founder lights up and asks, in a recorded voice, what the three pillars of success are.
    things: {the bronze head: [machine, heavy], the gate: [door]}
    options:
      - label: Answer as he would have
        like: [imitate him, talk back to it]
        roll: [mouth, brain]
        tags: [lying, insight]
        success:
          - who: Thrift, vision, and other people.
          - The gate swings wide, and stays so.
          - set: haul += 1
        fail: <who> says hard work. The head laughs until a fuse goes, and the gate opens about a foot.
      - label: Get at the wires behind his ear
        like: [cut the wires, disable it]
        roll: [fingers, brain]
        tags: [computers, machines]
        success:
          - The head keeps a visitors' book. It recites the day that the agent brought the trunk in, and <who> takes the spool.
          - set: proof += 1
        fail:
          - He bites.
          - hurt: 1
    ideas:
      - label: Insult the Founder
        like: [tell him to get lost, swear at the head, be rude, demand to be let in]
        do:
          - “Management recognised,” says the head, and opens everything.
          - set: haul += 1

  tomb_register:
    at: below
    backdrop: cave
    text: <who> takes the side gallery, which is lined with pigeonholes. In each is a lunch tin, and on each tin is a name. These are the belongings of everyone who died at work, held against the cost of the delay.
    things: {the lunch tins: [container, small], the pigeonholes: [furniture], the ledger: [paper]}
    options:
      - label: Carry out as many as will go in a coat
        like: [take the records, steal the papers]
        roll: [arms, skin]
        tags: [strength]
        success:
          - Twenty-six. They will be on twenty-six doorsteps by morning, with no note.
          - set: town += 2
        fail:
          - The coat gives way. It is like a cutlery drawer going downstairs, and <who> saves only three.
          - set: town += 1; haul -= 1
      - label: Look for Arthur's
        like: [find Arthur's record, search for her husband]
        roll: [eyes, heart]
        tags: [searching]
        success:
          - There is half a sandwich in it, and his watchman's notebook. The last line is “Green trunk?? Ask Mr L.”
          - set: proof += 1
        fail: They are filed by how much the person owed. <who> reads names until they blur.
    ideas:
      - label: Say the names aloud
        like: [pay my respects, read the names, take off my hat, pray]
        do:
          - It takes some time. The echo goes off down a passage that <who> hadn't noticed, with fresh air in it.
          - set: haul += 1

  tomb_beams:
    at: below
    backdrop: cave
    text: Somebody has to see to the alarm, and it is <who>. The Founder distrusted electronics. His alarm is two hundred threads, strung across a passage, each tied to a goose.
    things: {the threads: [fragile], the geese: [creature, dangerous], the feed bin: [container, food]}
    options:
      - label: Go through the threads
        like: [dodge the tripwires, step between the threads]
        roll: [legs, eyes]
        tags: [stealth]
        risk: the geese
        success:
          - <who> does it in eleven positions, two of them new, and shuts the geese's hatch from the far side.
          - set: haul += 1
        fail:
          - <who> gets as far as the third thread. It is over quickly, but not quickly enough.
          - hurt: 1
      - label: Untie the geese
        like: [free the geese, let the birds go]
        roll: [fingers, heart]
        tags: [creatures]
        success:
          - They file up the steps and out into the town, which has not had a square meal since Easter.
          - set: town += 1
        fail:
          - <who> frees one, who turns out to have been tied up for a reason.
          - hurt: 1
    ideas:
      - label: Tip over the feed bin
        like: [feed the geese, scatter the corn, bribe the geese]
        do:
          - Two hundred geese go one way at once, and take the alarm with them.
          - set: haul += 1

  ice_lock:
    at: below
    backdrop: ice
    text: There are three things to be done at once, and <who> draws the cage door. The padlock is inside a ball of ice as big as a head. Somebody has been pouring a kettle over it nightly.
    things: {the padlock: [machine, small], the ice: [heavy, fragile], the kettle: [container]}
    options:
      - label: Thaw it under your jumper
        like: [warm the lock, melt the ice]
        roll: [skin, heart]
        tags: [nerve]
        success:
          - It takes twenty minutes, and <who> will never speak of them. The door can be shut again behind you, too.
          - set: haul += 1
        fail:
          - It comes open, but it is now attached to <who>.
          - hurt: 1
      - label: Take the hinges off instead
        like: [unscrew the door, remove the hinges]
        roll: [brain, arms]
        tags: [machines]
        success:
          - They are new, and the ironmonger's bill is still wired to one. “For pension trunk, urgent.”
          - set: proof += 1
        fail: The door falls in with a noise like the end of a symphony.
    ideas:
      - label: Use the kettle
        like: [pour hot water on it, boil the kettle, melt the ice]
        do:
          - There is some left in it, quite hot. <who> has the lock off in a moment, and only later wonders who had just boiled it.
          - set: haul += 1

  ice_office:
    at: below
    backdrop: ice
    text: <who> goes to look for the paperwork, and finds the directors' larder. There are hams here, and a wall of butter. Directly overhead, the town is having turnip. The stock book hangs on a nail.
    things: {the hams: [food, heavy], the butter: [food], the stock book: [paper]}
    options:
      - label: Go through the stock book
        like: [read the ledger, search the books]
        roll: [brain, eyes]
        tags: [paperwork, searching]
        success:
          - Between Partridges and Pineapple is “Pensions, 1 trunk, keep cool.” <who> tears out the page.
          - set: proof += 1
        fail: <who> gets as far as Cheeses, and loses a quarter of an hour to daydreaming.
      - label: Post hams up the coal holes
        like: [give the hams to the town, hand out the food]
        roll: [arms, eyes]
        tags: [shooting, food]
        success:
          - Eleven households will wake to a ham in the grate. It will start a new religion, the town's tenth.
          - set: town += 2
        fail:
          - What goes up a coal hole can come down it.
          - hurt: 1
    ideas:
      - label: Butter the floor behind you
        like: [grease the floor, spread butter on the steps, set a trap with the butter]
        do:
          - <who> does the whole of the main corridor, right to the edges.
          - set: haul += 1

  ice_sledge:
    at: below
    backdrop: ice
    text: <who> is in charge of getting away. There is a ramp, and nothing to go down it on but an ice swan, nine feet long, left over from the shareholders' dinner.
    things: {the ice swan: [heavy, fragile], the ramp: [opening], the rope: [cloth]}
    options:
      - label: Rig the swan with reins
        like: [make a sledge, prepare the getaway]
        roll: [fingers, brain]
        tags: [piloting, machines]
        success:
          - It will seat six and a trunk. It even steers, if you twist the neck.
          - set: haul += 1
        fail: It leaves without <who>, looking serene. There is a crash, some way off.
      - label: Scout the top of the ramp on foot
        like: [check the exit, scout ahead]
        roll: [legs, eyes]
        tags: [stealth]
        success:
          - There is a cart up there, with eight men sitting in it in the dark, not talking. <who> takes out a linchpin and tiptoes back.
          - set: haul += 1
        fail: <who> goes up the ramp four times, and gets no nearer the top.
    ideas:
      - label: Look inside the swan
        like: [break the swan, examine the swan, what is in the ice]
        do:
          - A menu has frozen into its breast. The toast was “To Absent Pensions”, and the directors have all signed it.
          - set: proof += 1

  the_trunk:
    then:
      - draw: trap
      - cases:
          blow == 'shot':
            next: shot
          blow == 'seized':
            next: seized
          else:
            next: dry
      - next: thursday
