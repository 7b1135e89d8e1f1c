package text

import (
	"slices"
	"strings"
)

// DidYouMean gives `; did you mean "x"?` for the candidate nearest to word, or
// nothing if none is near. A tie goes to an anagram of word, and then to the earlier candidate.
func DidYouMean(word string, candidates []string) string {
	const longest = 64
	typed := []rune(strings.ToLower(word))
	if len(typed) > longest {
		return ""
	}
	best := ""
	bestDistance := min((len(typed)+1)/3, 3) + 1
	for _, candidate := range candidates {
		other := []rune(strings.ToLower(candidate))
		if candidate == word || max(len(other)-len(typed), len(typed)-len(other)) >= bestDistance {
			continue
		}
		distance := editDistance(typed, other)
		if distance < bestDistance || distance == bestDistance && best != "" && isAnagram(typed, other) {
			best = candidate
			bestDistance = distance
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + Quote(best) + "?"
}

func isAnagram(a, b []rune) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// editDistance is the Damerau-Levenshtein distance, in its optimal string alignment
// form: it counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b []rune) int {
	older, previous, current := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range previous {
		previous[j] = j
	}
	for i := range a {
		current[0] = i + 1
		for j := range b {
			change := previous[j]
			if a[i] != b[j] {
				change++
			}
			current[j+1] = min(change, previous[j+1]+1, current[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				current[j+1] = min(current[j+1], older[j-1]+1)
			}
		}
		older, previous, current = previous, current, older
	}
	return previous[len(b)]
}
