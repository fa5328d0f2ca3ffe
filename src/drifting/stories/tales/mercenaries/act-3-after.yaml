# Act three: what is done with the trunk, or without it.
routines:
  share_it_out:
    - log: Gave four hundred people their own money.
      as: best
    - cases:
        case_made and oke.trust >= 3:
          end: long_arm
        plan == 'funeral':
          end: late_lamented
        else:
          end: heroes

  hand_it_in:
    - if: promised
      then: The cook is looking at you. She has it word for word.
    - if: case_made
      then:
        end: cleared
      else:
        end: pending

  somebody_steps_up:
    - enter: grass
    - <grass> comes forward, and says in a clear voice that the whole thing was <grass.their> idea, from the spring onwards, and that you were only the transport.
    - who: That isn't true.
    - grass: I have been believed before.
    - log: Let <grass> go to prison for us.
      as: worst
    - end: scapegoat

scenes:
  spoils_street:
    pool: spoils
    title: The Trunk
    at: street
    cast: [oke]
    backdrop: town
    text:
      - The trunk is in the middle of Main Street, and the town is standing round it. <oke> comes through them with a long envelope.
      - oke: Warrant. Sorry. Now, that trunk. Hand it in, it's evidence. Might clear you. They'd see it in nine years.
      - who: And if we hand it out?
      - oke: Then you stole it. Twice.
      - if: tied('arrest')
        then: She says it to <tied('arrest')>, who has heard her say a thing like that before.
      - Most of the front row won't see nine years.
    things: {the trunk: [container, heavy], the warrant: [paper], a goat: [creature]}
    options:
      - label: Open it, and start calling names
        time: 0
        like: [give it to the town, share it out]
        do:
          run: share_it_out
      - label: Give it to the marshal
        like: [hand over the trunk, turn it in]
        time: 0
        sense: -1 if case_made else -3
        do:
          run: hand_it_in
      - label: Say that it'll be safest on the ship
        time: 0
        when: not keys_given
        sense: -5
        like: [keep it]
        do:
          end: rich
    ideas:
      - label: Feed the warrant to the goat
        like: [let the goat eat it, destroy the warrant, eat the warrant]
        time: 0
        do:
          - The marshal is holding it rather low. It goes in like a till roll.
          - oke: Oh no. Another six weeks.
          - set: oke.trust += 2
          - run: share_it_out

  spoils_count:
    pool: spoils
    title: The Trunk
    at: saloon
    cast: [oke]
    backdrop: bar
    text:
      - It ends up on the billiard table, with the lid off. Every bond has a name on it. People are finding their own through the window, and not touching. <oke> sits down opposite, and lays her warrant on the cushion.
      - oke: With me, it's Exhibit A. Courts are slow. Years. But you'd have a case. Without it, you're thieves.
      - She takes out her flask.
      - oke: This lid sticks. Takes ages.
      - if: tied('arrest')
        then: She was having trouble with the same lid when she first arrested <tied('arrest')>.
    things: {the bonds: [paper, flammable], the flask: [drink, container], the window: [opening]}
    options:
      - label: Pass them out through the window
        time: 0
        like: [give it to the town, share it out]
        do:
          run: share_it_out
      - label: Shut the trunk, and push it across to her
        like: [give the trunk to the marshal, hand it in as evidence]
        time: 0
        sense: -1 if case_made else -3
        do:
          run: hand_it_in
      - label: Leave by the back, with the trunk
        time: 0
        when: not keys_given
        sense: -5
        like: [keep it]
        do:
          end: rich
    ideas:
      - label: Give her the trunk, and them the contents
        like: [hand in the empty trunk, keep one bond as evidence, do both, split it]
        time: 0
        do:
          - oke: One trunk, green. Fingerprints, his. Contents not specified. Huh.
          - set: proof += 1; oke.trust += 1
          - run: share_it_out

  spoils_offer:
    pool: spoils
    when: plan != 'funeral'
    title: The Trunk
    at: station
    cast: [oke, agent]
    backdrop: town
    text:
      - When the dust comes down you are sitting on the trunk, on the station steps. <agent> has lost a shoe. He crawls up beside you and speaks low.
      - agent: Take it. Honestly. I'll have the clamp off in five minutes. You're blamed for it already, so it's practically yours.
      - <oke> is coming along the platform, reading her warrant.
      - oke: Or it's evidence. Takes years. Might clear you.
      - if: tied('arrest')
        then: She gives <tied('arrest')> the look that she gave the first time.
      - Behind her comes the town, not asking for anything. It has never been any good at that.
    things: {the trunk: [container, heavy], the shoe: [cloth, small], the warrant: [paper]}
    options:
      - label: Tip it down the steps to them
        time: 0
        like: [give it to the town, share it out]
        do:
          run: share_it_out
      - label: Stand up, and let her have it
        like: [give the trunk to the marshal, refuse his offer]
        time: 0
        sense: -1 if case_made else -3
        do:
          run: hand_it_in
      - label: Shake his hand
        time: 0
        when: not keys_given
        sense: -5
        like: [keep it, take the deal]
        do:
          end: rich
    ideas:
      - label: Ask him to say that a bit louder
        like: [repeat that, marshal did you hear that, speak up, tell the marshal what he said]
        time: 0
        do:
          - He does, being trained to. The marshal writes it down, and asks him how he spells “practically”.
          - set: proof += 2; oke.trust += 1
          - run: share_it_out

  beaten_wall:
    pool: beaten
    title: The Warrant
    at: station
    cast: [oke, agent]
    backdrop: town
    text:
      - It ends against the wall of the goods shed, with forty rifles making a neat half circle. The trunk is back on the train. <oke> has her warrant, and looks as though she had been handed a dead bird.
      - agent: Now, either this was a few outsiders, or it was a community issue. If it's the community, we'd have to look at the air.
      - oke: Shed's got a back door. Just describing the shed.
    things: {the shed door: [door], the rifles: [weapon], the warrant: [paper]}
    options:
      - label: Say that it was only you
        time: 0
        like: [surrender, give ourselves up]
        do:
          - log: Gave ourselves up, so that it would be nobody else's fault.
            as: worst
          - end: visiting_hours
      - label: Try the shed
        when: not keys_given
        time: 0
        like: [run away]
        do:
          - log: Ran.
            as: worst
          - end: ran
      - label: Look at <grass>
        like: [blame the informer, let the traitor confess]
        when: right
        time: 0
        do:
          run: somebody_steps_up
    ideas:
      - label: Ask to read the warrant
        like: [check the warrant, is it valid, look for a mistake, technicality]
        time: 0
        do:
          - It is made out for Thursday. She has known since she opened it, and wasn't allowed to say unless asked.
          - end: technicality

  beaten_saloon:
    pool: beaten
    title: The Warrant
    at: saloon
    cast: [oke]
    backdrop: bar
    text:
      - You get as far as the saloon, and pile the tables against the door. Through a crack you can see the train leaving with the trunk, and constables going from house to house with a can. <oke> comes in by the kitchen, which you forgot.
      - oke: They'll burn a house. Every ten minutes. Till you come out. I've objected. In writing.
      - The cellar has a hatch that comes up near the ship<', whose keys you gave away' if keys_given else ''>.
    things: {the tables: [furniture], the cellar hatch: [opening], the tablecloth: [cloth]}
    options:
      - label: Go out with your hands up
        time: 0
        like: [surrender]
        do:
          - log: Came out with our hands up, before the first house.
            as: worst
          - end: visiting_hours
      - label: Take the cellar
        when: not keys_given
        time: 0
        like: [run away]
        do:
          - log: Left by the cellar. Could smell the smoke from the ship.
            as: worst
          - end: ran
      - label: Send word to <grass>
        like: [ask the informer for help, let the traitor confess]
        when: right
        time: 0
        do:
          run: somebody_steps_up
    ideas:
      - label: Report them for arson
        like: [arrest the constables, make a complaint, that is illegal, ask her to arrest them]
        time: 0
        do:
          - oke: A complaint. From the public. At last.
          - She goes out and arrests forty men. It takes all her handcuffs, and she has none left for you.
          - end: technicality

  beaten_hill:
    pool: beaten
    title: The Warrant
    at: hill
    cast: [oke, bellwether]
    backdrop: desert
    text:
      - They run you down on Severance Hill, among the graves. From here you can see the train, very small, with four hundred old ages in the back of it. The constables are taking the town's names, street by street, as accomplices.
      - if: keys_given
        then:
          - bellwether: I'd lose you down a tunnel, my lambs, only it comes out at your ship, and you gave away the keys.
        else:
          - bellwether: I could lose you, my lambs. There's a tunnel under Mrs Pocock.
      - oke: Come with me. Then it's only you. Then they stop writing.
    things: {the graves: [opening], the handcuffs: [small, machine], the spade: [weapon]}
    options:
      - label: Hold out your wrists
        time: 0
        like: [surrender]
        do:
          - log: Were arrested in a cemetery, to save other people the trouble.
            as: worst
          - end: visiting_hours
      - label: Go under Mrs Pocock
        when: not keys_given
        time: 0
        like: [run away, take the tunnel]
        do:
          - log: Got away underneath a Mrs Pocock.
            as: worst
          - end: ran
      - label: Wait for <grass>, who is climbing the hill
        like: [wait for the informer, let the traitor confess]
        when: right
        time: 0
        do:
          run: somebody_steps_up
    ideas:
      - label: Ask whose land the cemetery is
        like: [claim sanctuary, is this your jurisdiction, holy ground, check the boundary]
        time: 0
        do:
          - The company sold it to the dead, to avoid mowing. The warrant stops at the gate, and you can walk along the wall as far as the ship.
          - end: technicality
