"""The optional language model.

Its libraries come with the `neural` extra and are slow to import. Apart from the modules that
prepare the model, each is imported where it is first used, which is on the reader's own thread.
"""
