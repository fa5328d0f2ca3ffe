# The end of act three: its weakness, the last roll, what is done with it, and what is left to do if it gets out.
scenes:
  by_matchlight:
    pool: sprung
    cast: [thing]
    text:
      - run: in_the_trap
      - Somebody gets a match lit, and you see it at last. It is a good deal like <beast.looks>. It takes hold of two bars, and without any fuss begins to move them apart.
      - pim (radio): Now do its weakness! Have you looked it up? You have looked it up?
    question: &weakness_question What can't it stand?
    things: &weakness_things {the bars: [heavy], the salt: [food], the floodlamp: [light], the freezer hose: [machine], the tannoy: [machine]}
    options: &weaknesses
      - label: Salt
        like: [throw salt at it, pour the salt on it]
        time: 0
        when: wrong_guess != 'salt'
        bet: beast.weakness == 'salt'
        success: {next: salted}
        wrong:
          - <who> empties the drum over it. It licks some off, and looks at you as if you might be improved by the same.
          - set: wrong_guess = 'salt'
          - run: it_heaves
      - label: Light
        like: [shine the floodlamp on it, blind it, turn on the lights]
        time: 0
        when: wrong_guess != 'light'
        bet: beast.weakness == 'light'
        success: {next: dazzled}
        wrong:
          - <who> turns the floodlamp on it. Now it can see what it's doing.
          - set: wrong_guess = 'light'
          - run: it_heaves
      - label: Cold
        like: [freeze it, use the freezer hose, spray it with ice]
        time: 0
        when: wrong_guess != 'cold'
        bet: beast.weakness == 'cold'
        success: {next: frozen}
        wrong:
          - <who> plays the freezer hose over it. It lifts one arm, and then the other, and seems much refreshed.
          - set: wrong_guess = 'cold'
          - run: it_heaves
      - label: Noise
        like: [scream at it, sing through the tannoy, make a racket]
        time: 0
        when: wrong_guess != 'noise'
        bet: beast.weakness == 'noise'
        success: {next: deafened}
        wrong:
          - <who> howls into the tannoy. It listens for a bar or two, and starts wrecking the trap in time.
          - set: wrong_guess = 'noise'
          - run: it_heaves
  walking_cage:
    pool: sprung
    cast: [thing]
    text:
      - run: in_the_trap
      - For a moment all is still. Then the trap stands up. It has put its legs through the floor, and it walks towards you into the torchlight, looking like <beast.looks>.
      - finch (radio): I've got it on the monitor. Oh, isn't it lovely? The weakness, now, I think. Now. Now would be best.
    question: *weakness_question
    things: *weakness_things
    options: *weaknesses
  the_nuts:
    pool: sprung
    cast: [thing]
    text:
      - run: in_the_trap
      - You had expected it to rage. The torch shows you something like <beast.looks>, sitting quietly with one arm through the bars. A nut drops on the deck, and rolls. It starts on the next.
      - pim (radio): He watched you build it. Quick, what's he scared of? It's the last column!
    question: *weakness_question
    things: *weakness_things
    options: *weaknesses
  breathing_in:
    pool: sprung
    cast: [thing]
    text:
      - run: in_the_trap
      - The emergency lamp swings across it. Think of <beast.looks>, and then think of it noticing you. It breathes in, and goes on breathing in, and the welds begin to sing.
      - finch (radio): It's going to burst the thing like a paper bag. Whatever the book says it hates, do that!
    question: *weakness_question
    things: *weakness_things
    options: *weaknesses
  second_guess:
    cast: [thing]
    text:
      - pim (radio): That wasn't it! Cross that one off! Do a different one!
    question: *weakness_question
    things: *weakness_things
    options: *weaknesses

  salted:
    cast: [thing]
    text:
      - You have rolled up the galley's drum of salt, and the first handful makes it scream like a kettle. It is fizzing, and it has shrunk by a foot. But it has got its head out, and the rest of the salt will have to go down its throat.
      - run: secrets_out
      - who: Open wide.
    things: {the drum of salt: [food, heavy], its mouth: [opening, dangerous]}
    options:
      - label: Bowl the drum down its throat
        like: [throw the salt in its mouth, hurl the drum at it]
        roll: [arms, eyes]
        tags: shooting
        modifier: odds
        risk: everything
        success:
          - It swallows from habit. A look of great thoughtfulness comes over it, and it dwindles to the size of a pony and lies down.
          - next: beaten_beast
        fail: &salt_spilt
          - The salt goes everywhere, some of it over <who>'s left shoulder, which does no good at all.
          - run: it_rallies
      - label: Climb up and pour it in
        like: [pour salt down its throat, climb on it with the salt]
        roll: [legs, skin]
        tags: [climbing, food]
        modifier: odds
        risk: everything
        success:
          - <who> stands on its lower lip, and seasons it to taste. It goes down slowly, like a tent.
          - next: beaten_beast
        fail: *salt_spilt
  dazzled:
    cast: [thing]
    text:
      - It shrieks, and folds away from the beam with its arms over its face. Then the lamp goes orange. There is not enough left in the batteries, and it is peeping through its fingers.
      - run: secrets_out
      - who: More power! What else is switched on?
    things: {the floodlamp: [light], the exercise bicycle: [machine], the fuse board: [machine]}
    options:
      - label: Put the whole ship through the lamp
        like: [divert all power to the lamp, rewire the fuse board]
        roll: [brain, fingers]
        tags: [machines, computers]
        modifier: odds
        risk: everything
        success:
          - For three seconds you can see your own bones. When the spots clear, it has curled up like a crisp packet.
          - next: beaten_beast
        fail: &lamp_dies
          - The lamp gives a little cough, and shows you a red wire, fading.
          - run: it_rallies
      - label: Pedal the emergency dynamo
        like: [ride the exercise bike, pedal for power]
        roll: [legs, heart]
        tags: running
        modifier: odds
        risk: everything
        success:
          - <who> does a mile and a half without leaving the spot, and the sun comes up. It creeps into the corner of the cage, and puts a saucepan on its head.
          - next: beaten_beast
        fail: *lamp_dies
  frozen:
    cast: [thing]
    text:
      - Frost runs over it, and it slows like a film breaking down. It is half out of the trap, and still coming, about an inch a second. The hose is a yard too short to finish the job.
      - run: secrets_out
      - who: It'll have to come closer. Or I will.
    things: {the freezer hose: [machine], the freezer: [container, heavy]}
    options:
      - label: Stand still, and let it come
        like: [wait for it to come closer, hold my ground with the hose]
        roll: [heart, skin]
        tags: nerve
        modifier: odds
        risk: everything
        success:
          - The jaws come round <who> on both sides, slower, and slower, and stop. An icicle forms on one tooth. <who> ducks out underneath.
          - next: beaten_beast
        fail: &hose_freezes
          - The hose kinks. There is a drip, and then a great many drips.
          - run: it_rallies
      - label: Drag the whole freezer nearer
        like: [move the freezer closer, pull the freezer over]
        roll: [arms, legs]
        tags: strength
        modifier: odds
        risk: everything
        success:
          - It comes out of the wall with its roots on. The beast takes the blast full in the face, and stops with one foot in the air.
          - next: beaten_beast
        fail: *hose_freezes
  deafened:
    cast: [thing]
    text:
      - At the first squeal of the tannoy it claps six feet over its ears. That leaves it two to tear at the door with. It is going to take something sustained, and truly dreadful.
      - if: past('tuba_scrubber') or past('band_friends')
        then:
          - Luckily, you have spent time with a brass band, and know what is possible.
          - set: grip += 1
      - run: secrets_out
      - who: Does anybody know the words to anything?
    things: {the tannoy: [machine], the microphone: [small], the saucepans: [weapon]}
    options:
      - label: Sing the ballad, with the key change
        like: [sing badly, sing into the tannoy]
        roll: [mouth, heart]
        tags: charm
        modifier: odds
        risk: everything
        success:
          - It holds out through two verses. Then <who> goes up a tone, or most of one, and it lies down and offers its throat.
          - next: beaten_beast
        fail: &tannoy_fails
          - By a horrible accident, the note comes out sweet and true. It takes its feet away from its ears.
          - run: it_rallies
      - label: Feed the microphone to the speaker
        like: [make feedback, hold the mic against the speaker]
        roll: [brain, eyes]
        tags: [machines, science]
        modifier: odds
        risk: everything
        success:
          - The howl takes the labels off the tins. When you can hear again, there is a small sobbing from the back of the cage.
          - next: beaten_beast
        fail: *tannoy_fails

  last_hinge:
    title: The last hinge
    cast: [thing]
    text:
      - It is sick and staggering, and it has one hinge to go. If that door were shut for five more seconds, it would drop.
      - pim (radio): Is it dead? Are you? Somebody say something!
    things: {the hinge: [door], a crowbar: [weapon]}
    options:
      - label: Put your back against the door
        like: [hold the door shut, lean on the cage door]
        roll: [arms, skin]
        tags: strength
        modifier: odds - 2
        risk: everything
        success:
          - <who> counts five, with feeling. On six, something heavy slides down the other side.
          - next: beaten_beast
        fail: {next: loose}
      - label: Reach in and shoot the bolt
        like: [lock the cage, slide the bolt home]
        roll: [fingers, heart]
        tags: [locks, nerve]
        modifier: odds - 2
        risk: everything
        success:
          - It is between two of its teeth. <who> shoots it home, and the beast sits down all at once, like a toddler.
          - next: beaten_beast
        fail: {next: loose}

  beaten_beast:
    text:
      - set: beaten = 1
      - goal: Decide what to do with it.
      - log: ["Caught it. <beast.name>, as I said all along.", "<beast.name> in custody. Knees not working.", "It is in the cage and we are not."]
        as: best
    then:
      - if: turn == 'inside'
        then: {next: everybody_out}
      - draw: verdict

  everybody_out:
    title: Everybody out
    cast: [thing, pim]
    text:
      - cook (radio): Has it stopped, duck? Only it's up to my chin.
      - pim: There's two ways they can come out. I've done a diagram.
    things: {the mustard: [food], a feather duster: [small], the diagram: [paper]}
    options:
      - label: Mustard and warm water
        like: [make it vomit, give it an emetic]
        do: It takes a bucketful. There is a pause, a ripple, and a noise that you will be describing for the rest of your life.
      - label: Go in with a rope
        like: [climb inside and fetch them, pull them out with a rope]
        do: <who> walks in, stooping, with a torch. It is some time before there are two tugs.
    ideas:
      - label: Tickle its throat
        like: [use the feather duster, make it sick, make it sneeze, heimlich]
        do: <who> goes in to the shoulder with the duster, and then stands smartly to one side.
    then:
      - enter: cook
      - Out comes the cook, bright pink and smooth all over, like a new potato.
      - each: mourned
        then:
          - set: it.alive = 1
          - <After her, blinking, comes|There is a hiccup, and out slides> <absent it>.
      - if: pressed
        then:
          - cook: I heard that countdown. You're having the crust, from now on.
        else:
          - cook: Look at the state of my ship. Has nobody had any breakfast?
      - each: tied('dumplings')
        then:
          - <it> starts to say something about the dumplings, and is hugged, stickily.
      - log: Cook recovered. Rinsed.
        as: best

  sentence:
    pool: verdict
    cast: [thing, pim, finch]
    text:
      - Somebody brings a candle, and you all stand round the cage. It looks smaller. It has got one of the cook's clogs, and is holding it against its chest.
      - pim: What happens to him now?
      - run: promises
    question: &verdict_question What becomes of it?
    things: &verdict_things {the cage: [container, heavy], the cook's hat: [cloth]}
    options: &verdicts
      - label: Put it out of the airlock
        like: [space it, throw it out, get rid of it]
        time: 0
        do: [{run: oath_broken}, {end: airlocked}]
      - label: Crate it for a zoo
        like: [sell it, keep it alive, give it to the zoologist]
        time: 0
        do: [{set: finch.trust += 1}, {end: crated}]
      - label: Let the Major have her shot
        like: [shoot it, kill it, mount its head]
        when: major.alive
        time: 0
        do: [{run: oath_broken}, {set: major.trust += 2}, {end: mounted}]
      - label: Offer it a job
        like: [keep it, adopt it, let it stay, make it the cook, let it go]
        when: kindness >= 3
        time: 0
        do: [{set: finch.trust += 2; pim.trust += 1}, {end: adopted}]
  comes_round:
    pool: verdict
    cast: [thing, pim, finch]
    text:
      - With nothing left to chew it, the power is coaxed back, and the lights come up on an awful mess. In the middle of it the beast opens one eye, sees the bars, and shuts it again.
      - finch: It was in a box before, you know. It thinks that it dreamt us.
      - run: promises
    question: *verdict_question
    things: *verdict_things
    options: *verdicts
  visiting_hours:
    pool: verdict
    cast: [thing, pim, finch]
    text:
      - <pim> walks all round the cage, finds the page in the guide, and ticks it.
      - pim: Fifty points. I've been calling him <petname>. You were very naughty, <petname>.
      - It pushes something out to her between the bars. It is a teaspoon, the smallest thing in its collection.
      - run: promises
    question: *verdict_question
    things: *verdict_things
    options: *verdicts
  cocoa:
    pool: verdict
    cast: [thing, pim, finch]
    text:
      - You sit on the floor with your backs against the cage, because it is the only warm thing aboard. Somebody has made cocoa. After a while a tongue comes through the bars, and waits beside <who>'s mug.
      - finch: One oughtn't to decide anything when one's tired. But those bars won't last until morning.
      - run: promises
    question: *verdict_question
    things: *verdict_things
    options: *verdicts

  loose:
    cast: [thing]
    text:
      - one_of:
          - The door of the trap goes past your head. It steps out, shakes itself, and treads the rest flat.
          - The trap opens like a flower. It takes its time getting down.
          - There is a twang, and a shower of your afternoon's work. Nothing is between you and it now but the smell.
      - log: [The trap did not hold., It got out. It had been paying attention., So much for the trap.]
        as: worst
      - goal: Get everybody out of this alive.
      - pim (radio): That didn't sound like winning. What do we do? You've got another plan, haven't you?
    things: {the wreckage: [heavy, weapon], the lifeboat sign: [light]}
    options:
      - label: Run for the bridge
        like: [hide on the bridge, retreat]
        time: 0
        do: {end: besieged}
      - label: Get everybody to the lifeboat
        like: [abandon ship, escape in the lifeboat]
        time: 0
        do: {end: abandoned}
      - label: Pick up a bar and fight
        like: [attack it, hit it, kill it]
        time: 0
        do: {next: hard_way}
  hard_way:
    cast: [thing]
    text:
      - who: Right. Come on, then.
    things: {the wreckage: [heavy, weapon]}
    fight:
      foes: {monster: 1}
      won: {end: slain}
      fled: {end: besieged}
      lost:
        - It has knocked you all flat, and it is too full to do more about it. The passengers drag you to the bridge by the heels.
        - end: besieged

  last_match:
    title: The lights fail
    cast: [thing]
    text:
      - The lamps go brown, and then out. The fans run down. You had only needed a few more minutes.
      - <who> has one match. It shows the open trap, and then, between you and the trap, something like <beast.looks>.
      - who: Oh. Hello.
    things: {the match: [light, small], the trap: [container]}
    options:
      - label: Rush it backwards into the trap
        like: [charge at it, push it into the cage]
        roll: [arms, heart]
        tags: [fighting, nerve]
        modifier: -2
        risk: everything
        success:
          - Nothing has ever run towards it before. It takes three steps back to get a better look, and the door drops.
          - draw: sprung
        fail: {end: lights_out}
      - label: Blow out the match
        like: [give up, hide in the dark]
        do: {end: lights_out}

routines:
  in_the_trap:
    - set: sprung = 1
    - goal: Use its weakness, before the trap gives way.
  # A sturdy trap forgives one mistake.
  it_heaves:
    - if: trap >= 6
      then:
        - It hurls itself at the door. The trap bends like a bow, and holds. It won't do that twice.
        - set: trap = 2
        - next: second_guess
      else: {next: loose}
  # The right weakness always earns a second try. With a flimsy trap it hurts, and is harder.
  it_rallies:
    - if: trap >= 6
      then:
        - It throws its whole weight forward, and your good strong trap comes half to pieces.
        - set: trap = 2
      else:
        - It throws its whole weight forward, and your trap was not built for it. The door swings out, and is stopped by <who>'s ribs.
        - hurt: 2
        - set: grip -= 2
    - next: last_hinge
  promises:
    - if: swore
      then:
        - finch: You did give me your word. I only mention it.
    - if: promised_head and major.alive
      then:
        - enter: major
        - major: Promised me the head, I think. Got the wall all picked out.
    - if: kindness >= 3
      then: <It keeps looking at <who>, who was decent to it once.|It has been shown some kindness today, and seems to be hoping for more.|When <who> moves, its tail thumps, once.>
  oath_broken:
    - set: finch.trust -= 2 + 2 * swore
    - if: swore
      then: {remember: "You swore, and then you killed it.", by: finch}
