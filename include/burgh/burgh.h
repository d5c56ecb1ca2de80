/* Burgh: a town as a function of time.
 *
 * Units. Metres, with x east, y up and z south. Yaw is in radians, 0 towards +z and growing towards +x. Times are
 * milliseconds on your own clock, within BURGH_TIME_LIMIT_MS of zero; Burgh never reads a clock.
 *
 * Errors. A call that can fail returns a burgh_result, and burgh_last_error says why. A failure changes nothing, but
 * after BURGH_ERROR_MEMORY or BURGH_ERROR_INTERNAL destroy the world and load a save.
 *
 * Handles. They are small values to copy freely. All zeros is null. A null or stale handle is an error code, for as
 * long as its context lives.
 *
 * Threads. Contexts and packs may be used from any thread, a world from one at a time. Make a world for each thread:
 * worlds share their pack and give the same answers. A function of yours that Burgh calls must not throw or call Burgh.
 *
 * Text. It is UTF-8. An id or a name that you make up, such as a player's or a flag's, has 1 to 255 bytes.
 *
 * Lifetimes. Burgh copies what you pass. What it gives is lent until the world's next call of the same function, unless
 * the call says otherwise, and never past burgh_replace_pack. In the sections up to Residents, text lasts until then.
 *
 * Growth. Start a struct that begins with `size` from all zeros, and set `size` to its sizeof: a later release takes
 * the fields that you did not know of to be zero. The other structs are laid out as your BURGH_REVISION has them. They
 * hold an enum in a byte, and a later release may add values.
 */
#ifndef BURGH_BURGH_H
#define BURGH_BURGH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(BURGH_BUILDING_DLL)
#define BURGH_API __declspec(dllexport)
#elif defined(__GNUC__)
#define BURGH_API __attribute__((visibility("default")))
#else
#define BURGH_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Results, contexts, packs and worlds ---- */

typedef enum burgh_result {
  BURGH_OK = 0,
  BURGH_ERROR_ARGUMENT = 1,  /* A null pointer, or a value out of range. */
  BURGH_ERROR_HANDLE = 2,    /* A null or stale handle. */
  BURGH_ERROR_NOT_FOUND = 3, /* No such id or file. */
  BURGH_ERROR_IO = 4,
  BURGH_ERROR_DAMAGED = 5, /* The bytes are not a whole pack or save. */
  BURGH_ERROR_TOO_NEW = 6, /* They, or your header, are of a later release. */
  BURGH_ERROR_OUT_OF_REACH = 7,
  BURGH_ERROR_STATE = 8, /* The call makes no sense now, or there is no room for one more. */
  BURGH_ERROR_MEMORY = 9,
  BURGH_ERROR_INTERNAL = 10,
  BURGH_ERROR_NOT_OWNER = 11,       /* The lot is not this player's. */
  BURGH_RESULT_32_BITS = 0x7FFFFFFF /* Never given: it fixes the type's size. */
} burgh_result;

/* Owns everything else, since Burgh has no global state. One for the whole game is enough. */
typedef struct burgh_context burgh_context;

/* A compiled town, from `burgh build`. It never changes. */
typedef struct burgh_pack {
  burgh_context* context;
  uint32_t slot, generation;
} burgh_pack;

/* A running town. */
typedef struct burgh_world {
  burgh_context* context;
  uint32_t slot, generation;
} burgh_world;

/* Such as "0.1.0". */
BURGH_API const char* burgh_version(void);

/* Of this header. It rises when a struct without a `size` gains fields. */
#define BURGH_REVISION 1

/* The functions are called on any thread that uses the context or runs its jobs, several at once. */
typedef struct burgh_context_def {
  size_t size;
  /* Both or neither, like malloc and free: a block is aligned to 16 bytes, and null gives BURGH_ERROR_MEMORY. A build
   * that cannot take them gives BURGH_ERROR_STATE: it uses your program's `operator new`, which you can replace. */
  void* (*allocate)(void* user, size_t size);
  void (*release)(void* user, void* block);
  /* Told of each call that fails, and with BURGH_OK of each pack that is opened. Burgh itself prints nothing. */
  void (*log)(void* user, burgh_result result, const char* message);
  void* user;
} burgh_context_def;
/* Pass BURGH_REVISION, and a `def` or null. A failure leaves no context to ask, so only the log is told why. */
BURGH_API burgh_result burgh_create_context(uint32_t revision, const burgh_context_def* def, burgh_context** context);
/* Releases every block, with its packs and worlds. None of their handles may be used afterwards. Null is allowed. */
BURGH_API void burgh_destroy_context(burgh_context* context);
/* Why this thread's last failed call failed, for people to read. It lasts until this thread's next failure. */
BURGH_API const char* burgh_last_error(burgh_context* context);

BURGH_API burgh_result burgh_open_pack(burgh_context* context, const char* path, burgh_pack* pack);
BURGH_API burgh_result burgh_open_pack_bytes(burgh_context* context, const void* bytes, size_t size, burgh_pack* pack);
/* Worlds that use the pack go on working. */
BURGH_API burgh_result burgh_close_pack(burgh_pack pack);

BURGH_API burgh_result burgh_create_world(burgh_pack pack, burgh_world* world);
BURGH_API burgh_result burgh_destroy_world(burgh_world world);
/* Frees the paths and routes that the world has kept. No answer changes. */
BURGH_API burgh_result burgh_drop_caches(burgh_world world);

typedef struct burgh_town_info {
  const char* name;
  uint64_t pack_hash;
  int64_t day_length_ms;
  uint32_t resident_count;
  uint32_t map_count;
  const char* const* facts; /* Their ids. */
  size_t fact_count;
  const char* const* languages; /* The tags of its own and then of its translations. */
  size_t language_count;
} burgh_town_info;
BURGH_API burgh_result burgh_describe_town(burgh_world world, burgh_town_info* info);

/* ---- The clock ---- */

