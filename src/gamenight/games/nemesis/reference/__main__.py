from gamenight.games.nemesis.reference import page

if __name__ == "__main__":
    print(page(), end="")
