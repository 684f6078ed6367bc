"""What `strong@2` gains by learning from the search, or from long playouts and exact endgames."""
