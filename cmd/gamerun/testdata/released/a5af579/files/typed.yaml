version: 1
game: connect4
params: {columns: 5, rows: 4}
players: [human, "negamax:4"]
moves: ["3", "3"]
