version: 1
cases:
  - name: perft, a ply for each sowing
    perft: 6 35 185 942 4690 23233 114430

  - name: ending in the store gives another move
    moves: 3
    turn: South
    forbids: 3

  - name: the opponent's store is skipped
    params: {pits: 2, seeds: 5}
    moves: 2
    values: {"held[a2]": 0, "held[b1]": 6}

  - name: 4 pits of 3
    params: {pits: 4, seeds: 3}
    solve: {result: win, margin: 6}

  - name: 4 pits of 3, with empty captures
    params: {pits: 4, seeds: 3, empty_capture: true}
    solve: {result: win, margin: 8}

  - name: the last seed in an empty pit captures, and an empty side ends the game
    params: {pits: 2, seeds: 2}
    position: 3/3 South held=1,0,0,0,0,7
    moves: 1
    outcome: South
    margin: 8

  - name: 5 pits of 3
    deep: true
    params: {pits: 5, seeds: 3}
    solve: {result: win, margin: 6}

  - name: 6 pits of 2
    deep: true
    params: {pits: 6, seeds: 2}
    solve: {result: win, margin: 6}

  - name: 5 pits of 3, with empty captures
    deep: true
    params: {pits: 5, seeds: 3, empty_capture: true}
    solve: {result: win, margin: 8}

  - name: 6 pits of 2, with empty captures
    deep: true
    params: {pits: 6, seeds: 2, empty_capture: true}
    solve: {result: win, margin: 10}
