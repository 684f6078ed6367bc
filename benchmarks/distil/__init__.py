"""What `strong@2` gains by learning from long playouts and exact endgames."""
