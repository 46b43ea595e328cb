package parse

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// keyNames lists what people call each value, in small letters and without
// spaces, hyphens or underscores. The first name is the usual one.
var keyNames = [keyCount]string{
	keySize: "n size boardsize board gridsize chessboard chessboardsize side sidelength dimension dimensions dim " +
		"sizeofboard sizeoftheboard",
	keyRows:    "rows height numrows nrows numberofrows boardrows",
	keyColumns: "columns cols width numcols ncols numcolumns numberofcolumns boardcolumns",
	keyMoves: "k moves steps jumps hops turns nummoves nmoves numsteps numberofmoves numberofsteps " +
		"noofmoves noofsteps movecount stepcount maxmoves totalmoves kmoves movesmade",
	keyRow: "row r x startrow startingrow rowstart initialrow rowindex startx xstart startr sr sx r0 x0 row0 posx",
	keyColumn: "column col c y startcolumn startcol startingcolumn startingcol colstart columnstart initialcolumn " +
		"columnindex colindex starty ystart startc sc sy c0 y0 col0 posy",
	keyStart: "start square startsquare startingsquare position pos startpos startposition startingposition " +
		"initialposition startcell",
	keyPiece:   "piece piecetype",
	keyEdge:    "edge edges edgerule rule",
	keyHoles:   "holes hole obstacles blocked holesquares blockedsquares",
	keyTargets: "targets target targetsquare targetsquares",
	keyTraps:   "traps trap trapsquare trapsquares",
	keyWalls:   "walls wall",
	keyExpected: "expected expect exp want wanted expectedoutput expectedanswer expectedans expectedresult expectedvalue " +
		"expectedprobability expectedprob correctanswer correctoutput itscorrectoutputis 预期结果 预期输出 预期 " +
		"期望 期望值 期待値 기대값 erwartet attendu esperado atteso ожидается",
	keyOutput: "output out got actual youroutput myoutput actualoutput youranswer myanswer sampleoutput exampleoutput " +
		"andyourcodesoutputis yourcodesoutputis 输出 輸出 出力 출력 예제출력 salida ausgabe sortie saída вывод",
	keyAnswer:  "answer ans result probability prob chance 答案",
	keyUnclear: "m",
	keyInput: "input inputs yourinput sampleinput exampleinput lastexecutedinput stdin args arguments params " +
		"输入 輸入 入力 입력 entrada eingabe entrée ввод " + baekjoonInput + " " + geeksInput,
	keyExample: "example examples case test testcase testcases problem 示例 範例 例",
	keyRemark:  "explanation constraints note notes hint 解释 提示 힌트",
	keyPrinted: "stdout 标准输出",
}

// The headings by which a judge's page gives itself away.
const (
	baekjoonInput = "예제입력"
	geeksInput    = "forinput"
)

var keysByName = keysOfNames(keyNames[:])

func keysOfNames(namesByKey []string) map[string]key {
	keys := map[string]key{}
	for k, names := range namesByKey {
		for name := range strings.FieldsSeq(names) {
			keys[name] = key(k)
		}
	}
	return keys
}

// String gives the key's usual name.
func (k key) String() string {
	name, _, _ := strings.Cut(keyNames[k], " ")
	return name
}

// keyOf returns the key that a name stands for, or keyNone.
func keyOf(name string) key {
	if k, ok := keysByName[name]; ok {
		return k
	}
	return keysByName[plainName(name)]
}

// plainName keeps a name's letters, made small, and its digits.
func plainName(name string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// isAmong reports whether text is one of some words, in any letter case.
func isAmong(text string, words ...string) bool { return slices.Contains(words, strings.ToLower(text)) }

// isBlank reports whether text is one of the ways to say "no value".
func isBlank(text string) bool {
	return isAmong(text, "", "-", "—", "?", "n/a", "na", "none", "null", "nil")
}

// isVerdict reports whether text says how a test went, as a "result" may.
func isVerdict(text string) bool {
	return isAmong(text, "pass", "passed", "fail", "failed", "ok", "true", "false", "right", "wrong", "correct", "accepted")
}

var wordPart = regexp.MustCompile(`\p{Lu}+\p{Ll}*|[\p{Ll}\p{Lo}]+|[-@]`)

// wordsOf gives a name's words in small letters, and any - or @, with spaces between.
func wordsOf(name string) string {
	return strings.ToLower(strings.Join(wordPart.FindAllString(name, -1), " "))
}

// refuseMisspelt refuses an unknown name that is one slip of the keyboard away
// from an optional value's, and returns nil for any other. To pass over it
// would answer another problem; a misspelt size or start shows up as missing.
func refuseMisspelt(name string, line int) error {
	const shortest, longest = len("edg"), len("_expected_")
	if len(name) < shortest || len(name) > longest {
		return nil
	}
	written := plainName(name)
	isOrdinary := isAmong(written, "home", "homes", "hold", "holds", "hope", "hopes", "pierce",
		"trip", "trips", "trans", "tram", "tray", "tap", "walk", "walks", "well", "will")
	if keyOf(written) != keyNone || isOrdinary {
		return nil
	}
	for _, known := range []string{"piece", "edge", "holes", "hole", "targets", "target", "traps", "trap", "walls", "wall", "expected"} {
		if strings.HasPrefix(written, known[:1]) && isOneSlip(written, known) {
			return refuseLine(line, "%s is not a known name; write %s or, if it means something else, rename it", shown(name), known)
		}
	}
	return nil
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
