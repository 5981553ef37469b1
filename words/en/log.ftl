### The entries of a match's log.
