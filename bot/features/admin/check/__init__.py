"""`/crib-admin check`, which tries on the real Discord what the tests can only imitate."""
