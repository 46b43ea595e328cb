package engine

import "slices"

// namedPieces is in the order in which String tries the names.
var namedPieces = []struct {
	name   string
	shapes []Leap
}{
	{"knight", []Leap{{1, 2}}},
	{"king", []Leap{{0, 1}, {1, 1}}},
	{"wazir", []Leap{{0, 1}}},
	{"ferz", []Leap{{1, 1}}},
	{"camel", []Leap{{1, 3}}},
	{"zebra", []Leap{{2, 3}}},
	{"giraffe", []Leap{{1, 4}}},
	{"antelope", []Leap{{3, 4}}},
	{"rest", []Leap{{0, 0}}},
}

var sliderNames = []string{Rook: "rook", Bishop: "bishop", Queen: "queen"}

// PieceNames lists the names of leapers that [ParsePiece] knows.
func PieceNames() []string {
	names := make([]string, len(namedPieces))
	for i, named := range namedPieces {
		names[i] = named.name
	}
	return names
}

// SliderNames lists the names of sliding pieces that [ParsePiece] knows.
func SliderNames() []string { return slices.Clone(sliderNames[Rook:]) }

// Name returns the piece's name, if it is one of [PieceNames] or [SliderNames],
// and otherwise "".
func (p Piece) Name() string {
	if text := p.String(); slices.Contains(PieceNames(), text) || slices.Contains(sliderNames, text) {
		return text
	}
	return ""
}
