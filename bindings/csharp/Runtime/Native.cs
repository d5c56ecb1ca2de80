#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Burgh {
  /// <summary>A call that Burgh refused. It has changed nothing.</summary>
  public sealed class BurghException : Exception {
    public ErrorCode Code { get; }
    public BurghException(ErrorCode code, string message) : base(message) => Code = code;
  }

  /// <summary>Marks a method that C calls. IL2CPP knows this attribute by its name.</summary>
  [AttributeUsage(AttributeTargets.Method)]
  internal sealed class MonoPInvokeCallbackAttribute : Attribute {
    public MonoPInvokeCallbackAttribute(Type type) {}
  }

  internal static unsafe partial class Native {
    const string Library = "burgh";
    static readonly Lazy<IntPtr> context = new Lazy<IntPtr>(CreateContext);

    // It is never destroyed, so finalizers may close packs and worlds in any order.
    public static void* Context => (void*)context.Value;

    static IntPtr CreateContext() {
      void* made;
      var def = new burgh_context_def { size = (nuint)sizeof(burgh_context_def), log = BurghLog.Pointer };
      ErrorCode code = burgh_create_context(Revision, &def, &made);
      BurghLog.Rethrow();
      return code == ErrorCode.Ok ? (IntPtr)made : throw new BurghException(code, $"Burgh cannot start: {code}.");
    }

    public static void Check(ErrorCode code) {
      BurghLog.Rethrow();
      if (code != ErrorCode.Ok) throw new BurghException(code, Marshal.PtrToStringUTF8((IntPtr)burgh_last_error(Context))!);
    }
  }

  /// <summary>Owns a pack or a world.</summary>
  internal sealed unsafe class Owner : SafeHandle {
    readonly uint slot, generation;
    readonly bool isWorld;

    public Owner(burgh_pack pack) : base(IntPtr.Zero, true) {
      (slot, generation) = (pack.slot, pack.generation);
      SetHandle((IntPtr)pack.context);
    }

    public Owner(burgh_world world) : base(IntPtr.Zero, true) {
      (slot, generation, isWorld) = (world.slot, world.generation, true);
      SetHandle((IntPtr)world.context);
    }

    public burgh_pack Pack => new burgh_pack { context = (void*)handle, slot = slot, generation = generation };
    public burgh_world World => new burgh_world { context = (void*)handle, slot = slot, generation = generation };
    public override bool IsInvalid => handle == IntPtr.Zero;

    protected override bool ReleaseHandle() =>
        (isWorld ? Native.burgh_destroy_world(World) : Native.burgh_close_pack(Pack)) == ErrorCode.Ok;
  }
}
