# Scenes of a Crew Member's own that fit any want, and need somebody to talk to.
scenes:
  own_confession:
    title: In Case We Don't Get Another Chance
    pool: own_any_want
    for: it
    when: mates
    at: galley
    text:
      - star: <other>, in case it goes badly with <trouble>, there's something I want you to know.
      - other: Oh, don't.
      - star: It was me that broke your mug. The one you've been so good about.
      - other: I haven't been good about it. I've been putting things in your tea for a year.
      - third: I'll be in the corridor.
    things: {the mug: [container, fragile], the teapot: [container, drink], the glue: [small]}
    options:
      - label: Ask what things
        do:
          - other: It started with salt.
          - The list takes some time. One of them, <star> had been thinking of as the taste of home.
          - star: Could you keep on with that one?
          - heal: 1
      - label: Call it quits
        do:
          - They shake hands on it. It's a great weight off, and they will both look very silly if they live.
          - edge: 1
    ideas:
      - label: Bring out the pieces, glued
        like: [mend the mug, give the mug back, say sorry]
        do:
          - It has taken <star> all year, at night. It holds nothing. <other> won't be parted from it.
          - edge: 1

  own_haircut:
    title: A Bit Off the Back
    pool: own_any_want
    for: it
    when: mates
    at: galley
    text:
      - <star> was half way through having a haircut when it all began with <trouble>, and has been going about
        like that ever since.
      - star: I'm not being found like this.
      - other: Sit, then. Head down. Going anywhere nice this year?
      - It is the first time today that anybody has touched <star> without shouting “Move”.
    things: {the scissors: [small, weapon], the pudding basin: [container], a tea towel: [cloth]}
    options:
      - label: Ask for the other half to match
        do:
          - Snip, snip. <other> blows the bits off the back of <star>'s neck, and holds up a saucepan lid.
          - star: That's lovely, thank you.
          - It isn't, and both are comforted.
          - {heal: 1, whom: star}
      - label: Ask for something that looks as if it could cope
        roll: [heart, eyes]
        tags: [nerve, authority]
        success:
          - A stranger looks out of the saucepan lid, who has clearly been through this kind of thing before.
          - edge: 2
        fail:
          - <star> turns to say something at the wrong moment.
          - other: It's only the lobe. You've got another.
          - {hurt: 1, whom: star}
    ideas:
      - label: Shave the lot off
        like: [shave my head, cut it all off, wear a hat]
        do:
          - There is a dent on top that nobody knew about. It's felt to be lucky, and gets rubbed.
          - edge: 1

  own_contact:
    title: Next of Kin
    pool: own_any_want
    for: it
    when: mates
    at: bridge
    text:
      - Because of the business with <trouble>, <other> has been checking the emergency cards.
      - other: You've put me.
      - star: It's only a formality.
      - other: Under ‘Relationship’ you've put ‘Opposite bunk’. If anything happens to you I'll be standing right
          there. It'll be happening to me.
      - star: Then it'll save a stamp.
    things: {the emergency cards: [paper], a pen: [small]}
    options:
      - label: Offer to change it
        do:
          - other: I didn't say change it.
          - <other> takes out a second card, alters something, and puts it back in the box face down.
          - heal: 1
      - label: Explain that there isn't anyone who'd come quicker
        do:
          - It's quiet on the bridge.
          - other: I'll want the good torch, if you go.
          - star: That's why I picked you.
          - edge: 1
    ideas:
      - label: Look at the other card
        like: [read their card, see who they put, check the other cards]
        do:
          - <other> has put a takeaway on Titan.
          - other: They know my voice.
          - edge: 1

  own_swap:
    title: Swaps
    pool: own_any_want
    for: it
    when: mates and not any([c.resolve for c in crew])
    at: engine
    text:
      - They are both holding the same pipe, for reasons to do with <trouble>, and there's nothing to do but talk.
      - star: Go on, then. What do you want? Really?
      - <other> wants <other.wants>.
      - star: Is that all? That's easy. You just go and do it.
      - other: And what's yours?
      - <star> wants <star.wants>.
      - other: Well, that's easy.
    things: {the pipe: [machine, heavy], a rag: [cloth]}
    options:
      - label: Swap, just for today
        do:
          - <star> has a go at wanting it. It's like somebody else's glasses, but it's a rest.
          - other: Yours is horrible. How do you get anything done?
          - heal: 1
      - label: Promise to nag each other
        do:
          - other: Every Tuesday.
          - star: And no being understanding.
          - They can't shake on it, because of the pipe.
          - edge: 1
    ideas:
      - label: Let go of the pipe
        like: [drop the pipe, put it down, tie the pipe up]
        do:
          - It stays where it is. Neither of them says anything, and after a moment they both take hold of it
            again.
          - edge: 1

  own_snore:
    title: Something Unforgivable
    pool: own_any_want
    for: it
    when: mates
    at: airlock
    text:
      - star: All I said was, some of us were trying to do something about <trouble>.
      - other: And all I said was that you've always been a passenger.
      - It came out much harder than it was thrown. Now they are both in the airlock, which is six feet across,
        looking for the same glove.
      - third: I've found a glove, if that's any... no.
    things: {the glove: [cloth, small], the suit lockers: [container]}
    options:
      - label: Say the worse thing that you've got ready
        do:
          - <star> has had it for two years, and it goes in up to the handle. <other> nods slowly.
          - other: That's fair.
          - star: It isn't. I just knew where it was.
          - Neither is going to be the one who lets the other down now.
          - edge: 2
          - {hurt: 1, whom: star}
      - label: Hold the torch for the search
        do:
          - <star> points it wherever <other> is about to look.
          - other: Not always. I shouldn't have said always.
          - heal: 1
    ideas:
      - label: Put the glove on and make it talk
        like: [do a puppet, make a joke, apologise with the glove]
        do:
          - The glove says that it's ashamed of both of them. <other> tells it to stay out of this, and then has
            to turn away.
          - edge: 1

  own_impression:
    title: Doing Everybody
    pool: own_any_want
    for: it
    when: mates
    at: bridge
    text:
      - <star> comes on to the bridge to report about <trouble>, and finds <other> doing an impression. It has
        a walk, and a way of standing. It says, “<star.specialty>? Leave it to me.”
      - third: Do the face. Oh. Hello.
      - star: Who's that meant to be?
      - other: An uncle.
    things: {the pilot's seat: [furniture], a mop: [weapon]}
    options:
      - label: Ask to see the rest
        do:
          - It goes on for a while, and it's merciless. But the person in it keeps going back for other people's
            things, and <star> hadn't known that anyone saw.
          - {heal: 1, whom: star}
      - label: Do one back
        roll: [mouth, eyes]
        tags: [lying, insight]
        success:
          - <star> does nothing but come through a door and look for somewhere to put a cup. <other> has to lie
            on the deck.
          - edge: 2
        fail:
          - It comes out as a sort of Welsh owl.
          - other: No, it's good. Is it the fridge?
    ideas:
      - label: Correct the walk
        like: [give notes, join in, show how I really walk]
        do:
          - star: It's more from the hip.
          - They go up and down together until it's right.
          - edge: 1

  own_pact:
    title: If It Comes to It
    pool: own_any_want
    for: it
    when: mates
    at: engine
    text:
      - star: If it goes wrong with <trouble>, and I'm holding you up, you're to leave me.
      - other: All right.
      - star: You could think about it.
      - other: I have. I think about it most days. I've got a route.
    things: {the toolbox: [container, heavy], a length of rope: [cloth]}
    options:
      - label: Ask to be argued with, just once
        do:
          - other: I'll never leave you, <star>.
          - star: You must.
          - other: No, damn it.
          - It's done in flat voices, while coiling a rope, and they are both alarmed to find that it has taken.
          - edge: 1
      - label: Ask to see the route
        do:
          - 'It''s on the back of a receipt. It goes out of its way, past <star>''s bunk, where there''s a note:
            “(kick)”.'
          - {heal: 1, whom: star}
    ideas:
      - label: Practise carrying each other
        like: [try a fireman's lift, tie us together, pick them up]
        do:
          - It turns out that either can get the other about nine feet. They agree to stay within nine feet of
            things.
          - edge: 1

  own_loan:
    title: The Fiver
    pool: own_any_want
    for: it
    when: mates
    at: galley
    text:
      - <star> has put a five-pound note on the table, and is sliding it across.
      - star: From that time on Ceres. I'd like to be square, what with <trouble>.
      - other: Put that away.
      - star: You've mentioned it every week for three years.
      - other: And I'm going to mention it next week. Pick it up.
    things: {the five-pound note: [paper, small], the teapot: [container, drink]}
    options:
      - label: Pick it up
        do:
          - star: Next week, then.
          - other: I'll be wanting it.
          - It goes back in the same pocket. It's worn nearly through.
          - edge: 1
      - label: Borrow another five
        do:
          - <other> counts it out in small change, breathing heavily, and looks better than at any time today.
          - heal: 1
    ideas:
      - label: Tear it in half
        like: [rip the note, keep half each, split the money]
        do:
          - They take half each. It's worth nothing now unless they both turn up.
          - edge: 1
