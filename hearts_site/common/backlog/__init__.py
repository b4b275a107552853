"""Long work, in short steps that leave the database free between them and survive a kill."""
