version: 1
cases:
  - name: pieces slide only once all three are placed
    moves: a1 b1
    forbids: a1a2

  - name: and only along the lines
    moves: a1 b1 c1 a2 b3 c3
    legal: a1b2 b3a3 b3b2 c1b2 c1c2

  - name: three in a line win
    moves: a1 b1 b2 c1 c3
    outcome: First

  - name: a third repetition is a draw
    moves: a1 b1 c1 a2 b3 c3 b3a3 c3c2 a3b3 c2c3 b3a3 c3c2 a3b3 c2c3
    outcome: draw

  - name: the centre wins
    moves: b2
    solve: loss

  - name: a corner draws
    moves: a1
    solve: draw

  - name: an edge loses
    moves: b1
    solve: win
