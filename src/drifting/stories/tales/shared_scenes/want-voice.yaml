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

  voice_later:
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
