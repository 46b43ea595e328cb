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
}

// Patterns in the text around a call.
var (
	receiver = regexp.MustCompile(`(?:new )?(?:\w+(?:\(\)|\{\})?(?:\.|::|->))+$`)
	stored   = regexp.MustCompile(`(\w+)(?: *: *\w+| float\d*)? *(?::?=|<-)\s*$`)
	guard    = regexp.MustCompile(`(?is)^[^\n]*\bif\b.{0,160}(err|fail|fatal|panic|throw|raise|exit|abort|stop|wrong)`)
	// below matches a comment on the next line that cannot be about a later one.
	below    = regexp.MustCompile(`^\s*?(?:((?:#|//) *=>.*)|((?:#|//).*)(?:\s*\}|\n *\n|\s*$))`)
	wordPart = regexp.MustCompile(`\p{Lu}+\p{Ll}*|[\p{Ll}\p{Lo}]+`)
)

// Patterns in a statement's shape.
var (
	// clutter is streams, pipes, prompts, messages and Go's t.
	clutter  = strings.NewReplacer(" < <", "", " > > >", "", " | >", "", ` + "`, "", ` " +`, "", ` " %`, "", ` " ,`, "", " t ,", "", " + -", " ±")
	equal    = regexp.MustCompile(` (==|≈|!=|~=?|eq|eql|equal\w*|near\w*|\w*close|\w*approx\w*|delta|epsilon|within|same|identical) | (be|is|\( =) (\( )?[#@] |@ (=|->|=>|→) # | (assert|check|expect|test|verify) \( (@ , #|# , @) `)
	near     = regexp.MustCompile(`near|close|approx|almost|abs|≈`)
	negated  = regexp.MustCompile(` (!=|~ =|not|ne|neq|isnt|unequal|false|refute|>=?|greater|gt) |[^\pL] ! `)
	ordered  = regexp.MustCompile(` ([<>]=?|less\w*|greater|more|least|most|above|below|between|range|[lg][te]) `)
	distance = regexp.MustCompile(` f?abs (?:\( )?(?:@ - \S+|\S+ - @) |\( (?:@ - \S+|\S+ - @) \) \. abs `)
	computed = regexp.MustCompile(` ([-+*/^%]|\*\*) @|@ ([-+*/^%]|\*\*) | (sqrt|(math|np) \. log|ceil|floor|int|trunc|pow|exp|max|min) \( @`)
	assigned = regexp.MustCompile(`@ (: \w+ )?([-+*/:]?=|<-) `)
	// These match the shape before a number.
	operand   = regexp.MustCompile(` ([-+*/^%]|\*\*) $|(\pL+) [(\[] [^()[\]@]*$`)
	matcher   = regexp.MustCompile(`^(eq|near|approx|isapprox|expect|within|assert)|close|^(to|be|is|of|abs|rel|margin|offset|epsilon|round|fixed|float|double)$`)
	allowance = regexp.MustCompile(` ([<>]=?|±|or minus|(\w?tol\w*|eps\w*|delta|within|accuracy|margin|precision|error|places|digits|decimal|rel|abs) [=:]|(round|fixed) \(( @ ,)?) $`)
	trailing  = regexp.MustCompile(`(, @|@ .*[^@]) , $`)
	roundSize = regexp.MustCompile(`^0?\.0+[1-9]0*$|^[1-9](\.0*)?[eE]-\d+$`)
)

// answerOfCall reads the answer that the statement around a call holds it to,
// or a later one that uses its result. The cursor is just after the call.
func (s *scanner) answerOfCall(call name) {
	const reach, subject = 400, "theCall"
	before := s.text[max(0, call.start-reach):call.start]
	start := strings.LastIndexByte(before, '\n') + 1
	for start > 1 && strings.ContainsAny(before[start-2:start-1], "(,=") {
		start = strings.LastIndexByte(before[:start-1], '\n') + 1
	}
	before = receiver.ReplaceAllString(strings.TrimLeft(before[start:], " \t#/*"), "")
	c := cursor{text: before + " " + subject + " " + s.text[s.at:min(s.at+reach, len(s.text))], line: s.line - strings.Count(before, "\n")}
	d := &s.draft
	d.isCall = true
	for result, found := subject, false; c.at < len(c.text); {
		lineStart := strings.LastIndexByte(c.text[:c.at], '\n') + 1
		st := s.statement(&c, result, !found)
		switch {
		case !strings.Contains(st.shape, "@"):
			continue
		case found && assigned.MatchString(st.shape):
			return
		}
		d.lastLine = c.line
		if next := below.FindStringSubmatch(c.text[c.at:]); st.comment.text == "" && next != nil {
			st.comment = token{text: next[1] + next[2], line: c.line}
		} else if st.comment.text == "" && strings.HasPrefix(before, ">>> ") { // what an interpreter printed
			st.comment = token{text: c.restOfLine(), line: c.line}
		}
		st.give(d, func() bool { return guard.MatchString(c.text[lineStart:]) })
		if !found {
			variable := stored.FindStringSubmatch(before)
			if variable == nil || !strings.HasSuffix(st.shape, " @ ") {
				return
			}
			result, found = variable[1], true
		}
	}
}

