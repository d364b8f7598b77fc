"""The games on disk: the database, its folder and its backups."""
