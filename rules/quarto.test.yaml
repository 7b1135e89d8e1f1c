version: 1
cases:
  - name: the first player only gives a piece
    perft: 16 256 3840

  - name: whoever places then gives, and never a used piece
    moves: 7 a1
    turn: Second
    forbids: 7 b1

  - name: four that are all tall win
    moves: 9 a1 12 b1 14 c1 15 d1
    outcome: First

  - name: so do four that are all not something
    moves: 1 a1 7 b2 11 c3 13 d4
    outcome: First

  - name: four with nothing in common do not
    moves: 1 a1 16 b1 2 c1 3 d1
    outcome: ongoing
