# Any Just Impediment: the head, the people and the endings.
#
# A bandsman and a pirate's dresser have been engaged by post for forty-one years. He locks himself in the laundry.
# Three things that the crew have noticed point to his `reason`, and only naming it brings him out whole.
format: drift-story/2
id: wedding
title: Any Just Impediment
blurb: A captain can marry people. The groom has brought a brass band, and the bride has brought pirates.
goal: Get them married before the next gate.
trouble: the wedding
clock: {name: Time, size: 60}

rooms:
  hold: {name: Cargo Hold}
  laundry: {name: Laundry}
  bunks: {name: Bunkroom}

vars:
  captain: nobody   # whoever is taking the service
  known: 0          # the crew named his reason
  told: 0           # and so she knows it
  ring: "'the ring'"

secrets:
  reason: pick(['deaf', 'dying', 'letters'])

meters:
  uproar: {name: Uproar, start: 0, most: 12, good: low, note: At six somebody throws the first chair.}

marks:
  bouquet: {}   # means to catch it
  stake: {}     # has money on the result

people:
  groom: {name: [Arthur, Clifford, Norris, Stanley], role: "bass trombone, aged seventy-nine", pronoun: he, face: old man, wants: not to be a nuisance}
  bride: {name: [Queenie, Dolly, Maud, Vi], role: the pirates' wardrobe mistress, pronoun: she, face: old woman, wants: to get on with it}
  hild: {regular: hild, name: [Edna Brearley, Mrs Hepworth], role: the bandmaster, pronoun: she, face: old woman, wants: a prompt start}
  marrable: {regular: marrable, name: [Captain Delacourt, Captain Fontaine], role: giving the bride away, pronoun: she, face: pirate, wants: a speaking part}
  bellwether: {regular: bellwether, name: [Sister Lovejoy, Sister Amity], role: "doctor, undertaker and caterer", pronoun: she, face: old woman, wants: the ham used either way}

ties:
  lodger: {to: groom, text: "was taught three notes on the trombone by <groom>, and still has two"}
  hem: {to: bride, text: "was once robbed by <bride>, who sewed a button on first"}
  jilt: {to: bellwether, text: "once failed to turn up to a wedding, and <bellwether> did the ham"}
  critic: {to: hild, text: once clapped between movements in front of <hild>}

evidence:
  first_sign:
    title: At the airlock
    group: The groom
    text: >-
      <'He looked at her mouth the whole time that she was speaking, and not at the dog that barked behind him.' if reason == 'deaf'
      else 'His suit was made for him in the spring. It is now two sizes too big.' if reason == 'dying'
      else 'She called him her lighthouse, as in his letter. He said that he had never been in one.'>
  second_sign:
    title: The night before
    group: The groom
    text: >-
      <'He plays with his boots off, and one foot against the bass drum.' if reason == 'deaf'
      else 'He has given his good mouthpiece to the youngest in the band, and paid the milk up to June.' if reason == 'dying'
      else 'He spent an hour on one line of his speech, and asked how many Rs there are in darling.'>
  third_sign:
    title: In his bunk
    group: The groom
    text: >-
      <'An order of service, with the seconds counted off between each line, up to I WILL.' if reason == 'deaf'
      else 'A ticket for the honeymoon. Hers is a return.' if reason == 'dying'
      else 'Forty-one years of her letters. The envelopes have all been slit with a baton.'>

legacies:
  wedding_cake: {kind: object, text: "the top tier of a wedding cake, which will outlast the ship", room: galley, helps: [food]}
  newlyweds: {kind: person, text: "two old people whom you married, who send postcards"}
  married_by_error: {kind: problem, text: "by a slip of the pen, the ship is married to a pirate"}
  spare_trombone: {kind: object, text: a trombone that nobody has come back for, room: airlock}
  band_feud: {kind: problem, text: "a brass band and a pirate crew are at war, and both blame you"}

opening:
  - draw: asking
  - draw: meeting
  - draw: seating
  - draw: seating
  - next: eve
timeout: {end: called_off}
wipeout: {end: brawl}

routines:
  ever_after:
    - cases:
        reason == 'deaf': They take a bungalow on Vesta. She talks all day, with his hand flat on her back, and he says that he gets the gist.
        reason == 'dying': He had been given until June. He makes it to the second week of November, out of sheer interest.
        else: They take a bungalow on Vesta, and hardly say a word. He leaves her notes. They say things like GON FOR BRED, and she keeps every one.

endings:
  married:
    title: I Will
    won: true
    leaves: [newlyweds, wedding_cake]
    text:
      - The band plays them down the hold under an arch of cutlasses and trombones. <hild> dances with <marrable>, and both lead. It goes on until the gate.
      - run: ever_after
  laundry:
    title: Two Witnesses and a Mangle
    won: true
    leaves: [newlyweds]
    text:
      - It takes four minutes, among the sheets. Next door ninety people are having the wedding without them, and by the sound of it somebody has gone through the cake.
      - run: ever_after
  none_the_wiser:
    title: For Better, for Worse
    won: true
    leaves: [wedding_cake]
    text:
      - It is all quite legal, and the photographs are nice. In every one of them he is looking at her as if he had taken her coat by mistake.
      - She finds out in about a week. She writes to say that she would have married him anyway, and that she would have liked to have been asked.
  wrong_line:
    title: Sign Where the Cross Is
    won: false
    leaves: [married_by_error, wedding_cake]
    text:
      - The registrar at the gate reads it twice. The happy couple are down as witnesses. <marrable> has put her autograph in the largest space, and the ship's stamp has landed next to it. She is married to <ship>.
      - She says that she has had worse, and smaller. <bride> and <groom> have to do it again on a Tuesday, in an office, and you are not asked.
  brawl:
    title: The Bride's Side Won
    won: false
    leaves: [band_feud]
    text:
      - You pass the gate during the second charge of the euphoniums, and with that you are no longer a captain within the meaning of the Act. <bellwether> sets eleven bones, and serves the ham.
      - The two ships leave in opposite directions. He writes on the Monday, as usual.
  called_off:
    title: No Cards
    won: false
    leaves: [spare_trombone]
    text:
      - <bride> takes off the dress, and unpicks it, since it is good material. She says that forty-one years is a very fair run for an engagement, and that she would not have missed it.
      - He gets off at the gate, by the goods door. He has left his trombone in the airlock, with a label on it that he has not been able to think what to put on.

epilogue:
  - each: "[c for c in everyone if c.bouquet]"
    then: <it> got the bouquet, at some cost to a bridesmaid, and is drying it behind the boiler.
  - each: "[c for c in everyone if c.stake]"
    then: "<it> <'wins nine Credits and a cutlass, and says nothing' if ending in ['married', 'laundry', 'none_the_wiser'] else 'is quietly visited by a pirate with a notebook'>."
  - if: tied('hem')
    then: <tied('hem')> finds that every sock has been darned, and that a watch is missing.

briefing:
  - <groom> and <bride> met once, when her ship robbed his. They have written weekly for forty-one years. No port will have both families, so it must be done aboard, before the gate.
  - "On the morning he locks himself in the laundry, because <'he has gone deaf, and fears to miss his cue' if reason == 'deaf' else 'he has until June' if reason == 'dying' else 'the bandmaster wrote all his letters'>. The bride has guessed."
twists:
  - The bride's first husband is delivered, in a crate, still ticking.
  - A patrol boat asks to send its congratulations in person.
  - <bellwether> has brought the wrong flowers, and they spell GRANDAD.
