version: 1
cases:
  - name: reaching the far row wins
    moves: a1a2 a4a3 b1b2 b4b3 b2a3 b3a2 a3a4
    outcome: White

  - name: a blocked player loses
    position: 4/p3/P3/4 White
    outcome: Black

  - name: 3 by 3
    params: {columns: 3, rows: 3}
    positions: 135
    solve: {result: loss, plies: 6}

  - name: 4 by 4
    positions: 20286
    solve: {result: win, plies: 11}
