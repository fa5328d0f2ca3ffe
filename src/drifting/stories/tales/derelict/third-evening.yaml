# The third evening: the dealer's price for the survivor, the programme with the bells wrong, and the steward's question.
scenes:
  third_morning:
    title: The Third Day
    text:
      - if: tied('talent')
        then: [{next: tie_talent}, {run: a_spare_tie}]
        else: {run: a_tie}
      - next: bargain
      - next: eleven
  bargain:
    title: One Living Soul
    at: galley
    cast: [sunny, officer]
    text:
      - one_of:
          - - <sunny> drops in with buns, sees <officer> doing the washing-up, and has to be given a chair.
            - sunny: A survivor. How wonderful. Only she's not a wreck if there's a survivor, she's his. Suppose he went back to sleep for a year or two, on my tug? I'd pay in parts.
            - officer: I don't mind. I'm not much looking forward to being awake.
          - - <officer> is showing <sunny> a card trick. <sunny> has chosen the seven of clubs, and is reading the law of salvage under the table.
            - sunny: It says no living soul. He's a lovely soul, and he's costing me eleven million. I've a freezer, and a crate of parts that I'd swap for a full one.
            - officer: Is this your card? No. It never is.
          - - sunny: I've come to offer this gentleman a booking. Two years, lying down, nice and cool. When my claim's gone through he can be found all over again.
            - who: And if he stays found?
            - sunny: Then he owns a liner, and you don't get this crate of parts.
            - officer: You choose, campers. I chose the Gala.
          - - <sunny> has brought a crate of parts and a tape measure. He runs it down <officer> while shaking hands.
            - sunny: Five foot six. He'd go in with my fish fingers. No survivor, no argument about whose wreck she is, and you keep the crate.
            - officer: Do you dream, in a freezer? I didn't last time. I'd quite like not to.
    things: {the crate of parts: [container, heavy], the law of salvage: [paper]}
    options:
      - label: Take the crate
        like: [hand him over, take the parts]
        time: 0
        do:
          - one_of:
              - <officer> shakes hands all round, and leaves <who> his whistle.
              - <officer> goes out doing a funny walk. He keeps it up all the way to the tug.
              - officer: Goodnight, campers.
          - log: Swapped <officer> for a crate of parts.
            as: worst
          - set: saved = 0; banked += 3; sunny.trust += 2; engineer.trust -= 1
      - label: Say that he's staying
        like: [refuse the deal, protect him]
        time: 0
        sense: 1
        do:
          - one_of:
              - officer: Am I? Oh. Then I'd better learn where the cups go.
              - officer: Nobody's ever asked for more of me.
              - sunny: I'm moved. I shall be quite a lot less helpful, but I'm moved.
          - set: officer.trust += 2; sunny.trust -= 1
      - label: Mention that Marshal Oke owes you a favour
        like: [threaten him with the law, mention the marshal]
        when: past('marshal_favour')
        time: 0
        sense: 3
        do:
          - sunny: Did I say swap? It's a welcome-back present.
          - set: banked += 3; officer.trust += 2
      - label: Have <officer> sell him the liner, awake
        like: [negotiate a sale, let him sell the ship]
        needs: [bargaining, paperwork]
        time: 0
        do:
          - <who> draws it up on a napkin. The price is most of the crate, and a decent burial for six hundred and twelve.
          - set: banked += 2; sunny.trust += 1; officer.trust += 1
    ideas:
      - label: Sign him on as crew
        like: [hire him, give him a job, make him one of us]
        time: 0
        do:
          - officer: Morale Officer! Right. Who's for a knobbly knees?
          - set: officer.trust += 3

  eleven:
    title: The Third Evening
    at: foyer
    text:
      - set: bell = 11
      - one_of:
          - Tonight the liner's door comes round just before eleven. There is cocoa on every stair, with a skin like a drum.
          - You board the liner in time for cocoa. The lamps have been turned low, and nobody comes to take your coats.
          - When you next cross, it is nearly eleven by the foyer clock, for what that is worth.
          - The third evening is a late one. Six hundred hot-water bottles are going by on a rail.
      - one_of:
          - - engineer (radio): Housekeeping goes by the true time, and the bells don't. See which row of that card it was really on at nine, and count on two.
          - - lad (radio): So when it rang nine, it did a different line of the programme? And now it's two hours on from that line? I've given myself a headache.
          - - engineer (radio): The card's right and the bells are wrong. You saw what got aired at nine, so you know how wrong. Mind the pressing as well.
          - - tolliver (radio): Housekeeping has never once departed from the programme. It is only the bells. One might compare what was aired at nine.
      - if: past('ennit_aboard')
        then: Ennit has been through the programme, and advises that two halls in four may cause loss of customer.
    question: Which hall, when the bells say eleven?
    things: {the programme: [paper], the cocoa: [drink]}
    options:
      - label: The <it.name>
        like: [go to the <it.name>, search the <it.name>]
        each: halls
        time: 1
        sense: (-5 if it in [aired, pressed] else 3) if found('sighting') else 0
        do: [{run: into_hall}, {next: third_haul}]
    ideas:
      - label: Wait for the bell, and listen at the doors
        like: [wait and see, listen at each door, throw a hat in first, test the rooms]
        stay: true
        time: 12
        do: It is slow, and the air goes down. There is a gale in <aired>, and <pressed> is creaking.
  third_haul:
    text:
      - next: push
      - next: asking

  asking:
    title: A Small Matter
    at: nursery
    cast: [tolliver]
    text:
      - one_of:
          - - The knocking leads you to the nursery, and stops. <tolliver> is there, winding a musical box that is already wound.
            - tolliver: <late girl> is seven today, and did not want it to end. I said that I would see what could be done. It seemed such a small thing, an hour.
            - tolliver: You have seen the papers. I have never done the sum. I understand that it is quite an easy one.
          - - On the way out you pass an open door. <tolliver> is turning down a very short bed.
            - tolliver: <late girl> is seven today. We were singing to her when the gong went. I said that we would finish it afterwards. I had sent down for an extra hour, you see, so there was plenty of time.
            - tolliver: I should be obliged if you would tell me whether it was mine that the clock took.
          - - <tolliver> is waiting in the nursery with a parcel. The paper has been renewed many times.
            - tolliver: Roller skates. <late girl> is seven today. She was to have them after the song, but I broke off to sound the gong. I am very punctual.
            - tolliver: Three of us wrote to the clock. For nine years I have been one third of a murderer, and I find that I would sooner know.
          - - There are heights pencilled on the nursery door. The top one is marked "<late girl>, 7", and has today's date. So has everything aboard.
            - tolliver: She knocks, you know. I have had the pipes up twice. I cannot give her the last line, because then it would be over.
            - tolliver: I asked for one more hour of it. Was that what did it? You may be quite frank. I have put down the tray.
    question: Was it the steward's chit?
    things: {the little bed: [furniture], a rocking horse: [furniture], the pipes: [machine]}
    options:
      - label: [Say that it was, Tell it yes]
        like: [say yes, tell it that it is to blame]
        sense: (3 if culprit == 'steward' else -4) if found('chits') else 0
        do:
          - one_of:
              - - tolliver: Yes. Thank you. I thought that it might be.
                - It straightens a quilt that was straight.
              - - tolliver: I see. Will there be anything else?
                - It stays facing the wall until you have gone.
              - - tolliver: She said that I was her best friend on the whole boat.
          - set: told = 'yours'
      - label: [Say that it was somebody else's, Tell it no, Say that the clock took another]
        like: [say no, tell it that it is innocent]
        sense: (-2 if culprit == 'steward' else 3) if found('chits') else 0
        do:
          - one_of:
              - - Something that has been whirring inside it ever since you met runs down, and stops.
                - tolliver: Oh. How quiet.
              - - tolliver: Then she never had her hour. I had always hoped, at least, that she had had it.
              - - tolliver: You would not say so merely to be kind? No. Forgive me.
          - set: told = 'other'; tolliver.trust += 1
      - label: [Say that you don't know yet, Ask for another day, Say that you aren't sure]
        like: [say I do not know, ask for more time]
        do:
          - tolliver: No. Well. There is always this evening.
          - set: told = 'unsure'
    ideas:
      - label: Say that it makes no difference
        like: [it wasn't your fault, it was an accident, you were being kind, hug the steward, comfort it]
        do:
          - tolliver: It is good of you. I have tried that one myself, on Sundays.
          - set: told = 'unsure'; tolliver.trust += 2
    then:
      - privately: second_secret
      - next: third_home
  third_home:
    at: engine
    cast: [engineer, lad]
    text:
      - log: Home from the third evening with <bag#part>.
      - run: home
      - if: past('living_hull')
        then:
          - The living patch in the hull has been watching <engineer> work, and has grown a gasket.
          - set: banked += 1
      - if: past('secret_cargo')
        then:
          - <engineer> has also had the hinges off that cargo which nobody mentions.
          - set: banked += 1
      - if: banked >= need
        then:
          - engineer: That might just go as it is. With her coil in it, I'd put money on it.
        else:
          - engineer: That's <need - banked#part> short. <It's her coil or nothing now|I'll need that coil|Bring me the coil, or learn to row>.
      - one_of:
          - - lad: There's one more night of rope? After that it's just string.
          - - <lad> has been outside the door with a ruler. Tomorrow at midnight is the last time that the rope will reach.
          - - lad: She's getting smaller? I think tomorrow's the last go.
          - - Across the gap, the liner has started putting up bunting.
      - interlude: 3
      - next: last_morning