/* About 10,000 years. */
#define BURGH_TIME_LIMIT_MS INT64_C(320000000000000)
#define BURGH_NEVER INT64_MAX

typedef struct burgh_clock {
  int64_t day;            /* Day 0 begins at the town's epoch, and a day turns at 00:00. */
  int32_t time_of_day_ms; /* On the town's clock, from 0 to 86,399,999. */
  int32_t day_of_season;  /* From 1. The calendar turns at the town's `day_starts`. */
  const char* weekday;
  const char* season;
  const char* festival; /* Null on an ordinary day. */
  const char* period;   /* The shortest named period that holds the moment, such as "morning", or null. */
  bool night;
} burgh_clock;
BURGH_API burgh_result burgh_read_clock(burgh_world world, int64_t time_ms, burgh_clock* clock);
/* The first moment at which the town's clock shows this day and time. `time_of_day_ms` is from 0 to 86,400,000. */
BURGH_API burgh_result burgh_find_time(burgh_world world, int64_t day, int32_t time_of_day_ms, int64_t* time_ms);

/* ---- Maps, places and paths ---- */

typedef struct burgh_vec3 {
  float x, y, z;
} burgh_vec3;

/* In place of y, for a point that you know only from above. */
#define BURGH_ON_GROUND (-1.0e30f)

typedef struct burgh_spot {
  burgh_vec3 position;
  uint32_t map; /* Maps are numbered from 0, in the order of the town's file. */
} burgh_spot;

BURGH_API burgh_result burgh_find_map(burgh_world world, const char* id, uint32_t* map);
BURGH_API burgh_result burgh_map_id(burgh_world world, uint32_t map, const char** id);
BURGH_API burgh_result burgh_find_place(burgh_world world, const char* id, burgh_spot* spot);

typedef struct burgh_path_point {
  burgh_spot spot;
  const char* link; /* The link that leads here from the point before; null for an ordinary walk. */
} burgh_path_point;

typedef struct burgh_path {
  bool found; /* False, with no points, when the whole way cannot be walked. */
  float length_m;
  int64_t duration_ms; /* At 1.4 m/s, with the links' times. */
  const burgh_path_point* points;
  size_t point_count;
} burgh_path;
/* The quickest way between two spots, with every door open. An end may lie as far from the walkable ground as a
 * walker is wide, such as against a wall. */
BURGH_API burgh_result burgh_find_path(burgh_world world, burgh_spot from, burgh_spot to, burgh_path* path);

/* ---- Facts ----
 *
 * A change, here and under Overrides, alters nothing before its own moment. `now_ms` tells Burgh what is past, so that
 * it can fold old changes away; `from_ms` is `now_ms`, or a time ahead such as tomorrow's forecast. */

/* As `from_ms` of a fact: in place of its starting value. */
#define BURGH_ALWAYS INT64_MIN

BURGH_API burgh_result burgh_set_fact(burgh_world world, const char* fact, double value, int64_t now_ms,
                                      int64_t from_ms);
BURGH_API burgh_result burgh_read_fact(burgh_world world, const char* fact, int64_t time_ms, double* value);
/* For someone without a key, on the way in. */
BURGH_API burgh_result burgh_link_is_open(burgh_world world, const char* link, int64_t time_ms, bool* open);
BURGH_API burgh_result burgh_place_exists(burgh_world world, const char* place, int64_t time_ms, bool* exists);

/* ---- Residents ---- */

typedef struct burgh_resident {
  uint32_t slot, generation;
} burgh_resident;
BURGH_API burgh_result burgh_find_resident(burgh_world world, const char* id, burgh_resident* resident);
/* `index` is below the town's `resident_count`. */
BURGH_API burgh_result burgh_resident_at(burgh_world world, uint32_t index, burgh_resident* resident);

/* What does not depend on the time. */
typedef struct burgh_resident_info {
  const char* id;
  const char* name;
  const char* job; /* Null for none, as is `voice`. */
  const char* voice;
  const char* place; /* The id of her fixed place; null when that is a bare point. */
  burgh_spot spot;   /* Of that place: a point that holds still, for a quest marker. */
  float speed_m_s;
  bool essential;
  const char* const* tags;
  size_t tag_count;
  const char* const* zones; /* From where she is seen. */
  size_t zone_count;
  const char* walk_animation; /* "Walk" and "Idle", unless her file names others. */
  const char* idle_animation;
  const char* gender; /* "f", "m" or "n". */
} burgh_resident_info;
BURGH_API burgh_result burgh_describe_resident(burgh_world world, burgh_resident resident, burgh_resident_info* info);

typedef enum burgh_activity {
  BURGH_IDLE = 0,   /* Standing, but not at a named place. */
  BURGH_TRAVEL = 1, /* Walking, or crossing a link. */
  BURGH_DWELL = 2,  /* At a named place. */
  BURGH_FOLLOW = 3  /* Keeping someone company. */
} burgh_activity;

/* What it takes to draw someone. */
typedef struct burgh_pose {
  burgh_spot spot;
  float yaw;
  uint8_t activity; /* A burgh_activity. */
  bool present;     /* When she is away, the spot is where she left the town. */
} burgh_pose;

typedef struct burgh_status {
  burgh_pose pose;
  burgh_vec3 velocity_m_s;
  bool off_duty;
  bool keepalive;    /* The game should keep her embodied. Never while she is away. */
  const char* place; /* At which she dwells. Null for none, as are the next three. */
  const char* doing; /* That of an override lasts only until the world next changes. */
  const char* outfit;
  const char* profile;
} burgh_status;
BURGH_API burgh_result burgh_where(burgh_world world, burgh_resident resident, int64_t time_ms, burgh_status* status);

/* The poses of the `count` residents from index `first`: the call to make each frame. */
BURGH_API burgh_result burgh_poses(burgh_world world, int64_t time_ms, uint32_t first, uint32_t count,
                                   burgh_pose* poses);

