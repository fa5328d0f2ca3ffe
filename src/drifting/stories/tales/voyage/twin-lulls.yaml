# The twin thread in a lull: crossed lines, and things left in the ship's way.
scenes:
  twin_lull_line:
    title: A Crossed Line
    pool: twin_lull
    when: not twin_turned
    weight: 2
    at: bridge
    text:
      - <who> tries the radio, about <trouble>, and gives the ship's name. The operator says that you are already on the other line, and connects you.
      - There is breathing. Somebody at the far end puts down a mug, on a ledge that sounds just like your ledge.
    things: {the radio: [machine], your mug: [container, small]}
    options:
      - label: Give them a piece of your mind
        like: [shout at them, tell them off]
        do:
          - if: twin_truth == 'actors'
            then: They hear it out. Then a voice says, “Could you just do ‘barefaced’ again?”, and somebody tries it over.
            else: They say it with you, word for word, and finish slightly first.
          - {edge: 1, set: twin_bond -= 1}
      - label: Ask if they have any advice
        like: [ask for help, ask what to do]
        sense: 2
        do:
          - if: twin_truth == 'actors'
            then: {twin_other (radio): "Breathe from the stomach, and don't bump into the furniture. You're doing marvellously. We're all glued."}
            else: {twin_other (radio): "Eat something. And be nice to each other this afternoon. No reason."}
          - {edge: 2, set: twin_bond += 1}

  twin_lull_parcel:
    title: Cash on Delivery
    pool: twin_lull
    at: airlock
    text:
      - With perfect timing, a delivery drone finds you. It has a sack of <twin_pet> food, a harness, and a book called So They Won't Stop Biting. It has been chasing the ship's name across half the system, and it is nearly flat.
    things: {the sack: [food, heavy], the drone: [machine], the book: [paper]}
    options:
      - label: Charge it up, and point it at the next gate
        like: [forward the parcel, send it on]
        sense: 2
        do:
          - <who> puts in a note, to say that they like having their necks scratched. It is a guess.
          - set: twin_bond += 1
      - label: Sign for it, and eat it
        like: [keep the parcel, eat the food]
        do:
          - It is not at all bad with milk. Everybody's hair improves.
          - heal: 1

  twin_lull_news:
    title: The Six O'Clock News
    pool: twin_lull
    when: episode >= 1
    at: galley
    text:
      - The galley wireless reports that the crew of <ship> have put out a fire at an orphanage, and are said to be resting. There is an interview. You come across as warm, and funny, and not at all the kind of people who would be having <trouble>.
      - other: What would we do, do you think? If we were here?
      - It is a surprisingly useful question.
      - edge: 2

  twin_lull_chalk:
    title: Chalk
    pool: twin_lull
    when: twin_truth == 'echo' and not twin_turned
    weight: 3
    at: engine
    text:
      - The spare valve that you picked up at the last port has a label on it, which nobody had turned over. It says, “When it starts ticking, DUCK. Not you, <who>. The one behind you.”
      - It is a ridiculous thing to find on a valve. It has started ticking.
      - Afterwards you dig it out of the wall, at about the height of a head. The label is blotched, as if it had been written in the rain.

  twin_lull_notes:
    title: Research
    pool: twin_lull
    when: twin_truth == 'actors' and not twin_turned
    weight: 3
    at: galley
    text:
      - <who> drops the sugar bowl, and there is a microphone in it. It has a card tied on. “Please don't mind me. Could the one who sighs do it nearer the bowl?”
    things: {the microphone: [machine, small], the sugar: [food]}
    options:
      - label: Give it something to listen to
        like: [put on a show, talk into the microphone]
        do:
          - You all talk like pirates for an hour. At the next port, you are told that you have been very odd.
          - set: twin_bond += 1; twin_drilled += 1
      - label: Stir it into the tea
        like: [destroy the bug, drown the microphone]
        do: A long way ahead, somebody tears off a pair of headphones.

  twin_lull_dead:
    title: Still on the Bill
    pool: twin_lull
    when: count(mourned) and twin_turned
    weight: 8
    at: bridge
    text:
      - if: twin_truth == 'actors'
        then:
          - The radio clears its throat. It is the one who plays <late first(mourned)>, and has only just heard.
          - The voice is exactly right. It wants to know if you would like it to stop. Or it could say something, if there was anything that you had wanted to hear. It wouldn't be real.
        else:
          - The radio clears its throat. The other ship's recorder has a tape of <late first(mourned)>, from a day that you never had, laughing at something that didn't happen to you.
          - It is four minutes long. You can have it, if you want. It doesn't help, but you can have it.
    things: {the radio: [machine]}
    options:
      - label: Listen
        like: [say yes, hear the voice]
        sense: 1
        do:
          - Nobody looks at anybody. It is mostly about a sandwich. When it's over, <who> says “Night, then,” and switches off.
          - set: twin_bond += 2
          - log: Heard <late first(mourned)> on the radio.
      - label: Say no, thank you
        like: [refuse, turn it off]
        do: The carrier wave stays on for a moment, and goes.

  twin_lull_fright:
    title: Stage Fright
    pool: twin_lull
    when: twin_turned and twin_truth == 'actors'
    weight: 4
    at: bridge
    text:
      - twin_other (radio): Are you busy? You sound busy. It's only that there's a real hole in our ship, and everyone's looking at me, and I'm forty-four and I was the back of a cow. How do you do it? When it's real?
    things: {the radio: [machine]}
    options:
      - label: Admit that you are pretending too
        like: [say we are scared too, be honest]
        sense: 2
        do:
          - twin_other (radio): All the time? Oh, but that's wonderful. I can do that.
          - set: twin_bond += 1
      - label: Say something stirring
        like: [give a pep talk, inspire them]
        roll: [mouth, heart]
        tags: [authority]
        success:
          - It comes out so well that your own crew stand up straighter.
          - {edge: 2, set: twin_drilled += 1}
        fail: {twin_other (radio): "No, I don't believe it. It's not something that you'd say."}

  twin_lull_watch:
    title: The Middle Watch
    pool: twin_lull
    when: twin_turned and twin_truth == 'echo'
    weight: 4
    at: bridge
    text:
      - twin_other (radio): I didn't get this one. It wasn't there when I came through, or I'd have done something. I'm sorry. Could you leave the line open? I won't talk. It's just that the ship makes all the same noises, and then nobody says “What was that?”
      - Somewhere aft, something goes clonk.
    things: {the radio: [machine]}
    options:
      - label: Say, “What was that?”
        like: [keep them company, leave the line open]
        sense: 2
        do:
          - twin_other (radio): It's only the boiler.
          - You leave the line open.
          - set: twin_bond += 1
      - label: Say that you need the line
        like: [hang up, say we are busy]
        do:
          - twin_other (radio): Of course. I'd have said the same.
          - edge: 1
