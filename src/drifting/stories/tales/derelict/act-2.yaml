# The second evening: the salvage dealer, the bells going wrong, a search in three parties, and where the guests are.
scenes:
  second_morning:
    title: The Second Day
    text:
      - draw: dealer
      - run: a_tie
      - next: nine

  dealer_breakfast:
    pool: dealer
    at: galley
    cast: [sunny, engineer]
    text:
      - There is a tug parked outside, and a man in the galley frying your last egg.
      - run: dealer_remembers
      - sunny: Friends! <sunny>, salvage. Sit, sit. I saw your rope and I thought, those people need some air.
      - engineer: Count your fingers.
      - sunny: Two full bottles, free. You just sign to say that whatever comes off that liner, I saw it first.
    things: {the contract: [paper, flammable], the egg: [food], his pen: [small]}
    options:
      - label: Sign for the air
        like: [sign the contract, take the air]
        time: 0
        do:
          - sunny: And there, and there. You've got a lovely hand. Have the egg.
          - run: sign
      - label: Take back the frying pan
        like: [refuse the deal, throw him out]
        time: 0
        sense: 1
        do:
          - sunny: Quite right. I'd not trust me either. I'll be just outside, being fond of you.
          - set: engineer.trust += 1
      - label: Sign, and strike out clause nine
        like: [amend the contract, negotiate better terms]
        needs: [paperwork, bargaining]
        time: 0
        do:
          - sunny: That was my favourite. That was the one with your ship in it.
          - {delay: -20, set: sunny.trust += 1}
    ideas:
      - label: Charge him for the egg
        like: [make him pay for breakfast, bill him, that is our egg]
        time: 0
        do:
          - <who> points out that it is the only egg for a million miles. <sunny> pays a bottle of air for it, with tears of respect.
          - {delay: -10, set: sunny.trust += 2}
  dealer_sticker:
    pool: dealer
    at: bridge
    cast: [sunny, lad]
    text:
      - You wake to find a lot number stuck on the windscreen. The man who stuck it there is being shown round by <lad>.
      - run: dealer_remembers
      - sunny: You're alive! Oh, that's marvellous. That's forty thousand I've lost, and I couldn't be happier. <sunny>.
      - lad: He's given me a pen?
      - sunny: Let's go halves on the big one. I supply the air, and you supply the going inside.
    things: {the lot number: [paper], the contract: [paper], the free pen: [small]}
    options:
      - label: Go halves
        like: [take the deal, split it with him]
        time: 0
        do:
          - The contract unfolds to the floor. Your half is defined on the back.
          - run: sign
      - label: Ask why he won't go in himself
        like: [ask why he stays outside, refuse and question him]
        time: 0
        sense: 1
        do:
          - sunny: I did, six years ago. I got as far as a window.
          - He clicks his pen a few times, and goes back to the tug without selling anything.
          - set: sunny.trust += 2
    ideas:
      - label: Stick the lot number on his tug
        like: [put the sticker on him, claim his ship, salvage the tug]
        time: 0
        do:
          - It is legally binding. <sunny> buys himself back for a bottle of air.
          - {delay: -10, set: sunny.trust += 1}
  dealer_wreath:
    pool: dealer
    at: airlock
    cast: [sunny, engineer]
    text:
      - Somebody rings at the airlock with a wreath. The ribbon says <ship>, over several older names.
      - run: dealer_remembers
      - sunny: Am I early? <sunny>. I look in on everyone who ties up to her. Generally about now.
      - engineer: How many's everyone?
      - sunny: Five crews, and lovely people. They all ran short of air. Now, I happen to have some, and all it costs is a signature.
    things: {the wreath: [plant], the contract: [paper], the air bottles: [container, heavy]}
    options:
      - label: Be the crew that signed
        like: [sign the contract, accept his offer]
        time: 0
        do:
          - sunny: Oh, they all signed. But I've a feeling about you.
          - run: sign
      - label: Ask what the five did wrong
        like: [ask about the other crews, ask how they died]
        time: 0
        sense: 1
        do:
          - sunny: Believed the bells, my love. Stayed up past nine and believed the bells. That's free, and it's given me a pain.
          - set: sunny.trust += 1
    ideas:
      - label: Keep the wreath for the liner
        like: [take the wreath, give the flowers to the steward, lay the wreath]
        time: 0
        do:
          - You send it over on the rope. An hour later it is hanging on her door, dead straight.
          - set: tolliver.trust += 2
  dealer_auction:
    pool: dealer
    at: engine
    cast: [sunny, engineer]
    text:
      - A stranger in a camel-hair spacesuit is going over your dead engine with an eyeglass. <engineer> has a wrench raised over his head, and is waiting for instructions.
      - run: dealer_remembers
      - sunny: <sunny>, and don't get up. It's rubbish, but it's honest rubbish. What you want is her drive coil. What I want is the rest of her.
      - who: And what do we get?
      - sunny: Breath! Initial here.
    things: {the wrench: [weapon], the eyeglass: [small, fragile], the contract: [paper]}
    options:
      - label: Initial it
        like: [sign the paper, agree to the deal]
        time: 0
        do:
          - <engineer> lowers the wrench by stages.
          - run: sign
      - label: Nod to <engineer>
        like: [refuse to sign, let the engineer deal with him]
        time: 0
        sense: 1
        do:
          - She only hits the pipe beside his ear, but he leaves a good <part> behind in his hurry.
          - set: sunny.trust -= 2; engineer.trust += 1; banked += 1
    ideas:
      - label: Sign a false name
        like: [forge the signature, sign as someone else, write mickey mouse]
        time: 0
        do:
          - sunny: Mr A. Spanner! I knew your father. One bottle for cheek.
          - {delay: -10, set: sunny.trust += 1}

  nine:
    title: The Second Evening
    text:
      - set: bell = 9; drift = skew
      - one_of:
          - The liner is slowly turning over. Her door doesn't come round to your rope until nearly nine.
          - The liner rolls a little every day, and tonight you have missed both cocktails and dinner.
          - You get over to the liner late, with the bingo about to start.
          - The liner's door comes round later each night. It is five to nine when you wipe your feet.
      - if: past('hull_hole')
        then:
          - lad (radio): I've been filling your bottles next to that hole in the hull? So they might be a bit light.
          - delay: 4
      - if: past('mavis_ally')
        then:
          - MAVIS has had a word with the liner, one computer to another. She reports that it keeps two different times, and that she did not care for its tone.
          - edge: 1
      - draw: wrong_bell
      - next: fan_out
  bell_handle:
    pool: wrong_bell
    at: promenade
    cast: [tolliver]
    text:
      - The card gives <air9> for airing, so <who> takes hold of the door of <trap>. The ninth bell strikes. Frost runs across the glass, and everything behind it leaves.
      - who: That's the wrong room.
      - tolliver: It is a little erratic after dinner. I do beg you not to turn that handle any further.
      - find: sighting
    things: {the handle: [door, small], the frosted glass: [fragile]}
    options:
      - label: Ease the handle back
        like: [close the door gently, let go of the handle slowly]
        roll: [fingers, heart]
        tags: [locks, nerve]
        success: The catch goes home with a click that you feel in your fillings.
        fail: [The door opens an inch. It has a glove off <who> before it shuts., {hurt: 1, delay: 4}]
      - label: Hold it still until the room refills
        like: [hold the handle, wait for the air to come back]
        time: 7
        do: <tolliver> passes the time by pointing out features of the carpet.
    ideas:
      - label: Let the steward take over
        like: [ask tolliver to hold the door, give it the handle, help]
        do:
          - tolliver: Allow me. I have held this sort of door before.
          - set: tolliver.trust += 1
  bell_bingo:
    pool: wrong_bell
    at: promenade
    cast: [tolliver]
    text:
      - Nine strikes. You are keeping well away from <air9>, as advised, when <trap> blows out instead. Ninety bingo balls come up the promenade towards the leak, at head height.
      - tolliver: Eyes down, I think.
      - engineer (radio): Either that card's wrong or that clock is.
      - find: sighting
    things: {the bingo balls: [small, dangerous], the fire door: [door, heavy], a tea tray: [small]}
    options:
      - label: Drag the fire door across
        like: [shut the fire door, close the door]
        roll: [arms, legs]
        tags: strength
        success: [They hit it like hail. The door's spring comes off and is a nice one., {run: bent}]
        fail: [<who> gets two fat ladies in the ribs., {hurt: 1}]
      - label: Lie flat and call them
        like: [get down, duck under the balls]
        roll: [eyes, mouth]
        tags: [insight, charm]
        success:
          - tolliver: That is a full house. Nobody has ever claimed. It is <a part>, I am afraid.
          - run: bent
        fail: [You lose your place and a good deal of air., {delay: 5}]
    ideas:
      - label: Shelter behind the tray
        like: [use the tray as a shield, bat them away, hide behind the steward]
        do: The tray plays a short, brilliant solo, and will never lie flat again.
  bell_hat:
    pool: wrong_bell
    at: promenade
    cast: [tolliver]
    text:
      - tolliver: I wonder whether you would humour me. The programme says that <trap> will not be aired at nine. Might we send a hat in first?
      - It bowls a boater through the door. The bells strike. The hat is last seen heading for Jupiter, and the draught has got hold of the bag.
      - who: You knew.
      - tolliver: I have noticed that we get through a great many hats.
      - find: sighting
    things: {the bag: [container, cloth], the hatstand: [furniture]}
    options:
      - label: Hang on to the bag
        like: [grab the bag, hold on tight]
        roll: [arms, heart]
        tags: [strength, vacuum]
        success: The doors shut on the last inch of it. It was always too long.
        fail: [<who> and the bag plug the gap together until it is over., {hurt: 1, delay: 3}]
      - label: Bar the door with the hatstand
        like: [block the door, wedge it shut]
        roll: [brain, legs]
        tags: science
        success: [It holds. Its brass foot snaps off and would make a flywheel., {run: bent}]
        fail: [It goes to join the hat. You hold the door with your backs., {delay: 5}]
    ideas:
      - label: Ask how many hats
        like: [how long has this been going on, why didn't you tell us, ask about the hats]
        stay: true
        time: 1
        do:
          - tolliver: Three thousand and six. One keeps hoping.
  bell_predecessor:
    pool: wrong_bell
    at: promenade
    text:
      - A spacesuit is sitting outside <trap>, much newer than the ship, with a big bag on its knees. It has a programme in its glove. It has ticked this hall as safe from airing at nine.
      - lad (radio): Is he having a rest?
      - The bells finish. Behind the door, the wall opens on the stars. The suit's rope, which runs under that door, begins to pay out.
      - find: sighting
    things: {the spacesuit: [remains], his bag: [container], his rope: [cloth]}
    options:
      - label: Grab his bag
        like: [take his loot, snatch the bag]
        roll: [fingers, legs]
        tags: [stealth, running]
        success: [He fetches up against the door with a clang. He had good taste in valves., {run: take}]
        fail: [He won't let go and he takes <who> into the door with him., {hurt: 1}]
      - label: Cut his rope
        like: [save the body, cut him free]
        do:
          - He settles back. It must have been happening to him every night.
          - lad (radio): Thanks. I'd want somebody to, if it was my rope.
          - set: lad.trust += 1
    ideas:
      - label: Borrow his air
        like: [take his oxygen, check his tank, search the body]
        do: [The bottle is half full. It was never air that he ran out of., {delay: -10}]

  fan_out:
    title: Three Decks
    at: promenade
    text:
      - log: The bells struck nine, and the liner aired the wrong room.
      - goal: Find out what is wrong with the liner's clocks, and keep bringing parts home.
      - one_of:
          - - engineer (radio): Her drive coil's locked to the master clock. Find out who's been at that clock, and I can have the coil. Split up, it's cheaper.
          - - engineer (radio): Somebody's altered her master clock, and the drive coil won't come out until it's put right. There'll be paperwork. Spread out and find it.
          - - engineer (radio): That's her master clock, that is. Mend it and it lets go of the drive coil, which is worth all the rest together. Take a deck each.
          - - engineer (radio): I want her drive coil, and it's on a time lock, and the time's wrong. Go and find out how wrong. Separately.
      - split: [to_wheelhouse, to_office, to_cabinet]
      - next: regroup
  to_wheelhouse:
    text:
      - <who> <goes up to the wheelhouse|takes the top deck|draws the wheelhouse>.
      - draw: wheelhouse
  to_office:
    text:
      - <who> <tries the purser's office|follows the signs to the purser|gets the purser's office>.
      - draw: office
  to_cabinet:
    text:
      - <who> <follows a power cable, which is warm|takes a wrong turning|goes to see what is still drawing current>.
      - draw: cabinet

  regroup:
    at: promenade
    cast: [officer, tolliver]
    text:
      - set: saved = 1
      - log: Found <officer> alive, in a conjuring cabinet.
        as: best
      - one_of:
          - - You meet up on the promenade, one more than you were.
            - officer: <tolliver>, you old teapot! Where's my audience?
            - tolliver: I generally keep the blinds down on this side, sir.
          - - <officer> is introduced all round, in a suit from the fancy dress box.
            - officer: Quiet, isn't it? I've had quiet houses. Where've you put them all?
            - tolliver: I would rather that you did not go near the window.
          - - Everybody talks at once, until <officer> blows his whistle.
            - officer: Now then. Six hundred people don't just wander off. Who's had them?
            - <tolliver> says nothing, and moves a little to one side.
          - - tolliver: You were in the cabinet, sir? I have been dusting it.
            - officer: No harm done! I'll just pop along and tell the boys and girls I'm all right.
            - tolliver: They are not far.
      - draw: ring
      - next: second_home
  ring_blinds:
    pool: ring
    title: The Guests
    at: promenade
    backdrop: space
    cast: [officer, tolliver]
    text:
      - The blind goes up. You had taken the ring round the ship for litter.
      - They are in evening dress. They go by quite slowly, in the order in which they were standing, and some of the couples have not let go.
      - officer: That's Mrs <surname>. She was going to do her bird calls.
      - tolliver: I sounded the gong. I held the door for them. I said that I hoped they would enjoy it.
      - run: shaken
    things: {the blind: [cloth], the window: [opening, fragile]}
    options:
      - label: Stay until they have all gone by
        like: [watch the bodies, pay our respects]
        time: 8
        do:
          - <tolliver> names each one, with the cabin number. The last is very small, and it has to have two tries.
          - set: tolliver.trust += 2
      - label: Get <officer> away from the glass
        like: [pull him from the window, lead him away]
        do:
          - He comes like a lamb. All the way down the rope he is counting under his breath.
          - set: officer.trust += 2
    ideas:
      - label: Take off your hat to them
        like: [salute, bow my head, pay respects, wave]
        do: [The nearest that <who> can manage is to put out the helmet lamp. It is noticed., {set: tolliver.trust += 2}]
  ring_rope:
    pool: ring
    title: The Guests
    at: foyer
    backdrop: space
    cast: [officer]
    text:
      - You start for home. The ships have drifted, and tonight the rope runs through the ring of litter that goes round the liner.
      - A patent leather shoe touches <who> on the shoulder. There is a man in it. Behind him is a woman with a glass, and behind her, curving away into the sunlight, are six hundred more.
      - lad (radio): Why've you stopped? What are the bigger bits?
      - officer: Oh, my dears. Oh, you all dressed up.
      - run: shaken
    things: {the rope: [cloth], the guests: [remains]}
    options:
      - label: Tell <lad> what they are
        like: [tell him they are bodies, tell the truth]
        do:
          - lad (radio): Right. I'll wind slowly, then. So we don't knock anybody.
          - It is the first thing that he has said that wasn't a question.
          - set: lad.trust += 2
      - label: Tell him that it's luggage
        like: [lie to him, say it is only suitcases]
        do:
          - lad (radio): Oh, good?
          - He winds briskly. You say "excuse me" all the way through.
          - set: engineer.trust += 1
    ideas:
      - label: Straighten the man's tie
        like: [tidy him up, close his eyes, move them gently aside]
        do:
          - tolliver (radio): Thank you. That has been troubling me for nine years.
          - set: tolliver.trust += 2
  ring_rounds:
    pool: ring
    title: The Guests
    at: promenade
    backdrop: space
    cast: [officer, tolliver]
    text:
      - tolliver: You had better come. It is time for my round.
      - It opens a hatch on to the sun deck, and takes up a very long pole with a clothes brush on the end. Overhead, the passengers are going by. It does each pair of shoulders as it comes.
      - officer: All of them?
      - tolliver: It was the Gala, sir. You had made it sound such fun.
      - One goes over too high for the pole, in a party frock. <tolliver> stretches anyway.
      - run: shaken
    things: {the pole: [small], the clothes brush: [small], the guests: [remains]}
    options:
      - label: Lift the steward up to reach her
        like: [give the robot a boost, help it reach the girl]
        roll: [arms, legs]
        tags: [strength, climbing]
        success:
          - It takes the dust off one white sock.
          - tolliver: There, miss. There.
          - set: tolliver.trust += 3
        fail: [You are a foot short. It thanks you very much for the thought., {set: tolliver.trust += 1}]
      - label: Tell <officer> that he wasn't to know
        like: [comfort him, say it is not his fault]
        do:
          - officer: I did a poster. I did it in glitter.
          - set: officer.trust += 2
    ideas:
      - label: Take a turn with the brush
        like: [help brush them, hold the pole, let me do it]
        do: [<who> does an admiral and two nuns. <tolliver> has never had a night off., {set: tolliver.trust += 2}]
  ring_tapping:
    pool: ring
    title: The Guests
    at: promenade
    backdrop: space
    cast: [officer, tolliver]
    text:
      - Something taps on the window behind the blind. It taps again, further along. It is working its way down the promenade.
      - who: That's outside.
      - <officer> pulls the cord. A lady in pearls is sliding along the glass, with her rings ticking on each frame. Beyond her the whole passenger list is wheeling round the ship.
      - tolliver: The Dowager has a low orbit. They went in to the Gala at five to ten, and at ten it was aired.
      - run: shaken
    things: {the window: [opening, fragile], the pearls: [small], the blind: [cloth]}
    options:
      - label: Ask who showed them in
        like: [ask who led them there, ask who is to blame]
        do:
          - tolliver: It was thought to be an honour.
          - It pulls the blind down, and stands holding the cord.
          - set: tolliver.trust += 1
      - label: Ask if that's who knocks the tune
        like: [ask about the knocking, ask who is tapping]
        do:
          - tolliver: Oh, no. The Dowager was never musical. The tune comes from indoors.
          - As if it had been called, it starts up in the wall beside <who>'s knee.
          - edge: 1
    ideas:
      - label: Tap back
        like: [knock on the window, wave to her, say good evening]
        do: [It seems only civil. <officer> does it too and then has to sit down., {set: officer.trust += 2}]

  second_home:
    at: galley
    cast: [engineer, lad, officer]
    text:
      - log: Found the passengers. They are outside.
        as: worst
      - run: home
      - one_of:
          - - Back aboard, <engineer> takes one look at you all, and makes cocoa without saying a word about parts.
            - officer: Anybody for charades? No. No, quite right.
          - - Home again, <officer> is given a bunk and a blanket. He folds the blanket into a swan, and sits looking at it.
            - engineer: Leave him. Read your notebook. That clock's out by a whole number of hours, and I want to know which way.
          - - The winch brings you in.
            - lad: I've put <officer> in my bunk? I wasn't going to sleep anyway.
            - <engineer> hangs a tea towel over the galley porthole.
          - - Nobody speaks until you are round your own galley table.
            - officer: Nine years. I had a cat, you know.
            - engineer: Get that down you. It's mostly tea.
      - if: past('cold_sleeper')
        then:
          - You have had somebody out of the cold before, and know about the hot-water bottles.
          - set: officer.trust += 1
      - if: past('dob_aboard')
        then: Dob sits up with him, apologising for things in general.
      - interlude: 2
      - next: third_morning