/* Everyone present who is within `radius_m` of a spot, on its map, at `time_ms` or at any moment of the `soon_ms` that
 * follow (a day of your clock at most). They come in order of index. */
BURGH_API burgh_result burgh_residents_near(burgh_world world, burgh_spot centre, float radius_m, int64_t time_ms,
                                            int64_t soon_ms, const burgh_resident** residents, size_t* count);

typedef struct burgh_waypoint {
  int64_t time_ms;
  burgh_spot spot;
} burgh_waypoint;
/* Her way from `time_ms` to `time_ms + span_ms`, with a waypoint at each end. She moves straight and steadily between
 * waypoints; a jump through a link is two waypoints a millisecond apart. A span that needs over a million is refused.
 */
BURGH_API burgh_result burgh_route(burgh_world world, burgh_resident resident, int64_t time_ms, int64_t span_ms,
                                   const burgh_waypoint** waypoints, size_t* count);

/* The first moment after `time_ms` at which she starts, stops, turns, jumps or changes anything else in her status
 * but her position; BURGH_NEVER if she never does. Until then there is no need to ask again. */
BURGH_API burgh_result burgh_next_change(burgh_world world, burgh_resident resident, int64_t time_ms,
                                         int64_t* change_ms);

/* Someone whom a game's server should tell a client about. */
typedef struct burgh_sighting {
  burgh_resident resident;
  int64_t time_ms;     /* The time asked about or, if she is not yet in sight on this map, when she appears. */
  burgh_vec3 position; /* At `time_ms`. */
  bool talking;        /* She stands in conversation. */
  bool leaves;         /* Her route ends where she goes out of sight or to another map. */
  /* While this stays the same, in one world with one pack, so do her route and her status but for her position. So what
   * you made of them can be sent again. It is never 0. */
  uint64_t stamp;
} burgh_sighting;
/* Everyone who is within `radius_m` (10,000 at most) of a spot or comes into it on her route, and each wanderer or
 * patrol whose place is within `radius_m` plus twice her roam. It is made for many calls a second at times that do not
 * go back. They come in order of index. */
BURGH_API burgh_result burgh_look(burgh_world world, burgh_spot centre, float radius_m, int64_t time_ms,
                                  const burgh_sighting** sightings, size_t* count);
/* The route of the last look's sighting at `index`: 2 to 36 waypoints, from her last before its `time_ms` to her first
 * that is 90 s after the look, or as far as 36 reach. In conversation it has two. It shares burgh_route's array. */
BURGH_API burgh_result burgh_sighted_route(burgh_world world, size_t index, const burgh_waypoint** waypoints,
                                           size_t* count);

/* ---- Overrides and newcomers ---- */

typedef enum burgh_order {
  BURGH_ORDER_RELEASE = 0, /* She walks back into her day from where she is. */
  BURGH_ORDER_ABSENT = 1,  /* She is out of sight, and nobody gives directions to her. */
  BURGH_ORDER_PUT = 2,     /* She is at the target at once. */
  BURGH_ORDER_SEND = 3,    /* She walks to the target. */
  BURGH_ORDER_HOLD = 4,    /* She stands where she is. */
  BURGH_ORDER_TAKE = 5,    /* The game moves her, and gives this order again to say where. She may be off the ground. */
  BURGH_ORDER_FOLLOW = 6   /* She keeps a resident or a player company. */
} burgh_order;

typedef struct burgh_override {
  size_t size;
  uint8_t order;      /* A burgh_order. */
  const char* player; /* In this player's view alone, where it outranks everyone's. Null for everyone's. */
  const char* place;  /* The target, as a place's id. With null it is `spot`. */
  burgh_spot spot;
  const float* yaw;  /* Which way she faces there. Null leaves it to her. */
  const char* doing; /* What she does there, or null. */
  bool away;         /* She is out of sight once she is there. */
  /* Whom she follows: one of the two. Burgh learns where a player is from his observer. */
  burgh_resident leader;
  const char* leader_player;
} burgh_override;
/* It lasts until her next in the same view. */
BURGH_API burgh_result burgh_set_override(burgh_world world, burgh_resident resident, const burgh_override* wanted,
                                          int64_t now_ms, int64_t from_ms);
/* From now on the world answers as this player sees it, or with null as everyone does. A conversation is always in its
 * own player's view. */
BURGH_API burgh_result burgh_view_as(burgh_world world, const char* player);

typedef struct burgh_newcomer {
  size_t size;
  const char* id;
  const char* name;       /* Null for her archetype's, or else her id. */
  const char* archetype;  /* The id of an archetype, or of any other entry of the characters files. */
  const burgh_spot* spot; /* Her place, for an archetype with no schedule. Null keeps the archetype's. */
} burgh_newcomer;
/* She has the next index, and is there at every time until she is removed. Her text lasts until then, or a load. */
BURGH_API burgh_result burgh_add_resident(burgh_world world, const burgh_newcomer* newcomer, burgh_resident* resident);
/* Only for one who was added. Those added after her move up an index, and their handles stay good. */
BURGH_API burgh_result burgh_remove_resident(burgh_world world, burgh_resident resident);

/* ---- Lots ----
 *
 * The owner of a lot places personas from the town's roster on it. `player` must be that owner; with null it is the
 * game that acts. */

typedef struct burgh_persona {
  const char* id;
  const char* name;
  const char* job; /* Null for none, as is `voice`. */
  const char* voice;
} burgh_persona;

/* Points are on the lot's map. */
typedef struct burgh_placement {
  size_t size;
  burgh_vec3 position;
  float yaw;               /* While she has no route. */
  const burgh_vec3* route; /* Up to 16 waypoints, which she walks from `position` and back, for ever. */
  size_t route_count;
} burgh_placement;

typedef struct burgh_placed {
  burgh_resident resident;
  const char* persona;
  const burgh_placement* placement;
} burgh_placed;

