"""What there is to draw, as plain values. Nothing here knows about pixels or SVG markup."""
