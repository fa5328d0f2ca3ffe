# Two pirates: Marrable, who wants a full house, and Dob, who wants to be worth something.
scenes:
  regulars_marrable_matinee:
    title: An Afternoon With
    pool: regulars_meeting
    when: not marrable.arc and not marrable.aboard and (regulars_anyone or marrable.met)
    at: hold
    cast: [marrable]
    text:
      - At <gate> somebody has set out forty chairs in your hold. A tall woman in a plumed hat shows you to the front row, with a pistol.
      - cases:
          past('pirate_grudge'):
            - marrable: Yes, it's I. You ruined me, and I have thought for weeks about what to do to you. Then I thought, no, they shall see what they have ruined.
          past('pirate_friend'):
            - marrable: Darlings. You never use the tickets, so I've brought it to you. The pistol is only habit.
          familiar(marrable):
            - marrable: We've met, but you saw me with a cold, and a very weak supporting cast.
          else:
            - marrable: Captain Marrable. You'll have heard of me as a pirate, which is just something that I'm doing between parts. I don't want your money. I want your attention.
      - It is called Nine Queens, and she is all of them. It lasts for three hours, and it is dreadful. But in the seventh queen she forgets her words, and stands there, and says in an ordinary voice, “I did think that there would be more people.” The hair rises on your arms.
      - Then she remembers, and it is dreadful again.
      - marrable: Well?
    things: {the pistol: [weapon], the chairs: [furniture], a cardboard crown: [paper, small]}
    options:
      - label: Tell her which bit was good
        like: [be honest, praise the quiet part]
        sense: 2
        do:
          - marrable: That? That wasn't acting. That was just me.
          - She packs her crowns in silence, and leaves without robbing you. At the door she turns round as if to ask something, and then does an exit instead.
          - set: marrable.arc_first = 'truth'; marrable.trust += 1
          - remember: You liked the bit where she dried.
            by: marrable
      - label: Stand up, and cheer until she lowers the pistol
        like: [applaud, flatter her]
        do:
          - She takes eleven calls, and gives you the other two queens that she had cut. Afterwards she presses a stranger's wallet into your hand.
          - earn: 80
            for: being an audience
          - set: marrable.arc_first = 'cheered'; marrable.trust += 1
          - remember: You gave her an ovation, at gunpoint.
            by: marrable
      - label: Ask if she's finished with the chairs
        like: [snub her, ask her to leave]
        do:
          - marrable: I see. Thank you. One needs to be told.
          - She shoots the wireless, quite gently, and goes.
          - set: radio.broken = 1; marrable.arc_first = 'snubbed'; marrable.trust -= 2
          - remember: She gave you nine queens, and you asked about the chairs.
            by: marrable
    then:
      - set: marrable.arc = 1; marrable.arc_at = episode
      - log: Were boarded by a matinee.

  regulars_marrable_call:
    title: Half-Hour Call
    pool: regulars_lull
    when: marrable.arc == 1 and marrable in regulars_due
    at: bridge
    text:
      - The emergency channel lights up. Somebody is breathing on it, from the diaphragm.
      - marrable (radio): Are you busy? You sound busy. My crew have left me. They've gone to a man who just robs people. They took the ship, and left me the hamper, and I have spent what was in the lining on one night at a real theatre.
      - cases:
          marrable.arc_first == 'truth': {marrable (radio): "And I can't get on with it, because of what you said. I've tried drying on purpose, and it's no good."}
          marrable.arc_first == 'cheered': {marrable (radio): "You adored the queens. You did adore them? I've been thinking about where the pistol was pointing."}
          else: {marrable (radio): "I'm asking you because you loathed me, and so you are the only people that I can trust."}
      - marrable (radio): The posters go to the printer in ten minutes. What am I to be?
    things: {the radio: [machine]}
    options:
      - label: Tell her to be a woman of forty-nine, with a hamper
        like: [be yourself, tell her own story]
        sense: 2
        do:
          - marrable (radio): With no hat?
          - You say, with no hat. For a long time there is only the hiss of the stars.
          - marrable (radio): I have been shot at by the navy, and I was never so frightened as this.
          - set: marrable.arc_second = 'herself'; marrable.trust += 1
          - remember: You told her to go on without the hat.
            by: marrable
      - label: Tell her to do twelve queens, with real cannon
        like: [make it bigger, do more queens]
        do:
          - marrable (radio): Twelve! And people say that you're stupid. I shall put you down for a box.
          - set: marrable.arc_second = 'queens'
          - edge: 1
          - remember: The cannon were your idea.
            by: marrable
    then: {set: marrable.arc = 2; marrable.retired = 1; marrable.arc_at = episode}

  regulars_marrable_night:
    title: House Full
    pool: regulars_port
    when: marrable.arc == 2 and marrable in regulars_due
    at: airlock
    cast: [marrable]
    text:
      - The Hippodrome at <gate> holds nine hundred, and there is a board outside that <marrable> has been out twice to touch.
      - if: marrable.arc_second == 'herself'
        then: She sits on a hamper, in a cardigan, and tells them about her life. Nobody coughs. In the interval you go round, and find her looking at smoke coming up between the boards.
        else: They have come for the cannon, but by the fifth queen they have begun to like her. In the interval you go round, and find that the cannon has set fire to the cellar.
      - marrable: There's one door, and it's a yard wide. If anybody says the word, they'll kill each other. But you could take them out from the back, a row at a time, so long as the rest were looking at me.
      - marrable: It's thirty rows. I should think that the stage has about twenty-five in it. Don't fuss. I have always wondered if I could hold a house.
    things: {the curtain: [cloth, flammable], the hamper: [container], a spear: [weapon], the trapdoor: [door]}
    options:
      - label: Take out the rows, and leave her the stage
        like: [follow her plan, get the audience out]
        do:
          - You have to shake them by the shoulder. They go up the aisle backwards, still watching. By Row F the boards are too hot for her shoes, and she steps out of them and makes it part of the story.
          - Row A is a small boy and his gran. She does the last of it just for them, quite quietly, and nods to you to take them. From the street, nine hundred people hear the roof go, and one of them starts to clap.
          - set: marrable.arc_end = 'held'; marrable.alive = 0
          - log: <late marrable> held a full house for thirty rows. Nobody else was hurt.
            as: worst
      - label: Clear the rows, then go on with a spear and carry her off
        like: [rescue her, save everybody]
        roll: [legs, heart]
        tags: [nerve, running]
        modifier: 1 if marrable.arc_second == 'herself' else 0
        risk: the fire, and her life
        sense: 3
        success:
          - <who> crosses the stage as it goes, says “Madam, the carriage,” and takes her through the back wall. You lie in the alley, smoking.
          - marrable: You came in early. You trod on my line. Did you see them, though? Did you see their faces? I needn't ever do it again.
          - She has nowhere to go, and accepts the best bunk.
          - set: marrable.arc_end = 'carried'; marrable.trust = 3; marrable.willing = 1; marrable.foe = 0
          - clear: pirate_grudge
          - leave: regulars_marrable
          - remember: You carried her out of a full house, and trod on her line.
            by: marrable
          - log: <who> has been on the stage, briefly, and brought back <marrable>.
            as: best
        fail:
          - Every row is out. <who> gets within a yard of her before the boards go, and she looks round, rather annoyed, and pushes. It is a good hard push, from somebody who has done her own fights. It lands <who> in the orchestra pit, alive.
          - hurt: 2
          - set: marrable.arc_end = 'held'; marrable.alive = 0
          - log: Got everybody out of the Hippodrome but <late marrable>.
            as: worst
      - label: Drop the iron curtain on her, and shout “Fire”
        like: [raise the alarm, stop the show]
        do:
          - It is ugly in the doorway. There are forty broken bones, and a man who will not walk again; but nobody dies, and you drag her out by the belt.
          - marrable: I had them. I could have got them all out without a scratch, and you didn't think that I was good enough.
          - set: marrable.arc_end = 'curtain'; marrable.trust = -3; marrable.foe = 1
          - clear: pirate_friend
          - remember: You brought the curtain down on the only full house she ever had.
            by: marrable
          - log: Saved <marrable>'s life. She will never forgive it.

  regulars_marrable_revenge:
    pool: echo_note
    weight: 30
    when: marrable.arc_end == 'curtain' and free(marrable) and familiar(marrable)
    at: hold
    text:
      - Your hold is robbed at <gate>, in four minutes, by somebody in a plain boiler suit. There is no speech, and no card. The watchman says that it was a tall woman, and that he has never seen anything so professional, or anyone enjoy it less.
      - pay: 350
        for: cargo stolen, without a word

  regulars_dob_left:
    title: Left Luggage
    pool: regulars_meeting
    when: not dob.arc and not dob.aboard and (regulars_anyone or dob.met)
    at: airlock
    cast: [dob]
    text:
      - In the Left Luggage at <gate>, on the shelf between a pram and a stuffed pike, there is a small pirate with a ticket on him.
      - if: familiar(dob) and played('boarders')
        then: {dob: "Oh, hello. Sorry. It's Dob, I attacked you. They left me as a deposit on a trolley, and then I think they must have kept the trolley."}
        else: {dob: "Sorry, am I in the way of your case? I'm Dob. They left me as a deposit on a trolley. They'll be back, it's only been since March."}
      - dob: It's four Credits to get me out, but you mustn't feel you have to. After a year I go in the sale.
    things: {the ticket: [paper, small], the pike: [remains], the shelf: [furniture]}
    options:
      - label: Pay the four Credits
        like: [get him out, take him with us]
        sense: 2
        do:
          - pay: 4
            for: Dob
          - He asks if he can keep the receipt. He has never seen it written down before, what he comes to.
          - set: dob.arc_first = 'bought'; dob.trust += 2
          - leave: dob_aboard
          - remember: You paid four Credits for him. He has the receipt.
            by: dob
          - log: Redeemed a pirate.
      - label: Beat the attendant down to three
        like: [haggle, offer less]
        do:
          - pay: 3
            for: Dob, reduced
          - dob: No, that's fair. There's some wear.
          - set: dob.arc_first = 'reduced'; dob.trust += 1
          - leave: dob_aboard
          - remember: You got him for three Credits.
            by: dob
          - log: Picked up a pirate, cheap.
      - label: Take the pike instead
        like: [leave him, take the fish]
        do:
          - dob: It's a good pike. I'd have done the same.
          - biscuit: 1
          - set: dob.arc_end = 'shelf'
          - remember: You chose the pike.
            by: dob
    then: {set: dob.arc = 1; dob.arc_at = episode}

  regulars_dob_keep:
    title: Board and Lodging
    pool: regulars_reunion
    weight: 2
    when: not dob.arc and past('dob_aboard')
    at: galley
    cast: [dob]
    text:
      - <dob> has been keeping a notebook, and shuts it when you come in, and then apologises and opens it again.
      - It is everything that he has cost you since he changed sides. He has put down the air. Against it there is a column headed Use, in which it says “Held a torch (Tues)”, with a question mark.
      - dob: I make it four Credits that I'm worth, and two hundred and six that I've had. I just wanted you to know that I know.
    things: {the notebook: [paper, small], the torch: [light, small]}
    options:
      - label: Cross out the question mark
        like: [reassure him, say he is useful]
        sense: 2
        do:
          - <who> says that it was very well held. He looks at the page for some time, and asks if you would initial that.
          - set: dob.arc_first = 'initialled'; dob.trust += 1
          - remember: You said that the torch was well held, and initialled it.
            by: dob
      - label: Say that he can owe you
        like: [let him pay later, agree with the sum]
        do:
          - dob: Thanks. I'll think of something. There must be some way that I'd come to more.
          - set: dob.arc_first = 'owing'
          - edge: 1
          - remember: He owes you two hundred and two Credits.
            by: dob
    then: {set: dob.arc = 1; dob.arc_at = episode}

  regulars_dob_mother:
    title: Claims Department
    pool: regulars_lull
    when: dob.arc == 1 and dob in regulars_due and past('dob_aboard')
    at: bridge
    cast: [dob]
    text:
      - dob: Sorry. I know that there's <trouble>. Only my mum's going to ring in a minute, from the Laurels, and she thinks I'm in insurance. She thinks I'm quite high up. She wants a word with my staff.
      - He has put on a tie. He has been reading a book about it, so as to be able to answer her questions, and has got as far as Life.
      - The radio rings.
    things: {the radio: [machine], the book: [paper], his tie: [cloth]}
    options:
      - label: Be his staff
        like: [play along, pretend to work for him]
        do:
          - <who> says that Mr Dob is in a meeting, but for her will come out. Somebody types on a colander. You call him Sir, and say that the whole firm would be lost without him.
          - dob: That was lovely. That last bit. I know it was only for the, but it was lovely.
          - He goes back to his book, and turns down the corner of a page.
          - set: dob.arc_second = 'staff'; dob.trust += 1
          - remember: You told his mother that you'd be lost without him.
            by: dob
      - label: Hand him the receiver, and tell him to tell her
        like: [make him tell the truth, confess to his mother]
        sense: 1
        do:
          - It takes him four goes. Then he listens for a long time.
          - dob: She knew. She's had my poster up for years. She says I'm the only one in the lounge whose son is wanted.
          - dob: She did say that it's a pity, though, because with insurance there's something to leave people.
          - set: dob.arc_second = 'told'; dob.trust += 1
          - biscuit: 1
          - remember: You made him tell his mother. She knew.
            by: dob
    then: {set: dob.arc = 2; dob.arc_at = episode}

  regulars_dob_policy:
    title: The Policy
    pool: regulars_port
    when: dob.arc == 2 and dob in regulars_due and past('dob_aboard')
    at: airlock
    cast: [dob]
    text:
      - A fuel pod has jammed under your stern at <gate>, and is getting warm. The dock has been cleared. Somebody has to crawl in and pull the pin, and then be forty yards away in about two seconds.
      - <dob> has already got the helmet on. He has left an envelope on his bunk, squared up, and <who> has read it.
      - dob: It's all in order, I did it out of the book. It's twelve hundred, and you're the beneficiaries. That's more than I'd ever come to the other way.
      - cases:
          dob.arc_first in ['bought', 'reduced']: {dob: "It's a very good return, on what you paid."}
          dob.arc_first == 'owing': {dob: "I did say I'd think of something."}
          else: {dob: "I've put in the page that you initialled. I'd like Mum to have that."}
    things: {the fuel pod: [dangerous, heavy], the envelope: [paper], a long rope: [small]}
    options:
      - label: Take the helmet off him, and go yourself
        like: [stop him, pull the pin myself]
        roll: [legs, fingers]
        tags: [explosives, running]
        risk: the blast
        sense: 3
        success: <who> pulls the pin, and does the forty yards mostly in the air.
        fail: [<who> does about thirty of the forty yards. The eyebrows are never found., {hurt: 3}]
      - label: Pay the dock's own squad to do it
        like: [hire professionals, call the bomb squad]
        when: credits >= 300
        sense: 1
        do:
          - pay: 300
            for: not sending Dob
          - They do it with a long pole, in a minute, talking about football.
      - label: Let him go
        like: [send Dob, take the insurance]
        sense: -6
        do:
          - dob: Thanks. No, really. Nobody's ever let me do the important bit.
          - You hear him on the radio all the way in, saying sorry to the pipes. He says, “Oh, it comes out quite easily.”
          - The company pays by return of post. It says that it has never seen a form so beautifully filled in, and would have liked to offer him a job.
          - set: dob.arc_end = 'paid'; dob.alive = 0
          - earn: 1200
            for: Dob
          - log: Let <late dob> pull the pin. It has been a great help with the debt.
            as: worst
    ideas:
      - label: Tie a rope to the pin
        like: [use the rope, pull it from a distance, use a long string]
        do:
          - It had not occurred to him that there might be a way of doing it in which he wasn't killed. He holds the end with you.
    then:
      - if: dob.alive
        then:
          - dob: But that's twelve hundred you've turned down. So I must be, if you do the sum, I'd have to be worth more than...
          - He sits down on a bollard, and does the sum, twice. Then he goes aboard, and has the last biscuit, without asking anybody.
          - set: dob.arc_end = 'worth'; dob.trust = 3; dob.willing = 1
          - remember: You turned down twelve hundred Credits to keep him.
            by: dob
          - log: Were offered twelve hundred for <dob>. Declined.
            as: best

  regulars_dob_missed:
    pool: echo_note
    weight: 30
    when: dob.arc_end == 'paid'
    at: post
    text:
      - There is a letter at <gate> from the Laurels, addressed to Mr Dob's Staff. She knows how busy he is, and doesn't want to be a nuisance. She only wondered if he had said anything about Christmas.
      - <who> has had it in a pocket for three days now.
