package book

import (
	"html"
	"regexp"
	"strings"
	"testing"
)

func renderLesson2(t *testing.T, text string) string {
	t.Helper()
	return forScripts.ReplaceAllString(bodyOf(t, mustLoad(t, files{lesson2: text}), "steps/02-move/index.html"), "")
}

// forScripts matches the attributes that a reader does not see, which have tests of their own.
var forScripts = regexp.MustCompile(` (translate|data-file|data-name)="[^"]*"`)

func goFence(before, code string) string { return before + "\n\n```go\n" + code + "```\n\n" }

func TestALabelOrMarkerNamesTheFile(t *testing.T) {
	for before, want := range map[string]string{
		"**New file `a.go`:**":                         `"code copy edit"><figcaption>New file <b>a.go</b><`,
		"**Add to `a.go`, under the `package` line:**": `Add to <b>a.go</b>, under the <b>package</b> line<`,
		"**Delete from `a.go`:**":                      `"code edit delete"><figcaption>Delete from <b>a.go</b><`,
		"<!-- from: ../../final/main.go run -->":       `"code copy"><figcaption>From <b>final/main.go</b><`,
		"<!-- yours: a.go -->":                         `"code copy edit"><figcaption>Start with this in <b>a.go</b><`,
		"**Only bold:**":                               `</strong></p>` + "\n" + `<figure class="code copy"><pre>`,
	} {
		got := renderLesson2(t, goFence(before, "var a int\n"))
		wantText(t, got, want, `<span class="keyword">var</span> a <span class="builtin">int</span>`)
		wantNone(t, got, "<!--", "<strong>New", "<strong>Add", "<strong>Delete")
	}
}

func TestAReplacementMarksWhatDiffersFromTheReadersCode(t *testing.T) {
	const label = "**Replace in `game.go`:**"
	got := renderLesson2(t, goFence(label, "func fall() {\n\ty += 3\n\tdraw()\n}\n")+
		goFence(label, "func fall() {\n\ty  += 3\n\tdraw()\n\tring()\n}\n")+
		goFence(label, "func fall() {\n\tdraw()\n\tring()\n}\n"))
	wantText(t, plain(got),
		"func fall() {\n-\ty++\n+\ty += 3\n\tdraw()\n}\n",
		"func fall() {\n\ty  += 3\n\tdraw()\n+\tring()\n}\n",
		"func fall() {\n-\ty  += 3\n\tdraw()\n\tring()\n}\n")
}

func TestAChangeShowsEachPlaceAsGo(t *testing.T) {
	got := renderLesson2(t, "**Change `fall` in `game.go`:**\n\n```diff\n func fall() {\n-\ty++\n+\t-y\n\n...\n-\tdraw()\n```\n")
	wantText(t, got, `"code copy edit"><figcaption>Change <b>fall</b> in <b>game.go</b>`, `<span><span class="keyword">func</span>`,
		`<del class="removed" style="--depth:1">`+"\ty++", `<ins class="added" style="--depth:1">`+"\t-y", `"code edit"><figcaption>And further down`, "<del")
	wantNone(t, got, "...", "<strong>")
}

func TestATurnIsFramedAsFarAsItsAnswer(t *testing.T) {
	got := renderLesson2(t, "**Your turn.** Do it.\n\n<!-- fails: -->\n```text\na long line of prose\n  got  want\n```\n\n"+
		"<details>\n<summary>The answer</summary>\n\nSo.\n\n</details>\n\nWhy.\n\n**Your turn.** No answer.\n\n## On\n\n<details></details>\n")
	wantText(t, got, `<section class="yours"><p><strong>Your turn.`, `style="--columns:11"`, "must pass", "<details>\n", "</details>\n</section>\n<p>Why.",
		`<section class="yours">`, "No answer.</p>\n</section>")
}

func TestADiffLeavesOutWhatIsFarFromAChange(t *testing.T) {
	const middle = "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n"
	got := plain(figure("", "", diffLines("a\n"+middle, middle+"z")))
	if want := "-a\n1\n2\n3\n4\n\n7\n8\n9\n10\n+z\n\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHeadingsGetTheIDsThatCodeHostsGiveThem(t *testing.T) {
	wantText(t, renderLesson2(t, "# T\n\n## Predict, then `check`\n\n## Recap\n\n## Recap\n\n### 블록 & a_b\n"),
		`id="predict-then-check"`, `id="recap"`, `id="recap-1"`, `id="블록--a_b"`)
}

