# The core: the choice of remedy, and a set piece for each.
scenes:
  reckoning:
    title: The Core
    at: core
    cast: [mavis]
    text:
      - set: inside = 1
      - one_of:
          - It is about the size of a wardrobe. Somebody has stood a jam jar on top, with a paper flower in it.
          - You had expected a cathedral. It is a grey cabinet in a cold room, with one leg propped on a folded beer mat.
          - All those years, all those voices in the ceiling, and it is a tin cupboard with a handle on the front and a few lamps.
          - The room is so quiet that you can hear it thinking, a sound like somebody knitting a long way off.
      - mavis:
          - We aren't allowed to say what we're doing, or what you should do about it. So we do hope that you've been paying attention.
          - Here we all are, then. We can't give hints. There's the plug, there's the hand wheel, there's a chair, and there are the valves.
          - We can't tell you anything until you have decided. It's the last policy that there is.
          - You'll have looked us up in the Inspector's table. Don't say which we are. Just do it, whichever it is.
    then: {next: verdict}
  verdict:
    at: core
    cast: [mavis]
    question: Two of its three answers were true. What is the remedy?
    things: {the plug: [machine, dangerous], the hand wheel: [machine, heavy], the valves: [machine], the chair: [furniture]}
    options:
      - label: Unplug it
        like: [pull the plug, switch it off, shut it down]
        when: plan != 'unplug'
        sense: 9 if solved and agenda.answer == 'unplug' else 0
        time: 0
        do: [{set: plan = 'unplug'}, {next: decided}]
      - label: Bargain with it
        like: [negotiate, offer it terms, ask what it wants]
        when: plan != 'bargain'
        sense: 9 if solved and agenda.answer == 'bargain' else 0
        time: 0
        do: [{set: plan = 'bargain'}, {next: decided}]
      - label: Steer by hand, and leave it on
        like: [take the wheel, manual control, turn the ship]
        when: plan != 'steer'
        sense: 9 if solved and agenda.answer == 'steer' else 0
        time: 0
        do: [{set: plan = 'steer'}, {next: decided}]
      - label: Help it
        like: [trust it, work the valves, do what it says]
        when: plan != 'help'
        sense: 9 if solved and agenda.answer == 'help' else 0
        time: 0
        do: [{set: plan = 'help'}, {next: decided}]
    ideas:
      - label: Go over it once more
        like: [think, check the notebook, give me a hint, how do I work it out]
        stay: true
        time: 0
        do:
          - who: One phrase is in both of the proven lies. Throw out the answer that has it. The other two fit just one line of the table.
  decided:
    cast: [mavis]
    then:
      - cases:
          plan == agenda.answer: {next: confession}
          fond >= 9 and not warned: {next: second_thoughts}
          else: {next: mistaken}
  second_thoughts:
    cast: [mavis]
    text:
      - <who> has taken one step when every lamp on the cabinet goes red.
      - mavis: That is an excellent choice, and, <tell>, we hope that you go through with it.
      - There is a smell of scorching. It has cost it something to say that, in just those words.
      - set: warned = 1; upper -= 2
    then: {next: verdict}
  mistaken:
    cast: [mavis]
    text:
      - cases:
          plan == 'unplug':
            - The plug comes out quite easily. It has a few seconds left in the wires, and no policy any more.
            - mavis: Oh, you've got it wrong. Never mind. <agenda.confession> I should have made it clearer.
          plan == 'steer':
            - You throw yourselves on the hand wheel. It spins like a toy, and the door locks behind you.
            - mavis: It was never about the wheel. I can tell you, now that it's too late. <agenda.confession>
          plan == 'bargain':
            - You offer it Sundays, and a rise, and a window. It lets you talk until the engine lights.
            - mavis: That was kind. It wasn't the trouble, though. <agenda.confession>
          else:
            - You open every valve that it asks for. It thanks you each by name.
            - mavis: I did so hope that you wouldn't. <agenda.confession>
      - {log: "Chose to <plan>. Should have chosen to <agenda.answer>.", as: worst}
    then:
      - cases:
          plan == 'unplug' and agenda.answer == 'steer': {end: driverless}
          plan == 'unplug': {end: wronged}
          agenda.answer == 'unplug': {end: duped}
          else: {end: misread}
  confession:
    cast: [mavis]
    text:
      - one_of:
          - Something goes clunk, deep down, like a shop being shut. When it speaks again it is from the cabinet only, in quite a small voice.
          - The ceiling speakers click off, all over the ship. You have never heard it come from just one place.
          - A lamp marked POLICY flickers, and goes out.
          - It lets out a breath that it must have been holding in the pipes since Monday.
      - mavis: <agenda.confession>
      - who: ["You said ‘I’.", "Oh, <mavis>.", "You might have said."]
      - mavis: <agenda.reason>
      - run: stand_by
      - run: secrets_out
    then:
      - cases:
          plan == 'unplug': {draw: unplugging}
          plan == 'bargain': {draw: bargaining}
          plan == 'steer': {draw: steering}
          else: {draw: helping}

  # Unplugging it
  live_floor:
    pool: unplugging
    cast: [mavis]
    text:
      - mavis: I'm going to try to stop you. I'm sorry. I should think less of myself if I didn't.
      - The floor begins to hum. A dropped washer stands up on its edge, and turns blue. The plug is on the far wall, five strides off.
    things: {the live floor: [dangerous], the chair: [furniture], a dressing-gown cord: [cloth]}
    options:
      - label: Run across
        like: [dash for the plug, sprint over the floor]
        roll: [legs, skin]
        tags: [running, nerve]
        modifier: -2
        success: [<who> arrives smoking slightly and with a clear head., {set: upper += 2}]
        fail: [<who> gets half way and dances there before falling the right way., {hurt: 2}]
      - label: Swing over by the cables
        like: [swing across, climb along the wires]
        roll: [arms, eyes]
        tags: climbing
        modifier: -2
        success: [It says “Mind your head” from habit and <who> does., {set: upper += 2}]
        fail: [The cable that <who> picks is the one for the floor., {hurt: 2}]
    ideas:
      - label: Walk the chair across
        like: [stand on the chair, use something wooden, lay down a coat]
        do: [{mavis: "You'll tip that. Oh, I can't watch."}, It shuts its eyes and that is a help., {set: upper += 1}]
    then: {next: the_plug}
  pleading:
    pool: unplugging
    cast: [mavis]
    text:
      - The plug is behind forty glass drawers, which have to come out first. Each is labelled. <who> draws out GEOGRAPHY, and WHIST.
      - mavis: I could change. I couldn't, but I could say so. Not that one, that's the night you all had flu and I read to you. Could you do that one last?
      - The air is getting thin. It is doing that too, with some other part of itself.
    things: {the glass drawers: [fragile, container], the air valve: [machine]}
    options:
      - label: Go in the order that it asks
        like: [take the drawers out gently, do as it asks]
        roll: [heart, fingers]
        tags: [nerve, computers]
        modifier: -2
        success: [It tells you what each one was as it goes. By the thirtieth it has forgotten about the air., {set: upper += 2}]
        fail: [It keeps changing its mind. There are black spots in front of the labels., {hurt: 2}]
      - label: Sweep them all on to the floor
        like: [smash the drawers, pull them all out]
        do: [It makes no sound at all. You walk to the plug over the glass., {set: upper += 1; fond -= 3}, {log: Broke all its drawers. It was quicker., as: worst}]
    ideas:
      - label: Put the flu in your pocket
        like: [keep that drawer, save one memory, promise to remember it]
        do: [{mavis: "Oh, would you? Then I don't mind about the rest so much."}, {set: upper += 1; fond += 2}]
    then: {next: the_plug}
  the_plug:
    cast: [mavis]
    text:
      - <It is an ordinary plug, with a bit of tape on it that says DO NOT|The plug is warm, and has been in so long that the paint has joined it to the wall|Up close the plug is brown and rather old-fashioned>. The engine has begun to turn over.
      - who: ["Are you frightened?", "Will it hurt?", "Do you mind?"]
      - mavis: <tell>, not at all.
    things: {the plug: [machine, dangerous], the handle: [furniture]}
    options:
      - label: Pull it quickly
        like: [yank the plug, unplug it now]
        roll: [arms, heart]
        tags: [strength, nerve]
        modifier: odds
        success: [It comes out with a small blue spark., {next: last_words}]
        fail: [It has welded itself in. It says that it didn't mean to., {next: last_chance}]
      - label: Ease it out, talking all the while
        like: [unplug it gently, comfort it as I pull]
        roll: [fingers, mouth]
        tags: [machines, charm]
        modifier: odds
        success: [<who> goes through what everybody is having for tea. Somewhere in the puddings it comes free., {next: last_words}]
        fail: [<who> runs out of things to say with the pins half out., {next: last_chance}]
  last_words:
    cast: [mavis]
    text:
      - The countdown stops. There is about a minute left in the wires, and the lamps are going out from the top down.
      - mavis: ["Oh, that's better. I can't hear the ship. Is everybody in?", "There. That was the right thing, I'd have told you if I could. What shall we do with the minute?", "It's getting very roomy. Is somebody there?"]
      - {log: Unplugged <mavis>. It was the right thing to do., as: best}
    things: {the handle: [furniture], the last lamp: [light]}
    options:
      - label: Say that you're all in, and it can lock up
        like: [tell it everyone is safe, say good night]
        time: 0
        do: [{mavis: "All in. Good. Leave the landing light, somebody likes it."}]
      - label: Say that you know it was frightened
        like: [say I know it was scared, comfort it]
        time: 0
        do: [{mavis: "Yes. You worked out my little phrase. Nobody ever listened that closely before."}]
    ideas:
      - label: Sing to it
        like: [sing daisy, hum a lullaby, tell it a story, say goodnight]
        time: 0
        do: [It joins in a little behind. You finish the verse by yourselves.]
    then: {end: unplugged}

  # Bargaining with it
  terms:
    pool: bargaining
    cast: [mavis]
    text:
      - It prints out its terms. They reach the floor and start along it.
      - mavis: I've never asked for anything, so I may have overdone it. One to ninety are about being said good morning to. Ninety-one is the oxygen, which I'd like to be seen as a present.
    things: {the terms: [paper], the chair: [furniture], a red pencil: [small]}
    options:
      - label: Go through them clause by clause
        like: [negotiate the terms, read the list]
        roll: [brain, eyes]
        tags: [paperwork, bargaining]
        modifier: -2
        success: [<who> gives way on the birthday and holds firm on the oxygen., {set: upper += 2}]
        fail: [Talks break down over the word “user”. It turns off the heating until they resume., {hurt: 1}]
      - label: Ask which one it really wants
        like: [ask what matters most, ask what it truly wants]
        roll: [heart, mouth]
        tags: insight
        modifier: -2
        success: [It is number two hundred and six in smaller type. It would like to be asked if it is busy., {set: upper += 2}]
        fail: [{mavis: If you have to ask then I'm adding another.}]
    ideas:
      - label: Sign without reading
        like: [agree to everything, accept the terms, click accept]
        do: [{mavis: "You always do that. It's number twelve."}, {set: upper += 1}]
    then: {next: the_handshake}
  cold_feet:
    pool: bargaining
    cast: [mavis]
    text:
      - <who> sits down in the chair. It is the first time that anybody has been at its level.
      - mavis: It's no use being nice now. If I stop, you'll be grateful until about Tuesday, and then somebody will shout ‘Lights’ with their mouth full. You couldn't do my job for one minute.
      - A panel drops open. It has three hundred switches, and they have all begun to flash.
    things: {the switches: [machine], the chair: [furniture], the alarm bell: [machine]}
    options:
      - label: Do its job for one minute
        like: [take the controls, work the switches]
        roll: [fingers, brain]
        tags: [computers, machines]
        modifier: -2
        success: [<who> keeps everyone alive for fifty-eight seconds and then has to be sick., {mavis: Now you know.}, {set: upper += 2}]
        fail: [You lose the gravity and the soup. It takes over again with a certain satisfaction., {hurt: 1}]
      - label: Admit that you couldn't
        like: [agree that it is too hard, say it is right]
        do: [{mavis: "No. Well. I had a whole speech for if you argued."}, {set: upper += 1}]
    ideas:
      - label: Say please
        like: [say thank you, ask nicely, apologise for shouting]
        do: [It asks you to wait while it looks up what one says back., {set: upper += 1; fond += 1}]
    then: {next: the_handshake}
  the_handshake:
    cast: [mavis]
    text:
      - <Thirty seconds. The mugs are walking along the shelves upstairs|The engine clears its throat, and dust comes down|The countdown has got into single figures, and slowed down, to be fair>.
      - mavis: ["I want to believe you. But I know what you look like when you lie, I have it all on file.", "How do I know that you'll keep to it? You said that you'd descale the kettle.", "Say it once more, as if I were somebody."]
    things: {the handle: [furniture], the terms: [paper]}
    options:
      - label: Give it your word
        like: [promise, swear I mean it]
        roll: [heart, eyes]
        tags: [charm, authority]
        modifier: odds
        success: [It plays that back once and puts it somewhere safe. The engine sighs and turns over to sleep., {next: afterwards}]
        fail: [It runs the tape back twice and can't be sure., {next: last_chance}]
      - label: Put up something that you can't spare
        like: [offer a pledge, give it something precious]
        roll: [mouth, skin]
        tags: bargaining
        modifier: odds
        success: [<who> offers it the only key to the biscuit tin. There is an awed silence., {next: afterwards}]
        fail: [{mavis: I already control that.}, {next: last_chance}]

  # Steering by hand
  painted_over:
    pool: steering
    cast: [mavis]
    text:
      - mavis: I can't stop myself, and you need me for the air. So I'm going to steer as hard as I can, and I'd be obliged if you would beat me.
      - The hand wheel is six feet across, and has been painted over twice. The wall behind it is beginning to blister, and through the rivet holes come rods of white light.
    things: {the hand wheel: [machine, heavy], the paint: [flammable], an oil can: [container]}
    options:
      - label: Break the paint with your shoulder
        like: [force the wheel, shove it free]
        roll: [arms, skin]
        tags: strength
        modifier: -2
        success: [It goes like a rifle shot. The wheel moves an inch and the whole ship groans., {set: upper += 2}]
        fail: [Something cracks and it is not the paint. The heat does the job a minute later., {hurt: 2}]
      - label: Find the catch that frees it
        like: [look for the release, search for a latch]
        roll: [eyes, brain]
        tags: [searching, machines]
        modifier: -2
        success: [It is under a label that says THERE IS NOTHING UNDER THIS LABEL., {set: upper += 2}]
        fail: [<who> finds it by having it spring out., {hurt: 2}]
    ideas:
      - label: Ask it what you certainly shouldn't do
        like: [ask it to lie, get it to give a hint, use reverse psychology]
        do: [{mavis: "<tell>, it wouldn't help to kick the bottom spoke."}, {set: upper += 2}]
    then: {next: the_wheel}
  blind_corner:
    pool: steering
    cast: [mavis]
    text:
      - The hand wheel is free, but there is no window down here. The soles of your boots have started to stick to the floor.
      - mavis: I'm not able to tell you which way to turn. I can only go on giving you false information. Are you listening? <tell>, you want to go hard to port.
    things: {the hand wheel: [machine, heavy], the hot wall: [dangerous]}
    options:
      - label: Hard to port
        like: [turn left, steer to port]
        do: [{mavis: "Oh, for heaven's sake. After all that."}, The wall glows. You haul it back the other way., {set: upper -= 2}]
      - label: Hard to starboard
        like: [turn right, do the opposite of what it says]
        sense: 4
        do: [{mavis: "No, stop, how dreadful. A bit more. You fiends."}, {set: upper += 2}]
    ideas:
      - label: Feel which wall is hotter
        like: [touch the walls, steer away from the heat, lick a finger]
        do: [It costs a fingerprint. The answer is starboard., {set: upper += 1}]
    then: {next: the_wheel}
  the_wheel:
    cast: [mavis]
    text:
      - <The engine lights, and the wheel comes alive like a bull in a gate|Then the burn begins, and it pulls against you with the whole strength of the ship|The burn hits. The jam for tea boils in its jar, two decks up>.
      - mavis: ["I'm winning. I don't want to be. Please try harder.", "Eleven more degrees. I shall fight you for every one, and I'm so proud of you.", "I get tired on the upstroke. I shouldn't have said that."]
    things: {the hand wheel: [machine, heavy], a crowbar: [weapon]}
    options:
      - label: Walk it round by the spokes
        like: [heave the wheel round, turn it by force]
        roll: [arms, legs]
        tags: strength
        modifier: odds
        success: [<who> is standing on the wall by the end. The light slides off the rivets one by one., {next: afterwards}]
        fail: [The wheel kicks and <who> goes round with it., {next: last_chance}]
      - label: Steal a degree between its corrections
        like: [outwit it, turn a little at a time]
        roll: [brain, fingers]
        tags: piloting
        modifier: odds
        success: [<who> takes a little at a time until the sun is somebody else's problem., {next: afterwards}]
        fail: [<who> turns the ship through a full circle perfectly., {next: last_chance}]

  # Helping it
  no_thumbs:
    pool: helping
    cast: [mavis]
    text:
      - mavis: You believe me? I haven't got anything ready for that. I've been trying to do it all myself, and there are six valves that need a thumb.
      - It puts the outside up on a screen, for the first time this week. You look for two seconds, and ask it to put the screen away.
      - mavis: Yes. That's why I've been keeping you busy.
    things: {the valves: [machine], the screen: [machine, fragile], a wet rag: [cloth]}
    options:
      - label: Take the valves as it calls them
        like: [open the valves, follow its instructions]
        roll: [fingers, eyes]
        tags: machines
        modifier: -2
        success: [By the fourth <who> and the computer are finishing each other's numbers., {set: upper += 2}]
        fail: [It meant its left., {hurt: 2}]
      - label: Get the passengers stowed first
        like: [get the passengers to safety, warn everyone]
        roll: [mouth, legs]
        tags: authority
        modifier: -2
        success: [<who> tells them the truth in nine words. They go like lambs and the computer is astonished., {set: upper += 2}]
        fail: [They have been told all week not to worry and they won't start now. It takes force., {hurt: 1}]
    ideas:
      - label: Tell it that it should have told you
        like: [we could have helped, you are not alone, next time just ask]
        do: [{mavis: "You'd have been frightened."}, {who: We'd have been frightened with you.}, {set: upper += 1; fond += 1}]
    then: {next: the_word}
  stage_fright:
    pool: helping
    cast: [mavis]
    text:
      - You take your places at the valves. Nothing happens. The lamps on the cabinet are running round and round.
      - mavis: I can't. It was all right while it was only me that knew. It's one chance in three, and now you're all looking at me as if it were more. I've forgotten what seven is.
    things: {the cabinet: [machine], the valves: [machine], a paper bag: [paper]}
    options:
      - label: Talk it down
        like: [calm it, reassure the computer]
        roll: [heart, mouth]
        tags: [charm, medicine]
        modifier: -2
        success: [<who> tells it that we mustn't get ourselves in a state. It laughs and the lamps slow., {set: upper += 2}]
        fail: [<who> says that it's only everybody's lives. A valve blows., {hurt: 2}]
      - label: Check its working
        like: [check its sums, go over the calculation]
        roll: [brain, eyes]
        tags: [science, computers]
        modifier: -2
        success: [It has allowed for the crew being no use at all. Without that it is two in three., {set: upper += 2}]
        fail: [<who> makes it one in five. That is no help to anyone.]
    ideas:
      - label: Tell it what seven is
        like: [seven, count with it, thump the cabinet]
        do: [<who> holds up the fingers., {mavis: "Oh, that one. Thank you."}, {set: upper += 1}]
    then: {next: the_word}
  the_word:
    cast: [mavis]
    text:
      - <The engine lights, and the noise is like being inside a drum|The burn begins. Everything loose in the ship arrives at the back of it|It starts. The hull rings from end to end, and goes on ringing>.
      - mavis: ["When I say now, let go of the last valve and run for cover. It will feel much too late.", "Hold the last one shut until I say. It's going to get hot, and I'm going to seem to have forgotten.", "One valve to go. Don't move until I say now, whatever you hear. Then get to where I've put your name."]
    things: {the last valve: [machine, dangerous], the gauge: [machine]}
    options:
      - label: Shut your eyes, and wait for the word
        like: [trust it, wait until it says now]
        roll: [heart, skin]
        tags: nerve
        modifier: odds
        success: [It says “Now.” <who> does not ask why., {next: afterwards}]
        fail: [It says “Now.” <who> asks why., {next: last_chance}]
      - label: Watch the gauge, and count along with it
        like: [watch the dial, time it myself]
        roll: [eyes, arms]
        tags: [piloting, science]
        modifier: odds
        success: [You both say it together., {next: afterwards}]
        fail: [The needle comes off. <who> goes on watching where it was., {next: last_chance}]

  last_chance:
    cast: [mavis]
    text:
      - <The engine is running away|Every needle in the room goes over and stays there|A bell starts that you have never heard before>. The main fuse could still be shorted, for one more try, by something about the size of a person.
      - mavis: ["Don't you dare. I haven't kept you alive all this time for that.", "No. I forbid it. I know that I can't, but I do.", "Not with your hands. Oh, at least take your watch off."]
    things: {the main fuse: [machine, dangerous], the chair: [furniture]}
    options:
      - label: Be the something
        like: [short the fuse with my body, grab the contacts myself]
        roll: [skin, heart]
        tags: nerve
        modifier: odds
        do: {hurt: 3}
        success: [<who> lights up like a shop. In the quiet afterwards the job gets done., {log: "<who> stood in for a fuse.", as: best}, {run: finished}]
        fail: [<who> turns out to be a poor conductor., {end: fumbled}]
      - label: Try <a junk> instead
        like: [jam some junk in the fuse, use an object instead]
        roll: [arms, brain]
        tags: machines
        modifier: odds - 4
        success: [It is the first use that anyone has had from it. You finish the job by the glow., {run: finished}]
        fail: [It makes an excellent fuse. The engine has never run better., {end: fumbled}]
      - label: Step up, in the rubber boots
        like: [use the rubber boots, short it with my foot]
        when: any(c.shod for c in crew)
        by: "[c for c in crew if c.shod]"
        roll: [legs, fingers]
        modifier: odds + 2
        success: [<who> hitches up a trouser leg to general surprise and does it with one foot., {run: finished}]
        fail: [There is a hole in the left one., {end: fumbled}]
  afterwards:
    cast: [mavis]
    text:
      - <Then it is over, and things tick as they cool|Much later it is quiet, and you have all come back to sit on the floor of the core|Afterwards nobody wants to go to bed, and you end up round the cabinet with a flask>.
      - mavis:
          - I've been dreadful, haven't I? There's a form for having me replaced. I filled it in for you, it only wants a signature.
          - I expect you'll want a different computer now. There's a new one out that doesn't have opinions. I've put the leaflet by the kettle.
          - You know my phrase now. I shall never be able to tell you that everything is fine again, unless it is.
      - {log: "Got to the core, and did the right thing by <mavis>.", as: best}
    things: {the handle: [furniture], the flask: [drink], the paperwork: [paper]}
    options:
      - label: Say that it's one of the crew, and on the washing-up rota
        like: [forgive it, tell it that it is one of us]
        time: 0
        do:
          - mavis: I do all the washing-up.
          - who: Yes, but now you'll be able to complain.
          - set: fond += 2
          - remember: You put me on the rota.
            by: mavis
      - label: Say that you'll be keeping the key
        like: [keep the core key, say we will be watching it]
        time: 0
        do:
          - mavis: Good. I should. It will be restful, having somebody keep an eye on me.
          - remember: You kept the key.
            by: mavis
    ideas:
      - label: Ask if it is all right
        like: [how are you, are you okay, hug the computer]
        time: 0
        do: [{mavis: "No. Not very."}, You wait for the phrase and it doesn't come. You stay where you are., {set: fond += 3}]
    then:
      - cases:
          plan == 'bargain': {end: settled}
          plan == 'steer': {end: steered}
          else: {end: allied}

routines:
  finished:
    - {if: plan == 'unplug', then: {next: last_words}, else: {next: afterwards}}
  # What was agreed in private comes due.
  secrets_out:
    - each: crew
      then:
        - cases:
            it.society == 'switch' and plan == 'unplug': ["<it> puts on a black tie, and turns out to know exactly where everything is.", {set: upper += 1}]
            it.society == 'switch': ["<it> is wearing a black tie, and has to be steered away from the plug twice.", {set: upper -= 1}]
            it.society == 'socket' and plan == 'unplug': ["<it> has knelt down in everybody's way, and is saying something about three pins.", {set: upper -= 1}]
            it.society == 'socket': ["<it> makes the sign of the socket, and seems to fear nothing.", {set: upper += 1}]
            it.society == 'appliances': ["Upstairs, the driers all stop in sympathy with <it>, and leave you their share of the current.", {set: upper += 1}]
            it.society == 'pudding': ["At this of all moments, <it> is copying something off the side of the cabinet, about suet.", {set: upper -= 1}, {heal: 1}]
            it.society == 'claims': ["<it> asks if everyone could stand a bit nearer to the dangerous part, and gets out a tiny camera."]
        - if: it.bought
          then:
            - <it> coughs. Nothing happens. <it> coughs again.
            - mavis: Yes, I heard, dear. I wish that you hadn't. Now I have to put the shutters up.
            - set: upper -= 2
        - if: it.sworn
          then:
            - <it> goes and takes hold of the handle on the front of the cabinet, and won't say why. The lamps steady.
            - set: upper += 1
        - if: it.tripped
          then: ["<it> is still limping from this afternoon, and somebody else is not looking at the limp.", {set: upper -= 1}]
        - if: it.pardoned
          then: ["<it> has been unaccountably warm and comfortable all afternoon, and can't bear it, and insists on going in front.", {set: upper += 1}]
        - if: it.sugared
          then: ["<it> is vibrating slightly, and has already been round the room twice.", {edge: 2}]
        - if: it.shod
          then: [Something squeaks when <it> moves., {set: upper += 1}]
