package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"testing"
)

const (
	ruin = "-n 1x5 --start 0,1 --trap 0,0 --target 0,4 --piece "
	ring = "-n 3 --start 0,0 --piece wazir --edge legal --hole 1,1 --target 0,2 --target 2,1"
	maze = "-n 3 --start 0,0 --wall 0,0/1,0 --wall 1,1/1,2 --wall 2,0/2,1 --target 2,2 "
)

// valueAt returns what a path such as "arrivals.0.exact" leads to in a line of JSON.
func valueAt(t *testing.T, line, path string) any {
	t.Helper()
	var value any
	if err := json.Unmarshal([]byte(line), &value); err != nil {
		t.Fatalf("%v in %s", err, line)
	}
	for name := range strings.SplitSeq(path, ".") {
		var found bool
		switch inner := value.(type) {
		case map[string]any:
			value, found = inner[name]
		case []any:
			if i, _ := strconv.Atoi(name); i < len(inner) {
				value, found = inner[i], true
			}
		}
		if !found {
			t.Fatalf("no %s in %s", path, line)
		}
	}
	return value
}

// The rook's and queen's answers are those of Mathematics Stack Exchange, question
// 996452, and Durrett's exercise 1.51, and the ruin's are the textbook's. The rest
// are by inspection, or from a separate program in exact arithmetic.
func TestAnyWalk(t *testing.T) {
	for _, test := range []struct{ line, want string }{
		{"analyze -n 8 --start a1 --piece rook --target h8", "expected_moves=70"},
		{"analyze -n 8 --start a1 --piece rook --target a1", "expected_moves=64"},
		{"analyze -n 8 --start a1 --piece queen --target a1", "expected_moves=208/3"},
		{"analyze -n 4 --start a1 --piece rook --hole b1 --target d4", "expected_moves=55867/3564"},
		{"analyze " + ruin + "right:2+left", "arrives=8/15 arrivals.0=8/15 expected_moves=17/5"},
		{"analyze " + ruin + "right:0.6+left:0.4", "arrives=27/65 falls=38/65 expected_moves=43/13"},
		{"solve -n 1x5 -k 4 --start 0,2 --piece left+right", "answer=3/4"},
		{"solve -n 1x5 -k 4 --start 0,2 --piece wazir", "answer=3/64"},
		{"solve -n 9 -k 2 --start 4,4 --piece right+left+up --square 3,5", "answer=2/9"},
		{"solve -n 9 -k 3 --start 8,1 --piece up2left1+up2right1", "answer=3/4"},
		{"solve -n 8 -k 10 --start 0,0 --piece knight+rest:8", "answer=22496641567/274877906944"},
		{"analyze " + ring, "arrivals.0=3/5 arrivals.1=2/5"},
		{"solve -k 3 " + ring, "arrivals.0=1/4 arrivals.1=1/8"},
		{"analyze -n 2x3 --start 0,0 --piece right+down --edge legal --target 0,2", "arrives=1/4 never_ends=3/4"},
		{"analyze " + maze + "--piece wazir --edge legal --trap 2,0", "arrives=7/10 expected_moves=56/5"},
		{"analyze " + maze + "--piece rook", "expected_moves=91/9"},
		{"analyze -n 3 --start 0,0 --piece king --edge legal --square 1,1", "settles=1/5"},
		{"analyze -n 3 --start 0,0 --piece king --edge legal --square 0,0:0,2 --square 0,0", "settles=11/40"},
		{"solve -n 5 -k 2 --start 2,2 --piece king --square 0,0 --square 0,1", "answer=3/64"},
		{"solve -n 5 -k 2 --start 2,2 --piece king --square 0,0:0,1 --square 0,1", "answer=3/64"},
		{"solve -n endless -k 4 --piece left+right --square 0,-4:0,-1", "answer=5/16"},
	} {
		exact, float := output(t, "", test.line+" --json --exact"), output(t, "", test.line+" --json")
		for pair := range strings.FieldsSeq(test.want) {
			name, fraction, _ := strings.Cut(pair, "=")
			if got := valueAt(t, exact, name+".exact"); got != fraction {
				t.Errorf("%s: %s is %v, not %s", test.line, name, got, fraction)
			}
			rat, _ := new(big.Rat).SetString(fraction)
			want, _ := rat.Float64()
			if got := valueAt(t, float, name+".value").(float64); math.Abs(got-want) > 1e-9*want {
				t.Errorf("%s: %s is %v, not %v", test.line, name, got, want)
			}
		}
	}
}

