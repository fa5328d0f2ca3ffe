# The voyage: its head, the ship, and the order of a call at a port.
format: drift-story/2
id: voyage
title: The Voyage
blurb: One ship, one crew, and a past that catches up.
goal: Get to the last gate with the ship still yours.
trouble: the debt
clock: {name: Time, size: 60}
pace: 3

rooms:
  hold: {name: Cargo Hold}
  laundry: {name: Laundry}
  garden: {name: Hydroponics, called: hydroponics}
  bunks: {name: Bunks, called: the bunkroom}
  sickbay: {name: Sick Bay}
  post: {name: Post Room}

systems:
  engines: {name: Engines, room: engine, hinders: [piloting, running]}
  life_support: {name: Life support, room: garden, hinders: [strength, medicine]}
  hull: {name: Hull, room: hold, hinders: [vacuum, nerve]}
  radio: {name: Radio, room: post, hinders: [bargaining, authority]}
  computer: {name: Computer, room: bridge, hinders: [computers, science]}
  kettle: {name: Kettle, room: galley, hinders: [charm, food]}

secrets:
  thread: pick(['ledger', 'room', 'twin'])

formulas:
  # The thread's act: planted, turned, or closing in.
  act: 1 if episode < 3 else 2 if to_go > 3 else 3

meters:
  purse: {name: Purse, value: credits, unit: Credits, when: true}

items:
  debt: {name: Credits owed on the ship, start: 10000}

marks:
  longing: {}
  resolve: {}

# Each of these may lead to scenes of its own, or to none. The lender comes late, so that everyone else sees the fee first.
opening:
  - run: port_muster
  - if: episode
    then:
      - next: port_arrival
      - next: port_old_faces
      - next: port_vacancy
      - next: port_callers
      - next: port_reckoning
      - next: port_valuation
      - next: port_evening
      - next: port_lessons
    else:
      - draw: port_prologue
      - next: port_signing
      - next: port_callers
  - next: chart_table

scenes:
  port_callers:
    then:
      - if: not port_sombre
        then: [{run: echo_port}, {run: regulars_port}]
      - run: thread_port

routines:
  thread_port:
    cases:
      thread == 'ledger': {run: ledger_port}
      thread == 'room': {run: room_port}
      else: {run: twin_port}
  thread_lull:
    cases:
      thread == 'ledger': {run: ledger_lull}
      thread == 'room': {run: room_lull}
      else: {run: twin_lull}

lull:
  - cases:
      it == 1: {run: echo_lull}
      it == 2: {run: thread_lull}
      else: {run: regulars_lull}
  - if: it == 3 and chance(60)
    then: {draw: port_lull}

briefing:
  - The crew owe <digits debt> Credits on <ship>, which fall due at Triton, the last gate. That is at least <to_go#episode> away.
  - The lender's collector is at every gate before them, adds 4% interest, and takes all but 100 Credits. Clause Nine lets them keep back the price of one necessary thing. Have three people ask for it.
  - A payment under <digits port_instalment> counts as missed, unless it is all that they have. They have <port_arrears#missed payment> against them, and at four the ship can be taken.
  - At the last port the ship is valued. The debt falls by 350 for each refit, and rises by 400 for each broken system.
  - Leave the job's fee to the program, which pays it at its next port. A lost episode pays a third, and should break something or mark somebody.
  - each: "[c for c in everyone if c.friend]"
    then: <it> would do anything for <late it.friend>.
  - each: "[c for c in everyone if c.grudge]"
    then: <it> has not forgiven <late it.grudge>.
  - cases:
      thread == 'ledger': {run: ledger_briefing}
      thread == 'room': {run: room_briefing}
      else: {run: twin_briefing}

epilogue:
  - run: port_crew_fates
  - if: ending != 'all_hands'
    then:
      - run: echo_fates
      - run: regulars_fates
      - if: not port_exiled
        then: [{run: port_company}, {run: port_the_ship}]

timeout:
  cases:
    thread == 'ledger': {run: ledger_timeout}
    thread == 'room': {run: room_timeout}
    else: {run: twin_timeout}

