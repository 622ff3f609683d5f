package chat

// Discord's limits on the length of what members read. Package bot cuts anything longer.
// A title, a body and a footer together stay under Discord's limit of 6,000 for all three.
const (
	MaxCaption = 2000
	MaxTitle   = 256
	MaxBody    = 4096
	MaxFooter  = 1024
	MaxAlt     = 1024

	MaxButtonLabel     = 80
	MaxMenuPlaceholder = 150
	MaxChoiceLabel     = 100

	// MaxFormLabel is for a form's title too.
	MaxFormLabel       = 45
	MaxFormPlaceholder = 100

	// MaxDescription is for a command's summary and an option's description.
	MaxDescription = 100
)

// MaxButtonLine is the longest line that a button can carry on Discord.
const MaxButtonLine = 98

// MaxChoices is the most that a menu holds.
const MaxChoices = 25

// MaxControls is the most buttons and menus, besides any keys, among which a member can still find the next step.
const MaxControls = 7
