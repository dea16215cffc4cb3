"""The parts that every game is built on: positions, the compiler, states, records and errors."""
