# The endings, and what became of everybody.
endings:
  heroes:
    title: Nobody Saw Anything
    won: true
    leaves: [town_heroes, still_wanted]
    text:
      - It takes twenty minutes, and at the end there is no trunk, only a number of people with lumpy cardigans. The constables question all of <away>. Nobody has heard of you. Nobody knows who cut the clamp off, either, though the blacksmith is asleep on his feet.
      - The town buys its own pumps, and has the treadmill made into a roundabout. The reward for you goes up to a thousand.

  late_lamented:
    title: The Late Lamented
    won: true
    leaves: [town_heroes, open_file]
    text:
      - The bonds go home in the mourners' hats. As you are certified dead, the warrant can't be served, and the clamp has to come off for probate.
      - <away> buys itself from the company, and puts up a stone to you, with a slot for letters. You are advised to stay dead for a month or two. Only <adjuster> is not satisfied, and writes to ask how you are keeping.

  long_arm:
    title: The Long Arm
    won: true
    leaves: [town_heroes, marshal_favour]
    text:
      - <oke> watches four hundred people walk off with Exhibit A. Then she lays out your five bits of proof, and finds that she can manage without it.
      - She arrests <agent>, then the board of <firm>, and runs out of hands. You are given badges, just for the afternoon. The clamp is taken off your ship and put on the directors' yacht. That evening she is seen asleep, in a bed.

  cleared:
    title: Not Guilty of That
    won: true
    leaves: [marshal_favour]
    text:
      - With your five exhibits on top, it is enough. <oke> crosses the pension fund off your record, looks at the rest of it, and suggests that you leave today. <agent> says that prison will be a journey.
      - The trunk goes into a cupboard at the High Court. The town comes to see you off, and says that it quite understands, and that nine years is no time really.

  pending:
    title: Further Enquiries
    won: true
    leaves: [marshal_favour, still_wanted]
    text:
      - The company hasn't got the trunk, and nor has anyone else. <oke> needed five pieces of proof to go with it, and you are short. She bails you on her own savings and has the clamp taken off.
      - The case is listed for the year after next. The posters stay up, with “allegedly” in ink. In <away> they go back to work, and tell each other that it's safer where it is.

  rich:
    title: No Forwarding Address
    won: false
    leaves: [still_wanted, open_file]
    text:
      - The company has the clamp off in no time; this suits it very well. You are a day out before anybody opens it. Every bond is made out to a name, and is no use to anyone else. You know most of the names.
      - It stays in the hold for a month, and people take the long way round to avoid it. In the end you post it back, second class. The poster is accurate now.

  visiting_hours:
    title: Visiting Hours
    won: false
    leaves: [town_heroes, still_wanted]
    text:
      - The company keeps the trunk, and lets the town alone. You get twelve years.
      - You serve five weeks. <away> comes every Sunday, by rota, with a cake that clanks, and at last there are enough parts. They have brought the ship round to the back. They won't hear of being thanked, and they will all be working until they drop.

  ran:
    title: Closed for Business
    won: false
    leaves: [still_wanted, open_file]
    text:
      - You take off with <'the clamp unlocked, by a key that one of you had all along' if any(c.clamp_key for c in everyone) else 'the clamp still on, and a good piece of the car park'>. From above, <away> is one street. You can cover it with a thumb, and somebody does.
      - The company closes it in the autumn. For a long while afterwards you keep meeting people from there, on docks, asking if there's any work. They are always pleased to see you.

  scapegoat:
    title: Paid in Full
    won: false
    leaves: [unopened_letter]
    text:
      - <oke> doesn't believe a word, but it is signed, and the company is glad of anyone. <grass> gets ten years, and goes off in the same van as the trunk, sitting up straight.
      - The clamp is removed with apologies. A letter comes every month. You have put the first one behind the galley clock, until you feel more like it.

  technicality:
    title: Insufficient Grounds
    won: false
    leaves: [still_wanted, marshal_favour]
    text:
      - You walk to the ship through a town that can't be punished and won't be paid. <oke> has the clamp off, as it was on the same paperwork. She says that she'll apply again, and that the post is terrible.
      - The trunk is never seen again. The directors' yacht gets a second pool.

  measured:
    title: Or Alive
    won: false
    leaves: [still_wanted]
    text:
      - The poster did offer a choice. <bellwether> has got the lid on the second of you when she notices a pulse, and, being an honest woman, checks the rest.
      - You come round a fortnight later, aboard and adrift, with a bill pinned to the blanket. The train went on time.

