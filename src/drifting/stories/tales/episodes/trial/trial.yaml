# The Crown Against: the head, the people and the endings.
#
# The crew face three counts, drawn from what they really did, or else from what any crew does. Each can be met with the
# facts, the law or the heart. The case before theirs shows which the judge `loves` and which she `hates`, and she will
# not hear the same one twice running. The last witness is the Marshal, who has torn a page out of her notebook.
format: drift-story/2
id: trial
title: Other Offences
blurb: Marshal Oke has a warrant, and a list. Most of it is true.
goal: Get the jury on your side.
trouble: the trial
clock: {name: Time, size: 60}

away:
  name: [Circuit Court, Travelling Assize]
  style: station
  rooms:
    pound: {name: Pound}
    cells: {name: Cells}
    court: {name: Courtroom}
    canteen: {name: Canteen}
    robing: {name: Robing Room}

vars:
  line: "''"       # the defence just offered
  last_line: "''"
  counts: 0
  perjured: 0      # the Marshal lied for the crew
  confessed: 0
  scapegoat: nobody

secrets:
  loves: pick(['facts', 'law', 'heart'])
  hates: pick(x for x in ['facts', 'law', 'heart'] if x != loves)
  page: pick(['lifeboat', 'medicine', 'boy'])

formulas:
  turncoat: first(c for c in crew if c.turned)
  # What an attentive reader would make of each defence.
  for_facts: (-3 if hates == 'facts' or last_line == 'facts' else 4 if loves == 'facts' else 2) if found('bench') else 0
  for_law: (-3 if hates == 'law' or last_line == 'law' else 4 if loves == 'law' else 2) if found('bench') else 0
  for_heart: (-3 if hates == 'heart' or last_line == 'heart' else 4 if loves == 'heart' else 2) if found('bench') else 0
  deed: >-
    'ran the gate at night with no lights, towing a lifeboat full of people who had no papers' if page == 'lifeboat'
    else 'broke the seals on a bonded cargo of medicine, at a mining camp that could not pay for it' if page == 'medicine'
    else 'let an apprentice who had run from his indentures sleep in the hold, and swore that you had not seen him'

meters:
  jury: {name: Jurors on your side, start: 2, most: 12, note: You need seven of the twelve.}

marks:
  turned: {}   # signed the prosecutor's paper
  filed: {}    # has a file, from a cake

