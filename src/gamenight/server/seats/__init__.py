"""People taking, leaving and regaining seats."""
