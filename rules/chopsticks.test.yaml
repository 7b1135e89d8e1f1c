version: 1
cases:
  - name: the first moves
    legal: LL LR RL RR 0+2 2+0

  - name: fingers add up, and roll over
    position: First fingers=3,1,4,1
    moves: LL
    reaches: Second fingers=3,1,2,1

  - name: or without rollover the hand dies
    params: {rollover: false}
    position: First fingers=3,1,4,1
    moves: LL
    reaches: Second fingers=3,1,0,1

  - name: dead hands do not tap or get tapped, and sharing is no swap
    position: First fingers=0,3,2,0
    legal: RL 1+2 2+1

  - name: killing both hands wins
    position: First fingers=0,3,2,0
    moves: RL
    outcome: First

  - name: a third repetition is a draw
    moves: 0+2 0+2 1+1 1+1 0+2 0+2 1+1 1+1
    outcome: draw
