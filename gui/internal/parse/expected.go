package parse

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
)

// A statement is one of a program's, reduced to what shows whether it tests a call.
type statement struct {
	// shape is its words, in small letters, and its signs, each between spaces.
	// The call or its result is @ and a number is #: " assert abs ( @ - # ) < # ".
	shape   string
	numbers []entry
	comment token
	source  string // the text from the start of its line on
	isLater bool   // it uses the result of an earlier one, where the call is
}

// Patterns in the text around a call.
var (
	// dressing matches the mark of a comment or a list, and the receiver of the call.
	dressing = regexp.MustCompile(`^[\s#/*]*(?:\d+[.)] |[->•] )?|(?:new )?(?:\w+(?:\[\w*\]|<\w*>)?(?:\([^()]*\)|\{\})?(?:\.(?:new )?|::|->))+$`)
	stored   = regexp.MustCompile(`(\w+)(?: *: *\w+| float\d*)? *(?::?=|<-)\s*$`)
	guard    = regexp.MustCompile(`(?is)^[^\n]*\bif\b.{0,160}(err|fail|fatal|panic|throw|raise|exit|abort|stop|wrong)`)
	// below matches a comment on the next line that cannot be about a later one.
	below = regexp.MustCompile(`^\s*?(?:((?:#|//) *=>.*)|((?:#|//).*)(?:\s*\}|\n *\n|\s*$))`)
)

// answerOfCall gives d the answer that the statement around a call holds it to,
// or a later one that uses its result. The cursor is just after the call.
func (s *scanner) answerOfCall(call name, d *draft) {
	const reach = 400
	before := s.text[max(0, call.start-reach):call.start]
	start := strings.LastIndexByte(before, '\n') + 1
	for start > 1 && strings.ContainsAny(before[start-2:start-1], "(,=") {
		start = strings.LastIndexByte(before[:start-1], '\n') + 1
	}
	before = dressing.ReplaceAllString(before[max(start, strings.LastIndex(before, "); ")+1):], "")
	c := cursor{text: before + " " + theCall + " " + s.text[s.at:min(s.at+reach, len(s.text))], line: s.line - strings.Count(before, "\n")}
	d.isCall = true
	for subject := theCall; c.at < len(c.text); {
		st := s.statement(&c, subject)
		if !strings.Contains(st.shape, "@") {
			continue
		}
		if st.isLater && assigned.MatchString(st.shape) {
			return
		}
		if next := below.FindStringSubmatch(c.text[c.at:]); st.comment.text == "" && next != nil {
			st.comment = token{text: next[1] + next[2], line: c.line}
		} else if st.comment.text == "" && strings.HasPrefix(before, ">>> ") { // what an interpreter printed
			st.comment = token{text: c.restOfLine(), line: c.line}
		}
		d.lastLine = c.line
		st.give(d)
		variable := stored.FindStringSubmatch(before)
		if variable == nil || !st.isLater && !strings.HasSuffix(st.shape, " @ ") {
			return
		}
		subject = variable[1]
	}
}

// readRowTolerance looks at a call that has no numbers of its own: in a
// table-driven test, its statement holds the tolerance of the rows.
func (s *scanner) readRowTolerance(call name) {
	const most, loosest = 100, 0.001 // a looser one is likely to be a simulation's
	if s.emptyCalls++; call.text != "" && s.emptyCalls <= most {
		var d draft
		if s.answerOfCall(call, &d); max(d.tolerance.absolute, d.tolerance.relative) <= loosest {
			s.rowTolerance = cmp.Or(s.rowTolerance, d.tolerance)
		}
	}
}

// theCall is the word that stands for a call in its statement.
const theCall = "theCall"

// statement reads up to the end of the next statement, in which subject stands
// for the call. By a later one the variables may have changed, so it takes only tolerances from them.
func (s *scanner) statement(c *cursor, subject string) statement {
	st := statement{isLater: subject != theCall, source: c.text[strings.LastIndexByte(c.text[:c.at], '\n')+1:]}
	var words []string
	for depth, last := 0, (token{}); ; {
		t := c.next()
		if t.text == "-" && c.byteAt(t.end) == '-' || t.text == "%" && last.isSymbol(")") && depth == 0 { // in Lua and MATLAB
			t.is, t.text = comment, c.restOfLine()
			c.at += len(t.text)
		}
		if e, ok := s.variables[t.text]; ok && t.is == word && t.text != subject && !isWhole(e.text) && (!st.isLater || roundSize.MatchString(e.text)) {
			t.is, t.text = number, e.text
		}
		goesOn := depth > 0 || last.isOneOf(`== . \`) || c.peek().isSymbol(".")
		switch {
		case t.is == textEnd, t.is == lineEnd && !goesOn, t.isOneOf("{}&"), t.is == word && isAmong(t.text, "and", "or"),
			t.isSymbol(";") && depth == 0 && !c.peek().endsLine():
			st.shape = clutter.Replace(" " + strings.Join(words, " ") + " ")
			return st
		case t.is == comment:
			st.comment = t
		case t.is == number && last.isSymbol("/") && len(words) > 1 && words[len(words)-2] == "#": // 1.0 / 16
			words = words[:len(words)-1]
			st.numbers[len(st.numbers)-1].text += " / " + withoutSuffix(t.text)
		case t.is == number, t.is == quoted && strings.HasPrefix(t.text, "0.") && isChance(t.text):
			words, st.numbers = append(words, "#"), append(st.numbers, entry{text: withoutSuffix(t.text), line: t.line})
		case t.is == quoted:
			words = append(words, `"`)
		case t.is == word:
			words = append(words, wordsOf(strings.Trim(strings.Replace("-"+t.text+"-", "-"+subject+"-", "-@-", 1), "-"))) // got-want is one token
		case t.is == symbol && !t.isOneOf("@#;"):
			depth = max(0, depth+strings.Count(t.text, "(")-strings.Count(t.text, ")"))
			words = append(words, t.text)
		}
		last = t
	}
}

