# The quiet one: its offer, and what comes of it afterwards.
episodes:
  quiet:
    cargo: [two passengers in no hurry, "one child, surface mail", slow freight]
    risk: [nineteen days with the engine off, none that anybody can think of, you may get on each other's nerves]
    fee: 800 + port_premium
    when: episode >= 2

scenes:
  quiet_lamps:
    pool: echo_lull
    when: fresh('night_round') or fresh('night_drum') or echo_any and (past('night_round') or past('night_drum'))
    weight: 6
    title: Ten Past Three
    at: galley
    text:
      - <who> has been putting a brave face on things, and had thought that it was going well. But on the way to the galley a little lamp comes on, by the skirting board. Then the next one does. There is a cup on the stove.
    things: {the lamps: [light], the cup: [drink]}
    options:
      - label: Follow them, and don't ask who
        like: [follow the lamps, drink the milk]
        sense: 2
        do:
          - It has caught a bit. Somewhere in the wall, something knocks twice.
          - {heal: 2, whom: who}
      - label: Leave the cup for whoever is worse off
        like: [leave it, pass it on]
        do:
          - An hour later it is still there, and everybody aboard has been in and topped it up.
          - edge: 2
  quiet_report:
    pool: echo_note
    when: past('pim_label')
    weight: 6
    text:
      - A school report has been forwarded to <ship>, as the address given. It says that she asks too many questions. There is a slip to be signed by a parent or guardian, and she has crossed out both and put “vessel”.
      - It is signed by everybody, and goes back by the next post.
  quiet_card:
    pool: echo_port
    when: fresh('unsent_card') or echo_any and past('unsent_card')
    weight: 9
    cast: [pim]
    text:
      - <pim> is in the transit lounge at <gate>, on her suitcase, between ships. Hers goes at six in the morning. They put the lights out in here at midnight, to save money.
      - pim: Hello. You needn't stop. I've grown out of it.
    things: {her suitcase: [container], a box of torches: [light]}
    options:
      - label: Buy thirty-one torches, and come back at ten past three
        like: [do the lights, stay with her]
        sense: 3
        do:
          - They go from her bench to the big window, by way of the tea machine. She walks it very slowly, with her hands behind her, like royalty.
          - pim: You are several weeks late.
          - {pay: 62, for: torches}
          - clear: unsent_card
          - set: pim.trust += 3
          - log: Did the lamps, in a transit lounge. Late.
      - label: Say that you are glad to hear it
        like: [say goodbye, leave her]
        do: She says that it was nice to see you. It is quite a good voice. She must have been practising.
