## Threads
