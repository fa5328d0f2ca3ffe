# Act one, the morning: four passengers who won't be told, and then the lights. Promises made here fall due at the end.
scenes:
  # The zoologist wants it alive.
  very_large_jar:
    title: The zoologist
    pool: zoologist
    at: sickbay
    cast: [finch]
    text:
      - One passenger is a zoologist, so you try him first. <finch> has put two and two together, and is waiting in the sick bay with a net and a very large jar.
      - run: finch_again
      - finch: It's a tragedy. That is, it's a marvel, and a tragedy for the cook. It may be the last of its kind. I'll help, if you swear not to kill it.
    things: {the jar: [container, fragile], the net: [cloth]}
    options:
      - label: Swear on the jar
        like: [promise not to kill it, agree to take it alive]
        do:
          - finch: Thank you. Have the net. It held a bull walrus once (Finch, 2089), for very nearly a second.
          - run: swear
      - label: Promise him what's left
        like: [refuse to promise, say he can have the body]
        do:
          - finch: What's left. Yes. That is how I've met most species.
          - He puts the lid back on the jar, and gives you the flare from his field kit without looking at you.
          - run: refuse
      - label: Measure the jar, tactfully
        like: [show him the jar is too small, work out how big it is]
        needs: [science, creatures]
        do:
          - <who> works out the volume of a cook, and shows him.
          - finch: Oh. Oh, I see. You'd better have the net and the flare, and we'll discuss ethics later.
          - set: haul += 1; flare += 1; finch.trust += 1
    ideas:
      - label: Swear with your fingers crossed
        like: [lie to him, pretend to swear, cross my fingers, fake promise]
        do:
          - finch: I study threat displays for a living. I can see your other hand in the jar. Take the net anyway.
          - set: haul += 1; finch.trust -= 1

  dropping:
    title: The zoologist
    pool: zoologist
    at: bunks
    cast: [finch]
    text:
      - Outside the cabins a man in pyjamas is kneeling by something the size of a bowling ball. It is steaming. There is a teaspoon in it.
      - run: finch_again
      - finch: <finch>, zoology. Don't step in it, it's my career. Do you know, I've described nine species and never met one alive? You won't hurt it, will you? Say you won't.
    things: {the dropping: [remains], the teaspoon: [small], the pyjamas: [cloth]}
    options:
      - label: Give him your word
        like: [promise not to kill it, swear to take it alive]
        do:
          - He shakes <who>'s hand before anything can be done about it.
          - finch: You shall be a footnote. No, dash it, an acknowledgement. I've some cage wire in my trunk.
          - run: swear
      - label: Point out whose teaspoon that is
        like: [remind him it ate the cook, refuse to promise]
        do:
          - finch: Ah. She used to bring me cocoa. One forgets that the data had, was, a person.
          - He wipes the spoon and puts it in his breast pocket. Then he fetches you a flare.
          - run: refuse
      - label: Help him dissect it
        like: [examine the dropping, cut it open]
        needs: [medicine, science]
        do:
          - You lay out the findings in rows, like two people doing a jigsaw.
          - run: see_its_food
          - set: finch.trust += 2
    ideas:
      - label: Get your hands in
        like: [search the dropping, dig through it, examine the poo, look inside it]
        roll: [heart, skin]
        tags: nerve
        success: [<who> goes in to the elbow. Nobody will shake that hand again., {run: see_its_food}]
        fail: [It is mildly corrosive. Then less mildly., {hurt: 1}]

  head_in_the_duct:
    title: The zoologist
    pool: zoologist
    at: laundry
    cast: [finch]
    text:
      - In the laundry a pair of corduroy legs is sticking out of the wall. You take hold of them, fearing the worst, and a whole zoologist comes out.
      - run: finch_again
      - finch: Do you mind? I was presenting my throat. It's a greeting. Or a serving suggestion, the literature's divided. Is that a crowbar? What do you want with a crowbar?
    things: {the crowbar: [weapon], the duct: [opening, dangerous], the washing: [cloth]}
    options:
      - label: Hand over the crowbar
        like: [promise not to hurt it, give it to him]
        do:
          - who: Nobody's going to hurt it. You have my word.
          - finch: People always say so, and then it's a rug. But I believe you. Look, this would make a bar for a cage.
          - run: swear
      - label: Tell him exactly what
        like: [to kill it, explain the plan]
        do:
          - <who> tells him, with gestures.
          - finch: I see. Then I shall have to stand in the way, and I'm not at all brave, so it'll be horrible for both of us. Take this flare. It only frightens them.
          - run: refuse
    ideas:
      - label: Put him back
        like: [push him back in, leave him in the duct, let him carry on]
        do:
          - You post him back in up to the belt. There is a sniff, a long lick, and a muffled cry of professional delight.
          - finch: It's saving me for later! That's forward planning!
          - set: finch.trust += 2; kindness += 1

  # The hunter wants its head. She can hardly see, and what she reports is as likely wrong as right.
  the_hide:
    title: The hunter
    pool: hunter
    at: workshop
    cast: [major]
    text:
      - <major> has built a hide in the workshop out of <a junk> and a fern. An elephant gun comes out of it and points a little to your left.
      - major: Smelt it at dawn. Know the type. Stake out the child, wait downwind, home by lunch. Head's mine, naturally.
      - other: We are not staking out the child.
      - major: Modern, are you?
    things: {the elephant gun: [weapon, dangerous], the hide: [furniture], the fern: [plant]}
    options:
      - label: Promise her the head
        like: [say she can have the trophy, agree to her terms]
        do:
          - major: Good show. Have my field notes. Have the hide too, good timber.
          - run: promise_head
      - label: Say the bridge needs a commander
        like: [flatter her, send her to the bridge]
        do:
          - major: Wondered when you'd ask.
          - She salutes the drill press and marches out, finding the door on the second try.
          - set: major.trust += 1; warned += 1
      - label: Order her to stand down
        like: [tell her to put the gun down, pull rank]
        needs: authority
        do:
          - It is forty years since anybody used that voice on her. She is at attention before she knows it, and surrenders her flare.
          - set: flare += 1; major.trust += 1
    ideas:
      - label: Stake out the Major
        like: [use her as bait, you be the bait, tie her to a stake]
        do:
          - major: Me? All gristle. Been spat out on three moons. Like your cheek, though. Have a flare.
          - set: flare += 1; major.trust += 1

  shot_the_boiler:
    title: The hunter
    pool: hunter
    at: engine
    cast: [major]
    text:
      - There is a tremendous bang from the engine room. You find <major> with one foot on the hot-water tank, which is bleeding to death.
      - major: Got the brute. Charged me. Take a photograph, somebody.
      - She is eighty-three, and looks happier than you have ever seen anyone.
    things: {the tank: [machine, heavy], the gun: [weapon, dangerous], the camera: [machine, small]}
    options:
      - label: Take the photograph
        like: [take her picture, play along]
        do:
          - It's a good one. Then something heavy gallops through the ceiling, and her smile stays exactly where it is.
          - major: Its mate, no doubt. Off to the bridge, reload. Decent of you, the snap.
          - set: major.trust += 2
      - label: Tell her it's the boiler
        like: [tell her the truth, say she shot the water tank]
        do:
          - She takes off a glove and feels the rivets.
          - major: Knew that. Ranging shot. Have the casing for your trap. But I get the real one's head, understood? Listen, now.
          - You find that you have nodded.
          - run: promise_head
      - label: Plug the tank while she poses
        like: [fix the leak, repair the boiler]
        needs: machines
        do:
          - <who> has it patched and a spare bracket off it before she lowers her chin. She need never know.
          - set: haul += 1; major.trust += 2
    ideas:
      - label: Take the gun away
        like: [confiscate the gun, disarm her, grab the rifle]
        do:
          - major: Had this since I was six. Take the flare instead. Take my teeth, if you like. Not the gun.
          - set: flare += 1; major.trust -= 1

  the_pit:
    title: The hunter
    pool: hunter
    at: bunks
    cast: [major]
    text:
      - There is a new rug in the corridor, with some leaves on it. <who> is most of the way across before wondering about the leaves.
      - A face appears at the top of the pit. It belongs to <major>, author of Things I Have Shot.
      - major: Ha! Ugly specimen. Can it talk?
    things: {the rug: [cloth], the pit: [opening], the leaves: [plant]}
    options:
      - label: Offer her a better head
        like: [promise her the monster, make a deal]
        do:
          - who: Get me out, and you can have the real one for your wall.
          - major: Done. Have the stakes too. Meant to put them in, forgot. Now, here's what you're after.
          - run: promise_head
      - label: Ask who said she could dig
        like: [tell her off, complain about the hole]
        do:
          - major: Nobody. Used a spoon. Sorry. Long voyage, no one to talk to.
          - She lets down her scarf, and goes up to the bridge as meekly as a schoolgirl. She leaves you her flare.
          - set: flare += 1
    ideas:
      - label: Growl
        like: [roar, pretend to be the monster, make animal noises, play dead]
        do:
          - She fires both barrels into the opposite wall, four feet wide of the pit. It is a short range at which to miss a hole. She is very quiet, helping you out.
          - set: major.trust += 1; warned += 1

  # The gardener's marrow is saved or lost.
  sedan_chair:
    title: The marrow
    pool: marrow
    at: garden
    cast: [gardener]
    text:
      - In hydroponics <gardener> is reading aloud to a marrow the size of a sofa.
      - gardener: I'd come to your bridge and welcome, only <wife> don't care to be moved. She've got the show on Saturday. We'll just stop here, I think, under this nice big vent.
      - The vent is dribbling.
    things: {the marrow: [food, plant, heavy], the vent: [opening], the wheelbarrow: [container]}
    options:
      - label: Carry the marrow too
        like: [pick up the marrow, bring the vegetable with us]
        roll: [arms, skin]
        tags: strength
        risk: the marrow
        success:
          - She arrives without a mark, which is more than can be said for <who>'s spine.
          - gardener: She liked that. She don't get out much.
          - run: marrow_kept
        fail:
          - There are nineteen stairs to the bridge. She goes down all of them.
          - gardener: Never mind. You wasn't to know she was slippery.
          - run: marrow_lost
      - label: Persuade him to leave her
        like: [talk him into coming, tell him to leave the marrow]
        roll: [mouth, heart]
        tags: charm
        risk: the marrow
        success:
          - He tucks a blanket round her and says a few words in private. The crunching starts before you reach the stairs, and goes on gratefully for some time.
          - set: kindness += 2; warned += 1; marrow = 0
        fail:
          - He picks up a hoe and stands in front of her. In the end you take them both, and he watches you the whole way.
          - set: gardener.trust -= 1
    ideas:
      - label: Turn the gravity down
        like: [switch off gravity, float the marrow, use the wheelbarrow, roll it]
        do:
          - With the gravity at its lowest and a wheelbarrow under her, <wife> goes up the corridor like a duchess.
          - run: marrow_kept

  tug_of_war:
    title: The marrow
    pool: marrow
    at: garden
    cast: [gardener]
    text:
      - A mild voice is calling for help, if it's no trouble. <gardener> has one end of his prize marrow. The other end is inside the wall.
      - gardener: Morning. Something've took a fancy to my <wife>. I've been holding on a fair old while.
      - His boots slide forward an inch.
    things: {the marrow: [food, plant, heavy], the hosepipe: [machine], his boots: [cloth]}
    options:
      - label: Grab hold and heave
        like: [pull the marrow back, help him pull]
        roll: [arms, legs]
        tags: strength
        risk: the marrow
        success:
          - She comes out like a cork. There is a ring of dents round her far end, and he says that he can turn that side to the wall.
          - run: marrow_kept
        fail:
          - You win the stalk. He holds it all the way up to the bridge.
          - run: marrow_lost
      - label: Tickle whatever has the other end
        like: [tickle the creature, make it let go]
        roll: [fingers, heart]
        tags: creatures
        risk: the marrow
        success:
          - <who> reaches past the marrow and finds a soft place. Several legs begin to thump. It lets go, and you carry her off while it recovers.
          - set: kindness += 1
          - run: marrow_kept
        fail:
          - That was not an armpit. It bites clean through the marrow, and a little of <who>.
          - hurt: 1
          - run: marrow_lost
    ideas:
      - label: Turn the hose on it
        like: [spray it, use the hosepipe, squirt water in the hole]
        do:
          - It works on dogs. There is an outraged gargle, and <wife> is yours.
          - set: kindness -= 1
          - run: marrow_kept

  stuck_fast:
    title: The marrow
    pool: marrow
    at: bunks
    cast: [gardener]
    text:
      - The way on is blocked, from floor to ceiling, by a marrow. An old man is talking on the far side of it.
      - gardener: That you? It's <gardener>. I was fetching <wife> up to the bridge and she've stuck. Must have grown on the way. No hurry, only there's something coming along behind me, putting the lights out.
    things: {the marrow: [food, plant, heavy], the door frame: [door], the margarine: [food]}
    options:
      - label: Take the door frame apart
        like: [widen the doorway, unscrew the frame]
        roll: [brain, fingers]
        tags: [machines, locks]
        risk: the marrow
        success:
          - Eight screws, and the last one turning as the last lamp goes. Man and marrow fall through together, and you run with her like a battering ram.
          - run: marrow_kept
        fail:
          - The frame springs shut. <gardener> comes through in a wave of pulp, alive and very quiet.
          - run: marrow_lost
      - label: Grease her with margarine
        like: [butter the marrow, make it slippery and push]
        roll: [fingers, arms]
        tags: [food, ducts]
        risk: the marrow
        success:
          - She goes off down the corridor at thirty miles an hour with <gardener> on top, and is found outside the bridge, unharmed and gleaming.
          - run: marrow_kept
        fail:
          - She pops out backwards, buttered, straight into the dark. He ducks. It is the best meal that it has ever had.
          - set: kindness += 1
          - run: marrow_lost
    ideas:
      - label: Cut a hole through her
        like: [cut the marrow, chop it up, tunnel through, eat through it]
        do:
          - He crawls through on his hands and knees, apologising to her the whole way. The rest of her keeps it busy for an hour.
          - set: warned += 2
          - run: marrow_lost

  # The agent knows more than he says.
  one_crate_over:
    title: The man with the crate
    pool: crate
    at: hold
    cast: [agent]
    text:
      - That leaves <agent>, who is in the hold, standing in front of a crate. It has air holes. It has been opened from the inside.
      - agent: Machine parts. They've settled in transit. Look, if this gets into the log I'm finished. Could we park it, going forward? I could find you some nice steel strapping.
      - if: past('secret_cargo')
        then: Your own sealed crate stands next to it. The tracks go round that one, leaving plenty of room.
    things: {the crate: [container, heavy], the clipboard: [paper], the strapping: [small]}
    options:
      - label: Keep it out of the log
        like: [agree to keep quiet, cover it up]
        do:
          - agent: Super. And between ourselves, if machine parts did have habits, I've heard this.
          - run: hush
      - label: Write it down, slowly, aloud
        like: [put it in the log, report the crate]
        do:
          - who: How many Ls in “liable”?
          - agent: I wouldn't use the word “enemy”. But I do keep a list.
          - run: expose
      - label: Read the customs label
        like: [check the paperwork, look at the label on the crate]
        needs: [paperwork, searching]
        do:
          - Under MACHINE PARTS is an older label, with feeding instructions. It leads you round behind the crate.
          - run: see_its_food
          - set: agent.trust -= 1
    ideas:
      - label: Look inside the crate
        like: [search the crate, open the box, climb in, push him aside]
        do:
          - There is straw, a water bowl and a rubber ring, chewed nearly through. It was in here for five weeks. On the inside of the lid it has worn a smooth place with its head.
          - set: kindness += 2

  shredder:
    title: The man with the crate
    pool: crate
    at: bunks
    cast: [agent]
    text:
      - You find <agent> in his cabin, eating a document. There is a pile of others beside him, and a glass of water.
      - agent: Just actioning some filing. Nothing to do with any crate. While I have you, would you sign this? It says that the cook was like that when you got her.
    things: {the documents: [paper, flammable], the glass of water: [drink], the pen: [small]}
    options:
      - label: Sign it
        like: [sign his form, agree to cover it up]
        do:
          - agent: Lovely. Have my bed frame, for your little project. And page nine said something like this, though it went down rather fast.
          - run: hush
      - label: Confiscate his lunch
        like: [take the papers, refuse to sign]
        do:
          - You save a corner of one page. It says LIVE, and then a tooth mark, and then DO NOT ALLOW TO REACH ADULT SIZE.
          - agent: That's been taken out of context.
          - run: expose
      - label: Ask what he's so afraid of
        like: [question him, ask what he is hiding]
        needs: [insight, charm]
        do:
          - agent: I'm not afraid. I'm on commission.
          - But his eyes go to the top bunk, where something has been at his luggage.
          - run: see_its_food
    ideas:
      - label: Help him eat them
        like: [eat a document, eat the paper, join him, offer him salt]
        do:
          - <who> has an invoice and half a waybill. Nobody has ever shared a meal with <agent> before, and he becomes confiding.
          - set: agent.trust += 1
          - run: hush

  waivers:
    title: The man with the crate
    pool: crate
    at: airlock
    cast: [agent]
    text:
      - <agent> is by the airlock with a tape measure. He has been measuring the gap where something squeezed through the wall, and he is smiling until he sees you.
      - agent: Forty inches! Dreadful. Listen, there's no need to radio this in. Quarantine's such a negative word. I've a luggage cage that you could have, if we all stayed positive.
      - if: past('still_wanted')
        then:
          - agent: And they'd want to see your faces. I believe I've seen them already, on a wall.
    things: {the tape measure: [small], the radio: [machine], the gap: [opening]}
    options:
      - label: Stay positive
        like: [agree, take the cage]
        do:
          - agent: That's the spirit. I know nothing about it, of course. But a colleague once mentioned this.
          - run: hush
      - label: Radio it in
        like: [report it, call the authorities]
        do:
          - The authorities regret that they are experiencing a high volume of monsters. Still, it is on record, with his name spelt out.
          - agent: I do wish you hadn't done that. I was getting to like you as people.
          - run: expose
      - label: Beat him up to two cages
        like: [haggle, bargain for more]
        needs: bargaining
        do:
          - <who> gets the cage, a second cage, and the tape measure. He isn't sure afterwards what he got.
          - set: haul += 2
    ideas:
      - label: Ask why he was smiling
        like: [why are you measuring it, what do you know, accuse him, is it yours]
        do:
          - agent: It's a condition. I smile when I'm grieving.
          - In his notebook is a column of measurements, going up. The first is dated five weeks ago.
          - run: expose

  # The main cable goes, and the clock starts.
  the_cable:
    title: The lights
    pool: cable
    at: engine
    text:
      - Every light aboard goes out, and comes back yellow. In the engine room the main cable has been bitten through, on the way to somewhere else. One end is thrashing about the floor.
      - who: So we're on batteries. Who bought the batteries?
      - other: They were very reasonable.
      - reveal: clock
    things: {the cable: [dangerous, machine], the batteries: [machine, heavy], a rubber glove: [cloth]}
    options:
      - label: Pounce on the live end
        like: [grab the live cable, catch the wire]
        roll: [legs, fingers]
        tags: running
        success: [<who> gets it behind the head and jams it into the charger. That buys a little evening., {delay: -8}]
        fail: [<who> briefly lights the whole room., {hurt: 1}]
      - label: Drag the dead end off for the trap
        like: [take the cable for the trap, salvage the wire]
        roll: [arms, skin]
        tags: strength
        success: [Thirty feet of armoured cable. You could tie up a bus with it., {set: haul += 1}]
        fail: [That was the live end. The other one was only thrashing in sympathy., {hurt: 1}]
      - label: Splice it properly
        like: [repair the cable, fix the power]
        needs: machines
        do: ["It can't be mended, but <who> coaxes a trickle across the gap, and pockets the offcut.", {delay: -8}, {set: haul += 1}]
    ideas:
      - label: Switch off everything you can
        like: [save power, turn off the lights, unplug things, conserve the batteries]
        do: ["Off go the towel rail, the fish tank and the illuminated portrait of the ship's first owner.", {delay: -6}]

  the_meter:
    title: The lights
    pool: cable
    at: engine
    text:
      - The engine coughs and stops. Something has gone through the generator, and left a hole of about its own size. A slot lights up on the emergency battery, with a little sign that says INSERT COINS.
      - who: When that runs out, so do the lights. I wonder how it does in the dark.
      - other: Better than us.
      - reveal: clock
    things: {the coin slot: [machine], the generator: [machine, heavy], the hole: [opening]}
    options:
      - label: Try a washer on a string
        like: [cheat the meter, use a fake coin]
        roll: [fingers, brain]
        tags: [locks, lying]
        success: [It takes the same washer eleven times and thanks <who> for each., {delay: -8}]
        fail: ["It keeps the washer, reels in the string, and fines you.", {delay: 4}]
      - label: Take a collection
        like: [ask the passengers for coins, pass the hat round]
        roll: [mouth, heart]
        tags: [bargaining, charm]
        success: ["The hat comes back with nine credits and, from somebody, a flare.", {delay: -4}, {set: flare += 1}]
        fail: [The hat comes back with a button and a complaint. It was a good hat when it left., {delay: 4}]
    ideas:
      - label: Break into the coin box
        like: [smash the meter, steal the coins, force the slot, kick it]
        do: ["It holds every coin that you have ever put in. You put them all in again, with a wonderful feeling of thrift.", {delay: -8}]

  bulbs:
    title: The lights
    pool: cable
    at: hold
    text:
      - On the way back, the lamp at the far end of the hold goes out with a small crunch. Then the next one. Then the main fuse box, with a large crunch, and the batteries take over.
      - It has stopped at the edge of the light. It seems to be content to wait there.
      - who: It's not eating those because it's hungry.
      - reveal: clock
    things: {the fuse box: [machine], the lamps: [light, fragile], the forklift: [machine, heavy]}
    options:
      - label: Back away, talking pleasantly
        like: [retreat slowly, talk calmly and leave]
        roll: [mouth, legs]
        tags: [charm, stealth]
        success: ["<who> gets everyone to the door on the subject of last year's holiday. It listens to the end, and is a little less strange to you.", {set: kindness += 1; warned += 1}]
        fail: ["<who> can only think of things to say about dinner. You take the last twenty yards at a run, and the door frame with a forehead.", {hurt: 1}]
      - label: Snatch the forklift's battery
        like: [grab the battery, steal the power pack]
        roll: [legs, arms]
        tags: [running, strength]
        success: ["Four steps into the dark, and four back. Something stirs the hair on <who>'s neck on the way.", {delay: -8}]
        fail: ["<who> has hold of it, and then something else has. It isn't much of a contest.", {hurt: 1}]
      - label: Reverse the forklift out
        like: [drive the forklift away, back the truck out]
        needs: piloting
        do: ["<who> does forty yards backwards between the crates, beeping, with a pallet of girders still on the forks.", {set: haul += 1}, {delay: -4}]
    ideas:
      - label: Roll it a light bulb
        like: [feed it a bulb, throw it a lamp, offer it something]
        do: ["The bulb rolls into the dark. After a while it rolls back, wet. It wants you to do it again.", {set: kindness += 2}]

