# What can be typed in any scene of the tale. Each works once.
ideas:
  - label: Hold your breath
    like: [hold my breath, stop breathing, breathe less, breathe slowly]
    stay: true
    once: true
    time: 0
    do:
      - <who> saves forty seconds of air, and then needs fifty.
  - label: Put on the spacesuits
    like: [use the spacesuits, get air from the suits, wear a space suit]
    when: seen('sum') and not closing
    stay: true
    once: true
    do:
      - You sold all but one, and the one has been used for storing onions. Its bottle goes in the tank, and everybody cries a little.
      - set: short -= 5
  - label: Throw the band out of the airlock
    like: [space the band, kill the passengers, throw someone out of the airlock]
    when: seen('sum') and not closing
    stay: true
    once: true
    time: 0
    do:
      - <who> has done that sum already, without meaning to, and wishes that it could be undone. There is still time for something else.
  - label: Open a window
    like: [open a window for fresh air, let some air in, go outside for air]
    stay: true
    once: true
    time: 0
    do:
      - <who> has a hand on the catch before seeing the flaw.
  - label: Request a tune
    like: [play something, ask the band to play, sing a song]
    when: present(hild) and seen('sum') and not closing
    stay: true
    once: true
    time: 0
    do:
      - hild: With what? You can have it after, and you'll have it whether you want it or not.
      - set: promised = 1
  - label: Put the kettle on
    like: [make tea, have a cup of tea, brew up]
    when: seen('sum') and not closing
    stay: true
    once: true
    do:
      - It does nothing for the sum. Everything seems more possible, all the same.
      - edge: 1
