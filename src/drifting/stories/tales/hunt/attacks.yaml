# The end of the afternoon: it comes for a passenger. The first choice sets up the second.
scenes:
  watering:
    title: Feeding time
    pool: attack
    at: bridge
    cast: [pim]
    text:
      - set: prey = gardener
      - run: how_they_left
      - pim: Was the old man allowed to go and water his beans?
      - The intercom clicks.
      - gardener (radio): Sorry to be a nuisance. Only I was wondering, is the ceiling in here meant to go in and out?
    things: {the intercom: [machine], the sprinkler controls: [machine]}
    options:
      - label: Tell him to keep still, and run
        like: [tell him not to move, run to help him]
        do:
          - gardener (radio): Oh, I'm good at that.
          - You run. He leaves the intercom on, and every speaker that you pass is him, breathing carefully, and something else, not bothering to.
          - next: among_the_beans
      - label: Turn the sprinklers on it, and run
        like: [start the sprinklers, spray it with water]
        do:
          - There is a hiss, and a scream like a lorry braking. It will be half blind when you get there, and it will not be in a good mood.
          - set: kindness -= 1; warned += 2
          - next: among_the_beans
    ideas:
      - label: Tell him to act like a plant
        like: [pretend to be a scarecrow, hide in the compost, tell him to hide]
        do:
          - gardener (radio): I'll be a leek.
          - set: warned += 2
          - next: among_the_beans
  among_the_beans:
    at: garden
    cast: [gardener]
    text:
      - The lamps are out. Your torch finds <gardener> among the bean rows, holding his cap. Behind him is a patch of dark that the torch makes no difference to. It has one of his braces in its mouth, and is drawing it slowly back.
      - gardener: I shouldn't come no closer, if I was you.
    things: {his braces: [cloth], the bean poles: [weapon, plant], the shears: [weapon, small]}
    options:
      - label: Dive in and drag him clear
        like: [pull him away, grab him and run]
        roll: [legs, arms]
        modifier: rescue
        tags: [running, strength]
        risk: his life
        success: ["<who> hits him at the knees. The braces stretch eleven feet, part, and catch the thing across the nose.", {run: saved}]
        fail: &beans_lost
          - He has time to hold out his cap, so that it shan't get dirty. <who> takes it.
          - The beans go on swaying for a good while.
          - run: eaten
      - label: Talk him out of his trousers
        like: [tell him to take off his trousers, get him to undo his braces]
        roll: [mouth, heart]
        modifier: rescue
        tags: [charm, authority]
        risk: his life
        success:
          - It takes all of <who>'s powers, for he is a modest man. The trousers go up into the roof without him.
          - gardener: Well, I never. And them my show pair.
          - run: saved
        fail: *beans_lost
      - label: Fire the flare
        like: [shoot the flare at it, scare it with the flare]
        when: flare
        do: ["The whole garden goes pink. By the time that you can see again it has gone, and he is putting out his eyebrows.", {set: flare -= 1}, {run: saved}]
    ideas:
      - label: Cut his braces
        like: [use the shears, snip the braces, cut him free]
        do: ["Snip. It had been pulling quite hard, and you hear it go backwards through two greenhouses.", {run: saved}]

  gone_stalking:
    title: Feeding time
    pool: attack
    at: bridge
    cast: [finch]
    text:
      - set: prey = major
      - run: how_they_left
      - finch: I thought that the Major was being very quiet, and it turns out she's a bolster.
      - major (radio): In the laundry. Got it in my sights. Big white fellow, flapping a bit. Hasn't seen me.
      - The panel shows two living things in the laundry. The large one is behind her.
    things: {the panel: [machine], the bolster: [cloth], the radio: [machine]}
    options:
      - label: Tell her that it's a sheet
        like: [tell her the truth, say she is aiming at the washing]
        do:
          - There is a long crackle.
          - major (radio): Is it. Yes. Thought it might be. Where's the real one, then? Ah.
          - set: warned += 2; major.trust -= 1
          - next: blind_shot
      - label: Say there's a bigger one behind her
        like: [humour her, say there are two of them]
        do:
          - major (radio): Two! Splendid. Bag this one first.
          - You are already running when you hear her shoot the sheet. That leaves her one barrel, and her pride.
          - set: major.trust += 1
          - next: blind_shot
    ideas:
      - label: Shout “Behind you!”
        like: [it's behind you, turn around, tell her to duck, warn her]
        do:
          - major (radio): Oh no it isn't. Oh. So it is.
          - set: warned += 1
          - next: blind_shot
  blind_shot:
    at: laundry
    cast: [major]
    text:
      - The laundry is solid steam. <major> stands in the middle with her gun up, turning round and round. Something is walking round her, just as fast, keeping behind.
      - major: That you? Can't see it. Can't see much, fact is. Be obliged if somebody would point me.
    things: {the gun: [weapon, dangerous], the laundry basket: [container], the steam pipe: [machine]}
    options:
      - label: Call the shot for her
        like: [tell her where to shoot, aim the gun for her]
        roll: [eyes, mouth]
        modifier: rescue
        tags: [shooting, authority]
        risk: her life
        success:
          - who: Left. Left. Up. Now!
          - Something shrieks, and leaves through the wall with a limp.
          - major: Hit it? Did I really?
          - set: grip += 1; kindness -= 1
          - run: saved
        fail: &steam_lost
          - The gun goes off once, at nothing. In the flash you see her with her chin up, facing the wrong way.
          - When the steam clears there is a pair of brogues, at attention.
          - run: eaten
      - label: Charge her with the laundry basket
        like: [scoop her up in the basket, rush in and get her out]
        roll: [legs, skin]
        modifier: rescue
        tags: [running, strength]
        risk: her life
        success: ["<who> scoops her up at full tilt and goes out by the far door. The jaws close on a bag of pegs.", {run: saved}]
        fail: *steam_lost
      - label: Fire the flare
        like: [shoot the flare at it, scare it with the flare]
        when: flare
        do:
          - It goes straight down the thing's throat, and you watch the glow hurry away through the pipes.
          - major: Had it covered.
          - set: flare -= 1
          - run: saved
    ideas:
      - label: Tell her to turn the other way
        like: [reverse direction, stop turning, fire over her shoulder, shoot backwards]
        do: ["She stops. It doesn't, and walks straight into the muzzle. Both of them scream, and it leaves.", {run: saved}]

  mid_sentence:
    title: Feeding time
    pool: attack
    at: bridge
    cast: [major, pim]
    text:
      - set: prey = major
      - if: door_off
        then: The blanket over the doorway stirs.
        else: The door is locked, so nobody is watching the little hatch for the tea.
      - major: Never a moment's danger if you keep your head. Remember once on Callisto, a bull snark, big as a—
      - She goes out backwards, folded in half. It is perfectly silent. Her cup stays in the air for a moment.
      - exit: major
      - pim: Big as a what?
    things: {the teacup: [drink, fragile], the fire axe: [weapon], the bulkhead controls: [machine]}
    options:
      - label: Go straight after her
        like: [chase it, follow the Major]
        do: [You follow the two lines that her heels are making. They go round a corner and up a wall., {next: by_the_brogues}]
      - label: Shut the bulkheads ahead of it
        like: [close the doors, cut it off]
        time: 6
        do: ["Door after door slams, and the lamps dip for each. It has to go the long way, and you are there first.", {set: warned += 2}, {next: by_the_brogues}]
    ideas:
      - label: Catch the cup
        like: [save the tea, grab the teacup, drink her tea]
        do: ["Not a drop. It steadies <who> wonderfully, and you set off.", {set: warned += 1}, {next: by_the_brogues}]
  by_the_brogues:
    at: workshop
    cast: [major]
    text:
      - She has stuck in the workshop ceiling, by holding her gun crossways. Only her legs are left to work with. The barrel is bending.
      - major: Head's in its mouth. Roomy. Don't care for it. Say, you won't go away, will you?
    things: {her legs: [heavy], the winch: [machine], the blowlamp: [dangerous, light]}
    options:
      - label: Swing on her legs
        like: [pull her down, grab her legs]
        roll: [arms, skin]
        modifier: rescue
        tags: [strength, climbing]
        risk: her life
        success:
          - She comes down like a cork, damp to the collar.
          - major: Bus. Big as a bus.
          - run: saved
        fail: &brogues_lost
          - The gun snaps. You hear her say “Oh,” quite softly, in a voice that she never used in company.
          - <who> is left holding a pair of shoes.
          - run: eaten
      - label: Jab past her with <a tool>
        like: [stab it, poke it until it lets go]
        roll: [eyes, fingers]
        modifier: rescue
        tags: [fighting, creatures]
        risk: her life
        success: [<who> finds somewhere that it keeps private. The Major is returned at speed., {set: kindness -= 1}, {run: saved}]
        fail: *brogues_lost
      - label: Post the flare up beside her
        like: [fire the flare, shoot the flare into the ceiling]
        when: flare
        do: ["The ceiling lights up from inside, like a hand over a torch, and drops her in the sawdust.", {set: flare -= 1}, {run: saved}]
    ideas:
      - label: Hook her to the winch
        like: [use the winch, winch her down, tie her to something]
        do: [It is rated for two tons. She comes out an inch taller and asks for brandy., {run: saved}]

  engaged:
    title: Feeding time
    pool: attack
    at: bridge
    cast: [pim]
    text:
      - set: prey = gardener
      - run: how_they_left
      - Somebody is tapping on the water pipe. <pim> has a badge for Morse.
      - pim: H, E, L, F. It's the marrow man. He's in the lavatory. Now he says, IT IS TRYING THE HANDLE. Now he says, I HAVE SAID THERE IS SOMEONE IN HERE.
    things: {the water pipe: [machine], a spanner: [weapon, small]}
    options:
      - label: Tap back “Coming”
        like: [tell him we are on the way, answer in Morse]
        do:
          - pim: He says, NO RUSH. Now he's just sort of rattling.
          - set: gardener.trust += 1
          - next: the_handle
      - label: Hammer the pipe to draw it off
        like: [bang on the pipe, distract it with noise]
        do:
          - The tapping stops. Then three slow blows come back, that shake the rust off the wall. It has left the handle alone for a minute, and it is expecting you.
          - set: warned += 2; grip -= 1
          - next: the_handle
    ideas:
      - label: Tell him to flush
        like: [flush the toilet, pull the chain, make a noise]
        do: ["The ship's flush can be heard from other ships. It buys him a good half minute.", {set: warned += 2}, {next: the_handle}]
  the_handle:
    at: bunks
    text:
      - The end of the corridor has gone. It takes you a moment to understand that you are looking at the thing's back. Beyond it, a door is being peeled from the top, like a tin.
      - gardener (off): I've washed my hands. I'd like that known.
    things: {the partition: [door], the fire bucket: [container], its tail: [creature, dangerous]}
    options:
      - label: Break in from the next cubicle
        like: [smash through the partition, get him out through the wall]
        roll: [arms, brain]
        modifier: rescue
        tags: [strength, explosives]
        risk: his life
        success: ["<who> gets him through the partition as the door comes in. The thing is left with the lavatory brush, and has to make the best of it.", {run: saved}]
        fail: &handle_lost
          - You are four seconds late. You count them afterwards, often.
          - The little sign on what is left of the door has turned to VACANT.
          - run: eaten
      - label: Stamp on its tail, and run
        like: [tread on its tail, make it chase me]
        roll: [legs, heart]
        modifier: rescue
        tags: [running, nerve]
        risk: his life
        success: ["It turns round inside its own skin. <who> leads it twice round the cabins and loses it at the stairs, while the old man walks back to the bridge.", {run: saved}]
        fail: *handle_lost
      - label: Fire the flare
        like: [shoot the flare at it, scare it with the flare]
        when: flare
        do: ["At this range you can hardly miss. It goes up the soil pipe, all of it, smoking.", {set: flare -= 1}, {run: saved}]
    ideas:
      - label: Tell it that there's a queue
        like: [wait your turn, say excuse me, we were here first, tap it on the shoulder]
        roll: [mouth, skin]
        tags: authority
        success: ["<who> tuts. Some things are understood everywhere, and it shuffles off into the wall.", {run: saved}]
        fail: *handle_lost

formulas:
  rescue: max(-3, min(2, warned - 1)) - 2 * door_off - (told == 'lie')

routines:
  how_they_left:
    - cases:
        door_off: With no door, it is hard to keep count of people.
        told == 'lie': Thanks to your announcement, the passengers have never quite believed in it, and keep popping out.
        else: You count the passengers, and then count them again more slowly.
