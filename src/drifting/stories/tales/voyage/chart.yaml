# The chart of gates, and the tales that lie between them. Each short cut saves one episode, so a path has 8 to 10.
marks:
  port_yard: {}    # mends everything at once, for less, and sells refits
  port_doctor: {}  # cheap treatment
  port_market: {}  # better fees, and a bonus for goods that arrive whole
  port_law: {}     # a spoiled job is paid at two thirds, and a damaged ship is fined
  port_rest: {}    # every wound heals
  port_toll: {}    # what the short cut costs; its jobs pay express rates

gates:
  earth: {name: Earth, note: "Where you signed.", at: [0, 2], to: [luna, eros]}
  luna: {name: Luna, note: "The law. Fair pay, even for a spoiled job.", at: [1, 1], to: [mars, phobos], marks: {port_law: 1}}
  eros: {name: Eros, note: "A rich market. Honeymooners pay anything.", at: [1, 3], to: [phobos, deimos], marks: {port_market: 1}}
  mars: {name: Mars, note: "Cheap doctors. They are still learning.", at: [2, 0], to: [vesta], marks: {port_doctor: 1}}
  phobos: {name: Phobos, note: "A cheap yard, always closing down.", at: [2, 2], to: [vesta, ceres], marks: {port_yard: 1}}
  deimos: {name: Deimos, note: "Rest. Nothing happens, and wounds heal.", at: [2, 4], to: [ceres], marks: {port_rest: 1}}
  vesta: {name: Vesta, note: "A cheap yard, run by nuns.", at: [3, 1], to: [hygiea, kirkwood], marks: {port_yard: 1}}
  ceres: {name: Ceres, note: "A rich market. Don't scratch your nose.", at: [3, 3], to: [kirkwood, pallas], marks: {port_market: 1}}
  hygiea: {name: Hygiea, note: "The long way. A sanatorium, with cheap doctors.", at: [4, 0], to: [europa], marks: {port_doctor: 1}}
  kirkwood: {name: Kirkwood, note: "A short cut. Express rates, and a toll of 300.", at: [4.5, 2], to: [ganymede, callisto], marks: {port_toll: 300}}
  pallas: {name: Pallas, note: "The long way. The law pays fairly, and fines wrecks.", at: [4, 4], to: [io], marks: {port_law: 1}}
  europa: {name: Europa, note: "A rich market. Anglers, with no fish.", at: [5, 0], to: [ganymede], marks: {port_market: 1}}
  io: {name: Io, note: "A cheap yard, on a volcano.", at: [5, 4], to: [callisto], marks: {port_yard: 1}}
  ganymede: {name: Ganymede, note: "Courts. Fair pay for spoiled jobs, fines for damage.", at: [6, 1], to: [titan, chiron], marks: {port_law: 1}}
  callisto: {name: Callisto, note: "Cheap doctors, at the spacers' hospital.", at: [6, 3], to: [chiron, enceladus], marks: {port_doctor: 1}}
  titan: {name: Titan, note: "The long way. A rich market, where it rains fuel.", at: [7, 0], to: [oberon], marks: {port_market: 1}}
  chiron: {name: Chiron, note: "A short cut. Express rates, and a toll of 400.", at: [7.5, 2], to: [proteus, nereid], marks: {port_toll: 400}}
  enceladus: {name: Enceladus, note: "The long way. Hot springs, which heal for nothing.", at: [7, 4], to: [miranda], marks: {port_rest: 1}}
  oberon: {name: Oberon, note: "One doctor, cheap and glad of the company.", at: [8, 0], to: [proteus], marks: {port_doctor: 1}}
  miranda: {name: Miranda, note: "A cheap yard, where ships are broken up.", at: [8, 4], to: [nereid], marks: {port_yard: 1}}
  proteus: {name: Proteus, note: "The last yard, and a cheap one.", at: [9, 1], to: [triton], marks: {port_yard: 1}}
  nereid: {name: Nereid, note: "The last good beds. Wounds heal.", at: [9, 3], to: [triton], marks: {port_rest: 1}}
  triton: {name: Triton, note: "The last gate. The balance falls due.", at: [10, 2]}

