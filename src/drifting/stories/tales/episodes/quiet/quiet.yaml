# Nineteen Days: the head, the people and the endings.
#
# While the engine is off, an old clockwork drum leads somebody through the ship at ten past three, with lamps and three
# small `steps`. The child aboard believes that the crew do it for her. It breaks, and they may do it by hand, in order.
# The clock is never shown.
format: drift-story/2
id: quiet
title: Nineteen Days
blurb: The engine is off, and nothing is going to happen for nineteen days.
goal: Pass the time.
trouble: the long coast
clock: {name: Time, size: 60}

rooms:
  hold: {name: Cargo Hold}
  bunks: {name: Bunkroom}
  laundry: {name: Laundry}

vars:
  claimed: 0    # the crew let her think that it was them
  honest: 0
  right: 0      # steps done in their proper place
  fumbles: 0
  done: "''"    # the step that the crew did first

secrets:
  maker: pick(['father', 'wife', 'crew'])
  steps: shuffled(['milk', 'knock', 'tune'])
  step_one: first(steps)
  step_two: first(s for s in steps if s != step_one)

formulas:
  sign_one: "'the stove warms a cupful of milk' if step_one == 'milk' else 'the pipes knock twice' if step_one == 'knock' else 'the fan hums five notes'"
  sign_two: "'the stove warms a cupful of milk' if step_two == 'milk' else 'the pipes knock twice' if step_two == 'knock' else 'the fan hums five notes'"
  sign_three: >-
    'the stove warms a cupful of milk' if 'milk' not in [step_one, step_two]
    else 'the pipes knock twice' if 'knock' not in [step_one, step_two] else 'the fan hums five notes'

marks:
  wakeful: {}   # has been up at ten past three, and told nobody

people:
  pim: {regular: pim, name: [Bea, Odile, Tam], role: an unaccompanied minor, pronoun: she, face: child, wants: an exact answer}
  juno: {regular: juno, name: [Marit, Sol, Ines], role: "a dock mechanic, between docks", pronoun: she, face: woman, wants: to hear the ship think}

ties:
  signatory: {to: pim, text: "signed for <pim>, and has the receipt"}
  parcel: {to: pim, text: was once sent across the system with a label on too}
  apprentice: {to: juno, text: once hit a pump in front of <juno>}
  insomniac: {to: juno, text: "sleeps badly, and knows <juno>'s footsteps"}

evidence:
  round:
    title: Ten past three
    text: The low lamps come on, one after another, from the bunkroom forward. First <sign_one>. Then <sign_two>. Last, <sign_three>, and the shutter on the bridge rolls back.

legacies:
  night_round: {kind: object, text: somebody still puts the low lamps on at ten past three, room: bunks, helps: [dark]}
  pim_label: {kind: person, text: a child has put your ship down as her address, room: bridge}
  night_drum: {kind: object, text: a clockwork drum that walks nobody to the bridge, room: engine}
  unsent_card: {kind: problem, text: "a thank-you card that you had not earned", room: galley}

opening:
  - draw: first_day
  - draw: early_day
  - next: sixth_day
timeout: {end: nothing}
wipeout: {end: nothing}

routines:
  handed_over:
    - one_of:
        - On the nineteenth day the engine lights, and everything starts to rattle again. At the gate a driver is holding up a card, with her name spelled wrong.
        - The nineteenth day comes, with a gate in it. She is met by somebody's secretary, who has brought a present for a much younger child.

endings:
  by_hand:
    title: Four Minutes Late
    won: true
    leaves: [night_round, pim_label]
    text:
      - run: handed_over
      - She shakes hands all round. When she has gone you find her label, tied to the pilot's seat. She has filled in the last line, which had always been left blank. It is the one that says IF UNDELIVERED, RETURN TO.
      - The log for the whole passage reads “Nothing to report.” Nobody has ever wanted to add to it.
  muddle:
    title: In the Wrong Order
    won: true
    leaves: [pim_label]
    text:
      - run: handed_over
      - She gives you a sheet of paper, headed MISTAKES. There are fourteen. At the bottom it says that she will be coming back this way at Easter, and that you will have had time to practise.
  company:
    title: The Middle Watch
    won: true
    leaves: [night_round]
    text:
      - She does the lamps herself on the last night, for you, and you are made to walk up the corridor one at a time and be surprised.
      - run: handed_over
      - She has copied out how it is done. She says that there is a smaller girl at her school who cries, and that it should be possible with torches.
  clockwork:
    title: Good as New
    won: true
    leaves: [night_drum]
    text:
      - It goes off on the stroke, that night and the next, and you lie in your bunks and listen to a small pair of feet go by.
      - run: handed_over
      - She thanks you for having her. <juno> says that the spring should be good for another sixty years, and that it is a lovely job, and that she doesn't know why she feels so flat.
  nothing:
    title: Nothing to Report
    won: false
    leaves: [unsent_card]
    text:
      - She is very polite for the last two days, and asks no questions at all.
      - run: handed_over
      - Stripping her bunk, you find a card under the mattress. It has the ship on it, in crayon, with a row of yellow dots. It says THANK YOU FOR THE LIGHTS, and was done on about the tenth day, and she has decided not to bother you with it.

epilogue:
  - each: "[c for c in everyone if c.wakeful]"
    then: <it> still wakes at ten past three, and has stopped minding.
  - if: tied('signatory')
    then: <tied('signatory')> is given a receipt for one child, in good condition, and keeps it.

briefing:
  - There is no danger. Let the days go by, and ask what people do with them. Every night at ten past three, the low lamps light a way from the bunkroom to the bridge. First <sign_one>, then <sign_two>, then <sign_three>.
  - "It is a clockwork drum, made long ago <'by a father for a child who was afraid of the dark' if maker == 'father' else 'by an engineer for a husband who was losing his memory' if maker == 'wife' else 'by a crew for their youngest hand'>. <pim> has been following it, and thinks that it is the crew."
  - On the seventeenth day the spring breaks. See what they do.
twists:
  - One night there are two cups.
  - The message that <pim> has been waiting for comes, and somebody has to decide whether to read it to her.
  - Another ship passes, a long way off, with its low lamps on.
