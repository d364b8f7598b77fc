"""Mass simulation, its statistics and its reports. It knows no particular game."""
