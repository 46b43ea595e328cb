// Package parse reads problems from text.
//
// Every source of a problem ends in the same place. The form ([Fields]), flags
// ([Flags]) and each kind of text ([Read]) only collect the values as they were
// written, in a draft; one function then turns a draft into a problem, or says
// which value is wrong and what is allowed. Every refusal is an
// [engine.InputError].
package parse
