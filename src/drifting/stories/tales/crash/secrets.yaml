# What one Crew Member alone sees and decides, on the first night and before the last dawn. `owning_up` brings it back.
scenes:
  finger:
    pool: first_secret
    title: After Dark
    text:
      - Undressing, <star> finds something caught in a cuff. It is brown, and light, and has a wedding ring on it. It must have come off at tea.
      - Across the water one lamp is still lit. Somebody there is moving all the furniture.
    things: {the finger: [remains, small], the ring: [small]}
    options:
      - label: Wade over and post it through her door
        like: [return the finger, give it back]
        time: 0
        do: ["It is a mile, in the cold. The furniture stops. After a moment the curtain moves, and <star> has been seen.", {set: star.secret = 'finger_returned'}]
      - label: Keep it until there's a better moment
        like: [keep the finger, hide it]
        time: 0
        do: [It goes in a sock. It seems to be pointing., {set: star.secret = 'finger_kept'}]

  night_caller:
    pool: first_secret
    title: After Dark
    cast: [trader]
    text:
      - There is a tap on the porthole by <star>'s bunk. <trader> is outside in a coracle. He points to the ship's spare anchor, and holds up a tin of real biscuits.
      - trader: One for one. Shh. Shh-ix, seven.
    things: {the spare anchor: [heavy], the biscuit tin: [container, food]}
    options:
      - label: Pass it out to him
        like: [give it to him, hand it over]
        time: 0
        do: ["The coracle goes away very low in the water. Nobody ever counts the anchors.", {biscuit: 1}, {set: star.secret = 'anchor_sold'}]
      - label: Shake your head
        like: [refuse, say no]
        time: 0
        do: [{trader: Two? Two and a half?}, "He has never met anybody without a price, and paddles off backwards, to go on looking.", {set: star.secret = 'anchor_kept'}]

  key_in_the_cake:
    pool: first_secret
    title: After Dark
    text:
      - <star> was sent home with a slice of cake, and now bites on something. It is a key, with a little crane on the label. Somebody in <away> thinks that manners can go too far.
      - Or else it's a test.
    things: {the key: [small], the cake: [food]}
    options:
      - label: Hang it round your neck
        like: [keep the key, take the key]
        time: 0
        do: [It is cold and a bit jammy. The others need not know unless it comes to that., {set: crane_key = 1}]
      - label: Leave it on the bank, on a clean plate
        like: [return the key, give it back]
        time: 0
        do: ["By moonset the plate has been washed, and there is a flower on it.", {set: star.secret = 'key_returned'}]

  not_asking:
    pool: first_secret
    title: After Dark
    when: may_travel
    cast: [ennit]
    text:
      - <star> goes up for air, and finds <ennit> sitting on the hull with an order form. It was filled in long ago.
      - ennit: It says allow twenty-eight days. I have allowed eleven thousand. I think that perhaps one has to go in person.
      - It looks at the hatch, and at <star>, and is very careful not to ask.
    things: {the order form: [paper], the hatch: [door]}
    options:
      - label: Promise it a berth, without telling the others
        like: [promise to take it with us, invite it aboard]
        time: 0
        do: [{ennit: Is that a guarantee? Does it affect my statutory rights?}, It goes home along the plank at a run., {set: star.secret = 'berth_promised'; promised = 1}]
      - label: Say that the post is very slow
        like: [put it off, make an excuse]
        time: 0
        do: [{ennit: Yes. That will be it.}, It folds the form along the old folds.]

  small_hours:
    pool: first_secret
    title: After Dark
    repeat: true
    text:
      - <star> can't sleep. Through a crack in the hull there is a view of the crane, and of something white that walks round and round it, hissing.
      - Nearer at hand, a rivet has begun to weep.
    things: {the crack: [opening], the rivet: [small]}
    options:
      - label: Lie still, and time the sentry
        like: [watch the guard, spy on the crane]
        time: 0
        do: ["It is a gander. Every ninth lap it stops to attack a bucket. <star> keeps that for a rainy day.", {set: spied = 1}]
      - label: Spend the night with a thumb on the rivet
        like: [plug the leak, hold the rivet]
        time: 0
        do: ["By morning it has rusted shut, and nobody will ever know.", {set: star.secret = 'rivet'}]

  nearly_asked:
    pool: second_secret
    title: Before Dawn
    cast: [chair]
    text:
      - <chair> is at the top hatch, alone, with a bundle on a stick. She has packed for the hills. She takes hold of <star>'s sleeve, and her mouth begins to make a word.
      - She is going to Ask. It will be the end of her here.
    things: {the bundle: [cloth], her sleeve: [cloth]}
    options:
      - label: Let her say it
        like: [listen to her, let her ask]
        time: 0
        do:
          - chair: <right_deed>...
          - One word is all that she can manage. Then she hears herself, and goes down the ladder like somebody much older.
          - set: chair_asked = 1
      - label: Have a loud fit of coughing
        like: [interrupt her, stop her asking]
        time: 0
        do: ["<star> keeps it up until she has closed her mouth. She stands a moment. Then she unpacks a lozenge, and goes home.", {set: star.secret = 'coughed'}]

  last_resort_code:
    pool: second_secret
    title: Before Dawn
    weight: 2
    text:
      - juno (radio): Is that <star>? Turn me down, I don't want her hearing this. There's a way to blow all her tanks at once. She'd come out like a cork.
      - star: What's the catch?
      - juno (radio): It'll bend her back for life, and nothing'll grow in that water for ten years. It's four numbers. I'm only telling one of you.
    things: {the radio: [machine], a pen: [small]}
    options:
      - label: Write them on your wrist
        like: [take the code, write down the numbers]
        time: 0
        do: [{juno (radio): Keep your cuff down. And wash it off if you can.}, {set: tank_code = 1}]
      - label: Tell her that you'd rather not know
        like: [refuse the code, say no]
        time: 0
        do: [{juno (radio): "Good. I'll tell you how to warm her up properly instead. Got a hot water bottle?"}, {set: star.secret = 'warmed'}]

  finders_fee:
    pool: second_secret
    title: Before Dawn
    text:
      - A message lights up <star>'s cuff. HELLO PARTNER! SUNNY ACHTERBERG HERE. HEARD YOUR BEACON. IS THAT UNSPOILT WETLAND?
      - For the exact position, he will stand by with a tug in the morning, free. There would be a little something for <star> now. He only wants to show some friends.
    things: {the message: [paper], the beacon: [machine]}
    options:
      - label: Send him the position
        like: [tell him where we are, send the coordinates]
        time: 0
        do: [LOVELY. DO THE LOCALS CADDY?, {biscuit: 1}, {set: sunny_called = 1; star.secret = 'sold_out'}]
      - label: Send him the position of a volcano
        like: [lie to him, send false coordinates]
        time: 0
        do: [LOVELY. IS IT WARM ALL YEAR?, {set: sunny_called = 0}]

  stowaway:
    pool: second_secret
    title: Before Dawn
    when: seen('swept_away')
    cast: [child]
    text:
      - <star> opens a locker, and <child> is in it, with a packed lunch. The locker is already an inch deep in water.
      - child: Shh. <motto>.
      - She pulls the door to again, from the inside.
    things: {the locker: [container], the packed lunch: [food]}
    options:
      - label: Carry her home to bed
        like: [take the child home, put her to bed]
        time: 0
        do: ["She fights as far as the plank, and is asleep by the pond. A neighbour sees <star> tuck her in.", {set: star.secret = 'tucked_in'}]
      - label: Move her to a higher locker, with a torch
        like: [let her stay, hide her somewhere dry]
        time: 0
        do: [She salutes. It can be sorted out in the morning., {set: star.secret = 'stowed'}]

  rehearsal:
    pool: second_secret
    title: Before Dawn
    repeat: true
    text:
      - It is an hour until dawn, and <star> has it alone. There is a little hot water left, and one dry shirt. There is also a bilge that nobody has pumped since midnight.
    things: {the dry shirt: [cloth], the bilge pump: [machine]}
    options:
      - label: Wash, and dress for the occasion
        like: [get clean, put on the dry shirt]
        time: 0
        do: ["<star> even does behind the ears, in view of local feeling.", {set: star.secret = 'dressed'}]
      - label: Pump
        like: [pump the bilge, bail out water]
        time: 0
        do: [Four hundred strokes. The water goes down by the height of a mug., {set: star.secret = 'pumped'}]

