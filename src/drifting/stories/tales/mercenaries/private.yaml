# What each seat is told alone: before the robbery, and after. The marks are paid off at noon and in the epilogue.
scenes:
  private_oath:
    pool: before
    title: A Word Alone
    at: street
    cast: [lad]
    backdrop: town
    text:
      - <lad> gets <star> alone behind the water butt, and opens his penknife.
      - lad: I want to be blood brothers. It means that if one of us is in a jam, the other comes running, no matter what. And can I hold your gun tonight? Not loaded. Just for the look.
    things: {the penknife: [small, weapon], the water butt: [container]}
    options:
      - label: Swear, and lend him the pistol
        like: [give him the gun, swear and hand over the pistol]
        do:
          - He puts it down his trousers, where it reaches the knee.
          - set: star.sworn = 1; lad_armed = 1
      - label: Swear, but keep the pistol
        like: [be blood brothers, swear but refuse the gun]
        do:
          - It takes him four goes to break the skin, and he has to sit down afterwards.
          - set: star.sworn = 1
      - label: Tell him to ask again in ten years
        like: [refuse, say he is too young]
        do: He writes down the date.
    ideas:
      - label: Make him swear to stay in bed
        like: [promise to stay home, keep away tonight, stay safe]
        do:
          - He swears it. His other hand is behind his back.
          - set: star.sworn = 1

  private_key:
    pool: before
    title: A Word Alone
    at: station
    backdrop: town
    text:
      - The parking warden has left his coat on the station railings, and <star> is the only one about. In the pocket is a small key, with your ship's name on the label.
      - You could all be gone in an hour. The others would vote for it, very likely, and be sorry for the rest of their lives. Or they might be alive for it.
    things: {the coat: [cloth], the key: [small], the drain: [opening]}
    options:
      - label: Keep it, and tell nobody
        like: [pocket it, take the key]
        do:
          - It goes into <star>'s sock, where it can be felt at every step.
          - set: star.clamp_key = 1
      - label: Drop it down the drain
        like: [throw it away, get rid of the key]
        do:
          - It takes a surprisingly long time to land. <star> feels much steadier.
          - edge: 2
      - label: Put it back
        like: [return it, leave the key]
        do: The warden comes out, and thanks <star> for minding his coat.
    ideas:
      - label: Take a copy in soap
        like: [copy the key, make an impression, press it in soap]
        do:
          - The copy is perfect, and smells of lavender.
          - set: star.clamp_key = 1

  private_word:
    pool: before
    title: A Word Alone
    at: lockup
    cast: [oke]
    backdrop: cell
    text:
      - <oke> falls into step beside <star>, looking straight ahead.
      - oke: You're planning something. Don't tell me. Friday, there'll be guns. Town's made of hardboard. People behind it.
      - They walk on a bit.
      - oke: Leave me your bullets. Friday morning. Everyone's. I'd remember it.
    things: {the cartridge belt: [weapon], her flask: [drink]}
    options:
      - label: Give her your word
        like: [promise, swear to it]
        do:
          - oke: Don't tell the others. They'll argue. They'll be right.
          - set: star.word = 1
      - label: Say that you can't promise that
        like: [refuse, keep the bullets]
        do:
          - oke: No. Well. Asked.
          - She turns off at the pump.
    ideas:
      - label: Ask for hers in exchange
        like: [only if you do too, give me your bullets, what about your gun]
        do:
          - She breaks her revolver open. It is full of aspirin.
          - set: star.word = 1

  private_plan:
    pool: before
    title: A Word Alone
    at: parlour
    cast: [bellwether]
    backdrop: sickbay
    text:
      - <bellwether>, the doctor and undertaker, beckons <star> in at the side door.
      - bellwether: Five foot nine, and you'll have settled a bit by then. I don't offer this to everyone, my lamb, but I have a feeling about you. Oak, brass handles, padded throughout. I'd only want the use of your skeleton afterwards. And a little something now; a kidney's usual, but I'll take a pint.
    things: {the coffin: [container, furniture], the contract: [paper], the needle: [small, dangerous]}
    options:
      - label: Sign, and roll up a sleeve
        like: [buy the coffin, give blood]
        risk: a pint
        do:
          - It is the most comfortable thing that <star> has ever lain in, and the first property that <star> has owned.
          - set: star.prepaid = 1
          - hurt: 1
      - label: Ask what sort of feeling
        like: [ask what she means, decline the coffin]
        do:
          bellwether: Oh, it's probably nothing. I had it about the last three.
    ideas:
      - label: Haggle for air holes
        like: [ask for air holes, can it open from inside, ask for a discount]
        do:
          - bellwether: They all ask that. Go on, then, and never mind the pint.
          - set: star.prepaid = 1

  private_heart:
    pool: before
    title: A Word Alone
    at: porch
    cast: [widow]
    backdrop: town
    text:
      - <star> comes back for a forgotten glove, and finds <widow> grey in the face, with her drops rolled under the dresser. It is some minutes before she can speak.
      - widow: That's the third this month. You'll not tell the others. They'd go hurrying, and do it badly. And you'll not tell the boy.
    things: {the drops: [small, drink], the dresser: [furniture], the egg timer: [fragile, small]}
    options:
      - label: Promise
        like: [keep her secret, agree]
        do:
          - widow: Arthur knows. He's been very smug.
          - She has <star> put the drops where she can reach, behind the clock.
          - set: star.knows = 1
      - label: Fetch the doctor, whatever she says
        like: [get the doctor, call for help]
        do: She is given a stronger bottle, and doesn't speak to <star> for a day. She has a better colour while she's not doing it.
    ideas:
      - label: Ask what she wants the money for
        like: [why do you want the pension, what will you buy, why bother]
        do:
          - widow: I want them to have to hand it to me.
          - set: star.knows = 1
          - edge: 2

  private_pardon:
    pool: after
    title: On the Quiet
    at: office
    cast: [agent]
    backdrop: office
    text:
      - A door opens as <star> is passing, and there is carpet, and a biscuit.
      - agent: I see you as the sensible one. This is a pardon, with just the one name on it. All I'd need is a chalk mark on our door tomorrow. A circle for this end of town, or a cross for that. You'd hardly be saying anything! Somebody's telling us anyway.
    things: {the pardon: [paper], the chalk: [small], the biscuit: [food, small]}
    options:
      - label: Take the pardon and the chalk
        like: [accept the pardon, betray the crew]
        do:
          - It folds up very small. He says that this stays between the two of you and the file.
          - set: star.bribed = 1
      - label: Take the biscuit, and go
        like: [refuse the pardon, walk out]
        do:
          - It is the chocolate one. He had been saving it, and the smile slips for a moment.
          - edge: 1
    ideas:
      - label: Take it to show the marshal
        like: [keep it as evidence, double cross him, pretend to agree]
        do:
          - He has put what it's for on the back. That can go through her letter box in the morning.
          - set: star.exhibit = 1

  private_address:
    pool: after
    title: On the Quiet
    at: street
    cast: [adjuster]
    backdrop: town
    text:
      - <adjuster> is sitting on a bench, and moves his hat so that <star> can sit too. He reads out an address. It is where <star> grew up.
      - adjuster: Still occupied, I see. Old wiring. I'm not asking you to do anything tomorrow. I'm asking you to be a little slow.
      - He offers a paper bag, with a single humbug in it.
    things: {the bench: [furniture], the humbug: [food, small], his notebook: [paper]}
    options:
      - label: Take the humbug
        like: [accept the sweet, give in to him]
        do:
          - He rules a light line through the address, in pencil.
          - set: star.cowed = 1
      - label: Tell him to try it
        like: [defy him, call his bluff]
        roll: [heart, skin]
        tags: [nerve]
        success:
          - star: You haven't met my aunt.
          - He looks something up, and is silent, and puts the bag away.
          - edge: 2
        fail:
          - It comes out as a whisper. He says that he'll put that down as a yes.
          - set: star.cowed = 1
      - label: Get up and walk away
        like: [leave, ignore him]
        do: It is a long street. <star> sends a telegram from the end of it, about the wiring.
    ideas:
      - label: Ask where he grew up
        like: [threaten him back, what is your address, ask about his mother]
        do:
          - adjuster: It was written off.
          - He eats the humbug himself, and seems to have lost the thread.

  private_envelope:
    pool: after
    title: On the Quiet
    at: airlock
    text:
      - There is an envelope in <star>'s coat that wasn't there this morning. Any of your four friends could have got at it. Inside are thirty new company notes, and a scrap of paper, in capitals.
      - THEY GAVE ME THIS. I DIDN'T ASK FOR IT. PLEASE HAVE SOMETHING HOT.
    things: {the envelope: [paper], the notes: [paper, flammable], the coat: [cloth]}
    options:
      - label: Keep the money, and say nothing
        like: [pocket the cash, take the bribe]
        do:
          - It makes the coat hang crooked.
          - set: star.envelope = 1
      - label: Have something hot
        like: [buy a meal, spend it on food]
        do:
          - It is steak pudding, alone, at the back of the canteen. <star> is ashamed of how good it is.
          - heal: 2
            whom: star
      - label: Burn it
        like: [destroy it, set fire to the money]
        do: New notes burn green. The scrap of paper takes longest.
    ideas:
      - label: Check the serial numbers
        like: [examine the notes, keep it as evidence, give it to the marshal]
        do:
          - They run on from the pension fund's petty cash. <star> puts one by for the marshal.
          - set: star.exhibit = 1

  private_house:
    pool: after
    title: On the Quiet
    at: street
    backdrop: town
    text:
      - An old driller stops <star> at the end of the row, and points with his pipe. It's the one with the green door. He is going to live with his daughter, whichever way tomorrow goes, and he doesn't like to think of it empty.
      - It has two rooms and a bean frame. The sun gets to the step at about four. He says that not everybody's meant to keep moving, and that he needn't tell your friends.
    things: {the door key: [small], the bean frame: [plant], the step: [furniture]}
    options:
      - label: Take the key
        like: [accept the house, agree]
        do:
          - <star> goes in, and stands in each room, and then goes back to the ship and says that there was a queue.
          - set: star.house = 1
      - label: Say that you have a ship
        like: [refuse the house, turn it down]
        do: He says that he had one too.
    ideas:
      - label: Sit on the step for a bit
        like: [sit down, wait for the sun, look at the beans]
        do:
          - It is just as he said. When <star> gets up, the key is in <star>'s pocket, and he is gone.
          - set: star.house = 1
          - heal: 1
            whom: star

  private_negative:
    pool: after
    title: On the Quiet
    at: street
    cast: [snapper]
    backdrop: town
    text:
      - Somebody hisses at <star> from under a black cloth.
      - snapper: Don't look round; you're lovely like that. I took the picture on your poster. I never wanted to do framings. I wanted to do weddings. I've a plate here of the directors carrying the fund out, and it's yours, if you'll sit for me. Nothing nasty. Only I've a dress that I need to show in the window.
    things: {the camera: [machine, fragile], the wedding dress: [cloth], the glass plate: [fragile, small]}
    options:
      - label: Put on the dress
        like: [pose for the photo, dress up]
        do:
          - It takes forty minutes, with a bouquet. It will be in her window for years, and the others need never walk down that side.
          - set: star.exhibit = 1
      - label: Snatch the plate
        like: [steal the negative, grab the photo]
        roll: [fingers, legs]
        tags: [stealth]
        success:
          - She gets a beautiful one of <star> leaving.
          - set: star.exhibit = 1
        fail: It breaks, right across the chairman.
      - label: Say that you've been photographed enough
        like: [refuse, walk away]
        do: She says that it's a pity, with those shoulders.
    ideas:
      - label: Offer to find her a real wedding
        like: [book her for a wedding, promise her work, hire her]
        do:
          - <star> has noticed how the baker looks at the toast girl. She hands over the plate, and is off down the street with her tripod.
          - set: star.exhibit = 1