typedef struct burgh_lot_info {
  const char* id;
  const char* name;
  const char* owner; /* Null for nobody. */
  uint32_t map;
  uint32_t cap;              /* How many people it takes. */
  const burgh_vec3* corners; /* Its outline, with BURGH_ON_GROUND for y. */
  size_t corner_count;
  const burgh_placed* placed;
  size_t placed_count;
} burgh_lot_info;

BURGH_API burgh_result burgh_list_personas(burgh_world world, const burgh_persona** personas, size_t* count);
/* The ids of one player's lots, or with null of all. */
BURGH_API burgh_result burgh_list_lots(burgh_world world, const char* owner, const char* const** lots, size_t* count);
BURGH_API burgh_result burgh_describe_lot(burgh_world world, const char* lot, burgh_lot_info* info);
/* Null for nobody. A lot that changes hands loses its people. */
BURGH_API burgh_result burgh_set_lot_owner(burgh_world world, const char* lot, const char* player);
/* She is a newcomer. A full lot is BURGH_ERROR_STATE. A point or a walk that is off the lot's walkable ground is
 * BURGH_ERROR_ARGUMENT, with words that can be shown to the owner. */
BURGH_API burgh_result burgh_place_persona(burgh_world world, const char* player, const char* lot, const char* persona,
                                           const burgh_placement* placement, burgh_resident* resident);
/* Replaces her place and her route, at once. */
BURGH_API burgh_result burgh_move_persona(burgh_world world, const char* player, burgh_resident resident,
                                          const burgh_placement* placement);
BURGH_API burgh_result burgh_remove_persona(burgh_world world, const char* player, burgh_resident resident);

/* ---- Piles and shops ----
 *
 * The first wayfarer who passes a pile carries it to the closest resident tagged shop:general, who then offers its
 * items for double the price. What these calls give lasts until the next of them. */

typedef struct burgh_item {
  const char* id; /* The game's own. */
  double price;   /* Of one, from 0 to 1e15: what a finder would ask, or in a shop what the shop does. */
  uint64_t count; /* Up to 1,000,000,000 are dropped or taken at once. */
} burgh_item;

typedef struct burgh_pile {
  uint64_t id;     /* From 1, in the order of dropping. */
  burgh_spot spot; /* Where it was dropped. `map` is UINT32_MAX if a patch has taken that map away. */
  const burgh_item* items;
  size_t item_count;
  bool carried;       /* Else it is on the ground. */
  const char* finder; /* The ids of a wayfarer and of a shop's keeper. Null while nobody is going to find it. */
  const char* shop;
  int64_t dropped_ms;
  int64_t picked_ms, delivered_ms; /* Or BURGH_NEVER. While they lie ahead, a change to the town can alter them. */
} burgh_pile;

typedef struct burgh_shop {
  const char* keeper;
  const burgh_item* items; /* In order of id, then of price. */
  size_t item_count;
} burgh_shop;

/* From 1 to 100 items, on the walkable ground. */
BURGH_API burgh_result burgh_drop_pile(burgh_world world, burgh_spot spot, const burgh_item* items, size_t count,
                                       int64_t now_ms, uint64_t* pile);
/* Those on the ground within `radius_m` of a spot. */
BURGH_API burgh_result burgh_piles_near(burgh_world world, burgh_spot centre, float radius_m, int64_t time_ms,
                                        const burgh_pile** piles, size_t* count);
/* All that are on the ground or being carried. */
BURGH_API burgh_result burgh_list_piles(burgh_world world, int64_t time_ms, const burgh_pile** piles, size_t* count);
/* Its items are the game's again. It is BURGH_ERROR_STATE while a wayfarer has the pile, and BURGH_ERROR_NOT_FOUND once
 * it has been taken or delivered. */
BURGH_API burgh_result burgh_take_pile(burgh_world world, uint64_t pile, int64_t now_ms, const burgh_item** items,
                                       size_t* count);
/* The shop of one keeper, or with null every shop. One that has nothing is left out. */
BURGH_API burgh_result burgh_read_stock(burgh_world world, const char* shop, int64_t time_ms, const burgh_shop** shops,
                                        size_t* count);

/* As the `price` of what is wanted: the lowest at which the shop has enough. */
#define BURGH_ANY_PRICE (-1.0)

/* All that is wanted, or else nothing and BURGH_ERROR_STATE. Gives the price of one. */
BURGH_API burgh_result burgh_take_stock(burgh_world world, const char* shop, const burgh_item* wanted, int64_t now_ms,
                                        double* price);

/* ---- Bodies ----
 *
 * People near an observer get a body, which walks her plan through the crowd and round the game's solids. Step, then
 * read the bodies and the events. Nothing here is saved. Handles belong to their world, and outlast a load and a new
 * pack. */

typedef void burgh_job(void* context, uint32_t index);

/* Start from burgh_default_body_settings, and not from zeros. */
typedef struct burgh_body_settings {
  size_t size;
  float radius_m;           /* People get a body this near to an observer. 60. */
  float hysteresis_m;       /* They lose it this much further off. 10. */
  uint32_t most_bodies;     /* The nearest are preferred. 1,000. */
  uint32_t spawns_per_tick; /* A tick is 17 ms of your clock. 8. */
  bool everyone;            /* All who are present get a body, wherever they are. */
  uint32_t workers;         /* Threads, counting yours. 1. No result depends on them. */
  /* Your job system, in place of `workers`. It calls job(context, index) once for each index below `count`, on any
   * threads, and returns when all are done. Starting them in order is quickest. */
  void (*run_jobs)(void* user, burgh_job* job, void* context, uint32_t count);
  void* user;
} burgh_body_settings;
/* For other languages: writes the defaults, and `size`, into the first `size` bytes. */
BURGH_API void burgh_init_body_settings(burgh_body_settings* settings, size_t size);
static inline burgh_body_settings burgh_default_body_settings(void) {
  burgh_body_settings settings;
  burgh_init_body_settings(&settings, sizeof settings);
  return settings;
}
BURGH_API burgh_result burgh_set_body_settings(burgh_world world, const burgh_body_settings* settings);

