// The C API: contexts, packs and worlds.

#include "runtime/pack/soundness.hpp"
#include "runtime/world/api_shell.hpp"

namespace api = burgh::api;

namespace {

void host_pack(burgh_context* context, burgh::Pack pack, burgh_pack& handle) {
  const std::string note = "opened the town \"" + std::string(pack[pack.only<burgh::Town>().name]) + '"';
  context->packs.add(std::make_shared<const burgh::LoadedPack>(std::move(pack)), handle);
  handle.context = context;
  if (context->log != nullptr) context->log(context->heap.user, BURGH_OK, note.c_str());
}

}  // namespace

const char* burgh_version(void) {
  return BURGH_VERSION;
}

burgh_result burgh_create_context(uint32_t revision, const burgh_context_def* def, burgh_context** context) {
  static_assert(BURGH_REVISION == 1, "keep `revision` in the context, and lend each one the structs as it has them");
  if (def != nullptr && !api::has_known_size(*def)) return BURGH_ERROR_ARGUMENT;
  const burgh_context_def given = def != nullptr ? api::definition(def, "def") : burgh_context_def{};
  const auto failed = [&](burgh_result result, const char* message) {
    if (given.log != nullptr) given.log(given.user, result, message);
    return result;
  };
  if (context == nullptr) return failed(BURGH_ERROR_ARGUMENT, "`context` is null");
  if (revision == 0) return failed(BURGH_ERROR_ARGUMENT, "`revision` must be BURGH_REVISION");
  if (revision > BURGH_REVISION) return failed(BURGH_ERROR_TOO_NEW, "the game was built for a later release of Burgh");
  if ((given.allocate == nullptr) != (given.release == nullptr)) {
    return failed(BURGH_ERROR_ARGUMENT, "give both `allocate` and `release`, or neither");
  }
  if (given.allocate != nullptr && !burgh::HeapScope::has_effect()) {
    return failed(BURGH_ERROR_STATE, "this build of Burgh allocates with your program's operator new; replace that");
  }
  const burgh::Heap heap{given.allocate, given.release, given.user};
  const burgh::HeapScope scope(&heap);
  auto* made = new (std::nothrow) burgh_context{.heap = heap, .log = given.log};
  if (made == nullptr) return failed(BURGH_ERROR_MEMORY, "out of memory");
  *context = made;
  return BURGH_OK;
}

void burgh_destroy_context(burgh_context* context) {
  delete context;
}

const char* burgh_last_error(burgh_context* context) {
  if (context == nullptr) return "the context, or a handle, is null";
  const std::lock_guard lock(context->errors_mutex);
  const auto error = context->errors.find(std::this_thread::get_id());
  return error == context->errors.end() ? "" : error->second.c_str();
}

burgh_result burgh_open_pack(burgh_context* context, const char* path, burgh_pack* pack) {
  if (context == nullptr) return BURGH_ERROR_ARGUMENT;
  return api::guard(context, [&] {
    burgh_pack& handle = api::required(pack, "pack");
    const std::string_view file = api::text(path, "path");
    host_pack(context, api::value(burgh::if_sound(api::value(burgh::Pack::open_file(file)), file)), handle);
  });
}

burgh_result burgh_open_pack_bytes(burgh_context* context, const void* bytes, size_t size, burgh_pack* pack) {
  if (context == nullptr) return BURGH_ERROR_ARGUMENT;
  return api::guard(context, [&] {
    burgh_pack& handle = api::required(pack, "pack");
    const std::byte* first = size == 0 ? nullptr : &api::required(static_cast<const std::byte*>(bytes), "bytes");
    host_pack(context, api::value(burgh::if_sound(api::value(burgh::Pack::open_copy({first, size})))), handle);
  });
}

burgh_result burgh_close_pack(burgh_pack pack) {
  return api::guard(pack.context, [&] { api::alive(pack.context->packs.remove(pack), "pack"); });
}

burgh_result burgh_create_world(burgh_pack pack, burgh_world* world) {
  return api::guard(pack.context, [&] {
    burgh_world& handle = api::required(world, "world");
    pack.context->worlds.add(std::make_shared<api::HostedWorld>(api::alive(pack.context->packs.find(pack), "pack")),
                             handle);
    handle.context = pack.context;
  });
}

burgh_result burgh_destroy_world(burgh_world world) {
  return api::guard(world.context, [&] { api::alive(world.context->worlds.remove(world), "world"); });
}

burgh_result burgh_drop_caches(burgh_world world) {
  return api::with_world(world, [](api::HostedWorld& hosted) { hosted.town.drop_caches(); });
}
