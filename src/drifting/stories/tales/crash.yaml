format: drift-story/1
id: crash
title: The Crash
blurb: The natives could mend your ship in an afternoon. Find out why they won't, and win the vote.
goal: Win three of the five councillors (trust 3 each). Work out why they won't help. Then answer it in council.
clock: {name: Until the ship sinks, size: 115}
pace: 4
modifier: -2
interruptions: 10
away:
  name: The Village
  style: site
  crossing: 3
  rooms:
    green: {name: Green}
    forge: {name: Forge}
    shrine: {name: Shrine}
    market: {name: Market}
    pond: {name: Pond}
    school: {name: School}
vars: {refused: 0}
meters:
  votes: {name: Votes, value: count(p.trust >= 3 for p in people), most: 5, note: Trust 3 is a vote. Three votes carry the council.}
  phrases: {name: Words learnt, most: 4, worth: 3, note: Two let you speak plainly.}
  loot: {name: Stolen parts, most: 3, worth: 0, note: Three will fly. Every theft is remembered.}
items:
  gift: {name: gift, start: 2, worth: 1}
people:
  smith: {name: <Obb|Durn|Hask> the Smith, role: a councillor, wants: to try new things, at: forge}
  priest: {name: <Ulm|Senna|Vey> the Priest, role: a councillor, wants: nothing to change, at: shrine}
  trader: {name: <Pell|Quill|Zib> the Trader, role: a councillor, wants: to own the pond, at: market}
  fisher: {name: <Mog|Lull|Tarn> the Fisher, role: a councillor, wants: the pond left alone, at: pond}
  teacher: {name: <Ipp|Nessik|Oro> the Teacher, role: a councillor, wants: to be listened to, at: school}
truths:
  reason:
    question: Why won't they help?
    suspects:
      burnt:
        name: The last launch burnt the harvest
        traits: {mood: afraid, watching: engine, since: long ago}
      eggs:
        name: You are parked on their eggs
        traits: {mood: afraid, watching: ground, since: today}
      grave:
        name: You hit the cemetery
        traits: {mood: sad, watching: ground, since: today}
      lonely:
        name: The last guests never wrote
        traits: {mood: sad, watching: crew, since: long ago}
      tourists:
        name: You will tell people about them
        traits: {mood: afraid, watching: crew, since: long ago}
      pilot:
        name: They think you will crash again
        traits: {mood: sad, watching: engine, since: today}
    clues:
      mood:
        afraid: [<who> mentions leaving. Every frill goes white. They are afraid., '<other> mimes a take-off, and they hide. They are afraid.']
        sad: [<who> mentions leaving. Every frill droops. They are sad., '<other> mimes a take-off, and somebody has to be led away. They are sad.']
      watching:
        engine: [<who> sees that they never take their eyes off the engine., They show <who> a drawing of the crash. It is nearly all engine.]
        ground: [<who> sees that they look only at the ground under the ship., They show <who> a drawing of the crash. It is nearly all ground.]
        crew: [<who> sees that they ignore the ship and watch the crew., They show <who> a drawing of the crash. It is nearly all crew.]
      since:
        long ago: [The sign refusing <who> has moss on it. This began long ago., They refuse <who> with a proverb. This began long ago.]
        today: [The sign refusing <who> is still wet. This began today., 'They show <who> a welcome banner, just taken down. This began today.']
