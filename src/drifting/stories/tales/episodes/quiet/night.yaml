# The drum breaks, and the long night.
scenes:
  broken:
    title: The Seventeenth Day
    at: engine
    cast: [juno]
    text:
      - one_of:
          - It goes at about nine in the evening, with a noise like somebody setting down a cup. When you get the panel off, the spring is lying in the bottom, in two pieces.
          - After supper <juno> lifts her head, in the middle of a word. The ticking has stopped. She has the spring out in a minute, and it comes in two goes.
      - one_of:
          - - juno: Nothing did it. It had just finished. I could try and make another, but I'd not swear to it by three.
          - - juno: Sixty years. It's not a fault, it's a retirement. I might braze it, with luck and somebody to hold the other end.
      - The child has already gone to bed. The wires are all there, hanging down, each with its bow.
      - if: tied('parcel')
        then: <tied('parcel')> remembers a ship, and a top bunk, and waiting to see if anyone would come. It is not mentioned, but the others are looked at.
    things: {the spring: [small], the wires: [machine], the drum: [machine, fragile]}
    options:
      - label: Do it by hand
        like: [work the lamps ourselves, do it ourselves]
        sense: 3
        do: {next: waiting}
      - label: Mend the spring
        like: [repair it, fix the drum]
        roll: [fingers, brain]
        modifier: juno.trust - 7
        tags: machines
        success:
          - It takes until five to three. She puts her ear to it, and shuts her eyes, and nods.
          - end: clockwork
        fail:
          - At two it breaks again, in a new place. Nobody says anything for a while.
          - set: fumbles += 1
          - next: too_late
      - label: It is only two more nights. Go to bed
        like: [leave it, do nothing]
        sense: -4
        do: {run: slept}
  too_late:
    at: engine
    cast: [juno]
    text:
      - juno: That's that. I'm sorry, old girl. There's an hour, if anybody has another idea, and you all look like death.
    things: {the wires: [machine]}
    options:
      - label: Pick up the wires
        like: [do it by hand, work the lamps ourselves]
        sense: 3
        do: {next: waiting}
      - label: Turn in. You did try
        like: [go to bed, give up]
        sense: -3
        do: {run: slept}
  waiting:
    title: The Long Night
    at: galley
    cast: [juno]
    text:
      - one_of:
          - There are thirty-one lamps, and each has to be touched to a battery by somebody lying in the ceiling. There is the stove, and the pipe, and the fan, and the shutter. You chalk it out on the table, and take off your boots.
          - It took one small machine. It is going to take all of you, with string tied to your toes. You rehearse in whispers, and <juno> goes round oiling your knees.
      - {if: past('dob_aboard'), then: "Dob asks if he might do a lamp. He has never been on the giving end of a surprise."}
      - {if: past('ennit_aboard'), then: "Ennit has looked for this in the catalogue, and reports with excitement that it is not available."}
      - {if: tied('apprentice'), then: "The mechanic hands <tied('apprentice')> the pipe to knock on, and says that this time it has been asked."}
      - Then there is nothing to do but stay awake.
    things: {the coffee: [drink], the alarm clock: [machine], the string: [small]}
    options:
      - label: Keep each other talking
        like: [talk, stay awake]
        roll: [heart, mouth]
        modifier: 2 if tied('insomniac') else 0
        tags: insight
        success: You do who used to come when you woke up. For some it was nobody, and they tell it as a funny story. It gets to be three o'clock.
        fail: {run: dozed}
      - label: Sit on something cold
        like: [drink coffee, stay uncomfortable]
        roll: [skin, legs]
        tags: nerve
        success: The hours go by like furniture being moved. You have stood watches for money, and for your lives, and never one so carefully.
        fail: {run: dozed}
      - label: Light the collier's lamp, and sit round it
        like: [use the lamp, light the pit lamp]
        when: past('pit_lamp')
        sense: 4
        do: It was made for people waiting in the dark on somebody else's account, and it knows the work.
      - label: Ask to be called at three
        like: [ask the steward to wake us, ask the computer to wake us]
        when: past('steward_aboard') or past('mavis_ally')
        sense: 4
        do: "<'Tolliver wakes each of you with a hand on the shoulder. It has put on its white gloves.' if past('steward_aboard') else 'The computer wakes you very softly. It could have done all this itself, and has had the tact not to say so.'>"
    then: {next: lamps}
  lamps:
    at: bunks
    text:
      - one_of:
          - The first wire won't take. You scrape it, and try again, and it is fourteen minutes past. Through a rivet hole you can see her, sitting on the edge of the bunk in the pitch dark with her slippers on. She is not crying. She has folded her hands.
          - Somebody has knelt on the battery lead, and it takes four minutes to find out who. Below you, in the blackness, a very small voice is counting. It gets to two hundred and forty, and says, “That's all right,” and the bunk creaks as she lies back down.
      - Then the first lamp comes on.
    question: She is in the corridor. What comes first?
    things: {the lamps: [light], the battery: [machine]}
    options:
      - label: Warm the milk
        like: [light the stove, do the milk]
        sense: 4 if found('round') and step_one == 'milk' else -2
        do:
          - set: done = 'milk'
          - run: milk
      - label: Knock twice on the pipe
        like: [do the knocks, tap the pipe]
        sense: 4 if found('round') and step_one == 'knock' else -2
        do:
          - set: done = 'knock'
          - run: knock
      - label: Hum into the fan
        like: [do the tune, sing the five notes]
        sense: 4 if found('round') and step_one == 'tune' else -2
        do:
          - set: done = 'tune'
          - run: tune
    then:
      - if: done == step_one
        then: {set: right += 1}
        else: The feet stop. There is a pause, of the kind that comes before a question. Then they go on.
      - next: second_step
  second_step:
    at: galley
    text:
      - one_of:
          - Lamp twelve, lamp thirteen. You are crawling along above her, passing the battery from hand to hand.
          - The light goes up the corridor in lurches, like a drunk carrying a cake. She keeps inside it.
    question: And next?
    options:
      - label: Now the milk
        like: [light the stove, warm the milk]
        when: done != 'milk'
        sense: 4 if found('round') and step_two == 'milk' else -2
        do:
          - set: right += 1 if step_two == 'milk' else 0
          - run: milk
          - {if: done == 'knock', then: {run: tune}, else: {run: knock}}
      - label: Now the knocks
        like: [knock on the pipe, tap the pipe]
        when: done != 'knock'
        sense: 4 if found('round') and step_two == 'knock' else -2
        do:
          - set: right += 1 if step_two == 'knock' else 0
          - run: knock
          - {if: done == 'milk', then: {run: tune}, else: {run: milk}}
      - label: Now the five notes
        like: [hum into the fan, do the tune]
        when: done != 'tune'
        sense: 4 if found('round') and step_two == 'tune' else -2
        do:
          - set: right += 1 if step_two == 'tune' else 0
          - run: tune
          - {if: done == 'milk', then: {run: knock}, else: {run: milk}}
    then: {next: shutter}
  shutter:
    at: bridge
    text:
      - one_of:
          - That leaves the shutter. It weighs as much as a cow, and the drum did it with a counterweight, which has jammed. She is climbing into the seat.
          - She has reached the bridge, and is waiting, with her face turned up to a sheet of steel. The motor is dead. There is a handle, in a space the size of an oven.
    things: {the shutter: [door, heavy], the handle: [machine]}
    options:
      - label: Wind it, smoothly, without breathing
        like: [turn the handle, open the shutter]
        roll: [arms, heart]
        tags: strength
        success: It goes up like an eyelid.
        fail:
          - It goes up in five jerks, and somebody says a word that the drum never did.
          - set: fumbles += 1
      - label: Free the counterweight
        like: [unjam it, fix the weight]
        roll: [fingers, eyes]
        tags: [machines, dark]
        success: It is a flat iron, on a bootlace. It sinks past <who>'s nose, and the light comes in.
        fail:
          - It is a flat iron, and <who> receives it in silence, which is the bravest thing done on this voyage.
          - hurt: 1
          - set: fumbles += 1
      - label: Ask the beast to lean on it
        like: [use the beast, get the beast to help]
        when: past('duct_beast')
        sense: 4
        do: Something enormous moves in the wall, on tiptoe.
    ideas:
      - label: Prick holes in a blanket, and hold a torch behind it
        like: [fake the stars, paint some stars, use a torch]
        do:
          - She studies it for a while, politely. Then the shutter, which only wanted to be left alone, goes up by itself behind it.
          - set: fumbles += 1
    then: {next: stars}
  stars:
    at: bridge
    cast: [pim]
    text:
      - There they all are. She looks for a good while. You lie in the ceiling with your arms trembling, and dust going down your neck.
      - pim: It was four minutes late. It has never been late. And the fan has got a cold.
      - if: honest
        then:
          - pim: It's broken, isn't it? So this is people. So this one is for me.
        else:
          - pim: It was a machine before, wasn't it? I did know, really. It was too good. I just thought that if I didn't ask.
      - if: claimed
        then:
          - pim: You said that it was you. And now it is. I don't know whether that makes it a lie or just early.
      - She has not turned round.
    things: {the stars: [light], the cup: [container]}
    options:
      - label: Say nothing. Knock twice
        like: [knock, stay hidden]
        sense: 2
        do:
          - After a moment she reaches up, and knocks twice on the ceiling, just under <who>'s ear.
          - {log: Did the lamps by hand. Four minutes late., as: best}
          - if: right == 2 and not fumbles
            then:
              - pim: I prefer it late.
              - end: by_hand
            else:
              - pim: It wasn't very good. Will you be doing it tomorrow?
              - end: muddle
      - label: Climb down, and sit with her
        like: [come out, join her]
        sense: 2 if honest else 0
        do:
          - You come out of the ceiling one after another, grey as ghosts. There is only the one cup, so it goes round. Nobody goes back to bed, and at about five she falls asleep against somebody, in the middle of a question.
          - {log: Sat up with the passenger. Nothing to report., as: best}
          - end: company
      - label: Say, in a machine's voice, that there is no fault
        like: [pretend to be the machine, deny it]
        sense: -4
        do:
          - pim: That's a voice.
          - She gets down, and washes the cup, and goes back to bed by herself, ahead of the lamps.
          - {log: She asked us a straight question., as: worst}
          - end: nothing

