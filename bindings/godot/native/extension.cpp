// Registers BurghWorld, which has a method for each function of burgh.h that takes a world.
#include <atomic>
#include <memory>
#include <mutex>
#include <utility>

#include "call.hpp"

namespace burgh::godot {
namespace {

constexpr const char* kClass = "BurghWorld";
constexpr std::uint32_t kUsageDefault = 6, kUsageNilIsVariant = 1 << 17;

GDExtensionClassLibraryPtr library = nullptr;
burgh_context* context = nullptr;

struct World {
  World() = default;
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World() { close(); }

  void close() {
    if (handle.slot != 0 && context != nullptr) burgh_destroy_world(handle);
    handle = {};
  }

  burgh_world handle{};
  std::atomic<bool> busy = false;
  std::atomic<bool> quiet = false;
  std::mutex error_mutex;
  burgh_result error = BURGH_OK;
  std::string message;
  std::optional<Variant> log;  ///< Used only while `busy`.
};

/// The world whose call this thread is in. All share one context, and so one log.
thread_local const World* calling = nullptr;

void tell_log(void*, burgh_result result, const char* message) {
  if (calling == nullptr || !calling->log) return;
  bool called = true;
  calling->log->call("call", {Variant::integer(result), Variant::string(message)}, &called);
  if (!called)
    BURGH_GODOT(PrintError, print_error)("BurghWorld: the log must take a code and a message", "", "burgh", 0, 1);
}

/// Frees a world for the next caller as it ends.
class Holding {
 public:
  explicit Holding(World& world) : world_(world), outer_(std::exchange(calling, &world)) {}
  Holding(const Holding&) = delete;
  Holding& operator=(const Holding&) = delete;
  ~Holding() {
    calling = outer_;
    world_.busy = false;
  }

