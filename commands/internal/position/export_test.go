package position

// PracticeFor lets the tests run each habit's command.
var PracticeFor = practiceFor
