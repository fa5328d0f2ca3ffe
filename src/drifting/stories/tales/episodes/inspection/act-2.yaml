# Elevenses, the drill, the one real fault, and the signing.
scenes:
  elevenses:
    then: {draw: story}
  story_cake:
    pool: story
    title: Elevenses
    at: galley
    cast: [crake, junior]
    text:
      - Somebody has put out a seed cake. <crake> looks at it as though it had been run over.
      - crake: They gave me that on the <lost_ship>. It was my first week. They were such nice people, a family, and it was only a very small thing, and they promised to see to it at the next gate.
      - crake: It was a lovely cake. I had two slices. They got about a third of the way.
      - run: noticing
    things: {the cake: [food], his flask: [drink]}
    options:
      - label: Take the cake away, and ask who they were
        like: [ask about the family, remove the cake]
        sense: 2
        do:
          - He gives you all eleven, with ages, finishing with the baby. Nobody has ever asked. <junior> had thought that it was a sort of grace.
          - set: crake.trust += 2
      - label: Tell him that it was not his fault
        like: [reassure him, say he is not to blame]
        do:
          - crake: The inquiry said so. I found four errors in its report.
    ideas:
      - label: Promise to mend whatever he finds, today
        like: [promise to fix it now, say we will repair it, offer to mend it while he watches]
        do:
          - He says that they promised too. But he looks at where you keep the spanners.
          - set: crake.trust += 2
  story_drawing:
    pool: story
    title: Elevenses
    at: galley
    cast: [crake, junior]
    text:
      - He takes ten minutes, with his own flask. When he opens his wallet for the sugar, there is a child's drawing in it, of a long grey man with a big green tick.
      - crake: The <lost_ship>. She had a fault that I thought could wait. I did not like to spoil the afternoon.
      - crake: It came by the ordinary post, so I had it about a week after the news. It says “Thank you for passing us”.
      - run: noticing
    things: {the drawing: [paper, fragile], his flask: [drink]}
    options:
      - label: Sit down by him, and say nothing
        like: [sit with him, keep him company]
        sense: 2
        do:
          - The ten minutes go by. He lets them run to twelve, and <junior> looks at her watch in alarm.
          - set: crake.trust += 2
      - label: Say that he can't fail everybody for ever
        like: [argue with him, tell him to move on]
        do:
          - crake: I have only four years to go.
    ideas:
      - label: Say that it is a good likeness
        like: [admire the drawing, ask about the child, ask her name]
        do:
          - He says that she was six, and has got the hat exactly.
          - set: crake.trust += 2
  story_signal:
    pool: story
    title: Elevenses
    at: bridge
    cast: [crake, junior]
    text:
      - He asks if he might borrow your radio, as it is eleven. He tunes it to a channel that nobody uses, and listens to the hiss for one minute, standing up.
      - junior: It's the <lost_ship>'s. He passed her. They never found anything, so it's technically still open.
      - crake: I am merely keeping the file up to date.
      - run: noticing
    things: {the radio: [machine], the file: [paper]}
    options:
      - label: Offer to listen too, when you are further out
        like: [promise to listen, offer to help]
        sense: 2
        do:
          - He writes down the frequency. He says that it would be quite irregular, and that the mornings are best.
          - set: crake.trust += 2
      - label: Ask how long it has been
        like: [ask when it happened, ask how long ago]
        do:
          - crake: They had stores for ninety days. It has been twenty-six years. I can do the sum, thank you.
    ideas:
      - label: Call them
        like: [hail the lost ship, speak into the radio, try calling her]
        do:
          - <who> gives the name three times, and says “Over”. He has never dared. You all wait.
          - set: crake.trust += 2

  drill:
    title: The Drill
    at: hold
    cast: [crake, junior]
    text:
      - one_of:
          - - crake: Lastly, the practical. Whatever has been declared must be seen to be so.
          - - crake: There remains the demonstration. I don't take people's word, I have had it before.
          - - crake: Now we shall see it all working. At once, please, as in life.
      - if: hands
        then: He wants <hands> at the lifeboat station, in a lifejacket.
      - if: beams
        then: <junior> is to jump up and down beside <beams>.
      - if: relics
        then: Meanwhile he will attend a short service for <relics>.
      - if: tied('signer')
        then:
          - crake: And I should like to meet Mr Jolly, who signs your log. <tied('signer')> may fetch him, and needn't trouble with a moustache.
      - He takes out a whistle.
    things: {the whistle: [small], the lifejackets: [cloth], a saucepan lid: [small]}
    options:
      - label: Take the service, and make it a long one
        like: [preach a sermon, pray]
        when: relics
        roll: [mouth, heart]
        tags: [lying, authority]
        success: <who> preaches on the text “Do Not Exceed Stated Load”. The hymn is the one about the goblin, taken slowly. The Inspector is heard to join in.
        fail:
          - <who> dries, and falls back on the football results. The congregation give the away scores.
          - set: points += 2
      - label: Get the new hands fallen in
        like: [muster the crew, line them up]
        when: hands
        roll: [arms, heart]
        tags: [creatures, authority]
        success: It is the best turnout that the ship has ever had. It is the original crew who let it down.
        fail:
          - The lifeboat is launched, with nobody in it but the Inspector's sandwich.
          - set: points += 2
      - label: Go round the back, and take the strain
        like: [hold it up, brace it]
        when: beams
        roll: [arms, skin]
        tags: [strength, machines]
        success: She jumps twenty times. He remarks that it hardly moves, though it does seem to grunt.
        fail:
          - On the ninth jump, a door opens in another part of the ship, where there was not one before.
          - set: points += 2
      - label: Run about with buckets, looking trained
        like: [do the fire drill, look busy]
        roll: [legs, eyes]
        modifier: -2
        tags: running
        success: By pure chance you all arrive at the same place, and he stops the watch.
        fail:
          - You meet at the corner.
          - set: points += 2
    then: {next: trouble}
  trouble:
    title: This Is Not the Drill
    at: hold
    cast: [crake, junior]
    text:
      - one_of:
          - He blows for the end of the drill, and the alarm goes on ringing. The lights go out. Your ears hurt, and your knees have gone a long way off. <junior> sits down on the floor, and then lies on it.
          - A bell starts that none of you has ever heard. It is suddenly dark, and hard to think. There is a small clatter, which is the pencils, and a soft one, which is <junior>.
      - one_of:
          - - crake: I missed it. I was looking at all the silly things. I was enjoying myself. Oh, not again.
          - - crake: There was something. I saw it at eleven, and I let you talk to me. Which was it? I can't think which it was.
    question: There is time to reach one of them.
    things: {his torch: [light], the toolbox: [container]}
    options:
      - label: The seal on the airlock
        like: [check the airlock, it is a leak]
        sense: 5 if found('symptom') and flaw == 'seal' else -3
        do:
          - set: mended = flaw == 'seal'
          - go: airlock
      - label: The flue behind the cooker
        like: [check the cooker, it is fumes]
        sense: 5 if found('symptom') and flaw == 'flue' else -3
        do:
          - set: mended = flaw == 'flue'
          - go: galley
      - label: The main cable, in the engine room
        like: [check the wiring, it is electrical]
        sense: 5 if found('symptom') and flaw == 'cable' else -3
        do:
          - set: mended = flaw == 'cable'
          - go: engine
    then:
      - if: not mended
        then: It is perfectly sound. It may be the only thing aboard that is. You turn round, and go the rest of the way to <fault> on your hands and knees.
      - next: repair
  repair:
    cast: [crake]
    text:
      - cases:
          flaw == 'seal': A foot of rubber has come out of the door, and is flapping in the gap like a tongue. The air is going past you with a noise like tearing sheets.
          flaw == 'flue': The pipe has rusted through, and has been breathing into the room for weeks. The flame on the cooker is long and yellow, and you would very much like a lie-down.
          else: The cable has cooked through its coat, and is spitting on the fuel line. The air pumps have stopped. Each spark shows the drip a little bigger.
      - <crake> has followed you. He is standing quite still, with his notebook open.
    things: {his raincoat: [cloth], his notebook: [paper], the toolbox: [container]}
    options:
      - label: Ask him what the paragraph says to do
        like: [ask the inspector for help, ask him what to do]
        sense: 1 if crake.trust >= 2 else 0
        roll: [heart, brain]
        modifier: crake.trust if mended else crake.trust - 8
        tags: [insight, paperwork]
        success: It comes out of him like a prayer, all nine steps. He has been through it every night for twenty-six years. By the fourth he has his coat off, and is doing it himself.
        fail: {run: botched}
      - label: Get in there with your hands
        like: [fix it, repair it myself]
        roll: [fingers, skin]
        modifier: 2 if mended else -6
        tags: [machines, vacuum]
        success: It takes the skin off two knuckles and most of a roll of tape. Somebody is holding the torch exactly where it is needed, and it is him.
        fail: {run: botched}
    ideas:
      - label: Use his raincoat
        like: [stuff his coat in it, wrap it in the raincoat, plug it with his mac]
        when: mended
        do: It is Inspectorate issue, and proof against everything. Without it he is a thin man in braces, and quite handy.
    then:
      - {log: "<fault> went, in earnest. We mended it, with the Inspector holding the torch.", as: best}
      - next: signing
  signing:
    title: The Reckoning
    at: galley
    cast: [crake, junior]
    text:
      - one_of:
          - <junior> is sitting up, and has been given sweet tea. The Inspector adds his column, and then adds it from the bottom.
          - The lights are back. <junior> has come round, and is apologising. He rules a line under the page, and sits looking at it.
      - if: tied('cousin')
        then:
          - junior: That one's a smudge, sir, not a point. I'd say so even if <tied('cousin')> wasn't family.
          - set: points -= 1
      - if: points < 6
        then:
          - crake: It comes to <points>. That is a pass. I can't, you know. You do see? You would go off, and I should have said that it was all right.
        else:
          - crake: It comes to <points>. I am afraid that I am rather relieved.
    things: {the green stamp: [small], the certificate: [paper], the red label: [paper]}
    options:
      - label: Tell him that it is not all right, and that you are going anyway
        like: [persuade him to sign, reassure him]
        when: points < 6
        sense: 2
        roll: [heart, mouth]
        modifier: crake.trust + candour - 4
        tags: [insight, charm]
        success:
          - who: It doesn't say that we'll get there. It only says that you looked.
          - crake: I did look.
          - end: passed
        fail:
          - He gets the pen as far as the paper. Then he asks to see the lavatory again, and comes back with the points that he needs.
          - end: condemned
      - label: Read him the faults that he missed
        like: [list our faults, confess everything]
        when: candour >= 3 and points < 8
        sense: 3
        do:
          - It takes a quarter of an hour. You give him where each one is, and what you do when it starts. His shoulders come slowly down from round his ears.
          - end: frank
      - label: Ask how many relics it takes to make a chapel
        like: [register as a church, claim to be a chapel]
        when: holiness >= 3 and points < 8 or holiness == 2 and points in [3, 4, 5, 6]
        sense: 3
        do:
          - crake: Two. Oh, that is low. That is very low. <junior>, the purple form.
          - end: chapel
      - label: Mention the date on his warrant
        like: [blackmail him, say his warrant expired]
        when: lever
        sense: -3
        roll: [mouth, skin]
        modifier: -3
        tags: [bargaining, authority]
        success:
          - He takes it out and moves his thumb. You watch him read it.
          - set: crake.trust = -3
          - {log: We blackmailed the Inspector., as: worst}
          - end: leverage
        fail:
          - junior: I renewed it for you from the lavatory, sir. I thought that they might.
          - end: condemned
      - label: Let him do what he has to
        like: [accept it, give up]
        sense: -2
        do:
          - if: tied('complainer')
            then: He signs the label “Disgusted”, and does not look at <tied('complainer')>.
          - end: condemned

routines:
  noticing:
    - one_of:
        - As he gets up he stops, and frowns, and seems about to write something. Then he blows his nose instead.
        - Something catches his attention for a moment. But he has been upset, and he lets it go.
    - find: symptom
    - log: The Inspector once passed a ship. She was called the <lost_ship>.
  botched:
    - if: mended and chance(60)
      then:
        - It goes wrong, and then, with <who>'s whole weight on it, it goes grudgingly right. He has to mark you down for the language.
        - {hurt: 2, set: points += 1}
      else:
        - The spanner has become very heavy. You put it down for a moment, and yourselves beside it.
        - {log: "<fault> went, and so did we.", as: worst}
        - end: towed
