### The API reference. Its routes and types are described in the OpenAPI document's own words.

web-reference-title = API reference
web-reference-commands = Socket commands
web-reference-messages = Socket messages
web-reference-document = The OpenAPI document
web-reference-search = Search
web-reference-routes = Routes
web-reference-needs-token = It needs a bearer token.
web-reference-types = Types
web-reference-no-type = No type has the name in this address.

## Types

web-reference-or = { $first } or { $rest }
web-reference-and = { $first } and { $rest }
web-reference-list = list of { $type }
web-reference-map = map of { $type }
web-reference-anything = anything
web-reference-optional = optional
web-reference-one-of = One of
web-reference-with-fields = With the fields of { $type }.
