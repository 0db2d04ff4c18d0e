"""Events as plain values, and the rules that move them on. Nothing here reads or writes."""
