package projecttest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"testing"
)

// hidesWork is false for a statement that only names values for the condition, or takes an error to test.
func hidesWork(init ast.Stmt) bool {
	assignment, isAssignment := init.(*ast.AssignStmt)
	if !isAssignment {
		return init != nil
	}
	if assignment.Tok == token.DEFINE {
		return false
	}
	return slices.ContainsFunc(assignment.Lhs, func(target ast.Expr) bool {
		name, isName := target.(*ast.Ident)
		return !isName || name.Name != "err" && name.Name != "_"
	})
}

func TestNoConditionHidesASideEffect(t *testing.T) {
	files := token.NewFileSet()
	err := filepath.WalkDir(root(t), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			var init ast.Stmt
			switch node := node.(type) {
			case *ast.IfStmt:
				init = node.Init
			case *ast.SwitchStmt:
				init = node.Init
			}
			if hidesWork(init) {
				t.Errorf("%s: give this a line of its own", files.Position(init.Pos()))
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
