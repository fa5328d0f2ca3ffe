# The Crash beside another main plot: an old lady from the village has come by post, and may not ask for what she wants.
subplot:
  parts: [posted, airless, one_word]
  outcomes:
    unfinished: The old lady in the crate is delivered in the end. She was no trouble, and you never found out what she wanted.
    sung: The old lady is delivered to her daughter's, with her husband under her arm. On quiet watches, somebody is always humming his tune.
    fed: The old lady is delivered to her daughter's, with slightly less husband than she set out with. She sends a card every year, saying that she doesn't mind.
    tried: The old lady is delivered to her daughter's, where there is a breeze. She tells them that you did your best.

scenes:
  posted:
    at: galley
    cast: [widow]
    text:
      - one_of:
          - A crate marked PERISHABLE has been in the galley since the last port. Now it coughs. Inside sits a tall, damp old lady with a frill, who has been too polite to mention it.
          - Somebody moves a crate to get at the kettle, and it apologises. There is an old lady in it, with a frill, and a stamp on her forehead.
      - Her label says <widow>, TO HER DAUGHTER'S. WILL NOT ASK FOR ANYTHING. PLEASE GUESS. She has a long, flat parcel on her knee. She finds a crumb on the crate, eats it, and tells you what she is doing.
      - widow: <v_eat>.
      - find: first_remark
    things: {the crate: [container], the flat parcel: [container, fragile], the kettle: [machine]}
    options:
      - label: Give her your own dinner
        like: [feed her, share my food]
        do: ["She refuses it three times, and then it is gone, with the pattern off the plate. <who> goes without.", {set: courtesy += 1}, {edge: -1}]
      - label: Guess what else she needs
        like: [work out what she wants, look after her]
        roll: [eyes, heart]
        tags: [insight, medicine]
        success: ["She is drying out. <who> stands her feet in the washing-up bowl, and her frill slowly fills. She presses a biscuit on <who>.", {biscuit: 1}, {set: courtesy += 1}]
        fail: ["<who> brings her a blanket, a magazine and a spanner. She uses all three, so as not to give offence."]
    ideas:
      - label: Ask what's in the parcel
        like: [open the parcel, look in the package, unwrap it]
        do: ["She turns back a corner of the paper, and shows you a moustache.", {set: courtesy += 1}]

  airless:
    at: airlock
    cast: [widow]
    text:
      - <widow> has unpacked the parcel. It is her late husband, brown and hollow as a flute. She has been carrying him round the ship, holding him up to the cracks of doors, with a wet finger raised.
      - A pipe whistles somewhere, three notes of a tune. She spins round.
      - widow: <v_sing>!
      - find: second_remark
      - It was only the pipe. She looks at him, and then at the handle of the outer door, behind which there must surely be some weather.
    things: {the late husband: [remains, fragile], the outer door: [door, dangerous]}
    options:
      - label: Get between her and the handle
        like: [stop her opening the airlock, block the door]
        roll: [legs, arms]
        tags: running
        success: ["<who> arrives in time to turn it into a dance. She is led back to the galley, rather pink.", {set: courtesy += 1}]
        fail: ["<who> gets there, and so does the husband, edge on.", {hurt: 1}]
      - label: Show her through the window what is out there
        like: [show her space, explain the vacuum]
        do: ["She looks for a long time. Then she folds him up again, and smooths the paper, and thanks you."]
    ideas:
      - label: Whistle the rest of the tune
        like: [sing to her, hum the tune, whistle]
        do: ["It isn't the same. But she lets go of the handle to beat time.", {set: courtesy += 1}]

  one_word:
    at: galley
    cast: [widow]
    text:
      - <widow> has put on a brooch, and sat her husband at the table, between the cruet and the extractor fan. There are two cups. It is evidently a date that matters.
      - The back of her label says SAY IT IN HER LANGUAGE, AND SHE MAY ACCEPT. You have two words of it.
    question: What do you offer?
    things: {the late husband: [remains, fragile], the extractor fan: [machine], the cruet: [small]}
    options:
      - each: "[w for w in verbs if w != v_carry]"
        label: Point to him, and say “<it>”
        sense: 4 if found('second_remark') and it == v_sing else 0
        do:
          - if: it == v_sing
            then: ["She refuses three times, with her eyes shining, and holds him up to the fan.", {next: the_fan}]
            else: ["She goes white. But a host has spoken. She breaks off a little of his ear, salts it, and gives you half.", {settle: fed}]

  the_fan:
    at: galley
    cast: [widow]
    text:
      - The fan has two speeds, and he needs something in between.
    things: {the late husband: [remains, fragile], the extractor fan: [machine]}
    options:
      - label: Nurse the switch
        like: [fix the fan, work the switch gently]
        roll: [fingers, eyes]
        tags: machines
        modifier: courtesy
        success: &song
          - He clears his throat of sixty days' dust, and sings. It is a low, plain tune, and she knows where he breathes. Everybody stops what they were afraid of, and listens.
          - heal: 2
          - settle: sung
        fail: [He gives one shriek and goes up the flue as far as the hips. She says that it was very like him., {settle: tried}]
      - label: Blow through him yourself
        like: [blow into him, make him sing]
        roll: [mouth, heart]
        tags: nerve
        modifier: courtesy
        success: *song
        fail: [<who> breathes in first. She pats <who> on the back until most of him has come up., {settle: tried}]
