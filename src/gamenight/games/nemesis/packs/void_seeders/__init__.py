"""The Void Seeders. V1 to V10 are the sections of docs/players/nemesis-void-seeders.md."""
