package parse

import (
	"slices"
	"strings"
)

// refuseMisspelt refuses an unknown name that is one slip of the keyboard away
// from an optional value's, and returns nil for any other. To pass over it
// would answer another problem; a misspelt size or start shows up as missing.
func refuseMisspelt(name string, line int) error {
	const shortest, longest = len("edg"), len("_expected_")
	if len(name) < shortest || len(name) > longest {
		return nil
	}
	written := plainName(name)
	if keyOf(written) != keyNone || isWordNearName(written) {
		return nil
	}
	for _, known := range []string{"piece", "edge", "holes", "hole", "targets", "target", "traps", "walls", "expected"} {
		if strings.HasPrefix(written, known[:1]) && isOneSlip(written, known) {
			return refuseLine(line, "%s is not a known name; write %s or, if it means something else, rename it", shown(name), known)
		}
	}
	return nil
}

// isWordNearName reports whether text is an ordinary word that only looks like a slip.
func isWordNearName(text string) bool {
	return slices.Contains([]string{"home", "homes", "hold", "holds", "hope", "hopes", "pierce", "trips", "trans", "walks"}, text)
}

// isOneSlip reports whether two different texts differ by one letter that was
// added, dropped or changed, or by two neighbours that were swapped.
func isOneSlip(a, b string) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	for b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) > len(b) {
		return a[1:] == b
	}
	return a[1:] == b[1:] || a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:]
}

// isMisspelt refuses a misspelt name, and reports whether it did. Programs,
// sentences and headings may use any names.
func (s *scanner) isMisspelt(n name, value token) bool {
	if s.lenient() || !n.leads || value.line > n.line && !s.data {
		return false
	}
	err := refuseMisspelt(n.text, n.line)
	s.fail(err)
	return err != nil
}
