# The room thread in port: the measurement, the kindnesses, the wall opening, and what the crew do about it.
scenes:
  room_tape:
    title: Forty-Two Metres
    at: laundry
    text:
      - Berths are charged by the metre, and the harbour says forty-two. The papers say forty. To save six Credits, <who> goes through the ship with a tape, and makes it forty, and then along the outside, and makes it forty-two.
      - The difference is behind the laundry. The wall there is a little warm. Low down on it somebody has fitted a night-light, with <a room_lamp> bulb.
      - other: It'll be a tank or something.
      - <who> put the tape down just now, in a tangle. It has been wound up.
      - reveal: room_width
    things: {the warm wall: [door, heavy], the night-light: [light, small], the tape: [small]}
    options:
      - label: Knock
        like: [tap on the wall, bang on it]
        do:
          - Nothing knocks back. It is the particular silence of something not knocking back.
      - label: Say thank you, to the room in general
        like: [thank it, say thanks]
        sense: 2
        do:
          - It feels foolish. A good while later, when you are all at the other end of the ship, the pipes give one small, astonished clank.
          - set: room_trust += 1
      - label: Push the washing machine up against it
        like: [barricade the wall, block it off]
        do:
          - In the morning it is exactly where you left it. It has been levelled, and no longer walks about on the spin.
    ideas:
      - label: Listen at the wall
        like: [put an ear to it, use a glass, listen for breathing]
        do:
          - if: room_truth == 'child'
            then: There is nothing for fifty seconds, and then somebody who has been holding their breath lets it out, slowly, through the nose.
            else: It sounds like the inside of a shell, if the shell were nine miles across.
      - label: Drill a hole
        like: [cut through the wall, break it open, look inside]
        do: The bit goes in an inch, and is taken gently out of the drill from the other side. It comes back next day, sharpened.
    then: {log: The ship is two metres longer outside than in. Paid the six Credits.}

  room_saucer:
    title: Darning
    at: galley
    text:
      - At <gate.name> it comes out that each of you has been meaning to thank one of the others for the socks.
      - if: room_truth == 'child'
        then: You lay them on the table. The darns are tiny and perfect, and have been done with hair. It is long, and mostly grey. Also, now that anyone thinks of it, the ship gets through exactly one more potato a day than you do.
        else: You lay them on the table. There are no darns. The holes have been taken out, and the edges are simply next to each other now. <who> finds the holes later, in a drawer, in pairs.
      - other: I woke up on Tuesday, and I'd been tucked in.
      - Nobody wants to be the first to go to bed.
    things: {the socks: [cloth], a bag of flour: [food], a saucer: [container, small]}
    options:
      - label: Leave out some supper on a saucer
        like: [feed it, leave food out]
        sense: 3
        do:
          - if: room_truth == 'child'
            then: In the morning it has been washed up. Under it is a laundry label, in round, joined-up pencil, like a child's. It says, “I am not here. Thank you for the egg.”
            else: In the morning there are two saucers, and two suppers. The second is a very good try. The egg goes all the way through, like seaside rock.
          - set: room_trust += 2
          - log: Left out an egg for the wall.
      - label: Sit up in the dark, and watch
        like: [keep watch, stay up all night]
        roll: [heart, eyes]
        tags: [dark, nerve]
        success:
          - if: room_truth == 'child'
            then: At ten past three an arm comes out of the vent, a great deal of it, white as a candle. It feels along the bench until it finds <who>'s face. It stays there a moment. Then it goes away, and comes back with a blanket.
            else: At ten past three the far wall of the galley comes across the room, without any sound, and stops an inch from <who>'s nose. It stays there, being near. In <who>'s own voice, it says, “Night, all.”
          - <who> does not scream, and that seems to be noted.
          - set: room_trust += 2
        fail:
          - <who> wakes at seven, in bed, in pyjamas, with clean teeth.
      - label: Set a rat trap in the vent
        like: [trap it, try to catch it]
        sense: -3
        do:
          - It goes off at four. There is no cry.
          - if: room_truth == 'child'
            then: At breakfast it is on the table, wiped, and oiled, and set again, in case you should want it. For some weeks the darning is not so neat.
            else: At breakfast it is on the table, shut on a corner. It is just a corner, of nothing, about the size of a piece of cheese, and it is going cold.
          - set: room_trust -= 2; room_width -= 10
          - {log: Set a trap for whatever does the socks. It worked., as: worst}
    ideas:
      - label: Leave a note
        like: [write a message, ask who is there, write a letter]
        do:
          - It comes back with the spelling put right, and has plainly been read a great many times.
          - set: room_trust += 2
      - label: Dust the floor with flour
        like: [sprinkle flour, look for footprints, track it]
        do: In the morning there are scones.

  room_gift:
    title: A Present
    at: engine
    text:
      - if: count(room_faults)
        then: The yard at <gate.name> has quoted for <port_worst_fault>, and you have had to go and lie down. When you get up, the parts are stacked outside the engine room, with a bow on.
        else: Last night, over the washing-up, somebody said that the money would never come out. This morning there is a stack of hull plate outside the engine room, with a bow on. It would fetch five hundred Credits.
      - if: room_truth == 'child'
        then: It is good old metal, cut by hand. On the back of one piece is some wallpaper, with ducks, and half of a crayon drawing of a man.
        else: It is beautiful stuff, and weighs nothing, and is a little warm. It flinches when the door bangs.
      - <who> goes and measures. If you keep this, the laundry will be sixty centimetres longer than it was.
    things: {the stack of metal: [heavy], the bow: [cloth, small]}
    options:
      - label: Keep it. It was meant kindly
        like: [accept the gift, use the metal]
        sense: -1
        do:
          - if: count(room_faults)
            then:
              - Everything fits first time, and the ship has never sounded so well.
              - run: room_mend
              - earn: 250
                for: offcuts from the wall
            else:
              earn: 500
              for: metal from the wall
          - That night, behind the laundry, there is a long quiet scraping, as of things being moved closer together.
          - set: room_width -= 60; room_trust += 1
          - log: Accepted a present from the wall. It came out of its own room.
      - label: Carry it back, and say that you'll manage
        like: [return the gift, refuse it]
        sense: 2
        do:
          - You stack it by the night-light. It is there for two days, in case you are only being polite. Then it goes, and the bow turns up on the kettle.
          - set: room_trust += 1
      - label: Keep it, and sigh loudly about the price of things
        like: [ask for more, hint that we need money]
        sense: -4
        do:
          - It works. There is another stack by teatime, and no bow.
          - run: room_mend
          - earn: 1000
            for: as much as the wall could spare
          - set: room_width -= 120; room_trust -= 1
          - {log: Found that the wall will give us anything we ask for. Asked., as: worst}
    ideas:
      - label: Take just one piece
        like: [take half, keep a little, share it]
        do:
          - It is the right thing with a box of chocolates, and seems to be right here.
          - earn: 200
            for: one piece of the wall
          - set: room_width -= 20; room_trust += 1

  room_survey:
    title: The Surveyor
    pool: room_early
    weight: 20
    at: laundry
    cast: [room_sallow]
    text:
      - A long grey man has been following the harbour receipts from gate to gate. He takes off his shoes, and walks through the ship to the laundry as if he had been born there.
      - room_sallow: Sallow, Register of Shipping. I have measured nine thousand vessels, and they all came out. I don't sleep, you know, since I heard about this one.
      - room_sallow: There is a rebate of six hundred Credits for declaring a void. We would simply make a note, and pump it full of foam at the last gate.
      - The night-light has gone out. It has never done that.
    things: {his steel tape: [small], his shoes: [small], the warm wall: [door]}
    options:
      - label: Declare it, and take the rebate
        like: [report the void, take the money]
        sense: -4
        do:
          - He chalks a cross on the wall. Nobody cleans it off, and that is how you know that it has been understood. Your socks are done that night as usual.
          - earn: 600
            for: declaring a void
          - set: room_reported = 1; room_trust -= 2
          - {log: Declared the two metres to the surveyor., as: worst}
      - label: Hold the other end of his tape, and cheat
        like: [fake the measurement, fool the surveyor]
        roll: [fingers, mouth]
        tags: [lying, stealth]
        sense: 3
        success:
          - <who> has two metres up one sleeve. It comes out. He asks to do it again, just for the pleasure, and goes away unconvinced but drowsy.
          - The light comes back on, rather brighter.
          - set: room_trust += 2
        fail:
          - It comes out at forty-four. He goes quite white, and says that he will see you at the last gate, with equipment.
          - set: room_trust += 1
      - label: Pay the fine for an undeclared cupboard
        like: [pay him off, say it is a cupboard]
        sense: 1
        do:
          - room_sallow: A cupboard. With no door. And what do you keep in it?
          - who: Ourselves to ourselves.
          - pay: 200
            for: an undeclared cupboard
          - set: room_trust += 2
    ideas:
      - label: Offer him a lie-down
        like: [let him sleep, give him a bunk, make him cocoa]
        do:
          - He is out for eleven hours. He wakes with his cuffs turned and a hot brick at his feet, and leaves without writing anything, looking frightened.
          - set: room_trust += 2

  room_turn_child:
    title: Ready or Not
    pool: room_turn
    when: room_truth == 'child'
    at: laundry
    text:
      - At <gate.name> the socks are not done. The second night there is coughing in the wall, and on the third a panel is ajar.
      - It is <digits room_width> centimetres wide and goes up three decks, with ladders. There are ducks on the wallpaper. In a child's bed, which has been lengthened twice, lies a woman of nearly fifty, with a temperature.
      - enter: room_tibby
      - room_tibby: You haven't found me. It only counts if it's Dad.
      - room_tibby: They were shutting Candlemas, and there weren't places. So he built this, and said, you hide, Tibs, and I'll count a hundred and come on in the lifeboat. And then they shut the gate with him in it.
      - who: That was forty-one years ago.
      - room_tibby: I know it isn't a game. I worked that out when I was nine. But if I come out, he's lost.
      - set: room_turned = 1
      - log: There is a woman in the wall. She is called Tibby, and has been playing hide-and-seek for forty-one years.
    things: {the little bed: [furniture], the ladders: [furniture], a crayon drawing: [paper]}
    options:
      - label: Nurse her yourselves, with your eyes shut
        like: [look after her, treat her fever]
        roll: [fingers, heart]
        tags: [medicine]
        sense: 3
        success:
          - It takes four nights, and a good deal of soup goes in her ear. Everybody keeps remarking that there is no one here. On the fifth morning there is a laundry label on the kettle, with a kiss on it.
          - set: room_trust += 3
        fail:
          - <who> catches it, and she gets up, grey and swaying, to nurse <who>. It seems to do her more good than anything.
          - {hurt: 1, set: room_trust += 1}
      - label: Pay a doctor to treat the wall
        like: [call a doctor, get medicine]
        sense: 1
        do:
          - The doctor puts a stethoscope to the panel, and says that the bulkhead should take these three times a day, and try to get some sun.
          - pay: 250
            for: a doctor, for the bulkhead
          - set: room_trust += 2
      - label: Carry her out to the sick bay, for her own good
        like: [take her to the sick bay, bring her out]
        sense: -3
        do:
          - She weighs nothing, and fights like a cat. In the middle of the sick bay, which is four metres across, she goes rigid and begins to whisper numbers. She is cured by morning, and gone, and has moved the wall in behind her.
          - set: room_trust -= 2; room_width -= 20
    ideas:
      - label: Tell her that it's a very good hiding place
        like: [say she is winning, praise her hiding, say nobody would ever find her]
        do:
          - room_tibby: It is, isn't it? Twelve crews.
          - She goes to sleep holding <who>'s sleeve, and the fever breaks about five.
          - set: room_trust += 3

  room_turn_fold:
    title: Mind Your Head
    pool: room_turn
    when: room_truth == 'fold'
    at: laundry
    text:
      - At <gate.name> a loading crane lets go of four tons of pipe, directly over <who>. There is a sensation of being moved along a bench. Then <who> is standing somewhere <room_lamp>, and the pipe is going by a long way off, like weather.
      - It is a copy of your galley, made by something that has only felt it. There is nobody in it. It is the room itself that is trembling.
      - enter: room_fold
      - room_fold: Mind your head. Sorry, was that yours? I've got it, I've got it.
      - Those are your own voices. A wall clears, and shows you a gate with CANDLEMAS on it, slamming on this ship's tail and losing a piece of its insides. Then the rest of it, still shut, curled round a ferry. Three hundred people stand at the rail, in the middle of a wave.
      - room_fold: Don't drop it. Don't drop it. Don't drop it.
      - It doesn't know how to put them down without breaking them. It has spent forty-one years on this ship, practising.
      - set: room_turned = 1
      - log: The two metres are a piece of Candlemas Gate. The rest of it is holding a ferry. We are what it has been practising on.
    things: {the copied galley: [furniture], the wall with the picture: [light], a mug with the handle inside: [container, small]}
    options:
      - label: Let it practise putting you down
        like: [help it practise, volunteer]
        roll: [heart, skin]
        tags: [nerve]
        sense: 3
        success:
          - It takes eleven goes. <who> is put down in the hold, on the roof, and for one moment in two places, and says “Nearly!” every time. The last is on to the laundry floor, like an egg on to a spoon.
          - set: room_trust += 3
        fail:
          - <who> is put down from a height of nine feet, with both shoes on one foot. It is so upset that the lights stay dim for a week.
          - {hurt: 2, set: room_trust += 1}
      - label: Pat the wall, and say that it has done very well
        like: [comfort it, praise it]
        sense: 2
        do:
          - room_fold: It'll do. It'll do? It'll do.
          - The whole room leans on <who>, like a horse.
          - set: room_trust += 2
      - label: Shout to be let out
        like: [demand to leave, panic]
        sense: -3
        do:
          - <who> is in the laundry at once. The wall has drawn itself in, to take up less space.
          - room_fold: Sorry. Sorry. Is anyone sitting here? Sorry.
          - set: room_trust -= 1; room_width -= 20
    ideas:
      - label: Drink from the mug
        like: [have some tea, sit down at the table, accept its hospitality]
        do:
          - It is warm, and brown, and is the same on the way down as a table. <who> finishes it, and asks if there is any more. Nobody has ever seen a room blush.
          - set: room_trust += 3

  room_widow:
    title: The Last Keeper
    at: post
    backdrop: market
    cast: [room_keeper]
    text:
      - The woman who shut Candlemas Gate keeps a key-cutting booth at <gate.name>. She has a wireless on the counter, tuned to its beacon, which gives one long groan that never ends.
      - room_keeper: I was told that it was clear. I record it, you know. If you play a whole year in a second or two, it's this.
      - if: room_truth == 'child'
        then:
          - room_father (recording): Ninety-six. Ninety-seven.
          - room_keeper: That was last year and the year before. He's doing it in a funny voice.
        else:
          - room_purser (recording): ...arriving shortly, so please be sure that you have all your...
          - room_keeper: I should like to have heard the end.
      - Under the counter is a starting handle as long as a leg. It is her whole pension. A museum has offered five hundred.
      - room_keeper: There's a reward for opening it. It would buy a ship. Nobody has ever tried, because of the wrecks.
    things: {the starting handle: [heavy, machine], the wireless: [machine], the blank keys: [small]}
    options:
      - label: Match the museum's offer
        like: [buy the handle, pay her]
        when: credits >= 500
        sense: 3
        do:
          - room_keeper: It kicks at the top. I've felt it every night since.
          - pay: 500
            for: the handle of Candlemas Gate
          - set: room_handle = 1
          - log: Bought the starting handle of Candlemas Gate from the woman who shut it.
      - label: Tell her who is behind your laundry
        like: [tell her about the lodger, ask for her help]
        roll: [mouth, heart]
        tags: [charm, insight]
        sense: 2
        success:
          - She puts up the shutter, and comes and stands in your laundry with her coat on. You leave them to it. When she has gone, the handle is leaning against the machine.
          - set: room_handle = 1; room_trust += 1
          - log: The woman who shut the gate came to apologise to our wall.
        fail:
          - room_keeper: I get one of you every few years. It's usually a medium.
          - The shutter comes down on <who>'s fingers.
      - label: Lift it while she is cutting a key
        like: [steal the handle, grab it]
        roll: [fingers, legs]
        tags: [stealth]
        sense: -1
        success:
          - <who> walks away stiff-legged. She watches in the mirror the whole time, and goes on cutting.
          - set: room_handle = 1
        fail:
          - It is as long as a leg, and <who> already has two.
          - pay: 200
            for: a fine, for walking oddly
      - label: Leave her to her wireless
        like: [walk away, do nothing]
        sense: -2
        do: You can hear it all the way down the dock.
    ideas:
      - label: Have her cut a copy
        like: [copy the handle, make a duplicate, cut a key]
        do:
          - It has honestly never occurred to her. It takes all afternoon and every blank in the booth.
          - pay: 250
            for: a very large key
          - set: room_handle = 1

  room_lesson_child:
    title: Something to Wear
    pool: room_lesson
    when: room_truth == 'child'
    at: laundry
    text:
      - You have played Tibby the beacon. There were no labels for three days. Now, at <gate.name>, the panel opens an inch.
      - room_tibby (off): He'll be thirty-four. He's looking for somebody with a fringe and a tooth out. I've seen myself in the kettle.
      - room_tibby (off): What if he looks right at me, and says, excuse me, have you seen a little girl?
    things: {the panel: [door], the scissors: [small], the duck wallpaper: [paper]}
    options:
      - label: Cut her a fringe, through the gap
        like: [cut her hair, give her a haircut]
        roll: [fingers, eyes]
        sense: 2
        success:
          - It is dead straight, and iron grey. There is a long silence, and a squeak, which is the kettle being polished.
          - set: room_lesson = 'fringe'; room_trust += 2
        fail:
          - It goes up at one end like a ramp.
          - room_tibby (off): Oh! That's just how he did it.
          - set: room_lesson = 'fringe'; room_trust += 1
      - label: Tell her the truth, that he might
        like: [be honest, say he may not know her]
        sense: 2
        do:
          - room_tibby (off): Yes. Thank you. Everybody in books says “of course he won't”.
          - room_tibby (off): I'll do the giggle. I always gave myself away. I'd better practise.
          - It goes on, in the pipes, at night. It is the most frightening thing that has happened yet.
          - set: room_lesson = 'giggle'; room_trust += 2
      - label: Buy timber, and give her back some room to pace in
        like: [make her room bigger, move the wall out]
        sense: 3 if room_width < 150 else 0
        do:
          - You move the wall out yourselves, looking the other way. The laundry will now take one person, sideways.
          - pay: 350
            for: more room for Tibby
          - set: room_lesson = 'room'; room_width += 50; room_trust += 1

  room_lesson_fold:
    title: A Few Words
    pool: room_lesson
    when: room_truth == 'fold'
    at: laundry
    cast: [room_fold]
    text:
      - The room has been rehearsing, at <gate.name>, with three hundred dried peas. It can get them all on to the floor now without a scratch. But it will have to make the rest of itself listen, and it has only what it has overheard on this ship.
      - room_fold: Who's had my mug? That's not how you do it. Oh, for crying out loud.
      - You had not realised how you sounded. It needs one good sentence, and somebody will have to say it and mean it.
    question: What do you teach it?
    things: {the dried peas: [food, small], the warm wall: [door]}
    options:
      - label: “You can put it down now”
        like: [tell it to let go, say put it down]
        sense: 2
        do:
          - <who> has to say it several times before it comes out right, and then has to go and look at the engine for a bit.
          - set: room_lesson = 'You can put it down now.'; room_trust += 2
      - label: “It wasn't your fault”
        like: [forgive it, say it is not to blame]
        sense: 2
        do:
          - It won't repeat it at first. Late that night you hear it trying it over, very low, in each of your voices.
          - set: room_lesson = 'It was not your fault.'; room_trust += 2
      - label: Feed it a ticket through a gate, so that it can grow
        like: [make it bigger, take it through a gate]
        sense: 3 if room_width < 150 else 0
        do:
          - You go through the local gate and straight back, with the laundry door open. It comes out plumper, and has picked up a phrase from the tannoy.
          - pay: 350
            for: a day return, for the laundry
          - set: room_lesson = 'All change, please.'; room_width += 50; room_trust += 1
    ideas:
      - label: Tell it that you love it
        like: [I love you, say we are fond of it, you are one of the crew]
        do:
          - It is mumbled, and addressed to a washing machine. The room keeps the mumble.
          - set: room_lesson = 'Well, you know. Love you, and that.'; room_trust += 3

  room_birthday:
    title: Many Happy Returns
    pool: room_spare
    at: galley
    text:
      - The wall has never missed one of your birthdays. At <gate.name> it occurs to <who> to look up the day that Candlemas was shut, and it is tomorrow.
    things: {the oven: [machine], a box of candles: [light, small]}
    options:
      - label: Bake something long and thin
        like: [make a cake, throw a party]
        roll: [fingers, brain]
        tags: [food]
        sense: 2
        success:
          - It goes through the vent like a train, with forty-one candles. You sing to the wall. The wall, after a bit, takes the descant.
          - set: room_trust += 2
        fail:
          - It has to be put out. Next morning it is back on the table, mended.
          - set: room_trust += 1
      - label: Do the lodger's chores for a night
        like: [do the housework, give it a night off]
        do:
          - It takes all of you until six. You had no idea about the filters, or that somebody goes round and listens to each of you breathe.
          - set: room_trust += 1

  room_showman:
    title: An Offer from the Pier
    pool: room_spare
    at: airlock
    backdrop: dock
    text:
      - Word has got about. A man with a waxed moustache would like to run parties through your laundry for one afternoon, at so much a head, as The Haunted Bulkhead. They would only bang on it a little.
    things: {his poster: [paper], the turnstile: [machine]}
    options:
      - label: Take his five hundred
        like: [accept the offer, let the tourists in]
        sense: -2
        do:
          - Two hundred people bang on it a little. Afterwards they find that their coats have been brushed.
          - earn: 500
            for: The Haunted Bulkhead
          - set: room_trust -= 2
      - label: Say that it's a tank or something
        like: [refuse, deny everything]
        sense: 1
        do:
          - He goes off down the dock. Both ends of his moustache have been tied in a bow.
          - set: room_trust += 1

  room_eve:
    title: The Last Wash
    at: laundry
    text:
      - if: not room_turned
        then: {run: room_blurt}
      - A notice has come from the Register of Shipping. At the last gate the ship is to be cut down to the length on her papers, whoever owns her by then. Candlemas is an hour further on.
      - It was left on the galley table, and it has been ironed.
      - if: room_truth == 'child'
        then: {room_tibby (off): "You needn't. You'd lose the ship if it went wrong. I could sell you the ladders, and the bed, and you might just about pay. I can sleep standing up."}
        else: {room_fold (off): "Don't go to any trouble. Have the rest, I've had plenty. No, go on. I've had plenty."}
      - Half of what is left of the room is stacked by the door.
    things: {the notice: [paper], the stack by the door: [heavy], the night-light: [light]}
    options:
      - label: Put it all back, and promise to get there
        like: [promise to help, refuse the gift]
        sense: 3
        do:
          - You say it out loud, one after another, with a hand on the wall. The <room_lamp> light flickers, and somebody on the other side blows something like a nose.
          - set: room_promise = 1; room_trust += 1
          - log: Promised the wall that we would take it to Candlemas.
      - label: Sell it. Owing less will buy you time
        like: [sell the metal, take the money]
        do:
          - It is quite true, and it is what was offered. The wall is cold by morning, except for one patch.
          - earn: 6 * room_width
            for: half of the room
          - set: room_width -= room_width / 2
      - label: Spend the evening bracing the bows
        like: [strengthen the ship, reinforce the hull]
        roll: [arms, brain]
        tags: [machines, strength]
        sense: 1
        success:
          - Whenever <who> reaches for a tool, it is already being held out. By dawn the ship could open a tin.
          - set: hull.broken = 0; room_promise = 2
        fail: <who> welds a glove to the bow, and has to leave it there, pointing.

routines:
  # For a crew who have missed the turn.
  room_blurt:
    - set: room_turned = 1
    - if: room_truth == 'child'
      then: A long letter has been pushed out of the laundry vent. It is from a Tibby Marsh, who has lived in your wall since she was seven. Her father hid her there when Candlemas Gate was shut, and is still inside it, counting to a hundred. She is waiting to be found.
      else: You all have the same dream, in the laundry, standing up. Your two metres are a living piece of Candlemas Gate. The rest of it has been holding a ferry for forty-one years, not knowing how to put it down, and this piece has been learning on you.
