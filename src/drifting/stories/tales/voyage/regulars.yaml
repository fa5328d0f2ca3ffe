# When the regulars come on. Each has an arc of three scenes, and a voyage follows four or five of them.
# An arc begins in `regulars_meeting` (a port) or `regulars_reunion` (a lull), goes on in `regulars_lull`, and ends
# there or in `regulars_port`. What comes of it afterwards is told among the echoes, in `echo_note`.
marks:
  arc: {}        # how many scenes of it have been played before the last
  arc_at: {}     # the episode of the latest
  arc_first: {}  # what the crew did in the first
  arc_second: {}
  arc_end: {}    # how it came out
  willing: {}    # would take a place in the crew

legacies:
  regulars_pim: {kind: person, text: Pim is aboard and asking questions, room: sickbay, lodger: pim}
  regulars_finch: {kind: person, text: Dr Finch keeps a rare animal in the airing cupboard, room: laundry, lodger: finch}
  regulars_juno: {kind: person, text: Juno sleeps next to the boiler, room: engine, lodger: juno}
  regulars_marrable: {kind: person, text: "Captain Marrable is resting, in the best bunk", room: bunks, lodger: marrable, helps: [lying]}
  regulars_oke: {kind: person, text: Marshal Oke is on bail in your custody, room: bunks, lodger: oke, helps: [insight]}
  regulars_crake: {kind: person, text: Inspector Crake has taken over the filing, room: post, lodger: crake, helps: [paperwork]}
  regulars_sunny: {kind: person, text: Sunny Achterberg is sleeping on your sofa, room: hold, lodger: sunny, helps: [bargaining]}

vars:
  regulars_wanted: 3 + roll(2)
  regulars_anyone: 0  # while it is 0, only somebody whom the crew know may begin an arc

formulas:
  regulars_all: "[marrable, dob, oke, bellwether, pim, finch, hild, juno, sunny, tolliver, ennit, mavis, crake]"
  regulars_open: >-
    [p for p in regulars_all if p.arc and not p.arc_end and free(p)
    and not (p == mavis and has('mavis_gone')) and not (p == oke and has('oke_broken'))]
  # An arc is spread out while there is time, and hurried when there isn't.
  regulars_due: "[p for p in regulars_open if episode - p.arc_at >= p.arc or to_go <= 4]"
  regulars_may_begin: >-
    count(regulars_open) < min(3, to_go - 2)
    and count(regulars_open) + count([p for p in regulars_all if p.arc == 2 and p.arc_end]) < regulars_wanted
  regulars_need_port: remaining('regulars_port') > 0 or (regulars_may_begin and count(regulars_open) < 2)

routines:
  regulars_port:
    - if: not echo_has_port
      then:
        - draw: regulars_port
          else:
            - if: regulars_may_begin
              then:
                - set: regulars_anyone = chance(35)
                - draw: regulars_meeting
                  else: [{set: regulars_anyone = 1}, {draw: regulars_meeting}]
  regulars_lull:
    - draw: regulars_lull
      else:
        - if: regulars_may_begin and remaining('regulars_reunion')
          then: {draw: regulars_reunion}
          else: {run: echo_lull}
