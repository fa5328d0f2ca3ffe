# The trial: its offer, and what comes of it afterwards.
episodes:
  trial:
    cargo: [courtroom furniture, legal bundles, a consignment for the circuit court]
    risk: [the shipper asked for you by name, it must be delivered in person, somebody wants to know how you spell yourselves]
    fee: 1000 + port_premium
    when: episode >= 3 and free(oke) and not oke.aboard and not oke.retired  # what it does to her must be done to her

scenes:
  trial_watchman:
    pool: echo_port
    when: fresh('oke_broken') or echo_any and past('oke_broken')
    weight: 9
    cast: [oke]
    text:
      - The night watchman on your berth has a flask, a stool, and two small holes in her coat where something used to be pinned.
      - oke: It's steady work. Nobody asks me anything.
      - You still have the badge. It is in the drawer with the string.
    things: {the badge: [small], her flask: [drink]}
    options:
      - label: Go to the magistrate, and put the record straight
        like: [confess, tell the truth]
        sense: 3
        do:
          - The fine is three hundred. She gets a reprimand, and reads it like a love letter. She has to be helped with the pin.
          - {pay: 300, for: page forty}
          - clear: oke_broken
          - set: oke.trust += 3
          - log: Told a magistrate what was on page forty. She has her badge back.
      - label: Wish her good night
        like: [say nothing, walk on]
        do: She checks your moorings twice before morning. You lie and listen to her doing it.
  trial_jurors:
    pool: echo_note
    when: past('jury_friends')
    weight: 4
    text:
      - Your jury has kept in touch with itself, and meets on Thursdays. It has sent a cake, a postal order and a letter, which says that by a majority of ten to two you should wrap up warm.
      - {earn: 80, for: the jury}
  trial_reporting:
    pool: echo_note
    when: past('criminal_record')
    weight: 4
    text:
      - You report to the police station, as ordered. The sergeant has been sent a transcript, and calls the others in, and asks if you would do the bit with the closing speech. There is a fee for the stamp.
      - {pay: 40, for: being reported}
  trial_frame:
    pool: echo_note
    when: past('clean_sheet')
    weight: 4
    text:
      - A shipper at <gate> asks whether you are honest, and you are able to show him a certificate. He has never seen it in writing before. He pays something on account, and backs away.
      - {earn: 100, for: good character}
  trial_marks:
    pool: echo_lull
    when: fresh('served_time') or echo_any and past('served_time')
    weight: 6
    title: Ninety Days
    at: galley
    text:
      - Somebody has been scratching the days on the underside of the galley table, in fives. There is no need, now. There are ninety, and then it starts again.
    things: {the table: [furniture]}
    options:
      - label: Get under there with two mugs, and ask what it was like
        like: [talk about prison, ask about it]
        sense: 2
        do:
          - It was mostly quiet. There was a spider. The worst part was knowing that it was still only Tuesday afternoon for you, and that nobody had had time to miss anybody.
          - clear: served_time
          - edge: 2
      - label: Put a cloth on the table
        like: [ignore it, cover it up]
        do: It is a nice cloth. You can feel them through it, with your knees.
