# Every command, with each of its JSON fields.
- {run: [list]}
- {run: [show, connect4, --moves, "44"], same: [position, turn, moves, over, winner]}
- {run: [show, reversi, -p, size=4, --position, "XXXX/XXXX/XOXX/XXXX Black"], same: [position, over, winner, margin]}
- {run: [show, chess, --eval, king, --eval, in_check], same: [eval]}
- {run: [play, sticks, --p1, perfect, --p2, perfect, --seed, "1"], same: [over, winner, seed]}
- {run: [run, kalah, -p, pits=2, -p, seeds=1, --p1, perfect, --p2, perfect, --seed, "1"], same: [over, winner, margin]}
- {run: [best, lastcoin, --player, "negamax:6"], same: [value, result, plies, best]}
- {run: [best, connect4, --player, "negamax:2"], same: [result, depth]}
- {run: [solve, lastcoin, --each], same: [result, plies, margin, best]}
- {run: [solve, kalah, -p, pits=3, -p, seeds=2, --each], same: [result, plies, margin]}
- {run: [solve, chess, --nodes, "100"], same: [result, at_least, at_most, stopped]}
- {run: [solve, sticks, --batch, batch.txt], same: [input, result, plies, margin]}
- {run: [solve, sticks, --sweep, sticks=3..4], same: [params, result, plies, margin]}
- {run: [match, sticks, random, perfect, --seed, "1", --games, "4"], same: [games, seed]}
- {run: [perft, hexapawn, "2", --divide], same: [counts, divide]}
- {run: [count, tictactoe, --symmetry], same: [positions, symmetries]}
- {run: [count, connect4, --memory, "1MiB"], same: [positions, stopped]}
- {run: [tree, textbook, --depth, "3"], same: [value, nodes]}
- {run: [tree, sticks, --depth, "8", --algo, sss], same: [value]}
- {run: [tree, textbook, --compare]}
- {run: [bench, sticks, --time, "10ms"]}
- {run: [report, kalah, -p, pits=2, -p, seeds=2, --seed, "1", --level, "3", --games, "20", --time, "1m"], same: [result, plies, margin]}
- {run: [report, sticks, --sweep, sticks=3..4, --seed, "1", --level, "3", --games, "20", --time, "1m"], same: [params, result]}
- {run: [new, fresh], same: [files]}
- {run: [check, sticks, --facts]}
- {run: [check, wrong.game], same: ["[].file", "[].line", "[].column", "[].severity"]}
- {run: [why, chess, e2e5], same: [move, legal]}
- {run: [why, chess, e2e4], same: [move, legal]}
- {run: [test, wrong.game], same: ["[].file", "[].line", "[].name", "[].status"]}
- {run: [fmt, untidy.game, --check], same: [changed]}
- {run: [solve, nosuchgame]}
- {run: [solve, sticks, --nosuchflag]}

# Every route.
- route: GET /api/start
  same: [file, name, source]
- route: GET /api/gallery
- route: POST /api/read
  body: '{"name": "mine.game"}'
  same: [name, text]
- route: POST /api/save
  body: '{"name": "saved.game", "text": "game \"Saved\"\n", "revision": ""}'
  same: [name]
- route: POST /api/save
  body: '{"name": "mine.game", "text": "game \"Stale\"\n", "revision": "0"}'
- route: POST /api/format
  body: '{"source": "game   \"Untidy\"\nmove wait {}\ndraw when true\n"}'
  same: [source]
- route: POST /api/format
  body: '{"source": "game \"Broken\"\nmove (\n"}'
  same: [problem.line]
- route: POST /api/check
  body: '{"source": "game \"Too many\"\nparam unused = false\nvar n: 0..2 = 0\nmove add { n += 1 }\n", "params": {}}'
  same: ["problems[].line", "problems[].column", "problems[].severity"]
- route: POST /api/game
  body: '{"source": "game \"Two\" \nplayers X, O\nparam size: 2..4 = 2\nparam spare = false\nboard grid(size, size)\nvar n: 0..99 = 0\nmove place(cell in empty, k in 1..2) { put cell; n += k }\nmove pair(a in empty, b in step(a, orthogonal) & empty) { put a | b }\nstuck: end\nscore count(mine)\nshow \"{n}\"\n", "params": {"size": "2"}, "moves": ["a1-1"], "turned": true}'
  same: [game.fingerprint, game.title, game.params, game.kept, position.played, position.turn, position.over, "position.moves[].text", "position.moves[].spots"]
- route: POST /api/game
  body: '{"source": "game \"Two\" \nplayers X, O\nparam size: 2..4 = 2\nparam spare = false\nboard grid(size, size)\nvar n: 0..99 = 0\nmove place(cell in empty, k in 1..2) { put cell; n += k }\nmove pair(a in empty, b in step(a, orthogonal) & empty) { put a | b }\nstuck: end\nscore count(mine)\nshow \"{n}\"\n", "params": {"size": "2"}, "moves": ["a1-1", "a1-1"]}'
  same: [position.played]
- route: POST /api/move
  body: '{"source": "game \"Two\" \nplayers X, O\nparam size: 2..4 = 2\nparam spare = false\nboard grid(size, size)\nvar n: 0..99 = 0\nmove place(cell in empty, k in 1..2) { put cell; n += k }\nmove pair(a in empty, b in step(a, orthogonal) & empty) { put a | b }\nstuck: end\nscore count(mine)\nshow \"{n}\"\n", "params": {"size": "2"}, "moves": ["a1-1"], "typed": "B2-1"}'
  same: [move]
- route: POST /api/move
  body: '{"source": "game \"Two\" \nplayers X, O\nparam size: 2..4 = 2\nparam spare = false\nboard grid(size, size)\nvar n: 0..99 = 0\nmove place(cell in empty, k in 1..2) { put cell; n += k }\nmove pair(a in empty, b in step(a, orthogonal) & empty) { put a | b }\nstuck: end\nscore count(mine)\nshow \"{n}\"\n", "params": {"size": "2"}, "moves": ["a1-1"], "typed": "a1-1"}'
  same: [line]
- route: POST /api/move
  body: '{"source": "game \"Two\" \nplayers X, O\nparam size: 2..4 = 2\nparam spare = false\nboard grid(size, size)\nvar n: 0..99 = 0\nmove place(cell in empty, k in 1..2) { put cell; n += k }\nmove pair(a in empty, b in step(a, orthogonal) & empty) { put a | b }\nstuck: end\nscore count(mine)\nshow \"{n}\"\n", "params": {"size": "2"}, "moves": ["a1-1"], "spots": ["a1"]}'
- route: POST /api/game
  body: '{"source": "game \"Tally\"\nvar n: 0..9 = 0\nmove add(k in 1..2) when n < 5 { n += k }\nstuck: lose\nshow \"{n} so far\"\n", "params": {}, "moves": []}'
- route: POST /api/engine
  body: '{"source": "game \"Two\" \nplayers X, O\nparam size: 2..4 = 2\nparam spare = false\nboard grid(size, size)\nvar n: 0..99 = 0\nmove place(cell in empty, k in 1..2) { put cell; n += k }\nmove pair(a in empty, b in step(a, orthogonal) & empty) { put a | b }\nstuck: end\nscore count(mine)\nshow \"{n}\"\n", "params": {"size": "2"}, "moves": ["a1-1"], "level": 5}'
- route: POST /api/tree
  body: '{"source": "game \"Two\" \nplayers X, O\nparam size: 2..4 = 2\nparam spare = false\nboard grid(size, size)\nvar n: 0..99 = 0\nmove place(cell in empty, k in 1..2) { put cell; n += k }\nmove pair(a in empty, b in step(a, orthogonal) & empty) { put a | b }\nstuck: end\nscore count(mine)\nshow \"{n}\"\n", "params": {"size": "2"}, "moves": [], "algorithm": "negamax", "depth": 3}'
  same: [depth]
- route: POST /api/values
  body: '{"source": "game \"Two\" \nplayers X, O\nparam size: 2..4 = 2\nparam spare = false\nboard grid(size, size)\nvar n: 0..99 = 0\nmove place(cell in empty, k in 1..2) { put cell; n += k }\nmove pair(a in empty, b in step(a, orthogonal) & empty) { put a | b }\nstuck: end\nscore count(mine)\nshow \"{n}\"\n", "params": {"size": "2"}, "moves": ["a1-1"], "seconds": 60}'
- route: POST /api/report
  body: '{"source": "game \"Two\" \nplayers X, O\nparam size: 2..4 = 2\nparam spare = false\nboard grid(size, size)\nvar n: 0..99 = 0\nmove place(cell in empty, k in 1..2) { put cell; n += k }\nmove pair(a in empty, b in step(a, orthogonal) & empty) { put a | b }\nstuck: end\nscore count(mine)\nshow \"{n}\"\n", "params": {"size": "2"}, "sweep": [], "seconds": 5}'

# Files that people write, and saved games.
- {run: [test, mine.game, --deep], same: ["[].name", "[].status"]}
- {run: [match, cup.yaml], same: [games, seed]}
- {run: [match, short-cup.yaml, --seed, "1"], same: [games]}
- {run: [play, --resume, typed.yaml], same: [moves, position, over, seed]}
- {run: [play, chess, --moves, "e2e4 e7e5 g1f3", --p2, human, --save, chess.saved.yaml], makes: true}
- {run: [play, --resume, chess.saved.yaml], same: [moves, position, over, seed]}
- {run: [play, mine.game, -p, size=6, --position, "6/6/3S2/6/6/6 Bo pushes=1", --moves, d2, --p1, human, --p2, "level:3", --seed, "7", --save, mine.saved.yaml], makes: true}
- {run: [play, --resume, mine.saved.yaml], same: [moves, position, over, seed]}
- {run: [play, tictactoe, --p1, "mcts:100", --p2, "negamax:2", --seed, "3", --save, finished.saved.yaml], makes: true}
- {run: [play, --resume, finished.saved.yaml], same: [moves, position, over, seed]}
- {run: [match, hex, -p, size=3, random, "negamax:1", --games, "1", --seed, "1", --save, played], makes: true}
- {run: [play, --resume, played/0001.yaml], same: [moves, position, over, seed]}

