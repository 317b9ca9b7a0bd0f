$schema: http://json-schema.org/draft-07/schema#
definitions:
  file: { type: string, minLength: 1 }
  files: { type: [string, array], minLength: 1, minItems: 1, items: { $ref: "#/definitions/file" } }
  count: { type: integer, minimum: 1 }
  words: { type: array, items: { type: [string, number] } }
  # The names become those of files.
  filesByName:
    type: object
    propertyNames: { type: string, pattern: '^\w[\w-]*$' }
    additionalProperties: { $ref: "#/definitions/file" }
type: object
additionalProperties: false
if: { not: { required: [events] } }
then: { required: [genes] }
properties:
  program: { type: string, default: spliceglass }
  genes:
    type: object
    additionalProperties: false
    required: [target, regions]
    properties:
      target: { $ref: "#/definitions/file" }
      regions: { $ref: "#/definitions/count" }
      informants: { $ref: "#/definitions/filesByName" }
      alignments: { $ref: "#/definitions/filesByName" }
      junctions: { $ref: "#/definitions/files" }
      model: { $ref: "#/definitions/file" }
      method: { type: string }
      other_options: { $ref: "#/definitions/words" }
  events:
    type: object
    additionalProperties: false
    required: [db, shards]
    properties:
      db: { $ref: "#/definitions/files" }
      shards: { $ref: "#/definitions/count" }
      model: { $ref: "#/definitions/file" }
      orthologues: { $ref: "#/definitions/file" }
      method: { type: string }
      other_options: { $ref: "#/definitions/words" }
