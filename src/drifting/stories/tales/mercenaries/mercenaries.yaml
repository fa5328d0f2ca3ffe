format: drift-story/1
id: mercenaries
title: No Job Too Small
blurb: You are wanted for the one thing you didn't do. Take jobs, keep ahead of the marshal, and find out who is selling you.
goal:
  - Name the grass. Then leave, with the fare or five friends or three pieces of proof. After each job, your Lead drops by your Heat.
clock: {name: Until the troops land, size: 155}
pace: 4
walk: 1
modifier: -2
interruptions: 30
question: [What's the job?, What next?, Who needs you?]

away:
  name: [Gratitude, Fair Dealing, Little Dividend, Prospect End, Goodwill]
  style: station
  crossing: 1
  rooms:
    dock: {name: Dock, text: [Your poster is up at the dock. They have been kind about <who>'s chin., A sign at the dock welcomes you to <away> and says what that comes to.]}
    pub: {name: Pub}
    market: {name: Market, text: [The market sells everything that has ever fallen off a ship., Three stalls in the market are selling <who>'s spare boots.]}
    rents: {name: The Rents, called: the Rents, text: [The Rents were built as lockers. People have put up curtains., Everybody in the Rents knows who <who> is and looks at the ceiling.]}
    office: {name: Head Office, called: Head Office, text: [Head Office has the only carpet in <away>., The fountain in Head Office takes cards.]}
    pumps: {name: Pump House, text: [The pump house makes the air for <away> and adds the smell., The pump house thuds like a headache.]}
    clinic: {name: Clinic, text: [The clinic has one bed and a rota., The queue at the clinic has its own midwife.]}
    chapel: {name: Chapel, text: [The chapel does nine faiths and bingo., The chapel roof fund has been stolen for the roof.]}
    lockup: {name: Lock-up, text: [The lock-up has been freshly painted for you., There is a mug in the lock-up with <who>'s name on it already.]}

vars:
  firm: company
  contacts: '[fixer, publican, chaplain, dentist, pawnbroker]'
  waiting: shuffled([p for p in people if p.id in ['goatherd', 'widow', 'bride', 'steward', 'nurse', 'child', 'boxer', 'baker', 'robot', 'tenant', 'clerk', 'singer', 'prospector', 'teacher']])
  board: '[]'
  client: nobody
  culprit: nobody
  jobs: 0
  grudges: 0
  arrests: 0
  brushes: 0
  bribes: 0
  trails: 0
  odds: 0
  warned: 0
  newest: nobody

meters:
  cash: {name: Cash, start: 2, unit: grand, worth: 0.9 + 0.03 * cash}
  fare: {name: Fare, unit: grand, value: 28 - 2 * count(p.friend for p in people), good: low, note: What new faces cost. Each friend takes two off.}
  friends: {name: Friends, value: count(p.friend for p in people), most: 5, note: With five the town will stand up for you.}
  proof: {name: Proof, most: 3, worth: 6 + 2 * proof, note: Three pieces would clear your names.}
  heat: {name: Heat, start: 1, most: 6, good: low, worth: -1 - 0.25 * heat, note: Comes off your Lead after every job.}
  lead: {name: Lead, start: 9, most: 12, worth: 1.2 if lead <= heat + 1 else 0.4, note: At nought the marshal has you.}

marks:
  friend: {label: owes you, worth: 9 + friends}
  grudge: {label: bears a grudge, worth: -6.5}
  watched: {label: watched, slows: 3, worth: -1}
  fee: {}
  via: {}
  hid: {}
  accused: {}
  settled: {}

people:
  marshal: {name: Marshal <surname>, role: the law, wants: [the right people in the dock, to close one case honestly], at: lockup, foe: true}
  fixer: {role: your fixer, wants: ten per cent, at: dock}
  publican: {role: who runs the pub, wants: your slate paid, at: pub}
  chaplain: {role: the chaplain, wants: a roof, at: chapel}
  dentist: {role: your doctor (a dentist), wants: to be struck back on, at: clinic}
  pawnbroker: {role: the pawnbroker, wants: to retire somewhere with weather, at: market}
  goatherd: {role: a goatherd, wants: a goat out of custody, at: market, met: false, marks: {fee: 1 + roll(3)}}
  widow: {role: a widow, pronoun: she, wants: her husband's ashes, at: rents, met: false, marks: {fee: 2 + roll(3)}}
  bride: {role: a bride, pronoun: she, wants: to be kidnapped, at: chapel, met: false, marks: {fee: 4 + roll(3)}}
  steward: {role: a shop steward, wants: a strike kept solid, at: pumps, met: false, marks: {fee: 3 + roll(3)}}
  nurse: {role: the nurse, wants: a crate of vaccine, at: clinic, met: false, marks: {fee: 2 + roll(3)}}
  child: {role: aged nine, wants: a father back, at: rents, met: false, marks: {fee: 2}}
  boxer: {role: a boxer, wants: to live through a fight, at: pub, met: false, marks: {fee: 4 + roll(3)}}
  baker: {role: the baker, wants: less protection, at: market, met: false, marks: {fee: 3 + roll(3)}}
  robot: {name: Unit <surname>, pronoun: it, role: a dock robot, wants: its own receipt, at: dock, met: false, marks: {fee: 3 + roll(3)}}
  tenant: {role: a sitting tenant, wants: to go on sitting, at: rents, met: false, marks: {fee: 1 + roll(3)}}
  clerk: {role: a wages clerk, wants: to resign and live, at: office, met: false, marks: {fee: 4 + roll(3)}}
  singer: {role: a singer, wants: a voice out of pawn, at: pub, met: false, marks: {fee: 3 + roll(3)}}
  prospector: {role: a prospector, wants: a claim unjumped, at: pumps, met: false, marks: {fee: 4 + roll(3)}}
  teacher: {role: the teacher, wants: thirty pupils by noon, at: chapel, met: false, marks: {fee: 2 + roll(3)}}

truths:
  grass:
    question: Who is the grass?
    worth: 5
    shuffled: [drink, writing, pet]
    suspects:
      fixer: {name: <fixer>, note: Your fixer., traits: {drink: tea, writing: pencil, pet: cat}, facts: {why: I got ten per cent of you. They offered fifteen}}
      publican: {name: <publican>, note: Runs the pub., traits: {drink: gin, writing: pencil, pet: parrot}, facts: {why: They own the lease. I have nine staff and they all eat}}
      chaplain: {name: <chaplain>, note: The chaplain., traits: {drink: tea, writing: ink, pet: parrot}, facts: {why: Forty people sleep under that roof. I did the sum and you are fewer}}
      dentist: {name: <dentist>, note: Your doctor., traits: {drink: gin, writing: ink, pet: cat}, facts: {why: They said I could have my licence back. I was good once}}
      pawnbroker: {name: <pawnbroker>, note: The pawnbroker., traits: {drink: gin, writing: ink, pet: parrot}, facts: {why: I am seventy-four and I have never been rained on}}
    clues:
      drink:
        tea:
          - The grass has claimed for eleven pots of tea. <marshal> has queried the buns.
          - <who> finds one of the tip-offs. It has a tea ring on it.
        gin:
          - The grass has asked <marshal> for part of the reward in gin.
          - <who> sniffs one of the tip-offs. It is about a third gin.
      writing:
        pencil:
          - <who> sees a receipt for blood money. It is made out in pencil.
          - The grass has drawn <marshal> a map of your ship in pencil.
        ink:
          - The grass writes to <marshal> in ink, with a lovely capital G.
          - <who> finds your names in the grass's writing. The ink has run.
      pet:
        cat:
          - <marshal> comes back from every meeting with the grass covered in cat.
          - <who> turns up a note from the grass. A cat has walked across it.
        parrot:
          - The grass rang <marshal> last night. A parrot said it all again.
          - <who> turns up a note from the grass. A parrot has had the corner.

baddies:
  heavy:
    name: [Big <man>, Quiet <woman>, Nice <man>]
    attributes: {brain: 2, skin: 4, arms: 6, fingers: 4, legs: 4, eyes: 3, mouth: 3, heart: 4}
    weapon: {name: cosh, size: small, type: melee}
    tactic: strongest
    nerve: 2
  deputy:
    name: [Deputy <surname>]
    attributes: {brain: 4, skin: 4, arms: 5, fingers: 4, legs: 5, eyes: 5, mouth: 3, heart: 4}
    weapon: {name: truncheon, size: small, type: melee}
    tricks: [trip]
    nerve: 2

routines:
  pin_up:
    - set: newest = first(waiting)
    - each: first(waiting, 3 - count(board))
      then:
        - set: it.met = 1; it.via = pick(contacts)
    - set: board = [p for p in people if p in board or p in first(waiting, 3 - count(board))]
    - set: waiting = [p for p in waiting if p not in board]
  # The three ways to finish a job
  paid:
    - set: cash += it.fee; heat += 1
    - {remember: You did what you were paid for., by: it}
    - log: <it> wanted <it.wants>. <Did the job and took the money|Invoiced|Paid in full and not thanked>.
  helped:
    - set: it.friend = 1; heat += 2
    - secretly: {set: it.trust = 3}
    - {remember: You put it right and wouldn't take a penny., by: it}
    - log: <it> wanted <it.wants>. <Saw it through for nothing|Forgot to charge|Went soft>.
  bungled:
    - set: heat += 2; cash += it.fee / 2
    - {remember: You meant well. I paid half., by: it}
    - log: Tried to do right by <it>. Half fee.
  crossed:
    - set: it.grudge = 1; heat -= 1
    - secretly: {set: it.trust = -3; grudges += 1}
    - {remember: I hired you and you sold me., by: it}
    - log: <it> wanted <it.wants>. <Had a better offer|Changed sides|Would rather not go into it>.
  sold:
    - set: cash += it.fee + 2
    - run: crossed
  traded:
    - set: proof += 1; cash += 2
    - run: crossed
  overheard:
    - {if: culprit, then: {set: lead += 2}, else: {clue: grass}}
  docked:
    - {fear: a grand off the fee, worth: 1.5}
    - set: it.fee -= 1
  slipped:
    - set: lead = 8; heat -= 1
    - log: Met <marshal>. Did not stay.
  nicked:
    - {fear: "<'the cells, for good' if arrests else 'the cells'>", worth: 30 if arrests else 10}
    - secretly: {if: arrests, then: {end: jailed}, else: {next: cells}}
  take_the_fall:
    - set: it.friend = 0; it.at = lockup
    - {remember: I went to the cells so that you didn't., by: it}
    - log: Let <it> be arrested in our place.
    - run: slipped
  last_go:
    - set: odds = (0 if culprit else -5) - 2 * grudges
    - if: not culprit
      then: There are far too many deputies here. Somebody has told <marshal> the whole plan.
    - if: grudges
      then: <[p for p in people if p.grudge]> would not have missed this, and can point you out.
  fell_short:
    - if: culprit
      then: {run: nicked}
      else: {end: betrayed}
  turn_out:
    - cases:
        it == goatherd: <it> brings the goat, which starts on the warrant.
        it == widow: <it> sets the urn down in the road and dares anyone to step over him.
        it == bride: <it> lays forty feet of unused train across the way.
        it == steward: <it> declares the whole street a picket line.
        it == nurse: <it> puts the front rank of deputies in quarantine.
        it == child: <it> has brought everyone under twelve, and marbles.
        it == boxer: <it> stands in the gate. There is no gate left over.
        it == baker: <it> has had an accident with two tons of dough.
        it == robot: <it> parks across the road, as a private citizen.
        it == tenant: <it> has been carried here in the armchair.
        it == clerk: <it> tells each deputy what the next one earns.
        it == singer: <it> starts the anthem, so that the deputies have to stand still.
        it == prospector: <it> has staked a claim to the road.
        it == teacher: <it> asks the deputies whose time they think they are wasting.
        else: <it> comes last and stands at the very front.

opening:
  - one_of:
      - You have done a good many things for money. Stealing the <firm> pension fund is not one of them, and that is the one on the poster.
      - The <firm> pension fund is missing, and the directors have described the thieves from their new yacht. It is a good likeness of <who>.
      - <firm> hired you to guard its pension fund. The safe was empty when you got there, apart from the photographer.
  - <marshal> has followed you to <away>, a company town, and sent for troops. <Until they land there is a living to make|You have two grand and a card in the pub window>.
  - {if: mixed, then: The town is just outside the airlock and wants no part of your other troubles.}
  - Your work comes through <contacts>. One of them is a grass, who framed you and still tells <marshal> where you will be.
  - A job from the grass always brings the law. Others only might. Jobs raise your Heat, and Heat eats your Lead on <marshal>.
  - {if: not mixed, then: {go: pub}}
  - run: pin_up
  - log: Reached <away>. <marshal> not far behind. Open for business.

status:
  - if: lead <= heat and board and warned != jobs
    then:
      - set: warned = jobs
      - one_of:
          - <marshal> is one job behind you.
          - <other> can hear <marshal>'s boots. One more job will do it.
          - <marshal> has just been asking for you next door.

actions:
  job:
    label: <it> wants <it.wants>
    each: board
    at: it.at
    time: 2
    do:
      - {hope: <it.fee> grand or a friend, worth: 6 + 0.2 * it.fee}
      - {fear: comes through <it.via>, worth: 0 if culprit else 0.3}
      - {fear: <marshal> catches up, worth: (4 if arrests else 2) if lead <= heat else 0}
      - set: client = it; board = [p for p in board if p != it]
      - cases:
          it == goatherd: [next: goat, next: goat_out]
          it == widow: [next: ashes, next: ashes_home]
          it == bride: [next: wedding, next: wedding_off]
          it == steward: [next: strike, next: strike_terms]
          it == nurse: [next: vaccine, next: vaccine_short]
          it == child: [next: treadmill, next: treadmill_stopped]
          it == boxer: [next: bout, next: bout_turns]
          it == baker: [next: racket, next: racket_books]
          it == robot: [next: receipt, next: receipt_found]
          it == tenant: [next: bailiffs, next: bailiffs_back]
          it == clerk: [next: notice, next: notice_served]
          it == singer: [next: voice, next: voice_found]
          it == prospector: [next: claim, next: claim_struck]
          else: [next: inspection, next: inspection_over]
  snoop:
    label: [Ask who has been talking, Look for the grass]
    when: not culprit and suspects(grass) > 1 and remaining('snooping')
    at: pub
    time: 2
    do:
      - {hope: a clue to the grass, worth: 7.5 if jobs >= 2 + seen('wastepaper') else 4}
      - draw: snooping
  accuse:
    label: Name the grass
    when: not culprit and jobs
    at: pub
    time: 1
    do:
      - {hope: an end to the tip-offs, worth: 12 if suspects(grass) == 1 else (9 if left < 40 or not remaining('snooping') else 1)}
      - next: naming
  hide:
    label: Lie low with <it>
    each: first([p for p in people if p.friend and not p.hid and not p.at.watched], 1)
    when: heat >= 2
    at: it.at
    time: 7
    do:
      - one_of:
          - <it> puts you under the bed and tells two deputies that it has always snored.
          - <it> introduces you to the street as cousins. The street remembers you as babies.
          - <it> feeds you soup in a cupboard until the boots have gone by.
      - set: heat -= 2; lead += 2; it.hid = 1
      - heal: 1
  bribe:
    label: Have a word with the desk sergeant
    when: heat >= 3 and cash >= 2 + bribes
    at: lockup
    time: 2
    do:
      - one_of:
          - The sergeant finds <who>'s envelope and loses your file.
          - The sergeant is sorry about the price. <marshal> has started keeping copies.
          - The sergeant adds a beard to <who> on every poster.
      - set: cash -= 2 + bribes; heat -= 3; bribes += 1
  mislead:
    label: Lay a false trail
    when: lead <= 5 and trails < 3
    at: dock
    time: 5
    roll: [legs, brain]
    tags: [stealth, lying]
    modifier: -2 - 2 * trails
    do: {set: trails += 1}
    success:
      - one_of:
          - <who> books tickets to <port> very loudly. <marshal> searches the wrong ferry.
          - <who> walks backwards through some paint. <marshal> follows it to a wall.
          - <who> posts your hats to <port>, and <marshal> goes to meet them.
      - set: lead += 6
    fail:
      - <who> lays a trail that <goes round in a ring and ends at you|is clearer than the real one and goes to the same place>.
      - set: heat += 1
  buy:
    label: Buy new faces and go
    when: cash >= fare
    at: dock
    time: 1
    do:
      - {hope: a way out, worth: 20 if culprit or left < 20 else 3}
      - {fear: the grass will hear of it, worth: 0 if culprit else 2}
      - next: customs
  rally:
    label: Call in every favour
    when: friends >= 5
    at: market
    time: 1
    do:
      - {hope: a way out, worth: 21 if culprit or left < 20 else 3}
      - {fear: the grass will hear of it, worth: 0 if culprit else 2}
      - next: crowd
  surrender:
    label: Take your proof to <marshal>
    when: proof >= 3
    at: lockup
    time: 1
    do:
      - {hope: your names cleared, worth: 22 if culprit or left < 20 else 3}
      - {fear: the grass will hear of it, worth: 0 if culprit else 2}
      - next: hearing

events:
  job_done:
    repeat: true
    when: client
    do:
      - set: it = client; client = nobody; jobs += 1; lead -= heat
      - cases:
          not lead:
            - set: here.watched = 1
          (not culprit and it.via.id == grass.id) or chance(8 * heat):
            - if: not culprit
              then:
                - Here comes the law. That job was from <it.via>, and your Heat is <heat>.
                - {remember: The law came to my job for <it>., by: it.via}
            - set: here.watched = 1
            - draw: raid
          not culprit:
            - <No whistles|No boots|Not a deputy in sight>. That job was from <it.via>, who evidently told nobody.
            - {remember: My job for <it> went quietly., by: it.via}
      - run: pin_up
      - set: marshal.at = lockup if lead > 6 else (towards(lockup, here) if lead > heat else towards(here, lockup)) or lockup
  caught_up:
    repeat: true
    when: not lead and here in away_rooms
    do:
      - set: marshal.at = here; brushes += 1
      - draw: marshal
  too_late:
    every: 55
    when: board and waiting
    do:
      - set: it = pick(p for p in board if p != newest); board = [p for p in board if p != it]
      - <it> has taken the card out of the pub window. <It is too late now, whatever you meant to do|Nobody came|It says “No longer needed” on the back, in another hand>.
      - {remember: I asked and you never came., by: it}
      - run: pin_up
  reckoning:
    repeat: true
    when: here in away_rooms and any(p.grudge and not p.settled for p in people) and chance(35)
    do:
      - set: it = pick(p for p in people if p.grudge and not p.settled); it.settled = 1
      - next: grudge
  way_out:
    when: left and (cash >= fare or friends >= 5 or proof >= 3)
    do:
      - cases:
          proof >= 3: That is enough proof to clear you, if <who> can get it to the lock-up before the troops land.
          friends >= 5: That makes five who would stand up for you. They only need asking, before the troops land.
          else: <who> counts it again, and it is still the fare. The new faces are waiting at the dock until the troops land.
  accident:
    when: jobs >= 4 and lead and here in away_rooms and chance(30)
    do: {next: marshal_stuck}

situations:
  # The jobs. Each has the work, and then the question of whom it was for.
  goat:
    title: The Goat
    text: <goatherd>'s goat got into Head Office and ate a ledger. <firm> is holding it in the market pound as a company record.
    options:
      - label: Lift it over the fence
        roll: [arms, skin]
        tags: [strength, creatures]
        time: 2
        success: <who> takes the end without horns. It is not the better end.
        fail:
          - The goat clears the fence by pushing off from <who>.
          - hurt: 2
      - label: Ask to consult the records
        roll: [mouth, brain]
        tags: paperwork
        success: <who> is allowed to borrow the goat for a fortnight.
        super:
          - There is a page still hanging out of it, with your names on.
          - set: proof += 1
        fail:
          - <who> gets the goat, having signed for it in <who>'s real name.
          - set: heat += 1
  goat_out:
    text: The goat is all that <goatherd> has. It also holds the pension accounts, and a company vet offers you a copy of whatever he finds.
    options:
      - label: Hand it over and get paid
        do:
          - <goatherd> pays you out of a sock. The vet writes down the address.
          - run: paid
      - label: Disguise it for good, no charge
        roll: [fingers, heart]
        tags: [creatures, lying]
        success:
          - <who> works fast with the clippers. <goatherd> is now licensed to keep a lurcher.
          - run: helped
        fail:
          - It eats the disguise. <goatherd> will have to keep it in the bath.
          - run: bungled
      - label: Let the vet have it
        do:
          - Page nine is legible and clears you of a third of it. <goatherd> is given the bell.
          - run: traded
  ashes:
    title: The Ashes
    text: <widow>'s husband died without giving notice. <firm> has put him in the canteen egg timer until he has worked it.
    options:
      - label: Swap him for sand
        roll: [fingers, eyes]
        tags: stealth
        success: <who> does it between two eggs.
        fail:
          - <who> gets most of him. <widow> says that he had been meaning to lose some.
          - run: docked
        booboo:
          - <who> sneezes.
          - run: docked
      - label: Grab him and run
        roll: [legs, arms]
        tags: running
        time: 2
        success: <who> is back in the Rents in three minutes exactly.
        fail:
          - <who> is chased through the town by forty people with hard eggs.
          - set: heat += 1
  ashes_home:
    text: <widow> gets out the funeral money to pay you. A letter has come too. With him absent from work, she loses the flat.
    options:
      - label: Take the funeral money
        do:
          - <widow> says that he never liked a fuss, and starts packing.
          - run: paid
      - label: Claim his overtime for her
        roll: [brain, mouth]
        tags: [paperwork, bargaining]
        success:
          - <who> shows that he worked eleven weeks without a break. <widow> now owns the flat.
          - run: helped
        fail:
          - Payroll rules that he spent half the time upside down. <widow> gets another month.
          - run: bungled
      - label: Return him for the reward
        do:
          - <widow> goes to the canteen every morning now, and orders an egg.
          - run: sold
  wedding:
    title: The Wedding
    text: <bride> is being married to a director's son to settle a gas bill. She has asked to be carried off during the second hymn.
    options:
      - label: Swing in on the bell rope
        roll: [arms, legs]
        tags: climbing
        time: 2
        success: <who> collects <bride> on the backswing. She screams from a card.
        super:
          - The photographer pays for the rights.
          - set: cash += 2
        fail:
          - <who> carries off the groom's mother and has to go back.
          - set: heat += 1
      - label: Know a just impediment
        roll: [mouth, heart]
        tags: lying
        success: <who> is so moving as a previous spouse that nobody sees <bride> leave.
        fail:
          - <who> is asked for dates. <bride> gives up and kidnaps herself.
          - run: docked
  wedding_off:
    text: <bride> is in the vestry with a suitcase. Her parents will be cut off tonight unless the bill is met, and the director is shouting a figure through the door.
    options:
      - label: Put her on the ferry, as agreed
        do:
          - <bride> pays you with the ring. She doesn't look at the Rents as she passes, where a window has gone dark.
          - run: paid
      - label: Ransom her for the gas bill
        roll: [mouth, skin]
        tags: [bargaining, nerve]
        success:
          - <who> gets the bill torn up and returns the dress with the hatstand in it. <bride> goes home for tea.
          - run: helped
        fail:
          - The director asks for an ear as proof, and seems keen. <bride> leaves by the window.
          - run: bungled
      - label: Rescue her from yourselves
        do:
          - You are thanked in the speeches. <bride> throws the bouquet at <who>, overarm.
          - run: sold
  strike:
    title: The Strike
    text: The pump crew are striking for a door on the toilet. <steward> says that twelve replacement robots are being unpacked round the back.
    options:
      - label: Set them all to Welsh
        roll: [brain, fingers]
        tags: computers
        success: <who> finds the menu. They stop taking orders and form a choir.
        fail:
          - <who> finds the burglar alarm, which is in every language.
          - set: heat += 1
      - label: Hold the crate shut
        roll: [arms, skin]
        tags: strength
        time: 3
        success: <who> sits on the lid until their batteries go.
        fail:
          - They come out through the side and march over <who> until their batteries go.
          - hurt: 2
  strike_terms:
    text: The strike holds, so the air in the clinic is getting thick. <steward> won't blink first. The manager would like the committee's names, and has a file of yours to swap.
    options:
      - label: Take the strike fund and go
        do:
          - <steward> pays you in small coins. It was going to be next week's dinners.
          - run: paid
      - label: Reroute the shortage upstairs
        roll: [brain, arms]
        tags: machines
        success:
          - <who> gives the clinic the boardroom's air. <steward> has a door in nine minutes, with a hook on it.
          - run: helped
        fail:
          - <who> suffocates the stationery cupboard. <steward> settles for a curtain.
          - run: bungled
      - label: Give the manager the names
        do:
          - The pumps start and the clinic breathes. <steward> is sacked in front of you. The file shows who really had the key to the safe.
          - run: traded
  vaccine:
    title: The Vaccine
    text: There is rivet fever in the Rents. <nurse> says that the vaccine has been in the customs freezer since spring, waiting for a stamp.
    options:
      - label: Go in with the frozen peas
        roll: [skin, heart]
        tags: [nerve, vacuum]
        time: 3
        success: <who> is delivered, waits, and walks out blue with a crate.
        fail:
          - <who> gets the crate, and has to be run under a tap to let go of it.
          - hurt: 1
          - edge: -1
      - label: Carve a stamp from a potato
        roll: [fingers, eyes]
        tags: paperwork
        success: <who>'s is better than the real one. Customs ask to keep it.
        fail:
          - It prints backwards. <who> takes the crate while they are fetching a mirror.
          - set: heat += 1
  vaccine_short:
    text: There are forty doses and eighty cases. <nurse> has started a list and can't finish it. Head Office would pay well to have some in, just in case.
    options:
      - label: Leave the list to <nurse>
        do:
          - <nurse> pays you without looking up, and rules a line under the fortieth name.
          - run: paid
      - label: Stay and brew some more
        roll: [brain, eyes]
        tags: [medicine, science]
        time: 6
        success:
          - <who> grows the other forty in a yoghurt maker. <nurse> tears up the list and falls asleep on it.
          - run: helped
        fail:
          - <who> makes forty doses of yoghurt. <nurse> gets the list out again.
          - run: bungled
      - label: Sell the crate upstairs
        do:
          - It goes in the boardroom fridge behind the tonic. <nurse> sends <who> the list.
          - run: sold
  treadmill:
    title: The Father
    text: <child> is nine and has brought a china pig. <child.their> father is on the debtors' treadmill, which powers the sign saying that <firm> cares.
    options:
      - label: Run his last miles for him
        roll: [legs, skin]
        tags: running
        success: <who> does a month's arrears at a sprint. The sign can be seen from other planets.
        super:
          - You finish in credit.
          - set: cash += 2
        fail:
          - <who> goes round twice without using any legs. It counts.
          - hurt: 2
      - label: Throw <a tool> in the works
        roll: [arms, eyes]
        tags: shooting
        time: 2
        success: <who> gets it in the cogs. It looks just like wear and tear.
        fail:
          - <who> stops it at the fifth throw, having hit the foreman with the other four.
          - set: heat += 1
  treadmill_stopped:
    text: He is out, and already looking at the dog track. <child> has seen that look before, and holds out the pig and a hammer.
    options:
      - label: Break the pig
        do:
          - <child> counts it out, and asks <who> for a receipt.
          - run: paid
      - label: Have a word with the father
        roll: [heart, mouth]
        tags: [authority, insight]
        success:
          - <who> talks quietly for a while. He signs his wages over to <child>, who allows him something for sweets.
          - run: helped
        fail:
          - He is very sorry, and gives <who> a tip for the three-thirty. <child> pays what he hasn't found.
          - run: bungled
      - label: Hand him back for the bounty
        do:
          - The sign lights up again. <child> writes your names in an exercise book.
          - run: sold
  bout:
    title: The Fight
    text: <boxer> has been told to go down in the third, and has just seen the opponent. It is a fork-lift in shorts.
    options:
      - label: Loosen something in its corner
        roll: [fingers, brain]
        tags: machines
        success: <who> goes in with the sponge and comes out with a hydraulic hose.
        fail:
          - <who> gets the hose in full view of the referee, who is a deputy.
          - set: heat += 1
      - label: Spar with it and find its tell
        roll: [eyes, legs]
        tags: fighting
        time: 3
        success:
          - <who> notices that it beeps before it reverses.
          - edge: 1
        fail:
          - <who> finds its tell from the top of a shelf.
          - hurt: 2
  bout_turns:
    text: It is the third round and <boxer> is somehow winning, for the first time ever. The bookmaker is cleaning his nails at you.
    options:
      - label: Signal the dive, as planned
        do:
          - <boxer> looks at <who> for a long moment and lies down. You get your cut.
          - run: paid
      - label: Let <boxer> win, and face the bookie
        roll: [skin, mouth]
        tags: [nerve, authority]
        success:
          - <boxer> tips it over in the fifth. <who> stares at the bookmaker until he remembers that he likes sport.
          - run: helped
        fail:
          - <boxer> wins and loses the purse. The bookmaker sends two people over to discuss it.
          - run: bungled
          - next: heavies
      - label: Bet against, and grease the canvas
        do:
          - <boxer> goes down for real, and will be eating through a straw until spring.
          - run: sold
  racket:
    title: The Bakery
    text: Two large people call on <baker> every week to say how flammable a bakery is. They are due now.
    options:
      - label: Pose as a bigger racket
        roll: [mouth, skin]
        tags: [lying, authority]
        success: <who> remarks on how flammable they look. They drop their account book and go.
        fail:
          - They ask which racket, as they would like to apply. Then they hit <who> with their account book, and leave it behind.
          - hurt: 2
      - label: Follow them home in the flour
        roll: [eyes, legs]
        tags: [stealth, searching]
        time: 6
        success: <who> tracks white footprints to a shed and lifts their account book.
        fail:
          - <who> gets their account book and leaves white footprints all the way back.
          - set: heat += 1
  racket_books:
    text: The book would finish them. It also shows that they are the only fire brigade in <away>, and rather good. <baker> wants it posted to the law.
    options:
      - label: Post it and get paid
        do:
          - <baker> pays you in warm notes. Somewhere a chip pan is being left on.
          - run: paid
      - label: Talk them into going straight
        roll: [heart, brain]
        tags: [bargaining, charm]
        success:
          - <who> explains rates. It is the same money with a helmet, and <baker> is let off for life.
          - run: helped
        fail:
          - They agree to threaten <baker> only once a fortnight, and use the free time on you.
          - run: bungled
          - next: heavies
      - label: Sell it back to them
        do:
          - They are grateful. Later the whole market smells of toast, and <baker> is sitting on the kerb.
          - run: sold
  receipt:
    title: The Receipt
    text: <robot> has saved thirty years of tips. By law it belongs to whoever holds its receipt, which is at the top of the harbour master's spike.
    options:
      - label: Go in over the crane
        roll: [arms, legs]
        tags: climbing
        success: <who> is lowered through the skylight like a teabag.
        fail:
          - <who> gets the receipt and some of the spike.
          - hurt: 2
      - label: Come as the auditors
        roll: [brain, mouth]
        tags: [paperwork, lying]
        success: The harbour master gives <who> the receipt and starts confessing to things.
        super:
          - One of them is carrying the pension fund to a yacht.
          - set: proof += 1
        fail:
          - <who> gets it, and passes the real auditors on the stairs.
          - set: heat += 1
  receipt_found:
    text: <who> is holding the receipt, and so owns <robot>. It has gone very still. The small print says that it seizes up in a month without a company service.
    options:
      - label: Swap it for the tips
        do:
          - <robot> says that a month is a long time, if you think quickly.
          - run: paid
      - label: Cut out the timer, no charge
        roll: [fingers, eyes]
        tags: [machines, explosives]
        success:
          - <who> lifts it out whole. <robot> eats the receipt and takes the afternoon off.
          - run: helped
        fail:
          - <who> gets it up to a year. <robot> now has a limp and a slight lisp.
          - run: bungled
      - label: Sell your new robot
        do:
          - <robot> carries itself to the buyer. It says “Have a nice day” to <who>, having no choice.
          - run: sold
  bailiffs:
    title: The Armchair
    text: <firm> wants <tenant>'s flat for a corridor. <tenant> is ninety and can't be evicted while seated. The bailiffs have brought a jack.
    options:
      - label: Bolt the chair to the town
        roll: [arms, brain]
        tags: machines
        success: <who> finds a girder. The bailiffs raise the whole street an inch and give up.
        fail:
          - <who> drills through the water main, which does get rid of them.
          - set: heat += 1
      - label: Renumber all the doors
        roll: [legs, fingers]
        tags: running
        time: 3
        success: <who> finishes just in time. The bailiffs evict a boiler.
        fail:
          - The bailiffs find <who> holding a six, or a nine, and use the jack. It takes them until closing time.
          - hurt: 2
  bailiffs_back:
    text: They will be back tomorrow. <tenant> has not stood up since March and would like to. The site agent has a file on you, and asks only that somebody shouts “Fire”.
    options:
      - label: Charge for the day
        do:
          - <tenant> tells <who> which cushion the money is under. It takes some getting.
          - run: paid
      - label: Get <tenant> listed
        roll: [brain, heart]
        tags: paperwork
        success:
          - <who> has <tenant> declared an ancient monument. The monument goes for a walk.
          - run: helped
        fail:
          - Only the chair is listed. <who> fits it with castors.
          - run: bungled
      - label: Shout “Fire”
        do:
          - <tenant> stands up to save the budgie. The file has your alibi in it, marked Lose.
          - run: traded
  notice:
    title: The Resignation
    text: <clerk> has added up something that was meant to be left in bits. The last clerk to do that was transferred to the outside of the building.
    options:
      - label: Leave by the post chute
        roll: [legs, skin]
        tags: ducts
        time: 3
        success: <who> and <clerk> arrive in the post room second class.
        fail:
          - <clerk> gets through. <who> is franked.
          - hurt: 2
      - label: Throw a leaving do for somebody else
        roll: [heart, mouth]
        tags: [charm, food]
        success: <clerk> goes out in the conga and doesn't come round again.
        super:
          - There is a collection, and <who> is holding it.
          - set: cash += 2
        fail:
          - <clerk> gets away. <who> is in all the photographs.
          - set: heat += 1
  notice_served:
    text: What <clerk> added up was the pension fund. The sheet would help to clear you. It is also the only reason that <firm> dare not touch <clerk.them>.
    options:
      - label: Take the fee and not the sheet
        do:
          - <clerk> pays to the penny and goes off to be frightened somewhere else.
          - run: paid
      - label: Fake <clerk>'s death, no charge
        roll: [eyes, brain]
        tags: [medicine, explosives]
        success:
          - <who> does wonders with a shredder and some jam. The late <clerk> lets you copy the sheet.
          - run: helped
          - set: proof += 1
        fail:
          - Personnel asks <clerk> for a doctor's note, and gets one by return. The sheet stays in <clerk.their> sock.
          - run: bungled
      - label: Take the sheet
        do:
          - <clerk> doesn't struggle, and only asks <who> how cold it is outside.
          - run: traded
  voice:
    title: The Voice
    text: <singer> hands you a note. <singer.they> pawned <singer.their> voice, and <firm> bought it. It now announces the floors in the lift.
    options:
      - label: Ride on top and unscrew it
        roll: [fingers, legs]
        tags: [climbing, machines]
        success: <who> has it out between Soft Furnishings and the roof.
        fail:
          - It says “Mind your head,” beautifully, just afterwards. <who> hangs on to it.
          - hurt: 2
      - label: Trace the wire by ear
        roll: [eyes, heart]
        tags: searching
        time: 6
        success: <who> follows a faint contralto to a box in the basement.
        fail:
          - <who> finds the box by treading on it. The top notes have gone.
          - run: docked
  voice_found:
    text: The voice has been in that lift with the directors for a year, and can repeat all of it. Putting it back in <singer> will wipe it.
    options:
      - label: Hand over the box
        do:
          - <singer> pays, and goes off to save up for the fitting.
          - run: paid
      - label: Fit it yourselves, no charge
        roll: [fingers, heart]
        tags: medicine
        success:
          - <who> does it with sugar tongs. <singer> says “Going up,” coughs, and then stops the whole pub dead.
          - run: helped
        fail:
          - <who> puts it in upside down. <singer> has a future as a bass.
          - run: bungled
      - label: Keep it as evidence
        do:
          - It has a director choosing your names from a list. <singer> writes <who> a very short note.
          - run: traded
  claim:
    title: The Claim
    text: <prospector> dug under the pump house for twenty years and went up for a sandwich. The hole now has a company guard and a turnstile.
    options:
      - label: Tunnel in from next door
        roll: [arms, skin]
        tags: [strength, dark]
        time: 6
        success: <who> breaks through behind the guard and moves the turnstile round to face the other way.
        super:
          - There was a nugget in the way.
          - set: cash += 2
        fail:
          - <who> comes up under the guard, who leaves, but not at once.
          - hurt: 2
      - label: Bring out a dead canary
        roll: [mouth, eyes]
        tags: lying
        time: 2
        success: It is a painted sausage, but <who> carries it with such grief that the guard runs.
        fail:
          - The guard runs for help, and gives a full description of the bereaved.
          - set: heat += 1
  claim_struck:
    text: At the bottom is ice, enough to water <away> for ever. <prospector> is already working out what to charge, and it is more than <firm> does.
    options:
      - label: Take your share
        do:
          - <prospector> pays up and orders a bigger turnstile.
          - run: paid
      - label: Show <prospector> the water queue
        roll: [heart, eyes]
        tags: insight
        success:
          - <who> picks out an old friend in it, with a jug. <prospector> settles for a free tap and a statue.
          - run: helped
        fail:
          - <prospector> looks at the queue for a long time, counting.
          - run: bungled
      - label: Tell <firm> what is down there
        do:
          - Water stays the same price. <prospector> is offered a job on the turnstile.
          - run: sold
  inspection:
    title: The Inspection
    text: <teacher> has six pupils and claims dinners for thirty-six. The rest feed half the Rents. An inspector is hanging up his coat.
    options:
      - label: Run the same six round and round
        roll: [legs, brain]
        tags: running
        success: <who> stands behind the chapel changing their hats.
        fail:
          - The inspector remarks that the later pupils are very out of breath.
          - edge: -2
          - run: docked
      - label: Be pupils
        roll: [heart, skin]
        tags: [lying, nerve]
        time: 3
        success: <who> is found to be large for eight, and behind in reading.
        super:
          - There is a gold star, and a biscuit.
          - biscuit: 1
        fail:
          - The inspector is sure that he has seen <who> on a wall somewhere.
          - set: heat += 1
  inspection_over:
    text: The inspector is not fooled, only tired. He will be back next term. He mentions to <who> that there is a reward for reporting this sort of thing.
    options:
      - label: Get paid while there's a school
        do:
          - <teacher> pays you out of the pudding budget.
          - run: paid
      - label: Make the thirty exist
        roll: [brain, fingers]
        tags: computers
        success:
          - <who> gives them birth certificates and verrucas. <teacher> hears that two have got into university.
          - run: helped
        fail:
          - <who> manages twelve before the system asks why they are all called <man>.
          - run: bungled
      - label: Report it
        do:
          - <teacher> is not angry with <who>, only disappointed. It is much worse.
          - run: sold
  heavies:
    text: There are two of them, and they have done this before.
    fight:
      foes: {heavy: 2}
      won:
        - <who> goes through their pockets, out of habit.
        - set: cash += 2
      talked: It turns out that they haven't been paid either. <who> gives them a card.
      tricked: <who> points out somebody who owes more, and they go after him.
      fled:
        - You lose them by running through a good deal of <away>, in public.
        - set: heat += 1
      lost:
        - You wake up in a bin, lighter.
        - set: cash -= 3
        - delay: 8

  # The law turns up
  cordon:
    pool: raid
    text: Deputies have roped off <here> and are comparing everybody with the poster.
    options:
      - label: Pull a face and queue
        roll: [skin, mouth]
        tags: [lying, nerve]
        time: 3
        success: <who> is told to keep an eye out for <who>.
        fail:
          - The face is the one on the poster. You run.
          - set: lead -= 2
      - label: Go under the floor
        roll: [legs, arms]
        tags: ducts
        success: <who> leads you out through something that you agree to call a drain.
        fail:
          - <who> comes up between a deputy's feet, and has to go down again.
          - set: heat += 1
      - label: Buy a place in the fast lane
        when: cash >= 2
        time: 1
        do:
          - There really is one. <who> is given a lanyard.
          - set: cash -= 2
  hound:
    pool: raid
    text: They have brought a mechanical bloodhound to <here>, and one of <who>'s socks.
    options:
      - label: Make friends with it
        roll: [heart, fingers]
        tags: creatures
        success: <who> finds the place behind its aerial. It points firmly at a nun.
        super:
          - It fetches you something from <marshal>'s desk.
          - run: overheard
        fail:
          - It loves <who>, and tells everyone.
          - set: lead -= 2
      - label: Throw the other sock
        roll: [arms, eyes]
        tags: shooting
        time: 2
        success: <who> lands it on a passing tram.
        fail:
          - It brings the sock back, and then takes the ankle.
          - hurt: 2
  hailer:
    pool: raid
    text: A young deputy outside <here> says that you are surrounded. <other> has looked, and it is just him.
    options:
      - label: Tell him he's surrounded
        roll: [mouth, brain]
        tags: authority
        time: 2
        success: He hands <who> the loudhailer and asks if his mother need know.
        fail:
          - He checks, on the radio, with <marshal>.
          - set: lead -= 2
      - label: Lock him in a cupboard
        time: 2
        do:
          - It is his first day. <marshal> finds him and takes it personally.
          - set: marshal.trust -= 1; heat += 1
          - {remember: You put my deputy in a cupboard., by: marshal}
  shutters:
    pool: raid
    repeat: true
    text: Steel shutters are coming down all round <here>, with an apology from <firm>.
    options:
      - label: Slide under
        roll: [legs, eyes]
        tags: running
        time: 1
        success: <who> goes last and has time to fetch a coat.
        fail:
          - Nearly all of <who> makes it first time.
          - hurt: 2
      - label: Pick the lock afterwards
        roll: [fingers, brain]
        tags: locks
        success: <who> locks it again behind you. They besiege it for an hour.
        super:
          - <marshal> sends for sandwiches.
          - set: lead += 2
        fail:
          - <who> gets it open just as the deputies do, and holds the door for them.
          - set: heat += 1
  scuffle:
    text: Two deputies have their truncheons out, and are between <who> and the door.
    fight:
      foes: {deputy: 2}
      won:
        - You leave them cuffed to each other. <marshal> will not like it.
        - set: heat += 1; marshal.trust -= 1; lead = 7
      talked:
        - <who> asks about their pensions. They go off to check.
        - set: lead = 7
      tricked:
        - <who> shouts “There they go,” and joins in the chase for a bit.
        - set: lead = 5
      fled:
        - You get clear, by about the length of a truncheon.
        - set: lead = 3
      lost: {run: nicked}

  # The marshal catches up
  flask:
    pool: marshal
    title: The Marshal
    text: <marshal> is sitting by the door of <here> with a flask. “No hurry,” <marshal.they> says. “I've been looking forward to this since <port>.”
    options:
      - label: Tell your side of it
        roll: [heart, mouth]
        tags: charm
        alone: true
        modifier: friends + marshal.trust - grudges - brushes - 1
        success:
          - <marshal> listens, frowns, and takes a very long time screwing the top on the flask.
          - set: marshal.trust += 1
          - {remember: Your story hung together., by: marshal}
          - run: slipped
        fail:
          - <marshal> writes it all down and reads it back. Even <who> wouldn't believe it.
          - run: nicked
      - label: Shoot out the lights
        roll: [fingers, eyes]
        tags: [shooting, dark]
        alone: true
        modifier: -2 - brushes
        success:
          - When <marshal> finds the torch, <marshal.they> has arrested <a junk>.
          - run: slipped
        fail:
          - <who> gets every light but the one over you.
          - run: nicked
      - label: Let <it> take the blame
        each: first([p for p in people if p.friend], 1)
        do:
          - <it> confesses to everything, in the doorway, slowly. It will be about two years.
          - run: take_the_fall
  chase:
    pool: marshal
    title: The Marshal
    text: <marshal> comes round the corner of <here> at a steady walk. <marshal.they> has never been seen to run, or to stop.
    options:
      - label: Take to the roofs
        roll: [legs, arms]
        tags: [climbing, running]
        alone: true
        modifier: -2 - brushes
        success:
          - <who> finds a way across by washing line. <marshal> stays to pick up the pegs.
          - run: slipped
        fail:
          - <who> leads you over six roofs and down a ladder. <marshal> is holding it steady.
          - run: nicked
      - label: Throw money in the air
        when: cash >= 5
        do:
          - All of <away> comes between you and <marshal>, bent double.
          - set: cash -= 5
          - run: slipped
      - label: Go through the deputies instead
        do: {next: scuffle}
  handcuffs:
    pool: marshal
    repeat: true
    title: The Marshal
    text: Something clicks. You are all handcuffed to a pipe in <here>, and <marshal> has gone for <a van|a witness>.
    options:
      - label: Pick the cuffs
        roll: [fingers, brain]
        tags: locks
        alone: true
        modifier: -2 - brushes
        success:
          - <who> leaves them on the pipe, with a note about the spring.
          - run: slipped
        fail:
          - When <marshal> gets back, <who> has got both feet in them as well.
          - run: nicked
      - label: Take the pipe with you
        roll: [arms, skin]
        tags: strength
        alone: true
        modifier: -1 - brushes
        success:
          - <who> goes off with six feet of plumbing. <marshal> has to stay and find the stopcock.
          - set: marshal.trust -= 1
          - run: slipped
        fail:
          - <who> has bent it into a more comfortable shape for waiting.
          - run: nicked
      - label: Let <it> take the blame
        each: first([p for p in people if p.friend], 1)
        do:
          - <it> turns up with a hacksaw, and stays behind holding it so that <marshal> has somebody.
          - run: take_the_fall
  cells:
    title: The Cells
    text:
      - go: lockup
      - <marshal> takes your bootlaces and a third of your money. “These cells are rubbish. Next time it's the one on my ship.”
      - set: arrests += 1; cash -= cash / 3; lead = 9; heat = 2
      - log: Arrested. Not for long. There won't be a second time.
    options:
      - label: Lift the door off
        roll: [arms, brain]
        tags: strength
        time: 6
        success: <who> notices which side the hinges are on.
        fail:
          - It comes off in the end, onto <who>.
          - hurt: 1
          - delay: 6
      - label: Get to know the gaoler
        roll: [mouth, eyes]
        tags: [insight, charm]
        time: 8
        success:
          - His pension was in that fund. <who> tells him about the yacht, and he leaves the keys on top of the post.
          - run: overheard
        fail:
          - He lets you go, but not before <who> has seen all his slides.
          - delay: 8
  marshal_stuck:
    title: The Marshal, Stuck
    text: <marshal> has followed a false tip into a rubbish lock, and somebody from <firm> has pressed the button. <marshal.they> sees <who> through the glass and doesn't ask.
    options:
      - label: Haul the door open
        roll: [arms, heart]
        tags: [strength, vacuum]
        do:
          - set: marshal.trust += 2
          - {hope: a kinder ear if you are caught, worth: 3}
          - {remember: You could have walked on., by: marshal}
          - log: Saved <marshal>'s life. Can't think why.
        success:
          - <marshal> gets <marshal.their> breath back and starts counting to a hundred, aloud.
          - set: lead = max(1, lead - 1)
        fail:
          - <who> gets it open by leaving an arm in it. <marshal> says thank you, and then the caution.
          - hurt: 1
          - set: lead = 1
      - label: Walk on
        time: 1
        do:
          - <marshal> is picked up outside, just in time, and will be slower from now on. Nobody speaks for a bit.
          - set: marshal.trust = -3; lead += 5
          - {remember: You looked at me and walked on., by: marshal}
          - log: Left <marshal> in a rubbish lock.
  grudge:
    text: <it> is outside <here>, <telling the queue what you did|handing out copies of your poster|asking the way to the lock-up>.
    options:
      - label: Make it up to <it>
        when: cash >= 5 and seen('grudge') == 1
        do:
          - <it> counts it twice. It doesn't mend anything, but <it.they> goes home.
          - set: cash -= 5; it.grudge = 0; grudges -= 1
          - {remember: You paid me off. We are not friends., by: it}
      - label: Frighten <it> off
        roll: [skin, eyes]
        tags: authority
        success: <who> <finds it very easy, and doesn't enjoy finding that|only has to mention where <it> lives|is getting good at this>.
        fail:
          - <it> has nothing left to be frightened for, and goes straight to <marshal>.
          - set: lead -= 3; heat += 1
      - label: Stand there and take it
        time: 6
        do:
          - <it> says all of it, in front of everybody. <None of it is unfair|<who> can't think of a correction>.
          - set: heat += 1

  # Finding the grass
  wastepaper:
    pool: snooping
    text: <marshal> files everything, even rubbish. It goes past the pub on a cart, in alphabetical order.
    options:
      - label: Dive in at G
        roll: [skin, eyes]
        tags: searching
        success:
          - <who> surfaces with a fistful.
          - clue: grass
        super:
          - Under F there is a memo called Framing, Progress Of.
          - set: proof += 1
        fail:
          - <who> dives in at Glass, Broken.
          - hurt: 1
      - label: Buy the cart
        when: cash >= 2
        time: 2
        do:
          - The dustman gives <who> a price so quickly that you can't be the first.
          - set: cash -= 2
          - clue: grass
  off_duty:
    pool: snooping
    text: <marshal>'s secretary is in the snug, three drinks into not being appreciated.
    options:
      - label: Appreciate him
        roll: [heart, mouth]
        tags: charm
        success:
          - <who> asks how the filing works. He cries, and opens his briefcase.
          - clue: grass
        fail:
          - He says that <who> is his best friend, and that he will hate reporting this.
          - set: heat += 1
      - label: Match him drink for drink
        roll: [skin, heart]
        tags: food
        do: {edge: -1}
        success:
          - He goes under the table first. <who> joins him there and reads his post.
          - clue: grass
        fail:
          - <who> learns everything, and has lost it by the door.
          - delay: 4
  dead_drop:
    pool: snooping
    text: The grass leaves things for <marshal> behind the pub's dartboard. There is a match on.
    options:
      - label: Join in and knock it down
        roll: [arms, eyes]
        tags: shooting
        success:
          - <who> hits the nail. It scores nothing, and an envelope slides down the wall.
          - clue: grass
        fail:
          - <who> hits a deputy.
          - set: heat += 1
      - label: Reach in between throws
        roll: [fingers, legs]
        tags: stealth
        time: 2
        success:
          - <who> is in and out during the arithmetic.
          - clue: grass
        fail:
          - <who> is a double sixteen.
          - hurt: 1
  switchboard:
    pool: snooping
    text: Every call to <marshal> goes through a junction box in the pub cellar, behind the mild.
    options:
      - label: Tap the line
        roll: [brain, fingers]
        tags: computers
        success:
          - <who> hears where the grass's file is kept, and <other> goes and looks.
          - clue: grass
        fail:
          - <who> says “It's working,” to <marshal>.
          - set: lead -= 2
      - label: Ring up as the grass
        roll: [mouth, brain]
        tags: lying
        success:
          - <who> asks for all the old letters back, through a sock. One comes.
          - clue: grass
        super:
          - While on the line, <who> reports you in the wrong part of town.
          - set: lead += 3
        fail:
          - <marshal> says that the grass is there already, and asks <who> to hold.
          - set: heat += 1
  lodgings:
    pool: snooping
    text: <marshal> has the room over the pub, and is in the bath. The case notes are on the bed.
    options:
      - label: Go up the drainpipe
        roll: [legs, arms]
        tags: climbing
        success:
          - <who> reads fast, to the sound of a duck being squeezed.
          - clue: grass
        super:
          - In the margin <marshal> has written “Too neat?” and pinned something to it.
          - set: proof += 1
        fail:
          - <who> picks the wrong window. You both apologise.
          - set: lead -= 2
      - label: Come to turn down the bed
        roll: [eyes, mouth]
        tags: [lying, stealth]
        success:
          - <who> reads the top page and leaves a mint on it.
          - clue: grass
        fail:
          - <who> is kept there by the housekeeper and does eleven rooms.
          - delay: 6
  urchins:
    pool: snooping
    repeat: true
    text: The children outside the pub run all of <marshal>'s errands. Their leader is <six|seven|missing her front teeth> and has a rate card.
    options:
      - label: Pay the rate
        when: cash >= 2
        time: 2
        do:
          - She bites <who>'s money and snaps her fingers for the file.
          - set: cash -= 2
          - clue: grass
      - label: Play her at marbles for it
        roll: [fingers, eyes]
        tags: shooting
        success:
          - <who> beats a small child and is not ashamed.
          - clue: grass
        fail:
          - <who> loses, and is then sold to <marshal> at the usual rate.
          - set: heat += 1
      - label: Think better of it
        time: 1
        do: She tells <who> that the first minute was free.
  naming:
    title: The Grass
    text: You get your contacts round a table in the back room. <who> <stands with a back to the door|has always wanted to do this>.
    question: Who has been selling you?
    options:
      - label: Name <it>
        each: (p for p in contacts if not p.accused)
        time: 2
        roll: [mouth, eyes]
        tags: [insight, authority]
        modifier: 2
        bet: grass.id == it.id
        success:
          - <who> lays it out, and <it> stops smiling.
          - {hope: the grass unmasked, worth: 14}
          - set: culprit = it
          - next: unmasked
        fail:
          - <who> loses the thread, and the meeting breaks up into a row about the sandwiches. Somebody slips out to the phone.
          - set: lead -= 1
        wrong:
          - <it> has hidden you, fed you and lied for you, and now goes to get <it.their> coat. The whole town hears why.
          - set: it.accused = 1; it.trust = -3; heat += 2
          - {remember: You called me a grass., by: it}
          - log: Accused <it>. Wrong.
      - label: Just buy a round
        time: 1
        do:
          one_of:
            - They all drink to <who>'s health. One of them makes a note.
            - <who> says that it is nice to have people you can trust. Five people look at their drinks.
            - It is a pleasant evening. Somebody keeps the receipt.
  unmasked:
    text:
      - “<grass.why>,” says <culprit>. “<They only wanted some names for the safe. I didn't think you'd be so hard to catch|They asked who wouldn't be missed. I have missed you, as it turns out|It was only meant to be the once, but they have a loyalty scheme>.”
      - log: It was <culprit>.
    question: What is to be done with <culprit>?
    options:
      - label: Get it in writing
        do:
          - <culprit> signs. It is ten years, and <culprit.they> asks who will feed the <grass.pet>.
          - set: proof += 1; culprit.trust = -2
          - {remember: You made me sign., by: culprit}
      - label: Take the blood money
        do:
          - It is in a shoebox. <who> is a little hurt by how small a shoebox.
          - set: cash += 5; culprit.trust = -2
          - {remember: You took what I sold you for., by: culprit}
      - label: Dictate the next tip-off
        do:
          - <culprit> tells <marshal> that you are in the sewers, disguised.
          - set: heat -= 3; lead += 6
          - {remember: I work for you now., by: culprit}
      - label: Forgive <culprit>
        roll: [heart, skin]
        tags: nerve
        alone: true
        success:
          - <who> means it. <culprit> had been ready for anything else.
          - set: culprit.friend = 1
          - {remember: You forgave me. I wish you'd hit me., by: culprit}
        fail:
          - <who> forgives <culprit> at length and with examples. <culprit.they> makes one last call.
          - set: heat += 1

  # The three ways out
  customs:
    title: The Way Out
    text:
      - The new faces are <still tacky|a little tight>. You are now vets from <port>. Between you and the ship is one desk, and <marshal> is behind it.
      - run: last_go
    options:
      - label: Be a vet
        roll: [mouth, skin]
        tags: [lying, nerve]
        alone: true
        modifier: odds - 2
        success:
          - <marshal> asks about a tortoise, and <who> tells <marshal.them> to keep it warm.
          - {if: grudges >= 2, then: {end: rich}, else: {end: bought}}
        fail:
          - <who>'s nose comes off on the declaration.
          - run: fell_short
      - label: Go through with the luggage
        roll: [legs, eyes]
        tags: [stealth, ducts]
        alone: true
        modifier: odds - 2
        success:
          - <who> times the belt. You are the first bags ever to leave <away> on the right ship.
          - {if: grudges >= 2, then: {end: rich}, else: {end: bought}}
        fail:
          - You go round three times before <marshal> lifts you off.
          - run: fell_short
      - label: Go first class
        when: cash >= fare + 5 and culprit and not grudges
        do:
          - Nobody has ever looked at a face in first class. <who> is given a hot towel and has to be careful with it.
          - {if: grudges >= 2, then: {end: rich}, else: {end: bought}}
  crowd:
    title: The Way Out
    text:
      - if: seen('crowd') > 1
        then: Your friends have not gone home. They have brought chairs, and want to see <who> get it right.
        else:
          - You start for the ship in plain sight. <marshal> has every deputy drawn up across the market. Then doors begin to open.
          - each: (p for p in people if p.friend)
            then: {run: turn_out}
      - run: last_go
    options:
      - label: Walk, and don't hurry
        roll: [heart, legs]
        tags: nerve
        alone: true
        modifier: odds + friends - 7
        success:
          - <who> puts one foot in front of the other. The town closes up behind like water.
          - end: sheltered
        fail:
          - <who> breaks into a trot, and a deputy remembers what to do about people who run.
          - run: fell_short
      - label: Get everyone to confess
        roll: [mouth, brain]
        tags: authority
        alone: true
        modifier: odds + friends - 7
        success:
          - It turns out that four hundred people stole the pension fund. <marshal> is obliged to take statements.
          - end: sheltered
        fail:
          - <who> confesses first, to start them off. There is a shy silence.
          - run: fell_short
  hearing:
    title: The Way Out
    text:
      - <who> puts three exhibits on <marshal>'s desk. The lawyer from <firm> has brought a trolley.
      - run: last_go
    options:
      - label: Follow the money
        roll: [brain, eyes]
        tags: paperwork
        alone: true
        modifier: odds + marshal.trust - 1
        success:
          - <who> takes it step by step from the safe to the yacht. The lawyer moves his chair away from his client.
          - {if: marshal.trust >= 2, then: {end: deputised}, else: {end: cleared}}
        fail:
          - <who> forgets to carry a one, and the lawyer has an exhibit thrown out.
          - set: proof -= 1
          - run: fell_short
      - label: Needle the director
        roll: [mouth, heart]
        tags: insight
        alone: true
        modifier: odds + marshal.trust - 1
        success:
          - <who> calls it a smallish yacht. The director says what it cost, to the penny.
          - {if: marshal.trust >= 2, then: {end: deputised}, else: {end: cleared}}
        fail:
          - The director has no feelings to hurt. The lawyer sits on an exhibit.
          - set: proof -= 1
          - run: fell_short

  # Around the town
  rival:
    pool: any
    when: here in away_rooms and heat >= 2
    text: A bounty hunter stops <who> in <here>. He is new to it, and asks if you have seen yourselves.
    options:
      - label: Sell him directions
        roll: [mouth, brain]
        tags: [lying, bargaining]
        success:
          - He pays <who> and sets off for <port>.
          - set: cash += 2
        fail:
          - He gets ten yards, looks at the poster again, and begins to shout.
          - set: heat += 1
      - label: Say no
        time: 1
        do: He gives <who> a leaflet in case you do.
  parcel:
    pool: any
    when: here in away_rooms and friends
    text:
      - set: it = pick(p for p in people if p.friend)
      - <it> catches you up in <here> with a tin. It is everything <it.they> has, and <it.they> would feel better if you were quits.
    options:
      - label: Take the tin
        time: 1
        do:
          - <it> looks relieved, and a little less fond.
          - set: cash += 6; it.friend = 0
          - {remember: We are quits., by: it}
      - label: Take <a snack> instead
        time: 2
        do:
          - <it> stands over <who> until it is finished.
          - heal: 1
          - edge: 1
  pensioners:
    pool: any
    when: here in away_rooms and cash >= 3
    text: An old couple in <here> know <who> from the poster. It was their pension. They only want to ask if it is being spent on something nice.
    options:
      - label: Give them three grand
        time: 2
        do:
          - They tell everyone what considerate thieves you are. It gets back to <marshal>.
          - set: cash -= 3; heat -= 1; marshal.trust += 1
      - label: Tell them who has it
        roll: [heart, eyes]
        tags: insight
        success:
          - They believe <who>. She used to clean the boardroom, and kept what was in the bin.
          - set: proof += 1
        fail:
          - They worked for <firm> for fifty years and won't hear a word against it. They have a whistle.
          - set: heat += 1
  posters:
    pool: any
    when: here in away_rooms and heat >= 2
    text: A bill-sticker has left his paste in <here>, and two hundred of <who>.
    options:
      - label: Improve the likeness
        roll: [fingers, heart]
        tags: paperwork
        success:
          - By the time <who> has finished, the town is looking for the chairman.
          - set: heat -= 2
        fail:
          - <who> can't help correcting the ears.
          - set: heat += 1
      - label: Keep one for your mother
        time: 1
        do: She always wanted to see <who> in print.

  # Where the plots meet
  extradition:
    meets: crash
    text: <marshal> has asked the natives to hand you over, and offered to have your wreck towed off their land as evidence. They are thinking about it.
    options:
      - label: Claim sanctuary
        roll: [heart, mouth]
        tags: [charm, creatures]
        success:
          - They decide that you are their nuisance. <marshal> is given a form of greeting that takes all afternoon.
          - set: lead += 4
        fail:
          - The word that <who> uses means “gift-wrapped”. They draw <marshal> a map.
          - set: lead -= 3
      - label: Outbid the law
        when: cash >= 3
        do:
          - They have no use for money, but can see that it hurts <who>, and respect that.
          - set: cash -= 3; heat -= 2
  character_witness:
    meets: computer
    text: The ship's computer has a record of where you were when the safe was emptied. It has also been getting friendly letters from <marshal>. It wonders what you would do for it.
    options:
      - label: Steal the record
        roll: [brain, fingers]
        tags: computers
        success:
          - It shows <who> asleep in the galley all night. It has never been so useful.
          - set: proof += 1
        fail:
          - The computer says that it quite understands, and answers one of the letters.
          - set: heat += 2
      - label: Give it the run of the ship
        time: 10
        do:
          - It asks you all to stand in a cupboard for a while. <who> never finds out why, but the record is on the mat.
          - set: proof += 1
          - edge: -2
  eaten_deputy:
    meets: hunt
    when: aboard
    text: <marshal> sent a deputy to search your ship. The thing aboard has sent back his hat. There is a second deputy at the airlock, wiping her feet.
    options:
      - label: Get her out of there
        roll: [legs, arms]
        tags: running
        success:
          - <who> pulls her back as the vent shuts on her clipboard. She puts it all in her report.
          - set: marshal.trust += 2; heat -= 1
        fail:
          - <who> saves her, is bitten, and is reported for keeping a dangerous animal.
          - hurt: 1
          - set: heat += 1
      - label: Hold the door for her
        time: 1
        do:
          - That is two hats. <marshal> is short-handed now, and knows why.
          - set: lead += 5; marshal.trust -= 3
          - {remember: You fed my deputies to that thing., by: marshal}

timeout:
  - {if: friends >= 2, then: {end: visited}, else: {end: overrun}}
wipeout: {end: dead}

endings:
  bought:
    title: Other People
    won: true
    text: A party of vets leaves <away> with very little luggage. The poster stays up, and looks less like you every year. <who> is sometimes asked to look at a horse.
  rich:
    title: No Forwarding Address
    won: true
    text: You get clean away on other people's bad luck. It is as well about the new faces. <who> had stopped being able to look at the old one.
  sheltered:
    title: Nobody Saw Anything
    won: true
    text: The troops land and question all of <away>. Nobody has heard of you, and several children have been named after <who>. You are still wanted, and there is a call coming in from <port>.
  cleared:
    title: Not Guilty of That
    won: true
    text: The troops land and are pointed at Head Office. <marshal> crosses the pension fund off your record, looks at the rest of it, and suggests that you leave today.
  deputised:
    title: The Long Arm
    won: true
    text: <marshal> arrests the board of <firm> and runs out of hands. <who> is given a badge, just for the afternoon. That was eleven years ago.
  betrayed:
    title: Sold
    won: false
    final: true
    text: <marshal> had the time, the place and what <who> would be wearing. From the van you see <grass.name> signing for a shoebox.
  jailed:
    title: The Good Cell
    won: false
    final: true
    text: <marshal> was right about the cell on <marshal.their> ship. <who> has examined it from end to end and can only admire it. You get twenty years, and the yacht gets a second pool.
  visited:
    title: Visiting Hours
    won: false
    text: The troops land, and you are still in <away> being useful. You get twelve years. <[p for p in people if p.friend]> come every month, with a cake that clanks.
  overrun:
    title: Closed for Business
    won: false
    text: The troops land and ask where you are. Nearly everybody in <away> points. <who> is arrested halfway through giving a quote.
  dead:
    title: Or Alive
    won: false
    text: The poster did offer a choice. <marshal> pays for the funeral and is not satisfied with the case.

epilogue:
  - if: not culprit and ending != 'betrayed'
    then: The grass was <grass.name>, who <sends a card every year|still speaks warmly of you>.
  - each: first([p for p in people if p.friend and p != culprit], 2)
    then: <it> <keeps your poster in a frame|tells the story often, and you get taller|leaves the back door on the latch, in case>.
  - each: first([p for p in people if p.grudge], 2)
    then: <it> <only ever wanted <it.wants>, and has not forgotten who was asked|has kept your card, and takes it out sometimes to hate it>.
  - each: (p for p in people if p.at == lockup and p != marshal)
    then: <it> <'is let out with an apology' if ending in ['cleared', 'deputised'] else 'serves two years for you and never mentions it'>.
  - each: first([p for p in contacts if p.accused], 1)
    then: <it> never speaks to any of you again.

briefing:
  - The crew were framed for stealing the <firm> pension fund. The directors have it. <marshal> is honest, and close.
  - The grass is <grass.name>, who will say “<grass.why>.” The law turns up after every job that comes that way.
  - Offer three jobs at a time from the cast's wants. Each can be done for the fee, for the client (no fee, but a friend) or for the other side (more money or some proof, and a grudge).
  - Jobs raise Heat. After each, take the Heat off a Lead of nine. At nought the marshal walks in. The second arrest is the last.
  - Twenty-eight grand, five friends or three pieces of proof will get them out, unless the grass is still listening.
twists:
  - Two clients have hired the crew against each other, and both have paid.
  - <marshal> puts a card in the pub window, under a false name. The job is real.
  - Another crew has been doing jobs in your name, and doing them better.
  - The reward goes up until it is more than the fare. Somebody does the sum aloud.
  - A client pays in notes from the pension fund.
  - The grass finds out what the troops are really for, and wants to hire you.
