version: 1
cases:
  - name: a draw
    solve: draw
    positions: 5478

  - name: a drawn game
    moves: 5 1 3 7 4 6 2 8 9
    outcome: draw

  - name: the second player wins
    moves: 1 5 3 2 4 8
    outcome: O

  - name: after a corner only the centre draws
    moves: a1
    solve: {result: draw, best: [b2]}

  - name: in misère only the centre draws
    params: {misere: true}
    solve: {result: draw, best: [5]}

  - name: four columns are a win
    params: {columns: 4}
    solve: win

  - name: four in a line on 5 by 5 is a draw
    params: {columns: 5, rows: 5, run: 4}
    solve: draw

  - name: and on 6 by 5 a win
    params: {columns: 6, rows: 5, run: 4}
    solve: win
