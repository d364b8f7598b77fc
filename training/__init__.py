"""Programs that make the weights which the package ships."""
