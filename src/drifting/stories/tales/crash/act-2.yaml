# The second day: two more phrases, and three errands without the interpreter, each of which shows a corner of the grief.
scenes:
  second_day:
    title: The Second Day
    text: {draw: morning}
    then: {next: forenoon}

  under_way:
    pool: morning
    at: bridge
    cast: [fisher]
    text:
      - You wake to find the scenery going by. The bog has got its back under <ship> and is taking it somewhere, at a slow walk. <fisher> passes the window on his stool, and sums up.
      - set: doer = n_bog; deed = v_carry; done = n_ship; taught = v_carry
      - fisher: <heard>.
      - find: moved
      - juno (radio): Ceres Dock, <juno> speaking, I got your beacon. Oh, sweetheart, what have they parked you in? Tell your people that's the deep end you're heading for.
      - run: old_friend
    things: {the anchor: [heavy], the radio: [machine], the thrusters: [machine]}
    options:
      - label: Throw out the anchor
        like: [drop anchor, stop the ship]
        roll: [arms, eyes]
        tags: strength
        success: [It catches in a willow. The bog tugs twice and puts you down., {juno (radio): "There, my duck. One of them can throw."}, {set: shipshape += 1}]
        fail: [It catches in <fisher>'s lunch. You are put down where it is a good deal deeper., {delay: 2}]
      - label: Steer with the thrusters
        like: [fire the thrusters, steer away]
        roll: [brain, fingers]
        tags: piloting
        success: [A puff at a time <who> brings her to rest on a gravel bar., {juno (radio): Ooh. Who's got nice hands? Don't tell them I said.}, {delay: -2}]
        fail: [The port thruster inhales a swan., {juno (radio): "Spit it out, lovey. Tell them I heard that."}, {set: shipshape -= 1}]
      - label: Scratch it behind the reeds
        like: [tickle the bog, scratch the bog]
        needs: creatures
        do: [<who> leans out with a boathook and finds the place. The bog stops dead and one whole bank of it begins to thump., {set: shipshape += 1; standing += 1}]
    ideas:
      - label: Ask <juno> to come and fetch you
        like: [call for rescue, ask for a tow, send a tug]
        do: [{juno (radio): "Five weeks, pet, and you've got till tomorrow. Tell them to be nice to the locals. And shut your vents."}, You shut the vents., {set: shipshape += 1}]

  reveille:
    pool: morning
    at: engine
    cast: [smith]
    text:
      - At dawn, water gets into the collision hooter. <ship> puts its nose down to the bog and gives it five mournful notes, over and over. <smith> is at the hatch with her hat off.
      - set: doer = n_ship; deed = v_sing; done = n_bog; taught = v_sing
      - smith: <heard>.
      - find: hooter
      - juno (radio): This is <juno> at Ceres Dock. I can hear you from here, my poor old girl. That's your battery going. Ask one of your people to pull the blue wire.
      - run: old_friend
      - Every wire is now brown.
    things: {the wires: [machine, dangerous], the hooter: [machine], the radio: [machine]}
    options:
      - label: Work out which was blue
        like: [pull the blue wire, turn off the hooter]
        roll: [brain, eyes]
        tags: [machines, computers]
        success: [Silence. <smith> finishes the tune under her breath., {juno (radio): Good girl. You can tell them well done if you want.}, {set: shipshape += 1}]
        fail: [It was the red one. <who> lights up briefly., {smith: Bzzzt! Ha!}, {hurt: 1}]
      - label: Let it play, since they like it
        like: [leave the hooter on, do nothing]
        do: [By the time the battery flags there are sixty people on the bank swaying., {juno (radio): "You've a lovely voice, and they're idiots."}, {set: standing += 2; shipshape -= 1}]
      - label: Rewire it to run the pumps
        like: [rewire it, power the pumps]
        needs: [machines, computers]
        do: [Now each note throws a bucketful out of the stern. <smith> asks by gestures if she may kiss the fuse box., {set: shipshape += 2; smith.trust += 1}]
    ideas:
      - label: Lick the wires clean
        like: [wash the wires, wipe off the mud, clean the wire]
        do: [The third one is blue. The second one was live., {hurt: 1}, {set: shipshape += 1}]

  wrong_way_pump:
    pool: morning
    at: airlock
    cast: [trader]
    text:
      - The bilge pump has been running all night, backwards. Its hose is outside, gulping, and <ship> has put away about four tons of bog. <trader> is counting the swallows, and breaks off to comment.
      - set: doer = n_ship; deed = v_eat; done = n_bog; taught = v_eat
      - trader: <heard>.
      - find: intake
      - juno (radio): Ceres Dock, it's <juno>. Who's got a poorly tummy, then? Tell whoever fitted that pump there's an arrow on it.
      - run: old_friend
    things: {the pump: [machine, heavy], the hose: [container], the radio: [machine]}
    options:
      - label: Turn the pump round while it runs
        like: [reverse the pump, fix the pump]
        roll: [arms, skin]
        tags: [strength, machines]
        success: [It's like dancing with a calf. Then the four tons leave in a long brown arch., {juno (radio): Better out than in.}, {set: shipshape += 1}]
        fail: [The hose gets loose and goes through the ship expressing itself., {hurt: 1}, {delay: 1}]
      - label: Sell him the contents, buyer to collect
        like: [sell the mud, make a deal with the trader]
        roll: [mouth, brain]
        tags: bargaining
        success: [{trader: Four? Four!}, It is imported bog now. His nephews have it out in an hour with buckets., {set: shipshape += 1; trader.trust += 1}]
        fail: [{trader: Forty.}, It emerges that you have been charged for it., {set: standing -= 1}]
      - label: Go down the bilge and open the cock
        like: [drain the bilge, open the valve]
        needs: [ducts, dark, vacuum]
        do: [<who> is gone for three minutes and comes back with a newt in one ear. The ship rises a foot., {set: shipshape += 2}]
    ideas:
      - label: Tie a knot in the hose
        like: [kink the hose, pull the hose in, switch off the pump]
        do: [That stops it getting worse., {juno (radio): "It's not engineering, my love, but they mean well."}, {edge: 1}]

  forenoon:
    title: The Sights
    text:
      - run: first_secrets_out
      - if: past('mavis_ally')
        then: MAVIS has been up all night with your notes on Best. We are not to worry, it says, but we have no idea.
      - if: past('mavis_gone')
        then: MAVIS would have had the language by breakfast. You take a pencil.
      - draw: outing
    then: {next: elevenses}

  air_intake:
    pool: outing
    when: taught != v_eat
    at: bank
    cast: [ennit, teacher]
    text:
      - Families have brought their dead down to see the wreck. <teacher> stands his late mother rather near the air intake. There is a noise like a straw at the end of a drink.
      - set: doer = n_ship; deed = v_eat; done = n_dead
      - teacher: <heard>!
      - find: grandmother
      - who: Was she fragile?
      - teacher: No. No, no. No.
      - ennit: He is being a good host. She is extremely fragile.
    things: {the air intake: [opening, machine], a bonnet: [cloth], the fan: [machine, dangerous]}
    options:
      - label: Crawl in after her
        like: [go into the intake, fetch her out]
        roll: [legs, fingers]
        tags: ducts
        success: [She is sitting against the filter with her bonnet straight. <who> brings her out in both arms and <teacher> counts her fingers twice., {set: teacher.trust += 2; standing += 1}]
        fail: [She comes out in three trips., {ennit: Collect the set.}, {set: standing -= 1}, {log: Had somebody's mother in the air intake., as: worst}]
      - label: Reverse the fan, gently
        like: [blow her back out, run the fan backwards]
        roll: [brain, fingers]
        tags: [machines, computers]
        success: [She floats out and comes down by slow swings like a leaf. Other families begin to form a queue., {set: standing += 2}]
        fail: [She clears the school roof. It takes until noon to find her., {teacher: Nooooo.}, {delay: 2}]
    ideas:
      - label: Switch the air off and wait
        like: [turn off the fan, cut the power, shut down the intake]
        do: [She slides out by herself feet first. The air plant takes an hour to forgive you., {set: standing += 1}, {delay: 1}]

  bandstand:
    pool: outing
    when: taught != v_sing
    at: pond
    cast: [ennit, chair]
    text:
      - It is a breezy morning, so the dead have been put out. Thirty of them sit along the water's edge in order of size, mouths open, singing to the bog. It is the loveliest thing you have ever heard.
      - set: doer = n_dead; deed = v_sing; done = n_bog
      - chair: <heard>.
      - find: concert
      - ennit: Thirty all-time favourites. Not available in shops.
      - A gust takes the smallest soprano off her stool, and bowls her away along the bank.
    things: {the stools: [furniture], the soprano: [remains, fragile], a landing net: [cloth]}
    options:
      - label: Run her down
        like: [chase her, catch the singer]
        roll: [legs, arms]
        tags: running
        success: [<who> takes her one-handed at the water's edge. She hasn't dropped a note., {chair: Ahem!}, {set: standing += 2}]
        fail: [<who> traps her with a foot. From now on she will be an alto., {set: standing -= 1}]
      - label: Sit on her stool and take her part
        like: [sing in her place, join the choir]
        roll: [mouth, heart]
        tags: [charm, nerve]
        success: [The chord closes over <who> like warm water. Somebody fetches the soprano and nobody asks for the stool back., {set: standing += 1; chair.trust += 1}, {log: Sang with the dead. They carried me., as: best}]
        fail: [<who> is so convincing as to be collected with the rest and shut in a cupboard., {delay: 2}]
      - label: Work out where the wind will drop her
        like: [predict where she lands, calculate the wind]
        needs: [science, piloting]
        do: [<who> walks the other way and stands with arms out. It is taken for witchcraft of a very nice kind., {set: standing += 2}]
    ideas:
      - label: Record the singing
        like: [tape it, record the choir, film them]
        do: [Played back it brings the whole bank to a standstill. They had never heard it on a calm day. You leave them the recorder., {set: standing += 2}]

  procession:
    pool: outing
    when: taught != v_carry
    at: green
    cast: [ennit, chair]
    text:
      - <away> has got up a pageant about you. Six of its most distinguished dead are wheeled across the green, bearing a wicker model of <ship> on their shoulders. <chair> gives the commentary.
      - set: doer = n_dead; deed = v_carry; done = n_ship
      - chair: <heard>.
      - find: pageant
      - ennit: Now comes the crash. We have nobody who can do the screaming. Would customer model it for us?
    things: {the wicker ship: [fragile, flammable], a tub of mud: [container], the trolley: [machine]}
    options:
      - label: Play yourself, and fall in the tub
        like: [act in the play, do the screaming]
        roll: [skin, legs]
        tags: [nerve, climbing]
        success: [{who: <motto>!}, It brings the house down. You have to crash twice more for people who were at the back., {set: standing += 2}]
        fail: [<who> misses the tub., {ennit: They found it less lifelike than yesterday.}, {hurt: 1}]
      - label: Rewrite it as a skilful landing
        like: [change the script, say we landed well]
        roll: [mouth, brain]
        tags: [lying, authority]
        success: [In the new version you swerve to save an orphan. <chair> was there and wipes away a tear regardless., {set: standing += 1; blamed = 0}]
        fail: [The audience knows the story and shouts corrections., {set: standing -= 1}]
      - label: Supply the explosion
        like: [make a bang, set off explosives]
        needs: [explosives, shooting]
        do: [It is only a flare in a bucket but they have never had special effects. Even the cast look surprised., {set: standing += 2}]
    ideas:
      - label: Look closely at the model
        like: [examine the wicker ship, study the model, inspect it]
        do: [It is perfect down to a crack in the keel that you hadn't known about. You go and put a strap on the real one., {set: shipshape += 1}]

  elevenses:
    text:
      - draw: tie
      - next: noon
  noon:
    text:
      - draw: flaw
        else: {draw: favour}
      - draw: tie
      - next: errands

  errands:
    title: Browsing
    at: green
    cast: [ennit]
    text:
      - one_of:
          - - ennit: I am closed for lunch. Why not browse? <teacher>, <smith> and <trader> are all at home, and cannot help what you happen to see.
          - - ennit: I may not tell you to look round the school. I may not mention the forge or the market. I am going to face this wall for two hours.
          - - who: We won't guess what <away> wants by sitting at tea. School, forge, market. Keep your eyes open.
            - ennit: No interpreter is supplied with this offer. Good luck!
      - split: [to_school, to_forge, to_market]
      - next: afternoon

  afternoon:
    text:
      - if: remaining('tie')
        then: [{draw: tie}, {next: afternoon}]
        else: {next: regroup}

  to_school:
    title: The School
    at: school
    text: {draw: lesson}
  to_forge:
    title: The Forge
    at: forge
    text: {draw: invention}
  to_market:
    title: The Market
    at: market
    text: {draw: bargain}

  the_lid:
    pool: lesson
    cast: [teacher, child]
    text:
      - <teacher> has always taught that the sky is a lid, and you have made a hole in the syllabus. He hands <who> the chalk. He seems not to have slept.
      - who: Shall I tell them what's up there?
      - teacher: No?
    things: {the chalk: [small], a basket of turnips: [food], the blackboard: [furniture]}
    options:
      - label: Do the planets in turnips
        like: [teach them astronomy, explain space]
        roll: [brain, fingers]
        tags: [science, piloting]
        success: [The class goes home. <teacher> stays behind pushing them slowly round., {teacher: "No. Oh, no."}, He has never been so happy., {set: pupils = 1; teacher.trust += 1}]
        fail: [The model proves that it is a lid., {child: <motto>.}, {delay: 1}]
      - label: Draw a lid, with a small door in it
        like: [agree with the teacher, draw a door in the sky]
        do: [He looks at it for some time and then adds a doormat. His position is saved. The children feel that they have been fobbed off., {set: teacher.trust += 2; standing += 1}]
    ideas:
      - label: Let the children ask questions
        like: [take questions, ask the class, show and tell]
        do: [They are all mimed and all about lavatories. <who> is frank and has thirty friends for life., {set: pupils = 1}]
    then: {run: school_hint}

  on_the_roof:
    pool: lesson
    cast: [teacher, child]
    text:
      - The school is a pupil short. <child> is on the ridge of the roof with a colander on her head, being you.
      - child: <motto>! Neeeeow!
      - teacher: No! No!
      - She is getting ready to land.
    things: {the roof: [furniture], the colander: [container], a ladder: [furniture]}
    options:
      - label: Go up after her
        like: [climb on to the roof, fetch her down]
        roll: [arms, legs]
        tags: climbing
        success: [<who> brings down the pupil and nine balls. The school would follow <who> into fire., {set: pupils = 1}]
        fail: [The pupil comes down by the stairs. <who> comes down into the classroom., {hurt: 2}]
      - label: Talk her down like a control tower
        like: [talk her down, guide her to the ladder]
        roll: [mouth, eyes]
        tags: [authority, piloting]
        success: [{who: "Cleared to ladder. Reduce speed."}, {child: Reduce speed.}, It is a better landing than yours. Everybody wants a go., {set: pupils = 1; child.trust += 1}]
        fail: [By break there are twelve on the roof and they are stacking., {set: standing -= 1}]
    ideas:
      - label: Stand underneath and catch her
        like: [catch her, hold out a blanket, be the bog]
        do: [<who> plays the bog and is hit just as hard., {hurt: 1}, {set: pupils = 1; child.trust += 1}]
    then: {run: school_hint}

  big_boy:
    pool: lesson
    cast: [teacher]
    text:
      - The only free seat is next to a pupil with a beard. He has failed to leave for nineteen years. <teacher> points to the sum on the board, and then, without hope, to him.
      - who: Has he ever got it?
      - teacher: No.
    things: {the desk: [furniture, heavy], the blackboard: [furniture], a slate: [paper]}
    options:
      - label: See what he is stuck on
        like: [help him with his work, look at his lesson]
        roll: [eyes, heart]
        tags: [insight, medicine]
        success: [He can't see the board. <who> moves him to the front and he graduates in ten minutes. The school carries you both round the yard., {set: pupils = 1; teacher.trust += 1}]
        fail: [It is long division. Now <who> is stuck on it too., {delay: 1}]
      - label: Carry him out, desk and all
        like: [lift him out, pick up the desk]
        roll: [arms, skin]
        tags: strength
        success: [<who> sets him down in the lane. He is married by evening., {set: standing += 1; teacher.trust += 1}]
        fail: [He has <who>'s dinner money., {hurt: 1}]
    ideas:
      - label: Slip him the answer
        like: [help him cheat, whisper the answer, do the sum for him]
        do: [{teacher: No...}, But he is looking hard out of the window as he says it. The class approves of you., {set: pupils = 1}]
    then: {run: school_hint}

  five_corners:
    pool: invention
    cast: [smith]
    text:
      - <smith> has been improving the wheel, and has it down to five corners. She demonstrates it for <who>.
      - smith: Bump, bump, bump, bump, bump. Eh?
      - She holds up four fingers, and points to next year.
    things: {the wheel: [machine], a file: [small], a bun: [food]}
    options:
      - label: Leave a round bun on her drawing
        like: [hint at a circle, show her something round]
        roll: [fingers, eyes]
        tags: [stealth, insight]
        success: [{smith: Bump... bump... mmmmmmm?}, She has had the idea unaided. By three o'clock she has invented the pulley and is making you a set., {set: tackle = 1}]
        fail: [She eats it and adds a corner., {delay: 1}]
      - label: File the corners off
        like: [make the wheel round, fix the wheel]
        roll: [arms, fingers]
        tags: machines
        success: [It rolls out of the door and is never seen again., {smith: Wheeeee!}, She gives <who> her best block and tackle., {set: tackle = 1}]
        fail: [<who> gets it down to three., {smith: BUMP. BUMP. BUMP.}, {set: smith.trust -= 1}]
    ideas:
      - label: Praise the wheel as it is
        like: [admire it, say it is perfect, ride on it]
        do: [<who> is taken for a drive and loses a filling. <smith> glows., {hurt: 1}, {set: tackle = 1; smith.trust += 1}]
    then: {run: forge_hint}

  bellows:
    pool: invention
    cast: [smith]
    text:
      - The bellows at the forge is an animal, and it is sulking. <smith> does an impression of it on a good day, and then of today.
      - smith: Hoo-HAH, hoo-HAH. Hoo... ick.
      - A half-made chain is going cold in the fire.
    things: {the bellows: [creature], the fire: [dangerous, light], the chain: [heavy]}
    options:
      - label: Look down its throat
        like: [examine the animal, look in its mouth]
        roll: [eyes, heart]
        tags: [creatures, medicine]
        success: [It has swallowed a glove. <who> gets that back and the apprentice who was wearing it. The chain is yours., {set: tackle = 1}]
        fail: [It sneezes. <who> is collected from across the lane., {hurt: 1}]
      - label: Blow on the fire yourself
        like: [blow on the fire, be the bellows]
        roll: [skin, mouth]
        tags: [strength, vacuum]
        success: [The bellows sees that it can be replaced and asks for a little toast. <smith> hangs the chain round <who>'s neck., {set: tackle = 1}]
        fail: [<who> breathes in at the wrong moment., {smith: Tsss.}, {hurt: 1}]
    ideas:
      - label: Give it a biscuit
        like: [feed the bellows, stroke it, pet the animal]
        do: [It had only wanted somebody to make a fuss. The fire roars and the chain is done by three., {set: tackle = 1}]
    then: {run: forge_hint}

  not_pepper:
    pool: invention
    cast: [smith]
    text:
      - <smith> has invented a black powder, and is disappointed in it as pepper. She has a barrel of it next to the fire, and is about to try toasting some.
      - smith: Atchoo? Pff. No atchoo.
      - who: Put the pan down. Put it down slowly.
    things: {the barrel: [container, flammable, dangerous], the pan: [container], the fire: [light, dangerous]}
    options:
      - label: Run the barrel outside
        like: [carry the barrel out, get it away from the fire]
        roll: [legs, arms]
        tags: [running, explosives]
        success: [A stump leaves the district., {smith: Boom. Boom! BOOM!}, It is the best word that she has ever had. She presses a winch on you in exchange., {set: tackle = 1}]
        fail: [<who> has no eyebrows to raise., {hurt: 2}]
      - label: Swap it for the ship's pepper
        like: [switch the barrels, replace it with pepper]
        do: [{smith: ATCHOO!}, She weeps for joy and tips the barrel in the pond. A war is put off by three hundred years., {set: smith.trust += 1; standing += 1}]
      - label: Show her how to pack a lifting charge
        like: [teach her explosives, make a charge]
        needs: explosives
        do: [She takes to it alarmingly. You leave with six in a basket and a winch., {set: tackle = 1; shipshape += 1}]
    ideas:
      - label: Pour water in the barrel
        like: [wet the powder, douse it, put the fire out]
        do: [It makes a black paste that turns out to stop leaks. You are given the lot., {set: shipshape += 1}]
    then: {run: forge_hint}

  savings:
    pool: bargain
    cast: [trader]
    text:
      - The money in <away> is snails, and somebody has left the lid off the bank. <trader> stands in the middle of his fortune as it makes for the lettuces.
      - trader: Ninety. Eighty-nine! Eighty-six!
    things: {the snails: [creature, small], the lettuces: [food, plant], the lid: [small]}
    options:
      - label: Round them up
        like: [catch them, herd them back]
        roll: [fingers, eyes]
        tags: [searching, creatures]
        success: [{trader: Ninety... ninety-one?}, There has been interest. He gives <who> a tub of pitch and the run of the stall., {set: stores = 1}]
        fail: [There is a crunch under <who>'s heel., {trader: Fifty.}, It was a large denomination., {set: standing -= 1}]
      - label: Put the lettuces in the bank
        like: [lure them with lettuce, bait the bank]
        roll: [brain, legs]
        tags: [bargaining, science]
        success: [All his money comes back and so does everybody else's. He sends a tub of pitch down to the ship before anybody notices., {set: stores = 1; trader.trust += 1}]
        fail: [They were a neighbour's lettuces. There is a run on the bank at about a yard an hour., {delay: 1}]
    ideas:
      - label: Draw a ring of salt
        like: [use salt, surround them with salt, fence them in]
        do: [<who> has invented exchange controls. <trader> pays in pitch., {set: stores = 1}]
    then: {run: market_hint}

  soap:
    pool: bargain
    cast: [trader]
    text:
      - <trader> has a tub of pitch that would do your hull a power of good. He also has two hundred bars of soap, and nobody exotic to shout about them. He looks from one to the other, and at <who>.
      - trader: Two hundred. Nought. One. Eh?
    things: {the soap: [small], the tub of pitch: [container], a tin bath: [container]}
    options:
      - label: Shout about soap
        like: [advertise the soap, sell the soap]
        roll: [mouth, heart]
        tags: [bargaining, charm]
        success: [<who> sells the lot. They think that it is cheese., {trader: Nought! Nought!}, {set: stores = 1}]
        fail: [<who> is asked to eat some first. It puts people off., {hurt: 1}]
      - label: Be washed in public
        like: [have a bath, demonstrate the soap]
        roll: [skin, heart]
        tags: nerve
        success: [<who> turns out to be a different colour. There is a rush and the pitch is yours., {set: stores = 1}]
        fail: [<who> shoots out of the attendant's hands and can't be picked up again., {delay: 1}]
    ideas:
      - label: Say there's a limit of one each
        like: [create a shortage, ration the soap, pretend it is rare]
        do: [There is fighting. <trader> takes off his hat to <who> and delivers the pitch himself., {set: stores = 1; trader.trust += 1}]
    then: {run: market_hint}

  strongbox:
    pool: bargain
    cast: [trader]
    text:
      - <trader> has bought a box that nobody can open, and put the key in it for safety. He shakes it at <who>, and nudges a tub of ship's pitch with his foot.
      - trader: One for one?
    things: {the box: [container, heavy], the tub of pitch: [container], the market wall: [heavy]}
    options:
      - label: Pick the lock
        like: [unlock the box, open the lock]
        roll: [fingers, brain]
        tags: locks
        success: [<who> has it open in one minute and is tactful enough to take five., {set: stores = 1}]
        fail: [The box now has <who>'s sleeve as well., {trader: Two.}, {delay: 1}]
      - label: Drop it off the market wall
        like: [smash the box, throw it off the wall]
        roll: [arms, legs]
        tags: [strength, climbing]
        success: [It bursts. His savings make off slowly in all directions and the pitch is yours., {set: stores = 1}]
        fail: [It is a very good box. It was a fairly good foot., {hurt: 1}]
      - label: Open it, and keep the spare key
        like: [open the box and keep the key, pocket the key]
        needs: [locks, stealth]
        do: [There are two keys inside. The big one has a little crane on the label., {set: stores = 1; crane_key = 1}]
    ideas:
      - label: Ask how he got the key in
        like: [look for a slot, turn the box over, check the bottom]
        do: [He turns it over to show you. It has no bottom., {trader: Nought.}, You are given the pitch for your silence., {set: stores = 1}]
    then: {run: market_hint}

  regroup:
    title: Dusk
    at: bank
    cast: [ennit]
    text:
      - <It is getting dusk when you meet|The shadows are long by the time you gather|You compare notes at sundown> beside what can still be seen of <ship>.
      - if: pupils
        then: The whole school has followed you, <and stands about hoping to be useful|in a crocodile|and wants to know what to hold>.
      - if: tackle
        then: The lifting gear from the forge <has been left on the ramp|arrives on a barrow|is waiting, with a bow on it>.
      - if: stores
        then: [<The pitch goes on the worst of the seams|There is just enough pitch for the big leak|You slap the pitch on while it's warm>., {set: shipshape += 1}]
      - draw: dusk
    then: {next: second_night}

  guest_gift:
    pool: dusk
    cast: [ennit, chair]
    text:
      - <chair> has come to return your call. She stands at the foot of the ladder, not seeing the ship.
      - ennit: It is usual to give a small free gift. It should be something you will miss.
      - other: We'll miss all of it tomorrow.
      - if: past('beast_trophy')
        then: She has already been shown the head on the galley wall, and has wished it good evening.
    things: {the galley timer: [machine, small], the spare fuse: [small], the ladder: [furniture]}
    options:
      - label: Give her the galley timer
        like: [give her the timer, offer a kitchen gadget]
        do: [She listens to it tick. When it pings she looks round quickly at the door as though somebody had come home., {set: timer = 1; standing += 1}]
      - label: Give her the only spare fuse
        like: [give her the fuse, offer something we need]
        do: [{ennit: She asks what it does. I have said that it gives its life for others.}, She wears it as a brooch., {set: standing += 2; shipshape -= 1}]
      - label: Wrap up some rubbish nicely
        like: [give her junk, fake a precious gift]
        roll: [fingers, mouth]
        tags: lying
        success: [<who> parts with <a junk> and manages a sob., {set: standing += 1}]
        fail: [She has seen it already on the way here in your bin., {chair: Ahem.}, {set: standing -= 2}]
    ideas:
      - label: Ask her in
        like: [invite her aboard, show her round, give her a tour]
        do: [She goes through every room with her hands behind her. At the door of one she stops and has to be spoken to twice., {cases: {"grief == 'eggs'": It is the engine room., "grief == 'ferry'": It is the hold. She is pacing it out., else: It is only the place where you keep the scrap iron.}}, {set: standing += 1}]

  partner_calls:
    pool: dusk
    cast: [ennit]
    text:
      - A leaflet comes down on a little parachute. ACHTERBERG SALVAGE. STUCK, PARTNER? WE LIFT ANYTHING FOR A MERE, and the rest is torn off. There is a button to press.
      - if: past('salvage_claim')
        then: Underneath, Sunny has written “plus what you owe me”.
      - ennit: Is it another catalogue?
      - who: Sort of.
      - ennit: He would come with big clamps. He would see the village, and tell people. The next valley was seen. It is now eighteen holes.
    things: {the leaflet: [paper], the button: [machine, small], the parachute: [cloth]}
    options:
      - label: Press the button, just in case
        like: [press the button, call for the tug]
        do: [It plays a little tune. <ennit> says nothing and says it all the way up the bank., {set: sunny_called = 1; ennit.trust -= 2; standing -= 1}]
      - label: Drop it in the bog
        like: [throw it away, refuse his offer]
        do: [{ennit: You have thrown away a special offer. For us.}, It goes off to tell somebody and can be heard telling several., {set: standing += 2; ennit.trust += 1}]
    ideas:
      - label: Use the parachute as a patch
        like: [keep the parachute, patch the hull with it, stuff the leaflet in a leak]
        do: [It is the first useful thing that anybody has had from Achterberg Salvage for nothing., {set: shipshape += 1}]

  damages:
    pool: dusk
    cast: [ennit, teacher]
    text:
      - <teacher> is waiting with a knotted string, eleven feet long.
      - ennit: It is a list of what you did not break yesterday. He is going to read it, so that you can be sure nobody minds.
      - if: blamed
        then: {ennit: The big knot is the thing that we mind least of all. Several people are still in bed with not minding.}
      - who: Can we pay for any of it?
      - teacher: No.
    things: {the knotted string: [paper], a toolbox: [container], a broken fence: [furniture]}
    options:
      - label: Mend what you can before dark
        like: [repair the damage, fix things for them]
        roll: [arms, brain]
        tags: machines
        success: [You do two fences and a privy that were never damaged. Knot after knot is quietly let out., {set: standing += 2; blamed = 0}]
        fail: [The string is now twelve feet long., {delay: 1}]
      - label: Hear it out, and spend the time bailing
        like: [listen to the list, bail out the ship]
        do: [He follows you back and forth with the buckets and reads to the end. The ship is the better for it. He had hoped that you'd sit down., {set: shipshape += 1; standing -= 1}]
      - label: Read him a list of your own
        like: [list our own damages, complain back]
        needs: [paperwork, authority]
        do: [<who> itemises what the bog has not done to the ship. He is enchanted. The two lists are tied together and burnt., {set: standing += 2; blamed = 0}]
    ideas:
      - label: Say that you didn't do it, and are very sorry
        like: [apologise for not breaking it, play along, deny everything politely]
        do: [{ennit: Oh! That is exactly right. Have you been here before?}, {set: standing += 2}]

  second_night:
    at: galley
    text:
      - one_of:
          - You get in by the top hatch now. The Offer is set for dawn, and until then there is only the drip, and each other.
          - The mud is over the galley window, with a worm in it. <away> will hear your Offer at sunrise. Somebody finds the dry biscuits.
          - Word comes that <away> will happen to be on the bank at first light, should anybody have anything to say. You go below and try to rest.
      - if: past('dob_aboard')
        then: Dob has been bailing all day with a mug, and is sorry that it wasn't a bigger one.
      - delay: 5
      - interlude: 2
      - next: the_turn

routines:
  old_friend:
    - if: familiar(juno)
      then: {juno (radio): "I'd know that rattle anywhere. Is it still the same lot flying you? Never mind."}
  school_hint:
    - cases: {"grief == 'eggs'": {find: benches}, "grief == 'ferry'": {find: drawings}, else: {find: doorpost}}
  forge_hint:
    - cases: {"grief == 'eggs'": {find: hummers}, "grief == 'ferry'": {find: catapults}, else: {find: kettle}}
  market_hint:
    - cases: {"grief == 'eggs'": {find: cradles}, "grief == 'ferry'": {find: labels}, else: {find: spoons}}
