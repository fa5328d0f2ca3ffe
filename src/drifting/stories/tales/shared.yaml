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
    the Wrong Trousers, the Small Print, the Previous Owner, the Good Enough, the Slight Delay,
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

flourish:
  - one_of:
      - [<who> makes it look <easy|rehearsed|like a trade>., {edge: 1}]
      - [<who> <finishes early|has time left over>., {delay: -2}]
      - [<other> <is visibly impressed|nearly applauds|takes notes>., {edge: 1}]
      - [<who> does it one-handed while eating <a snack>., {delay: -2}]
mishap:
  - one_of:
      - [<who> also finds a sharp edge with one <body_part>., {hurt: 1}]
      - [It takes <other> some time to get <who> free of <a junk>., {delay: 3}]
      - [<who> <is badly rattled|needs a moment|has lost all confidence>., {edge: -1}]
      - [<who> drops <a tool> down a shaft and has to go after it., {delay: 3}]

situations:
  gravity:
    pool: any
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
