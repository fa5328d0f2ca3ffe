# The ledger: how its figures are made, its four pages, and the ways that the crew come by them.
evidence:
  accounts:
    title: Last night's air
    group: The air accounts
    text: Each head takes 1 unit in, and puts 1 out. Heads are as on the passenger list.
    rows:
      - [Room, Heads, In, Out]
      - [Hold, <digits hold.heads>, <digits hold.took>, <digits hold.gave>]
      - [Bunks, <digits bunks.heads>, <digits bunks.took>, <digits bunks.gave>]
      - [Laundry, <digits laundry.heads>, <digits laundry.took>, <digits laundry.gave>]
      - [Stores, <digits stores.heads>, <digits stores.took>, <digits stores.gave>]
  manifest:
    title: Declared cargo
    group: The air accounts
    text: These are above board, and draw on their room's meter.
    rows:
      - [Item, Room, In, Out]
      - [<load>, <declared.name>, <digits load_draw>, "0"]
      - [The band's goose, <goose_room.name>, "1", "1"]
  gossip:
    title: Out of bed
    group: The air accounts
    text: <creepers#player> on the list for <crept_from> spent the whole night in <crept_to>.
  rules:
    title: "<juno>'s rule of thumb"
    group: The air accounts
    text: Allow for the cargo, and for who really slept where. One room's In is still too high. Look at its Out.
    rows:
      - [If Out is, It's]
      - [Over by the same, Lungs]
      - [Over by more, A flame]
      - [Just right, Bottling]
      - [Under, A hole]

routines:
  keep_accounts:
    - set: hold.heads = 3 + roll(4); bunks.heads = 11 - hold.heads; laundry.heads = 3 + roll(4); stores.heads = 11 - laundry.heads
    - set: hold.took = hold.heads; bunks.took = bunks.heads; laundry.took = laundry.heads; stores.took = stores.heads
    - set: crept_from.took -= creepers; crept_to.took += creepers; goose_room.took += 1
    - set: hold.gave = hold.took; bunks.gave = bunks.took; laundry.gave = laundry.took; stores.gave = stores.took
    - set: declared.took += load_draw; guilty.took += theft; guilty.gave += theft_out

  read_accounts:
    - find: accounts
    - one_of:
        - - The three hours was reckoned on the passenger list. Reckoned on the meters, it is forty minutes less. Something aboard is helping itself, and if you can stop it you can have them back.
        - - <who> adds up the In column twice. The gauge has been allowing only for people with tickets, and whatever hasn't got one will have had forty minutes of yours by the end, unless it is found.
        - - The columns don't agree, and they disagree by forty minutes of everybody's life. <who> goes and alters the figure on the wall. There is a thief aboard.
        - - So the gauge has been flattering you, by forty minutes. They are going into one of those four rooms, and you will want them back.
    - set: short += theft_cost
    - goal: Make the air last, and find out where the rest of it is going.
    - if: past('duct_beast')
      then:
        - The beast in the ducts is on the engine room's meter, and has an alibi.
    - if: past('dob_aboard')
      then:
        - Dob apologises, in case it is him. It isn't; he has been breathing in the airlock, to be less trouble.

scenes:
  # The meters.
  accounts_roll:
    title: The till roll
    pool: accounts
    at: engine
    cast: [juno]
    text:
      - juno: You're going down too fast, aren't you, sweetheart? Even for a band. Somebody's at you who isn't on the list.
      - Each room has a meter, for billing. Last night's readings are on a till roll, and the Alderman, the band's goose, is eating it from the far end.
    things: {the till roll: [paper], the goose: [creature], the meters: [machine]}
    options:
      - label: Read faster than the goose
        like: [read the roll quickly, read it before it is eaten]
        roll: [eyes, brain]
        tags: [paperwork, searching]
        success:
          - <who> gets the last line as it goes in, and spots an overcharge. The refund comes as air.
          - set: short -= 5
        fail:
          - The goose wins by a neck. <who> has to crawl round all four meters with a torch, puffing.
          - set: short += 5
      - label: Pull it back out
        like: [take the paper from the goose, tug the roll]
        roll: [fingers, heart]
        tags: creatures
        success:
          - It keeps coming, like a conjuring trick. The Alderman seems to feel the better for it, and follows <who> about.
          - set: goose = 1
        fail:
          - <who> gets the figures, and a bite that will need explaining.
          - hurt: 1
      - label: Have a word with your friend the goose
        like: [ask the goose nicely, call the goose over]
        when: goose
        sense: 3
        do:
          - It lays the roll at your feet, and then brings up a small emergency cylinder that nobody had missed.
          - set: short -= 5
    ideas:
      - label: Print another copy
        like: [press reprint, ask the meter for a duplicate, print it again]
        do:
          - There is a button for it. The goose takes this as a second course, but by then <who> has read it.
    then:
      - run: read_accounts

  accounts_bill:
    title: The air bill
    pool: accounts
    at: bridge
    cast: [sec]
    text:
      - The printer wakes up. It is your air bill, from <company>, and it is a fifth more than it should be.
      - sec: I don't wish to alarm anyone, but this doesn't cast. Something aboard is using air without being a member.
      - The breakdown by room is available on request, from a telephone number.
    things: {the bill: [paper], the telephone: [machine], the printer: [machine]}
    options:
      - label: Ring up and query it
        like: [phone the company, dispute the bill]
        roll: [heart, mouth]
        tags: [bargaining, nerve]
        success:
          - <who> outlasts the hold music, which <sec> says is a poor arrangement. You get the figures, and five minutes' air as a gesture of goodwill.
          - set: short -= 5
        fail:
          - You get the figures. There is a charge for queries, and it is taken at source.
          - set: short += 5
      - label: Let <sec> ring them
        like: [have the secretary call, hand him the phone]
        time: 8
        do:
          - sec: I shall hold. I have held for the Gas Board.
          - In eight minutes he has the figures, and the clerk is crying.
          - set: sec.trust += 1
      - label: Get in by the billing system's back door
        like: [hack the billing system, break into the account]
        needs: [computers]
        sense: 3
        do:
          - The password is “air”. While in there, <who> moves you to the off-peak tariff.
          - set: short -= 5
    ideas:
      - label: Threaten to switch supplier
        like: [cancel the account, say we are leaving, refuse to pay]
        do:
          - You are put through at once to somebody called Gavin, who can do you the figures and a little something from the sealed reserve.
          - set: short -= 5
    then:
      - run: read_accounts

  accounts_crawl:
    title: The meters
    pool: accounts
    at: engine
    cast: [diver]
    text:
      - <diver>, who has the seat nearest the tank, has been watching the gauge and moving her lips.
      - diver: I don't like to mention it, but I've counted everybody's breaths and there's some over. I thought it might be me, so I stopped for a bit. It isn't.
      - The rooms' meters are behind the tank, in a space designed for a smaller species.
    things: {the meters: [machine], the gap: [opening], a shaving mirror: [fragile, small]}
    options:
      - label: Wriggle in
        like: [crawl in and read the meters, squeeze inside]
        roll: [legs, skin]
        tags: [ducts, climbing]
        success:
          - <who> lies among the pipes like a filling, calling out numbers, and does up a weeping joint on the way.
          - set: short -= 5
        fail:
          - <who> gets the numbers, and makes an excellent plug. Pressure builds until that is solved.
          - hurt: 1
      - label: Use the mirror on a stick
        like: [read the meters with a mirror, look without going in]
        roll: [eyes, fingers]
        tags: [searching, dark]
        success:
          - <who> reads them off backwards by the light of a watch.
          - diver: You'd have been good with clams.
          - edge: 1
        fail:
          - <who> proves that everybody died on Tuesday, and announces it before turning the mirror round.
          - set: short += 5
    ideas:
      - label: Send the cornet girl in
        like: [send the kid, get someone small, ask the child to crawl in]
        do:
          - kid (off): There's four dials and a dead mouse and a little bottle that says SPARE, do you want the mouse?
          - set: short -= 5; kid.trust += 1
    then:
      - run: read_accounts

  accounts_lamp:
    title: The air book
    pool: accounts
    at: galley
    cast: [hild]
    text:
      - <hild> has licked a finger and is holding it up to the vent.
      - hild: Twenty-six year I was a ventilation deputy. That's pulling for more folk than you've got. Where's your book?
      - The ship does keep an air book, automatically. You have been using it to level the card table, on which the band have built a model of the town hall out of mugs.
    things: {the air book: [paper], the table: [furniture], the mugs: [fragile]}
    options:
      - label: Whip it out quickly
        like: [pull the book out, snatch it from under the table]
        roll: [fingers, legs]
        tags: stealth
        success:
          - The town hall sways, chimes, and stands.
          - hild: Flash. But tidy.
          - edge: 1
        fail:
          - The town hall is a total loss, and the wailing goes on for some time.
          - set: short += 5
      - label: Hold the table up while she reads
        like: [lift the table, take the weight]
        roll: [arms, heart]
        tags: strength
        success:
          - She is not a fast reader. She finds last night's page, and a vent that has been left on BOOST since the spring.
          - set: short -= 5
        fail:
          - She has just got the page when <who>'s back goes, followed by the mugs.
          - hurt: 1
    ideas:
      - label: Swap it for the hymn book
        like: [put something else under the leg, wedge the table, use another book]
        do:
          - Hymns Ancient and Modern is a perfect fit. The table has never been so steady, and <hild> passes you a mint.
          - set: hild.trust += 1
          - edge: 1
    then:
      - run: read_accounts

  # The manifest.
  manifest_wig:
    title: The manifest
    pool: manifest
    at: hold
    cast: [sec]
    text:
      - Some of the cargo is allowed to use air, and the manifest would say how much. <sec>, the band's secretary, had it last. He is sitting very upright, and crackling.
      - sec: It is an unheated hold, and I have a weak chest. I shall return it in the spring.
    things: {the manifest: [paper], his waistcoat: [cloth], a blanket: [cloth]}
    options:
      - label: Offer him your own coat
        like: [give him my coat, swap my coat for the manifest]
        do:
          - He goes behind a crate to change. The manifest is warm, and smells of embrocation. <who> will be cold for a while.
          - sec: That will be recorded under Gifts.
          - set: sec.trust += 2
          - edge: -1
      - label: Draw it out through his sleeve
        like: [steal the manifest, slip it off him]
        roll: [fingers, mouth]
        tags: stealth
        success:
          - <who> keeps him on the subject of standing orders, and has all nine pages before he feels the draught.
        fail:
          - It is tucked into something. There is a scuffle, and a lot of expensive panting.
          - set: short += 5; sec.trust -= 1
    ideas:
      - label: Read it where it is
        like: [read it on him, look down his shirt, ask him to read it out]
        do:
          - He unbuttons as far as page two and gazes into the distance, like a man at the doctor's.
          - set: sec.trust += 1
    then:
      - find: manifest

  manifest_march:
    title: The manifest
    pool: manifest
    at: hold
    cast: [kid]
    text:
      - Before accusing any room, you need the manifest, since some cargo has a right to air. It turns up on a music stand. <kid> has written a march on the back.
      - kid: It's not finished, it's called Death in Space, you're not to look, it's got you in it.
    things: {the manifest: [paper], the music stand: [furniture], a pencil: [small]}
    options:
      - label: Ask her to hum it to you
        like: [listen to her tune, ask about her march]
        time: 6
        do:
          - You are the bit with the side drum. It is really not bad. She turns the page over for you herself.
          - kid: I've not done the end because I don't know it yet.
          - set: kid.trust += 2
      - label: Read the other side through the paper
        like: [hold it up to the light, read the manifest]
        roll: [eyes, brain]
        tags: searching
        success:
          - <who> stands her in front of a lamp and reads it backwards, without seeing a note.
          - kid: That's so clever, can you do letters?
          - set: kid.trust += 1
          - edge: 1
        fail:
          - <who> gets the figures, but is caught tapping a foot.
          - kid: You LOOKED!
          - She runs the length of the ship and back.
          - set: short += 5
    ideas:
      - label: Commission a happy ending
        like: [ask her to write a happy ending, buy the march, tell her it's good]
        do:
          - kid: For money?
          - She hands over the manifest, and settles down with a clean sheet, barely breathing for concentration.
          - set: short -= 5; kid.trust += 2
    then:
      - find: manifest

  manifest_safe:
    title: The manifest
    pool: manifest
    at: bridge
    cast: [juno]
    text:
      - Some of the cargo draws air quite legally. The manifest has the figures, and for once it has been put away properly, in the safe. The combination is written on the manifest.
      - juno: They've locked your little number inside you, haven't they? And I expect they'll blame you.
      - if: past('still_wanted')
        then:
          - Your wanted posters are in there too. You had been hoping that the passengers wouldn't see.
    things: {the safe: [container, heavy], the dial: [machine], a tumbler: [fragile, small]}
    options:
      - label: Listen to the lock through a glass
        like: [crack the safe, work out the combination]
        roll: [eyes, fingers]
        tags: locks
        success:
          - It clicks. Inside are the manifest and the captain's emergency cylinder, which you had always taken for a flask.
          - set: short -= 5
        fail:
          - <who> listens for a good while to what proves to be the goose. <juno> asks the safe nicely, and it opens.
          - delay: 6
      - label: Take the back off
        like: [break the safe open, unscrew the back]
        roll: [arms, brain]
        tags: [strength, machines]
        success:
          - The back is hardboard. Behind the manifest is a little emergency cylinder.
          - juno: Don't be ashamed, love. It's the front that counts.
          - set: short -= 5
        fail:
          - It comes off at last, after a great deal of heavy breathing.
          - set: short += 5
    ideas:
      - label: Try all zeros
        like: [try 1234, guess the combination, just pull the handle]
        do:
          - It wasn't locked. Nobody has ever known the number. There is a small cylinder in there too.
          - set: short -= 5
    then:
      - find: manifest

  manifest_bought:
    title: The manifest
    pool: manifest
    at: galley
    cast: [tycoon]
    text:
      - You need the manifest, to see which cargo has a right to air. <tycoon> is reading it over a boiled egg.
      - tycoon: I bought it from a cornet. Information wants to be expensive. What am I bid?
    things: {the manifest: [paper], a boiled egg: [food, small], the teapot: [container]}
    options:
      - label: Promise that he'll be rescued first
        like: [agree to his price, let him go first]
        when: not signed
        do:
          - He has the form ready. By the time you have read the manifest, the whole band has read the form.
          - set: signed = 1; hild.trust -= 1; tycoon.trust += 1
      - label: Read it in the side of the teapot
        like: [peek at it, read the reflection]
        roll: [eyes, brain]
        tags: [searching, stealth]
        success:
          - It is all there, somewhat curved. <who> says that on reflection you won't be needing it.
          - tycoon: Half price, then. Wait. Come back.
          - edge: 1
        fail:
          - He notices, and charges you for the use of the teapot. He takes payment in air, from a hose.
          - set: short += 5
      - label: Point out what it will be worth at one o'clock
        like: [haggle with him, say it will soon be worthless]
        roll: [mouth, brain]
        tags: bargaining
        success:
          - He considers the market among the dead, and gets out while he can. He throws in a cylinder to close the deal.
          - set: short -= 5
        fail:
          - tycoon: Memorabilia.
          - You pay what he asks, in air.
          - set: short += 5
    ideas:
      - label: Take his egg hostage
        like: [steal the egg, grab his breakfast, threaten the egg]
        do:
          - <who> raises the spoon.
          - tycoon: Let us not do anything irreversible.
          - set: tycoon.trust -= 1
          - edge: 1
    then:
      - find: manifest

  # Who was out of bed.
  gossip_cards:
    title: Who slept where
    pool: gossip
    at: bunks
    cast: [bass]
    text:
      - If you can stop whatever is stealing air, the sum might still come out. But the accounts assume that everybody slept where they were put, and <bass> has gone red.
      - bass: There might have been a game of dominoes. I'm not a grass.
    things: {the dominoes: [small], a pork pie: [food], the passenger list: [paper]}
    options:
      - label: Play him for it
        like: [play dominoes, beat him at a game]
        roll: [brain, heart]
        tags: [lying, insight]
        success:
          - He goes down to the double six, and pays up with the names and the kitty, which is a soda siphon full of oxygen.
          - set: short -= 5
        fail:
          - He wins your boots. Then he feels bad about it, and tells you anyway.
          - edge: -1
      - label: Tell him what is riding on it
        like: [explain why it matters, ask him honestly]
        do:
          - He listens with his big hands hanging.
          - bass: You should have said. I thought it was about the noise.
          - set: bass.trust += 1
    ideas:
      - label: Bribe him with the pie
        like: [give him food, offer the pork pie, feed him]
        do:
          - bass: It's not grassing if your mouth's full.
          - set: bass.trust += 2
          - heal: 1
    then:
      - find: gossip

  gossip_court:
    title: Who slept where
    pool: gossip
    at: galley
    cast: [hild]
    text:
      - Your best hope now is whatever is stealing air. For that you need to know who really slept where, so <hild> has lined up the band.
      - hild: Somebody was out of bed last night. I'm not angry. I'll just stand here, using oxygen, till they say.
      - Nineteen people look at their boots.
    things: {their boots: [cloth], the passenger list: [paper], the baton: [small]}
    options:
      - label: Look at the boots too
        like: [inspect their boots, look for clues]
        roll: [eyes, brain]
        tags: [searching, insight]
        success:
          - Some of them have the wrong room's fluff on. <who> points, and the guilty parties crumple at once.
          - hild: I'd have had them in another hour.
          - edge: 1
          - set: hild.trust += 1
        fail:
          - <who> accuses a blameless baritone, who has hysterics until the real ones own up.
          - set: short += 5
      - label: Declare an amnesty
        like: [promise nobody will be punished, offer a pardon]
        do:
          - It was a séance. They had been trying to reach the adjudicator's late mother, to ask what he likes.
          - hild: And?
          - They say that she was very guarded.
          - set: hild.trust -= 1
      - label: Use the voice
        like: [order them to own up, shout like a sergeant]
        needs: [authority, insight]
        sense: 3
        do:
          - who: I already know. I'd just like to hear you say it.
          - They confess to this and several other things, including a cylinder.
          - set: short -= 5
    ideas:
      - label: Say that somebody left money in the wrong room
        like: [say you found a wallet, trick them into admitting it, offer a reward]
        do:
          - who: Whose is this fiver that I found?
          - The hands are up before the brains can stop them.
          - edge: 1
    then:
      - find: gossip

  gossip_diver:
    title: Who slept where
    pool: gossip
    at: bunks
    cast: [diver]
    text:
      - There is still the thief to find, and the passenger list may not say where people really slept. <diver>, who used to dive for pearls, doesn't sleep, and hears everything.
      - diver: I did hear some tiptoeing. But it's young love, dear, and a chaperone or so, and I gave my word.
    things: {her knitting: [cloth], a geranium: [plant], the passenger list: [paper]}
    options:
      - label: Ask for numbers only, and no names
        like: [ask how many moved, promise to leave names out]
        roll: [mouth, heart]
        tags: [charm, bargaining]
        success:
          - diver: Well, numbers never hurt anybody.
          - She gives you them, and the little bottle that she keeps for stairs.
          - set: short -= 5
        fail:
          - She won't. She does it in the end by coughing, which takes a while, and a lot of breath.
          - set: short += 5
      - label: Hold her wool, and wait
        like: [help with her knitting, let her gossip]
        time: 8
        do:
          - diver: I met my Albert at nine fathoms. He'd come down on the same anchor.
          - By the second sleeve she has told you everything, without noticing.
          - set: diver.trust += 2
    ideas:
      - label: Let her tell the geranium
        like: [ask her to tell the plant, overhear her, ask her to knit it]
        do:
          - diver: I never promised not to tell you, did I, Gerald?
          - <who> studies the ceiling and takes notes.
          - set: diver.trust += 1
          - edge: 1
    then:
      - find: gossip

  gossip_minutes:
    title: Who slept where
    pool: gossip
    at: galley
    cast: [sec]
    text:
      - What you need now is the thief, and that means knowing who was really where last night. <sec> has gone the colour of lard.
      - sec: There was a meeting. Unofficial. I did not attend, I merely took the minutes. It concerned the replacement of the conductor.
      - hild (off): What's he saying?
    things: {the minute book: [paper], the serving hatch: [opening], a biscuit tin: [container]}
    options:
      - label: Swear never to tell her
        like: [promise to keep it secret, say I will not tell]
        do:
          - He shows you the attendance. The motion was lost, unanimously; the proposer cried.
          - sec: They only wanted to play it to the end.
          - set: sec.trust += 2
      - label: Read the minutes upside down
        like: [peek at his notes, read his book secretly]
        roll: [eyes, brain]
        tags: [paperwork, stealth]
        success:
          - <who> has the place and the attendance before he can get his arm round it, and the whereabouts of the Benevolent Fund's cylinder.
          - set: short -= 5
        fail:
          - He slams the book on <who>'s nose, and then, horrified, tells you.
          - hurt: 1
    ideas:
      - label: Call her over
        like: [tell the conductor, threaten to tell her, shout for her]
        do:
          - <who> draws breath to do it. He has given you the page before it can be used.
          - set: sec.trust -= 1
          - edge: 1
    then:
      - find: gossip
