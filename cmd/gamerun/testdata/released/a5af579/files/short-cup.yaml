game: mine.game
players: [perfect, "level:2"]
