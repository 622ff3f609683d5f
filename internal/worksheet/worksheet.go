// Package worksheet lays puzzles out as a PDF to print, with an answer key.
//
// It uses black and white alone, since grey does not survive a photocopier.
package worksheet

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// A Sheet is all that is printed. Its text is plain, and must be [Printable].
type Sheet struct {
	// Language is the language of the sheet's text. The labels are printed in it too.
	Language say.Language
	Title    string
	// Letter chooses US Letter paper instead of A4.
	Letter  bool
	Made    time.Time
	Puzzles []Puzzle
}

// A Puzzle is one cell of a page, and one entry of the key.
type Puzzle struct {
	// Task stands above the board, and Rule beside it.
	Task, Rule string
	// ToMove is shown above the rule, unless it is nil.
	ToMove *solver.Color
	// Diagram shows the usual board.
	Diagram *render.Diagram
	// Kind and Answer are for the key.
	Kind, Answer string
}

// Lengths are in millimetres.
const (
	margin       = 12.0
	headerHeight = 13.0
	footerHeight = 4.0
	gutter       = 6.0
	columns      = 2
	rows         = 3

	// PerPage is how many puzzles fill a page.
	PerPage = columns * rows
)

type document struct {
	*fpdf.Fpdf
	Sheet
	width, height float64
}

// PDF returns the file.
func (s Sheet) PDF() ([]byte, error) {
	paper := fpdf.PageSizeA4
	if s.Letter {
		paper = fpdf.PageSizeLetter
	}
	d := document{Fpdf: fpdf.New(fpdf.OrientationPortrait, fpdf.UnitMillimeter, paper, ""), Sheet: s}
	d.width, d.height = d.GetPageSize()
	d.addFonts()
	d.SetTitle(s.Title, true)
	d.SetCreationDate(s.Made)
	d.SetModificationDate(s.Made)
	d.SetMargins(margin, margin, margin)
	d.SetCellMargin(0)
	d.SetAutoPageBreak(false, 0)

	pages := slices.Collect(slices.Chunk(s.Puzzles, PerPage))
	for n, puzzles := range pages {
		d.puzzlePage(puzzles, n*PerPage)
		d.footer(msg.WorksheetPageFooter(n+1, len(pages)))
	}
	d.answerKey()
	var file bytes.Buffer
	err := d.Output(&file)
	return file.Bytes(), err
}

func (d document) puzzlePage(puzzles []Puzzle, before int) {
	const nameWidth = 72
	d.AddPage()
	d.heading(d.Title, d.width-2*margin-nameWidth-gutter)
	d.SetFont(typeface, "", 11)
	d.blank(msg.WorksheetPageName(), d.width-margin-nameWidth, margin+6, nameWidth)
	width := (d.width - 2*margin - gutter) / columns
	height := (d.height - 2*margin - headerHeight - footerHeight) / rows
	for i, p := range puzzles {
		d.cell(p, before+i+1, margin+float64(i%columns)*(width+gutter), margin+headerHeight+float64(i/columns)*height, width, height)
	}
}

func (d document) heading(text string, width float64) {
	d.fitted(text, box{margin, margin, width, headerHeight - 3}, bold, 16)
}

func (d document) footer(pageNumber say.Message) {
	text := pageNumber.In(d.Language)
	d.SetFont(typeface, "", 8)
	d.Text(margin, d.height-margin, "Boardsight")
	d.Text(d.width-margin-d.GetStringWidth(text), d.height-margin, text)
}

// blank prints a label with a line to write on.
func (d document) blank(label say.Message, x, y, width float64) {
	text := label.In(d.Language)
	d.Text(x, y, text)
	d.SetLineWidth(0.2)
	d.Line(x+d.GetStringWidth(text)+2, y+0.5, x+width, y+0.5)
}

func (d document) cell(p Puzzle, number int, x, y, width, height float64) {
	const taskHeight, answerHeight, spare = 10, 9, 4
	d.fitted(strconv.Itoa(number)+". "+p.Task, box{x, y, width, taskHeight - 1}, bold, 10)
	side := height - taskHeight - labelRoom - answerHeight - spare
	d.board(p.Diagram, x+labelRoom, y+taskHeight, side)

	beside := box{x + labelRoom + side + 3, y + taskHeight, width - labelRoom - side - 3, side}
	if p.ToMove != nil {
		const marker = 4
		d.SetLineWidth(0.4)
		d.Circle(beside.x+marker/2, beside.y+marker/2, marker/2, [...]string{solver.White: "D", solver.Black: "FD"}[*p.ToMove])
		d.fitted(msg.WorksheetPageToMove(*p.ToMove).In(d.Language), box{beside.x + marker + 1.5, beside.y, beside.width - marker - 1.5, marker + 1}, bold, 9)
		beside.y, beside.height = beside.y+marker+3, beside.height-marker-3
	}
	d.fitted(p.Rule, beside, "", 9)
	d.SetFont(typeface, "", 10)
	d.blank(msg.WorksheetPageAnswer(), x, y+height-spare-1, width)
}

func (d document) answerKey() {
	const numberWidth, kindWidth, lineHeight, gap = 9, 38, 4.6, 2.2
	width := d.width - 2*margin - numberWidth - kindWidth
	y, page := d.height, 0
	for n, p := range d.Puzzles {
		d.SetFont(typeface, "", 10)
		lines := d.SplitText(p.Answer, width)
		if y+float64(len(lines))*lineHeight > d.height-margin-footerHeight {
			y, page = margin+headerHeight+lineHeight, page+1
			d.AddPage()
			d.heading(msg.WorksheetPageKeyHeading(d.Title).In(d.Language), d.width-2*margin)
			d.footer(msg.WorksheetPageKeyFooter(page))
		}
		d.SetFont(typeface, bold, 10)
		d.Text(margin, y, strconv.Itoa(n+1)+".")
		d.fitted(p.Kind, box{margin + numberWidth, y - 3.2, kindWidth - 2, lineHeight}, "", 9)
		d.SetFont(typeface, "", 10)
		for _, line := range lines {
			d.Text(margin+numberWidth+kindWidth, y, strings.TrimSpace(line))
			y += lineHeight
		}
		y += gap
	}
}
