# A comedy of manners. The village may not ask a guest for anything, and may not do a favour until it has been offered one.
# The Offer is three words of Best, a language that nobody may explain. It has four nouns and three verbs, dealt by seed, in one of
# six orders. Each phrase goes in the notebook with its occasion. `grief` decides the turn, the right Offer and the set piece:
#   eggs: the ship sings to the children.   ferry: the ship carries the dead.   hunger: the bog eats the ship.
# To have a phrase said, set `doer`, `deed` and `done`, and write <heard>.
format: drift-story/2
id: crash
title: The Crash
blurb: The natives could mend your ship in an afternoon. Find out why they won't, and learn to say so.
goal: Get the ship out of the bog.
trouble: the ship sinking
grounded: true
clock: {name: Until the ship sinks, size: 42, unit: hr}
pace: 1

away:
  name: <Nether Squelch|Great Seeping|Much Wallow|Little Sump|Old Puddling|Upper Ooze>
  style: site
  rooms:
    bank: {name: Bank}
    green: {name: Green}
    parlour: {name: Parlour}
    school: {name: School}
    forge: {name: Forge}
    market: {name: Market}
    pond: {name: Pond}
    barn: {name: Long Barn}

words:
  heard: [<first_word> <second_word> <third_word>]

secrets:
  grief: pick(['eggs', 'ferry', 'hunger'])
  verb_at: roll(3)
  flipped: chance(50)
  n_ship: pick(stock)
  n_bog: pick([w for w in stock if w != n_ship])
  n_child: pick([w for w in stock if w not in [n_ship, n_bog]])
  n_dead: pick([w for w in stock if w not in [n_ship, n_bog, n_child]])
  v_eat: pick([w for w in stock if w not in nouns])
  v_sing: pick([w for w in stock if w not in nouns and w != v_eat])
  v_carry: pick([w for w in stock if w not in nouns and w not in [v_eat, v_sing]])

vars:
  doer: "''"
  deed: "''"
  done: "''"
  # The verbs of a day's first two phrases, so that the next teaches another.
  taught: "''"
  taught_next: "''"
  right_line: "''"
  backward_line: "''"
  odd_line: "''"
  lines: "[]"
  # What the child picks up from the crew in the first minute, and never puts down.
  motto: "'Nobody panic'"
  blamed: 0
  hats: 0
  timer: 0
  betrothed: 0
  tackle: 0
  stores: 0
  pupils: 0
  crane_key: 0
  spied: 0
  forgiven: 0
  sunny_called: 0
  promised: 0
  finger: 0
  chair_asked: 0
  tank_code: 0
  head_start: 0
  rescued: 0
  place: 1
  offers: 0
  feats: 0
  allies: 0
  # The subplot's.
  courtesy: 0

formulas:
  stock: "['bool', 'dask', 'fenna', 'gup', 'hoon', 'kiv', 'lolo', 'murra', 'nuv', 'osk', 'plim', 'sheb', 'tavi', 'voy', 'wug', 'zub']"
  nouns: "[w for w in stock if w in [n_ship, n_bog, n_child, n_dead]]"
  verbs: "[w for w in stock if w in [v_eat, v_sing, v_carry]]"
  early_noun: done if flipped else doer
  late_noun: doer if flipped else done
  first_word: deed if verb_at == 1 else early_noun
  second_word: deed if verb_at == 2 else early_noun if verb_at == 1 else late_noun
  third_word: deed if verb_at == 3 else late_noun
  right_doer: n_bog if grief == 'hunger' else n_ship
  right_deed: v_sing if grief == 'eggs' else v_carry if grief == 'ferry' else v_eat
  right_done: n_child if grief == 'eggs' else n_dead if grief == 'ferry' else n_ship
  # Which part of the Offer the word now being chosen plays.
  part: "'deed' if place == verb_at else 'done' if flipped == (doer == '' and done == '') else 'doer'"
  doer_thing: "'the ship' if doer == n_ship else 'the bog' if doer == n_bog else 'the children' if doer == n_child else 'the dead'"
  done_thing: "'the ship' if done == n_ship else 'the bog' if done == n_bog else 'the children' if done == n_child else 'the dead'"
  knows_grief: found('nursery') or found('waiting_room') or found('sickbed')
  # A stand-in for the interpreter can't join the crew.
  may_travel: ennit.name == 'Ennit'
  # What the two days have earned, on each roll of the set piece.
  backing: (1 if standing >= 7 else -1 if standing <= 2 else 0) + (1 if shipshape >= 3 else 0 if shipshape else -1) + (1 if 2 * allies > count(everyone) else 0) + head_start - (1 if left <= 12 else 0) - 7

