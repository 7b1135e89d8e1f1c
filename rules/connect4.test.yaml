version: 1
cases:
  - name: perft, from RGcompiler's tests
    perft: 7 49 343 2401 16807 117649 823536 5673234 39394572

  - name: a full column is closed
    moves: 1 1 1 1 1 1
    legal: 2 3 4 5 6 7

  - name: four on a diagonal
    moves: 1 2 2 3 4 3 3 4 5 4 4
    outcome: Red

  - name: 4 by 4, counted by John Tromp
    params: {columns: 4, rows: 4}
    positions: 161029
    solve: draw

  - name: 5 by 5, counted by John Tromp
    deep: true
    params: {columns: 5, rows: 5}
    positions: 69763700
    solve: draw

  - name: 6 by 4, solved by John Tromp
    params: {columns: 6, rows: 4}
    solve: {result: loss, plies: 24}

  - name: 7 by 5, from the same
    params: {rows: 5}
    solve: draw

  - name: 6 by 6, from the same
    deep: true
    params: {columns: 6}
    solve: {result: loss, plies: 36}
