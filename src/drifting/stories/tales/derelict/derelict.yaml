# The Other Ship: the head of the tale, its people and its sums.
#
# The crew cross to a dead liner on four evenings. Her Housekeeping airs one of four halls to space each hour and presses
# another, by a printed programme. On her last night the master clock obeyed one of three chits, so that from nine on the
# bells are wrong by `skew` rows of the programme, and the guests were shown into a hall that was about to be aired.
# The player finds the skew from what was aired at nine and at ten. It says which halls are safe at eleven, and whose chit
# to pull to free the drive coil. Going deeper for parts is a gamble against `notice` and the bottled air.
format: drift-story/2
id: derelict
title: The Other Ship
blurb: A dead liner is drifting past with the parts that you need. Her steward still lays for dinner, her clocks are wrong, and something is knocking.
goal: Bring home enough of the liner to start your engine.
trouble: the dead liner next door
clock: {name: Bottled air, size: 95}
pace: 3

away:
  name: [Dowager Empress, Carefree, Golden Handshake, Second Honeymoon, Spirit of Leisure, All Inclusive]
  style: ship
  rooms:
    foyer: {name: Foyer}
    promenade: {name: Promenade}
    ballroom: {name: Ballroom}
    saloon: {name: Saloon}
    lido: {name: Lido}
    casino: {name: Casino}
    chapel: {name: Chapel}
    shop: {name: Gift Shop}
    kennels: {name: Kennels}
    freezer: {name: Cold Store}
    cinema: {name: Cinema}
    salon: {name: Hairdresser's}
    office: {name: Purser's Office}
    wheelhouse: {name: Wheelhouse}
    nursery: {name: Nursery}
    stores: {name: Stores}
    drive: {name: Drive Room}

words:
  relic: [dinner jacket, deck quoit, cocktail shaker, set of dentures, feather boa, bingo card, sun hat, cummerbund]
  part: [pump, valve, bearing, regulator, manifold, governor]

vars:
  halls: "[ballroom, saloon, lido, casino]"
  need: 18          # parts that make an engine without the coil
  night: 1
  bell: 7
  drift: 0          # how many rows Housekeeping is ahead of the bells just now
  depth: 0
  prize: 2
  signed: 0
  guests: 0         # the crew are on the passenger list
  dog: 0
  lift_friend: 0
  cake: 0
  has_key: 0
  saved: 0
  told: "''"        # what the steward was told about its chit
  pulled: "''"      # whose chit came out of the master clock
  righted: 0
  haunted: 0        # the coil was cut out with the clock still on it
  coil: 0
  steward: 0
  sung: 0

secrets:
  skew: pick([1, 2, 3])
  lag: pick(n for n in [1, 2, 3] if n != skew)
  air7: pick(halls)
  air8: pick(r for r in halls if r != air7)
  air9: pick(r for r in halls if r not in [air7, air8])
  air10: first(r for r in halls if r not in [air7, air8, air9])
  press7: air8 if lag == 1 else (air9 if lag == 2 else air10)
  press8: air9 if lag == 1 else (air10 if lag == 2 else air7)
  press9: air10 if lag == 1 else (air7 if lag == 2 else air8)
  press10: air7 if lag == 1 else (air8 if lag == 2 else air9)
  trap: air10 if skew == 1 else (air7 if skew == 2 else air8)
  gala: air7 if skew == 1 else (air8 if skew == 2 else air9)
  culprit: "'steward' if skew == 1 else ('officer' if skew == 2 else 'captain')"

formulas:
  row: (bell + drift - 7) % 4
  aired: air7 if row == 0 else (air8 if row == 1 else (air9 if row == 2 else air10))
  pressed: press7 if row == 0 else (press8 if row == 1 else (press9 if row == 2 else press10))
  lied: told == 'other' and culprit == 'steward'
  wronged: told == 'yours' and culprit != 'steward'
  honest: told != '' and told != 'unsure' and not lied and not wronged
  claimed: signed or any(c.bribed for c in everyone)
  tuning: max(-5, min(2, (banked - need) / 2)) + (-4 if coil else -5) + max(-1, min(1, engineer.trust))

meters:
  bag: {name: In the bag, start: 0, when: bag > 0, note: None of it is yours until you get it home.}
  banked: {name: Parts aboard, start: 0, note: "<need> make an engine. With the liner's drive coil any number will do, but more make a surer start."}
  notice: {name: Noticed, start: 0, most: 100, unit: "%", good: low, when: notice > 0, note: The chance that the liner sends something after you when you take a part from below.}

marks:
  kept: {}          # a Crew Member did right by their tie
  gem: {}
  booked: {}
  answered: {}
  bottle: {}
  postcard: {}
  bribed: {}
  vow: {}
  hushed: {}

people:
  tolliver: {regular: tolliver, name: [Pomfret, Lascelles, Merriman], role: the liner's steward, pronoun: it, face: robot, wants: the guests to come back in}
  sunny: {regular: sunny, name: [Lucky Vandersloot, Honest Joe Pinto], role: a salvage dealer with a tug, pronoun: he, face: man, wants: your signature}
  engineer: {name: Miss <surname>, role: a fitter who came to look at the engine, pronoun: she, face: old woman, wants: the job done properly}
  lad: {name: <man>, role: on work experience, pronoun: he, face: child, wants: his form signed}
  officer: {name: Uncle <man>, role: the liner's entertainments officer, pronoun: he, face: old man, wants: everybody to have a good time}
  lift: {name: The Lift, role: a lift, pronoun: it, face: computer, listed: false}
  skipper: {name: Captain <surname>, role: the liner's master, pronoun: he, face: old man, listed: false}
  girl: {name: [Miss Posy, Miss Dilys, Miss Effie, Miss Winnie, Miss Tabitha], role: seven today, pronoun: she, face: child, listed: false}

ties:
  gearbox: {to: sunny, text: "once bought a gearbox from <sunny>, and is still paying"}
  partner: {to: sunny, text: "was <sunny>'s partner, in the days when he meant it"}
  minder: {to: lad, text: "promised <lad>'s mother that nothing would happen to him"}
  pupil: {to: engineer, text: "was failed by <engineer> at night school, twice"}
  talent: {to: officer, text: "came second in a talent contest that <officer> judged"}
  nursed: {to: tolliver, text: "was brought up by a steward of the same make as <tolliver>"}
  ticket: {to: tolliver, text: "had a ticket for <tolliver>'s last sailing, and overslept"}

legacies:
  steward_aboard: {kind: person, text: "the liner's steward, who serves tea at four", room: galley}
  liner_engine: {kind: object, text: "an engine out of a liner, which hums dance tunes", room: engine}
  salvage_claim: {kind: problem, text: "a salvage dealer's claim on the ship, with paperwork"}
  half_a_tune: {kind: problem, text: "a knocking on the hull, which never finishes its tune", room: airlock}
  cheap_engine: {kind: problem, text: "a hired engine with a coin slot", room: engine}

baddies:
  waiter:
    name: [Robot Waiter, Robot Sommelier]
    attributes: {brain: 3, skin: 3, arms: 5, fingers: 5, legs: 3, eyes: 4, mouth: 6, heart: 3}
    weapon: {name: sugar tongs, size: small, type: melee, natural: true}
    tactic: anyone

routines:
  take: {set: bag += prize}
  bent: {set: bag += 1}
  spill:
    - if: bag
      then:
        - log: Lost the bag in <here>, with <bag#part> in it.
          as: worst
        - set: bag = 0
  into_hall:
    - go: it
    - cases:
        it == aired: {draw: airing}
        it == pressed: {draw: pressing}
        else: {draw: hall}
  home:
    - go: airlock
    - set: banked += bag; bag = 0; notice = 0; depth = 0; prize = 2; night += 1
  a_tie: [{draw: tie}, {run: a_spare_tie}]
  a_spare_tie:
    - if: count(everyone) > 3
      then: {draw: tie}
  sign:
    - log: Signed something of <sunny>'s, for air.
    - {delay: -18, set: signed = 1; sunny.trust += 1}
  dealer_remembers:
    - cases:
        familiar(sunny):
          - sunny: It's never you! I was only thinking about you on Tuesday, when I did my accounts.
        past('still_wanted'):
          - sunny: I know those faces. I've got them on a poster. Don't worry, I'm holding out for the reward to go up.
        past('town_heroes'):
          - sunny: Aren't you the ones who saved that town? I've been selling bits of your ship there for weeks.
    - if: past('no_bridge_door')
      then:
        - sunny: You've no door on your bridge, did you know? I can do you a door.
    - if: past('beast_trophy')
      then: He has already put a price on the beast's head, in pencil.
  shaken:
    - if: flawed('nerve', 'dark', 'vacuum')
      then:
        - set: who = flawed('nerve', 'dark', 'vacuum')
        - It takes <who> worst. For some minutes there is nothing on the radio but breathing.
        - delay: 3
  blunder:
    - if: depth == 1 and night == 1 and flawed('stealth', 'machines', 'climbing')
      then:
        - set: who = flawed('stealth', 'machines', 'climbing')
        - <who> meets a trolley of teacups on the stairs, and sees it all the way down. Nobody who knows <who> is surprised.
        - set: notice += 10
  lay_to_rest:
    - set: sung = 1
    - if: righted
      then:
        - one_of:
            - There is a puff of air, from nowhere, about enough for seven candles. The date wheel turns over.
            - Nothing knocks. Then, overhead, light feet go along a corridor, and a door shuts. The clock moves on to tomorrow.
            - Somebody yawns. With a flake of rust, the clock lets go of the date.
        - tolliver: She was seven yesterday.
        - log: Finished the song for <late girl>.
          as: best
      else:
        - There is a small, contented pause. But it is still today, and the clock will see that it stays so. She begins again.
  steward_comes:
    - set: steward = 1
    - log: <tolliver> gave notice, and came with us.
  fished_out:
    - cases:
        any(c.answered for c in crew):
          - You are drifting nowhere when something gives <first(c for c in crew if c.answered)> a push in the back, with two small hands. It is just enough. It knocks twice on the helmet.
        tied('minder') and tied('minder').kept:
          - A small figure comes out of <ship> with its legs rolled up, and ties on to you with the right knot.
          - lad (radio): Don't tell Mum.
        tied('partner') and tied('partner').kept:
          - The tug drops its tow, eleven million pounds' worth, and comes round for you with a net.
          - sunny (radio): Don't. I don't want to talk about it.
        lift_friend:
          - The lift comes out through the side of the liner, doors open, and scoops you up.
          - lift (radio): Going across!
        else:
          - <absent lad> gets a line to you at the sixth throw. You need both hands for it<', and keep the coil between your knees' if coil else ''>.
          - {run: spill, delay: 10, hurt: 1, edge: -1}
  away:
    - one_of:
        - It coughs, begs your pardon, and runs.
        - The deck shivers. All over the ship, mugs begin to walk along shelves.
        - It catches, with a sound like a large cat in a good hotel.
        - For a moment, nothing. Then the stars start to slide.
    - log: The engine started.
    - cases:
        steward and saved and sung and righted and not claimed: {end: everything}
        claimed: {end: salvage}
        steward or saved: {end: one_more}
        else: {end: under_way}

opening:
  - secretly: {set: skipper.alive = 0; girl.alive = 0}
  - draw: opening
  - next: arrival
timeout:
  - cases:
      not aboard: {cut: last_gasp}
      night < 5: [That was the last of the bottled air. Nobody is going over again., {cut: last_home}]
wipeout: {end: exhibits}

briefing:
  - The <away> repeats her last evening. Each hour one hall is opened to space and another is pressed at six gravities, by a printed programme. At seven, eight, nine and ten she airs <air7>, <air8>, <air9> and <air10>, and presses <press7>, <press8>, <press9> and <press10>. Then she starts the round again.
  - Three chits went to the master clock that night. The steward asked for an hour back, to lengthen a child's birthday. The entertainments officer asked for two hours back. The captain asked for an hour forward. It obeyed the <culprit>, and from nine on the bells are wrong.
  - So <trap> is aired when the bells say nine, and <gala> when they say ten. Six hundred guests were in it. They are still outside, in a ring round the ship.
  - Pulling the right chit out of the master clock ends the day, and frees the drive coil. Without the coil, an engine takes <need> parts, and each one taken from below makes the liner likelier to notice.
twists:
  - The liner's engines start, very gently, pointing the other way.
  - The conjuror is in another cabinet, and wants to finish his act.
  - <sunny> is aboard <ship>, and is measuring it.
  - <lad> has followed you over, and nobody is on the winch.
  - A place has been laid for each of the crew, and one more.
  - The gong goes aboard <ship>, which has no gong.
