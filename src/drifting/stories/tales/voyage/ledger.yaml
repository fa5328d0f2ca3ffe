# The ledger thread: its people, what it remembers, the order of its scenes, its briefing and its endings.
# The ship has been sold and repossessed eleven times. Mrs Quill was its first captain, or has knitted its true accounts.
people:
  ledger_sister: {name: Miss Quill, pronoun: she, face: old woman, role: "the collector's sister, and her relief", listed: false}
  ledger_lovibond: {name: Mr Lovibond, pronoun: he, face: man, role: from Head Office, listed: false}
  ledger_prosser: {name: Captain Prosser, pronoun: she, face: woman, role: the ship's seventh owner, listed: false}
  ledger_fenn: {name: Old Fenn, pronoun: he, face: old man, role: the ship's second owner, listed: false}
  ledger_amory: {name: Mr Amory, pronoun: he, face: old man, role: an auctioneer, listed: false}
  ledger_grice: {name: Mrs Grice, pronoun: she, face: woman, role: a shipbreaker, listed: false}
  ledger_blythe: {name: Auditor Blythe, pronoun: she, face: woman, role: the Auditor of Gates, listed: false}

secrets:
  ledger_truth: pick(['captain', 'books'])
  ledger_bought: 0  # somebody took Head Office's money in private
  ledger_nest_egg: 0

vars:
  ship_kept: 0  # every thread's endings set it, for the crew's fates
  ledger_wool: "'grey'"
  ledger_fond: 0  # what the collector thinks of the crew
  ledger_holiday: 0
  ledger_forewarned: 0
  ledger_complaint: 0
  ledger_plan: "''"
  ledger_turned: 0
  ledger_with_you: 0

formulas:
  ledger_quill: quill if free(quill) else ledger_sister
  ledger_forename: "'Edith' if free(quill) else 'Enid'"
  ledger_owed: max(0, debt - credits)
  ledger_believes: ledger_fond >= 2 and not ledger_complaint
  ledger_within_reach: ledger_gap <= 500

meters:
  ledger_crews: {name: Old crews on your side, most: 11}
  ledger_gap: {name: Shortfall, unit: Credits, good: low, note: What stands between you and the ship.}

episodes:
  ledger_finale:
    title: Final Demand
    scene: ledger_last_gate
    cargo: the balance
    risk: the ship
    when: thread == 'ledger'
    endings: [ledger_twelve, ledger_paid, ledger_cast_off, ledger_flit, ledger_bench]

routines:
  ledger_port:
    - if: not free(quill) and not ledger_sister.met
      then:
        - The old collector's sister has come out to see this one account through, with the same bag and the same knitting. They have always shared everything, she says, including the blame.
        - set: ledger_sister.met = 1
    - cases:
        not seen('ledger_plates'): {next: ledger_plates}
        to_go == 1: {next: ledger_eve}
        not ledger_turned and (episode >= 4 or to_go <= 3): {draw: ledger_turn}
        not ledger_turned and not seen('ledger_whelks'): {next: ledger_whelks}
        not ledger_turned: {draw: ledger_early}
        not seen('ledger_form'): {next: ledger_form}
        not seen('ledger_council'): {next: ledger_council}
        else: {draw: ledger_spare}

  ledger_lull:
    if: seen('ledger_plates') and chance(70)
    then: {draw: ledger_lull}

  ledger_timeout: {end: ledger_bench}

  ledger_warm: {set: ledger_fond += 1; ledger_quill.trust += 1}

  ledger_briefing:
    - The ship has been sold eleven times before, and repossessed each time at the last gate, where Mr Lovibond of Head Office adds enough fees to sink anyone. The old crews can't afford the fare home. They live in the unheated departure lounge, in things that the collector knitted for them.
    - if: ledger_truth == 'captain'
      then: The secret is that the collector was the ship's first captain. She fell four Credits short, and has been working it off for thirty-one years. Twelve repossessions will clear her, and this crew are the twelfth. She has sewn her commission into the hem of every woollen, and nobody has found it.
      else: The secret is that the first crew paid the ship off. The collector was told to round their payment down, and did. She may not take a paper out of the office, so ever since she has knitted the true accounts into the woollens. Together they prove that the lender has been selling a ship that it doesn't own.
    - cases:
        ledger_turned and ledger_truth == 'captain': The crew know who she was, and what their losing would buy her. They don't know about the hems.
        ledger_turned: The crew know that the knitting is the books. They need the other woollens, and an auditor.
        seen('ledger_plates'): So far the crew know only that there were eleven owners, and that she is knitting something. Let them meet an old owner, and notice something odd about the scarf. They should learn the secret about half way.
        else: The crew know none of this. Let them find eleven older nameplates under their own.
    - if: ledger_holiday
      then: They have signed for a Payment Holiday, which will cost them 1,500 Credits at the end.
    - if: ledger_complaint
      then: They have signed a complaint against the collector, and she knows.
    - Old crews on their side so far, <digits ledger_crews> of 11.
    - if: ledger_truth == 'captain'
      then: It ends in an auction in the lounge, against Mrs Grice the shipbreaker. Let the crew run the ship down, call in favours and find the hems. Then make them choose between the ship and the collector, unless they have earned both.
      else: It ends in an audit in the lounge, before Auditor Blythe. Let the crew get the scarves admitted and read out. The collector can finish it by confessing, and will go to prison if she does it alone.

  ledger_unwrap:
    cases:
      ledger_believes and ship_kept: What she had been knitting all this way turns out to be a cosy, in <ledger_wool>, made to fit your kettle and no other. Eleven times she made something for sitting in the cold. She cast this on before you had left the first gate.
      ledger_believes: What she had been knitting all this way turns out to be a cosy, in <ledger_wool>, made to fit the ship's kettle. She had thought that you would win. You take turns to wear it.
      ship_kept: The knitting arrives by post. It is a muffler, in <ledger_wool>, long enough for a whole crew on one bench. You use it to lag a pipe.
      else: The knitting is a muffler, in <ledger_wool>, long enough to go round all of you at once. It fits perfectly. She took the measurements on the first day.

endings:
  ledger_twelve:
    title: Twelve Crews and a Ship
    won: true
    text:
      - set: ship_kept = 1; debt = 0
      - The account is closed at nought Credits and nought pence, and ruled off twice in red. Mr Lovibond is asked to wait in the lounge while somebody looks into his fare home.
      - <ship> is licensed for eight, and leaves the last gate with fifty-three. They all know which tap is the hot one. There is a fight about whose bunk it is that goes on as far as Saturn.
      - if: ledger_truth == 'captain'
        then: Last aboard is a small woman with a bag, who owes nobody anything. She steps over the loose plate without looking down, and asks whether she might take her out, just as far as the buoy. She does it at a speed that nobody had known was in the ship.
        else: Last aboard is a small woman with a bag, who has been let off with a caution. Asked how long the trip will take, she thinks, and shuts her eyes, and says, “About a month.” She has to sit down afterwards.
      - run: ledger_unwrap
      - {log: "Paid off, and took everybody home. Out of milk by the first buoy.", as: best}
  ledger_paid:
    title: Paid in Full
    won: true
    text:
      - set: ship_kept = 1; debt = 0
      - The deeds come in a cardboard tube. <ship> is yours, every rivet and smell of her, and nobody will ever be waiting at a gate for you again.
      - if: ledger_truth == 'captain'
        then: The collector's count stays at eleven. You see her from the bridge as you back away, at her folding table, with a young couple and a brochure for some other ship. She has got out her tape, and is measuring the girl's neck.
        else: Somebody had to have falsified the books, and there was only one signature. The collector gets four years, two months and nine days, and corrects a newspaper that calls it four. They don't allow needles.
      - In the lounge, the old crews wave until it is too cold to keep their hands out.
      - run: ledger_unwrap
      - {log: "The ship is ours. Kept looking for her at the next gate, all the same.", as: best}
  ledger_cast_off:
    title: Casting Off
    won: false
    text:
      - You put the keys on the table yourselves, before anybody can ask for them.
      - if: ledger_truth == 'captain'
        then: That makes twelve. The collector writes it down, blots it, and sits looking at her hands. Then she goes to the ticket window and asks for a single to anywhere with a garden. She has never been through a gate sitting up.
        else: In return, one page goes into the stove, and it is the one with the collector's name at the bottom. She retires with a clock. She had been ready for prison for thirty-one years, and for a while she doesn't know what to do with the mornings.
      - You get work about the gate, loading other people's ships. On the first of each month a postal order comes, for eleven Credits and fourpence. She has worked out what a freighter is worth, and means to live long enough.
      - run: ledger_unwrap
      - {log: "Lost the ship on purpose. Would not care to explain it to a bank.", as: best}
  ledger_flit:
    title: Moonlight Flit
    won: false
    text:
      - set: ship_kept = 1
      - <ship> leaves the last gate at four in the morning, with no lights, and forty feet of the dock still attached.
      - You can't use a gate again for seven years. It is a long way between shops by ordinary space, but there are people out here who will trade you an onion for a washer and ask no questions. The debt goes on without you, doubling, like something left in a fridge.
      - Some years out, you put in at a rock that is on no chart. There is a folding table on it, with a parcel, and a statement correct to that morning.
      - run: ledger_unwrap
      - {log: "Have the ship. Do not have anywhere to take it.", as: worst}
  ledger_bench:
    title: The Twelfth Bench
    won: false
    text:
      - It takes a man four minutes to screw a new nameplate over yours. He has brought longer screws.
      - In the departure lounge, they have already moved up. You are shown which machine gives soup if it is kicked, and told the rules, of which the chief is that nobody talks about the ship before six. After six nobody talks about anything else.
      - A year later she comes in again, with a stranger at the helm, pulling slightly to one side. Everybody goes to the window. You hear yourself say that they are riding the clutch.
      - run: ledger_unwrap
      - {log: "Repossessed. The bench is by the draught, but we are told that we will move up.", as: worst}
