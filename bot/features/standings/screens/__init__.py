"""The screens of the boards, stats and history."""
