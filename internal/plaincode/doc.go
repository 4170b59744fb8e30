// Package plaincode has only tests. They hold the module's if and switch headers
// to two rules that no linter has: a header may define variables but do nothing
// else, and a condition joins at most four terms.
package plaincode
