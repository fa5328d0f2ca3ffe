# A thread.
routines:
  room_port: []
  room_lull: []
  room_briefing: []
  room_timeout: {end: room_won}

episodes:
  room_finale: {title: The Last Gate, scene: room_last, cargo: nothing, risk: everything, when: thread == 'room', endings: [room_won]}

scenes:
  room_last:
    options:
      - label: Finish
        do: {end: room_won}

endings:
  room_won: {title: Home, won: true, text: It is over.}
