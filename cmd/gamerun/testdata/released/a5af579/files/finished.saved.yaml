# A saved game. Go on with it by: gamerun play --resume FILE
version: 1
game: tictactoe
params: {columns: 3, rows: 3, run: 3, misere: false}
players: ['mcts:100', 'negamax:2']
seed: 3
moves: ["5", "9", "8", "2", "4", "6", "3", "7", "1"]
rules: |
  game "Tic-tac-toe"
  # Take turns to mark an empty cell. The first to have `run` marks in a line wins,
  # or with `misere` loses. Cells are numbered from 1 at the top left.

  players X, O

  param columns: 1..64 = 3
  param rows: 1..64 = 3
  param run: 1..64 = 3
  param misere = false

  board grid(columns, rows)

  def number(cell) = (rows - row_of(cell)) * columns + column_of(cell)

  move mark(cell in empty) as "{number(cell)}" { put cell }

  lose when misere and line(mine, run)
  win when line(mine, run)
  stuck: draw
