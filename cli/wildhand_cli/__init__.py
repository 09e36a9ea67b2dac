"""The wildhand command line. Its flags and JSON are public; its modules are not."""