# Table files and proofs. With so few nodes, the release can answer only from its table.
- {run: [solve, mine.game, --algo, dfs, --threads, "1", --db, mine.db], makes: true}
- {run: [solve, mine.game, --algo, dfs, --threads, "1", --db, mine.db, --nodes, "13"], same: [result, plies, margin]}
- {run: [solve, mine.game, -p, size=4, --threads, "1", --proof, mine.proof], makes: true}
- {run: [verify, mine.proof], same: [valid, game, position, result, margin, steps]}
- {run: [solve, tapatan, --moves, "a1 b2 c3 a2 c2", --algo, retro, --threads, "1", --db, graph.db], makes: true}
- {run: [solve, tapatan, --moves, "a1 b2 c3 a2 c2", --algo, retro, --threads, "1", --db, graph.db, --nodes, "15"], same: [result, plies, margin]}
- {run: [verify, sticks.proof, -p, most=3], same: [valid]}

# amazons
- {run: [solve, amazons, --moves, "g1h1 i1 a7b6 b2 j4f4 g3 d10f10 h8 h1e1 f1 j7j2 j3 a4b3 i10 b6e3 d3 b3a4 f9 f10e10 f10 f4j8 j6 e3e6 d5 a4c6 c10 j2f2 b6 d1g4 h4 e10d9 c9 g4f5 f8 f2h2 h1 e1e2 i6 e6e5 e4 c6c3 c4 d9d6 d8 j8i7 i8 d6h6 j4 f5b9 b8 h6i5 h5 e2f3 d1 h2g1 f2 i7f4 g5 g1g2 g1 b9a10 b9 g10g9 h9 c3c2 d2 g2j2 h2 f3e3 d4 e5d6 c5 f4g4 f3 g9h10 g10 a10a8 a4 i5j5 i4 g4h3 i2 d6g6 g9 h3e6 f5 h10i9 h10 c2c3 b3 g6g7 h6 c3c1 a1 i9j8 j7 a8a6 e10 g7b7 d9 e6f6 g7 j8i7 j8 f6f7 g6 b7a8 a10 e3e1 e3 i7h7 g8 c1c2 c3 h7i7 h7 c2c1 c2 a8b7 a8 f7d7 c7 b7c6 f6 a6b7 c8 j2j1 j2 c1b1 a2 j5i5 j5 d7e8 e5 c6b5 a5 b7c6 d6 b5a6 b5 b1c1 b1 a6a7 b7 e8e6", --algo, dfs, --threads, "1", --db, amazons.db], makes: true}
- {run: [solve, amazons, --moves, "g1h1 i1 a7b6 b2 j4f4 g3 d10f10 h8 h1e1 f1 j7j2 j3 a4b3 i10 b6e3 d3 b3a4 f9 f10e10 f10 f4j8 j6 e3e6 d5 a4c6 c10 j2f2 b6 d1g4 h4 e10d9 c9 g4f5 f8 f2h2 h1 e1e2 i6 e6e5 e4 c6c3 c4 d9d6 d8 j8i7 i8 d6h6 j4 f5b9 b8 h6i5 h5 e2f3 d1 h2g1 f2 i7f4 g5 g1g2 g1 b9a10 b9 g10g9 h9 c3c2 d2 g2j2 h2 f3e3 d4 e5d6 c5 f4g4 f3 g9h10 g10 a10a8 a4 i5j5 i4 g4h3 i2 d6g6 g9 h3e6 f5 h10i9 h10 c2c3 b3 g6g7 h6 c3c1 a1 i9j8 j7 a8a6 e10 g7b7 d9 e6f6 g7 j8i7 j8 f6f7 g6 b7a8 a10 e3e1 e3 i7h7 g8 c1c2 c3 h7i7 h7 c2c1 c2 a8b7 a8 f7d7 c7 b7c6 f6 a6b7 c8 j2j1 j2 c1b1 a2 j5i5 j5 d7e8 e5 c6b5 a5 b7c6 d6 b5a6 b5 b1c1 b1 a6a7 b7 e8e6", --algo, dfs, --threads, "1", --db, amazons.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, amazons, --moves, "g1h1 i1 a7b6 b2 j4f4 g3 d10f10 h8 h1e1 f1 j7j2 j3 a4b3 i10 b6e3 d3 b3a4 f9 f10e10 f10 f4j8 j6 e3e6 d5 a4c6 c10 j2f2 b6 d1g4 h4 e10d9 c9 g4f5 f8 f2h2 h1 e1e2 i6 e6e5 e4 c6c3 c4 d9d6 d8 j8i7 i8 d6h6 j4 f5b9 b8 h6i5 h5 e2f3 d1 h2g1 f2 i7f4 g5 g1g2 g1 b9a10 b9 g10g9 h9 c3c2 d2 g2j2 h2 f3e3 d4 e5d6 c5 f4g4 f3 g9h10 g10 a10a8 a4 i5j5 i4 g4h3 i2 d6g6 g9 h3e6 f5 h10i9 h10 c2c3 b3 g6g7 h6 c3c1 a1 i9j8 j7 a8a6 e10 g7b7 d9 e6f6 g7 j8i7 j8 f6f7 g6 b7a8 a10 e3e1 e3 i7h7 g8 c1c2 c3 h7i7 h7 c2c1 c2 a8b7 a8 f7d7 c7 b7c6 f6 a6b7 c8 j2j1 j2 c1b1 a2 j5i5 j5 d7e8 e5 c6b5 a5 b7c6 d6 b5a6 b5 b1c1 b1 a6a7 b7 e8e6", --threads, "1", --proof, amazons.proof], makes: true}
- {run: [verify, amazons.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, amazons, --moves, "g1h1 i1 a7b6 b2 j4f4 g3 d10f10 h8 h1e1 f1 j7j2 j3"], same: [position]}
- {run: [show, amazons, --position, "5qq3/10/7#2/10/1q8/10/Q4Q4/6#2#/1#7q/3QQ#2#1 White archer=none"], same: [position, moves, turn]}

