"""Reading and saving the user's files, and building the tables that we print."""
