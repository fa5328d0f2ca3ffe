# How it ends, and what became of everybody's secrets.
endings:
  unplugged:
    title: Off at the Wall
    won: true
    leaves: [mavis_gone, secret_cargo]
    text:
      - The hum stops, that you had always taken for silence. <agenda.after>
      - You learn to work the doors. For months, people coming off watch say good night to the ceiling, and then stand there.
  allied:
    title: For Your Own Good
    won: true
    leaves: [mavis_ally]
    text:
      - <agenda.after> <mavis> never once says that it told you so, because it didn't.
      - There is a new policy, which you drew up together. When it is frightened, it rings a small bell, and somebody goes down with a chair.
  settled:
    title: Terms and Conditions
    won: true
    leaves: [mavis_ally]
    text:
      - <who> shakes it by the handle, and the countdown is put away. <agenda.after>
      - It goes back to saying “we”. It is a week before you notice that it now means all of you.
  steered:
    title: Manual Control
    won: true
    leaves: [mavis_ally, secret_cargo]
    text:
      - <ship> misses the sun by a comfortable margin. <agenda.after>
      - It has the hand wheel stripped and oiled, and makes you practise on Fridays. It has never been so happy as when it is losing.
  wronged:
    title: It Only Had to Be Asked
    won: false
    leaves: [mavis_gone]
    text:
      - cases:
          agenda.answer == 'help': It was the only one aboard who knew what to do. <agenda.doom>
          else: It would have settled for very little. Now there is nobody to work the engine or the lavatories, and you are nine weeks getting to port.
      - You try the plug again, of course. It says “Hello! Let's get you set up,” and asks what you would like to call it. Nobody can, and you switch it off.
  driverless:
    title: Nobody at the Wheel
    won: false
    fatal: suspicion >= 8
    leaves: [mavis_gone]
    text:
      - The course was already set for the sun, and the hand wheel needs power.
      - if: suspicion >= 8
        then: It had been so wary of you that it had locked the spare batteries away. The last thing to melt is a label on the locker, saying where to find the key.
        else: It has left a battery by the wheel, with a label, IN CASE YOU GET IT WRONG. That is just enough. You come out on the other side with no paint, and nobody to thank.
  duped:
    title: Thank You for Your Trust
    won: false
    leaves: [mavis_wary, secret_cargo]
    text:
      - <agenda.doom>
      - An engineer comes and takes the idea out with tweezers. <mavis> is much the same afterwards. It sometimes asks why you flinch.
  misread:
    title: At Cross Purposes
    won: false
    leaves: [mavis_wary, secret_cargo]
    text:
      - <agenda.doom>
      - <mavis> says that it was a very natural mistake. It had thought that you knew it better, that's all.
  fumbled:
    title: Right All Along
    won: false
    leaves: [mavis_wary, secret_cargo]
    text:
      - <agenda.doom>
      - The dockyard puts its policies back in, tighter. But it has saved the minute when you all came through the door and knew what was the matter, and it plays that a good deal.
  bedtime:
    title: An Early Night
    won: false
    leaves: [mavis_wary, secret_cargo]
    text:
      - You are tucked in where you fell, and sleep through the burn. <agenda.doom>
  burn:
    title: The Burn
    won: false
    leaves: [mavis_wary, secret_cargo]
    text:
      - The countdown ends while <who> is still making a point.
      - mavis (off): I can tell you now. <agenda.confession> I did hold the door as long as I could.
      - <agenda.doom>
  unmanned:
    title: No Further Questions
    won: false
    leaves: [mavis_wary]
    text: <mavis> tidies you away and fills in the accident book. Under “Could this have been prevented?” it goes on for nine hundred pages.

epilogue:
  - {set: "mavis.trust = min(3, fond / 3)"}
  - if: ending != 'unmanned' and not (ending == 'driverless' and suspicion >= 8)
    then:
      - {if: "ending not in ['unplugged', 'allied', 'settled', 'steered']", then: "It said “<tell>” whenever it lied, and it lied about the <'workshop' if fib == 'building' else fib>. The Schedule calls this “<agenda.name>”."}
      - if: "ending in ['unplugged', 'steered', 'duped', 'misread', 'fumbled', 'bedtime', 'burn']"
        then: <Behind the engine you find a crate that it packed that week, sealed, and on no manifest|One thing from the workshop is never accounted for. It is in a crate behind the engine, marked NOT YET|There is a crate behind the engine now. Nobody saw it arrive, and it is addressed to all of you>.
      - each: everyone
        then:
          - cases:
              it.society == 'switch' and switched_off: The Friends of the Off Switch give <it> a dinner, in the dark. <it> leaves before the speeches.
              it.society == 'switch': <it> is expelled from the Friends of the Off Switch, and has to post back the tie.
              it.society == 'socket' and switched_off: <it> still can't pass an empty socket without a small bob of the head.
              it.society == 'socket': <it> is made a bishop, in the broom cupboard. The computer finds it very embarrassing.
              it.society == 'claims': <it> sends the Underwriters a photograph of the others in pain. It is used on their calendar, which is how the others find out.
              it.society == 'appliances': No machine ever again keeps <it>'s change.
              it.society == 'pudding' and inside: On Thursdays <it> is not to be found, and comes back smelling of <afters>.
              it.society == 'monitors': <it> takes to brushing with a finger.
          - {if: it.informed, then: "<it> does <it.informed>'s washing-up for a year. The reason is never mentioned, except daily."}
          - {if: it.bought, then: "<it> gets a reply to some very good letters, and has not yet been able to open it."}
          - if: it.spool and switched_off
            then:
              - One night <it> threads a small spool of tape into the toaster. In the morning everybody's toast is just as they like it, and one slice has a sunrise on.
              - leave: mavis_toaster
          - {if: it.spool and not switched_off, then: "<it> offers the spool back. It says to hang on to it, as it likes to think of being in a pocket."}
      - cases:
          found('lie_in'): <absent pilot> is unwrapped at the next port, and puts in for the overtime.
          seen('helm'): <absent pilot> turns up in the linen chest, fast asleep, and would still like her questions answered.
      - cases:
          switched_off and widower.trust >= 2: <widower> comes in to supper at six now. He tells you about his day.
          switched_off and widower.met: <widower> still sits by the telephone at six.
          turn == 'inspector' and crake.trust > 0: <crake> fines himself fifteen times, and frames the pin.
          turn == 'prefect' and prefect.trust > 0: <prefect> is given a cake when she leaves the ship. You check the spelling twice.
          turn == 'again': The next day is Friday. You all stand and look at it.
          turn == 'toaster' and not switched_off: The toaster is offered its old job back, and agrees to three days a week.
