"""The files that users keep, editions and records, and how they are read and checked."""
