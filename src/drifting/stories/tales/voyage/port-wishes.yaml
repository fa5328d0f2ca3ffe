# What else the money could go on: a refit for the ship, or the thing that one of the crew wants.
marks:
  port_wish: {}     # the thing that they have asked for
  port_refused: {}  # how often they were told no
  port_treat: {}    # 1 they have it, 2 they pawned it for the ship

legacies:
  port_autopilot: {kind: object, text: "an autopilot out of a hearse", room: bridge, helps: [piloting]}
  port_tea_urn: {kind: object, text: "a battleship's tea urn", room: galley, helps: [charm, food]}
  port_lathe: {kind: object, text: "a lathe called Doreen", room: engine, helps: [machines, locks]}
  port_vet_chest: {kind: object, text: "a vet's medicine chest", room: sickbay, helps: [medicine, creatures]}
  port_searchlight: {kind: object, text: "a prison searchlight", room: airlock, helps: [searching, dark]}
  port_law_books: {kind: object, text: "nine yards of law reports", room: post, helps: [paperwork, bargaining]}
  port_dumb_bells: {kind: object, text: "a strongwoman's dumb-bells", room: hold, helps: [strength, fighting]}
  port_costumes: {kind: object, text: "a hamper of disguises", room: laundry, helps: [lying, stealth]}
  port_loudhailer: {kind: object, text: "a harbourmaster's loudhailer", room: bridge, helps: [authority]}
  port_armchair: {kind: object, text: "a psychiatrist's armchair", room: bunks, helps: [nerve, insight]}

