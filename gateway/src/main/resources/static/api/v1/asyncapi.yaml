asyncapi: 3.0.0
info:
  title: Iskra's batches over Kafka
  version: "1"
  description: A submitter writes to iskra.submissions and reads iskra.events. The broker's ACLs decide who may.
  license: {name: Apache-2.0}
defaultContentType: application/json
channels:
  submissions:
    address: iskra.submissions
    messages:
      request:
        summary: A request for a batch. Its key is the field key, else the record's key, else the record's place.
        payload: {$ref: "openapi.yaml#/components/schemas/Request"}
  events:
    address: iskra.events
    description: >-
      A batch's event is a record of its own, keyed by the sender's key. It may come twice. Records of other types, which
      hold one event to a line, tell of applications.
    messages:
      BatchQueued:
        payload:
          allOf:
            - $ref: "#/components/schemas/Event"
            - properties:
                type: {const: BatchQueued}
                batch: {type: integer}
                name: {type: string}
                owner: {type: string}
      BatchStarted:
        payload:
          allOf:
            - $ref: "#/components/schemas/Event"
            - properties:
                type: {const: BatchStarted}
                batch: {type: integer}
                attempt: {type: integer}
                executor: {type: string}
      BatchEnded:
        summary: Sent again if the request is.
        payload:
          allOf:
            - $ref: "#/components/schemas/Event"
            - properties:
                type: {const: BatchEnded}
                batch: {type: integer}
                state: {enum: [success, failed, killed]}
                attempts: {type: integer, description: How often its driver was started}
                applications: {type: array, items: {type: string}}
                exitCode: {type: [integer, "null"]}
                failure: {type: [string, "null"]}
      BatchRefused:
        summary: The record made no batch.
        payload:
          allOf:
            - $ref: "#/components/schemas/Event"
            - properties:
                type: {const: BatchRefused}
                reason: {type: string}
  deadLetters:
    address: iskra.submissions.dlq
    messages:
      deadLetter:
        summary: A record that made no batch, for the operator. It may hold the sender's secrets.
        payload:
          type: object
          required: [version, reason, offset, time, record]
          properties:
            version: {const: 1}
            reason: {type: string}
            key: {type: [string, "null"]}
            offset: {type: integer}
            time: {type: integer}
            record: {type: string, description: Its first 65536 characters}
operations:
  takeRequests:
    action: receive
    channel: {$ref: "#/channels/submissions"}
  tellOfBatches:
    action: send
    channel: {$ref: "#/channels/events"}
  keepBadRecords:
    action: send
    channel: {$ref: "#/channels/deadLetters"}
components:
  schemas:
    Event:
      type: object
      required: [type, version, time]
      properties:
        type: {type: string}
        version: {const: 1}
        key: {type: [string, "null"]}
        time: {type: integer, description: Milliseconds since the epoch}
