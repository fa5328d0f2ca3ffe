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

  ticket_advice:
    title: Our First Mate
    pool: own
    for: it
    when: star.want == 'ticket' and star.longing == 1
    at: galley
    text:
      - Mum has written. Cousin Derek is thinking of going into space, and she has told him that <star>, as an
        officer, will put him right. Derek has enclosed a question.
      - star: ‘What do you do when it all goes wrong at once?’ I've failed that paper eleven times.
      - if: other
        then:
          - other: What are you doing about <trouble>?
          - star: Well, the nearest bit first, and then I see who's crying.
        else: <star> looks up from the carry-on with <trouble>, and finds that an answer has been forming.
    things: {Derek's letter: [paper], the Mate's Handbook: [paper, heavy]}
    options:
      - label: Copy out the answer from the Handbook
        do:
          - It has nine headings. <star> writes them all from memory, without a slip, there being no clock in
            the room.
          - star: Where were you in June?
          - edge: 1
      - label: Tell Derek what really works
        do:
          - “Do the nearest bit. Count heads. Put the kettle on where people can hear it.” It would get no marks.
            <star> puts the kettle on.
          - heal: 1
    ideas:
      - label: Tell Derek to stay at home
        like: [warn him off, say don't go to space, put him off]
        do: <star> writes “Have you thought about dentistry”, and underlines it until the paper shines.
    then: {run: stage_played}

  ticket_answers:
    title: The Envelope
    pool: own
    for: it
    when: star.want == 'ticket' and star.longing == 2
    at: airlock
    text:
      - A man at the last port sold <star> an envelope. It has in it the answers to the Mate's exam, twelfth and
        final attempt. It has been in a spacesuit's leg ever since, and not even the situation with <trouble>
        has stopped <star> hearing it.
      - star: Mum's had her stairs measured for a lift. She told the man her eldest would see to it, on a Mate's
          pay.
      - if: other
        then:
          - other: You know all the answers.
          - star: I know. I just thought I might believe them, coming from someone else.
    things: {the envelope: [paper, flammable], the spacesuit: [cloth, container]}
    options:
      - label: Open it
        do:
          - Question one is wrong. So is four. <star> goes through the whole thing with a red pencil, tutting,
            and gives it 38 per cent.
          - star: People could be hurt, relying on this.
          - edge: 1
      - label: Tear it up unread
        do:
          - It was three weeks' wages, and makes about a handful. <star> feels sick, and an inch taller.
          - {heal: 1, whom: star}
    ideas:
      - label: Post it to the examiners
        like: [report the man, turn it in, send it back]
        do: <star> adds a covering note, signed “A Candidate”, and then from habit puts the candidate number.
    then: {run: stage_played}

  ticket_paper:
    title: Turn Over Your Paper
    pool: own
    for: it
    when: star.want == 'ticket' and star.longing == 3
    at: bridge
    text:
      - The Board allows a twelfth attempt to be sat aboard, under seal. <star> has done all but the last question,
        and the seal's little clock has picked now to run out, in the middle of all this with <trouble>.
      - star: ‘Describe an emergency, and what you did.’ It's gone. I can't think of one.
      - if: other
        then: From the doorway comes a clatter. <other> has an armful of something heavy, is losing it, and is
          trying not to ask.
        else: Behind the panel, a pump that the whole ship depends on has started to knock.
    things: {the exam paper: [paper], the little clock: [machine, small], a pen: [small]}
    options:
      - label: Write down today
        roll: [brain, heart]
        modifier: 2
        tags: [paperwork, nerve]
        success:
          - The pen goes by itself. The seal reads it, thinks, and puts out a strip of gold braid like a tongue.
          - star: I can't even tell Mum. She'll say, ‘Yes, dear, I know.’
          - run: got_it
          - log: <star> passed the Mate's exam, at the twelfth attempt.
        fail:
          - <star> has written “There was” when the clock rings. There is no thirteenth attempt.
          - It is very quiet, with nothing to revise. After a while <star> takes a clean sheet and puts “Dear
            Mum”.
          - run: lost_it
          - log: <star> failed the Mate's exam for the last time.
      - label: Put down the pen and go and help
        do:
          - It takes both hands. Somewhere behind, a small bell rings, and <star> doesn't look round.
          - if: other
            then:
              - other: Was that your...
              - star: Left a bit. Mind your fingers.
          - It is what a Mate would have done.
          - run: gave_it_up
          - log: <star> walked out of the Mate's exam, to hold something.
    ideas:
      - label: Stop the clock
        like: [cover the clock, hide the timer, put a sock over the clock]
        do:
          - With a sock over it, it is only a sock. <star> writes two pages, and the braid comes out with a second
            to spare.
          - run: got_it
          - log: <star> passed the Mate's exam, with a sock over the clock.
    then: {run: stage_played}

  ticket_later:
    title: Back to <star>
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
