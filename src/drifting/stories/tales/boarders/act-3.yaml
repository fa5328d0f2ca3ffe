# Act three: naming the prize, laying the ambush, and how it falls out.
scenes:
  last_act:
    title: Act Three
    at: galley
    cast: [dob]
    text:
      - {if: dob_tied, then: "The latch no longer matters, so you cut <dob> loose. He winds up the string for you."}
      - one_of:
          - - <who> gets down the book of unclaimed goods. It is everything aboard that belongs to nobody, and it is a short, sad list.
            - dob: It'll be one of those. She reads the lost property columns in bed.
          - - dob: They're forming up. Sorry, have you got anything on board that nobody in their right mind would want?
            - It takes <who> a moment to narrow it down.
          - - The second bell goes. <who> lays the ship's list of unclaimed goods beside the stolen page.
            - who: One of these is worth all this to somebody.
          - - dob: Whoever's holding the Item, they all have to stop and listen. It's in the script. So if you got there first...
            - <who> is already running a thumb down the list of unclaimed goods.
      - find: second_doors
      - goal: Get to what they want before they do.
    question: Which is two doors from <breach>, not by way of <shun>, and <'opens on' if span == 1 else 'two doors from'> <sign>?
    things: {the running order: [paper], the list of goods: [paper], the fire notice: [paper]}
    options:
      - label: >-
          <'A stuffed walrus' if it == hold else 'An overcoat' if it == laundry else 'A goose' if it == garden
          else 'A cuckoo clock' if it == bunks else 'A frozen dentist' if it == sickbay else 'An old mailbag'>,
          in <it> (doors to <[r.name for r in neighbours(it)]>)
        like: [go to <it>, the item is in <it>]
        each: "[r for r in stores if r == vault or r in near_stores or r in far_stores]"
        sense: 8 if found('margin') and it == vault else 0
        do: {set: guess = it}
    then: {next: where_ambush}
  where_ambush:
    at: guess
    cast: [dob]
    text:
      - one_of:
          - - There is no room to swing anything in here. You will have to catch them next door, on their way.
          - - dob: You don't want to fight them in here, it might get broken. You want the room before.
          - - who: If they get as far as this, we've lost. Which door will they use?
          - - It is still here, and looks no more valuable than it did. The place to stop them is one room back.
    question: They start in <breach>, and avoid <shun>. Which room will they cross to reach <guess>?
    things: {the running order: [paper], the doors: [door]}
    options:
      - label: Lie in wait in <it>
        like: [ambush them in <it>, hide in <it>]
        each: "[r for r in neighbours(guess) if r != breach]"
        sense: 8 if found('orders') and it in ways_in else 0
        do:
          - set: picket = it; it.guarded = 1
          - {if: it in ways_in, then: {set: way = it}}
    then:
      - draw: trap
      - next: they_come
  they_come:
    then:
      - cases:
          guess == vault and picket == way:
            - set: vault.prized = 1; upper += 1
            - {if: turn == 'ninjas', then: {draw: sprung_ninjas}, else: {draw: sprung}}
          guess == vault:
            - set: vault.prized = 1; upper -= 2
            - draw: flanked
          else:
            - set: vault.prized = 1; upper -= 3
            - draw: robbed

  # What the ambush is made of
  trap_loot:
    pool: trap
    at: picket
    text:
      - You have a few minutes in <here>, and whatever you have been able to carry.
      - who: Right. What have we got that's heavy?
      - other: Emotionally?
    things: {a coil of rope: [cloth], a tub of floor polish: [container], a sack of gravel: [heavy]}
    options:
      - label: Hang a sack of gravel over the door
        like: [set a falling trap, rig the gravel]
        roll: [arms, brain]
        tags: [strength, machines]
        success:
          - It hangs there, creaking, like a judgement.
          - {set: "trap = 'the gravel'", edge: 2}
        fail:
          - It works perfectly, on <who>. You hang up what is left.
          - {set: "trap = 'the gravel'", hurt: 1}
      - label: Polish the floor until it is lethal
        like: [make the floor slippery, grease the floor]
        roll: [legs, skin]
        tags: running
        success:
          - You can see your face in it, and it looks worried.
          - {set: "trap = 'the polished floor'", edge: 2}
        fail:
          - <who> finishes in the far corner, and has to come back across it.
          - {set: "trap = 'the polished floor'", hurt: 1}
      - &cannon
        label: Wheel in their own cannon
        like: [use the cannon, aim the gun at the door]
        when: cannon
        sense: 3
        do:
          - You draw the ball, for the sake of the walls, and load it with the week's dumplings.
          - {set: "trap = 'the cannon'", edge: 4}
      - &beast
        label: Whistle for the thing in the ducts
        like: [call the beast, summon the creature]
        when: past('duct_beast')
        sense: 3
        do:
          - The grille over the door bulges, and dribbles. You explain who is not to be eaten.
          - {set: "trap = 'the beast'", edge: 4}
  trap_theatre:
    pool: trap
    at: picket
    cast: [dob]
    text:
      - dob: If it helps, anyone working from that script will stand on a chalk cross. They can't not. It's drilled in.
      - There is an inspection hatch in the floor of <here>, over a drop into the bilge.
    things: {the chalk: [small], the hatch: [door, opening], a rug: [cloth]}
    options:
      - label: Unbolt the hatch and chalk a cross on it
        like: [make a trapdoor, loosen the hatch]
        roll: [fingers, eyes]
        tags: [locks, stealth]
        success:
          - It looks so like a good place to stand that you have to hold <dob> back.
          - {set: "trap = 'the trapdoor'", edge: 2}
        fail:
          - <who> steps back to admire it, on to it. It takes a while to climb out.
          - {set: "trap = 'the trapdoor'", delay: 5}
      - label: Rig a spotlight to blind them
        like: [dazzle them, set up a bright light]
        roll: [brain, fingers]
        tags: [machines, dark]
        success:
          - <who> gangs together every reading lamp aboard. A moth arrives from eleven light minutes away.
          - {set: "trap = 'the spotlight'", edge: 2}
        fail:
          - <who> looks into it to see whether it is on.
          - {set: "trap = 'the spotlight'", edge: -1}
      - &plank
        label: Bend their plank back behind the door
        like: [make a spring trap, use the plank]
        when: plank
        sense: 3
        do:
          - It is seasoned ash, and it takes all of you to get the loop of string over the end. It hums.
          - {set: "trap = 'the plank'", edge: 4}
      - *beast
  trap_allies:
    pool: trap
    at: picket
    cast: [widow]
    text:
      - <widow> has followed you to <here> with her umbrella.
      - widow: I have been in the way all my life, and I have got rather good at it. You may put me in that doorway. Or you may do something with wires, if you think that it will be quicker.
    things: {her umbrella: [weapon], the wires: [machine, dangerous], the doorway: [door]}
    options:
      - label: Put her in the doorway
        like: [let her block the door, use the old lady]
        sense: widow.trust
        do:
          - if: widow.trust > 0
            then:
              - She takes out her teeth, wraps them in a handkerchief, and gives them to <who> to mind.
              - {set: "trap = 'the widow'", edge: 3}
            else:
              - widow: On second thoughts, after the way I have been treated, you may have the umbrella.
              - set: trap = 'the umbrella'
      - label: Wire the door handle to the engine
        like: [electrify the handle, booby trap the door]
        roll: [brain, fingers]
        tags: [machines, science]
        success:
          - A fly lands on it, and is briefly the brightest thing in the room.
          - {set: "trap = 'the door handle'", edge: 2}
        fail:
          - <who> shuts the door afterwards, from habit.
          - {set: "trap = 'the door handle'", hurt: 2}
      - label: Balance her trunk over the door
        like: [drop the trunk on them, rig the trunk]
        when: trunk_taken
        sense: 2
        do:
          - widow: Well, they did ask for it.
          - {set: "trap = 'the trunk'", edge: 4}
      - label: Make something that goes bang
        like: [build a bomb, use explosives]
        needs: [explosives, science]
        do:
          - <who> asks for flour, a bicycle pump and some privacy.
          - {set: "trap = 'the flour bomb'", edge: 3}

  # The right room, and the right door
  sprung_column:
    pool: sprung
    at: way
    text:
      - You hear them count the doors. The handle turns. They come into <here> in single file, on tiptoe, each with a hand on the shoulder in front, exactly as you worked it out on the table.
      - other: Now?
      - who: Wait.
    things: {the string: [small], the light switch: [light]}
    options:
      - label: Wait until the last one is in
        like: [hold fire, wait for them all]
        roll: [heart, eyes]
        tags: [nerve, stealth]
        success:
          - The first is near enough to kiss when <who> gives the word. The front half meet <trap>, and the back half meet the front half, coming the other way.
          - set: pirates -= 7
          - {log: Took the whole column with <trap>., as: best}
        fail:
          - <who>'s stomach rumbles. Even so, <trap> accounts for the front of the queue, and the rest back out.
          - set: pirates -= 3
      - label: Let fly, and charge
        like: [attack now, spring the trap]
        roll: [arms, legs]
        tags: fighting
        success:
          - First <trap>, then you. They had been told that there would be nobody here, and several of them say so as they go down.
          - set: pirates -= 6
          - {log: Ambushed them in <way>., as: best}
        fail:
          - <who> arrives slightly before <trap> does, and shares it with them.
          - {hurt: 2, set: pirates -= 4}
    ideas:
      - label: Join the end of the line and steer it
        like: [join the conga, lead them the wrong way, sneak into their line]
        do:
          - The front follows the back. They go twice round the room, and meet <trap> on both occasions.
          - set: pirates -= 7
    then: {next: the_item}
  sprung_shanty:
    pool: sprung
    at: way
    cast: [bosun]
    text:
      - They come straight for <here>, humming, to keep their courage up. You were right. <bosun> puts her head round the door, and sees you, and sees <trap>.
      - bosun: Ah. Now, before anybody does anything, I should say that there are people pushing behind me.
    things: {the door: [door], her minute book: [paper]}
    options:
      - label: Pull her clear, and let the rest have it
        like: [save the bosun and attack, spring the trap]
        roll: [arms, fingers]
        tags: [strength, fighting]
        success:
          - She watches from beside you, and takes the names for the accident book.
          - bosun: He sent us first, you know. He's stopped behind with his watch.
          - set: pirates -= 6; unrest += 1
          - {log: The ambush worked. Spared the union., as: best}
        fail:
          - <who> gets her half way, and <trap> gets everybody.
          - {hurt: 1, set: pirates -= 4}
      - label: Sing the sad one about mothers
        like: [sing a sad song, make them cry]
        roll: [mouth, heart]
        tags: charm
        success:
          - By the second chorus half of them have gone to find a telephone. The hard cases push forward, and are met by <trap>.
          - set: pirates -= 7
          - {log: Broke the last attack with a song., as: best}
        fail:
          - They know a version with different words, and it is a marching song. They march into <trap>, but they keep coming for some time.
          - set: pirates -= 3
    ideas:
      - label: Invite her to call a ballot
        like: [ask them to vote, suggest a strike, offer to negotiate]
        do:
          - The motion not to enter the room is carried by six. The minority enters it.
          - set: pirates -= 6; unrest += 1
    then: {next: the_item}
  sprung_champion:
    pool: sprung
    at: way
    text:
      - The door of <here> opens on the first of them, and <trap> does everything that you had hoped. When the dust settles there is one still standing. She has had to come in sideways. She picks a piece of the ambush out of her hair, and proposes single combat.
      - who: Do I get choice of weapons?
      - set: pirates -= 3
    things: {her anchor: [weapon, heavy], the engine cleaner: [drink, dangerous]}
    options:
      - label: Choose drinking
        like: [have a drinking contest, outdrink him]
        roll: [skin, heart]
        tags: [food, nerve]
        success:
          - <who> was raised on the ship's coffee, and asks when they are going to start on the strong one. The champion falls on three friends.
          - set: pirates -= 4
          - {log: Drank their champion under the deck., as: best}
        fail:
          - <who> tells her that they should do this more often, and lies down. She is touched, and goes home.
          - {edge: -2, set: pirates -= 1}
      - label: Throw <a tool> during the rules
        like: [cheat, throw something at him]
        roll: [eyes, arms]
        tags: shooting
        success:
          - It is the dirtiest thing that they have ever seen. Those who are conscious applaud, and concede the room.
          - set: pirates -= 4
          - {log: Won a duel before it started., as: best}
        fail:
          - It is caught, bent and returned. She is following it in when the floor gives way under her.
          - {hurt: 2, set: pirates -= 1}
    ideas:
      - label: Choose spelling
        like: [challenge her to a quiz, choose riddles, rock paper scissors]
        do:
          - She goes out in the first round, and takes her seconds with her.
          - set: pirates -= 4
    then: {next: the_item}
  sprung_ceiling:
    pool: sprung_ninjas
    at: way
    text:
      - Nobody comes into <here>. They go on not coming in for some time. Then a drop of sweat lands on the back of <who>'s hand, from above.
      - who: Quiet, isn't it? I think I'll just stand here, by <trap>.
    things: {a broom: [weapon], the ceiling: [opening], the thermostat: [machine]}
    options:
      - label: Use the broom
        like: [knock them off the ceiling, poke them with the broom]
        roll: [arms, eyes]
        tags: fighting
        success:
          - Eighty years of training come down in four pieces, and <trap> is waiting. The pirates who were following to carry things turn round.
          - set: pirates -= 7
          - {log: Got four ninjas down with a broom., as: best}
        fail:
          - The broom comes back as eight short brooms. But one of them slips in the doing of it, and <trap> frightens off the rest.
          - {hurt: 1, set: pirates -= 3}
      - label: Chat until their arms give out
        like: [wait for them to fall, keep talking]
        roll: [mouth, skin]
        tags: [charm, nerve]
        success:
          - <who> is describing a holiday on <port> when they let go, on purpose, and aim for <trap>. Their porters resign.
          - set: pirates -= 7
          - {log: Bored four ninjas off a ceiling., as: best}
        fail:
          - They can do this for days. In the end they go back for a cushion, and <trap> gets only their porters.
          - {delay: 5, set: pirates -= 3}
    ideas:
      - label: Turn the heating up
        like: [turn up the thermostat, make them sweat, heat the ceiling]
        do:
          - They are all in black wool. They drop like plums, on to the pirates who were carrying their bags.
          - set: pirates -= 7
    then: {next: the_item}
  sprung_hatstands:
    pool: sprung_ninjas
    at: way
    text:
      - You have not taken your eyes off the door. All the same, there are now four hatstands in <here>, and each time that you blink they are nearer the far side. Some pirates wait in the passage with a sack.
      - other: How many hatstands do we own?
      - who: One.
    things: {the hatstands: [furniture], a wet overcoat: [cloth, heavy]}
    options:
      - label: Look for the ones that are trying
        like: [spot the ninjas, look closely]
        roll: [eyes, brain]
        tags: [searching, insight]
        success:
          - Nothing on <ship> stands that straight. <who> steers three of them towards <trap>, and the pirates leave without the sack.
          - set: pirates -= 7
          - {log: Told three ninjas from a hatstand., as: best}
        fail:
          - <who> overpowers the real one. The others are so embarrassed that they back into <trap>.
          - set: pirates -= 3
      - label: Kick all four
        like: [kick the hatstands, attack them all]
        roll: [legs, skin]
        tags: fighting
        success:
          - Three say “Oof.” They hop into <trap>, and are carried home by a good many pirates.
          - set: pirates -= 6
          - {log: Kicked the right hatstands., as: best}
        fail:
          - The first is cast iron. <who>'s howl sets off <trap>, which clears the room.
          - {hurt: 2, set: pirates -= 4}
    ideas:
      - label: Hang heavy things on them
        like: [hang my coat on one, use them as hatstands, load them with hats]
        do:
          - They are too professional to object. At about the ninth overcoat they go down, and the pirates are sent for to carry them.
          - set: pirates -= 7
    then: {next: the_item}

  # The right room, and the wrong door
  flanked_wall:
    pool: flanked
    at: picket
    text:
      - You are crouching beside <trap> when you hear a door open behind the wall. The <raiders> have come through <way>. They are in there with <prize> now, and somebody is asking for string.
      - who: Right room. Wrong door. Run!
      - {log: Laid a beautiful ambush where nobody was going., as: worst}
    things: {the door: [door], the fire bell: [machine]}
    options:
      - label: Burst in and throw yourself on it
        like: [rush in and grab it, dive on the item]
        roll: [legs, skin]
        tags: [running, fighting]
        success:
          - <who> gets between them and <prize> and stays there, being hit, until they go back for further instructions.
          - next: the_item
        fail:
          - <who> has forgotten about <trap>.
          - {hurt: 1, next: empty_handed}
      - label: Ring the fire bell
        like: [set off the alarm, start a fire drill]
        roll: [brain, mouth]
        tags: [authority, lying]
        success:
          - Anyone who has worked in a theatre will leave by the nearest exit without stopping for belongings. They file out, and you walk in.
          - next: the_item
        fail:
          - They leave in an orderly manner, with it.
          - next: empty_handed
  flanked_tug:
    pool: flanked
    at: vault
    text:
      - Nobody comes. <who> looks back into <here>, just to check, and sees <prize> leaving by the other door, towards <way>. There is time to get hold of one end.
      - who: That's ours! Well, it's nobody's!
      - {log: Guarded the wrong door., as: worst}
    things: {the door: [door], the rope: [cloth]}
    options:
      - label: Pull
        like: [tug it back, pull harder]
        roll: [arms, skin]
        tags: strength
        success:
          - There are five of them, but you have a door frame to put your feet on. They go off to fetch more.
          - next: the_item
        fail:
          - <who>'s fingers are undone one at a time, like buttons.
          - next: empty_handed
      - label: Pull, and then let go
        like: [let go suddenly, make them fall over]
        roll: [eyes, fingers]
        tags: insight
        success:
          - They go over backwards in a heap. <who> picks it off the top, and bolts the door.
          - next: the_item
        fail:
          - They say thank you.
          - next: empty_handed

  # The wrong room
  robbed_cheer:
    pool: robbed
    at: picket
    cast: [dob]
    text:
      - if: picket == vault
        then:
          - It is a perfect ambush, and you all slip next door to see that nothing has happened in <guess>. When you come back, it has been stepped round. You can hear the <raiders> going home, slowly, like people carrying something.
          - dob: Oh, it was <prize>. It was in here with us. Oh, I'd never have said that.
        else:
          - It is a perfect ambush. You admire it for several minutes. Then, a long way off, you hear the <raiders> going home, slowly, like people carrying something.
          - dob: That came from <vault>. Oh, it was <prize>. Oh, I'd never have said that.
      - They have nearly reached the hole.
      - {log: "Guarded <guess>. They wanted <prize>.", as: worst}
    things: {the duct: [opening], the door controls: [machine]}
    options:
      - label: Cut them off through the ducts
        like: [take a short cut, go through the vents]
        roll: [legs, arms]
        tags: [ducts, running]
        modifier: -5
        success:
          - <who> comes out of the ceiling, unable to stop, and this turns out to be a technique. You drag <prize> back where it came from.
          - next: the_item
        fail:
          - <who> arrives in time to have the door held politely, and then shut.
          - next: empty_handed
      - label: Jam the doors from here
        like: [lock them in, close the doors remotely]
        roll: [brain, fingers]
        tags: [computers, locks]
        modifier: -5
        success:
          - <who> asks the doors to install their updates. The <raiders> have to put it down and go for a crowbar, and you get there first.
          - next: the_item
        fail:
          - For the first time in their lives, the doors work perfectly.
          - next: empty_handed
  robbed_receipt:
    pool: robbed
    at: vault
    text:
      - if: picket == vault
        then: After ten minutes you all go to see what is keeping them. When you get back there is a clean patch on the floor, where <prize> used to be, and a receipt.
        else: After ten minutes <who> goes to see what is keeping them. In <here> there is a clean patch on the floor, where <prize> used to be, and a receipt.
      - who: It's still warm.
      - At the end of the passage, the last of the <raiders> is just turning the corner.
      - {log: They took <prize> while we hid somewhere else., as: worst}
    things: {the receipt: [paper], a trolley: [furniture]}
    options:
      - label: Call out that they have the wrong one
        like: [bluff, say it is a fake]
        roll: [mouth, heart]
        tags: [lying, bargaining]
        modifier: -5
        success:
          - who: That's the display model!
          - They bring it back, grumbling, and go off to the cupboard where you say that the real one is.
          - next: the_item
        fail:
          - They check it against a photograph, worn soft with handling, and walk on.
          - next: empty_handed
      - label: Ride the trolley at them
        like: [ram them, charge with the trolley]
        roll: [legs, eyes]
        tags: [piloting, running]
        modifier: -5
        success:
          - It is a strike. <who> comes back up the passage with <prize> on board, paddling.
          - next: the_item
        fail:
          - The trolley pulls to the right, as it always has.
          - {hurt: 1, next: empty_handed}
  robbed_thanks:
    pool: robbed
    at: picket
    text:
      - {if: picket == vault, then: "There is a noise in <guess>, and you all rush next door. It is a stagehand with two coconuts. When you get back, the radio is on."}
      - mate (radio): I should like to thank the ship's company for keeping so well out of the way. We have been to <vault>, and we have <prize>. I can't say that I see the attraction.
      - You look at <trap>. Through the porthole you can see the thing itself, going across to their ship on a line.
      - {log: Guarded <guess> while they robbed <vault>., as: worst}
    things: {the line: [cloth], the cargo arm: [machine], the porthole: [opening]}
    options:
      - label: Fish for it with the cargo arm
        like: [grab it with the crane, use the cargo arm]
        roll: [fingers, eyes]
        tags: [machines, piloting]
        modifier: -5
        success:
          - Nobody has ever won anything with that claw. It wobbles, and holds, and drops <prize> down the chute into its old place.
          - next: the_item
        fail:
          - The claw closes lovingly on it, and lets go, as they always do.
          - next: empty_handed
      - label: Go hand over hand along the line
        like: [climb along the rope, go after it]
        roll: [arms, heart]
        tags: [climbing, vacuum]
        modifier: -5
        success:
          - <who> gets there, cuts the far end, and swings home with it through the hole that they made.
          - next: the_item
        fail:
          - They wait until <who> is half way, and then untie their end.
          - {hurt: 1, next: empty_handed}

  empty_handed:
    at: airlock
    text:
      - They have <prize>, and you have nothing left that they want. The grapnels come out of the hull one by one.
      - if: turn == 'mutiny'
        then:
          - mate (radio): It appears to be worthless. I shall keep it, since she wanted it. The charge stays, unless you can think of something that would cover my expenses.
        else:
          - marrable (radio): Goodbye, darlings! You were sweet! Do enjoy the confetti!
          - mate (radio): A private word. I could be persuaded to take the charge with me. There would be a fee.
    things: {the radio: [machine], the grapnels: [heavy]}
    options:
      - label: Let him take everything that unscrews
        like: [surrender, let him loot the ship]
        do:
          - if: turn == 'ninjas'
            then: {end: burgled}
            else: {end: plundered}
      - label: Offer to work it off
        like: [join the pirates, offer to work for him]
        when: turn != 'mutiny'
        do: {end: touring}
      - label: Cut off your own stern, charge and all
        like: [drop the stern, jettison the bomb]
        roll: [arms, brain]
        tags: [machines, explosives]
        risk: the ship
        success:
          - The last bolt goes, and the back of the ship drifts off, ticking.
          - end: holed
        fail:
          - The last bolt has been painted over. <who> is still looking for the edge of it.
          - next: zero
    ideas:
      - label: Ram them
        like: [crash into their ship, take them with us, if we can't have it nobody can]
        do: {end: spite}

  zero:
    at: engine
    text:
      - The ticking stops. You had got so used to it that for a moment it is like a fridge going off.
      - who: Everybody forward. Now. Leave that.
      - There is one bulkhead between you and the stern, and it has to be wound down by hand.
    things: {the bulkhead: [door, heavy], the crank: [machine]}
    options:
      - label: Stay and wind it down
        like: [defuse the bomb, stop the timer]
        roll: [arms, heart]
        tags: [strength, nerve]
        modifier: 3
        risk: everybody
        success:
          - It meets the floor, and <who> sits down against it. Everything forward of here will still be yours.
          - {log: <who> stayed to shut the bulkhead., as: best}
          - end: holed
        fail: {end: struck}
      - label: Run for the bows, and let the cargo go
        like: [run away, abandon the cargo]
        do:
          - leave: stripped_bare
          - {hurt: 3, whom: crew}
          - end: holed
