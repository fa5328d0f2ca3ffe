# Missed payments: a sticker, the chairs, a bailiff, and at last the tug.
people:
  port_lumb: {name: Mr Lumb, pronoun: he, face: old man, role: the man in possession, wants: not to be any trouble}

legacies:
  port_sticker: {kind: problem, text: the lender's red sticker on the airlock, room: airlock}
  port_no_chairs: {kind: problem, text: a galley with no chairs in it, room: galley, hinders: [charm]}
  port_bailiff: {kind: person, text: "Mr Lumb, the bailiff, who sleeps in the laundry", room: laundry, lodger: port_lumb}
  port_bonded: {kind: problem, text: one of the crew is pledged to the lender for ten years}

vars:
  port_surety: nobody  # who stood between the ship and the tug

formulas:
  port_grateful: first([c for c in crew if c.port_treat == 1])

routines:
  port_missed:
    - set: port_arrears += 1; debt += 100
    - draw: port_warning
      else:
        - <Another miss goes in the book, with a hundred for the ink|The late charge is a hundred, and the look is free|It is marked as missed, and the page is turned very quietly|That is one more in the red column, which has had to be widened>.
        - log: Missed the payment at <gate>.

  port_caught_up:
    - set: port_arrears -= 1
    - <A missed payment is rubbed out of the book, and the crumbs blown away|That makes up for one that you missed|One of your black marks is turned, with some skill, into a flower|You are one miss less behind than you were>.
    - cases:
        past('port_no_chairs') and port_arrears < 2:
          - The chairs come back that evening. Somebody has glued the one that rocked, and you miss it.
          - clear: port_no_chairs
        past('port_sticker') and not port_arrears:
          - The red sticker is steamed off, leaving the only clean patch on the ship.
          - clear: port_sticker

scenes:
  port_first_warning:
    pool: port_warning
    at: airlock
    cast: [port_collector]
    text:
      - if: present(quill)
        then: {quill: "That's one, dears, and a hundred for lateness. At four they send the tug. Give me a whole tin some time, and I'll rub it out."}
        else: That is one payment missed, and a hundred for lateness. At four the lender sends a tug. A full tin, handed over whole, would rub it out.
      - A red sticker goes on the airlock. It says THIS VESSEL IS A DISAPPOINTMENT.
      - leave: port_sticker
      - log: Missed a payment. We have been given a sticker.

  port_second_warning:
    pool: port_warning
    when: port_arrears >= 2
    at: galley
    cast: [port_collector]
    text:
      - Two men in brown coats come in, and wait until you have stood up to ask who they are. Then they take the chairs.
      - if: present(quill)
        then: {quill: "It's meant to be something you'll notice. I did steer them off the lavatory."}
      - You have supper standing round the table, like people at a funeral for a table.
      - leave: port_no_chairs
      - {log: Two payments behind. They have taken the chairs., as: worst}

  port_third_warning:
    pool: port_warning
    when: port_arrears >= 3
    at: airlock
    cast: [port_lumb]
    text:
      - At three misses, the lender puts a man in. He is on the step with a cardboard suitcase and a budgerigar's cage, which is empty.
      - port_lumb: Lumb. I'm in possession. You carry on as if I wasn't here, everybody does. I just have to be touching the ship.
      - He puts a small numbered label on everything you own, and asks if there is a corner that nobody's using.
      - leave: port_bailiff
      - set: port_lumb.aboard = 1
      - log: Three payments behind. A bailiff has moved into the laundry.

  port_tug:
    pool: port_warning
    when: port_arrears >= 4 and episode >= 6
    weight: 50
    title: The tug
    at: airlock
    cast: [port_collector, port_lumb if free(port_lumb) and port_lumb.aboard else nobody]
    text:
      - It is quite a small tug. It has been waiting behind the gasworks, so as not to upset you, and now it comes round the corner with its hook out.
      - if: present(quill)
        then: {quill: "That's four. I did say. You've ten minutes to get your things, and I'm going to be looking for my glasses for nine of them."}
        else: That was the fourth. You have ten minutes to get your things.
    question: Is this the end?
    things: {the tug: [machine, heavy], the hook: [heavy, dangerous], the warrant: [paper]}
    options:
      - label: <port_purser> signs for ten years in the lender's post room
        like: [stand surety, pledge myself, sign the bond]
        sense: 3
        do:
          - There is a form for it. If the ship isn't cleared at the last gate, the lender gets <port_purser> as well.
          - port_purser: It was me that kept saying yes to things. Don't look like that. It's indoors.
          - set: port_surety = port_purser; port_arrears = 2
          - leave: port_bonded
          - each: "[c for c in crew if c.grudge == port_purser]"
            then: {set: it.grudge = nobody; it.friend = port_purser}
          - {log: <port_purser> pledged ten years to keep the tug off., as: best}
      - label: Ask Mr Lumb to lose the inventory
        like: [ask the bailiff for help, get rid of the list]
        when: present(port_lumb)
        sense: 3
        do:
          - port_lumb: Thirty-one years, and you're the first that ever laid me a place. They can't tow without my list, you know.
          - He eats it. It takes all of the ten minutes, and costs him his pension. A new list is charged to you.
          - set: port_arrears = 2; debt += 400; port_lumb.trust = 3; port_lumb.port_greeted = 1
          - {log: Mr Lumb ate the inventory., as: best}
      - label: Cast off, and outrun it
        like: [escape, fly away]
        roll: [brain, fingers]
        tags: piloting
        risk: the ship
        success:
          - You leave with part of the quay. The tug follows as far as the gate, where it has to stop for a receipt.
          - set: port_arrears = 3; debt += 500
          - log: Left <gate> a length ahead of the lender's tug.
          - cut: chart_table
        fail:
          - You get eleven feet.
          - end: repossessed
    ideas:
      - label: Hand over the keys
        like: [give up, let them take the ship, surrender]
        do: {end: repossessed}

  port_pawned:
    title: The pawn ticket
    at: galley
    for: port_grateful
    cast: [port_collector]
    text:
      - The payment is short. The pen is already over the red column when <star> comes in from the quay, out of breath, and puts four hundred Credits on the table.
      - star: Found it.
      - Later on you pass <star>'s bunk. There is a clean shape in the dust, where <star.port_wish> used to be.
      - {earn: 400, for: something that <star> found}
      - {pay: 400, for: the lender}
      - set: debt -= 400; star.port_treat = 2
      - {remember: I pawned <star.port_wish> for the ship., by: star}
      - {log: <star> pawned <star.port_wish> to make up the payment., as: best}

endings:
  repossessed:
    title: Repossessed
    won: false
    text:
      - They let you keep the cocoa tin. You stand on the quay at <gate> with your things in pillowcases, and watch <ship> go away backwards.
      - Somebody has left the galley light on. You can see it for a surprisingly long time.