/* A player or a camera. */
typedef struct burgh_observer {
  uint32_t slot, generation;
} burgh_observer;

typedef struct burgh_observer_def {
  size_t size;
  burgh_spot spot;     /* At the feet. */
  float body_radius_m; /* People keep clear of it. 0 for a camera, and 2 at most. */
  const char* player;  /* Who it is, so that people can follow him. Null for a camera. */
  const char* zone;    /* Everyone whose `zones` name it has a body, however far off. Null for none. */
} burgh_observer_def;
BURGH_API burgh_result burgh_add_observer(burgh_world world, const burgh_observer_def* def, burgh_observer* observer);
BURGH_API burgh_result burgh_move_observer(burgh_world world, burgh_observer observer, burgh_spot spot,
                                           const char* zone);
BURGH_API burgh_result burgh_remove_observer(burgh_world world, burgh_observer observer);

/* An upright box that no body enters, such as a cart. One that comes onto a body shoves it out. */
typedef struct burgh_solid {
  uint32_t slot, generation;
} burgh_solid;

typedef struct burgh_solid_def {
  size_t size;
  burgh_spot base;   /* The middle of its underside. */
  burgh_vec3 size_m; /* Width, height and length, each 1,000 at most. */
  float yaw;         /* Of its length. */
} burgh_solid_def;
BURGH_API burgh_result burgh_add_solid(burgh_world world, const burgh_solid_def* def, burgh_solid* solid);
BURGH_API burgh_result burgh_move_solid(burgh_world world, burgh_solid solid, burgh_spot base, float yaw);
BURGH_API burgh_result burgh_remove_solid(burgh_world world, burgh_solid solid);

/* A place that the town's files do not have, such as a juggler's pitch. It draws the bodies of free people. */
typedef struct burgh_attraction {
  uint32_t slot, generation;
} burgh_attraction;

typedef struct burgh_attraction_def {
  size_t size;
  burgh_spot spot;
  float appeal;     /* As a tag's: 0.5 is ordinary, and 1 draws well. */
  uint32_t slots;   /* How many it holds. */
  const float* yaw; /* Which way they face there. Null leaves it to them. */
} burgh_attraction_def;
BURGH_API burgh_result burgh_add_attraction(burgh_world world, const burgh_attraction_def* def,
                                            burgh_attraction* attraction);
BURGH_API burgh_result burgh_remove_attraction(burgh_world world, burgh_attraction attraction);

/* Moves the bodies on to a moment. After more than 5 s, or a step back, they are put where the plan has them. */
BURGH_API burgh_result burgh_step(burgh_world world, int64_t time_ms);

typedef struct burgh_body {
  burgh_resident resident;
  burgh_pose pose;
  burgh_vec3 velocity_m_s;
} burgh_body;
/* Every body, as of the last step. */
BURGH_API burgh_result burgh_bodies(burgh_world world, const burgh_body** bodies, size_t* count);

typedef enum burgh_body_event_kind {
  BURGH_BODY_SPAWN = 0,
  BURGH_BODY_DESPAWN = 1,
  BURGH_BODY_ARRIVE = 2,   /* She has come to rest at the end of a walk. */
  BURGH_BODY_ACTIVITY = 3, /* Her activity has changed. */
  BURGH_BODY_JUMP = 4,     /* She is about to jump over a solid. */
  BURGH_BODY_STUCK = 5,    /* She has given up on her goal. */
  BURGH_BODY_WARP = 6      /* She is elsewhere at once: by a link, an order, a load or a jump in time. */
} burgh_body_event_kind;

typedef struct burgh_body_event {
  uint8_t kind;     /* A burgh_body_event_kind. */
  uint8_t activity; /* A burgh_activity. */
  burgh_resident resident;
  burgh_spot spot;
  int64_t time_ms;
  const char* place; /* Where she arrives or dwells, or null. */
} burgh_body_event;
/* What happened in the last step, in order. */
BURGH_API burgh_result burgh_body_events(burgh_world world, const burgh_body_event** events, size_t* count);

/* For a body that your own physics moves by its `velocity_m_s`: where it had got to at the time of the last step. */
BURGH_API burgh_result burgh_report_body(burgh_world world, burgh_resident resident, burgh_spot spot);

/* ---- Conversation ----
 *
 * A player talks to one resident at a time, and a resident to any number of players. Players need no creating. */

/* Who speaks, when, and from where. */
typedef struct burgh_turn {
  size_t size;
  const char* player;
  int64_t time_ms;
  burgh_resident resident; /* Whom the player addresses. Null for whoever the player is talking to. */
  /* She must be within 6 m to begin and 25 m to go on, and stops and turns to it. With null there is no such limit
   * and she is not stopped. */
  const burgh_spot* position;
  const char* name; /* The player's, which a resident uses once she has learned it. Null leaves it as it is. */
  /* Gives `game.NAME`, such as how much gold the player has. With null every value is 0. */
  double (*game_value)(void* user, const char* player, const char* name);
  void* user;
} burgh_turn;

typedef enum burgh_reply_kind {
  BURGH_REPLY_GREETING = 0,
  BURGH_REPLY_ANSWER = 1,
  BURGH_REPLY_QUESTION = 2,
  BURGH_REPLY_REFUSED = 3, /* She will not say. */
  BURGH_REPLY_NOT_YET = 4, /* A gate is shut. */
  BURGH_REPLY_UNKNOWN = 5, /* She does not know the words. */
  BURGH_REPLY_CHATTER = 6,
  BURGH_REPLY_GENERATED = 7,
  BURGH_REPLY_GOODBYE = 8
} burgh_reply_kind;