func TestTextStaysText(t *testing.T) {
	b := mustLoad(t, files{lesson2: "# a <script>b</script>\n\n<details>\n<summary>Why?</summary>\n\n" +
		"<img src=x onerror=alert(1)> <kbd>q</kbd> [a](javascript:alert(1)) <a href=\"javascript:b\">\n\n</details>\n\n" +
		"```\n</pre><script>b</script>\n```\n"})
	got := string(b.files["steps/02-move/index.html"])
	wantText(t, got, "<title>a b", "a &lt;script&gt;b", "<details>\n<summary>Why?", "&lt;img src=x", ">q</kbd>", "&lt;/pre&gt;")
	wantNone(t, got, "<script>b", `href="javascript`)
}

func FuzzHighlightKeepsTheCode(f *testing.F) {
	for _, code := range []string{"a := `x\n<y>` // &\n", "/* open\r\n", "'\\", "\uFEFFfunc\x00 0x\xff", "//line a:9\nvar a"} {
		f.Add(code)
	}
	f.Fuzz(func(t *testing.T, code string) {
		markup := highlight(code)
		if got := html.UnescapeString(anyTag.ReplaceAllString(markup, "")); got != code {
			t.Errorf("%q became %q", code, got)
		}
		for l := range strings.Lines(markup) {
			if strings.Count(l, "<span") != strings.Count(l, "</span>") {
				t.Errorf("an element crosses the end of %q", l)
			}
		}
	})
}

func FuzzAnyLessonGivesAPageWithNoScript(f *testing.F) {
	f.Add(goFence("**Replace in `game.go`:**", "// A comment.\nfunc fall() {}\n"))
	f.Add(goFence("**Replace in `game.go`:**", "var a int; func fall() {\n}\n"))
	f.Add("**Change `fall` in `game.go`:**\n\n```diff\n...\n\n+`a\n-b`\n```\n\n**Your turn.**\n\nNext:")
	f.Add("# T\n\n![a](/steps) [b](..#c) [d](game.go#L1-L2)\n\n<div\n<script>\n\n|a|\n|-|\n")
	script := regexp.MustCompile(`(?i)<script|<\w+(\s+[\w-]+="[^"]*")*\s+on\w+=`)
	f.Fuzz(func(t *testing.T, text string) {
		b, err := load(smallCourse(files{lesson2: text}), false)
		if err != nil {
			t.Fatal(err)
		}
		if body := bodyOf(t, b, "steps/02-move/index.html"); script.MatchString(body) {
			t.Errorf("a script in:\n%s", body)
		}
	})
}

func TestATurnIsFramedAsFarAsItsAnswerAndNotItsHints(t *testing.T) {
	const hint = "<details><summary>Hint 1</summary>\n\nA nudge.\n\n</details>\n"
	for _, gap := range []string{"\n", ""} {
		text := "**Your turn.** Go.\n\n<!-- passes: TestA -->\n\n" + hint + gap + hint + gap +
			"<details>\n<summary>Ours</summary>\n\nThe answer.\n\n</details>\n\nAfter.\n"
		got := bodyOf(t, mustLoad(t, files{lesson2: text}), "steps/02-move/index.html")
		wantText(t, got, `<section class="yours">`, "A nudge.", "A nudge.", "The answer.", "</section>", "After.")
		wantNone(t, got, "TestA")
	}
}

func TestAnEditNamesItsFileAndItsDeclaration(t *testing.T) {
	text := "**New file `a.go`:**\n\n```go\npackage main\n\nimport \"os\"\n\nfunc (b *board) full() {}\n```\n\n" +
		"**Change `fall` in `game.go`:**\n\n```diff\n-\ty++\n+\ty += 2\n```\n\n<!-- yours: a.go -->\n```go\nfunc fits() {}\n```\n"
	wantText(t, bodyOf(t, mustLoad(t, files{lesson2: text}), "steps/02-move/index.html"),
		`data-file="a.go" data-name="board.full"`, `data-file="game.go" data-name="fall"`, `data-file="a.go" data-name="fits"`)
}

func TestATranslationLeavesCodeScreensAndKeysAlone(t *testing.T) {
	text := "Up to now, Space and Ctrl-Z did nothing to the I in NEXT. Type `go`, then <kbd>q</kbd>.\n\n" +
		"![Press Space](/a.svg) I wait.\n\n```text\nGAME OVER\n```\n"
	b := mustLoad(t, files{lesson2: text, "a.svg": ""})
	for _, url := range []string{"steps/02-move/index.html", wholeURL} {
		wantText(t, strings.ReplaceAll(string(b.files[url]), ` translate="no"`, "!"),
			"Up to now, <span!>Space</span> and <span!>Ctrl-Z</span> did nothing to the <span!>I</span> in <span!>NEXT</span>.",
			"<code!>go</code>", "<kbd!>q</kbd>", `alt="Press Space"> I wait.`, "<pre!><code><span>GAME OVER\n")
	}
}
