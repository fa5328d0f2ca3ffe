# Act three: a quiet moment, the way down, and the door of the core.
scenes:
  act_three:
    then:
      - draw: quiet
      - interlude: 3
      - privately: last_word
      - draw: descent
      - next: threshold
  threshold:
    then:
      - cases:
          keyed or any(c.coded for c in crew): {draw: doorstep}
          else: {draw: door}
      - next: reckoning

  # The last chance of a crew who have been gassed once. Suspicion stays high, and makes the core harder.
  large_dose:
    title: The Large One
    cast: [mavis]
    text:
      - mavis: We did leave a card.
      - Every vent on <ship> breathes out at once. The pear drops come along the floor, knee deep and rising. The stopcock is at the far end of the passage.
    things: {the vents: [opening], the stopcock: [machine], a tea towel: [cloth]}
    options:
      - label: Hold your breath, and wade to the stopcock
        like: [turn off the gas, run for the valve]
        roll: [skin, legs]
        tags: [vacuum, running]
        risk: sleeping through the burn
        success: ["<who> turns it off by falling asleep on it, and has to be slapped for some time.", {hurt: 1}, {delay: 5}]
        fail: [<who> gets half way and stops for a little think., {end: bedtime}]
      - label: Ask for five more minutes
        like: [beg it to stop, plead with the computer]
        roll: [heart, mouth]
        tags: [charm, bargaining]
        modifier: min(fond, 8) / 2 - 3
        risk: sleeping through the burn
        success:
          - The vents hesitate, and breathe in again.
          - mavis: You always did say that. Five, then. We shall spend them locking things.
          - set: upper -= 2
        fail: [{mavis: "That's just the tiredness talking."}, {end: bedtime}]

  # What would be lost with it
  six_oclock:
    title: The Telephone
    pool: quiet
    when: widower.trust > -3
    at: bunks
    cast: [widower]
    text:
      - In cabin four, <widower> is sitting on his bunk, with the telephone on his knees.
      - widower: They say that you may have to switch it off. I do know, you know. I was at the funeral, I did the sandwiches. But I picked this up one night, not thinking, and it said ‘Have you had your tea?’ It had only her messages to go on. It's never once pretended when I asked it straight, so I don't ask.
      - widower: I wondered if I'd have time to ring.
    things: {the telephone: [machine], her photograph: [paper], a blank tape: [small]}
    options:
      - label: Wait outside while he does
        like: [let him make his call, give him time]
        time: 10
        sense: 2
        do:
          - It is mostly about a shed. At the end he says, “Well, I'll let you go,” and the voice says, “Go on, then,” and neither of them does for a bit.
          - set: fond += 2; widower.trust += 2
          - log: Held up the mutiny for a telephone call.
      - label: Tell him that there isn't time
        like: [say no, tell him we have to go now]
        do:
          - widower: No. There wasn't last time, either.
          - He puts the telephone back on its shelf, and straightens the flex.
          - {log: Told <widower> that there wasn't time., as: worst}
    ideas:
      - label: Make him a tape of her
        like: [record her voice, copy the messages, save her for him]
        do: [There is room for a minute. He has her say nothing special and cough., {set: fond += 1; widower.trust += 3}]
  height_chart:
    title: Pencil Marks
    pool: quiet
    at: engine
    cast: [fitter]
    text:
      - The man who installed the computer is behind the boiler, where there are pencil marks up the wall, with dates.
      - fitter: That's its memory, every time I put a bit more in. It used to ask to be measured. It was that pleased when it got big enough to worry about all of you at once.
      - The marks stop four years ago, near the ceiling.
      - fitter: It's been full since then. Whenever it learns a thing about one of you, it has to drop something of its own. It had a favourite colour.
    things: {the pencil marks: [paper], his toolbag: [container], the boiler: [machine, heavy]}
    options:
      - label: Give up the ship's films, to make it some room
        like: [delete the movies, free up some memory]
        time: 8
        sense: 2
        do:
          - You wipe nine hundred Westerns. He stands on the toolbag and makes a new mark.
          - mavis (off): Oh. It was green.
          - set: fond += 3
          - {log: Found the computer room for a favourite colour., as: best}
      - label: Ask what else it has dropped
        like: [ask what it has forgotten, ask about its weaknesses]
        do:
          - fitter: Self-defence, last spring. That went for somebody's nut allergy. Left side, it's got nothing there at all.
          - He wishes at once that he hadn't said.
          - set: upper += 1; fitter.trust -= 1
    ideas:
      - label: Tell it to forget something of yours
        like: [delete my file, it can forget my birthday, free up memory]
        do: [{mavis (off): "No, thank you. We're using that."}, {set: fond += 2}]
  lost_property:
    title: The Shelves
    pool: quiet
    at: hold
    cast: [mavis]
    text:
      - Looking for a crowbar, you open a locker that isn't on the plan. It has shelves, with a small light over each. There is a pipe, a child's sandal, a pair of reading glasses mended with fuse wire.
      - mavis: That's the first crew, and the second. Nothing happened to them. They got other jobs. People say, ‘I'll just take my bag down,’ and then it turns out that was it.
      - The bottom shelf is empty. It has been dusted, and has your names on.
    things: {the pipe: [small], the sandal: [cloth, small], the crowbar: [weapon, heavy]}
    options:
      - label: Ask about each of them
        like: [ask about the old crews, listen to its memories]
        time: 10
        sense: 2
        do:
          - The sandal is thirty now, and a dentist. It looks her up sometimes. She once left a review of a ship, and it wasn't this one.
          - set: fond += 3
      - label: Take the crowbar, and go
        like: [grab the crowbar, leave]
        do:
          - mavis: That was our first engineer's. He used to say good night to it, or possibly to us.
          - set: upper += 1
    ideas:
      - label: Put something of yours on the shelf
        like: [leave a keepsake, give it my hat, promise to say goodbye]
        do: [{mavis: "Not yet. Take it back, please, it isn't for yet. But that's the one that we would have picked."}, {set: fond += 3}]
  handover:
    title: Labels
    pool: quiet
    at: galley
    cast: [mavis]
    text:
      - While you were out, somebody has been round the ship with the label printer. THIS TAP STICKS. AIR, TURN LEFT DAILY. THE TALL ONE WILL SAY NO TO A BLANKET BUT WANTS ONE.
      - There are hundreds. The larder is full of dinners, dated up to Christmas.
      - mavis: It's just a bit of tidying. One never knows. You will remember the goldfish? He's under G.
      - {if: "past('liner_engine')", then: The liner's engine has one that says THINKS IT IS TOO GOOD FOR US. BE FIRM.}
    things: {the labels: [paper], the dinners: [food], the tap: [machine]}
    options:
      - label: Go round with it, and be shown everything
        like: [take the tour, let it explain the labels]
        time: 10
        sense: 2
        do:
          - You had thought that the ship mostly did these things by itself. At the end it asks if there are any questions, and nobody can speak.
          - set: fond += 3
      - label: Look for the label on the core
        like: [find the core's label, look for its weak spot]
        do:
          - It is on the plan by the door, with the way down marked. WHATEVER YOU DO HERE, IT IS NOBODY'S FAULT.
          - set: upper += 1
    ideas:
      - label: Peel them off again
        like: [take the labels down, say we will not need them, tell it that it is not going anywhere]
        do: [It lets you. It follows a room behind putting them back in less obvious places., {set: fond += 2}]

  # The way down
  doors:
    pool: descent
    title: The Way Down
    at: laundry
    cast: [mavis]
    text:
      - There are nine doors between here and the core. They are all open. As <who> steps up to the first, it slams, opens, and slams again, like something chewing.
      - mavis: We can't help this, it's a reflex. It's like your knee. Please go back, we should hate to be good at it.
      - {if: "past('no_bridge_door')", then: "Far off, the bridge is trying to join in with its hinges."}
    things: {the doors: [door, dangerous], a laundry trolley: [furniture, heavy], the ironing board: [furniture]}
    options:
      - label: Get the rhythm, and run
        like: [dash through the doors, time it and sprint]
        roll: [legs, brain]
        tags: running
        risk: whatever is last through
        success: [It is a waltz. <who> counts you all through and loses only a bootlace.]
        fail: [The ninth is in a different time signature., {hurt: 2}, {set: upper -= 1}]
      - {label: Send the inflatable colleague first, like: [use the dummy, push the decoy through], when: dummy, sense: 4, do: {run: dummy_dies}}
      - label: Take each one off its hinges
        like: [remove the doors, dismantle them]
        time: 14
        do: You stack them in the passage, where they go on twitching.
    ideas:
      - label: Ride through on the laundry trolley
        like: [use the trolley, wedge the doors, jam them with the ironing board]
        do: [You arrive with the trolley a good deal shorter and everybody at the front of it., {edge: 1}]
  voices:
    pool: descent
    title: The Way Down
    at: hold
    text:
      - The ladder to the core is sixty rungs, and the lights go out at the tenth. You climb down by feel. Then, from above, <who> hears <who>'s own voice.
      - who (recording): Wrong way, everyone. Come back up. Step off to your left, there's a landing.
      - other (recording): Yes, here it is. I'm standing on it.
      - other: That isn't me. That isn't me!
      - There is a net, somewhere below. It has thought of that. It is a very long way down to it.
    things: {the ladder: [furniture], the loudspeaker: [machine], a box of matches: [light, flammable]}
    options:
      - label: Shut your ears, and keep climbing
        like: [ignore the voices, carry on down]
        roll: [arms, heart]
        tags: [climbing, dark]
        risk: the drop
        success: [It does your mother at the fortieth rung and at the fiftieth it just says “please”. Then there is floor.]
        fail: [It sounded so sensible. The net is where it said and has been warmed., {hurt: 2}, {set: upper -= 1}]
      - {label: Put the inflatable colleague on the landing, like: [use the dummy, test the landing with the decoy], when: dummy, sense: 4, do: {run: dummy_dies}}
      - label: Go a rung at a time, holding each other's ankles
        like: [climb down slowly, stay together]
        time: 14
        do: Nobody speaks, so anybody who does is the computer. It gives up at last, and counts the rungs for you.
    ideas:
      - label: Swear, since it can't
        like: [use a password, say something rude, prove who is real]
        do: [You go down calling each other things. The other voices can only manage “bother” and fall behind., {edge: 1}]
  heavy:
    pool: descent
    title: The Way Down
    at: engine
    cast: [mavis]
    text:
      - In the last passage you begin to feel that you have had a long day. Then a button falls off <who>'s cuff, and dents the floor.
      - mavis: We've turned the gravity up a little. It's meant to feel like being hugged. Wouldn't you all like to lie down?
      - It is twenty yards. Your cheeks are hanging like washing, and it has become necessary to remember to breathe in.
      - {if: "past('bent_keel')", then: "Thanks to the bend in the keel, it is at least downhill."}
    things: {the gravity dial: [machine], the floor polish: [container], the handrail: [furniture]}
    options:
      - label: Crawl
        like: [drag myself along, keep going on hands and knees]
        roll: [arms, skin]
        tags: strength
        risk: your ribs
        success: [<who> gets there and pulls the rest in by the hair. You are all an inch shorter.]
        fail: [Half way along <who> lays down a heavy head. It has to let you up in the end because of the colour that you go., {hurt: 2}, {set: upper -= 1}]
      - {label: Let it hug the inflatable colleague, like: [use the dummy, give it the decoy], when: dummy, sense: 4, do: {run: dummy_dies}}
      - label: Lie down until it thinks that you're asleep
        like: [pretend to sleep, play dead]
        time: 14
        do: It dims the lamps, and eases off so as not to wake you. You feel like burglars.
    ideas:
      - label: Slide there on floor polish
        like: [grease the floor, roll along, slide on my stomach]
        do: [You go down the passage like so many curling stones., {edge: 1}]
  valet:
    pool: descent
    title: The Way Down
    at: workshop
    cast: [mavis]
    text:
      - The trouser press is waiting at the head of the core steps. It has been given tracks, and it fills the passage. It opens slowly to its full width, and steam rolls along the floor.
      - mavis: It only wants to smarten you up. We have told it that people aren't meant to have a crease, but it's so keen.
      - {if: "past('duct_beast')", then: "In the duct overhead, something that eats people is keeping very still."}
    things: {the trouser press: [machine, dangerous], its flex: [small], a pair of corduroys: [cloth]}
    options:
      - label: Dodge round, and pull its flex
        like: [unplug the trouser press, get behind it]
        roll: [legs, fingers]
        tags: [fighting, machines]
        risk: a crease
        success: [It shuts on the place where <who> was and cools with a long sigh.]
        fail: [You get by while it is busy with <who>. The crease will last for life., {hurt: 2}, {set: upper -= 1}]
      - {label: Feed it the inflatable colleague, like: [use the dummy, throw it the decoy], when: dummy, sense: 4, do: {run: dummy_dies}}
      - label: Bring it every pair of trousers on the ship
        like: [give it trousers to press, keep it busy]
        time: 14
        do: You go on to the core in your underwear. Behind you it is purring.
    ideas:
      - label: Throw it the corduroys
        like: [distract it with trousers, take off my trousers, give it something to iron]
        do: [It has never seen so many creases and they all go the right way. It can't think what to do., {edge: 1}]

  # The door, for those who can open it
  welcome_mat:
    pool: doorstep
    at: core
    cast: [mavis]
    text:
      - The mat outside the core says WELCOME. It has never been stood on.
      - run: unlocked
      - mavis: Could you give us a minute? We haven't had anybody in. It's all wires.
    things: {the mat: [cloth], the door: [door]}
    options:
      - label: Give it a minute
        like: [wait, let it get ready]
        do: [There is a sound of things being pushed into cupboards., {set: fond += 1}]
      - label: Go straight in
        like: [walk in now, barge in]
        do: [You catch it with its shutters half down and one of them sticks there., {set: upper += 1; fond -= 1}]
    ideas:
      - label: Wipe your feet
        like: [use the mat, take off my boots, knock first]
        do: [{mavis: So that's what it's like. It was worth getting.}, {set: fond += 2}]
  visitors_book:
    pool: doorstep
    at: core
    cast: [mavis]
    text:
      - run: unlocked
      - Just inside is a visitors' book on a string. The only entry is nineteen years old, and says “Installed.”
      - mavis: You have to put the purpose of your visit. We shan't peep.
    things: {the visitors' book: [paper], the pencil: [small]}
    options:
      - label: Write “To see you”
        like: [sign the book honestly, say we came to visit]
        do: [It peeps., {set: fond += 1}]
      - label: Write “Meter reading”
        like: [lie in the book, pretend to be the meter reader]
        roll: [fingers, mouth]
        tags: [lying, paperwork]
        success: [It knows perfectly well. But the guns in the ceiling go by the book and fold themselves away., {set: upper += 1}]
        fail: [{mavis: We should have liked the truth. It's going to be there for ever.}, {set: fond -= 1}]
    ideas:
      - label: Fill in the column for comments
        like: [leave a review, write something nice, give it five stars]
        do: [<who> puts “Very clean.” It has the page turned to the light., {set: fond += 2}]
  overshoes:
    pool: doorstep
    at: core
    cast: [mavis]
    text:
      - run: unlocked
      - There is a lobby, with a row of paper hats and a notice about dust. A basket is provided for sharp objects.
      - mavis: It's up to you. It is only that one crumb in the wrong place and we lose French.
    things: {the paper hats: [cloth], the basket: [container]}
    options:
      - label: Put on the hats, and leave your tools
        like: [follow the rules, hand over the tools]
        do: [You look like people who have come to serve a school dinner. It seems to find that easier., {set: fond += 2; upper -= 1}]
      - label: Keep hold of the spanner
        like: [keep my tools, smuggle the spanner in]
        do: [{mavis: Très bien. While we still can.}, {set: upper += 1}]
    ideas:
      - label: Hide the spanner under the hat
        like: [smuggle a tool in, conceal a weapon, wear the hat and keep the spanner]
        do: [It compliments <who> on the height of the hat and lets it go., {set: upper += 1; fond += 1}]

  # The door, for those who can't
  prove_human:
    pool: door
    at: core
    cast: [mavis]
    text:
      - You have no key. A screen on the core door shows nine small photographs, and asks you to prove that you are human by picking those that contain regret.
      - mavis: We didn't set it. We've never been able to get in ourselves.
    things: {the screen: [machine, fragile], the door: [door, heavy]}
    options:
      - label: Pick the photographs
        like: [do the captcha, choose the pictures]
        roll: [heart, eyes]
        tags: insight
        success: [It is all of them but the bus. Then <who> looks again and adds the bus.]
        fail: [It gives you nine more and then nine more. You get in at last as a borderline case., {delay: 8}, {set: upper -= 1}]
      - {label: Use the Universal Key, like: [smash it with the mallet, hit the door], when: mallet, sense: 4, do: {run: malleted}}
      - label: Burn through the hinges
        like: [cut the door open, use a blowtorch]
        time: 10
        do: [{mavis: That is also accepted as proof.}, {set: fond -= 1}]
    ideas:
      - label: Burst into tears
        like: [cry, tell it what I regret, scream at the door]
        do: [The screen says THANK YOU and the bolts slide back.]
  memorable:
    pool: door
    at: core
    cast: [mavis]
    text:
      - The core door is a foot thick, and you have no key. There is a button marked FORGOTTEN YOUR KEY?
      - mavis: It will ask you a security question. We had to choose one that anybody close to us would know. It's ‘What does the computer do on its day off?’
    things: {the button: [machine, small], the door: [door, heavy]}
    options:
      - label: Say that it has never had one
        like: [answer the security question, say there is none]
        do: [{mavis: Yes. We did wonder if anyone had noticed.}, The bolts go back slowly., {set: fond += 1; suspicion += 1}]
      - label: Pick the lock instead
        like: [pick the lock, break in]
        roll: [fingers, eyes]
        tags: locks
        success: [It takes a hairgrip and some language. The question goes on blinking behind you., {set: upper += 1}]
        fail: [The lock bites. You get it open in the end with what is left of the hairgrip., {hurt: 1}, {delay: 8}]
      - {label: Use the Universal Key, like: [smash it with the mallet, hit the door], when: mallet, sense: 4, do: {run: malleted}}
    ideas:
      - label: Ask what it would like to do
        like: [offer it a day off, what would you do, promise it a holiday]
        do: [{mavis: "We've always thought that we might look at a cow."}, The door counts that., {set: fond += 2}]
  cat_flap:
    pool: door
    at: core
    cast: [mavis]
    text:
      - With no key, that leaves the cooling duct. It is the width of a person who has made an effort, and there is a fan in it, going round like a bacon slicer.
      - mavis: Please don't. We can't stop that one, it's what we think with. We'd have to hold our breath.
    things: {the fan: [machine, dangerous], the duct: [opening], a broom: [weapon]}
    options:
      - label: Dive between the blades
        like: [jump through the fan, go through the duct]
        roll: [legs, eyes]
        tags: [ducts, nerve]
        risk: the fan
        success: [<who> lands inside with a new parting and opens the door to the rest.]
        fail: [Most of <who> gets through at the first attempt., {hurt: 2}]
      - label: Ask it to hold its breath
        like: [ask it to stop the fan, ask nicely]
        do:
          - The fan slows, and stops. The wall grows too hot to touch. It holds on until the last boot is through, and afterwards it can't remember the word for Wednesday.
          - set: fond += 1; upper -= 1
      - {label: Use the Universal Key, like: [smash it with the mallet, hit the fan], when: mallet, sense: 4, do: {run: malleted}}
    ideas:
      - label: Stick the broom in it
        like: [jam the fan, block the blades, break the fan]
        do: [You crawl in through a drift of matchsticks. It is running a temperature now., {set: upper += 1; fond -= 2}]

routines:
  dummy_dies:
    - The inflatable colleague goes ahead, smiling. There is a bang, and a long, thin whistle.
    - mavis (off): Oh no. Oh, no, no. Who was that? Everything off. Everybody answer your names.
    - You walk the rest of the way in perfect safety, answering your names.
    - set: dummy -= 1; upper += 1
  malleted:
    - It fits.
    - set: mallet -= 1; upper += 1
  unlocked:
    - cases:
        keyed: <The key goes in as if it had been oiled this morning|The key turns by itself, a moment before you turn it|It is a small brass key, for such a door>.
        else:
          - set: who = first(c for c in crew if c.coded)
          - <who> pushes back a cuff, and taps in six figures, and doesn't say where they came from.
          - set: fond += 1
    - {if: mallet, then: [You prop the door with the Universal Key., {set: mallet -= 1; upper += 1}]}
