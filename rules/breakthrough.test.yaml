version: 1
cases:
  - name: perft, from RGcompiler's tests
    perft: 22 484 11132 256036 6182818

  - name: perft to depth 6
    deep: true
    perft: 22 484 11132 256036 6182818 149264638

  - name: captures are diagonal only
    position: 8/8/8/2pp4/3P4/8/8/8 White
    legal: d4c5 d4e5

  - name: the far row wins
    position: 7p/P7/8/8/8/8/8/8 White
    moves: a7b8
    outcome: White

  - name: so does taking the last pawn
    position: 8/8/8/2p5/3P4/8/8/8 White
    moves: d4c5
    outcome: White

  - name: 4 by 5, as solved by Saffidine, Jouandeau and Cazenave
    deep: true
    params: {columns: 4, rows: 5}
    solve: loss
