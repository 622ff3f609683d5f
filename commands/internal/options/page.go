package options

import (
	"fmt"

	"boardsight/internal/chat"
	"boardsight/internal/say/msg"
)

// Page carries the place in a long list, counting from 0.
func Page() chat.Option {
	return chat.Option{Name: "page", Syntax: chat.Integer, Max: 1000, ButtonOnly: true, Description: msg.OptionPage()}
}

// PageOf returns the bounds of one page of a list, and the buttons that turn the page, if any are needed. For a page
// past the end, it returns the last one.
func PageOf(line string, page, length, perPage int) (first, end int, turns [][]chat.Button) {
	page = min(page, max(length-1, 0)/perPage)
	first, end = page*perPage, min((page+1)*perPage, length)
	var row []chat.Button
	if page > 0 {
		row = append(row, chat.Button{Label: msg.OptionPreviousPage(), Line: fmt.Sprint(line, " page:", page-1)})
	}
	if end < length {
		row = append(row, chat.Button{Label: msg.OptionNextPage(length - end), Line: fmt.Sprint(line, " page:", page+1)})
	}
	if row != nil {
		turns = append(turns, row)
	}
	return first, end, turns
}
