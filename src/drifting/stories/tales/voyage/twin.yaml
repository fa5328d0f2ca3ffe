# A thread.
routines:
  twin_port: []
  twin_lull: []
  twin_briefing: []
  twin_timeout: {end: twin_won}

episodes:
  twin_finale: {title: The Last Gate, scene: twin_last, cargo: nothing, risk: everything, when: thread == 'twin', endings: [twin_won]}

scenes:
  twin_last:
    options:
      - label: Finish
        do: {end: twin_won}

endings:
  twin_won: {title: Home, won: true, text: It is over.}
