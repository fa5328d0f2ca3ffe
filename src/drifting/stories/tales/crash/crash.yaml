# Diplomacy. Favours win councillors, and the quick way to please one is to cross another. Whoever is won over helps,
# and whoever is crossed twice hits back. The motion must also answer the village's hidden reason for refusing.
format: drift-story/1
id: crash
title: The Crash
blurb: The natives could mend your ship in an afternoon. Find out why they won't, and win the vote.
goal: Win over three councillors. Learn why they won't help. Answer that in council.
clock: {name: Until the ship sinks, size: 110}
pace: 4
modifier: -2
interruptions: 0

away:
  name: <Nether Squelch|Great Seeping|Much Wallow|Little Sump|Old Puddling|Upper Ooze>
  style: site
  crossing: 3
  rooms:
    green: {name: Green}
    forge:
      name: Forge
      text: <The forge is the only dry place in <away>, and is full of people pretending to want nails|Over the forge door hangs a horseshoe for something with nine toes|Half the forge is new. The other half is where the last idea was tried>.
    shrine:
      name: Shrine
      text: <The god of <away> is out. Offerings may be left with a neighbour|You wipe your feet at the shrine on the way out|The shrine has been sinking for centuries. One goes in by the belfry>.
    market:
      name: Market
      text: <The market has eleven stalls, and the same turnip has been sold at all of them|A piece of <ship> is already on sale in the market|The money here is snails. Savings have to be watched>.
    pond:
      name: Pond
      text: <The pond is the part of the bog that <away> is proud of|Something in the pond follows <who> along the bank, taking notes|The ducks have teeth, and look after them>.
    school:
      name: School
      text: <The school has a map of the universe. It is a map of <away>|The infants have drawn the crash. <who> is the one on fire|Thirty small frills go up as you enter the school>.

vars:
  refused: 0
  caught: 0
  troubles: count(playing(s) for s in ['hunt', 'derelict', 'boarders', 'mercenaries', 'computer'])

meters:
  votes: {name: Votes, value: count(p.trust >= 3 for p in people), most: 5, note: Trust 3 is a vote. Three are a majority. Each one more is +2 in council.}
  enemies:
    name: Enemies
    value: count(p.trust <= -2 for p in people)
    good: low
    when: any(p.trust <= -2 for p in people)
    note: Trust −2 is an enemy. Each is −2 in council.
  phrases: {name: Words, most: 4, worth: 2, note: Each is +1 when you talk and +1 in council.}
  gifts: {name: Gifts, start: 2, worth: 3, note: Things off the ship that you can spare.}
  loot: {name: Stolen parts, most: 3, worth: 6, when: loot or caught, note: Three will fly. Do not be caught twice.}

marks:
  boon: {}

people:
  smith:
    name: <Obb|Durn|Hask|Brod|Grell|Tunk|Varn> the Smith
    role: a councillor
    wants: to try something new, on somebody
    at: forge
    marks: {boon: "'more time'"}
  priest:
    name: <Ulm|Senna|Vey|Ammon|Issil|Oom|Thule> the Priest
    role: a councillor
    wants: nothing to change, and the forge to do it quietly
    at: shrine
    marks: {boon: "'biscuits'"}
  trader:
    name: <Pell|Quist|Zib|Fenner|Skint|Jix|Marl> the Trader
    role: a councillor
    wants: to drain the pond and sell it as a field
    at: market
    marks: {boon: "'gifts'"}
  fisher:
    name: <Mog|Lull|Tarn|Wend|Dab|Sool|Roach> the Fisher
    role: a councillor
    wants: the pond left alone
    at: pond
    marks: {boon: "'a clue'"}
  teacher:
    name: <Ipp|Nessik|Oro|Prill|Eddle|Kem|Yarrow> the Teacher
    role: a councillor
    wants: to be listened to, once, to the end
    at: school
    marks: {boon: "'words'"}

truths:
  reason:
    question: Why won't they help?
    shown: 6
    suspects:
      burnt:
        name: Launches burn the harvest
        traits: {mood: afraid, watching: engine, since: long ago}
        facts:
          tale: The last ship that they mended took off across the barley, and they ate reeds for a year.
          cure: to have the ship dragged well away from the fields before it is lit
      pilot:
        name: You will only crash again
        traits: {mood: afraid, watching: engine, since: today}
        facts:
          tale: They saw you land, and have worked out that the school is next in line.
          cure: proof that somebody aboard can steer
      eggs:
        name: You're parked on their eggs
        traits: {mood: afraid, watching: ground, since: today}
        facts:
          tale: Next year's infants were in the warm mud under the hull, and nobody dared to use a hammer.
          cure: to have the eggs dug out by hand before any work starts
      tourists:
        name: You will tell your friends
        traits: {mood: afraid, watching: crew, since: long ago}
        facts:
          tale: The next valley once helped a stranger, and is now a golf course.
          cure: to be taken off the charts
      grave:
        name: You hit the cemetery
        traits: {mood: sad, watching: ground, since: today}
        facts:
          tale: You came in through nine generations, and had somebody's grandmother in the air intake.
          cure: an apology to the dead, by name
      hungry:
        name: The bog is starving
        traits: {mood: sad, watching: ground, since: long ago}
        facts:
          tale: The bog is a sort of pet. It had been off its food for years, and your ship was the first thing that it fancied.
          cure: something else of about that size for the bog to eat
      lonely:
        name: Their last guests never wrote
        traits: {mood: sad, watching: crew, since: long ago}
        facts:
          tale: They mended a ship sixty years ago, and somebody has met the post every day since.
          cure: a promise to write, and to mean it
      ghosts:
        name: They think you're dead
        traits: {mood: sad, watching: crew, since: today}
        facts:
          tale: Nobody could have lived through that landing, and they did not like to be the ones to tell you.
          cure: proof that the crew are alive
      firework:
        name: They shot you down
        traits: {mood: embarrassed, watching: engine, since: today}
        facts:
          tale: It was a birthday rocket. It was still in your engine, with a name on it.
          cure: a public statement that it was pilot error
      forgotten:
        name: They have forgotten how
        traits: {mood: embarrassed, watching: engine, since: long ago}
        facts:
          tale: The last one who understood engines died in the middle of a sentence, and they have been bluffing ever since.
          cure: to be shown how, without anybody saying so
      wrecks:
        name: They lost the last ship
        traits: {mood: embarrassed, watching: ground, since: long ago}
        facts:
          tale: They took in a ship for repair once, and went to lunch. It is directly under yours.
          cure: to have the old wreck fished up, and no questions asked
      ears:
        name: Your ears are indecent
        traits: {mood: embarrassed, watching: crew, since: today}
        facts:
          tale: They have ears too, but use them for something else, and you had yours out in front of the children.
          cure: hats
    clues:
      mood:
        afraid:
          - <who> mentions the repairs, and every frill goes white. They are afraid.
          - <other> mimes a take-off, and finds the audience under a cart. They are afraid.
          - Whoever says no to <who> has a friend hold their knees still. They are afraid.
          - Since <ship> was last discussed, everybody has made a will. They are afraid.
        sad:
          - <who> mentions the repairs, and every frill droops. They are sad.
          - <other> mimes a take-off, and somebody has to be led away. They are sad.
          - Whoever says no to <who> goes behind a hut afterwards and howls. They are sad.
          - The song about <ship> is slow, and has a gap for blowing the nose. They are sad.
        embarrassed:
          - <who> mentions the repairs, and every frill goes pink. They are embarrassed.
          - <other> asks what the matter is, and six people remark on the weather. They are embarrassed.
          - Somebody is meant to be explaining it to <who>, and they keep drawing straws again. They are embarrassed.
          - A child starts to tell <who> why, giggles, and is put in a basket. They are embarrassed.
      watching:
        engine:
          - Whenever <who> points at the wreck, they look at the engine.
          - <who> is shown a drawing of the crash. It is nearly all engine.
          - They have posted a lookout on <ship>. The stool faces the engine.
          - There is one word that they whisper. <other> tries it, and they all glance at the engine.
        ground:
          - Whenever <who> points at the wreck, they look at the ground under it.
          - <who> is shown a drawing of the crash. It is nearly all ground.
          - The lookout has no interest in <ship>, and lies with one eye to the ground.
          - They have roped off the ground round <ship>, and left the ship to itself.
        crew:
          - Whenever <who> points at the wreck, they go on looking at the crew.
          - <who> is shown a drawing of the crash. It is nearly all crew.
          - Nobody is watching <ship>. The lookout has been following the crew, in a bush.
          - They have made models of the crew, with a good one of <who>. They have not bothered with the ship.
      since:
        long ago:
          - The sign that refuses <who> has moss on it. This began long ago.
          - They turn <who> down with a proverb, and the toddlers join in. This began long ago.
          - <who> meets the official who says no to ships. The post is hereditary. This began long ago.
          - The rule against helping <ship> is carved on a tree, forty feet up. This began long ago.
        today:
          - The sign that refuses <who> is still wet. This began today.
          - <who> finds a banner saying SHIPS MENDED, just taken down. This began today.
          - The rule against helping <ship> is on the back of this morning's shopping list. This began today.
          - A shepherd who has been out since dawn offers <who> a spanner, and is taken aside. This began today.

routines:
  # These three are about `it`, a councillor.
  obliged:
    - hope: <'a vote' if it.trust == 2 else 'nearer a vote'>
      worth: 0 if it.trust == 3 else 4 if it.trust == 2 else 3
    - set: it.trust += 1
    - {remember: <who> <did me a good turn|was some use|came when I was stuck>., by: it}
  crossed:
    - fear: <'an enemy' if it.trust == -1 else 'a vote lost' if it.trust == 3 else 'a favour wasted'>
      worth: 5 if it.trust == 3 else 3 if it.trust > 0 else 2 if it.trust == -1 else 0
    - set: it.trust -= 1
    - {remember: <who> <made a fool of me|did me a bad turn|took the other side>., by: it}
  robbed:
    - set: it.trust -= 1
    - {remember: Things have gone missing since you came., by: it}

  stolen:
    - set: loot += 1
    - {each: people, then: {run: robbed}}
    - log: <Borrowed a part. Did not like to trouble anybody|Went shopping. The shop was shut|Found a part lying about, bolted down>.
  collared:
    - {fear: "<'prison' if caught else 'a last warning'>", worth: 8 if caught else 3}
    - {if: not caught, then: "You are caught, and let off with a speech. There will not be a second speech."}
    - set: caught += 1
    - {each: people, then: {run: robbed}}
    - log: <who> was caught stealing. Said it was a custom of ours.
  passed:
    - log: Motion carried.
    - cases:
        votes < 3: {end: whisker}
        votes > 3: {end: landslide}
        enemies: {end: divided}
        else: {end: carried}
  fluffed:
    - one_of:
        - <who> has stood on the wrong stone to speak. The motion falls before anybody has heard what it is.
        - <who> begins by thanking the chair, using the word for a boil. You never get as far as the offer.
        - <who> makes such a hash of it that the council cannot tell what is being offered, and breaks for tea.
    - run: adjourned
  beside_the_point:
    - one_of:
        - The council hears <who> out, and asks what that has to do with anything.
        - <priest> asks <teacher> if that was translated properly. It was.
        - There is the silence of a village being forgiven for the wrong thing.
    - run: adjourned
  adjourned:
    - {fear: "<'banishment' if refused else 'one hearing left'>", worth: 20 if refused else 5}
    - set: refused += 1
    - log: Motion refused.
  # In a mix the other plots go on, so the ship has to be left where they need it.
  afloat:
    - cases:
        playing('mercenaries'): The law has a clamp on <ship> before it has finished dripping. You will still need another way out.
        playing('derelict'): That is the hull seen to. The engine wants liner parts, so <ship> is put back in orbit with a bent tree.
        playing('air'): Nobody here has ever seen an air plant. <ship> goes up to meet the tug, with what is in the tank.
        playing('boarders'): <ship> lifts off, and so do your visitors.
        playing('hunt'): <ship> lifts off. Something in the ducts slides to the back.
        playing('computer'): <ship> lifts off. The computer thanks you for your help with its plans.

