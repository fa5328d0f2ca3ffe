# The room thread in a lull: being looked after, which is alarming at first.
scenes:
  room_lull_count:
    title: One Over
    pool: room_lull
    when: not room_turned
    weight: 2
    at: bridge
    text:
      - With <trouble> going on, <who> asks the panel how many of the crew are breathing, and it gives a number. It is one more than there are.
      - <who> taps the glass. There is a pause, as of somebody realising, and the needle goes down by one, and stays there, trembling slightly.
      - It has been a minute and a half now.
    things: {the needle: [machine, fragile], the intercom: [machine]}
    options:
      - label: Say, to nobody, “It's all right. Breathe”
        like: [reassure it, tell it to breathe]
        sense: 2
        do:
          - The needle comes up with a rush. All through the ship the curtains move.
          - set: room_trust += 1
      - label: See how long it can keep it up
        like: [wait and watch, time it]
        do:
          - Four minutes and ten seconds. Then something falls over, behind the laundry, and you wish that you hadn't.
          - set: room_trust -= 1

  room_lull_hand:
    title: Hold This
    pool: room_lull
    when: not room_turned
    weight: 2
    at: engine
    text:
      - <who> is head down behind the boiler, in the pitch dark, and says, “Hold this,” and somebody takes the torch. They hold it very well. They move it just before they are asked.
      - who: Thanks. You know, you're the only one on this ship who's any use.
      - The beam wobbles. When <who> backs out, the engine room is empty, and the door is bolted on the inside.
      - edge: 2

  room_lull_dressing:
    title: A Cold Flannel
    pool: room_lull
    when: any([c.health < c.skin for c in crew])
    weight: 2
    for: first([c for c in crew if c.health < c.skin])
    at: galley
    text:
      - <star> sits down for a moment, hurt, with both eyes shut. Somebody comes and does something about it. It stings, and then it stops.
      - It would be the easiest thing in the world to look.
    things: {the flannel: [cloth], the shiny kettle: [machine]}
    options:
      - label: Keep your eyes shut
        like: [do not look, stay still]
        sense: 2
        do:
          - It finishes, and gives the place two small pats.
          - {heal: 2, whom: star, set: room_trust += 1}
      - label: Look
        like: [open my eyes, peek]
        do:
          - if: room_truth == 'child'
            then: A heel is going into the vent. It is wearing one of <star>'s old socks.
            else: The corner of the room is just getting back into the corner.
          - The bandage has been left half tied.
          - {heal: 1, whom: star}

  room_lull_bunk:
    title: Hospital Corners
    pool: room_lull
    when: count(mourned)
    weight: 6
    at: galley
    text:
      - Somebody is still making <late first(mourned)>'s bunk. It is turned down every night, and made again every morning. Today there is a clean shirt airing on the galley rail.
      - who: It doesn't know. Nobody's told it.
    things: {the shirt: [cloth], the vent: [opening]}
    options:
      - label: Kneel by the vent, and explain
        like: [tell it about the death, break the news]
        sense: 2
        do:
          - It takes a few tries to find words that are plain enough. When <who> looks round, the shirt has gone. That night every one of you is tucked in so tightly that you can hardly breathe.
          - set: room_trust += 2
          - log: Told the wall about <late first(mourned)>.
      - label: Rumple the bunk, so that it will think all is well
        like: [pretend, mess up the bed]
        do:
          - It becomes one of the ship's jobs. After a while you aren't sure who it is being done for.
          - set: room_trust += 1

  room_lull_lodgers:
    title: The Neighbours
    pool: room_lull
    when: past('duct_beast') or past('steward_aboard') or past('dob_aboard') or past('mavis_ally')
    weight: 2
    at: galley
    text:
      - cases:
          past('duct_beast'): The beast puts its head out of the duct. It has been brushed, and is wearing a ribbon. It has eaten things the size of a pony, and it looks at you as if to say that there was nothing that it could do.
          past('steward_aboard'): The steward mentions that it has been getting up earlier and earlier to do the brasses, and that they have always just been done. It has never met the other party. It would like it known that it has never worked with anyone so good.
          past('dob_aboard'): Dob asks if you would thank whoever it is for the hot-water bottle. He had assumed that every ship had somebody in the wall, and that on his last one they just hadn't taken to him.
          else: The computer says that it has no record of anybody behind the laundry, and that it and nobody have been doing the crossword together for years.

  room_lull_blow:
    title: Something Gives
    pool: room_lull
    when: episode >= 2 and room_width >= 60
    at: airlock
    text:
      - On top of everything else, a seam opens by the airlock with a noise like a sheet tearing. Before anyone can move, a patch has begun sliding across it from inside the wall. You know by now where the patches come from.
    things: {the seam: [opening, dangerous], the patch: [heavy], a tea tray: [small]}
    options:
      - label: Shout “We've got it!”, and get it
        like: [fix the leak ourselves, patch the seam]
        roll: [arms, fingers]
        tags: [machines, vacuum]
        sense: 2
        success:
          - <who> does it with a tea tray and eleven rivets. The patch waits to see, and slides back.
          - set: room_trust += 1
        fail:
          - You haven't got it. The patch comes the rest of the way, round <who>'s thumb.
          - {hurt: 1, set: room_width -= 15}
      - label: Let it
        like: [let the wall mend it, stand back]
        do:
          - It is a lovely job. There is a little more room in the laundry.
          - set: room_width -= 15

  room_lull_questions:
    title: Things to Ask
    pool: room_lull
    when: room_turned and room_truth == 'child'
    weight: 4
    at: galley
    text:
      - room_tibby (off): While you're not busy. I've got a list. I've only had what people leave in their pockets, and one book about a pony.
      - room_tibby (off): Is rain on purpose? What is a Swindon? And when crews go, and don't come back, is it anything I did?
    things: {the vent: [opening], her list: [paper]}
    options:
      - label: Take the last one first
        like: [say it is not her fault, explain why crews leave]
        sense: 2
        do:
          - You explain about mortgages. It takes some time.
          - room_tibby (off): Oh. I thought it might have been the starch.
          - set: room_trust += 1
      - label: Do rain, with the colander
        like: [show her rain, pour water]
        do:
          - An arm comes out, and stays under it until the water is all gone.
          - room_tibby (off): And it's just left running?
          - edge: 2

  room_lull_scare:
    title: Advice from the Wall
    pool: room_lull
    when: room_turned and room_truth == 'child'
    weight: 2
    at: engine
    text:
      - room_tibby (off): The fifth crew had something like this. They all shouted, and it didn't help. The eighth had a sit down and a biscuit, and that didn't help either, but I liked them better.
      - A biscuit comes out of the vent, on <a room_lamp> saucer.
      - room_tibby (off): Everything was that colour at home. Dad said, if you're ever lost, that's the one that goes to our house.
      - {biscuit: 1}

  room_lull_pea:
    title: A Dry Run
    pool: room_lull
    when: room_turned and room_truth == 'fold'
    weight: 4
    at: galley
    text:
      - An egg appears in the air above the galley table, and hangs there. It comes down an inch. It goes back up.
      - room_fold (off): I can't look. You do it. No, I've got it. I can't look.
    things: {the egg: [food, fragile], a cushion: [cloth]}
    options:
      - label: Talk it down
        like: [guide the egg, encourage it]
        roll: [mouth, eyes]
        tags: [piloting, charm]
        success:
          - It lands without a sound, and rolls off the table. You all agree that that part doesn't count.
          - set: room_trust += 1
        fail: The shell comes down beautifully. The rest arrives on Thursday.
      - label: Break one yourself, to show that life goes on
        like: [smash an egg, make an omelette]
        sense: 1
        do:
          - There is an appalled hush. Then <who> makes an omelette, and the room follows it all the way to the plate.
          - set: room_trust += 1

  room_lull_voices:
    title: Keepsakes
    pool: room_lull
    when: room_turned and room_truth == 'fold'
    weight: 2
    at: engine
    text:
      - The room thinks that you are all busy, and is going through its collection. You hear strangers, crew after crew of them, coming softly out of the pipes. “Night, all.” “Night, all.” “Night, love.” A baby. A man whistling.
      - Then it does you, and does you again. The light under the door is the same <room_lamp> as the place that it came from.
      - room_fold (off): Is that everybody? That's everybody.
      - edge: 1
