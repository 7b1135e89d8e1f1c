version: 1
cases:
  - name: the knights start in opposite corners
    reaches: 4n/5/5/5/N4 White
    legal: b3 c2

  - name: no cell is visited twice, by either
    moves: b3 d3
    legal: a5 c5 d4 d2 c1

  - name: the other's trail is closed too
    moves: b3 d3 c5 c1
    forbids: b3 d3

  - name: a knight with no move loses
    params: {columns: 2, rows: 2}
    outcome: Black
