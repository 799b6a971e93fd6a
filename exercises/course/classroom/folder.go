package classroom

// FolderVersion is the version of a class's folder, which the server writes and
// grade reads. docs/class.md describes it.
const FolderVersion = 1

// What a class's folder holds, beside a folder for each learner.
const (
	ClassFile = "class.json" // has the "version"
	CodesFile = "codes.csv"
)

// FolderPrefix is before a learner's name in their folder's, where the name alone cannot be one.
const FolderPrefix = "learner "

// PairEnding is on the name of a folder from a partner, where the learner has
// other work under the usual name. grade takes both as tries at the item. It
// becomes a backup once the two have the same files again.
const PairEnding = "-pair"

// PassedEnding ends the name of the backup that has a changed folder's last pass.
const PassedEnding = "_passed"

// What a learner's folder holds.
const (
	LearnerFile  = "learner.json" // has the "id", "name" and "partners", and what the board shows
	FeedbackFile = "feedback.txt" // from grade
	Workspace    = "workspace"
)
