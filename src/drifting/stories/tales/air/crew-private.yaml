# What one Crew Member is told or offered in private, and the moment when it all comes out.
routines:
  owning_up:
    - set: keeper = first([c for c in everyone if c.flask == 1])
    - if: keeper
      then:
        - <keeper> has been walking with a slight clank. Now <keeper> takes a small cylinder out of one trouser leg, puts it by the tank, and doesn't want to discuss it.
        - set: short -= 5
    - if: any(c.flask == 2 for c in everyone)
      then:
        - <absent juno> reports that somebody has topped up the tank, and left no name.
        - set: short -= 5
    - set: keeper = first([c for c in everyone if c.bribed == 1])
    - if: keeper
      then:
        - A receipt is going from hand to hand. It is for one place at the front of the queue, and it is signed by <keeper>. The band move a little further down the bench.
        - set: hild.trust -= 1
    - if: any(c.bribed == 2 for c in everyone)
      then:
        - Somebody finds two monogrammed cylinders behind the tank, marked PAID.
        - set: short -= 5
    - set: keeper = first([c for c in everyone if c.blame == 2])
    - if: keeper
      then:
        - <keeper> stands up, and says who it was that put off the air plant's service. There is a pause. The euphonium says that he once left a gate open, and it goes round the room like that, and everyone is easier afterwards.
        - set: short -= 5
    - set: keeper = first([c for c in everyone if c.valve == 1])
    - if: keeper
      then:
        - The crew's own cabins have gone cold and airless. <keeper> seems unsurprised, and has already moved everyone's toothbrushes.
        - set: short -= 5
    - set: keeper = first([c for c in everyone if c.masked == 2])
    - if: keeper
      then:
        - <absent kid> has got hold of a first-class mask from somewhere, and has been told not to say that it was <keeper>.
        - set: short -= 5

  private_ends:
    - set: keeper = first([c for c in everyone if c.bribed in [1, 3]])
    - if: keeper
      then:
        - <keeper> has five hundred credits, and has not yet found anything that feels right to spend them on.
    - set: keeper = first([c for c in everyone if c.blame == 1])
    - if: keeper
      then:
        - The inquiry never learns who put off the service. <keeper> can no longer enjoy a bath.
    - set: keeper = first([c for c in everyone if c.flask == 3 or c.masked == 1])
    - if: keeper
      then:
        - <keeper> had a little air put by, all along, and told nobody, and thinks about that at night.
    - set: keeper = first([c for c in everyone if c.cough == 1])
    - if: keeper
      then:
        - "<hild> gives up contesting that year, and won't say why. <keeper> gets the baton in the post, with a note: “You saw nowt.”"
    - set: keeper = first([c for c in everyone if c.cough == 2])
    - if: keeper
      then:
        - <hild> tells the band about her chest, because of something that <keeper> said. They had known for years.
    - set: keeper = first([c for c in everyone if c.sworn == 1 and rescued])
    - if: keeper
      then:
        - <keeper> never had to pull an ear. <kid> still checks, whenever they meet.
    - set: keeper = first([c for c in everyone if c.sworn == 2])
    - if: keeper
      then:
        - <kid> sends <keeper> a birthday card, with a drawing of a wink.
    - set: keeper = first([c for c in everyone if c.letter and diver.alive])
    - if: keeper
      then:
        - <keeper> hands back an envelope, unopened. <diver> says that it will do for next time.
    - set: keeper = first([c for c in everyone if c.letter and not diver.alive])
    - if: keeper
      then:
        - <keeper> delivers an envelope to a young man on <port>. It is mostly about a ladder. He has to stop twice.
    - set: keeper = first([c for c in everyone if c.listed_first == 1])
    - if: keeper
      then:
        - There is a page in the band's minute book with two names on it. Once a year it is read out, and <keeper> is sent a ham.
    - set: keeper = first([c for c in everyone if c.listed_first == 2])
    - if: keeper
      then:
        - The band's minute book has a page missing, with a note that it was removed by <keeper>, with the thanks of the committee.
    - set: keeper = first([c for c in everyone if c.envoy and finished])
    - if: keeper
      then:
        - Nineteen people know that <keeper> kept a promise, and <keeper> has never since been able to buy a drink.
    - set: keeper = first([c for c in everyone if c.lawn == 1])
    - if: keeper
      then:
        - <keeper> has taken to going the long way round, so as not to pass the airlock. It still smells of cut grass.
    - set: keeper = first([c for c in everyone if c.lawn == 2])
    - if: keeper
      then:
        - Going by the airlock at tea time, <keeper> is sometimes heard to say “In a minute.”

