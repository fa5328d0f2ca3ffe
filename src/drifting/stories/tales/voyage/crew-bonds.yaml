# An evening in port: bonds and grudges are made, and later on they are called in.
marks:
  port_turns: {}  # how many of these scenes they have led
  port_blamed: {}    # these three come back in the epilogue
  port_grounded: {}
  port_inked: {}

vars:
  port_busy: 0  # a funeral or a signing has taken the evening
  port_promise: "''"

legacies:
  port_chalk_line: {kind: problem, text: a chalk line down the middle of the galley, room: galley, hinders: [nerve, authority]}
  port_tattoos: {kind: object, text: "a tattoo in two halves, on two of the crew", helps: [nerve]}

formulas:
  port_sore: first([c for c in crew if c.grudge in crew and c.grudge != c])
  port_fond: first([c for c in crew if c.friend in crew and c.friend != c])
  port_marked: first([c for c in crew if c.port_scar])

routines:
  port_pair_off:
    - set: port_a = pick([c for c in crew if c.port_turns == min([d.port_turns for d in crew])])
    - set: port_b = pick([c for c in crew if c != port_a and c != port_a.friend]) or pick([c for c in crew if c != port_a])
    - set: port_a.port_turns += 1

  port_make_friends:
    - set: star.friend = port_b; port_b.friend = star
    - set: star.grudge = nobody if star.grudge == port_b else star.grudge
    - set: port_b.grudge = nobody if port_b.grudge == star else port_b.grudge

  port_fall_out:
    - set: port_b.grudge = star; port_b.friend = nobody if port_b.friend == star else port_b.friend

  port_make_it_up:
    - set: port_b = star.grudge
    - run: port_make_friends
    - clear: port_chalk_line

