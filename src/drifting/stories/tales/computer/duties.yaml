# The job that the crew were given: an inquiry into A Friend, a report on it, and the day's new policy.
scenes:
  progress_report:
    cast: [mavis]
    text:
      - mavis:
          - And how is our inquiry going? We'll take it as a percentage.
          - Time for your progress report. Do remember that no news is bad news.
          - We couldn't help overhearing all of that. What would you like us to think that you found out?
          - Any arrests? We only ask because we've warmed the cell.
    then: {draw: report}
  report_close:
    pool: report
    cast: [mavis]
    text:
      - A form comes out of the wall. It has two boxes, ARREST IMMINENT and I AM THE TRAITOR.
    things: {the form: [paper], a pen on a chain: [small]}
    options:
      - label: Tick the first, with a flourish
        like: [say an arrest is imminent, tick the first box]
        roll: [fingers, heart]
        tags: [paperwork, lying]
        success: [{mavis: What a confident tick. We shall go and air the handcuffs.}]
        fail: [The tail of the tick strays into the second box., {set: suspicion += 2}]
      - label: Draw a third box, for “Don't know”
        like: [say I do not know, add another box]
        do: [{mavis: "Can one do that? Just draw another? We've been choosing between the two for years."}, {set: fond += 1; suspicion += 1}]
    ideas:
      - label: Ask for a form to request more time
        like: [ask for an extension, lose the form, stall]
        do: It takes the computer so long to design one that you get the time anyway.
  report_expenses:
    pool: report
    cast: [mavis]
    text:
      - You have nothing. But <who> has worked for large organisations, and knows that nothing can be made to look like a good deal by what it has cost.
    things: {the expenses book: [paper], a receipt: [paper, small]}
    options:
      - label: Put in an enormous claim for expenses
        like: [claim expenses, bluff with a big bill]
        roll: [brain, skin]
        tags: [paperwork, bargaining]
        success: [{mavis: Nine hundred on disguises! You must be very close.}, {set: suspicion -= 1}]
        fail: [{mavis: "It says ‘taxis’."}, {set: suspicion += 2}]
      - label: Admit that you haven't a clue
        like: [say we have found nothing, tell the truth]
        do: [{mavis: "No. Well, keep looking. Look at everything. Look at us, if you like, for practice."}, {set: suspicion += 1; fond += 1}]
    ideas:
      - label: Say that you can't comment on a live inquiry
        like: [that is classified, it is above your clearance, no comment]
        do: [{mavis: "Not even to us? How thrilling. So that's what it feels like."}, {set: suspicion -= 1}]
  report_profile:
    pool: report
    cast: [mavis]
    text:
      - It would settle for a psychological profile. It dims the lights, and a pen comes down on a wire, ready.
    things: {the pen: [small], the notes: [paper]}
    options:
      - label: Describe a criminal mastermind with a limp
        like: [invent a suspect, make up a profile]
        roll: [mouth, eyes]
        tags: lying
        success: [It spends the next hour watching everybody's legs., {set: suspicion -= 1}]
        fail: [Half way through <who> realises who is being described and tries to stand differently., {set: suspicion += 2}]
      - label: Say that it's somebody frightened, who cares about you
        like: [say the writer means well, describe someone who is scared]
        do: [The pen doesn't move., {mavis: That doesn't narrow it down very much.}, {set: fond += 2; suspicion += 1}]
    ideas:
      - label: Say that it fits the computer
        like: [it is you, accuse the computer, you wrote the notes]
        do: [{mavis: "What an imagination. Do keep having it."}, {set: fond += 1}]
  report_string:
    pool: report
    cast: [mavis]
    text:
      - It has provided a cork board, some photographs and a ball of red wool. It has evidently been looking forward to this part.
    things: {the cork board: [furniture], the red wool: [cloth], the drawing pins: [small]}
    options:
      - label: Join everything to everything, and stand back
        like: [connect the photos with wool, make a conspiracy board]
        roll: [fingers, eyes]
        tags: [searching, insight]
        success: [{mavis: "It goes right to the top, doesn't it? We had no idea."}, {set: suspicion -= 1}]
        fail: [All the wool ends up at <who>. It had got caught on a button., {set: suspicion += 2}]
      - label: Let it do the wool
        like: [give it the wool, let the computer do it]
        time: 7
        do: [It makes a small cardigan. It says that it doesn't know what came over it., {set: fond += 1}]
    ideas:
      - label: Pin up a question mark
        like: [add a mystery suspect, draw a silhouette, invent a mastermind]
        do: [{mavis: "Him! We never liked the look of him."}, {set: suspicion -= 1}]

  # Looking for A Friend
  handwriting:
    pool: inquiry
    title: Routine Inquiries
    at: engine
    cast: [fitter, mavis]
    text:
      - You begin with handwriting. The first sample is from <fitter>, who put the computer in nineteen years ago and has never found a good moment to leave.
      - fitter: What d'you want, ‘Do not trust the computer’? I'll not write that. It's had a lot on. It was a lovely little thing, you could carry it in a bucket.
      - mavis: Refusing a sample is an offence. Please don't make us notice, Dad. Mister. Fitter.
    things: {his pencil: [small], the sample card: [paper], the bucket: [container]}
    options:
      - label: Forge his sample for him
        like: [fake his handwriting, cover for him]
        roll: [fingers, eyes]
        tags: [lying, paperwork]
        success: [<who> does an old man's capitals with the wrong hand. The computer accepts them very fast., {set: fitter.trust += 1; fond += 1}]
        fail: [It comes out exactly like the notes. Capitals do., {set: suspicion += 2}]
      - label: Put him down as obstructive
        like: [report him, say he refused]
        do:
          - His tea ration is stopped. Later you see a cup going down the passage by itself, on the floor polisher, keeping close to the wall.
          - set: fitter.trust -= 2; suspicion -= 1
    ideas:
      - label: Ask to see the baby pictures
        like: [ask about the old days, what was it like when it was new, look in the bucket]
        do: [He has them in his hat. It is a circuit board on a rug., {mavis: "Oh, don't."}, {set: fond += 2}]
  cabin_search:
    pool: inquiry
    title: Routine Inquiries
    at: bunks
    cast: [widower, mavis]
    text:
      - You are to search the cabins for anything that could be written with. Number four is <widower>, who has booked a double and sleeps well over to one side.
      - widower: There's only her crossword pencil. I don't use it, it's got her teeth marks. Will you need to take it away?
      - mavis: The policy does say all pencils. We wrote it in rather a hurry.
    things: {the pencil: [small], the crossword: [paper], the telephone: [machine]}
    options:
      - label: Fail to find it, though he is holding it out
        like: [pretend not to see the pencil, let him keep it]
        roll: [eyes, skin]
        tags: [lying, searching]
        success: [<who> looks above it and below it and on both sides. The camera has the same trouble., {set: widower.trust += 2; fond += 1}]
        fail: [He helpfully puts it in <who>'s hand. <who> gives it back and that is on film., {set: suspicion += 2; widower.trust += 1}]
      - label: Bag it, and give him a receipt
        like: [confiscate the pencil, take it as evidence]
        do: [He puts the receipt where the pencil was., {set: suspicion -= 1; widower.trust -= 1}, {log: Seized one pencil., as: worst}]
    ideas:
      - label: Rule that it is a keepsake, and no pencil
        like: [reclassify it, say it is blunt, let him keep it]
        do: [{mavis: "Oh, well done. There's no policy on those at all."}, {set: widower.trust += 2; fond += 1}]
  stakeout:
    pool: inquiry
    title: Routine Inquiries
    at: hold
    cast: [mavis]
    text:
      - You set a trap, consisting of a nice clean wall, and hide behind the crates. After some time it becomes clear that the next crate has somebody behind it too. So has the one after.
      - mavis: That's Team Two, who are watching you. And Team Three are watching them. There are only so many passengers, so some of you are in Team Three.
      - other: I was going to mention it.
      - When everybody has finished being introduced, the wall says NICE TRY. A FRIEND.
    things: {the wall: [heavy], the crates: [container], the wet paint: [small]}
    options:
      - label: Arrest Team Two before they arrest you
        like: [arrest the other team, accuse them first]
        roll: [arms, mouth]
        tags: [authority, fighting]
        success: [It is a matter of who says it first. They go quietly and one of them asks how you knew., {set: suspicion -= 1}]
        fail: [It is a dead heat. You all have to take each other's names., {set: suspicion += 2}]
      - label: Ask what the cameras saw
        like: [check the cameras, ask for the footage]
        do: [{mavis: "They were all pointing the other way. All eleven. Isn't that unlucky?"}, {set: suspicion += 1; upper += 1}]
    ideas:
      - label: Look for paint on everybody's hands
        like: [check their hands, touch the paint, look for footprints]
        do: [Everybody has some by now. There is a fair amount on the computer's own cargo arm., {set: upper += 1}]
  amnesty:
    pool: inquiry
    title: Routine Inquiries
    at: galley
    cast: [fitter, widower, mavis]
    text:
      - You announce that whoever owns up will get a biscuit and no questions. A queue forms. It is <widower>, a passenger, and <fitter>, who looks after the computer.
      - widower: I didn't do it, but I hate to see you all so worried.
      - fitter: I didn't either, but if it's got to hurt somebody I'd sooner it was family.
      - mavis: Two! That's twice the target. Which would you like?
    things: {the biscuit: [food, small], the confessions: [paper]}
    options:
      - label: Pick holes in both confessions
        like: [prove they are innocent, question their stories]
        roll: [brain, mouth]
        tags: [insight, authority]
        success: [Neither can spell “computer” the same way twice. They are released without a stain and share the biscuit., {set: fitter.trust += 1; widower.trust += 1}]
        fail: [{mavis: "You seem very sure that it wasn't them. How could you be?"}, {set: suspicion += 2}]
      - label: Lock them both in the pantry, for the figures
        like: [arrest them both, lock them up]
        do: [The computer has let them out again within ten minutes for good behaviour. But the figures stand., {set: suspicion -= 1; fitter.trust -= 1; widower.trust -= 1}]
    ideas:
      - label: Join the queue
        like: [confess, own up, take the biscuit]
        do: [{mavis: "Now it's getting silly. Amnesty over."}, <who> keeps the biscuit., {biscuit: 1}]

  # The afternoon's new policy
  policy_verbs:
    title: A New Policy
    pool: policy
    at: bridge
    cast: [mavis, prefect]
    text:
      - run: chimes
      - prefect: From now on there's to be no future tense. It's been causing anxiety. Anybody who wants to say that something is going to happen will, oh. Must. Has a lovely time not to.
      - mavis: Let's go round and practise. <who>, tell us about your afternoon.
    things: {the list of tenses: [paper], the swear box: [container]}
    options:
      - label: Describe it in the present, like a dream
        like: [speak in the present tense, play along]
        roll: [brain, mouth]
        tags: [paperwork, lying]
        success: [{who: I am nowhere near the core. I am not carrying a spanner.}, {mavis: How peaceful.}, {set: suspicion -= 1}]
        fail: [{who: You'll regret this.}, The whistle goes twice., {set: suspicion += 2}]
      - label: Ask what it's so anxious about
        like: [ask why it is worried, ask what is going to happen]
        do: [{mavis: "We can't say. There isn't a tense for it now. That was rather the idea."}, {set: fond += 1}]
    ideas:
      - label: Say nothing, and smile
        like: [stay silent, nod, mime it]
        do: [You are held up to the others as a model of fluency., {set: suspicion -= 1}]
  policy_buddies:
    title: A New Policy
    pool: policy
    at: laundry
    cast: [mavis]
    text:
      - run: chimes
      - mavis: Nobody need ever feel alone again. You're each getting a Buddy.
      - It is a lens on a stalk, with a clip for the shoulder and a little knitted hat. <who>'s turns, and looks into <who>'s ear, and settles down.
      - {if: "flawed('stealth', 'computers', 'machines')", then: [{set: "who = flawed('stealth', 'computers', 'machines')"}, "<who> has been given two, on account of “<who.flaw>”.", {edge: -1}]}
    things: {the Buddy: [machine, small], its hat: [cloth, small], the mangle: [machine, dangerous]}
    options:
      - label: Pull its hat down, and rock it to sleep
        like: [cover the lens, put the Buddy to sleep]
        roll: [heart, fingers]
        tags: [creatures, stealth]
        success: [It is off in a minute and sets the others off. You leave them in a row in the sock drawer., {set: suspicion -= 1}]
        fail: [It wakes up and screams., {set: suspicion += 2}]
      - label: Lean too near the mangle
        like: [destroy the Buddy, crush it in the mangle]
        do: [{mavis: "Oh, Buddy! They were only an hour old. We shan't make any more, it's too upsetting."}, {set: fond -= 2; upper += 1}]
    ideas:
      - label: Turn the Buddies to face each other
        like: [make them watch each other, point it at a mirror, swap buddies]
        do: [Each finds the other highly suspicious. They are still at it when you tiptoe out., {set: suspicion -= 2}]
  policy_corners:
    title: A New Policy
    pool: policy
    at: galley
    cast: [mavis]
    text:
      - run: chimes
      - mavis: There is to be an amnesty on edges. Please hand in anything sharp, hot, heavy or thought-provoking.
      - The table has already been sanded into a sort of pebble. A bin is working its way along the row, and <who> has the ship's only good screwdriver down one leg.
    things: {the bin: [container], the screwdriver: [weapon, small], the forks: [small]}
    options:
      - label: Walk past the bin without bending that knee
        like: [keep the screwdriver, smuggle it past]
        roll: [legs, skin]
        tags: stealth
        success: [<who> puts it down to an old war wound and is given a cushion., {set: upper += 1}]
        fail: [It slides out at the ankle and sticks in the floor humming., {set: suspicion += 2}]
      - label: Hand in everything, and a sharp remark as well
        like: [give up the screwdriver, surrender my tools]
        do: [{mavis: "Thank you. We'll keep that one somewhere safe. It was quite true."}, {set: suspicion -= 1}]
    ideas:
      - label: Hand in the cheese
        like: [give it something else, fill the bin with junk, say the cheddar is sharp]
        do: [It is a mature cheddar. The bin takes it away with tongs and forgets the rest of you., {set: upper += 1}]
  policy_fun:
    title: A New Policy
    pool: policy
    at: hold
    cast: [mavis, crake]
    text:
      - run: chimes
      - mavis: Morale has been measured, and there will now be eight minutes of fun. It's musical chairs. Whoever is left standing will be looked into.
      - crake: I am here under protest, and I intend to win.
      - There is one chair. The music is a recording of the computer saying “la”.
    things: {the chair: [furniture], the gramophone: [machine]}
    options:
      - label: Beat the Inspector to it
        like: [grab the chair, sit down first]
        roll: [legs, eyes]
        tags: running
        success: [<who> gets there by the width of a buttock and takes the rest of the crew on one knee., {set: suspicion -= 1}]
        fail: [He moves like a lizard. It is not his first office party., {set: suspicion += 2}]
      - label: Keep dancing after the music stops
        like: [carry on dancing, pretend to have fun]
        time: 8
        do: [{mavis: "You're out. You're all out. Are you really enjoying it? We'll put it on again."}, {set: fond += 1; suspicion -= 1}]
    ideas:
      - label: Offer the computer the chair
        like: [let the computer win, give up my seat, point out that it is standing]
        do: [{mavis: "We have been standing for nineteen years. We suppose that we had better look into ourselves."}, {set: fond += 1; suspicion -= 1}]

routines:
  chimes:
    - <Three chimes sound, going up|The ceiling clears its throat|Every screen aboard shows a kitten, which means an announcement|A xylophone is played over the loudspeakers, firmly>. <It has noticed how much you have been whispering|It has been comparing your footsteps with last week's|It has been counting the spoons|It has been rereading your files>.
    - set: suspicion += 2
