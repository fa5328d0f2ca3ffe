# Arriving at each gate from Jupiter to Neptune, and what comes back from the inner ones.
legacies:
  port_ribbon: {kind: object, text: "a picture of the only fish on Europa", room: galley}
  port_other_door: {kind: object, text: "a door from a ship that nobody came back for", room: bunks, helps: [locks]}

routines:
  port_kindness_returns:
    - if: port_kindness and episode >= 5 and gate not in [europa, io]
      then:
        - cases:
            port_kindness == 'student':
              - A young man is waiting at the berth, in a suit that nearly fits him now. He has your name on his cuff. He has never had the shirt washed.
              - For his first-year project he has read your loan agreement, and found that Clause Thirty is illegal everywhere but at sea.
              - set: debt -= 600
              - {log: The boy from the queue at Luna has got 600 off the loan., as: best}
            port_kindness == 'bride':
              - The deputy harbourmaster comes down in person. You don't know her without the cake.
              - “It turns out that I'm very good at shouting at ships,” she says. She has found that you were overcharged at every gate since Eros, and has been shouting about that.
              - {earn: 550, for: harbour dues refunded}
              - {log: The bride from Eros runs the harbour now. She remembered., as: best}
            else:
              - The deputy harbourmaster comes down in person. There is a pale band on her ring finger, and you last saw her on a bollard.
              - She measures the ship, and finds it an inch too long for the berth. The inch is five hundred Credits. “That's what it was worth,” she says.
              - set: debt += 500
              - {log: The bride from Eros runs the harbour now. She remembered., as: worst}
        - set: port_kindness = ''
    - if: past('port_lot') and episode >= 6
      then:
        - In the cold out here, the walrus splits. It has been stuffed with the bearer bonds of a railway, most of which have been eaten by something that was also in the walrus. The rest are good.
        - {earn: 550, for: the inside of a walrus}
        - clear: port_lot
        - log: The walrus has paid out.

  port_errand_done:
    - cases:
        past('port_pie'):
          - You take the pie out to the lighthouse. The keeper is sixty, with a beard, and thin as a rake. He looks at the crimping round the edge for a long time.
          - “She died in the spring,” he says. “They sent a telegram. I didn't think there'd be any more.”
          - He gets out plates for everybody. You say that you couldn't. He says that she'd want to know you were eating.
          - clear: port_pie
          - biscuit: 2
          - {log: Delivered the pie., as: best}
        port_errand == 'eaten':
          - The lighthouse keeper rows over, a thin man with no coat. His mother died in the spring, he says. In her last letter she'd found some nice people to bring him a pie. He doesn't suppose that you've come across them?
          - You say that you haven't. <who> gives him a coat, and won't say why.
          - {log: Met the man whose pie it was., as: worst}
        past('port_spanner'):
          - You find the fitter's brother, and put the spanner on his bench. You say that it isn't from anybody.
          - “That's not mine,” he says. “Mine's here. I found it the week I left.” He turns the new one over until he comes to the thumbprint. Then he asks what time the boat goes to Phobos, and whether anybody wants to buy a workshop, and gives you what is in the till.
          - clear: port_spanner
          - {earn: 400, for: a spanner}
          - {log: Delivered the spanner. It was the wrong one., as: best}
        past('port_heart') and port_errand == 'essay':
          - You deliver the essay from Mars. The great man reads it on his doorstep, and asks if he might shake the hand of the pancreas. It is going to be called <late port_errand_for>'s Pouch, and there is a prize, of which the owner gets half.
          - clear: port_heart
          - {earn: 400, for: half a prize}
          - log: Part of <late port_errand_for> is going in the textbooks.
        past('port_heart'):
          - You deliver the essay from Mars. The great man reads as far as tasting Thursdays, and sits down on the step. He has had it all his life. He thought that he was the only one.
          - Nobody has the heart. He gives her a first, and you his blessing.
          - clear: port_heart
          - biscuit: 1
          - log: There is such a disease after all.
    - set: port_errand = ''

