-- Runs on H2 and on PostgreSQL. Times are milliseconds since the epoch.

CREATE TABLE applications (
    id         VARCHAR(64) PRIMARY KEY,
    name       VARCHAR     NOT NULL,
    user_name  VARCHAR     NOT NULL,
    started    BIGINT      NOT NULL,
    ended      BIGINT,
    end_reason VARCHAR
);

CREATE INDEX applications_by_start ON applications (started DESC, id DESC);
CREATE INDEX applications_by_end ON applications (ended DESC, id DESC);

CREATE TABLE jobs (
    application     VARCHAR(64) NOT NULL,
    id              INTEGER     NOT NULL,
    name            VARCHAR     NOT NULL,
    stages          VARCHAR     NOT NULL, -- A JSON array of ids.
    tasks           INTEGER     NOT NULL,
    started         BIGINT      NOT NULL,
    ended           BIGINT,
    failure         VARCHAR,
    completed_tasks VARCHAR,              -- A JSON object of counts by executor id.
    failed_tasks    INTEGER,
    PRIMARY KEY (application, id)
);

-- For each partition of the events topic, the offset of the first event that the tables above lack.
CREATE TABLE bookmarks (
    part        INTEGER PRIMARY KEY,
    next_offset BIGINT  NOT NULL
);
