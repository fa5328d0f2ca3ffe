# A small-town western. A small job for Mrs Oddie (a goat, a husband or an armchair) shows where the company has hidden the
# pension fund. The crew go for it on Wednesday night and are sold by one of the four friends who knew. They find out which,
# and try again when the noon train comes: by robbery, by funeral, or in the middle of the street.
#
# The puzzle is in evidence.yaml. Four things happened that night, in an order drawn from the seed. Each friend says which of
# two came first, and the crew saw one pair for themselves. The grass spent the night in Head Office and guesses wrong.
# Strike out that account and the rest fit; strike out any other and they still run in a circle.
#
# The last act counts `hand`: the right name gives it a start, so do the town and what was done in private, and each of the
# set piece's three scenes can add one. Hours left over on Thursday are slept, and a crew that has not slept rolls worse.
format: drift-story/2
id: mercenaries
title: No Job Too Small
blurb: You are wanted for the one thing you didn't do. Take a small job, keep ahead of the marshal, and find out who is selling you.
goal: Do one small job, and get paid.
trouble: the price on everybody's head
grounded: true
clock: {name: Until the train, size: 1440, worth: 12}
pace: 60
modifier: -1

away:
  name: [Gratitude, Fair Dealing, Little Dividend, Prospect End, Goodwill]
  style: site
  rooms:
    street: {name: Main Street, called: Main Street}
    saloon: {name: Saloon}
    chapel: {name: Chapel}
    school: {name: Schoolhouse}
    pawnshop: {name: Pawnshop}
    porch: {name: Mrs Oddie's, called: Mrs Oddie's}
    canteen: {name: Canteen}
    office: {name: Head Office, called: Head Office}
    lockup: {name: Lock-up}
    parlour: {name: Surgery and Chapel of Rest, called: the surgery}
    pumps: {name: Pump House}
    station: {name: Station}
    hill: {name: Severance Hill, called: Severance Hill}
    below: {name: Old Workings}

vars:
  firm: pick(['Consolidated Vacuum', 'United Gasket', 'Amalgamated Haulage', 'Thrift Interstellar'])
  friends: '[publican, parson, pawnbroker, teacher]'
  calls: shuffled(friends)
  job: pick(['goat', 'husband', 'chair'])
  blow: pick(['shot', 'seized', 'dry'])
  fee: "''"
  haul: 0
  named: nobody
  fate: "''"
  plan: "''"
  surety: nobody
  lad_comes: 0
  lad_armed: 0
  rattled: 0
  photo: 0
  shamed: 0
  dynamite: 0
  keys_given: 0
  promised: 0
  form_gone: 0
  first_visits: chance(50)
  weary: 0
  fumbled: 0

secrets:
  grass: pick(friends)
  happenings: "['the lamps went out', 'the ore train passed', 'the hooter blew', 'the sign fell down']"
  dusk: pick(happenings)
  middle: pick([x for x in happenings if x != dusk])
  other_middle: pick([x for x in happenings if x not in [dusk, middle]])
  dawn: first([x for x in happenings if x not in [dusk, middle, other_middle]])
  saw_the_start: chance(50)
  seconder: pick([p for p in friends if p != grass])
  early_bird: pick([p for p in friends if p not in [grass, seconder]])
  night_owl: first([p for p in friends if p not in [grass, seconder, early_bird]])
  form_filler: pick([hunter, aunt])

formulas:
  right: named == grass
  loyal: '[p for p in friends if p.trust > 0 and p != grass and p != named]'
  enough: 5
  case_made: proof >= 5
  town_behind_you: town >= 11
  noon_odds: -6 - weary
  paid_out: ending in ['heroes', 'late_lamented', 'long_arm']
  tied_to_the_oddies: '[c for c in crew if c.tie in [lad, widow]]'

meters:
  town: {name: The town, start: 1, most: 15, note: At eleven it will stick its neck out for you.}
  proof: {name: Proof, most: 5, note: Five pieces would satisfy a marshal.}
  hand: {name: Upper hand, most: 8, note: Finish with five and the trunk is yours.}

marks:
  early: {}
  later: {}
  sworn: {}
  clamp_key: {}
  word: {}
  prepaid: {}
  knows: {}
  bribed: {}
  cowed: {}
  envelope: {}
  house: {}
  exhibit: {}