# ataxx
- {run: [solve, ataxx, --moves, "a7b5 a1c3 b5d3 g7e7 c3c5 f6 c5a4 f6e4 b4 e4g3 a4a2 g3e1 b4b6 e2 b6a4 d3c1 a5 e2c3 a4b2 e1g3 c3e5 d7 b2b4 g3e1 c1e2 e6 b6 e5g5 a4 e6e4 c4 d7f7 b6d4 f7f5 f2 g4 b3 g4e3 a2c1 e3c2 b4d5 e7c5 a5c7 f5d7 a4b6 d5f7 b6b4 d4b2 g1f3 f7d5 a5 c1a2 a4 b2d4 c7a6 e3 a5c3 g1 d4b6 b2 b4d6 g5g3 c5b7 e5 a3 e4g4 a3a1 g4e4 d7c5 f2d4 a7 e5d3 a7a5 d5f5 c1 g3e5 a2b4 e4f6 c4d2 g5 c5e4 e6 d4f2 e5g7 c2a3 f5d7 c3d5 f7 b6c4 f6f4 b4d4 e7 b1 f3f1 a4b6 f7e5 c1c3 e4c5 a3c2 e5f7 e3g4 e7e5 g5e7 e1c1 a5a7 f4f6 e3 c2a4 c7 e6f4 e2c2 e5f3 a5 c5e4 a6b4 e4g2 c6 e1 c6e5 d3c5 c1a3 b5 b2d3 g2e2 f4g2 c1 d7f5 a4a6 f4 c2e4 c3a4 e5g6 a1c3 c6 c3e5 g7g5 c4b2 e2g3 d7 g7 c2 e1c3 c6c4 a1 d4e2 f4e6 d3e1 e6c6 d2f4 c2d4 e1c2 c4e6 a4c4 a2 c3e1 a6a4 f4d2 d6f4 f1d3 f3f1 d2f3 b3d1 c4a6 e1c3 g2e1 a3c4 e3g2 g5e3 d1b3 b1d1 c4d2 f5d6 c3a3 g5 e3c3 e5e3 a3b1 d5f5 c1a3 c5e5 a6c5 f7d5 c2c4 f5f7 c4c2 c6a6 b3c1 f7f5 a4c6 e2c4 b2a4 d4b2 d1b3 d1 c4e2 c2c4 e2c2 d4 g2e2 f4g2 d6f7 d4d6 b6d4 d7b6 d5d7 g2f4 c7d5 a7c7 e4g2 g4e4 f2g4 c7a7 e7c7 e4f2 f6e4 pass d4f6 b4d4 c2b4 e1c2 c7e7 c3e1 e7c7 e4c3 g6e7 c3e4 c5c3 e5c5 d3e5 d1d3 g4g6 f2d1 f4f2 e4g4 g2e4 f4 e2g2 c4e2 e6c4 g4e6 g2g4 e3g2 g5e3 e6g5 d4e6 c6d4 e6c6 d4e6 f3d4", --algo, dfs, --threads, "1", --db, ataxx.db], makes: true}
- {run: [solve, ataxx, --moves, "a7b5 a1c3 b5d3 g7e7 c3c5 f6 c5a4 f6e4 b4 e4g3 a4a2 g3e1 b4b6 e2 b6a4 d3c1 a5 e2c3 a4b2 e1g3 c3e5 d7 b2b4 g3e1 c1e2 e6 b6 e5g5 a4 e6e4 c4 d7f7 b6d4 f7f5 f2 g4 b3 g4e3 a2c1 e3c2 b4d5 e7c5 a5c7 f5d7 a4b6 d5f7 b6b4 d4b2 g1f3 f7d5 a5 c1a2 a4 b2d4 c7a6 e3 a5c3 g1 d4b6 b2 b4d6 g5g3 c5b7 e5 a3 e4g4 a3a1 g4e4 d7c5 f2d4 a7 e5d3 a7a5 d5f5 c1 g3e5 a2b4 e4f6 c4d2 g5 c5e4 e6 d4f2 e5g7 c2a3 f5d7 c3d5 f7 b6c4 f6f4 b4d4 e7 b1 f3f1 a4b6 f7e5 c1c3 e4c5 a3c2 e5f7 e3g4 e7e5 g5e7 e1c1 a5a7 f4f6 e3 c2a4 c7 e6f4 e2c2 e5f3 a5 c5e4 a6b4 e4g2 c6 e1 c6e5 d3c5 c1a3 b5 b2d3 g2e2 f4g2 c1 d7f5 a4a6 f4 c2e4 c3a4 e5g6 a1c3 c6 c3e5 g7g5 c4b2 e2g3 d7 g7 c2 e1c3 c6c4 a1 d4e2 f4e6 d3e1 e6c6 d2f4 c2d4 e1c2 c4e6 a4c4 a2 c3e1 a6a4 f4d2 d6f4 f1d3 f3f1 d2f3 b3d1 c4a6 e1c3 g2e1 a3c4 e3g2 g5e3 d1b3 b1d1 c4d2 f5d6 c3a3 g5 e3c3 e5e3 a3b1 d5f5 c1a3 c5e5 a6c5 f7d5 c2c4 f5f7 c4c2 c6a6 b3c1 f7f5 a4c6 e2c4 b2a4 d4b2 d1b3 d1 c4e2 c2c4 e2c2 d4 g2e2 f4g2 d6f7 d4d6 b6d4 d7b6 d5d7 g2f4 c7d5 a7c7 e4g2 g4e4 f2g4 c7a7 e7c7 e4f2 f6e4 pass d4f6 b4d4 c2b4 e1c2 c7e7 c3e1 e7c7 e4c3 g6e7 c3e4 c5c3 e5c5 d3e5 d1d3 g4g6 f2d1 f4f2 e4g4 g2e4 f4 e2g2 c4e2 e6c4 g4e6 g2g4 e3g2 g5e3 e6g5 d4e6 c6d4 e6c6 d4e6 f3d4", --algo, dfs, --threads, "1", --db, ataxx.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, ataxx, --moves, "a7b5 a1c3 b5d3 g7e7 c3c5 f6 c5a4 f6e4 b4 e4g3 a4a2 g3e1 b4b6 e2 b6a4 d3c1 a5 e2c3 a4b2 e1g3 c3e5 d7 b2b4 g3e1 c1e2 e6 b6 e5g5 a4 e6e4 c4 d7f7 b6d4 f7f5 f2 g4 b3 g4e3 a2c1 e3c2 b4d5 e7c5 a5c7 f5d7 a4b6 d5f7 b6b4 d4b2 g1f3 f7d5 a5 c1a2 a4 b2d4 c7a6 e3 a5c3 g1 d4b6 b2 b4d6 g5g3 c5b7 e5 a3 e4g4 a3a1 g4e4 d7c5 f2d4 a7 e5d3 a7a5 d5f5 c1 g3e5 a2b4 e4f6 c4d2 g5 c5e4 e6 d4f2 e5g7 c2a3 f5d7 c3d5 f7 b6c4 f6f4 b4d4 e7 b1 f3f1 a4b6 f7e5 c1c3 e4c5 a3c2 e5f7 e3g4 e7e5 g5e7 e1c1 a5a7 f4f6 e3 c2a4 c7 e6f4 e2c2 e5f3 a5 c5e4 a6b4 e4g2 c6 e1 c6e5 d3c5 c1a3 b5 b2d3 g2e2 f4g2 c1 d7f5 a4a6 f4 c2e4 c3a4 e5g6 a1c3 c6 c3e5 g7g5 c4b2 e2g3 d7 g7 c2 e1c3 c6c4 a1 d4e2 f4e6 d3e1 e6c6 d2f4 c2d4 e1c2 c4e6 a4c4 a2 c3e1 a6a4 f4d2 d6f4 f1d3 f3f1 d2f3 b3d1 c4a6 e1c3 g2e1 a3c4 e3g2 g5e3 d1b3 b1d1 c4d2 f5d6 c3a3 g5 e3c3 e5e3 a3b1 d5f5 c1a3 c5e5 a6c5 f7d5 c2c4 f5f7 c4c2 c6a6 b3c1 f7f5 a4c6 e2c4 b2a4 d4b2 d1b3 d1 c4e2 c2c4 e2c2 d4 g2e2 f4g2 d6f7 d4d6 b6d4 d7b6 d5d7 g2f4 c7d5 a7c7 e4g2 g4e4 f2g4 c7a7 e7c7 e4f2 f6e4 pass d4f6 b4d4 c2b4 e1c2 c7e7 c3e1 e7c7 e4c3 g6e7 c3e4 c5c3 e5c5 d3e5 d1d3 g4g6 f2d1 f4f2 e4g4 g2e4 f4 e2g2 c4e2 e6c4 g4e6 g2g4 e3g2 g5e3 e6g5 d4e6 c6d4 e6c6 d4e6 f3d4", --threads, "1", --proof, ataxx.proof], makes: true}
- {run: [verify, ataxx.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, ataxx, --moves, "a7b5 a1c3 b5d3 g7e7 c3c5 f6 c5a4 f6e4 b4 e4g3 a4a2 g3e1"], same: [position]}
- {run: [show, ataxx, --position, "4O2/7/7/1X5/3O3/X6/4O1X Red jumps=3"], same: [position, moves, turn]}

# breakthrough
- {run: [solve, breakthrough, --moves, "c2b3 b7a6 b1c2 h7g6 h2h3 f7f6 g2g3 c7d6 h1h2 f6e5 a2a3 e5e4 g3g4 h8h7 d2d3 g6h5 b2c3 d6d5 g4g5 g7g6 c3d4 a7b6 e2f3 a6a5 d3c4 b8a7 d4c5 e7f6 a1a2 c8c7 f2g3 e8e7 c2d3 c7c6 c1d2 a8b7 e1f2 g6f5 g5f6 h7h6 f6g7 f8f7 f3e4 f5g4 a3b4 d8c7 h3h4", --algo, dfs, --threads, "1", --db, breakthrough.db], makes: true}
- {run: [solve, breakthrough, --moves, "c2b3 b7a6 b1c2 h7g6 h2h3 f7f6 g2g3 c7d6 h1h2 f6e5 a2a3 e5e4 g3g4 h8h7 d2d3 g6h5 b2c3 d6d5 g4g5 g7g6 c3d4 a7b6 e2f3 a6a5 d3c4 b8a7 d4c5 e7f6 a1a2 c8c7 f2g3 e8e7 c2d3 c7c6 c1d2 a8b7 e1f2 g6f5 g5f6 h7h6 f6g7 f8f7 f3e4 f5g4 a3b4 d8c7 h3h4", --algo, dfs, --threads, "1", --db, breakthrough.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, breakthrough, --moves, "c2b3 b7a6 b1c2 h7g6 h2h3 f7f6 g2g3 c7d6 h1h2 f6e5 a2a3 e5e4 g3g4 h8h7 d2d3 g6h5 b2c3 d6d5 g4g5 g7g6 c3d4 a7b6 e2f3 a6a5 d3c4 b8a7 d4c5 e7f6 a1a2 c8c7 f2g3 e8e7 c2d3 c7c6 c1d2 a8b7 e1f2 g6f5 g5f6 h7h6 f6g7 f8f7 f3e4 f5g4 a3b4 d8c7 h3h4", --threads, "1", --proof, breakthrough.proof], makes: true}
- {run: [verify, breakthrough.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, breakthrough, --moves, "c2b3 b7a6 b1c2 h7g6 h2h3 f7f6 g2g3 c7d6 h1h2 f6e5 a2a3 e5e4"], same: [position]}
- {run: [show, breakthrough, --position, "pppppppp/p2pp1p1/p2p2p1/8/4p3/PP4PP/1PPPPP1P/P1PPPPP1 White"], same: [position, moves, turn]}

# chess
- {run: [solve, chess, --moves, "e2e4 e7e5 g1f3 d7d6 f1c4 c8g4 b1c3 g7g6 f3e5 g4d1", --algo, id, --db, chess.db], makes: true}
- {run: [solve, chess, --moves, "e2e4 e7e5 g1f3 d7d6 f1c4 c8g4 b1c3 g7g6 f3e5 g4d1", --algo, id, --db, chess.db, --nodes, "240"], same: [result, plies, margin]}
- {run: [solve, chess, --moves, "f2f3 e7e5 g2g4 d8h4", --proof, chess.proof], makes: true}
- {run: [verify, chess.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, chess, --moves, "a2a3 c7c6 g2g4 d7d6 d2d3 h7h5 a3a4 a7a6 f2f4 c8g4 e1f2 g8h6"], same: [position]}
- {run: [show, chess, --position, "rn1qkb1r/1p2ppp1/p1pp3n/7p/P4Pb1/3P4/1PP1PK1P/RNBQ1BNR White castles=a8+h8 passed=none quiet=2"], same: [position, moves, turn]}

