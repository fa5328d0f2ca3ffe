# The vigil, the finding of the drum, the child's thanks, and each seat's sleepless hour.
scenes:
  vigil:
    title: The Eleventh Night
    at: galley
    cast: [juno]
    text:
      - one_of:
          - You sit up for it, under the galley table, with a blanket over your heads. At ten past three there is a click.
          - You have had nine hours' sleep a day for a week and a half, so it is no hardship to hide behind the vegetable rack. The clock says ten past three.
          - It is <juno>'s idea to wait up, in the dark, in socks. You have almost stopped giggling when it begins.
      - find: round
      - one_of:
          - A small figure in a nightdress comes along with the lamps, keeping just inside the light. She drinks the milk, and washes the cup. Then she goes and sits in the pilot's seat, with her feet not touching, and looks at the stars.
          - Down the line of lamps comes the passenger, barefoot, with her label on over her pyjamas. She takes each thing as it comes, like somebody who has been expected. On the bridge she says “Thank you,” to the air.
    things: {the blanket: [cloth], the lamps: [light]}
    options:
      - label: Keep perfectly still
        like: [stay hidden, watch]
        roll: [skin, heart]
        tags: stealth
        success: After six minutes the lamps take her back to bed, and go out behind her, one by one.
        fail: Somebody's stomach speaks. She does not look round, but she smiles, and you have never seen that before.
      - label: When she has gone, go and sit where she sat
        like: [sit in the seat, look at the stars]
        do: The seat has been wound right up. From there, the stars come all the way down to your feet, and it is like being carried.
    then: {next: hunt_for_it}
  hunt_for_it:
    title: The Twelfth Day
    at: engine
    text:
      - one_of:
          - It is something to do. You take up the floor.
          - In the morning, without anybody suggesting it, you all turn up with screwdrivers.
    then:
      - cases:
          chance(50): {split: [search_floor, search_decoy]}
          else: {split: [search_wall, search_lesson]}
      - draw: drum
      - draw: thanks
      - interlude: 2
      - draw: late_day
      - privately: wakeful
      - next: broken
  search_floor:
    at: engine
    text: Under the deck are sixty years of things that have rolled away. <who> goes in on both elbows, after the ticking, past a thimble, a milk tooth and nine kinds of money.
    things: {the thimble: [small], the old coins: [small]}
    options:
      - label: Go on to the very end
        like: [keep crawling, follow the ticking]
        roll: [legs, skin]
        tags: ducts
        success: It is behind the hot tank, where it would be warm to work. There is a cushion.
        fail: <who> has to be pulled out by the feet, and brings away a panel. It was behind that.
      - label: Stop, and put the things in order of age
        like: [look at the things, collect the coins]
        do: They make five or six families. The last thing in the row is a button of <who>'s own. Just past it is a little door.
  search_wall:
    at: engine
    text: <who> has been tapping along the bulkhead, and has come to a place where the screws are bright. They have been undone and done up so often that they turn with a thumbnail.
    things: {the screws: [small], the panel: [door]}
    options:
      - label: Knock first
        like: [knock on the panel, be polite]
        do: It seems only right. The ticking does not change, but <who> feels better.
      - label: Ease it off without a sound
        like: [open the panel, unscrew it]
        roll: [fingers, eyes]
        tags: [machines, locks]
        success: A smell comes out, of oil and peppermints.
        fail: It comes off on <who>'s foot. On the back, somebody has pencilled MIND YOUR FOOT.
  search_decoy:
    at: galley
    cast: [pim]
    text:
      - Somebody has to keep <pim> out of the way.
      - pim: Why is the floor up? Why are you standing in front of the door? What happens to a person's eyes if they go outside?
    things: {a pack of cards: [paper], two pickled eggs: [food]}
    options:
      - label: Answer the last one, fully
        like: [explain about eyes, answer her question]
        roll: [brain, mouth]
        tags: [medicine, vacuum]
        success:
          - It takes two pickled eggs and a bicycle pump. She says that you should have been a teacher.
          - set: pim.trust += 1
        fail: She knew already, and was checking.
      - label: Teach her to cheat at cards
        like: [play cards, distract her]
        do: By noon <who> owes her a share in the ship.
  search_lesson:
    at: bridge
    cast: [pim]
    text:
      - <who> has been told to keep <pim> on the bridge, and has offered her a flying lesson. Nothing is switched on.
      - pim: If I turn this, does it make any difference at all?
    things: {the wheel: [machine], the chart: [paper]}
    options:
      - label: Say no, none
        like: [tell the truth, say it does nothing]
        do:
          - She nods, and steers carefully for two hours. She says that she is used to it.
          - set: pim.trust += 1
      - label: Let her have one puff of the thruster
        like: [let her steer, fire the thruster]
        roll: [fingers, brain]
        tags: piloting
        success:
          - You will now arrive four seconds later. She asks if she can have another.
          - set: pim.trust += 1
        fail: All the drawers open. She is thrilled.

  drum_father:
    pool: drum
    when: maker == 'father'
    at: engine
    cast: [juno]
    text:
      - It is a cocoa tin, stuck all over with pins, like the inside of a musical box. It turns once a day, and only when the engine is off. Inside the lid is some pencil.
      - “For Annie, who wakes. I am on watch and can't come, so I have made this, to bring her to me.”
      - juno: Sixty years ago, that solder. He'd have been in the pilot's seat, see. That's where it takes you. It doesn't know he's not there.
    things: {the drum: [machine, fragile], the oil can: [small]}
    options:
      - label: Give it a drop of oil
        like: [oil it, look after it]
        do:
          - She holds your wrist, so that it is only a drop.
          - set: juno.trust += 1
      - label: Look for Annie in the old crew lists
        like: [find out about annie, check the records]
        do: She is there at five, as Sundries. She is there at thirty, as Master. The solder has been gone over once, in a different hand.
  drum_wife:
    pool: drum
    when: maker == 'wife'
    at: engine
    cast: [juno]
    text:
      - It is a brass drum with pins in it, driven by the spring out of a gramophone. A card is tacked up beside it.
      - “To the next engineer. My husband gets up in the night and does not know what ship it is. He is all right once he sees the stars. Please do not disconnect, even if we have gone, as it took a long time to get the milk right.”
      - juno: Six owners since. Every one of them's found this, and put the panel back.
    things: {the drum: [machine, fragile], the card: [paper]}
    options:
      - label: Turn the card over
        like: [read the back, look at the card]
        do: There are six sets of initials, and a space. <who> adds yours.
      - label: Wind it
        like: [wind it up, look after it]
        do:
          - It winds itself, off the hot tank, but she says that it's nice to be asked.
          - set: juno.trust += 1
  drum_crew:
    pool: drum
    when: maker == 'crew'
    at: engine
    cast: [juno]
    text:
      - It is a rolling pin, with nails in, turning very slowly against a row of spoons. Five different people have worked on it, and one of them was no good.
      - Painted on the bracket is “FOR THE BOY, who is 12 and says he is not homesick. Nobody is to let on. Bosun.”
      - juno: They'd have told him it was a fault. Whole crew of great rough men, going about saying, we must get that seen to.
    things: {the drum: [machine, fragile], the spoons: [small]}
    options:
      - label: Look it up in the old defects book
        like: [check the records, read the old log]
        do: “Lamps coming on by themselves. No action.” It is entered every voyage for fifty years, and for the last thirty the writing is the boy's.
      - label: Straighten the bad nail
        like: [mend the nail, fix it]
        do:
          - juno: Leave it. That's somebody's best.
          - set: juno.trust += 1

  thanks_formal:
    pool: thanks
    title: The Thirteenth Day
    at: galley
    cast: [pim]
    text:
      - <pim> waits until you are drying up, so that nobody has to look at anybody.
      - pim: I know that I'm not supposed to mention it. But I have been on twenty-three ships, and I always wake up, and you are the first who noticed. Do you take it in turns? Isn't it very tiring?
    things: {the tea towel: [cloth], the cup: [container]}
    options:
      - label: “It's no trouble”
        like: [say it is us, let her believe it]
        do: {run: let_her}
      - label: Take her below, and show her the drum
        like: [tell her the truth, say it is a machine]
        do: {run: show_her}
  thanks_money:
    pool: thanks
    title: The Thirteenth Day
    at: bridge
    cast: [pim]
    text:
      - There are two Credits and a foreign coin on the chart table, in a neat pile.
      - pim: It's for the milk. I know that you're poor. I didn't tell anyone that I don't like the dark, so you must have been paying attention. I wanted to ask which of you thought of it.
    things: {the coins: [small], the chart: [paper]}
    options:
      - label: “It was all of us. Put that away”
        like: [say it is us, let her believe it]
        do: {run: let_her}
      - label: Tell her who did think of it, and when
        like: [tell her the truth, say it is a machine]
        do: {run: show_her}
  thanks_letter:
    pool: thanks
    title: The Thirteenth Day
    at: bunks
    cast: [pim]
    text:
      - <pim> has to write to each parent once a passage. She does it with carbon paper, and asks you to check the spelling.
      - It says, “The food is bad. Every night the crew get up and put lights on for me. They have not been asked to and it is not extra. So it can be done.”
      - pim: Is it all correct?
    things: {the letter: [paper], the carbon paper: [paper]}
    options:
      - label: Say that there are no mistakes
        like: [say it is us, let her believe it]
        do: {run: let_her}
      - label: Say that there is one, and that you had better show her
        like: [tell her the truth, say it is a machine]
        do: {run: show_her}

  late_tins:
    pool: late_day
    title: The Fifteenth Day
    at: galley
    cast: [juno, pim]
    text:
      - You are down to the tins without labels. You have all told your stories, and have begun telling each other's. <juno> has just done <who>'s childhood, and got a bigger laugh.
      - {if: past('town_heroes'), then: "There is one jar left from the town. It is marrow and ginger, and you have been saving it for when you were desperate enough."}
      - pim: Is this what it's like, a family? Just the same people, going on?
    things: {the tins: [food, container], the opener: [small]}
    options:
      - label: Say yes, more or less
        like: [say yes, agree]
        do:
          - She says that it's very boring. She moves her chair a bit further in.
          - set: pim.trust += 1
      - label: Let her choose the tin
        like: [open a tin, let her pick]
        do: It is peaches. There is a silence, and then she is carried round the table.
  late_outside:
    pool: late_day
    title: The Fifteenth Day
    at: airlock
    cast: [juno]
    text:
      - <juno> has been sitting out on the hull, and comes in with frost on her.
      - juno: I've been on docks for twenty years. I get them for two days, when they're ill, and then they go off and I never hear. I thought I'd like to see one well.
      - {if: past('liner_engine'), then: "She has been reading to the liner's engine, which has never been switched off before and thinks that it has done something."}
    things: {her helmet: [container], the safety line: [cloth]}
    options:
      - label: Go back out with her
        like: [go outside, sit on the hull]
        roll: [heart, legs]
        tags: vacuum
        success:
          - From the tail you can see the whole ship, with one porthole lit, and somebody in it scratching. It is hard to believe that it is allowed.
          - set: juno.trust += 1
        fail: <who> looks down, which is everywhere, and holds her hand until tea.
      - label: Ask if this is well
        like: [ask how the ship is, ask her opinion]
        do:
          - juno: Oh, no. But she's happy.
  late_quarrel:
    pool: late_day
    title: The Fifteenth Day
    at: galley
    cast: [pim, juno]
    text:
      - There is a row, about the way that somebody breathes. It is the best thing that has happened all week, and you are really getting into it, when you notice that <pim> has fetched her suitcase and is sitting on it.
      - pim: Don't stop. I only need to know who I'm going with.
    things: {her suitcase: [container], the teapot: [drink]}
    options:
      - label: Make it up, in front of her, slowly
        like: [apologise, make peace]
        do:
          - She has never seen the second half. She asks if you could do the part with the sorry again, and what happens now. What happens now is toast.
          - set: pim.trust += 1
      - label: Explain that nobody is going anywhere. There is nowhere to go
        like: [reassure her, say nobody is leaving]
        do: She checks this at the porthole, and unpacks.
    ideas:
      - label: Sit on the suitcase with her
        like: [comfort her, hug her, say she is staying with us]
        do:
          - She moves up. From here the row looks very small and silly, and one by one it comes and sits down too.
          - set: pim.trust += 1

  wakeful_stars:
    pool: wakeful
    text:
      - <star> wakes in the small hours for no reason, and lies there. There is nothing to be afraid of and nothing to mend. It has been so long since that was so, that it feels like having forgotten something.
    options:
      - label: Stay awake, and have it
        like: [lie awake, enjoy it]
        do:
          - It lasts about twenty minutes. <star> thinks afterwards that it may have been happiness.
          - set: star.wakeful = 1
      - label: Think about the debt until you drop off
        like: [go back to sleep, worry]
        do: That's better.
  wakeful_breathing:
    pool: wakeful
    text:
      - With the engine off, <star> can hear everybody aboard asleep, and finds that it is possible to tell them all apart. One has stopped. Then it goes on again, with a snort.
      - {if: past('mavis_gone'), then: "There used to be a hum as well, that said good night."}
    options:
      - label: Count them once more, to be sure
        like: [listen, check on everyone]
        do:
          - All there. <star> had not meant to get like this about them.
          - set: star.wakeful = 1
      - label: Throw a boot
        like: [stop the snoring, go back to sleep]
        do: It is thrown back, in somebody's sleep.
  wakeful_report:
    pool: wakeful
    cast: [pim]
    text:
      - pim: I have finished your personality, <star>. I can tell you, or you can have it sealed.
    options:
      - label: Hear it
        like: [ask her, say yes]
        do:
          - pim: You take the burnt one, and pretend that you like them burnt.
          - <star> had thought that nobody knew.
          - biscuit: 1
      - label: Have it sealed
        like: [say no, keep it for later]
        do: It is a very thin envelope. <star> will carry it for years.
  wakeful_letter:
    pool: wakeful
    text:
      - There is somebody to whom <star> has always been going to write, when there was time. It has just become impossible to go on saying that.
      - {if: past('unopened_letter'), then: "There is also the one behind the galley clock, which you can hear from here."}
    options:
      - label: Get as far as “Dear”
        like: [write the letter, start writing]
        do:
          - By ten past three it is six pages, mostly about the jigsaw. It says what it needs to.
          - set: star.wakeful = 1
      - label: Sharpen all the pencils first
        like: [put it off, don't write]
        do: They have never been so sharp.
  wakeful_question:
    pool: wakeful
    cast: [juno]
    text:
      - <juno> passes <star> in the corridor, and stops, and listens, as she would to a pump.
      - juno: You've a bit of a knock. It's been there a good while. Do you want it looked at?
    options:
      - label: Tell her about it
        like: [talk to her, say yes]
        do:
          - She doesn't say anything, or mend it. She says that a lot of good ones run like that.
          - {heal: 2, whom: star}
      - label: Say that it goes off when you warm up
        like: [say no, say I am fine]
        do:
          - juno: They all say that.
