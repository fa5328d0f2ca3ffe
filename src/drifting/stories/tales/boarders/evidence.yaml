# The notebook: which room opens on which, and the four things that the pirates let slip.
evidence:
  doors:
    title: The fire notice
    group: The ship
    text: Next door is one door away. Count by the shortest way, and ignore corridors.
    rows:
      - [Room, Opens on]
      - [Bridge, "<[r.name for r in neighbours(bridge)]>"]
      - [Airlock, "<[r.name for r in neighbours(airlock)]>"]
      - [Bunkroom, "<[r.name for r in neighbours(bunks)]>"]
      - [Cargo Hold, "<[r.name for r in neighbours(hold)]>"]
      - [Galley, "<[r.name for r in neighbours(galley)]>"]
      - [Hydroponics, "<[r.name for r in neighbours(garden)]>"]
      - [Laundry, "<[r.name for r in neighbours(laundry)]>"]
      - [Post Room, "<[r.name for r in neighbours(post)]>"]
      - [Sick Bay, "<[r.name for r in neighbours(sickbay)]>"]
      - [Engine Room, "<[r.name for r in neighbours(engine)]>"]
  sketch:
    title: The pirates' sketch
    group: Where they will cut in
    text: An X, marked WE CUT IN HERE, is exactly two doors from <far_sign>.
  cue:
    title: Overheard
    group: Where they will cut in
    text: The room that they will cut into opens on <near_sign>.
  manifest:
    title: Unclaimed goods
    group: What they are after
    rows:
      - [Room, Holds]
      - [Bunkroom, A cuckoo clock]
      - [Cargo Hold, A stuffed walrus]
      - [Hydroponics, A goose]
      - [Laundry, "An overcoat, ticket 9"]
      - [Post Room, A very old mailbag]
      - [Sick Bay, A frozen dentist]
  orders:
    title: The running order
    group: What they are after
    text: From the hole in <breach>, go exactly two doors to THE ITEM. Not by way of <shun>.
  margin:
    title: A note in the margin
    group: What they are after
    text: The room with THE ITEM <'opens on' if span == 1 else 'is exactly two doors from'> <sign>.

routines:
  take_sketch:
    - find: sketch
    - find: doors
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