opening:
- one_of: ['<ship> has landed, in the sense that it has stopped. It is now sinking into a bog.', '<who> puts <ship> down in a bog, in three instalments. The bog has
      begun to swallow.']
- The village next door has every part that <ship> needs. The villagers look <who> over, raise their frills, and go in for lunch.
- Five councillors decide things here. <smith> and <priest> do not get on. Nor do <trader> and <fisher>. <teacher> has a word of your language, and it is “no”.
- {go: green, log: Crashed. Asked for help. No.}
timeout:
- if: votes >= 3
  then: {end: settled}
  else: {end: sunk}
wipeout: {end: sunk}
endings:
  carried: {title: Carried, won: true, text: 'The repairs take an afternoon. <who> is handed the bill, and a packed lunch.'}
  unanimous: {title: A Landslide, won: true, text: The whole village carries <ship> out of the bog. They name the hole after <who>.}
  divided: {title: Three to Two, won: true, text: '<ship> is mended by half a village. From the air, <who> can see the other half building a wall.'}
  thieves: {title: A New Word, won: true, worth: 5, text: <ship> leaves by night on the village's pump. They had no word for thief. It is now “<who>”.}
  settled: {title: Locals, won: false, text: <ship> goes under. Your friends on the council find <who> a job scaring birds.}
  sunk: {title: A Small Pond, won: false, final: true, text: 'The bog closes over <ship>. The council meets at last, and fines <who> for litter.'}
  banished: {title: Next Business, won: false, when: refused >= 2, text: 'No motion may be put three times. <who> is shown the road to the next village, which is
      across an ocean.'}
epilogue:
- 'The minutes give the reason: “<reason.name>”.'
- each: (p for p in people)
  then:
  - cases: {it.trust > 2: <it> keeps a cup for <who>., it.trust < 0: <it> counts the spoons to this day.}
briefing: ['Why they won''t help: “<reason.name>”. The crew need three votes of five, and a promise that answers the reason. Two refusals end the matter.']
twists: [The last castaway is still here and on the council., <trader> has already sold the ship., The word the crew use for please is a proposal of marriage., <smith>
    means to stow away., The bog has a vote., <priest> foretold the crash and arranged it.]
actions:
  visit_smith:
    label: Call on <smith>
    at: forge
    time: 2
    when: smith.trust < 3 and remaining('smith_favour')
    do:
    - {hope: a step towards a vote, worth: 4 + smith.trust if votes < 3 else 1}
    - {draw: smith_favour}
  visit_priest:
    label: Call on <priest>
    at: shrine
    time: 2
    when: priest.trust < 3 and remaining('priest_favour')
    do:
    - {hope: a step towards a vote, worth: 4 + priest.trust if votes < 3 else 1}
    - {draw: priest_favour}
  visit_trader:
    label: Call on <trader>
    at: market
    time: 2
    when: trader.trust < 3 and remaining('trader_favour')
    do:
    - {hope: a step towards a vote, worth: 4 + trader.trust if votes < 3 else 1}
    - {draw: trader_favour}
  visit_fisher:
    label: Call on <fisher>
    at: pond
    time: 2
    when: fisher.trust < 3 and remaining('fisher_favour')
    do:
    - {hope: a step towards a vote, worth: 4 + fisher.trust if votes < 3 else 1}
    - {draw: fisher_favour}
  visit_teacher:
    label: Call on <teacher>
    at: school
    time: 2
    when: teacher.trust < 3 and remaining('teacher_favour')
    do:
    - {hope: a step towards a vote, worth: 4 + teacher.trust if votes < 3 else 1}
    - {draw: teacher_favour}
  mingle:
    label: Mix with the villagers
    at: green
    time: 2
    when: remaining('village')
    do:
    - {hope: words or a clue, worth: 6 if suspects(reason) > 1 else 0}
    - {draw: village}
  steal:
    label: Steal a part from the village pump
    roll: [fingers, legs]
    tags: stealth
    success:
    - <who> gets it up a jumper. Only you wear jumpers.
    - {set: loot += 1}
    - if: loot >= 3
      then: {end: thieves}
    fail:
    - The pump goes off like a goose. <who> is beaten with ladles, and they take back what they can find.
    - {hurt: 2}
    - {set: loot -= 1}
    at: green
    time: 12
    alone: true
    modifier: -4
    do:
    - each: people
      then:
      - {set: it.trust -= 1}
      - {remember: You went for our pump., by: it}
    - {log: Went shopping after dark.}
  council:
    label: Put it to the council
    at: green
    when: votes >= 3
    do:
    - {hope: 'the repairs, if you know their reason', worth: 20 if suspects(reason) == 1 else 2}
    - {next: hearing}
situations:
  bellows:
    pool: smith_favour
    text: <smith> is fighting a bellows that is alive and off its food.
    options:
    - label: Pump it by hand
      roll: [arms, skin]
      tags: strength
      success:
      - The forge roars.
      - {set: smith.trust += 1}
      - {remember: You made yourself useful., by: smith}
      - {log: Obliged <smith>. The forge roars.}
      fail:
      - The bellows pumps <who>.
      - {hurt: 1}
    - label: Fit an electric fan
      time: 2
      do:
      - The shrine's bell is drowned out for good.
      - {set: smith.trust += 1; priest.trust -= 1}
      - {remember: You sided with <smith>., by: priest}
      - {log: Pleased <smith> at the expense of <priest>.}
    - label: Give <smith> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <smith> <wears it|has it framed|plants it>.
      - {set: gift -= 1; smith.trust += 1}
    - label: Ask <smith> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: smith.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <smith>.
      - {set: smith.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  wheel:
    pool: smith_favour
    text: <smith> has invented a clock. It goes backwards and has bitten an apprentice.
    options:
    - label: Take it apart
      roll: [fingers, brain]
      tags: machines
      success:
      - It now goes forwards and only growls.
      - {set: smith.trust += 1}
      - {remember: You made yourself useful., by: smith}
      - {log: Obliged <smith>. It now goes forwards and only growls.}
      fail:
      - It strikes thirteen, and then <who>.
      - {hurt: 1}
    - label: Say that it should replace the prayer bell
      time: 2
      do:
      - The prayer bell is put in a shed.
      - {set: smith.trust += 1; priest.trust -= 1}
      - {remember: You sided with <smith>., by: priest}
      - {log: Pleased <smith> at the expense of <priest>.}
    - label: Give <smith> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <smith> <wears it|has it framed|plants it>.
      - {set: gift -= 1; smith.trust += 1}
    - label: Ask <smith> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: smith.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <smith>.
      - {set: smith.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  ore:
    pool: smith_favour
    text: <smith> has dropped the good hammer down the chimney.
    options:
    - label: Climb in after it
      roll: [legs, skin]
      tags: climbing
      success:
      - <who> comes out black and holding it.
      - {set: smith.trust += 1}
      - {remember: You made yourself useful., by: smith}
      - {log: Obliged <smith>. <who> comes out black and holding it.}
      fail:
      - The hammer comes down first.
      - {hurt: 1}
    - label: Recommend the holy mallet
      time: 2
      do:
      - It turns out to be excellent for rivets.
      - {set: smith.trust += 1; priest.trust -= 1}
      - {remember: You sided with <smith>., by: priest}
      - {log: Pleased <smith> at the expense of <priest>.}
    - label: Give <smith> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <smith> <wears it|has it framed|plants it>.
      - {set: gift -= 1; smith.trust += 1}
    - label: Ask <smith> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: smith.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <smith>.
      - {set: smith.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  vigil:
    pool: priest_favour
    text: <priest> invites you to the Standing, which is done in nettles.
    options:
    - label: Stand
      roll: [skin, heart]
      tags: nerve
      success:
      - <who> is declared adequate before heaven.
      - {set: priest.trust += 1}
      - {remember: You made yourself useful., by: priest}
      - {log: Obliged <priest>. <who> is declared adequate before heaven.}
      fail:
      - <who> scratches during the solemn part.
      - {hurt: 1}
    - label: Denounce the noise from the forge instead
      time: 2
      do:
      - The forge is shut on holy days, which is most of them.
      - {set: priest.trust += 1; smith.trust -= 1}
      - {remember: You sided with <priest>., by: smith}
      - {log: Pleased <priest> at the expense of <smith>.}
    - label: Give <priest> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <priest> <wears it|has it framed|plants it>.
      - {set: gift -= 1; priest.trust += 1}
    - label: Ask <priest> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: priest.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <priest>.
      - {set: priest.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  hymn:
    pool: priest_favour
    text: <priest> needs a fourth voice for a hymn written for two throats.
    options:
    - label: Sing both halves
      roll: [mouth, heart]
      tags: charm
      success:
      - Several of the old people weep.
      - {set: priest.trust += 1}
      - {remember: You made yourself useful., by: priest}
      - {log: Obliged <priest>. Several of the old people weep.}
      fail:
      - <who> sings something about a goat.
      - {hurt: 1}
    - label: Blame the forge smoke for your cough
      time: 2
      do:
      - A sermon on smoke is announced.
      - {set: priest.trust += 1; smith.trust -= 1}
      - {remember: You sided with <priest>., by: smith}
      - {log: Pleased <priest> at the expense of <smith>.}
    - label: Give <priest> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <priest> <wears it|has it framed|plants it>.
      - {set: gift -= 1; priest.trust += 1}
    - label: Ask <priest> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: priest.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <priest>.
      - {set: priest.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  relic:
    pool: priest_favour
    text: <priest> has lost the sacred bead in the gravel garden.
    options:
    - label: Sift the gravel
      roll: [eyes, fingers]
      tags: searching
      success:
      - <who> finds it, or one as good.
      - {set: priest.trust += 1}
      - {remember: You made yourself useful., by: priest}
      - {log: 'Obliged <priest>. <who> finds it, or one as good.'}
      fail:
      - <who> finds it by kneeling.
      - {hurt: 1}
    - label: Suggest searching the forge
      time: 2
      do:
      - The forge is turned upside down, prayerfully.
      - {set: priest.trust += 1; smith.trust -= 1}
      - {remember: You sided with <priest>., by: smith}
      - {log: Pleased <priest> at the expense of <smith>.}
    - label: Give <priest> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <priest> <wears it|has it framed|plants it>.
      - {set: gift -= 1; priest.trust += 1}
    - label: Ask <priest> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: priest.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <priest>.
      - {set: priest.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  stock:
    pool: trader_favour
    text: <trader> has forty baskets of something, and they are leaving.
    options:
    - label: Round them up
      roll: [legs, eyes]
      tags: running
      success:
      - <who> brings back forty-one.
      - {set: trader.trust += 1}
      - {remember: You made yourself useful., by: trader}
      - {log: Obliged <trader>. <who> brings back forty-one.}
      fail:
      - <who> is trampled by groceries.
      - {hurt: 1}
    - label: Drive them into the pond for keeping
      time: 2
      do:
      - They settle in and eat the fish.
      - {set: trader.trust += 1; fisher.trust -= 1}
      - {remember: You sided with <trader>., by: fisher}
      - {log: Pleased <trader> at the expense of <fisher>.}
    - label: Give <trader> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <trader> <wears it|has it framed|plants it>.
      - {set: gift -= 1; trader.trust += 1}
    - label: Ask <trader> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: trader.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <trader>.
      - {set: trader.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  books:
    pool: trader_favour
    text: <trader> keeps accounts in knots, and a pet has been at them.
    options:
    - label: Unpick the accounts
      roll: [fingers, brain]
      tags: paperwork
      success:
      - The business turns out to be solvent.
      - {set: trader.trust += 1}
      - {remember: You made yourself useful., by: trader}
      - {log: Obliged <trader>. The business turns out to be solvent.}
      fail:
      - <who> pulls a loose end and abolishes a year.
      - {hurt: 1}
    - label: Tie in a debt from the pond
      time: 2
      do:
      - It is a very convincing knot.
      - {set: trader.trust += 1; fisher.trust -= 1}
      - {remember: You sided with <trader>., by: fisher}
      - {log: Pleased <trader> at the expense of <fisher>.}
    - label: Give <trader> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <trader> <wears it|has it framed|plants it>.
      - {set: gift -= 1; trader.trust += 1}
    - label: Ask <trader> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: trader.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <trader>.
      - {set: trader.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  haggle:
    pool: trader_favour
    text: <trader> is hurt that you have not haggled. It is how one says hello.
    options:
    - label: Haggle over a turnip
      roll: [mouth, eyes]
      tags: bargaining
      success:
      - Neither side gets the turnip. It is a triumph.
      - {set: trader.trust += 1}
      - {remember: You made yourself useful., by: trader}
      - {log: Obliged <trader>. Neither side gets the turnip. It is a triumph.}
      fail:
      - <who> pays the asking price, and is slapped.
      - {hurt: 1}
    - label: Offer to witness a claim to the pond
      time: 2
      do:
      - You sign something damp.
      - {set: trader.trust += 1; fisher.trust -= 1}
      - {remember: You sided with <trader>., by: fisher}
      - {log: Pleased <trader> at the expense of <fisher>.}
    - label: Give <trader> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <trader> <wears it|has it framed|plants it>.
      - {set: gift -= 1; trader.trust += 1}
    - label: Ask <trader> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: trader.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <trader>.
      - {set: trader.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  net:
    pool: fisher_favour
    text: <fisher> has hooked something, and is losing.
    options:
    - label: Take the line
      roll: [arms, legs]
      tags: strength
      success:
      - It is landed, and apologises.
      - {set: fisher.trust += 1}
      - {remember: You made yourself useful., by: fisher}
      - {log: 'Obliged <fisher>. It is landed, and apologises.'}
      fail:
      - <who> tours the pond at speed.
      - {hurt: 1}
    - label: Cut down the market awning for a net
      time: 2
      do:
      - It works. It rains on the market.
      - {set: fisher.trust += 1; trader.trust -= 1}
      - {remember: You sided with <fisher>., by: trader}
      - {log: Pleased <fisher> at the expense of <trader>.}
    - label: Give <fisher> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <fisher> <wears it|has it framed|plants it>.
      - {set: gift -= 1; fisher.trust += 1}
    - label: Ask <fisher> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: fisher.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <fisher>.
      - {set: fisher.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  quiet:
    pool: fisher_favour
    text: <fisher> pats the bank. You are to sit and say nothing.
    options:
    - label: Say nothing
      roll: [heart, skin]
      tags: nerve
      success:
      - It is the best talk anyone has had in years.
      - {set: fisher.trust += 1}
      - {remember: You made yourself useful., by: fisher}
      - {log: Obliged <fisher>. It is the best talk anyone has had in years.}
      fail:
      - Something climbs into <who>'s boot. <who> mentions it.
      - {hurt: 1}
    - label: Pull up the For Sale sign
      time: 2
      do:
      - It floats away nicely.
      - {set: fisher.trust += 1; trader.trust -= 1}
      - {remember: You sided with <fisher>., by: trader}
      - {log: Pleased <fisher> at the expense of <trader>.}
    - label: Give <fisher> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <fisher> <wears it|has it framed|plants it>.
      - {set: gift -= 1; fisher.trust += 1}
    - label: Ask <fisher> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: fisher.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <fisher>.
      - {set: fisher.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  slick:
    pool: fisher_favour
    text: <fisher> points at a rainbow on the pond. It is your coolant.
    options:
    - label: Skim it off
      roll: [eyes, arms]
      tags: science
      success:
      - The fish come up the right way round.
      - {set: fisher.trust += 1}
      - {remember: You made yourself useful., by: fisher}
      - {log: Obliged <fisher>. The fish come up the right way round.}
      fail:
      - <who> falls in, and is cooled.
      - {hurt: 1}
    - label: Drain it towards the market
      time: 2
      do:
      - The vegetables will never freeze again.
      - {set: fisher.trust += 1; trader.trust -= 1}
      - {remember: You sided with <fisher>., by: trader}
      - {log: Pleased <fisher> at the expense of <trader>.}
    - label: Give <fisher> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <fisher> <wears it|has it framed|plants it>.
      - {set: gift -= 1; fisher.trust += 1}
    - label: Ask <fisher> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: fisher.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <fisher>.
      - {set: fisher.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  class:
    pool: teacher_favour
    text: <teacher> would like to show you to the infants.
    options:
    - label: Be educational
      roll: [mouth, brain]
      tags: science
      success:
      - <who> is passed round and gets a gold star.
      - {set: teacher.trust += 1}
      - {remember: You made yourself useful., by: teacher}
      - {log: Obliged <teacher>. <who> is passed round and gets a gold star.}
      fail:
      - The infants test whether <who> comes apart.
      - {hurt: 1}
    - label: Teach them about fair prices
      time: 2
      do:
      - They go and picket the market.
      - {set: teacher.trust += 1; trader.trust -= 1}
      - {remember: You sided with <teacher>., by: trader}
      - {log: Pleased <teacher> at the expense of <trader>.}
    - label: Give <teacher> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <teacher> <wears it|has it framed|plants it>.
      - {set: gift -= 1; teacher.trust += 1}
    - label: Ask <teacher> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: teacher.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <teacher>.
      - {set: teacher.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  epic:
    pool: teacher_favour
    text: <teacher> has written a poem about drainage. Nobody has heard the end.
    options:
    - label: Stay awake
      roll: [heart, eyes]
      tags: insight
      success:
      - <who> gasps at the culvert.
      - {set: teacher.trust += 1}
      - {remember: You made yourself useful., by: teacher}
      - {log: Obliged <teacher>. <who> gasps at the culvert.}
      fail:
      - <who> topples off the bench in canto two.
      - {hurt: 1}
    - label: Book the market for a reading
      time: 2
      do:
      - Trade stops for the day.
      - {set: teacher.trust += 1; trader.trust -= 1}
      - {remember: You sided with <teacher>., by: trader}
      - {log: Pleased <teacher> at the expense of <trader>.}
    - label: Give <teacher> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <teacher> <wears it|has it framed|plants it>.
      - {set: gift -= 1; teacher.trust += 1}
    - label: Ask <teacher> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: teacher.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <teacher>.
      - {set: teacher.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  truant:
    pool: teacher_favour
    text: <teacher> is a pupil short. The pupil is on the roof.
    options:
    - label: Go up
      roll: [legs, fingers]
      tags: climbing
      success:
      - <who> brings down the pupil and nine balls.
      - {set: teacher.trust += 1}
      - {remember: You made yourself useful., by: teacher}
      - {log: Obliged <teacher>. <who> brings down the pupil and nine balls.}
      fail:
      - The pupil comes down by the stairs. <who> does not.
      - {hurt: 1}
    - label: Lure it down with sweets off a stall
      time: 2
      do:
      - Nobody pays for the sweets.
      - {set: teacher.trust += 1; trader.trust -= 1}
      - {remember: You sided with <teacher>., by: trader}
      - {log: Pleased <teacher> at the expense of <trader>.}
    - label: Give <teacher> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <teacher> <wears it|has it framed|plants it>.
      - {set: gift -= 1; teacher.trust += 1}
    - label: Ask <teacher> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: teacher.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <teacher>.
      - {set: teacher.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  anvil:
    pool: smith_favour
    text: <smith> wants the anvil moved a foot to the left.
    options:
    - label: Lift it
      roll: [arms, legs]
      tags: strength
      success:
      - It was better where it was, but thank you.
      - {set: smith.trust += 1}
      - {remember: You made yourself useful., by: smith}
      - {log: 'Obliged <smith>. It was better where it was, but thank you.'}
      fail:
      - It moves a foot. The foot belongs to <who>.
      - {hurt: 1}
    - label: Borrow the altar as a second anvil
      time: 2
      do:
      - It rings beautifully.
      - {set: smith.trust += 1; priest.trust -= 1}
      - {remember: You sided with <smith>., by: priest}
      - {log: Pleased <smith> at the expense of <priest>.}
    - label: Give <smith> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <smith> <wears it|has it framed|plants it>.
      - {set: gift -= 1; smith.trust += 1}
    - label: Ask <smith> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: smith.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <smith>.
      - {set: smith.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  wings:
    pool: smith_favour
    text: <smith> has built wings, and is looking at your shoulders.
    options:
    - label: Test them
      roll: [legs, heart]
      tags: piloting
      success:
      - <who> flies eleven yards, some of them sideways.
      - {set: smith.trust += 1}
      - {remember: You made yourself useful., by: smith}
      - {log: 'Obliged <smith>. <who> flies eleven yards, some of them sideways.'}
      fail:
      - <who> proves something about gravity.
      - {hurt: 1}
    - label: Launch them off the shrine roof
      time: 2
      do:
      - They take the weathercock along.
      - {set: smith.trust += 1; priest.trust -= 1}
      - {remember: You sided with <smith>., by: priest}
      - {log: Pleased <smith> at the expense of <priest>.}
    - label: Give <smith> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <smith> <wears it|has it framed|plants it>.
      - {set: gift -= 1; smith.trust += 1}
    - label: Ask <smith> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: smith.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <smith>.
      - {set: smith.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  powder:
    pool: smith_favour
    text: <smith> has a black powder that is no good as pepper.
    options:
    - label: Demonstrate it
      roll: [brain, fingers]
      tags: explosives
      success:
      - A stump leaves the district.
      - {set: smith.trust += 1}
      - {remember: You made yourself useful., by: smith}
      - {log: Obliged <smith>. A stump leaves the district.}
      fail:
      - <who> has no eyebrows to raise.
      - {hurt: 1}
    - label: Put some in the incense
      time: 2
      do:
      - The service is short and well attended.
      - {set: smith.trust += 1; priest.trust -= 1}
      - {remember: You sided with <smith>., by: priest}
      - {log: Pleased <smith> at the expense of <priest>.}
    - label: Give <smith> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <smith> <wears it|has it framed|plants it>.
      - {set: gift -= 1; smith.trust += 1}
    - label: Ask <smith> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: smith.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <smith>.
      - {set: smith.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  omen:
    pool: priest_favour
    text: <priest> has to find you in a prophecy by teatime.
    options:
    - label: Search the scrolls
      roll: [brain, eyes]
      tags: paperwork
      success:
      - You are a footnote, under “Hail”.
      - {set: priest.trust += 1}
      - {remember: You made yourself useful., by: priest}
      - {log: 'Obliged <priest>. You are a footnote, under “Hail”.'}
      fail:
      - The top shelf comes to pass on <who>.
      - {hurt: 1}
    - label: Confess that machines are wicked
      time: 2
      do:
      - Your testimony is nailed to the forge.
      - {set: priest.trust += 1; smith.trust -= 1}
      - {remember: You sided with <priest>., by: smith}
      - {log: Pleased <priest> at the expense of <smith>.}
    - label: Give <priest> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <priest> <wears it|has it framed|plants it>.
      - {set: gift -= 1; priest.trust += 1}
    - label: Ask <priest> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: priest.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <priest>.
      - {set: priest.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  beast:
    pool: priest_favour
    text: <priest> cannot get the sacred beast into its hat.
    options:
    - label: Soothe it
      roll: [heart, fingers]
      tags: creatures
      success:
      - It looks very holy and furious.
      - {set: priest.trust += 1}
      - {remember: You made yourself useful., by: priest}
      - {log: Obliged <priest>. It looks very holy and furious.}
      fail:
      - It blesses <who> with both back feet.
      - {hurt: 1}
    - label: Pen it in the forge
      time: 2
      do:
      - It eats the patterns.
      - {set: priest.trust += 1; smith.trust -= 1}
      - {remember: You sided with <priest>., by: smith}
      - {log: Pleased <priest> at the expense of <smith>.}
    - label: Give <priest> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <priest> <wears it|has it framed|plants it>.
      - {set: gift -= 1; priest.trust += 1}
    - label: Ask <priest> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: priest.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <priest>.
      - {set: priest.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  bell:
    pool: priest_favour
    text: <priest> is too old to reach the bell, and too proud to say.
    options:
    - label: Ring it on the quiet
      roll: [legs, fingers]
      tags: stealth
      success:
      - A miracle is recorded.
      - {set: priest.trust += 1}
      - {remember: You made yourself useful., by: priest}
      - {log: Obliged <priest>. A miracle is recorded.}
      fail:
      - <who> goes up with the rope.
      - {hurt: 1}
    - label: Requisition the forge ladder
      time: 2
      do:
      - Somebody is still up the forge.
      - {set: priest.trust += 1; smith.trust -= 1}
      - {remember: You sided with <priest>., by: smith}
      - {log: Pleased <priest> at the expense of <smith>.}
    - label: Give <priest> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <priest> <wears it|has it framed|plants it>.
      - {set: gift -= 1; priest.trust += 1}
    - label: Ask <priest> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: priest.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <priest>.
      - {set: priest.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  thief:
    pool: trader_favour
    text: <trader> is losing one melon a night.
    options:
    - label: Hide among the melons
      roll: [eyes, skin]
      tags: stealth
      success:
      - The other melons are doing it.
      - {set: trader.trust += 1}
      - {remember: You made yourself useful., by: trader}
      - {log: Obliged <trader>. The other melons are doing it.}
      fail:
      - <who> is squeezed for ripeness.
      - {hurt: 1}
    - label: Mention that fishers are up at night
      time: 2
      do:
      - Word gets round.
      - {set: trader.trust += 1; fisher.trust -= 1}
      - {remember: You sided with <trader>., by: fisher}
      - {log: Pleased <trader> at the expense of <fisher>.}
    - label: Give <trader> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <trader> <wears it|has it framed|plants it>.
      - {set: gift -= 1; trader.trust += 1}
    - label: Ask <trader> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: trader.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <trader>.
      - {set: trader.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  scales:
    pool: trader_favour
    text: <trader> has scales that have started telling the truth.
    options:
    - label: Adjust them
      roll: [fingers, eyes]
      tags: machines
      success:
      - A pound is once more a matter of opinion.
      - {set: trader.trust += 1}
      - {remember: You made yourself useful., by: trader}
      - {log: Obliged <trader>. A pound is once more a matter of opinion.}
      fail:
      - The spring takes <who> in the <body_part>.
      - {hurt: 1}
    - label: Weigh the fish on them in public
      time: 2
      do:
      - The fish turn out to be mostly pebbles.
      - {set: trader.trust += 1; fisher.trust -= 1}
      - {remember: You sided with <trader>., by: fisher}
      - {log: Pleased <trader> at the expense of <fisher>.}
    - label: Give <trader> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <trader> <wears it|has it framed|plants it>.
      - {set: gift -= 1; trader.trust += 1}
    - label: Ask <trader> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: trader.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <trader>.
      - {set: trader.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  crier:
    pool: trader_favour
    text: <trader> needs somebody exotic to shout about soap.
    options:
    - label: Shout about soap
      roll: [mouth, skin]
      tags: charm
      success:
      - It sells out. They think it is cheese.
      - {set: trader.trust += 1}
      - {remember: You made yourself useful., by: trader}
      - {log: Obliged <trader>. It sells out. They think it is cheese.}
      fail:
      - <who> is made to eat some.
      - {hurt: 1}
    - label: Give a demonstration in the pond
      time: 2
      do:
      - The foam can be seen from the hills.
      - {set: trader.trust += 1; fisher.trust -= 1}
      - {remember: You sided with <trader>., by: fisher}
      - {log: Pleased <trader> at the expense of <fisher>.}
    - label: Give <trader> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <trader> <wears it|has it framed|plants it>.
      - {set: gift -= 1; trader.trust += 1}
    - label: Ask <trader> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: trader.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <trader>.
      - {set: trader.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  boat:
    pool: fisher_favour
    text: <fisher> is bailing a boat, from the outside.
    options:
    - label: Find the hole
      roll: [eyes, fingers]
      tags: searching
      success:
      - <who> plugs it with <a junk>.
      - {set: fisher.trust += 1}
      - {remember: You made yourself useful., by: fisher}
      - {log: Obliged <fisher>. <who> plugs it with <a junk>.}
      fail:
      - <who> finds it with a leg.
      - {hurt: 1}
    - label: Patch it with the market sign
      time: 2
      do:
      - The boat is now half price.
      - {set: fisher.trust += 1; trader.trust -= 1}
      - {remember: You sided with <fisher>., by: trader}
      - {log: Pleased <fisher> at the expense of <trader>.}
    - label: Give <fisher> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <fisher> <wears it|has it framed|plants it>.
      - {set: gift -= 1; fisher.trust += 1}
    - label: Ask <fisher> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: fisher.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <fisher>.
      - {set: fisher.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  bait:
    pool: fisher_favour
    text: <fisher> is out of worms. The worms here are armed.
    options:
    - label: Dig anyway
      roll: [arms, skin]
      tags: fighting
      success:
      - <who> takes six prisoners.
      - {set: fisher.trust += 1}
      - {remember: You made yourself useful., by: fisher}
      - {log: Obliged <fisher>. <who> takes six prisoners.}
      fail:
      - The worms hold the ridge.
      - {hurt: 1}
    - label: Use the best sausage in the market
      time: 2
      do:
      - The fish have never eaten so well.
      - {set: fisher.trust += 1; trader.trust -= 1}
      - {remember: You sided with <fisher>., by: trader}
      - {log: Pleased <fisher> at the expense of <trader>.}
    - label: Give <fisher> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <fisher> <wears it|has it framed|plants it>.
      - {set: gift -= 1; fisher.trust += 1}
    - label: Ask <fisher> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: fisher.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <fisher>.
      - {set: fisher.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  ring:
    pool: fisher_favour
    text: <fisher> dropped a wedding ring in the pond, and has been fishing for it ever since.
    options:
    - label: Dive
      roll: [skin, legs]
      tags: dark
      success:
      - <who> brings it up. Nobody says anything for a bit.
      - {set: fisher.trust += 1}
      - {remember: You made yourself useful., by: fisher}
      - {log: Obliged <fisher>. <who> brings it up. Nobody says anything for a bit.}
      fail:
      - Something down there is wearing it.
      - {hurt: 1}
    - label: Find one like it on a stall
      time: 2
      do:
      - It is the same ring. There is a scene.
      - {set: fisher.trust += 1; trader.trust -= 1}
      - {remember: You sided with <fisher>., by: trader}
      - {log: Pleased <fisher> at the expense of <trader>.}
    - label: Give <fisher> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <fisher> <wears it|has it framed|plants it>.
      - {set: gift -= 1; fisher.trust += 1}
    - label: Ask <fisher> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: fisher.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <fisher>.
      - {set: fisher.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  sums:
    pool: teacher_favour
    text: <teacher> has been teaching that the sky is a lid. You have made a hole in the syllabus.
    options:
    - label: Break it gently
      roll: [mouth, heart]
      tags: science
      success:
      - It is agreed that the lid is further off.
      - {set: teacher.trust += 1}
      - {remember: You made yourself useful., by: teacher}
      - {log: Obliged <teacher>. It is agreed that the lid is further off.}
      fail:
      - <who> is caned for contradicting.
      - {hurt: 1}
    - label: Blame whoever sold the textbooks
      time: 2
      do:
      - Refunds are demanded.
      - {set: teacher.trust += 1; trader.trust -= 1}
      - {remember: You sided with <teacher>., by: trader}
      - {log: Pleased <teacher> at the expense of <trader>.}
    - label: Give <teacher> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <teacher> <wears it|has it framed|plants it>.
      - {set: gift -= 1; teacher.trust += 1}
    - label: Ask <teacher> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: teacher.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <teacher>.
      - {set: teacher.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  sports:
    pool: teacher_favour
    text: <teacher> needs one more for the staff race.
    options:
    - label: Lose convincingly
      roll: [legs, brain]
      tags: lying
      success:
      - <who> comes a grateful second.
      - {set: teacher.trust += 1}
      - {remember: You made yourself useful., by: teacher}
      - {log: Obliged <teacher>. <who> comes a grateful second.}
      fail:
      - <who> loses by way of a hedge.
      - {hurt: 1}
    - label: Trip the favourite, who runs the market
      time: 2
      do:
      - The school has its first cup.
      - {set: teacher.trust += 1; trader.trust -= 1}
      - {remember: You sided with <teacher>., by: trader}
      - {log: Pleased <teacher> at the expense of <trader>.}
    - label: Give <teacher> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <teacher> <wears it|has it framed|plants it>.
      - {set: gift -= 1; teacher.trust += 1}
    - label: Ask <teacher> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: teacher.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <teacher>.
      - {set: teacher.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  ink:
    pool: teacher_favour
    text: <teacher> has let the school's ink escape.
    options:
    - label: Corner it
      roll: [eyes, arms]
      tags: creatures
      success:
      - It is back in its well, sulking.
      - {set: teacher.trust += 1}
      - {remember: You made yourself useful., by: teacher}
      - {log: 'Obliged <teacher>. It is back in its well, sulking.'}
      fail:
      - <who> is corrected all over in red.
      - {hurt: 1}
    - label: Chase it towards the linen stall
      time: 2
      do:
      - Spots will be worn this year.
      - {set: teacher.trust += 1; trader.trust -= 1}
      - {remember: You sided with <teacher>., by: trader}
      - {log: Pleased <teacher> at the expense of <trader>.}
    - label: Give <teacher> <a snack> from the ship
      when: gift > 0
      time: 2
      do:
      - <teacher> <wears it|has it framed|plants it>.
      - {set: gift -= 1; teacher.trust += 1}
    - label: Ask <teacher> what is really wrong
      roll: [mouth, heart]
      tags: insight
      success:
      - {clue: reason}
      - {set: teacher.trust += 1}
      fail:
      - <who> gets a vowel wrong, and asks what is wrong with <teacher>.
      - {set: teacher.trust -= 1}
      when: phrases >= 2 and suspects(reason) > 1
  washing:
    pool: village
    text: The washing is being done, and so is the gossip.
    options:
    - label: Take an end of a sheet
      roll: [arms, heart]
      tags: charm
      success:
      - {clue: reason}
      fail:
      - <who> is wrung out by mistake.
      - {hurt: 1}
    - label: Ask the word for <a junk>
      roll: [brain, mouth]
      tags: insight
      success:
      - <who> learns it, and the one for <“go away”|“not that”|“again?”|“mind my foot”>.
      - {set: phrases += 1}
      fail:
      - <who> learns nine words, all meaning “finger”.
      - {delay: 3}
  supper:
    pool: village
    text: Supper is served on the green. It is looking at <who>.
    options:
    - label: Eat it and listen
      roll: [skin, mouth]
      tags: food
      success:
      - {clue: reason}
      fail:
      - Supper wins.
      - {hurt: 1}
    - label: Ask the word for <a junk>
      roll: [brain, mouth]
      tags: insight
      success:
      - <who> learns it, and the one for <“go away”|“not that”|“again?”|“mind my foot”>.
      - {set: phrases += 1}
      fail:
      - <who> learns nine words, all meaning “finger”.
      - {delay: 3}
  puppets:
    pool: village
    text: There is a puppet show about you. The puppet of <who> falls over a lot.
    options:
    - label: Follow the plot
      roll: [eyes, brain]
      tags: insight
      success:
      - {clue: reason}
      fail:
      - <who> leans in for a better view, and falls over.
      - {hurt: 1}
    - label: Ask the word for <a junk>
      roll: [brain, mouth]
      tags: insight
      success:
      - <who> learns it, and the one for <“go away”|“not that”|“again?”|“mind my foot”>.
      - {set: phrases += 1}
      fail:
      - <who> learns nine words, all meaning “finger”.
      - {delay: 3}
  ball:
    pool: village
    text: The children are playing a game with a ball and a wasp.
    options:
    - label: Join in
      roll: [legs, arms]
      tags: running
      success:
      - {clue: reason}
      fail:
      - <who> catches the wrong one.
      - {hurt: 1}
    - label: Ask the word for <a junk>
      roll: [brain, mouth]
      tags: insight
      success:
      - <who> learns it, and the one for <“go away”|“not that”|“again?”|“mind my foot”>.
      - {set: phrases += 1}
      fail:
      - <who> learns nine words, all meaning “finger”.
      - {delay: 3}
  quilt:
    pool: village
    text: The elders are sewing the news into a quilt.
    options:
    - label: Thread their needles
      roll: [fingers, eyes]
      tags: searching
      success:
      - {clue: reason}
      fail:
      - <who> is sewn into the weather.
      - {hurt: 1}
    - label: Ask the word for <a junk>
      roll: [brain, mouth]
      tags: insight
      success:
      - <who> learns it, and the one for <“go away”|“not that”|“again?”|“mind my foot”>.
      - {set: phrases += 1}
      fail:
      - <who> learns nine words, all meaning “finger”.
      - {delay: 3}
  pub:
    pool: village
    text: There is a hut where they drink something blue and complain.
    options:
    - label: Keep up
      roll: [skin, heart]
      tags: food
      success:
      - {clue: reason}
      fail:
      - <who> can taste colours, and dislikes them.
      - {hurt: 1}
    - label: Ask the word for <a junk>
      roll: [brain, mouth]
      tags: insight
      success:
      - <who> learns it, and the one for <“go away”|“not that”|“again?”|“mind my foot”>.
      - {set: phrases += 1}
      fail:
      - <who> learns nine words, all meaning “finger”.
      - {delay: 3}
  wedding:
    pool: village
    text: A wedding goes by, walking backwards.
    options:
    - label: Fall in with the aunts
      roll: [legs, mouth]
      tags: charm
      success:
      - {clue: reason}
      fail:
      - <who> reverses into the cake.
      - {hurt: 1}
    - label: Ask the word for <a junk>
      roll: [brain, mouth]
      tags: insight
      success:
      - <who> learns it, and the one for <“go away”|“not that”|“again?”|“mind my foot”>.
      - {set: phrases += 1}
      fail:
      - <who> learns nine words, all meaning “finger”.
      - {delay: 3}
  notices:
    pool: village
    text: The village notices are written in smells.
    options:
    - label: Have a good sniff
      roll: [brain, skin]
      tags: science
      success:
      - {clue: reason}
      fail:
      - <who> inhales a final demand.
      - {hurt: 1}
    - label: Ask the word for <a junk>
      roll: [brain, mouth]
      tags: insight
      success:
      - <who> learns it, and the one for <“go away”|“not that”|“again?”|“mind my foot”>.
      - {set: phrases += 1}
      fail:
      - <who> learns nine words, all meaning “finger”.
      - {delay: 3}
  hearing:
    text: The council sits. Answer their trouble. You may ask twice.
    options:
    - label: Promise to launch far from the crops
      roll: [brain, mouth]
      tags: charm
      success:
      - The farmers put down their buckets.
      - {log: Motion carried.}
      - if: votes >= 4
        then: {end: unanimous}
        else:
          if: count(p.trust <= -2 for p in people) >= 2
          then: {end: divided}
          else: {end: carried}
      fail:
      - <who> makes a mess of it. The council adjourns.
      - {set: refused += 1}
      alone: true
      modifier: 0
      bet: reason.id == 'burnt'
      wrong:
      - It is well put, and beside the point. The council adjourns.
      - {set: refused += 1}
    - label: Offer to dig out their eggs first
      roll: [fingers, heart]
      tags: charm
      success:
      - All sixty are whole. One takes <who> for its mother.
      - {log: Motion carried.}
      - if: votes >= 4
        then: {end: unanimous}
        else:
          if: count(p.trust <= -2 for p in people) >= 2
          then: {end: divided}
          else: {end: carried}
      fail:
      - <who> makes a mess of it. The council adjourns.
      - {set: refused += 1}
      alone: true
      modifier: 0
      bet: reason.id == 'eggs'
      wrong:
      - It is well put, and beside the point. The council adjourns.
      - {set: refused += 1}
    - label: Apologise to their dead
      roll: [heart, mouth]
      tags: charm
      success:
      - The dead raise no objection.
      - {log: Motion carried.}
      - if: votes >= 4
        then: {end: unanimous}
        else:
          if: count(p.trust <= -2 for p in people) >= 2
          then: {end: divided}
          else: {end: carried}
      fail:
      - <who> makes a mess of it. The council adjourns.
      - {set: refused += 1}
      alone: true
      modifier: 0
      bet: reason.id == 'grave'
      wrong:
      - It is well put, and beside the point. The council adjourns.
      - {set: refused += 1}
    - label: Promise to write
      roll: [heart, eyes]
      tags: charm
      success:
      - You are given four hundred envelopes.
      - {log: Motion carried.}
      - if: votes >= 4
        then: {end: unanimous}
        else:
          if: count(p.trust <= -2 for p in people) >= 2
          then: {end: divided}
          else: {end: carried}
      fail:
      - <who> makes a mess of it. The council adjourns.
      - {set: refused += 1}
      alone: true
      modifier: 0
      bet: reason.id == 'lonely'
      wrong:
      - It is well put, and beside the point. The council adjourns.
      - {set: refused += 1}
    - label: Wipe the planet off your charts
      roll: [brain, fingers]
      tags: charm
      success:
      - <who> marks it “Gas”. There is applause.
      - {log: Motion carried.}
      - if: votes >= 4
        then: {end: unanimous}
        else:
          if: count(p.trust <= -2 for p in people) >= 2
          then: {end: divided}
          else: {end: carried}
      fail:
      - <who> makes a mess of it. The council adjourns.
      - {set: refused += 1}
      alone: true
      modifier: 0
      bet: reason.id == 'tourists'
      wrong:
      - It is well put, and beside the point. The council adjourns.
      - {set: refused += 1}
    - label: Sit a flying test
      roll: [eyes, fingers]
      tags: charm
      success:
      - <who> reverses a cart round the shrine. They are so relieved.
      - {log: Motion carried.}
      - if: votes >= 4
        then: {end: unanimous}
        else:
          if: count(p.trust <= -2 for p in people) >= 2
          then: {end: divided}
          else: {end: carried}
      fail:
      - <who> makes a mess of it. The council adjourns.
      - {set: refused += 1}
      alone: true
      modifier: 0
      bet: reason.id == 'pilot'
      wrong:
      - It is well put, and beside the point. The council adjourns.
      - {set: refused += 1}
  stowaway:
    pool: quarrel
    text: <smith>'s child asks to leave with you. <teacher> thinks it a fine chance. <smith> has not been told.
    options:
    - label: Promise a berth
      do:
      - The child tells everybody.
      - {set: teacher.trust += 1; smith.trust -= 2}
      - {log: Took a side. The child tells everybody.}
    - label: Tell the parent
      do:
      - The child is kept in, and misses school.
      - {set: smith.trust += 1; teacher.trust -= 2}
      - {log: 'Took a side. The child is kept in, and misses school.'}
  fever:
    pool: quarrel
    text: <fisher> has a fever. Your pills would cure it. <priest> has already begun the chant, and has a reputation to keep.
    options:
    - label: Hand over the pills
      do:
      - The patient sits up in the second verse.
      - {set: fisher.trust += 1; priest.trust -= 2}
      - {log: Took a side. The patient sits up in the second verse.}
    - label: Respect the chant
      do:
      - It has ninety verses, and the patient feels each one.
      - {set: priest.trust += 1; fisher.trust -= 2}
      - {log: 'Took a side. It has ninety verses, and the patient feels each one.'}
  bribe:
    pool: quarrel
    text: <trader> offers to think better of you for one small pistol. <teacher> points out that they have never had a war.
    options:
    - label: Sell it
      do:
      - It goes in the window, beside the spoons.
      - {set: trader.trust += 1; teacher.trust -= 2}
      - {log: 'Took a side. It goes in the window, beside the spoons.'}
    - label: Drop it in the bog
      do:
      - It is the first time that anyone has refused money here.
      - {set: teacher.trust += 1; trader.trust -= 2}
      - {log: Took a side. It is the first time that anyone has refused money here.}
  meet_computer:
    meets: computer
    text: The ship's computer has learnt the language first, and is telling the village about you.
    options:
    - label: Read its phrase book
      roll: [brain, eyes]
      tags: computers
      success:
      - It has filed <who> under “livestock”, but the grammar is sound.
      - {set: phrases += 1}
      fail:
      - <fisher> watches <who> give up.
      - {set: fisher.trust -= 1}
    - label: Say that it is nothing to do with you
      time: 1
      do:
      - <teacher> writes that down as an example of a lie.
      - {set: teacher.trust -= 1}
  meet_hunt:
    meets: hunt
    text: The thing that eats people has been out in the night. The village would like a word about its goats.
    options:
    - label: Sit up with the goats
      roll: [heart, skin]
      tags: nerve
      success:
      - The goatherd talks until dawn, and some of it sticks.
      - {set: phrases += 1}
      fail:
      - <fisher> watches <who> give up.
      - {set: fisher.trust -= 1}
    - label: Say that it is nothing to do with you
      time: 1
      do:
      - <teacher> writes that down as an example of a lie.
      - {set: teacher.trust -= 1}
  meet_derelict:
    meets: derelict
    text: A piece of the other ship comes down in the pond. The village asks how many more of you to expect.
    options:
    - label: Drag it out
      roll: [arms, legs]
      tags: strength
      success:
      - <who> learns the local for “left a bit”.
      - {set: phrases += 1}
      fail:
      - <fisher> watches <who> give up.
      - {set: fisher.trust -= 1}
    - label: Say that it is nothing to do with you
      time: 1
      do:
      - <teacher> writes that down as an example of a lie.
      - {set: teacher.trust -= 1}
events:
  quarrel:
    every: 40
    do:
    - {draw: quarrel}
