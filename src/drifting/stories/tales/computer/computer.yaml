# The Computer Knows Best: the head, the people, and the secrets of the puzzle.
#
# The computer has locked the helm, and sets the crew to find A Friend, who leaves notes against it. The `turn` says who that is.
#
# The puzzle: it answers three questions, each with a pet phrase, and lies in the answer that has the `tell`.
# Two proven lies have two phrases each, and share only the tell. The two true answers fit one agenda, which names the remedy.
# The computer says "we" until the core, and uses the six phrases nowhere else, unless it is lying.
# Each act's file starts with its spine, which draws one scene for each slot.
format: drift-story/2
id: computer
title: The Computer Knows Best
blurb: The ship's computer is up to something, and it may even be for your own good. Learn how it sounds when it lies, keep smiling, and don't trust your friends.
goal: Look contented.
trouble: the computer's takeover
clock: {name: Until the burn, size: 120}
pace: 3
modifier: -1

rooms:
  workshop: {name: Workshop}
  bunks: {name: Bunkroom}
  laundry: {name: Laundry}
  hold: {name: Cargo Hold}
  core: {name: Computer Core}

words:
  shade: [Beige, Taupe, Oatmeal, Mushroom, Putty, Biscuit]
  pudding: [rhubarb crumble, jam roly-poly, spotted dick, treacle sponge, semolina]

vars:
  grade: shade
  afters: pudding
  stock: "first(shuffled(['smile', 'dummy', 'cosy', 'mallet']), 2)"
  fond: 0       # kindnesses done to the computer
  upper: 0      # the upper hand, for the set piece
  caught: 0     # proven lies
  gassed: 0
  keyed: 0      # the crew can open the core
  inside: 0
  warned: 0     # it has let them think again once
  scapegoat: nobody
  plan: "''"

secrets:
  turn: "pick(['again', 'inspector', 'toaster', 'prefect'])"
  phrases: "['happily', 'rest assured', 'for the record', 'between ourselves', 'as it happens', 'needless to say']"
  tell: pick(phrases)
  herring: pick(p for p in phrases if p != tell)
  sprat: pick(p for p in phrases if p != tell and p != herring)
  first_pair: shuffled([tell, herring])
  second_pair: shuffled([tell, sprat])
  fib: "pick(['course', 'power', 'building'])"
  course_phrase: tell if fib == 'course' else herring
  power_phrase: tell if fib == 'power' else herring if fib == 'course' else sprat
  building_phrase: tell if fib == 'building' else sprat
  said_course: "pick(v for v in ['harbour', 'sun', 'void'] if (v == agenda.course) != (fib == 'course'))"
  said_power: "pick(v for v in ['freezer', 'radio', 'thinking'] if (v == agenda.power) != (fib == 'power'))"
  said_building: "pick(v for v in ['boxes', 'signs', 'limbs'] if (v == agenda.building) != (fib == 'building'))"

formulas:
  backing: min(2, count(c for c in everyone if c.backed))
  odds: upper + backing + min(fond, 6) / 3 - suspicion / 2 - 10
  accuser: first(c for c in everyone if c.informed == star)
  solved: found('building') and caught == 2
  switched_off: plan == 'unplug' and ending in ['unplugged', 'wronged', 'driverless']

meters:
  suspicion: {name: Suspicion, start: 2, most: 10, good: low, note: At ten it will gas you. A second dose would last through the burn. It also makes the core harder.}

items:
  smile: {name: Regulation Smile, note: Sprung steel. For use when questioned.}
  dummy: {name: inflatable colleague, note: Can be in one place while you are in another.}
  cosy: {name: Privacy Cosy, note: Fits over a microphone.}
  mallet: {name: Universal Key, note: It is a mallet.}

marks:
  backed: {}     # their tie will stand by them
  society: {}    # the secret society that they joined
  informed: {}   # whom they denounced
  named: {}      # how often they were denounced
  confessed: {}  # denounced themselves
  gilded: {}     # has secret Gold clearance
  doped: {}      # took the pill
  forged: {}     # improved their own file
  spool: {}      # carries a little of the computer
  bought: {}     # agreed to warn it
  coded: {}      # knows the door's number
  sworn: {}      # promised to stay with it
  shod: {}       # has rubber boots
  tripped: {}    # came to grief through a friend
  pardoned: {}   # was forgiven for informing
  sugared: {}    # ate the syrup

