# The chart of gates, and the episodes that lie between them.
gates:
  earth: {name: Earth Gate, at: [0, 1], to: [luna]}
  luna: {name: Luna Gate, at: [1, 1], to: [mars]}
  mars: {name: Mars Gate, at: [2, 1], to: [ceres]}
  ceres: {name: Ceres Gate, at: [3, 1], to: [vesta]}
  vesta: {name: Vesta Gate, at: [4, 1], to: [ganymede]}
  ganymede: {name: Ganymede Gate, at: [5, 1], to: [titan]}
  titan: {name: Titan Gate, at: [6, 1], to: [oberon]}
  oberon: {name: Oberon Gate, at: [7, 1], to: [triton]}
  triton: {name: Triton Gate, at: [8, 1]}

episodes:
  from_a_file: {cargo: a sealed crate, risk: anything, fee: 1000}
  air: {cargo: freight, risk: trouble, fee: 1000}
  boarders: {cargo: freight, risk: trouble, fee: 1000}
  derelict: {cargo: freight, risk: trouble, fee: 1000}
  crash: {cargo: freight, risk: trouble, fee: 1000}
  hunt: {cargo: freight, risk: trouble, fee: 1000}
  mercenaries: {cargo: freight, risk: trouble, fee: 1000}
