"""Network format 3: format 2, and each hand's ranks measured against the cards still out."""
