"""When an event starts or closes: reading what people type, in their own time zone."""
