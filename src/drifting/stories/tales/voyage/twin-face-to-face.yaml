# The end of the twin's finale: a mother, the linen room, the cup, and who gets the name.
scenes:
  twin_mother:
    title: One More Surprise
    backdrop: bar
    cast: [twin_registrar, twin_mum, twin_other]
    text:
      - if: twin_sold
        then:
          - The Registrar has been to look out of a west window. Somebody has had a word with her.
          - run: twin_blunder
      - twin_registrar: One last test, and it has never failed. I have sent for somebody's mother.
      - She is small, and has on new slippers. The other captain, caught half way to a door, has got behind the curtain, and from where she stands she can see you and the curtain both.
      - if: twin_face_lost
        then: She looks along your side of the table for <late twin_face>, and gets to the end, and you see her understand. Then she looks at the shoes under the curtain.
        else: She looks at <late twin_face>. She looks at the shoes under the curtain.
      - twin_registrar: Well, madam? How many children have you in this room?
    things: {the curtain: [cloth], her handbag: [container], the slippers: [cloth]}
    options:
      - label: Say nothing, and leave it to her
        like: [trust her, let her answer]
        sense: 3 if twin_bond >= 9 else -2
        do:
          - if: twin_bond >= 9
            then:
              - twin_mum: Just the one. I've only ever had the one.
              - if: twin_truth == 'actors'
                then: On her way out she stops by the curtain, and tells it quietly that they never had a shed, but that she has got very fond of it, and would it go on writing.
                else: On her way out she stops by the curtain, and tells it quietly that it has not been eating, and that whatever happened, it did its best. The curtain shakes for some time.
            else:
              - twin_mum: I couldn't say. I don't seem to know any of them very well.
              - run: twin_blunder
      - label: Get in first, with a hug
        like: [hug her, interrupt her]
        roll: [arms, heart]
        tags: [charm]
        success: Whatever she says goes into <who>'s shirt. It is taken as “One.”
        fail: [{twin_mum: "Mind, you're treading on the other one."}, {run: twin_blunder}]
      - label: Set fire to the pudding
        like: [cause a distraction, start a fire]
        do: ["It was going to be set on fire anyway, though not the trolley. The question is left open.", {run: twin_slip}]
    then: {next: twin_linen}

  twin_linen:
    title: The Linen Room
    backdrop: bunks
    cast: [twin_other]
    text:
      - You all go through the same wrong door, and it has no handle on the inside. There are shelves of sheets, and one bulb. Nobody is running anywhere. It is the first time that you have had a proper look.
      - if: twin_truth == 'actors'
        then:
          - They take off the noses. They are thin, tired people, older than you, and they stand the way that you do.
          - twin_other: I've been in forty things, and nobody ever noticed. Then I was you, and a woman named her baby. I know that it's stealing. But you weren't using it. You had all that, and you were just taking boxes about.
          - twin_other: I don't know what I'm like. I've looked, and it's only you in there.
        else:
          - The other captain looks at each of you for a long time, and then at the sheets.
          - twin_other: You've had your hair cut. You never lived to, with me.
          - twin_other: I had the engineer's meter off her. I wasn't going to say. We went in first, you see, so we were the real ones. You're the stammer. You've been happening for eight months, and I thought, well, they're making a better go of it.
    things: {the sheets: [cloth], the bulb: [light], the door with no handle: [door]}
    options:
      - label: Say that it doesn't matter who was first
        like: [say we are both real, reassure them]
        roll: [heart, eyes]
        tags: [insight]
        sense: 2
        success:
          - <who> says that it has taken both lots of you to make one decent ship, and that most people never get the help. Somebody starts folding a sheet, and somebody takes the other end.
          - set: twin_bond += 2
        fail:
          - twin_other: That's what I'd say. If I didn't mean it.
      - label: Say thank you
        like: [thank them, be grateful]
        sense: 2
        do:
          - It has not occurred to anybody before. The other captain says that it was nothing, and slides down the shelves, and you all sit on the floor for a bit.
          - set: twin_bond += 1
      - label: Say that it is your life, and you want it back
        like: [claim our name, tell them to stop]
        do:
          - twin_other: Yes. Good. That's the first time that you've sounded as if you did.
          - set: twin_name += 2; twin_bond -= 1
    ideas:
      - label: Ask what they would like to be called
        like: [what is your real name, ask their name, give them a name]
        do:
          - It takes a while to think. It is Leslie. You all try it.
          - set: twin_bond += 2
    then: {draw: twin_peril}

  twin_cup:
    title: The Cup
    pool: twin_peril
    when: twin_truth == 'actors'
    backdrop: bar
    cast: [twin_loam, twin_other]
    text:
      - The chambermaid lets you out. <twin_loam> is in the passage with his coat on, looking at his watch.
      - twin_loam: I couldn't choose between you, in the end, so I thought that I'd let the Registrar. It's in the cup. Whoever takes it home. Oh dear, is that the time? The speeches have run so late.
      - The cup is on the top table, next to the baby.
    things: {the cup: [container, dangerous], the dumb waiter: [opening], the ice bucket: [container]}
    options:
      - label: Pass it out of the hotel, hand to hand, door to door
        like: [get the bomb outside, throw the cup out]
        roll: [legs, fingers]
        tags: [running, explosives]
        modifier: min(3, twin_drilled) - 1
        success:
          - To the Registrar, it looks as if one person has run the length of the building in two seconds. It goes off over the car park, and is taken for the fireworks.
        fail:
          - The last in the line is the one who plays <who>, and has never been able to throw. It is carried the rest of the way. They find the nose, and then, thank goodness, the actor. Everybody has seen both of you run to look.
          - run: twin_blunder
      - label: Crawl under the table, and unscrew the bottom
        like: [defuse the bomb, open the cup]
        roll: [fingers, brain]
        tags: [explosives, machines]
        success: It is an alarm clock and some putty. <who> slips it into the carrier bag with the wreath, unwound, for the police to find.
        fail: ["<who> gets it into the ice bucket, and sits on it. It is hard to explain afterwards why you came down twice.", {hurt: 3}, {run: twin_slip}]
      - label: Have him asked up to hold it for the photograph
        like: [make him hold the cup, call his bluff]
        roll: [mouth, heart]
        tags: [nerve, authority]
        success: He lasts until “Just one more”. Then he pulls out the wire, in front of two hundred people, and explains what it was.
        fail: ["He pulls out the wire, and tells them about the actors as well.", {run: twin_blunder}]
    then: {next: twin_photograph}

  twin_correction:
    title: Routine Maintenance
    pool: twin_peril
    when: twin_truth == 'echo'
    backdrop: corridor
    cast: [twin_other]
    text:
      - The chambermaid lets you out. Every light in the hotel dips. Gate Maintenance has started its yearly tidy, and <who> can see the pattern of the carpet through both feet.
      - twin_other: It's looking for the spare. It only wants the numbers to come out. If I go and stand in the gate, it'll stop.
      - The other captain has set off already, at a walk, going first.
    things: {the fuse room: [door], the gate's cable: [machine, dangerous], the carpet: [cloth]}
    options:
      - label: Run, on what is left of your legs, and tackle yourself
        like: [stop the other captain, chase them]
        roll: [legs, heart]
        tags: [running, fighting]
        modifier: max(-3, min(2, twin_bond - 11))
        success:
          - You go down in a heap, and the rest pile on. The gate goes over the heap twice, and can't find where one leaves off. It puts you down as a single large crew.
        fail: ["You knew which way you would dodge, and so did you. It takes the whole length of the dining room to bring you down.", {run: twin_blunder}]
      - label: Get to the gate's counter, and make it two
        like: [hack the gate, change the count]
        roll: [brain, fingers]
        tags: [computers, science]
        success: It is a little brass wheel, with a screw. Your fingers go through it twice, and the third time it clicks. Feet come back all along the corridor, with pins and needles.
        fail: ["<who> shorts it out instead. When the lights come up, everybody is solid, and standing in plain view.", {hurt: 2}, {run: twin_blunder}]
    ideas:
      - label: Call them back by name
        like: [shout stop, tell them it is our turn, ask them to stay]
        do:
          - Nobody has used it for months. The other captain stops, and the tidy goes by in front, like a bus, and takes a hatstand.
          - run: twin_slip
    then: {next: twin_photograph}

  twin_photograph:
    title: A Few Words
    backdrop: bar
    cast: [twin_registrar]
    text:
      - twin_registrar: Before I sign, it is usual for the winners to say who they are. I find that people generally give themselves away.
      - Two hundred faces turn round. Behind the serving hatch, somebody is holding their breath, in time with you.
      - if: count(mourned)
        then: There is a place laid for <late first(mourned)>. The hotel had an old list.
    things: {the microphone: [machine], the Register: [paper, heavy]}
    options:
      - label: Answer for all of it, theirs and yours
        like: [make a speech, take responsibility]
        roll: [mouth, heart]
        tags: [authority, charm]
        modifier: min(3, twin_name) - 2
        success:
          - <who> says that you stole the <twin_pet>, and held the hand in the lift, and ran away a good deal, and that you didn't always feel like the same people. The Registrar says that nobody does.
        fail: [<who> says “we” and “they” in the wrong places., {run: twin_blunder}]
      - label: Move your lips, and let the hatch do it
        like: [mime the speech, let the others speak]
        roll: [eyes, fingers]
        tags: [lying, stealth]
        modifier: max(-3, min(2, twin_bond - 12))
        success:
          - It is the finest thing that you have ever been heard to say. It is about you, as seen from three days ahead, and you have trouble keeping your lips going.
        fail: [<who> stops for a drink of water. The speech doesn't., {run: twin_blunder}]
      - label: Say “Thanks very much”, and sit down
        like: [keep it short, say thanks]
        do: [She had expected more of the people in the newspapers., {run: twin_slip}]
    then:
      cases:
        twin_doubt < 4: {next: twin_signed}
        twin_doubt < 7: {next: twin_one}
        else: {next: twin_neither}

  twin_signed:
    title: One Ship
    backdrop: office
    cast: [twin_registrar]
    text:
      - twin_registrar: One ship, one crew. I have seldom met people who were so much themselves. Sign here.
      - She goes to find her glasses. It is done, and you need never see the others again. The page has room for a line headed “Other vessels using this name, if any”.
    things: {the Register: [paper, heavy], the pen: [small]}
    options:
      - label: Sign, and pass the pen through the hatch
        like: [share the name, let them sign too]
        sense: 4
        do:
          - if: twin_bond >= 8
            then: ["The two signatures go one on top of the other, and look like one that means it.", {end: twin_both}]
            else:
              - twin_other (off): No. We've not been good enough friends to share a name. We'll let ours go, if you have a spare bunk.
              - end: twin_aboard
      - label: Fill in the line
        like: [report the other ship, betray them]
        sense: -2
        do: {end: twin_genuine}
      - label: Ask them to give up their ship, and come with you
        like: [invite them aboard, merge the crews]
        do: {end: twin_aboard}

  twin_one:
    title: A Quarter of an Hour
    backdrop: office
    cast: [twin_registrar]
    text:
      - twin_registrar: I have enjoyed this evening more than I can say, and I am not a fool. I am going to powder my nose. In a quarter of an hour I shall walk round the moorings, and if there is one ship of this name, she will have the prize.
      - exit: twin_registrar
      - enter: twin_other
      - if: twin_bond >= 5
        then: {twin_other: "Well, it's obviously us that goes. Don't be noble, I know just how long you can keep it up."}
        else: {twin_other: "I'm not going to offer. You'd think that I would, but I have been you for some time."}
    things: {the Register: [paper, heavy], the mooring ropes: [cloth]}
    options:
      - label: Get them off, and send their ship out empty
        like: [rescue them and scuttle their ship, cast their ship adrift]
        when: twin_bond >= 3
        roll: [arms, brain]
        tags: [piloting, machines]
        modifier: min(0, twin_bond - 10)
        sense: 4
        success: {end: twin_aboard}
        fail:
          - She won't start. She never would, for you either, when it mattered. You are all still pushing when the Registrar comes round the corner.
          - next: twin_neither
      - label: Go after the Registrar, and prove that you are the real ones
        like: [denounce them, show our papers]
        roll: [brain, mouth]
        tags: [paperwork, authority]
        modifier: min(4, twin_name) - 4
        success: {end: twin_genuine}
        fail:
          - You had never realised how little there was to go on.
          - end: twin_struck
      - label: Let it be their ship that she finds
        like: [give them the name, sacrifice our ship]
        do: {end: twin_nameless}

  twin_neither:
    title: The Ruler
    backdrop: office
    cast: [twin_registrar, twin_other]
    text:
      - twin_registrar: You may all come out. And the one in the clock.
      - You stand in two rows, like a bad photograph. She opens the Register, and lines up the ruler.
      - twin_registrar: Where there are two, there are none. Unless one party cares to confess that it is the forgery, and lose everything, for the benefit of the other. I have never known it happen.
    things: {the ruler: [small], the Register: [paper, heavy]}
    options:
      - label: Confess, before they can
        like: [say we are the fakes, take the blame]
        sense: 2 if twin_bond >= 5 else -1
        do: ["It is close. They have their mouths open.", {end: twin_nameless}]
      - label: Look at your boots, and wait
        like: [say nothing, keep quiet]
        do:
          - if: twin_bond >= 17
            then: ["You don't have to wait long. You had known that you wouldn't.", {end: twin_genuine}]
            else: ["So do they. They are the same boots.", {end: twin_struck}]
