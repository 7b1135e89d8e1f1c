version: 1
cases:
  - name: the start
    legal: [a5, b5, c5, d5, e1, e2, e3, e4]
    turn: Ann
    outcome: ongoing
    values: {count(stone): 1}
    perft: [8, 44]
    solve: {result: loss, plies: 8}
  - name: into the corner
    params: {size: 2}
    moves: a2 a1
    reaches: 2/S1 Ann pushes=2
    outcome: Bo
  - name: from a position
    position: 5/5/2S2/5/5 Bo pushes=2
    allows: a3
    forbids: [d3]
  - name: slow
    deep: true
    params: {size: 2}
    positions: 4
