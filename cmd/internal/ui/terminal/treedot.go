package terminal

import (
	"fmt"
	"strings"
)

// dotEscapes also covers "&", since Graphviz reads entities in plain labels.
var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;")

// TreeDOT writes a tree for Graphviz.
func TreeDOT(t *Tree, title string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "digraph search {\n  label=\"%s\";\n  labelloc=t;\n  ordering=out;\n", dotEscapes.Replace(title))
	out.WriteString("  graph [fontname=\"sans-serif\"];\n  node [fontname=\"sans-serif\"];\n  edge [fontname=\"sans-serif\", arrowhead=none];\n")
	count := 0
	var write func(t *Tree) int
	write = func(t *Tree) int {
		id := count
		count++
		look := fmt.Sprintf(`shape=box, label="%s"`, t.label)
		switch {
		case t.Pruned:
			look = `shape=plaintext, fontcolor=gray40, label="cut off"`
		case len(t.Children) > 0:
			shape := map[string]string{maxLevel: "trapezium", minLevel: "invtrapezium"}[t.Level]
			look = fmt.Sprintf(`shape=%s, label="%s\n%s"`, shape, strings.ToUpper(t.Level), t.label)
		}
		fmt.Fprintf(&out, "  n%d [%s];\n", id, look)
		for _, child := range t.Children {
			style := ""
			if child.Pruned {
				style = ", style=dashed, color=gray40"
			} else if child.backedUp {
				style = ", penwidth=3"
			}
			fmt.Fprintf(&out, "  n%d -> n%d [label=\"%s\"%s];\n", id, write(child), dotEscapes.Replace(*child.Move), style)
		}
		return id
	}
	write(t)
	return out.String() + "}\n"
}
