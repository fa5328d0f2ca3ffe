# The room's finale, as far as the gate: the bolt from Triton, the wrecks, and the presents.
scenes:
  room_last_gate:
    title: Equipment
    at: airlock
    backdrop: dock
    cast: [room_sallow]
    text:
      - goal: Get to Candlemas Gate, and open it four metres.
      - if: not room_turned
        then: {run: room_blurt}
      - At the last gate they have the saw set up already. It is two storeys high. Beside it is a tanker of foam, and beside that <room_sallow>, in his socks.
      - room_sallow: It will be over very quickly, and then everything in the world will be the right length.
      - if: free(quill)
        then:
          - enter: quill
          - cases:
              room_owed == 0: {quill: "You've nothing owing, dears, so the bailiffs will have to be woken specially. I shouldn't think they'd be after you for a full hour. If you were going anywhere."}
              room_owed < 4000: {quill: "It's <digits room_owed> Credits short. If a ship were to leave owing that, I should have to send the tug. But it's a smallish sum, and I could be some time finding my glasses."}
              else: {quill: "It's <digits room_owed> Credits short, dears. For that much they keep the tug's engine running. I can't give you more than a few minutes."}
        else: The lender's tug is at the next berth. You are <digits room_owed> Credits short, and the more that is, the sooner it will be after you.
      - reveal: clock
      - delay: min(34, room_owed / 170) + (8 if room_reported else 0)
      - if: room_reported
        then: Thanks to your declaration, he has had a chain put on as well. It takes a while to get off.
    things: {the saw: [machine, dangerous], the foam tanker: [container, machine], his steel tape: [small]}
    options:
      - label: Ask him to check the length of the saw
        like: [distract the surveyor, make him measure something]
        roll: [mouth, brain]
        tags: [lying, paperwork]
        success:
          - It is a centimetre out. He is still on his knees beside it when you clear the dock.
          - delay: -5
        fail:
          - He has checked it. He leaves with you, for the first ten yards, holding the mooring rope.
          - delay: 2
      - label: Open the tap on the foam
        like: [spray the foam, sabotage the tanker]
        roll: [legs, arms]
        tags: [running, machines]
        success:
          - It sets in seconds. The last that you see of the last gate is a meringue, with a tug in it.
          - delay: -5
        fail:
          - <who> has to be broken out of it, and sails wearing a good deal.
          - {hurt: 1, delay: 2}
      - label: Just go
        like: [take off, run for it]
        time: 1
        do: You leave by the entrance. Several people write down your number.
    ideas:
      - label: Hook his tape to the dock, and take the other end
        like: [offer to hold the tape, tell him to measure it again, take his tape]
        do:
          - He will not let go of a measurement. He reads it out, fainter and fainter, to fifty metres, and nobody can launch until he has finished.
          - delay: -5
    then:
      - draw: room_astern
        else: {next: room_astern_nobody}
      - next: room_lanes

  room_astern_oke:
    title: Road Closed
    pool: room_astern
    when: free(oke) and (past('marshal_favour') or (familiar(oke) and oke.trust > 0))
    at: bridge
    text:
      - There is a police launch across the only way out, with its lamp going round.
      - oke (radio): Nothing out there. Closed road. Why?
    things: {the radio: [machine], the police launch: [machine]}
    options:
      - label: Tell her, in ten words or fewer
        like: [explain briefly, tell her the truth]
        roll: [brain, heart]
        tags: [insight, authority]
        success:
          - oke (radio): Missing persons. Oldest on the books. Go. That tug's got a bad tyre.
          - Tugs have no tyres. It takes them a long while to prove it.
          - delay: -9
        fail: {oke (radio): "That was forty. Go anyway."}
      - label: Ask her to trust you
        like: [say trust us, ask to be let through]
        do:
          - The lamp goes round twice more. The launch backs off, and stalls, broadside on, behind you.
          - delay: -4

  room_astern_pirate:
    title: An Old Engagement
    pool: room_astern
    when: free(marrable) and (past('pirate_grudge') or past('pirate_friend'))
    at: bridge
    text:
      - A black ship slides out from behind Triton, with all its footlights on.
      - if: has('pirate_grudge')
        then:
          - marrable (radio): At last! I have waited at the end of the solar system for five weeks, darlings, and I have a speech.
          - delay: 3
        else: {marrable (radio): "Darlings, you're being chased! And nobody sent for me?"}
    things: {the radio: [machine], the footlights: [light]}
    options:
      - label: Tell her the story, and offer her the rearguard
        like: [ask her to hold off the tug, ask the pirates for help]
        roll: [mouth, heart]
        tags: [charm]
        success:
          - marrable (radio): Forty-one years, and a light left burning? And I hold the bridge, alone, against the bailiffs? Oh, it's too good for you. Go!
          - {delay: -10, set: marrable.trust += 1}
        fail:
          - She thinks that the second act needs work, and tells you how.
          - delay: 3
      - label: Leave the radio on, and tiptoe away
        like: [sneak off, let her talk]
        do: She is still going when the tug reaches her, and it has to stay for the end.

  room_astern_friend:
    title: Somebody on the Dock
    pool: room_astern
    when: count(room_friends) > 0
    at: bridge
    text:
      - set: room_caller = first(ranked(room_friends, 'trust'))
      - The radio lights up. It is <absent room_caller>, who had come to the last gate to see you in, and has just seen you go by.
      - The bailiffs are asking everybody which way you went. What should they be told?
    things: {the radio: [machine], the chart: [paper]}
    options:
      - label: Work out a really convincing wrong course
        like: [send them the wrong way, give false directions]
        roll: [brain, eyes]
        tags: [piloting, lying]
        success:
          - It is passed on with a straight face. On the scope, the tug sets off briskly for Pluto.
          - delay: -9
        fail: It turns out to be a short cut.
      - label: Ask for a scene, any scene
        like: [ask for a distraction, cause a diversion]
        do:
          - You hear a deep breath, a crash, and a great many oranges. You had not known that <absent room_caller> had it in <room_caller.them>.
          - delay: -4
    then:
      remember: Held up the bailiffs for you at the last gate.
      by: room_caller

  room_astern_nobody:
    title: Full Ahead
    at: engine
    text:
      - Nobody wishes you luck. There is only the engine, and how much it will stand.
      - if: past('liner_engine')
        then: It has gone into a quickstep.
      - if: engines.broken
        then: It has not been mended, and it mentions this.
    things: {the boiler: [machine, dangerous], the furniture: [furniture, heavy]}
    options:
      - label: Sit on the safety valve
        like: [push the engine, go faster]
        roll: [skin, heart]
        tags: [nerve, machines]
        modifier: 3 if has('liner_engine') else 0
        success:
          - The ship goes faster than she ever has. A cushion is slid under <who> from behind.
          - delay: -7
        fail:
          - The valve goes up, and <who> with it.
          - hurt: 2
      - label: Throw out the furniture
        like: [lighten the ship, dump the weight]
        do:
          - Each piece is dusted as it goes by the laundry.
          - delay: -3

  room_lanes:
    title: The Wrecks
    at: bridge
    backdrop: derelict
    text:
      - The ships that were waiting to meet people are still here. They came out with banners, and stayed a week, and some stayed longer. They have drifted together into a reef.
      - Three lanes of old buoys go into it, still burning. The chart says only, “Ask locally.” From the laundry there is not a sound. Your lodger has been sick with nerves since Triton.
    question: Which lane?
    things: {the buoys: [light], the banners: [cloth], the chart: [paper]}
    options:
      - label: Follow the <it> lights
        each: "['green', 'amber', 'blue']"
        sense: 5 if it == room_lamp else 0
        do:
          - if: it == room_lamp
            then:
              - It is the colour of the night-light. The lane opens ahead of you like a drive, and you come in with way on.
              - set: room_open += 30
            else:
              - It ends in the side of a pleasure steamer. As you back out, you notice the night-light in the passage, blinking as hard as it can. It has always been <room_lamp>.
              - delay: 6
    then:
      - draw: room_reef
      - next: room_gate

  room_reef_wreaths:
    pool: room_reef
    at: airlock
    backdrop: derelict
    text:
      - Something is pattering on the hull. It is flowers. People sent them for years, and they have frozen as hard as nails, and each has a card on.
      - A wreath the size of a lorry wheel has fouled the rudder.
    things: {the wreath: [plant, heavy], the cards: [paper], the boathook: [weapon]}
    options:
      - label: Go out and lift it off in one piece
        like: [remove the wreath, spacewalk to the rudder]
        roll: [arms, legs]
        tags: [vacuum, climbing]
        success:
          - It is built on a steel hoop, which will make a very fair crowbar. The card says, “We have kept your dinner.”
          - set: room_open += 30
        fail:
          - <who> comes in stuck all over with carnations, like a ham.
          - hurt: 1
      - label: Waggle the rudder until it breaks
        like: [shake it off, break the wreath]
        time: 1
        do: The petals follow you for miles.

  room_reef_waiter:
    pool: room_reef
    at: bridge
    backdrop: derelict
    text:
      - One of the wrecks has a light on. An old man is sitting in the window, in a chauffeur's cap, holding up a piece of cardboard with a name on it.
      - He switches on his radio, and asks, without much hope, if you are the 4.15.
    things: {the cardboard sign: [paper], his taxi: [machine], a tow rope: [cloth]}
    options:
      - label: Say that it's expected shortly, and ask for a push
        like: [ask him to help, tell him it is coming]
        roll: [mouth, eyes]
        tags: [charm, piloting]
        success:
          - He has turned the engine over every Sunday. He falls in behind you, and puts the meter back to nought.
          - set: room_open += 30
        fail: He daren't lose his place.
      - label: Salute, and keep going
        like: [fly on, wave to him]
        time: 1
        do: He turns the cardboard to follow you, in case.

  room_gate:
    title: Candlemas
    at: bridge
    backdrop: space
    text:
      - It is a mile across, and shut like an eye. Frost has grown over the join. Round the rim, in letters as tall as churches, it says WELCOME TO, and the rest is on the other side.
      - You stop the engines. Then you can feel it, in your back teeth, one long note.
      - if: room_truth == 'child'
        then: {room_tibby (off): "That's the “n” of ninety-eight. He always drags it out near the end, to give me time."}
        else: {room_fold (off): "Oh, look at the state of you. Oh, you poor old thing. It's only me."}
      - if: room_trust >= 7
        then:
          - For the first time, your lodger comes all the way up the passage to the bridge. Nobody turns round. <room_lodger.they> has thought about this gate for forty-one years, and shows you where the ice is thin.
          - set: room_open += 40
      - if: room_trust < 2
        then: <room_lodger.they> says nothing more, having learned not to expect much of you.
    things: {the frost: [heavy], the searchlight: [light], the ship's horn: [machine]}
    options:
      - label: Run the exhaust along the join
        like: [melt the ice, use the engines on the frost]
        roll: [brain, fingers]
        tags: [piloting]
        success:
          - Forty-one years of ice goes off into the dark in one piece, ringing. Behind it is a line of <room_lamp> light, as thin as a hair.
          - set: room_open += 40
        fail: You melt it, and it freezes again, smoother.
      - label: Find the note, and sing it back
        like: [sing to the gate, hum the note]
        roll: [eyes, mouth]
        tags: [science, insight]
        modifier: 3 if past('band_friends') or past('tuba_scrubber') else 0
        success:
          - if: has('tuba_scrubber')
            then: <who> takes the tuba out of the air plant to do it. The ice shivers off from end to end.
            else: <who> gets it on the third try, through the loudhailer. The ice shivers off from end to end.
          - set: room_open += 40
        fail: <who> is a shade flat. The gate, if anything, tightens.
    ideas:
      - label: Knock
        like: [knock on the gate, ring the bell, sound the horn, say hello]
        do:
          - You nudge it three times with the bow. In forty-one years, nobody had thought to.
          - set: room_open += 30
    then:
      - privately: room_present
      - split: [room_lodge, room_cable, room_sit]
      - draw: room_help
        else: {next: room_help_none}
      - next: room_sallow_comes

  room_present_want:
    pool: room_present
    at: bunks
    text:
      - <star> goes to fetch a suit, and finds a parcel inside the helmet. The wall has been listening all this way, and knows that <star> wants <star.wants>. Here it all is, modelled in lint and fuse wire, about as big as a thumb.
      - Every detail is right. <star> had never said some of that aloud.
    things: {the model: [small, fragile], the helmet: [container]}
    options:
      - label: Leave your own best thing in its place
        like: [give a present back, leave a gift]
        time: 0
        sense: 2
        do:
          - It isn't much. It is gone before <star> has reached the door.
          - set: room_trust += 1
      - label: Put it inside your vest
        like: [keep the model, pocket it]
        time: 0
        do: {edge: 2}

  room_present_list:
    pool: room_present
    at: laundry
    text:
      - There is a list pinned up in the laundry, for afterwards. It says how each of you likes your egg, and who has bad dreams and what helps. It is addressed to <star>, who has been picked as the most likely to do it.
      - Against <star>'s own name it says, “Pretends not to need anything. Does.”
    things: {the list: [paper], the pin: [small]}
    options:
      - label: Write underneath, “Do it yourself. You're staying”
        like: [write a reply, tell it to stay]
        time: 0
        sense: 2
        do:
          - When <star> looks again, there is a very small question mark.
          - set: room_trust += 1
      - label: Learn it by heart
        like: [memorise the list, read it carefully]
        time: 0
        do:
          - It doesn't take long. <star> finds that some of it was known already.
          - edge: 2

  room_present_offer:
    pool: room_present
    at: post
    text:
      - The telephone in the post room rings as <star> is passing.
      - room_sallow (radio): You needn't say anything. There is a fuse marked Aft Sundries. If it were to come out, you would all be stopped before anybody got hurt, and I would see that one of you was not charged.
    things: {the fuse: [machine, small], the telephone: [machine]}
    options:
      - label: Pull the fuse
        like: [betray the lodger, do as he asks]
        time: 0
        sense: -5
        do:
          - The night-light goes out. A moment later a torch is rolled along the floor to <star>, so that nobody should trip.
          - set: room_trust -= 3
      - label: Keep him talking about tape measures
        like: [stall him, waste his time]
        time: 0
        roll: [mouth, skin]
        tags: [lying, charm]
        success:
          - He has views on cloth ones. In the background, somebody is asking him for a course.
          - delay: -4
        fail: He can talk and steer.
      - label: Hang up
        like: [refuse, put the phone down]
        time: 0
        do: The receiver has been wiped by the time that it is back on the hook.

  room_present_night:
    pool: room_present
    at: airlock
    text:
      - In the pocket of <star>'s suit is a twist of paper with a bolt in it, sheared clean through. It is the bolt that holds the airlock shut. The paper has a date on it, from the first week of the voyage, a night when <star> was on watch and fell asleep.
      - Nothing happened that night. Somebody held the door until morning, and has never said.
    things: {the sheared bolt: [small], the airlock door: [door]}
    options:
      - label: Go and say that you know
        like: [thank the lodger, talk to the wall]
        time: 0
        sense: 2
        do:
          - The wall makes the noise of somebody saying that it was no trouble.
          - set: room_trust += 1
      - label: Keep it, and stay awake from now on
        like: [keep the bolt, say nothing]
        time: 0
        do: {edge: 2}

formulas:
  room_friends: "[p for p in [juno, bellwether, finch, pim, crake, hild, sunny] if free(p) and p.trust > 0 and not p.aboard and familiar(p)]"
