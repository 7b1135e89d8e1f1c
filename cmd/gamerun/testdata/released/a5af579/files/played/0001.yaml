# A saved game. Go on with it by: gamerun play --resume FILE
version: 1
game: hex
params: {size: 3, swap: false}
players: [random, 'negamax:1']
seed: 1
moves: [a2, c1, c2, a1, c3, b1]
rules: |
  game "Hex"
  # Take turns to place a stone. Red wins by joining the bottom row to the top one,
  # and Blue by joining the left side to the right. With `swap`, Blue's first move
  # may be "swap", which takes over Red's stone, mirrored.

  players Red, Blue

  param size: 1..32 = 11
  param swap = false

  board hex(size, size)

  def side(n) = if me == Red then row(n) else column(n)

  move place(cell in empty) { put cell }
  move swap when swap and me == Blue and count(occupied) == 1 {
    put at(row_of(theirs), column_of(theirs))
    remove theirs
  }

  win when flood(mine & side(1), mine) & side(size)

  # How far in from either side a player's stones reach: joined, and with gaps of a cell or two.
  def loose = mine | step(mine, adjacent) & empty
  def reach(stones) = sum(n in 1..size where flood(stones & (side(1) | side(size)), stones) & side(n): 1)
  def middle = row(size / 4 + 1..size - size / 4) & column(size / 4 + 1..size - size / 4)
  evaluate 3 * reach(mine) + 2 * reach(loose) + count(mine & middle)

  shade row(1) | row(size) for Red
  shade column(1) | column(size) for Blue
