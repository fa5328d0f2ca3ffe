"""Questions asked of a table: how a fight would go, what a build is good at, whether the dice are fair."""
