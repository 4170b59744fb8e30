package plaincode

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

const (
	moduleRoot = "../.."
	mostTerms  = 4
)

// terms counts what && and || join, through brackets and negations.
func terms(e ast.Expr) int {
	switch e := e.(type) {
	case *ast.ParenExpr:
		return terms(e.X)
	case *ast.UnaryExpr:
		return terms(e.X)
	case *ast.BinaryExpr:
		if e.Op == token.LAND || e.Op == token.LOR {
			return terms(e.X) + terms(e.Y)
		}
	}
	return 1
}

func defines(s ast.Stmt) bool {
	assignment, ok := s.(*ast.AssignStmt)
	return ok && assignment.Tok == token.DEFINE
}

// faults returns what is not plain in a file, each with its place. A nil source is read from path.
func faults(t *testing.T, path string, source any) (found []string) {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	checkInit := func(init ast.Stmt) {
		if init != nil && !defines(init) {
			found = append(found, fmt.Sprintf("%s: give this statement a line of its own", files.Position(init.Pos())))
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.IfStmt:
			checkInit(node.Init)
		case *ast.SwitchStmt:
			checkInit(node.Init)
		case *ast.TypeSwitchStmt:
			checkInit(node.Init)
		case *ast.BinaryExpr:
			if n := terms(node); n > mostTerms {
				found = append(found, fmt.Sprintf("%s: name some of these %d terms", files.Position(node.Pos()), n))
				return false
			}
		}
		return true
	})
	return found
}

func TestTheModuleIsPlain(t *testing.T) {
	checked := 0
	err := filepath.WalkDir(moduleRoot, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == moduleRoot {
			return err
		}
		ignoredByGo := entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() && ignoredByGo {
			return fs.SkipDir
		}
		if filepath.Ext(path) == ".go" {
			checked++
			for _, fault := range faults(t, path, nil) {
				t.Error(fault)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d files: %v", checked, err)
	}
}

func TestWhatIsRefused(t *testing.T) {
	for code, want := range map[string]int{
		"if v, ok := m[k]; ok {}":                0,
		"if a && b && c && d {}":                 0,
		"if x = f(); x {}":                       1,
		"if a {} else if n++; b {}":              1,
		"switch do(); {}":                        1,
		"switch do(); x.(type) {}":               1,
		"if a && !(b || c) && (d || e) {}":       1,
		"switch { case a || b || c || d || e: }": 1,
		"return a && b && c && d && e && f":      1,
	} {
		got := faults(t, "example.go", "package p; func _() { "+code+" }")
		if len(got) != want {
			t.Errorf("%s: got %q, want %d faults", code, got, want)
		}
	}
}
