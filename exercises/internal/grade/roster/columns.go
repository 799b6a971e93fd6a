package roster

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/plain"
)

var (
	// These are the folded titles of a column of names, and of one that holds a half of each.
	wholeTitles = strings.Fields(`name names fullname student students studentname learner learners pupil vollständigername
		nomcomplet élève nombrecompleto alumno estudiante aluno schüler naam navn namn nimi név isim фио όνομα tên họvàtên nama
		이름 성명 학생 氏名 名前 姓名 学生 الاسم שם नाम`)
	halfTitles = strings.Fields(`firstname givenname lastname surname familyname nom prénom nombre apellidos nome cognome
		vorname nachname voornaam achternaam förnamn efternamn imię nazwisko jméno příjmení ad soyad имя фамилия імя`)

	// commentTitle matches Moodle's "Feedback comments" in many of its languages.
	commentTitle = regexp.MustCompile(`(?i)[ck]omm?ent|opmerking|ком+ентар|コメント|코멘트|评语`)
)

func isHalfTitle(c cell) bool { return slices.Contains(halfTitles, plain.Fold(c.text)) }

func isNameTitle(c cell) bool {
	return isHalfTitle(c) || slices.Contains(wholeTitles, plain.Fold(c.text))
}

// findColumns finds the columns of the marks, the names and the comments.
func (r *Roster) findColumns(given Columns) (err error) {
	if given.Mark != "" {
		if r.mark, err = r.columnOf(given.Mark); err != nil {
			return err
		}
	}
	for _, title := range given.Names {
		column, err := r.columnOf(title)
		if err != nil {
			return err
		}
		r.names = append(r.names, column)
	}
	if r.names == nil && r.titles != nil {
		if r.names, err = r.findNames(); err != nil {
			return err
		}
	}
	if r.mark == none {
		return nil
	}
	if r.mark == r.number || slices.Contains(r.names, r.mark) || isNameTitle(r.titles[r.mark]) {
		return fmt.Errorf("the column %q says who each learner is: give the one for the marks", given.Mark)
	}
	for i, title := range r.titles {
		if r.system == download.Moodle && i > r.mark && commentTitle.MatchString(title.text) {
			r.comment = i
		}
	}
	return r.checkMarkColumn()
}

// columnOf returns the one column with a title.
func (r *Roster) columnOf(title string) (int, error) {
	var all, found []int
	for i, c := range r.titles {
		all = append(all, i)
		if isTitle(c, title) {
			found = append(found, i)
		}
	}
	switch {
	case r.titles == nil:
		return none, fmt.Errorf("it has no column %q: give it a first row of titles, with that one among them", title)
	case len(found) == 0:
		return none, fmt.Errorf("it has no column %q. Its titles are %s", title, r.quote(all, ", "))
	case len(found) > 1:
		return none, fmt.Errorf("%q may be the column %s: give one title in full", title, r.quote(found, " or "))
	}
	return found[0], nil
}

// quote returns the titles of some columns.
func (r *Roster) quote(columns []int, between string) string {
	var titles []string
	for _, column := range columns {
		titles = append(titles, fmt.Sprintf("%q", textAt(r.titles, column)))
	}
	return strings.Join(titles, between)
}

// NameTitles returns the titles of the columns that the names are from, in quotes, if there are any.
func (r *Roster) NameTitles() string { return r.quote(r.names, " and ") }

// findNames returns the one column that holds the names, or the two that each hold a half.
func (r *Roster) findNames() ([]int, error) {
	var titled, wordy []int
	for i, title := range r.titles {
		if i == r.mark || i == r.number {
			continue
		}
		if isNameTitle(title) {
			titled = append(titled, i)
		}
		if r.holdsWords(i) {
			wordy = append(wordy, i)
		}
	}
	halves := len(titled) == 2 && (isHalfTitle(r.titles[titled[0]]) || isHalfTitle(r.titles[titled[1]]))
	could := titled
	switch next := r.number + 1; {
	case r.system == download.Moodle && len(titled) == 0:
		if slices.Contains(wordy, next) && !isTitle(r.titles[next], "Status") {
			return []int{next}, nil
		}
		return nil, nil // marking is anonymous
	case r.system != "" && (len(titled) == 1 || halves):
		return titled, nil
	case len(titled) == 1 || halves:
		others := r.alsoNaming(titled)
		if len(others) == 0 {
			return titled, nil
		}
		could = append(titled, others...)
	case len(titled) == 0 && len(wordy) == 1:
		return wordy, nil
	case len(titled) == 0:
		could = wordy
	}
	if len(could) == 0 {
		return nil, errors.New("no column seems to hold names. Give its title after -names")
	}
	return nil, fmt.Errorf("the names could be in the column %s.\nSay which, as in: -names %s\nFor first and last names in two columns, give -names twice",
		r.quote(could, " or "), r.quote(could[:1], ""))
}

// holdsWords reports whether a column could hold names: words, of which few are the same.
func (r *Roster) holdsWords(column int) bool {
	different := map[string]bool{}
	for _, row := range r.Rows {
		if text := textAt(row.cells, column); strings.ContainsFunc(text, unicode.IsLetter) && !strings.Contains(text, "@") {
			different[text] = true
		}
	}
	return 2*len(different) > len(r.Rows)
}

// alsoNaming returns the other columns that hold some of the names that these do, such as one of partners.
func (r *Roster) alsoNaming(columns []int) (others []int) {
	names := nameIndex{}
	for _, row := range r.Rows {
		var parts []string
		for _, column := range columns {
			parts = append(parts, textAt(row.cells, column))
		}
		names.add(strings.Join(parts, " "), row)
	}
	for i := range r.titles {
		namesAnother := func(row *Row) bool {
			found := names.find(textAt(row.cells, i))
			return len(found) > 0 && !slices.Contains(found, row)
		}
		if i != r.mark && !slices.Contains(columns, i) && slices.ContainsFunc(r.Rows, namesAnother) {
			others = append(others, i)
		}
	}
	return others
}

// checkMarkColumn refuses a column in which the system would not take a number.
func (r *Roster) checkMarkColumn() error {
	title := textAt(r.titles, r.mark)
	// Moodle gives the top mark in the next column, or else the words of the scale, one on each line.
	next := cellAt(r.Rows[0].cells, r.mark+1).text
	isScale := r.mark+1 != r.comment && strings.Contains(next, "\n") || isTitle(cellAt(r.titles, r.mark+1), "Scale")
	switch {
	case r.system == download.Moodle && has(r.titles, "Grade") && !isTitle(r.titles[r.mark], "Grade"):
		return fmt.Errorf(`in Moodle, marks are read only from the column "Grade", and not from %q`, title)
	case r.system == download.Moodle && isScale:
		return errors.New("this assignment has a scale, so Moodle would skip every number.\nSet its type of grade to Point, and download the worksheet again")
	case r.system == download.Canvas && strings.Contains(textAt(r.pointsRow(), r.mark), "read only"):
		return fmt.Errorf("the column %q is one that Canvas works out by itself: give the title of an assignment", title)
	}
	return nil
}

// pointsRow returns the row in which Canvas gives the top marks, or nil.
func (r *Roster) pointsRow() []cell {
	if i := slices.IndexFunc(r.rows, isPointsRow); i >= 0 && r.system == download.Canvas {
		return r.rows[i]
	}
	return nil
}
