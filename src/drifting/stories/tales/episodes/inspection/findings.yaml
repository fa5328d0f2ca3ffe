# What he finds on any ship, once the voyage's leavings have run out.
scenes:
  found_spider:
    pool: finding
    at: bridge
    cast: [crake, junior]
    text:
      - set: thing = 'the spider'; fits = 'crew'
      - There is a spider in the compass. When the needle sticks, she walks to the end of it, and it comes round. There is a saucer of flies by the binnacle.
      - crake: Livestock in an instrument. Paragraph 88.
    things: {the compass: [machine, fragile], the spider: [creature, small]}
    options:
      - label: Crew. Present the navigator
        like: [it is one of the crew, it works here]
        sense: 3
        do: {run: as_crew}
      - label: Religion. Say that she is an omen
        like: [it is sacred, it is our religion]
        sense: -3
        do: {run: as_religion}
      - label: Palm her
        like: [hide it, distract him]
        roll: [fingers, heart]
        tags: [creatures, stealth]
        modifier: -hidden * 2
        success:
          - She goes up <who>'s sleeve. <who> answers the next few questions in a high voice.
          - set: hidden += 1
        fail:
          - She lets herself down in front of his face, to see who it is.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_novel:
    pool: finding
    at: engine
    cast: [crake, junior]
    text:
      - set: thing = 'the paperback'; fits = 'structure'
      - A paperback called Nurse Dawlish Decides is wedged between the reactor and the ceiling. It has been squeezed to the thickness of a biscuit, and it creaks.
      - crake: Combustible matter. I shall just pull that out.
    things: {the paperback: [paper, flammable], the reactor: [machine, dangerous]}
    options:
      - label: Religion. Say that it is scripture
        like: [it is sacred, it is our religion]
        sense: -3
        do: {run: as_religion}
      - label: Structure. Shout that it is a shim
        like: [it is structural, it holds the ship together]
        sense: 3
        do: {run: as_structure}
      - label: Tell him how it ends, so that he loses interest
        like: [hide it, distract him]
        roll: [brain, mouth]
        tags: [insight, lying]
        modifier: -hidden * 2
        success:
          - She takes the anaesthetist. He says that he had thought she might, and moves on.
          - set: hidden += 1
        fail:
          - He says that the anaesthetist is quite wrong for her, and gives you two points.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_lever:
    pool: finding
    at: bridge
    cast: [crake, junior]
    text:
      - set: thing = 'the brass lever'; fits = 'religion'
      - He traces the brass lever by the pilot's seat down through the floor, where it ends.
      - crake: This is connected to nothing. Yet it is worn bright, and your checklist says to pull it twice before every landing, and say “There we go”.
    things: {the lever: [machine], the checklist: [paper]}
    options:
      - label: Religion. Say that you have always landed, so far
        like: [it is sacred, it is our religion]
        sense: 3
        do: {run: as_religion}
      - label: Structure. Say that it is a stanchion
        like: [it is structural, it holds the ship together]
        sense: -3
        do: {run: as_structure}
      - label: Make a noise when he pulls it
        like: [hide it, distract him]
        roll: [mouth, eyes]
        tags: [lying, machines]
        modifier: -hidden * 2
        success:
          - <who> does a distant clunk, without moving a lip. He pulls it again, for pleasure.
          - set: hidden += 1
        fail:
          - The clunk comes a little before the pull.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_yeast:
    pool: finding
    at: galley
    cast: [crake, junior]
    text:
      - set: thing = 'the thing in the crock'; fits = 'crew'
      - He lifts the cloth from a crock, and the contents look at him. It began as bread. It gets a cup of flour a day, and in return it goes down the sink at night and clears the trap.
      - crake: Is this food, or has it eaten food?
    things: {the crock: [container, creature], the flour: [food]}
    options:
      - label: Crew. Say that it is the plumber
        like: [it is one of the crew, it works here]
        sense: 3
        do: {run: as_crew}
      - label: Structure. Say that it is a sealant
        like: [it is structural, it holds the ship together]
        sense: -3
        do: {run: as_structure}
      - label: Get it into the oven, as if you had meant to
        like: [hide it, distract him]
        roll: [arms, heart]
        tags: food
        modifier: -hidden * 2
        success:
          - It understands, and holds a loaf shape until he has gone.
          - set: hidden += 1
        fail:
          - It gets a grip on the door frame.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_line:
    pool: finding
    at: laundry
    cast: [crake, junior]
    text:
      - set: thing = 'the washing line'; fits = 'structure'
      - A washing line runs from the port wall to the starboard, with socks on. It is as tight as a harp string. When he plucks it, both walls come in an inch and go out again.
      - crake: A trip hazard, at neck height. Scissors, <junior>.
    things: {the washing line: [cloth], the socks: [cloth, small]}
    options:
      - label: Religion. Say that those are prayer flags
        like: [it is sacred, it is our religion]
        sense: -3
        do: {run: as_religion}
      - label: Structure. Say that it is the main transverse tie
        like: [it is structural, it holds the ship together]
        sense: 3
        do: {run: as_structure}
      - label: Hang a sheet on it, and call it the end of the ship
        like: [hide it, distract him]
        roll: [arms, brain]
        tags: [lying, stealth]
        modifier: -hidden * 2
        success:
          - He had thought that she was longer, but he turns round.
          - set: hidden += 1
        fail:
          - He walks into the sheet, and is returned.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_sock:
    pool: finding
    at: bunks
    cast: [crake, junior]
    text:
      - set: thing = 'the empty bunk'; fits = 'religion'
      - One bunk is made up, with a chocolate on the pillow. Nobody has ever slept in it. It was like that when you bought the ship, and you change the sheets on Mondays, because you don't like not to.
      - crake: An undeclared berth. Who is expected?
    things: {the bunk: [furniture], the chocolate: [food, small]}
    options:
      - label: Crew. Say that it is Mr Jolly's, who is on nights
        like: [it is one of the crew, it works here]
        sense: -3
        do: {run: as_crew}
      - label: Religion. Say that no one knows the day or the hour
        like: [it is sacred, it is our religion]
        sense: 3
        do: {run: as_religion}
      - label: Get into it, and be ill
        like: [hide it, distract him]
        roll: [skin, mouth]
        tags: [lying, medicine]
        modifier: -hidden * 2
        success:
          - He tiptoes out. It is far the best bed on the ship, and <who> feels watched.
          - set: hidden += 1
        fail:
          - He counts you again, and you are one short somewhere else.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_pigeon:
    pool: finding
    at: hold
    cast: [crake, junior]
    text:
      - set: thing = 'the pigeon'; fits = 'crew'
      - A pigeon goes past at head height, with a note on its leg. The intercom has been broken since spring. It does bridge to engine room in nine seconds, for corn.
      - crake: I am going to turn round, and I hope that I shall not have seen a bird.
    things: {the pigeon: [creature, small], the corn: [food]}
    options:
      - label: Crew. Say that that was the signals officer
        like: [it is one of the crew, it works here]
        sense: 3
        do: {run: as_crew}
      - label: Religion. Say that it descends on you from time to time
        like: [it is sacred, it is our religion]
        sense: -3
        do: {run: as_religion}
      - label: Catch it in your hat on the way back
        like: [hide it, distract him]
        roll: [eyes, arms]
        tags: creatures
        modifier: -hidden * 2
        success:
          - <who> puts the hat on again, and stands there cooing thoughtfully.
          - set: hidden += 1
        fail:
          - It lands on the notebook, and makes an entry.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_ice:
    pool: finding
    at: hold
    cast: [crake, junior]
    text:
      - set: thing = 'the icicle'; fits = 'structure'
      - In the corner of the hold is an icicle as thick as a pig. It began as a leak. It now goes from floor to ceiling, and the beam that used to do so is lying beside it.
      - crake: That wants a blowlamp on it.
    things: {the icicle: [heavy], the old beam: [heavy]}
    options:
      - label: Crew. Say that it looks after the milk
        like: [it is one of the crew, it works here]
        sense: -3
        do: {run: as_crew}
      - label: Structure. Say that it is a pillar, and must be kept cold
        like: [it is structural, it holds the ship together]
        sense: 3
        do: {run: as_structure}
      - label: Label it as cargo, for a hotel
        like: [hide it, distract him]
        roll: [brain, fingers]
        tags: paperwork
        modifier: -hidden * 2
        success:
          - He checks the docket, and hopes that they will be able to get it out.
          - set: hidden += 1
        fail:
          - He asks why the cargo has a light switch in it.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
  found_tin:
    pool: finding
    at: galley
    cast: [crake, junior]
    text:
      - set: thing = 'the last tin'; fits = 'religion'
      - On a shelf by itself, on a doily, is a tin with no label. It is too old to eat. Once a week you take it down, pass it round, listen to it, and say what you each believe is inside.
      - crake: Stores are to be identified. I have an opener here.
    things: {the tin: [container, small], the doily: [cloth]}
    options:
      - label: Religion. Say that to know would be the end of faith
        like: [it is sacred, it is our religion]
        sense: 3
        do: {run: as_religion}
      - label: Structure. Say that it steadies the shelf
        like: [it is structural, it holds the ship together]
        sense: -3
        do: {run: as_structure}
      - label: Swap it for the beans as he reaches
        like: [hide it, distract him]
        roll: [fingers, eyes]
        tags: stealth
        modifier: -hidden * 2
        success:
          - He opens it. “Beans,” he says. You all do your best to look shattered.
          - set: hidden += 1
        fail:
          - It rolls across the floor, stops, and rolls back. Two points.
          - set: points += 2
      - {label: <confession>, like: [own up, tell the truth], do: {run: own_up}}
