"""The coach's pictures: reviews, positions and ranked moves."""
