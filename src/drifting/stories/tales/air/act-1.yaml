# Act one: the bang, and telling the passengers. Every opening brings on the conductor and her band.
scenes:
  open_rehearsal:
    pool: opening
    at: hold
    cast: [hild]
    text:
      - hild: Stop. Stop! Who's that hissing? Is it you, trombones?
      - It is the wall. Then something aft goes bang, and the fans of <ship> run down. <who> had never noticed that there were fans.
      - who: That was the air plant.
      - hild: Well, it was flat. From the top, and give it some lung.
      - The <pit> Colliery Band breathe in.
    things: {the baton: [small], the bass drum: [container, heavy], the fuse box: [machine]}
    options:
      - label: Snatch the baton
        like: [grab her stick, stop the conductor]
        roll: [fingers, legs]
        tags: [running, stealth]
        success:
          - With nothing to come down, the band hold that breath until they go purple, then let it out in instalments.
          - hild: Nobody's touched that stick in thirty year. Good hands. What's up?
          - set: hild.trust += 1
        fail:
          - <who> gets the end of it and pulls, which is the signal for fortissimo. A light fitting comes down.
          - hild: Better!
          - hurt: 1
      - label: Shout over them
        like: [yell at them to stop, tell them not to play]
        roll: [mouth, skin]
        tags: authority
        success:
          - who: NOBODY BLOW ANYTHING!
          - hild: Hear that, basses? That's projection.
          - edge: 1
        fail:
          - They take <who> for a soloist and drop politely underneath. It is eleven bars before anybody asks what the words meant.
      - label: Let them finish the piece
        like: [wait and listen, let them play]
        do:
          - It is slow, and unexpectedly lovely. At the fortieth bar <hild> raps the stand and stops them, for no reason that you can hear.
          - hild: You waited. Manners. We'll have the rest later, then.
          - set: promised = 1; hild.trust += 1
    ideas:
      - label: Pull the fuse
        like: [turn off the lights, cut the power, flip the fuse box]
        do:
          - Nobody can see the music. In the dark there is one uncertain parp, and then a goose comes and stands on <who>'s foot for comfort.
          - set: goose = 1

  open_goose:
    pool: opening
    at: engine
    cast: [hild]
    text:
      - The air plant of <ship> has been making a funny noise for a year. At ten past nine it gets to the punchline.
      - When the smoke thins there is a goose in the wreckage, wearing a small chain of office.
      - hild: That's the Alderman. He's the band's mascot, and he's done nowt.
      - The goose has a fuse in its beak. Behind it, something is still burning.
    things: {the goose: [creature], the fuse: [small], the fire: [dangerous], a bucket: [container]}
    options:
      - label: Go in after the goose
        like: [rescue the goose, grab the bird]
        roll: [skin, arms]
        tags: [creatures, nerve]
        risk: your eyebrows
        success:
          - <who> comes out smoking, with the Alderman under one arm. It lays its neck along <who>'s shoulder.
          - hild: He's never done that for a mayor.
          - set: goose = 1; hild.trust += 1
        fail:
          - The goose walks out by itself, and stops to bite <who>, who is going in.
          - hurt: 1
      - label: Put out the fire first
        like: [extinguish the fire, throw water on it]
        roll: [brain, legs]
        tags: [machines, explosives]
        success:
          - <who> gets a bucket over it. The goose emerges black and unrepentant, and <hild> hands you a brass pit lamp.
          - hild: That's the only flame I'd trust down here. Keep it by you. It sulks when the air's bad.
          - set: lamp = 1
        fail:
          - <who> beats it out with the nearest cloth, which has a great deal of braid on it.
          - hild: That was my jacket for Saturday.
          - set: hild.trust -= 1
    ideas:
      - label: Trade the goose a snack for the fuse
        like: [feed the goose, lure it out with food, offer the goose bread]
        do:
          - The Alderman considers <a snack>, and accepts it in the spirit in which aldermen do. You have a friend for life.
          - set: goose = 1

  open_photo:
    pool: opening
    at: galley
    cast: [sec, hild]
    text:
      - sec: Closer together, please. Could the crew hold the cup?
      - The <pit> Colliery Band are having their photograph taken. There is a flash, which is odd, because <sec>, their secretary, hasn't pressed anything.
      - A pebble has crossed half the galaxy to meet your air plant. It went through the galley on the way, and the wall is whistling.
      - hild: Don't anybody move. We've paid for this.
    things: {the cup: [container], the camera: [machine, fragile], the hole: [opening]}
    options:
      - label: Slap the cup over the hole
        like: [plug the hole with the trophy, cover the leak]
        roll: [arms, eyes]
        tags: [vacuum, machines]
        success:
          - It sticks there, engraved side out.
          - hild: Third place, and that's the first use it's been.
          - set: hild.trust += 1
        fail:
          - <who> misses with the cup and gets it with an elbow. By the time a plate is found, the elbow has a permanent dimple.
          - hurt: 1
      - label: Back up against it and keep smiling
        like: [block the hole with my body, stand against the leak]
        roll: [skin, heart]
        tags: [nerve, lying]
        success:
          - The picture still hangs in the Miners' Welfare. <who> is the one with the very wide eyes.
          - hild: I saw that. Here, have a pit lamp. It sulks when the air's bad.
          - set: lamp = 1
        fail:
          - <who> lasts until the word “cheese”, and then makes a noise that the cornets take as a cue. <hild> plugs the hole with a mute.
          - hurt: 1
    ideas:
      - label: Stuff a mute in it
        like: [plug the hole with a mute, use a trumpet, block it with an instrument]
        do:
          - The whistle drops a third and acquires a jazzy edge, and then stops.
          - hild: You've an ear. We'll play you something, after.
          - set: promised = 1

  open_complaint:
    pool: opening
    at: bridge
    cast: [tycoon, hild]
    text:
      - tycoon: I paid for first class, and there is a brass band in it.
      - hild: We were here first. We're <pit> Colliery, and we've a final on Saturday.
      - Behind them, where only <who> can see it, a red light comes on. It says AIR PLANT. Then a second one, which says WAS.
      - tycoon: Well? Which of us is to be moved?
    things: {the red light: [light], a ticket: [paper], your hat: [cloth]}
    options:
      - label: Side with the band, quickly
        like: [say the band can stay, back the conductor]
        do:
          - who: The band stay. Excuse me.
          - hild: We'll play you something for that, before we dock.
          - tycoon: I shall remember your face, and have it priced.
          - set: promised = 1; hild.trust += 1; tycoon.trust -= 1
      - label: Promise him anything, and run
        like: [agree with the rich man, fob him off and go]
        do:
          - who: First in everything, sir, from now on.
          - tycoon: Initial that.
          - <who> initials it at a sprint, without reading the part about rescues.
          - set: signed = 1; tycoon.trust += 2
      - label: Point at the light
        like: [show them the warning, tell them about the air plant]
        do:
          - They both look. <hild> unhooks a brass pit lamp from her belt and puts it in <who>'s hand.
          - hild: It sulks when the air's bad. Off you go. I'll sit on his lordship.
          - set: lamp = 1
    ideas:
      - label: Hang your hat over the light
        like: [cover the light, hide the warning, ignore the light]
        do:
          - The hat glows red, and begins to beep.
          - hild: Your hat wants you, love.
          - edge: 1

  # Telling them. Each sets `lied`, or doesn't.
  tell_meeting:
    title: Item four
    pool: tell
    at: galley
    cast: [sec, kid, hild]
    text:
      - <sec>, the band's secretary, has convened the passengers. There is an agenda, and you are item four, after the raffle.
      - sec: Through the chair. Is it the crew's position that we are going to die?
      - kid: Only I've not done my homework, so if we are I'd like to know now.
      - if: familiar(hild)
        then:
          - hild: I know this lot. Let them speak. They get there in the end.
    things: {the agenda: [paper], the raffle prize: [food], the tea urn: [container, drink]}
    options:
      - label: Give them the figures
        like: [tell them the truth, explain how much air is left]
        roll: [heart, mouth]
        tags: [authority, charm]
        sense: 1
        success:
          - Nobody screams. They nod, like people being told the price of something.
          - hild: Two hours short. We've had worse Tuesdays. Sit still, the lot of you.
          - set: short -= 5; hild.trust += 1
        fail:
          - <who> should not have used the word “blue”. It takes some time to get the flugelhorn off the table.
          - set: short += 5
      - label: Say that it is a drill
        like: [lie, say everything is fine]
        do:
          - They start complaining instead, which uses less air. <hild> looks at <who> for a good while and says nothing.
          - set: lied = 1; short -= 5; hild.trust -= 1
      - label: Move that breathing be taken as read
        like: [propose a motion, call a vote to breathe less]
        needs: [paperwork, authority]
        sense: 3
        do:
          - sec: Seconded!
          - It is carried, with one abstention. Bound by a resolution, they all breathe noticeably less.
          - set: short -= 10; sec.trust += 1
    ideas:
      - label: Rig the raffle so that the prize is a lie-down
        like: [fix the raffle, draw the raffle, give everyone a prize]
        do:
          - Everybody wins. They have never won anything before, and go off to lie down in a glow. The figures are broken to them there.
          - set: short -= 10

  tell_masks:
    title: The masks
    pool: tell
    at: bunks
    cast: [kid, bass, hild]
    text:
      - Yellow masks drop from the ceiling, rather late. They are not connected to anything. The passengers have put them on, and are looking at you over the top.
      - kid: Mine's not doing anything, is it meant to do anything, <bass> has got two.
      - bass: I'm not bothered. I can give one back.
      - if: familiar(hild)
        then:
          - hild: You again. I might have known it'd be summat like this.
    things: {the masks: [cloth, small], the elastic: [small], the ceiling panel: [opening]}
    options:
      - label: Walk along the row, hissing
        like: [pretend the masks work, make air noises]
        roll: [mouth, eyes]
        tags: [lying, stealth]
        success:
          - Everyone says that it is much better. One of the baritones asks for his to be turned down.
          - set: lied = 1; short -= 10
        fail:
          - <who> has to stop for breath, and is noticed. Somebody lets go of a mask at full stretch.
          - hurt: 1
          - set: short += 5
      - label: Show them the loose end, and explain
        like: [tell them the truth, admit the masks do nothing]
        sense: 1
        do:
          - <who> holds up a tube, and gives them both numbers. One by one the masks come off.
          - hild: Thank you. I can't abide being kept cheerful.
          - set: hild.trust += 1; kid.trust += 1
      - label: Find where the tubes should go
        like: [connect the masks, look behind the ceiling panel]
        needs: [ducts, machines]
        sense: 3
        do:
          - Above the panel is a cylinder, still in its wrapping, with a note that says FIT THIS. You tell them the rest while it empties into the tank.
          - set: short -= 10
    ideas:
      - label: Tell them to sleep, and use the masks as blindfolds
        like: [put the masks over their eyes, tell them to go to sleep, use them as sleep masks]
        do:
          - It is hard to panic with a yellow cup on each eye. They hear the figures lying down, and several nod off.
          - set: short -= 10

  tell_gauge:
    title: The front row
    pool: tell
    at: bridge
    cast: [diver, tycoon]
    text:
      - There is a repeater gauge on the bridge, and the passengers have put their chairs round it. A very old lady has the front row, and the man from first class has both armrests.
      - diver: Don't mind me, dear. I used to dive for pearls. I just like to see a needle go down.
      - tycoon: Is that figure per person, or is one expected to share?
      - if: past('no_bridge_door')
        then:
          - You would have kept them out, if the bridge had a door.
    things: {the gauge: [machine, fragile], the chairs: [furniture], a tea towel: [cloth]}
    options:
      - label: Bend the needle up with a thumb
        like: [fiddle the gauge, fake the reading]
        roll: [fingers, eyes]
        tags: [stealth, lying]
        success:
          - <who> finds them two more hours. There is applause. The true gauge, in the engine room, is not impressed, but calm people do breathe less.
          - set: lied = 1; short -= 10
        fail:
          - It comes off. <who> is left holding it at zero.
          - diver: That's the quickest I ever saw.
          - set: short += 5
      - label: Ask <diver> to tell them how it's done
        like: [ask the old lady for help, have her teach them to breathe]
        sense: 2
        do:
          - diver: It's two hours short, my loves. So you breathe out, and then you just don't hurry back.
          - She shows them. It is like watching a pond.
          - set: taught = 1; short -= 5; diver.trust += 1
      - label: Tell <tycoon> that it is shared
        like: [tell him everyone is equal, say he has to share]
        do:
          - tycoon: With the trombones?
          - The band enjoy this so much that they take the rest of the news quite well.
          - set: hild.trust += 1; tycoon.trust -= 1
    ideas:
      - label: Hang the tea towel over it
        like: [cover the gauge, hide the needle, turn the chairs round]
        do:
          - They go quiet at once, like budgerigars.
          - set: lied = 1; short -= 10

  tell_kid:
    title: Eyebrows
    pool: tell
    at: bunks
    cast: [kid, sec]
    text:
      - A girl of twelve with a cornet case has been sent to find out. The door behind her is open an inch, and has several ears in it.
      - kid: They said to say it's just me asking, and is it bad, and I'm to watch your eyebrows.
      - other: Don't look at me. I can't control mine.
    things: {the cornet case: [container], the door: [door], a bag of toffees: [food]}
    options:
      - label: Tell her, and keep your eyebrows level
        like: [tell her the truth calmly, be honest]
        roll: [heart, eyes]
        tags: [nerve, insight]
        sense: 1
        success:
          - kid: So it's like a take-away sum, and we've just got to put some back.
          - The door thinks this over, and closes. You can hear toffees being passed round.
          - set: short -= 5; kid.trust += 2
        fail:
          - kid: They went right up! They went under the hair!
          - There is a stampede, of about four feet, there being nowhere to go.
          - set: short += 5
      - label: Say that it's only a fuse
        like: [lie to her, say everything is fine]
        do:
          - kid: Oh good. Promise?
          - <who> promises. She skips off, and the ears withdraw, much comforted.
          - set: lied = 1; short -= 5
    ideas:
      - label: Open the door suddenly
        like: [yank the door open, catch the eavesdroppers, talk to the door]
        do:
          - Five bandsmen and <sec> come in horizontally. They are too embarrassed to panic, and hear the figures from the floor.
          - set: short -= 10
