"""How cells look: palettes, tones, small pictures, and the marks and stops of a tour."""
