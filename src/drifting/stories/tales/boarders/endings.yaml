# How it ends, and what became of everybody.
routines:
  next_door:
    - {if: "outcome('air') not in ['', 'unfinished']", then: "The hole would have mattered less if you had not already had such a week with the air."}
    - {if: "outcome('hunt') not in ['', 'unfinished']", then: "Two pirates who went into the ducts come out at the next port, having met your other problem, and take holy orders."}
    - {if: "outcome('computer') not in ['', 'unfinished']", then: "The computer's report of the affair is mostly about the computer."}

endings:
  repelled:
    title: Boarders Repelled
    won: true
    leaves: [pirate_grudge, hull_hole]
    text:
      - The patrol tows away what is left of the pirates, and tickets <ship> for the hole. The reward comes in vouchers.
      - <marrable> conducts her own defence, which runs for nine weeks. She is out by the spring. The first thing that she does is look you up in the directory.
  unmasked:
    title: Seen
    won: true
    leaves: [pirate_grudge, ninja_scarf, hull_hole]
    text:
      - The patrol signs for one pirate captain and one old lady. <marrable> is furious to be listed second, and takes a note of your address.
      - By <port> the other cell holds a cardigan. That night a black scarf is left on the bridge, and it fits all of you exactly.
  gift:
    title: No Further Action
    won: true
    leaves: [pirate_friend, hull_hole]
    text:
      - <marrable> goes out by the back with <prize>, and for once can't think of a line. You tell the patrol that it was mice.
      - She is said to be touring the outer moons, nineteen dates, calling at private houses. She does not perform. Two tickets come every Christmas, for something that she hopes to be in later.
  terms:
    title: An Understanding
    won: true
    leaves: [pirate_friend, hull_hole]
    text:
      - The patrol is introduced to your aunt. She now comes on Sundays to sit with <prize>, and uses the door.
      - You have never been so safe from pirates, or had so much cake. You have heard the one about the Alhambra thirty times.
  hissed:
    title: Booed Off
    won: true
    leaves: [pirate_grudge, hull_hole]
    text:
      - She walks the length of the gangway bareheaded, between two rows of her own crew. She is quite a small woman. At the far end she turns, and reads the name and registration off your bows, moving her lips.
      - <who> keeps the hat, and is not allowed to wear it at meals.
  palmed_off:
    title: A Very Good Likeness
    won: true
    leaves: [pirate_grudge, hull_hole]
    text:
      - It is done in five minutes, with a bolster and some glue, and wrapped up well. <marrable> kisses you all and bears it away.
      - You still have <prize>. The scream, when it comes, is picked up on Ceres.
  dear:
    title: One Short
    won: true
    leaves: [hull_hole]
    text:
      - The flash brings the real patrol, who pick up the mate in his boat. The pirates have gone by then. Their Captain left <prize> where it was, and her hat beside it.
      - if: not martyr
        then: The ship is whole, near enough, and you are all alive. You are one lifeboat short, and the insurers would like to know why it went out with a bomb in it.
        else: The ship is whole, near enough, and you are all alive. For weeks somebody keeps laying a place for <late martyr>, and nobody likes to say.
  plundered:
    title: Plundered
    won: false
    leaves: [stripped_bare, hull_hole]
    text:
      - They take <prize>, the cargo, the cutlery and, since they are passing, the doors. The mate gives you a receipt, and carries his charge away under his arm for next time.
      - The patrol comes on Thursday, and asks whether the ship was left unlocked.
  burgled:
    title: Nothing Was Disturbed
    won: false
    leaves: [stripped_bare, hull_hole]
    text:
      - You shut your eyes, as instructed, and count to ten. The charge has gone, and <prize>, and everything else that you could have sold. They have done the washing-up.
      - <company> declines the claim, as the place has never looked better.
  touring:
    title: A Limited Engagement
    won: false
    leaves: [pirate_grudge, hull_hole]
    text:
      - You work it off in six weeks, as Second Victim, Corpse and Noises Off, twice nightly. The mate gives notes.
      - On the last night <who> gets a laugh that was meant for <marrable>. You are put back aboard <ship> in your costumes, and told that you have not heard the last of it.
  holed:
    title: Most of a Ship
    won: false
    leaves: [hull_hole]
    text:
      - There is no sound. The stars astern go white, the floor hits you, and when you can look again <ship> is a good deal shorter. The pirates have gone, with <prize>.
      - You are towed into <port> backwards. A new stern is found, from a different make of ship, on terms. Somewhere a man in grey rubs out a line in his book, and is annoyed for days.
  spite:
    title: Nobody Gets It
    won: false
    leaves: [pirate_grudge, hull_hole]
    text:
      - You hit them at a brisk walk. It knocks the charge off your stern and <prize> out of their hatch, and everybody holds on to something and watches them go.
      - <marrable> sets off in pursuit, cursing you by name. It will be back this way in seventy-six years.
  struck:
    title: Struck
    won: false
    fatal: true
    leaves: [hull_hole]
    text:
      - The bulkhead is four inches from the floor.
      - The mate rules a line under the twentieth ship. He has spelt everybody correctly.
  overrun:
    title: All Hands
    won: false
    leaves: [stripped_bare, hull_hole]
    text: There is nobody left standing to surrender. The pirates step over you with <prize>, and the Captain, who thinks that you are acting, has the charge taken off as a compliment.

