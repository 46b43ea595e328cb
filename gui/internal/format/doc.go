// Package format writes numbers, squares and problems as people read them. Every
// refusal in the program is an [engine.InputError] whose message starts with a
// small letter; [Sentence] makes it ready to stand alone.
package format
