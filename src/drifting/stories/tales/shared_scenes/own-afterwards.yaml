# Scenes of a Crew Member's own that come of an earlier episode: a want that is settled, or a legacy.
scenes:
  own_got_gap:
    title: What Now
    pool: own_any_want
    for: it
    weight: 3
    when: star.resolve == 1
    at: bridge
    text:
      - <star> keeps patting pockets. It's been like this for days, and it is nothing to do with <trouble>.
      - star: I used to wake up and there it was, waiting. I wanted <star.wants>. And now I just wake up.
      - if: other
        then:
          - other: You could try being happy.
          - star: I am. It doesn't take any time.
    things: {the mail-order catalogue: [paper], a pencil: [small]}
    options:
      - label: Pick something new to want
        do:
          - <star> opens the catalogue anywhere, and tries a canoe. Nothing. Then, faintly, a twinge about a set
            of fish knives.
          - edge: 1
      - label: Sit, and put up with being content
        do:
          - It's like a bath that has gone the same heat as you. <star> gives it a full minute.
          - {heal: 2, whom: star}
    ideas:
      - label: Help somebody else get theirs
        like: [help a friend, ask what the others want, offer advice]
        do:
          - <star> starts a list of who wants what, with a column for excuses. It is going to be unbearable.
          - edge: 1

  own_got_fear:
    title: Something to Lose
    pool: own_any_want
    for: it
    weight: 3
    when: star.resolve == 1
    at: airlock
    text:
      - <star> is checking a suit's seals for the third time, and never used to check them at all.
      - star: It was easier before. If we'd all been killed I'd have thought, well, typical. Now it's gone right,
          and I look at this business with <trouble>, and I mind.
      - if: other
        then:
          - other: You've gone soft.
          - star: I've started reading the backs of medicines.
    things: {the spacesuit: [cloth], a roll of tape: [small]}
    options:
      - label: Check them a fourth time
        do:
          - There's a split in the left knee, as long as a finger. It has probably been there for years.
          - edge: 1
      - label: Check everybody else's
        do:
          - <star> goes along the rack with the tape, tutting, like the parent of a large flat family.
          - heal: 1
    ideas:
      - label: Write down the good day
        like: [write it in the log, keep a diary, tell the story again]
        do:
          - It goes inside the helmet, just above the visor, where it can be seen by looking up.
          - edge: 1

  own_gave_tin:
    title: The Collection
    pool: own_any_want
    for: it
    weight: 3
    when: star.resolve == 2
    at: galley
    text:
      - There is a cocoa tin at the back of the cupboard, which <star> has found while looking for something to
        help with <trouble>. It rattles. The label says “For <star>, to make up for it”.
      - if: other
        then:
          - other: You weren't supposed to find that till it was heavier.
        else: It's in <star>'s own writing, from a night that isn't well remembered.
      - star: I don't think about it, you know. Hardly ever. Mornings.
      - It holds four pounds ten and a button.
    things: {the cocoa tin: [container, small], the button: [small]}
    options:
      - label: Put it back, unseen
        do:
          - <star> drops in a coin, to help it along, and arranges the flour in front.
          - edge: 1
      - label: Take the button, and call it settled
        do:
          - It's sewn on at once, where there wasn't a buttonhole, and gets polished.
          - {heal: 2, whom: star}
    ideas:
      - label: Spend it on everybody
        like: [share it out, buy biscuits, give it back]
        do:
          - <star> changes the label to CAKE. It's getting to be a habit.
          - heal: 1

  own_gave_cross:
    title: Not So Noble
    pool: own_any_want
    for: it
    weight: 3
    when: star.resolve == 2
    at: engine
    text:
      - <star> has been very good about giving it up, and has come down here to stop for a minute.
      - star: I wanted <star.wants>. I really wanted it. And I did the decent thing, and what I've got is a front
          seat for the business with <trouble>.
      - if: other
        then:
          - other: Would you do it again?
          - star: Yes! That's what's so annoying!
    things: {an oil drum: [container, heavy], a spanner: [small, weapon]}
    options:
      - label: Kick the oil drum
        do:
          - It's the full one. <star> goes round in a small circle, saying everything, and comes out of it with
            a clear head.
          - {hurt: 1, whom: star}
          - edge: 2
      - label: Ask to be thanked
        do:
          - if: other
            then:
              - other: Thank you. I should have said. I didn't know where to look.
            else: <star> says it, on behalf of the ship. A pipe knocks twice, which will have to do.
          - {heal: 2, whom: star}
    ideas:
      - label: Scream into a bucket
        like: [scream, shout, have a tantrum]
        do:
          - The bucket takes it all. <star> puts a lid on, and stands it with the others.
          - edge: 1

  own_lost_box:
    title: Clearing Out
    pool: own_any_want
    for: it
    weight: 3
    when: star.resolve == 3
    at: airlock
    text:
      - <star> has packed a box, and has brought it as far as the airlock. It's everything to do with wanting
        <star.wants>. It isn't a big box.
      - star: I thought I'd do it while we were busy with <trouble>. So as not to make a thing of it.
      - if: other
        then:
          - other: Do you want me to say anything?
          - star: You could say it's in the way.
    things: {the box: [container], a marker pen: [small], the suit locker: [container]}
    options:
      - label: Put it with the rubbish
        do:
          - It goes between the bottles and a dead fan. <star>'s arms keep floating up, as they do when you have
            been carrying shopping.
          - edge: 1
      - label: Label it MISC, and put it on a high shelf
        do:
          - Every ship has a few. Now <star> knows what's in them.
          - {heal: 2, whom: star}
    ideas:
      - label: Keep one thing out of it
        like: [take one thing, open the box, keep a souvenir]
        do:
          - <star> takes the smallest thing, without looking, and pockets it. Then the lid goes on quite easily.
          - edge: 1

  own_lost_hour:
    title: A Whole Morning
    pool: own_any_want
    for: it
    weight: 3
    when: star.resolve == 3
    at: galley
    text:
      - <star> has stopped, with the tea half poured.
      - star: I haven't thought about it since this started. How it all went wrong. I've been so taken up with
          <trouble> that I forgot to.
      - if: other
        then:
          - other: That's good, isn't it?
          - star: It feels like leaving a baby on a bus.
    things: {the teapot: [container, drink], the mug: [container, fragile]}
    options:
      - label: Go back for it
        do:
          - <star> has a good hard think about it, and there it is, just as bad. It's a relief, in a way. But
            it had to be looked for.
          - edge: 1
      - label: Finish pouring the tea
        do:
          - It's quite a nice cup of tea. That's allowed, apparently.
          - {heal: 2, whom: star}
    ideas:
      - label: Drink to it
        like: [raise a toast, pour a second cup, make a toast]
        do:
          - star: Absent hopes.
          - It is too hot, and has to be toasted in sips.
          - heal: 1

  own_beast:
    title: Company
    pool: own_any_want
    for: it
    weight: 3
    when: past('duct_beast')
    at: engine
    text:
      - <star> has taken to sitting by the big vent and talking things over. The beast in the ducts is a good
        listener, and it has heard a lot today about <trouble>.
      - star: And I'm meant to just know what to do. You're lucky. You only have to lurk.
      - Something is pushed out through the grille. It's wet, and has been somebody's slipper, and is evidently
        the best that the beast has.
      - if: other
        then:
          - other: I've been looking for that.
    things: {the vent: [opening], the slipper: [cloth, small], the beast: [creature]}
    options:
      - label: Accept it, and pretend to eat some
        do:
          - star: Mm. Oh, that's better.
          - A long rumble goes away through the ducts, and comes back under the floor, where it's warm on the
            feet.
          - {heal: 2, whom: star}
      - label: Put a hand through the grille
        roll: [heart, fingers]
        tags: [creatures, nerve]
        success:
          - Something enormous lays its chin on it. Nothing else today is going to seem so frightening.
          - edge: 2
        fail:
          - It's taken for a second present. The beast gives it back almost at once.
          - {hurt: 1, whom: star}
    ideas:
      - label: Give it the other slipper
        like: [feed the beast, give it a present, give it a snack]
        do:
          - There is a stunned silence. It hadn't known that they came in twos.
          - edge: 1

  own_dob:
    title: A Reference
    pool: own_any_want
    for: it
    weight: 3
    when: past('dob_aboard')
    at: galley
    text:
      - Dob has left a note under <star>'s mug, with an apology for the note. He's applying for a pension, and
        needs a character from somebody who has never been a pirate. He says that there's no hurry, what with
        <trouble>, only it closes at five.
      - star: ‘How long have you known the applicant, and in what capacity?’
      - if: other
        then:
          - other: ‘He boarded us.’
    things: {the form: [paper], Dob's note: [paper, small], the mug: [container]}
    options:
      - label: Tell the truth
        do:
          - star: ‘He has been given every opportunity to do harm, and has made nothing of it.’
          - <star> reads it over, and wouldn't mind having that said.
          - edge: 1
      - label: Give him thirty years' blameless service
        roll: [mouth, brain]
        tags: [lying, paperwork]
        success:
          - It's a lovely career. There is a bit with a lifeboat. A biscuit appears outside the door soon after,
            with a note saying sorry it's plain.
          - {heal: 2, whom: star}
        fail: <star> gets carried away, and makes him a bishop.
    ideas:
      - label: Ask him to write one back
        like: [ask Dob for a reference, swap references, ask what he thinks of me]
        do:
          - It comes under the door almost at once. “<star> always says good morning to me.” He has run out of
            room to go on.
          - edge: 1

  own_steward:
    title: Laid for One More
    pool: own_any_want
    for: it
    weight: 3
    when: past('steward_aboard')
    at: galley
    text:
      - Tolliver has laid for tea, regardless of the business with <trouble>, and has gone to see about the spoons.
        As always there is one place too many. It's for a passenger on the liner, who was always a little late.
      - <star> has sat in it by mistake, and eaten the scone.
      - star: Oh, no.
      - if: other
        then:
          - other: That's been there since Tolliver came. It dusts that scone.
      - Wheels are coming back along the corridor.
    things: {the plate: [fragile], the napkin: [cloth], the teapot: [container, drink]}
    options:
      - label: Slip away, and leave the crumbs
        do:
          - 'From the corridor, <star> hears the wheels stop. There''s a long quiet. Then, very low: “I trust
            that everything was satisfactory, madam.” And the sound of one place being cleared.'
          - edge: 1
      - label: Stay, and own up
        do:
          - The steward is told through the hatch. It says that it's a comfort to see one eaten, and that the
            place is <star>'s now, if <star> would be so good as to be a little late.
          - {heal: 2, whom: star}
    ideas:
      - label: Fake a new scone
        like: [replace the scone, bake another, use a sponge]
        do:
          - A bath sponge is trimmed and floured. It will be dusted for years, and nothing will ever be said,
            on either side.
          - edge: 1

  own_ennit:
    title: The Entry
    pool: own_any_want
    for: it
    weight: 3
    when: past('ennit_aboard')
    at: bridge
    text:
      - Ennit is compiling a catalogue of the crew, and has left a proof on the console. <star> ought to be thinking
        about <trouble>.
      - star: '‘<star>. A family favourite. Special feature: <star.specialty>. Please note: <star.flaw>. Slight
          seconds.’'
      - if: other
        then:
          - other: I'm ‘ideal for the smaller room’.
      - Where the price should be, there's a blank, and a pencilled query.
    things: {the proof: [paper], a pencil: [small]}
    options:
      - label: Put “Offers”
        do:
          - It'll come back tomorrow, corrected to “Display model. Not for sale. Please do not ask, as a refusal
            often offends.”
          - {heal: 2, whom: star}
      - label: Query “slight seconds”
        do:
          - 'There''s a glossary. “Seconds: the ones that somebody has looked at closely.”'
          - edge: 1
    ideas:
      - label: Write an entry for Ennit
        like: [describe Ennit, add Ennit to the catalogue, write one back]
        do:
          - star: ‘Ennit. New this season. Goes with everything.’
          - edge: 1

  own_poster:
    title: A Poor Likeness
    pool: own_any_want
    for: it
    weight: 3
    when: past('still_wanted')
    at: airlock
    text:
      - <star> has kept one of the wanted posters, inside a locker door, and has come to look at it instead of
        dealing with <trouble>.
      - star: ‘Dangerous and resourceful.’ Nobody's ever put that. My school put ‘present’.
      - if: other
        then:
          - other: I'm two hundred more than you.
          - star: You were nearer the camera.
    things: {the poster: [paper], the helmet visor: [fragile], a pen: [small]}
    options:
      - label: Practise the expression
        do:
          - It's mostly in the left eyelid. <star> gets it at the third try, and takes a step back.
          - edge: 1
      - label: Post it home
        do:
          - <star> rings the reward in red, and writes, “Doing well. Much in demand.”
          - {heal: 2, whom: star}
    ideas:
      - label: Draw a moustache on it
        like: [deface the poster, raise the reward, change the picture]
        do:
          - <star> adds a moustache and a nought. It's now somebody whom anyone would be proud to be mistaken
            for.
          - edge: 1

  own_sleeper:
    title: Behind the Peas
    pool: own_any_want
    for: it
    weight: 3
    when: past('cold_sleeper')
    at: galley
    text:
      - <star> has opened the freezer, and is bringing the passenger up to date. Somebody does it most days. The
        frost has given him eyebrows.
      - star: So that's where we are with <trouble>. You're well out of it.
      - if: other
        then:
          - other: Does he look worried to you? He didn't use to.
      - They say that sleepers hear everything, very slowly, and wake up with it all at once.
    things: {the freezer: [machine, container], the peas: [food], a woolly hat: [cloth]}
    options:
      - label: Tell him that it's all going to be fine
        do:
          - <star> goes into some detail, and in making it up hits on something that might work.
          - edge: 1
      - label: Tell him something that you've told nobody
        do:
          - It takes four sentences. In a year or two he will sit up, and look at <star>, and know. It's nice
            to have it in the post.
          - {heal: 2, whom: star}
    ideas:
      - label: Put a hat on him
        like: [tuck him in, give him a blanket, move the peas]
        do:
          - It makes no medical sense, and he looks a lot better.
          - edge: 1

  own_blanket:
    title: Knock
    pool: own_any_want
    for: it
    weight: 3
    when: past('no_bridge_door')
    at: bridge
    text:
      - <star> has had as much as anyone can take about <trouble>, and has stormed off to the bridge. There is
        still only a blanket where the door was. It has been slammed twice, and has sighed.
      - star: I am not to be disturbed.
      - if: other
        then:
          - other: We can see your feet.
    things: {the blanket: [cloth], the door frame: [opening], a tea tray: [small]}
    options:
      - label: Say “Slam”
        do:
          - star: Slam.
          - if: other
            then:
              - other: Knock, knock.
              - star: Go away.
              - Footsteps are done, getting fainter.
          - It works nearly as well as the real thing.
          - edge: 1
      - label: Take the blanket down, and get under it
        do:
          - The bridge is now open to all comers, but <star> is not.
          - {heal: 2, whom: star}
    ideas:
      - label: Drop a tray, for the noise
        like: [bang something, throw a tray, kick the wall]
        do:
          - It's a tremendous slam, with a long wobbling finish that no door could have managed.
          - edge: 1

  own_hull:
    title: New Growth
    pool: own_any_want
    for: it
    weight: 3
    when: past('living_hull')
    at: airlock
    text:
      - The living patch on the hull has put out a tendril, and the tendril has taken hold of <star>'s sleeve.
        It has been doing this since the carry-on with <trouble> began.
      - star: I've got to go. I've got things to do.
      - if: other
        then:
          - other: It's only you it does that to.
          - star: I spilt some soup on it once.
    things: {the tendril: [plant, creature], the sleeve: [cloth], a watering can: [container]}
    options:
      - label: Stay until it lets go
        do:
          - It has a slow pulse, about four to the minute. <star>'s own comes down to meet it.
          - {heal: 2, whom: star}
      - label: Leave it the jacket to hold
        do:
          - <star> slides out, an arm at a time. The tendril gathers the jacket in, and does up a button.
          - star: I'll be back for that.
          - edge: 1
    ideas:
      - label: Give it some soup
        like: [water the plant, feed it, sing to it]
        do:
          - It lets go to hold the cup.
          - edge: 1
