package svg

const plinth = `<path d="M-25 38h50v-7q0-6-7-6h-36q-7 0-7 6z"/>`

// figures are pictures for the usual names of pieces, about 80 units high.
var figures = map[string]string{
	"pawn": `<path d="M-16 25C-9 16-7 7-7-2h14c0 9 2 18 9 27z"/><circle cy="-18" r="12"/><rect x="-13" y="-8" width="26" height="7" rx="3"/>` + plinth,
	"rook": `<path d="M-17 25l3-38h28l3 38z"/><path d="M-21-13v-22h9v8h7v-8h10v8h7v-8h9v22z"/>` + plinth,
	"bishop": `<path d="M-14 25l5-14h18l5 14z"/><circle cy="-35" r="5"/><path d="M0-31C15-20 21-6 11 8h-22C-21-6-15-20 0-31z"/>` +
		`<rect x="-15" y="7" width="30" height="6" rx="3"/><path class="cut" d="M7-17L-1-6"/>` + plinth,
	"knight": `<path d="M-19 25C-18 12-6 6-4-5C-9-1-14 0-18 4C-22 8-31 3-29-4C-25-12-19-19-14-26L-13-38L-5-30C14-32 26-10 21 25z"/>` +
		`<path class="cut" d="M-13-16l2-2"/>` + plinth,
	"queen": `<path d="M-18 25L-29-17L-16 1L-15-27L-5-2L0-32L5-2L15-27L16 1L29-17L18 25z"/>` +
		`<circle cx="-29" cy="-20" r="4.5"/><circle cx="-15" cy="-30" r="4.5"/><circle cy="-35" r="4.5"/><circle cx="15" cy="-30" r="4.5"/><circle cx="29" cy="-20" r="4.5"/>` + plinth,
	"king": `<path d="M-3-19v-9h-6v-6h6v-6h6v6h6v6h-6v9z"/><path d="M0 4C-11-8-9-22 0-22C9-22 11-8 0 4z"/>` +
		`<path d="M-17 25C-20 14-32 6-28-6C-24-17-8-15 0 0C8-15 24-17 28-6C32 6 20 14 17 25z"/><path class="cut" d="M0 2v14"/>` + plinth,
}