typedef enum burgh_match {
  BURGH_MATCH_EXACT = 0,
  BURGH_MATCH_WILDCARD = 1,
  BURGH_MATCH_STEM = 2,
  BURGH_MATCH_FUZZY = 3,
  BURGH_MATCH_NONE = 4
} burgh_match;

/* One box of text. Here and in a mark, `start` and `end` count bytes of the `text` of the struct that lists it. */
typedef struct burgh_beat {
  size_t start, end;
  const char* line_id;
  const char* speaker; /* A resident's id. */
  const char* const* tags;
  size_t tag_count;
  const char* language; /* The tag of the one that it is in, after falling back. */
  const char* clip;     /* The key of its voice clip, which is voice/KEY.wav in the town's folder. Null for none. */
  int64_t clip_ms;
} burgh_beat;

/* Words that can be clicked, or that a search has found. The marks of one text are in order, and apart. */
typedef struct burgh_mark {
  size_t start, end;
  const char* topic; /* Null where they are no keyword. */
  bool found;        /* Only in a journal. */
} burgh_mark;

/* What can be chosen without typing. */
typedef struct burgh_option {
  const char* id;
  const char* label;
  bool heard;
} burgh_option;

typedef struct burgh_field {
  const char* name;
  const char* text; /* Null when the value is `number`. */
  double number;
} burgh_field;

/* Something for the game to do or to know, such as "emote", "exchange" or one of the town's own verbs. */
typedef struct burgh_event {
  const char* type;
  const burgh_field* fields;
  size_t field_count;
} burgh_event;

/* It lasts, with all that it points to, until the world gives another. */
typedef struct burgh_reply {
  uint8_t kind;      /* A burgh_reply_kind. */
  uint8_t match;     /* A burgh_match. */
  bool open;         /* False after a goodbye or an `end`. */
  const char* topic; /* Null for a cue or an unopened secret. */
  const char* text;  /* The beats' texts, a line each. */
  const burgh_beat* beats;
  size_t beat_count;
  const burgh_mark* links;
  size_t link_count;
  const burgh_option* options;
  size_t option_count;
  const burgh_event* events; /* In order. */
  size_t event_count;
} burgh_reply;
/* The turn's resident greets the player, who leaves anyone else. */
BURGH_API burgh_result burgh_greet(burgh_world world, const burgh_turn* turn, const burgh_reply** reply);
/* Any bytes may be said; over 1,000 characters get a BURGH_REPLY_REFUSED unread. Addressing a resident with whom the
 * player is not talking begins a conversation without a greeting; addressing nobody is then BURGH_ERROR_STATE. */
BURGH_API burgh_result burgh_say(burgh_world world, const burgh_turn* turn, const char* line, size_t size,
                                 const burgh_reply** reply);
/* Like burgh_say, with an option's id. One that is not on offer gets a BURGH_REPLY_UNKNOWN. */
BURGH_API burgh_result burgh_choose(burgh_world world, const burgh_turn* turn, const char* option,
                                    const burgh_reply** reply);
/* Opens her `== @cue`, from any distance. */
BURGH_API burgh_result burgh_cue(burgh_world world, const burgh_turn* turn, const char* cue,
                                 const burgh_field* arguments, size_t argument_count, const burgh_reply** reply);
/* Confirms or declines the exchange that the player's last reply offered, from any distance. */
BURGH_API burgh_result burgh_settle(burgh_world world, const burgh_turn* turn, bool confirmed,
                                    const burgh_reply** reply);
/* Ends the player's conversation, if there is one, without a word. Failing that, she waits for five minutes after the
 * last line. */
BURGH_API burgh_result burgh_leave(burgh_world world, const char* player, int64_t now_ms);
/* Null when the player is talking to nobody. */
BURGH_API burgh_result burgh_talking_to(burgh_world world, const char* player, burgh_resident* resident);

/* ---- Languages and voice ---- */

/* Any tag will do: each line falls back by itself, from de-AT to de to the town's own, which null also chooses. It is
 * part of the player's memory. */
BURGH_API burgh_result burgh_set_language(burgh_world world, const char* player, const char* language);
/* What the player's language calls her. */
BURGH_API burgh_result burgh_name_for(burgh_world world, const char* player, burgh_resident resident,
                                      const char** name);
/* Where a line has the player's name, its clip says the speaker's `stranger` term instead. With false, the player gets
 * no clip whose words differ from the text. It is part of the player's memory, and true at first. */
BURGH_API burgh_result burgh_set_stand_in_clips(burgh_world world, const char* player, bool play);

/* ---- A language model ----
 *
 * Burgh never calls one. It gives you a prompt, you make the call when and where you like, and what you hand back
 * passes through the fence. A game that only uses burgh_say never has a generated reply. */

typedef struct burgh_message {
  const char* role; /* "system", "user" or "assistant". */
  const char* content;
} burgh_message;

/* It lasts until the world gives another. */
typedef struct burgh_prompt {
  uint64_t id;
  const burgh_message* messages;
  size_t message_count;
  const char* schema; /* JSON Schema of what the model is asked for: an object with "text" and "verb". */
} burgh_prompt;

/* It has either a reply or a prompt. */
typedef struct burgh_fenced {
  const burgh_reply* reply;
  const burgh_prompt* prompt;
  /* Null, or why a companion gave her ordinary reply: "off", "blocked_line", "player_budget", "total_budget",
   * "no_answer", "bad_text", "blocked_text" or "bad_verb". It is for your logs, not for the player. */
  const char* stopped;
} burgh_fenced;
/* Like burgh_say, but a line that a companion does not know may give a prompt, which spends from both budgets. The last
 * reply ends either way. */
BURGH_API burgh_result burgh_say_or_prompt(burgh_world world, const burgh_turn* turn, const char* line, size_t size,
                                           burgh_fenced* fenced);
/* Gives her reply, from any distance: the model's text if it passes, and otherwise her ordinary one. Pass a null `text`
 * when the call has failed, and a null `verb` for none. Any other turn of that player's, or leaving, drops the prompt,
 * and this is then BURGH_ERROR_STATE. */
