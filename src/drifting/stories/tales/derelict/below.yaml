# Pushing your luck below decks: better parts at each stair, and what the liner sends when she notices.
scenes:
  push:
    text:
      - one_of:
          - - engineer (radio): The good stuff's lower down. I'm not telling you to go.
          - - lad (radio): You could come home now? Lots of people would.
          - A stair goes down, marked CREW ONLY. It smells of <expensive oil|hot brass|better parts>.
          - Below you, something <turns over in its sleep|stops humming to listen|counts its spoons>.
          - - who: <One more?|There's room in the bag.|How lucky do we feel?>
          - - engineer (radio): First Class got the carpets. The machinery's in steerage.
          - - other: I can see brass down there. I'm just mentioning it.
            - The stairwell breathes out.
          - An arrow points down, to ENGINEERS AND PETS.
          - - tolliver (radio): The lower decks are not, at present, at their best.
          - Somebody has chalked on the next stair "One more, then home". It is not your writing.
          - The next deck down is <darker|colder|very quiet>, and has not been touched.
    question: <bag#part> in the bag. The next is worth <3 + depth>.
    things: {the stairs: [opening], the bag: [container, cloth]}
    options:
      - label: [Go down another deck, Try one deck lower, Take the stairs down, Push on below]
        like: [go deeper, keep looting, go downstairs]
        time: 4
        risk: the bag, if the liner notices
        sense: 3 if left > (65 if night == 1 else 35) and (bag < 5 or notice + 10 * depth < 20) else -3
        do:
          - set: depth += 1; prize = 2 + depth; notice += 10 * depth + (0 if guests else 5)
          - run: blunder
          - draw: below
          - next: stir
      - label: [Head for home, Turn back, Quit while you're ahead, Call it a night]
        like: [go back to the ship, stop and leave]
        time: 1
        do: <You turn back.|That will do.|Enough is enough.|You start the long climb.>
    ideas:
      - label: Slip down the back stairs with the pass key
        like: [use the key, use the pass key, take the back stairs, sneak down quietly]
        when: has_key
        once: true
        do:
          - The back stairs are carpeted in felt. Nothing hears you at all.
          - set: depth += 1; prize = 2 + depth
          - draw: below
          - next: stir
  stir:
    text:
      - cases:
          chance(notice - (10 if has_key else 0)): {draw: wakes}
          depth < 3 and left > (55 if night == 1 else 30): {next: push}
          else:
            - lad (radio): That's all the rope I can let you have tonight? Sorry?

  organ:
    pool: below
    at: chapel
    text:
      - The chapel does nine religions, and has jammed between two. A plate on the organ says that it was given in memory of <woman>, who liked it loud.
      - engineer (radio): The blower's behind the keys. Do not kneel on the pedals.
    things: {the organ: [machine, heavy], the candles: [light, flammable], the robot chaplain: [machine]}
    options:
      - label: Reach between the keys
        like: [reach into the organ, take the blower]
        roll: [fingers, eyes]
        tags: [locks, stealth]
        success: [<who> draws it out with nothing worse than a faint B flat., {run: take}]
        fail: [<who> kneels on the pedals. It goes on to the second verse by itself., {run: take, set: notice += 25}]
      - label: Apply to the robot chaplain
        like: [ask the chaplain, pray for it]
        roll: [heart, mouth]
        tags: charm
        success: [It agrees that <who> is the deserving poor and fetches a screwdriver., {run: take}]
        fail: [<who> gets a sermon on theft under three heads., {delay: 4}]
    ideas:
      - label: Light a candle for the passengers
        like: [pray, say a prayer, light a candle, pay respects]
        stay: true
        do: [There are six hundred and twelve stubs already. Somebody on wheels has been coming here., {set: tolliver.trust += 1}]
  till:
    pool: below
    at: shop
    text:
      - The gift shop sells models of the ship, in better condition. It also has <a part> in a presentation box. The till is awake, and has been waiting nine years for a customer.
      - lad (radio): Could you get me a rubber? If there's one with the ship on?
    things: {the till: [machine], the models: [small, fragile], the presentation box: [container]}
    options:
      - label: Haggle with the till
        like: [bargain for it, buy it cheaply]
        roll: [mouth, brain]
        tags: bargaining
        success: [<who> points out that it is last season's. The till throws in a rubber., {run: take, set: lad.trust += 1}]
        fail: [You can afford the box., {run: bent}]
      - label: Shoplift
        like: [steal it, take it without paying]
        roll: [fingers, legs]
        tags: stealth
        success: [<who> strolls out eleven inches wider., {run: take}]
        fail: [The tag goes off at the door., {run: take, set: notice += 25}]
    ideas:
      - label: Charge it to a cabin
        like: [put it on our room, charge it to the admiral, put it on the bill]
        do: [The Admiral has now bought worse things than he knows., {run: take}]
  kennel:
    pool: below
    at: kennels
    text:
      - The kennels are larger than your cabins. A robot <poodle|spaniel|dachshund> the size of a sofa is lying on <a part>, facing the door, with its lead in its mouth.
      - lad (radio): Oh no. How long's it been waiting? No, don't tell me.
    things: {the robot dog: [creature, machine], the lead: [small], a rubber bone: [small]}
    options:
      - label: Tell it that it's good
        like: [say good dog, calm the dog]
        roll: [heart, mouth]
        tags: creatures
        success: [Nobody has said so for nine years. It puts the part in <who>'s lap and watches you all the way down the corridor., {run: take, set: dog = 1}]
        fail: [You get some of it after a short game., {run: bent, hurt: 1}]
      - label: Throw the bone
        like: [play fetch, distract the dog]
        roll: [arms, eyes]
        tags: shooting
        success: [It is a very long corridor. You try not to be there when it gets back., {run: take}]
        fail: [It goes off barking through the whole ship., {run: take, set: notice += 25}]
      - label: Scratch the right rivet
        like: [pet the dog, scratch its ears]
        needs: creatures
        do: [One back leg goes like a road drill. It is yours for life., {run: take, set: dog = 1}]
    ideas:
      - label: Take it for a walk
        like: [walkies, walk the dog, pick up the lead]
        time: 6
        do: [It does every lamp on the deck. You could have anything that it owns., {run: take, set: dog = 1}]
  swan:
    pool: below
    at: freezer
    text:
      - Six thousand prawns watch you come in. The compressor is behind a twelve-foot ice <swan|Neptune|likeness of the captain>, in a draught of liquid nitrogen.
      - engineer (radio): You've got two arms. I'm only saying that the compressor's got no spare.
    things: {the ice sculpture: [heavy, fragile], the prawns: [food], the stopcock: [machine]}
    options:
      - label: Put an arm in
        like: [reach inside, grab it by hand]
        roll: [skin, heart]
        tags: nerve
        success: [<who> brings it out and expects to hear from the arm later., {run: take}]
        fail: [<who> has it firmly and will until thawed., {run: take, hurt: 2}]
      - label: Shut off the nitrogen
        like: [turn off the cold, close the valve]
        roll: [brain, arms]
        tags: machines
        success: [The stopcock is behind the sorbet., {run: take}]
        fail: [<who> turns it the other way. The compressor snaps like a biscuit., {run: bent}]
      - label: Use the lobster tongs
        like: [pull it out with tongs, use a tool]
        needs: [food, science]
        do: [It is just like getting a soufflé out. <who> even remembers not to slam the door., {run: take}]
  coats:
    pool: below
    at: cinema
    text:
      - The cinema is showing the safety film. Forty figures sit facing the screen, and the projector is on the far side of them.
      - who: They're coats. People left their coats.
      - lad (radio): Why would they leave them sitting up?
    things: {the coats: [cloth], the projector: [machine, light], the screen: [cloth]}
    options:
      - label: Edge along the back row
        like: [sneak along the seats, creep past]
        roll: [legs, heart]
        tags: [dark, stealth]
        success: [<who> says "sorry" eleven times. They are coats. Somebody has arranged them for the company., {run: take}]
        fail: [One of them says "shh". <who> gets the motor and uses a lot of air., {run: take, delay: 7}]
      - label: Crawl under the seats
        like: [crawl underneath, keep low]
        roll: [skin, fingers]
        tags: ducts
        success: [<who> comes back with the motor and a rind of toffee., {run: take}]
        fail: [There are shoes under the coats. <who> leaves with whatever is nearest., {run: bent}]
    ideas:
      - label: Put the house lights on
        like: [turn on the lights, shine a torch at them, light the room]
        do: [Forty coats. You take the motor. When you look back from the door you make it forty-one., {run: take}]
  drier:
    pool: below
    at: salon
    text:
      - A row of wigs turns to face the draught. There is a turbine up inside one of the hood driers, and the salon will only lower it for a customer.
      - engineer (radio): Ask for a shampoo and set. Don't let it talk you into layers.
    things: {the hood drier: [machine, dangerous], the wigs: [cloth, flammable], the appointment book: [paper]}
    options:
      - label: Have your helmet done
        like: [sit under the drier, get a hairdo]
        roll: [skin, mouth]
        tags: [nerve, lying]
        success: [<who> discusses holidays at two hundred degrees while undoing the bolts., {run: take}]
        fail: [<who> gets the turbine and a permanent wave in the air hose., {run: take, delay: 7}]
      - label: Climb up inside it
        like: [climb into the drier, reach up inside]
        roll: [arms, legs]
        tags: [climbing, ducts]
        success: [<who> comes out with the turbine and a coat of other people's hair., {run: take}]
        fail: [<who> is blow-dried across the room with one blade., {run: bent, set: notice += 10}]
    ideas:
      - label: Put a wig under it
        like: [use a wig as the customer, put a wig on the chair, fool it with a dummy]
        do: [The hood comes down and asks the wig if it is going anywhere nice., {run: take}]
  grip:
    pool: below
    at: stores
    text:
      - Somebody in overalls got to this valve first, nine years ago. It is the one that shuts the outer doors. He had it nearly half way round.
      - engineer (radio): Bring the camera down. There'll be a name on the pocket.
      - engineer (radio): Yes. I trained him. He was always slow on valves.
    things: {the valve: [machine], the overalls: [remains, cloth], his spanner: [small, weapon]}
    options:
      - label: Undo the fingers gently
        like: [take the valve, loosen his grip]
        roll: [heart, fingers]
        tags: [medicine, nerve]
        do: {set: engineer.trust += 1}
        success: [<who> takes the valve and leaves him the spanner to hold., {run: take}]
        fail: [He puts his head on <who>'s shoulder. It is some time before anybody can go on., {run: take, delay: 7}]
      - label: Leave him his valve
        like: [leave the body alone, let him keep it]
        do:
          - engineer (radio): That was a good valve, that.
          - engineer (radio): Thank you.
          - set: engineer.trust += 3; notice = 0
    ideas:
      - label: Finish turning it for him
        like: [close the valve, turn the valve the rest of the way, finish his job]
        do:
          - It needed two. When it is shut, his hand comes away by itself.
          - {run: take, set: engineer.trust += 2}
  lookalikes:
    pool: below
    at: stores
    text:
      - A locker has burst, and there are thirty fuel regulators on the floor. Twenty-nine are novelty <lighters|pepper mills|radios>.
      - engineer (radio): Describe them to me.
      - who: Sort of grey.
      - engineer (radio): Give me strength.
    things: {the regulators: [small, machine], the locker: [container]}
    options:
      - label: Spot the real one
        like: [look closely, pick the right one]
        roll: [eyes, brain]
        tags: searching
        success: [<who> picks the only one that doesn't say "A Present from <port>"., {run: take}]
        fail: [The twentieth is real and has been trodden on., {run: bent}]
      - label: Describe them properly, one by one
        like: [describe each one over the radio, ask the engineer which]
        time: 8
        do:
          - engineer (radio): Stop. That one. You see what you can do when you try?
          - {run: take, set: engineer.trust += 1}
    ideas:
      - label: Take the lot
        like: [take them all, bag everything, sweep them all up]
        do: [The bag now rattles like a tambourine., {run: take, set: notice += 15}]
  warranty:
    pool: below
    at: stores
    text:
      - The best <part> that you have ever seen has a seal on it from <company>. If tampered with, it will destroy itself for your protection.
      - engineer (radio): I have hated those people for forty years. Take your time, and hurt it if you can.
    things: {the seal: [paper, dangerous], the small print: [paper]}
    options:
      - label: Pose as an approved dealer
        like: [pretend to be a dealer, bluff the seal]
        roll: [mouth, skin]
        tags: [lying, paperwork]
        success: [<who> tuts and asks who put this in. The seal is convinced., {run: take}]
        fail: [It asks for a dealer number. <who> tries "one" and is partly protected., {run: bent, hurt: 1}]
      - label: Steam it off with your own air
        like: [steam off the seal, use our air on it]
        time: 8
        do: [<who> unplugs a hose and breathes on the glue., {run: take}]
      - label: Tell its chip that the warranty has run out
        like: [hack the chip, change its date]
        needs: computers
        do: [It loses all interest in you at once., {run: take}]
  minibar:
    pool: below
    at: stores
    cast: [tolliver]
    text:
      - This is where the minibars go to be filled. The biggest has a cooling pump, and some oxygen between the nuts and the gin. It is all on sensors.
      - tolliver: I am not permitted to tell you the prices. A gentleman once had the cashews, and we now own his house.
    things: {the minibar: [container, machine], the gin: [drink, flammable], the cashews: [food, small]}
    options:
      - label: Swap the pump for the same weight
        like: [swap it for something heavy, switch the pump]
        roll: [fingers, eyes]
        tags: stealth
        success: [<who> slides <a relic> into its place without breathing., {run: take}]
        fail: [The minibar begins to howl., {run: take, set: notice += 25}]
      - label: Take the oxygen instead
        like: [take the air, grab the oxygen bottle]
        do: [It costs slightly more than <ship>. The bill will follow., {delay: -14}]
    ideas:
      - label: Deny everything at checkout
        like: [say we had nothing, lie about the minibar, dispute the bill]
        do:
          - tolliver: Nothing from the minibar. No, nobody ever has.
          - run: take

  conga:
    pool: wakes
    title: She Has Noticed
    text:
      - You hear it first through the floor. Three steps and a kick.
      - tolliver (radio): The ship feels that you are not joining in. I am so sorry. It has sent the conga.
      - Two hundred dancing partners come round the corner, each holding the hips of the last. The one in front has no head.
    things: {the conga: [machine, dangerous], the bag: [container], a linen cupboard: [door]}
    options:
      - label: Outrun it
        like: [run away, flee]
        roll: [legs, eyes]
        tags: running
        modifier: -depth
        success: It loses ground on every kick. You reach the stairs with the bag.
        fail: [It has <who> by the hips for six decks. The bag goes on without you., {run: spill, hurt: 1}]
      - label: Throw it half the bag
        like: [give it some loot, drop some parts]
        do: [It dances the pieces into the carpet while you leave., {set: bag = bag / 2}]
    ideas:
      - label: Join on at the front, and steer
        like: [join the conga, lead the conga, dance along]
        do: [It takes you all the way to the front door. <who> even does the kick., {delay: 5}]
  deep_clean:
    pool: wakes
    title: She Has Noticed
    text:
      - A wall of hot foam fills the corridor, and there are brushes in it.
      - tolliver (radio): Housekeeping has been tracing some fingermarks. I did say that they might be mine, but it knows that I have no fingers of that kind.
    things: {the foam: [dangerous], the brushes: [machine], a laundry chute: [opening]}
    options:
      - label: Dive down the laundry chute
        like: [jump down the chute, escape by the laundry]
        roll: [skin, legs]
        tags: ducts
        modifier: -depth
        success: It comes out by the foyer. <who> picks off a sock.
        fail: [It goes to the mangle. You climb out longer and without the bag., {run: spill, hurt: 1}]
      - label: Freeze, and be furniture
        like: [keep still, pretend to be furniture]
        roll: [heart, skin]
        tags: [nerve, stealth]
        modifier: -depth
        success: You are waxed, buffed and left with a vase on you.
        fail: [<who> is ticklish. The bag is thrown out as rubbish., {run: spill}]
    ideas:
      - label: Hang up a Do Not Disturb sign
        like: [do not disturb, put a sign on the door, tell it to come back later]
        do: The foam stops dead, an inch from the card. It will try again after eleven.
  waiters:
    pool: wakes
    title: She Has Noticed
    text:
      - A waiter is standing in the only doorway with the sugar tongs. It has brought the bill, on a saucer.
      - tolliver (radio): My colleague has not kept up its spirits as I have. It may ask you to leave in instalments.
    things: {the bill: [paper], the sugar tongs: [weapon, small]}
    options:
      - label: Query the service charge
        like: [dispute the bill, argue about the price]
        roll: [mouth, brain]
        tags: [bargaining, paperwork]
        modifier: -depth
        success: It goes to fetch the manager, who is outside.
        fail: {next: waiter_fight}
      - label: Pay with half the bag
        like: [pay the bill, hand over some parts]
        do: [It hopes that you have enjoyed your stay., {set: bag = bag / 2}]
      - label: Rush it
        like: [attack it, charge at it]
        do: {next: waiter_fight}
  waiter_fight:
    text: The tongs click twice.
    fight:
      foes: {waiter: 1}
      won: [It hopes that everything was to your satisfaction. You take its elbow for the engine., {run: bent}]
      fled: [You lose it among the pot plants with half the bag., {set: bag = bag / 2}]
      talked: <who> tips it. It has never seen you before in its life.
      lost: [You wake up with the bins. Your property has been handed in., {run: spill}]
  turndown:
    pool: wakes
    title: She Has Noticed
    text:
      - The lamps go out one at a time, from the far end. In the dark, cabin doors are opening and shutting, nearer and nearer, and each time there is a sound of sheets pulled very tight.
      - tolliver (radio): It is only the turn-down service. Please do not let it tuck you in.
    things: {a cabin door: [door], the sheets: [cloth], your torch: [light]}
    options:
      - label: Put out your torch, and don't breathe
        like: [hide in the dark, keep quiet]
        roll: [heart, eyes]
        tags: [dark, nerve]
        modifier: -depth
        success: Something with a great many elbows feels its way over <who>'s helmet. It leaves a chocolate.
        fail: [It takes ten minutes to cut <who> out of the bed. The bag has been tidied away., {run: spill, delay: 6}]
      - label: Order it off this deck
        like: [tell it to go away, give it an order]
        roll: [mouth, arms]
        tags: authority
        modifier: -depth
        success: <who> has been saving that voice for five weeks. The lamps come on again, and the corridor is empty.
        fail: [Now it knows where you are. It does hospital corners., {run: spill, hurt: 2}]
    ideas:
      - label: Whistle for the dog
        like: [call the dog, set the dog on it, here boy]
        when: dog
        do: Something the size of a sofa goes past you in the dark. It comes back with a pillowcase and an elbow.
