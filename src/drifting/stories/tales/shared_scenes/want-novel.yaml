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

  novel_later:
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
