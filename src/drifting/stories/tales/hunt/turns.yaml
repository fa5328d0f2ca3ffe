# The turn in the middle, of which a run has one: the cook is alive, it is a mother, or the passengers are its packed lunch.
# Each ends with the shipping agent in its jaws.
scenes:
  # inside
  in_the_lock:
    title: A stroke of luck
    at: airlock
    cast: [pim]
    text:
      - <pim> fetches you, on tiptoe. It has gone to sleep in the airlock, all of it, pressed against the little window like washing. The inner door is shut. Next to the door is a big red button.
      - pim: Is that it, then? Do his eyes come out?
      - A radio crackles on <who>'s belt.
    things: {the red button: [machine, dangerous], the radio: [machine, small], the little window: [fragile]}
    options:
      - label: Press the button
        like: [open the airlock, blow it into space]
        do:
          - A pleasant voice starts counting down from ten. At seven the radio says, “Hello? Is that the bridge, duck? It's ever so dark in here.”
          - <who> gets the fuse out at two, bare-handed. The noise has woken it, and it leaves through the wall.
          - edge: -1
          - set: pressed = 1; kindness -= 1
      - label: Answer the radio
        like: [pick up the radio, see who is calling]
        do:
          - “Oh, there you are, duck,” says the radio. “Don't do anything hasty. I'm in its stomach.”
          - <who> takes one finger off the button, using the other hand. Behind the glass it wakes, stretches, and lets itself out by the drain.
    ideas:
      - label: Tap on the glass
        like: [knock on the window, wake it up, wave at it, look through the window]
        do:
          - Something taps back. It comes from well inside the animal, and it is done with a ladle.
          - “Cooee,” says the radio. The beast wakes with a hiccup, and pours itself down the drain.
          - set: kindness += 1
    then: {next: from_within}
  from_within:
    at: airlock
    text:
      - set: cook.alive = 1
      - It is <absent cook>, the cook.
      - goal: Trap it before the lights fail, and get the cook out.
      - log: [The cook is alive. Breakfast may yet be served., Have heard from the cook. She is in good spirits and a stomach.]
        as: best
      - cook (radio): It doesn't chew, you see. It's like being in a warm handbag. Only my stockings have gone, and I think it's starting on the corset, so I shouldn't leave it past tonight.
      - if: mourned
        then:
          - cook (radio): I've got <late prey> here with me. We're doing the crossword.
      - cook (radio): Battery's going, duck. What did you want to know?
    things: {the radio: [machine, small], the drain: [opening]}
    options:
      - label: Ask what else is in there
        like: [ask what it has been eating, ask what is in its stomach]
        sense: 0 if sure or known(beast, 'bait') else 3
        do:
          - cook (radio): I'll give it a poke, and you can see for yourself. Stand back from that drain.
          - Up comes a quantity of its lunch, and a collar. The name on the tag is <absent agent>'s.
          - run: see_its_food
      - label: Ask her to make it speak
        like: [ask what noise it makes, get it to make a sound]
        sense: 0 if sure or known(beast, 'sound') else 3
        do:
          - cook (radio): There's a dangly bit here. Hold on. Ooh, and it's swallowed its collar. It says “If found, return to <agent>”.
          - run: hear_it
      - label: Ask if she's frightened
        like: [ask how she is, comfort the cook]
        do:
          - cook (radio): A bit, duck. It's kind of you. I'll give it cramp for you when the time comes, shall I? And tell <agent> I've found its collar, with his name on.
          - set: cook.trust += 2; grip += 1
    ideas:
      - label: Ask what's for dinner
        like: [where is the tin opener, ask for a recipe, what about breakfast, how does the oven work]
        do:
          - cook (radio): I am. There's a flare behind the flour, if that helps. And tell <agent> that his name's on its collar.
          - set: flare += 1
    then: {next: only_witness}
  only_witness:
    at: hold
    cast: [agent]
    text:
      - set: prey = agent
      - Every radio aboard was on. You find <agent> in the hold, with a drum of drain cleaner, a funnel and a bun.
      - agent: She's a witness, you see. It's nothing personal. I just need it to open wide for a moment, and then we can all draw a line under—
      - It opens wide. He had been standing on its lip.
    things: {the drain cleaner: [dangerous, container], the funnel: [small], his lanyard: [cloth]}
    options:
      - label: Catch him by the lanyard
        like: [save the agent, grab him and pull]
        roll: [fingers, arms]
        modifier: rescue
        tags: strength
        risk: his life
        success:
          - He comes back out, purple, an inch at a time.
          - agent: I'd like to walk back my earlier remarks.
          - run: saved
        fail:
          - It is a safety lanyard, and comes apart as designed.
          - run: eaten
          - cook (radio): Well, look who it is. Mind my feet. I want a word with this one.
      - label: Save the cook from the drum
        like: [kick the drum away, grab the drain cleaner]
        do:
          - There is only time for one of them. <who> kicks the drum clear, and the jaws shut on the rest.
          - run: eaten
          - cook (radio): Thank you, duck. He's just arrived. I've got my ladle.
          - set: cook.trust += 1; grip += 1
    ideas:
      - label: Tell the cook to push
        like: [radio the cook, ask the cook to block its throat, make it gag]
        do:
          - cook (radio): We're full!
          - There is a clang from within, and he is returned with a ladle mark on his forehead.
          - run: saved

  # mother
  small_catch:
    title: Got it
    at: workshop
    cast: [pim, finch]
    text:
      - There is a clang from the workshop, where you left the trap for the glue to dry. It has gone off. Inside, wrapped in a dust sheet and fighting it, is something the size of a spaniel.
      - who: We've done it. We've actually done it!
      - finch: Oh, it's perfect. Oh, look, it's still got its egg tooth.
      - pim: How did the cook fit?
      - Nobody says anything. A little plaster falls.
    things: {the young one: [creature, small], the trap: [container], the dust sheet: [cloth]}
    options:
      - label: Let it go, quickly
        like: [release the baby, open the trap]
        do:
          - It won't go. It has seen <who> open a door, and thinks that it has never met anybody so wonderful. It sits on <who>'s foot.
          - set: kindness += 2
      - label: Keep it as a hostage
        like: [hold the baby prisoner, threaten the mother]
        do:
          - <who> tells the ceiling that there will be no funny business. The little one begins to cry, on a note that makes your fillings hum.
          - finch: I wish you hadn't said that. I really, I do wish you hadn't.
          - set: kindness -= 2; grip += 1
      - label: See what it's been weaned on
        like: [examine the baby, find out what it eats]
        needs: [creatures, medicine, science, food]
        sense: 0 if sure else 3
        do:
          - <who> puts it over one shoulder and pats. It has the same tastes as its mother.
          - run: see_its_food
    ideas:
      - label: Rock it to sleep
        like: [cuddle the baby, sing a lullaby, pick it up, feed the baby, pet it]
        do:
          - It goes off in <who>'s arms, sucking a spanner down to a point.
          - set: kindness += 3
    then: {next: mother_calls}
  mother_calls:
    at: workshop
    cast: [pim, finch]
    text:
      - set: baby = 1
      - goal: Trap the mother before the lights fail.
      - log: [Caught it. It was the wrong size., It has a baby. We have the baby.]
      - The whole ceiling comes down four inches, and stays there.
      - finch: She's been eating for two, that's all. She's only been, oh, the poor old girl. Nobody move. She doesn't know yet which of us has got it.
      - One by one, along the wall, the rivets begin to pop.
    things: {the young one: [creature, small], the rivets: [small], the lathe: [machine, heavy]}
    options:
      - label: Keep still, and listen
        like: [freeze and stay quiet, listen to her call]
        roll: [skin, eyes]
        tags: [nerve, stealth]
        sense: 0 if sure else 2
        success:
          - She goes over you slowly, room by room, calling for it.
          - run: hear_it
        fail:
          - A rivet gets <who> on the ear, and <who> mentions it. The ceiling comes the rest of the way.
          - hurt: 2
      - label: Do the baby's voice down a pipe
        like: [imitate the baby, lure her away with a cry]
        roll: [mouth, brain]
        tags: [lying, creatures]
        success:
          - The cry comes out at the far end of the ship. She goes after it so fast that your ears pop.
          - pim: That was a horrible thing to do. Can you teach me?
          - set: warned += 2
        fail:
          - Whatever <who> has just said, it is not a thing that a child should say to its mother. She takes it out on the trap.
          - set: trap -= 1
    ideas:
      - label: Hold the baby up to her
        like: [give the baby back, show her the baby, return her child]
        do:
          - A tongue comes down and washes it all over. But it smells of you now, and it won't let go of <who>'s sleeve. She goes away to think about that.
          - set: kindness += 2
    then: {next: hand_luggage}
  hand_luggage:
    at: airlock
    cast: [agent]
    text:
      - set: prey = agent
      - When the dust settles, the young one has gone, and so has a briefcase. You catch up with both at the lifeboat.
      - agent: It's a far more deliverable size. I think head office will see it as a win. Why are you all looking above me?
      - The briefcase whimpers. A long thread of dribble lowers itself on to his shoulder.
    things: {the briefcase: [container, creature], the lifeboat door: [door]}
    options:
      - label: Make him throw her the case
        like: [tell him to give the baby back, order him to drop the briefcase]
        roll: [mouth, heart]
        modifier: rescue + 2
        tags: [authority, bargaining]
        risk: his life
        success:
          - It is the first time that he has ever let go of anything. She catches it in her mouth, very gently, and takes it home.
          - set: baby = 0; kindness += 2
          - run: saved
        fail:
          - agent: Let's not make any snap—
          - She spits out the handle, and carries the rest of the briefcase home.
          - set: baby = 0
          - run: eaten
      - label: Snatch the case, and leave him
        like: [grab the briefcase and run, take the baby and let him be eaten]
        do:
          - <who> has it out of his hand in passing, and keeps going. You hear him ask whether there is somebody more senior that he could speak to.
          - The young one is delighted to see you. She will come wherever it is, now.
          - run: eaten
    ideas:
      - label: Shove him into the lifeboat
        like: [push him through the door, tackle him, save them both, shut him in the lifeboat]
        roll: [legs, arms]
        tags: [running, fighting]
        success:
          - Man, case and <who> go through the door in one lump. She dents it for ten minutes, and goes. You still have the baby.
          - run: saved
        fail:
          - <who> gets the case. She gets the agent.
          - run: eaten

  # fodder
  tickets:
    title: Lucky winners
    at: bridge
    cast: [pim, finch, agent]
    text:
      - finch: To think that I only came because I won the ticket. I had to say in twelve words why I like travel, and give my weight.
      - pim: I won mine. I had to give my weight too.
      - So, when you look up the stubs, did the Major and the marrow man. The cook got the job out of a cracker.
      - agent: Small world. Is anybody else warm?
      - He is sitting on a folder.
    things: {the folder: [paper], the ticket stubs: [paper, small], his chair: [furniture]}
    options:
      - label: Tip him off the chair
        like: [push him off the folder, take the folder by force]
        roll: [arms, legs]
        tags: [strength, fighting]
        success:
          - He goes over like a skittle. Out of his pocket rolls a little brass dinner bell, and <who> treads on it before it can ring.
          - set: bell = 1
        fail:
          - He takes the chair with him, and a bite out of <who>. But the folder is left behind.
          - hurt: 1
      - label: Pick his pockets while he sweats
        like: [steal the folder, pickpocket him]
        roll: [fingers, eyes]
        tags: [stealth, locks]
        success:
          - <who> gets the folder, a comb, and a little brass dinner bell with its clapper wrapped in a hanky.
          - set: bell = 1
        fail:
          - He feels it, leaps up with a shriek, and so at any rate gets off the folder.
    ideas:
      - label: Offer to shake his hand
        like: [make him stand up, ask him to stand, play the national anthem, ask for the folder]
        do:
          - He is on his feet before he can stop himself. With the folder comes a little brass dinner bell.
          - set: bell = 1
    then: {next: by_weight}
  by_weight:
    at: bridge
    cast: [pim, finch, agent]
    text:
      - find: manifest
      - log: [We are not a passenger ship. We are a nosebag., Have seen the real manifest. I am a sundry.]
      - agent: I wouldn't use the word “fodder”.
      - pim: You did, though. You typed it.
      - agent: It has to arrive at two tons, and have you seen the price of hay? We chose people who wouldn't be asked after. It was done very sensitively.
      - pim: Oh.
      - She looks at her luggage label, and tucks it out of sight.
      - if: hushed
        then:
          - agent: And the crew have been so helpful, keeping it all quiet.
          - set: pim.trust -= 1
    things: {the manifest: [paper], the staple: [small]}
    options:
      - label: Make him tell you all he knows
        like: [interrogate him, ask him about the creature]
        sense: 0 if sure else 3
        do:
          - He takes you down to the hold, and shows you its old bedding. Then he asks for the lavatory, and doesn't come back.
          - run: see_its_food
      - label: Tell <pim> that you'd ask
        like: [comfort the girl, tell her that I care]
        do:
          - who: I'd ask after you. I'd make a real nuisance of myself.
          - pim: You'd have been eaten too. But thanks.
          - When you look round, he has slipped out.
          - set: pim.trust += 2
      - label: Put him out in the corridor
        like: [throw him out, kick him off the bridge]
        do:
          - Nobody speaks up for him, not even <finch>. You hear his shoes go away, quite briskly, towards the hold.
          - set: agent.trust -= 2; warned += 1
    ideas:
      - label: Turn to page two
        like: [read the rest, turn the manifest over, check the small print, look under the staple]
        do:
          - He has never looked. It has one line on it, and the line is “Agent, one, fodder”. He reads it twice, and walks out like a man asleep.
          - set: warned += 2; agent.trust += 1
    then: {next: page_two}
  page_two:
    at: hold
    cast: [agent]
    text:
      - set: prey = agent
      - You find him shut in its crate, on the phone. Something is pushing the crate slowly along the floor with its nose.
      - agent: Yes, but page two has me down as— No, I quite see that it saves my commission. Nineteen years, though, Graham. I came to your wedding. Graham?
      - The lid begins to come off.
    things: {the crate: [container, heavy], the phone: [machine, small], the crane: [machine, heavy]}
    options:
      - label: Hoist the crate with the crane
        like: [use the crane, lift him out of reach]
        roll: [brain, fingers]
        modifier: rescue
        tags: [piloting, machines]
        risk: his life
        success:
          - Up he goes. It jumps twice, like a dog at a washing line, and gives up.
          - agent: Why did you do that? What's in it for you?
          - run: saved
        fail:
          - The crane lifts the lid off, for all the world like a waiter.
          - run: eaten
          - The phone lies on the floor, playing Vivaldi.
      - label: Ring the bell, and run
        like: [distract it with the bell, lure it away]
        when: bell
        do:
          - It has been taught since the egg what that means. <who> throws the bell down a shaft, and it follows. That would have been useful tonight.
          - set: bell = 0
          - run: saved
      - label: Let the manifest stand
        like: [let it eat him, leave him to die]
        do:
          - You shut the hold door. It takes much longer than you had expected, and he is on hold for most of it.
          - run: eaten
          - set: grip += 1
    ideas:
      - label: Demand to speak to Graham
        like: [take the phone, call head office, ask for the recall word, threaten to sue]
        roll: [mouth, skin]
        tags: [authority, paperwork]
        success:
          - <who> mentions the newspapers. A small voice on the loudspeaker says “Leave it”, and it does, for now.
          - run: saved
        fail:
          - Graham has gone to lunch. So has it.
          - run: eaten
