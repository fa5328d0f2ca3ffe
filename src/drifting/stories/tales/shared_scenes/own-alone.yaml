# Scenes of a Crew Member's own that fit any want, and any size of crew.
scenes:
  own_will:
    title: Last Will and Testament
    pool: own_any_want
    for: it
    at: galley
    text:
      - In view of the position with <trouble>, <star> is making a will on the back of a cereal box.
      - star: ‘I leave everything to...’ Hang on, I'd better see what it is.
      - It is two mugs, a good pen and a key to something.
      - if: other
        then:
          - other: I've always admired that pen.
          - star: You could wait till I've sat down.
    things: {the cereal box: [paper, container], the good pen: [small], the key: [small]}
    options:
      - label: Leave it all to the ship
        do:
          - star: ‘To be kept in the drawer, and wondered about.’
          - It's the nearest that <star> has come to founding something.
          - {heal: 1, whom: star}
      - label: Refuse to die until there's more to leave
        do:
          - <star> tears off the will, and is left holding a coupon for a free spoon.
          - star: There. It's started already.
          - edge: 1
    ideas:
      - label: Try the key in everything
        like: [find what the key opens, use the key, unlock something]
        do:
          - It opens the panel under the sink. Inside is the will of the last person who had the key. They left
            a key.
          - edge: 1

  own_appraisal:
    title: Annual Appraisal
    pool: own_any_want
    for: it
    at: bridge
    text:
      - The ship's insurers require every hand to be appraised once a year, and the reminder has gone off in the
        middle of the trouble with <trouble>. It won't stop beeping until it's done.
      - if: other
        then:
          - other: I'll be the manager. Strengths, ‘<star.specialty>’. Weaknesses, ‘<star.flaw>’. Where do you
              see yourself in five years?
          - star: I'd settle for seeing myself on Friday.
        else: <star> takes both chairs in turn. Strengths, “<star.specialty>”. Weaknesses, “<star.flaw>”. The
          manager seems disappointed.
      - 'One box is left: “Does the employee wish to raise anything?”'
    things: {the appraisal form: [paper], the beeper: [machine, small]}
    options:
      - label: Ask for a rise
        roll: [mouth, heart]
        tags: [bargaining, charm]
        success:
          - After a tense exchange, <star> is awarded a second pillow.
          - {heal: 2, whom: star}
        fail: <star> comes out of the negotiation having agreed to do Sundays.
      - label: Ask whether anyone has noticed how hard it's been
        do:
          - if: other
            then:
              - other: Yes.
              - It isn't one of the answers on the form. <other> writes it in.
            else: The manager says that it has been noticed. It is odd how much it helps.
          - edge: 1
    ideas:
      - label: Take the battery out of the beeper
        like: [stop the beeping, smash the beeper, turn it off]
        do:
          - In the silence, <star> ticks “Shows initiative”.
          - edge: 1

  own_capsule:
    title: To Be Opened in Ten Years
    pool: own_any_want
    for: it
    when: not star.resolve
    at: airlock
    text:
      - A locker has burst, in the upset with <trouble>, and let out a letter. It is from <star>, aged fifteen,
        to <star>.
      - star: ‘By now you will have your own moon.’ Oh, no. ‘I hope you have not gone boring. What do you want
          most? I bet it is something massive.’
      - What <star> wants most is <star.wants>.
      - if: other
        then:
          - other: I'd have hated you.
          - star: There was a waiting list.
    things: {the letter: [paper], the locker: [container]}
    options:
      - label: Write back, and stand up for it
        do:
          - star: ‘It is massive. You have to be standing closer.’
          - edge: 1
      - label: Write back, and lie about the moon
        do:
          - star: ‘It is only a small one, and the drains are a worry.’
          - There's no sense in upsetting the child. It has a bad year coming.
          - {heal: 1, whom: star}
    ideas:
      - label: Write one to ten years from now
        like: [write to my future self, write another letter, leave a new note]
        do:
          - It says, “Well?” <star> shuts it in the locker, and leans on the door until it clicks.
          - edge: 1

  own_hands:
    title: The Shakes
    pool: own_any_want
    for: it
    at: engine
    text:
      - <star> has come down to fetch something, and can't pick it up. Both hands have begun to shake. They were
        fine all through the worst of it with <trouble>.
      - star: Stop it. Nothing's even happening.
      - They go on, like somebody else's dog.
      - if: other
        then: <other> has come to the door, and has seen, and is reading a dial with great attention.
    things: {the engine casing: [machine, heavy], a rag: [cloth], a box of washers: [container, small]}
    options:
      - label: Put them flat on the engine casing
        do:
          - It weighs eleven tons, and has never been frightened of anything. After a while some of that comes
            up the arms.
          - {heal: 1, whom: star}
      - label: Sort washers until they stop
        do:
          - Quarter inch, quarter inch, half inch. They chatter against the tin, and then they only tick.
          - if: other
            then:
              - other: I do spoons.
          - edge: 1
    ideas:
      - label: Say that it's frightening
        like: [admit I'm scared, ask for help, have a cry]
        do:
          - star: I don't like this.
          - if: other
            then:
              - other: No. It's horrible.
          - That seems to be all that the hands were trying to say.
          - edge: 1

  own_lucky:
    title: The Lucky Sock
    pool: own_any_want
    for: it
    at: airlock
    text:
      - <star> has traced the whole business with <trouble> to its source. The lucky sock is on the wrong foot.
      - star: I dressed in the dark. I'm so sorry, everybody.
      - if: other
        then:
          - other: You've had that sock for the whole time I've known you, and look at us.
          - star: Alive.
      - To change it now would mean a moment with no sock on at all.
    things: {the lucky sock: [cloth, small], a boot: [container], the bench: [furniture]}
    options:
      - label: Risk the change
        roll: [legs, fingers]
        tags: [nerve, climbing]
        success:
          - It's done in one movement, on one leg, like a heron. Somewhere in the ship, a rattle stops.
          - edge: 2
        fail:
          - In the unprotected second, a helmet comes off its peg and gets <star> behind the ear.
          - star: You see? You see?
          - {hurt: 1, whom: star}
      - label: Give up believing in it
        do:
          - <star> takes it off, and looks at it. It's a grey sock, knitted by somebody who is dead now. So it
            goes back on, for a different reason.
          - {heal: 1, whom: star}
    ideas:
      - label: Cross both legs
        like: [cross my legs, swap boots instead, walk backwards]
        do:
          - This brings the sock round to the correct side. It will make running difficult.
          - edge: 1

  own_teach:
    title: A Short Course
    pool: own_any_want
    for: it
    at: galley
    text:
      - 'It has struck <star> that if things go badly with <trouble>, nobody will be left who knows about this:
        “<star.specialty>”.'
      - star: I'm going to pass it on. It took me twenty years, so concentrate.
      - if: other
        then:
          - other: How long have we got?
          - star: Till the kettle boils.
        else: There being no pupil, it will have to go on the back of the tea caddy.
    things: {the kettle: [machine, drink], the tea caddy: [container, small], a pencil: [small]}
    options:
      - label: Start with the theory
        roll: [brain, mouth]
        tags: [authority, paperwork]
        success:
          - It comes down to three rules, and the third is new even to <star>, who can't wait to try it.
          - edge: 2
        fail:
          - Once it has been explained, it's plainly impossible. <star> can no longer think how it was ever done.
          - edge: -1
      - label: Just tell the story of who taught you
        do:
          - It was a woman with one eyebrow, in a shed, who had no reason to take the trouble. The kettle boils,
            and clicks off, and nobody gets up.
          - heal: 1
    ideas:
      - label: Demonstrate with spoons
        like: [show them how, give a demonstration, use props]
        do:
          - The spoons take to it at once.
          - edge: 1

  own_height:
    title: The Door Frame
    pool: own_any_want
    for: it
    at: galley
    text:
      - Looking for somewhere to lean, and not think about <trouble>, <star> has found pencil marks under the
        paint of the galley door frame. They go up in inches, with dates. Somebody once brought up a child on
        this ship.
      - star: ‘Wren, four. Wren, five. Wren, five and a half, cheating.’
      - They stop at the height of the light switch.
      - if: other
        then:
          - other: They'll have sold the ship, that's all.
          - star: Yes. That'll be it.
    things: {the door frame: [door], a pencil: [small], the light switch: [machine]}
    options:
      - label: Scrape off more paint, higher up
        do:
          - 'Nothing, nothing, nothing. Then, right at the top, in a different pen: “Wren, 31, came to see the
            old tub. Smaller than I remember.”'
          - <star> has to go and find a handkerchief.
          - {heal: 1, whom: star}
      - label: Add your own mark
        do:
          - <star> stands up straight, lays a fish slice flat on top, and writes the name, the date, and “so far”.
          - edge: 1
    ideas:
      - label: Measure the whole crew
        like: [mark everybody's height, measure everyone, measure the kettle]
        do:
          - Everything aboard that will stand against a door gets a line, including the mop.
          - heal: 1

  own_advert:
    title: Situations Vacant
    pool: own_any_want
    for: it
    at: bridge
    text:
      - <star> has been offered a job. The letter came weeks ago, and it's only the carry-on with <trouble> that
        has made it look so nice. It is at a weighbridge. There's a stool, a heater and a pension.
      - star: You write down what things weigh. Then at five you stop.
      - if: other
        then:
          - other: You'd go mad.
          - star: Yes, but gradually.
    things: {the letter: [paper], the pilot's seat: [furniture]}
    options:
      - label: Turn it down
        do:
          - star: ‘Dear Sirs, I regret that I am needed.’
          - <star> looks at the last word for some time, and decides not to check.
          - edge: 1
      - label: Keep it, just to look at
        do:
          - It goes behind the sun visor. It's easier to stay, somehow, with the stool there.
          - {heal: 1, whom: star}
    ideas:
      - label: Recommend an enemy for it
        like: [give the job to someone else, forward the letter, suggest somebody]
        do:
          - <star> puts forward a games teacher, from long ago, in the warmest terms.
          - edge: 1

  own_dream:
    title: Forty Winks
    pool: own_any_want
    for: it
    when: not star.resolve
    at: galley
    text:
      - <star> sits down for one second, and dreams the whole thing. It has all come right. Everybody is there,
        and a mayor is announcing that <star>, who only ever wanted <star.wants>, need want no more.
      - Then the mayor starts asking about <trouble>.
      - if: other
        then:
          - other: You've got a fork printed on your face.
      - star: I was just going to be given the certificate.
    things: {the table: [furniture], the fork: [small], the coffee: [drink]}
    options:
      - label: Try to get back in
        roll: [heart, skin]
        tags: nerve
        success:
          - The hall is empty and they're stacking the chairs, but somebody has saved <star> a plate.
          - {heal: 2, whom: star}
        fail: <star> gets back in by the wrong door, and is a horse.
      - label: Get up, and do it the long way
        do:
          - star: It was too easy, anyway. There was nobody there that I'd had to pester.
          - edge: 1
    ideas:
      - label: Write the dream down
        like: [note it down, remember the dream, tell someone the dream]
        do:
          - By the time that there's a pencil, all that is left is “mayor had my knees”.
          - edge: 1

  own_tin:
    title: The Tin With No Label
    pool: own_any_want
    for: it
    at: galley
    text:
      - It came with the ship. It has always been understood that the tin with no label is for the very end, and
        <star> has got it down, and is holding the opener.
      - star: I'm not saying that it's all up, even with <trouble>. I'm saying I'd hate to go without knowing.
      - if: other
        then:
          - other: If you open that, you're saying it.
      - It sloshes, with a slight delay.
    things: {the tin: [food, container], the tin opener: [small]}
    options:
      - label: Open it
        do:
          - It is a smaller tin, in syrup, with no label.
          - star: So it's not the end.
          - The syrup is quite good.
          - heal: 1
      - label: Put it back on the shelf
        do:
          - <star> turns it so that where the label isn't faces the front.
          - star: Not today.
          - edge: 1
    ideas:
      - label: Make it a label
        like: [label the tin, write on it, guess what is inside]
        do:
          - It now says PEACHES. Morale improves at once.
          - edge: 1

  own_name:
    title: Somebody Else's Overalls
    pool: own_any_want
    for: it
    at: engine
    text:
      - <star>'s overalls were second-hand, and say KEITH. Feeling in the lining for something to help with <trouble>,
        <star> has found a pocket that wasn't known about. There's a list in it.
      - star: ‘Gasket. Ring Mum. Be braver. Onions.’ He's crossed off gasket and onions.
      - if: other
        then:
          - other: What became of Keith?
          - star: They didn't say. There's a patch on the back, about so big.
    things: {the list: [paper, small], the overalls: [cloth], a pencil: [small]}
    options:
      - label: Take on “Be braver”
        do:
          - star: Leave it with me, Keith.
          - The overalls seem to fit a bit better across the shoulders.
          - edge: 1
      - label: Take on “Ring Mum”
        do:
          - There's a number. <star> copies it on to a hand, for the next port, and starts working out how to
            begin. “You don't know me, but he was going to.”
          - {heal: 1, whom: star}
    ideas:
      - label: Add something to the list
        like: [write my own list, add an item, put it back for the next person]
        do:
          - <star> adds “Check pockets”, crosses it off, and puts the list back for whoever is next.
          - edge: 1

  own_star:
    title: A Complaint
    pool: own_any_want
    for: it
    when: not star.resolve
    at: bridge
    text:
      - <star> has opened the ship's log at a clean page, and is making a complaint to the universe.
      - star: I have asked for one thing. I want <star.wants>. That's not greedy. And what do I get? I get to
          hear all about <trouble>.
      - if: other
        then:
          - other: Who are you going to send it to?
          - star: It's everywhere. It can read over my shoulder.
    things: {the ship's log: [paper], a pen: [small]}
    options:
      - label: Demand a sign
        do:
          - Nothing happens for a bit. Then a ceiling tile comes down, and behind it is a toffee.
          - star: That's an insult.
          - It's eaten, though.
          - {heal: 1, whom: star}
      - label: Give it thirty days, and then take steps
        do:
          - <star> has no idea what the steps are, but is looking forward to them.
          - edge: 1
    ideas:
      - label: Thank it for something first
        like: [be polite, count my blessings, pray]
        do:
          - It takes a moment to think of anything. Then it takes two pages, and <star> is too cross about that
            to go on.
          - edge: 1

  own_flaw:
    title: Thirty Days to a New You
    pool: own_any_want
    for: it
    at: airlock
    text:
      - <star> has been following a course of self-improvement on tape, and sees no reason to miss a day because
        of some fuss with <trouble>.
      - “Stand before a mirror,” says the tape, “and name your little difficulty.”
      - star: ‘<star.flaw>.’
      - “Now thank it for all that it has done for you, and say goodbye.”
      - if: other
        then:
          - other: I'd miss it, a bit. It's how I know it's you, from a distance.
    things: {the tape player: [machine, small], the helmet visor: [fragile]}
    options:
      - label: Say goodbye to it
        roll: [heart, mouth]
        tags: [nerve, insight]
        success:
          - <star> feels it go, like a tooth. It will be back by teatime, but the gap is wonderful.
          - edge: 2
        fail:
          - It takes this badly, and clings.
          - edge: -1
      - label: Thank it, and let it stay
        do:
          - star: It did keep me out of the Navy.
          - The tape waits, with some pan pipes. <star> turns it off.
          - {heal: 1, whom: star}
    ideas:
      - label: Skip to day thirty
        like: [fast forward, play the last tape, turn the tape over]
        do:
          - “You were fine all along,” says the tape. “No refunds.”
          - edge: 1

  own_birthday:
    title: Many Happy Returns
    pool: own_any_want
    for: it
    at: galley
    text:
      - <star> has just seen the date on a yoghurt, and worked back.
      - star: It's my birthday.
      - if: other
        then:
          - other: We knew that. We've got something planned. It's only been held up by all this with <trouble>.
          - <other> has put both hands out of sight, and is feeling along the shelf.
        else: What with <trouble>, it had gone clean out of mind. There is one cracker, and a distress candle.
    things: {the yoghurt: [food], a cracker: [food, small], the distress candle: [light, flammable]}
    options:
      - label: Have it now, quickly
        do:
          - The candle is the kind that can be seen for forty miles. <star> wishes, blows, and blows again, and
            in the end it has to go in the sink.
          - if: other
            then:
              - other: And this is from all of us. It's a sieve.
          - heal: 1
      - label: Put it off until this is over
        do:
          - star: I'm not being this age in these conditions.
          - It's something to stay alive for, and there may be cake.
          - edge: 1
    ideas:
      - label: Sing
        like: [sing happy birthday, make a wish, throw a party]
        do:
          - It is taken at a gallop, in a whisper, and still drags in the third line.
          - heal: 1
