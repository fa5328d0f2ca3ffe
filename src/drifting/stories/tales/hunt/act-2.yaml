# Act two, the afternoon: three parties go out, and steel is found for the trap.
scenes:
  # Trackers always find the nest. What varies is whether it finds them.
  ball_of_wool:
    title: Looking for its nest
    pool: tracking
    at: bunks
    text:
      - The last few feet of something are just leaving the cabins, too deep in shadow to make out. It has caught a claw in the cook's knitting, and a red thread is paying out after it along the floor.
      - who: Nice and slowly, then.
    things: {the knitting: [cloth], the thread: [small]}
    options:
      - label: Tiptoe along the thread
        like: [follow the wool quietly, sneak after it]
        roll: [legs, eyes]
        tags: stealth
        success:
          - It ends in <den>, at a heap of towels with a dent in the middle. <who> notes each vent that it used on the way.
          - set: warned += 2
        fail:
          - The thread goes to <den>, round a heap of towels, back out, and up into the ceiling directly over <who>. It twitches.
          - who: I'll just be going.
          - set: warned -= 2
      - label: Wind it in, and judge the length
        like: [pull in the thread, measure the wool]
        roll: [brain, fingers]
        tags: [science, piloting]
        success:
          - Two sleeves and most of a back, which makes it <den>. <who> strolls over once it has gone out, and has a good look round the bed.
          - run: see_its_food
        fail:
          - The other end comes in rather quickly, and is still attached. <who> is towed all the way to <den>, and escapes by taking off a boot.
          - hurt: 1
    ideas:
      - label: Tie a bell to the thread
        like: [attach something noisy, tie a can to it, tie cutlery on, put a bell on it]
        do: ["Six teaspoons go jingling off to <den>. You will hear it coming for the rest of the afternoon.", {set: warned += 2}]

  toy_tractor:
    title: Looking for its nest
    pool: tracking
    at: workshop
    text:
      - The trail goes into a duct one size smaller than anybody aboard. Warm air comes out, stops, and comes out again. On the bench is a toy tractor with a camera taped to it.
      - who: It's a fine tractor. It's had a good life.
    things: {the duct: [opening], the toy tractor: [machine, small], the bench: [furniture]}
    options:
      - label: Send in the tractor
        like: [drive the toy into the duct, use the camera]
        roll: [fingers, brain]
        tags: [piloting, machines]
        success:
          - It trundles all the way to <den>, and parks in a nest made of lifejackets. For some minutes you have a fine view of its comings and goings, from under its chin.
          - set: warned += 2
        fail:
          - The picture shows duct, duct, <den>, tonsils. Then the thing starts following the cable back to see who's driving.
          - set: warned -= 2
      - label: Spare the tractor, and crawl
        like: [crawl into the duct, go in myself]
        roll: [legs, skin]
        tags: ducts
        success:
          - Sixty feet on the elbows brings <who> out behind <den>, in a bed that is still warm. It has been snacking.
          - run: see_its_food
        fail:
          - <who> sticks, within sight of a nest in <den>. Something comes up behind, waits politely, and then pushes.
          - hurt: 1
    ideas:
      - label: Blow smoke into the duct
        like: [smoke it out, light a fire, use pepper, fill the duct with gas]
        do: ["There is a pause, and a colossal sneeze from <den>. It goes on sneezing for an hour, which makes it easy to keep track of.", {set: warned += 2; kindness -= 1}]

  ping:
    title: Looking for its nest
    pool: tracking
    at: hold
    text:
      - The ship's motion tracker was bought second-hand from a marine who no longer needed it. It shows one dot, which is you, and another in <den>, which goes ping.
      - who: Thirty metres. Twenty. Ten. That can't be right, that's inside the room.
      - The tracker asks whether you would like to rate it.
    things: {the motion tracker: [machine, small], the crates: [container, heavy]}
    options:
      - label: Stand as still as a crate
        like: [freeze, keep still and hide]
        roll: [heart, skin]
        tags: [nerve, stealth]
        success:
          - Something climbs over <who> in the dark, one foot at a time, has a rummage in the stores, and goes home to <den>. You look at what it was after.
          - run: see_its_food
        fail:
          - <who> is a very good crate until the tracker plays its jingle. You get out with a torn coat, and it goes back to <den> with the piece, to learn the smell.
          - set: warned -= 2
      - label: Bowl the tracker down the aisle
        like: [throw the tracker, distract it with the tracker]
        roll: [arms, eyes]
        tags: shooting
        success:
          - There is a gulp. The ping goes away towards <den>, muffled, and from now on it pings wherever it goes.
          - set: warned += 2
        fail:
          - It hits a crate and comes back. So does what was chasing it. <who> is run over by something on its way home to <den>.
          - hurt: 1
    ideas:
      - label: Look up
        like: [check the ceiling, look at the ceiling, it's above us, shine a torch up]
        do: ["It is so used to people not doing that that it loses its grip. It lands behind the crates and hurries off to <den>, mortified.", {set: warned += 2}]

  its_things:
    title: Looking for its nest
    pool: tracking
    at: den
    text:
      - It is no trouble to track, having gone through the walls. The nest is in <den>, and it is out. It has laid the cook's things in a row, in order of size, with gaps left after them.
      - who: Five gaps. No, there's more round the corner.
    things: {the nest: [cloth, flammable], the cook's things: [remains, small]}
    options:
      - label: Search the bedding
        like: [search the nest, look for clues]
        roll: [eyes, brain]
        tags: searching
        success: [It eats in bed. <who> sorts through the crumbs., {run: see_its_food}]
        fail: ["<who> searches it thoroughly, and leaves a warm, clear, personal smell all over the pillow.", {set: warned -= 2}]
      - label: Rig an alarm on its front door
        like: [set up a tripwire, make an alarm]
        roll: [fingers, brain]
        tags: [machines, locks]
        success: ["A string, a pulley and a saucepan. You'll know when it goes out to eat.", {set: warned += 2}]
        fail: [<who> tests the alarm from underneath. It is a heavy saucepan., {hurt: 1}]
    ideas:
      - label: Leave it a present
        like: [put something in the gap, leave it a snack, make its bed, tidy the nest]
        do: ["<who> puts <a snack> in the first gap. When you glance back from the door, it has already been moved to its correct place by size.", {set: kindness += 2; warned += 1}]

  # Listeners may hear its call.
  stethoscope:
    title: Listening for its call
    pool: listening
    at: sickbay
    text:
      - Every pipe aboard passes through the sick bay, where there is a stethoscope. The difficulty is the automatic surgeon, which hasn't had a patient in years, and keeps asking whether it hurts when you do that.
      - who: Will you be quiet? I'm trying to listen to a wall.
    things: {the stethoscope: [small], the surgeon: [machine, dangerous], the pipes: [machine]}
    options:
      - label: Listen through the chatter
        like: [listen to the pipes, use the stethoscope]
        roll: [eyes, heart]
        tags: [searching, medicine]
        success: ["Water. Steam. Somebody's stomach, yards of it. And then, quite close, its voice.", {run: hear_it}]
        fail: ["<who> hears a huge, racing, terrified heartbeat, and tracks it for some time. The stethoscope is on back to front.", {delay: 4}]
      - label: Tell it the wall is the patient
        like: [trick the surgeon, get the surgeon to examine the wall]
        roll: [mouth, brain]
        tags: [lying, computers]
        success: ["The surgeon sounds the bulkhead, looks grave, and puts what it has found on the loudspeaker.", {run: hear_it}]
        fail: [It gets a second opinion from itself. <who> no longer has an appendix., {hurt: 1}]
    ideas:
      - label: Unplug the surgeon
        like: [turn it off, switch off the surgeon, pull the plug]
        do: ["It says that this won't hurt a bit, and dies. In the hush you hardly need the stethoscope.", {run: hear_it}]

  knock_knock:
    title: Listening for its call
    pool: listening
    at: laundry
    text:
      - The laundry is all steam and hanging shapes. One of the driers is going round with nothing in it. <who> counts the shapes, and then the sheets, and gets one shape over.
      - who: I know you're there. I only want to hear you say something.
    things: {the drier: [machine, container], the sheets: [cloth], the mangle: [machine, dangerous]}
    options:
      - label: Stop the drier, and your breath
        like: [turn off the drier and listen, hold my breath]
        roll: [skin, heart]
        tags: [vacuum, nerve]
        success: ["The drum runs down. Forty seconds go by, fifty. It decides that you must have left.", {run: hear_it}]
        fail: ["<who> holds out magnificently, faints, and wakes up alone, folded.", {delay: 4}]
      - label: Make small talk
        like: [talk to it, say hello to the creature]
        roll: [mouth, heart]
        tags: [charm, creatures]
        success: ["<who> asks whether it has come far. Behind the sheets, it has a go at answering.", {run: hear_it}, {set: kindness += 1}]
        fail: ["<who> chats for some time to a nightshirt. The real one listens from the rafters, and follows you out.", {set: warned -= 1}]
    ideas:
      - label: Run the sheets through the mangle
        like: [use the mangle, pull down the sheets, turn on the mangle]
        do: ["The fourth sheet has a tail in it. The owner goes up a vent, and you can hear it going on about it for some time.", {run: hear_it}, {set: kindness -= 2}]

  answering_machine:
    title: Listening for its call
    pool: listening
    at: galley
    text:
      - The galley intercom records everything, for training purposes. It has the whole of this morning. Unfortunately <company> wants a subscription before it will play anything.
      - who: It's a matter of life and death.
      - The intercom says that that is the premium tier.
    things: {the intercom: [machine], the telephone: [machine, small]}
    options:
      - label: Get round the paywall
        like: [hack the intercom, bypass the subscription]
        roll: [brain, eyes]
        tags: computers
        success: ["After two advertisements you hear the cook, and then you don't. Something else has a word to say.", {run: hear_it}]
        fail: [<who> is made to listen to a long talk about pensions. The bit that you wanted is in next week's episode., {delay: 4}]
      - label: Ring up and complain
        like: [call customer service, phone the company]
        roll: [mouth, skin]
        tags: [bargaining, authority]
        success: ["A woman on <port> plays it for herself, drops something, and puts it through free of charge.", {run: hear_it}]
        fail: ["The hold music carries a long way through the ducts. By the time that you are ninth in the queue, something is waiting with you.", {set: warned -= 1}]
    ideas:
      - label: Start the free trial
        like: [subscribe, pay for it, sign up, buy premium]
        do: ["It takes one minute. Cancelling it will take the rest of <who>'s life.", {run: hear_it}]

  down_the_shaft:
    title: Listening for its call
    pool: listening
    at: engine
    text:
      - All the ducts meet in a shaft under the engine room. Any sound aboard ends up at the bottom of it. There used to be a ladder, and the top rung is still there, with a bite out of it.
      - who: Well, it won't be down there now. Will it? No.
    things: {the shaft: [opening], a rope: [small], a length of hose: [small]}
    options:
      - label: Go down on a rope
        like: [climb down the shaft, lower myself on the rope]
        roll: [arms, skin]
        tags: climbing
        success: ["<who> revolves slowly in the dark, hearing the whole ship. Somebody on the bridge is crying. And there is one other thing.", {run: hear_it}]
        fail: [The rope is six feet shorter than the shaft. For some time all that <who> can hear is bells., {hurt: 1}]
      - label: Lower a hose, and listen at it
        like: [listen through the hose, drop the hose down the shaft]
        roll: [eyes, fingers]
        tags: searching
        success: ["It takes some fishing, but at thirty feet the hose picks something up.", {run: hear_it}]
        fail: [Something finds the other end and blows., {hurt: 1}]
    ideas:
      - label: Shout hello
        like: [call down, yell into the shaft, whistle, listen for an echo]
        do: ["There is no echo. There is a reply, and it knows where you are now.", {run: hear_it}, {set: warned -= 2}]

  # Foragers look for something to keep it in.
  shark_cage:
    title: Something to keep it in
    pool: foraging
    at: hold
    text:
      - According to the manifest there is a shark cage in the hold, addressed to <port>, which has no sea. It is under eleven crates and <a junk>.
      - who: They can have it back afterwards. We'll rinse it.
    things: {the shark cage: [container, heavy], the crates: [container, heavy], the forklift: [machine]}
    options:
      - label: Shift the crates
        like: [move the boxes by hand, dig out the cage]
        roll: [arms, skin]
        tags: strength
        success: [<who> digs out the whole thing. The label says that it is not suitable for sharks., {set: haul += 2}]
        fail: [The crates shift themselves. You get the door of the cage and <who> gets the rest., {hurt: 1}, {set: haul += 1}]
      - label: Use the forklift
        like: [drive the forklift, lift the crates with the truck]
        roll: [brain, fingers]
        tags: piloting
        success: ["<who> draws it out from the bottom, and the crates come down one place in perfect order.", {set: haul += 2}]
        fail: ["The forklift reverses away into the dark, beeping like a dinner bell. It does not come back.", {set: warned -= 1}]
    ideas:
      - label: See what's in the crates
        like: [open the crates, search the cargo, look in the boxes]
        do: ["Ten are full of packing material. The eleventh holds four thousand mousetraps. It all adds up.", {set: haul += 1}]

  bedsprings:
    title: Something to keep it in
    pool: foraging
    at: bunks
    text:
      - The folding bunks have springs that would stop a bull. Everybody who has slept aboard has said so, some of them in court.
      - who: Twelve of these, and it'll wish it had stayed at home.
    things: {the bunks: [furniture, dangerous], the mattresses: [cloth, flammable]}
    options:
      - label: Unhook them gently
        like: [take the springs off carefully, remove the springs]
        roll: [fingers, eyes]
        tags: [locks, explosives]
        success: [<who> collects an armful and carries it away like a sleeping bomb., {set: haul += 2}]
        fail: ["The bunk shuts with <who> inside. While you are in there something comes in, lies down on the next one, and in time goes away.", {delay: 4}, {set: haul += 1}]
      - label: Jump until they give
        like: [bounce on the bunks, break the beds]
        roll: [legs, skin]
        tags: climbing
        success: [It is the most fun that <who> has had all year. The whole tier comes down., {set: haul += 2}]
        fail: [They give it all back at once. The ceiling is low here., {hurt: 1}]
    ideas:
      - label: Take a whole bunk as it is
        like: [use the bed as the trap, take the bunk, unbolt the bed]
        do: [Number six has been catching people for years. It seems a pity to tamper with it., {set: haul += 2}]

  vending_flap:
    title: Something to keep it in
    pool: foraging
    at: workshop
    text:
      - The vending machine outside the workshop has a flap that nothing has ever got an arm out of. It would make a perfect trapdoor. The machine watches you come.
      - who: Hello, old friend. Remember my sausage roll?
    things: {the vending machine: [machine, heavy], the flap: [door], the snacks: [food]}
    options:
      - label: Unscrew the flap from inside
        like: [take the flap off, dismantle the machine]
        roll: [fingers, brain]
        tags: [machines, locks]
        success: ["It comes away, along with <a snack> and somebody's cuff.", {set: haul += 2}]
        fail: [Nothing has ever got an arm out of it. <who> goes back wearing the flap., {delay: 4}, {set: haul += 1}]
      - label: Claim to be the engineer
        like: [lie to the machine, pretend to be the repair man]
        roll: [mouth, heart]
        tags: lying
        success: ["It has been promised an engineer since 2088. It opens right up, sobbing coins, and tells <who> to take anything.", {set: haul += 2}]
        fail: ["It shouts “Thief!” in nine languages, and then gives your position.", {set: warned -= 1}]
    ideas:
      - label: Buy something
        like: [put a coin in, pay for a snack, get a sausage roll]
        do: ["Nobody has ever tried that. The machine is so surprised that the flap drops off.", {set: haul += 2}]

  cargo_net:
    title: Something to keep it in
    pool: foraging
    at: airlock
    text:
      - There is a steel cargo net on the outside of the airlock. There is one spacesuit. It has a patch on its patch, and a note in the helmet that says “Sorry”.
      - who: At least nothing can eat me out there.
    things: {the cargo net: [cloth], the spacesuit: [cloth], the note: [paper]}
    options:
      - label: Go out and get it
        like: [put on the suit and go outside, spacewalk for the net]
        roll: [legs, arms]
        tags: vacuum
        success: ["<who> gets the whole net. From outside you can see the portholes going dark and light again, one after another, as something walks past them.", {set: haul += 2}]
        fail: [<who> comes in with a whistling noise and a corner of the net., {hurt: 1}, {set: haul += 1}]
      - label: Fish for it with <a tool>
        like: [hook the net from inside, reach for it with a tool]
        roll: [eyes, fingers]
        tags: shooting
        success: [<who> hooks it through the letter box and draws it in an inch at a time., {set: haul += 2}]
        fail: [That is now in orbit too., {delay: 4}]
    ideas:
      - label: Read the back of the note
        like: [read the note, turn the note over, look in the helmet]
        do: ["It goes on, “I have put the spare net under the bench, so that nobody need ever wear this again.”", {set: haul += 2}]

  # The best steel aboard is the door that keeps the passengers safe.
  four_inches:
    title: Four inches of steel
    pool: steel
    at: bridge
    cast: [gardener, pim]
    text:
      - Laid out on the floor, the trap has three sides and a lid. You all look round for something flat, strong and about seven feet high. One by one you stop looking, at the bridge door.
      - gardener: That's a lovely door. I've been taking a lot of comfort from that door.
      - pim: They're going to take it.
    things: {the bridge door: [door, heavy], the captain's chair: [furniture], a blanket: [cloth]}
    options:
      - label: Take the door
        like: [use the door for the trap, unscrew the bridge door]
        do:
          - You hang a blanket in its place. <pim> writes DOOR on it, and underneath, KNOCK.
          - run: door_taken
      - label: Make do with the captain's chair
        like: [leave the door, use the chair instead]
        do:
          - The trap now has three sides, a lid and lumbar support.
          - gardener: That's Christian of you. I'll oil them hinges.
          - run: door_left
      - label: Take only the bolts it can spare
        like: [take some bolts from the door, strip spare parts]
        needs: [machines, locks]
        do: [<who> works out which ones the builder meant as a joke. There are thirty., {set: trap += 1}, {run: door_left}]
    ideas:
      - label: Use the lavatory door
        like: [take a different door, use another door, take the toilet door]
        do: ["It is only plywood, but it says ENGAGED, which may give the thing pause.", {set: trap += 1}, {run: door_left}]

  committee:
    title: The committee
    pool: steel
    at: bridge
    cast: [agent, major]
    text:
      - While you were out, the passengers formed a committee.
      - agent: We've had a really positive session, and drawn lots for who gets fed to it. It came out as the crew.
      - major: Abstained, myself. That cage won't hold a hen. Wants armour plate. Only plate aboard's that door.
      - agent: The committee is very attached to the door.
    things: {the door: [door, heavy], the minutes: [paper], the hat: [cloth, container]}
    options:
      - label: Unscrew it while they vote
        like: [take the door]
        do:
          - The motion to keep the door is carried by three to two, and so is the door.
          - major: Draughty. Good. Keeps a person sharp.
          - run: door_taken
      - label: Bow to the committee
        like: [leave the door]
        do:
          - You are thanked, and minuted. They let you have the tea trolley instead.
          - run: door_left
      - label: Raise a point of order
        like: [argue about the rules, overrule the committee]
        needs: [paperwork, authority]
        do: ["<who> shows that the committee is inquorate, and seizes its assets, which are two bed frames and the inner panel of the door.", {set: trap += 1}, {run: door_left}]
    ideas:
      - label: Look in the hat
        like: [check the lots, demand a recount, was it rigged]
        do: ["Every slip says CREW, in <agent>'s writing. The others are so ashamed that they give up their trunks for the trap.", {set: trap += 1; agent.trust -= 1}, {run: door_left}]

  bite_test:
    title: Four tons
    pool: steel
    at: bridge
    cast: [finch, pim]
    text:
      - <finch> tests the trap by leaning on it, and is helped up.
      - finch: From the tooth marks I'd put its bite at four tons. Nine. It'll go through this like a wafer. Is there nothing stronger aboard?
      - pim: There's the thing we're hiding behind.
      - finch: Is there nothing else stronger aboard?
    things: {the bridge door: [door, heavy], the trap: [container], the chart table: [furniture]}
    options:
      - label: Build the door into the trap
        like: [take the door, use the bridge door]
        do:
          - It takes four of you to lift. Where it was, there is a tall black oblong that everybody keeps not looking at.
          - run: door_taken
      - label: Leave them their door
        like: [leave the door alone, keep the passengers safe]
        do:
          - finch: Thank you. It's the wrong decision, and I shall never forget it.
          - run: door_left
      - label: Bend the handrails into bars
        like: [use the railings, make bars for the cage]
        needs: strength
        do: ["<who> does it over one knee. <pim> asks whether that would work on a leg.", {set: trap += 1}, {run: door_left}]
    ideas:
      - label: Paint the trap to look stronger
        like: [paint it, bluff, write strong on it, make it look tougher]
        do:
          - finch: That's absurd. That's, in fact, how wasps do it.
          - set: trap += 1
          - run: door_left

  false_alarm:
    title: The linen cupboard
    at: bunks
    text:
      - Something is scrabbling inside the linen cupboard. The handle goes slowly down, and up, and down.
      - who: On three. Or we could go to four.
    things: {the cupboard: [container, door], a mop: [weapon]}
    options:
      - label: Open it, ready to swing
        like: [open the cupboard, attack whatever is inside]
        roll: [arms, eyes]
        tags: fighting
        success: [<who> stops an inch short of the cleaning robot. It has been hoarding flares., {set: flare += 1}]
        fail: [<who> kills a pillow and follows through into the shelf. The cleaning robot leaves between your feet., {hurt: 1}]
      - label: Wedge it shut, and never know
        like: [block the door, barricade the cupboard]
        do: [You pile things against it until the corridor is an obstacle course. It can still be heard on quiet nights., {delay: 3}]
    ideas:
      - label: Ask who's there
        like: [knock, say hello, who is it]
        do: ["It is the cleaning robot, and it would like to know whether it's safe to come out. It pays for the answer with a flare.", {set: flare += 1}]

routines:
  door_taken:
    - set: door_off = 1; trap += 3
    - leave: no_bridge_door
    - log: [Removed the bridge door. It seemed a good idea., The bridge is now open plan., Door requisitioned. Passengers issued with a blanket.]
  door_left:
    - set: gardener.trust += 1; major.trust += 1
