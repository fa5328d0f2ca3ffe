# The four stages of one want: Gran's soup, and its missing ingredient.
wants:
  soup: to work out what Gran put in the soup

scenes:
  soup_card:
    title: Batch 212
    pool: own
    for: it
    when: star.want == 'soup' and star.longing == 0
    at: galley
    text:
      - Other people deal with <trouble> in their own way. <star> has a pan on. Gran's recipe card is propped
        against the kettle, and reads, in full, “Onion. Barley. The usual.”
      - star: Every time I got sent home from somewhere, there it was. She never asked what I'd done. She just
          got a bowl down.
      - if: other
        then:
          - other: It smells all right.
          - star: They've all been all right.
      - Two things in the cupboard have not yet been tried.
    things: {the pan: [container, food], the recipe card: [paper], the cupboard: [container]}
    options:
      - label: Try the anchovy paste
        do:
          - 'It''s wrong, but it is wrong in an interesting direction. <star> writes “212: warmer” in the notebook.'
          - set: star.chose = 'anchovy'
      - label: Try the unlabelled brown jar
        do:
          - It is the best soup that <star> has ever made, and nothing like Gran's. It goes in the notebook as
            a failure.
          - heal: 1
          - set: star.chose = 'jar'
    ideas:
      - label: Burn it slightly
        like: [let it catch, overcook it, leave it on too long]
        do:
          - The smell of the pan catching turns <star> right round, to face a door that was in a different kitchen.
          - edge: 1
    then: {run: stage_played}

  soup_tub:
    title: The Last Tub
    pool: own
    for: it
    when: star.want == 'soup' and star.longing == 0
    at: galley
    text:
      - At the back of the freezer is a margarine tub marked SOUP, TUES. It is the last that Gran made. <star>
        has spent five years trying to copy it, and shaves off a sliver now and then to compare. There is about
        a spoonful left.
      - star: I always said I'd have it when things got really bad. Where are we with <trouble>, out of ten?
      - if: other
        then:
          - other: Seven?
          - star: It's an awkward number, seven.
    things: {the tub: [container, food], the freezer: [machine, container], a teaspoon: [small]}
    options:
      - label: Have half of it now
        do:
          - Onion. Barley. Then the other thing, just for an instant, going away round a corner in its slippers.
          - {heal: 1, whom: star}
          - set: star.chose = 'tasted'
      - label: Put it back for something worse
        do:
          - <star> presses the lid down all the way round, and tucks the peas in over it.
          - set: star.chose = 'kept'
    ideas:
      - label: Just smell it
        like: [sniff the tub, take the lid off and breathe in, look at the handwriting]
        do:
          - It smells of freezer. But the T of TUES has her little hook on it, and that does nearly as well.
          - edge: 1
    then: {run: stage_played}

  soup_aunt:
    title: A Witness
    pool: own
    for: it
    when: star.want == 'soup' and star.longing == 1
    at: galley
    text:
      - <star> has traced Gran's next-door neighbour, who is a hundred and two, and asked her what went in the
        soup. The answer has been saved for a low moment, and the situation with <trouble> will do.
      - star: ‘She always sent you out to look for the cat, just before it was ready.’
      - if: other
        then:
          - other: So?
          - star: We didn't have a cat.
    things: {the letter: [paper], the pan: [container, food], the notebook: [paper]}
    options:
      - label: Reconstruct the crime
        do:
          - <star> goes out, calls “Puss, puss” for as long as it used to take, and comes back. Eleven seconds.
            Whatever it was, she didn't have to chop it.
          - edge: 1
      - label: Make a batch, and leave it alone with the room
        do:
          - <star> waits outside the door, to give it every chance. It is the same soup, but it's nice to come
            in to.
          - heal: 1
    ideas:
      - label: Listen, and try to remember
        like: [think back, remember the sound, close my eyes]
        do:
          - Back step, cold feet, puss puss. And behind, in the kitchen, a small noise like a page being torn
            out.
          - edge: 1
    then: {run: stage_played}

  soup_bowl:
    title: Getting a Bowl Down
    pool: own
    for: it
    when: star.want == 'soup' and star.longing == 2
    at: galley
    text:
      - Batch 260 is on, and is wrong. <star> is about to tip it away.
      - if: other
        then:
          - <other> comes in, grey from the business with <trouble>, and sits down without a word.
          - other: Don't ask.
        else: Then <star> catches sight of somebody in the side of the kettle, grey from the business with <trouble>,
          who looks as if they've been sent home from somewhere.
      - star: It isn't right yet. It hasn't got the usual in.
    things: {the pan: [container, food], the bowls: [container, fragile], the notebook: [paper]}
    options:
      - label: Get a bowl down, and don't ask
        do:
          - if: other
            then:
              - <other> eats all of it, and tips the bowl for the last bit.
              - other: What's in this? I'll never be able to make it.
            else: It goes down like a hand on the back of the neck.
          - <star> opens the notebook to write “wrong”, and puts “ate it all”.
          - heal: 1
      - label: Tip it away, and start 261
        do:
          - star: She had standards.
          - The sink gets it. <star> chops the next onion very fast, which accounts for the eyes.
          - edge: 1
    ideas:
      - label: Add far too much pepper
        like: [season it, add salt, put in more pepper]
        do:
          - There is a good deal of sneezing, after which it's hard to go on looking tragic.
          - heal: 1
    then: {run: stage_played}

  soup_usual:
    title: The Usual
    pool: own
    for: it
    when: star.want == 'soup' and star.longing == 3
    at: galley
    text:
      - Gran's apron has come, from a cousin who was clearing out. In the pocket is a foil sachet. THRIFTY CHEF
        OXTAIL FLAVOUR, it says. THE USUAL! The firm closed twenty years ago. This must be the last in the solar
        system.
      - star: Two hundred and ninety batches. I grew my own lovage.
      - It makes one bowl, or it could be sent to a laboratory. Or it would go round a whole pan, too thin to
        taste, and be something hot for whoever is dealing with <trouble>.
      - if: other
        then:
          - other: Don't look at me. I've only not eaten since yesterday.
    things: {the sachet: [food, small], the apron: [cloth], the pan: [container], the kettle: [machine]}
    options:
      - label: Make the one bowl
        do:
          - It's salt, mostly, and brown. It is exactly right. <star> is nine, and in disgrace, and somebody who
            had worked a double shift and had no time to cook is pretending that she has.
          - star: Puss, puss.
          - run: got_it
          - log: <star> has had Gran's soup.
      - label: Stretch it round the big pan
        do:
          - It vanishes without trace into two gallons of barley. <star> ties on the apron and ladles it out.
          - if: other
            then:
              - other: What's in it?
              - star: The usual.
          - heal: 1
          - run: gave_it_up
          - log: <star> put the last of the usual in the ship's soup.
      - label: Refuse to believe it
        do:
          - star: She must have been minding it for somebody.
          - The sachet goes down the waste chute. <star> turns to a clean page, writes 291, and doesn't light
            the gas, then or later.
          - run: lost_it
          - log: <star> has given up making soup.
    ideas:
      - label: Read the ingredients
        like: [read the back of the packet, copy the recipe, look at the label]
        do:
          - “Salt, brown, E621, celery (trace).” <star> has all of those. It takes a minute, and there is enough
            for ever.
          - run: got_it
          - log: <star> can make Gran's soup.
    then: {run: stage_played}

  soup_later:
    title: Back to <star>
    pool: afterthoughts
    for: it
    when: star.want == 'soup'
    text:
      - cases:
          star.chose == 'anchovy':
            - <star> has not stopped thinking about Gran's soup.
            - star: It wasn't fish. But it was something that had been near a fish.
          star.chose == 'jar': <star> has found the label off the brown jar, read it, and put it quietly in the
            bin.
          star.chose == 'tasted':
            - <star> has not stopped thinking about Gran's soup.
            - star: It begins with a P. The taste, I mean. It tastes as if it begins with a P.
          star.chose == 'kept':
            - <star> has not stopped thinking about Gran's soup.
            - star: Still not a ten. As long as there's soup left, it can't have been a ten.
    then: {set: "star.chose = ''"}
