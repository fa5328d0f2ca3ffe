# Counts that can be brought against any crew.
scenes:
  count_parking:
    pool: charge
    at: court
    cast: [judge, counsel, usher]
    text:
      - run: next_count
      - counsel: That they did leave a freighter, for nine days, in a space reserved for a moon. Call the warden.
      - The warden says that the moon had to go round again, and that there were no tides on the Thursday. He has brought a bucket of what was left on the beach.
    things: {the bucket: [container], the ticket: [paper]}
    options:
      - label: Facts. Show that the sign was behind a cloud
        like: [give the facts, show the evidence]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [arms, eyes]
        tags: [searching, science]
        success:
          - <who> has the weather for all nine days. The warden admits that he keeps the sign in his shed.
          - run: told_well
        fail:
          - Your own photograph shows the sign, with your washing on it.
          - run: told_badly
      - label: Law. Submit that after a week, you were a moon
        like: [argue the law, find a loophole]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, skin]
        tags: [paperwork, bargaining]
        success:
          - You went round, and had no visible means of propulsion. It is all that the statute asks.
          - run: told_well
        fail:
          - Then you should have had a permit for the eclipse.
          - run: told_badly
      - label: Heart. Say that it was the first place you had ever fitted
        like: [appeal to their feelings, ask for sympathy]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, skin]
        tags: [charm, insight]
        success:
          - Three of the jury drive. One of them says “Oh, I know,” out loud.
          - run: told_well
        fail:
          - The warden holds up a small dead crab.
          - run: told_badly
  count_kettle:
    pool: charge
    at: court
    cast: [judge, counsel, usher]
    text:
      - run: next_count
      - counsel: That they did send a distress call, to which a battleship responded, and that the distress was that they were out of milk.
      - The admiral is called. He came eleven million miles, he says, with the men at the guns, and was asked if he had any semi-skimmed.
    things: {the milk bottle: [container, fragile], his sword: [weapon]}
    options:
      - label: Facts. Ask him whether he did have any
        like: [give the facts, show the evidence]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [eyes, brain]
        tags: [searching, science]
        success:
          - He did. He had four thousand gallons, and he let you have a pint, and charged for the bottle. The jury stiffens.
          - run: told_well
        fail:
          - He did, and you sent it back, because it was the long-life.
          - run: told_badly
      - label: Law. Note that the Act does not define distress
        like: [argue the law, find a loophole]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, mouth]
        tags: [paperwork, bargaining]
        success:
          - It says only “such as a reasonable person could not bear”. The judge asks if the tea had already been poured. It had.
          - run: told_well
        fail:
          - It does, overleaf, with pictures.
          - run: told_badly
      - label: Heart. Describe the tea, going cold, black
        like: [appeal to their feelings, ask for sympathy]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, mouth]
        tags: [charm, insight]
        success:
          - <who> takes it slowly. The admiral himself is seen to swallow.
          - run: told_well
        fail:
          - He describes the mother of a stoker, waiting by the wireless.
          - run: told_badly
  count_library:
    pool: charge
    at: court
    cast: [judge, counsel, usher]
    text:
      - run: next_count
      - counsel: That they have had out, since before the present reign, a library book. Call the librarian.
      - She does not raise her voice. It is Teach Yourself Navigation, she says, and there is a little boy who has been waiting for it, and he is now forty-four.
    things: {the book: [paper], the date stamp: [small]}
    options:
      - label: Facts. Explain that you have been trying to find the library
        like: [give the facts, show the evidence]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [fingers, eyes]
        tags: [searching, science]
        success:
          - The log bears this out. You have been within a million miles of it twice.
          - run: told_well
        fail:
          - It is on the back of the book, with a map.
          - run: told_badly
      - label: Law. Argue that, at your speed, it is still due on Friday
        like: [argue the law, find a loophole]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, skin]
        tags: [paperwork, bargaining]
        success:
          - It needs a blackboard. A professor is sent for, and says that unfortunately it is quite right.
          - run: told_well
        fail:
          - At your speed, says the professor, it is if anything later.
          - run: told_badly
      - label: Heart. Admit that you have not finished it
        like: [appeal to their feelings, ask for sympathy]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, skin]
        tags: [charm, insight]
        success:
          - You are on chapter four. It dawns on the jury that you got here on chapters one to three, and a woman crosses herself.
          - run: told_well
        fail:
          - The little boy is in the gallery, and stands up. He went into insurance.
          - run: told_badly
  count_cheese:
    pool: charge
    at: court
    cast: [judge, counsel, usher]
    text:
      - run: next_count
      - counsel: That they did accept for carriage one ton of cheese, and deliver nineteen hundredweight. Call the cheese.
      - It is wheeled in. From the front it is perfect. The usher turns it round, and there is a sort of grotto, with a shelf, and a place where somebody has sat.
    things: {the cheese: [food, heavy], a cracker: [food, small]}
    options:
      - label: Facts. Have it weighed again, with the smell
        like: [give the facts, show the evidence]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [arms, eyes]
        tags: [searching, science]
        success:
          - The windows are shut, and the scales creep up. It is all still there. It has only spread out.
          - run: told_well
        fail:
          - They weigh you instead, and it comes out exactly.
          - run: told_badly
      - label: Law. Claim the carrier's ancient right of nibblage
        like: [argue the law, find a loophole]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, mouth]
        tags: [paperwork, bargaining]
        success:
          - <who> has made it up, but it sounds so old that nobody likes to ask.
          - run: told_well
        fail:
          - It was abolished, after a case involving a ship very like yours.
          - run: told_badly
      - label: Heart. Tell them what else there was to eat
        like: [appeal to their feelings, ask for sympathy]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, mouth]
        tags: [charm, insight]
        success:
          - <who> gives the week's menus. Thursday was a picture of a chop. A juror passes down a toffee.
          - run: told_well
        fail:
          - <who> is betrayed, at the saddest part, by a hiccup.
          - run: told_badly
  count_comet:
    pool: charge
    at: court
    cast: [judge, counsel, usher]
    text:
      - run: next_count
      - counsel: That they did empty a teapot out of an airlock, and that it is now a comet. Call the astronomer.
      - He has named it after his wife. He has had a medal for it. He says that he was quite happy until the analysis came back, and it was two sugars.
    things: {the teapot: [container], his medal: [small]}
    options:
      - label: Facts. Prove that none of you takes two
        like: [give the facts, show the evidence]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [eyes, brain]
        tags: [searching, science]
        success:
          - You take one, three, none and four. It can only have been somebody else's tea.
          - run: told_well
        fail:
          - The prosecutor has tea brought in, and watches.
          - run: told_badly
      - label: Law. Submit that a comet is an act of God
        like: [argue the law, find a loophole]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, skin]
        tags: [paperwork, bargaining]
        success:
          - The insurers have always said so, and are in court, nodding hard.
          - run: told_well
        fail:
          - The judge asks which of you is claiming to be Him.
          - run: told_badly
      - label: Heart. Say that it is still a lovely comet
        like: [appeal to their feelings, ask for sympathy]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, skin]
        tags: [charm, insight]
        success:
          - It will be back every ninety years, with her name on it, long after anyone remembers what it was. He had not looked at it like that.
          - run: told_well
        fail:
          - His wife is in the gallery. She has been being called Leaves.
          - run: told_badly
  count_wave:
    pool: charge
    at: court
    cast: [judge, counsel, usher]
    text:
      - run: next_count
      - counsel: That they did, on being waved at by a lighthouse keeper, fail to wave back. It is still an offence, beyond Mars.
      - The keeper has a beard, and has not been in a room with so many people before. He says that it was the only ship that year. He had put on a jersey.
    things: {his jersey: [cloth], the lamp: [light]}
    options:
      - label: Facts. Show that you did wave, but the window was dirty
        like: [give the facts, show the evidence]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [fingers, eyes]
        tags: [searching, science]
        success:
          - The window is brought in. <who> stands behind it and waves. The court can see nothing at all.
          - run: told_well
        fail:
          - The window is brought in, and is the one clean thing on the ship.
          - run: told_badly
      - label: Law. Argue that the Act sets no time limit
        like: [argue the law, find a loophole]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, mouth]
        tags: [paperwork, bargaining]
        success:
          - It says “shall wave”. You all turn, and wave. He goes pink, and lifts one hand.
          - run: told_well
        fail:
          - It says “promptly”. You are left with your arms in the air.
          - run: told_badly
      - label: Heart. Ask him to supper
        like: [appeal to their feelings, ask for sympathy]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, mouth]
        tags: [charm, insight]
        success:
          - He says that he couldn't, he has the lamp. He asks what it would have been. He asks you to say it again, slowly.
          - run: told_well
        fail:
          - He says that it's easy to ask now.
          - run: told_badly
