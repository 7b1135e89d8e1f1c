version: 1
cases:
  - name: there are 24 gaps
    perft: 24 552

  - name: closing a box wins it, and another move
    moves: b1 a2 c2 b3
    turn: Second
    values: {"won[Second]": 1}

  - name: one line can close two
    params: {columns: 2, rows: 1}
    moves: b1 a2 b3 d1 d3 e2 c2
    outcome: First
    margin: 2

  - name: 2 by 2
    params: {columns: 2, rows: 2}
    solve: {result: win, margin: 2}

  - name: 3 by 3
    deep: true
    solve: {result: loss, margin: -3}
