package cockpit

// WorthOf is what the target page and the brackets show.
var WorthOf = worthOf
