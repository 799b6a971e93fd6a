package main

// The output must not depend on the speed of the computer. So a timer is either
// long, and is stopped before the end, or short, and nothing happens until it is ready.
// Only a short timer can show that stop cancels it, so such a case has two right outputs.

var names = []string{"tea", "egg", "rice"}

func inputs() []run {
	runs := []run{
		{Input: "list\n"},
		{Input: "start tea 1.2s\n"}, // longer than a sleep that guesses when the timers are done
		{Input: "start egg 1.2s\nstart tea 1h\nwait egg\nstop tea\n"},
		{Input: "wait tea\nstop tea\n"},
		{Input: "start tea soon\nlist\n"},
		{Input: "start tea 1h\nstop tea\nwait tea\nlist\n"},
		{Input: short("tea") + "wait tea\nlist\n"},
		{Input: short("tea") + short("tea")},
		{Input: "start tea 1h\nstart tea 20ms\n" + short("egg") + "stop tea\n"},
		{Input: "start tea 1h\nstop tea\nstart tea 1h\n" + short("egg") + "list\nstop tea\n"},
		{Input: "start tea 1h\nstart egg 1h\nstop tea\n" + short("pie") + "list\nstop egg\n"},
		{
			Input:  "start tea 100ms\nstop tea\nstart egg 150ms\n",
			Output: "tea stopped\negg is ready\n",
			Late:   "tea is ready\ntea is not running\negg is ready\n",
		},
		{ // a stopped timer must not ring for a new timer of the same name
			Input:  "start tea 100ms\nstop tea\nstart tea 1h\nstart egg 200ms\nwait egg\nstop tea\n",
			Output: "tea stopped\negg is ready\ntea stopped\n",
			Late:   "tea is ready\ntea is not running\negg is ready\ntea stopped\n",
		},
		{ // the end of the input waits for every timer
			Input:  "start egg 400ms\nstart tea 20ms\n",
			Output: "tea is ready\negg is ready\n",
			Late:   "egg is ready\ntea is ready\n",
		},
		{ // a timer rings while wait waits for another
			Input:  "start tea 1ms\nstart egg 600ms\nwait egg\nwait tea\nlist\n",
			Output: "tea is ready\negg is ready\nno timers\n",
			Late:   "egg is ready\ntea is ready\nno timers\n",
		},
		{ // a start that is refused leaves the running timer alone
			Input:  "start tea 300ms\nstart tea 20ms\nwait tea\nlist\n",
			Output: "tea is already running\ntea is ready\nno timers\n",
			Late:   "tea is ready\ntea is ready\nno timers\n",
		},
	}
	for n := range 5 {
		input := lines(2+n, command) + short("pie") + "list\n"
		for _, name := range names {
			input += "stop " + name + "\n"
		}
		runs = append(runs, run{Input: input})
	}
	return runs
}

func short(name string) string { return "start " + name + " 20ms\nwait " + name + "\n" }

func command() string {
	start := "start " + pick(names...) + " " + pick("1h", "45m", "1h30m")
	return pick(start, start, start, "stop "+pick(names...), "list")
}