routines:
  # These take turns, so none is offered twice.
  port_ask_refit:
    one_of:
      - - set: port_refit = 'the autopilot'
        - A dealer has followed you in with an autopilot out of a hearse. It would help with any flying, and has never had a complaint from a passenger.
      - - set: port_refit = 'the tea urn'
        - They are breaking up a battleship at the next berth, and the tea urn is going. Nobody could stay angry with people who owned that urn.
      - - set: port_refit = 'the lathe'
        - A widower is selling a lathe, to a good home. It could make any part or any key. He calls it Doreen, and would like to see where she'd sleep.
      - - set: port_refit = 'the medicine chest'
        - A retiring vet has brought round his medicine chest. It does for people as well as animals, he says, if you divide by horse.
      - - set: port_refit = 'the searchlight'
        - The prison is selling its searchlight, having nobody left to look for. You would never lose anything in the dark again.
      - - set: port_refit = 'the law reports'
        - A struck-off solicitor is outside with nine yards of law reports. You needn't read them. In an argument, he says, you just glance at them.
      - - set: port_refit = 'the dumb-bells'
        - A circus strongwoman is selling her dumb-bells. A month with those, and you could lift or flatten anything. Buyer collects.
      - - set: port_refit = 'the disguises'
        - A touring company has gone bust on the quay, and offers its hamper. There is a bishop in it, two policemen and most of a bush.
      - - set: port_refit = 'the loudhailer'
        - The old harbourmaster's loudhailer is up for sale. Whatever you say through it, people do. A boy tries it, and you find that you have all moved along.
      - - set: port_refit = 'the armchair'
        - A psychiatrist is giving up, and selling the chair. Five minutes in it steadies the nerves, and you start to see what people mean.

  port_do_refit:
    - cases:
        port_refit == 'the autopilot':
          - It is fitted by teatime. It takes the ship once round the harbour at a walking pace, and men on the quay remove their hats.
          - leave: port_autopilot
        port_refit == 'the tea urn':
          - It has to come in through the roof. It has a crest, three taps and a battle honour.
          - leave: port_tea_urn
        port_refit == 'the lathe':
          - He bolts her down himself, and asks for a minute alone. You are to write if she's off her oil.
          - leave: port_lathe
        port_refit == 'the medicine chest':
          - The pills are the size of eggs, and come with a tube for blowing them down. Everybody's coat improves.
          - leave: port_vet_chest
        port_refit == 'the searchlight':
          - You try it once indoors. There is now a pale shape on the airlock wall, of <who> saying “Don't”.
          - leave: port_searchlight
        port_refit == 'the law reports':
          - They go all round the post room and stop the draught. You glance at them, and the solicitor knocks off the delivery.
          - leave: port_law_books
        port_refit == 'the dumb-bells':
          - It takes all of you two days to get them aboard, by the end of which they have begun to work.
          - leave: port_dumb_bells
        port_refit == 'the disguises':
          - Nobody can find <who> for the rest of the afternoon, though several people remark on the bush.
          - leave: port_costumes
        port_refit == 'the loudhailer':
          - <who> says “Testing” through it, and all over the harbour, people begin to test things.
          - leave: port_loudhailer
        else:
          - You take turns. Each of you gets up after five minutes, very calm, and goes to write to your mother.
          - leave: port_armchair
    - set: port_refits += 1
    - log: Bought <port_refit> at <gate>. It was necessary.

  # Somebody who has been refused asks once more.
  port_ask_treat:
    - set: port_asker = pick([c for c in crew if c.want and not c.resolve and not c.port_treat and c.port_refused < 2 and c != port_purser])
    - cases:
        not port_asker: []
        port_asker.port_refused:
          one_of:
            - <port_asker> has found <port_asker.port_wish> again, in a shop here, and this time only mentions it to the table.
            - The man with <port_asker.port_wish> has written to <port_asker>. He will send it on, but he won't hold it any longer.
            - <port_asker> doesn't bring up <port_asker.port_wish>. The advertisement is just there, by the tin, worn through at the folds.
            - port_asker: I know what you said about <port_asker.port_wish>. I only wondered if you'd said it for good.
            - port_asker: They've got <port_asker.port_wish> here too. I wasn't looking. It's just on the way to everywhere.
        else: {run: port_name_the_wish}

  port_name_the_wish:
    - set: who = port_asker
    - cases:
        who.want == 'alive':
          - set: who.port_wish = 'the life policy'
          - who: There's a firm here will insure my life. They don't check. I'd have a piece of paper that said I had one.
        who.want == 'chess':
          - set: who.port_wish = 'the chess set'
          - who: I've seen a chess set with pegs. Fourteen years I've been playing Mr Adeyemi with nuts and bolts, and I think I once took my own queen.
        who.want == 'claimed':
          - set: who.port_wish = 'the brass label'
          - who: There's an engraver who'd do my Lost Property label in brass. The card one's going. If anyone does come, I'd like to be legible.
        who.want == 'dog':
          - set: who.port_wish = 'the dog basket'
          - who: It's a dog basket, with a low side, for bad hips. I know Dennis isn't here. But he can't come if there's nowhere to put him.
        who.want == 'medal':
          - set: who.port_wish = 'the smoke helmet'
          - who: The fire brigade's selling a smoke helmet. I've got a medal for going into a fire. I'd like to own one thing that goes with it.
        who.want == 'mug':
          - set: who.port_wish = 'the ruby bearing'
          - who: One ruby bearing, that's all the Mug needs. It's unspillable now, it's just that it screams.
        who.want == 'novel':
          - set: who.port_wish = 'the typewriter'
          - who: There's a typewriter in the pawnshop with no back-space. I'd have to go on to the next bit. I'd have no choice.
        who.want == 'pub':
          - set: who.port_wish = 'the beer pump'
          - who: It's a real beer pump, with a china handle. You get the pump first, and then the pub sort of forms round it.
        who.want == 'sea':
          - set: who.port_wish = 'the deckchair'
          - who: They've got a deckchair that's been to the sea. There's sand in the hinge. He let me smell it.
        who.want == 'sister':
          - set: who.port_wish = 'the tureen'
          - who: I've found the tureen that goes with Mother's gravy boat. It's not for Maureen. I'd just like to have it, in case she was ever passing.
        who.want == 'soup':
          - set: who.port_wish = 'the saucepan'
          - who: It's Gran's saucepan. Not hers, but the same, with the same burn. What if it was never an ingredient? What if it was the pan?
        who.want == 'story':
          - set: who.port_wish = 'the stuffed badger'
          - who: There's a stuffed badger in the market, in a little cap. If I could look him in the eye, I think I could get him off that cliff for Tilly.
        who.want == 'ticket':
          - set: who.port_wish = 'the sextant'
          - who: I could pass the Mate's exam if I had a sextant. I've been revising with a coat hanger, and it's given me wrong ideas.
        who.want == 'tomato':
          - set: who.port_wish = 'the sun lamp'
          - who: It's a sun lamp, for Dad's tomato. We're taking it further from the real one every day, and I haven't known how to tell it.
        who.want == 'tune':
          - set: who.port_wish = 'the concertina'
          - who: If I had that concertina, I could take a run at the tune. I might go straight off the end of what I know, and land on the rest.
        who.want == 'voice':
          - set: who.port_wish = 'the good microphone'
          - who: Ours makes me sound like a wasp in a tin. If I'm ever going to say something to Gate Nine, I'd like it to be on the good microphone.
        else: {set: port_asker = nobody}

  port_do_treat:
    - set: who = port_asker; who.port_treat = 1
    - one_of:
        - - <port_purser> writes “pump spares” in the book, and pushes the money across without looking up.
          - <who> carries <who.port_wish> home through the streets in both arms, the long way, so that more people will see.
        - - who: You're not serious. We can't afford it. I only asked so that I could be brave about it.
          - That night there is a light under <who>'s door until four, and the small sounds of somebody owning <who.port_wish>.
        - - port_purser: It's necessary. I've looked at you, and it's necessary.
          - <who> goes off to fetch <who.port_wish> at a walk, as far as the corner.
        - - <who> unwraps <who.port_wish>, and folds the paper, and goes on folding it until able to speak.
        - - It is agreed that <who.port_wish> is safety equipment. <who> is certainly safer to be near.
    - biscuit: 2
    - set: who.friend = port_purser; who.grudge = nobody if who.grudge == port_purser else who.grudge
    - {remember: <port_purser> found the money for <who.port_wish>., by: who}
    - log: Bought <who> <who.port_wish>. Entered as spares.

  port_no_treat:
    - set: port_asker.port_refused += 1
    - if: port_asker.port_refused == 1
      then:
        port_asker:
          - No, quite right. It was a silly idea.
          - That's fine. I'd probably only have enjoyed it.
          - Of course. Next time, maybe.
          - I'd gone off it anyway, while I was talking.
          - No, I'd have said the same. I'd have said it slower.
      else:
        - one_of:
            - <port_asker> washes up one mug, <port_asker>'s own, and goes to bed.
            - That is twice. <port_asker> has started calling <port_purser> “Purser”.
            - <port_asker> puts the advertisement in the stove, and holds it down with the poker, looking at <port_purser>.
            - <port_asker> says “Right”, and something that has been ajar since Earth clicks shut.
            - <port_asker> asks to see the accounts, and reads them aloud, in <port_purser>'s voice.
        - set: port_asker.grudge = port_purser; port_asker.friend = nobody if port_asker.friend == port_purser else port_asker.friend
        - {remember: <port_purser> said no to <port_asker.port_wish>. Twice., by: port_asker}
