# A thread.
routines:
  ledger_port: []
  ledger_lull: []
  ledger_briefing: []
  ledger_timeout: {end: ledger_won}

episodes:
  ledger_finale: {title: The Last Gate, scene: ledger_last, cargo: nothing, risk: everything, when: thread == 'ledger', endings: [ledger_won]}

scenes:
  ledger_last:
    options:
      - label: Finish
        do: {end: ledger_won}

endings:
  ledger_won: {title: Home, won: true, text: It is over.}
