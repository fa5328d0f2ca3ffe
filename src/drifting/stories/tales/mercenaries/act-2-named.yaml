# Act two: what each friend says when named, rightly or wrongly.
routines:
  forgiven:
    - set: fate = 'forgiven'; grass.trust += 1

  used:
    - set: fate = 'used'

  exposed:
    - set: fate = 'exposed'; proof += 1; town += 1

scenes:
  dolly_did:
    at: saloon
    cast: [publican]
    backdrop: bar
    text:
      - She is wiping the bar. <who> says what she told you, and why it can't be so. She goes on wiping the same place.
      - publican: They said he'd be off the wheel by Sunday. He was nineteen when he went on, duck. He walks in his sleep. They've let me watch.
      - who: You made us sandwiches.
      - publican: I did them with the good ham. I thought, they'll want something nice in them.
      - if: not lad.alive
        then:
          publican: Nobody said about a gun. I've known that child since he was a bump.
      - Behind her, your slate has been washed clean. She must have done it on Wednesday.
    things: {the slate: [paper], the cloth: [cloth], the telephone: [machine]}
    question: "<What is to be done with her?|She waits. What do you do?|And now?>"
    options:
      - label: Chalk it all back up
        like: [forgive her]
        do:
          - <who> does it from memory, every egg. It takes some time.
          - who: We'll be in tomorrow, as usual.
          - She puts the cloth over her face.
          - run: forgiven
      - label: Have her ring Head Office with a false plan
        like: [use her, feed them lies]
        do:
          - She does it well. She calls him duck. When she hangs up, you both know what will happen to Denny if you lose.
          - run: used
      - label: Make her say it to the whole saloon
        like: [expose her, get a confession]
        do:
          - She rings the bell for last orders and tells them, and signs it. They put down their glasses and go. One or two leave money.
          - run: exposed
    ideas:
      - label: Promise to get Denny off anyway
        like: [we will free your son, we would have helped, why didn't you ask us]
        do:
          - publican: You would have, wouldn't you? If I'd asked. I never thought of asking. I'm the one people ask.
          - run: forgiven
          - set: grass.trust += 2

  parson_did:
    at: chapel
    cast: [parson]
    backdrop: town
    text:
      - He is going round the camp beds with a candle, and he sees your faces and sets it down. You talk in whispers.
      - parson: They'll renew the lease. Forty people on one side, and you on the other. I did the sum in all nine faiths, and you were fewer every time.
      - who: You could have told us.
      - parson: You'd have said that I was right. I couldn't have borne it.
      - if: not lad.alive
        then:
          parson: I hadn't counted the boy. I christened him, and I left him out of the sum.
      - He has taken off his collar, and doesn't know where to put it.
    things: {the candle: [light, flammable], the collar: [cloth, small], the lease: [paper]}
    question: "<What is to be done with him?|He waits. What do you do?|And now?>"
    options:
      - label: Hand him back the collar
        like: [forgive him]
        do:
          - who: Somebody's got to do the bingo.
          - parson: I forgive people all day long. I had no idea that it was so horrible.
          - run: forgiven
      - label: Send him to Head Office with a false plan
        like: [use him, feed them lies]
        do:
          - parson: Bear false witness. Yes. I seem to have the knack.
          - He goes at once, without his hat, betting forty beds on you.
          - run: used
      - label: Wake the forty, and have him tell them
        like: [expose him, get a confession]
        do:
          - He gives it as a notice, and signs it. An old woman gets up, folds her blanket, and goes to sleep in the street. Then the next one does.
          - run: exposed
    ideas:
      - label: Offer the forty your hold
        like: [they can sleep on the ship, we will house them, take them aboard]
        do:
          - parson: It never crossed my mind. It's a great big empty ship, and I've had supper in it.
          - He sits down on somebody's feet.
          - run: forgiven
          - set: grass.trust += 2

  tibbs_did:
    at: pawnshop
    cast: [pawnbroker]
    backdrop: market
    text:
      - There is a suitcase on the counter. He is sitting beside it in a new mackintosh, with the shop's label still on the belt.
      - pawnbroker: I thought that it would be about now. I wish I could say that it was for somebody else. The others would have had such good reasons.
      - He coughs, and looks in the handkerchief, and folds it.
      - pawnbroker: Sister gives me until the spring. It's a ticket to Manchester. I only wanted to stand in it once.
      - if: not lad.alive
        then:
          pawnbroker: He used to come in and look at the spurs.
    things: {the suitcase: [container], the mackintosh: [cloth], the ticket: [paper, small]}
    question: "<What is to be done with him?|He waits. What do you do?|And now?>"
    options:
      - label: Cut the label off his belt for him
        like: [forgive him, let him go]
        do:
          - who: You can't go to Manchester like that.
          - He holds quite still while it is done, like a child.
          - pawnbroker: Severe, imminent. Oh dear. Oh dear me.
          - run: forgiven
      - label: Have him sell them one more story
        like: [use him, feed them lies]
        do:
          - He telephones, and reads out what you have written. They'll cancel the ticket when they find out. He knows that, and does all the voices.
          - run: used
      - label: Take the ticket, as evidence
        like: [expose him, get a confession]
        do:
          - It has the company's stamp, and “for services” on the back. By midnight it has been all round the town. He unpacks slowly, putting each thing back on its shelf.
          - run: exposed
    ideas:
      - label: Say that you'd have flown him there
        like: [we have a ship, we would have taken you, come with us to earth]
        do:
          - pawnbroker: But you were clamped. And one doesn't like to impose.
          - He hears that, and shuts his eyes.
          - run: forgiven
          - set: grass.trust += 2

  uddin_did:
    at: school
    cast: [teacher]
    backdrop: office
    text:
      - She hears you out, with her hands folded on the register.
      - teacher: Yes. That is well reasoned. Ten out of ten.
      - who: What did they pay you?
      - teacher: Don't be vulgar. People had started whistling. I heard it twenty years ago, and I know what comes next. I thought that if you were caught quickly, in a cellar, nobody else need be hurt.
      - if: blow == 'shot'
        then:
          teacher: He sits there. Second row. He has carved a horse on it.
        else:
          teacher: You may tell me how that has turned out. I should, in your place.
      - teacher: I was so fond of you. I'd like that not to be taken into account.
    things: {the register: [paper], the chalk: [small], the desk: [furniture]}
    question: "<What is to be done with her?|She waits. What do you do?|And now?>"
    options:
      - label: Take it into account
        like: [forgive her]
        do:
          - teacher: That is sloppy, and sentimental, and you haven't shown your working.
          - She gets as far as the stationery cupboard, and you hear her through the door.
          - run: forgiven
      - label: Dictate her next note to Head Office
        like: [use her, feed them lies]
        do:
          - She takes it down, and improves the grammar, so that he will know that it's from her.
          - teacher: If one child is hurt by this, I shall have done it twice.
          - run: used
      - label: Have her write it on the board, and sign
        like: [expose her, get a confession]
        do:
          - She writes it once, beautifully, and leaves the door open for the parents. Then she goes on, underneath, and is at sixty when you leave.
          - run: exposed
    ideas:
      - label: Ask her to get the children out first
        like: [keep the children safe, put the kids on our ship, help us protect them]
        do:
          - teacher: On the ship. With its own air.
          - She is already ruling a list. Halfway down she says that nobody asked her that, last time.
          - run: forgiven
          - set: grass.trust += 2

  dolly_did_not:
    at: saloon
    cast: [publican]
    backdrop: bar
    text:
      - <who> says it in front of the whole bar. <publican> finishes pulling the pint.
      - publican: They did ask me, duck. Monday. They said Denny could come home. I went up and told him I'd said no, and he said, good for you, Mum, and kept walking.
      - She takes down your slate, adds it up, and puts it in front of you.
      - publican: That's what I said no for.
    things: {the slate: [paper], the pint: [drink], the till: [machine, container]}
    options:
      - label: Try to take it back
        like: [apologise, say sorry]
        roll: [heart, mouth]
        tags: [charm]
        success:
          - publican: I know you are. Go home.
          - But she hangs the slate up again.
          - set: town += 1
        fail: It comes out as an explanation of your reasoning. Somebody holds the door open.
      - label: Say that she would say that
        like: [stick to it, lock her up]
        do:
          - You lock her in her own cellar until after the train. She goes down the steps by herself, and reminds you that the mild needs turning.
          - set: fate = 'locked'
    ideas:
      - label: Pay the slate
        like: [pay what we owe, settle the bill, empty my pockets]
        do:
          - It takes everything that you have. She gives you a receipt, and calls you by your surnames.
          - set: town += 1

  parson_did_not:
    at: chapel
    cast: [parson]
    backdrop: town
    text:
      - <parson> listens with his head on one side, as he does to everybody.
      - parson: I see. Yes. I'd have suspected me.
      - He goes to the vestry and comes back with a letter. It offers him the chapel for ninety-nine years, for a word about your plans. Across it, in shaky capitals, he has declined in the name of nine gods.
      - parson: I kept a copy. It's the only brave thing that I've done, and I was hoping to show you at a nicer time.
    things: {the letter: [paper], the vestry door: [door], the candle: [light]}
    options:
      - label: Ask him to forgive you
        like: [apologise, say sorry]
        roll: [heart, mouth]
        tags: [charm]
        success:
          - parson: Oh, I have to. But I think that I shall want to, by about Sunday.
          - He lets you keep the letter.
          - set: proof += 1
        fail: He says the words, all of them, correctly. You have never heard him do it without a bingo number.
      - label: Say that anyone can write a copy
        like: [stick to it, lock him up]
        do:
          - You shut him in the vestry. Forty people watch you do it from their beds, and one by one they turn to the wall.
          - set: fate = 'locked'
    ideas:
      - label: Put everything you have in the plate
        like: [donate, give money, make an offering]
        do:
          - It makes very little noise. He says that it's the widow's mite, and that she hadn't just called him a Judas.
          - set: town += 1

  tibbs_did_not:
    at: pawnshop
    cast: [pawnbroker]
    backdrop: market
    text:
      - <pawnbroker> doesn't understand at first, and you have to say it again, louder.
      - pawnbroker: Oh. Oh, I see. Because of the fare.
      - He gets down the jar that he saves in. There is nothing in it but a receipt, for five weeks' harbour dues on a clamped freighter. They would have broken her up otherwise.
      - pawnbroker: I should never have cared for it, I expect. They say that it gets in your shoes.
    things: {the jar: [container, fragile], the receipt: [paper, small], the counter: [furniture]}
    options:
      - label: Try to find something to say
        like: [apologise, say sorry]
        roll: [heart, mouth]
        tags: [charm]
        success:
          - <who> can't, and stands there. After a while he pats your sleeve.
          - pawnbroker: Squally. It passes.
          - set: town += 1
        fail: <who> says that you'll pay him back. He says that there's no hurry, and turns the sign to Closed.
      - label: Say that receipts can be forged
        like: [stick to it, lock him up]
        do:
          - You lock him in with the unredeemed pledges. He asks if he might have his drops.
          - set: fate = 'locked'
    ideas:
      - label: Swear to get him to Earth
        like: [promise him rain, we will fly you there, take him with us]
        do:
          - pawnbroker: Please don't. I had just got it put away.
          - But he tells the next customer, and she tells the street.
          - set: town += 1

  uddin_did_not:
    at: school
    cast: [teacher]
    backdrop: office
    text:
      - <teacher> asks to see your working. She goes down it with a red pencil, and stops, and makes a small mark.
      - teacher: I think that you'll get us all killed, and I have said so to your faces. That is how I do things. I was outside for nine hours with a bucket of wet flannels, in case you needed one.
      - She hands the notebook back.
      - teacher: I shan't tell you the answer. I don't know it. But you didn't check.
    things: {the red pencil: [small], the notebook: [paper], the bucket: [container]}
    options:
      - label: Apologise in a complete sentence
        like: [apologise, say sorry]
        roll: [mouth, brain]
        tags: [charm]
        success:
          - It has two subordinate clauses and no excuses. She says that she will tell the parents that you tried.
          - set: town += 1
        fail: <who> says “if you were offended”. She opens the door.
      - label: Keep her in until after the train
        like: [stick to it, lock her up]
        do:
          - She sits down at the smallest desk, facing the front. You turn the key as quietly as you can.
          - set: fate = 'locked'
    ideas:
      - label: Write lines
        like: [write i am sorry on the board, do detention, take the punishment]
        do:
          - “I must not accuse my friends,” a hundred times. She says that one of the hundred is wrong, since one of them did it.
          - set: town += 1
