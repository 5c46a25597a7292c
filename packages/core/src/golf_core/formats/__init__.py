"""Games as text: board text, move text, replay files and share codes."""
