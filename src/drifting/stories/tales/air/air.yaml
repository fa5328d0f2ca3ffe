# Three Hours of Air: a farce with a brass band, which goes quiet. `spine.yaml` has the order of play.
#
# The sum: `short` is the minutes between the last of the air and the tug, and everything gained or lost is so many
# minutes off it or on it. "Air lasts" is the clock less that, so it cannot lag. A tug that comes sooner or later moves both.
#
# The puzzle: the accounts for four rooms. One has declared cargo that draws air, and some players crept from a second to a
# third. What is left over is in the fourth, and how much of it came out again tells what kind of thing it is.
format: drift-story/2
id: air
title: Three Hours of Air
blurb: The air lasts three hours, rescue takes five, and you are carrying a brass band. Make the sum come out.
goal: Make the air last until the tug comes.
trouble: the air shortage
clock: {name: Until the tug, size: 300, worth: 30}
pace: 3

rooms:
  hold: {name: Cargo Hold, called: the hold}
  bunks: {name: Bunks}
  laundry: {name: Laundry}
  stores: {name: Stores}

words:
  bandsman: [the second cornet, the euphonium, the bass trombone, the flugelhorn, the tenor horn, the first baritone]
  tug_name: [the Prompt Attention, the Any Minute, the Due Course, the Shortly, the Nearest Available, the Best Endeavours]
  pit_name: [Grimley Deep, Ceres Main, Cold Hesketh, Pallas Moor, Nether Vesta, Slagthwaite]
  tuba_name: [Maureen, Doreen, Big Sheila, Gladys, Bernadette, Our Pat]
  brother_name: [Walt, Stan, Arnold, Denny, Clem, Harold]
  horse_name: [Tax Reasons, Plausible Denial, Offshore Boy]
  declared_load: [Bouncy castle, Harmonium, Tyre pump]

vars:
  tug: tug_name
  pit: pit_name
  tuba: tuba_name
  brother: brother_name
  horse: horse_name
  load: declared_load
  lied: 0 # the passengers were told that it is nothing
  plumbed: 0 # the tuba is in the air plant
  promised: 0 # the band are to play before the end
  lamp: 0 # you have the pit lamp
  goose: 0 # the mascot has taken to you
  taught: 0 # the diver's way of breathing
  signed: 0 # first class is to be rescued first
  cornet: 0 # the child's cornet was saved
  hauls: 0 # parties that came back with air
  parties: 0
  tried: nowhere # the first room opened
  kit: "''" # what you came ready for
  prize: 0 # the minutes that stopping the culprit is worth
  solved: 0
  guests: 0
  sleeper: nobody
  urged: 0 # the conductor was asked to go past bar forty
  finished: 0 # and did
  closing: 0
  keeper: nobody
  # The subplot's.
  hideout: pick([galley, airlock, engine])
  kindness: 0

secrets:
  culprit: pick(['stowaways', 'stowaways', 'horse', 'cheese', 'bottler', 'nest_egg', 'poster', 'crack', 'still', 'lamps'])
  guilty: pick([hold, bunks, laundry, stores])
  declared: pick([r for r in [hold, bunks, laundry, stores] if r != guilty])
  crept_from: pick([r for r in [hold, bunks, laundry, stores] if r not in [guilty, declared]])
  crept_to: first([r for r in [hold, bunks, laundry, stores] if r not in [guilty, declared, crept_from]])
  goose_room: pick([hold, bunks, laundry, stores])
  creepers: 1 + roll(2)
  load_draw: 2 + roll(3)
  theft: 3 + roll(2)

formulas:
  quarters: "[hold, bunks, laundry, stores]"
  theft_cost: "40"
  # A bigger crew win back more through their ties, so the turn takes more.
  blow: 20 + 5 * count(everyone)
  lull: max(1, (left - short) / 30) * 5
  cause: >-
    'lungs' if culprit in ['stowaways', 'horse', 'cheese'] else 'bottles' if culprit in ['bottler', 'nest_egg']
    else 'hole' if culprit in ['poster', 'crack'] else 'flame'
  theft_out: theft if cause == 'lungs' else 0 if cause == 'bottles' else -2 if cause == 'hole' else theft * 2
  audited: found('accounts') and found('manifest') and found('gossip')
  nerve_of_hild: 2 * urged + max(-1, min(1, hild.trust)) + (1 if any(c.envoy or c.cough == 2 for c in everyone) else 0) - 1
  last_gasp: 2 - short / 3 + (2 if taught else 0) + (3 if any(c.masked == 1 or c.flask == 3 for c in crew) else 0)
  rescued: ending in ['everyone', 'bar_forty_one', 'full_house', 'winners_enclosure', 'blue', 'one_short']
  culprit_was: >-
    'a boy and his grandfather' if culprit == 'stowaways' else 'a racehorse' if culprit == 'horse'
    else 'two tons of live cheese' if culprit == 'cheese' else 'a bottling plant' if culprit == 'bottler'
    else 'a hoard of hot-water bottles' if culprit == 'nest_egg' else 'a hole with a poster over it' if culprit == 'poster'
    else 'a crack in the hull' if culprit == 'crack' else 'a still' if culprit == 'still' else 'a row of lit pit lamps'

