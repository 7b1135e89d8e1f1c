version: 1
cases:
  - name: perft by turns, from RGcompiler's tests
    turns: true
    perft: 24 552 12144 255024 5140800

  - name: perft to depth 6
    deep: true
    turns: true
    perft: 24 552 12144 255024 5140800 99274176

  - name: a mill takes a man, but not from a mill
    position: OOO/O2/3/6/3/3/XX1 White hand=6,5
    moves: g1
    turn: White
    legal: b6

  - name: unless they are all in mills
    position: OOO/3/3/6/3/3/XX1 White hand=6,6
    moves: g1
    legal: a7 d7 g7

  - name: there is no line across the middle
    position: OO1/3/1X1/6/1X1/3/3 White hand=7,7
    moves: d2
    turn: Black

  - name: men slide along the lines
    position: OOO/O2/3/X5/3/3/XXX White hand=0,0
    legal: a4b4 d1d2 g1g4

  - name: three men fly
    position: OOO/O2/3/6/3/3/XXX White hand=0,0
    allows: a1e5

  - name: two men lose
    position: OO1/O2/3/5X/3/3/XX1 White hand=0,0
    moves: g4g1 b6
    outcome: White

  - name: no move loses
    position: OXO/3/3/X4X/3/3/OXO Black hand=0,0
    outcome: White

  - name: a third repetition is a draw
    position: OO1/O2/O2/6/X2/X2/XX1 White hand=0,0
    moves: d1g1 d7g7 g1d1 g7d7 d1g1 d7g7 g1d1 g7d7
    outcome: draw
