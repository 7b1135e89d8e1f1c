version: 1
cases:
  - name: perft, from RGcompiler's tests
    perft: 6 36 190 1014 5219 27332 139157

  - name: perft to depth 9
    deep: true
    perft: 6 36 190 1014 5219 27332 139157 711414 3592872

  - name: twos and threes are captured backwards
    position: 6/6 South held=1,0,0,0,0,3,5,0,0,1,2,1
    moves: 6
    reaches: 6/6 North held=1,0,0,0,0,0,5,0,0,0,0,0 taken=7,0

  - name: a grand slam takes nothing
    position: 6/6 South held=1,0,0,0,0,2,0,0,0,0,2,1
    moves: 6
    values: {"taken[South]": 0}

  - name: a starving opponent must be fed
    position: 6/6 South held=1,0,0,0,0,2,0,0,0,0,0,0
    legal: 6

  - name: twelve seeds skip their own pit
    position: 6/6 South held=12,0,0,0,0,0,4,4,4,4,4,4
    moves: 1
    values: {"held[a1]": 0, "held[b1]": 2}

  - name: a player who cannot feed keeps their seeds
    position: 6/6 South held=2,0,0,0,0,0,0,0,0,0,0,0 taken=23,23
    outcome: South
    margin: 2

  - name: a repeated position ends the game
    position: 6/6 South held=0,0,0,0,0,1,1,0,0,0,0,0 taken=24,22
    moves: 6 6 1 1 2 2 3 3 4 4 5 5
    outcome: South
    margin: 2
