# A saved game. Go on with it by: gamerun play --resume FILE
version: 1
game: mine.game
params: {size: 6}
position: 6/6/3S2/6/6/6 Bo pushes=1
players: [human, 'level:3']
seed: 7
moves: [d2]
rules: |
  game "Corner"
  # Push the stone towards a1. Whoever moves it there wins.

  players Ann as "blue", Bo

  param size: 2..8 = 5

  board grid(size, size)
  pieces neutral stone "S"

  var pushes: 0..20 = 0

  setup { put stone on at(size, size) }

  move push(from in stone, to in slide(from, south | west, empty)) as "{to}" {
    carry from -> to
    pushes += 1
  }

  win when stone & a1

  evaluate count(stone & edge(south))
  show "{pushes} pushes"
  shade a1