people:
  widow: {name: Mrs Oddie, role: your client, pronoun: she, face: old woman, wants: what she paid in}
  lad: {name: Wick, role: her great-grandson, pronoun: he, face: child, wants: to be an outlaw}
  publican: {name: Dolly, role: who keeps the saloon, pronoun: she, face: woman, wants: her son off the debtors' treadmill}
  parson: {name: Parson Gale, role: who does nine faiths and bingo, pronoun: he, face: man, wants: a roof over forty people}
  pawnbroker: {name: Mr Tibbs, role: the pawnbroker, pronoun: he, face: old man, wants: to be rained on}
  teacher: {name: Miss Uddin, role: the schoolteacher, pronoun: she, face: woman, wants: no more names crossed off the register}
  agent: {name: Mr Lovell, role: the company's agent, pronoun: he, face: man, wants: a quiet handover, foe: true}
  adjuster: {name: Mr Sallow, role: the loss adjuster, pronoun: he, face: old man, wants: to close the file, foe: true}
  snapper: {name: Mrs Flack, role: the company photographer, pronoun: she, face: woman, wants: to do weddings}
  oke: {regular: oke, name: [Marshal Prewitt, Marshal Iwasaki], role: the law, pronoun: she, face: woman, wants: to close one case honestly}
  bellwether: {regular: bellwether, name: [Sister Jellicoe, Sister Whelk], role: doctor and undertaker, pronoun: she, face: old woman, wants: your measurements}
  hunter: {name: Norris Mudge, role: a trainee bounty hunter, pronoun: he, face: man, wants: to catch somebody}
  aunt: {name: Auntie Vi, role: who came to see that he eats, pronoun: she, face: old woman, wants: Norris settled}

ties:
  slate: {to: publican, text: 'has a stool at <publican>''s, and the longest slate in town'}
  organ: {to: parson, text: has been pumping the organ for <parson> on Sundays}
  ticket: {to: pawnbroker, text: has pawned a father's watch with <pawnbroker>}
  lessons: {to: teacher, text: is taking evening lessons from <teacher>}
  hero: {to: lad, text: 'is <lad>''s idea of an outlaw'}
  arrest: {to: oke, text: 'was <oke>''s first arrest'}
  likeness: {to: widow, text: reminds <widow> of her Arthur}

baddies:
  bailiff:
    name: [Big <man>, Quiet <woman>, Nice <man>]
    attributes: {brain: 2, skin: 3, arms: 5, fingers: 4, legs: 4, eyes: 3, mouth: 3, heart: 3}
    weapon: {name: cosh, size: small, type: melee}
    tactic: strongest
    nerve: 2

legacies:
  still_wanted: {kind: problem, text: Your faces are on posters}
  marshal_favour: {kind: person, text: Marshal Oke owes you one}
  town_heroes: {kind: object, text: 'A small town thinks you heroes, and keeps sending preserves', room: galley}
  goat_aboard: {kind: object, text: 'A goat lives aboard, and eats paperwork', room: engine}
  unopened_letter: {kind: object, text: A letter from the friend who sold you is behind the galley clock, room: galley}
  open_file: {kind: problem, text: A loss adjuster has not closed your file}

opening:
  - run: deal_accounts
  - cases:
      job == 'goat': {next: goat}
      job == 'husband': {next: husband}
      else: {next: chair}
  - next: first_day

timeout:
  if: plan == ''
  then:
    - The rails begin to sing. It is the noon train, and you are in the middle of something else.
    - cut: caught_short
wipeout: {end: measured}

briefing:
  - The crew were framed for stealing the <firm> pension fund, and their ship is clamped outside <away>. The fund is still in town, in a green trunk. <agent> means to ship it out on Friday's noon train, which also brings <oke> her warrant.
  - Start with a small job for <widow> that shows where the trunk is. Let the crew plan the theft over supper with <friends>, and let them grow fond of all four. The theft is a trap, and somebody else pays for it.
  - The grass is <grass>, who wants <grass.wants>, spent that night in Head Office, and has to guess at what went on outside.
  - In truth <dusk> first and <dawn> last. In between, <middle> and <other_middle>. The crew see one pair of these through a grating.
  - each: friends
    then: <it> will say that <it.early> before <it.later>.
  - Until the grass is named, <agent> knows every plan. On Friday the crew can rob the train, stage their own funeral, or face <adjuster> in the street.
twists:
  - <agent> hires the crew to guard the trunk against themselves, and pays in advance.
  - <oke> puts a card in the saloon window, under a false name. The job is real.
  - Another crew has been doing jobs in your name, and doing them better.
  - The reward goes up until it is more than the pension fund. Somebody does the sum aloud.
  - The goat has eaten the warrant, and is now technically able to arrest people.
  - The grass finds out what the train is really bringing, and wants to hire you.