routines:
  milk:
    - one_of:
        - An arm comes out of the cupboard under the stove, feels about, and lights the gas. It catches a bit. She drinks it, skin and all.
        - The milk is done from inside the oven, by touch. It is a good deal hotter than usual, and you hear her blowing on it.
  knock:
    - one_of:
        - Two knocks, with a spoon. You had never understood what they were for until you did them. They mean “still here”.
        - The pipe is knocked, twice. It comes out shy. Nobody had thought that there was more than one way to do it.
  tune:
    - one_of:
        - Five notes, through the fan, from somebody who does not sing. It is the start of something that everybody's mother knew, and you only just manage to stop there.
        - The five notes come out chopped up by the blades, and a little flat. Underneath, she supplies the sixth.
  dozed:
    - if: chance(55)
      then:
        - You only shut your eyes to rest them. When you open them the galley clock says six, and there is string round your toe.
        - She is at breakfast before you, with rings under her eyes. She says that she slept right through, thank you.
        - {log: We meant to do the lamps. We fell asleep., as: worst}
        - end: nothing
      else:
        - You are woken at nine minutes past three by the mechanic's foot, and go to your places at a run, in the dark, over each other.
        - set: fumbles += 1
  slept:
    - You wake anyway, at ten past three. A bunk creaks. Two feet are put on the floor, and wait there.
    - It is nearly four when they are taken up again.
    - {log: The drum broke. We let it., as: worst}
    - end: nothing
