# The crew's ties to the passengers: a scene for each, and what comes of it at the end.
routines:
  # Whoever has won their passenger round is paid back before the finale. The rest hear of it afterwards.
  ties_repaid:
    - if: short and tied('dropped') and hild.trust >= 2
      then:
        - <absent hild> sends <tied('dropped')> a cylinder from the bottom of her trunk. It has her own name on it, and a doctor's. She says that it's band property, and you're band.
        - set: short -= 5; hild.repaid = 1
    - if: short and tied('borrowed') and juno.trust >= 2
      then:
        - <absent juno> lends <tied('borrowed')> the seven-eighths, without being asked, and together they find one more joint to tighten.
        - set: short -= 5; juno.repaid = 1
    - if: short and tied('pen_pal') and bass.trust >= 2
      then:
        - <absent bass> has been keeping a lungful back since breakfast, for the wedding speech. He lets it into the tank, and asks if <tied('pen_pal')> would hold the ring.
        - set: short -= 5; bass.repaid = 1
    - if: short and tied('minder') and kid.trust >= 2
      then:
        - <absent kid> has gone to sleep on <tied('minder')>'s arm. It is such a peaceful sight that it spreads, and <tied('minder')> would sooner lose the arm than move it.
        - set: short -= 5; kid.repaid = 1
    - if: short and tied('subs') and sec.trust >= 2
      then:
        - <tied('subs')>, as a member in good standing, turns out to be due the Supporters' Club's death benefit, which is a cylinder, payable in advance. <absent sec> filled in the form this morning.
        - set: short -= 5; sec.repaid = 1
    - if: short and tied('sacked') and tycoon.trust >= 2
      then:
        - <tied('sacked')> finds a postcard in one pocket, with a donkey on it. It says “Reinstated”, and gives the combination of a hatbox full of air.
        - set: short -= 5; tycoon.repaid = 1
    - if: short and tied('swimmer') and diver.trust >= 2
      then:
        - <absent diver> has <tied('swimmer')> go round with her, putting a hand on each chest until it slows. She introduces <tied('swimmer')> as her best pupil.
        - set: short -= 5; diver.repaid = 1

  ties_left_over:
    - if: tied('dropped') and not hild.repaid
      then:
        - <tied('dropped')> gets a letter from <hild>, enclosing a triangle and a list of evening classes.
    - if: tied('borrowed') and not juno.repaid
      then:
        - <juno> leaves with every one of her spanners, and one of <tied('borrowed')>'s.
    - if: tied('pen_pal') and not bass.repaid
      then:
        - <tied('pen_pal')> is still writing to Janice, and has begun to look forward to the replies.
    - if: tied('minder') and not kid.repaid
      then:
        - <kid>'s mother asks whether she was any trouble. <tied('minder')> and the child say no, at the same moment, much too fast.
    - if: tied('subs') and not sec.repaid
      then:
        - <tied('subs')> receives a reminder from the Supporters' Club. It is now twelve years.
    - if: tied('sacked') and not tycoon.repaid and not tycoon.gone
      then:
        - <tycoon> offers <tied('sacked')> the old job back, for the pleasure of a second postcard.
    - if: tied('swimmer') and not diver.repaid
      then:
        - <tied('swimmer')> has put down for swimming lessons, at the shallow end, under another name.