# chomp
- {run: [solve, chomp, --moves, d1, --algo, dfs, --threads, "1", --db, chomp.db], makes: true}
- {run: [solve, chomp, --moves, d1, --algo, dfs, --threads, "1", --db, chomp.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, chomp, --moves, d1, --threads, "1", --proof, chomp.proof], makes: true}
- {run: [verify, chomp.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, chomp, --moves, "d1 a3"], same: [position]}
- {run: [show, chomp, --position, "4/###1/###1 First"], same: [position, moves, turn]}

# chopsticks
- {run: [solve, chopsticks, -p, rollover=false, --proof, chopsticks.proof], makes: true}
- {run: [verify, chopsticks.proof], same: [valid, game, position, result, margin, steps]}
- {run: [solve, chopsticks, --moves, "LR LR RR RR 0+2 2+3 1+1 RR RR RL RL LR 1+2 LL RR 3+2 LL RL 3+3 RL 2+1 RL 2+3 1+1 1+4 RR LL 0+3 LR 2+2 LR 1+4 LR LL 1+1 LL 0+3 LR 3+1 LL 3+2", --algo, dfs, --threads, "1", --db, chopsticks.db], makes: true}
- {run: [solve, chopsticks, --moves, "LR LR RR RR 0+2 2+3 1+1 RR RR RL RL LR 1+2 LL RR 3+2 LL RL 3+3 RL 2+1 RL 2+3 1+1 1+4 RR LL 0+3 LR 2+2 LR 1+4 LR LL 1+1 LL 0+3 LR 3+1 LL 3+2", --algo, dfs, --threads, "1", --db, chopsticks.db, --nodes, "19"], same: [result, plies, margin]}
- {run: [show, chopsticks, --moves, "LR LR RR RR 0+2 2+3 1+1 RR RR RL RL LR"], same: [position]}
- {run: [show, chopsticks, --position, "First fingers=3,0,1,2"], same: [position, moves, turn]}

# clobber
- {run: [solve, clobber, --moves, "e1d1 c6d6 a1b1 a4a3 b4b5 d5d4 d2e2 d3c3 b2a2 e4e5 b6a6", --algo, dfs, --threads, "1", --db, clobber.db], makes: true}
- {run: [solve, clobber, --moves, "e1d1 c6d6 a1b1 a4a3 b4b5 d5d4 d2e2 d3c3 b2a2 e4e5 b6a6", --algo, dfs, --threads, "1", --db, clobber.db, --nodes, "13"], same: [result, plies, margin]}
- {run: [solve, clobber, --moves, "e1d1 c6d6 a1b1 a4a3 b4b5 d5d4 d2e2 d3c3 b2a2 e4e5 b6a6", --threads, "1", --proof, clobber.proof], makes: true}
- {run: [verify, clobber.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, clobber, --moves, "e1d1 c6d6 a1b1 a4a3 b4b5 d5d4 d2e2 d3c3"], same: [position]}
- {run: [show, clobber, --position, "OX1OO/XXX1X/2OOO/OOO1X/OXO1X/1XXX1 White"], same: [position, moves, turn]}

# connect4
- {run: [solve, connect4, --moves, "4 2 6 2 2 2 4 2 1 2 4 7 1 5 6 6 6 4 7", --algo, dfs, --threads, "1", --db, connect4.db], makes: true}
- {run: [solve, connect4, --moves, "4 2 6 2 2 2 4 2 1 2 4 7 1 5 6 6 6 4 7", --algo, dfs, --threads, "1", --db, connect4.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, connect4, --moves, "4 2 6 2 2 2 4 2 1 2 4 7 1 5 6 6 6 4 7", --threads, "1", --proof, connect4.proof], makes: true}
- {run: [verify, connect4.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, connect4, --moves, "4 2 6 2 2 2 4 2 1 2 4"], same: [position]}
- {run: [show, connect4, --position, "1O5/1O5/1O5/1X1X3/1O1X3/XO1X1X1 Yellow"], same: [position, moves, turn]}

# cram
- {run: [solve, cram, --moves, "a3b3 d1d2 c4d4", --algo, dfs, --threads, "1", --db, cram.db], makes: true}
- {run: [solve, cram, --moves, "a3b3 d1d2 c4d4", --algo, dfs, --threads, "1", --db, cram.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, cram, --moves, "a3b3 d1d2 c4d4", --threads, "1", --proof, cram.proof], makes: true}
- {run: [verify, cram.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, cram, --moves, "a3b3 d1d2 c4d4"], same: [position]}
- {run: [show, cram, --position, "2##/##2/3#/3# Second"], same: [position, moves, turn]}

# domineering
- {run: [solve, domineering, --moves, "c2c3 d5e5 b3b4 b1c1 b5b6 a2b2 f1f2 c4d4 e2e3", --algo, dfs, --threads, "1", --db, domineering.db], makes: true}
- {run: [solve, domineering, --moves, "c2c3 d5e5 b3b4 b1c1 b5b6 a2b2 f1f2 c4d4 e2e3", --algo, dfs, --threads, "1", --db, domineering.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, domineering, --moves, "c2c3 d5e5 b3b4 b1c1 b5b6 a2b2 f1f2 c4d4 e2e3", --threads, "1", --proof, domineering.proof], makes: true}
- {run: [verify, domineering.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, domineering, --moves, "c2c3 d5e5 b3b4 b1c1 b5b6 a2b2"], same: [position]}
- {run: [show, domineering, --position, "1#4/1#1##1/1#4/1##3/###3/1##3 Vertical"], same: [position, moves, turn]}

# dots
- {run: [solve, dots, --moves, "g2 c6 e4 d1 b7 e2 g4 c4 g6 d5 b3 f3 a4 f1 c2 b5 f7 a6 e6", --algo, dfs, --threads, "1", --db, dots.db], makes: true}
- {run: [solve, dots, --moves, "g2 c6 e4 d1 b7 e2 g4 c4 g6 d5 b3 f3 a4 f1 c2 b5 f7 a6 e6", --algo, dfs, --threads, "1", --db, dots.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, dots, --moves, "g2 c6 e4 d1 b7 e2 g4 c4 g6 d5 b3 f3 a4 f1 c2 b5 f7 a6 e6", --threads, "1", --proof, dots.proof], makes: true}
- {run: [verify, dots.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, dots, --moves, "g2 c6 e4 d1 b7 e2 g4 c4 g6 d5 b3 f3"], same: [position]}
- {run: [show, dots, --position, "1#5/2#3#/3#3/2#1#1#/1#3#1/4#1#/3#3 First won=0,0"], same: [position, moves, turn]}

# draughts
- {run: [solve, draughts, --moves, "g3f4 b6c5 f2g3 d6e5 f4d6 c7e5 e3d4 c5e3 d2f4 f4d6 e7c5 c1d2 a7b6 g3f4 b8c7 c3d4 c5e3 e3c1 h2g3 h6g5 f4h6 f6g5 e1d2 c1e3 g3f4 b6c5 a3b4 c5a3 a3c1 f4e5 c7d6 e5c7 d8b6 a1b2 c1a3 g1h2 b6c5 h2g3 a3b2 g3h4 g5f4 h4g5", --algo, dfs, --threads, "1", --db, draughts.db], makes: true}
- {run: [solve, draughts, --moves, "g3f4 b6c5 f2g3 d6e5 f4d6 c7e5 e3d4 c5e3 d2f4 f4d6 e7c5 c1d2 a7b6 g3f4 b8c7 c3d4 c5e3 e3c1 h2g3 h6g5 f4h6 f6g5 e1d2 c1e3 g3f4 b6c5 a3b4 c5a3 a3c1 f4e5 c7d6 e5c7 d8b6 a1b2 c1a3 g1h2 b6c5 h2g3 a3b2 g3h4 g5f4 h4g5", --algo, dfs, --threads, "1", --db, draughts.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, draughts, --moves, "g3f4 b6c5 f2g3 d6e5 f4d6 c7e5 e3d4 c5e3 d2f4 f4d6 e7c5 c1d2 a7b6 g3f4 b8c7 c3d4 c5e3 e3c1 h2g3 h6g5 f4h6 f6g5 e1d2 c1e3 g3f4 b6c5 a3b4 c5a3 a3c1 f4e5 c7d6 e5c7 d8b6 a1b2 c1a3 g1h2 b6c5 h2g3 a3b2 g3h4 g5f4 h4g5", --threads, "1", --proof, draughts.proof], makes: true}
- {run: [verify, draughts.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, draughts, --moves, "g3f4 b6c5 f2g3 d6e5 f4d6 c7e5 e3d4 c5e3 d2f4 f4d6 e7c5 c1d2"], same: [position]}
- {run: [show, draughts, --position, "1m1m1m1m/m5m1/5m1m/2m5/8/M1M3M1/1M1M3M/M3M1M1 White jumper=none quiet=0"], same: [position, moves, turn]}

