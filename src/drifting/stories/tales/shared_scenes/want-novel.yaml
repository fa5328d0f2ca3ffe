# The four stages of one want: a book about a friend, who dies in Chapter Two.
wants:
  novel: to get past Chapter One

scenes:
  novel_draft:
    title: Chapter One
    pool: own
    for: it
    when: star.want == 'novel' and star.longing == 0
    at: bridge
    text:
      - <star>'s book is about two cadets on their first ship. Chapter One, in which they meet, has been rewritten
        sixty times. It is very good. The other cadet is called Col, and was.
      - star: I'm just not happy with the first line.
      - if: other
        then:
          - other: What happens in Chapter Two?
          - star: He goes to look at a valve.
      - With all this about <trouble>, it has occurred to <star> that there may not be time for a sixty-first
        draft.
    things: {the manuscript: [paper, flammable], a pencil: [small]}
    options:
      - label: Take a clean sheet and write “Chapter Two”
        do:
          - It takes two goes to get the pencil to touch. Then there it is, with a line under it, and all that
            white.
          - set: star.chose = 'two'
      - label: Give Col one more joke in Chapter One
        do:
          - It is the one about the admiral and the hose. He tells it badly, as he did, and is alive for another
            half a page.
          - set: star.chose = 'joke'
    ideas:
      - label: Read it aloud
        like: [read the chapter out, read it to the crew, recite the first page]
        do:
          - <star> does both voices. Col's is still there, all of it, down to the sniff.
          - edge: 1
    then: {run: stage_played}

  novel_paper:
    title: Four Hundred Pages
    pool: own
    for: it
    when: star.want == 'novel' and star.longing == 0
    at: engine
    text:
      - 'A flange is weeping, and wants packing with paper. The only paper in the engine room is <star>''s novel:
        four hundred pages, all of them Chapter One.'
      - star: It's about my friend Col. In Chapter One we join our first ship, and he's fine.
      - if: other
        then:
          - other: And then?
          - star: I haven't got to then.
      - The flange drips. It is nothing to do with <trouble>. It only wants to be included.
    things: {the manuscript: [paper, flammable], the flange: [machine]}
    options:
      - label: Feed it the fifty-nine old drafts
        do:
          - In they go, Col after Col, coming up the gangway with his cap on wrong. The drip stops. One draft
            is left, and it weighs nothing.
          - set: star.chose = 'packed'
      - label: Use a shirt instead
        do:
          - <star> packs the flange with a sleeve, and squares up the four hundred pages against one bare arm.
          - set: star.chose = 'sleeve'
    ideas:
      - label: Use the blank pages meant for Chapter Two
        like: [use blank paper, stuff it with the empty pages, use the title page]
        do:
          - They have been carried about for years, and are beautifully dry.
          - star: I can always get more. When I'm ready.
          - edge: 1
    then: {run: stage_played}

  novel_reader:
    title: A Reader
    pool: own
    for: it
    when: star.want == 'novel' and star.longing == 1
    at: galley
    text:
      - Chapter One has come back from a publisher. <star> sent it by accident, after a drink. The letter has
        been opened now because it can't be worse than the news about <trouble>.
      - star: ‘We all adore Col, and can't wait to see what he does next.’
      - if: other
        then:
          - other: That's good, isn't it?
          - star: They want a series.
    things: {the letter: [paper], the manuscript: [paper, flammable]}
    options:
      - label: Try writing one where he lives
        do:
          - Col looks at the valve, and it's fine. He comes back and has his tea. He gets a bit fat. By the foot
            of the page he is nobody that <star> has ever met.
          - {heal: 1, whom: star}
      - label: Write back and say what he does next
        do:
          - It takes one line. It is the first time that <star> has put it in writing, and it is spelt correctly
            and everything.
          - edge: 1
    ideas:
      - label: Pin the letter up
        like: [frame it, keep the letter, show everyone]
        do:
          - It goes on the fridge, folded so that it says only “We all adore Col”.
          - {heal: 1, whom: star}
    then: {run: stage_played}

  novel_rota:
    title: Whose Turn It Was
    pool: own
    for: it
    when: star.want == 'novel' and star.longing == 2
    at: engine
    text:
      - <star> has got four lines into Chapter Two, and has come to look at a valve, for research. It is the same
        make.
      - star: It was my turn. That's what isn't in Chapter One. I had my boots off, and he said, ‘Stay there,
          I'm up.’
      - if: other
        then:
          - other: That's all?
          - star: That's the whole plot.
      - The valve is due to be checked. What with <trouble>, it has been missed.
    things: {the valve: [machine, dangerous], the manuscript: [paper], the rota: [paper]}
    options:
      - label: Check the valve
        do:
          - A quarter turn left, a quarter turn right. It takes four seconds. <star> initials the rota, nineteen
            years late.
          - edge: 1
      - label: Write down the boots
        do:
          - “I had my boots off.” It is much the worst sentence in the book, with no adjectives at all, and <star>
            can't find anything to change.
          - {heal: 1, whom: star}
    ideas:
      - label: Hit the valve
        like: [kick the valve, shout at it, smash it with a spanner]
        do:
          - It is the wrong valve, on the wrong ship, and it takes it very well.
          - {hurt: 1, whom: star}
          - edge: 2
    then: {run: stage_played}

  novel_two:
    title: Chapter Two
    pool: own
    for: it
    when: star.want == 'novel' and star.longing == 3
    at: bridge
    text:
      - Col's mother has written. She is ninety, her eyes are going, and she hears that there is a book. She would
        like it read to her while there is time. She has always understood that it was his turn.
      - <star> has Chapter Two by heart now, boots and all. It only needs writing down, and the carry-on with
        <trouble> has left a gap about that size.
      - if: other
        then:
          - other: She needn't have the second chapter.
          - star: If it exists, I'll send it. I know what I'm like.
    things: {the manuscript: [paper, flammable], her letter: [paper], a pencil: [small]}
    options:
      - label: Write it
        roll: [heart, fingers]
        modifier: 2
        tags: [nerve, paperwork]
        success:
          - It is a page and a half. He says, “Stay there, I'm up,” and goes out, whistling, with his cap on wrong.
          - <star> sits for a moment. Then, because there is some paper left, writes “Chapter Three”.
          - run: got_it
          - log: <star> has finished Chapter Two.
        fail:
          - <star> gets him as far as the door, and finds that the voice has gone. Sixty drafts have worn it through.
            It's only a character now, and it doesn't matter what happens to it.
          - run: lost_it
          - log: <star> has stopped writing the book.
      - label: Send her Chapter One, and call it the whole book
        do:
          - Under the last line, where the two of them are going up the gangway, <star> prints THE END.
          - star: It's short. But it's got a happy ending.
          - run: gave_it_up
          - log: <star>'s book has one chapter, and is for Col's mother.
    ideas:
      - label: Write it as a letter to her
        like: [tell his mother the truth, write to her, confess]
        do:
          - It comes easily, once it begins “Dear Mrs Brannigan”. It runs to eleven pages, and only the first
            is about the valve.
          - run: got_it
          - log: <star> wrote Chapter Two, and put a stamp on it.
    then: {run: stage_played}

  novel_later:
    title: Back to <star>
    pool: afterthoughts
    for: it
    when: star.want == 'novel'
    text:
      - cases:
          star.chose == 'two': <star> has added a word to Chapter Two. The word is “On”.
          star.chose == 'joke':
            - <star> has been thinking about Col.
            - star: ‘That's not my hose, said the admiral.’ No, you had to hear him get it wrong.
          star.chose == 'packed':
            - <star> has been thinking about Col.
            - star: That flange is holding. He always did want to be in Engineering.
          star.chose == 'sleeve': <star>, one-sleeved, has thought of a better word for the gangway, and is starting
            draft sixty-one.
    then: {set: "star.chose = ''"}
