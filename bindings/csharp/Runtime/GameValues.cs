#nullable enable
using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Burgh {
  /// <summary>Gives <c>game.NAME</c> for a gate, such as how much gold the player has. It may not use the world.</summary>
  public delegate double GameValue(string player, string name);

  /// <summary>Lets Burgh call a turn's <see cref="GameValue"/>. An exception may not pass through C, so it waits.</summary>
  internal sealed unsafe class GameValues {
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    delegate double Callback(IntPtr user, IntPtr player, IntPtr name);

    static readonly Callback callback = Ask;
    static readonly IntPtr pointer = Marshal.GetFunctionPointerForDelegate(callback);
    readonly Texts texts = new Texts();
    GameValue? asked;
    GCHandle self;
    ExceptionDispatchInfo? fault;

    public void* Bind(GameValue? function, out void* user) {
      user = null;
      if (function == null) return null;
      asked = function;
      self = GCHandle.Alloc(this);
      user = (void*)GCHandle.ToIntPtr(self);
      return (void*)pointer;
    }

    public void Rethrow() => fault?.Throw();

    public void Unbind() {
      if (self.IsAllocated) self.Free();
      (asked, fault) = (null, null);
    }

    [MonoPInvokeCallback(typeof(Callback))]
    static double Ask(IntPtr user, IntPtr player, IntPtr name) {
      var values = (GameValues)GCHandle.FromIntPtr(user).Target!;
      try {
        return values.asked!(values.texts.Read((byte*)player)!, values.texts.Read((byte*)name)!);
      } catch (Exception exception) {
        values.fault ??= ExceptionDispatchInfo.Capture(exception);
        return 0;
      }
    }
  }
}
