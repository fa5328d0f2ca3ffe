# The set piece: keeping the Offer. Each grief has three feats, of which two must come off.
# A crew with one may try again, at the price of the keel. Then the goodbye.
scenes:
  tuning:
    title: Keeping Your Word
    at: engine
    text:
      - The engine room is under water to the chest. Through the hull you can feel the eggs, packed against it like ears. The note has to go down a third, and stay there.
      - juno (radio): You want her to what? Oh, she'll love that. She's always wanted to be asked. Ease her down, and mind, she'll stall if she's shy.
    things: {the throttle: [machine], the governor: [machine, small], the exhaust: [opening]}
    options:
      - label: Bring her down by ear
        like: [tune the engine, lower the note]
        <<: &feat {time: 0, modifier: backing}
        roll: [fingers, eyes]
        tags: [machines, piloting]
        success: ["The water in the room stands up in rings. <who> feels it in the back teeth, and outside somebody cries out.", {run: feat}]
        fail: [She cracks on the low note and coughs. It takes a long time to coax her back to something near it.]
      - label: Duck under, and lean on the governor
        like: [dive to the governor, slow the engine by hand]
        <<: *feat
        roll: [arms, skin]
        tags: [strength, vacuum]
        success: ["<who> stays down for a minute and a half. The note sinks, and settles, like a cow lying down.", {run: feat}]
        fail: [It throws <who> off twice. The note wobbles like a drunk's., {hurt: 1}]
      - label: Play it through the tuba
        like: [use the tuba, play the note on the tuba]
        when: past('tuba_scrubber') or past('band_friends')
        time: 0
        do: ["You have not lived with a brass band for nothing. It is a B flat, and you know just where to stuff the sock.", {run: feat}]
    ideas:
      - label: Sing her the note
        like: [hum the note, encourage the ship, talk to the engine]
        <<: *feat
        roll: [mouth, heart]
        tags: charm
        success: [<who> hums with one cheek on the casing. She comes down to meet it., {run: feat}]
        fail: [She follows <who> faithfully into the wrong key.]
    then: {next: holding_on}

  holding_on:
    at: bank
    cast: [ennit]
    text:
      - The whole bog is shivering. Hats are going round and round. But the song is shaking <ship> down on to the nursery, an inch to the bar, and the crane is still being undressed.
      - ennit: Fragile! This way up! Oh, somebody, do not stack!
    things: {the ropes: [cloth], a tree trunk: [heavy], the eggs: [fragile]}
    options:
      - label: Get every hand on a rope
        like: [get everyone to pull, haul the ship up]
        <<: *feat
        roll: [mouth, arms]
        tags: [authority, strength]
        success: ["<who> calls the time. Two hundred people lie back in the mud, and ninety tons stop where they are.", {run: feat}]
        fail: ["They all give way to each other. The engine has to be cut while the eggs are dragged clear, and half the hats stop turning."]
      - label: Crawl under her with a prop
        like: [prop up the ship, wedge it from below]
        <<: *feat
        roll: [legs, heart]
        tags: [ducts, nerve]
        risk: the ship
        success: ["There is just room, and then there is less. <who> kicks it upright, and lies there among the eggs, being hummed.", {run: feat}]
        fail: ["The prop goes in like a candle into a cake. <who> is pulled out by the feet, and the song has to stop for it.", {hurt: 2}]
      - label: Rig the smith's lifting gear
        like: [use the hoist, use the block and tackle]
        when: tackle
        <<: *feat
        modifier: backing + 2
        roll: [brain, arms]
        tags: [machines, climbing]
        success: ["<It takes the strain with a creak like a compliment|It is the first of her inventions to work twice|One child could hold the ship on it, and one does>.", {run: feat}]
        fail: ["<It holds beautifully. The tree that it is tied to does not|It turns out to lift the person pulling>.", {hurt: 1}]
    ideas:
      - label: Float her on the empty tanks
        like: [use the life rafts, inflate something, pump air under the ship]
        <<: *feat
        roll: [brain, fingers]
        tags: [science, vacuum]
        success: [She rises a hand's breadth. It is enough., {run: feat}]
        fail: [It makes a long rude noise in the middle of the song.]
    then: {if: feats, then: {next: hatching}, else: {next: falling_short}}

  hatching:
    at: bank
    cast: [ennit, chair]
    text:
      - There is a tick, and another, and then a sound like hail. Seven years of children are coming out at once. They are the size of pears, and they make straight for their mother, who is a red-hot exhaust pipe.
      - chair: Ahem! Ahem! AHEM!
    things: {the hatchlings: [creature, small], the exhaust pipe: [dangerous], the tea tray: [container]}
    options:
      - label: Field them
        like: [catch the babies, keep them off the pipe]
        <<: *feat
        roll: [legs, fingers]
        tags: [running, creatures]
        success: ["<who> takes them in both hands, the shirt and the crook of a knee. <ennit> is passed the third from the end, and can find nothing in the catalogue to say.", {run: feat}]
        fail: ["There are too many. <who> kills the engine and hugs the pipe, so that they bounce off. Nobody is hurt but <who>, and the last rows stay asleep.", {hurt: 2}]
      - label: Lead them off, humming
        like: [hum to them, lure them away]
        <<: *feat
        roll: [mouth, heart]
        tags: [charm, lying]
        success: ["They waver, and wheel. <who> walks up the village street with four hundred behind, and at each door a few are scooped up. <ennit> gets the one with the crooked hat.", {run: feat}]
        fail: ["They know their own mother, thank you. The engine has to be drowned to save them, with the last rows still unhatched."]
      - &pupils
        label: Call out the school
        like: [get the pupils to help, call the children]
        when: pupils
        <<: *feat
        modifier: backing + 2
        roll: [mouth, eyes]
        tags: authority
        success: ["<Thirty pupils go in like terriers|They have been waiting since yesterday to be told what to hold|It is done in pairs, holding hands>, and not one thing is dropped.", {run: feat}]
        fail: ["<They all put their hands up to ask what you mean|The bell goes for break>."]
    ideas:
      - label: Pack the pipe with mud
        like: [cool the exhaust, cover the pipe, throw water on it]
        <<: *feat
        roll: [arms, skin]
        tags: [machines, nerve]
        success: [It bakes to a pleasant warmth. They settle all along it in rows., {run: feat}]
        fail: [The engine chokes. The last rows stay asleep.]
    then: {run: reckon}

  boarding:
    title: Keeping Your Word
    at: barn
    cast: [ennit, chair]
    text:
      - The crane has <ship> out in ten minutes, and stands her on the old pad, streaming. There are four hundred passengers, and the hold was built for sixty pallets of cat litter.
      - ennit: They fold, but they do not like to be next to certain people.
    things: {the passengers: [remains, fragile], the suitcases: [container], the seating plan: [paper]}
    options:
      - label: Work out who can go next to whom
        like: [plan the seating, sort the passengers]
        <<: *feat
        roll: [brain, eyes]
        tags: [paperwork, insight]
        success: ["Sixty years of feuds go in like a jigsaw. <chair> puts her husband in last, by the window, and tells him not to fuss.", {run: feat}]
        fail: ["Two sisters-in-law end up face to face. It all has to be done again, anyhow, and the ship is badly down by the tail."]
      - label: Hand them up the ladder, fast
        like: [load them quickly, pass them up]
        <<: *feat
        roll: [arms, legs]
        tags: [strength, climbing]
        success: ["They go up like loaves. <who> finds that it helps to say “Mind the step” to each. <chair> passes up her husband, and then his scarf.", {run: feat}]
        fail: [A gust gets into row four. They are fetched back from three fields and stuffed in wherever there's room.]
      - *pupils
    ideas:
      - label: Give them your own bunks
        like: [put them in the cabins, use the galley, seat them on the bridge]
        time: 0
        do: ["There is an alderman in the shower, and twins in the oven. Everybody is in, but you can hardly reach the controls.", {run: feat}, {edge: -2}]
    then: {next: lifting_off}

  lifting_off:
    at: bridge
    text:
      - The engine is full of newts. <ship> gets up to the height of the barn, and thinks about it. Below, the whole village is waving, and you are drifting sideways towards the crane.
      - juno (radio): Come on, my beauty. You've people aboard. Somebody help her, she can't do it by herself!
    things: {the stick: [machine], the fuel line: [machine], the crane: [heavy]}
    options:
      - label: Dive at the pond, to get up speed
        like: [dive for speed, take a run at it]
        <<: *feat
        roll: [fingers, heart]
        tags: [piloting, nerve]
        success: ["She takes the top off the water and goes up like a lark. Behind you, four hundred heads tip back together.", {run: feat}]
        fail: [She takes the top off the crane. You go on up in a slow spiral with wicker in the rudder.]
      - label: Suck the newts out of the fuel line
        like: [clear the fuel line, unblock the pipe]
        <<: *feat
        roll: [skin, mouth]
        tags: [machines, food, creatures]
        success: [There are five. On the fifth she clears her throat and roars., {run: feat}]
        fail: [<who> swallows at the wrong moment. She staggers up on half an engine., {hurt: 1}]
      - label: Open up the liner's engine
        like: [full power, use the big engine]
        when: past('liner_engine')
        time: 0
        do: [It was built to carry the best people without spilling their drinks. It knows passengers when it feels them., {run: feat}]
    ideas:
      - label: Throw out your own luggage
        like: [lighten the ship, dump the cargo, jettison something]
        <<: *feat
        roll: [arms, brain]
        tags: strength
        success: [The sofa does it., {run: feat}]
        fail: [It all lands on the fin.]
    then: {if: feats, then: {next: terminus}, else: {next: falling_short}}

  terminus:
    at: airlock
    text:
      - The sky goes black, and there they all are. A thin ring runs round the planet, and it is made of people with suitcases. There is a gap in it, sixty years long.
      - other: We'll only get one pass.
      - When the door opens, the air will go out through four hundred passengers at once.
    things: {the outer door: [door], the safety line: [cloth], the passengers: [remains, fragile]}
    options:
      - label: Stand in the door, and see each one off
        like: [say goodbye to each, let them out by hand]
        <<: *feat
        roll: [heart, skin]
        tags: [vacuum, nerve]
        success: ["They go out singing, on the last of the air, and take their places. <who> hears it through the soles of both feet, and will never be able to describe it.", {run: feat}]
        fail: ["<who> is swept out with row two, and hauled back by the line. By then the gap has gone by, and the last rows are still aboard.", {hurt: 1}]
      - label: Time it from the stars
        like: [navigate by the stars, calculate the timing]
        <<: *feat
        roll: [brain, eyes]
        tags: [science, computers]
        success: ["One chord, and the hold is empty. The ring closes without a join. From the ground it must look like a lamp being lit.", {run: feat}]
        fail: [It is two seconds late. Some of them make the connection. The rest will have to come round again.]
    ideas:
      - label: Call out the name of the stop
        like: [announce the arrival, all change, say a few words, say a prayer]
        <<: *feat
        roll: [mouth, heart]
        tags: [authority, charm]
        success: [{who: "The stars. All change, please."}, It may be only the draught that makes them rise., {run: feat}]
        fail: [<who> has the helmet off to say it. The door has to be shut again half way.]
    then: {run: reckon}

  going_down:
    title: Keeping Your Word
    at: bridge
    text:
      - Somebody has to be aboard, to show that it's freely given. You shut the hatch. The window goes brown, then black, and the hull begins to tick.
      - juno (radio): You've done what? On purpose? Listen, she'll fight it. She'll fire everything she's got. Somebody's got to tell her it's all ri
      - That is the end of the radio.
    things: {the alarms: [machine], the console: [machine], the window: [fragile]}
    options:
      - label: Switch off her defences, one by one
        like: [shut down the defences, turn everything off]
        <<: *feat
        roll: [brain, fingers]
        tags: [computers, machines]
        success: ["The last is the little light over the chart table. In the dark, you feel her go slack, and be taken.", {run: feat}]
        fail: [<who> misses one. She kicks like a horse and something enormous gags.]
      - label: Talk her through it
        like: [calm the ship, reassure her]
        <<: *feat
        roll: [mouth, heart]
        tags: [charm, nerve]
        success: [{who: It's only like the car wash.}, "The alarms drop out one at a time, until there is just a small one, whimpering.", {run: feat}]
        fail: [<who>'s voice goes up at the end. The ship panics and lets off all her flares inside the bog.]
      - label: Have MAVIS explain it to her
        like: [ask the computer, let the computer tell her]
        when: past('mavis_ally')
        time: 0
        do: [MAVIS says that we are going to be digested for our own good. It is a tone that the ship knows., {run: feat}]
    ideas:
      - label: Open the vents and let it in
        like: [open the doors, let the mud in, season the ship]
        <<: *feat
        roll: [arms, heart]
        tags: nerve
        success: [It comes in like a guest and wipes its feet., {run: feat}]
        fail: [<who> shuts them again rather quickly on its tongue.]
    then: {next: inside}

  inside:
    at: galley
    text:
      - The walls go soft, and then they go. You are standing in a green-lit cave, with the ship laid out round you in pieces, each being licked. It is putting her back together as it goes. It has never seen one before, and has started to fit the lavatory to the engine.
      - Something warm goes round <who>'s ankle, and tries it for iron.
    things: {the manual: [paper], the pieces: [machine], the tendril: [creature]}
    options:
      - label: Show it the pictures in the manual
        like: [show it the manual, give it the instructions]
        <<: *feat
        roll: [brain, eyes]
        tags: [paperwork, science, machines]
        success: ["The lights crowd round figure nine. There is a pause, and then a good deal is quietly swapped over.", {run: feat}]
        fail: [It is the exploded diagram. The bog does its best to oblige.]
      - label: Wade about, handing it the right bits
        like: [pass it the parts, help it rebuild the ship]
        <<: *feat
        roll: [legs, arms]
        tags: [searching, strength]
        success: ["It is like helping a very large aunt with a jigsaw. <who> is put down twice as a bracket, but it comes out.", {run: feat}]
        fail: [<who> is installed. It takes some time to get across that this is wrong., {hurt: 1}]
      - label: Swing the engine round on the smith's lifting gear
        like: [hoist the engine, use the block and tackle]
        when: tackle
        <<: *feat
        modifier: backing + 2
        roll: [brain, arms]
        tags: [machines, climbing]
        success: ["It drops into its bed with a click. The bog sees the idea at once, and eats the lifting gear as a sweet.", {run: feat}]
        fail: [The bog takes it for a spaghetti and sucks it in. <who> is on the end., {hurt: 1}]
    ideas:
      - label: Let it have a taste of you
        like: [hold still, let it lick me, stroke the tendril]
        <<: *feat
        roll: [skin, heart]
        tags: [creatures, medicine]
        success: ["It learns from <who> how the pipes ought to go, and does a knee while it's there.", {heal: 2}, {run: feat}]
        fail: [It is very ticklish work and <who> kicks over the gearbox.]
    then: {if: feats, then: {next: coming_up}, else: {next: falling_short}}

  coming_up:
    at: bridge
    text:
      - The ship closes round you, new and faintly warm. Then nothing happens. From all sides comes a long, slow, contented rumble. It has had its first square meal in years, and is dropping off, with you ninety feet down.
      - other: How much air did it put back?
    things: {the hooter: [machine], the throttle: [machine], the fizzy drinks: [drink]}
    options:
      - label: Wind it, with the landing legs
        like: [burp it, pat it with the legs]
        <<: *feat
        roll: [arms, fingers]
        tags: [medicine, piloting]
        success: ["Pat, pat, pat. The belch is heard in the mountains. <ship> goes up through the morning in a column of green light, and comes down on her feet.", {run: feat}]
        fail: [It turns over. You come up sideways and by inches with the air going brown.]
      - label: Go out and find its tonsils
        like: [tickle its throat, make it sneeze]
        <<: *feat
        roll: [legs, heart]
        tags: [dark, ducts, creatures]
        success: ["<who> takes the feather duster, and is just back in time. You leave by sneeze.", {run: feat}]
        fail: [Those were not its tonsils. You are a long while coming up., {hurt: 1}]
    ideas:
      - label: Empty the fizzy drinks into it
        like: [make it burp, give it lemonade, sound the hooter]
        <<: *feat
        roll: [brain, skin]
        tags: [food, science]
        success: [It takes eleven cans. You ride up in the bubble., {run: feat}]
        fail: [It only gets hiccups. You come up a yard at a time.]
    then: {run: reckon}

  one_more_go:
    at: engine
    text:
      - cases:
          grief == 'eggs': Half the eggs are still asleep. The engine might be got to give one more verse, full of water as it is.
          grief == 'ferry': There are passengers left, and she is losing height. She might be got to go round once more, far past the red line.
          else: The bog is letting her slip back, unfinished. One blast of everything she has might wake it up.
      - {if: "grief not in ['eggs', 'ferry']", then: The radio coughs up some mud.}
      - juno (radio): I can hear what you're thinking. She'll do it if you ask her, and she'll never be straight again.
    things: {the throttle: [machine], the keel: [heavy]}
    options:
      - label: Ask her, and bend her keel
        like: [try again, full power, push the engine past its limit]
        roll: [heart, arms]
        tags: [machines, piloting]
        modifier: backing + 1
        time: 0
        sense: 4
        do:
          - <who> leans on the throttle. Something goes, down the whole length of her, like a knuckle.
          - leave: bent_keel
        success: ["She holds it, and holds it, and it is enough. On the bank they have all taken off their hats.", {run: feat}, {next: goodbye}]
        fail: ["It is very nearly enough.", {next: falling_short}]
      - label: Spare her
        like: [give up, leave the engine alone, do not risk the ship]
        time: 0
        do: {next: falling_short}

  falling_short:
    at: bank
    cast: [ennit, chair]
    text:
      - cases:
          grief == 'eggs': The engine gives one more bar, and drowns. A few have hatched, and the rest are stirring. It will take all winter to finish the job by hand.
          grief == 'ferry': She can't hold it. <ship> comes down again, quite slowly, in the same hole. The passengers still aboard are handed out through the top hatch, and told that there is a replacement service.
          else: The bog has had enough to save it, but it has lost the thread. It puts you out on the bank, and keeps the ship just under the surface, to have another think.
      - ennit: <It is the thought that counts|We are sorry that your item did not arrive|Nobody could have tried harder. I have checked>.
      - log: Meant every word. Could not do it.
        as: worst
    then: {next: last_resort}

  goodbye:
    title: Goodbye
    at: bank
    cast: [ennit, chair, child]
    text:
      - cases:
          grief == 'eggs': The crane has <ship> out by noon, and she is patched with something that the bog grows.
          grief == 'ferry': You come down empty, to return the cushions. While you are at lunch they patch the hull with something that the bog grows.
          else: <ship> stands on the bank <'with a kink in her back' if seen('one_more_go') else 'without a dent in her'>. The bog is glossy from here to the mountains.
      - if: may_travel
        then: {draw: parting}
        else: {run: fly_home}

  suitcase:
    pool: parting
    cast: [ennit]
    text:
      - <ennit> has come to see you off, with a suitcase, and all that it has in the world in a sling.
      - ennit: This is nothing. I am only taking it for a walk.
      - It stands at the foot of the ladder, not asking so hard that it trembles.
    things: {the suitcase: [container], the ladder: [furniture]}
    options: &passage
      - label: Offer <ennit> a berth
        like: [invite it aboard, take it with us]
        time: 0
        do:
          - one_of:
              - [{ennit: No. No. No. Yes please.}, It is up the ladder before you have finished.]
              - [{ennit: Is there postage and packing?}, You say that it's included. It has to be helped with the step.]
              - [{ennit: I take up very little room. I can be stored under a bed.}]
          - if: grief == 'eggs'
            then: The third from the end is coming too, in a sock. Under-fives travel free.
          - set: ennit.obliged = 1
          - leave: ennit_aboard
      - label: <'Go back on the promise of a berth' if promised else 'Tell it that the village needs it'>
        like: [leave it behind, say goodbye]
        time: 0
        do:
          - if: promised
            then: [{ennit: I understand. Offers may be withdrawn at any time.}, It wonders aloud who has its bed now., {set: ennit.trust -= 3}]
            else: [{ennit: "<Yes. There will be a great deal to explain|That is so. Nobody else can do the small print|Then I shall keep your details on file>."}, "You leave it the ship's parts list, which has nine hundred pages."]
    ideas: &truth
      - label: Tell it that the shop closed long ago
        like: [the catalogue is out of date, tell it the truth about Pargeter's, the company is gone]
        stay: true
        time: 0
        do: [{ennit: I did think that it might have. I would still like to see where it was.}]
    then: {run: fly_home}

  parcel:
    pool: parting
    cast: [ennit]
    text:
      - The village has heaped the ramp with jam for the journey. Among it is a tall parcel, addressed to Pargeter's Home Shopping, Returns. It has feet.
      - who: <ennit>, is that you?
      - ennit: This parcel has made no request of any kind.
    things: {the parcel: [container], the jam: [food]}
    options: *passage
    ideas: *truth
    then: {run: fly_home}

  survey:
    pool: parting
    cast: [ennit]
    text:
      - ennit: Before you go, would you complete a short survey? Was your interpreter poor, fair or good?
      - who: Good.
      - ennit: Would you use it again? Does your vehicle have a spare seat? That is a standard question.
    things: {the survey: [paper], a pencil: [small]}
    options: *passage
    ideas: *truth
    then: {run: fly_home}

routines:
  feat:
    - set: feats += 1
  reckon:
    - if: feats >= 2
      then: {next: goodbye}
      else: {next: one_more_go}
  fly_home:
    - if: feats == 3
      then: {end: landslide}
      else: {end: carried}
