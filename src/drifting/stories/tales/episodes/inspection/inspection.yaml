# A Few Small Points: the head, the people and the endings.
#
# The Inspector finds five things, the voyage's leavings first. Each can be hidden, owned up to, or declared under one of
# three exemptions, and its description says which fits. Whatever was declared must be demonstrated in the drill.
format: drift-story/2
id: inspection
title: A Few Small Points
blurb: Inspector Crake is coming aboard. Everything on the ship must be hidden or explained.
goal: Get the certificate.
trouble: the inspection
clock: {name: Time, size: 60}

rooms:
  hold: {name: Cargo Hold}
  laundry: {name: Laundry}
  bunks: {name: Bunkroom}

words:
  confession: [Own up, Tell him the truth, Admit it, Make a clean breast of it, Plead guilty, Let him have this one]

vars:
  thing: "''"     # what he is looking at
  fits: "''"      # the exemption that covers it
  hands: "''"     # the last thing declared as crew
  beams: "''"     # as structure
  relics: "''"    # as religion
  holiness: 0     # how many were declared as religion
  candour: 0
  hidden: 0       # he grows harder to fool
  lever: 0        # the crew know that his own warrant has lapsed
  mended: 0

secrets:
  flaw: pick(['seal', 'flue', 'cable'])
  lost_ship: pick(['Marigold', 'Patience', 'Linnet', 'Happy Return'])

formulas:
  fault: "'the airlock seal' if flaw == 'seal' else 'the galley flue' if flaw == 'flue' else 'the main cable'"

meters:
  points: {name: Small points, start: 0, most: 15, good: low, note: With six or more the ship fails.}

marks:
  noted: {}   # has been offered a post, and said yes

people:
  crake: {regular: crake, name: [Inspector Rudge, Inspector Voss], role: the inspector, pronoun: he, face: man, wants: the paragraph observed}
  junior: {name: [Miss Tibbs, Miss Anand, Miss Orme], role: carries the spare pencils, pronoun: she, face: woman, wants: to see one pass}

ties:
  pupil: {to: crake, text: "was failed by <crake> five times for a pilot's licence, once before getting in"}
  signer: {to: crake, text: has been signing the safety log in the name of a Mr Jolly}
  cousin: {to: junior, text: is some sort of cousin of <junior>}
  complainer: {to: crake, text: "once wrote to the papers about <crake>, signed Disgusted"}

evidence:
  exemptions:
    title: Schedule Nine
    text: Three kinds of thing are outside the Regulations.
    rows:
      - [Exempt as, If]
      - [Crew, it does a job aboard and is fed]
      - [Structure, something would fall down or blow out without it]
      - [Religion, it is no use at all and is regularly attended to]
  symptom:
    title: Something that he did not write down
    text: >-
      <'Every loose scrap of paper on the ship has crept a little way towards the outer door.' if flaw == 'seal'
      else 'Everybody has a slight headache after hot meals, and none after cold ones.' if flaw == 'flue'
      else 'The lights dip when the engine is busy, and there is a smell of fish, though you have had no fish.'>

legacies:
  full_certificate: {kind: object, text: "the only certificate that the Inspector ever signed twice", room: bridge, helps: [paperwork]}
  place_of_worship: {kind: object, text: the ship is registered as a place of worship, room: galley}
  crake_grudge: {kind: problem, text: "you blackmailed an inspector, and he has renewed his warrant"}
  red_label: {kind: problem, text: "the ship is condemned, and flies under appeal with a red label", room: airlock, hinders: [authority]}

opening:
  - draw: warning
  - next: tidying
timeout: {end: condemned}
wipeout: {end: condemned}

endings:
  passed:
    title: Satisfactory
    won: true
    leaves: [full_certificate]
    text:
      - He has to ask <junior> where one signs. The pen has dried up, and he licks it, and his hand is not steady, so he signs again underneath.
      - From the cutter he watches you all the way out of sight. A week later there is a postcard, asking if you got there. You get one at every gate from now on, and you always answer.
  frank:
    title: With Reservations
    won: true
    leaves: [full_certificate]
    text:
      - The list of faults runs to a second sheet. At the bottom he writes that the vessel is a disgrace, that her crew know exactly in what respects, and that he has never before been able to say so of anyone.
      - It is a pass. He signs it twice, to be sure that he meant it, and leaves you his own torch.
  chapel:
    title: Consecrated
    won: true
    leaves: [place_of_worship]
    text:
      - He cannot pass <ship> as a freighter. But what with <relics> and the rest, she is over the limit for a chapel, and a chapel need only have a fire bucket.
      - You are to be open to the public on Sundays. He comes to the first one, sits at the back, and asks if there might be a mention of the <lost_ship>.
  leverage:
    title: No Inspection Took Place
    won: true
    leaves: [crake_grudge]
    text:
      - He agrees that you are correct. He tears out his pages along the perforations, and your old certificate stands for another year.
      - At the airlock he tells you, as a private citizen, to keep an eye on <fault>. He renews his warrant on Monday. It is the first thing that he has ever looked forward to.
  condemned:
    title: Unfit
    won: false
    leaves: [red_label]
    text:
      - The label is red, and a yard long, and goes on the outside. You may fly while you appeal. The appeal will be heard in six years, and in the meantime other ships will hold their children up to see you.
      - He seems to breathe more easily. Nobody has ever been lost on a ship that he failed.
  towed:
    title: He Did Say
    won: false
    leaves: [red_label]
    text:
      - You come round on the floor of the Inspectorate's cutter, in a row. <crake> carried every one of you across, and has no eyebrows. He has already had <fault> replaced, out of his own pocket, and condemned the rest.
      - He goes along the row with a finger, counting. Then he goes back to the beginning and counts you again.

epilogue:
  - if: hands
    then: <hands> must now be given a fortnight's holiday a year.
  - if: tied('pupil') and ending in ['passed', 'frank', 'chapel']
    then: In the envelope there is also a pilot's licence for <tied('pupil')>. It is provisional.
  - each: "[c for c in everyone if c.noted]"
    then: <it> gets a small brown envelope from the Inspectorate every quarter, and says that it is from an aunt.

briefing:
  - <crake> will find five things. Use whatever the crew have picked up on their travels. A thing is exempt if it is Crew, Structure or Religion, and he will later want each claim demonstrated.
  - He has passed one ship in his life, the <lost_ship>, and she was lost with eleven people. His own warrant ran out last week.
  - The one real danger aboard is <fault>, which goes during the drill.
twists:
  - A second inspector arrives, to inspect the first.
  - His cutter fails its own inspection, and he has to stay the night.
  - Something that the crew hid has hidden itself somewhere else.
