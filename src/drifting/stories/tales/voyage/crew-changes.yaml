# Who comes and who goes: funerals, the missing, signing on, guests, old hands, and Experience.
marks:
  port_buried: {}
  port_newcomer: {}  # on a Crew Member: whose place they took
  port_taught: {}    # the first episode at which they may have Experience again

vars:
  port_dead: "[]"  # those whose funeral this is
  port_veteran: nobody
  port_lesson_taken: 0

legacies:
  port_caddy: {kind: object, text: "the tea caddy that is not for tea", room: galley, helps: [nerve]}

formulas:
  port_unburied: "[d for d in mourned if not d.port_buried]"
  port_new_guest: first([g for g in guests if free(g) and not g.port_greeted])
  port_regulars: "[p for p in [dob, juno, tolliver, ennit, finch, hild, sunny, oke, crake, bellwether, marrable] if free(p) and p.met and not p.foe]"
  # The keen come first.
  port_applicants: >-
    first([p for p in people if free(p) and (p in guests or (p in port_regulars and (p.willing or p.aboard))
    or (p == port_lumb and p.aboard) or (p == port_bunty and p.met))], 4)
    or first(ranked([p for p in port_regulars if p.trust >= 0], 'trust'), 3)
  port_pupils: "[c for c in seasoned if c.port_taught <= episode]"

routines:
  port_last_words:
    - set: port_dead = port_unburied
    - each: port_dead
      then:
        - set: it.port_buried = 1
        - cases:
            it.port_treat == 1: <late it>'s bunk has to be cleared. It takes four minutes, and most of that is deciding what to do about <it.port_wish>.
            it.port_refused: In <late it>'s pocket is the advertisement for <it.port_wish>. It would have been three hundred Credits.
            it.wants and not it.resolve: All that <late it> wanted was <it.wants>. There had seemed to be plenty of time.
    - each: first([c for c in crew if c.friend in port_dead], 1)
      then:
        - it:
            - I had a thing saved up to tell <late it.friend>. It's not even very funny. I don't know where to put it.
            - I keep thinking, wait till <late it.friend> hears about this.
        - {remember: I miss <late it.friend>., by: it}
    - each: first([c for c in crew if c.grudge in port_dead], 1)
      then:
        - it:
            - I wasn't speaking to <late it.grudge>. I was going to start again on Thursday. I had it planned.
            - I hadn't finished being angry. You can't just go, in the middle.
        - {remember: I never made it up with <late it.grudge>., by: it}
        - set: it.friend = it.grudge; it.grudge = nobody

  port_teach:
    - set: who = it; it.port_taught = episode + 2
    - cases:
        chance(45) and not port_lesson_taken: {run: port_teach_trade}
        else: {run: port_teach_attribute}

  # What the last tale taught, to one of the crew at most.
  port_teach_trade:
    - set: port_lesson_taken = 1
    - cases:
        job.id == 'hunt':
          - A dog on the quay goes for <who>, who looks at it. It has been looked at by experts, but never by one who has seen what <who> has.
          - learn: Calming dangerous animals
        job.id == 'derelict':
          - Since the liner, <who> can't go into a room without noticing which clock is wrong, and what has been moved.
          - learn: Searching wrecks
        job.id == 'air':
          - <who> now reads every gauge, manifest and sauce bottle right to the end, and checks the adding-up.
          - learn: Checking the paperwork
        job.id == 'boarders':
          - Somebody jumps out at <who> for a joke, and is brought round with a wet flannel.
          - learn: Fighting in corridors
        job.id == 'mercenaries':
          - Asked for a name at the dock gate, <who> gives three, each with its own childhood.
          - learn: False identities
        job.id == 'crash':
          - After the natives, nobody is difficult. <who> gets a smile out of the woman in the ticket office, and people come to see it.
          - learn: Diplomacy
        job.id == 'computer':
          - <who> has a quiet word with a parking meter, and it gives back everything that it has taken since March.
          - learn: Arguing with computers
        else: {run: port_teach_attribute}

  port_teach_attribute:
    one_of:
      - if: who.arms < 10
        then:
          - <who> opens the jar that came with the ship. It is a shock to everybody, and turns out to be beetroot.
          - improve: arms
        else: {run: port_teach_attribute_left}
      - if: who.legs < 10
        then:
          - So much running away has had an effect. <who> goes for a tram, and has to wait for it at the next stop.
          - improve: legs
        else: {run: port_teach_attribute_left}
      - if: who.brain < 10
        then:
          - In the night, <who> suddenly sees what the third lever is for, and lies awake thinking of all the times.
          - improve: brain
        else: {run: port_teach_attribute_left}
      - if: who.heart < 10
        then:
          - An alarm goes off at supper. <who> listens, says “That's only the bad one”, and finishes the potatoes first.
          - improve: heart
        else: {run: port_teach_attribute_left}
      - if: who.eyes < 10
        then:
          - <who> moves a mug six inches to the left. A moment later a bolt falls where it was.
          - improve: eyes
        else: {run: port_teach_attribute_left}
      - if: who.mouth < 10
        then:
          - <who> goes to complain about a parking ticket, and comes back with the warden's sandwiches.
          - improve: mouth
        else: {run: port_teach_attribute_left}
      - if: who.skin < 10
        then:
          - <who> walks into the low beam, as on every morning since Earth. This time it is the beam that gives.
          - improve: skin
        else: {run: port_teach_attribute_left}
      - if: who.fingers < 10
        then:
          - <who> drops a screw behind the cooker, and catches it.
          - improve: fingers
        else: {run: port_teach_attribute_left}

  # For somebody who is already as good as can be at what came up.
  port_teach_attribute_left:
    - <A cadet on the quay calls <who> “Chief”, and <who> looks round to see who is there|<who> has begun to give advice, and the worrying thing is that it works|<who> has got the walk now, the one that old hands have>.
    - cases:
        who.heart < 10: {improve: heart}
        who.skin < 10: {improve: skin}
        else: {improve: brain}