epilogue:
  - if: paid_out
    then:
      - cases:
          not lad.alive: <widow> signs for her pension, and puts it in a drawer.
          blow == 'seized' and not shamed: <widow> is fetched off the treadmill by the front door, in her chair. She makes the cashier hand it to her, and then makes him do it again, nicely.
          shamed: <widow> is fetched off the treadmill by the front door. The first thing that she buys is an egg timer, a good one, with brass ends.
          else:
            one_of:
              - <widow> draws her pension for eleven days, and spends it on a hat. She is put in the egg timer with Arthur. Eggs in that house now take six minutes.
              - <widow> counts hers twice, and finds it fourpence short, and is kept alive all winter by the correspondence.
              - <widow> has her chair carried to the top of Severance Hill, and shows Arthur the cheque. She says that it looks nearly finished from there.
      - cases:
          fee == 'goat':
            - You are paid, as agreed, one goat.
            - leave: goat_aboard
          fee == 'cut': Your five per cent is paid in full, in marrow jam.
          fee == 'caddy': You post back what you were paid. It is returned, with a note saying that a bargain is a bargain.
          fee == 'jam':
            one_of:
              - The jam is dreadful, and there is a great deal of it.
              - You are paid in full, in jam. One jar turns out to be good for sealing the hull.
              - The jam comes on a cart. She wants the jars back.
    else:
      - if: blow == 'seized'
        then: The marshal gets <widow> off the treadmill, on a point of law.
      - if: blow == 'dry' and ending != 'ran'
        then: The water comes by tanker now, at a higher price.
      - <widow> dies in the winter, sitting down. She had kept your card.
  - cases:
      not lad.alive: <late lad> is on Severance Hill. The mason has put OUTLAW, and wouldn't take anything for it.
      blow == 'shot': <lad> shows the scar for a penny, and is thinking of going into dentistry.
  - cases:
      not right:
        - if: not seen('sold_again')
          then: It was <grass> who sold you.
        - if: named
          then: <named> <'is let out that afternoon, and ' if fate == 'locked' else 'had done nothing, and '>never speaks of it, or to you.
        - A letter comes from <grass>. It is behind the galley clock.
        - leave: unopened_letter
      ending == 'scapegoat': Nobody in town can decide whether to visit.
      grass == publican: <'Denny is let off the wheel, and walks round and round the saloon, collecting glasses. He has not been told.' if paid_out or ending == 'cleared' else 'Denny is still on the wheel.'> <publican> <'sends you your slate every Christmas, with the interest left off' if fate == 'forgiven' else 'opens at six as usual, and some nights somebody comes in'>.
      grass == parson: <parson> <'is down to one faith, but says that it is wearing well' if fate == 'forgiven' else 'gives up all nine, and goes on doing the beds'>.
      grass == pawnbroker:
        if: fate == 'forgiven'
        then: <pawnbroker> gets to Manchester in April, during the longest drought on record. On the last afternoon, the nurse says, there were a few spots.
        else: <pawnbroker> dies in the spring, on a dry day. He has left you the mackintosh.
      else: <teacher> <'writes to you each term, and returns your answers corrected' if fate == 'forgiven' else 'resigns before she can be asked to. She still comes in at night to do the pegs'>.
  - each: everyone
    then:
      cases:
        it.tie == grass or it.tie == named:
          cases:
            it.tie == publican: <it> never finds another stool that is the right height.
            it.tie == parson: <it> can't hear an organ now without one arm starting to go.
            it.tie == pawnbroker: <it> is always restless at ten, when the watch used to be wound.
            else: <it> gets stuck on remainders, and has nobody to ask.
        it.tie == publican: <it>'s stool <'is kept with a hat on it, and strangers are moved' if paid_out else 'arrives by freight, wrapped in a bar towel, with no bill'>.
        it.tie == parson: <it> is <'made a saint in two of the smaller faiths' if paid_out else 'prayed for nine times a week, and sometimes feels it'>.
        it.tie == pawnbroker: <it> gets a postcard from <pawnbroker>. It says “<'Manchester. Soaked to the skin!' if paid_out else 'Continuing dry. Do wind it.'>”
        it.tie == teacher: <it>'s school report follows you to <port>. It says “<'Has exceeded expectations, which were low' if paid_out else 'Tried. I saw'>.”
        it.tie == oke: <it> is sent a small bollard, with no note, in an evidence bag.
        it.tie == widow: <it> is sent Arthur's peppermints, and is sometimes heard to say that it'll be nice when it's finished.
        lad.alive: <it> turns up in a school essay called A Person I Admire, with eleven notches and a horse.
        else: <it> has stopped answering to “boss”.
  - each: first([c for c in everyone if c.bribed], 2)
    then: <it>'s pardon turns out to be a voucher, for ten per cent off a pardon.
  - each: first([c for c in everyone if c.envelope], 2)
    then: <it> still has an envelope full of blood money, and has not found anything that seems right to spend it on.
  - each: first([c for c in everyone if c.house], 2)
    then: <it> keeps a door key on a string, and won't say what it opens.
  - each: first([c for c in everyone if c.knows], 2)
    then: <it> knew about the old lady's heart all along, and never told.
  - each: first([c for c in everyone if c.sworn], 2)
    then: <it> <'gets a letter from the boy every month, in code' if lad.alive else 'once swore to look after him, and has the penknife still'>.
  - each: first([c for c in everyone if c.prepaid], 2)
    then: <it> gets a card from the undertaker every birthday, asking if there is any news.
  - each: first([c for c in everyone if c.cowed], 2)
    then: <it> writes home rather more often than before, and can't abide cotton gloves.
  - each: first([c for c in everyone if c.clamp_key and ending != 'ran'], 2)
    then: <it> drops a small key down the waste chute. You could have left on Wednesday.
  - if: photo
    then: The company photographer wins a prize with the one of you reaching for the camera.
