# Trouble that a Flaw starts, where the Flaw is in what somebody knows or can do with their hands.
scenes:
  flaw_toaster:
    title: It Only Needed a Wipe
    pool: flaw_trouble
    for: flawed('machines')
    at: galley
    text:
      - <star> wanted one piece of toast before going back to the situation with <trouble>. The crew list does
        say “<star.flaw>”, but the toaster was never shown it.
      - It is now glowing all over, and walking.
      - if: other
        then:
          - other: What did you press?
          - star: In what order?
    things: {the toaster: [machine, dangerous], the socket: [machine], a wooden spoon: [small]}
    options:
      - label: Go in after the plug
        roll: [fingers, brain]
        tags: machines
        success:
          - The plug comes out. After a moment, so does a perfect piece of toast.
          - {heal: 1, whom: star}
        fail:
          - <star> lights up briefly, and can taste every filling. The toaster, satisfied, stops.
          - {hurt: 1, whom: star}
      - label: Stand clear, and let an expert at it
        needs: [machines, computers, science]
        by: mates
        do:
          - <who> turns a very small screw a very small way. The toaster sits down.
          - who: We've talked about this. You ask, and somebody makes it for you.
      - label: Shut it in the oven until it's over
        do:
          - There is a muffled bang. Everything that <star> touches for a while will give a small shock.
          - edge: -1
    ideas:
      - label: Give it some bread
        like: [feed the toaster, put bread in it, offer it a crumpet]
        do: It goes quiet at once, like a baby.

  flaw_password:
    title: Two Attempts Remaining
    pool: flaw_trouble
    for: flawed('computers')
    at: bridge
    text:
      - <star> has only tried to look something up about <trouble>. The console has a note on file (“<star.flaw>”)
        and has taken precautions. Every screen on the bridge now asks for the name of <star>'s first pet.
      - star: I've put that. It says it's too short.
      - if: other
        then:
          - other: What was he called?
          - star: Ed.
    things: {the console: [machine], the keyboard: [machine, small], the manual: [paper]}
    options:
      - label: Try once more
        roll: [brain, fingers]
        tags: computers
        success:
          - It accepts “Edward1!”. He would have hated it.
          - edge: 1
        fail:
          - The screens come back, in Finnish. It will take some getting used to.
          - edge: -1
      - label: Hand over the keyboard
        needs: [computers, machines, paperwork]
        by: mates
        do:
          - <who> types “password”. The screens come back.
          - who: Don't ever tell anybody how I did that.
      - label: Reach behind, and pull out the big fuse
        do:
          - It works, and it bites.
          - {hurt: 1, whom: star}
    ideas:
      - label: Click “I have forgotten my pet”
        like: [reset the password, forgot password, turn it off and on again]
        do: The console lets <star> in, with a look.

  flaw_shortcut:
    title: A Short Cut
    pool: flaw_trouble
    for: flawed('piloting')
    at: airlock
    text:
      - '<star> set off for the bridge with something urgent to say about <trouble>, and has arrived in the airlock.
        This is the third time. It''s in the references: “<star.flaw>”.'
      - star: It's moved. It used to be on the way.
      - The inner door has shut behind, and there are two handles, one for each door. The labels fell off years
        ago.
      - if: other
        then:
          - other: It's the one towards the ship!
          - star: That's no help!
    things: {the two handles: [machine], the inner door: [door], the fallen labels: [paper, small]}
    options:
      - label: Work out which way is in
        roll: [brain, eyes]
        tags: piloting
        success:
          - <star> picks the handle that feels right, and pulls the other. The corridor has never looked so lovely.
          - edge: 1
        fail:
          - It's the wrong one. The safety catch holds, and a klaxon explains the mistake from four inches away.
          - {hurt: 1, whom: star}
      - label: Be talked in
        needs: [piloting, searching, authority]
        by: mates
        do:
          - who: Face my voice. Put out the hand with the plaster on. Lower. You are cleared to pull.
      - label: Sit down until the door times out
        do:
          - It opens by itself in the end, as it does for parcels. <star>'s confidence stays behind.
          - edge: -1
    ideas:
      - label: Follow the worn patch on the floor
        like: [look for footprints, see which handle is worn, look at the floor]
        do: One handle is shiny with use. The other has only ever been pulled once, and still has the fingernails
          in it.

  flaw_splinter:
    title: A Very Small Cut
    pool: flaw_trouble
    for: flawed('medicine')
    at: galley
    text:
      - In all this business with <trouble>, <star> has been wounded by the lid of the first-aid box. There is
        a bead of blood the size of a lentil. The medical card says “<star.flaw>”, and it is being borne out.
      - star: Don't tell me how bad it is.
      - if: other
        then:
          - other: I can't find it.
      - Nine yards of bandage have been used so far, and the table is included.
    things: {the bandage: [cloth], the first-aid box: [container], the table: [furniture]}
    options:
      - label: Start again, and look at it this time
        roll: [fingers, heart]
        tags: medicine
        success:
          - One plaster, nearly straight. <star> awards the patient a barley sugar.
          - {heal: 1, whom: star}
        fail:
          - <star> looks at it. The floor comes up, by way of the table.
          - {hurt: 1, whom: star}
      - label: Hold it out to somebody, and look away
        needs: [medicine, science, charm]
        by: mates
        do:
          - who: Now, this is going to hurt a great deal. On three. I did it a minute ago.
          - {heal: 1, whom: star}
      - label: Cut loose from the table, and go on like that
        do:
          - The hand is the size of a melon, and about as much use.
          - edge: -1
    ideas:
      - label: Kiss it better
        like: [suck my finger, run it under the tap, put a plaster on]
        do: It's not in the handbook, but the results are hard to argue with.

  flaw_sums:
    title: Carry the One
    pool: flaw_trouble
    for: flawed('science')
    at: bridge
    text:
      - <star> has done a few calculations about <trouble>, on the wall, and has gone white.
      - star: We died on Tuesday.
      - if: other
        then:
          - other: It says ‘<star.flaw>’ on your actual badge.
        else: A tutor once wrote “<star.flaw>” on a report. But the figures look so sure of themselves.
      - The working goes round two corners, and at one point divides by the date.
    things: {the wall of sums: [paper], the chalk: [small], the calculator: [machine, small]}
    options:
      - label: Go through it again
        roll: [brain, eyes]
        tags: science
        success:
          - One of the minus signs is a hair. With that blown off, there's every chance.
          - edge: 1
        fail:
          - This time it's Monday.
          - edge: -1
      - label: Have it marked
        needs: [science, computers, paperwork]
        by: mates
        do:
          - who: That's not a decimal point. That's a rivet.
          - <star> gets two out of ten, for neatness, and is thrilled to be alive.
      - label: Scrub the wall, and try not to know
        do:
          - It comes off, along with the skin of two knuckles.
          - {hurt: 1, whom: star}
    ideas:
      - label: Conclude that there's nothing left to fear
        like: [accept being dead, believe the result, stop worrying]
        do:
          - If it was Tuesday, then the worst is over. <star> goes back to work with a light step.
          - edge: 1

  flaw_label:
    title: Before Use
    pool: flaw_trouble
    for: flawed('paperwork')
    at: engine
    text:
      - <star> thought that the emergency kit might have something in it for dealing with <trouble>, and has pulled
        a tag. It looked so easy in the picture. But then, “<star.flaw>”, as a magistrate once said.
      - It is a twelve-person life raft, and it's about half way out.
      - if: other
        then:
          - other: What does it say on the side?
          - star: It's against my face.
    things: {the life raft: [cloth, heavy], the instructions: [paper], the valve: [machine, small]}
    options:
      - label: Find the paragraph about stopping it
        roll: [brain, eyes]
        tags: paperwork
        success:
          - It's under “Congratulations”. The raft sinks back with a sigh, and gives up a bar of survival chocolate.
          - {heal: 1, whom: star}
        fail:
          - <star> follows the French by mistake. The canopy goes up, and so does <star>.
          - {hurt: 1, whom: star}
      - label: Shout for somebody who reads things
        needs: [paperwork, machines, vacuum]
        by: mates
        do:
          - who: ‘In the event of unwanted rescue, pull the other tag.’ It's in quite big letters.
      - label: Wait until it has finished, and crawl out underneath
        do:
          - <star> emerges with ringing ears, smelling strongly of shark repellent.
          - edge: -1
    ideas:
      - label: Puncture it
        like: [stab the raft, pop it, let the air out]
        do: It goes round the room twice, making a remark.

  flaw_glasses:
    title: Safe Place
    pool: flaw_trouble
    for: flawed('searching')
    at: galley
    text:
      - '<star> was given one small thing to look after during the business with <trouble>: the key to the biscuit
        tin. This was in the teeth of the evidence (“<star.flaw>”).'
      - star: I put it somewhere obvious.
      - Every drawer in the galley is now on the floor, and much of what was in them is sharp.
      - if: other
        then:
          - other: When did you last have it?
          - star: When I had it!
    things: {the drawers: [container], the biscuit tin: [container, food], the cutlery: [small, dangerous]}
    options:
      - label: Go through it all again
        roll: [eyes, brain]
        tags: searching
        success:
          - It's in the lock of the biscuit tin.
          - heal: 1
        fail:
          - <star> finds the cheese grater, by kneeling.
          - {hurt: 1, whom: star}
      - label: Stand still and be searched
        needs: [searching, insight, locks]
        by: mates
        do:
          - <who> looks at <star> for a second, then takes the key from between <star>'s teeth.
          - who: I thought you sounded odd.
      - label: Do without biscuits
        do:
          - It's announced in a low voice. Everything will be a bit harder now.
          - edge: -1
    ideas:
      - label: Lose something else, and watch where it goes
        like: [retrace my steps, drop another key, look in my pockets]
        do: A teaspoon is put down absently, and followed. It's behind the bread bin, with the key and eleven
          other teaspoons.

  flaw_locker:
    title: It Locks Itself
    pool: flaw_trouble
    for: flawed('locks')
    at: airlock
    text:
      - <star> stepped into a suit locker to have a think about <trouble>, and pulled the door
        to, for tidiness. Now the catch has to be worked from inside, by somebody whose file says “<star.flaw>”.
      - star: I'm not locked in. I'm just thinking.
      - if: other
        then:
          - other: Shall I come back?
          - star: No.
      - There is a coat hanger in here, and about a bucketful of air.
    things: {the locker door: [door], the coat hanger: [small], the spacesuit: [cloth]}
    options:
      - label: Pick the lock with the hanger
        roll: [fingers, eyes]
        tags: locks
        success:
          - Click. <star> steps out and looks the locker up and down, as if considering buying it.
          - edge: 1
        fail:
          - The hanger goes through the slots, round, and back in at ear level. The door opens from the struggle.
          - {hurt: 1, whom: star}
      - label: Ask nicely to be let out
        needs: [locks, strength, machines]
        by: mates
        do:
          - who: It slides.
          - There is a pause, and it slides.
      - label: Rock the whole locker over
        do:
          - It bursts like a pea pod. <star> will be seeing two of things for a bit.
          - edge: -1
    ideas:
      - label: Undo the hinges
        like: [unscrew the door, take the back off, push the back panel]
        do: The back is cardboard. <star> comes round from behind, and says no more about it.

  flaw_flare:
    title: Not a Candle
    pool: flaw_trouble
    for: flawed('explosives')
    at: galley
    text:
      - <star> has lit a candle, to make the business with <trouble> a bit more homely. It's red, and rather fat,
        and the wick is fizzing. There's a reason that the harbour police have “<star.flaw>” on a card.
      - if: other
        then:
          - other: Which drawer did you get that from?
          - star: The candle drawer.
          - other: We haven't got a candle drawer.
        else:
          - star: That's a very quick wick.
    things: {the fizzing thing: [dangerous, flammable, small], the sink: [container], the casserole: [container,
        heavy]}
    options:
      - label: Pinch it out
        roll: [fingers, heart]
        tags: explosives
        success:
          - It stops with a quarter of an inch to go. <star> has never felt so awake.
          - edge: 1
        fail:
          - It is only a signal maroon. <star> is now maroon.
          - {hurt: 1, whom: star}
      - label: Pass it to somebody who'd know
        needs: [explosives, science, shooting]
        by: mates
        do:
          - <who> pulls the fuse out, like a stalk from a cherry, and hands back the rest.
          - who: Candles are the white ones.
      - label: Put the casserole over it, and sit on the lid
        do:
          - <star> is lifted about a foot, and will be saying “What?” for a while.
          - edge: -1
    ideas:
      - label: Drop it in the teapot
        like: [put it in water, throw it in the sink, douse it]
        do: There is a gulp. The tea has never been so strong.

  flaw_practice:
    title: Target Practice
    pool: flaw_trouble
    for: flawed('shooting')
    at: airlock
    text:
      - In case it comes to shooting, what with <trouble>, <star> has stood a tin on a crate and borrowed the
        rivet gun. The range master's report said “<star.flaw>”, but he was upset at the time.
      - The tin is untouched. The rivet is still going round the airlock.
      - if: other
        then:
          - other: How long does it do that for?
          - star: It's usually hit me by now.
    things: {the rivet gun: [weapon], the tin: [small, container], the crate: [container, heavy]}
    options:
      - label: Shoot it down with another
        roll: [eyes, fingers]
        tags: shooting
        success:
          - The two rivets meet, and drop into the tin. Nobody will ever believe it.
          - edge: 1
        fail:
          - Now there are two, and one of them has found <star>.
          - {hurt: 1, whom: star}
      - label: Get down, and leave it to somebody with an eye
        needs: [shooting, fighting, searching]
        by: mates
        do:
          - <who> watches it round twice, and holds up a dustpan.
          - who: Next time, throw the gun.
      - label: Lie flat until it gets tired
        do:
          - It lands at last in <star>'s collar, very hot, and leaves a flinch.
          - edge: -1
    ideas:
      - label: Catch it in a helmet
        like: [hold up a magnet, catch the rivet, use a cushion]
        do: It goes round inside like a roulette ball, and comes up red.

  flaw_stew:
    title: Keeping Everybody's Strength Up
    pool: flaw_trouble
    for: flawed('food')
    at: galley
    text:
      - Nobody has eaten since this began with <trouble>, and <star> has been left alone with the stores. There
        is a notice on the fridge about this. It says “<star.flaw>”, with a photograph.
      - What was to have been three days' meals is now one thing, in one pan, and most of that has been tasted.
      - if: other
        then:
          - other: What was it going to be?
          - star: I didn't like to tie it down.
    things: {the pan: [container, food], the fridge: [machine, container], the curry powder: [food, small]}
    options:
      - label: Try to rescue it
        roll: [fingers, brain]
        tags: food
        success:
          - With a crust on, it's a pie. People will eat anything that has a leaf made of pastry.
          - heal: 1
        fail:
          - <star> tastes it once more, and has to go and look at a wall.
          - {hurt: 1, whom: star}
      - label: Give up the spoon
        needs: [food, science, medicine]
        by: mates
        do:
          - <who> sniffs, removes a tea bag and a glove, and adds vinegar.
          - who: It's regional. If anyone asks, it's regional.
          - heal: 1
      - label: Eat the evidence
        do:
          - It goes down, and there it stays, like a bowling ball in a sock.
          - edge: -1
    ideas:
      - label: Fry it
        like: [add curry powder, put cheese on it, fry it in slices]
        do: Fried, it is merely breakfast.

  flaw_cargo:
    title: Lift With the Knees
    pool: flaw_trouble
    for: flawed('strength')
    at: engine
    text:
      - <star> has decided that the spare flywheel would be better somewhere else, in view of the carry-on with
        <trouble>. The doctor's note (“<star.flaw>”) was in the other trousers.
      - It is now half on a shelf, and half on <star>.
      - star: I've got it. I've got it. What's that creaking?
      - if: other
        then:
          - other: You.
    things: {the flywheel: [heavy, machine], the shelf: [furniture], the jack: [machine]}
    options:
      - label: One good heave
        roll: [arms, legs]
        tags: strength
        success:
          - Up it goes. Something in <star>'s back that has been out for years goes in.
          - {heal: 1, whom: star}
        fail:
          - It goes on to the shelf. <star> stays the same shape.
          - {hurt: 1, whom: star}
      - label: Admit to needing a hand
        needs: [strength, machines, fighting]
        by: mates
        do:
          - <who> takes it away, with insulting ease, and looks for somewhere to put it.
          - who: Where did you want it?
          - star: Where it was.
      - label: Let it go, and jump
        do:
          - It rolls off through the ship, and can be heard visiting each room. <star>'s arms have turned to string.
          - edge: -1
    ideas:
      - label: Wedge something under it
        like: [use the jack, prop it up, use a lever]
        do: The Manual of Safe Lifting is exactly the right thickness.

  flaw_hatch:
    title: Half Way
    pool: flaw_trouble
    for: flawed('ducts')
    at: engine
    text:
      - <star> has dropped a torch down the inspection hatch, and gone after it as far as the waist. It is well
        known aboard (“<star.flaw>”), but the situation with <trouble> had driven it out of mind.
      - It's back in mind now. The metal is touching on all sides, and seems to be breathing in.
      - star: I'd like to come out, please. I'd like to come out now.
      - if: other
        then:
          - other: I'm here. I've got your foot.
    things: {the hatch: [opening], the torch: [light, small], the tub of grease: [container]}
    options:
      - label: Breathe all the way out, and wriggle
        roll: [skin, legs]
        tags: ducts
        success:
          - An inch. Another. <star> comes out like a cork, with the torch, and lies looking at all the lovely
            room.
          - edge: 1
        fail:
          - <star> comes out, less some of both hips.
          - {hurt: 1, whom: star}
      - label: Do exactly as you're told
        needs: [ducts, strength, medicine]
        by: mates
        do:
          - who: Left shoulder down. Think of a long thin thing. Now cough.
          - And there is the engine room, as big as a county.
      - label: Scream until something gives
        do:
          - It's the trousers. <star> is out, and will be a while getting any voice back.
          - edge: -1
    ideas:
      - label: Use the grease
        like: [grease myself, use butter, oil the hatch]
        do: <star> leaves the hatch at some speed, and is hard to keep hold of for the rest of the day.
