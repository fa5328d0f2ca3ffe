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

  story_later:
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
