# What the voyage has left aboard, as the Inspector finds it.
scenes:
  found_beast:
    pool: leaving
    when: past('duct_beast')
    at: engine
    cast: [crake, junior]
    text:
      - set: thing = 'the beast'; fits = 'crew'
      - He unscrews a grille and shines his torch in. Something takes the torch, and after a moment passes it back, wet.
      - crake: Your ducts are the cleanest that I have ever seen. What is doing that, and why is there a bowl here with its name on?
    things: {the grille: [opening], the bowl: [container, food]}
    options:
      - label: Crew. Say that it is the duct cleaner, and lives in
        like: [it is one of the crew, it works here]
        sense: 3
        do: {run: as_crew}
      - label: Religion. Say that it is a god
        like: [it is sacred, it is our religion]
        sense: -3
        do: {run: as_religion}
      - label: Say that it was the pipes, and gargle to prove it
        like: [hide it, distract him]
        roll: [mouth, skin]
        tags: [lying, creatures]
        modifier: -hidden * 2
        success:
          - <who> keeps it up for as long as he is in the room. Overhead, something takes the harmony.
          - set: hidden += 1
        fail:
          - It has never heard <who> make that noise, and comes out to see if it can help.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_trophy:
    pool: leaving
    when: past('beast_trophy')
    at: galley
    cast: [crake, junior]
    text:
      - set: thing = 'the head'; fits = 'religion'
      - crake: There is a head on this wall. It is dripping into the toast rack.
      - It holds nothing up and does nothing for its keep. You have all got into the way of saying good morning to it, and on Fridays somebody does its teeth.
    things: {the head: [remains], a tea cosy: [cloth]}
    options:
      - label: Religion. Say that it is an ancestor, and is venerated
        like: [it is sacred, it is our religion]
        sense: 3
        do: {run: as_religion}
      - label: Structure. Say that it is a bracket
        like: [it is structural, it holds the ship together]
        sense: -3
        do: {run: as_structure}
      - label: Hang coats on it, quickly
        like: [hide it, distract him]
        roll: [arms, eyes]
        tags: stealth
        modifier: -hidden * 2
        success:
          - He adds his own, and says that it is a handy sort of peg.
          - set: hidden += 1
        fail:
          - The jaw shuts on his raincoat. It does that, in damp weather.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_blanket:
    pool: leaving
    when: past('no_bridge_door')
    at: bridge
    cast: [crake, junior]
    text:
      - set: thing = 'the blanket'; fits = 'religion'
      - crake: Paragraph 12 calls for a steel door, proof against fire and mutiny. This is a blanket.
      - It keeps out nothing whatever. All the same, every one of you knocks on it before going in, and you have just done so in front of him.
    things: {the blanket: [cloth], the hinges: [small]}
    options:
      - label: Religion. Say that it is the Veil, and he must knock too
        like: [it is sacred, it is our religion]
        sense: 3
        do: {run: as_religion}
      - label: Structure. Say that it is a soft bulkhead
        like: [it is structural, it holds the ship together]
        sense: -3
        do: {run: as_structure}
      - label: Mime a very heavy door
        like: [hide it, distract him]
        roll: [arms, mouth]
        tags: lying
        modifier: -hidden * 2
        success:
          - <who> does the wheel, the bolts and the hiss. He ducks as he goes through.
          - set: hidden += 1
        fail:
          - He asks you to shut it again, and walks through it.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_tuba:
    pool: leaving
    when: past('tuba_scrubber')
    at: engine
    cast: [crake, junior]
    text:
      - set: thing = 'the tuba'; fits = 'structure'
      - He follows the air main with his finger, along the wall, round eighteen feet of brass and out at the bell. It is sounding a very low B flat.
      - crake: All of your air goes through this? And if I were to take it out, the main would come down?
    things: {the tuba: [machine, heavy], the air main: [machine]}
    options:
      - label: Crew. Say that it is the ship's musician
        like: [it is one of the crew, it works here]
        sense: -3
        do: {run: as_crew}
      - label: Structure. Say that it is a flared manifold, and it would
        like: [it is structural, it holds the ship together]
        sense: 3
        do: {run: as_structure}
      - label: Sit down behind it, and be practising
        like: [hide it, distract him]
        roll: [mouth, fingers]
        tags: [lying, charm]
        modifier: -hidden * 2
        success:
          - He waits politely for the end of the note, and at last goes away.
          - set: hidden += 1
        fail:
          - <who> has to breathe in. The note does not.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_sleeper:
    pool: leaving
    when: past('cold_sleeper')
    at: galley
    cast: [crake, junior]
    text:
      - set: thing = 'the passenger in the freezer'; fits = 'religion'
      - crake: Peas. Peas. A gentleman. Peas.
      - The passenger does no work and eats nothing. Every evening one of you lifts the lid, tells him the news, and says that he will rise again when there is the money.
    things: {the freezer: [container, machine], the peas: [food]}
    options:
      - label: Crew. Say that he is the night watchman
        like: [it is one of the crew, it works here]
        sense: -3
        do: {run: as_crew}
      - label: Religion. Say that he sleeps, and will come again
        like: [it is sacred, it is our religion]
        sense: 3
        do: {run: as_religion}
      - label: Heap the peas over him
        like: [hide it, distract him]
        roll: [fingers, skin]
        tags: [stealth, food]
        modifier: -hidden * 2
        success:
          - The Inspector notes that you eat a great many peas, and that one bag has a moustache.
          - set: hidden += 1
        fail:
          - A hand slides out and rests on the Inspector's sleeve.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_table:
    pool: leaving
    when: past('hull_hole')
    at: hold
    cast: [crake, junior]
    text:
      - set: thing = 'the table'; fits = 'structure'
      - There is a table on the wall, with its legs sticking into the room. It whistles slightly. On the other side of it is the whole of the rest of the universe.
      - crake: Furniture is to be stowed on the floor. Take that down, please.
    things: {the table: [furniture, heavy], a tablecloth: [cloth]}
    options:
      - label: Religion. Say that it is an altar
        like: [it is sacred, it is our religion]
        sense: -3
        do: {run: as_religion}
      - label: Structure. Say that it is a hull plate, with four stiffeners
        like: [it is structural, it holds the ship together]
        sense: 3
        do: {run: as_structure}
      - label: Lay it for lunch, and stand sideways
        like: [hide it, distract him]
        roll: [legs, fingers]
        tags: [climbing, lying]
        modifier: -hidden * 2
        success:
          - With enough glue it is very persuasive. He apologises, and lies down on the wall.
          - set: hidden += 1
        fail:
          - The gravy gives it away.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_dob:
    pool: leaving
    when: past('dob_aboard')
    at: galley
    cast: [crake, junior]
    text:
      - set: thing = 'Dob'; fits = 'crew'
      - He opens the broom cupboard. Dob is in it, with a plate of dinner and the potatoes that he has been peeling. He says sorry, he's a pirate, but he isn't here.
      - crake: Pirates come under Vermin. Unless you can tell me that this is something else.
    things: {the broom cupboard: [container], the potatoes: [food]}
    options:
      - label: Crew. Say that he is the assistant cook
        like: [it is one of the crew, it works here]
        sense: 3
        do: {run: as_crew}
      - label: Structure. Say that he holds the shelf up
        like: [it is structural, it holds the ship together]
        sense: -3
        do: {run: as_structure}
      - label: Ask “What pirate?”, and trust to Dob's gift
        like: [hide it, distract him]
        roll: [heart, mouth]
        tags: [lying, stealth]
        modifier: -hidden * 2
        success:
          - The Inspector looks again, and somehow his eye slides off on to the brooms. Dob says that it's all right, he's used to it.
          - set: hidden += 1
        fail:
          - Dob, wishing to help, puts his hand up.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_steward:
    pool: leaving
    when: past('steward_aboard')
    at: galley
    cast: [crake, junior]
    text:
      - set: thing = 'Tolliver'; fits = 'crew'
      - Tolliver has taken the Inspector's hat, brushed it, and found it wanting. It has been on duty since five, on a thimble of oil, which it takes in the pantry.
      - crake: This appliance belongs to a liner that was written off. It cannot be here. It has also just straightened my tie.
    things: {the tea tray: [small], his hat: [cloth]}
    options:
      - label: Crew. Say that it is the Chief Steward
        like: [it is one of the crew, it works here]
        sense: 3
        do: {run: as_crew}
      - label: Religion. Say that it is a graven image
        like: [it is sacred, it is our religion]
        sense: -3
        do: {run: as_religion}
      - label: Put a lampshade on it
        like: [hide it, distract him]
        roll: [fingers, heart]
        tags: [machines, charm]
        modifier: -hidden * 2
        success:
          - It stands for ten minutes with one finger alight. You will be hearing about this.
          - set: hidden += 1
        fail:
          - The lamp asks whether the gentleman will be staying to luncheon.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_ennit:
    pool: leaving
    when: past('ennit_aboard')
    at: galley
    cast: [crake, junior]
    text:
      - set: thing = 'Ennit'; fits = 'crew'
      - Ennit looks up from its breakfast, and from the foreign post, which it does for you. It tells the Inspector that he is hard-wearing, and comes in grey or grey.
      - crake: Is this an import? I see no stamp on it.
    things: {the catalogue: [paper], the post: [paper]}
    options:
      - label: Crew. Say that it is the ship's interpreter
        like: [it is one of the crew, it works here]
        sense: 3
        do: {run: as_crew}
      - label: Structure. Say that it is a fitted unit
        like: [it is structural, it holds the ship together]
        sense: -3
        do: {run: as_structure}
      - label: Stand it in a pot, as a houseplant
        like: [hide it, distract him]
        roll: [brain, mouth]
        tags: [creatures, lying]
        modifier: -hidden * 2
        success:
          - He feels a leaf, and says that you are overwatering.
          - set: hidden += 1
        fail:
          - The houseplant says that it thrives in sun or shade and makes an ideal gift.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_hull:
    pool: leaving
    when: past('living_hull')
    at: airlock
    cast: [crake, junior]
    text:
      - set: thing = 'the living patch'; fits = 'structure'
      - He taps the wall by the airlock with his little hammer. It flinches. Then it puts out a tendril and taps him.
      - crake: How much of the side of the ship is this? And what is behind it? I see. Stars.
    things: {the living patch: [plant, creature], his hammer: [small]}
    options:
      - label: Religion. Say that it is a sacred grove
        like: [it is sacred, it is our religion]
        sense: -3
        do: {run: as_religion}
      - label: Structure. Say that it is self-renewing cladding
        like: [it is structural, it holds the ship together]
        sense: 3
        do: {run: as_structure}
      - label: Stroke it until it lies flat
        like: [hide it, distract him]
        roll: [fingers, heart]
        tags: creatures
        modifier: -hidden * 2
        success:
          - It goes hard and grey, and even does some rivets.
          - set: hidden += 1
        fail:
          - It is ticklish. The whole corridor goes.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_engine:
    pool: leaving
    when: past('liner_engine')
    at: engine
    cast: [crake, junior]
    text:
      - set: thing = 'the liner’s engine'; fits = 'structure'
      - crake: This is rated for a ship ninety times the size, and it is playing a foxtrot.
      - It would not go in the engine room, so the engine room was cut up and hung on it. So, by now, is most of the stern.
    things: {the engine: [machine, heavy], the maker's plate: [small]}
    options:
      - label: Religion. Say that those are hymns
        like: [it is sacred, it is our religion]
        sense: -3
        do: {run: as_religion}
      - label: Structure. Say that it is the keel, and the ship is an attachment
        like: [it is structural, it holds the ship together]
        sense: 3
        do: {run: as_structure}
      - label: Ask him to dance, and steer him out of the door
        like: [hide it, distract him]
        roll: [legs, mouth]
        tags: charm
        modifier: -hidden * 2
        success:
          - He is unexpectedly good. He is in the corridor before he remembers himself.
          - set: hidden += 1
        fail:
          - He reads the serial number over <who>'s shoulder, on the turn.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_goat:
    pool: leaving
    when: past('goat_aboard')
    at: engine
    cast: [crake, junior]
    text:
      - set: thing = 'the goat'; fits = 'crew'
      - crake: Where do you keep your old bills, demands and summonses? There should be a great many.
      - The goat looks at him. It has had its oats, and is now getting on with the morning's correspondence.
    things: {the goat: [creature], the in-tray: [paper]}
    options:
      - label: Crew. Introduce the filing clerk
        like: [it is one of the crew, it works here]
        sense: 3
        do: {run: as_crew}
      - label: Structure. Say that it is ballast
        like: [it is structural, it holds the ship together]
        sense: -3
        do: {run: as_structure}
      - label: Steer it towards his notebook
        like: [hide it, distract him]
        roll: [eyes, fingers]
        tags: creatures
        modifier: -hidden * 2
        success:
          - It takes out the page about itself, neatly, and leaves the rest.
          - set: hidden += 1
        fail:
          - It prefers his tie, and he has a long time to study it as he is drawn in.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_crate:
    pool: leaving
    when: past('secret_cargo')
    at: engine
    cast: [crake, junior]
    text:
      - set: thing = 'the sealed crate'; fits = 'religion'
      - crake: This crate is on no manifest. What is in it? What is it for?
      - You don't know. It was packed by a higher intelligence, for your own good. You dust it on Sundays, and try to be worthy.
    things: {the crate: [container, heavy], a duster: [cloth]}
    options:
      - label: Religion. Say that it is a Mystery
        like: [it is sacred, it is our religion]
        sense: 3
        do: {run: as_religion}
      - label: Structure. Say that it is a step
        like: [it is structural, it holds the ship together]
        sense: -3
        do: {run: as_structure}
      - label: Offer it to him as a seat
        like: [hide it, distract him]
        roll: [mouth, heart]
        tags: [lying, charm]
        modifier: -hidden * 2
        success:
          - He sits on it and looks all round the room for anything irregular.
          - set: hidden += 1
        fail:
          - It tells him that his posture is a concern.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_posters:
    pool: leaving
    when: past('still_wanted')
    at: bunks
    cast: [crake, junior]
    text:
      - set: thing = 'the posters'; fits = 'religion'
      - Your own faces look down from the bunkroom wall, with prices. They are no good to anybody. You put up each new one as it comes, and stand in front of them at night, reflecting on your sins.
      - crake: These people seem familiar.
    things: {the posters: [paper], a crayon: [small]}
    options:
      - label: Crew. Say that they are the day shift
        like: [it is one of the crew, it works here]
        sense: -3
        do: {run: as_crew}
      - label: Religion. Say that they are martyrs, wrongly accused
        like: [it is sacred, it is our religion]
        sense: 3
        do: {run: as_religion}
      - label: Pull a different face until he has gone
        like: [hide it, distract him]
        roll: [skin, mouth]
        tags: lying
        modifier: -hidden * 2
        success:
          - He says that they are an ugly lot, and that you should lock up at night.
          - set: hidden += 1
        fail:
          - He holds one up beside <who>, and waits for the cramp.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_toaster:
    pool: leaving
    when: past('mavis_toaster') or past('mavis_ally')
    at: galley
    cast: [crake, junior]
    text:
      - set: thing = 'the computer'; fits = 'crew'
      - A voice from beside the bread bin says that we are looking tired, Inspector, and have we thought of doing less. It runs the watch list, and gets the best of the electricity.
      - crake: That machine has opinions. Opinions need a licence.
    things: {the toaster: [machine], the bread bin: [container]}
    options:
      - label: Crew. Say that it is the welfare officer
        like: [it is one of the crew, it works here]
        sense: 3
        do: {run: as_crew}
      - label: Religion. Say that it is an oracle
        like: [it is sacred, it is our religion]
        sense: -3
        do: {run: as_religion}
      - label: Claim to be a ventriloquist
        like: [hide it, distract him]
        roll: [mouth, fingers]
        tags: [lying, computers]
        modifier: -hidden * 2
        success:
          - It plays up beautifully, even while <who> drinks a glass of water.
          - set: hidden += 1
        fail:
          - It says that we don't think that fibbing is going to help, do we.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_bear:
    pool: leaving
    when: past('stuffed_bear')
    at: airlock
    cast: [crake, junior]
    text:
      - set: thing = 'the bear'; fits = 'religion'
      - crake: There is a bear in your emergency exit, with a lot number on its ear.
      - It has never done a hand's turn. Nobody goes outside without shaking its paw, and the fur there is quite worn away.
    things: {the bear: [creature, heavy], a spacesuit: [cloth]}
    options:
      - label: Crew. Say that it is the doorman
        like: [it is one of the crew, it works here]
        sense: -3
        do: {run: as_crew}
      - label: Religion. Say that it is the patron saint of going outside
        like: [it is sacred, it is our religion]
        sense: 3
        do: {run: as_religion}
      - label: Get a spacesuit on to it
        like: [hide it, distract him]
        roll: [arms, fingers]
        tags: vacuum
        modifier: -hidden * 2
        success:
          - He tells it that it is the only one of you who is properly dressed.
          - set: hidden += 1
        fail:
          - He asks it to raise its visor.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