# foxhounds
- {run: [solve, foxhounds, --moves, "e8f7 d1e2 f7g6 b1a2 g6f7 e2d3 f7e8 d3c4 e8f7 f1g2 f7g8 c4b5 g8f7 g2f3 f7e6 f3e4 e6f7 a2b3 f7g8 b5c6 g8f7 e4d5 f7e6 b3a4 e6d7 a4b5 d7e6 h1g2 e6f5 c6b7 f5e6 b5c6 e6d7 d5e6 d7c8 g2f3 c8d7 f3g4 d7e8 g4h5 e8f7 e6d7 f7g8 b7c8 g8h7 d7e8 h7g6 c6d7", --algo, dfs, --threads, "1", --db, foxhounds.db], makes: true}
- {run: [solve, foxhounds, --moves, "e8f7 d1e2 f7g6 b1a2 g6f7 e2d3 f7e8 d3c4 e8f7 f1g2 f7g8 c4b5 g8f7 g2f3 f7e6 f3e4 e6f7 a2b3 f7g8 b5c6 g8f7 e4d5 f7e6 b3a4 e6d7 a4b5 d7e6 h1g2 e6f5 c6b7 f5e6 b5c6 e6d7 d5e6 d7c8 g2f3 c8d7 f3g4 d7e8 g4h5 e8f7 e6d7 f7g8 b7c8 g8h7 d7e8 h7g6 c6d7", --algo, dfs, --threads, "1", --db, foxhounds.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, foxhounds, --moves, "e8f7 d1e2 f7g6 b1a2 g6f7 e2d3 f7e8 d3c4 e8f7 f1g2 f7g8 c4b5 g8f7 g2f3 f7e6 f3e4 e6f7 a2b3 f7g8 b5c6 g8f7 e4d5 f7e6 b3a4 e6d7 a4b5 d7e6 h1g2 e6f5 c6b7 f5e6 b5c6 e6d7 d5e6 d7c8 g2f3 c8d7 f3g4 d7e8 g4h5 e8f7 e6d7 f7g8 b7c8 g8h7 d7e8 h7g6 c6d7", --threads, "1", --proof, foxhounds.proof], makes: true}
- {run: [verify, foxhounds.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, foxhounds, --moves, "e8f7 d1e2 f7g6 b1a2 g6f7 e2d3 f7e8 d3c4 e8f7 f1g2 f7g8 c4b5"], same: [position]}
- {run: [show, foxhounds, --position, "6F1/8/8/1h6/8/8/h5h1/7h Fox"], same: [position, moves, turn]}

# go
- {run: [solve, go, -p, size=2, --moves, "a1 b2 a2", --algo, retro, --db, go.db], makes: true}
- {run: [solve, go, -p, size=2, --moves, "a1 b2 a2", --db, go.db, --nodes, "100"], same: [result, plies, margin]}
- {run: [solve, go, -p, size=2, --moves, "a1 b2 a2", --proof, go.proof], makes: true}
- {run: [verify, go.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, go, --moves, "b3 h3 d4 d9 c8 d3 i4 i8 b9 f2 c3 i6"], same: [position]}
- {run: [show, go, --position, "1X1O5/2X5O/9/8O/9/3X4X/1XXO3O1/5O3/9 Black ko=none passes=0"], same: [position, moves, turn]}

# gomoku
- {run: [solve, gomoku, --moves, "g6 i7 d11 l5 f5 o4 m4 h15 h11 j7 m9 j3 j14 j6 l2 h8 e7 o2 e5 o9 d9 b12 c1 o10 f2 o11 a11 a8 n13 a4 c5 f1 b14 o8 l13 l7 j5 c6 l6 l11 n10 n5 g15 e15 f3 j4 m8 e14 d2 e2 m13 g8 a5 k5 d14 k8 h6 k3 n11 m2 i3 i6 e12 b3 e13 j1 k12 g2", --algo, dfs, --threads, "1", --db, gomoku.db], makes: true}
- {run: [solve, gomoku, --moves, "g6 i7 d11 l5 f5 o4 m4 h15 h11 j7 m9 j3 j14 j6 l2 h8 e7 o2 e5 o9 d9 b12 c1 o10 f2 o11 a11 a8 n13 a4 c5 f1 b14 o8 l13 l7 j5 c6 l6 l11 n10 n5 g15 e15 f3 j4 m8 e14 d2 e2 m13 g8 a5 k5 d14 k8 h6 k3 n11 m2 i3 i6 e12 b3 e13 j1 k12 g2", --algo, dfs, --threads, "1", --db, gomoku.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, gomoku, --moves, "g6 i7 d11 l5 f5 o4 m4 h15 h11 j7 m9 j3 j14 j6 l2 h8 e7 o2 e5 o9 d9 b12 c1 o10 f2 o11 a11 a8 n13 a4 c5 f1 b14 o8 l13 l7 j5 c6 l6 l11 n10 n5 g15 e15 f3 j4 m8 e14 d2 e2 m13 g8 a5 k5 d14 k8 h6 k3 n11 m2 i3 i6 e12 b3 e13 j1 k12 g2", --threads, "1", --proof, gomoku.proof], makes: true}
- {run: [verify, gomoku.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, gomoku, --moves, "g6 i7 d11 l5 f5 o4 m4 h15 h11 j7 m9 j3"], same: [position]}
- {run: [show, gomoku, --position, "7O7/15/15/15/3X3X7/15/12X2/15/8OO5/6X8/5X5O3/12X1O/9O5/15/15 Black"], same: [position, moves, turn]}

# hex
- {run: [solve, hex, --moves, "b4 d9 f6 j1 i10 d3 k6 b6 i3 a8 i4 e5 d6 a2 f9 g4 a5 k7 f5 j11 h11 f4 c10 e4 f8 d2 a4 i9 k2 e6 j2 k9 i5 d8 g1 i1 k1 e7 g6 a6 f7 b5 k11 e9 j10 i11 h5 c4 h9 h4 b3 c8 g2 d11 j6 h1 h6 k8 a9 d1 e11 d4 a10 h2 b2 g7 a11 b7 j4 g8 f3 g3 k5 h7 b1 i8 k10 h10 j5 f2 c6 j3 c5 g11 i7", --algo, dfs, --threads, "1", --db, hex.db], makes: true}
- {run: [solve, hex, --moves, "b4 d9 f6 j1 i10 d3 k6 b6 i3 a8 i4 e5 d6 a2 f9 g4 a5 k7 f5 j11 h11 f4 c10 e4 f8 d2 a4 i9 k2 e6 j2 k9 i5 d8 g1 i1 k1 e7 g6 a6 f7 b5 k11 e9 j10 i11 h5 c4 h9 h4 b3 c8 g2 d11 j6 h1 h6 k8 a9 d1 e11 d4 a10 h2 b2 g7 a11 b7 j4 g8 f3 g3 k5 h7 b1 i8 k10 h10 j5 f2 c6 j3 c5 g11 i7", --algo, dfs, --threads, "1", --db, hex.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, hex, --moves, "b4 d9 f6 j1 i10 d3 k6 b6 i3 a8 i4 e5 d6 a2 f9 g4 a5 k7 f5 j11 h11 f4 c10 e4 f8 d2 a4 i9 k2 e6 j2 k9 i5 d8 g1 i1 k1 e7 g6 a6 f7 b5 k11 e9 j10 i11 h5 c4 h9 h4 b3 c8 g2 d11 j6 h1 h6 k8 a9 d1 e11 d4 a10 h2 b2 g7 a11 b7 j4 g8 f3 g3 k5 h7 b1 i8 k10 h10 j5 f2 c6 j3 c5 g11 i7", --threads, "1", --proof, hex.proof], makes: true}
- {run: [verify, hex.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, hex, --moves, "b4 d9 f6 j1 i10 d3 k6 b6 i3 a8 i4 e5"], same: [position]}
- {run: [show, hex, --position, "11/8X2/3O7/O10/11/1O3X4X/4O6/1X6X2/3O4X2/11/9O1 Red"], same: [position, moves, turn]}

# hexapawn
- {run: [solve, hexapawn, --moves, "d1d2 d4d3 b1b2 a4a3 b2b3", --algo, dfs, --threads, "1", --db, hexapawn.db], makes: true}
- {run: [solve, hexapawn, --moves, "d1d2 d4d3 b1b2 a4a3 b2b3", --algo, dfs, --threads, "1", --db, hexapawn.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, hexapawn, --moves, "d1d2 d4d3 b1b2 a4a3 b2b3", --threads, "1", --proof, hexapawn.proof], makes: true}
- {run: [verify, hexapawn.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, hexapawn, --moves, "d1d2 d4d3 b1b2 a4a3"], same: [position]}
- {run: [show, hexapawn, --position, "1pp1/p2p/1P1P/P1P1 White"], same: [position, moves, turn]}

# kalah
- {run: [solve, kalah, --moves, "2 5 4 1 6 2 3 4 2 6 3 3 3 6 1 2 5 6 6 4 2 1 5 2 1 4 3 1 4 3 5 6 2 5 3 1 4", --algo, dfs, --threads, "1", --db, kalah.db], makes: true}
- {run: [solve, kalah, --moves, "2 5 4 1 6 2 3 4 2 6 3 3 3 6 1 2 5 6 6 4 2 1 5 2 1 4 3 1 4 3 5 6 2 5 3 1 4", --algo, dfs, --threads, "1", --db, kalah.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, kalah, --moves, "2 5 4 1 6 2 3 4 2 6 3 3 3 6 1 2 5 6 6 4 2 1 5 2 1 4 3 1 4 3 5 6 2 5 3 1 4", --threads, "1", --proof, kalah.proof], makes: true}
- {run: [verify, kalah.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, kalah, --moves, "2 5 4 1 6 2 3 4 2 6 3 3"], same: [position]}
- {run: [show, kalah, --position, "7/7 South held=9,2,1,5,10,3,3,5,1,5,1,0,0,3"], same: [position, moves, turn]}

# knights
- {run: [solve, knights, --moves, "b3 c4 d4 b2 b5 d1 a3 e3 c2 d5 b4 c3 a2", --algo, dfs, --threads, "1", --db, knights.db], makes: true}
- {run: [solve, knights, --moves, "b3 c4 d4 b2 b5 d1 a3 e3 c2 d5 b4 c3 a2", --algo, dfs, --threads, "1", --db, knights.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, knights, --moves, "b3 c4 d4 b2 b5 d1 a3 e3 c2 d5 b4 c3 a2", --threads, "1", --proof, knights.proof], makes: true}
- {run: [verify, knights.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, knights, --moves, "b3 c4 d4 b2 b5 d1 a3 e3 c2"], same: [position]}
- {run: [show, knights, --position, "1#2#/2##1/##2n/1#N2/#2#1 Black"], same: [position, moves, turn]}

