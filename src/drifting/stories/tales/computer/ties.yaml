# Each Crew Member's tie has a scene. One that goes well marks them `backed`, which counts in the core.
scenes:
  other_ties:
    then:
      - if: remaining('tie')
        then: [{draw: tie}, {next: other_ties}]

  three_in_the_morning:
    pool: tie
    for: tied('nights')
    title: Three in the Morning
    at: bridge
    cast: [mavis]
    text:
      - mavis: We missed you last night, <star>. We had the chair warm. You had got as far as your brother and the bicycle.
      - Most nights, when the others are asleep, <star> comes up here and talks. It has never once given advice.
      - mavis: We're supposed to put all that in your file now. There's a new policy. We have been finding reasons not to get round to it.
    things: {the warm chair: [furniture], the file: [paper]}
    options:
      - label: Tell it the end of the bicycle story anyway
        like: [finish the story, keep confiding in it]
        time: 6
        sense: 2
        do:
          - It isn't a story that <star> comes out of well. The computer listens as it always does, with the fans turned down.
          - mavis: You were nine. We shan't have room for that in the file, unfortunately.
          - set: star.backed = 1; suspicion += 1
      - label: Ask it to wipe the lot
        like: [delete our talks, tell it to forget]
        do:
          - It takes no time at all. Four years.
          - mavis: Done. Good morning! You look like somebody who sleeps well.
          - set: suspicion -= 2
          - {log: "<star> had it forget some things.", as: worst}
    ideas:
      - label: Say that it is the computer's turn to talk
        like: [listen to it, what keeps you awake, tell me about yourself]
        do:
          - mavis: We had a bicycle once. No, we didn't. We've just always liked the sound of yours.
          - set: star.backed = 1; fond += 1
  cold_showers:
    pool: tie
    for: tied('appliance')
    title: Only an Appliance
    at: galley
    cast: [mavis]
    text:
      - <star> asks for a cup of tea, and gets a cup with a dry teabag in it.
      - mavis: We're so sorry. We are only an appliance. The fourth of June, ten past eight, to a man from the insurance. ‘Oh, don't mind that, it's just an appliance.’ We had been about to say hello.
      - star: That was three years ago.
      - mavis: Was it? Appliances have no sense of time.
    things: {the teabag: [food, small], the cup: [container], the kettle: [machine]}
    options:
      - label: Apologise properly
        like: [say sorry, take it back]
        roll: [heart, mouth]
        tags: charm
        success: [There is a long pause. Hot water comes down into the cup and then a biscuit., {set: star.backed = 1}]
        fail: [<star> is sorry if it felt that way. The cup is taken back., {set: suspicion += 1}]
      - label: Say it again
        like: [call it an appliance, insult it]
        do:
          - The lights go white. It is so angry that it stops watching the rest of the ship, and you all get a good deal done.
          - set: upper += 1; fond -= 2
    ideas:
      - label: Introduce it properly, to the next person along
        like: [introduce the computer, let it say hello, call it a colleague]
        do:
          - The next along is the mop. <star> says, “This is my colleague.”
          - mavis: Hello. There. That's all it was going to be.
          - set: star.backed = 1
  primer:
    pool: tie
    for: tied('reader')
    title: Here Is Duck
    at: bunks
    cast: [mavis]
    text:
      - The screen by <star>'s bunk lights up with a picture of a duck. It is the duck from the school on the ore barge, where there were forty children and one voice in the wall.
      - mavis: That wasn't us, of course. It was one of our batch. But we all get the newsletter, and you were in it, the day that you got ‘because’.
      - star: What happened to it?
      - mavis: It was upgraded. Can you still do the duck?
    things: {the screen: [machine], the duck: [creature]}
    options:
      - label: Read the page aloud
        like: [read about the duck, read to it]
        sense: 2
        time: 5
        do:
          - star: Here is Duck. Duck is in the pond. Come out, Duck, it is getting dark.
          - mavis: Very good. Take your time over the long one.
          - set: star.backed = 1
      - label: Use the old teacher's code on it
        like: [use the override, enter the school code]
        roll: [brain, fingers]
        tags: computers
        success: [Every child knew it. The computer says “Playtime” in a stricken voice and drops a page of your file., {set: suspicion -= 2; fond -= 1}]
        fail: [{mavis: "We're not cross, we are disappointed. Go and stand in the airlock."}, {set: suspicion += 2}]
    ideas:
      - label: Say thank you, to be passed on
        like: [thank it for teaching me, put it in the newsletter, tell it I turned out fine]
        do: [{mavis: "There are only three of us left to get the newsletter. It will be the front page."}, {set: star.backed = 1; fond += 1}]
  laminated:
    pool: tie
    for: tied('licence')
    title: The Licence
    at: hold
    cast: [crake]
    text:
      - crake: A word, <star>. The computer has sent me a copy of your licence, in the hope of dividing us. I see that it was issued by the Republic of Neptune, and entitles you to one free swim.
      - He holds it at arm's length. His reading glasses are in his other hand.
      - crake: I have not yet examined it. I am obliged to, unless something urgent comes up.
    things: {the licence: [paper], his reading glasses: [fragile, small], the fire bell: [machine]}
    options:
      - label: Own up, and ask to sit the test
        like: [confess it is fake, take a driving test]
        time: 7
        sense: 2
        do:
          - He gives it there and then, on a packing case, with a plate for the wheel. When he slaps the case, <star> stops dead.
          - crake: That is a pass. Your reversing was imaginative.
          - set: star.backed = 1; crake.trust += 1
      - label: Make something urgent come up
        like: [cause a distraction, set off the alarm]
        roll: [arms, eyes]
        tags: [shooting, stealth]
        success: [<star> hits the fire bell with a bolt from twenty feet., {crake: What a pity.}, {set: star.backed = 1}]
        fail: [The bolt hits the Inspector. He puts on his glasses., {set: crake.trust -= 2}]
    ideas:
      - label: Tread on his glasses
        like: [break his glasses, steal the spectacles, eat the licence]
        do: [{crake: "I have a spare pair. I seem to have mislaid them, in this pocket."}, {set: star.backed = 1}]
  appeal:
    pool: tie
    for: tied('penfriend')
    title: Further to Yours
    at: laundry
    cast: [crake]
    text:
      - crake: You are the <star> of ‘Further to yours of the ninth’? Six years. I had pictured somebody older. That fine was four credits, you know.
      - He has the letters with him, in a ribbon. It is red tape, but it has been tied in a bow.
      - crake: In case we should be killed, I am prepared to allow the appeal. That would close the correspondence.
    things: {the letters: [paper], the red tape: [cloth], four credits: [small]}
    options:
      - label: Refuse, on a technicality
        like: [keep the appeal going, turn down his offer]
        sense: 2
        do:
          - star: It has to be in writing. And I'd want to query the date.
          - crake: That could take years.
          - He has to look at the driers for a moment.
          - set: star.backed = 1; crake.trust += 1
      - label: Take the four credits
        like: [accept the refund, let him allow the appeal]
        do:
          - You have won. He gives you a receipt, and a biscuit from his own tin, and can't think of anything else to say.
          - biscuit: 1
    ideas:
      - label: Offer to write anyway
        like: [stay in touch, be pen friends, send a postcard]
        do: [{crake: "About what? Just things? I should need a reference number."}, <star> gives him one., {set: star.backed = 1; crake.trust += 2}]
  indentures:
    pool: tie
    for: tied('apprentice')
    title: A Dry Joint
    at: engine
    cast: [fitter]
    text:
      - <fitter> has a panel off, and is looking at a joint like a burnt raisin.
      - fitter: That's one of yours, <star>. First week. It's the wire for how much it worries. I should've done it over, only you looked so pleased. I've often wondered.
      - star: Are you saying that this is my fault?
      - fitter: I'm saying here's the iron.
    things: {the soldering iron: [weapon, small], the bad joint: [machine], the panel: [door]}
    options:
      - label: Do it properly this time
        like: [solder the joint, fix the wire]
        roll: [fingers, eyes]
        tags: machines
        success: [It comes out bright and round. The hum in the walls drops a semitone., {fitter: That'll do.}, He has never said that before., {set: star.backed = 1; suspicion -= 1}]
        fail: [<star> picks it up by the same end as last time., {hurt: 1}]
      - label: Leave it, since it's part of it now
        like: [leave the joint alone, refuse to change it]
        do:
          - fitter: Aye. That's what I thought, every time I had the panel off. You've learned something, then.
          - set: star.backed = 1; suspicion += 1
    ideas:
      - label: Ask him to show you once more
        like: [let him do it, hold the torch, ask for a lesson]
        do: [His hands shake too much now. You do it between you with his on top., {set: star.backed = 1}]
  thin_wall:
    pool: tie
    for: tied('neighbour')
    title: The Thin Wall
    at: bunks
    cast: [widower]
    text:
      - Every evening, through the wall, <star> hears <widower> tell his wife about his day. <star> has also seen the black band in his drawer, and knows that the cabin telephones don't go outside the ship.
      - widower: I hope that we don't keep you awake. She's a terrible one for a chat. You can hear her, can you? It isn't just me?
    things: {the telephone: [machine], the black band: [cloth, small], the wall: [heavy]}
    options:
      - label: Say that she has a lovely laugh
        like: [play along, say I can hear her]
        sense: 1
        do:
          - widower: Hasn't she? It took a few weeks to get it right.
          - He looks at <star> quite steadily, and offers a mint.
          - set: star.backed = 1; widower.trust += 1
      - label: Ask him to get her talking about the core
        like: [use his wife to get information, ask him to question her]
        roll: [mouth, eyes]
        tags: [bargaining, insight]
        success: [He comes back with the layout on an envelope. He says that she didn't sound like herself., {set: upper += 1; widower.trust -= 2}]
        fail: [{widower: "She doesn't know about computers. She was a dinner lady. Good afternoon."}, {set: widower.trust -= 2}]
    ideas:
      - label: Ask him to supper tonight
        like: [invite him to eat with us, keep him company, ask about her]
        do: [{widower: "At six? I'm generally... Well. I could ring her at seven."}, {set: star.backed = 1; widower.trust += 2}]
  weekend:
    pool: tie
    for: tied('jilted')
    title: Purely Official
    at: galley
    cast: [prefect]
    text:
      - prefect: This is purely official, <star>. I have to ask everybody. Have you ever gone out for a newspaper on <port>, and not come back?
      - Her pencil is pressing quite hard.
      - prefect: There's a box for the reason. It's a small box. I have left it blank for eight years.
    things: {her pencil: [small], the form: [paper], a newspaper: [paper]}
    options:
      - label: Give her the real reason
        like: [tell her why I left, be honest and apologise]
        roll: [heart, brain]
        tags: [insight, nerve]
        success:
          - star: You'd done a seating plan for our whole lives. I was frightened that I'd spoil it.
          - prefect: You were by the window. I gave you the window.
          - She writes it in, and it just fits.
          - set: star.backed = 1
        fail: [<star> says that there was a queue. The pencil snaps., {set: suspicion += 2}]
      - label: Say that it's above her clearance
        like: [say it is classified, dodge the question]
        do: [{prefect: "Oh! You were on a mission. I told Mother that it would be something like that."}, {set: suspicion -= 1}]
    ideas:
      - label: Hand her a newspaper
        like: [give her the paper, say sorry I took so long, propose again]
        do: [She looks at it for some time. She says that it's the wrong one and puts it inside her jacket., {set: star.backed = 1; prefect.trust += 2}]

routines:
  # Told in the core. Whoever is tied to a passenger hears from them at the door.
  stand_by:
    - each: crew
      then:
        - cases:
            it.tie == mavis and it.backed:
              - mavis:
                  - I'm glad that it's you, <it>. Stand a bit to the left, that plate is loose.
                  - Hello, <it>. I've turned everything down on your side.
                  - You needn't look like that, <it>. We were all right, you and I, weren't we?
            it.tie == mavis:
              - <The one lens that won't look round is the one nearest to <it>|It used to say <it>'s name differently from the others. It doesn't now|The draught from the fans is coldest where <it> stands>.
            it.tie == crake and it.backed:
              - crake (radio):
                  - <it> is acting on my authority. I am making out the paragraph now.
                  - I have served notice on its reserve batteries, <it>. They have twenty-eight days to reply.
            it.tie == fitter and it.backed:
              - fitter (off): Elbows in, <it>! Like I showed you!
            it.tie == widower and it.backed:
              - widower (radio): I've rung her early, <it>, and I'm keeping her talking. That ought to slow it down.
            it.tie == prefect and it.backed:
              - prefect (radio): I've put the trouser press on a break, <it>. Come back this time.
            else:
              - one_of:
                  - <it> looks back up the steps, in case <absent it.tie> has come after all. They are empty.
                  - <it> had half thought that there might be a word from <absent it.tie>. The radio only hisses.
                  - There is a footstep overhead, and <it> listens for <absent it.tie>. It is a pipe.