// statement reads up to the end of the next statement, in which subject stands
// for the call. Unless the variables are current, only tolerances are taken from them.
func (s *scanner) statement(c *cursor, subject string, current bool) (st statement) {
	var words []string
	for depth, last := 0, (token{}); ; {
		t := c.next()
		if t.text == "-" && c.byteAt(t.end) == '-' || t.text == "%" && last.isSymbol(")") && depth == 0 { // in Lua and MATLAB
			t.is, t.text = comment, c.restOfLine()
			c.at += len(t.text)
		}
		if e, ok := s.variables[t.text]; ok && t.is == word && t.text != subject && !isWhole(e.text) && (current || roundSize.MatchString(e.text)) {
			t.is, t.text = number, e.text
		}
		goesOn := depth > 0 || last.isOneOf(`== . \`) || c.peek().isSymbol(".")
		switch {
		case t.is == textEnd, t.is == lineEnd && !goesOn, t.isOneOf("{}&"), t.is == word && (t.text == "and" || t.text == "or"),
			t.isSymbol(";") && depth == 0 && !c.peek().endsLine():
			st.shape = clutter.Replace(" " + strings.Join(words, " ") + " ")
			return st
		case t.is == comment:
			st.comment = t
		case t.is == number && last.isSymbol("/") && len(words) > 1 && words[len(words)-2] == "#": // 1.0 / 16
			words = words[:len(words)-1]
			st.numbers[len(st.numbers)-1].text += " / " + withoutSuffix(t.text)
		case t.is == number:
			words, st.numbers = append(words, "#"), append(st.numbers, entry{text: withoutSuffix(t.text), line: t.line})
		case t.is == quoted:
			words = append(words, `"`)
		case t.is == word:
			words = appendWords(words, t.text, subject)
		case t.is == symbol && !t.isOneOf("@#;"):
			depth = max(0, depth+strings.Count(t.text, "(")-strings.Count(t.text, ")"))
			words = append(words, t.text)
		}
		last = t
	}
}

// appendWords appends the words of a name such as assertAlmostEqual or got-want.
func appendWords(words []string, name, subject string) []string {
	for i, part := range strings.Split(name, "-") {
		if i > 0 {
			words = append(words, "-")
		}
		if part == subject {
			words = append(words, "@")
		} else {
			words = append(words, strings.ToLower(strings.Join(wordPart.FindAllString(part, -1), " ")))
		}
	}
	return words
}

// give sets the draft's expected answer and tolerance, as far as the statement
// has them. guarded reports whether it is a condition under which a test fails.
func (st statement) give(d *draft, guarded func() bool) {
	if len(st.numbers) == 0 && st.comment.text == "" {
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
	answers, tolerance := st.sorted()
	if (isOrdered || equal.MatchString(st.shape)) && (!negated.MatchString(st.shape) || guarded()) && len(answers) == 1 {
		d.offer(keyExpected, answers[0])
	}
	if tolerance.absolute == 0 && near.MatchString(st.shape) {
		tolerance.relative = cmp.Or(tolerance.relative, 1e-4)
	}
	d.tolerance = cmp.Or(d.tolerance, tolerance)
	if !isDistance && !strings.Contains(st.shape, "# , # , #") { // or the comment is about something else
		d.offer(answerInComment(st.comment.text, st.comment.line))
	}
}

// sorted tells the numbers that could be the answer from the tolerance.
func (st statement) sorted() (answers []entry, t tolerance) {
	parts := strings.Split(st.shape, "#")
	for i, e := range st.numbers {
		before, after := strings.Join(parts[:i+1], "#"), parts[i+1]
		claim, err := ParseClaim(e.text)
		function := operand.FindStringSubmatch(before)
		enclosed := strings.Contains(strings.Split(strings.Join(parts[i+1:], "#"), "@")[0], ")") || strings.HasPrefix(after, " ]")
		isRound := roundSize.MatchString(e.text)
		switch {
		case err != nil, isOperator(token{is: symbol, text: strings.Fields(after + " ,")[0]}) && !strings.HasPrefix(after, " <"),
			function != nil && (function[2] == "" || enclosed && !matcher.MatchString(function[2])): // part of a sum, or another function's
		case allowance.MatchString(before), (isRound || isWhole(e.text)) && trailing.MatchString(before),
			isRound && (len(answers) > 0 || strings.HasSuffix(before, " within ( ")):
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
