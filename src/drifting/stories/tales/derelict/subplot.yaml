# As a subplot: a telephone from the dead liner turns up aboard, and her steward is still on the other end.
subplot:
  parts: [phone_rings, phone_knocks, phone_last_call]
  outcomes:
    unfinished: The white telephone still rings at seven. You keep a cushion on it.
    rung_off: The white telephone has not rung again. A long way off, a liner has put out her one light.
    standing_order: Every evening at seven, somebody aboard tells a white telephone that the guests are running a little late.
    sold: The white telephone went to a collector, who has since moved house twice.

scenes:
  phone_rings:
    at: galley
    text:
      - one_of:
          - A box of junk under the sink has begun to ring. It is a white telephone with a liner's crest, and its cord ends in mid-air.
          - The white telephone came in a job lot, off some lost liner, and has been holding the galley door open. It has no wires. It rings.
          - Something is ringing in the bread bin. It is a cabin telephone, off a liner that was lost nine years ago, and it is not plugged in.
      - tolliver (radio): Room service. <tolliver> speaking. I am so sorry to trouble you, but our guests stepped out some time ago. Are they with you?
    things: {the telephone: [machine, small], the cord: [cloth]}
    options:
      - label: Say that you'll keep an eye out
        like: [promise to look, agree to help]
        time: 0
        do:
          - tolliver (radio): There are six hundred and twelve, in evening dress. One is seven today. You could hardly miss them.
          - set: tolliver.trust += 1
      - label: Order a sandwich
        like: [order room service, ask for food]
        time: 0
        do:
          - tolliver (radio): An order! Oh, at once.
          - It is in the bread bin when you next look, intensely cold, with the crusts off.
          - heal: 1
    ideas:
      - label: Ask how long they have been gone
        like: [when did they leave, where did they go, what happened]
        time: 0
        do:
          - tolliver (radio): Since ten o'clock. It has been a long evening. They did not take their coats, or any air.
          - set: tolliver.trust += 1
  phone_knocks:
    at: galley
    text:
      - The white telephone rings again. Nobody speaks. Small knuckles knock on the far mouthpiece, three lines of "Happy Birthday", and wait.
      - Then the ship's radio lights up.
      - sunny (radio): <sunny>, salvage! I hear you've a haunted telephone. I've a man <'in town' if grounded else 'on Ceres'> who collects them. Leave it unanswered, would you? They're worth more unresolved.
    things: {the telephone: [machine, small], the radio: [machine]}
    options:
      - label: Sing the last line down the telephone
        like: [sing happy birthday, finish the song]
        time: 0
        do:
          - There is a puff, as of seven candles. Somebody puts the receiver down with both hands.
          - sunny (radio): That's two thousand you've just sung.
          - set: sung = 1
      - label: Take his deposit
        like: [sell the telephone, take the money]
        time: 0
        do:
          - He can tell you where a previous owner of <ship> hid the biscuits. The knocking goes on for a bit, under a tea cosy.
          - {biscuit: 1, set: signed = 1}
  phone_last_call:
    at: galley
    text:
      - The white telephone gives one apologetic ting.
      - if: sung
        then:
          - tolliver (radio): The young lady has gone up to bed. I do not know what you said. It has made me wonder about the others.
        else:
          - tolliver (radio): The young lady is still up, and I have run out of things to tell her.
      - tolliver (radio): I gather that you are having some bother with <trouble>, so I shall be brief. They are not coming back in. Are they?
    things: {the telephone: [machine, small]}
    options:
      - label: Say no, they aren't
        like: [tell the truth, say they are not coming]
        time: 0
        do:
          - tolliver (radio): No. Thank you. I shall take the soup off.
          - You hear wheels going away down a long room, and switches, one after another.
          - {settle: rung_off, edge: 1}
      - label: Say that they're running a little late
        like: [tell a white lie, say they are delayed]
        time: 0
        do:
          - tolliver (radio): Of course. It will be the traffic. Might I try you again tomorrow?
          - settle: standing_order
      - label: Hang up, and wrap it for <sunny>
        like: [put the phone down, sell the telephone]
        when: signed
        time: 0
        do: [It says "Hello?" twice through the brown paper., {settle: sold, biscuit: 1}]