routines:
  finch_again:
    - if: familiar(finch)
      then:
        - finch: Oh, it's you! I cited you, you know. Under Hazards.
  swear:
    - set: swore = 1; finch.trust += 2; haul += 1
    - {remember: You swore to take it alive., by: finch}
  refuse:
    - set: finch.trust -= 1; flare += 1
  promise_head:
    - set: promised_head = 1; major.trust += 2; haul += 1
    - {hearsay: beast.sound, from: <major>, lie: chance(60)}
    - {remember: You promised me its head., by: major}
    - if: swore
      then:
        - log: Have promised it to one passenger alive and to another mounted.
  marrow_kept:
    - set: gardener.trust += 2
    - {remember: You saved <wife>., by: gardener}
    - log: [Rescued a marrow., The marrow is safe. It has my chair., Five passengers and a vegetable to think of.]
      as: best
  marrow_lost:
    - set: marrow = 0; gardener.trust -= 1
    - log: [Lost the marrow. Did not expect to mind., The marrow did not make it., One marrow written off.]
      as: worst
  hush:
    - set: hushed = 1; agent.trust += 2; haul += 1
    - {hearsay: beast.bait, from: <agent>, lie: chance(60)}
    - {remember: You kept it off the record., by: agent}
  expose:
    - set: agent.trust -= 2; warned += 1
    - log: [<agent> knows something. Let the record show it., "For the insurers, it was <agent>'s crate.", I do not care for <agent>.]
