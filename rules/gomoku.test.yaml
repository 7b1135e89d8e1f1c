version: 1
cases:
  - name: any empty point may be played
    perft: 225 50400

  - name: four are not enough
    moves: a1 a15 b2 b15 c3 c15 d4
    outcome: ongoing

  - name: five win
    moves: a1 a15 b2 b15 c3 c15 d4 d15 e5
    outcome: Black

  - name: six win too
    moves: h1 a15 h2 b15 h3 c15 h5 e15 h6 f15 h4
    outcome: Black

  - name: a line does not wrap round the edge
    moves: m1 a15 n1 b15 o1 c15 a2 e15 b2
    outcome: ongoing

  - name: a full board is a draw
    params: {size: 5}
    position: XXOOX/OOXXO/XXOOX/OOXXO/XXOO1 Black
    moves: e1
    outcome: draw
