# The four stages of one want: a pub, of which there is so far a bell.
wants:
  pub: to keep a pub, with a real fire and the same people in it every night

scenes:
  pub_bell:
    title: The Stationary Arms
    pool: own
    for: it
    when: star.want == 'pub' and star.longing == 0
    at: galley
    text:
      - So far <star>'s pub consists of a brass bell, a towel and a jar of savings. It is to be called the Stationary
        Arms.
      - star: We moved nineteen times when I was small. I want to stand in one place and have people come in and
          be the same.
      - if: other
        then:
          - other: Could you do it after we've dealt with <trouble>?
          - star: Evening, <other>. Usual?
      - The towel is already over one shoulder. Behind the bleach is the bottle that is being kept for opening
        night.
    things: {the bell: [small], the bottle: [drink, fragile], the jar of savings: [container, small]}
    options:
      - label: Open the bottle now
        do:
          - A thimble a head. It tastes of cough mixture and bonfires, and for a minute the galley has beams.
          - heal: 1
          - set: star.chose = 'opened'
      - label: Serve tap water, with ceremony
        do:
          - <star> draws it slowly, lets it settle, and tops it off.
          - star: We've had a lot of compliments on this barrel.
          - set: star.chose = 'water'
    ideas:
      - label: Ring the bell
        like: [call last orders, call time, ring for time]
        do:
          - star: Have you no homes to go to?
          - It goes rather quiet.
          - edge: 1
    then: {run: stage_played}

  pub_fire:
    title: The Snug
    pool: own
    for: it
    when: star.want == 'pub' and star.longing == 0
    at: engine
    text:
      - There is a corner of the engine room where a warning lamp flickers orange. <star> has put a crate on each
        side of it.
      - star: That's the fire. Dartboard there. Old man who hates me, there, every night for thirty years. I went
          to eleven schools, you know. I've never seen anybody go bald.
      - if: other
        then:
          - other: Where am I?
          - star: You're barred, but it blows over.
      - One day it will be the Stationary Arms. It needs a house rule, to go over the bar.
    things: {the warning lamp: [light, machine], the crates: [furniture, container], a piece of chalk: [small]}
    options:
      - label: Chalk up NO TALKING ABOUT IT
        do:
          - For one whole minute nobody says a word about <trouble>. It is like taking off boots.
          - set: star.chose = 'quiet'
      - label: Chalk up YOUR SEAT WILL BE KEPT
        do:
          - <star> chalks initials on the crates, and after some thought does a spare.
          - set: star.chose = 'seat'
    ideas:
      - label: Warm both hands at the lamp
        like: [sit by the fire, poke the fire, sit on a crate]
        do:
          - It gives no heat whatever. After a moment <star> has to move back a bit.
          - {heal: 1, whom: star}
    then: {run: stage_played}

  pub_regular:
    title: The First Regular
    pool: own
    for: it
    when: star.want == 'pub' and star.longing == 1
    at: galley
    text:
      - <star> has noticed something, and is trying not to frighten it off.
      - if: other
        then:
          - <other> has come in from dealing with <trouble>, and has sat in the same chair as last time.
          - other: What? Why are you breathing like that?
        else: Every day at about this time, never mind about <trouble>, a moth comes and sits on the same tap.
      - star: That's four days running. That's a regular.
      - A pub can be got going from one, like yoghurt.
      - if: past('steward_aboard')
        then: Tolliver has offered to do the glasses, and has been told that it would raise the tone too far.
    things: {the chair: [furniture], the bell: [small], the mugs: [container, fragile]}
    options:
      - label: Have the usual ready, without being asked
        do:
          - <star> sets it down, a quarter turn, and moves off to wipe something. It is accepted without a glance.
            It's the proudest moment of <star>'s life.
          - heal: 1
      - label: Open a slate
        do:
          - <star> chalks up one tea, unpaid.
          - star: Now you've got to come back.
          - edge: 1
    ideas:
      - label: Hang up a mug on its own hook
        like: [give them their own mug, put a name on a mug, reserve the chair]
        do:
          - One hook, one mug, one label. Nobody else is to use it, even in an emergency.
          - edge: 1
    then: {run: stage_played}

  pub_agent:
    title: Particulars
    pool: own
    for: it
    when: star.want == 'pub' and star.longing == 2
    at: bridge
    text:
      - The agent has sent particulars of a pub that <star> could very nearly afford. It's on a rock with nine
        inhabitants. It has a real fireplace, and it hasn't moved in two hundred years.
      - star: They've all got their own stools. One of them's not spoken to another one since the eclipse. It's
          perfect.
      - if: other
        then:
          - other: When would you go?
          - star: Oh, not till we've finished with <trouble>.
          - other: No. Well. Good.
        else: <star> looks round the bridge to see what would need packing, and it is a shock how much of it has
          a place.
    things: {the particulars: [paper], the jar of savings: [container, small]}
    options:
      - label: Put down a holding deposit
        do:
          - <star> counts it out of the jar, and starts on a list of people to say goodbye to. There never used
            to be time for one.
          - edge: 1
      - label: Find something wrong with it
        do:
          - star: The dartboard's on the wrong wall.
          - <star> is surprised at the relief, and keeps the particulars anyway.
          - {heal: 1, whom: star}
    ideas:
      - label: Write to the nine inhabitants
        like: [ask the locals, write to the regulars, ask what they drink]
        do:
          - <star> asks each of them what their usual is, and starts a page for the answers.
          - edge: 1
    then: {run: stage_played}

  pub_deeds:
    title: Time, Please
    pool: own
    for: it
    when: star.want == 'pub' and star.longing == 3
    at: galley
    text:
      - The jar is full. The deeds of the pub on the rock are on the table, wanting a signature by tonight. A
        tenant would keep the fire in until <star> comes.
      - Next to them is the chandler's final notice for the ship's air filters, which was hidden in the bread
        bin. It comes to one jar.
      - if: other
        then:
          - other: I put it there. You weren't meant to see. We've enough on with <trouble>.
        else:
          - star: I hid that from myself. I thought I'd enough on with <trouble>.
    things: {the deeds: [paper], the jar of savings: [container], the bell: [small], the final notice: [paper]}
    options:
      - label: Sign the deeds
        do:
          - There is a key taped to the back, as long as a hand. <star> hangs it up by the bell. Somewhere, not
            moving, there is a fire with <star>'s name over the door.
          - star: We can wash the filters.
          - run: got_it
          - log: <star> is the licensee of the Stationary Arms.
      - label: Pay for the filters
        do:
          - The jar rings when it's empty. <star> rinses it, and puts spoons in it.
          - star: I've been here longer than I've been anywhere. I only just worked it out.
          - run: gave_it_up
          - log: <star> spent the pub on air filters.
      - label: Try to beat them both down
        roll: [mouth, brain]
        tags: bargaining
        success:
          - <star> goes through both documents with a pencil, and finds the same dry rot charged for twice. The
            jar covers everything, with a button over.
          - run: got_it
          - log: <star> bought the Stationary Arms, at a discount.
        fail:
          - <star> writes a very clever offer across the deeds, and then reads the line that says “void if marked”.
            The deposit goes too.
          - run: lost_it
          - log: The Stationary Arms has gone to another buyer.
    ideas:
      - label: Open the pub here, in the galley
        like: [make the galley the pub, hang the bell up here, turn the ship into a pub]
        do:
          - <star> screws the bell to the wall, lights the grill, and leaves its door open. It's a real fire.
            It is the same people every night.
          - run: got_it
          - log: The Stationary Arms has opened, in the galley. It does not live up to its name.
    then: {run: stage_played}

  pub_later:
    title: Back to <star>
    pool: afterthoughts
    for: it
    when: star.want == 'pub'
    text:
      - cases:
          star.chose == 'opened': <star> has topped up the opening-night bottle with cold tea, and says that this
            is how you know a real landlord.
          star.chose == 'water': <star> is wiping a small circle on the nearest flat surface, and asks it whether
            it has come far.
          star.chose == 'quiet':
            - <star> has been reconsidering the house rule of the Stationary Arms.
            - star: Not in here. I mean, not in there. You can talk about it here.
          star.chose == 'seat': <star> has been back to the engine room to move a toolbox off somebody's seat.
    then: {set: "star.chose = ''"}
