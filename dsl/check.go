package dsl

import (
	"strings"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/internal/text"
)

// check completes the tree, and logs whatever is wrong with what did parse.
func check(file *ast.File, broken damage, log *faultLog, types typeTable) {
	if log.full() {
		return
	}
	if strings.TrimSpace(file.Text) == "" {
		log.addf(ast.Pos(0), "the file is empty; a rule file starts like: %s", examples["game"])
		return
	}
	checkParts(file, broken, log)
	if file.Players == nil {
		file.Players = []*ast.Player{
			{Label: ast.Label{Pos: ast.NoPos, Name: "First"}},
			{Label: ast.Label{Pos: ast.NoPos, Name: "Second"}, Index: 1},
		}
	}
	r := newResolver(file, broken, log)
	r.resolveFile()
	if !r.tooLarge {
		newTypeChecker(file, log, types).checkFile()
	}
	r.linkMisused()
}

// checkParts looks for the declarations that a game cannot do without.
func checkParts(file *ast.File, broken damage, log *faultLog) {
	end := ast.Pos(len(strings.TrimRight(file.Text, " \t\n")))
	if file.Title == "" && !broken.mayDeclare("game") {
		log.addf(ast.Pos(0), "the game has no title; start the file like: %s", examples["game"])
	}
	if len(file.Moves) == 0 && !broken.mayDeclare("move") && !broken.mayDeclare("otherwise") {
		log.addf(end, "the game has no moves; add one like: %s", examples["move"])
	}
	if len(file.Moves) > ast.MaxRules {
		log.addf(file.Moves[ast.MaxRules], "too many move declarations; the limit is %s", text.Number(ast.MaxRules))
	}
	if len(file.Kinds) > 0 && file.Board == nil && !broken.mayDeclare("board") {
		log.addf(file.Kinds[0], "pieces need a board; add one like: %s", examples["board"])
	}
	if len(file.Drawing) > 0 && file.Board == nil && !broken.mayDeclare("board") {
		log.addf(file.Drawing[0], "a drawn start needs a board; add one like: %s", examples["board"])
	}
	for _, endings := range [][]*ast.Ending{file.Endings, file.Stuck} {
		for _, ending := range endings {
			if ending.Verdict == ast.End && file.Score == nil && !broken.mayDeclare("score") {
				log.addf(ending, `"end" compares the players' scores, so the game needs one like: %s`, examples["score"])
			}
		}
	}
}

func lineOf(file *ast.File, at ast.Node) int {
	return strings.Count(file.Text[:at.Start()], "\n") + 1
}
