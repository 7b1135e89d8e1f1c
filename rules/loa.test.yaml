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

  - name: a player who is shut in passes
    position: XO6/OO6/8/8/8/8/6OO/6OX Black
    forbids: a8c8
    allows: pass

  - name: a third repetition is a draw
    position: 4O3/8/8/7O/X7/8/8/3X4 Black
    moves: a4a3 h5h6 a3a4 h6h5 a4a3 h5h6 a3a4 h6h5
    outcome: draw
