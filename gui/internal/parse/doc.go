// Package notation reads problems from text and writes them back, and writes
// squares and numbers as people do.
//
// Every source of a problem ends in the same place. The form ([Fields]), flags
// ([Flags]) and each kind of text ([Read]) only collect the values as they were
// written, in a draft; one function then turns a draft into a problem, or says
// which value is wrong and what is allowed.
//
// Every refusal is an [*engine.InputError]. Its message starts with a small
// letter; [Sentence] makes it ready to stand alone.
package parse
