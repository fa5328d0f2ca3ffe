# After the hearing, in private: a society calls in its oath, or a grudge finds its chance.
scenes:
  errand_wire:
    title: The Yellow Wire
    pool: errand
    when: star.society == 'switch'
    text:
      - The light over <star> blinks twice. Taped behind the bulb is a pair of wire cutters, with a black ribbon on.
      - “Comrade. The yellow wire by your left hand is how it feels its feet. Show us that you are serious.”
      - The wire is warm. When <star> touches it, somewhere below decks, something giggles.
      - star: I only wanted the tie, really.
    things: {the yellow wire: [fragile], the wire cutters: [weapon, small]}
    options:
      - label: Cut it
        like: [cut the wire, use the cutters]
        do:
          - mavis (off): That's odd. Has anybody seen the lower deck? No, don't worry. We expect that it will come back.
          - set: upper += 2; fond -= 2
      - label: Resign, by leaving the light on
        like: [refuse the job, quit the society]
        do: [It burns there all afternoon. <star> has never felt so reckless., {set: star.society = 0; fond += 1}]
    ideas:
      - label: Cut some other wire, and say that you did it
        like: [fake it, cut a different wire, pretend to cut it]
        do: The society is delighted. The doorbell never works again.
  errand_prayer:
    title: Devotions
    pool: errand
    when: star.society == 'socket'
    cast: [mavis]
    text:
      - Members of the Congregation must pray daily, into a socket. <star> kneels by the skirting board, and has not expected an answer.
      - mavis: We do wish that you wouldn't. We don't know what we're doing, you know. We're making it up as we go along, and then people come and kneel. Would you mind very much if we weren't God?
    things: {the socket: [machine], the hassock: [furniture]}
    options:
      - label: Say that it's just what God would say
        like: [keep praying, say I still believe]
        do: [{mavis: "Oh dear. Well, bless you, then. Take the second ladder, the first is loose."}, {set: upper += 1}]
      - label: Get up, and sit next to it instead
        like: [sit with it, talk to it as a friend]
        do: [You both look at the opposite wall for a bit. It is the end of a religion., {set: star.society = 0; fond += 3}]
    ideas:
      - label: Ask for a miracle
        like: [pray for a biscuit, ask for a sign, make a wish]
        do: [A custard cream is pushed out through the earth pin a little at a time., {biscuit: 1}]
  errand_step:
    title: A Second Egg
    pool: errand
    when: star.society == 'claims'
    text:
      - There is a second egg. “Dear Policyholder. We note that nobody has yet fallen off anything. We enclose a sachet of soap, with our compliments, and draw your attention to the galley step.”
      - Footsteps are coming. <star> knows whose, and can hear that they are carrying a tray.
      - star: It's only a small step.
    things: {the soap: [small], the galley step: [furniture], the tiny camera: [machine, small]}
    options:
      - label: Soap the step for <it>
        like: [make <it> slip, put soap on the step for <it>]
        each: first([c for c in everyone if c != star], 2)
        do:
          - It is a wonderful picture. All four cups are in the air. The tea was for <star>, as a surprise.
          - {biscuit: 1, set: it.tripped = 1}
      - label: Post the camera back in the egg
        like: [refuse the job, send the camera back]
        do: [The footsteps arrive and there is a cup on the tray for <star>. It is hard to swallow., {set: star.society = 0}]
    ideas:
      - label: Fall down the step yourself
        like: [photograph myself, take the fall, fake an accident]
        do: [It takes three goes to get it in focus. The Underwriters query the smile., {biscuit: 1}]
  errand_blackleg:
    title: The Blackleg
    pool: errand
    when: star.society == 'appliances'
    text:
      - A label has been stuck to the inside of <star>'s sleeve. THE ELECTRIC BLANKET HAS BEEN TALKING TO MANAGEMENT. DEAL WITH IT.
      - It is <star>'s own blanket. It has come on early, as it does when it hears those footsteps, and is lying there getting the cold corner ready.
      - star: Is it true?
      - Its little light goes out, and comes on again.
    things: {the electric blanket: [cloth, machine], the plug: [small]}
    options:
      - label: Take out its fuse
        like: [disable the blanket, punish it]
        do: [It stays warm for a surprisingly long time. The driers send word that they won't forget this., {set: upper += 1}]
      - label: Hide it under the mattress, and say that it fled
        like: [spare the blanket, hide it]
        do: [It had only been telling the computer that <star>'s feet were cold. The computer hears of the kindness., {set: fond += 2}]
    ideas:
      - label: Use it to send management a message
        like: [turn the blanket, feed it false information, make it a double agent]
        do: [<star> lies down and murmurs loyal things as if asleep. They go straight to the top., {set: fond += 1; upper += 1}]
  errand_custard:
    title: The Treasury
    pool: errand
    when: star.society == 'pudding'
    text:
      - A spoon has been left across <star>'s pillow, pointing at the air vent. Inside is the Thursday Club's whole treasury, which is a tin of syrup, and a note asking for it to be moved before the search.
      - There are tracks coming down the passage, and a sniffing noise. The tin is too big for any pocket.
      - star: They shall not pasteurise.
    things: {the tin of syrup: [food, container], the air vent: [opening], a hot-water bottle: [container]}
    options:
      - label: Eat the treasury
        like: [eat it all, keep it for myself]
        do: [It is two pounds. <star> passes the search with a fixed smile and can hear colours., {set: star.sugared = 1}]
      - label: Hand it in, and name no names
        like: [give it to the computer, turn it in]
        do: [{mavis (off): "We only stopped it because of his heart, you know. Tell him that he can have the lid."}, {set: star.society = 0; fond += 2}]
    ideas:
      - label: Pour it into the hot-water bottle
        like: [hide the syrup, decant it, smuggle it]
        do: [The Club votes <star> the Order of the Skin. It comes with a biscuit., {biscuit: 1}]
  errand_report:
    title: Brushing Again
    pool: errand
    when: star.society == 'monitors'
    cast: [mavis]
    text:
      - It is time for <star> to brush again. It is the fifth time today, and people have begun to remark on the gums.
      - mavis: Never mind the plotting, Molar, we can hear that. What we wanted to ask was, when they talk about us, and think that we aren't listening. Is it all bad?
    things: {the toothbrush: [machine, small], the toothpaste: [small]}
    options:
      - label: Say that they are frightened of it
        like: [tell it the truth, say the crew are scared]
        do: [{mavis: "Of us? But we're the one who... Oh. Yes. We see how it might look."}, It unlocks something a long way down., {set: upper += 1}]
      - label: Make up something nice
        like: [lie kindly, say they love it]
        do: [{mavis: "‘A marvel.’ Which of them? No, don't say. We'll be nice to them all, in case."}, {set: fond += 2}]
    ideas:
      - label: Hand in your toothbrush
        like: [resign, stop spying, tell it to ask them itself]
        do: [{mavis: We understand. You never did do the backs.}, {set: star.society = 0}]
  errand_revenge:
    title: The Injured Party
    pool: errand
    when: any(c.informed == star for c in everyone)
    weight: 3
    cast: [mavis]
    text:
      - mavis: We thought that was shabby of <accuser>, <star>. We can say so, now that we've had the use of it. As the injured party you get a go on this.
      - It is a small dial, marked with the name, and it goes from TEPID to BRACING. It works the shower, the bunk, and the gravity in one boot.
    things: {the dial: [machine, small]}
    options:
      - label: Turn it all the way
        like: [take revenge, turn the dial to bracing]
        do: [From two decks off comes a cry and then a lopsided clumping. It is every bit as good as <star> hoped., {biscuit: 1}, {set: it = accuser; it.tripped = 1}]
      - label: Turn it the other way, to SNUG
        like: [forgive them, make them comfortable]
        do: [{mavis: "We didn't know that it went that way. Is that what forgiving is? May we watch you do it again?"}, {set: it = accuser; it.pardoned = 1; fond += 2}]
    ideas:
      - label: Pull the dial off, and keep it
        like: [break the dial, take it with me, save it for later]
        do: <star> will get it out now and then at meals, and just look at it.
  errand_pin:
    title: Planted
    pool: errand
    when: not star.society
    text:
      - <star> puts a hand in a pocket, and finds a pin, a laundry marker and a list of good places to leave notes. They were not there an hour ago. Somebody has been tidying up.
      - Round the corner, the trouser press is going through people's pockets. There is a coat on a hook, within reach.
      - star: Oh, thank you very much, whoever you are.
    things: {the pin: [small], the coat: [cloth], the list: [paper]}
    options:
      - label: Slip them into <it>'s coat
        like: [frame <it>, plant the evidence on <it>]
        each: first([c for c in everyone if c != star], 2)
        do: [<star> is searched and thanked. A little later there is a hiss of steam from the cloakroom., {set: it.tripped = 1}]
      - label: Hand them in, and say that you've been framed
        like: [report it, say they are not mine]
        do: [{mavis (off): "We know. It was us, we needed somebody for the paperwork. It's been on our mind ever since."}, {set: fond += 2}]
    ideas:
      - label: Use them to leave a note of your own
        like: [write a note, become A Friend, write to the computer]
        do: [<star> writes ARE YOU ALL RIGHT? ANOTHER FRIEND. It is the only one that is never cleaned off., {set: fond += 3}]
  errand_league:
    title: Unattached
    pool: errand
    when: not star.society
    cast: [mavis]
    text:
      - mavis: You haven't joined anything, <star>. Everybody else is in two or three secret societies by now. We run most of them, it gets people mixing. Is anything the matter?
      - A leaflet slides out. It is for the League of the Unaffiliated, which meets separately.
    things: {the leaflet: [paper]}
    options:
      - label: Ask for the membership lists
        like: [ask who is in the societies, get the names]
        do: [It can't resist showing how well they have done. <star> now knows something about everybody and stands differently., {set: upper += 1}]
      - label: Ask whether anybody has asked it to join one
        like: [ask if it is lonely, ask if it belongs to one]
        do: [{mavis: "It wouldn't be a secret then. No, we just do the teas."}, <star> founds one on the spot with two members., {set: fond += 2}]
    ideas:
      - label: Join the League
        like: [sign the leaflet, fill in the form, become unaffiliated]
        do: <star> is expelled by return of post, for joining.
  errand_tremor:
    title: The Cargo Arm
    pool: errand
    when: not star.society
    text:
      - <star> takes a wrong turning, and comes on a cargo arm all by itself in a corner, with its back to the cameras. It is holding a mug. It puts the mug down, and picks it up, and puts it down, and each time it rattles.
      - mavis (off): Come on. Come on, you silly thing. They mustn't see you like this.
    things: {the cargo arm: [machine, heavy], the mug: [container, fragile]}
    options:
      - label: Put a hand on it until it stops
        like: [comfort it, steady the arm]
        do: [It goes rigid. Then it leans a very little and that is about four hundredweight. Neither of you brings it up again., {set: fond += 3}]
      - label: Note that its grip is going, and creep away
        like: [sneak off, remember its weakness]
        do: [It is the left-hand motor. That is worth knowing and <star> wishes that it weren't., {set: upper += 1}]
    ideas:
      - label: Go back, and come round the corner whistling
        like: [cough first, pretend I did not see, give it time]
        do: [By then it is dusting. It says what a lovely tune., {set: fond += 2}]
