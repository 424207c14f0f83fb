"""The classic (B/X) pack, from the JSON files in the osrlib wheel."""
