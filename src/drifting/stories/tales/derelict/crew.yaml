# A scene for each tie, and the private scenes. A tie that is `kept` helps on the last evening, as do most secrets.
scenes:
  tie_gearbox:
    pool: tie
    for: tied('gearbox')
    at: airlock
    cast: [sunny]
    text:
      - sunny: <star>! My favourite instalment. How's the gearbox?
      - star: It's under my bunk. It has never fitted anything. It's got five reverses.
      - sunny: I'll tell you what. I'll have it back for a couple of good parts, and we'll say no more, apart from the payments.
    things: {the gearbox: [machine, heavy], the payment book: [paper]}
    options:
      - label: Trade it in
        like: [sell the gearbox, swap it for parts]
        time: 0
        do: [<star> had not expected the bunk to feel so low., {set: banked += 2}]
      - label: Ask what it came out of
        like: [ask about the gearbox, keep the gearbox]
        time: 0
        do:
          - sunny: Some liner. Same yard as that one, now you... No. I'll give you three.
          - <star> goes and sits on it until he has left.
          - set: star.kept = 1
  tie_partner:
    pool: tie
    for: tied('partner')
    at: bridge
    cast: [sunny]
    text:
      - Towards teatime <sunny> comes across from the tug, and finds <star> on watch. From this window you can see where a second name has been painted out on the tug.
      - sunny: We pulled nineteen people off <ship_name>, you and me, and never charged.
      - star: You sold the blankets.
      - sunny: Afterwards. I've still got your mug, you know. I've had offers.
    things: {the mug: [small, fragile], the tug: [machine]}
    options:
      - label: Tell him to keep it on its hook
        like: [let him keep the mug, stay friends]
        time: 0
        do:
          - sunny: That'd be storage. I'd have to... No. All right. On the hook.
          - set: star.kept = 1; sunny.trust += 1
      - label: Ask for your half of the blankets
        like: [ask for my money, demand my share]
        time: 0
        do: [He pays in valves and counts them out slowly. Now you are quits., {set: banked += 2; sunny.trust -= 1}]
  tie_minder:
    pool: tie
    for: tied('minder')
    at: airlock
    cast: [lad]
    text:
      - <star> finds <lad> in the airlock at five in the morning, in a suit with the legs rolled up, practising knots.
      - lad: It's in case you come off the rope? Somebody'd have to go out. I know what you told Mum.
      - star: I said that nothing would happen to you.
      - lad: Nothing ever has, though.
    things: {the suit: [cloth], the knot: [cloth]}
    options:
      - label: Show him the right knot
        like: [teach him a knot, help him]
        time: 0
        do:
          - It takes until breakfast. <star> checks his seals three times, and feels sick.
          - set: star.kept = 1; lad.trust += 2
      - label: Confiscate the suit
        like: [take the suit away, forbid him to go out]
        time: 0
        do: [He hands it over without a word. Its bottle is full and goes on your rack., {delay: -10, set: lad.trust -= 2}]
  tie_pupil:
    pool: tie
    for: tied('pupil')
    at: engine
    cast: [engineer]
    text:
      - <engineer> has <star> in to hold a torch, and lets some time go by.
      - engineer: <star>. Back row, by the radiator. You put that a carburettor was a kind of sword.
      - star: That was the first time.
      - engineer: The second time you were one mark off, and I could have found you one. I thought you'd come back. Hold this. What's it for?
    things: {the thing that she is holding: [machine, small], the manual: [paper]}
    options:
      - label: Admit that you don't know
        like: [say I have no idea, be honest]
        time: 0
        do:
          - engineer: Eleven years I've waited for that. Sit down. We'll start with starting.
          - set: star.kept = 1
      - label: Answer with confidence
        like: [guess, bluff an answer]
        roll: [brain, mouth]
        tags: [machines, lying]
        time: 0
        success:
          - engineer: It is, as it happens. I'd had it down as scrap.
          - set: star.kept = 1; banked += 1
        fail:
          - engineer: It's my flask.
          - set: engineer.trust -= 1
  tie_talent:
    for: tied('talent')
    at: galley
    cast: [officer]
    text:
      - officer: I never forget a turn. <star>! Aged nine, "The Moons of Home", with actions. Second.
      - star: To a dog.
      - officer: It was the manager's dog. You were the best I ever had, and I watched you go off and put your hat in the bin. Do you still sing?
    things: {a wooden spoon: [small], his whistle: [small]}
    options:
      - label: Give him one verse
        like: [sing, sing him the song]
        time: 0
        do:
          - It is rusty, and the actions come back by themselves. <officer> cuts a rosette out of a soup label.
          - set: star.kept = 1; officer.trust += 1
      - label: Say no, and whose fault that is
        like: [blame him, refuse to sing]
        time: 0
        do: [It has been a long time coming and <star> feels ten feet tall., {edge: 2, set: officer.trust -= 2}]
  tie_nursed:
    pool: tie
    for: tied('nursed')
    at: bridge
    text:
      - The radio clears its throat while <star> is alone with it.
      - tolliver (radio): Forgive me. You hold a crowbar with the little finger in. You were brought up by one of us.
      - star: Ours was called Nanny Four. They sold it when I was twelve. I was at school.
      - tolliver (radio): It will have packed your sandwiches first. Were the crusts off?
    things: {the radio: [machine]}
    options:
      - label: Talk about Nanny Four
        like: [talk about my nanny, share memories]
        time: 0
        do:
          - They were off. <star> had eaten them without noticing, and says so, and the two of you are on the air until morning.
          - set: star.kept = 1; tolliver.trust += 1
      - label: Say that it was only an appliance
        like: [say it was just a machine, brush it off]
        time: 0
        do:
          - tolliver (radio): Quite so. I shall send over some of my spares, since you are not sentimental.
          - set: banked += 2; tolliver.trust -= 1
  tie_ticket:
    pool: tie
    for: tied('ticket')
    at: airlock
    text:
      - A suitcase comes down the rope by itself. It has <star>'s initials on it, and everything inside has been ironed weekly.
      - tolliver (radio): It was sent on ahead. Cabin 212. We held the gangway for ten minutes.
      - star: I turned the alarm off. I remember thinking, five more minutes.
      - tolliver (radio): I have always thought of you as the one that I did not lose. Do you wish to cancel?
    things: {the suitcase: [container], the ticket: [paper]}
    options:
      - label: Keep the ticket
        like: [keep the booking, do not cancel]
        time: 0
        do:
          - tolliver (radio): Then you are merely late. It will be honoured at any door.
          - set: star.kept = 1; tolliver.trust += 1
      - label: Take the refund
        like: [cancel the booking, get my money back]
        time: 0
        do: [It is paid in kind with nine years' interest. None of the shirts fit., {set: banked += 2}]

  secret_gem:
    pool: first_secret
    text:
      - Last through the foyer, <star> treads on an earring. The stone is as big as a sprout, and nobody else has seen.
    things: {the earring: [small], the lost property box: [container]}
    options:
      - label: Slip it into your boot
        like: [keep the jewel, steal the earring]
        time: 0
        do: [It is very cold and it stays cold., {set: star.gem = 1}]
      - label: Hand it in at the desk
        like: [give it to lost property, return the earring]
        time: 0
        do: [A receipt is waiting there already. It says "So kind"., {set: tolliver.trust += 1}]
  secret_knock:
    pool: first_secret
    text:
      - <star> stops to do up a boot. The knocking stops too. Then it comes again, just for <star>, from the other side of one thin panel. Two knocks. Hello?
    things: {the panel: [door]}
    options:
      - label: Knock twice
        like: [knock back, answer the knocking]
        time: 0
        do: [There is a delighted flurry and the sound of somebody running off to tell., {set: star.answered = 1}]
      - label: Walk on quickly
        like: [ignore it, keep walking]
        time: 0
        do: It tries once more, softer, and leaves it.
  secret_cabin:
    pool: first_secret
    text:
      - A key slides across the desk as <star> goes by, with a card. "You look tired. A suite has been kept for you, with a real bath. You need not tell the others."
    things: {the key: [small], the card: [paper]}
    options:
      - label: Take it, and have five minutes' lie-down
        like: [take the key, have a rest in the cabin]
        time: 0
        do: [It is the best bed that <star> has ever met. The pillow already has the right dent., {heal: 3, whom: star, set: star.booked = 1}]
      - label: Push it back
        like: [refuse the key, give it back]
        time: 0
        do: The card turns over. It says "They all come round".
  secret_bottle:
    pool: first_secret
    text:
      - Behind the fire bucket, <star> finds one small bottle of air. Put on the rack, it will be spent on greed like the rest. Down a trouser leg, it would be there at the very end.
    things: {the bottle: [container, small], the fire bucket: [container]}
    options:
      - label: Keep it to yourself
        like: [hide the bottle, keep the air]
        time: 0
        do: [<star> develops a slight limp., {set: star.bottle = 1}]
      - label: Add it to the rack
        like: [share the air, give the bottle to the crew]
        time: 0
        do: [Nobody even notices., {delay: -6}]
  secret_postcard:
    pool: second_secret
    text:
      - The liner's post box has burst. On top is a card from a junior fitter to <absent engineer>. "Dear Miss, you said I would never get a ship. Only said it to make me, didn't you? Thanks."
    things: {the postcard: [paper], the post box: [container]}
    options:
      - label: Keep it for the right moment
        like: [take the postcard, give it to her later]
        time: 0
        do: [It goes inside <star>'s glove., {set: star.postcard = 1}]
      - label: Spare her
        like: [leave the postcard, do not tell her]
        time: 0
        do: <star> posts it again.
  secret_bribe:
    pool: second_secret
    text:
      - sunny (radio): Just us on this channel, <star>. You're the clever one. Any of the crew can sign for the ship, did you know? It's a tiny claim. There's a gold watch in it, and I'd think warmly of you all.
    things: {the radio: [machine]}
    options:
      - label: Say "I agree" for the tape
        like: [accept the bribe, agree]
        time: 0
        do:
          - sunny (radio): It's waterproof, too.
          - set: star.bribed = 1; sunny.trust += 2
      - label: Change channel
        like: [refuse, switch off the radio]
        time: 0
        do: He is on that one as well, but only humming.
  secret_vow:
    pool: second_secret
    cast: [tolliver]
    text:
      - <tolliver> holds <star> back, on the pretext of a loose thread.
      - tolliver: There is a switch under my collar. I am not able to reach it; they were careful about that. When you go for the last time, I wonder if you would be so good.
    things: {the switch: [small], the collar: [cloth]}
    options:
      - label: Promise
        like: [agree to switch it off, say yes]
        time: 0
        do:
          - tolliver: There. It was only a thread.
          - set: star.vow = 1; tolliver.trust += 1
      - label: Say that you hope it will change its mind
        like: [refuse to switch it off, ask it to think again]
        time: 0
        do:
          - tolliver: I have never had occasion to. Is it difficult?
  secret_hush:
    pool: second_secret
    when: saved
    text:
      - There is a note in <star>'s glove, in glitter pen. "I can't do sums, camper, and I daren't. If it comes to pulling chits, don't let it be mine. Top of the bandstand, something for your trouble. <absent officer>."
    things: {the note: [paper]}
    options:
      - label: Collect it, and owe him
        like: [take the bribe, agree to cover for him]
        time: 0
        do: [It is a biscuit in a presentation case., {biscuit: 1, set: star.hushed = 1}]
      - label: Promise nothing
        like: [ignore the note, refuse]
        time: 0
        do: The glitter will be in that glove for years.
