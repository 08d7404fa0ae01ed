"""Live tables: seats, the move log, computer turns and undo. Nothing here knows of HTTP."""
