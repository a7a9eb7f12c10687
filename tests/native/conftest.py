"""These tests compile the kernels natively, with a check on every index: make bounds

The built engine has no such checks, so there an overflow would corrupt an answer in silence.
Compiling takes a minute or two in each process, so the whole folder runs in one.
"""

import os

# Numba reads this again before each compilation, so it may have been imported already.
os.environ["NUMBA_BOUNDSCHECK"] = "1"
