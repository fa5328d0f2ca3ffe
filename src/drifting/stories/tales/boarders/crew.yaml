# The crew's own trouble: a scene for each tie, Flaws at the worst moment, and what each seat is told in private.
scenes:
  # Ties. The two heavy ones come early, before the mate can take the cadet or the steward away.
  tie_likeness:
    pool: tie
    title: The Muffler
    for: tied('likeness')
    at: bunks
    cast: [widow]
    text:
      - widow: Stand in the light a moment, <star>. It's the ears. He went out to see about a noise on the hull, and I was cross with him about a gravy boat, so I didn't look up.
      - She is holding a man's muffler, thirty years out of fashion.
      - widow: You needn't say anything. He never did.
    things: {the muffler: [cloth], the photograph: [paper]}
    options:
      - label: Put it on, and say that you won't be long
        like: [wear the muffler, pretend to be her husband]
        do:
          - She looks up. She takes a good long time over it.
          - widow: Mind how you go, Leonard.
          - set: widow.trust += 2
      - label: Say gently that you are somebody else
        like: [say I am not him, refuse the muffler]
        do:
          - widow: Yes, I know. He'd have gone along with it, the great soft lump. You have more sense, and you may have his knuckleduster.
          - edge: 2
    ideas:
      - label: Apologise about the gravy boat
        like: [say sorry for the gravy boat, say it doesn't matter, forgive her]
        do:
          - widow: It was I who broke it.
          - star: I know.
          - set: widow.trust += 3
  tie_cards:
    pool: tie
    title: A Debt of Honour
    for: tied('cards')
    at: bunks
    cast: [widow]
    text:
      - widow: As we may all be dead shortly, <star>, I should like to settle up. It stands at eleven thousand and six. Or I will cut you for it, double or quits, and if you lose you shall carry my bags for life.
      - The pack is already out. It is always already out.
    things: {the pack of cards: [paper, small], her sleeve: [cloth]}
    options:
      - label: Cut, and watch her sleeve
        like: [cut the cards, catch her cheating]
        roll: [eyes, fingers]
        tags: [insight, searching]
        success:
          - <star> catches her wrist, and four queens fall out.
          - widow: A year, that's taken you. I was beginning to worry. Now I'll show you how it's done.
          - {edge: 2, set: widow.trust += 1}
        fail:
          - <star> cuts a king. She cuts a card that <star> has never seen before, and explains that it is higher.
          - edge: -1
      - label: Say that you will pay her tomorrow
        like: [put off the debt, promise to pay later]
        do:
          - widow: Tomorrow. Yes, all right. I shall hold you to that.
          - She writes it in her diary, and seems the better for having something in it.
          - set: widow.trust += 2
  tie_promise:
    pool: tie
    title: The Diary
    for: tied('promise')
    when: not cadet_held
    weight: 1000
    at: bridge
    cast: [cadet]
    text:
      - cadet: I've got to do my placement diary, and you've got to sign it, and it goes to my mum. So far for today I've put ‘Filing.’
      - Something heavy is dragged across the hull.
      - cadet: She said you promised. She said you had an honest face, and if anything happened she'd have it off.
    things: {the diary: [paper], the pen: [small]}
    options:
      - label: Sign for “Filing”
        like: [sign the diary, go along with the fib]
        do:
          - cadet: Thanks. I'll tell her when I'm forty.
          - She gives <star> half of a chocolate bar that she has been keeping for a last stand.
          - {heal: 2, whom: star}
      - label: Write what she has really done today
        like: [write the truth, praise her in the diary]
        do:
          - It runs on to the back cover. She reads it with her mouth open.
          - cadet: You've put ‘brave’. You can't put that, I was terrified.
          - star: It goes in the same box.
          - set: cadet.trust += 2
          - edge: 1
  tie_confidant:
    pool: tie
    title: The Other Arm
    for: tied('confidant')
    weight: 1000
    at: galley
    cast: [steward]
    text:
      - steward: You saw my arm weeks before the others did, <star>, and you never said. So I'll show you the other one.
      - It is a column of little ships. There are seven.
      - steward: I held the torch for him. I knew by the third. I stopped on for four more because the food was good. Is that one lump or two?
    things: {the sugar bowl: [food], the teapot: [drink]}
    options:
      - label: Say two, and drink it
        like: [forgive him, drink the tea]
        do:
          - He watches the cup all the way down. Then he tells <star> what his old chief does with the key, which is two to the left and press.
          - set: star.keyed = 1; steward.trust += 1
      - label: Tell him to say that to the pirates
        like: [make him confess, have him tell the pirates]
        do:
          - He does it on the open channel, with the ships' names, in the voice that he uses for the menu. He does not speak to <star> afterwards.
          - set: unrest += 2; steward.trust -= 1
  tie_heckler:
    pool: tie
    title: Row F
    for: tied('heckler')
    at: bridge
    text:
      - Somebody says something on the intercom, and <star> laughs. At once a voice cuts in.
      - marrable (radio): I know that laugh. Row F. The Alhambra, Ceres. I had just murdered my children.
      - star: One of them sneezed.
      - marrable (radio): I have heard it every night for eleven years.
    things: {the intercom: [machine], an old ticket stub: [paper, small]}
    options:
      - label: Tell her that you cried afterwards, on the bus
        like: [compliment her, say her acting moved me]
        roll: [heart, mouth]
        tags: charm
        success:
          - marrable (radio): On the bus. At which part? No, don't. Was it the slippers?
          - It was the slippers.
          - set: marrable.trust += 2
        fail:
          - <star> thinks of the sneeze, and goes again.
          - set: marrable.trust -= 2
      - label: Do the laugh again, on every channel
        like: [mock her, laugh at her]
        do:
          - It is a very catching laugh. It gets in among the pirates, and three have to be helped to their bunks.
          - set: pirates -= 3; marrable.trust -= 2
  tie_school:
    pool: tie
    title: Second Last
    for: tied('school')
    at: galley
    cast: [dob]
    text:
      - dob: You don't remember me, <star>. I was behind you for five years. You picked me for rounders once. Not last, either, second last, and there was a boy left over with a whole working leg.
      - He has brought something out of his wallet. It is the team list.
      - dob: I've often wondered if you meant it, or if you were pointing at something else.
    things: {the team list: [paper], his wallet: [small]}
    options:
      - label: Say that you meant it
        like: [tell a kind lie, say I chose him]
        do:
          - dob: I thought so. I said to Mum.
          - He puts it away, and for the next hour he stands noticeably nearer the front.
          - set: dob.trust += 2
      - label: Admit that it was a wasp, and pick him now
        like: [tell the truth, choose him now]
        roll: [heart, eyes]
        tags: [insight, authority]
        success:
          - star: I'll have <dob>.
          - There is nobody else there to choose from, and it makes no difference whatever.
          - {edge: 2, set: dob.trust += 3}
        fail:
          - He does not hear anything after the wasp.
          - set: dob.trust -= 1
  tie_survivor:
    pool: tie
    title: The Patience
    for: tied('survivor')
    at: engine
    text:
      - mate (radio): Is that <star>? I have the Patience down as fourteen, and I only ever counted thirteen. You were in the coal bunker. It has bothered me a good deal.
      - <star> can smell the coal. There had been somebody else in there, who went out to see if it was over.
      - mate (radio): I am so glad of the chance to correct it.
    things: {the radio: [machine], a lump of coal: [small, flammable]}
    options:
      - label: Say the thirteen names, on the open channel
        like: [name the dead, broadcast the names]
        roll: [heart, brain]
        tags: nerve
        success:
          - <star> gets through them, with the nicknames. Somebody on the pirates' side says, “He told us they got off.”
          - set: unrest += 2; pirates -= 2
        fail:
          - <star> sticks at the ninth. He supplies it.
          - edge: -2
      - label: Switch off, and think back to what you saw
        like: [try to remember, turn off the radio]
        time: 6
        do:
          - There was a crack in the bunker lid. <star> has spent years not looking through it, and looks. A grey glove, a key. Two to the left, and press.
          - set: star.keyed = 1

  # Flaws, while the pirates hold part of the ship
  flaw_dark:
    pool: flaw
    title: A Weak Spot
    for: flawed('dark', 'ducts')
    at: engine
    text:
      - The fuses go. The box is at the end of a crawlway, and <star> is nearest, and is half way along before remembering. It is there on the crew list, under Remarks. “<star.flaw>.”
      - star: I can't go on. I can't go back, either. Somebody's breathing in here.
      - Somebody is. It is a pirate, coming the other way, and he sounds no happier.
    things: {the fuse box: [machine], a match: [light, small]}
    options:
      - label: Hold his hand, and get each other out
        like: [help him out, escape together]
        roll: [heart, mouth]
        tags: [dark, ducts]
        success:
          - You do the fuse together. He goes home by way of his friends, and tells them that you are people.
          - set: pirates -= 2
        fail:
          - It is a hook. Both of you scream until the lights come on by themselves.
          - {hurt: 1, delay: 3}
      - label: Wait to be pulled out by the feet
        like: [stay still, wait for rescue]
        time: 7
        do: It takes a rope, and butter. The pirate is collected from his end at about the same time.
  flaw_nerve:
    pool: flaw
    title: A Weak Spot
    for: flawed('nerve', 'fighting', 'shooting')
    at: airlock
    text:
      - A hatchet comes through the door and stops an inch from <star>'s nose. The next thing that <star> knows is the inside of a cupboard. This sort of thing has come up at appraisals.
      - The door that <star> was guarding is swinging open. Through the slats, two pirates can be seen noticing.
      - star: Oh, no. Oh, come on, legs.
    things: {the cupboard: [container], the hatchet: [weapon], a dust sheet: [cloth]}
    options:
      - label: Come out screaming, since you are screaming anyway
        like: [charge out yelling, scare them]
        roll: [heart, arms]
        tags: [nerve, fighting]
        success:
          - They have never seen such fury. <star> chases them to their own gangway, looking for somewhere else to hide.
          - set: pirates -= 2
        fail:
          - The cupboard falls on its face, across the doorway. It does the job, with <star> in it.
          - hurt: 2
      - label: Stay put until they have gone
        like: [keep hiding, wait]
        do:
          - They take the spare crowbars and the first aid box. One of them says good night to the cupboard.
          - set: upper -= 1
  flaw_mouth:
    pool: flaw
    title: A Weak Spot
    for: flawed('lying', 'charm', 'authority')
    at: bridge
    text:
      - bosun (radio): Routine enquiry from the other side. Have you by any chance got a page of ours, and are you planning some sort of ambush?
      - Anyone else might have answered. But it is <star> who is standing by the radio, and whose last reference said only “<star.flaw>”.
      - star: Well, now.
    things: {the radio: [machine], a sock: [cloth]}
    options:
      - label: Try to say no
        like: [refuse, keep the secret]
        roll: [mouth, brain]
        tags: [lying, charm, authority]
        success:
          - It comes out so badly that she assumes a double bluff, and sends three members to search their own ship.
          - set: pirates -= 3
        fail:
          - <star> says no, and then which kind of ambush you are not planning.
          - set: upper -= 1
      - label: Pull the radio out of the wall
        like: [break the radio, disconnect it]
        do:
          - It is still live. This is, on the whole, less painful than the conversation.
          - hurt: 1
  flaw_hands:
    pool: flaw
    title: A Weak Spot
    for: flawed('machines', 'computers', 'locks', 'explosives', 'piloting')
    at: bridge
    text:
      - <star> has been asked to press one button, the one that locks the doors, by people who should have known better. There is a falling whine. The teaspoons rise from their saucers.
      - star: Was it the green one?
      - The gravity is off. From <breach> come the cries of a lot of people with swords, slowly mingling.
    things: {the buttons: [machine], the teaspoons: [small]}
    options:
      - label: Wait until they are on the ceiling, and press it again
        like: [press the button again, drop them with the gravity]
        roll: [eyes, fingers]
        tags: [machines, computers]
        success:
          - It is a long, complicated crash, with a parrot at the end.
          - set: pirates -= 4
        fail:
          - So are you, as it turns out.
          - {hurt: 1, whom: crew}
      - label: Touch nothing, and let it reset
        like: [leave it alone, wait]
        time: 6
        do: Everything comes down gently, in a slightly different place.
  flaw_body:
    pool: flaw
    title: A Weak Spot
    for: flawed('running', 'strength', 'climbing', 'vacuum')
    at: airlock
    text:
      - Five pirates come round the corner, and everybody runs. It is twenty yards to the next door. At ten, <star> is reminded of a phrase from the company medical, which was “<star.flaw>”.
      - star: Go on without me. No, I didn't mean it!
    things: {the door: [door], a tea trolley: [furniture], the fire extinguisher: [machine]}
    options:
      - label: Fall over in front of them
        like: [trip them up, lie down in their way]
        roll: [skin, eyes]
        tags: [strength, running]
        success:
          - It is a narrow passage, and they are going very fast. <star> crawls out from the bottom of the pile and shuts the door on it.
          - set: pirates -= 3
        fail:
          - They all manage to keep their feet, by putting them on <star>.
          - hurt: 2
      - label: Drop everything that you are carrying
        like: [drop it and run, let go of the load]
        do:
          - They stop to loot it. There go the good torch and the only axe.
          - set: upper -= 1
    ideas:
      - label: Ride the fire extinguisher
        like: [use the extinguisher as a rocket, jump on the trolley, spray them]
        do: <star> passes everybody, and is waiting at the door, white from head to foot.
  flaw_appetite:
    pool: flaw
    title: A Weak Spot
    for: flawed('food', 'bargaining')
    at: airlock
    text:
      - In the middle of the passage is a pork pie, on a pile of gold coins, under a crate propped on a stick. There is a string tied to the stick. It would not deceive a hen.
      - But the pirates have read the crew list (“<star.flaw>”), and have put out something for every taste.
      - star: I'm only going to look at it.
    things: {the pork pie: [food], the crate: [container], the string: [small]}
    options:
      - label: Be quicker than the string
        like: [grab the pie, snatch the bait]
        roll: [fingers, legs]
        tags: [food, bargaining]
        success:
          - <star> gets the pie, and gives the string a tug for luck. Two pirates come round the corner on their faces.
          - {heal: 1, set: pirates -= 2}
        fail:
          - It takes the others some time to get the crate back. The coins were chocolate, and there are none left.
          - delay: 7
      - label: Walk away
        like: [resist it, leave the bait]
        do:
          - <star> manages it, backwards, and can think about nothing else for some time.
          - edge: -2
  flaw_beasts:
    pool: flaw
    title: A Weak Spot
    for: flawed('creatures', 'medicine', 'science')
    at: engine
    text:
      - The pirates have sent in the monkey. It has a little knife and a bad cough, and it has cut itself on the way, and is dripping. Out of everybody it picks <star>, as they always do.
      - star: Get it off. Get it off. What does it want?
    things: {the monkey: [creature, small], its little knife: [weapon, small], a banana: [food]}
    options:
      - label: Keep still, and let it show you its paw
        like: [help the monkey, treat its paw]
        roll: [heart, fingers]
        tags: [creatures, medicine]
        success:
          - <star> does the plaster with both eyes shut. It goes home and bites its owner.
          - set: pirates -= 2
        fail:
          - <star> goes through two rooms and a closed door, wearing it.
          - hurt: 2
      - label: Give it whatever it points at
        like: [hand over the keys, give it what it wants]
        do:
          - It points at the keys to the tool store.
          - set: upper -= 1
  flaw_notice:
    pool: flaw
    title: A Weak Spot
    for: flawed('searching', 'insight', 'paperwork', 'stealth')
    at: galley
    text:
      - <star> has been on watch, and reports all quiet, apart from the man about the meter.
      - star: Nice chap. Eyepatch. I lent him the stolen page to lean on.
      - There is a pause. You have a copy. But if he gets home with that one, they will see your sums on the back.
    things: {the meter: [machine], a frying pan: [weapon]}
    options:
      - label: Run after him with the frying pan
        like: [chase him, hit him with the pan]
        roll: [legs, arms]
        tags: [stealth, searching]
        success:
          - <star> gets him at the corner. He had actually read the meter, and you are in credit.
          - set: pirates -= 1
        fail:
          - <star> fells a coat, and apologises to it. The man gets home.
          - set: upper -= 1
      - label: Call after him that he has forgotten his tip
        like: [lure him back, offer a tip]
        do:
          - He comes back. It costs you the petty cash and a quarter of an hour about his wife.
          - delay: 7

  # In private, before the cut
  secret_seat:
    pool: first_secret
    title: On the Quiet
    text:
      - The telephone by <star>'s elbow gives half a ring, too quietly for anyone else.
      - mate (radio): There is one spare seat in my boat. I should like to know how many of you can fight, and who is the most easily upset. You would not be harming them. That is already arranged.
    things: {the telephone: [machine], the crew list: [paper]}
    options:
      - label: Tell him, and take the seat
        like: [betray the crew, accept his offer]
        do:
          - It takes under a minute. A ticket slides out of the air vent, and <star> puts it in a sock.
          - set: star.bribed = 1
      - label: Put the receiver down
        like: [hang up, refuse]
        do: It rings once more, later, when <star> is alone. Then it doesn't.
  secret_part:
    pool: first_secret
    title: On the Quiet
    text:
      - There is a scented note in <star>'s pocket. It was not there before the fight.
      - marrable (recording): I noticed you at once. You have a quality. If you should ever care for a small speaking part, hang something red in a porthole. Tell nobody, they would only be jealous.
    things: {the note: [paper], a red sock: [cloth]}
    options:
      - label: Hang up a red sock
        like: [signal to her, accept the part]
        do:
          - Across the way a curtain twitches. <star> tries one or two expressions in the side of the kettle.
          - set: star.billed = 1
      - label: Throw the note away
        like: [ignore the note, refuse]
        do: <star> reads the part about the quality once more first.
  secret_cash:
    pool: first_secret
    title: On the Quiet
    text:
      - <star> is sent for the petty cash, to hide it. There are three hundred credits in the tin.
      - It occurs to <star> that after today, anything missing from this ship will have been taken by pirates.
      - star: It would be safer on me, really.
    things: {the cash tin: [container, small], the account book: [paper]}
    options:
      - label: Pocket it
        like: [keep the money, steal it]
        do:
          - It makes a flat, hard shape over the heart. <star> leaves a drawing of a skull in the tin.
          - set: star.pocketed = 1
      - label: Hide it in the flour, as agreed
        like: [hide the money, stick to the plan]
        do: <star> counts it again, in case it has become less tempting, and buries it.
  secret_knife:
    pool: first_secret
    title: On the Quiet
    text:
      - <star> is alone for a moment with the grindstone and a butter knife. You have all agreed that nobody is going to get really hurt, and that it is not that sort of ship.
      - The man in grey did not sound as if he had agreed to that.
      - star: Just in case.
    things: {the grindstone: [machine], the butter knife: [weapon, small]}
    options:
      - label: Put a point on it, and tell nobody
        like: [sharpen the knife, keep a secret weapon]
        do:
          - It takes an edge horribly well. It is cold inside the sleeve, and doesn't warm up.
          - set: star.armed = 1
      - label: Put it back in the drawer
        like: [leave the knife, return it]
        do: It lies there with the other ten, looking relieved.
  secret_dob:
    pool: first_secret
    title: On the Quiet
    cast: [dob]
    text:
      - <dob> catches <star> alone.
      - dob: Sorry. If I'm killed, could you tell somebody? It doesn't matter who. Only last time I was left for dead it was four days before it came up, and that was about the rota.
    things: {his identity disc: [small], a pencil: [small]}
    options:
      - label: Promise that he will not be left anywhere
        like: [promise to look after him, reassure him]
        do:
          - He gives <star> his identity disc to look after. It says SPARE.
          - set: star.vowed = 1
      - label: Say that you are rather busy
        like: [brush him off, refuse]
        do:
          - dob: No, of course. That's what they said.

  # In private, in the last lull
  secret_letter:
    pool: second_secret
    title: A Moment Alone
    text:
      - The message tube still works. It will throw one small canister clear of the ship, and of whatever happens to the ship.
      - There is somebody to whom <star> has been meaning to say something for about nine years. It would be quite safe to say it now.
      - star: Dear. No. My dear. No.
    things: {the canister: [container, small], the writing pad: [paper]}
    options:
      - label: Write all of it, and fire it off
        like: [write the letter, send the message]
        do:
          - It is four sides, and there is a poem. The tube goes “thup”. <star> feels wonderful, and ready to die.
          - set: star.wrote = 1
      - label: Plan on surviving instead
        like: [do not write, put the pen away]
        do: <star> puts the cap back on the pen. It can wait another nine.
  secret_last_offer:
    pool: second_secret
    title: A Moment Alone
    text:
      - A slip of grey paper comes under the door and stops against <star>'s boot. It is a boat ticket, for one.
      - mate (recording): Valid if you tap on the pipe, once for each of your friends who is hurt. I like to have the figures. Nobody has ever been thought the worse of, as there has never been anybody left to do it.
    things: {the ticket: [paper, small], the pipe: [machine]}
    options:
      - label: Tap on the pipe
        like: [signal to him, accept the offer]
        do:
          - It sounds just like the plumbing. One tap comes back.
          - set: star.bribed = 1
      - label: Push it back under the door
        like: [refuse, send the note back]
        do: After a moment it is drawn away from the other side.
  secret_manual:
    pool: second_secret
    title: A Moment Alone
    text:
      - Wedged under the leg of the table, where it has been for years, <star> notices a mail-order catalogue. It is open at Clockwork, Demolition. There is a picture of the thing on your stern.
      - The instructions are on the next page, which is stuck to this one with jam. It would take the whole of the only rest that <star> is going to get.
      - star: Is that kettle still hot?
    things: {the catalogue: [paper], the kettle: [machine]}
    options:
      - label: Steam it open
        like: [read the instructions, unstick the page]
        do:
          - “Two to the left and press. Not suitable for children.” <star>'s fingers are scalded, and will remember.
          - set: star.keyed = 1
      - label: Shut your eyes for five minutes
        like: [take a nap, rest]
        do: <star> dreams of a job in a shop.
  secret_purse:
    pool: second_secret
    title: A Moment Alone
    text:
      - One of the fallen has dropped a purse behind the bread bin. Only <star> has seen. It holds two hundred credits in gold, and a note that says “Towards Mum's stairlift.”
      - star: He did try to kill us.
    things: {the purse: [container, small], the note: [paper]}
    options:
      - label: Keep it
        like: [take the money, pocket the purse]
        do:
          - It goes in the top pocket. The note goes in the stove, at the second attempt.
          - set: star.pocketed = 1
      - label: Slide it down the passage to them
        like: [return the purse, give it back]
        do:
          - A hand comes round the corner and takes it. After a moment the hand comes back, and puts up a thumb.
          - set: unrest += 1
  secret_cutlery:
    pool: second_secret
    title: A Moment Alone
    cast: [widow]
    text:
      - <widow> stops beside <star>, and speaks without moving her lips.
      - widow: You are the only one here who would really do it. It was a butter knife when my first husband gave it to me. I have had a good deal of time on my hands.
    things: {the knife: [weapon, small], her handbag: [container]}
    options:
      - label: Slip it up your sleeve
        like: [hide it on me, take the weapon]
        do:
          - widow: Upwards, dear. People always go down.
          - set: star.armed = 1
      - label: Say that she has got you wrong
        like: [refuse it, decline]
        do:
          - widow: Perhaps I have. How nice.
