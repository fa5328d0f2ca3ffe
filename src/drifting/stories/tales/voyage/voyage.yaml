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
  debt: {name: Credits owed on the ship, start: 9000}

marks:
  longing: {}
  resolve: {}

opening:
  - next: arrival

scenes:
  arrival:
    at: airlock
    text:
      - each: jobs
        then: {earn: it.fee if it.won else it.fee / 3, for: <it.cargo>}
      - heal: 9 if gate.port_rest else 2
    then:
      - run: echo_port
      - run: regulars_port
      - run: thread_port
      - next: port_reckoning
      - next: chart_table
  port_reckoning:
    at: galley
    cast: [quill if free(quill) else nobody]
    text:
      - if: episode
        then:
          - set: debt += debt / 50
          - set: debt -= min(debt, max(0, credits - 100))
          - {pay: credits - 100, for: the lender}
  chart_table:
    at: bridge
    question: Where next?
    options:
      - label: Take <it.cargo> to <it.to>, for <digits it.fee>
        each: routes
        risk: <it.risk>
        do: {sail: it}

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
  cases:
    it == 1: {run: echo_lull}
    it == 2: {run: thread_lull}
    else: {run: regulars_lull}

briefing:
  cases:
    thread == 'ledger': {run: ledger_briefing}
    thread == 'room': {run: room_briefing}
    else: {run: twin_briefing}

epilogue:
  - run: echo_fates
  - run: regulars_fates

timeout:
  cases:
    thread == 'ledger': {run: ledger_timeout}
    thread == 'room': {run: room_timeout}
    else: {run: twin_timeout}

wipeout: {end: all_hands}

endings:
  all_hands: {title: Lost with all hands, won: false, text: <ship> is posted as overdue.}
