# The four halls: what is in each when it is safe, and what happens to those who misread the programme.
scenes:
  chandelier:
    pool: hall
    when: here == ballroom
    cast: [tolliver]
    text:
      - The mirror ball is turning. The band's chairs are bolted down, and the band was not.
      - engineer (radio): That chandelier's on a winding motor. I want it.
      - tolliver: It weighs four tons, and has been waiting for an occasion.
    things: {the chandelier: [light, heavy, fragile], the mirror ball: [fragile], the curtains: [cloth, flammable]}
    options:
      - label: Go up the curtains for it
        like: [climb up to the chandelier, climb the curtains]
        roll: [arms, legs]
        tags: climbing
        success: [<who> comes down with the motor and never rings a single drop., {run: take}]
        fail: [<who> comes down with a piece of the motor and all of the curtains., {run: bent, hurt: 1}]
      - label: Cut the cable and stand back
        like: [drop the chandelier, cut it down]
        do:
          - It is the loudest thing that <who> has ever done. The motor is on top.
          - tolliver: I had been meaning to dust it.
          - {run: take, set: notice += 25; tolliver.trust -= 1}
    ideas:
      - label: Ask the steward to lower it
        like: [ask tolliver to get it down, have it lowered for cleaning, say the chandelier is dusty]
        do: [<tolliver> has it down in an instant and averts its eyes., {run: take}]
  partner:
    pool: hall
    when: here == ballroom
    text:
      - One of the liner's dancing partners is still going round the floor, a tailcoat on a castor, with its arms held out at the height of somebody short.
      - engineer (radio): There's a gyroscope in that worth more than your ship. It'll only open up at the end of a dance.
    things: {the dancing partner: [machine], the gramophone: [machine, fragile]}
    options:
      - label: Cut in, and dance the tango
        like: [dance with it, dance with the robot]
        roll: [legs, heart]
        tags: [charm, running]
        success: [It dips <who> to the floor and bows. Its chest falls open. Nobody has ever been so sincere., {run: take}]
        fail: [<who> tries to lead. Some of it comes off in the struggle., {run: bent, hurt: 1}]
      - label: Pick its pocket as it goes by
        like: [steal the part, grab it as it passes]
        roll: [fingers, eyes]
        tags: [stealth, locks]
        success: [It takes three laps and a screwdriver. The tailcoat waltzes on into the wall., {run: take}]
        fail: [It slaps <who> and goes to tell somebody., {set: notice += 20}]
    ideas:
      - label: Stop the music
        like: [turn off the gramophone, lift the needle, end the dance]
        do: [It stands a moment. Then it lowers its arms for the first time in nine years and lets you have what you like., {run: take}]
  pianola:
    pool: hall
    when: here == ballroom
    cast: [tolliver]
    text:
      - The piano is playing by itself, on a vacuum pump that would do nicely.
      - tolliver: It takes requests. It has had to fall back on its own taste for some time, and I am afraid that it has discovered jazz.
      - who: Does it ever stop?
      - tolliver: It leaves out notes. I am told that is the clever part.
    things: {the piano: [machine, heavy], the piano stool: [furniture]}
    options:
      - label: Request four minutes of silence
        like: [ask it to stop playing, request a silent piece]
        roll: [mouth, brain]
        tags: [lying, bargaining]
        success: [It gives a deeply felt performance. You have the pump out by the second movement., {run: take}]
        fail: [It is insulted and plays louder. You settle for a pedal., {run: bent, set: notice += 15}]
      - label: Reach in among the hammers
        like: [reach into the piano, grab the part]
        roll: [fingers, skin]
        tags: machines
        success: [<who> gets the pump out during a rest., {run: take}]
        fail: [<who> gets the pump and is the drum solo., {run: take, hurt: 2}]
    ideas:
      - label: Play a duet
        like: [play the piano, join in, sing along]
        do: [<who> knows only Chopsticks. The piano is so glad of the company that it would give you its legs., {run: take}]
  soup:
    pool: hall
    when: here == saloon
    cast: [tolliver]
    text:
      - Six hundred places are laid. A little railway carries the soup round, stops at each chair, and carries it away again.
      - tolliver: It is the same soup. Chef felt that it was wasteful otherwise.
      - engineer (radio): Never mind the soup. Get me that locomotive.
    things: {the soup: [food, dangerous], the locomotive: [machine], the tablecloth: [cloth]}
    options:
      - label: Run it down on the straight
        like: [chase it, run after the trolley]
        roll: [legs, arms]
        tags: running
        success: [<who> brings it down just short of the Captain's table., {run: take}]
        fail: [The soup is nine years old and has formed a crust like a manhole. <who> gets a wheel., {run: bent, hurt: 1}]
      - label: Change the points
        like: [divert it, switch the track]
        roll: [brain, eyes]
        tags: [piloting, machines]
        success: [It runs into the bag on time., {run: take}]
        fail: [It meets the cheese train coming the other way., {run: bent, set: notice += 15}]
      - label: Send the soup back, with reasons
        like: [complain about the soup, make a complaint]
        needs: food
        do:
          - tolliver: At last. Somebody who cares. I shall have the entire service withdrawn.
          - {run: take, set: tolliver.trust += 1}
    ideas:
      - label: Sit down and wait to be served
        like: [take a seat, order the soup, sit at the table]
        do: [It stops at <who>'s elbow and toots. It is almost a shame., {run: take}]
  birthday_cake:
    pool: hall
    when: here == saloon
    cast: [tolliver]
    text:
      - At one table there is a cushion on the chair, and a cake with seven candles under a glass dome. A beautiful little compressor has kept it fresh.
      - engineer (radio): That's the one.
      - tolliver: There is another behind the coffee urn. It is not so good, and it is harder to get at. I merely mention it.
    things: {the cake: [food], the glass dome: [fragile, container], the coffee urn: [machine, dangerous]}
    options:
      - label: Take the one under the cake
        like: [take the good compressor, take it from the cake]
        do:
          - The icing goes grey while you watch. <tolliver> straightens the cushion.
          - {run: take, set: bag += 1; tolliver.trust -= 2}
      - label: Go in behind the urn
        like: [take the other compressor, leave the cake alone]
        roll: [skin, fingers]
        tags: [ducts, machines]
        do: {set: cake = 1; tolliver.trust += 1}
        sense: 2
        success:
          - tolliver: She particularly asked for the pink. Thank you.
          - run: take
        fail: [The urn is on. <who> comes out with part of a compressor and a strong smell of breakfast., {run: bent, hurt: 1}]
    ideas:
      - label: Ask whose birthday it is
        like: [whose cake is it, who is the cake for, ask about the candles]
        stay: true
        do:
          - tolliver: <late girl>'s. She is seven today. She has been very good about it.
  flambe:
    pool: hall
    when: here == saloon
    text:
      - The sweet trolley has seen you. It has a fuel injector for the crêpes, and it comes between the tables with its pilot light lit, like something that has not eaten.
      - lad (radio): My nan says you mustn't look at them unless you want something?
    things: {the sweet trolley: [machine, dangerous], a tablecloth: [cloth, flammable], the trifle: [food]}
    options:
      - label: Play it with a tablecloth
        like: [wave a cloth like a bullfighter, distract it]
        roll: [legs, heart]
        tags: [creatures, nerve]
        success: [On the third pass it sticks in the panelling. <who> takes the injector and both ears., {run: take}]
        fail: [<who> is flambéed at the table. A nozzle comes away in the confusion., {run: bent, hurt: 2}]
      - label: Order so much that it runs dry
        like: [order lots of food, use up its fuel]
        time: 8
        do: [It makes ninety crêpes and sinks to its axles. You unbolt the injector while it gets its breath., {run: take}]
    ideas:
      - label: Say that you're on a diet
        like: [no thank you, refuse dessert, just coffee, ask for the bill]
        do: [Its flame goes out. It has no answer to that and never has had., {run: take}]
  wave_machine:
    pool: hall
    when: here == lido
    cast: [tolliver]
    text:
      - There are towels on all the loungers. The pool boiled away years ago, but the wave machine is still going, a steel paddle the size of a barn door.
      - engineer (radio): Main bearing. It's behind the paddle.
      - tolliver: Every seventh one is for the surfers.
    things: {the paddle: [machine, heavy, dangerous], the towels: [cloth], a lifebelt: [small]}
    options:
      - label: Count the strokes, and dive in behind
        like: [time it and dive, dodge the paddle]
        roll: [brain, legs]
        tags: running
        success: [<who> is in on five and out on six., {run: take}]
        fail: [<who> had been counting from nought. It is a long way to the shallow end., {run: bent, hurt: 2}]
      - label: Hold the paddle back
        like: [stop the paddle, hold it still]
        roll: [arms, skin]
        tags: strength
        success: [It groans and coughs the bearing out at <who>'s feet., {run: take}]
        fail: [<who> is taken up and down the pool for a while., {run: bent, delay: 4}]
    ideas:
      - label: Jam it with the loungers
        like: [throw a lounger in, stuff towels in the machine, wedge the paddle]
        do:
          - tolliver: Those were reserved.
          - {run: take, set: tolliver.trust -= 1}
  frozen_pool:
    pool: hall
    when: here == lido
    text:
      - The swimming pool has frozen solid. Six feet down in the ice are the filter pump and <a relic>.
      - other: Is that a face?
      - lad (radio): I think it's an inflatable horse? I'm going to go on thinking that.
    things: {the ice: [heavy, fragile], the diving board: [furniture], the inflatable horse: [small]}
    options:
      - label: Find the flaw, and tap it
        like: [crack the ice, find a weak spot]
        roll: [brain, eyes]
        tags: science
        success: [<who> taps once. The pool falls open like a chocolate orange., {run: take}]
        fail: [The crack goes through the pump and on down several decks., {run: bent, set: notice += 15}]
      - label: Chip your way in
        like: [dig through the ice, chip at it]
        time: 7
        do: [<who> tunnels in from the shallow end. It is a horse. Everybody laughs for slightly too long., {run: take}]
      - label: Lay a very small charge
        like: [blow up the ice, use explosives]
        needs: explosives
        do: [It snows for a minute. The pump comes down last., {run: take}]
    ideas:
      - label: Melt it with the sun lamps
        like: [thaw the pool, use the torch on the ice, heat it up]
        do: [You get the pump and a tan in the shape of a visor., {run: take}]
  lifeguard:
    pool: hall
    when: here == lido
    cast: [tolliver]
    text:
      - A robot lifeguard sits on a tall chair over the empty pool, with a thruster on its back.
      - tolliver: It was looking the other way on a certain evening, and has not blinked since. It will only come down for somebody in difficulties.
      - who: We're all in difficulties.
      - tolliver: It would need to see the arms.
    things: {the lifeguard: [machine], the tall chair: [furniture], a whistle: [small]}
    options:
      - label: Lie on the tiles and drown
        like: [pretend to drown, call for help]
        roll: [mouth, arms]
        tags: lying
        success: [It tows <who> to the side and sits back with its head in its hands. It has saved one. You may have the thruster., {run: take}]
        fail: [It gives <who> the kiss of life through the helmet. A bracket comes off., {run: bent, hurt: 1}]
      - label: Climb the chair from behind
        like: [sneak up on the lifeguard, climb its chair]
        roll: [fingers, legs]
        tags: [climbing, stealth]
        success: [It never takes its eyes off the water., {run: take}]
        fail: [The whistle goes on for a full minute., {run: bent, set: notice += 20}]
    ideas:
      - label: Break all the pool rules
        like: [run by the pool, do a bomb, heavy petting, dive in the shallow end]
        do: [<who> runs. It comes down so fast that the thruster stays behind., {run: take}]
  jackpot:
    pool: hall
    when: here == casino
    cast: [tolliver]
    text:
      - The star prize is <a part> on a velvet cushion. The croupier is bolted to the floor, and has been shuffling for nine years. The cards are now round.
      - tolliver: It no longer has much use for money. It will accept air.
    things: {the croupier: [machine], the cards: [paper, small], the roulette wheel: [machine]}
    options:
      - label: Play a hand for it
        like: [play cards, gamble for it]
        roll: [eyes, mouth]
        tags: [insight, lying]
        success: [<who> bluffs a machine with a pair of fours. The gold visor helps., {run: take}]
        fail: [<who> wins at the third attempt. The croupier unscrews its hose and thanks you for playing., {run: take, delay: 8}]
      - label: Nobble the roulette wheel
        like: [rig the wheel, cheat]
        roll: [fingers, brain]
        tags: machines
        success: [It comes up seventeen. It will now always be seventeen., {run: take}]
        fail: [The cushion sinks into the floor and a small red light looks at <who>., {set: notice += 15}]
    ideas:
      - label: Suggest snap
        like: [play snap, play a different game, play happy families]
        do: [The croupier has no rules for it and is thrilled. It loses everything., {run: take}]
  fruit_machine:
    pool: hall
    when: here == casino
    text:
      - A handbag is keeping somebody's place at a fruit machine. Two bells are showing, and the third reel is still spinning, on the sweetest bearing in the solar system.
      - engineer (radio): Nine years without oil. Oh, you beauty.
      - lad (radio): Shouldn't we see if she's won?
    things: {the fruit machine: [machine, heavy], the handbag: [container, small]}
    options:
      - label: Stop the reel on the bell
        like: [play the slot machine, time the reel]
        roll: [eyes, fingers]
        tags: [shooting, searching]
        success: [It pays out for two minutes. You put it all in the handbag and take only the bearing., {run: take, set: lad.trust += 1}]
        fail: [A lemon. Nobody says anything. The bearing has seized., {run: bent}]
      - label: Tear the side off
        like: [rip the machine open, break it]
        roll: [arms, heart]
        tags: strength
        success: [The third reel turns out to have no bells on it at all., {run: take}]
        fail: [It screams TILT until <who> gets the plug out., {run: bent, set: notice += 20}]
    ideas:
      - label: Look in the handbag
        like: [search the bag, open the handbag, go through her purse]
        stay: true
        do: [There are mints and a pocket oxygen bottle and a note that says "Back in five minutes"., {delay: -6}]
  cashier:
    pool: hall
    when: here == casino
    cast: [tolliver]
    text:
      - The cashier's cage is full of things that passengers have pawned. Between <a relic> and a wooden leg is a brand new fuel pump.
      - who: Who brings a fuel pump to a casino?
      - tolliver: The Chief Engineer had a system.
    things: {the cage: [door], the wooden leg: [weapon], the pawn ticket: [paper]}
    options:
      - label: Argue about the interest
        like: [haggle with the cashier, argue]
        roll: [mouth, brain]
        tags: [bargaining, paperwork]
        success: [<who> proves that the till has been charging for the same day three thousand times. It settles out of court., {run: take}]
        fail: [You come away with the wooden leg. It has quite a good hinge., {run: bent}]
      - label: Fish through the bars
        like: [hook it through the bars, reach into the cage]
        roll: [arms, eyes]
        tags: searching
        success: [<who> hooks it with a croupier's rake., {run: take}]
        fail: [<who> gets the pump and the shutter gets <who>., {run: take, hurt: 2}]
      - label: Open the cage like a biscuit tin
        like: [force the cage, break it open]
        needs: locks
        do: [The combination is the Chief Engineer's system. It is 1 2 3., {run: take}]

  aired_carpet:
    pool: airing
    cast: []
    text:
      - The doors lock. A chime sounds, and the entire far wall of <here> folds up like a garage.
      - lad (radio): Is that you? I can see right in? Should I be able to see right in?
      - The carpet is leaving, and you are on it.
    things: {the carpet: [cloth], a brass rail: [furniture], the open wall: [opening, dangerous]}
    options:
      - label: Run up the carpet
        like: [run for the door, run against the wind]
        roll: [legs, skin]
        tags: running
        success: [<who> runs on the spot until the wall comes down. You have gained nothing but the experience., {delay: 5}]
        fail: [You are fetched up by the rope a hundred yards out. It is a long climb back., {run: spill, delay: 9, hurt: 1}]
      - label: Let go of the bag, and hold the rail
        like: [drop the bag, grab the rail]
        do: [You stream from the rail like flags until the room is fresh., {run: spill, delay: 4}]
  aired_lavender:
    pool: airing
    text:
      - tolliver (off): Oh dear. I wonder whether you might take hold of something. There is no hurry for another second or so.
      - The ceiling of <here> slides back. All the air goes up through it in a single white shout, with a scent of lavender.
    things: {a pillar: [heavy], the bell pull: [cloth], the ceiling: [opening, dangerous]}
    options:
      - label: Hug a pillar
        like: [hold on to a pillar, cling on]
        roll: [arms, skin]
        tags: strength
        success: [It is a long engagement. Everything worth stealing is shuttered by the end of it., {delay: 5}]
        fail: [The pillar is a plaster one and comes too. You wedge in the skylight., {run: spill, delay: 9, hurt: 1}]
      - label: Lash everybody to the bell pull
        like: [tie ourselves on, rope everyone together]
        roll: [fingers, brain]
        tags: vacuum
        success:
          - tolliver (off): You rang? Yes. I see. I shall come back when it is more convenient.
          - delay: 5
        fail: [It is a granny knot. You come back in by the front door some time later., {run: spill, delay: 11}]
  aired_sign:
    pool: airing
    text:
      - There is nothing loose in <here> at all. There is not even dust. Long scratches run across the floor, all the same way.
      - who: Let me see that programme again.
      - The windows open.
    things: {the windows: [opening, dangerous], the door: [door], the scratches: [small]}
    options:
      - label: Dig the crowbar into the floor
        like: [anchor myself, stick the crowbar in]
        roll: [arms, eyes]
        tags: [strength, fighting]
        success: [<who> adds one more scratch. It stops a yard short of the others., {delay: 5}]
        fail: [It skids. The rope stops you outside with a jerk that <who> will feel at Christmas., {run: spill, delay: 9, hurt: 1}]
      - label: Go limp, and trust the rope
        like: [let go, hang on the rope]
        do:
          - lad (radio): Got you? I've got you. Oh, I've actually got you.
          - {run: spill, delay: 6, set: lad.trust += 1}
  pressed_flat:
    pool: pressing
    text:
      - The doors of <here> click. The bag gets heavy, and then your eyelids, and then your teeth. By the time that it reaches six gravities you are all studying the carpet.
      - engineer (radio): Why has everybody's voice gone deep?
    things: {the carpet: [cloth], the door: [door], the service hatch: [opening]}
    options:
      - label: Crawl for the service hatch
        like: [crawl out, get to the hatch]
        roll: [arms, heart]
        tags: [strength, ducts]
        success: [It is nine feet and <who> remembers each of them., {delay: 4}]
        fail: [You get there with a knife-edge crease. The bag is a tray., {run: spill, hurt: 1, delay: 6}]
      - label: Lie still until it eases
        like: [wait it out, stay down]
        time: 11
        do: You come out empty-handed, an inch wider, and beautifully smooth.
  pressed_steam:
    pool: pressing
    text:
      - tolliver (off): I should lie down, if I were you. You will be doing so in any case.
      - A line is coming across the floor of <here>. Beyond it the carpet is perfectly flat, and so is a chair.
    things: {the flattened chair: [furniture], the wall lights: [light], the control panel: [machine]}
    options:
      - label: Set the panel to Delicates
        like: [use the control panel, turn it down]
        roll: [brain, fingers]
        tags: computers
        success: [It goes over you like an aunt. The machinery stays locked away., {delay: 4}]
        fail: [That was Linen., {run: spill, hurt: 2, delay: 5}]
      - label: Keep just ahead of it
        like: [run ahead of it, outrun it]
        roll: [legs, eyes]
        tags: running
        success: [You go round and round the room until it gets bored., {delay: 6}]
        fail: [The room has corners., {run: spill, hurt: 1, delay: 6}]
  pressed_feather:
    pool: pressing
    text:
      - A feather from somebody's hat drops off a ledge in <here>, and goes through a table.
      - who: Ah.
      - lad (radio): It says Pressing on the card? I thought it meant urgent.
    things: {the feather: [small], the table: [furniture], the door: [door]}
    options:
      - label: Stay standing, and walk out
        like: [walk out, stay on my feet]
        roll: [legs, skin]
        tags: [strength, nerve]
        success: [<who> tows the party out like a carthorse and is shorter for a week., {delay: 4}]
        fail: [<who>'s knees hand in their notice. You land on the bag., {run: spill, hurt: 1, delay: 6}]
      - label: Roll for the door
        like: [roll out, roll across the floor]
        roll: [brain, arms]
        tags: science
        success: [It is not dignified but it is physics., {delay: 5}]
        fail: [You roll into the dent that the feather made., {run: spill, delay: 10}]
