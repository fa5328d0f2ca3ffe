# The four stages of one want: a foundling, and the ticket that came with the basket.
wants:
  claimed: to be claimed from Lost Property

scenes:
  claimed_label:
    title: Item 4471
    pool: own
    for: it
    when: star.want == 'claimed' and star.longing == 0
    at: airlock
    text:
      - <star> was found in a holdall on the Ceres shuttle, and brought up by the Lost Property office. They were
        very good. There was never any shortage of umbrellas. The label is still worn on a string, and has to
        be renewed every year, or the item is deemed unwanted.
      - star: ‘Has the item's condition changed?’ Well, there's all this with <trouble>.
      - if: other
        then:
          - other: Has anyone ever come in?
          - star: A man did once. But he'd lost a trombone.
    things: {the label: [paper, small], the holdall: [container, cloth], the renewal slip: [paper]}
    options:
      - label: Put “As new”
        do:
          - star: You don't want to put them off.
          - set: star.chose = 'new'
      - label: Put “Some wear. Still works”
        do:
          - <star> adds “Good with kettles”, and blots it.
          - set: star.chose = 'wear'
    ideas:
      - label: Get into the holdall
        like: [sit in the bag, search the holdall, look in the bag]
        do:
          - One foot fits. The lining still has the place where somebody folded a cardigan, to make it soft.
          - edge: 1
    then: {run: stage_played}

  claimed_mitten:
    title: The Other Mitten
    pool: own
    for: it
    when: star.want == 'claimed' and star.longing == 0
    at: bridge
    text:
      - At three weeks old, <star> was handed in to Lost Property at Ceres, with a holdall and one red mitten.
        Whoever comes for the item must bring the other. It has been in a pocket through all this with <trouble>,
        getting worried at, and now a thread has gone.
      - star: If it unravels, they've got nothing to match it to.
      - if: other
        then:
          - other: They might just recognise you.
          - star: I've changed a lot.
    things: {the mitten: [cloth, small], the sewing kit: [container, small]}
    options:
      - label: Darn it with fuse wire
        roll: [fingers, eyes]
        tags: [machines, medicine]
        success:
          - Six tiny stitches. Up close, <star> can see where the knitter went wrong at the thumb, and went back,
            and took trouble.
          - set: star.chose = 'darned'
        fail:
          - The mitten is saved, but now has two thumbs.
          - set: star.chose = 'thumbs'
      - label: Seal it in a sample bag, and stop touching it
        do:
          - It looks like evidence. <star>'s hand goes back to the pocket, and finds it has nothing to do.
          - set: star.chose = 'bagged'
    ideas:
      - label: Wear it on one thumb
        like: [put the mitten on, wear the mitten, try it on]
        do:
          - It goes down as far as the knuckle. That much of <star> is extremely warm.
          - edge: 1
    then: {run: stage_played}

  claimed_enquiry:
    title: An Enquiry
    pool: own
    for: it
    when: star.want == 'claimed' and star.longing == 1
    at: bridge
    text:
      - Lost Property has forwarded a slip. Somebody has been in, asking about a holdall left on the Ceres shuttle,
        in the right year. They didn't leave a name. They stood for a bit, and said that it didn't matter, and
        took an umbrella.
      - star: What sort of umbrella? He hasn't put. Thirty years in the job!
      - if: other
        then:
          - other: It might just have been a good holdall.
          - star: It is a good holdall.
      - Since reading it, <star> has hardly given a thought to the situation with <trouble>.
    things: {the slip: [paper, small], the mitten: [cloth, small], the holdall: [container, cloth]}
    options:
      - label: Send a photograph, for the counter
        do:
          - <star> picks the one that looks least like any trouble.
          - {heal: 1, whom: star}
      - label: Send a message, in case they come back
        do:
          - star: ‘It does matter.’
          - The slip has room for twenty words, but that seems to be it.
          - edge: 1
    ideas:
      - label: Ask about the umbrella
        like: [write to the clerk, ask for a description, ask what they looked like]
        do:
          - <star> sends eleven questions. The last is, “Did they have my ears?”
          - edge: 1
    then: {run: stage_played}

  claimed_pruitt:
    title: Mr Pruitt Retires
    pool: own
    for: it
    when: star.want == 'claimed' and star.longing == 2
    at: galley
    text:
      - The Lost Property office is closing. Mr Pruitt, who was on the counter on the day that <star> was handed
        in, has sent on the file. It is a foot thick, and makes a change from thinking about <trouble>.
      - star: ‘Item has a tooth.’ ‘Item walked, as far as Gloves.’ ‘Item has gone to space. Counter very quiet.’
      - if: other
        then:
          - other: Did he do that for everything?
          - star: The trombone's got one line.
      - Unclaimed goods are to be written off at the end of the quarter.
    things: {the file: [paper, heavy], the label: [paper, small]}
    options:
      - label: Read the rest
        do:
          - Every year has the same entry on the same date. “Not claimed. Took item for an ice.” <star> had always
            thought that those were stocktaking.
          - {heal: 1, whom: star}
      - label: Write and ask for more time
        do:
          - star: ‘Dear Mr Pruitt, They may have been held up.’
          - It is what he always used to say.
          - edge: 1
    ideas:
      - label: Add an entry to the file
        like: [write in the file, update the record, write back to Mr Pruitt]
        do:
          - “Item is well, and has a job. Item often thinks about the counter.”
          - edge: 1
    then: {run: stage_played}

  claimed_finder:
    title: Finders
    pool: own
    for: it
    when: star.want == 'claimed' and star.longing == 3
    at: airlock
    text:
      - Today is the last day. There are two papers in the envelope. One is a ticket to Ceres, where somebody
        with a red mitten has said they might come to the counter at five. To use it, <star> would have had to
        leave before all this with <trouble>; but it can be changed, once, for a berth that leaves the ship short-handed
        for good.
      - The other is Form 12, by which the finder may keep the item. Mr Pruitt has filled it in. It's dated thirty
        years ago, and he has never liked to ask.
      - if: other
        then:
          - other: We'd cope. I expect.
    things: {the ticket: [paper, small], Form 12: [paper], the mitten: [cloth, small], the label: [paper, small]}
    options:
      - label: Countersign Mr Pruitt's form
        do:
          - Under “Reason for wanting item” he has put, “Used to it.”
          - <star> signs, and unties the label. There is a pale line underneath, all the way round.
          - run: got_it
          - log: <star> has been claimed, by Mr Pruitt.
      - label: Sign neither, and stay with the ship
        do:
          - <star> crosses out CERES on the label, and writes the name of the ship.
          - star: It's not lost if you know where it is.
          - if: other
            then:
              - other: It's in the way of the door, is where it is.
          - run: gave_it_up
          - log: <star> has stopped waiting to be collected.
      - label: Hold out for the mitten
        do:
          - <star> writes, asking them to name another day. They won't. At midnight Form 12 lapses too, and Mr
            Pruitt, who is waiting up, will put the cover on the counter.
          - run: lost_it
          - log: Item 4471 has been written off.
    ideas:
      - label: Claim Mr Pruitt
        like: [adopt him, put in a claim for him, fill in a form for Mr Pruitt]
        do:
          - There is a blank form at the back. “One clerk, grey, left on Ceres. Of sentimental value.” <star>
            sends both.
          - run: got_it
          - log: <star> and Mr Pruitt have claimed each other.
    then: {run: stage_played}

  claimed_later:
    title: Back to <star>
    pool: afterthoughts
    for: it
    when: star.want == 'claimed'
    text:
      - cases:
          star.chose == 'new': <star> has combed, for no reason, and is standing where the light is good.
          star.chose == 'wear':
            - <star> is back in Lost Property, by the look of it.
            - star: Some people prefer it, a bit of wear. It shows that the thing's been all right to have around.
          star.chose == 'darned':
            - <star> is back in Lost Property, by the look of it.
            - star: You don't unpick a thumb for somebody you're planning to leave on a shuttle.
          star.chose == 'thumbs':
            - <star> is back in Lost Property, by the look of it.
            - star: They'll just have to bring the other one and use some imagination.
          star.chose == 'bagged': <star>'s pocket crackles, stops guiltily, and crackles again.
    then: {set: "star.chose = ''"}
