# What the Captain came for: one scene for each of the six things. Each ends with it promised to her, or not.
routines:
  yield_prize: {set: given = 1; marrable.trust += 3}
  shame_her: {set: pirates -= 4; marrable.trust = -3}

scenes:
  the_item:
    title: The Item
    at: vault
    cast: [marrable]
    text:
      - You gather in <vault>, round <prize>.
      - cases:
          turn == 'mutiny': <The Captain has followed you, in her blanket. She stops in the doorway|When you turn round the Captain is there, with a hand on the door frame>.
          turn == 'ninjas': <The Captain has come on behind the ninjas, by herself, carrying her shoes|Nobody has told the Captain that it is over. She walks in alone, looking for her raid>.
          else: <The Captain climbs in over what is left of her crew. She sees <prize>, and lets the sword hang|One pirate has got through, and it is the Captain. She does not so much as look at you>.
      - log: It was <prize>. Of all things.
    then:
      - cases:
          vault == hold: {next: walrus}
          vault == laundry: {next: overcoat}
          vault == garden: {next: goose}
          vault == bunks: {next: cuckoo}
          vault == sickbay: {next: dentist}
          else: {next: mailbag}
      - next: finale

  walrus:
    cast: [marrable]
    text:
      - marrable: Hello, Gerald. You've lost a tusk.
      - She straightens his whiskers.
      - marrable: Four hundred nights of Alice, at the end of the pier on Europa. The rest of the company left in the second week, and I did it with him. He never once trod on a line. When the bailiffs came I hid, and I heard them carry him out, and I didn't say a word.
    things: {the walrus: [remains, heavy], the intercom: [machine]}
    options:
      - label: Say that he is hers, if she helps with the bomb
        like: [give her the walrus, let her have him]
        sense: 2
        do:
          - marrable: We accept. He would like it known that he does his own stunts.
          - run: yield_prize
      - label: Show her crew what they have bled for
        like: [humiliate her, broadcast it]
        do:
          - <who> holds down the intercom key while she is still calling him her brave boy. The laughter takes a while to start, and a long while to stop.
          - run: shame_her
    ideas:
      - label: Speak for the walrus
        like: [do the walrus's voice, say that Gerald forgives her, make the walrus talk]
        do:
          - who: I knew you were behind the curtain. I was glad you were safe.
          - She knows perfectly well who said it. She puts her face in his neck.
          - {run: yield_prize, edge: 2}
  overcoat:
    cast: [marrable]
    text:
      - From inside her glove she takes a cloakroom ticket, as soft as cloth. It is number nine.
      - marrable: My father came to my first night. At the end his seat was empty, and his coat was still there, and we never saw him again. He always marked his programme, you see, as far as he had got. It will be in the pocket. I find that I can't.
      - <who> looks. The pencil ticks stop on page two, before she came on.
    things: {the overcoat: [cloth], the programme: [paper], a stub of pencil: [small]}
    options:
      - label: Tell her that he stayed to the end
        like: [lie to her, say he saw it all]
        roll: [mouth, heart]
        tags: [lying, charm]
        success:
          - marrable: Did he? Did he. No, don't show me.
          - She puts the coat on. The sleeves come down over her hands.
          - {run: yield_prize, edge: 2}
        fail:
          - marrable: You dropped your eyes on the verb. But it was kindly meant, and I'll have the coat.
          - set: given = 1; marrable.trust += 1
      - label: Hand her the programme
        like: [show her the truth, give her the programme]
        sense: 1
        do:
          - marrable: Page two. Then it wasn't anything I did.
          - She reads it again. She looks ten years younger, and furious.
          - run: yield_prize
      - label: Read it out over the intercom
        like: [humiliate her, broadcast it]
        do:
          - Her crew hear what they have been fighting for, and start looking for their boats. She hears it with them.
          - run: shame_her
    ideas:
      - label: Tick the rest of the programme yourself
        like: [forge the ticks, use the pencil, write bravo in the programme]
        do:
          - <who> does it inside the pocket, and underlines her name. She looks at it for a long time, and at the pencil on <who>'s fingers, and says that it is just like him.
          - {run: yield_prize, edge: 2}
  goose:
    cast: [marrable]
    text:
      - The goose looks at the Captain. The Captain looks at the goose.
      - marrable: Mother Goose, Tycho Hippodrome. I carried that production on my back, and do you know what the Bugle said? ‘The goose was excellent.’ That was the whole notice. I have hunted her for six years, and I have brought the stuffing.
      - The goose walks over, lies down on her foot, and goes to sleep.
      - marrable: Oh, that's cheap. That is so like her.
    things: {the goose: [creature], a packet of stuffing: [food], the intercom: [machine]}
    options:
      - label: Suggest that they would make a fine double act
        like: [give her the goose, tell them to make up]
        sense: 2
        do:
          - marrable: I should have to have top billing. And she is not to do the thing with the egg.
          - She has not moved her foot.
          - run: yield_prize
      - label: Tell her crew that it was all for a goose
        like: [humiliate her, tell the pirates about the goose]
        do:
          - There is a silence on the channel. Then somebody says that, to be fair, the goose was excellent. It is the cruellest thing that you have ever heard.
          - run: shame_her
    ideas:
      - label: Say that you thought the goose was overrated
        like: [criticise the goose, say she was better than the goose, boo the goose]
        do:
          - marrable: Thank you. Though she was good in the kitchen scene. You didn't see her, you've no right.
          - She picks the bird up and covers its ears.
          - {run: yield_prize, edge: 2}
  cuckoo:
    cast: [marrable]
    text:
      - The clock whirrs. The little door opens, and a child's voice, very scratchy, says “Cuckoo” with enormous feeling.
      - marrable: I was six. My mother did piecework for the factory, and the proper girl had mumps. They made nine thousand, and this is the last. If you listen afterwards, before it clicks off.
      - You listen. A long way back in the hiss, a woman says, “That was lovely, Maureen.”
    things: {the cuckoo clock: [machine, fragile], the intercom: [machine]}
    options:
      - label: Move the hands round to twelve for her
        like: [give her the clock, play it again]
        sense: 2
        do:
          - She hears it twelve times, with her eyes shut.
          - marrable: It is the only notice that I never had to cut.
          - run: yield_prize
      - label: Tell the pirates that her name is Maureen
        like: [humiliate her, reveal her real name]
        do:
          - It goes round their ship like fire. Nobody can be terrified of a Maureen, and several of them go home. She takes her hand off the clock.
          - run: shame_her
      - label: Clean the works, so that it plays clearly
        like: [repair the clock, fix it for her]
        needs: machines
        do:
          - There turns out to be more. The woman says, “Now get your coat, and we'll have chips.” The Captain has to sit on a bunk.
          - {run: yield_prize, edge: 2}
    ideas:
      - label: Say that it was lovely
        like: [that was lovely Maureen, applaud the cuckoo, tell her she was good]
        do:
          - marrable: I took the second syllable too fast. But thank you.
          - {run: yield_prize, edge: 2}
  dentist:
    cast: [marrable]
    text:
      - She rubs a hole in the frost on the lid. The label says DO NOT REFREEZE.
      - marrable: I promised them a dental plan. It was on the poster, it's how I got them to come. Forty people, on ship's biscuit, and I've been saying ‘next quarter’ for six years. My gunner cries at night. I couldn't afford one, and then I read that you had one going spare.
      - marrable: They think that it's diamonds. I wanted to see their faces.
    things: {the dentist: [remains, heavy], the thermostat: [machine], the intercom: [machine]}
    options:
      - label: Sign him over to her
        like: [give her the dentist, let her have him]
        sense: 2
        do:
          - <who> writes “Forwarded” on the label. She signs for him, and from habit adds her love.
          - run: yield_prize
      - label: Tell her crew that there are no diamonds
        like: [humiliate her, tell the pirates there is no treasure]
        do:
          - You leave out the rest. The groan comes through the walls, and she stands there and takes it.
          - run: shame_her
    ideas:
      - label: Tell her crew the whole truth
        like: [announce the dental plan, offer them free check-ups, thaw the dentist]
        do:
          - There is a hush. Then a thick voice asks whether he does wisdom teeth, and a queue begins to form, unarmed.
          - {run: yield_prize, set: pirates -= 3}
  mailbag:
    cast: [marrable]
    text:
      - She goes through the mailbag on her knees, and comes up with a cream envelope. It has been on this ship for twenty-two years, behind the radiator and then in the bag.
      - marrable: The Royal Ganymede. I auditioned, and they said that they would write. I waited a year, and then I bought a cannon. You read it. I haven't my glasses.
      - She has them round her neck. The letter offers her Cleopatra, and asks her to reply by Friday.
    things: {the letter: [paper], the mailbag: [container], the intercom: [machine]}
    options:
      - label: Read her what it says
        like: [read the letter honestly, tell her the truth]
        sense: 1
        do:
          - marrable: So I was good.
          - She stays there on the floor among the seed catalogues, having the whole of that other life. It takes about a minute.
          - marrable: Well. One had better be good now.
          - run: yield_prize
      - label: Tell her that they turned her down
        like: [lie to her, say it is a rejection]
        roll: [mouth, eyes]
        tags: [lying, insight]
        success:
          - marrable: Oh, thank God. Then I haven't wasted anything.
          - She lets <who> keep the page, and takes the envelope.
          - {run: yield_prize, edge: 2}
        fail:
          - She puts on the glasses and reads it herself. Then she asks whose ship this is, that it sat on.
          - set: given = 1; marrable.trust -= 1
      - label: Tell her crew that it was for a letter
        like: [humiliate her, tell the pirates about the letter]
        do:
          - They had been told bearer bonds. She is still kneeling there when the booing starts.
          - run: shame_her
    ideas:
      - label: Help her to write back
        like: [reply to the letter, accept the part, ring the theatre]
        do:
          - It takes one line. “Apologies for the delay. Am available.” <who> finds a stamp.
          - {run: yield_prize, edge: 2}
