# The four stages of one want: the night controller at Gate Nine.
wants:
  voice: to say something to the voice of Gate Nine, apart from the ship's number

scenes:
  voice_script:
    title: Go Ahead
    pool: own
    for: it
    when: star.want == 'voice' and star.longing == 0
    at: bridge
    text:
      - The night controller at Gate Nine says “Go ahead, <ship>”, and <star> gives the registration, and the
        controller says “Mind how you go”. This has been going on for four years. <star> has a remark prepared
        for next time, on a card.
      - star: Only it's made me think, all this with <trouble>. You can leave things too long.
      - if: other
        then:
          - other: Let's hear it, then.
          - star: ‘Busy tonight?’
        else: The card says “Busy tonight?”
    things: {the card: [paper, small], the microphone: [machine, small]}
    options:
      - label: Rehearse it into the dead microphone
        roll: [mouth, heart]
        tags: [charm, nerve]
        success:
          - star: Busy tonight?
          - It is light, warm and unafraid. Nobody will ever know.
          - set: star.chose = 'smooth'
        fail:
          - star: Four four seven, two one, B.
          - <star> lays the microphone down, and then lays a forehead beside it.
          - set: star.chose = 'number'
      - label: Turn the card over and write the real thing
        do:
          - It says, “I take the long way round so as to come through your gate.” <star> hides it in the fuse
            box.
          - set: star.chose = 'real'
    ideas:
      - label: Ask what their name is
        like: [find out their name, introduce myself, say my own name]
        do:
          - star: I'm <star>, by the way.
          - By the way! It's perfect. It has been there all along.
          - edge: 1
    then: {run: stage_played}

  voice_tape:
    title: Mind How You Go
    pool: own
    for: it
    when: star.want == 'voice' and star.longing == 0
    at: bridge
    text:
      - The ship keeps its last hundred radio calls. <star> has wiped ninety-nine. What remains is the night controller
        at Gate Nine, whom <star> has never seen, saying “Mind how you go”, with a slight cold.
      - star: They don't have to say that. It's not in the procedure. I've checked.
      - if: other
        then:
          - other: They might say it to everyone.
          - star: Not with that pause.
      - The recorder is full, and somebody ought to be leaving a statement about <trouble>.
    things: {the recorder: [machine], the gate timetable: [paper]}
    options:
      - label: Record over it
        do:
          - <star> gives the date and the facts in a level voice. At the very end, the tape has kept “you go”.
          - set: star.chose = 'wiped'
      - label: Keep it, and play it once more
        do:
          - There is the sniff, and the pause. <star> squares up, and resolves to mind.
          - set: star.chose = 'minded'
    ideas:
      - label: Record an answer after it
        like: [reply to the recording, say you too, talk back to the tape]
        do:
          - There are two seconds of tape left.
          - star: You too.
          - Played together, it is a conversation.
          - edge: 1
    then: {run: stage_played}

  voice_extra:
    title: Two Extra Words
    pool: own
    for: it
    when: star.want == 'voice' and star.longing == 1
    at: bridge
    text:
      - Last time through Gate Nine, the night controller said, “Go ahead, <ship>. You're late.” <star> has had
        it transcribed.
      - star: You can't be late unless somebody's expecting you.
      - if: other
        then:
          - other: We were late. There's a timetable. We were fined.
          - star: You didn't hear how it was said.
      - The fine is on the console, under some notes about <trouble>. It has a box for remarks.
    things: {the transcript: [paper], the fine: [paper], the microphone: [machine, small]}
    options:
      - label: Put “Sorry to keep you” in the box
        do:
          - It's practically a sonnet. <star> seals it before the nerve goes.
          - edge: 1
      - label: Look at the initials on the fine
        do:
          - J.T. <star> tries Jo, Jan, Jules and Jericho, and has a short, happy marriage with each.
          - {heal: 1, whom: star}
    ideas:
      - label: Plan to be late again
        like: [be late on purpose, get fined again, commit another offence]
        do:
          - <star> goes through the schedule of penalties, looking for something that shows character.
          - edge: 1
    then: {run: stage_played}

  voice_stranger:
    title: The Staff Newsletter
    pool: own
    for: it
    when: star.want == 'voice' and star.longing == 2
    at: galley
    text:
      - <star> subscribes to Gatepost, the staff newsletter, and has been reading it to keep from thinking about
        <trouble>. Page four has “Twenty Questions with Night Control”. The photograph is overleaf.
      - star: ‘Best part of the job? There's a freighter that comes through the long way round. Someone reads
          out the number as if it was bad news about a relative. I'd miss that.’
      - if: other
        then:
          - other: That's you.
          - star: It could be any freighter.
      - Question twenty is about plans, now that the gate is to be automated.
    things: {the newsletter: [paper], the scissors: [small, weapon]}
    options:
      - label: Turn over and look
        do:
          - It's somebody in a cardigan, blinking. <star> had imagined all sorts of faces, and they all go out
            like pilot lights. It's this one.
          - edge: 1
      - label: Cut out the answer, and never see the face
        do:
          - <star> does it from the front, carefully. On the back of the cutting there is one ear. It's a good
            ear.
          - {heal: 1, whom: star}
    ideas:
      - label: Write to the letters page
        like: [write to the newsletter, protest against the automation, send a letter in]
        do:
          - “Sir, I am a freighter, and I wish to object.”
          - edge: 1
    then: {run: stage_played}

  voice_last:
    title: Last Night at Gate Nine
    pool: own
    for: it
    when: star.want == 'voice' and star.longing == 3
    at: bridge
    text:
      - Gate Nine goes automatic at midnight. The ship has one priority telegram, prepaid, sealed in a red tube,
        which will get through from anywhere, sooner or later. It's for telling next of kin. What with <trouble>,
        there may well be a use for it.
      - <star> has it out of its clip. After tonight there will be no address.
      - if: other
        then:
          - other: My lot can read about it in the paper.
          - It is bravely said, by somebody with a message ready in one hand.
      - star: Twelve words. I've only ever needed five.
    things: {the telegram: [paper, small], the red tube: [container, small], the card: [paper]}
    options:
      - label: Say it
        roll: [mouth, heart]
        modifier: 2
        tags: [charm, nerve]
        success:
          - star: ‘Busy tonight? If not, ever? Have always minded how I went.’
          - The tube ticks. There was a message waiting in it, to be released on any signal from this ship. It
            is four years old, and it's a home address.
          - run: got_it
          - log: <star> has said something to the voice of Gate Nine.
        fail:
          - The pencil moves. The tube seals itself, and it's only then that <star> sees what is on the carbon.
            It is the ship's registration.
          - run: lost_it
          - log: <star> sent Gate Nine the ship's number.
      - label: Put it back, for the next of kin
        do:
          - It goes into its clip with a snap. <star> leans over to the dead microphone.
          - star: Mind how you go.
          - run: gave_it_up
          - log: <star> kept the telegram for the ship.
    ideas:
      - label: Send just my name
        like: [tell them my name, introduce myself, sign it]
        do:
          - One word, and eleven wasted. The tube ticks, and puts out an answer that has been on file for four
            years. “Jo. Go ahead.”
          - run: got_it
          - log: The voice of Gate Nine is called Jo.
    then: {run: stage_played}

  voice_later:
    title: Back to <star>
    pool: afterthoughts
    for: it
    when: star.want == 'voice'
    text:
      - cases:
          star.chose == 'smooth': <star> asks a fire extinguisher whether it is busy tonight, and has clearly
            still got it.
          star.chose == 'number':
            - <star>'s thoughts have gone back to Gate Nine.
            - star: I do put a lot into the B.
          star.chose == 'real': <star> has moved the card from the fuse box to a sock, for fear of electricians.
          star.chose == 'wiped': <star> says “Mind how”, quietly, and leaves a gap.
          star.chose == 'minded': <star> steps over a cable with enormous care, having been asked to.
    then: {set: "star.chose = ''"}
