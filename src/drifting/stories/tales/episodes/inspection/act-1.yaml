# The warning, the tidying, the Inspector's arrival, and the order of the tour.
routines:
  tour:
    - draw: leaving
      else: {draw: finding}
  as_crew:
    - if: fits == 'crew'
      then:
        - set: hands = thing
        - one_of:
            - - crake: Duties, and rations. Yes. It will need a payslip.
            - - crake: I have known worse second officers. Exempt.
            - He looks for a way round it, and there isn't one. He enters it on the muster, below the cook.
            - - crake: Nine (a). Very well. I shall expect it at the drill.
            - - crake: Crew. I suppose that somebody has to be.
      else: {run: refused}
  as_structure:
    - if: fits == 'structure'
      then:
        - set: beams = thing
        - one_of:
            - He gives it a small tug. The whole ship clears its throat. He lets go, and writes “Member, load-bearing”.
            - - crake: Nine (b). It is to be painted grey, and nobody is to touch it ever again.
            - - crake: I am sorry to say that that is engineering. Exempt.
            - He adds it to the ship's drawings, freehand, with his eyes half shut.
            - - crake: Structural. Kindly don't lean on it, <junior>.
      else: {run: refused}
  as_religion:
    - if: fits == 'religion'
      then:
        - set: relics = thing; holiness += 1
        - one_of:
            - He takes off his hat. <junior> bobs.
            - - crake: Nine (c). The Inspectorate has no view on the hereafter. Exempt.
            - - crake: Quite useless, and you keep it up regardless. Yes, that is the legal definition.
            - He asks the name of the denomination. <who> says “Reformed”, and it goes down.
            - - crake: I beg its pardon. I shall lower my voice.
      else: {run: refused}
  refused:
    - one_of:
        - - crake: No. I refer you to the wording. That is one point for the thing, and one for the attempt.
        - - crake: Ingenious, and not what the Schedule says. Two points.
        - He reads you the definition, following it with his pencil, and then uses the pencil twice.
        - - crake: I had that tried on me in a tanker, by a better liar. Two.
        - <junior> shakes her head at you, too late. Two points.
    - set: points += 2
  own_up:
    - one_of:
        - <who> says that it is just what it looks like. He waits for the rest, and there isn't any. One point.
        - - crake: You admit it? I have a box for that somewhere. It has never been used.
        - <who> tells him the whole story. He gives it a point, and says that it must have been trying.
        - - crake: Thank you. One point. It is restful, being told things.
        - <who> shows him a worse bit, round the back. He only counts it once.
    - set: points += 1; candour += 1
  greeting:
    - if: familiar(crake)
      then:
        - crake: We have met. I was off duty, and saw nothing. I have brought the list of what I did not see.
    - if: tied('pupil')
      then:
        - crake: <tied('pupil')>. I hope that you have not been steering.
    - <junior> drops a leaflet at your feet, and looks hard at the ceiling until you pick it up.
    - find: exemptions
    - reveal: points
    - log: <crake> came aboard. He has a new notebook.

