# Every word that only one seat may read is marked "hushed".
scenes:
  hamper:
    title: The hamper
    at: galley
    cast: [cook]
    text: [{cook: The hamper is locked.}, {who: I can see that.}, {find: menu}, {reveal: clock}]
    things: {the hamper: [container]}
    options:
      - {label: Look for the key, do: {log: Went looking for a key.}}
      - {label: Sulk, time: 1, stay: true, do: Nobody notices.}
    ideas:
      - {label: Saw the lid off, like: [cut the hamper open with a saw], do: [It comes off., {end: lunch}]}
    then: [{split: [ducts, shelves]}, {privately: offers}, {privately: offers}, {next: blanket}]
  ducts:
    at: engine
    text: The ducts are dark.
    options:
      - {label: Crawl in, time: 10, roll: [legs, eyes], modifier: 20, success: Fluff., fail: More fluff.}
      - {label: Stay out, time: 0, do: The fluff waits.}
  shelves:
    at: airlock
    text: The shelves are high.
    options:
      - {label: Climb up, time: 4, do: There is dust.}
      - {label: Stay down, time: 0, do: The dust waits.}
  bribe: &offer
    title: A hushed offer
    pool: offers
    repeat: true
    cast: [wasp]
    text: [{wasp: A hushed word with you.}, {star: A hushed answer.}]
    things: {a hushed purse: [small]}
    options:
      - label: Take the hushed money
        do:
          - set: bribed += 1
          - find: note
          - log: Took hushed money.
          - goal: Keep it hushed.
          - {remember: Saw something hushed., by: cook}
      - {label: Refuse in hushed tones, do: The hushed wasp goes.}
  threat: *offer
  blanket:
    title: The blanket
    cast: [cook]
    text: [{cook: It was in my pocket.}, {log: Found the key., as: best}]
    options:
      - {label: Eat, do: {end: lunch}}
      - {label: Wait for rain, do: {end: rain}}
