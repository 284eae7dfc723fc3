unused
kept
