"""The first-edition pack, from the figures of OSRIC that are kept in data/first_edition/."""
