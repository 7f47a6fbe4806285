-- Runs on H2 and on PostgreSQL. Times are milliseconds since the epoch. Each body is a record of the package `history`
-- in JSON, and the other columns are what queries and retention need.

CREATE TABLE applications (
    id      VARCHAR(64) PRIMARY KEY,
    started BIGINT      NOT NULL,
    ended   BIGINT,
    body    VARCHAR     NOT NULL
);

CREATE INDEX applications_by_start ON applications (started DESC, id DESC);
CREATE INDEX applications_by_end ON applications (ended DESC, id DESC);

CREATE TABLE environments (
    application VARCHAR(64) PRIMARY KEY,
    body        VARCHAR     NOT NULL
);

CREATE TABLE executors (
    application VARCHAR(64) NOT NULL,
    id          VARCHAR(64) NOT NULL,
    body        VARCHAR     NOT NULL,
    PRIMARY KEY (application, id)
);

CREATE TABLE jobs (
    application VARCHAR(64) NOT NULL,
    id          INTEGER     NOT NULL,
    ended       BIGINT,
    body        VARCHAR     NOT NULL,
    PRIMARY KEY (application, id)
);

CREATE TABLE stages (
    application VARCHAR(64) NOT NULL,
    id          INTEGER     NOT NULL,
    attempt     INTEGER     NOT NULL,
    ended       BIGINT,
    body        VARCHAR     NOT NULL,
    PRIMARY KEY (application, id, attempt)
);

-- Many to a row, since a row for each would cost more than an empty task does.
CREATE TABLE tasks (
    application VARCHAR(64) NOT NULL,
    stage       INTEGER     NOT NULL,
    attempt     INTEGER     NOT NULL,
    page        INTEGER     NOT NULL,
    serial      BIGINT      NOT NULL, -- How many tasks the catalog had stored when the page was last written.
    body        VARCHAR     NOT NULL,
    PRIMARY KEY (application, stage, attempt, page)
);

CREATE INDEX tasks_by_age ON tasks (serial);

-- The RDDs that have a storage level, and the partitions that executors hold of them, many to a row.
CREATE TABLE rdds (
    application VARCHAR(64) NOT NULL,
    id          INTEGER     NOT NULL,
    body        VARCHAR     NOT NULL,
    PRIMARY KEY (application, id)
);

CREATE TABLE blocks (
    application VARCHAR(64) NOT NULL,
    rdd         INTEGER     NOT NULL,
    page        INTEGER     NOT NULL,
    body        VARCHAR     NOT NULL,
    PRIMARY KEY (application, rdd, page)
);

-- For each partition of the events topic, the offset of the first record that the tables above lack.
CREATE TABLE bookmarks (
    part        INTEGER PRIMARY KEY,
    next_offset BIGINT  NOT NULL
);
