# Act two: answering the ledger, and what is behind the panel. `prize` falls for a wrong room and for the wrong kit.
routines:
  stopped:
    - set: short -= prize; solved = 1
    - log: The missing air was <culprit_was>, in <guilty>.

  half_stopped:
    - set: prize -= 10
    - run: stopped

  open_up:
    - go: guilty
    - cases:
        kit == cause:
          - log: Worked out from the books where the air was going.
            as: best
        cause == 'lungs' and kit == 'flame':
          - You have begun pumping the air out from behind the panel when something starts banging on it, from the inside, quite low down. <who> has never moved so fast.
          - set: prize -= 10
          - log: Pumped out a space with something alive in it. Reversed the pumps.
            as: worst
        cause == 'hole':
          - The panel is snatched out of <who>'s hands. A good deal of air goes after it while somebody runs for the patches.
          - set: prize -= 10
        cause == 'flame':
          - Opening the panel gives it a fine draught. It takes a long, roaring gulp of your air, and both of <who>'s eyebrows.
          - set: prize -= 10
        cause == 'bottles':
          - With the feed still on, a hose comes off with the panel, and thrashes about until it has wasted all that it can.
          - set: prize -= 10
        else:
          - You go in with a great clatter of the wrong equipment. What is in there takes fright, and gulps air like a bellows.
          - set: prize -= 10
    - draw: culprit

