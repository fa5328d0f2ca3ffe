# Act two, to the interval: making ready, and the cut, met or missed.
scenes:
  second_act:
    then:
      - draw: making_ready
      - next: the_cut
  the_cut:
    then:
      - set: breach.holed = 1; far_sign.sketched = 0; near_sign.overheard = 0
      - if: stand == breach
        then: {draw: cut_met}
        else: {draw: cut_missed}
      - next: interval

  # Making ready
  ready_armoury:
    pool: making_ready
    at: stand
    text:
      - On the way you stop at the weapons locker. It may be opened only on the authority of <company>, in writing, after the attack.
      - other: Has anyone ever seen inside it?
      - who: I've heard it rattle.
    things: {the weapons locker: [container, heavy], the claim form: [paper]}
    options:
      - label: Backdate the attack
        like: [forge the form, fake the permission]
        roll: [brain, fingers]
        tags: [paperwork, lying]
        success:
          - It opens. There are no weapons, but there are three excellent steel shelves, and <who> hands them round as shields.
          - edge: 3
        fail:
          - The locker says that in that case you have missed the deadline.
          - delay: 4
      - label: Kick it off the wall and bring it along
        like: [rip the locker off, take the whole locker]
        roll: [legs, arms]
        tags: strength
        success:
          - It is still locked, but it is now unquestionably a weapon.
          - edge: 3
        fail:
          - It is the one thing aboard that was put up properly.
          - hurt: 1
      - label: Pick it
        like: [pick the lock, unlock the locker]
        needs: locks
        do:
          - Inside is one flare pistol, and a note from the previous crew saying “Sorry, needed the rest.” <who> puts the flare through the pirates' kitchen window.
          - set: pirates -= 2
  ready_vending:
    pool: making_ready
    at: stand
    text:
      - The vending machine outside <here> is the best-armoured thing aboard. It has held <a snack> against all comers for six years.
      - who: If we could get that on our side.
      - {if: past('town_heroes'), then: "Beside it stand eleven crates of damson jam, from a grateful town."}
    things: {the vending machine: [machine, heavy], the coin slot: [opening]}
    options:
      - label: Walk it in, for a barricade
        like: [block the door with it, move the vending machine]
        roll: [arms, skin]
        tags: strength
        success:
          - It takes up position like a sergeant major. You feel that whatever happens, it will not give them anything.
          - edge: 3
        fail:
          - There is a small picture on the side of exactly this happening to <who>.
          - hurt: 2
      - label: Rewire it to fire cans
        like: [make it shoot cans, turn it into a gun]
        roll: [brain, fingers]
        tags: machines
        success:
          - <who> tests it through the waste hatch, and takes two pirates off the hull with a diet lemonade.
          - set: pirates -= 2
        fail:
          - It dispenses oxtail soup down <who>'s sleeve, and keeps the screwdriver.
          - edge: -1
      - label: Spread the jam on the floor instead
        like: [make the floor sticky, use the jam]
        when: past('town_heroes')
        do:
          - At last, a use for it. It goes on an inch thick, and takes the sole off <who>'s boot.
          - edge: 3
    ideas:
      - label: Put some money in
        like: [buy a snack, pay the machine, insert a coin]
        do:
          - It gives you everything it has, all at once. Apparently nobody had tried.
          - heal: 2
  ready_lifeboat:
    pool: making_ready
    at: airlock
    cast: [widow, cadet]
    text:
      - The lifeboat's doors would make a fine barricade. <widow> is inside it, trying the seats, with <cadet>'s coat over her arm.
      - widow: It holds two. I am not proposing to use it. I am proposing that the child should, and she won't go without a grown-up.
      - cadet: I won't go with one!
    things: {the lifeboat: [machine, heavy], the oars: [weapon]}
    options:
      - label: Take the doors off it anyway
        like: [take the lifeboat doors, build a barricade]
        do:
          - widow: Then you had better win, hadn't you?
          - She stays in her seat, in the draught, while the hinges come out. The doors are very good.
          - {edge: 3, set: widow.trust -= 1; cadet.trust += 1}
      - label: Leave it whole, just in case
        like: [leave the lifeboat alone, keep the lifeboat]
        do:
          - widow: Thank you. You may have the oars. I can't think why there are oars.
          - set: widow.trust += 1
    ideas:
      - label: Launch it empty, as a decoy
        like: [send the lifeboat off with dummies, fake an escape, launch the lifeboat]
        do:
          - It goes off with two pillows in hats, on ten miles of string. Three pirates row after it. When they are well out you wind it in, and they are still rowing back in the spring.
          - set: pirates -= 3
  ready_speech:
    pool: making_ready
    at: stand
    cast: [steward, dob]
    text:
      - The defence of <ship> parades in <here>. <steward> has a tray. <dob> has been given a whisk, and asked which side he is on.
      - steward: It's usual for somebody to say a few words. Or there's the cooking sherry.
      - dob: Ours generally does Agincourt. But you needn't do the horse.
    things: {the cooking sherry: [drink, flammable], a crate to stand on: [furniture], the whisk: [small]}
    options:
      - label: Say a few words
        like: [make a speech, rally everyone]
        roll: [mouth, heart]
        tags: authority
        success:
          - who: It's a rotten ship, and we haven't paid for it. But I know where everything is.
          - Nobody speaks. <dob> wipes his eyes with the whisk.
          - {edge: 3, set: dob.trust += 1}
        fail:
          - <who> begins with the odds, to get them out of the way, and can't find a route back.
          - edge: -1
      - label: Pass the sherry
        like: [have a drink, share the bottle]
        time: 6
        do:
          - steward: Absent friends.
          - dob: They'll be here in a minute.
          - {heal: 2, set: steward.trust += 1}
    ideas:
      - label: Make a firebomb of the sherry
        like: [molotov cocktail, set fire to the sherry, throw the bottle at them]
        do:
          - It will not light. Sent over as a present, however, it lays out two of them.
          - set: pirates -= 2

  # The right room
  met_hat:
    pool: cut_met
    at: breach
    cast: [marrable]
    text:
      - A spark comes through the wall of <here>, exactly where you are looking. It travels up, across and down, and takes a long detour at the top to allow for the hat.
      - The slab falls. The Captain stands in the smoke with her eyes shut and one arm flung out.
      - marrable: Unlooked for, like the thunderbolt, I... Why are there people here?
    things: {the slab: [heavy], her hat: [cloth, flammable], the fire hose: [machine]}
    options:
      - label: Give her the fire hose
        like: [spray her, use the hose]
        roll: [arms, eyes]
        tags: [shooting, strength]
        modifier: 2
        success:
          - She goes back up the tube with the front two ranks, like a spider down a plughole. It is ten minutes before the rest can push you out of the room.
          - set: pirates -= 6; marrable.trust -= 1
          - {log: Guessed the room. Hosed the Captain., as: best}
        fail:
          - The hose takes <who> for a ride, and flattens a few pirates on the way round. You retire, dripping.
          - {hurt: 1, set: pirates -= 3}
      - label: Offer to let her come in again
        like: [let her redo her entrance, send her back out]
        roll: [mouth, heart]
        tags: charm
        modifier: 2
        success:
          - marrable: Would you? Back, everybody! From the top!
          - They reverse into the tube, where there is no room to reverse. You leave the room to those who can still stand.
          - set: pirates -= 4; marrable.trust += 2
          - {log: Gave the Captain a second entrance. It cost her four men., as: best}
        fail:
          - marrable: Don't be kind to me. Take the room!
          - They take it, though two are trampled in the hurry.
          - set: pirates -= 2
    ideas:
      - label: Push the slab back into the hole
        like: [put the wall back, block the hole, weld it shut again]
        do:
          - It fits beautifully. They have to cut it all out again, and the saw's crew hand in their notice. By then you have gone.
          - set: pirates -= 5
  met_chandelier:
    pool: cut_met
    at: breach
    cast: [bosun]
    text:
      - You are behind the fittings of <here>, with the lights off, when a neat circle of wall is lifted away. Two pirates tiptoe in with a stepladder.
      - bosun: Nobody boards until it's up. She won't come on without something to swing from.
      - They are hanging a chandelier. A dozen more are queuing underneath it.
    things: {the chandelier: [light, heavy, fragile], the stepladder: [furniture], the bolt: [small]}
    options:
      - label: Creep up the ladder and loosen the bolt
        like: [sabotage the chandelier, unscrew it]
        roll: [fingers, legs]
        tags: [stealth, machines]
        modifier: 2
        success:
          - It is the loveliest noise that you have ever heard, and it goes on and on. You slip out while the survivors are being swept up.
          - set: pirates -= 6
          - {log: Dropped a chandelier on the boarding party., as: best}
        fail:
          - It comes down on three pirates and <who>. You get out of the room with what you can carry, which is <who>.
          - {hurt: 2, set: pirates -= 3}
      - label: Have first swing
        like: [swing at them, use the chandelier first]
        roll: [arms, heart]
        tags: [climbing, nerve]
        modifier: 2
        success:
          - <who> gets three on the way out and two on the way back, lets go at the door, and quite sees the appeal.
          - set: pirates -= 5; marrable.trust += 1
          - {log: Swung from a chandelier. Would again., as: best}
        fail:
          - <who> sails clean over them and out of the door. Two are so interested that they step back off the gangway.
          - set: pirates -= 2
    ideas:
      - label: Ask to see their ladder certificate
        like: [health and safety inspection, say the ladder is unsafe, ask for a risk assessment]
        do:
          - bosun: The victim is quite right. Who footed that ladder?
          - Five members are suspended before anyone thinks to throw you out.
          - set: pirates -= 5
  met_one_wide:
    pool: cut_met
    at: breach
    cast: [steward]
    text:
      - The saw comes through the wall of <here> a foot from <who>'s ear. You had the right room. You watch the hole grow, and see that they have been mean with it.
      - steward: That's one pirate wide, that is. They'll have to come singly, with their arms over their heads. Shall I serve?
    things: {the hole: [opening], the tea tray: [weapon], a laundry sack: [container, cloth]}
    options:
      - label: Take them as they come
        like: [hit them one by one, fight at the hole]
        roll: [arms, skin]
        tags: fighting
        modifier: 2
        success:
          - You deal with them in order of arrival, and <steward> stacks. It is only when they think of widening it that you have to give up the room.
          - set: pirates -= 6
          - {log: Met them at the hole. Six in a row., as: best}
        fail:
          - The fourth comes through feet first, with spurs on. After that it is their room.
          - {hurt: 1, set: pirates -= 3}
      - label: Call “All clear!” and hold out a sack
        like: [trick them into a sack, bag them]
        roll: [mouth, fingers]
        tags: lying
        modifier: 2
        success:
          - You fill five sacks. When they run out you leave, quietly, and put the sacks in with the whites.
          - set: pirates -= 5; steward.trust += 1
          - {log: Bagged five., as: best}
        fail:
          - The third pirate is bigger than the sack. You leave him wearing it, and run.
          - set: pirates -= 2
      - label: Step out on the hull and take them from behind
        like: [go outside and flank them, attack from behind]
        needs: [vacuum, fighting]
        do:
          - <who> joins the back of the queue and works forwards. The front of it gets the room, and looks round for the others.
          - set: pirates -= 6
  met_keg:
    pool: cut_met
    at: breach
    cast: [dob]
    text:
      - They cut a hole the size of a cat flap in the wall of <here>, and roll in a keg, fizzing. It stops against <who>'s foot.
      - dob: That's to clear the room. They're all just behind there with their fingers in their ears. Or hooks, some of them, you'd think they'd learn...
    things: {the keg: [dangerous, flammable], the fuse: [small], the hole: [opening]}
    options:
      - label: Roll it back
        like: [send the keg back, push the barrel at them]
        roll: [eyes, arms]
        tags: [explosives, shooting]
        modifier: 2
        success:
          - <who> puts a little spin on it. It makes them a much larger door, and there are far fewer of them to use it. You leave them the room.
          - set: pirates -= 6
          - {log: Returned their keg., as: best}
        fail:
          - It sticks half way, and both sides get a share. When your ears clear, they have the room and you have the passage.
          - {hurt: 2, set: pirates -= 3}
      - label: Pinch out the fuse and shout “Bang”
        like: [defuse it and bluff, fake an explosion]
        roll: [fingers, mouth]
        tags: [lying, nerve]
        modifier: 2
        success:
          - They saw the hole bigger and stroll in to look at the bits. You are behind the door with <a tool>, and get five before you have to leave.
          - set: pirates -= 5
          - {log: Said “Bang”. It was believed., as: best}
        fail:
          - <who> is half way through the word. It blows you out of the room, and a couple of them off the gangway.
          - {hurt: 2, set: pirates -= 2}
    ideas:
      - label: Put a longer fuse in and hand it back
        like: [lengthen the fuse, ask if this is theirs, give it back politely]
        do:
          - They take it for a dud, and gather round to see what went wrong. You are well away by then.
          - set: pirates -= 6

  # The wrong room
  missed_cheer:
    pool: cut_missed
    at: stand
    cast: [dob]
    text:
      - You stare at the wall of <here> until it swims. It stays a wall. Then there is a clang from quite another part of the ship, and a round of applause.
      - dob: That's <breach>. Oh, that's the whole first wave, that is, and nobody there to...
      - They are spreading out. Boots are coming this way, and there is one door between.
      - {log: "Waited in <stand>. They came in by <breach>.", as: worst}
    things: {the door: [door], the fire foam: [machine]}
    options:
      - label: Hold the door
        like: [keep the door shut, block them]
        roll: [arms, skin]
        tags: [strength, nerve]
        success:
          - An axe comes through beside <who>'s head, twice. Then a whistle blows, and the boots go back to <breach>.
        fail:
          - The door comes in with <who> under it. They walk over you, help themselves to the light bulbs, and go back to their hole.
          - {hurt: 2, set: upper -= 1}
      - label: Flood the passage with foam
        like: [spray foam, use the extinguishers]
        roll: [brain, fingers]
        tags: machines
        success:
          - It is a bad passage in which to have a wooden leg. They slither back to <breach>.
          - set: pirates -= 2
        fail:
          - The panel is labelled from the other side. By the time that you have dug each other out, they have made themselves at home in <breach>.
          - delay: 8
    ideas:
      - label: Shout “After you!” through the door
        like: [ask who is in charge, make them argue, invite them in politely]
        do:
          - It raises a question of seniority, which is settled with a show of hooks.
          - set: pirates -= 1
  missed_widow:
    pool: cut_missed
    at: stand
    text:
      - The intercom in <here> clicks.
      - widow (radio): I went where you told me it would be safe. There is a man coming through the wall of <breach> with a saw. There are now nine men. One of them has trodden on my hand.
      - Her voice is perfectly level, and then the intercom is knocked off its hook.
      - {log: Sent a passenger to the very room., as: worst}
    things: {the intercom: [machine], a trolley: [furniture, heavy]}
    options:
      - label: Charge in and get her
        like: [rescue her, attack them]
        roll: [legs, skin]
        tags: [running, fighting]
        success:
          - <who> goes in with a trolley and comes out with a widow on it, laying about her.
          - set: pirates -= 1; widow.trust += 1
        fail:
          - You get her out. <who> is last through the door, and a cutlass is next.
          - hurt: 2
      - label: Shame them over the intercom
        like: [tell them off, scold the pirates]
        roll: [mouth, heart]
        tags: [authority, charm]
        success:
          - <who> asks whether any of them had a grandmother. She is handed out into the passage, with a chair.
        fail:
          - They let her go in the end, in exchange for the keys to the tool store. She has found her own way to a bandage.
          - set: upper -= 1; widow.trust -= 1
    ideas:
      - label: Tell her to use the umbrella
        like: [tell her to hit them, let her fight, tell her to defend herself]
        do:
          - There is a noise like carpets being beaten. She joins you presently, and needs a new umbrella.
          - set: pirates -= 1
  missed_behind:
    pool: cut_missed
    at: stand
    text:
      - You have been crouching in <here> for some time, facing the outer wall, when somebody crouches down beside you and asks who you are waiting for.
      - who: Pirates. Shh.
      - He nods, and passes it on to his friend. They came in by <breach> five minutes ago, with everybody else.
      - {log: Ambushed the wrong room. Two pirates helped., as: worst}
    things: {the cupboard: [container], their cutlasses: [weapon]}
    options:
      - label: Leave them on watch, and slip away
        like: [sneak away, leave quietly]
        roll: [mouth, eyes]
        tags: [lying, stealth]
        success:
          - who: You two hold this position. We'll go round.
          - For all you know they are there still.
          - set: pirates -= 2
        fail:
          - The penny drops as you reach the door, and so does a marlinspike. They run back to tell the others what you look like.
          - {hurt: 1, set: upper -= 1}
      - label: Hit them
        like: [attack them, knock them out]
        do: {next: scuffle}
    ideas:
      - label: Say that the treasure is in the cupboard
        like: [lock them in the cupboard, trick them into the cupboard, point to the treasure]
        do:
          - They go in together, and <who> turns the key.
          - set: pirates -= 2
  scuffle:
    text:
      - who: Sorry about this.
    fight:
      foes: {pirate: 1}
      won:
        - The other one has run for it. <who> goes through the pockets, which is what any pirate would have wished.
        - set: pirates -= 2
      fled: You leave them the room. They don't want it, and go back to their hole.
      lost:
        - You wake without your bootlaces.
        - delay: 8
      talked:
        - They only joined for the travel. <who> writes them each a reference.
        - set: pirates -= 2

  interval:
    title: The Interval
    at: galley
    cast: [widow, dob]
    text:
      - one_of:
          - - A bell rings in <breach>. The pirates put down their axes, and a woman goes round them with a tray of ices.
            - dob: It's the interval. She's very strict.
            - widow: They went by within a yard of my trunk, and one of them put his drink on it. I have never been so insulted. Whatever they want, it isn't me.
          - - marrable (radio): There will now be an interval. The bar is in <breach>, which is ours.
            - widow: I asked one of those men if he had come for my trunk. He said, ‘What trunk?’
            - dob: She does sometimes say one thing, and then it's really another thing. It's called subtext.
          - - The pirates have hung a curtain across the door of <breach>, and it stays down. You can smell oranges.
            - widow: Forty of them, and they have not brought a trolley. You cannot shift that trunk without a trolley. They never wanted it.
            - who: Then what have we got?
          - - The noise stops. Somebody in <breach> is tuning a violin.
            - dob: That's half time. Sorry, can I say something? We've not rehearsed a trunk. Six weeks, and there was never a trunk in it. She just kept saying ‘the Item’, and going pink.
            - widow: So I have been a pretext. At my age.
      - if: past('secret_cargo')
        then:
          - Everyone carefully avoids looking towards the sealed crate. But <dob> has been sitting on it for an hour, and has never heard of it.
      - if: past('salvage_claim')
        then:
          - <who> wonders whether the salvage dealer would take pirates in part payment.
      - goal: Find out what they have really come for.
      - log: They hold <breach>. They do not want the trunk.
    then:
      - interlude: 2
      - cases:
          turn == 'mutiny': {draw: mutiny}
          turn == 'patrol': {draw: false_patrol}
          else: {draw: ninjas}
      - next: regroup