scenes:
  warning_post:
    pool: warning
    at: galley
    text:
      - The letter has been under the marmalade for a month. It says that <absent crake> will call on the ninth, at ten, and that a ship which fails may not carry so much as a hat.
      - who: What's today?
      - Outside the porthole, a small grey cutter is reversing into position, with great correctness.
    things: {the letter: [paper], the marmalade: [food], the radio: [machine]}
    options:
      - label: Tell him that it's the eighth, by ship's time
        like: [stall him, lie about the date]
        roll: [mouth, brain]
        tags: [lying, paperwork]
        success:
          - He has to look it up. That is twenty minutes, and you use them.
          - edge: 2
        fail:
          - crake (radio): Then your clock is wrong. I shall begin with that.
          - set: points += 1
      - label: Scream once, and fetch a broom
        like: [tidy up, panic]
        do: It clears the head.
  warning_lane:
    pool: warning
    at: bridge
    text:
      - A blue lamp has been winking in the mirror for some time. You had thought that it was a star.
      - crake (radio): Freighter <ship>, this is the Inspectorate. A piece of you has just gone past my window. Kindly heave to. I shall be with you in twenty minutes, and I shall be bringing it.
    things: {the mirror: [fragile], the radio: [machine], the handbrake: [machine]}
    options:
      - label: Pull up smoothly, with a signal
        like: [stop the ship, pull over]
        roll: [fingers, eyes]
        tags: piloting
        success:
          - You had not known that the indicator worked. Nor had the moth that lived in it.
          - edge: 2
        fail:
          - crake (radio): That is two pieces.
          - set: points += 1
      - label: Ask whether it looked important
        like: [ask about the piece, ask what fell off]
        do:
          - crake (radio): It says THIS SIDE TOWARDS ENGINE.
  warning_neighbour:
    pool: warning
    at: bridge
    text:
      - The ship ahead of you in the queue is new, and white, and has window boxes. You watch her captain being led out of the airlock in tears. A man in a raincoat pastes a red label across her nose.
      - crake (radio): Next. That is you, <ship>, when I have washed my hands.
      - other: What did they get her for?
      - who: I think it was the window boxes.
    things: {the radio: [machine], the binoculars: [small]}
    options:
      - label: Ring the weeping captain for advice
        like: [call the other ship, ask for advice]
        roll: [heart, mouth]
        tags: [charm, insight]
        success:
          - “Don't give him cake,” she says. “I don't know why. He went white.”
          - edge: 2
        fail:
          - She has left the line open in his pocket. He hears what you call him.
          - set: points += 1
      - label: Let the ship behind go first
        like: [wait, give up our place]
        do: The ship behind has already turned round, and is making for Mars.

  tidying:
    then:
      - cases:
          chance(33): {split: [tidy_log, tidy_cupboard]}
          chance(50): {split: [tidy_boat, tidy_labels]}
          else: {split: [tidy_buckets, tidy_smell]}
      - draw: arrival
      - next: first_round
  tidy_log:
    at: bridge
    text: The safety log should have been filled in every day. <who> has twenty minutes, three colours of ink, and a year to remember.
    things: {the log: [paper], a mug of tea: [drink]}
    options:
      - label: Write “All well” three hundred times
        like: [fake the log, forge the entries]
        roll: [fingers, brain]
        tags: [paperwork, lying]
        success: With a tea ring here and there, and a pressed fly, it is almost moving.
        fail:
          - In the rush <who> carries straight on into next March.
          - set: points += 1
      - label: Put down what really happened
        like: [write the truth, be honest]
        do:
          - It reads like the Book of Job, with more about the drains.
          - set: candour += 1
  tidy_cupboard:
    at: hold
    text: Everything that has no proper place is going into the one cupboard. <who> has it nearly all in, and is holding the door with a knee.
    things: {the cupboard: [container, door], a roll of wallpaper: [paper]}
    options:
      - label: Shut it, and paper over the door
        like: [hide the cupboard, force it shut]
        roll: [arms, fingers]
        tags: [strength, stealth]
        success: There has never been a cupboard there. The wall bulges, but so do the others.
        fail:
          - It holds until <who> turns away.
          - hurt: 1
          - set: points += 1
      - label: Label it MISCELLANEOUS HAZARDS
        like: [put a sign on it, label it]
        do:
          - It is the first accurate sign on the ship.
          - set: candour += 1
  tidy_boat:
    at: airlock
    text: The lifeboat is where you keep the potatoes. They have been there some time, and have taken the controls.
    things: {the potatoes: [food, plant], the lifeboat: [machine]}
    options:
      - label: Go in with the bread knife
        like: [clear the potatoes, cut them back]
        roll: [arms, heart]
        tags: [fighting, food]
        success: <who> clears a way to the seats, and puts up a card saying EMERGENCY RATIONS.
        fail:
          - They have gone right through the floor, and are all that is holding it on.
          - set: points += 1
      - label: Leave them, and chalk OUT OF ORDER on the hatch
        like: [leave it, put up a sign]
        do:
          - A pale shoot comes out of the keyhole, and feels the chalk.
          - set: candour += 1
  tidy_labels:
    at: engine
    text: Every valve must bear a label. <who> has forty labels, and knows what three of the valves do.
    things: {the valves: [machine], the labels: [paper, small]}
    options:
      - label: Turn each one, and listen for screams
        like: [test the valves, try each valve]
        roll: [brain, skin]
        tags: machines
        success: Thirty-six of them do nothing. One plays the radio next door.
        fail:
          - The fifth is STEAM.
          - hurt: 1
          - set: points += 1
      - label: Write DON'T KNOW on thirty-seven of them
        like: [label them honestly, admit I don't know]
        do:
          - They look very smart, all in a row.
          - set: candour += 1
  tidy_buckets:
    at: galley
    text: The ship should have six fire extinguishers, and has one. It will have to be in every room just before he is.
    things: {the extinguisher: [heavy], some red paint: [container], five vacuum flasks: [container]}
    options:
      - label: Paint five vacuum flasks red
        like: [fake the extinguishers, paint the flasks]
        roll: [fingers, eyes]
        tags: lying
        success: In the event of fire, you will be able to offer it soup.
        fail:
          - The tartan shows through.
          - set: points += 1
      - label: Hang up five notes saying where the real one is
        like: [put up notes, be honest]
        do:
          - <who> adds “Run”.
          - set: candour += 1
  tidy_smell:
    at: laundry
    text: There is a smell. You stopped noticing it in the first week, but <who> has been outside, and has just come in again.
    things: {the laundry basket: [container], a bottle of scent: [small, flammable]}
    options:
      - label: Track it to its source
        like: [find the smell, clean it]
        roll: [eyes, skin]
        tags: [searching, ducts]
        success: It was a sandwich. It is buried in space, and the ship feels oddly lonely.
        fail:
          - <who> disturbs it.
          - set: points += 1
      - label: Put a warning on the door
        like: [put up a sign, leave it]
        do:
          - The drawing pin goes brown.
          - set: candour += 1

  arrival_feet:
    pool: arrival
    title: The Inspector Calls
    at: airlock
    cast: [crake, junior]
    text:
      - <crake> wipes his feet, and then turns the mat over and looks at that. He is a long, damp man, like something left in an umbrella stand.
      - crake: There is no cause for anxiety. In twenty-six years I have failed four thousand and six vessels, and it has never taken past teatime.
      - run: greeting
    things: {the doormat: [cloth], his notebook: [paper], his raincoat: [cloth]}
    options:
      - label: Ask how many he has passed
        like: [ask if any passed, ask about his record]
        do:
          - crake: One.
          - <junior> has shut her eyes.
          - set: crake.trust += 1
      - label: Ask to see his warrant
        like: [check his papers, ask for identification]
        roll: [eyes, brain]
        tags: [paperwork, searching]
        success:
          - He holds it up with his thumb over one corner. Under the thumb is last Thursday's date. It has run out.
          - set: lever = 1
        fail: The photograph is so like him that <who> forgets to read the rest.
  arrival_ball:
    pool: arrival
    title: The Inspector Calls
    at: airlock
    cast: [crake, junior]
    text:
      - Before he says good morning, <crake> sets a ball bearing on the floor. It thinks for a moment, and goes up the wall.
      - crake: Yes. I shall want to see everything, in order, and I shall not want cake.
      - run: greeting
    things: {the ball bearing: [small], his briefcase: [container]}
    options:
      - label: Fetch his ball bearing down for him
        like: [give the ball back, get the ball]
        do:
          - He polishes it on his tie. It was a present, he says, from a child on a ship. Then he seems to wish that he hadn't.
          - set: crake.trust += 1
      - label: Take his briefcase, and the long way to the coat hook
        like: [search his briefcase, look in his bag]
        roll: [fingers, legs]
        tags: [stealth, locks]
        success:
          - It holds one sandwich and a final reminder. His own warrant ran out on Thursday.
          - set: lever = 1
        fail: It is chained to him. You both go to the coat hook.
  arrival_count:
    pool: arrival
    title: The Inspector Calls
    at: airlock
    cast: [crake, junior]
    text:
      - <crake> has you stand in a line, and counts you. He asks if anybody is a heavy sleeper, and whether there are children aboard, and writes down where each of you would be at three in the morning.
      - crake: That is not on the form. That is for my own use.
      - run: greeting
    things: {the form: [paper], the box of pencils: [small, container]}
    options:
      - label: Answer him properly
        like: [answer his questions, tell the truth]
        do:
          - He makes <who> walk from bunk to lifeboat, and times it, and is silent for a bit.
          - set: crake.trust += 1
      - label: Get <junior> talking
        like: [talk to his assistant, chat to her]
        roll: [mouth, heart]
        tags: charm
        success:
          - She whispers that he has been so busy that he has forgotten to renew his own warrant, and she daren't tell him.
          - set: lever = 1
        fail: She says that she is not allowed to have conversations until her third year.

  first_round:
    then:
      - run: tour
      - next: second_stop
  second_stop:
    then:
      - run: tour
      - interlude: 1
      - privately: aside
      - next: third_stop
  third_stop:
    then:
      - run: tour
      - next: elevenses
      - interlude: 2
      - next: fourth_stop
  fourth_stop:
    then:
      - run: tour
      - next: fifth_stop
  fifth_stop:
    then:
      - run: tour
      - privately: aside
      - next: drill

  aside_post:
    pool: aside
    cast: [crake]
    text:
      - crake: A word, <star>. The Inspectorate retains correspondents, aboard certain ships. One would merely write, now and then, if anything were dripping. It is four Credits a quarter.
    options:
      - label: Agree to write
        like: [say yes, be an informer]
        do:
          - He gives <star> twelve stamped envelopes, and says that he may have been hasty about one of the points.
          - set: star.noted = 1
          - secretly: {set: points -= 1}
      - label: Say that you are not much of a writer
        like: [refuse, say no]
        do:
          - crake: No. I have seen the log.
  aside_pencil:
    pool: aside
    cast: [junior]
    text:
      - <star> finds <junior> in the corridor, sharpening pencils into her pocket and crying a little.
      - junior: It's only that I've been with him two years, and I've got the stamp, the green one. I ink it every morning.
    options:
      - label: Let her try it on the back of your hand
        like: [let her stamp me, try the stamp]
        do:
          - It says SATISFACTORY. <star> keeps that hand in a pocket, and feels strangely equal to things.
          - biscuit: 1
      - label: Lend her a handkerchief
        like: [comfort her, give her a tissue]
        do: She checks it for a fire label before she blows.
  aside_bolt:
    pool: aside
    text:
      - <star> leans on a wall, and a bolt comes away. It is a big one, and rather warm. Nothing happens. The Inspector's footsteps are coming round the corner.
    options:
      - label: Hand it to him
        like: [show him the bolt, own up]
        do:
          - He says that it is a spare, that every ship has one, and that he has never known anybody not put it in their mouth.
          - set: candour += 1
      - label: Put it in your mouth
        like: [hide the bolt, swallow it]
        do: <star> nods at him as he goes by.
  aside_list:
    pool: aside
    text:
      - His notebook is lying open on a pipe. Inside the cover are eleven names, with ages. The ink has been gone over so often that it stands up from the page.
    options:
      - label: Take it to him, shut
        like: [return the notebook, give it back]
        do:
          - He looks to see whether <star> has read it, and sees, and says thank you.
          - set: crake.trust += 1
      - label: Leave it where it is
        like: [leave it, walk away]
        do: He comes back for it at a run.