// The counts are those of OEIS A254129, and LeetCode 576 and 935.
func TestPathsOfAnyWalk(t *testing.T) {
	const keypad = "-n 4x3 --hole 3,0 --hole 3,2 --start any --paths -k "
	for line, want := range map[string]string{
		"-n endless -k 20 --square 0,0 --paths":             "7158206751686848",
		"-n 2 -k 2 --start 0,0 --piece wazir --paths-out":   "6",
		"-n 1x3 -k 3 --start 0,1 --piece wazir --paths-out": "12",
		keypad + "0": "10", keypad + "1": "20", keypad + "2": "46", keypad + "3": "104",
	} {
		if got := output(t, "", "solve "+line); got != want+"\n" {
			t.Errorf("%s: got %q, want %s", line, got, want)
		}
	}
}

func TestFieldsOfTheQuestions(t *testing.T) {
	for _, test := range []struct{ line, path, want string }{
		{"solve" + example + "--square a3", "square", "[0 0]"},
		{"solve" + example + "--square a3 --square 1,1:2,2", "squares", "[[0 0] [[1 1] [2 2]]]"},
		{"solve -n endless -k 1 --square=-1,2", "square", "[-1 2]"},
		{"solve" + example + "--paths-out", "paths_out", "18"}, // 6 on the first move, then 6 from each of 2 squares
		{"solve" + example + "--target 1,2", "arrivals.0.value", "0.125"},
		{"solve" + example + "--target 1,2 --target 1,2", "arrivals.1.value", "0"},
		{"solve" + example, "format", "1"},
		{"solve" + example + "--trap 1,2", "format", "2"},
		{"analyze " + ruin + "left+right", "format", "2"},
		{"simulate -n endless -k 2", "format", "2"},
		{"analyze -n 2x3 --start 0,0 --piece right+down --edge legal --target 0,2", "expected_moves", "<nil>"},
		{"analyze -n 2 --start 0,0 --square 0,0", "settles", "<nil>"},
	} {
		if got := fmt.Sprint(valueAt(t, output(t, "", test.line+" --json"), test.path)); got != test.want {
			t.Errorf("%s: %s is %s, not %s", test.line, test.path, got, test.want)
		}
	}
	if lossy := output(t, "", "analyze -n 4 --start 0,0 --square 0,0 --exact --json"); len(valueAt(t, lossy, "settles").(map[string]any)) != 2 {
		t.Errorf("a shape that loses chance has an exact form: %s", lossy)
	}
}

func TestSimulationOfAnyWalk(t *testing.T) {
	for _, line := range []string{
		"-k 9 " + ruin + "right:0.6+left:0.4", "-k 9 " + maze + "--piece wazir --edge legal --trap 2,0", "-k 5 " + maze + "--piece queen",
		"-n endless -k 6 --target=-1,2 --trap 2,1", "-n 4x3 -k 2 --hole 3,0 --start any",
	} {
		got := output(t, "", "simulate --json --walks 20000 "+line)
		answer, estimate := valueAt(t, got, "answer.value").(float64), valueAt(t, got, "estimate.value").(float64)
		if answer < 0.01 || math.Abs(answer-estimate) > 4*math.Sqrt(answer*(1-answer)/20000) {
			t.Errorf("%s: the estimate %v is far from %v", line, estimate, answer)
		}
	}
}

func TestListsAndCompletionsKnowAnyWalk(t *testing.T) {
	const list = "size,moves,start,piece,traps\n1x5,3,\"0,1\",right:2+left,\"0,0\"\nendless,1,\"0,0\",wazir,\"-1,0\"\n"
	if got := output(t, list, "solve --exact"); got != "16/27\n3/4\n" {
		t.Errorf("the list gave %q", got)
	}
	for _, command := range []string{"solve", "sweep"} {
		wantWords(t, run(t, "", "__complete "+command+" --piece q").stdout, "rook\n", "bishop\n", "queen\n")
	}
}

func wantRefusals(t *testing.T, refusals map[string]string) {
	t.Helper()
	for line, cause := range refusals {
		if got := run(t, "", line); got.status != statusBadInput || got.stdout != "" || !strings.Contains(got.stderr, cause) {
			t.Errorf("%s: %+v does not refuse with %q", line, got, cause)
		}
	}
}

func TestQuestionsThatAreRefused(t *testing.T) {
	const biased = "solve -n 1x5 -k 2 --start 0,2 --piece right:2+left "
	wantRefusals(t, map[string]string{
		biased + "--paths":                              "not equally likely",
		biased + "--paths-out":                          "not equally likely",
		"solve" + example + "--paths-out --exact":       "only JSON has room",
		"solve" + example + "--paths-out --method memo": "--paths-out",
		"solve" + example + "--arrivals":                "add --target",
		"solve" + example + "--square 0,0 --square 0,3": "--square: square \"0,3\" is off the board",
		"analyze" + example + "--square 0,0:9,9":        "off the board",
		"analyze -n endless":                            "endless board",
		"solve" + example + "--trap 1,1 --method memo":  "classic",
		"solve -n 900 -k 9000 --start 0,0 --paths-out":  "for exact values",
	})
}
