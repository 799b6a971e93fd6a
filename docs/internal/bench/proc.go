package main

// This file reads what Linux says about the computer and its processes.

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// field returns the value on the first "name: value" line of a file.
func field(file, name string) (string, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	for line := range strings.Lines(string(text)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value), nil
		}
	}
	return "", fmt.Errorf("%s has no %s", file, name)
}

// number is like field, for a value that starts with a number.
func number(file, name string) (n float64, err error) {
	value, err := field(file, name)
	if err == nil {
		_, err = fmt.Sscan(value, &n)
	}
	return n, err
}

// peakMemory returns the most memory that a process has held so far, in MiB.
func peakMemory(pid int) (float64, error) {
	kib, err := number(fmt.Sprintf("/proc/%d/status", pid), "VmHWM")
	return kib / 1024, err
}

// sleeps returns how often the threads of a process have gone to sleep, which
// is how often they had woken.
func sleeps(pid int) (float64, error) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/status", pid))
	if len(threads) == 0 {
		return 0, fmt.Errorf("process %d has ended", pid)
	}
	total := 0.0
	for _, thread := range threads {
		n, err := number(thread, "voluntary_ctxt_switches")
		if err != nil {
			return 0, err
		}
		total += n
	}
	return total, nil
}

// hardware describes the computer, and how busy it is.
func hardware() string {
	cpu, err := field("/proc/cpuinfo", "model name")
	if err != nil {
		cpu = runtime.GOARCH
	}
	loads, _ := os.ReadFile("/proc/loadavg")
	load, _, _ := strings.Cut(string(loads), " ")
	return fmt.Sprintf("Measured on Linux with %s and %d cores of %s. The load average was %s at the start.",
		runtime.Version(), runtime.NumCPU(), cpu, load)
}
