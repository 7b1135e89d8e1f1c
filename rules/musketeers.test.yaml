version: 1
cases:
  - name: a musketeer must capture
    legal: a1a2 a1b1 c3b3 c3c2 c3c4 c3d3 e5d5 e5e4

  - name: a guard moves only to an empty cell
    moves: a1a2
    legal: b1a1

  - name: musketeers in one row lose
    position: 5/5/4M/M1M1g/g4 Musketeers
    moves: e3e2
    outcome: Guards

  - name: musketeers with no move win
    position: 4M/5/2M2/5/M3g Musketeers
    outcome: Musketeers

  - name: guards with no move pass
    position: 4M/5/5/M4/gM3 Guards
    legal: pass

  - name: as they do by taking the last guard
    position: 4M/5/2M2/5/Mg3 Musketeers
    moves: a1b1
    outcome: Musketeers
