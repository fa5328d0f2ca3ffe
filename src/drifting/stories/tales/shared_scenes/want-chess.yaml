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

  chess_ahead:
    title: A Pawn Up
    pool: own
    for: it
    when: star.want == 'chess' and star.longing == 1
    at: galley
    text:
      - <star> has counted three times. For the first time in fourteen years, Mr Adeyemi is a pawn down. His card
        says, “Well! I shall have to put my other glasses on.”
      - star: I don't know what you do when you're winning. I've only read the other half of the book.
      - if: other
        then:
          - other: Could you be a pawn up on <trouble>, at all?
        else: It has quite taken the shine off the trouble with <trouble>.
    things: {the chessboard: [furniture, small], the captured pawn: [small], the chess book: [paper]}
    options:
      - label: Press the attack
        roll: [brain, eyes]
        tags: [science, insight]
        success:
          - There is a rook move, quiet as a cat. <star> writes it down, and feels like a burglar in the house
            of a friend.
          - edge: 1
        fail: <star> finds a crushing move, writes it in ink, and sees that it gives the pawn back with a bow
          on.
      - label: Carry the pawn about for a while
        do:
          - It goes in a top pocket with its head out, so that it can see the ship.
          - {heal: 1, whom: star}
    ideas:
      - label: Send him a gloating card
        like: [boast, gloat, tease him about the pawn]
        do:
          - star: ‘Your pawn is safe and is being well treated.’
          - edge: 1
    then: {run: stage_played}

  chess_twice:
    title: The Same Move Twice
    pool: own
    for: it
    when: star.want == 'chess' and star.longing == 2
    at: bridge
    text:
      - Three cards from Mr Adeyemi were waiting at the last port. <star> has laid them out on the console, and
        is not thinking about <trouble> at all.
      - The first says, “Bishop to c4. The damsons are over.” So does the second. The third moves a knight that
        was taken two years ago, and calls <star> Margaret.
      - if: other
        then:
          - other: Who's Margaret?
          - star: She died before we started. It's why he started.
        else:
          - star: He taught me never to let an illegal move stand.
    things: {the postcards: [paper], the chessboard: [furniture, small], the captured knight: [small]}
    options:
      - label: Put his knight back on the board
        do:
          - <star> finds it in the box, blows off the fluff, and stands it where he thinks it is.
          - star: ‘Good move. I did not see that coming.’
          - {heal: 1, whom: star}
      - label: Tell him, gently, and write to his daughter
        do:
          - star: ‘I think that knight is off, Mr Adeyemi. You would want me to say.’
          - He would. It doesn't help.
          - edge: 1
    ideas:
      - label: Send him a drawing of the whole board
        like: [send a diagram, draw the position, remind him where the pieces are]
        do:
          - <star> draws all sixty-four squares, large, and in the corner a small portrait, labelled, “Your opponent.
            Fond of you.”
          - edge: 1
    then: {run: stage_played}

  chess_mate:
    title: Mate in One
    pool: own
    for: it
    when: star.want == 'chess' and star.longing == 3
    at: galley
    text:
      - The card is in his daughter's writing. “Dad had a clear morning on Sunday and spent all of it on this.
        It will be the last. He says that you are not to be kind.”
      - He has moved his king. It leaves mate in one. <star> has checked, between bouts with <trouble>, about
        forty times.
      - star: Either he didn't see it, or he did.
      - if: other
        then:
          - other: Which is worse?
    things: {the chessboard: [furniture, small], the postcard: [paper], the white king: [small]}
    options:
      - label: Play it
        do:
          - star: ‘Queen to g7, mate. Thank you for the games.’
          - <star> lifts the stamp to straighten it. Underneath, in tiny shaky pencil, he has put “Q-g7. At last.
            Well done.”
          - run: got_it
          - log: <star> beat Mr Adeyemi at chess.
      - label: Offer him a draw, for his daughter to read out
        do:
          - star: ‘I can find no way through. Shall we call it a half each?’
          - He will go unbeaten. <star> sets the pieces up again, all thirty-two, and puts the board back on the
            fridge.
          - run: gave_it_up
          - log: <star> offered Mr Adeyemi a draw.
      - label: Don't answer, so that it never ends
        do:
          - The card goes behind the clock. It is <star>'s move, and it is going to stay <star>'s move.
          - run: lost_it
          - log: It is <star>'s move.
    ideas:
      - label: Resign
        like: [knock over my king, let him win, lose on purpose]
        do:
          - <star> lays the wrong king down. He would be furious, if anyone told him, and his daughter will only
            tell him that he won.
          - run: gave_it_up
          - log: <star> resigned to Mr Adeyemi, a move from winning.
    then: {run: stage_played}

  chess_later:
    title: Back to <star>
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
