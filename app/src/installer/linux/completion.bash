source <(upkeep completion)
