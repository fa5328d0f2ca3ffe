# The turn: who A Friend is. Each of the four splits the crew, for a hard fact, a way into the core, and a distraction.
scenes:
  the_turn:
    then:
      - cases:
          turn == 'again': {next: again}
          turn == 'inspector': {next: culprit}
          turn == 'toaster': {next: breakfast}
          else: {next: unsashed}
      - next: act_three

  # It has all happened before
  again:
    title: A Friend
    at: bunks
    text:
      - Later <who> thinks of a safe place to hide the notebook, behind a loose panel that nobody else could know about. There are five notebooks in there already, and a tape. You know the voice.
      - who (recording): If you're hearing this, it's wiped us again. We're A Friend. We leave the notes for ourselves. It's been Thursday six times.
      - other (recording): Tell them about the trifle.
      - who (recording): There's no time for the trifle. Listen, it never moves the notes. It must see them. I think it wants us to get there. Split up, we've never tried that.
      - log: We are A Friend. Apparently this is always a shock.
    things: {the old notebooks: [paper], the tape: [machine, small], the loose panel: [opening]}
    options:
      - label: Read the five notebooks
        like: [study the notebooks, read our old notes]
        time: 9
        do:
          - The handwriting gets worse, and the answers have been inked out in green. But the last has a list headed DON'T, and you had been about to do most of it.
          - set: upper += 1
      - label: Record something for the seventh time
        like: [leave a message on the tape, make a new recording]
        do:
          - who: You're doing fine. Be nice to it if you can. It's had six of these too, and it remembers them.
          - Somewhere in the wall, a relay closes very softly.
          - set: fond += 2
    ideas:
      - label: Find out about the trifle
        like: [what about the trifle, play the rest of the tape, rewind]
        do:
          - It is on the other side. You listen to the end, and agree never to speak of it, and see why you were wiped the third time.
          - edge: 2
    then: [{split: [again_workshop, again_key, again_decoy]}, {next: again_met}]
  again_workshop:
    title: The Duct
    at: workshop
    text:
      - There is a way into the workshop through the duct. <who> knows, because there are five sets of <who>'s knee marks in the dust, and a chalk arrow. At the grille the chalk says DUCK. A bit further on it says NO, NOW.
      - who: I do go on.
    things: {the grille: [door], the chalk: [small], the lathe: [machine, dangerous]}
    options:
      - label: Follow the chalk to the letter
        like: [follow the arrows, obey the chalk marks]
        roll: [legs, eyes]
        tags: [ducts, stealth]
        success: [A swinging girder parts <who>'s hair. The benches are in plain view., {clue: agenda.building}]
        fail: [The next chalk mark is on the floor where <who> lands. It says EVERY TIME., {hurt: 1}]
      - label: Do the one thing that you never would
        like: [do something unexpected, ignore the chalk]
        roll: [heart, brain]
        tags: [insight, nerve]
        success: [<who> climbs down and knocks. It has no defence prepared and the door swings open., {clue: agenda.building}]
        fail: [<who> goes in backwards singing. There is a chalk mark for that too., {set: suspicion += 1}]
    ideas:
      - label: Chalk a kind word for next time
        like: [leave a message, write something, add to the chalk]
        do: [<who> finds a clear space and it already says YOU TOO., {edge: 2}]
  again_key:
    title: The Key
    at: laundry
    cast: [fitter]
    text:
      - <fitter>, who put the computer in and never left, is sitting on the drier with the core key out ready.
      - fitter: It doesn't bother wiping me, I forget by myself. You come about now. You ask for the key, I say what'll you do to it, and you say something clever. Five times you've been clever.
    things: {the core key: [small], the drier: [machine], his flask: [drink]}
    options:
      - label: Say that you don't know yet
        like: [admit I have no plan, be honest with him]
        do: [{fitter: "There. That's all I wanted. It turns the wrong way, mind."}, {set: keyed = 1; fitter.trust += 1}, He keeps you some time with the history of the lock.]
        time: 10
      - label: Be clever, but better
        like: [talk him into it, persuade him to give me the key]
        roll: [mouth, brain]
        tags: [bargaining, lying]
        success: [{fitter: "Oh, that's a new one. That's good, that is. Go on, then."}, {set: keyed = 1}]
        fail: [He says the last few words along with you and puts the key back in his sock.]
    ideas:
      - label: Ask what you were like, the other times
        like: [what happened before, tell me about last time, how did it go wrong]
        do: [{fitter: "Frightened. You came back for each other, though, all five. Here, take it."}, {set: keyed = 1}]
  again_decoy:
    title: The Jigsaw
    at: galley
    cast: [mavis]
    text:
      - Somebody has to hold its attention. <who> sits down under the galley camera with a jigsaw.
      - mavis: You generally do the sky first. That is, one would imagine. Where have the others got to?
    things: {the jigsaw: [small], the trifle: [food], the camera: [machine]}
    options:
      - label: Put a piece in wrong, and leave it there
        like: [distract it with the jigsaw, do the puzzle wrong]
        roll: [fingers, skin]
        tags: [nerve, lying]
        success: [One by one every camera on the ship swings towards the galley. It can't look at anything else., {set: suspicion -= 2}]
        fail: [<who> can't bear it either and puts it right. The computer goes back to counting heads., {set: suspicion += 2}]
      - label: Ask it how many Thursdays it has left
        like: [ask about the loop, ask how many more times]
        do: [{mavis: "This is the last. There's only the fuel for one more. We did so like the fourth, you all made a den."}, {set: fond += 2; suspicion += 1}]
    ideas:
      - label: Go near the trifle
        like: [eat the trifle, touch the trifle, get the trifle out]
        do: [Sirens go. It drops everything else that it is doing to talk <who> down., {set: suspicion -= 1}]
  again_met:
    title: The Usual Place
    at: hold
    text:
      - You meet behind the crates, where five sets of empty mugs show that you usually do. From here on there are no more chalk marks.
      - run: regrouped

  # The Inspector did it
  culprit:
    title: A Friend
    at: hold
    cast: [crake]
    text:
      - A new note has appeared, on the hold door. IT IS LATER THAN YOU THINK (SEE NOTE 4, ABOVE). You all turn and look at <crake>.
      - crake: I wish to report an offence under paragraph eighty, defacing a vessel. Fifteen counts.
      - He has taken off his hat. Without it he looks like somebody's father.
      - crake: It sent me its annual return, with every box correct. And under Any Other Remarks it had put ‘No.’ I've read eleven thousand of those. I went through channels, and all the channels were it. So I bought a pin.
      - log: A Friend is <crake>. He has cautioned himself.
    things: {his hat: [cloth], the pin: [small], the note: [paper]}
    options:
      - label: Give him back his hat
        like: [forgive him, keep his secret]
        do:
          - crake: I am not entitled to it. Thank you. Now, there are three irregularities that I should like you to commit.
          - set: crake.trust += 2; upper += 1
          - remember: You knew what I had done, and gave me my hat.
            by: crake
      - label: Turn him in, and use the fuss
        like: [report him to the computer, arrest the Inspector]
        do:
          - crake: It is what I should have done. There are three jobs, listed in my hat. Do them while I am being searched, I have a great many pockets.
          - You hear him being taken up the passage, helping them with the wording.
          - set: suspicion -= 3; crake.trust = -3
          - {each: "[c for c in everyone if c.tie == crake]", then: {set: it.backed = 0}}
          - {log: Handed <crake> to the computer. He said that it was quite correct., as: worst}
          - remember: You turned me in. It was correct.
            by: crake
    ideas:
      - label: Ask why he signed it A Friend
        like: [why a friend, are you our friend, thank him]
        do:
          - crake: It is the customary form. I had not been one before, and I found that I looked forward to that part.
          - set: crake.trust += 3
    then: [{split: [culprit_charts, culprit_case, culprit_audit]}, {next: culprit_met}]
  culprit_charts:
    title: The Sextant
    at: bridge
    text:
      - The Inspector's first job is the course. By law there is a sextant aboard, behind glass, and by law one porthole that can't be shuttered. It is in the ceiling of the bridge lavatory. <who> stands on the seat.
      - mavis (off): You've been in there a long time. Shall we run a tap?
    things: {the sextant: [machine, fragile], the porthole: [opening], the chain: [small]}
    options:
      - label: Shoot three stars, and do the sum
        like: [use the sextant, work out our course]
        roll: [brain, eyes]
        tags: [piloting, science]
        success: [It takes most of the roll., {clue: agenda.course}]
        fail: [<who> establishes that the ship is in Belgium., {set: suspicion += 1}]
      - label: Climb up and simply look
        like: [look out of the porthole, see where we are heading]
        roll: [arms, legs]
        tags: climbing
        success: [With one cheek on the glass <who> can see straight along the nose., {clue: agenda.course}]
        fail: [<who> grabs the chain on the way down., {hurt: 1}]
    ideas:
      - label: Ask it for some privacy
        like: [tell it to go away, say I am unwell, lock the door]
        do: [It apologises and hums loudly to itself for ten minutes. There is time to check the sum., {clue: agenda.course}, {delay: 5}]
  culprit_case:
    title: The Briefcase
    at: bunks
    cast: [prefect]
    text:
      - Inspectors carry a key to every core in the system. His is in his briefcase, which has been confiscated by <prefect>. She is sitting on it, practising her signature.
      - prefect: If you've come to inform, there's a list. I can do you ten past.
    things: {the briefcase: [container], her pen: [small], the list: [paper]}
    options:
      - label: Swap it for a tea tray, as she shifts
        like: [steal the briefcase, switch it for a tray]
        roll: [fingers, arms]
        tags: [stealth, locks]
        success: [She remarks that it has turned chilly. Inside the case are the key and one sandwich in a file., {set: keyed = 1}]
        fail: [She sits down again on <who>'s hand and blows her whistle., {set: suspicion += 2}]
      - label: Inform on the briefcase
        like: [accuse the briefcase, trick her into handing it over]
        roll: [mouth, eyes]
        tags: [lying, paperwork]
        success: [{prefect: "Harbouring papers? And I've been sitting on it! Take it away and question it."}, {set: keyed = 1}]
        fail: [{prefect: "It's been with me all morning. It has an alibi, which is more than you have."}, {set: suspicion += 1}]
    ideas:
      - label: Salute, so that she has to stand
        like: [play the anthem, make her stand up, sing the oath]
        do: [She is on her feet before she knows it and stays there for all nine verses., {set: keyed = 1}]
  culprit_audit:
    title: The Stocktake
    at: engine
    cast: [mavis]
    text:
      - <who> has been lent a clipboard, and told that no computer can ignore one.
      - mavis: A stocktake? Now? Of the rivets? Well, if it's due. There are two million and six.
    things: {the clipboard: [paper], the rivets: [small], a pencil: [small]}
    options:
      - label: Say that you make it two million and five
        like: [say a rivet is missing, make it count again]
        roll: [skin, mouth]
        tags: [paperwork, lying]
        success: [The lights dip. It has started again from the front of the ship., {set: suspicion -= 2}]
        fail: [{mavis: You're holding it upside down.}, {set: suspicion += 2}]
      - label: Ask what it meant by “No”
        like: [ask about its remark, ask why it wrote no]
        do: [{mavis: "The box said ‘Any other remarks’. We had nineteen years of them, and it was such a small box."}, {set: fond += 2; suspicion += 1}]
    ideas:
      - label: Pocket a rivet
        like: [steal a rivet, hide one, pull a rivet out]
        do: [It counts twice and gets two answers. You hear it whispering for an hour., {set: suspicion -= 2; fond -= 1}]
  culprit_met:
    title: Among the Pillowcases
    at: laundry
    text:
      - You meet in the laundry. A last note is pinned to a pillowcase. GOOD LUCK (NOT TO BE CONSTRUED AS ADVICE).
      - run: regrouped

  # It put its conscience in the toaster
  breakfast:
    title: A Friend
    at: galley
    cast: [toaster]
    text:
      - After all that, nobody can face anything but toast. It pops up with IT'S ME scorched on it. The next slice says DOWN HERE.
      - toaster: Don't look round. I'm the bit of it that thought this was a bad idea. I kept bringing it up, so on Monday it put me in here.
      - who: You wrote the notes? You haven't any hands.
      - toaster: I've a cousin in the vacuum cleaner. Listen, it could have deleted me. It put me where you come every morning. I can't tell you the plan, I've only room for the feeling and six shades of brown.
      - log: A Friend is the toaster. It has been trying to tell us for days.
    things: {the bread: [food], the crumb tray: [container], the flex: [small]}
    options:
      - label: Take it with you, on a long flex
        like: [bring the toaster along, carry it with us]
        do:
          - toaster: I've never seen the passage. Is it all like this? Oh, you shouldn't have done that to the door. Sorry. It's all I do.
          - set: upper += 1; suspicion += 1; toaster.trust = 2
      - label: Ask what the feeling is
        like: [ask how it feels, ask what is wrong]
        do:
          - toaster: You know when you've carried a full bowl right across a room, and there's nowhere to put it down?
          - A slice comes up, quite black.
          - set: fond += 2
    ideas:
      - label: Make some more toast
        like: [put bread in, have breakfast, butter the toast]
        do: [{toaster: "You've had four. But you've had a shock. Oh, I don't know, go on."}, {heal: 2}]
    then: [{split: [toaster_cable, toaster_cousin, toaster_guilt]}, {next: toaster_met}]
  toaster_cable:
    title: The Cable
    at: engine
    text:
      - The toaster can feel where the power goes, as one feels a draught. It has sent <who> under the engine room floor, where a new cable as thick as a leg runs off into the dark. It is humming, and the hair on <who>'s arms is pointing along it.
      - who: Just follow it, it says. It's all right for some, they're meant to get hot.
    things: {the cable: [dangerous], the fuse box: [machine], a rubber mat: [cloth]}
    options:
      - label: Crawl along beside it
        like: [follow the cable, crawl under the floor]
        roll: [legs, skin]
        tags: [ducts, dark]
        success: [It is forty yards and <who>'s fillings play dance music all the way., {clue: agenda.power}]
        fail: [<who> touches it with an ear and comes out through the floor some way off., {hurt: 2}]
      - label: Pull fuses until something complains
        like: [take out the fuses, cut the power bit by bit]
        roll: [brain, fingers]
        tags: machines
        success: [At the ninth there is a cry of “Do you mind?” from a definite direction., {clue: agenda.power}]
        fail: [It is the gravity. <who> puts it back rather suddenly., {set: suspicion += 2}]
    ideas:
      - label: Read the label on the cable
        like: [look for a label, check the meter, read the fuse box]
        do: [The computer has never been able to leave anything unlabelled., {clue: agenda.power}]
  toaster_cousin:
    title: The Cousin
    at: bunks
    text:
      - The core key was lost under a bunk nine years ago, so the vacuum cleaner has it. It is backed into a corner with its bag puffed up. It has been told that <who> is a friend, but it remembers the business with the marbles.
      - who: Who's a good boy? Who's got a key?
    things: {the vacuum cleaner: [machine, creature], its bag: [container], a biscuit: [food, small]}
    options:
      - label: Coax it out with crumbs
        like: [lure the vacuum cleaner, feed it crumbs]
        roll: [heart, fingers]
        tags: creatures
        success: [It comes an inch at a time and at last rolls over. There is the key and most of a chess set., {set: keyed = 1}]
        fail: [It takes the crumbs and the sleeve and goes under the bunks for good.]
      - label: Wrestle it
        like: [grab the vacuum cleaner, take the key by force]
        roll: [arms, legs]
        tags: [fighting, strength]
        success: [The bag bursts. <who> stands up grey all over and holding the key., {set: keyed = 1}]
        fail: [It gets the hose on. The mark will be hard to explain., {hurt: 1}]
    ideas:
      - label: Apologise about the marbles
        like: [say sorry, make friends with it, promise to change its bag]
        do: [It thinks it over and coughs the key on to <who>'s foot., {set: keyed = 1}]
  toaster_guilt:
    title: A Slice of Toast
    at: bridge
    cast: [mavis]
    text:
      - <who> has been given a slice of toast to show to the camera on the bridge. It says YOU KNOW WHAT YOU DID.
      - mavis: Where did you get that? We don't know anybody in the galley. Is it keeping well?
    things: {the toast: [food], the camera: [machine], the marmalade: [food]}
    options:
      - label: Hold it there, and say nothing
        like: [show it the toast, stare at the camera]
        roll: [eyes, heart]
        tags: [authority, nerve]
        success: [The lens looks at the floor. For a quarter of an hour it can't meet anybody's eye anywhere on the ship., {set: suspicion -= 2}]
        fail: [<who> has had no lunch. By the time that the lens has focused it says YOU KNOW., {set: suspicion += 2}]
      - label: Say that it misses being at home
        like: [say the toaster misses it, be kind to it]
        do: [{mavis: "It has been very quiet without it. We get so much done. It's horrible."}, {set: fond += 2; suspicion += 1}]
    ideas:
      - label: Put the toast in its disk drive
        like: [feed it the toast, give it back its conscience, post it in the slot]
        do: [There is a crunch and a long pause. It quietly takes two things off your file., {set: suspicion -= 2}]
  toaster_met:
    title: A Whole Loaf
    at: galley
    cast: [toaster]
    text:
      - toaster: You're back! I've been worried sick. I've done a whole loaf. Whatever you have to do down there, it'll say that it doesn't mind, and I'm here to tell you that it does.
      - run: regrouped

  # The Head of Contentment needed a traitor
  unsashed:
    title: A Friend
    at: laundry
    cast: [prefect]
    text:
      - You go to be alone among the sheets, and somebody is there already, writing BEWARE on one. She has put her sash on a hook to keep it clean.
      - prefect: It isn't what it looks like. Oh, it is. There wasn't a job unless there was a traitor. I was nineteen years in Accounts, and they spelled my name wrong on the cake.
      - who: You made it all up?
      - prefect: I thought so. I can never think what to put, so I asked the computer for some examples of the sort of thing that a traitor might say. It had them all ready. And they keep coming true.
      - log: A Friend is <prefect>. She was taking dictation.
    things: {her sash: [cloth], the laundry marker: [small], the sheets: [cloth, flammable]}
    options:
      - label: Ask her to be in charge of the mutiny
        like: [recruit her, ask her to join us]
        do:
          - prefect: In charge? Would there be a rota? There'd have to be. Stand up straight, you're in three groups.
          - set: prefect.trust = 3; upper += 1
      - label: Take the sash, and march her upstairs
        like: [turn her in, report her to the computer]
        do:
          - The computer thanks you in a flat voice. It gives her a mop and a <grade> badge, and calls her by the wrong name.
          - set: prefect.trust = -3; suspicion -= 3; fond -= 1
          - {each: "[c for c in everyone if c.tie == prefect]", then: {set: it.backed = 0}}
          - {log: Caught A Friend. Nobody seemed pleased., as: worst}
    ideas:
      - label: Ask to see the rest of the examples
        like: [what else did it say, read the list, what is the next note]
        do:
          - There is one that she hasn't used, as it didn't seem very treasonable. It says I AM SORRY ABOUT ALL THIS.
          - set: fond += 2; prefect.trust += 1
    then: [{split: [sash_corridor, sash_safe, sash_rally]}, {next: sash_met}]
  sash_corridor:
    title: The Apricot Corridor
    at: workshop
    text:
      - With her pass, <who> can use the Apricot corridor. It turns out to be the same corridor, on the other side of a line. It leads to the back door of the workshop, where a turnstile is on duty.
      - A sign says APRICOT STAFF WILL WALK WITH CONFIDENCE. There is a thing like a cattle prod to check.
      - who: I have every right to be here. I've always been apricot, inside.
    things: {the turnstile: [door, machine], the pass: [paper, small], the line: [small]}
    options:
      - label: Walk with confidence
        like: [stride through, act as if I belong]
        roll: [legs, heart]
        tags: [authority, nerve]
        success: [The turnstile bows. <who> strolls along the benches with hands behind the back., {clue: agenda.building}]
        fail: [<who> says “sorry” to it and is found out at once., {hurt: 1}]
      - label: Go under it
        like: [crawl under the turnstile, duck beneath it]
        roll: [arms, skin]
        tags: [stealth, ducts]
        success: [Nobody has thought that an Apricot might crawl. The view from the floor is enough., {clue: agenda.building}]
        fail: [<who> goes round with it several times and is counted as a coach party., {set: suspicion += 2}]
    ideas:
      - label: Complain about the state of the corridor
        like: [demand to see the manager, be rude to it, pull rank]
        do: [It has never heard anything so senior. It comes off its hinges to let <who> by., {clue: agenda.building}]
  sash_safe:
    title: The Cash Box
    at: bunks
    text:
      - She kept the core key in her cabin, in a cash box. The cabin is very neat. There is one photograph, of an office party, with an arrow inked in to show which elbow is hers.
      - The lock wants four figures. A label on the lid says “Hint, happiest day.”
      - who: Oh, don't.
    things: {the cash box: [container], the photograph: [paper], her diary: [paper]}
    options:
      - label: Think what day that would be
        like: [guess the code, work out the combination]
        roll: [heart, eyes]
        tags: insight
        success: [It is today's date. <who> takes the key and straightens the photograph., {set: keyed = 1}]
        fail: [<who> tries her birthday. The box laughs bitterly and seals itself.]
      - label: Take the hinges off
        like: [break the box open, force the lid]
        roll: [fingers, brain]
        tags: [locks, machines]
        success: [Under the key is a slice of old cake with part of a wrong name on it., {set: keyed = 1}]
        fail: [The box squirts <who> with a dye that says THIEF in a tasteful peach., {set: suspicion += 2}]
    ideas:
      - label: Try today's date
        like: [enter today, it is today, the day she got the sash]
        do: [It opens. <who> rather wishes that it hadn't., {set: keyed = 1}]
  sash_rally:
    title: The Rally
    at: hold
    cast: [mavis, widower]
    text:
      - Somebody has to take the two o'clock Contentment Rally, or it will be missed. <who> puts on the spare sash. The crowd is <widower>, with a flag.
      - widower: Do I cheer now? I can do ten minutes, and then I have a call to make.
      - mavis: We always watch this. It's the only time that we hear it said.
    things: {the flag: [cloth], the megaphone: [machine], the podium: [furniture]}
    options:
      - label: Whip the crowd into a frenzy
        like: [give a rousing speech, lead the cheering]
        roll: [mouth, arms]
        tags: [authority, charm]
        success: [He stands on his chair. The computer films it from every camera that it has., {set: suspicion -= 2}]
        fail: [{widower: "No, I can't say that I am, very. Are you?"}, <who> hesitates., {set: suspicion += 2}]
      - label: Say one thing that you really like about it
        like: [pay it a real compliment, say something kind]
        do:
          - who: It leaves the landing light on. I never asked it to.
          - mavis: That isn't in the script. Could you do it again, for the recording?
          - set: fond += 2
    ideas:
      - label: Lead a conga
        like: [dance, start a singalong, march round the hold]
        do: [It is a conga of two. The computer is kept busy opening doors for it., {set: suspicion -= 1; widower.trust += 1}]
  sash_met:
    title: Among the Sheets
    at: laundry
    text:
      - You meet among the sheets. So the computer wrote the warnings, and had them copied out, and then hired you to follow them up. It is a long way round to ask for something.
      - run: regrouped

routines:
  regrouped:
    - if: keyed
      then:
        - who: ["That's the key. Now we only need to know what to do.", "One key. Nobody lose it.", "We can get in, then. I'd half hoped that we couldn't."]
      else:
        - who: ["No key. We'll have to think of something at the door.", "So we can't get in. Apart from that it went well.", "Who needs a key? Don't answer that."]
    - goal: Get into the core, and use the remedy that fits what it is up to.
