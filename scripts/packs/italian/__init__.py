"""The 5e pack in Italian: our names for every build, and the Italian SRD's text on request."""
