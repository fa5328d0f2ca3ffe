# The end of act two: the note in the margin, what the mate does to hurry things along, and the last lull.
scenes:
  # The last clue. It is always got; the choice is what it costs.
  margin_lipstick:
    pool: margin
    at: galley
    cast: [steward]
    text:
      - There is something in the margin too, in lipstick, and somebody has put a wet glass on it.
      - steward: That's her hand. She never could learn her moves. A warm iron might bring it up, or I could try to remember how she thinks, though I've been six years forgetting.
    things: {the iron: [machine], the page: [paper, flammable], a lemon: [food]}
    options:
      - label: Iron it
        like: [heat the page, use the iron]
        roll: [fingers, eyes]
        tags: [science, searching]
        success: The words come up brown, with a kiss at the end.
        fail:
          - It catches. <who> reads it off as it burns, holding on for the last word.
          - hurt: 1
      - label: Ask him to remember
        like: [ask the cook, have him recall it]
        do:
          - He shuts his eyes, and his face goes slack and cruel and about twenty-five. He reads it straight off. Then he goes and washes his hands for a long time.
          - set: steward.trust -= 1
    ideas:
      - label: Look at it from the back
        like: [hold it up to the light, turn the page over, use a mirror]
        do: She presses very hard. It is all there, backwards.
    then: {run: take_margin}
  margin_dob:
    pool: margin
    at: galley
    cast: [dob]
    text:
      - The margin has been torn off. <dob> is looking at the ceiling.
      - dob: I did hear her say it. Only I swore. You put your hand on the Complete Works. And she's been good to me, she once nearly got my name right...
    things: {the torn page: [paper], the biscuit tin: [container, food]}
    options:
      - label: Get him to mime it
        like: [play charades, have him act it out]
        roll: [eyes, brain]
        tags: insight
        success:
          - He swore nothing about charades. <who> gets it in four guesses, and he is weak with relief.
          - set: dob.trust += 1
        fail:
          - It takes a long time. For most of it you think that he is being a horse.
          - delay: 7
      - label: Tell him that it is her or you
        like: [make him choose a side, pressure him]
        do:
          - He tells you, looking at his feet.
          - dob: That's the only promise I'd ever kept. I'd had it since March.
          - set: dob.trust -= 2
    ideas:
      - label: Ask him where it definitely isn't
        like: [ask him to nod, play hot and cold, let him tell the teapot]
        do:
          - He can see no harm in that, and is very thorough.
          - set: dob.trust += 1
    then: {run: take_margin}
  margin_shorthand:
    pool: margin
    at: galley
    cast: [widow]
    text:
      - Down the side of the page runs a line of tiny hooks and loops, in hard pencil.
      - widow: That is shorthand. I took it for eleven years, for a man who never once asked how I was. I can read it when I have been asked how I am.
    things: {the page: [paper], her spectacles: [fragile, small]}
    options:
      - label: Ask her how she is
        like: [ask after her health, be nice to her]
        time: 7
        do:
          - It starts with the hip. But by the end she is saying that she has never been so frightened, and that she had thought she was past minding. Then she puts on her spectacles.
          - set: widow.trust += 2
      - label: Crack it yourselves
        like: [decode it, work it out ourselves]
        roll: [brain, eyes]
        tags: [paperwork, computers]
        success:
          - widow: Well. You might have made a secretary.
        fail:
          - <who> makes it “Send herring to the bishop.” She takes it away and reads it out, coldly.
          - {delay: 4, set: widow.trust -= 1}
      - label: Read it yourself, as you have the certificate
        like: [read the shorthand, translate it]
        needs: paperwork
        do: <who> reads it at a hundred and twenty words a minute, and she looks on as one looks at a fellow prisoner.
    then: {run: take_margin}
  margin_parrot:
    pool: margin
    when: parrot
    weight: 6
    at: galley
    text:
      - The page stops short, at “N.B.” The parrot walks across the table, looks at it with one eye, and clears its throat in the Captain's voice. Then it looks at the last cracker.
      - who: We've been through a lot together, that cracker and I.
    things: {the parrot: [creature, small], the last cracker: [food]}
    options:
      - label: Pay up
        like: [bribe the parrot, give it what it wants]
        do: It does the whole production meeting, with the coughs. Afterwards it does somebody crying quietly in a dressing room, until you put a cloth over it.
      - label: Lean on it
        like: [threaten the parrot, intimidate it]
        roll: [eyes, heart]
        tags: [creatures, authority]
        success:
          - It sings. It throws in the mate's private opinion of the crew, which you pass on to them.
          - set: unrest += 1
        fail:
          - It gives its name and asks who is a pretty boy. It has been trained to resist. It talks in the end, and then flies home.
          - {delay: 5, set: parrot = 0}
    then: {run: take_margin}

  the_price:
    title: The Mate's Turn
    then:
      - draw: price
      - next: last_lull

  price_cadet:
    pool: price
    when: scouting
    weight: 2
    at: airlock
    text:
      - The colander rolls up the passage by itself, and falls over.
      - mate (radio): I have found a child in my wiring. She is in our airlock, without a suit. I should like your doors unbolted, and I shall count to ten, as I find that people expect it.
      - cadet (radio): Don't do it! I'm fine! It's just a bit, there's a light gone red. Is it meant to go red?
    things: {the colander: [container], a spare suit: [cloth], the door bolts: [door]}
    options:
      - label: Unbolt every door
        like: [give in, open the doors]
        do:
          - He stops at eight. She is sent back along the passage, walking very straight, and gets as far as <who> before her knees go.
          - set: upper -= 2; cadet.trust += 2
          - log: Gave up the doors for <cadet>. Cheap.
      - label: Go round outside with a spare suit
        like: [rescue her, catch her outside]
        roll: [legs, heart]
        tags: [vacuum, running]
        risk: the girl
        success:
          - He is as good as his word. The door opens on ten, and she comes out in a puff of frost, into a suit that <who> is holding open like a towel.
          - cadet (radio): Permission to be sick.
          - set: cadet.trust += 3; unrest += 1
          - {log: Caught <cadet> as she came out., as: best}
        fail:
          - <who> is still ten yards off when he reaches nine. Then you hear the pirates refusing, several at once. He has her put in the hold instead, to go with them when they leave.
          - set: cadet_held = 1; unrest += 1
          - {log: They have <cadet>. We have the colander., as: worst}
    ideas:
      - label: Offer yourself in her place
        like: [take me instead, swap me for the girl, trade places with her]
        do:
          - He accepts, with distaste. <who> has eleven seconds of vacuum before a pirate with daughters leans on the wrong button.
          - {hurt: 3, set: cadet.trust += 3; unrest += 2}
  price_steward:
    pool: price
    at: galley
    cast: [steward]
    text:
      - mate (radio): You have a man of mine. I recognised the way that the napkins were folded. Send him to me, and I will put a quarter of an hour back on the clock and stand down six of my people.
      - <steward> goes on drying a cup.
      - steward: It's a fair offer. You'd want to think of the passengers. There's a pie in the bottom oven, it wants twenty minutes.
    things: {the cup: [fragile], the tea towel: [cloth], the pie: [food]}
    options:
      - label: <'Keep your word' if sworn else 'Refuse'>
        like: [refuse to hand him over, protect the cook]
        sense: 2
        do:
          - mate (radio): Then I shall take five minutes off. It's a pity. He did a very good kedgeree.
          - <steward> puts the cup on its hook, and says that he will be there at the end.
          - {delay: 5, set: steward.trust += 3}
      - label: Let him go
        like: [hand him over, give up the cook]
        do:
          - He hangs up the tea towel, and you hear him all the way down the passage. Then you hear their airlock. It is a very ordinary sound.
          - set: steward.alive = 0; pirates -= 6; dob.trust -= 1; widow.trust -= 2
          - delay: -15
          - Twenty minutes later, the oven pings.
          - {log: Gave them <late steward>. Nobody ate the pie., as: worst}
      - label: Say that he died this afternoon
        like: [lie that he is dead, fake his death]
        roll: [mouth, eyes]
        tags: lying
        success:
          - <who> describes the funeral. The mate stops the clock for a minute's silence, and writes a name in his book.
          - set: steward.trust += 2
        fail:
          - It is going well until somebody off to the side asks if anyone wants more toast. The mate takes ten minutes off for the insult.
          - {delay: 10, set: steward.trust += 1}
  price_air:
    pool: price
    at: engine
    cast: [widow]
    text:
      - Your ears pop. Somebody is drilling holes in the ship, one every ten seconds, evenly spaced.
      - mate (radio): I am told that a cold house is more attentive.
      - Frost is growing on the pipes. <widow> has sat down on the floor, which you have never seen her do.
      - widow: I shall be quite all right. I am only going to shut my eyes. Leonard, get your feet off that.
      - {if: past('tuba_scrubber'), then: "The tuba in the air plant has begun to play one long, falling note."}
    things: {the holes: [opening], an oxygen bottle: [container], a bag of toffees: [food]}
    options:
      - label: Run along the wall, plugging holes
        like: [patch the leaks, seal the holes]
        roll: [legs, fingers]
        tags: [running, machines]
        success:
          - <who> keeps pace with him, a toffee to each hole, and at the last one catches the drill bit in a vice. The air creeps back.
          - set: upper += 1
        fail:
          - He has more holes than you have toffees. <who> does the last with a thumb, and holds it until the sealant sets.
          - {hurt: 2, delay: 4}
      - label: Give her your own air, and wait it out
        like: [share my oxygen, give her my air]
        do:
          - The sealant gets there in the end. By then you all have splitting heads, and she has called <who> by three different names, tenderly.
          - {hurt: 1, whom: crew}
          - set: widow.trust += 3
    ideas:
      - label: Poke something sharp out of the next hole
        like: [stab through the hole, jam the drill, wait where he will drill next]
        do:
          - He is so regular that <who> is there first, with a hatpin. The drilling stops. It is the first time that his men have heard him yelp.
          - set: unrest += 2
  price_dob:
    pool: price
    at: galley
    cast: [dob]
    text:
      - mate (radio): A message for <dob>. I have your mother's address in my book, as next of kin. I should like the galley door left on the latch. That is all.
      - <dob> has gone the colour of lard.
      - dob: She's at the Laurels, on Ceres. She thinks I'm in insurance. You'd better tie me up, really tight. I mean it. I don't know what I'll...
    things: {the latch: [door], a ball of string: [cloth], the telephone: [machine]}
    options:
      - label: Tie him up, really tight
        like: [restrain him, bind him]
        do:
          - He thanks you for each knot. Later on you hear him trying them, very quietly, and crying.
          - set: dob.trust -= 1; dob_tied = 1
      - label: Put him in charge of the latch
        like: [trust him with the door, let him guard it]
        sense: 2 * dob.trust - 3
        do:
          - if: dob.trust >= 2
            then:
              - He stands with his hand on it for a long time. Then he shoots the bolt, and picks up the radio.
              - dob: No, thank you. Sorry. No, I'm not sorry. Sorry.
              - Every pirate on the channel has heard the least of them say it.
              - set: dob.trust += 1; unrest += 2; pirates -= 2
              - {log: <dob> said no to the mate., as: best}
            else:
              - He lasts four minutes. They get in as far as the sink before you can shut them out, and carry off most of your weapons.
              - set: upper -= 2
    ideas:
      - label: Get word to his mother
        like: [warn his mum, phone the Laurels, have his mother moved]
        do:
          - The old galley line still works for Ceres. She says that she has known for years, and has a shotgun, and is he wearing his vest.
          - set: dob.trust += 3
  price_record:
    pool: price
    at: bridge
    text:
      - Every loudspeaker aboard comes on. There are people talking, quite cheerfully, about whose turn it is to sweep up now that the pirates have gone. A man is whistling. Someone says, “What's that on the stern?”
      - Then there is hiss.
      - mate (radio): That was the Dorothy May. I have eighteen more. I find that they help people to concentrate.
      - The next one begins. It has a dog in it.
    things: {the loudspeaker: [machine], the tape recorder: [machine], the fuse box: [machine]}
    options:
      - label: Listen to them all, for anything useful
        like: [listen to the recordings, listen for clues]
        roll: [heart, eyes]
        tags: [nerve, searching]
        time: 6
        success:
          - On the eleventh, somebody gets as far as the charge. “Two to the left,” she says, “and I think you press,” and she very nearly had time. <who> writes down her name.
          - set: who.keyed = 1; upper += 1
        fail:
          - <who> lasts until the one with the birthday party.
          - edge: -3
          - {log: Listened to the other ships., as: worst}
      - label: Patch it through to the pirates' mess
        like: [broadcast it to the pirates, let his crew hear]
        roll: [brain, fingers]
        tags: computers
        success:
          - They remember the dog. They had all made a fuss of it.
          - set: unrest += 2; pirates -= 2
        fail:
          - It only gets louder. You have to go round with a hammer, speaker by speaker.
          - delay: 6
    ideas:
      - label: Sing over it
        like: [drown it out, switch it off, cover our ears and sing]
        do:
          - The only thing that you all know is an advertisement for floor polish. You sing it nineteen times, holding hands.
          - edge: 2

  last_lull:
    at: galley
    text:
      - one_of:
          - They are clearing a space in <breach>, and it will take them a while. There is nothing to do but sit, and listen to the stern.
          - A bell rings, which means ten minutes. Nobody can think of anything else to bolt.
          - For a time nothing whatever happens. Somebody finds half a packet of biscuits, and it goes round twice.
          - The lights have been turned down to save the batteries. It makes the galley look almost like somewhere that a person would choose.
      - {if: past('duct_beast'), then: "The beast comes and lies along the duct above your heads, and the ceiling purrs."}
      - {if: past('cold_sleeper'), then: "<who> checks on the passenger in the freezer, who is having the best evening of anyone."}
      - {if: past('band_friends'), then: "A postcard from the band is propped on the shelf. It says that they hope you are keeping out of carry-on."}
      - {if: past('no_bridge_door'), then: "You have hung a blanket where the bridge door used to be, and written LOCKED on it."}
    then:
      - interlude: 3
      - privately: second_secret
      - next: some_ties
      - next: last_act
