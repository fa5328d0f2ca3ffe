# The ledger thread in port: the nameplates, the old owner, Head Office, the turn, and the eve of the last gate.
scenes:
  ledger_plates:
    title: Under the Nameplate
    at: airlock
    cast: [ledger_quill]
    text:
      - The ship's nameplate stands three inches proud of the hull. <who> gets a fingernail behind it, and finds another nameplate, and behind that the edges of ten more.
      - ledger_quill: Eleven previous owners, dear. All very careful. They every one got as far as the last gate. Arms up.
      - She has a tape round <who>'s neck before it can be discussed.
      - who: And then what happened?
      - ledger_quill: I like to make a little something for each crew. It's chilly, out there. Have you a colour?
    question: Have you a colour?
    things: {the nameplates: [heavy], her knitting bag: [container, cloth], the tape measure: [small]}
    options:
      - label: Red. You mean to be noticed
        like: [ask for red, choose a bright colour]
        do:
          - set: ledger_wool = 'pillar-box red'
          - ledger_quill: I get through a good deal of red.
      - label: Whatever she has left over
        like: [any colour, use the scraps]
        sense: 1
        do:
          - set: ledger_wool = 'eleven colours'
          - ledger_quill: Nobody has ever said that. It will be rather stripy.
          - run: ledger_warm
      - label: Nothing, thank you. You intend to pay
        like: [decline, say we will pay]
        sense: 1
        do:
          - set: ledger_wool = 'a hopeful sort of yellow'
          - She looks at <who> over her glasses for some time, and then puts back the grey.
          - run: ledger_warm
    ideas:
      - label: Ask what colour she would choose
        like: [what is her favourite colour, let her pick, ask what she likes]
        do:
          - set: ledger_wool = 'engine-room green'
          - ledger_quill: Green. Like the inside of your fuse cupboard.
          - She has not been shown the fuse cupboard.
          - run: ledger_warm
      - label: Prise off the plates
        like: [unscrew the nameplates, read the old names, look at the bottom plate]
        do: You get as far down as the Second Chance, the Third Time Lucky and the Mother Was Right. The rest are rusted solid. She settles on grey.
    then:
      - She knits a trial square, frowns at it, and leaves it with you to stand a mug on.
      - log: We are the ship's twelfth owners. The collector has measured our necks.

  ledger_whelks:
    title: The Seventh Owner
    at: airlock
    backdrop: market
    cast: [ledger_prosser]
    text:
      - A woman has left her whelk stall at <gate.name> to stand with one hand flat on your hull. She wears a long brown scarf.
      - ledger_prosser: Does she still cough at the top of second? You have to talk her through it. Prosser. Seventh. We had the money, you know, to the penny, and then at the last gate there were some fees.
      - ledger_prosser: I'm the only one who ever raised the fare home. The rest are still there, in the departure lounge.
      - if: ledger_truth == 'captain'
        then: The end of the scarf swings against the hull, and goes clunk.
        else: It is an ugly scarf. The pattern never once repeats, and there is a red line across it near the end.
      - ledger_prosser: I couldn't come in, I suppose? Just for a night?
    things: {the brown scarf: [cloth], the whelks: [food, small], the stall: [furniture]}
    options:
      - label: Give her the night, and her old bunk
        like: [let her stay, invite her aboard]
        sense: 3
        do:
          - She doesn't sleep. You hear her going round in her socks, opening things. By morning the ship's tea caddy is empty, and there is a letter on the table, addressed to The Lounge, which begins “These ones are all right.”
          - pay: 60
            for: a guest who takes six sugars
          - set: ledger_crews += 2
          - log: Had the seventh owner to stay. She cried in the boiler cupboard, and bled the radiators.
      - label: Pump her about those fees
        like: [ask about the fees, question her]
        roll: [mouth, eyes]
        tags: [insight, paperwork]
        sense: 1
        success:
          - ledger_prosser: Man called Lovibond. He'll offer you a holiday. And look at the date on anything he stamps, it's always tomorrow.
          - set: ledger_forewarned = 1; ledger_crews += 1
        fail:
          - She gets as far as “Documentation” and has to go and stand behind the whelks.
      - label: Charge her for the tour
        like: [make her pay, sell her a ticket]
        do:
          - She pays without a word, in small wet coins. She is out again in ten minutes.
          - ledger_prosser: You've moved the hook.
          - earn: 150
            for: showing a woman her own ship
          - log: Charged the seventh owner admission.
    ideas:
      - label: Have a close look at the scarf
        like: [examine the scarf, feel the hem, ask about the knitting, borrow the scarf]
        do:
          - if: ledger_truth == 'captain'
            then: {ledger_prosser: "It's weighted, so it hangs nicely. They all are. No, you may not unpick it. It's the only thing I came away with."}
            else: {ledger_prosser: "She had the account book open in front of her the whole time. I thought, that's a funny place to keep a pattern."}
          - She is pleased to be asked, and says that she will mention you when she writes.
          - set: ledger_crews += 2

  ledger_holiday_offer:
    weight: 3
    title: A Payment Holiday
    pool: ledger_early
    at: galley
    cast: [ledger_lovibond]
    text:
      - There is a man in your galley with a tan. Nobody has a tan.
      - ledger_lovibond: Lovibond, Head Office. Don't get up, it's our chair. Now, we've noticed that you've been having a bit of a journey, and we'd love to reach out with seven hundred Credits. Today. In this envelope. We call it a Holiday.
      - cases:
          job and not job.won: {ledger_lovibond: "Especially after that last trip. We were all so sorry. We had a cake."}
          job: {ledger_lovibond: "That last trip went awfully well, didn't it? It was noticed. It caused some concern."}
      - The form has a palm tree on it. The palm tree, looked at closely, is made of words.
      - if: ledger_forewarned
        then: It is dated tomorrow, as the seventh owner said it would be.
    things: {the form: [paper], the envelope: [paper, container], his pen: [small]}
    options:
      - label: Sign, and take the seven hundred
        like: [take the money, accept the offer]
        sense: -4
        do:
          - earn: 700
            for: a Payment Holiday
          - set: ledger_holiday = 1
          - ledger_lovibond: Lovely. You won't feel a thing for months.
          - log: Took a Payment Holiday. Nobody went anywhere.
      - label: Read the palm tree
        like: [read the small print, study the form]
        roll: [eyes, brain]
        tags: [paperwork, searching]
        sense: 2
        success:
          - It is seven hundred now and fifteen hundred at the last gate. The coconuts are a list of other fees. <who> copies them out while he is admiring his teeth in the kettle.
          - set: ledger_forewarned = 1
          - log: Read Head Office's small print. It was a tree.
        fail:
          - <who> gets as far as the second frond, and comes round some time later with a nosebleed. He has gone, and so has the envelope.
      - label: Show him the airlock
        like: [throw him out, refuse]
        do:
          - ledger_lovibond: I'm hearing reluctance, and I want to thank you for it.
          - From the dock comes a small dry sound. It may be that the collector has dropped a stitch, or laughed.
          - run: ledger_warm
    ideas:
      - label: Sign with a false name
        like: [forge a signature, sign as somebody else, sign his own name]
        do:
          - ledger_lovibond: Oh, the fourth lot tried that! Bless you. It's the pen that takes the fingerprints.
          - earn: 700
            for: a Payment Holiday
          - set: ledger_holiday = 1

  ledger_crate:
    weight: 6
    title: How She Gets There First
    pool: ledger_early
    at: post
    backdrop: dock
    text:
      - The parcels office at <gate.name> has a crate for you to move, since it's in the way of your berth. It came express, unheated, and has been left on its head. The label says PERISHABLE, and under that, in neat handwriting, “but please don't go to any trouble.”
      - Through an air hole comes the click of needles, very slow.
      - enter: ledger_quill
      - ledger_quill: Good morning. I'm afraid the catch has frozen. They allow me the fare, you see, but it goes on my account.
      - who: What account?
      - ledger_quill: I ought to say that if I'm not at my table by noon, this month's interest lapses. It's four hundred and six Credits. I shouldn't like you not to know.
      - It is ten to twelve.
    things: {the crate: [container, heavy], the frozen catch: [door], the office clock: [machine]}
    options:
      - label: Get her out now
        like: [open the crate, rescue her]
        sense: 4
        do:
          - She comes out in the shape of the crate, with frost on her eyelashes. You carry her to her table like that. At one minute to noon she charges you the interest, holding the pen in both hands, and then she can't see to blot it.
          - ledger_quill: Thirty-one years, and it's always been a porter.
          - set: ledger_fond += 2; ledger_quill.trust += 2
          - remember: You let her out of the crate before noon, knowing what it cost.
            by: ledger_quill
          - log: The collector travels by parcel post. Unpacked her, and were charged on time.
      - label: Take eleven minutes to find a crowbar
        like: [wait until noon, leave her in the box]
        do:
          - Nobody says anything. The needles stop at about five to. When the lid comes off she thanks you, and it is two days before she can close her left hand.
          - earn: 406
            for: interest that lapsed
          - set: ledger_fond -= 1; ledger_quill.trust -= 1
          - remember: You left her in the crate until a minute past noon.
            by: ledger_quill
          - {log: Saved 406 Credits by leaving an old woman in a box., as: worst}
      - label: Get her out, and put the office clock on
        like: [change the clock, free her and fake the time]
        roll: [fingers, legs]
        tags: [stealth, machines]
        success:
          - She is out by eight minutes to, and the clock says ten past. She looks at it, and at her own watch, and at <who>.
          - ledger_quill: The office clock is the legal one. How very vexing.
          - earn: 406
            for: interest that lapsed
          - run: ledger_warm
        fail:
          - The clock comes off the wall. It is a porter who lets her out, while you are paying for it.
          - pay: 120
            for: one office clock
    ideas:
      - label: Pour tea on the catch
        like: [thaw the catch, use the kettle, pass her a hot drink]
        do:
          - The catch gives. There is half a cup left, and she holds it all the way to her table without drinking any, in case it counts as a gift.
          - set: ledger_fond += 2; ledger_quill.trust += 2

  ledger_showroom:
    title: Available Soon
    pool: ledger_early
    at: airlock
    backdrop: dock
    text:
      - A young couple are being shown round the outside of your ship by a brochure. It has her picture on the front, and a date, which is the day after you reach the last gate.
      - They have sold his mother's flat. They want to know if the present owners were happy here.
    things: {the brochure: [paper], their deposit: [paper, small]}
    options:
      - label: Tell them everything, and show them the drains
        like: [warn them off, tell them the truth]
        sense: 2
        do:
          - They leave at a run, and stop the cheque. It is the first sale that Head Office has lost in years, and the news gets as far as the lounge.
          - set: ledger_crews += 2
          - log: Frightened off the thirteenth owners.
      - label: Sell them the curtains, in advance
        like: [take their money, sell them something]
        do:
          - They measure up, holding hands. The girl asks if it gets cold at the last gate, because a lady has just asked what colour she likes.
          - earn: 200
            for: curtains, on completion
    ideas:
      - label: Keep the brochure as evidence
        like: [take the brochure, note the date, steal the leaflet]
        do:
          - It was printed before you bought her. There is a list of fees on the back, under Features.
          - set: ledger_forewarned = 1

  ledger_turn_captain:
    title: The Bottom Plate
    pool: ledger_turn
    when: ledger_truth == 'captain'
    at: bridge
    cast: [ledger_quill]
    text:
      - A bad docking at <gate.name> shears off all twelve nameplates like a slice of cake. The bottom one is brass. It says PURL, and under that, E. QUILL, MASTER.
      - That night there is a light on the bridge. She is in the pilot's seat with her shoes off, and the dent in the cushion, which has never fitted any of you, fits.
      - ledger_quill: I was four Credits short. I'd said we had about enough, you see. About. And Arthur had bought a bun.
      - ledger_quill: They let me work it off. There's the interest, naturally. But it's all written off when I've brought in twelve.
      - who: And you've brought in eleven.
      - ledger_quill: I have never once hoped for it, dear. I'd like you to know that. I've just seen a bungalow.
      - set: ledger_turned = 1
      - log: The collector was this ship's first captain. If we lose her, she goes free.
    things: {the brass plate: [heavy], the pilot's seat: [furniture], her shoes: [small]}
    options:
      - label: Let her take the ship once round the gate
        like: [let her fly, give her the controls]
        sense: 3
        do:
          - She says that she couldn't possibly, and has the engines lit before the end of the sentence. She takes you through the gate's own scaffolding, sideways, humming. The fine comes to ninety Credits, and she is wearing her shoes again when she hands it to you.
          - pay: 90
            for: dangerous flying, by a pensioner
          - set: ledger_fond += 2; ledger_quill.trust += 1
          - remember: You let her fly her old ship.
            by: ledger_quill
      - label: Put four Credits on the console
        like: [pay her four credits, offer her the money]
        sense: 2
        do:
          - ledger_quill: It's two hundred and six thousand now. But that is the right four.
          - She doesn't take them, and nobody else can bear to. They are there for the rest of the voyage.
          - run: ledger_warm
      - label: Tell her that you mean to win anyway
        like: [say we will still pay it off, refuse to lose]
        do:
          - ledger_quill: I should be ashamed of you otherwise. Then you'll want to ask for the fees in writing. Nobody ever does.
          - set: ledger_forewarned = 1
    ideas:
      - label: Ask about Arthur
        like: [what happened to Arthur, ask about her husband, ask about the bun]
        do:
          - ledger_quill: Nine years in the lounge. It went to his chest. He never had another bun, though I told him and told him. That was when I took up knitting.
          - set: ledger_fond += 2

  ledger_turn_books:
    title: Knit One, Carry One
    pool: ledger_turn
    when: ledger_truth == 'books'
    at: galley
    cast: [ledger_quill]
    text:
      - <who> has been staring at the knitted square under the teapot for weeks, and at <gate.name> it suddenly stares back. Nine bumps, then three gaps. It is what you paid for the ship. The next row is what the ship was worth, and the row after that is who owned her at the time.
      - It wasn't the lender. The collector is in the doorway, and has shut the door.
      - ledger_quill: We aren't allowed to take paper out of the office.
      - ledger_quill: The first crew paid, you see. Every penny, and fourpence over. And Mr Lovibond's father said, just round it down, <ledger_forename>, to the nearest ten thousand. And I had a mortgage.
      - ledger_quill: I rounded. Once. It's all in the scarves, thirty-one years of it, if anybody should ever lay them end to end. My name is at the top.
      - set: ledger_turned = 1
      - log: The ship was paid for thirty-one years ago. The proof is being worn by eleven crews, and would send the collector to prison.
    things: {the knitted square: [cloth, small], the teapot: [container, drink], her needles: [small]}
    options:
      - label: Ask her to teach you to read it
        like: [learn the code, learn to read the knitting]
        roll: [brain, fingers]
        tags: [paperwork, science]
        sense: 3
        success:
          - It takes until three. Purl is a debit, cable is carried forward, and a bobble is a lie. By the end <who> can't look at a cardigan without wanting to ring somebody.
          - set: ledger_forewarned = 1
          - run: ledger_warm
        fail:
          - <who> makes it come out that you are owed a sleeve. She is very patient, and seems to have enjoyed having somebody to tell.
          - run: ledger_warm
      - label: Promise that she won't face it alone
        like: [promise to stand by her, reassure her]
        sense: 3
        do:
          - ledger_quill: That isn't a thing that you can cost, dear.
          - She writes it down, all the same, and dates it.
          - set: ledger_fond += 2; ledger_quill.trust += 1
          - remember: You promised that she would not face it alone.
            by: ledger_quill
      - label: Ask what your silence is worth
        like: [blackmail her, demand money]
        sense: -2
        do:
          - ledger_quill: Five hundred and twelve Credits. It's what I have.
          - It is in a spectacle case. She has been carrying it about in case anyone should ask.
          - earn: 512
            for: saying nothing
          - set: ledger_fond -= 2; ledger_quill.trust -= 2
          - {log: Blackmailed the collector. She gave a receipt., as: worst}
    ideas:
      - label: Ask who the first crew were
        like: [who paid, what happened to the first crew, whose ship is it]
        do:
          - ledger_quill: They're on the bench by the door. They save me a seat. They think that I did my best for them.
          - set: ledger_crews += 1
          - run: ledger_warm

  ledger_form:
    title: How Did We Do?
    at: airlock
    backdrop: office
    cast: [ledger_lovibond]
    text:
      - <ledger_lovibond> of Head Office has taken a room at <gate.name>, and filled it with a bowl of fruit.
      - ledger_lovibond: We're a wee bit worried about <ledger_forename>. She's been seen going aboard. She's been seen smiling. Now, if a customer were to feel that she'd been inappropriate, we could take a thousand Credits off that customer's mind this afternoon.
      - if: ledger_truth == 'captain'
        then: {ledger_lovibond: "It would put her count back to nought, which I think she'd find quite freeing."}
        else: {ledger_lovibond: "And of course nobody would believe anything that she said afterwards. Or knitted."}
      - The complaint is already typed. It has your spelling mistakes in it.
    things: {the complaint: [paper], the fruit: [food], his briefcase: [container]}
    options:
      - label: Sign it. A thousand is a thousand
        like: [sign the complaint, take the money]
        sense: -5
        do:
          - earn: 1000
            for: valued feedback
          - set: ledger_complaint = 1; ledger_fond -= 2; ledger_quill.trust -= 3; ledger_crews -= 2
          - It is her job to file it. She points out, gently, that you have missed an initial on page two, and waits while you put it in.
          - remember: You signed the complaint.
            by: ledger_quill
          - {log: Signed a complaint against the collector. She lent us the pen., as: worst}
      - label: Cross it out, and give her five stars
        like: [refuse to sign, praise her]
        sense: 3
        do:
          - ledger_lovibond: I'm sad that that's your truth. There's a charge for the form.
          - pay: 100
            for: spoiling a form
          - The review is pinned up in the staff room, by mistake, and a porter sends a copy to the lounge.
          - set: ledger_crews += 1
          - run: ledger_warm
          - log: Were offered a thousand Credits for the collector. Declined, and took a pear.
      - label: Dither, while somebody goes through his briefcase
        like: [search his case, stall him and steal]
        roll: [fingers, mouth]
        tags: [stealth, lying]
        sense: 1
        success:
          - It holds a sandwich, a mirror, and your notice of repossession, already stamped. <who> takes the notice and, on reflection, the sandwich.
          - set: ledger_forewarned += 1; ledger_crews += 1
        fail:
          - The briefcase screams. It is a feature.
          - pay: 250
            for: distress to a briefcase
    ideas:
      - label: Complain about him instead
        like: [put his name on the form, report Lovibond, change the name]
        do:
          - It only needs two words changing. It goes into the tube, and you hear it rattle away towards somebody who has been waiting years for a reason.
          - set: ledger_forewarned += 1
          - run: ledger_warm

  ledger_council:
    title: Ways and Means
    at: galley
    text:
      - You do the sum on the galley table, and then turn the table over and do it again. You are <digits ledger_owed> Credits short, before the fees, and the fees are whatever it takes.
      - if: ledger_truth == 'captain'
        then: But a repossessed ship must go to auction, on the spot, and the rules don't say that you can't bid.
        else: But any customer may demand an audit, on the spot, if an auditor should happen to be standing there.
      - other: So we've time for one clever thing.
      - who: Have we ever done one?
    question: Which clever thing?
    things: {the table: [furniture], a book of stamps: [paper, small], a sledgehammer: [heavy, weapon]}
    options:
      - label: Write to all eleven crews, by hand
        like: [send letters, ask the old crews for help]
        sense: 3 if ledger_crews < 6 else 1
        do:
          - You tell each of them one thing of theirs that is still aboard. The third crew's shelf is still up. The ninth's baby is still marked on the door frame, at two foot one.
          - pay: 110
            for: eleven stamps
          - set: ledger_plan = 'letters'; ledger_crews += 3
          - log: Wrote to the lounge. Told them that the shelf was still up.
      - label: Make the ship look worthless
        like: [damage the ship, lower her value]
        when: ledger_truth == 'captain'
        sense: 2
        do:
          - It takes depressingly little. You paint on some rust, over the rust, and <who> gets carried away and puts a real hole in the hold.
          - set: ledger_plan = 'wreck'; hull.broken = 1
          - log: Spent the day making the ship look worse. A passer-by asked when we were going to start.
      - label: Send the Auditor of Gates one anonymous mitten
        like: [tip off the auditor, post the evidence]
        when: ledger_truth == 'books'
        sense: 2
        do:
          - <who> knits it, from the teapot square, with the worst figure on the thumb. Nine days later a postcard comes. It says, “Where is the other one?”
          - pay: 150
            for: wool, and recorded delivery
          - set: ledger_plan = 'mitten'
          - log: Have interested an auditor in a mitten.
      - label: Get a key cut, in case it comes to running
        like: [copy the clamp key, plan an escape]
        do:
          - The man in the kiosk doesn't need to see the clamp. He has cut this one before, he says, eleven times, and they all lost their nerve.
          - pay: 40
            for: a key that we shall not need
          - set: ledger_plan = 'key'
    ideas:
      - label: Hold a raffle
        like: [raise money, have a jumble sale, sell things, pass a hat round]
        do:
          - First prize is not having to take the second prize, which is the fridge. It does surprisingly well.
          - earn: 350
            for: a raffle

  ledger_runaway:
    title: The Ninth Crew's Baby
    pool: ledger_spare
    at: airlock
    backdrop: dock
    text:
      - A girl of twelve is waiting at <gate.name> in a matinée jacket that has been let out nine times. She was born in your sick bay and raised in the departure lounge, and has come this far in a mailbag to see if the ship is real.
      - She looks at it for a long while. She had been told that it was golden.
    things: {the mailbag: [container, cloth], the door frame: [door]}
    options:
      - label: Stand her against the door frame, and mark it
        like: [measure her height, let her aboard]
        sense: 2
        do:
          - The new line is two and a half feet above the last. She goes home by the next post, first class, with a rubbing of it for her mother.
          - pay: 80
            for: one child, first class
          - set: ledger_crews += 2
      - label: Hand her in, for the reward
        like: [turn her in, claim the reward]
        do:
          - She goes quietly. At the corner she turns round, and says that it isn't even a very big ship.
          - earn: 200
            for: returning lost property
          - set: ledger_crews -= 1

  ledger_dropped:
    title: Short of Wool
    pool: ledger_spare
    at: airlock
    backdrop: market
    cast: [ledger_quill]
    text:
      - The collector is outside the wool shop at <gate.name>, not going in. Head Office has stopped her allowance. One cuff of her own cardigan has gone, and the thread leads into her bag.
      - ledger_quill: I run warm, dear.
    things: {her cardigan: [cloth], the shop window: [fragile]}
    options:
      - label: Buy six ounces, and drop them where she'll find them
        like: [buy her wool, give her some yarn]
        sense: 2
        do:
          - She hands them in to Lost Property, waits the statutory hour, and claims them.
          - pay: 45
            for: wool, mislaid
          - run: ledger_warm
      - label: Look the other way
        like: [ignore it, walk on]
        do: By the time that you sail, it has reached the elbow.

  ledger_eve:
    title: Not to Be Opened
    at: airlock
    cast: [ledger_quill]
    text:
      - if: not ledger_turned
        then: {run: ledger_blurt}
      - It is the last port before the end, and the collector has nothing in her hands. You have never seen them still. The knitting is on her table, in brown paper.
      - cases:
          ledger_complaint: {ledger_quill: "I had to unpick it and begin something else. It's no trouble. I know the pattern."}
          ledger_believes: {ledger_quill: "It isn't my usual. I don't know what came over me. You're not to open it until afterwards."}
          else: {ledger_quill: "It's a good hard-wearing one. You're not to open it until afterwards."}
      - Behind her, two porters are waiting with the crate.
    things: {the parcel: [container, small], the crate: [container, heavy]}
    options:
      - label: Send the crate on empty, and give her a bunk
        like: [offer her a lift, take her with us]
        when: not ledger_complaint
        sense: 3
        do:
          - ledger_quill: It would be a gross irregularity. I shouldn't be there first.
          - who: You can stand at the front.
          - She does, the whole way, with her bag in both hands.
          - pay: 150
            for: two porters, who saw nothing
          - set: ledger_with_you = 1
          - run: ledger_warm
          - log: Sailed for the last gate with the collector aboard, as a passenger.
      - label: Say that you are sorry about the complaint
        like: [apologise, withdraw the complaint]
        when: ledger_complaint
        roll: [heart, mouth]
        tags: [charm]
        sense: 3
        success:
          - ledger_quill: It can be withdrawn, up to midnight. There's a fee. I have had the form by me.
          - pay: 600
            for: taking it back
          - set: ledger_complaint = 0; ledger_fond += 2
        fail:
          - ledger_quill: The fifth crew were sorry too. It's quite usual.
      - label: Ask her to take the fees off the books early
        like: [ask about the fees, ask for inside help]
        when: not ledger_complaint
        do:
          - ledger_quill: No, dear. But I might leave them lying about while I get into the crate. It takes me some time.
          - set: ledger_forewarned += 1
      - label: Take the parcel, and hold the lid for her
        like: [say goodbye, help her into the crate]
        do: She folds herself in, knees first. Somebody has stencilled THIS WAY UP on the bottom.
    ideas:
      - label: Put a hot-water bottle in the crate
        like: [give her a blanket, warm the crate, give her a flask]
        do:
          - She says that it will put the postage up, and doesn't give it back.
          - run: ledger_warm

routines:
  # For a crew who have missed the turn.
  ledger_blurt:
    - set: ledger_turned = 1
    - if: ledger_truth == 'captain'
      then: {ledger_quill: "I ought to have said before. I was this ship's first captain, and I fell four Credits short. They'll let me go when I have repossessed her twelve times. You are the twelfth."}
      else: {ledger_quill: "I ought to have said before. This ship was paid for by her first crew, and I wrote down that she wasn't. I have knitted the true accounts into eleven crews' scarves. It only wants an auditor."}
