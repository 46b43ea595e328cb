package parse

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
)

const equalWords = `eq|eql|equal\w*|near\w*|\w*close|\w*approx\w*|delta|epsilon|within|same|identical`

// Patterns in a statement's shape.
var (
	// clutter is streams, pipes, prompts, messages and Go's t.
	clutter = strings.NewReplacer(" < <", "", " > > >", "", " | >", "", ` " + @ ,`, "", ` + "`, "", ` " +`, "", ` " %`, "", ` " ,`, "", " t ,", "", " + -", " ±")
	// equal matches a word for equality, a sign for it that joins the call, or a bare check(…).
	equal = regexp.MustCompile(` (` + equalWords + `) | (be|is|\( =) (\( )?[#@] |@ (=|->|=>|→) # |` +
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
	matcher   = regexp.MustCompile(`^(eq|near|approx|isapprox|expect|within|assert)|close|^(to|be|is|of|abs|rel|margin|offset|epsilon|round|fixed|float|double)$`)
	allowance = regexp.MustCompile(` ([<>]=?|±|or minus|(\w?tol\w*|eps\w*|delta|within|accuracy|margin|precision|error|places|digits|decimal|rel|abs) [=:]|(round|fixed) \(( @ ,)?) $`)
	trailing  = regexp.MustCompile(`(, @|@ .*[^@]) , $`)
	roundSize = regexp.MustCompile(`^0?\.0+[1-9]0*$|^[1-9](\.0*)?[eE]-\d+$`)
)

// give sets the draft's expected answer and tolerance, as far as the statement
// has them. guarded reports whether it is a condition under which a test fails.
func (st statement) give(d *draft, guarded func() bool) {
	const most = 12 // numbers in a test
	if len(st.numbers) == 0 && st.comment.text == "" || len(st.numbers) > most {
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
	if st.mayChangeResult() {
		if k != keyAnswer { // only a comment that says "expected" is sure to be about the call
			d.offer(k, commented)
		}
		return
	}
	answers, tolerance := st.sorted()
	if (isOrdered || equal.MatchString(st.shape)) && (!negated.MatchString(st.shape) || guarded()) && len(answers) == 1 &&
		(!st.isLater || !strings.HasPrefix(st.shape, " if ") || !isWhole(answers[0].text) || guarded()) { // "if p == 0" may only branch
		d.offer(keyExpected, answers[0])
	}
	if tolerance.absolute == 0 && near.MatchString(st.shape) {
		tolerance.relative = cmp.Or(tolerance.relative, 1e-4)
	}
	d.tolerance = cmp.Or(d.tolerance, tolerance)
	if !isDistance && !strings.Contains(st.shape, "# , # , #") { // or the comment is about something else
		d.offer(k, commented)
	}
}

// mayChangeResult reports whether the call's result goes to an unknown function.
func (st statement) mayChangeResult() bool {
	found := around.FindStringSubmatch(st.shape)
	return found != nil && !strings.Contains(st.shape, "@ == ") && (!keeps.MatchString(found[1]+found[2]) || found[2] == "is ")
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
		case allowance.MatchString(before), (claim.Float64() < 0.1 || isWhole(e.text)) && trailing.MatchString(before),
			isRound && (len(answers) > 0 || strings.HasSuffix(before, " within ( ") || strings.HasSuffix(before, " offset ( ")):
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
