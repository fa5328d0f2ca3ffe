# The one hard choice of a port: the lender wants everything, and Clause Nine allows one other thing.
people:
  port_tench: {name: Mr Tench, pronoun: he, face: man, role: the relief collector, wants: to be told that he is doing it right}

vars:
  port_purser: nobody
  port_arrears: 0          # missed payments
  port_fault: nobody       # these four are what is being asked for here
  port_patient: nobody
  port_refit: "''"
  port_asker: nobody
  port_chose: "''"
  port_price: 0
  port_bought: "''"        # for the ship's accounts
  port_whole_tin: "''"     # the label for paying the lender everything
  port_refits: 0           # how many have been bought
  port_payment: 0
  port_short: 0
  port_tried_sock: 0       # these three happen once
  port_tried_tea: 0
  port_tried_sister: 0

marks:
  port_neglected: {}  # a wound of theirs has set badly

formulas:
  port_collector: quill if free(quill) and not quill.aboard else port_tench if free(port_tench) else nobody
  port_instalment: min(debt, 800)
  port_spare: credits - 100
  port_repair_price: 250 if gate.port_yard else 400
  port_doctor_price: 100 if gate.port_doctor else 350
  port_refit_price: 350 if gate.port_yard else 450
  port_treat_price: 250
  port_repair: >-
    'everything' if gate.port_yard and count(port_faults) > 1 else 'the engines' if port_fault == engines
    else 'the life support' if port_fault == life_support else 'the hull' if port_fault == hull
    else 'the radio' if port_fault == radio else 'the computer' if port_fault == computer else 'the kettle'
  # The most that can be spent without missing the payment.
  port_leeway: port_spare - port_instalment if debt else 9999
  port_repair_misses: port_repair_price > port_leeway
  port_doctor_misses: port_doctor_price > port_leeway
  port_refit_misses: port_refit_price > port_leeway
  port_treat_misses: port_treat_price > port_leeway
  # What the last port's valuation takes off the debt, or adds to it.
  port_allowance: 350 * port_refits - 400 * count(port_faults)
  port_caution: 1 + port_arrears
  # Ordinary fees will not bring the debt within reach by the last gate.
  port_behind: debt > 1000 * to_go + 3600

