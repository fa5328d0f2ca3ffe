# What every story draws on: names, the Space Man's own phrases, and things that go wrong on any ship.
format: drift-story/1
id: shared
title: The shared pool
blurb: Things that go wrong on any ship.
goal: Get through the day.
clock: {name: Time, size: 180}
pace: 3
opening: []
timeout: []
wipeout: []
endings: {}

words:
  ship_name: [the Reasonable Doubt, the Second Opinion, the Minimum Wage, the Sunk Cost, the Late Apology,
    the Fair Wear and Tear, the Best Before, the Mild Concern, the Original Parts, the Pending Review,
    the Final Demand, the Small Print, the Previous Owner, the Good Enough, the Slight Delay,
    the Unpaid Invoice, the Nearly New, the Force of Habit, the Limited Warranty, the Benefit of Hindsight,
    the Usual Excuse, the Economy Size, the Calculated Risk, the Last Resort]
  woman: [Agnes, Beryl, Carmen, Dilys, Eunice, Fatima, Greta, Hester, Imelda, Jocasta, Keiko, Leonie, Maud,
    Ngozi, Olga, Philippa, Renata, Sunita, Thea, Ursula, Valerie, Winifred, Yolanda, Zainab, Bronwen, Cordelia,
    Delphine, Esme, Freya, Gwen, Ingrid, Marisol, Noor, Petra, Rhoda, Sybil]
  man: [Alonzo, Barnaby, Clive, Dmitri, Ezra, Fergus, Gideon, Horace, Idris, Jasper, Kwame, Lionel, Magnus,
    Norris, Osgood, Percival, Rafiq, Stanislav, Terence, Ulric, Vikram, Wilbur, Yannis, Zoltan, Anselm, Boris,
    Cedric, Desmond, Emeka, Florian, Godfrey, Hamish, Kenji, Mateo, Neville, Rupert]
  surname: [Abernathy, Blenkin, Castellano, Drabble, Ekwueme, Fothergill, Grimsby, Hatch, Iwasaki, Jellicoe,
    Krupp, Lindqvist, Mudge, Nkemelu, Oddie, Prewitt, Quayle, Rasmussen, Singh, Tibbs, Uddin, Varga, Whelk, Zhou]
  snack: [pickled egg, cheese sandwich, custard cream, sausage roll, tin of peaches, oatcake, fish finger,
    onion bhaji, crumpet, ginger nut, pork pie, dumpling, flapjack, samosa, jam tart, apple]
  tool: [spanner, soup ladle, crowbar, mop, torque wrench, egg whisk, screwdriver, tyre lever, coat hanger,
    mallet, plunger, bread knife, spirit level, umbrella]
  junk: [exercise bike, accordion, filing cabinet, ironing board, bust of the founder, hatstand, tuba,
    sack of gravel, deckchair, fondue set, artificial fern, box of forms, dartboard, sewing machine]
  company: [Amalgamated Haulage, Budget Orbital, Consolidated Vacuum, Dependable Freight, Friendly Mutual,
    Outer Reach Assurance, Thrift Interstellar, United Gasket]
  port: [New Swindon, Port Regret, Little Ganymede, Tycho Junction, Ceres Parkway, Upper Titan, Vesta Sands,
    Far Croydon, Io Services, Callisto Halt]
  body_part: [shin, elbow, thumb, ear, knee, forehead, ankle, funny bone]