scenes:
  tie_dropped:
    title: The audition
    pool: tie
    for: tied('dropped')
    at: hold
    cast: [hild]
    text:
      - hild: It's been nagging me all morning, and I've got it. Junior band, second row. You were sick in a tenor horn.
      - star: You said that I'd never make a musician.
      - hild: And was I wrong? There's a compressor in my trunk, for cleaning the instruments. Band members only. So you'd better audition.
      - She holds out a triangle.
    things: {the triangle: [small], the trunk: [container], the compressor: [machine]}
    options:
      - label: Count the rests, and hit it once
        like: [play the triangle, do the audition]
        roll: [heart, eyes]
        tags: nerve
        success:
          - Thirty-one bars. Ting.
          - hild: Late. But you meant it. You're in.
          - <star> has to go and look at the compressor for a bit.
          - set: short -= 5; hild.trust += 2
          - log: <star> got back into the band.
            as: best
        fail:
          - <star> misses the triangle.
          - hild: Well, you've not gone off.
          - She leaves the trunk unlocked, by an oversight, when most of the good has leaked out of it.
      - label: Tell her what it was like, being nine
        like: [tell her she hurt me, talk about being thrown out]
        do:
          - She hears it out.
          - hild: I was sharp with everybody, that year. It wasn't you.
          - She kicks the trunk open.
          - set: short -= 5; hild.trust += 1
    ideas:
      - label: Pick the lock while she talks
        like: [steal the compressor, just take it, break into the trunk]
        do:
          - hild: And you were light-fingered then.
          - She sounds almost fond.
          - set: short -= 5

  tie_borrowed:
    title: The seven-eighths
    pool: tie
    for: tied('borrowed')
    at: engine
    cast: [juno]
    text:
      - juno: I could stop that drip of yours in a second, my angel, if I had my seven-eighths. But somebody borrowed it. Two years ago, on a Thursday.
      - <star> knows exactly where it is. It has been holding up <star>'s bunk, and has been painted.
    things: {the spanner: [small], the drip: [machine], a rag: [cloth]}
    options:
      - label: Fetch it, and own up
        like: [return the spanner, confess]
        do:
          - She turns it over and over.
          - juno: Oh, look at you. You're green. Were they kind to you?
          - The drip stops. <star> will be sleeping on a slope.
          - set: short -= 5; juno.trust += 2
      - label: Plant it in her own toolbag
        like: [sneak the spanner back, hide it in her bag]
        roll: [fingers, eyes]
        tags: [stealth, lying]
        success:
          - juno: Were you there all the time? And I've been thinking such things.
          - She is so ashamed that she does two more joints.
          - set: short -= 10
        fail:
          - It still has a bit of <star>'s bunk attached. <juno> says nothing, to the spanner, for a long time.
          - set: juno.trust -= 2
    ideas:
      - label: Apologise to the spanner
        like: [say sorry to the spanner, talk to her through the machine, tell the air plant I'm sorry]
        do:
          - <juno> listens with her head on one side. Then, for the first time, she looks straight at <star>.
          - juno: That's all right.
          - set: short -= 10; juno.trust = 3

  tie_pen_pal:
    title: Dear Janice
    pool: tie
    for: tied('pen_pal')
    at: bunks
    cast: [bass]
    text:
      - bass: I need one more letter. To Janice, at the chip shop. In case.
      - <star> has written forty for him, all with moonlight in. He is so worked up that he is breathing like a shunting yard.
      - bass: Only I'd like this one to sound like me. If you can do that.
    things: {a writing pad: [paper], her photograph: [paper, small], a pencil: [small]}
    options:
      - label: Write it plain, in his voice
        like: [write a simple letter, write it for him]
        roll: [heart, brain]
        tags: [insight, charm]
        success:
          - It says, “Dear Janice, I am bothered.” He reads it several times. His breathing goes down like a tide.
          - set: short -= 10; bass.trust += 2
        fail:
          - The moonlight gets in again.
          - bass: It's lovely. She'll wonder who it's from.
      - label: Give him the pencil
        like: [make him write it himself, hand him the pen]
        do:
          - It takes him a long time, with his tongue out, and he forgets to breathe for most of it. He doesn't show you.
          - set: short -= 5; bass.trust += 1
    ideas:
      - label: Get her on the radio
        like: [call janice, ring the chip shop, tell him to say it himself]
        do:
          - He orders cod twice, and then says it. There is a silence, with frying in it. She says she knew that it wasn't him with the moonlight, and what kept him?
          - set: short -= 10; bass.trust = 3

  tie_minder:
    title: Keeping an eye
    pool: tie
    for: tied('minder')
    at: laundry
    cast: [kid]
    text:
      - <star> promised to keep an eye on <kid>, and has just noticed that it is some time since that was done. She is in the tumble dryer, with the door pulled to.
      - kid: I'm saving air, I'm only using what's in here, I worked it out. Don't tell Mum I was any trouble.
      - Her lips are not a good colour.
    things: {the tumble dryer: [machine, container], a towel: [cloth], her inhaler: [small]}
    options:
      - label: Haul her out
        like: [pull her out of the dryer, open the door and grab her]
        do:
          - She kicks, and then she hangs on.
          - star: You have your share. That's an order from your mother.
          - set: kid.trust += 2
      - label: Go through her sum with her
        like: [check her maths, reason with her]
        roll: [brain, heart]
        tags: [science, insight]
        success:
          - <star> finds where she dropped a nought, and she climbs out to see. Her idea about shutting off the empty cupboards is a good one, and you use it.
          - set: short -= 10; kid.trust += 1
        fail:
          - Her sum is right. <star> has to fall back on being bigger.
          - set: kid.trust -= 1
    ideas:
      - label: Climb in too
        like: [get in with her, sit with her, join her in the dryer]
        do:
          - <star> gets in as far as the shoulders. She laughs so much that she has to come out, and afterwards sleeps like a dormouse.
          - set: short -= 5; kid.trust += 2

  tie_subs:
    title: Arrears
    pool: tie
    for: tied('subs')
    at: galley
    cast: [sec]
    text:
      - The band's secretary has been waiting for <star>, with a ledger.
      - sec: I am closing the books, in view of the circumstances. There is one item outstanding. You joined the Supporters' Club at a fête.
      - star: I thought it was a raffle.
      - sec: Eleven years at four credits. I should not like to go with it unbalanced. Paid-up members may of course draw on the first-aid cylinder.
    things: {the cash book: [paper], the cash box: [container], the first-aid cylinder: [container]}
    options:
      - label: Pay him, out of your boot
        like: [pay the subscription, settle the debt]
        do:
          - It is all that <star> has. He rules a double line, blots it, and sits looking at it in perfect peace.
          - set: short -= 5; sec.trust += 2
      - label: Find a mistake in his arithmetic
        like: [check his sums, dispute the bill]
        roll: [brain, eyes]
        tags: paperwork
        success:
          - The Club owes <star> six credits. He is shattered, and thrilled, and brings out a second cylinder that is kept for auditors.
          - set: short -= 10; sec.trust += 1
        fail:
          - There has never been a mistake in his arithmetic. He locks up the cylinder pending an apology.
          - set: sec.trust -= 1
    ideas:
      - label: Say that you'll pay on Saturday
        like: [promise to pay later, write an iou, pay after the rescue]
        do:
          - sec: Then I shall have to keep the books open.
          - He thinks about that, and uncaps his pen, and starts a fresh page.
          - set: short -= 5; sec.trust += 2

  tie_sacked:
    title: An old employer
    pool: tie
    when: not tycoon.gone
    for: tied('sacked')
    at: bunks
    cast: [tycoon]
    text:
      - It is time for <tycoon>'s daily run, from first class and back, and he does not see why that should change. He has stopped in front of <star>, jogging on the spot.
      - tycoon: Don't I know you? Did I buy you, or let you go?
      - star: You sacked me. By postcard. It had a donkey on it.
    things: {his stopwatch: [small, machine], the postcard: [paper], a mop: [weapon]}
    options:
      - label: Charge him by the breath
        like: [bill him for the air, make him pay to run]
        roll: [mouth, brain]
        tags: bargaining
        success:
          - He stops dead, and settles the account so far in kind.
          - tycoon: I was a fool to lose you. Who were you?
          - set: short -= 10; tycoon.trust += 1
        fail:
          - He pays, and does a personal best.
          - set: short += 5
      - label: Wait for the next lap with the mop
        like: [trip him up, stop him with the mop]
        do:
          - <star> has thought about this for nine years, and it is every bit as good. He will be lying down for some time.
          - set: short -= 5; tycoon.trust -= 2
          - log: <star> tripped up an old employer, for the common good.
            as: best
    ideas:
      - label: Sack him, by postcard
        like: [give him the postcard back, fire him, hand him his notice]
        do:
          - <star> readdresses it. He reads that his breathing is no longer required, and sits down on the floor.
          - tycoon: Is this what it's like?
          - set: short -= 10; tycoon.trust += 2

  tie_swimmer:
    title: The little sinker
    pool: tie
    for: tied('swimmer')
    at: stores
    cast: [diver]
    text:
      - <diver>, the pearl diver, has put on her other glasses, and is having a proper look at <star>.
      - diver: It's never my little sinker? I threw you off the pier eleven times.
      - star: Twelve.
      - diver: And you came up in the end. Now, there's a bottle rolled to the bottom of the water tank, dear. I'd go myself, but I've had my hair done.
    things: {the water tank: [container, opening], the bottle: [container, small], a towel: [cloth]}
    options:
      - label: Go down for it
        like: [dive for the bottle, swim down]
        roll: [legs, heart]
        tags: [climbing, vacuum, nerve]
        success:
          - It is black and bitterly cold, and <star>'s body remembers all of it.
          - diver: Toes pointed! I could cry.
          - set: short -= 10; taught = 1; diver.trust += 1
        fail:
          - She has to go in after all, and brings up <star> instead of the bottle.
          - diver: Thirteen.
          - hurt: 1
      - label: Admit that you have never been in since
        like: [confess I cannot swim, say I am afraid of water]
        do:
          - diver: No. I was too rough. I had it done to me, and I thought that's how it was done.
          - She fishes it out with her stick, a bit dented, and they sit with their feet in the tank.
          - set: short -= 5; diver.trust += 2
    ideas:
      - label: Pull out the plug
        like: [drain the tank, let the water out, use a magnet]
        do:
          - diver: Seventy years, and I never thought of that.
          - set: short -= 10
