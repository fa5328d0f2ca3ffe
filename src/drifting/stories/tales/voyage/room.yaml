# The room thread: its people, what it remembers, the order of its scenes, its briefing and its endings.
# The ship is two metres longer outside than in. A woman has hidden there since she was seven, or it is a piece of a gate.
people:
  room_tibby: {name: Tibby, pronoun: she, face: woman, role: who lives in the wall, listed: false}
  room_fold: {name: The spare room, pronoun: it, face: alien, role: two metres of somewhere else, listed: false}
  room_sallow: {name: Mr Sallow, pronoun: he, face: man, role: a surveyor of ships, listed: false}
  room_father: {name: Joe Marsh, pronoun: he, face: man, role: a ship's fitter, listed: false}
  room_keeper: {name: Mrs Anand, pronoun: she, face: old woman, role: the last keeper of Candlemas Gate, listed: false}
  room_purser: {name: The purser, pronoun: he, face: man, role: of the last ferry, listed: false}

secrets:
  room_truth: pick(['child', 'fold'])

vars:
  room_lamp: pick(['green', 'amber', 'blue'])  # the night-light, and the safe lane to the gate
  room_trust: 0
  room_turned: 0
  room_reported: 0
  room_handle: 0
  room_lesson: "''"
  room_promise: 0
  room_settled: 0  # the gate has opened or not, and the clock no longer matters
  room_whole: 0
  room_caller: nobody

formulas:
  room_lodger: room_tibby if room_truth == 'child' else room_fold
  room_owed: max(0, debt - credits)
  room_faults: "[s for s in systems if s.broken]"
  room_wanted: max(0, 400 - room_open)

meters:
  room_width: {name: The difference, start: 200, unit: cm, note: How much longer the ship is outside than in.}
  room_open: {name: Gate open by, unit: cm, note: It will take four metres to get anybody out.}

episodes:
  room_finale:
    title: Candlemas Gate
    scene: room_last_gate
    cargo: two metres of nothing
    risk: whoever lives in it
    when: thread == 'room'
    endings: [room_stays, room_home, room_through, room_alone, room_sold]

routines:
  room_port:
    cases:
      not seen('room_tape'): {next: room_tape}
      to_go == 1: {next: room_eve}
      not room_turned and (episode >= 4 or to_go <= 3): {draw: room_turn}
      not room_turned and not seen('room_saucer'): {next: room_saucer}
      not room_turned and not seen('room_gift'): {next: room_gift}
      not room_turned: {draw: room_early}
      not seen('room_widow'): {next: room_widow}
      not room_lesson: {draw: room_lesson}
      else: {draw: room_spare}

  room_lull:
    if: seen('room_tape') and chance(80)
    then: {draw: room_lull}

  room_timeout:
    if: not room_settled
    then:
      - The bailiffs' tug comes round the rim of the gate, with its grapples out. Whatever you have done will have to do.
      - cut: room_last_inch

  room_mend:
    each: room_faults
    then: {set: it.broken = 0}

  room_briefing:
    - The ship is two metres longer outside than in, behind the laundry wall. Whatever lives there darns the crew's socks, leaves <a room_lamp> night-light on, and mends the ship out of its own room, which shrinks each time. It has <digits room_width> centimetres left.
    - if: room_truth == 'child'
      then: It is Tibby Marsh, who is forty-eight. When Candlemas Colony was evacuated, her father walled her into an overloaded ship and told her that it was hide-and-seek. He followed in a lifeboat, and the gate was shut with him inside it. Time hardly passes in there, and he is still counting to a hundred. She won't come out until she is found.
      else: It is the room itself. Candlemas Gate jammed on the ship's stern forty-one years ago, and two metres of its inside came away with her. The rest is still holding the last ferry, with three hundred people aboard, and daren't move for fear of breaking them. This piece has been practising on crews. It can say only what it has overheard, such as “Mind your head” and “Is that everybody?”
    - cases:
        room_turned: The crew have met it, and know that it wants to go back to Candlemas, an hour beyond the last gate.
        seen('room_tape'): The crew know about the two metres and the small kindnesses, and no more. Keep it eerie. The wall should open about half way.
        else: The crew know nothing yet. Have a harbour clerk measure the ship.
    - if: room_reported
      then: They have let Mr Sallow the surveyor put it in his report, so he will be ready for them.
    - if: room_handle
      then: They have the gate's starting handle, from its last keeper.
    - At the last gate, Mr Sallow means to cut the ship down to her registered length. The crew must bolt for Candlemas, by the <room_lamp> lane, with the bailiffs behind them, and the more they owe the less start they get. They have to force the gate four metres open. The room can be spent to make up the difference. There is a reward for opening it, which clears the debt.

endings:
  room_stays:
    title: Room for One More
    won: true
    text:
      - set: ship_kept = 1; debt = 0
      - The reward for opening Candlemas Gate has been gathering interest for forty-one years. It pays for the ship, with enough over for a door.
      - if: room_truth == 'child'
        then:
          - You put it in the laundry wall, with a handle on both sides. Tibby mostly goes on using the vent. Her father has signed on as fitter, and is fourteen years her junior, and tells her when it's bedtime. She goes.
          - Some evenings you hear him in the hold, counting. She is never anywhere difficult. She likes the being found.
        else:
          - You put it in the laundry wall. Most days there are two metres behind it. On your birthdays there is sometimes a beach.
          - Every gate in the system has begun, very slightly, to take care. People come out at the other end with their collars turned down and a feeling that they have been asked if they want anything.
      - The ship still measures wrong at every port, and you pay for the extra without a word. At night there is <a room_lamp> light in the passage.
      - {log: "Opened Candlemas Gate. Ship's company is one more than it says on the licence, as it always was.", as: best}
  room_home:
    title: The Same Inside and Out
    won: true
    text:
      - set: ship_kept = 1; debt = 0
      - The reward for opening Candlemas Gate pays off the ship. Mr Sallow goes over her twice with his tape, and she comes to the same inside and out. He says that it's a pleasure to see.
      - if: room_truth == 'child'
        then: Tibby and her father take a place on Mars with no cupboards. She writes, on laundry labels. She has been outside twice, and thinks that it could do with a ceiling.
        else: The gate is working again, and is said to be the smoothest in the system. You go through it whenever you can find an excuse. It takes no time at all, and you come out with your laces tied.
      - The laundry is much roomier. For a month you go on leaving out a saucer.
      - Then one morning somebody's toe comes through a sock, and you all stand round and look at it. That night one of you gets up, without saying anything, and finds a needle, and leaves the <room_lamp> light on.
      - {log: Opened Candlemas Gate. Nobody is looking after us now. We are taking it in turns., as: best}
  room_through:
    title: Back in a Minute
    won: false
    text:
      - <ship> goes into Candlemas Gate with her paint coming off in ribbons, and it shuts behind her.
      - It is not dark inside. It is the <room_lamp> of the night-light, all the way up.
      - if: room_truth == 'child'
        then: There is a lifeboat just ahead, with a man in it who has his hands over his eyes. Tibby has gone forward to the window. You stay well back.
        else: There is a ferry just ahead, with people at the rail. All round you something enormous is being shown, by something very small, how to make tea.
      - You put the kettle on. It has not quite boiled when a salvage firm gets the gate open, and remarks that somebody had loosened it. They get the reward. Outside it has been six years, and there is a folding table, with a really remarkable figure on it.
      - You lose the ship, of course. But you were there to see everybody come out.
      - {log: Gone in after them. Back shortly., as: best}
  room_alone:
    title: The Gap
    won: false
    text:
      - The gap is too narrow for anything to come out. It is just wide enough for somebody who is used to narrow places to go in.
      - if: room_truth == 'child'
        then: Tibby goes across in a borrowed suit, with her eyes shut, the first time that she has been out of doors. The gate closes. Eleven years later the beacon reaches a hundred, and some years after that, people who study it say that there are two voices.
        else: The room goes out through the laundry wall like a breath let go. The gate closes on it. It will be years, out here, before it has finished telling the rest what it knows, and somebody else will be there to see the ferry come out.
      - The bailiffs tow you back, and the lender takes the ship. When you are let in to clear your lockers, every sock that you own has been darned, including the ones with nothing wrong yet. It must have taken weeks. <room_lodger.they> had known how this would probably go.
      - {log: Lost the ship. Got the lodger home., as: best}
  room_sold:
    title: Sold as Seen
    won: false
    text:
      - Candlemas Gate stays shut, and the lender takes the ship. Mr Sallow cuts into the laundry wall, and finds a clean empty space with four dents in the floor where a bed has been. He shortens the ship accordingly.
      - You are the only ones to notice that she is now eleven inches wider.
      - The new owners are a nice young couple. You catch them on the dock, and they think that you have come to make trouble. You tell them to leave out a saucer, and not to mind the <room_lamp> light, and that if they are ever out past Triton with an hour to spare, you have written it all down.
      - {log: Lost the ship. Left a note for the next people., as: worst}
