"""Drawing for single modes and screens, such as Practice, the custom board and the welcome."""
