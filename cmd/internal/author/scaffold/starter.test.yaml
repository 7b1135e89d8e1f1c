# Each case starts the game, plays any moves, and says what to expect.
version: 1
cases:
  - name: a stone goes only on an empty cell
    moves: b2
    allows: [a1, c3]
    forbids: [b2]

  - name: three in a line win
    moves: a1 b1 a2 b2 a3
    outcome: Black

  - name: there are 9 first moves, and 72 ways to make two
    perft: [9, 72]

  - name: the game is a draw with best play
    solve: draw
