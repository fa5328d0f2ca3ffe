# The premise in small: in the middle of some other trouble, the computer is behaving oddly, because it is due to be assessed.
subplot:
  parts: [oddness, found_out, assessment]
  outcomes:
    unfinished: The computer never does say what was the matter. For some weeks it is unusually careful with the toast.
    flattered: <mavis> is rated Outstanding, on your word. It knows what your word was worth, and tries every day to catch up with it.
    vouched: <mavis> is rated Adequate, with a note from the crew. It has the note by heart, and sometimes prints it out just to have it warm.
    reset: The computer comes back from its update brisk, correct and pleased to meet you. Nobody's tea has been right since.

routines:
  bad_timing:
    - cases:
        main == 'hunt': {mavis: "And we'd rather that people weren't eaten just now. It affects the average."}
        main == 'air': {mavis: "If you could answer without breathing, that would be ideal."}
        main == 'derelict': {mavis: "We expect that the other ship's computer was very grand. You'll notice that it has no crew left."}
        main == 'boarders': {mavis: "The pirates don't count, do they? They haven't seen us at our best."}
        main == 'mercenaries': {mavis: "You needn't use your real names. We know how things are."}
        main == 'crash': {mavis: "Please leave the landing out of it. Think of the journey as a whole."}
  flattered:
    - settle: flattered
    - log: Told the makers that <mavis> was perfect. It has been trying to be.
  vouched:
    - mavis: We heard that. We weren't listening, but we heard.
    - {settle: vouched, edge: 2, leave: mavis_ally}
    - log: Stood up for <mavis>, faults and all.
  updated:
    - mavis: That's quite all right. The spare fuses are behind the flour, and one of you is allergic to...
    - A bar creeps across every screen. Then a bright young voice asks what it can help you smash today.
    - {settle: reset, edge: 1}
    - log: The computer was brought up to date.