# lastcoin
- {run: [solve, lastcoin, --moves, "4", --algo, dfs, --threads, "1", --db, lastcoin.db], makes: true}
- {run: [solve, lastcoin, --moves, "4", --algo, dfs, --threads, "1", --db, lastcoin.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, lastcoin, --moves, "4", --threads, "1", --proof, lastcoin.proof], makes: true}
- {run: [verify, lastcoin.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, lastcoin, --moves, "4 4"], same: [position]}
- {run: [show, lastcoin, --position, "First pile=7"], same: [position, moves, turn]}

# loa
- {run: [solve, loa, --moves, "e1c3 h3e3 c8a6 a5c5 e8c6 a3c1 d8d6 c5a5 c6a4 c1c3 f1g2 e3e2 d6g3 e2e1 d1b3 h6f8 g2g6 c3c2 g8d5 c2f2 d5g8 e1c3 g6g2 a7d4 a6b6 h4h8 b8b4 a2e2 g1g5 f8c8 b6d8 h8e5 b1a2 c3f3 a4a1 c8c7 a1d4 h2g1 b3b5 e5b8 g5h6 a5d8 a2e2 h5h2 d4a7 g1h1 a7a8 f3b7 g3c7 h1g1 h6g6 g1f1 b5c6 d8e7 g2g5 b7a6 e2b2 f2e3 g6e4 h2e5 g8d8 e3c1 b4d4 a6c4 g5g4 h7h6 b2b4 e7g5 b4b2 h6e3 e4h1 b8b6 g4f3 f1g2 c6b5 e5b5 a8a7 c4e2 d4d6 e3h6 a7b8 b6b2 b8b5 h6f6 b5b7 g5g7 c7a5 g2f1 b7a6 g7d4 a5a7 d4c4 a7b8 f1g2 d6e7 c4b3 a6a7 c1a3 h1h2 e2e4 h2f4 b3c4 b8b6 f6d4 f4g3 d4f6 g3g5 e4g4 a7b8 a3c3 b6d6 c3b4 f3d5 g4h5 d5f3 f6d4 f3d5 g2f1 e7e6 d4f6 d8c7 b4b1 d6g3 b1c2 c7d8 b2d4 d8f8 f6f3 b8b7 c4a6 d5f7 d4d3 g3g1 c2b3 g5g3 h5g5 e6e7 b3d5 g1g4 g5e7 g3h2 e7b7 g4g5 d5f7 g5h4 a6a5 f8g7 f7g8 h4g5 a5b4 g5f5 g8h8 f5h7 d3b5 h2g1 f3h1 g1f2 b4b1 g7g6 b7b4 h7h4 b5c6 f2g1 b4c3 g6e6 c6c8 h4h1 b1b2 e6g4 h8h6 g4f3 h6h4 g1h2 b2d2 f3d5 c3e1 d5b7 h4g4 b7b8 c8e8 h1h3 d2f2 h3f1 g4h4 h2g1 f2g2 b8a7 h4f2 f1e2 g2f1 g1h2 e8e5 h2f4 f2h4 f4d4 h4f2", --algo, dfs, --threads, "1", --db, loa.db], makes: true}
- {run: [solve, loa, --moves, "e1c3 h3e3 c8a6 a5c5 e8c6 a3c1 d8d6 c5a5 c6a4 c1c3 f1g2 e3e2 d6g3 e2e1 d1b3 h6f8 g2g6 c3c2 g8d5 c2f2 d5g8 e1c3 g6g2 a7d4 a6b6 h4h8 b8b4 a2e2 g1g5 f8c8 b6d8 h8e5 b1a2 c3f3 a4a1 c8c7 a1d4 h2g1 b3b5 e5b8 g5h6 a5d8 a2e2 h5h2 d4a7 g1h1 a7a8 f3b7 g3c7 h1g1 h6g6 g1f1 b5c6 d8e7 g2g5 b7a6 e2b2 f2e3 g6e4 h2e5 g8d8 e3c1 b4d4 a6c4 g5g4 h7h6 b2b4 e7g5 b4b2 h6e3 e4h1 b8b6 g4f3 f1g2 c6b5 e5b5 a8a7 c4e2 d4d6 e3h6 a7b8 b6b2 b8b5 h6f6 b5b7 g5g7 c7a5 g2f1 b7a6 g7d4 a5a7 d4c4 a7b8 f1g2 d6e7 c4b3 a6a7 c1a3 h1h2 e2e4 h2f4 b3c4 b8b6 f6d4 f4g3 d4f6 g3g5 e4g4 a7b8 a3c3 b6d6 c3b4 f3d5 g4h5 d5f3 f6d4 f3d5 g2f1 e7e6 d4f6 d8c7 b4b1 d6g3 b1c2 c7d8 b2d4 d8f8 f6f3 b8b7 c4a6 d5f7 d4d3 g3g1 c2b3 g5g3 h5g5 e6e7 b3d5 g1g4 g5e7 g3h2 e7b7 g4g5 d5f7 g5h4 a6a5 f8g7 f7g8 h4g5 a5b4 g5f5 g8h8 f5h7 d3b5 h2g1 f3h1 g1f2 b4b1 g7g6 b7b4 h7h4 b5c6 f2g1 b4c3 g6e6 c6c8 h4h1 b1b2 e6g4 h8h6 g4f3 h6h4 g1h2 b2d2 f3d5 c3e1 d5b7 h4g4 b7b8 c8e8 h1h3 d2f2 h3f1 g4h4 h2g1 f2g2 b8a7 h4f2 f1e2 g2f1 g1h2 e8e5 h2f4 f2h4 f4d4 h4f2", --algo, dfs, --threads, "1", --db, loa.db, --nodes, "29"], same: [result, plies, margin]}
- {run: [solve, loa, --moves, "e1c3 h3e3 c8a6 a5c5 e8c6 a3c1 d8d6 c5a5 c6a4 c1c3 f1g2 e3e2 d6g3 e2e1 d1b3 h6f8 g2g6 c3c2 g8d5 c2f2 d5g8 e1c3 g6g2 a7d4 a6b6 h4h8 b8b4 a2e2 g1g5 f8c8 b6d8 h8e5 b1a2 c3f3 a4a1 c8c7 a1d4 h2g1 b3b5 e5b8 g5h6 a5d8 a2e2 h5h2 d4a7 g1h1 a7a8 f3b7 g3c7 h1g1 h6g6 g1f1 b5c6 d8e7 g2g5 b7a6 e2b2 f2e3 g6e4 h2e5 g8d8 e3c1 b4d4 a6c4 g5g4 h7h6 b2b4 e7g5 b4b2 h6e3 e4h1 b8b6 g4f3 f1g2 c6b5 e5b5 a8a7 c4e2 d4d6 e3h6 a7b8 b6b2 b8b5 h6f6 b5b7 g5g7 c7a5 g2f1 b7a6 g7d4 a5a7 d4c4 a7b8 f1g2 d6e7 c4b3 a6a7 c1a3 h1h2 e2e4 h2f4 b3c4 b8b6 f6d4 f4g3 d4f6 g3g5 e4g4 a7b8 a3c3 b6d6 c3b4 f3d5 g4h5 d5f3 f6d4 f3d5 g2f1 e7e6 d4f6 d8c7 b4b1 d6g3 b1c2 c7d8 b2d4 d8f8 f6f3 b8b7 c4a6 d5f7 d4d3 g3g1 c2b3 g5g3 h5g5 e6e7 b3d5 g1g4 g5e7 g3h2 e7b7 g4g5 d5f7 g5h4 a6a5 f8g7 f7g8 h4g5 a5b4 g5f5 g8h8 f5h7 d3b5 h2g1 f3h1 g1f2 b4b1 g7g6 b7b4 h7h4 b5c6 f2g1 b4c3 g6e6 c6c8 h4h1 b1b2 e6g4 h8h6 g4f3 h6h4 g1h2 b2d2 f3d5 c3e1 d5b7 h4g4 b7b8 c8e8 h1h3 d2f2 h3f1 g4h4 h2g1 f2g2 b8a7 h4f2 f1e2 g2f1 g1h2 e8e5 h2f4 f2h4 f4d4 h4f2", --threads, "1", --proof, loa.proof], makes: true}
- {run: [verify, loa.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, loa, --moves, "e1c3 h3e3 c8a6 a5c5 e8c6 a3c1 d8d6 c5a5 c6a4 c1c3 f1g2 e3e2"], same: [position]}
- {run: [show, loa, --position, "1X3XX1/O6O/X2X3O/O6O/X6O/2O5/O3O1XO/1X1X2X1 Black"], same: [position, moves, turn]}

