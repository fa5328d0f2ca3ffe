# Three who are getting on: Sister Bellwether's own measurements, Hild's ears, and Dr Finch's tenth species.
scenes:
  regulars_bellwether_tape:
    title: The Other End of the Tape
    pool: regulars_meeting
    when: not bellwether.arc and episode > 0 and (regulars_anyone or bellwether.met)
    at: sickbay
    cast: [bellwether]
    text:
      - if: familiar(bellwether)
        then: {bellwether: "There are my lambs! And upright, after all that I've heard. Don't flinch, I've got your sizes already."}
        else: {bellwether: "Sister Bellwether, my lambs, doctor and undertaker. You can't lose! No, it's none of you today."}
      - She has come aboard at <gate> to ask a small favour, and has lain down on your sick bay floor with her hands crossed.
      - bellwether: Eleven thousand people I've measured, and it's the one job you can't do by yourself. Hold that end against my heels. It's only for my records.
      - It comes to five foot one. Her wrists are a good deal thinner than her cuffs.
    things: {the tape measure: [small], her black bag: [container], her cuffs: [cloth]}
    options:
      - label: Ask her how long she has got
        like: [ask if she is ill, ask what is wrong]
        sense: 2
        do:
          - bellwether: Aren't you sharp? It's a lump, my lamb, about so big. I've called it Mr Pocock. I should think he'll want the whole house by the spring.
          - She seems relieved, and stays on the floor a bit longer, since she is down there.
          - set: bellwether.arc_first = 'asked'; bellwether.trust += 2
          - remember: You were the only ones who asked.
            by: bellwether
      - label: Tell her that it's five foot three
        like: [flatter her, lie about her height]
        do:
          - bellwether: Is it? I've always felt it was. Well, it'll be nice to have the leg room.
          - She looks you all over for nothing, and goes off down the dock, resting at the bollards.
          - heal: 4
          - set: bellwether.arc_first = 'flattered'; bellwether.trust += 1
          - remember: You gave her two extra inches.
            by: bellwether
    then:
      - set: bellwether.arc = 1; bellwether.arc_at = episode
      - log: Measured <bellwether>. For her records.

  regulars_bellwether_plans:
    title: Ham or Tongue
    pool: regulars_lull
    when: bellwether.arc == 1 and bellwether in regulars_due
    at: galley
    text:
      - if: bellwether.arc_first == 'asked'
        then: {bellwether (radio): "Only me, my lambs! Mr Pocock's had an extension built, so I'm doing the catering. Are you ham or tongue?"}
        else: {bellwether (radio): "Only me, my lambs! I'm dying, did I say? It's a lump. I've made the box, and it's lovely and roomy. Now, are you ham or tongue?"}
      - She takes you through the hymns. She has done the make-up already, to see, and has been complimented on it in the street.
      - bellwether (radio): It could come out, in theory. But there's only one surgeon this side of Mars that I'd let near it, and she'd be lying down at the time.
      - bellwether (radio): I've always told them that it's just like dropping off. I've said it so often. You don't happen to know if it is?
    things: {the radio: [machine], a shaving mirror: [fragile, small], a raw chicken: [food]}
    options:
      - label: Say that she could talk you through it, with a mirror
        like: [offer to operate, do the surgery ourselves]
        sense: 2
        do:
          - bellwether (radio): You? I've seen you open a tin. Oh, but it'd be interesting. Get a chicken, my lamb, and put a plum in it, and ring me when you can get it out without waking the chicken.
          - set: bellwether.arc_second = 'practised'; bellwether.trust += 1
          - remember: You have been practising on a chicken.
            by: bellwether
          - log: Have started taking plums out of chickens.
      - label: Say that you don't know, and stay on the line
        like: [keep her company, be honest]
        do:
          - Nobody says anything much for twenty minutes. You can hear her sewing.
          - bellwether (radio): That's better than what I tell them. I shall use that.
          - set: bellwether.arc_second = 'listened'; bellwether.trust += 2
          - heal: 2
          - remember: You didn't know either, and you stayed on the line.
            by: bellwether
    then: {set: bellwether.arc = 2; bellwether.arc_at = episode}

  regulars_bellwether_table:
    title: Either Way
    pool: regulars_port
    when: bellwether.arc == 2 and bellwether in regulars_due
    at: sickbay
    cast: [bellwether]
    text:
      - <bellwether> is brought aboard at <gate> on her own trolley. She has the instruments laid out on her left, and the coffin on her right, with the lid off, so that whichever way it goes she need only roll.
      - bellwether: It's tonight, my lambs. There's a young man at the hospital who'd do it for four hundred and fifty, and he's quite good, the little swine. Or there's you. Or we could just have a nice evening. I've brought the ham.
      - if: bellwether.arc_second == 'practised'
        then: You have done nineteen chickens. The last two would have pulled through.
    things: {the instruments: [small, dangerous], the coffin: [container], the mirror: [fragile], the ham: [food]}
    options:
      - label: Scrub up, and hold the mirror where she can see
        like: [operate, do the surgery]
        roll: [fingers, brain]
        tags: [medicine, nerve]
        modifier: 3 if bellwether.arc_second == 'practised' else 0
        risk: her life
        sense: 3 if bellwether.arc_second == 'practised' else 0
        success:
          - bellwether: Left a bit. That's my spleen, put it back. There he is! Oh, isn't he ugly? Now a nice blanket stitch.
          - By morning she is sitting up in the coffin, as it's the most comfortable thing aboard, eating her own funeral tea.
          - learn: Surgery, under instruction
          - set: bellwether.arc_end = 'cured'; bellwether.trust = 3; bellwether.willing = 1
          - remember: You have seen her spleen, and put it back.
            by: bellwether
          - log: Took a lump out of <bellwether>. She has it in a jar.
            as: best
        fail:
          - She sees it in the mirror before you do, how far it has gone.
          - bellwether: Ah. No, that's not you, my lamb. Look at me. That was there before you started, and I'll put it on the certificate. You've lovely hands. Just close up neatly, I'm being seen on Thursday.
          - She signs it herself, and leaves the time blank. You fill it in at ten past four.
          - set: bellwether.arc_end = 'table'; bellwether.alive = 0
          - log: Lost <late bellwether> on the table. She said that it wasn't us.
            as: worst
      - label: Send for the young man
        like: [pay the surgeon, take her to hospital]
        when: credits >= 450
        sense: 1
        do:
          - pay: 450
            for: Sister Bellwether's operation
          - She refuses the gas so as to be able to criticise. He leaves in tears, and she lives.
          - bellwether: I shan't forget it. When it's your turn, my lambs, you shall have the brass handles.
          - set: bellwether.arc_end = 'paid'; bellwether.trust = 3
          - remember: You paid for her operation, out of the ship's money.
            by: bellwether
          - log: Paid a surgeon for <bellwether>. We are to have brass handles.
      - label: Have a nice evening
        like: [sit with her, let her die in peace]
        do:
          - You have the ham, and play rummy, and she cheats. About two she says that she'll just try it for size, and <who> gives her a hand in.
          - bellwether: Oh, it is. It is just like it. I'm so glad, I'd have hated to have been fibbing.
          - set: bellwether.arc_end = 'evening'; bellwether.alive = 0
          - heal: 9
          - log: Sat up with <late bellwether>. She won at rummy.

  regulars_hild_back:
    title: From Behind
    pool: regulars_meeting
    when: not hild.arc and not hild.aboard and (regulars_anyone or hild.met)
    at: hold
    cast: [hild]
    text:
      - cases:
          past('empty_chairs'): {hild: "I didn't want it to be your ship. But there's nowhere else at this price, and them that's left need to practise."}
          past('band_friends'): {hild: "It's you. You look shocking. We're having your hold for a rehearsal, and we've brought our own air."}
          familiar(hild): {hild: "You again. I'm having your hold for an hour. Try not to suffocate anybody."}
          else: {hild: "Ollerenshaw, colliery band. We've been put out of the Institute for volume. I'll give you forty for an hour of your hold."}
      - earn: 40
        for: hire of the hold
      - Halfway through the slow movement, <who> knocks over a stack of empty drums, directly behind her. It goes on for some time. Every player jumps, and the dogs start barking all over <gate>.
      - <hild> doesn't turn a hair. Then she sees the band's faces, and works out where they are looking, and turns round a full second late.
      - hild: Well? Have you summat to say?
    things: {the drums: [container, heavy], her baton: [small], a pencil and pad: [paper]}
    options:
      - label: Wait until they've gone, and write “How long?”
        like: [ask her privately, ask if she is deaf]
        sense: 2
        do:
          - hild: Since Easter. It went from the top down. I lost the cornets first, so it's not been all bad. I go by their cheeks. If they find out they'll be kind, and I'll not have it.
          - set: hild.arc_first = 'asked'; hild.trust += 1
          - remember: You found out about her ears, and waited until the band had gone.
            by: hild
      - label: Say loudly that it takes more than that to put off a real musician
        like: [cover for her, pretend nothing happened]
        do:
          - She watches your mouth right to the end, and colours slightly.
          - hild: It does. Bar twelve, and stop gawping.
          - On her way out she treads on your foot, on purpose, and leaves it there a moment.
          - set: hild.arc_first = 'covered'; hild.trust += 2
          - remember: You covered for her in front of the band.
            by: hild
    then:
      - set: hild.arc = 1; hild.retired = 1; hild.arc_at = episode
      - log: <hild> has gone deaf. We are not to know.

  regulars_hild_tape:
    title: A Second Opinion
    pool: regulars_lull
    when: hild.arc == 1 and hild in regulars_due
    at: bridge
    text:
      - A tape has come from the bandmaster, and you put it on for a rest from <trouble>.
      - hild (recording): This is Tuesday's rehearsal. I want to know if it's any good. You're the only ones I can ask, and you know nowt, so just write down what it does to you.
      - It is the slow movement, and it is the loveliest thing that you ever heard. It has nothing to do with her beat, which you can hear ticking on the stand, a little wrong. And in the rests, the players are talking. “She's slowing, go with her.” “Puff your cheeks, Alan, she's looking.” “Bless her.”
      - They have known for months.
    things: {the tape: [small], the telegram pad: [paper]}
    options:
      - label: Write that it's beautiful, and stop there
        like: [spare her feelings, say it is good]
        do:
          - It is perfectly true. The reply says, “THOUGHT SO.”
          - set: hild.arc_second = 'spared'
          - heal: 2
          - remember: You told her that it was beautiful.
            by: hild
      - label: Write down everything that is on the tape
        like: [tell her the truth, say the band knows]
        sense: 1
        do:
          - You put it all, including the Bless her. The reply is a long time coming, and says, “WHICH ONE SAID THAT.” An hour later there is another. “RESIGNING AFTER NEXT CONCERT. THANK YOU. NOBODY ELSE WOULD HAVE.”
          - set: hild.arc_second = 'told'; hild.trust += 1
          - remember: You told her what the band say in the rests.
            by: hild
    then: {set: hild.arc = 2; hild.arc_at = episode}

  regulars_hild_hull:
    title: Through the Rock
    pool: regulars_port
    when: hild.arc == 2 and hild in regulars_due
    at: hold
    cast: [hild]
    text:
      - The band's concert at <gate> is in an hour, and <hild> is sitting in your hold with her coat on and her back against the plates.
      - if: hild.arc_second == 'told'
        then: {hild: "I'm not going. I'll not stand there being blessed. Fifty years I've been after that slow movement, and now they've got it, and I'm the only one in the hall who'll not know."}
        else: {hild: "I dropped my stick this morning, and they went on. Perfect. They never even noticed. You said it was beautiful. You didn't say it was nowt to do with me."}
      - Somewhere a docker drops a spanner on the hull, and she says, “Who's that?” and then goes very still.
      - It was through rock that she first heard it, down the pit, from her brother, with a stone.
    things: {the hull plates: [heavy], a box of spanners: [small], her baton: [small]}
    options:
      - label: Fetch the band, and hand out spanners
        like: [get the band to knock, play it on the hull]
        sense: 3
        do:
          - They leave six hundred people sitting in the Town Hall. They lie down all over the outside of your ship in their uniforms, in sections, and knock it, very gently, from the beginning.
          - She has her head against the steel, and her eyes shut. Her hand doesn't move. She lets them go right through to the end, and for a while after.
          - hild: Second horns were early.
          - You have never seen anybody so happy. The Town Hall sends you the bill for the refunds.
          - pay: 150
            for: a concert, not given
          - set: hild.arc_end = 'heard'; hild.trust = 3; hild.willing = 1
          - remember: She heard it right through, on your hull.
            by: hild
          - log: The band played the ship. <hild> heard every note.
            as: best
      - label: Tell her to stop feeling sorry for herself, and go and conduct
        like: [make her conduct, shout at her]
        roll: [mouth, heart]
        tags: authority
        success:
          - It is how she would have put it. She goes, and takes off her shoes, and does it through the soles of her feet, at a speed that frightens them to death. Nobody blesses her again.
          - set: hild.arc_end = 'barefoot'; hild.trust += 1
          - remember: You told her to stop feeling sorry for herself. She has had it framed.
            by: hild
          - log: Shouted at <hild>. She conducted.
        fail:
          - She shuts her eyes, which is how she hangs up. When you come back she has gone, and the baton is in your bin.
          - set: hild.arc_end = 'retired'; hild.trust -= 2
          - remember: You shouted at her, the night she gave up.
            by: hild
      - label: Sit with her until it's over
        like: [keep her company, stay with her]
        do:
          - At about the time that they would be getting to the slow movement, her hand starts going, on her knee. She holds it down with the other one.
          - set: hild.arc_end = 'retired'; hild.trust += 1
          - remember: You sat with her through the concert that she missed.
            by: hild

  regulars_finch_dock:
    title: The Tenth Species
    pool: regulars_meeting
    when: not finch.arc and not finch.aboard and regulars_anyone and not finch.met
    at: airlock
    cast: [finch]
    text:
      - An old man has been turned away from every ship at <gate>, and has got down to yours. He is carrying a hatbox with holes in it, as if it were full to the brim.
      - finch: Finch, zoology. It's not dangerous. I do wish that it were, there'd be more of them.
    then: {next: regulars_finch_box}

  regulars_finch_cupboard:
    title: The Airing Cupboard
    pool: regulars_reunion
    when: not finch.arc and familiar(finch)
    at: galley
    cast: [finch]
    text:
      - <who> goes to the airing cupboard for a tea towel, and is handed one. <finch> has been in there since the last port, with a hatbox.
      - cases:
          past('duct_beast'): {finch: "Forgive me. You spared the other one, you see, so I knew that you were sound."}
          past('beast_trophy'): {finch: "I've seen what is on your wall, and I wouldn't be here if anybody else had a warm cupboard."}
          else: {finch: "I know that it went badly with the last animal. This one's quite different. It can't do anything at all."}
    then: {next: regulars_finch_box}

  regulars_finch_box:
    cast: [finch]
    text:
      - Inside is something like a damp grey mitten. It looks at you without hope, and says “Pip?”
      - finch: The Lesser Snudge. There was a Greater, but it was easier to hit. She's the last. That's the mating call, she does it every forty seconds. I'm taking her round the system, in case anybody answers.
    things: {the hatbox: [container], the snudge: [creature, small]}
    options:
      - label: Give them the airing cupboard
        like: [let him stay, welcome them]
        sense: 2
        do:
          - finch: You'll hardly notice us. One stops hearing it, after a year or so, and then one hears it all the time.
          - set: finch.arc_first = 'guest'; finch.trust += 2
          - leave: regulars_finch
          - remember: You gave the last snudge your airing cupboard.
            by: finch
          - log: Have taken on <finch>, and the last of something.
      - label: Charge him for two
        like: [ask for a fare, make him pay]
        do:
          - He pays with his gold medal from the Zoological Society. He is touched that you count her as a passenger.
          - earn: 120
            for: two fares
          - set: finch.arc_first = 'fare'; finch.trust += 1
          - leave: regulars_finch
          - remember: You sold the snudge a ticket of her own.
            by: finch
      - label: Say that you can't have that noise aboard
        like: [turn him away, refuse]
        do:
          - finch: No. No, people can't. We'll be gone as soon as there's a door.
          - set: finch.arc_end = 'refused'; finch.trust -= 1
          - remember: You turned away the last snudge.
            by: finch
    then: {set: finch.arc = 1; finch.arc_at = episode}

  regulars_finch_answer:
    title: Pip
    pool: regulars_lull
    when: finch.arc == 1 and finch in regulars_due and past('regulars_finch')
    at: engine
    cast: [finch]
    text:
      - “Pip?” says the last snudge, in the airing cupboard; and from somewhere down by the engine, faintly, something says “Pop.”
      - <who> follows it, hardly breathing, and finds <finch> behind the boiler, with a finger in his cheek.
      - finch: She'd stopped eating. I only meant to do it once. It's the worst thing that a scientist can do, and she's put on two ounces. But it's every forty seconds, and I haven't been to bed since Tuesday. Pop.
    things: {the boiler: [machine, heavy], a cork: [small], the rota: [paper]}
    options:
      - label: Put it on the rota
        like: [take turns, help him answer]
        sense: 2
        do:
          - You take two hours each. It is surprising how soon you start to listen for her, and to put some feeling into it.
          - set: finch.arc_second = 'rota'; finch.trust += 2
          - remember: You all took turns at being the other snudge.
            by: finch
          - log: We are taking it in turns to say Pop.
      - label: Send him to bed, and let her hear the truth
        like: [make him stop, tell him to sleep]
        do:
          - She asks eleven more times. Then there is a gap. Then, in a lower voice, she says “Pop” herself, and goes on like that, doing both.
          - finch: Oh, that's never been recorded. Oh, I wish it hadn't been.
          - set: finch.arc_second = 'alone'
          - edge: 1
          - remember: You made him stop answering her.
            by: finch
    then: {set: finch.arc = 2; finch.arc_at = episode}

  regulars_finch_eggs:
    title: Forty Eggs
    pool: regulars_lull
    when: finch.arc == 2 and finch in regulars_due and past('regulars_finch')
    at: galley
    cast: [finch]
    text:
      - if: finch.arc_second == 'rota'
        then: It seems that all a snudge needs is to be answered. She has laid forty eggs, and there is no telling which of you is the father.
        else: The snudge has talked herself into it. There are forty eggs in the hatbox, and there is frost on them.
      - finch: They hatch by taking the heat out of something alive. In the wild it was a sort of cow. It has to be in the next ten minutes, and forty would be about one whole zoologist.
      - He has already taken off his waistcoat, and folded it.
      - finch: Please don't look like that. I've written nine obituaries and called them descriptions. I should so like to be a habitat.
    things: {the eggs: [fragile, small], the oven: [machine], his waistcoat: [cloth]}
    options:
      - label: Share them out, and put yours up your jumpers
        like: [hatch them together, take some eggs]
        sense: 3
        do:
          - It is like being stabbed with icicles, by somebody very small, who loves you. You sit in a row on the floor with your teeth going. Then <who>'s armpit says “Pip?”, and thirty-nine voices answer it.
          - hurt: 2
            whom: crew
          - set: finch.arc_end = 'shared'; finch.trust = 3; finch.willing = 1
          - remember: You hatched the snudges with him, up your jumpers.
            by: finch
          - log: The snudge is no longer the last. We have all got chilblains.
            as: best
      - label: Let him have them all
        like: [let him do it, allow the sacrifice]
        do:
          - He lies down on the table, and arranges them, and asks you to take notes. He dictates for six minutes. The last entry is, “One has just looked at me.”
          - They stay on him for some time afterwards, not knowing that there is anywhere else.
          - set: finch.arc_end = 'habitat'; finch.alive = 0
          - log: Forty snudges hatched. <late finch> was the habitat.
            as: worst
      - label: Sit on him until the ten minutes are up
        like: [stop him, hold him down]
        do:
          - He is stronger than he looks, and then he isn't. The frost goes off the eggs by itself. He puts his waistcoat back on, and does up every button.
          - finch: There were forty-one of them, and there are eleven billion of me. I shall get off at the next stop.
          - set: finch.arc_end = 'prevented'; finch.trust = -3; finch.foe = 1; finch.aboard = 0
          - remember: You saved his life, and it cost a species.
            by: finch
          - log: Saved <finch>. The eggs did not hatch.

  regulars_finch_report:
    pool: echo_note
    weight: 30
    when: finch.arc_end in ['prevented', 'shared', 'habitat']
    at: airlock
    text:
      - if: finch.arc_end == 'prevented'
        then:
          - The zoologist has published. At <gate> there are people on the dock with placards, dressed as mittens, and no one will unload you until you have made a donation.
          - pay: 250
            for: an extinction
        else:
          - A warden comes aboard at <gate> to collect the snudges, and counts them, and has to go and stand in the corridor. The ship is declared a Site of Special Interest. There is a grant, and you may no longer disturb the laundry.
          - earn: 300
            for: being a nature reserve
