// Package fingerprint names a game, for saved tables to be checked against.
//
// Users' files hold these names, so what is written for today's rule files must never change.
// A new form of the language that affects play must be written too, or two games would share
// a table and a proof could be wrong. It must write nothing in a file that does not use it.
package fingerprint

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/model"
)

func shorten(digest []byte) string { return hex.EncodeToString(digest[:16]) }

// OfText covers every token of the rule file, and every parameter.
func OfText(game *model.Game) string {
	identity := slices.Clone(game.File.Digest[:])
	for _, p := range game.Params {
		identity = fmt.Append(identity, ",", p.Value)
	}
	digest := sha256.Sum256(identity)
	return shorten(digest[:])
}
