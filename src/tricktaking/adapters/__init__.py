"""Any game, behind another library's interface. Each adapter is a module with its own extra."""