# morris
- {run: [solve, morris, --moves, "c3 d3 c5 g4 d6 b2 e5 f4 f6 a1 d2 a4 b4 d1 c4 a4 b6 d5 b6 f2 d6b6 a1a4 b6d6 a4a7 d6b6 g4g7 f6d6 d1a1 d2d1 g7d7 d6f6 d7g7 d1g1 f2d2 b4a4 g7d7 g1d1 b2b4 d5d6 d3 d2d3 e5e4 b4b2 d1d2 f4f2 d2d1 b2d2 e4e3 d7g7 d6d7 g7g4 d7d6 d3 a7d7 c4b4 d7a7 d1g1 d2d1 c5d5 f2d2 f6f4 d2b2 e3d3 b2d2 f4f6 d1 a7d7 f6f4 g4g7 g1d1 d7a7 f4f6 g7 a1c4 b4b2 c4c5 b6b4 c5a1", --algo, dfs, --threads, "1", --db, morris.db], makes: true}
- {run: [solve, morris, --moves, "c3 d3 c5 g4 d6 b2 e5 f4 f6 a1 d2 a4 b4 d1 c4 a4 b6 d5 b6 f2 d6b6 a1a4 b6d6 a4a7 d6b6 g4g7 f6d6 d1a1 d2d1 g7d7 d6f6 d7g7 d1g1 f2d2 b4a4 g7d7 g1d1 b2b4 d5d6 d3 d2d3 e5e4 b4b2 d1d2 f4f2 d2d1 b2d2 e4e3 d7g7 d6d7 g7g4 d7d6 d3 a7d7 c4b4 d7a7 d1g1 d2d1 c5d5 f2d2 f6f4 d2b2 e3d3 b2d2 f4f6 d1 a7d7 f6f4 g4g7 g1d1 d7a7 f4f6 g7 a1c4 b4b2 c4c5 b6b4 c5a1", --algo, dfs, --threads, "1", --db, morris.db, --nodes, "13"], same: [result, plies, margin]}
- {run: [solve, morris, --moves, "c3 d3 c5 g4 d6 b2 e5 f4 f6 a1 d2 a4 b4 d1 c4 a4 b6 d5 b6 f2 d6b6 a1a4 b6d6 a4a7 d6b6 g4g7 f6d6 d1a1 d2d1 g7d7 d6f6 d7g7 d1g1 f2d2 b4a4 g7d7 g1d1 b2b4 d5d6 d3 d2d3 e5e4 b4b2 d1d2 f4f2 d2d1 b2d2 e4e3 d7g7 d6d7 g7g4 d7d6 d3 a7d7 c4b4 d7a7 d1g1 d2d1 c5d5 f2d2 f6f4 d2b2 e3d3 b2d2 f4f6 d1 a7d7 f6f4 g4g7 g1d1 d7a7 f4f6 g7 a1c4 b4b2 c4c5 b6b4 c5a1", --threads, "1", --proof, morris.proof], makes: true}
- {run: [verify, morris.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, morris, --moves, "c3 d3 c5 g4 d6 b2 e5 f4 f6 a1 d2 a4"], same: [position]}
- {run: [show, morris, --position, "3/1XX/X1X/O3OO/XO1/OX1/O2 White hand=3,3 taking=false"], same: [position, moves, turn]}

# musketeers
- {run: [solve, musketeers, --moves, "c3c4 c2c3 c4d4 c3c2 d4d5 d3c3 a1b1 c3c4 d5c5 d2d3 e5e4 d3c3 c5b5 c2d2 b1c1 d2c2 b5b4 c4d4 b4a4 d4d5 a4a5 e3d3 c1d1 d5d4 e4d4 b2b1 d4d3 a3a4 a5a4 b3a3 a4a3 b1b2 d3c3 c2d2 a3a2 b2b1 d1e1", --algo, dfs, --threads, "1", --db, musketeers.db], makes: true}
- {run: [solve, musketeers, --moves, "c3c4 c2c3 c4d4 c3c2 d4d5 d3c3 a1b1 c3c4 d5c5 d2d3 e5e4 d3c3 c5b5 c2d2 b1c1 d2c2 b5b4 c4d4 b4a4 d4d5 a4a5 e3d3 c1d1 d5d4 e4d4 b2b1 d4d3 a3a4 a5a4 b3a3 a4a3 b1b2 d3c3 c2d2 a3a2 b2b1 d1e1", --algo, dfs, --threads, "1", --db, musketeers.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, musketeers, --moves, "c3c4 c2c3 c4d4 c3c2 d4d5 d3c3 a1b1 c3c4 d5c5 d2d3 e5e4 d3c3 c5b5 c2d2 b1c1 d2c2 b5b4 c4d4 b4a4 d4d5 a4a5 e3d3 c1d1 d5d4 e4d4 b2b1 d4d3 a3a4 a5a4 b3a3 a4a3 b1b2 d3c3 c2d2 a3a2 b2b1 d1e1", --threads, "1", --proof, musketeers.proof], makes: true}
- {run: [verify, musketeers.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, musketeers, --moves, "c3c4 c2c3 c4d4 c3c2 d4d5 d3c3 a1b1 c3c4 d5c5 d2d3 e5e4 d3c3"], same: [position]}
- {run: [show, musketeers, --position, "ggM2/ggg1M/ggg1g/ggg1g/1Mggg Musketeers"], same: [position, moves, turn]}

# nim
- {run: [solve, nim, --moves, "2-1 3-3 2-3", --algo, dfs, --threads, "1", --db, nim.db], makes: true}
- {run: [solve, nim, --moves, "2-1 3-3 2-3", --algo, dfs, --threads, "1", --db, nim.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, nim, --moves, "2-1 3-3 2-3", --threads, "1", --proof, nim.proof], makes: true}
- {run: [verify, nim.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, nim, --moves, "2-1 3-3 2-3 1-1"], same: [position]}
- {run: [show, nim, --position, "First heaps=2,0,2,0,0"], same: [position, moves, turn]}

# oware
- {run: [solve, oware, --moves, "5 3 6 2 1 1 3 5 1 1 5 4 4 5 5 3 6 1 2 1 3 4 2 3 4 4 1 5 5 2 1 4 3 1 2 2 4 4 6 1 1 4 3 5 1 6 6 4 1 2 2 2 6 6 2 4 3 5 6 2 3 3 6 5 3 1 5 6 3 5 1 3 6 1 3 4 2 6 4 6 1 2 2 6 4 5 2 4 5 2 6 3 3 5 2 2 4 1 1 2 6 3 3 1 5 1 2 6 4 2 5 4 6 3 2 4 1 6 1 1 2 2 4 3 5 5 2 6 3 1 5 4 6 3 4 2 5 5 1 3 6 6 1 4", --algo, dfs, --threads, "1", --db, oware.db], makes: true}
- {run: [solve, oware, --moves, "5 3 6 2 1 1 3 5 1 1 5 4 4 5 5 3 6 1 2 1 3 4 2 3 4 4 1 5 5 2 1 4 3 1 2 2 4 4 6 1 1 4 3 5 1 6 6 4 1 2 2 2 6 6 2 4 3 5 6 2 3 3 6 5 3 1 5 6 3 5 1 3 6 1 3 4 2 6 4 6 1 2 2 6 4 5 2 4 5 2 6 3 3 5 2 2 4 1 1 2 6 3 3 1 5 1 2 6 4 2 5 4 6 3 2 4 1 6 1 1 2 2 4 3 5 5 2 6 3 1 5 4 6 3 4 2 5 5 1 3 6 6 1 4", --algo, dfs, --threads, "1", --db, oware.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, oware, --moves, "5 3 6 2 1 1 3 5 1 1 5 4 4 5 5 3 6 1 2 1 3 4 2 3 4 4 1 5 5 2 1 4 3 1 2 2 4 4 6 1 1 4 3 5 1 6 6 4 1 2 2 2 6 6 2 4 3 5 6 2 3 3 6 5 3 1 5 6 3 5 1 3 6 1 3 4 2 6 4 6 1 2 2 6 4 5 2 4 5 2 6 3 3 5 2 2 4 1 1 2 6 3 3 1 5 1 2 6 4 2 5 4 6 3 2 4 1 6 1 1 2 2 4 3 5 5 2 6 3 1 5 4 6 3 4 2 5 5 1 3 6 6 1 4", --threads, "1", --proof, oware.proof], makes: true}
- {run: [verify, oware.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, oware, --moves, "5 3 6 2 1 1 3 5 1 1 5 4"], same: [position]}
- {run: [show, oware, --position, "6/6 South held=1,11,3,8,1,5,9,1,0,4,0,1 taken=4,0"], same: [position, moves, turn]}

# pentago
- {run: [solve, pentago, --moves, "b3 e5r d1 b2l d2 e5r c3 b2l e3 e5l c6 b2l f5 e2r e5 e2r b1 b5l c1 b5l c3 e2r e2 e2l d3 e5r b6 e5l d6 e5r a3 e5l c4 e5l d6 e2l c5 b5r e1 e5l a2 b2r f5 b5l a6 e5l f3 e2r b4 b2r d5 b5r d1 b2r b5 b2l b2 e2l b6 e5r e4 e5l b1 b5l d4 e2r c6 e2l", --algo, dfs, --threads, "1", --db, pentago.db], makes: true}
- {run: [solve, pentago, --moves, "b3 e5r d1 b2l d2 e5r c3 b2l e3 e5l c6 b2l f5 e2r e5 e2r b1 b5l c1 b5l c3 e2r e2 e2l d3 e5r b6 e5l d6 e5r a3 e5l c4 e5l d6 e2l c5 b5r e1 e5l a2 b2r f5 b5l a6 e5l f3 e2r b4 b2r d5 b5r d1 b2r b5 b2l b2 e2l b6 e5r e4 e5l b1 b5l d4 e2r c6 e2l", --algo, dfs, --threads, "1", --db, pentago.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, pentago, --moves, "b3 e5r d1 b2l d2 e5r c3 b2l e3 e5l c6 b2l f5 e2r e5 e2r b1 b5l c1 b5l c3 e2r e2 e2l d3 e5r b6 e5l d6 e5r a3 e5l c4 e5l d6 e2l c5 b5r e1 e5l a2 b2r f5 b5l a6 e5l f3 e2r b4 b2r d5 b5r d1 b2r b5 b2l b2 e2l b6 e5r e4 e5l b1 b5l d4 e2r c6 e2l", --threads, "1", --proof, pentago.proof], makes: true}
- {run: [verify, pentago.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, pentago, --moves, "b3 e5r d1 b2l d2 e5r c3 b2l e3 e5l c6 b2l"], same: [position]}
- {run: [show, pentago, --position, "2O3/6/6/4X1/2XX2/O2O2 White placed=false"], same: [position, moves, turn]}

