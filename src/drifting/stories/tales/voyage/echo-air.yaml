# Echoes of the day that the air ran short: the band, their tuba, their lamp, and those who did not walk off.
vars:
  echo_band: 0
  echo_tuba: 0
  echo_sleeper: 0
  echo_tally: 0

scenes:
  echo_band_parcel:
    title: Associate Members
    pool: echo_lull
    weight: 4
    when: fresh('band_friends') or echo_any and past('band_friends')
    at: galley
    text:
      - A parcel from the band has been holding up one leg of the table, and <who> finally opens it. You have been made Associate Members (Non-Blowing).
      - There is a pork pie, a rule book and a dented mouthpiece. Rule 9 says that a member in difficulties may sound a low G in any port, once, and see what happens. Rule 10 says that the mouthpiece is solid silver, and that nobody would think the worse of you.
    things: {the mouthpiece: [small], the pork pie: [food], the rule book: [paper]}
    options:
      - label: Practise the low G
        like: [blow the mouthpiece, learn the note]
        sense: 2
        do:
          - For a long time it is a noise like a boot coming out of mud. Then the spoons begin to buzz, and <who> stops at once, so as not to waste it.
          - set: echo_band = 'practised'
      - label: Send the mouthpiece off to be sold, and eat the pie
        like: [sell the mouthpiece, eat the pie]
        do:
          - It is a wonderful pie. Under the crust, in pastry letters, it says WE THOUGHT YOU MIGHT.
          - earn: 120
            for: a silver mouthpiece
          - heal: 2
          - set: echo_band = 'sold'

  echo_band_low_g:
    title: Rule Nine
    pool: echo_port_again
    weight: 3
    when: echo_band and past('band_friends')
    at: airlock
    cast: [echo_clerk]
    text:
      - echo_clerk: You can't unload without a crane, and you can't have a crane without a slot. There's a slot in March. Or there's Express, which is the same crane, and two hundred and fifty Credits.
      - Behind him the whole of <gate> is going about its business. You notice that a good many of them have a small ring-shaped dent in the upper lip.
    things: {the crane: [machine, heavy], his clipboard: [paper], a length of hose: [small]}
    options:
      - label: Sound the low G
        like: [call the band, blow the mouthpiece]
        when: echo_band == 'practised'
        sense: 4
        do:
          - It goes out across the dock like a cow in fog. A crane driver lifts his head. A woman shuts her fish stall. Two policemen, a nun and the man who was about to rob the nun put down what they are doing, and form a chain.
          - You are unloaded in nineteen minutes. The clerk has been carrying sacks with the rest, crying with vexation.
          - echo_clerk: Second baritone. Eleven years. You might have said.
          - earn: 200
            for: a bonus for early delivery
          - set: echo_band = 'sounded'
          - log: Sounded the low G. They came.
            as: best
      - label: Try to do it on a length of hose
        like: [blow the hose, play the note anyway]
        when: echo_band == 'sold'
        roll: [mouth, skin]
        tags: [strength, charm]
        sense: 2
        success: It is nearer F sharp. One very old man comes, with a wheelbarrow, and takes nine hours, and tells you throughout that it was nearer F sharp.
        fail:
          - Everybody with a dented lip winces, and looks at the ground. It will have to be Express.
          - pay: 250
            for: the Express crane
      - label: Pay for Express
        like: [pay the clerk, hire the crane]
        do:
          - pay: 250
            for: the Express crane
          - A man goes up the crane and turns a sign round.

  echo_band_cousin:
    pool: echo_note
    weight: 2
    when: past('band_friends') and echo_band != 'sounded'
    at: airlock
    text:
      - The customs officer at <gate> has got as far as putting on the glove when she reads the name on your bows.
      - Her brother is a flugelhorn. He is at home this minute, breathing, and getting on everybody's nerves. She chalks your cargo as Sheet Music, on which there is no duty, and blows her nose on the glove.
      - earn: 110
        for: duty, not charged

  echo_tuba_flat:
    title: B Flat
    pool: echo_lull
    weight: 3
    when: fresh('tuba_scrubber') or echo_any and past('tuba_scrubber')
    at: engine
    text:
      - All your air goes through the tuba, and you have long since stopped hearing the note. What you notice is that everybody has been low for days. <who> wept this morning at a tin of peas.
      - Then somebody leans on a valve. It had been sticking. You have been living in a minor key.
    things: {the valves: [machine, small], the tuba: [machine, heavy], the water key: [opening]}
    options:
      - label: Wedge it on something rousing
        like: [play a march, make it cheerful]
        do:
          - Within the minute everybody is walking in step, and has a strong wish to invade somewhere.
          - edge: 2
          - set: echo_tuba = 'march'
      - label: Wedge it on something restful
        like: [play a lullaby, make it calm]
        do:
          - It is like living inside a large, contented animal. <who> sleeps for ten minutes, and gets the good of a week.
          - heal: 2
          - set: echo_tuba = 'lullaby'
    ideas:
      - label: Open the water key
        like: [drain the tuba, empty the spit valve, clean it out]
        do:
          - It is eleven pints, and you will not speak of it. The air is like a spring morning.
          - heal: 3
          - set: echo_tuba = 'lullaby'

  echo_tuba_heard:
    pool: echo_note
    weight: 4
    when: echo_tuba and past('tuba_scrubber')
    at: airlock
    text:
      - When you couple up to the mains at <gate>, nobody remembers about the tuba, and it goes out through every vent in the station.
      - if: echo_tuba == 'march'
        then:
          - The dockers have been on a go-slow since spring. They find themselves clearing the whole backlog, four abreast. The management sends you a cheque, and the union a brick.
          - earn: 160
            for: ending a dispute
        else:
          - Nine thousand people have the best night's sleep of their lives, including those on duty. A woman with triplets comes down in the morning, and pushes money through your letter box without a word.
          - earn: 100
            for: one night's peace

  echo_sleeper_peas:
    title: Behind the Peas
    pool: echo_lull
    weight: 5
    when: not echo_sleeper and (fresh('cold_sleeper') or echo_any and past('cold_sleeper'))
    at: galley
    text:
      - You have got used to the passenger in the freezer. He has the fish fingers under one arm, and it is understood that you say “excuse me”.
      - Today, digging for a choc ice, <who> dislodges his pocket diary. It falls open at next month. He has put a ring round the ninth, and written “Maureen, 40 yrs. DO NOT FORGET AGAIN.”
    things: {the diary: [paper, small], the freezer: [container, machine], the passenger: [heavy, fragile]}
    options:
      - label: Write to Maureen, as him
        like: [forge a letter, pretend to be him]
        do:
          - It takes six drafts. You say that you have been kept at work, and have been cold, and know it. <who> gets rather carried away on the second page.
          - set: echo_sleeper = 'forged'
          - log: Have written to the frozen gentleman's wife. Signed it Bunny, on a guess.
      - label: Write and tell her where he is
        like: [tell his wife the truth, say he is frozen]
        sense: 1
        do:
          - You enclose a photograph, having first moved the fish fingers.
          - set: echo_sleeper = 'told'

  echo_sleeper_thaw:
    title: Maureen
    pool: echo_port_again
    weight: 5
    when: echo_sleeper and past('cold_sleeper')
    at: galley
    cast: [echo_caller]
    text:
      - The frozen passenger's wife is on the dock at <gate>, in a hat. She stands looking into your freezer for some time.
      - if: echo_sleeper == 'forged'
        then: {echo_caller: "I knew it wasn't him. It asked how I was. I've read it every night, and I'd like to thank whoever did page two."}
        else: {echo_caller: "He looks as if he's listening. I've never seen that before."}
      - echo_caller: The clinic wants five hundred. I've got two-fifty, with the piano.
    things: {the freezer: [container, machine], a hair dryer: [machine, small], her handbag: [container]}
    options:
      - label: Make up the difference
        like: [pay for the thaw, give her the money]
        when: credits >= 250
        sense: 1
        do:
          - pay: 250
            for: half a thaw
          - He comes round at ten past four, finishing a sentence about the air. Then he sees the hat, and asks what the date is, and you watch him, for the first time in forty years, work it out in time.
          - clear: cold_sleeper
          - set: echo_sleeper = 'thawed'
          - biscuit: 2
          - log: Thawed the passenger in time for his anniversary.
            as: best
      - label: Do it yourselves, with the hair dryer
        like: [thaw him ourselves, defrost him]
        roll: [brain, fingers]
        tags: [medicine, science]
        success:
          - It takes all night, on Low. He is a little soft at the edges, and will always smell of haddock, but he knows her.
          - clear: cold_sleeper
          - set: echo_sleeper = 'thawed'
        fail:
          - You get one hand done, and the fuse goes. She holds it until it begins to stiffen again, and then tucks it back in with the peas.
          - log: Thawed one hand. She held it.
            as: worst
      - label: Let her take him as he is
        like: [hand him over frozen, send him home]
        do:
          - He goes home on a fishmonger's cart. She means to have him in the front room on the ninth, with the fire off, and tell him everything.
          - clear: cold_sleeper

  echo_sleeper_repays:
    pool: echo_note
    weight: 6
    when: echo_sleeper == 'thawed'
    at: post
    text:
      - There is a postcard at <gate> from the man who was in your freezer. They have gone somewhere hot. He could hear everything, he says, the whole time, and has never been so much confided in. He encloses something towards the matter that <who> used to bring up at three in the morning.
      - earn: 350
        for: a passenger's thanks

  echo_chairs_caller:
    title: Number Thirty-One
    pool: echo_port
    weight: 8
    when: fresh('empty_chairs') or echo_any and past('empty_chairs')
    at: airlock
    cast: [echo_caller]
    text:
      - She has come on three buses to <gate>, and won't take her coat off. Her son was one of the bandsmen who didn't get off your ship.
      - echo_caller: I've not come to make trouble. They sent his cornet, and they sent his boots. I only wanted to see where he was sat.
      - You show her. It is a bit of floor, by the pipes. She looks at it carefully, so as to be able to tell his father.
      - echo_caller: Did he say anything?
      - He said that he thought he'd left the immersion heater on.
    things: {the bit of floor: [furniture], her coat: [cloth], the kettle: [machine]}
    options:
      - label: Tell her that he spoke of her
        like: [tell a kind lie, say he loved her]
        do:
          - echo_caller: Did he? That's nice. That's not like him.
          - She thanks you for your trouble, and goes for her bus.
          - set: echo_tally = 'lied'
      - label: Tell her about the immersion heater
        like: [tell the truth, say what he said]
        sense: 2
        do:
          - She makes a noise that you take at first for something else, and has to hold on to the pipes.
          - echo_caller: He had. He had, the great soft article. It was on nine days. Oh, that's him. Oh, there he is.
          - She takes her coat off, and stays for her tea.
          - set: echo_tally = 'truth'
          - log: A bandsman's mother came. Told her what he really said.
            as: best
      - label: Give her what is in the tin
        like: [give her money, pay compensation]
        when: credits >= 200
        do:
          - pay: 200
            for: a bandsman's mother
          - She counts it, because she was brought up to, and asks whether that is the usual amount.
          - set: echo_tally = 'paid'

  echo_chairs_cushion:
    title: A Bit of Floor
    pool: echo_lull_again
    weight: 5
    when: echo_tally and past('empty_chairs')
    at: airlock
    text:
      - A parcel came at the last port from the bandsman's mother, and nobody has felt equal to it until now.
      - cases:
          echo_tally == 'truth':
            - It is a cushion, in the band's colours. The note says that it's a cold spot by those pipes, and that somebody might as well get the good of it. Underneath she has put, “Check your immersion.”
            - You all go and look. It was on.
            - clear: empty_chairs
            - heal: 3
          echo_tally == 'lied':
            - She has had the words that you gave her worked on a sampler, with violets. She has done one for herself as well, she says, and looks at it every day, and is sure that in time it will sound like him.
          else:
            - It is your money, in the same envelope. She says that she got it as far as the shop several times.
            - earn: 200
              for: money sent back

  echo_chairs_count:
    title: Too Many Mugs
    pool: echo_lull
    weight: 3
    when: not echo_tally and (fresh('empty_chairs') or echo_any and past('empty_chairs'))
    at: galley
    text:
      - At the back of a cupboard <who> finds the tea list from the day of the band. It has all their names, and how they took it. Some of the names have no tick, because you were going to do those in the second pot.
      - One of them wanted four sugars, and has put “sorry”.
    things: {the list: [paper, small], the teapot: [container], the sugar: [food]}
    options:
      - label: Make the second pot
        like: [make their tea, remember the dead]
        sense: 1
        do:
          - You get every one right, and stand them in a row. When they have gone cold <who> drinks the one with four sugars, and ticks it.
          - biscuit: 1
          - log: Made the second pot.
      - label: Put the list back, and go and check the air
        like: [check the air, put it away]
        do:
          - It is fine. It was fine an hour ago, too, and the hour before. Nothing on this ship is ever going to be allowed to hiss again.
          - edge: 1

  echo_lamp_sulks:
    title: The Lamp Sulks
    pool: echo_lull
    weight: 3
    when: fresh('pit_lamp') or echo_any and past('pit_lamp')
    at: bridge
    text:
      - Every dial on the bridge says that the air is excellent. The collier's lamp, on its hook, has shrunk to a blue bead.
      - <who> has a bit of a headache, and has been thinking how nice it would be to lie down just here, for a minute, on the floor.
    things: {the lamp: [light, fragile], the dials: [machine], the vent: [opening]}
    options:
      - label: Believe the lamp
        like: [get out, trust the flame]
        sense: 4
        do:
          - You crawl out, and come back with a wet towel and a broom. There is a sock in the heater flue. The flame stands up again, yellow, with the air of one who doesn't expect thanks.
          - edge: 2
          - log: The pit lamp was right, and ten thousand Credits' worth of ship was wrong.
      - label: Believe the dials
        like: [ignore the lamp, lie down]
        do:
          - <who> wakes in the corridor, having rolled there, with a tongue like a doormat. The dial that says EXCELLENT turns out to be a transfer.
          - hurt: 2
