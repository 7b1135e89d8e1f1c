version: 1
cases:
  - name: perft, from RGcompiler's tests
    perft: 80 2176 168420 4307152

  - name: the arrow comes from the amazon that moved
    moves: d1d2
    turn: White
    allows: d1
    forbids: j5 g1g2

  - name: a player who is walled in loses
    position: "q#8/##8/10/10/10/10/10/10/10/Q9 Black"
    outcome: White