scenes:
  port_reckoning:
    title: <The reckoning|The cocoa tin|Clause Nine again|Settling up|One necessary thing|The collector calls|What is owing|On account|The tin again>
    at: galley
    cast: [port_collector]
    text:
      - if: port_purser not in crew
        then:
          - set: port_purser = pick(crew)
          - <The cocoa tin has passed to <port_purser>, who has had to shorten the string|Somebody has to wear the tin now, and it is <port_purser>|<port_purser> has taken over the purse, without being asked>.
      - if: debt
        then:
          - run: port_greeting
          - secretly: {set: debt += debt / 25}
          - one_of:
              - With interest you owe <digits debt>. The instalment is <digits port_instalment>, and there is <digits credits> in the tin.
              - The tin holds <digits credits>, and the instalment is <digits port_instalment>. Interest has brought the debt to <digits debt>.
              - The book says <digits debt>, with interest. It wants <digits port_instalment> today, and you have <digits credits>.
              - You count <digits credits> on to the table. Today's instalment is <digits port_instalment>, off a debt that has grown to <digits debt>.
        else: Nothing is owing, and there is <digits credits> in the tin. From habit, you still allow yourselves one thing.
      - run: port_claims
      - run: port_word_the_payment
    question: <What does <port_purser> pay for?|What is necessary?|Who gets it?|Which one?>
    things: {the cocoa tin: [container, small], the account book: [paper], the teapot: [drink, fragile]}
    options:
      - label: Mend <port_repair>, for <digits port_repair_price><', and miss the payment' if port_repair_misses else ''>
        like: [repair the ship, fix it, pay the yard]
        when: port_fault
        sense: 1 + (count(port_faults) if gate.port_yard else 1) - port_caution * port_repair_misses
        do: {set: "port_chose = 'repair'; port_price = port_repair_price; port_bought = 'repairs'"}
      - label: Get the doctor to <port_patient>, for <digits port_doctor_price><', and miss the payment' if port_doctor_misses else ''>
        like: [pay the doctor, heal the wounded, go to hospital]
        when: port_patient
        sense: (3 if port_patient.health * 2 <= port_patient.skin else 1) + gate.port_doctor - port_caution * port_doctor_misses
        do: {set: "port_chose = 'doctor'; port_price = port_doctor_price; port_bought = 'the doctor'"}
      - label: Buy <port_refit>, for <digits port_refit_price><', and miss the payment' if port_refit_misses else ''>
        like: [buy the refit, improve the ship]
        when: port_refit
        sense: (2 if to_go > 4 else 1 if to_go > 1 else 0) - port_caution * port_refit_misses
        do: {set: port_chose = 'refit'; port_price = port_refit_price; port_bought = port_refit}
      - label: Let <port_asker> have <port_asker.port_wish>, for <digits port_treat_price><', and miss the payment' if port_treat_misses else ''>
        like: [buy the present, say yes, treat them]
        when: port_asker
        sense: 2 + port_asker.port_refused - port_caution * port_treat_misses
        do: {set: port_chose = 'treat'; port_price = port_treat_price; port_bought = port_asker.port_wish}
      - label: <port_whole_tin>
        like: [pay the debt, give the lender all of it, buy nothing]
        when: debt
        sense: 2 if port_arrears or port_behind else 1
        do: {set: port_chose = 'debt'; port_price = 0}
      - label: Keep it
        like: [save the money, buy nothing]
        when: not debt
        sense: 1
        do: {set: port_chose = 'debt'; port_price = 0}
    ideas:
      - label: Hide some of it in a sock
        like: [hide the money, lie about the fee, keep some back, cheat the collector]
        when: present(quill) and not port_tried_sock
        stay: true
        do:
          - set: port_tried_sock = 1; quill.trust -= 1
          - quill: And the sixty-three in your left sock, dear. It's making you list.
      - label: Make the collector a proper tea
        like: [offer her a biscuit, be nice to the collector, pour some tea, ask how she is]
        when: present(quill) and not port_tried_tea
        stay: true
        do:
          - set: port_tried_tea = 1; quill.trust += 1; debt -= 3
          - quill: Do you know, nobody does. I shall have to put it down as a payment. Three Credits, with the biscuit.
    then:
      - if: port_price > credits
        then:
          - <The tin won't stretch to it, so the rest goes on the slate|What the tin lacks is lent to you, with alarming readiness|The difference is added to the debt|You borrow the rest from the person you are failing to pay|The lender makes up the price, and a note of it>.
          - set: debt += port_price - credits
      - {pay: port_price, for: <port_bought>}
      - run: port_answers
      - if: debt
        then: {run: port_pay_the_lender}

  port_valuation:
    at: hold
    then:
      if: to_go == 1 and debt
      then:
        - The lender's valuer goes over the ship with a small hammer. He values the hammer first, for comparison.
        - if: port_refits
          then: He finds <port_refits#improvement>, allows three hundred and fifty a time, and asks if he might have a go.
        - if: port_faults
          then: He comes to <port_worst_fault>, and puts the hammer away, as it would be unkind. It is four hundred on the debt for each thing that doesn't work.
          else: Everything works. He tries it all again, and then asks to use your radio, to tell his wife.
        - set: debt = max(0, debt - port_allowance)

