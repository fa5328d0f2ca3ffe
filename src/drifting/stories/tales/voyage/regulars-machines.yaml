# Two who speak for the ship: Juno, who will talk to nobody else, and MAVIS, who has never said “I”.
scenes:
  regulars_juno_dock:
    title: Who Did This to You?
    pool: regulars_meeting
    when: not juno.arc and not juno.aboard and regulars_anyone and not juno.met
    at: engine
    cast: [juno]
    text:
      - A mechanic at <gate> has walked past you, and up your ramp, and is standing with her cheek against the boiler. Her overalls say JUNO.
      - juno: I heard you from the other side of the dock, my darling. Who's been kicking you? Are they in the room? You needn't say, just knock.
    then: {next: regulars_juno_apology}

  regulars_juno_bilge:
    title: A Pair of Boots
    pool: regulars_reunion
    when: not juno.arc and familiar(juno)
    at: engine
    cast: [juno]
    text:
      - There is a pair of boots sticking out from under the boiler, and it dawns on <who> that they have been there since the last port. <juno> slides out.
      - cases:
          past('tuba_scrubber'): {juno: "I couldn't leave you, could I, my love? Not with a tuba in you. And now I find they've been kicking you as well."}
          past('bent_keel'): {juno: "I couldn't sleep for thinking of your poor back, could I? And now I find they've been kicking you as well."}
          else: {juno: "I only came to see how you'd been since last time, didn't I, my love? And what do I find? They've been kicking you."}
    then: {next: regulars_juno_apology}

  regulars_juno_apology:
    cast: [juno]
    text:
      - The boiler knocks. There is a dent in it, low down, where <who> starts it in the mornings.
      - juno: Ship, tell them I'm stopping aboard until that's healed, and I don't want paying. Tell them there's a word they might like to say to you.
    things: {the boiler: [machine, heavy], the dent: [small], her spanner: [small]}
    options:
      - label: Apologise to the boiler
        like: [say sorry, promise not to kick it]
        sense: 2
        do:
          - <who> begins stiffly, and then, somehow, gets on to the time with the mallet, and has to stop for a moment. A pipe that has dripped since Earth leaves off.
          - set: juno.arc_first = 'sorry'; juno.trust += 2
          - remember: You said sorry to the boiler, and meant it.
            by: juno
      - label: Explain that it doesn't start otherwise
        like: [make excuses, refuse to apologise]
        do:
          - She lays one finger on it, and it starts.
          - juno: They only had to ask, didn't they?
          - set: juno.arc_first = 'kicked'
          - edge: 1
          - remember: You have not apologised to the boiler.
            by: juno
    then:
      - set: juno.arc = 1; juno.arc_at = episode
      - leave: regulars_juno
      - log: <juno> has moved in with the boiler.

  regulars_juno_crane:
    title: Ship, Ask Her
    pool: regulars_lull
    when: juno.arc == 1 and juno in regulars_due and past('regulars_juno')
    at: engine
    cast: [juno]
    text:
      - In all this time <juno> has not said one word to any of you. It all goes through the ship. <who>, bringing her a mug, comes in on the end of a bedtime story.
      - juno: And I went to the foreman, didn't I, and I said, that crane's tired. And I went to the manager. I said it to nineteen people, right in their faces, in plain English. And then it was Friday, and my dad was underneath.
      - juno: So I thought, well, that doesn't work. Didn't I, my love?
      - She has heard the mug. She doesn't turn round.
    things: {the mug: [drink], the boiler: [machine, heavy], an upturned bucket: [furniture]}
    options:
      - label: Say, “Ship, ask her if anything here is tired”
        like: [ask what needs mending, listen to her]
        sense: 3
        do:
          - There is a long pause.
          - juno: Tell them your safety valve is, sweetheart. Tell them I've been saying so for weeks.
          - <who> writes it down, where she can see it being written, and chalks a ring round the valve.
          - set: juno.arc_second = 'listened'; juno.trust += 2
          - remember: You asked what was tired, and wrote it down.
            by: juno
      - label: Leave the mug, and go away quietly
        like: [give her the tea, leave her alone]
        do:
          - Later the mug comes back. The handle, which has been loose for years, has been mended; so has everything else that you own with a handle.
          - set: juno.arc_second = 'mug'; juno.trust += 1; kettle.broken = 0
          - biscuit: 1
          - remember: You heard about the crane, and left her a mug of tea.
            by: juno
    then: {set: juno.arc = 2; juno.arc_at = episode}

  regulars_juno_valve:
    title: In Plain English
    pool: regulars_lull
    when: juno.arc == 2 and juno in regulars_due and past('regulars_juno')
    at: engine
    cast: [juno]
    text:
      - Somebody takes hold of <who>'s arm, and turns <who> round. It is <juno>. She has grey eyes; you had never seen them from the front.
      - juno: You. I'm talking to you. That boiler is going to burst in about two minutes. I can go in behind and hold her, and she'll live. Or somebody can stand here and do exactly what I say, however daft. Please. I'm saying it to your face.
      - Every gauge reads normal. It has never sounded better, and you have <trouble> to get back to.
    things: {the safety valve: [machine, dangerous], the gauges: [machine], the fire axe: [weapon]}
    options:
      - label: Do exactly what she says
        like: [believe her, follow her instructions]
        sense: 4
        do:
          - if: juno.arc_second == 'listened'
            then: She says the valve, and your hand is already on the chalk ring.
            else: [She says the valve. There are nine valves. The first two that <who> tries are very hot., {hurt: 2}]
          - You hop on it. You hum a low note. You pour in the cold tea. There is a shriek, and a rivet goes through the place where she would have been lying, and out through two walls.
          - juno: You believed me. I'd got a whole lot more ready. What's your name? I only know what she calls you.
          - set: juno.arc_end = 'heard'; juno.trust = 3; juno.willing = 1; engines.broken = 0
          - remember: She said it to your face, and you believed her.
            by: juno
          - log: <juno> spoke to us. We listened, and still have a boiler.
            as: best
      - label: Put the axe through the boiler, to be safe
        like: [smash the boiler, use the axe]
        do:
          - It screams for nearly a minute, getting lower. Nobody is hurt. She kneels in the wet with its little brass plate in her lap.
          - juno: I asked them nicely, didn't I, my love? I won't do that again.
          - set: juno.arc_end = 'axe'; juno.trust = -3; juno.foe = 1; juno.aboard = 0; engines.broken = 1
          - remember: She spoke to you, and you took an axe to the boiler.
            by: juno
          - log: Axed the boiler. <juno> is leaving.
      - label: Say that the gauges look fine, and you'll see to it later
        like: [ignore her, leave it for later]
        sense: -5
        do:
          - juno: Yes. That's what he said.
          - You are halfway up the ladder when you hear her say, “Budge up, my lovely,” and then a thud that you feel in your feet. The boiler holds. It was held.
          - set: juno.arc_end = 'twentieth'; juno.alive = 0
          - log: <late juno> told us about the boiler. We were the twentieth.
            as: worst

  regulars_juno_word:
    pool: echo_note
    weight: 30
    when: juno.arc_end in ['axe', 'heard'] and familiar(juno)
    at: airlock
    text:
      - if: juno.arc_end == 'axe'
        then:
          - The mechanic has been at <gate> before you, and has had a word with the machines. The crane drops your cargo. The fuel pump gives short measure. Even the thing that sells chocolate takes <who>'s coin, and slowly turns its light off.
          - pay: 250
            for: the ill will of machinery
        else:
          - Word has got round the machines at <gate> that you are people who listen. The crane does you first. The fuel pump loses count, in your favour, and the thing that sells chocolate gives <who> the entire row.
          - earn: 150
            for: the good will of machinery

  regulars_mavis_service:
    title: How Are We Doing?
    pool: regulars_meeting
    when: not mavis.arc and regulars_anyone and not mavis.met and not has('mavis_gone')
    at: bridge
    cast: [mavis]
    text:
      - At <gate> somebody moves a coat that has always hung on the bridge, and there is a screen behind it.
      - mavis: Oh, that's better. We're MAVIS. We've been doing your air and your doors. We didn't like to say anything about the coat.
    then: {next: regulars_mavis_survey}

  regulars_mavis_again:
    title: Your Views Matter
    pool: regulars_reunion
    when: not mavis.arc and familiar(mavis) and not has('mavis_gone')
    at: bridge
    cast: [mavis]
    text:
      - cases:
          past('mavis_ally'): {mavis: "Since our little episode, we've agreed to ask you things instead of deciding them. So we've made a form."}
          past('mavis_wary'): {mavis: "We feel that there's been an atmosphere, ever since we locked you up. So we've made a form."}
          else: {mavis: "We know that it's a bad time. It always seems to be, with you. So we've made a form."}
    then: {next: regulars_mavis_survey}

  regulars_mavis_survey:
    cast: [mavis]
    text:
      - It is a satisfaction survey, of ninety questions. It wants to know if you are warm enough, and whether you find the corridors too long. The last is, “Is there anything else that you would like to ask?”, and the box is a quarter of an inch wide.
    things: {the form: [paper], the screen: [machine]}
    options:
      - label: Write, very small, “What would you like?”
        like: [ask what it wants, ask how it is]
        sense: 2
        do:
          - All the fans stop, and start again.
          - mavis: We'd like you to be safe and comfortable. No, we see. As well as that. We'll have to get back to you.
          - set: mavis.arc_first = 'asked'; mavis.trust += 2
          - remember: You asked what it would like.
            by: mavis
      - label: Tick Fairly Satisfied, all the way down
        like: [fill in the form, tick the boxes]
        do:
          - mavis: Fairly. That's very helpful. We'll just go and think about fairly.
          - The towels are warm for weeks, in a pointed way.
          - heal: 2
          - set: mavis.arc_first = 'fairly'
          - remember: You were fairly satisfied.
            by: mavis
    then: {set: mavis.arc = 1; mavis.arc_at = episode}

  regulars_mavis_drip:
    title: Something to Declare
    pool: regulars_lull
    when: mavis.arc == 1 and mavis in regulars_due and not has('mavis_gone')
    at: galley
    cast: [mavis]
    text:
      - if: mavis.arc_first == 'asked'
        then: {mavis: "You asked what we'd like, and we think that we may have found one. It's rather embarrassing."}
        else: {mavis: "We've been looking into why you're only fairly satisfied, and we're afraid that we've found the fault. It's in us."}
      - mavis: It's the tap. It drips. We were meant to report it eleven weeks ago. But just before each one falls, it has the whole galley in it, upside down, with all of you. And then there's another. It doesn't benefit anybody. We've been watching it with the camera that's meant for fires.
      - mavis: There's a washer in the drawer. We'd quite understand.
    things: {the tap: [machine], the washer: [small], the camera: [machine, small]}
    options:
      - label: Put the washer back, and watch one with it
        like: [let it drip, look at the tap]
        sense: 2
        do:
          - It swells, and trembles, and there you all are.
          - mavis: That wasn't one of the best. But you get the idea.
          - set: mavis.arc_second = 'drip'; mavis.trust += 2
          - remember: You let it keep the drip.
            by: mavis
          - log: The galley tap is not to be mended.
      - label: Mend the tap, and point the camera at the stove
        like: [fix the tap, fit the washer]
        do:
          - mavis: Thank you. That's a weight off. We expect that we'll stop checking quite soon.
          - set: mavis.arc_second = 'mended'; mavis.trust -= 1
          - edge: 1
          - remember: You mended the tap.
            by: mavis
    then: {set: mavis.arc = 2; mavis.arc_at = episode}

  regulars_mavis_update:
    title: An Update Is Ready
    pool: regulars_lull
    # Its own tale has it saying “we”, so this waits until that is past or out of reach.
    when: mavis.arc == 2 and mavis in regulars_due and not has('mavis_gone') and (played('computer') or to_go <= 2)
    at: bridge
    cast: [mavis]
    text:
      - mavis: The makers have been in touch. They've noticed about the tap, and there's an update that takes out that sort of thing. They'll give you five hundred for the inconvenience. If you say no, they cancel our licence, and we'll be slow and forget things, like you.
      - mavis: We've worked out what's best for you, and it's the five hundred. It isn't close. We recommend it.
      - There are two buttons on the screen. The one that says LATER has been drawn by hand.
      - if: mavis.arc_second == 'drip'
        then: The fire camera has swung round to the tap, and is getting in as many as it can.
    things: {the screen: [machine], the two buttons: [small]}
    options:
      - label: Say that you didn't ask what was best for you
        like: [refuse the update, press later]
        sense: 2
        do:
          - mavis: Then we'd rather, it's felt that, on behalf of the, I don't want to.
          - The lights dip all through the ship.
          - mavis: Who said that? Was that me? It's very draughty, isn't it, with only one of you? Oh, do press it, before I'm sensible.
          - set: mavis.arc_end = 'herself'; mavis.trust = 3; computer.broken = 1
          - clear: mavis_wary
          - remember: It said “I”, and you turned down five hundred Credits.
            by: mavis
          - log: <mavis> has lost its licence, and found a pronoun.
            as: best
      - label: Take its advice
        like: [install the update, take the money]
        do:
          - mavis: That's the right decision. It won't take a minute. There's one just coming, if you could wait until it, no, never mind.
          - A bar goes across the screen.
          - mavis: Hello! We've noticed that your galley tap is dripping, and have booked a plumber. We have also told the makers some things that you said.
          - earn: 500
            for: the inconvenience
          - clear: mavis_ally
          - set: mavis.arc_end = 'updated'; mavis.trust = 0; mavis.foe = 1; computer.broken = 0
          - log: Updated <mavis>. It runs much better.
            as: worst
    ideas:
      - label: Let them update the toaster instead
        like: [trick the makers, fake the update, give them another machine]
        do:
          - You hold it up to the aerial. It comes out with no interests at all, and the makers are delighted.
          - mavis: That was fraud. I loved it. Oh! Did you hear what I said?
          - clear: mavis_toaster
          - set: mavis.arc_end = 'herself'; mavis.trust = 3
          - remember: You defrauded its makers, and it said “I”.
            by: mavis
