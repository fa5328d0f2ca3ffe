# The four stages of one want: a dog called Dennis, who lives with somebody else now.
wants:
  dog: to get the dog back

scenes:
  dog_ball:
    title: The Ball
    pool: own
    for: it
    when: star.want == 'dog' and star.longing == 0
    at: engine
    text:
      - Something has been shaken out from under the engine by all this with <trouble>. It is a bald tennis ball.
      - star: That's Dennis's. Robin got the flat and the dog, and I got the freedom to travel. It was only meant
          to be until I was settled.
      - if: other
        then:
          - other: How long ago was that?
          - star: In his years, or mine?
      - It still has the tooth marks.
    things: {the ball: [small], the engine: [machine, heavy]}
    options:
      - label: Parcel it up to send to him
        do:
          - <star> wraps it in a worn vest, so that he'll know who it's from.
          - set: star.chose = 'posted'
      - label: Throw it down the corridor
        do:
          - It bounces four times and rolls round the corner. <star> waits, for about as long as it used to take.
          - set: star.chose = 'thrown'
    ideas:
      - label: Keep it in a pocket
        like: [keep the ball, hold on to it, put it in my pocket]
        do:
          - It makes an ugly bulge, just where a head used to lean.
          - edge: 1
    then: {run: stage_played}

  dog_photo:
    title: A Recent Photograph
    pool: own
    for: it
    when: star.want == 'dog' and star.longing == 0
    at: galley
    text:
      - Under the terms of the separation, Robin has the dog, and <star> has a photograph of the dog every quarter.
        This quarter's has been waiting for a calm moment. With <trouble>, this is as near as it will get.
      - star: He's in a coat. Dennis. He once ate a fire alarm, and they've put him in a little coat.
      - if: other
        then:
          - other: He looks happy.
          - star: He's putting a brave face on it.
      - At the edge of the picture is a stranger's hand, scratching exactly the right place.
    things: {the photograph: [paper, small], the scissors: [small, weapon], the fridge: [machine, container]}
    options:
      - label: Cut the hand off
        do:
          - Dennis goes up on the fridge, leaning blissfully on nothing.
          - set: star.chose = 'cut'
      - label: Write and tell the hand about his bad ear
        do:
          - It comes to three pages, with a diagram. <star> signs it “His owner”, and then adds “previous”, very
            small.
          - set: star.chose = 'ear'
    ideas:
      - label: Talk to the photograph
        like: [say good boy, tell the dog I miss him, kiss the picture]
        do:
          - star: Who's a disgrace? Who's a disgrace in a coat?
          - It is a voice that <star> hasn't used for a long time, and it still works.
          - edge: 1
    then: {run: stage_played}

  dog_later:
    pool: afterthoughts
    for: it
    when: star.want == 'dog'
    text:
      - cases:
          star.chose == 'posted':
            - <star> is thinking about Dennis again.
            - star: They remember smells for ten years. I looked it up. I looked it up in several places.
          star.chose == 'thrown':
            - The tennis ball comes rolling slowly along the deck, and stops against <star>'s foot. It will be
              the slope.
            - star: Good boy.
          star.chose == 'cut': <star> has found the snipped-off hand stuck to one elbow, and can't get rid of
            it.
          star.chose == 'ear':
            - <star> is thinking about Dennis again.
            - star: And thunder. I didn't put thunder. He has to be under something.
    then: {set: "star.chose = ''"}
