package game

// PlyBytes is the memory that a position keeps of each move, for Undo and for rules about repetition. It is 0 if that is not known.
func PlyBytes(position Position) int {
	if recorder, isKnown := position.Capabilities().Recorder.(interface{ PlyBytes() int }); isKnown {
		return recorder.PlyBytes()
	}
	return 0
}
