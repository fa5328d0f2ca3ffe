# The general stock: what players always try on a person. It is all narration, since each person has a voice of their own.

ideas:
  - label: Hit <it>
    like: [punch him, kick her, slap them, attack, punch in the face, knock him out, beat up, headbutt, tackle,
      fight, stab, kill, whack over the head, strangle, bite, shove, trip him up, push him over, murder, charge at,
      hit him with a spanner, smack, deck him, thump her, clobber them, throw a punch]
    aim: person
    when: not kind(it, 'child', 'computer')
    time: 1
    roll: [arms, legs]
    tags: fighting
    do: {run: stock_colder}
    success:
      - one_of:
          - <who> catches <it> a good one. It settles nothing, but you have everybody's attention.
          - It is over in one blow. <it> is upright again almost at once, and gives <who> a good deal more room.
      - remember: Was hit by <who>.
        by: it
      - edge: 2
    fail:
      - one_of:
          - <who> winds up for so long that <it> has time to move, and the wall does not.
          - <who> connects, thumb inside the fist. <it> waits for the hopping to stop.
      - hurt: 1

  - label: Fire a warning shot at <it>
    like: [shoot him, shoot her, open fire, blast them, fire my pistol, gun down, draw my gun, aim my rifle at, zap with a laser, stun, throw something at him]
    aim: person
    when: not kind(it, 'child')
    time: 1
    roll: [fingers, eyes]
    tags: shooting
    do: {run: stock_colder}
    success:
      - one_of:
          - <who> lets fly with what there is to hand, and misses <it> by exactly the intended inch.
          - Something goes past <it> very fast. The silence afterwards is all yours.
      - remember: Was shot at by <who>.
        by: it
      - edge: 2
    fail:
      - one_of:
          - It misses <it>, rings off three hard surfaces, and comes home.
          - <who> has it the wrong way round. <it> did try to mention this.
      - hurt: 1

  - label: Grab hold of <it>
    like: [tie him up, restrain her, handcuff, arrest them, pin down, take hostage, capture, gag, lock him up,
      catch it in a net, wrestle, grab him, drag her away, hold him back, chase after, pick him up, carry her,
      pull him out, haul her up]
    aim: person
    when: not kind(it, 'child', 'computer')
    time: 2
    roll: [arms, fingers]
    tags: [fighting, strength]
    do: {run: stock_colder}
    success:
      - one_of:
          - <who> gets a firm hold on <it>, and then has no hands left for anything else. You let go, on terms.
          - <who> has <it> trussed in a moment. The knot is a bow, and doesn't last, but the point has been made.
      - edge: 2
    fail:
      - one_of:
          - There is a scuffle, and at the end of it somebody is securely held. It is <who>.
          - <it> steps aside, and <who> takes a prisoner of the air.
      - delay: 2

  - label: Threaten <it>
    like: [intimidate him, scare her, make threats, loom over them, glare, blackmail, bully, shout at him, warn,
      threaten to kill, stare him down, or else, point my gun at him, hold a knife to his throat, torture,
      threaten to report him]
    aim: person
    time: 1
    roll: [mouth, arms]
    tags: authority
    do: {run: stock_colder}
    success:
      - one_of:
          - <who> says very little, very quietly. <it> fills in the rest, and has the better imagination.
          - <who> gets as far as “or else”, and mercifully <it> doesn't ask.
      - edge: 2
    fail:
      one_of:
        - <it> didn't catch that. It is less frightening the second time.
        - <who> has just reached the worst part when the hiccups start.

  - label: Give <it> an order
    like: [order him to stop, pull rank, command her, tell them to stand down, demand, take charge,
      tell him to go away, tell her to shut up, I am the captain, make him do it, insist, send her away,
      put him to work, tell him off, forbid, tell him to get lost, tell her to hurry up]
    aim: person
    time: 1
    roll: [mouth, skin]
    tags: authority
    success:
      - one_of:
          - <who> uses the voice. <it> has straightened up before thinking to wonder why.
          - <who> cites a regulation, with a number. <it> doesn't exactly obey, but stops being in the way.
      - edge: 1
    fail:
      - one_of:
          - It comes out as a question. <it> treats it as one.
          - <who> spoils it by adding “if that's all right”. It isn't.
      - run: stock_colder

  - label: Bribe <it>
    like: [offer money, pay him off, slip her some cash, offer a bribe, make a deal, haggle, negotiate, trade,
      offer a reward, buy it from him, offer a job, give him fifty credits, make it worth their while, tip him,
      hire her, pay, promise a share, sell it to him, swap, make a bet, ask for more money, ask for a discount,
      offer him a cut]
    aim: person
    time: 2
    roll: [mouth, brain]
    tags: bargaining
    success:
      - one_of:
          - <who> puts together four coins and a voucher for a car wash in <port>. <it> can't be bought for that, but can be softened.
          - <who> offers <it> a tenth of your profits, and keeps a straight face.
      - run: stock_warmer
    fail:
      - one_of:
          - <who> slides a folded note towards <it>. It is a final demand, addressed to you.
          - <it> is offended, first by the idea and then by the amount.
      - run: stock_colder

  - label: Give <it> a present
    like: [give him a gift, offer her a biscuit, feed it, offer some food, share my snack, offer a cup of tea,
      buy him a drink, hand it over, give it to her, give the child a sweet]
    aim: person
    time: 1
    roll: [heart, eyes]
    tags: [charm, food]
    success:
      - one_of:
          - <who> makes the offer with both hands. It is a long while since anybody offered <it> anything.
          - <it> has no use for it at all, and is plainly pleased to have been thought of.
      - run: stock_warmer
    fail:
      one_of:
        - <it> notices the tooth marks.
        - <it> considers the offer from several sides, and leaves <who> holding it.

  - label: Lie to <it>
    like: [tell a lie, bluff, trick him, deceive her, make up a story, pretend to be an inspector,
      claim we are someone else, deny everything, make an excuse, con them, play dumb,
      tell them we are from head office, blame someone else, lie and say it is fine, lie about it, fib,
      tell him it wasn't us]
    aim: person
    time: 2
    roll: [mouth, brain]
    tags: lying
    success:
      - one_of:
          - <who> includes one embarrassing detail, and <it> can't see why anyone would make that up.
          - It is so long, and so dull, that <it> believes it in order to get to the end.
      - edge: 2
    fail:
      - one_of:
          - By the end, the story has two different aunts in it, both dead, one driving. <it> has been counting.
          - <who> opens with “To be completely honest”, and <it> settles back to enjoy it.
      - run: stock_colder

  - label: Talk to <it>
    like: [ask him what happened, question her, ask what they know, interrogate, have a chat, say hello,
      introduce myself, ask what it wants, speak with, interview, ask who they are, communicate, wave, ask about it,
      ask him, ask her a question, ask why, ask where it is, ask how it works, greet, listen to her story,
      get him talking, ask for advice, ask her why she did it, ask what he thinks, ask what is going on]
    aim: person
    time: 3
    roll: [mouth, eyes]
    tags: [insight, charm]
    success:
      - one_of:
          - <who> asks one question, and then does something rare, and waits. You learn no secrets, but you get the measure of <it>.
          - It takes a while to get <it> going. None of it is evidence, but by the end you are on terms.
      - run: stock_warmer
    fail:
      one_of:
        - <who> asks <it> a question, and then answers it, at length.
        - <who> and <it> both start at once, both stop, and both start again. The moment passes.

  - label: Reason with <it>
    like: [persuade him, convince her, ask for help, plead, beg, ask nicely, appeal to their better nature,
      tell the truth, explain the situation, argue, talk him out of it, use a logical paradox, tell him,
      tell her how it is, ask him to help us, ask a favour, ask if we can borrow it, ask him to stop,
      level with them, promise, point out, recruit]
    aim: person
    time: 3
    roll: [mouth, heart]
    tags: [charm, bargaining]
    success:
      - one_of:
          - <who> lays it all out, including the parts that do you no credit. <it> promises nothing, but has stopped bristling.
          - <who> runs out of arguments and just says please. That is the one that reaches <it>.
      - run: stock_warmer
    fail:
      one_of:
        - <who> has three points, and the third contradicts the first. <it> prefers the first.
        - <who> puts both sides so fairly that <it> is confirmed in everything.

  - label: Flatter <it>
    like: [compliment him, praise her, butter them up, charm, say something nice, admire his hat,
      tell her she looks lovely, you are wonderful, thank her, make friends, befriend, be nice, smile, shake hands,
      salute, bow, applaud, congratulate, agree with him, tell him he is brilliant, tell her how brave she is,
      say he does it beautifully, tell them well done]
    aim: person
    time: 1
    roll: [mouth, heart]
    tags: charm
    success:
      - one_of:
          - <who> hits on the one thing that <it> has always hoped somebody would notice.
          - <it> sees straight through it, and would not mind a little more.
      - run: stock_warmer
    fail:
      - one_of:
          - It was going well until “considering”.
          - <who> tells <it> not to listen to what everybody says.
      - run: stock_colder

  - label: Flirt with <it>
    like: [seduce him, kiss her, chat up, wink, ask on a date, propose marriage, declare my love, use a pickup line, romance]
    aim: person
    when: not kind(it, 'child', 'beast')
    time: 2
    roll: [heart, skin]
    tags: charm
    success:
      - one_of:
          - <who> mentions a place in <port> that does noodles, should you all live. <it> does not say no.
          - This is neither the time nor the place, and <it> seems a little sorry about that.
      - run: stock_warmer
    fail:
      - one_of:
          - <who> attempts a wink. <it> is concerned that it may be a stroke.
          - <who> leans on something, suavely. It is on wheels.
      - edge: -1

  - label: Comfort <it>
    like: [hug him, give her a hug, calm them down, reassure, say it will be all right, hold his hand,
      pat on the back, cheer her up, soothe, ask if they are ok, pet, cuddle, protect, offer my condolences,
      sympathise, console, tell her not to worry, tuck him in, put an arm round her,
      tell him everything will be fine, squeeze her hand, ruffle his hair, pat her on the head]
    aim: person
    time: 2
    roll: [heart, eyes]
    tags: [insight, charm]
    success:
      - one_of:
          - <who> can't think of anything to say, and stays close by anyway. After a while, something in <it> unclenches.
          - <who> says that it has been a rotten day for everybody. <it> had not expected to be counted.
      - run: stock_warmer
    fail:
      one_of:
        - <who> says “There, there,” like someone giving directions. <it> endures it.
        - <who> lists the ways in which it could be worse. <it> had only thought of two of them.

  - label: Apologise to <it>
    like: [say sorry, apologize, beg forgiveness, make amends, admit it was my fault, confess, own up, make peace, grovel, forgive him]
    aim: person
    time: 1
    roll: [heart, mouth]
    tags: charm
    success:
      - one_of:
          - <who> says sorry, and stops, without a “but”. <it> is left with nothing to push against.
          - <who> apologises for everything so far and, to save time, for the next hour. <it> accepts the first part.
      - run: stock_warmer
    fail:
      - one_of:
          - <who> is sorry if <it> feels that way.
          - <who> apologises for something that <it> had not known about.
      - run: stock_colder

  - label: Insult <it>
    like: [mock him, taunt her, call them names, be rude, swear at him, make fun of, call him an idiot,
      rude gesture, spit at, provoke, insult his mother, tickle, annoy, laugh at him, tell her she is stupid,
      tell him he is ugly, blow a raspberry]
    aim: person
    time: 1
    roll: [mouth, brain]
    tags: [insight, authority]
    do: {run: stock_colder}
    success:
      - one_of:
          - It is short, accurate and unforgivable. <it> will think of the answer at four in the morning.
          - <who> finds the sore spot first go, and <it> is quite put off <it.their> stride.
      - edge: 2
    fail:
      one_of:
        - <who> says that <it> is a big, stupid, and can't think of a noun.
        - <it> has been called worse, by better, today.

  - label: Accuse <it>
    like: [accuse him of lying, confront her, point the finger, you did it, call his bluff, say I know everything, blame them, denounce the traitor]
    aim: person
    time: 2
    roll: [eyes, mouth]
    tags: [insight, authority]
    do: {run: stock_colder}
    success:
      - one_of:
          - <who> claims to know everything. <it> looks guilty, as anyone would, and is more careful with you afterwards.
          - <who> points at <it> and lets the silence run. It proves nothing, but you have the upper hand.
      - edge: 2
    fail:
      one_of:
        - <it> waits for the evidence. So, after a moment, does <who>.
        - <who> sums up brilliantly, and gets the name wrong.

  - label: Size <it> up
    like: [look at him, examine her, watch them closely, study his face, read her body language, is he lying, observe,
      inspect, scan, keep an eye on, is he hiding something, look closely at her, check him over]
    aim: person
    time: 1
    roll: [eyes, heart]
    tags: insight
    success:
      - cases:
          it.trust > 0: <who> watches <it> for a while. Whatever else is going on in there, <it> likes you.
          it.trust < 0: <who> watches <it> for a while. <it> does not care for you at all, and is tired of hiding it.
          else: <who> watches <it> for a while, and finds <it> doing the same. Nothing has been decided about you yet.
      - edge: 1
    fail:
      one_of:
        - <who> stares until <it> stares back, and then takes an interest in the ceiling.
        - <who> deduces that <it> is a left-handed beekeeper, lately widowed. None of this is so.

  - label: Pick <it>'s pocket
    like: [pickpocket him, steal from her, rob them, search his pockets, frisk, steal the keys, take his gun, disarm her, nick his wallet, snatch it off him]
    aim: person
    when: not kind(it, 'computer', 'beast')
    time: 1
    roll: [fingers, eyes]
    tags: [stealth, locks]
    success:
      - one_of:
          - <who> brushes past <it>, and comes away with something in a napkin that was being saved for later.
          - Anything that matters, <it> keeps somewhere better. <who> gets a bus ticket and half a custard cream.
      - run: stock_treat
    fail:
      - one_of:
          - <it> looks at the hand, and follows the arm up to <who>.
          - <who> gets a hand in, and can't get it out. You and <it> go about like that for a bit.
      - remember: Caught <who> stealing.
        by: it
      - run: stock_colder

  - label: Tamper with <it>
    like: [hack it, reprogram, reboot, switch it off, shut it down, unplug, override, pull the plug, repair, upload a virus]
    aim: person
    when: kind(it, 'robot', 'computer')
    time: 3
    roll: [brain, fingers]
    tags: [computers, machines]
    success:
      - one_of:
          - Everything important in <it> is locked. <who> does find a slider marked Patience, and moves it up.
          - <who> gets no further than the settings, but clears nine years of warnings. <it> feels years younger.
      - run: stock_warmer
    fail:
      - one_of:
          - <it> watches <who> guess three passwords.
          - <who> gets in, and finds that <it> is already there, waiting.
      - run: stock_colder

  - label: Play a game with <it>
    like: [play with her, play cards, challenge him to a duel, arm wrestle, rock paper scissors, toss a coin, ask a riddle,
      play chess, have a race, dance with him, show her a trick]
    aim: person
    time: 3
    roll: [brain, heart]
    tags: [charm, bargaining]
    success:
      - one_of:
          - <who> loses to <it> so narrowly that it might have been an accident.
          - It is no time for games. <it> makes it best of three.
      - run: stock_warmer
    fail:
      one_of:
        - <who> is still explaining the rules when <it> loses interest.
        - <it> won't play. <who> plays both sides, and loses.

  - label: See to <it>'s hurts
    like: [give him first aid, bandage her, heal them, treat his wounds, check her pulse, give him medicine, wake him up, revive,
      help her up, is he hurt]
    aim: person
    when: not kind(it, 'robot', 'computer', 'crew')
    time: 3
    roll: [brain, fingers]
    tags: medicine
    success:
      - one_of:
          - There is little that <who> can do for <it>, but it is done gently, and noticed.
          - <who> takes a pulse, and looks grave, and then kind. It is most of medicine, and <it> feels the benefit.
      - run: stock_warmer
    fail:
      one_of:
        - <who> has very cold hands. <it> would rather be left alone.
        - <who> finds no pulse at all in <it>, and then tries somewhere other than the elbow.
