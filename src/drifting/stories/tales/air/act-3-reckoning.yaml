# The last scene, by how the sum came out: with air to spare, nearly, or not at all.
scenes:
  # Air to spare.
  encore:
    title: To spare
    at: hold
    cast: [kid, hild]
    text:
      - <who> does the sum three times, and has <kid> check it. It comes out.
      - Nobody cheers. They are too well trained by now.
      - hild: Is there owt over?
      - There is what's in the corridors. It would about do for one slow movement.
    things: {the sum: [paper], the baton: [small], the chairs: [furniture]}
    options:
      - label: Let them play it, and ask for all of it
        like: [let the band play, ask for the whole piece]
        roll: [heart, mouth]
        tags: charm
        modifier: nerve_of_hild
        success:
          - They play very softly, on the last of the spare. At bar forty she shuts her eyes, and her arm goes on without her.
          - run: past_forty
        fail:
          - They play it beautifully, as far as bar forty.
          - hild: We'll save the rest for Saturday.
      - label: Keep it in hand
        like: [save the spare air, say no to the music]
        do:
          - hild: Quite right. I'd have thought less of you.
          - You all sit and listen to the clock.
    ideas:
      - label: Blow up one balloon
        like: [waste some air, take a deep breath, have a party]
        do:
          - <kid> does it, and lets it go. Everyone watches it all the way round the hold.
          - set: kid.trust += 1
    then:
      - next: reckoning

  # Nearly enough.
  empty_door:
    title: Empty
    pool: empty
    at: airlock
    text:
      - The needle lies down on its pin. There is what is in the corridors, and then there is what is in you. The tug is <left#minute> away, and the hatch only opens from inside.
      - if: any(c.masked == 1 or c.flask == 3 for c in crew)
        then:
          - One of you has a little air put by, and now is when it matters.
    things: {the hatch: [door], a length of string: [small], the alarm clock: [machine]}
    options:
      - label: Stay awake by spite
        like: [keep myself awake, hold on until they come]
        roll: [heart, skin]
        tags: nerve
        modifier: last_gasp
        time: 0
        success:
          - <who> lists everybody who would be pleased. It lasts until the clang.
          - end: blue
        fail:
          - <who> will just rest one eye. They have to cut their way in, and it takes twenty minutes.
          - end: roll_call
      - label: Rig the hatch to open at a knock
        like: [make the hatch open itself, set up a mechanism]
        roll: [brain, fingers]
        tags: [machines, locks]
        modifier: last_gasp
        time: 0
        success:
          - <who> ties the last knot in the dark, and never hears it work.
          - end: blue
        fail:
          - It is a beautiful mechanism. <who> has attached it to the fridge. They have to cut their way in.
          - end: roll_call
      - label: Leave the goose on watch
        like: [let the goose wake us, put the goose on guard]
        when: goose
        time: 0
        sense: 4
        do:
          - It has never let anybody sleep yet. At the clang it takes hold of <who>'s ear, and twists.
          - end: blue

  empty_carry:
    title: Empty
    pool: empty
    at: airlock
    text:
      - The tank gives a small, polite cough. Everybody is asleep now, and not in a good way. When the tug comes, <left#minute> from now, the ones nearest the hatch will get air first, and the far end of the hold will get it too late.
      - if: any(c.masked == 1 or c.flask == 3 for c in crew)
        then:
          - One of you has a little air put by, and now is when it matters.
    things: {the sleepers: [heavy], the fire hose: [cloth], the luggage trolley: [furniture]}
    options:
      - label: Drag them all up to the hatch
        like: [carry everyone to the door, move the sleepers]
        roll: [arms, legs]
        tags: strength
        modifier: last_gasp
        time: 0
        success:
          - <who> does the tuba player last, by rolling, and lies down on top of the heap.
          - end: blue
        fail:
          - <who> gets eleven of them there, and goes back for the twelfth.
          - end: roll_call
      - label: Run the hose from the hatch to the far end
        like: [lay a hose to them, pipe air to the back]
        roll: [brain, eyes]
        tags: [ducts, machines]
        modifier: last_gasp
        time: 0
        success:
          - <who> cuts a hole in it by each face, and chalks on the hatch, BLOW HERE.
          - end: blue
        fail:
          - There is a kink in it, behind a crate. <who> sees it, from the floor, quite clearly.
          - end: roll_call
    ideas:
      - label: Use the luggage trolley
        like: [wheel them to the door, load them on the trolley, use the cart]
        time: 0
        do:
          - Four at a time, with their feet hanging over. It is the first time that its wheels have all gone the same way.
          - end: blue

  # Not enough.
  hopeless:
    title: The subtraction
    at: airlock
    cast: [hild]
    text:
      - set: closing = 1
      - one_of:
          - - <who> does the sum once more, and it is still <short#minute> short. There is nothing left to open. <hild> has come to stand beside you, with her back to the others.
          - - The figure on the wall is <short#minute>, and nobody has had an idea for some time. <hild> takes the chalk out of <who>'s hand and puts it in her pocket.
      - hild: It won't come, will it? Then there's three ways. The old ones have asked me to say they're ready. Or you turn off the heat in the hold, and we all freeze, and hope somebody can afford us. Or we lie down and see who wakes.
      - if: any(c.sworn == 1 for c in crew)
        then:
          - Across the room, the child is watching one of you. Slowly, that one pulls an ear. She nods, and goes to sit with the tuba player.
    things: {the airlock: [door, dangerous], the heating switch: [machine], the chalk: [small]}
    options:
      - label: Freeze the whole band
        like: [turn off the heat, freeze everybody]
        roll: [brain, fingers]
        tags: [science, machines]
        time: 0
        success:
          - They take their seats, in uniform, with their instruments up. <who> brings the cold in evenly, like a tide.
          - end: on_ice
        fail:
          - It comes in too fast at the back, where the basses sit.
          - end: roll_call
      - label: Everybody or nobody
        like: [all take our chances, nobody gets sacrificed]
        roll: [heart, skin]
        tags: nerve
        risk: everybody
        time: 0
        success:
          - hild: Aye. That's what I'd have said.
          - You lie down in rows, holding on to each other's sleeves.
          - end: roll_call
        fail:
          - hild: Aye. That's what I'd have said.
          - You lie down in rows.
          - if: short > 90
            then:
              - end: silence
            else:
              - end: roll_call
      - label: Let the old ones go
        like: [accept their sacrifice, let the old men leave]
        time: 0
        sense: -4
        do:
          - They hang their tallies on the hook. They shake hands with <who>, each of them, and one says to mind the step.
          - end: subtraction

  too_long:
    title: Empty
    pool: not_enough
    at: hold
    cast: [hild]
    text:
      - The tank is empty, and the tug is <left#minute> away. You have done everything, and it was a lot, and it is not enough. All round the hold they are asleep with their mouths open.
      - There is one switch left, for the heating. Frozen, they would keep, until somebody could afford them.
      - hild: Is it Saturday?
      - She has not opened her eyes.
    things: {the heating switch: [machine], the blankets: [cloth], the baton: [small]}
    options:
      - label: Say “Nearly”, and turn off the heat
        like: [freeze them, switch off the heating]
        roll: [brain, fingers]
        tags: [science, machines]
        time: 0
        success:
          - <who> sits them up first, and gives them their instruments. The frost comes down the walls as evenly as a curtain.
          - end: on_ice
        fail:
          - <who> can't make the dial hold still. It comes in too fast at the back, where the basses are.
          - end: roll_call
      - label: Lie down with them, and hope
        like: [do nothing and wait, lie down]
        time: 0
        do:
          - There is a gap between the horns and the baritones, just your size. Somebody's arm comes over, and takes most of the blanket.
          - end: roll_call

  too_long_radio:
    title: Empty
    pool: not_enough
    at: bridge
    text:
      - The needle is on the pin. <who> has got as far as the radio, which has found a last drop of battery, and is lying under it.
      - skipper (radio): <left#minute>, chief. I've got her flat out, I've had the lads throw the sofa off. Chief? It's gone very quiet your end.
      - skipper (radio): Listen. I've seen this before. If you can reach the heating, freeze the passengers. They won't thank you, but they'll all be there not to.
    things: {the radio: [machine], the heating switch: [machine], the pilot's chair: [furniture]}
    options:
      - label: Climb the chair to the heating switch
        like: [turn off the heating, freeze the passengers]
        roll: [arms, heart]
        tags: [climbing, nerve]
        time: 0
        success:
          - It is the north face of a chair. <who> gets a finger to the switch, and hears the hold begin to tick.
          - end: on_ice
        fail:
          - It swivels.
          - skipper (radio): Chief?
          - end: roll_call
      - label: Ask the skipper to keep talking
        like: [stay on the radio, listen to the skipper]
        time: 0
        do:
          - You get the whole of a caravan holiday, day by day, in a voice that cracks around the Wednesday.
          - end: roll_call
