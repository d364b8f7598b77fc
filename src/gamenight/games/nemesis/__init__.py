"""Nemesis: survive a ship full of intruders, and meet a secret objective.

This imports nothing: every module here would otherwise be in one import cycle with it.
"""