routines:
  first_secrets_out:
    - each: everyone
      then:
        - cases:
            it.secret == 'finger_returned': ["A pie has been left on the hull, with <it>'s name on it in pastry. <it> can't think why.", {set: standing += 2}]
            it.secret == 'finger_kept': ["Word is that <absent chair> has had her floorboards up. <it> takes an interest in the view, and scratches one ankle.", {set: standing -= 1; finger = 1}]
            it.secret == 'anchor_sold': ["A spare anchor is on show in the market, as a hat stand. <it> says that they all look alike.", {set: shipshape -= 1}]
            it.secret == 'anchor_kept': ["People keep coming to look at <it>, who is said to have turned down two and a half.", {set: standing += 1}]
            it.secret == 'key_returned': ["Several old people nod to <it>, as to somebody who has passed an exam.", {set: standing += 2}]
            it.secret == 'berth_promised': ["<absent ennit> has been seen giving away its furniture. <it> goes rather quiet.", {set: ennit.trust += 2}]
            it.secret == 'rivet': ["The hold is drier than it should be. <it> is yawning, and has one very clean thumb.", {set: shipshape += 1}]
        - set: it.secret = ''
  second_secrets_out:
    - each: everyone
      then:
        - cases:
            it.secret == 'coughed': ["<chair> asks after <it>'s chest, and holds on to the hand for longer than is usual.", {set: chair.trust += 3; standing += 1}]
            it.secret == 'warmed': ["The engine has lost its cough. <it> declines to say what became of the hot water bottle.", {set: shipshape += 1}]
            it.secret == 'sold_out': ["High up, something with clamps is circling. The village looks at it, and then, somehow, at <it>.", {set: standing -= 2}]
            it.secret == 'tucked_in': ["The mothers have saved <it> a dry place to stand.", {set: standing += 1}]
            it.secret == 'stowed': ["They have been dragging the pond since five. <it> has to go below and fetch <absent child> out of a locker.", {set: standing -= 2; child.obliged = 1}]
            it.secret == 'dressed': ["<it> is so clean that a murmur goes round.", {set: standing += 1}]
            it.secret == 'pumped': ["The ship is riding a shade higher, and <it> can't lift either arm.", {set: shipshape += 1}]
