"""What exists only for the files and the programs of earlier releases."""