const equalWords = `eq|eql|equal\w*|near\w*|\w*close|\w*approx\w*|delta|epsilon|within|same|identical`

// Patterns in a statement's shape.
var (
	// clutter is streams, pipes, prompts, messages and Go's t.
	clutter = strings.NewReplacer(" < <", "", " > > >", "", " | >", "", ` " + @ ,`, "", ` + "`, "", ` " +`, "", ` " %`, "", ` " ,`, "", " t ,", "", " + -", " ±")
	// equal matches a word for equality, a sign for it that joins the call, or a bare check(…).
	equal = regexp.MustCompile(` (` + equalWords + `) | (be|is|\( =) (\( )?[#@] |@ (=|->|=>|→) # | check -= | , (want|expected) :?= @ , # |` +
		`@ (\) |, # |\. [\pL ]+\( # )*(==|≈|!=|~) |(==|≈|!=|~) (= )?(\pL+ \( )?@ | (assert|check|expect|test|verify) \( (@ , #|# , @) `)
	near     = regexp.MustCompile(`near|close|approx|almost|abs|≈`)
	negated  = regexp.MustCompile(` (!=|~ =|not|ne|neq|isnt|unequal|false|refute|>=?|greater|gt) |[^\pL] ! `)
	ordered  = regexp.MustCompile(` ([<>]=?|less\w*|greater|more|least|most|above|below|between|[lg][te]) `)
	distance = regexp.MustCompile(` f?abs (?:\( )?(?:@ - \S+|\S+ - @) |\( (?:@ - \S+|\S+ - @) \) \. abs `)
	computed = regexp.MustCompile(` ([-+*/^%.]|\*\*) @|@ ([-+*/^%]|\*\*) | (math|np) \. log \( @`)
	// around captures the function that takes the call, or the method that is called on it.
	around = regexp.MustCompile(`((?:\pL+ )+)(?:! )?[(\[] (?:[^()[\]@]|\( [^()@]*\))*@|@ \. (\pL+ )|\( \[ [^\]]*@`)
	// keeps matches those that test, print or round the result, and do not change it.
	keeps = regexp.MustCompile(`\b(` + equalWords + `)\b|\b(assert|expect|require|check|verify|test|that|ok|is|true|false|less|greater|if|unless|return|` +
		`should|must|to|f?abs|round|float|double|format|\w*print\w*|puts|log|disp|write|writeln|line|echo|cat|show|alert|info|debug|dbg) $`)
	assigned = regexp.MustCompile(`@ (: \w+ )?([-+*/:]?=|<-) `)
	// These match the shape before a number.
	operand   = regexp.MustCompile(` ([-+*/^%]|\*\*) $|(\pL+) [(\[] [^()[\]@]*$`)
	matcher   = regexp.MustCompile(`^(eq|near|approx|isapprox|expect|within|assert)|close|^(to|be|is|as|of|abs|rel|margin|offset|epsilon|round|fixed|float|double)$`)
	allowance = regexp.MustCompile(` ([<>]=?|±|or minus|(\w?tol\w*|eps\w*|delta|within|accuracy|margin|precision|error|places|digits|decimal|rel|abs) [=:]|(round|fixed) \(( @ ,)?) $`)
	trailing  = regexp.MustCompile(`(, @|@ .*[^@]) , $`)
	roundSize = regexp.MustCompile(`^0?\.0+[1-9]0*$|^[1-9](\.0*)?[eE]-\d+$`)
)

