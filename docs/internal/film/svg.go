package film

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"
	"time"

	"example.com/blockfall/steps/terminal/termtest"
)

// Sizes in pixels. Two columns make a square, and a monospace glyph is about
// 0.6 em wide.
const (
	colWidth  = 10
	rowHeight = 20
	baseline  = 15
	margin    = 12

	background = "#14161c"
	foreground = "#d4d7de"
)

// A style is how a cell looks. back is "" where the background shows.
type style struct {
	fore, back string
	bold       bool
}

func styleOf(c termtest.Cell) style {
	fore, back := cmp.Or(palette(c.Fg), foreground), palette(c.Bg)
	if c.Reverse {
		fore, back = cmp.Or(back, background), fore
	}
	return style{fore, back, c.Bold}
}

func blank(c termtest.Cell) bool { return c.Ch == ' ' && c.Bg == termtest.Default && !c.Reverse }

// A run is a stretch of one row in one style.
type run struct {
	col, row int
	text     string
	style    style
}

// runs splits a frame into runs, and leaves out what is blank.
func (f Frame) runs() []run {
	var runs []run
	for y, row := range f.cells {
		for x := 0; x < len(row); {
			r := run{col: x, row: y, style: styleOf(row[x])}
			if blank(row[x]) {
				x++
				continue
			}
			// Two blanks end a run, so that a panel and the well change apart.
			for ; x < len(row) && styleOf(row[x]) == r.style && !(blank(row[x]) && blank(row[x-1])); x++ {
				r.text += string(row[x].Ch)
			}
			if r.style.back == "" {
				r.text = strings.TrimRight(r.text, " ")
			}
			runs = append(runs, r)
		}
	}
	return runs
}

// draw returns r as an element at the origin. Each glyph has a position of its
// own, so the grid does not depend on the reader's font.
func (r run) draw(id int) string {
	var xs []string
	for i := range len([]rune(r.text)) {
		xs = append(xs, fmt.Sprint(i*colWidth))
	}
	var rect, attrs string
	if r.style.back != "" {
		rect = fmt.Sprintf(`<rect width="%d" height="%d" fill="%s" shape-rendering="crispEdges"/>`, len(xs)*colWidth, rowHeight, r.style.back)
	}
	if r.style.fore != foreground {
		attrs += ` fill="` + r.style.fore + `"`
	}
	if r.style.bold {
		attrs += ` font-weight="bold"`
	}
	// Some renderers collapse ordinary spaces, whatever the style says.
	text := strings.ReplaceAll(html.EscapeString(r.text), " ", "\u00a0")
	return fmt.Sprintf("<g id=\"r%d\">%s<text x=\"%s\" y=\"%d\"%s>%s</text></g>\n", id, rect, strings.Join(xs, " "), baseline, attrs, text)
}

// A layer is the runs that appear in one frame and last until before another.
type layer struct {
	from, to int
	runs     []run
}

func layers(frames []Frame) []layer {
	var runs [][]run
	for _, f := range frames {
		runs = append(runs, f.runs())
	}
	var all []layer
	for from := range runs {
		for _, r := range runs[from] {
			if from > 0 && slices.Contains(runs[from-1], r) {
				continue
			}
			to := from + 1
			for to < len(runs) && slices.Contains(runs[to], r) {
				to++
			}
			i := slices.IndexFunc(all, func(l layer) bool { return l.from == from && l.to == to })
			if i < 0 {
				i, all = len(all), append(all, layer{from: from, to: to})
			}
			all[i].runs = append(all[i].runs, r)
		}
	}
	return all
}

// SVG returns a picture of one frame, or a looping animation of several, cropped
// to what is drawn. Where motion is reduced, an animation shows its last frame.
func SVG(frames []Frame) string {
	const pause = 1500 * time.Millisecond // on the last frame
	total := frames[len(frames)-1].at + pause
	percent := func(frame int) float64 { return 100 * float64(frames[frame].at) / float64(total) }

	var css, defs, body strings.Builder
	ids := map[run]int{}
	left, top, right, bottom := 999, 999, 0, 0
	for i, l := range layers(frames) {
		var keyframes, attrs string
		if l.from > 0 {
			keyframes = fmt.Sprintf("0%%{opacity:0}%.2f%%{opacity:1}", percent(l.from))
		}
		if l.to < len(frames) {
			keyframes = cmp.Or(keyframes, "0%{opacity:1}") + fmt.Sprintf("%.2f%%{opacity:0}", percent(l.to))
			attrs = ` opacity="0"`
		}
		if keyframes != "" {
			fmt.Fprintf(&css, "@keyframes k%d{%s}#l%[1]d{animation-name:k%[1]d}\n", i, keyframes)
		}
		fmt.Fprintf(&body, `<g id="l%d"%s>`, i, attrs)
		for _, r := range l.runs {
			look := run{text: r.text, style: r.style}
			if ids[look] == 0 {
				ids[look] = len(ids) + 1
				defs.WriteString(look.draw(ids[look]))
			}
			fmt.Fprintf(&body, `<use href="#r%d" x="%d" y="%d"/>`, ids[look], r.col*colWidth, r.row*rowHeight)
			left, right = min(left, r.col), max(right, r.col+len([]rune(r.text)))
			top, bottom = min(top, r.row), max(bottom, r.row+1)
		}
		body.WriteString("</g>\n")
	}
	var motion string
	if css.Len() > 0 {
		motion = fmt.Sprintf("\n@media (prefers-reduced-motion:no-preference){\nsvg>g{animation:%dms step-end infinite}\n%s}", total.Milliseconds(), &css)
	}
	left, top = min(left, right), min(top, bottom)
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[3]d" height="%[4]d" viewBox="%[1]d %[2]d %[3]d %[4]d" fill="%[5]s" font-family="Menlo,Consolas,'DejaVu Sans Mono',monospace" font-size="16.6">
<!-- Made from the real program by: go run ./docs sync -->
<style>text{font-variant-ligatures:none}%[7]s</style>
<rect x="%[1]d" y="%[2]d" width="%[3]d" height="%[4]d" rx="8" fill="%[6]s"/>
<defs>
%[8]s</defs>
%[9]s</svg>
`, left*colWidth-margin, top*rowHeight-margin, (right-left)*colWidth+2*margin, (bottom-top)*rowHeight+2*margin,
		foreground, background, motion, &defs, &body)
}

// palette returns one of a terminal's 256 colours, or "" for the default.
func palette(n termtest.Color) string {
	switch {
	case n < 0 || n > 255:
		return ""
	case n < 16:
		return [16]string{
			"#000000", "#e5534b", "#57c25b", "#e6c84a", "#4d86f0", "#c06ce0", "#3fc8dc", "#d4d7de",
			"#7b8290", "#ff7b72", "#7ee787", "#f8e37c", "#79b0ff", "#dca0f5", "#7ae6f2", "#ffffff",
		}[n]
	case n < 232:
		level := [6]int{0, 95, 135, 175, 215, 255}
		n -= 16
		return fmt.Sprintf("#%02x%02x%02x", level[n/36], level[n/6%6], level[n%6])
	}
	return fmt.Sprintf("#%02[1]x%02[1]x%02[1]x", 8+10*(n-232))
}
