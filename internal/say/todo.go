package say

// Todo carries English that has not yet moved into the catalogue.
func Todo(english string) Message { return Text(english) }

// Todos calls [Todo] on each.
func Todos(english []string) []Message { return Texts(english...) }

// Todo gives English to code that does not yet take messages.
func (m Message) Todo() string { return m.English() }

// TodoWords calls [Message.Todo] on each.
func TodoWords(messages []Message) []string { return English.Words(messages) }
