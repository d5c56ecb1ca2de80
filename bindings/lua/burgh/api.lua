-- Made from burgh.h by bindings/generator/generate.py. Do not edit.
local api = {revision = 1, enums = {}, structs = {}, methods = {}}
api.declarations = [[
typedef enum burgh_result {
  BURGH_OK = 0,
  BURGH_ERROR_ARGUMENT = 1,
  BURGH_ERROR_HANDLE = 2,
  BURGH_ERROR_NOT_FOUND = 3,
  BURGH_ERROR_IO = 4,
  BURGH_ERROR_DAMAGED = 5,
  BURGH_ERROR_TOO_NEW = 6,
  BURGH_ERROR_OUT_OF_REACH = 7,
  BURGH_ERROR_STATE = 8,
  BURGH_ERROR_MEMORY = 9,
  BURGH_ERROR_INTERNAL = 10,
  BURGH_ERROR_NOT_OWNER = 11,
  BURGH_RESULT_32_BITS = 0x7FFFFFFF
} burgh_result;
typedef struct burgh_context burgh_context;
typedef struct burgh_pack {
  burgh_context* context;
  uint32_t slot, generation;
} burgh_pack;
typedef struct burgh_world {
  burgh_context* context;
  uint32_t slot, generation;
} burgh_world;
const char* burgh_version(void);
typedef struct burgh_context_def {
  size_t size;
  void* (*allocate)(void* user, size_t size);
  void (*release)(void* user, void* block);
  void (*log)(void* user, burgh_result result, const char* message);
  void* user;
} burgh_context_def;
burgh_result burgh_create_context(uint32_t revision, const burgh_context_def* def, burgh_context** context);
void burgh_destroy_context(burgh_context* context);
const char* burgh_last_error(burgh_context* context);
burgh_result burgh_open_pack(burgh_context* context, const char* path, burgh_pack* pack);
burgh_result burgh_open_pack_bytes(burgh_context* context, const void* bytes, size_t size, burgh_pack* pack);
burgh_result burgh_close_pack(burgh_pack pack);
burgh_result burgh_create_world(burgh_pack pack, burgh_world* world);
burgh_result burgh_destroy_world(burgh_world world);
burgh_result burgh_drop_caches(burgh_world world);
typedef struct burgh_town_info {
  const char* name;
  uint64_t pack_hash;
  int64_t day_length_ms;
  uint32_t resident_count;
  uint32_t map_count;
  const char* const* facts;
  size_t fact_count;
  const char* const* languages;
  size_t language_count;
} burgh_town_info;
burgh_result burgh_describe_town(burgh_world world, burgh_town_info* info);
typedef struct burgh_clock {
  int64_t day;
  int32_t time_of_day_ms;
  int32_t day_of_season;
  const char* weekday;
  const char* season;
  const char* festival;
  const char* period;
  bool night;
} burgh_clock;
burgh_result burgh_read_clock(burgh_world world, int64_t time_ms, burgh_clock* clock);
burgh_result burgh_find_time(burgh_world world, int64_t day, int32_t time_of_day_ms, int64_t* time_ms);
typedef struct burgh_vec3 {
  float x, y, z;
} burgh_vec3;
typedef struct burgh_spot {
  burgh_vec3 position;
  uint32_t map;
} burgh_spot;
burgh_result burgh_find_map(burgh_world world, const char* id, uint32_t* map);
burgh_result burgh_map_id(burgh_world world, uint32_t map, const char** id);
burgh_result burgh_find_place(burgh_world world, const char* id, burgh_spot* spot);
typedef struct burgh_path_point {
  burgh_spot spot;
  const char* link;
} burgh_path_point;
typedef struct burgh_path {
  bool found;
  float length_m;
  int64_t duration_ms;
  const burgh_path_point* points;
  size_t point_count;
} burgh_path;
burgh_result burgh_find_path(burgh_world world, burgh_spot from, burgh_spot to, burgh_path* path);
burgh_result burgh_set_fact(burgh_world world, const char* fact, double value, int64_t now_ms,
                                      int64_t from_ms);
burgh_result burgh_read_fact(burgh_world world, const char* fact, int64_t time_ms, double* value);
burgh_result burgh_link_is_open(burgh_world world, const char* link, int64_t time_ms, bool* open);
burgh_result burgh_place_exists(burgh_world world, const char* place, int64_t time_ms, bool* exists);
typedef struct burgh_resident {
  uint32_t slot, generation;
} burgh_resident;
burgh_result burgh_find_resident(burgh_world world, const char* id, burgh_resident* resident);
burgh_result burgh_resident_at(burgh_world world, uint32_t index, burgh_resident* resident);
typedef struct burgh_resident_info {
  const char* id;
  const char* name;
  const char* job;
  const char* voice;
  const char* place;
  burgh_spot spot;
  float speed_m_s;
  bool essential;
  const char* const* tags;
  size_t tag_count;
  const char* const* zones;
  size_t zone_count;
  const char* walk_animation;
  const char* idle_animation;
  const char* gender;
} burgh_resident_info;
burgh_result burgh_describe_resident(burgh_world world, burgh_resident resident, burgh_resident_info* info);
typedef enum burgh_activity {
  BURGH_IDLE = 0,
  BURGH_TRAVEL = 1,
  BURGH_DWELL = 2,
  BURGH_FOLLOW = 3
} burgh_activity;
typedef struct burgh_pose {
  burgh_spot spot;
  float yaw;
  uint8_t activity;
  bool present;
} burgh_pose;
typedef struct burgh_status {
  burgh_pose pose;
  burgh_vec3 velocity_m_s;
  bool off_duty;
  bool keepalive;
  const char* place;
  const char* doing;
  const char* outfit;
  const char* profile;
} burgh_status;
burgh_result burgh_where(burgh_world world, burgh_resident resident, int64_t time_ms, burgh_status* status);
burgh_result burgh_poses(burgh_world world, int64_t time_ms, uint32_t first, uint32_t count,
                                   burgh_pose* poses);
burgh_result burgh_residents_near(burgh_world world, burgh_spot centre, float radius_m, int64_t time_ms,
                                            int64_t soon_ms, const burgh_resident** residents, size_t* count);
typedef struct burgh_waypoint {
  int64_t time_ms;
  burgh_spot spot;
} burgh_waypoint;
burgh_result burgh_route(burgh_world world, burgh_resident resident, int64_t time_ms, int64_t span_ms,
                                   const burgh_waypoint** waypoints, size_t* count);
burgh_result burgh_next_change(burgh_world world, burgh_resident resident, int64_t time_ms,
                                         int64_t* change_ms);
typedef struct burgh_sighting {
  burgh_resident resident;
  int64_t time_ms;
  burgh_vec3 position;
  bool talking;
  bool leaves;
  uint64_t stamp;
} burgh_sighting;
burgh_result burgh_look(burgh_world world, burgh_spot centre, float radius_m, int64_t time_ms,
                                  const burgh_sighting** sightings, size_t* count);
burgh_result burgh_sighted_route(burgh_world world, size_t index, const burgh_waypoint** waypoints,
                                           size_t* count);
typedef enum burgh_order {
  BURGH_ORDER_RELEASE = 0,
  BURGH_ORDER_ABSENT = 1,
  BURGH_ORDER_PUT = 2,
  BURGH_ORDER_SEND = 3,
  BURGH_ORDER_HOLD = 4,
  BURGH_ORDER_TAKE = 5,
  BURGH_ORDER_FOLLOW = 6
} burgh_order;
typedef struct burgh_override {
  size_t size;
  uint8_t order;
  const char* player;
  const char* place;
  burgh_spot spot;
  const float* yaw;
  const char* doing;
  bool away;
  burgh_resident leader;
  const char* leader_player;
} burgh_override;
burgh_result burgh_set_override(burgh_world world, burgh_resident resident, const burgh_override* wanted,
                                          int64_t now_ms, int64_t from_ms);
burgh_result burgh_view_as(burgh_world world, const char* player);
typedef struct burgh_newcomer {
  size_t size;
  const char* id;
  const char* name;
  const char* archetype;
  const burgh_spot* spot;
} burgh_newcomer;
burgh_result burgh_add_resident(burgh_world world, const burgh_newcomer* newcomer, burgh_resident* resident);
burgh_result burgh_remove_resident(burgh_world world, burgh_resident resident);
typedef struct burgh_persona {
  const char* id;
  const char* name;
  const char* job;
  const char* voice;
} burgh_persona;
typedef struct burgh_placement {
  size_t size;
  burgh_vec3 position;
  float yaw;
  const burgh_vec3* route;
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
  const char* owner;
  uint32_t map;
  uint32_t cap;
  const burgh_vec3* corners;
  size_t corner_count;
  const burgh_placed* placed;
  size_t placed_count;
} burgh_lot_info;
burgh_result burgh_list_personas(burgh_world world, const burgh_persona** personas, size_t* count);
burgh_result burgh_list_lots(burgh_world world, const char* owner, const char* const** lots, size_t* count);
burgh_result burgh_describe_lot(burgh_world world, const char* lot, burgh_lot_info* info);
burgh_result burgh_set_lot_owner(burgh_world world, const char* lot, const char* player);
burgh_result burgh_place_persona(burgh_world world, const char* player, const char* lot, const char* persona,
                                           const burgh_placement* placement, burgh_resident* resident);
burgh_result burgh_move_persona(burgh_world world, const char* player, burgh_resident resident,
                                          const burgh_placement* placement);
burgh_result burgh_remove_persona(burgh_world world, const char* player, burgh_resident resident);
typedef struct burgh_item {
  const char* id;
  double price;
  uint64_t count;
} burgh_item;
typedef struct burgh_pile {
  uint64_t id;
  burgh_spot spot;
  const burgh_item* items;
  size_t item_count;
  bool carried;
  const char* finder;
  const char* shop;
  int64_t dropped_ms;
  int64_t picked_ms, delivered_ms;
} burgh_pile;
typedef struct burgh_shop {
  const char* keeper;
  const burgh_item* items;
  size_t item_count;
} burgh_shop;
burgh_result burgh_drop_pile(burgh_world world, burgh_spot spot, const burgh_item* items, size_t count,
                                       int64_t now_ms, uint64_t* pile);
burgh_result burgh_piles_near(burgh_world world, burgh_spot centre, float radius_m, int64_t time_ms,
                                        const burgh_pile** piles, size_t* count);
burgh_result burgh_list_piles(burgh_world world, int64_t time_ms, const burgh_pile** piles, size_t* count);
burgh_result burgh_take_pile(burgh_world world, uint64_t pile, int64_t now_ms, const burgh_item** items,
                                       size_t* count);
burgh_result burgh_read_stock(burgh_world world, const char* shop, int64_t time_ms, const burgh_shop** shops,
                                        size_t* count);
burgh_result burgh_take_stock(burgh_world world, const char* shop, const burgh_item* wanted, int64_t now_ms,
                                        double* price);
typedef void burgh_job(void* context, uint32_t index);
typedef struct burgh_body_settings {
  size_t size;
  float radius_m;
  float hysteresis_m;
  uint32_t most_bodies;
  uint32_t spawns_per_tick;
  bool everyone;
  uint32_t workers;
  void (*run_jobs)(void* user, burgh_job* job, void* context, uint32_t count);
  void* user;
} burgh_body_settings;
void burgh_init_body_settings(burgh_body_settings* settings, size_t size);
burgh_result burgh_set_body_settings(burgh_world world, const burgh_body_settings* settings);
typedef struct burgh_observer {
  uint32_t slot, generation;
} burgh_observer;
typedef struct burgh_observer_def {
  size_t size;
  burgh_spot spot;
  float body_radius_m;
  const char* player;
  const char* zone;
} burgh_observer_def;
burgh_result burgh_add_observer(burgh_world world, const burgh_observer_def* def, burgh_observer* observer);
burgh_result burgh_move_observer(burgh_world world, burgh_observer observer, burgh_spot spot,
                                           const char* zone);
burgh_result burgh_remove_observer(burgh_world world, burgh_observer observer);
typedef struct burgh_solid {
  uint32_t slot, generation;
} burgh_solid;
typedef struct burgh_solid_def {
  size_t size;
  burgh_spot base;
  burgh_vec3 size_m;
  float yaw;
} burgh_solid_def;
burgh_result burgh_add_solid(burgh_world world, const burgh_solid_def* def, burgh_solid* solid);
burgh_result burgh_move_solid(burgh_world world, burgh_solid solid, burgh_spot base, float yaw);
burgh_result burgh_remove_solid(burgh_world world, burgh_solid solid);
typedef struct burgh_attraction {
  uint32_t slot, generation;
} burgh_attraction;
typedef struct burgh_attraction_def {
  size_t size;
  burgh_spot spot;
  float appeal;
  uint32_t slots;
  const float* yaw;
} burgh_attraction_def;
burgh_result burgh_add_attraction(burgh_world world, const burgh_attraction_def* def,
                                            burgh_attraction* attraction);
burgh_result burgh_remove_attraction(burgh_world world, burgh_attraction attraction);
burgh_result burgh_step(burgh_world world, int64_t time_ms);
typedef struct burgh_body {
  burgh_resident resident;
  burgh_pose pose;
  burgh_vec3 velocity_m_s;
} burgh_body;
burgh_result burgh_bodies(burgh_world world, const burgh_body** bodies, size_t* count);
typedef enum burgh_body_event_kind {
  BURGH_BODY_SPAWN = 0,
  BURGH_BODY_DESPAWN = 1,
  BURGH_BODY_ARRIVE = 2,
  BURGH_BODY_ACTIVITY = 3,
  BURGH_BODY_JUMP = 4,
  BURGH_BODY_STUCK = 5,
  BURGH_BODY_WARP = 6
} burgh_body_event_kind;
typedef struct burgh_body_event {
  uint8_t kind;
  uint8_t activity;
  burgh_resident resident;
  burgh_spot spot;
  int64_t time_ms;
  const char* place;
} burgh_body_event;
burgh_result burgh_body_events(burgh_world world, const burgh_body_event** events, size_t* count);
burgh_result burgh_report_body(burgh_world world, burgh_resident resident, burgh_spot spot);
typedef struct burgh_turn {
  size_t size;
  const char* player;
  int64_t time_ms;
  burgh_resident resident;
  const burgh_spot* position;
  const char* name;
  double (*game_value)(void* user, const char* player, const char* name);
  void* user;
} burgh_turn;
typedef enum burgh_reply_kind {
  BURGH_REPLY_GREETING = 0,
  BURGH_REPLY_ANSWER = 1,
  BURGH_REPLY_QUESTION = 2,
  BURGH_REPLY_REFUSED = 3,
  BURGH_REPLY_NOT_YET = 4,
  BURGH_REPLY_UNKNOWN = 5,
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
typedef struct burgh_beat {
  size_t start, end;
  const char* line_id;
  const char* speaker;
  const char* const* tags;
  size_t tag_count;
  const char* language;
  const char* clip;
  int64_t clip_ms;
} burgh_beat;
typedef struct burgh_mark {
  size_t start, end;
  const char* topic;
  bool found;
} burgh_mark;
typedef struct burgh_option {
  const char* id;
  const char* label;
  bool heard;
} burgh_option;
typedef struct burgh_field {
  const char* name;
  const char* text;
  double number;
} burgh_field;
typedef struct burgh_event {
  const char* type;
  const burgh_field* fields;
  size_t field_count;
} burgh_event;
typedef struct burgh_reply {
  uint8_t kind;
  uint8_t match;
  bool open;
  const char* topic;
  const char* text;
  const burgh_beat* beats;
  size_t beat_count;
  const burgh_mark* links;
  size_t link_count;
  const burgh_option* options;
  size_t option_count;
  const burgh_event* events;
  size_t event_count;
} burgh_reply;
burgh_result burgh_greet(burgh_world world, const burgh_turn* turn, const burgh_reply** reply);
burgh_result burgh_say(burgh_world world, const burgh_turn* turn, const char* line, size_t size,
                                 const burgh_reply** reply);
burgh_result burgh_choose(burgh_world world, const burgh_turn* turn, const char* option,
                                    const burgh_reply** reply);
burgh_result burgh_cue(burgh_world world, const burgh_turn* turn, const char* cue,
                                 const burgh_field* arguments, size_t argument_count, const burgh_reply** reply);
burgh_result burgh_settle(burgh_world world, const burgh_turn* turn, bool confirmed,
                                    const burgh_reply** reply);
burgh_result burgh_leave(burgh_world world, const char* player, int64_t now_ms);
burgh_result burgh_talking_to(burgh_world world, const char* player, burgh_resident* resident);
burgh_result burgh_set_language(burgh_world world, const char* player, const char* language);
burgh_result burgh_name_for(burgh_world world, const char* player, burgh_resident resident,
                                      const char** name);
burgh_result burgh_set_stand_in_clips(burgh_world world, const char* player, bool play);
typedef struct burgh_message {
  const char* role;
  const char* content;
} burgh_message;
typedef struct burgh_prompt {
  uint64_t id;
  const burgh_message* messages;
  size_t message_count;
  const char* schema;
} burgh_prompt;
typedef struct burgh_fenced {
  const burgh_reply* reply;
  const burgh_prompt* prompt;
  const char* stopped;
} burgh_fenced;
burgh_result burgh_say_or_prompt(burgh_world world, const burgh_turn* turn, const char* line, size_t size,
                                           burgh_fenced* fenced);
burgh_result burgh_hand_back(burgh_world world, const burgh_turn* turn, uint64_t prompt_id, const char* text,
                                       const char* verb, burgh_fenced* fenced);
burgh_result burgh_switch_model(burgh_world world, bool on);
typedef struct burgh_model_info {
  bool on;
  uint32_t prompts;
  uint32_t budget;
  int64_t resets_ms;
} burgh_model_info;
burgh_result burgh_describe_model(burgh_world world, const char* player, int64_t time_ms,
                                            burgh_model_info* info);
typedef enum burgh_speech_kind {
  BURGH_SPEECH_BARK = 0,
  BURGH_SPEECH_HAIL = 1,
  BURGH_SPEECH_REACTION = 2,
  BURGH_SPEECH_GREETING = 3,
  BURGH_SPEECH_CHAT = 4,
  BURGH_SPEECH_PLAYLET = 5,
  BURGH_SPEECH_GOODBYE = 6
} burgh_speech_kind;
typedef struct burgh_speech {
  uint8_t kind;
  bool essential;
  burgh_resident speaker;
  burgh_resident to;
  burgh_spot spot;
  int64_t start_ms, end_ms;
  const char* name;
  const char* category;
  const burgh_reply* reply;
} burgh_speech;
burgh_result burgh_listen(burgh_world world, const burgh_turn* turn, const burgh_speech** heard,
                                    size_t* count);
typedef struct burgh_announcement {
  size_t size;
  const char* event;
  int64_t time_ms;
  const burgh_spot* spot;
  float radius_m;
  const char* player;
  const burgh_field* arguments;
  size_t argument_count;
} burgh_announcement;
burgh_result burgh_announce(burgh_world world, const burgh_announcement* announcement);
typedef struct burgh_ties {
  const burgh_resident* friends;
  size_t friend_count;
  const burgh_resident* acquaintances;
  size_t acquaintance_count;
} burgh_ties;
burgh_result burgh_read_ties(burgh_world world, burgh_resident resident, int64_t time_ms, burgh_ties* ties);
burgh_result burgh_mute_resident(burgh_world world, const char* player, burgh_resident resident, bool muted);
burgh_result burgh_mute_category(burgh_world world, const char* player, const char* category, bool muted);
typedef struct burgh_mutes {
  const burgh_resident* residents;
  size_t resident_count;
  const char* const* categories;
  size_t category_count;
} burgh_mutes;
burgh_result burgh_read_mutes(burgh_world world, const char* player, burgh_mutes* mutes);
burgh_result burgh_why(burgh_world world, burgh_resident resident, int64_t time_ms,
                                 const burgh_event** reasons, size_t* count);
burgh_result burgh_keep_explanations(burgh_world world, bool keep);
burgh_result burgh_explain_reply(burgh_world world, const burgh_event** steps, size_t* count);
burgh_result burgh_have_met(burgh_world world, const char* player, const burgh_resident* residents,
                                      size_t count, bool* met);
burgh_result burgh_count_unheard(burgh_world world, const burgh_turn* turn, const burgh_resident* residents,
                                           size_t count, uint32_t* unheard);
burgh_result burgh_read_flag(burgh_world world, const char* player, const char* flag, int64_t time_ms,
                                       double* value);
burgh_result burgh_set_flag(burgh_world world, const char* player, const char* flag, double value,
                                      int64_t now_ms, int64_t until_ms);
burgh_result burgh_add_to_flag(burgh_world world, const char* player, const char* flag, double amount,
                                         int64_t now_ms, int64_t until_ms);
burgh_result burgh_forget_player(burgh_world world, const char* player, int64_t now_ms);
typedef struct burgh_journal_def {
  size_t size;
  int64_t offset_ms;
  int64_t day_length_ms;
} burgh_journal_def;
burgh_result burgh_keep_journal(burgh_world world, const char* player, const burgh_journal_def* def);
typedef struct burgh_journal_line {
  int64_t time_ms;
  int64_t day;
  uint32_t conversation;
  uint8_t kind;
  const char* resident;
  const char* speaker;
  const char* text;
  const burgh_mark* marks;
  size_t mark_count;
} burgh_journal_line;
typedef struct burgh_journal_query {
  size_t size;
  const char* player;
  int64_t time_ms;
  const char* words;
  const char* resident;
  const int64_t* day;
} burgh_journal_query;
typedef struct burgh_journal_heading {
  const char* resident;
  const char* name;
  int64_t day;
  uint32_t line_count;
} burgh_journal_heading;
typedef struct burgh_journal_page {
  const burgh_journal_line* lines;
  size_t line_count;
  const burgh_journal_heading* residents;
  size_t resident_count;
  const burgh_journal_heading* days;
  size_t day_count;
} burgh_journal_page;
burgh_result burgh_read_journal(burgh_world world, const burgh_journal_query* query,
                                          burgh_journal_page* page);
burgh_result burgh_save_journal(burgh_world world, const char* player, const void** bytes, size_t* size);
burgh_result burgh_load_journal(burgh_world world, const char* player, const void* bytes, size_t size);
burgh_result burgh_save(burgh_world world, const char* player, const void** bytes, size_t* size);
burgh_result burgh_load(burgh_world world, const void* bytes, size_t size);
burgh_result burgh_replace_pack(burgh_world world, burgh_pack pack);
burgh_result burgh_take_events(burgh_world world, const burgh_event** events, size_t* count);
typedef enum burgh_change_kind {
  BURGH_CHANGE_PUT = 0,
  BURGH_CHANGE_ADD = 1,
  BURGH_CHANGE_ERASE = 2,
  BURGH_CHANGE_ERASE_PLAYER = 3,
  BURGH_CHANGE_ERASE_ALL = 4
} burgh_change_kind;
typedef struct burgh_change {
  uint8_t kind;
  const char* player;
  const char* key;
  double number;
  const void* bytes;
  size_t size;
} burgh_change;
burgh_result burgh_take_changes(burgh_world world, const burgh_change** changes, size_t* count);
burgh_result burgh_apply_changes(burgh_world world, const burgh_change* changes, size_t count);
burgh_result burgh_unload_player(burgh_world world, const char* player);
]]
api.enums.burgh_result = {[0] = "ok", [1] = "argument", [2] = "handle", [3] = "not_found", [4] = "io", [5] = "damaged", [6] = "too_new", [7] = "out_of_reach", [8] = "state", [9] = "memory", [10] = "internal", [11] = "not_owner"}
api.enums.burgh_activity = {[0] = "idle", [1] = "travel", [2] = "dwell", [3] = "follow"}
api.enums.burgh_order = {[0] = "release", [1] = "absent", [2] = "put", [3] = "send", [4] = "hold", [5] = "take", [6] = "follow"}
api.enums.burgh_body_event_kind = {[0] = "spawn", [1] = "despawn", [2] = "arrive", [3] = "activity", [4] = "jump", [5] = "stuck", [6] = "warp"}
api.enums.burgh_reply_kind = {[0] = "greeting", [1] = "answer", [2] = "question", [3] = "refused", [4] = "not_yet", [5] = "unknown", [6] = "chatter", [7] = "generated", [8] = "goodbye"}
api.enums.burgh_match = {[0] = "exact", [1] = "wildcard", [2] = "stem", [3] = "fuzzy", [4] = "none"}
api.enums.burgh_speech_kind = {[0] = "bark", [1] = "hail", [2] = "reaction", [3] = "greeting", [4] = "chat", [5] = "playlet", [6] = "goodbye"}
api.enums.burgh_change_kind = {[0] = "put", [1] = "add", [2] = "erase", [3] = "erase_player", [4] = "erase_all"}
api.structs.burgh_pack = {
  {name = "context", shape = "hidden"},
  {name = "slot", shape = "value", type = "uint32_t"},
  {name = "generation", shape = "value", type = "uint32_t"},
}
api.structs.burgh_world = {
  {name = "context", shape = "hidden"},
  {name = "slot", shape = "value", type = "uint32_t"},
  {name = "generation", shape = "value", type = "uint32_t"},
}
api.structs.burgh_context_def = {
  {name = "size", shape = "own_size", type = "size_t"},
  {name = "allocate", shape = "hidden"},
  {name = "release", shape = "hidden"},
  {name = "log", shape = "hidden"},
  {name = "user", shape = "hidden"},
}
api.structs.burgh_town_info = {
  {name = "name", shape = "value", type = "string", stored = "const char*"},
  {name = "pack_hash", shape = "value", type = "uint64_t"},
  {name = "day_length_ms", shape = "value", type = "int64_t"},
  {name = "resident_count", shape = "value", type = "uint32_t"},
  {name = "map_count", shape = "value", type = "uint32_t"},
  {name = "facts", shape = "list", type = "string", count = "fact_count", stored = "const char*"},
  {name = "languages", shape = "list", type = "string", count = "language_count", stored = "const char*"},
}
api.structs.burgh_clock = {
  {name = "day", shape = "value", type = "int64_t"},
  {name = "time_of_day_ms", shape = "value", type = "int32_t"},
  {name = "day_of_season", shape = "value", type = "int32_t"},
  {name = "weekday", shape = "value", type = "string", stored = "const char*"},
  {name = "season", shape = "value", type = "string", stored = "const char*"},
  {name = "festival", shape = "value", type = "string", stored = "const char*"},
  {name = "period", shape = "value", type = "string", stored = "const char*"},
  {name = "night", shape = "value", type = "bool"},
}
api.structs.burgh_vec3 = {
  {name = "x", shape = "value", type = "float"},
  {name = "y", shape = "value", type = "float"},
  {name = "z", shape = "value", type = "float"},
}
api.structs.burgh_spot = {
  {name = "position", shape = "value", type = "burgh_vec3"},
  {name = "map", shape = "value", type = "uint32_t"},
}
api.structs.burgh_path_point = {
  {name = "spot", shape = "value", type = "burgh_spot"},
  {name = "link", shape = "value", type = "string", stored = "const char*"},
}
api.structs.burgh_path = {
  {name = "found", shape = "value", type = "bool"},
  {name = "length_m", shape = "value", type = "float"},
  {name = "duration_ms", shape = "value", type = "int64_t"},
  {name = "points", shape = "list", type = "burgh_path_point", count = "point_count"},
}
api.structs.burgh_resident = { handle = true,
  {name = "slot", shape = "value", type = "uint32_t"},
  {name = "generation", shape = "value", type = "uint32_t"},
}
api.structs.burgh_resident_info = {
  {name = "id", shape = "value", type = "string", stored = "const char*"},
  {name = "name", shape = "value", type = "string", stored = "const char*"},
  {name = "job", shape = "value", type = "string", stored = "const char*"},
  {name = "voice", shape = "value", type = "string", stored = "const char*"},
  {name = "place", shape = "value", type = "string", stored = "const char*"},
  {name = "spot", shape = "value", type = "burgh_spot"},
  {name = "speed_m_s", shape = "value", type = "float"},
  {name = "essential", shape = "value", type = "bool"},
  {name = "tags", shape = "list", type = "string", count = "tag_count", stored = "const char*"},
  {name = "zones", shape = "list", type = "string", count = "zone_count", stored = "const char*"},
  {name = "walk_animation", shape = "value", type = "string", stored = "const char*"},
  {name = "idle_animation", shape = "value", type = "string", stored = "const char*"},
  {name = "gender", shape = "value", type = "string", stored = "const char*"},
}
api.structs.burgh_pose = {
  {name = "spot", shape = "value", type = "burgh_spot"},
  {name = "yaw", shape = "value", type = "float"},
  {name = "activity", shape = "value", type = "burgh_activity", stored = "uint8_t"},
  {name = "present", shape = "value", type = "bool"},
}
api.structs.burgh_status = {
  {name = "pose", shape = "value", type = "burgh_pose"},
  {name = "velocity_m_s", shape = "value", type = "burgh_vec3"},
  {name = "off_duty", shape = "value", type = "bool"},
  {name = "keepalive", shape = "value", type = "bool"},
  {name = "place", shape = "value", type = "string", stored = "const char*"},
  {name = "doing", shape = "value", type = "string", stored = "const char*"},
  {name = "outfit", shape = "value", type = "string", stored = "const char*"},
  {name = "profile", shape = "value", type = "string", stored = "const char*"},
}
api.structs.burgh_waypoint = {
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "spot", shape = "value", type = "burgh_spot"},
}
api.structs.burgh_sighting = {
  {name = "resident", shape = "value", type = "burgh_resident"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "position", shape = "value", type = "burgh_vec3"},
  {name = "talking", shape = "value", type = "bool"},
  {name = "leaves", shape = "value", type = "bool"},
  {name = "stamp", shape = "value", type = "uint64_t"},
}
api.structs.burgh_override = {
  {name = "size", shape = "own_size", type = "size_t"},
  {name = "order", shape = "value", type = "burgh_order", stored = "uint8_t"},
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "place", shape = "value", type = "string", stored = "const char*"},
  {name = "spot", shape = "value", type = "burgh_spot"},
  {name = "yaw", shape = "optional", type = "float"},
  {name = "doing", shape = "value", type = "string", stored = "const char*"},
  {name = "away", shape = "value", type = "bool"},
  {name = "leader", shape = "value", type = "burgh_resident"},
  {name = "leader_player", shape = "value", type = "string", stored = "const char*"},
}
api.structs.burgh_newcomer = {
  {name = "size", shape = "own_size", type = "size_t"},
  {name = "id", shape = "value", type = "string", stored = "const char*"},
  {name = "name", shape = "value", type = "string", stored = "const char*"},
  {name = "archetype", shape = "value", type = "string", stored = "const char*"},
  {name = "spot", shape = "optional", type = "burgh_spot"},
}
api.structs.burgh_persona = {
  {name = "id", shape = "value", type = "string", stored = "const char*"},
  {name = "name", shape = "value", type = "string", stored = "const char*"},
  {name = "job", shape = "value", type = "string", stored = "const char*"},
  {name = "voice", shape = "value", type = "string", stored = "const char*"},
}
api.structs.burgh_placement = {
  {name = "size", shape = "own_size", type = "size_t"},
  {name = "position", shape = "value", type = "burgh_vec3"},
  {name = "yaw", shape = "value", type = "float"},
  {name = "route", shape = "list", type = "burgh_vec3", count = "route_count"},
}
api.structs.burgh_placed = {
  {name = "resident", shape = "value", type = "burgh_resident"},
  {name = "persona", shape = "value", type = "string", stored = "const char*"},
  {name = "placement", shape = "optional", type = "burgh_placement"},
}
api.structs.burgh_lot_info = {
  {name = "id", shape = "value", type = "string", stored = "const char*"},
  {name = "name", shape = "value", type = "string", stored = "const char*"},
  {name = "owner", shape = "value", type = "string", stored = "const char*"},
  {name = "map", shape = "value", type = "uint32_t"},
  {name = "cap", shape = "value", type = "uint32_t"},
  {name = "corners", shape = "list", type = "burgh_vec3", count = "corner_count"},
  {name = "placed", shape = "list", type = "burgh_placed", count = "placed_count"},
}
api.structs.burgh_item = {
  {name = "id", shape = "value", type = "string", stored = "const char*"},
  {name = "price", shape = "value", type = "double"},
  {name = "count", shape = "value", type = "uint64_t"},
}
api.structs.burgh_pile = {
  {name = "id", shape = "value", type = "uint64_t"},
  {name = "spot", shape = "value", type = "burgh_spot"},
  {name = "items", shape = "list", type = "burgh_item", count = "item_count"},
  {name = "carried", shape = "value", type = "bool"},
  {name = "finder", shape = "value", type = "string", stored = "const char*"},
  {name = "shop", shape = "value", type = "string", stored = "const char*"},
  {name = "dropped_ms", shape = "value", type = "int64_t"},
  {name = "picked_ms", shape = "value", type = "int64_t"},
  {name = "delivered_ms", shape = "value", type = "int64_t"},
}
api.structs.burgh_shop = {
  {name = "keeper", shape = "value", type = "string", stored = "const char*"},
  {name = "items", shape = "list", type = "burgh_item", count = "item_count"},
}
api.structs.burgh_body_settings = { default = "burgh_init_body_settings",
  {name = "size", shape = "own_size", type = "size_t"},
  {name = "radius_m", shape = "value", type = "float"},
  {name = "hysteresis_m", shape = "value", type = "float"},
  {name = "most_bodies", shape = "value", type = "uint32_t"},
  {name = "spawns_per_tick", shape = "value", type = "uint32_t"},
  {name = "everyone", shape = "value", type = "bool"},
  {name = "workers", shape = "value", type = "uint32_t"},
  {name = "run_jobs", shape = "hidden"},
  {name = "user", shape = "hidden"},
}
api.structs.burgh_observer = { handle = true,
  {name = "slot", shape = "value", type = "uint32_t"},
  {name = "generation", shape = "value", type = "uint32_t"},
}
api.structs.burgh_observer_def = {
  {name = "size", shape = "own_size", type = "size_t"},
  {name = "spot", shape = "value", type = "burgh_spot"},
  {name = "body_radius_m", shape = "value", type = "float"},
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "zone", shape = "value", type = "string", stored = "const char*"},
}
api.structs.burgh_solid = { handle = true,
  {name = "slot", shape = "value", type = "uint32_t"},
  {name = "generation", shape = "value", type = "uint32_t"},
}
api.structs.burgh_solid_def = {
  {name = "size", shape = "own_size", type = "size_t"},
  {name = "base", shape = "value", type = "burgh_spot"},
  {name = "size_m", shape = "value", type = "burgh_vec3"},
  {name = "yaw", shape = "value", type = "float"},
}
api.structs.burgh_attraction = { handle = true,
  {name = "slot", shape = "value", type = "uint32_t"},
  {name = "generation", shape = "value", type = "uint32_t"},
}
api.structs.burgh_attraction_def = {
  {name = "size", shape = "own_size", type = "size_t"},
  {name = "spot", shape = "value", type = "burgh_spot"},
  {name = "appeal", shape = "value", type = "float"},
  {name = "slots", shape = "value", type = "uint32_t"},
  {name = "yaw", shape = "optional", type = "float"},
}
api.structs.burgh_body = {
  {name = "resident", shape = "value", type = "burgh_resident"},
  {name = "pose", shape = "value", type = "burgh_pose"},
  {name = "velocity_m_s", shape = "value", type = "burgh_vec3"},
}
api.structs.burgh_body_event = {
  {name = "kind", shape = "value", type = "burgh_body_event_kind", stored = "uint8_t"},
  {name = "activity", shape = "value", type = "burgh_activity", stored = "uint8_t"},
  {name = "resident", shape = "value", type = "burgh_resident"},
  {name = "spot", shape = "value", type = "burgh_spot"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "place", shape = "value", type = "string", stored = "const char*"},
}
api.structs.burgh_turn = {
  {name = "size", shape = "own_size", type = "size_t"},
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "resident", shape = "value", type = "burgh_resident"},
  {name = "position", shape = "optional", type = "burgh_spot"},
  {name = "name", shape = "value", type = "string", stored = "const char*"},
  {name = "game_value", shape = "game_value"},
  {name = "user", shape = "hidden"},
}
api.structs.burgh_beat = { span = true,
  {name = "start", shape = "value", type = "size_t"},
  {name = "end", shape = "value", type = "size_t"},
  {name = "line_id", shape = "value", type = "string", stored = "const char*"},
  {name = "speaker", shape = "value", type = "string", stored = "const char*"},
  {name = "tags", shape = "list", type = "string", count = "tag_count", stored = "const char*"},
  {name = "language", shape = "value", type = "string", stored = "const char*"},
  {name = "clip", shape = "value", type = "string", stored = "const char*"},
  {name = "clip_ms", shape = "value", type = "int64_t"},
}
api.structs.burgh_mark = { span = true,
  {name = "start", shape = "value", type = "size_t"},
  {name = "end", shape = "value", type = "size_t"},
  {name = "topic", shape = "value", type = "string", stored = "const char*"},
  {name = "found", shape = "value", type = "bool"},
}
api.structs.burgh_option = {
  {name = "id", shape = "value", type = "string", stored = "const char*"},
  {name = "label", shape = "value", type = "string", stored = "const char*"},
  {name = "heard", shape = "value", type = "bool"},
}
api.structs.burgh_field = {
  {name = "name", shape = "value", type = "string", stored = "const char*"},
  {name = "text", shape = "value", type = "string", stored = "const char*"},
  {name = "number", shape = "value", type = "double"},
}
api.structs.burgh_event = {
  {name = "type", shape = "value", type = "string", stored = "const char*"},
  {name = "fields", shape = "list", type = "burgh_field", count = "field_count"},
}
api.structs.burgh_reply = {
  {name = "kind", shape = "value", type = "burgh_reply_kind", stored = "uint8_t"},
  {name = "match", shape = "value", type = "burgh_match", stored = "uint8_t"},
  {name = "open", shape = "value", type = "bool"},
  {name = "topic", shape = "value", type = "string", stored = "const char*"},
  {name = "text", shape = "value", type = "string", stored = "const char*"},
  {name = "beats", shape = "list", type = "burgh_beat", count = "beat_count"},
  {name = "links", shape = "list", type = "burgh_mark", count = "link_count"},
  {name = "options", shape = "list", type = "burgh_option", count = "option_count"},
  {name = "events", shape = "list", type = "burgh_event", count = "event_count"},
}
api.structs.burgh_message = {
  {name = "role", shape = "value", type = "string", stored = "const char*"},
  {name = "content", shape = "value", type = "string", stored = "const char*"},
}
api.structs.burgh_prompt = {
  {name = "id", shape = "value", type = "uint64_t"},
  {name = "messages", shape = "list", type = "burgh_message", count = "message_count"},
  {name = "schema", shape = "value", type = "string", stored = "const char*"},
}
api.structs.burgh_fenced = {
  {name = "reply", shape = "optional", type = "burgh_reply"},
  {name = "prompt", shape = "optional", type = "burgh_prompt"},
  {name = "stopped", shape = "value", type = "string", stored = "const char*"},
}
api.structs.burgh_model_info = {
  {name = "on", shape = "value", type = "bool"},
  {name = "prompts", shape = "value", type = "uint32_t"},
  {name = "budget", shape = "value", type = "uint32_t"},
  {name = "resets_ms", shape = "value", type = "int64_t"},
}
api.structs.burgh_speech = {
  {name = "kind", shape = "value", type = "burgh_speech_kind", stored = "uint8_t"},
  {name = "essential", shape = "value", type = "bool"},
  {name = "speaker", shape = "value", type = "burgh_resident"},
  {name = "to", shape = "value", type = "burgh_resident"},
  {name = "spot", shape = "value", type = "burgh_spot"},
  {name = "start_ms", shape = "value", type = "int64_t"},
  {name = "end_ms", shape = "value", type = "int64_t"},
  {name = "name", shape = "value", type = "string", stored = "const char*"},
  {name = "category", shape = "value", type = "string", stored = "const char*"},
  {name = "reply", shape = "optional", type = "burgh_reply"},
}
api.structs.burgh_announcement = {
  {name = "size", shape = "own_size", type = "size_t"},
  {name = "event", shape = "value", type = "string", stored = "const char*"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "spot", shape = "optional", type = "burgh_spot"},
  {name = "radius_m", shape = "value", type = "float"},
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "arguments", shape = "list", type = "burgh_field", count = "argument_count"},
}
api.structs.burgh_ties = {
  {name = "friends", shape = "list", type = "burgh_resident", count = "friend_count"},
  {name = "acquaintances", shape = "list", type = "burgh_resident", count = "acquaintance_count"},
}
api.structs.burgh_mutes = {
  {name = "residents", shape = "list", type = "burgh_resident", count = "resident_count"},
  {name = "categories", shape = "list", type = "string", count = "category_count", stored = "const char*"},
}
api.structs.burgh_journal_def = {
  {name = "size", shape = "own_size", type = "size_t"},
  {name = "offset_ms", shape = "value", type = "int64_t"},
  {name = "day_length_ms", shape = "value", type = "int64_t"},
}
api.structs.burgh_journal_line = {
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "day", shape = "value", type = "int64_t"},
  {name = "conversation", shape = "value", type = "uint32_t"},
  {name = "kind", shape = "value", type = "burgh_reply_kind", stored = "uint8_t"},
  {name = "resident", shape = "value", type = "string", stored = "const char*"},
  {name = "speaker", shape = "value", type = "string", stored = "const char*"},
  {name = "text", shape = "value", type = "string", stored = "const char*"},
  {name = "marks", shape = "list", type = "burgh_mark", count = "mark_count"},
}
api.structs.burgh_journal_query = {
  {name = "size", shape = "own_size", type = "size_t"},
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "words", shape = "value", type = "string", stored = "const char*"},
  {name = "resident", shape = "value", type = "string", stored = "const char*"},
  {name = "day", shape = "optional", type = "int64_t"},
}
api.structs.burgh_journal_heading = {
  {name = "resident", shape = "value", type = "string", stored = "const char*"},
  {name = "name", shape = "value", type = "string", stored = "const char*"},
  {name = "day", shape = "value", type = "int64_t"},
  {name = "line_count", shape = "value", type = "uint32_t"},
}
api.structs.burgh_journal_page = {
  {name = "lines", shape = "list", type = "burgh_journal_line", count = "line_count"},
  {name = "residents", shape = "list", type = "burgh_journal_heading", count = "resident_count"},
  {name = "days", shape = "list", type = "burgh_journal_heading", count = "day_count"},
}
api.structs.burgh_change = {
  {name = "kind", shape = "value", type = "burgh_change_kind", stored = "uint8_t"},
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "key", shape = "value", type = "string", stored = "const char*"},
  {name = "number", shape = "value", type = "double"},
  {name = "bytes", shape = "bytes", count = "size"},
}
api.methods.drop_caches = {
}
api.methods.describe_town = {
  {name = "info", shape = "value", type = "burgh_town_info", out = true},
}
api.methods.read_clock = {
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "clock", shape = "value", type = "burgh_clock", out = true},
}
api.methods.find_time = {
  {name = "day", shape = "value", type = "int64_t"},
  {name = "time_of_day_ms", shape = "value", type = "int32_t"},
  {name = "time_ms", shape = "value", type = "int64_t", out = true},
}
api.methods.find_map = {
  {name = "id", shape = "value", type = "string", stored = "const char*"},
  {name = "map", shape = "value", type = "uint32_t", out = true},
}
api.methods.map_id = {
  {name = "map", shape = "value", type = "uint32_t"},
  {name = "id", shape = "value", type = "string", stored = "const char*", out = true},
}
api.methods.find_place = {
  {name = "id", shape = "value", type = "string", stored = "const char*"},
  {name = "spot", shape = "value", type = "burgh_spot", out = true},
}
api.methods.find_path = {
  {name = "from", shape = "value", type = "burgh_spot"},
  {name = "to", shape = "value", type = "burgh_spot"},
  {name = "path", shape = "value", type = "burgh_path", out = true},
}
api.methods.set_fact = {
  {name = "fact", shape = "value", type = "string", stored = "const char*"},
  {name = "value", shape = "value", type = "double"},
  {name = "now_ms", shape = "value", type = "int64_t"},
  {name = "from_ms", shape = "value", type = "int64_t"},
}
api.methods.read_fact = {
  {name = "fact", shape = "value", type = "string", stored = "const char*"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "value", shape = "value", type = "double", out = true},
}
api.methods.link_is_open = {
  {name = "link", shape = "value", type = "string", stored = "const char*"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "open", shape = "value", type = "bool", out = true},
}
api.methods.place_exists = {
  {name = "place", shape = "value", type = "string", stored = "const char*"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "exists", shape = "value", type = "bool", out = true},
}
api.methods.find_resident = {
  {name = "id", shape = "value", type = "string", stored = "const char*"},
  {name = "resident", shape = "value", type = "burgh_resident", out = true},
}
api.methods.resident_at = {
  {name = "index", shape = "value", type = "uint32_t"},
  {name = "resident", shape = "value", type = "burgh_resident", out = true},
}
api.methods.describe_resident = {
  {name = "resident", shape = "value", type = "burgh_resident"},
  {name = "info", shape = "value", type = "burgh_resident_info", out = true},
}
api.methods.where = {
  {name = "resident", shape = "value", type = "burgh_resident"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "status", shape = "value", type = "burgh_status", out = true},
}
api.methods.poses = {
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "first", shape = "value", type = "uint32_t"},
  {name = "count", shape = "value", type = "uint32_t"},
  {name = "poses", shape = "fill", type = "burgh_pose", count = "count", out = true},
}
api.methods.residents_near = {
  {name = "centre", shape = "value", type = "burgh_spot"},
  {name = "radius_m", shape = "value", type = "float"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "soon_ms", shape = "value", type = "int64_t"},
  {name = "residents", shape = "list", type = "burgh_resident", count = "count", out = true},
}
api.methods.route = {
  {name = "resident", shape = "value", type = "burgh_resident"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "span_ms", shape = "value", type = "int64_t"},
  {name = "waypoints", shape = "list", type = "burgh_waypoint", count = "count", out = true},
}
api.methods.next_change = {
  {name = "resident", shape = "value", type = "burgh_resident"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "change_ms", shape = "value", type = "int64_t", out = true},
}
api.methods.look = {
  {name = "centre", shape = "value", type = "burgh_spot"},
  {name = "radius_m", shape = "value", type = "float"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "sightings", shape = "list", type = "burgh_sighting", count = "count", out = true},
}
api.methods.sighted_route = {
  {name = "index", shape = "value", type = "size_t"},
  {name = "waypoints", shape = "list", type = "burgh_waypoint", count = "count", out = true},
}
api.methods.set_override = {
  {name = "resident", shape = "value", type = "burgh_resident"},
  {name = "wanted", shape = "optional", type = "burgh_override"},
  {name = "now_ms", shape = "value", type = "int64_t"},
  {name = "from_ms", shape = "value", type = "int64_t"},
}
api.methods.view_as = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
}
api.methods.add_resident = {
  {name = "newcomer", shape = "optional", type = "burgh_newcomer"},
  {name = "resident", shape = "value", type = "burgh_resident", out = true},
}
api.methods.remove_resident = {
  {name = "resident", shape = "value", type = "burgh_resident"},
}
api.methods.list_personas = {
  {name = "personas", shape = "list", type = "burgh_persona", count = "count", out = true},
}
api.methods.list_lots = {
  {name = "owner", shape = "value", type = "string", stored = "const char*"},
  {name = "lots", shape = "list", type = "string", count = "count", stored = "const char*", out = true},
}
api.methods.describe_lot = {
  {name = "lot", shape = "value", type = "string", stored = "const char*"},
  {name = "info", shape = "value", type = "burgh_lot_info", out = true},
}
api.methods.set_lot_owner = {
  {name = "lot", shape = "value", type = "string", stored = "const char*"},
  {name = "player", shape = "value", type = "string", stored = "const char*"},
}
api.methods.place_persona = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "lot", shape = "value", type = "string", stored = "const char*"},
  {name = "persona", shape = "value", type = "string", stored = "const char*"},
  {name = "placement", shape = "optional", type = "burgh_placement"},
  {name = "resident", shape = "value", type = "burgh_resident", out = true},
}
api.methods.move_persona = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "resident", shape = "value", type = "burgh_resident"},
  {name = "placement", shape = "optional", type = "burgh_placement"},
}
api.methods.remove_persona = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "resident", shape = "value", type = "burgh_resident"},
}
api.methods.drop_pile = {
  {name = "spot", shape = "value", type = "burgh_spot"},
  {name = "items", shape = "list", type = "burgh_item", count = "count"},
  {name = "now_ms", shape = "value", type = "int64_t"},
  {name = "pile", shape = "value", type = "uint64_t", out = true},
}
api.methods.piles_near = {
  {name = "centre", shape = "value", type = "burgh_spot"},
  {name = "radius_m", shape = "value", type = "float"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "piles", shape = "list", type = "burgh_pile", count = "count", out = true},
}
api.methods.list_piles = {
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "piles", shape = "list", type = "burgh_pile", count = "count", out = true},
}
api.methods.take_pile = {
  {name = "pile", shape = "value", type = "uint64_t"},
  {name = "now_ms", shape = "value", type = "int64_t"},
  {name = "items", shape = "list", type = "burgh_item", count = "count", out = true},
}
api.methods.read_stock = {
  {name = "shop", shape = "value", type = "string", stored = "const char*"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "shops", shape = "list", type = "burgh_shop", count = "count", out = true},
}
api.methods.take_stock = {
  {name = "shop", shape = "value", type = "string", stored = "const char*"},
  {name = "wanted", shape = "optional", type = "burgh_item"},
  {name = "now_ms", shape = "value", type = "int64_t"},
  {name = "price", shape = "value", type = "double", out = true},
}
api.methods.set_body_settings = {
  {name = "settings", shape = "optional", type = "burgh_body_settings"},
}
api.methods.add_observer = {
  {name = "def", shape = "optional", type = "burgh_observer_def"},
  {name = "observer", shape = "value", type = "burgh_observer", out = true},
}
api.methods.move_observer = {
  {name = "observer", shape = "value", type = "burgh_observer"},
  {name = "spot", shape = "value", type = "burgh_spot"},
  {name = "zone", shape = "value", type = "string", stored = "const char*"},
}
api.methods.remove_observer = {
  {name = "observer", shape = "value", type = "burgh_observer"},
}
api.methods.add_solid = {
  {name = "def", shape = "optional", type = "burgh_solid_def"},
  {name = "solid", shape = "value", type = "burgh_solid", out = true},
}
api.methods.move_solid = {
  {name = "solid", shape = "value", type = "burgh_solid"},
  {name = "base", shape = "value", type = "burgh_spot"},
  {name = "yaw", shape = "value", type = "float"},
}
api.methods.remove_solid = {
  {name = "solid", shape = "value", type = "burgh_solid"},
}
api.methods.add_attraction = {
  {name = "def", shape = "optional", type = "burgh_attraction_def"},
  {name = "attraction", shape = "value", type = "burgh_attraction", out = true},
}
api.methods.remove_attraction = {
  {name = "attraction", shape = "value", type = "burgh_attraction"},
}
api.methods.step = {
  {name = "time_ms", shape = "value", type = "int64_t"},
}
api.methods.bodies = {
  {name = "bodies", shape = "list", type = "burgh_body", count = "count", out = true},
}
api.methods.body_events = {
  {name = "events", shape = "list", type = "burgh_body_event", count = "count", out = true},
}
api.methods.report_body = {
  {name = "resident", shape = "value", type = "burgh_resident"},
  {name = "spot", shape = "value", type = "burgh_spot"},
}
api.methods.greet = {
  {name = "turn", shape = "optional", type = "burgh_turn"},
  {name = "reply", shape = "optional", type = "burgh_reply", out = true},
}
api.methods.say = {
  {name = "turn", shape = "optional", type = "burgh_turn"},
  {name = "line", shape = "text", count = "size"},
  {name = "reply", shape = "optional", type = "burgh_reply", out = true},
}
api.methods.choose = {
  {name = "turn", shape = "optional", type = "burgh_turn"},
  {name = "option", shape = "value", type = "string", stored = "const char*"},
  {name = "reply", shape = "optional", type = "burgh_reply", out = true},
}
api.methods.cue = {
  {name = "turn", shape = "optional", type = "burgh_turn"},
  {name = "cue", shape = "value", type = "string", stored = "const char*"},
  {name = "arguments", shape = "list", type = "burgh_field", count = "argument_count"},
  {name = "reply", shape = "optional", type = "burgh_reply", out = true},
}
api.methods.settle = {
  {name = "turn", shape = "optional", type = "burgh_turn"},
  {name = "confirmed", shape = "value", type = "bool"},
  {name = "reply", shape = "optional", type = "burgh_reply", out = true},
}
api.methods.leave = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "now_ms", shape = "value", type = "int64_t"},
}
api.methods.talking_to = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "resident", shape = "value", type = "burgh_resident", out = true},
}
api.methods.set_language = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "language", shape = "value", type = "string", stored = "const char*"},
}
api.methods.name_for = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "resident", shape = "value", type = "burgh_resident"},
  {name = "name", shape = "value", type = "string", stored = "const char*", out = true},
}
api.methods.set_stand_in_clips = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "play", shape = "value", type = "bool"},
}
api.methods.say_or_prompt = {
  {name = "turn", shape = "optional", type = "burgh_turn"},
  {name = "line", shape = "text", count = "size"},
  {name = "fenced", shape = "value", type = "burgh_fenced", out = true},
}
api.methods.hand_back = {
  {name = "turn", shape = "optional", type = "burgh_turn"},
  {name = "prompt_id", shape = "value", type = "uint64_t"},
  {name = "text", shape = "value", type = "string", stored = "const char*"},
  {name = "verb", shape = "value", type = "string", stored = "const char*"},
  {name = "fenced", shape = "value", type = "burgh_fenced", out = true},
}
api.methods.switch_model = {
  {name = "on", shape = "value", type = "bool"},
}
api.methods.describe_model = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "info", shape = "value", type = "burgh_model_info", out = true},
}
api.methods.listen = {
  {name = "turn", shape = "optional", type = "burgh_turn"},
  {name = "heard", shape = "list", type = "burgh_speech", count = "count", out = true},
}
api.methods.announce = {
  {name = "announcement", shape = "optional", type = "burgh_announcement"},
}
api.methods.read_ties = {
  {name = "resident", shape = "value", type = "burgh_resident"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "ties", shape = "value", type = "burgh_ties", out = true},
}
api.methods.mute_resident = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "resident", shape = "value", type = "burgh_resident"},
  {name = "muted", shape = "value", type = "bool"},
}
api.methods.mute_category = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "category", shape = "value", type = "string", stored = "const char*"},
  {name = "muted", shape = "value", type = "bool"},
}
api.methods.read_mutes = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "mutes", shape = "value", type = "burgh_mutes", out = true},
}
api.methods.why = {
  {name = "resident", shape = "value", type = "burgh_resident"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "reasons", shape = "list", type = "burgh_event", count = "count", out = true},
}
api.methods.keep_explanations = {
  {name = "keep", shape = "value", type = "bool"},
}
api.methods.explain_reply = {
  {name = "steps", shape = "list", type = "burgh_event", count = "count", out = true},
}
api.methods.have_met = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "residents", shape = "list", type = "burgh_resident", count = "count"},
  {name = "met", shape = "fill", type = "bool", count = "count", out = true},
}
api.methods.count_unheard = {
  {name = "turn", shape = "optional", type = "burgh_turn"},
  {name = "residents", shape = "list", type = "burgh_resident", count = "count"},
  {name = "unheard", shape = "fill", type = "uint32_t", count = "count", out = true},
}
api.methods.read_flag = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "flag", shape = "value", type = "string", stored = "const char*"},
  {name = "time_ms", shape = "value", type = "int64_t"},
  {name = "value", shape = "value", type = "double", out = true},
}
api.methods.set_flag = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "flag", shape = "value", type = "string", stored = "const char*"},
  {name = "value", shape = "value", type = "double"},
  {name = "now_ms", shape = "value", type = "int64_t"},
  {name = "until_ms", shape = "value", type = "int64_t"},
}
api.methods.add_to_flag = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "flag", shape = "value", type = "string", stored = "const char*"},
  {name = "amount", shape = "value", type = "double"},
  {name = "now_ms", shape = "value", type = "int64_t"},
  {name = "until_ms", shape = "value", type = "int64_t"},
}
api.methods.forget_player = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "now_ms", shape = "value", type = "int64_t"},
}
api.methods.keep_journal = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "def", shape = "optional", type = "burgh_journal_def"},
}
api.methods.read_journal = {
  {name = "query", shape = "optional", type = "burgh_journal_query"},
  {name = "page", shape = "value", type = "burgh_journal_page", out = true},
}
api.methods.save_journal = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "bytes", shape = "bytes", count = "size", out = true},
}
api.methods.load_journal = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "bytes", shape = "bytes", count = "size"},
}
api.methods.save = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
  {name = "bytes", shape = "bytes", count = "size", out = true},
}
api.methods.load = {
  {name = "bytes", shape = "bytes", count = "size"},
}
api.methods.replace_pack = {
  {name = "pack", shape = "value", type = "burgh_pack"},
}
api.methods.take_events = {
  {name = "events", shape = "list", type = "burgh_event", count = "count", out = true},
}
api.methods.take_changes = {
  {name = "changes", shape = "list", type = "burgh_change", count = "count", out = true},
}
api.methods.apply_changes = {
  {name = "changes", shape = "list", type = "burgh_change", count = "count"},
}
api.methods.unload_player = {
  {name = "player", shape = "value", type = "string", stored = "const char*"},
}
return api
