# Echoes of the company town: the posters, the preserves, the goat, the letter, and two officials with long memories.
vars:
  echo_poster: 0
  echo_jam: 0
  echo_goat: 0
  echo_letter: 0
  echo_file: 0

scenes:
  echo_poster_likeness:
    title: A Good Likeness
    pool: echo_lull
    weight: 4
    when: fresh('still_wanted') or echo_any and past('still_wanted')
    at: galley
    text:
      - The chips came wrapped in your own wanted poster. It is a new edition, and they have priced you separately.
      - <who> is at the bottom, at forty Credits, or free with any other two.
      - who: Forty. I did most of it. I mean that we didn't do it, but I did most of what we didn't do.
      - There is a coupon for corrections.
    things: {the poster: [paper], the chips: [food], a pencil: [small]}
    options:
      - label: Write in, and set the record straight
        like: [complain about the reward, boast]
        do:
          - It runs to four pages, and mentions some things that they had not known about. <who> encloses a better photograph.
          - set: echo_poster = 'famous'
          - edge: 2
          - log: <who> has written to the police to complain of being cheap.
      - label: Write in as a neighbour, and add a beard
        like: [give a false description, mislead the police]
        sense: 2
        do:
          - You say that the whole gang have since grown beards, and got much taller, and that one of them is a horse.
          - set: echo_poster = 'bearded'

  echo_poster_hunter:
    title: Dead or Alive
    pool: echo_port_again
    weight: 3
    when: echo_poster and past('still_wanted')
    at: airlock
    cast: [echo_bailiff]
    text:
      - A bounty hunter is waiting at <gate>, with the latest poster and a roll of luggage labels.
      - if: echo_poster == 'famous'
        then: {echo_bailiff: "Which is <who>? Six hundred, you are now. It was the letter that did it. We've got it up in the canteen."}
        else: {echo_bailiff: "I'm after some tall people with a horse. I've arrested two lots already, and it's been very embarrassing. You've a look of them, round the eyes."}
    things: {the poster: [paper], the luggage labels: [paper, small], his net: [weapon]}
    options:
      - label: Hand in <who>, claim the reward, and go round the back
        like: [turn ourselves in, collect the bounty]
        roll: [fingers, legs]
        tags: [locks, stealth]
        modifier: 0 if echo_poster == 'famous' else 1
        success:
          - He goes halves. The cells at <gate> were built by the lowest bidder, and <who> is back aboard before the tea is cold. On paper the gang is now in custody, and the posters come down.
          - earn: 300 if echo_poster == 'famous' else 20
            for: half the price on our own head
          - clear: still_wanted
          - log: Handed ourselves in, and collected.
            as: best
        fail:
          - There is no round the back. Bail comes to a good deal more than the reward, and you have to stay for the photograph.
          - pay: 300
            for: bail
      - label: Say that they went that way
        like: [misdirect him, send him the wrong way]
        when: echo_poster == 'bearded'
        sense: 3
        do:
          - You describe the horse. He is so grateful that he pays you the standard rate for information, and the last you see of him he is boarding a ship for Mercury with a bag of sugar lumps.
          - earn: 80
            for: information about ourselves
      - label: Give him something for his trouble
        like: [bribe him, pay him off]
        do:
          - pay: 150
            for: not being recognised
          - He looks from the poster to you and back, and says that he doesn't know what he was thinking of.

  echo_poster_queue:
    pool: echo_note
    weight: 2
    when: past('still_wanted') and not echo_poster
    at: airlock
    text:
      - Your wanted poster is up in the harbour office at <gate>, directly behind the counter. <who> does the whole of the landing formalities with cheeks blown out and one eye shut.
      - The clerk is very kind, and speaks slowly, and puts you down for the invalid's berth. It is nearer the shops, and costs extra.
      - pay: 60
        for: the invalid's berth

  echo_goat_and_poster:
    pool: echo_note
    weight: 12
    when: past('goat_aboard') and past('still_wanted')
    at: airlock
    text:
      - The goat gets ashore at <gate>, and is gone all night. She has found out that your wanted posters are put up with flour paste.
      - She does the docks, the post office and both sides of the High Street. Towards dawn she follows the smell to the police station, where they keep the original, and the file, and the only copy of the warrant. She is brought home by a constable, who can't shake off a feeling that he has seen you somewhere.
      - clear: still_wanted
      - set: echo_goat = 'lawyer'
      - log: The goat has eaten the case against us.
        as: best

  echo_goat_tray:
    title: The In Tray
    pool: echo_lull
    weight: 5
    when: not echo_goat and (fresh('goat_aboard') or echo_any and past('goat_aboard'))
    at: bridge
    text:
      - The goat is standing on the chart table, with two documents sticking out of her mouth, one on each side. They are going in at the same rate.
      - One is a summons for unpaid light dues. The other is a postal order. There is time to get hold of one of them.
    things: {the goat: [creature], the summons: [paper], the postal order: [paper, small]}
    options:
      - label: Pull out the postal order
        like: [save the money, grab the cheque]
        sense: 1
        do:
          - You save all but the corner. She finishes the summons, looking at you, and you understand that an arrangement has been come to.
          - earn: 80
            for: most of a postal order
          - set: echo_goat = 'clerk'
      - label: Pull out the summons, like an honest citizen
        like: [save the summons, grab the fine]
        do:
          - It is for a different ship. The goat swallows, and for a day or two her milk is worth eighty Credits.
          - heal: 2
          - set: echo_goat = 'clerk'
    ideas:
      - label: Offer her the loan agreement instead
        like: [feed her the debt, give the goat the mortgage, let her eat the contract]
        do:
          - She drops both, sniffs it, and backs away to the far end of the bridge with her ears flat.
          - earn: 80
            for: a postal order, damp
          - set: echo_goat = 'clerk'

  echo_goat_and_claim:
    pool: echo_note
    weight: 8
    when: past('goat_aboard') and past('salvage_claim')
    at: post
    text:
      - A solicitor comes aboard at <gate> to enforce the salvage claim. He has brought the original, on vellum, with the seals. He puts it down for a moment to clean his glasses, on what he takes for a hairy sort of side table.
      - He is quite calm. He says that in law the claim still exists, and is now the goat's. You ask her if she wishes to pursue it.
      - clear: salvage_claim
      - log: The salvage claim has passed to the goat, and through her.

  echo_goat_audit:
    pool: echo_note
    weight: 3
    when: echo_goat == 'clerk' and past('goat_aboard')
    at: post
    text:
      - The Revenue boards you at <gate>, and asks to see your accounts for the year. You bring in the goat.
      - The inspector has met this before. He has her weighed, consults a table, and finds that you have overpaid.
      - earn: 120
        for: a tax rebate, by weight

  echo_jam_note:
    title: Marrow and Ginger
    pool: echo_lull
    weight: 4
    when: fresh('town_heroes') or echo_any and past('town_heroes')
    at: galley
    text:
      - The town that thinks you heroes has sent another crate of preserves. You are up to ninety jars. There is piccalilli in the first-aid box, and the pilot's seat is mostly damson.
      - This lot is different. The labels say Strawberry, but it is turnip, dyed. The jars are a size smaller. Under one lid a child has put a note, which says, “We are not to tell you about the pump.”
    things: {the jars: [food, fragile], the note: [paper, small], the crate: [container]}
    options:
      - label: Send the jars back with money in them
        like: [send money, pay for the pump]
        when: credits >= 80
        do:
          - pay: 80
            for: returned empties
          - You write that there is a deposit on jars out here, and that it happens to be the price of a pump valve.
          - set: echo_jam = 'money'
          - log: Sent the town its empties.
      - label: Send back all ninety jars, full
        like: [return the jam, send them food]
        sense: 1
        do:
          - You soak off the labels, and write new ones, and say that you have taken up jam. It should see them through a month.
          - set: echo_jam = 'jam'
      - label: Write that it's the best strawberry you ever had
        like: [say thank you, pretend not to know]
        do:
          - It is what they would want. You eat it, too, every jar, as a sort of sentence.
          - heal: 2
          - set: echo_jam = 'polite'

  echo_jam_answer:
    pool: echo_note
    weight: 5
    when: echo_jam and past('town_heroes')
    at: post
    text:
      - cases:
          echo_jam == 'money':
            - There is one jar from the town at <gate>, and it is real strawberry. The pump is going. They have named it after you, and were not fooled for a moment about the deposit. The jar is very heavy, and the strawberries only go down an inch.
            - earn: 150
              for: what was under the jam
          echo_jam == 'jam':
            - The town has written to <gate> to thank you for the jam. They say, as friends, that it is not a patch on theirs, and that you must be in a bad way to be eating it. They have had a whip-round.
            - earn: 70
              for: a whip-round
          else:
            - There is no crate from the town at <gate>. There is a card, with a picture of a jar on it, coloured in by the school. It says that normal service will be resumed.

  echo_letter_clock:
    title: Behind the Clock
    pool: echo_lull
    weight: 5
    when: fresh('unopened_letter') or echo_any and past('unopened_letter')
    at: galley
    text:
      - The galley clock has been losing. It is the letter behind it, from the friend who sold you, which has slipped down and is leaning on the works.
      - It has been there so long that there is a clean oblong on the wall. It is thin. There can't be more than a page.
    things: {the letter: [paper, small], the clock: [machine], the stove: [flammable]}
    options:
      - label: Open it
        like: [read the letter, see what it says]
        sense: 1
        do:
          - There is no apology in it. It is an account. So much received from the company, for you; so much paid out, to a hospital, with the receipt pinned on. There were eleven Credits over, and they are in the envelope.
          - At the bottom it says, “I would do it again, and I think about it all the time.”
          - earn: 11
            for: what was left of our price
          - set: echo_letter = 'read'
          - clear: unopened_letter
      - label: Put it in the stove
        like: [burn it, destroy the letter]
        do:
          - It burns like any other letter. Some coins drop through into the ash, and you will always wonder about that.
          - clear: unopened_letter
          - edge: 1
          - log: Burnt the letter. The clock is right now.
      - label: Put it back, and be four minutes slow
        like: [leave it, not now]
        do: It is not much to pay. You have been late for things before.

  echo_letter_reply:
    title: Second Class
    pool: echo_lull_again
    weight: 4
    when: echo_letter == 'read' and played('mercenaries')
    at: galley
    text:
      - Since you opened the letter from the friend who sold you, there has been a sheet of paper on the galley table. It says “Dear”. People have been putting their mugs down round it.
      - The eleven Credits are still in the egg cup.
    things: {the sheet of paper: [paper], the egg cup: [container, small]}
    options:
      - label: Ask how the patient is
        like: [forgive them, write back kindly]
        sense: 1
        do:
          - That is all you put. The answer, when it comes, is nine pages long, and blotched, and has a photograph of somebody sitting up in bed with a jigsaw. It goes on the fridge.
          - biscuit: 2
          - log: Wrote back. The patient is sitting up.
      - label: Send back the eleven Credits, and nothing else
        like: [return the money, refuse to forgive]
        do:
          - It is perfectly fair. <who> uses the rest of the sheet for a shopping list, and it is a relief to have the table back.
          - pay: 11
            for: our price, returned
          - edge: 1

  echo_file_visit:
    title: Wear and Tear
    pool: echo_port
    weight: 4
    when: fresh('open_file') or echo_any and past('open_file')
    at: galley
    cast: [echo_adjuster]
    text:
      - The company's loss adjuster is sitting in your galley at <gate>. The door was locked, and still is. He has your file on his knee, and is stroking it.
      - if: played('mercenaries') == 'late_lamented'
        then: {echo_adjuster: "I was so sorry to hear of your deaths. You're bearing up, I see."}
        else: {echo_adjuster: "Please don't get up. I was passing, by about four hundred million miles."}
      - echo_adjuster: I can't close a file until there has been a loss. It needn't be large. It need only be felt.
    things: {the file: [paper], his gloves: [cloth], the teapot: [container, fragile]}
    options:
      - label: Let him break something that you love
        like: [give him a loss, let him smash something]
        do:
          - He goes round the room twice, watching your faces, and stops at the brown teapot. He does it with a very small hammer.
          - echo_adjuster: Yes. There it is. Thank you.
          - clear: open_file
          - set: kettle.broken = 1
          - log: The adjuster has closed our file. We have no teapot.
      - label: Pretend to be devoted to the hat stand
        like: [trick him, fake a loss]
        roll: [mouth, heart]
        tags: lying
        sense: 2
        success:
          - <who> begs him, on both knees, to take anything else. He saws it into eight pieces, with his eyes half shut, and stamps the file. You never liked it.
          - clear: open_file
        fail:
          - echo_adjuster: No. But it was kind of you to try. I shall look in again.
          - set: echo_file = 'open'
      - label: Show him the door
        like: [throw him out, tell him to leave]
        do:
          - He admires it, and notes that it would not take much.
          - set: echo_file = 'open'

  echo_file_loss:
    pool: echo_note
    weight: 6
    when: echo_file == 'open' and past('open_file')
    at: airlock
    text:
      - if: count(mourned) > 0
        then:
          - The loss adjuster is on the dock at <gate>. He counts you as you come down the ramp, and then looks at the top of the ramp, and waits.
          - each: first(mourned, 1)
            then: He finds <late it> in the file, and rules a line. Then he takes off his hat. He says that he had only meant a teapot.
        else:
          - At <gate> a piano is being hoisted over your berth, for no reason, by a firm that nobody has heard of. It misses you, and gets the radio mast. Across the dock a man in grey gloves closes a file, and shivers slightly.
          - set: radio.broken = 1
      - clear: open_file

  echo_favour_clamp:
    title: One Telephone Call
    pool: echo_port
    weight: 2
    when: fresh('marshal_favour') or echo_any and past('marshal_favour')
    at: airlock
    cast: [echo_clerk]
    text:
      - You have been at <gate> for six minutes, and there is a clamp on the ship.
      - echo_clerk: Your shadow's over the line. It's two hundred, and I don't give receipts. Everybody pays. That widow's paid, with the barge.
      - In the lining of <who>'s hat is a card with Marshal Oke's number on it. On the back she has written “Once.”
    things: {the clamp: [machine, heavy], the card: [paper, small], the lamp that casts the shadow: [light]}
    options:
      - label: Ring the Marshal
        like: [call in the favour, phone Oke]
        do:
          - You pass him the receiver. She is on for four words. He takes off the clamp, and then goes down the whole dock with a biscuit tin, giving people their money back, and some of his own.
          - earn: 200
            for: a clerk's conscience
          - clear: marshal_favour
          - remember: You spent her favour on a crooked clerk. She approved.
            by: oke
          - set: oke.trust += 1
      - label: Let him see the card, and start to dial
        like: [bluff him, threaten to call]
        roll: [mouth, eyes]
        tags: [authority, lying]
        sense: 2
        success: By the third digit he has noticed that the line is in the wrong place.
        fail:
          - He has a drawer full of cards like that. You can't bring yourself to finish the number.
          - pay: 200
            for: a shadow
      - label: Pay, and save her for something worse
        like: [pay the fine, give him the money]
        do:
          - pay: 200
            for: a shadow
          - The card goes back in the hat. It is a comfort, like an unopened bottle.
    ideas:
      - label: Move the lamp
        like: [turn off the light, get rid of the shadow, shift the lamp]
        do:
          - Your shadow swings back over the line, and his office's falls across a fire lane. You let him off with fifty.
          - earn: 50
            for: a clerk's shadow
