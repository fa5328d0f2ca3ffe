# The premise in small: one pirate, by himself, tries to take the ship in the middle of some other trouble.
subplot:
  parts: [caller_arrives, caller_digs_in, caller_last_stand]
  outcomes:
    unfinished: There is still a pirate aboard somewhere. Now and then a sandwich goes, and a note is left claiming responsibility.
    surrendered: <caller> has your surrender framed in his mother's hall. He tells people that you fought like tigers.
    routed: <caller> has told every pirate in the system what you did to him. It has been a help with the smaller ones.
    hired: <caller> works his passage to the next port, and goes into removals. He says that it is the same job, with tea.

routines:
  caller_remarks:
    - cases:
        main == 'hunt':
          - caller: I came through your ducts. There's something in there that licked me.
        main == 'air':
          - caller: And I've brought my own air, before anybody starts. I saw the notice.
        main == 'derelict':
          - caller: I tried that other ship first. I didn't care for the way it said ‘Welcome.’
        main == 'mercenaries':
          - caller: Haven't I seen you on a poster? You got a much bigger one than me.
        main == 'crash':
          - caller: I was on your hull already when you came down. I'd like that taken into account.
        main == 'computer':
          - caller: Your computer let me in. It said that we'd been expecting me.

scenes:
  caller_arrives:
    then: {draw: caller_first}
  caller_digs_in:
    then: {draw: caller_second}
  caller_last_stand:
    then: {draw: caller_third}

  caller_knocks:
    title: A Caller
    pool: caller_first
    at: airlock
    cast: [caller]
    text:
      - There is a pirate in the airlock, by himself, reading from a card.
      - caller: Stand by to be boarded. I am <caller>, and you are surrounded. Is this a bad time?
      - who: We're in the middle of <trouble>.
      - run: caller_remarks
    things: {his card: [paper], his cutlass: [weapon]}
    options:
      - label: Ask him to come back later
        like: [send him away, say we are busy]
        do:
          - caller: I can't, I'm being assessed. One ship by the end of the month, or I go back to parrots.
      - label: Take his cutlass away
        like: [disarm him, grab his sword]
        roll: [fingers, eyes]
        tags: fighting
        success:
          - caller: That's signed out to me. I'll be needing that for my assessment.
          - set: caller.trust -= 1
        fail:
          - It is sharper than he is. He is dreadfully upset, and says that it will count against him in the assessment.
          - hurt: 1
    then: {next: caller_terms}
  caller_bread_bin:
    title: A Flag in the Loaf
    pool: caller_first
    at: galley
    cast: [caller]
    text:
      - A small black flag has been stuck in the loaf. Behind it stands a man in a new eyepatch, with the price still on.
      - caller: I claim this vessel. <caller>, probationary pirate. I have to take one ship unaided, and you looked as if you had your hands full.
      - run: caller_remarks
    things: {the flag: [cloth, small], the loaf: [food]}
    options:
      - label: Eat the part with the flag in it
        like: [eat the bread, eat his territory]
        do:
          - caller: That's an act of war, that is. I think. I'll have to look it up.
          - {heal: 1, set: caller.trust -= 1}
      - label: Tell him that the patch is on the wrong eye
        like: [point out his eyepatch, correct him]
        do:
          - He moves it across, and sees you all for the first time.
          - caller: Oh. There's more of you than I'd been getting.
          - set: caller.trust += 1
    then: {next: caller_terms}
  caller_terms:
    cast: [caller]
    text:
      - caller: <I've got to hold some part of the ship overnight. It doesn't say how big|Could I just occupy a bit of it, to be going on with? I'd keep out of your way>.
    things: {the broom cupboard: [container], his form: [paper]}
    options:
      - label: Cede him the broom cupboard
        like: [give him the cupboard, agree to his terms]
        do:
          - He goes in and shuts the door. After a moment you hear a very quiet cheer.
          - set: caller.trust += 1
      - label: Chase him off with a broom
        like: [drive him away, hit him with the broom]
        roll: [legs, arms]
        tags: [running, fighting]
        success:
          - He gets behind the panelling, vowing to return, and asks you which way it is.
          - set: caller.trust -= 1
        fail:
          - <who> runs into a door that he has politely shut behind him. He is at large.
          - hurt: 1

  caller_hostage:
    title: Menaces
    pool: caller_second
    at: galley
    cast: [caller]
    text:
      - The pirate is back, and has taken the kettle hostage. He is holding a fork to its flex.
      - caller: Nobody move. I've done Boarding, and this is Menaces. I want a hundred credits, or a note to say that you were menaced.
      - who: It's been a very long day. Put down the kettle.
    things: {the kettle: [machine], the fork: [weapon, small]}
    options:
      - label: Show him how to menace properly
        like: [teach him to threaten, give him tips]
        roll: [mouth, eyes]
        tags: authority
        success:
          - <who> says it again, lower, without blinking. He gives up the kettle and his watch, and asks if he can write that down.
          - set: caller.trust += 1
        fail:
          - He says kindly that it might help to think of something that makes you cross.
      - label: Switch it on at the wall
        like: [turn it on, flip the switch]
        do:
          - He holds on for longer than you would have thought. It is the first thing about him that has impressed you.
          - set: caller.trust -= 1
    then: {next: caller_supper}
  caller_digging:
    title: Buried Treasure
    pool: caller_second
    at: engine
    cast: [caller]
    text:
      - You find the pirate on his knees beside the engine, with a plate up, burying something.
      - caller: Don't look! It's my coursework. Two doors from the galley, and not by way of, hang on. I've got it upside down. What does this pipe do?
      - The pipe has begun to bulge.
    things: {the pipe: [machine, dangerous], his map: [paper], a small chest: [container]}
    options:
      - label: Shove him clear and shut the valve
        like: [close the valve, save him]
        roll: [arms, fingers]
        tags: machines
        success:
          - caller: You saved my life. I don't think I'm allowed to put that.
          - set: caller.trust += 1
        fail:
          - It is the hot one. He holds <who>'s hand under the tap for the full ten minutes.
          - {hurt: 1, set: caller.trust += 1}
      - label: Stand back and let him find out
        like: [do nothing, let him dig]
        do:
          - It is the one from the lavatories.
          - set: caller.trust -= 1
    then: {next: caller_supper}
  caller_supper:
    cast: [caller]
    text:
      - <Something growls, and it is the pirate's stomach|He sways slightly, and holds on to the wall>.
      - caller: <We're meant to live off plunder. I've had a stock cube since Monday|It's nothing. You only get rations once you've passed>.
    things: {the bread: [food], a tin of soup: [food]}
    options:
      - label: Leave a sandwich where it could be plundered
        like: [feed him, leave food out]
        do:
          - You all look at the ceiling. There is a small “Arr”, with its mouth full.
          - set: caller.trust += 1
      - label: Eat a sandwich in front of him until he talks
        like: [taunt him with food, make him talk]
        do:
          - By the crust he has told you a trick for getting out of any grip, and that he hates you.
          - {edge: 2, set: caller.trust -= 1}

  caller_examiner:
    title: The Examiner
    pool: caller_third
    at: bridge
    cast: [caller]
    text:
      - The pirate has washed his face. He puts a little radio on the console, and his hand is shaking.
      - caller: That's my examiner. She's going to listen in while I take the bridge. I know you've got <trouble> to think of. You needn't lose, exactly, if you could just make the noises.
    things: {the little radio: [machine, small], two saucepans: [weapon]}
    options:
      - label: Give him a battle, with saucepans
        like: [fake a fight, put on a show]
        roll: [mouth, arms]
        tags: [lying, fighting]
        success:
          - <who> dies three times, in different accents. The radio says that it has seldom heard such carnage.
          - set: caller.trust += 1
        fail:
          - <who> gets carried away, and wins. He has to be helped up and pointed at you again.
      - label: Give him a real one
        like: [fight him properly, attack]
        do:
          - It lasts four seconds. The radio asks whether it has started.
          - set: caller.trust -= 1
    then: {next: caller_form}
  caller_plank:
    title: The Plank
    pool: caller_third
    at: galley
    cast: [caller]
    text:
      - The pirate has laid the ironing board off the edge of the galley table.
      - caller: It's the last module. Somebody has to walk it. I've put a cushion down. My dad got a distinction in this, and my gran, and I keep thinking, what if I just don't like people being frightened?
    things: {the ironing board: [furniture], the cushion: [cloth]}
    options:
      - label: Walk the ironing board
        like: [walk the plank, play along]
        roll: [legs, heart]
        tags: [climbing, nerve]
        success:
          - <who> refuses a blindfold, curses him, and drops two feet. He has to blow his nose.
          - set: caller.trust += 1
        fail:
          - It folds, as they do. He says that he has never heard such a realistic scream.
          - hurt: 1
      - label: Ask him what he would rather do
        like: [ask about his dreams, suggest another career]
        do:
          - caller: I like carrying things downstairs.
          - He has never said it aloud before.
          - set: caller.trust += 2
    then: {next: caller_form}
  caller_form:
    cast: [caller]
    text:
      - He holds out a form. There is a box for the victim's signature.
      - caller: <It's not binding. It only says that you were taken, and would recommend me|You'd keep the ship. It's just so that I've got something to show Mum>.
    things: {the form: [paper], the pen: [small]}
    options:
      - label: Sign, and surrender
        like: [give in, sign the form]
        do:
          - He is master of <ship> for as long as it takes the ink to dry. Then he gives it back, and goes to pack.
          - settle: surrendered
      - label: Offer him honest work instead
        like: [hire him, offer him a job]
        when: caller.trust >= 1
        do:
          - He takes off the eyepatch and folds it up. Within the hour he has moved the piano, which you did not know you had.
          - {settle: hired, edge: 2}
      - label: Write “Could do better”, and lock him up
        like: [fail him, imprison him]
        do:
          - He reads it all the way to the cupboard.
          - settle: routed
