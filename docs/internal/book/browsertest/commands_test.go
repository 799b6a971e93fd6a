package browsertest

import "testing"

func TestACommandInTheTextRunsInTheWorkshop(t *testing.T) {
	t.Parallel()
	b := newTab(t).workshop("steps/02-spawn-piece")
	press := func(command string) {
		b.MustElementR("figure:has(.commands)", "exercises "+command).MustElement(".commands button").MustClick()
	}
	if got := b.value(`document.querySelector(".flags").value`); got != "" {
		t.Errorf("the lesson opens with the flags %q, want none", got)
	}
	press("start 2")
	b.expect(result, "You start with")
	b.expect(`document.querySelector(".workshop").ariaBusy`, "null")
	b.choose("main.go")
	b.write("package main\n\nimport (\n\t\"fmt\"\n\t\"os\"\n)\n\nfunc main() { fmt.Println(\"flags:\", os.Args[1:]) }\n")
	press(`play 2\s*Play`)
	b.expect(result, "flags: []")
	press("play 2 -seed 5")
	b.expect(result, "flags: [-seed 5]")

	// What a program prints is shown as it comes, and stays after Stop.
	b.write("package main\n\nimport \"fmt\"\n\nfunc main() {\n\tfmt.Println(\"so far\")\n\tfor {\n\t}\n}\n")
	b.do("play")
	b.expect(result, "so far")
	b.MustElementR(".workshop .play", "Stop").MustClick()
	b.expect(result, "so far\nYour program was")
}
