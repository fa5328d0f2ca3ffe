# The room's set piece: forcing Candlemas Gate, and who comes out.
scenes:
  room_lodge:
    title: The Lodge
    backdrop: office
    text:
      - The keeper's lodge is on the rim. There is a cardigan on the chair, and half a sandwich. In the middle of the floor is a square socket, and a brass plate that says IN CASE OF REGRET.
    things: {the socket: [machine], the keeper's chair: [furniture], the sandwich: [food]}
    options:
      - label: Fit the handle, and wind
        like: [crank it open, use the starting handle]
        when: room_handle
        roll: [arms, skin]
        tags: [strength]
        sense: 4
        success:
          - It kicks at the top, as she said. Far below, something the size of a town clears its throat.
          - set: room_open += 80
        fail:
          - It kicks at the top. <who> gets in half a turn, and the rest of it in the ribs.
          - {hurt: 1, set: room_open += 40}
      - label: Make do with a chair leg
        like: [improvise a handle, use the chair]
        roll: [arms, brain]
        tags: [machines, strength]
        success:
          - It lasts for nine turns. So does the next, and there are four.
          - set: room_open += 35
        fail: They made chairs to be sat on, in those days.
      - label: Read the keeper's notes
        like: [search the lodge, look for instructions]
        roll: [eyes, brain]
        tags: [searching, paperwork]
        success:
          - There is a catch. She left it off, against orders, on her way out.
          - set: room_open += 35
        fail: The last page says “It was clear, they said it was clear,” and so do the forty before it.

  room_cable:
    title: The Plug
    backdrop: space
    text:
      - The gate's motors want current, and the only current for a million miles is yours. Somebody has to take the ship's extension lead across two hundred metres of nothing, and find the plug.
      - if: count(room_faults)
        then: What with <port_worst_fault>, there is not much to send.
    things: {the extension lead: [machine], the plug: [machine, dangerous], the wrecks: [heavy]}
    options:
      - label: Jump for it
        like: [leap across, jump with the cable]
        roll: [legs, eyes]
        tags: [vacuum, climbing]
        modifier: 0 - count(room_faults)
        success:
          - The lead is a metre short. Then, with a small effort from the direction of the laundry, it isn't. Lamps come on round the rim, one after another, for a mile.
          - set: room_open += 45
        fail:
          - <who> misses by a hand, and goes on missing for some time, until the lead runs out with a jerk.
          - hurt: 1
      - label: Go round by the wrecks, hand over hand
        like: [take the safe way, climb across slowly]
        time: 7
        do:
          - It is slow, and there are faces at some of the windows. About half of the lamps light.
          - set: room_open += 25

  room_sit:
    title: Cold Feet
    at: laundry
    text:
      - Somebody has to stay with the lodger. <who> sits down on the laundry floor, back to the wall.
      - if: room_truth == 'child'
        then:
          - room_tibby (off): I don't think I want to. While it's shut, he's on his way. He's been on his way every day of my life. If it opens, he'll only be here.
          - She is the one who knows how to get more out of this engine than is in it, and she has put down the spanner.
        else:
          - room_fold (off): What if I drop it? What if I drop it? Let's just go home. Let's have an early night.
          - It has made itself very small, and has got behind the mangle.
    things: {the mangle: [machine, heavy], the night-light: [light], a basket of socks: [cloth, container]}
    options:
      - label: Say what you were most afraid of, and what happened
        like: [share a fear, encourage the lodger]
        roll: [heart, mouth]
        tags: [insight, nerve]
        modifier: max(-4, min(2, room_trust - 6))
        success:
          - It isn't a story in which <who> comes out well. That seems to be the useful part. After a while there is a sniff, and the whole ship leans forward.
          - set: room_open += 45
        fail: <who> is patted, and given a sock to hold. It is not clear who has been comforted.
      - label: Say nothing, and pair socks
        like: [keep it company, sit quietly]
        time: 5
        do:
          - You get through the whole basket. There is one left over, and <room_lodger.they> takes that one along.
          - set: room_open += 10 + 2 * max(0, min(10, room_trust))
    ideas:
      - label: Mention the promise
        like: [we promised, we will be here whatever happens, you will still have us]
        do:
          - if: room_promise == 1
            then:
              - <room_lodger.they> had been wondering whether you would remember.
              - set: room_open += 45
            else:
              - You didn't, as it happens. But <room_lodger.they> is willing to count this.
              - set: room_open += 20

  room_help_beast:
    title: All Hands
    pool: room_help
    when: past('duct_beast')
    at: engine
    text:
      - The beast has come out of the ducts, all of it, which you have never seen. It has been fed through a vent for months by somebody who was not afraid of it. It goes to the airlock, and looks back at you.
    things: {the beast: [creature], a tow rope: [cloth]}
    options:
      - label: Harness it, and point
        like: [make the beast pull, tie a rope to it]
        roll: [heart, arms]
        tags: [creatures]
        success:
          - It gets its teeth into the edge of the gate, and walks backwards.
          - set: room_open += 55
        fail:
          - It fetches you a buoy, and is so pleased that you have to thank it.
          - set: room_open += 10
      - label: Let it do as it thinks best
        like: [let the beast out, leave it to the beast]
        do:
          - It wedges itself in the crack, and goes to sleep.
          - set: room_open += 30

  room_help_hull:
    title: Roots
    pool: room_help
    when: past('living_hull')
    at: airlock
    text:
      - The living patch on your hull has put out a shoot towards the light in the crack. You have seen what that sort of thing does to pavements.
    things: {the shoot: [plant], the teapot: [drink, container]}
    options:
      - label: Train it in, and give it everything in the larder
        like: [feed the plant, grow it into the crack]
        roll: [fingers, brain]
        tags: [science, food]
        success:
          - It goes in as thin as a bootlace, and thickens while you watch. The gate creaks like a ship.
          - set: room_open += 55
        fail:
          - It flowers instead. They are very nice.
          - set: room_open += 10
      - label: Give it the cold tea
        like: [water it, pour tea on it]
        do:
          - It does what it can on that.
          - set: room_open += 30

  room_help_mavis:
    title: One Machine to Another
    pool: room_help
    when: past('mavis_ally')
    at: bridge
    cast: [mavis]
    text:
      - mavis: The gate's brakes are being held on by a very junior circuit, which was told to wait for further instructions. I could be further instructions. I should need somebody to tell me that it isn't lying.
    things: {the console: [machine], the manual: [paper]}
    options:
      - label: Find a way of putting it
        like: [persuade the computer, say it is not a lie]
        roll: [brain, mouth]
        tags: [computers, paperwork]
        success:
          - mavis: It says thank you, and is it Friday yet.
          - set: room_open += 55
        fail:
          - mavis: No, that's lying. I did enjoy it, though.
          - set: room_open += 10
      - label: Promote her, on the spot
        like: [give her a rank, make her an admiral]
        do:
          - As Acting Admiral, she gets one brake off.
          - set: room_open += 30

  room_help_lodger:
    title: Another Pair of Hands
    pool: room_help
    when: count(room_hands) > 0
    at: airlock
    text:
      - set: room_caller = first(room_hands)
      - enter: room_caller
      - <room_caller> is at the airlock with the ship's jack, and has not been asked. It seems that you weren't the only ones being tucked in.
      - cases:
          room_caller == dob: {dob: "Sorry. I'm not being brave. It's just that somebody did my name tapes."}
          room_caller == tolliver: {tolliver: "There are passengers in there who have not been offered anything. One knows how that is."}
          else: {ennit: "This item has been a treasured addition to the home. I am suitable for outdoor use."}
    things: {the jack: [machine, heavy], the safety line: [cloth]}
    options:
      - label: Go out together, and pump
        like: [use the jack, help to pump]
        roll: [arms, heart]
        tags: [strength, vacuum]
        success:
          - It is a jack for changing a landing wheel, and it lifts a mile of gate, one click at a time.
          - set: room_open += 55
        fail:
          - The jack shoots out like a pip, and you spend some time retrieving each other.
          - set: room_open += 10
      - label: Hold the line, and let it be done
        like: [hold the rope, stay inside]
        do:
          - You can feel every stroke come up the rope.
          - set: room_open += 30

  room_help_none:
    title: Whatever There Is
    at: hold
    text:
      - The crack keeps trying to close. You need something to stuff in it, and you have been collecting things for a whole voyage.
      - cases:
          past('secret_cargo'): The sealed crate that is on no manifest turns out to be exactly the shape.
          past('beast_trophy'): The head comes down off the galley wall. It has a jaw like an anvil.
          past('town_heroes'): There are sixty jars of that town's plum jam, and nothing has ever been known to shift it.
          else: It comes down to the fridge.
    things: {the fridge: [heavy, machine], the cargo hatch: [door]}
    options:
      - label: Throw it in as the crack breathes out
        like: [throw it into the gap, hurl it]
        roll: [arms, eyes]
        tags: [strength, shooting]
        success:
          - It goes in, and bulges, and holds.
          - set: room_open += 45
        fail: It goes right through. Somebody will be getting that in about a year.
      - label: Walk it over, and tamp it down
        like: [carry it across, wedge it in carefully]
        time: 5
        do:
          - It holds, with a noise that you try not to listen to.
          - set: room_open += 25

  room_sallow_comes:
    title: A Small Boat
    at: airlock
    cast: [room_sallow]
    text:
      - Somebody has come on ahead of the tug, in a dinghy. He climbs in at your airlock with the foam gun under his arm.
      - room_sallow: I don't hate it, you know. I only want there to be one answer. I had a sister on Candlemas, and they gave us two figures for the dead.
    things: {the foam gun: [weapon, machine], his steel tape: [small], the dinghy: [machine]}
    options:
      - label: Ask him to measure the gap
        like: [talk him round, ask him to help]
        roll: [heart, eyes]
        tags: [insight, authority]
        modifier: -2 if room_reported else 0
        success:
          - He can't help it. He goes to the window, and his lips move, and the gun sinks.
          - room_sallow: You're pushing in the wrong place. It's eleven metres to the left. Oh, give it here.
          - set: room_open += 40
        fail:
          - He fires. It is only a short burst, and he looks as if he would give anything to have it back. The laundry wall has gone hard along one side.
          - set: room_width -= 30
      - label: Get the gun off him, and foam the hinge
        like: [disarm him, grab the foam gun]
        roll: [arms, fingers]
        tags: [fighting]
        success:
          - It swells to forty times its size, as advertised. He tells you that it is thirty-eight.
          - set: room_open += 40
        fail:
          - It goes off between you, and most of it goes down the vent.
          - set: room_width -= 30
      - label: Stand in front of the laundry door
        like: [block his way, protect the lodger]
        do:
          - He says that he will count to three. He has never been able to say a number that he didn't mean, and stops at two, and sits down on the step.
          - set: room_trust += 1; room_open += 10
    then: {next: room_wedge}

  room_wedge:
    title: The Thin End
    at: bridge
    text:
      - There is one thing left to put in the crack, and you are sitting in it.
      - if: room_promise == 2
        then:
          - The new bracing in the bows takes the first of the strain.
          - set: room_open += 30
      - if: past('bent_keel')
        then: For once, a ship that pulls to the left is just what is wanted.
      - who: Everybody hold on to something that's paid for.
    things: {the throttle: [machine], the wheel: [machine], the windscreen: [fragile]}
    options:
      - label: Ease her nose in, and twist
        like: [steer in gently, prise it open with the ship]
        roll: [fingers, brain]
        tags: [piloting]
        modifier: 3 if has('bent_keel') else 0
        success:
          - It is like opening an oyster. Light comes in over the console, and the clock on the wall begins to go very slowly at one side.
          - set: room_open += 45
        fail: She skids along the join, and leaves her name on it.
      - label: Back off a mile, and ram it
        like: [ram the gate, full speed ahead]
        roll: [heart, skin]
        tags: [nerve]
        risk: the bows
        success:
          - Everything that you own arrives on the bridge. When you have dug out the window, it is full of light.
          - set: room_open += 60; hull.broken = 1
        fail:
          - The gate rings like a bell, and so do you.
          - {hurt: 1, whom: crew, set: room_open += 10; hull.broken = 1}
    then: {next: room_bite}

  room_bite:
    at: hold
    text:
      - The gate bites down. The ribs of the hold come in, one after another, with a noise like a giant eating celery, and the lights fail. All that is left is the <room_lamp> one.
      - set: room_open -= 45
      - if: hull.broken
        then: The hull was in no state for this.
      - Something goes past you in the dark, towards the worst of it. <room_lodger.they> is going to get in the way of it, as always.
    things: {the ribs: [heavy], a pit prop: [heavy], the night-light: [light]}
    options:
      - label: Get there first
        like: [hold up the beam, protect the lodger]
        roll: [legs, skin]
        tags: [running, strength, dark]
        modifier: -2 if hull.broken else 0
        sense: 1
        success:
          - <who> gets a shoulder under the beam, and says, “No. You sit down. We're doing this one.” There is a stunned pause. Nobody has ever said it before.
          - set: room_open += 30; room_trust += 2
          - log: Held up the roof for the lodger, for a change.
        fail:
          - You arrive together, and the beam has some of each.
          - {hurt: 2, set: room_width -= 25; room_trust += 1}
      - label: Let <room_lodger.them> take the weight
        like: [stand back, leave it to the lodger]
        do:
          - There is a sound like a drawer being shut on a finger. The hold stops getting smaller, and something else has.
          - set: room_width -= 50; room_open += 30
    then: {next: room_last_inch}

  room_last_inch:
    text: {set: room_settled = 1}
    then:
      cases:
        room_wanted == 0: [{set: room_whole = 1}, {draw: room_opened}]
        room_width >= room_wanted: {next: room_difference}
        else: {next: room_short}

  room_difference:
    title: The Difference
    at: laundry
    text:
      - The gate has stuck. It wants another <digits room_wanted> centimetres, and there is nothing left aboard to give it. Then you all think of the same thing, and try not to look at the wall.
      - if: room_truth == 'child'
        then: {room_tibby (off): "It's a good strong frame. Dad built it. I've undone all the bolts but one. I'd have nowhere to hide, that's all. I'd have to be just somebody, standing there."}
        else: {room_fold (off): "Budge up. I'll go. It's my turn. No, it is, it's my turn."}
    things: {the last bolt: [small], the warm wall: [door]}
    options:
      - label: Let <room_lodger.them> give up the room, and guide it in
        like: [use the room, wedge the gate with the room]
        time: 0
        roll: [eyes, fingers]
        tags: [piloting, machines]
        modifier: min(2, (room_width - room_wanted) / 30 - 6)
        sense: 2
        fail:
          - It goes in a hair crooked. The gate spits it back through the cargo hatch, bent double, and begins to close.
          - set: room_width /= 2; room_open /= 2
          - next: room_short
        success:
          - if: room_truth == 'child'
            then: It goes out through the cargo hatch, ladders and ducks and all, and stands in the jaws of the gate like a doll's house with the front off.
            else: The laundry wall goes cold under your hands, from the edges in. Outside, something small and <room_lamp> crosses to the gate, and fits.
          - set: room_width = 0; room_open = 400
          - draw: room_opened
      - label: Refuse, and give the engines one more go
        like: [try the engines again, keep the room]
        time: 0
        roll: [brain, heart]
        tags: [machines, nerve]
        modifier: -3 - room_wanted / 12
        risk: the last chance
        success:
          - There was nothing left in her, and she finds it.
          - set: room_open = 400; room_whole = 1
          - draw: room_opened
        fail:
          - The engines stop. In the quiet you can hear the gate taking back all that you gained.
          - set: room_open = 60
          - next: room_short

  room_short:
    title: Not Enough
    at: bridge
    text:
      - It is not going to open. The crack has begun to narrow, and the tug's searchlight is on the back of your necks.
      - if: room_truth == 'child'
        then: {room_tibby (off): "Never mind. I saw the light. I'll put some potatoes on."}
        else: {room_fold (off): "Never mind. Worse things happen. Who wants tea?"}
    things: {the throttle: [machine], the airlock: [door]}
    options:
      - label: Hold the crack, so that the lodger can go in
        like: [send the lodger through, let it go home]
        time: 0
        when: room_trust >= 3
        sense: 3
        do: {end: room_alone}
      - label: Take the whole ship in, edgeways
        like: [fly into the gate, squeeze through]
        time: 0
        roll: [fingers, heart]
        tags: [piloting, nerve]
        modifier: room_open / 60 - 5
        success: {end: room_through}
        fail: [The grapples get you first., {end: room_sold}]
      - label: Back off, and tell <room_lodger.them> to hide
        like: [give up, retreat]
        time: 0
        do: {end: room_sold}

  room_found:
    title: A Hundred
    pool: room_opened
    when: room_truth == 'child'
    at: airlock
    cast: [room_father]
    text:
      - The note in your teeth goes up, and up, and turns into a voice.
      - room_father (radio): ...ty-nine, a hundred! Coming, ready or not!
      - A lifeboat bumps against the lock. He is a young man, with a wet collar, and he has been frightened out of his wits for about four minutes. He sees how old the ship is. He sees the calendar.
      - room_father: No. No, I only... She's seven. She's only got sandwiches for the one day.
    question: What do you tell him?
    things: {the calendar: [paper], the lifeboat: [machine]}
    options:
      - label: “She's still hiding. You'd better look properly”
        like: [let him find her, tell him to keep looking]
        time: 0
        sense: 2
        do:
          - He wipes his face. Then he goes down the passage with a heavy tread, saying that he wonders where she can be. He looks in the oven. He looks in the teapot. He has always done the teapot.
          - set: room_trust += 1
      - label: Tell him all of it, first
        like: [explain what happened, tell him the truth]
        time: 0
        do:
          - He listens with his hand over his mouth. He asks if she was warm enough, and you say that she kept everybody warm. Then he asks for a minute, and takes ten seconds.
    then:
      - enter: room_tibby
      - if: room_whole
        then: In the laundry, he stands in front of the wall that he built this morning.
        else: In the laundry there is no wall any more. A tall grey woman is standing in the corner, with a pillowcase over her head.
      - cases:
          room_lesson == 'giggle': It comes out rusty, and much too low. But it is the giggle.
          room_lesson == 'fringe': A bit of fringe is showing.
          else: A foot is sticking out, in one of your socks.
      - room_father: Found you.
      - room_tibby: You took ages.
      - {log: He found her., as: best}
      - next: room_afterwards

  room_ferry:
    title: The 4.15
    pool: room_opened
    when: room_truth == 'fold'
    at: bridge
    text:
      - The gate stands open, and the ferry is in its throat, with three hundred people half way through a wave. Nothing moves. It is shaking, all the way round, a mile of it.
      - A very small voice, which is yours, speaks to it.
      - room_fold (radio): <room_lesson or 'Mind how you go.'>
      - It wants somebody to guide it down.
    things: {the loudhailer: [machine], two table-tennis bats: [small]}
    options:
      - label: Go out on the hull, and wave it in
        like: [guide the ferry, signal it down]
        time: 0
        roll: [arms, eyes]
        tags: [piloting, vacuum]
        success: <who> brings nine thousand tons down, a finger at a time. On a table in the saloon there is a house of cards, and it stays up.
        fail: It comes down with a bump, and one man spills some soup. The whole gate flinches. Then he wipes his tie, and goes on eating, and you feel it understand that they can stand a bit of that.
      - label: Say that it doesn't need you
        like: [let it do it alone, encourage it]
        time: 0
        sense: 2
        do:
          - It doesn't. It does it just as it did the peas.
          - set: room_trust += 1
    then:
      - room_purser (radio): ...belongings with you. We apologise for the slight delay.
      - Three hundred people finish waving. Each finds that they have been tucked into a rug, and are holding a mug of something brown, with the handle on the inside.
      - room_fold (radio): Is that everybody?
      - who: That's everybody.
      - {log: It put them down., as: best}
      - next: room_afterwards

  room_afterwards:
    title: The Saucer
    at: laundry
    text:
      - The bailiffs have taken off their hats. Somebody from the Gate Office is on the radio, asking how you spell your names, for the cheque.
      - if: room_truth == 'child'
        then: Tibby has packed. It all goes in one pillowcase. She is showing <who> where the stopcock is, for the third time.
        else: The night-light is flickering. There is a whole mile of home outside, and what is left in here keeps going back to straighten the towels.
    things: {the saucer: [container, small], the night-light: [light]}
    options:
      - label: Ask <room_lodger.them> to stay, as crew, with days off
        like: [please stay, join the crew]
        time: 0
        when: room_whole
        sense: 3
        do:
          - if: room_trust >= 6
            then: [Nobody has ever asked. It had never seemed to be a thing that you could be asked., {end: room_stays}]
            else: ["<room_lodger.they> thinks about it for a long time, and about some things that you did. Then <room_lodger.they> folds the last towel.", {end: room_home}]
      - label: Build the room again, with your own cabins
        like: [make a new room, give up our cabins]
        time: 0
        when: not room_whole and room_trust >= 14
        roll: [heart, arms]
        tags: [machines]
        modifier: -7
        sense: 3
        success: ["It is crooked, and you will all be sleeping with your knees up. It is moved into before the paint is dry.", {end: room_stays}]
        fail: ["It is looked at for a long time, and admired. But it was a place for waiting in, and that is over.", {end: room_home}]
      - label: Say that you'll manage
        like: [say goodbye, let it go]
        time: 0
        do: ["It is the biggest lie that you have told all voyage, and it is kindly let pass.", {end: room_home}]
      - label: Give <room_lodger.them> the saucer to keep
        like: [give a parting gift, hand over the saucer]
        time: 0
        do: ["It is wrapped in a vest, so as not to chip.", {end: room_home}]

formulas:
  room_hands: "[p for p in [dob, tolliver, ennit] if free(p) and p.aboard and familiar(p)]"
