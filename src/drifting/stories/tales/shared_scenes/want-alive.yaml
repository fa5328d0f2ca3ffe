# The four stages of one want: a clerical death.
wants:
  alive: to be declared alive again

scenes:
  alive_form:
    title: Proof of Life
    pool: own
    for: it
    when: star.want == 'alive' and star.longing == 0
    at: galley
    text:
      - Six years ago a clerk hit the wrong key, and <star> has been dead ever since. The form for putting this
        right lives behind the bread bin.
      - star: ‘Section four. Give evidence of vitality, such as a recent strong feeling.’ I could put something
          about <trouble>.
      - if: other
        then:
          - other: Didn't anybody ring up and complain, at the time?
          - star: No. That's how it went through. You get twenty-eight days for someone to object.
      - The box is two inches wide.
    things: {the form: [paper], the bread bin: [container], a pen: [small]}
    options:
      - label: Write “frightened”
        do:
          - It looks very small in the box. <star> goes over it again, to make it darker.
          - set: star.chose = 'frightened'
      - label: Write “furious”, and continue on a separate sheet
        do:
          - The pen goes through in two places. <star> has not had such a good colour in months.
          - set: star.chose = 'furious'
    ideas:
      - label: Breathe on the form
        like: [bleed on it, add a thumbprint, attach proof of a pulse]
        do:
          - <star> breathes on the box, draws round the damp patch before it fades, and initials it.
          - edge: 1
    then: {run: stage_played}

  alive_notice:
    title: The Late <star>
    pool: own
    for: it
    when: star.want == 'alive' and star.longing == 0
    at: bridge
    text:
      - Owing to a typing error, <star> died six years ago, and no office will hear otherwise. In a gap in the
        business with <trouble>, the cutting has come out again.
      - star: ‘Suddenly. No flowers.’ That's the lot. They charge by the word, and somebody thought, three.
      - if: other
        then:
          - other: Who put it in?
          - star: The landlord. He wanted the room.
      - The paper prints corrections free, up to ten words.
    things: {the cutting: [paper, small], the ship's log: [paper]}
    options:
      - label: Draft a correction
        do:
          - star: ‘Not suddenly. Not at all. Flowers welcome.’
          - That leaves three words over. <star> is saving them.
          - set: star.chose = 'correction'
      - label: Write the obituary that it should have been
        do:
          - It runs to a page. <star> gets to “leaves behind”, and sits looking round at the ship.
          - set: star.chose = 'obituary'
    ideas:
      - label: Make some flowers
        like: [fold paper flowers, send flowers anyway, hold a wake]
        do:
          - Three roses, folded from fuel receipts, go into a mug on the console.
          - star: Oh, I shouldn't have.
          - edge: 1
    then: {run: stage_played}

  alive_later:
    pool: afterthoughts
    for: it
    when: star.want == 'alive'
    text:
      - cases:
          star.chose == 'frightened':
            - <star> has the business of being dead out again.
            - star: Still frightened. I should be keeping receipts.
          star.chose == 'furious': <star> has thought of something else to say to the Registrar, and is writing
            it up one arm.
          star.chose == 'correction':
            - <star> has the business of being dead out again.
            - star: ‘Please get in touch.’ No, that's four.
          star.chose == 'obituary': <star> has finished the line in the obituary that starts “leaves behind”.
            It now lists everybody aboard, and the kettle.
    then: {set: "star.chose = ''"}
