version: 1
cases:
  - name: the first player places upright
    params: {columns: 2, rows: 2}
    legal: a1a2 b1b2

  - name: the second lying down, on empty cells
    params: {columns: 3, rows: 2}
    moves: a1a2
    legal: b1c1 b2c2

  - name: no room loses
    params: {columns: 2, rows: 2}
    moves: a1a2
    outcome: Vertical

  - name: 4 by 4, as solved by Nathan Bullock's Obsequi
    params: {columns: 4, rows: 4}
    solve: win

  - name: 5 by 5, from the same
    params: {columns: 5, rows: 5}
    solve: loss

  - name: 6 by 6, from the same
    solve: win
