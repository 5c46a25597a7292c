"""Only for what earlier releases stored or ask."""
