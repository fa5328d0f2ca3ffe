# A scene for each tie, and the trouble that a Flaw starts. Whoever is done a good turn here is `obliged`, and helps at the end.
scenes:
  page_212:
    pool: tie
    title: Page 212
    for: tied('customer')
    cast: [ennit]
    text:
      - <ennit> has been walking just behind <star> all day. Now it opens the catalogue at a man-made fibre, and holds it up.
      - ennit: It is you. Page 212, pointing at something. I have looked at you every night for thirty years.
      - star: That does look a bit like me.
      - ennit: I have always wondered, <star>. What are you pointing at?
    things: {the catalogue: [paper, fragile], a cardigan: [cloth]}
    options:
      - label: Make up something worth thirty years
        like: [tell a kind lie, invent an answer]
        time: 0
        roll: [mouth, heart]
        tags: [lying, charm]
        success: [{star: A friend. Just coming over the hill.}, "<ennit> looks at the edge of the page for a long time, and then smooths it with a thumb.", {set: ennit.obliged = 1; ennit.trust += 1}]
        fail: [{star: "A, er. A bus."}, {ennit: Oh. Was it a nice one?}, It puts the catalogue away in a different pocket.]
      - label: Admit that it isn't you
        like: [tell the truth, say it is someone else]
        time: 0
        do: [{ennit: I know. Actual product may vary.}, "It thinks for a bit, and asks if <star> would mind pointing at something anyway. <star> does the school.", {set: ennit.obliged = chance(50)}, {if: ennit.obliged, then: {ennit: Better than the picture.}, else: {ennit: The elbow was higher.}}]
    ideas:
      - label: Strike the pose
        like: [point like the model, put on the cardigan, pose for it, sign the page]
        time: 0
        do: ["<star> puts one foot on a stump and points. <ennit> runs off along the line of the finger, and comes back with a mushroom, radiant.", {set: ennit.obliged = 1}]

  service_history:
    pool: tie
    title: Service History
    for: tied('service')
    cast: []
    text:
      - The radio in <star>'s pocket clears its throat.
      - juno (radio): I've been having a little chat with <ship>. She says her left leg didn't come down. I said that can't be right, my love, <star> had it serviced.
      - star: It's a very bad line.
      - juno (radio): She says she tried ever so hard. She thinks it was her fault.
    things: {the radio: [machine, small], the service book: [paper]}
    options:
      - label: Own up, and tell the ship so
        like: [confess, apologise to the ship]
        time: 0
        do: ["<star> goes and says it to the landing gear, out loud, in front of some ducks.", {juno (radio): "There. Now fetch a spanner, and I'll stop on the line as long as it takes."}, {set: juno.obliged = 1; standing -= 1}, {log: <star> has apologised to a leg.}]
      - label: Service it now, under the mud, and say nothing
        like: [fix the leg secretly, repair it quietly]
        time: 0
        roll: [fingers, skin]
        tags: [machines, dark]
        success: [It is done by feel in four breaths., {juno (radio): "Well, she's stopped crying. I shan't ask what day it was done."}, {set: juno.obliged = 1; shipshape += 1}]
        fail: [The leg comes down at last., {juno (radio): Was that <star>? She says she's sorry. I'm not.}, {hurt: 1}]
    ideas:
      - label: Fill in the service book
        like: [forge the record, fake the stamp, lie about it, blame the garage]
        time: 0
        do: [{juno (radio): I can hear the pen.}, "But she reads out what a real one would have said, and it turns out to be instructions.", {set: shipshape += 1}]

  his_coat:
    pool: tie
    title: His Coat
    for: tied('likeness')
    at: parlour
    cast: [ennit, chair]
    text:
      - <chair> has sent for <star>, and then can't think why. There is a coat over her arm. She keeps looking at <star>'s knees.
      - ennit: He stood like that. As if he had come in for something. She is not asking you to put it on.
      - star: And if I did?
      - ennit: Then she would not ask you to come in at the back door, and say that it looks like rain.
    things: {the coat: [cloth], the back door: [door], a pipe: [small]}
    options:
      - label: Put it on, and come in at the back door
        like: [wear the coat, pretend to be her husband]
        time: 0
        roll: [heart, legs]
        tags: [lying, insight]
        success: [{star: Looks like rain.}, "<chair> doesn't turn round from the sink. She says something short and cross about boots. Then she holds on to the taps.", {set: chair.obliged = 1; chair.trust += 1}]
        fail: ["<star> wipes both feet. He never did, and it is all spoilt. She says thank you, and hangs the coat up by its loop."]
      - label: Stand some other way, and ask about him
        like: [ask about her husband, decline the coat]
        time: 0
        do: [{ennit: She says that is very sensible.}, "She talks until the tea is cold, and it does her good. But she leaves the coat on the chair between you.", {set: chair.trust += 2; standing += 1}]
    ideas:
      - label: Put the coat round her shoulders
        like: [give her the coat, hug her, wrap her in it]
        time: 0
        do: ["It comes down to her feet. She finds a toffee in the pocket, nine years old, and gives <star> half.", {set: chair.obliged = 1}]

  shadow:
    pool: tie
    title: The Shadow
    for: tied('idol')
    at: green
    cast: [ennit, child]
    text:
      - <child> has tied her frill down with string, and drawn <star>'s badge on her chest in jam. When <star> scratches, she scratches.
      - star: Doesn't that hurt?
      - child: Doesn't that hurt.
      - ennit: It does. She has nobody her own size to copy, <star>. She has been a gate, and before that a goose.
    things: {the string: [small], the jam: [food], your badge: [small]}
    options:
      - label: Swear her in, and teach her a knot
        like: [make her crew, teach her something]
        time: 0
        roll: [fingers, mouth]
        tags: [authority, climbing]
        success: ["It takes the string off her frill, which was the idea. By evening every loose thing in <away> has a bowline on it.", {child: "Aye, aye. <motto>."}, {set: child.obliged = 1}]
        fail: ["<star> gets a thumb caught, and says so. She has that word perfectly, and takes it home.", {set: standing -= 1}]
      - label: Copy her instead
        like: [imitate her, mimic the child]
        time: 0
        roll: [eyes, legs]
        tags: [insight, charm]
        success: ["Both of you stand stock still. At last, with nothing to go on, she does a small hop of her own. <star> hops. She is thunderstruck.", {set: child.obliged = 1; child.trust += 1}]
        fail: [It goes round and round until one of you falls in the horse trough. Then the other one does., {hurt: 1}]
    ideas:
      - label: Give her the real badge
        like: [give her a present, pin my badge on her, make her captain]
        time: 0
        do: ["She licks off the old one to make room. <star> is now outranked.", {set: child.obliged = 1}]

  wings:
    pool: tie
    title: Wings
    for: tied('shoulders')
    at: forge
    cast: [smith]
    text:
      - <smith> falls into step with <star>, chatting, and does up a buckle. Then another. By the top of the forge steps, <star> is wearing eleven feet of wicker and goose.
      - smith: Flap, flap. Wheee!
      - star: Has anybody tried these before?
      - She waves at a row of dents in the lane.
    things: {the wings: [machine, fragile], a haycart: [furniture], the buckles: [small]}
    options:
      - label: Flap
        like: [try to fly, flap the wings]
        time: 0
        roll: [arms, heart]
        tags: [piloting, nerve]
        risk: the lane
        success: ["For four seconds <star> is undeniably going along. <smith> runs underneath with her arms out, making no noise at all.", {set: smith.obliged = 1}, {log: <star> flew further than the ship did., as: best}]
        fail: [{smith: Wheee... dunk.}, "She measures the dent. It is the furthest yet, and she is grateful.", {hurt: 2}, {set: smith.obliged = 1}]
      - label: Point out that they are on backwards
        like: [correct the wings, say they are the wrong way round]
        time: 0
        roll: [brain, eyes]
        tags: [science, machines]
        success: [{smith: "Palf, palf? Ohhh."}, "She tries them on a sack of turnips, which is last seen heading south.", {set: smith.obliged = 1}]
        fail: [{smith: Tsk.}, She unbuckles <star> in silence. They were only a pair of shoulders after all.]
    ideas:
      - label: Have the haycart moved first
        like: [aim for the hay, land in the cart, put something soft underneath]
        time: 0
        do: ["It has never occurred to her. She kisses <star>, and goes off to invent the mattress.", {set: smith.obliged = 1}]

  two_halves:
    pool: tie
    title: Two Halves
    for: tied('boat')
    at: pond
    cast: [ennit, fisher]
    text:
      - <fisher> is fishing from the front half of a boat. The back half is on the far bank. A name runs across the break.
      - star: That was me. I'm sorry.
      - fisher: Mm.
      - ennit: He says he had been meaning to have two. It was his wife's name, <star>. She painted it herself.
    things: {the boat: [furniture, fragile], a pot of paint: [container], the rod: [small]}
    options:
      - label: Swim the other half back, and join them
        like: [mend the boat, fetch the other half]
        time: 0
        roll: [arms, legs]
        tags: [strength, machines]
        success: ["The letters meet, all but a crack. <fisher> runs his thumb down it, and then moves his lunch off the other seat.", {set: fisher.obliged = 1}]
        fail: [It sinks a yard short. You both watch the end of her name go down., {fisher: Mm.}]
      - label: Sit with him, and say nothing
        like: [keep him company, sit quietly]
        time: 0
        roll: [heart, skin]
        tags: [insight, nerve]
        success: ["Nothing bites. After a long time he passes <star> the maggots, which he has never let anybody else hold.", {set: fisher.obliged = 1; fisher.trust += 1}]
        fail: [{star: Caught anything?}, He reels in and paddles to another part of the pond.]
    ideas:
      - label: Paint her name on your own ship
        like: [name the ship after his wife, use the paint, repaint the name]
        time: 0
        do: ["<star> does it small, by the airlock, copying the wobbles. He comes to see it twice before dark.", {set: fisher.obliged = 1}]

  the_poem:
    pool: tie
    title: The Poem
    for: tied('listener')
    at: school
    cast: [ennit, teacher]
    text:
      - <teacher> has got between <star> and the door. He is holding a manuscript with both arms.
      - ennit: It is about drainage. Nobody has ever reached the end, <star>. His own mother dried out in canto six.
      - star: Is there a short version?
      - teacher: No.
    things: {the manuscript: [paper, heavy], the door: [door], a drawing pin: [small]}
    options:
      - label: Hear it through
        like: [listen to the poem, let him finish]
        time: 0
        roll: [skin, heart]
        tags: nerve
        success: ["The last page is in a different voice, and very short. He has never had to read it aloud, and barely can.", {ennit: It was not about drainage.}, {set: teacher.obliged = 1}]
        fail: [<star> wakes under a blanket. He has put a marker in at the place., {delay: 1}]
      - label: Beg him to skip to his favourite part
        like: [ask for the short version, cut him short]
        time: 0
        roll: [mouth, brain]
        tags: [charm, paperwork]
        success: ["It is the culvert. He does the gestures, and <star> asks to have it again.", {teacher: "No! No, no. No?"}, {set: teacher.obliged = 1}]
        fail: [His favourite part is cantos two to forty., {delay: 1}]
    ideas:
      - label: Sit on the drawing pin
        like: [use the pin to stay awake, pinch myself, keep myself awake]
        time: 0
        do: ["<star> hears every word, with streaming eyes. <teacher> had hardly dared hope for tears.", {hurt: 1}, {set: teacher.obliged = 1}]

  holy_hole:
    pool: flaw
    title: The Hole
    for: flawed('dark', 'ducts', 'nerve', 'vacuum')
    at: green
    cast: [ennit]
    text:
      - Distinguished visitors are shown the Hole. It is two feet wide, quite black, and one is lowered into it by the ankles. <star> has gone the colour of lard.
      - other: You're not going to like this, are you?
      - ennit: <star> has been specially selected! It is only for twenty minutes.
    things: {the Hole: [opening], the rope: [cloth], the visitors' book: [paper]}
    options:
      - label: Go down
        like: [go into the hole, let them lower me]
        roll: [heart, skin]
        tags: [dark, ducts, nerve, vacuum, searching]
        success: ["Down there, something very large is breathing. <star> comes up shaking, and is told that nobody else ever went past the knees.", {set: standing += 2}]
        fail: ["The Hole has a wonderful acoustic. They hear <star> in the next parish.", {set: standing -= 1}]
      - label: Insist that <ennit> have the honour
        like: [refuse the hole, send the interpreter instead]
        do: [{ennit: "Oh. How kind. I had just dried."}, "It goes down with the catalogue held over its feet, and is rather short with you afterwards.", {set: ennit.trust -= 1}]
    ideas:
      - label: Sign the book as if you had been
        like: [sign the visitors book, pretend to have gone down, say I have already seen it]
        do: ["<star> puts “Very deep”. Looking back through the pages, that is what they all put.", {set: standing += 1}]

  honest_opinion:
    pool: flaw
    title: The Portrait
    for: flawed('lying', 'charm', 'authority', 'bargaining', 'insight', 'paperwork')
    at: market
    cast: [ennit, trader]
    text:
      - <trader> shows <star> the portrait that he has had done of his wife. Some remark is expected, and <star> makes the first that comes.
      - star: Which way up does it go?
      - ennit: I have not translated that yet, <star>. I can hold your order for ten seconds.
      - trader: Ten. Nine.
    things: {the portrait: [paper, fragile], the easel: [furniture]}
    options:
      - label: Turn it into a compliment
        like: [praise the portrait, say something nice]
        roll: [mouth, brain]
        tags: [lying, charm, authority, bargaining, insight, paperwork]
        success: [{star: Because she'd be lovely either way.}, He has it hung on a swivel., {set: standing += 2}]
        fail: [{star: "I mean, is that her face?"}, {trader: Nought.}, It is all round the market in a minute., {set: standing -= 2}]
      - label: Buy it
        like: [pay for the painting, buy the portrait]
        do: ["It costs a door off the galley cupboard, and the good torch. She will be looking at you over breakfast from now on.", {set: shipshape -= 1; standing += 1}]
    ideas:
      - label: Stand on your head to look
        like: [turn it upside down, look at it the other way, turn the picture round]
        do: ["It is a speaking likeness. <trader> tries it too, and goes home early with flowers.", {set: standing += 1}]

  sports_day:
    pool: flaw
    title: Sports Day
    for: flawed('running', 'climbing', 'strength', 'fighting', 'shooting', 'stealth')
    at: pond
    cast: [ennit]
    text:
      - Somebody ties a number to <star>. It is the Visitors' Race, on stilts, across the pond. There are no other visitors.
      - star: I can't. Ask anybody. I was let off games.
      - ennit: They have been keeping the cup polished for two hundred years, <star>. You are the favourite.
    things: {the stilts: [furniture], the cup: [container, small], the pond: [dangerous]}
    options:
      - label: Race
        like: [run the race, compete]
        roll: [legs, arms]
        tags: [running, climbing, strength, fighting, shooting, stealth]
        success: ["<star> falls forwards the whole way across, and breaks the tape with an ear. It is a course record.", {set: standing += 2}]
        fail: [<star> comes second., {hurt: 1}, {log: <star> lost a race with nobody else in it., as: worst}]
      - label: Take the stilts to prop up the ship
        like: [use the stilts as props, take the stilts]
        do: ["They are just the length. The crowd waits by the pond for some time, and then the cup is put back in its bag.", {set: shipshape += 1; standing -= 1}]
    ideas:
      - label: Walk round the pond, carrying them
        like: [go round the edge, cheat, take a short cut]
        do: ["The rules are sent for. <star> has won, and there will be a new rule.", {set: standing += 1}]

  village_clock:
    pool: flaw
    title: The Village Clock
    for: flawed('machines', 'computers', 'locks', 'explosives', 'science', 'piloting')
    at: green
    cast: [ennit, smith]
    text:
      - <star> only leans on the village clock. It strikes thirty-one, and a wooden duck comes out and stays out.
      - other: Every time. Why do we let you near things?
      - smith: Tick... tock... urk.
      - ennit: Until it goes again it is this afternoon, <star>, and nobody can have their tea.
    things: {the clock: [machine], the wooden duck: [small], the pendulum: [heavy]}
    options:
      - label: Put it right yourself
        like: [fix the clock, repair it]
        roll: [fingers, brain]
        tags: [machines, computers, locks, explosives, science, piloting]
        success: ["Nobody is more surprised than <star>. There is a spring left over, and it fits the ship.", {set: standing += 1; shipshape += 1}]
        fail: [It is now last Thursday. People go off to do it again., {delay: 2}]
      - label: Get inside and be the clock
        like: [pretend to be the clock, do the ticking]
        do: ["<star> ticks until <smith> has found the trouble, and does the duck on the hour. It is thought a handsome apology.", {delay: 1}, {set: standing += 1}]
    ideas:
      - label: Lean on the other side
        like: [kick the clock, thump it, push the duck back in]
        do: [The duck goes in. <smith> chalks a ring round the place., {set: smith.trust += 1}]

  the_delicacy:
    pool: flaw
    title: The Delicacy
    for: flawed('food', 'creatures', 'medicine')
    at: market
    cast: [ennit]
    text:
      - A stallholder presses something on <star>. It is on a stick, and has turned round to look.
      - star: Not me. Anybody but me. Ask them, they know what I'm like.
      - ennit: Serves one, <star>. It has been looking forward to it.
    things: {the delicacy: [food, creature], the stick: [small]}
    options:
      - label: Get it down
        like: [eat it, swallow it]
        roll: [skin, heart]
        tags: [food, creatures, medicine]
        success: ["It goes down by itself, has a look round, and comes back up to be put on the stick for the next person. <star> has passed.", {set: standing += 2}]
        fail: [<star> screams. So does it. They have to be led away in opposite directions., {set: standing -= 1}]
      - label: Say that you are saving it for later
        like: [put it in my pocket, avoid eating it]
        do: ["It goes in a pocket, where it eats a sandwich and the ship's fuse wire.", {set: shipshape -= 1; standing += 1}]
    ideas:
      - label: Set it free
        like: [let it go, release the creature, throw it in the pond]
        do: ["It walks back to the stall, and climbs on to a better stick. Nobody has ever tipped the food before.", {set: standing += 1}]

  washday:
    pool: favour
    title: Washday
    at: green
    cast: [ennit]
    text:
      - The washing that you came down through has been gathered into a heap. Its owner stands beside it, with a peg, not blaming anybody.
      - ennit: She says it needed an airing. Half a mile was just right.
    things: {the washing: [cloth], the mangle: [machine]}
    options:
      - label: Do the lot by hand
        like: [do the washing, wash the laundry]
        roll: [arms, skin]
        tags: strength
        success: [Some of the garments have five sleeves. <who> asks no questions., {set: standing += 2}]
        fail: [<who> goes through the mangle as far as the elbow., {hurt: 1}]
      - label: Borrow a sheet to stuff the hull with
        like: [take a sheet, plug the hull with a sheet]
        do: ["She says to take two, in a voice that takes the skin off.", {set: shipshape += 1; standing -= 1}]
