version: 1
cases:
  - name: perft, from RGcompiler's tests
    params: {columns: 10, rows: 10}
    perft: 180 31252 5231000

  - name: a stone replaces its victim
    params: {columns: 3, rows: 1}
    moves: a1b1
    reaches: 1XX Black
    outcome: White

  - name: 3 by 3, from MCGS's tests
    params: {columns: 3, rows: 3}
    solve: win

  - name: 4 by 3, from the same
    params: {columns: 4, rows: 3}
    solve: loss

  - name: 4 by 4, from the same
    params: {columns: 4, rows: 4}
    solve: win
