version: 1
game: connect4
params: {columns: 5, rows: 4}
position: 5/5/5/2X2 Yellow
moves: ["3"]
players: ["mcts:50", "negamax:2", random]
games: 2
opening: 2
max_plies: 100
seed: 1
save: cup
