# The notebook: the four things that the pirates let slip, and the doors of the rooms that they name.
# Each answer on offer lists its own doors, so a guess can be worked out on one screen, without the plan.
evidence:
  sketch:
    title: The pirates' sketch
    group: Where they will cut in
    text: An X, marked WE CUT IN HERE, is exactly two doors from <far_sign>.
  cue:
    title: Overheard
    group: Where they will cut in
    text: The room that they will cut into opens on <near_sign>.
  first_doors:
    title: The fire notice
    group: Where they will cut in
    text: <far_sign> opens on <neighbours(far_sign)>. One room further on is two doors away.
  orders:
    title: The running order
    group: What they are after
    text: From the hole in <breach>, go exactly two doors to THE ITEM. Not by way of <shun>.
  margin:
    title: A note in the margin
    group: What they are after
    text: The room with THE ITEM <'opens on' if span == 1 else 'is exactly two doors from'> <sign>.
  second_doors:
    title: The fire notice again
    group: What they are after
    text: <breach> opens on <neighbours(breach)>. <sign> opens on <neighbours(sign)>.

routines:
  take_sketch:
    - find: sketch
    - set: far_sign.sketched = 1
    - goal: Work out where they will cut in.
  take_cue:
    - find: cue
    - set: near_sign.overheard = 1
  take_orders:
    - find: orders
    - set: shun.shunned = 1
  take_margin:
    - find: margin
    - set: sign.overheard = 1
