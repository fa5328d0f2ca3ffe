# The day: a mishap, the laundry door, the service, and the register.
scenes:
  mishap_ring:
    pool: mishap
    title: The Day
    at: galley
    cast: [hild]
    text:
      - hild: The ring's gone. It was on that saucer, in a ship with fifty pirates, and I can't think what's become of it.
    things: {the saucer: [small], the toolbox: [container]}
    options:
      - label: Put the lights out for ten seconds, no questions asked
        like: [ask for it back, turn off the lights]
        roll: [heart, mouth]
        tags: [authority, insight]
        success: When they come on there are nineteen rings on the saucer, and a glass eye. You pick the nicest.
        fail:
          - When they come on the saucer has gone.
          - set: uproar += 1; ring = 'a curtain ring'
      - label: Make one, out of the engine
        like: [make a ring, use a washer]
        roll: [fingers, eyes]
        tags: machines
        success:
          - It is a half-inch brass olive, and comes up like gold. The engine will hardly miss it.
          - set: ring = 'the piece of engine'
        fail:
          - The hot water goes off, with the whole band in the showers.
          - set: uproar += 1; ring = 'a washer'
      - label: Ask the living hull for a tendril
        like: [grow a ring, use the plant]
        when: past('living_hull')
        sense: 4
        do:
          - It curls one round your finger, and lets it go. It will need watering.
          - set: ring = 'the green ring'
    ideas:
      - label: Offer a reward, payable in ham
        like: [ask for the ring back, search the pirates, buy it back]
        do:
          - Nineteen rings are handed in. You choose the one with no finger in it.
          - set: ring = "somebody else's ring"
  mishap_aisle:
    pool: mishap
    title: The Day
    at: hold
    cast: [marrable]
    text:
      - The gravity has gone in the hold. Ninety gilt chairs are turning slowly near the ceiling, with the early arrivals.
      - marrable: I can work with it. But which is the bride's side?
    things: {the chairs: [furniture], the ribbon: [cloth], the fuse box: [machine]}
    options:
      - label: Bring it back on, very gradually
        like: [fix the gravity, turn it on slowly]
        roll: [fingers, brain]
        tags: [machines, science]
        success: They come down like snow, all mixed up, and are too polite to move.
        fail:
          - It has only the two settings.
          - set: uproar += 2
      - label: Go up with the ribbon, and moor them in rows
        like: [tie the chairs down, float up]
        roll: [legs, arms]
        tags: [vacuum, climbing]
        success: It looks like a harvest festival for balloons. Then somebody kicks the fuse box, and they settle.
        fail:
          - <who> ties a euphonium to a man who once sank its brother.
          - set: uproar += 1
      - label: Trust to the bent keel
        like: [wait, let them drift]
        when: past('bent_keel')
        sense: 4
        do: Everything on this ship ends up on the left, given time. In ten minutes they have all drifted into a neat block, and you turn the altar round.
    ideas:
      - label: Hold the wedding on the ceiling
        like: [leave the gravity off, marry them floating, float up]
        do:
          - The chairs are nudged into a ball, facing inwards. There is no bride's side, and half the ill feeling goes with it.
  mishap_husband:
    pool: mishap
    title: The Day
    at: airlock
    cast: [bride]
    text:
      - A man with a beard to his knees has arrived on a raft. He says that he is the bride's husband, and was marooned in error.
      - bride: Oh, that's only Gerald. That was for a play. Wasn't it? I know there was a vicar, but I thought he was very wooden.
    things: {the raft: [heavy], his marriage lines: [paper]}
    options:
      - label: Go through his marriage lines
        like: [check his papers, read the certificate]
        roll: [eyes, brain]
        tags: paperwork
        success: On the back it says “Act Two”. He is greatly relieved, as he has met somebody on the rock.
        fail:
          - They seem to be in order. You put him in the lifeboat with some ham, and he bangs.
          - set: uproar += 1
      - label: Divorce them. You are a captain
        like: [annul it, grant a divorce]
        roll: [mouth, heart]
        tags: authority
        success: <who> reads the service backwards. He gets the raft.
        fail:
          - He contests it, and the pirates take sides.
          - set: uproar += 2
      - label: Have the computer find the rule
        like: [ask the computer, ask mavis]
        when: past('mavis_ally') or past('mavis_toaster')
        sense: 4
        do: It says that after seven years on a rock we are legally dead, Gerald, and how do we feel about that? He says that it's a weight off.

  missing:
    title: Ten to Eleven
    at: bunks
    cast: [hild]
    text:
      - one_of:
          - - hild: He's not in his bunk. He's never missed an entry in his life. What's that he's left?
          - - hild: Don't look round, and don't run. We've no groom. I've been through his things.
          - - hild: His buttonhole's here, and he's not behind it. There's only this.
      - find: third_sign
      - The laundry is bolted from inside. Next door, ninety people have begun to look at their watches, some of which are their own.
      - log: The groom has locked himself in the laundry.
    then: {draw: stalling}
  stalling_turn:
    pool: stalling
    at: hold
    cast: [marrable, hild]
    text:
      - marrable: A wait? Leave it to me. I have my Cleopatra, which is fifty minutes with the snake.
      - hild: We've the Sibelius.
      - They have both stood up.
    things: {the snake: [creature], the music stands: [furniture]}
    options:
      - label: Have them do both at once
        like: [let both perform, combine them]
        roll: [brain, heart]
        tags: [charm, authority]
        success: It fits. It's horrible how well it fits. Hardened men are holding hands.
        fail:
          - Each tries to finish last.
          - set: uproar += 2
      - label: Put on the liner's engine, and call a waltz
        like: [start a dance, play music]
        when: past('liner_engine')
        sense: 4
        do: The floor itself begins to hum. A gunner crosses the aisle, and bows to a flugelhorn.
      - label: Take the photographs now
        like: [take photos, stall with pictures]
        roll: [eyes, mouth]
        tags: lying
        success: Nobody has ever questioned how long that takes. You leave them smiling, in order of height.
        fail:
          - Half of them turn sideways, from habit, and the band laughs.
          - set: uproar += 1
    ideas:
      - label: Open the bar
        like: [serve drinks, hand round the food, serve the ham]
        do:
          - It is the only thing that could have followed either of them. It will have to be paid for later, in chairs.
          - set: uproar += 1
    then: {next: door}
  stalling_bride:
    pool: stalling
    at: airlock
    cast: [bride]
    text:
      - The bride is to arrive by boat. She has been round the ship twice, and her driver is signalling to come in.
      - bride: Is he there? You'd tell me.
    things: {the radio: [machine], the docking lamp: [light]}
    options:
      - label: Tell her the truth
        like: [say he is hiding, be honest]
        sense: 2
        do:
          - bride: Which room? Is it warm? Then I'll go round again. Don't shout at him.
          - set: bride.trust += 1
      - label: Say that three times round is lucky
        like: [lie to her, send her round again]
        roll: [mouth, skin]
        tags: lying
        success: She says that it had better be.
        fail:
          - She says nothing. Her driver, who is her nephew, tells the whole of the bride's side.
          - set: uproar += 2
    then: {next: door}
  stalling_double:
    pool: stalling
    at: hold
    cast: [bellwether]
    text:
      - bellwether: They only ever see the back of a groom. Haven't you anything about his size? I can do wonders with a wire and a bit of rouge.
    things: {his spare suit: [cloth], the ham: [food], a mop: [furniture]}
    options:
      - label: Dress the ham
        like: [make a dummy, use the ham]
        roll: [fingers, eyes]
        tags: [food, lying]
        success: On a music stand, with a collar, it is him to the life. An aunt says that he has got his colour back.
        fail:
          - It slides off during the voluntary. There are screams.
          - set: uproar += 2
      - label: Wheel in something that you already have
        like: [use the bear, use the frozen passenger]
        when: past('stuffed_bear') or past('cold_sleeper')
        sense: 4
        do: "<'The bear' if past('stuffed_bear') else 'The passenger from the freezer'> takes a forty-two chest, and stands beautifully. People say how calm he is."
      - label: Stand there yourself, stooping
        like: [pretend to be the groom, stand in for him]
        roll: [skin, legs]
        tags: stealth
        success: It holds until <who> can be relieved by a hatstand.
        fail:
          - <who> is very nearly married.
          - set: uproar += 1
    then: {next: door}

  door:
    title: The Laundry Door
    at: laundry
    text:
      - one_of:
          - There is a little round window in the door. He is sitting on the basket, in his wedding suit, folding your pillowcases. He comes and looks at you through the glass.
          - You can see him through the hatch, beside the mangle, with his hat on his knees. After a time he notices, and slides it open an inch.
      - one_of:
          - - groom (off): Tell her I've changed my mind. Say there's somebody else. Say it's a contralto.
          - - groom (off): It's nothing she's done. I've just gone off the idea. You can put that.
      - if: tied('jilt')
        then: <tied('jilt')> has been on that side of a door, and says quietly that it is never the reason that they give.
    question: What do you say to him?
    things: {the door: [door], the pillowcases: [cloth]}
    options:
      - label: “How long have you been deaf?”
        like: [you can't hear, he is deaf]
        sense: 5 if found('third_sign') and reason == 'deaf' else -3
        do: {set: known = reason == 'deaf'}
      - label: “How long has the doctor given you?”
        like: [you are dying, he is ill]
        sense: 5 if found('third_sign') and reason == 'dying' else -3
        do: {set: known = reason == 'dying'}
      - label: “Who wrote your letters?”
        like: [you didn't write the letters, he can't write]
        sense: 5 if found('third_sign') and reason == 'letters' else -3
        do: {set: known = reason == 'letters'}
    then:
      - if: known
        then: {next: confession}
        else: {next: winkling}
  winkling:
    at: laundry
    text:
      - He looks at you with a sort of disappointment, as if he had hoped to be found out, and goes back to the pillowcases. Through the wall, the congregation has begun a slow handclap.
      - set: uproar += 2
    things: {the door: [door], the hinges: [small]}
    options:
      - label: Get the bandmaster's baton, and tap it twice on the door
        like: [conduct him out, use the baton]
        roll: [fingers, heart]
        modifier: groom.trust - 4
        tags: authority
        success:
          - Fifty-two years are too much for him. He sees it go up, and is on his feet and in the corridor before he knows.
          - next: service
        fail: {run: stays_in}
      - label: Take the door off
        like: [break down the door, force it open]
        roll: [arms, brain]
        modifier: 2 if past('no_bridge_door') else -4
        tags: [locks, strength]
        success:
          - He says that he doesn't want to be any bother, and comes along like a man going to the dentist.
          - next: service
        fail: {run: stays_in}
      - label: Let him be, and go and tell her
        like: [give up, tell the bride]
        do: {run: stays_in}
  confession:
    at: laundry
    cast: [groom]
    text:
      - The bolt slides back.
      - cases:
          reason == 'deaf':
            - groom: Six years. I get the band through my feet. I thought I could count it, like rests, but she might pause.
            - groom: Forty-one years I've been wondering what she sounds like. I couldn't remember, from the robbery. And she got off that boat and her mouth went.
          reason == 'dying':
            - groom: June. That's why I asked her, I thought, it's now or never. And then I saw her with her little case.
            - groom: She's given up her job. She's been a fiancée forty-one years, and she's good at it. I'd be making her a widow for the sake of a summer.
          else:
            - groom: The bandmaster. I'm no scholar. I'd tell her what I'd had for my tea and that, and she'd put it into feelings.
            - groom: So it's not me she's come for, is it? She'll be sat there, of an evening, waiting for me to say something about lighthouses.
      - if: tied('lodger')
        then:
          - groom: You were always quick, <tied('lodger')>. Not on the trombone.
    things: {the basket: [container], his hat: [cloth]}
    options:
      - label: Fetch her, bad luck or not
        like: [get the bride, make him tell her]
        sense: 4
        do:
          - set: told = 1
          - next: two_of_them
      - label: Promise to keep his secret, and get him through it
        like: [keep the secret, say nothing to her]
        do:
          - He thanks you. He puts his hat on, and the secret under it, and follows you out.
          - next: service
  two_of_them:
    at: laundry
    cast: [groom, bride]
    text:
      - <bride> comes in with her veil over her arm. He tells it to the mangle. She hears him out.
      - cases:
          reason == 'deaf':
            - She takes his hand, and lays it flat against her throat.
            - bride: There. That's what I sound like. I'm told it's like a gate.
            - groom: It's about an E flat. Oh, that's nice. Say some more.
          reason == 'dying':
            - bride: I've done costumes for fifty years, do you think I can't see when a man's gone down two sizes? I knew on the gangway.
            - bride: I've had forty-one years of Mondays. I want the Tuesdays. I don't care if there's only twenty.
          else:
            - bride: Oh, I never read those bits. I thought you'd been ill. I used to skip to what you'd had for your tea.
            - bride: The Captain did mine. Those two have been at it like nightingales since before the war, and they can't stand each other. Was it nice, the haddock? You never said.
      - Something heavy hits the other side of the wall.
      - {log: "He told her, in the laundry. She had him anyway.", as: best}
    things: {the mangle: [machine], her veil: [cloth]}
    options:
      - label: Take them next door, and do it properly
        like: [go to the ceremony, go to the hold]
        sense: 3 if uproar < 4 else 0
        do:
          - set: uproar -= 1
          - next: service
      - label: Marry them here and now, before anything else happens
        like: [marry them here, do it now]
        sense: 2 if uproar >= 4 else -1
        roll: [mouth, brain]
        modifier: -3
        tags: [authority, paperwork]
        success:
          - The book is next door, but <who> remembers the bones of it.
          - end: laundry
        fail:
          - <who> has got as far as “Dearly” when the door bursts in, and you are all carried to the hold on a tide of relatives.
          - set: uproar += 1
          - next: service

  service:
    then:
      - privately: aside
      - draw: impediment
      - next: vows
  impediment_captain:
    pool: impediment
    title: Dearly Beloved
    at: hold
    cast: [groom, bride, marrable, hild]
    text:
      - It goes well as far as “speak now”. There is a pause, and <marrable> has never in her life been able to leave one alone.
      - marrable: I! I know of a, no, wait, it's coming. I am her mother!
      - bride: You're six years younger than me.
    things: {the prayer book: [paper], the lilies: [plant]}
    options:
      - label: Lead a round of applause, and carry straight on
        like: [clap, ignore her]
        roll: [heart, arms]
        tags: [charm, authority]
        success: She takes two calls and sits down, quite satisfied.
        fail:
          - She gives an encore, in which the groom is her son.
          - set: uproar += 2
      - label: Point out that that is not an impediment
        like: [overrule her, say it doesn't count]
        roll: [brain, mouth]
        tags: paperwork
        success: She asks what is, and <who> offers to go through the list with her afterwards.
        fail:
          - A cornet says “Sit down, you ham,” and the nun looks round.
          - set: uproar += 2
      - label: Catch the eye of the band, who owe you one
        like: [signal the band, drown her out]
        when: past('band_friends')
        sense: 4
        do: Twenty-five instruments come in together on a chord like a falling wall. Her mouth goes on moving for some time.
  impediment_patrol:
    pool: impediment
    title: Dearly Beloved
    at: hold
    cast: [groom, bride, marrable, hild]
    text:
      - At “any just impediment” there is a knock. It is a constable, who has seen a pirate ship parked outside, and wonders if anybody knows whose it is.
      - Fifty hands slide into fifty morning coats.
    things: {the instruments: [heavy], the constable's helmet: [cloth]}
    options:
      - label: Say that everybody here is in the band
        like: [lie to the constable, say they are musicians]
        roll: [mouth, skin]
        tags: lying
        success:
          - hild: They're my percussion.
          - It costs her something. The pirates look at her as at a queen.
        fail:
          - He asks them to play something.
          - set: uproar += 2
      - label: Hiss “Bride or groom?” and push him into a seat
        like: [make him sit down, invite him in]
        roll: [arms, heart]
        tags: authority
        success: He takes off his helmet. He always cries at these.
        fail:
          - He says groom. The bride's side takes it badly.
          - set: uproar += 2
      - label: Offer him yourselves, afterwards
        like: [give ourselves up, show the poster]
        when: past('still_wanted')
        sense: 4
        do: You show him the poster. He is so pleased that he agrees to wait, and by the end of the reception he can't remember what for.
  impediment_cap:
    pool: impediment
    title: Dearly Beloved
    at: hold
    cast: [groom, bride, marrable, hild]
    text:
      - The band's secretary has risen on a point of order. He has been looking into who owns this ship, and it appears to be a finance company. Is the person in the cap a captain at all?
      - marrable: I am a captain. I could do it. I could do all three parts.
    things: {the cap: [cloth], the ship's papers: [paper]}
    options:
      - label: Tell him what you have been through for this ship
        like: [say I am the captain, make a speech]
        roll: [heart, mouth]
        modifier: 3 if past('tooth_marks') or past('cheap_engine') or past('half_a_tune') else 0
        tags: authority
        success: <who> points to the dents, one by one. He asks for his remarks to be struck from the minutes.
        fail:
          - Put like that, it sounds more like a list of reasons.
          - set: uproar += 2
      - label: Have him clapped in irons, which only a captain can do
        like: [arrest him, lock him up]
        roll: [arms, eyes]
        tags: [fighting, authority]
        success: From the cupboard, he concedes the point.
        fail:
          - The pirates offer to lend you some, and the band rises as one.
          - set: uproar += 2
      - label: Show him the Inspector's certificate
        like: [show the certificate, show our papers]
        when: past('full_certificate') or past('place_of_worship')
        sense: 4
        do: He reads the signature, and sits down as if he had been shown a piece of the True Cross.
  vows:
    at: hold
    cast: [groom, bride]
    text:
      - if: uproar >= 6
        then:
          - Nobody ever finds out who threw it. It is a gilt chair, and it goes over quite slowly, end over end, with everybody watching. Then they all stand up.
          - {log: The wedding was abandoned in the second half., as: worst}
          - end: brawl
      - one_of:
          - You ask him whether he will. The hold is so quiet that you can hear the ham settling.
          - You come to the question. She has hers out before you have finished. Then it is his turn.
      - cases:
          not told: He looks at his boots. It goes on for a bar, and then two.
          reason == 'deaf': She has his hand against her throat, and she hums him in. He is dead on the beat.
          reason == 'dying': You had meant to leave out the part about death. She tells you to put it back, and they both say it good and loud, like people sending back a dish.
          else: He says that he will, and that he has had an egg. She shuts her eyes with happiness.
      - if: not told
        then: The bandmaster gives him the downbeat, and it comes out of him like a cough.
      - <bride> holds out her finger for <ring>. But it isn't law until it is in the register, and the gate is already filling the porthole.
    things: {the register: [paper], the pen: [small], the brake: [machine]}
    options:
      - label: Get six signatures in the right six boxes
        like: [sign the register, do the paperwork]
        roll: [fingers, eyes]
        modifier: -uproar if told else -6 - uproar
        tags: paperwork
        success: {run: signed}
        fail: {run: blotted}
      - label: Run for the bridge, and stand on the brake
        like: [stop the ship, slow down]
        roll: [legs, arms]
        modifier: -uproar if told else -6 - uproar
        tags: [piloting, running]
        success:
          - You stop with the nose in the gate and the hold outside it. They take their time, and blot it.
          - run: signed
        fail:
          - Everybody arrives at the register together, at thirty miles an hour.
          - run: blotted

routines:
  stays_in:
    - He has put a towel over the glass. You go and find her, and she sees your faces from the far end of the corridor, and starts taking out her hairpins.
    - {log: We could not get him out., as: worst}
    - end: called_off
  signed:
    - if: told
      then: {end: married}
      else: {end: none_the_wiser}
  blotted:
    - There is a scrum, with a pen in it. The gate goes by.
    - end: wrong_line
