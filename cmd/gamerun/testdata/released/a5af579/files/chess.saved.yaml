# A saved game. Go on with it by: gamerun play --resume FILE
version: 1
game: chess
params: {}
players: [human, human]
seed: 317511876
moves: [e2e4, e7e5, g1f3]
rules: |
  game "Chess"
  # Moves are written as in e2e4, e1g1 for castling, and e7e8q for promotion.
  # Stalemate, a third repetition, fifty moves each with no capture or pawn move,
  # and too little material to mate are all draws, with no need to claim them.

  players White, Black

  board grid(8, 8)
  pieces pawn "P", knight "N", bishop "B", rook "R", queen "Q", king "K"

  start "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"

  var castles: cells = {a1, h1, a8, h8}  # the rooks that may still castle
  var passed: cells = none  # where a pawn can be taken en passant
  counter quiet: 0..101 = 0

  def sideways = left | right
  def reach(men) = step(men & knight, leap(1, 2))
    | step(men & king, adjacent)
    | slide(men & (rook | queen), orthogonal, empty)
    | slide(men & (bishop | queen), diagonal, empty)
  def pawn_threats = step(theirs & pawn, backward + sideways)
  def attacked = reach(theirs) | pawn_threats
  def in_check = mine & king & attacked

  def push(pawns) = step(pawns, forward) & empty
  def pawn_reach(from) = push(from | push(from & rank(2))) | step(from, forward + sideways) & (theirs | passed)
  def partner(to) = castles & mine & rook & step(to, east | west + west)

  action go(from, to) {
    quiet = if from & pawn or to & theirs then 0 else quiet + 1
    castles -= from | to | if from & king then rank(1) else none
    if from & pawn { remove step(to & passed, backward) }
    passed = step(from & pawn, forward) & step(to, backward) & pawn_threats
    carry from -> to
    require not in_check
  }

  move piece(from in mine - pawn, to in reach(from) - mine) { go(from, to) }
  move pawn(from in mine & pawn, to in pawn_reach(from) - rank(8)) { go(from, to) }

  move promote(from in mine & pawn, to in pawn_reach(from) & rank(8), kind in [queen, rook, bishop, knight]) {
    go(from, to)
    put kind on to
  }

  move castle(from in mine & king, to in step(from, sideways + sideways)) when partner(to) {
    require not between(from, partner(to)) & occupied
    require not (from | between(from, to)) & attacked
    carry partner(to) -> between(from, to)
    go(from, to)
  }

  def dark = flood(a1, all, diagonal)
  def no_mate = not (pawn | rook | queen) and (count(occupied) <= 3 or not knight and not (bishop & dark and bishop - dark))

  draw when no_mate or repeated(3)
  draw when quiet >= 100 unless stuck
  stuck: lose when in_check
  stuck: draw

  def centre = row(3..6) & column(3..6)
  evaluate 100 * count(mine & pawn) + 320 * count(mine & (knight | bishop)) + 500 * count(mine & rook)
    + 900 * count(mine & queen) + 3 * count(reach(mine - king) - mine) + 10 * count(mine & centre - king)
    + 20 * count(mine & pawn & rank(6..7))
