# Act three: the freezer, what happened down the pit, a fright, and a quiet moment.
routines:
  freeze:
    - set: short -= 10; sleeper.gone = 3
    - log: Put <sleeper> in the freezer.

scenes:
  freezer_sec:
    title: The freezer
    pool: freezer
    at: galley
    cast: [sec, hild]
    text:
      - The galley freezer has a setting marked PASSENGER. It holds one, and the thaw costs more than the ship did. <sec> is already in his pyjamas.
      - sec: I am the only member who doesn't play anything. It has often been remarked on. I should merely like somebody to take the minutes.
    things: {the freezer: [container, machine], the minute book: [paper], the peas: [food]}
    options:
      - label: Take the pen, and shut the lid
        like: [freeze him, let him go in the freezer]
        do:
          - sec: Apologies for absence. Mine.
          - The lid frosts over. <who> writes the date on him.
          - set: sleeper = sec
          - run: freeze
      - label: Tell him that the band can't do without him
        like: [talk him out of it, say he is needed]
        do:
          - hild: Who d'you think books the coach? Get your trousers on.
          - He goes off to do it, walking rather tall.
          - set: sec.trust += 2; hild.trust += 1
      - label: Set it just cold enough to doze
        like: [chill him safely, turn the freezer down low]
        needs: [medicine, science]
        sense: 3
        do:
          - He will keep until the tug comes, and thaw by himself, like a trifle.
          - set: short -= 10; sec.trust += 1
    ideas:
      - label: Freeze the goose instead
        like: [put the goose in, freeze the mascot, put the alderman in the freezer]
        do:
          - It saves less, but it is felt to be more natural. It is out again by evening, and livid.
          - set: short -= 5; goose = 0

  freezer_tycoon:
    title: The freezer
    pool: freezer
    when: not tycoon.gone
    weight: 2
    at: galley
    cast: [tycoon, hild]
    text:
      - The galley freezer will hold one person, in a condition to be thawed later at great expense. <tycoon> has been found measuring it.
      - tycoon: It is the only private accommodation left. I don't say that I am frightened. I have simply never been anywhere that I couldn't leave.
      - hild: Let him. It'll be the first thing he's done for the public.
    things: {the freezer: [container, machine], the dial: [machine], the fish fingers: [food]}
    options:
      - label: Tuck him in
        like: [freeze him, put him in the freezer]
        do:
          - He asks whether there is a better shelf. Then he asks if somebody would mind staying until it's dark. <who> stays.
          - set: sleeper = tycoon
          - run: freeze
      - label: Make him pay for it, in cylinders
        like: [charge him for the freezer, demand his air]
        roll: [mouth, brain]
        tags: bargaining
        success:
          - He gives up the one sewn into his overcoat, and goes in between the fish fingers and the peas.
          - set: sleeper = tycoon; short -= 5
          - run: freeze
        fail:
          - He haggles until he has talked himself out of it, and goes off to sulk, breathing heavily.
      - label: Sit him down with the band instead
        like: [refuse to freeze him, make him join the others]
        do:
          - They move up. Somebody gives him a mint, and he asks what it costs, and is told to shut up. He seems to like it.
          - set: tycoon.trust += 2; short -= 5
    ideas:
      - label: Sell him the fridge
        like: [put him in the fridge, offer him the larder, tell him the cupboard is first class]
        do:
          - It is merely chilly, but it has a light. He sits in it, torpid and exclusive, and will need no thawing.
          - set: short -= 10

  freezer_lots:
    title: The freezer
    pool: freezer
    at: galley
    cast: [bass, hild, sec]
    text:
      - There is room in the galley freezer for one passenger, who would stop breathing until somebody could afford to start them again. The whole band have volunteered, and it is turning nasty.
      - bass: I use the most.
      - hild: You'd not fit. And I can't spare a cornet, nor a horn.
      - sec: Then it is a matter of simple elimination.
    things: {the freezer: [container, machine], a cap: [cloth], the raffle tickets: [paper]}
    options:
      - label: Let <sec> have his way
        like: [freeze the secretary, put him in the freezer]
        do:
          - He hands over the key of the cash box, and lies down with his hands folded. The band file past. One of them puts his glasses on for him, so that he can see when he wakes.
          - set: sleeper = sec
          - run: freeze
      - label: Have them take turns, five minutes each
        like: [share the freezer, rotate them]
        roll: [brain, legs]
        tags: [medicine, running]
        success:
          - <who> runs it like a fairground ride. They come out blue and sluggish, and hardly breathe for ages.
          - set: short -= 10
        fail:
          - The shivering uses everything that the chilling saves, and <who>'s tongue gets stuck to the lid.
          - hurt: 1
    ideas:
      - label: Leave the door open and chill everybody
        like: [open the freezer, cool the whole ship, turn down the heating]
        do:
          - The cold rolls down the corridor. People draw together in heaps, like hedgehogs, and slow down.
          - set: short -= 10

  # Each of these tells of the fall, the tapping and bar forty.
  pit_told:
    title: Number Four
    pool: pit
    at: hold
    cast: [hild]
    text:
      - <hild> is sitting on a crate with the score shut on her knee.
      - hild: I've had this headache before. Number Four, when the roof came in. Nineteen hours. Our <brother> was the other side of the fall, and he'd a spanner, so he tapped the slow movement on the pipe, and I tapped it back.
      - who: What happened?
      - hild: He got to bar forty. I thought he was counting the rest.
      - if: tied('dropped')
        then:
          - hild: That was the year I threw you out. I threw everybody out.
    things: {the score: [paper], the crate: [furniture], the pipe: [machine]}
    options:
      - label: Ask how it goes after that
        like: [ask about the rest of the tune, ask what comes after bar forty]
        do:
          - hild: It goes into the major. So I'm told.
          - She opens the score, at a page that is much cleaner than the others.
          - set: urged = 1
      - label: Ask how she lasted nineteen hours
        like: [ask how she survived, ask for advice on saving air]
        do:
          - hild: You get up high, because it pools. And you lie on your left, and you don't cry, it's a terrible waste.
          - You have everyone moved to the top bunks.
          - set: short -= 5
      - label: Sit down next to her
        like: [keep her company, comfort her]
        do:
          - After a while she says that that's enough carry-on. She doesn't move, though.
          - set: hild.trust += 2
    ideas:
      - label: Tap the next bar on the pipe
        like: [tap on the pipe, knock back, hum the tune]
        do:
          - She goes rigid. Then she says that it's a dotted crotchet, and shows you, on your arm.
          - set: urged = 1; hild.trust += 2

  pit_bass:
    title: Tap, tap
    pool: pit
    at: bunks
    cast: [bass]
    text:
      - "<absent hild> has dropped off against a locker. One finger is going on the pipe beside her: tap, tap, and a long one."
      - bass: Don't wake her. That's the slow movement. She was under the fall in Number Four, and her brother <brother> was on the far side, tapping it to keep her company. He stopped at bar forty.
      - The finger stops. It waits.
      - bass: She's never took us past it. We've lost eleven finals.
    things: {the pipe: [machine], a blanket: [cloth], a teaspoon: [small]}
    options:
      - label: Tap back, with the teaspoon
        like: [answer her tapping, knock on the pipe]
        roll: [fingers, heart]
        tags: insight
        success:
          - <bass> mouths the rhythm, and <who> gives her one bar. Her face comes undone. She sleeps on, deeply, and so by degrees does everyone who saw.
          - set: urged = 1; short -= 5
        fail:
          - It is the wrong rhythm.
          - hild (off): Dotted.
          - She hasn't even woken.
          - set: urged = 1
      - label: Put the blanket over her
        like: [cover her up, let her sleep]
        do:
          - bass: That's what we do.
          - set: hild.trust += 2; bass.trust += 1
    ideas:
      - label: Ask why they stay with her
        like: [why not get another conductor, ask about the band, ask him if he minds]
        do:
          - bass: It was us that dug her out. You get attached.
          - He thinks about it, slower and slower, until he is hardly breathing at all.
          - set: short -= 5; bass.trust += 1

  pit_score:
    title: The sewn pages
    pool: pit
    at: bridge
    cast: [kid, hild]
    text:
      - <kid> has brought you the conductor's score, which she is not supposed to touch. After bar forty, the pages of the slow movement have been sewn together.
      - kid: I thought it was so they wouldn't blow about. But there's a bit of newspaper.
      - It is thirty-one years old. SISTER HEARD TAPPING FOR NINETEEN HOURS. “It was our test piece,” she said. “Our <brother> got as far as he could.”
      - hild: I'll have that back, when you've done.
    things: {the score: [paper], the cutting: [paper, small], nail scissors: [small]}
    options:
      - label: Hand it back, with the scissors
        like: [give her the scissors, suggest she opens the pages]
        do:
          - She looks at them for so long that you think she'll throw them. She puts them in her top pocket.
          - hild: I'm promising nowt.
          - set: urged = 1
      - label: Say that it was you who took it
        like: [take the blame, cover for the girl]
        do:
          - hild: Was it. With them little jammy fingers.
          - She nods to <who>, and takes the child off to show her how you lie to save air.
          - set: short -= 5; kid.trust += 1; hild.trust += 1
    ideas:
      - label: Ask what he was like
        like: [ask about her brother, say sorry about her brother, tell me about him]
        do:
          - hild: Idle. Lovely tone. Owed me nine pound.
          - Nobody has asked her that before. They only ever asked how he died.
          - set: urged = 1; hild.trust += 2

  pit_pipe:
    title: The pipe
    pool: pit
    at: engine
    cast: [hild, juno]
    text:
      - A pipe has begun to knock as it cools. It is quite slow and regular. <hild> has stopped in the doorway, and all the colour has gone out of her.
      - hild: Make it give over.
      - juno: She doesn't mean it unkindly, pipe. Her brother was behind a roof fall once, and he knocked their slow movement to her, all night. Up to bar forty. It was in all the papers.
      - hild: Thirty-seven. Thirty-eight.
    things: {the pipe: [machine], a spanner: [small], some lagging: [cloth]}
    options:
      - label: Get a clamp on it before forty
        like: [stop the knocking, fix the pipe]
        roll: [fingers, legs]
        tags: machines
        success:
          - It stops at thirty-nine, and so does a small leak.
          - hild: Ta.
          - She sits down on the step.
          - set: short -= 5; hild.trust += 1
        fail:
          - The clamp slips. The pipe knocks once more, and stops of its own accord, and <hild> makes a noise that you will not be telling anybody about.
      - label: Take her arm, and let it go on
        like: [comfort her, let it keep knocking]
        do:
          - Forty. Forty-one. Forty-two. It is only a pipe. She listens to it right through to sixty.
          - hild: It rushes.
          - set: urged = 1; hild.trust += 1
    ideas:
      - label: Count along with her
        like: [count out loud, keep counting, say forty-one]
        do:
          - <who> says “Forty-one” a little early, so that she won't have to. After a moment she says “Forty-two.”
          - set: urged = 1; hild.trust += 2

  # Frights.
  fright_snore:
    title: The bottom note
    pool: fright
    at: bunks
    cast: [bass, kid]
    text:
      - Most of the band are dozing now, and you have got used to the chord. It is a while before <who> notices that the bottom note has gone.
      - <bass> is lying on the floor, where the bad air is, because he gave somebody his bunk. His eyes are a little open.
      - kid: He's doing it for a joke. Tell him it's not funny.
    things: {the bunk: [furniture], the oxygen line: [machine], his collar: [cloth]}
    options:
      - label: Pound on his chest
        like: [do CPR, give chest compressions]
        roll: [arms, heart]
        tags: [medicine, strength]
        success:
          - <who> keeps strict march time. On the ninetieth beat he drags in a breath like a drawer opening.
          - bass: Have I missed tea?
          - log: Started a tuba player.
            as: best
        fail:
          - Nothing, and nothing, and nothing. In the end you have to use the oxygen after all, and a lot of it, before he coughs.
          - set: short += 10
      - label: Give him pure oxygen from the line
        like: [give him air, put the oxygen on him]
        do:
          - It takes a shocking amount. You had not considered how much he holds.
          - bass: I wasn't bothered.
          - His hand is gripping <who>'s sleeve so hard that it tears.
          - set: short += 5; bass.trust += 2
      - label: Tip his head back, and do it properly
        like: [clear his airway, give first aid]
        needs: [medicine]
        sense: 4
        do:
          - It is only his tongue. He is breathing in ten seconds. <who> gets everybody up off the floor, and then goes and shakes for a bit.
          - set: short -= 5
    ideas:
      - label: Shout that he has missed his entry
        like: [tell him it's his cue, shout dinner, count him in]
        do:
          - <who> yells “Basses!” His chest heaves before he is even conscious.
          - set: bass.trust += 1

  fright_count:
    title: One short
    pool: fright
    at: hold
    cast: [hild]
    text:
      - <hild> counts heads, as she has every ten minutes. She counts them again.
      - hild: Where's the lass?
      - The hatch to the bilge is open. That is where all the stale air has been going, all morning, like water into a cellar. There is one small shoe on the ladder.
      - if: tied('minder')
        then:
          - Somebody promised her mother.
    things: {the hatch: [opening, dangerous], the ladder: [furniture], a rope: [cloth]}
    options:
      - label: Go down on one breath
        like: [hold my breath and fetch her, climb down after her]
        roll: [heart, legs]
        tags: [vacuum, nerve]
        modifier: 3 if taught else 0
        success:
          - It looks like ordinary air. She is at the bottom, curled round the goose that she went to fetch. <who> brings up both, and both are sick.
          - log: Went down into the bad air, and came up with the child.
            as: best
        fail:
          - <who> gets her on to the ladder, and then wants very much to sit down. They have to flush the whole bilge to fetch you.
          - set: short += 10
          - hurt: 1
      - label: Flush the bilge from the tank
        like: [pump fresh air in, blow out the bad air]
        do:
          - <hild> is down the ladder before the gauge has stopped falling. She comes up with the child over her shoulder, scolding steadily, with tears running off her chin.
          - set: short += 5; hild.trust += 1
      - label: Lower the pit lamp, to find the good air
        like: [use the lamp, test the air with the flame]
        when: lamp
        sense: 4
        do:
          - The flame lives along the left-hand wall. <who> follows it down, and finds her on a ledge, asleep, an inch above the level where it dies.
          - log: Found the child by the light of a pit lamp.
            as: best
    ideas:
      - label: Hook her out with a trombone
        like: [lower a rope, fish her out, make a human chain]
        do:
          - Seventh position just reaches her cardigan. She comes up turning slowly, and asks what everybody is staring at.

  fright_sum:
    title: Hours of air
    pool: fright
    at: bridge
    cast: [juno]
    text:
      - <who> does the sum again, and it comes out beautifully. There is hours of air. There always was! It is all so simple that <who> goes to share it with the others, by way of the big red handle.
      - juno: Ship, tell them that's the dump valve. Ship, they're smiling. I can't get there in time. Tell them to look at their nails.
      - The nails are blue. What a pretty colour.
    things: {the red handle: [machine, dangerous], the sum: [paper], a drawing pin: [small]}
    options:
      - label: Try to say the seven times table
        like: [concentrate, do sums to clear my head]
        by: who
        roll: [brain, heart]
        tags: [science, nerve]
        success:
          - Seven. Fourteen. Wednesday. That can't be right. <who> takes the hand off the handle with the other hand, and is suddenly very cold and frightened.
          - juno: There. There, ship. They're back.
        fail:
          - Seven, fourteen, wheee. It is open for two seconds before <juno> arrives, head first.
          - set: short += 10
      - label: Sit on the drawing pin
        like: [hurt myself to wake up, prick myself with the pin]
        by: who
        risk: some blood
        do:
          - The world comes back, small and grey, with the true figure in it.
          - juno: I never thought I'd be glad to hear that word.
          - hurt: 1
    ideas:
      - label: Lie down on the floor
        like: [let go of the handle, step back, ask her to slap me]
        do:
          - It seems a lovely idea too, and it is nearer. <juno> holds a mask over <who> until things are dreadful again.
          - set: juno.trust += 1

  fright_coat:
    title: Her good coat
    pool: fright
    at: airlock
    cast: [diver]
    text:
      - <diver> has put on her good coat, and is standing by the airlock with her handbag. The inner door is already open.
      - diver: Now, you weren't supposed to see. I've had ninety-one years of it, dear, and it's all much the same. It's only like going off the boat.
      - if: any(c.letter == 2 for c in crew)
        then:
          - diver: And somebody here promised me a fuss, so I was trying to be quick.
    things: {the airlock door: [door, dangerous], her handbag: [container], her good coat: [cloth]}
    options:
      - label: Tell her that she is needed
        like: [talk her out of it, say we need her]
        roll: [mouth, heart]
        tags: [charm, insight]
        modifier: 2 if taught else 0
        sense: 1
        success:
          - who: Twenty people are breathing the way you do, because they can see you doing it.
          - diver: Oh. Are they? What a nuisance.
          - She goes back and sits where they can see.
          - set: short -= 5
        fail:
          - diver: That's kind.
          - She steps in. <who> gets a boot in the door, and the lock dumps its air round the pair of you before it gives up.
          - set: short += 5
          - hurt: 1
      - label: Get in with her, and fold your arms
        like: [stand in the airlock with her, refuse to let her go alone]
        do:
          - You stand side by side, like people in a lift.
          - diver: This is blackmail.
          - After a minute she takes off her hat.
          - set: diver.trust += 2
    ideas:
      - label: Take her handbag hostage
        like: [grab her bag, steal her handbag, hide her coat]
        do:
          - She has never gone anywhere without it, and finds that she can't start now.
          - diver: You wicked child.
          - set: diver.trust += 1

  # Quiet.
  quiet_tree:
    title: The first thing
    pool: quiet
    at: bunks
    cast: [kid]
    text:
      - kid: When you get off, what's the first thing you'll do? Everyone's got to say. <bass> is having chips.
      - if: any(c.sworn == 1 for c in crew)
        then:
          - She is watching somebody's ear, very closely. It has not been pulled.
      - other: I'm going to stand in a draught.
      - kid: I'm going to blow up a balloon, and just let it go. Just waste it.
    things: {a balloon: [small, fragile], the blanket: [cloth], the night light: [light]}
    options:
      - label: Say that you'll come to the final
        like: [promise to watch her play, say I will be at the contest]
        do:
          - kid: You have to sit at the side, or you get spit on you.
          - She goes to sleep in the middle of explaining the scoring.
          - set: kid.trust += 2; short -= 5
      - label: Say that you're frightened too
        like: [admit I am scared, tell her how I feel]
        do:
          - kid: Oh good. I thought it was just me and the goose.
          - She holds on to <who>'s thumb, in a businesslike way.
          - set: kid.trust += 2
          - edge: 2
    ideas:
      - label: Tell her a story
        like: [tell a bedtime story, sing her to sleep, make something up]
        do:
          - It is about a tug that was early. Several grown men ask you to speak up, and none of them hears the end.
          - set: short -= 5; kid.trust += 1

  quiet_juno:
    title: Polish
    pool: quiet
    at: engine
    cast: [juno]
    text:
      - <juno> has done everything that can be done to the air plant, and is polishing it.
      - juno: You've been so good. It won't be your fault. And if there was somebody standing behind me, you could tell them I've liked it here. I don't generally get asked to stay in the room.
      - if: plumbed
        then:
          - The tuba breathes in and out, on one low note.
    things: {the air plant: [machine], a duster: [cloth], the stool: [furniture]}
    options:
      - label: Ask the air plant to tell her the same
        like: [say we like her too, thank her through the machine]
        do:
          - <who> addresses the pressure gauge, at some length. <juno> polishes one rivet all the way through. Then she thinks of something else to try.
          - set: short -= 5; juno.trust += 2
      - label: Pick up the other duster
        like: [help her polish, clean it with her]
        do:
          - You do a side each. It has never looked so well.
          - edge: 2
          - set: juno.trust += 1
    ideas:
      - label: Say it to her face
        like: [thank her, hug her, tell her she is welcome]
        do:
          - She looks at <who>'s left shoulder, and then, with an effort, a bit higher.
          - juno: Hello.
          - set: juno.trust = 3; short -= 5

  quiet_pearl:
    title: Twenty fathoms
    pool: quiet
    at: bridge
    cast: [diver]
    text:
      - <diver> has turned her chair away from the gauge, to face the window.
      - diver: It's very like, you know. At twenty fathoms you get the same little lights. I always wanted to stop down, and there was always somebody pulling on the rope.
      - She unscrews the top of her stick, and tips something into <who>'s palm. It is grey, and not quite round.
      - diver: Six minutes, I stopped down for that. It isn't even a good one.
    things: {the pearl: [small], her stick: [weapon], the window: [opening]}
    options:
      - label: Give it back, and say that you're pulling on the rope
        like: [return the pearl, tell her to hold on]
        do:
          - diver: Yes, I can feel you are. It's very tiresome.
          - She pats your hand, and leaves hers there.
          - set: diver.trust += 2
          - edge: 2
      - label: Pass it round the band
        like: [show everyone the pearl, share it round]
        do:
          - It goes from hand to hand in the half dark. Each of them holds it for a bit, and forgets to want anything.
          - set: short -= 5
    ideas:
      - label: Ask what it was like down there
        like: [ask about diving, ask about the sea, look out of the window with her]
        do:
          - She tells you, in a whisper, with long gaps. You find that you are only breathing in the gaps.
          - set: short -= 5; taught = 1

  quiet_snap:
    title: Snap
    pool: quiet
    at: hold
    cast: [bass]
    text:
      - "The band have got out their snap tins. It is a custom, when a shift is cut off: everything goes in the middle, and is shared out level. There is a crew's portion, on a lid."
      - bass: It's a sixth of an egg, and a bit of Eccles cake. You've not to say thank you. It's only for them that's down.
      - if: signed
        then:
          - Nobody mentions the paper that you signed for first class, though it is pinned up right above them.
    things: {the snap tins: [container, food], the lid: [small], the egg: [food]}
    options:
      - label: Put in the ship's last tin of peaches
        like: [share our peaches, add our food]
        do:
          - You had been keeping it for a day worse than this. There is a slice each, and the juice goes round in a mute.
          - heal: 2
          - set: hild.trust += 1
      - label: Eat it slowly, like they do
        like: [eat my share, join the meal]
        do:
          - It takes a quarter of an hour to eat a sixth of an egg, if it is done right. Nobody speaks, or needs much air.
          - set: short -= 5
    ideas:
      - label: Say thank you
        like: [thank them, make a speech, raise a toast]
        do:
          - There is a groan, and you are fined a currant. It is the first laugh for an hour, and a very small, cheap one.
          - set: short -= 5; bass.trust += 1
