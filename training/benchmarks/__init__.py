"""Speed and memory of every stage and interface."""
