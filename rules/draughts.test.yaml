version: 1
cases:
  - name: perft by turns, OEIS A133046
    turns: true
    perft: 7 49 302 1469 7361 36768 179740

  - name: perft to depth 10
    deep: true
    turns: true
    perft: 7 49 302 1469 7361 36768 179740 845931 3963680 18391564

  - name: a jump is forced, and goes on with the same piece
    position: 7m/8/8/4m3/8/2m3m1/1M5M/8 Black
    moves: b2d4
    turn: Black
    legal: d4f6

  - name: crowning ends the turn
    position: 8/2m1m3/1M6/8/8/8/8/8 Black
    moves: b6d8
    reaches: 3K4/4m3/8/8/8/8/8/8 White

  - name: a king goes backwards too
    position: 7m/8/8/8/3K4/8/8/8 Black
    legal: d4c3 d4c5 d4e3 d4e5

  - name: a third repetition is a draw
    position: 7k/8/8/8/8/8/8/K7 Black
    moves: a1b2 h8g7 b2a1 g7h8 a1b2 h8g7 b2a1 g7h8
    outcome: draw

  - name: so are forty quiet moves each
    position: 7k/8/8/8/8/8/8/K7 Black quiet=79
    moves: a1b2
    outcome: draw

  - name: no pieces is no move
    position: 8/8/8/8/8/2m5/1M6/8 Black
    moves: b2d4
    outcome: Black
