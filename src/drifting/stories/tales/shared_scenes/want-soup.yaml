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

  soup_later:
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
