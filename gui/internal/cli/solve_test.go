package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"
)

// The answers are those of LeetCode 688, Baekjoon 15488, OEIS A025595 and
// A025599 to A025601, and problem 23 of the 2021 AMC 12A.
func TestSolve(t *testing.T) {
	for _, test := range []struct{ stdin, line, want string }{
		{"3 2 0 0", "solve", "0.0625"},
		{"3\r\n2\r\n0\r\n0", "solve -", "0.0625"},
		{"1 0 0 0\n1 1 0 0\n", "solve", "1\n0"},
		{"2\n1 0 0 0\n1 1 0 0\n", "solve --exact", "1\n0"},
		{"3 2 0 0", "solve --moves 1", "0.25"},
		{"3 3 0 0", "solve - --size 8", "0.125"},
		{"3 1 1 2", "solve --order n,row,column,k --from-one", "0.0625"},
		{"not read", "solve" + example, "0.0625"},
		{"", "solve" + example + "--exact", "1/16"},
		{"", "solve" + example + "--digits 2", "0.062"},
		{"", "solve" + example + "--square a3", "0.03125"},
		{"", "solve" + example + "--square 0,2 --exact", "1/64"},
		{"", "solve" + example + "--method rolling", "0.0625"},
		{"", "solve" + example + "--method table", "0.0625"},
		{"", "solve" + example + "--method memo", "0.0625"},
		{"", "solve" + example + "--method BRUTE", "0.0625"},
		{"", "solve" + example + "--hole 1,2 --hole b1", "0"},
		{"", "solve -n 8 -k 30 --start e2 --paths", "235859346718464697567065"},
		{"", "solve -n 8 -k 10 --start 0,0 --digits 28", "0.01739585027098655700683593750"},
		{"", "solve -n 8 -k 10 --start 0,0 --paths --square h1", "198364"},
		{"", "solve -n 8x8 -k 10 --start a1 --piece king --paths", "80573373"},
		{"", "solve -n 8 -k 5000 --start a1 --digits 3", "4.39e-622"},
		{"", "solve -n 3 -k 4 --start 1,1 --piece wazir --edge wrap --target 0,0 --target 0,2 --target 2,0 --target 2,2 --exact", "25/32"},
	} {
		if got := output(t, test.stdin, test.line); got != test.want+"\n" {
			t.Errorf("%q | %s: got %q, want %s", test.stdin, test.line, got, test.want)
		}
	}
}

// fields flattens a JSON object on one line into its values by dotted path.
func fields(t *testing.T, line string) map[string]any {
	t.Helper()
	var object map[string]any
	if err := json.Unmarshal([]byte(line), &object); err != nil || strings.Count(line, "\n") != 1 {
		t.Fatalf("%v in %q", err, line)
	}
	flat := map[string]any{}
	for name, value := range object {
		flat[name] = value
		inner, _ := value.(map[string]any)
		for part, value := range inner {
			flat[name+"."+part] = value
		}
	}
	return flat
}

func TestJSON(t *testing.T) {
	const absent = "absent"
	for line, want := range map[string]map[string]any{
		"solve" + example: {
			"format": 1.0, "problem.rows": 3.0, "problem.piece": "knight", "answer.value": 0.0625, "answer.log10": math.Log10(0.0625),
			"answer.exact": absent, "on_board.value": 0.0625, "fallen.value": 0.9375, "arrived.value": 0.0, "arrived.log10": nil,
		},
		"solve --exact --paths --square 0,0" + example: {
			"answer.exact": "1/32", "answer.paths": "2", "answer.out_of": "64", "arrived.exact": "0", "on_board.exact": "1/16",
		},
		"solve --method brute" + example: {"answer.value": 0.0625, "method.calls": 25.0},
		// OEIS A376736 and A377018
		"analyze -n 8 --start a1 --exact": {
			"falls.exact": "1", "arrives.exact": "0", "never_ends.value": 0.0, "expected_moves.exact": "101338/51901",
			"expected_moves.value": 101338.0 / 51901, "decay.value": 6.01066058303935 / 8, "decay.exact": absent,
		},
		"analyze -n 8 --start a1 --edge legal --target a1": {"arrives.value": 1.0, "expected_moves.value": 168.0},
		"analyze -n 8 --start a1 --edge wrap --exact":      {"never_ends.exact": "1", "expected_moves": nil, "decay.value": 1.0},
		"simulate -n 8 -k 1 --start 3,3 --walks 96 --seed 7": {
			"walks": 96.0, "seed": 7.0, "answer.value": 1.0, "estimate.value": 1.0, "high.value": 1.0, "low.value": 96 / (96 + 3.841458820694124),
		},
	} {
		got := fields(t, output(t, "", line+" --json"))
		for name, want := range want {
			value, ok := got[name]
			if !ok {
				value = absent
			}
			x, isNumber := value.(float64)
			if y, both := want.(float64); value != want && (!isNumber || !both || math.Abs(x-y) > 1e-9*math.Abs(y)) {
				t.Errorf("%s: %s is %v, want %v", line, name, value, want)
			}
		}
	}
}