phrases:
  question: [What do you do?, Well?, What now?, Your move., Any ideas?]
  dying:
    - <who> is dying.
    - <who> is fading fast.
    - <who> has gone very quiet.
  death:
    - <who> is dead. <Somebody will have to do the rota again|It is suddenly a much bigger ship|Nobody knows where to look>.
    - <who> does not get up. <There is a mug somewhere with that name on it|You wait a little longer, in case>.
  death_logged: [Lost <who> in <here>., <who> died in <here>. Owed me money., <who> is off the roster.]
  fight_won: [A fight in <here>. We won., Violence in <here>. It worked.]
  fight_routed: [A fight in <here>. The other side left., Saw them off in <here>.]
  fight_fled: [A fight in <here>. Withdrew at speed., Left <here> in a hurry.]
  fight_talked: [Talked our way out of a fight in <here>., Nearly a fight in <here>. Words were enough.]
  fight_tricked: [A fight in <here>. Cheated., Won a fight in <here> on a technicality.]
  fight_lost: [A fight in <here>. Came second., Lost a fight in <here>.]
  wavering: [That gave them pause., They are listening. Just., Something in that went home.]
  improvised:
    - It is in no manual, but <who> makes it work.
    - <who> should not get away with that, and does.
    - Nobody expected that to work, least of all <who>.
  botched:
    - It sounded better when <who> described it.
    - <who> finds out why nobody does it that way.
    - <who> asks for that to be left out of the log.
  "yes": [Yes., "Yes, as it happens."]
  yes_and: ["Yes, and more so than you'd like.", "Yes, and that is not all."]
  yes_but: ["Yes, but there is a catch.", "Yes, but not for long."]
  "no": [No., Not a chance.]
  no_and: ["No, and it is worse than that.", "No, and you will wish you hadn't asked."]
  no_but: ["No, but you are close.", "No, but all is not lost."]

items:
  medkit: {name: first aid kit, worth: 2, note: First Aid takes no penalty.}
  tape: {name: roll of tape, worth: 2, note: "Mends most things, once."}

flourish:
  - one_of:
      - [<who> makes it look <easy|rehearsed|like a trade>., {edge: 1}]
      - [<who> <finishes early|has time left over>., {delay: -2}]
      - [<other> <is visibly impressed|nearly applauds|takes notes>., {edge: 1}]
      - [<who> will be mentioning this for years., {edge: 1}]
      - [<who> is done before <other> has finished advising., {delay: -2}]
      - [For a moment you all look like professionals., {edge: 1}]
mishap:
  - one_of:
      - [<who> also finds a sharp edge with one <body_part>., {hurt: 1}]
      - [It takes <other> some time to get <who> the right way up., {delay: 3}]
      - [<who> <is badly rattled|needs a moment|has lost all confidence>., {edge: -1}]
      - [<who> drops <a tool> somewhere awkward and has to go after it., {delay: 3}]
      - [<other> saw all of that and says nothing. It is worse than shouting., {edge: -1}]
      - [<who> kicks something in frustration. It is bolted down., {hurt: 1}]

