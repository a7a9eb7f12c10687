"""The HTTP server: the page, and a stateless API over the solver."""
