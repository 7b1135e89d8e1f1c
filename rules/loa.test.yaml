version: 1
cases:
  - name: perft
    perft: 36 1244 44952

  - name: a piece passes its own side but not the other
    position: X6O/8/8/8/8/O7/X7/XX5O Black
    allows: a1d1
    forbids: a1a5

  - name: joining up wins
    position: O6O/8/8/8/8/8/8/X2X4 Black
    moves: d1b1
    outcome: Black

  - name: a capture that joins the opponent loses
    position: O7/8/8/8/8/8/7X/X1O5 Black
    moves: a1c1
    outcome: White

  - name: if it joins both, the mover wins
    position: O7/8/8/8/8/8/3X4/X1O5 Black
    moves: a1c1
    outcome: Black