BURGH_API burgh_result burgh_hand_back(burgh_world world, const burgh_turn* turn, uint64_t prompt_id, const char* text,
                                       const char* verb, burgh_fenced* fenced);
/* The kill switch. It is saved with the town, and also stops answers that are still to be handed back. */
BURGH_API burgh_result burgh_switch_model(burgh_world world, bool on);

typedef struct burgh_model_info {
  bool on;
  uint32_t prompts; /* Since the last multiple of 24 hours on your clock. */
  uint32_t budget;
  int64_t resets_ms;
} burgh_model_info;
/* One player's use of the model or, with null, everyone's. */
BURGH_API burgh_result burgh_describe_model(burgh_world world, const char* player, int64_t time_ms,
                                            burgh_model_info* info);

/* ---- Street life ---- */

typedef enum burgh_speech_kind {
  BURGH_SPEECH_BARK = 0,
  BURGH_SPEECH_HAIL = 1,
  BURGH_SPEECH_REACTION = 2,
  BURGH_SPEECH_GREETING = 3, /* She and `to` stop and face each other. Their bodies do so by themselves. */
  BURGH_SPEECH_CHAT = 4,
  BURGH_SPEECH_PLAYLET = 5,
  BURGH_SPEECH_GOODBYE = 6 /* The player has walked off, and his conversation is over. */
} burgh_speech_kind;

/* Something that is said unasked. */
typedef struct burgh_speech {
  uint8_t kind; /* A burgh_speech_kind. */
  bool essential;
  burgh_resident speaker;
  burgh_resident to;        /* Null when it is for the player, or for the street at large. */
  burgh_spot spot;          /* Where she is. */
  int64_t start_ms, end_ms; /* Show it from now until then. */
  const char* name;         /* Of its topic; null for a goodbye. */
  const char* category;     /* Null for none. */
  const burgh_reply* reply; /* Its text, beats, links and events. One that only emotes has no beats. */
} burgh_speech;
/* What the turn's player, at its `position`, hears begin now. Call it each frame, or at least once a second. A goodbye
 * counts as the world's next reply. */
BURGH_API burgh_result burgh_listen(burgh_world world, const burgh_turn* turn, const burgh_speech** heard,
                                    size_t* count);

typedef struct burgh_announcement {
  size_t size;
  const char* event;
  int64_t time_ms;
  const burgh_spot* spot;       /* Only those within `radius_m` of it bark. Null for the whole town. */
  float radius_m;               /* 0 for the town's earshot. */
  const char* player;           /* The only one who hears them. Null for everyone. */
  const burgh_field* arguments; /* Up to 16, for `arg.NAME`. */
  size_t argument_count;
} burgh_announcement;
/* Sets off the barks that are `on: event NAME`, for those who listen within 10 s. There need be none. */
BURGH_API burgh_result burgh_announce(burgh_world world, const burgh_announcement* announcement);

typedef struct burgh_ties {
  const burgh_resident* friends;
  size_t friend_count;
  const burgh_resident* acquaintances;
  size_t acquaintance_count;
} burgh_ties;
/* Those whom she lists, but for that day's quarrels. */
BURGH_API burgh_result burgh_read_ties(burgh_world world, burgh_resident resident, int64_t time_ms, burgh_ties* ties);

/* A mute silences chatter for one player, and never answers or essential lines. It is saved with the player. */
BURGH_API burgh_result burgh_mute_resident(burgh_world world, const char* player, burgh_resident resident, bool muted);
/* "crier", "guard", "vendor", or one that the town names. */
BURGH_API burgh_result burgh_mute_category(burgh_world world, const char* player, const char* category, bool muted);

typedef struct burgh_mutes {
  const burgh_resident* residents;
  size_t resident_count;
  const char* const* categories;
  size_t category_count;
} burgh_mutes;
BURGH_API burgh_result burgh_read_mutes(burgh_world world, const char* player, burgh_mutes* mutes);

/* ---- Reasons ----
 *
 * For a designer's console. They tell of secrets, so keep them from players. They come as events, whose text fields are
 * left out for none. A later release may weigh other things, and so give other types and fields. */

/* Her "traits". In her free time, then the "choice" that she is acting on (`from_ms`, `until_ms`) and each "wish" that
 * she weighed, the chosen first (`kind`, `id`, `bar`, `score` and its factors). */
BURGH_API burgh_result burgh_why(burgh_world world, burgh_resident resident, int64_t time_ms,
                                 const burgh_event** reasons, size_t* count);
/* It is off at first, since each reply then takes longer. No reply changes. */
BURGH_API burgh_result burgh_keep_explanations(burgh_world world, bool keep);
/* Of the world's last reply: the "line" (`words`, `matched`, `keyword`, `question`), then each "topic" that was tried
 * (`id`, `script`, `hidden`) with each "answer" (`line_id`, `text`, `verdict`). After one that has a gate come the
 * "gate" (`text`, `held`) and the "values" that it read. */
BURGH_API burgh_result burgh_explain_reply(burgh_world world, const burgh_event** steps, size_t* count);

/* ---- Players' memory ---- */

/* For nameplates: each fills one value for each of `count` residents. */
BURGH_API burgh_result burgh_have_met(burgh_world world, const char* player, const burgh_resident* residents,
                                      size_t count, bool* met);
/* How many topics each would offer and answer now that the player has not heard from her. */
BURGH_API burgh_result burgh_count_unheard(burgh_world world, const burgh_turn* turn, const burgh_resident* residents,
                                           size_t count, uint32_t* unheard);

/* A flag is a number, and 0 until it is set. From `until_ms` on it has its last lasting value again; pass BURGH_NEVER
 * for a change that lasts. */
BURGH_API burgh_result burgh_read_flag(burgh_world world, const char* player, const char* flag, int64_t time_ms,
                                       double* value);
