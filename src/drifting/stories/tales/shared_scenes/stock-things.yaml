# The general stock: what players always try on a thing. The scene still needs the thing afterwards, so it always survives.

ideas:
  - label: Hit <it>
    like: [kick it, punch it, thump it, whack it with a spanner, bash, bang on it, attack it,
      give it a good smack, stamp on it, shake it, knock on it, slap it, headbutt it, fight it,
      kill it, stab it, charge at it, ram it, bash it with a hammer, beat it, strangle it,
      wring its neck, wrestle it]
    aim: thing
    time: 1
    roll: [arms, legs]
    tags: [fighting, machines]
    success:
      - cases:
          kind(it, 'machine', 'light'):
            one_of:
              - <who> thumps <it> just where the dent is. Something inside drops back into place.
              - One blow, flat-handed, as taught at college. A rattle that you had all stopped hearing stops.
          kind(it, 'creature'): <who> fetches <it> a smart tap, and is regarded with new respect.
          kind(it, 'door', 'container'): <who> bangs on <it>, and learns from the note where the thin part is.
          else:
            one_of:
              - <who> lets <it> have it. It has been a long day, and that was for all of it.
              - <who> wins on points against <it>, and walks away rolling one shoulder.
      - edge: 1
    fail:
      - cases:
          kind(it, 'creature', 'dangerous'): <who> hits <it>, and is paid back with interest.
          kind(it, 'small', 'cloth', 'paper', 'food', 'drink', 'opening'): <who> swings at <it>, misses, and finds something solid behind.
          else:
            one_of:
              - There is a crack. <who> looks hopefully at <it>, and then the pain arrives.
              - <who> comes second to <it>.
      - hurt: 1

  - label: Try to break <it>
    like: [smash it, destroy it, break it down, wreck, rip it apart, tear it up, cut it, sabotage, cut the wires,
      crush, slash it with a knife, take it apart, drill a hole in it, pop it, snap it, chop it down,
      saw through it, shred it, bend it, kick it down, cut through it, put my foot through it, snip it, rip it up]
    aim: thing
    time: 2
    roll: [arms, skin]
    tags: strength
    success:
      - cases:
          kind(it, 'fragile', 'paper', 'remains', 'creature'): <who> stands over <it> with both arms up, and can't do it. It is steadying, to find that there are limits.
          kind(it, 'machine', 'light'): <who> wrenches a piece off <it>. It makes no difference at all, and is just the shape for levering things.
          else:
            one_of:
              - <who> gets a corner off <it>, and keeps it, as a warning to other objects.
              - <who> does <it> some lasting cosmetic harm, and feels a great deal better.
      - edge: 1
    fail:
      - one_of:
          - You have found the one well-made thing in this part of space.
          - <who> goes at <it> until something gives. It is a fingernail.
      - hurt: 1

  - label: Shoot at <it>
    like: [shoot it, blast it, open fire, zap it with a laser, put a bullet in it, take aim,
      use it for target practice, use my gun on it]
    aim: thing
    time: 1
    roll: [fingers, eyes]
    tags: shooting
    success:
      - cases:
          kind(it, 'dangerous', 'flammable', 'fragile', 'creature'): <who> lines up on <it>, thinks about what would happen next, and lowers the arm. The hand was perfectly steady.
          else:
            one_of:
              - <who> lets fly, and clips <it> on the very edge. That is the eye in, at any rate.
              - Ping. It does <it> no harm, but it was a lovely shot.
      - edge: 1
    fail:
      - one_of:
          - <who> misses <it>. The ricochet is more accurate.
          - Ping, ping, ping, ow.
      - hurt: 1

  - label: Set fire to <it>
    like: [burn it, set it on fire, torch it, light it with a match, ignite, start a fire, kill it with fire, melt it, heat it up, use a flamethrower, set it alight, cook it]
    aim: thing
    time: 2
    roll: [fingers, brain]
    tags: explosives
    success:
      - cases:
          kind(it, 'creature'): <who> waves a match at <it>, and is given plenty of room.
          kind(it, 'flammable', 'paper', 'cloth', 'plant'):
            one_of:
              - A corner catches at once. <who> remembers whose air it is burning, and beats it out, wide awake.
              - Whoomph. It is out as quickly as it started, leaving <it> browner and <who> extremely alert.
          kind(it, 'food', 'drink'): <who> warms <it> gently over a lighter. The smell alone is good for morale.
          else: <who> holds a flame to <it> and gets a small black mark. Still, it is nice to look at a fire.
      - edge: 1
    fail:
      - one_of:
          - After three matches, something is burning well. It is <who>'s sleeve.
          - <who> leans in to see why it hasn't caught. Eyebrows grow back.
      - hurt: 1

  - label: Try to blow up <it>
    like: [blow it up, explode it, plant a bomb, detonate, use explosives, dynamite, overload it, self destruct,
      nuke it, use a grenade]
    aim: thing
    time: 3
    roll: [brain, fingers]
    tags: explosives
    success:
      - one_of:
          - <who> makes a charge out of a battery and a sherbet. It goes “pop”, and blows the dust off <it>. The principle is sound.
          - <who> works out how much it would take, and where you would have to stand, which is <port>. It concentrates the mind.
      - edge: 1
    fail:
      - one_of:
          - <who> is still saying how long the fuse is.
          - There is a flat bang. The smoke clears from <it>, unmarked, and more slowly from <who>.
      - hurt: 1

  - label: Take a bite of <it>
    like: [eat it, taste it, lick it, bite it, chew on it, nibble, swallow it, gobble it up, put it in my mouth,
      munch it, scoff the lot, devour it]
    aim: thing
    time: 1
    roll: [skin, heart]
    tags: food
    success:
      cases:
        kind(it, 'food', 'drink'):
          - one_of:
              - <who> has a bit off the side, where it won't show. It is exactly what was wrong.
              - <who> tries <it>, and then tries a little more, to be sure.
          - {heal: 1, whom: who}
        kind(it, 'remains'): <who> gets quite close, and then has a serious talk with <who>.
        kind(it, 'machine', 'light'):
          - <who> licks <it>. About nine volts. Very bracing.
          - edge: 1
        else:
          - one_of:
              - <who> has had worse, and paid for it, in <port>.
              - <who> now knows something about <it> that nobody else does.
          - edge: 1
    fail:
      - cases:
          kind(it, 'food', 'drink'): It goes down the wrong way, and puts up a fight.
          kind(it, 'creature'): <who> is not the only one to have had this idea, or the quicker.
          else:
            one_of:
              - <who> will be talking with a lisp for a while.
              - It tastes of pennies, and then of nothing, and then <who> can't feel that side.
      - hurt: 1

  - label: Have a drink from <it>
    like: [drink it, take a sip, have a swig, down it in one, get drunk, pour myself a glass, gulp, raise a toast]
    aim: thing
    when: kind(it, 'drink', 'food', 'container')
    time: 1
    roll: [skin, heart]
    tags: food
    success:
      cases:
        kind(it, 'drink'):
          - one_of:
              - <who> takes a mouthful, and feels it go all the way down, switching on lights.
              - Just the one. <who> drinks to absent friends and present difficulties.
          - {heal: 1, whom: who}
        else: <who> gets a few drops out of <it>. They are mostly condensation, and very welcome.
    fail:
      - one_of:
          - <who> swallows, smiles, and is unable to speak for a minute.
          - Some of it comes back by way of the nose.
      - edge: -1

  - label: Examine <it>
    like: [look at it, inspect it closely, study it, check it, investigate, analyse it, scan it, what is it,
      have a closer look, look through it, shine a torch on it, take a sample, dust for fingerprints,
      peek through it, peer at it, watch it, look out of it, count them, measure it, see how it works,
      identify it]
    aim: thing
    time: 2
    roll: [eyes, brain]
    tags: [searching, science]
    success:
      - cases:
          kind(it, 'dangerous'): <who> studies <it> from a sensible distance, and works out where not to stand.
          kind(it, 'machine', 'light'): <who> finds a sticker on <it>. The last service was by somebody who has written “sorry”, and drawn a helpful arrow.
          kind(it, 'creature', 'plant'): <who> watches <it> closely, and begins to see a pattern.
          kind(it, 'remains'): <who> looks for longer than is comfortable, and comes away meaning to be very careful.
          else:
            one_of:
              - <who> goes over <it> inch by inch. No surprises, and today that is worth knowing.
              - <who> walks all round the question of <it>, and comes back with the beginnings of an idea.
      - edge: 1
    fail:
      one_of:
        - After close study, <who> is able to confirm that you are dealing with <it>.
        - <who> finds a tiny, sinister, curved mark on <it>, and on everything else. It is an eyelash.

  - label: Search <it>
    like: [look inside, rummage through it, look under it, look behind it, go through it, empty it out,
      loot it, check what is in it, dig through, reach in, what is in it, check inside,
      rifle through, dig for it]
    aim: thing
    time: 2
    roll: [eyes, fingers]
    tags: searching
    success:
      - cases:
          kind(it, 'remains'): <who> goes through <it>, apologising. Somebody was saving this for later.
          kind(it, 'container', 'furniture', 'cloth'): Right at the back, where the last person gave up, there is something in a twist of foil.
          else: <who> feels around <it>, and finds where somebody keeps their elevenses.
      - run: stock_treat
    fail:
      one_of:
        - <who> finds something soft, and decides not to have found it.
        - Somebody has been here first, and left the wrapper.

  - label: Read <it>
    like: [read it, read the label, read the instructions, decipher, translate it, check the small print,
      check the logs, look it up, leaf through]
    aim: thing
    time: 2
    roll: [brain, eyes]
    tags: paperwork
    success:
      - cases:
          kind(it, 'paper'):
            one_of:
              - <who> reads <it> right to the bottom, which may never have been done before, and feels unusually well informed.
              - <who> reads <it> twice, the second time for what has been left out.
          else: <who> finds some very small print on <it>. It is a list of things never to do, and one of them is a good idea.
      - edge: 1
    fail:
      one_of:
        - <who> reads the same line four times.
        - <who> has got a long way into it before finding that there is an English side.

  - label: Try to open <it>
    like: [open it, force it open, pry it open with a crowbar, prise the lid off, unlock it, pick the lock,
      unscrew it, break in, try the handle, unwrap, untie it, undo it]
    aim: thing
    when: kind(it, 'door', 'container', 'machine', 'opening', 'furniture', 'food', 'drink')
    time: 2
    roll: [fingers, arms]
    tags: [locks, strength]
    success:
      - cases:
          kind(it, 'door', 'opening'): <who> works out the knack of <it>, which is to lift and swear, and leaves things as they were until it's needed.
          kind(it, 'machine'): <who> gets a panel off <it>. There is a diagram on the back, and some of it is true.
          else: <who> eases <it> open by a crack, has one quick look, and shuts up shop. It helps to know how it's done.
      - edge: 1
    fail:
      - one_of:
          - <who> pulls for some time at what turns out to be the hinge.
          - It says OPEN OTHER END. So does the other end.
      - delay: 1

  - label: Block up <it>
    like: [close it, shut it, lock it, barricade it, seal it, weld it shut, jam it, wedge it, cover it up,
      plug the hole, build a barricade, hold it shut, put a blanket over it, fill it in,
      stuff something in it, bury it, tie it down, put a lid on it, trap it]
    aim: thing
    time: 3
    roll: [arms, brain]
    tags: [strength, locks]
    success:
      - cases:
          kind(it, 'door', 'opening'): <who> wedges <a junk> against <it>. It would stop nothing that really wanted to pass, but you all breathe more easily.
          else: <who> gets <it> more or less covered, for now. It is one thing fewer to look at.
      - edge: 1
    fail:
      - one_of:
          - <who> makes a thorough job of it, with one sleeve inside, and has to undo it all.
          - <who> steps back to admire the work, and it follows.
      - delay: 2

  - label: Tinker with <it>
    like: [fix it, repair it, mend it, patch it up, tape it up, rewire it, get it working, weld it,
      tighten the bolts, oil it, modify it, build something out of it, use duct tape, splice it,
      tune it, retune it, adjust it]
    aim: thing
    time: 3
    roll: [brain, fingers]
    tags: machines
    success:
      - cases:
          kind(it, 'machine', 'light', 'door', 'weapon'):
            one_of:
              - <who> tightens what is loose on <it> and loosens what is tight. It is no cure, but it is a start.
              - <who> has <it> apart and together again, with only two screws over, and understands matters much better.
          else: <who> puts a neat strip of tape on <it>. Things always look more hopeful with tape on.
      - edge: 2
    fail:
      - one_of:
          - A small spring leaves. It takes some finding.
          - <who> mends a part that was fine, and then has to put it back as it was.
      - delay: 2

  - label: Hack <it>
    like: [hack into it, reprogram it, override it, log in, guess the password, bypass the security, access the system, hotwire it, download the data, run diagnostics, upload a virus]
    aim: thing
    time: 3
    roll: [brain, fingers]
    tags: computers
    success:
      cases:
        kind(it, 'machine', 'door', 'light'):
          - one_of:
              - The password is “password”. It only gets <who> the help pages, but they are surprisingly frank.
              - <who> gets into <it> as a guest. Guests can't change anything, but they can see where it all goes.
          - edge: 2
        else: <who> establishes beyond doubt that there is no computer in <it>. It is the best security that <who> has ever met.
    fail:
      - cases:
          kind(it, 'machine', 'door', 'light'): <who> is asked to pick out all the pictures with asteroids in, and fails.
          else: <who> spends some time looking for the socket.
      - delay: 2

  - label: Turn <it> off and on again
    like: [switch it off, turn it off, unplug it, reboot it, restart, shut it down, cut the power, pull the plug,
      reset, disable it, take the batteries out, mute it]
    aim: thing
    when: kind(it, 'machine', 'light')
    time: 2
    roll: [fingers, brain]
    tags: [machines, computers]
    success:
      - one_of:
          - <who> counts to ten. There is a chime, and everything is as it was, but less sulky.
          - For a moment you can hear yourselves think. <who> makes use of it.
      - edge: 1
    fail:
      - one_of:
          - Installing update 1 of 31.
          - <who> finds the switch. It is for something else, which takes a while to identify.
      - delay: 3

  - label: Try the controls of <it>
    like: [press the button, push all the buttons, pull the lever, switch it on, turn it on, use it,
      activate it, start it up, flip the switch, turn the dial, drive it, turn it up to full power,
      ring it, sound it, play it, operate it, steer it, type on it, flick the switch]
    aim: thing
    when: kind(it, 'machine', 'light', 'door', 'weapon')
    time: 1
    roll: [fingers, heart]
    tags: [machines, piloting]
    success:
      - one_of:
          - <who> tries the control that is most worn, on the grounds that it must be popular. Now you know what that one does.
          - Click. Nothing explodes, and <who> grows visibly in confidence.
      - edge: 1
    fail:
      - one_of:
          - Something starts counting down. <who> presses everything until it stops.
          - <who> learns which part is live.
      - edge: -1

  - label: Try to take <it>
    like: [take it, pick it up, grab it, steal it, pocket it, keep it, put it in my bag, nick it, carry it with us,
      wear it, use it as a weapon, catch it, snatch it, borrow it, swipe it, put it on, confiscate it, chase it,
      hold it, try it on, help myself to it]
    aim: thing
    time: 1
    roll: [fingers, arms]
    tags: [stealth, strength]
    success:
      - cases:
          kind(it, 'dangerous', 'creature'): <who> gets a hand almost to <it>, and has the sense to bring it back.
          kind(it, 'small', 'paper', 'cloth', 'weapon', 'food', 'drink'): <who> tries <it> for weight, and for pocket. Better left where you can all get at it, but <who> has the feel of it now.
          else: There is no taking <it> anywhere. <who> settles for a small loose piece, for luck.
      - edge: 1
    fail:
      - cases:
          kind(it, 'heavy', 'door', 'furniture', 'machine'): <who> lifts with the back, as the poster says not to.
          else: <who> fumbles <it>, makes three brilliant saves, and meets the floor.
      - hurt: 1

  - label: Throw <it>
    like: [throw it, chuck it, hurl it across the room, toss it away, lob it at him, fling, drop it,
      throw it out of the airlock, jettison it, get rid of it, push it out of the airlock, throw it at her]
    aim: thing
    time: 1
    roll: [arms, eyes]
    tags: shooting
    success:
      - cases:
          kind(it, 'small', 'paper', 'cloth', 'food', 'weapon'): <who> sends <it> off two walls and back into the same hand. It could not be done again in a thousand years.
          else: <who> sizes up <it>, and throws a glove instead. It is a very good throw.
      - edge: 1
    fail:
      - one_of:
          - <who> forgets to let go.
          - <who> puts everything into the backswing, and something in the shoulder resigns.
      - hurt: 1

  - label: Shift <it>
    like: [push it, pull it, move it, drag it, lift it, shove it aside, tip it over, knock it over,
      turn it upside down, roll it, pour it out, tug it, yank it off, shake it out, spin it, swap them, haul it,
      lug it, heave, lay it across, flip it over, push it out, push it off, give it a tug]
    aim: thing
    time: 2
    roll: [arms, legs]
    tags: strength
    success:
      - one_of:
          - <who> moves <it> an inch, and there is a clean patch with something in a wrapper on it.
          - <who> gives <it> a heave. Something that was lost down the back drops out, hardly furry at all.
      - run: stock_treat
    fail:
      - one_of:
          - <who> braces, heaves, and slides slowly backwards.
          - <who> gets <it> moving, in the direction of <who>'s foot.
      - hurt: 1

  - label: Climb on <it>
    like: [climb it, climb up, stand on it, get on top, jump over it, jump on it, swing from it, sit on it,
      ride it, scale the wall, slide down it, go up it, go down it, leap across, hang from it,
      dive in]
    aim: thing
    time: 2
    roll: [legs, arms]
    tags: climbing
    success:
      - cases:
          kind(it, 'small', 'paper', 'food', 'drink', 'cloth', 'fragile'): <who> gains almost no height from <it>, but a certain presence.
          else:
            one_of:
              - From up on <it>, the whole mess looks smaller, and there seems to be a way round the side.
              - <who> goes up <it> like a cat and, unlike a cat, comes down again.
      - edge: 1
    fail:
      - one_of:
          - The way down is much quicker.
          - <who> calls out that it's perfectly safe, and is interrupted.
      - hurt: 1

  - label: Squeeze into <it>
    like: [crawl inside, climb into it, go through it, get in, crawl through the vent, enter, stick my head in,
      wriggle through, jump in, climb in, hop inside]
    aim: thing
    when: kind(it, 'opening', 'container', 'door', 'furniture')
    time: 2
    roll: [legs, skin]
    tags: ducts
    success:
      - one_of:
          - <who> gets head and shoulders into <it>, has a good look at how things are put together, and reverses out.
          - <who> goes in as far as is wise, and comes back grey with dust and full of ideas.
      - edge: 1
    fail:
      - one_of:
          - <who> fits as far as the belt, in both directions.
          - A muffled voice says that it is not stuck, and would like to be pulled.
      - delay: 3

  - label: Poke <it>
    like: [touch it, prod it with a stick, poke it, feel it, tap it, stroke it, pet it, rub it, hug it,
      tame it, tickle it, cuddle it, kiss it, play with it, squeeze it]
    aim: thing
    time: 1
    roll: [fingers, heart]
    tags: [creatures, nerve]
    success:
      - cases:
          kind(it, 'creature', 'plant'): <who> offers <it> the back of a hand. There is a long pause, and then a very slight leaning.
          kind(it, 'dangerous'): <who> touches <it> with one finger, and still has it. Nothing will seem so frightening for a while.
          else: <who> lays a hand on <it>. Solid, and a bit sticky. It is good to have something to rely on.
      - edge: 1
    fail:
      cases:
        kind(it, 'creature', 'dangerous', 'machine'):
          - <who> had been wondering whether it would hurt.
          - hurt: 1
        else: Whatever that is on <it>, it is now on <who>.

  - label: Have a word with <it>
    like: [talk to it, speak to it, ask it nicely, say hello to it, coax it, swear at it, threaten it,
      plead with it, apologise to it, shoo it away, shout at it, insult it, say hi to it, make noises at it,
      call to it, reason with it, calm it down, honk, say something to it, ask it what it wants, teach it a word]
    aim: thing
    time: 1
    roll: [mouth, heart]
    tags: [creatures, charm]
    success:
      - cases:
          kind(it, 'creature'): <who> talks low, steady nonsense to <it>, and seems to be getting a hearing.
          kind(it, 'remains'): <who> says the few words that somebody should have said before now.
          kind(it, 'machine', 'door'): <who> speaks to <it> as one working stiff to another. It can't have helped, and it has.
          else: <who> explains the whole problem to <it>, and half way through sees part of the answer.
      - edge: 1
    fail:
      one_of:
        - <who> gets the worst of the argument.
        - <who> leaves a pause for <it> to reply, and is hurt.

  - label: Clean <it>
    like: [clean it, wipe it, wash it, polish it, tidy up, mop up, scrub, pour water on it, put out the fire,
      spray it with the extinguisher, scrape it off, sweep, dust it, dry it, smother the flames,
      douse it]
    aim: thing
    time: 3
    roll: [arms, heart]
    tags: machines
    success:
      - one_of:
          - <who> sees to <it> with a wet rag. One small part of the universe is under control.
          - <who> does what can be done for <it> with spit and a cuff, and thinks more clearly afterwards.
      - edge: 1
    fail:
      one_of:
        - <who> spreads it about more evenly.
        - The dirt turns out to have been holding things together. <who> puts it back.

  - label: Write on <it>
    like: [draw on it, graffiti, sign my name, paint it, scribble, leave a note, carve my initials, mark it,
      forge a signature, sign it, fill in the form, cross it out, amend it, change the wording]
    aim: thing
    time: 1
    do:
      one_of:
        - <who> writes WE TRIED, very small, where somebody may find it one day.
        - <who> draws a face on <it>. It looks as worried as everybody else.
        - The pen gets as far as the first letter of something rude, and runs out.
