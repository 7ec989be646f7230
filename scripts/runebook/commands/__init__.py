"""One function for each command. They print; the packages below them do not."""
