package studio

import (
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/gamerun/gamerun/rules"
)

// The clock runs in the page: from a key's event, until a frame with the new game's board has been drawn.
const timeTheNextKey = `window.timed = new Promise((resolve) => {
	document.querySelector("#source").addEventListener("keydown", (key) => {
		new MutationObserver((_, observer) => {
			observer.disconnect();
			const isPlayable = document.querySelector("#board .playable, #buttons button") && document.querySelector("#stale").hidden;
			requestAnimationFrame(() => setTimeout(() => resolve(isPlayable ? performance.now() - key.timeStamp : -1)));
		}).observe(document.querySelector("#board"), {childList: true});
	}, {once: true});
}); true`

// BenchmarkTyping changes each game's title, which makes it another game. The
// pause between keys lets the check and the search of the last text get going.
func BenchmarkTyping(b *testing.B) {
	const target, pause = 200.0, 400 * time.Millisecond
	for _, name := range rules.Names() {
		b.Run(name, func(b *testing.B) {
			page := start(b, bundled(b, name)).open()
			page.retype("#source", `game "`, `game "`)
			var times []float64
			for b.Loop() {
				time.Sleep(pause)
				evaluate[bool](page, timeTheNextKey)
				page.do(chromedp.KeyEvent("x"))
				times = append(times, evaluate[float64](page, "window.timed"))
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2], "median-ms")
			b.ReportMetric(slices.Max(times), "worst-ms")
			if times[0] < 0 || times[len(times)/2] >= target {
				b.Errorf("the times are %.0f ms, where the target is %.0f and -1 is a board that cannot be played", times, target)
			}
		})
	}
}
