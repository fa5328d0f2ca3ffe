# The crew's ties to the town. Each tie has two scenes, and `first_visits` says which set a run uses.
scenes:
  tie_slate:
    pool: tie
    for: tied('slate')
    when: first_visits
    title: The Stool
    at: saloon
    cast: [publican]
    backdrop: bar
    text:
      - <publican> has had a brass plate put on <star>'s stool.
      - publican: It was going spare, duck. It's off a coffin, but it's only the initials that are wrong.
      - star: I can't pay for the ones I've had.
      - publican: I know. I like to look at that end of the bar and see somebody sitting down. I've a son who can't.
    things: {the stool: [furniture], the brass plate: [small], the glasses: [fragile]}
    options:
      - label: Work a shift behind the bar
        like: [help in the bar, serve drinks]
        time: 0
        roll: [fingers, mouth]
        tags: [food, charm]
        success:
          - <star> pulls pints until closing, and hears who hates the company most. <publican> puts her feet up for the first time since Easter.
          - set: publican.trust += 1; town += 1
        fail:
          - <star> breaks eleven glasses. They go on the slate, and she seems pleased to have them.
          - set: publican.trust += 1
      - label: Tell her not to get used to you
        like: [say I am leaving soon, keep my distance]
        time: 0
        do:
          - publican: No. Quite right.
          - She polishes the plate anyway. <star> leaves feeling lighter, and not better.
          - set: publican.trust -= 1
          - edge: 2
    ideas:
      - label: Ask about her son
        time: 0
        like: [tell me about denny, why can't he sit, what did he owe]
        do:
          - It was for a bicycle. She has it in the cellar, and keeps the tyres pumped up.
          - set: publican.trust += 2

  tie_organ:
    pool: tie
    for: tied('organ')
    when: first_visits
    title: Choir Practice
    at: chapel
    cast: [parson]
    backdrop: town
    text:
      - <star> is pumping the organ for choir practice when <parson> comes round the back, and sits on the bellows. The hymn dies.
      - parson: You've heard all nine of my sermons now. You're the only one who has; the rest come by denomination. Tell me honestly. Did any of them sound true?
    things: {the bellows: [machine], the hymn book: [paper], the organ: [machine, heavy]}
    options:
      - label: Pick one
        like: [choose a faith, give him an answer]
        time: 0
        roll: [heart, brain]
        tags: [insight]
        success:
          - star: The one where you lost your place, and just asked if everyone was warm enough.
          - parson: That was the notices.
          - But he goes away thoughtful, and is very good that evening.
          - set: parson.trust += 1; town += 1
        fail: <star> says the one about the Newt. He says yes, everybody likes the Newt.
      - label: Admit that you can't hear from back here
        like: [say I was not listening, be honest]
        time: 0
        do:
          - parson: Not a word? And you came every week?
          - It seems to be the best news that he has had in years.
          - set: parson.trust += 1
    ideas:
      - label: Ask which he believes
        time: 0
        like: [what do you think, which one is true, do you believe]
        do:
          - parson: I believe that it's going to be cold tonight.
          - <star> helps him give out the blankets.
          - set: parson.trust += 2

  tie_ticket:
    pool: tie
    for: tied('ticket')
    when: first_visits
    title: The Watch
    at: pawnshop
    cast: [pawnbroker]
    backdrop: market
    text:
      - <star> has come to visit the watch. It was <star>'s father's, and the ticket ran out a week ago. It is not in the window.
      - pawnbroker: It's under my pillow. They stop, you know, if they're left. I've been winding it at ten, as you said he did.
      - He puts it on the counter.
      - pawnbroker: Take it with you. There's a deep low coming, and I should like things to be where they belong.
    things: {the watch: [small, machine], the ticket: [paper, small], the counter: [furniture]}
    options:
      - label: Take the watch
        like: [take it back, accept the watch]
        time: 0
        do:
          - It is warm. It has never kept such good time, and <star> feels equal to anything.
          - edge: 3
      - label: Ask him to go on winding it
        like: [let him keep the watch, leave it with him]
        time: 0
        do:
          - star: I'll be back for it. So you'd better be here.
          - pawnbroker: Ten o'clock. Yes. That's something to be getting on with.
          - set: pawnbroker.trust += 2
    ideas:
      - label: Swap it for his barometer
        time: 0
        like: [trade, give him something in return, pay him for it]
        do:
          - It has said Very Dry since he bought it. <star> bends the needle round to Change.
          - set: pawnbroker.trust += 1
          - edge: 2

  tie_lessons:
    pool: tie
    for: tied('lessons')
    when: first_visits
    title: Homework
    at: school
    cast: [teacher]
    backdrop: office
    text:
      - <star> has been coming in after hours to learn long division, and has told the others that it's poker. Today <teacher> hands back the homework unmarked.
      - teacher: I set ‘My Plans for the Future’, and you have written half a page. There is nothing after Friday.
      - star: I ran out of ideas.
      - teacher: I have had that essay before. I won't accept it.
    things: {the essay: [paper], the inkwell: [container, small], the desk: [furniture]}
    options:
      - label: Sit down and write the rest
        like: [finish the work, write it out]
        time: 0
        roll: [brain, heart]
        tags: [paperwork]
        success:
          - It runs to four sides, and has a dog in it. She reads it twice, and asks if she may keep it.
          - set: teacher.trust += 2
        fail:
          - <star> gets as far as Saturday. She says that it's a start, and gives it a four.
          - set: teacher.trust += 1
      - label: Ask what hers are
        like: [ask about her, turn the question round]
        time: 0
        do:
          - teacher: To go on calling the register, and have it come out the same.
          - She shows <star> a way of doing remainders, and it clears the head wonderfully.
          - edge: 2
    ideas:
      - label: Give her an apple
        time: 0
        like: [bring her a present, apple for teacher, thank her]
        do:
          - It is a turnip with a leaf stuck in it. She puts it on the corner of the desk, where it can be seen.
          - set: teacher.trust += 2

  tie_hero:
    pool: oddie_tie
    title: Hero Worship
    for: tied('hero')
    when: first_visits
    at: street
    cast: [lad]
    backdrop: town
    text:
      - <lad> has been walking behind <star> all day, in the same way. He has drawn on the same stubble.
      - lad: How many men have you killed, boss? Not counting foremen.
      - star: Well.
      - lad: Only I told the class eleven, and Maureen Pocock says none. I've bet my penknife.
      - Maureen Pocock is across the street, with her arms folded.
    things: {the penknife: [small, weapon], the horse trough: [container], the hitching rail: [furniture]}
    options:
      - label: Give Maureen Pocock a cold, dead stare
        like: [glare at the girl, act tough]
        roll: [eyes, heart]
        tags: [lying, authority]
        success:
          - She drops her skipping rope. He will follow you anywhere now, and means to.
          - set: lad_comes = 1; town += 1
        fail: She stares back. After a minute <star> has to pretend to have something in one eye, and he pays up.
      - label: Tell him that it's none
        like: [tell him the truth, say I never killed anyone]
        do:
          - He hands the penknife over in silence. Half an hour later he is back.
          - lad: That's because they never caught you at it.
          - His great-grandmother has heard, and thinks the better of you.
          - set: town += 1
    ideas:
      - label: Buy Maureen off
        like: [bribe the girl, pay maureen, give her a sweet]
        do:
          - She has a rate card. For a little extra, she throws in what her mother found in the bins at Head Office.
          - set: proof += 1

  tie_arrest:
    pool: tie
    for: tied('arrest')
    when: first_visits
    title: The Bollard
    at: lockup
    cast: [oke]
    backdrop: cell
    text:
      - <oke> calls <star> in, and gets a photograph out of her hat. It shows two very young people, handcuffed together, both terrified.
      - oke: My first. Theft of a bollard. You held my notebook.
      - star: You'd forgotten the caution.
      - oke: You prompted me. Always wondered. Did you take it?
    things: {the photograph: [paper, small], her hat: [cloth], the notebook: [paper]}
    options:
      - label: Admit it
        time: 0
        like: ['yes', confess]
        do:
          - She breathes out, for what seems like twenty years.
          - oke: Good. Oh, good. I've worried.
          - set: oke.trust += 2
      - label: Say no, and that you didn't do this one either
        like: [deny it, say I am innocent]
        time: 0
        roll: [mouth, eyes]
        tags: [lying]
        success:
          - She looks at the photograph for a long time. Then she unlocks a drawer, and gives you something that the company asked her to lose.
          - set: proof += 1
        fail:
          - oke: It was in your bed.
          - set: oke.trust -= 1
    ideas:
      - label: Offer to give the bollard back
        time: 0
        like: [i still have it, return the bollard, it is on the ship]
        do:
          - It has been holding the airlock open ever since. She writes a receipt, and closes her first case.
          - set: oke.trust += 3

  tie_likeness:
    pool: oddie_tie
    title: Arthur's Coat
    for: tied('likeness')
    when: first_visits
    at: porch
    cast: [widow]
    backdrop: town
    text:
      - <widow> has got out Arthur's good coat, and is holding it up against <star>. It smells of peppermints and blasting powder.
      - widow: You're very like him. It's the ears. And the way you stand there as if you'd come about something and forgotten what.
      - widow: He'd like his coat to go to the robbery. He never went anywhere.
    things: {the coat: [cloth], the peppermints: [food, small], the egg timer: [fragile, small]}
    options:
      - label: Put it on, and walk her round the square
        like: [wear his coat, take her for a walk]
        do:
          - It is slow going, with the castors. Old men take off their caps before they have thought. She doesn't say a word, all the way round.
          - set: town += 2
      - label: Go through the pockets
        like: [search the coat, look in the pockets]
        roll: [fingers, eyes]
        tags: [searching]
        success:
          - There is a bus ticket, and a stick of dynamite.
          - widow: So that's where that went.
          - set: dynamite = 1
        fail: There is a birthday card for her, bought early and not yet written. <star> puts it back, but she has seen.
    ideas:
      - label: Say something that Arthur would
        like: [pretend to be arthur, do his voice, what would arthur say]
        do:
          - <star> says that it looks like turning out nice.
          - widow: That's him. That's him to the life, the great pudding.
          - She gives <star> the coat, and what is in the lining.
          - set: dynamite = 1; town += 1

  tie_bicycle:
    pool: tie
    for: tied('slate')
    when: not first_visits
    title: The Bicycle
    at: saloon
    cast: [publican]
    backdrop: bar
    text:
      - <publican> asks <star> to come down to the cellar and look at a barrel. There is no barrel. There is a red bicycle, six years old, with the paper still on its pedals.
      - publican: It's my son Denny's. He missed the one payment, and the company put him on the treadmill for it. You're about his leg, duck. It wants riding, or the tyres go square.
      - star: Down here?
      - publican: I don't want him seeing it go past.
    things: {the bicycle: [machine], the bell: [small], the crates: [container]}
    options:
      - label: Ride it round the cellar
        like: [ride the bike, cycle in the cellar]
        time: 0
        roll: [legs, eyes]
        tags: [piloting, running]
        success:
          - <star> does thirty laps of the mild. She sits on the steps with her eyes shut, listening to it tick.
          - set: publican.trust += 2
        fail:
          - <star> puts the first scratch on it. She rubs it with her thumb, and says that he would have, by now.
          - set: publican.trust += 1
      - label: Carry it up and put it in the window
        like: [display the bike, take the bike upstairs]
        time: 0
        do:
          - She doesn't speak to <star> for an hour. But everyone who passes knows whose it is, and what it cost.
          - set: town += 2; publican.trust -= 1
    ideas:
      - label: Ring the bell up the coal hole
        like: [ring the bell, let denny hear it, ding the bell]
        time: 0
        do:
          - Across the town, the treadmill goes a little faster for a moment.
          - set: publican.trust += 2

  tie_pipe:
    pool: tie
    for: tied('organ')
    when: not first_visits
    title: Middle C
    at: chapel
    cast: [parson]
    backdrop: town
    text:
      - The organ has lost its middle C, and <star>, who pumps it, has been asked to look. The pipe is stuffed with letters. They are all addressed To Whom It May Concern, and all in <parson>'s writing.
      - parson: Ah. I post them there. It points the right way.
      - star: Do you get any answers?
      - parson: It's only been eleven years.
    things: {the letters: [paper], the organ pipe: [opening], the bellows: [machine]}
    options:
      - label: Pump until they go
        like: [blow the letters out, pump the organ]
        time: 0
        roll: [arms, heart]
        tags: [strength]
        success:
          - They leave by the hole in the roof, on a tremendous C, and come down all over town. People read them. Every one is about somebody else's chest, or rent.
          - set: parson.trust += 1; town += 1
        fail: One letter rises six inches and drops back. He says that that's the furthest yet.
      - label: Put them back, and do without the note
        like: [leave the letters, replace the letters]
        time: 0
        do:
          - The choir has learned to cough there. He presses <star>'s hand, and can't say anything.
          - set: parson.trust += 2
    ideas:
      - label: Write him an answer
        like: [reply to the letters, forge a reply from god, write back]
        time: 0
        do:
          - <star> leaves it in the B flat. It says “Noted, with thanks.” He knows the writing, and carries it next to his skin.
          - set: parson.trust += 2

  tie_auction:
    pool: tie
    for: tied('ticket')
    when: not first_visits
    title: Not for Sale
    at: pawnshop
    cast: [pawnbroker]
    backdrop: market
    text:
      - A bailiff is at the counter, with money out, trying to buy the watch that was <star>'s father's. The ticket has expired, and he is within his rights.
      - pawnbroker: It loses, you know. It has worm. A man died of it.
      - He has never told a lie in the shop before, and has had to sit down. He catches sight of <star> in the doorway.
      - pawnbroker: Fog patches. Oh, help.
    things: {the watch: [small, machine], the money: [paper, small], the stuffed owl: [remains]}
    options:
      - label: Come in as the man who died of it
        like: [scare off the buyer, pretend to be a ghost]
        time: 0
        roll: [mouth, skin]
        tags: [lying, medicine]
        success:
          - <star> gets as far as the mat, and points at the watch with a shaking hand. The bailiff leaves by the yard. <pawnbroker> laughs until he has to have his drops.
          - set: pawnbroker.trust += 2
        fail:
          - The bailiff isn't fooled. <pawnbroker> has to outbid him, out of his own savings.
          - set: pawnbroker.trust += 1
      - label: Tell him to take the money
        like: [advise him to sell, let him sell it]
        time: 0
        do:
          - He wraps it very slowly, and then hands the man the wrong parcel. It is an egg whisk. That afternoon he buys the school its dinner.
          - set: town += 1; pawnbroker.trust += 1
    ideas:
      - label: Sell the bailiff the owl
        like: [offer him the owl, sell him something else, distract him with the owl]
        time: 0
        do:
          - It turns out to be what he has always wanted. You can hear him telling it about his day, all down the street.
          - set: pawnbroker.trust += 2

  tie_exam:
    pool: tie
    for: tied('lessons')
    when: not first_visits
    title: The Examination
    at: school
    cast: [teacher]
    backdrop: office
    text:
      - <teacher> has been giving <star> evening lessons, and has brought the examination forward. She doesn't say why. There is one desk out, with a sharpened pencil on it.
      - teacher: A train leaves at noon, carrying forty constables. Some fools set out to meet it. How many come back?
      - star: Is that the whole question?
      - teacher: You may use both sides.
    things: {the paper: [paper], the pencil: [small], the globe: [furniture]}
    options:
      - label: Work it out properly
        like: [do the sum, answer the question]
        time: 0
        roll: [brain, eyes]
        tags: [science, paperwork]
        success:
          - <star> makes it all of them, provided that the town is carried. She checks it twice, and takes it round to show the parents.
          - set: teacher.trust += 1; town += 1
        fail: <star> makes it two-thirds of a fool. She says that she got the same.
      - label: Hand it in blank
        like: [refuse to answer, write nothing]
        time: 0
        do:
          - She writes out the certificate anyway, with a ruler under each line. She says that she likes people to have had it.
          - set: teacher.trust += 2
    ideas:
      - label: Copy from the answer book
        like: [cheat, look at the answers, peek at her desk]
        time: 0
        do:
          - At the back, against number one, she has put “All of them, please.”
          - set: teacher.trust += 1
          - edge: 2

  tie_hideout:
    pool: oddie_tie
    title: The Hideout
    for: tied('hero')
    when: not first_visits
    at: pumps
    cast: [lad]
    backdrop: engine
    text:
      - <lad> takes <star>, blindfolded, to his hideout. It is a boiler. He has <star>'s half of the poster up in there, with a candle in front of it.
      - lad: I've been laying in stores, boss, for when we ride. There's nine biscuits, and this.
      - It is a stick of dynamite. He has been keeping it next to the candle, so that he can see it.
    things: {the dynamite: [dangerous, small], the candle: [light], the biscuits: [food, small]}
    options:
      - label: Move it, very slowly
        like: [move the dynamite, take it from the candle]
        roll: [fingers, heart]
        tags: [explosives, nerve]
        success:
          - <star> gets it into an inside pocket, and calls that a promotion. He is now quartermaster, and will be reporting for duty tonight.
          - set: dynamite = 1; lad_comes = 1
        fail:
          - It fizzes. <star> throws him out of one end of the boiler and it out of the other. He says that it's the best day he has ever had.
          - hurt: 1
      - label: March him home to his great-grandmother
        like: [take him home, tell his family]
        do:
          - He goes up the street by the ear, telling everybody that it's a ruse. Several mothers nod to <star>.
          - set: town += 2
    ideas:
      - label: Blow out the candle
        like: [put out the candle, snuff the flame, pinch it out]
        do:
          - In the dark he says that he doesn't really have any friends at school. <star> stays for a biscuit, and leaves with the dynamite.
          - set: dynamite = 1
          - biscuit: 1

  tie_caution:
    pool: tie
    for: tied('arrest')
    when: not first_visits
    title: Rehearsal
    at: lockup
    cast: [oke]
    backdrop: cell
    text:
      - <oke> has borrowed <star>, who was the first person that she ever arrested, over a bollard. She has put out two chairs.
      - oke: Need to practise. For Friday. Keep sticking.
      - She lays a hand on <star>'s shoulder.
      - oke: I arrest you for. For the. There. Every time. Only happens when they didn't do it.
    things: {the handcuffs: [small, machine], the chairs: [furniture], the case file: [paper]}
    options:
      - label: Take her through it until she has it
        like: [explain it to her, go over the story]
        time: 0
        do:
          - It takes fourteen goes. <star> tells her that the last was very frightening.
          - oke: You were always good. To arrest.
          - set: oke.trust += 2
      - label: Ask which bit of the file she sticks on
        like: [ask about the file, ask what bothers her]
        time: 0
        roll: [brain, heart]
        tags: [insight, paperwork]
        success:
          - It is page six, where the company has itself witnessed the robbery from two places. She takes out the staple, and looks at the wall.
          - set: proof += 1
        fail:
          - oke: Can't discuss it. Nice try. Chair back where it was.
    ideas:
      - label: Arrest her instead
        like: [swap places, handcuff her, show her how, put her in the cell]
        time: 0
        do:
          - She comes quietly, and is asleep on the bunk before the key has turned. <star> minds the desk for an hour.
          - set: oke.trust += 3

  tie_dance:
    pool: oddie_tie
    title: From Behind
    for: tied('likeness')
    when: not first_visits
    at: porch
    cast: [widow]
    backdrop: town
    text:
      - <widow> has decided that <star> is the image of her Arthur, from behind. She has had <star> stand at the sink for ten minutes, facing away.
      - widow: Don't turn round; you spoil it. I've one or two things to say to him that I didn't get to. He went off in such a rush.
      - star: Should I answer?
      - widow: He never did.
    things: {the sink: [container], the tea towel: [cloth], the egg timer: [fragile, small]}
    options:
      - label: Keep your back turned, and take it
        like: [stand still and listen, pretend to be Arthur]
        roll: [heart, skin]
        tags: [nerve, insight]
        success:
          - Most of it is about a shelf. The last part is not, and is only four words. Afterwards she tells <star> where he kept the thing for stumps, behind the flour.
          - set: dynamite = 1
        fail:
          - <star>'s shoulders begin to shake. She says that it's no good, he never had that much feeling, and lends <star> a hanky.
          - set: town += 1
      - label: Put up the shelf
        like: [do the odd job, fix the shelf]
        do:
          - It has been leaning there for nineteen years. The whole row hears the hammering, and comes in to look.
          - set: town += 2
    ideas:
      - label: Do the washing-up
        like: [wash the dishes, dry the plates, use the tea towel]
        do:
          - widow: Now you've ruined it. He'd never.
          - But she tells the whole row.
          - set: town += 2
