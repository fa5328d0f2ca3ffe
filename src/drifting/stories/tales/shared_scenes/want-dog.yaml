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
        This quarter's has been waiting for a calm moment. What with <trouble>, this is as near as it will get.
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

  dog_home:
    title: A Suitable Home
    pool: own
    for: it
    when: star.want == 'dog' and star.longing == 1
    at: galley
    text:
      - Robin will consider a trial weekend, if <star> can show that the ship is a suitable home for Dennis. There
        is a questionnaire.
      - star: ‘Is there a garden?’ There's mould. ‘Any hazards?’
      - if: other
        then:
          - other: Are you going to put anything about <trouble>?
          - star: He'd love it. He'd roll in it.
        else: <star> thinks about <trouble>, and about how small the box is.
      - if: past('duct_beast')
        then: “Other pets?” In the duct overhead, something turns round three times and lies down.
    things: {the questionnaire: [paper], a dog bowl: [container], a blanket: [cloth]}
    options:
      - label: Answer honestly
        do:
          - It runs on to the back, and then on to a paper bag. Under “Anything else?” <star> puts, “I would be
            there all the time.”
          - edge: 1
      - label: Make up a bed, and send a picture of that
        do:
          - The blanket goes by the oven, out of the draught. It's the best place on the ship. <star> tries it,
            to be sure.
          - {heal: 1, whom: star}
    ideas:
      - label: Make a garden
        like: [paint the floor green, build a lawn, put up a lamp post]
        do:
          - A green bath mat and a table leg. Dennis never asked for more.
          - edge: 1
    then: {run: stage_played}

  dog_grey:
    title: Walkies
    pool: own
    for: it
    when: star.want == 'dog' and star.longing == 2
    at: bridge
    text:
      - This quarter, Robin has sent a film. Dennis has gone white round the muzzle. He takes the kerb in two
        stages.
      - Off the picture somebody says <star>'s name, as an experiment. Dennis lifts his head and looks at the
        door, for nine seconds. Then a small boy comes in by a different door, and he forgets all about it.
      - star: Nine seconds. That's a minute, for him.
      - if: other
        then:
          - other: Come on. Come and help with <trouble>.
        else: There is still the business with <trouble>. The film has gone back to the start.
    things: {the film: [machine, small], the lead: [small, cloth]}
    options:
      - label: Watch the nine seconds again
        do:
          - The ears go up, the left one late as always. <star> has said “Here I am” before there is time to stop
            it.
          - {heal: 1, whom: star}
      - label: Watch the part with the boy
        do:
          - The boy knows about the bad ear. He goes round to the good side to tell him things.
          - star: Well, somebody's shown him that.
          - edge: 1
    ideas:
      - label: Record a whistle to send
        like: [whistle for him, call his name, send him a message]
        do:
          - Two notes, up and down. <star> does it once, well, and wonders whether it would be fair.
          - edge: 1
    then: {run: stage_played}

  dog_papers:
    title: One Dog, Used
    pool: own
    for: it
    when: star.want == 'dog' and star.longing == 3
    at: airlock
    text:
      - Robin is moving to a flat with no pets, and has sent two forms. The pink one ships Dennis to the next
        port. The white one leaves him with the boy next door, who has been saving up. It has to go today, never
        mind about <trouble>.
      - The boy has enclosed a statement. It says, “I no he is yours.”
      - if: other
        then:
          - other: We'd all like a dog. I'm only saying. I'd carry him up the ladders.
        else: There are eleven ladders on this ship. <star> has counted, and has drawn a sort of sling.
    things: {the pink form: [paper], the white form: [paper], the lead: [small, cloth]}
    options:
      - label: Sign the pink one
        do:
          - star: He's old. He should be with somebody who remembers him when he was dreadful.
          - <star> writes to the boy, with a standing invitation, and hangs the lead on the hook by the door.
            It has been in a pocket for six years, and keeps the shape.
          - run: got_it
          - log: <star> is getting the dog back.
      - label: Sign the white one
        do:
          - <star> puts the lead in with it, and a note. “He is yours. He will tell you that he hasn't been fed.”
          - The pocket is very flat.
          - run: gave_it_up
          - log: <star> let the boy keep Dennis.
      - label: Put off deciding
        do:
          - There is small print on both. If neither is signed, the dog goes with the fittings to whoever takes
            the house. <star> will read that tomorrow, and will never find out their name.
          - run: lost_it
          - log: Dennis went with the house.
    ideas:
      - label: Share him with the boy
        like: [joint custody, sign both, take turns with the dog]
        do:
          - <star> signs both, and writes “Term time” on one and “Holidays” on the other. Dennis will be told
            by each that he hasn't been fed.
          - run: got_it
          - log: <star> has the dog back, in term time.
    then: {run: stage_played}

  dog_later:
    title: Back to <star>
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
