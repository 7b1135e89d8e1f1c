version: 1
cases:
  - name: any number comes from one heap
    params: {heap1: 2, heap2: 0, heap3: 1}
    legal: 1-1 1-2 3-1

  - name: the last counter wins
    moves: 1-3 2-4 3-5
    outcome: First

  - name: in misère it loses
    params: {misere: true}
    moves: 1-3 2-4 3-5
    outcome: Second

  - name: the only winning move evens out the binary digits
    solve: {result: win, best: [1-2]}

  - name: misère 3 and 4
    params: {heap3: 0, misere: true}
    solve: {result: win, plies: 6}
