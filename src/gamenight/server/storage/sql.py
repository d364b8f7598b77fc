"""The database's tables, and what a change does to them."""

# Entry N takes the database from version N to N + 1. Add entries; never edit one.
MIGRATIONS = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        header TEXT NOT NULL,   -- the record, less its goes
        access TEXT NOT NULL,   -- hashes of the invitation and the seats' tokens
        summary TEXT NOT NULL,  -- for the home page
        updated REAL NOT NULL
    );
    CREATE TABLE goes (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        go TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    );
    CREATE TABLE marks (        -- every viewer's version after each change
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        revision INTEGER NOT NULL,
        mark TEXT NOT NULL,
        PRIMARY KEY (table_id, revision)
    );
    CREATE TABLE devices (      -- whose home page lists a table
        device TEXT NOT NULL,
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        PRIMARY KEY (device, table_id)
    );
    CREATE TABLE originals (    -- records as they were before a go had to be restarted
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        record TEXT NOT NULL
    );
    """,
    """
    CREATE TABLE talk (         -- chat, pointing and claims
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        said TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    );
    CREATE INDEX devices_by_table ON devices (table_id);
    ALTER TABLE devices ADD COLUMN host INTEGER NOT NULL DEFAULT 0;
    -- A table's first device is the one that made it.
    UPDATE devices SET host = 1 WHERE rowid IN (SELECT min(rowid) FROM devices GROUP BY table_id);
    -- Right to within a minute, which is enough to find a home page's tables among thousands.
    ALTER TABLE devices ADD COLUMN played REAL NOT NULL DEFAULT 0;
    UPDATE devices SET played = (SELECT updated FROM tables WHERE id = table_id);
    CREATE INDEX devices_by_time ON devices (device, played);
    CREATE TRIGGER played AFTER UPDATE ON tables BEGIN
        UPDATE devices SET played = NEW.updated
        WHERE table_id = NEW.id AND played < NEW.updated - 60;
    END
    """,
    # From here on, `access` names the host's seat, and a mark may hold a request's key.
    """
    CREATE INDEX tables_by_time ON tables (updated);
    CREATE TABLE house_rules (  -- those that were saved under a name
        id TEXT PRIMARY KEY,
        device TEXT NOT NULL,
        by_owner INTEGER NOT NULL,
        shared INTEGER NOT NULL,
        updated REAL NOT NULL,
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        text TEXT NOT NULL      -- last, so that a search does not read it
    );
    CREATE TABLE facts (        -- of a finished game, by seat, for its players' histories
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        facts TEXT NOT NULL
    );
    CREATE TABLE reviews (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        made_for TEXT NOT NULL, -- the review's version, and the names in its sentences
        quality TEXT NOT NULL,  -- of each seat's choices
        review TEXT NOT NULL
    )
    """,
)

MOVED_ON = "This game has moved on in another server that shares its data."

# Inserting into this view stores a change, so a whole batch takes one statement. Each statement
# gives up the GIL, and under load winning it back costs more than the writing does.
CHANGES = f"""
    CREATE TEMP VIEW changes (
        id, now, revision, header, access, summary, first_go, last_go, goes, mark, devices, talk,
        original, public
    ) AS VALUES (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

    CREATE TEMP TRIGGER apply_change INSTEAD OF INSERT ON changes BEGIN
        SELECT RAISE(ABORT, '{MOVED_ON}')
        FROM tables WHERE id = NEW.id AND revision != NEW.revision - 1;

        UPDATE tables SET
            revision = NEW.revision, header = coalesce(NEW.header, header), access = NEW.access,
            summary = NEW.summary, updated = CASE WHEN NEW.public THEN NEW.now ELSE updated END
        WHERE id = NEW.id;
        INSERT INTO tables
        SELECT NEW.id, 1, NEW.header, NEW.access, NEW.summary, NEW.now WHERE NEW.revision = 1;

        -- A go is updated where it lies, since deleting it first would touch more pages.
        INSERT INTO goes SELECT NEW.id, NEW.first_go + key, value FROM json_each(NEW.goes)
        WHERE true ON CONFLICT (table_id, number) DO UPDATE SET go = excluded.go;
        DELETE FROM goes WHERE table_id = NEW.id AND number > NEW.last_go;

        INSERT INTO marks VALUES (NEW.id, NEW.revision, NEW.mark);

        DELETE FROM devices WHERE table_id = NEW.id AND NEW.devices NOT NULL;
        INSERT INTO devices SELECT key, NEW.id, value, NEW.now FROM json_each(NEW.devices);

        INSERT INTO talk SELECT NEW.id, json_extract(value, '$.n'), value FROM json_each(NEW.talk);
        INSERT INTO originals SELECT NEW.id, NEW.original WHERE NEW.original NOT NULL;
    END
"""
