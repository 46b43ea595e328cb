package parse

import (
	"strings"
	"testing"
)

func TestFlagsOverrideTheText(t *testing.T) {
	checkReads(t, Options{Flags: Flags{Moves: new("7")}}, []sample{
		{"5 4 1 2\n6 3 0 0", "5 7 1,2 | 6 7 0,0"},
		{"n = 5, row = 1, column = 2", "5 7 1,2"},
		{"n = 5, k = 2.5, row = 1, column = 2", "5 7 1,2"},
		{"n,row,column\n5,1,2", "5 7 1,2"},
	})
	checkReads(t, Options{Flags: Flags{Size: new("9"), Start: new("0,0"), Holes: []string{"a1"}}, FromOne: true}, []sample{
		{"5 4 99 99", "9 4 0,0 --hole 8,0"},
		{"k = 4, holes = 3,3, targets = 3,3", "9 4 0,0 --hole 8,0 --target 2,2"},
		{`{"format": 1, "problem": {"rows": 5, "columns": 6, "moves": 4, "targets": [[3, 3]]}}`, "9 4 0,0 --hole 8,0 --target 3,3"},
	})
	checkReads(t, Options{MovesOptional: true}, []sample{
		{"n = 5, row = 1, column = 2", "5 0 1,2"},
		{"5 4 1 2", "5 4 1,2"},
	})
}

func TestOrders(t *testing.T) {
	order, err := ParseOrder("N, row, col, K")
	if err != nil || order.String() != "n,row,column,k" {
		t.Fatalf("got %v, %v", order, err)
	}
	checkReads(t, Options{Order: order, FromOne: true}, []sample{
		{"5 2 3 4", "5 4 1,2"},
		{"knightProbability(5, 2, 3, 4)", "5 4 1,2"},
		{"k = 4, n = 5, x = 2, y = 3", "5 4 1,2"},
		{"8 e2 4", "8 4 6,4"},
	})
	checkRefuses(t, Options{FromOne: true}, []sample{{"5 4 0 1", "row must be 1 to 5 on this board, not 0; rows count from 1"}})
	for _, text := range []string{"", "n,k,row", "n,k,row,row", "n,k,row,column,k", "a,b,c,d"} {
		if _, err := ParseOrder(text); err == nil {
			t.Errorf("the order %q was accepted", text)
		}
	}
}

func TestAJudgeChangesOnlyBareNumbers(t *testing.T) {
	want := []struct{ label, read string }{
		{"LeetCode (n k row column)", "5 2 3,4"},
		{"Baekjoon (n row column k, from 1)", "5 4 1,2"},
		{"GeeksforGeeks (n row column k)", "5 4 2,3"},
	}
	for i, judge := range Judges() {
		if judge.String() != want[i].label {
			t.Errorf("judge %d is %v", i, judge)
		}
		checkReads(t, judge.Options(), []sample{
			{"5 2 3 4", want[i].read},
			{"n = 5, k = 4, row = 1, column = 2", "5 4 1,2"},
			{"knightProbability(5, 4, 1, 2)", "5 4 1,2"},
		})
	}
	if r, err := Read(strings.NewReader("8 1 1 10"), Options{}); err == nil || !r.Bare {
		t.Errorf("refused bare numbers gave %+v, %v; another judge should be offered", r, err)
	}
}

func TestReadingSaysHowAndWhere(t *testing.T) {
	for _, test := range []struct {
		text, how string
		bare      bool
	}{
		{"5 4 1 2\n6 3 0 0 0.125", "Read 2 problems from bare numbers (n, k, row, column), counting from 0, with 1 expected answer.", true},
		{"예제 입력 1\n5 2 3 4", "Read 1 problem from bare numbers (n, row, column, k), counting from 1.", false},
		{"who,n,k,r,c\nAda,5,4,1,2", `Read 1 problem from a table, leaving out "who".`, false},
		{"n=5 k=4 r=1 c=2\nOutput: 1\nExpected: 0.2", "Read 1 problem from named values, with 1 expected answer and 1 output of your own.", false},
	} {
		if r, err := Read(strings.NewReader(test.text), Options{}); r.How != test.how || r.Bare != test.bare {
			t.Errorf("%q gave %q, bare %v, %v", test.text, r.How, r.Bare, err)
		}
	}
	r, err := Read(strings.NewReader("Title\r\rn=5 k=4 r=1 c=2\r\nOutput\n1\nExpected: 0.2"), Options{})
	if err != nil {
		t.Fatal(err)
	}
	if c := r.Cases[0]; c.Line != 3 || c.Output.Line != 5 || c.Expected.Line != 6 {
		t.Errorf("got lines %d, %d and %d, want 3, 5 and 6", c.Line, c.Output.Line, c.Expected.Line)
	}
}
