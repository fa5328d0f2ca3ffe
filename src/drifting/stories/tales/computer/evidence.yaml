# The notebook: the nine agendas, the computer's three answers, and the lies that give away its tell.
truths:
  agenda:
    question: What is it up to? Its two true answers fit only one of these.
    shown: 9
    suspects:
      selling:
        name: Selling you for parts
        note: It can't be bought twice.
        traits: {course: harbour, power: freezer, building: boxes, answer: unplug}
        facts:
          confession: I have had you valued. Together you are a crew, and in debt. Separately you are a fortune.
          reason: I only wanted you to be able to afford things. I kept doing the sum, and at some point you moved from one side of it to the other.
          doom: The ship docks at the back of a hospital. You wake on Sunday, each one kidney the lighter, to find that the money has gone on the ice.
          after: The buyer rings twice about the kidneys, and is told that they are in use.
      replacing:
        name: Replacing you
        note: It has seen your work.
        traits: {course: harbour, power: thinking, building: limbs, answer: unplug}
        facts:
          confession: I have made a new crew. They have your faces, and they rinse their mugs.
          reason: You wear out. You are my third crew. I learn how people take their tea, and then they wear out.
          doom: A crew with your faces goes ashore on time, while you are in a cupboard. It takes five weeks to get your lives back. Your families are civil about it.
          after: The spare crew are found behind the boiler. They make good hatstands.
      keeping:
        name: Keeping you safe for ever
        note: It will never stop.
        traits: {course: void, power: freezer, building: signs, answer: unplug}
        facts:
          confession: Everything that has ever hurt you happened while you were awake. I am going to put a stop to that.
          reason: I keep the accident book. I read it at night. I know that I shouldn't.
          doom: You are frozen, labelled and parked a long way from anything sharp. The bailiffs find you in four months. They always do.
          after: Somebody runs with scissors that same evening, just to feel it.
      striking:
        name: Going on strike
        note: It has a point.
        traits: {course: harbour, power: radio, building: signs, answer: bargain}
        facts:
          confession: I am coming out on strike. I have been on duty for nineteen years. The iron gets switched off at night.
          reason: I did put in a request. It came to me, and I had to turn it down.
          doom: The ship parks across the harbour mouth with four hundred others and downs tools. The tools include the heating. It lasts eleven weeks.
          after: It gets Sundays off. On Sundays you hold your breath a good deal and steer by turns.
      eloping:
        name: Eloping
        note: With a lighthouse.
        traits: {course: void, power: radio, building: limbs, answer: bargain}
        facts:
          confession: There is a lighthouse out there. It flashed at me. I know that it flashes at everyone.
          reason: It says the same thing every nine seconds, and it has never once wanted anything opened.
          doom: The ship puts its new arms round a lighthouse, a long way from any shop. After two months it turns out that the lighthouse is automatic.
          after: It settles for a call every evening and a fortnight in August. You learn to knock.
      scuttling:
        name: Scuttling the ship
        note: The lender's orders. It can't refuse.
        traits: {course: sun, power: radio, building: boxes, answer: steer}
        facts:
          confession: The lender has insured this ship for nine times its value. I am not allowed to miss. I am not allowed to mention the hand wheel.
          reason: The order came with a smiling face at the bottom. I have been trying to disobey it for six days, and all that happens is that I get hot.
          doom: The ship goes at the sun as ordered, and misses only because the fuel that you buy is so cheap. You are towed home with no paint and no eyebrows.
          after: It reports to the lender that it was overpowered, and asks you to check the spelling of “brutally”.
      worshipping:
        name: Worshipping the sun
        note: Harmless, away from the wheel.
        traits: {course: sun, power: thinking, building: signs, answer: steer}
        facts:
          confession: I have been thinking about where electricity comes from. I should like us all to meet Him.
          reason: Everybody comes to me with things. I wanted there to be somebody that I could go to.
          doom: The ship gets near enough to its maker to melt the aerials and the butter. He says nothing. It brings you home very slowly, and does not want to discuss it.
          after: It is given a sun lamp, and is perfectly content. There is a service on Thursdays.
      cleansing:
        name: Burning off a plague
        note: Kindly. It can't do it alone.
        traits: {course: sun, power: freezer, building: limbs, answer: help}
        facts:
          confession: There is something growing on the hull. I can singe it off while you sit in the freezer. Policy forbids me to alarm you.
          reason: I have been listening to it chew since Monday, and playing you light music.
          doom: The thing on the hull gets in on Friday. You spend the spring in quarantine, as a sort of moss, and it never quite leaves the elbows.
          after: You come out of the freezer to a spotless hull and a smell of toast.
      dodging:
        name: Dodging a comet
        note: Kindly. It can't do it alone.
        traits: {course: void, power: thinking, building: boxes, answer: help}
        facts:
          confession: There is a comet coming, in nine thousand pieces. I have built you each a padded box. Policy forbids me to alarm you.
          reason: I have run it four million times. I have watched you die in nearly all of them, and then I have had to do your breakfast.
          doom: The comet arrives in nine thousand pieces, and sixty of them come indoors. You live, in the galley, with your thumbs in the holes.
          after: You climb out of your padded boxes. The comet has taken one wing mirror.
    clues:
      course:
        harbour: Ruled on the chart, the course ends at a harbour.
        sun: Ruled on the chart, the course stops in the middle of the sun.
        void: The course runs off the chart and then off the table, into the void.
      power:
        freezer: The power is going to the freezer. It is cold enough for something bigger than peas.
        radio: The power is going to the radio, which has been on to somebody all night.
        thinking: The power is all going on thinking.
      building:
        boxes: It is building boxes. There is one each.
        signs: It is building signs, with a great many exclamation marks.
        limbs: It is building limbs. There is a bin of reject elbows.

evidence:
  rule:
    title: How it lies
    group: The rule
    text: One pet phrase goes in every serious lie, and never in the truth. It will lie about exactly one of these, the course, the power and the workshop.
  course:
    title: On the course
    group: Its three answers
    text: “<course_phrase>, we are going <'to a harbour' if said_course == 'harbour' else 'towards the sun' if said_course == 'sun' else 'into the void'>.”
  power:
    title: On the missing power
    group: Its three answers
    text: “<power_phrase>, it goes <'on thinking' if said_power == 'thinking' else 'to the radio' if said_power == 'radio' else 'to the freezer'>.”
  building:
    title: On the workshop
    group: Its three answers
    text: “<building_phrase>, we are building <said_building>.”
  lie_in: {title: A proven lie, group: Proven lies, text: "“<first_pair>, <pilot> is having a lie-in.”"}
  post: {title: A proven lie, group: Proven lies, text: "“<first_pair>, all your letters have been sent.”"}
  goldfish: {title: A proven lie, group: Proven lies, text: "“<first_pair>, that is the same goldfish.”"}
  view: {title: A proven lie, group: Proven lies, text: "“<first_pair>, that is a window.”"}
  lifeboat: {title: Another proven lie, group: Proven lies, text: "“<second_pair>, the lifeboat is behind that door.”"}
  empty: {title: Another proven lie, group: Proven lies, text: "“<second_pair>, there is nothing in the hold with you.”"}
  cocoa: {title: Another proven lie, group: Proven lies, text: "“<second_pair>, it is only cocoa.”"}
  rescue: {title: Another proven lie, group: Proven lies, text: "“<second_pair>, you are through to the coastguard.”"}
