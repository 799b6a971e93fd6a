// Package classroom is what a learner's computer and the class's server say to
// each other. It does not use the network itself.
//
// There is one exchange. The learner's computer posts a Request, as JSON, to
// Path at the room's address, with the header "Authorization: Bearer CODE". The
// answer is a Reply with status 200, or a Refusal with another status. Anything
// else, and no answer, mean that the class is away: try again later. A request
// does no harm if it is sent twice, and an empty one only asks for a Reply.
//
// A GET of Path needs no code, and gives a Hello. By that, a page can tell that
// its book comes from a class.
//
// # Work
//
// Work is saved and fetched one folder of the workspace at a time. A folder's
// version is the fingerprint of its files. Each computer remembers a base for
// each folder: the version that it last saved or fetched. Every Reply lists the
// class's versions, so the computer can tell what to do:
//
//	its own version is the class's    nothing; that is now the base
//	its own version is the base       fetch, if the class has the folder
//	it has no such folder             fetch
//	the class's version is the base   save
//	otherwise                         fetch, and then keep the one that was edited last
//
// The two sides tell each other the age of an edit, so their clocks need not agree.
//
// A save always becomes the class's version. If the class had a version other
// than the save's base, two computers have changed the folder. The server then
// keeps the other version among the learner's backups, and gives it in the Reply.
// A save may arrive although its Reply is lost. So a computer also remembers the
// version that it last sent, and takes that for its base if the class has it.
//
// The server answers a save only when the files are on its disk. It never
// deletes a folder. No Reply has a name or a code in it.
package classroom

import (
	"slices"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

// Path is where the room's address takes requests.
const Path = "/class/v1"

// A Hello is the answer to a GET of Path.
type Hello struct {
	Class bool `json:"class"` // always true
}

// A Request may have any of its parts. If one is refused, none is carried out.
// The save is carried out first.
type Request struct {
	Save    *Save    `json:"save,omitempty"`
	Fetch   string   `json:"fetch,omitempty"`  // the name of a folder
	Backup  *Work    `json:"backup,omitempty"` // one of this computer's, to keep among the learner's backups
	Report  *Report  `json:"report,omitempty"`
	Doctor  *Doctor  `json:"doctor,omitempty"`
	Hand    *Hand    `json:"hand,omitempty"`
	Leaving bool     `json:"leaving,omitempty"` // the learner is leaving this computer
	Seen    []string `json:"seen,omitempty"`    // the IDs of the last comment and the last feedback that were shown
}

// A Reply is the answer to a Request that was carried out.
type Reply struct {
	Learner  string            `json:"learner"`           // random, and the same after a new code
	Versions map[string]string `json:"versions"`          // by the folder's name, after any save
	Current  string            `json:"current,omitempty"` // the item of the last Report
	HandUp   bool              `json:"handUp,omitempty"`  // until the learner or the teacher lowers it
	Paired   bool              `json:"paired,omitempty"`  // a partner gets each save too

	Fetched   *Work `json:"fetched,omitempty"`   // nil if the class has no such folder
	Displaced *Work `json:"displaced,omitempty"` // the other computer's version, which the save has replaced

	Age time.Duration `json:"age,omitempty"` // the time since Fetched was last edited

	// Each of these is left out if its ID is in Seen.
	Comment  *Note `json:"comment,omitempty"`  // the teacher's latest, until any computer has seen it
	Feedback *Note `json:"feedback,omitempty"` // from grade
}

// Work is one folder at the top of a workspace: an item's, or one of the learner's own.
type Work struct {
	Folder string            `json:"folder"`
	Files  map[string][]byte `json:"files"` // by their paths in the folder, with slashes; base64 in JSON

	// These are an item's part of the workspace's progress file. They have no
	// part in the version, and each save replaces them.
	Passed  string          `json:"passed,omitempty"`
	Hints   map[string]uint `json:"hints,omitempty"` // with the keys that they have in that file
	Handout *course.Handout `json:"handout,omitempty"`
}

// Version returns the fingerprint of the files, byte for byte.
func (w Work) Version() string { return w.texts().Fingerprint() }

// Shape returns a fingerprint that comments and layout do not change.
func (w Work) Shape() string { return w.texts().Shape() }

// IsStarter reports whether w, the item's folder, has only the code that it was
// started with, comments and layout apart.
func (w Work) IsStarter(it *course.Item) bool {
	if w.Handout == nil || w.Handout.Answer || w.Passed != "" {
		return false
	}
	content, err := it.Content()
	if err != nil {
		return false
	}
	own := w.texts().Where(func(name string) bool {
		if len(content.Only) > 0 {
			return slices.Contains(content.Only, name)
		}
		return name != "README.md" && w.Handout.Given[name] == ""
	})
	return own.Shape() == w.Handout.Code
}

func (w Work) texts() source.Files {
	files := source.Files{}
	for name, data := range w.Files {
		files[name] = string(data)
	}
	return files
}

// A Save gives the class a folder, whole.
type Save struct {
	Work
	Base string `json:"base"` // empty if this computer has never saved or fetched the folder

	Age time.Duration `json:"age,omitempty"` // the time since the folder was last edited
}

// A Report says where the learner is. A verdict is taken to be about the files
// that the class has, so save them first, or in the same request.
type Report struct {
	Item    string   `json:"item"`              // its ID
	Hints   int      `json:"hints,omitempty"`   // how many of the item's have been shown
	Verdict *Verdict `json:"verdict,omitempty"` // with none, the item's last verdict stands
}

// A Verdict is the part of a check's verdict that the teacher sees. The JSON of
// a check.Verdict decodes into it, and that type says what the fields mean.
type Verdict struct {
	Outcome  string    `json:"outcome"`
	Summary  string    `json:"summary"`
	Detail   string    `json:"detail,omitempty"`
	Test     string    `json:"test,omitempty"`
	Function string    `json:"function,omitempty"`
	Place    Place     `json:"place,omitzero"`
	Section  Section   `json:"section,omitzero"`
	Next     Edit      `json:"next,omitzero"`
	Problems []Problem `json:"problems,omitempty"`
	Reached  int       `json:"reached,omitempty"`
}

// A Place is a line of a file in the item's folder.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// A Section is a part of a lesson.
type Section struct {
	Title string `json:"title"`
}

// An Edit is what a lesson asks for next.
type Edit struct {
	Name string `json:"name"`
	File string `json:"file"`
}

// A Problem is one error from the compiler.
type Problem struct {
	Place   Place  `json:"place"`
	Message string `json:"message"`
}

// A Doctor is the result of the command doctor.
type Doctor struct {
	Problem string `json:"problem"` // the first; empty if all is well
}

// A Hand raises or lowers the learner's hand.
type Hand struct {
	Up   bool   `json:"up"`
	Text string `json:"text,omitempty"`
}

// A Note is text from the teacher. It may hold any character, so the learner's
// computer must show it as text.
type Note struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// A Refusal says why nothing of a Request was carried out.
type Refusal struct {
	Reason  Reason `json:"reason"`
	Message string `json:"message"` // whole sentences, for the learner
}

func (r *Refusal) Error() string { return r.Message }

// A Reason is the kind of a Refusal.
type Reason string

// The reasons, each with its HTTP status.
const (
	WrongCode Reason = "wrong code" // 401: stop sending until the learner gives another code
	Invalid   Reason = "invalid"    // 400: the same request would be refused again
	TooLarge  Reason = "too large"  // 413: so would this one
	TooFast   Reason = "too fast"   // 429: try again in a second
	Trouble   Reason = "trouble"    // 503: such as a full disk; try again later, and allow that the save may have arrived
)
