### The server's errors.