meters:
  standing: {name: Manners, start: 3, most: 8, note: What the village thinks of you. At 5 it will overlook one bad mistake.}
  shipshape: {name: Shipshape, most: 4, note: How much of the ship still works. It will count at the end.}

marks:
  obliged: {}
  secret: {}

people:
  ennit: {regular: ennit, name: [Ollo, Essit, Anwick], role: the interpreter, pronoun: it, face: alien, wants: to give satisfaction}
  juno: {regular: juno, name: [Philippa, Marguerite, Dilys], role: a dock mechanic on the radio, pronoun: she, face: woman, wants: the ship kept warm}
  chair:
    name: [Aunt Ulm, Aunt Senna, Aunt Ammon, Aunt Issil, Aunt Thule, Aunt Orrow, Aunt Yeve]
    role: the head of the village
    pronoun: she
    face: alien
    wants: nothing, thank you
  child:
    name: [Eddle, Jix, Midge, Ipp, Tansy, Crumb, Rill]
    role: the youngest in the village
    pronoun: she
    face: alien
    wants: to say what you just said
  smith:
    name: [Obb the Smith, Durn the Smith, Hask the Smith, Brod the Smith, Grell the Smith, Varn the Smith]
    role: a smith who talks in noises
    pronoun: she
    face: alien
    wants: to try something new, on somebody
  teacher:
    name: [Nessik the Teacher, Oro the Teacher, Prill the Teacher, Kem the Teacher, Yarrow the Teacher]
    role: a teacher with one word of English
    pronoun: he
    face: alien
    wants: to be listened to, once, to the end
  trader:
    name: [Pell the Trader, Quist the Trader, Fenner the Trader, Skint the Trader, Marl the Trader]
    role: a trader who has learnt your numbers
    pronoun: he
    face: alien
    wants: eleven
  fisher:
    name: [Mog the Fisher, Tarn the Fisher, Wend the Fisher, Dab the Fisher, Roach the Fisher]
    role: a widower with a rod
    pronoun: he
    face: alien
    wants: the pond left alone
  widow:
    name: [Mrs Oom, Mrs Ansa, Mrs Irrik, Mrs Ethry]
    role: an old lady sent by post
    pronoun: she
    face: alien
    wants: not to be any trouble

ties:
  customer: {to: ennit, text: "is the image of the model on page 212 of <ennit>'s catalogue"}
  service: {to: juno, text: "told <juno> that the landing gear had been serviced"}
  likeness: {to: chair, text: "stands exactly like <chair>'s late husband"}
  idol: {to: child, text: "is the most interesting thing that <child> has ever seen"}
  shoulders: {to: smith, text: "has just the shoulders that <smith> has been looking for"}
  boat: {to: fisher, text: "was steering when the ship went through <fisher>'s boat"}
  listener: {to: teacher, text: "has a listening sort of face, and <teacher> has a poem"}

legacies:
  ennit_aboard: {kind: person, text: "Ennit came with you, to see where the catalogue comes from", room: galley}
  living_hull: {kind: object, text: "the natives' repair is alive, and slowly growing", room: airlock}
  bent_keel: {kind: problem, text: the ship has pulled to the left ever since, room: bridge}
  word_for_thief: {kind: problem, text: a village in a bog uses your name to mean thief}
  godchildren: {kind: person, text: "a village of godchildren, who hum like your engine"}

opening:
  - draw: landing
  - next: first_day

timeout:
  - if: not seen('dawn')
    then:
      - <ship> gives a long, low groan that can be heard all over <away>. Whatever you were doing, there is no more time for it.
      - cut: summoned
wipeout: {end: buried}