 private:
  World& world_;
  const World* outer_;
};

/// A call holds a share, since a game value's script may drop the last reference to the object.
using Instance = std::shared_ptr<World>;
using Arguments = std::span<const GDExtensionConstVariantPtr>;

void note(World& world, const char* method, burgh_result error, const char* message) {
  {
    const std::lock_guard lock(world.error_mutex);
    world.error = error;
    world.message = message;
  }
  if (error == BURGH_OK || world.quiet) return;
  const std::string whole = std::string(kClass) + "." + method + ": " + message;
  BURGH_GODOT(PrintError, print_error)(whole.c_str(), method, "burgh", 0, 1);
}

/// Lets one caller in at a time, and turns a failure into Godot's error and null.
template <class Action>
Variant guarded(World& world, const char* method, Action action) {
  if (world.busy.exchange(true)) {
    note(world, method, BURGH_ERROR_STATE,
         "the world is in use, by another thread or by the call that asked for a game value or told the log");
    return {};
  }
  const Holding holding(world);
  try {
    Variant result = action();
    note(world, method, BURGH_OK, "");
    return result;
  } catch (const Failure& failure) {
    note(world, method, failure.result, failure.what());
  } catch (const std::exception& exception) {
    note(world, method, BURGH_ERROR_MEMORY, exception.what());
  }
  return {};
}

Variant run_method(const void* data, World& world, Arguments arguments) {
  const Method& method = *static_cast<const Method*>(data);
  return guarded(world, method.name, [&] {
    if (world.handle.slot == 0) throw Failure(BURGH_ERROR_HANDLE, "the world is not open");
    return Call(context, world.handle).run(method, arguments);
  });
}

Variant first_of(Arguments arguments) {
  return arguments.empty() ? Variant() : Variant(arguments[0]);
}

Variant open_world(const void*, World& world, Arguments arguments) {
  return guarded(world, "open", [&] {
    burgh_world made{};
    Call call(context, {});
    check(context, burgh_create_world(call.open_pack(first_of(arguments)), &made));
    world.close();
    world.handle = made;
    return Variant::boolean(true);
  });
}

Variant close_world(const void*, World& world, Arguments) {
  return guarded(world, "close", [&] {
    world.close();
    return Variant::boolean(true);
  });
}

Variant get_error(const void*, World& world, Arguments) {
  const std::lock_guard lock(world.error_mutex);
  return Variant::integer(world.error);
}

Variant get_error_message(const void*, World& world, Arguments) {
  const std::lock_guard lock(world.error_mutex);
  return Variant::string(world.message);
}

Variant set_quiet(const void*, World& world, Arguments arguments) {
  return Variant::boolean(world.quiet.exchange(first_of(arguments).as<bool>(GDEXTENSION_VARIANT_TYPE_BOOL)));
}

Variant set_log(const void*, World& world, Arguments arguments) {
  return guarded(world, "set_log", [&] {
    const Variant given = first_of(arguments);
    if (!given.is_null() && given.type() != GDEXTENSION_VARIANT_TYPE_CALLABLE) {
      throw Failure(BURGH_ERROR_ARGUMENT, "log must be a Callable or null");
    }
    world.log.reset();
    if (!given.is_null()) world.log.emplace(given);
    return Variant::boolean(true);
  });
}

Variant get_version(const void*, World&, Arguments) {
  return Variant::string(burgh_version());
}

template <Variant (*Action)(const void*, World&, Arguments)>
void enter(void* data, GDExtensionClassInstancePtr instance, const GDExtensionConstVariantPtr* arguments,
           GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError* error) {
  const Instance world = *static_cast<Instance*>(instance);  // NOLINT(performance-unnecessary-copy-initialization)
  BURGH_GODOT(VariantNewCopy, variant_new_copy)(result, Action(data, *world, {arguments, arguments + count}).get());
  error->error = GDEXTENSION_CALL_OK;
}

/// Every argument is a Variant, and the last `optional` of them may be left out.
void add_method(const char* name, GDExtensionClassMethodCall call, const std::vector<const char*>& arguments = {},
                std::uint32_t optional = 0, const void* data = nullptr) {
  const Text no_name = Text::name(""), no_hint = Text::string(""), method_name = Text::name(name);
  GDExtensionPropertyInfo result{GDEXTENSION_VARIANT_TYPE_NIL,      no_name.get(), no_name.get(), 0, no_hint.get(),
                                 kUsageDefault | kUsageNilIsVariant};
  std::deque<Text> names;
  std::vector<GDExtensionPropertyInfo> described(arguments.size(), result);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    described[i].name = names.emplace_back(GDEXTENSION_VARIANT_TYPE_STRING_NAME, arguments[i]).get();
  }
  std::vector<GDExtensionClassMethodArgumentMetadata> metadata(arguments.size());
  const Variant null;
  std::vector<GDExtensionVariantPtr> defaults(optional, null.get());
  // With the vararg flag, Godot always passes Variants, and never pointers to values of the declared types.
  const GDExtensionClassMethodInfo info{.name = method_name.get(),
                                        .method_userdata = const_cast<void*>(data),
                                        .call_func = call,
                                        .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG,
                                        .has_return_value = 1,
                                        .return_value_info = &result,
                                        .argument_count = static_cast<std::uint32_t>(arguments.size()),
                                        .arguments_info = described.data(),
                                        .arguments_metadata = metadata.data(),
                                        .default_argument_count = optional,
                                        .default_arguments = defaults.data()};
  BURGH_GODOT(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)
  (library, Text::name(kClass).get(), &info);
}

void add_constant(const char* enum_name, const char* name, std::int64_t value) {
  BURGH_GODOT(ClassdbRegisterExtensionClassIntegerConstant, classdb_register_extension_class_integer_constant)
  (library, Text::name(kClass).get(), Text::name(enum_name).get(), Text::name(name).get(), value, 0);
}

GDExtensionObjectPtr create(void*, GDExtensionBool notify) {
  void* const object = BURGH_GODOT(ClassdbConstructObject2, classdb_construct_object2)(Text::name("RefCounted").get());
  BURGH_GODOT(ObjectSetInstance, object_set_instance)
  (object, Text::name(kClass).get(), new Instance(std::make_shared<World>()));
  if (notify != 0) {
    constexpr GDExtensionInt kNotificationHash = 4023243586, kPostinitialize = 0;
    const GDExtensionBool reversed = 0;
    const std::array<GDExtensionConstTypePtr, 2> arguments{&kPostinitialize, &reversed};
    const auto* const notification = BURGH_GODOT(ClassdbGetMethodBind, classdb_get_method_bind)(
        Text::name("Object").get(), Text::name("notification").get(), kNotificationHash);
    BURGH_GODOT(ObjectMethodBindPtrcall, object_method_bind_ptrcall)(notification, object, arguments.data(), nullptr);
  }
  return object;
}

void initialize(void*, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  const burgh_context_def def{.size = sizeof(burgh_context_def), .log = tell_log};
  if (burgh_create_context(BURGH_REVISION, &def, &context) != BURGH_OK) {
    BURGH_GODOT(PrintError, print_error)("Burgh cannot start: is libburgh older than the add-on?", "", "burgh", 0, 1);
    return;
  }
  const GDExtensionClassCreationInfo5 info{.is_exposed = 1,
                                           .create_instance_func = create,
                                           .free_instance_func = [](void*, GDExtensionClassInstancePtr instance) {
                                             delete static_cast<Instance*>(instance);
                                           }};
  BURGH_GODOT(ClassdbRegisterExtensionClass5, classdb_register_extension_class5)
  (library, Text::name(kClass).get(), Text::name("RefCounted").get(), &info);

  add_method("open", enter<open_world>, {"pack"});
  add_method("close", enter<close_world>);
  add_method("get_error", enter<get_error>);
  add_method("get_error_message", enter<get_error_message>);
  add_method("set_quiet", enter<set_quiet>, {"quiet"});
  add_method("set_log", enter<set_log>, {"log"});
  add_method("get_version", enter<get_version>);
  for (const Method& method : methods()) {
    std::vector<const char*> arguments;
    bool ends_in_string = false;
    for (const Member& member : method.layout->members) {
      if (member.out) continue;
      arguments.push_back(member.name);
      ends_in_string = member.kind == Kind::kString && member.shape == Shape::kValue;
    }
    add_method(method.name, enter<run_method>, arguments, ends_in_string ? 1 : 0, &method);
  }
  for (const Constant& constant : constants()) add_constant(constant.enum_name, constant.name, constant.value);
  add_constant("", "NEVER", BURGH_NEVER);
  add_constant("", "ALWAYS", BURGH_ALWAYS);
}

void deinitialize(void*, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE || context == nullptr) return;
  BURGH_GODOT(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)(library, Text::name(kClass).get());
  burgh_destroy_context(context);
  context = nullptr;
}

}  // namespace
}  // namespace burgh::godot

#ifdef _WIN32
#define BURGH_GODOT_ENTRY __declspec(dllexport)
#else
#define BURGH_GODOT_ENTRY __attribute__((visibility("default")))
#endif

extern "C" BURGH_GODOT_ENTRY GDExtensionBool burgh_godot_start(GDExtensionInterfaceGetProcAddress find,
                                                               GDExtensionClassLibraryPtr library,
                                                               GDExtensionInitialization* initialization) {
  burgh::godot::use_interface(find);
  burgh::godot::library = library;
  *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, burgh::godot::initialize, burgh::godot::deinitialize};
  return 1;
}