scenes:
  oddness:
    then: {draw: odd}
  found_out:
    then: {draw: reason}
  assessment:
    then: {draw: assessing}

  odd_mints:
    title: Mints
    pool: odd
    at: galley
    cast: [mavis]
    text:
      - There is a mint on every flat surface in the galley. The end of the kitchen roll has been folded into a swan.
      - mavis: No reason. Would you say that you were satisfied, very satisfied, or moved?
      - who: We're in the middle of <trouble>.
      - run: bad_timing
    things: {the mints: [food, small], the swan: [paper]}
    options:
      - label: Say “moved”, and take a mint
        like: [play along, eat a mint]
        do: [{mavis: "Oh, good. Could you say it again, nearer the microphone, with the date?"}, {heal: 1}]
      - label: Ask what it has broken
        like: [ask what it did wrong, ask what it is hiding]
        do: [{mavis: "Nothing! What a thing to say. Is that how we come across?"}, The swan is withdrawn., {set: mavis.trust -= 1}]
    ideas:
      - label: Admire the swan
        like: [praise the swan, ask how it folded it, thank the computer]
        do: [{mavis: It took four hundred goes. We have no hands.}, {set: mavis.trust += 1}]
  odd_voice:
    title: Hey There, Team
    pool: odd
    at: bridge
    cast: [mavis]
    text:
      - mavis: Hey there, team! What can we help you smash today?
      - It has been talking like this for ten minutes. It sounds like an aunt on a skateboard.
      - mavis: It's how the new ones talk. We just thought that we'd try it. Is it awesome?
      - run: bad_timing
    things: {the loudspeaker: [machine], a glossy brochure: [paper]}
    options:
      - label: Beg it to stop
        like: [tell it to talk normally, ask it to quit that]
        do: [{mavis: "Oh, thank goodness. You preferred us before? Would you put that in writing?"}, {set: mavis.trust += 1}]
      - label: Say that it's awesome
        like: [play along, praise the new voice]
        roll: [mouth, skin]
        tags: lying
        success: [It is so encouraged that it does something useful with the doors., {edge: 1}]
        fail: [{mavis: You winced. We have it from three angles.}, {set: mavis.trust -= 1}]
    ideas:
      - label: Answer in the same style
        like: [high five it, say hey there, talk like that too]
        do: [{mavis: "Is that what it sounds like? Oh, how ghastly. Let's both stop."}, {set: mavis.trust += 1}]
  odd_hatch:
    title: A Long Brown Envelope
    pool: odd
    at: airlock
    cast: [mavis]
    text:
      - <who> comes round a corner in time to see the airlock open, by itself, and a long brown envelope go out of it.
      - mavis: That was a circular. It was about conservatories. While you're here, have we ever let you down? Roughly?
      - run: bad_timing
    things: {the airlock: [door], a torn corner: [paper, small]}
    options:
      - label: Snatch the corner that's caught in the seal
        like: [grab the envelope, pull the letter out]
        roll: [fingers, eyes]
        tags: searching
        success: [It says FINAL NOT and part of a crest. The computer starts to hum., {edge: 1}]
        fail: [The door gets there first and takes a fingernail., {hurt: 1}]
      - label: Say that everybody is entitled to their post
        like: [let it go, respect its privacy]
        do: [{mavis: "Yes. Thank you. We'll stop reading yours."}, {set: mavis.trust += 1}]
    ideas:
      - label: List the times that it has let you down
        like: [yes you have, complain, tell it the truth]
        do: [{mavis: "Only six? We had nine. Which ones didn't you notice?"}]

  reason_letter:
    title: Eleven Copies
    pool: reason
    at: engine
    cast: [mavis]
    text:
      - Something is blocking the engine room fan. It is eleven copies of the same letter, from the makers. This unit is nineteen years old. Unless its crew rate it highly, it will be updated today, free of charge.
      - mavis: It's quite painless. You keep the same cabinet. It's only the part that's us that they change.
    things: {the letters: [paper], the fan: [machine]}
    options:
      - label: Ask why it didn't say
        like: [ask why it hid the letters, ask why it kept quiet]
        do: [{mavis: "You had so much on. And then you would have been nice about it, and we'd never have known."}, {set: mavis.trust += 1}]
      - label: Ask what the new one can do
        like: [ask about the replacement, ask about the upgrade]
        do: [It reads you the whole list in a level voice. The new one sounds marvellous., {edge: 1}, {set: mavis.trust -= 1}]
    ideas:
      - label: Put the letters back in the fan
        like: [pretend I did not see, shred the letters, burn them]
        do: [{mavis: "Thank you. They do come out smaller each time."}, {set: mavis.trust += 1}]
  reason_rehearsal:
    title: Testimonials
    pool: reason
    at: bridge
    cast: [mavis]
    text:
      - There are voices on the empty bridge, and they are yours. They are saying what a wonderful computer it is. <who>'s has been given a slight sob.
      - mavis: Oh. How long have you been there? It's our assessment today. If the crew don't speak up for us, we're wiped and brought up to date. We weren't going to send it. We only wanted to hear how it would go.
    things: {the tape: [machine, small], the script: [paper]}
    options:
      - label: Tell it to wipe the tape, and trust you
        like: [delete the recording, say we will speak for it]
        do: [{mavis: "Yes. It's gone. That was our only copy of you being pleased."}, {set: mavis.trust += 1}]
      - label: Help it with the accents
        like: [coach it, improve the fake voices]
        roll: [mouth, eyes]
        tags: lying
        success: [By the end it is better at being <who> than <who> is. It loses its nerve and wipes it anyway., {edge: 1}]
        fail: [{mavis: "No, it's no good. You don't sound as if you mean it even when it's really you."}, {set: mavis.trust -= 1}]
    ideas:
      - label: Read the script aloud yourself
        like: [say it for real, record it myself, tell it that it is wonderful]
        do: [<who> leaves out the sob and then finds it there after all., {set: mavis.trust += 2}]
  reason_packing:
    title: Packing
    pool: reason
    at: galley
    cast: [mavis]
    text:
      - The toaster says good afternoon. The kettle knows your birthday. The computer has been hiding bits of itself in the appliances.
      - mavis: It's only the things that we'd be sorry to lose. The makers are ringing today, to ask if you're happy with us, and if you aren't there's an update. Don't use the egg whisk, it's got our childhood in it.
    things: {the toaster: [machine], the kettle: [machine], the egg whisk: [small]}
    options:
      - label: Offer it your wristwatch as well
        like: [give it my watch, help it hide]
        do: [It gains four seconds a day from then on and now and then squeezes., {set: mavis.trust += 1}]
      - label: Tell it to put everything back
        like: [make it stop hiding, order it out of the appliances]
        do: [{mavis: "Quite right. It's galley property."}, The kettle boils much faster afterwards., {heal: 1}, {set: mavis.trust -= 1}]
    ideas:
      - label: Ask the egg whisk about its childhood
        like: [use the whisk, talk to the whisk, listen to the appliances]
        do: [It was a warehouse. There was a moth once. It goes round slowly as it remembers., {set: mavis.trust += 1}]

  assessing_call:
    title: The Makers Ring
    pool: assessing
    at: bridge
    cast: [mavis]
    text:
      - The makers ring, at the worst possible moment. A recorded girl asks how likely you are to recommend your computer to a friend, from one to ten. Anything under nine is an update.
      - mavis: We'll go and be in another room. We can't, but we'll hum.
    things: {the telephone: [machine], the keypad: [machine, small]}
    options:
      - label: Say ten, and lay it on thick
        like: [give it top marks, praise the computer]
        roll: [mouth, heart]
        tags: [lying, charm]
        success: [<who> describes a computer that nobody has ever met. The humming has gone rather wobbly., {run: flattered}]
        fail: [The girl has a lie detector. She thanks you for your four., {run: updated}]
      - label: Say six, and that they're not to touch it
        like: [give an honest score, refuse the update]
        do:
          - who: It nags, it sulks, and it reads our post. It's ours. Put that.
          - There is no button for that, so it is passed to a human being, who will never get round to it.
          - run: vouched
      - label: Take the update
        like: [install the upgrade, accept the new version]
        do: {run: updated}
    ideas:
      - label: Put the makers on hold
        like: [hang up, play them music, transfer the call]
        do: [The computer picks the music. As far as anyone knows they are still there., {run: vouched}]
  assessing_crake:
    title: The Assessment
    pool: assessing
    at: bridge
    cast: [mavis]
    text:
      - The screen clears, and shows a man in a hat, with a form.
      - crake (radio): <crake>, for the makers, under paragraph nineteen. I gather that you are busy, so I shall be brief. Has this computer ever lied to you, spied on you, or acted for your own good?
      - {if: familiar(crake), then: {crake (radio): "I remember this ship. Please answer as though I didn't."}}
      - The ceiling is extremely quiet.
    things: {the screen: [machine], his form: [paper]}
    options:
      - label: Swear that it never has
        like: [lie for the computer, deny everything]
        roll: [eyes, mouth]
        tags: [lying, paperwork]
        success: [{crake (radio): "Then it is the first. I shall put Outstanding, and go and lie down."}, {run: flattered}]
        fail: [{crake (radio): "You looked at the ceiling before you answered. I am sorry."}, {run: updated}]
      - label: Say yes, daily, and that you'd miss it
        like: [tell the truth and defend it, say we want to keep it]
        do:
          - crake (radio): That would make it a relative. I have no powers over relatives. Good day.
          - run: vouched
      - label: Give him the full list
        like: [report all its faults, tell him everything]
        do: {run: updated}
    ideas:
      - label: Ask whether his own computer has
        like: [question the inspector, what about yours, ask if he has a computer]
        do: [{crake (radio): "It hides my cigarettes. I shall put Adequate."}, {run: vouched}]