scenes:
  port_funeral_quay:
    pool: port_funeral
    weight: 20
    title: The funeral
    at: airlock
    cast: [bellwether if free(bellwether) else nobody]
    text:
      - run: port_last_words
      - if: present(bellwether)
        then:
          - <bellwether> has done her best with <late port_dead>, and has for once stopped humming.
          - bellwether: There's a nice plot here, with a stone, for three hundred. Or there's outside, which is free. Or I can do you something for the shelf. Take your time, my loves. It's the one job that nobody's late for.
        else: The harbour chaplain has <late port_dead> written on his hand. A plot with a stone is three hundred, he says. Outside is free. Some crews prefer something for the shelf.
    question: Where do they go?
    things: {the flag: [cloth], the tea caddy: [container], the boots: [cloth]}
    options:
      - label: A plot, and a stone
        like: [bury them, pay for a grave]
        do:
          - set: debt += max(0, 300 - credits)
          - {pay: 300, for: a stone}
          - The mason charges by the letter, and asks if you want “beloved”. You have it. You have “very” as well.
          - each: port_dead
            then: {set: "it.fate = 'has a stone, which says “very”'"}
          - {log: Buried <late port_dead> at <gate>., as: worst}
      - label: Outside, with a push towards the sun
        like: [burial in space, out of the airlock]
        do:
          - The only flag aboard is the one for “I require a pilot”. It seems about right. It will take four hundred years, the computer says, and get warmer all the way.
          - each: port_dead
            then: {set: "it.fate = 'is still on the way to the sun, and getting warmer'"}
          - {log: Sent <late port_dead> home the long way., as: worst}
      - label: They signed on for Triton. They're coming
        like: [keep the ashes, cremate them]
        do:
          - The only thing with a good lid is the tea caddy. It goes on the galley shelf, facing the table, and the tea goes in a sock.
          - leave: port_caddy
          - each: port_dead
            then: {set: "it.fate = 'went the whole way, in the tea caddy'"}
          - {log: <late port_dead> will be staying aboard., as: worst}
    ideas:
      - label: Say a few words
        like: [give a speech, say goodbye, sing a hymn, tell a story about them]
        stay: true
        do: <who> gets as far as “What I'll always remember is”, and then it is all of it, at once, and won't go through the door.

  port_funeral_again:
    pool: port_funeral
    when: seen('port_funeral_quay')
    repeat: true
    title: <The same again|And again>
    at: airlock
    text:
      - run: port_last_words
      - <You know where to stand this time. That is the worst of it|Nobody has to ask where the flag is kept>. <The chaplain says that <late port_dead> would not have wanted you to be sad, which shows that they never met|The service for <late port_dead> is fitted in between two christenings>.
      - each: port_dead
        then: {set: "it.fate = 'is remembered, most days, at about teatime'"}
      - {log: Said goodbye to <late port_dead>., as: worst}

  port_vacancy:
    then:
      - if: vacancies
        then:
          if: port_applicants
          then: {next: port_signing_on}
          else: <You put a card in the window of the labour exchange, and take whoever has read it|The harbour office says that it will send somebody, in the tone of a threat>.

  port_signing_on:
    title: <A berth|Short-handed|The articles>
    at: airlock
    cast: [port_applicants]
    text:
      - if: port_sombre
        then: <The harbour won't clear a ship that is short-handed. It gives you until morning|There is still a place to fill|The empty bunk has to be filled before you can sail>.
        else: <There is more work than there are hands, and a bunk can be made out of the ironing board|You find that you have room for one more>.
      - each: port_applicants
        then:
          cases:
            it.port_greeted == 'asked': []
            it == port_bunty and port_sombre:
              - Bunty Adair is on the quay. She has heard. For the first time since Earth she doesn't ask, and she has hidden her kitbag behind a crate.
              - it: I only came to say I'm sorry. I never meant it like this, all those times. I never thought what it'd have to be.
            it == port_bunty: [{it: "Did somebody say short? I was only passing. I've been passing since six."}]
            it == port_lumb: [{it: "I know where everything is. I've labelled it."}]
            it.aboard: <<it> has been aboard long enough to know what the job is, and offers anyway|<it> has already started doing the work, without saying anything|<it> is living here as it is, and might as well be shouted at>.
            else: <<it> has come a long way, on hearing that you might need somebody|<it> is waiting at the foot of the ramp, with a bag|There is a note from <it>, who is just behind it>.
      - each: "[p for p in port_applicants if p == port_bunty]"
        then: {set: "it.port_greeted = 'asked'"}
    question: Who signs on?
    things: {the ship's articles: [paper], the spare boots: [cloth]}
    options:
      - label: Sign on <it>
        each: port_applicants
        do:
          - cases:
              it == port_bunty: Bunty has had her signature ready for eleven years, and gets it wrong.
              else: <<it> signs, and is shown which tap not to use|<it> makes a mark in the book, and is issued with a mug and a share of the debt|<it> is sworn in, on the engine manual>.
          - log: <it> has signed on.
          - sign_on: it
          - set: who.port_newcomer = first(port_dead) if port_sombre else nobody
    then:
      - if: vacancies
        then: {next: port_vacancy}

  port_boots:
    pool: port_crew
    when: star.port_newcomer
    weight: 12
    title: Somebody's mug
    at: galley
    for: first([c for c in crew if c.port_newcomer])
    text:
      - set: port_b = first([c for c in crew if c.friend == star.port_newcomer]) or pick([c for c in crew if c != star])
      - <star> comes off watch, takes down a mug, and has got halfway through the tea before noticing the silence. It is the green one, with the chip.
      - port_b: That's <late star.port_newcomer>'s.
      - port_b: No, it's all right. It's a mug. It's only that there was still a ring in it.
    things: {the green mug: [container, fragile], the hook: [small]}
    options:
      - label: Ask what <late star.port_newcomer> was like
        like: [ask about them, listen]
        sense: 1
        do:
          - port_b: Awful. Left teabags in the sink. Did a voice for the airlock.
          - It goes on until four. Towards the end <port_b> does the voice, and you both have to hold on to the table.
          - run: port_make_friends
          - {remember: <star> asked about <late star.port_newcomer>., by: port_b}
      - label: Finish the tea. You live here too
        like: [keep the mug, carry on drinking]
        do:
          - It has to happen some time, and <port_b> knows it. But <star> hears the mug being washed again, later, when everybody is in bed.
          - run: port_fall_out
          - biscuit: 1
    ideas:
      - label: Hang it back up, and use a jam jar
        like: [put it back, apologise, use another cup]
        do:
          - <star> drinks out of a jam jar for a month. Then one morning the tea is waiting, in the green mug, and nobody looks up.
          - run: port_make_friends

  port_post_for_the_dead:
    pool: port_crew
    when: mourned and not port_sombre and not star.port_newcomer
    weight: 8
    title: Thick as you can
    at: airlock
    for: port_a
    text:
      - set: port_b = pick([c for c in crew if c != star and not c.port_newcomer]) or port_b
      - There is a parcel for <late first(mourned)>, which has been following the ship from gate to gate. It was ordered a week before.
      - It is socks. There is a pair for each of the old crew, with your names in, in the right sizes. The note to the shop says, “Thick as you can. They won't buy their own.”
      - The shop will take them back, unworn, for a hundred and twenty.
    things: {the socks: [cloth], the note: [paper]}
    options:
      - label: Put them on
        like: [wear the socks, keep them]
        sense: 1
        do:
          - You sit in a row in the airlock, looking at your feet. They are extremely thick.
          - heal: 2
          - {log: Socks came from <late first(mourned)>., as: best}
      - label: Send them back
        like: [get a refund, return the socks]
        do:
          - It is what the money is for. <port_b> keeps the note, and doesn't come in to supper.
          - {earn: 120, for: socks}
          - run: port_fall_out

  port_guest:
    title: <One more for supper|Somebody in the bathroom|An extra toothbrush>
    at: galley
    cast: [port_new_guest]
    text:
      - set: it = port_new_guest
      - set: it.port_greeted = 1
      - <<it> has been aboard for a while now, and has started to have a chair|It has dawned on you that <it> is not getting off|<it> has put up a shelf>. <The lender's form has a space for extra persons, and wants to know what they are for|The harbour wants to know whether that is crew, cargo or a pet|Something will have to be put on the manifest>.
      - it: ["I don't want to be a burden. I'd like to be asked not to be, though.", "I can pay a bit, or I can be useful. I've never managed both.", "I was hoping that nobody would bring it up."]
    things: {the manifest: [paper], the spare mug: [container]}
    options:
      - label: Put <it> down as a paying passenger
        like: [charge a fare, make them pay]
        do:
          - <It is paid promptly, and from then on there are complaints about the towels|You get the money, and are called “steward”>.
          - {earn: 200, for: a passenger's fare}
          - set: it.trust -= 1
      - label: Put <it> down as family
        like: [let them stay, welcome them]
        do:
          - <The clerk looks from one of you to another, and says that he can see it round the eyes|Nobody queries it. You do all have the same cough>.
          - set: it.trust += 2; who.friend = it
          - {remember: They put me down as family., by: it}
          - log: <it> is one of us, for customs purposes.
      - label: Put <it> ashore
        like: [send them away, ask them to leave]
        do:
          - <There is not much to pack, and it is packed very slowly|You carry the bag to the end of the quay, and are thanked, which is hard>.
          - set: it.aboard = 0; it.trust -= 1
          - log: Left <it> at <gate>.

  port_old_hand:
    pool: port_crew
    when: veterans and episode >= 2
    weight: 30
    title: An old hand
    at: airlock
    for: port_a
    text:
      - set: port_veteran = pick(veterans)
      - enter: port_veteran
      - Somebody has been standing on the quay for an hour, looking at your ship as one looks at other people's babies. It is <port_veteran>, once of <port_veteran.ship>, who <port_veteran.fate>.
      - port_veteran: Cocoa tin, is it? On a string? Don't tell me. I can still feel it when it rains.
      - port_veteran: I did this run. I've got about one evening's worth of wisdom, or I can let you have some money. I wouldn't ask for both, it gets maudlin.
    things: {the cocoa tin: [container], the bollard: [heavy]}
    options:
      - label: Take the evening
        like: [ask for advice, listen to the stories]
        do:
          - Most of it is about people you never met. But towards midnight <port_veteran> borrows a spoon, goes below, and does something that isn't in any manual.
          - each: first(port_faults, 1)
            then: {set: it.broken = 0}
          - port_veteran: Buy them the silly thing, when they ask. That's all I know, really. I can't remember one payment.
          - biscuit: 2
          - log: Had <port_veteran> of <port_veteran.ship> to supper.
      - label: Take the money
        like: [ask for cash, accept the gift]
        do:
          - It comes out of a cocoa tin. <port_veteran> pats the hull twice, like a horse, and goes off without looking round.
          - {earn: 300, for: an old hand's gift}
          - log: <port_veteran> of <port_veteran.ship> stood us 300.

  port_old_hand_again:
    pool: port_crew
    when: port_veteran and episode >= 5
    weight: 10
    title: A parcel from an old hand
    at: galley
    text:
      - <absent port_veteran> has sent on the old log of <port_veteran.ship>, with a bus ticket marking this stretch. The entry says, “Can't go on.” There are forty more pages.
      - biscuit: 1

  # Experience comes by the book's count, and at most every other episode.
  port_lessons:
    then:
      - if: port_pupils and not port_sombre
        then: {next: port_lesson}

  port_lesson:
    title: <Experience|Getting the hang of it|Old hands|It rubs off|Practice|Learning on the job|Coming on|Seasoning>
    at: bridge
    text:
      - set: port_lesson_taken = 0
      - each: first(port_pupils, 2)
        then: {run: port_teach}
