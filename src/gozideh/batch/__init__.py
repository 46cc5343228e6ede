"""Summaries of every line of a file of any size.

`source` cuts the input into chunks, a `pool` or a `cluster` runs the `job` on each, and `output`
writes the results in order and keeps what is needed to resume. `run` joins them.
"""
