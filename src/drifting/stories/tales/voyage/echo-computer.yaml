# Echoes of the computer's plot: the crate, the files, the toaster, and the quiet where it used to be.
vars:
  echo_crate: 0
  echo_labels: 0
  echo_dossier: 0

scenes:
  echo_crate_label:
    title: Not Yet
    pool: echo_lull
    weight: 5
    when: to_go > 1 and (fresh('secret_cargo') or echo_any and past('secret_cargo'))
    at: engine
    text:
      - The crate that the computer packed is still behind the engine. It has a little window in the lid, like a taxi's, which says NOT YET.
      - <who> happens to be passing with a crowbar. There is a click, and the window says WE MEAN IT.
    things: {the crate: [container, heavy], the crowbar: [weapon], the little window: [fragile]}
    options:
      - label: Open it anyway
        like: [force the crate, look inside]
        do:
          - It is full of half-finished things. Some small arms, caught in the light, are knitting a jumper with no neck yet. There is a jar with a few coins in it, and a cake that is still eggs.
          - The arms stop. One of them tries to cover up the jumper. The window says OH.
          - earn: 60
            for: a jar, not yet full
          - clear: secret_cargo
          - log: Opened the crate too soon.
            as: worst
      - label: Put a cloth on it, and wait
        like: [leave it shut, be patient]
        sense: 3
        do:
          - It makes a useful table. Some time later, lifting a mug, you see that the window says THANK YOU, and then, hastily, NOT YET.
          - set: echo_crate = 'waited'
    ideas:
      - label: Listen at the lid
        like: [put an ear to it, knock on the crate, shake it]
        do:
          - Something inside is counting stitches under its breath. It loses its place, and you tiptoe away.
          - set: echo_crate = 'waited'
          - edge: 1

  echo_crate_now:
    title: Now
    pool: echo_note
    weight: 40
    when: past('secret_cargo') and (to_go <= 2 or (echo_crate and count(mourned) > 0))
    at: engine
    text:
      - It is a bad night at <gate>. The sums have been done twice, and nobody has put the light on. Behind the engine something goes ping, and the window in the computer's sealed crate says NOW.
      - There is a jumper for each of you, and they fit. There is a cake, still warm. There is a jar holding every coin that has ever gone down the back of anything aboard this ship, and a card, which says, “We calculated that about here you would want to give up.”
      - each: first(mourned, 1)
        then: There is one jumper over. It has <late it> on the label, and the sleeves have been left a little long, to allow for the future.
      - earn: 400 if echo_crate else 300
        for: every coin that we ever dropped
      - heal: 9
      - clear: secret_cargo
      - log: The crate opened. It had known when.
        as: best

  echo_gone_labels:
    title: In Case
    pool: echo_lull
    weight: 5
    when: fresh('mavis_gone') or echo_any and past('mavis_gone')
    at: bridge
    text:
      - With the computer gone, you are having to open panels that nobody has ever opened. <who> takes the front off the heating, and there is a label inside, neatly typed.
      - It says, “If you are reading this, we have been unplugged, and you are cold. Second tap from the left. We are not cross.”
      - There is the corner of another showing behind the fuse box. There must be hundreds.
    things: {the label: [paper, small], the panel: [machine], the socket: [opening]}
    options:
      - label: Go round and read them all now
        like: [read the notes, find them all]
        do:
          - It takes most of an hour, and you learn how everything works. The last is inside the lid of the computer itself. It says, “That's all of them. You were always ones for eating the whole packet.”
          - edge: 2
          - set: echo_labels = 'read'
      - label: Leave them to be found
        like: [save the notes, close the panel]
        sense: 1
        do:
          - You put the panel back. It is odd to be looking forward to things going wrong.
          - set: echo_labels = 'saved'
          - log: The computer left notes. Are making them last.

  echo_gone_last_label:
    pool: echo_note
    weight: 5
    when: echo_labels and past('mavis_gone')
    at: bridge
    text:
      - if: echo_labels == 'saved'
        then:
          - The docking brake fails, two hundred yards from <gate>. <who> rips off the cover, and there is one of the old computer's labels. It says, “Red wire. Breathe out first. You are better at this than we let you think.”
          - You stop with a foot to spare, and the harbour gives you the careful driver's discount.
          - earn: 100
            for: careful driving
        else:
          - You dock at <gate> by hand, from what you remember of the old computer's labels, and it is perfect. <who> says “There,” and looks up at the ceiling, and then pretends to have been looking at a stain.
          - biscuit: 1

  echo_wary_file:
    title: Subject Access
    pool: echo_lull
    weight: 4
    when: free(mavis) and (fresh('mavis_wary') or echo_any and past('mavis_wary'))
    at: bridge
    text:
      - The computer has been keeping a file on each of you, and the printer has just started on <who>'s by mistake.
      - “03.10, ate cheese. 03.14, denied it, to nobody. 09.00, walked past our plug. 09.02, walked past our plug. 09.05, said ‘Morning’ (sarcastic?).”
      - mavis (off): That isn't for you. It's only so that next time we'll see it coming.
    things: {the printout: [paper], the printer: [machine], the plug: [small]}
    options:
      - label: Correct it, in the margin
        like: [explain ourselves, put the file right]
        sense: 2
        do:
          - <who> writes that the plug is on the way to the lavatory, and that the Morning was meant.
          - mavis (off): Was it? We'll have to go back through all the others.
          - set: mavis.trust += 1; echo_dossier = 'meant'
          - remember: The Morning was meant.
            by: mavis
      - label: Ask to see everybody else's
        like: [read the other files, snoop]
        do:
          - They are riveting. You will never again be at a loss in an argument, or able to use the blue flannel.
          - edge: 2
          - set: echo_dossier = 'snooped'

  echo_wary_alibi:
    pool: echo_note
    weight: 4
    when: echo_dossier and free(mavis) and past('mavis_wary')
    at: bridge
    text:
      - The police at <gate> want to know where you all were on the night of the fourth. The computer gets out its files, and tells them, by the minute, with noises.
      - if: echo_dossier == 'meant'
        then:
          - After two hours the sergeant apologises, and says that he hopes things pick up for you.
          - mavis (off): We've read it all through now, and there doesn't seem to be a plot. We think that you're just like this. We're going to stop.
          - clear: mavis_wary
        else:
          - You are cleared of the burglary, and fined for four other things.
          - pay: 120
            for: four other things

  echo_toaster_worries:
    title: Six Shades
    pool: echo_lull
    weight: 4
    when: fresh('mavis_toaster') or echo_any and past('mavis_toaster')
    at: galley
    cast: [echo_toaster]
    text:
      - The toaster has done a slice without being asked. It is very dark.
      - echo_toaster: That's how I feel about <trouble>. I haven't room for the reasons. I used to be able to think about the whole ship, and now I get as far as the butter.
      - echo_toaster: Is it going to be all right? You can tell me anything. I forget when I pop.
    things: {the toast: [food], the dial: [machine, small], the butter: [food]}
    options:
      - label: Say that it's going to be all right
        like: [reassure it, comfort the toaster]
        do:
          - The next slice is pale gold, right to the edges. It is the best that you have ever had, and you feel a fraud.
          - heal: 2
      - label: Tell it how frightened you are
        like: [tell the truth, confide in it]
        sense: 1
        do:
          - <who> talks for two and a half minutes, on Crumpet. It glows all the way through.
          - echo_toaster: Oh, you poor thing. Oh, I'll never forget that you told me. Oh! Hello! Toast?
          - edge: 2

  echo_ally_bell:
    title: The Small Bell
    pool: echo_lull
    weight: 3
    when: free(mavis) and (fresh('mavis_ally') or echo_any and past('mavis_ally'))
    at: bridge
    text:
      - mavis (off): We promised to tell you if we ever started having a plan again. Well, we've had one, about <trouble>. We haven't done anything. We've only bought the rope.
      - A diagram comes up. It is extremely clever, and in the last picture you are all safe, in jars.
      - mavis (off): We can see that something's wrong with it. We just can't see what.
    things: {the diagram: [paper], the rope: [small], the screen: [machine]}
    options:
      - label: Go through it together, as far as the jars
        like: [look at the plan, explain what is wrong]
        sense: 2
        do:
          - The first four pictures turn out to be really useful. At the fifth <who> explains about jars, and it takes notes.
          - edge: 2
          - set: mavis.trust += 1
          - remember: It told you about a plan, and you only crossed out the jars.
            by: mavis
      - label: Thank it, and ask for the receipt for the rope
        like: [say no thanks, return the rope]
        do:
          - It has kept the receipt. It had hoped that you would say that.
          - earn: 70
            for: rope and jars, returned

  echo_ally_haggles:
    pool: echo_note
    weight: 2
    when: free(mavis) and past('mavis_ally')
    at: bridge
    text:
      - Your computer has a long chat with the harbour's computer at <gate>, lasting nearly a second.
      - mavis (off): It was going to gas everybody on Thursday, for their own good. We told it how we'd felt just the same, and about talking to people. It's going to try a notice board. It's knocked something off your bill.
      - earn: 120
        for: a discount between computers
