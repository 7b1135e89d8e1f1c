version: 1
cases:
  - name: either player places either way
    params: {columns: 3, rows: 2}
    moves: a1a2
    legal: b1b2 c1c2 b1c1 b2c2

  - name: no room loses
    params: {columns: 3, rows: 1}
    moves: a1b1
    outcome: First

  - name: on an even board the second player wins by copying
    solve: loss
