# The four stages of one want: a game of chess by post.
wants:
  chess: to beat Mr Adeyemi at postal chess, just once

scenes:
  chess_slid:
    title: The Position
    pool: own
    for: it
    when: star.want == 'chess' and star.longing == 0
    at: galley
    text:
      - <star> has been playing Mr Adeyemi by post for fourteen years, and has lost six games. They have never
        met. He taught geography. The seventh game is kept on top of the fridge, and in the excitement with <trouble>
        the pieces have slid.
      - star: My bishop was either here, where it's doomed, or here, where it's rather brilliant.
      - if: other
        then:
          - other: Which do you think?
          - star: I think it would be nice to be brilliant.
    things: {the chessboard: [furniture, small], the bishop: [small], the postcards: [paper]}
    options:
      - label: Go back through the postcards and check
        do:
          - Doomed. On the card in question Mr Adeyemi has added, “A brave square. Are you eating properly?”
          - set: star.chose = 'doomed'
      - label: Put it on the brilliant square
        do:
          - The bishop looks marvellous there. <star> can't meet its eye.
          - set: star.chose = 'brilliant'
    ideas:
      - label: Stick the pieces down with jam
        like: [glue the pieces, tape them to the board, fix them in place]
        do:
          - Each piece gets a dab of apricot. The position is still poor, but it is now permanent.
          - edge: 1
    then: {run: stage_played}

  chess_move:
    title: Your Move
    pool: own
    for: it
    when: star.want == 'chess' and star.longing == 0
    at: bridge
    text:
      - The postcard has been in <star>'s pocket since the last port. Mr Adeyemi, retired, of Callisto, has been
        winning at chess by post for fourteen years, and is the only person who has always written back.
      - star: ‘Knight takes pawn. The damsons are over. I hope that nothing is the matter.’
      - if: other
        then:
          - other: Are you going to tell him about <trouble>?
          - star: He's eighty-three. He worried for a month about my tooth.
        else: There is room on a postcard for one move and one line about <trouble>.
    things: {the postcard: [paper, small], the pocket chess set: [small]}
    options:
      - label: Tell him the truth, and castle
        do:
          - star: ‘Something is the matter. I am castling.’
          - It is a relief to have the king somewhere with a wall.
          - set: star.chose = 'castled'
      - label: Say all's well, and attack with the queen
        do:
          - star: ‘All quiet here. Queen to h5, and I mean it.’
          - set: star.chose = 'queen'
    ideas:
      - label: Ask about the damsons
        like: [ask how he is, write about his garden, ask him a question]
        do:
          - In fourteen years <star> has never asked him anything. It takes up the whole card, and the move has
            to go up the side.
          - edge: 1
    then: {run: stage_played}

  chess_later:
    pool: afterthoughts
    for: it
    when: star.want == 'chess'
    text:
      - cases:
          star.chose == 'doomed': <star> is eating an apple, with the air of someone who will be able to mention
            it in a postcard.
          star.chose == 'brilliant': <star> goes off to the galley. There is one small click, as of a bishop being
            put back.
          star.chose == 'castled':
            - <star>'s mind is on Mr Adeyemi.
            - star: He'll write back, you know. He'll say ‘Quite right’, and then he'll take my rook.
          star.chose == 'queen': <star> stops dead, stares at nothing, and moves one finger in an L.
    then: {set: "star.chose = ''"}
