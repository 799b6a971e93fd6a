// Package slips has no code of the runner's. Its test measures the check: it
// makes a beginner's slips in every step, one at a time, and gives each to the
// check. A slip must fail or get a remark, unless harmless.txt says why no player
// could notice it. The verdict on a failure should name the function that has it.
//
//	BLOCKFALL_LONG=1 go test -v -timeout 0 ./exercises/internal/slips
//
// That takes a small sample, which changes from day to day. BLOCKFALL_SLIPS
// chooses instead: "all", "sample:100", lessons such as "3 7", or "3:play". Each
// slip is a subtest, so -run Slips/drop_defer chooses among those.
package slips
