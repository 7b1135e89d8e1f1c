package studio

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestBrowserFormatsAndSaves(t *testing.T) {
	b := openGame(t, bundled(t, "sticks"))
	b.retype("#source", "left == 0", "left<=0")
	b.sees("#file-state", "unsaved changes")
	b.click("#format")
	b.sees("#source", "left <= 0")
	b.do(chromedp.KeyEvent("s", chromedp.KeyModifiers(kb.ModifierCtrl)))
	b.counts("#file-state.edited", 0)
	if got := b.readFile("my.game"); got != strings.Replace(bundled(t, "sticks"), "left == 0", "left <= 0", 1) {
		t.Errorf("the file holds %s", got)
	}
}

func TestBrowserFollowsAnotherEditorAndAsksBeforeLosingAnything(t *testing.T) {
	b := openGame(t, bundled(t, "sticks"))
	b.writeFile(bundled(t, "lastcoin"))
	b.sees("#title", "Last Coin")

	b.retype("#source", "Last Coin", "My Coin")
	b.writeFile(bundled(t, "nim"))
	b.sees("#notices", "changed elsewhere")
	b.answer("Keep mine")
	b.click("#save")
	b.answer("Cancel")
	b.sees("#title", "My Coin")
	if b.readFile("my.game") != bundled(t, "nim") {
		t.Fatal("the other editor's change is lost")
	}
	b.click("#save")
	b.answer("Replace it")
	b.counts("#file-state.edited", 0)
	if !strings.Contains(b.readFile("my.game"), "My Coin") {
		t.Error("it is not saved")
	}
}

func TestBrowserKeepsUnsavedTextThroughAReloadAndAClosedTab(t *testing.T) {
	b := openGame(t, bundled(t, "sticks"))
	b.play("1/7")
	b.retype("#source", "win when", "won when")
	b.do(chromedp.Reload())
	b.sees("#source", "won when")
	b.sees("#problems", `cannot start with "won"`)
	b.sees("#captions", "6 sticks left")
	b.counts("#notices *", 0)

	b.do(chromedp.Navigate("about:blank"))
	other := b.open()
	other.sees("#source", "win when")
	other.answer("Restore")
	other.sees("#source", "won when")
	other.sees("#file-state", "unsaved changes")
}

func TestBrowserTabsDoNotDisturbEachOther(t *testing.T) {
	one := openGame(t, bundled(t, "sticks"))
	two := one.open()
	one.play("1/6")
	one.retype("#source", "Game of", "Heap of")

	two.click("#open-gallery")
	two.click(`[data-game="hex"]`)
	two.counts("#board .cell", 121)
	two.click("#save")
	two.retype("#new-name", "hex.game", "../mine")
	two.answer("Save")
	two.sees(".complaint", "not a plain file name")
	two.retype("#new-name", "../mine", "mine")
	two.answer("Save")
	two.sees("#file-name", "mine.game")

	one.sees("#title", "Heap of Sticks")
	one.sees("#verdict", "Second wins in 3 plies")
	if one.readFile("mine.game") != bundled(t, "hex") || one.readFile("my.game") != bundled(t, "sticks") {
		t.Errorf("the folder holds %v", one.entries())
	}
}

func TestBrowserCancelsTheSearchOfAClosedTab(t *testing.T) {
	b := openGame(t, bundled(t, "chess"))
	b.click("#tab-report")
	b.choose("#report-time", "600")
	b.click("#run-report")
	b.sees("#report-state", "playing at random")
	if len(b.searches.busy) == 0 {
		t.Fatal("nothing is being searched")
	}
	b.close()
	waitUntil(t, "the report stops", func() bool { return len(b.searches.busy) == 0 })
}
