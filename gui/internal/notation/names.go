package notation

import (
	"strings"
	"unicode"
)

// keyNames lists what people call each value, in small letters and without
// spaces, hyphens or underscores. The first name is the usual one.
var keyNames = [keyCount]string{
	keySize:    "n size boardsize board gridsize side sidelength dimension dimensions dim sizeofboard sizeoftheboard nxn",
	keyRows:    "rows height numrows nrows numberofrows boardrows",
	keyColumns: "columns cols width numcols ncols numcolumns numberofcolumns boardcolumns",
	keyMoves: "k moves steps move step jumps hops turns nummoves nmoves numsteps numberofmoves numberofsteps " +
		"noofmoves noofsteps movecount stepcount maxmoves totalmoves kmoves",
	keyRow: "row r x startrow startingrow rowstart initialrow rowindex startx startr sr sx r0 x0 row0 posx",
	keyColumn: "column col c y startcolumn startcol startingcolumn colstart columnstart initialcolumn " +
		"columnindex colindex starty startc sc sy c0 y0 col0 posy",
	keyStart:   "start square startsquare startingsquare position pos startpos startposition startingposition startcell",
	keyPiece:   "piece",
	keyEdge:    "edge edges edgerule",
	keyHoles:   "holes hole",
	keyTargets: "targets target",
	keyExpected: "expected expect exp want wanted answer ans expectedoutput expectedanswer expectedresult expectedvalue " +
		"expectedprobability correct correctanswer correctoutput itscorrectoutputis 预期结果 预期输出 预期 答案 정답",
	keyOutput: "output out result probability prob chance got actual youroutput myoutput actualoutput youranswer myanswer " +
		"andyourcodesoutputis 输出 輸出 出力 출력 salida ausgabe sortie saída вывод",
}

var keysByName = func() map[string]key {
	keys := map[string]key{}
	for k, names := range keyNames {
		for name := range strings.FieldsSeq(names) {
			keys[name] = key(k)
		}
	}
	return keys
}()

// String gives the key's usual name.
func (k key) String() string {
	name, _, _ := strings.Cut(keyNames[k], " ")
	return name
}

// keyOf returns the key that a name stands for, or keyNone.
func keyOf(name string) key { return keysByName[squeeze(name)] }

// squeeze keeps a name's letters, made small, and its digits.
func squeeze(name string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}