BURGH_API burgh_result burgh_set_flag(burgh_world world, const char* player, const char* flag, double value,
                                      int64_t now_ms, int64_t until_ms);
BURGH_API burgh_result burgh_add_to_flag(burgh_world world, const char* player, const char* flag, double amount,
                                         int64_t now_ms, int64_t until_ms);
/* The player leaves, owns no lot, is followed by nobody, and is a stranger to everyone again. */
BURGH_API burgh_result burgh_forget_player(burgh_world world, const char* player, int64_t now_ms);

/* ---- The journal ----
 *
 * The last thirty days of a player's conversations, to search and to browse. It holds what the player typed, so it is
 * no part of a save or of the rows. Store it on the player's own machine. */

typedef struct burgh_journal_def {
  size_t size;
  int64_t offset_ms;     /* Added to your times to give the journal's, whose day 0 begins at 0: a time zone's, say. */
  int64_t day_length_ms; /* 0 for 24 hours. */
} burgh_journal_def;
/* From now on, this player's lines and the replies are written down. Calling again keeps the lines. A null `def` ends
 * the journal, and burgh_forget_player empties it. The calls below are BURGH_ERROR_STATE for a player with none. */
BURGH_API burgh_result burgh_keep_journal(burgh_world world, const char* player, const burgh_journal_def* def);

/* What the player said, or one beat of a reply. */
typedef struct burgh_journal_line {
  int64_t time_ms;       /* On the journal's clock. */
  int64_t day;           /* With Unix time and the usual days, it counts from 1970-01-01. */
  uint32_t conversation; /* The lines of one visit share it. */
  uint8_t kind;          /* The burgh_reply_kind of the reply that it is part of, or got. */
  const char* resident;  /* The id of her whom the player was talking to. */
  const char* speaker;   /* A name, in the player's language of the time. Null for the player. */
  const char* text;
  const burgh_mark* marks;
  size_t mark_count;
} burgh_journal_line;

typedef struct burgh_journal_query {
  size_t size;
  const char* player;
  int64_t time_ms;      /* Now, on your clock. */
  const char* words;    /* Each must begin a word of the turn, whatever its case and accents. Null for any turn. */
  const char* resident; /* An id. Null for everyone. */
  const int64_t* day;   /* Null for all thirty. */
} burgh_journal_query;

/* A resident, or a day, under which the journal has something. */
typedef struct burgh_journal_heading {
  const char* resident; /* Her id. Null for a day, as is `name`. */
  const char* name;
  int64_t day; /* For a resident, the last. */
  uint32_t line_count;
} burgh_journal_heading;

typedef struct burgh_journal_page {
  const burgh_journal_line* lines; /* Whole turns, in the order in which they were said. */
  size_t line_count;
  /* What there is to browse, the latest first. Each list leaves out its own part of the query. */
  const burgh_journal_heading* residents;
  size_t resident_count;
  const burgh_journal_heading* days;
  size_t day_count;
} burgh_journal_page;
BURGH_API burgh_result burgh_read_journal(burgh_world world, const burgh_journal_query* query,
                                          burgh_journal_page* page);
BURGH_API burgh_result burgh_save_journal(burgh_world world, const char* player, const void** bytes, size_t* size);
/* Replaces the player's lines. The town may have changed since. */
BURGH_API burgh_result burgh_load_journal(burgh_world world, const char* player, const void* bytes, size_t size);

/* ---- Saving ---- */

/* All that the game and its players have changed or, given a player, what belongs to that player. */
BURGH_API burgh_result burgh_save(burgh_world world, const char* player, const void** bytes, size_t* size);
/* Replaces what the save covers: the whole world's state, or one player's. The town may have changed since. */
BURGH_API burgh_result burgh_load(burgh_world world, const void* bytes, size_t size);

/* The world goes on with another pack and all its state. Find residents' handles again afterwards. */
BURGH_API burgh_result burgh_replace_pack(burgh_world world, burgh_pack pack);
/* What has happened outside conversations since the last call, in order.
 * "deviation_dropped" has `resident`, `player` and `cause`: what was stored about her does not fit this pack. */
BURGH_API burgh_result burgh_take_events(burgh_world world, const burgh_event** events, size_t* count);

/* The same state is a table of rows, each known by its player and its key. */
typedef enum burgh_change_kind {
  BURGH_CHANGE_PUT = 0, /* Write the row. */
  BURGH_CHANGE_ADD = 1, /* The same, but add `number` to that of the row if there is one. */
  BURGH_CHANGE_ERASE = 2,
  BURGH_CHANGE_ERASE_PLAYER = 3, /* Every row of `player`. */
  BURGH_CHANGE_ERASE_ALL = 4
} burgh_change_kind;

typedef struct burgh_change {
  uint8_t kind;       /* A burgh_change_kind. */
  const char* player; /* "" for the town's own rows. */
  const char* key;    /* Such as "flag/heard_of_miller". */
  double number;
  const void* bytes;
  size_t size;
} burgh_change;
/* What has changed since the last call, to be written in order. Call this or burgh_apply_changes when the world is new:
 * one that has had neither stops keeping track after 1,000 erasures, and this is then BURGH_ERROR_STATE. */
BURGH_API burgh_result burgh_take_changes(burgh_world world, const burgh_change** changes, size_t* count);
/* Takes in another world's changes, or stored rows as BURGH_CHANGE_PUT: all of them or none. They do not come back from
 * burgh_take_changes. */
BURGH_API burgh_result burgh_apply_changes(burgh_world world, const burgh_change* changes, size_t count);
/* Frees a player whose rows are stored, to be applied again when needed. It is BURGH_ERROR_STATE while the player has
 * changes that have not been taken. */
BURGH_API burgh_result burgh_unload_player(burgh_world world, const char* player);

#ifdef __cplusplus
}
#endif

#endif /* BURGH_BURGH_H */
