# The pitch, a look round, the choice of plan, and the way in.
routines:
  old_business:
    - if: familiar(sunny)
      then:
        - sunny: And no hard feelings about last time. I had mine valued, and let them go.
    - if: past('still_wanted')
      then:
        - sunny: I saw your poster, and I thought, there are people with nothing to lose.
    - if: past('steward_aboard')
      then: Tolliver brings him tea in the chipped cup, and stays to watch the spoon.
    - log: <sunny> has a plan. We are to steal an emerald from <away>.

scenes:
  pitch_cruet:
    pool: pitch
    at: galley
    cast: [sunny]
    text:
      - <sunny> has laid out an auction house on your galley table. The teapot is the strongroom. You are the pickled onions.
      - sunny: Friends! Lot 91. An emerald like a baby's head. In at eight, out by nine, and nobody hurt but an insurance company.
      - He slides a paper across, and absently eats one of you.
    things: {the contract: [paper], the teapot: [container, drink], the pickled onions: [food, small]}
    options:
      - label: Read it before signing
        like: [read the contract, check the small print]
        roll: [brain, eyes]
        tags: paperwork
        success:
          - Clause twelve says that if anything goes wrong you are a circus. Clause thirteen is the odd one. The lot is not to be dropped, shaken or spoken to sharply.
          - edge: 2
        fail: <who> wakes at clause forty, having signed.
      - label: Ask which onion that was
        like: [ask about the onion, ask who he ate]
        do:
          - sunny: Nobody's. That was the lookout. We don't need a lookout, I'll be there myself.
          - He has never been known to go on a job. He seems surprised at it too.
          - set: sunny.trust += 1
    ideas:
      - label: Make him sign something of yours
        like: [write our own contract, get it in writing, make him sign]
        do:
          - He signs the back of a soup label without reading it. You had not known that he wanted anything so badly.
          - set: flashbacks += 1
    then: {run: old_business}
  pitch_crate:
    pool: pitch
    at: hold
    cast: [sunny]
    text:
      - The cargo is one crate, marked CONSULTANT. Two days out it knocks.
      - sunny: Friends! Forgive the packaging, I'm not allowed within a mile of where we're going. Who'd like to steal an emerald? Lot 91, at <away>, on Friday. I've brought a diagram, but I had to eat some of it.
    things: {the crate: [container, heavy], the diagram: [paper], the hammer: [weapon]}
    options:
      - label: Start nailing the lid back on
        like: [shut him in the crate, haggle]
        roll: [arms, mouth]
        tags: bargaining
        success:
          - By the third nail he has offered expenses. By the fifth he has said “please”, and it comes out rusty.
          - edge: 2
        fail: He talks through the knothole until <who> has agreed, and bought the hammer.
      - label: Ask what he did to be barred
        like: [ask why he is banned, ask what he did]
        do:
          - sunny: I bid. Eleven years running, for the one lot, and every time some swine had a Credit more. Last year I bit him.
          - set: sunny.trust += 1
    ideas:
      - label: Give the poor man a sandwich
        like: [feed him, offer him food, let him use the toilet]
        do:
          - He asks what it costs. When he is told, he looks at it for some time.
          - set: sunny.trust += 2
    then: {run: old_business}
  pitch_slides:
    pool: pitch
    at: bridge
    cast: [sunny]
    text:
      - <sunny> has hung a sheet over your windscreen while you are using it.
      - sunny: First slide. <away>, auctioneers. Next. The strongroom. Next. Lot 91, an emerald, ours by Friday. Next. No, that's nothing, that shouldn't be in.
      - It was a fat little boy on a doorstep, squinting, with somebody's hand on his head.
    things: {the projector: [machine, light], the sheet: [cloth], the box of slides: [container, small]}
    options:
      - label: Ask to see that one again
        like: [ask about the boy, go back a slide]
        do:
          - sunny: It came with the projector.
          - He has put it in his breast pocket, and buttoned the flap.
          - set: sunny.trust += 1
      - label: Go back to the strongroom, and study it
        like: [study the vault, look at the strongroom slide]
        roll: [eyes, brain]
        tags: [locks, searching]
        success:
          - There is a slot in the ceiling, just inside the door, of the kind that a shutter lives in. <who> makes a note.
          - edge: 2
        fail: <who> commits it to memory. The slide was in backwards.
    ideas:
      - label: Take the sheet down before you hit something
        like: [pull down the sheet, look where we are going, steer]
        do:
          - You miss the buoy by a yard. He says that it's just such attention to detail that he is paying for.
          - edge: 2
    then: {run: old_business}

  # Each way of looking round turns up the same four pages.
  casing_view:
    pool: casing
    title: Viewing Day
    at: gallery
    cast: [porter]
    text:
      - On Monday the public may come and breathe on things. You go as a family of collectors. <porter> follows you round with a duster, removing the traces, and grumbles as he goes.
      - run: notebook
      - porter: Was there anything in particular, or are we just in out of the vacuum?
    things: {his keys: [small], a Ming vase: [fragile, container], the catalogue: [paper]}
    options:
      - label: Press his keys into a piece of cheese
        like: [copy his keys, steal the keys]
        roll: [fingers, heart]
        tags: [stealth, locks]
        success:
          - It takes a beautiful impression. It is labelled and put at the back of the fridge.
          - set: flashbacks += 1
        fail:
          - porter: There's Stilton on these. I shall remember that, and I shall remember you.
          - set: alarm += 1
      - label: Be so rich that he loses interest
        like: [pretend to be rich, act like a buyer]
        roll: [mouth, skin]
        tags: [lying, authority]
        success:
          - <who> asks if the ceiling comes in any other sizes. You are left alone for an hour with a tape measure.
          - set: flashbacks += 1
        fail:
          - <who> says thank you to a footman. <porter> writes something on his cuff.
          - set: alarm += 1
      - label: Ask after his knees, for old times' sake
        like: [chat to the porter, remind him who I am]
        when: tied('nephew')
        sense: 4
        do:
          - set: who = tied('nephew')
          - porter: Young <who>! You dropped a spinet on me. Come and see round the back, we've had it all done.
          - set: flashbacks += 1; porter.trust += 2
  casing_pub:
    pool: casing
    title: The Hammer and Nail
    at: lodge
    cast: [porter]
    text:
      - The porters drink in their own lodge, in brown coats, and set each glass down as if it were Meissen. It costs you five rounds to get <porter> on to the subject of work.
      - run: notebook
      - porter: But you don't want to hear all this. Why've you been writing it on your leg?
    things: {a brown coat: [cloth], the beer: [drink], the dartboard: [furniture]}
    options:
      - label: Buy a sixth round, and keep up
        like: [get him drunk, buy more beer]
        roll: [skin, heart]
        tags: [food, nerve]
        success:
          - He forgets the question and most of Monday. <who> goes home in his spare coat.
          - set: flashbacks += 1
        fail:
          - <who> tells him that he is your best friend and that you are sorry about Friday.
          - set: alarm += 1
      - label: Say that you are writing a novel about porters
        like: [say I am a writer, lie about the notes]
        roll: [mouth, brain]
        tags: lying
        success:
          - He has waited all his life for this. He draws you the wiring.
          - set: flashbacks += 1
        fail:
          - He asks what happens in it. <who> can only think of one plot.
          - set: alarm += 1
      - label: Pass round the town's damson gin
        like: [give them gin, share the preserves]
        when: past('town_heroes')
        sense: 4
        do:
          - It came in the last parcel, labelled FOR COUGHS. After one glass each, the porters lie down in order of seniority, and you have the run of the key cupboard.
          - set: flashbacks += 1
  casing_bins:
    pool: casing
    title: Research
    at: goods
    text:
      - You spend Monday night in the dustbins of <away>. They are Georgian. By torchlight you piece together a week of memoranda.
      - run: notebook
      - Then the lid lifts, and somebody begins scraping a plate.
    things: {the dustbin: [container, heavy], the torch: [light, small], a lobster shell: [remains, food]}
    options:
      - label: Keep still, whatever it is
        like: [stay hidden, don't move]
        roll: [skin, heart]
        tags: [stealth, nerve]
        success:
          - It is trifle. After it comes a torn-up plan of the alarms.
          - set: flashbacks += 1
        fail:
          - It is hot gravy. The bin says a word.
          - set: alarm += 1
      - label: Be a cat
        like: [miaow, make a cat noise]
        roll: [mouth, brain]
        tags: [creatures, lying]
        success:
          - <who> is given a saucer of milk. The back door is left on the latch for the rest of the week.
          - set: flashbacks += 1
        fail:
          - There are no cats within ninety million miles. The lid is put back very slowly.
          - set: alarm += 1
      - label: Let the goat take the blame
        like: [use the goat, blame the goat]
        when: past('goat_aboard')
        sense: 4
        do:
          - You brought it to deal with the evidence. It stands up with the lid on its head, is carried indoors to be made a fuss of, and eats the guard rota.
          - set: flashbacks += 1

  the_plan:
    title: The Plan
    at: galley
    cast: [sunny]
    text:
      - one_of:
          - - sunny: Three ways in, and I love them all like children. You pick. Then it's your fault.
          - - sunny: I've costed three approaches. Look at your notes, friends, and tell me which one doesn't kill us.
          - - sunny: A, B or C. I never choose, myself. It's a matter of liability.
      - if: past('mavis_ally')
        then: The computer says that we could not possibly help with a crime, but that if we were not helping, we should read Monday's notes again and cross off two.
      - if: past('ennit_aboard')
        then: Ennit asks whether the emerald may be returned within thirty days if not delighted.
    question: Which plan?
    things: {the diagram: [paper], a false moustache: [small, cloth]}
    options:
      - label: Walk in as waiters
        like: [go as waiters, use the kitchens]
        sense: 5 if found('staff') and sound == 'waiters' else -3
        do:
          - set: plan = 'waiters'
          - log: We are going in as waiters.
      - label: Be delivered, inside a wardrobe
        like: [hide in the wardrobe, get delivered]
        sense: 5 if found('deliveries') and sound == 'wardrobe' else -3
        do:
          - set: plan = 'wardrobe'
          - log: We are going in by wardrobe.
      - label: Come down through the glass dome
        like: [go in by the roof, use the dome]
        sense: 5 if found('weather') and sound == 'roof' else -3
        do:
          - set: plan = 'roof'
          - log: We are going in through the roof.
    then:
      - interlude: 1
      - privately: aside
      - next: tuesday
  tuesday:
    at: galley
    cast: [sunny]
    text:
      - one_of:
          - Tuesday is spent on preparations, of which more later.
          - On Tuesday everybody is out all day, and nobody says where.
          - Tuesday is a busy day. We shall come back to it.
    then:
      - draw: rehearsal
      - interlude: 2
      - privately: aside
      - draw: way_in
      - draw: snag
      - next: parting

  in_waiters:
    pool: way_in
    when: plan == 'waiters'
    title: Friday, Eight O'Clock
    at: kitchens
    cast: [sunny]
    text:
      - reveal: alarm
      - if: sound == plan
        then: Nobody in the kitchen has met anybody else. <sunny> is made head waiter on the strength of his stomach.
        else:
          - Six waiters turn round. They all have the same nose. One of them slowly counts the others.
          - set: alarm += 3
      - A swan made of ice is put into your arms, and the doors swing open on four hundred millionaires.
    things: {the ice swan: [heavy, fragile], the soup: [food], a tray: [small]}
    options:
      - label: Carry it through at shoulder height
        like: [carry the swan, hide behind the swan]
        roll: [arms, legs]
        tags: [strength, food]
        success: Nobody looks at whoever is under a swan. You go straight through and out at the far side, dripping.
        fail:
          - It gets away on the parquet and takes a bishop with it.
          - set: alarm += 1
      - label: Be so rude that you must be staff
        like: [be rude to the guests, act like a waiter]
        roll: [mouth, heart]
        tags: authority
        success: <who> tells a duchess that she has had enough. She has never had such service.
        fail:
          - <who> loses heart and smiles at somebody. There are murmurs.
          - set: alarm += 1
      - label: Do it as Tolliver taught you
        like: [copy the steward, serve properly]
        when: past('steward_aboard')
        sense: 4
        do: From the left, thumb under the rim, eyes on a sorrow in the middle distance. An old admiral bursts into tears, and says that he has not seen it done since the liners.
    ideas:
      - label: Hide behind the dessert trolley
        like: [use the trolley, crawl under the tables, hide under a tablecloth]
        do: You cross the room at the pace of a cheeseboard, and are twice offered a tip.
  in_wardrobe:
    pool: way_in
    when: plan == 'wardrobe'
    title: Friday, Eight O'Clock
    at: goods
    cast: [sunny]
    text:
      - reveal: alarm
      - if: sound == plan
        then: You are signed for, wheeled a long way, and set down the right way up. <sunny> has brought egg sandwiches.
        else:
          - You are wheeled a short way. It grows warm. After forty minutes the wardrobe is heard to ask for water.
          - set: alarm += 3
      - Now a lady has stopped outside, and is telling her husband that she would just like to see the hanging space.
    things: {the coat hangers: [small], the wardrobe door: [door], a fur coat: [cloth]}
    options:
      - label: Hold the door shut by its little tie rail
        like: [hold the door, keep it shut]
        roll: [fingers, arms]
        tags: strength
        success: She says that it sticks, and that they never stuck in Mother's day. The footsteps move off.
        fail:
          - The rail comes away. She looks at you all for a moment and says that it is smaller than she thought.
          - set: alarm += 1
      - label: Be a haunting
        like: [pretend to be a ghost, scare her off]
        roll: [mouth, skin]
        tags: lying
        success: <who> moans about a lost will. The estimate is doubled, and a rope is put round you.
        fail:
          - The ghost is asked its name and gives <who>'s.
          - set: alarm += 1
      - label: Hold up the ninja's scarf
        like: [use the scarf, hide behind the scarf]
        when: past('ninja_scarf')
        sense: 4
        do: She opens the door and looks straight at you. She says that it goes back a surprisingly long way.
    ideas:
      - label: Leave by the back panel
        like: [go out the back, unscrew the back of the wardrobe, kick the back out]
        do: It is only plywood, whatever the catalogue says. She opens the front as the last of you leaves.
  in_roof:
    pool: way_in
    when: plan == 'roof'
    title: Friday, Eight O'Clock
    at: dome
    cast: [sunny]
    text:
      - reveal: alarm
      - if: sound == plan
        then: The blinds are drawn beneath your boots. You stroll across the glass, with all the stars out, and let yourselves in at the vent.
        else:
          - You are halfway across the glass when you look down into four hundred telescopes. <sunny> does his best to be a comet.
          - set: alarm += 3
      - It is sixty feet to the gallery floor. He bought the rope himself, and it is a very good fifty.
    things: {the rope: [cloth], the chandelier: [light, fragile], the blinds: [cloth]}
    options:
      - label: Swing for the chandelier
        like: [jump to the chandelier, swing on the rope]
        roll: [legs, arms]
        tags: climbing
        success: It sinks under you with a long, well-bred tinkle, and puts you down like a lift.
        fail:
          - You arrive first and it arrives second.
          - set: alarm += 1
          - hurt: 1
      - label: Make up the difference with trousers
        like: [tie clothes together, lengthen the rope]
        roll: [fingers, brain]
        tags: [machines, vacuum]
        success: The knots hold. You will be doing the rest of the job in your long johns, but quietly.
        fail:
          - <sunny>'s were also a bargain.
          - set: alarm += 1
      - label: Pay out a runner from the living hull
        like: [climb down the vine, use the plant]
        when: past('living_hull')
        sense: 4
        do: You took a cutting this morning. It goes down the wall towards the smell of the buffet, and you go down it like a ladder.
    ideas:
      - label: Drop on to something soft
        like: [land on a sofa, aim for the bed, jump on to the carpets]
        do: Lot 40 is a bed in which three kings died. It is still very comfortable.

  # What each seat is told alone.
  aside_pen:
    pool: aside
    cast: [sunny]
    text:
      - <sunny> catches <star> in the corridor, and holds out his pen. There is a dent in his finger where it goes.
      - sunny: Mind this for me till Saturday. If I've got it on me and things go badly, I'll sell you all. I shan't be able to help it.
    options:
      - label: Take the pen
        like: [look after the pen, agree]
        sense: 2
        do:
          - It is still warm. He walks off with his hand opening and shutting.
          - set: star.trusted = 1
      - label: Tell him to keep it
        like: [refuse, give it back]
        do:
          - sunny: No. Quite right. Well, you've been told.
  aside_card:
    pool: aside
    text:
      - A stiff card has come for <star>, by hand. “Miss Gavel always likes to know who is coming. A note of the time would be remembered in your favour.”
    options:
      - label: Reply, with the wrong time
        like: [lie about the time, write back]
        roll: [brain, mouth]
        tags: lying
        success:
          - <star> puts midnight. The extra porters are told to get some sleep first.
          - set: star.carded = 1
        fail: <star> puts “certainly not eight”, and thinks better of it as the flap closes.
      - label: Eat the card
        like: [destroy the card, ignore it]
        do: It is excellent card, and takes most of the evening.
  aside_spoon:
    pool: aside
    text:
      - <star> finds an apostle spoon in a turn-up. It must have fallen in on Monday. It has a ticket on it, and is worth more than the engine.
    options:
      - label: Keep it, and tell nobody
        like: [keep the spoon, pocket it]
        do:
          - The apostle is Judas. He seems to understand.
          - set: star.spooned = 1
      - label: Post it back
        like: [return the spoon, send it back]
        do: It goes second class, from a well-wisher.
  aside_catalogue:
    pool: aside
    text:
      - The catalogue is holding up one leg of <star>'s bunk. On page thirty the emerald is Lot 90. Lot 91 has no picture, and says “Sundry domestic, worn. No reserve.”
      - The page has been opened so often that it has gone like cloth.
    options:
      - label: Let him know that you know, and will still come
        like: [tell him I know, show him the page]
        do:
          - <star> leaves it open on his pillow. At breakfast he passes the marmalade without naming a figure.
          - set: star.trusted = 1
      - label: Put it back under the bunk
        like: [say nothing, ignore it]
        do: It is probably a misprint.
