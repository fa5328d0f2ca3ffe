# The notebook, and how the four accounts are dealt. Each says that one thing came before another.
evidence:
  own_eyes:
    title: What you saw
    group: Wednesday night
    text: First <dusk if saw_the_start else middle>. Later <middle if saw_the_start else dawn>.
  how_it_was_done:
    title: The marshal's point
    group: Wednesday night
    text: Four things happened, once each. The hooter blew, the lamps went out, the ore train passed and the sign fell down. Three of your friends know in what order. The one who sold you will get it wrong.
  dolly_says:
    title: <publican> says
    group: Wednesday night
    text: First <publican.early>. Later <publican.later>.
  parson_says:
    title: <parson> says
    group: Wednesday night
    text: First <parson.early>. Later <parson.later>.
  tibbs_says:
    title: <pawnbroker> says
    group: Wednesday night
    text: First <pawnbroker.early>. Later <pawnbroker.later>.
  uddin_says:
    title: <teacher> says
    group: Wednesday night
    text: First <teacher.early>. Later <teacher.later>.
  day_book:
    title: The day book, which is never wrong
    group: Wednesday night
    text: First <seconder.early>. Later <seconder.later>.
  accounts:
    title: All the accounts
    group: Wednesday night
    text: They can't all be true. Leave out the right friend, and the rest can.
    rows:
      - [Who, Earlier, Later]
      - [You, <dusk if saw_the_start else middle>, <middle if saw_the_start else dawn>]
      - [<publican>, <publican.early>, <publican.later>]
      - [<parson>, <parson.early>, <parson.later>]
      - [<pawnbroker>, <pawnbroker.early>, <pawnbroker.later>]
      - [<teacher>, <teacher.early>, <teacher.later>]

routines:
  deal_accounts:
    - set: grass.early = dawn; grass.later = dusk
    - set: early_bird.early = dusk; early_bird.later = other_middle
    - set: night_owl.early = other_middle; night_owl.later = dawn
    - set: seconder.early = middle if saw_the_start else dusk
    - set: seconder.later = dawn if saw_the_start else middle