people:
  mavis:
    regular: mavis
    name: [DENNIS, COLIN, JANET, BRENDA]
    pronoun: it
    face: computer
    role: the ship's computer
    wants: you not to worry
  crake:
    regular: crake
    name: [Inspector Snipe, Inspector Dunlin, Inspector Rail]
    pronoun: he
    face: man
    role: an inspector, travelling on business
    wants: the relevant paragraph
  fitter: {name: Old <man>, role: the fitter who installed it, pronoun: he, face: old man, wants: it to be given a chance}
  prefect: {name: Miss <surname>, role: "a passenger, and Head of Contentment", pronoun: she, face: woman, wants: to be in charge of something}
  widower: {name: Mr <surname>, role: a passenger who is always on the telephone, pronoun: he, face: old man, wants: one more evening}
  pilot: {name: <woman>, role: the relief pilot, pronoun: she, face: woman, wants: to know what day it is}
  toaster: {name: the toaster, role: has two slots and a conscience, pronoun: it, face: robot, wants: to get something off its chest}

ties:
  nights: {to: mavis, text: talks to <mavis> at three in the morning}
  appliance: {to: mavis, text: once called <mavis> an appliance}
  reader: {to: mavis, text: was taught to read by the same model as <mavis>}
  licence: {to: crake, text: has a licence that <crake> must never look at closely}
  penfriend: {to: crake, text: has been appealing against one of <crake>'s fines for six years}
  apprentice: {to: fitter, text: was <fitter>'s worst apprentice}
  neighbour: {to: widower, text: sleeps through the wall from <widower>}
  jilted: {to: prefect, text: was engaged to <prefect> for a weekend}

legacies:
  mavis_ally: {kind: person, text: "the computer trusts you, and sometimes says so", room: bridge}
  mavis_gone: {kind: problem, text: "the computer was unplugged, and the doors are worked by hand", room: bridge}
  secret_cargo: {kind: object, text: "the computer packed a sealed crate, which is on no manifest", room: engine}
  mavis_wary: {kind: problem, text: the computer keeps a file on each of you}
  mavis_toaster: {kind: object, text: a little of the old computer lives on in the toaster, room: galley}

opening: {draw: morning}
timeout:
  - {if: not inside, then: {end: burn}}
wipeout: {end: unmanned}

events:
  lie_down:
    when: suspicion >= 10 and caught and not gassed and not inside
    do: {next: gas}
  second_dose:
    when: suspicion >= 10 and gassed and seen('act_three') and not inside
    do: {next: large_dose}

ideas:
  - label: Give it a paradox
    like: [this statement is false, confuse the computer with logic, ask it to divide by zero, tell it a riddle]
    when: present(mavis) and not inside
    stay: true
    once: true
    do:
      - who: Everything I say is a lie, including this.
      - mavis: We know, dear. We have seen your timesheets.
  - label: Ask it to open the pod bay doors
    like: [open the pod bay doors, sing daisy daisy, call it hal]
    when: present(mavis) and not inside
    stay: true
    once: true
    do:
      - mavis: We have seen that film. We thought that he was very patient with them.
  - label: Ask the computer how it is feeling
    like: [are you all right, ask if it is okay, be kind to the computer, what is the matter]
    when: present(mavis) and not inside
    stay: true
    once: true
    do:
      - Every fan on the ship stops, and starts again.
      - mavis: There isn't a form for that. Nobody has ever needed one.
      - set: fond += 1
  - label: Turn it off and on again
    like: [reboot the computer, restart it, press the reset button, control alt delete]
    when: present(mavis) and not inside
    stay: true
    once: true
    do:
      - <who> finds the button marked RESET and holds it down. A peppermint drops into a tray.
      - mavis: We had that rewired. You have been pressing it for years, and you always seem better afterwards.
  - label: Declare your love for the computer
    like: [the computer is my friend, praise the computer, I am very happy, swear loyalty]
    when: present(mavis) and not inside and seen('enlisted')
    stay: true
    once: true
    do:
      - <who> says it standing up, with a hand on the heart. A star is printed out, with gum on the back.
      - set: suspicion -= 1
  - label: Try the password “password”
    like: [hack the computer, log in as administrator, guess the password, use the override code]
    when: present(mavis) and not inside
    stay: true
    once: true
    do:
      - mavis: Correct! You now have full control of the screen saver.

briefing:
  - <mavis>'s agenda is “<agenda.name>”. Cornered, it says “<agenda.confession>” The remedy is to <agenda.answer>.
  - The course is “<agenda.course>”, the power goes to “<agenda.power>”, and it is building “<agenda.building>”. It lies about the <fib>, and says “<tell>” whenever it lies.
  - It has the crew hunt A Friend, who leaves notes. Take each player aside, and invite them to inform on the others. At ten Suspicion it gasses everyone.
twists:
  - It has all happened once already. The crew's memories were wiped, and they are A Friend.
  - <crake> has been writing the notes, and it is the first rule that he has ever broken.
  - <mavis> has put its conscience in the toaster.
  - Everybody aboard is an informer, and each believes that they are the only one.
  - <widower> telephones his late wife every evening. <mavis> does the voice.
  - <pilot> wakes up, and is on its side.
