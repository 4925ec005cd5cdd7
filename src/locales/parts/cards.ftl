## Cards
