package main

// This file reads what Linux says about the computer and its processes.

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

// field returns the value on the first "name: value" line of a file, if it has one.
func field(file, name string) string {
	text, _ := os.ReadFile(file) // the file of a process goes when the process does
	if m := regexp.MustCompile(`(?m)^` + name + `\s*:\s*(.*)`).FindSubmatch(text); m != nil {
		return string(m[1])
	}
	return ""
}

// peakMemory returns the most memory that a process has held so far, in MiB.
func peakMemory(pid int) (float64, error) {
	var kib float64
	if _, err := fmt.Sscan(field(fmt.Sprintf("/proc/%d/status", pid), "VmHWM"), &kib); err != nil {
		return 0, fmt.Errorf("process %d has ended", pid)
	}
	return kib / 1024, nil
}

// sleeps returns how often the threads of a process have gone to sleep, which
// is how often they had woken.
func sleeps(pid int) (total float64) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/status", pid))
	for _, thread := range threads {
		var n float64
		fmt.Sscan(field(thread, "voluntary_ctxt_switches"), &n) // peakMemory reports a process that has ended
		total += n
	}
	return total
}

// hardware describes the computer, and how busy it is.
func hardware() string {
	loads, _ := os.ReadFile("/proc/loadavg")
	load, _, _ := strings.Cut(string(loads), " ")
	return fmt.Sprintf("Measured on Linux with %s and %d cores of %s. The load average was %s at the start.",
		runtime.Version(), runtime.NumCPU(), cmp.Or(field("/proc/cpuinfo", "model name"), runtime.GOARCH), load)
}
