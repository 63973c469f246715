openapi: 3.0.3
info:
  title: Marquee server
  version: "1"
  description: >-
    The routes that are meant for programs. Every other route is a page for people.
    A later release may add fields, kinds of record, actions and codes; pass over those that you do not know.
paths:
  /api/v1/join:
    post:
      summary: Make the bearer's key that of a cabinet in a venue. Asking twice changes nothing.
      security: [{cabinetKey: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [join_code]
              properties:
                nonce: {type: string}
                join_code: {type: string, description: "Case, spaces and dashes do not matter."}
                name: {type: string}
                known: {type: array, items: {type: string}, description: "Ids of venues for which the cabinet has a key. If the code is one of theirs, nothing changes."}
      responses:
        "200":
          description: The cabinet belongs to the venue.
          content:
            application/json:
              schema:
                type: object
                required: [nonce, venue]
                properties:
                  nonce: {type: string}
                  venue: {type: string, description: The venue's name.}
                  venue_id: {type: string}
                  erasures: {type: array, items: {$ref: "#/components/schemas/Ruling"}, description: Those of the venue that it has left.}
        "400": &problem {$ref: "#/components/responses/Problem"}
        "401": *problem
        "403": *problem
        "429": *problem
        "503": *problem
  /api/v1/sync:
    post:
      summary: Upload the next stretch of a cabinet's outbox, of at most 12 MiB, and fetch what has changed.
      security: [{cabinetKey: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Sync"}
      responses:
        "200":
          description: Everything up to `held` is on disk.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Synced"}
        "400": *problem
        "401": *problem
        "403": *problem
        "429": *problem
        "503": *problem
  /api/v1/lobby:
    get:
      summary: The players who wait for an opponent at other cabinets, the earliest first.
      security: [{cabinetKey: []}]
      responses:
        "200":
          description: At most 20 of them. Sending one's hello under another name takes the challenge up.
          content:
            application/json:
              schema:
                type: object
                required: [waiting]
                properties:
                  waiting: {type: array, maxItems: 20, items: {$ref: "#/components/schemas/Hello"}}
        "401": *problem
        "403": *problem
        "429": *problem
        "503": *problem
  /api/v1/match:
    get:
      summary: A WebSocket for one online match. docs/reference/protocols.md describes its messages.
      security: [{cabinetKey: []}]
      responses:
        "101": {description: The WebSocket is open.}
        "401": *problem
        "403": *problem
        "426": {description: The request is not for a WebSocket.}
        "429": *problem
        "503": *problem
  /new-board/{difficulty}/{n}: &new-board
    get:
      summary: Disguised pictures for a Pixeek client. No word fits two different ones.
      parameters:
        - &difficulty {name: difficulty, in: path, required: true, schema: {type: string, enum: [easy, normal, hard]}}
        - {name: "n", in: path, required: true, schema: {type: integer, minimum: 1, maximum: 1024}}
      responses:
        "200":
          description: So many tiles.
          content:
            application/json:
              schema:
                type: object
                required: [board]
                properties:
                  board: {type: array, items: &tile {$ref: "#/components/schemas/Tile"}}
        "400": &cause {$ref: "#/components/responses/Cause"}
        "429": *cause
  /new-tile/{difficulty}: &new-tile
    get:
      summary: One disguised picture for a Pixeek client.
      parameters: [*difficulty]
      responses:
        "200":
          description: The tile.
          content:
            application/json:
              schema: *tile
        "400": *cause
        "429": *cause
  /scoreboard/{mode}/{difficulty}: &scoreboard
    get:
      summary: Pixeek's top ten, of public venues' verified scores and of registered ones.
      parameters:
        - &mode {name: mode, in: path, required: true, schema: {type: string, enum: [normal, time]}}
        - *difficulty
      responses:
        "200":
          description: The best first.
          content:
            application/json:
              schema:
                type: object
                required: [scoreboard]
                properties:
                  scoreboard:
                    type: array
                    maxItems: 10
                    items:
                      type: object
                      required: [player, score, timestamp]
                      properties:
                        player: {type: string}
                        score: {type: integer}
                        timestamp: {type: integer, description: Whole seconds since 2015 UTC.}
        "400": *cause
        "429": *cause
        "503": *cause
  /register-score/{mode}/{difficulty}: &register-score
    put:
      summary: Put an unverified score on that scoreboard, if the server has `--pixeek-open-scores`.
      parameters: [*mode, *difficulty]
      requestBody:
        required: true
        description: At most 4 KiB. The content type and any other keys are ignored.
        content:
          application/json:
            schema:
              type: object
              required: [player, score]
              properties:
                player: {type: string}
                score: {type: integer, minimum: 0, maximum: 2147483647}
      responses:
        "200":
          description: It is registered.
          content:
            application/json:
              schema: {type: object}
        "400": *cause
        "403": *cause
        "413": *cause
        "429": *cause
        "503": *cause
  /pixeek/new-board/{difficulty}/{n}: *new-board
  /pixeek/new-tile/{difficulty}: *new-tile
  /pixeek/scoreboard/{mode}/{difficulty}: *scoreboard
  /pixeek/register-score/{mode}/{difficulty}: *register-score
  /healthz:
    get:
      summary: Whether the server and its database answer.
      responses:
        "200":
          description: They do.
          content:
            application/json:
              schema:
                type: object
                required: [status]
                properties:
                  status: {type: string, enum: [ok]}
        "503": *problem
  /metrics:
    get:
      summary: Counters in Prometheus's text format.
      responses:
        "200":
          description: The counters.
          content:
            text/plain: {}
  /openapi.yaml:
    get:
      summary: This description.
      responses:
        "200":
          description: This description.
          content:
            application/yaml: {}
  /s/{score}/run:
    get:
      summary: The run of a verified score, as `marquee replay` reads it.
      parameters:
        - &score {name: score, in: path, required: true, schema: {type: string}}
      responses: &film
        "200":
          description: The run.
          content:
            application/octet-stream: {}
        "404": {description: There is no such run to be watched.}
  /v/{venue}/scores/{score}/run:
    get:
      summary: The run of any of a venue's scores.
      security: [{session: []}]
      parameters:
        - &venue {name: venue, in: path, required: true, schema: {type: string}}
        - *score
      responses: *film
  /v/{venue}/scores.csv:
    get:
      summary: A venue's scores, the latest first.
      security: [{session: []}]
      parameters:
        - *venue
        - {name: search, in: query, schema: {type: string}, description: "Part of a name, or an id."}
        - {name: game, in: query, schema: {type: string}}
        - {name: cabinet, in: query, schema: {type: string}}
        - {name: status, in: query, schema: {type: string, enum: [pending, verified, rejected, unverified]}}
        - {name: from, in: query, schema: {type: string, format: date}, description: The venue's first day.}
        - {name: to, in: query, schema: {type: string, format: date}, description: The venue's last day.}
      responses:
        "200":
          description: UTF-8 with a byte order mark.
          content:
            text/csv: {}
        "404": {description: The operator has no such venue.}
  /v/{venue}/books.csv:
    get:
      summary: A month's plays and coins, by day and cabinet.
      security: [{session: []}]
      parameters:
        - *venue
        - {name: month, in: query, schema: {type: string, example: 2030-06}, description: This month if it is left out.}
      responses:
        "200":
          description: UTF-8 with a byte order mark.
          content:
            text/csv: {}
        "404": {description: The operator has no such venue.}
components:
  securitySchemes:
    cabinetKey:
      type: http
      scheme: bearer
      description: A random secret of at least 20 characters, which the cabinet makes itself.
    session: {type: apiKey, in: cookie, name: marquee_session}
  responses:
    Problem:
      description: A refusal.
      content:
        application/json:
          schema:
            type: object
            required: [code, message]
            properties:
              code: {type: string, description: "unknown_key, revoked, bad_join_code, bad_request, too_fast or unavailable."}
              message: {type: string}
    Cause:
      description: Why a Pixeek client is refused, in one line.
      content:
        text/plain: {}
  schemas:
    Tile:
      type: object
      required: [word, image]
      properties:
        word: {type: string}
        image: {type: string, format: byte, description: A JPEG of 96 by 96 pixels.}
    Hello:
      type: object
      required: [name, game, version, mode, difficulty]
      properties:
        name: {type: string}
        game: {type: string}
        version: {type: integer, description: Of the game's rules.}
        mode: {type: string}
        difficulty: {type: string}
        options: {type: object, additionalProperties: {type: string}}
    Millis: {type: integer, format: int64, description: "Milliseconds; for a time, since 1970 UTC."}
    Mark:
      type: object
      description: A place in a numbered log.
      properties:
        seq: {type: integer}
        id: {type: string}
    Stamp:
      type: object
      properties:
        boot: {type: string}
        uptime: &millis {$ref: "#/components/schemas/Millis"}
        time: *millis
        earliest: *millis
        latest: *millis
        trusted: {type: boolean}
    Sync:
      type: object
      properties:
        nonce: {type: string, description: Comes back in the reply.}
        release: {type: string}
        now: {$ref: "#/components/schemas/Stamp"}
        after: &mark {$ref: "#/components/schemas/Mark"}
        records: {type: array, maxItems: 250, items: {$ref: "#/components/schemas/Record"}}
        waiting: {type: integer, description: Scores still to come.}
        ruled: *mark
        revision: {type: string}
        in_effect:
          type: object
          description: The cabinet's settings, in at most 16 KiB. A cabinet of the first release leaves them out.
          properties:
            price: {type: integer, description: Coins for a game; 0 is free play.}
            games: {type: array, items: {type: string}}
            games_off: {type: array, items: {type: string}}
            message: {type: string}
            applied: {type: array, items: {type: string}, description: The ids of the changes that it has made and saved.}
        moved: {type: boolean, description: The cabinet now stands in another venue.}
    Record:
      type: object
      required: [seq, id, stamp]
      properties:
        seq: {type: integer}
        id: {type: string}
        stamp: {$ref: "#/components/schemas/Stamp"}
        score:
          type: object
          properties:
            player: {type: string}
            game: {type: string}
            mode: {type: string}
            difficulty: {type: string}
            board: {type: string}
            points: {type: integer}
            ticks: {type: integer}
            state_hash: {type: string}
            film: {type: string, format: byte}
            oversize: {type: boolean}
        play: &play
          type: object
          properties:
            game: {type: string}
            mode: {type: string}
            credits: {type: integer}
            continue: {type: boolean, description: "The credits took a Rush on, and bought no new game."}
        refund: *play
        adjustment:
          type: object
          properties:
            credits: {type: integer, description: "Added in the owner's menu, or taken away if negative."}
            free_play: {type: boolean, description: Present if free play was switched on or off.}
        coin:
          type: object
          properties:
            count: {type: integer}
        health:
          type: object
          properties:
            under_voltage: {type: boolean}
            celsius: {type: integer}
            free_bytes: {type: integer}
            faults:
              type: array
              items:
                type: object
                properties:
                  part: {type: string}
                  detail: {type: string}
        erasure: {$ref: "#/components/schemas/Ruling"}
    Ruling:
      type: object
      required: [seq, id, action, subject, time]
      properties:
        seq: {type: integer}
        id: {type: string}
        action: {type: string, description: "hide, show, rename, ban, unban or erase."}
        subject: {type: string, description: "A score's id, or the digest of a player's name."}
        name: {type: string}
        time: *millis
        seal: {type: string}
        through: {type: array, items: {type: string}, description: The id of the last score from each cabinet that an erasure found.}
    Synced:
      type: object
      required: [nonce, held, time]
      properties:
        nonce: {type: string}
        held: *mark
        taken: {type: boolean, description: The records came in their turn.}
        format: {type: integer, description: The latest format of records that the server reads whole.}
        time: *millis
        rulings: {type: array, items: {$ref: "#/components/schemas/Ruling"}}
        venue: {$ref: "#/components/schemas/Venue"}
        placing:
          type: object
          properties:
            id: {type: string}
            rank: {type: integer}
    Entries:
      type: array
      items:
        type: object
        required: [id, player, points]
        properties:
          id: {type: string}
          player: {type: string}
          points: {type: integer}
    Venue:
      type: object
      required: [revision, name, time_zone, day_start, remote]
      properties:
        revision: {type: string}
        name: {type: string}
        time_zone: {type: string}
        day_start: {type: integer}
        boards:
          type: object
          additionalProperties:
            type: object
            properties:
              all_time: &entries {$ref: "#/components/schemas/Entries"}
              today: *entries
              until: &time {type: string, format: date-time}
        tournaments:
          type: array
          items:
            type: object
            properties:
              name: {type: string}
              game: {type: string}
              version: {type: integer, description: Of the game's rules. A run under any other does not count.}
              mode: {type: string}
              difficulty: {type: string}
              starts: *time
              ends: *time
              best_of: {type: integer}
              standings: *entries
        remote:
          type: object
          properties:
            changes:
              type: array
              description: For a cabinet that reports its settings. Any other gets changed, price and games_off.
              items:
                type: object
                required: [id, setting]
                properties:
                  id: {type: string}
                  setting: {type: string, enum: [price, game]}
                  price: {type: integer}
                  game: {type: string}
                  "on": {type: boolean}
            changed: *time
            price: {type: integer}
            games_off: {type: array, items: {type: string}}
            message: {type: string}
            update:
              type: object
              properties:
                release: {type: string}
                url: {type: string}