// One path in 4^1000 goes straight to the far end of the strip.
func TestValueTooSmallToKeep(t *testing.T) {
	const straight = "solve -n 1x2000 -k 1000 --start 0,0 --piece wazir --edge stay --square 0,1000"
	if got := output(t, "", straight); !strings.HasPrefix(got, "<") {
		t.Errorf("got %s, want a bound", got)
	}
	got := fields(t, output(t, "", straight+" --json"))
	if _, ok := got["answer.below"].(float64); !ok || got["answer.value"] != 0.0 || got["answer.log10"] != nil {
		t.Errorf("got %v", got["answer"])
	}
}

func TestPrintedJSONOpensAgain(t *testing.T) {
	for _, command := range []string{"solve", "solve --exact --paths --digits 1", "solve --square 0,0", "solve --method memo", "analyze", "simulate"} {
		printed := output(t, "3 2 0 0\n8 3 0 0\n", command+" --json")
		if got := output(t, printed, "solve"); got != "0.0625\n0.125\n" {
			t.Errorf("%s: %q reads as %q", command, printed, got)
		}
	}
}

func TestLabelledLines(t *testing.T) {
	wantWords(t, output(t, "", "analyze -n 3 --start 0,0 --exact"), "Falls:          1\n", "Expected moves: 4/3", "Decay per move: 0.25\n")
	wantWords(t, output(t, "", "analyze -n 3 --start 0,0 --edge stay"), "Never ends:     1\n", "infinite")
	first := output(t, "", "simulate"+example)
	wantWords(t, first, "Answer:         0.0625\n", "Estimate:       0.06", "Walks:          100000\n")
	withBar := runApp(t.Context(), App{StderrIsTerminal: true}, "simulate"+example).stdout
	other, _, _ := strings.Cut(output(t, "", "simulate --seed 2"+example), "Seed")
	if withBar != first || strings.HasPrefix(first, other) {
		t.Errorf("the seed alone must decide:\n%s%s%s", first, withBar, other)
	}
}

func TestAnswersThatDiffer(t *testing.T) {
	got := run(t, "n,k,row,column,expected\n3,2,0,0,0.06250\n3,2,0,0,0.25\n8,3,0,0,1/8\n3,2,0,0,1/17\n", "solve")
	if got.status != 1 || got.stdout != "0.0625\n0.0625\n0.125\n0.0625\n" || strings.Count(got.stderr, "differs") != 2 {
		t.Errorf("%+v", got)
	}
	wantWords(t, got.stderr, "line 3: the expected answer 0.25", "too few", "line 5", "1/16")

	got = run(t, "n = 3, k = 2, row = 0, column = 0\nOutput: 0.9375\nExpected: 0.06250\n", "solve --exact")
	if got.status != 1 || got.stdout != "1/16\n" || strings.Contains(got.stderr, "expected") {
		t.Errorf("%+v", got)
	}
	wantWords(t, got.stderr, "line 2: your output 0.9375", "fall")
}

// On 3×3 a quarter survives each move.
func TestManyProblemsKeepTheirOrder(t *testing.T) {
	var text, want strings.Builder
	for i := range 1500 {
		fmt.Fprintf(&text, "3 %d 0 0\n", i%23)
		fmt.Fprintln(&want, math.Ldexp(1, -2*(i%23)))
	}
	if got := output(t, text.String(), "solve"); got != want.String() {
		t.Errorf("got %.200q…", got)
	}
}

func TestExport(t *testing.T) {
	t.Chdir(t.TempDir())
	holds := func(want string) {
		t.Helper()
		if got, err := os.ReadFile("out.CSV"); string(got) != want {
			t.Errorf("the file holds %q, error %v; want %q", got, err, want)
		}
	}
	if printed := output(t, "3 2 0 0", "export -o saved.knightwalk") + output(t, "", "export saved.knightwalk --at 1 --exact -o out.CSV"); printed != "" {
		t.Errorf("export printed %q", printed)
	}
	holds("0,0,0\n0,0,1/8\n0,1/8,0\n")
	if got := run(t, "", "export"+example+"-o out.CSV"); got.status != 2 || !strings.Contains(got.stderr, "--force") {
		t.Errorf("%+v", got)
	}
	holds("0,0,0\n0,0,1/8\n0,1/8,0\n")
	output(t, "", "export"+example+"--table moves --at 1-2 --paths --force -o out.CSV")
	holds("move,on_board,fallen,arrived\n1,2,6,0\n2,4,60,0\n")
	if got := run(t, "", "export"+example+"-o gone/out.csv"); got.status != 1 || !strings.Contains(got.stderr, "does not exist") {
		t.Errorf("%+v", got)
	}
}

// The series gives this answer other last digits than the moves do.
func TestEveryOutputHasTheSameAnswer(t *testing.T) {
	const problem = "100 702 40 7"
	answer := strings.TrimSpace(output(t, problem, "solve"))
	wantWords(t, output(t, problem, "solve --json"), `"answer": {"value": `+answer+",", `"on_board": {"value": `+answer+",")
	wantWords(t, output(t, problem, "simulate --walks 10"), answer+"\n")
	t.Chdir(t.TempDir())
	output(t, problem, "export - --table moves -o moves.csv")
	table, _ := os.ReadFile("moves.csv")
	wantWords(t, string(table), "\n702,"+answer+",")
}