scenes:
  audit:
    title: The thief
    at: engine
    cast: [juno]
    text:
      - one_of:
          - - <juno> chalks something on the side of the tank.
            - juno: That's how you tell what's biting you, isn't it, my love? And they'll want the right room first go, because you can't spare much.
          - - <who> lays the pages out on the floor. <juno> adds one of her own, on the back of a gasket.
            - juno: Three of those rooms have an excuse, sweetheart. Let's see if they can do take-aways.
          - - juno: They've got it all in front of them now, my duck. I'll just tell them what my gran told me, and then we'll keep quiet and let them think.
          - - There is air enough for one proper search, and perhaps a hurried second. <juno> writes on <who>'s sleeve.
            - juno: It's behind a wall somewhere, poor girl. I'd find it myself, but I can't do figures when you're in pain.
      - find: rules
      - set: prize = theft_cost
    question: Where is the air going?
    things: {the accounts: [paper], the chalk: [small], the tank: [container, heavy]}
    options:
      - label: Search <it>
        like: [look in <it>, the thief is in <it>]
        each: quarters
        sense: 8 if audited and it == guilty else 0
        do:
          - set: tried = it
          - next: which_kit
    ideas:
      - label: Ask her how the sum is done
        like: [ask for a hint, help me with the figures, I don't understand the accounts]
        stay: true
        do:
          - juno: Start with the heads, wouldn't you, pet? Move the ones that crept. Add on what the cargo takes. Then see whose In is more than that.

  which_kit:
    at: engine
    cast: [hild]
    text:
      - one_of:
          - - hild: And what are we expecting? Because I'm not carrying all of it.
          - - hild: You don't open a wall till you know what's behind it. That's the first thing they teach you, and for some it's the last.
          - - hild: Right, <tried>. Go in with the wrong tackle and it'll cost us. What is it?
          - - hild: I've four lads here, and four ways of going in. Pick one.
    question: <What do you go ready for|What is behind the wall|What do the figures say that it is|Which way do you go in>?
    things: {the patches: [small], the stopcock: [machine], the pump: [machine]}
    options:
      - label: "Lungs: knock, and go in gently"
        like: [a stowaway, an animal, something is breathing]
        time: 0
        sense: 8 if audited and cause == 'lungs' else 0
        do:
          - set: kit = 'lungs'
      - label: "A flame: pump out the air first"
        like: [a fire, something is burning, smother it]
        time: 0
        sense: 8 if audited and cause == 'flame' else 0
        do:
          - set: kit = 'flame'
      - label: "Bottling: shut off the feed first"
        like: [a hoarder, somebody is storing it, turn off the stopcock]
        time: 0
        sense: 8 if audited and cause == 'bottles' else 0
        do:
          - set: kit = 'bottles'
      - label: "A hole: rope up, and bring patches"
        like: [a leak, a hole in the hull, patch it]
        time: 0
        sense: 8 if audited and cause == 'hole' else 0
        do:
          - set: kit = 'hole'
    ideas:
      - label: Ask what the Out column means
        like: [ask for a hint, what do you think it is, explain the figures]
        stay: true
        do:
          - hild: Work out what that room should have put out, heads and goose. Lungs give back what they take, fire gives back more, and bottles keep it. A hole has some of yours as well.
    then:
      - if: tried == guilty
        then:
          - run: open_up
        else:
          - next: wrong_room
      - next: after_audit

  wrong_room:
    cast: [hild]
    text:
      - go: tried
      - You take <tried> back to the girders. It is hot work, and it turns up <a snack> and the builder's cap.
      - cases:
          tried == declared:
            - hild: There's nowt drawing here but what's on the manifest. Did you not read it?
          tried == crept_to:
            - hild: This room was only over because of them that crept in. You were told that.
          else:
            - hild: This room was under, you pudding. They'd crept out of it.
      - set: prize -= 10
      - log: Took <tried> apart. It was innocent.
        as: worst
    question: One more try. Where?
    things: {the girders: [heavy], the builder's cap: [cloth], the accounts: [paper]}
    options:
      - label: Try <it>
        like: [search <it>, look in <it>]
        each: "[r for r in quarters if r != tried]"
        time: 6
        sense: 8 if audited and it == guilty else 0
        do:
          - if: it == guilty
            then:
              - run: open_up
            else:
              - next: never_found

  never_found:
    cast: [hild]
    text:
      - Nothing there either. The band sit down among the panels, grey and blowing.
      - hild: That's enough. We're using more looking than it's taking. Whatever it is, I hope it chokes.
      - log: Gave up looking for the missing air.

  stowaways:
    title: Behind the panel
    pool: culprit
    when: culprit == 'stowaways'
    cast: [grandad, hild]
    text:
      - There is a rug in there, and a picture on the wall. An old man gets to his feet, with a small boy behind his legs. They have a leaky old hose teed into your main.
      - grandad: You will be the owners. We have been meaning to call. Will you take soup?
      - who: How long have you been here?
      - grandad: Since <port>. The boy has never seen a tree, and I heard that you were going near one.
    things: {the hose: [machine], the soup: [food], the rug: [cloth]}
    options:
      - label: Put them on the list, and shut off the hose
        like: [let them stay, welcome them as passengers]
        do:
          - The hose was wasting far more than they ever breathed. <hild> looks the boy over.
          - hild: Them's cornet lips. He's with us.
          - set: guests = 1; hild.trust += 1
          - run: stopped
      - label: Have the soup, and ask how he did the plumbing
        like: [accept the soup, ask about the pipes]
        roll: [heart, brain]
        tags: [charm, machines]
        success:
          - grandad: Forty years a fitter. You have a bad joint behind the galley, by the way. It keeps us awake.
          - He mends it for his fare.
          - set: guests = 1; prize += 5
          - run: stopped
        fail:
          - It is very good soup, and it is only at the second bowl that anybody thinks to turn off the hose.
          - set: guests = 1
          - run: half_stopped
    ideas:
      - label: Sign them on as crew
        like: [give them a job, hire the old man, make the boy cabin boy]
        do:
          - grandad: With a cap?
          - He shuts off the hose, and the boy is sent round to tighten everything that he can reach.
          - set: guests = 1; prize += 5
          - run: stopped

  the_horse:
    title: Behind the panel
    pool: culprit
    when: culprit == 'horse'
    cast: [bass, hild]
    text:
      - There is a racehorse behind the wall. Its rug says <horse>, and its label says HAND LUGGAGE, FIRST CLASS. It has nostrils like buckets, and it is frightened.
      - bass: Is it meant to be that big? I've only seen them on the telly.
      - hild: We'd ponies down the pit. They go off lovely if you sing to them.
    things: {the horse: [creature, heavy], the rug: [cloth], a nosebag: [food, container]}
    options:
      - label: Sing it to sleep
        like: [sing to the horse, calm it with a lullaby]
        roll: [mouth, heart]
        tags: [creatures, charm]
        success:
          - The basses come in softly underneath. It folds up by sections, lays its head on <who>, and breathes like one stockbroker.
          - run: stopped
        fail:
          - It kicks <who> across the room, and feels somewhat calmer.
          - hurt: 2
          - run: half_stopped
      - label: Put a pill in its nosebag
        like: [drug the horse, sedate it]
        roll: [fingers, brain]
        tags: [medicine, stealth]
        success:
          - It is a pill meant for a walrus. The horse smiles, and leans on <bass>, and is gone for the afternoon.
          - run: stopped
        fail:
          - The horse blows first. <who> has a very restful few minutes, and the horse dozes off from watching.
          - edge: -2
          - run: half_stopped
    ideas:
      - label: Put the rug over its eyes
        like: [blindfold the horse, cover its head, turn off the light]
        do:
          - It decides that it is night, and that none of this is its problem. Several people are envious.
          - run: stopped

  the_cheese:
    title: Behind the panel
    pool: culprit
    when: culprit == 'cheese'
    cast: [kid, bass]
    text:
      - The manifest calls it “tiles”. It is two tons of <port> Blue, alive and respiring, and it has grown round the pipe. It rises and falls. It seems to know that <who> is there.
      - kid: Has it got a face? I think that bit's a face.
      - bass: Stand back. I've been training for this all my life.
    things: {the cheese: [food, creature, heavy], floor wax: [container, flammable], cream crackers: [food]}
    options:
      - label: Wax it all over
        like: [seal the cheese, coat it in wax]
        roll: [arms, fingers]
        tags: [food, strength]
        success:
          - <who> gets the last patch covered. It sighs, once.
          - kid: Night night.
          - run: stopped
        fail:
          - <who> does the front. Nobody is going round the back.
          - run: half_stopped
      - label: Let the band eat it
        like: [eat the cheese, feed it to the band]
        risk: everybody's digestion
        do:
          - It is not the last meal that anybody would have picked, and the crew have to do their share. People lie about afterwards, hating you.
          - bass: Is there any pickle?
          - hurt: 1
            whom: crew
          - set: bass.trust += 2
          - run: stopped
    ideas:
      - label: Chill it
        like: [freeze the cheese, turn the heating off, use the fire extinguisher]
        do:
          - At four degrees it stops breathing and starts merely to loom.
          - bass: It'll keep.
          - run: stopped

  the_bottler:
    title: Behind the panel
    pool: culprit
    when: culprit == 'bottler'
    cast: [valet, hild]
    text:
      - A machine behind the wall is putting your air into little bottles. The labels have <absent tycoon>'s face on, and a price that goes up while <who> watches. The robot valet is doing the corks.
      - valet: Sir foresaw a demand. I am instructed to defend the stock, and I should like to say how much I regret the brush.
    things: {the machine: [machine], the little bottles: [fragile, container], the till: [container, machine]}
    options:
      - label: Crack the till, and declare a sale
        like: [hack the till, make the bottles free]
        roll: [brain, fingers]
        tags: [computers, locks]
        success:
          - Everything must go, at nothing a bottle. <valet> is obliged to gift-wrap them.
          - run: stopped
        fail:
          - <who> can only get it down to half price. It adds a booking fee, in air.
          - run: half_stopped
      - label: Go through the valet
        like: [fight the robot, attack the valet]
        risk: a fight
        do:
          - next: valet_fight
      - label: Ask when it was last paid
        like: [ask about its wages, turn it against its master]
        roll: [mouth, heart]
        tags: [bargaining, insight]
        success:
          - valet: Paid?
          - <hild> takes it aside. Within two minutes it has joined the union, and is pulling corks.
          - run: stopped
        fail:
          - valet: One does it for love.
          - But it turns its back to count the corks, rather slowly, and you get most of the crates out.
          - run: half_stopped
    ideas:
      - label: Order the lot on account
        like: [buy all the bottles, charge it to first class, pay with a cheque]
        do:
          - valet: And whose account would that be?
          - who: Sir's.
          - It can find nothing wrong with this.
          - run: stopped

  valet_fight:
    cast: [valet]
    text:
      - <valet> folds its gloves, and puts them somewhere safe.
    fight:
      foes: {robot_valet: 1}
      won:
        - It apologises for the mess and falls over. The bottles go back in the tank.
        - run: stopped
      talked:
        - It recalls that this is its afternoon off.
        - run: stopped
      fled:
        - The trombones go in instead, and break about a third of the stock.
        - run: half_stopped
      lost:
        - You come round in a row, brushed. The trombones have sat on it, and on some of the stock.
        - run: half_stopped

  nest_egg:
    title: Behind the panel
    pool: culprit
    when: culprit == 'nest_egg'
    cast: [sec]
    text:
      - The wall is stacked with hot-water bottles, hundreds of them, each blown up tight from a tap in your main. Every one is labelled with a date.
      - sec: I can explain. I have been putting a little by since we sailed. It is for my wife. She has the dust, you see, from washing my overalls, and at home it is fourpence a breath.
      - He has taken off his glasses.
      - sec: I have kept a full account.
    things: {the hot-water bottles: [container], the tap: [machine], his account book: [paper]}
    options:
      - label: Take them all, and say nothing to the band
        like: [take the air and keep his secret, cover for him]
        do:
          - He unscrews the first one himself. You tell the others that it was a faulty valve.
          - set: sec.trust += 2
          - run: stopped
      - label: Leave him a week's worth
        like: [let him keep some, leave some for his wife]
        do:
          - sec: That is quite irregular.
          - He has to have two goes at it.
          - set: sec.trust = 3; prize -= 5
          - remember: You left me a week of it.
            by: sec
          - run: stopped
      - label: Put it to the band
        like: [tell the band, let the others decide]
        roll: [heart, mouth]
        tags: [charm, authority]
        success:
          - Nobody says a word. Then a cap starts going round, for the wife, and people begin turning out little bottles of their own.
          - set: prize += 5; sec.trust += 1
          - run: stopped
        fail:
          - There is a row, and it uses up a good part of what it is about.
          - set: sec.trust -= 2
          - run: half_stopped
    ideas:
      - label: Promise to deliver air to his wife
        like: [we will replace it, promise to pay it back, offer free air for his wife]
        do:
          - sec: Might I have that in writing? No. No, I don't think I need it.
          - set: sec.trust = 3
          - run: stopped

  the_poster:
    title: Behind the panel
    pool: culprit
    when: culprit == 'poster'
    cast: [juno]
    text:
      - Behind the panel is a safety poster, sucked into a deep dimple. Behind the poster is a hole the size of <a snack>. Somebody has written MENDED across it, and <who> knows the handwriting.
      - juno: Who did that to you? No, don't tell me. I've got to travel with them.
      - if: past('hull_hole')
        then:
          - It is a yard from the table that you patched the last one with.
    things: {the hole: [opening, dangerous], the poster: [paper], a cymbal: [heavy]}
    options:
      - label: Weld a cymbal over it
        like: [patch the hole, weld it shut]
        roll: [fingers, arms]
        tags: [machines, vacuum]
        success:
          - It is a neat job. From now on, whenever the ship is struck by a meteor, it will sound like the end of a joke.
          - run: stopped
        fail:
          - <who> turns one big hole into a number of small ones.
          - run: half_stopped
      - label: Sit in it until the glue sets
        like: [plug it with my body, sit on the hole]
        risk: a permanent mark
        do:
          - <who> is a perfect fit.
          - juno: That's the first useful thing that end of them has done, isn't it, pet?
          - hurt: 2
          - run: stopped
    ideas:
      - label: Plug it with a pork pie
        like: [stuff food in the hole, use a pie, use chewing gum]
        do:
          - It freezes solid at once. The ship's next survey will describe it as the soundest part of the hull.
          - run: stopped

  the_crack:
    title: Behind the panel
    pool: culprit
    when: culprit == 'crack'
    cast: [hild, juno]
    text:
      - It is as thin as a hair and longer than a man, and furred with frost. <who> can see a star through it.
      - While you watch, it goes tick, and is an inch longer.
      - hild: Everybody out. Walk. Don't let the door bang.
      - juno: Hold on, my darling. Hold on, hold on. They've to drill the end of it, and they've to not slip.
    things: {the crack: [opening, dangerous], the drill: [machine], a pit prop: [heavy]}
    options:
      - label: Drill the end of it
        like: [drill a stop hole, stop the crack spreading]
        roll: [fingers, heart]
        tags: [machines, nerve]
        success:
          - The bit goes through. The crack runs up to the little round hole, and stops there. It is a while before <who> can let go of the drill.
          - run: stopped
        fail:
          - It jumps the drill with a noise like a shot, and opens <who>'s arm on its way. You get it taped, most of it.
          - hurt: 2
          - run: half_stopped
      - label: Prop it, the way they do down the pit
        like: [shore it up, brace the wall]
        roll: [arms, eyes]
        tags: strength
        success:
          - <hild> talks <who> through it in a murmur, wedge by wedge. The ticking slows, and stops.
          - hild: I'd have had you on my shift.
          - set: hild.trust += 1
          - run: stopped
        fail:
          - The first prop bursts. The second holds, with a whisper still coming from behind it.
          - hurt: 1
          - run: half_stopped
    ideas:
      - label: Pour water on it and let it freeze
        like: [seal it with ice, pour tea on the crack, use a wet towel]
        do:
          - A potful of tea goes in and sets like iron. Nobody likes to look at it, but it holds.
          - run: stopped

  the_still:
    title: Behind the panel
    pool: culprit
    when: culprit == 'still'
    cast: [bass, hild]
    text:
      - The band have a still behind the wall, on a burner the size of a dustbin. It is made out of a euphonium that was reported stolen, and even now a pilot light is creeping back.
      - bass: It's for the victory party. It's parsnip.
      - hild: I'll parsnip you. Can it be turned off?
      - bass: Not at this stage. Not and stay in one place.
    things: {the still: [machine, dangerous], the burner: [flammable, dangerous], a jug: [drink]}
    options:
      - label: Ease it down by degrees
        like: [turn the burner down slowly, cool it gently]
        roll: [brain, fingers]
        tags: [science, food]
        success:
          - <who> brings it in to land. There is a pint of something for the nervous.
          - heal: 1
          - run: stopped
        fail:
          - <who> gets it to a simmer, and there it will have to stay.
          - run: half_stopped
      - label: Turn it off and run
        like: [shut it off and take cover, switch off the still]
        roll: [legs, skin]
        tags: [running, explosives]
        risk: the door
        do:
          - run: stopped
        success:
          - The door overtakes <who> in the corridor, but misses.
        fail:
          - <who> leaves the room by the quickest way, smelling of parsnips.
          - hurt: 3
    ideas:
      - label: Drink it before it blows
        like: [drain the still, drink the parsnip, have the band drink it]
        do:
          - The band form a chain. With nothing left to explode, it goes out with a hiccup, and so do the baritones.
          - set: prize += 5
          - run: stopped

  the_lamps:
    title: Behind the panel
    pool: culprit
    when: culprit == 'lamps'
    cast: [hild, sec]
    text:
      - Eleven pit lamps hang in a row behind the wall, on a feed from your main. Even now they are burning, low and blue. Each has a brass tally with a number on it.
      - hild: They go where the band goes. They've not been out in thirty-one year. I thought they were on a bottle.
      - sec: The bottle ran out at <port>. I made an arrangement. I did not like to tell you.
    things: {the lamps: [light, flammable], the tallies: [small], the feed pipe: [machine]}
    options:
      - label: Ask her to put them out
        like: [put out the lamps, tell her they must go out]
        do:
          - She does it herself, with a wet finger and thumb, and says each name in an ordinary voice, as if calling a register. At the last lamp she just says “Our kid.”
          - set: hild.trust += 1
          - run: stopped
      - label: Keep one alight, from all eleven
        like: [leave one lamp burning, save one flame]
        roll: [fingers, heart]
        tags: [nerve, machines]
        success:
          - <who> carries a taper down the row, and then turns the last wick down to a bead. It burns next to nothing.
          - hild: Aye. They always did share a cab.
          - set: lamp = 1; hild.trust += 2
          - run: stopped
        fail:
          - <who>'s hand shakes, and it takes many tries. Nobody hurries you.
          - set: lamp = 1; hild.trust += 1
          - run: half_stopped
    ideas:
      - label: Promise to light them again
        like: [we will relight them, say a few words, hold a minute's silence]
        do:
          - hild: It's only paraffin.
          - But she gives <who> the matches to mind, and watches which pocket they go in.
          - set: hild.trust += 2
          - run: stopped
