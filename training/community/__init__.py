"""Wu et al.'s experiment: classifying the nodes of social graphs whose training labels are poisoned."""
