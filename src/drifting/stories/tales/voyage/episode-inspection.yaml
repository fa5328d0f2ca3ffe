# The inspection: its offer, and what comes of it afterwards.
episodes:
  inspection:
    cargo: [government stationery, red labels for the Inspectorate, safety notices]
    risk: [carriers for the government are liable to be looked at, your certificate is nearly due, the lane passes a checkpoint]
    fee: 900 + port_premium
    when: episode >= 2

scenes:
  inspection_postcard:
    pool: echo_port
    when: fresh('full_certificate') or echo_any and past('full_certificate')
    weight: 6
    text:
      - The gatekeeper holds your certificate up to the light, and calls the others out of the hut. They had heard that there was one. There is also a postcard waiting, in a small grey hand. It says, “Did you arrive?”
    things: {the certificate: [paper], the postcard: [paper]}
    options:
      - label: Wire back “All present”, and list everybody
        like: [reply, say we arrived]
        sense: 1
        do:
          - The reply comes in four minutes, so he must have been sitting by the machine. It says, “Noted.” Then another comes, which says, “Good.”
          - set: crake.trust += 2
      - label: Charge the dockers to look at it
        like: [sell tickets, charge for a look]
        do:
          - They file past with their caps off.
          - {earn: 120, for: showing the certificate}
  inspection_pilgrims:
    pool: echo_port
    when: fresh('place_of_worship') or echo_any and past('place_of_worship')
    weight: 9
    text:
      - You are in the directory, under Worship. Nine pilgrims are waiting on the dock with sandwiches. One has come from Mercury, about her leg.
    things: {the collection plate: [container], the sandwiches: [food]}
    options:
      - label: Hold a service, and pass the plate
        like: [preach, take a collection]
        roll: [mouth, heart]
        tags: [lying, charm]
        success:
          - They find it refreshingly short. The leg is no better, but she says that she has stopped taking it personally.
          - {earn: 250, for: the collection}
        fail: There is a schism. Four of them go off to found a stricter ship.
      - label: Confess that it was a dodge
        like: [tell the truth, own up]
        do:
          - They say that all the best ones began that way, and stay to do the washing-up.
          - heal: 2
  inspection_return:
    pool: echo_port
    when: fresh('crake_grudge') or fresh('red_label') or echo_any and (past('crake_grudge') or past('red_label'))
    weight: 6
    cast: [crake]
    text:
      - <crake> is on the dock, on a folding stool, with his warrant pinned to his hat. He says that it is his day off, and that he has merely come to look at your rivets.
    things: {his stool: [furniture], the rivets: [small]}
    options:
      - label: Pay a fitter 200 to do whatever he points at
        like: [pay for repairs, fix the rivets]
        when: credits >= 200
        sense: 2
        do:
          - He points for six hours. At the end he says that he has no further remarks, and has to be helped off the stool.
          - {pay: 200, for: rivets}
          - clear: crake_grudge
          - clear: red_label
          - set: crake.trust += 2
      - label: Leave him to it
        like: [ignore him, walk away]
        do:
          - There is a ticket under the wiper when you come back. On the back he has written which rivet, and “Please”.
          - {pay: 60, for: a ticket}
