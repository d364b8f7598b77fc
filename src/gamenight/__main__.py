"""`python -m gamenight`, the same as the `gamenight` command."""

from gamenight.cli.main import main

if __name__ == "__main__":
    main()
