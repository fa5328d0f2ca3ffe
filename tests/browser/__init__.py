"""A package, so that its browser and server stop before other tests start event loops of their own."""
