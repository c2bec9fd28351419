"""Montgomery multiplication by FIOS and by NTT, on every CPU."""