situations:
  gravity:
    pool: any
    when: not playing('crash')
    text: The gravity in <here> <coughs and gives up|goes off with a click>. <a junk> rises from behind a locker and heads for the controls.
    options:
      - label: Kick off and catch it
        roll: [legs, arms]
        tags: vacuum
        success: <who> takes it in the chest and lands as the gravity returns. Everyone agrees it was deliberate.
        fail:
          - <who> and the gravity arrive at the same moment.
          - {hurt: 1}
      - label: Reset the floor
        roll: [brain, fingers]
        tags: machines
        success: Down is restored. It is a few degrees off, but <who> says you get used to it.
        fail:
          - <who> restores down to the ceiling. It is a while before everyone has their own boots again.
          - {delay: 5}
  door:
    pool: any
    text: The door of <here> has been updated. It will open as soon as you <accept the new terms|have rated your last door>.
    options:
      - label: Read the terms
        roll: [brain, eyes]
        tags: paperwork
        success:
          - Clause ninety lets <who> out and entitles the bearer to a biscuit.
          - biscuit: 1
        fail:
          - <who> reaches the end and is told that the terms have changed.
          - delay: 5
      - label: Give it a shoulder
        roll: [arms, skin]
        tags: strength
        time: 1
        success:
          - The door records this as five stars.
        fail:
          - The door thanks <who> for the feedback.
          - hurt: 1
  steam:
    pool: any
    text: A pipe in <here> lets go. It is labelled <DO NOT LET GO|SOUP (RETURN)|MISC>, and it is very hot.
    options:
      - label: Get to the valve
        roll: [legs, skin]
        tags: running
        time: 2
        success:
          - <who> shuts it off and emerges pink and creaseless.
          - edge: 1
        fail:
          - <who> is done to a turn.
          - hurt: 1
      - label: Throw <a tool> at the lever
        roll: [arms, eyes]
        tags: shooting
        time: 1
        success:
          - Clang. <who> tries to look unsurprised.
          - edge: 1
        fail:
          - There are now two leaks. You wait for the tank to empty.
          - delay: 5
      - label: Tape it
        when: tape
        time: 1
        do:
          - It joins the rest of the ship in being mostly tape.
          - set: tape -= 1
          - edge: 2
  locker:
    pool: any
    text: There is a locker in <here> that nobody has ever had the key to. Today it is <ticking|rattling|slightly warm>.
    options:
      - label: Pick the lock
        roll: [fingers, brain]
        tags: locks
        success:
          - Inside are a first aid kit and a note saying “You'll need this.”
          - set: medkit += 1
        fail:
          - The previous owner has left a mousetrap for just this occasion.
          - hurt: 1
      - label: Prise it open
        roll: [arms, legs]
        tags: strength
        success:
          - It holds a roll of tape and the key.
          - set: tape += 1
        fail:
          - <who> pulls the whole thing over and has to be dug out.
          - delay: 4
      - label: Leave it a mystery
        time: 1
        do: It stops, sulkily.
  drill:
    pool: any
    text: A siren goes. <company> has chosen this moment for the annual fire drill, and the doors have locked until everyone is counted.
    options:
      - label: Answer for everyone
        roll: [mouth, brain]
        tags: lying
        time: 2
        success:
          - <who> does eleven voices. The ship gets its best score ever.
          - edge: 1
        fail:
          - <who> does the same voice twice. The drill starts again.
          - delay: 5
      - label: Pull the siren's fuse
        roll: [fingers, eyes]
        tags: machines
        time: 2
        success:
          - The silence is like a warm bath.
          - edge: 1
        fail:
          - That was the fuse for the sprinklers. It was holding them shut.
          - edge: -2
  tea:
    pool: any
    text: <other> has found a flask of tea in <here>. It is still hot, and nobody knows whose it is.
    options:
      - label: Stop for five minutes
        time: 5
        do:
          - Nothing is solved, but it is all a bit further away.
          - heal: 1
          - edge: 2
      - label: Drink it on the run
        roll: [skin, legs]
        tags: food
        time: 1
        success:
          - <who> does not spill a drop.
          - edge: 2
        fail:
          - It was not tea. It was for descaling something.
          - hurt: 1
  quarrel:
    pool: any
    when: count(crew) >= 2
    text: <who> and <other> have stopped in <here> to settle whose fault all this is. They have got as far back as <port>.
    options:
      - label: Make peace
        roll: [mouth, heart]
        tags: charm
        success:
          - It is agreed that it was the fault of somebody who has since left.
          - edge: 2
        fail:
          - <who> says “with respect”. It goes on for some time after that.
          - delay: 5
      - label: Arm-wrestle for it
        roll: [arms, heart]
        tags: [strength, fighting]
        time: 2
        success:
          - <who> is found not guilty.
          - edge: 1
        fail:
          - Something in <who>'s wrist admits everything.
          - hurt: 1
      - label: Let it fester
        time: 1
        do:
          - Everyone says that they are fine.
          - edge: -1
  appraisal:
    pool: any
    text: A screen in <here> wakes up. It is time for <who>'s annual appraisal. Under Weaknesses it already says “<who.flaw>”.
    options:
      - label: Call it a strength
        roll: [mouth, eyes]
        tags: [lying, authority]
        success:
          - The screen is moved. It awards a bonus, in kind.
          - biscuit: 1
        fail:
          - The screen has examples, and video.
          - edge: -2
      - label: Hang a coat over it
        time: 1
        do:
          - It carries on, muffled. Some of it is fair.
          - edge: -1
  lights:
    pool: any
    text: The lights in <here> go out to save money. There is a coin slot somewhere.
    options:
      - label: Find it by touch
        roll: [fingers, heart]
        tags: dark
        success:
          - <who> finds the slot, and a roll of tape that somebody lost the same way.
          - set: tape += 1
        fail:
          - That was a socket.
          - hurt: 1
      - label: Cross from memory
        roll: [brain, legs]
        tags: [dark, piloting]
        time: 2
        success:
          - <who> leads everyone out in a line without touching the sides.
        fail:
          - You spend some time in a cupboard.
          - delay: 4
  floor:
    pool: any
    text: A stretch of floor outside <here> has been taken up for repairs. The sign is dated <six years ago|before the ship was built>.
    options:
      - label: Jump it
        roll: [skin, legs]
        tags: climbing
        time: 1
        success:
          - <who> clears it and finds the plank on the other side.
        fail:
          - <who> finds out what is under the floor. It is more floor, further down.
          - hurt: 2
      - label: Swing across on the cables
        roll: [arms, fingers]
        tags: climbing
        time: 2
        success:
          - It is the first use that those cables have been.
          - edge: 1
        fail:
          - <who> stops halfway and has to be fetched with a pole.
          - delay: 4
      - label: Go round
        time: 5
        do: It is a long way, and you see nothing of interest.
  salesman:
    pool: any
    text: A call comes through to <here>, the first in weeks. It is a man from <company>, asking if you have had an accident.
    options:
      - label: Tell him everything
        roll: [mouth, heart]
        tags: charm
        success:
          - He has never had anyone say yes. He weeps, and releases a first aid kit from the wall.
          - set: medkit += 1
        fail:
          - He puts <who> through to another department. It is him again.
          - delay: 5
      - label: Sell him something
        roll: [mouth, brain]
        tags: bargaining
        success:
          - He is now the owner of <a junk>, buyer to collect.
          - biscuit: 1
        fail:
          - <who> has somehow agreed to a conservatory.
          - edge: -1
      - label: Hang up
        time: 1
        do: It is the high point of <who>'s day.
  fire:
    pool: any
    text: A small fire has started in <here>, in the box where the extinguisher is kept.
    options:
      - label: Reach in for it
        roll: [skin, fingers]
        tags: [explosives, nerve]
        time: 1
        success:
          - <who> puts out the fire and then <who>'s sleeve.
          - edge: 1
        fail:
          - It is the handle that is hottest.
          - hurt: 1
      - label: Starve it of air
        roll: [brain, arms]
        tags: science
        success:
          - <who> sits on the lid until it is over.
        fail:
          - It gets into the instructions and has to be chased.
          - delay: 5
  sandwich:
    pool: any
    text: There is <a snack> on a ledge in <here>. It has been there since <port>, and it has not changed at all.
    options:
      - label: Eat it
        roll: [skin, heart]
        tags: food
        time: 1
        alone: true
        success:
          - <who> feels preserved.
          - {heal: 2, whom: who}
          - edge: 1
        fail:
          - <who> can hear colours, and does not care for them.
          - edge: -2
      - label: Leave it
        time: 1
        do: It will outlast you all.
  mouse:
    pool: any
    text: A mouse crosses <here> with a biscuit. It stops, and looks at <who> without shame.
    options:
      - label: Give chase
        roll: [legs, fingers]
        tags: running
        time: 2
        success:
          - Justice is done. The biscuit is hardly licked.
          - biscuit: 1
        fail:
          - The mouse goes under a pipe. <who> goes as far as the pipe.
          - hurt: 1
      - label: Reason with it
        roll: [heart, eyes]
        tags: creatures
        success:
          - It leaves half, and shows you a short cut.
          - biscuit: 1
          - delay: -2
        fail:
          - <who> loses the staring match and some self-respect.
          - edge: -1
      - label: Salute it
        time: 1
        do: It has been aboard longer than any of you.
  stores:
    pool: any
    text: A hatch in <here> says EMERGENCY SUPPLIES. Behind it is a crawlway, and far down the crawlway is a box.
    options:
      - label: Wriggle down
        roll: [legs, arms]
        tags: ducts
        success:
          - It is a real first aid kit. Somebody will be sacked for this.
          - set: medkit += 1
        fail:
          - The box holds an IOU. Getting <who> out takes longer than getting in.
          - delay: 5
      - label: Hook it out
        roll: [eyes, fingers]
        tags: locks
        success:
          - <who> lands a roll of tape.
          - set: tape += 1
        fail:
          - <who> pushes it just out of reach, for ever.
          - edge: -1
      - label: Walk on
        time: 1
        do: You agree that this is not yet that sort of emergency.
  pinhole:
    pool: any
    when: not playing('crash')
    text: Something the size of a lentil comes in through one wall of <here> and leaves by the other. Both walls start whistling.
    options:
      - label: Plug both at once
        roll: [arms, legs]
        tags: vacuum
        time: 2
        success:
          - <who> holds the pose until <other> has chewed enough gum.
          - edge: 1
        fail:
          - <who> has a perfectly round love bite from outer space.
          - hurt: 1
      - label: Find the patch kit
        roll: [eyes, brain]
        tags: searching
        success:
          - It is filed under H, for Help. There is tape left over.
          - set: tape += 1
        fail:
          - The patches are for a bicycle. They take a lot of persuading.
          - delay: 5
      - label: Tape them
        when: tape
        time: 1
        do:
          - Two crosses, neatly done. It is almost decorative.
          - set: tape -= 1
          - edge: 2
  wobble:
    pool: any
    when: count(crew) >= 2
    text: <other> has sat down on the floor of <here> and would like to know what the point is.
    options:
      - label: Give a speech
        roll: [mouth, skin]
        tags: authority
        success:
          - <who> mentions duty, destiny and overtime. The last one does it.
          - edge: 2
        fail:
          - Halfway through, <who> sits down too.
          - delay: 5
      - label: Just sit there with them
        roll: [heart, eyes]
        tags: [insight, nerve]
        time: 4
        success:
          - After a while somebody passes somebody a biscuit, and you all get up.
          - biscuit: 1
          - edge: 1
        fail:
          - It is catching.
          - edge: -2
  manual:
    pool: any
    text: The ship's manual is propping up a corner of <here>. It has a chapter called “So It Has Come to This”.
    options:
      - label: Slide it out and read
        roll: [brain, fingers]
        tags: paperwork
        success:
          - It describes your position exactly, with a diagram.
          - edge: 3
        fail:
          - It was structural.
          - hurt: 1
      - label: Hold up the corner while somebody reads
        roll: [arms, skin]
        tags: strength
        success:
          - <other> reads out the useful bit, and then the acknowledgements.
          - edge: 2
        fail:
          - <who> holds out as far as the contents page.
          - delay: 3
      - label: Carry on guessing
        time: 1
        do: It has got you this far.
  polish:
    pool: any
    text: The floor outside <here> has just been polished. It is the only maintenance done this year, and it is superb.
    options:
      - label: Take a run at it
        roll: [legs, eyes]
        tags: running
        time: 1
        success:
          - You arrive early, in formation.
          - delay: -4
        fail:
          - <who> arrives first, and the others arrive on top.
          - hurt: 1
      - label: Shuffle along the wall
        time: 3
        do: Nobody falls, and nobody looks good.
  birthday:
    pool: any
    text: The ship dims the lights in <here> and starts to sing. It believes that it is <who>'s birthday, and it knows nine verses.
    options:
      - label: Join in and speed it up
        roll: [heart, mouth]
        tags: charm
        time: 2
        success:
          - You finish a verse ahead of it. A slot produces a biscuit with a candle in.
          - biscuit: 1
        fail:
          - It is so touched that it starts again.
          - delay: 4
      - label: Correct the records
        roll: [brain, eyes]
        tags: computers
        time: 2
        success:
          - It stops in mid-word and takes back the balloon.
        fail:
          - <who> is now listed as four years old, and the doors want a grown-up.
          - delay: 4
  volunteer:
    pool: any
    text: A notice in <here> asks for anyone with a background in “<who.specialty>”. It is very old. Under it is a button.
    options:
      - label: Press it with confidence
        roll: [heart, brain]
        tags: nerve
        time: 2
        success:
          - A voice says “At last,” gives some excellent advice and is never heard again.
          - edge: 3
        fail:
          - It is a survey.
          - delay: 4
      - label: Look behind the button
        roll: [fingers, eyes]
        tags: machines
        success:
          - It is not connected to anything. It was held on with a whole roll of tape.
          - set: tape += 1
        fail:
          - It is connected to everything.
          - hurt: 1