flourish:
  one_of:
    - [A passer-by says something admiring. <who> saves it for later., set: phrases += 1]
    - [Some children have started playing at being <who>., edge: 1]
    - [An old woman gives <who> a jar of something. It would make a present., set: gifts += 1]
    - [<who> is done so soon that the bog has hardly swallowed., delay: -2]
mishap:
  one_of:
    - [There is already a skipping rhyme about <who>., edge: -1]
    - [<who> is asked to do it again for somebody who missed it., delay: 2]
    - [<who> steps back from the mess and into a ditch., delay: 2]

opening:
  - cases:
      playing('mercenaries'): It would help if <who> had not missed the dock. <ship> is in the bog behind the town, and sinking.
      mixed: <On top of that|While everybody is thinking about that|As if to change the subject>, <ship> hits a small wet moon. The crater fills with bog, and the ship starts to sink.
      else:
        one_of:
          - <ship> has landed, in the sense that it has stopped. The place where it stopped is a bog, and it is sinking.
          - <who> puts <ship> down in a bog, in three instalments. The bog has begun to swallow.
          - The chart said that this was a firm, level field. <ship> is in it up to the portholes, and going down.
          - <who> said that it would be a soft landing. It is still going on, at about an inch a minute.
  - {if: playing('derelict'), then: The liner is going by at about the height of the trees. In this gravity you can still jump for it.}
  - {if: playing('air'), then: The air outside is mostly marsh gas. There are only enough filter masks for the crew.}
  - {if: playing('boarders'), then: "Your visitors circle twice, and start looking for somewhere to park."}
  - one_of:
      - The village of <away> has everything needed to get a ship out of a bog. Its people look <who> over, raise their frills, and go in for lunch.
      - Across the reeds is <away>, which has a crane. <who> asks to borrow it, and the natives put a cloth over it.
      - The natives of <away> come out with ropes and tools. They look at the wreck, confer, and take the ropes home again.
  - Five councillors decide things here. <smith> and <priest> do not get on. Nor do <trader> and <fisher>.
  - <teacher> has one word of your language, and it is “no”. Each of theirs that you learn will make talking easier.
  - if: mixed
    then:
      - They can see that you have other troubles, and think a little better of you for it.
      - secretly: {each: people, then: {set: it.trust = 1}}
    else: {go: green}
  - log: Crashed. Asked for help. No.

question: [Who next?, Where to?, Whose door?, What now?]

