version: 1
cases:
  - name: perft, from libataxx
    perft: 16 256 6460 155888 4752668

  - name: landing converts the neighbours, and having nothing loses
    position: 7/7/7/7/7/7/X1O4 Red
    moves: b1
    outcome: Red
    margin: 3

  - name: a player who is shut in passes
    position: 7/7/7/7/OOO4/OOO4/XOO4 Red
    legal: pass

  - name: fifty jumps each are a draw
    position: X5O/7/7/7/7/7/O5X Red jumps=99
    moves: a7c7
    outcome: draw
