# Lot Ninety-One: the head, the people and the endings.
#
# The crew choose one of three ways into an auction house. Two things in the notebook each spoil one, which leaves `sound`.
# A third thing gives away the auctioneer's `soft_spot`, which the last flashback can play on.
format: drift-story/2
id: heist
title: Lot Ninety-One
blurb: Sunny Achterberg has a plan. It is very simple, and you only have to sign here.
goal: Steal Lot 91, and leave.
trouble: the robbery
clock: {name: Time, size: 60}

rooms:
  hold: {name: Cargo Hold}

away:
  name: [Gavel's, Gavel and Daughter's]
  style: station
  rooms:
    foyer: {name: Foyer}
    kitchens: {name: Kitchens}
    goods: {name: Goods Inward, called: the goods bay}
    dome: {name: Dome}
    gallery: {name: Long Gallery}
    lodge: {name: Porters' Lodge}
    strongroom: {name: Strongroom}
    saleroom: {name: Saleroom}

vars:
  plan: "''"
  cornered: 0   # the last flashback came off
  rescued: 0
  emerald: 0

secrets:
  sound: pick(['waiters', 'wardrobe', 'roof'])
  soft_spot: pick(['fake', 'father', 'bid'])
  lot: pick(['nanny', 'caddy', 'boat'])

formulas:
  prize: "'the nursemaid' if lot == 'nanny' else 'the tea caddy' if lot == 'caddy' else 'the pedal boat'"
  insured: first(c for c in crew if c.carded)

meters:
  alarm: {name: Eyebrows raised, start: 0, most: 12, good: low, note: At eight the porters bar the doors.}

items:
  flashbacks: {name: Things you did last Tuesday, start: 1, note: Spend one to have thought of this already.}

marks:
  carded: {}    # has the auctioneer's card
  spooned: {}   # pocketed something
  trusted: {}   # holds Sunny's pen

people:
  sunny: {regular: sunny, name: [Lucky Lindgren, Merry Okafor], role: a salvage dealer with a plan, pronoun: he, face: man, wants: your signature}
  gavel: {name: Miss Gavel, role: the auctioneer, pronoun: she, face: old woman, wants: any advance, foe: true}
  porter: {name: Mr <surname>, role: the head porter, pronoun: he, face: old man, wants: people to mind their backs, foe: true}
  nanny: {name: Nanny, role: Lot 91, pronoun: it, face: robot, wants: to see behind your ears, listed: false}

ties:
  godparent: {to: sunny, text: "once signed something of <sunny>'s, and is now his next of kin"}
  bidder: {to: gavel, text: "once sneezed at one of <gavel>'s sales, and still owes for the harpsichord"}
  nephew: {to: porter, text: "spent a summer carrying the other end for <porter>"}
  dupe: {to: sunny, text: "bought a moon from <sunny>, and would like to be shown it"}

evidence:
  staff:
    title: The staff
    group: Ways in
    text: >-
      <'The kitchen has sacked everybody again, and is taking whoever the agency sends.' if sound == 'waiters'
      else 'The same six waiters have served every sale for thirty years. They are brothers.'>
  deliveries:
    title: Deliveries
    group: Ways in
    text: >-
      <'Late lots go straight to the gallery, since the man who looks inside them has a bad back.' if sound == 'wardrobe'
      else 'There has been woodworm. Everything wooden now spends its first hour in a hot room.'>
  weather:
    title: The evening's programme
    group: Ways in
    text: >-
      <'There will be lantern slides, with the blinds drawn right across the dome.' if sound == 'roof'
      else 'There is a comet tonight. Telescopes will be handed round.'>
  habit:
    title: Miss Gavel
    group: The auctioneer
    text: >-
      <'In fifty years she has never sold a fake. She gets up in the night to make sure.' if soft_spot == 'fake'
      else 'Her father retired at ninety and still rings up to find fault. She takes the call standing.' if soft_spot == 'father'
      else 'She has never left a bid unanswered. She once finished a sale while on fire.'>

legacies:
  sunny_partner: {kind: person, text: "a salvage dealer owes you something, and has not put it in writing", helps: [bargaining]}
  sunny_sold: {kind: problem, text: you left a salvage dealer holding the door}
  hot_emerald: {kind: object, text: an emerald too famous to sell props the galley door, room: galley}
  lot_number: {kind: problem, text: "the ship was auctioned, and a dentist owns a sixteenth of it"}
  stuffed_bear: {kind: object, text: "a stuffed bear, stolen by mistake", room: airlock}

opening:
  - draw: pitch
  - draw: casing
  - next: the_plan
timeout: {end: knocked_down}
wipeout: {end: knocked_down}

routines:
  home_again:
    - cases:
        lot == 'nanny': <sunny> installs the nursemaid on his tug. He is now in bed by nine, and his prices have come down, because it stands behind him while he quotes them.
        lot == 'caddy': <sunny> takes the caddy out past the shipping lanes, where she had asked to go. He is gone for two days. He comes back with it still full, and says that they got talking.
        else: <sunny> posts the pedal boat to his brother, with no invoice. Nothing comes for a month. Then a card comes, saying that the left pedal always did stick, and what about Easter.

endings:
  clean:
    title: Withdrawn from Sale
    won: true
    leaves: [sunny_partner]
    text:
      - The catalogue is reprinted, and goes from 90 to 92. Nobody at <away> will ever admit that there was a number in between.
      - run: home_again
      - He pays what he said he would. You count it three times, and ask if he is feeling well.
  noisy:
    title: Some Wear and Tear
    won: true
    leaves: [sunny_partner, stuffed_bear]
    text:
      - You leave with <prize>, <sunny>, part of a door, and a stuffed bear that somebody thought was one of the crew. The newspapers call it the work of a large, disorganised gang.
      - run: home_again
  emerald:
    title: The Green Thing
    won: true
    leaves: [hot_emerald, sunny_sold]
    text:
      - It is the best-known stone in the system. Eleven dealers look at it, and each asks you to leave by the back. It turns out to be just the right weight for the galley door.
      - <sunny> gives no names, and your fee arrives by standing order. Lot 91 makes four Credits, from a man who wants it for parts.
  bear:
    title: Lot Sixteen
    won: false
    leaves: [stuffed_bear]
    text:
      - You are an hour out before anybody lifts the dust sheet. In the dark and the shouting, somebody read the ticket upside down. It is a bear.
      - <sunny> says that it's a very nice bear, and that he can probably place it. He goes and sits in the airlock for a while. Lot 91 was sold at ten past nine, to a telephone.
  knocked_down:
    title: Going, Going
    won: false
    leaves: [lot_number]
    text:
      - <gavel> does not care for the police, who handle things. She adds up the damage, and puts a sixteenth share of <ship> in at the end of the sale, as “a freighter, distressed”.
      - It goes to a dentist. Lot 91 goes to somebody else, and <sunny> watches it carried out with his hands in his pockets, since he has been told that if he raises one it will be broken.

epilogue:
  - each: "[c for c in everyone if c.spooned]"
    then: <it> has an apostle spoon that nobody else knows about, and stirs with it in private.
  - each: "[c for c in everyone if c.trusted]"
    then: "<it> <'posts the pen to the prison, and it comes back unopened' if ending == 'emerald' else 'tries to give back the pen, and is told to hang on to it'>."
  - if: tied('dupe') and ending in ['clean', 'noisy']
    then: A photograph comes for <tied('dupe')>, of a small grey rock with a flag on it. There really was a moon.

briefing:
  - <sunny> says that Lot 91 is an emerald. That is Lot 90. He wants <prize>, which he sold when he was young, and he is barred from bidding.
  - "The one safe way in is <'as waiters' if sound == 'waiters' else 'inside a wardrobe' if sound == 'wardrobe' else 'through the dome'>. Let the players call one flashback, to anything that they might have done last Tuesday."
  - The strongroom shutter falls on <sunny>, and <gavel> is waiting on the way out.
twists:
  - Another gang has chosen the same night, and the same wardrobe.
  - <porter> has known all along, and only wants help with a piano.
  - One of the crew is mistaken for a lot, and bidding is brisk.
