# The four stages of one want: the Mate's exam, at the twelfth attempt.
wants:
  ticket: to pass the Mate's exam, which Mum thinks was passed years ago

scenes:
  ticket_cards:
    title: Revision
    pool: own
    for: it
    when: star.want == 'ticket' and star.longing == 0
    at: bridge
    text:
      - <star> is under the chart table with a pack of revision cards, worn as soft as cloth. None of them says
        anything about <trouble>.
      - star: Eleven times I've sat it. I know it all. Then they say ‘turn over your papers’, and I can hear my
          own hair.
      - if: other
        then:
          - other: Doesn't your mum write to you as First Mate?
          - star: She'd already bought the cake. What was I meant to say?
      - The top card asks what is meant by two red lights above a green.
    things: {the revision cards: [paper, small], the chart table: [furniture]}
    options:
      - label: Answer it against the clock
        roll: [brain, heart]
        tags: [paperwork, nerve]
        success:
          - star: Vessel not under command!
          - <star> turns the card over, and then shows it to the room.
          - set: star.chose = 'knew'
        fail:
          - star: Christmas.
          - The back of the card says VESSEL NOT UNDER COMMAND, and under that, in <star>'s own writing, NOT CHRISTMAS.
          - set: star.chose = 'blank'
      - label: Start a letter telling Mum the truth
        do:
          - It gets as far as “Dear Mum, You'll laugh”. <star> puts it in a top pocket, where it crackles.
          - set: star.chose = 'letter'
    ideas:
      - label: Set the answers to a tune
        like: [sing the answers, make up a rhyme, use a mnemonic]
        do:
          - star: Red, red, green, there's no one at the wheel, tra la.
          - It is a dreadful song, and will never leave anyone who heard it.
          - edge: 1
    then: {run: stage_played}

  ticket_cap:
    title: The Cap
    pool: own
    for: it
    when: star.want == 'ticket' and star.longing == 0
    at: airlock
    text:
      - The parcel from the last port has been hidden in a suit locker. Inside is a First Mate's cap with real
        braid. Mum must have saved for a year. She would like a photograph for the sideboard.
      - star: I failed. Eleven times. I rang to tell her the first time and she'd got the neighbours in.
      - if: other
        then:
          - other: Is this the moment? With <trouble>?
          - star: If we're killed, it's the one they'll use in the paper.
    things: {the cap: [cloth, small], the camera: [machine, small], the suit locker: [container]}
    options:
      - label: Put it on and smile
        do:
          - It fits perfectly. She must have measured an old hat.
          - set: star.chose = 'worn'
      - label: Send one bareheaded, in overalls
        do:
          - On the back <star> writes “Cap at cleaners”, crosses it out, and writes “This is me at work”.
          - set: star.chose = 'bare'
    ideas:
      - label: Photograph the cap by itself
        like: [put the cap on the chair, take a picture of just the hat, put the hat on a spacesuit]
        do:
          - The cap is posed on an empty spacesuit with the visor down. Nothing about the picture is technically
            a lie.
          - edge: 1
    then: {run: stage_played}

  ticket_later:
    pool: afterthoughts
    for: it
    when: star.want == 'ticket'
    text:
      - cases:
          star.chose == 'knew':
            - <star> is still revising.
            - star: Two red over green. Not under command. Nobody asked, I'm just enjoying it.
          star.chose == 'blank': <star> has inked two red dots and a green one on the back of a hand, and keeps
            glaring at them.
          star.chose == 'letter': <star> takes out the letter to Mum, changes “You'll laugh” to “Sit down”, and
            puts it back.
          star.chose == 'worn': <star> has the photograph out again. The person in the cap looks as if they'd
            know what to do, and <star> seems to be waiting for them to say.
          star.chose == 'bare': <star> has addressed the photograph to Mum and stamped it, and keeps checking
            that it could still be steamed open.
    then: {set: "star.chose = ''"}
