"""Summaries of every line of a file of any size.

`source` cuts the input into chunks, a `pool` or a `cluster` runs the `job` on each, and `rescue`
finds any line that a worker cannot survive. An `output` takes the results in order, and a
`resumable` one keeps the `state` that a later run needs. `run` joins them.
"""
