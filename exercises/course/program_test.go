package course

import (
	"reflect"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
)

// task is a page with ~ in place of each backquote.
const task = `# 1.1 A program

Input:

~~~text
not an example
~~~

### Example 1

Some words about it.

Arguments: ~add  milk~

File ~a.txt~:

~~~text
## not a heading
Exit status: 9
~~~

Input:
~~~
one

~~~

Error output:

~~~text
oops
~~~

File ~a.txt~ afterwards:

~~~text
~~~

Exit status: 3

### Example 2

Output:

~~~text
 two
~~~

## Check it

~~~sh
go run ./exercises check 1.1
~~~
`

func page(text string) string { return strings.ReplaceAll(text, "~", "`") }

func TestExamplesAreReadFromTheTask(t *testing.T) {
	got, err := parseExamples(page(task))
	want := []Case{
		{
			Args:    []string{"add", "milk"},
			Input:   "one\n\n",
			Files:   source.Files{"a.txt": "## not a heading\nExit status: 9\n"},
			Errors:  "oops\n",
			Status:  3,
			Written: source.Files{"a.txt": ""},
		},
		{Output: " two\n", Files: source.Files{}, Written: source.Files{}},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, %v\nwant %#v", got, err, want)
	}
}

func TestAnExampleThatCannotBeReadIsAnError(t *testing.T) {
	for _, test := range []struct{ before, after, want string }{
		{"Output:", "It prints:", `example 2: a block needs a label`},
		{"status: 3", "status: three", `example 1: the exit status must be a number`},
		{"File ~a.txt~:", "File ~../a.txt~:", `example 1: a block needs a label`},
		{"### Example", "### Try", `want a section "### Example 1"`},
	} {
		_, err := parseExamples(page(strings.ReplaceAll(task, test.before, test.after)))
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("with %q: got %v, want %q", test.after, err, test.want)
		}
	}
}

func FuzzParseExamples(f *testing.F) {
	f.Add(page(task))
	f.Fuzz(func(t *testing.T, text string) {
		examples, err := parseExamples(text)
		if (err == nil) == (len(examples) == 0) {
			t.Errorf("got %d examples and %v, want either examples or an error", len(examples), err)
		}
		for _, c := range examples {
			if !strings.Contains(text, c.Input) || !strings.Contains(text, c.Output) {
				t.Errorf("got %+v, want only text from the task", c)
			}
		}
	})
}