people:
  oke: {regular: oke, name: [Marshal Dray, Marshal Sung], role: the law, pronoun: she, face: woman, wants: to close one case honestly}
  judge: {name: [Judge Mountjoy, Judge Adair, Judge Okonkwo], role: on the bench, pronoun: she, face: old woman, wants: her lunch}
  counsel: {name: [Mr Fell, Mr Sleath, Mr Carbery], role: for the prosecution, pronoun: he, face: man, wants: something bigger than you, foe: true}
  usher: {name: Mr <surname>, role: the usher, pronoun: he, face: old man, wants: silence, listed: false}
  pim: {regular: pim, role: an unaccompanied minor, pronoun: she, face: child, wants: to see the cells}
  finch: {regular: finch, role: a zoologist, pronoun: he, face: old man, wants: the animal's side heard}
  marrable: {regular: marrable, role: "a pirate, late of the stage", pronoun: she, face: pirate, wants: a bigger witness box}
  hild: {regular: hild, role: a bandmaster, pronoun: she, face: old woman, wants: to say her piece}
  sunny: {regular: sunny, role: a salvage dealer, pronoun: he, face: man, wants: his expenses}
  bellwether: {regular: bellwether, role: doctor and undertaker, pronoun: she, face: old woman, wants: to know if it is a hanging matter}
  crake: {regular: crake, role: an inspector, pronoun: he, face: man, wants: the paragraph observed}

ties:
  fag: {to: counsel, text: "was at school with <counsel>, and knows what he was called there"}
  regular: {to: judge, text: "has been up before <judge> twice, and gets a card at Christmas"}
  informant: {to: oke, text: once gave <oke> half a sandwich on a stakeout}
  juror: {to: usher, text: "has done jury service, and still has <usher>'s pencil"}

evidence:
  bench:
    title: The judge, this morning
    text: >-
      <'She let off a poacher who gave her times, weights and a map.' if loves == 'facts'
      else 'She let off a bigamist on a misplaced comma, and hummed.' if loves == 'law'
      else 'She let off a burglar who spoke of his mother, and lent him her handkerchief.'>
      <'A man who began to explain exactly what had happened got two years.' if hates == 'facts'
      else 'A man who quoted a subsection at her got two years.' if hates == 'law'
      else 'A man who wept got two years.'>
      She can't abide the same defence twice running.

legacies:
  clean_sheet: {kind: object, text: "a framed acquittal, the only one on the ship", room: bridge, helps: [authority]}
  oke_broken: {kind: problem, text: "the Marshal lied for you, and handed in her badge"}
  jury_friends: {kind: person, text: twelve jurors paid your fine and take an interest}
  criminal_record: {kind: problem, text: you must report to a police station at every gate, hinders: [bargaining]}
  served_time: {kind: problem, text: one of you did ninety days for all the rest, room: galley}

opening:
  - draw: arrest
  - draw: remand
  - draw: panel
  - next: morning
timeout: {end: guilty}
wipeout: {end: guilty}

routines:
  wiped:
    - if: past('still_wanted')
      then:
        - The posters come down. You ask if you might keep one.
        - clear: still_wanted
    - clear: open_file

endings:
  acquitted:
    title: Without a Stain
    won: true
    leaves: [clean_sheet]
    text:
      - The foreman says “Not guilty”, and, when asked, that yes, they did hear all that. <judge> tells you that you leave the court without a stain on your characters, and that she cannot speak for your overalls.
      - run: wiped
      - <oke> takes the clamp off herself. She says, “Don't do it again.” Then she says, “Unless it comes up.”
  whip_round:
    title: Guilty, With Thanks
    won: true
    leaves: [jury_friends]
    text:
      - They find you guilty, since you insist. The fine is six hundred Credits or the ship. There is some shuffling in the jury box, and then the foreman's hat comes along the front row, and goes along the back.
      - It is eleven Credits short. The usher looks at the ceiling and puts in ten. The last one comes rolling down from the bench.
      - run: wiped
  her_word:
    title: The Word of an Officer
    won: true
    leaves: [oke_broken]
    text:
      - Nobody has ever known her to say a thing that was not so, and the jury is out for four minutes. You are free.
      - run: wiped
      - You look for her on the steps. The usher says that she went out by the side, and left this on the ledge of the witness box. It is quite light, with a pin at the back. He supposes that she will be wanting it, and you say that you suppose so.
  one_of_us:
    title: Acting Alone
    won: false
    leaves: [served_time]
    text:
      - <scapegoat> gets ninety days, and serves them in an afternoon, in the new machine. It is quite humane. The rest of you wait outside with a flask.
      - <scapegoat> comes out with longer hair and a way of eating with one arm round the plate, and says that it was nothing. For you it was. That is going to be the difficulty.
  guilty:
    title: Taken Into Consideration
    won: false
    leaves: [criminal_record]
    text:
      - <judge> says that she would send you to prison, but that she has seen photographs of the ship, and does not want to be thought lenient. You are to go on living in it, and report to the police at every gate.
      - "<'Nobody believed the Marshal. She is posted to a rock, to look after a lamp.' if perjured else 'The Marshal walks you to the pound. She says nothing, but she carries one of the bags.'>"

epilogue:
  - each: "[c for c in everyone if c.filed]"
    then: <it> never did need the file, and uses it for nails.
  - if: tied('juror')
    then: <tied('juror')> means to give the usher back his pencil, and comes away with another.

briefing:
  - <oke> arrests the crew. Choose three things that they really did, and call the people who were there. Seven jurors acquit.
  - "<judge> warms to <'plain facts' if loves == 'facts' else 'points of law' if loves == 'law' else 'an appeal to the heart'>, and detests <'plain facts' if hates == 'facts' else 'points of law' if hates == 'law' else 'an appeal to the heart'>."
  - <counsel> is really after the Marshal, who tore a page from her notebook. It says that the crew <deed>. She will lie on oath unless they stop her.
twists:
  - A juror turns out to have been the victim, and had rather enjoyed it.
  - The court crosses a boundary at noon, and a different set of things is illegal.
  - The ship is called as a witness.
