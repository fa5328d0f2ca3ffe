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

  alive_perks:
    title: The Bright Side
    pool: own
    for: it
    when: star.want == 'alive' and star.longing == 1
    at: galley
    text:
      - The Registrar has replied, to <star>'s executors. The form cannot be accepted, having been signed by a
        dead person. He encloses a leaflet, So You Have Passed On, which points out that the deceased pay no tax
        and can't be blamed for anything.
      - star: So whatever happens with <trouble>, it won't have been me.
      - if: other
        then:
          - other: It's your turn to wash up, though.
          - star: Have some respect.
    things: {the leaflet: [paper], the washing-up: [container], a tea towel: [cloth]}
    options:
      - label: Enjoy being dead for a minute
        do:
          - <star> lies on the table with folded hands. It is restful. Then it is a bit too much like the last
            six years, and <star> gets up.
          - {heal: 1, whom: star}
      - label: Insist on being blamed for something
        do:
          - <star> takes a plate, breaks it, and enters it in the breakages book with the date and a full signature.
          - star: Explain that.
          - edge: 1
    ideas:
      - label: Haunt the Registrar
        like: [write as a ghost, threaten to haunt him, send a spooky letter]
        do:
          - The letter begins “Wooooo”, and goes on to cite the 2291 Act.
          - edge: 1
    then: {run: stage_played}

  alive_grave:
    title: Plot 9,114
    pool: own
    for: it
    when: star.want == 'alive' and star.longing == 2
    at: bridge
    text:
      - 'The Registrar has sent proof: a photograph of <star>''s grave. It is a municipal one, the size of a letterbox.
        <star> had been saving it for a laugh, and what with <trouble> a laugh was wanted.'
      - There is a jam jar in front of it, with fresh flowers in.
      - star: Who's that? I don't know anybody.
      - if: other
        then:
          - other: There's a card. Give me the glass. ‘From Mrs Oduya at 9,115. I do yours while I'm doing his.’
        else: Under the glass, the card says, “From Mrs Oduya at 9,115. I do yours while I'm doing his.”
    things: {the photograph: [paper, small], the magnifying glass: [small, fragile]}
    options:
      - label: Write and tell her that there's nobody in it
        do:
          - It is a hard letter to pitch. <star> settles on “I have some news which I hope won't be a disappointment.”
          - edge: 1
      - label: Send money for flowers, from a friend of the deceased
        do:
          - star: ‘They were fond of freesias.’ I don't even know if I am.
          - It is something to find out. <star> stands the photograph on the console.
          - {heal: 1, whom: star}
    ideas:
      - label: Ask her about her husband
        like: [ask about the next grave, write to Mrs Oduya about him, ask who is next door]
        do:
          - star: ‘As we are neighbours, I should like to know what he was like.’
          - edge: 1
    then: {run: stage_played}

  alive_witness:
    title: A Person Who Would Notice
    pool: own
    for: it
    when: star.want == 'alive' and star.longing == 3
    at: galley
    text:
      - 'It has come at last: Form 1, Resurrection. It expires today, and needs only the signature of “a person
        who would notice”. <star> has read the back. All debts revive with the applicant, and six years'' tax
        falls on the witness.'
      - if: other
        then:
          - other: Give it here. We could all be dead by tonight, what with <trouble>. You might as well be eligible.
        else: Mrs Oduya, who does the flowers at the next grave, has signed it already. She is on a pension. She
          has put “Don't argue”, and the business with <trouble> leaves no time to.
    things: {the form: [paper, flammable], a pen: [small], the cooker: [machine]}
    options:
      - label: Let it be signed, and stamp it
        do:
          - The stamp goes from black to green. Nothing else happens. <star> takes a breath, the first official
            one, and it goes down a surprisingly long way.
          - if: other
            then:
              - other: How do you feel?
          - star: Hungry. Is that normal?
          - run: got_it
          - log: <star> is alive.
      - label: Refuse to land anyone with the bill
        do:
          - <star> holds on to the form a moment longer, looking at the place for the name, and lights the cooker
            with it.
          - star: Somebody would notice. That's all I was really asking.
          - run: gave_it_up
          - log: <star> is staying dead, as it's cheaper for everyone.
      - label: Forge a witness
        roll: [fingers, mouth]
        tags: [lying, paperwork]
        success:
          - The stamp turns green. <star> is alive, on the word of an Admiral Biscuit, who now owes a great deal
            of tax.
          - run: got_it
          - log: <star> is alive, by fraud.
        fail:
          - The stamp turns red. A second death has been recorded, to be served after the first, and there is
            no appeal.
          - run: lost_it
          - log: <star> is now dead twice.
    ideas:
      - label: Sign as my own witness
        like: [witness it myself, sign it myself, I would notice]
        do:
          - star: I'd notice.
          - The stamp takes a long time over it, and goes green.
          - run: got_it
          - log: <star> is alive, and noticed.
    then: {run: stage_played}

  alive_later:
    title: Back to <star>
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
