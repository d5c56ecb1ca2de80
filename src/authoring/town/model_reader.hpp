#pragma once

// The `model` keys, of the town and of a character.

#include "authoring/town/cast.hpp"

namespace burgh {

/// Call it for each persona in order, once she is in the builder.
void read_companion(Draft& draft, const Character& character, Ref<Persona> persona);
/// Follows the characters, and comes before residents are linked.
void read_model(Draft& draft, const yaml::Value& model);

}  // namespace burgh