epilogue:
  - if: ending != 'struck'
    then:
      - if: breach.holed
        then: <The hole in <breach> is patched with a table, legs inwards. You hang things on them|You bolt a table over the hole in <breach>. On cold nights it whistles|A table goes over the hole in <breach>, just until you can get it seen to>.
      - cases:
          not widow.alive: []
          widow.trust >= 2 and tied('likeness'): <widow> gets off at <port>, and leaves <tied('likeness')> everything in her will. She shows no sign of needing it.
          widow.trust >= 2 and tied('cards'): <widow> tears up what <tied('cards')> owes her, and suggests a quick hand to celebrate.
          widow.trust >= 2: <widow> finds her husbands somewhere with a view, and sends you a postcard of it.
          widow.trust <= -2: <widow> has engaged a solicitor. You preferred the pirates.
      - cases:
          cadet_held and tied('promise'): <cadet> is still with the pirates. <tied('promise')> goes to tell her mother in person, and takes the colander.
          cadet_held: A postcard comes from <cadet>, who has been promoted twice and knows your route.
          cadet.trust >= 2: <cadet> is home by Friday. There are four hundred pirates in it when she tells it now.
      - cases:
          not steward.alive and martyr != steward: Nobody has been able to find where <late steward> kept the sugar.
          steward.alive and steward.trust >= 2 and tied('confidant'): <steward> has a small freighter added to his arm, apart from the others. Only <tied('confidant')> is shown.
          steward.alive and steward.trust >= 2: <steward> never mentions it, but there is a pudding every night until he leaves.
      - cases:
          pension == 2 and tied('school'): <dob> has the bunk behind <tied('school')>, and says that it is just like old times.
          pension == 2: <dob> sleeps in the galley, and apologises to the kettle. His pension stands at two credits.
          pension == 1 and ending in ['dear', 'plundered', 'burgled', 'holed', 'spite']:
            - The pirates never send for <dob>, and you did say that there was a job.
            - leave: dob_aboard
      - {if: "turn == 'mutiny' and ending == 'plundered'", then: "They do not take <marrable>. You put her off at <port>, where she asks the way to the stage door."}
      - each: "[c for c in everyone if c.vowed]"
        then: <it> still has a tin disc that says SPARE, and has had the other side engraved with <dob>'s name.
      - each: "[c for c in everyone if c.bribed]"
        then:
          cases:
            it.bribed == 3: Nobody brings up <it>'s boat ticket. <it> does the washing-up for a year, unasked.
            it.bribed == 2: <it> is much admired for fooling the mate, and does not sleep well.
            else: <it> once had a ticket for the mate's boat, and on bad days still knows the seat number.
      - each: "[c for c in everyone if c.pocketed]"
        then: <it> has new boots, and says that they were in a sale.
      - each: "[c for c in everyone if c.wrote]"
        then: <it>, having failed to die, gets a reply to that letter. It has been propped behind the clock for a month, unopened.
      - each: "[c for c in everyone if c.billed]"
        then: <it> has taken to standing with the better side towards people.
      - each: "[c for c in everyone if c.armed]"
        then: <it> drops a sharpened butter knife out of the airlock one night, and is glad to see it go.
      - {if: "tied('survivor') and ending in ['repelled', 'unmasked', 'gift', 'terms', 'hissed', 'dear']", then: "<tied('survivor')> has started sleeping with the door shut again."}
      - {if: "tied('heckler') and marrable.trust >= 2", then: "A signed photograph comes for <tied('heckler')>, inscribed “To Row F. It was a funny sneeze.”"}
      - run: next_door
