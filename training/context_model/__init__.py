"""Trains the neural context model. docs/context-model.md describes the network and the commands."""
