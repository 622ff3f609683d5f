package options

import (
	"fmt"

	"boardsight/internal/chat"
	"boardsight/internal/say"
)

// Page carries the place in a long list, counting from 0.
func Page() chat.Option {
	return chat.Option{Name: "page", Syntax: chat.Integer, Max: 1000, ButtonOnly: true, Description: say.Todo("Which page of the list.")}
}

// PageOf returns the part of a list that is on a page, or on the last, and any row of buttons that turn it.
func PageOf(line string, page, length, perPage int) (first, end int, turns [][]chat.Button) {
	page = min(page, max(length-1, 0)/perPage)
	first, end = page*perPage, min((page+1)*perPage, length)
	var row []chat.Button
	if page > 0 {
		row = append(row, chat.Button{Label: say.Todo("Back"), Line: fmt.Sprint(line, " page:", page-1)})
	}
	if end < length {
		row = append(row, chat.Button{Label: say.Todo(fmt.Sprintf("%d more", length-end)), Line: fmt.Sprint(line, " page:", page+1)})
	}
	if row != nil {
		turns = append(turns, row)
	}
	return first, end, turns
}