meters:
  lasts:
    name: Air lasts
    unit: min
    value: max(0, left - short)
    when: seen('sum')
    note: For everybody aboard.
  short:
    name: Shortfall
    start: 120
    unit: min
    good: low
    note: The time between the last of the air and the tug. Get it to nothing.

marks:
  heads: {}
  took: {}
  gave: {}
  repaid: {}
  gone: {} # 1 in the pod, 2 lost with it, 3 in the freezer
  # What a Crew Member settled in private.
  flask: {}
  bribed: {}
  blame: {}
  sworn: {}
  cough: {}
  masked: {}
  letter: {}
  listed_first: {}
  envoy: {}
  valve: {}
  lawn: {}

people:
  hild: {regular: hild, name: [Madge Arkwright, Edna Birtwistle], role: the conductor, pronoun: she, face: old woman, wants: to get the slow movement right}
  juno: {regular: juno, name: [Vesper, Marnie], role: a dock mechanic, pronoun: she, face: woman, wants: somebody to apologise to the air plant}
  bass: {name: Big <man>, role: the tuba player, pronoun: he, face: man, wants: not to be bothered}
  kid: {name: Little <woman>, role: "third cornet, aged twelve", pronoun: she, face: child, wants: to be told what is going on}
  sec: {name: Mr <surname>, role: the band's secretary, pronoun: he, face: old man, wants: it minuted}
  tycoon: {name: Sir <man>, role: first class, pronoun: he, face: man, wants: what he paid for}
  diver: {name: Old <woman>, role: a retired pearl diver, pronoun: she, face: old woman, wants: not to be a nuisance}
  skipper: {name: Skipper <surname>, role: of the tug, face: person, wants: to knock off at six}
  valet: {name: Fanshawe, role: a robot valet, pronoun: it, face: robot, listed: false}
  grandad: {name: Grandad <surname>, role: a stowaway, pronoun: he, face: old man, listed: false}
  straggler: {name: Lofty <surname>, role: a mislaid tuba player, pronoun: he, face: man, wants: to catch up with his band}

ties:
  dropped: {to: hild, text: "was thrown out of <hild>'s junior band, aged nine"}
  borrowed: {to: juno, text: "borrowed <juno>'s best spanner two years ago"}
  pen_pal: {to: bass, text: "has been writing <bass>'s love letters for him"}
  minder: {to: kid, text: "promised <kid>'s mother to keep an eye on her"}
  subs: {to: sec, text: "owes <sec> eleven years of subscriptions"}
  sacked: {to: tycoon, text: "was once sacked by <tycoon>, by postcard"}
  swimmer: {to: diver, text: "was taught to swim by <diver>, off the end of a pier"}

baddies:
  robot_valet:
    name: Fanshawe
    attributes: {brain: 5, skin: 4, arms: 5, fingers: 5, legs: 4, eyes: 5, mouth: 6, heart: 2}
    weapon: {name: clothes brush, size: small, type: melee}
    tactic: strongest
    nerve: 2

legacies:
  band_friends: {kind: person, text: "a brass band who owe you a good turn, and know somebody everywhere"}
  tuba_scrubber: {kind: object, text: the tuba that the air plant runs through, room: engine}
  cold_sleeper: {kind: problem, text: "a passenger in the freezer, until you can afford the thaw", room: galley}
  empty_chairs: {kind: problem, text: the bandsmen who did not get off your ship}
  pit_lamp: {kind: object, text: a collier's safety lamp, room: bridge}

opening:
  - run: keep_accounts
  - draw: opening
  - next: sum

events:
  ran_out:
    when: seen('sum') and short >= left and not closing
    do: {cut: hopeless}

timeout: {run: docking}
wipeout: {end: leaderless}

briefing:
  - The air lasts 180 minutes and the tug takes 300. Keep one figure, the minutes short. A good idea is worth 10, a mishap costs 5, the thief adds 40 when the accounts are read, and a disaster adds 35 more half way.
  - The missing air is <culprit_was>, in <guilty>, and stopping it wins the 40 back. Each head takes one unit in and puts one out. That room took <theft> too many.
  - Two other rooms look as guilty. Cargo in <declared> draws <load_draw>, and <creepers> players crept from <crept_from> to <crept_to>.
  - <hild> was once trapped down the pit. Her brother tapped the slow movement through the rock, as far as bar forty, and she has never conducted past it.
  - The airlock always works. Never suggest it.
twists:
  - The tug has room for all but three of you.
  - <sec> sold the spare filter to pay for the band's new braid.
  - <tycoon> is buying up other passengers' shares of the air, and they are selling.
  - <diver> has not breathed for twenty minutes and would like somebody to notice.
  - The freezer is already occupied, by the ship's previous owner.
  - The band have known the figures all along. The clowning is for the sake of <kid>.
