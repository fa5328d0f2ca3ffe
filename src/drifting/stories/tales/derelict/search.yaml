# The second evening's three parties. Each finds its page of the notebook, or the survivor, however the dice fall.
scenes:
  log_captain:
    pool: wheelhouse
    at: wheelhouse
    text:
      - The wheel is a dummy, for photographs. The log is real, and is in a drawer that wants the captain's voice.
      - skipper (recording): This is your captain. If you are a passenger, go away. I have had nineteen years of you, and I should like one early night.
    things: {the drawer: [container, door], the wheel: [machine], the captain's cap: [cloth]}
    options:
      - label: Do the voice
        like: [imitate the captain, copy his voice]
        roll: [mouth, skin]
        tags: [lying, authority]
        success: [<who> sighs from the boots up. Every locker on the bridge flies open., {run: take}]
        fail: [It opens on the ninth attempt when <who> is really fed up., {delay: 4}]
      - label: Lever it with the wheel
        like: [force the drawer, prise it open]
        roll: [arms, brain]
        tags: strength
        success: [It is the first time that the wheel has ever moved anything. You keep its bearing., {run: take}]
        fail: [The drawer comes out all at once at the height of the stomach., {hurt: 1}]
    ideas:
      - label: Put on the captain's cap
        like: [wear the hat, pretend to be the captain]
        do: [The drawer only ever went by the cap. There is a gyro under the log., {run: take}]
    then: {find: last_log}
  log_parrot:
    pool: wheelhouse
    at: wheelhouse
    text:
      - The log is still being kept, by a mechanical arm. It has written the same page three thousand times, and the wheelhouse is full to the ceiling.
      - lad (radio): You only need one, though?
      - The arm hears paper rustle, and comes round with its nib up.
    things: {the writing arm: [machine, dangerous], the pages: [paper, flammable], the inkwell: [container, small]}
    options:
      - label: Burrow in under the paper
        like: [dig through the paper, search the pile]
        roll: [skin, legs]
        tags: [ducts, stealth]
        success: [<who> surfaces behind it with a page and undoes its elbow., {run: take}]
        fail: [<who> gets a page and is entered in it., {hurt: 1}]
      - label: Point out a spelling mistake
        like: [correct its spelling, distract it]
        roll: [brain, mouth]
        tags: paperwork
        success: [It looks at the three thousand copies. It unscrews its own motor and hands it over., {run: take}]
        fail: [It was right about "draught". It makes <who> write it out., {delay: 4}]
    ideas:
      - label: Take away its ink
        like: [steal the inkwell, spill the ink, empty the pen]
        do: [It dips and dips. Then it lies down and you help yourself., {run: take}]
    then: {find: last_log}
  log_lift:
    pool: wheelhouse
    at: wheelhouse
    cast: [lift]
    text:
      - lift: Wheelhouse! Charts, telescopes, the ship's log. Don't get out yet. Nobody's been in me for so long.
      - who: I only need a minute.
      - lift: That's what they said. I took them all down to the Gala, forty at a time, and I waited to take them up.
    things: {the buttons: [machine, small], the lift doors: [door]}
    options:
      - label: Ride up and down with it for a bit
        like: [keep the lift company, ride the lift]
        time: 6
        do:
          - lift: Oh, that was lovely. Here's your log. If you're ever in a hurry, you just shout.
          - set: lift_friend = 1
      - label: Force the doors
        like: [prise the doors open, break out]
        roll: [arms, fingers]
        tags: [strength, locks]
        success: [The door motor comes away too. Nothing is said on the way down., {run: take}]
        fail: [It closes on <who> several times in a hurt way before letting go., {hurt: 1}]
    ideas:
      - label: Press all the buttons
        like: [push every button, go to every floor]
        do:
          - lift: All of them? For me?
          - set: lift_friend = 1
    then: {find: last_log}
  log_binnacle:
    pool: wheelhouse
    at: wheelhouse
    text:
      - The officer of the watch has left a note on the wheel, saying "At Gala, ship knows the way". The log is in the black box, which is on the ceiling, among the balloons.
      - engineer (radio): It's got a lovely little battery, has a black box. It's not as though she can crash any more.
    things: {the black box: [machine, container], the balloons: [small, fragile], the telescope: [fragile]}
    options:
      - label: Climb the chart table
        like: [climb up to the log, climb the table]
        roll: [legs, fingers]
        tags: climbing
        success: [<who> stands on the outer planets and gets the lot., {run: take}]
        fail: [Every balloon goes off. <who> lands with the tape and no battery., {hurt: 1}]
      - label: Read it through the telescope
        like: [use the telescope, read it from here]
        roll: [eyes, brain]
        tags: [searching, piloting]
        success: [It is perfectly clear. The telescope's mounting goes in the bag., {run: take}]
        fail: [It is upside down and takes some time., {delay: 4}]
    ideas:
      - label: Float up on the balloons
        like: [grab the balloons, use the balloons to fly]
        do: [In this gravity it takes eleven. <who> has never felt sillier or more successful., {run: take}]
    then: {find: last_log}

  chits_window:
    pool: office
    at: office
    text:
      - The purser is a grille with a machine behind it. Its sign says POSITION CLOSED. You can see the carbons of three chits on its spike, all addressed to the master clock.
      - A dispenser offers <who> ticket number 614. The board is showing 2.
    things: {the grille: [door], the spike: [small, dangerous], the ticket dispenser: [machine]}
    options:
      - label: Report the others as having left the queue
        like: [jump the queue, say the others have gone]
        roll: [mouth, heart]
        tags: [paperwork, authority]
        success: [It calls six hundred numbers very fast. You get the carbons and a goodwill gift., {run: take}]
        fail: [It gives each of them a moment to come forward., {delay: 5}]
      - label: Get an arm under the grille
        like: [reach under the grille, grab the chits]
        roll: [fingers, skin]
        tags: [locks, stealth]
        success: [<who> gets the carbons and the motor out of the rubber stamp., {run: take}]
        fail: [<who> gets the carbons by finding the spike., {hurt: 1}]
    ideas:
      - label: Turn the sign round
        like: [flip the sign, change the sign to open]
        do: [It has no choice. It serves you with loathing., {run: take}]
    then: {find: chits}
  chits_tubes:
    pool: office
    at: office
    text:
      - Every order aboard went by pneumatic tube, and the copies came here. Three are still going round. They pass through a glass bend over the desk every few seconds, like racing pigeons.
      - engineer (radio): Red capsules are for the master clock. Catch them, and mind the pump.
    things: {the glass tube: [fragile], the capsules: [small], the pump: [machine], a wastepaper basket: [container]}
    options:
      - label: Snatch them through the flap
        like: [grab the capsules, catch them]
        roll: [eyes, fingers]
        tags: shooting
        success: [<who> gets all three. The pump has nothing left to push and is glad to go., {run: take}]
        fail: [<who> stops all three with the same knuckle., {hurt: 1}]
      - label: Put the pump into reverse
        like: [reverse the pump, stop the tubes]
        roll: [brain, arms]
        tags: machines
        success: [They drop into the tray. You take the pump as a receipt., {run: take}]
        fail: [You get nine years of laundry lists first., {delay: 4}]
    ideas:
      - label: Break the glass, and hold up the basket
        like: [smash the tube, catch them in the bin]
        do: It is like being shot at by a post office, but you have all three.
    then: {find: chits}
  chits_complaints:
    pool: office
    at: office
    text:
      - The file marked CLOCK, ALTERATIONS TO is holding up one corner of the safe. The safe weighs two tons, and somebody has written on it "Do not tell the passengers that this is empty".
      - lad (radio): We did levers at college? I was off that day.
    things: {the safe: [heavy, container], the file: [paper], the complaints book: [paper]}
    options:
      - label: Lift the safe
        like: [move the safe, pick up the safe]
        roll: [arms, legs]
        tags: strength
        success: [<who> sees colours and kicks the file clear. The safe's hinges are worth having., {run: take}]
        fail: [The file comes out. For a moment a foot does its job., {hurt: 1}]
      - label: Knock it out with the complaints book
        like: [hit it with the book, whack it]
        roll: [eyes, arms]
        tags: [science, paperwork]
        success: [The book is a good deal thicker. The safe tips open on a spare <part>., {run: take}]
        fail: [It takes all four volumes., {delay: 4}]
    ideas:
      - label: Read it where it is
        like: [lie on the floor and read, peek at the file, tear out the page]
        do: <who> lies down and reads the part that sticks out. It is the part that matters.
    then: {find: chits}
  chits_ironed:
    pool: office
    at: office
    cast: [tolliver]
    text:
      - <tolliver> has got to the office first, and is standing in front of the filing cabinet with one hand behind its back.
      - tolliver: There is nothing here about the clock. I have just been making sure.
      - who: What's in your hand?
      - tolliver: Three doilies.
    things: {the filing cabinet: [container, furniture], the three papers: [paper]}
    options:
      - label: Hold out your hand, and wait
        like: [ask for the chits, wait patiently]
        roll: [heart, eyes]
        tags: [insight, charm]
        success: [They have been folded and unfolded until they are like cloth., {set: tolliver.trust += 2}]
        fail: [It can wait a good deal longer than you can breathe. At last it takes pity., {delay: 5}]
      - label: Ring the desk bell
        like: [ring the bell, call for service]
        do:
          - It can't help coming to attention. You pick the papers off the floor, and pocket the bell's spring.
          - {run: bent, set: tolliver.trust -= 1}
    ideas:
      - label: Ask for a doily
        like: [may I have a doily, I need a napkin, order a doily]
        do: [It has never refused a guest a doily. It looks almost relieved., {set: tolliver.trust += 1}]
    then: {find: chits}

  cabinet_swords:
    pool: cabinet
    at: freezer
    text:
      - Among the frozen peas is a conjuror's cabinet, with six swords through it and a green light on top. It is a cold-sleep booth with stars painted on.
      - engineer (radio): Green's occupied. Green's alive. Oh, good grief, take them out in the right order.
    things: {the cabinet: [container, machine], the swords: [weapon, dangerous], the peas: [food]}
    options:
      - label: Work out how the trick is done
        like: [solve the trick, study the cabinet]
        roll: [brain, eyes]
        tags: [insight, science]
        success: [They are all rubber but one. That one will make a good con rod., {run: bent}]
        fail: [Five of them are rubber. <who> finds the other., {hurt: 1}]
      - label: Draw them with a flourish
        like: [pull out the swords, remove the swords]
        roll: [fingers, mouth]
        tags: [fighting, charm]
        success: [The cabinet plays a chord and sheds its spare compressor., {run: take}]
        fail: [There is a sleepy "ow" for each., {set: officer.trust -= 1}]
    ideas:
      - label: Say the magic word
        like: [abracadabra, hey presto, open sesame, please]
        do: [The swords drop out. It has been waiting nine years for its cue., {run: bent}]
    then:
      - enter: officer
      - officer: Ta-daa! <officer>, Entertainments. The conjuror said he'd have me out straight after the Gala. Did it go well?
  cabinet_snore:
    pool: cabinet
    at: cinema
    text:
      - In the cinema, behind the screen, something is snoring at one breath a minute. It is a magician's vanishing cabinet, made out of a cold-sleep booth. A pair of co-respondent shoes shows through the frost.
      - lad (radio): It says on mine you thaw them slowly? That's for a chicken.
    things: {the cabinet: [container, machine], the dial: [machine, small], a top hat: [cloth]}
    options:
      - label: Bring him round by the book
        like: [thaw him slowly, follow the instructions]
        roll: [brain, heart]
        tags: medicine
        success: [He goes from blue to pink by way of mauve. The booth's pump is now going spare., {run: take}]
        fail: [The book has a page missing. You share your air until he gets the idea., {delay: 5}]
      - label: Turn the dial to Matinée
        like: [thaw him fast, turn the dial]
        do: [He is fired out through a paper hoop and <who> breaks his fall., {hurt: 1, run: bent}]
    ideas:
      - label: Applaud
        like: [clap, cheer, shout encore]
        do: [His eyes are open by the second clap., {set: officer.trust += 2}]
    then:
      - enter: officer
      - officer: Hello, campers! <officer>. I only got in to show the children it was safe. Why's everybody in a helmet?
  cabinet_halves:
    pool: cabinet
    at: stores
    text:
      - The conjuror's props are stacked by the lift. One long box, humming with cold, has a head asleep at one end. The feet are in another box, across the room.
      - who: I've found a survivor. In a way.
      - engineer (radio): It's a trick, you lemon. Push them together before you wake him, all the same.
    things: {the box with the head: [container], the box with the feet: [container, heavy], the saw: [weapon]}
    options:
      - label: Shove the halves together
        like: [push the boxes together, join him up]
        roll: [arms, legs]
        tags: strength
        success: [They click. He climbs out whole and leaves you the castors and the chiller., {run: take}]
        fail: [The feet are false and full of doves. It is a bad minute., {delay: 4}]
      - label: Tickle the feet, as a test
        like: [tickle his feet, test the feet]
        roll: [fingers, heart]
        tags: [medicine, nerve]
        success: [The feet are clockwork and go in the bag. The head giggles anyway from professionalism., {run: take}]
        fail: [They are on a spring and wearing tap shoes., {hurt: 1}]
    ideas:
      - label: Saw the lock off
        like: [use the saw, cut the box open]
        do: [He wakes to the sound of sawing and is out in one bound., {run: bent}]
    then:
      - enter: officer
      - officer: And that, boys and girls, is why we never volunteer! <officer>, Entertainments. Is that dust?
  cabinet_sardines:
    pool: cabinet
    at: salon
    text:
      - A poster says FIND YOUR ENTERTAINMENTS OFFICER AND WIN A PRIZE! A trail of glitter leads to a conjuror's cabinet, which is plugged into the wall and furred with ice.
      - lad (radio): Has nobody found him? In nine years? He must be really good.
    things: {the cabinet: [container, machine], the plug: [small, machine], a hair drier: [machine]}
    options:
      - label: Thaw the door with a hair drier
        like: [melt the ice, warm the door]
        roll: [fingers, brain]
        tags: machines
        success: [It swings open on a man in a blazer with a finger to his lips. The prize is <a part>., {run: take}]
        fail: [It has two settings and both are Gentle., {delay: 5}]
      - label: Put your shoulder to it
        like: [force the door, barge it open]
        roll: [skin, arms]
        tags: [strength, fighting]
        success: [<who> goes in at the front and both of you come out of the secret panel. The prize is <a part>., {run: take}]
        fail: [It opens outwards., {hurt: 1}]
    ideas:
      - label: Shout "Found you!"
        like: [coming ready or not, found you, we give up]
        do: [The catch works from inside. He hands over the prize before he can see., {run: take}]
    then:
      - enter: officer
      - officer: Well done, that camper! I thought I'd have forty winks in the cold until after the Gala. What's the time?
