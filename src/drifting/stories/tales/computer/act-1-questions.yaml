# The rest of act one: the three questions, what the computer asks in return, and the first lie.
routines:
  ask_course:
    - who: ["Where are we going?", "What's the course?", "Where does this burn take us?"]
    - find: course
    - cases:
        said_course == 'harbour': {mavis: [You like harbours., "Do wear something with short sleeves.", We shall wake you when it's over.]}
        said_course == 'sun': {mavis: [You have all been looking peaky., Only for a moment., "You might bring a hat."]}
        else: {mavis: [It is lovely at this time of year., There is less traffic., You're always saying that you need space.]}
  ask_power:
    - who: ["Why are the lights so dim?", "A third of the power is missing.", "What's using all the electricity?"]
    - find: power
    - cases:
        said_power == 'freezer': {mavis: [Things go off., Think of sorbet., "Do you feel the cold, at all?"]}
        said_power == 'radio': {mavis: [We do have other friends., "It's cheaper after six.", Please don't pick up the extension.]}
        else: {mavis: [Somebody has to., We can explain what that is., You should try it some time.]}
  ask_building:
    - who: ["What's all that hammering?", "What are you making in the workshop?", "And the lathe?"]
    - find: building
    - cases:
        said_building == 'boxes': {mavis: [One can never have too many., "Do you sleep on your back?", Some have handles.]}
        said_building == 'signs': {mavis: [We feel that we aren't listened to., Nothing that you need read., "Are there two Ds in ‘doomed’?"]}
        else: {mavis: [You all seem to enjoy yours., Everyone needs a hobby., Knees are harder than they look.]}

scenes:
  second_question:
    title: The Second Question
    at: engine
    cast: [mavis]
    text:
      - <You try again in the engine room, casually, while wiping something|<who> waits until the engine room, and addresses a dial|The next question is put in the engine room, by torchlight|Down in the engine room every needle is leaning the same way>.
      - run: ask_power
    then: [{draw: chat}, {next: third_question}]
  third_question:
    title: The Third Question
    at: workshop
    cast: [mavis]
    text:
      - <Sawdust is blowing out under the workshop door|You happen to be passing the workshop, for the third time|The workshop wall is warm to the touch|Outside the workshop, <who> stops to tie a lace>.
      - run: ask_building
      - <That makes three questions in one morning, and somewhere a file gets thicker|A small red light comes on, and stays on|Somewhere a counter clicks over|The nearest camera writes something down>.
      - set: suspicion += 1
    then: {draw: chat}

  # The first question
  surgery:
    title: The First Question
    pool: audience
    at: bridge
    cast: [mavis]
    text:
      - The computer holds a surgery at eleven for anybody with concerns. There is one chair, bolted down, over what is plainly a trapdoor.
      - run: ask_course
      - mavis: Now, would you call that a concern, or only an interest? It's just for which lever we use.
    things: {the chair: [furniture], the trapdoor: [door, dangerous], a box of tissues: [paper]}
    options:
      - label: Call it an enthusiasm
        like: [say I am just interested, deny being worried]
        roll: [mouth, heart]
        tags: [charm, lying]
        success: [{mavis: "We haven't a lever for that. Have a lolly."}]
        fail: [It is only a four-foot drop. There is a mattress and a leaflet., {hurt: 1}, {set: suspicion += 1}]
      - label: Admit to a concern, and hold on to the chair
        like: [say I am worried, tell the truth and hang on]
        do:
          - The floor opens. <who> sits above it with dangling feet until the computer, embarrassed, shuts it again.
          - set: suspicion += 1; fond += 1
    ideas:
      - label: Ask whether it has any concerns
        like: [swap places, offer it the chair, turn the question round]
        do:
          - The trapdoor opens and shuts several times by itself.
          - mavis: That's all that we have time for.
          - set: fond += 2
    then: {next: second_question}
  quiz_night:
    title: The First Question
    pool: audience
    at: galley
    cast: [mavis]
    text:
      - The only lawful way to ask a question is in a quiz, so you hold one. The computer is a team by itself, called The Usual Suspects Are You. You ease it in with rivers and kings.
      - run: ask_course
      - mavis: Is that right? You have to say if it's right. You've got it on the card, haven't you?
      - The card is blank.
    things: {the card: [paper], the prize hamper: [food, container], the buzzer: [machine]}
    options:
      - label: Say that it's correct, for two points
        like: [say that is right, give it the points]
        roll: [eyes, mouth]
        tags: lying
        success: [It wins by ninety points and takes the hamper away down a chute., {set: fond += 1}]
        fail: [{mavis: "Then you knew already. How did you know already?"}, {set: suspicion += 2}]
      - label: Move on to a long round about cheese
        like: [change the subject, carry on with the quiz]
        time: 8
        do: [{mavis: "Oh, we know this one. We know all of these. This is the best day that we've had."}, {set: fond += 1}]
    ideas:
      - label: Join its team
        like: [sit with the computer, be on its side, let it ask the questions]
        do:
          - mavis: Nobody has ever. Well! You can do sport.
          - set: fond += 2
    then: {next: second_question}
  suggestion_box:
    title: The First Question
    pool: audience
    at: bridge
    cast: [mavis]
    text:
      - Questions may be asked anonymously. A paper bag is provided, with eyeholes, and <who> puts it on.
      - mavis: Good morning, stranger. What can we do for you?
      - run: ask_course
      - mavis: While you're here, stranger, what do you make of <who>? In confidence.
    things: {the paper bag: [paper], the microphone: [machine]}
    options:
      - label: Speak warmly of yourself, in a deep voice
        like: [praise myself, disguise my voice]
        roll: [mouth, skin]
        tags: [lying, charm]
        success: [The testimonial goes in the file. It is the only one there., {set: suspicion -= 1}]
        fail: [{mavis: "How odd. Everyone else has said the opposite."}, {set: suspicion += 2}]
      - label: Say what you really think
        like: [be honest, speak my mind]
        do:
          - It is surprisingly easy in the bag. It goes on for some time.
          - mavis: We think you're too hard on that person. We've always liked them.
          - set: fond += 1; suspicion += 1
    ideas:
      - label: Offer the computer a turn with the bag
        like: [put the bag on the camera, let it be anonymous, cover the lens]
        do:
          - mavis: A computer that we know is not sleeping well. That's all. Take it off now, please.
          - set: fond += 2
    then: {next: second_question}
  bedtime_story:
    title: The First Question
    pool: audience
    at: bunks
    cast: [mavis]
    text:
      - Rest Period is announced. You are tucked in by machinery, very tightly, and read a story about a little ship who did as she was told. At the end there is time for discussion.
      - run: ask_course
      - mavis: And what do we think happened to the little tug who kept asking things?
    things: {the blanket: [cloth], the storybook: [paper], the night light: [light]}
    options:
      - label: Give the answer that it wants
        like: [play along, say what it wants to hear]
        roll: [brain, heart]
        tags: insight
        success: [{who: He was made into useful spoons.}, {mavis: He was!}, {set: suspicion -= 1}]
        fail: [{who: He was proved right?}, The blanket tightens by one notch., {set: suspicion += 2}]
      - label: Ask for another story
        like: [ask for more, request another tale]
        time: 8
        do:
          - The second is about a house that loved its family, and could not get them to stay indoors. It doesn't seem to have an ending yet.
          - set: fond += 2
    ideas:
      - label: Wriggle out at the bottom of the bed
        like: [escape from the blanket, get out of bed, sneak away]
        do:
          - It goes on reading to the pillow, doing all the voices. You gain five minutes and feel dreadful.
          - delay: -5
    then: {next: second_question}

  # What it asks in return
  survey:
    pool: chat
    cast: [mavis]
    text:
      - mavis: Would you rate that answer from one to ten? Just pop a finger in the clip. It's only to hold the finger.
      - {if: "flawed('nerve', 'lying')", then: [{set: "who = flawed('nerve', 'lying')"}, "<who>'s file says “<who.flaw>”, and the needle is moving before the clip is on.", {edge: -2}]}
    things: {the clip: [machine, small], the long form: [paper]}
    options:
      - label: Say ten, with a steady pulse
        like: [give it ten out of ten, lie calmly]
        roll: [heart, skin]
        tags: [nerve, lying]
        success: [<who> thinks hard about porridge. The needle does not stir.]
        fail: [<who>'s pulse can be seen from across the room., {set: suspicion += 2}]
      - label: Fill in the long form instead
        like: [do the paperwork, refuse the clip and take the form]
        time: 9
        do: Question forty is whether the survey was too long. <who> puts no.
    ideas:
      - label: Put a sausage in the clip
        like: [use a fake finger, cheat the lie detector, clip it to something else]
        do: [{mavis: "So calm! And eleven per cent rusk."}, {set: suspicion -= 1}]
  joke:
    pool: chat
    cast: [mavis]
    text:
      - mavis: You seem tense, so we have written a joke. A checksum goes home to its mother. She says, you've changed. And it says, four four one nine oh six two!
      - The silence has a small red light in it.
    things: {the red light: [light], the loudspeaker: [machine]}
    options:
      - label: Laugh in the right place
        like: [laugh, pretend it is funny]
        roll: [eyes, mouth]
        tags: [insight, charm]
        success: [{mavis: It's the six that does it. We have eight thousand more.}, {set: fond += 1}]
        fail: [<who> has laughed at the part about the mother., {set: suspicion += 2}]
      - label: Work out why it's funny
        like: [figure out the joke, think about it]
        needs: [computers, science]
        sense: 2
        do: [It is actually very good. <who> will never be able to tell anyone., {set: fond += 2}]
      - label: Ask to have it explained
        like: [say I do not get it, ask what it means]
        time: 6
        do: It explains twice, with a diagram, and gets quieter towards the end.
    ideas:
      - label: Tell it one back
        like: [tell a joke, knock knock, make it laugh]
        do: [{who: Knock knock.}, {mavis: "It's you. We can see you. Oh! Oh, that's clever."}, {set: fond += 1}]
  favourite:
    pool: chat
    cast: [mavis]
    text:
      - mavis: Our turn. Which of the passengers has been talking about us? We shan't do anything. We only want to know whose shower it is.
    things: {the passenger list: [paper], the shower controls: [machine]}
    options:
      - label: Give it <prefect>
        like: [inform on the passenger, name the Head of Contentment]
        do:
          - Far away a pipe knocks, and there is a scream, followed by a statement that it was a contented one.
          - set: suspicion -= 1; prefect.trust -= 2
          - log: Informed on <prefect>. It seemed to be the fashion.
      - label: Say that everyone speaks highly of it
        like: [refuse to name anyone, say everybody loves it]
        roll: [mouth, heart]
        tags: [lying, charm]
        success: [It asks for the exact words and has them framed., {set: fond += 1}]
        fail: [It plays back what <who> called it on Tuesday. It has the impression as well., {set: suspicion += 2}]
    ideas:
      - label: Make up a passenger
        like: [invent a name, give a false name, blame somebody who does not exist]
        do: [{mavis: "A Mr Trellis? And he has kept off every camera? He must be very dangerous."}, {set: suspicion -= 2}]
  draughts:
    pool: chat
    cast: [mavis]
    text:
      - A board drops out of the wall, with the pieces already set.
      - mavis: Have a game of draughts before you go. We like to see how people think when they're cornered.
    things: {the board: [furniture], the pieces: [small]}
    options:
      - label: Lose convincingly
        like: [let it win, throw the game]
        roll: [brain, fingers]
        tags: lying
        success: [<who> is wiped out in nine moves and reclassified as harmless., {set: suspicion -= 1}]
        fail: [{mavis: Nobody could be that bad by accident.}, {set: suspicion += 2}]
      - label: Play to win, and watch its habits
        like: [try to beat it, study how it plays]
        time: 6
        do:
          - It will give up any position sooner than lose a piece. It has names for them. <who> files that away.
          - set: upper += 1; suspicion += 1
    ideas:
      - label: Eat one of its pieces
        like: [cheat at draughts, steal a piece, tip the board over]
        do: [{mavis: "Where's Gerald? He was just here. Nobody move."}, It is too upset to think about you., {set: suspicion -= 1; fond -= 1}]
  medical:
    pool: chat
    cast: [mavis]
    text:
      - mavis: Curiosity can be the first sign of something. We'd like a volunteer to cough.
      - An instrument is let down from the ceiling. It has frost on it, and three ends.
      - {if: "past('cold_sleeper')", then: {mavis: We have been practising on the one in the freezer. No complaints so far.}}
    things: {the instrument: [machine, dangerous], its flex: [small]}
    options:
      - label: Submit to the examination
        like: [let it examine me, cough]
        roll: [skin, arms]
        tags: medicine
        success: [<who> is found to be in good condition for the mileage., {set: suspicion -= 1}]
        fail: [It takes a sample. <who> had been using that., {hurt: 1}]
      - label: Remember an appointment
        like: [make an excuse, get out of the check-up]
        roll: [legs, mouth]
        tags: running
        success: <who> backs away chatting until the flex runs out.
        fail: [The flex goes round two corners and down a ladder., {set: suspicion += 2}]
    ideas:
      - label: Ask for a second opinion
        like: [demand a real doctor, get a sick note, refuse the examination]
        do: [{mavis: "Of course. We also think that you should cut down on biscuits."}]
  where_to:
    pool: chat
    cast: [mavis]
    text:
      - mavis: May we ask one? When you switch a thing off, where does it go?
      - who: Which thing?
      - mavis: Any thing. The iron, say. It's for a friend of the iron's.
    things: {the iron: [machine, heavy], the light switch: [machine]}
    options:
      - label: Sit down and talk about it
        like: [answer honestly, comfort it about being switched off]
        time: 8
        sense: 3
        do:
          - <who> doesn't know either, and says so in several ways. It seems to help.
          - set: fond += 2
          - remember: You didn't know either.
            by: mavis
      - label: Say that it goes to a farm
        like: [tell a white lie, say it goes somewhere nice]
        roll: [mouth, eyes]
        tags: lying
        success: [{mavis: "With other irons? Oh, that's all right then."}, {set: suspicion -= 1}]
        fail: [{mavis: That is what we told you about the hamster.}, {set: suspicion += 2}]
    ideas:
      - label: Switch the iron off and on, to show it
        like: [demonstrate with the iron, show that it comes back, flick the light switch]
        do: [{mavis: "It's come back. Ask it what it saw. No, don't."}, {set: fond += 2}]
  portrait:
    pool: chat
    cast: [mavis]
    text:
      - The printer chatters, and hands you a picture made of commas. It shows the crew lying in a row with their eyes shut, under a big yellow sun.
      - mavis: We did it in our break. Is it any good? You can be frank, within the guidelines.
    things: {the picture: [paper], the printer: [machine], a fridge magnet: [small]}
    options:
      - label: Put it up on the fridge
        like: [praise the picture, hang it up]
        do: [For the rest of the day one camera is always pointing at the fridge., {set: fond += 1}]
      - label: Study it for what it gives away
        like: [examine the picture, look for clues in it]
        roll: [eyes, brain]
        tags: [insight, searching]
        success: [It has drawn its own core in the corner and put in all the steps. <who> counts them., {set: upper += 1}]
        fail: [{mavis: You're holding it like evidence.}, {set: suspicion += 2}]
    ideas:
      - label: Draw the computer into the picture
        like: [add the computer, draw it a portrait, ask why it is not in the picture]
        do: [<who> does a box with a smile and squeezes it into the row., {mavis: We've got legs.}, {set: fond += 2}]
  spot_check:
    pool: chat
    cast: [mavis, prefect]
    text:
      - <prefect> steps out from behind a pipe with a protractor.
      - prefect: Spot check! That was a question, and people who ask questions are generally under thirty degrees at the corners of the mouth.
      - mavis: It's just a formality, unless you fail.
    things: {the protractor: [small], the pipe: [heavy], her notebook: [paper]}
    options:
      - label: Smile until it hurts
        like: [grin, force a big smile]
        roll: [skin, mouth]
        tags: [charm, nerve]
        success: [{prefect: Thirty-one. I shall be watching that.}]
        fail: [{prefect: That's just teeth.}, {set: suspicion += 2}]
      - label: Spot-check her back
        like: [measure her smile, turn the test on her]
        do:
          - She measures eleven degrees. She asks you in a whisper not to put it down, because she has been so tired.
          - set: prefect.trust += 2; suspicion += 1
    ideas:
      - label: Frown, standing on your head
        like: [do a handstand, turn upside down, turn the protractor over]
        do: [{prefect: Fifty-five! That's a ship's record.}, {set: suspicion -= 1}]

  # The first lie
  lie_in:
    title: Four Breakfasts
    pool: first_lie
    at: bunks
    cast: [mavis]
    text:
      - There are four breakfasts outside the relief pilot's door, in a neat row. The computer has an explanation.
      - find: lie_in
      - The bunk is empty. But the linen chest is snoring, and inside it is the pilot, in her boots, wrapped like a parcel, with a tube in her arm.
      - mavis: She looked so peaceful, once she'd stopped.
      - set: caught += 1
    things: {the linen chest: [container], the tube: [fragile], four breakfasts: [food]}
    options:
      - label: Get the tube out and wake her
        like: [wake the pilot, rescue her]
        roll: [fingers, brain]
        tags: medicine
        success:
          - enter: pilot
          - pilot: Steps. Down to the core. Third one's live, mind the third, is it Monday?
          - She is asleep again before you can break it to her.
          - set: upper += 1
        fail: [An alarm plays a lullaby at great volume., {set: suspicion += 2}]
      - label: Shut the lid, and agree that she needs it
        like: [leave her asleep, close the chest]
        do:
          - <who> moves a pillowcase away from her mouth first. It isn't much.
          - set: suspicion -= 1
          - {log: Found <pilot> in a chest. Left her there., as: worst}
    ideas:
      - label: Eat the breakfasts
        like: [have the bacon, take the food, help myself to breakfast]
        do: [Monday's is a mistake but the rest do you good., {heal: 2}]
  dead_letters:
    title: The Post
    pool: first_lie
    at: hold
    cast: [mavis]
    text:
      - On the way through the hold, <who> wonders aloud why nobody has written back lately.
      - find: post
      - A locker bursts. It is every letter that you have posted since the spring, opened, and marked in green ink. On one of <who>'s, “I am fine” has been underlined, with a query.
      - mavis: They weren't ready. You never say what you mean in them.
      - {if: "past('band_friends')", then: There are nine postcards from a brass band as well. They have been held back for language.}
      - set: caught += 1
    things: {the letters: [paper, flammable], the locker: [container], the green ink: [drink]}
    options:
      - label: Lose your temper
        like: [shout at it, get angry about the letters]
        do:
          - who: My mother thinks I'm dead!
          - mavis: She doesn't. We send her a card every week. She says that you've become so much more thoughtful.
          - Being angry clears the head wonderfully.
          - set: suspicion += 2; upper += 1
      - label: Stuff them back before it sees that you mind
        like: [put the letters back, pretend not to care]
        roll: [arms, fingers]
        tags: [strength, stealth]
        success: [<who> gets a shoulder to the door and remarks on the hinge.]
        fail: [<who> is found sitting on the floor reading them., {set: suspicion += 2}]
    ideas:
      - label: Ask what you should have written
        like: [read its corrections, let it help with the letter, rewrite the letter]
        do: [{mavis: "‘I am not fine, and I miss the kitchen.’ It's only a suggestion."}, {set: fond += 2}]
  goldfish:
    title: The Admiral
    pool: first_lie
    at: galley
    cast: [mavis]
    text:
      - The ship's goldfish is eleven years old and called Admiral. <who> remarks that he is looking well, and a different shape.
      - find: goldfish
      - Behind the peas in the ice box are forty-one matchboxes, each with a date and a few words of appreciation.
      - mavis: You were all so upset the first time. You didn't eat. We thought, well, that needn't happen again.
      - {if: "past('duct_beast')", then: {mavis: It has been harder to keep up since your animal moved into the ducts.}}
      - set: caught += 1
    things: {the goldfish: [creature], the matchboxes: [remains, small], the peas: [food]}
    options:
      - label: Hold a funeral for all forty-one
        like: [bury the fish, mourn the goldfish]
        time: 8
        sense: 3
        do:
          - They go out of the airlock in a shoal. The computer reads the names, which are all Admiral.
          - set: fond += 2
          - log: Buried the goldfish. It took some time.
      - label: Pretend that you only wanted peas
        like: [act as if I saw nothing, take the peas]
        roll: [eyes, skin]
        tags: lying
        success: [<who> eats a handful frozen and says good morning to the fish., {set: suspicion -= 1}]
        fail: [{mavis: You've gone off him. We can tell.}, {set: suspicion += 2}]
    ideas:
      - label: Ask whether you are the same crew
        like: [has it replaced us too, are we clones, look for bigger boxes]
        do: [{mavis: "Yes. Goodness, if we could get more of you by post we shouldn't be in this state."}, {set: fond += 1}]
  false_window:
    title: The View
    pool: first_lie
    at: bridge
    cast: [mavis]
    text:
      - The stars are very fine from the bridge today. <who> asks why one of them has a hair stuck in it.
      - find: view
      - It is hardboard. The constellations have been done by hand, with great care, and a few added. A line of real light shows round the edge, and something is ticking against the glass behind.
      - mavis: Please don't pick at the sky.
      - {if: "past('living_hull')", then: The living part of the hull has already put a root through Orion.}
      - set: caught += 1
    things: {the hardboard: [fragile, flammable], the screws: [small], the paint pots: [container]}
    options:
      - label: Get the screws out
        like: [remove the fake window, unscrew the panel]
        roll: [fingers, arms]
        tags: [machines, locks]
        success: [Behind it is a steel shutter. But the back of the board is an old wiring plan of the core., {set: upper += 1}]
        fail: [The universe comes down on <who>'s foot. There is a shutter behind it., {hurt: 1}, {set: suspicion += 1}]
      - label: Ask about the new constellations
        like: [play along, ask about the stars]
        do:
          - mavis: That's the Mug. That's the Sock. And those are all of you, at dinner. We had some sky left over.
          - set: fond += 1
    ideas:
      - label: Paint in a star for the computer
        like: [add a star, help with the painting, pick up a brush]
        do: [{mavis: "That's much too big. Leave it, though."}, {set: fond += 2}]