scenes:
  port_europa:
    pool: port_gate
    when: gate == europa
    title: The one that got away
    at: airlock
    text:
      - There may be life in the sea under Europa. Four thousand wealthy anglers sit round a hole in the ice, and there has not been a bite in thirty years.
      - The oldest member is dying, on his stool, and won't be moved. His daughter takes you aside. You have a spacesuit. She will pay three hundred if somebody goes down the next hole and gives his line a tug.
    things: {the hole: [opening], the line: [cloth], the spacesuit: [cloth]}
    options:
      - label: Go down and be the fish
        like: [dive in, pull his line]
        roll: [arms, skin]
        tags: [vacuum, nerve]
        success:
          - <who> fights for forty minutes, and lets him nearly win. He dies that night, with his hands this far apart.
          - <who> is quiet afterwards, and at last asks which of you was the other one down there, holding the torch.
          - {earn: 300, for: being a fish}
          - leave: port_ribbon
          - {log: <who> was the only fish on Europa. Probably., as: best}
        fail:
          - He is a great deal better than anybody knew. <who> is landed, weighed and photographed, and the old man feels so much improved that the daughter won't pay.
          - hurt: 2
          - leave: port_ribbon
          - log: <who> holds the Europa record, at eleven stone.
      - label: Just sit with him
        like: [keep him company, talk to him]
        do:
          - He knows that there's nothing down there, he says. He's known for years. It's the only place where nobody asks him what he's thinking. He leaves you his flask.
          - heal: 2
          - biscuit: 1
    ideas:
      - label: Put a tin of sardines on the hook
        like: [tie a fish to the line, use a kipper]
        do:
          - He reels it in, and reads the label. “So they've got as far as canning,” he whispers, and dies content.
          - {earn: 300, for: sardines}

  port_io:
    pool: port_gate
    when: gate == io
    title: Piece rates
    at: engine
    text:
      - The yard at Io is cheap because the heat is free. It comes up through the floor, on Tuesdays and without warning.
      - A hooter goes. The fitters stroll to the shelter, all but an apprentice, who has been told never to leave a job, and is still inside your exhaust pipe. The ground has begun to tick.
      - The foreman mentions that if the ship is damaged on his premises, he has to pay you for it.
    things: {the exhaust pipe: [opening], the hooter: [machine], the shelter: [door]}
    options:
      - label: Go up the pipe after her
        like: [rescue the apprentice, pull her out]
        sense: 1
        roll: [legs, heart]
        tags: [ducts, nerve]
        success:
          - <who> brings her out by the ankles, still tightening something. Her mother is the shop steward. That night, with no paperwork at all, a good deal happens to your ship.
          - each: port_faults
            then: {set: it.broken = 0}
          - {earn: 100, for: a whip-round}
          - {log: <who> pulled an apprentice out of the exhaust., as: best}
        fail:
          - You both come out of the other end, at about ninety miles an hour. She is fine. She landed on <who>.
          - hurt: 2
      - label: Shout to her, and leave the ship where it is
        like: [warn her, claim compensation]
        do:
          - She gets clear. The ship goes up on a column of sulphur, turns over once like a pancake, and comes down in the same berth. The foreman has the cheque made out already.
          - set: hull.broken = 1
          - {earn: 500, for: compensation}
          - log: The ship has been erupted.
    ideas:
      - label: Sound the end of the shift
        like: [blow the hooter, tell her it is lunch, call a tea break]
        do: She is out of the pipe and in the canteen before the echo. You have time to move the ship, and to do a rather good baked potato.

  port_ganymede:
    pool: port_gate
    when: gate == ganymede
    title: Window nine
    at: airlock
    text:
      - Ganymede is where the forms go. It was a smaller moon when they started.
      - You are called to window nine, where a clerk has noticed that on one document the ship is down as a church. He can correct it. On the other hand, churches get four hundred back. He would only need to see a service.
      - if: past('still_wanted')
        then: Your faces are on the wall behind him. He has hung his coat on them.
    things: {the form: [paper], the window: [opening], the bell: [small]}
    options:
      - label: Hold a service
        like: [pretend to be a church, preach]
        roll: [mouth, heart]
        tags: [lying, authority]
        risk: a fine
        success:
          - <who> preaches on the text “Do Not Obstruct This Hatch”. It gets away from <who> rather, and towards the end the clerk has his hand over his eyes. He has been obstructing a hatch for years, he says.
          - {earn: 400, for: being a church}
          - log: We are a church.
        fail:
          - The only hymn that you all know turns out, in the second verse, to be an advertisement for gravy.
          - {pay: 150, for: false religion}
      - label: Cite the law reports
        like: [quote the law, use the books]
        when: past('port_law_books')
        sense: 3
        do:
          - You glance at them. He says that there is no need to take that tone, and makes you a cathedral.
          - {earn: 500, for: being a cathedral}
          - log: We are a cathedral.
      - label: Have it corrected
        like: [tell the truth, fix the form]
        do: He is so moved that he comes round to your side of the window to see what you look like. The ship is now down as a chip.
    ideas:
      - label: Ask what else the ship could be
        like: [try another category, ask about farms, be a school instead]
        do:
          - With the mould in the shower, you qualify as a smallholding.
          - {earn: 150, for: a farming grant}

  port_callisto:
    pool: port_gate
    when: gate == callisto
    title: The long ward
    at: airlock
    for: port_a
    text:
      - Callisto is where freighter crews are sent when they wear out. The beds all face the dock, so that they can criticise.
      - A woman in the end bed has sent for you. She was engineer of your ship, thirty years and three names ago. She can't see now, but she heard you come in, and she would like to be carried aboard for five minutes. The doctors say that it will probably finish her.
    things: {the bed: [furniture], the chart on the bed: [paper], the grapes: [food]}
    options:
      - label: Carry her down to the engine room
        like: [bring her aboard, grant her wish]
        sense: 1
        do:
          - <star> and <port_b> take an end each. She lays her cheek on the casing, and listens, and says, “Oh, you poor old cow.” Then she has you kick it in a place that you would never have thought of.
          - each: first(port_faults, 1)
            then: {set: it.broken = 0}
          - She stays for the five minutes, and about one more. You carry her back just as carefully.
          - run: port_make_friends
          - {log: Had an old engineer aboard. She signed off here., as: best}
      - label: Open the window, and run the engine for her
        like: [let her listen, leave her in bed]
        do:
          - She conducts it with one finger, wincing. She lives another four years, and tells everybody that you have ruined her. There is something for you under her pillow, for oil.
          - {earn: 150, for: oil}
    ideas:
      - label: Ask her what the ship was called
        like: [ask about the old days, ask about the ship]
        stay: true
        do: “On paper? I forget. We called her Come On.”

  port_titan:
    pool: port_gate
    when: gate == titan
    title: No smoking
    at: airlock
    for: port_a
    text:
      - It is raining fuel on Titan, as usual. Everybody is a millionaire, in felt slippers, and nobody has had a hot meal since the colony was founded.
      - A deputation calls. They have heard that you have a toaster. They wouldn't ask you to switch it on here, naturally. But if you were to take a few of them up above the clouds, and draw the curtains, they could go to four hundred.
    things: {the toaster: [machine, dangerous], the rain: [flammable], the curtains: [cloth]}
    options:
      - label: Run a toast cruise
        like: [make toast, take them up]
        roll: [brain, fingers]
        tags: [food, piloting]
        risk: the eyebrows
        success:
          - Nine of the richest people alive sit on your floor, watching a slot. When it pops up, one of them screams, and asks for it to be done again.
          - {earn: 400, for: toast}
          - log: Made toast for the gentry.
        fail:
          - One of them has not wiped his feet. It is seen from Rhea.
          - hurt: 2
          - {earn: 100, for: one slice}
      - label: Stay put, and leave some buckets out
        like: [collect the rain, refuse]
        do:
          - It is theft, technically, but so is an umbrella. You fill every pan aboard.
          - {earn: 150, for: rain}
    ideas:
      - label: Sell them the toaster
        like: [sell the toaster, give them the toaster]
        do:
          - They put it in the museum, behind glass, with the plug in a separate building.
          - {earn: 300, for: the toaster}

  port_chiron:
    pool: port_gate
    when: gate == chiron
    title: The hermit's price
    at: airlock
    for: port_a
    text:
      - Chiron can't decide whether it is an asteroid or a comet. The hermit who owns it came here to be alone, and then noticed the passing trade.
      - She has no use for money, except to see people's faces as they part with it. She will give the toll back for something better. One of you must tell her, in front of the others, what you really think of one of them.
      - She points her stick at <star>, and then at <port_b>, and gets comfortable.
    things: {the stick: [weapon], the toll box: [container], the cave: [opening]}
    options:
      - label: Say the worst thing that is true
        like: [be brutally honest, criticise them]
        sense: 1
        do:
          - It is about the way that <port_b> says “we” when something has gone well. It takes four seconds. <star> had not known that it was so ready.
          - The hermit sighs like someone getting into a bath.
          - {earn: 400, for: a home truth}
          - set: port_b.grudge = star; port_b.friend = nobody if port_b.friend == star else port_b.friend
          - {remember: <star> told the hermit what I am like., by: port_b}
          - log: Got the toll back. It cost more than it saved.
      - label: Say the best thing that is true
        like: [say something nice, praise them]
        do:
          - star: When I wake up and hear <port_b> coughing, I think, oh good.
          - The hermit says that it is the most disgusting thing she has ever heard, and only worth a quarter.
          - {earn: 100, for: a kind word}
          - run: port_make_friends
      - label: Make something up
        like: [lie to her, fake a quarrel]
        roll: [mouth, brain]
        tags: lying
        modifier: -2
        success:
          - <star> accuses <port_b> of a secret life in amateur opera. <port_b>, catching on, breaks down. It is the best evening that you have had in weeks.
          - {earn: 400, for: a scene}
        fail: She has been lied to by bishops. She raps <star> on the ear, and keeps the money.
    ideas:
      - label: Say what you think of her
        like: [insult the hermit, tell her she is lonely]
        do:
          - You tell her that she is lonely. She throws the toll box at you.
          - hurt: 1
          - {earn: 400, for: a direct hit}

  port_enceladus:
    pool: port_gate
    when: gate == enceladus
    title: The baths
    at: airlock
    for: port_a
    text:
      - The springs at Enceladus are free, and mixed, and you lie in them looking up at the rings. Things come off you that you had thought were you.
      - Every hour the big pool goes off, and whoever is still in it is put briefly into orbit. The locals bet on who will stay in longest. They have been looking at <star>, and saying that freighter people haven't the temperament.
    things: {the pool: [opening, dangerous], a towel: [cloth], the clock: [machine]}
    options:
      - label: Stay in
        like: [take the bet, stay in the pool]
        roll: [heart, skin]
        tags: nerve
        success:
          - The local champion bolts at the first gurgle. <star> steps out with one second in hand, and the pool leaves without anybody.
          - {earn: 300, for: a wager}
        fail:
          - <star> is visible for eleven minutes, crossing Saturn, with no towel. It is on the stamps now.
          - hurt: 1
          - log: <star> has been a moon.
      - label: Get out, and do <port_b>'s back
        like: [get out of the pool, talk to a friend]
        do:
          - You talk, as people can when they are facing the same way. It turns out that you have both been frightened since Earth, and each thought that the other wasn't.
          - run: port_make_friends
    ideas:
      - label: Put the ship's washing in
        like: [do the laundry, wash our clothes]
        do:
          - It comes down three days later, freeze-dried and ironed, with somebody else's wallet in it.
          - {earn: 80, for: the washing}

  port_oberon:
    pool: port_gate
    when: gate == oberon
    title: The practice
    at: airlock
    text:
      - Night at Oberon lasts for forty-two years, and this is about eleven o'clock. The one lit window is the doctor's.
      - She has had no patients since the mine shut. If the register stays empty until Friday, they will close the surgery, and then there will be no light between Saturn and Neptune at all. She doesn't ask. She just happens to have laid out all her instruments, and polished them.
    things: {the register: [paper], the instruments: [small], the lamp: [light]}
    options:
      - label: Be two hundred patients
        like: [fake the register, pretend to be patients]
        sense: 1
        roll: [mouth, legs]
        tags: [lying, running]
        modifier: 3 if past('port_costumes') else 0
        success:
          - You go in at the front, out at the back, and round again in a different hat. By Friday Oberon is officially an epidemic, and she has been sent a grant, which she splits.
          - {earn: 300, for: an epidemic}
          - {log: Kept the light on at Oberon., as: best}
        fail:
          - The Ministry notices that all two hundred have the same fillings. But it will take them years to send anybody, and she has had a wonderful week.
      - label: Let her have a proper look at you
        like: [have a check-up, see the doctor]
        do:
          - She takes a day over each of you, and warms everything first. Three names are not enough. You can see the window for a long way, going out, and nobody looks back on Friday.
          - heal: 9
    ideas:
      - label: Catch something real
        like: [get ill on purpose, break a leg, eat something bad]
        do:
          - <who> eats what is at the back of the fridge. It is notifiable. The surgery is safe for a generation.
          - hurt: 2
          - {earn: 300, for: a notifiable disease}

  port_miranda:
    pool: port_gate
    when: gate == miranda
    title: The breaker's
    at: airlock
    text:
      - Miranda looks as if it had been smashed and put back together by somebody in a hurry, and the yard is run on the same lines. This is where the lender sends what it takes back.
      - The next in line for the saw is the same model as yours. There are still mugs on the hooks, and heights marked on the galley door. The watchman says that he is going for his tea, and that he is a slow eater.
    things: {the other ship: [machine, heavy], the mugs: [container], the galley door: [door]}
    options:
      - label: Strip her for parts
        like: [take spare parts, salvage the ship]
        sense: count(port_faults)
        do:
          - Everything fits. It is like robbing yourself, and you keep saying sorry to the cupboards.
          - each: port_faults
            then: {set: it.broken = 0}
          - {earn: 100, for: copper}
          - log: Took what we needed from a ship just like ours.
      - label: Look where you would have hidden the money
        like: [search for money, loot the ship]
        roll: [eyes, brain]
        tags: searching
        success:
          - It is behind the same loose panel. They had got to within one payment, and had been keeping it as a surprise for somebody.
          - {earn: 400, for: somebody's last payment}
        fail: There is only a note, behind the same loose panel as yours. It says, “We looked here too.”
      - label: Take the door with the heights on
        like: [save the door, take a keepsake]
        do:
          - The top mark says “Jo, 9½, standing properly”. You hang it in the bunkroom, and write to the address on the back of the calendar. It has an excellent lock.
          - leave: port_other_door
          - biscuit: 1
          - log: Saved a door from the breaker's.
    ideas:
      - label: Swap the name plates
        like: [pretend she is our ship, change the names over]
        do:
          - For nine days the lender believes that you have been scrapped, and charges no interest. Then you get a card, hoping that you are feeling better.
          - set: debt -= 150

  port_proteus:
    pool: port_gate
    when: gate == proteus
    title: Last fuel before nothing
    at: airlock
    text:
      - Proteus is as black as soot and shaped like a box. Neptune fills half the sky, and is the first blue thing that you have seen since Earth.
      - run: port_errand_done
      - Every crew that goes on to Triton chalks its ship's name on the yard wall, and rubs it out on the way back. It is a long wall, and very full. The yardman keeps a book on it, and is offering three to one.
    things: {the wall: [heavy], the chalk: [small], the yardman's book: [paper]}
    options:
      - label: Chalk it up with the rest
        like: [write our name, use the chalk]
        do:
          - <who> does it small, and low down, where it will be easy to reach.
          - biscuit: 1
      - label: Do it in paint
        like: [paint our name, make it permanent]
        do:
          - It is four feet high. The yardman says that it's meant to come off, and <who> says that you'll be back to do that. He looks at it for a bit, and shortens the odds.
          - set: port_painted = 1
          - log: Painted our name on the wall at Proteus.
    ideas:
      - label: Rub out somebody else's
        like: [wipe off a name, clean the wall]
        do: You pick one that has been there for thirty years. It does nobody any good, but the yardman takes his cap off, and says, “Well, they're back, then.”

  port_nereid:
    pool: port_gate
    when: gate == nereid
    title: The Last Resort
    at: airlock
    text:
      - Nereid goes round Neptune once a year, at a distance, like a relative.
      - run: port_errand_done
      - There is one boarding house, with clean sheets. The landlady likes to be paid in advance.
      - Guests bound for Triton leave a letter with her, to be posted if they don't call back for it. She has a room just for the letters. She puts out the paper with the cocoa.
    things: {the writing paper: [paper], the cocoa: [drink], the visitors' book: [paper]}
    options:
      - label: Write the letters
        like: [write home, leave a letter]
        do:
          - It takes until three. <who> asks how to spell “regret”, and later on, how to spell “except”.
          - set: port_letters = 1
          - log: Left letters at Nereid, to be called for.
      - label: Book the same rooms for next week
        like: [reserve a room, say we will be back]
        do:
          - She has to look for the page, as nobody has ever used it. She asks if you will be wanting kippers, and her voice is not quite steady.
          - set: port_booked = 1
          - log: Booked in at Nereid for the way back. Kippers.
    ideas:
      - label: Read the old letters
        like: [look in the room, open somebody's letter]
        do: They all say the same, more or less. It is mainly where things are, and who is to have the cat.

vars:
  port_painted: 0  # these three come back in the epilogue
  port_letters: 0
  port_booked: 0
