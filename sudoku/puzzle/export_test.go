package puzzle

// CountConstraints returns how many the solver is set up with.
func CountConstraints(r Rules) int { return len(r.constraints()) }
