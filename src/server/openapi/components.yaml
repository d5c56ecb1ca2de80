
# The shapes that paths.yaml refers to. A later release may add keys to any of them.

more_shorthand:
  - &text_or_null {type: [string, "null"]}
  - &words {type: array, items: *text}
  - &point {$ref: "#/components/schemas/Point"}
  - &npcs {type: array, items: {$ref: "#/components/schemas/Npc"}}
  - &piles {type: array, items: {$ref: "#/components/schemas/Pile"}}
  - &goods {type: array, items: {$ref: "#/components/schemas/Item"}}
  - &values {type: object, additionalProperties: {type: number}}
  - &reply_or_null {anyOf: [{$ref: "#/components/schemas/Reply"}, {type: "null"}]}
  - &yaw {type: number, description: "In radians, 0 towards +z and growing towards +x."}
  - &count {type: integer}
  - &flag {type: boolean}
  - &outcome
    err: {type: boolean, description: "When it is true, read nothing else but `message`."}
    message: *text

components:
  securitySchemes:
    key: {type: http, scheme: bearer, description: For the game's own server.}
    token: {type: http, scheme: bearer, description: "From POST /tokens. For one player, who cannot change the town."}
  responses:
    Refusal:
      description: >-
        400 for a faulty request, 401 for no valid credential, 403 for one that may not or is out of reach, 404 for an
        unknown id, 409 for what makes no sense now, 413, 429 and 431 past a limit, and 503 without the database.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
  schemas:
    Error:
      type: object
      required: [error]
      properties:
        error: {type: object, required: [code, message], properties: {code: *text, message: *text}}
    Files:
      type: object
      required: [files]
      properties:
        files:
          type: array
          items:
            type: object
            required: [path, version]
            properties: &versioned
              path: {type: string, description: "From the town's folder, such as talk/odile.talk."}
              version: {type: string, description: It changes whenever the file's bytes do.}
    File:
      type: object
      required: [path, version, text]
      properties: {<<: *versioned, text: {type: string, description: With line feeds alone.}}
    Draft:
      type: object
      description: A file as an editor has it. Give `text`, or `edits` to the file at `version`.
      required: [path]
      additionalProperties: false
      properties: &draft
        <<: *versioned
        text: *text
        edits:
          type: array
          description: In order and apart. Each replaces `remove` lines, from `line` of that version, with `insert`.
          items:
            type: object
            required: [line, remove, insert]
            additionalProperties: false
            properties: {line: {type: integer, minimum: 1}, remove: {type: integer, minimum: 0}, insert: *words}
    Cursor:
      type: object
      required: [path, line, column]
      properties: {<<: *draft, line: *count, column: {type: integer, description: "In code points, from 1."}}
    Saved:
      type: object
      required: [path, version, pack]
      properties:
        <<: *versioned
        pack: {<<: *text_or_null, description: "What /healthz will give once the town is reloaded. Null if it has errors."}
    Diagnostics:
      type: object
      required: [diagnostics]
      properties:
        diagnostics:
          type: array
          items:
            type: object
            required: [severity, code, message, file, path, line, column, end_column]
            properties:
              <<: &written
                path: {<<: *text_or_null, description: Null for a file that cannot be edited.}
                line: *count
              severity: {enum: [error, warning]}
              code: *text
              message: *text
              file: *text
              column: *count
              end_column: *count
    Completion:
      type: object
      required: [column, has_more, suggestions]
      properties:
        column: {type: integer, description: A suggestion replaces the text from here to the cursor.}
        has_more: *flag
        suggestions: {type: array, items: {type: object, required: [text, kind], properties: {text: *text, kind: *text}}}
    Outline:
      type: object
      required: [characters, flags, verbs, periods]
      properties:
        characters:
          type: array
          items:
            type: object
            properties: {<<: *written, id: *text, name: *text, script: *text_or_null, talk_path: *text_or_null}
        flags: {type: array, items: {type: object, properties: {<<: *written, name: *text}}}
        verbs: {type: array, items: {type: object, properties: {name: *text, usage: *text, declared: *flag}}}
        periods: {type: array, items: {type: object, properties: {name: *text, from_ms: *time, until_ms: *time}}}
    WrittenPoints:
      type: object
      required: [points]
      properties:
        points:
          type: array
          items:
            type: object
            required: [id, owner, patrol, map, position, path, line, version]
            properties:
              <<: *versioned
              id: *text
              owner: {type: string, description: The id of the place or the character.}
              patrol: {<<: *text_or_null, description: The waypoints of one patrol share it.}
              map: *text
              position: *point
              line: *count
    Coverage:
      type: object
      required: [source, languages]
      properties:
        source: *text
        languages:
          type: array
          items:
            type: object
            properties:
              language: *text
              path: *text_or_null
              texts: *count
              untranslated: *count
              to_review: *count
              untranslated_texts: &source_texts
                type: array
                maxItems: 500
                items: {type: object, properties: {<<: *written, id: *text, text: *text}}
              to_review_texts: *source_texts
    WordGraph:
      type: object
      required: [junctions, svg]
      properties:
        svg: {type: string, description: The picture that `burgh graph` draws.}
        junctions:
          type: array
          items:
            type: object
            properties:
              kind: {enum: [word, flag, fact]}
              name: *text
              givers: &graph_topics
                type: array
                items: {type: object, properties: {<<: *written, script: *text, topic: *text}}
              takers: *graph_topics
    Shift:
      type: object
      required: [err]
      additionalProperties: {type: string, description: An animation of hers.}
      properties: &entry
        <<: *outcome
        npc: *text
        fname: *text
        lname: *text
        gender: {enum: [f, m, "n"]}
        gmt: *text
        bst: *flag
        pst: *text
        pstwc: *count
        pdt: *flag
        tstring: {type: string, description: World time.}
        frame: *count
        next_frame: *count
        next_frame_start: *count
        curshift: *count
        actionid: *count
        shift_start: *text
        shift_index: *count
        shift_type: *text
        shift_sleep: *flag
        pos: *text
        rot: *text
        actions: *words
        nextshiftid: *count
        nextactionid: *count
        nextshiftstart: *text
        nextshiftunix: *count
        next_event_time: *count
        next_in: {type: integer, description: Real seconds until her next entry.}
        keepalive: *flag
        autospawn: *flag
        zone: {type: array, items: {type: [string, number]}}
        pabout: *text
        pimage: *text
        auuid: *text
        iuuid: *text
        outfit: *text
    Friends:
      type: object
      required: [err]
      properties: {<<: *outcome, npc: *text, frame: *count, curshift: *count, acq: *words, frs: *words, next: *count}
    Roster:
      type: object
      required: [err]
      properties:
        <<: *outcome
        tstring: *text
        frame_s: {type: number, description: Real seconds in a world day.}
        actors:
          type: array
          items:
            type: object
            additionalProperties: *text
            properties: {<<: *entry, talks: *flag, speed_m_s: {type: number}}
        keep: {<<: *words, description: Those who stay if they are there already.}
        next: {type: integer, description: The `from` of the next page. The last page has none.}
        next_in: {type: integer, description: Real seconds in which nobody of this page comes or goes.}
    Lines:
      type: object
      required: [err]
      properties: {<<: *outcome, open: *flag, lines: *words}
    Point: {type: array, items: {type: number}, minItems: 3, maxItems: 3, description: "[x, y, z]"}
    GivenPoint:
      type: array
      items: {type: number}
      minItems: 2
      maxItems: 3
      description: "[x, z] on the ground, or [x, y, z] on the floor nearest that height."

    MissKind: {enum: [unknown, refused, not_yet, chatter, generated, asked_again, fuzzy]}
    MissAdvice: {type: object, required: [code, message], properties: {code: *text, message: *text}}
    MissTally:
      type: object
      required: [lines, misses, rate, kinds]
      properties: &tally
        lines: &count {type: integer}
        misses: {type: integer, description: Of every kind but fuzzy.}
        rate: {type: [number, "null"], description: Misses for each line.}
        kinds: {type: object, additionalProperties: *count}
    MissedAt:
      type: object
      required: [id, lines, misses, rate, kinds, before, words, advice]
      properties:
        <<: *tally
        id: *text_or_null
        before: {$ref: "#/components/schemas/MissTally"}
        words: {type: array, items: {type: object, properties: {word: *text, count: *count}}}
        advice: {$ref: "#/components/schemas/MissAdvice"}
    MissedWord:
      type: object
      required: [word, kind, keyword, count, before, npcs, examples, advice]
      properties:
        word: {type: string, description: "A player's word, or the topic that was locked, refused or asked again."}
        kind: {$ref: "#/components/schemas/MissKind"}
        keyword: {<<: *text_or_null, description: What a typo was taken for.}
        count: *count
        before: *count
        npcs: {type: array, items: {type: object, properties: {id: *text, count: *count}}}
        examples: {type: array, items: {type: object, properties: {text: *text, count: *count}}}
        advice: {$ref: "#/components/schemas/MissAdvice"}
    Misses:
      type: object
      required: [from, to, lines, misses, rate, kinds, before, keep_days, days, words, npcs, places]
      properties:
        <<: *tally
        from: *text
        to: *text
        before: {type: object, properties: {<<: *tally, from: *text, to: *text}}
        keep_days: *count
        days: {type: array, items: {type: object, properties: {<<: *tally, date: *text}}}
        words: {type: array, items: {$ref: "#/components/schemas/MissedWord"}}
        npcs: {type: array, items: {$ref: "#/components/schemas/MissedAt"}}
        places: {type: array, items: {$ref: "#/components/schemas/MissedAt"}}

    Objects:
      type: object
      required: [server_time_ms, npcs, arriving, loot]
      properties:
        server_time_ms: *time
        npcs: *npcs
        arriving: {<<: *npcs, description: Out of sight now. Show each from her first waypoint's time.}
        loot: {<<: *piles, description: Those on the ground within the radius.}
    Npc:
      type: object
      required: [id, name, position, yaw, wander, leaves_ms, place, activity, doing, outfit, profile, talking, met,
                 fixed_place, animations]
      properties:
        id: *text
        name: *text
        position: *point
        yaw: *yaw
        wander:
          type: array
          description: "Her route, as [ms, x, y, z]: straight and steady from each to the next, for about 90 s."
          minItems: 2
          maxItems: 36
          items: {type: array, items: {type: number}, minItems: 4, maxItems: 4}
        leaves_ms: {type: [integer, "null"], description: When she goes out of sight or to another map.}
        place: {<<: *text_or_null, description: The place at which she dwells.}
        activity: {enum: [idle, travel, dwell, follow]}
        doing: *text_or_null
        outfit: *text_or_null
        profile: *text_or_null
        talking: {type: boolean, description: "She stands in conversation, with any player."}
        met: {type: boolean}
        fixed_place: {anyOf: [*point, {type: "null"}], description: For a quest marker. Null on another map.}
        animations: {type: object, required: [walk, idle], additionalProperties: *text}

    Item:
      type: object
      required: [id, price, count]
      properties: {id: *text, price: {type: number, description: Of one.}, count: {type: integer}}
    StudioTown:
      type: object
      properties:
        name: *text
        pack: *text
        day_length_ms: *time
        epoch_ms: *time
        can_set_clock: *flag
        languages: {<<: *words, description: The town's own comes first.}
        categories: {<<: *words, description: Those that can be muted.}
        maps: *words
    StudioMap:
      type: object
      properties:
        id: *text
        min: *point
        max: *point
        shapes:
          type: array
          items:
            type: object
            properties:
              ground: {type: string, enum: [solid, water, cost, scenery]}
              kind: {<<: *text_or_null, description: "What the level says that it is, such as house."}
              cost: &amount {type: number}
              height_m: {type: number, description: 0 if it is not known.}
              outline_cm: {type: array, items: *count, description: The x and z of each corner.}
        places:
          type: array
          items:
            type: object
            properties: {id: *text, name: *text, position: *point, tags: *words, slots: &points {type: array, items: *point}}
        doors:
          type: array
          description: Each way through a link or a doorway that begins on this map.
          items:
            type: object
            properties: {id: *text, position: *point, to_map: *text, to: *point, doorway: *flag, gated: *flag}
        trails: {type: array, items: *points}
    Ground:
      type: object
      properties:
        faces:
          type: array
          items:
            type: object
            properties:
              cost: *amount
              cut_off: {type: boolean, description: "It is not part of the main ground: a roof, say."}
              corners_cm: {type: array, items: *count, description: "The x, y and z of each corner. It is convex."}
    StudioRoster:
      type: object
      properties:
        roster: &roster_stamp {type: string, description: It changes when an index comes to mean another resident.}
        residents:
          type: array
          items:
            type: object
            properties: {id: *text, name: *text, job: *text_or_null, talks: *flag, hidden: *flag, tags: *words}
    Way:
      type: object
      properties:
        points:
          type: array
          description: Empty if there is no way. A point with `jump` is reached through a link.
          items: {type: object, properties: {map: *text, position: *point, jump: *flag}}
    Tracks:
      type: object
      description: Only /studio/crowd has the keys after `states`, which describe `from_ms`.
      properties:
        roster: *roster_stamp
        from_ms: *time
        until_ms: *time
        residents: {type: array, items: *count, description: "Pairs: her index in the roster, and her count of keys."}
        keys:
          type: array
          items: *count
          description: >-
            Eight numbers a key, which holds until her next: ms after `from_ms`; x, y and z in cm; speed east and south in
            mm/s; yaw in hundredths of a radian; and an index into `states`, or -1 for out of sight.
        states: {type: array, items: {type: object, properties: {activity: *text, doing: *text_or_null}}}
        heads: {type: array, items: *count, description: How many are on each map. Empty with a `radius_m`.}
        date:
          type: object
          properties: {weekday: *text, season: *text, day_of_season: *count, festival: *text_or_null}
        facts: *values
        shut: {<<: *words, description: The ids of links and doorways.}
        piles: {type: array, items: {type: object, properties: {position: *point, picked_ms: {type: [integer, "null"]}}}}
    Day:
      type: object
      properties:
        from_ms: *time
        until_ms: {<<: *time, description: "Midnight, or sooner after 50,000 changes."}
        stretches:
          type: array
          items:
            type: object
            properties:
              <<: &stretch
                state: {type: string, enum: [stay, walk, roam, away]}
                cause: {type: string, enum: [schedule, wander, patrol, free, trail, order, none]}
                doing: *text_or_null
                place: {<<: *text_or_null, description: "The name of the place where she is, or is bound."}
              from_ms: *time
        route: {type: array, items: {type: array, items: *amount, description: "[ms, x, y, z, the index of the map]"}}
    Why:
      type: object
      properties:
        <<: *stretch
        map: *text
        position: *point
        entry:
          type: [object, "null"]
          description: The entry of her schedule that she is keeping.
          properties: {time_of_day_ms: *count, leaves: *flag, place: *text_or_null, doing: *text_or_null}
        traits: *values
        wishes:
          type: array
          description: "What she weighed, if she is in her free time."
          items:
            type: object
            properties:
              kind: {type: string, enum: [place, home, stroll, company]}
              name: *text_or_null
              chosen: *flag
              bar: {<<: *text_or_null, description: "Why she could not: shut, taken, no_time or rested."}
              score: *amount
              appeal: *amount
              nearness: *amount
              novelty: *amount
              chance: *amount
    Pile:
      type: object
      required: [id, map, position, items, carried, finder, shop, dropped_ms, picked_ms, delivered_ms]
      properties:
        id: {type: integer}
        map: {<<: *text_or_null, description: Null if a patch has taken its map away.}
        position: {<<: *point, description: Where it was dropped.}
        items: *goods
        carried: {type: boolean}
        finder: {<<: *text_or_null, description: The wayfarer who has it or will. Null while nobody is going to.}
        shop: {<<: *text_or_null, description: The keeper to whom she takes it.}
        dropped_ms: *time
        picked_ms: {type: [integer, "null"], description: Stop drawing it then. A change to the town can alter it.}
        delivered_ms: {type: [integer, "null"]}
    Piles:
      type: object
      required: [time_ms, loot, next]
      properties: {time_ms: *time, loot: *piles, next: {type: [integer, "null"], description: Null on the last page.}}
    Taken: {type: object, required: [items], properties: {items: *goods}}
    Stock:
      type: object
      required: [time_ms, shops]
      properties:
        time_ms: *time
        shops:
          type: array
          description: One that has nothing is left out.
          items: {type: object, required: [shop, items], properties: {shop: *text, items: *goods}}

    SocketRequest:
      type: object
      required: [id, path]
      properties:
        id: {type: [integer, string]}
        method: {type: string, default: GET}
        path: {type: string, description: With its query.}
        body: {type: object}
        token: {type: string, description: Replaces the socket's credential.}
    SocketReply:
      type: object
      required: [id, status, body]
      properties: {id: {type: [integer, string, "null"]}, status: {type: integer}, body: {}}
    Push:
      description: Pass over a type that you do not know.
      anyOf:
        - type: object
          required: [type, server_time_ms, npcs, arriving, loot, gone]
          properties:
            {type: {const: route}, server_time_ms: *time, npcs: *npcs, arriving: *npcs, loot: *piles, gone: *words}
        - type: object
          required: [type, pack]
          properties: {type: {const: reloaded}, pack: *text}
        - type: object
          required: [type, player, server_time_ms, heard]
          properties:
            type: {const: speech}
            player: *text
            server_time_ms: *time
            heard: &heard {type: array, items: {$ref: "#/components/schemas/Speech"}}

    Reply:
      type: object
      required: [kind, topic, match, text, beats, links, options, events, npc_id, npc_name, seq, open]
      properties:
        kind: {enum: [greeting, answer, question, refused, not_yet, unknown, chatter, generated, goodbye]}
        topic: *text_or_null
        match: {enum: [exact, wildcard, stem, fuzzy, none]}
        text: {type: string, description: "The beats' texts, a line each."}
        beats: &beats
          type: array
          items:
            type: object
            required: [text, line_id, speaker, tags, lang, clip, clip_ms]
            properties:
              text: *text
              line_id: *text_or_null
              speaker: *text
              tags: *words
              lang: {type: string, description: "The language that it is in, after falling back."}
              clip: {<<: *text_or_null, description: The key of its voice clip.}
              clip_ms: {type: integer, description: "The clip's length, or 0."}
        links: &links
          type: array
          description: In UTF-8 bytes of the text.
          items:
            type: object
            required: [start, end, topic]
            properties: {start: {type: integer}, end: {type: integer}, topic: *text}
        options:
          type: array
          items:
            type: object
            required: [id, label, heard]
            properties: {id: *text, label: *text, heard: {type: boolean}}
        events: &events
          type: array
          items:
            type: object
            required: [type]
            properties: {type: *text}
            additionalProperties: {type: [string, number]}
        npc_id: *text
        npc_name: {type: string, description: In the player's language.}
        seq: {type: integer, description: To send with the next line.}
        open: {type: boolean, description: False once the conversation has ended.}
    Dialogue:
      type: object
      required: [npc_id, seq, open, reply]
      properties: {npc_id: *text_or_null, seq: {type: integer}, open: {type: boolean}, reply: *reply_or_null}
    Hearing:
      type: object
      required: [player, server_time_ms, heard]
      properties: {player: *text, server_time_ms: *time, heard: *heard}
    Speech:
      type: object
      required: [kind, name, npc_id, npc_name, to, map, position, start_ms, end_ms, category, essential, text, beats,
                 links, events]
      properties:
        kind: {enum: [bark, hail, reaction, greeting, chat, playlet, goodbye]}
        name: {<<: *text_or_null, description: Of its topic.}
        npc_id: *text
        npc_name: {type: string, description: In the player's language.}
        to: {<<: *text_or_null, description: The character whom she addresses.}
        map: *text
        position: *point
        start_ms: *time
        end_ms: {<<: *time, description: Show it until then.}
        category: *text_or_null
        essential: {type: boolean}
        text: *text
        beats: *beats
        links: *links
        events: *events
    Mutes: {type: object, required: [npc_ids, categories], properties: {npc_ids: *words, categories: *words}}
    Flags: {type: object, required: [flags], properties: {flags: *values}}
    Facts: {type: object, required: [time_ms, facts], properties: {time_ms: *time, facts: *values}}
    Export:
      type: object
      required: [format, player, flags, met, learned, overridden, lots, kept, last_reply, save_hex]
      properties:
        format: {const: 1}
        player: *text
        flags: *values
        met: *words
        learned: *words
        overridden: {<<: *words, description: Those who have an override in this player's view.}
        lots: {<<: *words, description: Those that the player owns.}
        kept: {type: object, additionalProperties: *text, description: What the player answered to questions.}
        last_reply: *reply_or_null
        save_hex: {type: string, description: "The player's save, for burgh_load."}

    Lots:
      type: object
      required: [lots, next]
      properties:
        lots: {type: array, items: {$ref: "#/components/schemas/Lot"}}
        next: {<<: *text_or_null, description: Null on the last page.}
    Lot:
      type: object
      required: [id, name, map, outline, cap, owned, owner, people]
      properties:
        id: *text
        name: *text
        map: *text
        outline: {type: array, items: {type: array, items: {type: number}, minItems: 2, maxItems: 2}}
        cap: {type: integer, description: How many people it takes.}
        owned: {type: boolean}
        owner: {<<: *text_or_null, description: A token sees only its own player here.}
        people:
          type: array
          items:
            type: object
            required: [npc_id, persona, position, yaw, route]
            properties:
              npc_id: *text
              persona: *text
              position: *point
              yaw: *yaw
              route: {type: array, items: *point}
    Personas:
      type: object
      required: [personas]
      properties:
        personas:
          type: array
          items:
            type: object
            required: [id, name, job, voice]
            properties: {id: *text, name: *text, job: *text_or_null, voice: *text_or_null}

    Token:
      type: object
      required: [token, player, expires_ms]
      properties: {token: *text, player: *text, expires_ms: {<<: *time, description: Always in Unix time.}}
    Packs:
      type: object
      required: [pack, waiting, order]
      properties:
        pack: *text
        waiting: *text_or_null
        order: {type: [object, "null"], required: [pack, at_ms], properties: {pack: *text, at_ms: *time}}
    Health:
      type: object
      required: [status, version, server_time_ms, pack, waiting_pack, store_ok, town_error]
      properties:
        status: {enum: [ok, degraded]}
        version: *text
        server_time_ms: *time
        pack: *text
        waiting_pack: *text_or_null
        store_ok: {type: boolean}
        town_error: {<<: *text_or_null, description: Why the changed town cannot be used. Only the key is told in full.}
