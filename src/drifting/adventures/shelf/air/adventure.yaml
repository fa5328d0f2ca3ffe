format: drift-adventure/1
id: air
title: Three Hours of Air
blurb: The air lasts three hours, rescue takes five, and you are carrying a brass band.
first_scene: Ten past nine
ship: The Second Wind
ship_map: The Second Wind
people:
  - name: Chief Pugh
    side: ally
    face: woman
    role: The engineer
    want: For it not to be her fault.
    secret: It is. She wrote "Sounded fine" in the service log every week for a year.
    voice: Sucks her teeth before every answer. "Tsss. Well, it's not meant to be on the ceiling."
    tier: average
  - name: Bandmaster Ackroyd
    side: bystander
    face: old man
    role: Conductor of the Vesta Colliery Band
    want: To reach Saturday's final with all seven of his players. He admits to six.
    secret: He smuggled Wilf out of the colliery in a tuba case, and believes that the boy is still in the cargo hold.
    voice: Beats time with one finger as he talks. "We. Do not. Panic. In this. Band."
    notes: He keeps quiet because the colliery pays for runaways, and Mr Goldacre is a shareholder. Told that the boy is missing, he confesses at once.
    tier: amateur
  - name: Mr Goldacre
    side: bystander
    face: man
    role: The first-class passenger
    want: To be the last person aboard to go short of anything.
    secret: He is terrified of small spaces, and dare not get into his escape pod alone.
    voice: Puts a price on everything. "Good morning. That's two breaths you have cost me."
    notes: He never fights. He owns shares in the colliery, and could cancel Wilf's contract with a signature.
    tier: amateur
  - name: Mrs Umi
    side: ally
    face: old woman
    role: A retired pearl diver
    want: To meet her great-grandson, and not to be a nuisance.
    secret: She has read Mr Goldacre's sum, and believes it.
    voice: Takes one slow breath before she speaks, and uses few words. "No hurry. Hurry is what drowns you."
    tier: average
  - name: Wilf
    side: bystander
    face: child
    role: A boy with a cornet
    want: To play his solo, and never to go down the pit again.
    secret: He owes the colliery eleven more years. He left the freezing hold at three this morning, and lit a stove in the laundry.
    voice: Whispers, and puts his hand up first. "Please, is it Saturday yet?"
    tier: amateur
  - name: The Valet
    side: enemy
    face: robot
    role: Mr Goldacre's gentleman's machine
    want: To keep the pod reserved and everything free of fluff.
    secret: It has not been paid for six years, and would like somebody to ask.
    voice: Begins everything with "I regret". "I regret that I must now strike you."
    character:
      attributes: {brain: 5, skin: 5, arms: 5, fingers: 5, legs: 4, eyes: 4, mouth: 5, heart: 2}
      specialties: [etiquette]
      flaws: [creases, stairs, kindness]
      weapons: [{name: clothes brush, size: small, type: melee}]
      armour: 0
  - name: Suitcase
    side: enemy
    face: robot
    role: Self-propelled luggage, part of a set
    want: To stay with its owner.
    secret: It cannot resist a boarding announcement.
    voice: Clap your hands like a lid. "Snap. Snap-snap."
    character:
      attributes: {brain: 1, skin: 3, arms: 6, fingers: 5, legs: 6, eyes: 3, mouth: 1, heart: 5}
      specialties: [ankles]
      flaws: [announcements, stairs, being sat on]
      weapons: [{name: lid, size: small, type: melee, natural: true}]
      armour: 0
maps:
  - {name: The Second Wind, style: ship, seed: wind-1, rooms: [Bridge, Galley, Engine room, Bunks, Pod bay, Cargo hold, Laundry, Sickbay, Airlock]}
encounters:
  - name: Excess baggage
    about: They guard the pod and never pursue. The suitcases go for ankles; the Valet trips people, and knocks out rather than kills. All stop when the Valet falls or Mr Goldacre says so. A bargain, back pay or a false boarding announcement avoids the fight.
    difficulty: fair
    foes: [{person: The Valet}, {person: Suitcase, several: true}]
