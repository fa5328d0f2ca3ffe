# The twin thread: its people, what it remembers, the order of its scenes, its briefing and its endings.
# A ship of the same name runs one gate ahead. Her crew are actors in an insurance fraud, or the crew themselves.
people:
  twin_other: {name: The other captain, face: person, role: of the other ship, listed: false}
  twin_registrar: {name: Dame Honor Pell, pronoun: she, face: old woman, role: the Registrar of Names, listed: false}
  twin_loam: {name: Mr Loam, pronoun: he, face: man, role: an underwriter, listed: false}
  twin_ferris: {name: Engineer Ferris, pronoun: she, face: woman, role: of Gate Maintenance, listed: false}
  twin_mayor: {name: The mayor, pronoun: he, face: old man, role: an injured party, listed: false}
  twin_parent: {name: Mrs Tulloch, pronoun: she, face: woman, role: a grateful mother, listed: false}
  twin_mum: {name: Mum, pronoun: she, face: old woman, role: somebody's mother, listed: false}

secrets:
  twin_truth: pick(['actors', 'echo'])
  twin_sold: 0  # somebody had a private word with the Registrar

vars:
  twin_pet: pick(['swan', 'walrus', 'ostrich'])  # the Registrar asks about these two
  twin_baby: pick(['Gasket', 'Ballast', 'Starboard'])
  twin_face: nobody  # the Crew Member whom the other captain looks like
  twin_bond: 0  # between the two ships
  twin_name: 0  # how far the crew have answered for the name
  twin_turned: 0
  twin_informed: 0
  twin_drilled: 0
  twin_caller: nobody

formulas:
  twin_owed: max(0, debt - credits)
  twin_bailiffs: twin_owed / 1200
  twin_face_lost: not twin_face.alive
  twin_faults: "[s for s in systems if s.broken]"

meters:
  twin_doubt: {name: The Registrar's doubts, most: 12, good: low, note: "At four she will want one ship gone, and at seven both."}

episodes:
  twin_finale:
    title: Freighter of the Year
    scene: twin_last_gate
    cargo: your good name
    risk: meeting yourselves
    when: thread == 'twin'
    endings: [twin_both, twin_aboard, twin_genuine, twin_nameless, twin_struck]

routines:
  twin_port:
    cases:
      not seen('twin_already'): {next: twin_already}
      to_go == 1: {next: twin_eve}
      not twin_turned and (episode >= 4 or to_go <= 3): {draw: twin_turn}
      not twin_turned and not seen('twin_blame'): {next: twin_blame}
      not twin_turned and not seen('twin_credit'): {next: twin_credit}
      not twin_turned: {next: twin_letter}
      not seen('twin_fraud') and not seen('twin_fault'): {draw: twin_offer}
      not seen('twin_overtake'): {next: twin_overtake}
      else: {draw: twin_spare}

  twin_lull:
    if: seen('twin_already') and chance(75)
    then: {draw: twin_lull}

  twin_timeout: {end: twin_struck}

  twin_slip: {set: twin_doubt += 1}
  twin_blunder: {set: twin_doubt += 2}
  twin_smooth: {set: twin_doubt -= 1}

  twin_briefing:
    - Another ship with the same name and number runs one gate ahead, and the crew get the blame and the credit. She stole a mayor's <twin_pet>, and delivered a baby who was named <twin_baby>. Her captain writes to one Crew Member's mother, every week.
    - if: twin_face
      then: That captain has <late twin_face>'s face.
    - if: twin_truth == 'actors'
      then: They are out-of-work actors. Mr Loam, an underwriter, has insured the name for a million, and hired them to make it famous. At the last gate he needs one real wreck, with all hands, and he has told each ship that it will be the other. The bomb is in the prize cup. The actors have grown to love their parts, and are better at them than the crew.
      else: They are the crew. The first gate stammered, and let the ship through twice, three days apart. The first ship meets every danger first, and each outrage was done to get the second banned from somewhere lethal. Only her captain is left alive. That captain also knows, and has not said, that it is the players who are the copy.
    - cases:
        twin_turned: The crew know who the others are. They don't know the last part.
        seen('twin_already'): So far the crew know only that somebody has their name. Keep it a farce, with one bill or bouquet at each port, and let them learn who it is about half way.
        else: The crew know nothing yet. Have a gate clerk tell them that they have already left.
    - if: twin_informed
      then: They have informed on the other ship.
    - cases:
        twin_bond >= 5: The two ships are on good terms.
        twin_bond < 0: The other ship has no reason to love them.
    - It ends at the Hotel Terminus, where the name has won Freighter of the Year, with a prize that clears the debt. Dame Honor Pell, the Registrar, will strike off any name that is on two ships. Both crews must pass as one through a dinner with a great many doors, and there is a bailiff watching for every 1,200 Credits owed. Then stop the farce, and put them face to face in the linen room.

endings:
  twin_both:
    title: Two of Everything
    won: true
    text:
      - set: ship_kept = 1; debt = 0
      - The Register shows one ship of your name, paid for in full. She is the hardest-working freighter in the system, and has been known to deliver to Mercury and Neptune on the same afternoon. You do odd weeks.
      - if: twin_truth == 'actors'
        then: The others have never dropped the parts. They come to you for notes, and you find that you have been trying to live up to them. One of you has started writing home.
        else: The other captain has signed on a new crew, who look like nobody. These days you take it in turns to go first.
      - Once a year the two ships tie up behind a moon, with the lights off, and have a dinner at which everybody can be in the room at once. The <twin_pet> comes.
      - {log: "Paid off. There is only one of us, and we are both very well.", as: best}
  twin_aboard:
    title: One Over
    won: true
    text:
      - set: ship_kept = 1; debt = 0
      - The prize pays off the ship. The other one goes out past the last buoy with nobody at the wheel and all her lights on, and you watch your own name get smaller until it can't be read.
      - if: twin_truth == 'actors'
        then: There are now twice as many of you as there are bunks. The actors have had to go back to their own names, which they answer to about one time in three. Sometimes, on a bad day, one of them will offer to go on for you, and sometimes you let them.
        else: The other captain brings aboard one bag, and a box of mugs that are the same as your mugs. They are never used, and they are washed every day. For the first month you find that you are being watched while you eat, and counted. Then one morning somebody sleeps till noon.
      - {log: "Paid off, and took on extra hands. They knew where everything was.", as: best}
  twin_genuine:
    title: The Genuine Article
    won: true
    text:
      - set: ship_kept = 1; debt = 0
      - You get the cup, the cheque and a certificate to say that you are you. The ship is paid for. It is everything that you set out to do.
      - if: twin_truth == 'actors'
        then: The others get six years for personation. They don't contest it. In the dock they are asked for their real names, and one of them has to be prompted.
        else: Gate Maintenance corrects the error at nine the next morning. It makes no noise. The other captain had asked for a berth facing your way, and had lent you the pen.
      - At every port now, nobody has heard anything about you. There are no bills and no bouquets. You come in cold, to whatever is there, and so this is what it is like.
      - Somebody's mother writes to ask why the letters have stopped.
      - {log: We are the only ones. It has been certified., as: worst}
  twin_nameless:
    title: Name to Follow
    won: false
    text:
      - You tell the Registrar that you are the impostors, and that you did it for the dinners. She says that she had thought so from the start. The real ones have a certain something.
      - The lender takes your ship, as a forgery. From the hotel steps you watch <ship> go out with her debts paid and a band playing, and you have to admit that she looks well.
      - if: twin_truth == 'actors'
        then: You follow it all in the papers. You are doing wonderfully. You have opened a hospital.
        else: It seemed fair. They had gone first all the way, and had never once arrived.
      - You have the use of any name that isn't taken. At each gate where you come looking for work, there turns out to be a room booked, and a drink paid for, by somebody who was through three days ago.
      - {log: Gave them the name. They had done more with it., as: best}
  twin_struck:
    title: Struck Off
    won: false
    text:
      - The Registrar takes out a ruler, and draws a line. There is now no such ship as <ship>, and there never was. Two of her are towed away.
      - The debt, it turns out, does not need a name.
      - You are all set to work it off in the kitchens of the Hotel Terminus, where the chef can't tell you apart and doesn't try. Whenever something is broken, somebody who looks like you has just left the room. It is the only thing that you have managed to keep.
      - {log: Struck off. This log refers to no vessel., as: worst}
