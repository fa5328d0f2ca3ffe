# The wedding: its offer, and what comes of it afterwards.
episodes:
  wedding:
    cargo: [ninety gilt chairs and a ham, a private function, a wedding party]
    risk: [the two families have not met, the bride's side will make their own way, the hirer asks if you own a cap]
    fee: 950 + port_premium
    when: episode >= 1

scenes:
  wedding_parcel:
    pool: echo_note
    when: past('newlyweds')
    weight: 4
    text:
      - There is a parcel from the couple that you married. She has made each of you a shirt, without having been seen to measure anybody. Fifty Credits are sewn into a cuff. Under her letter he has put, in pencil, “STILL AT IT.”
      - {earn: 50, for: a cuff}
  wedding_wife:
    pool: echo_port
    when: fresh('married_by_error') or echo_any and past('married_by_error')
    weight: 9
    cast: [marrable]
    text:
      - <marrable> is on the dock in a veil. She lays her cheek against your hull.
      - marrable: He never writes. I have met somebody else, a lighthouse, and I want my freedom. But I must be the injured party. Could he be found with a tug?
    things: {the veil: [cloth], the marriage lines: [paper]}
    options:
      - label: Spend a night moored to a tug, with a photographer
        like: [agree to a divorce, go along with it]
        sense: 1
        do:
          - Nothing happens, but it looks bad. She is magnificent in court, and lets him keep the fish slice.
          - clear: married_by_error
          - set: marrable.trust += 1
      - label: Sue her for maintenance
        like: [demand money, take her to court]
        roll: [brain, mouth]
        tags: paperwork
        success:
          - The judge takes one look at the state of her husband.
          - {earn: 300, for: alimony}
          - clear: married_by_error
        fail: She decides to give the marriage another chance, and sends curtains.
  wedding_trombone:
    pool: echo_port
    when: fresh('spare_trombone') or fresh('band_feud') or echo_any and (past('spare_trombone') or past('band_feud'))
    weight: 6
    text:
      - Two old people are sitting at opposite ends of the bench outside the gate office, each with a small case. You last saw them on their wedding day, not getting married. Neither has told their side where they are.
      - She says that they happened to be passing, and that they understand you go between gates.
    things: {the bench: [furniture], the captain's cap: [cloth]}
    options:
      - label: Take them a mile out, and do it in the airlock
        like: [marry them, say yes]
        sense: 3
        do:
          - It takes four minutes. He has told her whatever it was, on the bench. You are back in time for their bus.
          - clear: spare_trombone
          - clear: band_feud
          - log: Married them, at the second attempt. No guests.
      - label: Say that you have given that up
        like: [refuse, say no]
        do: They quite understand. When you leave they are still there, about a foot closer.
  wedding_tier:
    pool: echo_lull
    when: fresh('wedding_cake') or echo_any and past('wedding_cake')
    weight: 3
    title: The Top Tier
    at: galley
    text:
      - The top of the wedding cake is meant to be kept for a christening. The couple's ages add up to a hundred and fifty-three. <who> has got the tin down, and the hacksaw.
    things: {the cake: [food, heavy]}
    options:
      - label: Have a slice each
        like: [eat the cake, cut it]
        do:
          - It is nine parts rum. For a minute or two, everybody feels that it will all work out.
          - heal: 2
          - clear: wedding_cake
      - label: Keep it. You never know
        like: [save the cake, put it back]
        do: The two sugar figures have slid together in the heat, and can't now be got apart.