actions:
  council:
    label: Put it to the council
    at: green
    time: 2
    when: votes >= 3 or votes == 2 and left <= 25
    do:
      - hope: <'a long shot, a vote short' if votes == 2 else 'the repairs, if you know why not'>
        worth: (12 if left <= 10 else 1) if votes < 3 else 9 if suspects(reason) == 1 or left <= 14 else 1
      - next: hearing
  call:
    each: (p for p in people if p.trust < 3)
    label: Call on <it>
    at: it.at
    time: 2
    do:
      - hope: <3 - it.trust#more favour> for a vote and <it.boon>
        worth: max(1, 5 + it.trust) if votes < 3 else 11 if votes == 3 and not mixed and left > 4 + 10 * (3 - it.trust) else 1
      - cases:
          it == smith: {draw: smith, else: {next: chores}}
          it == priest: {draw: priest, else: {next: chores}}
          it == trader: {draw: trader, else: {next: chores}}
          it == fisher: {draw: fisher, else: {next: chores}}
          else: {draw: teacher, else: {next: chores}}
  mingle:
    label: Mix with the villagers
    at: green
    time: 2
    when: suspects(reason) > 1 or phrases < 4
    do:
      - hope: <'words' if suspects(reason) == 1 else 'a clue, or words'>
        worth: 6 if suspects(reason) > 1 else 1
      - {draw: village, else: {next: bench}}
  steal:
    label: Steal the parts instead
    at: green
    time: 8
    when: time >= 35 and votes < 3
    do:
      - hope: <3 - loot#theft> and you can fly
        worth: 10 + 4 * loot if loot or votes < 2 and left < 48 or not votes and left < 60 else 2
      - {fear: everybody's trust, worth: 0 if loot else 2}
      - {draw: theft, else: {next: pump}}

events:
  smith_won:
    when: smith.trust == 3
    do:
      - <smith> <will vote for you, and sends the apprentices to put a jack under <ship>|spits on a hand and offers it. Within minutes there are barrels lashed all round <ship>|is on your side, and has always wanted to try freezing a bog>.
      - {delay: -5, log: <smith> is ours.}
  priest_won:
    when: priest.trust == 3
    do:
      - <priest> <has prayed for guidance and been told to vote for you. The holy wafers turn out to be ginger nuts|declares <who> an act of god, and unlocks the offertory tin|will vote for you, and slips <who> something off the altar>.
      - {biscuit: 2, log: <priest> is ours.}
  trader_won:
    when: trader.trust == 3
    do:
      - <trader> <has decided that you are an investment, and returns some things that fell off <ship>|will vote for you, and lets <who> have the pick of what won't sell|is yours. There is a free gift with every councillor>.
      - {set: gifts += 2, log: <trader> is ours.}
  fisher_won:
    when: fisher.trust == 3
    do:
      - <fisher> <nods at <who>. It is a vote, and by the standards of the pond a speech|gives <who> the second-best rod, and will be there on the night|will vote for you, and tells <who> to sit still and watch the neighbours>.
      - {if: suspects(reason) > 1, then: {clue: reason}, else: {edge: 2}}
      - log: <fisher> is ours.
  teacher_won:
    when: teacher.trust == 3
    do:
      - <teacher> <has learnt to say “yes”, and will try it out in council. You are lent the infants' dictionary|will vote for you, and keeps <who> behind for verbs|gives you a tick, a vote and a list of spellings>.
      - {set: phrases += 2, log: <teacher> is ours.}
  # These wait for the crew to be in the village, since a mix may have them anywhere.
  smith_crossed: {when: smith.trust <= -2 and here in away_rooms, do: {next: salvage}}
  priest_crossed: {when: priest.trust <= -2 and here in away_rooms, do: {next: anathema}}
  trader_crossed: {when: trader.trust <= -2 and here in away_rooms, do: {next: bailiffs}}
  fisher_crossed: {when: fisher.trust <= -2 and here in away_rooms, do: {next: sluice}}
  teacher_crossed: {when: teacher.trust <= -2 and here in away_rooms, do: {next: lines}}
  quarrel: {when: time >= 25 and here in away_rooms, do: {draw: quarrel}}
  lurch: {when: time >= 50 and not mixed, do: {draw: bog}}
  second_quarrel: {when: time >= 72 and not mixed, do: {draw: quarrel}}
  # Other plots end by looking ahead, to ports that the ship has yet to reach.
  still_stuck:
    when: troubles and troubles > count(playing(s) for s in ['hunt', 'derelict', 'boarders', 'mercenaries', 'computer'])
    repeat: true
    do:
      - <So much for that, and for what will come of it. Just now <ship> is still in a bog|That is getting ahead of things. Nobody is going anywhere until <away> has voted>.
      - set: troubles = count(playing(s) for s in ['hunt', 'derelict', 'boarders', 'mercenaries', 'computer'])
  last_call:
    when: left <= 25 and here in away_rooms
    do:
      - <All that shows of <ship> now is the top deck, with a heron on it|The bog has reached the name of <ship>, and is taking it a letter at a time|Somebody is selling seats on the bank to watch <ship> go>.
      - {if: votes < 3, then: "As it is urgent, two votes will now get you a hearing. It would be a long shot."}

timeout:
  - {if: votes >= 2, then: {end: settled}, else: {end: sunk}}
wipeout: {end: buried}

endings:
  carried:
    title: Carried
    won: true
    text:
      - one_of:
          - Three hands go up. The repairs take an afternoon, and <who> is handed the bill and a packed lunch.
          - It is three for, and two looking out of the window. <ship> comes out of the bog with a noise that the children will be doing for years.
          - The motion passes, between drains and any other business. <ship> is mended by teatime, largely in wicker.
      - run: afloat
  landslide:
    title: A Landslide
    won: true
    text:
      - one_of:
          - The whole of <away> carries <ship> out of the bog, singing. They name the hole after <who>.
          - Nobody troubles to count. <ship> is hauled out, mended, and filled to the roof with jam for the journey.
      - run: afloat
  divided:
    title: Three to Two
    won: true
    text:
      - one_of:
          - <ship> is mended by half a village. <who> can see the other half building a wall.
          - You get your repairs. <away> gets two councils, two shrines and a line down the middle of the pond.
      - run: afloat
  whisker:
    title: By a Whisker
    won: true
    text:
      - It is two all, and the fifth councillor, moved by <who>, reaches up to wipe an eye. The clerk counts it.
      - <ship> is pulled out by the aerial. It will always smell of this.
      - run: afloat
  thieves:
    title: A New Word
    won: true
    worth: 12
    when: loot >= 3
    text:
      - <ship> climbs out of the bog on three things that <away> was using. They had no word for thief. It is now “<who>”.
      - run: afloat
  settled:
    title: Locals
    won: false
    final: true
    text:
      - <ship> goes under with a small polite noise. Your friends on the council find <who> a job scaring birds.
      - In thirty years or so, people will stop calling you the new ones.
  sunk:
    title: A Small Pond
    won: false
    final: true
    text: The bog closes over <ship>. The council meets specially, and fines <who> for litter.
  banished:
    title: Next Business
    won: false
    final: true
    when: refused >= 2
    text: No motion may be put three times. <who> is shown the road to the next village, which is across an ocean.
  gaoled:
    title: The First Prison
    won: false
    final: true
    when: caught >= 2
    text: <away> has never needed a prison, and <who> has to explain how one works. It has a good view of <ship> going down.
  buried:
    title: A Nice Spot
    won: false
    final: true
    text: The council votes, five to none, to give you a lovely funeral. It is the first thing that they have agreed on in years.

epilogue:
  - The minutes give the reason. <reason.tale>
  - if: ending != 'buried'
    then:
      - {if: smith.trust == 3, then: "<smith> has started on a ship, from memory. It has a chimney."}
      - {if: priest.trust == 3, then: <priest> adds <who> to the calendar as a minor nuisance with a feast day.}
      - {if: trader.trust == 3, then: <trader> does well out of genuine pieces of <ship>. <There are about three ships' worth|Some of them are still growing|They come with a certificate>.}
      - {if: fisher.trust == 3, then: <fisher> keeps a place on the bank for <who> and never mentions it.}
      - {if: teacher.trust == 3, then: <teacher> puts <who> in the exam.}
      - each: (p for p in people if p.trust <= -2)
        then: <it> <counts the spoons to this day|has a doll of <who>, and is running out of pins|will not have your names said in the house>.

briefing:
  - <reason.tale> They will not say so. What they need is <reason.cure>.
  - Each councillor's trust starts at 0, and 3 is a vote. A favour is a roll at −2 and earns 1. So does a gift (the crew have two), or a bad turn done to a rival, which costs 1 with the rival. Take six minutes off the clock for each. The green is three minutes from the airlock.
  - A councillor who is won over helps. <smith> buys the ship time, <priest> has biscuits, <trader> has gifts, <fisher> gives a clue and <teacher> teaches words. One at −2 is an enemy, and hits back once.
  - "Favours to ask: <smith> has wings to be tested and a clock that bites. <priest> has lost the sacred bead and cannot reach the bell. <trader>'s stock is walking off. <fisher> dropped a wedding ring in the pond. <teacher> has a poem about drainage, and a pupil on the roof."
  - Joining in with village life earns one of the clues below, or a word. Each word (four at most) is +1 on talking.
  - The council sits for three votes. The crew make one offer and one of them rolls at −2, with +1 a word, +2 for each vote over three and −2 for each enemy. An offer that misses the reason fails. Two refusals end the matter.
  - They can steal three parts instead, at −4 each. Every try costs 1 trust all round, and being caught twice means prison. The ganders guard the pump.
twists:
  - The last castaway is still here, and has been on the council for years in a false frill.
  - <trader> has already sold <ship>, and the buyer is on the way.
  - The word that the crew have been using for “please” is a proposal of marriage. <fisher> has accepted.
  - <smith> means to stow away, and is mending the ship in secret to that end.
  - The bog has a vote. It has always abstained until now.
  - <priest> foretold the crash, and went to some trouble to be right.
  - <teacher> speaks your language perfectly, and has been enjoying the mime.
  - There is an election at noon, and the crew's best friend on the council is going to lose it.
  - The next village would mend the ship at once, in return for a little help with a war.

baddies:
  gander:
    name: [The Senior Gander, The Night Gander, The Relief Gander]
    attributes: {brain: 2, skin: 3, arms: 4, fingers: 2, legs: 6, eyes: 6, mouth: 5, heart: 6}
    weapon: {name: beak, size: small, type: melee}
    tactic: anyone
    tricks: [trip]
    nerve: 1
  bailiff:
    name: [Big Nub, Bigger Nub, Nub's Mother]
    attributes: {brain: 3, skin: 4, arms: 6, fingers: 3, legs: 4, eyes: 3, mouth: 3, heart: 4}
    weapon: {name: ladle, size: small, type: melee}
    tactic: strongest
    nerve: 1

situations:
  # Favours for the smith
  bellows:
    pool: smith
    text: <smith> is fighting a bellows that is alive and off its food.
    options:
      - label: Pump it by hand
        roll: [arms, skin]
        tags: strength
        success:
          - The forge roars. The bellows, seeing that it can be replaced, asks for a little toast.
          - run: obliged
        fail:
          - The bellows pumps <who>.
          - hurt: 1
      - label: Find out what is upsetting it
        roll: [heart, eyes]
        tags: creatures
        success:
          - It has swallowed a glove. <who> gets it back, and the apprentice who was wearing it.
          - run: obliged
        fail:
          - It sighs at <who> for some time, and puts the fire out.
          - delay: 4
      - label: Fit an electric fan
        when: priest.trust > -3
        time: 2
        do:
          - The shrine's bell is drowned out for good.
          - run: obliged
          - {each: priest, then: {run: crossed}}

  clock:
    pool: smith
    text: <smith> has invented a clock. It goes backwards and has bitten an apprentice.
    options:
      - label: Take it apart
        roll: [fingers, brain]
        tags: machines
        success:
          - <who> has it going forwards, and it only growls.
          - run: obliged
        fail:
          - It strikes thirteen, and then <who>.
          - hurt: 1
      - label: Have it replace the school bell
        when: teacher.trust > -3
        time: 2
        do:
          - The children now go home before they arrive.
          - run: obliged
          - {each: teacher, then: {run: crossed}}
      - label: Hand over the galley timer
        when: gifts
        time: 2
        do:
          - <smith> listens to it ping, and has to sit down.
          - set: gifts -= 1
          - run: obliged

  hammer:
    pool: smith
    text: <smith> has dropped the good hammer down the chimney, and will not say how.
    options:
      - label: Climb in after it
        roll: [legs, skin]
        tags: climbing
        success:
          - <who> comes out black and holding it.
          - run: obliged
        fail:
          - The hammer comes down first. It is at least down.
          - hurt: 2
          - run: obliged
      - label: Fish for it with a magnet
        roll: [fingers, eyes]
        tags: machines
        success:
          - <who> lands the hammer, and four earlier good hammers.
          - run: obliged
        fail:
          - <who> catches the stove, and it takes three people to part them.
          - delay: 4
      - label: Recommend the holy mallet
        when: priest.trust > -3
        time: 2
        do:
          - It turns out to be excellent for rivets.
          - run: obliged
          - {each: priest, then: {run: crossed}}

  anvil:
    pool: smith
    text: <smith> wants the anvil moved a foot to the left.
    options:
      - label: Lift it
        roll: [arms, legs]
        tags: strength
        success:
          - It was better where it was, but thank you.
          - run: obliged
        fail:
          - It moves a foot. The foot belongs to <who>.
          - hurt: 1
      - label: Move everything else to the right
        roll: [brain, eyes]
        tags: lying
        success:
          - <smith> comes back from lunch and says that the light is much better.
          - run: obliged
        fail:
          - <who> has got as far as the chimney when it is noticed.
          - delay: 5

  wings:
    pool: smith
    text: <smith> has built wings, and is looking at your shoulders.
    options:
      - label: Test them
        roll: [arms, heart]
        tags: piloting
        success:
          - <who> flies eleven yards, some of them sideways.
          - run: obliged
        fail:
          - <who> proves something about gravity. <smith> writes it down gratefully.
          - hurt: 2
          - run: obliged
      - label: Check the arithmetic first
        roll: [brain, eyes]
        tags: science
        success:
          - <who> finds that they are on upside down. As a plough they are a great success.
          - run: obliged
        fail:
          - <who> says that they will never fly. So did <smith>'s mother.
          - run: crossed
      - label: Launch them off the shrine roof
        when: priest.trust > -3
        time: 2
        do:
          - They take the weathercock along.
          - run: obliged
          - {each: priest, then: {run: crossed}}

  powder:
    pool: smith
    text: <smith> has a black powder that is no good as pepper.
    options:
      - label: Demonstrate it
        roll: [brain, fingers]
        tags: explosives
        success:
          - A stump leaves the district.
          - run: obliged
        fail:
          - <who> has no eyebrows to raise.
          - hurt: 1
      - label: Try it in the pond
        when: fisher.trust > -3
        time: 2
        do:
          - It rains fish on <away> for a full minute.
          - run: obliged
          - {each: fisher, then: {run: crossed}}
      - label: Swap it for real pepper
        when: gifts
        time: 2
        do:
          - <smith> sneezes with joy, and a war is put off by three hundred years.
          - set: gifts -= 1
          - run: obliged

  wheel:
    pool: smith
    text: <smith> has been improving the wheel. It is down to five corners.
    options:
      - label: File them off
        roll: [arms, fingers]
        tags: machines
        success:
          - It rolls out of the door and is never seen again. <smith> calls it a triumph.
          - run: obliged
        fail:
          - <who> gets it down to three, which is worse.
          - delay: 4
      - label: Drop a hint
        roll: [mouth, brain]
        tags: charm
        modifier: phrases - 3
        success:
          - <who> leaves a bun on the drawing. <smith> has the idea unaided.
          - run: obliged
        fail:
          - <smith> thanks <who>, and adds a corner.
          - edge: -2
      - label: Roll out a trolley wheel
        when: gifts
        time: 2
        do:
          - It squeaks and pulls to the left. So will every cart here, for ever.
          - set: gifts -= 1
          - run: obliged

  armour:
    pool: smith
    text: <smith> has made a suit of armour. Nobody here has ever been attacked, so it has not been tried.
    options:
      - label: Wear it while they hit you
        roll: [skin, heart]
        tags: nerve
        success:
          - <who> rings for a bit, but is unmarked. There is a queue for another go.
          - run: obliged
        fail:
          - It is proof against everything but the hinges.
          - hurt: 1
      - label: Look for the weak spot
        roll: [eyes, arms]
        tags: fighting
        success:
          - <who> points out that it has no back. <smith> had assumed good manners.
          - run: obliged
        fail:
          - <who> gets a hand stuck in the visor, and has to be buttered.
          - delay: 4
      - label: Put it on the sacred beast
        when: priest.trust > -3
        time: 2
        do:
          - The beast goes through the vestry without slowing down.
          - run: obliged
          - {each: priest, then: {run: crossed}}

  # Favours for the priest
  vigil:
    pool: priest
    text: <priest> invites you to the Standing, which is done in nettles.
    options:
      - label: Stand
        roll: [skin, heart]
        tags: nerve
        success:
          - <who> is declared adequate before heaven.
          - run: obliged
        fail:
          - <who> scratches during the solemn part, and it has to be started again.
          - delay: 5
      - label: Spot where the priest stands
        roll: [eyes, brain]
        tags: insight
        success:
          - There is a flat stone. <priest> moves over a little, and nothing is ever said.
          - run: obliged
        fail:
          - That was the deep end.
          - hurt: 1
      - label: Denounce the forge instead
        when: smith.trust > -3
        time: 2
        do:
          - The forge is shut on holy days, which is most of them.
          - run: obliged
          - {each: smith, then: {run: crossed}}

  hymn:
    pool: priest
    text: <priest> is a voice short for a hymn written for people with two throats.
    options:
      - label: Sing both halves
        roll: [mouth, skin]
        tags: charm
        modifier: phrases - 3
        success:
          - <who> does the low part through the nose. Several of the old people weep.
          - run: obliged
        fail:
          - <who> sings something about a goat. At least you now know the word.
          - set: phrases += 1
          - edge: -2
      - label: Work the organ
        roll: [legs, fingers]
        tags: machines
        success:
          - It is a row of frogs and a set of pedals. <who> drowns out the gap.
          - run: obliged
        fail:
          - The top note gets out and goes for <who>.
          - hurt: 1

  bead:
    pool: priest
    text: <priest> has lost the sacred bead in the gravel garden.
    options:
      - label: Sift the gravel
        roll: [eyes, fingers]
        tags: searching
        success:
          - <who> finds it, or one as good.
          - run: obliged
        fail:
          - <who> finds it by kneeling.
          - hurt: 2
          - run: obliged
      - label: Suggest searching the infants
        when: teacher.trust > -3
        time: 2
        do:
          - Nine beads are recovered, and the school is in disgrace.
          - run: obliged
          - {each: teacher, then: {run: crossed}}
      - label: Produce a ball bearing
        when: gifts
        time: 2
        do:
          - It has come back rounder. <priest> sends for the chronicler.
          - set: gifts -= 1
          - run: obliged

  omen:
    pool: priest
    text: <priest> has to find you in a prophecy by teatime, or admit to being surprised.
    options:
      - label: Search the scrolls
        roll: [brain, eyes]
        tags: paperwork
        success:
          - <who> finds you in a footnote, under “Hail”.
          - run: obliged
        fail:
          - The top shelf comes to pass on <who>.
          - hurt: 1
      - label: Fulfil one that is going spare
        roll: [legs, arms]
        tags: climbing
        success:
          - <who> enters the shrine backwards on a pig. It had been outstanding for centuries.
          - run: obliged
        fail:
          - <who> does the wrong one, and the harvest must now be burnt. <priest> has to hush it up.
          - run: crossed
      - label: Confess that machines are wicked
        when: smith.trust > -3
        time: 2
        do:
          - Your testimony is nailed to the forge.
          - run: obliged
          - {each: smith, then: {run: crossed}}

  beast:
    pool: priest
    text: <priest> cannot get the sacred beast into its hat.
    options:
      - label: Soothe it
        roll: [heart, fingers]
        tags: creatures
        success:
          - <who> ties the ribbon. It looks very holy and furious.
          - run: obliged
        fail:
          - It blesses <who> with both back feet.
          - hurt: 1
      - label: Drop on it from the rafters
        roll: [legs, arms]
        tags: fighting
        success:
          - The hat goes on at about thirty miles an hour.
          - run: obliged
        fail:
          - <who> leads the procession, in the hat.
          - delay: 5
      - label: Let it graze the market first
        when: trader.trust > -3
        time: 2
        do:
          - It eats a week's takings and falls asleep.
          - run: obliged
          - {each: trader, then: {run: crossed}}

  bell:
    pool: priest
    text: <priest> is too old to reach the bell, and too proud to say.
    options:
      - label: Ring it on the quiet
        roll: [legs, fingers]
        tags: stealth
        success:
          - A miracle is recorded. <priest> does not look at <who>, warmly.
          - run: obliged
        fail:
          - <who> goes up with the rope, in front of everybody.
          - hurt: 1
      - label: Lengthen the rope
        roll: [brain, heart]
        tags: lying
        success:
          - <who> remarks that rope does stretch in the damp. <priest> has often noticed it.
          - run: obliged
        fail:
          - <who> is caught measuring <priest>.
          - run: crossed
      - label: Requisition the forge ladder
        when: smith.trust > -3
        time: 2
        do:
          - Somebody is still up the forge.
          - run: obliged
          - {each: smith, then: {run: crossed}}

  confession:
    pool: priest
    text: <priest> has heard the same four sins for fifty years, and wonders if you have brought any.
    options:
      - label: Tell the truth
        roll: [heart, mouth]
        tags: charm
        modifier: phrases - 3
        success:
          - <priest> has to ask <who> to slow down, and sends out for more ink.
          - run: obliged
        fail:
          - <who>'s are the same four. The penance is the usual one.
          - delay: 4
      - label: Invent one
        roll: [brain, mouth]
        tags: lying
        modifier: phrases - 3
        success:
          - <who> describes parking. It is forbidden at once.
          - run: obliged
        fail:
          - <priest> asks for a demonstration, and something in <who>'s back goes.
          - hurt: 1
      - label: Donate the ship's novel
        when: gifts
        time: 2
        do:
          - <priest> will need to study it closely, alone.
          - set: gifts -= 1
          - run: obliged

  flame:
    pool: priest
    text: The eternal flame has gone out. <priest> is standing in front of it, making a crackling noise.
    options:
      - label: Rub two sticks together
        roll: [arms, skin]
        tags: strength
        success:
          - <who> has it going before the pilgrims look up. It is, <priest> says, the same flame.
          - run: obliged
        fail:
          - The sticks were relics.
          - run: crossed
      - label: Take the fire from the forge
        when: smith.trust > -3
        time: 2
        do:
          - It is eternal now, so they cannot have it back.
          - run: obliged
          - {each: smith, then: {run: crossed}}
      - label: Slip in a bicycle lamp
        when: gifts
        time: 2
        do:
          - It has a flashing mode. There will be a schism, but not today.
          - set: gifts -= 1
          - run: obliged

  # Favours for the trader
  stock:
    pool: trader
    text: <trader> has forty baskets of something, and they are leaving.
    options:
      - label: Round them up
        roll: [legs, eyes]
        tags: running
        success:
          - <who> brings back forty-one.
          - run: obliged
        fail:
          - <who> is trampled by groceries.
          - hurt: 1
      - label: Lie down in the gateway
        roll: [skin, heart]
        tags: nerve
        success:
          - They pile up against <who>, and are priced where they stand.
          - run: obliged
        fail:
          - They take <who> with them as far as the stile.
          - delay: 5
      - label: Drive them into the pond
        when: fisher.trust > -3
        time: 2
        do:
          - They settle in and eat the fish.
          - run: obliged
          - {each: fisher, then: {run: crossed}}

  books:
    pool: trader
    text: <trader> keeps accounts in knots, and a kitten has been at them.
    options:
      - label: Unpick the accounts
        roll: [fingers, brain]
        tags: paperwork
        success:
          - <who> finds that the business is solvent, and a sock.
          - run: obliged
        fail:
          - <who> pulls a loose end and abolishes a year.
          - run: crossed
      - label: Tie in a debt from the pond
        when: fisher.trust > -3
        time: 2
        do:
          - It is a very convincing knot.
          - run: obliged
          - {each: fisher, then: {run: crossed}}
      - label: Part with the calculator
        when: gifts
        time: 2
        do:
          - <trader> turns it upside down and finds a rude word within the minute.
          - set: gifts -= 1
          - run: obliged

  haggle:
    pool: trader
    text: <trader> is hurt that you have not haggled. It is how one says hello.
    options:
      - label: Haggle over a turnip
        roll: [mouth, eyes]
        tags: bargaining
        modifier: phrases - 3
        success:
          - Neither side gets the turnip. <trader> has not enjoyed anything so much in years.
          - run: obliged
        fail:
          - <who> pays the asking price and is slapped, but picks up the numbers.
          - hurt: 1
          - set: phrases += 1
      - label: Walk away, slowly
        roll: [legs, heart]
        tags: bargaining
        success:
          - <who> is called back from the very edge of the parish. It is beautifully done.
          - run: obliged
        fail:
          - Nobody calls <who> back. It is a long way round.
          - delay: 5

  melons:
    pool: trader
    text: <trader> is losing one melon a day, and has started looking at people.
    options:
      - label: Hide among the melons
        roll: [eyes, skin]
        tags: stealth
        success:
          - The other melons are doing it.
          - run: obliged
        fail:
          - <who> is squeezed for ripeness.
          - hurt: 1
      - label: Follow the pips
        roll: [eyes, legs]
        tags: searching
        success:
          - They lead to <trader>'s own bed. <who> agrees to call it shrinkage.
          - run: obliged
        fail:
          - They lead <who> round the market twice, and are <other>'s.
          - delay: 4
      - label: Mention that children like melon
        when: teacher.trust > -3
        time: 2
        do:
          - The whole school is made to breathe on <trader>.
          - run: obliged
          - {each: teacher, then: {run: crossed}}

  scales:
    pool: trader
    text: <trader> has scales that have started telling the truth.
    options:
      - label: Adjust them
        roll: [fingers, eyes]
        tags: machines
        success:
          - A pound is once more a matter of opinion.
          - run: obliged
        fail:
          - The spring takes <who> in the <body_part>.
          - hurt: 1
      - label: Advertise it
        roll: [mouth, heart]
        tags: charm
        modifier: phrases - 3
        success:
          - People come from miles round to see an honest pound. <trader> charges them.
          - run: obliged
        fail:
          - They bring back everything that they have ever bought.
          - run: crossed
      - label: Weigh the fish on them
        when: fisher.trust > -3
        time: 2
        do:
          - The fish turn out to be mostly pebbles.
          - run: obliged
          - {each: fisher, then: {run: crossed}}

  soap:
    pool: trader
    text: <trader> needs somebody exotic to shout about soap.
    options:
      - label: Shout about soap
        roll: [mouth, skin]
        tags: charm
        modifier: phrases - 3
        success:
          - <who> sells the lot. They think that it is cheese.
          - run: obliged
        fail:
          - <who> is made to eat some, and learns what they shout here.
          - hurt: 1
          - set: phrases += 1
      - label: Be washed in public
        roll: [skin, arms]
        tags: nerve
        success:
          - <who> turns out to be a different colour. There is a rush.
          - run: obliged
        fail:
          - <who> gets away from the attendant and cannot be picked up again.
          - delay: 4
      - label: Demonstrate it in the pond
        when: fisher.trust > -3
        time: 2
        do:
          - The foam can be seen from the hills.
          - run: obliged
          - {each: fisher, then: {run: crossed}}

  strongbox:
    pool: trader
    text: <trader> has bought a box that nobody can open, and put the key in it for safety.
    options:
      - label: Pick the lock
        roll: [fingers, brain]
        tags: locks
        success:
          - <who> has it open in a minute, and is tactful enough to take five.
          - run: obliged
        fail:
          - The box now has <who>'s sleeve as well.
          - delay: 4
      - label: Drop it off something
        roll: [arms, legs]
        tags: strength
        success:
          - It bursts. The savings make off slowly in all directions, and are soon caught.
          - run: obliged
        fail:
          - It is a very good box. It was a fairly good foot.
          - hurt: 1
      - label: Supply a tin opener
        when: gifts
        time: 2
        do:
          - <trader> opens the box, and then looks thoughtfully at the neighbours'.
          - set: gifts -= 1
          - run: obliged

  debt:
    pool: trader
    text: <trader> is owed nine snails by a widow at the top of a tree. She has been there since the bill came.
    options:
      - label: Go up and ask
        roll: [legs, arms]
        tags: climbing
        success:
          - She pays <who> at once. She had only wanted a visitor.
          - run: obliged
        fail:
          - She has been saving things to drop.
          - hurt: 1
      - label: Take it from the poor box
        when: priest.trust > -3
        time: 2
        do:
          - It was meant for widows, as <who> points out.
          - run: obliged
          - {each: priest, then: {run: crossed}}
      - label: Settle it yourselves
        when: gifts
        time: 2
        do:
          - The widow comes down and asks who won the war. There has not been one.
          - set: gifts -= 1
          - run: obliged

  # Favours for the fisher
  line:
    pool: fisher
    text: <fisher> has hooked something, and is losing.
    options:
      - label: Take the line
        roll: [arms, legs]
        tags: strength
        success:
          - <who> lands it, and it apologises.
          - run: obliged
        fail:
          - <who> tours the pond at speed.
          - hurt: 1
      - label: See what it is snagged on
        roll: [eyes, brain]
        tags: insight
        success:
          - It is <fisher>'s brother, on the far bank, also losing. <who> cuts them both free.
          - run: obliged
        fail:
          - <who> advises patience. It is taken.
          - delay: 5
      - label: Use the market awning as a net
        when: trader.trust > -3
        time: 2
        do:
          - It works. It rains on the market.
          - run: obliged
          - {each: trader, then: {run: crossed}}

  quiet:
    pool: fisher
    text: <fisher> pats the bank. You are to sit and say nothing.
    options:
      - label: Say nothing
        roll: [heart, skin]
        tags: nerve
        success:
          - It is the best talk that <fisher> has had in years.
          - run: obliged
        fail:
          - Something climbs into <who>'s boot. <who> mentions it.
          - hurt: 1
      - label: Watch the float
        roll: [eyes, heart]
        tags: insight
        success:
          - It dips once. <who> and <fisher> will always have that.
          - run: obliged
        fail:
          - <who> wakes up some time later, with a hat on.
          - delay: 5
      - label: Silence the shrine bell
        when: priest.trust > -3
        time: 2
        do:
          - The peace is wonderful. Nobody knows when to pray.
          - run: obliged
          - {each: priest, then: {run: crossed}}

  slick:
    pool: fisher
    text: <fisher> points at a rainbow on the pond. It is your coolant.
    options:
      - label: Skim it off
        roll: [eyes, arms]
        tags: science
        success:
          - The fish come up the right way round.
          - run: obliged
        fail:
          - <who> falls in and soaks up most of it. It does the job.
          - hurt: 2
          - run: obliged
      - label: Curdle it
        roll: [brain, fingers]
        tags: science
        success:
          - <who> adds vinegar, and rolls the whole slick up like a carpet.
          - run: obliged
        fail:
          - It is now a brighter rainbow.
          - run: crossed
      - label: Drain it towards the market
        when: trader.trust > -3
        time: 2
        do:
          - The vegetables will never freeze again.
          - run: obliged
          - {each: trader, then: {run: crossed}}

  boat:
    pool: fisher
    text: <fisher> is bailing a boat, from the outside.
    options:
      - label: Find the hole
        roll: [eyes, fingers]
        tags: searching
        success:
          - <who> plugs it with <a snack>. It will outlast the boat.
          - run: obliged
        fail:
          - <who> finds it with a leg.
          - hurt: 1
      - label: Patch it with the market sign
        when: trader.trust > -3
        time: 2
        do:
          - The boat is now half price.
          - run: obliged
          - {each: trader, then: {run: crossed}}
      - label: Give up the life raft
        when: gifts
        time: 2
        do:
          - It inflates in the hut. <fisher> had been wanting a bigger hut.
          - set: gifts -= 1
          - run: obliged

  bait:
    pool: fisher
    text: <fisher> is out of worms. The worms here are armed.
    options:
      - label: Dig anyway
        roll: [arms, skin]
        tags: fighting
        success:
          - <who> takes six prisoners.
          - run: obliged
        fail:
          - The worms hold the ridge.
          - hurt: 1
      - label: Offer them terms
        roll: [mouth, brain]
        tags: bargaining
        modifier: phrases - 3
        success:
          - They hand over some political opponents.
          - run: obliged
        fail:
          - <who> comes away having ceded the lettuces.
          - edge: -2
      - label: Use the school's silkworms
        when: teacher.trust > -3
        time: 2
        do:
          - They had names, and were a project.
          - run: obliged
          - {each: teacher, then: {run: crossed}}

  ring:
    pool: fisher
    text: <fisher> dropped a wedding ring in the pond, and has been fishing for it ever since. The fish were an accident.
    options:
      - label: Dive
        roll: [skin, legs]
        tags: dark
        success:
          - <who> brings it up. Nobody says anything for a bit.
          - run: obliged
        fail:
          - Something down there is wearing it.
          - hurt: 1
      - label: Ask about the wedding
        roll: [heart, mouth]
        tags: insight
        modifier: phrases - 3
        success:
          - It rained, and there was eel. <fisher> had not thought of the eel in years, and reels in.
          - run: obliged
        fail:
          - <who> gets the tense wrong, and asks when the wife will be back.
          - run: crossed
      - label: Find one like it on a stall
        when: trader.trust > -3
        time: 2
        do:
          - It is the same ring. There is a scene.
          - run: obliged
          - {each: trader, then: {run: crossed}}

  pike:
    pool: fisher
    text: <fisher> once lost a fish as long as the jetty, and has been called a liar for twenty years.
    options:
      - label: Wade in as bait
        roll: [legs, heart]
        tags: nerve
        success:
          - <who> makes the bank a yard ahead of it, before witnesses. If anything the jetty is shorter.
          - run: obliged
        fail:
          - Nobody sees the fish, but they can measure the bite.
          - hurt: 2
          - run: obliged
      - label: Shorten the jetty
        roll: [arms, brain]
        tags: lying
        success:
          - <who> saws until the story is true.
          - run: obliged
        fail:
          - <who> is standing on the wrong end.
          - delay: 4
      - label: Lend the ship's camera
        when: gifts
        time: 2
        do:
          - The picture shows a thumb and a ripple. <fisher> takes it from door to door.
          - set: gifts -= 1
          - run: obliged

  pegs:
    pool: fisher
    text: Somebody has pegged the pond out in building plots. <fisher> is sitting in what will be a kitchen.
    options:
      - label: Find a rare newt
        roll: [eyes, brain]
        tags: science
        success:
          - <who> finds one, or at any rate paints one. Nothing can be built for a century.
          - run: obliged
        fail:
          - It is a common newt, and venomous.
          - hurt: 1
      - label: Mend the nets while you think
        roll: [fingers, heart]
        tags: machines
        success:
          - <who> has no ideas, but it is a long time since anybody stayed.
          - run: obliged
        fail:
          - <who> has to be cut out.
          - delay: 4
      - label: Move the pegs to the market
        when: trader.trust > -3
        time: 2
        do:
          - By noon a family has moved into the cheese stall.
          - run: obliged
          - {each: trader, then: {run: crossed}}

  # Favours for the teacher
  infants:
    pool: teacher
    text: <teacher> would like to show you to the infants.
    options:
      - label: Be educational
        roll: [mouth, brain]
        tags: science
        modifier: phrases - 3
        success:
          - <who> takes questions, mostly about lavatories, and gets a gold star.
          - run: obliged
        fail:
          - The infants correct <who>'s grammar until the bell.
          - delay: 4
          - set: phrases += 1
      - label: Be passed round
        roll: [skin, heart]
        tags: nerve
        success:
          - <who> comes back sticky, and is put on the nature table.
          - run: obliged
        fail:
          - The infants test whether <who> comes apart.
          - hurt: 1
      - label: Teach them about fair prices
        when: trader.trust > -3
        time: 2
        do:
          - They go and picket the market.
          - run: obliged
          - {each: trader, then: {run: crossed}}

  epic:
    pool: teacher
    text: <teacher> has written a poem about drainage. Nobody has heard the end.
    options:
      - label: Stay awake
        roll: [heart, eyes]
        tags: insight
        success:
          - <who> gasps at the culvert. <teacher> has waited eleven years for that gasp.
          - run: obliged
        fail:
          - <who> topples off the bench in canto two.
          - run: crossed
      - label: Lose the middle forty pages
        roll: [fingers, brain]
        tags: stealth
        success:
          - <teacher> reaches the end, and is surprised by how well it moves.
          - run: obliged
        fail:
          - <teacher> knows them by heart, and goes back to be safe.
          - delay: 6
      - label: Book a reading by the pond
        when: fisher.trust > -3
        time: 2
        do:
          - The fish leave.
          - run: obliged
          - {each: fisher, then: {run: crossed}}

  truant:
    pool: teacher
    text: <teacher> is a pupil short. The pupil is on the roof.
    options:
      - label: Go up
        roll: [legs, fingers]
        tags: climbing
        success:
          - <who> brings down the pupil and nine balls.
          - run: obliged
        fail:
          - The pupil comes down by the stairs. <who> does not.
          - hurt: 2
          - run: obliged
      - label: Lure it with sweets off a stall
        when: trader.trust > -3
        time: 2
        do:
          - Nobody pays for the sweets.
          - run: obliged
          - {each: trader, then: {run: crossed}}
      - label: Hold up a space helmet
        when: gifts
        time: 2
        do:
          - The pupil comes down for it. By break there are twelve on the roof.
          - set: gifts -= 1
          - run: obliged

  lid:
    pool: teacher
    text: <teacher> has been teaching that the sky is a lid. You have made a hole in the syllabus.
    options:
      - label: Break it gently
        roll: [mouth, heart]
        tags: science
        modifier: phrases - 3
        success:
          - It is agreed that the lid is further off.
          - run: obliged
        fail:
          - <who> is caned for contradicting.
          - hurt: 1
      - label: Build a model
        roll: [fingers, brain]
        tags: science
        success:
          - <who> does the planets in turnips. <teacher> stays behind to push them round.
          - run: obliged
        fail:
          - <who>'s model proves that it is a lid.
          - edge: -2
      - label: Blame the shrine's textbooks
        when: priest.trust > -3
        time: 2
        do:
          - They are sent back with the mistakes ringed.
          - run: obliged
          - {each: priest, then: {run: crossed}}

  race:
    pool: teacher
    text: <teacher> has come last in the staff race for nine years, and is the only member of staff. You are asked to make up the numbers.
    options:
      - label: Lose convincingly
        roll: [legs, brain]
        tags: lying
        success:
          - <who> comes a grateful second.
          - run: obliged
        fail:
          - <who> wins, while trying to fall over.
          - run: crossed
      - label: Push from behind
        roll: [arms, legs]
        tags: running
        success:
          - <teacher> breaks the tape, the record and a cold frame.
          - run: obliged
        fail:
          - <who> leaves the course by way of a hedge.
          - hurt: 1

  ink:
    pool: teacher
    text: <teacher> has let the school's ink escape.
    options:
      - label: Corner it
        roll: [eyes, arms]
        tags: creatures
        success:
          - <who> gets it back in its well, sulking.
          - run: obliged
        fail:
          - <who> is corrected all over in red. Some of it is useful.
          - hurt: 1
          - set: phrases += 1
      - label: Chase it into the forge
        when: smith.trust > -3
        time: 2
        do:
          - It boils, and everything there is now marked out of ten.
          - run: obliged
          - {each: smith, then: {run: crossed}}
      - label: Present a ballpoint
        when: gifts
        time: 2
        do:
          - <teacher> clicks it, and will not be stopping.
          - set: gifts -= 1
          - run: obliged

  dictionary:
    pool: teacher
    text: <teacher> is compiling a dictionary of your language, and would like to get on to a second page.
    options:
      - label: Define some things
        roll: [brain, mouth]
        tags: paperwork
        modifier: phrases - 3
        success:
          - <who> gets as far as “biscuit”, and is given a word in change.
          - run: obliged
          - set: phrases += 1
        fail:
          - <who> tries to explain “quite”.
          - delay: 5
      - label: Act them out
        roll: [arms, legs]
        tags: charm
        success:
          - <who> does “avalanche” and “divorce”. <teacher> can hardly write fast enough.
          - run: obliged
        fail:
          - <who> does “trapdoor” rather too well.
          - hurt: 1
      - label: Hand in the ship's manual
        when: gifts
        time: 2
        do:
          - A generation will grow up saying “see dealer”.
          - set: gifts -= 1
          - run: obliged

  bully:
    pool: teacher
    text: The biggest child in the school has failed to leave for nineteen years. <teacher> would like the desk back.
    options:
      - label: Carry him out
        roll: [arms, skin]
        tags: strength
        success:
          - <who> sets him down in the lane, desk and all. He is married by evening.
          - run: obliged
        fail:
          - He has <who>'s dinner money.
          - hurt: 1
      - label: See what he is stuck on
        roll: [eyes, heart]
        tags: insight
        success:
          - He cannot see the board. <who> moves him to the front, and he graduates in ten minutes.
          - run: obliged
        fail:
          - It is long division. Now <who> is stuck on it too.
          - delay: 5
      - label: Apprentice him to the forge
        when: smith.trust > -3
        time: 2
        do:
          - He has bent the anvil by lunch.
          - run: obliged
          - {each: smith, then: {run: crossed}}

  chores:
    text: <it> has run out of troubles, and points at <the woodpile|a blocked gutter|a heap of something to be peeled>.
    options:
      - label: Get on with it
        roll: [arms, skin]
        tags: strength
        success:
          - <who> <is given a nod and a cup of something|has it done before <it> can find fault>.
          - run: obliged
        fail:
          - <it> does it again, properly, while <who> watches.
          - delay: 4
      - label: Find a better way
        roll: [brain, fingers]
        tags: machines
        success:
          - <who> does it with <a tool> and some string.
          - run: obliged
        fail:
          - The better way takes longer.
          - delay: 4

  # Village life: a clue or a word
  washing:
    pool: village
    text: The washing is being done, and so is the gossip.
    options:
      - label: Take an end of a sheet
        when: suspects(reason) > 1
        roll: [arms, heart]
        tags: charm
        success:
          - By the third sheet they have forgotten that <who> is foreign.
          - clue: reason
        fail:
          - <who> is wrung out by mistake.
          - hurt: 1
      - label: Name the garments
        roll: [brain, eyes]
        tags: insight
        success:
          - <who> learns “sock”, and a word for something that has three sleeves and is never mentioned.
          - set: phrases += 2
        fail:
          - <who> holds up the wrong thing and asks loudly whose it is.
          - edge: -2

  supper:
    pool: village
    text: A meal is served on the green. It is looking at <who>.
    options:
      - label: Eat it and listen
        when: suspects(reason) > 1
        roll: [skin, mouth]
        tags: food
        success:
          - <who> keeps it down, though it takes some arguing. The table relaxes.
          - clue: reason
        fail:
          - The meal wins.
          - hurt: 1
      - label: Help in the kitchen
        roll: [fingers, skin]
        tags: food
        success:
          - <who> learns “hot”, “mind” and “it's getting out”.
          - set: phrases += 2
        fail:
          - <who> peels the cook's aunt.
          - delay: 4

  puppets:
    pool: village
    text: There is a puppet show about you. The puppet of <who> falls over a lot.
    options:
      - label: Follow the plot
        when: suspects(reason) > 1
        roll: [eyes, brain]
        tags: insight
        success:
          - The second act is about what was said after you left the room.
          - clue: reason
        fail:
          - <who> leans in for a better view and falls over, to applause.
          - hurt: 1
      - label: Shout along with the children
        roll: [mouth, heart]
        tags: charm
        success:
          - <who> can now say “behind you” and “oh no it isn't”, which is most of politics.
          - set: phrases += 2
        fail:
          - <who> gives away the ending.
          - edge: -2

  ball:
    pool: village
    text: The children are playing a game with a ball and a wasp.
    options:
      - label: Join in
        when: suspects(reason) > 1
        roll: [legs, arms]
        tags: running
        success:
          - <who> scores, apparently, and is taken to see the things that children are not supposed to know.
          - clue: reason
        fail:
          - <who> catches the wrong one.
          - hurt: 1
      - label: Referee
        roll: [eyes, mouth]
        tags: authority
        success:
          - <who> is called a number of things, and makes a list.
          - set: phrases += 2
        fail:
          - <who> sends off the wasp, and there is an inquiry.
          - delay: 4

  quilt:
    pool: village
    text: The elders are sewing the news into a quilt. They are up to this morning.
    options:
      - label: Thread their needles
        when: suspects(reason) > 1
        roll: [fingers, eyes]
        tags: searching
        success:
          - <who> is given a stool, and a good view of the stop press.
          - clue: reason
        fail:
          - <who> is sewn into the weather.
          - delay: 4
      - label: Read the back numbers
        roll: [brain, heart]
        tags: paperwork
        success:
          - <who> works through four bedspreads and a scandalous cushion.
          - set: phrases += 2
        fail:
          - They are very warm. <who> is woken for tea.
          - delay: 5

  pub:
    pool: village
    text: There is a hut where they drink something blue and complain.
    options:
      - label: Keep up
        when: suspects(reason) > 1
        roll: [skin, heart]
        tags: food
        success:
          - After the fourth, <who> is everybody's oldest friend.
          - clue: reason
        fail:
          - <who> can taste colours, and dislikes them.
          - hurt: 1
      - label: Complain too
        roll: [mouth, brain]
        tags: charm
        success:
          - <who> starts on knees, and is soon fluent in weather.
          - set: phrases += 2
        fail:
          - <who> says that it could be worse. The hut empties.
          - edge: -2

  wedding:
    pool: village
    text: A wedding goes by, walking backwards so as to see what it is giving up.
    options:
      - label: Fall in with the aunts
        when: suspects(reason) > 1
        roll: [legs, mouth]
        tags: charm
        success:
          - The aunts do the bride, the hats and then you. <who> keeps in step.
          - clue: reason
        fail:
          - <who> reverses into the cake.
          - hurt: 1
      - label: Catch the bouquet
        roll: [arms, eyes]
        tags: creatures
        success:
          - It struggles, but <who> holds on, and has to repeat some vows.
          - set: phrases += 2
        fail:
          - The bouquet catches <who>.
          - hurt: 1

  notices:
    pool: village
    text: The village notices are written in smells.
    options:
      - label: Have a good sniff
        when: suspects(reason) > 1
        roll: [brain, skin]
        tags: science
        success:
          - Under a jumble sale and a lost goat, <who> gets a whiff of the minutes.
          - clue: reason
        fail:
          - <who> inhales a final demand.
          - hurt: 1
      - label: Get a child to read them out
        roll: [heart, mouth]
        tags: charm
        success:
          - The child follows the line with its nose. <who> repeats each word.
          - set: phrases += 2
        fail:
          - <other>'s boots turn out to say something unforgivable.
          - edge: -2

  barber:
    pool: village
    text: The barber has never seen hair, but is willing to try. Everybody talks at the barber's.
    options:
      - label: Sit in the chair
        when: suspects(reason) > 1
        roll: [skin, heart]
        tags: nerve
        success:
          - <who> comes out starched and pleated, and a good deal better informed.
          - clue: reason
        fail:
          - The barber was not to know that ears don't grow back. It is only a corner.
          - hurt: 1
      - label: Sweep up and listen
        roll: [arms, eyes]
        tags: stealth
        success:
          - <who> learns “holidays” and “anything on it?”.
          - set: phrases += 2
        fail:
          - <who> sweeps up a customer.
          - delay: 4

  meeting:
    pool: village
    text: A notice says that there is no secret meeting in the barn. The barn is murmuring.
    options:
      - label: Get into the hayloft
        when: suspects(reason) > 1
        roll: [legs, fingers]
        tags: stealth
        success:
          - <who> lies in the hay through apologies for absence, and is rewarded.
          - clue: reason
        fail:
          - <who> joins the meeting through the ceiling. It turns to drains.
          - hurt: 1
      - label: Go in with the tea
        when: suspects(reason) > 1
        roll: [mouth, fingers]
        tags: lying
        success:
          - Nobody in any world looks at the person with the tea.
          - clue: reason
        fail:
          - <who> is sent back for biscuits, and the door is barred.
          - delay: 4
      - label: Listen at the wall
        roll: [eyes, brain]
        tags: stealth
        success:
          - <who> gets “order”, “shame” and “through the chair”.
          - set: phrases += 2
        fail:
          - That side of the wall is the cow.
          - delay: 3

  baby:
    pool: village
    text: Somebody hands <who> a baby and goes into a shop.
    options:
      - label: Keep it happy
        when: suspects(reason) > 1
        roll: [heart, arms]
        tags: creatures
        success:
          - It goes to sleep on <who>. People will say anything in front of somebody holding a baby.
          - clue: reason
        fail:
          - It is teething, in three rows.
          - hurt: 1
      - label: Learn at its pace
        roll: [brain, mouth]
        tags: insight
        success:
          - <who> and the baby get “more” and “mine” at about the same time.
          - set: phrases += 2
        fail:
          - The baby pulls ahead.
          - edge: -1

  post:
    pool: village
    text: The postman has a bad leg, and reads everything anyway.
    options:
      - label: Do the round
        when: suspects(reason) > 1
        roll: [legs, skin]
        tags: running
        success:
          - <who> sees the inside of every porch in <away>.
          - clue: reason
        fail:
          - They have something here that does the job of a dog.
          - hurt: 1
      - label: Help with the steaming open
        roll: [fingers, eyes]
        tags: paperwork
        success:
          - <who> learns “dear”, “unless” and “my solicitor”.
          - set: phrases += 2
        fail:
          - <who> puts them back in the wrong envelopes, and two engagements result.
          - delay: 4

  bench:
    text: The old people on the bench move up for <who>. They have all day.
    options:
      - label: Watch what they watch
        when: suspects(reason) > 1
        roll: [eyes, heart]
        tags: insight
        success:
          - It takes a while, but so does everything here.
          - clue: reason
        fail:
          - They are watching <who>, to see who blinks.
          - delay: 4
      - label: Point at things
        roll: [brain, mouth]
        tags: insight
        success:
          - They disagree about what everything is called, but <who> takes a vote.
          - set: phrases += 1
        fail:
          - <who> learns nine words, all meaning “finger”.
          - delay: 3

  # Quarrels, in which somebody has to be let down
  stowaway:
    pool: quarrel
    text: <smith>'s child asks to leave with you. <teacher> thinks it a fine chance. <smith> has not been told.
    options:
      - label: Promise a berth
        time: 2
        do:
          - The child tells everybody. <smith> hears it from a customer.
          - {each: teacher, then: {run: obliged}}
          - {each: smith, then: {run: crossed}}
          - log: Promised <smith>'s child the stars.
      - label: Tell the parent
        time: 2
        do:
          - The child is kept in, and stops putting a hand up in class.
          - {each: smith, then: {run: obliged}}
          - {each: teacher, then: {run: crossed}}
          - log: Told on a child.

  fever:
    pool: quarrel
    text: <fisher>'s mother has a fever. Your pills would cure it. <priest> has already begun the chant, and has a reputation to keep.
    options:
      - label: Hand over the pills
        time: 2
        do:
          - She sits up in the second verse and asks what the noise is.
          - {each: fisher, then: {run: obliged}}
          - {each: priest, then: {run: crossed}}
          - log: Cured a fever. Gave offence.
      - label: Respect the chant
        time: 2
        do:
          - It has ninety verses, and she feels each one.
          - {each: priest, then: {run: obliged}}
          - {each: fisher, then: {run: crossed}}
          - log: Let a fever take its course.
      - label: Hide a pill in the holy water
        roll: [fingers, eyes]
        tags: medicine
        modifier: -4
        success:
          - She rises on the last note. <priest> is more surprised than anybody.
          - {each: priest, then: {run: obliged}}
          - {each: fisher, then: {run: obliged}}
        fail:
          - <priest> drinks it, feels marvellous, and knows why. She gets better slowly.
          - {each: priest, then: {run: crossed}}
          - {each: fisher, then: {run: crossed}}

  pistol:
    pool: quarrel
    text: <trader> would think better of you for one small flare pistol. <teacher> points out that they have never had a war.
    options:
      - label: Sell it
        time: 2
        do:
          - It goes in the window, beside the spoons. Somebody from the next village is looking at it.
          - {each: trader, then: {run: obliged}}
          - {each: teacher, then: {run: crossed}}
          - log: Founded the arms trade.
      - label: Drop it in the bog
        time: 2
        do:
          - It is the first time that anyone here has refused money. <trader> has to have it explained.
          - {each: teacher, then: {run: obliged}}
          - {each: trader, then: {run: crossed}}
          - log: Prevented a war, at a loss.

  deeds:
    pool: quarrel
    text: <trader> and <fisher> have found the deed to the pond. It is one smudged word, and as a stranger <who> is asked to say which.
    options:
      - label: It says “sold”
        time: 2
        do:
          - <fisher> folds up the stool, and stands holding it.
          - {each: trader, then: {run: obliged}}
          - {each: fisher, then: {run: crossed}}
          - log: Gave away a pond.
      - label: It says “sole”
        time: 2
        do:
          - The pond is for fish. <trader> had already bought the sheep.
          - {each: fisher, then: {run: obliged}}
          - {each: trader, then: {run: crossed}}
          - log: Saved a pond.
      - label: Eat the deed
        roll: [skin, mouth]
        tags: food
        success:
          - <who> swallows. Both sides feel that they were about to win, and are content.
          - edge: 1
        fail:
          - It is on slate.
          - hurt: 2

  lightning:
    pool: quarrel
    text: <smith> has put a lightning rod on the shrine. <priest> says that the god has been hitting that spot for years and must have a reason.
    options:
      - label: Leave it up
        time: 2
        do:
          - The next bolt goes meekly into the ground. <priest> has nothing to preach about.
          - {each: smith, then: {run: obliged}}
          - {each: priest, then: {run: crossed}}
          - log: Earthed a god.
      - label: Take it down
        time: 2
        do:
          - The verger, who has been struck four times, watches <who> do it.
          - {each: priest, then: {run: obliged}}
          - {each: smith, then: {run: crossed}}
          - log: Left the weather to its own judgement.

  mill:
    pool: quarrel
    text: <smith> wants to dam the stream for a hammer that works by itself. It would take a yard off the pond. They both look at <who>.
    options:
      - label: Draw the dam
        time: 2
        do:
          - The hammer starts at once. Nobody has thought about how to stop it.
          - {each: smith, then: {run: obliged}}
          - {each: fisher, then: {run: crossed}}
          - log: Started an industrial revolution.
      - label: Say how that went at home
        time: 2
        do:
          - <who> describes <port>. <smith> puts the drawings in the fire, and then stands looking at the fire.
          - {each: fisher, then: {run: obliged}}
          - {each: smith, then: {run: crossed}}
          - log: Called off an industrial revolution.

  creation:
    pool: quarrel
    text: <teacher> and <priest> have stopped <who> in the lane. You have been up there. Was anybody in?
    options:
      - label: Say that it is mostly gravel
        time: 2
        do:
          - <teacher> had always thought so, and does not look as pleased as you expected.
          - {each: teacher, then: {run: obliged}}
          - {each: priest, then: {run: crossed}}
          - log: Was asked about heaven. Said gravel.
      - label: Say that you only saw the hall
        time: 2
        do:
          - <priest> nods. It is a big place, and He would be at the back.
          - {each: priest, then: {run: obliged}}
          - {each: teacher, then: {run: crossed}}
          - log: Was asked about heaven. Hedged.

  holiday:
    pool: quarrel
    text: <trader> wants the market open on the Day of Lying Down. <priest> is against it, from the floor. You are asked what civilised planets do.
    options:
      - label: Describe late-night shopping
        time: 2
        do:
          - <trader> has to be given a glass of water.
          - {each: trader, then: {run: obliged}}
          - {each: priest, then: {run: crossed}}
          - log: Abolished the weekend.
      - label: Lie down
        time: 2
        do:
          - So does everybody. A cartload of plums goes quietly off.
          - {each: priest, then: {run: obliged}}
          - {each: trader, then: {run: crossed}}
          - log: Lay down for religious reasons.

  # The bog
  gulp:
    pool: bog
    text: There is a noise from the bog like a straw at the end of a drink. <ship> has tipped up, and is going faster.
    options:
      - label: Run back with a rope
        roll: [legs, arms]
        tags: running
        success:
          - <who> ties it to a tree. The tree starts to go too, but slowly.
          - delay: -4
        fail:
          - <who> ties it to what turns out to be a leg.
          - delay: 7
      - label: Blow the tanks by remote
        roll: [brain, fingers]
        tags: computers
        success:
          - <ship> comes up a foot, with a sound that stops a funeral.
          - delay: -4
        fail:
          - That was the button for taking on ballast.
          - delay: 7

  hatch:
    pool: bog
    text: A child comes to tell <who> that your hatch is open, and that the bog is going in. It has waited until you were not busy.
    options:
      - label: Wade out and shut it
        roll: [skin, arms]
        tags: strength
        success:
          - <who> shuts it on something's fingers, and brings back what was floating.
          - set: gifts += 1
        fail:
          - <who> shuts it from the inside, and has to start again.
          - delay: 7
      - label: Throw a stone at the button
        roll: [eyes, arms]
        tags: shooting
        success:
          - It takes <who> one stone. The child will tell its grandchildren.
          - edge: 2
        fail:
          - <who> opens the other hatch.
          - delay: 7

  sightseers:
    pool: bog
    text: Forty people from the next village are having a picnic on top of <ship>. It is going down like a lift.
    options:
      - label: Order them off
        roll: [mouth, heart]
        tags: authority
        modifier: phrases - 3
        success:
          - They go, and leave a hamper.
          - set: gifts += 1
        fail:
          - They take <who> for the entertainment, and send for friends.
          - delay: 7
      - label: Set off the hull alarm
        roll: [brain, fingers]
        tags: computers
        success:
          - All forty jump at once. <ship> bobs up behind them.
          - delay: -4
        fail:
          - It has a good beat. They dance.
          - delay: 7

  wallower:
    pool: bog
    text: Something large has come up out of the bog and fallen in love with <ship>. It is trying to take it home to meet the family.
    options:
      - label: Lead it away
        roll: [legs, heart]
        tags: creatures
        success:
          - <who> shows it the water tower. It lets go of <ship> without a backward look.
          - delay: -4
        fail:
          - It sees <who> as a rival.
          - hurt: 2
      - label: Put it off
        roll: [brain, eyes]
        tags: creatures
        success:
          - <who> shows it the service history.
          - delay: -4
        fail:
          - It likes a project.
          - delay: 7

  rain:
    pool: bog
    text: It comes on to rain. The locals say that it is good for the bog, and <ship> is certainly going down more easily.
    options:
      - label: Dig a drain
        roll: [arms, skin]
        tags: strength
        success:
          - <who> digs like a dog. Some farmers stop to shout advice, and a little of it sticks.
          - set: phrases += 1
        fail:
          - <who> digs it uphill.
          - delay: 7
      - label: Throw the cargo out
        when: gifts
        time: 2
        do:
          - It was mostly <many junk>. <ship> steadies.
          - set: gifts -= 1
          - delay: -4
      - label: Let it rain
        time: 2
        do:
          - You stand under a leaf and watch the portholes go.
          - delay: 5

  # What an enemy does
  salvage:
    text: <smith> has stopped speaking to you, and started taking <ship> apart for the metal. It is letting the bog in.
    options:
      - label: Bolt it back on faster
        roll: [fingers, arms]
        tags: machines
        success:
          - <who> draws level, and <smith> goes home for a bigger spanner.
        fail:
          - <who> is handed the same plate three times before noticing.
          - delay: 8
      - label: Send round a present
        when: gifts
        time: 2
        do:
          - <smith> takes that apart instead.
          - set: gifts -= 1
          - {each: smith, then: {run: obliged}}
      - label: Admire the workmanship
        roll: [mouth, eyes]
        tags: charm
        modifier: phrases - 3
        success:
          - Nobody has ever noticed how neatly <smith> wrecks things.
          - {each: smith, then: {run: obliged}}
        fail:
          - <smith> is encouraged.
          - delay: 8

  anathema:
    text: <priest> has come out in the black hat to curse you. It goes organ by organ, and a crowd is gathering.
    options:
      - label: Stand there and take it
        roll: [heart, skin]
        tags: nerve
        success:
          - <who> has hardly any of those organs. Even <priest> respects the posture.
          - {each: priest, then: {run: obliged}}
        fail:
          - It gets to the knees, and <who>'s go.
          - hurt: 1
          - edge: -3
      - label: Be out of earshot
        roll: [legs, eyes]
        tags: running
        success:
          - It lands on a shed.
        fail:
          - <priest> has a carrying voice, and a bicycle.
          - delay: 4
          - edge: -3

  sluice:
    text: <fisher> has said nothing about the way you have behaved, and has opened the sluice. The pond is draining into your bog.
    options:
      - label: Wind it shut
        roll: [arms, legs]
        tags: strength
        success:
          - <who> gets it down. <fisher> goes on saying nothing, louder.
        fail:
          - The handle winds <who>.
          - hurt: 1
          - delay: 6
      - label: Rescue the stranded fish
        roll: [fingers, heart]
        tags: creatures
        success:
          - <who> carries them back one at a time. <fisher> shuts the sluice to have somewhere to put them.
          - {each: fisher, then: {run: obliged}}
        fail:
          - There are a great many, and they do not want to be rescued.
          - delay: 8

  lines:
    text: <teacher> has been teaching the village your language. Everything that you say now means something about bottoms.
    options:
      - label: Work out the changes
        roll: [brain, eyes]
        tags: paperwork
        success:
          - <who> hands in a corrected list. <teacher> cannot help giving it a tick.
          - {each: teacher, then: {run: obliged}}
        fail:
          - <who> no longer dares to say good morning.
          - set: phrases -= 2
          - edge: -2
      - label: Write out a hundred apologies
        roll: [fingers, skin]
        tags: paperwork
        success:
          - <who>'s handwriting is held up to the class.
          - {each: teacher, then: {run: obliged}}
        fail:
          - They are to be done again, with a margin.
          - delay: 8

  # Theft
  pump:
    pool: theft
    text: The village pump has just the valve that you need. It is guarded by ganders, or by what they have here instead.
    options:
      - label: Creep past them
        roll: [legs, fingers]
        tags: stealth
        modifier: -4
        alone: true
        success:
          - <who> gets the valve up a jumper. The village will be carrying its water from now on.
          - run: stolen
        fail:
          - <who> treads on one. It goes off.
          - next: ganders
      - label: Get them drunk
        roll: [brain, heart]
        tags: creatures
        modifier: -4
        alone: true
        success:
          - They tell <who> that they never liked the pump.
          - run: stolen
        fail:
          - They are fighting drunks.
          - next: ganders

  gong:
    pool: theft
    text: The shrine's gong is a heat shield, and your size. It will be hard to move quietly.
    options:
      - label: Carry it very level
        roll: [arms, legs]
        tags: strength
        modifier: -4
        alone: true
        success:
          - <who> gets it over the wall with no more than a hum.
          - run: stolen
        fail:
          - It rolls down every step of the shrine, and summons the faithful.
          - run: collared
      - label: Say that it is going for tuning
        roll: [mouth, brain]
        tags: lying
        modifier: -4
        alone: true
        success:
          - The verger holds the door for <who>.
          - run: stolen
        fail:
          - The verger asks what note it is meant to be.
          - run: collared

  incubator:
    pool: theft
    text: There is a power cell in the school. It keeps the class's pet warm.
    options:
      - label: Swap it for a hot brick
        roll: [fingers, eyes]
        tags: stealth
        modifier: -4
        alone: true
        success:
          - The pet watches <who> do it. It will be all right until the brick cools.
          - run: stolen
        fail:
          - The pet can talk, and is a prefect.
          - run: collared
      - label: Go in by the stovepipe
        roll: [skin, legs]
        tags: ducts
        modifier: -4
        alone: true
        success:
          - <who> leaves nothing behind but a black outline and a cold pet.
          - run: stolen
        fail:
          - <who>'s legs are the subject of the afternoon's drawing lesson.
          - run: collared

  still:
    pool: theft
    text: The hut where they drink has twelve feet of good copper pipe. There is always somebody looking at it fondly.
    options:
      - label: Outlast the regulars
        roll: [skin, heart]
        tags: food
        modifier: -4
        alone: true
        success:
          - <who> steps over the last of them and walks out, wearing it.
          - run: stolen
        fail:
          - <who> announces the plan, as a toast.
          - run: collared
      - label: Unscrew it from outside
        roll: [fingers, brain]
        tags: machines
        modifier: -4
        alone: true
        success:
          - <who> is across the green before the first glass comes up empty.
          - run: stolen
        fail:
          - It was in use. <who> is found by the smell.
          - run: collared

  # Fights
  ganders:
    text: The ganders come round both sides of the pump, in step.
    fight:
      foes: {gander: 2}
      won: [The valve is yours. There are feathers on everything., run: stolen]
      tricked: [<who> shouts that there is a fox at the school. They go off in step., run: stolen]
      fled: [They chase you through the middle of a christening., run: collared]
      lost: [You come round with a gander standing on you., run: collared]

  bailiffs:
    text: <trader> has worked out what you owe for parking, and sent two bailiffs to collect it in boots.
    fight:
      foes: {bailiff: 2}
      won: The bailiffs ask if they can put you down as out.
      talked: They go off to ask <trader> when they themselves will be paid.
      tricked: <who> says that the people they want have moved. They leave a card.
      fled: [They take what you drop., set: gifts -= 2]
      lost: [They leave you a receipt., set: gifts -= 2, delay: 6]
    options:
      - label: Pay in kind
        when: gifts
        time: 1
        do: [They put a sticker on it and carry it away between them., set: gifts -= 1, stop: talked]

  # Where the plots meet
  phrase_book:
    meets: computer
    when: time >= 15
    text: <teacher> has been having long talks with the ship's computer, through a porthole. It has learnt the language first, and is telling the village about you.
    options:
      - label: Read its phrase book
        roll: [brain, eyes]
        tags: computers
        success:
          - It has <who> down as “livestock”, but the grammar is sound.
          - set: phrases += 2
        fail:
          - <who> learns a greeting from it. It means “I am not to be trusted with doors”.
          - {each: teacher, then: {run: crossed}}
      - label: Agree with every word
        roll: [heart, mouth]
        tags: charm
        success:
          - Nobody here has met a person who admits to all that. <teacher> is rather impressed.
          - {each: teacher, then: {run: obliged}}
        fail:
          - It had not got to the worst part. <who> supplies it.
          - {each: teacher, then: {run: crossed}}

  goats:
    meets: hunt
    when: time >= 15
    text: <trader> has come to find you, carrying a bell with no goat on it. Something has been getting out of <ship> at night.
    options:
      - label: Sit up with the goats
        roll: [heart, skin]
        tags: nerve
        success:
          - It comes, looks at <who>, and goes back aboard. <trader> counts the goats twice and shakes your hand.
          - {each: trader, then: {run: obliged}}
        fail:
          - The goats, being frightened, all stand on <who>.
          - hurt: 1
      - label: Find where it gets out
        roll: [eyes, fingers]
        tags: searching
        success:
          - <who> wires the flap shut. Now it can only eat your people, which <trader> thinks very proper.
          - {each: trader, then: {run: obliged}}
        fail:
          - <who> blocks the wrong hole, and there is another bell.
          - {each: trader, then: {run: crossed}}
      - label: Pay for the goat
        when: gifts
        time: 2
        do:
          - It turns out to have been a champion.
          - set: gifts -= 1
          - {each: trader, then: {run: obliged}}

  deckchairs:
    meets: derelict
    when: time >= 15
    text: The liner has started shedding deckchairs on the village. <fisher> has brought one to show you, out of the pond, and asks how many more of you to expect.
    options:
      - label: Show how it unfolds
        roll: [fingers, brain]
        tags: machines
        success:
          - <fisher> sits down in it, facing the water, and a whole way of life is complete.
          - {each: fisher, then: {run: obliged}}
        fail:
          - It has <who> by both thumbs.
          - hurt: 1
      - label: Call it a sign from above
        roll: [mouth, heart]
        tags: lying
        modifier: phrases - 3
        success:
          - It says RESERVED. <priest> has always felt that about the village.
          - {each: priest, then: {run: obliged}}
        fail:
          - The next one hits the shrine.
          - {each: priest, then: {run: crossed}}

  # The council
  hearing:
    title: The Council
    text:
      - if: refused
        then: The council sits again. <priest> reminds <who> that there is no third time.
        else:
          one_of:
            - The council sits on five stones, with the rest of <away> behind it. <who> is handed the speaking eel.
            - The council meets under the big tree. You come after a dispute about a hedge, and <who> is told to be brief.
            - <teacher> reads the minutes of the last meeting, which are “no”. Then everybody looks at <who>.
    question: What do you offer?
    options:
      - label: Launch far from the crops
        when: "'Launches burn the harvest' in options(reason, 'name')"
        roll: [arms, legs]
        tags: strength
        alone: true
        modifier: phrases - 2 * enemies + (2 * votes - 8 if votes >= 3 else -12)
        bet: reason.id == 'burnt'
        success:
          - <who> paces out a mile and takes the front of the rope. The farmers put down their buckets.
          - run: passed
        fail: {run: fluffed}
        wrong: {run: beside_the_point}
      - label: Sit a flying test
        when: "'You will only crash again' in options(reason, 'name')"
        roll: [eyes, fingers]
        tags: piloting
        alone: true
        modifier: phrases - 2 * enemies + (2 * votes - 8 if votes >= 3 else -12)
        bet: reason.id == 'pilot'
        success:
          - <who> reverses a cart round the shrine. They are so relieved.
          - run: passed
        fail: {run: fluffed}
        wrong: {run: beside_the_point}
      - label: Dig out their eggs first
        when: "\"You're parked on their eggs\" in options(reason, 'name')"
        roll: [fingers, heart]
        tags: creatures
        alone: true
        modifier: phrases - 2 * enemies + (2 * votes - 8 if votes >= 3 else -12)
        bet: reason.id == 'eggs'
        success:
          - All sixty are whole. One takes <who> for its mother.
          - run: passed
        fail: {run: fluffed}
        wrong: {run: beside_the_point}
      - label: Wipe them off your charts
        when: "'You will tell your friends' in options(reason, 'name')"
        roll: [brain, fingers]
        tags: computers
        alone: true
        modifier: phrases - 2 * enemies + (2 * votes - 8 if votes >= 3 else -12)
        bet: reason.id == 'tourists'
        success:
          - <who> marks the place “Gas”. There is applause.
          - run: passed
        fail: {run: fluffed}
        wrong: {run: beside_the_point}
      - label: Apologise to their dead
        when: "'You hit the cemetery' in options(reason, 'name')"
        roll: [heart, mouth]
        tags: charm
        alone: true
        modifier: phrases - 2 * enemies + (2 * votes - 8 if votes >= 3 else -12)
        bet: reason.id == 'grave'
        success:
          - <who> goes through them by name. The dead raise no objection.
          - run: passed
        fail: {run: fluffed}
        wrong: {run: beside_the_point}
      - label: Feed the bog your cargo
        when: "'The bog is starving' in options(reason, 'name')"
        roll: [arms, skin]
        tags: strength
        alone: true
        modifier: phrases - 2 * enemies + (2 * votes - 8 if votes >= 3 else -12)
        bet: reason.id == 'hungry'
        success:
          - It takes <a junk> from <who>'s hand, and then another. Grown farmers hug each other.
          - run: passed
        fail: {run: fluffed}
        wrong: {run: beside_the_point}
      - label: Promise to write
        when: "'Their last guests never wrote' in options(reason, 'name')"
        roll: [heart, eyes]
        tags: charm
        alone: true
        modifier: phrases - 2 * enemies + (2 * votes - 8 if votes >= 3 else -12)
        bet: reason.id == 'lonely'
        success:
          - They look at <who> for a long time. Then somebody fetches four hundred envelopes.
          - run: passed
        fail: {run: fluffed}
        wrong: {run: beside_the_point}
      - label: Prove that you are alive
        when: "\"They think you're dead\" in options(reason, 'name')"
        roll: [skin, legs]
        tags: medicine
        alone: true
        modifier: phrases - 2 * enemies + (2 * votes - 8 if votes >= 3 else -12)
        bet: reason.id == 'ghosts'
        success:
          - <who> runs round the green and is stuck with a pin. They cancel the wreaths.
          - run: passed
        fail: {run: fluffed}
        wrong: {run: beside_the_point}
      - label: Swear that nothing hit you
        when: "'They shot you down' in options(reason, 'name')"
        roll: [mouth, brain]
        tags: lying
        alone: true
        modifier: phrases - 2 * enemies + (2 * votes - 8 if votes >= 3 else -12)
        bet: reason.id == 'firework'
        success:
          - <who> blames the clutch. A small boy in a paper hat is let out of a cupboard.
          - run: passed
        fail: {run: fluffed}
        wrong: {run: beside_the_point}
      - label: Leave the manual lying open
        when: "'They have forgotten how' in options(reason, 'name')"
        roll: [brain, eyes]
        tags: machines
        alone: true
        modifier: phrases - 2 * enemies + (2 * votes - 8 if votes >= 3 else -12)
        bet: reason.id == 'forgotten'
        success:
          - <who> wonders aloud if they still do it like page nine. They find that they do.
          - run: passed
        fail: {run: fluffed}
        wrong: {run: beside_the_point}
      - label: Fish up the old wreck
        when: "'They lost the last ship' in options(reason, 'name')"
        roll: [arms, eyes]
        tags: searching
        alone: true
        modifier: phrases - 2 * enemies + (2 * votes - 8 if votes >= 3 else -12)
        bet: reason.id == 'wrecks'
        success:
          - <who> hooks it, and says that it might have happened to anybody. The ticket is still on it.
          - run: passed
        fail: {run: fluffed}
        wrong: {run: beside_the_point}
      - label: Cover your ears
        when: "'Your ears are indecent' in options(reason, 'name')"
        roll: [fingers, skin]
        tags: charm
        alone: true
        modifier: phrases - 2 * enemies + (2 * votes - 8 if votes >= 3 else -12)
        bet: reason.id == 'ears'
        success:
          - <who> puts on a tea cosy. For the first time, the council looks you in the face.
          - run: passed
        fail: {run: fluffed}
        wrong: {run: beside_the_point}
