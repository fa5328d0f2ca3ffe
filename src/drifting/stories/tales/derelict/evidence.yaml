# The notebook. The programme and either sighting give the clock's error; the chits say whose it was.
evidence:
  programme:
    title: Tonight's Programme
    group: The timetable
    text: Airing opens a hall to space. Pressing is six gravities. Doors lock on the bell.
    rows:
      - [Bell, Guests, Airing, Pressing]
      - ["7", Cocktails, <air7.name>, <press7.name>]
      - ["8", Dinner, <air8.name>, <press8.name>]
      - ["9", Bingo, <air9.name>, <press9.name>]
      - ["10", Gala, <air10.name>, <press10.name>]
      - ["11", Cocoa, <air7.name>, <press7.name>]
      - ["12", Anthem, <air8.name>, <press8.name>]
      - ["1", Bed, <air9.name>, <press9.name>]
      - ["2", Bed, <air10.name>, <press10.name>]
  sighting:
    title: What We Saw
    group: The timetable
    text: The bells struck nine, and <trap> was aired.
  last_log:
    title: The Last Night's Log
    group: The last night
    text: Bells follow the master clock. Housekeeping keeps true time.
    rows:
      - [By the bells, Entry]
      - ["8.00", Dinner. All well.]
      - [Later, Master clock altered.]
      - ["9.00", Draught in <trap.name>.]
      - ["9.55", Gong. All guests to <gala.name>.]
      - ["10.00", <gala.name> aired.]
  chits:
    title: Three Chits
    group: The last night
    text: The master clock obeyed only one.
    rows:
      - [From, Put the clocks, Reason]
      - [<tolliver>, Back 1 hour, A birthday]
      - [<officer>, Back 2 hours, The magician]
      - [The Captain, Forward 1 hour, To shut the bar]
