version: 1
cases:
  - name: 15 coins are won by taking 4
    solve: {result: win, plies: 6, best: [4]}

  - name: 27 coins, taking up to 13
    params: {coins: 27, most: 13}
    solve: {result: win, plies: 4, best: [12]}

  - name: no more can be taken than are left
    position: First pile=2
    legal: [1, 2]

  - name: taking the last coin loses
    moves: 4 2 3 1 4 1
    outcome: First
