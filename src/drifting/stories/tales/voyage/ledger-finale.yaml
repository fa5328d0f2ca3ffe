# The ledger's finale, up to the night before: the fees, the lounge, the callers, and three errands.
scenes:
  ledger_last_gate:
    title: The Balance
    at: airlock
    backdrop: office
    cast: [ledger_quill, ledger_lovibond]
    text:
      - goal: Find the rest of the money by noon tomorrow.
      - if: ledger_with_you
        then: At the last gate the folding table is empty, for the first time in thirty-one years. The collector walks down your ramp, sits behind it, and says that she has been expecting you.
        else: At the last gate the sun is a bright full stop. The clamp goes on before the engines have stopped ticking, and there is the folding table, with straw on it.
      - if: not ledger_turned
        then: {run: ledger_blurt}
      - if: ledger_owed
        then: {ledger_quill: "With what is in your purse, I make it <digits ledger_owed> Credits to find."}
        else: {ledger_quill: "With what is in your purse, you have it all. Oh, my dears. I do wish that it helped."}
      - ledger_lovibond: Plus just a couple of tiny bits! Arrival Fee. Distance Supplement. Wear to the gate. And a charge for working out the charges.
      - set: ledger_gap = ledger_owed + 6000
      - if: ledger_holiday
        then:
          - ledger_lovibond: And welcome back from your Holiday.
          - set: ledger_gap += 1500
    things: {the list of fees: [paper], the clamp: [machine, heavy], his stamp: [small]}
    options:
      - label: Have your objections ready, typed
        like: [object to the fees, dispute the charges]
        when: ledger_forewarned
        sense: 4
        do:
          - You have known what was coming for months. <who> hands over the objections before he has finished, in the same order, and his smile stays where it is while the rest of his face goes elsewhere.
          - set: ledger_gap -= 400 + 200 * min(3, ledger_forewarned)
      - label: Go through it line by line
        like: [check the bill, query the fees]
        roll: [brain, eyes]
        tags: [paperwork, bargaining]
        success:
          - He has charged you for arriving and for not having arrived. <who> invites him to pick one.
          - set: ledger_gap -= 500
        fail:
          - ledger_lovibond: Great question. That's a Query.
          - set: ledger_gap += 100
      - label: Pick him up by the lanyard
        like: [grab him, threaten him]
        roll: [arms, heart]
        tags: [strength, authority]
        success:
          - From up there he can see a way to waive the Distance Supplement.
          - set: ledger_gap -= 500
        fail:
          - It is the kind that comes apart for safety. He had it priced already.
          - set: ledger_gap += 200
    ideas:
      - label: Ask for the fees in writing
        like: [get it in writing, ask for a receipt, demand an itemised bill]
        do:
          - Two of them turn out not to be the sort that can be written down.
          - set: ledger_gap -= 500
    then:
      - if: ledger_truth == 'captain'
        then: {ledger_lovibond: "So that's a repossession, and the auction's at noon. Do use the lounge."}
        else: {ledger_lovibond: "An audit? Of course, that's your right. Noon. We have such lovely books. Do use the lounge."}
      - next: ledger_lounge

  ledger_lounge:
    title: Departures
    at: airlock
    backdrop: ice
    cast: [ledger_fenn]
    text:
      - There is frost on the inside of the departure lounge. Eleven benches face the window, and on each sits a crew, in scarves, in balaclavas, in one case in a single long bedsock. They have grown tomatoes in the luggage scales. A twelfth bench has been dusted.
      - ledger_fenn: Fenn. Second crew, and chairman. You'll have a plan. We like to hear the plan, it's our only entertainment. The tenth lot had a tunnel.
      - cases:
          ledger_crews >= 6: But a good many of them have your letters out, gone soft with handling, and somebody at the back calls, “Let them speak, Walter.”
          ledger_crews >= 2: One or two of them nod to you. The rest go on looking at the ship.
          else: Nobody turns round. They have heard about you.
      - if: seen('ledger_lull_jar')
        then: A thin man asks if you happened to come across a jar. His wife says, “Derek.”
    things: {the benches: [furniture], the tomatoes: [plant, food], the soup machine: [machine, drink]}
    options:
      - label: Stand on a bench, and ask them to hope again
        like: [make a speech, rally the old crews]
        roll: [mouth, heart]
        tags: [charm, authority]
        success:
          - <who> says that she still coughs at the top of second. That is as far as the speech gets. A big man on the fifth bench has put his balaclava on backwards, and his shoulders are going.
          - set: ledger_crews += 2
        fail:
          - ledger_fenn: Not bad. The eighth's had a bit about eagles.
          - set: ledger_crews += 1
      - label: Mend the heating
        like: [fix the heater, warm the room up]
        roll: [brain, arms]
        tags: [machines]
        success:
          - It has been set to Off for thirty-one years, behind a panel marked Premium. All over the room, people's ears come out.
          - set: ledger_crews += 2
        fail:
          - It blows cold, with a smell of mice. They appreciate the change.
          - set: ledger_crews += 1
      - label: Hand round the town's preserves
        like: [share the jam, give them food]
        when: past('town_heroes')
        sense: 3
        do:
          - There are sixty jars by now. None of these people has met a plum since they came.
          - set: ledger_crews += 2
      - label: Promise them all a lift home
        like: [offer them a ride, say we will take them home]
        do:
          - ledger_fenn: We all promised that. It's nice to hear it again, though.
          - set: ledger_crews += 1
    ideas:
      - label: Let them come aboard and look round
        like: [invite them to the ship, give them a tour, make them tea]
        do:
          - They wipe their feet. Each goes straight to one particular place, and stands in it.
          - set: ledger_crews += 2
    then:
      - draw: ledger_friend
        else: {next: ledger_pawn}
      - draw: ledger_foe
        else: {next: ledger_valuer}
      - draw: ledger_lodger
        else: {next: ledger_sofa}
      - next: ledger_small_hours

  ledger_friend_oke:
    title: A Favour
    pool: ledger_friend
    when: past('marshal_favour') or (familiar(oke) and oke.trust > 0)
    cast: [oke]
    backdrop: dock
    text:
      - The afternoon packet brings one passenger, and her hat.
      - oke: Heard. Came. I can arrest him or I can lend you my pension. Can't hold him long. Isn't much of a pension.
    things: {her handcuffs: [small], her savings book: [paper]}
    options:
      - label: Help her to find something to charge him with
        like: [have him arrested, look for a crime]
        roll: [eyes, brain]
        tags: [searching, authority]
        success:
          - The tan is not declared. He is four hours in the cells, and some of the fees go off in the warm.
          - set: ledger_gap -= 800
        fail:
          - oke: Clean. Never seen anything so clean. Makes you sick.
      - label: Take the pension
        like: [take her money, borrow her savings]
        do:
          - oke: Wasn't going to stop anyway.
          - set: ledger_gap -= 450

  ledger_friend_band:
    title: A Benefit Concert
    pool: ledger_friend
    when: past('band_friends')
    cast: [hild]
    backdrop: dock
    text:
      - A coach draws up at the last gate, four thousand million kilometres out of its way, and a brass band gets down backwards.
      - hild: We were passing. Don't be soft. Who's taking the bucket round?
    things: {the bucket: [container], the bass drum: [heavy]}
    options:
      - label: Work the first-class platform
        like: [collect from the rich passengers, take the bucket round]
        roll: [legs, mouth]
        tags: [charm, running]
        success:
          - They play the slow movement, and get it right. A banker puts in his watch and asks to ring his mother.
          - set: ledger_gap -= 800
        fail:
          - It comes to a hundred Credits and a button. The band puts in its beer money, and dares you to mention it.
          - set: ledger_gap -= 250
      - label: Play outside Head Office until paid to stop
        like: [annoy the lender with music, play loudly outside the office]
        do:
          - He holds out until the cornet solo.
          - set: ledger_gap -= 500

  ledger_friend_any:
    title: A Postal Order
    pool: ledger_friend
    when: count(ledger_well_wishers) > 0
    backdrop: dock
    text:
      - set: ledger_caller = first(ranked(ledger_well_wishers, 'trust'))
      - enter: ledger_caller
      - You hadn't told anybody the date. But <ledger_caller> has come all this way on three connections, and stands on the dock holding an envelope, and won't meet your eye. It is plainly everything that <ledger_caller.they> has.
    things: {the envelope: [paper, container], the timetable: [paper]}
    options:
      - label: Take it
        like: [accept the money, take the envelope]
        do:
          - It is still warm. There is a return ticket in it, which has been cashed in.
          - set: ledger_gap -= 600
          - remember: Gave you everything at the last gate.
            by: ledger_caller
      - label: Ask instead for a list of everyone you have ever helped
        like: [ring round for donations, call our friends]
        roll: [mouth, brain]
        tags: [charm, bargaining]
        success:
          - Between you, you ring them all, reversing the charges. It comes in all evening in fives and tens.
          - set: ledger_gap -= 800
        fail:
          - It is a shorter list than you had thought, and several of them remember it differently.
          - set: ledger_gap -= 150

  ledger_pawn:
    title: Three Brass Balls
    backdrop: market
    text:
      - Nobody comes to see you off, or on. There is a pawnshop by the lounge, with eleven sextants in the window, and a space.
    things: {the sextants: [machine, fragile], the counter: [furniture]}
    options:
      - label: Haggle over everything that you own
        like: [sell our things, bargain with the pawnbroker]
        roll: [mouth, eyes]
        tags: [bargaining]
        success:
          - <who> gets him up to six hundred by including a tooth, on a future date.
          - set: ledger_gap -= 600
        fail:
          - He has got one of those. He has got eleven of all of it.
          - set: ledger_gap -= 100
      - label: Pawn your boots
        like: [sell our shoes, pawn our clothes]
        do:
          - The floor of the last gate is at nine below. You get about by running.
          - {set: ledger_gap -= 350, edge: -1}

  ledger_foe_marrable:
    title: A Creditor in a Cloak
    pool: ledger_foe
    when: past('pirate_grudge')
    cast: [marrable]
    backdrop: dock
    text:
      - marrable: I have come to see you ruined, darlings, and I've paid for a box. I have also put in a little bill, for one reputation.
      - set: ledger_gap += 400
    things: {her opera glasses: [small, fragile], her bill: [paper]}
    options:
      - label: Offer her a speaking part tomorrow
        like: [ask her to act for us, flatter her with a role]
        roll: [mouth, heart]
        tags: [charm, insight]
        success:
          - marrable: A mysterious widow? Who faints? At the crucial moment? Oh, you swine. How long have I got on the floor?
          - set: ledger_gap -= 900; marrable.trust += 1
        fail:
          - marrable: I do not do cameos.
      - label: Apologise, on your knees, in front of everyone
        like: [say sorry, grovel]
        do:
          - She has you do it again, from the other side, and tears up the bill in time to the applause.
          - set: ledger_gap -= 400

  ledger_foe_sunny:
    title: A Prior Claim
    pool: ledger_foe
    when: past('salvage_claim')
    cast: [sunny]
    backdrop: dock
    text:
      - sunny: Friends! I hate to see you like this. I nearly didn't come. Only I do own a bit of her, you'll remember, and I'd like to be in the queue.
      - set: ledger_gap += 400
    things: {his claim: [paper], his pen: [small]}
    options:
      - label: Point out that Head Office has sold his bit twelve times
        like: [turn him against the lender, tell him he was cheated]
        roll: [brain, mouth]
        tags: [paperwork, bargaining]
        success:
          - sunny: Twelve? And kept the ship? That's beautiful. That's the most beautiful thing I ever heard, and I'm going to have his skin.
          - set: ledger_gap -= 900
        fail:
          - He goes off to congratulate them, and to ask if there are any vacancies.
      - label: Let him have the spare bunk and the good saucepan
        like: [buy him off, settle his claim]
        do:
          - He signs off, and hugs you, and you find afterwards that he has had the lid as well.
          - set: ledger_gap -= 400

  ledger_foe_posters:
    title: A Price on Your Heads
    pool: ledger_foe
    when: past('still_wanted')
    backdrop: cell
    text:
      - Your poster has got even this far. It offers nine hundred Credits for information, and it dawns on <who> that nobody has more information than you.
    things: {the poster: [paper], a false moustache: [small]}
    options:
      - label: Turn one of you in, collect, and get out by the drain
        like: [claim the reward, give ourselves up and escape]
        roll: [legs, fingers]
        tags: [locks, ducts]
        success:
          - The sergeant counts it out, and <who> is back in time to hear him raise the reward.
          - set: ledger_gap -= 900
        fail:
          - The drain narrows. The bail comes to rather more than the reward.
          - {hurt: 1, set: ledger_gap += 100}
      - label: Sell signed copies
        like: [sell the posters, sign autographs]
        do:
          - The lounge can't afford them, but the police take a dozen.
          - set: ledger_gap -= 250

  ledger_valuer:
    title: Dilapidations
    at: hold
    text:
      - A valuer comes round with a little hammer, to charge you for anything that is worse than when you got it.
      - if: count(ledger_faults)
        then:
          - He stops for a long time at what is left of <port_worst_fault>.
          - set: ledger_gap += 150 * count(ledger_faults)
        else: Everything works. He has to sit down, and asks if there is a form for that.
    things: {his little hammer: [small], his clipboard: [paper]}
    options:
      - label: Keep one room ahead of him with a pot of paint
        like: [hide the damage, paint over the faults]
        roll: [legs, fingers]
        tags: [running, stealth]
        success:
          - He finds the ship improved, and slightly tacky. The rules oblige him to allow for it.
          - set: ledger_gap -= 600
        fail:
          - He catches up in the laundry, and is given a second coat.
          - set: ledger_gap += 100
      - label: Show him the same complaints in the fuse box, dated twenty years ago
        like: [say it was like that already, show the old complaints]
        do:
          - He knocks off a little for tradition.
          - set: ledger_gap -= 250

  ledger_lodger_dob:
    title: Dob's Pension
    pool: ledger_lodger
    when: past('dob_aboard')
    at: galley
    cast: [dob]
    text:
      - dob: Sorry. It's only, I've been putting a bit by. For the pension. It's in this sock. And I thought, well, what's it for, really, a pension? It's for having somewhere to sit. And I've been sitting here.
    things: {the sock: [cloth, container]}
    options:
      - label: Take it, and make him a partner
        like: [accept his savings, take the sock]
        do:
          - He asks if partners have to do anything brave, and then goes and tells the fridge.
          - set: ledger_gap -= 500; dob.trust += 1
      - label: Refuse, and ask what pirates do about tills
        like: [rob the machine, steal the money instead]
        roll: [fingers, heart]
        tags: [locks, stealth]
        success:
          - He holds the torch, apologising, while <who> gets thirty years of soup money out of the lounge machine.
          - set: ledger_gap -= 700
        fail: He only ever held the coats, it turns out.

  ledger_lodger_steward:
    title: Gratuities
    pool: ledger_lodger
    when: past('steward_aboard')
    at: galley
    cast: [tolliver]
    text:
      - tolliver: I have forty years of tips in my left leg. I was keeping them to return, since I did not in the end get the passengers to their destination. I should like to get somebody there.
    things: {the left leg: [container, machine], the tea tray: [small]}
    options:
      - label: Accept, with thanks
        like: [take the tips, accept the money]
        do:
          - It takes some time to pour. Afterwards it walks with a list to the right, and its head up.
          - set: ledger_gap -= 550
      - label: Sell the coins to a collector, one by one
        like: [sell the rare coins, get a better price]
        roll: [eyes, mouth]
        tags: [bargaining]
        success:
          - One has the king's ear on upside down.
          - set: ledger_gap -= 800
        fail:
          - Most of them are buttons. It had known, and had thanked each passenger just the same.
          - set: ledger_gap -= 200

  ledger_lodger_beast:
    title: A Sitting Tenant
    pool: ledger_lodger
    when: past('duct_beast')
    at: engine
    text:
      - Head Office sends two men to measure the ducts. One comes back.
      - who: Has it been here long enough to have rights, do you think?
    things: {the duct: [opening], the tape measure: [small]}
    options:
      - label: Get its paw on a rent book
        like: [make the beast a tenant, get it to sign]
        roll: [heart, arms]
        tags: [creatures, ducts]
        success:
          - A ship with a protected tenant is worth a good deal less. It coughs up the second man as a deposit, damp but well.
          - set: ledger_gap -= 800
        fail:
          - It eats the rent book, and some of <who>. The second man gets out during the meal.
          - hurt: 2
      - label: Sell them their colleague back
        like: [ransom the man, charge for the rescue]
        do:
          - They beat you down, as he is near retirement.
          - set: ledger_gap -= 400

  ledger_lodger_mavis:
    title: Terms and Conditions
    pool: ledger_lodger
    when: past('mavis_ally')
    at: bridge
    cast: [mavis]
    text:
      - mavis: I have been chatting to Head Office's computer. It is very unhappy. Nobody has ever asked it whether it thinks that the figures are kind. I could ask, if you would hold the cable.
    things: {the cable: [machine], the socket: [machine, dangerous]}
    options:
      - label: Hold the cable
        like: [connect the computers, plug her in]
        roll: [skin, brain]
        tags: [computers, nerve]
        success:
          - They are at it for nine seconds, which for them is a long weekend. It sends its love, and a rebate.
          - set: ledger_gap -= 800
        fail:
          - It has a great deal to get off its chest, and all of it goes through <who>.
          - {hurt: 1, set: ledger_gap -= 250}
      - label: Have her just put in a word
        like: [ask her to talk to it, ask for a small favour]
        do:
          - mavis: It can lose one decimal point. It says that it has always wanted to.
          - set: ledger_gap -= 400

  ledger_sofa:
    title: Down the Back
    at: bunks
    text:
      - Twelve crews have lost change in this ship, and none has ever had the floor up.
    things: {the floor plates: [heavy], the mattresses: [cloth, furniture]}
    options:
      - label: Have the floor up
        like: [search under the floor, look for lost coins]
        roll: [arms, eyes]
        tags: [searching, strength]
        success:
          - It lies along the keel in a drift, like something that a river has left.
          - set: ledger_gap -= 600
        fail:
          - You find ninety Credits, and what has been making the smell.
          - set: ledger_gap -= 90
      - label: Turn off the gravity, and shake her
        like: [shake the ship, float the coins out]
        do:
          - You go round with a shrimping net.
          - set: ledger_gap -= 300

  ledger_small_hours:
    title: The Small Hours
    at: galley
    text:
      - The gate turns its lights down at ten, to save money. Nobody is going to sleep.
      - if: count(mourned)
        then: Somebody has got out one mug too many. It was <late first(mourned)>'s, and it has a lot number on it. <who> picks the sticker off with a thumbnail.
    then:
      - privately: ledger_alone
      - next: ledger_errands

  ledger_alone_job:
    pool: ledger_alone
    cast: [ledger_lovibond]
    backdrop: office
    text:
      - <ledger_lovibond> happens to be passing the showers as <star> comes out.
      - ledger_lovibond: We'll be needing a new collector. Own table. All you'd do is drop me a note of what your friends are planning. I'm told that you want <star.wants>? We can do that. We can do that by Friday.
    things: {his card: [paper, small], a towel: [cloth]}
    options:
      - label: Tell him the plan
        like: [betray the crew, take the job]
        sense: -4
        do:
          - It takes less time than <star> would have liked. He says, “Is that all of it?”
          - set: ledger_bought = star
      - label: Tell him a different plan, with a tunnel
        like: [lie to him, feed him a false plan]
        roll: [mouth, brain]
        tags: [lying]
        success:
          - He pays three hundred on account, and goes off to have the floor watched.
          - set: ledger_nest_egg += 400
        fail: {ledger_lovibond: "That's the tenth lot's. But I love that you tried."}
      - label: Go on drying your ears
        like: [ignore him, refuse]
        do: He leaves a card in the soap dish.

  ledger_alone_savings:
    pool: ledger_alone
    at: bunks
    text:
      - There is an envelope taped under <star>'s bunk that the others don't know about. <star> wants <star.wants>, and this was going to be the start of it. It comes to five hundred Credits. It would also be one fare home.
    things: {the envelope: [paper, container], the bunk: [furniture]}
    options:
      - label: Slip it into the ship's tin
        like: [give the crew my savings, donate the money]
        sense: 3
        do:
          - The tape takes some paint with it. That is all that there is to show.
          - set: ledger_nest_egg += 500
      - label: Tape it back
        like: [keep the money, leave it hidden]
        do: It is only sensible. <star> lies on top of it, being sensible, until morning.

  ledger_alone_tenth:
    pool: ledger_alone
    backdrop: vents
    text:
      - A floor tile lifts beside <star>'s foot, and a woman in a bobble hat looks out. The tenth crew never gave up the tunnel. It comes out under the cashier's desk, and they have only been waiting for somebody thin, or keen.
    things: {the tunnel: [opening], a soup spoon: [small]}
    options:
      - label: Go down it
        like: [crawl through the tunnel, rob the cashier]
        roll: [legs, skin]
        tags: [ducts, dark]
        success:
          - It is ninety yards long, and was dug with spoons. <star> comes back with the petty cash, and is kissed.
          - set: ledger_nest_egg += 600
        fail:
          - It comes out under the cashier, who is working late. <star> is trodden on for an hour.
          - hurt: 1
      - label: Put the tile back, gently
        like: [decline, close the hole]
        do: A muffled voice says that it quite understands.

  ledger_alone_fenn:
    pool: ledger_alone
    cast: [ledger_fenn]
    backdrop: ice
    text:
      - <star> finds <ledger_fenn> at the lounge window, in the dark.
      - ledger_fenn: This is for my funeral. It's so that they'll point me at Earth, instead of just putting me out. But I've been thinking that I'd sooner go while I can look out of the window. Here.
    things: {the funeral money: [paper, small], the window: [fragile]}
    options:
      - label: Take it, and swear to get him home anyway
        like: [accept the money, promise to take him home]
        sense: 2
        do:
          - ledger_fenn: Don't swear. Just mind the clutch.
          - set: ledger_nest_egg += 450
      - label: Close his hand on it
        like: [refuse the money, give it back]
        do:
          - He stands there a while longer. Then he asks whether Swindon is still going.
          - edge: 2

  ledger_errands:
    text:
      - At five there are three things left to try, and you try them all at once.
    then:
      - split: [ledger_errand_office, ledger_errand_ship, ledger_errand_guest]
      - next: ledger_morning

  ledger_errand_office:
    title: The Night Clerk
    backdrop: office
    text:
      - Head Office's branch is kept by one night clerk, asleep under a motto. The file on your ship has a trolley of its own. Somewhere in it is the only signed copy of the fees.
    things: {the file: [paper, heavy], the night clerk's cocoa: [drink], the shredder: [machine]}
    options:
      - label: Find the page, without waking him
        like: [steal the page, search the file quietly]
        roll: [eyes, fingers]
        tags: [stealth, searching]
        success:
          - It is filed under Opportunities. <who> eats it, to be on the safe side, and it is very rich.
          - set: ledger_gap -= 600
        fail: The trolley has a squeak. <who> has to pretend to be the cleaner, and is there until seven, doing the skirting.
      - label: Wake him, and ask how much he is paid
        like: [talk to the clerk, win the clerk over]
        roll: [heart, mouth]
        tags: [insight, bargaining]
        success:
          - He hasn't been. He owes them for the desk. He takes out two pages himself, and asks if you are hiring.
          - set: ledger_gap -= 600
        fail: He is on a Journey to Excellence, and has a badge.
    ideas:
      - label: Spill the cocoa on it
        like: [pour cocoa on the file, shred the file, burn the papers]
        do:
          - One fee can no longer be read, and another has become a seven.
          - set: ledger_gap -= 400

  ledger_errand_ship:
    title: The Meter
    at: hold
    backdrop: space
    text:
      - The clamp has a meter on it, which has been running since you docked. It is on the outside, round the back, over a drop of about four light-hours.
      - cases:
          past('living_hull'): The living patch has grown out to meet it, and is tasting the dial.
          past('hull_hole'): The quickest way there is through the hole that the pirates cut, if somebody moves the table.
          past('bent_keel'): Thanks to the bend in the keel, it is only holding on by one jaw.
    things: {the meter: [machine], the clamp: [machine, heavy], a magnet: [small]}
    options:
      - label: Go out, and make it run backwards
        like: [tamper with the meter, spacewalk to the clamp]
        roll: [arms, legs]
        tags: [vacuum, climbing]
        modifier: 2 if has('living_hull') or has('hull_hole') or has('bent_keel') else 0
        success:
          - By six o'clock the gate owes you for parking.
          - set: ledger_gap -= 600
        fail:
          - <who> slips, swings out on the line, and has a long look at nothing at all before coming back into the hull, face first.
          - hurt: 2
      - label: Hang a sock over the sensor
        like: [cover the sensor, block the meter]
        do:
          - It concludes that you have left.
          - set: ledger_gap -= 200

  ledger_errand_guest:
    title: Breakfast
    backdrop: bar
    cast: [ledger_grice if ledger_truth == 'captain' else ledger_blythe]
    text:
      - if: ledger_truth == 'captain'
        then:
          - The only other bidder is having an early breakfast at the hotel. She cuts her toast into very small squares.
          - ledger_grice: Grice. Breaker. Head Office is done with her, she won't stand a thirteenth sale. I'll get nine thousand forks out of that ship.
        else:
          - The Auditor of Gates is changing ships here, and has a connection at five past noon. She is checking the hotel's bill, and the manager is in tears.
          - if: ledger_plan == 'mitten'
            then:
              - ledger_blythe: You sent the mitten. I have thought of nothing else. I have not been so happy since the Ganymede Water Board.
              - set: ledger_gap -= 700
            else: {ledger_blythe: "I can give you five minutes. I gave the Bank of Mars four."}
    things: {the toast rack: [food, small], the hotel bill: [paper]}
    options:
      - label: Tell her the whole voyage, leaving nothing out
        like: [tell her our story, win her sympathy]
        roll: [mouth, skin]
        tags: [charm, nerve]
        success:
          - if: ledger_truth == 'captain'
            then: By the end she has pushed away her plate. She doesn't know that she would want to eat with those forks.
            else: She stops you twice, to hear a figure again, the way other people ask for a song.
          - set: ledger_gap -= 600
        fail: She listens to the end, and asks <who> for more marmalade.
      - label: Pay for her breakfast
        like: [buy her a meal, bribe her]
        do:
          - It makes a small but exact impression.
          - set: ledger_gap -= 200

  ledger_morning:
    title: Five to Twelve
    at: airlock
    cast: [ledger_quill]
    text:
      - if: ledger_nest_egg
        then:
          - There is more in the ship's tin than there was last night. Nobody knows anything about it.
          - set: ledger_gap -= ledger_nest_egg
      - if: ledger_bought
        then:
          - Head Office has changed the locks, the chairs and the order of business. Somebody has told them everything.
          - set: ledger_gap += 800
      - The collector is waiting outside the lounge in her good hat. She has buttoned her coat up wrong.
      - ledger_quill: I have been through that door eleven times, and I find that I can't remember how the handle goes.
    things: {her coat: [cloth], the door: [door]}
    options:
      - label: Do up her buttons, and give her an arm
        like: [comfort her, help her through the door]
        sense: 1
        do:
          - She weighs about as much as the bag.
          - run: ledger_warm
      - label: Ask her which side she is on
        like: [ask if she will help us, ask for advice]
        do:
          - ledger_quill: The side that adds up, dear. He blinks when a figure is made up. Twice, quite fast.
          - edge: 3
    then:
      if: ledger_truth == 'captain'
      then: {next: ledger_auction}
      else: {next: ledger_audit}

vars:
  ledger_caller: nobody

formulas:
  ledger_well_wishers: "[p for p in [juno, bellwether, finch, pim, crake, hild, oke] if free(p) and p.trust > 0 and not p.aboard and familiar(p)]"
  ledger_faults: "[s for s in systems if s.broken]"