// give sets the draft's expected answer and tolerance, as far as the statement
// has them.
func (st statement) give(d *draft) {
	const most = 12 // numbers in a test
	if len(st.numbers) == 0 && st.comment.text == "" && !near.MatchString(st.shape) || len(st.numbers) > most {
		return
	}
	isDistance := distance.MatchString(st.shape)
	if isDistance {
		st.shape = strings.NewReplacer("@ - ", "@ , ", " - @", " , @").Replace(st.shape)
	}
	isOrdered := ordered.MatchString(st.shape)
	if computed.MatchString(st.shape) || isOrdered && !isDistance {
		return
	}
	k, commented := answerInComment(st.comment.text, st.comment.line)
	if f := around.FindStringSubmatch(st.shape); f != nil && !strings.Contains(st.shape, "@ == ") && (!keeps.MatchString(f[1]+f[2]) || f[2] == "is ") {
		if k != keyAnswer { // the result goes to an unknown function, so only a comment that says "expected" is sure to be about the call
			d.offer(k, commented)
		}
		return
	}
	answers, tolerance := st.sorted()
	if len(answers) == 1 && (isOrdered || equal.MatchString(st.shape)) {
		// "p != 0.5" and "if p == 0" expect their number only if a failure follows.
		isCondition := negated.MatchString(st.shape) || st.isLater && strings.HasPrefix(st.shape, " if ") && isWhole(answers[0].text)
		if !isCondition || guard.MatchString(st.source) {
			d.offer(keyExpected, answers[0])
			d.isTested = true
		}
	}
	if tolerance.absolute == 0 && near.MatchString(st.shape) {
		tolerance.relative = cmp.Or(tolerance.relative, 1e-4)
	}
	d.tolerance = cmp.Or(d.tolerance, tolerance)
	if !isDistance && !strings.Contains(st.shape, "# , # , #") { // or the comment is about something else
		d.offer(k, commented)
	}
}

// sorted tells the numbers that could be the answer from the tolerance.
func (st statement) sorted() (answers []entry, t tolerance) {
	parts := strings.Split(st.shape, "#")
	for i, e := range st.numbers {
		before, after := strings.Join(parts[:i+1], "#"), parts[i+1]
		claim, err := ClaimOf(e.text)
		function := operand.FindStringSubmatch(before)
		enclosed := strings.Contains(strings.Split(strings.Join(parts[i+1:], "#"), "@")[0], ")") || strings.HasPrefix(after, " ]")
		switch {
		case err != nil, isAmong(strings.Fields(after + " ,")[0], "+", "-", "*", "**", "/", "^", "×", "·"),
			function != nil && (function[2] == "" || enclosed && !matcher.MatchString(function[2])): // part of a sum, or another function's
		case allowance.MatchString(before), (claim.Float64() < 0.1 || isWhole(e.text)) && trailing.MatchString(before),
			roundSize.MatchString(e.text) && (len(answers) > 0 || strings.HasSuffix(before, " within ( ") || strings.HasSuffix(before, " offset ( ")):
			if t.absolute = claim.Float64(); t.absolute >= 1 { // decimal places
				t.absolute = math.Pow(10, -t.absolute) / 2
			} else if strings.Contains(before, " rel ") || strings.Contains(before, " in epsilon ") {
				t = tolerance{relative: t.absolute}
			}
		case strings.HasSuffix(before, "@ == ") && strings.Count(st.shape, "==") > 1: // one of several tests
			return []entry{e}, t
		default:
			answers = append(answers, e)
		}
	}
	if fractions := slices.DeleteFunc(slices.Clone(answers), func(e entry) bool { return !strings.ContainsAny(e.text, "./eE") }); len(fractions) > 0 {
		answers = fractions // a whole number beside them numbers the test
	}
	return answers, t
}

// answerAfter reads the answer that one of the signs joins to named values or a
// list, as in "(3, 2, 0, 0) -> 0.0625" and "((3, 2, 0, 0), 0.0625)".
func (s *scanner) answerAfter(signs string) {
	after := s.cursor
	if sign := after.next(); sign.is == symbol && strings.Contains(signs, " "+sign.text+" ") {
		t := after.nextAcrossLines()
		if next := after.peek(); t.is == number && !isOperator(next) && (sign.text != "," || next.closes() && len(s.brackets) > 0) {
			s.draft.offer(keyExpected, entry{text: withoutSuffix(t.text), line: t.line})
		}
	}
}

var (
	// labelledNumber cuts a comment into a label, its first number, and the rest.
	labelledNumber = regexp.MustCompile(`^[\s#/*%;-]*([^\d<>!]*?)(?:[\s:=≈~→]|[-=]>)*(-?\.?\d(?:[.,/]?\d|[eE][-+]?\d)*%?)[\s*/]*(.*)`)
	saysAnswer     = regexp.MustCompile(`(?i)^(should |must |will )?(be|print|return|give|output|equal|about|approx\w*)?s?\.?$`)
	onlyAside      = regexp.MustCompile(`^(\.?$|[(=])`)
)

// answerInComment reads a comment that is only a chance, or labels an answer.
// It returns keyNone for any other.
func answerInComment(comment string, line int) (key, entry) {
	parts := labelledNumber.FindStringSubmatch(comment)
	if parts == nil {
		return keyNone, entry{}
	}
	k, e := keyOf(parts[1]), entry{text: parts[2], line: line}
	if k.isAnswer() && !strings.HasPrefix(parts[3], "..") {
		return k, e
	}
	if saysAnswer.MatchString(parts[1]) && onlyAside.MatchString(parts[3]) && isChance(e.text) {
		return keyAnswer, e
	}
	return keyNone, entry{}
}
