package main

import zz_driver "example.com/blockfall/12.4-score-server/zz_driver"

// The name of this file puts it last, so this runs after the learner's own init
// functions. It ends the program before main starts.
func init() { zz_driver.Run(newHandler()) }
