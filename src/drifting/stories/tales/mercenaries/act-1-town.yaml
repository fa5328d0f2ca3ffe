# Act one: the marshal arrives, the job grows, and four friends are let in on it.
scenes:
  law_bench:
    pool: law
    title: The Marshal
    at: street
    cast: [oke]
    backdrop: town
    text:
      - A woman in a dusty coat is sitting on the horse trough with a flask. Above her is your poster. It says that you stole the <firm> pension fund. You have done a good many things for money, and that is not one of them.
      - if: familiar(oke)
        then:
          oke: You lot again. Wonderful.
      - oke: Saw your ship. It's clamped.
      - who: Five weeks now. Are you arresting us?
      - oke: Can't. Warrant's on Friday's train. Noon. Thought you should know.
    things: {the flask: [drink, container], the poster: [paper], the horse trough: [container, heavy]}
    options:
      - label: Tell her your side of it
        roll: [mouth, heart]
        tags: [charm]
        like: [explain, we were framed]
        success:
          - <who> tells it. You were hired to carry the safe, and it was empty when you got there, apart from the photographer.
          - oke: Wondered about the lighting. Bring me proof. Five bits.
          - set: oke.trust += 1
        fail:
          - She writes it all down and reads it back. Even <who> wouldn't believe it.
          - oke: Try proof. Five bits.
      - label: Give her your card
        like: [offer our services, advertise]
        do:
          - It says NO JOB TOO SMALL, and the whole street watches you hand it to the law. Somebody laughs for the first time since the spring.
          - oke: I'll add it. Exhibit F.
          - set: town += 1; oke.trust -= 1
    ideas:
      - label: Ask when she last slept
        like: [you look tired, offer her a bed, are you all right, ask about the flask]
        do:
          - oke: <port>. On a bench.
          - She pours a second cup, looks at it as if somebody else had done that, and passes it over.
          - set: oke.trust += 1
    then:
      log: Met <oke>. We are to be arrested on Friday, if convenient.

  law_barber:
    pool: law
    title: The Marshal
    at: street
    cast: [oke]
    backdrop: town
    text:
      - Somebody is going along Main Street with a pencil, correcting your posters. Where they say that you stole the <firm> pension fund, she puts in “allegedly”. She has done ninety. There is a star on her coat.
      - if: familiar(oke)
        then:
          oke: Hoped it was different people.
      - oke: Don't run. Your ship's clamped. My warrant comes Friday. Noon train.
      - who: We were framed. We opened that safe and there was a photographer in it.
      - oke: Then prove it. Five exhibits.
    things: {the posters: [paper, flammable], the pencil: [small], the star: [small]}
    options:
      - label: Take a pencil and help her
        like: [help correct the posters, do the other side of the street]
        do:
          - You do the north side. It takes until dusk, and the town sees you keeping company with the law, and draws its blinds.
          - oke: Two Ls. But thanks.
          - set: oke.trust += 2; town -= 1
      - label: Improve the likeness behind her back
        roll: [fingers, eyes]
        tags: [stealth, lying]
        like: [draw on the posters, add moustaches]
        success:
          - By the time <who> has finished, the town is looking for the chairman. People take copies home.
          - set: town += 1
        fail:
          - <who> can't help correcting the ears. It is now an excellent likeness.
          - oke: Obliged.
      - label: Show her the shadows in the picture
        like: [prove the photo is fake, point out the shadows]
        needs: [science, searching, insight]
        do:
          - <who> points out that the flash came from inside the safe. She looks for a long time, and then takes that poster down and folds it small.
          - set: proof += 1
    ideas:
      - label: Ask how big the reward is
        like: [how much are we worth, claim the reward, turn myself in for the money]
        do:
          - oke: Nine hundred. For the set.
          - who: Is that all?
          - oke: I did query it.
          - set: oke.trust += 1
    then:
      log: The law is here, with a pencil. Warrant to follow by rail.

  law_mule:
    pool: law
    title: The Marshal
    at: street
    cast: [oke]
    backdrop: town
    text: A mechanical mule walks in off the flats and stops. Its rider is asleep. She has a marshal's star, a saddlebag, and your poster, the one about the <firm> pension fund, which you didn't steal. With a clamp on the ship, you can only stand there. She begins to slide.
    things: {the mule: [machine, creature], the saddlebag: [container], the poster: [paper]}
    options:
      - label: Catch her
        roll: [arms, legs]
        tags: [strength]
        like: [stop her falling, help her down]
        success:
          - She wakes in <who>'s arms and compares the face with the poster.
          - oke: Well. This is awkward.
          - set: oke.trust += 2
        fail:
          - <who> breaks her fall, in the sense of being under it.
          - oke: Was that assault? Never mind.
          - hurt: 1
          - set: oke.trust += 1
      - label: Go through the saddlebag
        roll: [fingers, eyes]
        tags: [stealth, searching]
        like: [search her bag, rob her]
        success:
          - <who> has just pocketed the company's complaint, which is dated the day before the robbery, when she hits the ground and wakes.
          - set: proof += 1
        fail:
          - She lands, opens one eye, and finds <who> in her bag to the elbow.
          - oke: Sandwiches are on the left.
          - set: oke.trust -= 1
    ideas:
      - label: Lead the mule to a bed
        like: [let her sleep, take her to the hotel, put a blanket on her, turn the mule round]
        do:
          - You walk it into the shade and prop her up with a broom. She has twenty minutes, her best since <port>.
          - oke: Who did that? Hm.
          - set: oke.trust += 2
    then:
      - if: familiar(oke)
        then:
          oke: Knew I knew the boots.
      - oke: Warrant's on Friday's train. Noon. Till then you're citizens. If you're innocent, bring proof. Five pieces. Quietly, please.
      - log: The marshal has arrived, horizontally. We have until Friday.

  hire_tin:
    pool: hiring
    title: The Job
    at: porch
    cast: [widow, lad]
    backdrop: town
    text:
      - That evening <widow> sends for you, and has <lad> get a tea caddy down.
      - widow: That trunk goes out on Friday's train, I'll be bound. Four hundred of us paid into it. I want it fetched.
      - who: That's a bigger job.
      - widow: Your card says No Job Too Small. It doesn't say anything about the other end.
      - The caddy has FUNERAL on it, on a bit of sticking plaster.
    things: {the tea caddy: [container, small], the card: [paper, small]}
    options:
      - label: Take the funeral money
        like: [take the fee, accept payment]
        do:
          - She counts it out twice. It comes to enough for a good lunch and some boots, and you have needed both.
          - widow: I shall just have to not die.
          - set: fee = 'caddy'
          - heal: 2
          - edge: 2
      - label: Tell her that it's on the house
        like: [do it for free, refuse the money]
        sense: 1
        do:
          - widow: I don't take charity. You'll have jam.
          - By morning the whole town knows that you are working for jam.
          - set: fee = 'jam'; town += 1
      - label: Ask for ten per cent of the trunk
        like: [ask for a cut, negotiate a fee]
        roll: [mouth, skin]
        tags: [bargaining]
        success:
          - widow: Five. And I respect you more, don't I, Arthur?
          - set: fee = 'cut'
        fail:
          - <who> is not sure how it happens, but you are doing it for jam, and returning the jars.
          - set: fee = 'jam'
    ideas:
      - label: Ask what she paid in
        like: [how much are you owed, how big is the pension, how long did you work]
        do:
          - widow: Fourpence a week for fifty-one years. I went without a coat.
          - She has every stub, in a stocking. After that nobody can look at the caddy, and you settle for jam.
          - set: fee = 'jam'; proof += 1
      - label: Ask for the goat
        when: job == 'goat'
        like: [pay us with the goat, can we have the goat, we want the goat]
        do:
          - widow: You don't know what you're asking. Done. Arthur, you heard them.
          - set: fee = 'goat'; town += 1
    then:
      goal: Steal back the pension fund.

  hire_hat:
    pool: hiring
    title: The Job
    at: porch
    cast: [widow, lad]
    backdrop: town
    text:
      - By dusk there are thirty pensioners in <widow>'s yard. She has had her armchair pushed out on its castors, and speaks for them.
      - widow: We've had a meeting. We'd like you to steal it again. Properly this time.
      - lad: They've passed the hat, boss.
      - In the hat are some coins, a wedding ring, and an upper set of teeth. A man at the back is keeping his mouth shut.
    things: {the hat: [container, cloth], the wedding ring: [small], the teeth: [small, remains]}
    options:
      - label: Give it all back
        like: [no charge, return the teeth]
        sense: 1
        do:
          - It takes a while to match things up. The teeth go to two wrong people first.
          - widow: Then it's jam, and no arguing.
          - set: fee = 'jam'; town += 1
      - label: Spend it on dynamite
        like: [buy supplies, take the hat]
        do:
          - It buys one stick, second-hand. The woman whose ring it was asks if she can hold it for a moment, and then says that she's had less out of the marriage.
          - set: fee = 'caddy'; dynamite = 1
      - label: Draw up a proper contract
        like: [write a contract, put it in writing]
        needs: [paperwork, bargaining]
        do:
          - Five per cent, on delivery. All thirty sign, and put what they are owed beside their names. It makes a damning document.
          - set: fee = 'cut'; proof += 1
    ideas:
      - label: Try the teeth
        like: [put the teeth in, wear the teeth, keep only the teeth]
        do:
          - <who> accepts the job in them. It is the first speech in years that the town has enjoyed, and you are promised jam.
          - set: fee = 'jam'; town += 1
    then:
      goal: Steal back the pension fund.

  hire_rival:
    pool: hiring
    title: The Job
    at: street
    cast: [widow, agent]
    backdrop: town
    text:
      - You are wheeling <widow> and her armchair to the shops when the company's agent steps off the boardwalk, holding a fruit basket.
      - agent: Friends! I'm hearing that you've been exploring our heritage. I'd love to get that clamp off for you. Say Thursday? You'd just need to have been mistaken.
      - widow: I was about to hire them to fetch my pension. I can offer jam.
      - agent: And we so value that.
    things: {the fruit basket: [food, container], the armchair: [furniture, heavy], the boardwalk: [flammable]}
    options:
      - label: Ask her what kind of jam
        like: [choose the widow, refuse him]
        sense: 1
        do:
          - widow: Marrow.
          - who: We'll take it.
          - <agent> goes on smiling for some time. People in the shop doorways have heard.
          - set: fee = 'jam'; town += 1; rattled = 1
      - label: Get his offer in writing first
        roll: [mouth, brain]
        tags: [lying, bargaining]
        like: [pretend to accept]
        success:
          - He jots it on the card from the basket, trunk and all. <who> thanks him, and goes to work for <widow>.
          - set: fee = 'jam'; proof += 1
        fail:
          - agent: Oh, I never write. It's so cold.
          - The street saw you haggle. <widow> hires you anyway, for the price of her funeral, and makes you count it.
          - set: fee = 'caddy'; town -= 1
    ideas:
      - label: Give the fruit to the street
        like: [take the basket, hand out the fruit, eat the fruit, share the basket]
        do:
          - There are children here who have never met a pear. <agent> is left holding the bow.
          - widow: You're hired. You can have my goat.
          - set: fee = 'goat'; town += 2
    then:
      goal: Steal back the pension fund.

  supper_pie:
    pool: supper
    title: Four Friends
    at: galley
    cast: [publican, parson, pawnbroker, teacher]
    text:
      - Four people have kept you alive in this town, and on Tuesday they come to the ship with a pie. You tell them everything, and draw it in the gravy.
      - publican: Tomorrow night? You'll want sandwiches, duck. I'll put them on the slate.
      - parson: I shall pray. It's Wednesday, so it will be to the Great Newt, but he's very sound.
      - pawnbroker: Outlook poor, becoming moderate. I have a lamp you could borrow.
      - teacher: ‘May’ borrow. And the Oddie boy is under your table.
      - run: about_the_ship
    things: {the pie: [food], the gravy: [drink], the table: [furniture]}
    options:
      - label: Let <lad> carry the lamp
        like: [bring the boy, let him come]
        do:
          - enter: lad
          - lad: You won't be sorry, boss. I know every drain in this territory.
          - teacher: He has a spelling test on Thursday. I shall expect him at it.
          - set: lad_comes = 1
      - label: Send him home to bed
        roll: [heart, mouth]
        tags: [authority]
        like: [he is too young]
        do:
          enter: lad
        success:
          - <who> explains that every gang needs a man on the outside. He goes, walking like one.
          - teacher: Nicely done. Eight out of ten.
          - set: teacher.trust += 1
        fail: He goes much too quietly, and takes the lamp.
    ideas:
      - label: Drink to the four of them
        like: [propose a toast, thank them, raise a glass, cheers]
        do:
          - who: To the only people on this moon who never asked if we did it.
          - All four drink. You will go back over their faces later, many times.
          - set: publican.trust += 1; parson.trust += 1; pawnbroker.trust += 1; teacher.trust += 1

  supper_cards:
    pool: supper
    title: Four Friends
    at: galley
    cast: [publican, parson, pawnbroker, teacher]
    text:
      - Tuesday is cards night aboard. The same four have come every week since the clamp went on, and have been losing to you on purpose so that you can eat. Tonight you lay out the plan instead, with the cruet as the trunk. Nobody else is to know.
      - teacher: Wednesday, after dark. It's a foolish plan, neatly presented.
      - parson: Two and six, pick up sticks. Forgive me. I call numbers when I'm frightened.
      - pawnbroker: I shall sit up. I don't sleep, with this chest.
      - publican: Deal, somebody. It might be the last time.
      - run: about_the_ship
    things: {the cards: [paper, small], the cruet: [small, fragile], the winnings: [small]}
    options:
      - label: Lose to them for once
        roll: [fingers, heart]
        tags: [stealth, lying]
        like: [let them win, cheat so they win]
        success:
          - It is hard to lose to four people who are trying to lose to you. It takes until one, and <publican> goes home with her own money, blowing her nose.
          - set: publican.trust += 1; pawnbroker.trust += 1
        fail: <who> deals off the bottom and gets five kings. They all say how well you played.
      - label: Ask them to pick holes in the plan
        roll: [brain, eyes]
        tags: [insight]
        like: [ask for advice, go over the plan]
        success:
          - They find nine. By midnight you have been over every door and every minute, and all four have it by heart.
          - set: haul += 1; teacher.trust += 1
        fail: They argue about which of them is the mustard. The plan ends up in <parson>'s lap, and he takes it home to sponge.
    ideas:
      - label: Say that you know they've been losing
        like: [thank them, we know you let us win, give the money back]
        do:
          - There is a ghastly silence.
          - pawnbroker: I haven't. I'm just very bad.
          - set: pawnbroker.trust += 1; parson.trust += 1; publican.trust += 1

  supper_cake:
    pool: supper
    title: Four Friends
    at: galley
    cast: [publican, parson, pawnbroker, teacher]
    text:
      - You come home on Tuesday to find the galley dark and breathing. The lights go on. Your four friends have got <who>'s date of birth off the poster, and made a cake.
      - publican: It's mostly turnip, duck. Blow.
      - pawnbroker: Wind south-westerly, light. Oh, well done.
      - It seems wrong to keep anything from them after that, so you tell them about Wednesday night.
      - parson: It shan't leave this room. I swear by all nine of my faiths.
      - teacher: You are meant to make a wish.
      - run: about_the_ship
    things: {the cake: [food], the candles: [light, flammable], the poster: [paper]}
    options:
      - label: Wish aloud to stay in <away>
        like: [make a wish, we like it here]
        do:
          - teacher: You aren't supposed to say it. Now it won't come true.
          - She cuts the cake into exactly equal pieces, and takes a long time over it.
          - set: teacher.trust += 1; parson.trust += 1
      - label: Eat the whole slice, and ask for more
        roll: [skin, heart]
        tags: [food, nerve]
        like: [eat the cake]
        success:
          - publican: There! And they said you couldn't ice a turnip.
          - She tells everyone who comes in, all the next day.
          - set: publican.trust += 1; town += 1
        fail:
          - <who> gets most of the way, and has to go and look at the engine for a bit.
          - edge: -1
    ideas:
      - label: Admit that it's the wrong date
        like: [it is not my birthday, the poster is wrong, tell them the truth]
        do:
          - pawnbroker: Then we shall do it again on the right one.
          - He writes it on his cuff. It is eight months off.
          - set: pawnbroker.trust += 1; publican.trust += 1

  after_supper:
    at: galley
    text:
      - one_of:
          - They go home across the flats with one torch between them. There is nothing to do now but wait for tomorrow.
          - You watch the four of them back to the town, arm in arm over the ruts. Then there is the washing-up.
          - When they have gone the ship seems large. Nobody feels like bed.
          - The visitors leave at last, shushing each other. The clamp ticks as it cools.
      - log: Told our four friends the plan. Nobody else knows.
    then:
      - interlude: 1
      - next: wednesday

  wednesday:
    title: Wednesday
    text:
      one_of:
        - There is a whole day to get through before dark. You go into town separately, so as to look innocent.
        - Wednesday comes up hot. Everybody turns out to have somebody that they'd like to see first.
        - It is agreed that you will spend the day behaving normally, and there is some discussion of what that was.
        - The hooter goes for the day shift. You have until dusk, and can't keep still.
    then:
      # The Oddies are in no state for visits after tonight. The other ties are seen to today or tomorrow.
      - each: tied_to_the_oddies
        then:
          draw: oddie_tie
      - each: first(crew, 2 - count(tied_to_the_oddies))
        then:
          draw: tie
      - next: a_word_alone

  a_word_alone:
    then:
      - privately: before
      - next: setting_out

  setting_out:
    then:
      - draw: trouble_before
      - next: going_down

routines:
  about_the_ship:
    - if: past('steward_aboard')
      then: Tolliver hands round the best plates, and regrets that there should be any call for them.
    - if: past('beast_trophy')
      then: <parson> has hung his hat on the head on the wall, and apologised to it.
    - if: past('hull_hole')
      then: <publican> keeps eyeing the table that is welded over the hole in your hull. She thinks that it's one of hers.
    - if: past('cold_sleeper')
      then: <teacher> went to the freezer for ice, and has been rather quiet since.
