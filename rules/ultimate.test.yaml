version: 1
cases:
  - name: perft, from RGcompiler's tests
    perft: 81 720 6336 55080 473256 4020960

  - name: a move picks the opponent's board
    moves: f6
    legal: g7 g8 g9 h7 h8 h9 i7 i8 i9

  - name: a line must lie within one board
    position: 9/9/9/9/9/9/9/9/1XX6 X
    moves: d1
    values: {"won[X]": none}

  - name: a won board closes, and frees the player who is sent there
    position: 9/9/9/9/9/9/9/9/1XX6 X
    moves: a1
    forbids: b2
    allows: e5 i9

  - name: three boards in a line win
    position: 9/9/9/9/9/9/9/9/XXXXXXXX1 X won=a1+b1+c1+a2+b2+c2+a3+b3+c3+d1+e1+f1+d2+e2+f2+d3+e3+f3,none
    moves: i1
    outcome: X
