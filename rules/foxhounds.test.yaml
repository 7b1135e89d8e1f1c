version: 1
cases:
  - name: the start
    reaches: 4F3/8/8/8/8/8/8/1h1h1h1h Fox
    legal: e8d7 e8f7

  - name: hounds go only forward
    params: {size: 6}
    position: 2F3/6/6/1h4/6/6 Hounds
    legal: b3a4 b3c4

  - name: the fox goes any way
    params: {size: 6}
    position: 6/6/6/1h4/4F1/6 Fox
    legal: e2d1 e2d3 e2f1 e2f3

  - name: reaching row 1 wins
    params: {size: 6}
    position: 6/6/6/1h4/4F1/6 Fox
    moves: e2d1
    outcome: Fox

  - name: a trapped fox loses
    params: {size: 6}
    position: F5/1h4/6/6/6/6 Fox
    outcome: Hounds

  - name: the fox wins on 6 by 6, as gilith/solve found
    params: {size: 6}
    solve: win

  - name: the hounds win on 8 by 8, from the same
    solve: loss
