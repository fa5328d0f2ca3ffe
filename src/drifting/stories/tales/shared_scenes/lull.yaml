# What the crew do in each interlude: whose scene it is, and which kind they get.
marks:
  longing: {}     # stages of their want that have been played, 0 to 4; a voyage carries it
  resolve: {}     # 1 got it, 2 gave it up for the others, 3 lost it; a voyage carries it
  had_scene: {}   # in this run
  chose: {}       # what they did at stage 0, until a later lull brings it back

vars:
  lull_number: 0

lull:
  - set: lull_number = it
  # The last lull takes in anyone who missed their turn by being down.
  - each: "[c for c in (everyone if it == 3 else due(it)) if not c.had_scene]"
    then:
      - set: it.had_scene = 1
      - draw: own
  - each: "[c for c in crew if c.chose]"
    then: {draw: afterthoughts}

routines:
  stage_played:
    - set: star.longing += 1
    # No later lull is left for the choice to come back in.
    - if: lull_number == 3 and star.chose
      then: {edge: 1}
