version: 1
cases:
  - name: a bite takes everything above and to the right
    moves: c2
    reaches: "##2/##2/#### Second"
    forbids: c2 d3

  - name: the poison loses
    moves: a1
    outcome: Second

  - name: only c2 wins
    solve: {result: win, best: [c2]}
