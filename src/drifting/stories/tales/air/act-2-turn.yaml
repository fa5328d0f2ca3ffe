# The turn: four disasters, each of which costs about `blow` minutes and stops the jokes.
scenes:
  turn_yacht:
    title: A change of plan
    pool: turn
    at: bridge
    cast: [hild]
    text:
      - <hild> has been looking at the figure on the wall, and has gone so far as to say that it could be worse. The radio coughs.
      - skipper (radio): Bit awkward, chief. There's a yacht run out of ice, and they're Gold members. It's only <blow#minute> out of our way.
      - who: There's a child aboard.
      - skipper (radio): I did say that. I said it twice. It's the office does the steering.
      - delay: 0 - blow
      - set: short += blow
      - log: The tug has been sent to a yacht first.
        as: worst
      - The speaker was on all over the ship. Nobody in the band makes a joke.
    things: {the radio: [machine], the loudspeaker: [machine], the figure on the wall: [paper]}
    options:
      - label: Ring the yacht
        like: [call the yacht, plead with the rich people]
        roll: [mouth, heart]
        tags: [charm, bargaining]
        success:
          - A girl answers, with a party going on behind her. She listens. She says that she'll have the ice ready to be thrown across, so that they needn't stop.
          - run: a_little_sooner
        fail:
          - A man says that he is sure it's all being looked into, and puts you on to somebody's dog.
      - label: Rub out the figure and write the new one
        like: [update the number on the wall, be honest about the delay]
        do:
          - <who> does it large, where they can all see.
          - hild: That's right. Always chalk it up.
          - set: hild.trust += 1
    ideas:
      - label: Join the Gold scheme
        like: [buy gold membership, upgrade our account, pay for priority]
        do:
          - It takes twenty-eight days. But the skipper, who has been listening, leans on something, and says that the office needn't know.
          - run: a_little_sooner
    then:
      - next: yacht_after

  yacht_after:
    at: hold
    cast: [kid, hild]
    text:
      - When you get down to the hold, they are writing on their shirt cuffs, and on the backs of their parts, and passing round one pencil. They have the look of people who were shown how to do this at school.
      - kid: Everyone's doing letters. Should I do a letter? Nobody'll tell me who to.
    things: {the pencil: [small], the letters: [paper], a mailbag: [container]}
    options:
      - label: Collect the letters, and promise to give them back
        like: [gather up the letters, tell them they will survive]
        roll: [heart, eyes]
        tags: [nerve, authority]
        success:
          - who: I'm not posting these. You'll have them back on the tug, and you can blush then.
          - They hand them in. It seems to take a weight off their chests.
          - set: short -= 5
        fail:
          - <who>'s voice goes on the word “back”. <hild> takes the bag, and finishes the round.
      - label: Set her to write to the yacht
        like: [have her write a complaint, give her a letter to write]
        do:
          - She fills four sides. <hild> reads it, and goes a little pale.
          - hild: Where did you learn that word? No, leave it in.
          - set: kid.trust += 2
    ideas:
      - label: Write one yourself
        like: [write a letter, borrow the pencil, write home]
        do:
          - <who> sits down among them and waits for the pencil. Somebody moves up to make room. It is the calmest that the ship has been.
          - set: short -= 5; hild.trust += 1

  turn_seam:
    title: The seam
    pool: turn
    at: engine
    cast: [kid, bass]
    text:
      - You have begun to think that it can be done. Then the tank, which has never been so empty, lets go along a seam.
      - The noise is like a sheet being torn, and it doesn't stop. The safety door starts down. Everybody is through it but <kid>, who has gone back for her cornet, and is sliding away across the floor on her stomach, not saying anything at all.
      - set: short += blow - 5
    things: {the safety door: [door, heavy], the cornet: [small], the fire hose: [cloth]}
    options:
      - label: Get under the door and hold it
        like: [hold the door open, brace the door]
        roll: [arms, skin]
        tags: strength
        risk: your back
        success:
          - It comes down on <who>'s shoulders like a house. <bass> goes through on his knees, and comes back with her by the ankle. She still has the cornet.
          - set: cornet = 1
          - log: Held a door. Got the child out.
            as: best
        fail:
          - It folds <who> to the floor, and stops on a rib. That leaves a gap just big enough for a child, and none for a cornet.
          - hurt: 3
          - set: short += 5
          - log: The tank burst. Was used as a doorstop.
            as: worst
      - label: Go in on the end of the hose
        like: [go in and grab her, rescue her on a line]
        roll: [legs, fingers]
        tags: [vacuum, running]
        risk: the vacuum
        success:
          - <who> goes across the floor like a puck, and gets a fistful of cardigan. The band haul, in time.
          - set: cornet = 1
          - log: Went in after the child, and came out with her.
            as: best
        fail:
          - <who> catches her at the seam itself, and watches the cornet go through it, a little at a time. The band drag you both out.
          - hurt: 2
          - set: short += 5
          - log: The tank burst. Lost a cornet.
            as: worst
      - label: Override the door, and let the air go
        like: [open the door, stop the door closing whatever it costs]
        do:
          - It stays up for as long as it takes to walk in and pick her up. You can hear what it costs.
          - set: cornet = 1; short += 10; hild.trust += 2
          - log: The tank burst. Spent the air, and kept the child.
            as: worst
    ideas:
      - label: Jam the door with the bass drum
        like: [wedge the door, prop it open, put something under the door]
        do:
          - The drum takes it for six seconds, and dies with a boom. Six is enough.
          - set: cornet = 1
    then:
      - next: seam_after

  seam_after:
    at: galley
    cast: [juno, kid, bass, hild]
    text:
      - <juno> has got a clamp on the tank. In the galley, <kid> is sitting on the table in <bass>'s jacket, which reaches the floor.
      - kid: How much was that? That I cost? I can do the sum, so you might as well say.
    things: {the jacket: [cloth], a mug of cocoa: [drink], the gauge: [machine]}
    options:
      - label: Tell her that it was the tank, and show her the rust
        like: [say it was not her fault, blame the tank]
        roll: [brain, heart]
        tags: [science, insight]
        success:
          - She examines it closely, and asks good questions.
          - kid: So it's your fault really.
          - Her breathing slows down for the first time since the door.
          - set: short -= 5; kid.trust += 1
        fail:
          - She nods politely. Later you find her in a cupboard, trying to breathe less than her share.
      - label: Tell her, and say that it was cheap
        like: [say she was worth it, tell her the real figure]
        do:
          - hild: Dirt cheap. I've paid more for a flugel.
          - She puts a hand on top of the child's head, as if keeping a page from blowing away.
          - set: kid.trust += 2; hild.trust += 1
    ideas:
      - label: Give her a job
        like: [put her in charge of the gauge, make her useful, let her work it off]
        do:
          - She is made Keeper of the Gauge, and goes round telling grown men to breathe through their noses. They do.
          - set: short -= 5; kid.trust += 2

  turn_pod:
    title: First class
    pool: turn
    at: airlock
    text:
      - There is a cork noise, and the ship rocks. The escape pod is going past the porthole. Strapped to its roof is your reserve tank.
      - tycoon (radio): I should like to stress that this is not personal. I have left a cheque.
      - if: signed
        then:
          - tycoon (radio): You did agree that I should be rescued first.
      - The hose is still attached, and is paying out across the floor.
      - set: short += blow; tycoon.gone = 1
      - log: <tycoon> left in the pod, with the reserve tank.
        as: worst
    things: {the hose: [machine], the cheque: [paper], the stopcock: [machine]}
    options:
      - label: Grab the hose
        like: [hold on to the hose, pull the pod back]
        roll: [arms, legs]
        tags: strength
        risk: your hands
        success:
          - The band tail on behind. For ten seconds you have him like a salmon, and the tank drains back down the line. Then it parts.
          - set: short -= 10
        fail:
          - It takes the skin off both palms, and cracks like a whip as it goes.
          - hurt: 2
      - label: Spin the pump into reverse
        like: [suck the air back, reverse the pump]
        roll: [brain, fingers]
        tags: [machines, computers]
        success:
          - You suck back a good mouthful before the coupling goes.
          - tycoon (radio): That is theft.
          - set: short -= 10
        fail:
          - <who> turns it the wrong way, and tops him up.
          - set: short += 5
    ideas:
      - label: Tell him that the cheque is unsigned
        like: [call him back, say he forgot something, offer him money to return]
        do:
          - The pod actually stops. It hangs there while he wrestles with himself, and <who> siphons off what there is time for.
          - set: short -= 10
    then:
      - next: pod_after

  pod_after:
    at: bridge
    cast: [hild]
    text:
      - Ten minutes later the radio comes on again. He sounds much smaller.
      - tycoon (radio): It appears to be going round and round. The tug won't find me without a bearing, will it? I have been pressing things. It is very dark, and I can't see anybody to pay.
      - hild: It'd take air, to turn the ship and get a fix on him. I'm saying nowt. It's your ship.
    things: {the radio: [machine], the thrusters: [machine], the porthole: [opening]}
    options:
      - label: Spend the air, and find him
        like: [turn the ship and rescue him, get a fix on the pod]
        do:
          - The ship comes round on a long, expensive sigh, and there he is.
          - tycoon (radio): What do I owe you?
          - hild: You couldn't lift it.
          - set: short += 5; tycoon.trust = 3; hild.trust += 1
      - label: Look for him out of the window
        like: [look through the porthole, try to spot the pod]
        roll: [eyes, heart]
        tags: [searching, piloting]
        success:
          - One of the stars is waving. <who> sends the tug its position.
          - set: tycoon.trust += 1
        fail:
          - <who> looks until everything is specks. The voice goes on for a while, getting fainter, offering things.
          - set: tycoon.gone = 2
      - label: Switch off the radio
        like: [leave him, hang up on him]
        do:
          - It makes a small click. <hild> looks at the switch, and then at the floor.
          - set: tycoon.gone = 2; hild.trust -= 1
          - log: Switched off the radio.
    ideas:
      - label: Have him flash his torch
        like: [tell him to signal, tell him to use his watch as a mirror, ask what he can see]
        do:
          - He has no torch, but he has cufflinks. You can see them from nine miles.
          - set: tycoon.trust += 1

  turn_tallies:
    title: Six tallies
    pool: turn
    at: airlock
    cast: [hild, bass]
    text:
      - Six brass tallies have been hung on the hook by the airlock. Through the little window you can see the six oldest men in the band, in full uniform, sitting in a row. They have wedged the door, and the pump is running.
      - who: They were telling jokes ten minutes ago.
      - hild: That was for the little lass. They're colliers. They'd done the sum before you found the chalk, and they've drawn lots behind my back, the stupid, stupid articles.
    things: {the tallies: [small], the airlock door: [door, heavy], the intercom: [machine], the red lever: [machine]}
    options:
      - label: Flood the lock from the tank
        like: [pull the red lever]
        do:
          - It takes a horrible amount, at that speed, and half of it goes straight out through the pump. The door swings in. Six men glare at you.
          - set: short += blow; hild.trust += 2
          - log: Six of the band tried to leave. Spent the air to stop them.
            as: worst
      - label: Talk them out
        like: [persuade them to come out, reason with them]
        roll: [heart, mouth]
        tags: [charm, authority]
        modifier: -2 if lied else 0
        success:
          - who: There's something aboard stealing more than you six breathe, and I can't find it without you.
          - A long pause. The euphonium reaches up and takes out the wedge.
          - set: short += blow - 10
          - log: Talked six old men out of the airlock.
            as: best
        fail:
          - They listen courteously, going blue. In the end it is the lever after all, and later than it should have been.
          - set: short += blow + 5
          - log: Six of the band tried to leave. Was slow to stop them.
            as: worst
      - label: Break the door in
        like: [force the airlock, smash the door]
        roll: [arms, skin]
        tags: [strength, locks]
        risk: your shoulder
        success:
          - <who> and <bass> hit it together. The pump has had a good deal by then, but it hasn't had them.
          - set: short += blow - 5
          - log: Broke into our own airlock, and took out six old men.
            as: best
        fail:
          - It takes five goes, and the seal will never be the same.
          - hurt: 2
          - set: short += blow + 5
          - log: Six of the band tried to leave. Broke the airlock.
            as: worst
    ideas:
      - label: Get her to call a rehearsal
        like: [tell them they are late for practice, have the conductor order them out, say the band needs them]
        do:
          - <hild> raps on the glass with the baton, twice. Fifty years of habit bring them to their feet.
          - set: short += blow - 10
          - log: Called a rehearsal. Six men came out of the airlock for it.
            as: best
    then:
      - next: tallies_after

  tallies_after:
    at: hold
    cast: [kid, hild]
    text:
      - They sit along the wall with their caps on their knees. Nobody is being funny any more, and you find that you miss it badly.
      - kid: Why were they all in the cupboard? Why's everyone stopped?
      - Every face in the hold turns to <who>.
    things: {the tallies: [small], their caps: [cloth], the conga line's tambourine: [small]}
    options:
      - label: Tell her what they were doing
        like: [tell her the truth, explain honestly]
        do:
          - She goes down the row and hits each of them, once, quite hard. Then she climbs on to the last one's knee. They won't go behind anybody's back again.
          - set: kid.trust += 2; hild.trust += 1
      - label: Say that it was a record attempt, and keep the joke going
        like: [lie to her, say it was a game]
        roll: [mouth, heart]
        tags: [lying, charm]
        success:
          - who: Most bandsmen in an airlock.
          - The euphonium says that they'd have had it, too, but for his stomach. It is a poor joke, and everyone leans on it, and breathes easier.
          - set: short -= 5
        fail:
          - kid: I'm twelve, I'm not stupid.
          - She goes and sits by herself.
          - set: kid.trust -= 2
    ideas:
      - label: Hand back the tallies
        like: [give them their tallies, pocket the tallies, hang our own tags with theirs]
        do:
          - <who> gives each man his number, and closes his fingers over it.
          - hild: Six down, six up. That's a shift.
          - set: short -= 5; hild.trust += 2