scenes:
  port_evening:
    then:
      - run: port_pair_off
      - cases:
          to_go == 1: {next: port_last_night}
          port_busy or count(crew) < 2: []
          port_new_guest: {next: port_guest}
          else: {draw: port_crew}

  # Making them.
  port_warm_bunk:
    pool: port_crew
    when: episode <= 3
    weight: 2
    title: The warm bunk
    at: engine
    for: port_a
    text:
      - One bunk on the ship is next to the hot pipe. <star> won it fairly, at Earth, by being sick on it.
      - Tonight <star> gets up for a glass of water, and finds <port_b> asleep on the engine room floor, curled round a bearing, with frost on one ear. There is a dent in the lagging. This has been going on for some time.
    things: {the hot pipe: [machine], a blanket: [cloth], the glass of water: [drink]}
    options:
      - label: Say that the warm bunk is bad for your chest
        like: [give up the bunk, swap beds]
        do:
          - <star> does a cough, at breakfast, and asks as a favour to swap. <port_b> agrees, grudgingly, and knows perfectly well.
          - hurt: 1
          - run: port_make_friends
          - {remember: <star> gave me the warm bunk and called it a favour., by: port_b}
      - label: Tiptoe back to bed
        like: [do nothing, keep the bunk]
        do:
          - It is lovely in there. It would have been perfect, if <port_b>'s eye had not been open.
          - {heal: 3, whom: star}
          - run: port_fall_out
          - {remember: <star> stepped over me., by: port_b}
    ideas:
      - label: Share it
        like: [top and tail, take turns, make a rota]
        do:
          - You go head to foot. By morning each of you knows things about the other that a marriage would have taken years to turn up.
          - run: port_make_friends

  port_whose_fault:
    pool: port_crew
    when: job and not job.won
    weight: 4
    title: Box fourteen
    at: bridge
    for: port_a
    text:
      - The insurers will pay three hundred towards the last trip, on receipt of a form. Box fourteen is “Person at fault”. It is one name wide, and whoever goes in it will never be given a command.
      - <star> has been left to fill it in. In fairness, it was mostly <port_b>.
      - port_b: Put what you like. I'm going to go and look at a wall.
    things: {the form: [paper], the pen: [small]}
    options:
      - label: Put <port_b>
        like: [blame them, tell the truth]
        do:
          - It is only the truth. The insurers send <port_b> a copy, with a leaflet about careers in retail.
          - {earn: 300, for: insurance}
          - run: port_fall_out
          - {remember: <star> put my name in box fourteen., by: port_b}
          - log: It was <port_b>'s fault. That is now official.
      - label: Put your own name
        like: [take the blame, blame myself]
        sense: 1
        do:
          - <star> had sometimes thought about a command, in the bath. <port_b> finds the carbon, and comes and stands in the doorway, and then goes and makes <star> a sandwich with everything in it.
          - {earn: 300, for: insurance}
          - run: port_make_friends
          - set: star.port_blamed = 1
          - {remember: <star> took the blame that was mine., by: port_b}
          - log: It was <star>'s fault, according to <star>.
      - label: Tear it up
        like: [don't claim, throw the form away]
        do: It was everybody, and it was the ship, and it was the way things are. There isn't a box that size.
    ideas:
      - label: Put God
        like: [act of god, blame the weather, blame nobody, make up a name]
        do:
          - The insurers write back that He has been named in a number of claims, and they are pursuing the matter. They send half on account.
          - {earn: 150, for: an act of God}

  port_lock_up:
    pool: port_crew
    title: Drunk in charge of a bollard
    at: airlock
    for: port_a
    text:
      - At two in the morning a constable calls. They have <port_b>, who has hit a first officer off one of the big ships. It is eighty Credits, or a night in the cells with the first officer's friends.
      - star: What did he say?
      - The constable consults his notebook. The gentleman passed a remark about the ship, which was ignored. He then passed one about <star>.
    things: {the notebook: [paper], the milk money: [small], the constable's bicycle: [machine]}
    options:
      - label: Pay up, out of the milk money
        like: [pay the bail, get them out]
        do:
          - {pay: 80, for: bail}
          - You walk home along the quay. <port_b> won't say what the remark was, only that it was inaccurate, or at any rate not his to make.
          - run: port_make_friends
          - {remember: <port_b> hit a first officer for me., by: star}
      - label: Go and hit him too
        like: [punch the officer, join the fight]
        roll: [arms, fingers]
        tags: fighting
        success:
          - You are given adjoining cells, and knock on the wall all night, in no code, just for the pleasure of it.
          - run: port_make_friends
          - log: <star> and <port_b> spent the night as guests of <gate>.
        fail:
          - He has had time to warm up. But it is the thought that counts, and <port_b> holds the cold spoon on it.
          - hurt: 2
          - run: port_make_friends
      - label: It'll be a lesson. Go back to bed
        like: [leave them in jail, do nothing]
        do:
          - <port_b> comes in at nine, walking carefully, and says that on reflection the man had a point.
          - {hurt: 2, whom: port_b}
          - run: port_fall_out
          - {remember: <star> left me in the cells., by: port_b}
    ideas:
      - label: Ask what the remark was
        like: [what did he say, read the notebook]
        stay: true
        do: The constable shows it to you. It is quite short, and you have sometimes thought it yourself.

  port_better_ship:
    pool: port_crew
    when: episode >= 3
    title: A reference
    at: bridge
    for: port_a
    text:
      - A letter has come for <star>, from the Blue Riband Line. <port_b> has applied to them, it seems, and they would value a confidential opinion. They have carpets. They have a pension, and a dentist.
      - <port_b> has said nothing about it, and can be heard below, singing, and unblocking your drain.
    things: {the letter: [paper], the pen: [small], the speaking tube: [opening]}
    options:
      - label: Tell them the truth, and lose a good hand
        like: [write a good reference, praise them]
        do:
          - It runs to four pages. They offer the job by return, and enclose the reference, as they think that <port_b> ought to see it.
          - port_b: I've turned it down. I'm not leaving somewhere that thinks I'm that.
          - run: port_make_friends
          - {remember: I have read what <star> thinks of me., by: port_b}
          - {log: <port_b> has turned down the Blue Riband Line., as: best}
      - label: Mention the drinking
        like: [write a bad reference, lie about them]
        do:
          - There isn't any drinking. The Line's refusal says that they hope <port_b> gets help, and quotes a phrase that only one person aboard would use.
          - port_b: I wasn't going to take it. I only wanted to be asked.
          - run: port_fall_out
          - {remember: <star> lied to keep me here., by: port_b}
          - {log: <port_b> is staying with us. I saw to that., as: worst}
    ideas:
      - label: Go down and ask
        like: [talk to them about it, ask them to stay, show them the letter]
        do:
          - star: Don't go.
          - port_b: All right. Pass the plunger.
          - run: port_make_friends

  port_birthday:
    pool: port_crew
    title: One slice gone
    at: galley
    for: port_a
    text:
      - Putting out the rubbish, <star> finds a birthday card. It says “To <port_b>, from all your shipmates”, and it is in <port_b>'s writing, done with the other hand. It was up for one day, last week, while you were all busy.
      - There is a small cake in there too, with one slice gone.
    things: {the card: [paper], the cake: [food], the dustbin: [container]}
    options:
      - label: Throw a party, and insist that today's the day
        like: [have a surprise party, celebrate]
        roll: [mouth, heart]
        tags: [lying, charm]
        success:
          - <star> proves, with the chart and an orange, that going through gates loses you a week. <port_b> is allowed to be convinced, and wears the hat until it falls apart.
          - run: port_make_friends
          - {remember: <star> moved the calendar for me., by: port_b}
        fail:
          - It is going well until <port_b> recognises the cake.
          - run: port_fall_out
          - {remember: <star> gave me my own cake out of the bin., by: port_b}
      - label: Sign the card, and put it back on the shelf
        like: [sign the card, put it back]
        do:
          - Nothing is said. It stays up for the rest of the voyage, with a bit of tea leaf on it.
          - set: port_b.friend = star
    ideas:
      - label: Finish the cake
        like: [eat the cake]
        do:
          - <port_b> comes in for a glass of water. There is no way of standing that helps.
          - biscuit: 1
          - run: port_fall_out

  port_short_rations:
    pool: port_crew
    when: episode >= 2 and port_purser in crew and port_a != port_purser
    title: I had mine earlier
    at: galley
    for: port_a
    text:
      - set: port_b = port_purser
      - <star> has been checking the accounts, in the hope of catching <port_b> out, and has. They don't add up. There is forty a week too much.
      - It is about what one person eats. Now that <star> thinks of it, <port_b> has had it earlier, or will be having it later, ever since Earth.
    things: {the accounts: [paper], the bread bin: [container, food]}
    options:
      - label: Start leaving half, and complaining of the portions
        like: [share my food, feed them]
        do:
          - star: I can't finish this. Somebody have it, or it's going in the bin.
          - It is the same every night from then on. Neither of you ever refers to it, and you both get into your old trousers.
          - run: port_make_friends
          - {remember: <star> can never finish a dinner., by: port_b}
      - label: Have it out, in front of everybody
        like: [confront them, tell the crew]
        do:
          - <port_b> is made to eat a whole pie, with everybody watching, scarlet to the ears. It was the one thing about the job that had felt clean.
          - {heal: 9, whom: port_b}
          - run: port_fall_out
      - label: It is forty a week
        like: [say nothing, let it go on]
        do:
          - <star> closes the book, and puts it back exactly as it was.
          - set: debt -= 250
          - {hurt: 2, whom: port_b}
          - {remember: I know why <port_b> is thin., by: star}
    ideas:
      - label: Hide food in the tin
        like: [put a sandwich in the purse, sneak them food]
        do:
          - At the next count there is a sausage roll in it. It is entered under Sundries, and then it is gone.
          - run: port_make_friends

  port_two_tickets:
    pool: port_crew
    when: count(crew) >= 3
    title: Admit two
    at: airlock
    for: port_a
    text:
      - <star> has won the raffle at the Spacemen's Mission. It is dinner for two at the best hotel on <gate>, with a tablecloth, and meat from a named animal.
      - By the time that <star> gets back to the ship, the others have heard. They have all washed.
    question: Who is the other one?
    things: {the ticket: [paper], the good jacket: [cloth]}
    options:
      - label: Take <it>
        each: "[c for c in crew if c != star]"
        do:
          - set: port_b = it
          - You have all seven courses, and steal the soap. Coming home, doing the waiter's voice, you find a light on in the galley and one tin of beans washed up on the rack.
          - run: port_make_friends
          - set: port_b = pick([c for c in crew if c != star and c != it])
          - port_b: Was it nice? Good. No, I like beans.
          - run: port_fall_out
          - {remember: <star> took <it> to the hotel., by: port_b}
      - label: Sell the ticket
        like: [sell the prize, nobody goes]
        do:
          - You all have chips, on a wall, opposite the hotel. It is fair, and nobody enjoys it.
          - {earn: 90, for: a raffle prize}
    ideas:
      - label: All go, under one coat
        like: [smuggle everyone in, take them all, share it]
        do: The head waiter has seen it before. He lays for two, and from time to time, without looking, lowers a roll to the gentleman's waist.

  # Calling them in.
  port_the_line:
    pool: port_crew
    weight: 6
    title: The line
    at: galley
    for: port_sore
    text:
      - <star> has drawn a chalk line down the middle of the galley, and would like somebody to tell <star.grudge> which side is whose. <star.grudge> has got the sink. <star> has got the door.
      - star.grudge: Is this still about that?
      - star: Would somebody tell <star.grudge> that it is not about anything.
      - It goes over the table, and through the loaf.
    question: What does <star> want?
    things: {the chalk: [small], the loaf: [food], the frying pan: [weapon]}
    options:
      - label: To say it, all of it, once
        like: [talk it out, tell them how I feel]
        roll: [mouth, heart]
        tags: [charm, insight]
        sense: 1
        success:
          - It takes twenty minutes, and goes back further than anyone expected. <star.grudge> starts to explain, and stops, and says, “Yes. I did.” It turns out that there was nothing else to want.
          - log: <star> and <star.grudge> have had it out.
          - run: port_make_it_up
        fail:
          - It comes out as a remark about <star.grudge>'s mother. The line is gone over in paint.
          - leave: port_chalk_line
          - set: star.grudge.grudge = star
          - {log: The galley has been partitioned., as: worst}
      - label: To settle it on the quay
        like: [fight them, take it outside]
        do:
          - Neither of you has any idea how. It is like watching two deckchairs in a gale. Afterwards you sit against a bollard, and look for each other's teeth.
          - {hurt: 2, whom: [star, star.grudge]}
          - log: <star> and <star.grudge> have fought, to a standstill, almost at once.
          - set: star.grudge = nobody
      - label: The line, and to be left alone
        like: [keep the line, sulk]
        do:
          - Meals are passed across on a shovel. Everybody else learns to walk along it, like a tightrope.
          - leave: port_chalk_line
          - log: <star> is not speaking to <star.grudge>.
    ideas:
      - label: Rub it out
        like: [forgive them, let it go, wipe off the chalk, apologise]
        do:
          - <star> gets down with a wet cloth, and starts at one end. After a bit there is somebody coming the other way.
          - run: port_make_it_up

  port_the_offer:
    pool: port_crew
    when: episode >= 4 and seen('port_the_line')
    weight: 8
    title: A man in a clean hat
    at: airlock
    for: port_sore
    text:
      - A man in a clean hat buys <star> a drink. He is from the lender's other department. He understands that there has been some feeling aboard.
      - If <star> would sign a short statement, that <star.grudge> is unfit to be in space, then five hundred would come off the loan. Nothing would happen until after Triton. <star.grudge> would simply never be let on a ship again.
      - He has it typed already. It is all things that <star> has said.
    things: {the statement: [paper], the drink: [drink], the hat: [cloth]}
    options:
      - label: Sign it
        like: [betray them, take the deal]
        do:
          - It is a very good pen. When <star> gets back, <star.grudge> has left some supper in the oven, with a plate over it, as a first move.
          - set: debt -= 500; star.grudge.port_grounded = star
          - {remember: I signed the statement about <star.grudge>., by: star}
          - {log: The loan has gone down by 500. <star> says that it must be a mistake., as: worst}
      - label: Pour the drink in his hat
        like: [refuse, tell him no]
        sense: 1
        do:
          - star: That's my idiot. If anybody's going to ruin that idiot's life, it'll be me, in person, over many years.
          - It is a small port, and the story gets home first. <star.grudge> is waiting up, pretending to mend something.
          - {log: <star> was offered 500 for <star.grudge> and ruined a hat., as: best}
          - run: port_make_it_up
    ideas:
      - label: Sign a false name
        like: [sign it wrong, trick him, sign his own name]
        do:
          - It is a week before the lender notices that the witness is a Mr Ivor Cleanhat. Some of the discount has gone through by then.
          - set: debt -= 150; star.grudge = nobody

  port_night_shift:
    pool: port_crew
    when: star.friend.port_refused and not star.friend.port_treat and not star.friend.resolve
    weight: 8
    title: Nights
    at: airlock
    for: port_fond
    text:
      - <star> can't stop thinking of <star.friend>'s face, when it was no to <star.friend.port_wish>.
      - There is a card in the window of the glue works. They want somebody for three nights, to get into the vat and free the paddle. It comes to the exact price, with delivery.
    things: {the card: [paper], the vat: [container, dangerous]}
    options:
      - label: Get into the vat
        like: [earn the present, work for my friend]
        sense: 3
        do:
          - On the fourth morning there is a parcel on <star.friend>'s bunk, with no note. It would have been a complete mystery, if <star> had not been stuck to it.
          - hurt: 2
          - set: star.friend.port_treat = 1; star.friend.friend = star; star.friend.grudge = nobody
          - {remember: <star> did three nights in the glue for me., by: star.friend}
          - {log: <star> has bought <star.friend> <star.friend.port_wish>. We are soaking it off., as: best}
      - label: Do the three nights, but for the ship
        like: [work for wages, earn money for the debt]
        do:
          - It is the sensible thing. <star> hands over the wages, or at least holds out the hand that they are on.
          - hurt: 2
          - {earn: 300, for: glue}
      - label: Get some sleep
        like: [go to bed, do nothing]
        do:
          - There will be other ports, and they will all have something in the window.
          - {heal: 2, whom: star}

  port_tattoo:
    pool: port_crew
    when: episode >= 3 and star.friend.friend == star
    weight: 3
    title: By the letter
    at: airlock
    for: port_fond
    text:
      - <star> and <star.friend> have had a very good evening, and have ended up at the tattooist's. They want SHIPMATES FOREVER. He charges by the letter, and there is enough for one between the two of them.
      - star.friend: We could have half each. Then it'd only work when we were stood together.
      - It seems, at that hour, the finest idea that anybody has ever had.
    things: {the needle: [small, dangerous], the pattern book: [paper]}
    options:
      - label: Roll up a sleeve
        like: [get the tattoo, say yes]
        sense: 1
        do:
          - {pay: 60, for: lettering}
          - He does it across both arms at once, and doesn't measure. <star.friend> has got SHIPMA. <star> will go through life with TES FOREVER.
          - leave: port_tattoos
          - set: star.port_inked = star.friend
          - log: <star> would like it known that there is no Tes.
      - label: Have it done in biro
        like: [use a pen, no tattoo]
        do: It lasts for nine days, and you go over each other's when it fades.
    ideas:
      - label: Have the ship done instead
        like: [get a tattoo of the ship, get an anchor]
        do: He works from life, and is honest. People who see it ask if it hurt, and whether anybody was saved.

  port_old_wound:
    pool: port_crew
    when: episode >= 3
    weight: 3
    title: Light duties
    at: bridge
    for: port_marked
    text:
      - set: port_b = star.friend if star.friend in crew else pick([c for c in crew if c != star])
      - <star> has found the real duty roster, behind the one on the wall. For weeks <port_b> has been quietly swapping them round, so that nothing ever comes up that would bother the <star.port_scar>.
      - It has taken a good deal of arithmetic. <port_b> has been getting about four hours' sleep.
    things: {the roster: [paper], the pencil: [small]}
    options:
      - label: Put it back, and go on not knowing
        like: [say nothing, accept the help]
        do:
          - It is hard work, being looked after without noticing. <star> takes to yawning loudly at about nine, so that <port_b> can go to bed.
          - run: port_make_friends
          - {remember: I know about the roster., by: star}
      - label: Put yourself down for the worst of it
        like: [do the hard job, face it]
        roll: [heart, skin]
        tags: nerve
        success:
          - It takes three times as long as it used to, and <star> is sick afterwards. <port_b> stays round the corner throughout, with both hands clamped under the arms, not helping. It is the harder job.
          - run: port_make_friends
          - biscuit: 2
          - {log: <star> is back on full duties., as: best}
        fail:
          - <port_b> has to come and finish it, and is nice about it. That is what <star> can't forgive.
          - set: star.grudge = port_b
          - {remember: <port_b> was nice about it., by: star}

  port_last_night:
    title: The night before
    at: galley
    text:
      - one_of:
          - Nobody goes ashore. You have the last of the tins, the ones with no labels, and they turn out to be peaches.
          - Somebody has cleaned the galley. Nobody owns up. It looks like a room that is about to be shown to people.
          - You all turn in early, to be fresh, and by one o'clock you are all in the galley again.
      - if: past('port_bottle')
        then:
          - The bottle from Earth is got out of its sock, a gate early, in case. It still has everybody's initials on.
          - if: mourned
            then: You pour one for <late mourned>. It stands there going flat, and nobody can look at anything else.
            else: It has been frozen, boiled and sat on. It is the best thing that you have ever tasted.
          - clear: port_bottle
      - if: mourned and not seen('port_launch')
        then: <who> has laid a place for <late first(mourned)>, and says that it was on purpose.
      - each: first([c for c in crew if c.grudge in crew], 1)
        then:
          one_of:
            - <it> passes <it.grudge> the sugar. It isn't forgiveness, but it is the first thing that has been passed for some time.
            - <it> has checked <it.grudge>'s suit for tomorrow, twice, and would like it understood that this is so as to go on being angry afterwards.
            - <it.grudge> starts to say something to <it>, and it comes out as a remark about the bread. <it> agrees about the bread.
      - each: "[c for c in crew if c.port_treat == 1]"
        then:
          - set: who = it
          - <<it> has brought <it.port_wish> to the table, and keeps a hand there|<it> gives <it.port_wish> a last wipe, and looks ready for anything|<it> has packed for tomorrow, and it is just <it.port_wish>>.
          - biscuit: 1
      - each: first([c for c in crew if c.port_treat == 2], 1)
        then:
          - The others have clubbed together, and sent a long way back with a pawn ticket. <it> comes in to find <it.port_wish> on the table, and has to go out again and come in properly.
          - set: it.port_treat = 3
      - other: Say it goes all right tomorrow. What then?
    question: What then?
    things: {the tins: [food, container], the teapot: [drink], the cocoa tin: [container]}
    options:
      - label: The same again, with the same people
        like: [stay together, keep flying]
        do:
          - It is pointed out that it has been horrible from start to finish. This is agreed. Somebody starts a list of what you'll need.
          - set: port_promise = 'together'
          - log: Resolved, whatever happens, to go round again.
      - label: Everybody goes home, and has a life
        like: [split up, retire]
        do:
          - You swap addresses, those who have them, and promise to meet once a year. It is a relief to have said it. Nobody wants to be the first to go to bed.
          - set: port_promise = 'home'
          - log: Resolved that this is the last trip.
    ideas:
      - label: Don't tempt fate
        like: [say nothing, touch wood, change the subject]
        do: You play cards instead, for shares in the debt, until it is time.

  # In the middle of an episode.
  port_lull_friend:
    pool: port_lull
    when: not kettle.broken
    title: Two sugars
    at: galley
    for: port_fond
    text:
      - In the thick of it, <star> finds a mug of tea wedged where <star> was about to need one. <star.friend> has already gone, having had no time to make it either.
      - {heal: 1, whom: star}
      - edge: 1

  port_lull_shorthand:
    pool: port_lull
    when: episode >= 4
    title: The thing
    at: engine
    for: port_fond
    text:
      - star: Have you got the…
      - star.friend: It's under the…
      - star: Not that one, the…
      - star.friend: I know, I've already.
      - It would have taken anybody else a quarter of an hour.
      - edge: 2

  port_lull_grudge:
    pool: port_lull
    weight: 2
    title: Through the usual channels
    at: bridge
    for: port_sore
    text:
      - <star> has noticed something important about <trouble>, and the person who needs to know is <star.grudge>. It is therefore put in writing, and left where <star.grudge> will come across it in due course.
      - edge: -1

  port_lull_chalk:
    pool: port_lull
    when: past('port_chalk_line')
    weight: 4
    title: Over the line
    at: galley
    for: port_sore
    text:
      - <star.grudge> slips, in the rush, and <star> is across the galley and holding on before either has had time to think. You both look down. <star> is a clear yard over the chalk.
      - star: This doesn't count.
      - But it has been scuffed, and nobody draws it in again.
      - clear: port_chalk_line
      - set: star.grudge = nobody

  port_lull_treat:
    pool: port_lull
    title: Spares
    at: bridge
    for: port_grateful
    text:
      - <star> is missing for two minutes, at a bad time, and is found just checking on <star.port_wish>. It's all right. After that, so is <star>.
      - edge: 1

  port_lull_missed:
    pool: port_lull
    when: mourned
    weight: 5
    title: Ask somebody who knows
    at: engine
    text:
      - who: Where do we keep the big torch? Hang on, I'll ask <late first(mourned)>.
      - <who> gets as far as the door, and stands there with a hand on it.
      - The torch is on its hook, where it was always put back, by somebody.
