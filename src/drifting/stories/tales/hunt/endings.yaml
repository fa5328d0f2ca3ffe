# The endings, and what becomes of everybody.
endings:
  airlocked:
    title: Out the Door
    won: true
    leaves: [tooth_marks]
    text:
      - one_of:
          - It tumbles away from <ship>, getting smaller and no less annoyed. <who> puts the kettle on, and has to ask where it lives.
          - It goes out with the cage still on. For a long time you can see it against the stars, turning over, and then you can only see the stars.
          - The outer door opens, and shuts. It is very quiet in the walls that night, and nobody can sleep for it.
      - if: turn == 'mother'
        then: The young one sits by the airlock for a week. Then <absent finch> takes it away in a hatbox.
  crated:
    title: Livestock
    won: true
    leaves: [tooth_marks]
    text:
      - one_of:
          - The zoo on <port> pays by the pound, and does not ask what it has been fed on. <who> gets a free season ticket, and goes more often than you'd think.
          - It gets an enclosure on <port>, with a tyre, and half a mile of ducting. The fee just covers the damage. They are always advertising for keepers.
          - The sign on its cage on <port> says DO NOT FEED, and underneath, in smaller letters, YOURSELF TO. School parties adore it.
      - if: turn == 'mother'
        then: The young one goes too, and is on all the tea towels.
  mounted:
    title: One Last Shot
    won: true
    leaves: [beast_trophy]
    text:
      - <who> stands behind the Major, and moves the barrel a foot to the right. The animal watches her do up her cuff. She is a long time about it.
      - major: Clean, was it? Good. Don't think I'll do any more of those.
      - The head won't fit in her niece's box room, so it goes up in your galley. People hang tea towels on it, and then take them off again.
      - if: turn == 'mother'
        then: She takes the young one with her instead. It leads her across roads.
  adopted:
    title: The New Cook
    won: true
    leaves: [duct_beast]
    text:
      - <who> opens the cage, and holds out the hat. There are some rules, and it has to be told the main one twice.
      - if: turn == 'inside'
        then: The cook takes it on as her assistant, saying that she knows it inside out. It turns out to be very good with pastry.
        else: It lives in the ducts, and comes down at six to do the breakfasts. It turns out to be very good with pastry.
      - if: turn == 'mother'
        then: The young one licks the bowls.
      - Nobody aboard <ship> ever sends a dish back.
  slain:
    title: The Hard Way
    won: true
    leaves: [beast_trophy]
    text:
      - It stops moving some time before <who> stops hitting it. The head goes up in the galley. The rest is too big for the airlock, so there will be stew until <port>.
      - if: turn == 'inside'
        then:
          - The first cut lets out everybody that it swallowed. The cook takes the knife away from you, and says that you're doing it wrong.
          - each: mourned
            then: {set: it.alive = 1}
      - run: oath_broken
  outgrown:
    title: Too Big for the Trap
    won: false
    leaves: [fumigation_bill, tooth_marks]
    text: You live in the ducts until <port>, coming out at night for crumbs. It takes the harbour fire brigade two days to get it off the ship. <company> points out that everyone had paid in advance.
  besieged:
    title: The Long Night
    won: false
    leaves: [fumigation_bill]
    text:
      - if: door_off
        then: You finish the voyage on the bridge, in the dark, taking turns to hold the blanket shut. Every night it comes and reads the word DOOR, or smells it, and for some reason goes away.
        else: You finish the voyage on the bridge, in the dark, with a bucket, listening to it try the door.
      - It has the rest of <ship>, and by <port> it has tenancy rights. The bailiffs are very expensive.
  lights_out:
    title: Lights Out
    won: false
    leaves: [fumigation_bill]
    text: You are found nine days later, all in one wardrobe. It had put you there, in order of size, and was saving you for its birthday. The men who get it off the ship charge by the limb.
  abandoned:
    title: The Lifeboat
    won: false
    leaves: [fumigation_bill]
    text:
      - You watch <ship> dwindle from the lifeboat, sitting on each other's knees and breathing in turns. It is some hours before <who> asks why the lifeboat is riding so heavy.
      - It gets off first at <port>, and is lost in the crowd. The ship is towed in on Thursday, with a bill.
  eaten:
    title: Compliments to the Crew
    won: false
    fatal: true
    leaves: [tooth_marks]
    text: <ship> docks at <port> on time and very clean. A customs officer goes aboard alone.

epilogue:
  - if: not beaten
    then: The report is filed under “<beast.name>”. It liked <beast.bait>, and could not stand <beast.weakness>.
  - if: turn == 'inside' and turned and not beaten and ending != 'slain'
    then:
      - The cook's radio lasted until about four. She was telling you how to do the gravy.
      - set: cook.alive = 0
  - if: ending != 'eaten'
    then: {run: afterwards}

routines:
  afterwards:
    - if: gardener.alive and marrow
      then: <The marrow takes second prize|The marrow is Highly Commended|The marrow is disqualified, for tooth marks>. <gardener> sends you a slice.
    - if: marrow and not gardener.alive
      then: On Saturday you carry the marrow to the show yourselves, and enter it in his name. It comes fourth. You stay until they take the tent down.
    - if: agent.alive and turned
      then: <agent> <gives evidence against his firm, and calls it a career pivot|gets four years, which he describes as an opportunity|is promoted>.
    - if: not agent.alive
      then: <Head office sends a wreath for <late agent>, and takes it out of his last month's pay|<late agent>'s firm writes to say that he is no longer with the company|<late agent>'s desk is given to somebody called Graham>.
    - if: not major.alive
      then: Things I Have Shot goes into a second edition, with a short last chapter by another hand.
    - if: swore and ending in ['airlocked', 'mounted', 'slain']
      then: <finch> leaves without saying goodbye. His paper has ten species in it, and he has still never met one for long.
    - each: (c for c in crew if c.bribed)
      then:
        if: ending == 'crated'
        then: An envelope comes for <it>, with five hundred in it, in a currency that was abolished in the spring.
    - each: (c for c in crew if c.egg)
      then:
        - <it> has taken to keeping one boot by the boiler, and won't say why.
        - leave: warm_egg
    - each: (c for c in crew if c.boat_key == 2)
      then: Weeks later, <pim> finds a lifeboat key among her conkers, and works out what it meant.
    - cases:
        any([c.letter for c in crew]):
          - pim: I'll have my letter back, please. I might need it for the next ship.
        pim.trust >= 3:
          one_of:
            - Nobody is there to meet <pim>. You wait with her for five hours, and she says afterwards that it was her favourite bit.
            - A postcard comes from <pim>. It has a diagram of a bowel on it, and says, “Wish you were here.”
            - pim: If I get sent somewhere else, can I be sent on this?
            - <pim> shakes hands all round at the gate. She has left the guide under <who>'s pillow, and it is now extremely overdue.
        else:
          one_of:
            - <pim> is signed for, and led away. She doesn't look round.
            - pim: I'm giving you three stars. It would have been two, but there was a monster.
            - pim: I've got to write What I Did On The Journey. Is “gullet” one L or two?
            - <pim> goes down the ramp with a jam jar up her jumper. You decide not to have seen it.
