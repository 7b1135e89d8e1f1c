version: 1
cases:
  - name: the root is worth 8
    solve: {result: win, margin: 8, best: [1]}

  - name: the second branch is worth 6
    moves: 2
    solve: {result: loss, margin: -6}
