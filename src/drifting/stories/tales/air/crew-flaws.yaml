# The trouble that the crew's Flaws start.
scenes:
  flaw_dark:
    title: The cupboard
    pool: flaw
    for: flawed('dark', 'ducts')
    at: stores
    text:
      - <star> has gone into the stores cupboard for some tape when the door swings shut, and the light goes off to save power. It is very small in there. The needle on the bridge begins to move visibly.
      - hild (off): Who's that panting? Now then. I've talked bigger than you out of smaller than that. What can you feel?
    things: {the door: [door], the shelves: [furniture], a tin: [container, small]}
    options:
      - label: Do as she says, and name things by touch
        like: [feel around in the dark, stay calm and listen to her]
        roll: [heart, fingers]
        tags: nerve
        success:
          - Peas. Peas. Tape. And, right at the back, where nobody has ever looked, a cylinder.
          - set: short -= 5; hild.trust += 1
        fail:
          - The third thing is furry. <star> comes out through the door without opening it.
          - set: short += 5
      - label: Kick your way out
        like: [break the door down, kick the door]
        do:
          - It takes eleven kicks, and a lot of air.
          - hild (off): It opens inwards, love.
          - set: short += 5
          - edge: 1
    ideas:
      - label: Ask her to keep talking
        like: [talk to me, sing something, ask her to stay]
        do:
          - She tells you the results of every contest since 2061, with the adjudicators' remarks, until somebody finds the handle.
          - set: hild.trust += 1

  flaw_food:
    title: Sausages
    pool: flaw
    for: flawed('food')
    at: galley
    cast: [hild, bass]
    text:
      - Crises make <star> peckish. It is only on turning round, with the pan well alight and the sausages coming along nicely, that <star> sees the whole band watching the flame.
      - hild: What's that burning, would you say? Apart from the sausages?
    things: {the frying pan: [flammable, dangerous], the sausages: [food], the lid: [small]}
    options:
      - label: Get the lid on
        like: [smother the pan, put out the fire]
        roll: [fingers, legs]
        tags: food
        success:
          - Out in one. They are done on one side, and go round twenty-two people, a slice each.
          - heal: 1
        fail:
          - The tea towel joins in, and then the blind.
          - set: short += 5
      - label: Eat the evidence
        like: [eat the sausages, gobble them up]
        roll: [skin, heart]
        tags: nerve
        success:
          - <star> puts out the last one internally.
          - bass: That's the bravest thing I ever saw.
          - set: bass.trust += 2
        fail:
          - They are a good deal hotter than they look.
          - hurt: 1
          - set: short += 5
    ideas:
      - label: Say that they are for the band
        like: [share the sausages, offer them round, give her a sausage]
        do:
          - hild: Oh. Well. Is there brown sauce?
          - set: short += 5; hild.trust += 2

  flaw_nerve:
    title: In, and then in
    pool: flaw
    for: flawed('nerve', 'vacuum')
    at: bridge
    cast: [diver]
    text:
      - <star> has never thought about breathing before, and now cannot remember how it goes. Is it in, and then in again? The flugelhorn has noticed, and is catching it. It is spreading along the bench.
      - diver: Look at me, dear. Never mind the in. The in looks after itself.
    things: {a paper bag: [paper], the bench: [furniture], her hand: [small]}
    options:
      - label: Look at her, and breathe out
        like: [calm down, copy her breathing]
        roll: [heart, eyes]
        tags: nerve
        success:
          - It goes on for much longer than you would think. At the far end there is a small quiet place. The bench arrives there shortly after.
          - set: taught = 1; short -= 5
        fail:
          - <star> looks at her, and thinks how old she is, and how she has had her life, and is so ashamed that it gets worse.
          - set: short += 5
      - label: Faint, and get it over with
        like: [pass out, give in to the panic]
        do:
          - <star> goes down between the chairs. It is the most economical thing that anybody has done all day.
          - diver: That's right, dear.
          - hurt: 1
    ideas:
      - label: Make a puppet of the paper bag
        like: [breathe into the bag, use the paper bag, do a puppet show]
        do:
          - The bag tells everybody to pull themselves together. They will take it from the bag. So, oddly, will <star>.
          - set: short -= 5

  flaw_machines:
    title: A small wheel
    pool: flaw
    for: flawed('machines', 'computers', 'science', 'explosives')
    at: engine
    cast: [juno]
    text:
      - <star> had been asked not to touch anything, and has only leant on it. A small wheel comes off and rolls away, and there is a whistle.
      - juno: Which one was it, precious? Point to them.
      - The whistle swings round, and points at <star>.
    things: {the small wheel: [small], the whistling pipe: [machine], a clothes peg: [small]}
    options:
      - label: Chase the wheel
        like: [catch the wheel, run after it]
        roll: [legs, eyes]
        tags: running
        success:
          - <star> gets it on the second bounce, at the lip of the drain.
          - juno: They can fetch, at least.
        fail:
          - It goes down the drain, and can be heard for some time touring the ship.
          - set: short += 5
      - label: Put your thumb over it until she's ready
        like: [block the leak with my thumb, hold it until she can fix it]
        risk: the thumb
        do:
          - She takes her time. The thumb goes white, and then an interesting navy.
          - hurt: 1
          - set: juno.trust += 1
    ideas:
      - label: Back away with your hands up
        like: [leave the room, let her fix it, touch nothing]
        do:
          - With <star> ten feet off, the pipe stops by itself. <juno> chalks a line on the floor.
          - set: juno.trust += 1

  flaw_mouth:
    title: The trombones
    pool: flaw
    for: flawed('charm', 'lying', 'authority', 'insight')
    at: galley
    cast: [hild]
    text:
      - <star> was only making conversation, and has remarked that it would all come out quite nicely without the trombones. The trombones were behind the door. They are now coming down the corridor, in step.
      - hild: You've upset them. They take more air upset.
    things: {the trombones: [weapon], the door: [door], a tray: [small]}
    options:
      - label: Say that you meant the volume
        like: [flatter the trombones, talk my way out]
        roll: [mouth, brain]
        tags: lying
        success:
          - who: So much power. It's hardly fair on the others.
          - They stop, and preen, and agree to hold back.
        fail:
          - <star> goes on to explain about lung size, with gestures, and is slid at from three sides.
          - hurt: 1
          - set: short += 5
      - label: Stand still and take what's coming
        like: [let them hit me, take the punishment]
        do:
          - They form a half circle, and give <star> one short raspberry, in harmony. Honour is satisfied.
          - set: short += 5; hild.trust += 1
    ideas:
      - label: Call a left wheel
        like: [shout about turn, give a marching order, shout halt]
        do:
          - They can't help it. They march into the broom cupboard, and are too proud to come out.

  flaw_clumsy:
    title: One full cylinder
    pool: flaw
    for: flawed('running', 'climbing', 'strength', 'stealth')
    at: hold
    cast: [sec]
    text:
      - <star> has been trusted with one full cylinder and one short flight of steps. The cylinder reaches the bottom first, loses its valve, and sets off round the hold at knee height.
      - sec: Might I ask if this is part of the plan?
    things: {the cylinder: [dangerous, heavy], the steps: [furniture], a drum case: [container]}
    options:
      - label: Fall on it
        like: [jump on the cylinder, catch it]
        roll: [skin, arms]
        tags: strength
        success:
          - Falling is what <star> is good at. It is pinned, with most of its contents.
          - sec: I withdraw the question.
        fail:
          - <star> is taken twice round the hold, and dropped in the percussion.
          - hurt: 1
          - set: short += 5
      - label: Shut the door, and let it tire
        like: [close the door, wait for it to run out]
        do:
          - It is all still in the ship, as <star> points out, though most has gone behind things. Three music stands are past saving.
          - set: short += 5
    ideas:
      - label: Catch it in the drum case
        like: [trap it in a case, throw a net over it, open a box in front of it]
        do:
          - It goes in like a rabbit. The case is carried to the tank, kicking.
          - set: short -= 5

  flaw_goose:
    title: The Alderman calls
    pool: flaw
    for: flawed('creatures', 'medicine')
    at: bunks
    cast: [bass]
    text:
      - The band's goose has sensed how <star> feels about it, and has come to sit on <star>'s chest. There is sneezing, or possibly screaming. Either way it is costing a fortune.
      - bass: He only does it to people who don't like it.
    things: {the goose: [creature], its chain of office: [small], a pillowcase: [cloth]}
    options:
      - label: Look it in the eye
        like: [stare down the goose, face it]
        roll: [heart, eyes]
        tags: [nerve, creatures]
        success:
          - Something passes between you. It is not affection, but it is the kind of respect that two mayors might have.
          - set: goose = 1
        fail:
          - It has a great deal more eye.
          - set: short += 5
      - label: Get the pillowcase over it
        like: [bag the goose, catch it in the pillowcase]
        roll: [arms, fingers]
        tags: fighting
        success:
          - It goes to sleep at once, and is hung on a hook.
          - bass: He'll remember that.
        fail:
          - A goose can break a man's arm, it is said. It makes a fair attempt.
          - hurt: 2
    ideas:
      - label: Address it as Your Worship
        like: [bow to the goose, flatter the goose, call it alderman]
        do:
          - It is all that it has ever wanted. It gets down.
          - set: goose = 1
          - edge: 1

  flaw_money:
    title: A good price
    pool: flaw
    for: flawed('bargaining', 'paperwork', 'searching', 'locks')
    at: galley
    cast: [tycoon, hild]
    text:
      - It comes out that <star> has signed something. It seemed a good price at the time, for a thing that one wasn't using.
      - tycoon: Your share of the air, from noon. I have come to collect. You may keep the nitrogen.
      - His valet is holding a hose.
    things: {the contract: [paper], the hose: [machine], the galley clock: [machine]}
    options:
      - label: Cut the cards for it, double or quits
        like: [gamble for it, bet him double or nothing]
        roll: [fingers, eyes]
        tags: [lying, bargaining]
        success:
          - <star> turns up a king, for the first time ever. He pays in little silver cylinders.
          - set: short -= 5
        fail:
          - It is the card with the rules of bridge on.
          - set: short += 5
      - label: Let the band buy you back
        like: [accept the band's help, let them pay]
        do:
          - They have a whip-round, a breath each, into a bag.
          - hild: That's a loan. And you're not to be let out with a pen.
          - set: short += 5; hild.trust += 1
    ideas:
      - label: Put the clock back
        like: [change the clock, say it isn't noon, stop the clock]
        do:
          - It is ten to eleven in the galley from now on. He checks it against the contract, and goes away to wait.