scenes:
  secret_flask:
    title: Under the bunk
    pool: early_secret
    text:
      - Under your own bunk, behind the things that you keep under there, is a pocket cylinder. You had forgotten it. It would keep one person awake for the last ten minutes, when it might matter who is.
      - Nobody has seen.
    things: {the pocket cylinder: [container, small], the bunk: [furniture]}
    options:
      - label: Slip it into the tank, and say nothing
        like: [add it to the ship's air, donate it secretly]
        do:
          - It makes a very small sigh, going in.
          - set: star.flask = 2
      - label: Keep it down your trouser leg
        like: [keep the cylinder, hide it on me]
        do:
          - It is extremely cold. You tell yourself that it's for an emergency.
          - set: star.flask = 1
      - label: Push it back under the bunk
        like: [leave it there, put it back]
        do:
          - It will be there if you want it. You know exactly how many steps away.
          - set: star.flask = 3

  secret_bribe:
    title: A purchasable face
    pool: early_secret
    cast: [tycoon]
    text:
      - <tycoon>, who is the whole of first class, draws you behind a locker.
      - tycoon: You have an intelligent, purchasable face. When the hatch opens there will be a queue. Five hundred, if I find myself at the front of it. Your colleagues need not be troubled.
    things: {the banknotes: [paper], the locker: [container]}
    options:
      - label: Take the money
        like: [accept the bribe, agree]
        do:
          - It is warm. He has you sign a little receipt.
          - set: star.bribed = 1
      - label: Name your price in cylinders
        like: [ask for air instead, make him pay in oxygen]
        do:
          - tycoon: For the common tank? What an extraordinary vice.
          - He will have them left there, by and by.
          - set: star.bribed = 2
      - label: Say that you didn't hear
        like: [refuse the bribe, turn him down]
        do:
          - tycoon: Six hundred, then. No? Are you ill?
    ideas:
      - label: Take it, with no intention of doing it
        like: [double cross him, take the money and lie, cheat him]
        do:
          - You sign the receipt “M. Mouse”.
          - set: star.bribed = 3

  secret_blame:
    title: Sorry we missed you
    pool: early_secret
    cast: [juno]
    text:
      - In your back pocket is a card from the service engineer. SORRY WE MISSED YOU, it says. You remember the knock. You were in the bath, and you thought that the air plant would probably do another month.
      - <juno> goes by, carrying a piece of it like a dead bird.
      - juno: I'd just like to know who, that's all, my love.
    things: {the card: [paper, small], the waste chute: [opening]}
    options:
      - label: Resolve to tell them, when there's a quiet moment
        like: [confess later, decide to own up]
        do:
          - You put it in your front pocket, where it is harder to ignore.
          - set: star.blame = 2
      - label: Eat the card
        like: [destroy the evidence, swallow it]
        do:
          - It has a glossy finish, and takes some getting down.
          - set: star.blame = 1

  secret_cough:
    title: Dust
    pool: early_secret
    cast: [hild]
    text:
      - You come round a corner and find <hild> holding on to a pipe, coughing without a sound. She has clearly had practice. The handkerchief is black.
      - hild: It's dust. It's been coming for years, and Saturday's my last. They don't know, and they'd play soppy if they did. So you've seen nowt.
    things: {the handkerchief: [cloth], the pipe: [machine]}
    options:
      - label: Tell her that they should know
        like: [urge her to tell the band, say she should be honest]
        do:
          - hild: Should they.
          - She folds the handkerchief very small.
          - hild: I'll think on.
          - set: star.cough = 2
      - label: Say that you've seen nowt
        like: [keep her secret, promise not to tell]
        do:
          - hild: Good lad. Or whatever you are.
          - set: star.cough = 1

  secret_sworn:
    title: A sign
    pool: early_secret
    cast: [kid]
    text:
      - <kid> has followed you into the corridor.
      - kid: Everyone keeps winking at me. If it gets so it's really going to happen, will you tell me? Not the others, just you. You can do a sign. You can pull your ear.
    things: {her cornet case: [container], your ear: [small]}
    options:
      - label: Promise
        like: [agree to tell her, say I will give the sign]
        do:
          - She makes you spit, and then thinks of the waste, and apologises.
          - set: star.sworn = 1
      - label: Tell her that it won't come to that
        like: [reassure her, say we will be fine]
        do:
          - kid: That's a wink. That's just a wink with words.
          - set: star.sworn = 2

  secret_valve:
    title: The crew's cabins
    pool: early_secret
    text:
      - You are the only one who has noticed that the crew's cabins are still being aired. There is a valve. Shutting it would save a little, and would freeze-dry everything that your shipmates own, including the things that they think you don't know about.
    things: {the valve: [machine], the cabin doors: [door]}
    options:
      - label: Shut it, and tell nobody
        like: [close the valve, cut the air to our cabins]
        do:
          - There is a series of small pops, as of keepsakes.
          - set: star.valve = 1
      - label: Leave it
        like: [leave the valve open, do nothing]
        do:
          - People need something to come back to. You rub your fingerprints off the wheel.
          - set: star.valve = 2

  secret_mask:
    title: Under a napkin
    pool: late_secret
    cast: [valet]
    text:
      - The robot valet from first class is at your elbow, with something under a napkin.
      - valet: Sir's second-best mask. It has twenty minutes in it. I am permitted to give away one item a year, and I have been watching to see who would be missed.
    things: {the mask: [small], the napkin: [cloth]}
    options:
      - label: Take it to the child
        like: [give the mask to the girl, let the child have it]
        do:
          - valet: I had hoped that you might say that. One isn't allowed to suggest.
          - set: star.masked = 2
      - label: Keep it inside your jacket
        like: [keep the mask, hide it for myself]
        do:
          - valet: Very natural, if I may say so.
          - set: star.masked = 1
      - label: Say that you couldn't
        like: [refuse the mask, no thank you]
        do:
          - It inclines its head, and takes the napkin away.

  secret_letter:
    title: Mostly about a ladder
    pool: late_secret
    cast: [diver]
    text:
      - <diver>, the pearl diver, tucks an envelope into your pocket, and pats it flat.
      - diver: That's for my great-grandson, if I should happen to pop out. It's mostly about a ladder. You won't make a fuss, will you, if you see me getting my coat?
    things: {the envelope: [paper], her coat: [cloth]}
    options:
      - label: Tell her that you'll make a tremendous fuss
        like: [tell her not to dare, say I will stop her]
        do:
          - diver: Oh dear.
          - She looks rather pleased.
          - set: star.letter = 2
      - label: Promise to deliver it
        like: [take the letter, agree to pass it on]
        do:
          - diver: I knew you were the sensible one.
          - set: star.letter = 1

  secret_list:
    title: Two names
    pool: late_secret
    cast: [sec]
    text:
      - sec: A word. There is a list. There has to be; somebody must have thought about it calmly. I have put myself first, and I cannot make my hand do the second.
      - He offers you the pen. Nobody else will ever see it, unless it is needed.
    things: {the list: [paper, flammable], the pen: [small]}
    options:
      - label: Write your own name
        like: [volunteer, put myself on the list]
        do:
          - He blots it.
          - sec: We shall be company for each other.
          - set: star.listed_first = 1
      - label: Tear it up
        like: [destroy the list, rip it up]
        do:
          - He watches the pieces come down.
          - sec: Thank you. I couldn't, you see. It was numbered.
          - set: star.listed_first = 2
      - label: Give him back the pen
        like: [refuse to choose, hand it back]
        do:
          - sec: No. Quite right. It is a matter for the officers.

  secret_envoy:
    title: A deputation
    pool: late_secret
    cast: [bass]
    text:
      - bass: The lads have asked me to ask you. She always stops us at bar forty. We've all learnt the rest, in our sheds. If there's a chance, at the end, will you not let her stop? She'll take it from a stranger.
    things: {a worn band part: [paper], his cap: [cloth]}
    options:
      - label: Say that you'll see to it
        like: [agree to help, promise to keep her going]
        do:
          - He shakes your hand, and for a moment it disappears altogether.
          - set: star.envoy = 1
      - label: Say that it's her business
        like: [refuse, stay out of it]
        do:
          - bass: Aye. That's what we always say.

  secret_door:
    title: The lawn
    pool: late_secret
    text:
      - You sit down for a second, and there is a door in the corridor that you have never noticed. It is ajar. There is a lawn behind it, just cut, and somebody that you haven't seen for years is calling you in for tea.
      - Your hand is already on the handle. It is curiously cold, and shaped like a lever.
    things: {the door: [door], the handle: [machine]}
    options:
      - label: Bite your tongue, hard
        like: [snap out of it, wake myself up]
        do:
          - It is the airlock. You have got the first catch undone. You do it up again, and stand there with the taste of blood, and decide not to mention it.
          - set: star.lawn = 1
      - label: Say that you'll be in in a minute
        like: [say not yet, let go of the handle]
        do:
          - They say that it'll keep. When you look again it is the airlock, and you take your hand off it one finger at a time.
          - set: star.lawn = 2
