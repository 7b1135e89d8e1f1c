package terminal

import (
	"strings"

	"github.com/gamerun/gamerun/internal/text"
)

// Columns lines up the cells of a table, two spaces apart.
func Columns(rows [][]string) string {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], text.Width(cell))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		table.WriteString(Row(row, widths))
	}
	return table.String()
}

// Row is one line of a table whose widths are already known.
func Row(cells []string, widths []int) string {
	var line strings.Builder
	for i, cell := range cells {
		line.WriteString(cell + strings.Repeat(" ", max(widths[i]-text.Width(cell), 0)+2))
	}
	return strings.TrimRight(line.String(), " ") + "\n"
}
