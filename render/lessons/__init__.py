"""Pictures that teach the rules and explain a count."""
