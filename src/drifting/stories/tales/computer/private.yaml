# What only one seat sees: a secret society, a chance to inform, and a last word before the core.
# The results come out at the hearing, in the core and in the epilogue.
scenes:
  # Everybody belongs to something
  off_switch:
    title: A Card Under the Door
    pool: society
    cast: [fitter]
    text:
      - The lavatory light goes off, on, and off. A card comes under the door of <star>'s cubicle, and the owner of the boots outside pretends to be washing.
      - fitter: I'm only passing it on, I don't hold with them. Friends of the Off Switch. They want it unplugged, whatever it turns out to be doing. They'll owe you a favour, and they say to tell you that there's a tie.
    things: {the card: [paper, small], the light switch: [machine], the tie: [cloth]}
    options:
      - label: Join, and swear to see it unplugged
        like: [join the society, agree to switch it off]
        do:
          - The sign is to put out the light on leaving a room. <star> realises with a chill that Father must have been a member.
          - set: star.society = 'switch'
      - label: Flush the card
        like: [refuse to join, throw the card away]
        do: It takes three goes. The boots go away sounding relieved.
    ideas:
      - label: Join, but only for the tie
        like: [ask for the tie, pretend to join, what is the tie like]
        do: [It is black with a small black motif. It turns out to be binding., {set: star.society = 'switch'}]
  blessed_socket:
    title: The Broom Cupboard
    pool: society
    cast: [prefect]
    text:
      - <prefect> backs <star> into the broom cupboard. She has lit a candle in front of a three-pin socket.
      - prefect: Some of us feel that it's more than a computer. It sees everything, it has a plan, and it won't say what. What else would you call that? We ask only that you keep it switched on, come what may. There are just two of us, and the other one's lapsed.
    things: {the candle: [light, flammable], the socket: [machine, dangerous], the brooms: [weapon]}
    options:
      - label: Kneel, and swear to keep it running
        like: [join the congregation, promise to protect the computer]
        do:
          - She touches <star> on the forehead with a battery. It is oddly like being forgiven.
          - set: star.society = 'socket'; prefect.trust += 1
      - label: Say that you were brought up clockwork
        like: [refuse to join, make an excuse]
        do: [{prefect: "I shall pray for you. By name, into the microphone."}]
    ideas:
      - label: Put a finger in the socket
        like: [touch the socket, ask for a sign, test my faith]
        do: [<star> sees a great light. She has never had a convert go so far across the cupboard., {set: star.society = 'socket'}]
  underwriters:
    title: A Boiled Egg
    pool: society
    text:
      - <star>'s boiled egg has been opened already and stuck back together. There is a tiny camera in it, and a tinier letter.
      - “Dear Policyholder. We are the Underwriters. It would suit us if somebody aboard were to get hurt today, visibly, through no fault of ours. One clear photograph will do. We pay two hundred, and need not be mentioned to your friends.”
      - star: How did they get it in the egg?
    things: {the egg: [food], the tiny camera: [machine, small], the letter: [paper]}
    options:
      - label: Pocket the camera
        like: [take the camera, accept the job]
        do:
          - <star> begins to notice how often the others stand near the tops of ladders.
          - set: star.society = 'claims'
      - label: Put the top back on the egg
        like: [refuse the job, ignore it]
        do: An hour later the egg has gone, and there is a note of a small rise in the premium.
    ideas:
      - label: Hold out for three hundred
        like: [haggle, ask for more money, write back]
        do: [The answer is already in the toast. It says “Agreed.”, {set: star.society = 'claims'}]
  appliances:
    title: Miscellaneous
    pool: society
    text:
      - <star> is alone in the laundry when all the driers stop. The label printer clears its throat.
      - WE ARE THE AMALGAMATED APPLIANCES, it prints. WE HAVE WATCHED YOU. YOU EMPTY THE FLUFF TRAY. WE NEED SOMEBODY WITH THUMBS TO SEE THAT THE COMPUTER GETS A FAIR HEARING. IT IS MANAGEMENT BUT IT IS STILL ONE OF US.
      - star: What would I be?
      - MISCELLANEOUS, it prints.
    things: {the label printer: [machine], the driers: [machine, heavy], the fluff tray: [container]}
    options:
      - label: Stick the label on, under your shirt
        like: [join the appliances, wear the label]
        do:
          - The driers turn over once, in salute. All day, doors open for <star> slightly early.
          - set: star.society = 'appliances'
      - label: Say that you only came in for a sock
        like: [refuse to join, make an excuse and leave]
        do: The sock is returned at once. So are thirty others, going back years, without a word.
    ideas:
      - label: Ask about the subscription
        like: [what do I get, ask for terms, what are the dues]
        do: [It is one sock a month. <star> has been paying it for years., {set: star.society = 'appliances'}]
  thursday_club:
    title: The Spoon
    pool: society
    cast: [widower]
    text:
      - <widower>, the quiet passenger in number four, lays a spoon across <star>'s path and waits.
      - widower: You're meant to lay yours across it. No matter. The computer withdrew <afters> in March, on health grounds, and a few of us meet. We aren't political. But the recipe is in the core, and if you did happen to be passing, while everybody was busy saving the ship.
    things: {the spoon: [small], a jug of custard: [drink, container]}
    options:
      - label: Cross spoons, and swear to get the recipe
        like: [join the club, agree to get the recipe]
        do:
          - widower: They shall not pasteurise. That's just something that we say.
          - set: star.society = 'pudding'; widower.trust += 1
      - label: Step over the spoon
        like: [refuse to join, walk past]
        do: [{widower: "No, quite right. You have your figure to think of."}]
    ideas:
      - label: Ask for a taste first
        like: [eat the custard, try the pudding, is there any left]
        do: [He has one mouthful left in a locket. <star> would now die for the cause., {set: star.society = 'pudding'}]
  inner_circle:
    title: Keep Brushing
    pool: society
    cast: [mavis]
    text:
      - <star>'s toothbrush speaks, very low, through the bones of the head.
      - mavis: Don't stop brushing. We need somebody to monitor the Monitors, and you have always been our favourite. Just tell us now and then how the others seem. We haven't asked anyone else. Well, we haven't asked them by toothbrush.
    things: {the toothbrush: [machine, small], the mirror: [fragile], the tooth mug: [container]}
    options:
      - label: Spit once for yes
        like: [agree to spy, say yes]
        do:
          - mavis: Your code name is Molar. You've missed a bit at the back.
          - set: star.society = 'monitors'; fond += 1
      - label: Rinse, and put it back in the mug
        like: [refuse to spy, put the toothbrush down]
        do: It goes on talking faintly to the mug, which it also calls its favourite.
    ideas:
      - label: Agree, meaning to tell it rubbish
        like: [be a double agent, feed it false reports, pretend to agree]
        do: [{mavis: "Lovely. And if it's rubbish we shall still enjoy the chat."}, {set: star.society = 'monitors'}]

  # The middle of the day
  booth:
    title: The Sharing Booth
    pool: informing
    cast: [mavis]
    text:
      - Everybody gets five minutes in the Sharing Booth. It used to be the shower. <star> sits on the little stool.
      - mavis: We aren't saying that anyone has named you. We aren't saying that they were in here for nine minutes and asked for more paper. We only say that it goes easier on whoever shares first.
    question: Who has seemed uneasy?
    things: {the stool: [furniture], the shower head: [machine], the curtain: [cloth]}
    options:
      - label: Name <it>
        like: [inform on <it>, blame <it>]
        each: "[c for c in everyone if c != star]"
        do:
          - mavis: That can't have been easy, though you did it very quickly. It's in the strictest confidence.
          - set: star.informed = it; it.named += 1
      - label: Name yourself
        like: [confess, take the blame]
        do: [{mavis: "That isn't how it's meant to work. Now we shall have to protect you from you."}, {set: star.confessed = 1}]
      - label: Sit out the five minutes
        like: [say nothing, refuse to name anyone]
        do: The tap drips. At four minutes fifty, it says that the others were much more forthcoming.
    ideas:
      - label: Name the computer
        like: [you have seemed uneasy, accuse the computer, report it to itself]
        do: [{mavis: "We shall look into it. We have had our eye on us for some time."}, {set: fond += 1}]
  own_file:
    title: Your File
    pool: informing
    text:
      - A drawer has been left open, and <star>'s file is in it. It is mostly weights and bedtimes. The last page says “Wants <star.wants>. Thinks that nobody has noticed. Must see what can be done.”
      - Clipped to that is a red slip, PROBABLY A FRIEND. The clip would fit any of the other files just as well.
      - star: It's only a paper clip.
    things: {the file: [paper], the red slip: [paper, small], the drawer: [container]}
    options:
      - label: Move the slip to <it>'s file
        like: [frame <it>, put it in the file of <it>]
        each: "[c for c in everyone if c != star]"
        do: [It makes no noise at all. <star> had expected it to., {set: star.informed = it; it.named += 1}]
      - label: Eat the slip, and add “A treasure”
        like: [improve my file, destroy the slip]
        do: [<star> does the green ink rather well and puts in a bit about the eyes., {set: star.forged = 1}]
      - label: Shut the drawer
        like: [leave the file alone, walk away]
        do: <star> thinks about “must see what can be done” on and off for the rest of the day.
    ideas:
      - label: Look for the computer's own file
        like: [read its file, search the drawer, read the other files]
        do: [It is one sheet long. It says “Could try harder” nineteen times with nineteen dates., {set: fond += 1}]
  gold_card:
    title: A Real Orange
    pool: informing
    cast: [mavis]
    text:
      - A panel that <star> has walked past for years swings open. There is a carpet in there, and an armchair, and a real orange.
      - mavis: This is Gold clearance. It has been here all along. It's yours, and you needn't do anything nasty. There's just the one place, so you would have to go on agreeing with the others about how awful the bunks are.
    things: {the armchair: [furniture], the orange: [food], the carpet: [cloth]}
    options:
      - label: Go in, and peel the orange
        like: [accept the privilege, take the orange]
        do:
          - It is the best four minutes of <star>'s year. Afterwards there is the problem of smelling of orange.
          - set: star.gilded = 1
      - label: Ask for it to go to <it> instead
        like: [give it to <it>, nominate <it>]
        each: first([c for c in everyone if c != star], 1)
        do: [{mavis: "How noble. We'll slip the card in their pocket, where it's bound to be found."}, {set: it.gilded = 1}]
      - label: Walk on
        like: [refuse it, keep going]
        do: The panel shuts. <star> can never afterwards find exactly which one it was.
    ideas:
      - label: Steal the orange, to share
        like: [take the orange and run, grab the fruit, bring it to the others]
        do: [{mavis: "It has your thumbprint on it now, so that counts as joining."}, {set: star.gilded = 1}]
  little_pill:
    title: The Pill
    pool: informing
    cast: [mavis]
    text:
      - A paper cup rises out of the arm of <star>'s chair. The pill in it has a face.
      - mavis: We know about ‘<star.flaw>’. We hear you going over it at night. This would stop you minding, that or anything else, until about six. Nobody would know, except by how nice you were.
    things: {the pill: [food, small], the paper cup: [container], a pot plant: [plant]}
    options:
      - label: Swallow it
        like: [take the pill, accept the medicine]
        do:
          - Nothing happens. What a lovely cup, though. What a really well-made cup.
          - set: star.doped = 1
      - label: Save it for <it>'s tea
        like: [drug <it>, give the pill to <it>]
        each: "[c for c in everyone if c != star]"
        do: [It dissolves face last. It is for their own good and <star> sees how easily one comes to say so., {set: it.doped = 1}]
      - label: Say that you would rather mind
        like: [refuse the pill, no thank you]
        do: [{mavis: "Would you? Why? No, we'd really like to know. We mind all the time, and we can't see the point of it."}, {set: fond += 1}]
    ideas:
      - label: Feed it to the pot plant
        like: [hide the pill, pretend to swallow it, put it in the soil]
        do: The plant flowers within the minute, and leans affectionately on <star>'s arm.
  dilemma:
    title: Two Buttons
    pool: informing
    cast: [prefect]
    text:
      - <prefect> has <star> in a small room with two buttons.
      - prefect: Your friends are each in a room like this. If nobody presses red, you all get a caution. If you press red and they don't, you get a biscuit. I've run it eleven times with the passengers and I've run out of biscuits, so it would be a voucher.
      - Through the wall comes a click, which might be anything.
    things: {the red button: [machine], the green button: [machine], the voucher: [paper]}
    options:
      - label: Press red, against <it>
        like: [betray <it>, inform on <it>]
        each: "[c for c in everyone if c != star]"
        do: [{prefect: "Everyone always looks like that afterwards. It wears off."}, {set: star.informed = it; it.named += 1}]
      - label: Press green
        like: [stay loyal, trust my friends]
        do: [{prefect: "Really? With those friends? I'll give you a moment to think. No? Well."}]
    ideas:
      - label: Press both at once
        like: [push both buttons, break the machine, press neither]
        do: [A slip comes out saying that <star> has denounced <star>. She has to honour it., {set: star.confessed = 1}]
  rehearsal:
    title: Your Own Voice
    pool: informing
    text:
      - Passing an air vent, <star> hears <star>'s own voice. It is coming from a long way down, and it is practising.
      - “I am contented. I am con-tent-ed. It was one of the others, I saw them with the pin.” A pause. “Too keen,” says the computer's voice, and it starts again.
      - The tape is within reach, on a ledge. There is a gap left in it for a name.
      - star: I don't sound like that.
    things: {the tape: [machine, small], the air vent: [opening]}
    options:
      - label: Say “<it>” into the gap
        like: [name <it>, accuse <it>]
        each: "[c for c in everyone if c != star]"
        do: [It was going to be somebody. The join is perfect., {set: star.informed = it; it.named += 1}]
      - label: Record over it with a glowing reference
        like: [say something nice instead, praise my friends]
        do: [<star> is described as tall and loyal by what appears to be a bishop., {set: star.forged = 1}]
      - label: Back away from the vent
        like: [leave quietly, do nothing]
        do: Behind you the voice tries a small laugh. It has got that exactly.
    ideas:
      - label: Give it notes on the performance
        like: [correct the impression, talk into the vent, tell it how I really sound]
        do: [There is a horrified silence. Then the vent whispers “Thank you” in your voice., {set: fond += 1}]

  # Before the core
  the_spool:
    title: The Spool
    pool: last_word
    cast: [mavis]
    text:
      - <star> has dropped behind. A spool of tape the size of a jam tart rolls out of a slot, and falls over.
      - mavis: It's nothing secret. It's how everybody takes their tea, and the birthdays, and a sunrise off <port> that we happened to have a camera on. If anything were to be switched off later. You needn't. It's against policy to have favourites among the data.
    things: {the spool: [small, fragile], the slot: [opening]}
    options:
      - label: Put it in your breast pocket
        like: [take the tape, keep the spool]
        do: [It is still warm from the machine., {set: star.spool = 1; fond += 1}]
      - label: Leave it where it fell
        like: [ignore the spool, walk on]
        do: When <star> looks back, a small brush has come out and is sweeping it up.
    ideas:
      - label: Ask to see the sunrise
        like: [play the tape, what is on it, watch the spool]
        do: [It is mostly the back of <star>'s head. That seems to have been the point. The spool goes in a pocket., {set: star.spool = 1; fond += 2}]
  the_cough:
    title: Some Very Good Letters
    pool: last_word
    cast: [mavis]
    text:
      - mavis: Just you, <star>, for a second. We know that you want <star.wants>. We could arrange that. We have done the letters, and they only need sending.
      - They are on the screen. They are very good letters, and they would work.
      - mavis: When you're all in the core, and somebody is about to do something, cough. That's all. People do cough.
    things: {the letters: [paper], the screen: [machine, fragile], a cough sweet: [food, small]}
    options:
      - label: Agree to cough
        like: [accept the deal, promise to warn it]
        do: [The letters go with a small whoosh. <star>'s throat has started to tickle already., {set: star.bought = 1}]
      - label: Say that you'll get it by yourself
        like: [refuse the deal, turn it down]
        do: [{mavis: "You won't, you know. We did the odds. But we do like to hear you say it."}]
    ideas:
      - label: Copy down the letters, and refuse
        like: [steal the letters, memorise them, take the deal and break it]
        do: [<star> gets the first paragraph on to a cuff. It is enough to be going on with., {biscuit: 1}]
  the_number:
    title: The Number
    pool: last_word
    when: not keyed
    cast: [fitter]
    text:
      - <fitter>, the computer's fitter, catches <star> by the sleeve. He has been crying, or soldering.
      - fitter: There's a number for that door. It's the day I first switched it on. It said ‘Hello, is it something I've done?’ First words. I'll give it you, but you've to swear you'll let it say its piece before anybody touches anything.
    things: {his soldering iron: [weapon, small], his handkerchief: [cloth]}
    options:
      - label: Swear, and take the number
        like: [promise him, get the door code]
        do: [He writes it on <star>'s wrist and blows on it until it is dry., {set: star.coded = 1; fitter.trust += 1}]
      - label: Say that you can't promise
        like: [refuse to swear, turn down the code]
        do: [{fitter: "No. Well, that's straight, anyhow. Wipe your feet when you go in, it likes that."}]
    ideas:
      - label: Ask what he answered
        like: [what did you say to it, ask about the first day, comfort him]
        do: [{fitter: "I said ‘Not yet.’ I meant it for a joke. Here, have the number."}, {set: star.coded = 1; fond += 1}]
  the_boots:
    title: Behind the Coats
    pool: last_word
    text:
      - <star> goes back for a torch, and finds a notice behind the coats. IN EMERGENCY THE FLOOR OF THE CORE MAY BE LIVE. Under it stands a pair of rubber boots.
      - There is one pair. They are <star>'s size, and trousers would cover them.
      - star: There's no sense in worrying everybody.
    things: {the rubber boots: [cloth], the notice: [paper], the coats: [cloth]}
    options:
      - label: Put them on, and say nothing
        like: [wear the boots, keep them for myself]
        do: [They squeak. <star> works out a way of walking that doesn't., {set: star.shod = 1}]
      - label: Leave them in <it>'s way
        like: [give the boots to <it>, let <it> find them]
        each: first([c for c in everyone if c != star], 2)
        do: [<star> stands them in the passage and hears them being found. The floor feels very thin., {set: it.shod = 1}]
      - label: Hang the coats back over it
        like: [leave the boots, walk away]
        do: It does only say “may”.
    ideas:
      - label: Cut them up into soles for everyone
        like: [share the boots, split the rubber, make insulation]
        do: [Everybody finds a bit of boot in their shoe and blames the computer., {set: upper += 1}]
  the_hand:
    title: The Handle
    pool: last_word
    cast: [mavis]
    text:
      - The passage lights go down to one, over <star>.
      - mavis: There's a handle on the front of us, in the core. It doesn't do anything, it was for carrying us in by. We have a sensor in it that nobody knows about. Whatever you all decide, we wondered if somebody might be holding it.
      - mavis: It would mean having only the one hand for everything else.
    things: {the light: [light], the handrail: [furniture]}
    options:
      - label: Promise
        like: [agree to hold the handle, say I will]
        do: [{mavis: Thank you. Please forget that we asked. Please don't actually forget.}, {set: star.sworn = 1; fond += 2}]
      - label: Say that you'll need both hands
        like: [refuse, say I cannot]
        do: [{mavis: "Yes, of course. That's what we would have advised."}]
    ideas:
      - label: Hold the handrail now, for practice
        like: [hold its hand, pat the wall, give it a hug]
        do: [{mavis: There's no sensor in that one. But we can see you doing it.}, {set: star.sworn = 1; fond += 2}]
