"""The state and the rules of Nemesis. It names no card, room, character or kind of intruder.

What those are and do comes from packs, through the definitions in `pieces.py`.
"""
