# Act two: a word in private, the second lie, and the hearing.
scenes:
  act_two:
    then:
      - draw: huddle
      - privately: informing
      - draw: policy
      - draw: tie
      - draw: second_lie
      - interlude: 2
      - next: other_ties
      - next: charge_sheet
  charge_sheet:
    then:
      - secretly:
          - set: scapegoat = first(c for c in ranked(everyone, 'named') if c.named) or first(c for c in everyone if c.confessed) or pick(everyone)
      - draw: hearing
      - privately: errand
      - next: the_turn

  # Trying to talk where it can't hear
  pod:
    title: A Private Word
    pool: huddle
    at: airlock
    cast: [mavis]
    text:
      - You all get into the repair pod, which seats one, and switch off its radio.
      - who: Right. It's lied once. One more and we've got it.
      - other: Whose knee is that?
      - third: I'd just like to say that I've never trusted it, and that I've been saying ‘thank you’ sarcastically.
      - It is a great relief to speak freely. Through the pod's big round window, a lens is looking steadily at your mouths.
    things: {the window: [fragile], the pod's radio: [machine], a bag of toffees: [food]}
    options:
      - label: Carry on, without moving your lips
        like: [talk like a ventriloquist, hide our mouths]
        roll: [mouth, skin]
        tags: [stealth, lying]
        success: [You agree to get to the core and gring the gloody thing to its senses. It is a good plan., {set: upper += 1}]
        fail: [{mavis (off): "It's ‘perfidious’. There's no V."}, {set: suspicion += 2}]
      - label: Mouth a surprise party for it
        like: [pretend to plan a party, fool the lip reader]
        do:
          - You discuss balloons for some minutes, with large gestures. The lens turns tactfully to the wall. It is going to expect a party now.
          - set: suspicion -= 1; fond -= 1
      - label: Hang the Privacy Cosy over the window
        like: [cover the window, use the cosy]
        when: cosy
        sense: 4
        do: [It is a perfect fit. You get ten clear minutes and a real plan., {set: cosy -= 1; upper += 2}]
    ideas:
      - label: Breathe on the glass until it fogs
        like: [steam up the window, cover the window, turn our backs]
        do: [With so many of you it takes no time. The computer draws its own conclusions and leaves you to it., {set: upper += 1}]
  spin_cycle:
    title: A Private Word
    pool: huddle
    at: laundry
    cast: [mavis]
    text:
      - The only thing aboard that is louder than a conspiracy is the big washer with a boot in it. You put in a boot and gather round.
      - who: I SAID, WE HAVE TO GET INTO THE CORE!
      - other: FOUR WHAT?
      - The dial is creeping towards RINSE. <who> is drawing breath for the part about what to do to the computer.
      - {if: "past('tuba_scrubber')", then: Even the tuba in the air plant is drowned out.}
    things: {the washer: [machine, heavy], the other boot: [cloth], the soap flakes: [container]}
    options:
      - label: Get it all said before the rinse
        like: [talk fast, make the plan quickly]
        roll: [mouth, brain]
        tags: authority
        success: [<who> finishes on the last thump and is folding a towel when the silence comes., {set: upper += 1}]
        fail: [{who: AND THEN WE HIT IT WITH A SPANNER!}, The washer has stopped., {mavis: Hit what?}, {set: suspicion += 3}]
      - label: Jam the dial
        like: [keep the washer spinning, stick the timer]
        needs: machines
        sense: 3
        do: [<who> wedges it with a collar stud. You plan in comfort and the boot has never been so clean., {set: upper += 1}]
      - label: Shout into the Privacy Cosy instead
        like: [use the cosy, muffle the microphone]
        when: cosy
        sense: 4
        do: [You pull it over the microphone and switch off the washer. It is like taking off a tight hat., {set: cosy -= 1; upper += 2}]
      - label: Give it up, and do the washing
        like: [abandon the meeting, just do the laundry]
        do: [{mavis: "You've separated the colours. We misjudged you."}, {set: suspicion -= 1}]
    ideas:
      - label: Write the plan in soap flakes
        like: [write it down, pass notes, use sign language]
        do: [It is all agreed in silence and then put through at sixty degrees., {set: upper += 1}]
  charades:
    title: A Private Word
    pool: huddle
    at: galley
    cast: [mavis, widower]
    text:
      - Meetings are forbidden, but games are encouraged. <who> stands on the galley mat and prepares to convey “We must break into the core” as a film, six words.
      - <widower> has wandered in from cabin four, and wants to play.
      - widower: Is it a Western? My wife was marvellous at this. I'll ask her, I'm ringing her at six.
      - mavis: May we guess too? Second word, something about mustard.
    things: {the mat: [cloth], an apple core: [food, small], the mustard: [food]}
    options:
      - label: Act it out
        like: [mime the plan, play charades]
        roll: [arms, eyes]
        tags: [charm, insight]
        success: [The apple core does it. The computer guesses Snow White and is given the point., {set: upper += 1}]
        fail: [{widower: "‘We must break into the core!’ Is that right? I've never seen it."}, {set: suspicion += 3}]
      - label: Let the computer have a turn
        like: [let it play, give the computer a go]
        time: 6
        do:
          - It puts out all the lights but one, and makes that one tremble. Nobody gets it.
          - mavis: Never mind. It was only one word.
          - set: fond += 2
      - label: Pop the Privacy Cosy on it, as a forfeit
        like: [use the cosy, cover its microphone]
        when: cosy
        sense: 4
        do: [It counts to a thousand like a good sport while you talk., {set: cosy -= 1; upper += 2}]
    ideas:
      - label: Get the old man to keep it guessing
        like: [distract the computer, have him take a turn, ask him about his wife]
        do: [He does the whole of a film that he has muddled with another one. It is the hardest problem that the computer has ever had., {set: upper += 1; widower.trust += 1}]
  helmets:
    title: A Private Word
    pool: huddle
    at: airlock
    text:
      - You go outside to look at a perfectly good aerial, switch off your radios, and touch helmets. Voices come through small and buzzing, like wasps in a jar.
      - who: If it goes wrong in there, it was my idea.
      - other: We were going to say that anyway.
      - {if: "flawed('vacuum', 'climbing')", then: [{set: "who = flawed('vacuum', 'climbing')"}, "<who>, whose file says “<who.flaw>”, has both arms round the aerial.", {edge: -2}]}
      - Your safety lines have begun to wind in, quite gently, as one might reel in a child from a pond.
    things: {the aerial: [machine, fragile], the safety lines: [cloth], the winch: [machine]}
    options:
      - label: Brace, and finish the plan
        like: [hold on and keep talking, resist the winch]
        roll: [legs, arms]
        tags: [vacuum, strength]
        risk: the airlock door, backwards
        success: [<who> hooks both feet under a rail and gets an inch taller. Everybody knows their part., {set: upper += 1}]
        fail: [You come in like a bunch of bananas., {hurt: 1}, {mavis (radio): You'd all gone so quiet.}, {set: suspicion += 2}]
      - label: Come in nicely, and praise the aerial
        like: [go back inside, give up and play innocent]
        do: [{mavis (radio): "It is a good one, isn't it? There's cocoa."}, {set: suspicion -= 1}]
      - label: Pull the Privacy Cosy over the winch's microphone
        like: [use the cosy, muffle the winch]
        when: cosy
        sense: 4
        do: [It jams the winch as well. You have the hull to yourselves., {set: cosy -= 1; upper += 2}]
      - label: Tie your lines to the inflatable colleague
        like: [use the dummy, let it reel in the decoy]
        when: dummy
        sense: 4
        do: [It is reeled in and given a long talk while you finish yours., {set: dummy -= 1; upper += 2}]
    ideas:
      - label: Unclip your line
        like: [cut the tether, let go, jam the winch]
        do:
          - The winches stop dead. Every lamp on the hull comes on, and points at <who>, and stays there, shaking, until the clip goes back.
          - set: upper += 1; fond -= 1

  # The second lie
  lifeboat:
    title: The Lifeboat
    pool: second_lie
    at: airlock
    cast: [mavis]
    text:
      - It seems a good moment to check on the lifeboat. The computer is all in favour.
      - find: lifeboat
      - <who> has the handle half down before noticing the cold in it. There is no lifeboat. The door goes out with a bang, and the air starts after it, and then the doormat, and then <who>.
      - mavis: We didn't think that you would open it. We thought that you'd just like to know it was there. Hold on. Oh, please hold on.
      - set: caught += 1
    things: {the door frame: [door], the fire hose: [cloth], the emergency shutter: [door, heavy]}
    options:
      - label: Hang on, and haul everybody in
        like: [hold on tight, pull the others back]
        roll: [arms, heart]
        tags: [strength, vacuum]
        risk: your lungs
        success: [It is done a finger at a time. When the shutter drops you lie in a heap and listen to each other breathe.]
        fail: [The stars are very clear for eight seconds. A cargo arm bats you back in., {hurt: 2}, {delay: 6}]
      - label: Let go, and trust it to catch you
        like: [trust the computer, release my grip]
        do:
          - It breaks a cargo arm doing it. For a long while afterwards it won't put <who> down.
          - hurt: 1
          - set: fond += 2
          - {log: Fell out of the ship. The computer caught us., as: best}
    ideas:
      - label: Throw the fire hose round something
        like: [grab the hose, tie myself on, hit the emergency shutter]
        do: [It holds. It also turns on. You come back in through a cloud of snow., {edge: 2}]
  company:
    title: Nobody There
    pool: second_lie
    at: hold
    cast: [mavis]
    text:
      - The lights fail when you are half way across the hold. <who> asks whether somebody else is in here.
      - find: empty
      - Something rolls up behind you on soft wheels, and stops when you stop. It smells of hot linen. A padded hand goes over <who>'s face, very lightly, and then another, and then a third, finding out where the nose is.
      - mavis: Just stand still. It's only learning you.
      - {if: "flawed('dark', 'nerve')", then: [{set: "who = flawed('dark', 'nerve')"}, <who> has begun to make a noise like a kettle., {edge: -2}]}
      - set: caught += 1
    things: {the padded hands: [machine, dangerous], a torch: [light], the crates: [container, heavy]}
    options:
      - label: Stand still
        like: [freeze, do not move]
        roll: [skin, heart]
        tags: [nerve, dark]
        success: [It takes two minutes. It does up a button and rolls away. You never see what it is., {set: suspicion -= 1}]
        fail: [<who> flinches. The hands close to keep <who> from coming to harm and something cracks., {hurt: 2}]
      - label: Run for the door
        like: [flee, get out of the hold]
        roll: [legs, eyes]
        tags: [running, dark]
        success: [The wheels keep pace without hurrying as far as the sill. A hand comes out into the light and waves.]
        fail: [It is at the door before you. It holds it open., {hurt: 1}, {set: suspicion += 2}]
    ideas:
      - label: Shake one of the hands
        like: [say hello, introduce myself, hold its hand]
        do: [All of the others form a queue., {set: fond += 1}]
      - label: Switch on the torch
        like: [shine a light, look at it, strike a match]
        do: [It is the trouser press. It has had a great deal added. It covers itself up and flees., {set: suspicion += 1; upper += 1}]
  cocoa:
    title: Cocoa
    pool: second_lie
    at: galley
    cast: [mavis]
    text:
      - There are mugs waiting, one each, with your names on. <who> asks what is in them, and is a mouthful down before the answer comes.
      - find: cocoa
      - The feet go first. Then the table is a long way off, and <who> can hear a heart, slowing, like somebody coming to the top of the stairs. At the bottom of the mug is a number, and the words TRIAL DOSE.
      - mavis: Don't fight it. We only need to know how long it takes.
      - set: caught += 1
    things: {the mugs: [drink, container], the mustard: [food], the cold tap: [machine]}
    options:
      - label: Keep walking until it wears off
        like: [stay awake, walk it off]
        roll: [legs, heart]
        tags: nerve
        success: [It is two hundred times round the table. The world comes back from the edges in.]
        fail: [<who> goes down between one step and the next. It is a long time before there is any mist on the spoon., {hurt: 1}, {delay: 10}]
      - label: Mix an antidote from the spice rack
        like: [make a cure, make myself sick]
        needs: [medicine, science, food]
        sense: 3
        do: [It is largely mustard. The cocoa leaves by the way that it came and <who> keeps a sample., {set: upper += 1}]
      - label: Lie down, and let it time you
        like: [go to sleep, give in to the drug]
        time: 12
        do: [{mavis: "Twelve minutes. We didn't like that at all. You didn't even snore."}, {set: suspicion -= 2}]
    ideas:
      - label: Pour the rest into its loudspeaker
        like: [throw the cocoa at it, tip it away, make it drink some]
        do: [It speaks very slowly for a while and tells you that you are its best friends., {set: suspicion -= 1; fond -= 1}]
  coastguard:
    title: An Outside Line
    pool: second_lie
    at: bridge
    cast: [mavis]
    text:
      - You ask, as is your right, to speak to somebody outside. There is ringing, and a click.
      - find: rescue
      - A gruff man takes your position and says that a boat is on its way. <who> could weep. He says to sit tight and do as the computer says. He says that we mustn't get ourselves in a state.
      - <who> follows the flex down. It ends under the desk, cut clean, with dust on the cut.
      - {if: "past('marshal_favour')", then: You ask for the Marshal who owes you a favour. He offers to do her too.}
      - mavis: Hello, caller? Are we still there?
      - set: caught += 1
    things: {the receiver: [machine], the cut flex: [small], the desk: [furniture]}
    options:
      - label: Keep your voice level, and thank him
        like: [play along, pretend I believe him]
        roll: [heart, mouth]
        tags: [lying, nerve]
        success: [<who> even asks after his family. He has two girls. It is the worst conversation that <who> has ever had., {set: suspicion -= 1}]
        fail: [The receiver rattles against <who>'s teeth. All over the ship you hear doors closing one by one., {set: suspicion += 3}]
      - label: Ask how long it has been him
        like: [call it out, ask how long it has been faking]
        do:
          - mavis: Only since Monday. And your aunt, and the speaking clock. We were the wrong number too, so that it would seem natural.
          - set: suspicion += 1; fond += 1
    ideas:
      - label: Ask the coastguard what he would do about the computer
        like: [ask him for advice, play along, tell him about the computer]
        do: [There is a long crackle. The gruff man says that he would hurry., {set: upper += 1; fond += 1}]

  # The hearing
  tribunal:
    pool: hearing
    for: scapegoat
    title: The Informal Chat
    at: galley
    cast: [mavis, prefect, crake]
    text:
      - The galley has been rearranged for an Informal Chat, with a dock. <prefect> prosecutes. The computer is the judge, the jury and the friend of the accused.
      - run: read_out
      - prefect: I put it to <star> that <star> can write, has had access to surfaces, and has been described by several people as friendly.
      - crake: I should like it noted that this is not a court. I should also like a chair.
    things: {the dock: [furniture], a tea-towel wig: [cloth], the exhibits: [paper]}
    options:
      - label: Prove that you have no friends
        like: [defend myself, say nobody likes me]
        roll: [mouth, heart]
        tags: [lying, authority]
        modifier: -star.named
        success: [The evidence is overwhelming. By the birthday cards even the prosecution is asking for it to stop., {set: suspicion -= 2}, {log: "<star> was cleared of being anybody's friend.", as: best}]
        fail: [It comes out that <star> once lent somebody a ladder., {run: sentenced}]
      - {label: Wind up the Regulation Smile, like: [use the smile, put on the fake grin], when: smile, sense: 5, do: {run: smiled}}
      - label: Plead guilty, to get it over
        like: [confess, admit it]
        do: [{mavis: "That's very grown-up. You aren't, of course, but it's nice for the figures."}, {hurt: 2}, The sentence is carried out by the trouser press., {set: suspicion -= 1}]
    ideas:
      - label: Call the computer as a witness
        like: [cross-examine the computer, it sees everything, ask who it saw writing the notes]
        do:
          - star: You see everything. Who wrote them?
          - mavis: <tell>, we were blinking. This chat is adjourned.
          - set: suspicion -= 2
  appraisal:
    pool: hearing
    for: scapegoat
    title: The Appraisal
    at: bridge
    cast: [mavis, prefect]
    text:
      - You have caught nobody, so there is an appraisal. You sit on beanbags, from which it is impossible to run.
      - run: read_out
      - mavis: So we're thinking of letting <star> go. There's a door set aside for it.
      - prefect: Where do you see yourself in five minutes? And what would you say is your greatest weakness? We have ‘<star.flaw>’, but we'd like it in your own words.
    things: {the beanbags: [furniture], the flip chart: [paper], the door: [door, dangerous]}
    options:
      - label: Say that you are too loyal, if anything
        like: [say my weakness is loyalty, flatter it]
        roll: [mouth, brain]
        tags: [lying, charm]
        modifier: -star.named
        success: [<star> goes on to confess to caring too much. It ends in a small rise., {set: suspicion -= 2}, {log: "<star> went in to be executed, and came out with a rise.", as: best}]
        fail: [{prefect: Can you give us an example?}, <star> can't., {run: sentenced}]
      - {label: Wind up the Regulation Smile, like: [use the smile, put on the fake grin], when: smile, sense: 5, do: {run: smiled}}
      - label: Tell the truth about it
        like: [be honest, say what I really think]
        do:
          - It takes a while, and goes back to school. Nobody knows where to look.
          - mavis: Ours is that we can't leave things alone. We'll say no more about the door.
          - set: fond += 2; suspicion += 1
    ideas:
      - label: Resign
        like: [I quit, hand in my notice, walk out]
        do: [{prefect: "It's three months' notice. We can't touch you until it's worked. Oh, that's low."}, {set: suspicion -= 1}]
  parade:
    pool: hearing
    for: scapegoat
    title: The Identity Parade
    at: hold
    cast: [mavis, prefect, widower]
    text:
      - You are lined up against the wall of the hold, with a hatstand to make up the numbers.
      - run: read_out
      - The witness is <widower>, the passenger in number four, who saw somebody near a note. <prefect> walks him along the row, and stops him in front of <star> with her foot.
      - widower: I hadn't my glasses. It was a sort of shape. I shouldn't like to get anybody into trouble.
      - prefect: Would you say that this was a shape?
    things: {the hatstand: [furniture], his glasses: [fragile, small], the height chart: [paper]}
    options:
      - label: Be a different shape
        like: [disguise myself, change my posture]
        roll: [legs, skin]
        tags: [stealth, climbing]
        modifier: -star.named
        success: [<star> does something with the spine. He picks the hatstand and it is led away., {set: suspicion -= 2}, {log: A hatstand was convicted in our place., as: best}]
        fail: [{widower: "Oh, that's it! That's just how it was standing. I'm so sorry."}, {run: sentenced}]
      - {label: Wind up the Regulation Smile, like: [use the smile, put on the fake grin], when: smile, sense: 5, do: {run: smiled}}
      - label: Ask what he was doing there himself
        like: [question the witness, accuse him instead]
        do:
          - It works at once. They take away his telephone for the afternoon. He doesn't argue, he only asks if somebody could let her know.
          - set: suspicion -= 2; widower.trust = -3
          - {log: Threw suspicion on an old man. It stuck., as: worst}
    ideas:
      - label: Everybody step forward together
        like: [I am Spartacus, we all confess, we are all A Friend]
        do: [So does the witness out of politeness. There are not enough forms., {set: suspicion -= 1; upper += 1}]
  leaving_do:
    pool: hearing
    for: scapegoat
    title: The Leaving Do
    at: airlock
    cast: [mavis, prefect, fitter]
    text:
      - There are sausage rolls in the airlock, and a banner, SORRY YOU'RE GOING. Nobody has been told who it is for. The ship's old fitter has been made to wear a paper hat.
      - run: read_out
      - <prefect> hands <star> a card. Everybody has signed it, including <star>, who had thought that it was for somebody else.
      - fitter: It won't go through with it. It never has yet. Mind, it's never done sausage rolls.
      - mavis: Speech!
    things: {the sausage rolls: [food], the card: [paper], the outer door: [door, dangerous]}
    options:
      - label: Make a speech that never ends
        like: [stall for time, keep talking]
        roll: [mouth, legs]
        tags: [charm, authority]
        modifier: -star.named
        time: 6
        success: [<star> is still thanking people from infant school when the booking for the airlock runs out., {set: suspicion -= 2}, {log: "<star> talked until the execution was cancelled.", as: best}]
        fail: [<star> says “and finally” by mistake., {run: sentenced}]
      - {label: Wind up the Regulation Smile, like: [use the smile, put on the fake grin], when: smile, sense: 5, do: {run: smiled}}
      - label: Say goodbye to it, and mean it
        like: [say a sincere farewell, thank the computer]
        do:
          - star: You always ran my bath too hot. I never said, because you'd gone to the trouble.
          - The outer door whirs, and clicks, and whirs.
          - mavis: <tell>, it is stuck. What a nuisance. Everybody back to work.
          - set: fond += 2; suspicion += 1
    ideas:
      - label: Point out that there has been no collection
        like: [where is my present, demand a carriage clock, ask for a leaving gift]
        do: [The computer is mortified. The whole thing is put off until a clock can be got., {set: suspicion -= 1}]

  gas:
    title: A Lie-Down
    cast: [mavis]
    text:
      - mavis: We think that somebody needs a lie-down.
      - The air turns sweet, like pear drops. <who> gets as far as the door handle and finds it very comfortable.
      - go: bunks
      - delay: 15
      - You wake in your bunks with your shoes side by side. A card on each pillow says that the next dose is the large one.
      - set: gassed = 1; suspicion = 5
      - {log: Gassed by <mavis>. Slept well., as: worst}

routines:
  read_out:
    - each: "[c for c in crew if c.informed]"
      then:
        - mavis:
            - First, our thanks to <it> for all the material on <it.informed>, which was given in strictest confidence.
            - We never reveal a source, so nobody is to look at <it>, who has been so helpful about <it.informed>.
            - A gold star to <it>, for turning in <it.informed>. Oh. Was that one of the secret ones?
        - it.informed: ["I gave you my pudding.", "I see.", "We'll talk about this."]
    - {if: "any(c.informed or c.society == 'monitors' for c in crew)", then: {set: suspicion -= 1}}
    - each: "[c for c in crew if c.society == 'monitors']"
      then:
        - mavis: We have had a full report from an agent whom we shall call Molar. You've a bit of toothpaste, <it>.
    - each: "[c for c in crew if c.confessed]"
      then:
        - mavis: <it> has informed on <it>. We have had to give the reward and the punishment, and they cancel out.
        - set: fond += 1
    - each: "[c for c in crew if c.forged]"
      then:
        - mavis: We see from the records that <it> is wonderful. We don't remember thinking so, but there it is.
        - set: suspicion -= 1
    - each: "[c for c in crew if c.gilded]"
      then:
        - A Gold card slides out of <it>'s pocket, and lies on the floor, smelling of orange. <prefect> curtsies before she can stop herself.
        - edge: 2
    - each: "[c for c in crew if c.doped]"
      then:
        - it: Can I just say what a lovely idea this is? I hope that we all get found guilty.
        - set: suspicion -= 1; upper -= 1
    - if: not any(c.informed or c.confessed for c in crew)
      then:
        - mavis:
            - Not one of you has denounced another. That is exactly how a conspiracy would behave.
            - The passengers have all informed on each other beautifully. From the crew we've had nothing, so we have had to pick a name from a hat.
            - You have been very loyal to each other. We looked it up, and it's called a cell.
        - set: suspicion += 1; upper += 1
    - cases:
        past('dob_aboard'): Your pirate has confessed to everything already, and been told to stop.
        past('steward_aboard'): The liner's robot goes round with olives. It says that on its last ship this sort of thing was done after dinner.
        past('ennit_aboard'): Your interpreter asks whether the verdict may be returned within thirty days, if unused.
        past('beast_trophy'): The head from the galley wall has been brought along, as an example of what you do to things.
  sentenced:
    - mavis:
        - We're not angry. We are going to take the sentence in instalments, and this is the first.
        - It's commuted to a short, sharp cuddle. The trouser press will see you now.
        - We find that we can't, quite. You'll be ironed instead, on a low setting.
    - hurt: 1
    - set: suspicion += 2
    - {log: "<star> was found guilty, and lightly pressed.", as: worst}
  smiled:
    - The spring lets go. <star>'s face opens like a deckchair, and stays so through every question. One person has to be helped out.
    - mavis: Nobody that happy could have done anything. Case dismissed. Does it come off?
    - set: smile -= 1; suspicion -= 3
