version: 1
cases:
  - name: three steps and 128 walls
    perft: 131 16677

  - name: a wall blocks a step, and other walls
    params: {size: 3}
    moves: b2h c3
    forbids: b2v d2h c3
    allows: b4v

  - name: a pawn hops over the other
    params: {size: 3}
    moves: c3
    allows: c1
    forbids: c3

  - name: or beside it, if a wall is behind
    params: {size: 3}
    position: "2p2/5/2P2/###2/5 North"
    allows: a3 e3
    forbids: c1

  - name: no wall may shut a pawn in
    params: {size: 4}
    moves: b2h
    forbids: f2h

  - name: walls run out
    params: {size: 3, walls: 0}
    legal: a1 c3 e1

  - name: the far row wins
    params: {size: 3}
    moves: c3 c1
    outcome: North

  - name: a third repetition is a draw
    moves: g1 g17 i1 i17 g1 g17 i1 i17
    outcome: draw