formulas:
  # What the gate that a job leads to adds to its fee.
  port_premium: 150 * it.port_market + (it.port_toll + 250 if it.port_toll else 0)

episodes:
  from_a_file:
    cargo: [a sealed crate, a crate marked “Other Way Up”, somebody's effects]
    risk: anything
    fee: 1000 + port_premium
  hunt:
    cargo: [passengers and their luggage, steerage passengers, a coach party]
    risk: [the count may be off at the far end, something came aboard with the luggage, the last carrier heard scratching]
    fee: 1200 + port_premium
  derelict:
    cargo: [pig iron, forty tons of topsoil, paving slabs]
    risk: [a heavy load for an old engine, a lonely lane with no tugs, nobody has gone that way in years]
    fee: 1050 + port_premium
  air:
    cargo: [a brass band, a colliery band, a band and its instruments]
    risk: [more lungs than the ship is rated for, they are all deep breathers, the air plant is overdue a service]
    fee: 1100 + port_premium
  boarders:
    cargo: [bonded goods, a well-advertised consignment, insured sundries]
    risk: [the route was printed in the newspaper, the escort has cancelled, a stranger asked what time you leave]
    fee: 1300 + port_premium
  mercenaries:
    cargo: [a parcel with no questions, somebody else's paperwork, unlabelled tins]
    risk: [the law may take an interest, the shipper won't give a name, you may have to lie low on the way]
    fee: 1250 + port_premium
  crash:
    cargo: [garden furniture, overdue mail-order goods, flat-packed bungalows]
    risk: [the chart has a stain on that part, it passes very close to a planet, the brakes will be needed]
    fee: 1100 + port_premium
  computer:
    cargo: [a load that booked itself, freight that nobody remembers accepting, sealed boxes on a printed order]
    risk: [the ship seems very keen on this one, the course is already laid in, nothing at all according to the computer]
    fee: 1200 + port_premium

scenes:
  chart_table:
    title: The chart table
    at: bridge
    text:
      - cases:
          to_go == 1:
            - There is one gate left on the chart. After it comes the margin, and the printer's name.
            - <digits debt> Credits fall due there.
          episode == 0:
            - The chart is held flat by four mugs. Earth is under one of them, and Triton hangs off the end of the table.
          else:
            one_of:
              - The agent's cards are laid out on the chart, with the worst words folded under.
              - Somebody has rubbed out the last leg, rather hard, and made a hole in the chart.
              - The good jobs went at dawn, to ships with paint. These were on the floor of the shipping office.
              - <who> walks the dividers outward, and they come down in some jam.
              - The shipping agent has two fingers in the card index, and won't meet your eye about either.
              - The berth is wanted by noon. A man is already standing outside it with a rope.
              - You move the mug that stands for the ship. It has left a row of rings all the way from Earth.
              - There is work to be had. It has all been had by somebody else first, and brought back.
              - The sun has got small enough to hide behind a biscuit. <who> hides it, and gets out the chart.
    question: Where next?
    things: {the chart: [paper], the dividers: [small], the mugs: [container, drink]}
    options:
      - label: Take <it.cargo> to <it.to>, for <digits it.fee>
        each: "[r for r in routes if r.fee]"
        risk: <it.risk>
        sense: (it.fee - it.to.port_toll * 7 / 4 + 150 * it.to.port_law + 100 * (it.to.port_rest + it.to.port_doctor)) / 300 + (it.to.port_yard - it.to.port_law) * min(2, count(port_faults)) + (it.to.port_doctor + it.to.port_rest) * min(1, count(port_wounded))
        do: {run: port_cast_off}
      - label: Take <it.cargo> to <it.to>
        each: "[r for r in routes if not r.fee]"
        risk: <it.risk>
        do: {run: port_cast_off}

routines:
  port_cast_off:
    - log: Cleared <gate> for <it.to> with <it.cargo>, owing <digits debt>.
    - sail: it
