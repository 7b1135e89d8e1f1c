cases:
  - name: a wrong expectation
    turn: Second
