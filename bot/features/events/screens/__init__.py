"""What an event's messages say and show."""
