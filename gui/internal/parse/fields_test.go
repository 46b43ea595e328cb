package parse

import (
	"slices"
	"strings"
	"testing"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

func area(top, left, bottom, right int) engine.Area {
	return engine.Area{From: engine.Square{Row: top, Column: left}, To: engine.Square{Row: bottom, Column: right}}
}

func TestFieldsReadNumbersAsPeopleTypeThem(t *testing.T) {
	want := engine.Problem{Rows: 8, Columns: 50, Moves: 1000, Start: engine.Square{Row: 7}, Edge: engine.Wrap}
	for _, f := range []Fields{
		{"8x50", "1000", "7", "0"},
		{" 8 × 50 ", "1,000", "+7", "-0"},
		{"8X50", "1e3", "7.0", "0,0"},
		{"８ｘ５０", "1\u202f000", "07", "0.000"},
		{"8 by 50", "1_000", "0.7e1", "0e9"},
	} {
		if got, refusals := f.Apply(engine.Problem{Edge: engine.Wrap}); refusals != nil || !got.Equal(want) {
			t.Errorf("%q gave %+v, %v", f, got, refusals)
		}
	}
}

func TestEveryBadFieldGetsItsMessage(t *testing.T) {
	rules := engine.Classic(8, 3, 0, 0)
	rules.Holes = []engine.Area{area(5, 2, 4, 1)}
	const size, moves, row, column = engine.FieldSize, engine.FieldMoves, engine.FieldRow, engine.FieldColumn
	for _, test := range []struct {
		fields Fields
		want   []engine.InputError
	}{
		{Fields{"8", "3", "8", "-1"}, []engine.InputError{
			{Field: row, Message: "row must be 0 to 7 on this board; rows count from 0"},
			{Field: column, Message: "column must be 0 to 7 on this board; columns count from 0"},
		}},
		{Fields{"", "2.5", "x", "9"}, []engine.InputError{
			{Field: size, Message: "board size must be a whole number from 1 to 2,000"},
			{Field: moves, Message: "moves must be a whole number from 0 to 1,000,000"},
			{Field: row, Message: "row must be a whole number from 0 to 1,999"},
		}},
		{Fields{"8x", "1e999999999999", "0", "0"}, []engine.InputError{
			{Field: size, Message: "board size must be a whole number from 1 to 2,000"},
			{Field: moves, Message: "moves must be 0 to 1,000,000"},
		}},
		{Fields{"8x2001", "3", "0", "0"}, []engine.InputError{{Field: size, Message: "board size must be 1 to 2,000"}}},
		{Fields{"2000", "25001", "0", "0"}, []engine.InputError{{Field: moves, Message: "moves must be 0 to 25,000 on this board"}}},
		{Fields{"5", "3", "0", "0"}, []engine.InputError{{Field: size, Message: "board size must be at least 6×3 to hold the holes"}}},
		{Fields{"8", "3", "4", "2"}, []engine.InputError{{Field: row, Message: "the start (4,2) is on a hole; choose another square"}}},
	} {
		got, refusals := test.fields.Apply(rules)
		if !got.Equal(rules) || !slices.EqualFunc(refusals, test.want, func(a *engine.InputError, b engine.InputError) bool { return *a == b }) {
			t.Errorf("%q gave %+v, %q", test.fields, got, refusals)
		}
	}
}

func TestSizesSquaresAndAreas(t *testing.T) {
	if rows, columns, err := ParseSize("8×50"); rows != 8 || columns != 50 || err != nil {
		t.Errorf("8×50 gave %d, %d, %v", rows, columns, err)
	}
	if _, _, err := ParseSize("8x8x8"); err == nil {
		t.Error("8x8x8 was accepted")
	}
	p := engine.Problem{Rows: 10, Columns: 8}
	for text, want := range map[string]engine.Area{
		"a1": area(9, 0, 9, 0), "H10": area(0, 7, 0, 7), "(6, 4)": area(6, 4, 6, 4), "6 4": area(6, 4, 6, 4),
		"a10:h10": area(0, 0, 0, 7), "2,2 : 0,0": area(2, 2, 0, 0),
	} {
		if got, err := ParseArea(p, text); got != want || err != nil {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "6", "i1", "a0", "a11", "10,0", "0,8", "-1,0", "1,2,0", "1.5,2", "a1:h1"} {
		if got, err := ParseSquare(p, text); err == nil {
			t.Errorf("%q gave %v", text, got)
		}
	}
}

func TestFlagsAlone(t *testing.T) {
	flags := Flags{Size: new("8x9"), Moves: new("4"), Start: new("e2"), Piece: new("king"), Targets: []string{"a8:h8"}}
	p, err := Options{Flags: flags}.Problem()
	if want := "knightwalk solve --size 8x9 --moves 4 --start 6,4 --piece king --target 0,0:0,7"; err != nil || format.Command(p) != want {
		t.Errorf("got %s, %v", format.Command(p), err)
	}
	for want, o := range map[string]Options{
		"give --moves":            {Flags: Flags{Size: new("8"), Start: new("a1")}},
		"give --start":            {Flags: Flags{Size: new("8")}, MovesOptional: true},
		"1 to 2,000, not empty":   {Flags: Flags{Size: new(""), Moves: new("1"), Start: new("0,0")}},
		"column must be 0 to 7":   {Flags: Flags{Size: new("8"), Moves: new("1"), Start: new("0,8")}},
		"flags always count rows": {Flags: flags, FromOne: true},
	} {
		if _, err := o.Problem(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
