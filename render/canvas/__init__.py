"""How a picture gets its pixels: scenes of sprites, lettering, the palette and the PNG encoder."""
