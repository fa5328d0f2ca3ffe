# The turn: a scream in the night, the sight of the village's grief, and the news that they have been sinking the ship themselves.
scenes:
  the_turn:
    title: In the Night
    text:
      - if: past('cold_sleeper')
        then: The sleeper's cold berth has come adrift in the hold, and knocks on the wall like somebody wanting to be let in.
      - draw: cry
    then: {next: what_was_there}

  not_playing:
    pool: cry
    at: bank
    cast: [ennit, chair, child]
    text:
      - The scream gets you out of the hatch without your boots. <child> has come along the plank in the dark, to see you. She is in to the chin. There are no green lights, and the mud is making a steady, working sound.
      - set: doer = n_bog; deed = v_eat; done = n_child
      - chair: <heard>! <heard>!
      - find: cry_bog
      - ennit: It is asleep. It does not know it is her. Please. Please.
      - <child> says nothing at all. Then there is only a ribbon.
    things: {the plank: [furniture], the mooring line: [cloth], the landing lights: [light]}
    options:
      - label: Go in head first, on a line
        like: [dive in on a rope, go in after her]
        roll: [heart, arms]
        tags: [nerve, dark]
        risk: drowning
        success: ["It is black and hot, and it squeezes. <who> finds a wrist, and does not let go of it for some time after they are both out.", {run: saved}]
        fail: ["<who> finds nothing, and goes on down. It is <chair> who gets the child, by the hair, and then comes back for <who>.", {hurt: 2}]
      - label: Wake the bog with the landing lights
        like: [turn on the lights, shine lights at the bog]
        roll: [legs, fingers]
        tags: [running, machines]
        success: ["The whole marsh flinches. It brings her up at once, and goes on patting her with small, horrified waves.", {run: saved}]
        fail: ["The switch is under water. It takes three tries, each of which throws <who> across the bridge. She comes up blue, and it's a long minute before she coughs.", {hurt: 2}]
    ideas:
      - label: Push the air hose down to her
        like: [give her air, use a hose as a snorkel, get oxygen to her]
        do: ["The hose goes down a yard, and jerks. Out of the top of it, very small, come the words “<motto>”. You dig towards them.", {run: saved}]

  shut_in:
    pool: cry
    at: bank
    cast: [ennit, chair]
    text:
      - <ship> lurches in the night, and the cargo door falls shut. Outside, somebody starts to scream.
      - set: doer = n_ship; deed = v_eat; done = n_child
      - chair: <heard>!
      - find: cry_ship
      - ennit: <child> was playing in your hold. It has swallowed her. It is filling up.
      - You can hear her through the plating, knocking politely. Each knock is higher up than the last. Then they are at the ceiling, and then they stop.
    things: {the cargo door: [door, heavy], a crowbar: [weapon], the drain: [opening]}
    options:
      - label: Get a bar in the door, and heave
        like: [force the door, lever it open]
        roll: [arms, heart]
        tags: [strength, locks]
        success: ["Something tears in <who>'s back, and then in the door. She comes out on the flood, face down, and is sick, and howls. It is a beautiful noise.", {run: saved}]
        fail: ["The bar slips, and lays <who>'s head open. The village gets the door up with its bare hands. She had found an inch of air, and been keeping quiet so as not to use it.", {hurt: 2}]
      - label: Swim in by the drain
        like: [swim to her, go through the drain]
        roll: [legs, skin]
        tags: [ducts, vacuum]
        risk: drowning
        success: ["It is eleven feet, with a bend. <who> comes back down it backwards, towing her by the pinafore. She breathes.", {run: saved}]
        fail: ["<who> sticks at the bend. The water backs up, the door bursts, and the child is washed out alive. It is a while before anybody thinks to look in the drain.", {hurt: 2}]
    ideas:
      - label: Cut a hole in the hull
        like: [cut her out, blow the door, use a torch on the plating]
        do: ["You spoil a good ship without a word of discussion. A small hand comes out of the hole, and takes hold of <who>'s nose.", {set: shipshape -= 1}, {run: saved}]

  swept_away:
    pool: cry
    at: bank
    cast: [ennit, chair]
    text:
      - A storm gets up after midnight, and the bog comes over its banks. It goes in at <chair>'s back door, and out at the front with her husband. He passes you sitting upright, moaning in the wind, and she is wading after him in her nightdress.
      - set: doer = n_bog; deed = v_carry; done = n_dead
      - chair: <heard>!
      - find: cry_flood
      - ennit: If he gets wet through, he will come apart. She will not stop, customer. She cannot swim, and she will not stop.
      - The water is at her mouth.
    things: {a boathook: [weapon], the late husband: [remains, fragile], the searchlight: [light]}
    options:
      - label: Go after him
        like: [save him, rescue the old man]
        roll: [legs, arms]
        tags: [running, strength]
        risk: the weir
        success: ["<who> gets him at the lip of the weir, and holds him overhead like a tray. She turns back only when she has seen that.", {run: saved}]
        fail: ["<who> goes over the weir with him. Most of him is saved. She sits in the rain with the pieces in her lap, sorting them.", {hurt: 2}]
      - label: Go after her
        like: [save her, rescue the girl]
        roll: [heart, skin]
        tags: [nerve, medicine]
        success: ["She bites. <who> hangs on, and gets her to the bank, and the water out of her. He is found at last in a willow, still singing.", {run: saved}]
        fail: ["She drags <who> under twice. You are all three thrown up on the same mudbank, and he looks the best.", {hurt: 2}]
    ideas:
      - label: Hook him as he goes by
        like: [use the boathook, throw a rope, fish him out]
        do: ["It takes him neatly through the buttonhole. She climbs up the pole after him, and wrings out his hands.", {run: saved}]

  what_was_there:
    text:
      - if: rescued
        then: {log: "<Got somebody out of the water. Still shaking|A bad night. Everybody is accounted for|Did one thing right, at about two in the morning>.", as: best}
      - cases:
          grief == 'eggs': {next: the_eggs}
          grief == 'ferry': {next: the_barn}
          else: {next: the_invalid}
    then: {next: spades}

  the_eggs:
    at: bank
    cast: [ennit, chair]
    text:
      - <The commotion has torn a long strip off the bank|Afterwards, going back for a boot, you see what all that water has uncovered|A lantern has been dropped by the stern, and shows where the mud has slid>. Under <ship> there are eggs, hundreds of them, in rows. Each has a name on it, and a knitted hat.
      - The engine is ticking over, on its one low note. The nearest eggs are rocking in time.
      - find: nursery
      - <chair> takes a picture from her sleeve. It is this place, long ago, with the bog's mouth open in song. She says it to herself.
      - set: doer = n_bog; deed = v_sing; done = n_child
      - chair: <heard>.
      - find: old_days
      - ennit: It lost its voice. The third from the end is mine.
    things: {the eggs: [fragile, creature], the knitted hats: [cloth], the engine: [machine]}
    options:
      - label: Leave the engine running all night
        like: [keep the engine on, hum to the eggs]
        do: [It will cost fuel that you can't spare. <ennit> lies down in the mud with its head by the third from the end., {set: shipshape -= 1; head_start = 1}]
      - label: Move the ones that the hull will crush
        like: [move the eggs, save the eggs]
        roll: [fingers, eyes]
        tags: [medicine, creatures]
        success: ["There are nineteen. They are heavier than they look, and one of them turns over in <who>'s hands.", {set: standing += 2}]
        fail: ["One cracks. <chair> holds it to the light, binds it with her own hair, and tells <who> that it is nothing.", {set: standing -= 1}]
    ideas:
      - label: Hum to them
        like: [sing to the eggs, sing a lullaby, match the note]
        do: ["Nobody alive has the chest for it. But one hat slips a little to the side, as if to hear better.", {set: standing += 1}]

  the_barn:
    at: barn
    cast: [ennit, chair]
    text:
      - <You are taken to the nearest roof to dry off, and nobody thinks which roof it is|Afterwards, looking for blankets, you open the wrong door|The wind has had the doors off the Long Barn, and you pass it as you carry the child home>. The dead are sitting on benches, hundreds of them, each with a small suitcase. They face a concrete pad with a tree growing through it.
      - find: waiting_room
      - Some children are bringing in a new one, up the slope, on a door.
      - set: doer = n_child; deed = v_carry; done = n_dead
      - chair: <heard>.
      - find: hilltop
      - ennit: There was a regular service, to the stars. We tell them that it is running late. My mother is in row nine. I change her sandwiches.
    things: {the suitcases: [container], the timetable: [paper], the tree: [plant]}
    options:
      - label: Stay up, and clear the pad
        like: [clear the landing pad, work all night]
        do: ["You have the tree out by four, and no sleep. Nobody remarks on it. But behind you, people have begun doing up the passengers' top buttons.", {hurt: 1}, {set: head_start = 1}]
      - label: Make an announcement about the delay
        like: [speak to the dead, apologise for the wait]
        roll: [mouth, heart]
        tags: [authority, paperwork]
        success: [{who: We apologise to passengers for the wait.}, "It is the first that they have been told. A draught goes along the rows, and four hundred people sigh.", {set: standing += 2}]
        fail: ["<who> gets as far as “We regret”, sees a very small suitcase, and can't go on."]
    ideas:
      - label: Go and meet <ennit>'s mother
        like: [visit row nine, pay respects, look in a suitcase, say hello to the dead]
        do: ["She has a window seat. In her case are a cardigan, and a list of things to look out for on the way.", {set: ennit.trust += 2; standing += 1}]

  the_invalid:
    at: pond
    cast: [ennit, chair]
    text:
      - <The night's work has worn the bog out|Afterwards the water drains away, much further than it should|When it is all over the moon comes out, and the bog has not the strength to cover itself>. You can see its ribs. They go on for a mile. It has got one rivet out of <ship>, and is sucking it.
      - find: sickbed
      - <chair> shows you a picture of it in its prime, glossy as a horse, swallowing her late grandmother with all her iron jewellery.
      - set: doer = n_bog; deed = v_eat; done = n_dead
      - chair: <heard>.
      - find: wife
      - ennit: Granny came back with her hip mended. We have given it every nail we had. It taught us all to swim.
    things: {the ribs: [creature], the rivet: [small], the toolbox: [container, heavy]}
    options:
      - label: Give it your tools, one at a time
        like: [feed it iron, feed it our tools]
        do: ["It takes them off the flat of your hand. A single green light comes on. At the end it returns the bent screwdriver, straight, with a pulse.", {set: shipshape -= 1; head_start = 1}]
      - label: Climb down and examine it
        like: [examine the bog, check its health]
        roll: [brain, heart]
        tags: [medicine, creatures, science]
        success: ["<who> listens at several places. It needs about ninety tons, taken whole. <chair> reads the figure in <who>'s face, and nods.", {set: standing += 2}]
        fail: [<who> has a filling. It is over very quickly., {hurt: 1}]
    ideas:
      - label: Stroke it
        like: [comfort the bog, pet it, cover it with a blanket]
        do: ["It is cold, and it leans on <who>'s hand with the weight of a county.", {set: standing += 1}]

  spades:
    title: The Small Hours
    text: {draw: culprits}
    then: {next: third_night}

  night_shift:
    pool: culprits
    at: bank
    cast: [ennit, chair, smith]
    text:
      - Going back, you fall over a spade. There are twenty more under the tail of the ship, and twenty villagers, standing very still.
      - who: You've been digging us in.
      - smith: Dig, dig. Glug.
      - ennit: You would have been out by Tuesday, on your own. You would have gone. We only wanted you to have longer to browse.
      - <chair> does not cough. She looks at the ground.
    things: {the spades: [weapon], the trench: [opening]}
    options: &reckoning
      - label: <Say that you have seen nothing|Remark that it is too dark to see anything|Look straight past them, and mention the weather>
        like: [pretend not to notice, forgive them]
        sense: 1
        do:
          - one_of:
              - It is the best manners that <away> has ever been shown, and several of them have to sit down.
              - Nobody breathes. Then <chair> agrees that one can hardly see one's hand, and uses it to wipe her face.
              - ennit: Customer could have had our heads. Customer is one of the family.
          - set: forgiven = 1; standing += 2
      - label: <Make them undo it, now|Tell them what you think of them|Demand that they put it right>
        like: [confront them, get angry, make them fix it]
        roll: [mouth, arms]
        tags: authority
        success:
          - one_of:
              - They work without a word, and the ship comes up a yard. None of them will look at you again soon.
              - <who> has never been so eloquent. <ennit> gives it all as “Final Demand”, and they run for props.
          - set: shipshape += 2; standing -= 2
          - delay: -2
        fail:
          - one_of:
              - <who> shouts for some time at people who have lost more than a ship, and runs down, and stops.
              - They agree with every word. They ask if there is any more. It is like kicking a sponge.
          - set: standing -= 1
      - label: Mention that you know a Marshal
        like: [threaten them with the law, mention the marshal]
        when: past('marshal_favour')
        do: ["You say that you'd never dream of telling her. It is a threat and a kindness in one, and they admire the workmanship. Props are fetched.", {set: shipshape += 1; standing += 1}]
    ideas:
      - label: Pick up a spade and help
        like: [dig with them, join in the digging, take a spade]
        do: ["<who> gets in two spadefuls before <chair> takes it away, weeping with embarrassment.", {set: forgiven = 1; standing += 3; shipshape -= 1}]

  false_field:
    pool: culprits
    at: green
    cast: [ennit, chair, teacher]
    text:
      - Walking <chair> home, you pass a shed with its door ajar. Inside are two rows of landing lamps, still warm, and an acre of canvas painted to look like a firm, level field.
      - who: Was this an accident, our coming here?
      - teacher: No.
      - It's the first time that he has hated the word.
      - ennit: We put it out every night for years. Nobody came. We never thought about how it would be, if somebody did, and was nice.
    things: {the canvas: [cloth, flammable], the landing lamps: [light]}
    options: *reckoning
    ideas:
      - label: Admire the brushwork
        like: [praise the painting, say it fooled us, compliment the canvas]
        do: ["<teacher> did the daisies. He shows you, with the tears running off his chin.", {set: forgiven = 1; standing += 2}]

  the_bung:
    pool: culprits
    at: bank
    cast: [ennit, chair]
    text:
      - <chair> pulls out a handkerchief, and something comes with it and rolls to your feet. It is a brass plug, stamped DO NOT REMOVE.
      - who: That's out of our ship. That's why we're sinking.
      - ennit: She took it the first afternoon. You had almost stopped going down, you see. You were going to be all right.
      - She is the head of the village, and eighty years old. She waits to be told what she is.
    things: {the brass plug: [small], the handkerchief: [cloth]}
    options: *reckoning
    ideas:
      - label: Hand it back to her
        like: [give her the plug, say you dropped this, let her keep it]
        do: [{who: I think you dropped your brooch.}, She pins it on. It takes her several tries., {set: forgiven = 1; standing += 3}]

  hot_soup:
    pool: culprits
    at: bank
    cast: [ennit, chair, trader]
    text:
      - Every few hours since you came, somebody has left a covered dish on the hull. Now you trip on one, and it doesn't budge. Under the gravy it is solid rock. There are about six hundred.
      - trader: Six hundred and four.
      - who: You've been weighing us down!
      - ennit: Everybody brought something. We were so afraid that you would get out before you guessed.
    things: {the dishes: [heavy, container], the gravy: [food]}
    options: *reckoning
    ideas:
      - label: Ask for the recipe
        like: [taste the gravy, eat one, thank them for the food]
        do: ["<chair> writes it out, with a shaking hand. It begins, “Take a rock.”", {set: forgiven = 1; standing += 2}]

  third_night:
    at: bridge
    text:
      - one_of:
          - The ship is ankle deep from end to end. You sit along the console in blankets, with the notebook, and nobody suggests bed.
          - You climb back in. The hold has gone, and you wade to the kettle. There are three hours left in which to learn a language.
          - Aboard, everything that floats has come up to the bridge to meet you. You pass the notebook from hand to hand.
          - The last lamp is hung from the throttle. Every so often <ship> swallows, and the notebook has to be moved up a shelf.
      - if: past('secret_cargo')
        then: The crate that you aren't supposed to know about has been brought up too, and has the best chair.
      - log: <They sank us on purpose. Have seen why|It was not an accident. Find that I can't be as cross as I'd like|Know what they want. Don't know how to say it>.
      - goal: At dawn, offer the village what the ship can do for it. Check the notebook for the words and their order.
      - interlude: 3
      - privately: second_secret
      - next: dawn

routines:
  saved:
    - set: rescued = 1; standing += 1; chair.trust += 1
