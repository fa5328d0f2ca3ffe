# The tale in small, for when another is the main plot: the air account is one head over, and the head plays the tuba.
subplot:
  parts: [sub_account, sub_scrubber, sub_final]
  outcomes:
    unfinished: The air account is still one head over. You have started leaving out a sandwich.
    plumbed: The air plant still runs through a tuba. Its owner rings up on Sundays, and you hold the receiver to it.
    played: The band hear what you did for their second tuba. It turns out that they know somebody everywhere.
    frozen: There is still a tuba player in the freezer. He is no trouble, and you are saving up.

routines:
  sub_meanwhile:
    - cases:
        main == 'hunt':
          - straggler: There's something else in your walls, you know. We've been taking turns with the warm pipe.
        main == 'derelict':
          - straggler: Is that big ship anything to do with you? I thought I heard a dance band. They were dragging.
        main == 'boarders':
          - straggler: Are them pirates? I'd have come out sooner, only I thought it was the trombones.
        main == 'mercenaries':
          - straggler: I've seen your faces somewhere. Were you on a poster? Was it for a concert?
        main == 'crash':
          - straggler: I did feel a bump. I thought that was us arriving.
        main == 'computer':
          - straggler: Your computer knew. It's been saying good night to me.

scenes:
  sub_account:
    text:
      - if: grounded
        then:
          - The ship doesn't trust the local air, and has gone on making her own, and charging for it.
      - draw: sub_account

  sub_scrubber:
    text:
      - draw: sub_scrubber

  sub_final:
    text:
      - draw: sub_final

  sub_bill:
    title: One head over
    pool: sub_account
    at: bridge
    text:
      - On top of <trouble>, the air bill has come, and it is one head over.
      - A head takes one unit a night. The galley took <3 if hideout == galley else 2>, the airlock <2 if hideout == airlock else 1>, and the engine room <4 if hideout == engine else 3>.
      - who: The yoghurt in the galley counts as two. The airlock always loses one. And the engine's down for three.
    question: Where is the extra head?
    things: {the air bill: [paper], a pencil: [small]}
    options:
      - label: Search <it>
        like: [look in <it>, check <it>]
        each: "[galley, airlock, engine]"
        sense: 4 if it == hideout else 0
        do:
          - if: it == hideout
            then:
              - <who> goes straight to it, and feels like a detective.
              - edge: 1
            else:
              - <who> turns out <it> for nothing. Then somebody sneezes, in <hideout>, with a long brass echo.
    then:
      - next: sub_locker

  sub_locker:
    cast: [straggler]
    text:
      - go: hideout
      - In the tall locker is a tall man, with a tuba.
      - straggler: Is this the regional final? I got in here for a bit of quiet, when you had the band aboard. I thought somebody would call me.
      - That charter was five weeks ago.
      - run: sub_meanwhile
    things: {the locker: [container], the tuba: [container, heavy]}
    options:
      - label: Break it to him gently
        like: [tell him kindly, explain where he is]
        roll: [heart, mouth]
        tags: charm
        success:
          - straggler: Then I've not missed it. It's today. I've just missed being there.
          - He takes it well, and asks if he might stand up.
          - set: kindness += 1
        fail:
          - straggler: Five weeks? But I'd only got to the second repeat.
          - He goes back in and shuts the door.
      - label: Charge him for the air
        like: [make him pay, give him the bill]
        do:
          - He pays in luncheon vouchers, and thanks you for having him.
    ideas:
      - label: Make him a sandwich
        like: [feed him, give him food, offer him tea]
        do:
          - He has been living on cork grease. He eats it with his eyes shut.
          - set: kindness += 2

  sub_note:
    title: A sound in the pipes
    pool: sub_account
    at: galley
    text:
      - As though <trouble> were not enough, the air is going faster than there are people to breathe it. At night there is a sound in the pipes, very low. It goes oom. After a time, it goes oom again.
      - The three return pipes meet under the sink. The one from <hideout> has mist on it. The other two are dry.
      - who: Breath's wet, isn't it?
    question: Where is it coming from?
    things: {the pipes: [machine], the sink: [container]}
    options:
      - label: Follow the pipe to <it>
        like: [search <it>, trace the sound to <it>]
        each: "[galley, airlock, engine]"
        sense: 4 if it == hideout else 0
        do:
          - if: it == hideout
            then:
              - <who> creeps up on it between ooms.
              - edge: 1
            else:
              - There is nothing in <it>. <who> says “Pah”, in disgust, and is answered at once from <hideout>.
    then:
      - next: sub_panel

  sub_panel:
    cast: [straggler]
    text:
      - go: hideout
      - Behind a panel, folded like a deckchair, is a man with a tuba.
      - straggler: Don't mind me. I missed the band's coach, and you were going the right way. The final's today. I'm only practising the quiet bits.
      - who: We're not going that way.
      - straggler: No, I'd begun to think not.
      - run: sub_meanwhile
    things: {the panel: [door], the tuba: [container, heavy]}
    options:
      - label: Unfold him
        like: [help him out, pull him from the wall]
        roll: [arms, fingers]
        tags: [strength, medicine]
        success:
          - He comes out a joint at a time, and goes on coming.
          - straggler: Ooh, that's grand.
          - set: kindness += 1
        fail:
          - Something springs, and <who> gets a knee in the eye.
          - hurt: 1
      - label: Tell him to breathe less
        like: [ask him to use less air, leave him there]
        do:
          - straggler: I'll leave out the repeats.
    ideas:
      - label: Ask to hear the tune
        like: [play something, ask him to play, request a song]
        do:
          - straggler: I've never had the tune.
          - But he is very touched to be asked.
          - set: kindness += 2

  sub_wheeze:
    title: The split coil
    pool: sub_scrubber
    at: engine
    cast: [straggler]
    text:
      - The air plant was not built for a tuba player. It has split its coil, and the ship is beginning to smell like the inside of a boot.
      - straggler: That'll be me. It's a funny thing, that coil's just the length of a tuba.
      - He hears what he has said, and puts his arms round it.
    things: {the split coil: [machine], the tuba: [container, heavy], a roll of tape: [small]}
    options:
      - label: Tape up the coil
        like: [patch the coil, repair it with tape]
        roll: [fingers, brain]
        tags: machines
        success:
          - It will hold for a few hours.
          - straggler: I'll not forget that.
          - set: kindness += 1
        fail:
          - It holds, but it whistles, and everybody has a slight headache.
          - edge: -1
      - label: Measure the tuba, just in case
        like: [see if the tuba would fit, size up the tuba]
        do:
          - He holds the other end of the tape for you, and looks away.
    then:
      - next: sub_rests

  sub_rests:
    at: engine
    cast: [straggler]
    text:
      - straggler: I could breathe less, if I'd something to count. I once did two hundred bars' rest in a requiem, and they sent for a doctor.
    things: {a sheet of music: [paper], a pencil: [small]}
    options:
      - label: Write him four hundred bars of nothing
        like: [give him rests to count, write silent music]
        roll: [brain, heart]
        tags: [paperwork, charm]
        success:
          - He says that it's the best part he has ever been given, and goes off into it, lips moving. The air clears.
          - heal: 1
          - set: kindness += 1
        fail:
          - <who> leaves a blot at bar nine, and he plays it.
          - edge: -1
      - label: Tell him to take his share like anybody else
        like: [let him breathe normally, say he is welcome to the air]
        do:
          - straggler: Like crew, you mean?
          - He goes pink, and starts tidying.
          - set: kindness += 1

  sub_canary:
    title: The stowaway's canary
    pool: sub_scrubber
    at: galley
    cast: [straggler]
    text:
      - <straggler>, your stowaway, has put a canary on the galley table. It is lying on its back.
      - straggler: He's never wrong. Your air plant's packing up, with me on top of everything. Either that or he wants a biscuit.
    things: {the canary: [creature, small], a biscuit: [food], the vent: [opening]}
    options:
      - label: Try the biscuit
        like: [tempt the canary, feed the bird]
        roll: [eyes, heart]
        tags: creatures
        success:
          - It eats the biscuit lying down, and points a foot at the vent. The filter is solid fluff.
          - edge: 1
        fail:
          - It takes the biscuit, and part of the finger, and lies down again. It was the filter.
          - hurt: 1
      - label: Put an arm up the vent
        like: [check the vent, reach into the duct]
        do:
          - <who> draws out the filter, which has become a kind of felt. It is the last one.
    then:
      - next: sub_blow

  sub_blow:
    at: galley
    cast: [straggler]
    text:
      - straggler: I could blow that through for you. It'd be one note, and I'd want everybody's crockery put away. It won't last, mind. What you really need is a long brass pipe.
    things: {the filter: [cloth], the crockery: [fragile], the tuba: [container, heavy]}
    options:
      - label: Hold the filter over the bell
        like: [let him blow it clean, use the tuba on the filter]
        roll: [arms, skin]
        tags: strength
        success:
          - Eleven years of fluff cross the galley. The air is sweeter at once.
          - straggler: That was a pedal C.
          - heal: 1
          - set: kindness += 1
        fail:
          - <who> goes with the fluff.
          - hurt: 1
      - label: Wash it in the sink instead
        like: [rinse the filter, clean it by hand]
        do:
          - It shrinks. He is a little hurt, but dries it for you.

  sub_wireless:
    title: The regional final
    pool: sub_final
    at: bridge
    cast: [straggler]
    text:
      - <straggler> has found the regional final on the wireless. His band are on next. You can hear them sitting down, and one chair not being sat on.
      - straggler: There's nobody under them, without me. They'll sound like a box of pins. I don't suppose this thing sends?
    things: {the wireless: [machine], the microphone: [small], the tuba: [container, heavy]}
    options:
      - label: Patch him through to the hall
        like: [let him play over the radio, connect him to the contest]
        roll: [brain, fingers]
        tags: [computers, machines]
        success:
          - He plays four seconds early, to allow for the distance. Far away, a thin, brave noise suddenly has a floor under it, and a woman's voice says “About time.”
          - set: kindness += 2
        fail:
          - You can't get through. He plays along anyway, every oom, with the tears running into the mouthpiece.
      - label: Sit and listen with him
        like: [keep him company, listen to the broadcast]
        do:
          - He does the fingers. In the slow movement he tells you in a whisper where he would have come in.
          - set: kindness += 1
    then:
      - next: sub_choice

  sub_choice:
    at: engine
    cast: [straggler]
    text:
      - Afterwards the air plant gives a long rattle. It can't go on carrying him, as it is.
      - straggler: Well, I've had my final. It's her or me, isn't it? She'd make you a lovely coil. Or I noticed that you've a big freezer.
    things: {the air plant: [machine], the tuba: [container, heavy], the freezer key: [small]}
    options:
      - label: Plumb in the tuba
        like: [use the tuba in the air plant, connect the tuba]
        do:
          - He shows you where she sticks. The air comes out in B flat.
          - settle: plumbed
          - leave: tuba_scrubber
      - label: Put him in the freezer
        like: [freeze him, put him on ice]
        do:
          - He goes in with the tuba on his chest, like a knight on a tomb.
          - settle: frozen
          - leave: cold_sleeper
      - label: Keep both, and all breathe a bit less
        like: [share the air, keep him and the tuba]
        roll: [heart, skin]
        tags: nerve
        modifier: kindness
        success:
          - It is stuffy, and nobody mentions it.
          - straggler: I'll tell the band about this.
          - settle: played
          - leave: band_friends
        fail:
          - After the second faint he plumbs her in himself, while you are lying down.
          - settle: plumbed
          - leave: tuba_scrubber

  sub_solo:
    title: The regional final
    pool: sub_final
    at: galley
    cast: [straggler]
    text:
      - <straggler> has put on his uniform, and is looking at the galley clock.
      - straggler: They'll be going on about now. I thought I'd play my part anyway, so it's been played. It's mostly rests. You needn't stop.
      - He sits with the tuba on his knee, counting. After two minutes, he plays one soft note.
    things: {the galley clock: [machine], the tuba: [container, heavy], a wooden spoon: [small]}
    options:
      - label: Conduct him, with the wooden spoon
        like: [beat time for him, be his conductor]
        roll: [arms, heart]
        tags: [authority, charm]
        success:
          - By the ninth note you can very nearly hear the other eighteen players. At the end he stands, and acknowledges the fridge.
          - set: kindness += 2
        fail:
          - <who> brings him in a bar early. He covers for you, like a gentleman.
          - set: kindness += 1
      - label: Stay, and applaud in the right place
        like: [listen and clap, be his audience]
        do:
          - It is hard to tell which is the right place. He gives you a little nod.
          - set: kindness += 1
    then:
      - next: sub_parting

  sub_parting:
    at: galley
    cast: [straggler]
    text:
      - The lights dip. That performance has finished off the air plant's coil, and he knows it.
      - straggler: Take her. She's the right bore. Or put me in with the peas, I'll not feel it. I'd only ask that you don't toss a coin.
    things: {the tuba: [container, heavy], the freezer: [container, machine], a mute: [small]}
    options:
      - label: Take the tuba
        like: [accept the tuba, use it for the air plant]
        do:
          - He polishes her first.
          - settle: plumbed
          - leave: tuba_scrubber
      - label: Make room among the peas
        like: [freeze him, put him in the freezer]
        do:
          - straggler: Wake me for the nationals.
          - settle: frozen
          - leave: cold_sleeper
      - label: Mend the coil with just her spare tubing
        like: [repair it with spare parts, let him keep the tuba]
        roll: [fingers, brain]
        tags: machines
        modifier: kindness
        success:
          - She has lost a bottom note that he never used. He shakes hands with everybody twice.
          - settle: played
          - leave: band_friends
        fail:
          - One bit leads to another, and in the end it is all of her.
          - settle: plumbed
          - leave: tuba_scrubber
