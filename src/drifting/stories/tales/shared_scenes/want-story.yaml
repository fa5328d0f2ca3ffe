# The four stages of one want: a bedtime story, left on a cliff.
wants:
  story: to finish the bedtime story that a niece is still waiting for

scenes:
  story_cliff:
    title: Captain Badger
    pool: own
    for: it
    when: star.want == 'story' and star.longing == 0
    at: bridge
    text:
      - <star> left home in the middle of a bedtime story, meaning to be back on Thursday. Captain Badger was
        hanging from a cliff. That was some years ago, and Tilly, who is a niece and keeps track, has been sent
        forty recordings in which he goes on hanging.
      - star: If he gets up, it's finished. Then what would I be ringing for?
      - if: other
        then:
          - other: His arms must be killing him.
      - The recorder's light is on.
    things: {the recorder: [machine, small], Tilly's drawing: [paper]}
    options:
      - label: Tell her about <trouble>, but with badgers
        do:
          - It is much better with badgers. <star> hears Captain Badger say what he would do about it, and it
            is not a bad idea.
          - set: star.chose = 'badgers'
      - label: Let him get one paw over the top
        do:
          - star: And then, Tilly, he felt grass.
          - <star> switches off quickly, before he can get a knee up.
          - set: star.chose = 'paw'
    ideas:
      - label: Just say goodnight
        like: [tell her I miss her, say I love you, sing a lullaby]
        do:
          - It is the shortest one yet, and takes three tries.
          - edge: 1
    then: {run: stage_played}

  story_voice:
    title: The Voice
    pool: own
    for: it
    when: star.want == 'story' and star.longing == 0
    at: airlock
    text:
      - The airlock has the best echo, so this is where <star> records the bedtime story. It is for Tilly, a niece,
        who was promised the end of it on a Thursday several years ago. Captain Badger is still on the cliff.
      - star: ‘Never fear,’ said Captain Badger. No. ‘Never fear.’ No, he's gone all wobbly.
      - if: other
        then:
          - other: That's you. You've been like it since this started with <trouble>.
        else: The wobble came on with <trouble>, and won't shift.
    things: {the recorder: [machine, small], a helmet: [container]}
    options:
      - label: Let Captain Badger be frightened
        do:
          - star: ‘As a matter of fact,’ said Captain Badger, ‘I do fear, a bit. But I've got a good grip.’
          - set: star.chose = 'afraid'
      - label: Do the voice until it comes right
        roll: [mouth, heart]
        tags: [lying, nerve]
        success:
          - On the ninth go he is back, gruff as a doormat and afraid of nothing. <star> feels better for having
            him aboard.
          - set: star.chose = 'gruff'
        fail:
          - By the ninth go he sounds like a duck. <star> explains to Tilly that there is now also a duck.
          - set: star.chose = 'duck'
    ideas:
      - label: Record it inside a helmet
        like: [put a helmet on, talk into a bucket, disguise my voice]
        do:
          - In a helmet, the wobble sounds like a high wind. It is the best cliff that they have had.
          - edge: 1
    then: {run: stage_played}

  story_notes:
    title: Some Questions
    pool: own
    for: it
    when: star.want == 'story' and star.longing == 1
    at: bridge
    text:
      - Tilly has sent a list. She is eleven now, and has a ruler.
      - star: ‘One. What has Captain Badger been eating? Two. Why does nobody come and look for him? Three. Mum
          says you are not really coming on Thursday and it is just a thing people say.’
      - if: other
        then:
          - other: I'd sooner deal with <trouble>.
        else: It makes the trouble with <trouble> look quite approachable.
    things: {the list: [paper], the recorder: [machine, small]}
    options:
      - label: Answer one and two
        do:
          - star: Gulls' eggs. And they are looking, Tilly, but he told them all he was fine.
          - <star> had not known that until it came out.
          - {heal: 1, whom: star}
      - label: Answer three
        do:
          - star: I meant it when I said it. I've meant it every week. Your mum's right, though.
          - The recorder's wheels go round a few more times, in case there's a better bit.
          - edge: 1
    ideas:
      - label: Ask her what she thinks happens
        like: [ask Tilly, let her tell the story, send questions back]
        do:
          - <star> sends a list in return. “One. What would you do? Two. How tall are you?”
          - edge: 1
    then: {run: stage_played}

  story_old:
    title: A Bit Old For It
    pool: own
    for: it
    when: star.want == 'story' and star.longing == 2
    at: airlock
    text:
      - The note from Tilly is very nicely put. She says thank you for all the badger tapes, and that <star> needn't
        go to the trouble any more, as she has a lot of homework. She has signed it Matilda.
      - star: That's a good letter. That's very well expressed.
      - if: other
        then:
          - other: Do you want a minute? I can go and see about <trouble>.
        else: There is plenty to be getting on with, what with <trouble>. <star> goes on standing there.
      - The next tape is already in the machine.
    things: {the note: [paper], the recorder: [machine, small], the box of tapes: [container]}
    options:
      - label: Record it anyway, and don't send it
        do:
          - star: It was getting dark on the cliff, and Captain Badger noticed that the lights had gone out in
              the house.
          - <star> labels it, and starts a new box.
          - {heal: 1, whom: star}
      - label: Record one for Matilda, with no badger in it
        do:
          - star: Hello. It's me. This is my ordinary voice. What's the homework?
          - edge: 1
    ideas:
      - label: Look at the back of the note
        like: [turn it over, hold it to the light, read it again]
        do:
          - Something has been rubbed out. Held sideways to the lamp, it says, “does he fall”.
          - edge: 1
    then: {run: stage_played}

  story_end:
    title: Thursday
    pool: own
    for: it
    when: star.want == 'story' and star.longing == 3
    at: bridge
    text:
      - A tape from Matilda, made at three in the morning. She is in hospital, nothing much, an appendix, and
        she isn't scared. She just wondered, if <star> happened to remember, how it came out.
      - There's one blank tape left aboard. It's the one in the ship's black box, which is taking down the facts
        about <trouble>, and without which the insurers will pay nobody anything.
      - if: other
        then:
          - other: It's Thursday, as it happens.
        else: It is, as it happens, Thursday.
    things: {the black box: [machine, container], Matilda's tape: [small], the recorder: [machine]}
    options:
      - label: Take the tape, and get him off that cliff
        roll: [mouth, heart]
        modifier: 2
        tags: [charm, lying]
        success:
          - star: And he let go. And it was four inches, Tilly. It had been four inches the whole time, only he'd
              never looked down. So he walked home, and they'd kept his tea.
          - <star> leaves some quiet at the end, for going to sleep in.
          - run: got_it
          - log: Captain Badger is home.
        fail:
          - <star> presses the button, and after all these years there is no ending there. There never was. The
            tape runs out on somebody breathing, and saying “Hang on”.
          - run: lost_it
          - log: Captain Badger is still on the cliff.
      - label: Leave the tape where it is, for the ship's sake
        do:
          - <star> writes a card instead. “Get well soon. You finish it. You always knew him best.”
          - It is the responsible thing, and feels like it.
          - run: gave_it_up
          - log: <star> has left Captain Badger to Matilda.
    ideas:
      - label: Have Tilly rescue him
        like: [put her in the story, she pulls him up, someone comes to help him]
        do:
          - star: And a hand came over the edge. It had got a lot bigger, but he knew it at once.
          - The insurers will be puzzled, but they'll want to know what happened next.
          - run: got_it
          - log: Captain Badger was rescued, by Matilda.
    then: {run: stage_played}

  story_later:
    title: Back to <star>
    pool: afterthoughts
    for: it
    when: star.want == 'story'
    text:
      - cases:
          star.chose == 'badgers':
            - <star> is back on the cliff with Captain Badger.
            - star: What would Captain Badger do? Apart from dangle.
          star.chose == 'paw':
            - <star> is back on the cliff with Captain Badger.
            - star: It's only a paw. He could still slip.
          star.chose == 'afraid': <star> is muttering something. It turns out to be “good grip, good grip”.
          star.chose == 'gruff': <star> says “Stand aside, I am a badger” to a jammed locker, and it opens.
          star.chose == 'duck':
            - <star> is back on the cliff with Captain Badger.
            - star: The duck's going to need a reason to be on the cliff.
    then: {set: "star.chose = ''"}
