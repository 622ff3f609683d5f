package chat

// A Request is a call and where it came from.
type Request struct {
	Args
	Origin
}

// An Origin says who is asking, and where.
type Origin struct {
	User string
	// Guild is empty outside servers that have added the app.
	Guild, Channel string
	// Coach is set for a member with Manage Server, or one whom the server has
	// allowed this command.
	Coach bool
	// Post is the ID of the public message whose button was tapped, if one was.
	Post string
	// Access holds what Discord said, unasked, about Channel and any channel named
	// in an option, by ID.
	Access map[string]ChannelAccess
	// Discord is nil in a terminal.
	Discord Discord
}
