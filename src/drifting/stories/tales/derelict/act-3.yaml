# The last evening: the guests come back in, the master clock, the end of the song, and the way out.
scenes:
  last_morning:
    title: The Last Day
    text:
      - run: a_tie
      - next: twelve
  twelve:
    title: Midnight
    at: foyer
    text:
      - set: bell = 12
      - goal: Pull the right chit out of the master clock, and get home with the drive coil.
      - one_of:
          - - You are hardly aboard the liner when the floor lurches. Outside, a tug has put a line on her and is taking up the slack.
            - sunny (radio): Only me! Just moving her a few yards, for legal reasons.
            - lad (radio): He's pulled her into the ring? They're all coming down?
          - - sunny (radio): Friends, don't be cross. I've given her the tiniest tow, and it seems to have upset the orbit of the deceased.
            - All along the hull there begins a soft, irregular bumping.
          - - lad (radio): Is the tug meant to be pushing her? Only the ring of passengers has gone all oval. It's going to touch.
            - sunny (radio): It's a valuation! I'm just seeing how she handles!
          - - engineer (radio): That fool's got a hook in her. He's towed her straight across her own passengers.
            - tolliver (radio): Oh! Oh, they are coming back in. And I have not done the flowers.
      - if: past('pirate_grudge')
        then:
          - sunny (radio): I'd not rush you, but I've sold your address to some pirates, and they did sound keen.
      - one_of:
          - Every hall has a stair to the drive room. The bells are drawing breath for twelve.
          - The master clock is down by the drive, and the way lies through any hall. It is a minute to twelve, by the bells.
          - You must cross one hall to reach the master clock, and twelve is about to strike.
          - Four doors, and the drive room under all of them. The band strikes up the twelve o'clock anthem.
    question: Which hall, when the bells say twelve?
    things: {the programme: [paper], the bunting: [cloth]}
    options:
      - label: Through the <it.name>
        like: [cross the <it.name>, go by the <it.name>]
        each: halls
        time: 1
        sense: (-5 if it in [aired, pressed] else 3) if found('sighting') else 0
        do:
          - go: it
          - cases:
              it == aired: {draw: airing}
              it == pressed: {draw: pressing}
          - next: homecoming
    ideas:
      - label: Wait for the bell, and listen at the doors
        like: [wait and see, listen at each door, throw a hat in first, test the rooms]
        stay: true
        time: 12
        do: You can ill afford it. The wind gets up in <aired>, and <pressed> groans.
  homecoming:
    text:
      - log: The passengers came back in.
      - if: tied('ticket') and tied('ticket').kept
        then: {next: late_arrival}
        else: {draw: guests}
      - next: master_clock
  late_arrival:
    for: tied('ticket')
    cast: [tolliver]
    text:
      - The guests drift in from the dark, white with frost, until <here> is packed from floor to ceiling. There is no way through.
      - <star> takes out a ticket, nine years old.
      - tolliver: Ladies and gentlemen, our last passenger. Would you make a little room?
      - It can only be the ventilation. An aisle opens, all the way to the stair.
  guests_waltz:
    pool: guests
    cast: [tolliver]
    text:
      - The terrace doors open, and the guests come in. They come at all heights. The fans catch them and send them round <here>, two by two, smoking with cold, in time to the band.
      - tolliver: Good evening, madam. Good evening, Admiral. We kept your table.
      - They are as hard as marble, and the stair is on the other side.
    things: {the dancers: [remains, heavy], the fans: [machine], the bandstand: [furniture]}
    options:
      - label: Take a partner, and waltz across
        like: [dance across, dance with a corpse]
        roll: [legs, heart]
        tags: [nerve, charm]
        success: She is very light on her feet. <who> leaves her by the stair, and thanks her.
        fail: [It is an excuse-me. The Admiral cuts in from above., {hurt: 2, delay: 4}]
      - label: Crawl under the dancing
        like: [crawl to the stairs, go underneath them]
        roll: [skin, arms]
        tags: ducts
        success: Hems brush your helmets the whole way, stiff as tin.
        fail: [A hand catches in <who>'s hose and will not be hurried., {delay: 9}]
    ideas:
      - label: Ask the band for a slow one
        like: [stop the music, turn off the fans, request a slow dance]
        do: The whole company sinks gently to the floor, and sways there. You go through on tiptoe.
  guests_queue:
    pool: guests
    cast: [tolliver]
    text:
      - Housekeeping has been waiting nine years to tidy this up. Long arms come out of the walls, pluck the guests from the windows and sit them in rows. Their faces are beginning to shine.
      - An arm measures <who>, and pulls out a chair.
      - tolliver: It cannot tell the difference, I am afraid. I should try to look as alive as possible.
    things: {the long arms: [machine, dangerous], the empty chair: [furniture], the guests: [remains]}
    options:
      - label: Be extremely alive
        like: [show that we are alive, shout and wave]
        roll: [mouth, legs]
        tags: [charm, running]
        success: <who> leads the party across with star jumps and a song. The arms draw back in distaste.
        fail: [It has seen livelier. <who> is folded into the chair and has to be prised out., {hurt: 2, delay: 4}]
      - label: Move along the row, a seat at a time
        like: [shuffle along the seats, sneak past them]
        roll: [eyes, heart]
        tags: [stealth, nerve]
        success: You sit whenever it looks. A gentleman's head comes to rest on <who>, and is passed along.
        fail: [It tucks a rug round you all. It is a long time before it looks away., {delay: 9}]
    ideas:
      - label: Complain about the seat
        like: [ask for a better table, make a complaint, demand the manager]
        do: Only the living complain. You are shown to the stairs at once.
  guests_dark:
    pool: guests
    text:
      - The lights fail as you reach the middle of <here>. You hear the outer doors slide, and then a sound like a great many coats being hung up.
      - Your torch finds a shirt front, a foot away. There is another behind you. There wasn't before.
      - lad (radio): Your breathing's gone funny. Talk to me? Somebody?
      - Low down, a long way off, something knocks on the stair rail.
    things: {your torch: [light], the guests: [remains], the stair rail: [furniture]}
    options:
      - label: Put out the torch, and follow the knocking
        like: [follow the sound, turn off the light]
        roll: [heart, brain]
        tags: [dark, nerve]
        success: It waits whenever you fall behind. Nobody touches you at all.
        fail: [<who> follows a dripping instead and walks into the string section., {delay: 9}]
      - label: Put your head down and shove
        like: [push through, barge past]
        roll: [arms, skin]
        tags: strength
        success: They swing aside, and chime against each other, and swing back.
        fail: [They all come back at once., {hurt: 2, delay: 4}]
    ideas:
      - label: Announce that the buffet is open
        like: [shout free food, call last orders, say the bar is open]
        do: It must be the tug, tilting the deck. They all slide away to one end.
  guests_receiving:
    pool: guests
    cast: [tolliver]
    text:
      - The guests are arriving through the skylight of <here>, feet first, like slow snow. <tolliver> is trying to catch every one. It has an armful of colonels already, and a wheel is smoking.
      - tolliver: I can manage. Please go on. It is only that they will chip.
      - They are heaping up over the stairhead.
    things: {the skylight: [opening], the curtains: [cloth], the guests: [remains, fragile]}
    options:
      - label: Help it to catch them
        like: [catch the bodies, help the robot]
        roll: [arms, eyes]
        tags: [strength, medicine]
        do: {set: tolliver.trust += 1}
        success: You lay them along the sofas, heads all one way, and clear the stair as you go.
        fail: [<who> gets a bishop from forty feet., {hurt: 2, delay: 4}]
      - label: Dive for the stair while there's a gap
        like: [run for the stairs, dash through the gap]
        roll: [legs, eyes]
        tags: running
        success: The gap closes over your heels with a noise like crockery.
        fail: [You have to dig. You try to go by the clothes., {delay: 9}]
    ideas:
      - label: Rig the curtains as a net
        like: [catch them in the curtain, make a safety net, use a tablecloth]
        do: [They slide down it one after another with great dignity., {set: tolliver.trust += 2}]

  master_clock:
    title: The Master Clock
    at: drive
    cast: [tolliver]
    text:
      - one_of:
          - The master clock is three storeys high, with the drive coil glowing in its ribs. Three chits are caught in the works, each folded small.
          - It stands over the drive coil like a hen. The date wheel is trying to turn, and slipping back. There are three slots, with a chit in each.
          - You come down into a ticking so slow that you feel it in your knees. The coil is behind the pendulum. Three chits hang on three hooks.
          - After all that, it is a kitchen clock, wired to a drive coil as big as a pig. Somebody has tucked three chits behind it.
      - one_of:
          - - engineer (radio): Pull the one it obeyed, and it'll let go. Pull either of the others and it'll fight. You get one go.
          - - tolliver: It will release the coil if the order that it followed is withdrawn. It does not take kindly to guessing.
          - - engineer (radio): One pull. If the bells are behind Housekeeping, they were put back. If they're ahead, forward. Use your notebook.
          - - tolliver: One has only to take back the right one. I have come down every night to do it, and dusted instead.
      - if: any(c.hushed for c in crew)
        then:
          - <first(c for c in crew if c.hushed)> has promised <absent officer> that it won't be his, and is looking at the floor.
    question: Which chit did the clock obey?
    things: {the master clock: [machine, heavy], the drive coil: [machine, dangerous], the chits: [paper]}
    options:
      - label: The steward's (back one hour)
        like: [pull the steward's chit, it was the robot]
        sense: (5 if culprit == 'steward' else -5) if found('chits') else 0
        do: [{set: pulled = 'steward'}]
      - label: <officer>'s (back two hours)
        like: [pull the entertainer's chit, it was the uncle]
        sense: (5 if culprit == 'officer' else -5) if found('chits') else 0
        do: [{set: pulled = 'officer'}]
      - label: The captain's (forward one hour)
        like: [pull the captain's chit, it was the captain]
        sense: (5 if culprit == 'captain' else -5) if found('chits') else 0
        do: [{set: pulled = 'captain'}]
    ideas:
      - label: Pull all three at once
        like: [take all the chits, remove every chit, pull them all]
        stay: true
        time: 1
        do:
          - engineer (radio): They're interlocked. I thought of that on Tuesday.
    then:
      - if: pulled == culprit
        then: {next: put_right}
        else: {next: put_wrong}
      - next: last_line
  put_right:
    cast: [tolliver]
    text:
      - set: righted = 1; coil = 1
      - log: Put the liner's clock right, and she gave up her drive coil.
        as: best
      - one_of:
          - The hands swing round to the true time. The clamps fall open, and the coil rolls out against <who>'s boots, warm as a loaf.
          - The tick stumbles, and picks up a new step. With a small cough, the liner lets go of her drive coil.
          - All over the ship, bells correct themselves. <who> lifts out the coil with both arms.
          - It comes out as easily as a bus ticket. The coil dims, and drops into <who>'s arms.
      - cases:
          lied:
            - tolliver: That is my handwriting. You told me that it was not.
            - tolliver: It was a very nice day, thinking so. I should like to have had it honestly.
            - set: tolliver.trust -= 2
          culprit == 'steward':
            - <tolliver> takes the chit, and reads it through. It says "if it is no trouble".
            - tolliver: She did have her hour, then. She had two helpings.
          culprit == 'officer':
            - if: saved
              then:
                - officer (radio): It was mine, wasn't it? He had nine more tricks to get through, and he'd come such a long way.
                - tolliver: He was very bad, sir. It was kind of you.
              else:
                - tolliver: Two hours, so that a bad conjuror could finish his act. I am glad that the gentleman is asleep.
          else:
            - skipper (recording): Clock forward an hour, and shut the bar. They'll never notice, and we'll all get some rest.
            - tolliver: He had been so tired. He went in to the Gala with the others, and held his wife's bag.
      - if: wronged
        then:
          - tolliver: You told me that it was mine. I have had rather a long day.
          - set: tolliver.trust -= 2
      - if: honest
        then: {set: tolliver.trust += 2}
  put_wrong:
    cast: [tolliver]
    text:
      - log: Pulled the wrong chit.
        as: worst
      - The chit comes out clean, with never a tooth mark on it. The clock strikes thirteen, and the clamps bite down on the coil.
      - tolliver: It aired <trap> at nine. I think that it must have been <'mine' if culprit == 'steward' else ('the one for the conjuror' if culprit == 'officer' else 'the Captain, after all')>.
      - engineer (radio): You could cut it out with the clock still on it. I'd not want that in any ship of mine. It'd bring the evening with it.
    things: {the clamps: [machine], the drive coil: [machine, dangerous]}
    options:
      - label: Cut it out, clock and all
        like: [cut the coil free, take the whole clock]
        risk: whatever is in the clock
        sense: -3
        do: [It ticks in the bag. It is ticking towards cocktails., {set: haunted = 1}]
      - label: Strip what you can from the casing
        like: [take some parts, leave the coil and salvage the rest]
        roll: [fingers, arms]
        tags: machines
        success: [It is only trimmings but they are good ones., {set: bag += 2}]
        fail: [The pendulum has been waiting for that., {hurt: 2}]

  last_line:
    at: drive
    cast: [tolliver]
    text:
      - one_of:
          - The band has stopped. In the hush, the knocking begins, on the rail right beside you, about three feet from the floor. Three lines.
          - You turn to go. There is a small clean patch in the dust of the bottom stair, as if somebody were sitting there. The banister knocks three lines, slowly, to help you.
          - Frost is forming on the clock case, low down, in a round patch that comes and goes. Then the knuckles start. They get as far as her name.
          - Something takes hold of two fingers of <who>'s glove. With its other hand it knocks on a pipe, the same three lines, very tired.
      - if: cake
        then: <tolliver> has brought the cake down. It is still pink.
      - one_of:
          - - tolliver: It is long past her bedtime. I find that I cannot.
          - - tolliver: She will not go up until it has been finished. She was always a stickler.
          - - tolliver: There are only four more words. I have them ready every night.
          - - tolliver: Yes, miss. In a moment, miss.
    things: {the pipe: [machine], the stair: [furniture]}
    options:
      - label: Sing the last line
        like: [sing happy birthday, finish the song]
        time: 4
        do:
          - one_of:
              - You sing it in your helmets, flat, and not together. Over the radio, <absent lad> goes up at the end.
              - <who> starts too high. <absent engineer> comes in underneath, over the radio, in an unsuspected contralto.
              - It takes four seconds. You have heard it done better in every restaurant that you ever ate in.
          - if: past('band_friends')
            then: A long way off, somebody has patched the call through to a brass band. They hold the last chord until they run out of breath.
          - run: lay_to_rest
      - label: [Tell <tolliver> that it's the one she's waiting for, Ask <tolliver> to finish it, Make room for <tolliver>]
        like: [ask the robot to sing, let the steward finish the song]
        time: 4
        do:
          - if: tolliver.trust >= 3
            then:
              - <tolliver> goes down on what it has for knees. It has a light, old-fashioned tenor.
              - tolliver: Happy birthday to you.
              - set: tolliver.trust += 2
              - run: lay_to_rest
            else:
              - tolliver: I hardly think that we know each other well enough.
              - The knocking waits, and then begins again from the top.
      - label: Let <tied('talent')> sing it properly
        like: [let our singer do it, have the best singer sing]
        when: tied('talent') and tied('talent').kept
        sense: 3
        do:
          - <tied('talent')> sings it softly and dead in tune, to a spot three feet from the floor. It would have won.
          - {run: lay_to_rest, edge: 1}
      - label: Save your breath, and go
        like: [leave, walk away without singing]
        time: 0
        sense: -2
        do: It follows you up the stairs, one step behind, starting over.
    ideas:
      - label: Knock the last line
        like: [knock back, tap the rest of the tune, finish the knocking]
        do: [<who> raps it out on the pipe. Six knocks., {run: lay_to_rest}]
    then: {next: notice_given}
  notice_given:
    title: Checking Out
    at: foyer
    cast: [tolliver]
    text:
      - one_of:
          - - The tug has pulled something loose, and the foyer is coming apart in long, expensive groans. <tolliver> sees you to the door.
            - tolliver: I hope that you have enjoyed your stay.
          - - By the time that you reach the foyer the lamps are going, and the palm has fallen across the desk. <tolliver> stands it up again.
            - tolliver: She will not take much more towing. Have you everything that you came with?
          - - The liner's back is breaking. You can hear it from the foyer, where <tolliver> is holding the door.
            - tolliver: I shall not come out, if you will excuse me. There is a draught.
          - - A crack runs across the foyer ceiling, and plaster comes down on the register. <tolliver> blows it off, and rules a line under the last name.
            - tolliver: That appears to be everybody.
      - if: any(c.vow for c in crew)
        then:
          - It looks at <first(c for c in crew if c.vow)>, and turns a little, so that the switch on its neck is within reach.
    things: {the front door: [door], the register: [paper], the armband: [cloth]}
    options:
      - label: Offer it a situation aboard <ship>
        like: [invite it to join us, offer it a job]
        sense: 1
        do:
          - if: sung and righted and tolliver.trust >= 3
            then:
              - one_of:
                  - tolliver: Is it a well-run ship? No. I could see that from here. I had better bring the good cloths.
                  - tolliver: I have seen your galley through the telescope. I do not think that I could rest, knowing of it.
                  - tolliver: I have no references. They are all in the next room. But I could start at once.
              - run: steward_comes
            else:
              - tolliver: You are very good. But <'I am not sure that we should suit' if sung and righted else 'there is a child still up'>.
      - label: Have <tied('nursed')> ask to be taken home
        like: [ask it to walk me home, ask it to look after me]
        when: tied('nursed') and tied('nursed').kept
        sense: 3
        do:
          - <tied('nursed')> says it just as Nanny Four taught it, and holds out a hand. No steward of that make has ever let a child cross alone.
          - tolliver: That is most unfair. Look both ways.
          - run: steward_comes
      - label: Keep the promise, and switch it off
        like: [turn it off, press the switch]
        when: any(c.vow for c in crew)
        do:
          - tolliver: Thank you. Just a short lie-down.
          - It has left its own motor unbolted for you, with a label on.
          - set: bag += 3; tolliver.alive = 0
      - label: [Leave it with its guests, Shake its hand and go, Thank it for having you]
        like: [say goodbye, leave it behind]
        do:
          - one_of:
              - tolliver: Six hundred and twelve, all in. I shall be run off my wheels.
              - tolliver: Do come again. No. Do not. But it has been so nice.
              - tolliver: Mind the step.
          - It presses a parcel on <who>, for the journey. It is <a part>, with the crusts cut off.
          - run: bent
    ideas:
      - label: Pick it up and carry it
        like: [kidnap the steward, drag it with us, put it in the bag]
        do:
          - tolliver: This is most irregular. Kindly mind the paint. A little faster, perhaps.
          - run: steward_comes
    then:
      - if: any(c.booked for c in crew)
        then: {next: kept_cabin}
      - draw: escape
      - next: last_home
  kept_cabin:
    for: first(c for c in crew if c.booked)
    text:
      - A luggage trolley takes <star> behind the knees, and sets off for First Class.
      - other: What does it mean, your cabin's ready? What cabin?
    things: {the trolley: [furniture, machine], the cabin key: [small]}
    options:
      - label: Throw away the key
        like: [drop the key, get off the trolley]
        do: The trolley swerves after it, and tips <star> out. It had a bath with feet, that cabin.
      - label: Ride it there, and bring back the taps
        like: [go to the cabin, loot the cabin]
        roll: [legs, fingers]
        tags: running
        success: [<star> is back in a minute with a gold mixer valve and a bathrobe., {set: bag += 2}]
        fail: [The door has no handle on the inside. <star> leaves through the wardrobe., {delay: 8, hurt: 1}]

  escape_short:
    pool: escape
    backdrop: space
    text:
      - The rope has come off the door. Its end is thirty feet out, and leaving.
      - lad (radio): That's all there is. That's the rope, the washing line and my belt.
      - Behind you, the liner's lights go out from the stern, a deck at a time.
    things: {the rope: [cloth], a fire extinguisher: [machine, small], the doormat: [cloth]}
    options:
      - label: Join hands and jump
        like: [jump for the rope, leap together]
        roll: [legs, eyes]
        tags: vacuum
        success: <who> gets one finger through the buckle.
        fail: [You miss it., {run: fished_out}]
      - label: Ride a fire extinguisher
        like: [use the extinguisher as a rocket, jet across]
        roll: [brain, arms]
        tags: [piloting, science]
        success: You arrive at the rope in a long white scribble.
        fail: [It is the kind that does foam., {run: fished_out}]
    ideas:
      - label: Let out some air for thrust
        like: [vent my suit, use the air bottle as a rocket]
        time: 8
        do: It is undignified, and you can't spare it, and it works.
  escape_funnel:
    pool: escape
    backdrop: space
    text:
      - You are halfway home when the liner's funnel comes off. It was only ever for show, and it is bowling along your rope with the company crest coming round and round.
      - engineer (radio): Don't look at it. Well, now you've looked.
    things: {the funnel: [heavy, opening], the rope: [cloth]}
    options:
      - label: Go through the middle of it
        like: [go through the funnel, aim for the hole]
        roll: [eyes, heart]
        tags: [nerve, piloting]
        success: There is a moment of red darkness, and a bird's nest. Then stars.
        fail: [It has a lid., {run: fished_out}]
      - label: Haul for your lives
        like: [pull on the rope, climb fast]
        roll: [arms, skin]
        tags: [strength, climbing]
        success: <who> goes hand over hand with everybody else for a tail. It misses by the width of the crest.
        fail: [It takes the rope with it., {run: fished_out}]
    ideas:
      - label: Flick the rope over it
        like: [skip the rope, whip the line, jump over it]
        do: It is the biggest game of skipping ever played, and you only have to win once.
  escape_door:
    pool: escape
    text:
      - The revolving door has speeded up. It does not want anybody else to step out, ever again, and it is going round like a bacon slicer.
      - lad (radio): I can see you in flashes? You look like an old film.
    things: {the revolving door: [door, dangerous], the potted palm: [plant], the gong: [heavy]}
    options:
      - label: Time it
        like: [jump through at the right moment, run through the door]
        roll: [eyes, legs]
        tags: running
        success: It fires you down the rope like peas.
        fail: [It fires you at right angles to the rope., {run: fished_out}]
      - label: Jam it with the dinner gong
        like: [jam the door, block it with the gong]
        roll: [arms, brain]
        tags: [machines, strength]
        success: That is the last time that the gong is sounded, and it gives it everything.
        fail: [The whole door comes out of the ship with you in it., {run: fished_out}]
    ideas:
      - label: Tell it that you'll be back in five minutes
        like: [promise to come back, say we are just popping out, reassure the door]
        do: It slows. It has heard that before, but it does so want to believe it.
  escape_streamers:
    pool: escape
    backdrop: space
    text:
      - The liner knows a departure when she sees one. Every port down her side opens, and fires nine years' ration of paper streamers. They are frozen as stiff as wire.
      - sunny (radio): Oh, that's pretty. Is that you in the middle?
    things: {the streamers: [paper, flammable], the cutting torch: [machine, dangerous]}
    options:
      - label: Cut a way through
        like: [cut the streamers, hack through]
        roll: [arms, fingers]
        tags: fighting
        success: <who> hacks out of the far side, dressed as a maypole.
        fail: [One of the pink ones was the rope., {run: fished_out}]
      - label: Find the rope among them
        like: [look for the rope, search for our line]
        roll: [eyes, brain]
        tags: searching
        success: It is the only one with a sock pegged to it.
        fail: [You follow a yellow one for a quarter of a mile., {run: fished_out}]
    ideas:
      - label: Wave goodbye
        like: [wave to the ship, say farewell, blow a kiss]
        do: That is all that she wanted. The guns stop, and she dips her one light.

  last_gasp:
    title: Out of Air
    text:
      - The needle is on the pin. Each breath is one that you have had before.
      - lad (radio): Come home. Please. Drop everything and I'll pull.
    things: {the bag: [container], the rope: [cloth]}
    options:
      - label: Own up to the hidden bottle
        like: [use my spare air, share the bottle]
        when: any(c.bottle for c in crew)
        sense: 5
        time: 0
        do:
          - <first(c for c in crew if c.bottle)> produces it from a trouser leg. It goes round just often enough, and nobody has the breath for remarks.
          - next: last_home
      - label: Drop everything
        like: [drop the loot, let go of the bag]
        time: 0
        do:
          - You come in at the airlock like washing off a line, with empty hands.
          - set: bag = 0; coil = 0; haunted = 0
          - next: last_home
      - label: Bring it all, on one breath
        like: [hold my breath, keep the loot and go]
        roll: [skin, heart]
        tags: vacuum
        time: 0
        risk: getting home at all
        success: [<who> remembers none of it but has not let go., {next: last_home}]
        fail:
          - if: sunny.trust < -1
            then: {end: breathless}
          - end: marooned
