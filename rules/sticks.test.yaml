version: 1
cases:
  - name: a multiple of three is lost
    params: {sticks: 6}
    solve: loss

  - name: seven are won by taking one
    solve: {result: win, best: [1]}

  - name: taking the last stick wins
    moves: 2 2 2 1
    outcome: Second
