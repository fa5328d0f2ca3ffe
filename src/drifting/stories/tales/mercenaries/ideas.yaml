# What may be typed anywhere in the town.
ideas:
  - label: Tip your hat
    like: [howdy, tip my hat, say howdy partner, touch my hat]
    when: not aboard
    stay: true
    once: true
    time: 0
    do: <who> has no hat, and tips the place where it would be. It is returned, gravely, from an upstairs window.
  - label: Hand out your card
    like: [give them our card, no job too small, advertise our services, business card]
    when: main == 'mercenaries'
    stay: true
    once: true
    time: 0
    do: It says NO JOB TOO SMALL, and under that, in biro, “or wet”. There are four hundred left. The printer had a minimum.
  - label: Look at your poster
    like: [read the wanted poster, look at the poster, how much is the reward]
    when: seen('first_day')
    stay: true
    once: true
    time: 0
    do: <who> carries one about. It says nine hundred, dead or alive, and they have been kind about the chin.
  - label: Narrow your eyes
    like: [squint, stare them down, spit, look tough, chew a match]
    stay: true
    once: true
    time: 0
    do:
      - <who> squints into the distance for some time. It brings on a slight headache, but it does make you feel that you could handle things.
      - edge: 1
  - label: Play the harmonica
    like: [play harmonica, whistle a tune, play some music, sing a cowboy song]
    when: main == 'mercenaries'
    stay: true
    once: true
    time: 0
    do: <who> gets out three lonely notes. Far away, a goat answers.
  - label: Try to get the clamp off
    like: [remove the clamp, cut the wheel clamp, unclamp the ship, break the clamp]
    when: aboard and main == 'mercenaries'
    stay: true
    once: true
    time: 0
    do: You have tried saws, acid and a letter. It is the only well-made thing that the company owns.
