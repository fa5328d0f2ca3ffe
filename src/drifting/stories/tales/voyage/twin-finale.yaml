# The twin's finale, as far as the pudding: two crews pass as one at the Hotel Terminus.
scenes:
  twin_last_gate:
    title: The Hotel Terminus
    at: airlock
    backdrop: bar
    cast: [twin_registrar]
    text:
      - goal: Get through dinner without the Registrar seeing two of anybody.
      - set: twin_face = twin_face or who
      - if: not twin_turned
        then: {run: twin_blurt}
      - The hotel at the last gate has two wings, two staircases and a hundred and twelve doors. You are moored at the east end. They are moored at the west.
      - reveal: twin_doubt
      - if: twin_bailiffs
        then:
          - As you are <digits twin_owed> Credits short, the lender has posted <twin_bailiffs#bailiff/bailiffs> about the corridors, to note who goes by.
          - set: twin_doubt += twin_bailiffs
      - if: twin_informed
        then:
          - What you signed has been copied to the Registrar. She has brought her ruler.
          - run: twin_blunder
      - twin_registrar: How odd. I have just this moment shaken hands with you, and you went upstairs.
    things: {the revolving door: [door], the hotel register: [paper], a potted palm: [plant]}
    options:
      - label: Say that you came down by the drainpipe, for your hat
        like: [make an excuse, lie to her]
        roll: [mouth, brain]
        tags: [lying]
        success: {twin_registrar: "One had heard that you were impulsive."}
        fail: [{twin_registrar: "You were wearing it."}, {run: twin_blunder}]
      - label: Stay in the revolving door until she gets giddy
        like: [spin round in the door, confuse her]
        roll: [legs, skin]
        tags: [running]
        success: After the ninth time round she is seeing several of everybody, and puts it down to that.
        fail: [It throws <who> out at her feet. She makes a note., {run: twin_blunder}]
      - label: Shake hands again, warmly
        like: [greet her, act normal]
        do:
          - twin_registrar: It was drier before.
          - run: twin_slip
    ideas:
      - label: Go upstairs backwards
        like: [walk backwards, pretend to be leaving, retrace your steps]
        do: She watches you all the way up, and has her watch seen to.
    then: {next: twin_mirror}

  twin_mirror:
    title: The Glass on the Landing
    for: twin_face if twin_face in everyone else who
    backdrop: corridor
    cast: [twin_registrar, twin_other]
    text:
      - On the first landing there is a tall gilt frame. The glass has been taken away for cleaning. <who> finds this out by coming face to face, through it, with somebody in the same clothes.
      - if: twin_face_lost
        then: It is <late twin_face>. You have had months to get ready for that, and you aren't, and there is no time, because of the feet on the stairs.
        else: The face is <late twin_face>'s, near enough, and it looks just as horrified. There are feet on the stairs.
      - twin_registrar: Don't mind me. I have left my glasses at table. Do finish doing your tie.
      - Very slowly, both of you raise a hand.
    things: {the empty frame: [opening, fragile], your tie: [cloth], the light switch: [machine]}
    options:
      - label: Lead, and trust them to follow
        like: [move first, pretend it is a mirror]
        roll: [fingers, heart]
        tags: [nerve, insight]
        modifier: max(-3, min(2, twin_bond - 11))
        success:
          - The tie, the hair, a bit of spinach. <who> sneezes, and so does the glass. It is like being understood. The Registrar leans in to do her lipstick, and the other captain, without a flicker, does that too.
        fail:
          - It goes beautifully until <who> drops a stud, and the reflection hands it back.
          - run: twin_blunder
      - label: Watch their eyes, and be the reflection
        like: [copy them, mimic their movements]
        roll: [eyes, legs]
        tags: [stealth, insight]
        modifier: min(3, twin_drilled) - 1
        success:
          - It is easier than being the person. When they walk off to the left, <who> very nearly ceases to exist.
        fail:
          - <who> gets it all perfectly, with the wrong hand.
          - run: twin_blunder
      - label: Breathe on it, and polish it until she goes
        like: [clean the mirror, wipe the glass]
        do:
          - You both go round and round with a cuff, making the squeak with your mouths.
          - run: twin_slip
    ideas:
      - label: Turn out the light
        like: [hit the switch, fuse the lights, make it dark]
        do: In the dark, two people say “Sorry” in one voice. She remarks on the echo.
    then: {next: twin_soup}

  twin_soup:
    title: Soup
    backdrop: bar
    cast: [twin_registrar]
    text:
      - It is agreed, through a keyhole, that you will take alternate courses. You get the soup. The Registrar has your whole career on cards.
      - twin_registrar: I like to check a few particulars. It is astonishing how many people turn out not to be anybody. Now, you removed a creature from a garden party, in a pram.
      - if: not seen('twin_blame')
        then: Behind her, through the serving hatch, somebody is doing a frantic imitation of <a twin_pet>.
    question: What was it?
    things: {her cards: [paper], the soup: [food], the serving hatch: [opening]}
    options:
      - label: The mayor's <it>
        each: "['ostrich', 'swan', 'walrus']"
        sense: 5 if it == twin_pet else 0
        do:
          - if: it == twin_pet
            then:
              - twin_registrar: Just so. I thought that I heard one in the west wing, but that would be the pipes.
            else:
              - twin_registrar: It says <twin_pet> here. I should have thought that one would notice, in a pram.
              - run: twin_blunder
    then: {next: twin_fish}

  twin_fish:
    backdrop: bar
    cast: [twin_registrar, twin_parent]
    text:
      - They do the fish, while you stand in a cupboard and hear yourselves being a great success. You change over under the trolley. You have hardly sat down when the doors open.
      - twin_registrar: A surprise. We have brought her all this way. You will want to greet your goddaughter by name.
      - if: not seen('twin_credit')
        then: The bib, luckily, says <twin_baby>.
    question: What is the baby called?
    things: {the baby: [creature, fragile], the trolley: [furniture]}
    options:
      - label: “Hello, <it>!”
        each: "['Ballast', 'Gasket', 'Starboard']"
        sense: 5 if it == twin_baby else 0
        do:
          - if: it == twin_baby
            then: The baby, who knows perfectly well, looks at <who> for a long moment, and decides to let it go.
            else:
              - twin_parent: It's <twin_baby>. You chose it. You said that it was your grandmother's.
              - run: twin_blunder
    then:
      - draw: twin_guest
        else: {next: twin_guest_mayor}
      - draw: twin_stray
        else: {next: twin_stray_pet}
      - next: twin_restaurant

  twin_guest_crake:
    title: A Stickler
    pool: twin_guest
    when: familiar(crake)
    cast: [crake]
    backdrop: corridor
    text:
      - crake: I have just passed you in the west corridor, and you were not wearing that gravy. Under paragraph 40, a vessel may be in one place. I am on my way to tell somebody.
    things: {his notebook: [paper], the gravy: [food]}
    options:
      - label: Ask whether paragraph 40 says which place
        like: [argue the rule, find a loophole]
        roll: [brain, eyes]
        tags: [paperwork]
        modifier: crake.trust
        success:
          - He gets it out. He reads it again. He sits down on the stairs, and later goes in and assures the Registrar that everything is, technically, in order.
          - run: twin_smooth
        fail: [It does. There is a map., {run: twin_blunder}]
      - label: Throw the gravy at the other one too
        like: [make the stains match, spill gravy on the double]
        do: [He is not satisfied. But he can no longer say why., {run: twin_slip}]

  twin_guest_marrable:
    title: A Professional Opinion
    pool: twin_guest
    when: past('pirate_grudge') or past('pirate_friend')
    cast: [marrable]
    backdrop: bar
    text:
      - marrable: Darlings, you are doing a doors farce. I saw it from the cloakroom. And you are rushing every exit.
      - if: has('pirate_grudge')
        then: {marrable: "I came here to ruin you, and I have only to raise my voice. Tell me why I shouldn't."}
        else: {marrable: "I can't bear it. Use me."}
    things: {her cloak: [cloth], the dinner gong: [heavy]}
    options:
      - label: Beg her to direct
        like: [ask for her help, put her in charge]
        roll: [heart, mouth]
        tags: [charm]
        modifier: 3 if has('pirate_friend') else 0
        success:
          - She takes up a position by the gong, and gives the cues with a fish knife. For twenty minutes it goes like a watch.
          - set: twin_doubt -= 1
        fail: [She has a concept. It involves everybody being on at once., {run: twin_blunder}]
      - label: Ask her to faint on the Registrar
        like: [ask for a distraction, have her swoon]
        do: [She takes six minutes over it. It draws rather more attention than you had wanted., {run: twin_slip}]

  twin_guest_oke:
    title: Two Sets of Boots
    pool: twin_guest
    when: past('marshal_favour') or past('still_wanted')
    cast: [oke]
    backdrop: corridor
    text:
      - <oke> is looking at the boots that have been left out for cleaning.
      - oke: Same boots. Both ends of the hall. Same hole. She'll ask me. I don't lie.
    things: {the boots: [cloth, small], her hat: [cloth]}
    options:
      - label: Call in the favour
        like: [say she owes us, ask her to cover for us]
        when: has('marshal_favour')
        sense: 3
        do:
          - oke: She asks how many ships, I'll say one. Then another one. Quietly. We're square.
          - run: twin_smooth
      - label: Tell her the lot
        like: [tell her the truth, explain everything]
        roll: [heart, eyes]
        tags: [insight, authority]
        success: {oke: "Huh. Going for a walk. Long one."}
        fail: [{oke: "Sad. Still two."}, {run: twin_blunder}]
      - label: Get yourselves arrested, for ten minutes
        like: [ask to be arrested, get an alibi]
        do: ["It gives you an alibi. Unluckily the others are, just then, proposing a toast.", {run: twin_slip}]

  twin_guest_friend:
    title: Somebody Who Knows You
    pool: twin_guest
    when: count(twin_acquaintance) > 0
    backdrop: bar
    text:
      - set: twin_caller = first(ranked(twin_acquaintance, 'trust'))
      - enter: twin_caller
      - They have put <twin_caller> at the top table, as an old acquaintance. <twin_caller.they> sat through the fish with the other lot, and was not fooled for a moment, and has drawn breath to say so.
      - if: twin_caller.trust > 0
        then: It is meant kindly. <twin_caller.they> thinks that you are being robbed.
        else: <twin_caller.they> has been waiting for something like this.
    things: {a bread roll: [food, small], the tablecloth: [cloth], the menu: [paper]}
    options:
      - label: Explain, in eyebrows
        like: [signal to keep quiet, make faces]
        roll: [eyes, mouth]
        tags: [insight, charm]
        modifier: twin_caller.trust
        success:
          - There is a pause. <twin_caller> says that what <twin_caller.they> was going to say is that you have always been exactly like this.
          - run: twin_smooth
          - remember: Lied for you to the Registrar of Names.
            by: twin_caller
        fail: ["<twin_caller> asks, loudly, what you mean by “both”.", {run: twin_blunder}]
      - label: Put a bread roll in it
        like: [shut them up, gag them with bread]
        do: [It is taken for an old joke between you., {run: twin_slip}]

  twin_guest_mayor:
    title: An Injured Party
    cast: [twin_mayor]
    backdrop: corridor
    text:
      - The mayor has come to object to the award. He has just chased one of you into Room 9, and locked it, and here you are coming out of Room 30.
      - twin_mayor: But I've got you. I've got you in there. I can hear you.
    things: {his key: [small], the door of Room 9: [door]}
    options:
      - label: Ask if he has been overdoing it
        like: [say he is seeing things, send him to bed]
        roll: [mouth, eyes]
        tags: [medicine, lying]
        success: He has, rather. You put him to bed, and somebody just like you brings him a hot drink.
        fail: [He goes to fetch the Registrar to listen to the door., {run: twin_blunder}]
      - label: Go quietly into Room 9 as well
        like: [let him lock us in, give ourselves up]
        do: ["You all leave by the window. He tells the story at table, but he tells it badly.", {run: twin_slip}]

  twin_stray_steward:
    title: Service
    pool: twin_stray
    when: past('steward_aboard')
    cast: [tolliver]
    backdrop: corridor
    text:
      - tolliver: I understand that two parties are not to meet. On the liner we had a bishop, his wife, and his other wife, for eleven weeks. If I might have the pass key, and somebody with a good wrist for a gong.
    things: {the gong: [heavy], the pass key: [small]}
    options:
      - label: Do exactly as it says
        like: [follow its orders, ring the gong]
        roll: [arms, eyes]
        success:
          - Doors open before you and shut behind you like a dream of doors. It has not been so happy in forty years.
          - set: twin_doubt -= 1
        fail: [<who> is a beat late. It says that the bishop was the same., {run: twin_slip}]
      - label: Ask it just to keep her glass full
        like: [get her drunk, keep the sherry coming]
        do: She has never had such a bottomless sherry.

  twin_stray_dob:
    title: The Only One
    pool: twin_stray
    when: past('dob_aboard')
    cast: [dob]
    backdrop: corridor
    text:
      - dob: Sorry. They haven't got a me. I've been round and looked. So I've been going in with both lots, so it'll match, and that's two soups and two fish, and I don't think I can do the beef.
    things: {the beef: [food], a potted palm: [plant]}
    options:
      - label: Eat it for him, from under the table
        like: [eat the beef, help him with the food]
        roll: [skin, fingers]
        tags: [food, stealth]
        success: [The Registrar remarks that he at least is reassuringly continuous., {run: twin_smooth}]
        fail: [She drops her napkin. You nod to each other., {run: twin_blunder}]
      - label: Tell him that there could only ever be one Dob
        like: [encourage him, praise Dob]
        do:
          - He goes pink, and back in, and does the beef twice. He has to be wheeled out.
          - set: dob.trust += 1

  twin_stray_beast:
    title: In the Hotel's Ducts
    pool: twin_stray
    when: past('duct_beast')
    backdrop: vents
    text:
      - Your beast has got into the hotel's ventilation, and has smelt two of everybody that it loves. It is going from wing to wing over the dining room, faster and faster, and plaster is coming down in the gravy.
    things: {the grille: [opening], the joint of beef: [food]}
    options:
      - label: Go up, and be both of you at it
        like: [calm the beast, climb into the ducts]
        roll: [heart, legs]
        tags: [creatures, ducts]
        success: [It settles over the bailiffs' table and dribbles. They go home., {run: twin_smooth}]
        fail: ["It brings you both down through the ceiling, one in each mouth, and is hauled back just in time.", {run: twin_blunder}]
      - label: Post it the beef
        like: [feed the beast, give it meat]
        do: [The Registrar had been looking forward to the beef., {run: twin_slip}]

  twin_stray_ennit:
    title: Also Available
    pool: twin_stray
    when: past('ennit_aboard')
    cast: [ennit, twin_registrar]
    backdrop: bar
    text:
      - The Registrar has got your interpreter into a corner, and asked it what it thinks of the crew.
      - ennit: They are a timeless classic. They come as a set of two.
    things: {the catalogue: [paper], the cruet: [small]}
    options:
      - label: Interpret for the interpreter
        like: [explain it away, mistranslate]
        roll: [brain, mouth]
        tags: [lying, science]
        success: ["<who> explains that in its language this is the highest praise, and that she comes as a set of six. She blushes.", {run: twin_smooth}]
        fail: [{ennit: "Buy one, get one free."}, {run: twin_blunder}]
      - label: Ask it to describe the cruet
        like: [change the subject, distract it]
        do: [It is still going at the cheese. But she has written something down., {run: twin_slip}]

  twin_stray_pet:
    title: Loose
    backdrop: corridor
    text:
      - The <twin_pet> has got out. It comes down the west stairs in a bow tie, sees you, and stops dead. It has lived with you for months, and it has never smelt you before in its life.
      - It is filling its lungs.
    things: {the fish course: [food], a laundry basket: [container], the bow tie: [cloth]}
    options:
      - label: Get it into a laundry basket
        like: [catch the animal, grab it]
        roll: [arms, legs]
        tags: [creatures, strength]
        success: It is like folding a deckchair that hates you. The basket goes by the dining room at a walk.
        fail: ["It goes through the dining room with <who> on top, past your double, who has to pretend to be a waiter.", {hurt: 1}, {run: twin_blunder}]
      - label: Give it the fish
        like: [feed it, distract it with food]
        do: [It takes the fish in to eat beside the Registrar., {run: twin_slip}]

  twin_restaurant:
    title: A Treat
    backdrop: bar
    cast: [twin_registrar]
    text:
      - twin_registrar: And now I am told that the restaurant revolves. We shall see the east moorings, and then the west. After that I shall telephone down to your ship, to congratulate the cat. Where is the head waiter, with my bill? He says that we have had everything twice.
      - run: twin_slip
      - You all ask to be excused.
    then:
      - split: [twin_sheet, twin_bill, twin_doors]
      - privately: twin_note
      - next: twin_mother

  twin_sheet:
    title: The West Moorings
    backdrop: space
    text:
      - The restaurant will be round in four minutes, and there she lies, with your name on her in letters a yard high.
      - cases:
          count(twin_faults): She hasn't even got your trouble with <port_worst_fault>.
          past('living_hull') or past('hull_hole') or past('bent_keel'): She has none of your scars. She looks like your ship's passport photograph.
      - if: twin_truth == 'echo'
        then: Close to, she is patched all over, in places where you remember a near miss.
    things: {the nameplate: [heavy], a pot of paint: [container], the hotel's awning: [cloth]}
    options:
      - label: Get the hotel's awning over her
        like: [cover the ship, hide the other ship]
        roll: [arms, legs]
        tags: [vacuum, climbing]
        success: The Registrar is told that it is the new conservatory.
        fail: ["It covers everything but the name, which it rather sets off.", {run: twin_blunder}]
      - label: Paint the name out, and paint it in backwards
        like: [repaint the name, make it look like a reflection]
        roll: [fingers, brain]
        tags: [machines]
        success: She takes it for your own ship, reflected in the ice, and is charmed.
        fail: [<who> runs out of ship with two letters to go., {run: twin_blunder}]
    ideas:
      - label: Jam the restaurant
        like: [stop it revolving, break the motor, turn it the other way]
        do: ["It goes the other way, very fast, and shows her the east moorings eleven times.", {run: twin_slip}]

  twin_bill:
    title: The Head Waiter
    backdrop: galley
    text:
      - The head waiter has been in hotels for fifty years, and has known since the soup. He has the bill on a salver. It shows two of everything, and he is in no hurry.
    things: {the bill: [paper], the salver: [small], the stove: [machine, flammable]}
    options:
      - label: Convince him that you ate it all yourself, by doing it again
        like: [eat another dinner, say I ate it all]
        roll: [skin, heart]
        tags: [food, nerve]
        success: He watches to the last wafer. Then he bows, and alters it to one of everything, large.
        fail: [<who> is found by the Registrar's secretary lying among the pans., {hurt: 1}, {run: twin_blunder}]
      - label: Appeal to his sense of the traditions
        like: [talk him round, charm the waiter]
        roll: [mouth, eyes]
        tags: [bargaining, charm]
        success: He says that it's a pleasure to see the doors used properly, and puts it down as breakages.
        fail: [He prefers the tradition with the money in it., {run: twin_blunder}]
      - label: Tip him a hundred Credits
        like: [bribe him, pay him]
        when: credits >= 100
        do:
          - He forgets about half of it.
          - pay: 100
            for: a head waiter's memory
          - run: twin_slip

  twin_doors:
    title: The Long Corridor
    backdrop: corridor
    text:
      - The Registrar has come out to look for the telephone. There are nine doors on each side. Behind them, at this moment, are two ships' companies, a chambermaid and the <twin_pet>, and she has started at one end.
    things: {eighteen doors: [door], the dumb waiter: [opening], the telephone: [machine]}
    options:
      - label: Keep everybody one room ahead of her
        like: [move everyone between rooms, dodge her]
        roll: [legs, brain]
        tags: [running, stealth]
        modifier: min(3, twin_drilled) - 1
        success:
          - Slam, slam, slam. For ninety seconds it is perfect. She sees <who> eleven times, always singly, once in a bath, and goes back feeling that she has got to know you.
        fail: ["At the last door everybody comes out at once, and goes back in, and comes out again with the wrong trousers.", {run: twin_blunder}]
      - label: Be the telephone, and the cat
        like: [do the voices, fake the call]
        roll: [mouth, skin]
        tags: [lying, creatures]
        success: <who> rings, from inside a chest, and answers, and purrs. She says that it was the best conversation of the evening.
        fail: [The cat says “Speaking.”, {run: twin_blunder}]

  twin_note_swap:
    pool: twin_note
    backdrop: corridor
    text:
      - A note comes under the door of the cupboard where <star> is waiting.
      - if: twin_truth == 'actors'
        then: It is from the one who plays <star>. “I know that you want <star.wants>. I've wanted it eight times a week. Will you tell me why? It's the only bit that I have had to fake.”
        else: It is from the other ship's <star>, who wrote it some time ago and left it to be delivered. “I never did get round to it. You know what. Don't leave it till after the next job.”
    things: {the note: [paper], a pencil: [small]}
    options:
      - label: Write the true answer on the back
        like: [reply honestly, answer the note]
        sense: 2
        do:
          - It is shorter than <star> had expected. It goes back under the door, and somebody on the other side sits down on the floor.
          - set: twin_bond += 1
      - label: Put it in your shoe
        like: [keep the note, do not reply]
        do: {edge: 2}

  twin_note_registrar:
    pool: twin_note
    cast: [twin_registrar]
    backdrop: office
    text:
      - The Registrar catches <star> alone, by the coats.
      - twin_registrar: You have an honest face. I have seen it several times this evening. If there were anything to tell me, whoever told me first would be the original. That is all that the word means.
    things: {the coats: [cloth], her ruler: [small]}
    options:
      - label: Whisper, “West moorings”
        like: [betray the others, tell her about the other ship]
        sense: -4
        do:
          - She pats <star>'s cheek, and moves the ruler to her other hand.
          - set: twin_sold = 1; twin_name += 2
      - label: Confess to being only one person, and not much of one
        like: [deny it, lie to her]
        roll: [heart, mouth]
        tags: [lying, charm]
        success:
          - She says that it's the first thing tonight that she has entirely believed.
          - set: twin_name += 1
        fail: She says that the other one put it better.
      - label: Help her on with somebody else's coat
        like: [change the subject, distract her]
        do: It takes her some time to get out of it.

  twin_note_cabin:
    pool: twin_note
    backdrop: bunks
    text:
      - <star> takes a wrong door, and then a wrong airlock, and is in bed with the light off before noticing that it's the other ship.
      - if: twin_truth == 'actors'
        then: Everything is a copy, down to the sock. But inside the locker, where no audience could see, is a photograph of <star>, the real one, with a little vase in front of it.
        else: The bunk has been made, and not slept in for a long time. On the pillow are the things that were in <star>'s pockets. They are in <star>'s pockets now.
    things: {the locker: [container], the pillow: [cloth]}
    options:
      - label: Leave something of your own
        like: [leave a gift, leave a keepsake]
        sense: 2
        do:
          - It is only a button. It is the one thing aboard that there is one of.
          - set: twin_bond += 1
      - label: Take their copy of the ship's papers
        like: [steal the papers, search the cabin]
        do:
          - They would have a job to prove anything, now.
          - set: twin_name += 2; twin_bond -= 1
      - label: Smooth the blanket, and go
        like: [leave quietly, sneak out]
        do: Nobody will ever know, except somebody who would have done the same.

  twin_note_door:
    pool: twin_note
    backdrop: dock
    text:
      - <star> is alone by the back door, and there is a bus outside with its engine running. It comes to <star> that nobody would know. There are enough of you to go round. A person could just be somebody else, starting now.
    things: {the bus: [machine], the back door: [door]}
    options:
      - label: Get on, just to see how it feels
        like: [board the bus, run away]
        do:
          - It feels like being on a bus. <star> gets off at the hotel's other door, much refreshed.
          - edge: 2
      - label: Go back in, and be you
        like: [return to dinner, stay with the crew]
        sense: 1
        do:
          - It is the first time that it has been on purpose.
          - set: twin_name += 1

formulas:
  twin_acquaintance: "[p for p in [juno, bellwether, finch, pim, hild, sunny] if free(p) and p.trust != 0 and not p.aboard and familiar(p)]"
