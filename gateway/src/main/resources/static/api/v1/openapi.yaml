openapi: 3.0.3
info:
  title: Iskra's batches and datasets
  version: "1"
  description: A batch is a jar, a class and arguments, whose driver runs on the platform. A dataset is what jobs have saved to catalog://NAME.
  license: {name: Apache-2.0}
security:
  - bearer: []
  - basic: []
paths:
  /api/v1/batches:
    post:
      operationId: submitBatch
      summary: Submits a batch
      parameters:
        - $ref: "#/components/parameters/wait"
        - {name: Idempotency-Key, in: header, description: The same as the request's key, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Request"}
          multipart/form-data:
            schema: {$ref: "#/components/schemas/Form"}
      responses:
        "201": {$ref: "#/components/responses/Batch"}
        "200": {$ref: "#/components/responses/Batch"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listBatches
      summary: Lists batches, newest first
      parameters:
        - {name: state, in: query, schema: {type: array, items: {$ref: "#/components/schemas/State"}}}
        - {name: name, in: query, schema: {type: string}}
        - {name: owner, in: query, schema: {type: string}}
        - {name: key, in: query, schema: {type: string}}
        - {name: before, in: query, description: Only batches with a lower id, schema: {type: integer}}
        - {name: limit, in: query, schema: {type: integer, default: 100, minimum: 0, maximum: 1000}}
      responses:
        "200":
          description: The matches up to the limit, and how many there are
          content:
            application/json:
              schema:
                type: object
                required: [total, batches]
                properties:
                  total: {type: integer}
                  batches: {type: array, items: {$ref: "#/components/schemas/Batch"}}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/batches/{id}:
    get:
      operationId: getBatch
      summary: Gives a batch, at once or when it has ended
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/wait"
      responses:
        "200": {$ref: "#/components/responses/Batch"}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/batches/{id}/kill:
    post:
      operationId: killBatch
      summary: Stops a batch, and gives it once it has ended
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200": {$ref: "#/components/responses/Batch"}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/batches/{id}/log:
    get:
      operationId: readLog
      summary: Gives the driver's standard output and error
      parameters:
        - $ref: "#/components/parameters/id"
        - {name: from, in: query, description: A byte offset; below zero it counts from the end, schema: {type: integer, format: int64, default: 0}}
        - {name: follow, in: query, description: Streams until the attempt ends, schema: {type: boolean, default: false}}
        - {name: attempt, in: query, description: The default is the latest, schema: {type: integer, minimum: 1}}
      responses:
        "200":
          description: The log
          headers:
            Log-Offset: {description: The offset of the first byte, schema: {type: integer, format: int64}}
            Log-Attempt: {description: The attempt whose log this is, schema: {type: integer}}
          content:
            text/plain:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/artifacts:
    get:
      operationId: listArtifacts
      summary: Lists the latest version of each artifact
      responses:
        "200":
          description: The artifacts, by name
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Artifact"}}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/artifacts/{name}:
    parameters:
      - {name: name, in: path, required: true, schema: {type: string, pattern: "^[A-Za-z0-9_][A-Za-z0-9._+-]{0,199}$"}}
    put:
      operationId: putArtifact
      summary: Stores a new version of a jar, file or archive
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        "201":
          description: The version
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Artifact"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteArtifact
      summary: Deletes all versions
      responses:
        "204": {description: They are gone}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/datasets:
    get:
      operationId: listDatasets
      summary: Lists datasets by name
      parameters:
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/limit"
        - {name: search, in: query, description: "A part of the name, in any case of letters", schema: {type: string}}
      responses:
        "200":
          description: The matches up to the limit, and how many there are
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Datasets"}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/datasets/{name}:
    parameters:
      - $ref: "#/components/parameters/dataset"
    get:
      operationId: getDataset
      summary: Gives a dataset with its versions, newest first
      parameters:
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: The dataset
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Dataset"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteDataset
      summary: Deletes all versions
      responses:
        "204": {description: They are gone}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/datasets/{name}/versions/{version}:
    parameters:
      - $ref: "#/components/parameters/dataset"
      - $ref: "#/components/parameters/version"
    get:
      operationId: getDatasetVersion
      summary: Gives a version with its contents
      responses:
        "200":
          description: The version
          content:
            application/json:
              schema: {$ref: "#/components/schemas/DatasetVersion"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteDatasetVersion
      summary: Deletes a version. Its number is not used again
      responses:
        "204": {description: It is gone}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/datasets/{name}/versions/{version}/download:
    parameters:
      - $ref: "#/components/parameters/dataset"
      - $ref: "#/components/parameters/version"
    get:
      operationId: downloadDatasetVersion
      summary: Streams a version's files as one archive
      responses:
        "200":
          description: NAME-VERSION.zip
          content:
            application/zip:
              schema: {type: string, format: binary}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/datasets/{name}/versions/{version}/files/{path}:
    parameters:
      - $ref: "#/components/parameters/dataset"
      - $ref: "#/components/parameters/version"
      - {name: path, in: path, required: true, description: "As in the version's contents, slashes included", schema: {type: string}}
    get:
      operationId: downloadDatasetFile
      summary: Streams one file of a version
      responses:
        "200":
          description: The file
          content:
            application/octet-stream:
              schema: {type: string, format: binary}
        default: {$ref: "#/components/responses/Problem"}
components:
  securitySchemes:
    bearer: {type: http, scheme: bearer, description: "The submit token, the viewer token or a JWT"}
    basic: {type: http, scheme: basic, description: "Any user name, with a token as the password"}
  parameters:
    id: {name: id, in: path, required: true, description: The batch's id or submissionId, schema: {type: string}}
    wait: {name: wait, in: query, description: The seconds to wait for the batch's end, schema: {type: integer, default: 0, minimum: 0, maximum: 3600}}
    dataset: {name: name, in: path, required: true, schema: {type: string, pattern: "^[A-Za-z0-9][A-Za-z0-9._-]{0,127}$"}}
    version: {name: version, in: path, required: true, schema: {type: string, pattern: "^([1-9][0-9]{0,8}|latest)$"}}
    offset: {name: offset, in: query, schema: {type: integer, default: 0, minimum: 0}}
    limit: {name: limit, in: query, schema: {type: integer, default: 100, minimum: 0, maximum: 1000}}
  responses:
    Batch:
      description: The batch
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Batch"}
    Problem:
      description: >-
        400: a bad request. 401: no valid token. 403: a viewer's token, or an address that is not allowed.
        404: an unknown id or name. 409: the key is that of another request. 413: too large. 429: the queue is full.
        503: the scheduler, the broker or the durable store is away.
      content:
        application/problem+json:
          schema:
            type: object
            properties:
              status: {type: integer}
              title: {type: string}
              detail: {type: string}
  schemas:
    Request:
      type: object
      additionalProperties: false
      required: [jar]
      properties:
        version: {type: integer, enum: [1], default: 1, description: The version of this format}
        jar: {type: string, description: "An artifact's uri, or an address that the operator allows"}
        className: {type: string, description: The default is that of the jar's manifest}
        args: {type: array, items: {type: string}}
        name: {type: string, maxLength: 500}
        conf: {type: object, additionalProperties: {type: string}}
        env: {type: object, additionalProperties: {type: string}}
        jars: {type: array, items: {type: string}}
        files: {type: array, items: {type: string}}
        archives: {type: array, items: {type: string}}
        queue: {type: string}
        driverMemory: {type: string, default: 1g}
        key: {type: string, maxLength: 500, description: The same key and request give the first batch again}
        deadlineSeconds: {type: integer, minimum: 1, description: Counted from the submission}
        attempts: {type: integer, minimum: 1, maximum: 100, default: 1}
    Form:
      type: object
      description: Any field of a request may also be a part. A list's part is repeated; conf and env are KEY=VALUE.
      properties:
        request: {type: string, description: Any fields of a request as JSON}
        jar: {type: string, format: binary}
        jars: {type: array, items: {type: string, format: binary}}
        files: {type: array, items: {type: string, format: binary}}
        archives: {type: array, items: {type: string, format: binary}}
    State:
      type: string
      enum: [queued, running, success, failed, killed]
    Batch:
      type: object
      required: [id, submissionId, name, owner, state, attempt, attempts, applications, submitted]
      properties:
        id: {type: integer}
        submissionId: {type: string}
        name: {type: string}
        owner: {type: string}
        key: {type: string}
        state: {$ref: "#/components/schemas/State"}
        position: {type: integer, description: 1 for the next to start; 0 while it is handed to an executor}
        attempt: {type: integer}
        attempts: {type: integer}
        applications: {type: array, items: {type: string}}
        executor: {type: string}
        exitCode: {type: integer}
        failure: {type: string}
        submitted: {type: string, format: date-time}
        started: {type: string, format: date-time}
        ended: {type: string, format: date-time}
        request: {$ref: "#/components/schemas/Request"}
    Artifact:
      type: object
      required: [name, uri, bytes, stored]
      properties:
        name: {type: string}
        uri: {type: string}
        bytes: {type: integer, format: int64}
        stored: {type: string, format: date-time}
    Datasets:
      type: object
      required: [total, datasets]
      properties:
        total: {type: integer}
        datasets: {type: array, items: {$ref: "#/components/schemas/Dataset"}}
    Dataset:
      type: object
      required: [name, versionCount, bytes, latest]
      properties:
        name: {type: string}
        versionCount: {type: integer}
        bytes: {type: integer, format: int64, description: Of all versions}
        latest: {$ref: "#/components/schemas/DatasetVersion"}
        versions: {type: array, description: Left out in lists, items: {$ref: "#/components/schemas/DatasetVersion"}}
    DatasetVersion:
      type: object
      required: [name, version, uri, bytes, files, published, application, applicationName, job, callSite]
      properties:
        name: {type: string}
        version: {type: integer}
        uri: {type: string, description: What a job reads it by}
        bytes: {type: integer, format: int64}
        files: {type: integer}
        published: {type: string, format: date-time}
        application: {type: string, description: The id of the application that wrote it}
        applicationName: {type: string}
        job: {type: integer}
        callSite: {type: string}
        contents:
          type: array
          description: Only from the version's own route
          items:
            type: object
            required: [path, bytes]
            properties:
              path: {type: string}
              bytes: {type: integer, format: int64}
