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

  claimed_later:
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
