// Made from burgh.h by bindings/generator/generate.py. Do not edit.
const std::array<Member, 7> burgh_town_info_members{{
  {"name", Shape::kValue, Kind::kString, offsetof(burgh_town_info, name), 0, sizeof(const char*), nullptr, -1, false},
  {"pack_hash", Shape::kValue, Kind::kUint64, offsetof(burgh_town_info, pack_hash), 0, sizeof(uint64_t), nullptr, -1, false},
  {"day_length_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_town_info, day_length_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"resident_count", Shape::kValue, Kind::kUint32, offsetof(burgh_town_info, resident_count), 0, sizeof(uint32_t), nullptr, -1, false},
  {"map_count", Shape::kValue, Kind::kUint32, offsetof(burgh_town_info, map_count), 0, sizeof(uint32_t), nullptr, -1, false},
  {"facts", Shape::kList, Kind::kString, offsetof(burgh_town_info, facts), offsetof(burgh_town_info, fact_count), sizeof(const char*), nullptr, -1, false},
  {"languages", Shape::kList, Kind::kString, offsetof(burgh_town_info, languages), offsetof(burgh_town_info, language_count), sizeof(const char*), nullptr, -1, false},
}};
const Layout burgh_town_info_layout{burgh_town_info_members, sizeof(burgh_town_info), false, nullptr};
const std::array<Member, 8> burgh_clock_members{{
  {"day", Shape::kValue, Kind::kInt64, offsetof(burgh_clock, day), 0, sizeof(int64_t), nullptr, -1, false},
  {"time_of_day_ms", Shape::kValue, Kind::kInt32, offsetof(burgh_clock, time_of_day_ms), 0, sizeof(int32_t), nullptr, -1, false},
  {"day_of_season", Shape::kValue, Kind::kInt32, offsetof(burgh_clock, day_of_season), 0, sizeof(int32_t), nullptr, -1, false},
  {"weekday", Shape::kValue, Kind::kString, offsetof(burgh_clock, weekday), 0, sizeof(const char*), nullptr, -1, false},
  {"season", Shape::kValue, Kind::kString, offsetof(burgh_clock, season), 0, sizeof(const char*), nullptr, -1, false},
  {"festival", Shape::kValue, Kind::kString, offsetof(burgh_clock, festival), 0, sizeof(const char*), nullptr, -1, false},
  {"period", Shape::kValue, Kind::kString, offsetof(burgh_clock, period), 0, sizeof(const char*), nullptr, -1, false},
  {"night", Shape::kValue, Kind::kBool, offsetof(burgh_clock, night), 0, sizeof(bool), nullptr, -1, false},
}};
const Layout burgh_clock_layout{burgh_clock_members, sizeof(burgh_clock), false, nullptr};
const std::array<Member, 2> burgh_path_point_members{{
  {"spot", Shape::kValue, Kind::kSpot, offsetof(burgh_path_point, spot), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"link", Shape::kValue, Kind::kString, offsetof(burgh_path_point, link), 0, sizeof(const char*), nullptr, -1, false},
}};
const Layout burgh_path_point_layout{burgh_path_point_members, sizeof(burgh_path_point), false, nullptr};
const std::array<Member, 4> burgh_path_members{{
  {"found", Shape::kValue, Kind::kBool, offsetof(burgh_path, found), 0, sizeof(bool), nullptr, -1, false},
  {"length_m", Shape::kValue, Kind::kFloat, offsetof(burgh_path, length_m), 0, sizeof(float), nullptr, -1, false},
  {"duration_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_path, duration_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"points", Shape::kList, Kind::kStruct, offsetof(burgh_path, points), offsetof(burgh_path, point_count), sizeof(burgh_path_point), &burgh_path_point_layout, -1, false},
}};
const Layout burgh_path_layout{burgh_path_members, sizeof(burgh_path), false, nullptr};
const std::array<Member, 13> burgh_resident_info_members{{
  {"id", Shape::kValue, Kind::kString, offsetof(burgh_resident_info, id), 0, sizeof(const char*), nullptr, -1, false},
  {"name", Shape::kValue, Kind::kString, offsetof(burgh_resident_info, name), 0, sizeof(const char*), nullptr, -1, false},
  {"job", Shape::kValue, Kind::kString, offsetof(burgh_resident_info, job), 0, sizeof(const char*), nullptr, -1, false},
  {"voice", Shape::kValue, Kind::kString, offsetof(burgh_resident_info, voice), 0, sizeof(const char*), nullptr, -1, false},
  {"place", Shape::kValue, Kind::kString, offsetof(burgh_resident_info, place), 0, sizeof(const char*), nullptr, -1, false},
  {"spot", Shape::kValue, Kind::kSpot, offsetof(burgh_resident_info, spot), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"speed_m_s", Shape::kValue, Kind::kFloat, offsetof(burgh_resident_info, speed_m_s), 0, sizeof(float), nullptr, -1, false},
  {"essential", Shape::kValue, Kind::kBool, offsetof(burgh_resident_info, essential), 0, sizeof(bool), nullptr, -1, false},
  {"tags", Shape::kList, Kind::kString, offsetof(burgh_resident_info, tags), offsetof(burgh_resident_info, tag_count), sizeof(const char*), nullptr, -1, false},
  {"zones", Shape::kList, Kind::kString, offsetof(burgh_resident_info, zones), offsetof(burgh_resident_info, zone_count), sizeof(const char*), nullptr, -1, false},
  {"walk_animation", Shape::kValue, Kind::kString, offsetof(burgh_resident_info, walk_animation), 0, sizeof(const char*), nullptr, -1, false},
  {"idle_animation", Shape::kValue, Kind::kString, offsetof(burgh_resident_info, idle_animation), 0, sizeof(const char*), nullptr, -1, false},
  {"gender", Shape::kValue, Kind::kString, offsetof(burgh_resident_info, gender), 0, sizeof(const char*), nullptr, -1, false},
}};
const Layout burgh_resident_info_layout{burgh_resident_info_members, sizeof(burgh_resident_info), false, nullptr};
const std::array<Member, 4> burgh_pose_members{{
  {"spot", Shape::kValue, Kind::kSpot, offsetof(burgh_pose, spot), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"yaw", Shape::kValue, Kind::kFloat, offsetof(burgh_pose, yaw), 0, sizeof(float), nullptr, -1, false},
  {"activity", Shape::kValue, Kind::kUint8, offsetof(burgh_pose, activity), 0, sizeof(uint8_t), nullptr, 3, false},
  {"present", Shape::kValue, Kind::kBool, offsetof(burgh_pose, present), 0, sizeof(bool), nullptr, -1, false},
}};
const Layout burgh_pose_layout{burgh_pose_members, sizeof(burgh_pose), false, nullptr};
const std::array<Member, 8> burgh_status_members{{
  {"pose", Shape::kValue, Kind::kStruct, offsetof(burgh_status, pose), 0, sizeof(burgh_pose), &burgh_pose_layout, -1, false},
  {"velocity_m_s", Shape::kValue, Kind::kVector, offsetof(burgh_status, velocity_m_s), 0, sizeof(burgh_vec3), nullptr, -1, false},
  {"off_duty", Shape::kValue, Kind::kBool, offsetof(burgh_status, off_duty), 0, sizeof(bool), nullptr, -1, false},
  {"keepalive", Shape::kValue, Kind::kBool, offsetof(burgh_status, keepalive), 0, sizeof(bool), nullptr, -1, false},
  {"place", Shape::kValue, Kind::kString, offsetof(burgh_status, place), 0, sizeof(const char*), nullptr, -1, false},
  {"doing", Shape::kValue, Kind::kString, offsetof(burgh_status, doing), 0, sizeof(const char*), nullptr, -1, false},
  {"outfit", Shape::kValue, Kind::kString, offsetof(burgh_status, outfit), 0, sizeof(const char*), nullptr, -1, false},
  {"profile", Shape::kValue, Kind::kString, offsetof(burgh_status, profile), 0, sizeof(const char*), nullptr, -1, false},
}};
const Layout burgh_status_layout{burgh_status_members, sizeof(burgh_status), false, nullptr};
const std::array<Member, 2> burgh_waypoint_members{{
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_waypoint, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"spot", Shape::kValue, Kind::kSpot, offsetof(burgh_waypoint, spot), 0, sizeof(burgh_spot), nullptr, -1, false},
}};
const Layout burgh_waypoint_layout{burgh_waypoint_members, sizeof(burgh_waypoint), false, nullptr};
const std::array<Member, 6> burgh_sighting_members{{
  {"resident", Shape::kValue, Kind::kResident, offsetof(burgh_sighting, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_sighting, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"position", Shape::kValue, Kind::kVector, offsetof(burgh_sighting, position), 0, sizeof(burgh_vec3), nullptr, -1, false},
  {"talking", Shape::kValue, Kind::kBool, offsetof(burgh_sighting, talking), 0, sizeof(bool), nullptr, -1, false},
  {"leaves", Shape::kValue, Kind::kBool, offsetof(burgh_sighting, leaves), 0, sizeof(bool), nullptr, -1, false},
  {"stamp", Shape::kValue, Kind::kUint64, offsetof(burgh_sighting, stamp), 0, sizeof(uint64_t), nullptr, -1, false},
}};
const Layout burgh_sighting_layout{burgh_sighting_members, sizeof(burgh_sighting), false, nullptr};
const std::array<Member, 10> burgh_override_members{{
  {"size", Shape::kOwnSize, Kind::kSize, offsetof(burgh_override, size), 0, sizeof(size_t), nullptr, -1, false},
  {"order", Shape::kValue, Kind::kUint8, offsetof(burgh_override, order), 0, sizeof(uint8_t), nullptr, 6, false},
  {"player", Shape::kValue, Kind::kString, offsetof(burgh_override, player), 0, sizeof(const char*), nullptr, -1, false},
  {"place", Shape::kValue, Kind::kString, offsetof(burgh_override, place), 0, sizeof(const char*), nullptr, -1, false},
  {"spot", Shape::kValue, Kind::kSpot, offsetof(burgh_override, spot), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"yaw", Shape::kOptional, Kind::kFloat, offsetof(burgh_override, yaw), 0, sizeof(float), nullptr, -1, false},
  {"doing", Shape::kValue, Kind::kString, offsetof(burgh_override, doing), 0, sizeof(const char*), nullptr, -1, false},
  {"away", Shape::kValue, Kind::kBool, offsetof(burgh_override, away), 0, sizeof(bool), nullptr, -1, false},
  {"leader", Shape::kValue, Kind::kResident, offsetof(burgh_override, leader), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"leader_player", Shape::kValue, Kind::kString, offsetof(burgh_override, leader_player), 0, sizeof(const char*), nullptr, -1, false},
}};
const Layout burgh_override_layout{burgh_override_members, sizeof(burgh_override), false, nullptr};
const std::array<Member, 5> burgh_newcomer_members{{
  {"size", Shape::kOwnSize, Kind::kSize, offsetof(burgh_newcomer, size), 0, sizeof(size_t), nullptr, -1, false},
  {"id", Shape::kValue, Kind::kString, offsetof(burgh_newcomer, id), 0, sizeof(const char*), nullptr, -1, false},
  {"name", Shape::kValue, Kind::kString, offsetof(burgh_newcomer, name), 0, sizeof(const char*), nullptr, -1, false},
  {"archetype", Shape::kValue, Kind::kString, offsetof(burgh_newcomer, archetype), 0, sizeof(const char*), nullptr, -1, false},
  {"spot", Shape::kOptional, Kind::kSpot, offsetof(burgh_newcomer, spot), 0, sizeof(burgh_spot), nullptr, -1, false},
}};
const Layout burgh_newcomer_layout{burgh_newcomer_members, sizeof(burgh_newcomer), false, nullptr};
const std::array<Member, 4> burgh_persona_members{{
  {"id", Shape::kValue, Kind::kString, offsetof(burgh_persona, id), 0, sizeof(const char*), nullptr, -1, false},
  {"name", Shape::kValue, Kind::kString, offsetof(burgh_persona, name), 0, sizeof(const char*), nullptr, -1, false},
  {"job", Shape::kValue, Kind::kString, offsetof(burgh_persona, job), 0, sizeof(const char*), nullptr, -1, false},
  {"voice", Shape::kValue, Kind::kString, offsetof(burgh_persona, voice), 0, sizeof(const char*), nullptr, -1, false},
}};
const Layout burgh_persona_layout{burgh_persona_members, sizeof(burgh_persona), false, nullptr};
const std::array<Member, 4> burgh_placement_members{{
  {"size", Shape::kOwnSize, Kind::kSize, offsetof(burgh_placement, size), 0, sizeof(size_t), nullptr, -1, false},
  {"position", Shape::kValue, Kind::kVector, offsetof(burgh_placement, position), 0, sizeof(burgh_vec3), nullptr, -1, false},
  {"yaw", Shape::kValue, Kind::kFloat, offsetof(burgh_placement, yaw), 0, sizeof(float), nullptr, -1, false},
  {"route", Shape::kList, Kind::kVector, offsetof(burgh_placement, route), offsetof(burgh_placement, route_count), sizeof(burgh_vec3), nullptr, -1, false},
}};
const Layout burgh_placement_layout{burgh_placement_members, sizeof(burgh_placement), false, nullptr};
const std::array<Member, 3> burgh_placed_members{{
  {"resident", Shape::kValue, Kind::kResident, offsetof(burgh_placed, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"persona", Shape::kValue, Kind::kString, offsetof(burgh_placed, persona), 0, sizeof(const char*), nullptr, -1, false},
  {"placement", Shape::kOptional, Kind::kStruct, offsetof(burgh_placed, placement), 0, sizeof(burgh_placement), &burgh_placement_layout, -1, false},
}};
const Layout burgh_placed_layout{burgh_placed_members, sizeof(burgh_placed), false, nullptr};
const std::array<Member, 7> burgh_lot_info_members{{
  {"id", Shape::kValue, Kind::kString, offsetof(burgh_lot_info, id), 0, sizeof(const char*), nullptr, -1, false},
  {"name", Shape::kValue, Kind::kString, offsetof(burgh_lot_info, name), 0, sizeof(const char*), nullptr, -1, false},
  {"owner", Shape::kValue, Kind::kString, offsetof(burgh_lot_info, owner), 0, sizeof(const char*), nullptr, -1, false},
  {"map", Shape::kValue, Kind::kUint32, offsetof(burgh_lot_info, map), 0, sizeof(uint32_t), nullptr, -1, false},
  {"cap", Shape::kValue, Kind::kUint32, offsetof(burgh_lot_info, cap), 0, sizeof(uint32_t), nullptr, -1, false},
  {"corners", Shape::kList, Kind::kVector, offsetof(burgh_lot_info, corners), offsetof(burgh_lot_info, corner_count), sizeof(burgh_vec3), nullptr, -1, false},
  {"placed", Shape::kList, Kind::kStruct, offsetof(burgh_lot_info, placed), offsetof(burgh_lot_info, placed_count), sizeof(burgh_placed), &burgh_placed_layout, -1, false},
}};
const Layout burgh_lot_info_layout{burgh_lot_info_members, sizeof(burgh_lot_info), false, nullptr};
const std::array<Member, 3> burgh_item_members{{
  {"id", Shape::kValue, Kind::kString, offsetof(burgh_item, id), 0, sizeof(const char*), nullptr, -1, false},
  {"price", Shape::kValue, Kind::kDouble, offsetof(burgh_item, price), 0, sizeof(double), nullptr, -1, false},
  {"count", Shape::kValue, Kind::kUint64, offsetof(burgh_item, count), 0, sizeof(uint64_t), nullptr, -1, false},
}};
const Layout burgh_item_layout{burgh_item_members, sizeof(burgh_item), false, nullptr};
const std::array<Member, 9> burgh_pile_members{{
  {"id", Shape::kValue, Kind::kUint64, offsetof(burgh_pile, id), 0, sizeof(uint64_t), nullptr, -1, false},
  {"spot", Shape::kValue, Kind::kSpot, offsetof(burgh_pile, spot), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"items", Shape::kList, Kind::kStruct, offsetof(burgh_pile, items), offsetof(burgh_pile, item_count), sizeof(burgh_item), &burgh_item_layout, -1, false},
  {"carried", Shape::kValue, Kind::kBool, offsetof(burgh_pile, carried), 0, sizeof(bool), nullptr, -1, false},
  {"finder", Shape::kValue, Kind::kString, offsetof(burgh_pile, finder), 0, sizeof(const char*), nullptr, -1, false},
  {"shop", Shape::kValue, Kind::kString, offsetof(burgh_pile, shop), 0, sizeof(const char*), nullptr, -1, false},
  {"dropped_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_pile, dropped_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"picked_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_pile, picked_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"delivered_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_pile, delivered_ms), 0, sizeof(int64_t), nullptr, -1, false},
}};
const Layout burgh_pile_layout{burgh_pile_members, sizeof(burgh_pile), false, nullptr};
const std::array<Member, 2> burgh_shop_members{{
  {"keeper", Shape::kValue, Kind::kString, offsetof(burgh_shop, keeper), 0, sizeof(const char*), nullptr, -1, false},
  {"items", Shape::kList, Kind::kStruct, offsetof(burgh_shop, items), offsetof(burgh_shop, item_count), sizeof(burgh_item), &burgh_item_layout, -1, false},
}};
const Layout burgh_shop_layout{burgh_shop_members, sizeof(burgh_shop), false, nullptr};
const std::array<Member, 9> burgh_body_settings_members{{
  {"size", Shape::kOwnSize, Kind::kSize, offsetof(burgh_body_settings, size), 0, sizeof(size_t), nullptr, -1, false},
  {"radius_m", Shape::kValue, Kind::kFloat, offsetof(burgh_body_settings, radius_m), 0, sizeof(float), nullptr, -1, false},
  {"hysteresis_m", Shape::kValue, Kind::kFloat, offsetof(burgh_body_settings, hysteresis_m), 0, sizeof(float), nullptr, -1, false},
  {"most_bodies", Shape::kValue, Kind::kUint32, offsetof(burgh_body_settings, most_bodies), 0, sizeof(uint32_t), nullptr, -1, false},
  {"spawns_per_tick", Shape::kValue, Kind::kUint32, offsetof(burgh_body_settings, spawns_per_tick), 0, sizeof(uint32_t), nullptr, -1, false},
  {"everyone", Shape::kValue, Kind::kBool, offsetof(burgh_body_settings, everyone), 0, sizeof(bool), nullptr, -1, false},
  {"workers", Shape::kValue, Kind::kUint32, offsetof(burgh_body_settings, workers), 0, sizeof(uint32_t), nullptr, -1, false},
  {"run_jobs", Shape::kHidden, Kind::kUint8, offsetof(burgh_body_settings, run_jobs), 0, 1, nullptr, -1, false},
  {"user", Shape::kHidden, Kind::kUint8, offsetof(burgh_body_settings, user), 0, 1, nullptr, -1, false},
}};
const Layout burgh_body_settings_layout{burgh_body_settings_members, sizeof(burgh_body_settings), false, [](void* value) { burgh_init_body_settings(static_cast<burgh_body_settings*>(value), sizeof(burgh_body_settings)); }};
const std::array<Member, 5> burgh_observer_def_members{{
  {"size", Shape::kOwnSize, Kind::kSize, offsetof(burgh_observer_def, size), 0, sizeof(size_t), nullptr, -1, false},
  {"spot", Shape::kValue, Kind::kSpot, offsetof(burgh_observer_def, spot), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"body_radius_m", Shape::kValue, Kind::kFloat, offsetof(burgh_observer_def, body_radius_m), 0, sizeof(float), nullptr, -1, false},
  {"player", Shape::kValue, Kind::kString, offsetof(burgh_observer_def, player), 0, sizeof(const char*), nullptr, -1, false},
  {"zone", Shape::kValue, Kind::kString, offsetof(burgh_observer_def, zone), 0, sizeof(const char*), nullptr, -1, false},
}};
const Layout burgh_observer_def_layout{burgh_observer_def_members, sizeof(burgh_observer_def), false, nullptr};
const std::array<Member, 4> burgh_solid_def_members{{
  {"size", Shape::kOwnSize, Kind::kSize, offsetof(burgh_solid_def, size), 0, sizeof(size_t), nullptr, -1, false},
  {"base", Shape::kValue, Kind::kSpot, offsetof(burgh_solid_def, base), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"size_m", Shape::kValue, Kind::kVector, offsetof(burgh_solid_def, size_m), 0, sizeof(burgh_vec3), nullptr, -1, false},
  {"yaw", Shape::kValue, Kind::kFloat, offsetof(burgh_solid_def, yaw), 0, sizeof(float), nullptr, -1, false},
}};
const Layout burgh_solid_def_layout{burgh_solid_def_members, sizeof(burgh_solid_def), false, nullptr};
const std::array<Member, 5> burgh_attraction_def_members{{
  {"size", Shape::kOwnSize, Kind::kSize, offsetof(burgh_attraction_def, size), 0, sizeof(size_t), nullptr, -1, false},
  {"spot", Shape::kValue, Kind::kSpot, offsetof(burgh_attraction_def, spot), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"appeal", Shape::kValue, Kind::kFloat, offsetof(burgh_attraction_def, appeal), 0, sizeof(float), nullptr, -1, false},
  {"slots", Shape::kValue, Kind::kUint32, offsetof(burgh_attraction_def, slots), 0, sizeof(uint32_t), nullptr, -1, false},
  {"yaw", Shape::kOptional, Kind::kFloat, offsetof(burgh_attraction_def, yaw), 0, sizeof(float), nullptr, -1, false},
}};
const Layout burgh_attraction_def_layout{burgh_attraction_def_members, sizeof(burgh_attraction_def), false, nullptr};
const std::array<Member, 3> burgh_body_members{{
  {"resident", Shape::kValue, Kind::kResident, offsetof(burgh_body, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"pose", Shape::kValue, Kind::kStruct, offsetof(burgh_body, pose), 0, sizeof(burgh_pose), &burgh_pose_layout, -1, false},
  {"velocity_m_s", Shape::kValue, Kind::kVector, offsetof(burgh_body, velocity_m_s), 0, sizeof(burgh_vec3), nullptr, -1, false},
}};
const Layout burgh_body_layout{burgh_body_members, sizeof(burgh_body), false, nullptr};
const std::array<Member, 6> burgh_body_event_members{{
  {"kind", Shape::kValue, Kind::kUint8, offsetof(burgh_body_event, kind), 0, sizeof(uint8_t), nullptr, 6, false},
  {"activity", Shape::kValue, Kind::kUint8, offsetof(burgh_body_event, activity), 0, sizeof(uint8_t), nullptr, 3, false},
  {"resident", Shape::kValue, Kind::kResident, offsetof(burgh_body_event, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"spot", Shape::kValue, Kind::kSpot, offsetof(burgh_body_event, spot), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_body_event, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"place", Shape::kValue, Kind::kString, offsetof(burgh_body_event, place), 0, sizeof(const char*), nullptr, -1, false},
}};
const Layout burgh_body_event_layout{burgh_body_event_members, sizeof(burgh_body_event), false, nullptr};
const std::array<Member, 8> burgh_turn_members{{
  {"size", Shape::kOwnSize, Kind::kSize, offsetof(burgh_turn, size), 0, sizeof(size_t), nullptr, -1, false},
  {"player", Shape::kValue, Kind::kString, offsetof(burgh_turn, player), 0, sizeof(const char*), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_turn, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"resident", Shape::kValue, Kind::kResident, offsetof(burgh_turn, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"position", Shape::kOptional, Kind::kSpot, offsetof(burgh_turn, position), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"name", Shape::kValue, Kind::kString, offsetof(burgh_turn, name), 0, sizeof(const char*), nullptr, -1, false},
  {"game_value", Shape::kGameValue, Kind::kUint8, offsetof(burgh_turn, game_value), offsetof(burgh_turn, user), 1, nullptr, -1, false},
  {"user", Shape::kHidden, Kind::kUint8, offsetof(burgh_turn, user), 0, 1, nullptr, -1, false},
}};
const Layout burgh_turn_layout{burgh_turn_members, sizeof(burgh_turn), false, nullptr};
const std::array<Member, 8> burgh_beat_members{{
  {"start", Shape::kValue, Kind::kSize, offsetof(burgh_beat, start), 0, sizeof(size_t), nullptr, -1, false},
  {"end", Shape::kValue, Kind::kSize, offsetof(burgh_beat, end), 0, sizeof(size_t), nullptr, -1, false},
  {"line_id", Shape::kValue, Kind::kString, offsetof(burgh_beat, line_id), 0, sizeof(const char*), nullptr, -1, false},
  {"speaker", Shape::kValue, Kind::kString, offsetof(burgh_beat, speaker), 0, sizeof(const char*), nullptr, -1, false},
  {"tags", Shape::kList, Kind::kString, offsetof(burgh_beat, tags), offsetof(burgh_beat, tag_count), sizeof(const char*), nullptr, -1, false},
  {"language", Shape::kValue, Kind::kString, offsetof(burgh_beat, language), 0, sizeof(const char*), nullptr, -1, false},
  {"clip", Shape::kValue, Kind::kString, offsetof(burgh_beat, clip), 0, sizeof(const char*), nullptr, -1, false},
  {"clip_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_beat, clip_ms), 0, sizeof(int64_t), nullptr, -1, false},
}};
const Layout burgh_beat_layout{burgh_beat_members, sizeof(burgh_beat), true, nullptr};
const std::array<Member, 4> burgh_mark_members{{
  {"start", Shape::kValue, Kind::kSize, offsetof(burgh_mark, start), 0, sizeof(size_t), nullptr, -1, false},
  {"end", Shape::kValue, Kind::kSize, offsetof(burgh_mark, end), 0, sizeof(size_t), nullptr, -1, false},
  {"topic", Shape::kValue, Kind::kString, offsetof(burgh_mark, topic), 0, sizeof(const char*), nullptr, -1, false},
  {"found", Shape::kValue, Kind::kBool, offsetof(burgh_mark, found), 0, sizeof(bool), nullptr, -1, false},
}};
const Layout burgh_mark_layout{burgh_mark_members, sizeof(burgh_mark), true, nullptr};
const std::array<Member, 3> burgh_option_members{{
  {"id", Shape::kValue, Kind::kString, offsetof(burgh_option, id), 0, sizeof(const char*), nullptr, -1, false},
  {"label", Shape::kValue, Kind::kString, offsetof(burgh_option, label), 0, sizeof(const char*), nullptr, -1, false},
  {"heard", Shape::kValue, Kind::kBool, offsetof(burgh_option, heard), 0, sizeof(bool), nullptr, -1, false},
}};
const Layout burgh_option_layout{burgh_option_members, sizeof(burgh_option), false, nullptr};
const std::array<Member, 2> burgh_event_members{{
  {"type", Shape::kValue, Kind::kString, offsetof(burgh_event, type), 0, sizeof(const char*), nullptr, -1, false},
  {"fields", Shape::kList, Kind::kField, offsetof(burgh_event, fields), offsetof(burgh_event, field_count), sizeof(burgh_field), nullptr, -1, false},
}};
const Layout burgh_event_layout{burgh_event_members, sizeof(burgh_event), false, nullptr};
const std::array<Member, 9> burgh_reply_members{{
  {"kind", Shape::kValue, Kind::kUint8, offsetof(burgh_reply, kind), 0, sizeof(uint8_t), nullptr, 8, false},
  {"match", Shape::kValue, Kind::kUint8, offsetof(burgh_reply, match), 0, sizeof(uint8_t), nullptr, 4, false},
  {"open", Shape::kValue, Kind::kBool, offsetof(burgh_reply, open), 0, sizeof(bool), nullptr, -1, false},
  {"topic", Shape::kValue, Kind::kString, offsetof(burgh_reply, topic), 0, sizeof(const char*), nullptr, -1, false},
  {"text", Shape::kValue, Kind::kString, offsetof(burgh_reply, text), 0, sizeof(const char*), nullptr, -1, false},
  {"beats", Shape::kList, Kind::kStruct, offsetof(burgh_reply, beats), offsetof(burgh_reply, beat_count), sizeof(burgh_beat), &burgh_beat_layout, -1, false},
  {"links", Shape::kList, Kind::kStruct, offsetof(burgh_reply, links), offsetof(burgh_reply, link_count), sizeof(burgh_mark), &burgh_mark_layout, -1, false},
  {"options", Shape::kList, Kind::kStruct, offsetof(burgh_reply, options), offsetof(burgh_reply, option_count), sizeof(burgh_option), &burgh_option_layout, -1, false},
  {"events", Shape::kList, Kind::kStruct, offsetof(burgh_reply, events), offsetof(burgh_reply, event_count), sizeof(burgh_event), &burgh_event_layout, -1, false},
}};
const Layout burgh_reply_layout{burgh_reply_members, sizeof(burgh_reply), false, nullptr};
const std::array<Member, 2> burgh_message_members{{
  {"role", Shape::kValue, Kind::kString, offsetof(burgh_message, role), 0, sizeof(const char*), nullptr, -1, false},
  {"content", Shape::kValue, Kind::kString, offsetof(burgh_message, content), 0, sizeof(const char*), nullptr, -1, false},
}};
const Layout burgh_message_layout{burgh_message_members, sizeof(burgh_message), false, nullptr};
const std::array<Member, 3> burgh_prompt_members{{
  {"id", Shape::kValue, Kind::kUint64, offsetof(burgh_prompt, id), 0, sizeof(uint64_t), nullptr, -1, false},
  {"messages", Shape::kList, Kind::kStruct, offsetof(burgh_prompt, messages), offsetof(burgh_prompt, message_count), sizeof(burgh_message), &burgh_message_layout, -1, false},
  {"schema", Shape::kValue, Kind::kString, offsetof(burgh_prompt, schema), 0, sizeof(const char*), nullptr, -1, false},
}};
const Layout burgh_prompt_layout{burgh_prompt_members, sizeof(burgh_prompt), false, nullptr};
const std::array<Member, 3> burgh_fenced_members{{
  {"reply", Shape::kOptional, Kind::kStruct, offsetof(burgh_fenced, reply), 0, sizeof(burgh_reply), &burgh_reply_layout, -1, false},
  {"prompt", Shape::kOptional, Kind::kStruct, offsetof(burgh_fenced, prompt), 0, sizeof(burgh_prompt), &burgh_prompt_layout, -1, false},
  {"stopped", Shape::kValue, Kind::kString, offsetof(burgh_fenced, stopped), 0, sizeof(const char*), nullptr, -1, false},
}};
const Layout burgh_fenced_layout{burgh_fenced_members, sizeof(burgh_fenced), false, nullptr};
const std::array<Member, 4> burgh_model_info_members{{
  {"on", Shape::kValue, Kind::kBool, offsetof(burgh_model_info, on), 0, sizeof(bool), nullptr, -1, false},
  {"prompts", Shape::kValue, Kind::kUint32, offsetof(burgh_model_info, prompts), 0, sizeof(uint32_t), nullptr, -1, false},
  {"budget", Shape::kValue, Kind::kUint32, offsetof(burgh_model_info, budget), 0, sizeof(uint32_t), nullptr, -1, false},
  {"resets_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_model_info, resets_ms), 0, sizeof(int64_t), nullptr, -1, false},
}};
const Layout burgh_model_info_layout{burgh_model_info_members, sizeof(burgh_model_info), false, nullptr};
const std::array<Member, 10> burgh_speech_members{{
  {"kind", Shape::kValue, Kind::kUint8, offsetof(burgh_speech, kind), 0, sizeof(uint8_t), nullptr, 6, false},
  {"essential", Shape::kValue, Kind::kBool, offsetof(burgh_speech, essential), 0, sizeof(bool), nullptr, -1, false},
  {"speaker", Shape::kValue, Kind::kResident, offsetof(burgh_speech, speaker), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"to", Shape::kValue, Kind::kResident, offsetof(burgh_speech, to), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"spot", Shape::kValue, Kind::kSpot, offsetof(burgh_speech, spot), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"start_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_speech, start_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"end_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_speech, end_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"name", Shape::kValue, Kind::kString, offsetof(burgh_speech, name), 0, sizeof(const char*), nullptr, -1, false},
  {"category", Shape::kValue, Kind::kString, offsetof(burgh_speech, category), 0, sizeof(const char*), nullptr, -1, false},
  {"reply", Shape::kOptional, Kind::kStruct, offsetof(burgh_speech, reply), 0, sizeof(burgh_reply), &burgh_reply_layout, -1, false},
}};
const Layout burgh_speech_layout{burgh_speech_members, sizeof(burgh_speech), false, nullptr};
const std::array<Member, 7> burgh_announcement_members{{
  {"size", Shape::kOwnSize, Kind::kSize, offsetof(burgh_announcement, size), 0, sizeof(size_t), nullptr, -1, false},
  {"event", Shape::kValue, Kind::kString, offsetof(burgh_announcement, event), 0, sizeof(const char*), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_announcement, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"spot", Shape::kOptional, Kind::kSpot, offsetof(burgh_announcement, spot), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"radius_m", Shape::kValue, Kind::kFloat, offsetof(burgh_announcement, radius_m), 0, sizeof(float), nullptr, -1, false},
  {"player", Shape::kValue, Kind::kString, offsetof(burgh_announcement, player), 0, sizeof(const char*), nullptr, -1, false},
  {"arguments", Shape::kList, Kind::kField, offsetof(burgh_announcement, arguments), offsetof(burgh_announcement, argument_count), sizeof(burgh_field), nullptr, -1, false},
}};
const Layout burgh_announcement_layout{burgh_announcement_members, sizeof(burgh_announcement), false, nullptr};
const std::array<Member, 2> burgh_ties_members{{
  {"friends", Shape::kList, Kind::kResident, offsetof(burgh_ties, friends), offsetof(burgh_ties, friend_count), sizeof(burgh_resident), nullptr, -1, false},
  {"acquaintances", Shape::kList, Kind::kResident, offsetof(burgh_ties, acquaintances), offsetof(burgh_ties, acquaintance_count), sizeof(burgh_resident), nullptr, -1, false},
}};
const Layout burgh_ties_layout{burgh_ties_members, sizeof(burgh_ties), false, nullptr};
const std::array<Member, 2> burgh_mutes_members{{
  {"residents", Shape::kList, Kind::kResident, offsetof(burgh_mutes, residents), offsetof(burgh_mutes, resident_count), sizeof(burgh_resident), nullptr, -1, false},
  {"categories", Shape::kList, Kind::kString, offsetof(burgh_mutes, categories), offsetof(burgh_mutes, category_count), sizeof(const char*), nullptr, -1, false},
}};
const Layout burgh_mutes_layout{burgh_mutes_members, sizeof(burgh_mutes), false, nullptr};
const std::array<Member, 3> burgh_journal_def_members{{
  {"size", Shape::kOwnSize, Kind::kSize, offsetof(burgh_journal_def, size), 0, sizeof(size_t), nullptr, -1, false},
  {"offset_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_journal_def, offset_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"day_length_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_journal_def, day_length_ms), 0, sizeof(int64_t), nullptr, -1, false},
}};
const Layout burgh_journal_def_layout{burgh_journal_def_members, sizeof(burgh_journal_def), false, nullptr};
const std::array<Member, 8> burgh_journal_line_members{{
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_journal_line, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"day", Shape::kValue, Kind::kInt64, offsetof(burgh_journal_line, day), 0, sizeof(int64_t), nullptr, -1, false},
  {"conversation", Shape::kValue, Kind::kUint32, offsetof(burgh_journal_line, conversation), 0, sizeof(uint32_t), nullptr, -1, false},
  {"kind", Shape::kValue, Kind::kUint8, offsetof(burgh_journal_line, kind), 0, sizeof(uint8_t), nullptr, 8, false},
  {"resident", Shape::kValue, Kind::kString, offsetof(burgh_journal_line, resident), 0, sizeof(const char*), nullptr, -1, false},
  {"speaker", Shape::kValue, Kind::kString, offsetof(burgh_journal_line, speaker), 0, sizeof(const char*), nullptr, -1, false},
  {"text", Shape::kValue, Kind::kString, offsetof(burgh_journal_line, text), 0, sizeof(const char*), nullptr, -1, false},
  {"marks", Shape::kList, Kind::kStruct, offsetof(burgh_journal_line, marks), offsetof(burgh_journal_line, mark_count), sizeof(burgh_mark), &burgh_mark_layout, -1, false},
}};
const Layout burgh_journal_line_layout{burgh_journal_line_members, sizeof(burgh_journal_line), false, nullptr};
const std::array<Member, 6> burgh_journal_query_members{{
  {"size", Shape::kOwnSize, Kind::kSize, offsetof(burgh_journal_query, size), 0, sizeof(size_t), nullptr, -1, false},
  {"player", Shape::kValue, Kind::kString, offsetof(burgh_journal_query, player), 0, sizeof(const char*), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(burgh_journal_query, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"words", Shape::kValue, Kind::kString, offsetof(burgh_journal_query, words), 0, sizeof(const char*), nullptr, -1, false},
  {"resident", Shape::kValue, Kind::kString, offsetof(burgh_journal_query, resident), 0, sizeof(const char*), nullptr, -1, false},
  {"day", Shape::kOptional, Kind::kInt64, offsetof(burgh_journal_query, day), 0, sizeof(int64_t), nullptr, -1, false},
}};
const Layout burgh_journal_query_layout{burgh_journal_query_members, sizeof(burgh_journal_query), false, nullptr};
const std::array<Member, 4> burgh_journal_heading_members{{
  {"resident", Shape::kValue, Kind::kString, offsetof(burgh_journal_heading, resident), 0, sizeof(const char*), nullptr, -1, false},
  {"name", Shape::kValue, Kind::kString, offsetof(burgh_journal_heading, name), 0, sizeof(const char*), nullptr, -1, false},
  {"day", Shape::kValue, Kind::kInt64, offsetof(burgh_journal_heading, day), 0, sizeof(int64_t), nullptr, -1, false},
  {"line_count", Shape::kValue, Kind::kUint32, offsetof(burgh_journal_heading, line_count), 0, sizeof(uint32_t), nullptr, -1, false},
}};
const Layout burgh_journal_heading_layout{burgh_journal_heading_members, sizeof(burgh_journal_heading), false, nullptr};
const std::array<Member, 3> burgh_journal_page_members{{
  {"lines", Shape::kList, Kind::kStruct, offsetof(burgh_journal_page, lines), offsetof(burgh_journal_page, line_count), sizeof(burgh_journal_line), &burgh_journal_line_layout, -1, false},
  {"residents", Shape::kList, Kind::kStruct, offsetof(burgh_journal_page, residents), offsetof(burgh_journal_page, resident_count), sizeof(burgh_journal_heading), &burgh_journal_heading_layout, -1, false},
  {"days", Shape::kList, Kind::kStruct, offsetof(burgh_journal_page, days), offsetof(burgh_journal_page, day_count), sizeof(burgh_journal_heading), &burgh_journal_heading_layout, -1, false},
}};
const Layout burgh_journal_page_layout{burgh_journal_page_members, sizeof(burgh_journal_page), false, nullptr};
const std::array<Member, 5> burgh_change_members{{
  {"kind", Shape::kValue, Kind::kUint8, offsetof(burgh_change, kind), 0, sizeof(uint8_t), nullptr, 4, false},
  {"player", Shape::kValue, Kind::kString, offsetof(burgh_change, player), 0, sizeof(const char*), nullptr, -1, false},
  {"key", Shape::kValue, Kind::kString, offsetof(burgh_change, key), 0, sizeof(const char*), nullptr, -1, false},
  {"number", Shape::kValue, Kind::kDouble, offsetof(burgh_change, number), 0, sizeof(double), nullptr, -1, false},
  {"bytes", Shape::kBytes, Kind::kUint8, offsetof(burgh_change, bytes), offsetof(burgh_change, size), 1, nullptr, -1, false},
}};
const Layout burgh_change_layout{burgh_change_members, sizeof(burgh_change), false, nullptr};
struct drop_caches_call {  };
const std::array<Member, 0> drop_caches_call_members{{
}};
const Layout drop_caches_call_layout{drop_caches_call_members, sizeof(drop_caches_call), false, nullptr};
struct describe_town_call { burgh_town_info info; };
const std::array<Member, 1> describe_town_call_members{{
  {"info", Shape::kValue, Kind::kStruct, offsetof(describe_town_call, info), 0, sizeof(burgh_town_info), &burgh_town_info_layout, -1, true},
}};
const Layout describe_town_call_layout{describe_town_call_members, sizeof(describe_town_call), false, nullptr};
struct read_clock_call { int64_t time_ms; burgh_clock clock; };
const std::array<Member, 2> read_clock_call_members{{
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(read_clock_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"clock", Shape::kValue, Kind::kStruct, offsetof(read_clock_call, clock), 0, sizeof(burgh_clock), &burgh_clock_layout, -1, true},
}};
const Layout read_clock_call_layout{read_clock_call_members, sizeof(read_clock_call), false, nullptr};
struct find_time_call { int64_t day; int32_t time_of_day_ms; int64_t time_ms; };
const std::array<Member, 3> find_time_call_members{{
  {"day", Shape::kValue, Kind::kInt64, offsetof(find_time_call, day), 0, sizeof(int64_t), nullptr, -1, false},
  {"time_of_day_ms", Shape::kValue, Kind::kInt32, offsetof(find_time_call, time_of_day_ms), 0, sizeof(int32_t), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(find_time_call, time_ms), 0, sizeof(int64_t), nullptr, -1, true},
}};
const Layout find_time_call_layout{find_time_call_members, sizeof(find_time_call), false, nullptr};
struct find_map_call { const char* id; uint32_t map; };
const std::array<Member, 2> find_map_call_members{{
  {"id", Shape::kValue, Kind::kString, offsetof(find_map_call, id), 0, sizeof(const char*), nullptr, -1, false},
  {"map", Shape::kValue, Kind::kUint32, offsetof(find_map_call, map), 0, sizeof(uint32_t), nullptr, -1, true},
}};
const Layout find_map_call_layout{find_map_call_members, sizeof(find_map_call), false, nullptr};
struct map_id_call { uint32_t map; const char* id; };
const std::array<Member, 2> map_id_call_members{{
  {"map", Shape::kValue, Kind::kUint32, offsetof(map_id_call, map), 0, sizeof(uint32_t), nullptr, -1, false},
  {"id", Shape::kValue, Kind::kString, offsetof(map_id_call, id), 0, sizeof(const char*), nullptr, -1, true},
}};
const Layout map_id_call_layout{map_id_call_members, sizeof(map_id_call), false, nullptr};
struct find_place_call { const char* id; burgh_spot spot; };
const std::array<Member, 2> find_place_call_members{{
  {"id", Shape::kValue, Kind::kString, offsetof(find_place_call, id), 0, sizeof(const char*), nullptr, -1, false},
  {"spot", Shape::kValue, Kind::kSpot, offsetof(find_place_call, spot), 0, sizeof(burgh_spot), nullptr, -1, true},
}};
const Layout find_place_call_layout{find_place_call_members, sizeof(find_place_call), false, nullptr};
struct find_path_call { burgh_spot from; burgh_spot to; burgh_path path; };
const std::array<Member, 3> find_path_call_members{{
  {"from", Shape::kValue, Kind::kSpot, offsetof(find_path_call, from), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"to", Shape::kValue, Kind::kSpot, offsetof(find_path_call, to), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"path", Shape::kValue, Kind::kStruct, offsetof(find_path_call, path), 0, sizeof(burgh_path), &burgh_path_layout, -1, true},
}};
const Layout find_path_call_layout{find_path_call_members, sizeof(find_path_call), false, nullptr};
struct set_fact_call { const char* fact; double value; int64_t now_ms; int64_t from_ms; };
const std::array<Member, 4> set_fact_call_members{{
  {"fact", Shape::kValue, Kind::kString, offsetof(set_fact_call, fact), 0, sizeof(const char*), nullptr, -1, false},
  {"value", Shape::kValue, Kind::kDouble, offsetof(set_fact_call, value), 0, sizeof(double), nullptr, -1, false},
  {"now_ms", Shape::kValue, Kind::kInt64, offsetof(set_fact_call, now_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"from_ms", Shape::kValue, Kind::kInt64, offsetof(set_fact_call, from_ms), 0, sizeof(int64_t), nullptr, -1, false},
}};
const Layout set_fact_call_layout{set_fact_call_members, sizeof(set_fact_call), false, nullptr};
struct read_fact_call { const char* fact; int64_t time_ms; double value; };
const std::array<Member, 3> read_fact_call_members{{
  {"fact", Shape::kValue, Kind::kString, offsetof(read_fact_call, fact), 0, sizeof(const char*), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(read_fact_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"value", Shape::kValue, Kind::kDouble, offsetof(read_fact_call, value), 0, sizeof(double), nullptr, -1, true},
}};
const Layout read_fact_call_layout{read_fact_call_members, sizeof(read_fact_call), false, nullptr};
struct link_is_open_call { const char* link; int64_t time_ms; bool open; };
const std::array<Member, 3> link_is_open_call_members{{
  {"link", Shape::kValue, Kind::kString, offsetof(link_is_open_call, link), 0, sizeof(const char*), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(link_is_open_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"open", Shape::kValue, Kind::kBool, offsetof(link_is_open_call, open), 0, sizeof(bool), nullptr, -1, true},
}};
const Layout link_is_open_call_layout{link_is_open_call_members, sizeof(link_is_open_call), false, nullptr};
struct place_exists_call { const char* place; int64_t time_ms; bool exists; };
const std::array<Member, 3> place_exists_call_members{{
  {"place", Shape::kValue, Kind::kString, offsetof(place_exists_call, place), 0, sizeof(const char*), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(place_exists_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"exists", Shape::kValue, Kind::kBool, offsetof(place_exists_call, exists), 0, sizeof(bool), nullptr, -1, true},
}};
const Layout place_exists_call_layout{place_exists_call_members, sizeof(place_exists_call), false, nullptr};
struct find_resident_call { const char* id; burgh_resident resident; };
const std::array<Member, 2> find_resident_call_members{{
  {"id", Shape::kValue, Kind::kString, offsetof(find_resident_call, id), 0, sizeof(const char*), nullptr, -1, false},
  {"resident", Shape::kValue, Kind::kResident, offsetof(find_resident_call, resident), 0, sizeof(burgh_resident), nullptr, -1, true},
}};
const Layout find_resident_call_layout{find_resident_call_members, sizeof(find_resident_call), false, nullptr};
struct resident_at_call { uint32_t index; burgh_resident resident; };
const std::array<Member, 2> resident_at_call_members{{
  {"index", Shape::kValue, Kind::kUint32, offsetof(resident_at_call, index), 0, sizeof(uint32_t), nullptr, -1, false},
  {"resident", Shape::kValue, Kind::kResident, offsetof(resident_at_call, resident), 0, sizeof(burgh_resident), nullptr, -1, true},
}};
const Layout resident_at_call_layout{resident_at_call_members, sizeof(resident_at_call), false, nullptr};
struct describe_resident_call { burgh_resident resident; burgh_resident_info info; };
const std::array<Member, 2> describe_resident_call_members{{
  {"resident", Shape::kValue, Kind::kResident, offsetof(describe_resident_call, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"info", Shape::kValue, Kind::kStruct, offsetof(describe_resident_call, info), 0, sizeof(burgh_resident_info), &burgh_resident_info_layout, -1, true},
}};
const Layout describe_resident_call_layout{describe_resident_call_members, sizeof(describe_resident_call), false, nullptr};
struct where_call { burgh_resident resident; int64_t time_ms; burgh_status status; };
const std::array<Member, 3> where_call_members{{
  {"resident", Shape::kValue, Kind::kResident, offsetof(where_call, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(where_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"status", Shape::kValue, Kind::kStruct, offsetof(where_call, status), 0, sizeof(burgh_status), &burgh_status_layout, -1, true},
}};
const Layout where_call_layout{where_call_members, sizeof(where_call), false, nullptr};
struct poses_call { int64_t time_ms; uint32_t first; uint32_t count; burgh_pose* poses; };
const std::array<Member, 4> poses_call_members{{
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(poses_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"first", Shape::kValue, Kind::kUint32, offsetof(poses_call, first), 0, sizeof(uint32_t), nullptr, -1, false},
  {"count", Shape::kValue, Kind::kUint32, offsetof(poses_call, count), 0, sizeof(uint32_t), nullptr, -1, false},
  {"poses", Shape::kFill, Kind::kStruct, offsetof(poses_call, poses), offsetof(poses_call, count), sizeof(burgh_pose), &burgh_pose_layout, -1, true},
}};
const Layout poses_call_layout{poses_call_members, sizeof(poses_call), false, nullptr};
struct residents_near_call { burgh_spot centre; float radius_m; int64_t time_ms; int64_t soon_ms; const burgh_resident* residents; size_t count; };
const std::array<Member, 5> residents_near_call_members{{
  {"centre", Shape::kValue, Kind::kSpot, offsetof(residents_near_call, centre), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"radius_m", Shape::kValue, Kind::kFloat, offsetof(residents_near_call, radius_m), 0, sizeof(float), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(residents_near_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"soon_ms", Shape::kValue, Kind::kInt64, offsetof(residents_near_call, soon_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"residents", Shape::kList, Kind::kResident, offsetof(residents_near_call, residents), offsetof(residents_near_call, count), sizeof(burgh_resident), nullptr, -1, true},
}};
const Layout residents_near_call_layout{residents_near_call_members, sizeof(residents_near_call), false, nullptr};
struct route_call { burgh_resident resident; int64_t time_ms; int64_t span_ms; const burgh_waypoint* waypoints; size_t count; };
const std::array<Member, 4> route_call_members{{
  {"resident", Shape::kValue, Kind::kResident, offsetof(route_call, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(route_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"span_ms", Shape::kValue, Kind::kInt64, offsetof(route_call, span_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"waypoints", Shape::kList, Kind::kStruct, offsetof(route_call, waypoints), offsetof(route_call, count), sizeof(burgh_waypoint), &burgh_waypoint_layout, -1, true},
}};
const Layout route_call_layout{route_call_members, sizeof(route_call), false, nullptr};
struct next_change_call { burgh_resident resident; int64_t time_ms; int64_t change_ms; };
const std::array<Member, 3> next_change_call_members{{
  {"resident", Shape::kValue, Kind::kResident, offsetof(next_change_call, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(next_change_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"change_ms", Shape::kValue, Kind::kInt64, offsetof(next_change_call, change_ms), 0, sizeof(int64_t), nullptr, -1, true},
}};
const Layout next_change_call_layout{next_change_call_members, sizeof(next_change_call), false, nullptr};
struct look_call { burgh_spot centre; float radius_m; int64_t time_ms; const burgh_sighting* sightings; size_t count; };
const std::array<Member, 4> look_call_members{{
  {"centre", Shape::kValue, Kind::kSpot, offsetof(look_call, centre), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"radius_m", Shape::kValue, Kind::kFloat, offsetof(look_call, radius_m), 0, sizeof(float), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(look_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"sightings", Shape::kList, Kind::kStruct, offsetof(look_call, sightings), offsetof(look_call, count), sizeof(burgh_sighting), &burgh_sighting_layout, -1, true},
}};
const Layout look_call_layout{look_call_members, sizeof(look_call), false, nullptr};
struct sighted_route_call { size_t index; const burgh_waypoint* waypoints; size_t count; };
const std::array<Member, 2> sighted_route_call_members{{
  {"index", Shape::kValue, Kind::kSize, offsetof(sighted_route_call, index), 0, sizeof(size_t), nullptr, -1, false},
  {"waypoints", Shape::kList, Kind::kStruct, offsetof(sighted_route_call, waypoints), offsetof(sighted_route_call, count), sizeof(burgh_waypoint), &burgh_waypoint_layout, -1, true},
}};
const Layout sighted_route_call_layout{sighted_route_call_members, sizeof(sighted_route_call), false, nullptr};
struct set_override_call { burgh_resident resident; const burgh_override* wanted; int64_t now_ms; int64_t from_ms; };
const std::array<Member, 4> set_override_call_members{{
  {"resident", Shape::kValue, Kind::kResident, offsetof(set_override_call, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"wanted", Shape::kOptional, Kind::kStruct, offsetof(set_override_call, wanted), 0, sizeof(burgh_override), &burgh_override_layout, -1, false},
  {"now_ms", Shape::kValue, Kind::kInt64, offsetof(set_override_call, now_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"from_ms", Shape::kValue, Kind::kInt64, offsetof(set_override_call, from_ms), 0, sizeof(int64_t), nullptr, -1, false},
}};
const Layout set_override_call_layout{set_override_call_members, sizeof(set_override_call), false, nullptr};
struct view_as_call { const char* player; };
const std::array<Member, 1> view_as_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(view_as_call, player), 0, sizeof(const char*), nullptr, -1, false},
}};
const Layout view_as_call_layout{view_as_call_members, sizeof(view_as_call), false, nullptr};
struct add_resident_call { const burgh_newcomer* newcomer; burgh_resident resident; };
const std::array<Member, 2> add_resident_call_members{{
  {"newcomer", Shape::kOptional, Kind::kStruct, offsetof(add_resident_call, newcomer), 0, sizeof(burgh_newcomer), &burgh_newcomer_layout, -1, false},
  {"resident", Shape::kValue, Kind::kResident, offsetof(add_resident_call, resident), 0, sizeof(burgh_resident), nullptr, -1, true},
}};
const Layout add_resident_call_layout{add_resident_call_members, sizeof(add_resident_call), false, nullptr};
struct remove_resident_call { burgh_resident resident; };
const std::array<Member, 1> remove_resident_call_members{{
  {"resident", Shape::kValue, Kind::kResident, offsetof(remove_resident_call, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
}};
const Layout remove_resident_call_layout{remove_resident_call_members, sizeof(remove_resident_call), false, nullptr};
struct list_personas_call { const burgh_persona* personas; size_t count; };
const std::array<Member, 1> list_personas_call_members{{
  {"personas", Shape::kList, Kind::kStruct, offsetof(list_personas_call, personas), offsetof(list_personas_call, count), sizeof(burgh_persona), &burgh_persona_layout, -1, true},
}};
const Layout list_personas_call_layout{list_personas_call_members, sizeof(list_personas_call), false, nullptr};
struct list_lots_call { const char* owner; const char* const* lots; size_t count; };
const std::array<Member, 2> list_lots_call_members{{
  {"owner", Shape::kValue, Kind::kString, offsetof(list_lots_call, owner), 0, sizeof(const char*), nullptr, -1, false},
  {"lots", Shape::kList, Kind::kString, offsetof(list_lots_call, lots), offsetof(list_lots_call, count), sizeof(const char*), nullptr, -1, true},
}};
const Layout list_lots_call_layout{list_lots_call_members, sizeof(list_lots_call), false, nullptr};
struct describe_lot_call { const char* lot; burgh_lot_info info; };
const std::array<Member, 2> describe_lot_call_members{{
  {"lot", Shape::kValue, Kind::kString, offsetof(describe_lot_call, lot), 0, sizeof(const char*), nullptr, -1, false},
  {"info", Shape::kValue, Kind::kStruct, offsetof(describe_lot_call, info), 0, sizeof(burgh_lot_info), &burgh_lot_info_layout, -1, true},
}};
const Layout describe_lot_call_layout{describe_lot_call_members, sizeof(describe_lot_call), false, nullptr};
struct set_lot_owner_call { const char* lot; const char* player; };
const std::array<Member, 2> set_lot_owner_call_members{{
  {"lot", Shape::kValue, Kind::kString, offsetof(set_lot_owner_call, lot), 0, sizeof(const char*), nullptr, -1, false},
  {"player", Shape::kValue, Kind::kString, offsetof(set_lot_owner_call, player), 0, sizeof(const char*), nullptr, -1, false},
}};
const Layout set_lot_owner_call_layout{set_lot_owner_call_members, sizeof(set_lot_owner_call), false, nullptr};
struct place_persona_call { const char* player; const char* lot; const char* persona; const burgh_placement* placement; burgh_resident resident; };
const std::array<Member, 5> place_persona_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(place_persona_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"lot", Shape::kValue, Kind::kString, offsetof(place_persona_call, lot), 0, sizeof(const char*), nullptr, -1, false},
  {"persona", Shape::kValue, Kind::kString, offsetof(place_persona_call, persona), 0, sizeof(const char*), nullptr, -1, false},
  {"placement", Shape::kOptional, Kind::kStruct, offsetof(place_persona_call, placement), 0, sizeof(burgh_placement), &burgh_placement_layout, -1, false},
  {"resident", Shape::kValue, Kind::kResident, offsetof(place_persona_call, resident), 0, sizeof(burgh_resident), nullptr, -1, true},
}};
const Layout place_persona_call_layout{place_persona_call_members, sizeof(place_persona_call), false, nullptr};
struct move_persona_call { const char* player; burgh_resident resident; const burgh_placement* placement; };
const std::array<Member, 3> move_persona_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(move_persona_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"resident", Shape::kValue, Kind::kResident, offsetof(move_persona_call, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"placement", Shape::kOptional, Kind::kStruct, offsetof(move_persona_call, placement), 0, sizeof(burgh_placement), &burgh_placement_layout, -1, false},
}};
const Layout move_persona_call_layout{move_persona_call_members, sizeof(move_persona_call), false, nullptr};
struct remove_persona_call { const char* player; burgh_resident resident; };
const std::array<Member, 2> remove_persona_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(remove_persona_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"resident", Shape::kValue, Kind::kResident, offsetof(remove_persona_call, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
}};
const Layout remove_persona_call_layout{remove_persona_call_members, sizeof(remove_persona_call), false, nullptr};
struct drop_pile_call { burgh_spot spot; const burgh_item* items; size_t count; int64_t now_ms; uint64_t pile; };
const std::array<Member, 4> drop_pile_call_members{{
  {"spot", Shape::kValue, Kind::kSpot, offsetof(drop_pile_call, spot), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"items", Shape::kList, Kind::kStruct, offsetof(drop_pile_call, items), offsetof(drop_pile_call, count), sizeof(burgh_item), &burgh_item_layout, -1, false},
  {"now_ms", Shape::kValue, Kind::kInt64, offsetof(drop_pile_call, now_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"pile", Shape::kValue, Kind::kUint64, offsetof(drop_pile_call, pile), 0, sizeof(uint64_t), nullptr, -1, true},
}};
const Layout drop_pile_call_layout{drop_pile_call_members, sizeof(drop_pile_call), false, nullptr};
struct piles_near_call { burgh_spot centre; float radius_m; int64_t time_ms; const burgh_pile* piles; size_t count; };
const std::array<Member, 4> piles_near_call_members{{
  {"centre", Shape::kValue, Kind::kSpot, offsetof(piles_near_call, centre), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"radius_m", Shape::kValue, Kind::kFloat, offsetof(piles_near_call, radius_m), 0, sizeof(float), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(piles_near_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"piles", Shape::kList, Kind::kStruct, offsetof(piles_near_call, piles), offsetof(piles_near_call, count), sizeof(burgh_pile), &burgh_pile_layout, -1, true},
}};
const Layout piles_near_call_layout{piles_near_call_members, sizeof(piles_near_call), false, nullptr};
struct list_piles_call { int64_t time_ms; const burgh_pile* piles; size_t count; };
const std::array<Member, 2> list_piles_call_members{{
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(list_piles_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"piles", Shape::kList, Kind::kStruct, offsetof(list_piles_call, piles), offsetof(list_piles_call, count), sizeof(burgh_pile), &burgh_pile_layout, -1, true},
}};
const Layout list_piles_call_layout{list_piles_call_members, sizeof(list_piles_call), false, nullptr};
struct take_pile_call { uint64_t pile; int64_t now_ms; const burgh_item* items; size_t count; };
const std::array<Member, 3> take_pile_call_members{{
  {"pile", Shape::kValue, Kind::kUint64, offsetof(take_pile_call, pile), 0, sizeof(uint64_t), nullptr, -1, false},
  {"now_ms", Shape::kValue, Kind::kInt64, offsetof(take_pile_call, now_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"items", Shape::kList, Kind::kStruct, offsetof(take_pile_call, items), offsetof(take_pile_call, count), sizeof(burgh_item), &burgh_item_layout, -1, true},
}};
const Layout take_pile_call_layout{take_pile_call_members, sizeof(take_pile_call), false, nullptr};
struct read_stock_call { const char* shop; int64_t time_ms; const burgh_shop* shops; size_t count; };
const std::array<Member, 3> read_stock_call_members{{
  {"shop", Shape::kValue, Kind::kString, offsetof(read_stock_call, shop), 0, sizeof(const char*), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(read_stock_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"shops", Shape::kList, Kind::kStruct, offsetof(read_stock_call, shops), offsetof(read_stock_call, count), sizeof(burgh_shop), &burgh_shop_layout, -1, true},
}};
const Layout read_stock_call_layout{read_stock_call_members, sizeof(read_stock_call), false, nullptr};
struct take_stock_call { const char* shop; const burgh_item* wanted; int64_t now_ms; double price; };
const std::array<Member, 4> take_stock_call_members{{
  {"shop", Shape::kValue, Kind::kString, offsetof(take_stock_call, shop), 0, sizeof(const char*), nullptr, -1, false},
  {"wanted", Shape::kOptional, Kind::kStruct, offsetof(take_stock_call, wanted), 0, sizeof(burgh_item), &burgh_item_layout, -1, false},
  {"now_ms", Shape::kValue, Kind::kInt64, offsetof(take_stock_call, now_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"price", Shape::kValue, Kind::kDouble, offsetof(take_stock_call, price), 0, sizeof(double), nullptr, -1, true},
}};
const Layout take_stock_call_layout{take_stock_call_members, sizeof(take_stock_call), false, nullptr};
struct set_body_settings_call { const burgh_body_settings* settings; };
const std::array<Member, 1> set_body_settings_call_members{{
  {"settings", Shape::kOptional, Kind::kStruct, offsetof(set_body_settings_call, settings), 0, sizeof(burgh_body_settings), &burgh_body_settings_layout, -1, false},
}};
const Layout set_body_settings_call_layout{set_body_settings_call_members, sizeof(set_body_settings_call), false, nullptr};
struct add_observer_call { const burgh_observer_def* def; burgh_observer observer; };
const std::array<Member, 2> add_observer_call_members{{
  {"def", Shape::kOptional, Kind::kStruct, offsetof(add_observer_call, def), 0, sizeof(burgh_observer_def), &burgh_observer_def_layout, -1, false},
  {"observer", Shape::kValue, Kind::kHandle, offsetof(add_observer_call, observer), 0, sizeof(burgh_observer), nullptr, -1, true},
}};
const Layout add_observer_call_layout{add_observer_call_members, sizeof(add_observer_call), false, nullptr};
struct move_observer_call { burgh_observer observer; burgh_spot spot; const char* zone; };
const std::array<Member, 3> move_observer_call_members{{
  {"observer", Shape::kValue, Kind::kHandle, offsetof(move_observer_call, observer), 0, sizeof(burgh_observer), nullptr, -1, false},
  {"spot", Shape::kValue, Kind::kSpot, offsetof(move_observer_call, spot), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"zone", Shape::kValue, Kind::kString, offsetof(move_observer_call, zone), 0, sizeof(const char*), nullptr, -1, false},
}};
const Layout move_observer_call_layout{move_observer_call_members, sizeof(move_observer_call), false, nullptr};
struct remove_observer_call { burgh_observer observer; };
const std::array<Member, 1> remove_observer_call_members{{
  {"observer", Shape::kValue, Kind::kHandle, offsetof(remove_observer_call, observer), 0, sizeof(burgh_observer), nullptr, -1, false},
}};
const Layout remove_observer_call_layout{remove_observer_call_members, sizeof(remove_observer_call), false, nullptr};
struct add_solid_call { const burgh_solid_def* def; burgh_solid solid; };
const std::array<Member, 2> add_solid_call_members{{
  {"def", Shape::kOptional, Kind::kStruct, offsetof(add_solid_call, def), 0, sizeof(burgh_solid_def), &burgh_solid_def_layout, -1, false},
  {"solid", Shape::kValue, Kind::kHandle, offsetof(add_solid_call, solid), 0, sizeof(burgh_solid), nullptr, -1, true},
}};
const Layout add_solid_call_layout{add_solid_call_members, sizeof(add_solid_call), false, nullptr};
struct move_solid_call { burgh_solid solid; burgh_spot base; float yaw; };
const std::array<Member, 3> move_solid_call_members{{
  {"solid", Shape::kValue, Kind::kHandle, offsetof(move_solid_call, solid), 0, sizeof(burgh_solid), nullptr, -1, false},
  {"base", Shape::kValue, Kind::kSpot, offsetof(move_solid_call, base), 0, sizeof(burgh_spot), nullptr, -1, false},
  {"yaw", Shape::kValue, Kind::kFloat, offsetof(move_solid_call, yaw), 0, sizeof(float), nullptr, -1, false},
}};
const Layout move_solid_call_layout{move_solid_call_members, sizeof(move_solid_call), false, nullptr};
struct remove_solid_call { burgh_solid solid; };
const std::array<Member, 1> remove_solid_call_members{{
  {"solid", Shape::kValue, Kind::kHandle, offsetof(remove_solid_call, solid), 0, sizeof(burgh_solid), nullptr, -1, false},
}};
const Layout remove_solid_call_layout{remove_solid_call_members, sizeof(remove_solid_call), false, nullptr};
struct add_attraction_call { const burgh_attraction_def* def; burgh_attraction attraction; };
const std::array<Member, 2> add_attraction_call_members{{
  {"def", Shape::kOptional, Kind::kStruct, offsetof(add_attraction_call, def), 0, sizeof(burgh_attraction_def), &burgh_attraction_def_layout, -1, false},
  {"attraction", Shape::kValue, Kind::kHandle, offsetof(add_attraction_call, attraction), 0, sizeof(burgh_attraction), nullptr, -1, true},
}};
const Layout add_attraction_call_layout{add_attraction_call_members, sizeof(add_attraction_call), false, nullptr};
struct remove_attraction_call { burgh_attraction attraction; };
const std::array<Member, 1> remove_attraction_call_members{{
  {"attraction", Shape::kValue, Kind::kHandle, offsetof(remove_attraction_call, attraction), 0, sizeof(burgh_attraction), nullptr, -1, false},
}};
const Layout remove_attraction_call_layout{remove_attraction_call_members, sizeof(remove_attraction_call), false, nullptr};
struct step_call { int64_t time_ms; };
const std::array<Member, 1> step_call_members{{
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(step_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
}};
const Layout step_call_layout{step_call_members, sizeof(step_call), false, nullptr};
struct bodies_call { const burgh_body* bodies; size_t count; };
const std::array<Member, 1> bodies_call_members{{
  {"bodies", Shape::kList, Kind::kStruct, offsetof(bodies_call, bodies), offsetof(bodies_call, count), sizeof(burgh_body), &burgh_body_layout, -1, true},
}};
const Layout bodies_call_layout{bodies_call_members, sizeof(bodies_call), false, nullptr};
struct body_events_call { const burgh_body_event* events; size_t count; };
const std::array<Member, 1> body_events_call_members{{
  {"events", Shape::kList, Kind::kStruct, offsetof(body_events_call, events), offsetof(body_events_call, count), sizeof(burgh_body_event), &burgh_body_event_layout, -1, true},
}};
const Layout body_events_call_layout{body_events_call_members, sizeof(body_events_call), false, nullptr};
struct report_body_call { burgh_resident resident; burgh_spot spot; };
const std::array<Member, 2> report_body_call_members{{
  {"resident", Shape::kValue, Kind::kResident, offsetof(report_body_call, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"spot", Shape::kValue, Kind::kSpot, offsetof(report_body_call, spot), 0, sizeof(burgh_spot), nullptr, -1, false},
}};
const Layout report_body_call_layout{report_body_call_members, sizeof(report_body_call), false, nullptr};
struct greet_call { const burgh_turn* turn; const burgh_reply* reply; };
const std::array<Member, 2> greet_call_members{{
  {"turn", Shape::kOptional, Kind::kStruct, offsetof(greet_call, turn), 0, sizeof(burgh_turn), &burgh_turn_layout, -1, false},
  {"reply", Shape::kOptional, Kind::kStruct, offsetof(greet_call, reply), 0, sizeof(burgh_reply), &burgh_reply_layout, -1, true},
}};
const Layout greet_call_layout{greet_call_members, sizeof(greet_call), false, nullptr};
struct say_call { const burgh_turn* turn; const char* line; size_t size; const burgh_reply* reply; };
const std::array<Member, 3> say_call_members{{
  {"turn", Shape::kOptional, Kind::kStruct, offsetof(say_call, turn), 0, sizeof(burgh_turn), &burgh_turn_layout, -1, false},
  {"line", Shape::kText, Kind::kUint8, offsetof(say_call, line), offsetof(say_call, size), 1, nullptr, -1, false},
  {"reply", Shape::kOptional, Kind::kStruct, offsetof(say_call, reply), 0, sizeof(burgh_reply), &burgh_reply_layout, -1, true},
}};
const Layout say_call_layout{say_call_members, sizeof(say_call), false, nullptr};
struct choose_call { const burgh_turn* turn; const char* option; const burgh_reply* reply; };
const std::array<Member, 3> choose_call_members{{
  {"turn", Shape::kOptional, Kind::kStruct, offsetof(choose_call, turn), 0, sizeof(burgh_turn), &burgh_turn_layout, -1, false},
  {"option", Shape::kValue, Kind::kString, offsetof(choose_call, option), 0, sizeof(const char*), nullptr, -1, false},
  {"reply", Shape::kOptional, Kind::kStruct, offsetof(choose_call, reply), 0, sizeof(burgh_reply), &burgh_reply_layout, -1, true},
}};
const Layout choose_call_layout{choose_call_members, sizeof(choose_call), false, nullptr};
struct cue_call { const burgh_turn* turn; const char* cue; const burgh_field* arguments; size_t argument_count; const burgh_reply* reply; };
const std::array<Member, 4> cue_call_members{{
  {"turn", Shape::kOptional, Kind::kStruct, offsetof(cue_call, turn), 0, sizeof(burgh_turn), &burgh_turn_layout, -1, false},
  {"cue", Shape::kValue, Kind::kString, offsetof(cue_call, cue), 0, sizeof(const char*), nullptr, -1, false},
  {"arguments", Shape::kList, Kind::kField, offsetof(cue_call, arguments), offsetof(cue_call, argument_count), sizeof(burgh_field), nullptr, -1, false},
  {"reply", Shape::kOptional, Kind::kStruct, offsetof(cue_call, reply), 0, sizeof(burgh_reply), &burgh_reply_layout, -1, true},
}};
const Layout cue_call_layout{cue_call_members, sizeof(cue_call), false, nullptr};
struct settle_call { const burgh_turn* turn; bool confirmed; const burgh_reply* reply; };
const std::array<Member, 3> settle_call_members{{
  {"turn", Shape::kOptional, Kind::kStruct, offsetof(settle_call, turn), 0, sizeof(burgh_turn), &burgh_turn_layout, -1, false},
  {"confirmed", Shape::kValue, Kind::kBool, offsetof(settle_call, confirmed), 0, sizeof(bool), nullptr, -1, false},
  {"reply", Shape::kOptional, Kind::kStruct, offsetof(settle_call, reply), 0, sizeof(burgh_reply), &burgh_reply_layout, -1, true},
}};
const Layout settle_call_layout{settle_call_members, sizeof(settle_call), false, nullptr};
struct leave_call { const char* player; int64_t now_ms; };
const std::array<Member, 2> leave_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(leave_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"now_ms", Shape::kValue, Kind::kInt64, offsetof(leave_call, now_ms), 0, sizeof(int64_t), nullptr, -1, false},
}};
const Layout leave_call_layout{leave_call_members, sizeof(leave_call), false, nullptr};
struct talking_to_call { const char* player; burgh_resident resident; };
const std::array<Member, 2> talking_to_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(talking_to_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"resident", Shape::kValue, Kind::kResident, offsetof(talking_to_call, resident), 0, sizeof(burgh_resident), nullptr, -1, true},
}};
const Layout talking_to_call_layout{talking_to_call_members, sizeof(talking_to_call), false, nullptr};
struct set_language_call { const char* player; const char* language; };
const std::array<Member, 2> set_language_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(set_language_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"language", Shape::kValue, Kind::kString, offsetof(set_language_call, language), 0, sizeof(const char*), nullptr, -1, false},
}};
const Layout set_language_call_layout{set_language_call_members, sizeof(set_language_call), false, nullptr};
struct name_for_call { const char* player; burgh_resident resident; const char* name; };
const std::array<Member, 3> name_for_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(name_for_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"resident", Shape::kValue, Kind::kResident, offsetof(name_for_call, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"name", Shape::kValue, Kind::kString, offsetof(name_for_call, name), 0, sizeof(const char*), nullptr, -1, true},
}};
const Layout name_for_call_layout{name_for_call_members, sizeof(name_for_call), false, nullptr};
struct set_stand_in_clips_call { const char* player; bool play; };
const std::array<Member, 2> set_stand_in_clips_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(set_stand_in_clips_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"play", Shape::kValue, Kind::kBool, offsetof(set_stand_in_clips_call, play), 0, sizeof(bool), nullptr, -1, false},
}};
const Layout set_stand_in_clips_call_layout{set_stand_in_clips_call_members, sizeof(set_stand_in_clips_call), false, nullptr};
struct say_or_prompt_call { const burgh_turn* turn; const char* line; size_t size; burgh_fenced fenced; };
const std::array<Member, 3> say_or_prompt_call_members{{
  {"turn", Shape::kOptional, Kind::kStruct, offsetof(say_or_prompt_call, turn), 0, sizeof(burgh_turn), &burgh_turn_layout, -1, false},
  {"line", Shape::kText, Kind::kUint8, offsetof(say_or_prompt_call, line), offsetof(say_or_prompt_call, size), 1, nullptr, -1, false},
  {"fenced", Shape::kValue, Kind::kStruct, offsetof(say_or_prompt_call, fenced), 0, sizeof(burgh_fenced), &burgh_fenced_layout, -1, true},
}};
const Layout say_or_prompt_call_layout{say_or_prompt_call_members, sizeof(say_or_prompt_call), false, nullptr};
struct hand_back_call { const burgh_turn* turn; uint64_t prompt_id; const char* text; const char* verb; burgh_fenced fenced; };
const std::array<Member, 5> hand_back_call_members{{
  {"turn", Shape::kOptional, Kind::kStruct, offsetof(hand_back_call, turn), 0, sizeof(burgh_turn), &burgh_turn_layout, -1, false},
  {"prompt_id", Shape::kValue, Kind::kUint64, offsetof(hand_back_call, prompt_id), 0, sizeof(uint64_t), nullptr, -1, false},
  {"text", Shape::kValue, Kind::kString, offsetof(hand_back_call, text), 0, sizeof(const char*), nullptr, -1, false},
  {"verb", Shape::kValue, Kind::kString, offsetof(hand_back_call, verb), 0, sizeof(const char*), nullptr, -1, false},
  {"fenced", Shape::kValue, Kind::kStruct, offsetof(hand_back_call, fenced), 0, sizeof(burgh_fenced), &burgh_fenced_layout, -1, true},
}};
const Layout hand_back_call_layout{hand_back_call_members, sizeof(hand_back_call), false, nullptr};
struct switch_model_call { bool on; };
const std::array<Member, 1> switch_model_call_members{{
  {"on", Shape::kValue, Kind::kBool, offsetof(switch_model_call, on), 0, sizeof(bool), nullptr, -1, false},
}};
const Layout switch_model_call_layout{switch_model_call_members, sizeof(switch_model_call), false, nullptr};
struct describe_model_call { const char* player; int64_t time_ms; burgh_model_info info; };
const std::array<Member, 3> describe_model_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(describe_model_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(describe_model_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"info", Shape::kValue, Kind::kStruct, offsetof(describe_model_call, info), 0, sizeof(burgh_model_info), &burgh_model_info_layout, -1, true},
}};
const Layout describe_model_call_layout{describe_model_call_members, sizeof(describe_model_call), false, nullptr};
struct listen_call { const burgh_turn* turn; const burgh_speech* heard; size_t count; };
const std::array<Member, 2> listen_call_members{{
  {"turn", Shape::kOptional, Kind::kStruct, offsetof(listen_call, turn), 0, sizeof(burgh_turn), &burgh_turn_layout, -1, false},
  {"heard", Shape::kList, Kind::kStruct, offsetof(listen_call, heard), offsetof(listen_call, count), sizeof(burgh_speech), &burgh_speech_layout, -1, true},
}};
const Layout listen_call_layout{listen_call_members, sizeof(listen_call), false, nullptr};
struct announce_call { const burgh_announcement* announcement; };
const std::array<Member, 1> announce_call_members{{
  {"announcement", Shape::kOptional, Kind::kStruct, offsetof(announce_call, announcement), 0, sizeof(burgh_announcement), &burgh_announcement_layout, -1, false},
}};
const Layout announce_call_layout{announce_call_members, sizeof(announce_call), false, nullptr};
struct read_ties_call { burgh_resident resident; int64_t time_ms; burgh_ties ties; };
const std::array<Member, 3> read_ties_call_members{{
  {"resident", Shape::kValue, Kind::kResident, offsetof(read_ties_call, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(read_ties_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"ties", Shape::kValue, Kind::kStruct, offsetof(read_ties_call, ties), 0, sizeof(burgh_ties), &burgh_ties_layout, -1, true},
}};
const Layout read_ties_call_layout{read_ties_call_members, sizeof(read_ties_call), false, nullptr};
struct mute_resident_call { const char* player; burgh_resident resident; bool muted; };
const std::array<Member, 3> mute_resident_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(mute_resident_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"resident", Shape::kValue, Kind::kResident, offsetof(mute_resident_call, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"muted", Shape::kValue, Kind::kBool, offsetof(mute_resident_call, muted), 0, sizeof(bool), nullptr, -1, false},
}};
const Layout mute_resident_call_layout{mute_resident_call_members, sizeof(mute_resident_call), false, nullptr};
struct mute_category_call { const char* player; const char* category; bool muted; };
const std::array<Member, 3> mute_category_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(mute_category_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"category", Shape::kValue, Kind::kString, offsetof(mute_category_call, category), 0, sizeof(const char*), nullptr, -1, false},
  {"muted", Shape::kValue, Kind::kBool, offsetof(mute_category_call, muted), 0, sizeof(bool), nullptr, -1, false},
}};
const Layout mute_category_call_layout{mute_category_call_members, sizeof(mute_category_call), false, nullptr};
struct read_mutes_call { const char* player; burgh_mutes mutes; };
const std::array<Member, 2> read_mutes_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(read_mutes_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"mutes", Shape::kValue, Kind::kStruct, offsetof(read_mutes_call, mutes), 0, sizeof(burgh_mutes), &burgh_mutes_layout, -1, true},
}};
const Layout read_mutes_call_layout{read_mutes_call_members, sizeof(read_mutes_call), false, nullptr};
struct why_call { burgh_resident resident; int64_t time_ms; const burgh_event* reasons; size_t count; };
const std::array<Member, 3> why_call_members{{
  {"resident", Shape::kValue, Kind::kResident, offsetof(why_call, resident), 0, sizeof(burgh_resident), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(why_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"reasons", Shape::kList, Kind::kStruct, offsetof(why_call, reasons), offsetof(why_call, count), sizeof(burgh_event), &burgh_event_layout, -1, true},
}};
const Layout why_call_layout{why_call_members, sizeof(why_call), false, nullptr};
struct keep_explanations_call { bool keep; };
const std::array<Member, 1> keep_explanations_call_members{{
  {"keep", Shape::kValue, Kind::kBool, offsetof(keep_explanations_call, keep), 0, sizeof(bool), nullptr, -1, false},
}};
const Layout keep_explanations_call_layout{keep_explanations_call_members, sizeof(keep_explanations_call), false, nullptr};
struct explain_reply_call { const burgh_event* steps; size_t count; };
const std::array<Member, 1> explain_reply_call_members{{
  {"steps", Shape::kList, Kind::kStruct, offsetof(explain_reply_call, steps), offsetof(explain_reply_call, count), sizeof(burgh_event), &burgh_event_layout, -1, true},
}};
const Layout explain_reply_call_layout{explain_reply_call_members, sizeof(explain_reply_call), false, nullptr};
struct have_met_call { const char* player; const burgh_resident* residents; size_t count; bool* met; };
const std::array<Member, 3> have_met_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(have_met_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"residents", Shape::kList, Kind::kResident, offsetof(have_met_call, residents), offsetof(have_met_call, count), sizeof(burgh_resident), nullptr, -1, false},
  {"met", Shape::kFill, Kind::kBool, offsetof(have_met_call, met), offsetof(have_met_call, count), sizeof(bool), nullptr, -1, true},
}};
const Layout have_met_call_layout{have_met_call_members, sizeof(have_met_call), false, nullptr};
struct count_unheard_call { const burgh_turn* turn; const burgh_resident* residents; size_t count; uint32_t* unheard; };
const std::array<Member, 3> count_unheard_call_members{{
  {"turn", Shape::kOptional, Kind::kStruct, offsetof(count_unheard_call, turn), 0, sizeof(burgh_turn), &burgh_turn_layout, -1, false},
  {"residents", Shape::kList, Kind::kResident, offsetof(count_unheard_call, residents), offsetof(count_unheard_call, count), sizeof(burgh_resident), nullptr, -1, false},
  {"unheard", Shape::kFill, Kind::kUint32, offsetof(count_unheard_call, unheard), offsetof(count_unheard_call, count), sizeof(uint32_t), nullptr, -1, true},
}};
const Layout count_unheard_call_layout{count_unheard_call_members, sizeof(count_unheard_call), false, nullptr};
struct read_flag_call { const char* player; const char* flag; int64_t time_ms; double value; };
const std::array<Member, 4> read_flag_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(read_flag_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"flag", Shape::kValue, Kind::kString, offsetof(read_flag_call, flag), 0, sizeof(const char*), nullptr, -1, false},
  {"time_ms", Shape::kValue, Kind::kInt64, offsetof(read_flag_call, time_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"value", Shape::kValue, Kind::kDouble, offsetof(read_flag_call, value), 0, sizeof(double), nullptr, -1, true},
}};
const Layout read_flag_call_layout{read_flag_call_members, sizeof(read_flag_call), false, nullptr};
struct set_flag_call { const char* player; const char* flag; double value; int64_t now_ms; int64_t until_ms; };
const std::array<Member, 5> set_flag_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(set_flag_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"flag", Shape::kValue, Kind::kString, offsetof(set_flag_call, flag), 0, sizeof(const char*), nullptr, -1, false},
  {"value", Shape::kValue, Kind::kDouble, offsetof(set_flag_call, value), 0, sizeof(double), nullptr, -1, false},
  {"now_ms", Shape::kValue, Kind::kInt64, offsetof(set_flag_call, now_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"until_ms", Shape::kValue, Kind::kInt64, offsetof(set_flag_call, until_ms), 0, sizeof(int64_t), nullptr, -1, false},
}};
const Layout set_flag_call_layout{set_flag_call_members, sizeof(set_flag_call), false, nullptr};
struct add_to_flag_call { const char* player; const char* flag; double amount; int64_t now_ms; int64_t until_ms; };
const std::array<Member, 5> add_to_flag_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(add_to_flag_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"flag", Shape::kValue, Kind::kString, offsetof(add_to_flag_call, flag), 0, sizeof(const char*), nullptr, -1, false},
  {"amount", Shape::kValue, Kind::kDouble, offsetof(add_to_flag_call, amount), 0, sizeof(double), nullptr, -1, false},
  {"now_ms", Shape::kValue, Kind::kInt64, offsetof(add_to_flag_call, now_ms), 0, sizeof(int64_t), nullptr, -1, false},
  {"until_ms", Shape::kValue, Kind::kInt64, offsetof(add_to_flag_call, until_ms), 0, sizeof(int64_t), nullptr, -1, false},
}};
const Layout add_to_flag_call_layout{add_to_flag_call_members, sizeof(add_to_flag_call), false, nullptr};
struct forget_player_call { const char* player; int64_t now_ms; };
const std::array<Member, 2> forget_player_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(forget_player_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"now_ms", Shape::kValue, Kind::kInt64, offsetof(forget_player_call, now_ms), 0, sizeof(int64_t), nullptr, -1, false},
}};
const Layout forget_player_call_layout{forget_player_call_members, sizeof(forget_player_call), false, nullptr};
struct keep_journal_call { const char* player; const burgh_journal_def* def; };
const std::array<Member, 2> keep_journal_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(keep_journal_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"def", Shape::kOptional, Kind::kStruct, offsetof(keep_journal_call, def), 0, sizeof(burgh_journal_def), &burgh_journal_def_layout, -1, false},
}};
const Layout keep_journal_call_layout{keep_journal_call_members, sizeof(keep_journal_call), false, nullptr};
struct read_journal_call { const burgh_journal_query* query; burgh_journal_page page; };
const std::array<Member, 2> read_journal_call_members{{
  {"query", Shape::kOptional, Kind::kStruct, offsetof(read_journal_call, query), 0, sizeof(burgh_journal_query), &burgh_journal_query_layout, -1, false},
  {"page", Shape::kValue, Kind::kStruct, offsetof(read_journal_call, page), 0, sizeof(burgh_journal_page), &burgh_journal_page_layout, -1, true},
}};
const Layout read_journal_call_layout{read_journal_call_members, sizeof(read_journal_call), false, nullptr};
struct save_journal_call { const char* player; const void* bytes; size_t size; };
const std::array<Member, 2> save_journal_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(save_journal_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"bytes", Shape::kBytes, Kind::kUint8, offsetof(save_journal_call, bytes), offsetof(save_journal_call, size), 1, nullptr, -1, true},
}};
const Layout save_journal_call_layout{save_journal_call_members, sizeof(save_journal_call), false, nullptr};
struct load_journal_call { const char* player; const void* bytes; size_t size; };
const std::array<Member, 2> load_journal_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(load_journal_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"bytes", Shape::kBytes, Kind::kUint8, offsetof(load_journal_call, bytes), offsetof(load_journal_call, size), 1, nullptr, -1, false},
}};
const Layout load_journal_call_layout{load_journal_call_members, sizeof(load_journal_call), false, nullptr};
struct save_call { const char* player; const void* bytes; size_t size; };
const std::array<Member, 2> save_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(save_call, player), 0, sizeof(const char*), nullptr, -1, false},
  {"bytes", Shape::kBytes, Kind::kUint8, offsetof(save_call, bytes), offsetof(save_call, size), 1, nullptr, -1, true},
}};
const Layout save_call_layout{save_call_members, sizeof(save_call), false, nullptr};
struct load_call { const void* bytes; size_t size; };
const std::array<Member, 1> load_call_members{{
  {"bytes", Shape::kBytes, Kind::kUint8, offsetof(load_call, bytes), offsetof(load_call, size), 1, nullptr, -1, false},
}};
const Layout load_call_layout{load_call_members, sizeof(load_call), false, nullptr};
struct replace_pack_call { burgh_pack pack; };
const std::array<Member, 1> replace_pack_call_members{{
  {"pack", Shape::kValue, Kind::kPack, offsetof(replace_pack_call, pack), 0, sizeof(burgh_pack), nullptr, -1, false},
}};
const Layout replace_pack_call_layout{replace_pack_call_members, sizeof(replace_pack_call), false, nullptr};
struct take_events_call { const burgh_event* events; size_t count; };
const std::array<Member, 1> take_events_call_members{{
  {"events", Shape::kList, Kind::kStruct, offsetof(take_events_call, events), offsetof(take_events_call, count), sizeof(burgh_event), &burgh_event_layout, -1, true},
}};
const Layout take_events_call_layout{take_events_call_members, sizeof(take_events_call), false, nullptr};
struct take_changes_call { const burgh_change* changes; size_t count; };
const std::array<Member, 1> take_changes_call_members{{
  {"changes", Shape::kList, Kind::kStruct, offsetof(take_changes_call, changes), offsetof(take_changes_call, count), sizeof(burgh_change), &burgh_change_layout, -1, true},
}};
const Layout take_changes_call_layout{take_changes_call_members, sizeof(take_changes_call), false, nullptr};
struct apply_changes_call { const burgh_change* changes; size_t count; };
const std::array<Member, 1> apply_changes_call_members{{
  {"changes", Shape::kList, Kind::kStruct, offsetof(apply_changes_call, changes), offsetof(apply_changes_call, count), sizeof(burgh_change), &burgh_change_layout, -1, false},
}};
const Layout apply_changes_call_layout{apply_changes_call_members, sizeof(apply_changes_call), false, nullptr};
struct unload_player_call { const char* player; };
const std::array<Member, 1> unload_player_call_members{{
  {"player", Shape::kValue, Kind::kString, offsetof(unload_player_call, player), 0, sizeof(const char*), nullptr, -1, false},
}};
const Layout unload_player_call_layout{unload_player_call_members, sizeof(unload_player_call), false, nullptr};
const Method kMethods[] = {
  {"drop_caches", &drop_caches_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<drop_caches_call*>(data); return burgh_drop_caches(world); }},
  {"describe_town", &describe_town_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<describe_town_call*>(data); return burgh_describe_town(world, &call.info); }},
  {"read_clock", &read_clock_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<read_clock_call*>(data); return burgh_read_clock(world, call.time_ms, &call.clock); }},
  {"find_time", &find_time_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<find_time_call*>(data); return burgh_find_time(world, call.day, call.time_of_day_ms, &call.time_ms); }},
  {"find_map", &find_map_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<find_map_call*>(data); return burgh_find_map(world, call.id, &call.map); }},
  {"map_id", &map_id_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<map_id_call*>(data); return burgh_map_id(world, call.map, &call.id); }},
  {"find_place", &find_place_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<find_place_call*>(data); return burgh_find_place(world, call.id, &call.spot); }},
  {"find_path", &find_path_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<find_path_call*>(data); return burgh_find_path(world, call.from, call.to, &call.path); }},
  {"set_fact", &set_fact_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<set_fact_call*>(data); return burgh_set_fact(world, call.fact, call.value, call.now_ms, call.from_ms); }},
  {"read_fact", &read_fact_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<read_fact_call*>(data); return burgh_read_fact(world, call.fact, call.time_ms, &call.value); }},
  {"link_is_open", &link_is_open_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<link_is_open_call*>(data); return burgh_link_is_open(world, call.link, call.time_ms, &call.open); }},
  {"place_exists", &place_exists_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<place_exists_call*>(data); return burgh_place_exists(world, call.place, call.time_ms, &call.exists); }},
  {"find_resident", &find_resident_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<find_resident_call*>(data); return burgh_find_resident(world, call.id, &call.resident); }},
  {"resident_at", &resident_at_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<resident_at_call*>(data); return burgh_resident_at(world, call.index, &call.resident); }},
  {"describe_resident", &describe_resident_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<describe_resident_call*>(data); return burgh_describe_resident(world, call.resident, &call.info); }},
  {"where", &where_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<where_call*>(data); return burgh_where(world, call.resident, call.time_ms, &call.status); }},
  {"poses", &poses_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<poses_call*>(data); return burgh_poses(world, call.time_ms, call.first, call.count, call.poses); }},
  {"residents_near", &residents_near_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<residents_near_call*>(data); return burgh_residents_near(world, call.centre, call.radius_m, call.time_ms, call.soon_ms, &call.residents, &call.count); }},
  {"route", &route_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<route_call*>(data); return burgh_route(world, call.resident, call.time_ms, call.span_ms, &call.waypoints, &call.count); }},
  {"next_change", &next_change_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<next_change_call*>(data); return burgh_next_change(world, call.resident, call.time_ms, &call.change_ms); }},
  {"look", &look_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<look_call*>(data); return burgh_look(world, call.centre, call.radius_m, call.time_ms, &call.sightings, &call.count); }},
  {"sighted_route", &sighted_route_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<sighted_route_call*>(data); return burgh_sighted_route(world, call.index, &call.waypoints, &call.count); }},
  {"set_override", &set_override_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<set_override_call*>(data); return burgh_set_override(world, call.resident, call.wanted, call.now_ms, call.from_ms); }},
  {"view_as", &view_as_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<view_as_call*>(data); return burgh_view_as(world, call.player); }},
  {"add_resident", &add_resident_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<add_resident_call*>(data); return burgh_add_resident(world, call.newcomer, &call.resident); }},
  {"remove_resident", &remove_resident_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<remove_resident_call*>(data); return burgh_remove_resident(world, call.resident); }},
  {"list_personas", &list_personas_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<list_personas_call*>(data); return burgh_list_personas(world, &call.personas, &call.count); }},
  {"list_lots", &list_lots_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<list_lots_call*>(data); return burgh_list_lots(world, call.owner, &call.lots, &call.count); }},
  {"describe_lot", &describe_lot_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<describe_lot_call*>(data); return burgh_describe_lot(world, call.lot, &call.info); }},
  {"set_lot_owner", &set_lot_owner_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<set_lot_owner_call*>(data); return burgh_set_lot_owner(world, call.lot, call.player); }},
  {"place_persona", &place_persona_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<place_persona_call*>(data); return burgh_place_persona(world, call.player, call.lot, call.persona, call.placement, &call.resident); }},
  {"move_persona", &move_persona_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<move_persona_call*>(data); return burgh_move_persona(world, call.player, call.resident, call.placement); }},
  {"remove_persona", &remove_persona_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<remove_persona_call*>(data); return burgh_remove_persona(world, call.player, call.resident); }},
  {"drop_pile", &drop_pile_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<drop_pile_call*>(data); return burgh_drop_pile(world, call.spot, call.items, call.count, call.now_ms, &call.pile); }},
  {"piles_near", &piles_near_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<piles_near_call*>(data); return burgh_piles_near(world, call.centre, call.radius_m, call.time_ms, &call.piles, &call.count); }},
  {"list_piles", &list_piles_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<list_piles_call*>(data); return burgh_list_piles(world, call.time_ms, &call.piles, &call.count); }},
  {"take_pile", &take_pile_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<take_pile_call*>(data); return burgh_take_pile(world, call.pile, call.now_ms, &call.items, &call.count); }},
  {"read_stock", &read_stock_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<read_stock_call*>(data); return burgh_read_stock(world, call.shop, call.time_ms, &call.shops, &call.count); }},
  {"take_stock", &take_stock_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<take_stock_call*>(data); return burgh_take_stock(world, call.shop, call.wanted, call.now_ms, &call.price); }},
  {"set_body_settings", &set_body_settings_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<set_body_settings_call*>(data); return burgh_set_body_settings(world, call.settings); }},
  {"add_observer", &add_observer_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<add_observer_call*>(data); return burgh_add_observer(world, call.def, &call.observer); }},
  {"move_observer", &move_observer_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<move_observer_call*>(data); return burgh_move_observer(world, call.observer, call.spot, call.zone); }},
  {"remove_observer", &remove_observer_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<remove_observer_call*>(data); return burgh_remove_observer(world, call.observer); }},
  {"add_solid", &add_solid_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<add_solid_call*>(data); return burgh_add_solid(world, call.def, &call.solid); }},
  {"move_solid", &move_solid_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<move_solid_call*>(data); return burgh_move_solid(world, call.solid, call.base, call.yaw); }},
  {"remove_solid", &remove_solid_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<remove_solid_call*>(data); return burgh_remove_solid(world, call.solid); }},
  {"add_attraction", &add_attraction_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<add_attraction_call*>(data); return burgh_add_attraction(world, call.def, &call.attraction); }},
  {"remove_attraction", &remove_attraction_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<remove_attraction_call*>(data); return burgh_remove_attraction(world, call.attraction); }},
  {"step", &step_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<step_call*>(data); return burgh_step(world, call.time_ms); }},
  {"bodies", &bodies_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<bodies_call*>(data); return burgh_bodies(world, &call.bodies, &call.count); }},
  {"body_events", &body_events_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<body_events_call*>(data); return burgh_body_events(world, &call.events, &call.count); }},
  {"report_body", &report_body_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<report_body_call*>(data); return burgh_report_body(world, call.resident, call.spot); }},
  {"greet", &greet_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<greet_call*>(data); return burgh_greet(world, call.turn, &call.reply); }},
  {"say", &say_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<say_call*>(data); return burgh_say(world, call.turn, call.line, call.size, &call.reply); }},
  {"choose", &choose_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<choose_call*>(data); return burgh_choose(world, call.turn, call.option, &call.reply); }},
  {"cue", &cue_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<cue_call*>(data); return burgh_cue(world, call.turn, call.cue, call.arguments, call.argument_count, &call.reply); }},
  {"settle", &settle_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<settle_call*>(data); return burgh_settle(world, call.turn, call.confirmed, &call.reply); }},
  {"leave", &leave_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<leave_call*>(data); return burgh_leave(world, call.player, call.now_ms); }},
  {"talking_to", &talking_to_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<talking_to_call*>(data); return burgh_talking_to(world, call.player, &call.resident); }},
  {"set_language", &set_language_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<set_language_call*>(data); return burgh_set_language(world, call.player, call.language); }},
  {"name_for", &name_for_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<name_for_call*>(data); return burgh_name_for(world, call.player, call.resident, &call.name); }},
  {"set_stand_in_clips", &set_stand_in_clips_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<set_stand_in_clips_call*>(data); return burgh_set_stand_in_clips(world, call.player, call.play); }},
  {"say_or_prompt", &say_or_prompt_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<say_or_prompt_call*>(data); return burgh_say_or_prompt(world, call.turn, call.line, call.size, &call.fenced); }},
  {"hand_back", &hand_back_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<hand_back_call*>(data); return burgh_hand_back(world, call.turn, call.prompt_id, call.text, call.verb, &call.fenced); }},
  {"switch_model", &switch_model_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<switch_model_call*>(data); return burgh_switch_model(world, call.on); }},
  {"describe_model", &describe_model_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<describe_model_call*>(data); return burgh_describe_model(world, call.player, call.time_ms, &call.info); }},
  {"listen", &listen_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<listen_call*>(data); return burgh_listen(world, call.turn, &call.heard, &call.count); }},
  {"announce", &announce_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<announce_call*>(data); return burgh_announce(world, call.announcement); }},
  {"read_ties", &read_ties_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<read_ties_call*>(data); return burgh_read_ties(world, call.resident, call.time_ms, &call.ties); }},
  {"mute_resident", &mute_resident_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<mute_resident_call*>(data); return burgh_mute_resident(world, call.player, call.resident, call.muted); }},
  {"mute_category", &mute_category_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<mute_category_call*>(data); return burgh_mute_category(world, call.player, call.category, call.muted); }},
  {"read_mutes", &read_mutes_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<read_mutes_call*>(data); return burgh_read_mutes(world, call.player, &call.mutes); }},
  {"why", &why_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<why_call*>(data); return burgh_why(world, call.resident, call.time_ms, &call.reasons, &call.count); }},
  {"keep_explanations", &keep_explanations_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<keep_explanations_call*>(data); return burgh_keep_explanations(world, call.keep); }},
  {"explain_reply", &explain_reply_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<explain_reply_call*>(data); return burgh_explain_reply(world, &call.steps, &call.count); }},
  {"have_met", &have_met_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<have_met_call*>(data); return burgh_have_met(world, call.player, call.residents, call.count, call.met); }},
  {"count_unheard", &count_unheard_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<count_unheard_call*>(data); return burgh_count_unheard(world, call.turn, call.residents, call.count, call.unheard); }},
  {"read_flag", &read_flag_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<read_flag_call*>(data); return burgh_read_flag(world, call.player, call.flag, call.time_ms, &call.value); }},
  {"set_flag", &set_flag_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<set_flag_call*>(data); return burgh_set_flag(world, call.player, call.flag, call.value, call.now_ms, call.until_ms); }},
  {"add_to_flag", &add_to_flag_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<add_to_flag_call*>(data); return burgh_add_to_flag(world, call.player, call.flag, call.amount, call.now_ms, call.until_ms); }},
  {"forget_player", &forget_player_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<forget_player_call*>(data); return burgh_forget_player(world, call.player, call.now_ms); }},
  {"keep_journal", &keep_journal_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<keep_journal_call*>(data); return burgh_keep_journal(world, call.player, call.def); }},
  {"read_journal", &read_journal_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<read_journal_call*>(data); return burgh_read_journal(world, call.query, &call.page); }},
  {"save_journal", &save_journal_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<save_journal_call*>(data); return burgh_save_journal(world, call.player, &call.bytes, &call.size); }},
  {"load_journal", &load_journal_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<load_journal_call*>(data); return burgh_load_journal(world, call.player, call.bytes, call.size); }},
  {"save", &save_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<save_call*>(data); return burgh_save(world, call.player, &call.bytes, &call.size); }},
  {"load", &load_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<load_call*>(data); return burgh_load(world, call.bytes, call.size); }},
  {"replace_pack", &replace_pack_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<replace_pack_call*>(data); return burgh_replace_pack(world, call.pack); }},
  {"take_events", &take_events_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<take_events_call*>(data); return burgh_take_events(world, &call.events, &call.count); }},
  {"take_changes", &take_changes_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<take_changes_call*>(data); return burgh_take_changes(world, &call.changes, &call.count); }},
  {"apply_changes", &apply_changes_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<apply_changes_call*>(data); return burgh_apply_changes(world, call.changes, call.count); }},
  {"unload_player", &unload_player_call_layout, [](burgh_world world, void* data) { [[maybe_unused]] auto& call = *static_cast<unload_player_call*>(data); return burgh_unload_player(world, call.player); }},
};
const Constant kConstants[] = {
  {"Result", "ERROR_ARGUMENT", BURGH_ERROR_ARGUMENT},
  {"Result", "ERROR_HANDLE", BURGH_ERROR_HANDLE},
  {"Result", "ERROR_NOT_FOUND", BURGH_ERROR_NOT_FOUND},
  {"Result", "ERROR_IO", BURGH_ERROR_IO},
  {"Result", "ERROR_DAMAGED", BURGH_ERROR_DAMAGED},
  {"Result", "ERROR_TOO_NEW", BURGH_ERROR_TOO_NEW},
  {"Result", "ERROR_OUT_OF_REACH", BURGH_ERROR_OUT_OF_REACH},
  {"Result", "ERROR_STATE", BURGH_ERROR_STATE},
  {"Result", "ERROR_MEMORY", BURGH_ERROR_MEMORY},
  {"Result", "ERROR_INTERNAL", BURGH_ERROR_INTERNAL},
  {"Result", "ERROR_NOT_OWNER", BURGH_ERROR_NOT_OWNER},
  {"Activity", "IDLE", BURGH_IDLE},
  {"Activity", "TRAVEL", BURGH_TRAVEL},
  {"Activity", "DWELL", BURGH_DWELL},
  {"Activity", "FOLLOW", BURGH_FOLLOW},
  {"Order", "ORDER_RELEASE", BURGH_ORDER_RELEASE},
  {"Order", "ORDER_ABSENT", BURGH_ORDER_ABSENT},
  {"Order", "ORDER_PUT", BURGH_ORDER_PUT},
  {"Order", "ORDER_SEND", BURGH_ORDER_SEND},
  {"Order", "ORDER_HOLD", BURGH_ORDER_HOLD},
  {"Order", "ORDER_TAKE", BURGH_ORDER_TAKE},
  {"Order", "ORDER_FOLLOW", BURGH_ORDER_FOLLOW},
  {"BodyEventKind", "BODY_SPAWN", BURGH_BODY_SPAWN},
  {"BodyEventKind", "BODY_DESPAWN", BURGH_BODY_DESPAWN},
  {"BodyEventKind", "BODY_ARRIVE", BURGH_BODY_ARRIVE},
  {"BodyEventKind", "BODY_ACTIVITY", BURGH_BODY_ACTIVITY},
  {"BodyEventKind", "BODY_JUMP", BURGH_BODY_JUMP},
  {"BodyEventKind", "BODY_STUCK", BURGH_BODY_STUCK},
  {"BodyEventKind", "BODY_WARP", BURGH_BODY_WARP},
  {"ReplyKind", "REPLY_GREETING", BURGH_REPLY_GREETING},
  {"ReplyKind", "REPLY_ANSWER", BURGH_REPLY_ANSWER},
  {"ReplyKind", "REPLY_QUESTION", BURGH_REPLY_QUESTION},
  {"ReplyKind", "REPLY_REFUSED", BURGH_REPLY_REFUSED},
  {"ReplyKind", "REPLY_NOT_YET", BURGH_REPLY_NOT_YET},
  {"ReplyKind", "REPLY_UNKNOWN", BURGH_REPLY_UNKNOWN},
  {"ReplyKind", "REPLY_CHATTER", BURGH_REPLY_CHATTER},
  {"ReplyKind", "REPLY_GENERATED", BURGH_REPLY_GENERATED},
  {"ReplyKind", "REPLY_GOODBYE", BURGH_REPLY_GOODBYE},
  {"Match", "MATCH_EXACT", BURGH_MATCH_EXACT},
  {"Match", "MATCH_WILDCARD", BURGH_MATCH_WILDCARD},
  {"Match", "MATCH_STEM", BURGH_MATCH_STEM},
  {"Match", "MATCH_FUZZY", BURGH_MATCH_FUZZY},
  {"Match", "MATCH_NONE", BURGH_MATCH_NONE},
  {"SpeechKind", "SPEECH_BARK", BURGH_SPEECH_BARK},
  {"SpeechKind", "SPEECH_HAIL", BURGH_SPEECH_HAIL},
  {"SpeechKind", "SPEECH_REACTION", BURGH_SPEECH_REACTION},
  {"SpeechKind", "SPEECH_GREETING", BURGH_SPEECH_GREETING},
  {"SpeechKind", "SPEECH_CHAT", BURGH_SPEECH_CHAT},
  {"SpeechKind", "SPEECH_PLAYLET", BURGH_SPEECH_PLAYLET},
  {"SpeechKind", "SPEECH_GOODBYE", BURGH_SPEECH_GOODBYE},
  {"ChangeKind", "CHANGE_PUT", BURGH_CHANGE_PUT},
  {"ChangeKind", "CHANGE_ADD", BURGH_CHANGE_ADD},
  {"ChangeKind", "CHANGE_ERASE", BURGH_CHANGE_ERASE},
  {"ChangeKind", "CHANGE_ERASE_PLAYER", BURGH_CHANGE_ERASE_PLAYER},
  {"ChangeKind", "CHANGE_ERASE_ALL", BURGH_CHANGE_ERASE_ALL},
};
