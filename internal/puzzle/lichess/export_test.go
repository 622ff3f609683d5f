package lichess

// ReadKeeping is [Read] with smaller shelves.
var ReadKeeping = read