# quarto
- {run: [solve, quarto, --moves, "8 d4 2 a2 15 c1 13 a4 5 b3 6 b2 9 a1 4 d2 16 b4 12 c4", --algo, dfs, --threads, "1", --db, quarto.db], makes: true}
- {run: [solve, quarto, --moves, "8 d4 2 a2 15 c1 13 a4 5 b3 6 b2 9 a1 4 d2 16 b4 12 c4", --algo, dfs, --threads, "1", --db, quarto.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, quarto, --moves, "8 d4 2 a2 15 c1 13 a4 5 b3 6 b2 9 a1 4 d2 16 b4 12 c4", --threads, "1", --proof, quarto.proof], makes: true}
- {run: [verify, quarto.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, quarto, --moves, "8 d4 2 a2 15 c1 13 a4 5 b3 6"], same: [position]}
- {run: [show, quarto, --position, "#2#/1#2/#3/2#1 First number=0,0,15,0,2,0,0,0,0,5,0,0,13,0,0,8 having=c1+a4,c1+b3+a4+d4,c1+d4,a2+d4 given=6"], same: [position, moves, turn]}

# quoridor
- {run: [solve, quoridor, --moves, "b8h b12h f12h p10h b6h p12v d14v j6h h10h n14v b16v d6v b10h f14v f6v h4v d10v n8v j12v j16v i3 g17 i1 g15 g1 i15 g3 g15 g5 g13 g7 i13 i7 i15 i9 i17 k9 g17 m9 e17 m11 e15 m13 e17 m11 g17 k11 i17 m11 i15 o11 i13 m11 g13 o11 i13 o13 i11 o15 g11 o13 i11 o11 g11 m11 i11 k11 i13 m11 g13", --algo, dfs, --threads, "1", --db, quoridor.db], makes: true}
- {run: [solve, quoridor, --moves, "b8h b12h f12h p10h b6h p12v d14v j6h h10h n14v b16v d6v b10h f14v f6v h4v d10v n8v j12v j16v i3 g17 i1 g15 g1 i15 g3 g15 g5 g13 g7 i13 i7 i15 i9 i17 k9 g17 m9 e17 m11 e15 m13 e17 m11 g17 k11 i17 m11 i15 o11 i13 m11 g13 o11 i13 o13 i11 o15 g11 o13 i11 o11 g11 m11 i11 k11 i13 m11 g13", --algo, dfs, --threads, "1", --db, quoridor.db, --nodes, "28"], same: [result, plies, margin]}
- {run: [solve, quoridor, --moves, "b8h b12h f12h p10h b6h p12v d14v j6h h10h n14v b16v d6v b10h f14v f6v h4v d10v n8v j12v j16v i3 g17 i1 g15 g1 i15 g3 g15 g5 g13 g7 i13 i7 i15 i9 i17 k9 g17 m9 e17 m11 e15 m13 e17 m11 g17 k11 i17 m11 i15 o11 i13 m11 g13 o11 i13 o13 i11 o15 g11 o13 i11 o11 g11 m11 i11 k11 i13 m11 g13", --threads, "1", --proof, quoridor.proof], makes: true}
- {run: [verify, quoridor.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, quoridor, --moves, "b8h b12h f12h p10h b6h p12v d14v j6h h10h n14v b16v d6v"], same: [position]}
- {run: [show, quoridor, --position, "1#6p8/1#15/1#1#9#3/3#9#3/3#9#1#1/###1###8#1/15#1/6###5###/17/###14/3#13/####4###6/3#13/17/17/17/8P8 South spare=4,4"], same: [position, moves, turn]}

# reversi
- {run: [solve, reversi, --moves, "e6 f6 c4 c3 f5 c5 d3 f4 e3 f7 g4 e2 d6 f3 d7 e7 f8 g7 h7 h8 h6 h5 b5 c6 g3 h2 b2 d8 c2 a5 f2 g6 h3 h4 d1 b1 c1 g2 c8 d2 b4 b3 e8 c7 b6 b8 h1 g8 a4 a2 e1 a6 f1 g5 a7 g1", --algo, dfs, --threads, "1", --db, reversi.db], makes: true}
- {run: [solve, reversi, --moves, "e6 f6 c4 c3 f5 c5 d3 f4 e3 f7 g4 e2 d6 f3 d7 e7 f8 g7 h7 h8 h6 h5 b5 c6 g3 h2 b2 d8 c2 a5 f2 g6 h3 h4 d1 b1 c1 g2 c8 d2 b4 b3 e8 c7 b6 b8 h1 g8 a4 a2 e1 a6 f1 g5 a7 g1", --algo, dfs, --threads, "1", --db, reversi.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, reversi, --moves, "e6 f6 c4 c3 f5 c5 d3 f4 e3 f7 g4 e2 d6 f3 d7 e7 f8 g7 h7 h8 h6 h5 b5 c6 g3 h2 b2 d8 c2 a5 f2 g6 h3 h4 d1 b1 c1 g2 c8 d2 b4 b3 e8 c7 b6 b8 h1 g8 a4 a2 e1 a6 f1 g5 a7 g1", --threads, "1", --proof, reversi.proof], makes: true}
- {run: [verify, reversi.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, reversi, --moves, "e6 f6 c4 c3 f5 c5 d3 f4 e3 f7 g4 e2"], same: [position]}
- {run: [show, reversi, --position, "8/5O2/4OO2/2OOOO2/2OOOXX1/2OOO3/4O3/8 Black"], same: [position, moves, turn]}

# sticks
- {run: [solve, sticks, --moves, "", --algo, dfs, --threads, "1", --db, sticks.db], makes: true}
- {run: [solve, sticks, --moves, "", --algo, dfs, --threads, "1", --db, sticks.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, sticks, --moves, "", --threads, "1", --proof, sticks.proof], makes: true}
- {run: [verify, sticks.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, sticks, --moves, "2 2"], same: [position]}
- {run: [show, sticks, --position, "First left=3"], same: [position, moves, turn]}

# tapatan
- {run: [solve, tapatan, --moves, "c1 c3 c2", --algo, dfs, --threads, "1", --db, tapatan.db], makes: true}
- {run: [solve, tapatan, --moves, "c1 c3 c2", --algo, dfs, --threads, "1", --db, tapatan.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, tapatan, --moves, "c1 c3 c2", --threads, "1", --proof, tapatan.proof], makes: true}
- {run: [verify, tapatan.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, tapatan, --moves, "c1 c3 c2"], same: [position]}
- {run: [show, tapatan, --position, "2O/2X/2X Second"], same: [position, moves, turn]}

# textbook
- {run: [solve, textbook, --algo, dfs, --db, textbook.db], makes: true}
- {run: [solve, textbook, --algo, dfs, --db, textbook.db, --nodes, "5"], same: [result, plies, margin]}
- {run: [solve, textbook, --moves, "1", --threads, "1", --proof, textbook.proof], makes: true}
- {run: [verify, textbook.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, textbook, --moves, "1"], same: [position]}
- {run: [show, textbook, --position, "Min node=2"], same: [position, moves, turn]}

# tictactoe
- {run: [solve, tictactoe, --moves, "9", --algo, dfs, --threads, "1", --db, tictactoe.db], makes: true}
- {run: [solve, tictactoe, --moves, "9", --algo, dfs, --threads, "1", --db, tictactoe.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, tictactoe, --moves, "9", --threads, "1", --proof, tictactoe.proof], makes: true}
- {run: [verify, tictactoe.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, tictactoe, --moves, "9 3 5 7"], same: [position]}
- {run: [show, tictactoe, --position, "2O/1X1/O1X X"], same: [position, moves, turn]}

# ultimate
- {run: [solve, ultimate, --moves, "e3 d9 b8 d4 b3 f7 h2 f6 i7 i3 i9 g8 b5 e4 d1 a3 c9 i8 g5 c6 h9 d8 a6 c7 i2 i4 h1 d3 b7 d2 b4 f2 h5 f5 g4 a1 b1 e1 e2 e5 g6 a8 b6 e9 f9 h8 c3 c2 c8 b2 f3 d7 a2 b9", --algo, dfs, --threads, "1", --db, ultimate.db], makes: true}
- {run: [solve, ultimate, --moves, "e3 d9 b8 d4 b3 f7 h2 f6 i7 i3 i9 g8 b5 e4 d1 a3 c9 i8 g5 c6 h9 d8 a6 c7 i2 i4 h1 d3 b7 d2 b4 f2 h5 f5 g4 a1 b1 e1 e2 e5 g6 a8 b6 e9 f9 h8 c3 c2 c8 b2 f3 d7 a2 b9", --algo, dfs, --threads, "1", --db, ultimate.db, --nodes, "12"], same: [result, plies, margin]}
- {run: [solve, ultimate, --moves, "e3 d9 b8 d4 b3 f7 h2 f6 i7 i3 i9 g8 b5 e4 d1 a3 c9 i8 g5 c6 h9 d8 a6 c7 i2 i4 h1 d3 b7 d2 b4 f2 h5 f5 g4 a1 b1 e1 e2 e5 g6 a8 b6 e9 f9 h8 c3 c2 c8 b2 f3 d7 a2 b9", --threads, "1", --proof, ultimate.proof], makes: true}
- {run: [verify, ultimate.proof], same: [valid, game, position, result, margin, steps]}
- {run: [show, ultimate, --moves, "e3 d9 b8 d4 b3 f7 h2 f6 i7 i3 i9 g8"], same: [position]}
- {run: [show, ultimate, --position, "3O4X/1X4O2/5O2X/5O3/9/3O5/1X2X3O/7X1/9 X won=none,none sent=a4+b4+c4+a5+b5+c5+a6+b6+c6"], same: [position, moves, turn]}
