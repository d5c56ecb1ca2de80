# Every route, for /openapi.json. components.yaml follows on from this file. Only whole numbers that are not negative
# are read as numbers.

info:
  title: Burgh
  description: >-
    A town's people for an online game. Metres, with x east, y up and z south. Times are milliseconds on the server's
    clock, which is Unix time unless it was started at another. A server with no key needs no credential. Routes under
    /studio/ are marked x-internal: they serve the studio's page, and may change or go in any release.

# Only here to be referred to below.
shorthand:
  - &text {type: string}
  - &time {type: integer}
  - &given_point {$ref: "#/components/schemas/GivenPoint"}
  - &numbers {type: object, additionalProperties: {type: [number, boolean]}}
  - &refused {default: {$ref: "#/components/responses/Refusal"}}
  - &done {<<: *refused, "204": {description: "It is done, and durable."}}
  - &replied
    <<: *refused
    "200": {description: Her reply., content: {application/json: {schema: {$ref: "#/components/schemas/Reply"}}}}
  - &flags
    <<: *refused
    "200": {description: The flags., content: {application/json: {schema: {$ref: "#/components/schemas/Flags"}}}}
  - &facts
    <<: *refused
    "200": {description: Every fact., content: {application/json: {schema: {$ref: "#/components/schemas/Facts"}}}}
  - &packs
    <<: *refused
    "200": {description: This replica's., content: {application/json: {schema: {$ref: "#/components/schemas/Packs"}}}}
  - &whose {name: player, in: query, schema: *text, description: Needed with the key. A token may name only its own.}
  - &which_player {name: player, in: query, required: true, schema: *text}
  - &which_npc {name: npc_id, in: query, required: true, schema: *text}
  - &turn
    player: {type: string, description: Needed with the key. A token may name only its own.}
    position: {<<: *given_point, description: "Where the player stands. With a token, this is the client's word."}
    map: {type: string, description: By default the first.}
    seq:
      type: integer
      minimum: 0
      description: That of the last reply. A repeated request gets the same reply and acts once; an older one is 409.
    name: {type: string, description: "The player's name, which she uses once she has learned it."}
    lang: &lang {type: string, description: "The player's language from now on, such as de-AT. Empty for the town's own."}
    stand_in_clips: &stand_in_clips {type: boolean, description: "From now on, false for no clip whose words differ from the text."}
    game: {<<: *numbers, description: The values of game.NAME in gates and text. Only the key may give them.}
  - &request_id
    type: string
    description: Up to 100 bytes of your own. A repeat of the request does nothing, and gets the first one's reply.
  - &once {name: request_id, in: query, schema: *request_id}
  - &count {type: integer, minimum: 1, maximum: 1000000000, default: 1}
  - &taken
    <<: *refused
    "200": {description: What was taken., content: {application/json: {schema: {$ref: "#/components/schemas/Taken"}}}}
  - &placement
    request_id: *request_id
    player: {type: string, description: "Who acts, and must own the lot. Without it the game itself does."}
    position: *given_point
    yaw: {type: number, description: Which way she faces while she has no route.}
    route: {type: array, maxItems: 16, items: *given_point, description: A loop from her position and back.}
  - &region_values
    region: {type: string, description: "A folder of actor files, or a map of the town. Case does not count."}
    time: {type: number, description: "Seconds since midnight on the wall clock, in place of the server's own."}
    max_bytes: {type: integer, minimum: 64, default: 2048, description: The most that the script can receive.}
    sun_length_s: {type: integer, description: "The region's day, for a clock that follows the sun."}
    sun_offset_s: {type: integer}
  - &region {name: region, in: query, required: true, schema: *text}
  - &actor {name: npc, in: query, required: true, schema: *text}
  - &wall_time {name: time, in: query, schema: {type: number}}
  - &max_bytes {name: max_bytes, in: query, schema: {type: integer}}
  - &page {name: from, in: query, schema: {type: integer}, description: The `next` of the page before.}
  - &shift
    <<: *refused
    "200": {description: Her entry., content: {application/json: {schema: {$ref: "#/components/schemas/Shift"}}}}
  - &friends
    <<: *refused
    "200": {description: A page., content: {application/json: {schema: {$ref: "#/components/schemas/Friends"}}}}
  - &roster
    <<: *refused
    "200": {description: A page., content: {application/json: {schema: {$ref: "#/components/schemas/Roster"}}}}

paths:
  /world/objects:
    get:
      operationId: listObjects
      summary: Who is near a point, and where each will walk
      parameters:
        - {name: x, in: query, required: true, schema: {type: number}}
        - {name: "y", in: query, schema: {type: number}, description: "With it, height counts in the distance."}
        - {name: z, in: query, required: true, schema: {type: number}}
        - {name: map, in: query, schema: *text, description: By default the first.}
        - {name: radius_m, in: query, schema: {type: number, minimum: 0, maximum: 1000, default: 100}}
        - {name: player, in: query, schema: *text, description: "Fills met, and shows that player's own overrides."}
      responses:
        <<: *refused
        "200": {description: The view., content: {application/json: {schema: {$ref: "#/components/schemas/Objects"}}}}
  /socket:
    get:
      operationId: openSocket
      summary: A WebSocket that carries the other routes, and pushes changes
      description: The client sends each SocketRequest as text, and receives a SocketReply or a Push.
      parameters:
        - {name: token, in: query, schema: *text, description: "For a browser, which cannot send the header."}
      responses: {<<: *refused, "101": {description: It is open.}}

  /world/loot:
    post:
      operationId: dropPile
      summary: Drop a pile, for a wayfarer or a player to find
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [position, items]
              additionalProperties: false
              properties:
                position: *given_point
                map: {type: string, description: By default the first.}
                request_id: *request_id
                items:
                  type: array
                  minItems: 1
                  maxItems: 100
                  items:
                    type: object
                    required: [id, price]
                    additionalProperties: false
                    properties:
                      id: *text
                      price: {type: number, minimum: 0, description: What a finder would ask for one.}
                      count: *count
      responses:
        <<: *refused
        "200": {description: The pile., content: {application/json: {schema: {$ref: "#/components/schemas/Pile"}}}}
    get:
      operationId: listPiles
      summary: Every pile that is on the ground or being carried, 500 at a time
      parameters: [{name: after, in: query, schema: {type: integer}, description: The last page's next.}]
      responses:
        <<: *refused
        "200": {description: The piles., content: {application/json: {schema: {$ref: "#/components/schemas/Piles"}}}}
  /world/loot/take:
    post:
      operationId: takePile
      summary: Take a pile from the ground
      description: It is 409 while a wayfarer has the pile, and 404 once it has been taken or delivered.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [id]
              additionalProperties: false
              properties: {id: {type: integer, minimum: 1}, request_id: *request_id}
      responses: *taken
  /world/stock:
    get:
      operationId: readStock
      summary: What wayfarers have brought to the shops
      parameters: [{name: shop, in: query, schema: *text, description: A keeper's id. By default every shop.}]
      responses:
        <<: *refused
        "200": {description: The stock., content: {application/json: {schema: {$ref: "#/components/schemas/Stock"}}}}
  /world/stock/take:
    post:
      operationId: takeStock
      summary: Take items from a shop
      description: It is 409, and takes nothing, unless the shop has them all at one price.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [shop, id]
              additionalProperties: false
              properties:
                shop: *text
                id: *text
                price: {type: number, minimum: 0, description: By default the lowest at which the shop has enough.}
                count: *count
                request_id: *request_id
      responses: *taken

  /voice/{lang}/{voice}/{clip}:
    get:
      operationId: getClip
      summary: A voice clip. The path is /voice/, a clip's key and .wav
      parameters:
        - {name: lang, in: path, required: true, schema: *text}
        - {name: voice, in: path, required: true, schema: *text}
        - {name: clip, in: path, required: true, schema: *text}
      responses: {<<: *refused, "200": {description: The sound., content: {audio/wav: {schema: *text}}}}

  /story/dialogue/start:
    post:
      operationId: startDialogue
      summary: Greet a character who is within 6 m
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [npc_id, position], properties: {<<: *turn, npc_id: *text}}
      responses: *replied
  /story/dialogue/say:
    post:
      operationId: say
      summary: Say a line, from within 25 m
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [text, position, seq], properties: {<<: *turn, text: *text}}
      responses: *replied
  /story/dialogue/choose:
    post:
      operationId: choose
      summary: Take one of the last reply's options, by its id
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [choice, position, seq], properties: {<<: *turn, choice: *text}}
      responses: *replied
  /story/dialogue/exchange:
    post:
      operationId: settleExchange
      summary: Confirm or decline the exchange that the last reply offered
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [player, confirmed, seq]
              properties: {<<: *turn, confirmed: {type: boolean}}
      responses: *replied
  /story/dialogue/cue:
    post:
      operationId: openCue
      summary: Open one of a character's cues, from any distance
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [player, npc_id, cue]
              properties:
                <<: *turn
                npc_id: *text
                cue: *text
                arguments: {type: object, additionalProperties: {type: [string, number]}}
      responses: *replied
  /story/dialogue:
    get:
      operationId: getDialogue
      summary: Whom a player is talking to, and the last reply
      parameters: [*whose]
      responses:
        <<: *refused
        "200": {description: Its state., content: {application/json: {schema: {$ref: "#/components/schemas/Dialogue"}}}}
    delete:
      operationId: leaveDialogue
      summary: End a player's conversation without a word
      parameters: [*whose]
      responses: *done

  /story/street:
    post:
      operationId: listen
      summary: What a player hears begin now. Through a WebSocket, what follows is pushed
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [position]
              additionalProperties: false
              properties:
                player: {type: string, description: Needed with the key.}
                position: *given_point
                map: *text
                lang: *lang
                stand_in_clips: *stand_in_clips
                game: {<<: *numbers, description: The values of game.NAME. Only the key may give them.}
      responses:
        <<: *refused
        "200": {description: Often nothing., content: {application/json: {schema: {$ref: "#/components/schemas/Hearing"}}}}
    delete:
      operationId: stopListening
      summary: Push no more speech for a player
      parameters: [*whose]
      responses: *done
  /story/street/events:
    post:
      operationId: announce
      summary: Name an event, which sets off the barks that wait for it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [event]
              additionalProperties: false
              properties:
                event: *text
                position: {<<: *given_point, description: Only those near it bark. By default the whole town does.}
                map: *text
                radius_m: {type: number, description: By default the town's earshot.}
                player: {type: string, description: The only one who hears them.}
                arguments: {type: object, additionalProperties: {type: [string, number]}}
                request_id: *request_id
      responses: *done
  /story/street/mutes:
    get:
      operationId: getMutes
      summary: Whose chatter a player has silenced
      parameters: [*whose]
      responses: &mutes
        <<: *refused
        "200": {description: All of them., content: {application/json: {schema: {$ref: "#/components/schemas/Mutes"}}}}
    post:
      operationId: changeMute
      summary: Mute one character or one category for a player, or stop doing so
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties: {player: *text, npc_id: *text, category: *text, muted: {type: boolean, default: true}}
      responses: *mutes

  /story/flags:
    get:
      operationId: getFlags
      summary: A player's flags that are not 0
      parameters: [*whose, {name: flag, in: query, schema: *text, description: "Only this one, even if it is 0."}]
      responses: *flags
    post:
      operationId: changeFlags
      summary: Set a player's flags, or add to them
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [player]
              additionalProperties: false
              properties:
                player: *text
                set: *numbers
                add: *numbers
                request_id: *request_id
                until_ms: {<<: *time, description: From then on they have their last lasting values again.}
      responses: *flags
  /story/facts:
    get:
      operationId: getFacts
      summary: The town's facts
      parameters: [{name: time_ms, in: query, schema: *time, description: By default now.}]
      responses: *facts
    post:
      operationId: setFacts
      summary: Set facts, now or from a time ahead
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [set]
              additionalProperties: false
              properties: {set: *numbers, from_ms: *time, request_id: *request_id}
      responses: *facts
  /story/model:
    get:
      operationId: getModel
      summary: Whether the language model is on, and how much of today's budget is spent
      parameters: [{name: player, in: query, schema: *text, description: By default everyone together.}]
      responses: &model
        <<: *refused
        "200":
          description: The switch and the budget.
          content:
            application/json:
              schema:
                type: object
                required: ["on", has_endpoint, prompts, budget, resets_ms]
                properties:
                  "on": {type: boolean}
                  has_endpoint: {type: boolean, description: Whether this replica was given one.}
                  prompts: {type: integer, minimum: 0}
                  budget: {type: integer, minimum: 0}
                  resets_ms: *time
    post:
      operationId: switchModel
      summary: Switch the language model off or on, for every replica
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: ["on"]
              additionalProperties: false
              properties: {"on": {type: boolean}, request_id: *request_id}
      responses: *model
  /story/misses:
    get:
      operationId: getMisses
      summary: What players said that was not answered, and what to do about it
      parameters:
        - {name: days, in: query, schema: {type: integer, minimum: 1, maximum: 3650, default: 7}}
        - {name: until, in: query, schema: *text, description: "The last day, such as 2026-03-31, in UTC. By default today."}
        - {name: top, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 50}}
        - {name: kind, in: query, schema: {$ref: "#/components/schemas/MissKind"}, description: Lists only this kind.}
        - {name: npc_id, in: query, schema: *text}
      responses:
        <<: *refused
        "200": {description: The report., content: {application/json: {schema: {$ref: "#/components/schemas/Misses"}}}}
  /story/overrides:
    post:
      operationId: makeOverride
      summary: Replace a character's schedule until her next order
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [npc_id, order]
              additionalProperties: false
              properties:
                npc_id: *text
                order: {enum: [absent, put, send, hold, take, follow, release]}
                player: {type: string, description: In this player's view alone.}
                place: {type: string, description: "For put, send and take, which need this or a position."}
                position: *given_point
                map: *text
                yaw: {type: number}
                doing: *text
                away: {type: boolean, description: She is out of sight once she is there.}
                leader: {type: string, description: "For follow, the id of the character whom she follows."}
                from_ms: *time
                request_id: *request_id
      responses: *done
    delete:
      operationId: releaseOverride
      summary: Let a character walk back into her day
      parameters: [*which_npc, *once, {name: player, in: query, schema: *text, description: In this player's view alone.}]
      responses: *done
  /story/player:
    get:
      operationId: exportPlayer
      summary: All that is stored about a player
      parameters: [*which_player]
      responses:
        <<: *refused
        "200": {description: The export., content: {application/json: {schema: {$ref: "#/components/schemas/Export"}}}}
    delete:
      operationId: erasePlayer
      summary: Erase a player, whose lots are cleared
      parameters: [*which_player, *once]
      responses: *done

  /lots:
    get:
      operationId: listLots
      summary: The lots and their people, 100 a page in order of id
      parameters:
        - {name: lot, in: query, schema: *text, description: Only this one.}
        - {name: owner, in: query, schema: *text, description: Only this player's. A token may name only its own.}
        - {name: after, in: query, schema: *text, description: The next of the page before.}
      responses:
        <<: *refused
        "200": {description: A page., content: {application/json: {schema: {$ref: "#/components/schemas/Lots"}}}}
  /lots/personas:
    get:
      operationId: listPersonas
      summary: Whom an owner may place
      responses:
        <<: *refused
        "200": {description: The roster., content: {application/json: {schema: {$ref: "#/components/schemas/Personas"}}}}
  /lots/owner:
    put:
      operationId: setLotOwner
      summary: Give a lot to a player. One that changes hands loses its people
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [lot, player]
              additionalProperties: false
              properties: {lot: *text, player: *text, request_id: *request_id}
      responses: *done
    delete:
      operationId: clearLotOwner
      summary: Take a lot from its owner, and remove its people
      parameters: [{name: lot, in: query, required: true, schema: *text}, *once]
      responses: *done
  /lots/people:
    post:
      operationId: placePersona
      summary: Place a persona on a lot
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [lot, persona, position]
              additionalProperties: false
              properties: {<<: *placement, lot: *text, persona: *text}
      responses:
        <<: *refused
        "200":
          description: Her id.
          content: {application/json: {schema: {type: object, required: [npc_id], properties: {npc_id: *text}}}}
    put:
      operationId: movePersona
      summary: Replace her position and her route
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [npc_id, position]
              additionalProperties: false
              properties: {<<: *placement, npc_id: *text}
      responses: *done
    delete:
      operationId: removePersona
      summary: Remove her from the lot
      parameters: [*which_npc, *once, {name: player, in: query, schema: *text, description: "Who acts, and must own the lot."}]
      responses: *done

  /opensim/shift:
    get:
      operationId: readShift
      summary: What an OpenSimulator actor is doing
      parameters: [*region, *actor, *wall_time, *max_bytes]
      responses: *shift
    post:
      operationId: readShiftByForm
      summary: The same, by form
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: {type: object, required: [region, npc], properties: {<<: *region_values, npc: *text}}
      responses: *shift
  /opensim/friends:
    get:
      operationId: readFriends
      summary: Whom an actor knows in this shift
      parameters: [*region, *actor, *page, *wall_time, *max_bytes]
      responses: *friends
    post:
      operationId: readFriendsByForm
      summary: The same, by form
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [region, npc]
              properties: {<<: *region_values, npc: *text, from: {type: integer}}
      responses: *friends
  /opensim/roster:
    get:
      operationId: readRoster
      summary: Who should be in a region now
      parameters:
        - *region
        - {name: avatars, in: query, schema: {type: integer, default: 1}, description: 0 for an empty region.}
        - {name: zones, in: query, schema: *text, description: "The occupied ones, with commas between them."}
        - *page
        - *wall_time
        - *max_bytes
      responses: *roster
    post:
      operationId: readRosterByForm
      summary: The same, by form
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [region]
              properties: {<<: *region_values, avatars: {type: integer}, zones: *text, from: {type: integer}}
      responses: *roster
  /opensim/talk:
    post:
      operationId: talkToActor
      summary: Have an actor answer an avatar, or with no text greet one
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [region, npc, avatar]
              properties: {<<: *region_values, npc: *text, avatar: *text, name: *text, text: *text, request_id: *request_id}
      responses:
        <<: *refused
        "200": {description: Her reply., content: {application/json: {schema: {$ref: "#/components/schemas/Lines"}}}}

  /tokens:
    post:
      operationId: mintToken
      summary: Make a token that acts as one player
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [player]
              additionalProperties: false
              properties: {player: *text, ttl_s: {type: integer, minimum: 1, maximum: 3600, default: 900}}
      responses:
        <<: *refused
        "200": {description: The token., content: {application/json: {schema: {$ref: "#/components/schemas/Token"}}}}
  /town/pack:
    get:
      operationId: getPack
      summary: The pack in use, and any that is waiting
      responses: *packs
    post:
      operationId: orderPack
      summary: Tell every replica to change to a waiting pack at one moment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pack]
              additionalProperties: false
              properties: {pack: *text, at_ms: {<<: *time, description: By default in a second.}, request_id: *request_id}
      responses: *packs
  /:
    get:
      operationId: getStudio
      summary: The studio's page
      responses: {<<: *refused, "200": {description: The page., content: {text/html: {schema: *text}}}}
  /studio/page/{file}:
    get:
      operationId: getStudioFile
      summary: The page's script, styles or icon
      parameters:
        - {name: file, in: path, required: true, schema: {type: string, enum: [studio.js, studio.css, icon.svg]}}
      responses:
        <<: *refused
        "200":
          description: The file.
          content: {text/javascript: {schema: *text}, text/css: {schema: *text}, image/svg+xml: {schema: *text}}
  /studio/town:
    get:
      operationId: getStudioTown
      summary: The town's name, clock, languages and maps
      responses:
        <<: *refused
        "200": {description: The town., content: {application/json: {schema: {$ref: "#/components/schemas/StudioTown"}}}}
  /studio/map:
    get:
      operationId: getStudioMap
      summary: What it takes to draw one map
      parameters: [&which_map {name: map, in: query, schema: *text, description: By default the first.}]
      responses:
        <<: *refused
        "200": {description: The map., content: {application/json: {schema: {$ref: "#/components/schemas/StudioMap"}}}}
  /studio/ground:
    get:
      operationId: getStudioGround
      summary: A map's walkable ground
      parameters: [*which_map]
      responses:
        <<: *refused
        "200": {description: The ground., content: {application/json: {schema: {$ref: "#/components/schemas/Ground"}}}}
  /studio/roster:
    get:
      operationId: getStudioRoster
      summary: Every resident, in order of index. A token is told of none who is hidden or has an `exists`
      responses:
        <<: *refused
        "200": {description: The residents., content: {application/json: {schema: {$ref: "#/components/schemas/StudioRoster"}}}}
  /studio/way:
    post:
      operationId: findStudioWay
      summary: The way between the ground nearest to two points, by the doors that are open to a stranger now
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [from, to]
              additionalProperties: false
              properties:
                from: &way_end {type: object, required: [position], properties: {position: *given_point, map: *text}}
                to: *way_end
      responses:
        <<: *refused
        "200": {description: The way., content: {application/json: {schema: {$ref: "#/components/schemas/Way"}}}}
  /studio/crowd:
    get:
      operationId: getStudioCrowd
      summary: Where everyone's plan takes her on one map, at any time
      parameters:
        - *which_map
        - &which_time {name: time_ms, in: query, schema: *time, description: By default now.}
        - {name: span_ms, in: query, schema: {type: integer, minimum: 0, maximum: 600000, default: 0}}
        - {name: x, in: query, schema: {type: number}}
        - {name: z, in: query, schema: {type: number}}
        - name: radius_m
          in: query
          schema: {type: number, minimum: 0, maximum: 10000}
          description: With `x` and `z`, only those who come this near.
      responses:
        <<: *refused
        "200": {description: Their tracks., content: {application/json: {schema: {$ref: "#/components/schemas/Tracks"}}}}
  /studio/day:
    get:
      operationId: getStudioDay
      summary: One resident's day, from midnight to midnight
      parameters: [*which_npc, {name: day, in: query, required: true, schema: {type: integer}}]
      responses:
        <<: *refused
        "200": {description: Her day., content: {application/json: {schema: {$ref: "#/components/schemas/Day"}}}}
  /studio/why:
    get:
      operationId: getStudioWhy
      summary: Her traits, where she is at a moment, and why
      parameters: [*which_npc, *which_time]
      responses:
        <<: *refused
        "200": {description: Her reasons., content: {application/json: {schema: {$ref: "#/components/schemas/Why"}}}}
  /studio/live:
    post:
      operationId: playStudioLive
      summary: The tracks of live bodies round some carts, in a world that the town never hears of
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [session, time_ms, span_ms, position]
              additionalProperties: false
              properties:
                session: {type: string, description: "Any text. Bodies go on from its last request. Four are kept."}
                time_ms: *time
                span_ms: {type: integer, minimum: 0, maximum: 5000}
                map: *text
                position: {<<: *given_point, description: People near it have bodies.}
                radius_m: {type: number, minimum: 1, maximum: 200, default: 60}
                avatar: {<<: *given_point, description: Someone whom they walk round.}
                carts:
                  type: array
                  maxItems: 32
                  items: {type: object, required: [position, yaw], properties: {position: *given_point, yaw: {type: number}}}
      responses:
        <<: *refused
        "200": {description: Their tracks., content: {application/json: {schema: {$ref: "#/components/schemas/Tracks"}}}}
  /studio/clock:
    post:
      operationId: setStudioClock
      summary: Set the server's clock, which runs on from there. A server that has a key answers 409
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [time_ms], additionalProperties: false, properties: {time_ms: *time}}
      responses:
        <<: *refused
        "200":
          description: It is set.
          content: {application/json: {schema: {type: object, properties: {server_time_ms: *time}}}}
  /studio/desk/files:
    get:
      operationId: listFiles
      summary: The town's files that can be edited
      responses:
        <<: *refused
        "200": {description: In order of path., content: {application/json: {schema: {$ref: "#/components/schemas/Files"}}}}
  /studio/desk/file:
    get:
      operationId: readFile
      summary: One file's text
      parameters:
        - {name: path, in: query, required: true, schema: *text}
      responses:
        <<: *refused
        "200": {description: The file., content: {application/json: {schema: {$ref: "#/components/schemas/File"}}}}
    put:
      operationId: saveFile
      summary: Save a file that is still at `version`, or with no version make a new one
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Draft"}}}}
      responses: &saved
        <<: *refused
        "200": {description: It is on disk., content: {application/json: {schema: {$ref: "#/components/schemas/Saved"}}}}
  /studio/desk/check:
    post:
      operationId: checkFiles
      summary: Check the town, with unsaved texts in place of some files
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, properties: {files: {type: array, items: {$ref: "#/components/schemas/Draft"}}}}
      responses:
        <<: *refused
        "200": {description: Its faults., content: {application/json: {schema: {$ref: "#/components/schemas/Diagnostics"}}}}
  /studio/desk/complete:
    post:
      operationId: completeWord
      summary: What may stand at a cursor in an unsaved text
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Cursor"}}}}
      responses:
        <<: *refused
        "200": {description: The words., content: {application/json: {schema: {$ref: "#/components/schemas/Completion"}}}}
  /studio/desk/outline:
    get:
      operationId: getOutline
      summary: The town's characters, flags, verbs and periods, and where they are written
      responses:
        <<: *refused
        "200": {description: The outline., content: {application/json: {schema: {$ref: "#/components/schemas/Outline"}}}}
  /studio/desk/points:
    get:
      operationId: listPoints
      summary: The places and waypoints that the town's files give as numbers
      responses:
        <<: *refused
        "200": {description: The points., content: {application/json: {schema: {$ref: "#/components/schemas/WrittenPoints"}}}}
    put:
      operationId: movePoint
      summary: Change one point's numbers in its file, and nothing else
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [id, version, position]
              additionalProperties: false
              properties: {id: *text, version: *text, position: *given_point}
      responses: *saved
  /studio/desk/coverage:
    get:
      operationId: getCoverage
      summary: How much of the town each language has
      responses:
        <<: *refused
        "200": {description: The languages., content: {application/json: {schema: {$ref: "#/components/schemas/Coverage"}}}}
  /studio/desk/graph:
    get:
      operationId: getWordGraph
      summary: Who teaches which word, and who sets which flag
      parameters:
        - {name: npc_id, in: query, schema: *text, description: Keeps to her topics and their neighbours.}
      responses:
        <<: *refused
        "200": {description: The graph., content: {application/json: {schema: {$ref: "#/components/schemas/WordGraph"}}}}
  /healthz:
    get:
      operationId: getHealth
      summary: How this replica is
      responses:
        <<: *refused
        "200":
          description: "Also when it is degraded, since the world routes go on."
          content: {application/json: {schema: {$ref: "#/components/schemas/Health"}}}
  /metrics:
    get:
      operationId: getMetrics
      summary: This replica's figures, for Prometheus
      responses: {<<: *refused, "200": {description: The figures., content: {text/plain: {schema: *text}}}}
  /openapi.json:
    get:
      operationId: getOpenApi
      summary: This document
      responses:
        <<: *refused
        "200": {description: The document., content: {application/json: {schema: {type: object}}}}
