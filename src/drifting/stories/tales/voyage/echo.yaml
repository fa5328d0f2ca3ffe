# What the tales leave behind: when it comes back, and what it does to the ship meanwhile.
# `echo_lull` and `echo_port` bring a legacy back for the first time, and the `_again` pools follow up what the
# crew did then. `echo_note` has no choices, so it can share a port with one of the regulars.
legacies:
  duct_beast: {kind: person, text: "the beast that you spared, which lives in the ducts", room: engine, helps: [creatures]}
  no_bridge_door: {kind: problem, text: a blanket where the bridge door was, room: bridge, hinders: [stealth]}
  marrow_seeds: {kind: object, text: "a prize marrow's seeds", room: garden}
  steward_aboard: {kind: person, text: "the liner's steward, who serves tea at four", room: galley, lodger: tolliver, helps: [food]}
  liner_engine: {kind: object, text: "an engine out of a liner, which hums dance tunes", room: engine, helps: [piloting]}
  cheap_engine: {kind: problem, text: a hired engine with a coin slot, room: engine, hinders: [piloting]}
  tuba_scrubber: {kind: object, text: the tuba that the air plant runs through, room: garden}
  pit_lamp: {kind: object, text: "a collier's safety lamp", room: bridge, helps: [dark]}
  pirate_grudge: {kind: problem, text: "a pirate captain was humiliated, and has your address", room: post, person: marrable}
  pirate_friend: {kind: person, text: "a pirate captain is in your debt, and sends tickets", room: post, person: marrable}
  dob_aboard: {kind: person, text: "the least of the pirates changed sides, and lodges aboard", room: laundry, lodger: dob}
  hull_hole: {kind: problem, text: the hole that the pirates cut is patched with a table, room: hold, hinders: [vacuum]}
  ninja_scarf: {kind: object, text: "a black scarf, knitted by a ninja, which is very hard to find", room: bridge, helps: [stealth]}
  stripped_bare: {kind: problem, text: pirates took everything that unscrewed, room: bunks, hinders: [locks]}
  still_wanted: {kind: problem, text: your faces are on posters, hinders: [authority]}
  marshal_favour: {kind: person, text: Marshal Oke owes you one, person: oke}
  goat_aboard: {kind: object, text: "a goat lives aboard, and eats paperwork", room: post, hinders: [paperwork]}
  ennit_aboard: {kind: person, text: "Ennit came with you, to see where the catalogue comes from", room: bunks, lodger: ennit}
  bent_keel: {kind: problem, text: the ship has pulled to the left ever since, room: bridge, hinders: [piloting]}
  mavis_ally: {kind: person, text: "the computer trusts you, and sometimes says so", room: bridge, person: mavis, helps: [computers]}
  mavis_gone: {kind: problem, text: "the computer was unplugged, and the doors are worked by hand", room: bridge, hinders: [computers]}
  secret_cargo: {kind: object, text: "the computer packed a sealed crate, which is on no manifest", room: engine}
  echo_hatchling: {kind: person, text: "what hatched in the boot, and thinks that you are its mother", room: bunks, helps: [ducts]}
  echo_odd_door: {kind: object, text: a second-hand door on the bridge, room: bridge}

people:
  echo_clerk: {name: The harbour clerk, role: of the harbour office, pronoun: he, face: man, listed: false}
  echo_dealer: {name: The stallholder, role: who has a barrow on the dock, pronoun: she, face: woman, listed: false}
  echo_fitter: {name: The shipwright, role: who charges for looking, pronoun: he, face: old man, listed: false}
  echo_adjuster: {name: Mr Sallow, role: the loss adjuster, pronoun: he, face: man, listed: false}
  echo_caller: {name: The old lady, role: a caller, pronoun: she, face: old woman, listed: false}
  echo_bailiff: {name: The large man, role: who has come about something, pronoun: he, face: man, listed: false}
  echo_toaster: {name: The toaster, role: has two slots and a conscience, pronoun: it, face: computer, listed: false}

vars:
  echo_any: 0        # while it is 0, only what the last episode left may be drawn
  echo_has_port: 0   # this port's one choice has gone to an echo
  echo_last_port: 0  # the episode at which that last happened
  echo_told: 0       # fates told so far

formulas:
  echo_strangers: "[l for l in legacies if l.added]"
  echo_ready: remaining('echo_port') + remaining('echo_port_again')

routines:
  echo_port:
    - set: echo_any = 1
    - set: echo_has_port = echo_ready > 0 and (not regulars_need_port or (episode - echo_last_port > 2 and to_go > 2))
    - if: not echo_has_port
      then: {draw: echo_note}
      else:
        - set: echo_last_port = episode; echo_any = 0
        - draw: echo_port_again
          else:
            - draw: echo_port
              else: [{set: echo_any = 1}, {draw: echo_port}]
  echo_lull:
    - set: echo_any = 0
    - if: remaining('echo_lull_again') and chance(45)
      then: {draw: echo_lull_again}
      else:
        - draw: echo_lull
          else:
            - set: echo_any = 1
            - draw: echo_lull
              else: {draw: echo_lull_again}

scenes:
  # For what an episode from somebody's own file has left.
  echo_stranger:
    title: Any Other Business
    pool: echo_lull
    weight: 3
    when: count(echo_strangers) > 0
    at: galley
    text:
      - There is a list on the fridge, headed THINGS WE ARE NOT DISCUSSING. It has been there since the first week, and until lately it said only “the money”.
      - each: first(echo_strangers, 1)
        then:
          - if: past(it.id)
            then: Underneath, somebody has now added “<it.name>”.
      - who: That isn't my writing. I agree with it, but it isn't my writing.
    things: {the list: [paper, small], the fridge: [machine, container]}
    options:
      - label: Put the kettle on, and discuss it
        like: [talk about it, make tea]
        sense: 2
        do:
          - It turns out that no two accounts of the affair agree, and that in each of them the teller comes out rather well. Everybody feels better for it.
          - edge: 1
      - label: Move the magnet down an inch
        like: [hide it, ignore the list]
        do:
          - It is a large magnet, in the shape of a pie. There is room under it for a good deal more.
          - biscuit: 1
  echo_stranger_note:
    pool: echo_note
    weight: 2
    when: count(echo_strangers) > 0
    at: airlock
    text:
      - The landing form at <gate> has a box for Anything Else That We Should Know.
      - each: first(shuffled(echo_strangers), 1)
        then:
          - if: past(it.id)
            then: <who> sucks the pen, and puts “<it.name>”.
      - The clerk reads it, and fetches a colleague to read it. They waive the landing fee, on condition that they may keep the form.
      - earn: 40
        for: a landing fee, waived