ideas:
  - label: Ask <ennit> what the words mean
    like: [translate that, what did they say, what does it mean, ask for a translation, ask for a dictionary]
    when: present(ennit)
    stay: true
    once: true
    time: 0
    do:
      - ennit: Best words cannot be sold separately. Customers are advised to compare two similar products, and see which part they have in common.
  - label: Ask what the village wants
    like: [what do you want, ask what is wrong, why won't you help, how can we help]
    when: present(ennit) and found('terms')
    stay: true
    once: true
    time: 0
    do:
      - ennit: We are completely satisfied. We have everything for the modern home.
      - Its frill has gone flat against its neck, like the ears of a dog in a car.
  - label: Try speaking English louder
    like: [shout slowly, speak loudly and slowly, say it again louder, yell at them]
    when: present(ennit)
    stay: true
    once: true
    time: 0
    do:
      - who: WE. ARE. SINKING.
      - ennit: Also available in large print.
  - label: Borrow the catalogue
    like: [read the catalogue, look at the catalog, what is in the catalogue, order something]
    when: present(ennit)
    stay: true
    once: true
    time: 0
    do:
      - It is Pargeter's Home Shopping, Autumn and Winter 2061, soft as flannel with handling. One corner is turned down.
      - cases:
          grief == 'eggs': The page is Nursery. A wind-up musical mobile has been ringed, and ringed again.
          grief == 'ferry': The page is Luggage. Somebody has ringed the words WE COLLECT.
          else: The page is Pets. Somebody has ringed a tonic, with added iron, for the older animal.
  - label: Apologise for the crash
    like: [say sorry, apologise, apologize to them, beg forgiveness]
    when: present(chair)
    stay: true
    once: true
    time: 0
    do:
      - <who> hangs a sorry head. <chair> at once hangs hers lower. It goes on by turns until she is lying down, and has won.
      - set: standing += 1
  - label: Make a frill of your own
    like: [copy their frills, make a fake frill, dress like them, wear a ruff]
    when: present(ennit) and found('terms')
    stay: true
    once: true
    time: 0
    do:
      - <who> pleats a page of the flight manual and puts it on. People look, and look away.
      - ennit: Customer is announcing that customer is about to lay.

briefing:
  - The village may not ask a guest for anything, nor do a favour before it has been offered one. The Offer is three words of Best, which nobody may explain. <ennit> translates everything else, into the English of a mail-order catalogue.
  - "The nouns are <n_ship> (ship), <n_bog> (bog), <n_child> (child) and <n_dead> (the dead). The verbs are <v_eat> (eats), <v_sing> (sings to) and <v_carry> (carries). The verb comes <'first' if verb_at == 1 else 'second' if verb_at == 2 else 'last'>, and the doer comes <'after' if flipped else 'before'> the other noun."
  - Have somebody remark on things in Best as they happen, six times or more. A child chews the ship, the bog swallows a child, the wind sings in a dried grandfather. Never translate. If the crew try a phrase, the village does exactly what it says.
  - cases:
      grief == 'eggs': The bog used to hum the village's eggs awake, and stopped seven years ago. The ship's engine has the same note, so they are quietly sinking it nearer. They long to hear “the ship sings to the children”.
      grief == 'ferry': A ship used to call for the dead and take them to the stars. It has not come for sixty years, and four hundred are waiting in the barn. They long to hear “the ship carries the dead”.
      else: The bog is alive, and starving for iron. It gives back mended whatever it is freely given, and keeps what it has to take. They long to hear “the bog eats the ship”.
  - The Offer is made on the second dawn. Well-mannered guests get two tries. Keeping it takes three rolls, of which two must succeed. The crew can steal the crane instead, past the ganders.
twists:
  - The last castaway is still here, and has been on the council for years in a false frill.
  - <trader> has already sold <ship>, and the buyer is on the way.
  - The word that the crew have been using for “please” is a proposal of marriage. <fisher> has accepted.
  - <smith> means to stow away, and is mending the ship in secret to that end.
  - <teacher> speaks your language perfectly, and has been enjoying the mime.
  - The next village would mend the ship at once, in return for a little help with a war.

baddies:
  gander:
    name: [The Senior Gander, The Night Gander, The Relief Gander]
    attributes: {brain: 2, skin: 3, arms: 4, fingers: 2, legs: 6, eyes: 6, mouth: 5, heart: 6}
    weapon: {name: beak, size: small, type: melee}
    tactic: anyone
    tricks: [trip]
    nerve: 1
