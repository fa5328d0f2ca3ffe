# What the crew do in each interlude: whose scene it is, and which kind they get.
marks:
  longing: {}    # how many stages of their want have been played, 0 to 4; a voyage carries it
  resolve: {}    # 1 got it, 2 gave it up for the others, 3 lost it; a voyage carries it
  had_scene: {}  # in this run
  chose: {}      # what they did at stage 0, until a later lull brings it back

vars:
  lull_number: 0
  flaw_lull: 0    # the lull in which a Flaw starts trouble, if any
  second_lull: 0  # the lull in which somebody has a second scene, if any

formulas:
  mates: "[c for c in crew if c != star]"
  # Stages come in about two episodes out of three, so that most wants reach their head before a voyage ends.
  stage_is_due: not it.resolve and chance(70 if it.longing else 85)

lull:
  - if: not lull_number
    then:
      - set: flaw_lull = roll(3) if chance(90) else 0
      - set: second_lull = 1 + roll(2) if chance(30) else 0
  - set: lull_number = it
  - if: it == flaw_lull
    then: {draw: flaw_trouble}
  - if: it == second_lull
    then:
      - each: first(shuffled([c for c in crew if c.had_scene]), 1)
        then: {draw: own_any_want}
  # The last lull takes in anyone who missed their turn by being down.
  - each: "[c for c in (everyone if it == 3 else due(it)) if not c.had_scene]"
    then:
      - set: it.had_scene = 1
      - if: stage_is_due
        then: {draw: own}
        else: {draw: own_any_want}
  - each: "[c for c in crew if c.chose]"
    then: {draw: afterthoughts}

routines:
  stage_played:
    - set: star.longing += 1
    # No later lull is left for the choice to come back in.
    - if: lull_number == 3 and star.chose
      then: {edge: 1}
  got_it: [{set: star.resolve = 1}, {biscuit: 1}]
  gave_it_up: [{set: star.resolve = 2}, {edge: 2}]
  lost_it: {set: star.resolve = 3}