routines:
  # At most three people ask.
  port_claims:
    - set: port_fault = pick(port_faults); port_refit = ''; port_asker = nobody
    - set: port_patient = first([c for c in port_wounded if c.health * 2 <= c.skin]) or first([c for c in port_wounded if c.skin - c.health > 1 - gate.port_doctor])
    - set: who = pick([c for c in crew if c != port_purser and c != port_patient]) or port_purser
    - if: port_fault
      then: {run: port_ask_repair}
    - if: port_patient
      then: {run: port_ask_doctor}
    - if: gate.port_yard or not (port_fault and port_patient)
      then: {run: port_ask_refit}
    - if: not (port_fault and port_patient and port_refit) and (chance(70) or not (port_fault or port_patient))
      then: {run: port_ask_treat}

  # A label's own alternatives would stay the same all voyage.
  port_word_the_payment:
    one_of:
      - set: port_whole_tin = "Give the lender all of it"
      - set: port_whole_tin = "Hand the lender the whole tin"
      - set: port_whole_tin = "Say no to everybody, and pay the lender"
      - set: port_whole_tin = "Go without, and pay the lender"
      - set: port_whole_tin = "Leave the lender the lot"
      - set: port_whole_tin = "Turn the tin out for the lender"
      - set: port_whole_tin = "Put every Credit towards the lender's book"
      - set: port_whole_tin = "Pay the lender, and look at nobody"
      - set: port_whole_tin = "Find that only the lender is necessary"

  port_answers:
    - cases:
        port_chose == 'repair': {run: port_do_repair}
        port_chose == 'doctor': {run: port_do_doctor}
        port_chose == 'refit': {run: port_do_refit}
        port_chose == 'treat': {run: port_do_treat}
    - if: port_patient and port_chose != 'doctor'
      then: {run: port_no_doctor}
    - if: port_asker and port_chose != 'treat'
      then: {run: port_no_treat}

  port_pay_the_lender:
    - set: port_payment = max(0, min(debt, port_spare)); port_short = port_price and port_payment < port_instalment
    - {pay: port_payment, for: the lender}
    - set: debt -= port_payment
    - cases:
        port_short and port_grateful and not seen('port_pawned'): {next: port_pawned}
        port_short: {run: port_missed}
        not debt:
          - The account book is ruled off, in red, twice. Nobody knows where to look.
          - {log: Paid off the ship., as: best}
        not port_price and port_arrears and port_payment >= port_instalment: {run: port_caught_up}
        not present(quill): {run: port_relief_receipt}
        port_payment < port_instalment:
          quill:
            - It's short, but it's all you have, and I never count that as missing. I've had people give me their laces.
            - Well, you can't give me what isn't there. I shall put “tried”.
            - That's the bottom of the tin, isn't it? I can hear. We'll say no more.
            - I'll write it in the big figures, so that it fills the line.
            - Never mind, dear. It's the ones who come with a reason that I worry about.
            - I shan't mark you down. But do try to have less happen to you.
            - I've put it in as weather.
        else:
          quill:
            - Thank you, dears. I've left you a hundred for milk.
            - There. That's a bit of the port side that's yours.
            - Lovely. One of these is a button, but I've had it before, and I know what it's worth.
            - At this rate you'll own the whole galley before you know it.
            - I do like it when it's warm from the tin.
            - That's right to the Credit. You'd be surprised how that stays with me.
            - I'll see myself out. I'll see myself in, too, at the next one.
            - Received with thanks. They make us put that, but I'd have put it anyway.
            - You've paid for the ladder now. I should go and have a climb on it.

  port_greeting:
    cases:
      present(quill) and port_sombre:
        quill:
          - I am so sorry. I did ask whether it could wait, and there's no box for it.
          - I've crossed out the name. I used a ruler. I didn't know what else I could do.
          - Again, my dears. Oh, I do wish that I were somebody else this morning.
      present(quill) and ledger_with_you:
        - Mrs Quill puts her bag on the spare bunk, goes out, and knocks.
        - quill: I'm a guest from six o'clock, dears. Until then I'm afraid that I'm me.
      present(quill) and familiar(quill):
        one_of:
          - - Mrs Quill is in the galley. You left her at the last gate, waving, and nothing has overtaken you.
            - quill: There you are. I was just saying to the table, they'll be along.
          - - Mrs Quill has been here long enough to have joined the library.
            - quill: You've lost weight, all of you. I wish I could take it off the total.
          - - There is a knock on the inside of the galley door, and it is Mrs Quill.
            - if: seen('ledger_crate')
              then: Nobody mentions the straw in her hair.
              else: [{who: "How do you get here first?"}, {quill: "I don't stop for adventures, dear."}]
          - - Mrs Quill has done your washing-up while she waited, and listed the crockery.
            - quill: I heard all about it. I said, they'll be wanting something normal after that.
          - - You took a back berth, under another name, with the lights off. Mrs Quill has put a little cloth on the table.
            - quill: I like this one. It's out of the draught.
          - - Mrs Quill is asleep in the galley with her shoes off. You have all got halfway back to the door.
            - quill: I'm only resting my eyes, dear. I can do it with them shut.
          - - Mrs Quill has a cold. She has come anyway, eighty million miles, with a lozenge.
            - quill: Don't come too close. Just slide it.
          - - Mrs Quill has been given the freedom of <gate>, for regular attendance. She moves the scroll to make room for the book.
            - quill: They do fuss. Now, what have you brought me?
          - - For once the galley is empty. You have begun to smile when Mrs Quill backs out of the cupboard with the sugar.
            - quill: You've moved it. I knew where it was before.
      present(quill): A Mrs Quill is waiting in the galley, from the lender. She has brought her own cushion.
      present(port_tench) and not port_tench.port_greeted:
        - set: port_tench.port_greeted = 1
        - The lender has sent a young man called Tench. He has been given Mrs Quill's cushion, and doesn't like to sit on it.
        - port_tench: I make it about, roughly… sorry. She'd have known. I'll work it out.
      present(port_tench):
        one_of:
          - Mr Tench arrives an hour after you do, running, with his ticket in his mouth.
          - Mr Tench has been collecting from the ship next door by mistake. They paid, and he doesn't know what to do about it.
          - Mr Tench has been practising a quiet, knowing look. You ask if he would like to lie down.
          - Mr Tench has taken up knitting, as he understands that it is expected. He is attached to the table.
          - Mr Tench has been sick in every gate between here and Earth, and has kept the receipts.
          - Mr Tench is here first, for once. He has had to sleep on the quay for nine days to do it.
          - Mr Tench has brought his mother, who waits outside.
      else: <The lender has run out of people, and sent a box with a slot|The lender's box is on the mat again|The box is waiting, slot upward|Somebody has wheeled the box in>.

  port_relief_receipt:
    if: present(port_tench)
    then:
      port_tench:
        - Is that right? It looks right. Thank you very much for having me.
        - I'm supposed to leave you a hundred. Is it for milk? It just says “milk”.
        - I've rounded it. Don't tell anybody. It felt horrible.
        - Would you say that I was firm? There's a card to fill in.
        - I'll do you a receipt as soon as I've got the pen back from the dog.
        - That went well, I thought. Nobody cried but me.
        - Same time next gate, then, or a bit after.
    else: The box swallows it.

  port_ask_repair:
    - if: port_fault.port_greeted
      then:
        who:
          - I don't want to go on about <port_repair>. I've written it down instead, and I'm going to hold it up.
          - We said we'd do <port_repair> last time. I remember, because I believed it.
          - I've been keeping <port_repair> going with a hairgrip, and the owner wants it back.
          - The yard came to look at <port_repair>. They brought the apprentices, and let them take photographs.
          - I dreamed that we'd had <port_repair> done. Nothing else happened. It was lovely.
          - If we're not mending <port_repair>, I'd like it minuted, for the inquest.
          - I've stopped noticing <port_repair>, and that's what frightens me.
          - There's a man outside who'll do <port_repair> today. I've got him by the sleeve.
      else:
        cases:
          port_fault == engines: {who: ["It's the engines or nothing. I mean that as a forecast.", "I've had my ear to the engines, and they're asking for a priest."]}
          port_fault == life_support: {who: ["I know it's a luxury, life support. I've just got used to it.", "The canary's left. It didn't die, it gave notice. We need the air seen to."]}
          port_fault == hull: {who: ["I'd like the hull done. I like there to be a difference between in and out.", "That's my mattress in the hole in the hull, and I'd like it back."]}
          port_fault == radio: {who: ["We can't haggle without a radio. We can't even scream.", "I tried to call the harbour, and I think I've bought a pig. We need that radio mended."]}
          port_fault == computer: {who: ["I did the last approach on my fingers. Get the computer mended, or get me more fingers.", "The computer says that it's fine. It says so every four seconds."]}
          port_fault == kettle: {who: ["I'll go without air. I'll go without a hull. I am asking you, as a friend, about the kettle.", "I've been making it with the hot tap. Look at me. Is this who we are?"]}
    - set: port_fault.port_greeted = 1

  port_do_repair:
    - one_of:
        - A fitter sucks her teeth for an hour, which is most of the bill, and then does <port_repair> in ten minutes.
        - They mend <port_repair>, and give you the old parts in a bag, like a vet.
        - By evening <port_repair> could pass for second-hand. You keep going in to look.
        - The foreman asks who did the last repair. You say that it was like that when you bought it, and he forgives you.
        - It is so quiet with <port_repair> mended that nobody can sleep.
        - The yard does <port_repair>, and finds a sandwich that has been load-bearing since Earth.
        - There are four screws over at the end. You are told that they were the trouble.
        - The work is guaranteed for life, and the fitter looks you over before she says so.
    - log: Had <port_repair> mended at <gate>.
    - each: port_faults if gate.port_yard else [port_fault]
      then: {set: it.broken = 0; it.port_mended = 1}

  port_ask_doctor:
    one_of:
      - - port_patient: Don't spend it on me. It only hurts when I'm awake.
      - - <port_patient> has come to the table in stages, and is pretending to have dropped something.
      - - who: <port_patient> needs a doctor. I've been changing that dressing, and yesterday it was a colour I had to look up.
      - - port_patient: I'm fine. Could one of you lift my tea?
      - - <port_patient> says nothing about a doctor, and has been saying it all night, through the wall.
      - - port_patient: I'm not asking. I'd only like to know if this bit is meant to move.
      - - A gull has been following <port_patient> about since you docked, in a patient sort of way.
      - - port_patient: It's stopped hurting, actually. So has the whole of that side.
      - - <port_patient> has left a leaflet for the infirmary on the table, and is holding the place with a bloodstain.

  port_do_doctor:
    - if: free(bellwether) and not bellwether.foe and not bellwether.arc and not gate.port_doctor and not port_tried_sister
      then:
        - set: port_tried_sister = 1
        - if: familiar(bellwether)
          then: You know the doctor on call by her humming, which is the Dead March.
          else: The doctor on call is a nun, who is also the undertaker.
        - enter: bellwether
        - <bellwether> runs a tape over <port_patient> before she starts.
        - bellwether: There! You'll live. Never mind, I've kept the measurements.
        - exit: bellwether
      else:
        one_of:
          - The doctor takes something out of <port_patient>, and asks if you want it back, as it seems to be part of the ship.
          - <port_patient> is stitched by a man who used to do sails, and will now stand up to a gale.
          - The doctor does everybody while she has the needle threaded.
          - “Who put this bandage on?” says the doctor, and then, more gently, “And why there?”
          - <port_patient> comes back pink, with a lollipop, and is unbearable for two days.
          - The doctor prescribes a quiet life, and you all have a good laugh, which she charges as therapy.
          - It takes one injection. It takes four of you to arrange for <port_patient> to be there for it.
    - heal: 9
    - if: port_patient.grudge == port_purser
      then:
        - <port_patient> <has seen the bill, and who signed it|finds out whose idea it was>, and lets an old matter drop.
        - set: port_patient.grudge = nobody

  port_no_doctor:
    if: port_patient.health * 2 <= port_patient.skin and not port_patient.port_neglected and chance(60)
    then:
      - set: port_patient.port_neglected = 1; who = port_patient
      - one_of:
          - - Without a doctor, <port_patient>'s knee sets by itself, to a design of its own.
            - scar: Bad knee
            - set: who.port_scar = 'knee'
          - - <port_patient>'s shoulder is left to sort itself out. It settles about an inch from where it was.
            - scar: A weak arm, badly set
            - set: who.port_scar = 'shoulder'
          - - Nobody looks at <port_patient>'s eye. By the time that the swelling goes down, it has lost interest in distant things.
            - scar: Needs glasses
            - set: who.port_scar = 'bad eye'
      - log: Saved the price of a doctor. <port_patient> will be paying it for some time.
      - if: port_patient != port_purser
        then:
          - set: port_patient.grudge = port_purser
          - {remember: <port_purser> wouldn't pay for the doctor., by: port_patient}
