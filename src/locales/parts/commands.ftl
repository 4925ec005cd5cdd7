## Commands
